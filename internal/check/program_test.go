package check

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func mustCheck(t *testing.T, text string) typed.Program {
	t.Helper()
	program, diags := checkText("test.aw", text)
	if len(diags.Items) > 0 {
		t.Fatal(render(diags))
	}
	return program
}

// tail returns the expression that a program's last function gives.
func tail(program typed.Program) typed.Expr {
	functions := program.Functions()
	return program.Body(functions[len(functions)-1]).Value.(*typed.Block).Tail
}

func TestInferredTypes(t *testing.T) {
	for expr, want := range map[string]string{
		"(1, 2.0, b\"a\")": "(i32, f64, &[u8; 1])",
		"[1, 2u8]":         "[u8; 2]",
		"&1 + 2u64":        "u64",
		"1u8 << 2u64":      "u8",
		"vec![1u8].iter().map(|n| n > &0).next()":                 "Option<bool>",
		"if true { &String::new() } else { \"\" }":                "&str",
		"[i8::abs, i8::signum]":                                   "[fn(i8) -> i8; 2]",
		"async { panic!() }.await":                                "!",
		"Box::new(|| 1) as Box<dyn Send + Fn() -> _>":             "Box<dyn Fn() -> i32 + Send>",
		"try_join!(async { Ok(1) }, async { Err::<(), _>('e') })": "Result<(i32, ()), char>",
	} {
		program := mustCheck(t, "async fn f() { let value = "+expr+"; }")
		let := program.Body(program.Functions()[0]).Value.(*typed.Block).Stmts[0]
		if got := let.Pattern.Local.Type.String(); got != want {
			t.Errorf("%s: got %s, want %s", expr, got, want)
		}
	}
}

func TestOperatorsOnScalarsAreBuiltIn(t *testing.T) {
	program := mustCheck(t, "fn f() -> u8 { let add = |a, b| a + b; add(1u8, 2u8) }")
	found := false
	typed.Inspect(program.Body(program.Functions()[0]).Value, func(e typed.Expr) {
		_, isBinary := e.(*typed.Binary)
		found = found || isBinary
	})
	if call := tail(program).(*typed.Call); !found || call.Func.Role != types.RoleCall {
		t.Errorf("built-in addition: %v; the closure is called by %s", found, call.Func.Name)
	}
}

func TestResolve(t *testing.T) {
	const items = `
		trait Store { async fn get(&self) -> u8; fn all(&self) -> impl Iterator<Item = u8> where Self: Sized { 0..1 } }
		impl<T> Store for Vec<T> { async fn get(&self) -> u8 { 0 } }
		fn f(list: Vec<bool>, any: &dyn Store) -> impl Sized { `
	for call, want := range map[string]string{
		"Store::get(&list)": "direct Vec<T>::get[bool] -> {async fn get}",
		"list.all()":        "direct Store::all[Vec<bool>] -> Range<u8>",
		"any.get()":         "virtual Store::get[dyn Store] -> Pin<Box<dyn Future<Output = u8> + Send>>",
		"(|| 'a')()":        "builtin Fn::call[{closure at line 4} ()] -> char",
	} {
		program := mustCheck(t, items+call+" }")
		e := tail(program).(*typed.Call)
		instance := program.Resolve(e.Func, e.TypeArgs)
		owner := fmt.Sprint(instance.Func.Self)
		if instance.Func.Trait != nil {
			owner = instance.Func.Trait.Name
		}
		got := fmt.Sprintf("%s %s::%s%v -> %s", [...]string{"direct", "virtual", "builtin"}[instance.Dispatch],
			owner, instance.Func.Name, instance.Args, program.Concrete(e.Type, nil))
		if got != want {
			t.Errorf("%s: got %s, want %s", call, got, want)
		}
	}
}

func TestSendOfAFutureDependsOnWhatItHolds(t *testing.T) {
	program := mustCheck(t, "fn send(_: impl Send) {} fn f(_: Option<Rc<u8>>) { send(async {}) }")
	call := tail(program).(*typed.Call)
	bound := program.ThreadBounds(call.Func, call.TypeArgs)[0]
	if chain := program.Unsatisfied(bound, func(*types.Type) []*types.Type { return call.TypeArgs }); chain != nil {
		t.Errorf("a future that holds only itself fails with %v", chain)
	}
	held, _ := program.Signature(program.Functions()[1], nil)
	chain := program.Unsatisfied(bound, func(*types.Type) []*types.Type { return held })
	if len(chain) != 3 || chain[2].Type.String() != "Rc<u8>" {
		t.Errorf("got the chain %v, want the future, the Option and the Rc", chain)
	}
}

func TestModulesInFiles(t *testing.T) {
	files := map[string]string{"app/net.aw": "pub mod retry;", "app/net/retry/mod.aw": "pub fn limit() -> u8 { crate::LIMIT }"}
	load := func(path string) (*source.File, error) {
		if text, ok := files[filepath.ToSlash(path)]; ok {
			return source.NewFile(path, text), nil
		}
		return nil, os.ErrNotExist
	}
	var diags diag.List
	root := source.NewFile("app/main.aw", "mod net; const LIMIT: u8 = 3; fn main() { net::retry::limit(); }")
	program := Options{Mode: typed.Ordinary}.Program(root, load, &diags)
	if len(diags.Items) > 0 {
		t.Fatal(render(&diags))
	}
	if functions := program.Functions(); len(functions) != 2 || !slices.Equal(functions[1].Module, []string{"net", "retry"}) {
		t.Errorf("got the functions %v", functions)
	}
}

func TestOnlyWhatIsReachedIsRead(t *testing.T) {
	for _, scope := range mustCheck(t, `fn main() { println!("{}", 1 + 2); }`).(*program).Names.Collected {
		if path := strings.Join(scope.Path(), "/"); strings.HasPrefix(path, "tokio") || strings.HasPrefix(path, "std/iter") {
			t.Errorf("%s was read", path)
		}
	}
}

func TestTypesThatDoubleAreRefused(t *testing.T) {
	values := "fn f() { let x = 0;" + strings.Repeat("let x = (x, x);", 60) + "}"
	aliases := "type T0 = u8; fn f(_: T60) {}"
	for i := range 60 {
		aliases += fmt.Sprintf("type T%d = (T%d, T%[2]d);", i+1, i)
	}
	for _, text := range []string{values, aliases} {
		if _, diags := checkText("test.aw", text); len(diags.Items) == 0 || diags.Items[0].Code != "type-too-large" {
			t.Errorf("got %s", render(diags))
		}
	}
}
