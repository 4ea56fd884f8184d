package check

import (
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// findBoundaries finds the user's functions that are implemented in Go, and those that Go may call.
func (p *program) findBoundaries(fns []*items.Fn) {
	for _, fn := range fns {
		switch declared := (typed.Declared{Func: fn.Func, Syntax: fn.Syntax}); {
		case fn.Kind == types.FuncForeign:
			p.externs = append(p.externs, declared)
		case fn.Kind == types.FuncAsync && fn.Syntax.Visibility == syntax.Public && fn.Name != "main" &&
			fn.Generics.Scope == p.Names.Root && fn.Generics.Parent == nil:
			p.exports = append(p.exports, declared)
		}
	}
}

func (p *program) Externs() []typed.Declared { return p.externs }

func (p *program) Exports() []typed.Declared { return p.exports }
