package names

import (
	"sync"

	"github.com/asyncc/asyncc/grammar"
	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/library"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// Trees has the syntax trees of the library's files, each skimmed when it is first asked for. Nothing changes a tree, so several
// programs can share them, even side by side.
type Trees struct {
	library *library.Library
	diags   *diag.List
	skimmed sync.Map // of treeKey to func() []syntax.Item
}

type treeKey struct {
	module string
	config attribute.Config
}

// NewTrees returns trees that report to diags. A library without syntax errors leaves that alone.
func NewTrees(lib *library.Library, diags *diag.List) *Trees {
	return &Trees{library: lib, diags: diags}
}

// items returns the items of a module, which has none if it has no file.
func (t *Trees) items(module string, config attribute.Config) []syntax.Item {
	skim, _ := t.skimmed.LoadOrStore(treeKey{module, config}, sync.OnceValue(func() []syntax.Item {
		if file := t.library.File(module); file != nil {
			return grammar.Skim(file, config, t.diags).Items
		}
		return nil
	}))
	return skim.(func() []syntax.Item)()
}
