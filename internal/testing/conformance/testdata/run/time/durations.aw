// Duration computes and prints as in Rust.
use std::time::Duration;

fn main() {
    for nanos in [0, 7, 1_000, 1_500, 2_500, 999_999, 1_000_000, 12_345_678, 999_999_999, 1_000_000_000, 61_050_000_000] {
        let d = Duration::from_nanos(nanos);
        println!("{d:?} {d:.0?} {d:.2?} {d:.10?} [{d:>12?}] [{d:9.1?}] [{d:*^11.1?}]");
    }
    let d = Duration::new(2, 1_750_000_000);
    println!("{:?} {:?} {:?} {:?}", d * 3, 2 * d, d / 7, d - Duration::from_millis(800));
    println!("{} {} {} {}", d.as_millis(), d.subsec_micros(), d.as_secs_f64(), d.is_zero());
    println!("{:?} {:?}", d.mul_f64(1.1), Duration::from_secs_f64(0.3));
    println!("{:?} {:?}", Duration::MAX.checked_add(d), Duration::ZERO.checked_sub(d));
    println!("{:?} {:?}", Duration::MAX, d.saturating_sub(Duration::MAX));
    let all = [d, Duration::from_micros(5), Duration::from_secs(9)];
    println!("{:?} {:?} {}", all.iter().sum::<Duration>(), all.iter().max(), all[0] < all[1]);
}
