// Arithmetic where Go's rules differ from Rust's.

const WRAPPED: u8 = 200u8.wrapping_add(100);
const TABLE: [u32; 3] = [1 << 4, 7 / 2, !0];
static NAMES: [&str; 2] = ["zero", "one"];

#[derive(Clone, Copy, Debug)]
enum Level {
    Low = -1,
    Middle,
    High = 300,
}

fn id<T>(value: T) -> T {
    value
}

fn main() {
    println!("{} {} {}", id(250u8) + 10, id(i32::MIN) - 1, -id(i64::MIN));
    println!("{} {} {}", 1u32 << id(33), id(-8i8) >> id(9u64), id(1u8) << id(-1i32));
    println!("{} {} {}", id(-7) / 2, id(-7) % 2, id(-7.5) % 2.0);
    println!("{} {} {} {}", 300.7f64 as u8, -1.5f32 as u32, f64::NAN as i32, id(1e30) as i64);
    println!("{} {} {} {}", -1i8 as u64, 200u8 as i8 as i32, u64::MAX as f32, 0x1_0000_0041u64 as u8 as char);
    println!("{} {} {}", true as u8 + 1, 'é' as u8, 0.1f32 as f64);
    println!("{} {} {} {}", 1.0 / 0.0, -0.0, 0.1 + 0.2, 0.1f32 + 0.2);
    println!("{} {} {}", id(f64::NAN) == id(f64::NAN), !(id(f64::NAN) < 1.0), true > false);
    println!("{} {} {}", 1 + 2 << 3, 6 & 3 ^ 1 | 8, id(2) * 3 % 4 - -id(1));
    println!("{} {}", id(1) << 2 + id(1), id(5) & 4 == 4);
    println!("{} {}", id(10) - (id(4) - 1), id(100) / (id(10) / 2));
    println!("{WRAPPED} {TABLE:?} {} {}", NAMES[id(1)], !id(5u8));
    println!("{} {} {}", Level::Low as u8, Level::Middle as i32, id(Level::High) as u8);
    let mut count = 0;
    for _ in 250..=u8::MAX {
        count += 1;
    }
    for _ in id(5)..=id(4) {
        count += 100;
    }
    for i in (i8::MIN..=-126).rev() {
        count += i as i32;
    }
    let mut bits = id(true);
    bits ^= true;
    bits |= count < 0;
    println!("{count} {bits} {:?}", () == ());
    let (r#type, len, nil, func, range, string, int) = (1, 2, 3, 4, 5, 6, 7);
    let len = len + [r#type, nil, func, range, string, int].len();
    println!("{len}");
}
