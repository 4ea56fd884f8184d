//go:build (linux || darwin || windows) && !go1.28 && !untestedgo

package startup

import (
	"os"
	"syscall"
	"unsafe"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/std"
)

// Go checks the stack in every call, so a check of our own would cost time for nothing. But a program cannot recover from
// Go's overflow, or from its lack of memory: the runtime prints every stack and exits. It does let a program replace the
// function that it prints with. Ours reads the report, which comes a word at a time, and writes a short one in its place.
//
// That rests on the wording of the report, so it is done only with the versions of Go that the tests run on.
//
// The code runs on a system stack, in a runtime that is dying. It must not allocate, lock, or enter the race detector.

//go:linkname runtimeWrite runtime.overrideWrite
var runtimeWrite func(fd uintptr, bytes unsafe.Pointer, length int32) int32

// recursiveFunctions are those that an overflow may be blamed on.
var recursiveFunctions []RecursiveFunction

// crash is what has been learnt from the report so far.
var crash struct {
	overflow   bool
	culprit    *RecursiveFunction
	allocating bool // the next word is the size that the system has refused
	headline   bool // the report's first line is being written, after which the program ends
	wanted     bool // the user has asked for Go's stacks
}

// The descriptors, as Go's runtime numbers them on every system.
const stdoutFD, stderrFD = 1, 2

func shortenCrashes(functions []RecursiveFunction) {
	recursiveFunctions = functions
	crash.wanted = os.Getenv("GOTRACEBACK") != ""
	runtimeWrite = filterWrite
}

// filterWrite also gets the writes that wake Go's network poller.
//
//go:nosplit
//go:norace
func filterWrite(fd uintptr, bytes unsafe.Pointer, length int32) int32 {
	if fd != stderrFD {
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
	case word == "runtime: out of memory: cannot allocate ":
		crash.allocating = true
	case crash.allocating:
		abort("memory allocation of ", word, " bytes failed\n")
	case crash.headline && word == "runtime error: growslice: len out of range": // Only elements without a size get this far.
		abort("capacity overflow\n")
	case crash.headline && word == "\n":
		abort("\nnote: this is a limit of the system or a bug in asyncc; run with GOTRACEBACK=single for Go's report\n")
	case !crash.overflow:
		crash.headline = crash.headline || (word == "fatal error: " || word == "panic: ") && !crash.wanted && !CallsGo
		writeAll(stderrFD, word)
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
	writeAll(stdoutFD, std.UnfinishedLine())
	for _, part := range message {
		writeAll(stderrFD, part)
	}
	syscall.Exit(rt.ExitAbort)
}

//go:norace
func writeAll(fd uintptr, text string) {
	for text != "" {
		n := writeOnce(fd, unsafe.Pointer(unsafe.StringData(text)), uintptr(len(text)))
		if n >= 0 {
			text = text[n:]
		} else if failure := syscall.Errno(-n); failure != syscall.EINTR && failure != syscall.EAGAIN {
			return
		}
	}
}
