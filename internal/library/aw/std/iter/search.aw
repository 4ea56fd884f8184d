// The searches of `Iterator`, for an iterator that nothing will use afterwards. A `for` loop keeps it in registers and may
// count through it, where the methods must advance it through a pointer.

#[lang = "search_all"]
fn all<I: Iterator, F: FnMut(I::Item) -> bool>(iter: I, mut f: F) -> bool {
    for item in iter {
        if !f(item) { return false; }
    }
    true
}

#[lang = "search_any"]
fn any<I: Iterator, F: FnMut(I::Item) -> bool>(iter: I, mut f: F) -> bool {
    for item in iter {
        if f(item) { return true; }
    }
    false
}

#[lang = "search_find"]
fn find<I: Iterator, P: FnMut(&I::Item) -> bool>(iter: I, mut predicate: P) -> Option<I::Item> {
    for item in iter {
        if predicate(&item) { return Some(item); }
    }
    None
}

#[lang = "search_find_map"]
fn find_map<I: Iterator, B, F: FnMut(I::Item) -> Option<B>>(iter: I, mut f: F) -> Option<B> {
    for item in iter {
        if let Some(found) = f(item) { return Some(found); }
    }
    None
}

#[lang = "search_position"]
fn position<I: Iterator, P: FnMut(I::Item) -> bool>(iter: I, mut predicate: P) -> Option<usize> {
    let mut index = 0usize;
    for item in iter {
        if predicate(item) { return Some(index); }
        index += 1;
    }
    None
}
