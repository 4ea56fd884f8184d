package syntax

// A Stmt is a statement in a block.
type Stmt interface {
	Node
	isStmt()
}

type (
	// Let is `let pattern: Type = value else { .. };`.
	Let struct {
		At
		Pattern Pattern
		Type    Type   // may be nil
		Value   Expr   // may be nil
		Else    *Block // may be nil
	}

	// ExprStmt is an expression whose value is dropped. Without a semicolon it ends in a block and must have type `()`.
	ExprStmt struct {
		At
		X         Expr
		Semicolon bool
	}

	// ItemStmt is an item in a block.
	ItemStmt struct {
		At
		Item Item
	}

	// PinStmt is `tokio::pin!(a, b);`, which shadows each variable with a pinned reference to its value.
	// `tokio::pin! { let a = x; }` is given as a Let and then a PinStmt.
	PinStmt struct {
		At
		Path  *Path
		Names []Ident
	}

	// BadStmt stands for a statement with an error. It may have declared Names, used or assigned any variable,
	// left the function, or been the value of its block.
	BadStmt struct {
		At
		Names []Ident
	}
)

// In the expressions below, a Label that was not written has the empty name.
type (
	// Block is `'label: { stmts; tail }`.
	Block struct {
		At
		Const bool // `const { .. }`
		Label Ident
		Stmts []Stmt
		Tail  Expr // may be nil
	}

	// If is `if cond { .. } else ..`.
	If struct {
		At
		Cond Expr
		Then *Block
		Else Expr // nil, a *Block or an *If
	}

	// LetCond is `let pattern = value`. It occurs only in the condition of an If or While or in an arm's guard,
	// alone or in a chain of `&&`.
	LetCond struct {
		At
		Pattern Pattern
		Value   Expr
	}

	// Match is `match x { arms }`.
	Match struct {
		At
		X    Expr
		Arms []*Arm
	}

	// Loop is `loop { .. }`.
	Loop struct {
		At
		Label Ident
		Body  *Block
	}

	// While is `while cond { .. }`.
	While struct {
		At
		Label Ident
		Cond  Expr
		Body  *Block
	}

	// For is `for pattern in x { .. }`.
	For struct {
		At
		Label   Ident
		Pattern Pattern
		X       Expr
		Body    *Block
	}

	// Break is `break 'label value`.
	Break struct {
		At
		Label Ident
		Value Expr // may be nil
	}

	// Continue is `continue 'label`.
	Continue struct {
		At
		Label Ident
	}

	// Return is `return value`.
	Return struct {
		At
		Value Expr // may be nil
	}
)

// Items returns the items among the block's statements.
func (b *Block) Items() (items []Item) {
	for _, stmt := range b.Stmts {
		if stmt, ok := stmt.(*ItemStmt); ok {
			items = append(items, stmt.Item)
		}
	}
	return items
}

// An Arm is `pattern if guard => body`.
type Arm struct {
	At
	Pattern Pattern
	Guard   Expr // may be nil
	Body    Expr
}

func (*Let) isStmt()      {}
func (*ExprStmt) isStmt() {}
func (*ItemStmt) isStmt() {}
func (*PinStmt) isStmt()  {}
func (*BadStmt) isStmt()  {}

func (*Block) isExpr()    {}
func (*If) isExpr()       {}
func (*LetCond) isExpr()  {}
func (*Match) isExpr()    {}
func (*Loop) isExpr()     {}
func (*While) isExpr()    {}
func (*For) isExpr()      {}
func (*Break) isExpr()    {}
func (*Continue) isExpr() {}
func (*Return) isExpr()   {}
