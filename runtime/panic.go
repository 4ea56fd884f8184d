package rt

import "unsafe"

// A Site is a position in the user's program, written file:line:column.
type Site string

// Panicked is the Go panic value of every panic in a program. Only a root recovers it: main, a task or a thread.
type Panicked struct {
	Message string // "Box<dyn Any>" if the payload is not text
	Site    Site

	// The payload is the message, as a String if it was formatted and else as a &str, unless the program gave a value.
	formatted bool
	value     unsafe.Pointer
	dropValue func()
}

// Panic reports a panic at once, so that the report precedes whatever the destructors print, and starts to unwind.
// Inlined, it shows Go that the path ends, so the code around it keeps its registers and what the failed test proves.
func Panic(message string, at Site) { panic(StartPanic(message, false, at)) }

// PanicWithoutSite is Panic for a fault that is not blamed on a line of the program.
func PanicWithoutSite(message string) { panic(StartPanic(message, false, "")) }

// PanicString is Panic for a fixed message that Rust formats, and that is therefore caught as a String.
func PanicString(message string, at Site) { panic(StartPanic(message, true, at)) }

// StartPanic does all that precedes Go's panic, and returns its value.
//
//go:noinline
func StartPanic(message string, formatted bool, at Site) *Panicked {
	return report(&Panicked{Message: message, Site: at, formatted: formatted})
}

func report(p *Panicked) *Panicked {
	th := CurrentThread()
	name := "<unnamed>"
	if th.named {
		name = th.name
	}
	place := ""
	if p.Site != "" {
		place = " at " + string(p.Site)
	}
	WriteStderr("\nthread '" + name + "' panicked" + place + ":\n" + p.Message + "\n")
	return th.startCleanup(p)
}

// A cleanup says whether destructors are running because of a panic, with no root since that would stop another.
type cleanup struct {
	active bool
	task   *Waker // a destructor that polls or cancels another task has entered a root
}

func (th *Thread) startCleanup(p *Panicked) *Panicked {
	here := cleanup{true, th.cx.waker}
	if th.cleanup == here {
		Abort("panic in a destructor during cleanup; aborting")
	}
	th.panicking, th.cleanup = true, here
	return p
}

func (th *Thread) endCleanup() { th.panicking, th.cleanup = false, cleanup{} }

// PanicWith is Panic with a payload that the program has made.
func PanicWith[P any](payload *P, drop func(*P), message string, at Site) {
	panic(report(holding(payload, drop, message, at)))
}

// Resume is PanicWith without the report.
func Resume[P any](payload *P, drop func(*P), message string, at Site) {
	panic(CurrentThread().startCleanup(holding(payload, drop, message, at)))
}

func holding[P any](payload *P, drop func(*P), message string, at Site) *Panicked {
	return &Panicked{Message: message, Site: at, value: unsafe.Pointer(payload), dropValue: func() { drop(payload) }}
}

// Recovered takes the result of recover and returns the program's panic, or nil if there was none.
// Any other Go panic is a fault of the compiler or the runtime, and goes on.
func Recovered(recovered any) *Panicked {
	if recovered == nil {
		return nil
	}
	panicked, ok := recovered.(*Panicked)
	if !ok {
		panic(recovered)
	}
	CurrentThread().endCleanup()
	return panicked
}

// Catch runs body and returns its panic, or nil.
func Catch[A any](body func(*A), argument *A) (panicked *Panicked) {
	th := CurrentThread()
	panicking, outer := th.panicking, th.cleanup
	th.cleanup = cleanup{}
	defer func() {
		panicked = Recovered(recover())
		th.panicking, th.cleanup = panicking, outer
	}()
	body(argument)
	return nil
}

// Text returns the panic's message.
func (p *Panicked) Text() string { return p.Message }

// IsFormatted reports whether the message had placeholders, which makes it a String to the program that catches it.
func (p *Panicked) IsFormatted() bool { return p.formatted }

// TakePayload gives the caller the payload of PanicWith or Resume. It returns nil if the panic has only a message.
func TakePayload[P any](p *Panicked) *P {
	payload := (*P)(p.value)
	p.value, p.dropValue = nil, nil
	return payload
}

// Discard runs the destructors of the payload, unless it has been taken. They may panic.
func (p *Panicked) Discard() {
	if drop := p.dropValue; drop != nil {
		p.value, p.dropValue = nil, nil
		drop()
	}
}
