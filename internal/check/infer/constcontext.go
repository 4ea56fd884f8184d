package infer

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/consts"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// refuseInConstBlock reports the use of a variable from outside the nearest `const { .. }`.
func (c *checker) refuseInConstBlock(use syntax.Ident, local *typed.Local) {
	outermost := c.frame
	for outermost.outer != nil {
		outermost = outermost.outer
	}
	if block := outermost.block; block != nil && !local.Hidden && !block.Span().Contains(local.Span) {
		c.errorf(use.Span(), consts.NotConstant, "the variable `%s` cannot be used in a `const` block", use.Name).
			Hint("declare it with `const`, or remove `const` from the block")
	}
}

// refuseInConstant reports a call, in a constant or a static, of a function that the program did not declare `const`.
// The library and Go do not say which of their functions are.
func (c *checker) refuseInConstant(call source.Span, fn *items.Fn) {
	if c.frame.kind == inConstant && fn.Syntax != nil && !fn.Syntax.Const && !fn.Span.InLibrary() && fn.Kind != types.FuncForeign {
		c.errorf(call, consts.NotConstant, "`%s` is not a `const fn`, so a constant or a static cannot call it", fn.Name).
			Hint("declare it as `const fn`, or use a `static` with `LazyLock::new(|| ..)`")
	}
}
