// Package lint finds the async mistakes that compile.
//
// Each lint is one file with one function, which looks at one of the user's functions through the analysis package and the
// machines. None knows a name from the library: they ask what a step does, to which object, and what can follow it.
// When in doubt a lint stays silent. The text of `asyncc explain` is in the explanations folder.
package lint

import (
	"fmt"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

type lint struct {
	name  Name
	level Level // by default
	check func(*pass, *analysis.Body)
}

func all() []lint {
	return []lint{
		{"guard-across-await", Warn, guardAcrossAwait},
		{"cancel-unsafe", Warn, cancelUnsafe},
		{"futurelock", Warn, futurelock},
		{"blocking-call", Warn, blockingCall},
		{"nested-block-on", Warn, nestedBlockOn},
		{"busy-loop", Warn, busyLoop},
		{"lost-waker", Warn, lostWaker},
		{"sequential-awaits", Warn, sequentialAwaits},
		{"spawn-then-await", Warn, spawnThenAwait},
		{"serial-accept-loop", Warn, serialAcceptLoop},
		{"large-future", Warn, largeFuture},
		{"unused-future", Warn, unusedFuture},
		{"needless-async", Warn, needlessAsync},
		{"prefer-actor", Allow, preferActor},
		{"not-rust", Allow, notRust},
	}
}

// A pass is one lint's run over a program.
type pass struct {
	*callGraph
	machines *machine.Program
	lint     lint
	levels   settings
	diags    *diag.List
	reported map[source.Span]bool
}

// Program adds the warnings for a program without errors. files are its syntax trees, with the root first.
func Program(machines *machine.Program, files []*syntax.File, flags Levels, diags *diag.List) {
	graph, levels := newCallGraph(machines.Program), newSettings(files, flags)
	for _, lint := range all() {
		if !levels.isEverOn(lint) {
			continue
		}
		p := &pass{graph, machines, lint, levels, diags, map[source.Span]bool{}}
		for _, body := range graph.users {
			lint.check(p, body)
		}
	}
}

// warn reports a finding, unless the lint is allowed there or another instance of the same generic function has reported it. It
// always returns a diagnostic that the caller can add notes to.
func (p *pass) warn(at source.Span, format string, args ...any) *diag.Diagnostic {
	d := &diag.Diagnostic{Severity: diag.Warning, Code: diag.Code(p.lint.name), Span: at, Message: fmt.Sprintf(format, args...)}
	level := p.levels.at(p.lint, at)
	if level == Deny {
		d.Severity = diag.Error
	}
	if level != Allow && isUsers(at) && !p.reported[at] {
		p.reported[at], p.diags.Items = true, append(p.diags.Items, d)
	}
	return d
}

func isUsers(at source.Span) bool { return at.File != nil && !at.InLibrary() }

// named describes a local for a message.
func named(l *ir.Local) string {
	if l.Role == ir.Variable {
		return "`" + l.Name + "`"
	}
	return "a temporary"
}

// stepsOf returns the steps of a body that pass a test.
func stepsOf(b *analysis.Body, test func(*analysis.Step) bool) (steps []*analysis.Step) {
	for _, s := range b.Steps {
		if test(s) {
			steps = append(steps, s)
		}
	}
	return steps
}

func isAwait(s *analysis.Step) bool { return s.Kind == ir.Await }

func isPoll(s *analysis.Step) bool { return s.Future != nil }

// The variants of Option, Result and Poll.
const (
	none, some     = 0, 1
	okay, failed   = 0, 1
	ready, pending = 0, 1
)
