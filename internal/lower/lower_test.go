package lower_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/lower"
	"github.com/asyncc/asyncc/internal/testing/checktest"
)

const helpers = `
struct Guard(u8);
impl Drop for Guard { fn drop(&mut self) { self.0 = 0 } }
struct Bomb(u8);
impl Drop for Bomb { fn drop(&mut self) { risky() } }
fn give(_: Guard) {}
fn risky() { panic!() }
fn bump(n: &mut i32) -> i32 { *n += 1; *n }
async fn wait() {}
`

// lowered returns the IR of the function `f`, and of the drop glue of the type `Subject`.
func lowered(t *testing.T, code string) (printed string) {
	t.Helper()
	var diags diag.List
	checked := checktest.Program(source.NewFile("f.aw", code+helpers), &diags)
	if diags.HasErrors() {
		t.Fatal(diags.Items[0].Message)
	}
	for _, fn := range lower.Program(checked, &diags).Funcs {
		if fn.Name == "f" || fn.Name == "drop" && len(fn.Args) == 1 && fn.Args[0].String() == "Subject" {
			printed += fn.String()
		}
	}
	return printed
}

func TestLowering(t *testing.T) {
	for _, c := range []struct{ name, code, want string }{
		{"constants wrap", `fn f() -> u8 { 250 + 10 }`, `
fn f() -> u8 {
    return 4
}
`},
		{"an operand is saved only if a later one can change it", `fn f(mut x: i32, y: i32) -> i32 { y + x + bump(&mut x) }`, `
fn f(x: i32, y: i32) -> i32 {
    let operand = (y + x)
    return (operand + bump(&x))
}
`},
		{"a constant ordering is not checked", `
use std::sync::atomic::{AtomicU64, Ordering, fence};
const READ: Ordering = Ordering::Acquire;
fn f(n: &AtomicU64) -> u64 { fence(Ordering::SeqCst); n.load(READ) }`, `
fn f(n: &Atomic<u64>) -> u64 {
    return load(&(*n).word)
}
`},
		{"a chain of iterators and closures is one loop", `
fn f(v: &[u8], least: u8) -> u8 {
    let mut sum = 0;
    for half in v.iter().filter(|n| **n > least).map(|n| n / 2) { sum += half }
    sum
}`, `
fn f(v: &[u8], least: u8) -> u8 {
    let sum = 0
    let iter = Iter<u8>(v)
    let i = 0
    loop: while (i < len(iter.0)) {
        let item = &(*iter.0)[i]
        if ((*item) <= least) {
            continue loop
        }
        let half = ((*item) / 2)
        sum += half
    }
    then {
        i += 1
    }
    return sum
}
`},
		{"a search leaves from where it finds", `fn f(v: &[u8]) -> bool { v.iter().any(|n| *n == 7) }`, `
fn f(v: &[u8]) -> bool {
    let i = 0
    loop: while (i < len(v)) {
        if ((*v)[i] == 7) {
            return true
        }
    }
    then {
        i += 1
    }
    return false
}
`},
		{"two comparisons with two outcomes are one", `
fn f(a: u8, b: u8, n: &mut u8) { if a < b { *n = 1 } else if a > b { *n = 2 } else { *n = 1 } }`, `
fn f(a: u8, b: u8, n: &mut u8) -> () {
    if (a > b) {
        (*n) = 2
    }
    else {
        (*n) = 1
    }
}
`},
		{"a swap in a loop takes no address", `fn f(mut a: u8, mut b: u8) -> u8 { while a > b { std::mem::swap(&mut a, &mut b) } a }`, `
fn f(a: u8, b: u8) -> u8 {
    loop: while (a > b) {
        let old = a
        a = b
        b = old
    }
    return a
}
`},
		{"one-line library functions are inlined", `fn f(v: &mut Vec<u8>) { v.push(v[0]) }`, `
fn f(v: &mut Vec<u8>) -> () {
    (*v).0 = append((*v).0, (*(*v).0)[check_index(0, len((*v).0), "f.aw:1:32")])
}
`},
		{"lazy operators and while are recovered", `fn f(mut n: i32) { while n < 9 && bump(&mut n) > 0 {} }`, `
fn f(n: i32) -> () {
    loop: while ((n < 9) && (bump(&n) > 0)) {
    }
}
`},
		{"a range is counted in the user's variable", `fn f(n: u32) -> u32 { let mut sum = 0; for i in 0..n { sum += i } sum }`, `
fn f(n: u32) -> u32 {
    let sum = 0
    let i = 0
    loop: while (i < n) {
        sum += i
    }
    then {
        i += 1
    }
    return sum
}
`},
		{"a question mark is an early return", `fn f(n: Option<u8>) -> Option<u8> { Some(n? + 1) }`, `
fn f(n: Option<u8>) -> Option<u8> {
    if !(n is Some) {
        return None()
    }
    return Some(((n as Some).0 + 1))
}
`},
		{"simple arms become a switch", `fn f(n: u8) -> char { match n { 0 | 1 => 'a', 2 => 'b', _ => 'c' } }`, `
fn f(n: u8) -> char {
    switch n
    case 0, 1 {
        return 'a'
    }
    case 2 {
        return 'b'
    }
    else {
        return 'c'
    }
}
`},
		{"a moved value is not dropped", `fn f(a: Guard, b: Guard) { give(a) }`, `
fn f(a: Guard, b: Guard) -> () {
    give(a)
    Guard::drop(&b)
}
`},
		{"a value moved on one path gets a flag", `fn f(a: Guard, go: bool) { if go { give(a) } }`, `
fn f(a: Guard, go: bool) -> () {
    owns_a = true
    if go {
        owns_a = false
        give(a)
        dead a
    }
    if owns_a {
        owns_a = false
        Guard::drop(&a)
    }
    dead a
}
`},
		{"a value held across a call that may panic gets a flag", `fn f(a: Guard) { risky() }`, `
fn f(a: Guard) -> () {
    owns_a = true
    risky()
    owns_a = false
    Guard::drop(&a)
}
on panic {
    if owns_a {
        Guard::drop(&a)
    }
}
`},
		{"destructors that cannot panic run in a plain row", `struct Subject(Guard, Guard, Bomb); fn g(_: Subject) {}`, `
fn drop<Subject>(subject: &mut Subject) -> () {
    Guard::drop(&(*subject).0)
    Guard::drop(&(*subject).1)
    Bomb::drop(&(*subject).2)
}
`},
		{"what follows a destructor that may panic is dropped regardless", `struct Subject(Guard, Bomb, Guard, Guard); fn g(_: Subject) {}`, `
fn drop<Subject>(subject: &mut Subject) -> () {
    try {
        Guard::drop(&(*subject).0)
        Bomb::drop(&(*subject).1)
    }
    finally {
        Guard::drop(&(*subject).2)
        Guard::drop(&(*subject).3)
    }
}
`},
		{"an assignment stores before a destructor that may panic", `fn f(place: &mut Bomb) { *place = Bomb(1) }`, `
fn f(place: &mut Bomb) -> () {
    let old = (*place)
    (*place) = Bomb(1)
    Bomb::drop(&old)
}
`},
		{"an await knows what cancelling drops", `async fn f(a: Guard) { let b = Guard(1); wait().await }`, `
async fn f(a: Guard) -> () {
    let b = Guard(1)
    let wait = wait()
    await wait {
        _, ready = poll(&wait, cx)
        if !ready {
            suspend
        }
    }
    on cancel {
        Guard::drop(&b)
        Guard::drop(&a)
    }
    Guard::drop(&b)
    Guard::drop(&a)
}
`},
	} {
		t.Run(c.name, func(t *testing.T) {
			if diff := cmp.Diff(strings.TrimPrefix(c.want, "\n"), lowered(t, c.code)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
