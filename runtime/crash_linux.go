package rt

import (
	"syscall"
	"unsafe"
)

// Go checks the stack in every call, so a check of our own would cost time for nothing. But a program cannot recover from
// Go's overflow, or from its lack of memory: the runtime prints every stack and exits. It does let a program replace the
// function that it prints with. Ours reads the report, which comes a word at a time, and writes a short one in its place.
//
// That code runs on a system stack, in a runtime that is dying. It must not allocate, lock, or enter the race detector.

//go:linkname runtimeWrite runtime.overrideWrite
var runtimeWrite func(fd uintptr, bytes unsafe.Pointer, length int32) int32

// crash is what has been learnt from the report so far.
var crash struct {
	heading  string // held back until the next word says what is wrong
	overflow bool
	culprit  *RecursiveFunction
}

func shortenCrashes() { runtimeWrite = filterWrite }

// filterWrite also gets the writes that wake Go's network poller.
//
//go:nosplit
//go:norace
func filterWrite(fd uintptr, bytes unsafe.Pointer, length int32) int32 {
	if fd != uintptr(syscall.Stderr) {
		return writeOnce(fd, bytes, uintptr(length))
	}
	readReport(unsafe.String((*byte)(bytes), length))
	return length
}

//go:norace
func readReport(word string) {
	switch {
	case word == "runtime: goroutine stack exceeds ":
		crash.overflow = true
	case word == "runtime: out of memory: cannot allocate " || word == "runtime: out of memory":
		abort("\nout of memory\n")
	case word == "fatal error: ":
		crash.heading = "fatal error: "
	case !crash.overflow:
		writeAll(syscall.Stderr, crash.heading)
		writeAll(syscall.Stderr, word)
		crash.heading = ""
	case word != " frames elided...\n" && word != "runtime.goexit":
		// The innermost frames come first, and may be those of a helper whose own recursion would have ended.
		for i := range recursiveFunctions {
			if namesFunction(word, recursiveFunctions[i].InGo) {
				crash.culprit = &recursiveFunctions[i]
			}
		}
	case crash.culprit == nil:
		abort("\nstack overflow: recursion is endless or too deep, perhaps in dropping, cloning or printing a long chain of values\n")
	default:
		message := overflowIn(crash.culprit.Name, crash.culprit.Site)
		abort(message[:]...)
	}
}

// namesFunction reports whether a word is `main.NAME`, or a method `main.(*NAME).Poll`.
//
//go:norace
func namesFunction(word, name string) bool {
	const function, method = "main.", "main.(*"
	if end := len(method) + len(name); len(word) > end && word[:len(method)] == method {
		return word[len(method):end] == name && word[end] == ')'
	}
	return len(word) > len(function) && word[:len(function)] == function && word[len(function):] == name
}

//go:norace
func abort(message ...string) {
	for _, part := range message {
		writeAll(syscall.Stderr, part)
	}
	syscall.Exit(exitAborted)
}

//go:norace
func writeAll(fd int, text string) {
	for text != "" {
		n := writeOnce(uintptr(fd), unsafe.Pointer(unsafe.StringData(text)), uintptr(len(text)))
		if n >= 0 {
			text = text[n:]
		} else if failure := syscall.Errno(-n); failure != syscall.EINTR && failure != syscall.EAGAIN {
			return
		}
	}
}

// writeOnce returns how many bytes it wrote, or an error number below zero.
//
//go:nosplit
//go:norace
func writeOnce(fd uintptr, bytes unsafe.Pointer, length uintptr) int32 {
	n, _, failure := syscall.RawSyscall(syscall.SYS_WRITE, fd, uintptr(bytes), length)
	if failure != 0 {
		return -int32(failure)
	}
	return int32(n)
}
