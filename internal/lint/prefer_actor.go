package lint

import (
	"slices"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// preferActor examines a function that creates a lock, and the tasks that the function spawns.
func preferActor(p *pass, b *analysis.Body) {
	writers := map[*analysis.Value][]*analysis.Step{}
	for _, s := range b.Steps {
		for _, spawn := range s.Events() {
			if !spawn.Facts.Any(types.Spawns) || spawn.Object == nil {
				continue
			}
			for _, change := range s.Awaiting(spawn.Object) {
				lock := change.Object.Opened()
				if !change.Facts.Any(types.Changes|types.Takes) || lock == nil || lock.Made == nil || slices.Contains(writers[lock], s) {
					continue
				}
				if writers[lock] = append(writers[lock], s); len(writers[lock]) > 1 || repeatsWithout(s, lock.Made) {
					d := p.warn(lock.Made.At(), "many tasks change the value behind this lock").
						Labelled("each of them waits for the others, and any can leave it half changed")
					for _, writer := range writers[lock] {
						d.Note(writer.At(), "tasks that change it start here")
					}
					d.Hint("let one task own the value, and have the others send it requests on an `mpsc` channel")
				}
			}
		}
	}
}

// repeatsWithout reports whether a step is in a loop that another is not in.
func repeatsWithout(s, other *analysis.Step) bool {
	for ; s != nil && !s.Contains(other); s = s.Parent {
		if s.Kind == ir.Loop {
			return true
		}
	}
	return false
}
