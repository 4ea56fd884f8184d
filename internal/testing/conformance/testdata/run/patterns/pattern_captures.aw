// What closures and async blocks capture under each kind of pattern. A capture is dropped before "kept", the rest after it.
#![allow(irrefutable_let_patterns)]
use std::convert::Infallible;

struct Noisy(&'static str);

impl Drop for Noisy {
    fn drop(&mut self) { print!(" {}", self.0) }
}

struct Job { id: Option<u32>, name: Noisy, rest: Noisy }
enum One { Only(Noisy, Noisy) }
enum Named { Only { count: u32, a: Noisy, b: Noisy } }
enum Guarded { Only(Noisy, Noisy) }
#[non_exhaustive]
enum Open { Only(Noisy, Noisy) }
enum Two { Both(Noisy, Noisy), Neither }
enum Nested { Only(One, Option<Noisy>, Noisy) }

impl Drop for Guarded {
    fn drop(&mut self) { print!(" guarded") }
}

#[derive(PartialEq)]
struct Marker;

const MARKER: Marker = Marker;

impl Drop for Marker {
    fn drop(&mut self) { print!(" marker") }
}

fn job() -> Job { Job { id: Some(1), name: Noisy("name"), rest: Noisy("rest") } }
fn one() -> One { One::Only(Noisy("a"), Noisy("b")) }
fn pair() -> (Noisy, Noisy) { (Noisy("a"), Noisy("b")) }
fn look<T>(_: &T) -> bool { true }

fn discard<T>(captures: T) {
    drop(captures);
    print!(" kept");
}

fn call(closure: impl FnOnce()) {
    closure();
    print!(" kept");
}

fn case(name: &str, run: fn()) {
    print!("{name}:");
    run();
    println!();
}

fn conditions() {
    case("if let", || { let j = job(); discard(move || if let Job { id: Some(_), .. } = j {}) });
    case("if let a field", || { let j = job(); discard(move || if let Some(_) = j.id {}) });
    case("if let _", || { let j = job(); discard(move || if let _ = j {}) });
    case("if let _ of a field", || { let j = job(); discard(move || if let _ = j.name {}) });
    case("if let moves a part", || { let j = job(); discard(|| if let Job { name, .. } = j {}) });
    case("if let moves, called", || { let j = job(); call(|| if let Job { rest, .. } = j {}) });
    case("if let borrows", || { let j = job(); discard(|| if let Job { ref name, .. } = j {}) });
    case("if let through &", || { let j = job(); discard(move || if let Job { name, .. } = &j {}) });
    case("if let in a box", || { let j = Box::new(job()); discard(|| if let Job { name, .. } = *j {}) });
    case("while let", || { let j = job(); discard(move || while let Job { id: None, .. } = j {}) });
    case("chain", || { let (j, p) = (job(), pair()); discard(move || if let (_, _) = p && let Job { id: None, .. } = j {}) });
    case("guard", || { let (j, p) = (job(), pair()); discard(move || match j { _ if let (_, _) = p => {} _ => {} }) });
    case("async", || { let j = job(); discard(async move { if let Job { id: Some(_), .. } = j {} }) });
    case("async moves a part", || { let j = job(); discard(async { if let Job { name, .. } = j {} }) });
    case("nested", || { let j = job(); discard(move || { let _ = || if let _ = j {}; }) });
    case("changes a part", || {
        let mut j = job();
        let mut bump = || if let Job { id: Some(ref mut id), .. } = j { *id += 1 };
        bump();
        bump();
        print!(" {:?}", j.id);
    });
}

fn others() {
    case("let _", || { let j = job(); discard(move || { let _ = j; }) });
    case("let (_, _)", || { let p = pair(); discard(move || { let (_, _) = p; }) });
    case("let else", || { let j = job(); discard(move || { let Job { id: Some(_), ref rest, .. } = j else { return }; }) });
    case("let else order", || {
        let (j, p) = (job(), pair());
        discard(move || { let Job { id: Some(_), ref rest, .. } = j else { look(&p); return }; })
    });
    case("match _", || { let j = job(); discard(move || match j { _ => {} }) });
    case("match", || { let j = job(); discard(move || match j { Job { id: None, ref name, .. } => {} _ => {} }) });
    case("matches!", || { let j = job(); discard(move || matches!(j, Job { id: None, .. })) });
    case("binding before guard", || { let (j, p) = (job(), pair()); discard(move || match p { (ref a, _) if look(&j) => {} _ => {} }) });
    case("guard before test", || {
        let (j, p) = (job(), (Some(Noisy("a")), Noisy("b")));
        discard(move || match p { _ if look(&j) => {} (None, _) => {} _ => {} })
    });
    case("array of wildcards", || { let a = [Noisy("a"), Noisy("b")]; discard(move || { let [_, ..] = a; }) });
    case("array", || { let a = [Noisy("a"), Noisy("b")]; discard(|| { let [_, b] = a; }) });
    case("element", || { let a = [Noisy("a")]; discard(move || { let _ = a[0]; }) });
    case("constant", || { let p = (Marker, Noisy("a")); discard(move || match p { (MARKER, _) => {} }) });
    case("assignment", || { let p = pair(); discard(|| { let a; (a, _) = p; }) });
}

fn enums() {
    case("one variant", || { let e = one(); discard(|| { let One::Only(_, b) = e; }) });
    case("one variant, called", || { let e = one(); call(|| match e { One::Only(_, b) => print!(" took {}", b.0) }) });
    case("one variant, wildcards", || { let e = one(); discard(move || match e { One::Only(..) => {} }) });
    case("one variant, borrowed", || { let e = one(); discard(move || { let One::Only(_, ref b) = e; }) });
    case("one variant, if let", || { let e = one(); discard(|| if let One::Only(_, b) = e {}) });
    case("one variant, alternatives", || { let e = one(); call(|| { let (One::Only(_, x) | One::Only(x, _)) = e; }) });
    case("one variant, both", || { let e = one(); discard(|| { let One::Only(_, b) = e; let One::Only(a, _) = e; }) });
    case("one variant, async", || { let e = one(); discard(async move { let One::Only(_, ref b) = e; }) });
    case("one variant, boxed", || { let e = Box::new(one()); discard(|| { let One::Only(_, b) = *e; }) });
    case("one variant, destructor", || {
        let e = Guarded::Only(Noisy("a"), Noisy("b"));
        discard(move || { let Guarded::Only(_, ref b) = e; })
    });
    case("one variant, disjoint", || {
        let mut e = Named::Only { count: 0, a: Noisy("a"), b: Noisy("b") };
        let mut bump = || { let Named::Only { ref mut count, .. } = e; *count += 1 };
        call(|| { let Named::Only { b, .. } = e; });
        bump();
        let Named::Only { count, .. } = e;
        print!(" {count}");
    });
    case("one variant, nested", || {
        let e = Nested::Only(one(), Some(Noisy("some")), Noisy("last"));
        call(|| match e { Nested::Only(One::Only(_, b), Some(_), _) => {} _ => {} })
    });
    case("non-exhaustive", || { let e = Open::Only(Noisy("a"), Noisy("b")); discard(move || { let Open::Only(..) = e; }) });
    case("two variants", || { let e = Two::Both(Noisy("a"), Noisy("b")); discard(move || match e { Two::Neither => {} _ => {} }) });
    case("one inhabited variant", || { let r: Result<_, Infallible> = Ok(pair()); discard(|| { let Ok((_, b)) = r; }) });
    case("one inhabited variant, wildcard", || { let r: Result<_, Infallible> = Ok(pair()); discard(move || { let Ok(_) = r; }) });
}

fn moves() {
    case("let", || { let One::Only(_, b) = one(); print!(" kept") });
    case("parameter", || (|One::Only(a, _): One| print!(" kept"))(one()));
    case("sometimes", || for take in [true, false] {
        let e = one();
        if take { let One::Only(_, b) = e; }
        print!(" kept");
    });
    case("assigned again", || { let mut e = one(); let One::Only(a, _) = e; e = One::Only(Noisy("c"), Noisy("d")); print!(" kept") });
    case("infallible", || { let r: Result<_, Infallible> = Ok(pair()); let Ok((_, b)) = r; print!(" kept") });
    case("always fails", || { let r: Result<Infallible, _> = Err(pair()); match r { Err((_, b)) => {} } print!(" kept") });
    case("uninhabited field", || { let r: Result<_, (Noisy, Infallible)> = Ok(pair()); let Ok((_, b)) = r; print!(" kept") });
}

fn main() {
    conditions();
    others();
    enums();
    moves();
}
