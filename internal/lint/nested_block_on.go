package lint

import (
	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func nestedBlockOn(p *pass, b *analysis.Body) {
	p.eachEntry(b, types.Drives, func(calls chain) {
		d := p.warn(calls.start(), "`%s` is reached from async code", calls.leaf()).
			Labelled("this panics, since the thread is already running a future")
		calls.explain(d)
		d.Hint("`.await` the future, and make the functions on the way to it async")
	})
	if !p.offloaded[b.Func] {
		return
	}
	for _, s := range b.Steps {
		event, found := s.Find(types.Drives)
		if !found || s.Future != nil {
			continue
		}
		for _, l := range s.Held() {
			if calls := chainOf(s, event); len(calls) > 0 && guardIn(l.Type, types.Guard|types.AsyncGuard) != nil {
				d := p.warn(calls.start(), "`%s` waits for a future in `spawn_blocking` while a lock is held", calls.leaf()).
					Labelled("this deadlocks if the future, or a task that it waits for, needs the lock").
					Note(l.Span, "%s holds the lock", named(l))
				calls.explain(d)
				d.Hint("call it before taking the lock, or await the future outside `spawn_blocking`")
			}
		}
	}
}
