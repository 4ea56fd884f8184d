// The operands of a tail or a condition that is cut short are dropped in turn with its temporaries; those of an arm or a statement first.
struct Noisy(u32);

impl Drop for Noisy {
    fn drop(&mut self) { println!("drop {}", self.0); }
}

struct Three { a: Noisy, b: u32, c: u32 }

fn call(_: Noisy, _: u32, _: u32) -> bool { true }

fn cut(form: u32, missing: Option<u32>) -> Option<()> {
    println!("form {form}");
    match form {
        0 => drop({ call(Noisy(Noisy(1).0 + 1), Noisy(3).0, missing?) }),
        1 => drop({ [(Noisy(1), 0), (Noisy(2), Noisy(3).0 + missing?)] }),
        2 => drop({ vec![Noisy(1), Noisy(Noisy(2).0 + missing?)] }),
        3 => drop({ Three { a: Noisy(1), b: Noisy(2).0, c: missing? } }),
        4 => if call(Noisy(1), Noisy(2).0, missing?) {},
        5 => drop(true && call(Noisy(1), Noisy(2).0, missing?)),
        6 => drop(match form { _ => call(Noisy(1), Noisy(2).0, missing?) }),
        7 => { call(Noisy(1), Noisy(2).0, missing?); }
        _ => { let _held = call(Noisy(1), Noisy(2).0, missing?); }
    }
    None
}

fn main() {
    for form in 0..9 {
        cut(form, None);
    }
    cut(0, Some(0));
}
