package std

import (
	"unsafe"

	rt "github.com/asyncc/asyncc/runtime"
)

// In Rust, `print!` and `write!` write each piece as it is formatted. That shows when a fmt method of the program prints, panics or
// never ends, so a text that runs such methods is given a destination, and is handed over whenever one may run.

// A destination is a stream, a writer of the program, the text of the fmt method that a `write!` is in, or none of them.
type destination struct {
	output  *Output // locked until the text is printed or abandoned
	outer   *Formatter
	writer  unsafe.Pointer // of the outermost text. The library feeds it, since it may panic.
	refusal OSError        // the first error of output
}

// BeginPrint starts a text that is printed piece by piece. Print or Abandon must end it.
func BeginPrint(at rt.Site) *Formatter { return stdout.begin(at) }

// BeginEprint is BeginPrint for Eprint.
func BeginEprint(at rt.Site) *Formatter { return stderr.begin(at) }

func (o *Output) begin(at rt.Site) *Formatter {
	o.Lock(at)
	f := Format()
	f.output = o
	return f
}

// WriteText writes what is left of a text, which may have been begun on o, and releases it.
func (o *Output) WriteText(f *Formatter, at rt.Site) (failure OSError) {
	if f.output == nil {
		failure = o.Write(f.text, at)
	} else {
		f.HandOver()
		failure = f.refusal
		o.Unlock()
	}
	f.Release()
	return failure
}

// BeginWrite starts a text that goes to a writer piece by piece.
func BeginWrite[W any](writer *W) *Formatter {
	f := Format()
	f.writer = unsafe.Pointer(writer)
	return f
}

// HasWriter reports whether the text goes to a writer.
func (f *Formatter) HasWriter() bool { return f.writer != nil }

// WriterOf returns what BeginWrite was given.
func WriterOf[W any](f *Formatter) *W { return (*W)(f.writer) }

// Nested starts a text that is going to be included in f.
func (f *Formatter) Nested() *Formatter {
	nested := Format()
	if f.output != nil || f.outer != nil || f.writer != nil {
		nested.outer, nested.writer = f, f.writer
	}
	return nested
}

// HandOver moves the text so far to its stream, if it has one, and reports whether that still takes text. It is not for a
// text with a writer.
func (f *Formatter) HandOver() bool { return f.output == nil && f.outer == nil || f.moveText() }

func (f *Formatter) moveText() bool {
	outermost, text := f.gather()
	if len(text) > 0 && !outermost.refusal.Failed() {
		outermost.refusal = outermost.output.Write(text, "") // Having the lock, it cannot wait, and needs no site.
	}
	return !outermost.refusal.Failed()
}

// TakeText removes the text so far. The result lasts until more is appended.
func (f *Formatter) TakeText() string {
	_, text := f.gather()
	return Str(text)
}

// gather removes the text of f and of those that it is nested in.
func (f *Formatter) gather() (outermost *Formatter, text []byte) {
	f.indent()
	text, f.text, f.indented = f.text, f.text[:0], 0
	if f.outer != nil {
		return f.outer.Text(Str(text)).gather()
	}
	return f, text
}

// Abandon ends a text after one of its fmt methods has panicked.
func (f *Formatter) Abandon() {
	if f.output != nil {
		f.output.Unlock()
	}
}
