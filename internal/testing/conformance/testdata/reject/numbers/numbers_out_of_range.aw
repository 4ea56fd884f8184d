// Literals must fit their types unless the nearest lint level allows otherwise, and 128-bit integers are types of their own.
use std::time::Duration;

#[allow(overflowing_literals)]
mod loose {
    pub const WRAPS: u8 = 256;
    #[deny(overflowing_literals)]
    pub const DENIED: u8 = 256; //~ ERROR out of range
}

enum Guarded {
    Only,
}

impl Drop for Guarded {
    fn drop(&mut self) {}
}

fn past_the_greatest() -> i128 { 170141183460469231731687303715884105728 } //~ ERROR out of range
fn past_the_least() -> i128 { -170141183460469231731687303715884105729 } //~ ERROR out of range
fn past_a_word() -> u64 { 18446744073709551616 } //~ ERROR out of range
fn millis(d: Duration) -> u64 { d.as_millis() } //~ ERROR mismatched types
fn narrowed(n: u128) -> u64 { n.into() } //~ ERROR
fn guarded() -> u8 { Guarded::Only as u8 } //~ ERROR cannot cast
fn unrelated() -> String { 1 as _ } //~ ERROR cannot cast

fn gap(n: u128) {
    match n { //~ ERROR 18446744073709551616_u128
        0..=0xffff_ffff_ffff_ffff => {}
        0x1_0000_0000_0000_0001.. => {}
    }
}

fn main() {}
