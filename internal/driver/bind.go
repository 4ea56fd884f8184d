package driver

import (
	"cmp"
	"go/ast"
	"path/filepath"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/bridge"
	"github.com/asyncc/asyncc/internal/bridge/gopkg"
)

const faultyGo diag.Code = "faulty-go"

// bind joins the program to the Go code that it names. A program that names none and exports nothing does not need Go.
func (p *Program) bind() error {
	isPackage := len(p.ir.Exports) > 0
	if !isPackage && !bridge.NamesGo(p.ir) {
		return nil
	}
	dir := cmp.Or(p.PackageDir, filepath.Dir(p.sources[0].Name))
	folder, err := gopkg.Open(dir, goBeside(dir))
	if err != nil {
		return err
	}
	if isPackage {
		replaced := p.header()
		if p.Goal != Package { // The package has no destination yet, so no generated file can clash with it.
			replaced = generatedBy
		}
		err = folder.Read(func(file *gopkg.File) bool { return !strings.HasPrefix(file.Text, replaced) })
	} else if bridge.UsesFolder(p.ir) {
		// A file with a main function is taken for a separate program, and skipped unless it declares something that this one uses.
		err = folder.Read(func(file *gopkg.File) bool {
			return !strings.HasPrefix(file.Text, generatedBy) && (mainOf(file) == nil || bridge.Needs(p.ir, file))
		})
	}
	if err != nil {
		return fileError("read the Go files in", dir, err)
	}
	p.folder = folder
	if p.machines.Bridge, err = bridge.Bind(p.ir, p.typed.Files(), folder, &p.Diags); err != nil || isPackage {
		return err // Go checks a package's own files later, together with the generated ones.
	}
	for _, fault := range folder.Faults {
		p.Diags.Errorf(fault.Span, faultyGo, "%s", fault.Message)
	}
	for _, file := range folder.Files {
		if slices.Contains(file.Imports(), "embed") {
			p.Diags.Errorf(file.At(file.Tree.Package), faultyGo, "a Go file beside the program cannot embed files").
				Hint("move it into a package of its own")
		}
	}
	return nil
}

func mainOf(file *gopkg.File) *ast.Ident {
	declared := file.Declared()
	if i := slices.IndexFunc(declared, func(name *ast.Ident) bool { return name.Name == "main" }); i >= 0 {
		return declared[i]
	}
	return nil
}

// addNeighbours adds the Go files beside the program, as part of its package, and notes the module that it needs.
func (p *Program) addNeighbours(m Module) {
	if p.folder == nil {
		return
	}
	for _, file := range p.folder.Files {
		text := file.Text
		rename := func(name *ast.Ident, to string) {
			start := file.At(name.Pos()).Start
			text = text[:start] + to + text[start+len(name.Name):]
		}
		if main := mainOf(file); main != nil {
			rename(main, "_")
		}
		rename(file.Tree.Name, "main")
		m["beside_"+filepath.Base(file.Name)] = []byte(text)
	}
	if p.folder.NeedsModule() {
		m.setHost(p.folder)
	}
}
