// Definitions that lead back to themselves end in an error, not in a hang.
trait Grow { type Next; }
impl<T> Grow for T { type Next = <(T, T) as Grow>::Next; } //~ recursion-limit

struct Doubling<T>(Option<Box<Doubling<(T, T)>>>, T);
fn send(_: impl Send) {}
fn doubling(value: Doubling<u8>) { send(value) } //~ recursion-limit

struct Widening<T>(Widening<Vec<T>>, T); //~ recursive-type

struct Mirror;
impl std::ops::Deref for Mirror {
    type Target = Mirror;
    fn deref(&self) -> &Mirror { self }
}
fn mirror() { Mirror.absent() } //~ unknown-method

const fn endless() -> usize { loop {} }
fn length() { let _ = [0; endless()]; } //~ not-constant steps

fn ping() -> impl Sized { pong() } //~ cyclic-definition
fn pong() -> impl Sized { ping() }

fn captured() -> impl Fn() { //~ cyclic-definition
    let again = captured();
    move || again()
}

fn own_type() {
    let mut slot = None;
    let take = move || matches!(slot, Some(ref _inner)); //~ cyclic-definition captures
    slot = Some(take);
}

trait Nest {
    fn written(&self) -> impl Sized;
    fn provided(&self) -> impl Sized { (self.provided(),) } //~ cyclic-definition
}
impl Nest for u8 {
    fn written(&self) -> impl Sized { (self.written(),) } //~ cyclic-definition
}

fn occurs() {
    let mut list = vec![];
    list.push(list); //~ type-mismatch
}

fn main() {}
