// Moves out of places that cannot be left vacant.

use std::rc::Rc;

struct Named {
    name: String,
    alias: Option<String>,
}

struct Guard {
    name: String,
    id: u32,
}

impl Drop for Guard {
    fn drop(&mut self) {}
}

static NAME: String = String::new();
const EMPTY: String = String::new();

fn take<T>(_value: T) {}

fn references(shared: &Named, unique: &mut Named) {
    take(shared.name); //~ ERROR cannot-move-out: cannot move out of `shared.name` which is behind a shared reference
    take(shared.name); //~ ERROR cannot-move-out
    take(*unique); //~ ERROR cannot-move-out: `*unique` which is behind a mutable reference
    unique.alias.unwrap(); //~ ERROR cannot-move-out: takes `self` by value
    unique.alias.take().unwrap();
}

fn patterns(named: &Named, all: &[String]) {
    match *named { //~ ERROR cannot-move-out
        Named { name, alias: Some(alias) } => take((name, alias)),
        Named { name, .. } => take(name),
    }
    match named.alias { //~ ERROR cannot-move-out
        Some(alias) => take(alias),
        None => {}
    }
    match named.alias {
        Some(ref alias) => take(alias),
        None => {}
    }
    for &name in all { //~ ERROR cannot-move-out
        take(name);
    }
}

fn parameter(&name: &String) { //~ ERROR cannot-move-out
    take(name);
}

fn indexes(array: [String; 2], slice: Box<[String]>, vector: Vec<String>) {
    take(array[0]); //~ ERROR cannot-move-out: a non-copy array
    take(slice[0]); //~ ERROR cannot-move-out: a non-copy slice
    take(vector[0]); //~ ERROR cannot-move-out: index of `Vec<String>`
}

fn counted(shared: Rc<Named>) {
    take(shared.name); //~ ERROR cannot-move-out: Rc<Named>
}

fn destructors(guard: Guard) {
    take(guard.id);
    take(guard.name); //~ ERROR cannot-move-out: implements the `Drop` trait
    take(Guard { id: 1, ..guard }); //~ ERROR cannot-move-out
    let Guard { name, .. } = guard; //~ ERROR cannot-move-out
    take((name, guard));
}

fn items() {
    take(EMPTY);
    take(NAME); //~ ERROR cannot-move-out: static item `NAME`
}

fn temporaries(make: fn() -> Named, guard: fn() -> Guard) {
    take(make().name);
    take(*Box::new(make()));
    take(guard().name); //~ ERROR cannot-move-out
}

fn in_a_guard(alias: Option<String>) {
    match alias {
        Some(s) if s.into_bytes().is_empty() => {} //~ ERROR cannot-move-out: in pattern guard
        _ => {}
    }
}

fn main() {}
