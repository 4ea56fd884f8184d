package desugar

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
)

const codeTooLarge diag.Code = "value-too-large"

const (
	// maxValueSize keeps a few copies of a value within the 1 GiB that Go allows a function's frame.
	maxValueSize = 128 << 20
	// maxFrameSize is less, since the compiler lists every pointer in a future.
	maxFrameSize = 32 << 20
)

func sizeLimit(t *ir.Type) int64 {
	if t.Kind == ir.Future {
		return maxFrameSize
	}
	return maxValueSize
}

func (d *desugarer) isTooLarge(t *ir.Type) bool {
	return !t.IsUnsized() && d.Layout(t).Size > sizeLimit(t)
}

// checkSizes reports the first value that is too large in each of the user's functions. Failing that, it reports one that
// only the library handles, such as the element of a Vec.
func (d *desugarer) checkSizes() {
	first := slices.IndexFunc(d.Types, d.isTooLarge)
	if first < 0 {
		d.checkParameters()
		return
	}
	report := func(t *ir.Type, at source.Span) {
		d.diags.Errorf(at, codeTooLarge, "a value of type `%s` takes more than %d MiB", t, sizeLimit(t)>>20).Hint("keep large data in a `Vec`")
	}
	users := slices.DeleteFunc(slices.Clone(d.Funcs), (*ir.Func).InLibrary)
	for _, fn := range users {
		if t, at := firstValue(fn, d.isTooLarge); t != nil {
			report(t, at)
		}
	}
	if d.diags.HasErrors() {
		return
	}
	culprit, blamed := d.Types[first], users[0].Span
	for _, fn := range slices.Backward(users) {
		if t, at := firstValue(fn, func(t *ir.Type) bool { return t.Source.Contains(culprit.Source) }); t != nil {
			blamed = at
		}
	}
	report(culprit, blamed)
}

func (d *desugarer) checkParameters() {
	for _, fn := range d.Funcs {
		var size int64
		for _, param := range fn.Params {
			size += d.Layout(param.Type).Size
		}
		if size > 2*maxValueSize && !fn.InLibrary() {
			d.diags.Errorf(fn.Span, codeTooLarge, "the parameters of `%s` take more than %d MiB", fn.Name, 2*maxValueSize>>20).
				Hint("pass large data by reference")
		}
	}
}

// firstValue returns the first type in a function that passes a test, and its place. The function's future comes last.
func firstValue(fn *ir.Func, test func(*ir.Type) bool) (found *ir.Type, at source.Span) {
	consider := func(t *ir.Type, span source.Span) {
		if found == nil && t != nil && span.File != nil && !span.InLibrary() && test(t) {
			found, at = t, span
		}
	}
	ir.Walk(fn.Plain, func(s *ir.Stmt) {
		s.Exprs(func(e *ir.Expr) { e.Walk(func(e *ir.Expr) { consider(e.Type, s.Span) }) })
	})
	consider(fn.Future, fn.Span)
	return found, at
}
