// Values that are moved on some paths only, in whole or in part.

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

struct Nested {
    first: D,
    inner: (D, D),
    last: Box<(D, D)>,
}

fn partly(mask: u32) {
    println!("-- {mask}");
    let mut n = Nested { first: D("first"), inner: (D("i0"), D("i1")), last: Box::new((D("b0"), D("b1"))) };
    if mask & 1 != 0 {
        drop(n.inner.1);
    }
    if mask & 2 != 0 {
        drop(n.last.0);
    }
    if mask & 4 != 0 {
        n.inner = (D("new0"), D("new1"));
    }
    if mask == 7 {
        n = Nested { first: n.first, last: Box::new((D("c0"), D("c1"))), inner: (D("j0"), D("j1")) };
    }
    println!("end");
}

fn deferred(flag: bool) {
    let (early, late);
    late = D("late");
    let _middle = D("middle");
    if flag {
        early = D("early");
    }
}

fn looping() {
    let mut slot = D("initial");
    for i in 0..4 {
        let fresh;
        if i % 2 == 0 {
            fresh = D("fresh");
            if i == 2 {
                slot = fresh;
                continue;
            }
        }
        if i == 3 {
            drop(slot);
            break;
        }
        println!("end of {i}");
    }
    println!("after the loop");
}

enum Two {
    Both(D, D),
    One(D),
}

fn variants(two: Two, take: bool) {
    match two {
        Two::Both(_, second) if take => println!("took {}", second.0),
        Two::Both(ref first, _) => println!("saw {}", first.0),
        Two::One(only) => println!("took {}", only.0),
    }
    println!("after the match");
}

fn arrays(flag: bool) {
    let all = [D("0"), D("1"), D("2"), D("3"), D("4")];
    if flag {
        let [_, _one, ..] = all;
    } else {
        let [_, _, _rest @ .., _] = all;
    }
    println!("after the patterns");
}

fn update() {
    let old = Nested { first: D("old first"), inner: (D("o0"), D("o1")), last: Box::new((D("p0"), D("p1"))) };
    let _new = Nested { inner: (D("n0"), D("n1")), ..old };
}

fn boxed() {
    let mut b = Box::new(D("inside"));
    let _out = *b;
    *b = D("refill");
    *b = D("replace");
}

fn parameters(_: D, (_a, _): (D, D), _b: D, (_, _c): (D, D)) {
    println!("body");
}

fn main() {
    for mask in 0..8 {
        partly(mask);
    }
    deferred(true);
    deferred(false);
    looping();
    variants(Two::Both(D("x"), D("y")), true);
    variants(Two::Both(D("x"), D("y")), false);
    variants(Two::One(D("z")), false);
    arrays(true);
    arrays(false);
    update();
    boxed();
    parameters(D("p1"), (D("p2"), D("p3")), D("p4"), (D("p5"), D("p6")));
    let mut same = D("same");
    same = same;
    let (mut a, mut b) = (D("a"), D("b"));
    (a, b) = (b, a);
    (a, _) = (D("c"), D("d"));
    println!("{} {} {}", a.0, b.0, same.0);
}
