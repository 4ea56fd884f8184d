// Iterators over pieces whose ends a test decides.

/// The iterator of a slice's `split`.
pub struct Split<T, F> {
    pub(crate) rest: Option<&[T]>,
    pub(crate) separates: F,
}

impl<T, F: FnMut(&T) -> bool> Iterator for Split<T, F> {
    type Item = &[T];

    fn next(&mut self) -> Option<&[T]> {
        let rest = self.rest.take()?;
        let Some(separator) = rest.iter().position(&mut self.separates) else { return Some(rest) };
        self.rest = Some(&rest[separator + 1..]);
        Some(&rest[..separator])
    }

    fn size_hint(&self) -> (usize, Option<usize>) { pieces_hint(self.rest.map_or(0, |rest| rest.len() + 1)) }
}

impl<T, F: FnMut(&T) -> bool> DoubleEndedIterator for Split<T, F> {
    fn next_back(&mut self) -> Option<&[T]> {
        let rest = self.rest.take()?;
        let Some(separator) = rest.iter().rposition(&mut self.separates) else { return Some(rest) };
        self.rest = Some(&rest[..separator]);
        Some(&rest[separator + 1..])
    }
}

/// The iterator of a slice's `splitn`.
pub struct SplitN<T, F> {
    pub(crate) pieces: Split<T, F>,
    pub(crate) count: usize,
}

impl<T, F: FnMut(&T) -> bool> Iterator for SplitN<T, F> {
    type Item = &[T];

    fn next(&mut self) -> Option<&[T]> {
        self.count = self.count.checked_sub(1)?;
        if self.count == 0 { self.pieces.rest } else { self.pieces.next() }
    }

    fn size_hint(&self) -> (usize, Option<usize>) { pieces_hint(self.pieces.rest.map_or(0, |rest| rest.len() + 1).min(self.count)) }
}

/// The iterator of a slice's `split_inclusive`.
pub struct SplitInclusive<T, F> {
    pub(crate) rest: &[T],
    pub(crate) separates: F,
}

impl<T, F: FnMut(&T) -> bool> Iterator for SplitInclusive<T, F> {
    type Item = &[T];

    fn next(&mut self) -> Option<&[T]> {
        let rest = self.rest;
        if rest.is_empty() { return None; }
        let last = rest.iter().position(&mut self.separates).unwrap_or(rest.len() - 1);
        self.rest = &rest[last + 1..];
        Some(&rest[..last + 1])
    }

    fn size_hint(&self) -> (usize, Option<usize>) { pieces_hint(self.rest.len()) }
}

/// The iterator of a slice's `chunk_by`.
pub struct ChunkBy<T, F> {
    pub(crate) rest: &[T],
    pub(crate) together: F,
}

impl<T, F: FnMut(&T, &T) -> bool> Iterator for ChunkBy<T, F> {
    type Item = &[T];

    fn next(&mut self) -> Option<&[T]> {
        let rest = self.rest;
        if rest.is_empty() { return None; }
        let mut length = 1usize;
        while length < rest.len() && (self.together)(&rest[length - 1], &rest[length]) {
            length += 1;
        }
        self.rest = &rest[length..];
        Some(&rest[..length])
    }

    fn size_hint(&self) -> (usize, Option<usize>) { pieces_hint(self.rest.len()) }
}

fn pieces_hint(most: usize) -> (usize, Option<usize>) { (most.min(1), Some(most)) }
