// Package ir is the small language between the checker and the state machines.
//
// It is monomorphic and still structured. Patterns are compiled, and temporaries, drops and
// awaits are explicit. An expression tree may be evaluated as Go evaluates it: calls in order
// from left to right, and reads at any time before they are needed. Wherever that would differ
// from Rust's order, lowering has put a temporary.
//
// Program.Verify checks the rules of each Phase. Tests run it after every pass.
package ir

import (
	"strings"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A Program is every function instance that the user's code reaches.
type Program struct {
	Funcs   []*Func
	Types   []*Type
	Globals []*Global // in the order in which they are initialised
	Main    *Func     // what Go's main calls; nil for a program without one

	Externs []Boundary // the user's
	Exports []Export   // of a program that is lowered as a package

	// ThreadBounds can be decided only once it is known what each future holds.
	ThreadBounds []ThreadBound
	// IsFuture reports whether a type implements Future.
	IsFuture func(*Type) bool
}

// A ThreadBound is a place where a type that contains a future must be Send or Sync.
type ThreadBound struct {
	Span source.Span
	// Fault returns nil if the bound holds. Otherwise it returns the chain of types from the
	// bounded one down to the one at fault, and the name of the trait that this one lacks.
	Fault func(held func(future *Func) []*Type) (chain []*Type, trait string)
}

// FuncKind says where a function's code is.
type FuncKind uint8

// The kinds of function. Only Plain and Async ones have a Body.
const (
	Plain          FuncKind = iota
	Async                   // an async fn or block; a Construct of its Future stands for a call
	Foreign                 // in Go
	Virtual                 // slot Slot of the dyn type that the first argument points to
	DropFuture              // the drop code of the machine that the first argument points to
	DescribeFuture          // the same, for its part of a task dump
)

// A Func is a function instance.
type Func struct {
	Kind   FuncKind
	Name   string      // as in messages: "Stack::put", "main::{async block}"
	Args   []*Type     // its generic arguments
	Span   source.Span // of its name, or of the closure or block; zero for glue
	Params []*Local
	Result *Type // for Async, the future's output
	Body   []*Stmt

	// Plain is the body before it was simplified, which is what the lints read: each call is the whole value of
	// a statement, and none has been inlined.
	Plain []*Stmt
	Decl  *types.Func // nil for closures, blocks and glue

	Future  *Type  // of an Async function
	Context *Local // of an Async function: the `cx` of the current poll

	Foreign  *types.Foreign
	Slot     int
	Constant bool // computes a const item

	// Owners are the locals that are dropped at the end of a scope. Among those that hold a value
	// at any one time, earlier ones are dropped first.
	Owners []*Local
	// Unwind is what a panic drops, in order.
	Unwind []Owned
	// Effects is what a call, or for Async a poll, may do.
	Effects Effects
}

// HasBody reports whether the function's code is in the IR.
func (f *Func) HasBody() bool {
	//exhaustive:enforce
	switch f.Kind {
	case Plain, Async:
		return true
	case Foreign, Virtual, DropFuture, DescribeFuture:
	}
	return false
}

// InLibrary reports whether the function is glue or the library's, and not the user's.
func (f *Func) InLibrary() bool { return f.Span.File == nil || f.Span.InLibrary() }

// IsCalled reports whether a name that the user gave means this function: its path, or the end of that.
func (f *Func) IsCalled(name string) bool {
	return f.Name == name || f.FullName() == name || strings.HasSuffix(f.Name, "::"+name)
}

// A Local is a variable, parameter or temporary. It is declared by being assigned.
type Local struct {
	Name string // for a temporary, a word for its purpose
	Span source.Span
	Type *Type
	Role LocalRole
	// Named marks a temporary that was a variable of the user's closure, before that was inlined.
	Named bool
	// Static marks a parameter whose type is bounded by 'static: it may not borrow.
	Static bool
	// Scope is the block that declares a variable.
	Scope source.Span
	// Waiting is set on the output of a branch of `join!` or `select!`. The output has no value while that local is true.
	Waiting *Local

	place *Expr // what Use returns; in a copy of a Local it is still the original's
}

// LocalRole says where a Local came from.
type LocalRole uint8

// The roles of a Local.
const (
	Variable  LocalRole = iota // named in the source
	Temporary                  // an intermediate value
	Awaited                    // a future, while it is being awaited
	Flag                       // whether an owner holds a value; false at the start of every call and poll
)

// A Global is a static item, or a constant that is borrowed.
type Global struct {
	Name string
	Type *Type
	Init *Func
}

// Owned is a value that must be dropped if its function ends here.
type Owned struct {
	Local *Local // the value is this, or a part of it
	Place *Expr  // the value itself
	Drop  *Stmt
	Flag  *Local // if not nil, kept up to date with whether there is a value
	Maybe bool   // Flag must be consulted
}

// Callees returns the functions that a call of f may run.
func (f *Func) Callees() []*Func {
	switch f.Kind {
	case Virtual:
		var methods []*Func
		for _, table := range f.Params[0].Type.Elem.Vtables {
			methods = append(methods, table.Methods[f.Slot])
		}
		return methods
	case DropFuture:
		return []*Func{f.Params[0].Type.Elem.Func}
	default:
		return []*Func{f}
	}
}

// Guarded returns the drop, behind a test of the flag if that is needed.
func (o Owned) Guarded() *Stmt {
	if !o.Maybe {
		return o.Drop
	}
	return &Stmt{Kind: If, Value: Use(o.Flag), Body: []*Stmt{o.Drop}}
}
