package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// maxQuoted is the most characters of a source line that a comment quotes.
const maxQuoted = 100

func contextParam() jen.Code { return jen.Id("cx").Op("*").Add(rt("Context")) }

func (f *frame) pollResults() *jen.Statement {
	return jen.Params(jen.Id("none").Add(f.typ(f.Func.Result)), jen.Id("ready").Bool())
}

// newPoll returns the body of a method with a poll's results.
func (f *frame) newPoll(taken ...string) *body {
	b := f.newBody(append(taken, "none", "ready")...)
	ir.Walk(f.Func.Body, func(s *ir.Stmt) {
		if s.Kind == ir.Poll {
			b.variables[s.Ready.Local] = &variable{name: "ready"}
		}
	})
	return b
}

// polling returns Poll, and its parts if it has any.
func (f *frame) polling() []jen.Code {
	if f.isInParts() {
		return f.pollInParts()
	}
	return []jen.Code{f.pollHead().Block(f.reportedPoll(f.newPoll("state").resumable())...)}
}

func (f *frame) isInParts() bool { return len(f.Awaits()) > maxAwaitsInOneFunction }

// returns reports whether Poll calls finish. The Poll of an endless loop does not.
func (f *frame) returns() bool {
	return f.isInParts() || slices.ContainsFunc(f.Blocks, func(block *machine.Block) bool {
		return ir.Contains(block.Body, func(s *ir.Stmt) bool { return s.Kind == ir.Return })
	})
}

func (f *frame) pollHead() *jen.Statement {
	return f.method("Poll").Params(contextParam()).Add(f.pollResults())
}

// planBlocks decides where locals are declared, and returns those that the whole poll needs.
func (b *body) planBlocks() []*ir.Local {
	var lists [][]*ir.Stmt
	var shared []*ir.Local
	for _, state := range b.frame.States {
		for _, field := range state.Fields {
			shared = append(shared, field.Local)
		}
		if state.Resume != nil {
			b.mentions(state.Resume, func(l *ir.Local) { shared = append(shared, l) })
		}
	}
	for _, block := range b.frame.Blocks {
		lists = append(lists, block.Body)
	}
	b.plan(lists...)
	return slices.Concat(shared, b.hoisted, b.cleanupLocals())
}

// resumable returns the body of Poll: a jump to where the last poll stopped, and then the blocks.
func (b *body) resumable() []jen.Code {
	f := b.frame
	code, state := b.hoist(b.planBlocks()), f.enter()
	if cleanup := b.unwinding(); cleanup != nil {
		code, state = append(append(code, jen.Id("state").Op(":=").Add(state)), cleanup...), jen.Id("state")
	}
	var cases []jen.Code
	for _, state := range f.States[:len(f.States)-1] {
		cases = append(cases, jen.Case(jen.Id(f.views[state].constant)).Block(b.resume(state)...))
	}
	code = append(code, jen.Switch(state).Block(cases...))
	code = append(code, b.blocks(f.Blocks)...)
	if !terminates(f.Blocks[len(f.Blocks)-1].Body) {
		code = append(code, unreachable())
	}
	b.markUnusedVariables()
	return code
}

// enter marks the machine as running and returns its state, or panics if it is done.
func (f *frame) enter() jen.Code {
	return rt("Enter").Call(jen.Op("&").Id("f").Dot("state"), jen.Id(f.running), site(f.Func.Span))
}

// unwinding returns the cleanup for a panic during a poll, after which the machine counts as done.
func (b *body) unwinding() []jen.Code {
	f := b.frame
	if len(b.fn.Unwind) == 0 && (b.fn.Future.Drop == nil || b.fn.Effects&ir.Panics == 0) {
		return nil
	}
	cleanup := append([]jen.Code{f.setState(f.views[f.Done()].constant)}, b.drops(b.fn.Unwind)...)
	return []jen.Code{b.deferred([]jen.Code{jen.If(jen.Id("f").Dot("state").Op("==").Id(f.running)).Block(cleanup...)})}
}

// resume returns the code that restores a state's variables and jumps to its await.
func (b *body) resume(state *machine.State) []jen.Code {
	code := b.transfer(state, false)
	if state.Site == nil {
		return code
	}
	for _, owned := range state.Drops {
		if owned.Flag != nil && !owned.Maybe {
			code = append(code, b.slot(owned.Flag).Op("=").True())
		}
	}
	if state.Resume != nil {
		code = append(code, b.poll(state.Resume)...)
	}
	return append(code, b.goTo(state.Block.Label))
}

// transfer copies a state's small fields from the frame to Go variables or, if saving, back.
func (b *body) transfer(state *machine.State, saving bool) []jen.Code {
	v := b.frame.views[state]
	ends := func(l *ir.Local, view *jen.Statement) (to, from jen.Code) {
		if saving {
			return view.Dot(v.fields[l]), b.use(l)
		}
		return b.slot(l), view.Dot(v.fields[l])
	}
	copied := slices.DeleteFunc(slices.Clone(state.Fields), func(f *machine.Field) bool {
		home := b.home(f.Local)
		inFrameAlready := home.Unchanged && !b.firstPoll // A first poll has its arguments only in variables.
		return home.Storage != machine.Copied || saving && inFrameAlready
	})
	if len(copied) == 1 {
		to, from := ends(copied[0].Local, v.open())
		return []jen.Code{jen.Add(to).Op("=").Add(from)}
	}
	var code []jen.Code
	for row := range slices.Chunk(copied, namesPerLine) {
		var targets, values []jen.Code
		for _, field := range row {
			to, from := ends(field.Local, jen.Id("s"))
			targets, values = append(targets, to), append(values, from)
		}
		code = append(code, jen.List(targets...).Op("=").List(values...))
	}
	if len(code) == 0 {
		return nil
	}
	return append([]jen.Code{jen.Id("s").Op(":=").Add(v.open())}, code...)
}

func (b *body) blocks(blocks []*machine.Block) []jen.Code {
	var code []jen.Code
	for _, block := range blocks {
		if block.Label != nil {
			code = append(code, jen.Id(b.label(block.Label)).Op(":").Add(quote(block.State)))
		}
		code = append(code, b.enclosed(block.Body)...)
	}
	return code
}

// quote returns a comment with the source line of a state's await.
func quote(state *machine.State) jen.Code {
	if state == nil {
		return jen.Null()
	}
	line := []rune(state.Span.File.Line(state.Span.Line()))
	return comment("%s %s", where(state.Span), string(line[:min(len(line), maxQuoted)]))
}

func (b *body) suspend(s *ir.Stmt) []jen.Code {
	f := b.frame
	state := f.states[s.Site]
	saves := b.transfer(state, true)
	pending := jen.Return(jen.Id("none"), jen.False())
	if b.part != nil {
		pending = jen.Return(rt("Pending"))
	}
	return append(saves, f.clearStale(state), f.setState(f.views[state].constant), pending)
}

func (b *body) finishing(value *ir.Expr) []jen.Code {
	if value == nil {
		value = ir.Zero(b.fn.Result)
	}
	switch finish := jen.Id("f").Dot("finish"); {
	case b.firstPoll:
		return []jen.Code{jen.Return(b.code(value), jen.True())}
	case b.part != nil:
		return []jen.Code{jen.Id("l").Dot("output").Op("=").Add(b.code(value)), jen.Return(rt("Ready"))}
	default:
		return []jen.Code{jen.Return(finish.Call(b.code(value)))}
	}
}

func (b *body) pool(box *ir.Local) *jen.Statement {
	return jen.Id(b.generator.frame(b.Of[box.Type.Func]).pool)
}

func (b *body) poll(s *ir.Stmt) []jen.Code {
	callee := b.generator.frame(b.Of[s.Polled()])
	var box *ir.Local
	if s.Value.Op == ir.OpAddr && b.home(s.Value.Args[0].Local).Boxing == machine.InRun {
		box = s.Value.Args[0].Local
	}
	var before, after []jen.Code
	output := jen.Id("_")
	if s.Place != nil && !s.Place.Type.IsEmpty() {
		if l := s.Place.Local; b.home(l).Boxing != machine.Unboxed {
			before = append(before, b.slot(l).Op("=").New(b.typ(l.Type)))
		}
		output = b.target(s.Place)
	}
	at, descends := callee.Descends(s, box)
	if descends {
		before = append(before, b.descend(s.Context, callee, at)...)
	}
	var call jen.Code
	switch cx := b.code(s.Context); {
	case s.Begin != nil:
		call = b.receiver(s.Value).Dot(callee.firstPollMethod()).Call(append([]jen.Code{cx}, b.arguments(s.Begin.Args)...)...)
		if box != nil {
			before = append(before, b.slot(box).Op("=").Add(b.pool(box)).Dot("Get").Call())
			after = append(after, b.pool(box).Dot("Leave").Call(jen.Id("cx"), b.use(box), b.code(s.Ready)))
		}
	case box != nil:
		call = b.pool(box).Dot("Poll").Call(cx, b.use(box))
	default:
		call = b.receiver(s.Value).Dot("Poll").Call(cx)
		if descends {
			after = append(after, b.receiver(s.Context).Dot("Exit").Call())
		}
		if callee.EndsRun(s) {
			after = append(after, b.receiver(s.Context).Dot("EndRun").Call())
		}
	}
	if b.firstPoll {
		before = append([]jen.Code{quote(b.frame.awaiting(s))}, before...)
	}
	return slices.Concat(before, []jen.Code{jen.List(output, b.target(s.Ready)).Op("=").Add(call)}, after)
}

// awaiting returns the state in which the future that a Poll polls is awaited.
func (f *frame) awaiting(poll *ir.Stmt) *machine.State {
	return f.homes[poll.Value.Args[0].Local].State
}

// firstPollMethod returns the name of the method that calls the async function and polls it, in one step.
func (f *frame) firstPollMethod() string {
	const name = "firstPoll"
	if !f.hasFirstPoll {
		f.hasFirstPoll = true
		f.support(func() []jen.Code {
			if f.follows(f.Func) {
				return f.reportedFirstPoll(name)
			}
			b := f.newPoll()
			b.firstPoll = true
			params, code := b.firstPollParameters()
			return []jen.Code{
				comment("%s is the call and its first poll in one, for a direct await. It writes the frame only if it must wait.", name).Line().
					Add(f.method(name)).Params(params...).Add(f.pollResults()).Block(append(code, b.plain(f.FirstPoll)...)...),
			}
		})
	}
	return name
}

// firstPollParameters returns the parameters of a first poll, and the code that moves some of them into the frame or a box.
func (b *body) firstPollParameters() (params, code []jen.Code) {
	params = []jen.Code{contextParam()}
	for _, param := range b.fn.Params {
		home := b.home(param)
		if param.Type.IsEmpty() || home.Boxing == machine.Unboxed && home.Storage != machine.InPlace {
			params = append(params, b.parameters([]*ir.Local{param})...)
			continue
		}
		argument := b.claim(param.Name + "Argument")
		params = append(params, jen.Id(argument).Add(b.typ(param.Type)))
		switch {
		case b.frame.views[b.frame.Start()].fields[param] == "":
			// The argument is never read. It must not be stored, since another local may be using its place in the frame.
		case home.Boxing == machine.Unboxed:
			code = append(code, b.slot(param).Op("=").Id(argument))
		default:
			code = append(append(code, b.hoist([]*ir.Local{param})...), b.slot(param).Op("=").Op("&").Id(argument))
		}
	}
	return params, code
}
