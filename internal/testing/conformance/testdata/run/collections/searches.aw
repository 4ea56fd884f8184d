// A search takes a temporary iterator by value, unless that has a destructor or a search of its own.
struct Noisy(u8);
impl Drop for Noisy {
    fn drop(&mut self) { print!("drop{} ", self.0); }
}

struct Countdown(u8);
impl Iterator for Countdown {
    type Item = u8;
    fn next(&mut self) -> Option<u8> {
        self.0 = self.0.checked_sub(1)?;
        Some(self.0)
    }
    fn any<F: FnMut(u8) -> bool>(&mut self, _: F) -> bool {
        print!("own ");
        false
    }
}

fn order(a: i8, b: i8) -> [u8; 3] {
    let mut steps = [0; 3];
    if a < b { steps[0] = 1 } else if a > b { steps[0] = 2 } else { steps[0] = 1 }
    if a <= b { if a != b { steps[1] = 1 } }
    if a == b { steps[2] = 1 } else if a >= b { steps[2] = 2 } else { steps[2] = 3 }
    steps
}

fn main() {
    let v = [1, 4, 4, 9, 2];
    println!("{}", v.iter().zip(v.iter().skip(1)).all(|(a, b)| { print!("{a}{b} "); a <= b }));
    println!("{:?} {:?}", v.windows(2).position(|w| w[0] == w[1]), v.iter().enumerate().rev().find(|(_, n)| **n == 4));
    println!("{:?} {:?}", (250..=255u8).find_map(|n| (n == 255).then_some(n)), (1..).step_by(7).find(|n| n % 5 == 0));
    println!("{} {:?}", Countdown(3).any(|_| true), Countdown(3).position(|n| n == 0));
    print!("{} ", vec![Noisy(1), Noisy(2), Noisy(3)].into_iter().any(|n| n.0 == 2));

    let mut rest = v.iter();
    println!("{} {:?}", rest.by_ref().take(3).any(|n| *n == 4), rest.next());
    println!("{:?}", [order(-1, 1), order(1, 1), order(1, -1)]);
    println!("{:?} {:?}", v.iter().enumerate().max_by_key(|(_, n)| **n % 5), v.iter().enumerate().min_by_key(|(_, n)| **n % 3));
}
