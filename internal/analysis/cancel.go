package analysis

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Cancel safety is a taint analysis over each function. A local is tainted if it depends on data that was taken from an object
// outside the function, such as bytes read from a socket, or on how much was written to one. If a tainted local is live across
// an await, dropping the future there loses it. Data that the function stores in an outside buffer survives the drop, and is
// lost only if that buffer is discarded.

// maxLosses bounds each list in a summary.
const maxLosses = 8

// LossKind says what dropping a future throws away.
type LossKind uint8

// The kinds of loss.
const (
	Consumed LossKind = iota // data taken from Source
	Progress                 // the knowledge of what was given to Source
	Unsent                   // a message on its way to Source
	Unknown                  // whatever the future Source would lose
)

// A Loss is one way in which dropping an unfinished future does harm.
type Loss struct {
	Kind   LossKind
	Source *Value
	Buffer *Value // if not nil, the outside object that holds the data; it is lost only when this is discarded

	Cause  source.Span // the operation that took or gave
	Await  source.Span // where the future is suspended afterwards
	Holder *ir.Local   // what is lost there; nil if only the state itself records it
	Leaf   *ir.Func    // the library function that the loss lies in, if it is not in the user's code
}

// A cancelSummary is in terms of a function's parameters.
type cancelSummary struct {
	losses []Loss // at its awaits
	yields []Loss // in its result
	stores []Loss // left in a Buffer when it returns
	at     map[*ir.AwaitSite][]Loss
}

// Losses returns what cancelling an async function loses at one of its awaits.
func (b *Body) Losses(site *ir.AwaitSite) []Loss { return b.cancellation().at[site] }

// Losses returns what dropping a future that this step polls would lose.
func (s *Step) Losses(future *Value) []Loss { return s.awaitedSummary(future).losses }

func (s *Step) awaitedSummary(future *Value) cancelSummary {
	future = future.Unlimited()
	switch facts := FactsOf(future.Call); {
	case facts != 0:
		return leafSummary(future.Call, future.Args, future.Span)
	case future.Call != nil && future.Call.Kind == ir.Async:
		return s.enter(future.Args).summary(future.Call, future.Span)
	}
	unknown := []Loss{{Kind: Unknown, Source: future}}
	return cancelSummary{losses: unknown}
}

func leafSummary(fn *ir.Func, args []*Value, at source.Span) (summary cancelSummary) {
	loss := func(kind LossKind) []Loss { return []Loss{{Kind: kind, Source: args[0], Cause: at, Leaf: fn}} }
	switch facts := FactsOf(fn); {
	case facts.Any(types.Holds):
		summary.losses, summary.yields = loss(Consumed), loss(Consumed)
	case facts.Any(types.Takes):
		summary.yields = loss(Consumed)
	case facts.All(types.Gives | types.Stream):
		summary.yields = loss(Progress)
	case facts.Any(types.Gives):
		summary.losses = loss(Unsent)
	}
	return summary
}

func (e callSite) summary(fn *ir.Func, at source.Span) cancelSummary {
	inner := e.at.In.program.Body(fn).cancellation()
	return cancelSummary{losses: e.losses(inner.losses, fn, at), yields: e.losses(inner.yields, fn, at), stores: e.losses(inner.stores, fn, at)}
}

func (e callSite) losses(list []Loss, fn *ir.Func, at source.Span) (losses []Loss) {
	for _, loss := range list {
		loss.Source, loss.Buffer = e.translate(loss.Source), e.object(loss.Buffer)
		switch {
		case loss.Kind == Unknown:
			losses = append(losses, e.at.Losses(loss.Source)...)
			continue
		case fn.InLibrary():
			loss.Cause, loss.Await, loss.Holder, loss.Leaf = at, source.Span{}, nil, fn
		}
		losses = append(losses, loss)
	}
	return losses
}

// Translate restates a loss of the function that s calls or polls, in terms of the values of the function that contains s.
func (s *Step) Translate(loss Loss) []Loss {
	if s.Future == nil {
		return nil
	}
	future := s.In.Value(s.Future).Unlimited()
	return s.enter(future.Args).losses([]Loss{loss}, future.Call, future.Span)
}

func (s *Step) summary() cancelSummary {
	if s.Future != nil {
		return s.awaitedSummary(s.In.Value(s.Future))
	}
	callees, args := s.Callees()
	switch {
	case len(callees) != 1 || s.Dropped() != nil || !s.Does(types.Takes|types.Stream):
		return cancelSummary{}
	case FactsOf(callees[0]) != 0:
		return leafSummary(callees[0], s.values(args), s.At())
	}
	return s.enter(s.values(args)).summary(callees[0], s.At())
}

// A taintAnalysis follows the data of one step through its function. Its sets have a bit for each tainted local, and storedBit
// once the data is in an outside buffer.
type taintAnalysis struct {
	*Body
	origin  *Step
	loss    Loss
	index   map[*ir.Local]int
	buffers []*Value
	out     *cancelSummary
}

const storedBit = 0

func (b *Body) cancellation() cancelSummary {
	return b.summary.Get(func() cancelSummary {
		out := cancelSummary{at: map[*ir.AwaitSite][]Loss{}}
		var given []*Step
		followed := map[*Value]int{}
		for _, s := range b.Steps {
			summary := s.summary()
			for _, loss := range summary.losses {
				if s.Future != nil {
					out.lose(s.Await, loss)
				}
			}
			for _, loss := range slices.Concat(summary.yields, summary.stores) {
				if followed[loss.Source]++; loss.Source.Outside && followed[loss.Source] <= maxLosses {
					(&taintAnalysis{Body: b, origin: s, loss: loss, index: map[*ir.Local]int{}, out: &out}).run()
				}
			}
			if s.IsPlainPoll() && s.Does(types.Gives) {
				out.repeated(given[max(0, len(given)-maxLosses):], s)
				given = append(given, s)
			}
		}
		return out
	})
}

func (c *cancelSummary) lose(await *Step, loss Loss) {
	if !loss.Source.Outside {
		return
	}
	loss.Source = loss.Source.reachable()
	if !loss.Buffer.IsOlderThanCall() {
		loss.Buffer = nil
	}
	if loss.Await.File == nil {
		loss.Await = await.Span
	}
	c.losses, c.at[await.Site] = addLoss(c.losses, loss), addLoss(c.at[await.Site], loss)
}

func addLoss(list []Loss, loss Loss) []Loss {
	same := func(other Loss) bool {
		return other.Kind == loss.Kind && other.Source == loss.Source && other.Buffer == loss.Buffer
	}
	if len(list) == maxLosses || slices.ContainsFunc(list, same) {
		return list
	}
	return append(list, loss)
}

// repeated finds a send that always follows another send to the same object. If the future is cancelled at the second and
// started again, the first is sent twice.
func (c *cancelSummary) repeated(earlier []*Step, s *Step) {
	second, _ := s.Find(types.Gives)
	for _, before := range earlier {
		first, _ := before.Find(types.Gives)
		for outer := s.Await; outer != nil && first.Object != nil && first.Object == second.Object; outer = outer.Parent {
			if outer.Beside(before.Await) {
				c.lose(s.Await, Loss{Kind: Progress, Source: first.Object, Cause: before.At()})
			}
		}
	}
}

func (t *taintAnalysis) run() {
	(&ir.Flow{Step: func(stmt *ir.Stmt, tainted *ir.Set) { t.step(t.stmts[stmt], tainted) }}).
		Forward(append(slices.Clip(t.Func.Plain), t.Steps[len(t.Steps)-1].Stmt), ir.Set{})
}

func (t *taintAnalysis) put(tainted *ir.Set, l *ir.Local, in bool) {
	if in = in && !l.Type.IsEmpty(); in && t.index[l] == 0 {
		t.index[l] = len(t.index) + 1
	}
	if t.index[l] != 0 {
		tainted.Put(t.index[l], in)
	}
}

func (t *taintAnalysis) step(s *Step, tainted *ir.Set) {
	has := func(l *ir.Local) bool { return t.index[l] != 0 && tainted.Has(t.index[l]) }
	switch {
	case s == t.origin && t.loss.Buffer == nil:
		if l := s.Target(); l != nil {
			t.put(tainted, l, true)
		}
		for _, l := range s.Lent() {
			if l.Type.Source.Kind == types.KindRef && t.loss.Kind == Progress { // a slice that the write has advanced
				t.put(tainted, l, true)
			}
		}
	case s == t.origin:
		t.store(s, t.loss.Buffer, tainted)
	case s.Kind == ir.Await:
		t.suspend(s, tainted.Has(storedBit), has)
	case s.Kind == ir.Return:
		if s.Reads(has) {
			t.out.yields = addLoss(t.out.yields, t.kept(nil))
		}
		for _, buffer := range t.buffers {
			t.out.stores = addLoss(t.out.stores, t.kept(buffer))
		}
	case s.Kind == ir.Dead:
		t.put(tainted, s.Place.Local, false)
	case s.IsSimple() && s.Dropped() == nil:
		reads := s.Reads(has)
		if reads && s.Future == nil {
			t.spread(s, tainted, has)
			reads = s.Reads(has)
		} else if s.Does(types.Takes) && s.Target() == nil {
			for _, cleared := range s.Lent() {
				t.put(tainted, cleared, false)
			}
		}
		if l := s.Target(); l != nil {
			t.put(tainted, l, reads)
		}
	}
}

// spread follows tainted data into what a step changes.
func (t *taintAnalysis) spread(s *Step, tainted *ir.Set, has func(*ir.Local) bool) {
	for _, event := range s.Events() {
		if event.Facts.Any(types.Changes|types.Gives) && event.Object.IsOlderThanCall() && t.passesWhole(s, has) {
			t.store(s, event.Object, tainted)
			return
		}
	}
	for _, l := range s.Changed() {
		t.put(tainted, l, has(l) || !t.Value(l).IsOlderThanCall())
	}
}

// passesWhole reports whether a step is given the data itself, and not just a number that was computed from it.
func (t *taintAnalysis) passesWhole(s *Step, has func(*ir.Local) bool) bool {
	return t.loss.Kind == Progress || s.Value.Has(func(e *ir.Expr) bool {
		if e.Op != ir.OpLocal || !has(e.Local) {
			return false
		}
		v := t.Value(e.Local)
		return e.Type.Kind != ir.Scalar || v.IsPartOf(t.origin.Outcome()) || s.Value.Type.Kind == ir.Pointer
	})
}

// store records that a step puts the data into a buffer.
func (t *taintAnalysis) store(s *Step, buffer *Value, tainted *ir.Set) {
	if !buffer.IsOlderThanCall() {
		for _, l := range s.Lent() {
			if buffer.Overlaps(t.Value(l)) {
				t.put(tainted, l, true)
			}
		}
		return
	}
	if !slices.Contains(t.buffers, buffer) && len(t.buffers) < maxLosses {
		t.buffers = append(t.buffers, buffer)
	}
	*tainted = ir.Set{}
	tainted.Put(storedBit, true)
}

func (t *taintAnalysis) kept(buffer *Value) Loss {
	loss := t.loss
	loss.Source, loss.Buffer = loss.Source.reachable(), buffer
	return loss
}

func (t *taintAnalysis) suspend(await *Step, isStored bool, has func(*ir.Local) bool) {
	loss := t.kept(nil)
	loss.Await, loss.Leaf = await.Span, nil
	if len(t.index) > 0 {
		for _, l := range await.Needed() {
			if has(l) && (loss.Holder == nil || l.Role == ir.Variable && loss.Holder.Role != ir.Variable) {
				loss.Holder = l
			}
		}
	}
	if loss.Holder != nil {
		t.out.lose(await, loss)
	} else if isStored {
		loss.Buffer = t.buffers[0]
		t.out.lose(await, loss)
	}
}

// What describes the loss, as the end of a message "this future loses ..".
func (l Loss) What() string {
	return [...]string{
		Consumed: "data that it has already taken", Progress: "track of what it has already written",
		Unsent: "the message that it has yet to send", Unknown: "whatever the future that it was given does",
	}[l.Kind]
}
