package explorer_test

import (
	"strings"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
)

func TestStepping(t *testing.T) {
	browser := startBrowser(t)
	for name, test := range map[string]func(*testing.T, *rod.Browser){
		"values": values, "tasks": tasks, "deadlock": deadlock, "by hand": byHand, "markup": markup, "long": longRun,
	} {
		t.Run(name, func(t *testing.T) { test(t, browser) })
	}
}

func openRun(t *testing.T, browser *rod.Browser, path string) page {
	t.Helper()
	p := compile(t, path)
	recording, err := p.Record(t.Context(), "program", nil, nil)
	must(t, err)
	return open(t, browser, p, recording)
}

var right, left = input.ArrowRight, input.ArrowLeft

func values(t *testing.T, browser *rod.Browser) {
	p := openRun(t, browser, example("loop"))
	p.press(right, right, right, right)
	p.expect("#headline", "Poll 4 of 11: main returns Pending.")
	p.expect("#chain .frame:not(.move) button", "main: AwaitingChecksum line 22", "checksum: AwaitingFetch line 15", "fetch: AwaitingYieldNow line 8")
	p.expect("#chain .changed", "sum = 5", "n = 3") // 0 + 1 + 4
	p.expect("#diagram .chosen .value", "10", "5", "3")
	p.expect("#output span")
	p.press(left)
	p.expect(`#chain [data-field="sum"]`, "sum = 1")
	p.press(input.End)
	p.expect("#headline", "Poll 11 of 11: main returns Ready. The program then exited with status 0.")
	p.expect("#output", "checksum 285\n")
	p.click(`#timeline [data-step="9"]`)
	p.expect(`#chain [data-field="sum"]`, "sum = 204")
	p.expect("#output span")
}

func tasks(t *testing.T, browser *rod.Browser) {
	p := openRun(t, browser, example("graceful_shutdown"))
	p.expect("#timeline text title", "main", "task 1 (worker)", "task 2 (worker)")
	p.click("#forward")
	p.expect("#queue", "task 1 (worker), task 2 (worker)")
	p.expect("#timers", "main in 60 ms")
	p.press(right)
	p.expect("#source .chosen", "select!")
	must(t, p.KeyActions().Press(input.ShiftLeft).Type(right).Do())
	p.expect("#headline", "Poll 4 of 13: task 1 (worker) returns Pending.")
	p.expect("#woken", "a timer")
	p.expect(`#chain [data-field="name"]`, `name = "quick"`)
	p.click("#timeline .cancelled")
	p.expect(`#chain [data-field="_connection"]`, `_connection = Connection("stuck")`)
	p.expect("#output .fresh", "stuck closes its connection\n")
}

func deadlock(t *testing.T, browser *rod.Browser) {
	p := openRun(t, browser, example("deadlock"))
	p.press(input.End)
	p.expect("#headline .panicked", "Then no task could ever be woken: a deadlock.")
	p.expect("#chain h3 b", "main", "task 1 (transfer)", "task 2 (transfer)")
	p.expect(`#chain [data-field="source"]`, "source = MutexGuard(Mutex(100))")
	if stuck := p.texts("#chain h3"); len(stuck) < 3 || !strings.Contains(stuck[2], "waits for a Mutex, locked by task 1") {
		t.Errorf("the stuck tasks: %q", stuck)
	}
}

func byHand(t *testing.T, browser *rod.Browser) {
	p := openRun(t, browser, example("executor_by_hand"))
	p.press(right, right, right)
	p.expect(`#chain :is([data-field="name"], [data-field="n"])`, `name = "left"`, "n = 2")
	p.expect("#output", "left 1\nright 1\nleft 2\n")

	p = openRun(t, browser, example("future_by_hand"))
	p.press(right)
	p.expectOne("#chain code", "Countdown { left: 2 }")
}

func markup(t *testing.T, browser *rod.Browser) {
	const text = `</script><!--<b>&amp;`
	line := `    let text = String::from("` + text + `"); // ` + text
	p := openRun(t, browser, program(t, "async fn main() {\n"+line+"\n    yield_now().await;\n    print!(\"{text}\");\n}\n"))
	p.expect(`#source [data-number="2"]`, line)
	p.press(right)
	p.expect(`#chain [data-field="text"]`, `text = "`+text+`"`)
	p.press(right)
	p.expect("#output", text)
	p.expect(":is(.code, #chain, #output) b")
}

func longRun(t *testing.T, browser *rod.Browser) {
	p := openRun(t, browser, program(t, `
async fn count() {
    for n in 0u32.. {
        println!("{n}");
        yield_now().await;
    }
}

async fn main() {
    for _ in 0..499 {
        spawn(count());
    }
    count().await;
}
`))
	p.press(input.End)
	if headline := p.texts("#headline")[0]; !strings.Contains(headline, "The recording was stopped") {
		t.Errorf("the headline is %q", headline)
	}
	if elements := len(p.texts("#run *")); elements > 2000 {
		t.Errorf("a step draws %d elements", elements)
	}
}
