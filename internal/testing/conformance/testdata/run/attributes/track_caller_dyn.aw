// Through a trait object, a method names its caller if the trait has `#[track_caller]`, and itself if only the impl has.
//@ stderr: track_caller_dyn.aw:42:45
//@ stderr: track_caller_dyn.aw:43:45
//@ stderr: track_caller_dyn.aw:26:
//@ stderr: track_caller_dyn.aw:45:39
//@ stderr: track_caller_dyn.aw:46:60
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

trait Check {
    #[track_caller]
    fn declared(&self, n: i32) -> i32;
    #[track_caller]
    fn provided(&self) { None::<u8>.unwrap(); }
    fn untracked(&self);
    #[track_caller]
    fn shared(self: Rc<Self>) { panic!("shared") }
}

struct Strict;
struct Lax(i32);

impl Check for Strict {
    fn declared(&self, n: i32) -> i32 { panic!("declared {n}") }
    #[track_caller]
    fn untracked(&self) {
        panic!("untracked")
    }
}

impl Check for Lax {
    fn declared(&self, n: i32) -> i32 { self.0 + n }
    fn untracked(&self) {}
}

#[track_caller]
fn forward(check: &dyn Check) -> i32 { check.declared(2) }

fn main() {
    let checks: [Rc<dyn Check>; 2] = [Rc::new(Strict), Rc::new(Lax(1))];
    for c in checks {
        println!("{:?}", attempt(|| { _ = c.declared(1) }));
        println!("{:?}", attempt(|| { _ = c.provided() }));
        println!("{:?}", attempt(|| c.untracked()));
        println!("{:?}", attempt(|| { forward(&*c); }));
        println!("{:?}", attempt(|| { let c = c.clone(); c.shared() }));
    }
}

fn attempt(body: impl FnOnce()) -> bool { catch_unwind(AssertUnwindSafe(body)).is_ok() }
