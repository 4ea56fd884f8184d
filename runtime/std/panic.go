package std

import (
	"unsafe"

	rt "github.com/asyncc/asyncc/runtime"
)

// PanicFormatted is Panic for a message with placeholders.
func PanicFormatted(message *Formatter, at rt.Site) {
	panic(rt.StartPanic(Str(message.Finish()), true, at))
}

// PanicString is Panic for a fixed message that Rust formats, and that is therefore caught as a String.
func PanicString(message string, at rt.Site) { panic(rt.StartPanic(message, true, at)) }

// PanicWith is Panic with a payload that the program has made.
func PanicWith[P any](payload *P, drop func(*P), message string, at rt.Site) {
	panic(rt.Report(holding(payload, drop, message, at)))
}

// Resume is PanicWith without the report.
func Resume[P any](payload *P, drop func(*P), message string, at rt.Site) {
	panic(rt.CurrentThread().BeginUnwind(holding(payload, drop, message, at)))
}

func holding[P any](payload *P, drop func(*P), message string, at rt.Site) *rt.Panicked {
	return &rt.Panicked{Message: message, Site: at, Payload: unsafe.Pointer(payload), DropPayload: func() { drop(payload) }}
}

// TakePayload gives the caller the payload of PanicWith or Resume. It returns nil if the panic has only a message.
func TakePayload[P any](p *rt.Panicked) *P {
	payload := (*P)(p.Payload)
	p.Payload, p.DropPayload = nil, nil
	return payload
}
