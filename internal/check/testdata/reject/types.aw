struct Point { x: i32, y: i32 }
enum Shape { Dot, Line(i32), Box { side: i32 } }

async fn load() -> u32 { 1 }
fn takes(_: &str, _: u64) {}

fn mismatches(text: String, small: u32, by_ref: &u64) {
    takes(text, 1); //~ type-mismatch borrow it with `&`
    takes("a", small); //~ type-mismatch as u64
    takes("a", by_ref); //~ type-mismatch dereference it
    takes("a"); //~ argument-count
    let _: String = "a"; //~ type-mismatch to_string
    let _: f64 = 1; //~ type-mismatch 1.0
    let _: Option<u32> = small; //~ type-mismatch Some
    let _: u32 = load(); //~ type-mismatch .await
    let _: (u8, bool) = (
        1,
        2, //~ type-mismatch
    );
    let _: [u8; 2] = [1, 2, 3]; //~ type-mismatch
    let _ = [1, "a"]; //~ type-mismatch
    if small {} //~ type-mismatch
    let _: fn() -> u32 = || 1;
}

fn branches(flag: bool) -> u32 {
    let _ = if flag {
        1
    } else {
        "a" //~ type-mismatch `if` and `else`
    };
    let _ = match flag {
        true => 1,
        false => 1.5, //~ type-mismatch `match` arms
    };
    let _: u8 = if flag { 1 }; //~ type-mismatch `else`
    if flag { return; } //~ type-mismatch
    let Some(_) = Some(1) else { println!() }; //~ type-mismatch diverge
    match flag {
        true => 1,
        false => "a", //~ type-mismatch
    }
}

fn no_value() -> u32 { //~ type-mismatch remove the semicolon
    1;
}

fn loop_without_value() -> u32 {
    while true { return 1; } //~ type-mismatch
}

fn structs(p: Point) {
    let _ = Point { x: 1 }; //~ missing-field `y`
    let _ = Point { x: 1, z: 2 }; //~ unknown-field
    let _ = Point { x: 1, x: 2, y: 3 }; //~ duplicate-name
    let _ = p.z; //~ unknown-field
    let _ = (1, 2).2; //~ unknown-field
    let _ = Shape::Circle; //~ unknown-method variant
    let _ = Shape::Box(1); //~ wrong-kind-of-name
    let _ = Shape::Dot(); //~ not-callable
    let _ = Shape::Line(1, 2); //~ argument-count
    p.norm(); //~ unknown-method
    vec![1].lenn(); //~ unknown-method did you mean `len`
    vec![1].iter().colect(); //~ unknown-method did you mean `collect`
    load().pow(2); //~ unknown-method .await
    2.0.sqrt(); //~ type-annotations-needed
}

fn operators(a: u8, b: u32, p: Point, text: &str) {
    let _ = a + b; //~ type-mismatch
    let _ = a * 1.5; //~ invalid-operand
    let _ = p + p; //~ invalid-operand
    let _ = p == p; //~ invalid-operand derive(PartialEq)
    let _ = text + text; //~ invalid-operand to_string
    let _ = -a; //~ invalid-operand
    let _ = !1.5; //~ invalid-operand
    let _ = true + true; //~ invalid-operand
    let _ = &a == a; //~ invalid-operand
    let _ = *a; //~ invalid-operand
    let _ = p[0]; //~ invalid-operand
    let _ = vec![1][b]; //~ unsatisfied-bound as usize
    let _ = text[0]; //~ unsatisfied-bound
    let _ = text as u8; //~ invalid-cast
    let _ = b as char; //~ invalid-cast
    let _ = b as bool; //~ invalid-cast
    let _ = Shape::Dot as u8; //~ invalid-cast
    1 = 2; //~ invalid-assignment
    a(); //~ not-callable
}

fn literals() {
    let _: u8 = 256; //~ literal-out-of-range
    let _: i8 = -128;
    let _ = 3_000_000_000; //~ literal-out-of-range `i32`
    let _: u32 = -1; //~ invalid-operand
}

fn patterns(shape: Shape, p: Point, list: [u8; 2]) {
    match shape {
        Shape::Line => {} //~ wrong-kind-of-name
        Shape::Line(_, _) => {} //~ invalid-pattern
        Shape::Box {} => {} //~ missing-field
        Shape::Line(n) | Shape::Dot => {} //~ invalid-pattern not bound
        Some(_) => {} //~ type-mismatch
    }
    let Point { z, .. } = p; //~ unknown-field
    let (a, a) = (1, 2); //~ duplicate-name
    let (_, _) = (1, 2, 3); //~ type-mismatch
    let [_] = list; //~ invalid-pattern
    let [..] = vec![1]; //~ type-mismatch as_slice
    match String::new() { "a" => {} _ => {} } //~ type-mismatch
}

fn empty_range() {
    match 1 { 5..=1 => {} _ => {} } //~ invalid-pattern empty
}

fn unknown_element() {
    let list = Vec::new(); //~ type-annotations-needed
}

fn unknown_collection() {
    let list = (0..3).collect(); //~ type-annotations-needed
    list.len();
}

fn unsized_local(text: &str) {
    let inner = *text; //~ unsatisfied-bound size
}

fn captures(n: u32) {
    let _: fn() -> u32 = || n; //~ type-mismatch captures
}

fn lengths(n: usize) {
    let _ = [0; n]; //~ not-constant
    let _ = [0; 1 / 0]; //~ not-constant
    let _ = [String::new(); 2]; //~ unsatisfied-bound
}

fn jumps() {
    continue; //~ misplaced-jump
    loop { let _ = || break; } //~ misplaced-jump closure
    for _ in 0..1 { break 1; } //~ misplaced-jump
    loop { break 'nowhere; } //~ unresolved-name
}

fn formats(p: Point) {
    println!("{}"); //~ format-string
    println!("", 1); //~ format-string never used
    println!("{", 1); //~ format-string
    println!("{p.x}"); //~ format-string
    println!("{q}"); //~ unresolved-name
    println!("{:y}", 1); //~ format-string
    println!(p); //~ format-string
    println!("{}", vec![1]); //~ unsatisfied-bound {:?}
    println!("{p:?}"); //~ unsatisfied-bound derive(Debug)
    println!("{:1$}", 1, 2u8); //~ type-mismatch
    assert_eq!(1); //~ macro-arguments
}

fn question_marks() -> Result<u8, String> {
    Some(1)?; //~ invalid-question-mark ok_or
    "1".parse::<u8>()?; //~ invalid-question-mark couldn't convert
    1u8?; //~ invalid-question-mark
    Ok(1)
}

async fn waiting() {
    1u8.await; //~ unsatisfied-bound not a future
    (0..3).map(|_| load().await); //~ await-outside-async
    try_join!(load()); //~ type-mismatch
    for _ in load() {} //~ unsatisfied-bound not an iterator
}

fn main() {
    join!(load()); //~ await-outside-async
}
