package names

import (
	"slices"

	"github.com/asyncc/asyncc/internal/syntax"
	"github.com/asyncc/asyncc/internal/typed"
)

// Enabled reports whether attributes leave what they are on in the program.
func (r *Resolver) Enabled(attrs syntax.Attrs) bool {
	for _, attr := range attrs {
		if IsTest(attr) && r.Mode != typed.Tested || attr.Name == "cfg" && !r.holds(attr.Args, true) {
			return false
		}
	}
	return true
}

// keepEnabled takes the fields or variants that `cfg` leaves out from their declaration, so that no later stage sees them.
func keepEnabled[T interface{ Head() *syntax.Header }](r *Resolver, parts *[]T) {
	if isOff := func(part T) bool { return !r.Enabled(part.Head().Attrs) }; slices.ContainsFunc(*parts, isOff) {
		*parts = slices.DeleteFunc(*parts, isOff)
	}
}

// IsTest reports whether an attribute makes a function a test.
func IsTest(attr *syntax.Attr) bool { return attr.Name == "test" || attr.Name == "tokio::test" }

// holds evaluates the options of a `cfg`, of which all or else any must be set.
func (r *Resolver) holds(options syntax.Attrs, all bool) bool {
	for _, option := range options {
		if set := r.isSet(option); set != all {
			return set
		}
	}
	return all
}

// isSet answers as for a release build for no system in particular.
func (r *Resolver) isSet(option *syntax.Attr) bool {
	switch option.Name {
	case "not":
		return !r.holds(option.Args, true)
	case "all", "any":
		return r.holds(option.Args, option.Name == "all")
	case "test":
		return r.Mode == typed.Tested
	case "simulated": // Programs cannot ask, so that what is explored is what ships.
		return r.Mode != typed.Ordinary && option.Span().InLibrary()
	}
	return false
}
