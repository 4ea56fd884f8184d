package plan_test

import (
	"slices"
	"testing"

	"github.com/asyncc/asyncc/desugar"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/lower"
	"github.com/asyncc/asyncc/internal/observe/plan"
	"github.com/asyncc/asyncc/internal/observe/trace"
	"github.com/asyncc/asyncc/internal/testing/checktest"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

func machines(t *testing.T, code string) *machine.Program {
	t.Helper()
	var diags diag.List
	checked := checktest.Program(source.NewFile("f.aw", code), &diags)
	if diags.HasErrors() {
		t.Fatal(diags.Items[0].Message)
	}
	return desugar.Machines(lower.Program(checked, &diags), &diags)
}

func TestLibraryTypesAreShownAsTheyDeclare(t *testing.T) {
	cases := []struct {
		written string
		kind    trace.Kind
		name    string
	}{
		{"String", trace.Text, ""},
		{"Vec<u8>", trace.Slice, ""},
		{"std::rc::Rc<u8>", trace.Wrapper, ""},
		{"std::cell::RefCell<u8>", trace.Wrapper, "RefCell"},
		{"std::cell::Ref<'static, u8>", trace.Wrapper, ""},
		{"tokio::sync::watch::Ref<'static, u8>", trace.Hidden, "Ref"},
		{"tokio::sync::OwnedMutexGuard<u8>", trace.Wrapper, "OwnedMutexGuard"},
		{"std::sync::atomic::AtomicU8", trace.Wrapper, ""},
		{"std::collections::BTreeMap<u8, u8>", trace.Map, ""},
		{"std::collections::VecDeque<u8>", trace.Deque, "VecDeque"},
		{"std::cmp::Reverse<u8>", trace.Struct, "Reverse"},
		{"Mutex", trace.Struct, "Mutex"},
	}
	code := "struct Mutex { value: u8 } fn f("
	for _, c := range cases {
		code += "_: " + c.written + ", "
	}
	p := machines(t, code+") {}")
	planner := plan.New(p, trace.Request{})
	f := p.Funcs[slices.IndexFunc(p.Funcs, func(fn *ir.Func) bool { return fn.Name == "f" })]
	for i, c := range cases {
		number := planner.TypeOf(f.Params[i].Type)
		if got := planner.Types[number]; got.Kind != c.kind || got.Name != c.name {
			t.Errorf("%s has the kind %d and the name %q, want %d and %q", c.written, got.Kind, got.Name, c.kind, c.name)
		}
	}
}

func TestJoinOutputIsGuardedByItsBranch(t *testing.T) {
	p := machines(t, `
		async fn one() -> u8 { yield_now().await; 1 }
		async fn f() -> u8 { let (a, b) = tokio::join!(one(), one()); a + b }`)
	index := slices.IndexFunc(p.Machines, func(m *machine.Machine) bool { return m.Func.Name == "f" })
	m, slots := p.Machines[index], plan.New(p, trace.Request{}).Finish(nil).Machines[index].States[1].Slots
	guarded := map[string]string{}
	for i, slot := range slots {
		for _, guard := range slot.Guards {
			flag := slices.IndexFunc(slots, func(s trace.Slot) bool { return s.Offset == guard.Offset && !guard.Value })
			guarded[m.States[1].Fields[i].Local.Name] = m.States[1].Fields[flag].Local.Name
		}
	}
	if len(guarded) != 2 || guarded["oneOutput"] != "oneWaiting" || guarded["one2Output"] != "one2Waiting" {
		t.Errorf("got the guards %v", guarded)
	}
}
