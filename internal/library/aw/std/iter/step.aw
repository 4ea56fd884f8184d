/// A type whose ranges can be iterated: the integers and `char`.
pub trait Step: Copy + PartialOrd {
    /// How many steps lead up to `end`; 0 if it is not ahead, and at most `usize::MAX`.
    fn steps_to(self, end: Self) -> usize;
    /// Whether more steps than `usize::MAX` lead up to `end`.
    fn is_far_below(self, _end: Self) -> bool { false }
    /// The value `n` steps up.
    fn forward(self, n: usize) -> Self;
    /// The value `n` steps down.
    fn backward(self, n: usize) -> Self;
}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize)]
impl Step for N {
    fn steps_to(self, end: N) -> usize { if self < end { end as usize - self as usize } else { 0 } }
    fn forward(self, n: usize) -> N { self + n as N }
    fn backward(self, n: usize) -> N { self - n as N }
}

#[each(N: i128, u128)]
impl Step for N {
    fn steps_to(self, end: N) -> usize { if self.is_far_below(end) { usize::MAX } else if self < end { (end - self) as usize } else { 0 } }
    fn is_far_below(self, end: N) -> bool { self < end && end.abs_diff(self) > usize::MAX as u128 }
    fn forward(self, n: usize) -> N { self + n as N }
    fn backward(self, n: usize) -> N { self - n as N }
}

/// A `Step` whose ranges have a length that `steps_to` can tell.
pub trait ShortStep: Step {}

#[each(N: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, char)]
impl ShortStep for N {}

impl Step for char {
    fn steps_to(self, end: char) -> usize { rank(self).steps_to(rank(end)) }
    fn forward(self, n: usize) -> char { char_of_rank(rank(self) + n) }
    fn backward(self, n: usize) -> char { char_of_rank(rank(self) - n) }
}

const FIRST_SURROGATE: usize = 0xD800;
const SURROGATES: usize = 0x800;

// Numbers the chars without the gap that the surrogates leave.
fn rank(c: char) -> usize { if (c as usize) < FIRST_SURROGATE { c as usize } else { c as usize - SURROGATES } }

fn char_of_rank(rank: usize) -> char {
    let code = if rank < FIRST_SURROGATE { rank } else { rank + SURROGATES };
    char::from_u32(code as u32).expect("overflow in `Step::forward`")
}
