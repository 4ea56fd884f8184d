package conformance

import (
	"bytes"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/internal/driver"
)

// TestRunPortable runs the cases with sockets again, on the path that macOS and Windows take.
func TestRunPortable(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("TestRun takes that path here")
	}
	t.Parallel()
	tools := toolchain(t)
	tools.Portable = true
	cases := slices.DeleteFunc(casesIn(t, "testdata/run"), func(c testCase) bool { return !strings.Contains(c.text, "TcpListener") })
	forEachBuilt(t, tools, cases, runAndCheck)
}

func links(module driver.Module, file string) bool { return module["runtime/"+file] != nil }

func TestOnlySocketsLinkTheReactor(t *testing.T) {
	t.Parallel()
	for path, want := range map[string]bool{
		examples + "/join.aw":          false,
		"testdata/run/io/adapters.aw":  false,
		"testdata/run/io/addresses.aw": false,
		examples + "/kv.aw":            true,
	} {
		module := generate(t, path)
		if links(module, "net/reactor/reactor.go") != want || links(module, "net/tcp/tcp.go") != want {
			t.Errorf("%s: linking the reactor and the sockets should be %t", path, want)
		}
		if links(module, "debug/sim/sim.go") || links(module, "net/tcp/stream_simulated.go") {
			t.Errorf("%s: an ordinary build has the simulator", path)
		}
	}
}

func TestSocketsAndSignalsNeedNoThreads(t *testing.T) {
	t.Parallel()
	if !bytes.Contains(generate(t, examples+"/kv.aw")["runtime/internal/config/config.go"], []byte("Threaded = false")) {
		t.Error("a single-threaded server is linked with locks")
	}
}
