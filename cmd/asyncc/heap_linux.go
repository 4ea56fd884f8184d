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

// fitAddressCap reports whether `ulimit -v` is set. Go reserves 700 MiB of addresses, and glibc, which os/user links in, 64 MiB
// more for each thread unless a variable says otherwise. It reads that only at the start, so the process starts again.
func fitAddressCap() bool {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_AS, &limit) != nil || limit.Cur == unix.RLIM_INFINITY {
		return false
	}
	if self, err := os.Executable(); err == nil && os.Getenv("MALLOC_ARENA_MAX") == "" && os.Setenv("MALLOC_ARENA_MAX", "1") == nil {
		_ = unix.Exec(self, os.Args, os.Environ()) // If this fails, there may still be room.
	}
	return true
}
