package check

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/internal/diag"
)

func testdata(t testing.TB, pattern string) []string {
	paths, err := filepath.Glob("testdata/" + pattern)
	if err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	return texts
}

// survives checks any text. The checker must not panic, must place each fault in the program, and must not give up on
// a body without saying why.
func survives(t *testing.T, text string) {
	defer func() {
		if failure := recover(); failure != nil {
			t.Fatalf("%v\n%s\n%s", failure, debug.Stack(), text)
		}
	}()
	program, diags := checkText("fuzz.aw", text)
	for _, d := range diags.Items {
		if d.Span.File == nil || d.Span.InLibrary() {
			t.Fatalf("an error lies outside the program:\n%s\n%s", render(&diag.List{Items: []*diag.Diagnostic{d}}), text)
		}
	}
	if !diags.HasErrors() {
		for _, fn := range program.Functions() {
			program.Body(fn)
		}
	}
}

func FuzzProgram(f *testing.F) {
	for _, text := range testdata(f, "*/*.aw") {
		f.Add(text)
	}
	f.Fuzz(survives)
}

// FuzzNames swaps the names in a valid program. Unlike changes to its bytes, that leaves it for the checker to refuse.
func FuzzNames(f *testing.F) {
	for seed := range uint64(10) {
		f.Add(seed)
	}
	programs := testdata(f, "accept/*.aw")
	word := regexp.MustCompile(`\w+`)
	keyword := regexp.MustCompile(`^(as|async|const|dyn|else|enum|fn|for|if|impl|in|let|loop|match|mod|move|mut|pub|ref|` +
		`static|struct|trait|type|use|where|while)$`)
	f.Fuzz(func(t *testing.T, seed uint64) {
		random := rand.New(rand.NewPCG(seed, 0))
		text := programs[random.IntN(len(programs))]
		words, rarity := word.FindAllString(text, -1), 20<<random.IntN(7)
		survives(t, word.ReplaceAllStringFunc(text, func(old string) string {
			other := words[random.IntN(len(words))]
			if random.IntN(rarity) > 0 || keyword.MatchString(old) || keyword.MatchString(other) ||
				(old == strings.ToLower(old)) != (other == strings.ToLower(other)) {
				return old
			}
			return other
		}))
	})
}
