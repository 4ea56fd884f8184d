// Generic conversions, and the library's traits behind dyn.
//@ exit: 3
use std::any::Any;
use std::error::Error;
use std::fmt::Display;
use std::io::{BufReader, Read};
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;

fn owned<S: Into<String>>(text: S) -> String {
    text.into()
}

fn length(text: impl AsRef<str>) -> usize {
    text.as_ref().len()
}

fn main() -> ExitCode {
    let word = owned("a") + &owned(String::from("b")) + &owned('c');
    println!("{} {} {}", length("ab"), length(&word), length(word.to_string()));
    let items: Vec<Box<dyn Display>> = vec![Box::new(1), Box::new("a"), Box::new(2.5)];
    for item in &items {
        println!("{item:>4} {:?}", item.to_string());
    }
    println!("{} {}", std::ptr::eq(&items[0], &items[0]), std::ptr::eq(&items[0], &items[1]));
    let once: Box<dyn FnOnce(u8) -> String> = Box::new(move |n| format!("{word}{n}"));
    let shared: Rc<dyn Fn(i32) -> i32> = Rc::new(|n| n + 1);
    println!("{} {}", once(1), shared(std::hint::black_box(1)));
    let sendable: Box<dyn Error + Send + Sync> = "lost".into();
    let error: Box<dyn Error> = sendable;
    let anything: Arc<dyn Any + Send + Sync> = Arc::new(3u8);
    println!("{error} {:?}", anything.downcast_ref::<u8>());
    let mut text = String::new();
    println!("{:?} {text}", BufReader::with_capacity(2, "héllo".as_bytes()).read_to_string(&mut text));
    println!("{:?} {text}", (&b"\xff"[..]).read_to_string(&mut text).map_err(|e| e.kind()));
    ExitCode::from(3)
}
