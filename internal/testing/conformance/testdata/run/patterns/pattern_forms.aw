// Alternatives, guards, bindings and their drop order.

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

fn say<T>(label: &str, value: T) -> T {
    println!("{label}");
    value
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Token {
    Number(i64),
    Pair(u8, u8),
    Word { text: &'static str, loud: bool },
    End,
}

const ORIGIN: Token = Token::Pair(0, 0);
const GREETING: &str = "hi";

fn classify(token: &Token) -> String {
    match *token {
        ORIGIN => "origin".to_string(),
        Token::Number(n @ (i64::MIN..0 | 100..)) => format!("far {n}"),
        Token::Number(n) if n % 2 == 0 => format!("even {n}"),
        Token::Pair(n, _) | Token::Pair(_, n) if say("guard", n > 5) => format!("large {n}"),
        whole @ Token::Pair(a, 1 | 2) => format!("{whole:?} {a}"),
        Token::Word { text: GREETING | "hello", loud } => format!("greeting {loud}"),
        Token::Word { text, loud: true } => text.to_uppercase(),
        _ => "other".to_string(),
    }
}

fn shape(items: &[i32]) -> i32 {
    match items {
        [] => 0,
        [1, .., 1] | [2] => -1,
        [first, middle @ .., last] if first < last => 100 + shape(middle),
        [first, rest @ ..] => first + shape(rest),
    }
}

fn order(pair: Result<(D, D), (D, D)>) {
    let (Ok((a, b)) | Err((b, a))) = pair;
    println!("{} {}", a.0, b.0);
}

fn main() {
    let words = [("hi", false), ("yo", true), ("yo", false)].map(|(text, loud)| Token::Word { text, loud });
    let others = [ORIGIN, Token::Number(-4), Token::Number(4), Token::Number(5), Token::Pair(1, 9), Token::Pair(3, 2), Token::End];
    for token in others.iter().chain(&words) {
        println!("{}", classify(token));
    }
    println!("{} {} {}", shape(&[1, 5, 1]), shape(&[0, 2, 9]), shape(&[9, 3, 4, 8]));
    order(Ok((D("ok0"), D("ok1"))));
    order(Err((D("err0"), D("err1"))));

    let mut cells = [Some(1), None, Some(3), Some(4)];
    if let [Some(first), rest @ .., Some(last)] = &mut cells {
        std::mem::swap(first, last);
        rest[0] = Some(*first + *last);
    }
    let [ref mut head @ .., tail] = cells;
    head[0] = tail;
    println!("{cells:?}");

    let mut state = Some(1);
    while let Some(n) = state {
        state = if n < 3 { Some(n + 1) } else { None };
        print!("{n} ");
    }
    let mut token = Token::Pair(1, 2);
    match token {
        Token::Pair(mut a, b) => {
            token = Token::Number(7);
            a += 1;
            println!("{a} {b} {token:?}");
        }
        _ => {}
    }
    for text in [&b"GET /"[..], b"PUT", b""] {
        match text {
            [b'G', b'E', b'T', b' ', path @ ..] => println!("{path:?}"),
            b"PUT" => println!("put"),
            _ => println!("nothing"),
        }
    }
    for x in [-0.0, 0.5, f64::NAN] {
        println!("{}", match x { 0.0 => "zero", 0.0..1.0 => "small", _ => "other" });
    }
    let &(a, (ref b, &&c)) = &(1, (2, &&'c'));
    println!("{a} {b} {}", matches!(c, 'a'..='f' | 'A'..='F' if a == 1));
}
