package textbook

import (
	"slices"
	"strconv"
	"strings"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A wait is a state: what it starts with, what it keeps, and how its arm begins.
type wait struct {
	*machine.State
	own  []field
	held []*variable // in the order of declaration
	poll code
}

// A field is a variable that comes into being with a state.
type field struct {
	*variable
	value code
}

// hoist emits the awaits in an expression, and what must run before them. Quoting it then gives what is left.
func (t *translation) hoist(e typed.Expr) {
	if !t.awaits(e) {
		return
	}
	span := e.Info().Span
	lazy, _ := e.(*typed.Binary)
	switch e := e.(type) {
	case *typed.Await:
		v := t.added("output", t.concrete(e.Type))
		t.await(e, v)
		t.replaceBy(span, v.used())
		return
	case *typed.Join:
		t.replaceBy(span, t.join(e).used())
		return
	}
	switch {
	case isControl(e):
		t.store(e, "value")
	case lazy != nil && (lazy.Op == scalar.And || lazy.Op == scalar.Or) && t.awaits(lazy.Right) && !hasLet(lazy):
		t.hoist(lazy.Left)
		head, otherwise := "if $ ", "false"
		if lazy.Op == scalar.Or {
			head, otherwise = "if !($) ", "true"
		}
		v := t.added("condition", t.concrete(lazy.Type))
		right := t.branch(fill(head, t.quote(lazy.Left.Info().Span)), lazy.Right, target{})
		short := &branch{plain(" else "), []*step{{before: plain(otherwise)}}}
		t.emit(&step{kind: choice, before: assignTo(v).before, after: plain(";"), total: true, branches: []*branch{right, short}})
		t.replaceBy(span, v.used())
	default:
		t.hoistParts(e)
	}
}

func (t *translation) hoistParts(e typed.Expr) {
	all := parts(e)
	switch e := e.(type) {
	case *typed.Assign, *typed.Update:
		slices.Reverse(all) // the value is computed before the place
	case *typed.If, *typed.Match:
		if slices.ContainsFunc(all[1:], t.awaits) {
			t.makeSketch(misplaced)
		}
	case *typed.Binary:
		if e.Op == scalar.And && t.awaits(e.Right) {
			t.makeSketch(misplaced)
		}
	}
	t.inOrder(all)
}

const misplaced = "an await that is under a condition is shown ahead of it"

// inOrder hoists operands. One that comes before an await is computed before it too, if anything could tell.
func (t *translation) inOrder(operands []typed.Expr) {
	for i, operand := range operands {
		t.hoist(operand)
		later := operands[i+1:]
		if next := slices.IndexFunc(later, t.awaits); next >= 0 && !operand.Info().Span.Contains(later[next].Info().Span) {
			t.settle(operand, slices.ContainsFunc(later, assigns))
		}
	}
}

func assigns(e typed.Expr) (found bool) {
	typed.Inspect(e, func(e typed.Expr) {
		switch e := e.(type) {
		case *typed.Assign, *typed.Update:
			found = true
		case *typed.Borrow:
			found = found || e.Type.Kind == types.KindRefMut
		}
	})
	return found
}

// settle computes an operand now. Reading a place can wait, unless what follows may write to it.
func (t *translation) settle(operand typed.Expr, beforeWrites bool) {
	e := written(operand)
	if e.Info().Span.File == nil || t.awaits(e) && isControl(e) {
		return
	}
	switch e.(type) {
	case *typed.Await, *typed.Join, *typed.Literal, *typed.Const, *typed.FnItem, *typed.Closure:
	case *typed.Var, *typed.Field, *typed.Index, *typed.Deref:
		if beforeWrites && e == operand && e.Info().Type.IsScalar() {
			t.store(e, "operand")
			return
		}
		for _, part := range parts(e) {
			t.settle(part, beforeWrites)
		}
	case *typed.Borrow:
		t.settle(parts(e)[0], false)
	default:
		t.store(e, "operand")
	}
}

// store puts the value of an expression in a new variable, which stands for it from now on.
func (t *translation) store(e typed.Expr, base string) {
	v := t.added(base, t.concrete(e.Info().Type))
	if isControl(e) && t.awaits(e) {
		t.control(e, assignTo(v))
	} else {
		t.line(fill("let $ = $;", v.bound(), t.quote(e.Info().Span)))
	}
	t.replaceBy(e.Info().Span, v.used())
}

// early quotes a guard, whose awaits have nowhere to go but ahead of it.
func (t *translation) early(guard typed.Expr) code {
	if t.awaits(guard) {
		t.makeSketch(misplaced)
		t.hoist(guard)
	}
	return t.quote(guard.Info().Span)
}

// begin emits the step of the await at a place. It returns nil if the machine never gets there.
func (t *translation) begin(at source.Span) *wait {
	i := slices.IndexFunc(t.waits, func(w *wait) bool { return w.Site != nil && w.Span == at })
	if i < 0 {
		t.emit(&step{before: plain("unreachable!();"), diverges: true})
		return nil
	}
	t.emit(&step{kind: waiting, wait: t.waits[i]})
	return t.waits[i]
}

// future returns the field for something that is awaited. It is Unpin, so that the arm can move it out and back.
func (t *translation) future(name string, e typed.Expr, l *ir.Local, output *types.Type) field {
	value, static := t.quote(e.Info().Span), e.Info().Type
	typ := t.concrete(static)
	f := field{&variable{name: name, mutable: true, awaited: true}, value}
	if typ != l.Type.Source && !typ.Is(types.RolePin) {
		f.value, typ = fill("$.into_future()", value), l.Type.Source
	}
	f.drops, f.typ = l.Type.Drop != nil && l.Type.Kind != ir.Future, t.spell(typ)
	boxed := t.Homes[l].Boxing == machine.Recursive || t.Homes[l].Boxing == machine.InRun
	switch {
	case !t.canName(typ) || static.Has(types.KindOpaque, types.KindProjection):
		if !static.Is(types.RolePin) || !static.Args[0].Is(types.RoleBox) {
			f.value = fill("Box::pin($)", f.value)
		}
		bound := " + Send"
		if t.boxesDyn = true; t.local {
			bound = ""
		}
		f.typ, f.nameless = "Pin<Box<dyn Future<Output = "+t.spell(output)+">"+bound+">>", !t.canName(output)
	case typ.Is(types.RolePin):
	case typ.Kind == types.KindFuture && !boxed:
	case boxed || !t.typed.IsUnpin(typ):
		f.value, f.typ = fill("Box::pin($)", f.value), "Pin<Box<"+f.typ+">>"
	}
	return f
}

func suspend() code { return code{{kind: saving}} }

// await emits a plain `.await`, whose output goes to a variable unless that is nil.
func (t *translation) await(e *typed.Await, output *variable) {
	t.hoist(e.Future)
	w := t.begin(e.Keyword)
	if w == nil {
		return
	}
	f := t.future(t.futureName, e.Future, w.Site.Futures[0], t.concrete(e.Type))
	w.own = []field{f}
	w.poll = fill("if Pin::new(&mut $).poll(cx).is_pending() {\n\t$\n\treturn Poll::Pending;\n}", f.used(), suspend())
	if output != nil {
		w.poll = fill("let Poll::Ready($) = Pin::new(&mut $).poll(cx) else {\n\t$\n\treturn Poll::Pending;\n};", output.bound(), f.used(), suspend())
	}
	if f.drops {
		w.poll = fill("$\ndrop($);", w.poll, f.used())
	}
}

// racer returns the field for a branch of join! or select!, which is None once the branch is over.
func (t *translation) racer(w *wait, i int, e typed.Expr) (f field, output *types.Type) {
	l := w.Site.Futures[i]
	_, poll := t.typed.Signature(t.typed.Func(types.RoleFuturePoll), []*types.Type{l.Type.Source})
	f = t.future(t.taken.fresh(strings.ToLower(l.Name)+"_future"), e, l, poll.Args[0])
	f.value, f.typ = fill("Some($)", f.value), "Option<"+f.typ+">"
	return f, poll.Args[0]
}

func (t *translation) outputOf(f field, typ *types.Type) *variable {
	v := t.added(strings.Replace(f.name, "_future", "_output", 1), typ)
	v.typ, v.mutable = "Option<"+v.typ+">", true
	return v
}

func pollRacer(f field, ready code) code {
	const poll = "if let Some(future) = &mut $ && let Poll::Ready(output) = Pin::new(future).poll(cx) {\n\t$ = None;\n\t$\n}"
	return fill(poll, f.used(), f.used(), ready)
}

func anyLeft(futures []field) code {
	var tests []code
	for _, f := range futures {
		tests = append(tests, fill("$.is_some()", f.used()))
	}
	return joined(tests, " || ")
}

func dropAll(futures []field) (c code) {
	for _, f := range futures {
		c = fill("$\ndrop($);", c, f.used())
	}
	return c
}

// join emits join! or try_join!, and returns the variable for its value.
func (t *translation) join(e *typed.Join) *variable {
	t.inOrder(e.Futures)
	value, w := t.added("outputs", t.concrete(e.Type)), t.begin(e.Span)
	if w == nil || len(e.Futures) == 0 {
		t.makeSketch("it has a `join!` that waits for nothing")
		return value
	}
	var futures, outputs []field
	var polls, taken []code
	for i, future := range e.Futures {
		f, typ := t.racer(w, i, future)
		ready := "$ = Some(output);"
		if e.Try {
			typ, ready = typ.Args[0], "match output {\n\tOk(output) => $ = Some(output),\n\tErr(error) => break 'join Err(error),\n}"
		}
		output := t.outputOf(f, typ)
		futures, outputs = append(futures, f), append(outputs, field{output, plain("None")})
		polls, taken = append(polls, pollRacer(f, fill(ready, output.used()))), append(taken, fill("$.unwrap()", output.used()))
	}
	w.own = slices.Concat(futures, outputs)
	round, save, count := joined(polls, "\n"), suspend(), plain(strconv.Itoa(len(futures)))
	if !e.Biased && len(futures) > 1 {
		first := field{&variable{name: t.taken.fresh("first"), typ: "usize", mutable: true}, plain("0")}
		for i, poll := range polls {
			polls[i] = fill("$ => $", plain(strconv.Itoa(i)), poll)
		}
		round = fill("// Each poll starts one branch further on.\nfor turn in 0..$ {\n\tmatch ($ + turn) % $ {\n\t\t$\n\t\t_ => {}\n\t}\n}",
			count, first.used(), count, joined(polls, "\n"))
		w.own, save = append(w.own, first), fill("$ = ($ + 1) % $;\n$", first.used(), first.used(), count, save)
	}
	round = fill("$\nif $ {\n\t$\n\treturn Poll::Pending;\n}", round, anyLeft(futures), save)
	tuple := fill("($)", joined(taken, ", "))
	if len(taken) == 1 {
		tuple = fill("($,)", taken[0])
	}
	if w.poll = fill("$\nlet $ = $;", round, value.bound(), tuple); e.Try {
		w.poll = fill("let $: $ = 'join: {\n\t$\n\tOk($)\n};", value.bound(), plain(value.typ), round, tuple)
		for i := range futures {
			w.poll = append(w.poll, dropAll([]field{futures[i], outputs[i]})...)
		}
	}
	return value
}

// selection emits the wait of a select!, and makes s the choice among its handlers.
func (t *translation) selection(s *step, e *typed.Select, to target) {
	var enabled []code
	var operands []typed.Expr
	for _, each := range e.Branches {
		operands, enabled = append(operands, each.Future), append(enabled, nil)
		if each.Guard != nil {
			t.hoist(each.Guard)
			t.store(each.Guard, "enabled")
			enabled[len(enabled)-1] = t.quote(each.Guard.Info().Span)
		}
	}
	t.inOrder(operands)
	s.kind, s.total = choice, true
	w, keyword := t.begin(e.Span), "if"
	if w == nil || len(e.Branches) == 0 {
		t.makeSketch("it has a `select!` that waits for nothing")
		return
	}
	var declarations, polls []code
	for i, each := range e.Branches {
		f, typ := t.racer(w, i, each.Future)
		if enabled[i] != nil {
			f.value = fill("$.filter(|_| $)", f.value, enabled[i])
		}
		output, pattern := t.outputOf(f, typ), t.quote(each.Pattern.Span)
		ready := fill("$ = Some(output);\nbreak 'select;", output.used())
		if kind := each.Pattern.Kind; kind != typed.PatWild && (kind != typed.PatBinding || len(each.Pattern.Subs) > 0) {
			ready = fill("if matches!(&output, $) {\n\t$\n}", pattern, ready)
		}
		w.own, polls = append(w.own, f), append(polls, pollRacer(f, ready))
		declarations = append(declarations, fill("let $ = None;", output.bound()))
		s.branches = append(s.branches, t.branch(fill(keyword+" let Some($) = $ ", pattern, output.used()), each.Body, to))
		keyword = " else if"
	}
	if !e.Biased && len(polls) > 1 {
		polls[0] = fill("// select! itself starts at a random branch, so that none is starved.\n$", polls[0])
	}
	w.poll = fill("$\n'select: {\n\t$\n\tif $ {\n\t\t$\n\t\treturn Poll::Pending;\n\t}\n}$",
		joined(declarations, "\n"), joined(polls, "\n"), anyLeft(w.own), suspend(), dropAll(w.own))
	const stuck = `panic!("all branches are disabled and there is no else branch");`
	otherwise := &branch{plain(" else "), []*step{{before: plain(stuck), diverges: true}}}
	if e.Else != nil {
		otherwise = t.branch(otherwise.head, e.Else, to)
	}
	s.branches = append(s.branches, otherwise)
}
