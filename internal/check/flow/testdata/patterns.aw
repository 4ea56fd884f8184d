// Exhaustiveness, and patterns that must not fail.

enum Colour {
    Red,
    Green,
    Blue,
    Grey(u8),
    Mixed { red: u8, blue: bool },
}

enum Void {}

struct Point {
    x: bool,
    y: bool,
}

const ZERO: u8 = 0;

fn variants(c: Colour) {
    match c { //~ ERROR non-exhaustive-patterns: `Colour::Grey(_)` and `Colour::Mixed { .. }` not covered
        Colour::Red | Colour::Green | Colour::Blue => {}
    }
    match c { //~ ERROR non-exhaustive-patterns: `Colour::Green`, `Colour::Blue`, `Colour::Grey(_)` and 1 more not covered
        Colour::Red => {}
    }
    match &c { //~ ERROR non-exhaustive-patterns: `&Colour::Mixed { blue: false, .. }` not covered
        Colour::Red | Colour::Green | Colour::Blue | Colour::Grey(_) => {}
        Colour::Mixed { blue: true, .. } => {}
    }
}

fn nested(o: Option<Result<bool, ()>>, p: Point) {
    match o { //~ ERROR non-exhaustive-patterns: `Some(Ok(false))` not covered
        None | Some(Ok(true) | Err(())) => {}
    }
    match p { //~ ERROR non-exhaustive-patterns: `Point { x: false, y: false }` not covered
        Point { x: true, .. } | Point { y: true, .. } => {}
    }
    match (p.x, p.y) {
        (true, _) | (_, true) | (false, false) => {}
    }
}

fn guards(o: Option<u8>) {
    match o { //~ ERROR non-exhaustive-patterns: `Some(_)` not covered
        Some(n) if n > 0 => {}
        None => {}
    }
}

fn integers(byte: u8, signed: i32, wide: u64, size: usize, offset: isize) {
    match byte {
        ZERO | 1..10 | 10..=254 | u8::MAX => {}
    }
    match byte { //~ ERROR non-exhaustive-patterns: `10_u8` and `200_u8..=u8::MAX` not covered
        _small @ 0..10 => {}
        11..200 => {}
    }
    match signed { //~ ERROR non-exhaustive-patterns: `i32::MIN..=-1_i32` not covered
        0.. => {}
    }
    match signed {
        ..0 | 0 | 1.. => {}
    }
    match wide {
        0..=u64::MAX => {}
    }
    match size {
        0 | 1.. => {}
    }
    match size { //~ ERROR non-exhaustive-patterns: `usize::MAX..` not covered
        0..=usize::MAX => {}
    }
    match offset {
        ..=0 | 1.. => {}
    }
    match (byte, byte) { //~ ERROR non-exhaustive-patterns: `(100_u8..=u8::MAX, 0_u8)` not covered
        (0..100, _) | (50.., 1..) => {}
    }
}

fn other_literals(c: char, text: &str, x: f64) {
    match c {
        '\0'..='\u{d7ff}' | '\u{e000}'..='\u{10ffff}' => {}
    }
    match c { //~ ERROR non-exhaustive-patterns: `'\0'..='`'`, `'{'..='\u{d7ff}'` and `'\u{e000}'..='\u{10ffff}'` not covered
        'a'..='z' => {}
    }
    match text { //~ ERROR non-exhaustive-patterns: `&_` not covered
        "" | "a" => {}
    }
    match x { //~ ERROR non-exhaustive-patterns: `_` not covered
        ..0.0 | 0.0.. => {}
    }
}

fn slices(s: &[bool], a: [bool; 2], long: [bool; 1000], bytes: &[u8]) {
    match s {
        [] | [_] | [_, .., _] => {}
    }
    match s { //~ ERROR non-exhaustive-patterns: `&[_, _, ..]` not covered
        [] | [_] => {}
    }
    match s { //~ ERROR non-exhaustive-patterns: `&[false, .., false]` not covered
        [] | [false] | [true, ..] | [.., true] => {}
    }
    match a { //~ ERROR non-exhaustive-patterns: `[false, false]` not covered
        [true, ..] | [_, true] => {}
    }
    match long { //~ ERROR non-exhaustive-patterns: `[false, .., false]` not covered
        [true, ..] | [.., true] => {}
    }
    match bytes { //~ ERROR non-exhaustive-patterns
        b"" | b"ab" => {}
    }
}

fn uninhabited(r: Result<u8, Void>, behind: &Result<u8, Void>, void: &Void, pair: (u8, Void), n: u8) {
    let Ok(_) = r;
    match behind { //~ ERROR non-exhaustive-patterns: `&Err(_)` not covered
        Ok(_) => {}
    }
    match *void {}
    match pair {}
    match n {} //~ ERROR non-exhaustive-patterns
}

fn refutable(o: Option<u8>, all: Vec<Option<u8>>) {
    let Some(_) = o; //~ ERROR refutable-pattern: refutable pattern in local binding
    let Some(_) = o else { return };
    for Some(_) in all {} //~ ERROR refutable-pattern: `None` not covered
    let _f = |Some(n): Option<u8>| n; //~ ERROR refutable-pattern
}

fn parameter((0, _): (u8, u8)) {} //~ ERROR refutable-pattern: function argument

fn main() {}
