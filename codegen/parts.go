package codegen

import (
	"slices"
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// Go takes quadratic time to compile one huge function, so a machine with more awaits than this is polled in parts.
// Each part is a method, and the variables that the parts share are the fields of a struct `l`.
//
// The places where a part can start are numbered: first the states, and then the labels that other parts jump to.
// A part returns the number of the place to continue at, and Poll calls the part that has that place.
const maxAwaitsInOneFunction = 40

const awaitsPerPart = 25

// A part is a run of blocks that has a function of its own.
type part struct {
	blocks  []*machine.Block
	entries []entry
	outputs []*ir.Local       // the variables that it declares itself
	jumps   map[*ir.Label]int // the entry of each block that another part goes to; shared by all
}

// An entry is a place where a part can start: a state to resume, or a label to jump to.
type entry struct {
	number int
	state  *machine.State
	label  *ir.Label
}

func (b *body) goTo(label *ir.Label) jen.Code {
	if b.part != nil && !slices.ContainsFunc(b.part.blocks, func(block *machine.Block) bool { return block.Label == label }) {
		return jen.Return(jen.Lit(b.part.jumps[label])).Add(comment("%s", label.Name))
	}
	return jen.Goto().Id(b.label(label))
}

func (f *frame) split() []*part {
	jumps := map[*ir.Label]int{}
	parts := []*part{{jumps: jumps, entries: []entry{{state: f.Start()}}}}
	partOf, numbers := map[*ir.Label]*part{}, map[*machine.State]int{}
	for i, state := range f.States {
		numbers[state] = i
	}
	states := 0
	for _, block := range f.Blocks {
		if block.State != nil {
			if states++; states%awaitsPerPart == 0 {
				parts = append(parts, &part{jumps: jumps})
			}
		}
		last := parts[len(parts)-1]
		if block.State != nil {
			last.entries = append(last.entries, entry{number: numbers[block.State], state: block.State})
		}
		last.blocks, partOf[block.Label] = append(last.blocks, block), last
	}
	enter := func(from *part, label *ir.Label) {
		if to := partOf[label]; to != from && jumps[label] == 0 {
			jumps[label] = len(f.States) + len(jumps)
			to.entries = append(to.entries, entry{number: jumps[label], label: label})
		}
	}
	for _, p := range parts {
		enter(nil, p.blocks[0].Label)
		for _, block := range p.blocks {
			ir.Walk(block.Body, func(s *ir.Stmt) {
				if s.Kind == ir.Goto {
					enter(p, s.Label)
				}
			})
		}
	}
	parts[0].entries = slices.DeleteFunc(parts[0].entries, func(e entry) bool { return e.state == nil && e.label == nil })
	return parts
}

// keepOutputsPrivate finds the outputs of awaits that only one block uses, and has that block's part declare them. Otherwise
// the shared struct would have a field for every await, and each poll would spend time zeroing it.
func (b *body) keepOutputsPrivate(parts []*part) map[*ir.Local]bool {
	users, polls, shared := map[*ir.Local][]*machine.Block{}, map[*ir.Local]int{}, map[*ir.Local]bool{}
	for _, block := range b.frame.Blocks {
		ir.Walk(block.Body, func(s *ir.Stmt) {
			b.mentions(s, func(l *ir.Local) {
				shared[l] = shared[l] || s.Kind == ir.Suspend
				if s.Begin != nil && s.Place != nil && s.Place.Local == l && !s.Begin.Has(func(e *ir.Expr) bool { return e.Local == l }) {
					polls[l]++
				} else {
					users[l] = append(users[l], block)
				}
			})
		})
	}
	for _, l := range slices.Concat(b.cleanupLocals(), b.fn.Params) {
		shared[l] = true
	}
	private := map[*ir.Local]bool{}
	for _, p := range parts {
		for _, block := range p.blocks[1:] { // The first poll of the first block's await is in the part before.
			if block.State == nil || block.State.Resume == nil || block.State.Resume.Place == nil {
				continue
			}
			l := block.State.Resume.Place.Local
			if !shared[l] && polls[l] == 1 && !slices.ContainsFunc(users[l], func(user *machine.Block) bool { return user != block }) {
				private[l], p.outputs = true, append(p.outputs, l)
			}
		}
	}
	return private
}

// sharedFields returns the fields of the struct `l` that the parts share: the machine's output, and the given locals.
func (b *body) sharedFields(locals []*ir.Local) []jen.Code {
	fields, names := []jen.Code{jen.Id("output").Add(b.typ(b.fn.Result))}, newNamespace("output")
	for _, l := range locals {
		if b.isVariable(l) {
			name := names.claim(b.variableName(l), nil)
			b.variables[l], fields = &variable{name: "l." + name}, append(fields, jen.Id(name).Add(b.variableType(l, b.home(l))))
		}
	}
	return fields
}

func (f *frame) pollInParts() []jen.Code {
	b, locals := f.newBody("none", "l", "at"), f.names.fresh(f.prefix+"Locals")
	shared, parts := b.planBlocks(), f.split()
	private := b.keepOutputsPrivate(parts)
	shared = slices.DeleteFunc(shared, func(l *ir.Local) bool { return private[l] })
	fields := b.sharedFields(shared)
	cases := []jen.Code{
		jen.Case(rt("Pending")).Block(jen.Return(jen.Id("none"), jen.False())),
		jen.Case(rt("Ready")).Block(jen.Return(jen.Id("f").Dot("finish").Call(jen.Id("l").Dot("output")))),
	}
	var methods []jen.Code
	for i, p := range parts {
		name := "pollPart" + strconv.Itoa(i+1)
		var numbers []jen.Code
		for _, e := range p.entries {
			numbers = append(numbers, jen.Lit(e.number))
		}
		call := jen.Id("f").Dot(name).Call(jen.Id("cx"), jen.Op("&").Id("l"), jen.Id("at"))
		cases = append(cases, jen.Case(numbers...).Block(jen.Id("at").Op("=").Add(call)))
		methods = append(methods, f.method(name).Params(contextParam(), jen.Id("l").Op("*").Id(locals), jen.Id("at").Int()).Int().
			Block(b.scoped(func() []jen.Code { return b.partBody(p, parts[i+1:]) })...))
	}
	b.markUnusedVariables()
	poll := slices.Concat(
		[]jen.Code{jen.Var().Id("l").Id(locals), jen.Id("at").Op(":=").Int().Parens(f.enter())},
		b.unwinding(),
		[]jen.Code{jen.For().Block(jen.Switch(jen.Id("at")).Block(cases...))},
	)
	return append([]jen.Code{jen.Type().Id(locals).Struct(fields...), f.pollHead().Block(f.reportedPoll(poll)...)}, methods...)
}

func (b *body) partBody(p *part, later []*part) []jen.Code {
	b.part = p
	code := b.hoist(p.outputs)
	var cases []jen.Code
	for _, e := range p.entries {
		if e.state != nil {
			cases = append(cases, jen.Case(jen.Lit(e.number)).Block(b.resume(e.state)...))
		} else {
			cases = append(cases, jen.Case(jen.Lit(e.number)).Block(b.goTo(e.label)))
		}
	}
	code = slices.Concat(code, []jen.Code{jen.Switch(jen.Id("at")).Block(cases...)}, b.blocks(p.blocks))
	switch last := p.blocks[len(p.blocks)-1].Body; {
	case terminates(last):
		return code
	case len(later) > 0:
		return append(code, b.goTo(later[0].blocks[0].Label))
	}
	return append(code, unreachable())
}
