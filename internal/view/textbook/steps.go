package textbook

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

type stepKind uint8

const (
	statement stepKind = iota // before
	waiting                   // wait
	block                     // before, branches[0], after
	choice                    // before, each of branches in turn, after: an `if`
	match                     // before, scrutinee, branches, after
	loop                      // before, branches[0], after
)

// A step is a statement without awaits, an await, or a construct with awaits among its steps.
type step struct {
	kind          stepKind
	before, after code
	scrutinee     code // of a match, or the condition of a loop
	branches      []*branch
	label         *typed.Label
	wait          *wait

	diverges bool // of a statement
	total    bool // control passes through a branch: a choice has an `else`, or a loop has no condition
	added    bool // a block that is not in the source, whose braces matter only to destructors
}

// A branch is steps in braces.
type branch struct {
	head  code
	steps []*step
}

// A target is the text around a value, which puts it to use. With none, the value is that of its block.
type target struct {
	before, after code
	returns       bool
}

func (t *translation) emit(s *step) { t.steps = append(t.steps, s) }

func (t *translation) line(c code) { t.emit(&step{before: c}) }

// nested returns the steps that write emits.
func (t *translation) nested(head code, write func()) *branch {
	outer := t.steps
	t.steps = nil
	write()
	inner := &branch{head, t.steps}
	t.steps = outer
	return inner
}

func discard() target { return target{after: plain(";")} }

func assignTo(v *variable) target {
	return target{before: fill("let $ = ", v.bound()), after: plain(";")}
}

func result() target { return target{plain("return Poll::Ready("), plain(");"), true} }

// awaits reports whether an expression has an await of this machine's.
func (t *translation) awaits(e typed.Expr) bool {
	if e == nil {
		return false
	}
	found, known := t.awaiting[e]
	if !known {
		switch e.(type) {
		case *typed.Await, *typed.Join, *typed.Select:
			found = true
		default:
			found = slices.ContainsFunc(parts(e), t.awaits)
		}
		t.awaiting[e] = found
	}
	return found
}

func parts(e typed.Expr) (all []typed.Expr) {
	add := func(slot *typed.Expr) { all = append(all, *slot) }
	typed.Visitor{Pattern: func(*typed.Pattern) {}, Place: add, Value: add}.Visit(e)
	return all
}

// written strips the coercions, borrows and dereferences that the checker has put around an expression.
func written(e typed.Expr) typed.Expr {
	for {
		switch call, _ := e.(*typed.Call); e.(type) {
		case *typed.Call, *typed.Convert, *typed.Borrow, *typed.Deref:
			if inner := parts(e); len(inner) == 1 && inner[0].Info().Span == e.Info().Span && (call == nil || call.Projects) {
				e = inner[0]
				continue
			}
		}
		return e
	}
}

// isControl reports whether e was written as a block, a branch or a loop.
func isControl(e typed.Expr) bool {
	span := e.Info().Span
	switch e.(type) {
	case *typed.Block:
		return span.File != nil && strings.HasSuffix(span.Text(), "}") && strings.ContainsAny(span.Text()[:1], "{'")
	case *typed.If:
		return startsWith(span, "if")
	case *typed.Match:
		return startsWith(span, "match") && strings.HasSuffix(span.Text(), "}")
	case *typed.Loop, *typed.For, *typed.Select:
		return true
	}
	return false
}

// expr emits the steps that compute e and put it to use.
func (t *translation) expr(e typed.Expr, to target) {
	e = written(e)
	wait, isAwait := e.(*typed.Await)
	switch {
	case to.returns && (e.Info().Type.IsUnit() || e.Info().Type.Kind == types.KindNever) && e.Info().Span.Text() != "()":
		t.expr(e, discard())
		t.emit(&step{before: plain("return Poll::Ready(());"), diverges: true})
	case isAwait && to.before == nil && (to.after != nil || e.Info().Type.IsUnit()):
		t.await(wait, nil)
	case isControl(e) && t.awaits(e):
		t.control(e, to)
	default:
		t.hoist(e)
		if isControl(e) && to.before == nil && e.Info().Type.IsUnit() {
			to.after = nil
		}
		diverges := to.returns || e.Info().Type.Kind == types.KindNever
		t.emit(&step{before: fill("$$$", to.before, t.quote(e.Info().Span), to.after), diverges: diverges})
	}
}

// control emits a construct that has awaits in it.
func (t *translation) control(e typed.Expr, to target) {
	s, inner := &step{before: to.before, after: to.after}, target{}
	labelled, _ := e.(*typed.Block)
	_, isLoop := e.(*typed.Loop)
	switch {
	case e.Info().Type.IsUnit() && to.before == nil:
		s.after, inner = nil, discard()
	case to.returns && !isLoop && (labelled == nil || labelled.Label == nil):
		s.before, s.after, inner = nil, nil, to
	}
	switch e := e.(type) {
	case *typed.Block:
		s.kind, s.label, s.total, s.branches = block, e.Label, true, []*branch{t.branch(labelHead(e.Label), e, inner)}
	case *typed.If:
		t.choice(s, e, inner)
	case *typed.Match:
		t.hoist(e.Value)
		s.kind, s.total, s.scrutinee = match, true, t.quote(e.Value.Info().Span)
		for _, arm := range e.Arms {
			head := t.quote(arm.Pattern.Span)
			if arm.Guard != nil {
				head = fill("$ if $", head, t.early(arm.Guard))
			}
			s.branches = append(s.branches, t.branch(fill("$ => ", head), arm.Body, inner))
		}
	case *typed.Loop:
		t.loop(s, e)
	case *typed.For:
		s.kind, s.total, s.added, s.branches = block, true, true, []*branch{t.nested(nil, func() { t.forLoop(e) })}
	case *typed.Select:
		t.selection(s, e, inner)
	}
	t.emit(s)
}

func labelHead(label *typed.Label) code {
	if label == nil || label.Name == "" {
		return nil
	}
	return plain("'" + label.Name + ": ")
}

func (t *translation) branch(head code, e typed.Expr, to target) *branch {
	return t.nested(head, func() {
		if b, ok := written(e).(*typed.Block); ok && isControl(b) && (b.Label == nil || slices.Equal(head, labelHead(b.Label))) {
			t.statements(b, to)
		} else {
			t.expr(e, to)
		}
	})
}

func (t *translation) statements(b *typed.Block, to target) {
	for _, s := range b.Stmts {
		value := s.Value
		switch {
		case s.Pattern == nil && t.awaits(value):
			t.expr(value, discard())
		case !t.awaits(value) && !t.awaits(s.Else):
			t.emit(&step{before: t.quote(s.Span), diverges: s.Pattern == nil && written(value).Info().Type.Kind == types.KindNever})
		case s.Else != nil:
			t.hoist(value)
			head := t.between(s.Span, s.Span.Start, s.Else.Info().Span.Start)
			t.emit(&step{kind: choice, branches: []*branch{t.branch(head, s.Else, discard())}, after: plain(";")})
		default:
			at := value.Info().Span
			if wait, ok := value.(*typed.Await); ok && s.Pattern.Kind == typed.PatBinding && s.Pattern.By == typed.Owned && len(s.Pattern.Subs) == 0 {
				t.await(wait, t.variable(s.Pattern.Local))
			} else {
				t.expr(value, target{before: t.between(at, s.Span.Start, at.Start), after: t.between(at, at.End, s.Span.End)})
			}
		}
	}
	if b.Tail != nil {
		t.expr(b.Tail, to)
	} else if to.returns {
		t.emit(&step{before: plain("return Poll::Ready(());"), diverges: true})
	}
}

func (t *translation) choice(s *step, e *typed.If, to target) {
	t.hoist(e.Cond)
	s.kind, s.branches = choice, []*branch{t.branch(fill("if $ ", t.quote(e.Cond.Info().Span)), e.Then, to)}
	if e.Else == nil {
		return
	}
	otherwise := t.branch(plain(" else "), e.Else, to)
	if rest := otherwise.steps; len(rest) == 1 && rest[0].kind == choice && rest[0].before == nil && rest[0].after == nil {
		rest[0].branches[0].head = fill(" else $", rest[0].branches[0].head)
		s.total, s.branches = rest[0].total, append(s.branches, rest[0].branches...)
	} else {
		s.total, s.branches = true, append(s.branches, otherwise)
	}
}

func (t *translation) loop(s *step, e *typed.Loop) {
	s.kind, s.label, s.total = loop, e.Label, e.Cond == nil || t.awaits(e.Cond)
	head := fill("$loop ", labelHead(e.Label))
	if !s.total {
		s.scrutinee = t.quote(e.Cond.Info().Span)
		head = fill("$while $ ", labelHead(e.Label), s.scrutinee)
	}
	s.branches = []*branch{t.nested(head, func() {
		if t.awaits(e.Cond) {
			t.hoist(e.Cond)
			t.jumpedTo[e.Label] = true
			cond, leave := t.quote(e.Cond.Info().Span), code{{kind: breaking, text: "break", label: e.Label}}
			if hasLet(e.Cond) {
				body := t.branch(fill("if $ ", cond), e.Body, discard())
				otherwise := &branch{plain(" else "), []*step{{before: fill("$;", leave), diverges: true}}}
				t.emit(&step{kind: choice, total: true, branches: []*branch{body, otherwise}})
				return
			}
			t.line(fill("if !($) {\n\t$;\n}", cond, leave))
		}
		t.steps = append(t.steps, t.branch(nil, e.Body, discard()).steps...)
	})}
}

func hasLet(e typed.Expr) bool {
	if and, ok := e.(*typed.Binary); ok && and.Op == scalar.And {
		return hasLet(and.Left) || hasLet(and.Right)
	}
	_, ok := e.(*typed.Let)
	return ok
}

// forLoop gives the iterator a name, so that a state can hold it.
func (t *translation) forLoop(e *typed.For) {
	t.hoist(e.Source)
	items, source := t.concrete(e.Source.Info().Type), t.quote(e.Source.Info().Span)
	_, iterator := t.typed.Signature(t.typed.Func(types.RoleIntoIter), []*types.Type{items})
	if iterator != items {
		source = fill("IntoIterator::into_iter($)", source)
	}
	v := t.added("iter", iterator)
	v.mutable = true
	t.line(fill("let $ = $;", v.bound(), source))
	next := fill("let Some($) = $.next()", t.quote(e.Pattern.Span), v.used())
	head := fill("$while $ ", labelHead(e.Label), next)
	t.emit(&step{kind: loop, label: e.Label, scrutinee: next, branches: []*branch{t.branch(head, e.Body, discard())}})
}
