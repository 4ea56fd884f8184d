// Uses after a move.

struct Pair {
    left: String,
    right: String,
    count: u32,
}

enum Shape {
    Named(String),
    Blank,
}

fn take<T>(_value: T) {}

fn look<T>(_value: &T) {}

fn twice(s: String) {
    take(s);
    take(s); //~ ERROR use-after-move: use of moved value: `s`
}

fn one_error_for_each_move(s: String) {
    take(s);
    look(&s); //~ ERROR use-after-move: borrow of moved value: `s`
    look(&s);
    take(s);
    take(s); //~ ERROR use-after-move
}

fn copies(n: u32, r: &String) {
    take(n);
    take(n);
    take(r);
    take(r);
}

fn on_one_path(s: String, flag: bool) {
    if flag {
        take(s);
    }
    println!("{s}"); //~ ERROR use-after-move
}

fn on_both_paths(s: String, flag: bool) {
    if flag { take(s) } else { take(s) }
}

fn on_a_path_that_leaves(s: String, n: u32) {
    if n == 0 {
        take(s);
        return;
    }
    if n == 1 {
        take(s);
        panic!("gone");
    }
    take(s);
}

fn in_a_loop(s: String) {
    for _ in 0..3 {
        take(s); //~ ERROR use-after-move: in previous iteration of loop
    }
}

fn earlier_in_a_loop(s: String) {
    loop {
        look(&s); //~ ERROR use-after-move: in previous iteration of loop
        take(s);
    }
}

fn in_an_inner_loop(flag: bool) {
    loop {
        let s = String::new();
        while flag {
            if flag {
                take(s); //~ ERROR use-after-move
                continue;
            }
        }
    }
}

fn through_nested_loops(s: String, flag: bool) {
    'outer: loop {
        look(&s); //~ ERROR use-after-move
        loop {
            loop {
                if flag {
                    take(s);
                    continue 'outer;
                }
            }
        }
    }
}

fn last_in_a_loop(s: String, flag: bool) {
    loop {
        if flag {
            take(s);
            break;
        }
    }
}

fn refilled(mut s: String) {
    loop {
        take(s);
        s = String::new();
    }
}

fn out_of_a_labelled_block(s: String, flag: bool) {
    'done: {
        if flag {
            take(s);
            break 'done;
        }
        look(&s);
    }
    look(&s); //~ ERROR use-after-move
}

fn partial(p: Pair) {
    take(p.left);
    take(p.right);
    take(p.count);
    take(p); //~ ERROR use-after-move: use of partially moved value: `p`
}

fn field_twice(p: Pair) {
    take(p.left);
    look(&p.left); //~ ERROR use-after-move: borrow of moved value: `p.left`
}

fn field_of_moved(p: Pair) {
    take(p);
    take(p.count); //~ ERROR use-after-move
}

fn field_refilled(mut p: Pair) {
    take(p.left);
    p.left = String::new();
    take(p);
}

fn assign_into_moved(mut p: Pair) {
    take(p);
    p.count = 1; //~ ERROR use-after-move: assign to part of moved value: `p`
}

fn narrower_use_wins(p: Pair) {
    take(p);
    look(&p);
    look(&p.left); //~ ERROR use-after-move
}

fn struct_update(p: Pair) {
    let q = Pair { left: String::new(), ..p };
    take(p.left);
    take(p.count);
    take(p.right); //~ ERROR use-after-move
    take(q);
}

fn struct_update_of_moved(p: Pair) {
    take(p.right);
    take(Pair { //~ ERROR use-after-move
        left: String::new(),
        ..p
    });
}

fn boxed(mut b: Box<Pair>) {
    take(b.left);
    take(b.right);
    *b = Pair { left: String::new(), right: String::new(), count: 0 };
    take(*b);
    take(b); //~ ERROR use-after-move
}

fn through_a_moved_box(mut b: Box<u32>) {
    take(b);
    *b = 1; //~ ERROR use-after-move
}

fn mutable_references(r: &mut String) {
    r.push('a');
    String::push(r, 'b');
    let other = r;
    other.push('c');
    r.push('d'); //~ ERROR use-after-move
}

fn bound_by_a_pattern(shape: Shape) {
    if let Shape::Named(name) = shape {
        take(name);
    }
    match shape { //~ ERROR use-after-move: partially moved
        Shape::Named(_) | Shape::Blank => {}
    }
}

fn bound_twice(o: Option<String>) {
    if let Some(_first) = o {}
    match o {
        Some(_second) => {} //~ ERROR use-after-move
        None => {}
    }
}

fn tested_after_move(o: Option<String>) {
    take(o);
    match o { //~ ERROR use-after-move
        Some(_) => {}
        None => {}
    }
}

fn wildcards_read_nothing(s: String) {
    let _ = s;
    take(s);
    let _ = s;
    match s {
        _ => {}
    }
}

fn moved_after_the_guard(o: Option<String>) {
    match o {
        Some(s) if s.is_empty() => take(s),
        Some(s) => take(s),
        None => take(o),
    }
}

fn moved_in_a_guard(s: String, n: u32) {
    match n {
        0 if s.into_bytes().is_empty() => {}
        _ => take(s), //~ ERROR use-after-move
    }
}

fn let_else(o: Option<String>) {
    let Some(s) = o else {
        take(o);
        return;
    };
    take(s);
}

fn while_let(o: Option<String>) {
    while let Some(s) = o { //~ ERROR use-after-move: in previous iteration of loop
        take(s);
    }
}

fn alternatives(pair: (String, String), results: Result<String, String>) {
    let (Ok(s) | Err(s)) = results;
    take(s);
    let (a, _) = pair;
    let (_, b) = pair;
    take((a, b));
}

fn whole_and_part(o: Option<u32>, p: Option<String>) {
    if let whole @ Some(n) = o {
        take((whole, n));
    }
    if let _whole @ Some(_s) = p {} //~ ERROR use-after-move
}

fn array_elements(a: [String; 4]) {
    let [first, ..] = a;
    let [_, middle @ .., _] = a;
    let [.., last] = a;
    take((first, middle, last));
    let [_, _, _again, _] = a; //~ ERROR use-after-move
}

fn array_indexed(a: [String; 2]) {
    let [_first, _] = a;
    look(&a[1]); //~ ERROR use-after-move
}

fn iterated(v: Vec<String>) {
    for _ in &v {}
    for _ in v {}
    look(&v); //~ ERROR use-after-move
}

fn lazy_operators(s: String, flag: bool) {
    if flag && s.into_bytes().is_empty() {
        return;
    }
    look(&s); //~ ERROR use-after-move
}

fn question_mark(r: Result<String, String>) -> Result<(), String> {
    r?;
    r?; //~ ERROR use-after-move
    Ok(())
}

fn generic<T, U: Copy>(t: T, u: U) {
    take((u, u));
    take((t, t)); //~ ERROR use-after-move
}

fn called_once(f: impl FnOnce()) {
    f();
    f(); //~ ERROR use-after-move: by this call
}

fn unreachable_use(s: String) {
    take(s);
    return;
    take(s);
}

async fn awaited_twice() {
    let future = async {};
    future.await;
    future.await; //~ ERROR use-after-move
}

fn main() {}
