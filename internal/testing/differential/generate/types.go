package generate

import (
	"fmt"
	"slices"
)

type kind uint8

const (
	leaf kind = iota
	tuple
	pair
	guard // has a destructor, so nothing moves out of it
	boxed
	counted
	array
	vector
	optional
	fallible
	shape
	single     // an enum with one variant
	infallible // an enum with one variant that is inhabited
	shared
	exclusive
	watch   // holds a reference, and reads it in its destructor
	future  // its part is the output
	pinned  // a future that is awaited by reference
	closure // takes a u32, and its part is the result
	closureOnce
)

type typ struct {
	kind  kind
	name  string // as written, if it can be
	parts []*typ
	copy  bool
	make  string // for a leaf, the format that makes one from a u32
}

var (
	number  = &typ{name: "u32", copy: true}
	boolean = &typ{name: "bool", copy: true}
	unit    = &typ{name: "()", copy: true}
	small   = &typ{name: "u8", copy: true, make: "(%s as u8)"}
	wide    = &typ{name: "Wide", copy: true, make: "wide(%s)"}
	text    = &typ{name: "String", make: "text(%s)"}
	plain   = &typ{name: "Plain", make: "Plain(%s)"}
	named   = &typ{name: "Named", make: "named(%s)"}
	object  = &typ{name: "Box<dyn Value>", make: "object(%s)"}
	marker  = &typ{name: "Marker", make: "marker(%s)"}
)

// ownedTypes mix pointers with scalars, small values with large, and those that have destructors with those that do not.
// The list is fixed so that the programs of a batch share their instances of generic code.
var ownedTypes = []*typ{
	small, wide, text, plain, named, marker, object,
	of(tuple, plain, named), of(tuple, number, small), of(tuple, text, number), of(tuple, of(pair, plain, plain), of(optional, named)),
	of(pair, plain, plain), of(pair, wide, named), of(pair, of(boxed, plain), number), of(pair, of(tuple, plain, named), marker),
	of(guard, plain), of(guard, of(tuple, text, number)),
	of(boxed, plain), of(counted, plain), of(boxed, number), of(boxed, of(pair, plain, plain)),
	of(array, plain), of(array, number), of(array, of(tuple, plain, named)), of(vector, plain), of(vector, number),
	of(optional, named), of(optional, number), of(optional, of(pair, plain, plain)), of(fallible, named), of(fallible, number),
	of(shape, plain, named), of(shape, number, plain), of(shape, of(optional, named), wide),
	of(single, plain, named), of(single, of(optional, named), plain), of(single, number, of(single, plain, named)),
	of(pair, of(single, plain, named), plain), of(infallible, of(tuple, plain, named)),
}

var spellings = map[kind]string{
	tuple: "(%s, %s)", pair: "Pair<%s, %s>", guard: "Guard<%s>", boxed: "Box<%s>", counted: "Rc<%s>", array: "[%s; 2]",
	vector: "Vec<%s>", optional: "Option<%s>", fallible: "Result<%s, Plain>", shape: "Shape<%s, %s>",
	single: "Single<%s, %s>", infallible: "Result<%s, Infallible>",
	shared: "&%s", exclusive: "&mut %s", watch: "Watch<%s>",
}

func of(k kind, parts ...*typ) *typ {
	t := &typ{kind: k, parts: parts, copy: k == shared}
	if k == tuple || k == array || k == optional {
		t.copy = !slices.ContainsFunc(parts, func(part *typ) bool { return !part.copy })
	}
	if spelling, ok := spellings[k]; ok {
		var names []any
		for _, part := range parts {
			names = append(names, part.name)
		}
		t.name = fmt.Sprintf(spelling, names...)
	}
	return t
}

func (t *typ) is(other *typ) bool { return t.name == other.name }

// isData reports whether the type has a name and a digest, as futures and closures do not.
func (t *typ) isData() bool { return t.name != "" }

// isOwned reports whether the type is data that borrows nothing, so that any expression may give it.
func (t *typ) isOwned() bool {
	return !slices.Contains([]kind{shared, exclusive, watch, future, pinned, closure, closureOnce}, t.kind) &&
		!slices.ContainsFunc(t.parts, func(part *typ) bool { return !part.isOwned() })
}

// someType returns one of the program's types or a part of one.
func (g *generator) someType() *typ {
	if g.chance(25) {
		return pick(g, []*typ{number, number, plain})
	}
	t := pick(g, g.types)
	for len(t.parts) > 0 && g.chance(25) {
		t = pick(g, t.parts)
	}
	return t
}

func (g *generator) resultType() *typ {
	if g.chance(35) {
		return of(fallible, pick(g, []*typ{number, named}))
	}
	return g.someType()
}
