// The library's panics carry Rust's messages.
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

fn report<T>(action: impl FnOnce() -> T) {
    let Err(payload) = catch_unwind(AssertUnwindSafe(action)) else { return println!("no panic") };
    match payload.downcast_ref::<&str>() {
        Some(text) => println!("{text}"),
        None => println!("{}", payload.downcast::<String>().unwrap()),
    }
}

fn main() {
    let word = "añb";
    report(|| None::<u8>.unwrap());
    report(|| None::<u8>.expect("needed"));
    report(|| Err::<u8, _>("why").unwrap());
    report(|| Err::<u8, _>(3).expect("needed"));
    report(|| Ok::<_, u8>(1).unwrap_err());
    report(|| assert_eq!(word, "b", "at step {}", 2));
    report(|| assert_ne!(1, 1));
    for (from, to) in [(0, 9), (9, 9), (3, 1), (2, 4), (0, 2), (1, 3)] {
        report(|| &word[from..to]);
    }
    report(|| word.to_string().remove(4));
    report(|| word.to_string().truncate(2));
    report(|| word.to_string().insert(2, 'x'));
    report(|| word.to_string().replace_range(2.., ""));
    report(|| 0u32.ilog2());
    report(|| 1f64.clamp(2.0, 1.0));
    report(|| 'a'.to_digit(40));
    let cell = RefCell::new(0);
    report(|| (cell.borrow(), cell.borrow_mut()));
    report(|| (cell.borrow_mut(), cell.borrow()));
    report(|| cell.replace(1));
    report(|| resume_unwind(catch_unwind(|| panic!("again {word}")).unwrap_err()));
}
