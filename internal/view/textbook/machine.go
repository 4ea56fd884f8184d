package textbook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A translation is the work on one machine.
type translation struct {
	*Book
	*entry
	edits      []edit        // by start, and then the empty ones and the longest first
	literals   []source.Span // the strings in the body
	taken      names
	futureName string
	variables  []*variable
	byLocal    map[*typed.Local]*variable
	awaiting   map[typed.Expr]bool
	jumpedTo   map[*typed.Label]bool
	labelNames map[*typed.Label][2]string
	labelsPoll bool

	waits []*wait // for each state but Done
	steps []*step
}

// translate returns what makes a machine, and its enum and impl.
func (b *Book) translate(e *entry) (constructor, definition string) {
	body := b.body(e)
	span := body.Value.Info().Span
	t := &translation{
		Book: b, entry: e, taken: identifiers(e.Func.Span.To(span)),
		byLocal: map[*typed.Local]*variable{}, awaiting: map[typed.Expr]bool{},
		jumpedTo: map[*typed.Label]bool{}, labelNames: map[*typed.Label][2]string{},
	}
	t.futureName = t.taken.fresh("future")
	for _, state := range e.States[:len(e.States)-1] {
		t.waits = append(t.waits, &wait{State: state})
	}
	start := t.waits[0]
	start.held = t.parameters(body)
	t.editTokens(span)
	t.editTree(body.Value, false)
	t.steps = append(t.steps, t.branch(nil, body.Value, result()).steps...)
	t.waits = slices.DeleteFunc(t.waits, func(w *wait) bool { return w != start && !(&branch{steps: t.steps}).reaches(w) })
	t.orderVariables()
	t.findFields()
	t.rename()
	for _, w := range t.waits {
		t.checkFields(w)
	}
	return t.constructor(), t.enum() + "\n" + t.impl()
}

func (t *translation) concrete(typ *types.Type) *types.Type {
	return t.typed.Concrete(typ, t.Func.Future.Source.Args)
}

// spell writes a type as code in this machine's module would.
func (t *translation) spell(typ *types.Type) string {
	return typ.Spell(func(typ *types.Type) string {
		if typ.Kind == types.KindAdt {
			return t.typed.Path(typ.Adt, t.owner)
		}
		return t.enumFor(typ)
	})
}

// enumFor returns the path of the enum that takes the place of a future's type, or "" if there is none.
func (t *translation) enumFor(future *types.Type) string {
	other := t.byFuture[future]
	switch {
	case other == nil || other.sketch != "" || t.staysAsync(other):
		return ""
	case slices.Equal(other.owner.Module, t.owner.Module):
		return other.name
	}
	return strings.Join(slices.Concat([]string{"crate"}, other.owner.Module, []string{other.name}), "::")
}

// staysAsync reports whether a function's signature is not its own to change, so that it awaits its enum instead of returning it.
func (b *Book) staysAsync(e *entry) bool {
	entry := b.typed.Entry()
	return e.block() == nil && (b.functions[e.owner.Span].ofTrait || entry != nil && entry.Main == e.owner)
}

func (t *translation) canName(typ *types.Type) bool {
	can := true
	typ.Walk(func(part *types.Type) bool {
		switch part.Kind {
		case types.KindAdt:
			can = can && t.typed.Path(part.Adt, t.owner) != ""
		case types.KindFuture, types.KindClosure, types.KindFnItem:
			can = can && t.enumFor(part) != ""
		default:
		}
		return can
	})
	return can
}

func (t *translation) declare(name string, typ *types.Type) *variable {
	v := &variable{name: name, typ: t.spell(typ), nameless: !t.canName(typ)}
	typ.Walk(func(part *types.Type) bool {
		// An iterator that lowering has replaced by a counter has no IR type, and so its elements decide.
		known := t.irTypes[part]
		v.drops = v.drops || known != nil && known.Drop != nil
		return known == nil && !part.IsRef()
	})
	t.variables = append(t.variables, v)
	return v
}

func (t *translation) added(base string, typ *types.Type) *variable {
	return t.declare(t.taken.fresh(base), typ)
}

func (t *translation) variable(l *typed.Local) *variable {
	if t.byLocal[l] == nil {
		v := t.declare(l.Name, t.concrete(l.Type))
		if v.local, v.mutable, t.byLocal[l] = l, l.Mutable, v; l.Name == "self" {
			v.name = t.taken.fresh("this")
		}
	}
	return t.byLocal[l]
}

// parameters returns the variables of Start, and emits the steps that take apart those that are patterns.
func (t *translation) parameters(body *typed.Body) (params []*variable) {
	if t.block() != nil {
		return t.captures(t.typed.Closure(t.block()))
	}
	for _, p := range body.Params {
		if p.Kind == typed.PatBinding && p.By == typed.Owned && len(p.Subs) == 0 {
			params = append(params, t.variable(p.Local))
			continue
		}
		params = append(params, t.added("argument", t.concrete(p.Type)))
		t.editPattern(p)
		t.line(fill("let $ = $;", t.quote(p.Span), params[len(params)-1].used()))
	}
	return params
}

// captures returns the variables that an async block takes from around it.
func (t *translation) captures(block *typed.Closure) (captured []*variable) {
	for _, c := range block.Captures {
		place := c.Place
		for len(parts(place)) > 0 {
			place = parts(place)[0]
		}
		v := t.variable(place.(*typed.Var).Local)
		if !slices.Contains(captured, v) {
			captured = append(captured, v)
		}
		if (c.By != typed.Owned || place != c.Place) && t.block() != nil && t.typed.Closure(t.block()) == block {
			t.makeSketch(fmt.Sprintf("the block borrows `%s` or takes a part of it, and is shown as owning it", v.local.Name))
		}
	}
	return captured
}

// start returns the expression that makes the machine of an async block within this one.
func (t *translation) start(inner *entry, captured []*variable) code {
	var fields []code
	for _, v := range captured {
		fields = append(fields, fill("$: $", plain(strings.Replace(v.local.Name, "self", "this", 1)), v.used()))
	}
	if len(fields) == 0 {
		return plain(inner.name + "::Start")
	}
	return fill("$::Start { $ }", plain(inner.name), joined(fields, ", "))
}

// orderVariables sorts the variables as the steps declare them, which decides how they are dropped and which hides which.
func (t *translation) orderVariables() {
	count := 0
	number := func(c code) {
		for _, p := range c {
			if p.kind == binding && p.variable.order == 0 {
				count++
				p.variable.order = count
			}
		}
	}
	var walk func(steps []*step)
	walk = func(steps []*step) {
		for _, s := range steps {
			if number(s.before); s.wait != nil {
				number(s.wait.poll)
			}
			for _, b := range s.branches {
				number(b.head)
				walk(b.steps)
			}
		}
	}
	for _, param := range t.waits[0].held {
		number(param.bound())
	}
	walk(t.steps)
	slices.SortStableFunc(t.variables, inOrder)
}

func inOrder(x, y *variable) int { return cmp.Compare(x.order, y.order) }

// keeps returns the machine's field for a variable in a state, or nil.
func (t *translation) keeps(w *wait, v *variable) *machine.Field {
	for _, field := range w.Fields {
		l := field.Local
		if v.local != nil && l.Name == v.local.Name && l.Role == ir.Variable &&
			(l.Span == v.local.Span || slices.Contains(t.Func.Params, l) && slices.Contains(t.waits[0].held, v)) {
			return field
		}
	}
	return nil
}

// findFields adds to each state what its arm needs, until none needs more.
func (t *translation) findFields() {
	for _, w := range t.waits[1:] {
		w.held = slices.DeleteFunc(slices.Clone(t.variables), func(v *variable) bool {
			field := t.keeps(w, v)
			return field == nil || !field.Destructor && field.BorrowedBy == nil
		})
	}
	for grown := true; grown; {
		grown = false
		for _, w := range slices.Backward(t.waits[1:]) {
			_, free := t.arm(w)
			for _, v := range free {
				if !slices.Contains(w.fields(), v) && !t.unset(w, v) {
					w.held, grown = append(w.held, v), true
				}
			}
			slices.SortFunc(w.held, inOrder)
		}
	}
}

// checkFields looks for what a variant cannot hold, or lacks.
func (t *translation) checkFields(w *wait) {
	missing := 0
	for _, field := range w.Fields {
		if w.Site != nil && field.Destructor && field.Local.Role == ir.Temporary {
			missing++
		}
	}
	for _, v := range w.fields() {
		if v.nameless {
			t.makeSketch(fmt.Sprintf("the type of `%s` has no name", v.name))
		}
		if v.local == nil && v.drops && !v.awaited {
			missing--
		}
	}
	if missing > 0 {
		t.makeSketch(w.Name + " also holds a temporary until its destructor runs")
	}
}

// unset reports whether a variable is in scope in a state but has no value that matters.
func (t *translation) unset(w *wait, v *variable) bool { return v.set && t.keeps(w, v) == nil }

// rename keeps the variables that states hold from being hidden, by others or by poll's own.
func (t *translation) rename() {
	held := map[*variable]bool{}
	for _, w := range t.waits {
		for _, v := range w.held {
			held[v] = true
		}
	}
	hidden := names{"cx": true}
	for _, v := range t.variables {
		if hidden[v.name] {
			v.name = t.taken.fresh(v.name)
		} else if held[v] {
			hidden[v.name] = true
		}
	}
}

// arm returns the lines for a state, and the variables that they use without declaring them.
func (t *translation) arm(w *wait) (lines []string, free []*variable) {
	a := &arm{translation: t, wait: w, declared: map[*variable]bool{}, free: map[*variable]bool{}, jumps: map[jump]string{}, made: map[jump]bool{}}
	if w.Site == nil {
		lines = a.run(t.steps).lines
	} else {
		lines = a.resume(t.steps).lines
	}
	if last := len(lines) - 1; last >= 0 && lines[last] == nextState {
		lines = lines[:last]
	}
	return lines, slices.SortedFunc(maps.Keys(a.free), inOrder)
}

func (t *translation) enum() string {
	var lines []string
	for _, w := range t.waits {
		// Dropping the enum drops its fields first to last, which must be the order in which the function would.
		fields := slices.Clone(w.held)
		if w.Site != nil {
			lines = append(lines, fmt.Sprintf("// line %d: %s", w.Span.Line(), strings.Join(strings.Fields(w.Span.File.Line(w.Span.Line())), " ")))
			slices.Reverse(fields)
			fields = slices.Concat(w.fields()[len(w.held):], fields)
		}
		declare := func(v *variable) string { return v.name + ": " + v.typ }
		if line := strings.TrimPrefix(variant("", w.Name, fields, declare), "::"); len(line) <= maxChangeWidth {
			lines = append(lines, line+",")
			continue
		}
		lines = append(lines, w.Name+" {")
		for _, v := range fields {
			lines = append(lines, tab+declare(v)+",")
		}
		lines = append(lines, "},")
	}
	head := "enum " + t.name + " "
	if len(t.owner.Module) > 0 {
		head = "pub " + head
	}
	return strings.Join(braced(head, passage{lines: append(lines, "Done,")}).lines, "\n") + "\n"
}

func (t *translation) impl() string {
	var arms passage
	t.labelsPoll = false
	for _, w := range t.waits {
		lines, free := t.arm(w)
		for _, v := range free {
			if !slices.Contains(w.fields(), v) {
				lines = slices.Insert(lines, 0, fmt.Sprintf("let mut %s: %s;", v.name, v.typ))
			}
		}
		pattern := variant("Self", w.Name, w.fields(), func(v *variable) string {
			if v.mutable {
				return "mut " + v.name
			}
			return v.name
		})
		arms.add(braced(pattern+" => ", passage{lines: lines}))
	}
	arms.lines = append(arms.lines, "Self::Done => panic!(\"`async fn` resumed after completion\"),")
	head := "loop "
	if t.labelsPoll {
		head = "'poll: loop "
	}
	output := t.spell(t.Func.Result.Source)
	body := passage{lines: t.localItems()}
	body.add(braced(head, braced("match std::mem::replace(&mut *self, Self::Done) ", arms)))
	poll := braced("fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<"+output+"> ", body)
	members := passage{lines: slices.Concat([]string{"type Output = " + output + ";", ""}, poll.lines)}
	lines := braced("impl Future for "+t.name+" ", members).lines
	for i, line := range lines {
		if strings.TrimSpace(line) == "" {
			lines[i] = ""
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// localItems returns the lines of the constants, imports and functions that are declared at the top level of the machine's
// function, which all arms must see.
func (t *translation) localItems() (lines []string) {
	fn, declared := t.functions[t.owner.Span]
	if !declared {
		return nil
	}
	for _, s := range fn.Body().Stmts {
		if s, ok := s.(*syntax.ItemStmt); ok && canBeCopied(s.Item) {
			lines = append(lines, strings.Split(strings.ReplaceAll(s.Span().Text(), "\n"+indentation(s.Span()), "\n"), "\n")...)
		}
	}
	return lines
}

// canBeCopied leaves out types and statics, of which a copy would be another one.
func canBeCopied(item syntax.Item) bool {
	switch item := item.(type) {
	case *syntax.Const:
		return !item.Static
	case *syntax.Use, *syntax.Fn:
		return true
	}
	return false
}

// constructor returns the function that takes the place of an async fn, or the expression that takes that of a block.
func (t *translation) constructor() string {
	params := t.waits[0].held
	start := variant(t.name, "Start", params, func(v *variable) string {
		if v.local != nil && v.local.Name != v.name {
			return v.name + ": " + v.local.Name
		}
		return v.name
	})
	fn, declared := t.functions[t.owner.Span]
	if t.block() != nil {
		return start
	} else if !declared {
		return ""
	}
	var list []string
	if fn.Self != nil {
		list, params = append(list, fn.Self.Span().Text()), params[1:]
	}
	for i, p := range fn.Params {
		name := params[i].name
		if params[i].local != nil {
			name = params[i].local.Name
		}
		list = append(list, name+": "+p.Type.Span().Text())
	}
	head := source.Span{File: fn.File, Start: fn.Start, End: fn.Signature.Start}.Text()
	signature := fmt.Sprintf("fn %s(%s)", fn.Name.Span().Text(), strings.Join(list, ", "))
	if t.staysAsync(t.entry) {
		return fmt.Sprintf("%sasync %s%s {\n%s%s.await\n}", head, signature, resultOf(fn.Fn), tab, start)
	}
	return fmt.Sprintf("%s%s -> %s {\n%s%s\n}", head, signature, t.name, tab, start)
}

func resultOf(fn *syntax.Fn) string {
	if fn.Result == nil {
		return ""
	}
	return " -> " + fn.Result.Span().Text()
}
