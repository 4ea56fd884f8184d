package syntax

import (
	"fmt"
	"strconv"

	"github.com/asyncc/asyncc/internal/base/sexpr"
	"github.com/asyncc/asyncc/internal/base/source"
)

// Print returns a tree as an S-expression, in which names, plain paths and literals stand for themselves.
func Print(node Node) string { return sexpr.Print(node, atomText) }

func atomText(node any) (string, bool) {
	switch n := node.(type) {
	case At, *source.File, Shape:
		return "", true
	case Doc:
		if text := n.Text(); text != "" {
			return "doc" + strconv.Quote(text), true
		}
		return "", true
	case Visibility:
		return [...]string{Private: "", PubSuper: "pub(super)", PubCrate: "pub(crate)", PubIn: "pub(in)", Public: "pub"}[n], true
	case Ident:
		return n.Name, true
	case Segment:
		return n.Name, n.Args == nil
	case Path:
		return n.String(), n.isPlain()
	case PathExpr:
		return atomText(*n.Path)
	case PathType:
		return atomText(*n.Path)
	case NamePattern:
		return n.Name.Name, !n.Ref && !n.Mutable && n.Sub == nil
	}
	return literalText(node)
}

func literalText(node any) (string, bool) {
	suffix := func(suffixed bool, kind fmt.Stringer) string {
		if suffixed {
			return kind.String()
		}
		return ""
	}
	switch n := node.(type) {
	case IntLit:
		return n.Magnitude().String() + suffix(n.Suffixed, n.Kind), true
	case FloatLit:
		return strconv.FormatFloat(n.Value, 'e', -1, 64) + suffix(n.Suffixed, n.Kind), true
	case BoolLit:
		return strconv.FormatBool(n.Value), true
	case CharLit:
		return strconv.QuoteRune(n.Value), true
	case StringLit:
		if n.Bytes {
			return "b" + strconv.Quote(n.Value), true
		}
		return strconv.Quote(n.Value), true
	}
	return "", false
}

func (p *Path) isPlain() bool {
	for _, segment := range p.Segments {
		if segment.Args != nil {
			return false
		}
	}
	return !p.Global && p.Qualifier == nil
}
