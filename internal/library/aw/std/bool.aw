//! The methods of `bool`.

impl bool {
    /// The result of `f`, if true.
    pub fn then<T, F: FnOnce() -> T>(self, f: F) -> Option<T> { if self { Some(f()) } else { None } }
    /// `value`, if true.
    pub fn then_some<T>(self, value: T) -> Option<T> { if self { Some(value) } else { None } }
}
