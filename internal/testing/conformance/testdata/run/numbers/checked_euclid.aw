fn main() {
    for (a, b) in [(7i128, 2i128), (-7, 2), (7, -2), (-7, -2), (1, 0), (i128::MIN, -1), (i128::MIN, i128::MAX), (-1, i128::MIN)] {
        println!("{:?} {:?}", a.checked_div_euclid(b), a.checked_rem_euclid(b));
        let (c, d) = (a as u128, b as u128);
        println!("{:?} {:?}", c.checked_div_euclid(d), c.checked_rem_euclid(d));
    }
    println!("{:?} {:?} {:?}", i8::MIN.checked_div_euclid(-1), i8::MIN.checked_rem_euclid(-1), (-9i32).checked_rem_euclid(4));
    for n in [0u128, 1, 3, 1 << 64, (1 << 64) + 1, 1 << 127, (1 << 127) + 1, u128::MAX] {
        println!("{:?}", n.checked_next_power_of_two());
    }
    println!("{:?}", [0u8, 127, 128, 129].map(u8::checked_next_power_of_two));
}
