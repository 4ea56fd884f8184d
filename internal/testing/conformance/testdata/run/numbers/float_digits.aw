// Floats are printed and read as in Rust, and the elementary functions give the nearest float where Go's do not.
use std::hint::black_box;

fn main() {
    for x in [324.328125f32, 324.359375, 3933438.25, 3933438.75, 0.25, 1.2, 1.0 / 4096.0, 1e-45] {
        println!("{x} {x:?} {x:e} {:.1} {:.5}", -x, x);
    }
    for x in [1021594023678198.25f64, 2f64.powi(-25), 5e-324, f64::MAX, 2.5, -0.0, f64::NAN, f64::NEG_INFINITY] {
        println!("{x:?} {x:E} {x:+.0e} {x:08.2e} {:.0}", x % 1e9);
    }
    for text in ["nan", "-NaN", "+infinity", "infinit", ".", ".5", "5.", "1e", "1e400", "-1e-400", "0x10", "1_0", " 1", ""] {
        println!("{text:?} {:x?} {:x?}", text.parse::<f64>().map(f64::to_bits), text.parse::<f32>().map(f32::to_bits));
    }
    let pi = std::f64::consts::PI;
    for x in black_box([-0.0, 1e-300, 0.5, 1.0, pi / 2.0, pi, -100.0 * pi, 1e9, 1e22, 1e255, f64::MAX, f64::INFINITY]) {
        println!("{:?} {:?} {:?} {:?} {:?}", x.sin(), x.cos(), x.tan(), x.atan(), x.cbrt());
    }
    for x in black_box([-1.0f64, -0.99999999, -0.0, 1e-10, 0.5, 0.9999999999999999, 1.0, 1.1]) {
        println!("{:?} {:?} {:?}", x.asin(), x.acos(), x.atanh());
    }
    for x in black_box([-710.4f64, -0.0, 1e-20, 0.25, 1.0, 30.0, 711.0, f64::NAN]) {
        println!("{:.14e} {:.14e} {:.14e} {:.14e} {:.14e}", x.sinh(), x.cosh(), x.tanh(), x.asinh(), x.acosh());
    }
    for (y, x) in black_box([(-1e-300f64, -1e300), (-0.0, -1.0), (3.0, 4.0), (1e308, -1e308), (5e-324, 5e-324), (f64::INFINITY, f64::NAN)]) {
        println!("{:?} {:?}", y.atan2(x), y.hypot(x));
    }
    // Rounding to f64 first would make this a tie.
    println!("{}", black_box(1.0 + 1.0 / 4096.0f32).mul_add(1.0 + 1.0 / 4096.0, 1e-30));
}
