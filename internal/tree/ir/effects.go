package ir

// Effects is a set of things that evaluating an expression may do, besides giving its value.
type Effects uint8

// The effects.
const (
	Reads  Effects = 1 << iota // memory that a call could change
	Writes                     // memory other than its own locals, or the world outside
	Panics
)

// Conflicts reports whether the order of two evaluations can be observed.
func (x Effects) Conflicts(y Effects) bool {
	return x&Writes != 0 && y != 0 || y&Writes != 0 && x != 0 || x&y&Panics != 0
}

// IsCall reports whether e itself, apart from its operands, may write or panic.
// Go evaluates such expressions in order.
func (e *Expr) IsCall() bool {
	return e.Op == OpCall || e.Op == OpCallPtr || e.Op == OpDivide || e.Op == OpCheck || e.Op == OpFill || e.Op == OpAppend
}

// Calls reports whether e must be evaluated even if its value is not needed.
func (e *Expr) Calls() bool { return e.Has((*Expr).IsCall) }

// CallEffects returns the effects of e itself, apart from its operands, if it is a call.
func (e *Expr) CallEffects() Effects {
	switch e.Op {
	case OpCall:
		return e.Func.Effects | Reads
	case OpCallPtr:
		return Reads | Writes | Panics
	case OpDivide, OpCheck:
		return Panics
	case OpFill, OpAppend:
		return Reads | Writes
	default:
		return 0
	}
}

// Effects returns the effects of s itself, apart from the statements in it and from plain reads.
func (s *Stmt) Effects() Effects {
	var effects Effects
	s.Exprs(func(e *Expr) { e.Walk(func(e *Expr) { effects |= e.CallEffects() }) })
	switch s.Kind {
	case Assign, Update:
		if s.Place.Root() == nil {
			effects |= Writes
		}
	case Drop:
		if drop := s.Place.Type.Drop; drop != nil {
			effects |= drop.Effects
		}
	case Poll:
		effects |= Writes | s.Polled().Effects
		if !s.Direct {
			effects |= Panics // it may be done already
		}
	default:
	}
	return effects
}

// InferEffects sets the Effects of the functions that are not Foreign.
func (p *Program) InferEffects() {
	g := p.callGraph((*Func).dependencies)
	recursive := p.onCycles(g)
	g.components(func(members []int) {
		var effects Effects
		for _, member := range members {
			fn := p.Funcs[member]
			effects |= fn.Effects
			if fn.Kind == Async && recursive[fn] {
				effects |= Panics // by going too deep
			}
			if fn.Kind == DropFuture || fn.Kind == DescribeFuture {
				effects |= Writes
			}
			Walk(fn.Body, func(s *Stmt) { effects |= s.Effects() })
			for _, callee := range g[member] {
				effects |= p.Funcs[callee].Effects
			}
		}
		for _, member := range members {
			p.Funcs[member].Effects = effects
		}
	})
}

// dependencies returns the functions that f calls, polls or drops through, with repeats.
func (f *Func) dependencies() []*Func {
	if f.Kind == Virtual {
		return f.Callees()
	}
	callees := Mentioned(f.Body, OpCall)
	if f.Kind == DropFuture {
		for _, owner := range f.Params[0].Type.Elem.Func.Owners {
			if owner.Type.Drop != nil {
				callees = append(callees, owner.Type.Drop)
			}
		}
	}
	Walk(f.Body, func(s *Stmt) {
		switch {
		case s.Kind == Poll:
			callees = append(callees, s.Polled())
		case s.Kind == Drop && s.Place.Type.Drop != nil:
			callees = append(callees, s.Place.Type.Drop)
		}
	})
	return callees
}
