package reference

import (
	"regexp"
	"strings"

	"github.com/asyncc/asyncc/internal/tree/syntax"
)

var (
	// lifetimes matches those that mean nothing in .aw: all but 'static.
	lifetimes = regexp.MustCompile(`<'[a-z_]>|'[a-z_]\b,? ?`)
	// mutableParameter matches a `mut` that matters only to a function's body.
	mutableParameter = regexp.MustCompile(`(\(|, )mut `)
)

// oneLine joins the lines of a declaration or a comment.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func code(text string) string {
	text = strings.NewReplacer("( ", "(", ", )", ")").Replace(oneLine(text))
	return lifetimes.ReplaceAllString(strings.TrimPrefix(text, "pub "), "")
}

// signature returns what a caller needs of a declaration.
func signature(item syntax.Item) string {
	text := item.Span().Text()
	switch item := item.(type) {
	case *syntax.Fn:
		end := item.Signature.End
		if where := item.Generics.Where; len(where) > 0 {
			end = where[len(where)-1].End
		}
		return mutableParameter.ReplaceAllString(code(item.File.Text[item.Signature.Start:end]), "$1")
	case *syntax.Const:
		return "const " + item.Name.Name + ": " + code(item.Type.Span().Text())
	case *syntax.Struct:
		return "struct " + item.Name.Name + parameterNames(item) + fields(item.Shape, item.Fields, syntax.Public)
	case *syntax.Enum:
		var variants []string
		for _, variant := range item.Variants {
			variants = append(variants, variant.Name.Name+fields(variant.Shape, variant.Fields, syntax.Private))
		}
		return oneLine("enum " + item.Name.Name + parameterNames(item) + " { " + strings.Join(variants, ", ") + " }")
	case *syntax.Trait:
		text, _, _ = strings.Cut(text, "{")
	}
	return strings.TrimSuffix(code(text), ";")
}

// fields writes the fields of at least some visibility, with their brackets.
func fields(shape syntax.Shape, all []*syntax.Field, visibility syntax.Visibility) string {
	var shown []string
	for _, field := range all {
		if field.Visibility >= visibility {
			shown = append(shown, code(field.Span().Text()))
		}
	}
	switch {
	case len(shown) == 0:
		return ""
	case shape == syntax.TupleShape:
		return "(" + strings.Join(shown, ", ") + ")"
	}
	return " { " + strings.Join(shown, ", ") + " }"
}

// parameterNames returns the `<A, B>` of a struct or an enum.
func parameterNames(item syntax.Item) string {
	var generics syntax.Generics
	switch item := item.(type) {
	case *syntax.Struct:
		generics = item.Generics
	case *syntax.Enum:
		generics = item.Generics
	}
	var names []string
	for _, param := range generics.Params {
		names = append(names, param.Name.Name)
	}
	if len(names) == 0 {
		return ""
	}
	return "<" + strings.Join(names, ", ") + ">"
}

// implHeading says which types an inherent impl is for, and what it asks of their parameters.
func implHeading(impl *syntax.Impl) string {
	var types, conditions []string
	for _, t := range selfTypes(impl) {
		types = append(types, code(t.Span().Text()))
	}
	for _, param := range impl.Generics.Params {
		if len(param.Bounds) > 1 || len(param.Bounds) == 1 && !param.Bounds[0].Maybe {
			conditions = append(conditions, code(param.Span().Text()))
		}
	}
	for _, predicate := range impl.Generics.Where {
		conditions = append(conditions, code(predicate.Span().Text()))
	}
	heading := codeList(types)
	if len(types) > 1 {
		heading += " (as `" + impl.Type.Span().Text() + "`)"
	}
	if len(conditions) > 0 {
		heading += " where " + codeList(conditions)
	}
	return heading
}
