package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (f *folder) output(name string, args ...string) string {
	f.t.Helper()
	output, err := f.command(name, args...).CombinedOutput()
	if err != nil {
		f.t.Fatalf("%s %q: %v\n%s", name, args, err, output)
	}
	return string(output)
}

const saved = `// Grüße, 世界, שלום
async fn größe(数: u64) -> u64 {
    yield_now().await; // the end of a line
    100 / 数
}

async fn main() {
    println!("two
lines, \
        joined {:?} {}", r"a
b", größe(4).await);
}
`

func TestSavedFormsGiveTheSameCode(t *testing.T) {
	t.Parallel()
	compiled := func(text string) string {
		got := newFolder(t, map[string]string{"a.aw": text}).output("asyncc", "inspect", "a.aw", "--format", "go")
		return strings.NewReplacer("a.aw:4:2", "a.aw:4:5", "a.aw:8:2", "a.aw:8:5").Replace(got) // A tab is one column.
	}
	want := compiled(saved)
	for form, text := range map[string]string{
		"CRLF":             strings.ReplaceAll(saved, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(saved, "\n", "\r"),
		"mixed":            strings.Replace(saved, "\n", "\r\n", 8),
		"byte-order mark":  "\ufeff" + saved,
		"tabs":             strings.ReplaceAll(saved, "    ", "\t"),
		"no final newline": strings.TrimSpace(saved),
	} {
		if got := compiled(text); got != want {
			t.Errorf("with %s, got:\n%s\nwant:\n%s", form, got, want)
		}
	}
}

func TestBadInputNamesItsCause(t *testing.T) {
	t.Parallel()
	for text, cause := range map[string]string{
		"fn main() { \"caf\xe9\"; }":           "not valid UTF-8",
		"\xff\xfef\x00n\x00":                   "save it as UTF-8",
		"fn main() { println!(“a”); }":         "typographic quote",
		"fn main() { println!(\"a”); }":        "typographic quote",
		"fn main() {\u00a0}":                   "no-break space",
		"fn main() {\u200b}":                   "invisible character",
		"\ufeff\r\n":                           "the file is empty",
		"fn mian() {}":                         "no `main` function",
		"async fn main() { await main(); }":    "`await` goes after the future",
		"\ufefffn main() { x }":                "a.aw:1:13\n",
		"fn main() {\r\tlet 名前 = \"🦀\";\tx\r}": "2 |     let 名前 = \"🦀\";    x\n  |                         ^ ",
	} {
		newFolder(t, map[string]string{"a.aw": text}).expect("asyncc check a.aw", 1, "", cause)
	}
	newFolder(t, nil).expect("asyncc run .", 2, "", "is a directory")
}

func TestAwkwardPaths(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such names")
	}
	t.Parallel()
	f := newFolder(t, nil)
	const dir, name = "Zoë's \"new\" $HOME `x` 100%d \\ *\n.go: ", "-my prog é"
	program := filepath.Join(dir, name+".aw")
	must(t, os.Mkdir(f.path(dir), 0o777))
	must(t, os.WriteFile(f.path(program), []byte("mod größe; async fn main() { größe::say().await; }"), 0o444))
	must(t, os.WriteFile(f.path(dir+"/größe.aw"), []byte(`pub async fn say() { yield_now().await; println!("hi"); }`), 0o444))
	must(t, os.Chmod(f.path(dir), 0o555))
	defer func() { must(t, os.Chmod(f.path(dir), 0o777)) }()

	f.output("asyncc", "build", program)
	if got := f.output("./" + name); got != "hi\n" {
		t.Errorf("the program printed %q", got)
	}
}

func TestOutputNeverReplacesASource(t *testing.T) {
	t.Parallel()
	const root, module = "mod part; async fn main() {}", "pub fn f() {}"
	f := newFolder(t, map[string]string{"root": root, "part.aw": module, "other.aw": module})
	if errors.Join(os.Symlink("root", f.path("soft")), os.Symlink("other.aw", f.path("astray")), os.Symlink(".", f.path("here")),
		os.Link(f.path("part.aw"), f.path("hard"))) != nil {
		t.Skip("no links here")
	}
	f.expect("asyncc build root", 2, "", "source file")
	for _, output := range []string{"./root", "here/root", "soft", "hard", "part.aw", "astray", "OTHER.AW"} {
		for _, command := range []string{"build root -o", "inspect root -o", "run root --trace"} {
			f.expect("asyncc "+command+" "+output, 2, "", "source file")
		}
	}
	f.expectText("root", root)
	f.expectText("part.aw", module)
	f.expectText("other.aw", module)
}

func (f *folder) expectText(name, want string) {
	f.t.Helper()
	if got, err := os.ReadFile(f.path(name)); string(got) != want {
		f.t.Errorf("%s has %.80q, %v; want %q", name, got, err, want)
	}
}

func TestOutputThroughALink(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"hello.aw": hello, "target": "an older build"})
	if os.Symlink("target", f.path("hello")) != nil {
		t.Skip("no links here")
	}
	f.expect("asyncc build hello.aw", 0, "", "")
	f.expect("./target", 0, "hello\n", "")
}

func TestBuildsAtOnce(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"hello.aw": hello})
	var builds [3]*exec.Cmd
	for i := range builds {
		builds[i] = f.command("asyncc", "build", "hello.aw")
		must(t, builds[i].Start())
	}
	for _, build := range builds {
		must(t, build.Wait())
	}
	f.expect("./hello", 0, "hello\n", "")
	f.expectFiles("hello hello.aw")
}

// Go is offered the old output, to save linking it again.
func TestRebuildReplacesWhateverIsStale(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"hello.aw": hello, "other.aw": `fn main() { println!("other"); }`, "out": "not an executable"})
	for _, name := range []string{"hello", "hello", "other", "hello"} {
		f.expect("asyncc build "+name+".aw -o out", 0, "", "")
		f.expect("./out", 0, name+"\n", "")
	}
}

// The stand-in for go starts a child that holds its output open, so asyncc can end only by ending both.
func TestInterruptedBuildLeavesTheOldBinary(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for go is a shell script")
	}
	for _, interrupt := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		f := newFolder(t, map[string]string{"hello.aw": hello, "hello": "an older build", "faulty.aw": faulty})
		script := fakeGo("go1.26.0") + "sleep 600 &\n: > '" + f.path("started") + "'; wait\n"
		must(t, os.WriteFile(f.path("go"), []byte(script), 0o777))
		f.env = append(f.env, "PATH="+f.dir+":"+os.Getenv("PATH"))
		f.expect("asyncc build faulty.aw -o hello", 1, "", "error")

		build := f.command("asyncc", "build", "hello.aw")
		must(t, build.Start())
		for deadline := time.Now().Add(time.Minute); os.Remove(f.path("started")) != nil; time.Sleep(5 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("go was never started")
			}
		}
		must(t, build.Process.Signal(interrupt))
		if err := build.Wait(); build.ProcessState.ExitCode() != exitInterrupted {
			t.Errorf("after %v, asyncc ended with %v", interrupt, err)
		}
		f.expectText("hello", "an older build")
		f.expectFiles("faulty.aw go hello hello.aw")
	}
}
