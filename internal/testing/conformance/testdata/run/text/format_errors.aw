use std::fmt::{self, Debug, Display, Formatter, Write};

struct Broken;

impl Display for Broken {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str("half")?;
        Err(fmt::Error)
    }
}

impl Debug for Broken {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "<{self}>")?;
        f.write_str("unreached")
    }
}

fn main() {
    let mut text = String::new();
    println!("{:?} {text}", write!(text, "a {} b", Broken));
    text.clear();
    println!("{:?} {text}", write!(text, "{:?} b", vec![Some(Broken), None]));
    text.clear();
    println!("{:?} {text}", write!(text, "{}", "é\"'\t\0".escape_default()));
}
