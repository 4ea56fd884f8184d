package lint

import (
	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func blockingCall(p *pass, b *analysis.Body) {
	p.eachEntry(b, types.Blocks, func(calls chain) {
		d := p.warn(calls.start(), "`%s` blocks the thread, and is reached from async code", calls.leaf()).
			Labelled("no other task can run on this thread until it returns")
		calls.explain(d)
		d.Hint("await its namesake from `tokio`, or move the call into `spawn_blocking(move || ..).await`")
	})
}
