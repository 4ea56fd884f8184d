// Derived and hand-written Debug, flat and pretty.
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::marker::PhantomData;
use std::rc::Rc;

#[derive(Debug)]
struct Unit;

#[derive(Debug)]
struct Empty {}

#[derive(Debug)]
enum Shape {
    Point,
    Circle(f64),
    Label { text: String, at: (i32, i32) },
}

struct Secret {
    user: &'static str,
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Secret").field("user", &self.user).field("raw", &format_args!("a\nb")).finish_non_exhaustive()
    }
}

fn show<T: fmt::Debug>(value: T) {
    println!("{value:?}\n{value:#?}");
}

fn main() {
    show((Unit, Empty {}, (1,), Vec::<u8>::new()));
    show(vec![Shape::Point, Shape::Circle(1.0), Shape::Label { text: "x".to_string(), at: (1, -1) }]);
    show(Ok::<_, ()>(Some(Secret { user: "ada" })));
    show(BTreeMap::from([((1, 'a'), BTreeSet::from([2, 3])), ((2, 'b'), BTreeSet::new())]));
    println!("{:5.1?} {:>3?}", Shape::Circle(2.25), Some(None::<u8>));
    println!("{:?} {:?} {:?} {:?} {:?}", 1..2, 1..=2, 1.., ..2, ..);
    let cell = RefCell::new(1);
    println!("{:?} {:?} {:?} {:?}", Cell::new(1), cell, Box::new(Rc::new(2)), PhantomData::<u8>);
    let guard = cell.borrow_mut();
    println!("{cell:?} {guard:?}");
}
