package textbook

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/tree/typed"
)

// An arm writes what a poll does in one state, and notes which variables that takes from the state.
type arm struct {
	*translation
	*wait
	declared map[*variable]bool
	free     map[*variable]bool
	// jumps has the labels that replace those of the loops that the arm starts within.
	jumps map[jump]string
	made  map[jump]bool
	// enclosed counts the loops and labelled blocks around, which hide the loop of poll from a bare `continue`.
	enclosed int
}

type jump struct {
	kind  pieceKind
	label *typed.Label
}

// A passage is lines of code.
type passage struct {
	lines    []string
	diverges bool
}

func (p *passage) add(next passage) {
	p.lines, p.diverges = append(p.lines, next.lines...), next.diverges
}

// continued adds lines, of which the first goes on the end of the last.
func (p *passage) continued(lines []string) {
	if len(p.lines) > 0 && len(lines) > 0 {
		p.lines[len(p.lines)-1] += lines[0]
		lines = lines[1:]
	}
	p.lines = append(p.lines, lines...)
}

func indented(lines []string) []string {
	out := make([]string, len(lines))
	for i, line := range lines {
		out[i] = tab + line
	}
	return out
}

func braced(head string, inner passage) passage {
	if len(inner.lines) == 0 {
		return passage{lines: []string{head + "{}"}}
	}
	return passage{slices.Concat([]string{head + "{"}, indented(inner.lines), []string{"}"}), inner.diverges}
}

func (a *arm) write(c code) []string {
	lines := []string{""}
	for _, p := range c {
		text := p.text
		switch p.kind {
		case literal:
		case lineBreak:
			lines = append(lines, "")
		case binding:
			text, a.declared[p.variable] = p.variable.name, true
		case use:
			if text = p.variable.name; !a.declared[p.variable] {
				a.free[p.variable] = true
			}
		case shorthand:
			if text += ": "; p.variable.name == p.text {
				text = ""
			}
		case breaking, repeating:
			a.made[jump{p.kind, p.label}] = true
			if label := a.jumps[jump{p.kind, p.label}]; label != "" {
				text = "break '" + label
			}
		case saving:
			text = "*self = " + variant("Self", a.Name, a.fields(), func(v *variable) string { return v.name }) + ";"
		}
		lines[len(lines)-1] += text
	}
	return lines
}

// fields returns a state's variables in the order in which an arm binds them, which is the reverse of how it drops them.
func (w *wait) fields() []*variable {
	all := slices.Clone(w.held)
	for _, f := range w.own {
		all = append(all, f.variable)
	}
	return all
}

func variant(enum, name string, fields []*variable, text func(*variable) string) string {
	if len(fields) == 0 {
		return enum + "::" + name
	}
	var parts []string
	for _, v := range fields {
		parts = append(parts, text(v))
	}
	return enum + "::" + name + " { " + strings.Join(parts, ", ") + " }"
}

// run writes steps from the top, up to the first that control does not pass.
func (a *arm) run(steps []*step) (p passage) {
	for _, s := range steps {
		if p.add(a.step(s)); p.diverges {
			break
		}
	}
	return p
}

func (a *arm) step(s *step) passage {
	switch {
	case s.kind == statement:
		return passage{a.write(s.before), s.diverges}
	case s.kind == waiting:
		return a.enter(s.wait)
	case s.added && s.before == nil && len(droppedIn(s.branches[0])) == 0:
		return a.run(s.branches[0].steps)
	}
	return a.around(s, a.construct(s))
}

// construct writes a block, a branch or a loop, from its start.
func (a *arm) construct(s *step) passage {
	if s.kind == loop && !a.jumpedTo[s.label] && stops(s.branches[0].steps) {
		return a.firstRound(s)
	}
	if s.kind == loop || s.label != nil {
		a.enclosed++
		defer func() { a.enclosed-- }()
	}
	p := passage{diverges: s.total}
	if s.kind == match {
		p.lines = a.write(fill("match $ {", s.scrutinee))
	}
	for _, b := range s.branches {
		each := passage{lines: a.write(b.head)}
		body := a.run(b.steps)
		if each.continued(braced("", body).lines); s.kind == match {
			p.lines = append(p.lines, indented(each.lines)...)
		} else {
			p.continued(each.lines)
		}
		p.diverges = p.diverges && (body.diverges || s.kind == loop)
	}
	if s.kind == match {
		p.lines = append(p.lines, "}")
	}
	p.diverges = p.diverges && !a.made[jump{breaking, s.label}]
	return p
}

// stops reports whether steps are sure to come to an await.
func stops(steps []*step) bool {
	return slices.ContainsFunc(steps, func(s *step) bool { return s.kind == waiting })
}

// firstRound writes a loop that never gets to its second round in this arm.
func (a *arm) firstRound(s *step) passage {
	b := s.branches[0]
	if s.total {
		return a.run(b.steps)
	}
	p := passage{lines: a.write(fill("if $ ", s.scrutinee))}
	p.continued(braced("", a.run(b.steps)).lines)
	return p
}

// around puts the value of a construct to use, if it ever has one.
func (a *arm) around(s *step, inner passage) passage {
	if inner.diverges {
		return inner
	}
	p := passage{lines: a.write(s.before)}
	p.continued(inner.lines)
	p.continued(a.write(s.after))
	return p
}

const nextState = "continue;"

// enter writes the change to a state, whose arm then makes the first poll.
func (a *arm) enter(w *wait) passage {
	var fields []code
	for _, f := range w.own {
		fields = append(fields, fill("$: $", plain(f.name), f.value))
	}
	for _, v := range w.held {
		fields = append(fields, v.used())
	}
	lines := a.write(fill("*self = Self::$ { $ };", plain(w.Name), joined(fields, ", ")))
	if len(lines) > 1 || len(lines[0]) > maxChangeWidth {
		lines = a.write(fill("*self = Self::$ {\n\t$,\n};", plain(w.Name), joined(fields, ",\n")))
	}
	if a.enclosed == 0 {
		return passage{append(lines, nextState), true}
	}
	a.labelsPoll = true
	return passage{append(lines, "continue 'poll;"), true}
}

const maxChangeWidth = 80

func (s *step) reaches(w *wait) bool {
	return s.wait == w || slices.ContainsFunc(s.branches, func(b *branch) bool { return b.reaches(w) })
}

func (b *branch) reaches(w *wait) bool {
	return slices.ContainsFunc(b.steps, func(s *step) bool { return s.reaches(w) })
}

// resume writes steps from the arm's await on.
func (a *arm) resume(steps []*step) passage {
	i := slices.IndexFunc(steps, func(s *step) bool { return s.reaches(a.wait) })
	p := a.resumeIn(steps[i])
	if !p.diverges {
		p.add(a.run(steps[i+1:]))
	}
	return p
}

// resumeIn writes the rest of a step. For a loop that is the rest of this round, and then the whole loop.
func (a *arm) resumeIn(s *step) passage {
	if s.kind == waiting {
		return passage{lines: a.write(a.poll)}
	}
	b := s.branches[slices.IndexFunc(s.branches, func(b *branch) bool { return b.reaches(a.wait) })]
	leave, repeat := jump{breaking, s.label}, jump{repeating, s.label}
	if a.jumpedTo[s.label] {
		a.enclosed++
		a.jumps[leave], a.jumps[repeat] = a.labels(s.label)
	}
	p, dropped := passage{}, droppedIn(b)
	for _, v := range a.held {
		if slices.Contains(dropped, v) { // so that it is dropped where its block ends
			p.lines = append(p.lines, strings.Join(a.write(fill("let $ = $;", v.bound(), plain(v.name))), ""))
			a.free[v] = true
		}
	}
	p.add(a.resume(b.steps))
	leaveLabel, left, enclosed := a.jumps[leave], a.made[leave], false
	if a.made[repeat] {
		p, enclosed = passage{lines: braced("'"+a.jumps[repeat]+": ", p).lines}, true
	} else if len(dropped) > 0 && !p.diverges {
		p, enclosed = braced("", p), true
	}
	delete(a.jumps, leave)
	delete(a.jumps, repeat)
	if s.kind == loop && !p.diverges {
		delete(a.made, leave)
		p.add(a.construct(s))
		enclosed = false
	}
	if a.jumpedTo[s.label] {
		a.enclosed--
	}
	if left {
		p = passage{lines: braced("'"+leaveLabel+": ", p).lines}
	} else if !enclosed && !p.diverges && (s.before != nil || s.after != nil) {
		p = braced("", p)
	}
	if len(p.lines) == 0 {
		return p
	}
	return a.around(s, p)
}

// droppedIn returns the variables with destructors that a branch declares.
func droppedIn(b *branch) (dropped []*variable) {
	declarations := b.head
	for _, s := range b.steps {
		if declarations = slices.Concat(declarations, s.before); s.wait != nil {
			declarations = append(declarations, s.wait.poll...)
		} else if s.kind == choice && s.after != nil && s.before == nil && len(s.branches) == 1 {
			declarations = append(declarations, s.branches[0].head...) // `let .. else`
		}
	}
	for _, p := range declarations {
		if p.kind == binding && p.variable.drops {
			dropped = append(dropped, p.variable)
		}
	}
	return dropped
}

// labels returns the names of the blocks that stand for leaving a loop, and for leaving its current round.
func (a *arm) labels(label *typed.Label) (leave, repeat string) {
	if _, known := a.labelNames[label]; !known {
		a.labelNames[label] = [2]string{a.taken.fresh("done"), a.taken.fresh("round")}
	}
	return a.labelNames[label][0], a.labelNames[label][1]
}
