package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
)

type traceFile struct {
	Version, Status int
	Ending          string
	Truncated       bool
	TraceEvents     []traceEvent
}

type traceEvent struct {
	Name, Cat, Ph string
	Tid, ID       int
	Args          struct{ Name, Result, Cause, By, Line, From string }
}

func (f *folder) readTrace(ending string, status int) traceFile {
	f.t.Helper()
	var file traceFile
	text, err := os.ReadFile(f.path("t.json"))
	if err := errors.Join(err, json.Unmarshal(text, &file)); err != nil {
		f.t.Fatal(err)
	}
	if file.Version != 1 || file.Ending != ending || file.Status != status {
		f.t.Errorf("the trace has version %d and ends as %s, %d", file.Version, file.Ending, file.Status)
	}
	return file
}

// expect looks for events, each given as the start of its name and its arguments.
func (file traceFile) expect(t *testing.T, events ...string) {
	t.Helper()
	var lines []string
	for _, e := range file.TraceEvents {
		parts := []string{e.Name, e.Args.Result, e.Args.Cause, e.Args.By, e.Args.Line}
		lines = append(lines, strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " "))
	}
	for _, want := range events {
		if !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, want) }) {
			t.Errorf("no event %q among:\n%.3000s", want, strings.Join(lines, "\n"))
		}
	}
}

func TestTraceTellsOfTasksAndSurvivesAPanic(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"p.aw": `async fn nap() { sleep(Duration::from_secs(600)).await; }
		async fn greedy() {
			let (tx, mut rx) = tokio::sync::mpsc::unbounded_channel();
			for i in 0..200 { tx.send(i).unwrap(); rx.recv().await; }
		}
		async fn main() {
			let sleeper = spawn(nap());
			spawn(greedy()).await.unwrap();
			sleeper.abort();
			sleeper.await.unwrap();
		}`})
	f.expect("asyncc run p.aw --trace t.json", 101, "", "panicked")
	file := f.readTrace("exited", 101)
	file.expect(t, "spawn task 1 spawn main", "task 1: nap pending spawn main", "nap: Start → AwaitingSleep pending p.aw:1",
		"budget spent", "task 2: greedy ready budget task 2", "wake main join task 2", "abort task 1 abort main",
		"cancel task 1: nap cancelled abort main", "main: main panicked join task 1")
	arrows := map[int]string{}
	for _, e := range file.TraceEvents {
		if e.Cat == "arrow" {
			arrows[e.ID] += e.Ph
		}
	}
	for id, ends := range arrows {
		if ends != "sf" {
			t.Errorf("arrow %d has the ends %q", id, ends)
		}
	}

	f.expect("asyncc run p.aw --trace t.json --trace-limit 6", 101, "", "the trace was cut short at 6 events")
	if file := f.readTrace("exited", 101); !file.Truncated || len(file.TraceEvents) != 6 || file.TraceEvents[5].Name != "cut short" {
		t.Errorf("the short trace is %+v", file)
	}
	f.expect("asyncc run p.aw --trace p.aw", 2, "", "has the name of a source file")
	f.expect("asyncc run p.aw --trace missing/t.json", 2, "", "cannot write the trace")
}

func TestTraceShowsStealsAndSurvivesADeadlock(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"p.aw": `#[tokio::main(worker_threads = 2)]
		async fn main() {
			spawn(async {
				let (tx, rx) = std::sync::mpsc::channel();
				spawn(async move { tx.send(()).unwrap() });
				rx.recv().unwrap(); // Only the other worker can run the sender.
			}).await.unwrap();
			std::future::pending::<()>().await;
		}`})
	f.expect("asyncc run p.aw --trace t.json", 102, "", "deadlock")
	file, names := f.readTrace("deadlocked", 102), map[int]string{}
	var steals []string
	for _, e := range file.TraceEvents {
		switch e.Name {
		case "thread_name":
			names[e.Tid] = e.Args.Name
		case "steal":
			steals = append(steals, names[e.Tid]+" from "+e.Args.From)
		}
	}
	if !slices.Contains(steals, "worker 0 from worker 1") && !slices.Contains(steals, "worker 1 from worker 0") {
		t.Errorf("the steals are %q", steals)
	}
}

// signalled runs p.aw with a trace, sends a signal once it has printed a line, and returns the rest of its output.
func (f *folder) signalled(signal syscall.Signal) (rest string) {
	f.t.Helper()
	cmd := f.command("asyncc", "run", "p.aw", "--trace", "t.json")
	stdout, err := cmd.StdoutPipe()
	if err := errors.Join(err, cmd.Start()); err != nil {
		f.t.Fatal(err)
	}
	output := bufio.NewScanner(stdout)
	if !output.Scan() {
		f.t.Fatal("the program printed nothing")
	}
	if err := cmd.Process.Signal(signal); err != nil {
		f.t.Skipf("no signals here: %v", err)
	}
	output.Scan()
	_ = cmd.Wait() // The trace tells how it ended.
	return output.Text()
}

func TestTraceSurvivesSignals(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"p.aw": `async fn main() { println!("ready"); std::thread::sleep(Duration::from_secs(600)); }`})
	f.signalled(syscall.SIGTERM)
	f.readTrace("interrupted", 143).expect(t, "main: main unfinished")
	f.signalled(syscall.SIGKILL)
	f.readTrace("killed", 0)
}

func TestTraceLeavesCtrlCToAProgramThatHandlesIt(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"p.aw": `async fn main() {
		spawn(async { println!("ready") });
		tokio::signal::ctrl_c().await.unwrap();
		println!("handled");
	}`})
	if rest := f.signalled(syscall.SIGINT); rest != "handled" {
		t.Errorf("it printed %q", rest)
	}
	f.readTrace("exited", 0).expect(t, "main: main ready io")
}

func TestStatsCountTasksAndNameTheLineThatBlocks(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"p.aw": `async fn light() { yield_now().await; }
async fn heavy() {
    yield_now().await;
    std::thread::sleep(Duration::from_millis(30));
}
async fn main() {
    for _ in 0..3 { spawn(light()); }
    spawn(heavy()).await.unwrap();
    tokio::task::spawn_blocking(|| std::thread::sleep(Duration::from_millis(30))).await.unwrap();
}`})
	output, err := f.command("asyncc", "run", "p.aw", "--stats").CombinedOutput()
	if err != nil {
		t.Fatal(err, string(output))
	}
	for _, want := range []string{
		`spawned at +future +tasks +polls +busy +idle +longest poll +bytes each`,
		`p.aw:7:21 +light +3 +6( +[0-9.]+[µm]?s){3} +72\n`,
		`p.aw:8:5 +heavy +1 +2 `,
		`p.aw:9:5 +closure +1 +1 `,
		"p.aw:4: a poll of `heavy` blocked its worker for ",
	} {
		if !regexp.MustCompile(want).Match(output) {
			t.Errorf("no %q in:\n%s", want, output)
		}
	}
	if strings.Contains(string(output), "of `closure`") {
		t.Errorf("a blocking job is blamed:\n%s", output)
	}
}

func TestStatsBlameTheLineInVirtualTime(t *testing.T) {
	f := newFolder(t, map[string]string{"p.aw": `fn hash() {
    std::thread::sleep(Duration::from_millis(30));
}
#[tokio::test]
async fn blocks() {
    for _ in 0..3 {
        hash();
        yield_now().await;
    }
}`})
	const blame = "\np.aw:2: 3 polls of `blocks` blocked their worker for up to 30.0ms\nA worker"
	f.expect("asyncc test p.aw --stats --allow warnings", 0, "1 passed", blame)
}
