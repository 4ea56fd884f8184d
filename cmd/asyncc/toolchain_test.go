package main

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

const callsGo = `extern "go" { #[go = "strings.ToUpper"] fn shout(text: &str) -> String; } fn main() { println!("{}", shout("hi")); }`

// fakeGo returns the start of a script that answers `go env` as some version would.
func fakeGo(version string) string {
	return "#!/bin/sh\n" + `[ $1 = env ] && echo '{"GOVERSION": "` + version + `", "GOARCH": "amd64"}' && exit` + "\n"
}

// withFakeGo returns a folder in which `go` is a shell script. The script finds the real one in $GO.
func withFakeGo(t *testing.T, script string) *folder {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs a shell")
	}
	realGo, err := exec.LookPath("go")
	f := newFolder(t, map[string]string{"hello.aw": hello, "calls.aw": callsGo})
	if err == nil {
		err = os.WriteFile(f.path("go"), []byte("#!/bin/sh\n"+script), 0o777)
	}
	if err != nil {
		t.Fatal(err)
	}
	f.env = append(f.env, "GO="+realGo, "LOG="+f.path("log"), "PATH="+f.dir+string(os.PathListSeparator)+os.Getenv("PATH"))
	return f
}

func TestGoToolchainIsTheUsers(t *testing.T) {
	f := withFakeGo(t, `echo "$1 $GOTOOLCHAIN" >>"$LOG"; GOTOOLCHAIN=$REAL exec "$GO" "$@"`)
	f.env = append(f.env, "GOTOOLCHAIN=go1.99.0", "REAL="+os.Getenv("GOTOOLCHAIN"))
	f.expect("asyncc run calls.aw", 0, "HI", "")
	log := f.contents()["log"]
	if strings.Count(log, " go1.99.0\n") != strings.Count(log, "\n") || !strings.Contains(log, "list ") || !strings.Contains(log, "build ") {
		t.Errorf("not every go command got the user's choice:\n%s", log)
	}
}

func TestUntestedGoGetsOnlySupportedFlags(t *testing.T) {
	f := withFakeGo(t, `[ $1 = env ] && { "$GO" "$@" | sed 's/"go1[^"]*"/"go1.99.0"/'; exit; }; echo "$@" >"$LOG"; exit 1`)
	f.expect("asyncc build hello.aw", 2, "", "the go command failed")
	if log := f.contents()["log"]; !strings.HasPrefix(log, "build ") || strings.Contains(log, "-l=") {
		t.Errorf("go was run with: %s", log)
	}
}

func TestUnknownExportFormat(t *testing.T) {
	f := withFakeGo(t, `[ "$2" = -e ] || exec "$GO" "$@"; echo "{\"ImportPath\": \"strings\", \"Standard\": true, \"Export\": \"$LOG\"}"`)
	f.put(map[string]string{"log": "a format of the future"})
	f.expect("asyncc check calls.aw", 1, "", "install a newer asyncc, or choose an older Go with GOTOOLCHAIN")
}

func TestOldGoMayFetchANewerOne(t *testing.T) {
	f := withFakeGo(t, `[ $GOTOOLCHAIN = auto ] && echo '{"GOVERSION": "go1.24.0", "GOTOOLCHAIN": "auto"}' && exit
		echo "asked for $GOTOOLCHAIN" >&2; exit 1`)
	f.env = append(f.env, "GOTOOLCHAIN=auto")
	f.expect("asyncc build hello.aw", 2, "", "asked for go1.26.0")
}
