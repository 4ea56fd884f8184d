package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// stateCase returns one case of a switch on the state. Its code runs between polls, so it finds every local in the frame.
func (f *frame) stateCase(state *machine.State, write func(b *body) []jen.Code) jen.Code {
	b, v := f.newBody(), f.views[state]
	for l, field := range v.fields {
		b.variables[l] = &variable{value: v.open().Dot(field)}
	}
	return jen.Case(jen.Id(v.constant)).Block(write(b)...)
}

// dropping returns the method that cancels the future.
func (f *frame) dropping() []jen.Code {
	head := f.method("Drop").Params()
	if f.Func.Future.Drop == nil {
		if !f.Pooled {
			return nil
		}
		return []jen.Code{comment("Drop has nothing to do: no state holds a value with a destructor.").Line().Add(head).Block()}
	}
	var cases []jen.Code
	for _, state := range f.States {
		if len(state.Drops) > 0 {
			cases = append(cases, f.stateCase(state, func(b *body) []jen.Code { return b.cancelling(state) }))
		}
	}
	cases = append(cases, jen.Case(jen.Id(f.running)).Block(rt("CannotDrop").Call(site(f.Func.Span))))
	code := []jen.Code{jen.Id("state").Op(":=").Id("f").Dot("state"), f.setState(f.views[f.Done()].constant)}
	return []jen.Code{comment("Drop cancels the future: it drops what the current state holds.").Line().Add(head).
		Block(append(code, jen.Switch(jen.Id("state")).Block(cases...))...)}
}

// cancelling drops what a state holds, and goes on if a destructor panics.
func (b *body) cancelling(state *machine.State) (code []jen.Code) {
	drops := make([]*ir.Stmt, len(state.Drops))
	for i, owned := range state.Drops {
		drops[i] = owned.Guarded()
	}
	for _, s := range ir.DropAll(drops, true) {
		code = append(code, b.statement(s)...)
	}
	return code
}

// describeMethod returns the name of the method that tells a task dump where the machine waits.
func (f *frame) describeMethod() string {
	const name = "describe"
	if !f.hasDescribe {
		f.hasDescribe = true
		f.declare(source.Span{}, nil, func() []jen.Code {
			var cases []jen.Code
			for _, state := range f.Awaits() {
				cases = append(cases, f.stateCase(state, func(b *body) []jen.Code { return b.describe(state) }))
			}
			dump := jen.Id("dump").Add(f.typ(f.Func.Future.Describe.Params[1].Type))
			head := jen.Comment("//go:noinline").Line().Add(f.method(name))
			return []jen.Code{head.Params(dump).Block(jen.Switch(jen.Id("f").Dot("state")).Block(cases...))}
		})
	}
	return name
}

func (b *body) describe(state *machine.State) []jen.Code {
	dump := b.fn.Future.Describe.Params[1]
	b.variables[dump] = &variable{name: "dump"}
	code := []jen.Code{jen.Id("dump").Dot("Enter").Call(jen.Lit(b.fn.Name), site(state.Span))}
	for _, future := range state.Site.Futures {
		held := slices.ContainsFunc(state.Fields, func(field *machine.Field) bool { return field.Local == future })
		if describe := future.Type.Describe; describe != nil && held {
			pointer := ir.Addr(describe.Params[0].Type, ir.Use(future), future.Span)
			code = append(code, b.call(ir.Call(describe, future.Span, pointer, ir.Use(dump))))
		}
	}
	return append(code, jen.Id("dump").Dot("Leave").Call())
}
