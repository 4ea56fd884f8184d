// The error of a fmt method stops the formatting, and is returned or becomes a panic.
use std::fmt::{self, Debug, Display, Formatter, Write};
use std::num::NonZero;
use std::thread;

struct Bad;

impl Display for Bad {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str("half")?;
        Err(fmt::Error)
    }
}

impl Debug for Bad {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { write!(f, "<{self}>") }
}

struct Loud;

impl Debug for Loud {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        println!("formatted");
        f.write_str("loud")
    }
}

#[derive(Debug)]
struct Pair {
    bad: Option<Bad>,
    loud: Loud,
}

struct Forgiving<T>(T);

impl<T: Debug> Display for Forgiving<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { self.0.fmt(f).or_else(|_| f.write_str(" (failed)")) }
}

fn show_panic<T: Send + 'static>(f: impl FnOnce() -> T + Send + 'static) {
    let payload = thread::spawn(f).join().err().unwrap();
    println!("{}", payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied()).unwrap());
}

fn written(arguments: fmt::Arguments) {
    let mut text = String::new();
    println!("{:?} {text:?}", write!(text, "[{arguments}]"));
}

fn main() {
    let pair = Pair { bad: Some(Bad), loud: Loud };
    written(format_args!("{} {Bad} {} {Loud:?}", 1, 2));
    written(format_args!("{pair:?}"));
    written(format_args!("{pair:#?}"));
    written(format_args!("{:?} {}", (Loud, [Bad, Bad], Loud), 3));
    written(format_args!("{:#?}", std::collections::BTreeMap::from([(1, Bad), (2, Bad)])));
    println!("{}, {}", Forgiving(&pair), Forgiving(vec![Bad]));

    show_panic(|| Bad.to_string());
    show_panic(|| (Box::new(Bad) as Box<dyn Display>).to_string());
    show_panic(|| format!("{Bad:?}"));
    show_panic(|| println!("before {Bad} after"));
    show_panic(|| panic!("before {Bad} after"));
    show_panic(|| format!("{:1$}", 0, usize::MAX));
    show_panic(|| format!("{:.*}", 65536, 0.5));

    let (mut n, mut x) = (1250, -1250.0);
    let (n, x) = (&mut n, &mut x);
    println!("{n:e} {n:.0e} {n:.1E} {n:+012.5e} {x:E} {x:>12.1e} {:#x} {:b}", NonZero::new(255).unwrap(), &&5);
    for n in [0, 5, 15, 25, 251, 995, 999, 1000, -1350, i64::MIN] {
        println!("{n:e} {n:.0e} {n:.1e} {n:.2e}");
    }
}
