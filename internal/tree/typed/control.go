package typed

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A Label identifies a loop or a labelled block.
type Label struct {
	Name string // without its quote; empty if none was written
}

type (
	// Block is `{ stmts; tail }`.
	Block struct {
		Node
		Label *Label // nil unless labelled
		Stmts []*Stmt
		Tail  Expr // may be nil
		// Pinned marks the operand of `pin!`. It only moves its Tail to a new place, and is no scope for temporaries.
		Pinned bool
	}

	// If is `if`. Else may be nil.
	If struct {
		Node
		Cond, Then, Else Expr
	}

	// Let is `let pattern = value` in the condition of an If, a While or a guard.
	Let struct {
		Node
		Pattern *Pattern
		Value   Expr
	}

	// Match is `match`, and what `?` and `matches!` expand to.
	Match struct {
		Node
		Value Expr
		Arms  []*Arm
	}

	// Loop is `loop`, or `while` when Cond is set.
	Loop struct {
		Node
		Label      *Label
		Cond, Body Expr
	}

	// For is `for`. Source has not yet been through into_iter.
	For struct {
		Node
		Label        *Label
		Pattern      *Pattern
		Source, Body Expr
	}

	// Break is `break`. Value may be nil.
	Break struct {
		Node
		Label *Label
		Value Expr
	}

	// Continue is `continue`.
	Continue struct {
		Node
		Label *Label
	}

	// Return leaves the innermost function, closure or async block. Value may be nil.
	Return struct {
		Node
		Value Expr
	}

	// Await is `.await`. Future has not yet been through into_future.
	Await struct {
		Node
		Future  Expr
		Keyword source.Span
	}

	// Join is `join!` or `try_join!`. Futures have not yet been through into_future.
	Join struct {
		Node
		Futures []Expr
		Try     bool
		Biased  bool
	}

	// Select is `select!`. Else may be nil.
	Select struct {
		Node
		Branches []*Branch
		Else     Expr
		Biased   bool
	}
)

// A Stmt is `let pattern = value else { .. };`, or `value;` when Pattern is nil.
// In a `let`, Value and Else may be nil.
type Stmt struct {
	Span        source.Span
	Pattern     *Pattern
	Value, Else Expr
}

// An Arm is one case of a Match. Guard may be nil.
type Arm struct {
	Pattern     *Pattern
	Guard, Body Expr
}

// A Branch is `pattern = future, if guard => body` in a Select. Guard may be nil.
type Branch struct {
	Pattern             *Pattern
	Future, Guard, Body Expr
}

// PatternKind says what a Pattern is, and so which of its fields are set.
type PatternKind uint8

// The kinds of pattern. A const item is expanded to the pattern of its value,
// and a byte string to a slice pattern.
const (
	PatWild    PatternKind = iota
	PatBinding             // Local, By, and for `name @ sub` Subs[0]
	PatLiteral             // Low, for a scalar or a `&str`
	PatRange               // Low up to High, and High itself unless Exclusive; an open end is nil
	PatDeref               // Subs[0], behind a reference
	PatFields              // Variant of an enum, or a struct or tuple, with one of Subs for every field
	PatSlice               // Subs, for an array or slice; Subs[Rest] matches a run of elements unless Rest is -1
	PatOr                  // any of Subs
)

// A Pattern tests a place of its Type and binds parts of it.
type Pattern struct {
	Kind      PatternKind
	Span      source.Span
	Type      *types.Type
	Subs      []*Pattern
	Local     *Local
	By        Access
	Variant   int
	Rest      int
	Low, High *types.Constant
	Exclusive bool
	Constant  bool // expanded from a const item
}
