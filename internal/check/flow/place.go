package flow

import (
	"strconv"
	"strings"

	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A place is a variable, static or temporary, or a part of another place.
// Within one graph, the same path from the same variable gives the same pointer.
type place struct {
	typ      *types.Type
	root     *place
	parent   *place // nil for a root
	step     step   // from the parent
	children []*place

	local *typed.Local // of a root that is a variable
	expr  typed.Expr   // of a root that is a static or a temporary; nil for a value that no expression names
	outer bool         // the root is a variable of a body around this one
	param bool         // the root is a parameter

	facts placeFacts
}

type stepKind uint8

const (
	stepField    stepKind = iota // field index of variant
	stepDeref                    // through a reference, Box or raw pointer
	stepIndex                    // to elements whose position is known only at run time
	stepElements                 // to the elements from index up to end of an array, in a pattern
)

// A step leads from a place to a part of it.
type step struct {
	kind       stepKind
	variant    int
	index, end int
}

// path returns the places from p's root down to p.
func (p *place) path() []*place {
	depth := 0
	for q := p; q != nil; q = q.parent {
		depth++
	}
	path := make([]*place, depth)
	for q := p; q != nil; q = q.parent {
		depth--
		path[depth] = q
	}
	return path
}

// before returns p cut short of the first step whose destination satisfies stop, or p itself if none does.
func (p *place) before(stop func(*place) bool) *place {
	cut := p
	for q := p; q.parent != nil; q = q.parent {
		if stop(q) {
			cut = q.parent
		}
	}
	return cut
}

// contains reports whether inner is p or a part of it.
func (p *place) contains(inner *place) bool {
	for inner != nil && inner != p {
		inner = inner.parent
	}
	return inner == p
}

func (p *place) reachedBy(kind stepKind) bool { return p.parent != nil && p.step.kind == kind }

func (p *place) isDeref() bool { return p.reachedBy(stepDeref) }

func (p *place) isIndexed() bool { return p.reachedBy(stepIndex) }

// isBehind reports whether p is what a pointer of the given kind points to.
func (p *place) isBehind(pointer types.Kind) bool { return p.isDeref() && p.parent.typ.Kind == pointer }

func (p *place) isBehindRaw() bool { return p.isBehind(types.KindRaw) }

func (p *place) isStatic() bool {
	_, ok := p.expr.(*typed.Static)
	return ok
}

// overloaded returns the type whose Deref or Index impl gave the reference p, and whether it was Index.
func (p *place) overloaded() (owner *types.Type, indexed bool) {
	call, ok := p.expr.(*typed.Call)
	if !ok || !call.Projects {
		return nil, false
	}
	return call.Args[0].Info().Type.Elem(), len(call.Args) > 1
}

// name returns p as the source would write it, or "" for a part of a temporary.
func (p *place) name() string {
	var name string
	if static, ok := p.root.expr.(*typed.Static); ok {
		name = static.Item.Name
	} else if p.root.local != nil {
		name = p.root.local.Name
	} else {
		return ""
	}
	derefs := 0 // only the last ones are written, since `.` and `[]` imply the others
	for _, q := range p.path()[1:] {
		switch q.step.kind {
		case stepDeref:
			derefs++
			continue
		case stepField:
			name += "." + q.fieldName()
		case stepIndex:
			name += "[_]"
		case stepElements:
			name += "[..]"
		}
		derefs = 0
	}
	return strings.Repeat("*", derefs) + name
}

// quoted returns p's name in backquotes, or fallback if it has none.
func (p *place) quoted(fallback string) string {
	if name := p.name(); name != "" {
		return "`" + name + "`"
	}
	return fallback
}

func (p *place) fieldName() string {
	if owner := p.parent.typ; owner.Kind == types.KindAdt {
		return owner.Adt.Variants[p.step.variant].Fields[p.step.index].Name
	}
	return strconv.Itoa(p.step.index)
}

func isEnum(t *types.Type) bool { return t.Kind == types.KindAdt && t.Adt.IsEnum }

// hasDiscriminant reports whether a pattern has to ask which variant a value is, even if only one is inhabited or declared.
func hasDiscriminant(t *types.Type) bool {
	return isEnum(t) && (len(t.Adt.Variants) > 1 || t.Adt.NonExhaustive)
}

func hasDestructor(t *types.Type, env Env) bool {
	return t.Kind == types.KindAdt && !t.Is(types.RoleBox) && env.HasDestructor(t)
}

// arrayLength returns the length of an array type, unless it is generic.
func arrayLength(t *types.Type) (length uint64, known bool) {
	if t.Kind != types.KindArray || t.Args[1].Kind != types.KindLength {
		return 0, false
	}
	return t.Args[1].Len, true
}
