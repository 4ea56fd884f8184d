// Small library functions behave like calls, however they are compiled.

use std::cell::{Cell, RefCell};
use std::mem;

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

fn say<T>(label: &str, value: T) -> T {
    println!("{label}");
    value
}

fn main() {
    let mut n = 1;
    println!("{}", n + mem::replace(&mut n, 5) + n + mem::take(&mut n) + n);
    println!("{}", Some(1).unwrap_or(say("eager", 2)));
    println!("{:?}", None::<u8>.and(say("unused", Some(1))));
    println!("{:?}", false.then_some(D("discarded")).is_some());
    println!("{}", say("receiver", 3i32).wrapping_sub(say("argument", 1)).max(say("other", 0)));
    println!("{}", say("a", 1u32).abs_diff(say("b", 5)));
    let cell = Cell::new(1);
    println!("{}", cell.get() + cell.replace(10) * cell.get() + { cell.set(0); cell.get() });
    cell.set(cell.get() + cell.replace(7) + 1);
    println!("{:?}", (cell.get(), cell.take(), cell.get()));
    let mut v = vec![1, 2];
    println!("{:?}", (v.len(), v[0], v.pop(), v.len(), { v[0] = 9; v.push(4); v[0] }, v.is_empty()));
    let shared = RefCell::new(vec![1]);
    let grow = || { shared.borrow_mut().push(0); 1 };
    let before = shared.borrow().len();
    println!("{}", before + grow() + shared.borrow().len());
    let mut option = Some(3);
    println!("{:?}", (option.is_some(), option, option.take(), option.is_some()));
    let (mut a, mut b) = ((1, 2), (3, 4));
    mem::swap(&mut a.0, &mut b.1);
    mem::swap(&mut a, &mut b);
    v.swap(say("i", 0), say("j", 1));
    println!("{a:?} {b:?} {v:?}");
    let mut text = String::from("a");
    println!("{:?}", (text.len(), text.clone(), { text.push('b'); text.len() }));
    let mut boxed = Box::new(1);
    println!("{}", *boxed + { *boxed = 5; *boxed } + *mem::replace(&mut boxed, Box::new(0)));
    let _ = say("size", 0u8).count_ones();
    let _ = mem::size_of_val(&say("sized", 0u8));
    mem::forget(say("forgotten", 1));
    drop(say("dropped", 1));
    _ = v[say("bounds", 0)];
    let mut pending = vec![3, 4];
    while let Some(k) = pending.pop() {
        if k > 3 {
            pending.push(k - 2);
        }
        print!("{k} ");
    }
    println!("{}", cell.get());
}
