package drops

import (
	"slices"
	"strconv"

	"github.com/asyncc/asyncc/internal/ir"
	"github.com/asyncc/asyncc/internal/scalar"
)

// A path is an owner or a part of one. If anything is moved out of it, it has a child for every
// part with a destructor. Facts and flags belong to the leaves.
type path struct {
	name     string
	root     *ir.Local
	place    *ir.Expr
	variants []*ir.Expr // the fields of enums on the way here, outermost first
	children []*path
	isSplit  bool
	isMoved  bool // out of its parent, as a whole or in part

	index     int
	flag      *ir.Local
	uncertain bool // the flag is read other than by unwinding
	unwinds   bool
}

// The two facts about a leaf: it may hold a value, and it may not. A field of a variant that the
// enum is known not to be has neither, so it takes its state from the paths where it exists.
func (p *path) full() int  { return 2 * p.index }
func (p *path) empty() int { return 2*p.index + 1 }

func (p *path) isUncertain(facts ir.Set) bool { return facts.Has(p.full()) && facts.Has(p.empty()) }

func (p *path) set(facts *ir.Set, full, empty bool) {
	for _, part := range p.parts() {
		facts.Put(part.full(), full)
		facts.Put(part.empty(), empty)
	}
}

// parts returns the leaves at or below p, which may be nil, in drop order.
func (p *path) parts() []*path { return p.partsWhen(nil) }

// partsWhen is parts at a point whose facts may be known. An array that is still whole there is dropped first to last.
func (p *path) partsWhen(facts *ir.Set) []*path {
	if p == nil {
		return nil
	}
	if !p.isSplit {
		return []*path{p}
	}
	children := p.children
	if p.place.Type.Kind == ir.Array && (facts == nil || p.mayLackPart(*facts)) {
		children = p.runsBackward()
	}
	var leaves []*path
	for _, child := range children {
		leaves = append(leaves, child.partsWhen(facts)...)
	}
	return leaves
}

func (p *path) mayLackPart(facts ir.Set) bool {
	return slices.ContainsFunc(p.parts(), func(part *path) bool { return facts.Has(part.empty()) })
}

// runsBackward returns the elements of an array. Rust cuts it at each one that is moved anywhere, and drops the runs last to first.
func (p *path) runsBackward() []*path {
	var order []*path
	for end := len(p.children); end > 0; {
		start := end - 1
		for start > 0 && !p.children[start].isMoved && !p.children[start-1].isMoved {
			start--
		}
		order, end = append(order, p.children[start:end]...), start
	}
	return order
}

func (p *path) split(usize *ir.Type) {
	p.isSplit = true
	add := func(name string, place *ir.Expr) {
		if place.Type.Drop == nil {
			return
		}
		child := &path{name: p.name + name, root: p.root, place: place, variants: p.variants}
		if p.place.Type.Kind == ir.Enum {
			child.variants = append(slices.Clip(p.variants), place)
		}
		p.children = append(p.children, child)
	}
	switch t := p.place.Type; {
	case t.IsBox:
		add("", ir.Deref(ir.FieldOf(p.place, 0, 0)))
	case t.Kind == ir.Array:
		for i := range int(t.Len) {
			add(strconv.Itoa(i), ir.New(ir.OpIndex, t.Elem, p.place, ir.Const(usize, scalar.Int(scalar.Usize, uint64(i)))))
		}
	default:
		for v, variant := range t.Variants {
			for i, field := range variant.Fields {
				name := "." + field.Name
				if t.Kind == ir.Enum {
					name = variant.Name
				}
				add(name, ir.FieldOf(p.place, v, i))
			}
		}
	}
}

// parentOf returns the place that owns a place, or nil.
func parentOf(place *ir.Expr) *ir.Expr {
	switch {
	case place.Op == ir.OpField, place.Op == ir.OpIndex && place.Args[1].Op == ir.OpConst:
		return place.Args[0]
	case place.Op == ir.OpDeref && place.Args[0].Op == ir.OpField && place.Args[0].Args[0].Type.IsBox:
		return place.Args[0].Args[0]
	}
	return nil
}

// paths are those of one function.
type paths map[*ir.Local]*path

// find returns the path of a place, or nil if the place has no state of its own.
func (ps paths) find(place *ir.Expr) *path { return ps.descend(place, false) }

func (ps paths) descend(place *ir.Expr, splitting bool) *path {
	if place == nil || place.Op == ir.OpLocal {
		if place == nil {
			return nil
		}
		return ps[place.Local]
	}
	parent := ps.descend(parentOf(place), splitting)
	if parent == nil {
		return nil
	}
	if splitting && !parent.isSplit {
		parent.split(place.Args[len(place.Args)-1].Type)
	}
	for _, child := range parent.children {
		if c := child.place; c.Variant == place.Variant && c.Field == place.Field &&
			(c.Op != ir.OpIndex || c.Args[1].Value == place.Args[1].Value) {
			child.isMoved = child.isMoved || splitting
			return child
		}
	}
	return nil
}
