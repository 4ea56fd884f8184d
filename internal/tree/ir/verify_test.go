package ir

import (
	"errors"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A fixture is a valid program for a test to plant a fault in: `async fn f(n: u8, b: bool)` and `fn g(m: u8) -> u8 { return m }`.
type fixture struct {
	*Program
	f, g    *Func
	n, b, m *Expr
}

func newFixture() fixture {
	of := func(kind scalar.Kind) *Type {
		return &Type{Kind: Scalar, Scalar: kind, Source: &types.Type{Kind: types.KindScalar, Scalar: kind}}
	}
	u8, unit := of(scalar.U8), &Type{Kind: Struct, Variants: []*Variant{{}}, Source: &types.Type{Kind: types.KindTuple}}
	n, b, m := &Local{Name: "n", Type: u8}, &Local{Name: "b", Type: of(scalar.Bool)}, &Local{Name: "m", Type: u8}
	f := &Func{Kind: Async, Name: "f", Params: []*Local{n, b}, Result: unit, Context: &Local{Name: "cx", Type: unit}}
	f.Future = &Type{Kind: Future, Func: f}
	g := &Func{Name: "g", Params: []*Local{m}, Result: u8, Body: []*Stmt{{Kind: Return, Value: Use(m)}}}
	return fixture{&Program{Funcs: []*Func{g, f}}, f, g, Use(n), Use(b), Use(m)}
}

func eval(e *Expr) *Stmt { return &Stmt{Kind: Eval, Value: e} }

func await() *Stmt {
	site := &AwaitSite{Name: "x"}
	return &Stmt{Kind: Await, Site: site, Body: []*Stmt{{Kind: Suspend, Site: site}}}
}

func TestVerifyFindsPlantedFaults(t *testing.T) {
	x, label, nowhere := newFixture(), &Label{Name: "outer"}, source.Span{}
	within := func(kind StmtKind, body ...*Stmt) *Stmt { return &Stmt{Kind: kind, Label: label, Body: body} }
	finally := func(s *Stmt) *Stmt { return &Stmt{Kind: Finally, Else: []*Stmt{s}} }
	shared := eval(x.n)
	inGo := &Func{Kind: Foreign, Foreign: &types.Foreign{Bridged: true}, Params: []*Local{{Name: "at"}}, Result: x.n.Type}
	x.Funcs = append(x.Funcs, inGo)
	for _, c := range []struct {
		phase Phase
		stmt  *Stmt
		want  string // empty if the statement is valid
	}{
		{Built, &Stmt{Kind: Drop, Place: x.n}, ""},
		{Elaborated, &Stmt{Kind: Drop, Place: x.n}, "drop is left after drops were elaborated"},
		{Elaborated, &Stmt{Kind: Own, Place: x.n}, "own is left"},
		{Elaborated, eval(New(OpMove, x.n.Type, x.n)), "move is left"},
		{Lowered, eval(New(OpSite, &Type{Kind: Opaque})), "site is left"},
		{Built, finally(eval(x.n)), "finally comes before"},
		{Lowered, &Stmt{Kind: Goto, Label: label}, "only the code of a machine"},
		{Built, &Stmt{Kind: 99}, "unknown kind of statement"},
		{Built, eval(New(99, x.n.Type)), "unknown operation"},

		{Built, &Stmt{Kind: Assign, Place: x.n}, "lacks its Value"},
		{Built, &Stmt{Kind: Eval, Value: x.n, Body: []*Stmt{eval(x.n)}}, "may not have a Body"},
		{Built, eval(&Expr{Op: OpBinary, Type: x.n.Type, Args: []*Expr{x.n}}), "binary has 1 operands, not 2"},
		{Built, eval(&Expr{Op: OpField, Type: x.n.Type, Args: []*Expr{x.n}}), "field lacks what it refers to"},
		{Built, eval(Call(x.g, nowhere, x.n)), ""},
		{Built, eval(Call(x.g, nowhere)), "call has 0 operands, not 1"},
		{Elaborated, eval(Call(inGo, nowhere)), ""},
		{Lowered, eval(Call(inGo, nowhere)), "call has 0 operands, not 1"},
		{Built, eval(Call(x.g, nowhere, x.b)), "bool is used as u8"},
		{Built, eval(Call(x.f, nowhere, x.n, x.b)), "f is async"},
		{Built, eval(Call(&Func{Name: "h", Result: x.n.Type}, nowhere)), "h is not in the program"},
		{Built, eval(Binary(scalar.Add, x.n.Type, x.n, x.b)), "u8 + bool cannot give u8"},
		{Built, eval(New(OpDeref, x.n.Type, x.n)), "deref cannot give u8 from (u8)"},
		{Built, &Stmt{Kind: Assign, Place: x.n, Value: x.b}, "bool is used as u8"},
		{Built, &Stmt{Kind: Assign, Place: Not(x.b), Value: x.b}, "not a place"},
		{Built, &Stmt{Kind: If, Value: x.n}, "not a bool"},
		{Built, &Stmt{Kind: Return, Value: x.n}, "u8 is used as ()"},
		{Built, &Stmt{Kind: Poll, Value: x.n, Ready: x.b, Context: x.n}, "not a pointer to a machine"},

		{Built, within(Loop, &Stmt{Kind: Continue, Label: label}), ""},
		{Built, &Stmt{Kind: Break, Label: label}, "not in scope"},
		{Built, within(Block, &Stmt{Kind: Continue, Label: label}), "not a loop's"},
		{Built, within(Block, within(Block)), "in scope already"},
		{Built, within(Block, shared, shared), "occurs twice"},
		{Built, await(), ""},
		{Built, await().Body[0], "not within its await"},
		{Lowered, finally(within(Block, &Stmt{Kind: Break, Label: label})), ""},
		{Lowered, within(Block, finally(&Stmt{Kind: Break, Label: label})), "jumps out of a finally"},
		{Lowered, finally(&Stmt{Kind: Return}), "jumps out of a finally"},
		{Lowered, finally(await()), "awaits in a finally"},

		{Built, eval(x.m), "`m` belongs to g"},
		{Lowered, eval(Use(&Local{Name: "lost", Type: x.n.Type})), "`lost` is never assigned"},
	} {
		x.f.Body = []*Stmt{c.stmt}
		expect(t, x.Verify(c.phase, "test"), c.want)
	}
}

func expect(t *testing.T, err error, want string) {
	t.Helper()
	if fault, _ := errors.AsType[*Fault](err); want == "" && err != nil || want != "" && (fault == nil || !strings.Contains(fault.Problem, want)) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestFaultNamesPassFunctionAndStatement(t *testing.T) {
	x := newFixture()
	x.g.Body = []*Stmt{await()}
	const want = "invalid IR after simplify, in g: it awaits in a function that is not async\n\tawait x"
	if err := x.Verify(Elaborated, "simplify"); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestVerifyMachine(t *testing.T) {
	x, block := newFixture(), &Label{Name: "block"}
	verify := func(s *Stmt) error { return VerifyMachine(x.f, []*Stmt{s}, []*Label{block}, "test") }
	expect(t, verify(&Stmt{Kind: Goto, Label: block}), "")
	expect(t, verify(await().Body[0]), "")
	expect(t, verify(&Stmt{Kind: Goto, Label: &Label{}}), "not a block of the machine")
	expect(t, verify(await()), "await is left")
	expect(t, verify(&Stmt{Kind: Drop, Place: x.n}), "drop is left")
}

// A new kind of statement or operation needs a name and rules.
func TestTablesAgree(t *testing.T) {
	for kind := range stmtNames {
		if _, known := stmtForms[kind]; !known {
			t.Errorf("%s has no entry in stmtForms", kind)
		}
	}
	for op := range opNames {
		if _, known := operandCounts[op]; !known {
			t.Errorf("%s has no entry in operandCounts", op)
		}
	}
	if len(stmtNames) != len(stmtForms) || len(opNames) != len(operandCounts) {
		t.Error("a statement or operation has rules but no name")
	}
}
