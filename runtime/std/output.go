package std

import (
	"bytes"
	"os"
	"strconv"
	"unsafe"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/config"
	rtsync "github.com/asyncc/asyncc/runtime/sync"
)

// lineCapacity is how many bytes of an unfinished line standard output holds, as in Rust.
const lineCapacity = 1024

// An Output is standard output or standard error. A finished line is with the system when Write returns.
type Output struct {
	isStderr   bool
	unfinished []byte // the start of a line

	rtsync.ReentrantLock // so that a thread can print while it holds a StdoutLock
}

var stdout, stderr = Output{}, Output{isStderr: true}

func init() { rt.AtExit(FlushStdout) }

// Stdout returns standard output.
func Stdout() *Output { return &stdout }

// Stderr returns standard error.
func Stderr() *Output { return &stderr }

// Write writes all of text, except that it may hold an unfinished last line.
func (o *Output) Write(text []byte, at rt.Site) OSError {
	o.Lock(at)
	defer o.Unlock()
	if config.Traced {
		rt.Tracer.Wrote(Str(text), o.isStderr)
	}
	due := bytes.LastIndexByte(text, '\n') + 1
	// A host may exit without telling us, and a test's two streams are captured in the order of their writes.
	if o.isStderr || config.Hosted || config.Simulated || len(text)-due >= lineCapacity {
		due = len(text)
	}
	var err error
	switch {
	case due > 0 && len(o.unfinished) == 0:
		_, err = o.file().Write(text[:due])
	case due > 0:
		o.unfinished = append(o.unfinished, text[:due]...)
		err = o.writeUnfinished()
	case len(o.unfinished)+len(text) > lineCapacity:
		err = o.writeUnfinished()
	}
	if err == nil {
		o.unfinished = append(o.unfinished, text[due:]...)
	}
	return OSError{err}
}

// Flush writes the unfinished line.
func (o *Output) Flush(at rt.Site) OSError {
	o.Lock(at)
	defer o.Unlock()
	return OSError{o.writeUnfinished()}
}

// writeUnfinished keeps what the system refuses, up to the capacity, so that the next flush fails too.
func (o *Output) writeUnfinished() error {
	if len(o.unfinished) == 0 {
		return nil
	}
	written, err := o.file().Write(o.unfinished)
	refused := o.unfinished[written:]
	o.unfinished = append(o.unfinished[:0], refused[:min(len(refused), lineCapacity)]...)
	return err
}

// file is looked up each time because a host may replace os.Stdout.
func (o *Output) file() *os.File {
	if o.isStderr {
		return os.Stderr
	}
	return os.Stdout
}

// FlushStdout writes the unfinished line before the process ends, or before Go code that may print or exit. It does not
// wait for another thread's lock, which may never be released.
func FlushStdout() {
	if stdout.TryLock("") {
		_ = stdout.writeUnfinished() // Rust ignores this failure too.
		stdout.Unlock()
	}
}

// Print is `print!`. It releases f.
func Print(f *Formatter, at rt.Site) { stdout.print(f, "stdout", at) }

// Eprint is `eprint!`. It releases f.
func Eprint(f *Formatter, at rt.Site) { stderr.print(f, "stderr", at) }

func (o *Output) print(f *Formatter, name string, at rt.Site) {
	formatFailed := f.CutAtFailure()
	failure := o.WriteText(f, at)
	switch {
	case failure.Failed():
		reason := failure.Text()
		if code := failure.Code(); code != 0 {
			reason = ErrnoText(code) + " (os error " + strconv.Itoa(int(code)) + ")"
		}
		PanicFormatted(Format().Text("failed printing to "+name+": "+reason), at)
	case formatFailed:
		rt.Panic("a formatting trait implementation returned an error when the underlying stream did not", at)
	}
}

// UnfinishedLine returns what standard output has not written yet. It takes no lock, since it serves the report of a crash.
//
//go:norace
func UnfinishedLine() string { return *(*string)(unsafe.Pointer(&stdout.unfinished)) }

// ResetStreams prepares the standard streams for the next run of a simulation.
func ResetStreams() {
	stdin.lock, stdin.unread = rtsync.Mutex{}, nil
	stdout, stderr = Output{}, Output{isStderr: true}
}
