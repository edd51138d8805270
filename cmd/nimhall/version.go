package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// version is set by the linker in a release. Other builds go by what the Go tool recorded.
var version string

type versionCmd struct{}

func (versionCmd) Run(con *console) error {
	_, err := fmt.Fprintf(con.out, "nimhall %s (data format %d, %s, %s/%s)\n",
		programVersion(), store.Format, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

func programVersion() string {
	recorded := ""
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "(devel)" {
		recorded = build.Main.Version
	}
	return cmp.Or(version, recorded, "development build")
}
