// A hash table keeps its entries densely in a vector, and this index finds their positions by hash. It knows nothing of keys,
// so all tables of a program share its code.
//
// The index probes linearly and is at most half full. The low bits of a hash choose the first slot to probe. A slot holds the
// position plus one in as many low bits, and the rest of the hash above them; 0 is empty. Removal moves later slots back, so
// there are no tombstones.

use std::slice::raw::repeat_bits;

#[derive(Clone)]
pub(crate) struct HashIndex {
    // Its length is 0 or a power of two.
    slots: Vec<u32>,
    // The hash of the entry at each position.
    hashes: Vec<u32>,
}

impl HashIndex {
    pub(crate) const fn new() -> HashIndex { HashIndex { slots: Vec::new(), hashes: Vec::new() } }

    pub(crate) fn capacity(&self) -> usize { self.slots.len() / 2 }

    /// The position with this hash that `matches` accepts.
    pub(crate) fn find<F: Fn(usize) -> bool>(&self, hash: u32, matches: F) -> Option<usize> {
        if self.slots.is_empty() { return None; }
        let mut at = self.wrap(hash as usize);
        loop {
            let slot = *self.slots.at(at);
            if slot == 0 { return None; }
            if slot ^ hash <= self.mask() && matches(self.position_in(slot)) { return Some(self.position_in(slot)); }
            at = self.wrap(at + 1);
        }
    }

    /// Records an entry at the next position.
    pub(crate) fn push(&mut self, hash: u32) {
        if self.hashes.len() == self.capacity() { self.rebuild(self.hashes.len() + 1); }
        self.place(hash, self.hashes.len());
        self.hashes.push(hash);
    }

    /// Forgets the entry at `position`, and records that the last one has moved there.
    pub(crate) fn swap_remove(&mut self, position: usize) {
        self.vacate(self.slot_of(position));
        let last = self.hashes.len() - 1;
        if position != last {
            let at = self.slot_of(last);
            *self.slots.at_mut(at) = self.pack(*self.hashes.at(last), position);
        }
        self.hashes.swap_out(position);
    }

    /// Records that two entries have changed places.
    #[cfg(simulated)]
    pub(crate) fn swap(&mut self, a: usize, b: usize) {
        let (at_a, at_b) = (self.slot_of(a), self.slot_of(b));
        *self.slots.at_mut(at_a) = self.pack(*self.hashes.at(a), b);
        *self.slots.at_mut(at_b) = self.pack(*self.hashes.at(b), a);
        self.hashes.swap(a, b);
    }

    pub(crate) fn clear(&mut self) {
        if self.hashes.is_empty() { return; }
        self.slots.fill(0);
        self.hashes.clear();
    }

    pub(crate) fn reserve(&mut self, additional: usize) {
        if self.hashes.len() + additional > self.capacity() { self.rebuild(self.hashes.len() + additional); }
    }

    /// Resizes to the fewest slots that hold `entries`.
    pub(crate) fn rebuild(&mut self, entries: usize) {
        let count = (2 * entries).next_power_of_two().max(8);
        self.slots = Vec(repeat_bits(0, count));
        for position in 0..self.hashes.len() {
            self.place(*self.hashes.at(position), position);
        }
    }

    fn mask(&self) -> u32 { self.slots.len() as u32 - 1 }
    fn wrap(&self, at: usize) -> usize { at & (self.slots.len() - 1) }
    fn pack(&self, hash: u32, position: usize) -> u32 { hash & !self.mask() | position as u32 + 1 }
    fn position_in(&self, slot: u32) -> usize { self.wrap(slot as usize) - 1 }

    fn place(&mut self, hash: u32, position: usize) {
        let mut at = self.wrap(hash as usize);
        while *self.slots.at(at) != 0 {
            at = self.wrap(at + 1);
        }
        *self.slots.at_mut(at) = self.pack(hash, position);
    }

    fn slot_of(&self, position: usize) -> usize {
        let mut at = self.wrap(*self.hashes.at(position) as usize);
        while self.position_in(*self.slots.at(at)) != position {
            at = self.wrap(at + 1);
        }
        at
    }

    fn vacate(&mut self, mut hole: usize) {
        let mut at = self.wrap(hole + 1);
        while *self.slots.at(at) != 0 {
            let slot = *self.slots.at(at);
            let hash = *self.hashes.at(self.position_in(slot));
            let probe_passes_hole = self.wrap(at - hash as usize) >= self.wrap(at - hole);
            if probe_passes_hole {
                *self.slots.at_mut(hole) = slot;
                hole = at;
            }
            at = self.wrap(at + 1);
        }
        *self.slots.at_mut(hole) = 0;
    }
}
