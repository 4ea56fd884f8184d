package conformance

import (
	"path/filepath"
	"strings"
	"testing"
)

const coinTosses = `
async fn toss() {
    for _ in 0..64 {
        tokio::select! {
            _ = std::future::ready(()) => print!("H"),
            _ = std::future::ready(()) => print!("T"),
        }
    }
    println!();
}

#[tokio::main(worker_threads = 1)]
async fn main() {
    toss().await;
    tokio::spawn(toss()).await.unwrap();
    let runtime = tokio::runtime::Handle::current();
    std::thread::spawn(move || runtime.block_on(toss())).join().unwrap();
}
`

// Two runs agree on a line of 64 tosses by chance once in 2^64.
func TestUnbiasedSelectDiffersBetweenRuns(t *testing.T) {
	t.Parallel()
	source := filepath.Join(t.TempDir(), "tosses.aw")
	write(t, source, coinTosses)
	program := build(t, source)
	seen := map[string]bool{}
	for range 2 {
		for tosses := range strings.Lines(execute(t, program).stdout) {
			seen[tosses] = true
		}
	}
	if len(seen) != 6 {
		t.Errorf("three threads in two runs tossed only these: %v", seen)
	}
}
