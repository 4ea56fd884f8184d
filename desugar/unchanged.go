package desugar

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// maxUnchanged is the most parameters that findUnchanged considers, since it searches them in a list.
const maxUnchanged = 16

// findUnchanged marks the parameters that a suspension need not save again. The call stored them in the frame, so they are
// still there if the body has not changed them and no other local shares their bytes.
func (b *build) findUnchanged() {
	params := slices.DeleteFunc(slices.Clone(b.Func.Params[:min(len(b.Func.Params), maxUnchanged)]), func(p *ir.Local) bool {
		return b.Homes[p].Storage != machine.Copied || b.sharesBytes(p)
	})
	if len(params) == 0 || len(b.Awaits()) == 0 {
		return
	}
	changed := map[*ir.Local]bool{}
	(&ir.Flow{Step: func(s *ir.Stmt, savedLater *ir.Set) {
		if s.Kind == ir.Suspend {
			for _, field := range b.states[s.Site].Fields {
				if i := slices.Index(params, field.Local); i >= 0 {
					savedLater.Put(i, true)
				}
			}
		}
		mayChange(s, func(l *ir.Local) {
			if i := slices.Index(params, l); i >= 0 && savedLater.Has(i) {
				changed[l] = true
			}
		})
	}}).Backward(b.body)
	for _, p := range params {
		home := b.Homes[p]
		home.Unchanged = !changed[p]
		b.Homes[p] = home
	}
}

// sharesBytes reports whether another local overlaps l in the frame, in any state.
func (b *build) sharesBytes(l *ir.Local) bool {
	own := b.Homes[l]
	for other, home := range b.Homes {
		if other != l && home.Offset < own.Offset+own.Size && own.Offset < home.Offset+home.Size {
			return true
		}
	}
	return false
}

// mayChange visits the locals that a statement writes to, or takes an address in.
func mayChange(s *ir.Stmt, visit func(*ir.Local)) {
	if s.Place != nil {
		visit(s.Place.Root())
	}
	s.Exprs(func(e *ir.Expr) { e.Walk(func(e *ir.Expr) { visit(e.Borrowed()) }) })
}
