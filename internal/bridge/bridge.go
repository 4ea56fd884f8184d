// Package bridge joins a program to Go. It checks the user's `extern "go"` declarations against the Go code that they name,
// gives the exported functions Go signatures, and plans how each value is converted on the way. Codegen writes the plan out.
//
// Calls in both directions use one mechanism. A [Conversion] pairs a type of the program with a Go type, such as `Vec<String>`
// with `[]string`. It is found by walking the two types side by side. For an extern function, the Go type comes from Go's
// declaration. An export or a parameter of type `any` has no such declaration, so it uses the default Go type for the
// program's type: `[]string` in the example.
package bridge

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/bridge/gopkg"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	aw "github.com/asyncc/asyncc/internal/tree/types"
)

const (
	codeUnresolved diag.Code = "unresolved-go-name"
	codeMismatch   diag.Code = "go-signature-mismatch"
	codeHidden     diag.Code = "hidden-go-name"
	codeExport     diag.Code = "invalid-export"
)

// A Plan describes every call between a program and Go, and the types that those calls need.
type Plan struct {
	Package *types.Package // holds the emitted code and the Go files beside the program
	Externs map[*ir.Func]*Extern
	Exports []*Export
	Handles map[*aw.Adt]types.Type // the Go pointer type that stores each extern type
	Mirrors map[*types.Named]*Mirror
	Imports map[string]string // the names of the packages that the emitted code may mention, by their paths
}

type binder struct {
	*Plan
	folder *gopkg.Folder
	diags  *diag.List
	docs   docs

	ownPath     string // the import path of Package, or "" if it cannot be imported
	handles     map[*aw.Adt]types.Type
	defaults    map[*ir.Type]types.Type
	conversions map[conversionKey]*Conversion
	claimed     map[string]string // the exported Go names, each with what it stands for
}

// errReported stands for a fault that already has its diagnostic.
var errReported = errors.New("reported")

// NamesGo reports whether the program has extern declarations of its own.
func NamesGo(p *ir.Program) bool { return len(p.Externs) > 0 || slices.ContainsFunc(p.Types, isHandle) }

// UsesFolder reports whether the program names anything in the Go files beside it.
func UsesFolder(p *ir.Program) bool {
	return slices.ContainsFunc(globalNames(p), func(n goName) bool { return n.path == "" && !isPredeclared(n.name) })
}

// Needs reports whether the program names something that a Go file beside it declares.
func Needs(p *ir.Program, file *gopkg.File) bool {
	return slices.ContainsFunc(globalNames(p), func(n goName) bool {
		return n.path == "" && slices.ContainsFunc(file.Declared(), func(declared *ast.Ident) bool { return sameName(n.name, declared.Name) })
	})
}

// globalNames returns the package-level Go names in the program's `#[go]` attributes. It leaves out methods and fields.
func globalNames(p *ir.Program) []goName {
	var all []goName
	for _, t := range p.Types {
		if isHandle(t) {
			all = append(all, parseName(t.Foreign.Go))
		}
	}
	for _, e := range p.Externs {
		all = append(all, parseName(e.Func.Foreign.Go))
	}
	return slices.DeleteFunc(all, func(n goName) bool { return n.member })
}

// Bind makes the plan for a program that will share a Go package with the files that folder has read. Faults in the program
// go to diags. The error reports any other failure, such as a go command that cannot run.
func Bind(p *ir.Program, files []*syntax.File, folder *gopkg.Folder, diags *diag.List) (*Plan, error) {
	b := &binder{
		Plan: &Plan{
			Package: types.NewPackage("", ""), Externs: map[*ir.Func]*Extern{}, Handles: map[*aw.Adt]types.Type{},
			Mirrors: map[*types.Named]*Mirror{}, Imports: map[string]string{},
		},
		folder: folder, diags: diags, docs: collectDocs(files),
		handles: map[*aw.Adt]types.Type{}, defaults: map[*ir.Type]types.Type{}, conversions: map[conversionKey]*Conversion{},
		claimed: map[string]string{},
	}
	if len(p.Exports) > 0 {
		b.ownPath = folder.ImportPath
	}
	paths := slices.DeleteFunc(mapped(globalNames(p), func(n goName) string { return n.path }), func(path string) bool { return path == b.ownPath })
	if err := folder.Compile(append(paths, "time")); err != nil {
		return nil, err
	}
	b.declareAPI(p.Exports)
	folder.Check(b.Package)
	b.checkPredeclared()
	for _, t := range p.Types {
		if isHandle(t) {
			b.bindHandle(t.Source.Adt)
		}
	}
	for _, e := range b.Exports {
		b.bindExport(e)
	}
	for _, e := range p.Externs {
		b.bindExtern(e)
	}
	return b.Plan, nil
}

// checkPredeclared reports a Go file that redeclares a name such as `len`. The emitted code is in the same package and needs it.
func (b *binder) checkPredeclared() {
	unused := strings.Fields("clear close complex complex64 complex128 comparable delete imag iota max min print println real recover")
	for _, name := range types.Universe.Names() {
		if at := b.folder.Declaration(name); at.File != nil && !slices.Contains(unused, name) {
			b.diags.Errorf(at, codeHidden, "this hides Go's own `%s` from the code that asyncc writes into the same package", name).Hint("rename it")
		}
	}
}

// A goName is the text of a `#[go]` attribute: `path.Name`, `Name` in the program's own package, or `.Member`.
type goName struct {
	path, name      string
	pointer, member bool
}

func parseName(text string) goName {
	var n goName
	text, n.pointer = strings.CutPrefix(text, "*")
	dot := strings.LastIndexByte(text, '.')
	n.path, n.name, n.member = text[:max(dot, 0)], text[dot+1:], dot == 0
	return n
}

// sameName reports whether a name of the program's stands for one of Go's, as `status_code` does for `StatusCode`.
func sameName(own, inGo string) bool {
	return strings.EqualFold(strings.ReplaceAll(own, "_", ""), strings.ReplaceAll(inGo, "_", ""))
}

// lookup returns what a name in a package refers to, or else reports that there is nothing.
func (b *binder) lookup(n goName, at syntax.Node) types.Object {
	if n.path == "" || n.path == b.ownPath {
		return b.lookupBeside(n.name, at)
	}
	pkg, err := b.folder.Import(n.path)
	if err != nil {
		d := b.diags.Errorf(at.Span(), codeUnresolved, "cannot use the Go package `%s`: %v", n.path, err)
		if strings.Contains(err.Error(), "is not in std") {
			d.Hint("write the whole import path, as in `#[go = \"net/http.Get\"]`, or `#[go = \".Name\"]` for a method")
		}
		return nil
	}
	if found := pkg.Scope().Lookup(n.name); found != nil && found.Exported() {
		b.Imports[pkg.Path()] = pkg.Name()
		return found
	}
	d := b.diags.Errorf(at.Span(), codeUnresolved, "the Go package `%s` exports no `%s`", n.path, n.name)
	suggestName(d, n.name, slices.DeleteFunc(pkg.Scope().Names(), func(name string) bool { return !token.IsExported(name) }))
	return nil
}

func (b *binder) lookupBeside(name string, at syntax.Node) types.Object {
	scope := b.Package.Scope()
	if found := scope.Lookup(name); found != nil {
		return found
	}
	if isPredeclared(name) {
		return types.Universe.Lookup(name)
	}
	names := slices.DeleteFunc(scope.Names(), func(declared string) bool { return b.claimed[declared] != "" })
	if i := slices.IndexFunc(names, func(declared string) bool { return sameName(name, declared) }); i >= 0 {
		return scope.Lookup(names[i])
	}
	d := b.diags.Errorf(at.Span(), codeUnresolved, "no Go file in the folder `%s` declares `%s`", b.folder.Dir, name)
	if suggestName(d, name, names) {
		return nil
	}
	if d.Hint("for something in a package, write its import path, as in `#[go = \"net/http.Get\"]`"); b.ownPath != "" {
		d.Hint("without one, it must be in the package that is generated")
	}
	return nil
}

// isPredeclared reports whether a name is that of a type such as `any`.
func isPredeclared(name string) bool {
	_, isType := types.Universe.Lookup(name).(*types.TypeName)
	return isType && name != "comparable"
}

func suggestName(d *diag.Diagnostic, name string, names []string) bool {
	near, ok := diag.Nearest(name, names)
	if i := slices.IndexFunc(names, func(other string) bool { return sameName(name, other) }); i >= 0 {
		near, ok = names[i], true
	}
	if ok {
		d.Hint("did you mean `%s`?", near)
	}
	return ok
}

func isHandle(t *ir.Type) bool { return t.Kind == ir.Opaque && t.Foreign.Bridged }

// bindHandle finds the Go type of an extern type. A value of such a type is called a handle. If the Go type is not a pointer,
// the handle points to it, so that every handle is one pointer.
func (b *binder) bindHandle(adt *aw.Adt) {
	n, at := parseName(adt.Foreign.Go), syntax.At(adt.Span)
	found := b.lookup(n, at)
	if found == nil {
		return
	}
	if _, isType := found.(*types.TypeName); !isType {
		b.diags.Errorf(adt.Span, codeMismatch, "`%s` is not a type in Go", b.objectName(found))
		return
	}
	if generic, ok := found.Type().(interface{ TypeParams() *types.TypeParamList }); ok && generic.TypeParams().Len() > 0 &&
		!isInstance(found.Type()) {
		b.diags.Errorf(adt.Span, codeMismatch, "the Go type `%s` is generic", b.objectName(found)).
			Hint("give an instance of it a name in a Go file beside the program, and use that")
		return
	}
	b.Handles[adt] = types.NewPointer(found.Type())
	if b.handles[adt] = found.Type(); n.pointer {
		b.handles[adt] = b.Handles[adt]
	}
}

func isInstance(t types.Type) bool {
	named, ok := t.(*types.Named)
	return ok && named.TypeArgs().Len() > 0
}

// mention records the imports that the emitted code needs to write a type. It fails if the type cannot be written there.
func (b *binder) mention(t types.Type) error {
	var parts []types.Type
	switch t := t.(type) {
	case interface {
		Obj() *types.TypeName
		TypeArgs() *types.TypeList
	}:
		if pkg := t.Obj().Pkg(); pkg != nil && pkg != b.Package {
			if !t.Obj().Exported() || !b.folder.MayImport(pkg.Path()) {
				return fmt.Errorf("`%s` is private to its Go package", b.objectName(t.Obj()))
			}
			b.Imports[pkg.Path()] = pkg.Name()
		}
		parts = slices.Collect(t.TypeArgs().Types())
	case *types.Map:
		parts = []types.Type{t.Key(), t.Elem()}
	case *types.Chan, *types.Signature:
		return fmt.Errorf("`%s` needs a name in Go", b.typeName(t))
	case *types.Interface:
		if !t.Empty() {
			return fmt.Errorf("`%s` needs a name in Go", b.typeName(t))
		}
	case interface{ Elem() types.Type }:
		parts = []types.Type{t.Elem()}
	case *types.Struct:
		for field := range t.Fields() {
			if !b.sees(field) {
				return fmt.Errorf("`%s` has a private field", b.typeName(t))
			}
			parts = append(parts, field.Type())
		}
	}
	for _, part := range parts {
		if err := b.mention(part); err != nil {
			return err
		}
	}
	return nil
}

func (b *binder) sees(member types.Object) bool {
	return member.Name() != "_" && (member.Exported() || member.Pkg() == b.Package)
}

func (b *binder) qualifier(pkg *types.Package) string {
	if pkg == b.Package {
		return ""
	}
	return pkg.Name()
}

// typeName and objectName format Go's types and names for a diagnostic.
func (b *binder) typeName(t types.Type) string { return types.TypeString(t, b.qualifier) }

func (b *binder) objectName(o types.Object) string {
	if o.Pkg() == nil || o.Pkg() == b.Package {
		return o.Name()
	}
	return o.Pkg().Name() + "." + o.Name()
}

func mapped[T, U any](list []T, f func(T) U) []U {
	results := make([]U, len(list))
	for i, item := range list {
		results[i] = f(item)
	}
	return results
}
