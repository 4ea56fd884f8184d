package main

import (
	"bufio"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"regexp"
	"syscall"
	"testing"
)

const hoarder = `fn spin(mut x: u64) -> u64 {
    for i in 0..100_000_000 { x = x.wrapping_mul(6364136223846793005) ^ (x >> 7) ^ i; }
    x
}
async fn hoard(kept: &mut Vec<Vec<u8>>) {
    yield_now().await;
    kept.push(vec![0; 1 << 22]);
}
#[tokio::main]
async fn main() {
    let mut kept = Vec::new();
    hoard(&mut kept).await;
    panic!("{} {}", kept.len(), spawn(async { spin(std::env::args().count() as u64) }).await.unwrap());
}`

func TestProfilesShowLinesAfterAPanic(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"p.aw": hoarder})
	f.expect("asyncc run p.aw --cpuprofile cpu --memprofile mem", 101, "", "panicked at p.aw:13")
	for profile, want := range map[string]string{"cpu": `main.spin \S*p.aw:2\b`, "mem": `4MB .*hoardFuture.* \S*p.aw:7\b`} {
		output, err := f.command("go", "tool", "pprof", "-top", "-lines", profile).CombinedOutput()
		if err != nil || !regexp.MustCompile(want).Match(output) {
			t.Errorf("the %s profile lacks %q: %v\n%s", profile, want, err, output)
		}
	}
}

func TestProfilesAreWrittenAtEveryEnding(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"p.aw": `async fn main() {
    spawn(async { println!("ready") });
    match std::env::args().nth(1).unwrap().as_str() {
        "exit" => { yield_now().await; std::process::exit(3) }
        "handle" => tokio::signal::ctrl_c().await.unwrap(),
        _ => sleep(Duration::from_secs(600)).await,
    }
}`})
	for ending, want := range map[string]string{"exit": "exit status 3", "handle": "exit status 0", "wait": "signal: interrupt"} {
		cmd := f.command("asyncc", "run", "p.aw", "--cpuprofile", ending+".cpu", "--memprofile", ending+".mem", "--", ending)
		stdout, err := cmd.StdoutPipe()
		if err := errors.Join(err, cmd.Start()); err != nil {
			t.Fatal(err)
		}
		if bufio.NewScanner(stdout).Scan() && ending != "exit" {
			if err := cmd.Process.Signal(syscall.SIGINT); err != nil {
				t.Skipf("no signals here: %v", err)
			}
		}
		if _ = cmd.Wait(); cmd.ProcessState.String() != want {
			t.Errorf("%s ended with %s, want %s", ending, cmd.ProcessState, want)
		}
		if err := errors.Join(unzip(f.path(ending+".cpu")), unzip(f.path(ending+".mem"))); err != nil {
			t.Errorf("%s left an incomplete profile: %v", ending, err)
		}
	}
}

func unzip(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	content, err := gzip.NewReader(file)
	if err == nil {
		_, err = io.Copy(io.Discard, content)
	}
	return err
}

func TestProfilesThatCannotBeWritten(t *testing.T) {
	t.Parallel()
	f := newFolder(t, map[string]string{"p.aw": hello})
	f.expect("asyncc run p.aw --cpuprofile p.aw", 2, "", "has the name of a source file")
	f.expect("asyncc run p.aw --cpuprofile x --memprofile ./x", 2, "", "both profiles")
	f.expect("asyncc run p.aw --memprofile x --stats", 2, "", "would measure the tracer")
	f.expect("asyncc run p.aw --memprofile missing/x", 2, "", "cannot write the profile")
	f.expectFiles("p.aw")
}
