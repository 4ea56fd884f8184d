// Every adapter and source, from the front and from the back.
use std::fmt::Debug;
use std::iter::{self, Peekable};

fn show<I: Iterator>(name: &str, items: I) where I::Item: Debug {
    let hint = items.size_hint();
    println!("{name} {hint:?} {:?}", items.collect::<Vec<_>>());
}

fn both_ways<I: DoubleEndedIterator + Clone>(name: &str, items: I) where I::Item: Debug {
    show(name, items.clone());
    show("  reversed", items.clone().rev());
    let mut items = items;
    println!("  ends {:?} {:?} {:?} {:?}", items.next(), items.next_back(), items.nth(1), items.nth_back(1));
}

fn number(chars: &mut Peekable<impl Iterator<Item = char>>) -> u32 {
    let mut n = 0;
    while let Some(digit) = chars.next_if(|c| c.is_ascii_digit()) {
        n = n * 10 + digit.to_digit(10).unwrap();
    }
    n
}

fn evens(limit: u32) -> Box<dyn Iterator<Item = u32>> {
    Box::new((0..limit).filter(|n| n % 2 == 0))
}

fn main() {
    let v = vec![3, 1, 4, 1, 5, 9, 2, 6];
    both_ways("range", -2..5);
    both_ways("inclusive", 250u8..=255);
    both_ways("empty range", 5..=4);
    both_ways("chars", 'a'..='f');
    both_ways("over the surrogates", ('\u{d7fe}'..'\u{e002}').map(|c| c as u32));
    both_ways("map", v.iter().map(|n| n * 2));
    both_ways("filter", v.iter().filter(|n| **n > 2));
    both_ways("filter_map", v.iter().filter_map(|&n| if n > 3 { Some(n - 3) } else { None }));
    both_ways("copied", v.iter().copied());
    both_ways("cloned", ["a".to_string(), "b".to_string()].iter().cloned());
    both_ways("enumerate", v.iter().enumerate());
    both_ways("zip", v.iter().zip(10..15));
    both_ways("chain", (1..4).chain(7..10));
    both_ways("take", v.iter().take(5));
    both_ways("skip", v.iter().skip(2));
    both_ways("step_by", (0..20).step_by(3));
    both_ways("fuse", v.iter().fuse());
    both_ways("peekable", v.iter().peekable());
    both_ways("flatten", vec![vec![1, 2], vec![], vec![3, 4, 5]].iter().flatten().filter(|_| true));
    both_ways("flat_map", (1..4).flat_map(|n| 0..n));
    both_ways("once", iter::once(1).chain(iter::empty()).chain(iter::repeat_n(7, 3)));
    show("take_while", v.iter().take_while(|n| **n < 5));
    show("skip_while", v.iter().skip_while(|n| **n < 5));
    show("map_while", v.iter().map_while(|n| 4u32.checked_sub(*n as u32)));
    show("scan", v.iter().scan(0, |total, n| { *total += n; Some(*total) }));
    show("cycle", (1..4).cycle().take(7));
    show("from", (10..).step_by(5).take(3));
    show("repeat", iter::repeat("x").take(2));
    show("zip fn", iter::zip(["a", "b"], [1.5, 2.5]));
    let mut next = 0;
    show("repeat_with", iter::repeat_with(|| { next += 2; next }).take(3));
    show("from_fn", iter::from_fn(|| { next -= 1; if next > 2 { Some(next) } else { None } }));
    println!("{:?}", iter::successors(Some(1u8), |n| n.checked_mul(4)).collect::<Vec<_>>());
    show("once_with", iter::once_with(|| "late"));
    show("boxed", evens(7).map(|n| n + 1));

    let mut chars = "12+345".chars().peekable();
    println!("{} {:?} {:?} {} {:?}", number(&mut chars), chars.next_if_eq(&'-'), chars.next_if_eq(&'+'), number(&mut chars), chars.peek());
    let mut rest = v.iter();
    let head: Vec<_> = rest.by_ref().take(3).collect();
    println!("{head:?} {} {:?}", rest.len(), rest);

    // Nothing runs until it is asked for, and then one item at a time.
    let lazy = (1..10)
        .inspect(|n| print!("saw {n}, "))
        .filter(|n| { print!("test {n}, "); n % 2 == 1 })
        .map(|n| { print!("map {n}, "); n * n })
        .skip(1)
        .take(2);
    print!("built, ");
    println!("{}", lazy.sum::<i32>());
}
