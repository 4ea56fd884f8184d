package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

const suite = `fn double(n: u32) -> u32 { n * 2 }
#[cfg(test)]
mod tests {
    use super::*;
    #[test] fn passes() { println!("hidden"); assert_eq!(double(2), 4); }
    #[test] fn fails() { println!("shown"); assert!(double(2) == 5); }
    #[test] fn errs() -> Result<(), String> { Err("no".into()) }
    #[test] fn exits() { std::process::exit(0) }
    #[test] #[should_panic(expected = "boom")] fn panics() { panic!("a boom"); }
    #[test] #[should_panic(expected = "boom")] fn panics_otherwise() { panic!("bang"); }
    #[test] #[should_panic] fn panics_not() {}
    #[test] #[ignore = "slow"] fn waits() { panic!("ran"); }
    #[tokio::test] async fn sleeps() { sleep(Duration::from_secs(3600)).await; }
    #[tokio::test] async fn stuck() { std::future::pending::<()>().await; }
    #[test] fn spins() { loop {} }
}
`

const suiteReport = `
running 11 tests
test tests::errs ... FAILED
test tests::exits ... FAILED
test tests::fails ... FAILED
test tests::panics - should panic ... ok
test tests::panics_not - should panic ... FAILED
test tests::panics_otherwise - should panic ... FAILED
test tests::passes ... ok
test tests::sleeps ... ok
test tests::spins ... FAILED
test tests::stuck ... FAILED
test tests::waits ... ignored, slow

failures:

---- tests::errs stdout ----
Error: "no"

---- tests::exits stdout ----
note: test called ` + "`process::exit(0)`" + `

---- tests::fails stdout ----
shown

thread 'tests::fails' panicked at p.aw:6:45:
assertion failed: double(2) == 5

---- tests::panics_not stdout ----
note: test did not panic as expected

---- tests::panics_otherwise stdout ----

thread 'tests::panics_otherwise' panicked at p.aw:10:72:
bang
note: panic did not contain expected string
      panic message: "bang"
 expected substring: "boom"

---- tests::spins stdout ----
error: never ends: still running after 100 steps and 0s of virtual time, in the loop at p.aw:15:26
note: --step-limit allows more

---- tests::stuck stdout ----
error: deadlock: every task is waiting, and nothing can wake one

main
  in tests::stuck at p.aw:14:68
    waits for a future that returned Pending and has not called its waker


failures:
    tests::errs
    tests::exits
    tests::fails
    tests::panics_not
    tests::panics_otherwise
    tests::spins
    tests::stuck

test result: FAILED. 3 passed; 7 failed; 1 ignored; 0 measured; 0 filtered out; finished in `

func TestTestReportsLikeCargo(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"p.aw": suite})
	f.expect("asyncc test p.aw --step-limit 100", 101, suiteReport, "")
	f.expect("asyncc test p.aw passes sleeps -- --nocapture", 0,
		"running 2 tests\nhidden\ntest tests::passes ... ok\ntest tests::sleeps ... ok\n\ntest result: ok. 2 passed; 0 failed; 0 ignored", "")
	f.expect("asyncc test p.aw --ignored --explore 5", 101, "asyncc test p.aw tests::waits --exact --ignored --seed 1\n", "")
	f.expect("asyncc test p.aw spins --step-limit 1000000000000 --time-limit 200ms", 101, "still running after 200ms of real time", "")
	f.expect("asyncc test p.aw --list panics --skip not", 0, "tests::panics: test\ntests::panics_otherwise: test\n\n2 tests\n", "")
	f.expect("asyncc test p.aw --list --exact tests::panics", 0, "\n1 test\n", "")
	f.expect("asyncc test p.aw --trace t.json", 2, "", "only one test can be traced, and 10 would run")
	f.expect("asyncc test p.aw --explore 0", 2, "", "at least one seed")
	f.expect("asyncc inspect p.aw -f html --run --test pa", 2, "", "must name one test, and matches 4")
	f.expectFiles("p.aw")
}

func TestOnlyTestLooksAtTests(t *testing.T) {
	t.Parallel()
	for code, message := range map[string]string{
		`#[test] fn t() { missing(); }`:                                             "unresolved-name",
		`struct S { #[cfg(test)] n: u8 } const X: S = S {};`:                        "missing field `n`",
		`struct S {} const X: S = S { #[cfg(test)] n: 1 };`:                         "no field",
		`enum E { A, #[cfg(test)] B } const X: fn(E) = |e| match e { E::A => {} };`: "E::B",
		`#[test] fn t(_n: u8) {}`:                                                   "a test cannot have parameters",
		`#[test] async fn t() {}`:                                                   "use `#[tokio::test]`",
		`#[tokio::test] fn t() {}`:                                                  "needs an `async fn`",
		`#[tokio::test(flavor = "both")] async fn t() {}`:                           "invalid option for `#[tokio::test]`",
		`#[test] fn t() -> u8 { 0 }`:                                                "a test can return",
		`#[test] #[should_panic] fn t() -> Result<(), u8> { Ok(()) }`:               "must return `()`",
		`#[test] #[should_panic(expect = "x")] fn t() {}`:                           "invalid option for `#[should_panic]`",
		`struct S; impl S { #[test] fn t() {} }`:                                    "directly in a module",
		`#[cfg(not(test))] fn real() {} #[cfg(test)] fn t() { real(); } `:           "unresolved-name",
	} {
		f := newFolder(t, map[string]string{"p.aw": "fn main() {}\n" + code})
		f.expect("asyncc check p.aw", 0, "", "")
		f.expect("asyncc test p.aw", 1, "", message)
	}
}

// race loses an update if a task yields between its two locks. It needs its input and its argument in every run.
const race = `#[tokio::main]
async fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    assert_eq!((input.as_str(), std::env::args().nth(1).unwrap().as_str()), ("in", "a'b"));
    let count = Arc::new(tokio::sync::Mutex::new(0));
    let add = |count: Arc<tokio::sync::Mutex<u32>>| spawn(async move {
        let old = *count.lock().await;
        *count.lock().await = old + 1;
    });
    let _ = join!(add(count.clone()), add(count.clone()));
    sleep(Duration::from_secs(3600)).await;
    println!("counted");
    assert_eq!(*count.lock().await, 2);
}
`

func TestRunFindsASeedAndReplaysIt(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"p.aw": race})
	output := func(line string, status int) string {
		t.Helper()
		cmd := f.command("asyncc", strings.Fields(line)...)
		cmd.Stdin = strings.NewReader("in")
		text, _ := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != status {
			t.Fatalf("%s: %v\n%s", line, cmd.ProcessState, text)
		}
		return string(text)
	}
	found := output("run p.aw --allow warnings --explore 1000 -- a'b", 101)
	match := regexp.MustCompile(`(?s)^counted\n.*left: 1.*is made to yield in .* at p.aw:8:.*asyncc run p.aw --seed (\d+) -- 'a'\\''b'\n$`).
		FindStringSubmatch(found)
	if match == nil {
		t.Fatalf("the report is:\n%s", found)
	}
	var traces, pages [2]string
	for i := range 2 {
		if replayed := output("run p.aw --allow warnings --trace t.json --seed "+match[1]+" -- a'b", 101); replayed != found {
			t.Errorf("found:\n%s\nreplayed:\n%s", found, replayed)
		}
		f.readTrace("exited", 101)
		text, _ := os.ReadFile(f.path("t.json"))
		traces[i], pages[i] = string(text), output("inspect p.aw -f html --run --arg a'b --seed "+match[1], 0)
	}
	if traces[0] != traces[1] || pages[0] != pages[1] || !strings.Contains(pages[0], "left: 1") {
		t.Error("the traces or the pages differ, or are of another run")
	}
}

func TestCancelAtNeedsNoSimulation(t *testing.T) {
	t.Parallel()
	newFolder(t, map[string]string{"p.aw": `async fn main() {
		let mutex = tokio::sync::Mutex::new(1);
		for n in 1..=3 { print!("{:?} ", asyncc::test::cancel_at(n, async { drop(mutex.lock().await); *mutex.lock().await }).await); }
	}`}).expect("asyncc run p.aw", 0, "None None Some(1) ", "")
}
