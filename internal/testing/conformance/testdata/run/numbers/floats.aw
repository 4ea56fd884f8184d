// The float methods whose results do not depend on the C library.
use std::f64::consts::{E, PI};

fn main() {
    for x in [-2.5f64, -0.4, 0.0, 0.5, 3.75, f64::INFINITY, f64::NAN] {
        println!("{} {} {} {} {} {}", x.floor(), x.ceil(), x.round(), x.trunc(), x.fract(), x.abs());
        println!("{} {} {} {} {}", x.signum(), x.max(0.25), x.min(0.25), x.clamp(-1.0, 1.0), x.rem_euclid(2.0));
        println!("{} {} {} {:?}", x.is_nan(), x.is_finite(), x.is_infinite(), x.partial_cmp(&0.5));
    }
    println!("{} {} {} {}", 2f64.sqrt(), 2f32.sqrt(), 1.1f64.powi(10), 2f64.powi(-2));
    println!("{} {} {} {}", 1000f64.log10(), 8f64.log2(), E.ln(), 1f64.exp());
    println!("{} {} {} {}", 2f64.powf(0.5), 10f64.powf(3.0), 1.05f64.powf(30.0), 27f64.cbrt());
    println!("{:.6} {:.6} {} {}", (PI / 6.0).sin(), 1f64.atan2(1.0), PI.to_degrees(), 3f64.hypot(4.0));
    println!("{:e} {:e} {} {:x}", f64::MAX, f64::MIN_POSITIVE, f32::EPSILON, 1.5f32.to_bits());
    let mut values = vec![2.5, -0.0, f64::NAN, 0.0, f64::NEG_INFINITY];
    values.sort_by(f64::total_cmp);
    println!("{values:?}");
    for text in ["1.5", "-.5e1", "inf", "1e999", "", "1,5", "0x10"] {
        println!("{:?}", text.parse::<f64>());
    }
}
