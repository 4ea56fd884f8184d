package differential

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/asyncc/asyncc/desugar"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/driver"
)

// Asyncc is the compiler as its users have it.
func Asyncc() Compiler { return AsynccWith(desugar.Machines) }

// AsynccWith is the compiler with another way to make machines.
func AsynccWith(machines driver.Desugarer) Compiler {
	return Compiler{".aw", func(ctx context.Context, root string) (string, error) {
		module, err := compile(root, machines)
		if err != nil {
			return "", err
		}
		return link(ctx, module, filepath.Dir(root))
	}}
}

func compile(root string, machines driver.Desugarer) (driver.Module, error) {
	program, err := driver.Load(root)
	if err != nil {
		return nil, err
	}
	program.Verify = true
	if err := program.CompileWith(machines); err != nil {
		return nil, withDetail(err)
	}
	if program.Diags.HasErrors() {
		var text strings.Builder
		err := diag.WriteText(&text, program.Diags.Sorted(), false)
		return nil, errors.Join(errors.New(text.String()), err)
	}
	module, err := program.Module()
	return module, withDetail(err)
}

func withDetail(err error) error {
	if bug, ok := errors.AsType[*driver.Bug](err); ok {
		return fmt.Errorf("%w\n%s", err, bug.Detail)
	}
	return err
}

func link(ctx context.Context, module driver.Module, dir string) (string, error) {
	tools, err := driver.FindToolchain(ctx, true)
	if err != nil {
		return "", err
	}
	executable, err := tools.Link(ctx, module)
	if err != nil {
		return "", withDetail(err)
	}
	// A process that is forked meanwhile would hold the file open for writing, and then it could not be run.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	path := filepath.Join(dir, "batch"+tools.Suffix)
	return path, os.WriteFile(path, executable, 0o777)
}
