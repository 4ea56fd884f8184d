// When the pattern of a `let else` fails, even the temporaries that it would have extended are dropped before the block.
struct Noisy(u32);

impl Drop for Noisy {
    fn drop(&mut self) { println!("drop {}", self.0); }
}

fn borrowed(n: u32) {
    let _earlier = Noisy(100);
    let (Noisy(0), _) = &(Noisy(n), &Noisy(Noisy(7).0 + 1)) else {
        println!("else");
        return;
    };
    println!("matched");
}

fn main() {
    borrowed(0);
    borrowed(1);
    for n in 0..2 {
        let (ref _kept, 0) = (Noisy(20 + n), n) else {
            println!("else");
            continue;
        };
        println!("matched");
    }
}
