// Package hosting holds the tests of what a host is told to do. They take the commands from docs/operations.md and the
// files from deploy, and run them against the real program, Redis, nginx and Caddy.
package hosting
