// Package proctest builds the nimhall program and runs it as real processes on loopback, for tests and load.
package proctest

// Owner is whom a process ends with: a test, or a run of the load generator.
type Owner interface {
	Helper()
	Fatal(args ...any)
	Fatalf(format string, args ...any)
	TempDir() string
	Cleanup(func())
}
