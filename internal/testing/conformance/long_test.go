package conformance

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// STEPS and ARMS are filled in twice, with a loop or a guard and written out.
const longProgram = `
struct Noisy(u64);
impl Drop for Noisy { fn drop(&mut self) { println!("drop {}", self.0); } }

fn pick(n: u64) -> u64 {
    let mut picked = 1;
    match std::hint::black_box(n) { ARMS 5000 => return 0, _ => picked = 2 }
    picked + 1
}

async fn run(mut n: u64, way: u64) -> Option<u64> {
    let _outer = Noisy(n);
    for round in 0..3 {
        let _inner = Noisy(n);
        yield_now().await;
        STEPS
        if round == 0 { continue }
        let early = n;
        STEPS
        match way { 0 => break, 1 => return Some(n + early), 2 => None?, 3 => panic!("at {n}"), _ => {} }
        STEPS
    }
    Some(n)
}

async fn main() {
    println!("{:?}", [0, 700, 1499, 1500, 5000].map(pick));
    for way in 0..5 { println!("{:?}", spawn(run(way, way)).await.ok()); }
}`

func TestLongBodiesActAsShortOnes(t *testing.T) {
	needsLong(t)
	t.Parallel()
	repeat := func(count int, format string) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, format, i)
		}
		return text.String()
	}
	run := func(steps, arms string) string {
		path := filepath.Join(t.TempDir(), "long.aw")
		write(t, path, strings.NewReplacer("STEPS", steps, "ARMS", arms).Replace(longProgram))
		return execute(t, build(t, path)).stdout
	}
	short := run("for i in 0..400 { n = (n * 3 + i) % 1009; }", "0..1500 => picked = n * 7,")
	long := run(repeat(400, "n = (n * 3 + %d) %% 1009;\n"), repeat(1500, "%d => picked = n * 7,\n"))
	if diff := cmp.Diff(short, long); diff != "" || strings.Count(short, "Some(Some(") != 3 {
		t.Errorf("the short program printed\n%s(-short +long):\n%s", short, diff)
	}
}

func TestMachineInParts(t *testing.T) {
	needsLong(t)
	t.Parallel()
	path := filepath.Join(t.TempDir(), "parts.aw")
	write(t, path, `async fn step(n: u64) -> u64 { if n % 2 == 0 { yield_now().await; } n + 1 }
async fn main() { run(0, 0).await }
async fn run(mut n: u64, mut carried: u64) {
    for _ in 0..3 {
        carried = step(carried).await;
        `+strings.Repeat("n += step(1).await; let m = step(n).await; step(m).await; n = if m > 0 { step(m).await } else { 0 };\n", 55)+`
    }
    println!("{n} {carried}");
}`)
	if got, want := execute(t, build(t, path)).stdout, "660 3\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDerivesForThousandsOfFields(t *testing.T) {
	needsLong(t)
	t.Parallel()
	var fields strings.Builder
	for i := range 2100 {
		fmt.Fprintf(&fields, "f%d: (),", i)
	}
	path := filepath.Join(t.TempDir(), "wide.aw")
	write(t, path, `#[derive(Debug, Default, PartialEq)] struct Wide { `+fields.String()+` last: u8 }
fn main() {
    let (a, b) = (Wide::default(), Wide { last: 7, ..Wide::default() });
    let text = format!("{b:?}");
    println!("{} {} {}", a == a, a == b, &text[text.len() - 20..]);
}`)
	if got, want := execute(t, build(t, path)).stdout, "true false f2099: (), last: 7 }\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHundredsOfLocalsAcrossAnAwait(t *testing.T) {
	needsLong(t)
	t.Parallel()
	const count = 400
	var lets, uses, drops strings.Builder
	for i := range count {
		fmt.Fprintf(&lets, "let (a%[1]d, b%[1]d, c%[1]d) = (Noisy(%[1]d), [n as u8; 3], format!(\"%[1]d\")); let r%[1]d = &c%[1]d;\n", i)
		fmt.Fprintf(&uses, "sum += b%[1]d[2] as usize + r%[1]d.parse::<usize>().unwrap();\n", i)
		fmt.Fprintf(&drops, "%d ", count-1-i)
	}
	path := filepath.Join(t.TempDir(), "locals.aw")
	write(t, path, `struct Noisy(u16);
impl Drop for Noisy { fn drop(&mut self) { print!("{} ", self.0); } }
async fn hold(n: usize) -> usize {
    `+lets.String()+`
    sleep(Duration::from_millis(1)).await;
    let mut sum = 0;
    `+uses.String()+`
    sum / n
}
async fn main() {
    println!("{}", hold(1).await);
    println!("{}", spawn(hold(0)).await.is_err());
    select! { biased; _ = hold(2) => {}, _ = async {} => {} }
}`)
	want := fmt.Sprintf("%[1]s%[2]d\n%[1]strue\n%[1]s", &drops, count*(count+1)/2)
	if got := execute(t, build(t, path)).stdout; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLongChainOfAwaitsIsBoxed(t *testing.T) {
	needsLong(t)
	t.Parallel()
	const count = 300
	var chain strings.Builder
	for i := range count {
		fmt.Fprintf(&chain, "async fn f%d(n: u64) -> u64 { f%d(n + 1).await + 1 }\n", i, i+1)
	}
	path := filepath.Join(t.TempDir(), "chain.aw")
	write(t, path, chain.String()+`async fn f300(n: u64) -> u64 { yield_now().await; n }
async fn main() {
    select! { biased; _ = f0(0) => {}, _ = async {} => {} }
    println!("{} {}", f0(0).await, std::mem::size_of_val(&f0(0)) < 1000);
}`)
	if got, want := execute(t, build(t, path)).stdout, "600 true\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
