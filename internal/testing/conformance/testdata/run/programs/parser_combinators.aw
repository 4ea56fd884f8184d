use std::rc::Rc;
type PResult<'a, T> = Result<(T, &'a str), String>;
trait Parser<'a, T>: Fn(&'a str) -> PResult<'a, T> {}
impl<'a, T, F: Fn(&'a str) -> PResult<'a, T>> Parser<'a, T> for F {}

fn tag<'a>(t: &'static str) -> impl Parser<'a, &'static str> {
    move |s: &'a str| s.trim_start().strip_prefix(t).map(|r| (t, r)).ok_or_else(|| format!("expected {t:?} at {s:?}"))
}
fn map<'a, A, B>(p: impl Parser<'a, A>, f: impl Fn(A) -> B) -> impl Parser<'a, B> {
    move |s| p(s).map(|(a, r)| (f(a), r))
}
fn or<'a, T>(p: impl Parser<'a, T>, q: impl Parser<'a, T>) -> impl Parser<'a, T> {
    move |s| p(s).or_else(|_| q(s))
}
fn pair<'a, A, B>(p: impl Parser<'a, A>, q: impl Parser<'a, B>) -> impl Parser<'a, (A, B)> {
    move |s| {
        let (a, s) = p(s)?;
        let (b, s) = q(s)?;
        Ok(((a, b), s))
    }
}
fn many<'a, T>(p: impl Parser<'a, T>) -> impl Parser<'a, Vec<T>> {
    move |mut s| {
        let mut out = Vec::new();
        while let Ok((v, rest)) = p(s) {
            out.push(v);
            s = rest;
        }
        Ok((out, s))
    }
}
#[derive(Debug)]
enum Expr {
    Num(i64),
    Bin(Rc<Expr>, &'static str, Rc<Expr>),
}
fn number(s: &str) -> PResult<'_, i64> {
    let s = s.trim_start();
    let (digits, rest) = s.split_at(s.find(|c: char| !c.is_ascii_digit()).unwrap_or(s.len()));
    digits.parse().map(|n| (n, rest)).map_err(|e| format!("{e}"))
}
fn chain((first, rest): (Expr, Vec<(&'static str, Expr)>)) -> Expr {
    rest.into_iter().fold(first, |l, (op, r)| Expr::Bin(l.into(), op, r.into()))
}
fn atom(s: &str) -> PResult<'_, Expr> {
    or(map(number, Expr::Num), map(pair(tag("("), pair(expr, tag(")"))), |(_, (e, _))| e))(s)
}
fn term(s: &str) -> PResult<'_, Expr> {
    map(pair(atom, many(pair(or(tag("*"), tag("/")), atom))), chain)(s)
}
fn expr(s: &str) -> PResult<'_, Expr> {
    map(pair(term, many(pair(or(tag("+"), tag("-")), term))), chain)(s)
}
async fn eval(e: &Expr) -> Option<i64> {
    match e {
        &Expr::Num(n) => Some(n),
        Expr::Bin(l, op, r) => {
            let (l, r) = (Box::pin(eval(l)).await?, Box::pin(eval(r)).await?);
            match *op {
                "+" => l.checked_add(r),
                "-" => Some(l - r),
                "*" => l.checked_mul(r),
                _ => l.checked_div(r),
            }
        }
    }
}
#[tokio::main(flavor = "current_thread")]
async fn main() {
    for src in ["1 + 2 * (3 - 1)", "8 / (2 - 2)", "(1", "4 4"] {
        match expr(src) {
            Ok((e, "")) => println!("{e:?} = {:?}", eval(&e).await),
            Ok((_, rest)) => println!("trailing {rest:?}"),
            Err(e) => println!("{e}"),
        }
    }
}
