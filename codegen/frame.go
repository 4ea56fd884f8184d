package codegen

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// A frame is a machine's Go type. It is a struct of bare pointer words and bytes, and each state is
// a typed view of the same memory: a union, which Go's collector accepts because the words agree.
type frame struct {
	*generator
	*machine.Machine
	prefix, name string
	stateType    string
	running      string // the state during a poll
	pool         string
	Blocks       []*machine.Block // the machine's, with long ones in pieces

	views  map[*machine.State]*view
	states map[*ir.AwaitSite]*machine.State
	homes  map[*ir.Local]*view // a view that has each local
	words  map[int64]word

	described, startable bool
}

// A view is the names that go with a state.
type view struct {
	*machine.State
	constant, typ, method string
	fields                map[*ir.Local]string
}

// A word is a pointer in the storage struct.
type word struct {
	field string
	index int64
}

func (g *generator) frame(m *machine.Machine) *frame {
	if known := g.frames[m]; known != nil {
		return known
	}
	prefix := camel(funcName(m.Func))
	if m.Func.Name == "main" {
		prefix = "main"
	}
	name := g.names.fresh(prefix + "Future")
	prefix += strings.TrimPrefix(name, g.names.prefix+prefix+"Future")
	f := &frame{
		generator: g, Machine: m, prefix: prefix, name: name,
		stateType: g.names.fresh(prefix + "State"), running: g.names.fresh(prefix + "Running"),
		views: map[*machine.State]*view{}, states: map[*ir.AwaitSite]*machine.State{}, homes: map[*ir.Local]*view{}, words: map[int64]word{},
	}
	g.frames[m] = f
	for _, block := range m.Blocks {
		f.Blocks = append(f.Blocks, &machine.Block{Label: block.Label, State: block.State, Body: outline(block.Body)})
	}
	methods := newNamespace()
	for _, state := range m.States {
		f.addView(state, methods)
	}
	if m.Pooled {
		f.pool = g.names.fresh(prefix + "Boxes")
	}
	storage := f.storage()
	g.declare(m.Func.Span, m.Func, func() []jen.Code { return slices.Concat(f.declarations(storage), f.polling(), f.dropping()) })
	return f
}

// maxAccessors is the most states that get an accessor method each. Go finds a method by trying each in turn.
const maxAccessors = 100

func (f *frame) addView(state *machine.State, methods *namespace) {
	v := &view{State: state, constant: f.names.fresh(f.prefix + state.Name), fields: map[*ir.Local]string{}}
	f.views[state], f.states[state.Site] = v, state
	fields := newNamespace()
	for _, field := range state.Fields {
		if l := field.Local; f.Homes[l].Storage != machine.Unstored {
			v.fields[l] = fields.claim(l.Name, nil)
			if f.homes[l] == nil || f.homes[l].State == f.Start() {
				f.homes[l] = v
			}
		}
	}
	if len(v.fields) > 0 {
		v.typ = f.names.fresh(v.constant + "View")
	}
	if len(v.fields) > 0 && (len(f.States) <= maxAccessors || state == f.Start()) {
		v.method = methods.claim(camel(state.Name), nil)
	}
}

// open returns the frame as a state sees it. In a machine with very many states, only Start has a method for that.
func (v *view) open() *jen.Statement {
	if v.method == "" {
		return v.cast()
	}
	return jen.Id("f").Dot(v.method).Call()
}

func (v *view) cast() *jen.Statement {
	return jen.Parens(jen.Op("*").Id(v.typ)).Parens(jen.Qual("unsafe", "Pointer").Parens(jen.Id("f")))
}

func (f *frame) inPlace(l *ir.Local) *jen.Statement {
	return f.homes[l].open().Dot(f.homes[l].fields[l])
}

func (f *frame) method(name string) *jen.Statement {
	return jen.Func().Params(jen.Id("f").Op("*").Id(f.name)).Id(name)
}

func (f *frame) setState(constant string) jen.Code {
	return jen.Id("f").Dot("state").Op("=").Id(constant)
}

// storage names every byte of the frame, since Go need not copy padding.
func (f *frame) storage() []jen.Code {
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

func (f *frame) declarations(storage []jen.Code) []jen.Code {
	what := "async fn " + f.Func.FullName()
	if f.Func.Future.Source.Closure != nil {
		what = f.Func.FullName()
	}
	size := f.Layout.Size
	code := []jen.Code{
		comment("%s is `%s` (%s): %d bytes, %d states.", f.name, what, where(f.Func.Span), size, len(f.States)).Line().
			Type().Id(f.name).Struct(storage...),
		jen.Type().Id(f.stateType).Id("uint" + strconv.FormatInt(8*f.StateSize, 10)),
		jen.Const().DefsFunc(func(group *jen.Group) {
			group.Id(f.views[f.Start()].constant).Id(f.stateType).Op("=").Iota()
			for _, state := range f.States[1:] {
				group.Id(f.views[state].constant)
			}
			group.Id(f.running).Add(comment("only during a poll"))
		}),
	}
	assertions := []jen.Code{assertSize(jen.Id(f.name), size)}
	for _, state := range f.States {
		if v := f.views[state]; v.typ != "" {
			fields, size := f.viewFields(v)
			code = append(code, jen.Type().Id(v.typ).Struct(fields...))
			if v.method != "" {
				code = append(code, f.method(v.method).Params().Op("*").Id(v.typ).Block(jen.Return(v.cast())))
			}
			assertions = append(assertions, assertSize(jen.Id(v.typ), size))
		}
	}
	if f.Pooled {
		code = append(code, jen.Var().Id(f.pool).Add(rt("Pool")).Types(jen.Id(f.name), f.typ(f.Func.Result), jen.Op("*").Id(f.name)))
	}
	f.declare(source.Span{}, nil, func() []jen.Code { return assertions })
	return code
}

func (f *frame) viewFields(v *view) (fields []jen.Code, size int64) {
	align := int64(1)
	for _, field := range v.Fields {
		l, home := field.Local, f.Homes[field.Local]
		if home.Storage == machine.Unstored {
			continue
		}
		if home.Offset > size {
			fields = append(fields, jen.Id("_").Index(number(home.Offset-size)).Byte())
		}
		fields, size = append(fields, jen.Id(v.fields[l]).Add(f.variableType(l, home))), home.Offset+home.Size
		if home.Boxing != machine.Unboxed {
			align = machine.Word
		} else {
			align = max(align, f.Program.Layout(l.Type).Align)
		}
	}
	return fields, machine.AlignUp(size, align)
}

func (f *frame) newBody(taken ...string) *body {
	b := f.generator.newBody(f.Func, append(taken, "f", "s", "cx")...)
	b.frame, b.variables[f.Func.Context] = f, &variable{name: "cx"}
	return b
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

// maxClearedByName is the most pointer words that are cleared one by one.
const maxClearedByName = 3

// release clears pointer words, so that they keep no garbage alive.
func (f *frame) release(offsets []int64) []jen.Code {
	if len(offsets) == 0 {
		return nil
	}
	var places, values []jen.Code
	if len(offsets) <= maxClearedByName {
		for _, offset := range offsets {
			places = append(places, jen.Id("f").Dot(f.words[offset].field).Index(number(f.words[offset].index)))
			values = append(values, jen.Nil())
		}
		return []jen.Code{jen.List(places...).Op("=").List(values...)}
	}
	masks := make([]uint64, offsets[len(offsets)-1]/machine.Word/64+1)
	for _, offset := range offsets {
		masks[offset/machine.Word/64] |= 1 << (offset / machine.Word % 64)
	}
	values = []jen.Code{jen.Id("f")}
	for _, mask := range masks {
		values = append(values, jen.Id("0x"+strconv.FormatUint(mask, 16)))
	}
	return []jen.Code{rt("Release").Call(values...)}
}
