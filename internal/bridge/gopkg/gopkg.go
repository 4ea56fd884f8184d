// Package gopkg finds out what the Go code around a program declares.
//
// The Go files of one folder are read from source, because they may mention code that has yet to be generated. Other
// packages are compiled by the go command, which caches them for the build that follows, and are read from its output.
package gopkg

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/asyncc/asyncc/internal/base/source"
)

// ErrUnknownFormat says that a package was compiled by a Go that is newer than this asyncc can read.
var ErrUnknownFormat = errors.New("this asyncc cannot read the packages that your version of Go compiles; " +
	"install a newer asyncc, or choose an older Go with GOTOOLCHAIN")

// A Go runs the go command in the folder, and returns what it printed.
type Go func(args ...string) ([]byte, error)

// A Folder is a place for Go code, and the packages that code there can import.
type Folder struct {
	Dir        string
	ImportPath string   // "" outside any module
	Modules    []Module // the enclosing one, and the others in its workspace
	Files      []*File  // those that Read has kept
	Faults     []Fault  // in Files

	run      Go
	fset     *token.FileSet
	listed   map[string]listing
	imported map[string]*types.Package // includes the packages that the imported ones mention
}

// A Module is a Go module whose source is at hand.
type Module struct{ Path, Dir, GoVersion string }

// A File is a Go source file of the folder.
type File struct {
	*source.File
	Tree *ast.File

	offsets *token.File
}

// A Fault is a complaint about a File.
type Fault struct {
	Span    source.Span
	Message string
}

type listing struct {
	ImportPath, Name, Export string
	Standard                 bool
	Error                    *struct{ Err string }
	DepsErrors               []struct{ Err string }
}

// Open finds the module around a folder, which need not exist yet.
func Open(dir string, run Go) (*Folder, error) {
	f := &Folder{Dir: dir, run: run, fset: token.NewFileSet(), listed: map[string]listing{}, imported: map[string]*types.Package{}}
	modules, err := list[Module](run, "-m", "-json=Path,Dir,GoVersion")
	if err != nil {
		return nil, err
	}
	absolute, err := filepath.Abs(dir)
	innermost := ""
	for _, m := range modules {
		if m.Dir == "" {
			continue
		}
		f.Modules = append(f.Modules, m)
		if inner, _ := filepath.Rel(m.Dir, absolute); filepath.IsLocal(inner) && len(m.Dir) > len(innermost) {
			f.ImportPath, innermost = path.Join(m.Path, filepath.ToSlash(inner)), m.Dir
		}
	}
	return f, err
}

func list[T any](run Go, args ...string) ([]T, error) {
	output, err := run(append([]string{"list"}, args...)...)
	var all []T
	for decoder := json.NewDecoder(bytes.NewReader(output)); err == nil && decoder.More(); {
		all = append(all, *new(T))
		err = decoder.Decode(&all[len(all)-1])
	}
	return all, err
}

// Read parses the files that a build would use, and keeps those that pass a test.
func (f *Folder) Read(keep func(*File) bool) error {
	entries, _ := os.ReadDir(f.Dir) // a folder that is not there has no files
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			continue
		}
		if matches, _ := build.Default.MatchFile(f.Dir, name); !matches {
			continue
		}
		text, err := os.ReadFile(filepath.Join(f.Dir, name))
		if err != nil {
			return err
		}
		file, base := &File{File: source.NewFile(filepath.Join(f.Dir, name), string(text))}, f.fset.Base()
		file.Tree, err = parser.ParseFile(f.fset, file.Name, text, parser.SkipObjectResolution)
		if file.offsets = f.fset.File(token.Pos(base)); !keep(file) {
			continue
		}
		f.Files = append(f.Files, file)
		if faults, ok := errors.AsType[scanner.ErrorList](err); ok {
			f.Faults = append(f.Faults, Fault{file.At(file.offsets.Pos(faults[0].Pos.Offset)), faults[0].Msg})
		}
	}
	return nil
}

// At returns a position in the file.
func (file *File) At(pos token.Pos) source.Span {
	offset := file.offsets.Offset(pos)
	return source.Span{File: file.File, Start: offset, End: offset}
}

// Imports returns the paths that the file imports.
func (file *File) Imports() []string {
	var paths []string
	for _, spec := range file.Tree.Imports {
		if imported, err := strconv.Unquote(spec.Path.Value); err == nil {
			paths = append(paths, imported)
		}
	}
	return paths
}

// Declared returns the names at the top of the file.
func (file *File) Declared() []*ast.Ident {
	var names []*ast.Ident
	for _, decl := range file.Tree.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv == nil {
				names = append(names, decl.Name)
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					names = append(names, spec.Name)
				case *ast.ValueSpec:
					names = append(names, spec.Names...)
				}
			}
		}
	}
	return names
}

// Declaration returns where the files declare a name, or the zero span.
func (f *Folder) Declaration(name string) source.Span {
	for _, file := range f.Files {
		for _, declared := range file.Declared() {
			if declared.Name == name {
				return file.At(declared.Pos()).To(file.At(declared.End()))
			}
		}
	}
	return source.Span{}
}

var importPath = regexp.MustCompile(`^\w[\w.~+-]*(/\w[\w.~+-]*)*$`)

// isImportPath rejects text that the go command would take for a flag, a file or a pattern.
func isImportPath(text string) bool {
	return importPath.MatchString(text) && !strings.Contains(text, "...") &&
		!slices.Contains([]string{"all", "cmd", "std", "tool", "work", "main", "C"}, text)
}

// Compile makes packages ready for Import, together with those that the files import.
func (f *Folder) Compile(paths []string) error {
	for _, file := range f.Files {
		paths = append(paths, file.Imports()...)
	}
	paths = slices.DeleteFunc(paths, func(path string) bool { return !isImportPath(path) })
	if len(paths) == 0 {
		return nil
	}
	flags := []string{"-e", "-export", "-trimpath", "-json=ImportPath,Name,Export,Standard,Error,DepsErrors"}
	listings, err := list[listing](f.run, append(flags, paths...)...)
	for _, l := range listings {
		f.listed[l.ImportPath] = l
	}
	return err
}

// Import returns a package that was given to Compile, or says why it cannot be used from this folder.
func (f *Folder) Import(path string) (*types.Package, error) {
	l, listed := f.listed[path]
	switch {
	case path == "unsafe":
		return types.Unsafe, nil
	case path == "C":
		return nil, errors.New("files that use cgo must be in a package of their own")
	case !listed:
		return nil, errors.New("that is not an import path")
	case l.Error != nil:
		return nil, errors.New(plain(l.Error.Err))
	case len(l.DepsErrors) > 0:
		return nil, errors.New(plain(l.DepsErrors[0].Err))
	case l.Name == "main":
		return nil, errors.New("it is a program, which cannot be imported")
	case !f.MayImport(path):
		return nil, errors.New("it is internal to another module or folder")
	}
	return f.readExports(l)
}

// readExports reads what the compiler has written about a package. The standard library's reader knows only the format
// of the Go that built asyncc, and the one in x/tools knows later ones too.
func (f *Folder) readExports(l listing) (*types.Package, error) {
	if pkg := f.imported[l.ImportPath]; pkg != nil && pkg.Complete() {
		return pkg, nil
	}
	file, err := os.Open(l.Export)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := gcexportdata.NewReader(file) //nolint:staticcheck // Before 1.28, Go wraps the data in an archive.
	if err != nil {
		return nil, ErrUnknownFormat
	}
	pkg, err := gcexportdata.Read(data, f.fset, f.imported, l.ImportPath)
	if err != nil {
		return nil, ErrUnknownFormat
	}
	return pkg, nil
}

// plain shortens a message of the go command to one line.
func plain(message string) string {
	lines := slices.DeleteFunc(strings.Split(strings.TrimSpace(message), "\n"), func(line string) bool { return strings.HasPrefix(line, "# ") })
	text := strings.Join(strings.Fields(strings.Join(lines[:min(len(lines), 2)], " ")), " ")
	if strings.Contains(text, "GOPROXY=off") {
		return fmt.Sprintf("%s; asyncc downloads nothing, so run `go get` or `go mod download` first", text)
	}
	return text
}

// MayImport applies Go's rule for internal packages.
func (f *Folder) MayImport(path string) bool {
	at := strings.LastIndex("/"+path+"/", "/internal/")
	return at < 0 || at > 0 && strings.HasPrefix(f.ImportPath+"/", path[:at])
}

// NeedsModule reports whether any package that was compiled is outside the standard library.
func (f *Folder) NeedsModule() bool {
	for _, l := range f.listed {
		if !l.Standard {
			return true
		}
	}
	return false
}

// Check adds the files' declarations to a package, and their faults to Faults.
func (f *Folder) Check(pkg *types.Package) {
	parsed := len(f.Faults) == 0
	config := types.Config{Importer: f, Error: func(err error) {
		fault, _ := errors.AsType[types.Error](err)
		for _, file := range f.Files {
			if parsed && file.offsets == f.fset.File(fault.Pos) && !strings.HasPrefix(fault.Msg, "\t") {
				f.Faults = append(f.Faults, Fault{file.At(fault.Pos), plain(fault.Msg)})
			}
		}
	}}
	trees := make([]*ast.File, len(f.Files))
	for i, file := range f.Files {
		trees[i] = file.Tree
	}
	_ = types.NewChecker(&config, f.fset, pkg, nil).Files(trees) // config.Error has already received every fault.
}
