// Captures are dropped in the order of each variable's first use, and then of fields.

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

struct Three {
    a: D,
    b: D,
    c: D,
}

fn three() -> Three {
    Three { a: D("a"), b: D("b"), c: D("c") }
}

fn main() {
    let (x, y, z) = (D("x"), D("y"), D("z"));
    drop(move || {
        let _ = x;
        let _uses = (&z, &x, &y);
    });

    let (t, between) = (three(), D("between"));
    drop(move || {
        let _uses = (&t.c, &between, &t.a);
    });
    println!("b is left");

    let (mut target, value) = (D("target"), D("value"));
    drop(move || target = value);

    let (first, second) = (D("first"), D("second"));
    drop(move || println!("{1} {0}", first.0, second.0));

    let (inner, outer) = (D("inner"), D("outer"));
    drop(|| {
        let nested = || drop(inner);
        drop(outer);
        nested();
    });

    let boxed = Box::new(three());
    drop(|| drop(boxed.b));
    println!("the box went whole");

    let t = three();
    drop(async {
        let Three { c: _c, a: _, .. } = t;
    });
    println!("only c went");

    let (option, array) = (Some(D("some")), [D("0"), D("1")]);
    drop(|| {
        let [_zero, _] = array;
        if let Some(_value) = option {}
    });

    let (list, index) = ([D("list")], (0, D("index")));
    drop(move || list[{ &index }.0].0);

    let (used, kept) = (D("used"), D("kept"));
    let once = move || {
        let _local = D("local");
        let _look = &kept;
        drop(used);
        println!("body ends");
    };
    once();
    println!("end");
}
