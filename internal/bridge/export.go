package bridge

import (
	"cmp"
	"errors"
	"go/types"
	"maps"
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	aw "github.com/asyncc/asyncc/internal/tree/types"
)

// An Export is the Go function for a public async function.
type Export struct {
	ir.Export
	Name       string
	Method     string // the name of the Executor method that starts it as a task
	ParamNames []string
	Args       []*Conversion
	Value      *Conversion // converts the output, or the value in its Ok
}

// fixedNames are what every generated package exports.
var fixedNames = []string{"Executor", "NewExecutor", "JoinHandle", "PanicError"}

// byHand marks a claimed name whose type the package's own files declare.
const byHand = "a Go type"

// declareAPI reserves the exported names of the generated package, and declares its types. It runs before the Go files are
// type-checked, because they may use those types.
func (b *binder) declareAPI(exports []ir.Export) {
	if len(exports) == 0 {
		return
	}
	for _, name := range fixedNames {
		b.claim(name, "what every generated package has", exports[0].Func.Span)
	}
	seen := map[*ir.Type]bool{}
	for _, e := range exports {
		for _, t := range append([]*ir.Type{e.Output}, e.Params...) {
			b.declareTypes(t, seen)
		}
	}
	ofTypes := maps.Clone(b.claimed)
	for _, declared := range exports {
		e := &Export{Export: declared, Name: exportedName(declared.Func.Name)}
		// A function `stats` and a type `Stats` would both be `Stats` in Go, so the function becomes `RunStats`.
		if e.Method = "Start" + e.Name; ofTypes[e.Name] != "" && !slices.Contains(fixedNames, e.Name) {
			e.Name = "Run" + e.Name
		}
		b.claim(e.Name, "the function `"+e.Func.Name+"`", e.Func.Span)
		b.Exports = append(b.Exports, e)
	}
}

func (b *binder) declareTypes(t *ir.Type, seen map[*ir.Type]bool) {
	if t == nil || seen[t] {
		return
	}
	seen[t] = true
	if t.Source.Kind == aw.KindAdt && !isHandle(t) && checkPlain(t) == nil {
		name, at := exportedName(t.String()), t.Source.Adt.Span
		if b.folder.Declaration(name).File != nil && b.claimed[name] == "" {
			b.claimed[name] = byHand
		} else if b.claim(name, "the type `"+t.String()+"`", at) {
			b.Package.Scope().Insert(b.newMirror(t, true).Obj())
			for _, variant := range t.Variants {
				if t.Kind == ir.Enum {
					b.claim(name+exportedName(variant.Name), "the variant `"+variant.Name+"`", at)
				}
			}
		}
	}
	for _, part := range append(t.Parts(), t.Elem) {
		b.declareTypes(part, seen)
	}
}

// claim takes an exported name, unless something else has it.
func (b *binder) claim(name, purpose string, at source.Span) bool {
	switch declared := b.folder.Declaration(name); {
	case declared.File != nil:
		b.diags.Errorf(at, codeExport, "the Go name `%s` is needed for %s, but the package already declares it", name, purpose).
			Note(declared, "it is declared here").Hint("rename one of them, or generate into a folder of its own with `-o DIR`")
	case b.claimed[name] != "":
		b.diags.Errorf(at, codeExport, "the Go name `%s` is needed both for %s and for %s", name, purpose, b.claimed[name]).Hint("rename it")
	default:
		b.claimed[name] = purpose
		return true
	}
	return false
}

func (b *binder) bindExport(e *Export) {
	report := func(at syntax.Node, err error) {
		if err != nil && !errors.Is(err, errReported) {
			b.diags.Errorf(at.Span(), codeExport, "Go cannot call `%s`", e.Func.Name).Labelled("%v", err).
				Hint("use numbers, strings, slices, plain structs and extern types, or remove `pub`")
		}
	}
	for i, t := range e.Params {
		arg, err := b.convertByDefault(t, FromGo)
		report(e.Syntax.Params[i].Type, err)
		e.ParamNames, e.Args = append(e.ParamNames, localName(ParamName(e.Syntax.Params[i]))), append(e.Args, arg)
	}
	value := e.Output
	if value.Source.Is(aw.RoleResult) {
		value = value.Variants[0].Fields[0].Type
	}
	var err error
	if value.Source.Kind == aw.KindNever {
		e.Value = &Conversion{Kind: Struct, Direction: ToGo, Own: value, Go: types.NewStruct(nil, nil)}
	} else if e.Value, err = b.convertByDefault(value, ToGo); err != nil {
		report(e.Syntax.Result, err)
	}
}

func (b *binder) convertByDefault(own *ir.Type, way Direction) (*Conversion, error) {
	inGo, err := b.defaultType(own)
	switch {
	case err != nil:
		return nil, err
	case own.Source.Kind == aw.KindRefMut && way == FromGo && lendsNumbers(own, inGo):
		return &Conversion{Kind: Same, Direction: way, Own: own, Go: inGo}, nil
	case own.Source.Kind == aw.KindRefMut && !isHandle(own.Elem):
		return nil, errors.New("only a slice of numbers can be lent by Go; return the new value instead")
	}
	c, err := b.convert(own, inGo, way)
	if errors.Is(err, errDiffer) {
		return nil, errors.New("the package declares a `" + b.typeName(inGo) + "` that does not match")
	}
	return c, cmp.Or(err, b.mention(inGo))
}

// ParamName returns the name of a parameter, or "arg" if it has a pattern.
func ParamName(param *syntax.Param) string {
	if named, ok := param.Pattern.(*syntax.NamePattern); ok {
		return named.Name.Name
	}
	return "arg"
}
