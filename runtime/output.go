package rt

import (
	"os"
	"slices"
	"sync"
)

// flushThreshold is how much output may wait, in bytes.
const flushThreshold = 32 << 10

// stdout holds back what the program prints until the program waits, ends, or uses another standard stream.
var stdout = struct {
	lock     sync.Mutex
	pending  []byte
	held     uint32 // 1 if anything is pending; also read without the lock
	terminal bool
}{terminal: isTerminal(os.Stdout)}

func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && !isNullDevice(info)
}

func isNullDevice(info os.FileInfo) bool {
	null, err := os.Stat(os.DevNull)
	return err == nil && os.SameFile(info, null)
}

// WriteStdout adds bytes to standard output.
func WriteStdout(bytes []byte) {
	if Traced {
		Tracer.Wrote(Str(bytes), false)
	}
	if Threaded {
		stdout.lock.Lock()
	}
	if len(stdout.pending) == 0 {
		store(&stdout.held, 1)
	}
	stdout.pending = append(stdout.pending, bytes...)
	if len(stdout.pending) >= flushThreshold || stdout.terminal && slices.Contains(bytes, '\n') {
		writePending()
	}
	if Threaded {
		stdout.lock.Unlock()
	}
}

// AlsoFlush is set, before main runs, by a package of the runtime that holds output back too.
var AlsoFlush func()

// Flush writes the output that was held back, on sockets too.
func Flush() {
	if AlsoFlush != nil {
		AlsoFlush()
	}
	if load(&stdout.held) != 0 {
		flushHeld()
	}
}

func flushHeld() {
	if Threaded {
		stdout.lock.Lock()
	}
	if len(stdout.pending) > 0 {
		writePending()
	}
	if Threaded {
		stdout.lock.Unlock()
	}
}

// writePending ends the program, but not a host, if output fails. When the reader of a pipe has gone, Go raises SIGPIPE instead.
func writePending() {
	if _, err := os.Stdout.Write(stdout.pending); err != nil && !Hosted {
		_, _ = os.Stderr.WriteString("failed printing to stdout: " + err.Error() + "\n")
		os.Exit(ExitPanic)
	}
	stdout.pending = stdout.pending[:0]
	store(&stdout.held, 0)
}

// WriteStderr writes text to standard error, after all that was printed before it.
func WriteStderr(text string) {
	if Traced {
		Tracer.Wrote(text, true)
	}
	Flush()
	_, _ = os.Stderr.WriteString(text) // There is nowhere to report this failure.
}
