package library

import (
	_ "embed"
	"strings"
	"sync"
)

//go:embed paths.txt
var pathsText string

// An Origin says how Rust declares a type or trait.
type Origin struct {
	Module    string // such as "alloc::vec"
	Lifetimes int    // the number of its lifetime parameters
}

// origins is keyed by a module of the library and the item's name, joined by "::".
var origins = sync.OnceValue(func() map[string]Origin {
	table := map[string]Origin{}
	for line := range strings.Lines(pathsText) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Fields(line)
		for _, item := range fields[2:] {
			name, lifetimes, _ := strings.Cut(item, "<")
			table[fields[0]+"::"+name] = Origin{fields[1], strings.Count(lifetimes, "'")}
		}
	}
	return table
})

// OriginOf looks up an item of the library by the module that declares it. It reports false if Rust's std has no such item.
func OriginOf(module []string, name string) (Origin, bool) {
	for length := len(module); length > 0; length-- {
		if origin, ok := origins()[strings.Join(module[:length], "::")+"::"+name]; ok {
			return origin, true
		}
	}
	return Origin{}, false
}
