package items

import (
	"slices"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/library"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// TestScanFindsEveryImpl compares the scan of the library's text with what each impl turns out to be for.
func TestScanFindsEveryImpl(t *testing.T) {
	var diags diag.List
	w := NewWorld(names.NewResolver(attribute.Config{}, names.NewTrees(library.Open(), &diags), nil, &diags), &diags)
	for _, module := range w.Names.Library.Modules() {
		w.Names.LibraryModule(module)
	}
	count := 0
	for _, scope := range w.Names.Collected {
		for _, block := range scope.Impls {
			for _, impl := range w.Impls(block) {
				count++
				self, trait := impl.Self(), ""
				if !impl.IsInherent() {
					trait = impl.Trait().Name
				}
				found := w.Names.Library.Implementing(trait, headOf(self).written())
				isBesideType := self.Kind == types.KindAdt && self.Adt.Span.File == impl.Span.File
				if !isBesideType && !slices.Contains(found, strings.TrimSuffix(impl.Span.File.Name, ".aw")) {
					t.Errorf("%s: the scan misses this impl for `%s`", impl.Span, self)
				}
			}
		}
	}
	if count < 1000 || diags.HasErrors() {
		t.Errorf("only %d impls were read, with %d errors", count, len(diags.Items))
	}
}
