// Durations round as in Rust, and they, instants and times of day have Rust's ranges and panics.
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

fn show_panic<T: Send + 'static>(f: impl FnOnce() -> T + Send + 'static) {
    let payload = thread::spawn(f).join().err().unwrap();
    println!("{}", payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied()).unwrap());
}

fn main() {
    for secs in [-0.0, 5e-10, 1.5e-9, 2.5e-9, 0.9999999995, 3.0 / 1024.0, 2.7, 1e19, 1.8446744073709552e19, -1e-30, f64::NAN] {
        println!("{:?} {:?}", Duration::try_from_secs_f64(secs), Duration::try_from_secs_f32(secs as f32));
    }
    let ties: u64 = (0..5000).map(|n| Duration::from_secs_f64((n as f64 + 0.5) / 1e9).subsec_nanos() as u64 * n).sum();
    let d = Duration::new(2, 700_000_001);
    println!("{ties} {:?} {:?} {:?} {:?}", d.mul_f64(3.14), d.mul_f32(3.14), d.div_f64(3.14), d.div_f32(3.14));
    println!("{} {} {:?}", d.div_duration_f64(d * 3), d.div_duration_f32(d / 7), Duration::from_nanos_u128(Duration::MAX.as_nanos()));
    for d in [Duration::ZERO, Duration::from_nanos(999_999), Duration::from_micros(2500), Duration::from_millis(1500), d, Duration::MAX] {
        println!("{d:?}|{d:.0?}|{d:.2?}|{d:.11?}|{d:12.1?}|{d:>+12.1?}|{d:*^12.3?}|{d:012.1?}|{d:#?}");
    }

    show_panic(|| Duration::from_secs_f64(-1.0));
    show_panic(|| Duration::from_secs_f32(f32::INFINITY));
    show_panic(|| Duration::new(u64::MAX, 1_000_000_000));
    show_panic(|| Duration::from_hours(u64::MAX));
    show_panic(|| Duration::from_mins(u64::MAX));
    show_panic(|| Duration::from_nanos_u128(u128::MAX));
    show_panic(move || Duration::MAX + d);
    show_panic(move || Duration::ZERO - d);
    show_panic(|| Duration::MAX * 2);
    show_panic(move || d / 0);
    show_panic(move || [Duration::MAX, d].iter().sum::<Duration>());
    show_panic(|| Instant::now() + Duration::MAX);
    show_panic(|| Instant::now() - Duration::MAX);
    show_panic(|| UNIX_EPOCH + Duration::MAX);
    show_panic(|| UNIX_EPOCH - Duration::MAX);

    let (now, ages) = (Instant::now(), Duration::new(1 << 50, 999_999_999));
    println!("{:?} {:?} {:?} {:?}", (now + ages) - now, now - (now - ages), now - (now + ages), now.checked_add(Duration::MAX));
    let mut time = UNIX_EPOCH + Duration::from_secs(253_402_300_799);
    time += d;
    println!("{time:?} {:?} {:?}", UNIX_EPOCH - d, UNIX_EPOCH.duration_since(time));
    let half = Duration::from_secs(1 << 63);
    let (first, last) = (UNIX_EPOCH - half, UNIX_EPOCH + (half - Duration::from_nanos(1)));
    println!("{:?} {:?} {:?}", last.duration_since(first), last.checked_add(Duration::from_nanos(1)), first.checked_sub(d));
    println!("{}", SystemTime::now() > UNIX_EPOCH && SystemTime::now() < time);
}
