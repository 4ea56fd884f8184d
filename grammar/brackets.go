package grammar

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/source"
)

// pairBrackets records the closing bracket of each opening one. It reports the first unmatched bracket, and then returns false.
func (s *scanner) pairBrackets() bool {
	var open []int
	for i := 1; i < len(s.tokens)-1; i++ {
		switch t := s.tokens[i]; s.bracket(t) {
		case '(', '[', '{':
			if open = append(open, i); len(open) > maxNesting {
				s.errorf(t.start, t.end, "%s", tooDeep)
				return false
			}
		case ')', ']', '}':
			if len(open) == 0 || closerOf(s.bracket(s.tokens[open[len(open)-1]])) != s.bracket(t) {
				s.reportMismatch(open, t)
				return false
			}
			s.tokens[open[len(open)-1]].partner = i
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		s.reportUnclosed(s.likeliestUnclosed(open[len(open)-1]))
	}
	return len(open) == 0
}

// maxRun bounds the tokens of one expression or pattern, not counting those in its brackets.
const maxRun = 16 * maxDepth

// checkRuns refuses an expression or pattern of more than maxRun tokens. The builder would refuse it too, but only after
// participle had spent the time to parse all of it.
func (s *scanner) checkRuns(from, to int) bool {
	for i, first, length := from, from, 0; i < to; i++ {
		t := s.tokens[i]
		if t.partner > i {
			if !s.checkRuns(i+1, t.partner) {
				return false
			}
			i = t.partner
		}
		text := s.textOf(t)
		if length++; text == ";" || text == "," || text == "=>" || s.bracket(t) == '{' && s.tokens[i+1].kind != punctuationToken {
			first, length = i+1, 0
		} else if length > maxRun {
			s.errorf(s.tokens[first].start, s.tokens[first].end, "%s", tooLong).Hint("split it up with `let`")
			return false
		}
	}
	return true
}

// bracket returns the last byte of a token that could be a bracket.
func (s *scanner) bracket(t token) byte {
	if t.kind != punctuationToken && !opensGroup(t.kind) {
		return 0
	}
	return s.text[t.end-1]
}

func closerOf(opener byte) byte { return ")]}"[strings.IndexByte("([{", opener)] }

func (s *scanner) reportMismatch(open []int, closer token) {
	closes := func(i int) bool { return closerOf(s.bracket(s.tokens[i])) == s.bracket(closer) }
	if len(open) > 0 {
		innermost := open[len(open)-1]
		if slices.ContainsFunc(open, closes) || s.sameLine(s.tokens[innermost], closer) {
			s.reportUnclosed(s.likeliestUnclosed(innermost), closer)
			return
		}
	}
	d := s.errorf(closer.start, closer.end, "this `%c` closes nothing", s.bracket(closer))
	if opener, found := s.misaligned(1); found && s.bracket(closer) == '}' {
		d.Note(s.span(s.tokens[opener.partner]), "this `}` is not indented like the line of its `{`")
	}
}

func (s *scanner) reportUnclosed(opener token, found ...token) {
	bracket := s.bracket(opener)
	d := s.errorf(opener.end-1, opener.end, "this `%c` is never closed", bracket).Labelled("needs a `%c`", closerOf(bracket))
	for _, closer := range found {
		d.Note(s.span(closer), "this `%c` does not match", s.bracket(closer))
	}
}

// likeliestUnclosed guesses which brace the user forgot to close. It is often an inner one, which was then paired with the `}`
// that was meant for the outer one.
func (s *scanner) likeliestUnclosed(opener int) token {
	if inner, found := s.misaligned(opener + 1); found && s.bracket(s.tokens[opener]) == '{' {
		return inner
	}
	return s.tokens[opener]
}

// misaligned finds the first pair of braces, from an index on, whose `{` and `}` are on lines with different indentation.
func (s *scanner) misaligned(from int) (first token, found bool) {
	for _, t := range s.tokens[from:] {
		if t.partner == 0 || s.bracket(t) != '{' || found && t.partner > first.partner {
			continue
		}
		closer := s.tokens[t.partner]
		if closing, starts := indentation(s.file, closer.start); starts {
			if opening, _ := indentation(s.file, t.start); opening != closing {
				first, found = t, true
			}
		}
	}
	return first, found
}

func (s *scanner) span(t token) source.Span {
	return source.Span{File: s.file, Start: t.start, End: t.end}
}

func (s *scanner) sameLine(a, b token) bool { return !strings.Contains(s.text[a.end:b.start], "\n") }

// indentation returns the indentation of the line that contains an offset, and whether only blanks come before the offset.
func indentation(file *source.File, offset int) (width int, startsLine bool) {
	before := file.Text[file.LineStart(offset):offset]
	rest := strings.TrimLeft(before, " \t")
	return len(before) - len(rest), rest == ""
}
