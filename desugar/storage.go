package desugar

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// maxCopied is the size of the largest value that is copied in and out of the frame.
const maxCopied = 64

// maxHoisted is the size of the largest unstored value that is declared at the top of a poll, and so zeroed by every one.
const maxHoisted = 1024

// maxNesting is the most machines that lie within one another before an await boxes them. Otherwise a chain of calls would
// take quadratic time to compile, since each frame spells out those within it. By default rustc refuses such depths.
const maxNesting = 64

// arrange decides the storage and offset of a machine's locals. It first arranges the machines that they contain, since it
// needs their sizes.
func (d *desugarer) arrange(b *build) {
	if b.started {
		return
	}
	b.started = true
	for _, state := range b.States {
		for _, field := range state.Fields {
			if _, decided := b.Homes[field.Local]; !decided {
				b.Homes[field.Local] = d.home(b, field.Local, state.Site)
			}
		}
	}
	d.layOut(b)
	b.findUnchanged()
	b.arranged = true
	for _, state := range b.Awaits() {
		for _, field := range state.Fields {
			d.inherit(b, field)
		}
	}
}

// home decides the storage of a local that a state holds.
func (d *desugarer) home(b *build, l *ir.Local, site *ir.AwaitSite) machine.Home {
	direct := l.Role == ir.Awaited && l.Type.Kind == ir.Future && isDirect(b.states[site])
	boxed := machine.Home{Storage: machine.Copied, Size: machine.Word}
	switch {
	case l.Type.IsEmpty():
		return machine.Home{}
	case direct && (site.Boxed || d.closesCycle(l.Type)):
		boxed.Boxing, d.Of[l.Type.Func].Pooled = machine.InRun, true
		return boxed
	case direct && d.nesting(l.Type) >= maxNesting:
		boxed.Boxing, boxed.Deep, d.Of[l.Type.Func].Pooled = machine.InRun, true, true
		return boxed
	case d.closesCycle(l.Type):
		boxed.Boxing = machine.Recursive
		return boxed
	case b.Has(b.escapes, l) && l.Role != ir.Awaited:
		boxed.Boxing = machine.Escaping
		return boxed
	}
	b.nested = max(b.nested, d.nesting(l.Type))
	home := machine.Home{Storage: machine.Copied, Size: d.Layout(l.Type).Size}
	if home.Size > maxCopied || l.Role == ir.Awaited || b.Has(b.borrowedAcrossAwait, l) || l.Type.Contains(isPinned) {
		home.Storage = machine.InPlace
	}
	return home
}

func isPinned(t *ir.Type) bool { return t.Pinned }

// isDirect reports whether a state is a plain await of a machine.
func isDirect(state *machine.State) bool {
	return state != nil && len(state.Block.Body) > 0 && state.Block.Body[0].Direct
}

// closesCycle reports whether a type contains a machine that is still being arranged, which would make that machine contain
// itself. It also looks at the arguments of futures, so that `timeout(.., recurse())` is boxed in the user's function and not
// inside `timeout`.
func (d *desugarer) closesCycle(t *ir.Type) bool {
	return t.Contains(func(t *ir.Type) bool {
		if t.Kind != ir.Future || d.builds[t.Func].arranged {
			return false
		}
		return d.builds[t.Func].started || slices.ContainsFunc(t.Func.Params, func(p *ir.Local) bool { return d.closesCycle(p.Type) })
	})
}

// nesting arranges the machines in a type, and returns how deeply they are nested.
func (d *desugarer) nesting(t *ir.Type) (depth int) {
	t.Contains(func(t *ir.Type) bool {
		if t.Kind == ir.Future {
			d.arrange(d.builds[t.Func])
			depth = max(depth, 1+d.builds[t.Func].nested)
		}
		return false
	})
	return depth
}

// inherit marks a machine as SelfReferential or StartsRuns if one of its fields makes it so.
func (d *desugarer) inherit(b *build, field *machine.Field) {
	home, t := b.Homes[field.Local], field.Local.Type
	inline := home.Boxing == machine.Unboxed
	pointsIntoItself := func(t *ir.Type) bool { return t.Kind == ir.Future && d.Of[t.Func].SelfReferential }
	if inline && (field.BorrowedBy != nil || field.Local.Role == ir.Awaited && t.Contains(pointsIntoItself)) {
		b.SelfReferential = true
	}
	if home.Boxing == machine.InRun || inline && t.Kind == ir.Future && d.Of[t.Func].StartsRuns {
		b.StartsRuns = true
	}
}

// boxUnstored boxes the locals that no state holds but that must be declared for the whole poll:
// if a reference may outlive them, or if they are large.
func (d *desugarer) boxUnstored(b *build) {
	for i := range b.spanning.All() {
		l := b.Locals[i]
		switch _, held := b.Homes[l]; {
		case held || l.Type.IsEmpty():
		case b.escapes.Has(i):
			b.Homes[l] = machine.Home{Boxing: machine.Escaping}
		case d.Layout(l.Type).Size > maxHoisted:
			b.Homes[l] = machine.Home{Boxing: machine.Bulky}
		}
	}
}
