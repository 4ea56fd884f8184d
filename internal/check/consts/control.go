package consts

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func (m *machine) control(e typed.Expr) (Value, *jump) {
	switch e := e.(type) {
	case *typed.Block:
		value, left := m.block(e)
		if left != nil && left.label != nil && left.label == e.Label {
			return left.value, nil
		}
		return value, left
	case *typed.If:
		cond, left := m.eval(e.Cond)
		switch {
		case left != nil:
			return cond, left
		case isTrue(cond):
			return m.eval(e.Then)
		}
		return m.eval(e.Else)
	case *typed.Let:
		value, left := m.eval(e.Value)
		return number(scalar.Truth(left == nil && m.matches(e.Pattern, value))), left
	case *typed.Match:
		return m.match(e)
	}
	return m.loop(e.(*typed.Loop))
}

func (m *machine) block(e *typed.Block) (Value, *jump) {
	for _, stmt := range e.Stmts {
		value, left := m.eval(stmt.Value)
		if left == nil && stmt.Pattern != nil && stmt.Value != nil && !m.matches(stmt.Pattern, value) {
			_, left = m.eval(stmt.Else)
		}
		if left != nil {
			return value, left
		}
	}
	return m.eval(e.Tail)
}

func (m *machine) match(e *typed.Match) (Value, *jump) {
	value, left := m.eval(e.Value)
	for _, arm := range e.Arms {
		if left != nil || !m.matches(arm.Pattern, value) {
			continue
		}
		var guard Value
		if guard, left = m.eval(arm.Guard); left == nil && (arm.Guard == nil || isTrue(guard)) {
			return m.eval(arm.Body)
		}
	}
	if left == nil {
		left = refuse(e)
	}
	return Value{}, left
}

func (m *machine) loop(e *typed.Loop) (Value, *jump) {
	for {
		cond, left := m.eval(e.Cond)
		if left == nil && e.Cond != nil && !isTrue(cond) {
			return Value{}, nil
		}
		if left == nil {
			_, left = m.eval(e.Body)
		}
		switch {
		case left != nil && left.label != e.Label:
			return Value{}, left
		case left != nil && !left.continues:
			return left.value, nil
		}
	}
}

// matches tests a value against a pattern, and binds the pattern's variables.
func (m *machine) matches(p *typed.Pattern, v Value) bool {
	switch p.Kind {
	case typed.PatBinding:
		m.locals[p.Local] = v
		return len(p.Subs) == 0 || m.matches(p.Subs[0], v)
	case typed.PatLiteral:
		return *p.Low == v.Constant
	case typed.PatRange:
		upper := scalar.Le
		if p.Exclusive {
			upper = scalar.Lt
		}
		return within(scalar.Ge, v, p.Low) && within(upper, v, p.High)
	case typed.PatDeref, typed.PatOr:
		return slices.ContainsFunc(p.Subs, func(sub *typed.Pattern) bool { return m.matches(sub, v) })
	case typed.PatFields:
		return p.Variant == v.Variant && slices.EqualFunc(p.Subs, v.Parts, m.matches)
	case typed.PatSlice:
		parts := v.Parts
		if end := len(parts) - (len(p.Subs) - 1 - p.Rest); p.Rest >= 0 && end >= p.Rest {
			parts = slices.Concat(parts[:p.Rest], []Value{{Parts: parts[p.Rest:end]}}, parts[end:])
		}
		return slices.EqualFunc(p.Subs, parts, m.matches)
	}
	return true
}

func within(op scalar.Op, v Value, end *types.Constant) bool {
	if end == nil {
		return true
	}
	result, _ := scalar.Binary(op, v.Scalar, end.Scalar)
	return result.Uint() != 0
}
