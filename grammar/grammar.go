// Package grammar turns the text of a .aw file into a syntax tree.
package grammar

import (
	"github.com/asyncc/asyncc/internal/diag"
	"github.com/asyncc/asyncc/internal/source"
	"github.com/asyncc/asyncc/internal/syntax"
)

// Parse returns the tree of a file, with Bad nodes where it has added an error to diags. The parts of a library file
// that are parsed on demand report to the same list.
func Parse(file *source.File, diags *diag.List) *syntax.File {
	diags.Errorf(source.Span{File: file}, diag.Unsupported, "parsing is not written yet")
	return &syntax.File{Source: file}
}
