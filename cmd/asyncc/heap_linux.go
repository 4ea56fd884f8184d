package main

import (
	"os"
	"runtime"

	"golang.org/x/sys/unix"
)

// preferHugePages marks some of the heap for huge pages, and frees it for later objects to reuse. Faulting in
// small pages is otherwise a quarter of the time that a check takes.
func preferHugePages(size int) {
	_ = unix.Madvise(make([]byte, size), unix.MADV_HUGEPAGE) // It is only advice.
	runtime.GC()
}

// hasDataCap reports whether `ulimit -d` is set.
func hasDataCap() bool { return isCapped(unix.RLIMIT_DATA) }

func isCapped(resource int) bool {
	var limit unix.Rlimit
	return unix.Getrlimit(resource, &limit) == nil && limit.Cur != unix.RLIM_INFINITY
}

// fitAddressCap reports whether `ulimit -v` is set. Go reserves 700 MiB of addresses, and glibc, which os/user links in, 64 MiB
// more for each thread unless a variable says otherwise. It reads that only at the start, so the process starts again.
func fitAddressCap() bool {
	if !isCapped(unix.RLIMIT_AS) {
		return false
	}
	if self, err := os.Executable(); err == nil && os.Getenv("MALLOC_ARENA_MAX") == "" && os.Setenv("MALLOC_ARENA_MAX", "1") == nil {
		_ = unix.Exec(self, os.Args, os.Environ()) // If this fails, there may still be room.
	}
	return true
}
