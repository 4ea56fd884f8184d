package driver

import (
	"context"
	"debug/buildinfo"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// inlineCallers lets Go inline small functions that contain calls. By default one call uses up most of a function's budget
// for inlining, and nearly every poll has a call on the path that waits or panics. Go does not promise
// to keep this flag, so only the versions that the tests run on get it.
const inlineCallers = " -l=4"

// Link builds a module and returns the executable. It leaves no file behind.
func (t *Toolchain) Link(ctx context.Context, m Module) ([]byte, error) {
	dir, err := os.MkdirTemp("", "asyncc-")
	if err != nil {
		return nil, fileError("create a folder in", os.TempDir(), err)
	}
	defer os.RemoveAll(dir)
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	site, err := m.stage(dir)
	if err != nil {
		return nil, err
	}
	tools, cgo := t, "0"
	if m[hostFile] != nil { // The host's go.mod may ask for another version of Go.
		if tools, err = findGo(ctx, site.dir, slices.Concat(t.env, hostEnvironment())); err != nil {
			return nil, err
		}
		cgo = hostCgo()
	}
	inlining := ""
	if tools.isTested() {
		inlining = inlineCallers
	}
	ours, executable := "-gcflags="+site.importPath+"/...=", filepath.Join(dir, "executable")
	// Without -trimpath the folder's name is part of the cache key, and the runtime is compiled every time.
	// The linker strips debug information, and making it is the slowest part of compiling a large machine.
	args := []string{"build", "-trimpath", ours + "-dwarf=false" + inlining, "-ldflags=-s -w", "-o", executable}
	if t.Stress {
		args, cgo = append(args, "-race", "-gcflags=all=-d=checkptr=2", ours+"-d=checkptr=2"+inlining), "1"
	}
	if m.isSimulated() {
		args = append(args, "-tags=simulated")
	} else if t.Portable {
		args = append(args, "-tags=portable")
	}
	offerEarlier(t.Earlier, executable, site.importPath)
	cmd := tools.Command(ctx, site.dir, append(args, site.args...)...)
	cmd.Env = slices.Concat(cmd.Env, []string{"CGO_ENABLED=" + cgo, "GOTMPDIR=" + dir}, m.collectorSettings())
	if output, err := cmd.CombinedOutput(); err != nil {
		return nil, goError(ctx, output, err)
	}
	return os.ReadFile(executable)
}

// collectorSettings turns off garbage collection in Go's tools for a small build, which saves about a tenth of the time.
func (m Module) collectorSettings() []string {
	const small = 256 << 10 // bytes, without the runtime
	size := 0
	for name, text := range m {
		if !strings.HasPrefix(name, "runtime/") {
			size += len(text)
		}
	}
	if size > small || m[hostFile] != nil || os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") != "" {
		return nil
	}
	return []string{"GOGC=off", "GOMEMLIMIT=384MiB"} // The limit is for when the standard library has to be compiled.
}

// offerEarlier copies the executable of an earlier build to Go's output path, so that Go can skip linking if it is up to date.
// It copies only a file that Go built from a package with the same import path.
func offerEarlier(earlier, executable, importPath string) {
	if file, err := os.Stat(earlier); err != nil || !file.Mode().IsRegular() {
		return
	}
	if info, err := buildinfo.ReadFile(earlier); err != nil || info.Path != importPath {
		return
	}
	if content, err := os.ReadFile(earlier); err == nil && os.WriteFile(executable, content, 0o700) != nil {
		_ = os.Remove(executable) // Go would take a partial copy for an up-to-date executable.
	}
}

// goError classifies a failure of the go command. Output with a position in a Go file means that the emitted code is wrong,
// which is a Bug. Anything else is a problem with the environment.
func goError(ctx context.Context, output []byte, err error) error {
	switch text := strings.TrimSpace(string(output)); {
	case ctx.Err() != nil:
		return ctx.Err()
	case strings.Contains(text, ".go:"):
		return &Bug{Summary: "the Go compiler refused the generated code", Detail: text}
	case text == "":
		return fmt.Errorf("the go command failed: %w", err)
	default:
		return fmt.Errorf("the go command failed: %s", strings.TrimPrefix(text, "go: "))
	}
}
