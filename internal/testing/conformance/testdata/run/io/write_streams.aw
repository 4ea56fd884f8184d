// `write!` hands its text to the writer while the program's `fmt` methods run.
use std::fmt::{self, Debug, Display, Formatter, Write as _};
use std::io::{self, Write as _};
use std::panic::{AssertUnwindSafe, catch_unwind};

struct Panics;

impl Display for Panics {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "half {}", Loud(0))?;
        panic!("no more")
    }
}

struct Loud(u32);

impl Display for Loud {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        print!("<{}>", self.0);
        write!(f, "loud{}", self.0)
    }
}

struct Endless;

impl Display for Endless {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        loop { f.write_str("ab")?; }
    }
}

impl Debug for Endless {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result { write!(f, "{self}") }
}

struct Fails;

impl Display for Fails {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("some")?;
        Err(fmt::Error)
    }
}

/// Goes on after an error.
struct Careless;

impl Display for Careless {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let refused = f.write_str("!").is_err();
        write!(f, "{refused}")
    }
}

#[derive(Debug)]
struct Nest<T> {
    items: Vec<(u8, T)>,
}

/// Keeps as much as there is room for.
struct Limited(String, usize);

impl fmt::Write for Limited {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = self.1 - self.0.len();
        self.0.push_str(&text[..room.min(text.len())]);
        if text.len() > room { Err(fmt::Error) } else { Ok(()) }
    }
}

impl io::Write for Limited {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = bytes.len().min(self.1 - self.0.len());
        if count == 0 { return Err(io::Error::other("full")); }
        self.0.push_str(std::str::from_utf8(&bytes[..count]).unwrap());
        Ok(count)
    }
    fn flush(&mut self) -> io::Result<()> { Ok(()) }
}

/// Refuses one mark, and panics at another.
struct Picky(String);

impl fmt::Write for Picky {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if text.contains('!') { return Err(fmt::Error); }
        if text.contains('?') { panic!("a question"); }
        self.0.push_str(text);
        Ok(())
    }
}

struct Guard;

impl Drop for Guard {
    fn drop(&mut self) { println!("guard dropped"); }
}

struct Guarded;

impl Display for Guarded {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let _guard = Guard;
        f.write_str("?")
    }
}

fn text_to<W: fmt::Write>(mut writer: W, value: &dyn Display) -> fmt::Result { write!(writer, "a {value} b {}", Loud(9)) }

fn bytes_to<W: io::Write>(mut writer: W, value: &dyn Display) -> String {
    format!("{:?}", write!(writer, "a {value} b {}", Loud(9)).map_err(|error| error.to_string()))
}

fn panics<T>(body: impl FnOnce() -> T) -> bool { catch_unwind(AssertUnwindSafe(body)).is_err() }

fn main() {
    let mut text = String::new();
    println!("{} {text:?}", panics(|| write!(text, "{} {} never", 1, Panics)));
    let mut bytes = Vec::new();
    println!("{} {:?}", panics(|| writeln!(bytes, "{} {} never", 2, Panics)), String::from_utf8(bytes));
    let mut bytes = Vec::new();
    println!("{} {:?}", panics(|| bytes_to(&mut bytes, &Fails)), String::from_utf8(bytes));

    let values: [&dyn Display; 3] = [&Endless, &Loud(1), &Fails];
    for (i, value) in values.into_iter().enumerate() {
        for room in [0, 5, 40] {
            let mut limited = Limited(String::new(), room);
            println!("{:?} {:?}", text_to(&mut limited as &mut dyn fmt::Write, value), limited.0);
            limited.0.clear();
            println!("{:?} {:?}", fmt::write(&mut limited, format_args!("{value}{}", Loud(2))), limited.0);
            limited.0.clear();
            if i < 2 { println!("{} {:?}", bytes_to(Box::new(&mut limited) as Box<dyn io::Write + '_>, value), limited.0); }
        }
    }

    let mut limited = Limited(String::new(), 70);
    let result = fmt::Write::write_fmt(&mut limited, format_args!("{:#?}", Nest { items: vec![(1, Endless)] }));
    println!("{result:?} {}", limited.0);
    let mut text = String::new();
    write!(text, "{:#?} {:>5}|", Nest { items: vec![(1, Nest { items: vec![(2, "x\ny")] })] }, 7).unwrap();
    println!("{text}");

    let mut picky = Picky(String::new());
    println!("{:?} {:?}", text_to(&mut picky, &Careless), picky.0);
    println!("{} {:?}", panics(|| text_to(&mut picky, &Guarded)), picky.0);

    writeln!(io::stdout(), "one {} two {}", Loud(6), Loud(7)).unwrap();
    println!(" {}", bytes_to(Box::new(io::stdout().lock()), &8));
    println!(" {}", panics(|| bytes_to(io::stdout(), &Panics)));
    println!(" {}", panics(|| bytes_to(io::stdout(), &Fails)));
    std::thread::spawn(|| println!("the stream is not left locked")).join().unwrap();
}
