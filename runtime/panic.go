package rt

import (
	"unsafe"

	"github.com/asyncc/asyncc/runtime/debug/dump"
)

// A Site is a position in the user's program, written file:line:column.
type Site = dump.Site

// Panicked is the Go panic value of every panic in a program. It is recovered by main, a task, a thread or catch_unwind.
type Panicked struct {
	Message string // "Box<dyn Any>" if the payload is not text
	Site    Site

	// The payload is the message, as a String if it was formatted and else as a &str, unless the program gave a value.
	formatted   bool
	Payload     unsafe.Pointer
	DropPayload func()
}

// Panic prints the message and starts to unwind. Printing comes first, so the message precedes the output of destructors. It is
// small enough to inline, which lets Go see that the call never returns.
func Panic(message string, at Site) { panic(StartPanic(message, false, at)) }

// PanicWithoutSite is Panic for a fault that is not blamed on a line of the program.
func PanicWithoutSite(message string) { panic(StartPanic(message, false, "")) }

// StartPanic does all that precedes Go's panic, and returns its value.
//
//go:noinline
func StartPanic(message string, formatted bool, at Site) *Panicked {
	return Report(&Panicked{Message: message, Site: at, formatted: formatted})
}

// Report prints a panic's message, and then calls BeginUnwind.
func Report(p *Panicked) *Panicked {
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
	return th.BeginUnwind(p)
}

// A cleanup records which task is running destructors because of a panic. A second panic in the same task aborts.
type cleanup struct {
	active bool
	task   *Waker // a destructor may poll or cancel another task, which can panic separately
}

// BeginUnwind marks the thread as panicking and returns p. It aborts if a destructor panics during unwinding.
func (th *Thread) BeginUnwind(p *Panicked) *Panicked {
	here := cleanup{true, th.cx.waker}
	if th.cleanup == here {
		Abort("panic in a destructor during cleanup; aborting")
	}
	th.panicking, th.cleanup = true, here
	return p
}

func (th *Thread) endUnwind() { th.panicking, th.cleanup = false, cleanup{} }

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
	CurrentThread().endUnwind()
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

// Discard runs the destructors of the payload, unless it has been taken. They may panic.
func (p *Panicked) Discard() {
	if drop := p.DropPayload; drop != nil {
		p.Payload, p.DropPayload = nil, nil
		drop()
	}
}
