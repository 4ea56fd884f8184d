//@ stderr: stack overflow in `Wheel::fmt` at
use std::fmt::{self, Display, Formatter};

struct Wheel([u64; 64]);

impl Display for Wheel {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let copy = std::hint::black_box(self.0);
        let again: &dyn Display = self;
        write!(f, "{again}{}", copy[1])
    }
}

#[tokio::main]
async fn main() {
    print!("started");
    spawn(async { Wheel([0; 64]).to_string() }).await.unwrap();
}
