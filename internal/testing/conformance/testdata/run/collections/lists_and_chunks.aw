use std::collections::LinkedList;

fn main() {
    let mut list = LinkedList::from([2, 3]);
    list.push_front(1);
    list.append(&mut (4..7).collect());
    let tail = list.split_off(4);
    for n in &mut list {
        *n *= 10;
    }
    println!("{list:?} {tail:?} {:?} {}", list.back(), list < tail);

    let bytes = [1u8, 2, 3];
    println!("{:?} {:?}", bytes.first_chunk::<2>(), bytes.last_chunk::<4>());
    println!("{:?} {:?}", bytes.split_first_chunk::<1>(), bytes.split_last_chunk::<1>());
    println!("{:?}", bytes.last_chunk().map(|pair| u16::from_be_bytes(*pair)));
    println!("{} {}", 3u8.saturating_add_signed(-4), 200u8.saturating_add_signed(100));
}
