package names

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// Within returns the module inside which a declaration of s may be named, or nil for anywhere.
func (s *Scope) Within(head *syntax.Header) *Scope {
	module, visibility := s.Module(), head.Visibility
	switch {
	case visibility == syntax.Public:
		return nil
	case visibility == syntax.PubIn:
		return module.ancestor(head.In)
	case visibility == syntax.PubCrate:
		return s.root()
	case visibility == syntax.PubSuper && module.parent != nil:
		return module.parent.Module()
	}
	return module
}

// ancestor returns the module that `pub(in path)` names, or nil if that is neither s nor an ancestor of s.
func (s *Scope) ancestor(path []string) *Scope {
	own := s.Path()
	named := slices.Clone(own)
	for i, name := range path {
		switch {
		case name == "self" && i == 0:
		case name == "crate" && i == 0:
			named = nil
		case name == "super" && len(named) > 0:
			named = named[:len(named)-1]
		case i == 0:
			return nil
		default:
			named = append(named, name)
		}
	}
	if len(path) == 0 || len(named) > len(own) || !slices.Equal(named, own[:len(named)]) {
		return nil
	}
	for range len(own) - len(named) {
		s = s.parent.Module()
	}
	return s
}

// verifyRestrictions reports each `pub(in path)` on an item, its fields or its members that names no module around it.
func (r *Resolver) verifyRestrictions(s *Scope, item syntax.Item) {
	verify := func(head *syntax.Header) {
		if head.Visibility == syntax.PubIn && s.Within(head) == nil {
			r.diags.Errorf(head.Span(), Private, "`pub(in %s)` does not name a module around this declaration", strings.Join(head.In, "::")).
				Hint("the path starts with `crate`, `self` or `super`, and leads to this module or to one that contains it")
		}
	}
	switch verify(item.Head()); item := item.(type) {
	case *syntax.Struct:
		for _, field := range item.Fields {
			verify(field.Head())
		}
	case *syntax.Impl:
		for _, member := range item.Members() {
			verify(member.Head())
		}
	}
}

// Sees reports whether code in s may name what is visible within a module.
func (s *Scope) Sees(within *Scope) bool {
	for s != nil && s != within {
		s = s.parent
	}
	return s == within
}
