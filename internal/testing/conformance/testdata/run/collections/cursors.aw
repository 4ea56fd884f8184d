// A loop that uses up a slice's iterator counts instead, unless what is left of the iterator is needed.
use std::mem::{replace, swap, take};

fn main() {
    let v = vec![3, 8, 1, 9, 4, 7, 2];

    for limit in [0, 3, 8, 9] {
        for (i, n) in v.iter().enumerate().filter(|(_, n)| **n > limit) {
            if *n == 4 { continue; }
            if *n == 7 { break; }
            print!("{i}:{n} ");
        }
        println!("{:?} {}", v.iter().position(|n| *n > limit), "abc".bytes().all(|b| b > 90 + limit));
    }

    let mut rest = v.iter();
    for _ in 0..3 {
        print!("{} ", rest.any(|n| *n > 7));
    }
    let mut rest = v.iter();
    println!("{:?} {:?}", rest.find(|n| **n == 9), rest.as_slice());

    let rows = [vec![1, 2], vec![], vec![3, 4, 5]];
    for n in rows.iter().flat_map(|row| row.iter()).chain(v.iter().skip_while(|n| **n != 4)) {
        print!("{n} ");
    }
    for n in rows.iter().filter_map(|row| row.iter().find(|n| **n % 2 == 0)) {
        print!("{n} ");
    }

    let (mut a, mut b) = (String::from("a"), String::from("b"));
    for round in 0..4 {
        swap(&mut a, &mut b);
        let old = replace(&mut a, b.clone());
        b += &old;
        if round == 2 { print!("{} ", take(&mut a)); }
    }
    println!("{a} {b}");
}
