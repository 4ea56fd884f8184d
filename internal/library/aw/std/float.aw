//! The methods of `f32` and `f64`. Those of `f32` compute in `f64` and round.

use std::cmp::Ordering;

extern "go" {
    #[go = "math.Abs"] #[quiet] fn abs(x: f64) -> f64;
    #[go = "math.Floor"] #[quiet] fn floor(x: f64) -> f64;
    #[go = "math.Ceil"] #[quiet] fn ceil(x: f64) -> f64;
    #[go = "math.Round"] #[quiet] fn round(x: f64) -> f64;
    #[go = "math.RoundToEven"] #[quiet] fn round_to_even(x: f64) -> f64;
    #[go = "math.Trunc"] #[quiet] fn trunc(x: f64) -> f64;
    #[go = "math.Sqrt"] #[quiet] fn sqrt(x: f64) -> f64;
    #[go = "rt/std.Cbrt"] #[quiet] fn cbrt(x: f64) -> f64;
    #[go = "rt/std.Hypot"] #[quiet] fn hypot(x: f64, y: f64) -> f64;
    #[go = "math.FMA"] #[quiet] fn fma(x: f64, y: f64, z: f64) -> f64;
    #[go = "rt/std.FMA32"] #[quiet] fn fma32(x: f32, y: f32, z: f32) -> f32;
    #[go = "rt/std.Pow"] #[quiet] fn pow(x: f64, y: f64) -> f64;
    #[go = "rt/std.Exp"] #[quiet] fn exp(x: f64) -> f64;
    #[go = "math.Expm1"] #[quiet] fn exp_m1(x: f64) -> f64;
    #[go = "rt/std.Log"] #[quiet] fn ln(x: f64) -> f64;
    #[go = "math.Log1p"] #[quiet] fn ln_1p(x: f64) -> f64;
    #[go = "rt/std.Log2"] #[quiet] fn log2(x: f64) -> f64;
    #[go = "rt/std.Log10"] #[quiet] fn log10(x: f64) -> f64;
    #[go = "rt/std.Sin"] #[quiet] fn sin(x: f64) -> f64;
    #[go = "rt/std.Cos"] #[quiet] fn cos(x: f64) -> f64;
    #[go = "rt/std.Tan"] #[quiet] fn tan(x: f64) -> f64;
    #[go = "rt/std.Asin"] #[quiet] fn asin(x: f64) -> f64;
    #[go = "rt/std.Acos"] #[quiet] fn acos(x: f64) -> f64;
    #[go = "rt/std.Atan"] #[quiet] fn atan(x: f64) -> f64;
    #[go = "rt/std.Atan2"] #[quiet] fn atan2(y: f64, x: f64) -> f64;
    #[go = "rt/std.Sinh"] #[quiet] fn sinh(x: f64) -> f64;
    #[go = "rt/std.Cosh"] #[quiet] fn cosh(x: f64) -> f64;
    #[go = "rt/std.Tanh"] #[quiet] fn tanh(x: f64) -> f64;
    #[go = "math.Copysign"] #[quiet] fn copysign(x: f64, sign: f64) -> f64;
    #[go = "math.Signbit"] #[quiet] fn sign_bit(x: f64) -> bool;
    #[go = "math.Float64bits"] #[quiet] fn f64_bits(x: f64) -> u64;
    #[go = "math.Float32bits"] #[quiet] fn f32_bits(x: f32) -> u32;
    #[go = "math.Float64frombits"] #[quiet] fn f64_from_bits(bits: u64) -> f64;
    #[go = "math.Float32frombits"] #[quiet] fn f32_from_bits(bits: u32) -> f32;
}

impl f64 {
    /// The greatest finite value.
    pub const MAX: f64 = 1.7976931348623157e308;
    /// The least positive value of full precision.
    pub const MIN_POSITIVE: f64 = 2.2250738585072014e-308;
    /// The gap between 1 and the next value.
    pub const EPSILON: f64 = 2.220446049250313e-16;
    /// The bits that encode it.
    pub fn to_bits(self) -> u64 { f64_bits(self) }
    /// The value that the bits encode.
    pub fn from_bits(bits: u64) -> f64 { f64_from_bits(bits) }
    /// The bytes, least significant first.
    pub fn to_le_bytes(self) -> [u8; 8] { self.to_bits().to_le_bytes() }
    /// The bytes, most significant first.
    pub fn to_be_bytes(self) -> [u8; 8] { self.to_bits().to_be_bytes() }
    /// Reads bytes, least significant first.
    pub fn from_le_bytes(bytes: [u8; 8]) -> f64 { f64::from_bits(u64::from_le_bytes(bytes)) }
    /// Reads bytes, most significant first.
    pub fn from_be_bytes(bytes: [u8; 8]) -> f64 { f64::from_bits(u64::from_be_bytes(bytes)) }
    /// Computes `self * a + b` with one rounding.
    pub fn mul_add(self, a: f64, b: f64) -> f64 { fma(self, a, b) }
}

impl f32 {
    /// The greatest finite value.
    pub const MAX: f32 = 3.4028235e38;
    /// The least positive value of full precision.
    pub const MIN_POSITIVE: f32 = 1.1754944e-38;
    /// The gap between 1 and the next value.
    pub const EPSILON: f32 = 1.1920929e-7;
    /// The bits that encode it.
    pub fn to_bits(self) -> u32 { f32_bits(self) }
    /// The value that the bits encode.
    pub fn from_bits(bits: u32) -> f32 { f32_from_bits(bits) }
    /// The bytes, least significant first.
    pub fn to_le_bytes(self) -> [u8; 4] { self.to_bits().to_le_bytes() }
    /// The bytes, most significant first.
    pub fn to_be_bytes(self) -> [u8; 4] { self.to_bits().to_be_bytes() }
    /// Reads bytes, least significant first.
    pub fn from_le_bytes(bytes: [u8; 4]) -> f32 { f32::from_bits(u32::from_le_bytes(bytes)) }
    /// Reads bytes, most significant first.
    pub fn from_be_bytes(bytes: [u8; 4]) -> f32 { f32::from_bits(u32::from_be_bytes(bytes)) }
    /// Computes `self * a + b` with one rounding.
    pub fn mul_add(self, a: f32, b: f32) -> f32 { fma32(self, a, b) }
}

#[each(F: f32, f64)]
impl F {
    /// The least finite value.
    pub const MIN: F = -F::MAX;
    /// The value above all others.
    pub const INFINITY: F = 1.0 / 0.0;
    /// The value below all others.
    pub const NEG_INFINITY: F = -1.0 / 0.0;
    /// Not a number.
    pub const NAN: F = f64_from_bits(0x7ff8_0000_0000_0000) as F;

    /// Whether it is not a number.
    pub fn is_nan(self) -> bool { !(self >= F::NEG_INFINITY) }
    /// Whether it is one of the infinities.
    pub fn is_infinite(self) -> bool { self.abs() > F::MAX }
    /// Whether it is neither infinite nor NaN.
    pub fn is_finite(self) -> bool { self.abs() <= F::MAX }
    /// Whether it is finite, not zero, and of full precision.
    pub fn is_normal(self) -> bool { self.is_finite() && self.abs() >= F::MIN_POSITIVE }
    /// Whether the sign bit is set.
    pub fn is_sign_negative(self) -> bool { sign_bit(self as f64) }
    /// Whether the sign bit is clear.
    pub fn is_sign_positive(self) -> bool { !sign_bit(self as f64) }

    /// The number without its sign.
    pub fn abs(self) -> F { abs(self as f64) as F }
    /// 1 with the number's sign, or NaN.
    pub fn signum(self) -> F { if self.is_nan() { self } else { F::copysign(1.0, self) } }
    /// The number with the sign of `sign`.
    pub fn copysign(self, sign: F) -> F { copysign(self as f64, sign as f64) as F }
    /// Rounds down.
    pub fn floor(self) -> F { floor(self as f64) as F }
    /// Rounds up.
    pub fn ceil(self) -> F { ceil(self as f64) as F }
    /// Rounds to the nearest integer, and a half away from zero.
    pub fn round(self) -> F { round(self as f64) as F }
    /// Rounds to the nearest integer, and a half to the even one.
    pub fn round_ties_even(self) -> F { round_to_even(self as f64) as F }
    /// Rounds towards zero.
    pub fn trunc(self) -> F { trunc(self as f64) as F }
    /// What `trunc` removes.
    pub fn fract(self) -> F { self - self.trunc() }

    /// The greater number, ignoring a NaN.
    pub fn max(self, other: F) -> F { if self < other || self.is_nan() { other } else { self } }
    /// The lesser number, ignoring a NaN.
    pub fn min(self, other: F) -> F { if other < self || self.is_nan() { other } else { self } }
    /// The nearest number from `min` to `max`.
    pub fn clamp(self, min: F, max: F) -> F {
        assert!(min <= max, "min > max, or either was NaN. min = {:?}, max = {:?}", min, max);
        if self < min { min } else if self > max { max } else { self }
    }
    /// Compares any two values: -0 precedes 0, and NaNs lie at the ends.
    pub fn total_cmp(&self, other: &F) -> Ordering { Ord::cmp(&rank(*self as f64), &rank(*other as f64)) }

    /// One divided by the number.
    pub fn recip(self) -> F { 1.0 / self }
    /// The whole quotient that leaves `rem_euclid`.
    pub fn div_euclid(self, other: F) -> F {
        let quotient = (self / other).trunc();
        if self % other < 0.0 { quotient - other.signum() } else { quotient }
    }
    /// The remainder that is not negative.
    pub fn rem_euclid(self, other: F) -> F { if self % other < 0.0 { self % other + other.abs() } else { self % other } }
    /// Raises to a whole power.
    pub fn powi(self, exponent: i32) -> F {
        let (mut base, mut rest) = (self, exponent.unsigned_abs());
        let mut power: F = 1.0;
        while rest > 0 {
            if rest & 1 == 1 { power *= base; }
            base *= base;
            rest >>= 1;
        }
        if exponent < 0 { 1.0 / power } else { power }
    }
    /// Raises to any power.
    pub fn powf(self, exponent: F) -> F { pow(self as f64, exponent as f64) as F }
    /// The square root.
    pub fn sqrt(self) -> F { sqrt(self as f64) as F }
    /// The cube root.
    pub fn cbrt(self) -> F { cbrt(self as f64) as F }
    /// The length of the vector (`self`, `other`).
    pub fn hypot(self, other: F) -> F { hypot(self as f64, other as f64) as F }
    /// e to this power.
    pub fn exp(self) -> F { exp(self as f64) as F }
    /// 2 to this power.
    pub fn exp2(self) -> F { pow(2.0, self as f64) as F }
    /// One less than `exp`, accurate near zero.
    pub fn exp_m1(self) -> F { exp_m1(self as f64) as F }
    /// The natural logarithm.
    pub fn ln(self) -> F { ln(self as f64) as F }
    /// The natural logarithm of one more, accurate near zero.
    pub fn ln_1p(self) -> F { ln_1p(self as f64) as F }
    /// The logarithm to `base`.
    pub fn log(self, base: F) -> F { self.ln() / base.ln() }
    /// The logarithm to base 2.
    pub fn log2(self) -> F { log2(self as f64) as F }
    /// The logarithm to base 10.
    pub fn log10(self) -> F { log10(self as f64) as F }

    /// The sine.
    pub fn sin(self) -> F { sin(self as f64) as F }
    /// The cosine.
    pub fn cos(self) -> F { cos(self as f64) as F }
    /// The tangent.
    pub fn tan(self) -> F { tan(self as f64) as F }
    /// The sine and the cosine.
    pub fn sin_cos(self) -> (F, F) { (self.sin(), self.cos()) }
    /// The angle with this sine.
    pub fn asin(self) -> F { asin(self as f64) as F }
    /// The angle with this cosine.
    pub fn acos(self) -> F { acos(self as f64) as F }
    /// The angle with this tangent.
    pub fn atan(self) -> F { atan(self as f64) as F }
    /// The angle of the point (`x`, `self`).
    pub fn atan2(self, x: F) -> F { atan2(self as f64, x as f64) as F }
    /// The hyperbolic sine.
    pub fn sinh(self) -> F { sinh(self as f64) as F }
    /// The hyperbolic cosine.
    pub fn cosh(self) -> F { cosh(self as f64) as F }
    /// The hyperbolic tangent.
    pub fn tanh(self) -> F { tanh(self as f64) as F }
    /// The number with this hyperbolic sine.
    pub fn asinh(self) -> F {
        let (size, inverse) = (self.abs(), 1.0 / self.abs());
        (size + size / (inverse.hypot(1.0) + inverse)).ln_1p().copysign(self)
    }
    /// The positive number with this hyperbolic cosine.
    pub fn acosh(self) -> F { if self < 1.0 { F::NAN } else { (self + (self - 1.0).sqrt() * (self + 1.0).sqrt()).ln() } }
    /// The number with this hyperbolic tangent.
    pub fn atanh(self) -> F { (2.0 * self / (1.0 - self)).ln_1p() / 2.0 }
    /// Converts from radians.
    pub fn to_degrees(self) -> F { self * 57.29577951308232 }
    /// Converts from degrees.
    pub fn to_radians(self) -> F { self * 0.017453292519943295 }
}

/// An integer that sorts as the float does.
fn rank(x: f64) -> u64 { if sign_bit(x) { !f64_bits(x) } else { f64_bits(x) | (1 << 63) } }
