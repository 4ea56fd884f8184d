// Sorting and binary search. Long slices of integers are sorted by their bytes, without comparisons.
//
// Any other sort is a top-down merge sort over short runs sorted by insertion. Whenever it compares, the slice holds each of
// its values exactly once, so a comparison may panic: a merge writes to scratch space, and copies back when it is complete.

use std::cmp::Ordering;
use std::intrinsics::{element, make, read, write};
use std::slice::raw::{copy, duplicate, head, is_integer, tail};

extern "go" {
    #[go = "rt/std.SortIntegers"] fn sort_integers<N>(items: &mut [N]);
}

const LONGEST_RUN: usize = 20;

// Below this many integers, counting their bytes costs more than comparing them.
const FEWEST_COUNTED: usize = 512;

pub(crate) fn ascending<T: Ord>(items: &mut [T]) {
    if is_integer::<T>() && items.len() >= FEWEST_COUNTED { sort_integers(items) } else { merge_sort(items, |a, b| *a < *b) }
}

pub(crate) fn merge_sort<T, F: FnMut(&T, &T) -> bool>(items: &mut [T], mut less: F) {
    if size_of::<T>() == 0 { return; }
    if items.len() <= LONGEST_RUN { return insertion_sort(items, &mut less); }
    let descending = less(items.at(1), items.at(0));
    let mut ordered = 2;
    while ordered < items.len() && less(items.at(ordered), items.at(ordered - 1)) == descending {
        ordered += 1;
    }
    if ordered < items.len() {
        sort_with(items, make(items.len(), items.len()), &mut less);
    } else if descending {
        items.reverse(); // No two are equal, so this is stable.
    }
}

fn sort_with<T, F: FnMut(&T, &T) -> bool>(items: &mut [T], scratch: *mut [T], less: &mut F) {
    if items.len() <= LONGEST_RUN { return insertion_sort(items, less); }
    let middle = items.len() / 2;
    sort_with(&mut *head(items.slots(), middle), scratch, less);
    sort_with(&mut *tail(items.slots(), middle), scratch, less);
    if less(items.at(middle), items.at(middle - 1)) { merge(items, middle, scratch, less); }
}

fn insertion_sort<T, F: FnMut(&T, &T) -> bool>(items: &mut [T], less: &mut F) {
    let slots = items.slots();
    for next in 1..items.len() {
        let mut place = next;
        while place > 0 && less(items.at(next), items.at(place - 1)) {
            place -= 1;
        }
        let mut hole = next;
        let value = read(element(slots, next));
        while hole > place {
            write(element(slots, hole), read(element(slots, hole - 1)));
            hole -= 1;
        }
        write(element(slots, place), value);
    }
}

fn merge<T, F: FnMut(&T, &T) -> bool>(items: &mut [T], middle: usize, scratch: *mut [T], less: &mut F) {
    let slots = items.slots();
    let mut left = 0usize;
    let mut right = middle;
    while left < middle && right < items.len() {
        // Arithmetic in place of a branch, which random data would mispredict half of the time.
        let from_right = less(items.at(right), items.at(left)) as usize;
        write(element(scratch, left + right - middle), read(element(slots, left + (right - left) * from_right)));
        right += from_right;
        left += 1 - from_right;
    }
    // What is left of the right half is in place already.
    let merged = left + right - middle;
    copy(tail(slots, merged), tail(head(slots, middle), left));
    copy(slots, head(scratch, merged));
}

pub(crate) fn by_cached_key<T, K: Ord, F: FnMut(&T) -> K>(items: &mut [T], key: F) {
    if items.len() < 2 { return; }
    let mut order: Vec<(usize, K)> = items.iter().map(key).enumerate().collect();
    merge_sort(&mut order, |a, b| a.1 < b.1);
    let unsorted = duplicate(items.slots());
    for index in 0..items.len() {
        write(element(items.slots(), index), read(element(unsorted, order[index].0)));
    }
}

/// Binary search. Of several matches it finds the last, as Rust does.
pub(crate) fn search<T, F: FnMut(&T) -> Ordering>(items: &[T], mut compare: F) -> Result<usize, usize> {
    if items.is_empty() { return Err(0); }
    let mut low = 0usize;
    let mut candidates = items.len();
    while candidates > 1 {
        let half = candidates / 2;
        if compare(items.at(low + half)).is_le() { low += half; }
        candidates -= half;
    }
    match compare(items.at(low)) {
        Ordering::Less => Err(low + 1),
        Ordering::Equal => Ok(low),
        Ordering::Greater => Err(low),
    }
}
