// Iterators over pieces of a fixed size.

use std::intrinsics::site;
use std::iter::exactly;
use std::panic::raise_string;
use std::slice::raw::{head, tail};

/// The iterator of a slice's `windows`.
pub struct Windows<T> {
    pub(crate) rest: &[T],
    pub(crate) size: usize,
}

impl<T> Windows<T> {
    pub(crate) fn new(slice: &[T], size: usize) -> Windows<T> {
        if size == 0 { raise_string("window size must be non-zero", site()); }
        Windows { rest: slice, size }
    }
}

impl<T> Iterator for Windows<T> {
    type Item = &[T];

    fn next(&mut self) -> Option<&[T]> {
        let rest = self.rest;
        if rest.len() < self.size { return None; }
        self.rest = &*tail(rest.slots(), 1);
        Some(&*head(rest.slots(), self.size))
    }

    fn size_hint(&self) -> (usize, Option<usize>) { exactly(self.rest.len().saturating_sub(self.size - 1)) }
}

impl<T> DoubleEndedIterator for Windows<T> {
    fn next_back(&mut self) -> Option<&[T]> {
        let rest = self.rest;
        if rest.len() < self.size { return None; }
        self.rest = &*head(rest.slots(), rest.len() - 1);
        Some(&*tail(rest.slots(), rest.len() - self.size))
    }
}

impl<T> ExactSizeIterator for Windows<T> {}

impl<T> Clone for Windows<T> {
    fn clone(&self) -> Windows<T> { Windows { ..*self } }
}

/// The iterator of a slice's `chunks`.
pub struct Chunks<T> {
    rest: &[T],
    size: usize,
}

// Each kind of chunk iterator is a way to cut the rest, from the front or from the back.
impl<T> Chunks<T> {
    pub(crate) fn new(slice: &[T], size: usize) -> Chunks<T> {
        assert!(size != 0, "chunk size must be non-zero");
        Chunks { rest: slice, size }
    }

    fn cut_front(&mut self, length: usize) -> Option<&[T]> {
        let rest = self.rest;
        if rest.is_empty() { return None; }
        self.rest = &*tail(rest.slots(), length);
        Some(&*head(rest.slots(), length))
    }

    fn cut_back(&mut self, length: usize) -> Option<&[T]> {
        let rest = self.rest;
        if rest.is_empty() { return None; }
        self.rest = &*head(rest.slots(), rest.len() - length);
        Some(&*tail(rest.slots(), rest.len() - length))
    }

    fn first_length(&self) -> usize { self.size.min(self.rest.len()) }
    fn last_length(&self) -> usize { (self.rest.len() - 1) % self.size + 1 }
}

impl<T> Iterator for Chunks<T> {
    type Item = &[T];
    fn next(&mut self) -> Option<&[T]> { self.cut_front(self.first_length()) }
    fn size_hint(&self) -> (usize, Option<usize>) { exactly(self.rest.len().div_ceil(self.size)) }
}

impl<T> DoubleEndedIterator for Chunks<T> {
    fn next_back(&mut self) -> Option<&[T]> { self.cut_back(self.last_length()) }
}

impl<T> ExactSizeIterator for Chunks<T> {}

impl<T> Clone for Chunks<T> {
    fn clone(&self) -> Chunks<T> { Chunks { ..*self } }
}

/// The iterator of a slice's `rchunks`.
pub struct RChunks<T>(Chunks<T>);

impl<T> RChunks<T> {
    pub(crate) fn new(slice: &[T], size: usize) -> RChunks<T> { RChunks(Chunks::new(slice, size)) }
}

impl<T> Iterator for RChunks<T> {
    type Item = &[T];
    fn next(&mut self) -> Option<&[T]> { self.0.cut_back(self.0.first_length()) }
    fn size_hint(&self) -> (usize, Option<usize>) { self.0.size_hint() }
}

impl<T> DoubleEndedIterator for RChunks<T> {
    fn next_back(&mut self) -> Option<&[T]> { self.0.cut_front(self.0.last_length()) }
}

impl<T> ExactSizeIterator for RChunks<T> {}

/// The iterator of a slice's `chunks_exact`.
pub struct ChunksExact<T> {
    whole: Chunks<T>,
    remainder: &[T],
}

impl<T> ChunksExact<T> {
    pub(crate) fn new(slice: &[T], size: usize) -> ChunksExact<T> {
        let mut whole = Chunks::new(slice, size);
        let remainder = whole.cut_back(slice.len() % size).unwrap_or(slice);
        ChunksExact { whole, remainder }
    }

    /// The elements at the end that are too few for a chunk.
    pub fn remainder(&self) -> &[T] { self.remainder }
}

impl<T> Iterator for ChunksExact<T> {
    type Item = &[T];
    fn next(&mut self) -> Option<&[T]> { self.whole.cut_front(self.whole.size) }
    fn size_hint(&self) -> (usize, Option<usize>) { self.whole.size_hint() }
}

impl<T> DoubleEndedIterator for ChunksExact<T> {
    fn next_back(&mut self) -> Option<&[T]> { self.whole.cut_back(self.whole.size) }
}

impl<T> ExactSizeIterator for ChunksExact<T> {}

/// The iterator of a slice's `chunks_mut`.
pub struct ChunksMut<T>(Chunks<T>);

impl<T> ChunksMut<T> {
    pub(crate) fn new(slice: &mut [T], size: usize) -> ChunksMut<T> { ChunksMut(Chunks::new(slice, size)) }
}

impl<T> Iterator for ChunksMut<T> {
    type Item = &mut [T];
    fn next(&mut self) -> Option<&mut [T]> { Some(&mut *self.0.next()?.slots()) }
    fn size_hint(&self) -> (usize, Option<usize>) { self.0.size_hint() }
}

impl<T> DoubleEndedIterator for ChunksMut<T> {
    fn next_back(&mut self) -> Option<&mut [T]> { Some(&mut *self.0.next_back()?.slots()) }
}

impl<T> ExactSizeIterator for ChunksMut<T> {}
impl<T: Send> Send for ChunksMut<T> {}

/// The iterator of a slice's `chunks_exact_mut`.
pub struct ChunksExactMut<T>(ChunksExact<T>);

impl<T> ChunksExactMut<T> {
    pub(crate) fn new(slice: &mut [T], size: usize) -> ChunksExactMut<T> { ChunksExactMut(ChunksExact::new(slice, size)) }

    /// The elements at the end that are too few for a chunk.
    pub fn into_remainder(self) -> &mut [T] { &mut *self.0.remainder.slots() }
}

impl<T> Iterator for ChunksExactMut<T> {
    type Item = &mut [T];
    fn next(&mut self) -> Option<&mut [T]> { Some(&mut *self.0.next()?.slots()) }
    fn size_hint(&self) -> (usize, Option<usize>) { self.0.size_hint() }
}

impl<T> DoubleEndedIterator for ChunksExactMut<T> {
    fn next_back(&mut self) -> Option<&mut [T]> { Some(&mut *self.0.next_back()?.slots()) }
}

impl<T> ExactSizeIterator for ChunksExactMut<T> {}
impl<T: Send> Send for ChunksExactMut<T> {}
