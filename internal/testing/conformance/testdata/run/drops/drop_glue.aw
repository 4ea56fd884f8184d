// Destructors that are reached through generics, trait objects and containers.

use std::cell::Cell;
use std::rc::Rc;

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

struct Outer<T> {
    first: T,
    second: Option<T>,
}

impl<T> Drop for Outer<T> {
    fn drop(&mut self) {
        println!("outer");
        drop(self.second.take());
    }
}

struct Empty;

impl Drop for Empty {
    fn drop(&mut self) {
        println!("drop empty");
    }
}

enum Tree {
    Leaf(D),
    Fork(Box<Tree>, Empty, Box<Tree>),
    Many(Vec<Tree>),
}

enum Loud {
    Quiet,
    Holding(D),
}

impl Drop for Loud {
    fn drop(&mut self) {
        println!("loud {}", matches!(self, Loud::Quiet));
    }
}

trait Thing {
    fn give(self: Box<Self>) -> usize {
        println!("given");
        1
    }

    fn keep(self: Rc<Self>) {
        println!("kept");
    }
}

impl Thing for D {}
impl Thing for Empty {}
impl Thing for u8 {}

fn pick<T>(flag: bool, a: T, b: T) -> T {
    if flag { a } else { b }
}

fn main() {
    drop(Outer { first: D("first"), second: Some(D("second")) });
    drop(Outer { first: 1, second: None });
    drop([Empty, Empty]);
    drop(vec![(Empty, ()), (Empty, ())]);
    drop(Tree::Fork(Box::new(Tree::Many(vec![Tree::Leaf(D("l0")), Tree::Leaf(D("l1"))])), Empty, Box::new(Tree::Leaf(D("r")))));
    let mut loud = Loud::Quiet;
    loud = Loud::Holding(D("held"));
    if let Loud::Holding(d) = &mut loud {
        *d = D("swapped");
    }
    let mut things: Vec<Box<dyn Thing>> = vec![Box::new(D("t0")), Box::new(Empty), Box::new(3), Box::new(D("t3"))];
    things[0] = Box::new(D("t0 again"));
    things.pop().unwrap().give();
    drop(things);
    let shared: Rc<dyn Thing> = Rc::new(D("shared"));
    shared.clone().keep();
    shared.keep();
    let slice: Box<[D]> = Box::new([D("s0"), D("s1")]);
    drop(slice);
    pick(true, D("chosen"), D("passed over"));
    pick(false, Empty, Empty);
    std::mem::forget(D("forgotten"));
    let cell = Cell::new(D("c0"));
    cell.set(D("c1"));
    let mut all = vec![D("v0"), D("v1"), D("v2"), D("v3")];
    all[1] = D("v1 again");
    all.truncate(3);
    all.retain(|d| d.0 != "v0");
    let _kept = all.into_iter().nth(0);
    let _none = [D("no copies"); 0];
    let constructed = Some("mapped").map(D).map(Tree::Leaf);
    println!("end {}", constructed.is_some());
}
