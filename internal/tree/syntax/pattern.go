package syntax

// A Pattern is a pattern as written. Parentheses leave no node.
type Pattern interface {
	Node
	isPattern()
}

type (
	// WildPattern is `_`.
	WildPattern struct{ At }

	// RestPattern is `..`. It occurs at most once among the Elems of a pattern, in a slice also as `name @ ..`,
	// and nowhere else.
	RestPattern struct{ At }

	// NamePattern is `ref mut name @ sub`. A bare name may turn out to be a constant or a unit variant.
	NamePattern struct {
		At
		Ref, Mutable bool
		Name         Ident
		Sub          Pattern // may be nil
	}

	// LitPattern is a literal, or the Unary negation of a number.
	LitPattern struct {
		At
		Value Expr
	}

	// RangePattern is `a..b` or `a..=b`. An end is nil, a PathExpr, or what a LitPattern holds.
	RangePattern struct {
		At
		Low, High Expr
		Inclusive bool
	}

	// PathPattern is a path of more than a bare name, such as `Poll::Pending`.
	PathPattern struct {
		At
		Path *Path
	}

	// TuplePattern is `(a, b)`, or with a path `Some(a)`.
	TuplePattern struct {
		At
		Path  *Path // may be nil
		Elems []Pattern
	}

	// StructPattern is `Point { x, y: 0, .. }`.
	StructPattern struct {
		At
		Path   *Path
		Fields []*FieldPattern
		Rest   bool
	}

	// SlicePattern is `[a, rest @ ..]`.
	SlicePattern struct {
		At
		Elems []Pattern
	}

	// RefPattern is `&p` or `&mut p`.
	RefPattern struct {
		At
		Mutable bool
		Elem    Pattern
	}

	// OrPattern is `a | b`.
	OrPattern struct {
		At
		Alternatives []Pattern
	}

	// BadPattern stands for a pattern with an error.
	BadPattern struct{ At }
)

// A FieldPattern is `name: pattern`. The shorthand `ref x` is given as `x: ref x`.
type FieldPattern struct {
	At
	Name    Ident // may be a number
	Pattern Pattern
}

func (*WildPattern) isPattern()   {}
func (*RestPattern) isPattern()   {}
func (*NamePattern) isPattern()   {}
func (*LitPattern) isPattern()    {}
func (*RangePattern) isPattern()  {}
func (*PathPattern) isPattern()   {}
func (*TuplePattern) isPattern()  {}
func (*StructPattern) isPattern() {}
func (*SlicePattern) isPattern()  {}
func (*RefPattern) isPattern()    {}
func (*OrPattern) isPattern()     {}
func (*BadPattern) isPattern()    {}
