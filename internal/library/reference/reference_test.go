package reference

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/internal/library"
)

var update = flag.Bool("update", false, "rewrite docs/library.md")

const pagePath = "../../../docs/library.md"

func generate(t *testing.T) string {
	t.Helper()
	text, err := Markdown(library.Open())
	if err != nil {
		t.Error(err)
	}
	return text
}

func TestPageIsCurrent(t *testing.T) {
	text := generate(t)
	if *update {
		if err := os.WriteFile(pagePath, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if old, err := os.ReadFile(pagePath); err != nil || string(old) != text {
		t.Error("docs/library.md is out of date: run go test ./internal/library/reference -update")
	}
}

func TestPageShowsWhatProgramsCanUse(t *testing.T) {
	text := generate(t)
	for fragment, want := range map[string]int{
		"`enum Option<T> { None, Some(T) }`":                   1,
		"`fn wrapping_add(self, other: N) -> N`":               1, // once for all the integers
		"`fn pow(self, exponent: u32) -> N`":                   1, // without `mut`
		"`fn unwrap(self) -> T where E: Debug`":                1,
		"`fn downcast_ref<T: Error>(&self) -> Option<&T>`":     1,
		"`struct Range<T> { start: T, end: T }`":               1,
		"`fn exit(status: i32) -> !`":                          1, // from an extern block
		"`fn borrow_mut(&self) -> RefMut<T>`":                  1, // through a re-export, without its lifetime
		"For `Option<Option<T>>`:\n\n- `fn flatten(self) -> O": 1,
		"fn into_raw":      0,
		"fn call_mut":      0,
		"fn drop_in_place": 0,
	} {
		if got := strings.Count(text, fragment); got != want {
			t.Errorf("%q occurs %d times, want %d", fragment, got, want)
		}
	}
}
