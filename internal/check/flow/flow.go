// Package flow holds the checks that need a finished typed body: what closures capture, whether
// patterns cover their type, whether variables are initialised and not moved, and what may be mutated.
package flow

import (
	"github.com/asyncc/asyncc/internal/diag"
	"github.com/asyncc/asyncc/internal/typed"
	"github.com/asyncc/asyncc/internal/types"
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

// Captures fills closure.Captures, and returns the least access that a call needs. The closures inside
// it must have their captures already. It neither reads nor sets closure.Calls.
func Captures(closure *typed.Closure, env Env) typed.Access {
	return typed.Shared
}

// Check reports the faults in a body that has no type errors, and in the closures and async blocks inside it.
// Every closure must have its Captures and Calls. Calls may be weaker than Captures asked for, where a bound
// such as `F: Fn()` decided it: Check then reports each use that needs more. Likewise a mutation through
// a type without DerefMut or IndexMut is left as a call of deref or index, which Check reports.
func Check(body *typed.Body, env Env, diags *diag.List) {
}
