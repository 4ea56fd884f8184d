package validate

import (
	"regexp"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/types"
)

const codeExtern diag.Code = "invalid-extern"

// The forms of `#[go]` on a function and on a type.
var (
	goFunction = regexp.MustCompile(`^(\S*\.)?[\pL_][\pL\pN_]*$`)
	goType     = regexp.MustCompile(`^\*?(\S+\.)?[\pL_][\pL\pN_]*$`)
)

// extern checks the form of an item in one of the user's extern blocks. A later stage compares it with the Go declaration.
func (v *Validator) extern(def *names.Def) {
	head, form, examples := def.Item.Head(), goFunction, "`\"net/http.Get\"`, `\".Method\"`, or `\"name\"` for a Go file beside the program"
	var generics syntax.Generics
	switch item := def.Item.(type) {
	case *syntax.Fn:
		if generics = item.Generics; item.HasBody {
			v.Diags.Errorf(head.Name.Span(), codeExtern, "`%s` has a body, but its code is Go's", def.Name).Hint("end the signature with `;`")
		} else if fn := v.Fn(def); len(fn.Params) > len(generics.Params) || fn.Signature().Output.Has(types.KindOpaque) {
			v.Diags.Errorf(head.Name.Span(), codeExtern, "an extern function cannot take or return `impl Trait`")
		}
	case *syntax.TypeAlias:
		form, examples = goType, "`\"*net/http.Client\"` or `\"time.Time\"`"
		if generics = item.Generics; item.Type != nil {
			v.Diags.Errorf(item.Type.Span(), codeExtern, "an extern type has no definition here").Hint("name Go's in `#[go = \"..\"]`")
		}
	}
	if len(generics.Params) > 0 {
		v.Diags.Errorf(generics.Params[0].Span(), codeExtern, "an extern item cannot be generic").Hint("declare it once for each type")
	}
	if attr := head.Attrs.Find("go"); attr != nil && !form.MatchString(head.Attrs.Text("go")) {
		v.Diags.Errorf(attr.Span(), codeExtern, "this does not name anything in Go").Hint("write `#[go = ..]` with text like %s", examples)
	}
}
