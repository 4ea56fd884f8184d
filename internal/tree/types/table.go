package types

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// A Table interns the types of one program.
type Table struct {
	types   map[key]*Type // those that are in no chain
	count   uint32
	scalars [scalar.NumKinds]*Type
	dyns    map[*Trait][]*Dyn
}

type key struct {
	kind    Kind
	scalar  scalar.Kind
	length  uint64
	args    [3]uint32
	more    string // the arguments that do not fit in args
	adt     *Adt
	fn      *Func
	closure *Closure
	dyn     *Dyn
	param   *Param
	assoc   *Assoc
	opaque  *Opaque
}

// NewTable returns an empty table.
func NewTable() *Table {
	tab := &Table{types: map[key]*Type{}, dyns: map[*Trait][]*Dyn{}}
	for k := range scalar.NumKinds {
		tab.scalars[k] = tab.Intern(Type{Kind: KindScalar, Scalar: k})
	}
	return tab
}

// maxChain is the most types that are found through one argument.
const maxChain = 8

// Intern returns the one Type that equals t. Most types are wrapped by only a few others, so it first looks along the chain
// of t's newest argument, which is likely to be in the processor's cache while the table of a long program is not.
func (tab *Table) Intern(t Type) *Type {
	if len(t.Args) == 0 {
		return tab.internByKey(&t)
	}
	link := &slices.MaxFunc(t.Args, func(a, b *Type) int { return cmp.Compare(a.id, b.id) }).chain
	for range maxChain {
		if *link == nil {
			*link = tab.add(&t)
			return *link
		}
		if known := *link; SameHead(known, &t) && slices.Equal(known.Args, t.Args) {
			return known
		}
		link = &(*link).next
	}
	return tab.internByKey(&t)
}

func (tab *Table) internByKey(t *Type) *Type {
	k := key{
		kind: t.Kind, scalar: t.Scalar, length: t.Len,
		adt: t.Adt, fn: t.Func, closure: t.Closure, dyn: t.Dyn, param: t.Param, assoc: t.Assoc, opaque: t.Opaque,
	}
	var more []byte
	for i, arg := range t.Args {
		if i < len(k.args) {
			k.args[i] = arg.id
		} else {
			more = binary.LittleEndian.AppendUint32(more, arg.id)
		}
	}
	k.more = string(more)
	known := tab.types[k]
	if known == nil {
		known = tab.add(t)
		tab.types[k] = known
	}
	return known
}

func (tab *Table) add(t *Type) *Type {
	tab.count++
	interned := *t
	interned.chain, interned.next = nil, nil
	interned.id, interned.kinds, interned.parts, interned.depth = tab.count, 1<<t.Kind, 1, 0
	for _, arg := range t.Args {
		interned.kinds |= arg.kinds
		interned.parts = min(interned.parts+arg.parts, maxParts+1)
		interned.depth = max(interned.depth, arg.depth+1)
	}
	return &interned
}

// Scalar returns a primitive type.
func (tab *Table) Scalar(k scalar.Kind) *Type { return tab.scalars[k] }

// Of returns a type that its kind and arguments define, such as a tuple or a reference.
func (tab *Table) Of(kind Kind, args ...*Type) *Type { return tab.Intern(Type{Kind: kind, Args: args}) }

// Adt returns adt<args...>.
func (tab *Table) Adt(adt *Adt, args ...*Type) *Type {
	return tab.Intern(Type{Kind: KindAdt, Adt: adt, Args: args})
}

// Ref returns `&elem` or `&mut elem`.
func (tab *Table) Ref(elem *Type, mutable bool) *Type {
	if mutable {
		return tab.Of(KindRefMut, elem)
	}
	return tab.Of(KindRef, elem)
}

// Length returns an array length.
func (tab *Table) Length(n uint64) *Type { return tab.Intern(Type{Kind: KindLength, Len: n}) }

// Projection returns an associated type, for the arguments of its trait.
func (tab *Table) Projection(assoc *Assoc, args ...*Type) *Type {
	return tab.Intern(Type{Kind: KindProjection, Assoc: assoc, Args: args})
}

// Dyn returns a trait object's type. The order of the auto traits does not matter.
func (tab *Table) Dyn(dyn Dyn, args ...*Type) *Type {
	dyn.Auto = slices.Compact(slices.SortedFunc(slices.Values(dyn.Auto), func(a, b *Trait) int {
		return cmp.Compare(a.Name, b.Name)
	}))
	known := tab.dyns[dyn.Trait]
	at := slices.IndexFunc(known, func(other *Dyn) bool { return slices.Equal(other.Auto, dyn.Auto) })
	if at < 0 {
		at, tab.dyns[dyn.Trait] = len(known), append(known, &dyn)
	}
	return tab.Intern(Type{Kind: KindDyn, Dyn: tab.dyns[dyn.Trait][at], Args: args})
}

// WithArgs returns t with other arguments.
func (tab *Table) WithArgs(t *Type, args []*Type) *Type {
	if slices.Equal(args, t.Args) {
		return t
	}
	changed := *t
	changed.Args = args
	return tab.Intern(changed)
}

// Map applies f to each type of a list. If that changes nothing, the result shares the list's memory.
func Map(list []*Type, f func(*Type) *Type) []*Type {
	mapped, shared := slices.Clip(list), true
	for i, t := range list {
		if changed := f(t); changed != t {
			if shared {
				mapped, shared = slices.Clip(slices.Clone(list)), false
			}
			mapped[i] = changed
		}
	}
	return mapped
}

// Map applies f to each type of the predicate.
func (p Predicate) Map(f func(*Type) *Type) Predicate {
	p.Args = Map(p.Args, f)
	if p.Assoc != nil {
		p.Value = f(p.Value)
	}
	return p
}

// Subst replaces each generic parameter in t by the argument with its index.
func (tab *Table) Subst(t *Type, args []*Type) *Type {
	switch {
	case !t.Has(KindParam):
		return t
	case t.Kind == KindParam:
		return args[t.Param.Index]
	}
	return tab.WithArgs(t, tab.SubstAll(t.Args, args))
}

// SubstAll is Subst for each type of a list.
func (tab *Table) SubstAll(list, args []*Type) []*Type {
	return Map(list, func(t *Type) *Type { return tab.Subst(t, args) })
}

// SubstPredicate is Subst for each type of a predicate.
func (tab *Table) SubstPredicate(p Predicate, args []*Type) Predicate {
	return p.Map(func(t *Type) *Type { return tab.Subst(t, args) })
}
