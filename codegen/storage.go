package codegen

import (
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/tree/machine"
)

// This file writes a machine's memory, and the methods that deal with it. A reader can follow Poll and Drop without
// them, so they go to frames.go.

// support queues declarations for frames.go.
func (f *frame) support(write func() []jen.Code) {
	f.queue(declaration{span: f.Func.Span, of: f.Func, supporting: true}, write)
}

// storageDeclarations returns the future's type, the accessor of each state, and assertions of their sizes.
func (f *frame) storageDeclarations() []jen.Code {
	code := []jen.Code{
		f.summary().Line().Type().Id(f.name).Struct(f.storage...),
		jen.Type().Id(f.stateType).Id("uint" + strconv.FormatInt(8*f.StateSize, 10)),
	}
	assertions := comment("These do not compile unless Go lays the structs out as asyncc expects.").Line().
		Add(assertSize(jen.Id(f.name), f.Layout.Size))
	for _, state := range f.States {
		v := f.views[state]
		if v.method != "" {
			code = append(code, f.method(v.method).Params().Op("*").Id(v.typ).Block(jen.Return(v.cast())))
		}
		if v.clearer != "" {
			code = append(code, comment("%s clears the pointers that other states have left, so that they keep no garbage alive.", v.clearer).Line().
				Add(f.method(v.clearer)).Params().Block(f.clearWords(state.Stale)))
		}
		if v.typ != "" {
			_, size := f.viewFields(v)
			assertions.Line().Add(assertSize(jen.Id(v.typ), size))
		}
	}
	if f.Pooled {
		code = append(code, jen.Var().Id(f.pool).Add(rt("Pool")).Types(jen.Id(f.name), f.typ(f.Func.Result), jen.Op("*").Id(f.name)))
	}
	if f.returns() {
		code = append(code, f.finisher())
	}
	return append(code, assertions)
}

// A word is a pointer in the storage struct.
type word struct {
	field string
	index int64
}

// storageFields returns the fields of the future's struct. They cover every byte, since Go need not copy padding.
func (f *frame) storageFields() []jen.Code {
	var fields []jen.Code
	if layout := f.Layout; !layout.HasPointers && layout.Align > f.StateSize {
		fields = append(fields, jen.Id("_").Index(number(0)).Id("uint"+strconv.FormatInt(8*layout.Align, 10)))
	}
	var offset int64
	bytesUpTo := func(end int64) {
		if offset < end {
			fields = append(fields, jen.Id("bytes"+strconv.FormatInt(offset, 10)).Index(number(end-offset)).Byte())
		}
		offset = end
	}
	scalarsUpTo := func(end int64) {
		if offset <= f.StateOffset && f.StateOffset < end {
			bytesUpTo(f.StateOffset)
			fields, offset = append(fields, jen.Id("state").Id(f.stateType)), offset+f.StateSize
		}
		bytesUpTo(end)
	}
	for rest := f.Pointers; len(rest) > 0; {
		scalarsUpTo(rest[0])
		name, count := "words"+strconv.FormatInt(offset, 10), int64(0)
		for ; len(rest) > 0 && rest[0] == offset; rest = rest[1:] {
			f.words[offset], count, offset = word{name, count}, count+1, offset+machine.Word
		}
		fields = append(fields, jen.Id(name).Index(number(count)).Qual("unsafe", "Pointer"))
	}
	scalarsUpTo(f.Layout.Size)
	return fields
}

// constructor returns the function that a call of the async function is.
func (f *frame) constructor(name string) jen.Code {
	b, start := f.newBody(), f.views[f.Start()]
	params := b.parameters(f.Func.Params)
	var code []jen.Code
	for _, param := range f.Func.Params {
		if field := start.fields[param]; field != "" {
			value := jen.Id(b.variables[param].name)
			if f.Homes[param].Boxing != machine.Unboxed {
				value = jen.Op("&").Add(value)
			}
			code = append(code, start.open().Dot(field).Op("=").Add(value))
		}
	}
	return comment("%s makes the future. Nothing runs until it is polled.", name).Line().
		Func().Id(name).Params(params...).Params(jen.Id("f").Id(f.name)).Block(append(code, jen.Return(jen.Id("f")))...)
}

// finisher returns the method that Poll calls to return the machine's output.
func (f *frame) finisher() jen.Code {
	return comment("finish ends the last poll.").Line().
		Add(f.method("finish")).Params(jen.Id("output").Add(f.typ(f.Func.Result))).Params(f.typ(f.Func.Result), jen.Bool()).
		Block(f.setState(f.views[f.Done()].constant), f.clearWords(f.Done().Stale), jen.Return(jen.Id("output"), jen.True()))
}

// clearStale returns the statement that clears the pointer words that a state does not use.
func (f *frame) clearStale(state *machine.State) jen.Code {
	if clearer := f.views[state].clearer; clearer != "" {
		return jen.Id("f").Dot(clearer).Call()
	}
	return f.clearWords(state.Stale)
}

// maxClearedByName is the most pointer words that are cleared by an assignment. More are given to the runtime as bit masks.
const maxClearedByName = 8

// clearWords returns the statement that sets the pointer words at some offsets to nil.
func (f *frame) clearWords(offsets []int64) jen.Code {
	if len(offsets) == 0 {
		return jen.Null()
	}
	var places, values []jen.Code
	if len(offsets) <= maxClearedByName {
		for _, offset := range offsets {
			places = append(places, jen.Id("f").Dot(f.words[offset].field).Index(number(f.words[offset].index)))
			values = append(values, jen.Nil())
		}
		return jen.List(places...).Op("=").List(values...)
	}
	masks := make([]uint64, offsets[len(offsets)-1]/machine.Word/64+1)
	for _, offset := range offsets {
		masks[offset/machine.Word/64] |= 1 << (offset / machine.Word % 64)
	}
	values = []jen.Code{jen.Id("f")}
	for _, mask := range masks {
		values = append(values, jen.Id("0x"+strconv.FormatUint(mask, 16)))
	}
	return rt("ClearPointerWords").Call(values...).Add(comment("bit i stands for word i of the frame"))
}
