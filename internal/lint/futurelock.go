package lint

import (
	"slices"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func futurelock(p *pass, b *analysis.Body) {
	for _, r := range racesOf(b) {
		wanted := slices.DeleteFunc(r.poll.Awaiting(r.future), func(e analysis.Event) bool { return !isLock(e) })
		if len(wanted) == 0 {
			continue
		}
		r.lost(func(s *analysis.Step, _ *analysis.Path) bool {
			if s.Future == nil || s.Await == r.poll.Await {
				return s != r.future.Made
			}
			if !holds(s.Await, r.future) {
				return false
			}
			for _, theirs := range wanted {
				if slices.ContainsFunc(s.Events(), func(ours analysis.Event) bool { return excludes(theirs, ours) }) {
					p.warn(s.At(), "this waits for a lock that a paused future of the same task holds or is queued for").
						Labelled("nothing polls that future meanwhile, so this can wait forever").
						Note(r.poll.At(), "the future is left unfinished here when %s, and stays alive", r.cause()).
						Note(lastCall(theirs), "it takes the lock here").
						Hint("drop the future first, run it as a task with `tokio::spawn`, or poll both with `join!`")
					return false
				}
			}
			return true
		})
	}
}

// isLock reports whether an event queues for a lock, or for a semaphore that is known to have one permit.
func isLock(e analysis.Event) bool {
	if !e.Facts.Any(types.Locks) || e.Object == nil {
		return false
	}
	made := e.Object.Args
	return !e.Facts.Any(types.Counts) || len(made) == 1 && made[0].Constant != nil && made[0].Constant.Value.Uint() == 1
}

func excludes(theirs, ours analysis.Event) bool {
	return isLock(ours) && !ours.Limited && ours.Object == theirs.Object && !(ours.Facts & theirs.Facts).Any(types.Shared)
}

// holds reports whether a future is still alive at an await.
func holds(await *analysis.Step, future *analysis.Value) bool {
	return slices.ContainsFunc(await.Site.Owns, func(owned ir.Owned) bool { return await.Object(owned.Place).Unlimited() == future })
}

// lastCall returns the place nearest to the leaf of an event that is in the user's code.
func lastCall(e analysis.Event) (at source.Span) {
	for link := e.Via; link != nil; link = link.Next {
		if isUsers(link.At) {
			at = link.At
		}
	}
	return at
}
