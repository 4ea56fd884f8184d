package ir

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/intset"
)

// A Set is the facts at a point, by their numbers.
type Set = intset.Set

// A Flow is an analysis of facts that may hold at a point, found by following control.
type Flow struct {
	// Step applies the effect of a statement itself, apart from the statements in it. It is
	// called again as facts grow, so its last call for a statement sees the final ones.
	Step func(s *Stmt, facts *Set)
	// Branch, which may be nil, refines the facts on entering one of the lists of an If or Switch.
	// It is for Forward only.
	Branch func(s *Stmt, list *[]*Stmt, facts *Set)

	// Jumps carry facts against the direction of the walk, so it is repeated until these settle.
	exits, repeats map[*Label]*Set
	resumes        map[*AwaitSite]*Set
	changed        bool
}

func (f *Flow) settle(walk func()) {
	f.exits, f.repeats, f.resumes = map[*Label]*Set{}, map[*Label]*Set{}, map[*AwaitSite]*Set{}
	for f.changed = true; f.changed; {
		f.changed = false
		walk()
	}
}

func at[K comparable](sets map[K]*Set, key K) *Set {
	if sets[key] == nil {
		sets[key] = &Set{}
	}
	return sets[key]
}

func (f *Flow) carry(to *Set, facts Set) { f.changed = to.Merge(facts) || f.changed }

// Forward follows control from the start of a body.
func (f *Flow) Forward(body []*Stmt, entry Set) {
	tops := map[*Label]*Set{}
	f.settle(func() { f.forward(body, entry, tops) })
}

func (f *Flow) forward(list []*Stmt, facts Set, tops map[*Label]*Set) Set {
	for _, s := range list {
		if s.Kind == Loop {
			facts.Merge(*at(tops, s.Label))
		}
		if s.Kind == Await {
			facts.Merge(*at(f.resumes, s.Site))
		}
		f.Step(s, &facts)
		switch s.Kind {
		case If, Switch:
			facts = f.branches(s, facts, tops)
		case Loop:
			if s.Value != nil {
				at(f.exits, s.Label).Merge(facts)
			}
			facts = f.forward(s.Body, facts, tops)
			facts.Merge(*at(f.repeats, s.Label))
			f.carry(tops[s.Label], f.forward(s.Else, facts, tops))
			facts = *at(f.exits, s.Label)
		case Block:
			facts = f.forward(s.Body, facts, tops)
			facts.Merge(*at(f.exits, s.Label))
		case Await, Finally:
			facts = f.forward(s.Else, f.forward(s.Body, facts, tops), tops)
		case Break:
			at(f.exits, s.Label).Merge(facts)
		case Continue:
			at(f.repeats, s.Label).Merge(facts)
		case Suspend:
			f.carry(f.resumes[s.Site], facts)
		default:
		}
		if s.IsJump() {
			facts = Set{}
		}
	}
	return facts
}

func (f *Flow) branches(s *Stmt, before Set, tops map[*Label]*Set) Set {
	var after Set
	for _, list := range s.Lists() {
		if s.Kind == Switch && list == &s.Body {
			continue
		}
		facts := before
		if f.Branch != nil {
			f.Branch(s, list, &facts)
		}
		after.Merge(f.forward(*list, facts, tops))
	}
	return after
}

// Backward follows control from the ends of a body, and returns the facts at its start.
func (f *Flow) Backward(body []*Stmt) (entry Set) {
	tops := map[*Label]*Set{}
	f.settle(func() { entry = f.backward(body, Set{}, tops) })
	return entry
}

func (f *Flow) backward(list []*Stmt, facts Set, tops map[*Label]*Set) Set {
	for _, s := range slices.Backward(list) {
		switch s.Kind {
		case If, Switch:
			after := facts
			facts = Set{}
			for _, list := range s.Lists() {
				if s.Kind == If || list != &s.Body {
					facts.Merge(f.backward(*list, after, tops))
				}
			}
		case Loop:
			at(f.exits, s.Label).Merge(facts)
			next := f.backward(s.Else, *at(tops, s.Label), tops)
			at(f.repeats, s.Label).Merge(next)
			if facts = f.backward(s.Body, next, tops); s.Value != nil {
				facts.Merge(*f.exits[s.Label])
			}
		case Block:
			at(f.exits, s.Label).Merge(facts)
			facts = f.backward(s.Body, facts, tops)
		case Await, Finally:
			facts = f.backward(s.Body, f.backward(s.Else, facts, tops), tops)
		case Break:
			facts = *f.exits[s.Label]
		case Continue:
			facts = *f.repeats[s.Label]
		case Suspend:
			facts = *at(f.resumes, s.Site)
		case Return, Unreachable:
			facts = Set{}
		default:
		}
		f.Step(s, &facts)
		if s.Kind == Loop {
			f.carry(tops[s.Label], facts)
		}
		if s.Kind == Await {
			f.carry(at(f.resumes, s.Site), facts)
		}
	}
	return facts
}
