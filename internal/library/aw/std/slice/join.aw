use std::borrow::Cow;

/// A string or sequence that `concat` and `join` accept as an element.
pub trait Piece {
    /// What pieces are joined into: a `String` or a `Vec`.
    type Whole: Default;
    /// Adds the piece at the end of `whole`.
    fn append_to(&self, whole: &mut Self::Whole);
}

/// What `join` can put between the pieces of a `Whole`: a string, a slice or one element, by reference.
pub trait Separator<Whole> {
    /// Adds the separator at the end of `whole`.
    fn separate(&self, whole: &mut Whole);
}

pub(crate) fn concat<P: Piece>(pieces: &[P]) -> P::Whole {
    let mut whole: P::Whole = Default::default();
    for piece in pieces {
        P::append_to(piece, &mut whole);
    }
    whole
}

pub(crate) fn join<P: Piece, S: Separator<P::Whole>>(pieces: &[P], separator: S) -> P::Whole {
    let mut whole: P::Whole = Default::default();
    for index in 0..pieces.len() {
        if index > 0 { S::separate(&separator, &mut whole); }
        P::append_to(pieces.at(index), &mut whole);
    }
    whole
}

impl Piece for str {
    type Whole = String;
    fn append_to(&self, whole: &mut String) { whole.push_str(self) }
}

#[each(Text: String, Box<str>, Rc<str>, Arc<str>, Cow<str>)]
impl Piece for Text {
    type Whole = String;
    fn append_to(&self, whole: &mut String) { whole.push_str(self) }
}

impl<T: Clone> Piece for [T] {
    type Whole = Vec<T>;
    fn append_to(&self, whole: &mut Vec<T>) { whole.extend_from_slice(self) }
}

impl<T: Clone, const N: usize> Piece for [T; N] {
    type Whole = Vec<T>;
    fn append_to(&self, whole: &mut Vec<T>) { whole.extend_from_slice(self) }
}

impl<T: Clone> Piece for Vec<T> {
    type Whole = Vec<T>;
    fn append_to(&self, whole: &mut Vec<T>) { whole.extend_from_slice(self) }
}

impl<P: Piece + ?Sized> Piece for &P {
    type Whole = P::Whole;
    fn append_to(&self, whole: &mut P::Whole) { P::append_to(*self, whole) }
}

impl<P: Piece<Whole = String> + ?Sized> Separator<String> for &P {
    fn separate(&self, whole: &mut String) { P::append_to(*self, whole) }
}

impl<T: Clone> Separator<Vec<T>> for &T {
    fn separate(&self, whole: &mut Vec<T>) { whole.push(T::clone(*self)) }
}

impl<T: Clone> Separator<Vec<T>> for &[T] {
    fn separate(&self, whole: &mut Vec<T>) { whole.extend_from_slice(*self) }
}
