package main

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// preferHugePages marks some of the heap for huge pages, and frees it for later objects to reuse. Faulting in
// small pages is otherwise a quarter of the time that a check takes.
func preferHugePages(size int) {
	_ = unix.Madvise(make([]byte, size), unix.MADV_HUGEPAGE) // It is only advice.
	runtime.GC()
}
