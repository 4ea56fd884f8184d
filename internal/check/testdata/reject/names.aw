use std::collections::HashMapp; //~ unresolved-name did you mean `HashMap`
use std::alloc::Layout; //~ unsupported `std::alloc`
use futures::future::join_all; //~ unsupported crates
use inner::secret; //~ private
use inner::Missing; //~ unresolved-name
use left::*;
use right::*;

mod absent; //~ missing-module

mod inner {
    fn secret() {}
    pub struct Open { pub shown: u8, hidden: u8 }
    pub struct Wrapper(u8);
    impl Open {
        pub fn new() -> Open { Open { shown: 1, hidden: 2 } }
        fn inside(&self) -> u8 { self.hidden }
    }
    pub trait Loud { fn shout(&self) {} }
    impl Loud for Open {}
    mod deep { pub fn f() {} }
}

mod left { pub fn both() {} }
mod right { pub fn both() {} }

struct Twice;
struct Twice; //~ duplicate-name
enum Repeats { A, A } //~ duplicate-name
fn params(a: u8, a: u8) {} //~ duplicate-name
fn generics<T, T>() {} //~ duplicate-name

fn uses_broken_imports() {
    let _ = HashMapp::new();
    join_all(Missing);
    absent::anything();
}

fn privacy() {
    let open = inner::Open::new();
    let _ = open.hidden; //~ private
    open.inside(); //~ private
    let _ = inner::Open { shown: 1, hidden: 2 }; //~ private
    let _ = inner::Wrapper(1); //~ private
    inner::deep::f(); //~ private
    open.shout(); //~ unknown-method use crate::inner::Loud
}

fn unknown() {
    let count = 1;
    let _ = cuont; //~ unresolved-name did you mean `count`
    let _: Strng; //~ unresolved-name did you mean `String`
    let _ = BTreeMap::<u8, u8>::new(); //~ unresolved-name use std::collections::BTreeMap
    both(); //~ ambiguous-name
    printline!("x"); //~ unresolved-name
    println("x"); //~ unresolved-name is a macro
    let _: u256 = 1; //~ unresolved-name `u256`
    let _ = self.x; //~ unresolved-name
    let _: Self; //~ unresolved-name
    let _ = inner::Open; //~ unresolved-name
    let _: unknown; //~ unresolved-name
    let _: inner::Loud; //~ wrong-kind-of-name dyn Loud
    let _: Vec<u8, u8>; //~ generic-argument-count
    let _: Option; //~ generic-argument-count
    fn nested() -> i32 { count } //~ unresolved-name
}

fn placeholder(_: Vec<_>) {} //~ misplaced-type
struct Holder { field: impl Copy } //~ misplaced-type
type Forever = Vec<Forever>; //~ cyclic-definition

fn main() {}
