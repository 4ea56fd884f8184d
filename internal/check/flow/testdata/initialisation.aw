// Variables that are declared without a value.

fn take<T>(_value: T) {}

fn never_assigned() {
    let n: u32;
    take(n); //~ ERROR uninitialised: used binding `n` isn't initialized
    take(n);
}

fn on_one_path(flag: bool) {
    let n;
    if flag {
        n = 1;
    }
    take(n); //~ ERROR uninitialised: is possibly-uninitialized
}

fn on_every_path(k: u32) {
    let n;
    match k {
        0 => n = 1,
        1 => return,
        2 => std::process::exit(1),
        _ => n = 2,
    }
    take(n);
}

fn loops(flag: bool) {
    let (a, b, c);
    loop {
        a = 1;
        break;
    }
    take(a);
    while flag {
        b = 1;
        break;
    }
    take(b); //~ ERROR uninitialised
    for i in 0..1 {
        c = i;
        break;
    }
    take(c); //~ ERROR uninitialised
}

fn conditions(flag: bool) {
    let (a, b, c, d);
    if flag && { a = 1; flag } {
        take(a);
    }
    if flag || { b = 1; flag } {
        take(b); //~ ERROR uninitialised
    }
    if !(flag || { c = 1; flag }) {
        take(c);
    }
    let _both = flag && { d = 1; flag };
    take(d); //~ ERROR uninitialised
}

fn updated() {
    let mut n: u32;
    n += 1; //~ ERROR uninitialised
}

fn one_field() {
    let pair: (u32, u32);
    pair.0 = 1; //~ ERROR uninitialised: partially assigned binding `pair`
}

fn one_element() {
    let mut a: [u32; 2];
    a[0] = 1; //~ ERROR uninitialised
}

fn captured() {
    let n: u32;
    let f = || { //~ ERROR uninitialised
        take(n);
    };
    f();
}

fn afresh_in_each_iteration(flag: bool) {
    loop {
        let n;
        if flag {
            n = 1;
            continue;
        }
        take(n); //~ ERROR uninitialised
    }
}

fn assigned_twice(flag: bool) {
    let n;
    if flag {
        n = 1;
    }
    n = 2; //~ ERROR assign-to-immutable: cannot assign twice to immutable variable `n`
    take(n);
}

fn assigned_in_a_loop() {
    let n;
    loop {
        n = 1; //~ ERROR assign-to-immutable
        take(n);
    }
}

fn assigned_after_a_move() {
    let s = String::new();
    take(s);
    s = String::new(); //~ ERROR assign-to-immutable
    take(s);
}

fn destructuring_assignment() {
    let (a, b);
    (a, b) = (1, 2);
    take(a + b);
}

fn main() {}
