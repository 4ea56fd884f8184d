package library

import (
	"slices"
	"strings"
	"testing"
)

func TestScan(t *testing.T) {
	lib := Open()
	place, ok := lib.Role("option")
	if !ok || !strings.HasPrefix(lib.File(place.Module).Text[place.Offset:], `#[lang = "option"]`) {
		t.Errorf("the role of Option is at %v", place)
	}
	if traits := lib.TraitsWith("clone"); !slices.Contains(traits, Trait{"std/clone", "Clone"}) {
		t.Errorf("clone is in %v", traits)
	}
	if traits := lib.TraitsWith("unwrap"); len(traits) > 0 {
		t.Errorf("unwrap, an inherent method, is in %v", traits)
	}
	if !lib.Declares("std/option", "Option") || lib.Declares("std/option", "Opt") {
		t.Error("std/option should declare Option, and not Opt")
	}
	if lib.File("std/absent") != nil {
		t.Error("a missing module has a file")
	}
}
