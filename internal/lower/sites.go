package lower

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
)

// passSites makes a panic in the library name the user's line. Each plain function of the library, or with `#[track_caller]`,
// that needs a site or calls one that does gets it as a last parameter from its callers.
func passSites(p *ir.Program, siteType *ir.Type) {
	params := siteParams(p, siteType)
	for _, fn := range p.Funcs {
		site := func(at source.Span) *ir.Expr {
			if param := params[fn]; param != nil && (!isUsers(at) || tracksCaller(fn)) {
				return ir.Use(param)
			}
			if at.File == nil {
				at = fn.Span
			}
			return &ir.Expr{Op: ir.OpText, Type: siteType, Text: at.String()}
		}
		pass := func(e *ir.Expr) *ir.Expr {
			switch {
			case e.Op == ir.OpSite:
				return site(e.Span)
			case e.Op == ir.OpCall && len(e.Args) < len(e.Func.Params):
				return e.With(append(slices.Clip(e.Args), site(e.Span))...)
			}
			return e
		}
		ir.Walk(slices.Concat(fn.Body, fn.Cleanups()), func(s *ir.Stmt) { s.Rewrite(pass) })
	}
}

func isUsers(at source.Span) bool { return at.File != nil && !at.InLibrary() }

func tracksCaller(fn *ir.Func) bool { return fn.Decl != nil && fn.Decl.TracksCaller }

// siteParams adds the parameter to the functions that need it.
func siteParams(p *ir.Program, siteType *ir.Type) map[*ir.Func]*ir.Local {
	fixed := calledIndirectly(p)
	for _, fn := range p.Funcs {
		for _, pointedTo := range ir.Mentioned(fn.Body, ir.OpFunc) {
			fixed[pointedTo] = true
		}
	}
	callers := map[*ir.Func][]*ir.Func{}
	var work []*ir.Func
	for _, fn := range p.Funcs {
		if fn.Kind != ir.Plain || !fn.InLibrary() && !tracksCaller(fn) || fixed[fn] {
			continue
		}
		ir.WalkExprs(fn.Body, func(e *ir.Expr) {
			switch e.Op {
			case ir.OpSite:
				work = append(work, fn)
			case ir.OpCall:
				callers[e.Func] = append(callers[e.Func], fn)
			}
		})
	}
	work = append(work, trackingSlots(p)...)
	params := map[*ir.Func]*ir.Local{}
	for ; len(work) > 0; work = work[1:] {
		if fn := work[0]; params[fn] == nil {
			params[fn] = &ir.Local{Name: "at", Type: siteType, Role: ir.Temporary}
			fn.Params, work = append(fn.Params, params[fn]), append(work, callers[fn]...)
		}
	}
	return params
}

// trackingSlots returns the virtual functions of the methods that have `#[track_caller]` in their trait, and all that those may call.
// As in Rust, the attribute of an impl alone has no effect through a trait object.
func trackingSlots(p *ir.Program) (funcs []*ir.Func) {
	for _, t := range p.Types {
		for _, slot := range t.Slots {
			if tracksCaller(slot) {
				funcs = append(funcs, slot)
				for _, table := range t.Vtables {
					funcs = append(funcs, table.Methods[slot.Slot])
				}
			}
		}
	}
	return funcs
}

// calledIndirectly returns the functions that are called other than by an OpCall: through a vtable, as glue, or from Go. No
// site can be passed there, so they get no site parameter.
func calledIndirectly(p *ir.Program) map[*ir.Func]bool {
	fixed := map[*ir.Func]bool{p.Main: true}
	for _, t := range p.Types {
		fixed[t.Describe], fixed[t.Drop] = true, true
		for _, table := range t.Vtables {
			for _, method := range table.Methods {
				fixed[method] = true
			}
		}
	}
	for _, e := range p.Exports {
		fixed[e.Start], fixed[e.Take] = true, true
	}
	for _, g := range p.Globals {
		fixed[g.Init] = true
	}
	return fixed
}
