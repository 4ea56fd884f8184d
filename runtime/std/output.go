package rt

import (
	"bytes"
	"os"
	"strconv"
)

// lineCapacity is how many bytes of an unfinished line standard output holds, as in Rust.
const lineCapacity = 1024

// An Output is standard output or standard error. A finished line is with the system when Write returns.
type Output struct {
	isStderr   bool
	unfinished []byte // the start of a line

	// The thread that holds the lock may take it again, so it can print while it has a StdoutLock.
	mutex Mutex
	owner *Thread
	depth int
}

var stdout, stderr = Output{}, Output{isStderr: true}

// Stdout returns standard output.
func Stdout() *Output { return &stdout }

// Stderr returns standard error.
func Stderr() *Output { return &stderr }

// Lock keeps other threads from writing until the matching Unlock.
func (o *Output) Lock(at Site) {
	for !o.tryLock() {
		o.mutex.contend(at)
		storePointer(&o.owner, CurrentThread())
	}
	if o.depth == 1 {
		o.mutex.hold(&at)
	}
}

func (o *Output) tryLock() bool {
	if th := CurrentThread(); loadPointer(&o.owner) != th {
		if !compareAndSwap(&o.mutex.state, mutexFree, mutexHeld) {
			return false
		}
		storePointer(&o.owner, th)
	}
	o.depth++
	return true
}

// Unlock undoes Lock.
func (o *Output) Unlock() {
	if o.depth--; o.depth == 0 {
		storePointer(&o.owner, nil)
		o.mutex.release()
	}
}

// Write writes all of text, except that it may hold an unfinished last line.
func (o *Output) Write(text []byte, at Site) OSError {
	o.Lock(at)
	defer o.Unlock()
	if Traced {
		Tracer.Wrote(Str(text), o.isStderr)
	}
	due := bytes.LastIndexByte(text, '\n') + 1
	// A host may exit without telling us, and a test's two streams are captured in the order of their writes.
	if o.isStderr || Hosted || Simulated || len(text)-due >= lineCapacity {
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
func (o *Output) Flush(at Site) OSError {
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
	if stdout.tryLock() {
		_ = stdout.writeUnfinished() // Rust ignores this failure too.
		stdout.Unlock()
	}
}

// Print is `print!`. It releases f.
func Print(f *Formatter, at Site) { stdout.print(f, "stdout", at) }

// Eprint is `eprint!`. It releases f.
func Eprint(f *Formatter, at Site) { stderr.print(f, "stderr", at) }

func (o *Output) print(f *Formatter, name string, at Site) {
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
		Panic("a formatting trait implementation returned an error when the underlying stream did not", at)
	}
}

// WriteStderr writes one of the runtime's own reports. Like Rust's report of a panic, it does not wait for the lock.
func WriteStderr(text string) {
	if Traced {
		Tracer.Wrote(text, true)
	}
	_, _ = os.Stderr.WriteString(text) // There is nowhere to report this failure.
}
