// Types that only a pattern or a later use decides, and macros that stand for text.
struct Verdict(bool);

impl std::ops::Not for Verdict {
    type Output = bool;
    fn not(self) -> bool {
        !self.0
    }
}

fn main() {
    let [a, b] = vec![3u8, 4].try_into().unwrap();
    let ([c], d): (_, String) = (<_>::default(), <_>::from("d"));
    println!("{a} {b} {} {d}", u8::max(c, 1));
    let squares: Vec<u8> = <_>::from_iter((1..4).map(|n| n * n));
    println!("{squares:?}");
    assert!(Verdict(true));

    println!("{}", concat!(1_0.5f32, -2, 0x10, 1e3, 'c', true));
    println!("{}", stringify!( f ( a , "two  spaces" ) . g [ 1 ] ; /* gone */ if (x+ y) { } else {z} ));
}
