package driver

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectText(t *testing.T, path, want string) {
	t.Helper()
	if got, _ := os.ReadFile(path); string(got) != want {
		t.Errorf("%s has %q, want %q", filepath.Base(path), got, want)
	}
}

func TestEmitTouchesOnlyItsOwnFiles(t *testing.T) {
	dir := t.TempDir()
	path := func(name string) string { return filepath.Join(dir, name) }
	must(t, os.WriteFile(path("notes"), []byte("mine"), 0o666))
	must(t, Module{"a": []byte("1"), "sub/stale": []byte("1"), "edited": []byte("1")}.Emit(dir))
	must(t, os.WriteFile(path("edited"), []byte("mine"), 0o666))

	for _, foreign := range []string{"notes", "edited"} {
		if err := (Module{"a": []byte("2"), foreign: []byte("2")}).Emit(dir); err == nil || !strings.Contains(err.Error(), "in the way") {
			t.Errorf("emitting over %s gave %v", foreign, err)
		}
	}
	expectText(t, path("a"), "1")

	must(t, Module{"a": []byte("2")}.Emit(dir))
	for name, want := range map[string]string{"a": "2", "sub/stale": "", "notes": "mine", "edited": "mine"} {
		expectText(t, path(name), want)
	}
}

func TestWriteSparesTheSource(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("program", []byte("source"), 0o666))
	must(t, os.Symlink("program", "link"))
	p, err := Load("program")
	must(t, err)
	for _, output := range []string{"./program", "link", "other.aw"} {
		if p.Write(output, []byte("binary"), 0o777) == nil {
			t.Errorf("wrote to %s", output)
		}
	}
	expectText(t, "program", "source")
}

func TestPanicBecomesBug(t *testing.T) {
	stage := func() (err error) {
		defer recoverBug(&err)
		panic("odd node")
	}
	if bug, ok := errors.AsType[*Bug](stage()); !ok || bug.Summary != "odd node" || !strings.Contains(bug.Detail, "driver_test.go") {
		t.Errorf("got %#v", bug)
	}
}
