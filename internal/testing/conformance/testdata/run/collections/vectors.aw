// Vec's own methods and conversions.
fn main() {
    let mut v: Vec<i32> = Vec::with_capacity(10);
    println!("{} {} {:?}", v.capacity(), v.is_empty(), v.pop());
    v.extend(1..=5);
    v.extend(&[6, 7]);
    v.extend_from_slice(&[7, 7, 8]);
    v.insert(0, 0);
    v.insert(v.len(), 9);
    println!("{v:?}");
    println!("{} {} {:?} {:?}", v.remove(1), v.swap_remove(0), v.pop_if(|n| *n > 8), v.pop());
    v.dedup();
    println!("{v:?}");
    v.retain(|n| n % 3 != 0);
    v.retain_mut(|n| { *n *= 10; *n != 40 });
    v.extend_from_within(1..);
    println!("{v:?}");
    let mut tail = v.split_off(3);
    println!("{v:?} {tail:?} {:?}", tail.clone().drain(1..).rev().collect::<Vec<_>>());
    v.append(&mut tail);
    let removed: Vec<_> = v.splice(1..3, [1, 2, 3]).collect();
    println!("{v:?} {tail:?} {removed:?}");
    v.dedup_by_key(|n| *n / 10);
    v.resize(7, -1);
    println!("{v:?}");
    v.resize_with(2, || 0);
    v.shrink_to_fit();
    println!("{v:?} {}", v.capacity());
    v.reserve(20);
    v.clear();
    println!("{v:?} {}", v.capacity());

    let mut grid = vec![vec![0u8; 3]; 2];
    grid[1][2] = 7;
    let copy = grid.clone();
    grid[0].push(1);
    println!("{grid:?} {copy:?} {}", grid == copy);

    let mut owned = vec!["a".to_string(), "b".to_string(), "c".to_string()].into_iter();
    println!("{:?} {:?} {owned:?} {}", owned.clone().next(), owned.clone().next_back(), owned.len());
    owned.next();
    println!("{:?}", owned.as_slice());
    println!("{:?} {:?} {:?}", Vec::from([1, 2]), Vec::from(&[3, 4][..]), Vec::from_iter("hi".chars()));
    let mut units = vec![(); 3];
    units.pop();
    println!("{units:?} {:#?}", vec![(1, "one")]);
}
