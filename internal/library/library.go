// Package library embeds the built-in library, which is written in .aw.
//
// Parsing the whole library would take most of a small program's compile time, so the checker parses a file only when it needs
// it. To tell the checker which file that is, this package searches the text, which is far quicker. It finds which file has an
// item with some `#[lang]` role, which traits may have a member of some name, and which files have impls for a type. The search
// may return too many files, but never too few.
package library

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"unsafe"

	"github.com/asyncc/asyncc/internal/base/source"
)

//go:embed aw
var files embed.FS

// A Library is the library's text. A module is named by its path, such as "std/iter".
type Library struct {
	modules []string
	texts   map[string]string
	roles   map[string]Place
	traits  map[string][]Trait                // by the name of a member
	impls   func() map[string][]implSite      // by the name of the trait
	public  func() map[string]map[string]bool // by module
}

// A Place is a byte offset in the file of a module.
type Place struct {
	Module string
	Offset int
}

// A Trait is a trait's name and the module whose file declares it.
type Trait struct{ Module, Name string }

// Open scans the library.
func Open() *Library {
	lib := &Library{texts: map[string]string{}, roles: map[string]Place{}, traits: map[string][]Trait{}}
	err := fs.WalkDir(files, "aw", func(path string, _ fs.DirEntry, err error) error {
		module, isSource := strings.CutSuffix(strings.TrimPrefix(path, "aw/"), ".aw")
		if err != nil || !isSource {
			return err
		}
		text, err := files.ReadFile(path)
		lib.modules = append(lib.modules, module)
		lib.texts[module] = unsafe.String(unsafe.SliceData(text), len(text))
		lib.scan(module)
		return err
	})
	if err != nil {
		panic(err)
	}
	lib.impls, lib.public = sync.OnceValue(lib.scanImpls), sync.OnceValue(lib.scanPublic)
	return lib
}

// scan relies on the library's layout: a trait starts its line, and ends before the next impl or unindented brace.
func (lib *Library) scan(module string) {
	const claim = `#[lang = "`
	text, trait := lib.texts[module], ""
	for _, rest, found := strings.Cut(text, claim); found; _, rest, found = strings.Cut(rest, claim) {
		lib.roles[wordAfter(rest, "")] = Place{module, len(text) - len(rest) - len(claim)}
	}
	if !strings.Contains(text, "trait ") {
		return
	}
	for line := range strings.Lines(text) {
		switch {
		case strings.HasPrefix(strings.TrimSpace(line), "//"):
			continue
		case line[0] == '}' || strings.HasPrefix(line, "impl"):
			trait = ""
		case strings.Contains(line, "trait "):
			trait = wordAfter(line, "trait ")
		}
		if trait == "" {
			continue
		}
		for _, keyword := range [...]string{"fn ", "const "} {
			if name := wordAfter(line, keyword); name != "" && !slices.Contains(lib.traits[name], Trait{module, trait}) {
				lib.traits[name] = append(lib.traits[name], Trait{module, trait})
			}
		}
	}
}

func wordAfter(line, marker string) string {
	_, rest, _ := strings.Cut(line, marker)
	end := strings.IndexAny(rest, " \n\"(<:;{")
	return rest[:max(end, 0)]
}

// Modules returns every module that has a file.
func (lib *Library) Modules() []string { return lib.modules }

// File returns the source of a module, or nil if there is none.
func (lib *Library) File(module string) *source.File {
	text, ok := lib.texts[module]
	if !ok {
		return nil
	}
	file := source.NewFile(module+".aw", text)
	file.Library = true
	return file
}

// Role returns the place of the attribute that claims a role.
func (lib *Library) Role(role string) (Place, bool) {
	place, ok := lib.roles[role]
	return place, ok
}

// TraitsWith returns the traits that may have a method or constant of that name.
func (lib *Library) TraitsWith(member string) []Trait { return lib.traits[member] }

// Mentions reports whether the text of a module has a word.
func (lib *Library) Mentions(module, word string) bool {
	return strings.Contains(lib.texts[module], word)
}

// Declares reports whether a module seems to have a public item of that name.
func (lib *Library) Declares(module, name string) bool {
	return lib.public()[module][name]
}

func (lib *Library) scanPublic() map[string]map[string]bool {
	all := map[string]map[string]bool{}
	for module, text := range lib.texts {
		all[module] = publicNames(text)
	}
	return all
}

func publicNames(text string) map[string]bool {
	starts := [...]string{"pub struct ", "pub enum ", "pub trait ", "pub type ", "pub mod ", "pub fn ", "pub async fn ", "pub const "}
	names := map[string]bool{}
	for line := range strings.Lines(text) {
		for _, start := range starts {
			if strings.HasPrefix(line, start) {
				names[wordAfter(line, start)] = true
			}
		}
	}
	return names
}
