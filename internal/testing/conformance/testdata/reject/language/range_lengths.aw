// Only the ranges whose length fits a `usize` on every platform know it.
fn wide() -> usize { (0..5u64).len() } //~ ERROR Range
fn inclusive() -> usize { (0..=5usize).len() } //~ ERROR Range
fn letters() -> usize { ('a'..'e').len() } //~ ERROR Range
fn backwards() { (0..5i64).enumerate().rev(); } //~ ERROR Range

fn main() {}
