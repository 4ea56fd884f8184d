package main

import (
	"encoding/json"
	"fmt"
	"go/format"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// copyOf returns a folder outside the checkout with the files of another. In it, `asyncc` is on PATH and Go is offline.
func copyOf(t *testing.T, dir string) *folder {
	t.Helper()
	f, bin := newFolder(t, nil), t.TempDir()
	self, err := os.Executable()
	if err == nil {
		err = os.Symlink(self, filepath.Join(bin, "asyncc"))
	}
	if err == nil {
		err = os.CopyFS(f.dir, os.DirFS(dir))
	}
	if err != nil {
		t.Fatal(err)
	}
	f.env = append(f.env, "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"), "GOPROXY=off", "GOFLAGS=", "GOWORK=")
	return f
}

// succeed runs a command line that must not fail, and returns its standard output.
func (f *folder) succeed(line string) string {
	f.t.Helper()
	words := strings.Fields(line)
	cmd := f.command(words[0], words[1:]...)
	var errs strings.Builder
	cmd.Stderr = &errs
	out, err := cmd.Output()
	if err != nil {
		f.t.Fatalf("%s: %v\n%s%s", line, err, out, &errs)
	}
	return string(out)
}

func (f *folder) put(files map[string]string) {
	f.t.Helper()
	for name, text := range files {
		err := os.MkdirAll(filepath.Dir(f.path(name)), 0o777)
		if err == nil {
			err = os.WriteFile(f.path(name), []byte(text), 0o666)
		}
		if err != nil {
			f.t.Fatal(err)
		}
	}
}

// contents returns the text of every file, by its path.
func (f *folder) contents() map[string]string {
	f.t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(f.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(f.path(name))
		files[name] = string(text)
		return err
	})
	if err != nil {
		f.t.Fatal(err)
	}
	return files
}

func TestCallingGo(t *testing.T) {
	t.Parallel()
	f := copyOf(t, "testdata/calls")
	f.succeed("asyncc build main.aw --emit-go emitted")
	if diff := cmp.Diff(f.contents()["main.out"], f.succeed("./main")); diff != "" {
		t.Errorf("stdout (-want +got):\n%s", diff)
	}
	f.succeed("go vet -C emitted -trimpath .")
}

func TestFaultsAtTheBorder(t *testing.T) {
	t.Parallel()
	f := copyOf(t, "testdata/calls")
	for _, name := range []string{"mismatches.aw", "malformed.aw", "unexportable.aw"} {
		out, _ := f.command("asyncc", "check", "--json", name).Output()
		got := map[int][]string{}
		for line := range strings.Lines(string(out)) {
			var d struct {
				Line           int
				Message, Label string
				Hints          []string
			}
			if err := json.Unmarshal([]byte(line), &d); err != nil {
				t.Fatal(err)
			}
			got[d.Line] = append(got[d.Line], fmt.Sprintln(d.Message, d.Label, d.Hints))
		}
		for i, line := range strings.Split(f.contents()[name], "\n") {
			_, want, faulty := strings.Cut(line, " // ")
			if found := got[i+1]; faulty && (len(found) != 1 || !strings.Contains(found[0], want)) || !faulty && found != nil {
				t.Errorf("%s:%d: got %q, want %q", name, i+1, found, want)
			}
		}
	}
}

func TestFaultyGoBesideTheProgram(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{
		"prog.aw":  `extern "go" { fn answer() -> i64; } fn main() { println!("{}", answer()); }`,
		"other.go": "package main\n\nfunc main() { undefined() }\n",
		"plain.aw": hello,
	})
	f.put(map[string]string{"help.go": "package main\n\nfunc answer() int { return x }\n"})
	f.expect("asyncc build prog.aw", 1, "", "undefined: x\n --> help.go:3:28")
	f.env = append(f.env, "PATH=")
	f.expect("asyncc check prog.aw", 2, "", "there is no `go` on PATH")
	f.expect("asyncc inspect prog.aw --format go", 0, "callAnswer(", "")
	f.expect("asyncc check plain.aw", 0, "", "")
}

// The dependency is vendored, and the module is written in an older Go than the runtime.
func TestCallingTheEnclosingModule(t *testing.T) {
	t.Parallel()
	f := copyOf(t, t.TempDir())
	f.put(map[string]string{
		"dep/go.mod":          "module example.com/dep/v2\n",
		"dep/dep.go":          "package math\n\nfunc Twice(n int) int { return 2 * n }\n",
		"app/go.mod":          "module app\n\ngo 1.21\n\nrequire example.com/dep/v2 v2.0.0\n\nreplace example.com/dep/v2 => ../dep\n",
		"app/internal/a/a.go": "package a\n\nimport math \"example.com/dep/v2\"\n\nvar Start = math.Twice(5)\n",
		"app/cmd/prog.aw": `extern "go" { #[go = "app/internal/a.Start"] fn start() -> i64;
			#[go = "example.com/dep/v2.Twice"] fn twice(n: i64) -> i64; }
			fn main() { println!("{} program/runtime", twice(start())); }`,
	})
	f.succeed("asyncc build app/cmd/prog.aw --emit-go emitted")
	f.expect("./prog", 0, "20 program/runtime\n", "")
	f.succeed("go vet -C emitted -trimpath .")

	f.succeed("go mod -C app vendor")
	if err := os.RemoveAll(f.path("dep")); err != nil {
		t.Fatal(err)
	}
	before := f.contents()
	f.expect("asyncc run app/cmd/prog.aw", 0, "20 program/runtime\n", "")
	if !maps.Equal(before, f.contents()) {
		t.Error("the build changed the module")
	}
}

func TestFetcherExample(t *testing.T) {
	t.Parallel()
	var arrived, hungUp sync.WaitGroup
	arrived.Add(3)
	hungUp.Add(1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		arrived.Done()
		arrived.Wait() // Nothing is answered unless the requests overlap.
		switch r.URL.Path {
		case "/slow":
			<-r.Context().Done()
			hungUp.Done()
		case "/page":
			fmt.Fprint(w, "hello")
		default:
			w.WriteHeader(http.StatusNotFound)
		}
	}))
	defer server.Close()
	f := copyOf(t, "../../examples/fetcher")
	f.succeed("asyncc build fetcher.aw --deny warnings")
	f.expect("./fetcher", 2, "", "usage")
	at := func(text string) string { return strings.ReplaceAll(text, "@", server.URL) }
	f.expect(at("./fetcher 2000 @/slow @/page @/absent ::"), 1, at(
		"@/slow: no answer in 2s\n@/page: 200 OK, 5 bytes\n@/absent: 404 Not Found, 0 bytes\n::: parse \"::\": missing protocol scheme\n"), "")
	if !t.Failed() {
		hungUp.Wait()
	}
}

// The module's own tests are in testdata/host/jobs.
func TestGeneratedPackages(t *testing.T) {
	t.Parallel()
	f := copyOf(t, "testdata/host")
	f.succeed("go generate ./...")
	generated := f.contents()
	for name, text := range generated {
		if formatted, err := format.Source([]byte(text)); filepath.Ext(name) == ".go" && (err != nil || string(formatted) != text) {
			t.Errorf("%s is not formatted: %v", name, err)
		}
	}
	f.succeed("asyncc gen jobs/jobs.aw")
	if !maps.Equal(generated, f.contents()) {
		t.Error("generating again, from another folder, changed the files")
	}
	const api = "func Double(ctx context2.Context, n int64) (int64, error)\ntype Executor struct{ ... }\n    func NewExecutor() *Executor\n" +
		"type JoinHandle[T any] struct{ ... }\ntype PanicError struct{ ... }\n"
	if diff := cmp.Diff(api, f.succeed("go doc -short ./twin")); diff != "" {
		t.Errorf("the exported names (-want +got):\n%s", diff)
	}
	f.succeed("go vet ./...")
	if _, err := exec.LookPath(strings.TrimSpace(f.succeed("go env CC"))); err != nil {
		f.succeed("go test ./jobs")
		t.Skip("the race detector needs a C compiler")
	}
	f.succeed("go test -race ./jobs")
}

func TestGenKeepsOtherFiles(t *testing.T) {
	t.Parallel()
	const mine = "package mine\n"
	f := copyOf(t, t.TempDir())
	f.put(map[string]string{"lib.aw": `pub async fn wait() { tokio::signal::ctrl_c().await.unwrap() }`, "plain.aw": hello})
	f.expect("asyncc gen plain.aw", 1, "", "nothing for Go to call")
	f.expect("asyncc gen lib.aw", 2, "", "not in a Go module")
	f.expect("asyncc check lib.aw", 0, "", "")
	f.expect("asyncc build lib.aw", 1, "", "no `main`")

	f.put(map[string]string{"go.mod": "module example.com/m\n", "out/lib_aw_machines.go": mine})
	before := f.contents()
	f.expect("asyncc gen lib.aw -o out", 2, "", "lib_aw_machines.go is in the way")
	if !maps.Equal(before, f.contents()) {
		t.Error("a refused run wrote something")
	}

	const reactor = "my-lib/internal/librt/net/reactor"
	f.expect("asyncc gen lib.aw -o my-lib", 0, "", "")
	_, err := os.Stat(f.path(reactor))
	must(t, err)
	f.put(map[string]string{"lib.aw": "pub async fn wait() {}", "my-lib/internal/librt/notes.go": mine})
	f.expect("asyncc gen lib.aw -o my-lib", 0, "", "")
	after := f.contents()
	if _, err := os.Stat(f.path(reactor)); err == nil || after["my-lib/internal/librt/notes.go"] != mine {
		t.Error("the reactor, which is no longer needed, should go, and notes.go should stay")
	}
	if api := after["my-lib/lib_aw.go"]; !strings.HasPrefix(api, "// Code generated by asyncc gen from lib.aw. DO NOT EDIT.\n") ||
		!strings.Contains(api, "// Package mylib is generated from lib.aw.\npackage mylib\n") {
		t.Errorf("lib_aw.go is:\n%s", api)
	}
	f.put(map[string]string{"second.aw": "pub async fn other() {}"})
	f.expect("asyncc gen second.aw -o my-lib", 1, "", "a folder of its own")
}

func TestSimulationExample(t *testing.T) {
	t.Parallel()
	f := copyOf(t, "../../examples/simulation")
	f.expect("go generate", 0, "", "")
	f.succeed("go test -trimpath .")
}

func TestGenKeepsItsOwnNamesApart(t *testing.T) {
	t.Parallel()
	f := copyOf(t, t.TempDir())
	f.put(map[string]string{
		"go.mod":      "module example.com/m\n\ngo 1.26\n",
		"own_test.go": "package m\n\nvar std, sync int\n",
		"lib.aw": `pub async fn host() -> String { format!("{}", start().await + call().await + std().await) }
			async fn start() -> u8 { *tokio::sync::Mutex::new(1).lock().await }
			async fn call() -> u8 { yield_now().await; 2 }
			async fn std() -> u8 { yield_now().await; 3 }`,
		"doc.go": "package m\n",
	})
	f.succeed("asyncc gen lib.aw")
	f.succeed("go vet .")
}
