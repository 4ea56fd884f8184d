package explorer_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"github.com/asyncc/asyncc/internal/driver"
	"github.com/asyncc/asyncc/internal/observe/trace"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startBrowser(t *testing.T) *rod.Browser {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("needs chromium on PATH")
	}
	process := launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0).Set("disable-component-update").Set("disable-quic")
	address, err := process.Launch()
	must(t, err)
	browser := rod.New().ControlURL(address)
	must(t, browser.Connect())
	t.Cleanup(func() {
		_ = browser.Close() // the connection may end before the reply comes
		process.Cleanup()
	})
	return browser
}

func example(name string) string { return filepath.Join("../../../examples", name+".aw") }

func program(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "program.aw")
	must(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func compile(t *testing.T, path string) *driver.Program {
	t.Helper()
	p, err := driver.Load(path)
	must(t, err)
	must(t, p.Compile())
	if p.Diags.HasErrors() {
		t.Fatal(p.Diags.Sorted()[0].Message)
	}
	return p
}

// A page is open in a laptop's window. Its test fails if it logs anything, throws, or asks for anything but itself.
type page struct {
	*rod.Page
	t *testing.T
}

func open(t *testing.T, browser *rod.Browser, p *driver.Program, recording *trace.Recording) page {
	t.Helper()
	text, err := p.Page("", recording)
	must(t, err)
	path := filepath.Join(t.TempDir(), "page.html")
	must(t, os.WriteFile(path, text, 0o666))
	tab, err := browser.Page(proto.TargetCreateTarget{})
	must(t, err)
	tab = tab.Timeout(2 * time.Minute)
	must(t, tab.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: 1366, Height: 768}))

	var mutex sync.Mutex
	var complaints []string
	complain := func(what, detail string) {
		mutex.Lock()
		defer mutex.Unlock()
		complaints = append(complaints, what+": "+detail)
	}
	go tab.EachEvent(
		func(e *proto.RuntimeExceptionThrown) { complain("exception", e.ExceptionDetails.Exception.Description) },
		func(e *proto.RuntimeConsoleAPICalled) { complain("console", fmt.Sprint(e.Args[0].Value)) },
		func(e *proto.LogEntryAdded) { complain("log", e.Entry.Text) },
		func(e *proto.NetworkRequestWillBeSent) {
			if e.Request.URL != "file://"+path {
				complain("request", e.Request.URL)
			}
		},
	)()
	t.Cleanup(func() {
		must(t, tab.Close())
		mutex.Lock()
		defer mutex.Unlock()
		for _, complaint := range complaints {
			t.Error(complaint)
		}
	})
	must(t, tab.Navigate("file://"+path))
	must(t, tab.WaitLoad())
	return page{tab, t}
}

func (p page) click(selector string) {
	p.t.Helper()
	element, err := p.Element(selector)
	must(p.t, err)
	must(p.t, element.Click(proto.InputMouseButtonLeft, 1))
}

func (p page) press(keys ...input.Key) {
	p.t.Helper()
	must(p.t, p.Keyboard.Type(keys...))
}

// texts returns the text of each element that a selector matches.
func (p page) texts(selector string) (texts []string) {
	p.t.Helper()
	result, err := p.Eval(`(selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent)`, selector)
	must(p.t, err)
	must(p.t, result.Value.Unmarshal(&texts))
	return texts
}

// expect checks the texts of the elements that a selector matches, without regard to repeats in a row.
func (p page) expect(selector string, want ...string) {
	p.t.Helper()
	if got := slices.Compact(p.texts(selector)); !slices.Equal(got, want) {
		p.t.Errorf("%s: got %q, want %q", selector, got, want)
	}
}

// expectOne checks that some element that a selector matches has a text.
func (p page) expectOne(selector, want string) {
	p.t.Helper()
	if got := p.texts(selector); !slices.Contains(got, want) {
		p.t.Errorf("%s: got %q, want one to be %q", selector, got, want)
	}
}

func (p page) evaluate(script string) string {
	p.t.Helper()
	result, err := p.Eval(script)
	must(p.t, err)
	return result.Value.String()
}
