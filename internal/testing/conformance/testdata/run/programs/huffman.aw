use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Tree {
    Leaf(u8),
    Fork(Box<[Tree; 2]>),
}
#[derive(Default, Clone)]
struct Bits {
    words: Vec<u8>,
    len: usize,
}
impl Bits {
    fn push(&mut self, bit: bool) {
        if self.len % 8 == 0 {
            self.words.push(0);
        }
        self.words[self.len / 8] |= u8::from(bit) << (7 - self.len % 8);
        self.len += 1;
    }
    fn iter(&self) -> impl ExactSizeIterator<Item = bool> + Clone {
        (0..self.len).map(|i| self.words[i / 8] & (0x80 >> (i % 8)) != 0)
    }
}
impl FromIterator<bool> for Bits {
    fn from_iter<I: IntoIterator<Item = bool>>(it: I) -> Self {
        let mut b = Self::default();
        it.into_iter().for_each(|x| b.push(x));
        b
    }
}
fn build(data: &[u8]) -> Option<Tree> {
    let mut counts = [0usize; 256];
    data.iter().for_each(|&b| counts[usize::from(b)] += 1);
    let mut heap: BinaryHeap<_> =
        (0..=u8::MAX).zip(counts).filter(|&(_, n)| n > 0).map(|(b, n)| Reverse((n, Tree::Leaf(b)))).collect();
    loop {
        match (heap.pop()?.0, heap.pop()) {
            ((_, t), None) => return Some(t),
            ((m, a), Some(Reverse((n, b)))) => heap.push(Reverse((m + n, Tree::Fork(Box::new([a, b]))))),
        }
    }
}
fn codes(t: &Tree) -> BTreeMap<u8, Bits> {
    let (mut out, mut stack) = (BTreeMap::new(), vec![(t, Bits::default())]);
    while let Some((t, path)) = stack.pop() {
        match t {
            Tree::Leaf(b) => drop(out.insert(*b, path)),
            Tree::Fork(kids) => {
                stack.extend(kids.iter().zip([false, true]).map(|(k, bit)| (k, path.iter().chain([bit]).collect())))
            }
        }
    }
    out
}
#[tokio::main]
async fn main() {
    let text = b"abracadabra\n\xff";
    let tree = build(text).unwrap();
    let table = codes(&tree);
    for (b, code) in &table {
        println!(
            "{:>4} {}",
            b.escape_ascii().to_string(),
            code.iter().map(|x| ["0", "1"][x as usize]).collect::<String>()
        );
    }
    let packed: Bits = text.iter().flat_map(|b| table[b].iter()).collect();
    println!("{:X?} {}/{}", packed.words, packed.len.div_ceil(8), text.len());
    let back = tokio::task::spawn_blocking(move || {
        let mut at = &tree;
        packed
            .iter()
            .filter_map(|bit| {
                if let Tree::Fork(kids) = at {
                    at = &kids[bit as usize];
                }
                let &Tree::Leaf(b) = at else { return None };
                at = &tree;
                Some(b)
            })
            .collect::<Vec<_>>()
    })
    .await
    .unwrap();
    assert_eq!(back, text);
    println!("{:?}", String::from_utf8(back).map_err(|e| e.utf8_error().valid_up_to()));
}
