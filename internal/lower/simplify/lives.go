package simplify

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
)

// lives has the live range of each local, as an interval of statement numbers in written order. That is coarser than ir's
// Liveness, but cheap enough to compute again after every rewrite.
type lives struct {
	of      map[*ir.Local]*life
	order   []*ir.Local
	extents map[*ir.Stmt]*extent
	awaits  []int // where an await is, or a loop that has one starts
}

// An extent is the numbers of a statement and of the last one within it.
type extent struct{ from, to int }

// A life is what a function does with one local.
type life struct {
	first, last int     // its mentions
	loop        *extent // the last loop that mentions it and starts after first; a later round may need it

	defs      []*ir.Stmt // that overwrite it whole
	writes    []int      // where it is overwritten or changed
	firstUse  int
	uses      int
	fieldUses int

	borrowed, borrowedWhole bool
	fixed                   bool // it is a parameter, or something other than plain statements mentions it
}

// end returns the last statement that may need the local.
func (l *life) end() int {
	if l.loop != nil {
		return max(l.last, l.loop.to)
	}
	return l.last
}

// anyWithin reports whether an ascending list has a number from..=to.
func anyWithin(numbers []int, from, to int) bool {
	i, _ := slices.BinarySearch(numbers, from)
	return i < len(numbers) && numbers[i] <= to
}

// isReplaceable reports whether a local may be replaced by others. One that may be held across an await is kept, since
// `inspect` shows it.
func (v *lives) isReplaceable(l *ir.Local) bool {
	life := v.of[l]
	return isAnonymous(l) && !life.fixed && l.Type.Drop == nil && !holdsFuture(l.Type) &&
		!anyWithin(v.awaits, life.first, life.end())
}

// isAnonymous reports whether the user's source does not mention a local, so that nobody will look for it.
func isAnonymous(l *ir.Local) bool {
	return l.Role == ir.Temporary || l.Role == ir.Variable && !isUsers(l.Span)
}

// livesIn surveys a function.
func livesIn(fn *ir.Func) *lives {
	s := &survey{lives: lives{of: map[*ir.Local]*life{}, extents: map[*ir.Stmt]*extent{}}}
	for _, param := range fn.Params {
		s.mention(param).fixed = true
	}
	s.list(fn.Body)
	for _, drop := range fn.Cleanups() {
		drop.Uses(func(l *ir.Local) { s.mention(l).fixed = true })
	}
	slices.Sort(s.awaits)
	return &s.lives
}

// A survey is the walk that finds the lives.
type survey struct {
	lives
	at    int
	loops []*extent // around this point, outermost first
}

func (s *survey) mention(l *ir.Local) *life {
	known := s.of[l]
	if known == nil {
		known = &life{first: s.at}
		s.of[l], s.order = known, append(s.order, l)
	}
	known.last = s.at
	if i := slices.IndexFunc(s.loops, func(loop *extent) bool { return loop.from > known.first }); i >= 0 {
		known.loop = s.loops[i]
	}
	return known
}

func (s *survey) list(list []*ir.Stmt) {
	for _, st := range list {
		e, loops := &extent{}, s.loops
		s.at++
		e.from, s.extents[st] = s.at, e
		if st.Kind == ir.Loop {
			s.loops = append(s.loops, e)
		}
		s.statement(st)
		for _, inner := range st.Lists() {
			s.list(*inner)
		}
		e.to, s.loops = s.at, loops
	}
}

func (s *survey) statement(st *ir.Stmt) {
	if st.Kind == ir.Await {
		s.awaits = append(s.awaits, s.at)
		for _, loop := range s.loops {
			s.awaits = append(s.awaits, loop.from)
		}
	}
	st.Uses(func(l *ir.Local) {
		life := s.mention(l)
		if life.uses++; life.uses == 1 {
			life.firstUse = s.at
		}
		life.fixed = life.fixed || st.Kind == ir.Poll
	})
	st.Defines(func(l *ir.Local) {
		life := s.mention(l)
		life.defs, life.fixed = append(life.defs, st), life.fixed || st.Kind == ir.Poll
		life.writes = append(life.writes, s.at)
	})
	if st.Place != nil && st.Place.Root() != nil && (st.Kind != ir.Assign || st.Place.Op != ir.OpLocal) {
		life := s.mention(st.Place.Root())
		life.writes, life.fixed = append(life.writes, s.at), life.fixed || st.Kind == ir.Dead
	}
	st.Exprs(func(e *ir.Expr) { e.Walk(s.expression) })
}

func (s *survey) expression(e *ir.Expr) {
	switch {
	case e.Op == ir.OpField && e.Args[0].Op == ir.OpLocal:
		s.of[e.Args[0].Local].fieldUses++
	case e.Borrowed() != nil:
		life := s.of[e.Borrowed()]
		life.borrowed, life.borrowedWhole = true, life.borrowedWhole || e.Args[0].Op == ir.OpLocal
	}
}

// rewriteLists replaces each statement, after those within it, by what replace appends.
func rewriteLists(list []*ir.Stmt, replace func(out []*ir.Stmt, st *ir.Stmt) []*ir.Stmt) []*ir.Stmt {
	out := make([]*ir.Stmt, 0, len(list))
	for _, st := range list {
		for _, inner := range st.Lists() {
			*inner = rewriteLists(*inner, replace)
		}
		out = replace(out, st)
	}
	return out
}
