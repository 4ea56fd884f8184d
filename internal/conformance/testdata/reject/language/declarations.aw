enum Mixed {
    Full(u8) = 1, //~ ERROR needs a `#[repr]`
    Empty,
}

#[repr(u8)]
enum Crowded {
    Last = 255,
    Beyond, //~ ERROR does not fit in `u8`
}

struct Own;

impl<T> std::ops::Add<Own> for T { //~ ERROR bare type parameter
    type Output = Own;
    fn add(self, own: Own) -> Own { own }
}

mod outer {
    pub use self::inner::narrow; //~ ERROR cannot be re-exported
    pub(crate) use self::inner::wide;
    mod inner {
        pub(super) fn narrow() {}
        pub fn wide() {}
    }
}

fn main() {
    let (ref a,) = &(1,); //~ ERROR borrows implicitly
    let (mut b,) = &(1,); //~ ERROR borrows implicitly
    let (&c,) = &(&1,); //~ ERROR borrows implicitly
    let &(ref d, mut e, &f) = &(1, 2, &3);
}
