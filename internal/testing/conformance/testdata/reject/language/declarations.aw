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
    pub(in crate::outer) use self::inner::narrow as here;
    pub use self::inner::deep;
    fn inside() { deep::near(); deep::nearer(); } //~ ERROR `nearer` is private
    mod inner {
        pub mod deep {
            pub(in super::super) fn near() {}
            pub(in crate::outer::inner) fn nearer() {}
        }
        pub(super) fn narrow() {}
        pub fn wide() {}
    }
}

fn main() {
    outer::deep::near(); //~ ERROR `near` is private
    let (ref a,) = &(1,); //~ ERROR borrows implicitly
    let (mut b,) = &(1,); //~ ERROR borrows implicitly
    let (&c,) = &(&1,); //~ ERROR borrows implicitly
    let &(ref d, mut e, &f) = &(1, 2, &3);
}
