//! The traits of tuples of 9 to 12 fields. Few programs have those, so they are apart from the traits and the shorter tuples.

use std::cmp::Ordering::{self, Equal};
use std::fmt::{self, Debug, Formatter};
use std::hash::{Hash, Hasher};

impl<A: Copy, B: Copy, C: Copy, D: Copy, E: Copy, F: Copy, G: Copy, H: Copy, I: Copy> Copy for (A, B, C, D, E, F, G, H, I) {}

impl<A: Clone, B: Clone, C: Clone, D: Clone, E: Clone, F: Clone, G: Clone, H: Clone, I: Clone>
    Clone for (A, B, C, D, E, F, G, H, I) {
    fn clone(&self) -> Self {
        (self.0.clone(), self.1.clone(), self.2.clone(), self.3.clone(), self.4.clone(), self.5.clone(), self.6.clone(),
            self.7.clone(), self.8.clone())
    }
}

impl<A: Default, B: Default, C: Default, D: Default, E: Default, F: Default, G: Default, H: Default, I: Default>
    Default for (A, B, C, D, E, F, G, H, I) {
    fn default() -> Self {
        (A::default(), B::default(), C::default(), D::default(), E::default(), F::default(), G::default(), H::default(),
            I::default())
    }
}

impl<A: PartialEq, B: PartialEq, C: PartialEq, D: PartialEq, E: PartialEq, F: PartialEq, G: PartialEq, H: PartialEq,
    I: PartialEq> PartialEq for (A, B, C, D, E, F, G, H, I) {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 && self.1 == other.1 && self.2 == other.2 && self.3 == other.3 && self.4 == other.4
            && self.5 == other.5 && self.6 == other.6 && self.7 == other.7 && self.8 == other.8
    }
    fn ne(&self, other: &Self) -> bool {
        self.0 != other.0 || self.1 != other.1 || self.2 != other.2 || self.3 != other.3 || self.4 != other.4
            || self.5 != other.5 || self.6 != other.6 || self.7 != other.7 || self.8 != other.8
    }
}

impl<A: Eq, B: Eq, C: Eq, D: Eq, E: Eq, F: Eq, G: Eq, H: Eq, I: Eq> Eq for (A, B, C, D, E, F, G, H, I) {}

impl<A: PartialOrd, B: PartialOrd, C: PartialOrd, D: PartialOrd, E: PartialOrd, F: PartialOrd, G: PartialOrd, H: PartialOrd,
    I: PartialOrd> PartialOrd for (A, B, C, D, E, F, G, H, I) {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let order = self.0.partial_cmp(&other.0);
        if !matches!(order, Some(Equal)) { return order; }
        let rest = (&other.1, &other.2, &other.3, &other.4, &other.5, &other.6, &other.7, &other.8);
        (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6, &self.7, &self.8).partial_cmp(&rest)
    }
}

impl<A: Ord, B: Ord, C: Ord, D: Ord, E: Ord, F: Ord, G: Ord, H: Ord, I: Ord> Ord for (A, B, C, D, E, F, G, H, I) {
    fn cmp(&self, other: &Self) -> Ordering {
        let order = self.0.cmp(&other.0);
        if !matches!(order, Equal) { return order; }
        let rest = (&other.1, &other.2, &other.3, &other.4, &other.5, &other.6, &other.7, &other.8);
        (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6, &self.7, &self.8).cmp(&rest)
    }
}

impl<A: Hash, B: Hash, C: Hash, D: Hash, E: Hash, F: Hash, G: Hash, H: Hash, I: Hash> Hash for (A, B, C, D, E, F, G, H, I) {
    fn hash<S: Hasher>(&self, state: &mut S) {
        A::hash(&self.0, state);
        (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6, &self.7, &self.8).hash(state);
    }
}

impl<A: Debug, B: Debug, C: Debug, D: Debug, E: Debug, F: Debug, G: Debug, H: Debug, I: Debug>
    Debug for (A, B, C, D, E, F, G, H, I) {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_tuple("").field(&self.0).field(&self.1).field(&self.2).field(&self.3).field(&self.4).field(&self.5)
            .field(&self.6).field(&self.7).field(&self.8).finish()
    }
}

impl<A: Copy, B: Copy, C: Copy, D: Copy, E: Copy, F: Copy, G: Copy, H: Copy, I: Copy, J: Copy>
    Copy for (A, B, C, D, E, F, G, H, I, J) {}

impl<A: Clone, B: Clone, C: Clone, D: Clone, E: Clone, F: Clone, G: Clone, H: Clone, I: Clone, J: Clone>
    Clone for (A, B, C, D, E, F, G, H, I, J) {
    fn clone(&self) -> Self {
        (self.0.clone(), self.1.clone(), self.2.clone(), self.3.clone(), self.4.clone(), self.5.clone(), self.6.clone(),
            self.7.clone(), self.8.clone(), self.9.clone())
    }
}

impl<A: Default, B: Default, C: Default, D: Default, E: Default, F: Default, G: Default, H: Default, I: Default, J: Default>
    Default for (A, B, C, D, E, F, G, H, I, J) {
    fn default() -> Self {
        (A::default(), B::default(), C::default(), D::default(), E::default(), F::default(), G::default(), H::default(),
            I::default(), J::default())
    }
}

impl<A: PartialEq, B: PartialEq, C: PartialEq, D: PartialEq, E: PartialEq, F: PartialEq, G: PartialEq, H: PartialEq,
    I: PartialEq, J: PartialEq> PartialEq for (A, B, C, D, E, F, G, H, I, J) {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 && self.1 == other.1 && self.2 == other.2 && self.3 == other.3 && self.4 == other.4
            && self.5 == other.5 && self.6 == other.6 && self.7 == other.7 && self.8 == other.8 && self.9 == other.9
    }
    fn ne(&self, other: &Self) -> bool {
        self.0 != other.0 || self.1 != other.1 || self.2 != other.2 || self.3 != other.3 || self.4 != other.4
            || self.5 != other.5 || self.6 != other.6 || self.7 != other.7 || self.8 != other.8 || self.9 != other.9
    }
}

impl<A: Eq, B: Eq, C: Eq, D: Eq, E: Eq, F: Eq, G: Eq, H: Eq, I: Eq, J: Eq> Eq for (A, B, C, D, E, F, G, H, I, J) {}

impl<A: PartialOrd, B: PartialOrd, C: PartialOrd, D: PartialOrd, E: PartialOrd, F: PartialOrd, G: PartialOrd, H: PartialOrd,
    I: PartialOrd, J: PartialOrd> PartialOrd for (A, B, C, D, E, F, G, H, I, J) {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let order = self.0.partial_cmp(&other.0);
        if !matches!(order, Some(Equal)) { return order; }
        let rest = (&other.1, &other.2, &other.3, &other.4, &other.5, &other.6, &other.7, &other.8, &other.9);
        (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6, &self.7, &self.8, &self.9).partial_cmp(&rest)
    }
}

impl<A: Ord, B: Ord, C: Ord, D: Ord, E: Ord, F: Ord, G: Ord, H: Ord, I: Ord, J: Ord>
    Ord for (A, B, C, D, E, F, G, H, I, J) {
    fn cmp(&self, other: &Self) -> Ordering {
        let order = self.0.cmp(&other.0);
        if !matches!(order, Equal) { return order; }
        let rest = (&other.1, &other.2, &other.3, &other.4, &other.5, &other.6, &other.7, &other.8, &other.9);
        (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6, &self.7, &self.8, &self.9).cmp(&rest)
    }
}

impl<A: Hash, B: Hash, C: Hash, D: Hash, E: Hash, F: Hash, G: Hash, H: Hash, I: Hash, J: Hash>
    Hash for (A, B, C, D, E, F, G, H, I, J) {
    fn hash<S: Hasher>(&self, state: &mut S) {
        A::hash(&self.0, state);
        (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6, &self.7, &self.8, &self.9).hash(state);
    }
}

impl<A: Debug, B: Debug, C: Debug, D: Debug, E: Debug, F: Debug, G: Debug, H: Debug, I: Debug, J: Debug>
    Debug for (A, B, C, D, E, F, G, H, I, J) {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_tuple("").field(&self.0).field(&self.1).field(&self.2).field(&self.3).field(&self.4).field(&self.5)
            .field(&self.6).field(&self.7).field(&self.8).field(&self.9).finish()
    }
}

impl<A: Copy, B: Copy, C: Copy, D: Copy, E: Copy, F: Copy, G: Copy, H: Copy, I: Copy, J: Copy, K: Copy>
    Copy for (A, B, C, D, E, F, G, H, I, J, K) {}

impl<A: Clone, B: Clone, C: Clone, D: Clone, E: Clone, F: Clone, G: Clone, H: Clone, I: Clone, J: Clone, K: Clone>
    Clone for (A, B, C, D, E, F, G, H, I, J, K) {
    fn clone(&self) -> Self {
        (self.0.clone(), self.1.clone(), self.2.clone(), self.3.clone(), self.4.clone(), self.5.clone(), self.6.clone(),
            self.7.clone(), self.8.clone(), self.9.clone(), self.10.clone())
    }
}

impl<A: Default, B: Default, C: Default, D: Default, E: Default, F: Default, G: Default, H: Default, I: Default, J: Default,
    K: Default> Default for (A, B, C, D, E, F, G, H, I, J, K) {
    fn default() -> Self {
        (A::default(), B::default(), C::default(), D::default(), E::default(), F::default(), G::default(), H::default(),
            I::default(), J::default(), K::default())
    }
}

impl<A: PartialEq, B: PartialEq, C: PartialEq, D: PartialEq, E: PartialEq, F: PartialEq, G: PartialEq, H: PartialEq,
    I: PartialEq, J: PartialEq, K: PartialEq> PartialEq for (A, B, C, D, E, F, G, H, I, J, K) {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 && self.1 == other.1 && self.2 == other.2 && self.3 == other.3 && self.4 == other.4
            && self.5 == other.5 && self.6 == other.6 && self.7 == other.7 && self.8 == other.8 && self.9 == other.9
            && self.10 == other.10
    }
    fn ne(&self, other: &Self) -> bool {
        self.0 != other.0 || self.1 != other.1 || self.2 != other.2 || self.3 != other.3 || self.4 != other.4
            || self.5 != other.5 || self.6 != other.6 || self.7 != other.7 || self.8 != other.8 || self.9 != other.9
            || self.10 != other.10
    }
}

impl<A: Eq, B: Eq, C: Eq, D: Eq, E: Eq, F: Eq, G: Eq, H: Eq, I: Eq, J: Eq, K: Eq> Eq for (A, B, C, D, E, F, G, H, I, J, K) {}

impl<A: PartialOrd, B: PartialOrd, C: PartialOrd, D: PartialOrd, E: PartialOrd, F: PartialOrd, G: PartialOrd, H: PartialOrd,
    I: PartialOrd, J: PartialOrd, K: PartialOrd> PartialOrd for (A, B, C, D, E, F, G, H, I, J, K) {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let order = self.0.partial_cmp(&other.0);
        if !matches!(order, Some(Equal)) { return order; }
        let rest = (&other.1, &other.2, &other.3, &other.4, &other.5, &other.6, &other.7, &other.8, &other.9, &other.10);
        (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6, &self.7, &self.8, &self.9, &self.10).partial_cmp(&rest)
    }
}

impl<A: Ord, B: Ord, C: Ord, D: Ord, E: Ord, F: Ord, G: Ord, H: Ord, I: Ord, J: Ord, K: Ord>
    Ord for (A, B, C, D, E, F, G, H, I, J, K) {
    fn cmp(&self, other: &Self) -> Ordering {
        let order = self.0.cmp(&other.0);
        if !matches!(order, Equal) { return order; }
        let rest = (&other.1, &other.2, &other.3, &other.4, &other.5, &other.6, &other.7, &other.8, &other.9, &other.10);
        (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6, &self.7, &self.8, &self.9, &self.10).cmp(&rest)
    }
}

impl<A: Hash, B: Hash, C: Hash, D: Hash, E: Hash, F: Hash, G: Hash, H: Hash, I: Hash, J: Hash, K: Hash>
    Hash for (A, B, C, D, E, F, G, H, I, J, K) {
    fn hash<S: Hasher>(&self, state: &mut S) {
        A::hash(&self.0, state);
        (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6, &self.7, &self.8, &self.9, &self.10).hash(state);
    }
}

impl<A: Debug, B: Debug, C: Debug, D: Debug, E: Debug, F: Debug, G: Debug, H: Debug, I: Debug, J: Debug, K: Debug>
    Debug for (A, B, C, D, E, F, G, H, I, J, K) {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_tuple("").field(&self.0).field(&self.1).field(&self.2).field(&self.3).field(&self.4).field(&self.5)
            .field(&self.6).field(&self.7).field(&self.8).field(&self.9).field(&self.10).finish()
    }
}

impl<A: Copy, B: Copy, C: Copy, D: Copy, E: Copy, F: Copy, G: Copy, H: Copy, I: Copy, J: Copy, K: Copy, L: Copy>
    Copy for (A, B, C, D, E, F, G, H, I, J, K, L) {}

impl<A: Clone, B: Clone, C: Clone, D: Clone, E: Clone, F: Clone, G: Clone, H: Clone, I: Clone, J: Clone, K: Clone, L: Clone>
    Clone for (A, B, C, D, E, F, G, H, I, J, K, L) {
    fn clone(&self) -> Self {
        (self.0.clone(), self.1.clone(), self.2.clone(), self.3.clone(), self.4.clone(), self.5.clone(), self.6.clone(),
            self.7.clone(), self.8.clone(), self.9.clone(), self.10.clone(), self.11.clone())
    }
}

impl<A: Default, B: Default, C: Default, D: Default, E: Default, F: Default, G: Default, H: Default, I: Default, J: Default,
    K: Default, L: Default> Default for (A, B, C, D, E, F, G, H, I, J, K, L) {
    fn default() -> Self {
        (A::default(), B::default(), C::default(), D::default(), E::default(), F::default(), G::default(), H::default(),
            I::default(), J::default(), K::default(), L::default())
    }
}

impl<A: PartialEq, B: PartialEq, C: PartialEq, D: PartialEq, E: PartialEq, F: PartialEq, G: PartialEq, H: PartialEq,
    I: PartialEq, J: PartialEq, K: PartialEq, L: PartialEq> PartialEq for (A, B, C, D, E, F, G, H, I, J, K, L) {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 && self.1 == other.1 && self.2 == other.2 && self.3 == other.3 && self.4 == other.4
            && self.5 == other.5 && self.6 == other.6 && self.7 == other.7 && self.8 == other.8 && self.9 == other.9
            && self.10 == other.10 && self.11 == other.11
    }
    fn ne(&self, other: &Self) -> bool {
        self.0 != other.0 || self.1 != other.1 || self.2 != other.2 || self.3 != other.3 || self.4 != other.4
            || self.5 != other.5 || self.6 != other.6 || self.7 != other.7 || self.8 != other.8 || self.9 != other.9
            || self.10 != other.10 || self.11 != other.11
    }
}

impl<A: Eq, B: Eq, C: Eq, D: Eq, E: Eq, F: Eq, G: Eq, H: Eq, I: Eq, J: Eq, K: Eq, L: Eq>
    Eq for (A, B, C, D, E, F, G, H, I, J, K, L) {}

impl<A: PartialOrd, B: PartialOrd, C: PartialOrd, D: PartialOrd, E: PartialOrd, F: PartialOrd, G: PartialOrd, H: PartialOrd,
    I: PartialOrd, J: PartialOrd, K: PartialOrd, L: PartialOrd> PartialOrd for (A, B, C, D, E, F, G, H, I, J, K, L) {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let order = self.0.partial_cmp(&other.0);
        if !matches!(order, Some(Equal)) { return order; }
        let rest = (&other.1, &other.2, &other.3, &other.4, &other.5, &other.6, &other.7, &other.8, &other.9, &other.10, &other.11);
        (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6, &self.7, &self.8, &self.9, &self.10, &self.11).partial_cmp(&rest)
    }
}

impl<A: Ord, B: Ord, C: Ord, D: Ord, E: Ord, F: Ord, G: Ord, H: Ord, I: Ord, J: Ord, K: Ord, L: Ord>
    Ord for (A, B, C, D, E, F, G, H, I, J, K, L) {
    fn cmp(&self, other: &Self) -> Ordering {
        let order = self.0.cmp(&other.0);
        if !matches!(order, Equal) { return order; }
        let rest = (&other.1, &other.2, &other.3, &other.4, &other.5, &other.6, &other.7, &other.8, &other.9, &other.10, &other.11);
        (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6, &self.7, &self.8, &self.9, &self.10, &self.11).cmp(&rest)
    }
}

impl<A: Hash, B: Hash, C: Hash, D: Hash, E: Hash, F: Hash, G: Hash, H: Hash, I: Hash, J: Hash, K: Hash, L: Hash>
    Hash for (A, B, C, D, E, F, G, H, I, J, K, L) {
    fn hash<S: Hasher>(&self, state: &mut S) {
        A::hash(&self.0, state);
        (&self.1, &self.2, &self.3, &self.4, &self.5, &self.6, &self.7, &self.8, &self.9, &self.10, &self.11).hash(state);
    }
}

impl<A: Debug, B: Debug, C: Debug, D: Debug, E: Debug, F: Debug, G: Debug, H: Debug, I: Debug, J: Debug, K: Debug, L: Debug>
    Debug for (A, B, C, D, E, F, G, H, I, J, K, L) {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_tuple("").field(&self.0).field(&self.1).field(&self.2).field(&self.3).field(&self.4).field(&self.5)
            .field(&self.6).field(&self.7).field(&self.8).field(&self.9).field(&self.10).field(&self.11).finish()
    }
}
