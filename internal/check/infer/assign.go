package infer

import (
	"fmt"

	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/syntax"
	"github.com/asyncc/asyncc/internal/typed"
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
		return c.expr(&syntax.Block{At: e.At, Stmts: append([]syntax.Stmt{let}, parts...)}, nil)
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
	each := func(elems []syntax.Expr) []syntax.Pattern {
		patterns := make([]syntax.Pattern, len(elems))
		for i, elem := range elems {
			if rest, ok := elem.(*syntax.Range); ok && rest.Low == nil && rest.High == nil {
				patterns[i] = &syntax.RestPattern{At: rest.At}
			} else {
				patterns[i] = c.destructure(elem, parts)
			}
		}
		return patterns
	}
	switch e := unparen(written).(type) {
	case *syntax.Underscore:
		return &syntax.WildPattern{At: e.At}
	case *syntax.Tuple:
		return &syntax.TuplePattern{At: e.At, Elems: each(e.Elems)}
	case *syntax.Array:
		return &syntax.SlicePattern{At: e.At, Elems: each(e.Elems)}
	case *syntax.Call:
		if callee, ok := e.Callee.(*syntax.PathExpr); ok && c.isConstructor(callee.Path) {
			return &syntax.TuplePattern{At: e.At, Path: callee.Path, Elems: each(e.Args)}
		}
	case *syntax.StructLit:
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

// isConstructor reports whether a path is the lone name of a struct.
func (c *checker) isConstructor(path *syntax.Path) bool {
	name, lone := path.Ident()
	def := c.Names.Lexical(c.site.Scope, name.Name, names.Values)
	return lone && (name.Name == "Self" || def != nil && def.Kind == names.Adt)
}
