// Arrays, tuples and enums are values, and references to their parts stay attached to the place.

#[derive(Debug, Clone, Copy, PartialEq, Default)]
struct Inner {
    cells: [u8; 3],
    tag: Option<(u8, char)>,
}

#[derive(Debug, Clone)]
enum Value {
    Int(i64),
    Float(f64),
    Both(i64, f64),
    List(Vec<Value>),
    Boxed(Box<Value>),
}

fn change(mut inner: Inner) -> Inner {
    inner.cells[0] += 1;
    inner
}

fn scale(value: &mut Value) {
    match value {
        Value::Int(n) if *n < 0 => *value = Value::Float(*n as f64),
        Value::Int(n) => *n *= 2,
        Value::Float(x) => *value = Value::Both(*x as i64, *x),
        Value::Both(n, x) => (*n, *x) = (*x as i64, *n as f64),
        Value::List(items) => items.iter_mut().for_each(scale),
        Value::Boxed(inner) => *value = std::mem::replace(&mut **inner, Value::Int(0)),
    }
}

#[derive(Debug)]
struct Node {
    value: u32,
    next: Option<Box<Node>>,
}

fn reverse(mut list: Option<Box<Node>>) -> Option<Box<Node>> {
    let mut done = None;
    while let Some(mut node) = list {
        list = node.next;
        node.next = done;
        done = Some(node);
    }
    done
}

fn main() {
    let mut a = Inner::default();
    let b = a;
    a.cells[1] = 5;
    let c = change(a);
    a = Inner { cells: [a.cells[1], a.cells[0], a.cells[1]], tag: Some((a.cells[0], 'x')) };
    println!("{a:?} {b:?} {c:?}");
    let mut pair = (1, 2);
    pair = (pair.1, pair.0);
    let mut rows = vec![[0; 2]; 2];
    rows[0][1] = 1;
    let mut row = rows[0];
    row[0] = 9;
    let whole = &mut row[..];
    whole[1] = 8;
    println!("{pair:?} {rows:?} {row:?}");

    let mut value = Value::List(vec![
        Value::Int(-1),
        Value::Int(4),
        Value::Float(2.5),
        Value::Both(1, 7.0),
        Value::Boxed(Box::new(Value::Int(3))),
    ]);
    let before = value.clone();
    scale(&mut value);
    println!("{before:?}\n{value:?}");

    let mut list = None;
    let mut tail = &mut list;
    for value in 0..3 {
        *tail = Some(Box::new(Node { value, next: None }));
        tail = &mut tail.as_mut().unwrap().next;
    }
    println!("{:?}", reverse(list));

    let mut text = String::from("abc");
    let copy = text.to_string();
    text.clear();
    text.push_str("xyz");
    let mut numbers = Vec::with_capacity(8);
    numbers.push(1);
    let mut twin = numbers.clone();
    numbers.push(2);
    twin.push(3);
    println!("{copy} {text} {numbers:?} {twin:?}");
    let statics: Vec<&'static u32> = (0..2).map(|_| &7).collect();
    const FRESH: [u8; 2] = [1, 2];
    let mut fresh = FRESH;
    fresh[0] = 9;
    (&mut { FRESH })[1] = 9;
    println!("{statics:?} {fresh:?} {FRESH:?}");
}
