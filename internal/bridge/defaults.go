package bridge

import (
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	aw "github.com/asyncc/asyncc/internal/tree/types"
)

// A Mirror is a Go type that is declared for a struct or enum of the program.
type Mirror struct {
	Own    *ir.Type
	Public bool // it is part of the generated package's API, under its name
	Doc    string
	Parts  []Part // its fields, or the constants for its variants
}

// A Part is a field or constant of a Mirror.
type Part struct{ Name, Doc string }

// defaultType returns the default Go type for a type of the program: the one that a Go programmer would write.
func (b *binder) defaultType(own *ir.Type) (types.Type, error) {
	switch source, stored := own.Source, own.Unwrapped(); {
	case own.Kind == ir.Scalar && own.Scalar == scalar.Char:
		return types.Universe.Lookup("rune").Type(), nil
	case is128(own):
		return nil, no128(own)
	case own.Kind == ir.Scalar:
		return types.Typ[goNumbers[own.Scalar][0]], nil
	case isHandle(own) && b.handles[source.Adt] == nil:
		return nil, errReported
	case isHandle(own):
		return b.handles[source.Adt], nil
	case source.Is(aw.RoleGoError):
		return errorType, nil
	case source.Is(aw.RoleDuration):
		time, err := b.folder.Import("time")
		if err != nil {
			return nil, err
		}
		return time.Scope().Lookup("Duration").Type(), nil
	case source.Is(aw.RoleOption):
		return b.defaultOption(own.Parts()[0])
	case source.Is(aw.RoleString):
		return types.Typ[types.String], nil
	case elementOf(own) != nil:
		return b.defaultSequence(own)
	case (source.IsRef() || own.IsBox) && stored.Kind == ir.Pointer && stored.Elem.Kind == ir.Str:
		return types.Typ[types.String], nil
	case (source.IsRef() || own.IsBox) && stored.Kind == ir.Pointer:
		return b.defaultType(stored.Elem)
	}
	if err := checkPlain(own); err != nil {
		return nil, err
	}
	if own.Source.Kind == aw.KindTuple {
		return b.defaultStruct(own)
	}
	return b.mirror(own)
}

func (b *binder) defaultOption(held *ir.Type) (types.Type, error) {
	t, err := b.defaultType(held)
	if err != nil {
		return nil, err
	}
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Interface, *types.Map, *types.Chan, *types.Signature:
		if !held.Source.Is(aw.RoleOption) {
			return t, nil
		}
	}
	return types.NewPointer(t), nil
}

func (b *binder) defaultSequence(own *ir.Type) (types.Type, error) {
	elem, err := b.defaultType(elementOf(own))
	if elem == types.Typ[types.Uint8] {
		elem = types.Universe.Lookup("byte").Type()
	}
	if own.Kind == ir.Array {
		return types.NewArray(elem, own.Len), err
	}
	return types.NewSlice(elem), err
}

// defaultStruct returns the Go struct for a struct or tuple. Named fields get a tag, so that JSON uses the program's names.
func (b *binder) defaultStruct(own *ir.Type) (*types.Struct, error) {
	var fields []*types.Var
	var tags []string
	for _, field := range own.Fields() {
		t, err := b.defaultType(field.Type)
		if err != nil {
			return nil, err
		}
		name, tag := exportedName(field.Name), "json:"+strconv.Quote(field.Name)
		if unicode.IsDigit(rune(field.Name[0])) {
			name, tag = "V"+field.Name, ""
		}
		for slices.ContainsFunc(fields, func(other *types.Var) bool { return other.Name() == name }) {
			name += "_"
		}
		fields, tags = append(fields, types.NewField(token.NoPos, b.Package, name, t, false)), append(tags, tag)
	}
	return types.NewStruct(fields, tags), nil
}

// newMirror declares a type that has no fields yet.
func (b *binder) newMirror(own *ir.Type, public bool) *types.Named {
	name := types.NewTypeName(token.NoPos, b.Package, exportedName(own.String()), nil)
	named := types.NewNamed(name, types.NewStruct(nil, nil), nil)
	b.defaults[own], b.Mirrors[named] = named, &Mirror{Own: own, Public: public}
	return named
}

func (b *binder) mirror(own *ir.Type) (types.Type, error) {
	if declared, ok := b.Package.Scope().Lookup(exportedName(own.String())).(*types.TypeName); ok && b.claimed[declared.Name()] == byHand {
		return declared.Type(), nil
	}
	named, _ := b.defaults[own].(*types.Named)
	if named == nil {
		named = b.newMirror(own, false)
	}
	m, item := b.Mirrors[named], b.docs[own.Source.Adt.Span]
	if m.Parts != nil {
		return named, nil
	}
	m.Doc, m.Parts = item.doc, []Part{}
	part := func(i int, name string) {
		if m.Parts = append(m.Parts, Part{Name: name}); i < len(item.parts) {
			m.Parts[i].Doc = item.parts[i]
		}
	}
	if own.Kind == ir.Enum {
		named.SetUnderlying(types.Typ[types.Int])
		for i, variant := range own.Variants {
			part(i, named.Obj().Name()+exportedName(variant.Name))
		}
		return named, nil
	}
	fields, err := b.defaultStruct(own)
	if err != nil {
		m.Parts = nil
		return nil, err
	}
	named.SetUnderlying(fields)
	for i := range fields.NumFields() {
		part(i, fields.Field(i).Name())
	}
	return named, nil
}

// initialisms are the words that Go names write in capitals.
var initialisms = strings.Fields("api cpu dns html http https id ip json sql tcp tls ttl udp ui uri url utf8 uuid xml")

// words splits a name or a type at every character that is not a letter or digit.
func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func capitalised(word string) string {
	if slices.Contains(initialisms, word) {
		return strings.ToUpper(word)
	}
	if singular, ok := strings.CutSuffix(word, "s"); ok && slices.Contains(initialisms, singular) {
		return strings.ToUpper(singular) + "s"
	}
	letters := []rune(word)
	return string(unicode.ToUpper(letters[0])) + string(letters[1:])
}

// exportedName turns `fetch_url` into `FetchURL`.
func exportedName(own string) string {
	name := strings.Join(mapped(words(own), capitalised), "")
	if !token.IsExported(name) {
		return "X" + name
	}
	return name
}

// localName turns `user_id` into `userID`.
func localName(own string) string {
	all := words(own)
	if len(all) == 0 {
		return "arg"
	}
	return all[0] + strings.Join(mapped(all[1:], capitalised), "")
}

// docs holds the comments of the structs and enums in modules, by the position of each type's name.
type docs map[source.Span]itemDocs

type itemDocs struct {
	doc   string
	parts []string
}

func collectDocs(files []*syntax.File) docs {
	all := docs{}
	for _, file := range files {
		all.add(file.Items)
	}
	return all
}

func (all docs) add(items []syntax.Item) {
	for _, item := range items {
		found := itemDocs{doc: item.Head().Doc.Text()}
		switch item := item.(type) {
		case *syntax.Mod:
			all.add(item.Items)
		case *syntax.Struct:
			found.parts = mapped(item.Fields, func(f *syntax.Field) string { return f.Doc.Text() })
		case *syntax.Enum:
			found.parts = mapped(item.Variants, func(v *syntax.Variant) string { return v.Doc.Text() })
		}
		all[item.Head().Name.Span()] = found
	}
}
