use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

struct Yielder<T>(Rc<Cell<Option<T>>>);
impl<T> Yielder<T> {
    async fn give(&self, v: T) {
        struct Once(bool);
        impl Future for Once {
            type Output = ();
            fn poll(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<()> {
                if std::mem::take(&mut self.0) { Poll::Pending } else { Poll::Ready(()) }
            }
        }
        self.0.set(Some(v));
        Once(true).await
    }
}
struct Gen<T, F> {
    slot: Rc<Cell<Option<T>>>,
    body: Option<Pin<Box<F>>>,
}
fn generate<T, F: Future<Output = ()>>(f: impl FnOnce(Yielder<T>) -> F) -> Gen<T, F> {
    let slot = Rc::default();
    Gen { body: Some(Box::pin(f(Yielder(Rc::clone(&slot))))), slot }
}
impl<T, F: Future<Output = ()>> Iterator for Gen<T, F> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        if self.body.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready() {
            self.body = None;
        }
        self.slot.take()
    }
}
impl<T, F: Future<Output = ()>> std::iter::FusedIterator for Gen<T, F> {}
struct Note(&'static str);
impl Drop for Note {
    fn drop(&mut self) {
        println!("drop {}", self.0)
    }
}
async fn permute<T: Clone>(y: &Yielder<Vec<T>>, v: &mut [T], k: usize) {
    if k == v.len() {
        return y.give(v.to_vec()).await;
    }
    for i in k..v.len() {
        v.swap(k, i);
        Box::pin(permute(y, v, k + 1)).await;
        v.swap(k, i);
    }
}
fn primes() -> impl Iterator<Item = u32> {
    generate(|y| async move {
        let _note = Note("primes");
        let mut found: Vec<u32> = vec![];
        'next: for n in 2.. {
            for p in found.iter().take_while(|&p| p * p <= n) {
                if n % p == 0 {
                    continue 'next;
                }
            }
            found.push(n);
            y.give(n).await;
        }
    })
}
fn main() {
    println!("{:?}", primes().zip(primes().skip(1)).filter(|(a, b)| b - a == 2).take(4).collect::<Vec<_>>());
    let mut letters = ['a', 'b', 'c'];
    let all: Vec<String> = generate(|y| {
        let l = &mut letters;
        async move { permute(&y, l, 0).await }
    })
    .map(String::from_iter)
    .collect();
    println!("{}", all.join(" "));
    println!("{:?} {}", primes().position(|p| p > 100), primes().take(3).lt([2, 3, 7]));
}
