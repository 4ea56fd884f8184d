package attribute

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// A Config is what `cfg` can ask about a build. Every build is a release build without features.
type Config struct {
	Target    Target
	Test      bool
	Simulated bool // Only the library can test this, so a user's code is the same in a simulation.
}

// Configure expands each `cfg_attr` and removes each `cfg`. It reports false if the condition of a `cfg` is false. Code with a
// malformed condition stays enabled, so that its uses are not reported too.
func (c Config) Configure(attrs syntax.Attrs, report Reporter) (left syntax.Attrs, enabled bool) {
	for _, attr := range attrs {
		switch attr.Name {
		case "cfg":
			if holds, wellFormed := c.Holds(attr, report); wellFormed && !holds {
				return nil, false
			}
		case "cfg_attr":
			more, enabled := c.Configure(c.conditional(attr, report), report)
			if !enabled {
				return nil, false
			}
			left = append(left, more...)
		default:
			left = append(left, attr)
		}
	}
	return left, true
}

// conditional returns the attributes in a `cfg_attr`, if its condition holds.
func (c Config) conditional(attr *syntax.Attr, report Reporter) syntax.Attrs {
	isNameless := func(arg *syntax.Attr) bool { return arg.Name == "" }
	if len(attr.Args) == 0 || slices.ContainsFunc(attr.Args[1:], isNameless) ||
		len(attr.Args) == 1 && !strings.Contains(attr.File.Text[attr.Args[0].End:attr.End], ",") {
		report(attr, Invalid, "malformed `cfg_attr` attribute").Hint("write `#[cfg_attr(condition, attribute, ..)]`")
		return nil
	}
	if holds, _ := c.evaluate(attr.Args[0], report); !holds {
		return nil
	}
	return attr.Args[1:]
}

// Holds evaluates the one condition in the parentheses of `cfg`, `cfg!` or `not`.
func (c Config) Holds(list *syntax.Attr, report Reporter) (holds, wellFormed bool) {
	if len(list.Args) != 1 {
		report(list, Invalid, "`%s` takes exactly one condition", list.Name).Hint("join several with `all(..)` or `any(..)`")
		return false, false
	}
	return c.evaluate(list.Args[0], report)
}

func (c Config) evaluate(condition *syntax.Attr, report Reporter) (holds, wellFormed bool) {
	name := condition.Name
	truth, isTruth := condition.Value.(*syntax.BoolLit)
	switch isName := name != "" && !strings.Contains(name, "::"); {
	case name == "" && isTruth:
		return truth.Value, true
	case isName && condition.IsWord():
		return c.isSet(condition), true
	case isName && isText(condition):
		return slices.Contains(c.Target.values(name), condition.Value.(*syntax.StringLit).Value), true
	case condition.List && name == "not":
		holds, wellFormed = c.Holds(condition, report)
		return wellFormed && !holds, wellFormed
	case condition.List && (name == "all" || name == "any"):
		count := 0
		for _, part := range condition.Args {
			if holds, wellFormed = c.evaluate(part, report); !wellFormed {
				return false, false
			} else if holds {
				count++
			}
		}
		return name == "all" && count == len(condition.Args) || name == "any" && count > 0, true
	}
	report(condition, Invalid, "malformed `cfg` condition").Hint("write `name`, `name = \"text\"`, `all(..)`, `any(..)` or `not(..)`")
	return false, false
}

func (c Config) isSet(option *syntax.Attr) bool {
	switch option.Name {
	case "unix", "windows":
		return slices.Contains(c.Target.values("target_family"), option.Name)
	case "test":
		return c.Test
	case "simulated":
		return c.Simulated && option.Span().InLibrary()
	}
	return false
}
