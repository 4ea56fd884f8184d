package std

import (
	"bytes"
	"math"
	"strconv"
	"strings"
)

// Int appends a signed integer in decimal.
func (f *Formatter) Int(n int64) *Formatter { return f.Int128(I128Of(n)) }

// Int128 is Int for 128 bits.
func (f *Formatter) Int128(n I128) *Formatter {
	return f.integer(n.isNegative(), "", n.magnitude(), 10)
}

// Uint appends an unsigned integer in decimal.
func (f *Formatter) Uint(n uint64) *Formatter { return f.Uint128(U128Of(n)) }

// Uint128 is Uint for 128 bits.
func (f *Formatter) Uint128(n U128) *Formatter { return f.integer(false, "", n, 10) }

// DebugInt appends a signed integer of the given size in bytes. {:x?} shows its two's complement.
func (f *Formatter) DebugInt(n int64, size uint) *Formatter {
	if f.flags&(flagLowerHex|flagUpperHex) == 0 {
		return f.Int(n)
	}
	return f.DebugUint(uint64(n) & (math.MaxUint64 >> (64 - 8*size)))
}

// DebugInt128 is DebugInt for 128 bits.
func (f *Formatter) DebugInt128(n I128) *Formatter {
	if f.flags&(flagLowerHex|flagUpperHex) == 0 {
		return f.Int128(n)
	}
	return f.DebugUint128(U128(n))
}

// DebugUint appends an unsigned integer, in hexadecimal under {:x?}.
func (f *Formatter) DebugUint(n uint64) *Formatter { return f.DebugUint128(U128Of(n)) }

// DebugUint128 is DebugUint for 128 bits.
func (f *Formatter) DebugUint128(n U128) *Formatter {
	switch {
	case f.flags&flagLowerHex != 0:
		return f.Hex128(n)
	case f.flags&flagUpperHex != 0:
		return f.UpperHex128(n)
	}
	return f.Uint128(n)
}

// Binary appends an integer in base 2.
func (f *Formatter) Binary(n uint64) *Formatter { return f.Binary128(U128Of(n)) }

// Binary128 is Binary for 128 bits.
func (f *Formatter) Binary128(n U128) *Formatter { return f.integer(false, "0b", n, 2) }

// Octal appends an integer in base 8.
func (f *Formatter) Octal(n uint64) *Formatter { return f.Octal128(U128Of(n)) }

// Octal128 is Octal for 128 bits.
func (f *Formatter) Octal128(n U128) *Formatter { return f.integer(false, "0o", n, 8) }

// Hex appends an integer in base 16.
func (f *Formatter) Hex(n uint64) *Formatter { return f.Hex128(U128Of(n)) }

// Hex128 is Hex for 128 bits.
func (f *Formatter) Hex128(n U128) *Formatter { return f.integer(false, "0x", n, 16) }

// UpperHex appends an integer in base 16, with capitals.
func (f *Formatter) UpperHex(n uint64) *Formatter { return f.UpperHex128(U128Of(n)) }

// UpperHex128 is UpperHex for 128 bits.
func (f *Formatter) UpperHex128(n U128) *Formatter {
	start, digits := f.beginNumber(false, "0x")
	f.text = n.appendDigits(f.text, 16)
	for i := digits; i < len(f.text); i++ {
		if f.text[i] >= 'a' {
			f.text[i] -= 'a' - 'A'
		}
	}
	return f.endNumber(start, digits)
}

// Integral appends an integer whose digits are given.
func (f *Formatter) Integral(negative bool, prefix, magnitude string) {
	start, digits := f.beginNumber(negative, prefix)
	f.Text(magnitude).endNumber(start, digits)
}

func (f *Formatter) integer(negative bool, prefix string, magnitude U128, base uint64) *Formatter {
	start, digits := f.beginNumber(negative, prefix)
	f.text = magnitude.appendDigits(f.text, base)
	return f.endNumber(start, digits)
}

// beginNumber appends the sign and the prefix, and returns the positions before and after them.
func (f *Formatter) beginNumber(negative bool, prefix string) (start, digits int) {
	start = len(f.text)
	if negative {
		f.Text("-")
	} else if f.flags&flagPlus != 0 {
		f.Text("+")
	}
	if f.flags&flagAlternate != 0 {
		f.Text(prefix)
	}
	return start, len(f.text)
}

// endNumber pads a number. Zeros go between the prefix and the digits.
func (f *Formatter) endNumber(start, digits int) *Formatter {
	if f.flags&flagZero == 0 {
		return f.pad(start, flagRight)
	}
	f.insert(digits, '0', max(f.width-(len(f.text)-start), 0))
	return f
}

// IntegerExp appends an integer with an exponent, after the letter e or E.
func (f *Formatter) IntegerExp(negative bool, magnitude U128, letter byte) *Formatter {
	figures := magnitude.String()
	exponent := len(figures) - 1
	figures = figures[:1] + strings.TrimRight(figures[1:], "0")
	if kept := f.precision + 1; kept > 0 && kept < len(figures) {
		figures = roundFigures(figures, kept)
		figures, exponent = figures[:kept], exponent+len(figures)-kept
	}
	start, digits := f.beginNumber(negative, "")
	if f.Text(figures[:1]); len(figures) > 1 || f.precision > 0 {
		f.Text(".").Text(figures[1:])
		f.insert(len(f.text), '0', max(f.precision+1-len(figures), 0))
	}
	f.text = strconv.AppendInt(append(f.text, letter), int64(exponent), 10)
	return f.endNumber(start, digits)
}

// roundFigures rounds digits that do not end in 0 to the first few, and a tie to even. A carry can add one.
func roundFigures(figures string, kept int) string {
	head, rest := figures[:kept], figures[kept:]
	if rest < "5" || rest == "5" && head[kept-1]%2 == 0 {
		return head
	}
	before := []byte("0" + strings.TrimRight(head, "9"))
	before[len(before)-1]++
	return strings.TrimPrefix(string(before), "0") + strings.Repeat("0", kept+1-len(before))
}

// A notation is a way to write a float.
type notation uint8

const (
	plain      notation = iota // 1 and 0.5
	withPoint                  // 1.0 and 0.5
	scientific                 // 1e0 and 5e-1
	capital                    // 1E0 and 5E-1
)

// Float appends a float of the given size in bytes. Without a precision it has the fewest digits that identify it.
func (f *Formatter) Float(x float64, size uint) *Formatter { return f.float(x, size, plain) }

// Exp appends a float with an exponent, after the letter e or E.
func (f *Formatter) Exp(x float64, size uint, letter byte) *Formatter {
	if letter == 'E' {
		return f.float(x, size, capital)
	}
	return f.float(x, size, scientific)
}

// DebugFloat appends a float so that it reads as one, with an exponent if it is very large or small.
func (f *Formatter) DebugFloat(x float64, size uint) *Formatter {
	small, large := 1e-4, 1e16
	if size == 4 {
		small, large = float64(float32(small)), float64(float32(large))
	}
	switch magnitude := math.Abs(x); {
	case f.precision >= 0:
		return f.float(x, size, plain)
	case magnitude >= large || magnitude != 0 && magnitude < small:
		return f.float(x, size, scientific)
	}
	return f.float(x, size, withPoint)
}

func (f *Formatter) float(x float64, size uint, style notation) *Formatter {
	if math.IsNaN(x) {
		start := len(f.text)
		return f.Text("NaN").endNumber(start, start)
	}
	start, digits := f.beginNumber(math.Signbit(x), "")
	switch x = math.Abs(x); {
	case math.IsInf(x, 0):
		f.Text("inf")
	case style >= scientific:
		f.text = strconv.AppendFloat(f.text, x, 'e', f.precision, int(8*size))
		// Go writes e+07 where Rust writes e7.
		end := bytes.LastIndexByte(f.text, 'e')
		exponent, _ := strconv.Atoi(Str(f.text[end+1:]))
		f.text = f.text[:end]
		f.roundTieUp(digits, x, exponent)
		f.text = strconv.AppendInt(append(f.text, "eE"[style-scientific]), int64(exponent), 10)
	default:
		f.text = strconv.AppendFloat(f.text, x, 'f', f.precision, int(8*size))
		f.roundTieUp(digits, x, 0)
		if style == withPoint && x == math.Trunc(x) {
			f.Text(".0")
		}
	}
	return f.endNumber(start, digits)
}

// roundTieUp corrects the shortest digits of x, which end the text. Of two that are equally near, Go takes the even one
// and Rust the larger. A tie has one more place than was written, in binary as in decimal, and then ends in 25 or 75.
func (f *Formatter) roundTieUp(digits int, x float64, exponent int) {
	last := len(f.text) - 1
	if f.precision >= 0 || f.text[last] != '2' {
		return
	}
	_, fraction, _ := bytes.Cut(f.text[digits:], []byte("."))
	places := len(fraction) - exponent
	if _, rest := math.Modf(math.Ldexp(x, places)); rest == 0.5 {
		f.text[last] = '3'
	}
}
