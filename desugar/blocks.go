package desugar

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// A cutter flattens the statements that have awaits in them, since a poll must be able to jump to
// an await and Go cannot jump into a nested block. All other statements stay whole.
type cutter struct {
	*build
	awaiting       map[*ir.Stmt]bool
	exits, repeats map[*ir.Label]*ir.Label // where the jumps of flattened loops and blocks go
	targets        map[*ir.Label]bool
	closed         bool
}

func (b *build) cut() {
	c := &cutter{
		build: b, awaiting: map[*ir.Stmt]bool{},
		exits: map[*ir.Label]*ir.Label{}, repeats: map[*ir.Label]*ir.Label{}, targets: map[*ir.Label]bool{},
	}
	c.findAwaits(b.body)
	b.Blocks = []*machine.Block{{}}
	c.list(b.body)
	c.emit(&ir.Stmt{Kind: ir.Return})
	c.mergeBlocks()
	b.Start().Block = b.Blocks[0]
	b.findSpanning()
}

func (c *cutter) findAwaits(list []*ir.Stmt) (found bool) {
	for _, s := range list {
		c.awaiting[s] = s.Kind == ir.Await
		for _, inner := range s.Lists() {
			c.awaiting[s] = c.findAwaits(*inner) || c.awaiting[s]
		}
		found = found || c.awaiting[s]
	}
	return found
}

func (c *cutter) awaits(list []*ir.Stmt) bool {
	return slices.ContainsFunc(list, func(s *ir.Stmt) bool { return c.awaiting[s] })
}

func (c *cutter) emit(list ...*ir.Stmt) {
	if last := c.Blocks[len(c.Blocks)-1]; !c.closed {
		last.Body, c.closed = append(last.Body, list...), !ir.Falls(list)
	}
}

// begin starts a block that is entered from above, or by the jumps to it so far.
func (c *cutter) begin(label *ir.Label) *machine.Block {
	c.Blocks = append(c.Blocks, &machine.Block{Label: label})
	c.closed = c.closed && !c.targets[label]
	return c.Blocks[len(c.Blocks)-1]
}

func (c *cutter) jump(to *ir.Label) *ir.Stmt {
	c.targets[to] = true
	return &ir.Stmt{Kind: ir.Goto, Label: to}
}

func (c *cutter) leave(to *ir.Label) {
	if !c.closed {
		c.emit(c.jump(to))
	}
}

// whole returns a copy of statements that have no awaits. A jump out of a flattened loop or block becomes a Goto.
func (c *cutter) whole(list []*ir.Stmt) []*ir.Stmt {
	list = ir.Clone(list)
	ir.Walk(list, func(s *ir.Stmt) {
		switch {
		case s.Kind == ir.Break && c.exits[s.Label] != nil:
			*s = *c.jump(c.exits[s.Label])
		case s.Kind == ir.Continue && c.repeats[s.Label] != nil:
			*s = *c.jump(c.repeats[s.Label])
		}
	})
	return list
}

func (c *cutter) list(list []*ir.Stmt) {
	for _, s := range list {
		switch {
		case !c.awaiting[s]:
			c.emit(c.whole([]*ir.Stmt{s})...)
		case s.Kind == ir.Await:
			state := c.states[s.Site]
			state.Block = c.begin(&ir.Label{Name: "a" + strings.TrimPrefix(state.Name, "A")})
			state.Block.State, c.targets[state.Block.Label] = state, true
			c.emit(c.whole(s.Body)...)
		case s.Kind == ir.Loop:
			c.loop(s)
		case s.Kind == ir.Block:
			c.exits[s.Label] = &ir.Label{Name: s.Label.Name}
			c.list(s.Body)
			c.begin(c.exits[s.Label])
		default:
			c.branches(s)
		}
	}
}

func (c *cutter) loop(s *ir.Stmt) {
	top, end := &ir.Label{Name: s.Label.Name}, &ir.Label{Name: s.Label.Name + "End"}
	next := top
	if len(s.Else) > 0 {
		next = &ir.Label{Name: s.Label.Name + "Next"}
	}
	c.exits[s.Label], c.repeats[s.Label] = end, next
	c.begin(top)
	if s.Value != nil {
		c.emit(&ir.Stmt{Kind: ir.If, Span: s.Span, Value: ir.Not(s.Value), Body: []*ir.Stmt{c.jump(end)}})
	}
	c.list(s.Body)
	if next != top {
		c.begin(next)
		c.list(s.Else)
	}
	c.leave(top)
	c.begin(end)
}

// branches flattens an If or Switch. Branches without awaits stay inside the statement. The first branch with an await comes
// right after it, and the statement jumps to the others.
func (c *cutter) branches(s *ir.Stmt) {
	test, end := *s, &ir.Label{Name: "endIf"}
	if test.Cases = nil; s.Kind == ir.Switch {
		end.Name = "endMatch"
	}
	for _, each := range s.Cases {
		test.Cases = append(test.Cases, &ir.Case{Values: each.Values, Variants: each.Variants, Body: each.Body})
	}
	var labels []*ir.Label
	var bodies [][]*ir.Stmt
	for _, branch := range test.Lists() {
		switch body := *branch; {
		case s.Kind == ir.Switch && branch == &test.Body:
		case !c.awaits(body):
			if *branch = c.whole(body); ir.Falls(body) {
				*branch = append(*branch, c.jump(end))
			}
		case len(bodies) == 0:
			*branch, labels, bodies = nil, append(labels, &ir.Label{}), append(bodies, body)
		default:
			label := &ir.Label{Name: "arm"}
			if s.Kind == ir.If {
				label.Name = "otherwise"
			}
			*branch, labels, bodies = []*ir.Stmt{c.jump(label)}, append(labels, label), append(bodies, body)
		}
	}
	if test.Kind == ir.If && len(test.Body) == 0 {
		test.Value, test.Body, test.Else = ir.Not(test.Value), test.Else, nil
	}
	c.emit(&test)
	for i, body := range bodies {
		c.begin(labels[i])
		if c.list(body); i < len(bodies)-1 {
			c.leave(end)
		}
	}
	c.begin(end)
}

// mergeBlocks appends each block that nothing jumps to onto the block before it, and replaces adjacent labels by one.
func (c *cutter) mergeBlocks() {
	merged := c.Blocks[:1]
	aliases := map[*ir.Label]*ir.Label{}
	for _, block := range c.Blocks[1:] {
		switch last := merged[len(merged)-1]; {
		case !c.targets[block.Label]:
			last.Body = append(last.Body, block.Body...)
		case len(last.Body) == 0 && last.Label != nil && block.State == nil:
			aliases[block.Label], last.Body = last.Label, block.Body
		default:
			merged = append(merged, block)
		}
	}
	c.Blocks = merged
	for _, block := range merged {
		ir.Walk(block.Body, func(s *ir.Stmt) {
			if s.Kind == ir.Goto && aliases[s.Label] != nil {
				s.Label = aliases[s.Label]
			}
		})
	}
}

func (b *build) findSpanning() {
	homes := map[*ir.Local]*machine.Block{}
	for _, block := range b.Blocks {
		mention := func(l *ir.Local) {
			if home := homes[l]; home != nil && home != block {
				b.Put(&b.spanning, l, true)
			}
			homes[l] = block
		}
		ir.Walk(block.Body, func(s *ir.Stmt) {
			s.Defines(mention)
			s.Uses(mention)
		})
	}
}
