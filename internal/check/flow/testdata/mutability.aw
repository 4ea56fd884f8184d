// Assignments and mutable borrows.

use std::collections::HashMap;
use std::rc::Rc;

struct Counter {
    count: u32,
    log: Vec<u32>,
}

static LIMIT: u32 = 1;

impl Counter {
    fn bump(&self) {
        self.count += 1; //~ ERROR assign-to-immutable: `&mut self`
        self.log.push(1); //~ ERROR mutable-borrow-of-immutable: cannot borrow `self.log` as mutable
    }

    fn into_bumped(self) -> Self {
        self.count += 1; //~ ERROR assign-to-immutable: `self` is not declared as mutable
        self
    }
}

fn variables(argument: u32) {
    let n = 1;
    n = 2; //~ ERROR assign-to-immutable: cannot assign twice to immutable variable `n`
    n += 1; //~ ERROR assign-to-immutable
    argument = n; //~ ERROR assign-to-immutable: cannot assign to immutable argument `argument`
    for i in 0..argument {
        i += 1; //~ ERROR assign-to-immutable
    }
}

fn borrowed_once(v: Vec<u32>) {
    v.push(1); //~ ERROR mutable-borrow-of-immutable: it is not declared as mutable
}

fn borrowed_often() {
    let v = Vec::new(); //~ ERROR mutable-borrow-of-immutable
    v.push(1);
    v.push(2);
}

fn parts(counter: Counter, array: [u32; 2], boxed: Box<u32>, vector: Vec<u32>) {
    counter.count = 1; //~ ERROR assign-to-immutable
    array[0] = 1; //~ ERROR assign-to-immutable
    *boxed = 1; //~ ERROR assign-to-immutable
    vector[0] = 1; //~ ERROR mutable-borrow-of-immutable
}

fn through_references(unique: &mut Counter, shared: &Counter, both: &&mut u32, inner: &mut &u32, pair: (&mut u32,)) {
    unique.count = 1;
    unique.log[0] = 1;
    *pair.0 = 1;
    shared.count = 1; //~ ERROR assign-to-immutable: behind a `&` reference
    **both = 1; //~ ERROR assign-to-immutable
    *inner = &1;
    **inner = 1; //~ ERROR assign-to-immutable
    let _again = &mut unique; //~ ERROR mutable-borrow-of-immutable
}

fn overloaded(mut shared: Rc<Counter>, mut map: HashMap<u32, u32>) {
    shared.count = 1; //~ ERROR assign-to-immutable: `DerefMut`
    shared.log.push(1); //~ ERROR mutable-borrow-of-immutable
    map[&1] = 2; //~ ERROR assign-to-immutable: `IndexMut`
}

fn statics() {
    LIMIT = 2; //~ ERROR assign-to-immutable: immutable static item
}

fn patterns(fixed: Option<u32>, mut open: Option<u32>, items: &[u32]) {
    if let Some(ref mut n) = fixed { //~ ERROR mutable-borrow-of-immutable
        *n = 1;
    }
    if let Some(n) = &mut open {
        *n = 1;
    }
    for item in items {
        *item = 1; //~ ERROR assign-to-immutable
    }
}

fn callables(mut open: impl FnMut(), fixed: impl FnMut(), behind: &mut dyn FnMut()) {
    open();
    behind();
    fixed(); //~ ERROR mutable-borrow-of-immutable
}

fn in_a_guard(o: Option<Vec<u32>>) {
    match o {
        Some(mut v) if v.pop().is_some() => {} //~ ERROR mutable-borrow-of-immutable: pattern guard
        _ => {}
    }
}

fn main() {}
