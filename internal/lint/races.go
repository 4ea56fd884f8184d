package lint

import (
	"slices"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
)

// A race is a poll whose future can be cancelled: a `select!` branch, or a future under a timeout.
type race struct {
	poll   *analysis.Step
	future *analysis.Value
}

func racesOf(b *analysis.Body) (races []race) {
	for _, poll := range stepsOf(b, isPoll) {
		r := race{poll, b.Value(poll.Future).Unlimited()}
		if r.isTimed() || len(poll.Await.Site.Handlers) > 1 {
			races = append(races, r)
		}
	}
	return races
}

func (r race) isTimed() bool { return r.poll.In.Value(r.poll.Future) != r.future }

// lost visits the steps that can run after the future has lost the race, until it is polled again.
func (r race) lost(visit func(*analysis.Step, *analysis.Path) bool) {
	search := analysis.Search{Visit: func(s *analysis.Step, path *analysis.Path) bool {
		resumes := isAwait(s) && slices.ContainsFunc(s.Site.Futures, func(l *ir.Local) bool { return s.In.Value(l).Unlimited() == r.future })
		return !resumes && (s.Await != r.poll.Await || s.Future == nil) && visit(s, path)
	}}
	if r.isTimed() {
		search.After(r.poll, analysis.Variant(failed))
	}
	for _, jump := range r.poll.OtherBranches() {
		search.From(jump)
	}
}

// cause returns the end of the message "this future is dropped when ..".
func (r race) cause() string {
	if r.isTimed() {
		return "the time runs out"
	}
	return "another branch wins"
}
