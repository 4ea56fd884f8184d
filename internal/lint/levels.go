package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// A Level says what becomes of a lint's findings.
type Level uint8

// The levels.
const (
	Allow Level = iota
	Warn
	Deny
)

// A Name is the name of a lint, or "warnings" for all lints that would warn.
type Name string

const everyWarning Name = "warnings"

// Names returns all that a Name may be.
func Names() []string {
	names := []string{string(everyWarning)}
	for _, lint := range all() {
		names = append(names, string(lint.name))
	}
	return names
}

// UnmarshalText checks a name that the user wrote. It may have underscores for hyphens.
func (n *Name) UnmarshalText(text []byte) error {
	names, written := Names(), strings.ReplaceAll(string(text), "_", "-")
	if slices.Contains(names, written) {
		*n = Name(written)
		return nil
	}
	if near, found := diag.Nearest(written, names); found {
		return fmt.Errorf("there is no lint `%s`; did you mean `%s`?", text, near)
	}
	return fmt.Errorf("there is no lint `%s`; `asyncc explain` lists them", text)
}

// Levels overrides the defaults for a whole program. Attributes override it in turn.
type Levels map[Name]Level

// settings are in rising precedence: the flags, and then the attributes from the outside in.
type settings []setting

type setting struct {
	name  Name
	level Level
	scope source.Span // zero for the whole program
}

func newSettings(files []*syntax.File, flags Levels) (all settings) {
	for name, level := range flags {
		all = append(all, setting{name: name, level: level})
	}
	all.add(files[0].Attrs, source.Span{})
	for _, file := range files {
		scopes := slices.Clone(file.Scopes)
		slices.SortStableFunc(scopes, func(x, y syntax.AttrScope) int { return (y.End - y.Start) - (x.End - x.Start) })
		for _, scope := range scopes {
			all.add(scope.Attrs, scope.Span())
		}
	}
	return all
}

// add records a level for a lint. It ignores unknown names, which may be rustc's or Clippy's. It also ignores
// `#[deny(warnings)]`, because its author had only those tools in mind.
func (l *settings) add(attrs syntax.Attrs, scope source.Span) {
	byName := map[string]Level{"allow": Allow, "expect": Allow, "warn": Warn, "deny": Deny, "forbid": Deny}
	for _, attr := range attrs {
		level, setsLevel := byName[attr.Name]
		for _, arg := range attr.Args {
			var name Name
			if setsLevel && name.UnmarshalText([]byte(arg.Name)) == nil && (name != everyWarning || level != Deny) {
				*l = append(*l, setting{name, level, scope})
			}
		}
	}
}

func (l settings) at(lint lint, at source.Span) Level {
	level, warnings := lint.level, Warn
	for _, setting := range l {
		switch {
		case setting.scope.File != nil && !setting.scope.Contains(at):
		case setting.name == lint.name:
			level = setting.level
		case setting.name == everyWarning:
			warnings = setting.level
		}
	}
	if level == Warn {
		return warnings
	}
	return level
}

func (l settings) isEverOn(lint lint) bool {
	return l.at(lint, source.Span{}) != Allow || slices.ContainsFunc(l, func(s setting) bool { return s.level != Allow })
}
