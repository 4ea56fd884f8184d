// Package attribute decides what the attributes on a piece of code mean for one build.
//
// The grammar passes it each list of attributes while it builds the tree. Configure expands `cfg_attr` and evaluates `cfg`.
// Check refuses attributes that are unknown, malformed, misplaced or unsupported. Later stages therefore see only enabled code
// and valid attributes.
package attribute

import (
	"maps"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// Invalid is the code for an attribute that rustc refuses too.
const Invalid diag.Code = "invalid-attribute"

const codeUnknown diag.Code = "unknown-attribute"

// A Reporter adds an error at a node.
type Reporter func(at syntax.Node, code diag.Code, format string, args ...any) *diag.Diagnostic

// Check reports the faulty attributes among those of one place, and returns the others. Several `repr` become one.
func Check(attrs syntax.Attrs, place Place, report Reporter) (sound syntax.Attrs) {
	for _, attr := range attrs {
		if !check(attr, place, report) {
			continue
		}
		if first := sound.Find(attr.Name); first != nil && attr.Name == "repr" {
			first.Args = append(first.Args, attr.Args...)
		} else {
			sound = append(sound, attr)
		}
	}
	if repr := sound.Find("repr"); repr != nil {
		checkRepr(repr, place, report)
	}
	return sound
}

func check(attr *syntax.Attr, place Place, report Reporter) bool {
	rule, isKnown := known[attr.Name]
	switch tool, _, isPath := strings.Cut(attr.Name, "::"); {
	case isPath && slices.Contains(tools, tool):
		return true
	case !isKnown:
		reportUnknown(attr, report)
	case rule.places&place == 0:
		report(attr, Invalid, "`#[%s]` cannot be used on %s", attr.Name, place).Hint("it belongs on %s", rule.home)
	case attr.Name == "trait_variant::make" && len(attr.Args) == 1 && attr.Args[0].Opaque:
		report(attr, diag.Unsupported, ".aw does not support making a second trait with `#[%s]`", attr.Name).Hint("write %s", rule.usage)
	case !rule.accepts(attr):
		report(attr, Invalid, "malformed `%s` attribute", attr.Name).Hint("write %s", rule.usage)
	default:
		return true
	}
	return false
}

func reportUnknown(attr *syntax.Attr, report Reporter) {
	crate, _, isPath := strings.Cut(attr.Name, "::")
	last := attr.Name[strings.LastIndexByte(attr.Name, ':')+1:]
	switch near, isNear := diag.Nearest(attr.Name, slices.Collect(maps.Keys(known))); {
	case attr.Name == "unsafe" && len(attr.Args) == 1:
		report(attr, diag.Unsupported, ".aw does not support the attribute `#[unsafe(%s)]`", attr.Args[0].Name)
	case slices.Contains(unsupported, attr.Name):
		report(attr, diag.Unsupported, ".aw does not support the attribute `#[%s]`", attr.Name)
	case !isNear && (last == "main" || last == "test"):
		report(attr, diag.Unsupported, ".aw does not support the attribute `#[%s]`", attr.Name).
			Hint("write `#[tokio::main]`, `#[tokio::test]` or `#[test]`; an attribute cannot be imported or renamed")
	case isNear:
		report(attr, codeUnknown, "cannot find attribute `%s`", attr.Name).Hint("did you mean `%s`?", near)
	case isPath && crate != "tokio" && crate != "std" && crate != "core":
		report(attr, diag.Unsupported, "crates are not supported, so there is no `#[%s]`", attr.Name)
	default:
		report(attr, codeUnknown, "cannot find attribute `%s`", attr.Name)
	}
}

var integerReprs = strings.Fields("i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize")

func checkRepr(repr *syntax.Attr, place Place, report Reporter) {
	integer := ""
	for _, hint := range repr.Args {
		switch isInteger := slices.Contains(integerReprs, hint.Name); {
		case slices.Contains([]string{"packed", "align", "simd"}, hint.Name):
			report(hint, diag.Unsupported, ".aw does not support `#[repr(%s)]`", hint.Name)
		case !hint.IsWord() || !isInteger && hint.Name != "C" && hint.Name != "Rust" && hint.Name != "transparent":
			report(hint, Invalid, "unknown representation `%s`", hint.Span().Text()).
				Hint("write `C`, `Rust`, `transparent` or an integer type")
		case isInteger && place != Enum:
			report(hint, Invalid, "`#[repr(%s)]` cannot be used on %s", hint.Name, place).Hint("it belongs on an enum")
		case isInteger && integer != "", hint.Name == "transparent" && len(repr.Args) > 1,
			hint.Name == "Rust" && slices.ContainsFunc(repr.Args, func(other *syntax.Attr) bool { return other.Name != "Rust" }):
			report(hint, Invalid, "`%s` conflicts with another representation", hint.Name)
		case isInteger:
			integer = hint.Name
		}
	}
}

// IsTest reports whether an attribute makes a function a test.
func IsTest(attr *syntax.Attr) bool { return attr.Name == "test" || attr.Name == "tokio::test" }
