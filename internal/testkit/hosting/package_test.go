package hosting

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/nimhall/nimhall/internal/testkit/check"
)

// systemctl stands in for the real one, which needs a running systemd. It keeps the same link, and a file while it "runs".
const systemctl = `#!/bin/sh
link=$DPKG_ROOT/etc/systemd/system/multi-user.target.wants/nimhall.service running=$DPKG_ROOT/running
case "$*" in
  daemon-reload | "try-restart nimhall") ;;
  "enable nimhall") mkdir -p "${link%/*}" && touch "$link" ;;
  "disable nimhall") rm -f "$link" ;;
  "--quiet is-enabled nimhall") test -e "$link" ;;
  "restart nimhall") touch "$running" ;;
  "stop nimhall") rm -f "$running" ;;
  status) test -e "$link" && printf enabled || printf disabled; test -e "$running" && printf ", running" || printf ", stopped" ;;
  *) exit 64 ;;
esac
`

// The scripts are called as dpkg calls them.
func TestThePackagesServiceComesBackWithIt(t *testing.T) {
	t.Parallel()
	root, bin := t.TempDir(), t.TempDir()
	check.OK(t, os.MkdirAll(filepath.Join(root, "run/systemd/system"), 0o700))
	for name, script := range map[string]string{"systemctl": systemctl, "getent": "#!/bin/sh\n", "install": "#!/bin/sh\n"} {
		writeFile(t, filepath.Join(bin, name), script)
	}
	for _, step := range []struct{ what, commands, want string }{
		{"install", `sh postinst configure ""`, "enabled, running"},
		{"remove", "sh prerm remove; sh postrm remove", "enabled, stopped"},
		{"install again", "sh postinst configure 1.0", "enabled, running"},
		{"upgrade", "sh prerm upgrade 1.1; sh postrm upgrade 1.1; sh postinst configure 1.0", "enabled, running"},
		{"purge", "sh prerm remove; sh postrm remove; sh postrm purge", "disabled, stopped"},
		{"install after a purge", `sh postinst configure ""`, "enabled, running"},
		{"upgrade what the host turned off", "systemctl disable nimhall; systemctl stop nimhall; sh postinst configure 1.1", "disabled, stopped"},
	} {
		if got := shell(t, "../../../deploy", "PATH="+bin+":$PATH; "+step.commands+"; systemctl status", "DPKG_ROOT="+root); got != step.want {
			t.Errorf("%s: the service is %s, want %s", step.what, got, step.want)
		}
	}
}

func TestOnlyANewInstallFiltersNames(t *testing.T) {
	t.Parallel()
	bin := t.TempDir()
	for _, name := range []string{"getent", "install"} {
		writeFile(t, filepath.Join(bin, name), "#!/bin/sh\n")
	}
	// dpkg puts the packaged settings in place on an upgrade too, unless the host has edited theirs.
	const unpack = `mkdir -p "$DPKG_ROOT/etc/default"; settings=$DPKG_ROOT/etc/default/nimhall; cp nimhall.default "$settings"; `
	const choose = `echo NIMHALL_NAMES=generated >>"$settings"; `
	for _, step := range []struct{ what, commands, want string }{
		{"a new install", `sh postinst configure ""`, "filtered"},
		{"a new install with settings made beforehand", choose + `sh postinst configure ""`, "generated"},
		{"an upgrade", "sh postinst configure 1.0", "unset"},
		{"an upgrade after a choice", choose + "sh postinst configure 1.0", "generated"},
	} {
		script := "PATH=" + bin + ":$PATH; " + unpack + step.commands + `; . "$settings"; printf %s "${NIMHALL_NAMES-unset}"`
		if got := shell(t, "../../../deploy", script, "DPKG_ROOT="+t.TempDir()); got != step.want {
			t.Errorf("after %s the rule is %s, want %s", step.what, got, step.want)
		}
	}
}
