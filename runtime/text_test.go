package rt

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
