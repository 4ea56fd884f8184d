package std

import "testing"

func TestCheckUTF8(t *testing.T) {
	for _, c := range []struct {
		bytes         string
		valid, faulty uint
	}{
		{"", 0, 0},
		{"é\ufffd", 5, 0},
		{"\ufffd\xff", 3, 1},
		{"a\xe2\x82", 1, 0},
		{"a\xe2\x82b", 1, 2},
		{"\xf0\x9f\x98a", 0, 3},
		{"\xed\xa0\x80", 0, 1},
		{"\xc0\x80", 0, 1},
		{"\x80", 0, 1},
	} {
		if valid, faulty := CheckUTF8([]byte(c.bytes)); valid != c.valid || faulty != c.faulty {
			t.Errorf("%q: got %d and %d, want %d and %d", c.bytes, valid, faulty, c.valid, c.faulty)
		}
	}
}

func TestFirstWord(t *testing.T) {
	for _, c := range []struct {
		text       string
		ascii      bool
		word, rest string
	}{
		{"", false, "", ""},
		{" \t\u2003", false, "", ""},
		{"word", false, "word", ""},
		{"\u00a0 é\x00x\u2003 y", false, "é\x00x", " y"},
		{"a\vb c", false, "a", "b c"},
		{"\na\vb\u00a0c\fd", true, "a\vb\u00a0c", "d"},
	} {
		if word, rest := FirstWord(c.text, c.ascii); word != c.word || rest != c.rest {
			t.Errorf("FirstWord(%q, %v) = %q, %q, want %q, %q", c.text, c.ascii, word, rest, c.word, c.rest)
		}
	}
}
