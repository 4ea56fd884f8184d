struct Point { x: i32, y: i32 }
const LIMIT: i32 = 1;

fn assignments(base: Point) {
    let (mut a, mut b) = (0, 0);
    (a, .., b, ..) = (1, 2, 3); //~ ERROR only be used once
    Point { x: a, ..base } = Point { x: 1, y: 2 }; //~ ERROR `..base`
    (LIMIT, a) = (1, 2); //~ ERROR invalid-assignment
    i32::MAX = 1; //~ ERROR invalid-assignment
    String::new() = String::new(); //~ ERROR invalid-assignment
    let (c, d);
    (c, d) = &(1, 2); //~ ERROR apart
    assert!(1); //~ ERROR type-mismatch
}

fn refutable() {
    let a;
    Some(a) = Some(1); //~ ERROR refutable
}

fn unknown() {
    let _ = <_>::default(); //~ ERROR type-annotations-needed
}

// The library may come to implement Display for Vec.
trait Shown {}
impl<T: std::fmt::Display> Shown for T {}
impl Shown for Vec<u8> {} //~ ERROR conflicting-impls
impl Shown for Point {}

// Another crate may implement Marked for a reference to a type of its own.
trait Marked {}
trait Either {}
impl<T: Marked> Either for T {}
impl<T> Either for &T {} //~ ERROR conflicting-impls
impl<T> Either for Vec<T> {}

fn main() {}
