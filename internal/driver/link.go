package driver

import (
	"context"
	"debug/buildinfo"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// inlineCallers has Go judge a function that makes calls by its size, as it does any other. By default one call uses up
// most of the budget for inlining, and nearly every poll has one, on the path that waits or panics.
const inlineCallers = "-l=4"

// A Toolchain is the installed go command, aimed at one platform.
type Toolchain struct {
	Suffix string // of an executable's name
	Stress bool   // build with the race detector and pointer checks

	Portable bool // use Go's net on Linux too, as on other systems

	// Earlier may name the result of an earlier Link. Go does not link again if that is up to date.
	Earlier string

	env []string
}

// FindToolchain checks that Go can build for the platform in GOOS and GOARCH, or with native, for this one.
func FindToolchain(ctx context.Context, native bool) (*Toolchain, error) {
	// GOFLAGS is not left empty, which would bring back the value from `go env -w`.
	t := &Toolchain{env: []string{"GOFLAGS=-buildvcs=false", "GOWORK=off", "GO111MODULE=on", "GOTOOLCHAIN=local", "GOPROXY=off"}}
	if native {
		t.env = append(t.env, "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH)
	}
	answer, err := t.Command(ctx, os.TempDir(), "env", "GOVERSION", "GOARCH", "GOEXE").Output()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, fmt.Errorf("building needs Go %s or later, and there is no `go` on PATH; see https://go.dev/dl", goVersion)
	}
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, goError(ctx, failed.Stderr, err)
	} else if err != nil {
		return nil, err
	}
	installed, rest, _ := strings.Cut(string(answer), "\n")
	arch, suffix, _ := strings.Cut(rest, "\n")
	t.Suffix = strings.TrimSpace(suffix)
	if version.IsValid(installed) && version.Compare(installed, "go"+goVersion) < 0 {
		return nil, fmt.Errorf("building needs Go %s or later, and the `go` on PATH is %s", goVersion, installed)
	}
	if !slices.Contains([]string{"amd64", "arm64", "loong64", "mips64", "mips64le", "ppc64", "ppc64le", "riscv64", "s390x"}, arch) {
		return nil, fmt.Errorf("cannot build for GOARCH=%s: frames are laid out for 64-bit processors", arch)
	}
	return t, nil
}

// Command returns a go command that is not swayed by the user's flags, module or workspace.
func (t *Toolchain) Command(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cancelWithChildren(cmd)
	cmd.Env = append(cmd.Environ(), t.env...)
	return cmd
}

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
	ours, executable := "-gcflags="+site.importPath+"/...=", filepath.Join(dir, "executable")
	// Without -trimpath the folder's name is part of the cache key, and the runtime is compiled every time.
	// The linker strips debug information, and making it is the slowest part of compiling a large machine.
	args, cgo := []string{"build", "-trimpath", ours + "-dwarf=false " + inlineCallers, "-ldflags=-s -w", "-o", executable}, "0"
	if t.Stress {
		args, cgo = append(args, "-race", "-gcflags=all=-d=checkptr=2", ours+"-d=checkptr=2 "+inlineCallers), "1"
	}
	if m.isSimulated() {
		args = append(args, "-tags=simulated")
	} else if t.Portable {
		args = append(args, "-tags=portable")
	}
	offerEarlier(t.Earlier, executable, site.importPath)
	cmd := t.Command(ctx, site.dir, append(args, site.args...)...)
	cmd.Env = slices.Concat(cmd.Env, []string{"CGO_ENABLED=" + cgo, "GOTMPDIR=" + dir}, site.env, m.collectorSettings())
	if output, err := cmd.CombinedOutput(); err != nil {
		return nil, goError(ctx, output, err)
	}
	return os.ReadFile(executable)
}

// collectorSettings spares Go's tools all collections in a small build, of which they would take a tenth.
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

// offerEarlier copies a file to where Go will put the executable, if it is one that Go has built from such a module.
func offerEarlier(earlier, executable, importPath string) {
	if file, err := os.Stat(earlier); err != nil || !file.Mode().IsRegular() {
		return
	}
	if info, err := buildinfo.ReadFile(earlier); err != nil || info.Path != importPath {
		return
	}
	if content, err := os.ReadFile(earlier); err == nil && os.WriteFile(executable, content, 0o700) != nil {
		_ = os.Remove(executable) // Go would take a part of it for the whole.
	}
}

// goError tells a complaint about our code, which has a position in it, from one about the machine.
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
