//! A format string and its arguments, kept until they are written.

use std::fmt::{Debug, Display, Formatter, Result, Text};
use std::intrinsics::alloc;

/// A format string and its borrowed arguments, which are formatted each time that it is written.
#[derive(Clone, Copy)]
pub struct Arguments(&'static dyn Append);

trait Append {
    fn append_to(&self, text: Text) -> Text;
}

/// `values` is a tuple of references, and `append` the chain of calls that the compiler made of the format string.
struct Captured<V> {
    values: V,
    append: fn(Text, V) -> Text,
}

impl<V: Copy> Append for Captured<V> {
    fn append_to(&self, text: Text) -> Text { (self.append)(text, self.values) }
}

#[lang = "format_args"]
fn capture<V: Copy>(values: V, append: fn(Text, V) -> Text) -> Arguments { Arguments(&*alloc(Captured { values, append })) }

impl Arguments {
    pub(crate) fn append_to(self, text: Text) -> Text { self.0.append_to(text) }
}

impl Display for Arguments {
    fn fmt(&self, f: &mut Formatter) -> Result { f.write_fmt(*self) }
}

impl Debug for Arguments {
    fn fmt(&self, f: &mut Formatter) -> Result { f.write_fmt(*self) }
}
