// The left side of `=` may be any irrefutable nest of tuples, arrays, structs and variants.
mod shapes {
    pub struct Wrap<T>(pub T, pub T);
    pub struct Unit;
    pub enum Only {
        Named { x: i32, y: i32 },
    }
    pub enum Nothing {
        At,
    }
}

use shapes::{Nothing, Only, Unit};

enum One<T> {
    Of(T, T, T),
}

use One::Of;

type Alias where i32: Copy = One<i32>;

impl One<i32> {
    fn last(self) -> i32 {
        let last;
        Self::Of(.., last) = self;
        last
    }
}

struct Loud(u8);

impl Drop for Loud {
    fn drop(&mut self) {
        println!("dropped {}", self.0);
    }
}

fn main() {
    let (mut a, mut b);
    shapes::Wrap(a, b) = shapes::Wrap(1, 2);
    println!("{a} {b}");
    Only::Named { y: a, .. } = Only::Named { x: 3, y: 4 };
    Of(b, ..) = Of(5, 6, 7);
    println!("{a} {b}");
    Alias::Of(a, _, _) = Of(8, 0, 0);
    <One<i32>>::Of(_, b, _) = Of(0, 9, 0);
    println!("{a} {b} {}", Of(1, 2, 3).last());
    (Unit, Nothing::At, (a), (..), [.., b], ()) = (Unit, Nothing::At, 10, (1, 2), [0, 11], ());
    Unit = Unit;
    ((a, b)) = (b, a);
    println!("{a} {b}");

    let mut list = vec![0, 0];
    [list[1], list[0]] = [1, 2];
    println!("{list:?}");

    let mut kept = Loud(1);
    (kept, _) = (Loud(2), Loud(3));
    (..) = (Loud(4), Loud(5));
    _ = kept;
    println!("end");
}
