// Tuples have the standard traits up to 12 fields.
use std::collections::{BTreeSet, HashSet};
use std::fmt::Debug;
use std::hash::Hash;

fn show<T: Copy + Debug + Default + Hash + Ord>(low: T, high: T) {
    println!("{low:?} {:?} {:?}", high.clone(), T::default());
    println!("{} {} {} {:?} {:?}", low == high, low != high, low == low, low.cmp(&high), high.partial_cmp(&low));
    println!("{} {:?}", HashSet::from([low, high, low]).len(), BTreeSet::from([high, low]).first());
}

fn main() {
    show((1, 2, 3, 4, 5, 6, 7, 8, 'a'), (1, 2, 3, 4, 5, 6, 7, 8, 'b'));
    show((1, 2, 3, 4, 5, 6, 7, 8, 9, true), (2, 2, 3, 4, 5, 6, 7, 8, 9, false));
    show((1, 2, 3, 4, 5, 6, 7, 8, 9, 10, "z"), (1, 2, 3, 4, 5, 6, 7, 8, 9, 11, "a"));
    show((1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12), (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13));
}
