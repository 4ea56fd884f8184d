package ir

// A Numbering gives some locals of a function the numbers by which a Set holds them.
type Numbering struct {
	Locals  []*Local // by number
	numbers map[*Local]int
}

// NumberLocals numbers those parameters, and those locals of a body, that pass a test.
func NumberLocals(params []*Local, body []*Stmt, include func(*Local) bool) Numbering {
	n := Numbering{numbers: map[*Local]int{}}
	add := func(l *Local) {
		if _, known := n.numbers[l]; !known && include(l) {
			n.numbers[l], n.Locals = len(n.Locals), append(n.Locals, l)
		}
	}
	for _, param := range params {
		add(param)
	}
	Walk(body, func(s *Stmt) {
		s.Defines(add)
		s.Uses(add)
	})
	return n
}

// Put adds a local to a set, or removes it. It ignores a local that has no number.
func (n Numbering) Put(set *Set, l *Local, in bool) {
	if i, numbered := n.numbers[l]; numbered {
		set.Put(i, in)
	}
}

// Has reports whether a local is in a set.
func (n Numbering) Has(set Set, l *Local) bool {
	i, numbered := n.numbers[l]
	return numbered && set.Has(i)
}

// Liveness finds where each local is live: some path reads it before it is overwritten or marked Dead.
// It returns the locals that are live at the start of the body.
//
// reads says what counts as a read; (*Stmt).Uses is the plain answer. visit gets the locals that are live before and after each
// statement itself, apart from the statements in it. It may be called again as the sets grow, and the last call has the final ones.
func (n Numbering) Liveness(body []*Stmt, reads func(s *Stmt, read func(*Local)), visit func(s *Stmt, before, after Set)) Set {
	return (&Flow{Step: func(s *Stmt, live *Set) {
		after := *live
		if s.Kind == Dead {
			n.Put(live, s.Place.Local, false)
		}
		s.Defines(func(l *Local) { n.Put(live, l, false) })
		reads(s, func(l *Local) { n.Put(live, l, true) })
		visit(s, *live, after)
	}}).Backward(body)
}
