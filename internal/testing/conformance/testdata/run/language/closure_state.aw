// Closures that keep, copy, share and give away their captures.

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

fn counter(step: u32) -> impl FnMut() -> u32 + Clone {
    let mut count = 0;
    move || {
        count += step;
        count
    }
}

fn compose<A, B, C>(f: impl Fn(A) -> B, g: impl Fn(B) -> C) -> impl Fn(A) -> C {
    move |a| g(f(a))
}

fn once(f: impl FnOnce() -> usize) -> usize {
    let result = f();
    println!("called");
    result
}

struct Account {
    name: String,
    balance: i64,
}

impl Account {
    fn apply(&mut self, changes: &[i64]) {
        changes.iter().filter(|c| self.name.len() as i64 != **c).for_each(|c| self.balance += c);
    }
}

fn main() {
    let mut a = counter(2);
    a();
    let mut b = a.clone();
    println!("{} {} {}", a(), a(), b());
    println!("{}", compose(|n: u8| n as u32 + 1, compose(Some, |o: Option<u32>| o.unwrap() * 2))(255));

    let mut n = 1;
    let mut copy = move || { n += 1; n };
    let mut again = copy;
    n += 10;
    println!("{} {} {} {n}", copy(), copy(), again());

    let mut all: Vec<Box<dyn Fn() -> u32>> = Vec::new();
    for i in 0..3 {
        let square = i * i;
        all.push(Box::new(move || i + square));
    }
    println!("{:?}", all.iter().map(|f| f()).collect::<Vec<_>>());

    let d = D("only read");
    once(move || { let whole = &d; whole.0.len() });
    let d = D("boxed");
    let boxed: Box<dyn FnOnce(bool)> = Box::new(move |give| if give { drop(d) } else { println!("kept") });
    boxed(false);

    let mut slot = D("old");
    let mut replace = |name| slot = D(name);
    replace("newer");
    replace("newest");

    let mut account = Account { name: "abc".to_string(), balance: 0 };
    account.apply(&[1, 3, 5]);
    let handle = &mut account;
    let mut outer = || {
        let mut inner = |k| handle.balance *= k;
        inner(2);
        inner(3);
        handle.name.push('!');
    };
    outer();
    println!("{} {}", account.name, account.balance);

    let mut point = (1, 2);
    let mut partly = move || { point.0 += 1; point.0 };
    point.1 = 5;
    println!("{} {point:?}", partly());
    let early = |n: i32, (_, _kept): (D, D)| {
        let _inside = D("inside");
        if n > 0 {
            return "positive";
        }
        "other"
    };
    println!("{}", early(1, (D("ignored"), D("kept"))));
    let plain: fn(u8) -> u8 = |n| n + 1;
    println!("{}", plain(1));
}
