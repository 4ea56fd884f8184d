package std

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"

	rt "github.com/asyncc/asyncc/runtime"
)

// Str views a String or a byte slice as a &str, without copying, and without the checks of unsafe.String.
func Str(bytes []byte) string { return *(*string)(unsafe.Pointer(&bytes)) }

// Bytes views a &str as bytes that must not be changed, without copying.
func Bytes(s string) []byte { return unsafe.Slice(unsafe.StringData(s), len(s)) }

// NewString copies a &str into a String of just that capacity.
func NewString(s string) []byte {
	bytes := make([]byte, len(s))
	copy(bytes, s)
	return bytes
}

// AppendStr appends to a String.
func AppendStr(bytes []byte, s string) []byte { return append(bytes, s...) }

// Splice puts s in place of a part of a String.
func Splice(bytes []byte, from, to uint, s string) []byte {
	return slices.Replace(bytes, int(from), int(to), Bytes(s)...)
}

// Rune converts a code that is known to be a character's.
func Rune(code uint32) rune { return rune(code) }

// IsCharBoundary reports whether a character starts at the offset, or the text ends there.
func IsCharBoundary(s string, offset uint) bool {
	return offset == uint(len(s)) || offset < uint(len(s)) && utf8.RuneStart(s[offset])
}

// Substring returns s[from:to], and panics unless both lie between characters.
func Substring(s string, from, to uint, at rt.Site) string {
	if from > to || !IsCharBoundary(s, from) || !IsCharBoundary(s, to) {
		panic(rt.StartPanic(substringFault(s, from, to), true, at))
	}
	return s[from:to]
}

// SubstringThrough is Substring for `from..=last`.
func SubstringThrough(s string, from, last uint, at rt.Site) string {
	if last >= uint(len(s)) {
		panic(rt.StartPanic(substringFault(s, from, last), true, at))
	}
	return Substring(s, from, last+1, at)
}

func substringFault(s string, from, to uint) string {
	const maxShown = 256
	shown := "`" + s + "`"
	if len(s) > maxShown {
		shown = "`" + s[:charStart(s, maxShown)] + "`[...]"
	}
	number := func(n uint) string { return strconv.FormatUint(uint64(n), 10) }
	switch {
	case from > uint(len(s)):
		return "start byte index " + number(from) + " is out of bounds of " + shown
	case to > uint(len(s)), to == uint(len(s)) && IsCharBoundary(s, from): // the second only as an inclusive end
		return "end byte index " + number(to) + " is out of bounds of " + shown
	case from > to:
		return "begin > end (" + number(from) + " > " + number(to) + ") when slicing " + shown
	}
	side, offset := "start", from
	if IsCharBoundary(s, from) {
		side, offset = "end", to
	}
	start := charStart(s, offset)
	c, size := utf8.DecodeRuneInString(s[start:])
	return side + " byte index " + number(offset) + " is not a char boundary; it is inside " + Format().DebugChar(c).View() +
		" (bytes " + number(start) + ".." + number(start+uint(size)) + ") of " + shown
}

func charStart(s string, offset uint) uint {
	for !IsCharBoundary(s, offset) {
		offset--
	}
	return offset
}

// FirstWord returns the first run of characters that are not white space, which is empty only if there is none, and what
// follows the character after it. With ascii, white space is only what Rust's is_ascii_whitespace accepts.
func FirstWord(s string, ascii bool) (word, rest string) {
	// The ASCII characters that are white space, as bits.
	spaces := uint64(1<<' ' | 1<<'\t' | 1<<'\n' | 1<<'\f' | 1<<'\r')
	if !ascii {
		spaces |= 1 << '\v'
	}
	start := 0
	for i, c := range s {
		if ' ' < c && c < utf8.RuneSelf || spaces>>c&1 == 0 && (ascii || !unicode.IsSpace(c)) {
			continue
		}
		if i > start {
			return s[start:i], s[i+utf8.RuneLen(c):]
		}
		start += utf8.RuneLen(c)
	}
	return s[start:], ""
}

// CheckUTF8 returns the length of the valid start of bytes, and that of the faulty sequence after it.
// The second is 0 if there is no fault, or if the bytes only end too early.
func CheckUTF8(bytes []byte) (valid, faulty uint) {
	if utf8.Valid(bytes) {
		return uint(len(bytes)), 0
	}
	for {
		c, size := utf8.DecodeRune(bytes[valid:])
		if c == utf8.RuneError && size == 1 {
			break
		}
		valid += uint(size)
	}
	rest := bytes[valid:]
	if !utf8.FullRune(rest) {
		return valid, 0
	}
	// FullRune is false just as long as the bytes could still begin a character.
	faulty = 1
	for !utf8.FullRune(rest[:faulty]) && !utf8.FullRune(rest[:faulty+1]) {
		faulty++
	}
	return valid, faulty
}

// AppendEscaped appends s as it is written in a literal, where the given quotes need a backslash.
func AppendEscaped(text []byte, s, quotes string) []byte {
	for _, c := range s {
		text = appendEscapedChar(text, c, quotes)
	}
	return text
}

// EscapeDebug is str::escape_debug, which leaves a combining mark as it is if there is a character before it.
func EscapeDebug(s string) (text []byte) {
	for offset, c := range s {
		if offset > 0 && extendsGrapheme(c) && strconv.IsPrint(c) {
			text = utf8.AppendRune(text, c)
		} else {
			text = appendEscapedChar(text, c, `'"`)
		}
	}
	return text
}

func appendEscapedChar(text []byte, c rune, quotes string) []byte {
	const special, letters = "\x00\t\r\n\\", `0trn\`
	switch i := strings.IndexRune(special, c); {
	case i >= 0:
		return append(text, '\\', letters[i])
	case strings.ContainsRune(quotes, c):
		return append(text, '\\', byte(c))
	case strconv.IsPrint(c) && !extendsGrapheme(c):
		return utf8.AppendRune(text, c)
	}
	return append(strconv.AppendInt(append(text, `\u{`...), int64(c), 16), '}')
}

func extendsGrapheme(c rune) bool {
	return c >= utf8.RuneSelf && unicode.In(c, unicode.Mn, unicode.Me, unicode.Other_Grapheme_Extend)
}

// IsWhitespace reports Unicode's White_Space property. It is small enough to be inlined, unlike unicode.IsSpace.
func IsWhitespace(c rune) bool {
	return c == ' ' || '\t' <= c && c <= '\r' || c >= utf8.RuneSelf && unicode.IsSpace(c)
}

// IsAlphabetic reports Unicode's Alphabetic property.
func IsAlphabetic(c rune) bool {
	return unicode.IsLetter(c) || c >= utf8.RuneSelf && unicode.In(c, unicode.Nl, unicode.Other_Alphabetic)
}

// IsLowercase reports Unicode's Lowercase property.
func IsLowercase(c rune) bool {
	return unicode.IsLower(c) || c >= utf8.RuneSelf && unicode.Is(unicode.Other_Lowercase, c)
}

// IsUppercase reports Unicode's Uppercase property.
func IsUppercase(c rune) bool {
	return unicode.IsUpper(c) || c >= utf8.RuneSelf && unicode.Is(unicode.Other_Uppercase, c)
}
