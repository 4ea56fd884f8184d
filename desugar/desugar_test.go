package desugar_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/desugar"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/lower"
	"github.com/asyncc/asyncc/internal/testing/checktest"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

func machines(t *testing.T, code string) *machine.Program {
	t.Helper()
	var diags diag.List
	checked := checktest.Program(source.NewFile("f.aw", code), &diags)
	if diags.HasErrors() {
		t.Fatalf("%s in:\n%s", diags.Items[0].Message, code)
	}
	return desugar.Machines(lower.Program(checked, &diags), &diags)
}

// TestHomes looks at where the variable x of the function f is kept.
func TestHomes(t *testing.T) {
	const helpers = `
		async fn pause() { yield_now().await }
		async fn read(n: &u64) -> u64 { pause().await; *n }
		fn same(n: &u64) -> &u64 { n }
		fn double(n: &u64) -> u64 { *n * 2 }
		fn store<'a>(slot: &mut &'a u64, n: &'a u64) { *slot = n }`
	var (
		unstored = machine.Home{}
		copied   = machine.Home{Storage: machine.Copied}
		inPlace  = machine.Home{Storage: machine.InPlace}
		escaping = machine.Home{Storage: machine.Copied, Boxing: machine.Escaping}
	)
	for _, c := range []struct {
		name, body string
		want       machine.Home
	}{
		{"not used again", `let x = 1; let n = double(&x); pause().await; n`, unstored},
		{"used again", `let x = 1; let n = double(&x); pause().await; n + x`, copied},
		{"large", `let x = [1; 9]; pause().await; x[0]`, inPlace},
		{"lent to the awaited future", `let x = 1; read(&x).await`, inPlace},
		{"lent through a function", `let x = 1; let r = same(&x); pause().await; *r`, inPlace},
		{"lent afresh each round", `loop { let x = 1; read(&x).await; }`, inPlace},
		{"lent to an iterator", `let x = [1, 2]; let mut it = x.iter().enumerate(); it.next(); pause().await; *it.next().unwrap().1`, inPlace},
		{"lent to the heap", `let x = 1; let v = vec![&x]; pause().await; x + *v[0]`, escaping},
		{"stored by a function", `let (x, y) = (1, 2); let mut r = &y; store(&mut r, &x); pause().await; x + *r`, escaping},
		{"lent to the next round", `let mut r = &0; loop { let x = *r; pause().await; println!("{r}"); r = &x; }`, escaping},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := unstored
			p := machines(t, "async fn f() -> u64 {"+c.body+"}"+helpers)
			for l, home := range p.Machines[slices.IndexFunc(p.Machines, func(m *machine.Machine) bool { return m.Func.Name == "f" })].Homes {
				if l.Name == "x" {
					got = machine.Home{Storage: home.Storage, Boxing: home.Boxing}
				}
			}
			if got != c.want {
				t.Errorf("got %+v, want %+v", got, c.want)
			}
		})
	}
}

// randomFunctions writes async functions that hold values of many shapes, for different spans, and await the earlier ones.
func randomFunctions(random *rand.Rand) string {
	values := []string{
		`1u8`, `2u16`, `3u32`, `4u64`, `"text"`, `String::new()`, `[0u8; 3]`, `[0u32; 25]`, `(1u8, Box::new(2))`,
		`Some(Box::new(1))`, `Ok::<u16, String>(1)`, `[(String::new(), 1u64), (String::new(), 2)]`, `()`,
	}
	code := "fn keep<T>(_: &T) {}\n"
	for fn := range 12 {
		var body []string
		for v := range 10 {
			body = append(body, fmt.Sprintf("let v%d = %s;", v, values[random.IntN(len(values))]))
			switch random.IntN(3) {
			case 0:
				body = append(body, "yield_now().await;")
			case 1:
				body = append(body, fmt.Sprintf("keep(&v%d);", random.IntN(v+1)))
			}
			if fn > 0 && random.IntN(4) == 0 {
				body = append(body, fmt.Sprintf("f%d().await;", random.IntN(fn)))
			}
		}
		code += fmt.Sprintf("async fn f%d() { %s }\n", fn, strings.Join(body, " "))
	}
	return code
}

// TestFramesAreSound checks what the collector relies on: in each state, fields are aligned and apart,
// and their pointer words are exactly the frame's there.
func TestFramesAreSound(t *testing.T) {
	for seed := range uint64(10) {
		p := machines(t, randomFunctions(rand.New(rand.NewPCG(seed, 0))))
		for _, m := range p.Machines {
			for _, state := range m.States {
				if fault := stateFault(p, m, state); fault != "" {
					t.Errorf("seed %d, %s, %s: %s", seed, m.Func.Name, state.Name, fault)
				}
			}
		}
	}
}

func stateFault(p *machine.Program, m *machine.Machine, state *machine.State) string {
	var end int64
	pointers := slices.Clone(state.Stale)
	for _, field := range state.Fields {
		l, home := field.Local, m.Homes[field.Local]
		switch last := home.Offset + home.Size; {
		case home.Size == 0:
			continue
		case home.Offset < end || home.Offset <= m.StateOffset && m.StateOffset < last || last > m.Layout.Size:
			return l.Name + " overlaps something"
		case home.Offset%p.Layout(l.Type).Align != 0:
			return l.Name + " is not aligned"
		}
		end = home.Offset + home.Size
		for _, offset := range p.Pointers(l.Type) {
			pointers = append(pointers, home.Offset+offset)
		}
	}
	if slices.Sort(pointers); !slices.Equal(pointers, m.Pointers) {
		return fmt.Sprintf("its pointers and stale words are %v, but the frame's pointer words are %v", pointers, m.Pointers)
	}
	return ""
}

// A boxed variable that is moved and assigned again gets a new box, which desugar notes on its own copy of the assignment.
func TestInputIsUnchanged(t *testing.T) {
	code := randomFunctions(rand.New(rand.NewPCG(0, 0))) + `
		struct Guard(u8);
		impl Drop for Guard { fn drop(&mut self) {} }
		async fn small(n: u8) -> u8 { yield_now().await; n }
		async fn renewed(give: bool) {
			let mut x = Guard(1);
			keep(&vec![&x]);
			if give { drop(x); }
			for n in 0..3 { if small(n).await == 1 { break } }
			x = Guard(2);
			yield_now().await;
		}`
	var diags diag.List
	checked := checktest.Program(source.NewFile("f.aw", code), &diags)
	if diags.HasErrors() {
		t.Fatal(diags.Items[0].Message)
	}
	p := lower.Program(checked, &diags)
	var before []string
	for _, fn := range p.Funcs {
		before = append(before, fn.String())
	}
	if err := desugar.Machines(p, &diags).Verify("desugar"); err != nil {
		t.Fatal(err)
	}
	for i, fn := range p.Funcs {
		if after := fn.String(); after != before[i] {
			t.Errorf("before:\n%s\nafter:\n%s", before[i], after)
		}
	}
}
