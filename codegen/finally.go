package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/tree/ir"
)

// finally writes a Finally as `defer` of its Else, followed by its Body. A deferred call runs when the function returns, so
// the two are wrapped in a closure unless they are the last thing in the function.
func (b *body) finally(s *ir.Stmt) []jen.Code {
	var deferred jen.Code
	if len(s.Else) == 1 && len(b.first[s.Else[0]]) == 0 && isCallOnAddresses(s.Else[0]) {
		deferred = b.call(s.Else[0].Value)
	} else {
		deferred = jen.Func().Params().Block(b.block(s.Else)...).Call()
	}
	code := append([]jen.Code{jen.Defer().Add(deferred)}, b.block(s.Body)...)
	if s.Last {
		return code
	}
	return []jen.Code{jen.Func().Params().Block(code...).Call()}
}

// isCallOnAddresses reports whether s is a call whose arguments can be evaluated early, as `defer` does.
func isCallOnAddresses(s *ir.Stmt) bool {
	return s.Kind == ir.Eval && s.Value.Op == ir.OpCall && !slices.ContainsFunc(s.Value.Args, func(arg *ir.Expr) bool {
		if arg.Op != ir.OpAddr {
			return true
		}
		place := arg.Args[0]
		for place.Op == ir.OpField {
			place = place.Args[0]
		}
		return place.Op != ir.OpLocal && (place.Op != ir.OpDeref || place.Args[0].Op != ir.OpLocal)
	})
}
