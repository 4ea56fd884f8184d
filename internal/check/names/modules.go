package names

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

const (
	maxModuleDepth = 64     // stops a chain of module files that links have made endless
	maxFiles       = 10_000 // `#[path]` can name a file many times, and each of its modules as many
)

// folders says where the files of a scope's modules are.
type folders struct {
	named string // has `name.aw` for `mod name;`; empty in a block, where a module needs `#[path]`
	base  string // is what `#[path]` is relative to
	file  *moduleFile
}

// A moduleFile is a file of the program, and the one whose `mod` led to it.
type moduleFile struct {
	*syntax.File
	outer *moduleFile
}

// foldersOf is for a file whose modules lie beside it: the root, a `mod.aw`, or one that `#[path]` names.
func foldersOf(tree *syntax.File, outer *moduleFile) folders {
	dir := filepath.Dir(tree.Source.Name)
	return folders{named: dir, base: dir, file: &moduleFile{tree, outer}}
}

func (f folders) inBlock() folders { return folders{base: f.base, file: f.file} }

// inInline returns the folders inside `mod name { .. }`.
func (f folders) inInline(mod *syntax.Mod) folders {
	if path, ok := f.pathOf(mod); ok {
		return folders{named: path, base: path, file: f.file}
	}
	if f.base = filepath.Join(cmp.Or(f.named, f.base), mod.Name.Name); f.named != "" {
		f.named = f.base
	}
	return f
}

// pathOf returns what the `#[path]` on a module names.
func (f folders) pathOf(mod *syntax.Mod) (path string, ok bool) {
	if path = filepath.Clean(mod.Attrs.Text("path")); !filepath.IsAbs(path) {
		path = filepath.Join(f.base, path)
	}
	return path, mod.Attrs.Find("path") != nil
}

func (r *Resolver) collectModule(def *Def, mod *syntax.Mod) {
	inner, items, text := newScope(def.Scope, def), mod.Items, mod.Span()
	def.Inner = inner
	switch {
	case mod.Inline:
		inner.folders = def.Scope.folders.inInline(mod)
	case inner.Library:
		inner.load = func() { r.loadLibrary(inner) }
	case !r.loadModule(inner, mod):
		inner.faulty, inner.folders = true, def.Scope.folders
	case inner.folders.file.Disabled:
		return
	default:
		items, text = inner.folders.file.Items, inner.folders.file.Span()
	}
	if r.declare(def, Module, Types); inner.load == nil {
		r.collect(inner, items)
		r.collectImplBlocks(inner, text)
	}
}

// loadModule parses the file of `mod name;`, and sets the module's folders. It reports false after an error.
func (r *Resolver) loadModule(module *Scope, mod *syntax.Mod) bool {
	if len(module.Path()) > maxModuleDepth {
		r.diags.Errorf(mod.Span(), diag.Unsupported, "modules are nested more than %d deep", maxModuleDepth)
		return false
	}
	if len(r.Files) == maxFiles {
		r.diags.Errorf(mod.Span(), diag.Limit, "the program has more than %d files", maxFiles)
		panic(diag.Abandon{})
	}
	outer := module.parent.folders
	file, named := r.findFile(outer, mod)
	if file == nil || r.reportCycle(outer.file, file, mod) {
		return false
	}
	tree := r.parse(file)
	module.folders = foldersOf(tree, outer.file)
	module.folders.named = cmp.Or(named, module.folders.named)

	// The attributes on and around the `mod` hold for all of its file, unless that has its own.
	var inherited []syntax.AttrScope
	for _, scope := range outer.file.Scopes {
		if scope.Span().Contains(mod.Span()) {
			inherited = append(inherited, syntax.AttrScope{At: syntax.At(tree.Span()), Attrs: scope.Attrs})
		}
	}
	tree.Scopes = append(inherited, tree.Scopes...)
	return true
}

// findFile reads the file of a module, or gives nil after an error. For `name.aw` it also returns the folder `name`.
func (r *Resolver) findFile(in folders, mod *syntax.Mod) (file *source.File, named string) {
	var err error
	switch path, hasPath := in.pathOf(mod); {
	case hasPath:
		file, err = r.read(path)
	case in.named == "":
		r.diags.Errorf(mod.Span(), codeMissingModule, "a module inside a block needs `#[path]` to name its file")
		return nil, ""
	default:
		named = filepath.Join(in.named, mod.Name.Name)
		file, err = r.read(named + ".aw")
		if nested, nestedErr := r.read(filepath.Join(named, "mod.aw")); nestedErr == nil && err != nil {
			return nested, ""
		} else if nestedErr == nil {
			r.diags.Errorf(mod.Span(), codeAmbiguous, "module `%s` has two files, %s and %s", mod.Name.Name, file.Name, nested.Name).
				Hint("delete or rename one of them")
			return nil, ""
		}
	}
	if err != nil {
		r.diags.Errorf(mod.Span(), codeMissingModule, "cannot read the file for module `%s`: %v", mod.Name.Name, err)
		return nil, ""
	}
	return file, named
}

// reportCycle reports a file that would be a module inside itself.
func (r *Resolver) reportCycle(outer *moduleFile, file *source.File, mod *syntax.Mod) bool {
	chain := []string{file.Name}
	for ; outer != nil; outer = outer.outer {
		if chain = slices.Insert(chain, 0, outer.Source.Name); absolute(outer.Source.Name) == absolute(file.Name) {
			r.diags.Errorf(mod.Span(), codeCircular, "circular modules: %s", strings.Join(chain, " -> "))
			return true
		}
	}
	return false
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}
