package lower

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// owningSearch turns `any`, `find` and their like on a temporary iterator into the library's function that takes it by
// value. It returns any other call as it is. An iterator with a destructor must last to the end of its statement.
func (b *builder) owningSearch(e *typed.Call) *typed.Call {
	role := types.SearchRoles[e.Func.Name]
	if role == "" || e.Func.Trait == nil || e.Func.Trait != b.Func(types.RoleNext).Trait {
		return e
	}
	lent, _ := e.Args[0].(*typed.Borrow)
	if lent == nil || isPlace(lent.Place) || b.mayDrop(b.typ(lent.Place)) || b.Resolve(e.Func, b.monos(e.TypeArgs)).Func != e.Func {
		return e
	}
	owning := *e
	owning.Func, owning.Args = b.Func(role), slices.Concat([]typed.Expr{lent.Place}, e.Args[1:])
	return &owning
}
