package driver

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/observe/trace"
)

// The expected steps in this file are model-labelled.

// A recorded is a program and a run of it.
type recorded struct {
	*Program
	*trace.Recording
}

func compiled(t *testing.T, path string) *Program {
	t.Helper()
	p, err := Load(path)
	must(t, err)
	p.Verify = true
	if must(t, p.Compile()); p.Diags.HasErrors() {
		t.Fatal(p.Diags)
	}
	return p
}

func recordFile(t *testing.T, path string, steps int, limit time.Duration) recorded {
	t.Helper()
	t.Parallel()
	p := compiled(t, path)
	recording, err := p.record(t.Context(), trace.Request{StepLimit: steps, TimeLimit: limit}, []string{"program"}, nil)
	must(t, err)
	return recorded{p, recording}
}

func recordCase(t *testing.T, name string) recorded {
	t.Helper()
	return recordFile(t, filepath.Join("testdata", name+".aw"), recordedSteps, time.Hour)
}

func recordText(t *testing.T, text string, steps int, limit time.Duration) recorded {
	t.Helper()
	path := filepath.Join(t.TempDir(), "main.aw")
	must(t, os.WriteFile(path, []byte(text), 0o666))
	return recordFile(t, path, steps, limit)
}

// variables returns the values of a frame's fields by name.
func (r recorded) variables(frame trace.Frame) map[string]string {
	values := map[string]string{}
	for i, field := range r.machines.Machines[frame.Machine].States[frame.State].Fields {
		values[field.Local.Name] = frame.Values[i]
	}
	return values
}

// describe writes frames with their depths, and with the values of the named variables.
func (r recorded) describe(frames []trace.Frame, variables ...string) string {
	var parts []string
	for _, frame := range frames {
		text := strings.Repeat(">", frame.Depth)
		if frame.Machine == trace.None {
			parts = append(parts, text+frame.Values[0])
			continue
		}
		m := r.machines.Machines[frame.Machine]
		text += m.Func.Name + ":" + m.States[frame.State].Name
		for _, name := range variables {
			if value, held := r.variables(frame)[name]; held {
				text += " " + name + "=" + value
			}
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, " ")
}

func (r recorded) name(task int) string {
	if task == trace.None {
		return "-"
	}
	return r.Tasks[task].Name
}

func (r recorded) expectSteps(t *testing.T, want string, describe func(trace.Step) string) {
	t.Helper()
	var got strings.Builder
	for _, step := range r.Steps {
		line := fmt.Sprintf("%s %s, %s by %s: %s", r.name(step.Task), step.Result, step.Wake.Cause, r.name(step.Wake.By), describe(step))
		got.WriteString("\n" + strings.TrimSpace(line))
	}
	if diff := cmp.Diff(want, got.String()); diff != "" {
		t.Errorf("steps (-want +got):\n%s\ngot:%s", diff, &got)
	}
}

func (r recorded) printed(writes int, stderr bool) string {
	var text strings.Builder
	for _, write := range r.Output[:writes] {
		if write.Stderr == stderr {
			text.WriteString(write.Text)
		}
	}
	return text.String()
}

func (r recorded) expectEnding(t *testing.T, ending trace.Ending, status int, cut string) {
	t.Helper()
	if r.Ending != ending || r.Status != status || r.Cut != cut {
		t.Errorf("it ended as %s, %d, %q; want %s, %d, %q", r.Ending, r.Status, r.Cut, ending, status, cut)
	}
}

func TestRecordingShowsWakesQueueTimersAndOutput(t *testing.T) {
	r := recordCase(t, "wakes")
	r.expectEnding(t, trace.Exited, 0, "")
	r.expectSteps(t, `
main pending, spawn by -: 0s main:AwaitingRecv sum=0 ready[1 2] timers[] ""
produce pending, spawn by main: 0s produce:AwaitingSleep i=1 ready[2] timers[{1 5000000000}] ""
hang pending, spawn by main: 0s hang:AwaitingPending ready[] timers[{1 5000000000}] ""
produce pending, timer by -: 5s produce:AwaitingSleep i=2 ready[0] timers[{1 10000000000}] ""
main pending, waker by produce: 5s main:AwaitingRecv sum=1 ready[] timers[{1 10000000000}] "sum 1\n"
produce ready, timer by -: 10s  ready[0] timers[] "sum 1\n"
main pending, waker by produce: 10s main:AwaitingYieldNow ready[2 0] timers[] "sum 1\nsum 3\n"
hang cancelled, abort by main: 10s  ready[0] timers[] "sum 1\nsum 3\n"
main pending, yield by main: 10s main:AwaitingSpawn ready[3] timers[] "sum 1\nsum 3\n"
fail panicked, spawn by main: 10s  ready[0] timers[] "sum 1\nsum 3\n"
main ready, join by fail: 10s  ready[] timers[] "sum 1\nsum 3\ntrue\n"`, func(s trace.Step) string {
		return fmt.Sprintf("%v %s ready%v timers%v %q",
			time.Duration(s.Clock), r.describe(s.Frames, "sum", "i"), s.Ready, s.Timers, r.printed(s.Output, false))
	})
	if task := r.Tasks[1]; task.Label != "task 1" || task.Parent != 0 || r.describe(task.Initial, "tx") != "produce:Start tx=Sender" ||
		task.Site != filepath.Join("testdata", "wakes.aw")+":18:5" {
		t.Errorf("the first spawned task is %+v", task)
	}
	if waits := r.Steps[1].Waits; len(waits) != 1 || waits[0] != "a timer, due in 5s" {
		t.Errorf("it waits for %q", waits)
	}
}

func TestRecordingFollowsPollsByHand(t *testing.T) {
	r := recordCase(t, "by_hand")
	r.expectSteps(t, `
both pending, spawn by -: 2 moves both:AwaitingDouble >double:AwaitingCountdown n=1 >>Countdown { left: 0 }
both pending, waker by both: 3 moves both:AwaitingSecond >double:AwaitingCountdown n=2 >>Countdown { left: 0 }
both ready, waker by both: 2 moves
Countdown pending, spawn by -: 0 moves Countdown { left: 0 }
Countdown ready, waker by Countdown: 0 moves`, func(s trace.Step) string {
		return fmt.Sprintf("%d moves %s", len(s.Moves), r.describe(s.Frames, "n"))
	})
	const both, double = 1, 0
	want := []trace.Move{{Machine: both, From: 1, To: 2}, {Machine: double, Depth: 1, From: 1, To: 2}, {Machine: double, Depth: 1, To: 1}}
	if diff := cmp.Diff(want, r.Steps[1].Moves); diff != "" {
		t.Error(diff)
	}
}

func TestRecordingSeesThroughJoinsWrappersAndBoxesUpToADeadlock(t *testing.T) {
	r := recordCase(t, "nested")
	r.expectSteps(t, `
main pending, spawn by -: main:AwaitingJoin napOutput=(no value) >nap:AwaitingSleep secs=1 >nap:AwaitingSleep secs=2
main pending, timer by -: main:AwaitingJoin napOutput=1 >nap:AwaitingSleep secs=2
main pending, timer by -: main:AwaitingDescend >descend:AwaitingDescend n=2 >>descend:AwaitingDescend n=1 `+
		`>>>descend:AwaitingNap >>>>nap:AwaitingSleep secs=3
main pending, timer by -: main:AwaitingPending`, func(s trace.Step) string { return r.describe(s.Frames, "secs", "n", "napOutput") })
	r.expectEnding(t, trace.Deadlocked, 102, "")
	if report := r.printed(len(r.Output), true); !strings.HasPrefix(report, "error: deadlock") {
		t.Errorf("stderr is %q", report)
	}
}

func TestRecordingReadsValues(t *testing.T) {
	r := recordCase(t, "values")
	r.expectEnding(t, trace.Exited, 0, "")
	cases := regexp.MustCompile(`\.await; // (.*)`).FindAllStringSubmatch(r.sources[0].Text, -1)
	if len(r.Steps) != len(cases)+1 {
		t.Fatalf("%d steps for %d values", len(r.Steps), len(cases))
	}
	for i, match := range cases {
		got := r.variables(r.Steps[i].Frames[1])["value"]
		if start, endless := strings.CutSuffix(match[1], "*"); got != start && (!endless || !strings.HasPrefix(got, start) || len(got) > 300) {
			t.Errorf("got %s, want %s", got, match[1])
		}
	}
}

func TestRecordingStopsAtItsStepLimit(t *testing.T) {
	r := recordText(t, `async fn main() { loop { yield_now().await; } }`, 5, time.Hour)
	if r.expectEnding(t, trace.Stopped, 0, "after 5 polls"); len(r.Steps) != 5 {
		t.Errorf("it has %d steps", len(r.Steps))
	}
}

func TestRecordingStopsAProgramThatNeverWaits(t *testing.T) {
	r := recordText(t, `async fn main() { loop {} }`, recordedSteps, 50*time.Millisecond)
	r.expectEnding(t, trace.Stopped, 0, "after 50ms")
}

func TestRecordingKeepsThePollThatExits(t *testing.T) {
	r := recordText(t, `fn tracer() -> i32 { 3 } // has the name of a Go package that is imported
	async fn main() { yield_now().await; std::process::exit(tracer()); }`, recordedSteps, time.Hour)
	r.expectEnding(t, trace.Exited, 3, "")
	r.expectSteps(t, "\nmain pending, spawn by -:\nmain unfinished, yield by main:", func(trace.Step) string { return "" })
}

func TestRecordingTakesAContextAroundTheTasksWakerForPartOfItsPoll(t *testing.T) {
	r := recordText(t, `async fn inner() { yield_now().await; }
	async fn main() {
		let mut future = Box::pin(inner());
		std::future::poll_fn(|cx| future.as_mut().poll(&mut Context::from_waker(cx.waker()))).await;
	}`, recordedSteps, time.Hour)
	r.expectSteps(t, "\nmain pending, spawn by -: main:AwaitingPollFn >inner:AwaitingYieldNow\nmain ready, yield by main:",
		func(s trace.Step) string { return r.describe(s.Frames) })
}

// A canceller is the end of an input, which cancels when it is reached.
type canceller func()

func (cancel canceller) Read([]byte) (int, error) {
	cancel()
	return 0, io.EOF
}

func TestRecordingSurvivesAnInterrupt(t *testing.T) {
	t.Parallel()
	if signal.Ignored(os.Interrupt) {
		t.Skip("interrupts are ignored here")
	}
	path := filepath.Join(t.TempDir(), "main.aw")
	must(t, os.WriteFile(path, []byte(`async fn main() {
		std::io::stdin().read_line(&mut String::new()).unwrap();
		sleep(Duration::from_secs(600)).await;
	}`), 0o666))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	// More than a pipe holds, so that the end is not reached before the program runs.
	input := io.MultiReader(strings.NewReader(strings.Repeat("x", 1<<21)), canceller(cancel))
	recording, err := compiled(t, path).Record(ctx, "program", nil, input)
	must(t, err)
	recorded{Recording: recording}.expectEnding(t, trace.Interrupted, 130, "")
}

func TestOrdinaryModuleHasNoTracer(t *testing.T) {
	m, err := compiled(t, filepath.Join("testdata", "wakes.aw")).Module()
	must(t, err)
	for name, text := range m {
		if strings.Contains(name, "tracer/") || !strings.HasPrefix(name, "runtime/") && strings.Contains(string(text), "tracer") {
			t.Errorf("%s belongs to tracing", name)
		}
	}
	if !strings.Contains(string(m[runtimeConfig]), "Traced = false") {
		t.Error("the runtime's hooks are on")
	}
}
