package diag_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
)

func find(file *source.File, text string) source.Span {
	start := strings.Index(file.Text, text)
	return source.Span{File: file, Start: start, End: start + len(text)}
}

func render(t *testing.T, list *diag.List, colour bool) string {
	t.Helper()
	var out strings.Builder
	if err := diag.WriteText(&out, list.Sorted(), colour); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func useAfterMove() *diag.List {
	file := source.NewFile("a.aw", "drop(x);\n"+strings.Repeat("\n", 8)+"\tlet 名前 = <x>;\n")
	list := &diag.List{}
	list.Errorf(find(file, "<x>"), "moved", "`x` was moved").Labelled("used here").
		Note(find(file, "x"), "moved here").Note(source.Span{}, "it is not `Copy`").Hint("clone it")
	return list
}

func TestTextLinesUpUnderTabsAndWideCharacters(t *testing.T) {
	want := "error[moved]: `x` was moved" + `
  --> a.aw:10:11
   |
10 |     let 名前 = <x>;
   |                ^^^ used here
note: moved here
  --> a.aw:1:6
   |
 1 | drop(x);
   |      -
   = note: it is not ` + "`Copy`" + `
   = help: clone it

`
	if diff := cmp.Diff(want, render(t, useAfterMove(), false)); diff != "" {
		t.Error(diff)
	}
	if coloured := render(t, useAfterMove(), true); !strings.HasPrefix(coloured, "\x1b[1;31merror[moved]\x1b[0m") {
		t.Errorf("no colour in %q", coloured)
	}
}

func TestTextShortensLongLinesAndHidesEscapes(t *testing.T) {
	file := source.NewFile("a.aw", strings.Repeat("a", 500)+"\x1b[2J here "+strings.Repeat("b", 500))
	list := &diag.List{}
	list.Errorf(find(file, "here"), "code", "message")
	lines := strings.Split(render(t, list, false), "\n")
	quoted, carets := []rune(lines[3]), strings.Index(lines[4], "^^^^")
	if len(quoted) > 150 || string(quoted[carets:carets+4]) != "here" || strings.Contains(lines[3], "\x1b") {
		t.Errorf("got\n%s\n%s", lines[3], lines[4])
	}
}

func TestJSON(t *testing.T) {
	var out strings.Builder
	if err := diag.WriteJSON(&out, useAfterMove().Sorted()); err != nil {
		t.Fatal(err)
	}
	want := `{"severity":"error","code":"moved","message":"'x' was moved","file":"a.aw","line":10,"column":11,` +
		`"end_line":10,"end_column":14,"label":"used here","notes":[{"message":"moved here","file":"a.aw","line":1,"column":6,` +
		`"end_line":1,"end_column":7},{"message":"it is not 'Copy'"}],"hints":["clone it"]}` + "\n"
	if diff := cmp.Diff(strings.ReplaceAll(want, "'", "`"), out.String()); diff != "" {
		t.Error(diff)
	}
}

func TestSortedOrdersAndDropsRepeats(t *testing.T) {
	a, b := source.NewFile("a.aw", "x y"), source.NewFile("b.aw", "x")
	list := &diag.List{}
	list.Errorf(find(b, "x"), "code", "4")
	list.Errorf(find(a, "y"), "code", "2")
	list.Errorf(find(a, "x"), "code", "1")
	list.Errorf(find(a, "y"), "code", "3")
	list.Errorf(find(a, "y"), "code", "2")
	var got []string
	for _, d := range list.Sorted() {
		got = append(got, d.Message)
	}
	if diff := cmp.Diff([]string{"1", "2", "3", "4"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestNearest(t *testing.T) {
	for _, c := range []struct{ name, candidates, want string }{
		{"lenght", "len length height", "length"},
		{"psuh", "pop push", "push"},
		{"string", "strong String", "String"},
		{"cat", "cut bat", "bat"},
		{"cat", "bat cut", "bat"},
		{"total", "count total", ""},
		{"x", "", ""},
	} {
		if got, ok := diag.Nearest(c.name, strings.Fields(c.candidates)); got != c.want || ok != (c.want != "") {
			t.Errorf("Nearest(%q, %q) = %q, %v; want %q", c.name, c.candidates, got, ok, c.want)
		}
	}
}
