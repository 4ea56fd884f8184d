//! Views of consecutive elements. Arrays and vectors have all of these methods too.

mod chunks;
mod index;
mod iter;
mod join;
pub(crate) mod raw;
mod sort;
mod split;

pub use std::slice::chunks::{Chunks, ChunksExact, ChunksExactMut, ChunksMut, RChunks, Windows};
pub use std::slice::index::SliceIndex;
pub(crate) use std::slice::index::bounds;
pub use std::slice::iter::{Iter, IterMut};
pub use std::slice::join::{Piece, Separator};
pub use std::slice::split::{ChunkBy, Split, SplitInclusive, SplitN};

use std::borrow::ToOwned;
use std::cmp::Ordering;
use std::fmt::{self, Debug, Formatter};
use std::intrinsics::{element, len, make, subslice};
use std::ops::{Index, IndexMut, RangeBounds};
use std::slice::raw::{checked_capacity, copy, exchange, head, tail};

impl<T> [T] {
    /// The number of elements.
    pub fn len(&self) -> usize { len(self) }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool { len(self) == 0 }

    /// The element or part at `index`, or `None` if that is out of bounds.
    pub fn get<I: SliceIndex<[T]>>(&self, index: I) -> Option<&I::Output> {
        if index.fits(len(self)) { Some(&*index.select(self.slots())) } else { None }
    }

    /// Like `get`, for changing.
    pub fn get_mut<I: SliceIndex<[T]>>(&mut self, index: I) -> Option<&mut I::Output> {
        if index.fits(len(self)) { Some(&mut *index.select(self.slots())) } else { None }
    }

    /// The first element, if any.
    pub fn first(&self) -> Option<&T> { if self.is_empty() { None } else { Some(self.at(0)) } }

    /// Like `first`, for changing.
    pub fn first_mut(&mut self) -> Option<&mut T> { if self.is_empty() { None } else { Some(self.at_mut(0)) } }

    /// The last element, if any.
    pub fn last(&self) -> Option<&T> { if self.is_empty() { None } else { Some(self.at(len(self) - 1)) } }

    /// Like `last`, for changing.
    pub fn last_mut(&mut self) -> Option<&mut T> { if self.is_empty() { None } else { Some(self.at_mut(len(self) - 1)) } }

    /// The first element and the rest.
    pub fn split_first(&self) -> Option<(&T, &[T])> { Some((self.first()?, &*tail(self.slots(), 1))) }

    /// Like `split_first`, for changing.
    pub fn split_first_mut(&mut self) -> Option<(&mut T, &mut [T])> { Some((self.first_mut()?, &mut *tail(self.slots(), 1))) }

    /// The last element and the rest.
    pub fn split_last(&self) -> Option<(&T, &[T])> { Some((self.last()?, &*head(self.slots(), len(self) - 1))) }

    /// Like `split_last`, for changing.
    pub fn split_last_mut(&mut self) -> Option<(&mut T, &mut [T])> {
        Some((self.last_mut()?, &mut *head(self.slots(), len(self) - 1)))
    }

    /// The elements before `mid`, and those from it on. Panics if `mid` is beyond the length.
    pub fn split_at(&self, mid: usize) -> (&[T], &[T]) {
        assert!(mid <= len(self), "mid > len");
        (&*head(self.slots(), mid), &*tail(self.slots(), mid))
    }

    /// Like `split_at`, for changing.
    pub fn split_at_mut(&mut self, mid: usize) -> (&mut [T], &mut [T]) {
        assert!(mid <= len(self), "mid > len");
        (&mut *head(self.slots(), mid), &mut *tail(self.slots(), mid))
    }

    /// Like `split_at`, with `None` in place of the panic.
    pub fn split_at_checked(&self, mid: usize) -> Option<(&[T], &[T])> { Some((self.get(..mid)?, &*tail(self.slots(), mid))) }

    /// The first `N` elements as an array, if there are that many.
    pub fn first_chunk<const N: usize>(&self) -> Option<&[T; N]> { Some(self.split_first_chunk::<N>()?.0) }

    /// The last `N` elements as an array, if there are that many.
    pub fn last_chunk<const N: usize>(&self) -> Option<&[T; N]> { Some(self.split_last_chunk::<N>()?.1) }

    /// The first `N` elements as an array, and the rest.
    pub fn split_first_chunk<const N: usize>(&self) -> Option<(&[T; N], &[T])> {
        let (chunk, rest) = self.split_at_checked(N)?;
        Some((<&[T; N]>::try_from(chunk).ok()?, rest))
    }

    /// All but the last `N` elements, and those as an array.
    pub fn split_last_chunk<const N: usize>(&self) -> Option<(&[T], &[T; N])> {
        let (rest, chunk) = self.split_at(len(self).checked_sub(N)?);
        Some((rest, <&[T; N]>::try_from(chunk).ok()?))
    }

    /// Iterates over references to the elements.
    pub fn iter(&self) -> Iter<T> { Iter(self) }

    /// Like `iter`, for changing.
    pub fn iter_mut(&mut self) -> IterMut<T> { IterMut(self) }

    /// Every run of `size` neighbours, overlapping.
    pub fn windows(&self, size: usize) -> Windows<T> { Windows::new(self, size) }

    /// Pieces of `size` elements; the last may be shorter.
    pub fn chunks(&self, size: usize) -> Chunks<T> { Chunks::new(self, size) }

    /// Like `chunks`, for changing.
    pub fn chunks_mut(&mut self, size: usize) -> ChunksMut<T> { ChunksMut::new(self, size) }

    /// Like `chunks`, without a shorter piece.
    pub fn chunks_exact(&self, size: usize) -> ChunksExact<T> { ChunksExact::new(self, size) }

    /// Like `chunks_exact`, for changing.
    pub fn chunks_exact_mut(&mut self, size: usize) -> ChunksExactMut<T> { ChunksExactMut::new(self, size) }

    /// Like `chunks`, starting at the end.
    pub fn rchunks(&self, size: usize) -> RChunks<T> { RChunks::new(self, size) }

    /// The longest runs in which `together` holds for each element and the next.
    pub fn chunk_by<F: FnMut(&T, &T) -> bool>(&self, together: F) -> ChunkBy<T, F> { ChunkBy { rest: self, together } }

    /// The pieces between the elements that pass the test.
    pub fn split<F: FnMut(&T) -> bool>(&self, separates: F) -> Split<T, F> { Split { rest: Some(self), separates } }

    /// Like `split`, with each separator left at the end of its piece.
    pub fn split_inclusive<F: FnMut(&T) -> bool>(&self, separates: F) -> SplitInclusive<T, F> {
        SplitInclusive { rest: self, separates }
    }

    /// Like `split`, into at most `count` pieces.
    pub fn splitn<F: FnMut(&T) -> bool>(&self, count: usize, separates: F) -> SplitN<T, F> {
        SplitN { pieces: self.split(separates), count }
    }

    /// Whether some element equals `value`.
    pub fn contains(&self, value: &T) -> bool where T: PartialEq {
        for item in self {
            if *item == *value { return true; }
        }
        false
    }

    /// Whether the first elements equal `prefix`.
    pub fn starts_with(&self, prefix: &[T]) -> bool where T: PartialEq {
        len(prefix) <= len(self) && *prefix == *head(self.slots(), len(prefix))
    }

    /// Whether the last elements equal `suffix`.
    pub fn ends_with(&self, suffix: &[T]) -> bool where T: PartialEq {
        len(suffix) <= len(self) && *suffix == *tail(self.slots(), len(self) - len(suffix))
    }

    /// What follows `prefix`, if the slice starts with it.
    pub fn strip_prefix(&self, prefix: &[T]) -> Option<&[T]> where T: PartialEq {
        if self.starts_with(prefix) { Some(&*tail(self.slots(), len(prefix))) } else { None }
    }

    /// What precedes `suffix`, if the slice ends with it.
    pub fn strip_suffix(&self, suffix: &[T]) -> Option<&[T]> where T: PartialEq {
        if self.ends_with(suffix) { Some(&*head(self.slots(), len(self) - len(suffix))) } else { None }
    }

    /// Finds `value` in a sorted slice: `Ok` with its position, or `Err` with where it belongs.
    pub fn binary_search(&self, value: &T) -> Result<usize, usize> where T: Ord {
        self.binary_search_by(|item| T::cmp(item, value))
    }

    /// Like `binary_search`; `compare` says how an element stands to the one sought.
    pub fn binary_search_by<F: FnMut(&T) -> Ordering>(&self, compare: F) -> Result<usize, usize> {
        sort::search(self, compare)
    }

    /// Like `binary_search`, in a slice sorted by the keys that `f` gives.
    pub fn binary_search_by_key<B: Ord, F: FnMut(&T) -> B>(&self, key: &B, mut f: F) -> Result<usize, usize> {
        self.binary_search_by(|item| B::cmp(&f(item), key))
    }

    /// How many elements pass the test, given that those come first.
    pub fn partition_point<P: FnMut(&T) -> bool>(&self, mut predicate: P) -> usize {
        let found = self.binary_search_by(|item| if predicate(item) { Ordering::Less } else { Ordering::Greater });
        let (Ok(point) | Err(point)) = found;
        point
    }

    /// Sorts in ascending order. Equal elements keep their order.
    pub fn sort(&mut self) where T: Ord { sort::ascending(self) }

    /// Like `sort`, in the order of `compare`.
    pub fn sort_by<F: FnMut(&T, &T) -> Ordering>(&mut self, mut compare: F) {
        sort::merge_sort(self, move |a, b| compare(a, b).is_lt())
    }

    /// Like `sort`, by the keys that `f` gives.
    pub fn sort_by_key<K: Ord, F: FnMut(&T) -> K>(&mut self, mut f: F) { sort::merge_sort(self, move |a, b| f(a) < f(b)) }

    /// Like `sort_by_key`, calling `f` once for each element.
    pub fn sort_by_cached_key<K: Ord, F: FnMut(&T) -> K>(&mut self, f: F) { sort::by_cached_key(self, f) }

    /// The same as `sort`.
    pub fn sort_unstable(&mut self) where T: Ord { self.sort() }

    /// The same as `sort_by`.
    pub fn sort_unstable_by<F: FnMut(&T, &T) -> Ordering>(&mut self, compare: F) { self.sort_by(compare) }

    /// The same as `sort_by_key`.
    pub fn sort_unstable_by_key<K: Ord, F: FnMut(&T) -> K>(&mut self, f: F) { self.sort_by_key(f) }

    /// Sorts, and gives the elements before `index`, the one at it and those after it.
    pub fn select_nth_unstable(&mut self, index: usize) -> (&mut [T], &mut T, &mut [T]) where T: Ord {
        assert!(index < len(self), "partition_at_index index {} greater than length of slice {}", index, len(self));
        self.sort();
        (&mut *head(self.slots(), index), self.at_mut(index), &mut *tail(self.slots(), index + 1))
    }

    /// Whether no element is greater than the next.
    pub fn is_sorted(&self) -> bool where T: PartialOrd { self.is_sorted_by(|a, b| *a <= *b) }

    /// Whether `in_order` holds for each element and the next.
    pub fn is_sorted_by<F: FnMut(&T, &T) -> bool>(&self, mut in_order: F) -> bool {
        (1..len(self)).all(|index| in_order(self.at(index - 1), self.at(index)))
    }

    /// Whether no element's key is greater than the next one's.
    pub fn is_sorted_by_key<F: FnMut(&T) -> K, K: PartialOrd>(&self, f: F) -> bool { self.iter().map(f).is_sorted() }

    /// Exchanges two elements.
    pub fn swap(&mut self, a: usize, b: usize) { exchange(&mut self[a] as *mut T, &mut self[b] as *mut T) }

    /// Exchanges all elements with those of an equally long slice.
    pub fn swap_with_slice(&mut self, other: &mut [T]) {
        assert!(len(self) == len(other), "destination and source slices have different lengths");
        for index in 0..len(self) {
            exchange(element(self.slots(), index), element(other.slots(), index));
        }
    }

    /// Turns the order around.
    pub fn reverse(&mut self) {
        let slots = self.slots();
        for index in 0..len(self) / 2 {
            exchange(element(slots, index), element(slots, len(self) - 1 - index));
        }
    }

    /// Moves the first `mid` elements to the end.
    pub fn rotate_left(&mut self, mid: usize) {
        assert!(mid <= self.len());
        (*head(self.slots(), mid)).reverse();
        (*tail(self.slots(), mid)).reverse();
        self.reverse();
    }

    /// Moves the last `k` elements to the front.
    pub fn rotate_right(&mut self, k: usize) {
        assert!(k <= self.len());
        self.rotate_left(len(self) - k);
    }

    /// Sets every element to `value`.
    pub fn fill(&mut self, value: T) where T: Clone {
        let Some((last, rest)) = self.split_last_mut() else { return };
        for item in rest {
            T::clone_from(item, &value);
        }
        *last = value;
    }

    /// Sets each element to a new result of `make`.
    pub fn fill_with<F: FnMut() -> T>(&mut self, mut make: F) {
        for item in self {
            *item = make();
        }
    }

    /// Overwrites the elements with those of an equally long slice.
    pub fn copy_from_slice(&mut self, source: &[T]) where T: Copy {
        if len(source) != len(self) { lengths_differ(len(source), len(self)); }
        copy(self.slots(), source.slots());
    }

    /// Like `copy_from_slice`, with clones.
    pub fn clone_from_slice(&mut self, source: &[T]) where T: Clone {
        assert!(len(self) == len(source), "destination and source slices have different lengths");
        for index in 0..len(self) {
            T::clone_from(self.at_mut(index), source.at(index));
        }
    }

    /// Copies the elements in `source` to the position `dest`. The two parts may overlap.
    pub fn copy_within<R: RangeBounds<usize>>(&mut self, source: R, dest: usize) where T: Copy {
        let (from, to) = bounds(source, len(self));
        assert!(dest <= len(self) - (to - from), "dest is out of bounds");
        copy(tail(self.slots(), dest), subslice(self.slots(), from, to));
    }

    /// A vector of clones of the elements.
    pub fn to_vec(&self) -> Vec<T> where T: Clone {
        let mut clones = Vec(make(0, len(self)));
        clones.extend_from_slice(self);
        clones
    }

    /// Turns a boxed slice into a vector.
    pub fn into_vec(self: Box<Self>) -> Vec<T> { Vec(Box::leak(self).slots()) }

    /// The elements `times` times over.
    pub fn repeat(&self, times: usize) -> Vec<T> where T: Copy {
        let total = checked_capacity::<T>(len(self).checked_mul(times).expect("capacity overflow"));
        let mut repeated = Vec(make(0, total));
        while repeated.len() < total {
            repeated.extend_from_slice(self);
        }
        repeated
    }

    /// Puts strings or sequences end to end.
    pub fn concat(&self) -> T::Whole where T: Piece { join::concat(self) }

    /// Puts strings or sequences end to end, with `separator` between them.
    pub fn join<S: Separator<T::Whole>>(&self, separator: S) -> T::Whole where T: Piece { join::join(self, separator) }

    pub(crate) fn slots(&self) -> *mut [T] { self as *mut [T] }

    // The caller checks the bounds.
    pub(crate) fn at(&self, index: usize) -> &T { &*element(self.slots(), index) }
    pub(crate) fn at_mut(&mut self, index: usize) -> &mut T { &mut *element(self.slots(), index) }
}

fn lengths_differ(source: usize, destination: usize) -> ! {
    panic!("copy_from_slice: source slice length ({source}) does not match destination slice length ({destination})")
}

impl [u8] {
    /// The bytes that write these in a byte string.
    pub fn escape_ascii(&self) -> std::ascii::EscapeDefault { std::ascii::EscapeDefault::of(self) }

    /// Whether every byte is below 128.
    pub fn is_ascii(&self) -> bool { self.iter().all(|byte| byte.is_ascii()) }

    /// Whether the bytes are equal, but for the case of ASCII letters.
    pub fn eq_ignore_ascii_case(&self, other: &[u8]) -> bool {
        len(self) == len(other) && self.iter().zip(other).all(|(a, b)| a.eq_ignore_ascii_case(b))
    }

    /// A copy with `a` to `z` in upper case.
    pub fn to_ascii_uppercase(&self) -> Vec<u8> { self.iter().map(|byte| byte.to_ascii_uppercase()).collect() }

    /// A copy with `A` to `Z` in lower case.
    pub fn to_ascii_lowercase(&self) -> Vec<u8> { self.iter().map(|byte| byte.to_ascii_lowercase()).collect() }

    /// Changes `a` to `z` to upper case.
    pub fn make_ascii_uppercase(&mut self) { for byte in self { *byte = byte.to_ascii_uppercase(); } }

    /// Changes `A` to `Z` to lower case.
    pub fn make_ascii_lowercase(&mut self) { for byte in self { *byte = byte.to_ascii_lowercase(); } }

    /// Without ASCII white space at the start.
    pub fn trim_ascii_start(&self) -> &[u8] {
        &*tail(self.slots(), self.iter().take_while(|byte| byte.is_ascii_whitespace()).count())
    }

    /// Without ASCII white space at the end.
    pub fn trim_ascii_end(&self) -> &[u8] {
        &*head(self.slots(), len(self) - self.iter().rev().take_while(|byte| byte.is_ascii_whitespace()).count())
    }

    /// Without ASCII white space at either end.
    pub fn trim_ascii(&self) -> &[u8] { self.trim_ascii_start().trim_ascii_end() }
}

/// A slice of one element.
pub fn from_ref<T>(value: &T) -> &[T] { (*(value as *mut T as *mut [T; 1])).as_slice() }

impl<T, I: SliceIndex<[T]>> Index<I> for [T] {
    type Output = I::Output;
    fn index(&self, index: I) -> &I::Output { &*index.select(self as *mut [T]) }
}

impl<T, I: SliceIndex<[T]>> IndexMut<I> for [T] {
    fn index_mut(&mut self, index: I) -> &mut I::Output { &mut *index.select(self as *mut [T]) }
}

impl<T> IntoIterator for &[T] {
    type Item = &T;
    type IntoIter = Iter<T>;
    fn into_iter(self) -> Iter<T> { Iter(self) }
}

impl<T> IntoIterator for &mut [T] {
    type Item = &mut T;
    type IntoIter = IterMut<T>;
    fn into_iter(self) -> IterMut<T> { IterMut(self) }
}

impl<T: PartialEq<U>, U> PartialEq<[U]> for [T] {
    fn eq(&self, other: &[U]) -> bool {
        if len(self) != len(other) { return false; }
        for index in 0..len(self) {
            if *self.at(index) != *other.at(index) { return false; }
        }
        true
    }
}

impl<T: Eq> Eq for [T] {}

impl<T: PartialOrd> PartialOrd for [T] {
    fn partial_cmp(&self, other: &[T]) -> Option<Ordering> { Iterator::partial_cmp(self.iter(), other) }
}

impl<T: Ord> Ord for [T] {
    fn cmp(&self, other: &[T]) -> Ordering { Iterator::cmp(self.iter(), other) }
}

impl<T: Debug> Debug for [T] {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { f.debug_list().entries(self).finish() }
}

impl<T> Default for &[T] {
    fn default() -> &[T] { &*make::<T>(0, 0) }
}

impl<T> Default for &mut [T] {
    fn default() -> &mut [T] { &mut *make::<T>(0, 0) }
}

impl<T> AsRef<[T]> for [T] {
    fn as_ref(&self) -> &[T] { self }
}

impl<T> AsMut<[T]> for [T] {
    fn as_mut(&mut self) -> &mut [T] { self }
}

impl<T: Clone> ToOwned for [T] {
    type Owned = Vec<T>;
    fn to_owned(&self) -> Vec<T> { self.to_vec() }
}

impl<T: Clone> Clone for Box<[T]> {
    fn clone(&self) -> Box<[T]> { self.to_vec().into_boxed_slice() }
}

impl<T> Default for Box<[T]> {
    fn default() -> Box<[T]> { Box(make(0, 0)) }
}

impl<T: Clone> From<&[T]> for Box<[T]> {
    fn from(slice: &[T]) -> Box<[T]> { slice.to_vec().into_boxed_slice() }
}

impl<T> FromIterator<T> for Box<[T]> {
    fn from_iter<I: IntoIterator<Item = T>>(iter: I) -> Box<[T]> { Vec::<T>::from_iter(iter).into_boxed_slice() }
}

impl<T> IntoIterator for Box<[T]> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;
    fn into_iter(self) -> std::vec::IntoIter<T> { self.into_vec().into_iter() }
}

impl<T> IntoIterator for &Box<[T]> {
    type Item = &T;
    type IntoIter = Iter<T>;
    fn into_iter(self) -> Iter<T> { self.iter() }
}

impl<T> IntoIterator for &mut Box<[T]> {
    type Item = &mut T;
    type IntoIter = IterMut<T>;
    fn into_iter(self) -> IterMut<T> { self.iter_mut() }
}
