package gocall

import (
	"fmt"
	"math"
	"strings"
	"time"
	"unicode/utf8"
)

// These functions panic as Go does, because they run on the Go side of the border.

// Valid returns text as a program may have it: UTF-8, with U+FFFD for each run of bytes that is not.
func Valid(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return strings.ToValidUTF8(text, string(utf8.RuneError))
}

// Copy returns a `&str` as a string that Go may keep. The original may lie in a `String`, which can change.
func Copy(text string) string { return strings.Clone(text) }

// Char returns a rune that is a `char`.
func Char(r rune) rune {
	if !utf8.ValidRune(r) {
		panic(fmt.Sprintf("the rune %#x from Go is not a `char`", r))
	}
	return r
}

// Error returns an error that is not nil.
func Error(err error) error {
	if err == nil {
		panic("Go gave a nil error for a `go::Error`; declare it as `Option<go::Error>`")
	}
	return err
}

// Present returns a pointer that is not nil.
func Present[T any](pointer *T, as string) *T {
	if pointer == nil {
		panic("Go gave nil for `" + as + "`; declare it as `Option<" + as + ">`")
	}
	return pointer
}

// NoVariant returns the panic for a number that is no discriminant of an enum.
func NoVariant(number int64, enum string) string {
	return fmt.Sprintf("the number %d from Go is no variant of `%s`", number, enum)
}

// Duration returns the nearest time.Duration.
func Duration(secs uint64, nanos uint32) time.Duration {
	if secs > (math.MaxInt64-uint64(nanos))/uint64(time.Second) {
		return math.MaxInt64
	}
	return time.Duration(secs)*time.Second + time.Duration(nanos)
}

// Secs returns the whole seconds of a duration, in which less than nothing counts as nothing.
func Secs(d time.Duration) uint64 { return uint64(max(d, 0) / time.Second) }

// Nanos returns what Secs leaves.
func Nanos(d time.Duration) uint32 { return uint32(max(d, 0) % time.Second) }
