//! Spans of time.

use std::cmp::Ordering;
use std::fmt::{self, Alignment, Debug, Display, Formatter};
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Sub, SubAssign};

const NANOS_PER_SEC: u64 = 1_000_000_000;

/// A span of time, in whole seconds and nanoseconds.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[lang = "duration"]
pub struct Duration {
    pub(crate) secs: u64,
    pub(crate) nanos: u32,
}

impl Duration {
    /// No time.
    pub const ZERO: Duration = Duration { secs: 0, nanos: 0 };
    /// The longest span.
    pub const MAX: Duration = Duration { secs: 0xffff_ffff_ffff_ffff, nanos: 999_999_999 };

    /// Seconds plus nanoseconds, of which there may be more than a second's.
    pub fn new(secs: u64, nanos: u32) -> Duration {
        Duration::from_secs(secs).checked_add(Duration::from_nanos(nanos as u64)).expect("overflow in Duration::new")
    }
    /// Whole hours.
    pub fn from_hours(hours: u64) -> Duration { Duration::from_secs(hours.checked_mul(3600).expect("overflow in Duration::from_hours")) }
    /// Whole minutes.
    pub fn from_mins(mins: u64) -> Duration { Duration::from_secs(mins.checked_mul(60).expect("overflow in Duration::from_mins")) }
    /// Whole seconds.
    pub fn from_secs(secs: u64) -> Duration { Duration { secs, nanos: 0 } }
    /// Whole milliseconds.
    pub fn from_millis(millis: u64) -> Duration { Duration { secs: millis / 1_000, nanos: (millis % 1_000) as u32 * 1_000_000 } }
    /// Whole microseconds.
    pub fn from_micros(micros: u64) -> Duration { Duration { secs: micros / 1_000_000, nanos: (micros % 1_000_000) as u32 * 1_000 } }
    /// Nanoseconds.
    pub fn from_nanos(nanos: u64) -> Duration { Duration { secs: nanos / NANOS_PER_SEC, nanos: (nanos % NANOS_PER_SEC) as u32 } }
    /// Nanoseconds, which must not exceed `MAX`.
    pub fn from_nanos_u128(nanos: u128) -> Duration {
        let secs = nanos / NANOS_PER_SEC as u128;
        if secs > u64::MAX as u128 { panic!("overflow in `Duration::from_nanos_u128`"); }
        Duration { secs: secs as u64, nanos: (nanos % NANOS_PER_SEC as u128) as u32 }
    }

    /// Seconds, to the nearest nanosecond.
    pub fn from_secs_f64(secs: f64) -> Duration {
        match Duration::try_from_secs_f64(secs) { Ok(span) => span, Err(error) => panic!("{}", error) }
    }
    /// Seconds, to the nearest nanosecond.
    pub fn from_secs_f32(secs: f32) -> Duration { Duration::from_secs_f64(secs as f64) }
    /// Seconds, to the nearest nanosecond, unless they are negative, too many or NaN.
    pub fn try_from_secs_f64(secs: f64) -> Result<Duration, TryFromFloatSecsError> {
        if secs < 0.0 { return Err(TryFromFloatSecsError { kind: FloatSecsErrorKind::Negative }); }
        if !(secs < 18446744073709551616.0) { return Err(TryFromFloatSecsError { kind: FloatSecsErrorKind::OverflowOrNan }); }
        Ok(Duration::new(secs as u64, nearest_nanos(secs.fract())))
    }
    /// Seconds, to the nearest nanosecond, unless they are negative, too many or NaN.
    pub fn try_from_secs_f32(secs: f32) -> Result<Duration, TryFromFloatSecsError> { Duration::try_from_secs_f64(secs as f64) }

    /// True for no time.
    pub fn is_zero(&self) -> bool { self.secs == 0 && self.nanos == 0 }
    /// Whole seconds.
    pub fn as_secs(&self) -> u64 { self.secs }
    /// Whole milliseconds.
    pub fn as_millis(&self) -> u128 { self.secs as u128 * 1_000 + (self.nanos / 1_000_000) as u128 }
    /// Whole microseconds.
    pub fn as_micros(&self) -> u128 { self.secs as u128 * 1_000_000 + (self.nanos / 1_000) as u128 }
    /// Nanoseconds.
    pub fn as_nanos(&self) -> u128 { self.secs as u128 * NANOS_PER_SEC as u128 + self.nanos as u128 }
    /// Seconds with their fraction.
    pub fn as_secs_f64(&self) -> f64 { self.secs as f64 + self.nanos as f64 / 1e9 }
    /// Seconds with their fraction.
    pub fn as_secs_f32(&self) -> f32 { self.secs as f32 + self.nanos as f32 / 1e9 }
    /// The whole milliseconds beyond the seconds.
    pub fn subsec_millis(&self) -> u32 { self.nanos / 1_000_000 }
    /// The whole microseconds beyond the seconds.
    pub fn subsec_micros(&self) -> u32 { self.nanos / 1_000 }
    /// The nanoseconds beyond the seconds.
    pub fn subsec_nanos(&self) -> u32 { self.nanos }

    /// The sum, unless it overflows.
    pub fn checked_add(self, other: Duration) -> Option<Duration> {
        let nanos = Duration::from_nanos(self.nanos as u64 + other.nanos as u64);
        Some(Duration { secs: self.secs.checked_add(other.secs)?.checked_add(nanos.secs)?, nanos: nanos.nanos })
    }
    /// The difference, unless it is negative.
    pub fn checked_sub(self, other: Duration) -> Option<Duration> {
        let secs = self.secs.checked_sub(other.secs)?;
        if self.nanos >= other.nanos { return Some(Duration { secs, nanos: self.nanos - other.nanos }); }
        Some(Duration { secs: secs.checked_sub(1)?, nanos: self.nanos + 1_000_000_000 - other.nanos })
    }
    /// The product, unless it overflows.
    pub fn checked_mul(self, factor: u32) -> Option<Duration> {
        let secs = Duration::from_secs(self.secs.checked_mul(factor as u64)?);
        secs.checked_add(Duration::from_nanos(self.nanos as u64 * factor as u64))
    }
    /// The quotient, unless `divisor` is zero.
    pub fn checked_div(self, divisor: u32) -> Option<Duration> {
        if divisor == 0 { return None; }
        let divisor = divisor as u64;
        let nanos = (self.secs % divisor * NANOS_PER_SEC + self.nanos as u64) / divisor;
        Some(Duration { secs: self.secs / divisor, nanos: nanos as u32 })
    }
    /// The sum, or `MAX`.
    pub fn saturating_add(self, other: Duration) -> Duration { self.checked_add(other).unwrap_or(Duration::MAX) }
    /// The difference, or `ZERO`.
    pub fn saturating_sub(self, other: Duration) -> Duration { self.checked_sub(other).unwrap_or(Duration::ZERO) }
    /// The product, or `MAX`.
    pub fn saturating_mul(self, factor: u32) -> Duration { self.checked_mul(factor).unwrap_or(Duration::MAX) }
    /// The longer minus the shorter.
    pub fn abs_diff(self, other: Duration) -> Duration { if self > other { self - other } else { other - self } }
    /// Scales by a fraction.
    pub fn mul_f64(self, factor: f64) -> Duration { Duration::from_secs_f64(self.as_secs_f64() * factor) }
    /// Scales by a fraction.
    pub fn mul_f32(self, factor: f32) -> Duration { Duration::from_secs_f32(self.as_secs_f32() * factor) }
    /// Divides by a fraction.
    pub fn div_f64(self, divisor: f64) -> Duration { Duration::from_secs_f64(self.as_secs_f64() / divisor) }
    /// Divides by a fraction.
    pub fn div_f32(self, divisor: f32) -> Duration { Duration::from_secs_f32(self.as_secs_f32() / divisor) }
    /// How many times `other` goes into it.
    pub fn div_duration_f64(self, other: Duration) -> f64 {
        (self.secs as f64 * 1e9 + self.nanos as f64) / (other.secs as f64 * 1e9 + other.nanos as f64)
    }
    /// How many times `other` goes into it.
    pub fn div_duration_f32(self, other: Duration) -> f32 {
        (self.secs as f32 * 1e9 + self.nanos as f32) / (other.secs as f32 * 1e9 + other.nanos as f32)
    }

    /// Nanoseconds, or `i64::MAX` (292 years) for a longer span.
    pub(crate) fn clamped_nanos(self) -> i64 {
        if self.secs < 9_223_372_036 { (self.secs * NANOS_PER_SEC + self.nanos as u64) as i64 } else { 0x7fff_ffff_ffff_ffff }
    }
}

/// Rounds a fraction of a second to nanoseconds, and a tie to even.
fn nearest_nanos(fraction: f64) -> u32 {
    let nanos = fraction * 1e9;
    // The product was rounded, and may only look like a tie.
    let lost = fraction.mul_add(1e9, -nanos);
    (if nanos.fract() == 0.5 && lost != 0.0 { nanos + lost.signum() / 2.0 } else { nanos.round_ties_even() }) as u32
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum FloatSecsErrorKind {
    Negative,
    OverflowOrNan,
}

/// The error of making a `Duration` from a float.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TryFromFloatSecsError {
    kind: FloatSecsErrorKind,
}

impl Display for TryFromFloatSecsError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(match self.kind {
            FloatSecsErrorKind::Negative => "cannot convert float seconds to Duration: value is negative",
            FloatSecsErrorKind::OverflowOrNan => "cannot convert float seconds to Duration: value is either too big or NaN",
        })
    }
}

impl std::error::Error for TryFromFloatSecsError {}

impl Add for Duration {
    type Output = Duration;
    fn add(self, other: Duration) -> Duration { self.checked_add(other).expect("overflow when adding durations") }
}

impl Sub for Duration {
    type Output = Duration;
    fn sub(self, other: Duration) -> Duration { self.checked_sub(other).expect("overflow when subtracting durations") }
}

impl Mul<u32> for Duration {
    type Output = Duration;
    fn mul(self, factor: u32) -> Duration { self.checked_mul(factor).expect("overflow when multiplying duration by scalar") }
}

impl Mul<Duration> for u32 {
    type Output = Duration;
    fn mul(self, duration: Duration) -> Duration { duration * self }
}

impl Div<u32> for Duration {
    type Output = Duration;
    fn div(self, divisor: u32) -> Duration {
        self.checked_div(divisor).expect("divide by zero error when dividing duration by scalar")
    }
}

impl AddAssign for Duration {
    fn add_assign(&mut self, other: Duration) { *self = *self + other }
}

impl SubAssign for Duration {
    fn sub_assign(&mut self, other: Duration) { *self = *self - other }
}

impl MulAssign<u32> for Duration {
    fn mul_assign(&mut self, factor: u32) { *self = *self * factor }
}

impl DivAssign<u32> for Duration {
    fn div_assign(&mut self, divisor: u32) { *self = *self / divisor }
}

impl Sum for Duration {
    fn sum<I: Iterator<Item = Duration>>(items: I) -> Duration {
        items.fold(Duration::ZERO, |total, item| total.checked_add(item).expect("overflow in iter::sum over durations"))
    }
}

impl Sum<&Duration> for Duration {
    fn sum<I: Iterator<Item = &Duration>>(items: I) -> Duration { items.copied().sum() }
}

impl Debug for Duration {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let nanos = self.nanos as u64;
        let (whole, fraction, places, unit) = match nanos {
            _ if self.secs > 0 => (self.secs, nanos, 9, "s"),
            1_000_000.. => (nanos / 1_000_000, nanos % 1_000_000, 6, "ms"),
            1_000.. => (nanos / 1_000, nanos % 1_000, 3, "µs"),
            _ => (nanos, 0, 0, "ns"),
        };
        let sign = if f.sign_plus() { "+" } else { "" };
        let text = format!("{}{}{}", sign, decimal(whole as u128, fraction, places, f.precision()), unit);
        let padding = f.width().unwrap_or(0).saturating_sub(text.chars().count());
        let before = match f.align() { Some(Alignment::Right) => padding, Some(Alignment::Center) => padding / 2, _ => 0 };
        let fill = f.fill().to_string();
        f.write_str(format!("{}{}{}", fill.repeat(before), text, fill.repeat(padding - before)).as_str())
    }
}

/// Writes a number whose fraction has `places` digits. Without a precision, trailing zeros are left out.
fn decimal(mut whole: u128, mut fraction: u64, mut places: usize, precision: Option<usize>) -> String {
    match precision {
        Some(wanted) if wanted < places => {
            let (dropped, one) = (10u64.pow((places - wanted) as u32), 10u64.pow(wanted as u32));
            let (rest, kept) = (fraction % dropped, fraction / dropped);
            let is_odd = (if wanted == 0 { whole as u64 } else { kept }) % 2 == 1;
            let rounded = match (rest * 2).cmp(&dropped) {
                Ordering::Less => kept,
                Ordering::Equal if !is_odd => kept,
                _ => kept + 1,
            };
            whole += (rounded / one) as u128;
            fraction = rounded % one;
            places = wanted;
        }
        Some(_) => {}
        None => {
            while places > 0 && fraction % 10 == 0 {
                fraction /= 10;
                places -= 1;
            }
        }
    }
    let digits = if places == 0 { String::new() } else { format!("{:0places$}", fraction) };
    let width = precision.unwrap_or(places);
    if width == 0 { whole.to_string() } else { format!("{}.{:0<width$}", whole, digits) }
}
