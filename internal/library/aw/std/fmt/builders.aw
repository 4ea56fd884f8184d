//! Helpers that lay out the parts of a value for `{:?}`, or one to a line for `{:#?}`.

use std::fmt::{Debug, Formatter, Result, appended};

extern "go" {
    #[go = ".Text"] #[quiet] fn text(f: *mut Formatter, literal: &str) -> *mut Formatter;
    #[go = ".BeginItem"] #[quiet] fn begin_item(f: *mut Formatter, opening: &str, before: usize);
    #[go = ".EndItem"] #[quiet] fn end_item(f: *mut Formatter, complete: bool);
    #[go = ".Ellipsis"] #[quiet] fn ellipsis(f: *mut Formatter, opening: &str, before: usize);
    #[go = ".Close"] #[quiet] fn close(f: *mut Formatter, closing: &str, items: usize);
}

/// A list of items that is being written. After an error, nothing more is.
struct Items {
    f: *mut Formatter,
    count: usize,
    result: Result,
}

impl Items {
    fn new(f: &mut Formatter, heading: &str) -> Items { Items { result: f.write_str(heading), f: f as *mut Formatter, count: 0 } }

    /// Writes what precedes an item, which is `opening` for the first.
    fn begin(&mut self, opening: &str) {
        begin_item(self.f, opening, self.count);
        self.count += 1;
    }

    fn write<T: Debug + ?Sized>(&mut self, value: &T) {
        if self.hand_over().is_ok() { self.result = T::fmt(value, &mut *self.f); }
    }

    fn end<T: Debug + ?Sized>(&mut self, value: &T) {
        self.write(value);
        end_item(self.f, self.result.is_ok());
        let _ = self.hand_over();
    }

    fn add<T: Debug + ?Sized>(&mut self, opening: &str, value: &T) {
        if self.result.is_err() { return; }
        self.begin(opening);
        self.end(value);
    }

    fn close(&mut self, closing: &str) -> Result {
        if self.result.is_ok() { close(self.f, closing, self.count); }
        self.hand_over()
    }

    fn hand_over(&mut self) -> Result {
        self.result = self.result.and(appended((*self.f).as_text()));
        self.result
    }
}

/// Writes a struct.
pub struct DebugStruct(Items);

impl DebugStruct {
    pub(crate) fn new(f: &mut Formatter, name: &str) -> Self { DebugStruct(Items::new(f, name)) }
    /// Adds a field.
    pub fn field<T: Debug + ?Sized>(&mut self, name: &str, value: &T) -> &mut Self {
        if self.0.result.is_err() { return self; }
        self.0.begin(" { ");
        text(text(self.0.f, name), ": ");
        self.0.end(value);
        self
    }
    /// Ends the struct.
    pub fn finish(&mut self) -> Result { self.0.close(if self.0.count == 0 { "" } else { " }" }) }
    /// Ends the struct with `..`, for the fields left out.
    pub fn finish_non_exhaustive(&mut self) -> Result {
        self.0.result?;
        ellipsis(self.0.f, " { ", self.0.count);
        self.0.close(" }")
    }
}

/// Writes a tuple or a tuple struct.
pub struct DebugTuple {
    items: Items,
    unnamed: bool,
}

impl DebugTuple {
    pub(crate) fn new(f: &mut Formatter, name: &str) -> Self { DebugTuple { items: Items::new(f, name), unnamed: name == "" } }
    /// Adds a field.
    pub fn field<T: Debug + ?Sized>(&mut self, value: &T) -> &mut Self {
        self.items.add("(", value);
        self
    }
    /// Ends the tuple.
    pub fn finish(&mut self) -> Result {
        let closing = match self.items.count {
            0 => "",
            1 if self.unnamed && !(*self.items.f).alternate() => ",)",
            _ => ")",
        };
        self.items.close(closing)
    }
}

/// Writes a list.
pub struct DebugList(Items);

/// Writes a set.
pub struct DebugSet(Items);

#[each(B: DebugList, DebugSet)]
impl B {
    /// Adds an element.
    pub fn entry<T: Debug + ?Sized>(&mut self, value: &T) -> &mut Self {
        self.0.add("", value);
        self
    }
    /// Adds many elements.
    pub fn entries<T: Debug, I: IntoIterator<Item = T>>(&mut self, values: I) -> &mut Self {
        for value in values { self.0.add("", &value); }
        self
    }
}

impl DebugList {
    pub(crate) fn new(f: &mut Formatter) -> Self { DebugList(Items::new(f, "[")) }
    /// Ends the list.
    pub fn finish(&mut self) -> Result { self.0.close("]") }
}

impl DebugSet {
    pub(crate) fn new(f: &mut Formatter) -> Self { DebugSet(Items::new(f, "{")) }
    /// Ends the set.
    pub fn finish(&mut self) -> Result { self.0.close("}") }
}

/// Writes a map.
pub struct DebugMap(Items);

impl DebugMap {
    pub(crate) fn new(f: &mut Formatter) -> Self { DebugMap(Items::new(f, "{")) }
    /// Adds a key with its value.
    pub fn entry<K: Debug + ?Sized, V: Debug + ?Sized>(&mut self, key: &K, value: &V) -> &mut Self {
        if self.0.result.is_err() { return self; }
        self.0.begin("");
        self.0.write(key);
        if self.0.result.is_ok() { text(self.0.f, ": "); }
        self.0.end(value);
        self
    }
    /// Adds many keys with their values.
    pub fn entries<K: Debug, V: Debug, I: IntoIterator<Item = (K, V)>>(&mut self, pairs: I) -> &mut Self {
        for (key, value) in pairs { self.entry(&key, &value); }
        self
    }
    /// Ends the map.
    pub fn finish(&mut self) -> Result { self.0.close("}") }
}
