package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// Go compiles one huge function in quadratic time, so a list or switch of more than maxWeight statements and expressions is
// cut into pieces, each a closure that is called where it stands. That is over a thousand lines, with no await in them.
const (
	maxWeight    = 8000
	pieceWeight  = 6000 // below 5,000, Go would inline the calls in a piece and so multiply its size
	switchWeight = 1000 // of a piece of a switch, whose many branches cost more
)

// maxExits is the most places that a piece may jump out to, since each leaves a test behind in the function.
const maxExits = 16

// pieceLabel is that of each Block that is a piece. The only way out of one is a Break to this label.
var pieceLabel = &ir.Label{}

func (b *body) piece(s *ir.Stmt) jen.Code {
	return jen.Func().Params().Block(b.block(s.Body)...).Call()
}

// maxLines is the most assignments that codegen itself writes in a row, outside pieces.
const maxLines = 200

// inPieces is outlining for such assignments.
func inPieces(lines []jen.Code) (code []jen.Code) {
	if len(lines) <= maxLines {
		return lines
	}
	for some := range slices.Chunk(lines, maxLines) {
		code = append(code, jen.Func().Params().Block(some...).Call())
	}
	return code
}

// An outliner cuts up the long lists of one function.
type outliner struct {
	weights map[*ir.Stmt]int
}

// outline returns a list in which Go finds no huge function. The list given is not changed.
func outline(list []*ir.Stmt) []*ir.Stmt {
	weight := 0
	ir.Walk(list, func(s *ir.Stmt) { weight += ownWeight(s) })
	if weight <= maxWeight {
		return list
	}
	return (&outliner{map[*ir.Stmt]int{}}).list(ir.Clone(list))
}

func ownWeight(s *ir.Stmt) int {
	weight := 1 + 2*len(s.Cases)
	s.Exprs(func(e *ir.Expr) { e.Walk(func(*ir.Expr) { weight++ }) })
	return weight
}

// weight leaves out what is in pieces already.
func (o *outliner) weight(list ...*ir.Stmt) (total int) {
	for _, s := range list {
		if o.weights[s] == 0 {
			o.weights[s] = ownWeight(s)
			for _, inner := range s.Lists() {
				o.weights[s] += o.weight(*inner...)
			}
		}
		total += o.weights[s]
	}
	return total
}

func (o *outliner) list(list []*ir.Stmt) []*ir.Stmt {
	for i, s := range list {
		for _, inner := range s.Lists() {
			*inner = o.list(*inner)
		}
		if s.Kind == ir.Switch && o.weight(s) > maxWeight {
			list[i] = o.splitSwitch(s)
		}
	}
	return o.cut(list)
}

// cut puts the statements of a list in pieces, if it is too heavy.
func (o *outliner) cut(list []*ir.Stmt) []*ir.Stmt {
	if o.weight(list...) <= maxWeight {
		return list
	}
	var out []*ir.Stmt
	for _, run := range runsOf(list, pieceWeight, func(s *ir.Stmt) int { return o.weight(s) }) {
		out = append(out, o.piece(run)...)
	}
	return out
}

// runsOf cuts a slice wherever a run has reached the limit.
func runsOf[T any](all []T, limit int, weight func(T) int) (runs [][]T) {
	for len(all) > 0 {
		n := 0
		for total := 0; n < len(all) && total < limit; n++ {
			total += weight(all[n])
		}
		runs, all = append(runs, all[:n:n]), all[n:]
	}
	return runs
}

// splitSwitch returns a block of shorter switches, which are tried in turn.
func (o *outliner) splitSwitch(s *ir.Stmt) *ir.Stmt {
	block, subject := &ir.Stmt{Kind: ir.Block, Label: &ir.Label{Name: "matched"}}, s.Value
	if subject.Has(func(e *ir.Expr) bool { return e.Op == ir.OpCall || e.Op == ir.OpCallPtr }) {
		subject = temporary("subject", subject.Type)
		block.Body = []*ir.Stmt{{Kind: ir.Assign, Init: true, Span: s.Span, Place: subject, Value: s.Value}}
	}
	for _, cases := range runsOf(s.Cases, switchWeight, func(c *ir.Case) int { return 2 + o.weight(c.Body...) }) {
		for _, c := range cases {
			if ir.Falls(c.Body) {
				c.Body = append(c.Body, &ir.Stmt{Kind: ir.Break, Label: block.Label})
			}
		}
		block.Body = append(block.Body, o.piece([]*ir.Stmt{{Kind: ir.Switch, Span: s.Span, Value: subject, Cases: cases}})...)
	}
	block.Body = o.cut(append(block.Body, s.Else...))
	if !ir.Breaks(block.Body, block.Label) {
		block.Body = append(block.Body, &ir.Stmt{Kind: ir.Break, Label: block.Label}) // Go refuses a label that is not used.
	}
	return block
}

func temporary(name string, t *ir.Type) *ir.Expr {
	return ir.Use(&ir.Local{Name: name, Type: t, Role: ir.Temporary})
}

// An exit is where a jump leads.
type exit struct {
	kind  ir.StmtKind
	label *ir.Label
	site  *ir.AwaitSite
}

// exitsOf returns the first jump to each place outside a list.
func exitsOf(list []*ir.Stmt) (jumps []*ir.Stmt) {
	inner, seen := map[*ir.Label]bool{}, map[exit]bool{}
	ir.Walk(list, func(s *ir.Stmt) {
		if to := (exit{s.Kind, s.Label, s.Site}); s.Kind == ir.Loop || s.Kind == ir.Block {
			inner[s.Label] = true
		} else if s.IsJump() && s.Kind != ir.Unreachable && !inner[s.Label] && !seen[to] {
			seen[to], jumps = true, append(jumps, s)
		}
	})
	return jumps
}

// piece returns a piece that runs some statements, and then the jumps out of them, each behind a flag that the piece sets.
func (o *outliner) piece(run []*ir.Stmt) []*ir.Stmt {
	jumps := exitsOf(run)
	if len(jumps) > maxExits || len(run) == 1 && run[0].Lists() == nil {
		return run
	}
	piece := &ir.Stmt{Kind: ir.Block, Label: pieceLabel, Body: run}
	o.weights[piece] = 1
	out, tests := []*ir.Stmt{piece}, map[exit]*ir.Stmt{}
	boolean := &ir.Type{Kind: ir.Scalar, Scalar: scalar.Bool}
	for _, jump := range jumps {
		outside := *jump
		if jump.Value != nil {
			outside.Value = temporary("result", jump.Value.Type)
		}
		test := &ir.Stmt{Kind: ir.If, Value: temporary("leaving", boolean), Body: []*ir.Stmt{&outside}}
		out, tests[exit{jump.Kind, jump.Label, jump.Site}] = append(out, test), test
	}
	var redirect func(list *[]*ir.Stmt)
	redirect = func(list *[]*ir.Stmt) {
		var changed []*ir.Stmt
		for _, s := range *list {
			for _, inner := range s.Lists() {
				redirect(inner)
			}
			if test := tests[exit{s.Kind, s.Label, s.Site}]; test != nil {
				if s.Value != nil {
					changed = append(changed, &ir.Stmt{Kind: ir.Assign, Span: s.Span, Place: test.Body[0].Value, Value: s.Value})
				}
				changed = append(changed, &ir.Stmt{Kind: ir.Assign, Place: test.Value, Value: ir.Const(boolean, scalar.Truth(true))})
				s = &ir.Stmt{Kind: ir.Break, Label: pieceLabel}
			}
			changed = append(changed, s)
		}
		*list = changed
	}
	redirect(&piece.Body)
	return out
}
