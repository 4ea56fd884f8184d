package lint

import (
	"slices"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func serialAcceptLoop(p *pass, b *analysis.Body) {
	for _, accept := range stepsOf(b, func(s *analysis.Step) bool { return isPoll(s) && s.Does(types.Accepts) }) {
		loop := accept.Await
		for loop != nil && loop.Kind != ir.Loop {
			loop = loop.Parent
		}
		if loop == nil {
			continue
		}
		if serve := serving(accept, loop); serve != nil {
			p.warn(serve.At(), "the loop serves this client before it accepts the next").
				Labelled("one slow client keeps all the others waiting").
				Note(accept.At(), "connections are accepted here").
				Hint("give each connection a task: `tokio::spawn(async move { .. })`")
		}
	}
}

// serving returns the first await in the loop that waits on the accepted connection. If the loop passes connections on to other
// tasks, a write does not count, because a greeting or a refusal fits in the socket's buffer.
func serving(accept, loop *analysis.Step) *analysis.Step {
	client := accept.In.Derived(accept.Target())
	handsOn := slices.ContainsFunc(loop.Within(), func(s *analysis.Step) bool {
		event, found := s.Find(types.Spawns | types.Gives)
		return found && !event.Facts.Any(types.Stream) && s.Reads(func(l *ir.Local) bool { return client[l] })
	})
	waitsOnPeer := func(e analysis.Event) bool {
		return e.Facts.Any(types.Stream) && (e.Facts.Any(types.Takes) || !handsOn)
	}
	for _, s := range loop.Within() {
		if isPoll(s) && s.Await != accept.Await && client[s.Future] && slices.ContainsFunc(s.Events(), waitsOnPeer) && leadsTo(s, accept) {
			return s
		}
	}
	return nil
}

func leadsTo(from, to *analysis.Step) (found bool) {
	analysis.Search{Visit: func(s *analysis.Step, _ *analysis.Path) bool {
		found = found || s == to
		return !found
	}}.From(from)
	return found
}
