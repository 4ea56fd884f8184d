package driver

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/asyncc/asyncc/internal/bridge/gopkg"
)

// newestTestedGo is the last version that CI runs the tests on. The build constraints in the runtime name the one after it.
const newestTestedGo = "go1.27"

// A Toolchain is the version of Go that the user's PATH and GOTOOLCHAIN select, aimed at one platform.
type Toolchain struct {
	Version string `json:"GOVERSION"`
	Arch    string `json:"GOARCH"`
	Suffix  string `json:"GOEXE"` // of an executable's name
	Choice  string `json:"GOTOOLCHAIN"`

	Stress   bool // build with the race detector and pointer checks
	Portable bool // wait for sockets in poll on Linux too, as on other systems, and not in epoll

	// Earlier may name the result of an earlier Link. Go does not link again if that is up to date.
	Earlier string

	env     []string
	offline bool
}

// FindToolchain checks that Go can build for the platform in GOOS and GOARCH, or with native, for this one.
func FindToolchain(ctx context.Context, native bool) (*Toolchain, error) {
	env := append(hostEnvironment(), "GOWORK=off")
	if native {
		env = append(env, "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH)
	}
	found, err := findGo(ctx, os.TempDir(), env)
	if err != nil {
		return nil, err
	}
	if !slices.Contains([]string{"amd64", "arm64", "loong64", "mips64", "mips64le", "ppc64", "ppc64le", "riscv64", "s390x"}, found.Arch) {
		return nil, fmt.Errorf("cannot build for GOARCH=%s: frames are laid out for 64-bit processors", found.Arch)
	}
	return found, nil
}

// hostEnvironment is for a go command that sees the user's module and workspace, but not the user's flags.
func hostEnvironment() []string {
	// GOFLAGS is not left empty, which would bring back the value from `go env -w`.
	return []string{"GOFLAGS=-buildvcs=false", "GO111MODULE=on", "GOWORK=" + os.Getenv("GOWORK")}
}

// findGo asks the go command which version it runs in a folder. Only this call may use the network, for Go to fetch the
// version that GOTOOLCHAIN or a go.mod asks for.
func findGo(ctx context.Context, dir string, env []string) (*Toolchain, error) {
	found := &Toolchain{env: env}
	answer, err := found.output(ctx, dir, "env", "-json", "GOVERSION", "GOARCH", "GOEXE", "GOTOOLCHAIN")
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(answer, found); err != nil {
		return nil, fmt.Errorf("the `go` on PATH gave an answer that is not Go's: %w", err)
	}
	if version.IsValid(found.Version) && version.Compare(found.Version, "go"+goVersion) < 0 {
		if mayUpgrade := "GOTOOLCHAIN=go" + goVersion + ".0"; strings.HasSuffix(found.Choice, "auto") && !slices.Contains(env, mayUpgrade) {
			return findGo(ctx, dir, append(env, mayUpgrade))
		}
		return nil, fmt.Errorf("building needs Go %s or later, and the `go` on PATH is %s", goVersion, found.Version)
	}
	found.offline = true
	return found, nil
}

// isTested reports whether this is a version of Go that asyncc was tested with.
func (t *Toolchain) isTested() bool {
	return version.IsValid(t.Version) && version.Compare(version.Lang(t.Version), newestTestedGo) <= 0
}

// Command returns a go command that ignores the user's GOFLAGS.
func (t *Toolchain) Command(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cancelWithChildren(cmd)
	if cmd.Env = append(cmd.Environ(), t.env...); t.offline {
		cmd.Env = append(cmd.Env, "GOPROXY=off")
	}
	return cmd
}

func (t *Toolchain) output(ctx context.Context, dir string, args ...string) ([]byte, error) {
	output, err := t.Command(ctx, dir, args...).Output()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, fmt.Errorf("this needs Go %s or later, and there is no `go` on PATH; see https://go.dev/dl", goVersion)
	}
	if failed, ok := errors.AsType[*exec.ExitError](err); ok && ctx.Err() == nil {
		return nil, fmt.Errorf("the go command failed: %s", bytes.TrimPrefix(bytes.TrimSpace(failed.Stderr), []byte("go: ")))
	}
	return output, err
}

// goBeside runs the go command in a program's folder, or in the nearest one above that exists.
func goBeside(dir string) gopkg.Go {
	for _, err := os.Stat(dir); err != nil && dir != filepath.Dir(dir); _, err = os.Stat(dir) {
		dir = filepath.Dir(dir)
	}
	find := sync.OnceValues(func() (*Toolchain, error) {
		return findGo(context.Background(), dir, append(hostEnvironment(), "CGO_ENABLED="+hostCgo()))
	})
	return func(args ...string) ([]byte, error) {
		found, err := find()
		if err != nil {
			return nil, err
		}
		return found.output(context.Background(), dir, args...)
	}
}

// hostCgo returns the value of CGO_ENABLED for code of the user's module, which gets cgo only if the user asks for it.
func hostCgo() string { return cmp.Or(os.Getenv("CGO_ENABLED"), "0") }
