//! The priority queue.

// Programs can see how the heap is arranged, by printing it or by the order in which equal elements leave. So each operation
// takes the same side as Rust's where elements tie, and chooses between sifting and rebuilding at the same sizes.

pub use std::slice::Iter;
pub use std::vec::{Drain, IntoIter};

use std::fmt::{self, Debug, Formatter};
use std::intrinsics::element;
use std::ops::{Deref, DerefMut};
use std::slice::raw::exchange;

/// A queue whose greatest element leaves first. Wrap elements in `Reverse` for the least.
#[show(contents = "items")]
pub struct BinaryHeap<T> {
    items: Vec<T>,
}

impl<T> BinaryHeap<T> {
    /// An empty heap.
    pub const fn new() -> BinaryHeap<T> { BinaryHeap { items: Vec::new() } }

    /// An empty heap with room for `capacity` elements.
    pub fn with_capacity(capacity: usize) -> BinaryHeap<T> { BinaryHeap { items: Vec::with_capacity(capacity) } }

    /// The number of elements.
    pub fn len(&self) -> usize { self.items.len() }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool { self.items.is_empty() }

    /// How many elements fit before the heap has to grow.
    pub fn capacity(&self) -> usize { self.items.capacity() }

    /// Makes room for at least `additional` more elements.
    pub fn reserve(&mut self, additional: usize) { self.items.reserve(additional) }

    /// The greatest element.
    pub fn peek(&self) -> Option<&T> { self.items.first() }

    /// Iterates over references to the elements, unsorted.
    pub fn iter(&self) -> Iter<T> { self.items.iter() }

    /// The elements, unsorted.
    pub fn as_slice(&self) -> &[T] { &self.items }

    /// Turns the heap into an unsorted vector.
    pub fn into_vec(self) -> Vec<T> { self.items }

    /// Takes all elements out and iterates over them, unsorted.
    pub fn drain(&mut self) -> Drain<T> { self.items.drain(..) }

    /// Drops all elements.
    pub fn clear(&mut self) { self.items.clear() }

    fn swap(&mut self, a: usize, b: usize) { exchange(element(self.items.0, a), element(self.items.0, b)) }
}

impl<T: Ord> BinaryHeap<T> {
    /// Adds an element.
    pub fn push(&mut self, item: T) {
        self.items.push(item);
        self.rise(self.len() - 1);
    }

    /// Takes the greatest element out.
    #[fact(takes, tries)]
    pub fn pop(&mut self) -> Option<T> {
        if self.is_empty() { return None; }
        let greatest = self.items.swap_out(0);
        // The element that is now on top came from the bottom, so it is cheaper to send it all the way down and let it rise.
        let mut at = 0usize;
        while 2 * at + 1 < self.len() {
            let child = self.greater_child(at, self.len());
            self.swap(at, child);
            at = child;
        }
        self.rise(at);
        Some(greatest)
    }

    /// The greatest element, for changing. The heap is put in order when the result is dropped.
    pub fn peek_mut(&mut self) -> Option<PeekMut<T>> {
        if self.is_empty() { None } else { Some(PeekMut { heap: self, changed: false }) }
    }

    /// Drops the elements that fail the test.
    pub fn retain<F: FnMut(&T) -> bool>(&mut self, mut keep: F) {
        let mut edit = Edit { ordered: self.len(), heap: self };
        let mut seen = 0usize;
        edit.heap.items.retain(|item| {
            let stays = keep(item);
            if !stays { edit.ordered = edit.ordered.min(seen); }
            seen += 1;
            stays
        });
    }

    /// Moves all elements of `other` into this heap.
    pub fn append(&mut self, other: &mut BinaryHeap<T>) {
        if self.len() < other.len() { std::mem::swap(self, other); }
        let ordered = self.len();
        self.items.append(&mut other.items);
        self.order_from(ordered);
    }

    /// Turns the heap into a vector in ascending order.
    pub fn into_sorted_vec(mut self) -> Vec<T> {
        for end in (1..self.len()).rev() {
            self.swap(0, end);
            self.sink(0, end);
        }
        self.items
    }

    fn greater_child(&self, parent: usize, end: usize) -> usize {
        let left = 2 * parent + 1;
        if left + 1 == end { left } else { left + (*self.items.at(left) <= *self.items.at(left + 1)) as usize }
    }

    fn rise(&mut self, mut at: usize) {
        while at > 0 {
            let parent = (at - 1) / 2;
            if *self.items.at(at) <= *self.items.at(parent) { return; }
            self.swap(at, parent);
            at = parent;
        }
    }

    fn sink(&mut self, mut at: usize, end: usize) {
        while 2 * at + 1 < end {
            let child = self.greater_child(at, end);
            if *self.items.at(at) >= *self.items.at(child) { return; }
            self.swap(at, child);
            at = child;
        }
    }

    // Extends the heap order from the first `ordered` elements to all.
    fn order_from(&mut self, ordered: usize) {
        let (total, added) = (self.len(), self.len() - ordered);
        if added == 0 { return; }
        if ordered < added || 2 * total < added * if total <= 2048 { ordered.ilog2() as usize } else { 11 } {
            for at in (0..total / 2).rev() { self.sink(at, total); }
        } else {
            for at in ordered..total { self.rise(at); }
        }
    }
}

// A heap of which only the first elements are in order until this is dropped, also by a panic.
struct Edit<T: Ord> {
    heap: &mut BinaryHeap<T>,
    ordered: usize,
}

impl<T: Ord> Drop for Edit<T> {
    fn drop(&mut self) { self.heap.order_from(self.ordered) }
}

/// The greatest element of a heap, from `peek_mut`.
pub struct PeekMut<T: Ord> {
    heap: &mut BinaryHeap<T>,
    changed: bool,
}

impl<T: Ord> PeekMut<T> {
    /// Takes the element out of the heap.
    pub fn pop(mut this: PeekMut<T>) -> T {
        this.changed = false;
        this.heap.pop().unwrap()
    }
}

impl<T: Ord> Deref for PeekMut<T> {
    type Target = T;
    fn deref(&self) -> &T { self.heap.items.at(0) }
}

impl<T: Ord> DerefMut for PeekMut<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.changed = true;
        self.heap.items.at_mut(0)
    }
}

impl<T: Ord> Drop for PeekMut<T> {
    fn drop(&mut self) { if self.changed { self.heap.sink(0, self.heap.len()); } }
}

impl<T> IntoIterator for BinaryHeap<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(self) -> IntoIter<T> { self.items.into_iter() }
}

impl<T> IntoIterator for &BinaryHeap<T> {
    type Item = &T;
    type IntoIter = Iter<T>;
    fn into_iter(self) -> Iter<T> { self.iter() }
}

impl<T: Ord> Extend<T> for BinaryHeap<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, iter: I) {
        let edit = Edit { ordered: self.len(), heap: self };
        edit.heap.items.extend(iter);
    }

    fn extend_one(&mut self, item: T) { self.push(item) }
}

impl<T: Ord + Copy> Extend<&T> for BinaryHeap<T> {
    fn extend<I: IntoIterator<Item = &T>>(&mut self, iter: I) { self.extend(iter.into_iter().copied()) }
}

impl<T: Ord> FromIterator<T> for BinaryHeap<T> {
    fn from_iter<I: IntoIterator<Item = T>>(iter: I) -> BinaryHeap<T> { BinaryHeap::from(Vec::<T>::from_iter(iter)) }
}

impl<T: Ord> From<Vec<T>> for BinaryHeap<T> {
    fn from(items: Vec<T>) -> BinaryHeap<T> {
        let mut heap = BinaryHeap { items };
        heap.order_from(0);
        heap
    }
}

impl<T: Ord, const N: usize> From<[T; N]> for BinaryHeap<T> {
    fn from(array: [T; N]) -> BinaryHeap<T> { BinaryHeap::from(Vec::<T>::from(array)) }
}

impl<T> From<BinaryHeap<T>> for Vec<T> {
    fn from(heap: BinaryHeap<T>) -> Vec<T> { heap.items }
}

impl<T> Default for BinaryHeap<T> {
    fn default() -> BinaryHeap<T> { BinaryHeap::new() }
}

impl<T: Clone> Clone for BinaryHeap<T> {
    fn clone(&self) -> Self { BinaryHeap { items: self.items.clone() } }
    fn clone_from(&mut self, source: &Self) { self.items.clone_from(&source.items) }
}

impl<T: Debug> Debug for BinaryHeap<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result { Debug::fmt(self.as_slice(), f) }
}
