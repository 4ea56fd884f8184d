package std

import (
	"math"
	"testing"
)

// The expected texts are rustc's.
func TestFormats(t *testing.T) {
	spec := func(flags string, width, precision int) *Formatter {
		return Format().Spec(flags, ' ', width, precision)
	}
	for _, c := range []struct {
		text *Formatter
		want string
	}{
		{Format().Text("total ").Int(math.MinInt64).Char('é').Bool(true), "total -9223372036854775808étrue"},
		{spec("", 5, -1).Int(-7).Str("ab").Text("|"), "   -7ab   |"},
		{Format().Spec("^", '→', 6, 3).Str("héllo"), "→hél→→"},
		{spec("+0", 6, -1).Int(42), "+00042"},
		{spec("#0", 8, -1).UpperHex(0xbe), "0x0000BE"},
		{spec("<#", 6, -1).Binary(5), "0b101 "},
		{spec("x", -1, -1).DebugInt(-2, 2), "fffe"},
		{Format().Float(1e21, 8), "1000000000000000000000"},
		{Format().Float(float64(float32(0.1)), 4), "0.1"},
		{spec("0", 8, 1).Float(-2.25, 8), "-00002.2"},
		{Format().DebugFloat(3, 8).DebugFloat(math.Copysign(0, -1), 8), "3.0-0.0"},
		{Format().DebugFloat(1.5e-7, 8).Text(" ").DebugFloat(1e16, 8), "1.5e-7 1e16"},
		{spec("+", -1, -1).Float(math.NaN(), 8).Float(math.Inf(1), 8), "NaN+inf"},
		{spec("", -1, 2).Exp(1234.5, 8, 'e'), "1.23e3"},
		{Format().DebugStr("a\"'\n\x00\x7f\u0301é").DebugChar('\'').DebugChar('"'), `"a\"'\n\0\u{7f}\u{301}é"'\'''"'`},
	} {
		if got := string(c.text.Finish()); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestPrettyItemsIndentTheirLines(t *testing.T) {
	f := Format().Spec("#", ' ', -1, -1).Text("Point")
	f.BeginItem(" { ", 0)
	f.Text("at: [").BeginItem("", 0)
	f.Int(1).EndItem(true)
	f.Close("]", 1)
	f.EndItem(true)
	f.Close(" }", 1)
	if got, want := f.View(), "Point {\n    at: [\n        1,\n    ],\n}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFormattingReusesItsBuffer(t *testing.T) {
	// The average is rounded down, which allows for the pool's random losses under the race detector.
	allocations := testing.AllocsPerRun(1000, func() { Format().Int(-5).Spec(">", '.', 3, 1).Char('x').Release() })
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
