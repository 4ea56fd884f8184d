package driver

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/build/constraint"
	"go/format"
	"go/parser"
	"go/token"
	"go/version"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/asyncc/asyncc/internal/bridge/gopkg"
)

// A program that imports packages of the Go module around it, its host, is built as if it were a package of that module.
// So it has the host's dependencies, however those are provided, and may use the host's internal packages.

const (
	// hostFile is the entry of a Module that describes its host, in JSON. It is not written to disk.
	hostFile = ".host"
	// guestFolder is the folder, beside the source, in which Go's overlay places the program. It does not exist on disk.
	guestFolder = "asyncc-program"
	ownPath     = "program"
)

type host struct {
	Dir        string // absolute
	ImportPath string // of the program
	Modules    []gopkg.Module
}

func (m Module) setHost(folder *gopkg.Folder) {
	dir, err := filepath.Abs(folder.Dir)
	if err == nil {
		m[hostFile], err = json.Marshal(host{dir, path.Join(folder.ImportPath, guestFolder), folder.Modules})
	}
	if err != nil {
		panic(err)
	}
}

// inHost returns the module's Go files with their imports rewritten for its host, or nil if it has no host.
func (m Module) inHost() (Module, host) {
	var h host
	if json.Unmarshal(m[hostFile], &h) != nil {
		return nil, h
	}
	moved := Module{}
	for name, text := range m {
		if strings.HasPrefix(name, "beside_") {
			moved[name] = text
		} else if path.Ext(name) == ".go" {
			moved[name] = withVersion(relocated(text, ownPath, h.ImportPath))
		}
	}
	return moved, h
}

// portable returns a module that builds by itself. If the module has a host, a go.work file points to it.
func (m Module) portable() Module {
	moved, h := m.inHost()
	if moved == nil {
		return m
	}
	newest, uses := goVersion, "use .\n"
	for _, used := range h.Modules {
		if uses += "use " + strconv.Quote(used.Dir) + "\n"; version.Compare("go"+used.GoVersion, "go"+newest) > 0 {
			newest = used.GoVersion
		}
	}
	moved["go.mod"] = fmt.Appendf(nil, "module %s\n\ngo %s\n", h.ImportPath, goVersion)
	moved["go.work"] = fmt.Appendf(nil, "go %s\n\n%s", newest, uses)
	return moved
}

// A site is where a module's files were put for `go build`.
type site struct {
	dir, importPath string
	args            []string
}

// stage writes the module to a temporary folder. The host's own folders are left untouched: an overlay shows it the files.
func (m Module) stage(temporary string) (site, error) {
	moved, h := m.inHost()
	if moved == nil {
		return site{dir: temporary, importPath: ownPath}, m.write(temporary)
	}
	replace := map[string]string{}
	for name := range moved {
		replace[filepath.Join(h.Dir, guestFolder, name)] = filepath.Join(temporary, name)
	}
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": replace})
	if err != nil {
		return site{}, err
	}
	moved["overlay.json"] = overlay
	args := []string{"-overlay=" + filepath.Join(temporary, "overlay.json"), "./" + guestFolder}
	return site{h.Dir, h.ImportPath, args}, moved.write(temporary)
}

// relocated rewrites a Go file's imports of the path `from`, and of packages below it, to start with `to`.
func relocated(text []byte, from, to string) []byte {
	files := token.NewFileSet()
	tree, err := parser.ParseFile(files, "", text, parser.ImportsOnly)
	if err != nil {
		panic(err)
	}
	if len(tree.Imports) == 0 {
		return text
	}
	end := files.Position(tree.Imports[len(tree.Imports)-1].End()).Offset
	imports := regexp.MustCompile(`"`+regexp.QuoteMeta(from)+`["/]`).ReplaceAllFunc(text[:end], func(match []byte) []byte {
		return append([]byte(`"`+to), match[len(match)-1])
	})
	return append(imports, text[end:]...)
}

// withVersion formats a Go file and adds a build constraint, which selects goVersion even in a module that declares an older one.
func withVersion(text []byte) []byte {
	var needs constraint.Expr = &constraint.TagExpr{Tag: "go" + goVersion}
	if first, rest, _ := bytes.Cut(text, []byte("\n")); constraint.IsGoBuild(string(first)) {
		own, err := constraint.Parse(string(first))
		if err != nil {
			panic(err)
		}
		needs, text = &constraint.AndExpr{X: needs, Y: own}, rest
	}
	formatted, err := format.Source(append([]byte("//go:build "+needs.String()+"\n\n"), text...))
	if err != nil {
		panic(err)
	}
	return formatted
}
