//! Maps, sets and queues.

pub mod binary_heap;
mod btree;
pub mod btree_map;
pub mod btree_set;
mod halves;
mod hash_index;
pub mod hash_map;
pub mod hash_set;
pub mod linked_list;
pub mod vec_deque;

pub use std::collections::binary_heap::BinaryHeap;
pub use std::collections::btree_map::BTreeMap;
pub use std::collections::btree_set::BTreeSet;
pub use std::collections::hash_map::HashMap;
pub use std::collections::hash_set::HashSet;
pub use std::collections::linked_list::LinkedList;
pub use std::collections::vec_deque::VecDeque;
pub use std::ops::Bound;
