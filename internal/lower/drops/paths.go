package drops

import (
	"slices"
	"strconv"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// A path is a local with a destructor, or a part of one, like rustc's move paths. If anything is moved out of it, it has a
// child for every part with a destructor. Only the leaves have facts and flags.
type path struct {
	name     string
	root     *ir.Local
	place    *ir.Expr
	variants []*ir.Expr // the fields of enums on the way here, outermost first
	children []*path
	isSplit  bool
	isMoved  bool // out of its parent, as a whole or in part
	array    *splitArray

	index     int
	flag      *ir.Local
	uncertain bool // the flag is read other than by unwinding
	unwinds   bool
}

// The two facts about a leaf. full: it may hold a value. empty: it may hold none. A field of a variant that the enum is known
// not to be has neither fact, so where control joins, it gets those of the other branch.
func (p *path) full() int  { return 2 * p.index }
func (p *path) empty() int { return 2*p.index + 1 }

func (p *path) isUncertain(facts ir.Set) bool { return facts.Has(p.full()) && facts.Has(p.empty()) }

func (p *path) set(facts *ir.Set, full, empty bool) {
	for _, part := range p.parts() {
		facts.Put(part.full(), full)
		facts.Put(part.empty(), empty)
	}
}

// parts returns the leaves at or below p, which may be nil.
func (p *path) parts() []*path { return p.partsOn(ir.Exit{}) }

// partsOn is parts in the order in which one way out of the scope drops them.
func (p *path) partsOn(exit ir.Exit) []*path {
	if p == nil {
		return nil
	}
	if !p.isSplit {
		return []*path{p}
	}
	children := p.children
	if p.array != nil && p.array.backward[exit] {
		children = p.runsBackward()
	}
	var leaves []*path
	for _, child := range children {
		leaves = append(leaves, child.partsOn(exit)...)
	}
	return leaves
}

func (p *path) split(usize *ir.Type) {
	p.isSplit = true
	add := func(name string, place *ir.Expr) {
		if place.Type.Drop == nil {
			return
		}
		child := &path{name: p.name + name, root: p.root, place: place, variants: p.variants}
		if len(p.place.Type.Variants) > 1 {
			child.variants = append(slices.Clip(p.variants), place)
		}
		p.children = append(p.children, child)
	}
	switch t := p.place.Type; {
	case t.IsBox:
		add("", ir.Deref(ir.FieldOf(p.place, 0, 0)))
	case t.Kind == ir.Array:
		p.array = &splitArray{backward: map[ir.Exit]bool{}}
		for i := range int(t.Len) {
			add(strconv.Itoa(i), ir.New(ir.OpIndex, t.Elem, p.place, ir.Const(usize, scalar.Int(scalar.Usize, uint64(i)))))
		}
	default:
		for v, variant := range t.Variants {
			for i, field := range variant.Fields {
				name := "." + field.Name
				if len(t.Variants) > 1 {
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
