package flow

import (
	"fmt"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Exhaustiveness follows Maranget, "Warnings for pattern matching" (2007). The patterns are the rows of a matrix,
// and the values of its first column are split into constructors. If some constructor heads no row, only the rows that
// start with a wildcard can cover it, and they cover the others too. Otherwise each constructor is searched in turn,
// with its fields as new columns.

const (
	// searchBudget bounds the work for one match, because the problem is NP-hard.
	searchBudget = 2_000_000
	// shownWitnesses is how many missing values a message names.
	shownWitnesses = 3

	letBinding = "local binding"
)

// A match is a list of patterns that must cover a type.
type match struct {
	span      source.Span
	typ       *types.Type
	patterns  []*typed.Pattern // without those that have a guard
	construct string           // what needs an irrefutable pattern; empty for `match`
	hasGuards bool
	indirect  bool // the value lies behind a pointer
}

// A list is an immutable stack, so that rows share their tails.
type list[T any] struct {
	head T
	tail *list[T]
}

// A column is a part of the matched value. Rust wants arms even for uninhabited types if it is behind a pointer.
type column struct {
	typ      *types.Type
	indirect bool
}

// A row has a pattern for each column, with nil for a wildcard.
type row struct {
	patterns *list[*typed.Pattern]
	tests    int // how many are not nil
}

// A witness is a value that no row matches, as the text of a pattern for each column.
type witness = *list[string]

type search struct {
	env          Env
	budget       int
	stoppedShort bool // there may be more witnesses than were found
	uninhabited  map[*types.Type]bool
}

func checkCoverage(m match, env Env, diags *diag.List) {
	s := &search{env: env, budget: searchBudget, uninhabited: map[*types.Type]bool{}}
	if m.typ.Kind == types.KindNever || isEnum(m.typ) && len(m.typ.Adt.Variants) == 0 {
		return
	}
	rows := make([]row, len(m.patterns))
	for i, pattern := range m.patterns {
		rows[i] = row{}.push(pattern)
	}
	witnesses := s.missing(rows, &list[column]{head: column{m.typ, m.indirect}}, true)
	switch {
	case len(witnesses) > 0:
		s.report(m, witnesses, diags)
	case s.budget < 0:
		diags.Errorf(m.span, codeTooComplex, "these patterns are too complex to check for exhaustiveness").
			Hint("add a `_` arm, or split the match into several")
	}
}

func (s *search) report(m match, witnesses []witness, diags *diag.List) {
	var names []string
	for _, w := range witnesses[:min(len(witnesses), shownWitnesses)] {
		names = append(names, "`"+w.head+"`")
	}
	if more := len(witnesses) - len(names); more > 0 && s.stoppedShort {
		names = append(names, "more")
	} else if more > 0 {
		names = append(names, fmt.Sprintf("%d more", more))
	}
	missing, noun := names[0], "pattern"
	if last := len(names) - 1; last > 0 {
		missing, noun = strings.Join(names[:last], ", ")+" and "+names[last], "patterns"
	}

	var d *diag.Diagnostic
	if m.construct == "" {
		d = diags.Errorf(m.span, codeNonExhaustive, "non-exhaustive patterns: %s not covered", missing).
			Hint("add an arm for each missing case, or a `_` arm")
	} else {
		d = diags.Errorf(m.span, codeRefutable, "refutable pattern in %s", m.construct)
	}
	d.Labelled("%s %s not covered", noun, missing).Note(source.Span{}, "the matched value is of type `%s`", s.env.Describe(m.typ))
	if m.hasGuards {
		d.Note(source.Span{}, "arms with guards do not count towards exhaustiveness")
	}
	if m.construct == letBinding {
		d.Hint("use `let ... else` or `if let` to handle the other cases")
	}
}

// push returns r with a pattern in front.
func (r row) push(pattern *typed.Pattern) row {
	for pattern != nil && pattern.Kind == typed.PatBinding && len(pattern.Subs) > 0 {
		pattern = pattern.Subs[0]
	}
	if pattern == nil || pattern.Kind == typed.PatWild || pattern.Kind == typed.PatBinding {
		return row{&list[*typed.Pattern]{nil, r.patterns}, r.tests}
	}
	return row{&list[*typed.Pattern]{pattern, r.patterns}, r.tests + 1}
}

func (r row) head() *typed.Pattern { return r.patterns.head }

// rest returns r without its first pattern.
func (r row) rest() row {
	if r.head() == nil {
		return row{r.patterns.tail, r.tests}
	}
	return row{r.patterns.tail, r.tests - 1}
}

// A matrix is rows sorted by their first pattern, of which none is an or-pattern.
type matrix struct{ tested, wild []row }

func (m *matrix) add(r row) {
	switch head := r.head(); {
	case head == nil:
		m.wild = append(m.wild, r)
	case head.Kind == typed.PatOr:
		for _, alternative := range head.Subs {
			m.add(r.rest().push(alternative))
		}
	default:
		m.tested = append(m.tested, r)
	}
}

// spend subtracts work from the budget, and reports whether there was enough.
func (s *search) spend(work int) bool {
	s.budget -= work
	return s.budget >= 0
}

// missing returns values of the columns that no row matches. The whole matched value is the top.
func (s *search) missing(rows []row, columns *list[column], top bool) []witness {
	if !s.spend(1+len(rows)) || slices.ContainsFunc(rows, func(r row) bool { return r.tests == 0 }) {
		return nil
	}
	if columns == nil {
		return []witness{nil}
	}
	first := columns.head
	if !first.indirect && s.isUninhabited(first.typ, 0) {
		return nil
	}
	var m matrix
	for _, r := range rows {
		m.add(r)
	}
	if len(m.tested) == 0 && (!top || !isEnum(first.typ)) {
		return s.missingAmong([]string{"_"}, m.wild, columns.tail)
	}
	present, absent := s.split(first, m.tested)
	if len(absent) > 0 {
		return s.missingAmong(absent, m.wild, columns.tail)
	}
	var witnesses []witness
	for _, c := range present {
		if len(witnesses) > shownWitnesses {
			s.stoppedShort = true
			break
		}
		witnesses = append(witnesses, s.missingWithin(c, m.wild, columns.tail)...)
	}
	return witnesses
}

// missingAmong returns the witnesses that start with one of the values that only wildcards match.
func (s *search) missingAmong(values []string, wild []row, columns *list[column]) (witnesses []witness) {
	rows := make([]row, len(wild))
	for i, r := range wild {
		rows[i] = r.rest()
	}
	for _, rest := range s.missing(rows, columns, false) {
		if len(witnesses) > shownWitnesses {
			s.stoppedShort = true
			break
		}
		for _, value := range values {
			witnesses = append(witnesses, &list[string]{value, rest})
		}
	}
	return witnesses
}

// missingWithin returns the witnesses that start with a constructor.
func (s *search) missingWithin(c constructor, wild []row, columns *list[column]) []witness {
	arity := len(c.fields)
	if !s.spend((len(c.rows) + len(wild)) * arity) {
		return nil
	}
	rows := slices.Concat(c.rows, wild)
	for i, r := range rows {
		rows[i] = r.rest()
		for field := arity - 1; field >= 0; field-- {
			rows[i] = rows[i].push(subpattern(r.head(), field, arity))
		}
	}
	for _, field := range slices.Backward(c.fields) {
		columns = &list[column]{field, columns}
	}
	witnesses := s.missing(rows, columns, false)
	for i, w := range witnesses {
		fields := make([]string, arity)
		for field := range fields {
			fields[field], w = w.head, w.tail
		}
		witnesses[i] = &list[string]{c.show(fields), w}
	}
	return witnesses
}

// subpattern returns what a pattern asks of one of the arity fields of its constructor.
func subpattern(pattern *typed.Pattern, field, arity int) *typed.Pattern {
	switch {
	case pattern == nil:
		return nil
	case pattern.Kind != typed.PatSlice || pattern.Rest < 0 || field < pattern.Rest:
		return pattern.Subs[field]
	}
	if fromEnd := len(pattern.Subs) - (arity - field); fromEnd > pattern.Rest {
		return pattern.Subs[fromEnd]
	}
	return nil
}
