mod other {}

mod outer {
    pub mod inner {
        pub(in crate::outer) fn a() {}
        pub(in super::super) fn b() {}
        pub(in self) fn c() {}
        pub(in crate::outer::inner) fn d() {}
        pub(in crate::other) fn sibling() {} //~ ERROR does not name a module around
        pub(in crate::missing) use std::fmt; //~ ERROR does not name a module around
        pub(in outer) fn relative() {} //~ ERROR does not name a module around
        pub(in super::super::super) fn above() {} //~ ERROR does not name a module around

        pub struct S {
            pub(in crate::other) field: u8, //~ ERROR does not name a module around
        }

        impl S {
            pub(in crate::other) fn method(&self) {} //~ ERROR does not name a module around
        }
    }

    pub(in crate::outer::inner) fn child() {} //~ ERROR does not name a module around
}

fn main() {}
