// Package typed is the tree that the checker produces and lowering consumes.
//
// Nothing in it is implicit. Method calls, overloaded operators, autoref, autoderef, reborrows,
// coercions and default binding modes are spelled out, and `?` and most macros are expanded.
// Bodies are still generic: their types mention the parameters of their function.
package typed

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A Program is a checked program, with the queries that monomorphisation needs.
// Library items are checked when they are first asked for.
type Program interface {
	Types() *types.Table

	// Files returns the user's files, with the root first.
	Files() []*syntax.File
	// Entry returns the program's main function, or nil if it has none.
	Entry() *Entry
	// Mode returns what the program was checked for.
	Mode() Mode
	// Tests returns the test functions, by name. There are none unless the mode is Tested.
	Tests() []*Test
	// Functions returns the user's functions that have bodies, nested ones and methods included,
	// in source order. Derived methods are left out.
	Functions() []*types.Func
	// Externs returns the functions in the user's `extern "go"` blocks, and Exports the public async ones of the root module.
	Externs() []Declared
	Exports() []Declared
	// Body returns the body of a function, constant or static.
	Body(fn *types.Func) *Body
	// Closure returns the expression that a closure type or an async block's type came from.
	Closure(c *types.Closure) *Closure
	// Path returns the shortest path that names a type in the module of a function, or "" if it finds none.
	Path(adt *types.Adt, from *types.Func) string
	// TypeName returns what `std::any::type_name` gives for a concrete type.
	TypeName(t *types.Type) string
	// IsUnpin reports whether a concrete type may move after it has been pinned.
	IsUnpin(t *types.Type) bool
	// Func and Adt return the library item with a role.
	Func(role types.Role) *types.Func
	Adt(role types.Role) *types.Adt

	// Concrete substitutes concrete arguments into t, resolves associated types and reveals
	// `impl Trait`. An async method or `-> impl Future` of a `dyn` type gives `Pin<Box<dyn Future>>`.
	Concrete(t *types.Type, args []*types.Type) *types.Type
	// Signature returns the concrete types that a call takes and gives.
	// For an async fn the result is its future.
	Signature(fn *types.Func, args []*types.Type) (params []*types.Type, result *types.Type)
	// Resolve finds the code that runs for fn with concrete arguments.
	Resolve(fn *types.Func, args []*types.Type) Instance
	// Implementation resolves a trait's method for a concrete Self, if the type has the trait.
	// The trait and the method must have no other generic parameters.
	Implementation(method *types.Func, self *types.Type) (Instance, bool)
	// Implements reports whether Implementation would find one.
	Implements(method *types.Func, self *types.Type) bool
	// Destructor returns the `Drop::drop` written for a concrete type, if there is one.
	Destructor(t *types.Type) (Instance, bool)

	// ThreadBounds returns the Send and Sync bounds that fn puts on concrete arguments. The checker
	// lets futures pass them, because the answer depends on what their states hold.
	ThreadBounds(fn *types.Func, args []*types.Type) []Bound
	// Unsatisfied returns nil if a concrete bound on Send or Sync holds, given the types that each
	// future holds. Otherwise it returns the chain of bounds from b down to the one at fault.
	Unsatisfied(b Bound, held func(future *types.Type) []*types.Type) []Bound
}

// Declared is a function with its text.
type Declared struct {
	Func   *types.Func
	Syntax *syntax.Fn
}

// A Bound says that a type must implement a trait.
type Bound struct {
	Type  *types.Type
	Trait *types.Trait
}

// An Instance is a function with concrete arguments for all its generic parameters.
type Instance struct {
	Func     *types.Func
	Args     []*types.Type
	Dispatch Dispatch
}

// Dispatch says how an Instance is reached.
type Dispatch uint8

const (
	// Direct is a function that is not a trait's, an impl's method, or a trait's default body.
	// A default body is also what a `dyn` type gets for methods that cannot be called through it.
	Direct Dispatch = iota
	// Virtual is the trait's method, to be found through the `dyn` type Args[0].
	Virtual
	// Builtin is the trait's method where the compiler provides the impl for Args[0]: the Fn traits
	// of closures, functions and function pointers, Future for async fns and blocks, and Clone for
	// closures, functions and function pointers.
	Builtin
)

// A Mode says what a program is built for, which decides the items that `cfg` leaves in it.
type Mode uint8

// The modes.
const (
	Ordinary  Mode = iota
	Simulated      // main runs in a simulation
	Tested         // the tests do, in place of main
)

// A Test is a function with `#[test]` or `#[tokio::test]`.
type Test struct {
	Entry
	Name string // its path from the root

	Ignored bool
	Reason  string // for ignoring it; may be empty

	ShouldPanic bool
	Expected    string // a part of the panic's message
}

// Entry is a program's main function, or a test, and the executor that it asks for.
type Entry struct {
	Main        *types.Func
	MultiThread bool
	Workers     uint64 // 0 for one per core
	StartPaused bool
}

// A Body is the code of a function, closure or async block.
type Body struct {
	Params []*Pattern
	Result *types.Type // for async code, the future's output
	Value  Expr
	// Matched has the places outside a closure or async block that its patterns are matched against.
	// They must be whole where it is made, even if it captures less.
	Matched []Expr
}

// A Local is a variable. The alternatives of an or-pattern bind the same Local.
type Local struct {
	Name    string
	Span    source.Span
	Type    *types.Type
	Mutable bool
	Hidden  bool // bound by the expansion of a macro or an operator
	Moved   bool // a pattern moves its value in, since that is not known to be Copy; set by the checks of flow
}
