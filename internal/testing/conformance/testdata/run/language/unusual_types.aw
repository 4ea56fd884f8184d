// Types that refer to themselves, and Options of pointers.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

struct State(fn(u8) -> Option<State>);

fn even(n: u8) -> Option<State> {
    if n > 0 { Some(State(odd)) } else { None }
}

fn odd(_: u8) -> Option<State> {
    Some(State(even))
}

struct Chain(Option<Box<Chain>>);

struct Rose(Vec<Rose>);

struct Thunk<'a>(&'a dyn Fn(&Thunk, u32) -> u32);

struct Parent {
    children: RefCell<Vec<Rc<Parent>>>,
    up: Weak<Parent>,
    tag: D,
}

fn size(rose: &Rose) -> usize {
    1 + rose.0.iter().map(size).sum::<usize>()
}

fn main() {
    let mut state = State(even);
    let mut steps = 0;
    while let Some(next) = (state.0)(4 - steps) {
        state = next;
        steps += 1;
    }
    let chain = Chain(Some(Box::new(Chain(Some(Box::new(Chain(None)))))));
    let length = std::iter::successors(Some(&chain), |link| link.0.as_deref()).count();
    let factorial = Thunk(&|this, n| if n == 0 { 1 } else { n * (this.0)(this, n - 1) });
    println!("{steps} {length} {} {}", size(&Rose(vec![Rose(vec![]), Rose(vec![Rose(vec![])])])), (factorial.0)(&factorial, 5));

    let root = Rc::new(Parent { children: RefCell::default(), up: Weak::new(), tag: D("root") });
    let leaf = Rc::new(Parent { children: RefCell::default(), up: Rc::downgrade(&root), tag: D("leaf") });
    root.children.borrow_mut().push(leaf.clone());
    println!("{:?}", leaf.up.upgrade().map(|up| up.tag.0));
    drop(root);
    println!("{}", leaf.up.upgrade().is_none());

    let nested: [Option<Option<&u8>>; 3] = [None, Some(None), Some(Some(&0))];
    let empty: (Option<&[u8]>, Option<&str>, Option<Vec<u8>>, Option<String>) = (Some(&[]), Some(""), Some(vec![]), Some(String::new()));
    let tiny: (Option<&()>, Option<Box<()>>, Option<()>, Option<&[u8; 0]>) = (Some(&()), Some(Box::new(())), Some(()), Some(&[]));
    println!("{nested:?} {empty:?} {tiny:?}");
    let mut slot = Some(Box::new(1));
    if let Some(inner) = &mut slot {
        *inner = Box::new(2);
    }
    let mut pointer = Some(&1);
    *pointer.as_mut().unwrap() = &3;
    let mut function: Option<fn(u8) -> Option<State>> = None;
    println!("{slot:?} {pointer:?} {}", function.get_or_insert(even)(0).is_none());
    let pair = (1, [Box::new("x")]);
    let deep = &&&mut Box::new(&pair);
    println!("{} {}", deep.1[0].len(), &&1 < &&2);
}
