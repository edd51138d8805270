//go:build unix && !linux

package child

import "syscall"

func commandAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// These systems give orphans to init, so a descendant that has left the process group is out of reach.

func adoptOrphans() {}
func killOrphans()  {}
