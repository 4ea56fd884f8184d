//! The bitwise operators.

/// The `&` operator.
#[lang = "bitand"]
pub trait BitAnd<Rhs = Self> {
    /// The type of the result.
    type Output;
    /// Computes `self & rhs`.
    fn bitand(self, rhs: Rhs) -> Self::Output;
}

/// The `&=` operator.
#[lang = "bitand_assign"]
pub trait BitAndAssign<Rhs = Self> {
    /// Stores `self & rhs` in `self`.
    fn bitand_assign(&mut self, rhs: Rhs);
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitAnd for N { type Output = N; fn bitand(self, rhs: N) -> N { self & rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitAnd<&N> for N { type Output = N; fn bitand(self, rhs: &N) -> N { self & *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitAnd<N> for &N { type Output = N; fn bitand(self, rhs: N) -> N { *self & rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitAnd<&N> for &N { type Output = N; fn bitand(self, rhs: &N) -> N { *self & *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitAndAssign for N { fn bitand_assign(&mut self, rhs: N) { *self &= rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitAndAssign<&N> for N { fn bitand_assign(&mut self, rhs: &N) { *self &= *rhs } }

/// The `|` operator.
#[lang = "bitor"]
pub trait BitOr<Rhs = Self> {
    /// The type of the result.
    type Output;
    /// Computes `self | rhs`.
    fn bitor(self, rhs: Rhs) -> Self::Output;
}

/// The `|=` operator.
#[lang = "bitor_assign"]
pub trait BitOrAssign<Rhs = Self> {
    /// Stores `self | rhs` in `self`.
    fn bitor_assign(&mut self, rhs: Rhs);
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitOr for N { type Output = N; fn bitor(self, rhs: N) -> N { self | rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitOr<&N> for N { type Output = N; fn bitor(self, rhs: &N) -> N { self | *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitOr<N> for &N { type Output = N; fn bitor(self, rhs: N) -> N { *self | rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitOr<&N> for &N { type Output = N; fn bitor(self, rhs: &N) -> N { *self | *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitOrAssign for N { fn bitor_assign(&mut self, rhs: N) { *self |= rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitOrAssign<&N> for N { fn bitor_assign(&mut self, rhs: &N) { *self |= *rhs } }

/// The `^` operator.
#[lang = "bitxor"]
pub trait BitXor<Rhs = Self> {
    /// The type of the result.
    type Output;
    /// Computes `self ^ rhs`.
    fn bitxor(self, rhs: Rhs) -> Self::Output;
}

/// The `^=` operator.
#[lang = "bitxor_assign"]
pub trait BitXorAssign<Rhs = Self> {
    /// Stores `self ^ rhs` in `self`.
    fn bitxor_assign(&mut self, rhs: Rhs);
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitXor for N { type Output = N; fn bitxor(self, rhs: N) -> N { self ^ rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitXor<&N> for N { type Output = N; fn bitxor(self, rhs: &N) -> N { self ^ *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitXor<N> for &N { type Output = N; fn bitxor(self, rhs: N) -> N { *self ^ rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitXor<&N> for &N { type Output = N; fn bitxor(self, rhs: &N) -> N { *self ^ *rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitXorAssign for N { fn bitxor_assign(&mut self, rhs: N) { *self ^= rhs } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl BitXorAssign<&N> for N { fn bitxor_assign(&mut self, rhs: &N) { *self ^= *rhs } }

/// The `<<` operator.
#[lang = "shl"]
pub trait Shl<Rhs = Self> {
    /// The type of the result.
    type Output;
    /// Computes `self << rhs`.
    fn shl(self, rhs: Rhs) -> Self::Output;
}

/// The `<<=` operator.
#[lang = "shl_assign"]
pub trait ShlAssign<Rhs = Self> {
    /// Stores `self << rhs` in `self`.
    fn shl_assign(&mut self, rhs: Rhs);
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl<C: ShiftCount> Shl<C> for N { type Output = N; fn shl(self, rhs: C) -> N { self << rhs.shift_count() } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl<C: ShiftCount> Shl<C> for &N { type Output = N; fn shl(self, rhs: C) -> N { *self << rhs.shift_count() } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl<C: ShiftCount> ShlAssign<C> for N { fn shl_assign(&mut self, rhs: C) { *self <<= rhs.shift_count() } }

/// The `>>` operator.
#[lang = "shr"]
pub trait Shr<Rhs = Self> {
    /// The type of the result.
    type Output;
    /// Computes `self >> rhs`.
    fn shr(self, rhs: Rhs) -> Self::Output;
}

/// The `>>=` operator.
#[lang = "shr_assign"]
pub trait ShrAssign<Rhs = Self> {
    /// Stores `self >> rhs` in `self`.
    fn shr_assign(&mut self, rhs: Rhs);
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl<C: ShiftCount> Shr<C> for N { type Output = N; fn shr(self, rhs: C) -> N { self >> rhs.shift_count() } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl<C: ShiftCount> Shr<C> for &N { type Output = N; fn shr(self, rhs: C) -> N { *self >> rhs.shift_count() } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl<C: ShiftCount> ShrAssign<C> for N { fn shr_assign(&mut self, rhs: C) { *self >>= rhs.shift_count() } }

/// Any integer, or a reference to one, can be the right side of a shift.
pub(crate) trait ShiftCount {
    fn shift_count(self) -> u32;
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl ShiftCount for N { fn shift_count(self) -> u32 { self as u32 } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)]
impl ShiftCount for &N { fn shift_count(self) -> u32 { *self as u32 } }

/// The `!` operator.
#[lang = "not"]
pub trait Not {
    /// The type of the result.
    type Output;
    /// Computes `!self`.
    fn not(self) -> Self::Output;
}

#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl Not for N { type Output = N; fn not(self) -> N { !self } }
#[each(N: i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, bool)]
impl Not for &N { type Output = N; fn not(self) -> N { !*self } }
impl Not for ! { type Output = !; fn not(self) -> ! { self } }
