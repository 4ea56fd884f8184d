use std::num::{NonZero, NonZeroI8, NonZeroU32, NonZeroUsize};

const LIMIT: NonZeroUsize = NonZeroUsize::new(4).unwrap();

fn main() {
    println!("{:?} {:?} {LIMIT:>3}", NonZero::new(0u8), NonZero::new(3));
    println!("{} {} {}", NonZeroU32::MIN, NonZeroI8::MIN, NonZeroI8::MAX);
    println!("{} {} {}", 10usize / LIMIT, 10usize % LIMIT, usize::from(LIMIT));
    println!("{:?} {}", NonZeroU32::MAX.checked_add(1), LIMIT.saturating_mul(LIMIT));
    println!("{:?} {}", "7".parse::<NonZeroU32>(), "0".parse::<NonZeroU32>().unwrap_err());
    println!("{:?}", NonZeroU32::try_from(0u32));
    println!("{} {} {}", std::u32::MAX, std::i64::MIN, std::usize::MAX == usize::MAX);
}
