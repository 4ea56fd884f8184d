package infer

import (
	"fmt"
	"slices"

	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// assignee checks the left side of an assignment.
func (c *checker) assignee(written syntax.Expr) typed.Expr {
	diverges := c.diverges
	place := c.expr(written, nil)
	c.diverges = diverges
	if !isPlace(place) && !c.isError(typeOf(place)) {
		c.errorf(written.Span(), codeAssignment, "invalid left-hand side of assignment").Labelled("cannot assign to this expression")
		return c.bad(written.Span())
	}
	return place
}

func (c *checker) assign(e *syntax.Assign) typed.Expr {
	var parts []syntax.Stmt
	if pattern := c.destructure(e.Place, &parts); !isLoneName(pattern) {
		let := &syntax.Let{At: e.At, Pattern: pattern, Value: e.Value}
		block := c.expr(&syntax.Block{At: e.At, Stmts: append([]syntax.Stmt{let}, parts...)}, nil).(*typed.Block)
		c.refuseReferences(block.Stmts[0].Pattern)
		return block
	}
	place := c.assignee(e.Place)
	value := c.expect(e.Value, typeOf(place))
	c.makeMutable(place)
	return &typed.Assign{Node: node(e.Span(), c.Unit), Place: place, Value: value}
}

func isLoneName(p syntax.Pattern) bool {
	_, ok := p.(*syntax.NamePattern)
	return ok
}

// destructure turns the left side of an assignment into a pattern that binds a new variable for each place in it, and
// adds the assignments of those variables to parts.
func (c *checker) destructure(written syntax.Expr, parts *[]syntax.Stmt) syntax.Pattern {
	each := func(elems ...syntax.Expr) []syntax.Pattern {
		patterns := make([]syntax.Pattern, len(elems))
		for i, elem := range elems {
			switch {
			case !isDots(elem):
				patterns[i] = c.destructure(elem, parts)
			case slices.ContainsFunc(elems[:i], isDots):
				c.errorf(elem.Span(), codeAssignment, "`..` can only be used once here")
				patterns[i] = &syntax.BadPattern{At: syntax.At(elem.Span())}
			default:
				patterns[i] = &syntax.RestPattern{At: syntax.At(elem.Span())}
			}
		}
		return patterns
	}
	switch e := written.(type) {
	case *syntax.Paren:
		if isDots(e.X) {
			return &syntax.TuplePattern{At: e.At, Elems: each(e.X)}
		}
		return c.destructure(e.X, parts)
	case *syntax.PathExpr:
		if c.isConstructor(e.Path) {
			return &syntax.PathPattern{At: e.At, Path: e.Path}
		}
	case *syntax.Underscore:
		return &syntax.WildPattern{At: e.At}
	case *syntax.Tuple:
		return &syntax.TuplePattern{At: e.At, Elems: each(e.Elems...)}
	case *syntax.Array:
		return &syntax.SlicePattern{At: e.At, Elems: each(e.Elems...)}
	case *syntax.Call:
		if callee, ok := e.Callee.(*syntax.PathExpr); ok && c.isConstructor(callee.Path) {
			return &syntax.TuplePattern{At: e.At, Path: callee.Path, Elems: each(e.Args...)}
		}
	case *syntax.StructLit:
		if _, isBare := e.Base.(*syntax.Underscore); e.Base != nil && !isBare {
			c.errorf(e.Base.Span(), codeAssignment, "`..base` cannot be assigned to").Hint("write `..` alone to ignore the other fields")
		}
		pattern := &syntax.StructPattern{At: e.At, Path: e.Path, Rest: e.Base != nil}
		for _, field := range e.Fields {
			sub := c.destructure(field.Value, parts)
			pattern.Fields = append(pattern.Fields, &syntax.FieldPattern{At: field.At, Name: field.Name, Pattern: sub})
		}
		return pattern
	}
	at := syntax.At(written.Span())
	name := syntax.Ident{At: at, Name: fmt.Sprint("assigned", hiddenMark, len(*parts))}
	*parts = append(*parts, &syntax.ExprStmt{At: at, X: &syntax.Assign{At: at, Place: written, Value: pathOf(name)},
		Semicolon: true})
	return &syntax.NamePattern{At: at, Name: name}
}

func isDots(e syntax.Expr) bool {
	dots, ok := e.(*syntax.Range)
	return ok && dots.Low == nil && dots.High == nil
}

// isConstructor reports whether a path names a struct or a variant.
func (c *checker) isConstructor(path *syntax.Path) bool {
	isBuilt := func(def *names.Def) bool { return def != nil && (def.Kind == names.Adt || def.Kind == names.Variant) }
	if name, lone := path.Ident(); lone {
		return c.locals[name.Name] == nil && (name.Name == "Self" || isBuilt(c.Names.Lexical(c.site.Scope, name.Name, names.Values)))
	}
	start, count := c.site.Start(path, names.Values, c.localNames), len(path.Segments)
	if start.Used == count || start.Def != nil && start.Def.Kind == names.Trait {
		return isBuilt(start.Def)
	}
	owner := c.site.Continue(start, path, count-1, true)
	return owner.Kind == types.KindAdt && c.AdtOf(owner.Adt).Case(path.Last().Name) != nil
}

// refuseReferences gives an error where a destructuring assignment meets a reference. Unlike a pattern, it does not dereference
// implicitly.
func (c *checker) refuseReferences(p *typed.Pattern) {
	if p.Kind == typed.PatDeref {
		c.errorf(p.Span, traits.Mismatch, "cannot take `%s` apart in an assignment", p.Type).Hint("dereference the value with `*`")
		return
	}
	for _, sub := range p.Subs {
		c.refuseReferences(sub)
	}
}
