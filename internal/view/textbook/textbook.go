// Package textbook writes machines as people write them by hand: an enum with a variant for each await, and an
// `impl Future` whose poll is a loop around a match.
//
// The states are the machine's, but the code is the user's own text, since the IR is full of the library's insides.
//
//  1. quote.go cuts source text into pieces, so that variables can be followed and jumps redirected.
//  2. steps.go and awaits.go give each await a step of its own, within the blocks, branches and loops of the source.
//  3. arms.go writes a state's arm: the steps from its await on, in which any await becomes a change of state.
//     A variant holds what its arm uses without declaring it, and what the machine keeps for a destructor or a reference.
//  4. machine.go puts the enum and the impl around the arms.
//
// Not every machine can be written by hand: it may point into itself, or hold a type that has no name. So the program
// is rewritten with the machines in place of their functions and compiled, and a machine that is refused becomes a
// sketch, which is only for reading.
package textbook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A Book is the textbook form of a program.
type Book struct {
	// Program is the root file with each machine in place of its async fn or block. Sketches are comments in it.
	Program string

	typed     typed.Program
	root      *source.File
	entries   []*entry
	byFuture  map[*types.Type]*entry
	irTypes   map[*types.Type]*ir.Type
	functions map[source.Span]declaration // by the span of the name
	items     []source.Span               // of the root file and its inline modules
}

// An entry is one of the user's machines.
type entry struct {
	*machine.Machine
	name   string
	owner  *types.Func
	sketch string // why it cannot stand in for its function, if it cannot

	boxesDyn bool // it keeps a future as `dyn Future`
	local    bool // that is without `+ Send`, which has been tried

	constructor, definition string
	written                 []source.Span // where those are in Book.Program
}

// Write returns the textbook form of a program. It calls compile with new texts for the root file, for their errors.
func Write(root *source.File, checked typed.Program, p *machine.Program, compile func(*source.File) []*diag.Diagnostic) *Book {
	b := &Book{
		typed: checked, root: root,
		byFuture: map[*types.Type]*entry{}, irTypes: map[*types.Type]*ir.Type{}, functions: map[source.Span]declaration{},
	}
	for _, t := range p.Types {
		b.irTypes[t.Source] = t
	}
	b.findDeclarations()
	taken := identifiers(source.Span{File: root, End: len(root.Text)})
	for _, m := range p.Machines {
		if !m.Func.InLibrary() {
			b.add(p, m, taken)
		}
	}
	for {
		standing := b.standing()
		for _, e := range b.entries {
			e.constructor, e.definition = b.translate(e)
		}
		if len(b.standing()) < len(standing) {
			continue // others may hold the machines that have just become sketches
		}
		file := b.rewrite()
		if b.Program = file.Text; len(standing) == 0 || !b.refuse(file, compile(file)) {
			return b
		}
	}
}

// Machine returns the textbook form of one of the user's machines.
func (b *Book) Machine(m *machine.Machine) string {
	e := b.byFuture[m.Func.Future.Source]
	text := e.text()
	if e.constructor != "" && e.block() == nil {
		text += "\n" + e.constructor + "\n"
	}
	return text
}

// Body returns where the body of one of the user's machines is in the source.
func (b *Book) Body(m *machine.Machine) source.Span {
	return b.body(b.byFuture[m.Func.Future.Source]).Value.Info().Span
}

func (b *Book) body(e *entry) *typed.Body {
	if e.block() != nil {
		return b.typed.Closure(e.block()).Body
	}
	return b.typed.Body(e.owner)
}

func (e *entry) text() string {
	if e.sketch == "" {
		return e.definition
	}
	return fmt.Sprintf("// A sketch, which cannot stand in for `%s`:\n// %s.\n%s", e.Func.FullName(), e.sketch, e.definition)
}

func (e *entry) block() *types.Closure { return e.Func.Future.Source.Closure }

// makeSketch has the machine shown as a sketch. The first reason is the one that is reported.
func (e *entry) makeSketch(reason string) { e.sketch = cmp.Or(e.sketch, reason) }

func (b *Book) standing() []*entry {
	return slices.DeleteFunc(slices.Clone(b.entries), func(e *entry) bool { return e.sketch != "" })
}

func (b *Book) add(p *machine.Program, m *machine.Machine, taken names) {
	future := m.Func.Future.Source
	e := &entry{Machine: m, owner: future.Func}
	suffix := "Future"
	if future.Closure != nil {
		e.owner, suffix = future.Closure.Owner, "Block"
	}
	prefix := ""
	if self := e.owner.Self; self != nil && self.Kind == types.KindAdt {
		prefix = self.Adt.Name
	}
	e.name = taken.fresh(prefix + titleCase(e.owner.Name) + suffix)
	_, declared := b.functions[e.owner.Span]
	switch {
	case borrowsItself(p, m):
		e.makeSketch("a state points into itself, and safe code cannot build such a value; this is what `Pin` is for")
	case len(future.Args) > 0:
		e.makeSketch("the function is generic, and this is one instance of it")
	case m.Func.Span.File != b.root:
		e.makeSketch("it is in another file")
	case !declared && future.Closure == nil:
		e.makeSketch("it is declared inside a function")
	}
	b.entries, b.byFuture[future] = append(b.entries, e), e
}

// refuse gives up something for each machine that has an error, and reports whether there was any error.
func (b *Book) refuse(file *source.File, diagnostics []*diag.Diagnostic) bool {
	standing, faults := b.standing(), map[*entry]string{}
	var elsewhere string
	for _, d := range diagnostics {
		around := func(s source.Span) bool {
			return d.Span.File == file && s.Start <= d.Span.Start && d.Span.Start < s.End
		}
		i := slices.IndexFunc(standing, func(e *entry) bool { return slices.ContainsFunc(e.written, around) })
		switch {
		case d.Severity != diag.Error:
		case i >= 0:
			faults[standing[i]] = cmp.Or(faults[standing[i]], d.Message)
		default:
			elsewhere = cmp.Or(elsewhere, d.Message)
		}
	}
	if len(faults) == 0 && elsewhere != "" {
		for _, e := range standing {
			e.makeSketch("the program would not compile (" + elsewhere + ")")
		}
	}
	for e, message := range faults {
		if e.boxesDyn && !e.local {
			e.local = true
		} else {
			e.makeSketch("it would not compile (" + message + ")")
		}
	}
	return len(faults) > 0 || elsewhere != ""
}

func titleCase(snake string) string {
	var title strings.Builder
	for word := range strings.SplitSeq(snake, "_") {
		if letters := []rune(word); len(letters) > 0 {
			title.WriteString(strings.ToUpper(string(letters[0])) + string(letters[1:]))
		}
	}
	return title.String()
}
