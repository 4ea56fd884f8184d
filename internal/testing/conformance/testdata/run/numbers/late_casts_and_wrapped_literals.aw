// `as _` is any cast or coercion that the context asks for, and a literal wraps where its lint is not denied.
use std::fmt::Debug;
use std::rc::Rc;

#[derive(Debug, Clone, Copy)]
enum Side {
    Left,
    Right,
}

fn double(n: i32) -> i32 { n * 2 }

fn takes(slice: &[u8], text: &str, f: fn(i32) -> i32, g: fn(i32) -> i32) { println!("{slice:?} {text} {} {}", f(1), g(1)); }

#[allow(overflowing_literals)]
mod loose {
    pub const MASK: i32 = 0xFFFF_FF00;
    pub fn wide() -> (i128, u64) { (0xFFFF_FFFF_FFFF_FFFF_FFFF_FFFF_FFFF_FFFE, 0x1_0000_0000_0000_0005) }
}

#[warn(overflowing_literals)]
fn warned() -> (u8, i8, f32) { (300, -129, 1e39) }

fn main() {
    let owned = String::from("text");
    takes(&[1u8, 2] as _, &owned as _, double as _, (|n| n + 10) as _);
    let shared: Vec<Rc<dyn Debug>> = vec![Rc::new(1) as _, Rc::new("two") as _];
    let extended: &dyn Debug = &vec![Side::Left] as _;
    let (same, number): (Side, u8) = (Side::Right as _, Side::Right as _);
    let moved: String = owned as _;
    println!("{shared:?} {extended:?} {same:?} {number} {moved}");

    #[expect(overflowing_literals)]
    let byte = 511 as u8;
    println!("{} {:?} {:?} {byte}", loose::MASK, loose::wide(), warned());
}
