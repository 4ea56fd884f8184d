package items

import (
	"cmp"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/library"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// An index finds impls by their trait and by the outermost part of their type. An impl is first stored under the name of its
// trait, and indexed only when that trait is asked about. Resolving its header earlier could load library files that the program
// does not need.
type index struct {
	scanned  int                         // how many of the resolver's scopes have been taken in
	waiting  map[string][]func() []*Impl // by the name of the trait; "" for inherent impls
	impls    map[implKey][]*Impl
	sorted   map[implKey]*sortedImpls
	copies   map[*names.Impl][]*Impl
	derives  map[*names.Def][]*Impl
	searched map[search]bool
}

type implKey struct {
	trait *types.Trait // nil for inherent impls
	head  head
}

type sortedImpls struct {
	count  int // how many of the key's impls are in byLast
	byLast map[head][]*Impl
}

// A head is the outermost part of a type.
type head struct {
	kind   types.Kind
	scalar scalar.Kind
	adt    *types.Adt
	trait  *types.Trait
}

// anyHead is that of a blanket impl.
var anyHead = head{kind: types.KindParam}

// A search asks for the impls of a trait for a head. Without a trait, it asks for the inherent impls that may have a member with
// a given prefix.
type search struct {
	head          head
	trait, member string
}

func newIndex() index {
	return index{
		waiting: map[string][]func() []*Impl{}, impls: map[implKey][]*Impl{}, copies: map[*names.Impl][]*Impl{},
		derives: map[*names.Def][]*Impl{}, searched: map[search]bool{}, sorted: map[implKey]*sortedImpls{},
	}
}

func headOf(t *types.Type) head {
	switch t.Kind {
	case types.KindDyn:
		return head{kind: t.Kind, trait: t.Dyn.Trait}
	case types.KindProjection, types.KindError:
		return anyHead
	}
	return head{kind: t.Kind, scalar: t.Scalar, adt: t.Adt}
}

// referentHead is the head of what is behind any references, or anyHead if that could be more than one.
func referentHead(t *types.Type) head {
	for t.IsRef() {
		t = t.Elem()
	}
	if t.Kind.IsPlaceholder() {
		return anyHead
	}
	return headOf(t)
}

// writtenHeads has the heads that the library's scan does not know by a name.
var writtenHeads = map[types.Kind]library.Head{
	types.KindParam: library.AnyHead, types.KindStr: "str", types.KindNever: library.NeverHead, types.KindTuple: library.TupleHead,
	types.KindArray: library.ArrayHead, types.KindSlice: library.SliceHead, types.KindRef: library.RefHead, types.KindRefMut: library.RefHead,
	types.KindRaw: library.PointerHead, types.KindFnPtr: library.FnHead, types.KindDyn: library.DynHead,
}

// written returns a head as the library writes it, or "" if the library cannot.
func (h head) written() library.Head {
	switch {
	case h.kind == types.KindScalar:
		return library.Head(h.scalar.String())
	case h.kind == types.KindAdt && h.adt.Span.InLibrary():
		return library.Head(h.adt.Name)
	}
	return writtenHeads[h.kind]
}

// load reads every library file that has an impl which the search asks for. The answer therefore never depends on which files
// were read before.
func (w *World) load(s search) {
	if w.index.searched[s] {
		return
	}
	w.index.searched[s] = true
	for _, module := range w.Names.Library.Implementing(s.trait, s.head.written()) {
		if lib := w.Names.Library; s.member == "" || lib.Mentions(module, "fn "+s.member) || lib.Mentions(module, "const "+s.member) {
			w.Names.LibraryModule(module)
		}
	}
}

// admit indexes the impls that wait under a trait's name.
func (w *World) admit(name string) {
	for w.scan(); len(w.index.waiting[name]) > 0; w.scan() {
		next := w.index.waiting[name][0]
		w.index.waiting[name] = w.index.waiting[name][1:]
		for _, impl := range next() {
			key := implKey{head: headOf(impl.Self())}
			if trait := impl.Trait(); trait != nil {
				key.trait = trait.Trait
			} else if !impl.IsInherent() {
				continue
			}
			w.index.impls[key] = append(w.index.impls[key], impl)
		}
	}
}

// scan takes in the impls and derives of the scopes that have been read since it last ran.
func (w *World) scan() {
	for w.index.scanned < len(w.Names.Collected) {
		scope := w.Names.Collected[w.index.scanned]
		w.index.scanned++
		for _, block := range scope.Impls {
			name := w.traitName(block)
			w.index.waiting[name] = append(w.index.waiting[name], func() []*Impl { return w.Impls(block) })
		}
		for _, def := range scope.Defs {
			for i, derive := range derivesOf(def) {
				name := lastName(derive.Name)
				w.index.waiting[name] = append(w.index.waiting[name], func() []*Impl { return w.Derives(def)[i : i+1] })
			}
		}
	}
}

func (w *World) traitName(block *names.Impl) string {
	if block.Trait == nil {
		return ""
	}
	if !block.Scope.Library {
		if trait := w.Impls(block)[0].Trait(); trait != nil {
			return trait.Name
		}
	}
	return names.DeclaredName(block.Scope, block.Trait)
}

// ImplsFor returns the impls of a trait that might apply to a type, which must not be wholly unknown.
func (w *World) ImplsFor(trait *types.Trait, self *types.Type) []*Impl {
	var impls []*Impl
	for _, h := range w.headsFor(trait, self) {
		impls = append(impls, w.index.impls[implKey{trait, h}]...)
	}
	return impls
}

// ImplLists is several lists of impls, which are not worth joining.
type ImplLists [][]*Impl

// All yields the impls in order.
func (lists ImplLists) All(yield func(*Impl) bool) {
	for _, list := range lists {
		for _, impl := range list {
			if !yield(impl) {
				return
			}
		}
	}
}

// Candidates returns those of ImplsFor that might also fit the trait's last argument, such as the T of `From<T>`.
func (w *World) Candidates(trait *types.Trait, self, lastArgument *types.Type) ImplLists {
	lists := make(ImplLists, 0, 2)
	last := referentHead(lastArgument)
	for _, h := range w.headsFor(trait, self) {
		if key := (implKey{trait, h}); lastArgument == self || last == anyHead || len(w.index.impls[key]) < 2 {
			lists = append(lists, w.index.impls[key])
		} else {
			byLast := w.byLastArgument(key)
			lists = append(lists, byLast[anyHead], byLast[last])
		}
	}
	return lists
}

// byLastArgument groups the impls under a key by the trait's last argument. It is done on demand, because it resolves their
// headers.
func (w *World) byLastArgument(key implKey) map[head][]*Impl {
	sorted := w.index.sorted[key]
	if sorted == nil {
		sorted = &sortedImpls{byLast: map[head][]*Impl{}}
		w.index.sorted[key] = sorted
	}
	for sorted.count < len(w.index.impls[key]) {
		impl := w.index.impls[key][sorted.count]
		sorted.count++
		args := impl.Header().Args
		last := referentHead(args[len(args)-1])
		sorted.byLast[last] = append(sorted.byLast[last], impl)
	}
	return sorted.byLast
}

// headsFor indexes the impls of a trait for a type, and returns the heads under which they are.
func (w *World) headsFor(trait *types.Trait, self *types.Type) []head {
	heads := []head{anyHead}
	switch self.Kind {
	case types.KindVar:
		for k := range scalar.NumKinds {
			if k.IsInt() && self.Scalar.IsInt() || k.IsFloat() && self.Scalar.IsFloat() {
				heads = append(heads, head{kind: types.KindScalar, scalar: k})
			}
		}
	case types.KindParam, types.KindProjection, types.KindError:
	default:
		heads = append(heads, headOf(self))
	}
	for _, h := range heads {
		if trait.Span.InLibrary() {
			w.load(search{head: h, trait: trait.Name})
		}
	}
	w.admit(trait.Name)
	return heads
}

// AllImpls returns every impl of a trait, by file and position. For a trait of the library that reads many files.
func (w *World) AllImpls(trait *types.Trait) []*Impl {
	for _, module := range w.Names.Library.Modules() {
		if trait.Span.InLibrary() && w.Names.Library.Mentions(module, trait.Name) {
			w.Names.LibraryModule(module)
		}
	}
	w.admit(trait.Name)
	var all []*Impl
	for key, impls := range w.index.impls {
		if key.trait == trait {
			all = append(all, impls...)
		}
	}
	slices.SortFunc(all, func(a, b *Impl) int {
		return cmp.Or(cmp.Compare(a.Span.File.Name, b.Span.File.Name), cmp.Compare(a.Span.Start, b.Span.Start),
			cmp.Compare(a.Self().String(), b.Self().String()))
	})
	return all
}

// InherentImpls returns the inherent impls that might apply to a type and have a member whose name starts as given.
func (w *World) InherentImpls(self *types.Type, member string) []*Impl {
	h := headOf(self)
	w.load(search{head: h, member: member})
	w.admit("")
	return w.index.impls[implKey{head: h}]
}

// Inherent returns the functions and constants with a name in the inherent impls that might apply to a type.
func (w *World) Inherent(self *types.Type, name string) []*Fn {
	var found []*Fn
	for _, impl := range w.InherentImpls(self, name) {
		// A text search rules out most of the library's impls without parsing them.
		if !impl.Span.InLibrary() || strings.Contains(impl.Syntax.Span().Text(), " "+name) {
			if fn := impl.Members().Fn(name); fn != nil {
				found = append(found, fn)
			}
		}
	}
	return found
}
