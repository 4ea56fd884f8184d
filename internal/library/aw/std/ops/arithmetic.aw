//! The arithmetic operators.

/// The `+` operator.
#[lang = "add"]
pub trait Add<Rhs = Self> {
    /// The type of the result.
    type Output;
    /// Computes `self + rhs`.
    fn add(self, rhs: Rhs) -> Self::Output;
}

/// The `+=` operator.
#[lang = "add_assign"]
pub trait AddAssign<Rhs = Self> {
    /// Stores `self + rhs` in `self`.
    fn add_assign(&mut self, rhs: Rhs);
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Add for N { type Output = N; fn add(self, rhs: N) -> N { self + rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Add<&N> for N { type Output = N; fn add(self, rhs: &N) -> N { self + *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Add<N> for &N { type Output = N; fn add(self, rhs: N) -> N { *self + rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Add<&N> for &N { type Output = N; fn add(self, rhs: &N) -> N { *self + *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl AddAssign for N { fn add_assign(&mut self, rhs: N) { *self += rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl AddAssign<&N> for N { fn add_assign(&mut self, rhs: &N) { *self += *rhs } }

/// The `-` operator.
#[lang = "sub"]
pub trait Sub<Rhs = Self> {
    /// The type of the result.
    type Output;
    /// Computes `self - rhs`.
    fn sub(self, rhs: Rhs) -> Self::Output;
}

/// The `-=` operator.
#[lang = "sub_assign"]
pub trait SubAssign<Rhs = Self> {
    /// Stores `self - rhs` in `self`.
    fn sub_assign(&mut self, rhs: Rhs);
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Sub for N { type Output = N; fn sub(self, rhs: N) -> N { self - rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Sub<&N> for N { type Output = N; fn sub(self, rhs: &N) -> N { self - *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Sub<N> for &N { type Output = N; fn sub(self, rhs: N) -> N { *self - rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Sub<&N> for &N { type Output = N; fn sub(self, rhs: &N) -> N { *self - *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl SubAssign for N { fn sub_assign(&mut self, rhs: N) { *self -= rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl SubAssign<&N> for N { fn sub_assign(&mut self, rhs: &N) { *self -= *rhs } }

/// The `*` operator.
#[lang = "mul"]
pub trait Mul<Rhs = Self> {
    /// The type of the result.
    type Output;
    /// Computes `self * rhs`.
    fn mul(self, rhs: Rhs) -> Self::Output;
}

/// The `*=` operator.
#[lang = "mul_assign"]
pub trait MulAssign<Rhs = Self> {
    /// Stores `self * rhs` in `self`.
    fn mul_assign(&mut self, rhs: Rhs);
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Mul for N { type Output = N; fn mul(self, rhs: N) -> N { self * rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Mul<&N> for N { type Output = N; fn mul(self, rhs: &N) -> N { self * *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Mul<N> for &N { type Output = N; fn mul(self, rhs: N) -> N { *self * rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Mul<&N> for &N { type Output = N; fn mul(self, rhs: &N) -> N { *self * *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl MulAssign for N { fn mul_assign(&mut self, rhs: N) { *self *= rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl MulAssign<&N> for N { fn mul_assign(&mut self, rhs: &N) { *self *= *rhs } }

/// The `/` operator.
#[lang = "div"]
pub trait Div<Rhs = Self> {
    /// The type of the result.
    type Output;
    /// Computes `self / rhs`.
    fn div(self, rhs: Rhs) -> Self::Output;
}

/// The `/=` operator.
#[lang = "div_assign"]
pub trait DivAssign<Rhs = Self> {
    /// Stores `self / rhs` in `self`.
    fn div_assign(&mut self, rhs: Rhs);
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Div for N { type Output = N; fn div(self, rhs: N) -> N { self / rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Div<&N> for N { type Output = N; fn div(self, rhs: &N) -> N { self / *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Div<N> for &N { type Output = N; fn div(self, rhs: N) -> N { *self / rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Div<&N> for &N { type Output = N; fn div(self, rhs: &N) -> N { *self / *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl DivAssign for N { fn div_assign(&mut self, rhs: N) { *self /= rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl DivAssign<&N> for N { fn div_assign(&mut self, rhs: &N) { *self /= *rhs } }

/// The `%` operator.
#[lang = "rem"]
pub trait Rem<Rhs = Self> {
    /// The type of the result.
    type Output;
    /// Computes `self % rhs`.
    fn rem(self, rhs: Rhs) -> Self::Output;
}

/// The `%=` operator.
#[lang = "rem_assign"]
pub trait RemAssign<Rhs = Self> {
    /// Stores `self % rhs` in `self`.
    fn rem_assign(&mut self, rhs: Rhs);
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Rem for N { type Output = N; fn rem(self, rhs: N) -> N { self % rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Rem<&N> for N { type Output = N; fn rem(self, rhs: &N) -> N { self % *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Rem<N> for &N { type Output = N; fn rem(self, rhs: N) -> N { *self % rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl Rem<&N> for &N { type Output = N; fn rem(self, rhs: &N) -> N { *self % *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl RemAssign for N { fn rem_assign(&mut self, rhs: N) { *self %= rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64)]
impl RemAssign<&N> for N { fn rem_assign(&mut self, rhs: &N) { *self %= *rhs } }

/// The unary `-` operator.
#[lang = "neg"]
pub trait Neg {
    /// The type of the result.
    type Output;
    /// Computes `-self`.
    fn neg(self) -> Self::Output;
}

#[each(N: i8, i16, i32, i64, i128, isize, f32, f64)]
impl Neg for N { type Output = N; fn neg(self) -> N { -self } }
#[each(N: i8, i16, i32, i64, i128, isize, f32, f64)]
impl Neg for &N { type Output = N; fn neg(self) -> N { -*self } }
