// Package flow holds the checks that need a finished typed body: what closures capture, whether
// patterns cover their type, whether variables are initialised and not moved, and what may be mutated.
//
// One walk turns a body into a graph whose blocks list the uses of places in evaluation order. A closure
// or async block has a graph of its own, and appears in the graph around it as the uses of its captures.
// Everything else reads graphs:
//
//   - captures.go shortens the places that a closure uses by the rules of Rust 2021, and keeps the outermost.
//   - exhaustive.go searches for a value that no pattern of a match, let, for or parameter accepts.
//   - moves.go finds, by forward data flow, which places may be without a value at each use, and blame.go
//     searches backwards from a faulty use for the moves that explain it.
//   - mutability.go and moveout.go judge a use by the path to its place alone.
//
// As in rustc, code that cannot be reached captures variables and must have exhaustive patterns,
// but is not otherwise checked. Borrows are not tracked.
package flow

import (
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

const (
	codeNonExhaustive   diag.Code = "non-exhaustive-patterns"
	codeRefutable       diag.Code = "refutable-pattern"
	codeTooComplex      diag.Code = "pattern-too-complex"
	codeUseAfterMove    diag.Code = "use-after-move"
	codeUninitialised   diag.Code = "uninitialised"
	codeCannotMove      diag.Code = "cannot-move-out"
	codeAssignImmutable diag.Code = "assign-to-immutable"
	codeBorrowImmutable diag.Code = "mutable-borrow-of-immutable"
)

// An Env answers questions about the types in one body, under the bounds of its function.
type Env interface {
	// IsCopy reports whether t implements Copy.
	IsCopy(t *types.Type) bool
	// HasDestructor reports whether there is an `impl Drop` for the struct or enum t itself.
	HasDestructor(t *types.Type) bool
	// FieldType returns the type of a field of the struct or enum t, with t's arguments put in.
	FieldType(t *types.Type, field *types.Field) *types.Type
	// Describe returns t as a message writes it.
	Describe(t *types.Type) string
}

// Check reports the faults in a body that has no type errors, and in the closures and async blocks inside it.
// Every closure must have its Captures and Calls. Calls may be weaker than Captures asked for, where a bound
// such as `F: Fn()` decided it: Check then reports each use that needs more. Likewise a mutation through
// a type without DerefMut or IndexMut is left as a call of deref or index, which Check reports.
func Check(body *typed.Body, env Env, diags *diag.List) {
	graphs := []*graph{build(body, typed.Owned, env)}
	for i := 0; i < len(graphs); i++ {
		for _, closure := range graphs[i].closures {
			calls := closure.Calls
			if closure.Type.Kind == types.KindFuture {
				calls = typed.Owned
			}
			graphs = append(graphs, build(closure.Body, calls, env))
		}
	}

	before := len(diags.Items)
	for _, g := range graphs {
		for _, m := range g.matches {
			checkCoverage(m, env, diags)
		}
	}
	if len(diags.Items) > before {
		return // with an arm missing, the graph lacks a path and could give false errors
	}
	for _, g := range graphs {
		checkUses(g, env, diags)
	}
}
