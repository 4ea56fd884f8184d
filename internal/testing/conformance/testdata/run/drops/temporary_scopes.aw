// When temporaries die, and which ones a `let` extends.

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

impl D {
    fn is(&self, answer: bool) -> bool {
        println!("test {}", self.0);
        answer
    }

    fn get(&self, some: bool) -> Option<u32> {
        some.then_some(1)
    }

    fn me(&self) -> &D {
        self
    }
}

struct Holder<'a> {
    held: &'a D,
}

fn tail() -> bool {
    let _local = D("local");
    D("tail").is(true)
}

fn early() -> bool {
    let _local = D("local");
    return D("returned").is(true);
}

fn conditions() {
    if D("if").is(true) {
        println!("then");
    }
    if D("left").is(true) && D("right").is(false) || D("last").is(true) {
        println!("then");
    }
    if let Some(_) = D("if let").get(true) {
        println!("then");
    }
    if let Some(_) = D("if let").get(false) {
    } else {
        println!("else");
    }
    if let Some(_) = D("one").get(true)
        && D("two").is(true)
        && let Some(_) = D("three").get(false)
    {
    } else {
        println!("else");
    }
    let mut n = 0;
    while let Some(_) = D("while let").get(n < 2) {
        n += 1;
        println!("body");
    }
    match D("scrutinee").is(true) {
        true if D("guard").is(false) => {}
        _ => println!("arm {}", D("arm").is(true)),
    }
    for _ in D("source").get(true) {
        println!("body");
    }
    let Some(_) = D("let else").get(false) else {
        println!("else");
        return;
    };
}

fn extended() {
    let _a = &D("borrowed");
    let _b = (&D("in a tuple"), D("not extended").me().0);
    let _c = Holder { held: &D("in a struct") };
    let _d = &(D("field"), D("sibling")).0;
    let ref _e = D("by ref");
    let _f = { &D("in a block") };
    let _g = if _a.is(true) { &D("then") } else { &D("else") };
    let _h = [&D("in an array")];
    let _i = Some(&D("in a variant"));
    let _j = match 1 {
        0 => &D("arm 0"),
        _ => &D("arm 1"),
    };
    let _k = &[D("indexed")][0];
    let _l = &*Box::new(D("boxed"));
    let _ = &D("wildcard borrow");
    let _ = D("wildcard");
    let (_m, _) = (D("bound"), D("unbound"));
    _ = D("assigned to nothing");
    D("statement");
    println!("end of scope");
}

fn main() {
    tail();
    early();
    conditions();
    extended();
    let sum = D("a").0.len() + { D("b").0.len() } + D("c").0.len();
    println!("{sum} {}", D("argument").0);
}
