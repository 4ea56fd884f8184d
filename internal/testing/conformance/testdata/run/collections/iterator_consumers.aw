// The methods that run an iterator, and the collections that they build.
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::iter::Sum;

#[derive(Debug, Clone, Copy)]
struct Cents(u64);

impl Sum for Cents {
    fn sum<I: Iterator<Item = Cents>>(iter: I) -> Cents {
        Cents(iter.map(|c| c.0).sum())
    }
}

struct Countdown(u32);

impl Iterator for Countdown {
    type Item = u32;
    fn next(&mut self) -> Option<u32> {
        self.0 = self.0.checked_sub(1)?;
        Some(self.0)
    }
}

#[derive(Debug, Default)]
struct Tally(usize);

impl<T> FromIterator<T> for Tally {
    fn from_iter<I: IntoIterator<Item = T>>(iter: I) -> Self {
        Tally(iter.into_iter().count())
    }
}

fn main() {
    let v = vec![3, 1, 4, 1, 5, 9, 2, 6];
    println!("{} {} {}", v.iter().sum::<i32>(), v.iter().product::<i32>(), v.iter().count());
    println!("{:?} {:?}", [0.5f64, 1.25].iter().sum::<f64>(), Vec::<f32>::new().into_iter().sum::<f32>());
    println!("{:?} {:?} {:?} {:?}", v.iter().min(), v.iter().max(), v.iter().last(), v.iter().nth(20));
    let words = ["fig", "pear", "plum", "yam"];
    println!("{:?} {:?}", words.iter().max_by_key(|w| w.len()), words.iter().min_by_key(|w| w.len()));
    println!("{:?} {:?}", words.iter().max_by(|a, b| a.len().cmp(&b.len())), words.iter().min_by(|a, b| a.len().cmp(&b.len())));
    println!("{} {}", v.iter().all(|&n| n > 0), v.iter().any(|&n| n > 8));
    println!("{:?} {:?} {:?}", v.iter().find(|n| **n > 3), v.iter().rfind(|n| **n < 3), v.iter().find_map(|n| (*n > 4).then(|| n * 10)));
    println!("{:?} {:?}", v.iter().position(|&n| n == 1), v.iter().rposition(|&n| n == 1));
    println!("{} {:?}", v.iter().fold(String::new(), |text, n| format!("{text}{n}")), v.iter().copied().reduce(|a, b| a ^ b));
    println!("{}", v.iter().rfold(0, |number, digit| number * 10 + digit));
    println!("{:?} {:?}", v.iter().try_fold(0i8, |a, &n| a.checked_add(n as i8)), v.iter().try_fold(1i8, |a, &n| a.checked_mul(n as i8)));
    let checked: Result<(), String> = v.iter().try_for_each(|n| if *n < 9 { Ok(()) } else { Err(format!("{n} is too big")) });
    println!("{checked:?}");
    let (even, odd): (Vec<i32>, Vec<i32>) = v.iter().partition(|n| *n % 2 == 0);
    let (lengths, initials): (Vec<usize>, String) = words.iter().map(|w| (w.len(), w.chars().next().unwrap())).unzip();
    println!("{even:?} {odd:?} {lengths:?} {initials}");
    println!("{} {} {:?}", (1..4).eq([1, 2, 3]), (1..4).ne(1..3), Iterator::cmp(1..4, 1..5));
    println!("{} {}", v.iter().is_sorted(), (1..9).is_sorted());

    let parse = |text: &str| text.split(',').inspect(|p| print!("[{p}]")).map(|p| p.parse::<u8>()).collect::<Result<Vec<_>, _>>();
    println!("{:?}", parse("1,2,3"));
    println!("{:?}", parse("1,x,3"));
    println!("{:?}", v.iter().map(|&n| (n as u32).checked_sub(1)).collect::<Option<Vec<_>>>());
    println!("{:?}", v.iter().map(|&n| (n as u32).checked_sub(2)).sum::<Option<u32>>());
    println!("{:?}", ["2", "3"].iter().map(|p| p.parse::<i32>()).product::<Result<i32, _>>());
    println!("{:?}", v.iter().map(|_| Ok::<(), u8>(())).collect::<Result<(), u8>>());
    println!("{:?} {:?}", v.iter().collect::<BTreeSet<_>>(), v.iter().collect::<VecDeque<_>>());
    println!("{:?} {:?}", words.iter().zip(1..).collect::<BTreeMap<_, _>>(), (0..3).collect::<Box<[u8]>>());
    println!("{:?} {:?}", Countdown(4).map(|n| Cents(n as u64)).sum::<Cents>(), Countdown(4).collect::<Tally>());
    Countdown(3).zip(Countdown(9).skip(2)).for_each(|(a, b)| print!("{a}{b} "));
    let erased: &mut dyn Iterator<Item = u32> = &mut Countdown(5);
    println!("{:?} {}", erased.nth(1), erased.count());
}
