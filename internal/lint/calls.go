package lint

import (
	"strings"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A callGraph says where the user's functions run.
type callGraph struct {
	*analysis.Program
	users []*analysis.Body
	facts types.Facts // of all the functions together

	inTask    map[*ir.Func]bool // may run within a poll
	offloaded map[*ir.Func]bool // may run on a blocking thread
	awaiters  map[*ir.Func][]*analysis.Step
	asValue   map[*types.Func]bool // named without being called
}

func newCallGraph(p *ir.Program) *callGraph {
	g := &callGraph{
		Program: analysis.New(p), inTask: map[*ir.Func]bool{}, offloaded: map[*ir.Func]bool{},
		awaiters: map[*ir.Func][]*analysis.Step{}, asValue: map[*types.Func]bool{},
	}
	for _, t := range p.Types {
		if t.Source.Kind == types.KindFnItem {
			g.asValue[t.Source.Func] = true
		}
	}
	for _, fn := range p.Funcs {
		switch g.facts |= analysis.FactsOf(fn); {
		case analysis.FactsOf(fn).Any(types.Offloads):
			g.reachJob(fn, map[*ir.Func]bool{})
		case !fn.InLibrary() && fn.HasBody():
			g.addUser(g.Body(fn))
		}
	}
	return g
}

func (g *callGraph) addUser(b *analysis.Body) {
	g.users = append(g.users, b)
	if analysis.IsAsync(b.Func) {
		g.reach(b.Func, g.inTask)
	}
	for _, poll := range stepsOf(b, isPoll) {
		fn := b.Value(poll.Future).Unlimited().Call
		g.awaiters[fn] = append(g.awaiters[fn], poll)
	}
}

// reach marks a function and those that it calls, down to the leaf operations.
func (g *callGraph) reach(fn *ir.Func, reached map[*ir.Func]bool) {
	if reached[fn] || analysis.FactsOf(fn) != 0 {
		return
	}
	reached[fn] = true
	ir.WalkExprs(fn.Plain, func(e *ir.Expr) {
		if e.Op == ir.OpCall && e.Func.Kind != ir.DropFuture {
			for _, callee := range e.Func.Callees() {
				g.reach(callee, reached)
			}
		}
	})
}

// reachJob follows the library from an operation that offloads to the user's code that it runs.
func (g *callGraph) reachJob(fn *ir.Func, seen map[*ir.Func]bool) {
	if !fn.InLibrary() {
		g.reach(fn, g.offloaded)
	} else if !seen[fn] {
		seen[fn] = true
		ir.WalkExprs(fn.Plain, func(e *ir.Expr) {
			if e.Func != nil {
				for _, callee := range e.Func.Callees() {
					g.reachJob(callee, seen)
				}
			}
		})
	}
}

// A chain is the calls from async code down to a leaf operation, without those inside the library.
type chain []*analysis.Link

// chainOf returns the call chain of an event. It returns nil if the chain passes through other async code, which gets its own
// warning. A closure that is written in the function and called by the library counts as part of the function.
func chainOf(s *analysis.Step, event analysis.Event) (calls chain) {
	for link := event.Via; link != nil; link = link.Next {
		if analysis.IsAsync(link.Callee) && !link.Callee.InLibrary() {
			return nil
		}
		isHanded := !isUsers(link.At) && !link.Callee.InLibrary() && link.Callee.Decl == nil
		switch {
		case isHanded && len(calls) == 1 && strings.HasPrefix(link.Callee.Name, ownerName(s.In.Func)+"::"):
			calls = nil
		case isUsers(link.At) && (link.Callee.Span.File != nil || len(calls) == 0):
			calls = append(calls, link)
		}
	}
	return calls
}

// ownerName returns the name of the function that a closure or block is written in.
func ownerName(fn *ir.Func) string {
	owner, _, _ := strings.Cut(fn.Name, "::{")
	return owner
}

func (c chain) start() source.Span { return c[0].At }

// leaf returns the name of the library function that the user's code calls.
func (c chain) leaf() string { return libraryName(c[len(c)-1].Callee) }

// explain adds a note for each call after the first.
func (c chain) explain(d *diag.Diagnostic) {
	for _, link := range c[1:] {
		d.Note(link.At, "which calls `%s` here", libraryName(link.Callee))
	}
}

// libraryName puts the module before a free function of the library, as in `fs::read`.
func libraryName(fn *ir.Func) string {
	if fn.InLibrary() && fn.Decl != nil && fn.Name == fn.Decl.Name && len(fn.Decl.Module) > 1 {
		return fn.Decl.Module[1] + "::" + fn.Name
	}
	return fn.Name
}

// eachEntry visits each call in async code that leads to a leaf operation with one of the facts.
func (g *callGraph) eachEntry(b *analysis.Body, fact types.Facts, visit func(chain)) {
	if !analysis.IsAsync(b.Func) || !g.facts.Any(fact) {
		return
	}
	for _, s := range b.Steps {
		if event, found := s.Find(fact); found && s.Future == nil {
			if calls := chainOf(s, event); len(calls) > 0 {
				visit(calls)
			}
		}
	}
}
