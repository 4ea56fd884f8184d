package codegen

import (
	"slices"
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// A body writes one Go function.
type body struct {
	*generator
	fn    *ir.Func
	frame *frame // of the machine that it belongs to, or nil

	locals, labelNames *namespace
	called             map[string]bool // the user's functions that it names, which no variable may hide
	variables          map[*ir.Local]*variable
	declared           []*variable
	open               []string // the names in scope, innermost last
	labels             map[*ir.Label]string
	flags              map[string][]*ir.Local // the function's drop flags, by name

	// Each local is declared in the innermost list of statements that has all its mentions. first has the locals to declare
	// before each statement, and last has the statement of that list that mentions a local last.
	first   map[*ir.Stmt][]*ir.Local
	last    map[*ir.Local]*ir.Stmt
	hoisted []*ir.Local // mentioned in several blocks of a machine, so declared at the top of Poll

	breakable []*ir.Label // the loops around this point, with nil for a `switch`
	inHead    bool        // in the head of an `if`, `for` or `switch`, where a literal's brace would start the block

	firstPoll bool
	part      *part
}

// A variable is a local as Go sees it.
type variable struct {
	name  string // such as "sum", or "l.sum" in a machine that is polled in parts
	read  bool
	value *jen.Statement // if not nil, the expression to write in place of the name
	// declaration is followed by `_ = name` if the variable is never read, since Go refuses unused variables.
	declaration *jen.Statement
}

func (g *generator) newBody(fn *ir.Func, taken ...string) *body {
	return &body{
		generator: g, fn: fn, locals: newNamespace(taken...), labelNames: newNamespace(), called: g.namedIn(fn),
		variables: map[*ir.Local]*variable{}, labels: map[*ir.Label]string{},
		first: map[*ir.Stmt][]*ir.Local{}, last: map[*ir.Local]*ir.Stmt{},
	}
}

// namedIn returns the Go names of the user's functions that a function mentions.
func (g *generator) namedIn(fn *ir.Func) map[string]bool {
	if g.named[fn] == nil {
		g.named[fn] = map[string]bool{}
		ir.WalkExprs(append(fn.Cleanups(), fn.Body...), func(e *ir.Expr) {
			g.named[fn][g.names.funcs[e.Func]], g.named[fn][g.names.funcs[e.Type.Func]] = true, true
		})
	}
	return g.named[fn]
}

func (b *body) home(l *ir.Local) machine.Home {
	if b.frame == nil {
		return machine.Home{}
	}
	return b.frame.Homes[l]
}

// isVariable reports whether a local needs a Go variable that it does not have yet.
func (b *body) isVariable(l *ir.Local) bool {
	return b.variables[l] == nil && !l.Type.IsEmpty() && b.home(l).Storage != machine.InPlace
}

func (b *body) claim(want string) string {
	name := b.locals.claim(want, func(name string) bool { return b.names.taken[name] && (!b.names.isFunc[name] || b.called[name]) })
	b.names.variables[name], b.open = true, append(b.open, name)
	return name
}

func (b *body) declare(l *ir.Local) *variable {
	v := &variable{name: b.claim(b.variableName(l))}
	b.variables[l], b.declared = v, append(b.declared, v)
	return v
}

// variableName returns the name that a local's variable gets, unless that is taken. A drop flag is `ownsFile`, or
// `ownsFileFromLine7` if the function has flags for several values called `file`.
func (b *body) variableName(l *ir.Local) string {
	switch {
	case b.home(l).Boxing == machine.InRun:
		return l.Name + "Box"
	case l.Role != ir.Flag:
		return l.Name
	case b.isNameAmbiguous(l):
		return camel(l.Name, "from line", strconv.Itoa(l.Span.Line()))
	}
	return camel(l.Name)
}

// isNameAmbiguous reports whether the function has a drop flag of the same name on another line.
func (b *body) isNameAmbiguous(flag *ir.Local) bool {
	if b.flags == nil {
		b.flags = map[string][]*ir.Local{}
		for _, l := range b.cleanupLocals() {
			if l.Role == ir.Flag && l.Span.File != nil {
				b.flags[l.Name] = append(b.flags[l.Name], l)
			}
		}
	}
	return flag.Span.File != nil && slices.ContainsFunc(b.flags[flag.Name], func(l *ir.Local) bool { return l.Span.Line() != flag.Span.Line() })
}

// variableType returns the Go type of a local's slot: the local's own type, or a pointer to its box.
func (g *generator) variableType(l *ir.Local, home machine.Home) *jen.Statement {
	switch home.Boxing {
	case machine.Unboxed:
		return g.typ(l.Type)
	case machine.InRun:
		return jen.Op("*").Add(rt("Box")).Types(g.typ(l.Type), g.typ(l.Type.Func.Result))
	default:
		return jen.Op("*").Add(g.typ(l.Type))
	}
}

// hoist declares locals without a value. Neighbours of one type share a line.
func (b *body) hoist(locals []*ir.Local) []jen.Code {
	var rows [][]*ir.Local
	declaration := jen.Var()
	for _, l := range locals {
		if !b.isVariable(l) {
			continue
		}
		b.declare(l).declaration = declaration
		if last := len(rows) - 1; last >= 0 && len(rows[last]) < namesPerLine && b.haveSameType(rows[last][0], l) {
			rows[last] = append(rows[last], l)
		} else {
			rows = append(rows, []*ir.Local{l})
		}
	}
	var specs []jen.Code
	for _, row := range rows {
		specs = append(specs, jen.ListFunc(func(group *jen.Group) {
			for _, l := range row {
				group.Id(b.variables[l].name)
			}
		}).Add(b.variableType(row[0], b.home(row[0]))))
	}
	switch len(specs) {
	case 0:
		return nil
	case 1:
		return []jen.Code{declaration.Add(specs...)}
	}
	return []jen.Code{declaration.Defs(specs...)}
}

// namesPerLine is the most variables that one line declares, saves or restores.
const namesPerLine = 4

func (b *body) haveSameType(x, y *ir.Local) bool {
	return x.Type == y.Type && b.home(x).Boxing == b.home(y).Boxing
}

func (b *body) markUnusedVariables() {
	for _, v := range b.declared {
		if !v.read && v.declaration != nil {
			v.declaration.Line().Id("_").Op("=").Id(v.name)
		}
	}
}

// A position is a statement within a list.
type position struct {
	list *[]*ir.Stmt
	stmt *ir.Stmt
}

// plan decides where the locals of some lists of statements are declared.
func (b *body) plan(lists ...[]*ir.Stmt) {
	paths := map[*ir.Local][]position{}
	var order []*ir.Local
	var path []position
	mention := func(l *ir.Local) {
		known, seen := paths[l]
		if !seen {
			known, order = append(known, path...), append(order, l)
		}
		common := 0
		for common < min(len(known), len(path)) && known[common].list == path[common].list {
			common++
		}
		if paths[l] = known[:common]; common > 0 {
			b.last[l] = path[common-1].stmt
		}
	}
	var walk func(list *[]*ir.Stmt)
	walk = func(list *[]*ir.Stmt) {
		for _, s := range *list {
			path = append(path, position{list, s})
			b.mentions(s, mention)
			for _, inner := range s.Lists() {
				walk(inner)
			}
			path = path[:len(path)-1]
		}
	}
	for i := range lists {
		walk(&lists[i])
	}
	for _, l := range order {
		if known := paths[l]; len(known) == 0 {
			b.hoisted = append(b.hoisted, l)
		} else {
			b.first[known[len(known)-1].stmt] = append(b.first[known[len(known)-1].stmt], l)
		}
	}
}

func (b *body) mentions(s *ir.Stmt, visit func(*ir.Local)) {
	s.Uses(visit)
	s.Defines(visit)
	if s.Kind == ir.Suspend {
		for _, field := range b.frame.states[s.Site].Fields {
			visit(field.Local)
		}
	}
}

// scoped returns what write returns, and frees the names that it declared.
func (b *body) scoped(write func() []jen.Code) []jen.Code {
	outer := len(b.open)
	code := write()
	for _, name := range b.open[outer:] {
		b.locals.release(name)
	}
	b.open = b.open[:outer]
	return code
}
