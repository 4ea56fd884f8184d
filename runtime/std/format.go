package std

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// A Formatter holds the text of one format string while a chain of calls appends to it. Whatever ends the chain
// returns the Formatter to a pool, so printing allocates nothing.
type Formatter struct {
	text []byte
	next *Formatter // in the pool
	spec
	failedAt int // where a fmt method first returned an error, or -1
	destination
	indentation
}

// spec is what follows the colon of a placeholder.
type spec struct {
	width     int // in characters, or -1
	precision int // or -1
	fill      rune
	flags     uint32 // a bit for each of flagNames
}

const flagNames = "<^>+#0xX"

const (
	flagLeft = 1 << iota
	flagCenter
	flagRight
	flagPlus
	flagAlternate
	flagZero
	flagLowerHex
	flagUpperHex
)

// maxPooledText keeps one long text from holding its memory for good.
const maxPooledText = 64 << 10

var (
	idleFormatters   *Formatter // without threads
	sharedFormatters sync.Pool  // with threads
)

// Format starts an empty text.
func Format() *Formatter {
	var f *Formatter
	if config.Threaded {
		f, _ = sharedFormatters.Get().(*Formatter)
	} else if f = idleFormatters; f != nil {
		idleFormatters = f.next
	}
	if f == nil {
		f = new(Formatter)
	}
	f.text, f.failedAt, f.destination, f.indentation = f.text[:0], -1, destination{}, indentation{}
	f.spec = spec{width: -1, precision: -1, fill: ' '}
	return f
}

// Release ends the use of f and of its View.
func (f *Formatter) Release() {
	if f.writer != nil {
		f.writer, f.outer = nil, nil // The pool must not keep the writer alive.
	}
	switch {
	case cap(f.text) > maxPooledText:
	case config.Threaded:
		sharedFormatters.Put(f)
	default:
		f.next, idleFormatters = idleFormatters, f
	}
}

// View returns the text without copying it.
func (f *Formatter) View() string { return Str(f.text) }

// Fail notes that a fmt method returned an error. The chain of calls goes on, and CutAtFailure discards what it adds.
func (f *Formatter) Fail() { f.failedAt = len(f.text) }

// HasFailed reports whether Fail was called.
func (f *Formatter) HasFailed() bool { return f.failedAt >= 0 }

// CutAtFailure reports whether Fail was called, and if so ends the text there.
func (f *Formatter) CutAtFailure() bool {
	if f.HasFailed() {
		f.text = f.text[:f.failedAt]
	}
	return f.HasFailed()
}

// Finish returns a copy of the text, up to any failure, and releases f.
func (f *Formatter) Finish() []byte {
	f.CutAtFailure()
	text := NewString(f.View())
	f.Release()
	return text
}

// Formatted is Finish for `format!`, which panics after a failure.
func (f *Formatter) Formatted(at rt.Site) []byte {
	return f.finishOrPanic("a formatting trait implementation returned an error when the underlying stream did not: Error", at)
}

// Displayed is Finish for `to_string`, which panics after a failure.
func (f *Formatter) Displayed(at rt.Site) []byte {
	return f.finishOrPanic("a Display implementation returned an error unexpectedly: Error", at)
}

func (f *Formatter) finishOrPanic(message string, at rt.Site) []byte {
	if f.HasFailed() {
		panic(rt.StartPanic(message, true, at))
	}
	return f.Finish()
}

// Spec sets the options for the values that follow.
func (f *Formatter) Spec(flags string, fill rune, width, precision int) *Formatter {
	f.spec = spec{width: width, precision: precision, fill: fill}
	for _, flag := range flags {
		f.flags |= flagBit(flag)
	}
	return f
}

func flagBit(flag rune) uint32 { return 1 << strings.IndexRune(flagNames, flag) }

// Has reports whether a flag was given.
func (f *Formatter) Has(flag rune) bool { return f.flags&flagBit(flag) != 0 }

// Fill returns the character to pad with.
func (f *Formatter) Fill() rune { return f.fill }

// Width returns the width, or -1.
func (f *Formatter) Width() int { return f.width }

// Precision returns the precision, or -1.
func (f *Formatter) Precision() int { return f.precision }

// Text appends literal text, whatever the options.
func (f *Formatter) Text(literal string) *Formatter {
	f.text = append(f.text, literal...)
	return f
}

// Rune appends a character, whatever the options.
func (f *Formatter) Rune(c rune) { f.text = utf8.AppendRune(f.text, c) }

// Include appends the text of other and releases it.
func (f *Formatter) Include(other *Formatter) {
	f.text = append(f.text, other.text...)
	other.Release()
}

// Str appends a string, cut to the precision and padded to the width.
func (f *Formatter) Str(s string) *Formatter {
	if f.precision >= 0 {
		s = firstChars(s, f.precision)
	}
	start := len(f.text)
	return f.Text(s).pad(start, flagLeft)
}

func firstChars(s string, count int) string {
	for offset := range s {
		if count == 0 {
			return s[:offset]
		}
		count--
	}
	return s
}

// Char appends a character as Str does.
func (f *Formatter) Char(c rune) *Formatter { return f.Str(string(c)) }

// Bool appends true or false as Str does.
func (f *Formatter) Bool(b bool) *Formatter { return f.Str(strconv.FormatBool(b)) }

// DebugStr appends a string as a literal.
func (f *Formatter) DebugStr(s string) *Formatter {
	f.text = append(AppendEscaped(append(f.text, '"'), s, `"`), '"')
	return f
}

// DebugChar appends a character as a literal.
func (f *Formatter) DebugChar(c rune) *Formatter {
	f.text = append(AppendEscaped(append(f.text, '\''), string(c), `'`), '\'')
	return f
}

// pad widens the text from start on to the width. The alignment applies if the options have none.
func (f *Formatter) pad(start int, alignment uint32) *Formatter {
	if f.width <= 0 {
		return f
	}
	missing := max(f.width-utf8.RuneCount(f.text[start:]), 0)
	if given := f.flags & (flagLeft | flagCenter | flagRight); given != 0 {
		alignment = given
	}
	before := 0
	switch alignment {
	case flagCenter:
		before = missing / 2
	case flagRight:
		before = missing
	}
	f.insert(start, f.fill, before)
	f.insert(len(f.text), f.fill, missing-before)
	return f
}

// insert puts count copies of c at a position in the text.
func (f *Formatter) insert(position int, c rune, count int) {
	end, size := len(f.text), utf8.RuneLen(c)
	f.text = slices.Grow(f.text, count*size)[:end+count*size]
	copy(f.text[position+count*size:], f.text[position:end])
	for i := range count {
		utf8.EncodeRune(f.text[position+i*size:], c)
	}
}
