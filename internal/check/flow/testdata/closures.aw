// What closures and async blocks capture, and what they may do with it.

struct Pair {
    left: String,
    right: String,
}

struct Guard {
    name: String,
    id: u32,
}

impl Drop for Guard {
    fn drop(&mut self) {}
}

fn take<T>(_value: T) {}

fn shared<T>(_f: impl Fn() -> T) {}

fn mutable<T>(_f: impl FnMut() -> T) {}

fn moved_in(s: String) {
    let f = move || s.len();
    take(s); //~ ERROR use-after-move: into this closure
    f();
    f();
}

fn moved_before(s: String) {
    take(s);
    take(|| { //~ ERROR use-after-move
        s.len()
    });
}

fn consuming(s: String) {
    let f = || take(s);
    f();
    f(); //~ ERROR use-after-move
}

fn twice_inside(s: String) {
    take(|| {
        take(s);
        take(s); //~ ERROR use-after-move
    });
}

fn disjoint_fields(p: Pair) {
    take(move || p.left.len());
    take(|| take(p.right));
}

fn through_a_box(p: Box<Pair>) {
    take(|| take(p.left));
    take(p.right); //~ ERROR use-after-move
}

fn with_a_destructor(a: Guard, b: Guard) {
    take(move || a.id);
    take(a);
    take(move || b.name.len());
    take(b.id); //~ ERROR use-after-move
}

fn wildcard(s: String, p: Pair) {
    take(move || {
        let _ = s;
        let Pair { left, right: _ } = p;
        take(left);
    });
    take((s, p.right));
}

fn nested(s: String) {
    take(|| take(move || s.len()));
    take(s); //~ ERROR use-after-move
}

fn in_a_loop(s: String) {
    loop {
        take(async move { //~ ERROR use-after-move: in previous iteration of loop
            s.len()
        });
    }
}

fn out_of_a_reusable_closure(a: String, b: String, c: String) {
    shared(|| take(a)); //~ ERROR cannot-move-out: captured variable in an `Fn` closure
    mutable(move || {
        take(b); //~ ERROR cannot-move-out: captured variable in an `FnMut` closure
    });
    mutable(|| {
        async move { //~ ERROR cannot-move-out
            c.len()
        }
    });
}

fn out_of_a_reference(p: &Pair) {
    take(|| {
        take(p.left); //~ ERROR cannot-move-out
    });
}

fn mutation(fixed: u32, mut open: u32, unique: &mut u32, log: Vec<u32>) {
    mutable(|| open += 1);
    mutable(|| *unique += 1);
    mutable(|| {
        fixed += 1; //~ ERROR assign-to-immutable: not declared as mutable
    });
    mutable(move || {
        log.push(1); //~ ERROR mutable-borrow-of-immutable
    });
    shared(|| {
        open += 1; //~ ERROR assign-to-immutable: captured variable in a `Fn` closure
        *unique += 1; //~ ERROR assign-to-immutable
    });
    shared(|| {
        mutable(|| { //~ ERROR mutable-borrow-of-immutable
            open += 1;
        });
    });
    take(async { open += 1 });
}

fn immutable_closure() {
    let mut n = 0;
    let bump = || n += 1;
    bump(); //~ ERROR mutable-borrow-of-immutable
}

fn main() {}
