package rt

// A Site is a position in the user's program, written file:line:column.
type Site string

// Panicked is the Go panic value of every panic in a program. Only a root recovers it: main, a task or a thread.
type Panicked struct {
	Message string
	Site    Site
}

// Panic reports a panic at once, so that the report precedes whatever the destructors print, and starts to unwind.
//
//go:noinline
func Panic(message string, at Site) {
	WriteStderr("\nthread 'main' panicked at " + string(at) + ":\n" + message + "\n")
	panic(&Panicked{Message: message, Site: at})
}

// AsPanicked takes the result of recover and returns the program's panic, or nil if there was none.
// Any other Go panic is a fault of the compiler or the runtime, and goes on.
func AsPanicked(recovered any) *Panicked {
	panicked, ok := recovered.(*Panicked)
	if !ok && recovered != nil {
		Flush()
		panic(recovered)
	}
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
