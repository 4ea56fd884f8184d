package syntax

// Macros with a syntax of their own are recognised by the last name of their Path, which is left for the checker to resolve.
type (
	// MacroCall is `path!(a, b, name = c)` in any brackets: println!, assert!, pin!, vec![a, b] and the rest.
	MacroCall struct {
		At
		Path   *Path
		Args   []*MacroArg
		Opaque bool // the macro is none of Rust's, and its tokens are not expressions; no error has been reported
	}

	// VecRepeat is `vec![value; count]`.
	VecRepeat struct {
		At
		Path         *Path
		Value, Count Expr
	}

	// Matches is `matches!(x, pattern if guard)`.
	Matches struct {
		At
		Path    *Path
		X       Expr
		Pattern Pattern
		Guard   Expr // may be nil
	}

	// Join is `join!(biased; a, b)`, or with Try `try_join!`.
	Join struct {
		At
		Path        *Path
		Try, Biased bool
		Futures     []Expr
	}

	// Select is `select! { biased; branches, else => body }`. It has a branch or an Else.
	Select struct {
		At
		Path     *Path
		Biased   bool
		Branches []*SelectBranch
		Else     Expr // may be nil
	}
)

// A MacroArg is `value`, or `name = value`.
type MacroArg struct {
	At
	Name  Ident // may be empty
	Value Expr
}

// A SelectBranch is `pattern = future, if guard => body`.
type SelectBranch struct {
	At
	Pattern Pattern
	Future  Expr
	Guard   Expr // may be nil
	Body    Expr
}

func (*MacroCall) isExpr() {}
func (*VecRepeat) isExpr() {}
func (*Matches) isExpr()   {}
func (*Join) isExpr()      {}
func (*Select) isExpr()    {}
