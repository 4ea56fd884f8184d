// The B-tree behind BTreeMap and BTreeSet.
//
// A node holds sorted pairs and, unless it is a leaf, one more child than pairs. Nodes know their parents, so a position is a
// node and an index: an `Item` is at a pair, and a `Gap` lies between two. Each gap in the order of the keys is found in exactly
// one leaf, which makes a pair of leaf gaps an iterator. The collector frees the nodes; the tree drops only the pairs.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::intrinsics::{alloc, drop_in_place, element, is_null, make, zeroed};
use std::mem::replace;
use std::ops::Bound;
use std::slice::raw::{append_all, is_integer, tail, take};

// Every node but the root has at least this many pairs.
const FEWEST: usize = 15;
const MOST: usize = 2 * FEWEST + 1;

struct Node<K, V> {
    pairs: Vec<(K, V)>,
    children: Vec<*mut Node<K, V>>,
    parent: *mut Node<K, V>,
}

impl<K, V> Node<K, V> {
    fn is_leaf(&self) -> bool { self.children.is_empty() }

    fn child(&self, index: usize) -> &mut Node<K, V> { &mut **self.children.at(index) }

    fn gap(&self, index: usize) -> Gap<K, V> { Gap { node: self as *mut Node<K, V>, index } }

    fn first_gap(&self) -> Gap<K, V> { if self.is_leaf() { self.gap(0) } else { self.child(0).first_gap() } }

    fn last_gap(&self) -> Gap<K, V> {
        if self.is_leaf() { self.gap(self.pairs.len()) } else { self.child(self.pairs.len()).last_gap() }
    }

    // The gap of the parent in which this node hangs.
    fn gap_above(&self) -> Gap<K, V> {
        let parent = &*self.parent;
        let mut index = 0usize;
        while *parent.children.at(index) != self as *mut Node<K, V> {
            index += 1;
        }
        parent.gap(index)
    }

    fn adopt_children(&mut self) {
        for index in 0..self.children.len() {
            self.child(index).parent = self as *mut Node<K, V>;
        }
    }

    // Joins the children on both sides of a pair into one, around that pair.
    fn merge_around(&mut self, index: usize) {
        let (left, right) = (self.child(index), &mut *self.children.take_at(index + 1));
        left.pairs.push(self.pairs.take_at(index));
        left.pairs.append(&mut right.pairs);
        left.children.append(&mut right.children);
        left.adopt_children();
    }

    // Passes one pair from the fuller child beside a pair, through that pair's place, to the emptier.
    fn rotate_around(&mut self, index: usize) {
        let (left, right) = (self.child(index), self.child(index + 1));
        if left.pairs.len() < right.pairs.len() {
            left.pairs.push(replace(self.pairs.at_mut(index), right.pairs.take_at(0)));
            if !left.is_leaf() { left.children.push(right.children.take_at(0)); }
            left.adopt_children();
        } else {
            right.pairs.put_at(0, replace(self.pairs.at_mut(index), left.pairs.take_last()));
            if !right.is_leaf() { right.children.put_at(0, left.children.take_last()); }
            right.adopt_children();
        }
    }
}

// Moves what follows the middle of a full node's pairs or children to a vector that will not have to grow.
fn upper_half<T>(all: &mut Vec<T>) -> Vec<T> {
    if all.is_empty() { return Vec::new(); }
    let half = Vec(append_all(make(0, MOST + 1), tail(all.0, FEWEST + 1)));
    all.close_gap(FEWEST + 1, all.len());
    half
}

/// The position of a pair.
pub(crate) struct Item<K, V> {
    node: *mut Node<K, V>,
    index: usize,
}

impl<K, V> Item<K, V> {
    pub(crate) fn pair(self) -> &mut (K, V) { &mut *element((*self.node).pairs.0, self.index) }

    pub(crate) fn by_ref(self) -> (&K, &V) { (&self.pair().0, &self.pair().1) }

    pub(crate) fn by_mut(self) -> (&K, &mut V) { (&self.pair().0, &mut self.pair().1) }

    /// Moves the pair out, and leaves the shape of the tree as it is.
    pub(crate) fn by_value(self) -> (K, V) { take((*self.node).pairs.0, self.index) }

    fn gap_before(self) -> Gap<K, V> {
        let node = &*self.node;
        if node.is_leaf() { node.gap(self.index) } else { node.child(self.index).last_gap() }
    }

    fn gap_after(self) -> Gap<K, V> {
        let node = &*self.node;
        if node.is_leaf() { node.gap(self.index + 1) } else { node.child(self.index + 1).first_gap() }
    }
}

/// The position before the pair with this index. In a tree without a root, the node is null.
pub(crate) struct Gap<K, V> {
    node: *mut Node<K, V>,
    index: usize,
}

// The caller knows that there is such an item.
impl<K, V> Gap<K, V> {
    fn item_before(mut self) -> Item<K, V> {
        while self.index == 0 {
            self = (*self.node).gap_above();
        }
        Item { node: self.node, index: self.index - 1 }
    }

    fn item_after(mut self) -> Item<K, V> {
        while self.index == (*self.node).pairs.len() {
            self = (*self.node).gap_above();
        }
        Item { node: self.node, index: self.index }
    }
}

/// The items between two leaf gaps.
pub(crate) struct Span<K, V> {
    front: Gap<K, V>,
    back: Gap<K, V>,
}

impl<K, V> Span<K, V> {
    fn is_empty(&self) -> bool { self.front.node == self.back.node && self.front.index == self.back.index }

    pub(crate) fn first(&self) -> Option<Item<K, V>> { if self.is_empty() { None } else { Some(self.front.item_after()) } }

    pub(crate) fn pop_front(&mut self) -> Option<Item<K, V>> {
        if self.is_empty() { return None; }
        let item = self.front.item_after();
        self.front = item.gap_after();
        Some(item)
    }

    pub(crate) fn pop_back(&mut self) -> Option<Item<K, V>> {
        if self.is_empty() { return None; }
        let item = self.back.item_before();
        self.back = item.gap_before();
        Some(item)
    }

    pub(crate) fn drop_pairs(self) { Undropped(self).drop_all() }
}

// The pairs that are still to be dropped. If the destructor of one panics, the destructor of this goes on with the rest.
struct Undropped<K, V>(Span<K, V>);

impl<K, V> Undropped<K, V> {
    fn drop_all(&mut self) {
        while let Some(item) = self.0.pop_front() {
            drop_in_place(item.pair() as *mut (K, V));
        }
    }
}

impl<K, V> Drop for Undropped<K, V> {
    fn drop(&mut self) { self.drop_all() }
}

#[each(Position: Item<K, V>, Gap<K, V>, Span<K, V>)]
impl<K, V> Copy for Position {}

#[each(Position: Item<K, V>, Gap<K, V>, Span<K, V>)]
impl<K, V> Clone for Position {
    fn clone(&self) -> Self { *self }
}

#[show(tree)]
pub(crate) struct Tree<K, V> {
    root: *mut Node<K, V>,
    pub(crate) len: usize,
}

#[drops_parameters]
impl<K, V> Drop for Tree<K, V> {
    fn drop(&mut self) { self.all().drop_pairs() }
}

impl<K, V> Tree<K, V> {
    pub(crate) const fn new() -> Tree<K, V> { Tree { root: zeroed(), len: 0 } }

    pub(crate) fn first_gap(&self) -> Gap<K, V> { if is_null(self.root) { zeroed() } else { (*self.root).first_gap() } }

    pub(crate) fn last_gap(&self) -> Gap<K, V> { if is_null(self.root) { zeroed() } else { (*self.root).last_gap() } }

    pub(crate) fn first(&self) -> Option<Item<K, V>> { if self.len == 0 { None } else { Some(self.first_gap().item_after()) } }

    pub(crate) fn last(&self) -> Option<Item<K, V>> { if self.len == 0 { None } else { Some(self.last_gap().item_before()) } }

    pub(crate) fn all(&self) -> Span<K, V> { Span { front: self.first_gap(), back: self.last_gap() } }

    /// The item with this key, or the leaf gap where it belongs.
    pub(crate) fn search<Q: Ord + ?Sized>(&self, key: &Q) -> Result<Item<K, V>, Gap<K, V>> where K: Borrow<Q> {
        if is_null(self.root) { return Err(zeroed()); }
        let mut node = &*self.root;
        loop {
            let mut low = 0usize;
            let mut high = node.pairs.len();
            // Integers are so cheap to compare that a mispredicted branch costs more than the steps that it can save.
            while is_integer::<Q>() && high > 1 {
                let half = high / 2;
                low += half * Q::le(<K as Borrow<Q>>::borrow(&node.pairs.at(low + half).0), key) as usize;
                high -= half;
            }
            high += low;
            while low < high {
                let index = (low + high) / 2;
                match Q::cmp(key, <K as Borrow<Q>>::borrow(&node.pairs.at(index).0)) {
                    Ordering::Less => high = index,
                    Ordering::Equal => return Ok(Item { node: node as *mut Node<K, V>, index }),
                    Ordering::Greater => low = index + 1,
                }
            }
            if node.is_leaf() { return Err(node.gap(low)); }
            node = node.child(low);
        }
    }

    /// The items within two bounds. Panics if they are the wrong way round.
    pub(crate) fn between<Q: Ord + ?Sized>(&self, start: Bound<&Q>, end: Bound<&Q>, is_set: bool) -> Span<K, V>
    where K: Borrow<Q> {
        if is_null(self.root) { return self.all(); }
        match (start, end) {
            (Bound::Excluded(start), Bound::Excluded(end)) if *start == *end => {
                if is_set { panic!("range start and end are equal and excluded in BTreeSet"); }
                panic!("range start and end are equal and excluded in BTreeMap")
            }
            (Bound::Included(start) | Bound::Excluded(start), Bound::Included(end) | Bound::Excluded(end)) if *start > *end => {
                if is_set { panic!("range start is greater than range end in BTreeSet"); }
                panic!("range start is greater than range end in BTreeMap")
            }
            _ => {}
        }
        let front = match start {
            Bound::Included(key) => self.gap_before(key),
            Bound::Excluded(key) => self.gap_after(key),
            Bound::Unbounded => self.first_gap(),
        };
        let back = match end {
            Bound::Included(key) => self.gap_after(key),
            Bound::Excluded(key) => self.gap_before(key),
            Bound::Unbounded => self.last_gap(),
        };
        Span { front, back }
    }

    fn gap_before<Q: Ord + ?Sized>(&self, key: &Q) -> Gap<K, V> where K: Borrow<Q> {
        self.search(key).map_or_else(|gap| gap, |item| item.gap_before())
    }

    fn gap_after<Q: Ord + ?Sized>(&self, key: &Q) -> Gap<K, V> where K: Borrow<Q> {
        self.search(key).map_or_else(|gap| gap, |item| item.gap_after())
    }

    /// Stores a pair in the leaf gap where its key belongs.
    pub(crate) fn insert(&mut self, gap: Gap<K, V>, key: K, value: V) -> Item<K, V> {
        let Gap { node, index } = if is_null(self.root) { self.add_root() } else { self.make_room(gap) };
        (*node).pairs.put_at(index, (key, value));
        self.len += 1;
        Item { node, index }
    }

    fn add_root(&mut self) -> Gap<K, V> {
        let children = if is_null(self.root) { Vec::new() } else { vec![self.root] };
        self.root = alloc(Node { pairs: Vec::new(), children, parent: zeroed() });
        (*self.root).adopt_children();
        (*self.root).gap(0)
    }

    // Splits the gap's node if it is full, and says where the gap is then.
    fn make_room(&mut self, gap: Gap<K, V>) -> Gap<K, V> {
        let left = &mut *gap.node;
        if left.pairs.len() < MOST { return gap; }
        let above = if is_null(left.parent) { self.add_root() } else { self.make_room(left.gap_above()) };
        let (pairs, children) = (upper_half(&mut left.pairs), upper_half(&mut left.children));
        let right = alloc(Node { pairs, children, parent: above.node });
        (*right).adopt_children();
        (*above.node).pairs.put_at(above.index, left.pairs.take_last());
        (*above.node).children.put_at(above.index + 1, right);
        if gap.index <= FEWEST { gap } else { (*right).gap(gap.index - FEWEST - 1) }
    }

    pub(crate) fn remove(&mut self, item: Item<K, V>) -> (K, V) {
        // Only leaves shrink: a pair further up is replaced by the one before it.
        let in_leaf = (*item.node).is_leaf();
        let source = if in_leaf { item } else { item.gap_before().item_before() };
        let taken = (*source.node).pairs.take_at(source.index);
        let removed = if in_leaf { taken } else { replace(item.pair(), taken) };
        self.refill(&mut *source.node);
        self.len -= 1;
        removed
    }

    // Restores the least size of a node that has lost a pair, and then of its ancestors.
    fn refill(&mut self, node: &mut Node<K, V>) {
        if node.pairs.len() >= FEWEST { return; }
        if !is_null(node.parent) {
            let (parent, index) = (&mut *node.parent, node.gap_above().index.saturating_sub(1));
            let together = parent.child(index).pairs.len() + parent.child(index + 1).pairs.len();
            if together >= MOST { return parent.rotate_around(index); }
            parent.merge_around(index);
            self.refill(parent);
        } else if node.pairs.is_empty() && !node.is_leaf() {
            self.root = *node.children.at(0);
            (*self.root).parent = zeroed();
        }
    }
}
