use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

#[derive(Clone)]
enum Value {
    Int(i64),
    Sym(Rc<str>),
    List(Rc<[Value]>),
    Native(fn(&[Value]) -> Res),
    Lambda { params: Vec<Rc<str>>, body: Box<Value>, env: Env },
}
type Res<T = Value> = Result<T, String>;
#[derive(Clone, Default)]
struct Env(Rc<Frame>);
#[derive(Default)]
struct Frame {
    vars: RefCell<HashMap<Rc<str>, Value>>,
    parent: Option<Env>,
}
impl Env {
    fn get(&self, name: &str) -> Res {
        std::iter::successors(Some(self), |e| e.0.parent.as_ref())
            .find_map(|e| e.0.vars.borrow().get(name).cloned())
            .ok_or(format!("unbound {name}"))
    }
}
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(n) => write!(f, "{n}"),
            Self::Sym(s) => write!(f, "{s}"),
            Self::List(l) => write!(f, "<list of {}>", l.len()),
            _ => write!(f, "<fn>"),
        }
    }
}
fn read<'a>(t: &mut std::iter::Peekable<impl Iterator<Item = &'a str>>) -> Res {
    Ok(match t.next().ok_or("eof")? {
        "(" => {
            let mut items = vec![];
            while t.next_if_eq(&")").is_none() {
                items.push(read(t)?);
            }
            Value::List(items.into())
        }
        w => w.parse().map_or_else(|_| Value::Sym(w.into()), Value::Int),
    })
}
fn ints(args: &[Value]) -> impl Iterator<Item = Res<i64>> {
    args.iter().map(|v| if let Value::Int(n) = *v { Ok(n) } else { Err(format!("not a number: {v}")) })
}
async fn eval(v: &Value, env: &Env) -> Res {
    use Value::*;
    let List(items) = v else { return if let Sym(s) = v { env.get(s) } else { Ok(v.clone()) } };
    let sub = |v| Box::pin(eval(v, env));
    match &items[..] {
        [Sym(k), c, a, b] if &**k == "if" => sub(if let Int(0) = sub(c).await? { b } else { a }).await,
        [Sym(k), Sym(name), v] if k.as_ref() == "def" => {
            let v = sub(v).await?;
            env.0.vars.borrow_mut().insert(name.clone(), v);
            Ok(Sym(name.clone()))
        }
        [Sym(k), List(ps), body] if **k == *"fn" => Ok(Lambda {
            params: ps.iter().map(|p| p.to_string().into()).collect(),
            body: Box::new(body.clone()),
            env: env.clone(),
        }),
        [f, rest @ ..] => {
            let mut args = Vec::new();
            for a in rest {
                args.push(sub(a).await?);
            }
            match sub(f).await? {
                Native(f) => f(&args),
                Lambda { params, body, env } => {
                    let vars = params.into_iter().zip(args).collect::<HashMap<_, _>>().into();
                    Box::pin(eval(&body, &Env(Rc::new(Frame { vars, parent: Some(env) })))).await
                }
                other => Err(format!("cannot call {other}")),
            }
        }
        [] => Err("empty".into()),
    }
}
#[tokio::main(flavor = "current_thread")]
async fn main() {
    let env = Env::default();
    env.0.vars.borrow_mut().extend([
        ("+".into(), Value::Native(|a| ints(a).sum::<Res<i64>>().map(Value::Int))),
        ("*".into(), Value::Native(|a| ints(a).product::<Res<_>>().map(Value::Int))),
    ]);
    for src in ["(def fact (fn (n) (if n (* n (fact (+ n -1))) 1)))", "(fact 15)", "(+ 1 fact)", "(1 2)", "(nope"] {
        let spaced = src.replace('(', " ( ").replace(')', " ) ");
        let result = async { eval(&read(&mut spaced.split_whitespace().peekable())?, &env).await }.await;
        println!("{}", result.map_or_else(|e| format!("error: {e}"), |v| v.to_string()));
    }
}
