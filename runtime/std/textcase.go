package std

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Go's tables map each letter to one other. This file adds the rest of Unicode's full case mapping.

// expandedCapitals has the letters whose capital form is several characters.
var expandedCapitals = map[rune]string{
	'ß': "SS", 'ŉ': "ʼN", 'ǰ': "J\u030c", 'ΐ': "Ι\u0308\u0301", 'ΰ': "Υ\u0308\u0301", 'և': "ԵՒ",
	'ẖ': "H\u0331", 'ẗ': "T\u0308", 'ẘ': "W\u030a", 'ẙ': "Y\u030a", 'ẚ': "Aʾ", 'ὐ': "Υ\u0313",
	'ὒ': "Υ\u0313\u0300", 'ὔ': "Υ\u0313\u0301", 'ὖ': "Υ\u0313\u0342", 'ᾲ': "ᾺΙ", 'ᾳ': "ΑΙ", 'ᾴ': "ΆΙ",
	'ᾶ': "Α\u0342", 'ᾷ': "Α\u0342Ι", 'ᾼ': "ΑΙ", 'ῂ': "ῊΙ", 'ῃ': "ΗΙ", 'ῄ': "ΉΙ",
	'ῆ': "Η\u0342", 'ῇ': "Η\u0342Ι", 'ῌ': "ΗΙ", 'ῒ': "Ι\u0308\u0300", 'ΐ': "Ι\u0308\u0301", 'ῖ': "Ι\u0342",
	'ῗ': "Ι\u0308\u0342", 'ῢ': "Υ\u0308\u0300", 'ΰ': "Υ\u0308\u0301", 'ῤ': "Ρ\u0313", 'ῦ': "Υ\u0342", 'ῧ': "Υ\u0308\u0342",
	'ῲ': "ῺΙ", 'ῳ': "ΩΙ", 'ῴ': "ΏΙ", 'ῶ': "Ω\u0342", 'ῷ': "Ω\u0342Ι", 'ῼ': "ΩΙ",
	'ﬀ': "FF", 'ﬁ': "FI", 'ﬂ': "FL", 'ﬃ': "FFI", 'ﬄ': "FFL", 'ﬅ': "ST",
	'ﬆ': "ST", 'ﬓ': "ՄՆ", 'ﬔ': "ՄԵ", 'ﬕ': "ՄԻ", 'ﬖ': "ՎՆ", 'ﬗ': "ՄԽ",
}

// AppendUpper appends s in capitals.
func AppendUpper(text []byte, s string) []byte {
	for _, c := range s {
		if c < utf8.RuneSelf {
			text = append(text, swapCase(byte(c), 'a'))
		} else if expanded, ok := expandedCapitals[c]; ok {
			text = append(text, expanded...)
		} else if 'ᾀ' <= c && c <= 'ᾯ' {
			// Alpha, eta and omega over an iota take 16 codes each: eight accents, small and then capital.
			text = append(utf8.AppendRune(text, [...]rune{'Ἀ', 'Ἠ', 'Ὠ'}[(c-'ᾀ')/16]+c%8), "Ι"...)
		} else {
			text = utf8.AppendRune(text, unicode.ToUpper(c))
		}
	}
	return text
}

// AppendLower appends s in small letters.
func AppendLower(text []byte, s string) []byte {
	for offset, c := range s {
		switch {
		case c < utf8.RuneSelf:
			text = append(text, swapCase(byte(c), 'A'))
		case c == 'İ':
			text = append(text, "i\u0307"...)
		case c == 'Σ' && endsWord(s[:offset], s[offset+len("Σ"):]):
			text = append(text, "ς"...)
		default:
			text = utf8.AppendRune(text, unicode.ToLower(c))
		}
	}
	return text
}

// swapCase changes the case of c if it is in the ASCII alphabet that starts at first.
func swapCase(c, first byte) byte {
	if c-first < 26 {
		return c ^ ('a' - 'A')
	}
	return c
}

// endsWord is Unicode's Final_Sigma condition.
func endsWord(before, after string) bool {
	previous, _ := utf8.DecodeLastRuneInString(strings.TrimRightFunc(before, isCaseIgnorable))
	next, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(after, isCaseIgnorable))
	return isCased(previous) && !isCased(next)
}

func isCased(c rune) bool { return IsLowercase(c) || IsUppercase(c) || unicode.IsTitle(c) }

func isCaseIgnorable(c rune) bool {
	const withinWords = "'.:\u00b7\u0387\u055f\u05f4\u2018\u2019\u2024\u2027\ufe13\ufe52\ufe55\uff07\uff0e\uff1a"
	return unicode.In(c, unicode.Mn, unicode.Me, unicode.Cf, unicode.Lm, unicode.Sk) || strings.ContainsRune(withinWords, c)
}
