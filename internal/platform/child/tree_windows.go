package child

import (
	"errors"
	"os/exec"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Split divides a command line into words as Windows does, where a backslash is part of a path.
func Split(line string) ([]string, error) { return windows.DecomposeCommandLine(line) }

// tree is a job object. Closing it ends every process in it, and the system closes it however this process ends.
type tree struct {
	cmd  *exec.Cmd
	stop func()
	// process lets wait see the command's own end, while its descendants still hold its pipes.
	process windows.Handle
}

func startTree(cmd *exec.Cmd) (*tree, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	t := &tree{cmd: cmd, stop: sync.OnceFunc(func() { _ = windows.CloseHandle(job) })}
	// A suspended process starts nothing before it is in the job, and a group of its own keeps Ctrl-C from it.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		t.stop()
		return nil, err
	}
	if err := t.join(job); err != nil {
		_ = cmd.Process.Kill()
		t.wait()
		return nil, err
	}
	return t, nil
}

func (t *tree) join(job windows.Handle) (err error) {
	const rights = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.SYNCHRONIZE
	if t.process, err = windows.OpenProcess(rights, false, uint32(t.cmd.Process.Pid)); err != nil {
		return err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	// Unlike the function in package windows, Call keeps a pointer valid that is passed to it as a number.
	if done, _, err := setJobInformation.Call(
		uintptr(job), windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), unsafe.Sizeof(limits),
	); done == 0 {
		return errors.Join(errors.New("its job object could not be set up"), err)
	}
	return windows.AssignProcessToJobObject(job, t.process)
}

var setJobInformation = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetInformationJobObject")

// resume has to look for the process's thread, whose handle package exec does not keep. If that fails, it ends the process.
func (t *tree) resume() {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		t.stop()
		return
	}
	defer windows.CloseHandle(threads)
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	for err := windows.Thread32First(threads, &entry); err == nil; err = windows.Thread32Next(threads, &entry) {
		if entry.OwnerProcessID == uint32(t.cmd.Process.Pid) && resumeThread(entry.ThreadID) != nil {
			t.stop()
		}
	}
}

func resumeThread(id uint32) error {
	thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, id)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(thread)
	_, err = windows.ResumeThread(thread)
	return err
}

func (t *tree) wait() string {
	_, _ = windows.WaitForSingleObject(t.process, windows.INFINITE)
	_ = windows.CloseHandle(t.process)
	t.stop()
	_ = t.cmd.Wait() // the state below says the same
	return t.cmd.ProcessState.String()
}
