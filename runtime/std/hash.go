package std

import (
	"math/bits"
	"unsafe"
)

// HashWord mixes one word into the state of a table's hash. Folding the two halves of a full product lets every bit of the
// input reach every bit of the result. There is no random seed, so that a program behaves the same on every run.
func HashWord(state, word uint64) uint64 {
	high, low := bits.Mul64(state^word, 0x9e3779b97f4a7c15)
	return high ^ low
}

// HashString mixes the length and the bytes of text into the state. Words overlap at the end rather than being padded.
func HashString(state uint64, text string) uint64 {
	n := len(text)
	state = HashWord(state, uint64(n))
	switch {
	case n >= 8:
		for rest := text; len(rest) > 8; rest = rest[8:] {
			state = HashWord(state, load64(rest))
		}
		return HashWord(state, load64(text[n-8:]))
	case n >= 4:
		return HashWord(state, load32(text)|load32(text[n-4:])<<32)
	case n > 0:
		return HashWord(state, uint64(text[0])|uint64(text[n/2])<<8|uint64(text[n-1])<<16)
	}
	return state
}

// HashBytes is HashString for bytes.
func HashBytes(state uint64, bytes []byte) uint64 {
	return HashString(state, unsafe.String(unsafe.SliceData(bytes), len(bytes)))
}

func load32(s string) uint64 {
	_ = s[3] // one bounds check, after which Go merges the loads
	return uint64(uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24)
}

func load64(s string) uint64 { return load32(s[4:])<<32 | load32(s) }
