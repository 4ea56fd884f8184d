package codegen

import (
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// A frame writes a machine's Go type. Go has no unions, so the type is a struct of pointer words and bytes, and each
// state has a struct of its own that views the same memory. Go's collector accepts that, because a word that is a pointer
// in one view is a pointer or unused in all the others.
type frame struct {
	*generator
	*machine.Machine
	prefix, name string
	stateType    string
	running      string // the state during a poll
	pool         string

	views  map[*machine.State]*view
	states map[*ir.AwaitSite]*machine.State
	homes  map[*ir.Local]*view // a view that has each local

	storage []jen.Code     // the fields of the future's struct
	words   map[int64]word // the pointers among them, by offset

	hasDescribe, hasFirstPoll bool
}

// A view has the Go names of a state: its constant, its struct, the accessor that returns that struct, and the fields.
type view struct {
	*machine.State
	constant, typ, method string
	clearer               string // the method that clears the pointer words that the state does not use, if it has one
	fields                map[*ir.Local]string
}

func (g *generator) frame(m *machine.Machine) *frame {
	if known := g.frames[m]; known != nil {
		return known
	}
	prefix := camel(g.names.funcName(m.Func))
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
	f.storage = f.storageFields()
	methods := newNamespace()
	for _, state := range m.States {
		f.addView(state, methods)
	}
	if m.Pooled {
		f.pool = g.names.fresh(prefix + "Boxes")
	}
	f.support(f.storageDeclarations)
	g.declare(m.Func.Span, m.Func, func() []jen.Code { return slices.Concat(f.stateDeclarations(), f.polling(), f.dropping()) })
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
			name := l.Name
			if l.Role == ir.Flag {
				name = camel(name)
			}
			v.fields[l] = fields.claim(name, nil)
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
	if len(state.Stale) > 0 && state.Site != nil && len(f.States) <= maxAccessors {
		v.clearer = methods.claim(camel("clearAllBut", state.Name), nil)
	}
}

// open returns a pointer to the state's struct: a call of its accessor, or a cast if it has none.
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

// stateDeclarations returns the constant of each state, and the struct of what it holds.
func (f *frame) stateDeclarations() []jen.Code {
	code := []jen.Code{f.summary().Line().Const().DefsFunc(func(group *jen.Group) {
		group.Id(f.views[f.Start()].constant).Id(f.stateType).Op("=").Iota()
		for _, state := range f.States[1:] {
			group.Id(f.views[state].constant)
		}
		group.Id(f.running).Add(comment("only during a poll"))
	})}
	for _, state := range f.States {
		if v := f.views[state]; v.typ != "" {
			fields, _ := f.viewFields(v)
			code = append(code, jen.Type().Id(v.typ).Struct(fields...))
		}
	}
	return code
}

// summary returns a comment that says which function or block the machine is.
func (f *frame) summary() *jen.Statement {
	what := "async fn " + f.Func.FullName()
	if f.Func.Future.Source.Closure != nil {
		what = f.Func.FullName()
	}
	return comment("%s is `%s` (%s): %d bytes, %d states.", f.name, what, where(f.Func.Span), f.Layout.Size, len(f.States))
}

// viewFields returns the fields of a state's struct, padded to their offsets in the frame, and the size that Go gives it.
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
