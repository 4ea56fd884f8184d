package rt

// In Rust, `print!` writes each piece as it is formatted. That shows when a fmt method of the program prints, panics or
// never ends, so a text that runs such methods is given a destination, and is handed over whenever one may run.

// A destination is a stream, the text of the fmt method that a `write!` is in, or neither.
type destination struct {
	output  *Output // locked until the text is printed or abandoned
	outer   *Formatter
	refusal OSError // the first error of output
}

// BeginPrint starts a text that is printed piece by piece. Print or Abandon must end it.
func BeginPrint(at Site) *Formatter { return stdout.begin(at) }

// BeginEprint is BeginPrint for Eprint.
func BeginEprint(at Site) *Formatter { return stderr.begin(at) }

func (o *Output) begin(at Site) *Formatter {
	o.Lock(at)
	f := Format()
	f.output = o
	return f
}

// Nested starts a text that is going to be included in f.
func (f *Formatter) Nested() *Formatter {
	nested := Format()
	if f.hasDestination() {
		nested.outer = f
	}
	return nested
}

func (f *Formatter) hasDestination() bool { return f.output != nil || f.outer != nil }

// HandOver moves the text so far to its destination, if it has one, and reports whether that still takes text.
func (f *Formatter) HandOver() bool { return !f.hasDestination() || f.moveText() }

func (f *Formatter) moveText() bool {
	f.indent()
	text := f.text
	f.text, f.indented = f.text[:0], 0
	if f.outer != nil {
		return f.outer.Text(Str(text)).moveText()
	}
	if len(text) > 0 && !f.refusal.Failed() {
		f.refusal = f.output.Write(text, "") // Having the lock, it cannot wait, and needs no site.
	}
	return !f.refusal.Failed()
}

// Abandon ends a text after one of its fmt methods has panicked.
func (f *Formatter) Abandon() {
	if f.output != nil {
		f.output.Unlock()
	}
}
