package syntax

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

type (
	// IntLit is an integer without its sign. The byte `b'a'` is given as `97u8`, and `1f32` as a FloatLit.
	IntLit struct {
		At
		Value    uint64 // the lower 64 bits
		High     uint64 // the upper 64 bits
		Suffixed bool
		Kind     scalar.Kind // if Suffixed
	}

	// FloatLit is a floating-point number without its sign.
	FloatLit struct {
		At
		Value    float64 // +Inf if it is too large
		Value32  float32 // rounded once from the text, which converting Value would do twice
		Suffixed bool
		Kind     scalar.Kind // if Suffixed
	}

	// BoolLit is `true` or `false`.
	BoolLit struct {
		At
		Value bool
	}

	// CharLit is `'a'`.
	CharLit struct {
		At
		Value rune
	}

	// StringLit is a string, raw or not, or with Bytes a byte string.
	StringLit struct {
		At
		Value   string
		Bytes   bool
		Anchors []Anchor // in order: one for the start, and one after each escape
	}
)

// Magnitude returns the whole number, as a u128.
func (n *IntLit) Magnitude() scalar.Value { return scalar.Int128(scalar.U128, n.High, n.Value) }

// An Anchor pairs an offset in a string's value with one in the file. The two run in step until the next anchor.
type Anchor struct{ Value, Source int }

// SpanOf returns the source of Value[from:to].
func (s *StringLit) SpanOf(from, to int) source.Span {
	return source.Span{File: s.File, Start: s.sourceOffset(from), End: s.sourceOffset(to)}
}

func (s *StringLit) sourceOffset(offset int) int {
	last := s.Anchors[0]
	for _, anchor := range s.Anchors {
		if anchor.Value <= offset {
			last = anchor
		}
	}
	return min(last.Source+offset-last.Value, s.End)
}

func (*IntLit) isExpr()    {}
func (*FloatLit) isExpr()  {}
func (*BoolLit) isExpr()   {}
func (*CharLit) isExpr()   {}
func (*StringLit) isExpr() {}
