// Package upgrades is a set of tests: the released program, built from the repository's history, fills a site, and
// the current one must take it over whole, however the two are started and stopped.
package upgrades
