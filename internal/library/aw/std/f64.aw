//! Constants of `f64`.

/// The greatest finite value.
pub const MAX: f64 = <f64>::MAX;
/// The least finite value.
pub const MIN: f64 = <f64>::MIN;
/// The gap between 1 and the next value.
pub const EPSILON: f64 = <f64>::EPSILON;
/// The value above all others.
pub const INFINITY: f64 = <f64>::INFINITY;
/// The value below all others.
pub const NEG_INFINITY: f64 = <f64>::NEG_INFINITY;
/// Not a number.
pub const NAN: f64 = <f64>::NAN;

/// Mathematical constants.
pub mod consts {
    /// Half a turn, in radians.
    pub const PI: f64 = 3.141592653589793;
    /// A whole turn, in radians.
    pub const TAU: f64 = 6.283185307179586;
    /// π/2.
    pub const FRAC_PI_2: f64 = 1.5707963267948966;
    /// π/3.
    pub const FRAC_PI_3: f64 = 1.0471975511965979;
    /// π/4.
    pub const FRAC_PI_4: f64 = 0.7853981633974483;
    /// π/6.
    pub const FRAC_PI_6: f64 = 0.5235987755982989;
    /// The base of natural logarithms.
    pub const E: f64 = 2.718281828459045;
    /// The square root of 2.
    pub const SQRT_2: f64 = 1.4142135623730951;
    /// One over the square root of 2.
    pub const FRAC_1_SQRT_2: f64 = 0.7071067811865476;
    /// The natural logarithm of 2.
    pub const LN_2: f64 = 0.6931471805599453;
    /// The natural logarithm of 10.
    pub const LN_10: f64 = 2.302585092994046;
}
