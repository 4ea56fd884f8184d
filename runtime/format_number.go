package rt

import (
	"bytes"
	"math"
	"strconv"
)

// Int appends a signed integer in decimal.
func (f *Formatter) Int(n int64) *Formatter {
	if n < 0 {
		return f.integer(true, "", -uint64(n), 10)
	}
	return f.Uint(uint64(n))
}

// Uint appends an unsigned integer in decimal.
func (f *Formatter) Uint(n uint64) *Formatter { return f.integer(false, "", n, 10) }

// DebugInt appends a signed integer of the given size in bytes. {:x?} shows its two's complement.
func (f *Formatter) DebugInt(n int64, size uint) *Formatter {
	if f.flags&(flagLowerHex|flagUpperHex) == 0 {
		return f.Int(n)
	}
	return f.DebugUint(uint64(n) & (math.MaxUint64 >> (64 - 8*size)))
}

// DebugUint appends an unsigned integer, in hexadecimal under {:x?}.
func (f *Formatter) DebugUint(n uint64) *Formatter {
	switch {
	case f.flags&flagLowerHex != 0:
		return f.Hex(n)
	case f.flags&flagUpperHex != 0:
		return f.UpperHex(n)
	}
	return f.Uint(n)
}

// Binary appends an integer in base 2.
func (f *Formatter) Binary(n uint64) *Formatter { return f.integer(false, "0b", n, 2) }

// Octal appends an integer in base 8.
func (f *Formatter) Octal(n uint64) *Formatter { return f.integer(false, "0o", n, 8) }

// Hex appends an integer in base 16.
func (f *Formatter) Hex(n uint64) *Formatter { return f.integer(false, "0x", n, 16) }

// UpperHex appends an integer in base 16, with capitals.
func (f *Formatter) UpperHex(n uint64) *Formatter {
	start, digits := f.beginNumber(false, "0x")
	f.text = strconv.AppendUint(f.text, n, 16)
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

func (f *Formatter) integer(negative bool, prefix string, magnitude uint64, base int) *Formatter {
	start, digits := f.beginNumber(negative, prefix)
	f.text = strconv.AppendUint(f.text, magnitude, base)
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

// A notation is a way to write a float.
type notation uint8

const (
	plain      notation = iota // 1 and 0.5
	withPoint                  // 1.0 and 0.5
	scientific                 // 1e0 and 5e-1
)

// Float appends a float of the given size in bytes. Without a precision it has the fewest digits that identify it.
func (f *Formatter) Float(x float64, size uint) *Formatter { return f.float(x, size, plain) }

// Exp appends a float with an exponent.
func (f *Formatter) Exp(x float64, size uint) *Formatter { return f.float(x, size, scientific) }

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
	case style == scientific:
		f.text = strconv.AppendFloat(f.text, x, 'e', f.precision, int(8*size))
		// Go writes e+07 where Rust writes e7.
		after := bytes.LastIndexByte(f.text, 'e') + 1
		exponent, _ := strconv.Atoi(Str(f.text[after:]))
		f.text = strconv.AppendInt(f.text[:after], int64(exponent), 10)
	default:
		f.text = strconv.AppendFloat(f.text, x, 'f', f.precision, int(8*size))
		if style == withPoint && x == math.Trunc(x) {
			f.Text(".0")
		}
	}
	return f.endNumber(start, digits)
}
