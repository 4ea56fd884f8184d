package main

import (
	"bufio"
	"debug/macho"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

const (
	hello  = `async fn greet() { yield_now().await; println!("hello"); } async fn main() { greet().await; }`
	faulty = "fn main() {\n    let x: u8 = true;\n}\n"
)

// TestMain lets the tests run their own binary as asyncc.
func TestMain(m *testing.M) {
	if os.Getenv("ASYNCC_TEST_AS_COMMAND") != "" {
		main()
	}
	os.Exit(m.Run())
}

// A folder is a working directory of one test, with a temporary directory that must be left empty.
type folder struct {
	t   *testing.T
	dir string
	env []string
}

func newFolder(t *testing.T, files map[string]string) *folder {
	t.Helper()
	temporary := t.TempDir()
	f := &folder{t: t, dir: t.TempDir(), env: []string{"ASYNCC_TEST_AS_COMMAND=1", "TMPDIR=" + temporary}}
	for name, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(f.path(name)), 0o777), os.WriteFile(f.path(name), []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	t.Cleanup(func() {
		if litter, _ := os.ReadDir(temporary); len(litter) > 0 {
			t.Errorf("left behind: %v", litter)
		}
	})
	return f
}

func (f *folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f *folder) command(name string, args ...string) *exec.Cmd {
	if name == "asyncc" {
		name, _ = os.Executable()
	}
	cmd := exec.CommandContext(f.t.Context(), name, args...)
	cmd.Dir = f.dir
	cmd.Env = append(cmd.Environ(), f.env...)
	return cmd
}

// expect runs a command line, and checks its status and that each stream contains some text, or for "" is empty.
func (f *folder) expect(line string, status int, stdout, stderr string) {
	f.t.Helper()
	words := strings.Fields(line)
	cmd := f.command(words[0], words[1:]...)
	var out, errs strings.Builder
	cmd.Stdout, cmd.Stderr = &out, &errs
	if err := cmd.Run(); cmd.ProcessState == nil {
		f.t.Fatal(err)
	}
	has := func(got, want string) bool { return strings.Contains(got, want) && (want == "") == (got == "") }
	if got := cmd.ProcessState.ExitCode(); got != status || !has(out.String(), stdout) || !has(errs.String(), stderr) {
		f.t.Errorf("%s\n got %d, %q, %q\nwant %d, %q, %q", line, got, &out, &errs, status, stdout, stderr)
	}
}

func (f *folder) expectFiles(want string) {
	f.t.Helper()
	entries, _ := os.ReadDir(f.dir)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if got := strings.Join(names, " "); got != want {
		f.t.Errorf("the folder has %q, want %q", got, want)
	}
}

func TestStatusAndStreams(t *testing.T) {
	for _, c := range []struct {
		args           string
		status         int
		stdout, stderr string
	}{
		{"", 0, "Examples:", ""},
		{"help run", 0, "asyncc run hello.aw", ""},
		{"--version", 0, "asyncc ", ""},
		{"biuld hello.aw", 2, "", `did you mean "build"`},
		{"build", 2, "", "PROG.aw"},
		{"build absent.aw", 2, "", "cannot read absent.aw"},
		{"build faulty.aw", 1, "", "--> faulty.aw:2:17"},
		{"build hello.aw -o hello.aw", 2, "", "source file"},
		{"build hello.aw -o .", 2, "", "is a folder"},
		{"build hello.aw -o absent/hello", 2, "", "cannot write absent/hello"},
		{"run faulty.aw", 1, "", "error[type-mismatch]"},
		{"run hello.aw", 0, "hello\n", ""},
		{"check hello.aw", 0, "", ""},
		{"check empty.aw", 1, "", "no `main`"},
		{"check hello.aw faulty.aw --json", 1, `"file":"faulty.aw","line":2,"column":17`, ""},
		{"check absent.aw faulty.aw", 2, "", "faulty.aw:2:17"},
		{"inspect hello.aw greet", 0, "AwaitingYieldNow", ""},
		{"inspect hello.aw absent", 2, "", "absent"},
		{"inspect hello.aw --format go", 0, "greetFuture", ""},
		{"inspect empty.aw --format json", 0, `"machines"`, ""},
		{"inspect hello.aw --format syntax", 0, "(Await (Call greet)", ""},
		{"inspect hello.aw --format typed", 0, "fn greet (Body", ""},
		{"inspect hello.aw --format ir", 0, "async fn greet()", ""},
		{"inspect hello.aw --format yaml", 2, "", "--format"},
		{"inspect hello.aw -o hello.aw", 2, "", "source file"},
	} {
		t.Run(c.args, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t, map[string]string{"hello.aw": hello, "faulty.aw": faulty, "empty.aw": ""})
			f.expect("asyncc "+c.args, c.status, c.stdout, c.stderr)
			f.expectFiles("empty.aw faulty.aw hello.aw")
		})
	}
}

func TestBuildIgnoresTheGoProjectAroundIt(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"hello.aw": hello, "hello": "an older build", "go.mod": "broken", "go.work": "broken"})
	f.env = append(f.env, "GOFLAGS=-mod=vendor -race", "GO111MODULE=off", "GOWORK="+f.path("go.work"), "TMPDIR="+f.dir)
	f.expect("asyncc build hello.aw", 0, "", "")
	f.expect("./hello", 0, "hello\n", "")
	f.expectFiles("go.mod go.work hello hello.aw")
}

func TestEmittedModuleBuildsByItself(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"main.aw": `mod words; fn main() { println!("{}", words::HI); }`, "words.aw": `pub const HI: &str = "hi";`})
	f.expect("asyncc build main.aw --emit-go out", 0, "", "")
	f.expect("go run -C out -trimpath .", 0, "hi\n", "")
}

func TestOtherPlatforms(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"hello.aw": hello})
	f.env = append(f.env, "GOOS=linux", "GOARCH=386")
	f.expect("asyncc build hello.aw", 2, "", "64-bit")
	f.expect("asyncc run hello.aw", 0, "hello\n", "")
	f.env = append(f.env, "GOOS=darwin", "GOARCH=arm64")
	f.expect("asyncc build hello.aw", 0, "", "")
	binary, err := macho.Open(f.path("hello"))
	if err != nil {
		t.Fatal(err)
	}
	defer binary.Close()
	if binary.Cpu != macho.CpuArm64 {
		t.Errorf("built for %v", binary.Cpu)
	}
}

func TestTroubleWithGo(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for go is a shell script")
	}
	f := newFolder(t, map[string]string{"hello.aw": hello})
	f.env = append(f.env, "PATH="+f.dir, "ASYNCC_DEBUG=")
	f.expect("asyncc check hello.aw", 0, "", "")
	f.expect("asyncc build hello.aw", 2, "", "there is no `go` on PATH")
	for _, c := range []struct {
		version, complaint string
		status             int
		stderr             string
	}{
		{"go1.21.0", "", 2, "the `go` on PATH is go1.21.0"},
		{"go1.26.0", "go: no space left on device", 2, "no space left on device"},
		{"go1.26.0", "./main.go:1:1: undefined: x", 70, "refused the generated code\nThis is a bug in asyncc"},
	} {
		script := fakeGo(c.version) + "echo '" + c.complaint + "' >&2; exit 1\n"
		if err := os.WriteFile(f.path("go"), []byte(script), 0o777); err != nil {
			t.Fatal(err)
		}
		f.expect("asyncc build hello.aw", c.status, "", c.stderr)
	}
}

func TestRunPassesOnArgumentsAndStatus(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"args.aw": `fn main() {
		println!("{:?}", std::env::args().collect::<Vec<String>>());
		std::process::exit(7);
	}`})
	f.expect("asyncc run args.aw -- a --help", 7, `["args", "a", "--help"]`, "")
}

func TestRunPassesOnSignals(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"wait.aw": `async fn main() { println!("ready"); sleep(Duration::from_secs(600)).await; }`})
	cmd := f.command("asyncc", "run", "wait.aw")
	stdout, err := cmd.StdoutPipe()
	if err := errors.Join(err, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	output := bufio.NewScanner(stdout)
	if !output.Scan() || output.Text() != "ready" {
		t.Fatalf("the program printed %q", output.Text())
	}
	if err := cmd.Process.Signal(syscall.SIGTERM); err != nil {
		t.Skipf("no signals here: %v", err)
	}
	output.Scan() // ends when the program has let go of the pipe
	if err := cmd.Wait(); err == nil || err.Error() != "signal: terminated" && err.Error() != "exit status 143" {
		t.Errorf("asyncc ended with %v", err)
	}
}
