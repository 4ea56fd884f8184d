// Package check turns a program's text into a typed tree.
package check

import (
	"github.com/asyncc/asyncc/internal/diag"
	"github.com/asyncc/asyncc/internal/source"
	"github.com/asyncc/asyncc/internal/typed"
)

// Program checks the program whose root module is file, and adds its faults to diags. The result may be used only if
// there are no errors. For `mod name;` it calls load with the path of a file, which starts with the folder of file.Name.
func Program(file *source.File, load func(path string) (*source.File, error), diags *diag.List) typed.Program {
	diags.Errorf(source.Span{File: file}, diag.Unsupported, "checking is not written yet")
	return nil
}
