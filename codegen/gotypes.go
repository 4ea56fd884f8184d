package codegen

import (
	"fmt"
	gotypes "go/types"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/bridge"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// interop is what a generator knows about the Go code that the program calls or is called from. An excerpt has no
// bridge.Plan, so there the extern functions and types get names but no declarations.
type interop struct {
	imports    map[string]string // the name of each package, by its path
	mirrors    map[*gotypes.Named]string
	converters map[*bridge.Conversion]string
	api        []declaration
}

// newInterop gives each import a name that no other import and no declaration in the Go files has. It returns all the names in use.
func newInterop(p *machine.Program) (in interop, taken []string) {
	in = interop{imports: map[string]string{}, mirrors: map[*gotypes.Named]string{}, converters: map[*bridge.Conversion]string{}}
	if p.Bridge == nil {
		return in, nil
	}
	names := newNamespace(slices.Concat(gotypes.Universe.Names(), p.Bridge.Package.Scope().Names())...)
	name := func(importPath, want string) {
		if in.imports[importPath] == "" {
			in.imports[importPath] = names.claim(want, func(name string) bool { return slices.Contains(ownVariables, name) })
		}
	}
	name(runtimePath, "rt")
	own := []string{gocallPath, "context", "math", "time", "unsafe"}
	for _, inner := range runtimePackages {
		own = append(own, runtimePath+"/"+inner)
	}
	for _, fn := range p.Funcs {
		if fn.Kind == ir.Foreign && !fn.Foreign.Bridged {
			if imported, _ := splitForeign(fn.Foreign.Go); imported != "" {
				own = append(own, imported)
			}
		}
	}
	for _, imported := range own {
		name(imported, path.Base(imported))
	}
	for _, imported := range slices.Sorted(maps.Keys(p.Bridge.Imports)) {
		name(imported, p.Bridge.Imports[imported])
	}
	return in, slices.Collect(maps.Keys(names.taken))
}

// nameImports tells a file the names of the packages.
func (in interop) nameImports(file *jen.File) {
	for imported, name := range in.imports {
		if first, _, _ := strings.Cut(imported, "/"); name == path.Base(imported) && !strings.Contains(first, ".") {
			file.ImportName(imported, name)
		} else {
			file.ImportAlias(imported, name)
		}
	}
}

const gocallPath = runtimePath + "/gocall"

func (g *generator) gocall(name string) *jen.Statement { return g.foreign("rt/gocall." + name) }

// object returns the name of something that Go declares.
func (g *generator) object(o gotypes.Object) *jen.Statement {
	if o.Pkg() == nil || o.Pkg() == g.Bridge.Package {
		return jen.Id(o.Name())
	}
	return jen.Qual(o.Pkg().Path(), o.Name())
}

// spell writes a Go type. The bridge has already checked that generated code can name it.
func (g *generator) spell(t gotypes.Type) *jen.Statement {
	if named, ok := t.(*gotypes.Named); ok && g.Bridge.Mirrors[named] != nil {
		return jen.Id(g.mirror(named))
	}
	switch t := t.(type) {
	case interface {
		Obj() *gotypes.TypeName
		TypeArgs() *gotypes.TypeList
	}:
		return g.object(t.Obj()).TypesFunc(func(group *jen.Group) {
			for arg := range t.TypeArgs().Types() {
				group.Add(g.spell(arg))
			}
		})
	case *gotypes.Basic:
		if t.Kind() == gotypes.UnsafePointer {
			return jen.Qual("unsafe", "Pointer")
		}
		return jen.Id(t.Name())
	case *gotypes.Pointer:
		return jen.Op("*").Add(g.spell(t.Elem()))
	case *gotypes.Slice:
		return jen.Index().Add(g.spell(t.Elem()))
	case *gotypes.Array:
		return jen.Index(number(t.Len())).Add(g.spell(t.Elem()))
	case *gotypes.Map:
		return jen.Map(g.spell(t.Key())).Add(g.spell(t.Elem()))
	case *gotypes.Struct:
		return g.spellStruct(t, nil)
	case *gotypes.Interface:
		return jen.Any()
	}
	panic(fmt.Sprintf("codegen: unexpected Go type %s", t))
}

func (g *generator) spellStruct(t *gotypes.Struct, parts []bridge.Part) *jen.Statement {
	return jen.StructFunc(func(group *jen.Group) {
		for i := range t.NumFields() {
			field := jen.Null()
			if parts != nil && parts[i].Doc != "" {
				field = prose(parts[i].Doc)
			}
			if !t.Field(i).Embedded() {
				field.Id(t.Field(i).Name())
			}
			field.Add(g.spell(t.Field(i).Type()))
			if tag := t.Tag(i); tag != "" && strconv.CanBackquote(tag) {
				field.Id("`" + tag + "`")
			} else if tag != "" {
				field.Lit(tag)
			}
			group.Add(field)
		}
	})
}

// handle returns the name of an extern type of the user's. It is an alias of the Go type that the value is stored as.
func (g *generator) handle(t *ir.Type) string {
	if g.types[t] == nil {
		name := g.names.fresh(g.names.typeName(t))
		if g.types[t] = (&goType{name: name}); g.Bridge != nil {
			g.declare(source.Span{}, nil, func() []jen.Code {
				return []jen.Code{jen.Type().Id(name).Op("=").Add(g.spell(g.Bridge.Handles[t.Source.Adt]))}
			})
		}
	}
	return g.types[t].name
}

// mirror returns the Go type that stands for a struct or enum of the program.
func (g *generator) mirror(named *gotypes.Named) string {
	if g.mirrors[named] != "" {
		return g.mirrors[named]
	}
	m, name := g.Bridge.Mirrors[named], named.Obj().Name()
	if !m.Public {
		name = g.names.fresh("go" + name)
	}
	g.mirrors[named] = name
	g.jobs = append(g.jobs, func() {
		d := declaration{code: g.mirrorDeclaration(name, named, m)}
		if m.Public {
			d.span = m.Own.Source.Adt.Span
			g.api = append(g.api, d)
		} else {
			g.declarations = append(g.declarations, d)
		}
	})
	return name
}

func (g *generator) mirrorDeclaration(name string, named *gotypes.Named, m *bridge.Mirror) []jen.Code {
	head := documented(name, m.Doc, fmt.Sprintf("is `%s` (%s)", m.Own, where(m.Own.Source.Adt.Span))).Type().Id(name)
	if fields, ok := named.Underlying().(*gotypes.Struct); ok {
		return []jen.Code{head.Add(g.spellStruct(fields, m.Parts))}
	}
	if !m.Public {
		return []jen.Code{head.Int()}
	}
	constants := comment("The values of %s.", name).Line().Const().DefsFunc(func(group *jen.Group) {
		for i, part := range m.Parts {
			group.Add(prose(part.Doc)).Id(part.Name).Id(name).Op("=").Add(number(m.Own.Variants[i].Discriminant))
		}
	})
	return []jen.Code{head.Int(), constants}
}

// documented turns a Rust doc comment into a Go one, which starts with the name: "Returns the sum" becomes "Total returns
// the sum", and "A tally" becomes "Tally is a tally". Any other text is put after the sentence `name is.`
func documented(name, doc, is string) *jen.Statement {
	first, rest, _ := strings.Cut(doc, " ")
	word := strings.ToLower(first)
	switch isPlain := rest != "" && word != first && word[1:] == first[1:]; {
	case first == name:
		return prose(doc)
	case isPlain && strings.HasPrefix(is, "is") && (word == "a" || word == "an" || word == "the" || word == "what"):
		return prose(name + " is " + word + " " + rest)
	case isPlain && !strings.HasPrefix(is, "is") && strings.HasSuffix(word, "s") && !slices.Contains([]string{"as", "this", "always", "its"}, word):
		return prose(name + " " + word + " " + rest)
	}
	return prose(strings.TrimSpace(name + " " + is + ".\n\n" + doc))
}

// prose returns comment lines for the user's text, none of which the Go tools take for a directive.
func prose(text string) *jen.Statement {
	code := jen.Null()
	for line := range strings.Lines(text) {
		line = strings.Map(printable, strings.ReplaceAll(strings.TrimRight(line, " \t\r\n"), "\t", "    "))
		if strings.HasPrefix(strings.TrimSpace(line), "+build") {
			line = strings.Replace(line, "+", "+ ", 1)
		}
		code.Comment(strings.TrimSpace("// " + line)).Line()
	}
	return code
}
