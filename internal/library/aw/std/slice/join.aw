use std::borrow::Cow;

/// A string or sequence that `concat` and `join` accept as an element.
pub trait Piece {
    /// What pieces are joined into: a `String` or a `Vec`.
    type Whole: Whole;
    /// How many bytes or elements the piece has.
    fn length(&self) -> usize;
    /// Adds the piece at the end of `whole`.
    fn append_to(&self, whole: &mut Self::Whole);
}

/// What `concat` and `join` make.
pub trait Whole {
    /// An empty one with room for `length` bytes or elements.
    fn with_room(length: usize) -> Self;
}

impl Whole for String {
    fn with_room(length: usize) -> String { String::with_capacity(length) }
}

impl<T> Whole for Vec<T> {
    fn with_room(length: usize) -> Vec<T> { Vec::with_capacity(length) }
}

/// What `join` can put between the pieces of a `Whole`: a string, a slice or one element, by reference.
pub trait Separator<Whole> {
    /// How many bytes or elements the separator has.
    fn width(&self) -> usize;
    /// Adds the separator at the end of `whole`.
    fn separate(&self, whole: &mut Whole);
}

fn room_for<P: Piece>(pieces: &[P], separator: usize) -> P::Whole {
    let mut length = separator * pieces.len().saturating_sub(1);
    for piece in pieces {
        length += P::length(piece);
    }
    Whole::with_room(length)
}

pub(crate) fn concat<P: Piece>(pieces: &[P]) -> P::Whole {
    let mut whole = room_for(pieces, 0);
    for piece in pieces {
        P::append_to(piece, &mut whole);
    }
    whole
}

pub(crate) fn join<P: Piece, S: Separator<P::Whole>>(pieces: &[P], separator: S) -> P::Whole {
    let mut whole = room_for(pieces, S::width(&separator));
    for index in 0..pieces.len() {
        if index > 0 { S::separate(&separator, &mut whole); }
        P::append_to(pieces.at(index), &mut whole);
    }
    whole
}

impl Piece for str {
    type Whole = String;
    fn length(&self) -> usize { self.len() }
    fn append_to(&self, whole: &mut String) { whole.push_str(self) }
}

#[each(Text: String, Box<str>, Rc<str>, Arc<str>, Cow<str>)]
impl Piece for Text {
    type Whole = String;
    fn length(&self) -> usize { self.len() }
    fn append_to(&self, whole: &mut String) { whole.push_str(self) }
}

impl<T: Clone> Piece for [T] {
    type Whole = Vec<T>;
    fn length(&self) -> usize { self.len() }
    fn append_to(&self, whole: &mut Vec<T>) { whole.extend_from_slice(self) }
}

impl<T: Clone, const N: usize> Piece for [T; N] {
    type Whole = Vec<T>;
    fn length(&self) -> usize { self.len() }
    fn append_to(&self, whole: &mut Vec<T>) { whole.extend_from_slice(self) }
}

impl<T: Clone> Piece for Vec<T> {
    type Whole = Vec<T>;
    fn length(&self) -> usize { self.len() }
    fn append_to(&self, whole: &mut Vec<T>) { whole.extend_from_slice(self) }
}

impl<P: Piece + ?Sized> Piece for &P {
    type Whole = P::Whole;
    fn length(&self) -> usize { P::length(*self) }
    fn append_to(&self, whole: &mut P::Whole) { P::append_to(*self, whole) }
}

impl<P: Piece<Whole = String> + ?Sized> Separator<String> for &P {
    fn width(&self) -> usize { P::length(*self) }
    fn separate(&self, whole: &mut String) { P::append_to(*self, whole) }
}

impl<T: Clone> Separator<Vec<T>> for &T {
    fn width(&self) -> usize { 1 }
    fn separate(&self, whole: &mut Vec<T>) { whole.push(T::clone(*self)) }
}

impl<T: Clone> Separator<Vec<T>> for &[T] {
    fn width(&self) -> usize { self.len() }
    fn separate(&self, whole: &mut Vec<T>) { whole.extend_from_slice(*self) }
}
