package names

import (
	"sync"

	"github.com/asyncc/asyncc/grammar"
	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/library"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// Trees caches the syntax trees of the library's files. Each is parsed when it is first asked for. A tree is never modified, so
// several programs can share the cache, even concurrently.
type Trees struct {
	library *library.Library
	diags   *diag.List
	parsed  sync.Map // of treeKey to func() []syntax.Item
}

type treeKey struct {
	module string
	config attribute.Config
}

// NewTrees returns an empty cache. Syntax errors in the library are added to diags.
func NewTrees(lib *library.Library, diags *diag.List) *Trees {
	return &Trees{library: lib, diags: diags}
}

// items returns the items of a module, which has none if it has no file.
func (t *Trees) items(module string, config attribute.Config) []syntax.Item {
	parseOnce, _ := t.parsed.LoadOrStore(treeKey{module, config}, sync.OnceValue(func() []syntax.Item {
		if file := t.library.File(module); file != nil {
			return grammar.ParseLazily(file, config, t.diags).Items
		}
		return nil
	}))
	return parseOnce.(func() []syntax.Item)()
}
