package rt

// A Site is a position in the user's program, written file:line:column.
type Site string

// Panicked is the Go panic value of every panic in a program. Only a root recovers it: main, a task or a thread.
type Panicked struct {
	Message string
	Site    Site

	formatted bool
}

// Panic reports a panic at once, so that the report precedes whatever the destructors print, and starts to unwind.
//
//go:noinline
func Panic(message string, at Site) { raise(&Panicked{Message: message, Site: at}) }

// PanicFormatted is Panic for a message with placeholders.
func PanicFormatted(message *Formatter, at Site) {
	raise(&Panicked{Message: Str(message.Finish()), Site: at, formatted: true})
}

func raise(p *Panicked) {
	WriteStderr("\nthread '" + beginUnwinding() + "' panicked at " + string(p.Site) + ":\n" + p.Message + "\n")
	panic(p)
}

// Resume unwinds with a panic that was reported before.
func Resume(message string, formatted bool, at Site) {
	beginUnwinding()
	panic(&Panicked{Message: message, Site: at, formatted: formatted})
}

// AsPanicked takes the result of recover and returns the program's panic, or nil if there was none.
// Any other Go panic is a fault of the compiler or the runtime, and goes on.
func AsPanicked(recovered any) *Panicked {
	if recovered == nil {
		return nil
	}
	panicked, ok := recovered.(*Panicked)
	if !ok {
		Flush()
		panic(recovered)
	}
	endUnwinding()
	return panicked
}

// Catch runs body and returns its panic, or nil.
func Catch[A any](body func(*A), argument *A) (panicked *Panicked) {
	defer func() { panicked = AsPanicked(recover()) }()
	body(argument)
	return nil
}

// Text returns the panic's message.
func (p *Panicked) Text() string { return p.Message }

// IsFormatted reports whether the message had placeholders, which makes it a String to the program that catches it.
func (p *Panicked) IsFormatted() bool { return p.formatted }
