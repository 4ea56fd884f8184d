// Package cargo builds .aw programs as Rust, with Debian's Tokio, for the tests and benchmarks that compare asyncc with rustc.
package cargo

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// debianCrates is where Debian's librust-tokio-dev and librust-tokio-util-dev put their sources.
const debianCrates = "/usr/share/cargo/registry"

// A Profile is a way to build.
type Profile struct {
	name, folder, features string
}

var (
	// Quick has release mode's arithmetic without its compile time.
	Quick = Profile{"dev", "debug", `["full", "test-util"]`}
	// Fast is for timings. It leaves out Tokio's pausable clock, which slows timers.
	Fast = Profile{"release", "release", `["full"]`}
)

const manifestHead = `[package]
name = "reference"
edition = "2024"

[dependencies]
tokio = { version = "1", features = %s }
tokio-util = "0.7"

[profile.dev]
debug = false
debug-assertions = false
incremental = false
overflow-checks = false

[profile.release]
codegen-units = 1
`

// Find returns the version of Tokio that programs are built with, or says what must be installed first.
func Find() (tokio string, err error) {
	if _, err := exec.LookPath("cargo"); err != nil {
		return "", errors.New("needs cargo and rustc 1.88 or later")
	}
	core, _ := filepath.Glob(debianCrates + "/tokio-1.*")
	util, _ := filepath.Glob(debianCrates + "/tokio-util-*")
	if core == nil || util == nil {
		return "", errors.New("needs Debian's librust-tokio-dev and librust-tokio-util-dev")
	}
	return strings.TrimPrefix(filepath.Base(core[0]), "tokio-"), nil
}

// Build builds programs, given as their paths by their names, and returns the folder that has an executable of each name.
// It works in dir, and reuses what an earlier call left there.
func Build(ctx context.Context, dir string, profile Profile, programs map[string]string) (folder string, err error) {
	manifest := fmt.Appendf(nil, manifestHead, profile.features)
	for _, name := range slices.Sorted(maps.Keys(programs)) {
		path, err := filepath.Abs(programs[name])
		if err != nil {
			return "", err
		}
		manifest = fmt.Appendf(manifest, "\n[[bin]]\nname = %q\npath = %q\n", name, path)
	}
	if err := errors.Join(os.MkdirAll(dir, 0o777), os.WriteFile(filepath.Join(dir, "Cargo.toml"), manifest, 0o666)); err != nil {
		return "", err
	}
	cmd := exec.CommandContext(ctx, "cargo", "build", "--quiet", "--offline", "--keep-going", "--target-dir", "target",
		"--profile", profile.name,
		"--config", `source.crates-io.replace-with="debian"`, "--config", fmt.Sprintf("source.debian.directory=%q", debianCrates))
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "RUSTFLAGS=--cap-lints allow")
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("cargo: %w\n%s", err, output)
	}
	return filepath.Join(dir, "target", profile.folder), nil
}
