package desugar_test

import (
	"fmt"
	"testing"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

func TestThreaded(t *testing.T) {
	const helpers = `
		fn start() { std::thread::spawn(|| {}); }
		struct Starter;
		impl Drop for Starter { fn drop(&mut self) { start() } }
		trait Job { fn run(&self); }
		impl Job for u8 { fn run(&self) { start() } }
		static HOOK: fn() = start;
		async fn hold(_: Starter) {}`
	for body, want := range map[string]bool{
		"":                                    false,
		"if false { start() }":                false,
		"tokio::spawn(async {});":             false,
		"start()":                             true,
		"HOOK()":                              true,
		"let job: &dyn Job = &1u8; job.run()": true,
		"let _unpolled = hold(Starter);":      true,
		"tokio::spawn(async { start() });":    true,
		"tokio::task::spawn_blocking(|| {});": true,
		"let _s = Starter; loop { yield_now().await }": true,
	} {
		if got := machines(t, `#[tokio::main(flavor = "current_thread")] async fn main() {`+body+"}"+helpers).Threaded; got != want {
			t.Errorf("Threaded is %t for %q", got, body)
		}
	}
}

func TestStack(t *testing.T) {
	const helpers = `
		fn small(n: usize) -> usize { if n == 0 { 0 } else { small(n - 1) + 1 } }
		fn large(n: usize) -> u8 { let mut a = [0u8; 4096]; a[n] = 1; if n == 0 { 0 } else { large(n - 1) + a[1] } }
		async fn deep(n: usize) { if n > 0 { Box::pin(deep(n - 1)).await } }`
	for _, c := range []struct {
		body, recursive string // each function with the bytes that it occupies
		limit           machine.StackLimit
	}{
		{"", "", machine.PlainStack},
		{"small(3);", "small:0 ", machine.PlainStack},
		{"large(3);", "large:4096 ", machine.PlainStack},
		{"deep(3).await", "deep:0 ", machine.AsyncStack},
	} {
		stack, recursive := machines(t, "async fn main() {"+c.body+"}"+helpers).Stack, ""
		for _, fn := range stack.Recursive {
			recursive += fmt.Sprintf("%s:%d ", fn.Name, stack.Occupied[fn])
		}
		if recursive != c.recursive || stack.Limit != c.limit {
			t.Errorf("%q: got %q and limit %d, want %q and %d", c.body, recursive, stack.Limit, c.recursive, c.limit)
		}
	}
}

func TestOnlyLargeFramesAreWeighed(t *testing.T) {
	p := machines(t, `
		async fn light(n: usize) { yield_now().await; Box::pin(light(n)).await }
		async fn heavy(n: usize) -> u8 { let a = [0u8; 1000]; Box::pin(heavy(n)).await; a[n] }`)
	weights := map[string]int64{}
	for _, m := range p.Machines {
		weights[m.Func.Name] = m.Weight
	}
	if weights["light"] != 0 || weights["heavy"] < 1000 {
		t.Errorf("got the weights %v", weights)
	}
}

func TestDescends(t *testing.T) {
	box, begin := &ir.Local{}, &ir.Expr{}
	for _, c := range []struct {
		name            string
		poll            ir.Stmt
		box             *ir.Local
		recursive, want bool
	}{
		{"a plain await", ir.Stmt{Direct: true}, nil, true, false},
		{"starting a box", ir.Stmt{Direct: true, Begin: begin}, box, true, true},
		{"resuming a box", ir.Stmt{Direct: true}, box, true, false},
		{"a wrapper's poll of a recursive future", ir.Stmt{}, nil, true, true},
		{"a wrapper's poll of another future", ir.Stmt{}, nil, false, false},
	} {
		m := &machine.Machine{Func: &ir.Func{}, Recursive: c.recursive}
		if _, got := m.Descends(&c.poll, c.box); got != c.want {
			t.Errorf("%s: got %t", c.name, got)
		}
	}
}
