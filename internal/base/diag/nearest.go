package diag

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// maxComparedName keeps a comparison quick, since it takes time in the square of this many bytes.
const maxComparedName = 200

// Nearest returns the candidate that name is most likely a misspelling of, if any is close. The answer does not depend
// on the order of the candidates.
func Nearest(name string, candidates []string) (string, bool) {
	best, bestDistance := "", max(utf8.RuneCountInString(name), 3)/3+1
	for _, candidate := range candidates {
		if candidate == name || max(len(name), len(candidate)) > maxComparedName {
			continue
		}
		if d := distance(name, candidate); d < bestDistance || d == bestDistance && candidate < best {
			best, bestDistance = candidate, d
		}
	}
	return best, best != ""
}

// distance counts edits. Case is free, and swapping two neighbours counts once.
func distance(a, b string) int {
	a, b = strings.ToLower(a), strings.ToLower(b)
	d := levenshtein.ComputeDistance(a, b)
	if d == 2 && len(a) == len(b) {
		for i := range len(a) - 1 {
			if a[:i]+a[i+1:i+2]+a[i:i+1]+a[i+2:] == b {
				return 1
			}
		}
	}
	return d
}
