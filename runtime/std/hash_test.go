package std

import "testing"

func TestHashStringSeesEveryByteAndTheLength(t *testing.T) {
	seen := map[uint64]string{}
	for length := range 40 {
		for marked := range length + 1 {
			text := make([]byte, length+1)
			text[marked] = 1
			text = text[:length]
			hash := HashBytes(1, text)
			if other, taken := seen[hash]; taken {
				t.Errorf("%q and %q have the same hash", text, other)
			}
			seen[hash] = string(text)
		}
	}
}
