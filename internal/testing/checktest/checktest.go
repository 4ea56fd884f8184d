// Package checktest checks short programs for the tests of the checker and of the stages after it.
package checktest

import (
	"os"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check"
	"github.com/asyncc/asyncc/internal/tree/typed"
)

// Program checks a program that is one file, for this machine, and adds its faults to diags.
func Program(file *source.File, diags *diag.List) typed.Program {
	noModules := func(string) (*source.File, error) { return nil, os.ErrNotExist }
	return check.Options{Mode: typed.Ordinary}.Program(file, noModules, diags)
}
