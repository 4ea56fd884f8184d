//go:build !(linux || darwin || windows) || go1.28 || untestedgo

package startup

// shortenCrashes leaves Go's report as it is, on a system or a version of Go whose report we may not be able to read.
func shortenCrashes([]RecursiveFunction) {}
