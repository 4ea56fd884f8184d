package explorer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
)

func TestPage(t *testing.T) {
	browser := startBrowser(t)
	for name, test := range map[string]func(*testing.T, *rod.Browser){
		"await": choosingAnAwait, "variable": choosingAVariable, "keyboard": keyboard, "overlap": overlap,
		"warnings": warnings, "many": manyFunctions, "none": noMachines,
	} {
		t.Run(name, func(t *testing.T) { test(t, browser) })
	}
}

func choosingAnAwait(t *testing.T, browser *rod.Browser) {
	p := open(t, browser, compile(t, example("loop")), nil)
	p.expect("#machines :checked", "checksum · 48 B")
	p.expect("#diagram .edge text", "first poll", "Ready", "Pending", "Ready, loop")
	p.click(`#source [data-number="8"] [data-state]`)
	p.expect("#machines :checked", "fetch · 16 B")
	p.expect("#source .lit", "    yield_now().await;")
	p.expect("#diagram .chosen .name", "AwaitingYieldNow")
	p.expect("#bytes .chosen", "AwaitingYieldNow")
	p.expect("#textbook .chosen", "AwaitingYieldNow")
	p.expectOne("#go .chosen", "fetchAwaitingYieldNow")
	p.click(`#diagram [data-state="0"] .name`)
	p.expect("#source .lit", "async fn fetch(n: u64) -> u64 {")
}

func choosingAVariable(t *testing.T, browser *rod.Browser) {
	p := open(t, browser, compile(t, example("loop")), nil)
	p.click(`#textbook [data-variable="sum"]`)
	for _, view := range []string{"#source", "#textbook", "#go", "#bytes"} {
		p.expect(view+" .chosen", "sum")
	}
	p.expect("#diagram .chosen text", "sum: u64")
	p.expect("#caption", "sum: u64 takes 8 bytes in AwaitingFetch (used on line 15).")
}

func keyboard(t *testing.T, browser *rod.Browser) {
	p := open(t, browser, compile(t, example("recursion")), nil)
	p.expect("#diagram .recursion text", "recurses in a box")
	p.press('j', 'j', 'j', 'k')
	p.expect("#bytes .chosen", "AwaitingYieldNow")
	p.press('v')
	p.expect("#source .chosen", "n")
	p.press(input.Escape)
	p.expect("main .chosen")
	p.evaluate(`() => document.querySelector('#source [data-number="17"] [data-state]').focus()`)
	p.press(input.Enter)
	p.expect("#source .within .chosen", "await")
	p.press(']')
	p.expect("#diagram .node .name", "Start", "AwaitingYieldNow", "AwaitingDepth", "Done")

	const background = `() => getComputedStyle(document.body).backgroundColor`
	before := p.evaluate(background)
	if p.press('t'); p.evaluate(background) == before {
		t.Error("the theme did not change")
	}
	if p.evaluate(`() => document.documentElement.scrollWidth > innerWidth || document.documentElement.scrollHeight > innerHeight`) != "false" {
		t.Error("the page does not fit the window")
	}
}

func overlap(t *testing.T, browser *rod.Browser) {
	p := open(t, browser, compile(t, example("two_awaits")), nil)
	lefts := p.evaluate(`() => [...document.querySelectorAll('#bytes [data-variable="price"]')].map((e) => e.offsetLeft).join(" ")`)
	if first, second, _ := strings.Cut(lefts, " "); first == "" || first != second {
		t.Errorf("the two futures share their bytes, but are drawn at %q", lefts)
	}
}

func warnings(t *testing.T, browser *rod.Browser) {
	p := open(t, browser, compile(t, program(t, "async fn work() { yield_now().await }\n\nasync fn main() {\n    work();\n}\n")), nil)
	p.expect("#warnings", "1 warning")
	if texts := p.texts(`[data-number="4"] + .warning`); len(texts) != 1 || !strings.HasPrefix(texts[0], "warning[") {
		t.Errorf("below line 4: %q", texts)
	}
}

func manyFunctions(t *testing.T, browser *rod.Browser) {
	var text strings.Builder
	for i := range 200 {
		fmt.Fprintf(&text, "async fn f%d(n: u32) -> u32 {\n    yield_now().await;\n    n + %d\n}\n", i, i)
	}
	p := open(t, browser, compile(t, program(t, text.String()+"fn main() {}\n")), nil)
	p.press('[', 'j', 'j')
	p.expectOne("#textbook .lit", "          return Poll::Ready(n + 199);")
}

func noMachines(t *testing.T, browser *rod.Browser) {
	p := open(t, browser, compile(t, program(t, "fn main() {}\n")), nil)
	p.press('j', input.Escape)
	p.expect("#source .line", "fn main() {}")
	p.expect("#caption", "This program has no async functions or blocks, and so no machines.")
}
