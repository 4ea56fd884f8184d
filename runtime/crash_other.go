//go:build !linux

package rt

// shortenCrashes leaves Go's report as it is. Replacing it takes system calls that only Linux lets a program make directly.
func shortenCrashes() {}
