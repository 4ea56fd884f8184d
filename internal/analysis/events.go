package analysis

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Facts that no library function declares.
const (
	Polls   types.Facts = 1 << (31 - iota) // awaits the object, a future of which nothing is known
	Touches                                // uses a shared object of the runtime, or calls what cannot be seen
)

// maxObjects is how many objects a summary tells apart for one set of facts.
const maxObjects = 12

// An Event is a leaf operation that a step may perform, or a store through a pointer.
type Event struct {
	Facts   types.Facts
	Object  *Value // nil if the step's function cannot refer to it
	Via     *Link  // the calls from the step down to the leaf
	Limited bool   // it is awaited under a timeout, or as one branch of a `select!`
}

// A Link is one call in a chain.
type Link struct {
	At     source.Span
	Callee *ir.Func
	Next   *Link
}

// Find returns the first event of a step that has any of the facts.
func (s *Step) Find(facts types.Facts) (Event, bool) {
	for _, event := range s.Events() {
		if event.Facts.Any(facts) {
			return event, true
		}
	}
	return Event{}, false
}

// Does reports whether an event of the step has any of the facts.
func (s *Step) Does(facts types.Facts) bool {
	_, found := s.Find(facts)
	return found
}

// Events returns what a step does, through all that it calls or polls.
func (s *Step) Events() []Event {
	return s.events.Get(func() (events []Event) {
		if s.Future != nil {
			return limited(s.Awaiting(s.In.Value(s.Future)), len(s.Await.Site.Handlers) > 1)
		}
		callees, args := s.Callees()
		for _, callee := range callees {
			events = append(events, s.calling(callee, args)...)
		}
		if s.Call() != nil && s.Value.Op == ir.OpCallPtr && len(callees) == 0 || s.Kind == ir.Poll {
			events = append(events, Event{Facts: Touches})
		}
		if s.IsStore() && s.Place.Root() == nil {
			events = append(events, Event{Facts: types.Changes, Object: s.Object(s.Place)})
		}
		return events
	})
}

func limited(events []Event, is bool) []Event {
	for i := range events {
		events[i].Limited = events[i].Limited || is
	}
	return events
}

func (s *Step) calling(fn *ir.Func, args []*ir.Expr) []Event {
	via := &Link{At: s.Value.Span, Callee: fn}
	switch facts := FactsOf(fn); {
	case facts == types.Sealed || facts != 0 && s.In.program.IsLazy(fn.Result):
		return nil
	case facts != 0:
		return []Event{leaf(facts, s.values(args), via)}
	case fn.Kind == ir.Foreign:
		return s.foreign(fn, args)
	case fn.Kind != ir.Plain || len(s.In.program.Body(fn).Events()) == 0:
		return nil
	}
	return s.enter(s.values(args)).events(s.In.program.Body(fn).Events(), via)
}

func leaf(facts types.Facts, args []*Value, via *Link) Event {
	event := Event{Facts: facts, Via: via}
	switch {
	case facts.Any(types.Spawns):
		event.Object = args[len(args)-1]
	case len(args) > 0 && !facts.Any(types.Blocks|types.Drives|types.External) && facts != types.Waits:
		event.Object = args[0]
	}
	return event
}

// foreign guesses the events of a Go function that has no declared facts, from its parameters.
func (s *Step) foreign(fn *ir.Func, args []*ir.Expr) (events []Event) {
	if fn.Foreign.Quiet {
		return nil
	}
	for i, arg := range args {
		switch t := fn.Params[i].Type; {
		case t.Source.Kind == types.KindRefMut:
			events = append(events, Event{Facts: types.Changes, Object: s.Object(arg)})
		case t.Kind == ir.Pointer && t.Elem.Kind == ir.Opaque:
			events = append(events, Event{Facts: Touches})
		}
	}
	return events
}

// Awaiting returns what awaiting a future does.
func (s *Step) Awaiting(future *Value) []Event {
	via := &Link{At: future.Span, Callee: future.Call}
	switch facts := FactsOf(future.Call); {
	case facts.Any(types.Limits):
		return append(limited(s.Awaiting(future.Unlimited()), true), Event{Facts: types.Waits, Via: via})
	case facts != 0 && (future.Call.Kind == ir.Async || s.In.program.IsLazy(future.Call.Result)):
		return []Event{leaf(facts, future.Args, via)}
	case future.Call != nil && future.Call.Kind == ir.Async:
		return s.enter(future.Args).events(s.In.program.Body(future.Call).Events(), via)
	}
	return []Event{{Facts: Polls, Object: future}}
}

func (e callSite) events(summary []Event, via *Link) (events []Event) {
	for _, event := range summary {
		if event.Object = e.object(event.Object); event.Facts == Polls && event.Object != nil {
			events = append(events, limited(e.at.Awaiting(event.Object), event.Limited)...)
			continue
		}
		event.Via = &Link{via.At, via.Callee, event.Via}
		events = append(events, event)
	}
	return events
}

// Events returns what a call of the function does, or for an async one what awaiting it does.
func (b *Body) Events() []Event {
	return b.events.Get(func() (summary []Event) {
		objects := map[types.Facts]int{}
		for _, s := range b.Steps {
			for _, event := range s.Events() {
				if !event.Object.isVisible() || objects[event.Facts] >= maxObjects {
					if isPrivate := event.Facts&^(types.Changes|types.Takes|types.Tries) == 0 && s.Future == nil; isPrivate {
						continue
					}
					event.Object = nil
				}
				if !slices.ContainsFunc(summary, event.repeats) {
					summary = append(summary, event)
					objects[event.Facts]++
				}
			}
		}
		return summary
	})
}

func (e Event) repeats(other Event) bool {
	return e.Facts == other.Facts && e.Object == other.Object && e.Limited == other.Limited
}

// isVisible reports whether an event on v can matter to the caller.
func (v *Value) isVisible() bool {
	return v != nil && (v.Outside || v.Call != nil && v.Call.Kind == ir.Async && slices.ContainsFunc(v.Args, (*Value).isVisible))
}
