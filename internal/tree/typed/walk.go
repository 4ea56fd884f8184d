package typed

// A Visitor is called for the parts of an expression, and may replace them.
type Visitor struct {
	Pattern func(*Pattern)
	Place   func(*Expr) // for a part that is borrowed, assigned, matched or looked into
	Value   func(*Expr) // for a part that is moved or copied
}

// Visit calls the visitor for the direct parts of e, in source order. The body of a closure is not among them.
func (v Visitor) Visit(e Expr) {
	switch e := e.(type) {
	case *Field:
		v.Place(&e.Base)
	case *Index:
		v.Place(&e.Base)
		v.Value(&e.Index)
	case *Deref:
		v.Place(&e.Pointer)
	case *Borrow:
		v.Place(&e.Place)
	case *Unary:
		v.Value(&e.Operand)
	case *Binary:
		v.values(&e.Left, &e.Right)
	case *Convert:
		v.Value(&e.Operand)
	case *Assign:
		v.Place(&e.Place)
		v.Value(&e.Value)
	case *Update:
		v.Place(&e.Place)
		v.Value(&e.Value)
	case *Call:
		v.list(e.Args)
	case *Construct:
		for i := range e.Fields {
			v.Value(&e.Fields[i].Value)
		}
		v.matched(nil, &e.Base)
	case *List:
		v.list(e.Elems)
	case *Repeat:
		v.Value(&e.Value)
	case *Format:
		for i := range e.Args {
			v.Place(&e.Args[i])
		}
	default:
		v.visitControl(e)
	}
}

func (v Visitor) visitControl(e Expr) {
	switch e := e.(type) {
	case *Block:
		for _, stmt := range e.Stmts {
			if stmt.Pattern == nil {
				v.Value(&stmt.Value)
			} else {
				v.matched(stmt.Pattern, &stmt.Value)
				v.values(&stmt.Else)
			}
		}
		v.values(&e.Tail)
	case *If:
		v.values(&e.Cond, &e.Then, &e.Else)
	case *Let:
		v.matched(e.Pattern, &e.Value)
	case *Match:
		v.Place(&e.Value)
		for _, arm := range e.Arms {
			v.Pattern(arm.Pattern)
			v.values(&arm.Guard, &arm.Body)
		}
	case *Loop:
		v.values(&e.Cond, &e.Body)
	case *For:
		v.Pattern(e.Pattern)
		v.values(&e.Source, &e.Body)
	case *Break:
		v.values(&e.Value)
	case *Return:
		v.values(&e.Value)
	case *Await:
		v.Value(&e.Future)
	case *Join:
		v.list(e.Futures)
	case *Select:
		for _, branch := range e.Branches {
			v.Pattern(branch.Pattern)
			v.values(&branch.Future, &branch.Guard, &branch.Body)
		}
		v.values(&e.Else)
	}
}

// matched visits a pattern and a place, either of which may be nil.
func (v Visitor) matched(pattern *Pattern, place *Expr) {
	if pattern != nil {
		v.Pattern(pattern)
	}
	if *place != nil {
		v.Place(place)
	}
}

// values visits those of the parts that are not nil.
func (v Visitor) values(parts ...*Expr) {
	for _, part := range parts {
		if *part != nil {
			v.Value(part)
		}
	}
}

func (v Visitor) list(parts []Expr) {
	for i := range parts {
		v.Value(&parts[i])
	}
}

// Inspect calls visit for e and every expression inside it, those in closures included.
func Inspect(e Expr, visit func(Expr)) {
	visit(e)
	if closure, ok := e.(*Closure); ok {
		Inspect(closure.Body.Value, visit)
	}
	part := func(slot *Expr) { Inspect(*slot, visit) }
	Visitor{Pattern: func(*Pattern) {}, Place: part, Value: part}.Visit(e)
}
