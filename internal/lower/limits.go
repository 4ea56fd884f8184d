package lower

import (
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

const codeInstantiationLimit diag.Code = "instantiation-limit"

// A short generic program can ask for infinitely or exponentially many instances. Ordinary programs stay far below these
// limits.
const (
	maxInstances    = 10_000  // of one of the user's generic functions or types
	maxParts        = 1 << 20 // fields of a value, with theirs and so on
	maxAlternatives = 1024    // made by multiplying the `|` patterns within one pattern
)

// sizes are what the limits have measured so far.
type sizes struct {
	counted   map[*types.Type]bool
	instances map[source.Span]int // by declaration
	parts     map[*ir.Type]int
}

func newSizes() sizes {
	return sizes{counted: map[*types.Type]bool{}, instances: map[source.Span]int{}, parts: map[*ir.Type]int{}}
}

// limit stops lowering when a type has grown beyond reason, or is one too many of its kind.
func (l *lowerer) limit(t *types.Type) {
	if t.IsHuge() {
		l.diags.Errorf(l.userSpan, codeInstantiationLimit, "generic code is instantiated without end").
			Labelled("this leads to a type that is too large").
			Hint("a function or type uses itself with ever larger type arguments; `dyn` can end the chain")
		panic(diag.Abandon{})
	}
	if l.counted[t] {
		return
	}
	l.counted[t] = true
	switch t.Kind {
	case types.KindAdt:
		l.countInstance(t.Adt.Name, t.Adt.Span)
	case types.KindFnItem:
		l.countInstance(t.Func.Name, t.Func.Span)
	default:
	}
}

func (l *lowerer) countInstance(name string, declared source.Span) {
	if l.instances[declared]++; l.instances[declared] > maxInstances && declared.File != nil && !declared.InLibrary() {
		l.diags.Errorf(declared, codeInstantiationLimit, "`%s` is instantiated more than %d times", name, maxInstances).
			Hint("each list of type arguments makes a copy; `dyn` lets them share one")
		panic(diag.Abandon{})
	}
}

// limitParts refuses a type that has just been filled in, if a walk through it would take too long.
func (l *lowerer) limitParts(t *ir.Type) {
	for _, part := range t.Parts() {
		l.parts[t] += 1 + l.parts[part]
	}
	if l.parts[t] > maxParts {
		l.diags.Errorf(l.userSpan, diag.Limit, "a value of type `%s` has more than %d fields within it", t, maxParts).
			Hint("put some of them in a `Box`")
		panic(diag.Abandon{})
	}
}

func (l *lowerer) limitAlternatives(some, others int, at source.Span) {
	if min(some, others) > 1 && some*others > maxAlternatives {
		l.diags.Errorf(at, diag.Limit, "the `|` patterns here combine in more than %d ways", maxAlternatives).
			Hint("match the parts one after another")
		panic(diag.Abandon{})
	}
}
