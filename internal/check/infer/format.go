package infer

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/placeholders"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A formatter matches the placeholders of one format string with its arguments.
type formatter struct {
	*checker
	*typed.Format
	template *syntax.StringLit
	names    []string // of the arguments, with "" for a positional one
	used     []bool
	written  int // how many of the arguments follow the string; the others are variables that it names
	missing  bool
}

func (c *checker) formatType() *types.Type { return c.RoleFn(types.RoleFormatBegin).Signature().Result }

// format checks a format string and its arguments, which may all be absent, and puts text before and after them.
func (c *checker) format(span source.Span, args []*syntax.MacroArg, before, after string) typed.Expr {
	f := &formatter{checker: c, Format: &typed.Format{Node: node(span, c.formatType())}}
	f.addText(before)
	if len(args) > 0 && !f.fill(args[0], args[1:]) {
		return c.bad(span)
	}
	f.addText(after)
	return f.Format
}

// formatArgs is format for an `Arguments`, which the program can keep.
func (c *checker) formatArgs(span source.Span, args []*syntax.MacroArg, after string) typed.Expr {
	e := c.format(span, args, "", after)
	if format, ok := e.(*typed.Format); ok {
		format.Type, format.Lazy = c.RoleFn(types.RoleFormatArgs).Signature().Result, true
	}
	return e
}

func (f *formatter) fill(template *syntax.MacroArg, args []*syntax.MacroArg) bool {
	for _, arg := range args {
		if arg.Name.Name != "" && slices.Contains(f.names, arg.Name.Name) {
			f.errorf(arg.Name.Span(), codeFormat, "duplicate argument named `%s`", arg.Name.Name)
		}
		f.add(arg.Name.Name, arg.Value)
	}
	f.written = len(args)
	lit, ok := f.expanded(template.Value).(*syntax.StringLit)
	if !ok || lit.Bytes {
		if _, isBad := template.Value.(*syntax.BadExpr); !isBad {
			f.errorf(template.Span(), codeFormat, "the format must be a string literal").Hint("put `\"{}\", ` before the value")
		}
		return false
	}
	f.template = lit
	parts, fault := placeholders.Parse(lit.Value)
	if fault != nil {
		f.errorf(lit.SpanOf(fault.From, fault.To), codeFormat, "invalid format string: %s", fault.Message)
		return false
	}
	for _, part := range parts {
		f.addPart(part)
	}
	if at := slices.Index(f.used, false); at >= 0 && !f.missing {
		f.errorf(args[at].Span(), codeFormat, "this argument is never used").Note(lit.Span(), "the format has no placeholder for it")
	}
	return true
}

func (f *formatter) add(name string, value syntax.Expr) {
	f.Args, f.names, f.used = append(f.Args, f.expr(value, nil)), append(f.names, name), append(f.used, false)
}

func (f *formatter) addText(text string) {
	switch last := len(f.Pieces) - 1; {
	case text == "":
	case last >= 0 && f.Pieces[last].Append == nil:
		f.Pieces[last].Text += text
	default:
		f.Pieces = append(f.Pieces, typed.Piece{Text: text})
	}
}

// formatTraits has the trait for each letter that can end a placeholder.
var formatTraits = map[string]types.Role{
	"": types.RoleDisplay, "?": types.RoleDebug, "x": types.RoleLowerHex, "X": types.RoleUpperHex,
	"b": types.RoleBinary, "o": types.RoleOctal, "e": types.RoleLowerExp, "E": types.RoleUpperExp,
}

func (f *formatter) addPart(part placeholders.Part) {
	if part.Placeholder == nil {
		f.addText(part.Text)
		return
	}
	p := part.Placeholder
	span := f.template.SpanOf(p.From, p.To)
	piece := typed.Piece{Spec: p.Spec}
	piece.Arg = f.find(p.Value, span)
	piece.Spec.Width, piece.Spec.Precision = f.count(p.Spec.Width, p.Width, span), f.count(p.Spec.Precision, p.Precision, span)
	role, known := formatTraits[p.Trait]
	switch {
	case p.Trait == "p":
		f.errorf(span, diag.Unsupported, "the format `{:%s}` is not supported", p.Trait)
	case !known:
		f.errorf(span, codeFormat, "unknown format trait `%s`", p.Trait).Hint("the formats are `?`, `x`, `X`, `b`, `o`, `e` and `E`")
	case piece.Arg >= 0:
		trait, arg := f.RoleTrait(role), f.Args[piece.Arg]
		f.Require(trait.Of(typeOf(arg)), traits.At(spanOf(arg)))
		piece.Append = trait.Members().Fn("append").Func
		f.Pieces = append(f.Pieces, piece)
	}
}

// find returns the index of an argument, or -1 after an error. A name that no argument has is a variable's.
func (f *formatter) find(ref placeholders.Ref, span source.Span) int {
	at := ref.Index
	if ref.Name != "" {
		if at = slices.Index(f.names, ref.Name); at < 0 {
			at = len(f.Args)
			f.add(ref.Name, pathOf(syntax.Ident{At: syntax.At(f.template.SpanOf(ref.From, ref.From+len(ref.Name))), Name: ref.Name}))
		}
	} else if at >= f.written {
		if !f.missing {
			f.errorf(span, codeFormat, "this placeholder has no argument").
				Labelled("the format is given %s", items.Count(f.written, "argument"))
		}
		f.missing = true
		return -1
	}
	f.used[at] = true
	return at
}

func (f *formatter) count(count typed.Count, ref placeholders.Ref, span source.Span) typed.Count {
	if !count.IsArg {
		return count
	}
	if count.N = f.find(ref, span); count.N < 0 {
		return count
	}
	// Rust takes the count by reference, so it may itself be a reference.
	place := f.Args[count.N]
	for f.current(typeOf(place)).IsRef() {
		place = f.derefOnce(place)
	}
	f.Args[count.N] = place
	f.equate(spanOf(place), typeOf(place), f.scalar(scalar.Usize))
	return count
}
