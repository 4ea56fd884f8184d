// Slices and arrays: views, searching, rearranging, joining and comparing.
use std::cmp::Reverse;

fn main() {
    let mut a = [3, 1, 4, 1, 5, 9, 2];
    println!("{:?} {:?} {:?} {:?} {:?} {:?}", &a[1..3], &a[..2], &a[5..], &a[2..=3], &a[..=1], &a[..]);
    println!("{:?} {:?} {:?} {:?} {:?}", a.get(6), a.get(7), a.get(5..9), a.get(7..), a.get(..=6));
    println!("{:?} {:?} {:?} {:?} {:?}", a.first(), a.last(), a.split_first(), a.split_last(), a.split_at(2));
    println!("{:?}", a.chunks(3).collect::<Vec<_>>());
    println!("{:?}", a.chunks(3).rev().collect::<Vec<_>>());
    println!("{:?} {:?}", a.chunks_exact(3).collect::<Vec<_>>(), a.chunks_exact(3).remainder());
    println!("{:?} {}", a.rchunks(3).collect::<Vec<_>>(), a.windows(3).len());
    println!("{:?}", a.windows(2).map(|w| w[1] - w[0]).collect::<Vec<_>>());
    println!("{:?}", a.chunk_by(|x, y| x < y).collect::<Vec<_>>());
    println!("{:?}", a.split(|n| *n == 1).collect::<Vec<_>>());
    println!("{:?}", a.splitn(2, |n| *n == 1).collect::<Vec<_>>());
    println!("{:?}", a.split_inclusive(|n| *n < 3).collect::<Vec<_>>());
    println!("{} {} {}", a.contains(&9), a.starts_with(&[3, 1]), a.ends_with(&[2, 9]));
    println!("{:?} {:?}", a.strip_prefix(&[3, 1]), a.strip_suffix(&[7]));

    for chunk in a.chunks_mut(2) {
        chunk.reverse();
    }
    a.swap(0, 6);
    a.rotate_left(2);
    println!("{a:?}");
    a.rotate_right(3);
    a.copy_within(0..3, 2);
    a[5..].copy_from_slice(&[70, 80]);
    let (left, right) = a.split_at_mut(2);
    left.swap_with_slice(&mut right[..2]);
    *right.last_mut().unwrap() += 1;
    a.iter_mut().rev().skip(1).for_each(|n| *n *= 2);
    println!("{a:?}");
    a[..3].fill(0);
    println!("{a:?} {}", a.is_sorted());

    let sorted = [1, 2, 2, 2, 5, 8];
    println!("{:?}", [0, 2, 3, 8, 9].map(|n| sorted.binary_search(&n)));
    println!("{} {:?}", sorted.partition_point(|n| *n < 5), sorted.binary_search_by_key(&10, |n| n * 2));

    let mut seed = 7u32;
    for length in [0, 1, 2, 19, 20, 21, 64, 1000] {
        let mut pairs: Vec<(u32, usize)> = (0..length).map(|i| {
            seed = seed.wrapping_mul(1664525).wrapping_add(1013904223);
            (seed >> 27, i)
        }).collect();
        let mut cached = pairs.clone();
        pairs.sort_by_key(|pair| pair.0);
        cached.sort_by_cached_key(|pair| pair.0);
        println!("{length}: stable {} same {} ends {:?} {:?}", pairs.is_sorted(), pairs == cached, pairs.first(), pairs.last());
    }
    let mut names = vec!["pear", "fig", "Plum", "apple"];
    names.sort();
    println!("{names:?}");
    names.sort_unstable_by_key(|name| Reverse(name.to_lowercase()));
    let mut floats = [2.5, -1.0, 0.5];
    floats.sort_by(|x: &f64, y| y.partial_cmp(x).unwrap());
    println!("{names:?} {floats:?}");

    let owned: Vec<String> = names.iter().map(|name| name.to_string()).collect();
    println!("{} {} {}", names.join(", "), owned.join(&"-".to_string()), owned.concat());
    let rows = vec![vec![1, 2], vec![], vec![3]];
    println!("{:?} {:?} {:?} {:?}", rows.concat(), rows.join(&0), rows.join(&[8, 9][..]), [[1, 2], [3, 4]].concat());
    println!("{:?} {:?}", [1, 2].repeat(2), std::slice::from_ref(&5));

    let v = vec![1, 2, 3];
    println!("{} {} {} {} {}", v == [1, 2, 3], v == &[1, 2], v[..] == [1, 2, 3], &v[1..] == vec![2, 3], [1, 2] == v[..2]);
    println!("{} {} {:?}", v < vec![1, 3], [2, 1] > [1, 9], v[..2].cmp(&v));

    let squares: [usize; 4] = std::array::from_fn(|i| i * i);
    let texts: [String; 2] = Default::default();
    println!("{squares:?} {:?} {:?}", texts.clone(), squares.into_iter().rev().collect::<Vec<_>>());
    let header: [u8; 2] = b"abcd"[1..3].try_into().unwrap();
    println!("{header:?} {:?} {:?}", <[i32; 2]>::try_from(&v[..]), <[i32; 3]>::try_from(v));
    println!("{:?} {} {:?}", b" Hi\n".trim_ascii(), b"Hi".eq_ignore_ascii_case(b"hI"), b"a1".to_ascii_uppercase());
    let boxed: Box<[i32]> = vec![4, 5].into_boxed_slice();
    println!("{:?} {:?}", boxed.clone(), boxed.into_vec());
}
