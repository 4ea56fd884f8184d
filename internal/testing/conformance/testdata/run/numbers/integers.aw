// The integer methods, at the limits of their types.
use std::num::Wrapping;

fn main() {
    let edges = [i8::MIN, -11, -1, 0, 1, 12, i8::MAX];
    for a in edges {
        for b in edges {
            print!("{:?} {:?} {:?} {:?} ", a.checked_add(b), a.checked_sub(b), a.checked_mul(b), a.checked_div(b));
            println!("{} {} {} {}", a.saturating_add(b), a.saturating_sub(b), a.saturating_mul(b), a.abs_diff(b));
        }
        println!("{:?} {:?} {} {} {:?}", a.checked_abs(), a.checked_neg(), a.unsigned_abs(), a.signum(), a.checked_pow(3));
        println!("{} {} {} {} {}", a.rem_euclid(5), a.div_euclid(-5), a.count_ones(), a.leading_zeros(), a.rotate_left(3));
    }
    for a in [0, 1, 6, 1 << 32, u64::MAX] {
        println!("{:?} {:?} {:?} {}", a.overflowing_add(1), a.overflowing_mul(a), a.checked_sub(2), a.saturating_sub(2));
        println!("{} {} {} {} {}", a.isqrt(), a.div_ceil(4), a.trailing_zeros(), a.is_power_of_two(), a.rotate_right(1));
    }
    println!("{} {} {} {}", 2u64.pow(63), 3i32.wrapping_pow(40), (-2i32).saturating_pow(33), 100usize.next_power_of_two());
    println!("{} {} {} {}", 1000u32.ilog10(), 1023u32.ilog2(), 0x12u16.swap_bytes(), 1u8.reverse_bits());
    println!("{:?} {:?} {}", 258u32.to_be_bytes(), (-2i16).to_le_bytes(), i32::from_be_bytes([255, 255, 255, 254]));
    println!("{:?} {:?} {}", 5usize.checked_add_signed(-6), 5usize.checked_add_signed(-5), 5.clamp(1, 3).max(2));
    println!("{:?} {:?} {:?}", u8::try_from(256), u32::try_from(-1i32), i8::try_from(-128i64));
    let size: Result<i64, _> = u64::MAX.try_into();
    println!("{} {} {}", size.unwrap_err(), u64::from(7u8), f64::from(-3));
    let mut hash = Wrapping(u32::MAX);
    hash += Wrapping(3);
    println!("{} {:?}", hash * Wrapping(1 << 31), hash << 1);
    let (byte, count) = (&3u8, &2usize);
    println!("{} {} {} {}", byte << 1, 1u32 << count, byte + byte, -&4 % &3);
    for text in ["12", "+7", "-0", "-128", "-129", "255", "256", "", "-", "1 ", "0x1", "999x"] {
        println!("{text:?} {:?} {:?}", text.parse::<i8>(), text.parse::<u8>().map_err(|e| e.to_string()));
    }
    for text in ["18446744073709551615", "18446744073709551616", "-9223372036854775808", "9223372036854775808"] {
        println!("{:?} {:?}", text.parse::<u64>().ok(), text.parse::<i64>().ok());
    }
    println!("{:?} {:?}", u32::from_str_radix("fF", 16), i32::from_str_radix("-102", 2));
}
