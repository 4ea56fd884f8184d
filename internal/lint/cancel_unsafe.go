package lint

import (
	"slices"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// maxCallers is how far up the calls a cancellation is followed, to see whether its source is used again.
const maxCallers = 4

func cancelUnsafe(p *pass, b *analysis.Body) {
	for _, r := range racesOf(b) {
		for _, loss := range r.poll.Losses(r.future) {
			if again, seen := p.reuse(r.lost, r.poll, loss, 0); again != nil {
				reportLoss(p, r, seen, again)
				break
			}
		}
	}
}

// An afterCancel visits the steps that can run after a future has been cancelled.
type afterCancel func(visit func(*analysis.Step, *analysis.Path) bool)

// reuse returns a step that uses the source of a loss again after the cancellation, such as a second read from the same socket.
// If the function returns first, the search continues in the functions that await it.
func (p *pass) reuse(after afterCancel, poll *analysis.Step, loss analysis.Loss, depth int) (again *analysis.Step, seen analysis.Loss) {
	future := poll.In.Value(poll.Future).Unlimited()
	discards := discarding(future, loss)
	if isRecovered(after, loss, future) {
		return nil, loss
	}
	var results []*analysis.Known
	after(func(s *analysis.Step, path *analysis.Path) bool {
		path.Marked = path.Marked || discards(s)
		switch {
		case again != nil || renews(s, loss.Source):
			return false
		case s.Kind == ir.Return:
			results = append(results, path.Eval(s, s.Value))
		case loss.Kind == analysis.Unknown:
		case future.Made == s:
			if path.Marked {
				again = s
			}
			return false
		case path.Marked && loss.Kind != analysis.Unsent && usesSource(s, loss):
			again = s
		}
		return true
	})
	if again != nil || depth == maxCallers || !loss.Source.Outside {
		return again, loss
	}
	for _, caller := range p.awaiters[poll.In.Func] {
		for _, outer := range caller.Translate(loss) {
			after := func(visit func(*analysis.Step, *analysis.Path) bool) { afterReturns(caller, results, visit) }
			if again, seen = p.reuse(after, caller, outer, depth+1); again != nil {
				return again, seen
			}
		}
	}
	return nil, loss
}

func afterReturns(poll *analysis.Step, results []*analysis.Known, visit func(*analysis.Step, *analysis.Path) bool) {
	search := analysis.Search{Visit: func(s *analysis.Step, path *analysis.Path) bool { return s != poll && visit(s, path) }}
	for _, result := range results {
		if poll.In.Value(poll.Future).Unlimited() != poll.In.Value(poll.Future) {
			result = analysis.Variant(okay, result)
		}
		search.After(poll, result)
	}
}

// discarding returns a predicate for the steps after which the data can no longer be recovered.
func discarding(future *analysis.Value, loss analysis.Loss) func(*analysis.Step) bool {
	switch {
	case loss.Kind == analysis.Unsent:
		return replacing(future)
	case loss.Buffer == nil:
		return analysis.Anywhere
	}
	return func(s *analysis.Step) bool {
		event, takes := s.Find(types.Takes)
		empties := takes && s.Target() == nil && s.Future == nil && event.Via.Callee.InLibrary()
		return loss.Buffer.IsMadeAt(s) || empties && event.Object.Overlaps(loss.Buffer)
	}
}

// renews reports whether a step replaces an object with a new one, as reconnecting does.
func renews(s *analysis.Step, object *analysis.Value) bool {
	if object.IsMadeAt(s) || s.Kind == ir.Assign && !s.Init && s.Place.Type.Kind != ir.Pointer && object.IsPartOf(s.Object(s.Place)) {
		return true
	}
	return slices.ContainsFunc(s.Events(), func(e analysis.Event) bool {
		return e.Facts == types.Changes && e.Via != nil && !e.Via.Callee.InLibrary() && object.IsPartOf(e.Object)
	})
}

// isRecovered reports whether the program uses the data that a cancelled future left in a buffer, before the buffer is
// discarded. Reading only a number, such as its length, does not count.
func isRecovered(after afterCancel, loss analysis.Loss, future *analysis.Value) (used bool) {
	if loss.Buffer == nil || future.Made == nil {
		return false
	}
	discards, remakes := discarding(future, loss), future.Made.Sources(analysis.Anywhere)
	after(func(s *analysis.Step, _ *analysis.Path) bool {
		if discards(s) {
			return false
		}
		if s.IsEvaluation() && s.Dropped() == nil && s.Future == nil && !slices.Contains(remakes, s) {
			kind := s.Value.Type.Kind
			reads := slices.ContainsFunc(s.Operands(), func(v *analysis.Value) bool { return v.IsPartOf(loss.Buffer) })
			used = used || reads && kind != ir.Scalar && (kind != ir.Pointer || s.Call() != nil)
		}
		return !used
	})
	return used
}

// replacing returns a predicate for the steps that change the message which the next send would carry.
func replacing(future *analysis.Value) func(*analysis.Step) bool {
	if future.Made == nil {
		return func(*analysis.Step) bool { return false }
	}
	sources := future.Made.Sources(analysis.Anywhere)
	var inputs []*analysis.Value
	for _, s := range sources {
		inputs = append(inputs, s.Operands()...)
	}
	return func(s *analysis.Step) bool {
		if slices.Contains(sources, s) {
			return !s.Init || s.Future != nil || s != future.Made && len(s.Lent()) > 0
		}
		return s.IsStore() && s.Target() == nil && s.Place.Type.Kind == ir.Scalar && slices.Contains(inputs, s.Object(s.Place))
	}
}

func usesSource(s *analysis.Step, loss analysis.Loss) bool {
	direction := types.Gives
	if loss.Kind == analysis.Consumed {
		direction = types.Takes
	}
	return slices.ContainsFunc(s.Events(), func(e analysis.Event) bool {
		return e.Facts.Any(direction) && (loss.Source.IsPartOf(e.Object) || e.Facts.Any(types.Stream) && e.Object.IsPartOf(loss.Source))
	})
}

func reportLoss(p *pass, r race, loss analysis.Loss, again *analysis.Step) {
	at := r.poll.At()
	if r.future.Made == nil { // the future came from the caller, so the fix belongs there
		at = again.At()
	}
	d := p.warn(at, "this future is dropped when %s, and loses %s", r.cause(), loss.What()).Labelled("not cancel safe")
	if isUsers(loss.Await) {
		d.Note(loss.Cause, "%s", map[analysis.LossKind]string{
			analysis.Consumed: "it takes the data here", analysis.Progress: "it writes a part here", analysis.Unsent: "it owns the message here",
		}[loss.Kind])
		if loss.Holder != nil {
			d.Note(loss.Await, "and can be dropped at this await, with %s in hand", named(loss.Holder))
		}
	}
	if again.At().Line() == at.Line() {
		d.Note(source.Span{}, "the next round starts it afresh")
	} else {
		d.Note(again.At(), "the same source is used again here")
	}
	if loss.Kind == analysis.Unsent {
		d.Hint("wait for `reserve()` instead, and send with its permit in the handler")
	} else {
		d.Hint("make the future once, `tokio::pin!` it and poll `&mut` it; or keep its progress in a value that outlives it")
	}
}
