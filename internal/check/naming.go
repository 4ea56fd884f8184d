package check

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/tree/types"
)

func (p *program) Path(adt *types.Adt, from *types.Func) string {
	def, scope := p.AdtOf(adt).Def, p.FnOf(from).Generics.Scope.Module()
	home := def.Scope.Path()
	if !def.Scope.Library {
		home = slices.Insert(home, 0, "crate")
	}
	// A type can be named through its own module or through an ancestor that re-exports it. Any prefix of that path may be in
	// scope.
	for length := 0; length <= len(home); length++ {
		for start := 0; start+length <= len(home); start++ {
			if path := append(slices.Clone(home[start:start+length]), def.Name); p.Names.CanName(scope, path, def) {
				return strings.Join(path, "::")
			}
		}
	}
	return ""
}

func (p *program) IsUnpin(t *types.Type) bool {
	return p.solver.MayImplement(p.RoleTrait(types.RoleUnpin).Of(t))
}
