// print! has written what precedes a placeholder when the program's fmt method runs, and holds the stream's lock meanwhile.
use std::fmt::{self, Debug, Display, Formatter, Write};
use std::thread;

struct Chatty(u8);

impl Display for Chatty {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        print!("(before)");
        f.write_char('<')?;
        print!("(within)");
        Display::fmt(&self.0, f)?;
        print!("(after)");
        if self.0 == 0 { panic!("zero"); }
        write!(f, ">")
    }
}

impl Debug for Chatty {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { write!(f, "one\n\ntwo {self} {}", 3) }
}

#[derive(Debug)]
struct Outer {
    first: Option<Chatty>,
    rest: Vec<(u8, Chatty)>,
}

struct Slow(u8);

impl Display for Slow {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        thread::yield_now();
        write!(f, "{}", self.0)
    }
}

fn main() {
    println!("a {} b {:>3} c {}", Chatty(1), Chatty(2), 7);
    let outer = Outer { first: Some(Chatty(3)), rest: vec![(1, Chatty(4))] };
    println!("{outer:?}");
    println!("{outer:#?} end");
    let boxed: Box<dyn Display> = Box::new(Chatty(5));
    println!("boxed {boxed} {}", format!("[{}]", Chatty(6)));

    // The lock is released by the panic, so another thread can print.
    let failed = thread::spawn(|| println!("start {:#?} never", [Some(Chatty(0))])).join().is_err();
    println!(" {failed}");

    let threads: Vec<_> = (0..3).map(|_| thread::spawn(|| println!("x {} y {} z", Slow(1), Slow(2)))).collect();
    threads.into_iter().for_each(|t| t.join().unwrap());
}
