// DefaultHasher gives Rust's numbers, and a program's own hasher receives Rust's bytes.
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

#[derive(Hash)]
enum Shape {
    Dot,
    Line { length: u16, label: String },
}

struct Recorder(Vec<u8>);

impl Hasher for Recorder {
    fn finish(&self) -> u64 { self.0.len() as u64 }
    fn write(&mut self, bytes: &[u8]) { self.0.extend_from_slice(bytes) }
}

fn show<T: Hash + ?Sized>(value: &T) {
    let (mut sip, mut recorder) = (DefaultHasher::new(), Recorder(Vec::new()));
    value.hash(&mut sip);
    value.hash(&mut recorder);
    println!("{:016x} {:?}", sip.finish(), recorder.0);
}

fn main() {
    show(&());
    show(&7u8);
    show(&-2i32);
    show("a string of more than two words");
    show(&(true, 'é', 3usize, -1i16));
    show(&[1u16, 2, 3]);
    show(&vec![Some(1u8), None]);
    show(&b"bytes"[..]);
    show(&(Box::new(1u32), Rc::new("shared".to_string())));
    show(&Shape::Dot);
    show(&Shape::Line { length: 9, label: "x".into() });
}
