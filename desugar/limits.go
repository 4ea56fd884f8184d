package desugar

import (
	"github.com/asyncc/asyncc/internal/diag"
	"github.com/asyncc/asyncc/internal/ir"
	"github.com/asyncc/asyncc/internal/source"
)

const codeTooLarge diag.Code = "value-too-large"

// maxValueSize keeps a few copies of a value within the 1 GiB that Go allows a function's frame.
const maxValueSize = 128 << 20

// checkSizes reports the first value in each of the user's functions that Go could not compile.
func (d *desugarer) checkSizes() {
	for _, fn := range d.Funcs {
		if fn.InLibrary() {
			continue
		}
		reported := false
		check := func(t *ir.Type, at source.Span) {
			if !reported && !t.IsUnsized() && d.Layout(t).Size > maxValueSize {
				reported = true
				d.diags.Errorf(at, codeTooLarge, "a value of type `%s` takes more than %d MiB", t, maxValueSize>>20).
					Hint("keep large data in a `Vec`")
			}
		}
		ir.Walk(fn.Body, func(s *ir.Stmt) {
			if s.Span.File != nil {
				s.Exprs(func(e *ir.Expr) { e.Walk(func(e *ir.Expr) { check(e.Type, s.Span) }) })
			}
		})
		if fn.Future != nil {
			check(fn.Future, fn.Span)
		}
	}
}
