package conformance

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// debianCrates is where Debian's librust-tokio-dev and librust-tokio-util-dev put their sources.
const debianCrates = "/usr/share/cargo/registry"

// The profile has release mode's arithmetic without its compile time.
const cargoManifest = `[package]
name = "reference"
edition = "2024"

[dependencies]
tokio = { version = "1", features = ["full", "test-util"] }
tokio-util = "0.7"

[profile.dev]
debug = false
debug-assertions = false
incremental = false
overflow-checks = false
`

// TestRustc checks the expected outputs themselves, by building the cases as Rust.
func TestRustc(t *testing.T) {
	if !*reference {
		t.Skip("takes minutes; ask for it with -rustc")
	}
	cases := casesIn(t, "testdata/run", "testdata/textbook", examples)
	cases = slices.DeleteFunc(cases, func(c testCase) bool { return len(c.directives("reference")) > 0 })
	executable := buildAsRust(t, "dev", cases)
	forEach(t, slices.DeleteFunc(cases, testCase.isServer), func(t *testing.T, c testCase) { checkOutcome(t, c, execute(t, executable(c))) })
}

// buildAsRust builds the cases with one of cargo's profiles, and returns where to find the executable of each.
func buildAsRust(t testing.TB, profile string, cases []testCase) func(testCase) string {
	t.Helper()
	if _, err := exec.LookPath("cargo"); err != nil {
		t.Skip("needs cargo and rustc 1.88 or later")
	}
	if found, _ := filepath.Glob(debianCrates + "/tokio-util-*"); found == nil {
		t.Skip("needs Debian's librust-tokio-dev and librust-tokio-util-dev")
	}
	dir, manifest := t.TempDir(), cargoManifest
	binary := func(c testCase) string { return strings.ReplaceAll(c.name, "/", "-") }
	for _, c := range cases {
		path, err := filepath.Abs(c.path)
		must(t, err)
		manifest += fmt.Sprintf("\n[[bin]]\nname = %q\npath = %q\n", binary(c), path)
	}
	write(t, filepath.Join(dir, "Cargo.toml"), manifest, 0o666)
	cargo := exec.CommandContext(t.Context(), "cargo", "build", "--quiet", "--offline", "--keep-going", "--target-dir", "target",
		"--profile", profile,
		"--config", `source.crates-io.replace-with="debian"`, "--config", fmt.Sprintf("source.debian.directory=%q", debianCrates))
	cargo.Dir = dir
	cargo.Env = append(cargo.Environ(), "RUSTFLAGS=--cap-lints allow")
	if output, err := cargo.CombinedOutput(); err != nil {
		t.Fatalf("cargo: %v\n%s", err, output)
	}
	folder := filepath.Join(dir, "target", strings.Replace(profile, "dev", "debug", 1))
	return func(c testCase) string { return filepath.Join(folder, binary(c)) }
}
