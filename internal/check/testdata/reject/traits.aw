use std::fmt::{self, Display};

trait Animal: Display {
    type Food: Clone;
    const LEGS: u8;
    fn name(&self) -> String;
    fn feed<T>(&mut self, _: T) {}
    async fn sleep(&self) -> u8 { 0 }
}

struct Cat;
struct Dog;
struct Plain;

impl Display for Dog {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { write!(f, "dog") }
}

impl Animal for Cat { //~ unsatisfied-bound Display
    type Food = Plain; //~ unsatisfied-bound Clone
    const LEGS: u16 = 4; //~ trait-signature-mismatch
    fn name(&mut self) -> String { String::new() } //~ trait-signature-mismatch
    fn feed<T: Copy>(&mut self, _: T) {} //~ trait-signature-mismatch stricter
    async fn sleep(&self) -> u16 { 0 } //~ type-mismatch
    fn purr(&self) {} //~ not-a-trait-member
}

impl Animal for Dog { //~ missing-trait-member `Food`, `LEGS`
    fn name() -> String { String::new() } //~ trait-signature-mismatch
    fn feed(&mut self, _: u8) {} //~ trait-signature-mismatch
    fn sleep(&self) -> u8 { 0 } //~ trait-signature-mismatch async
}

trait Mark {}
impl<T: Copy> Mark for T {}
impl Mark for Plain {}
impl Mark for u8 {} //~ conflicting-impls
impl From<Cat> for Cat { fn from(cat: Cat) -> Cat { cat } } //~ conflicting-impls
impl Display for Vec<Cat> { fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result { Ok(()) } } //~ invalid-impl
impl Vec<u8> {} //~ invalid-impl
impl<T> Cat {} //~ unused-type-parameter
impl Dog { fn bark(&self) {} } //~ duplicate-name
impl Dog { fn bark(&self) {} }
impl Cat { fn odd(self: u8) {} } //~ invalid-receiver

trait Chicken: Egg {} //~ cyclic-definition
trait Egg: Chicken {} //~ cyclic-definition

#[derive(Clone, Copy)]
struct Guard; //~ invalid-impl destructor
impl Drop for Guard { fn drop(&mut self) {} }

#[derive(Clone, Copy)]
struct Owner(String); //~ invalid-impl

#[derive(Debug)]
struct Outer {
    inner: Plain, //~ unsatisfied-bound Debug
}

#[derive(Default)] //~ invalid-derive
enum Level { Low }

#[derive(Serialize)] //~ unsupported
struct Record;

struct Generic<T>(T);
impl Drop for Generic<u8> { fn drop(&mut self) {} } //~ invalid-impl

struct List { next: Option<List> } //~ recursive-type
struct Unused<T>; //~ unused-type-parameter
struct Unsized { text: str, last: u8 } //~ unsatisfied-bound
enum Codes { A = 1, B = 0, C } //~ invalid-discriminant
static SHARED: Option<Rc<u8>> = None; //~ unsatisfied-bound shared between threads
const A: u8 = B; //~ cyclic-definition
const B: u8 = A;

trait Factory { fn make() -> Self; }
fn objects(_: &dyn Factory) {} //~ not-dyn-compatible
fn open(_: &dyn Iterator) {} //~ invalid-dyn Item
fn two(_: &(dyn Mark + Display)) {} //~ invalid-dyn
fn projection<T>(_: T::Item) {} //~ associated-type

fn show<T: Display>(_: T) {}
fn call(_: impl Fn(u8) -> u8) {}
fn send(_: impl Send) {}
fn promise() -> impl Display { Plain } //~ unsatisfied-bound
fn nested() -> impl Sized { (nested(),) } //~ cyclic-definition
fn counted() -> impl Iterator<Item = u8> { "a".chars() } //~ type-mismatch yields `u8`
fn hidden() -> impl Sized { Rc::new(1) }

fn bounds<T>(value: T, guard: Guard) {
    show(
        Plain, //~ unsatisfied-bound
    );
    show(value); //~ unsatisfied-bound add the bound `T: Display`
    call(|a, b| a); //~ argument-count
    call(|a: u16| 1); //~ type-mismatch wrong arguments
    call(5); //~ unsatisfied-bound closure
    send(Rc::new(1)); //~ unsatisfied-bound cannot be sent
    send(hidden()); //~ unsatisfied-bound cannot be sent
    let _: Box<dyn Display> = Box::new(Plain); //~ unsatisfied-bound
    let _: Vec<u8> = "a".chars().collect(); //~ unsatisfied-bound
    guard.drop(); //~ explicit-destructor-call
    Plain.clone(); //~ unknown-method
}

fn closure_kind(text: String) {
    let consume = move |n| { drop(text); n }; //~ unsatisfied-bound only implements `FnOnce`
    call(consume);
}

trait Left { fn side(&self) {} }
trait Right { fn side(&self) {} }
impl Left for Plain {}
impl Right for Plain {}
fn ambiguous() { Plain.side() } //~ ambiguous-method

trait Endless {}
impl<T> Endless for T where Vec<T>: Endless {}
fn endless(_: impl Endless) { endless(1u8) } //~ recursion-limit
fn main() -> u8 { 0 } //~ unsatisfied-bound
