// What a closure matches must be whole where the closure is made, even if it captures less.
struct Token;
enum One { Only(Token, Token) }

fn if_let_takes_all(pair: (Option<u8>, Token)) {
    let _f = move || if let (Some(_), _) = pair {};
    drop(pair.1); //~ ERROR use-after-move
}

fn partly_moved(pair: (Option<u8>, Token)) {
    drop(pair.1);
    if let (Some(_), _) = pair {}
    let _f = || match pair { (Some(_), _) => {} _ => {} }; //~ ERROR use-after-move
}

fn one_variant(one: One) {
    let _f = || { let One::Only(_a, _) = one; };
    let One::Only(_, _b) = one;
    let One::Only(_a, _) = one; //~ ERROR use-after-move
}

fn wildcard(token: Token) {
    drop(token);
    let _ = token;
    let _f = async { let _ = token; }; //~ ERROR use-after-move
}

fn nested(token: Token) {
    drop(token);
    let _f = || { let _g = || match token { _ => {} }; }; //~ ERROR use-after-move
}

fn uninitialised() {
    let pair: (u8, u8);
    let _f = || { let (_, _) = pair; }; //~ ERROR uninitialised
}

fn other_field(pair: (Token, Token)) {
    drop(pair.0);
    let _f = || { let _ = pair.1; };
}

fn moved_within(pair: (Token, Token), other: (Token, Token)) {
    let _f = || { drop(pair.0); let _g = || { let (_, _) = pair; }; };
    let _f = || { drop(other); let _g = || { let (_, _) = other; }; }; //~ ERROR use-after-move
}

fn main() {}
