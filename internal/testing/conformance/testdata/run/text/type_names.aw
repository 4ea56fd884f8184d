// The paths that `type_name` gives.
use std::any::{Any, type_name, type_name_of_val};
use std::cell::{Ref, RefCell};
use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::marker::PhantomData;
use std::sync::{Arc, Mutex};

struct Unit;
struct Pair<'a, 'b: 'a, T>(&'a T, &'b T);
struct Wrapper<T>(T);

mod shapes {
    pub mod flat {
        pub enum Shape { Circle(u8) }
    }
    pub trait Area<U> {
        fn area(&self) -> &'static str;
        fn provided(&self) {
            struct InTrait;
            super::of::<InTrait>();
        }
    }
}

// The crate's name depends on how the program is built.
fn print(name: &str) {
    let root = type_name::<Unit>().strip_suffix("Unit").unwrap();
    println!("{}", name.replace(root, "crate::"));
}
fn of<T: ?Sized>() { print(type_name::<T>()) }
fn of_value<T>(value: T) { print(type_name_of_val(&value)) }

impl<T> Wrapper<T> {
    fn method<U>(&self) {
        struct InMethod;
        of_value((InMethod, || ()));
    }
}

impl shapes::Area<f32> for Unit {
    fn area(&self) -> &'static str {
        fn here() {}
        type_name_of_val(&here)
    }
}

fn generic<T>() {
    struct Inner;
    of::<Inner>();
}

async fn later(_: u8) { tokio::task::yield_now().await }

fn main() {
    use shapes::Area;
    of::<(i32, &str, &mut [u8], [char; 2], (), (bool,))>();
    of::<Vec<Option<String>>>();
    of::<Result<Box<str>, std::io::Error>>();
    of::<(HashMap<u8, u8>, HashSet<u8>, BTreeMap<u8, u8>, VecDeque<u8>)>();
    of::<(std::rc::Rc<RefCell<u8>>, Arc<Mutex<u8>>, std::sync::mpsc::Sender<u8>, std::thread::JoinHandle<()>)>();
    of::<(Ref<u8>, std::borrow::Cow<str>, std::time::Duration, std::cmp::Ordering, std::num::ParseIntError)>();
    of::<Box<dyn std::error::Error + Send + Sync>>();
    of::<(&dyn Any, Box<dyn Fn(u8) -> String>, Box<dyn Iterator<Item = u8>>, fn(Unit) -> Unit)>();
    of::<std::pin::Pin<Box<dyn Future<Output = ()> + Send>>>();
    of::<(Pair<Unit>, shapes::flat::Shape, &dyn Area<f32>)>();
    of::<(tokio::sync::Mutex<u8>, tokio::sync::mpsc::Sender<u8>)>();
    print(&format!("{:?}", PhantomData::<Wrapper<String>>));

    struct Local;
    mod nested {
        pub struct Deep;
    }
    of::<(Local, nested::Deep)>();
    generic::<u8>();
    of_value((main, generic::<Unit>, Wrapper::<u8>::method::<i8>, String::new));
    of_value((<Unit as Area<f32>>::area, <Unit as Area<f32>>::provided));
    of_value((Wrapper::<u8>, shapes::flat::Shape::Circle, Some::<u8>));
    of_value((later(1), async {}, [1u8].iter().map(|n| n + 1), 0..1));
    Wrapper(1u8).method::<i8>();
    print(Unit.area());
    Unit.provided();
    (|| {
        struct InClosure;
        of_value((InClosure, || ()));
    })();
}
