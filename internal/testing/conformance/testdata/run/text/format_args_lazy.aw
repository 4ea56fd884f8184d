// An `Arguments` is formatted each time that it is written, and never if it is not.
use std::cell::{Cell, RefCell};
use std::fmt::{self, Arguments, Display, Write as _};
use std::io::{self, Write as _};
use std::panic::{AssertUnwindSafe, catch_unwind};

struct Loud(&'static str);

impl Display for Loud {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        println!("(fmt {})", self.0);
        match self.0 {
            "panics" => panic!("in fmt"),
            "fails" => Err(fmt::Error),
            name => f.pad(name),
        }
    }
}

struct Noisy(u8);

impl Display for Noisy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { write!(f, "noisy {}", self.0) }
}

impl Drop for Noisy {
    fn drop(&mut self) { println!("drop {}", self.0) }
}

fn log(enabled: bool, args: Arguments<'_>) {
    if enabled { println!("log: {args}") }
}

fn log_any<T: Display + ?Sized>(value: &T) { log(true, format_args!("<{value:>6}>")) }

/// Writes every text twice.
struct Twice(String);

impl fmt::Write for Twice {
    fn write_str(&mut self, text: &str) -> fmt::Result { self.0.write_str(text) }
    fn write_fmt(&mut self, args: Arguments<'_>) -> fmt::Result {
        println!("own write_fmt");
        fmt::write(self, args)?;
        self.0.write_fmt(args)
    }
}

struct Full;

impl io::Write for Full {
    fn write(&mut self, _bytes: &[u8]) -> io::Result<usize> { Ok(0) }
    fn flush(&mut self) -> io::Result<()> { Ok(()) }
}

struct Muted;

impl io::Write for Muted {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> { Ok(bytes.len()) }
    fn flush(&mut self) -> io::Result<()> { Ok(()) }
    fn write_fmt(&mut self, _args: Arguments<'_>) -> io::Result<()> { Ok(println!("muted")) }
}

struct Framed(Vec<u8>);

impl io::Write for Framed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> { self.0.write(bytes) }
    fn flush(&mut self) -> io::Result<()> { Ok(()) }
    fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> io::Result<()> { write!(self.0, "({text})") }
}

#[derive(Debug)]
struct Record<'a> {
    message: Arguments<'a>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    log(false, format_args!("{} {}", Loud("unused"), Loud("panics")));
    log(true, format_args!("a {} b", Loud("used")));
    log(true, format_args!("plain"));
    log_any("str");
    log_any(&1.5);
    log_any(&Loud("any") as &dyn Display);

    let args = format_args!("[{:>1$}]", Loud("kept"), 7);
    let copy = args;
    println!("made");
    println!("{args:20} {copy:?} {}", fmt::format(args).len() + args.to_string().len());

    let (cell, list) = (Cell::new(1), RefCell::new(vec![1]));
    let state = format_args!("{cell:?} {list:?}");
    cell.set(2);
    list.borrow_mut().push(2);
    println!("{state}");
    println!("{:#?}", Record { message: format_args!("{:#?}\n{state}", (1, 2)) });

    {
        let extended = format_args!("{} {}", Noisy(1), format_args!("{}", Noisy(2)));
        let (number, name) = (41 + cell.get(), String::from("name"));
        let across = format_args!("{} {name} {extended}", number + 1);
        tokio::task::yield_now().await;
        println!("{across}");
    }

    let mut text = String::new();
    let failing = format_args!("a{}b{}", Loud("fails"), Loud("late"));
    println!("{:?} {text}", text.write_fmt(failing));
    let panicking = format_args!("c{}d", Loud("panics"));
    println!("{} {text}", catch_unwind(AssertUnwindSafe(|| text.write_fmt(panicking))).is_err());
    println!("{}", catch_unwind(AssertUnwindSafe(|| fmt::format(failing))).is_err());
    let wide = 70_000 + text.len();
    println!("{}", catch_unwind(|| log(false, format_args!("{:wide$}", 1))).is_err());

    let refused = format_args!("long{}", Loud("stopped"));
    println!("{:?}", Full.write_fmt(refused).map_err(|e| e.kind()));
    io::stdout().write_fmt(format_args!("out {args}\n")).unwrap();

    let mut twice = Twice(String::new());
    write!(twice, "{};", Loud("x")).unwrap();
    write!(&mut twice as &mut dyn fmt::Write, "{};", cell.get()).unwrap();
    println!("{}", twice.0);
    let mut boxed: Box<dyn io::Write> = Box::new(Muted);
    writeln!(boxed, "{}", Loud("never")).unwrap();
    let mut framed = Framed(Vec::new());
    write!(&mut framed as &mut dyn io::Write, "{} {}", 5, Loud("framed")).unwrap();
    println!("{:?}", String::from_utf8(framed.0));
}
