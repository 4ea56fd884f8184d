package attribute

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// A Place is what an attribute is on. Each is one bit, so that a rule can name several.
type Place uint32

// The places.
const (
	Module   Place = 1 << iota // or a file
	Function                   // or a method
	Struct
	Enum
	Variant
	Field // in a declaration, a literal or a pattern
	Trait
	Impl
	Static
	ExternItem // a function or type in an extern block
	OtherItem  // a constant, an alias, a `use` or an extern block
	Param      // of a function, a closure or a `fn` type
	GenericParam
	Statement
	Closure
	Expression
	Arm

	anywhere = Arm<<1 - 1

	// For many misplaced attributes, rustc only warns and ignores them. On a parameter they are always errors.
	tolerated = anywhere &^ Param
)

var placeNames = map[Place]string{
	Module: "a module", Function: "a function", Struct: "a struct", Enum: "an enum", Variant: "a variant", Field: "a field",
	Trait: "a trait", Impl: "an impl", Static: "a static", ExternItem: "an extern item", OtherItem: "this item", Param: "a parameter",
	GenericParam: "a generic parameter", Statement: "a statement", Closure: "a closure", Expression: "an expression", Arm: "a match arm",
}

func (p Place) String() string { return placeNames[p] }

// A rule says where an attribute is allowed, and in which forms. Its home and usage say the same in words, for messages.
type rule struct {
	places  Place
	home    string
	accepts func(*syntax.Attr) bool
	usage   string
}

// known has the attributes that a program may use. Each is either implemented by a later stage, or has no effect on behaviour.
var known = map[string]rule{
	"cold":         {tolerated, "a function", isWord, "`#[cold]`"},
	"default":      {Variant, "a variant", isWord, "`#[default]`"},
	"derive":       {Struct | Enum, "a struct or an enum", isListOfWords, "`#[derive(Trait, ..)]`"},
	"go":           {ExternItem, "a function or type in an `extern \"go\"` block", isText, "`#[go = \"name\"]`"},
	"ignore":       {tolerated, "a test", isWordOrText, "`#[ignore]` or `#[ignore = \"reason\"]`"},
	"inline":       {Function | Closure | ExternItem | Field | Arm, "a function", isInline, "`#[inline]`, `#[inline(always)]` or `#[inline(never)]`"},
	"path":         {tolerated, "a module", isText, "`#[path = \"file\"]`"},
	"repr":         {Struct | Enum, "a struct or an enum", isList, "`#[repr(..)]`"},
	"should_panic": {tolerated, "a test", isWordTextOrList, "`#[should_panic]` or `#[should_panic(expected = \"text\")]`"},
	"test":         {Function, "a function", isWord, "`#[test]`"},
	"tokio::main":  {Function, "an `async fn`", isWordOrList, "`#[tokio::main]` or `#[tokio::main(option = value, ..)]`"},
	"tokio::test":  {Function, "an `async fn`", isWordOrList, "`#[tokio::test]` or `#[tokio::test(option = value, ..)]`"},
	"track_caller": {Function | Field | Arm, "a function", isWord, "`#[track_caller]`"},

	"allow":  lintLevel,
	"expect": lintLevel,
	"warn":   lintLevel,
	"deny":   lintLevel,
	"forbid": lintLevel,

	"doc":          {tolerated, "an item", isAnything, ""},
	"deprecated":   {tolerated, "an item", isWordTextOrList, "`#[deprecated]` or `#[deprecated(note = \"text\")]`"},
	"must_use":     {tolerated, "a function or a type", isWordOrText, "`#[must_use]` or `#[must_use = \"reason\"]`"},
	"used":         {Static, "a static", isWord, "`#[used]`"},
	"macro_use":    {tolerated, "a module", isWordOrList, "`#[macro_use]`"}, // A program declares no macros.
	"macro_export": {tolerated, "a macro", isWordOrList, "`#[macro_export]`"},
	"no_builtins":  {tolerated, "the program", isWord, "`#![no_builtins]`"},

	"non_exhaustive":        {Struct | Enum | Variant | Field | Arm, "a struct, an enum or a variant", isWord, "`#[non_exhaustive]`"},
	"automatically_derived": {tolerated, "an impl", isWord, "`#[automatically_derived]`"},
	"recursion_limit":       {tolerated, "the program", isText, "`#![recursion_limit = \"256\"]`"},
	"type_length_limit":     {tolerated, "the program", isText, "`#![type_length_limit = \"1000000\"]`"},
	"debugger_visualizer":   {Module, "a module", isList, "`#![debugger_visualizer(..)]`"},

	// These make async methods callable through `dyn`, or make their futures Send. In .aw both hold without them.
	"async_trait":              asyncTrait,
	"async_trait::async_trait": asyncTrait,
	"trait_variant::make":      {Trait, "a trait", isListOfWords, "`#[trait_variant::make(Send)]`"},
}

var (
	lintLevel  = rule{anywhere, "", isListOfLints, "the names of lints in parentheses"}
	asyncTrait = rule{Trait | Impl, "a trait or an impl", isWordOrList, "`#[async_trait]` or `#[async_trait(?Send)]`"}
)

// tools has the first segments of tool attributes, such as `clippy` in `#[clippy::..]`. They never affect behaviour.
var tools = strings.Fields("clippy diagnostic miri rust_analyzer rustfmt")

// unsupported has Rust's attributes that could change what a program does, and that asyncc does not implement.
var unsupported = strings.Fields("bench collapse_debuginfo crate_name crate_type export_name feature global_allocator instruction_set " +
	"link link_name link_ordinal link_section naked no_implicit_prelude no_link no_main no_mangle no_std panic_handler " +
	"proc_macro proc_macro_attribute proc_macro_derive target_feature windows_subsystem")

func isWord(attr *syntax.Attr) bool { return attr.IsWord() }

func isAnything(*syntax.Attr) bool { return true }

func isList(attr *syntax.Attr) bool { return attr.List }

func isText(attr *syntax.Attr) bool {
	text, ok := attr.Value.(*syntax.StringLit)
	return ok && !text.Bytes
}

func isWordOrText(attr *syntax.Attr) bool { return attr.IsWord() || isText(attr) }

func isWordOrList(attr *syntax.Attr) bool { return attr.IsWord() || attr.List }

func isWordTextOrList(attr *syntax.Attr) bool { return isWordOrText(attr) || attr.List }

func isListOfWords(attr *syntax.Attr) bool {
	return attr.List && !slices.ContainsFunc(attr.Args, func(arg *syntax.Attr) bool { return !arg.IsWord() })
}

func isListOfLints(attr *syntax.Attr) bool {
	return attr.List && !slices.ContainsFunc(attr.Args, func(arg *syntax.Attr) bool {
		return !arg.IsWord() && (arg.Name != "reason" || !isText(arg))
	})
}

func isInline(attr *syntax.Attr) bool {
	return attr.IsWord() || isListOfWords(attr) && len(attr.Args) == 1 && (attr.Args[0].Name == "always" || attr.Args[0].Name == "never")
}
