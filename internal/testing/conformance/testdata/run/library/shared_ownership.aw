// Rc, Arc, their weak pointers and the cells, with the moment of each drop.
use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::rc::{Rc, Weak};
use std::sync::Arc;

#[derive(Clone, Debug)]
struct Noisy(u32);

impl Drop for Noisy {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

trait Counter {
    fn bump(&mut self) -> u32;
}

impl Counter for Noisy {
    fn bump(&mut self) -> u32 {
        self.0 += 1;
        self.0
    }
}

struct Node {
    me: Weak<Node>,
    visits: Cell<u32>,
}

fn main() {
    let first = Rc::new(Noisy(1));
    let (second, weak) = (first.clone(), Rc::downgrade(&first));
    println!("{} {} {}", Rc::strong_count(&first), Rc::weak_count(&first), Rc::ptr_eq(&first, &second));
    println!("{:?}", Rc::try_unwrap(first).is_err());
    println!("{:?}", weak.upgrade());
    drop(second);
    println!("{:?} {} {}", weak.upgrade(), weak.strong_count(), Weak::<u8>::new().upgrade().is_none());

    let mut mine = Arc::new(Noisy(10));
    let yours = Arc::clone(&mine);
    println!("{:?}", Arc::get_mut(&mut mine));
    Arc::make_mut(&mut mine).0 += 1;
    let watcher = Arc::downgrade(&yours);
    println!("{mine:?} {:?} {:?}", Arc::into_inner(yours), watcher.upgrade());

    let counter: Rc<RefCell<dyn Counter>> = Rc::new(RefCell::new(Noisy(20)));
    let observer = Rc::downgrade(&counter);
    counter.borrow_mut().bump();
    println!("{}", observer.upgrade().unwrap().borrow_mut().bump());
    drop(counter);
    let boxed: Box<dyn Counter> = Box::new(Noisy(30));
    let adopted: Rc<dyn Counter> = Rc::from(boxed);
    let sized: Arc<Noisy> = Arc::from(Box::new(Noisy(40)));
    drop((adopted, sized));
    let (name, items): (Arc<str>, Rc<[Noisy]>) = ("name".into(), vec![Noisy(50), Noisy(51)].into());
    println!("{} {} {:?}", name.clone(), name.len(), &items[1..]);

    let node = Rc::new_cyclic(|me| Node { me: me.clone(), visits: Cell::new(1) });
    node.me.upgrade().unwrap().visits.update(|n| n + 1);
    println!("{} {}", node.visits.replace(0), Rc::strong_count(&node));
    let pair = RefCell::new((1, "b".to_string()));
    let part = Ref::map(pair.borrow(), |pair| pair.1.as_str());
    println!("{part} {} {:?}", pair.try_borrow().is_ok(), pair.try_borrow_mut().map_err(|e| e.to_string()));
    drop(part);
    println!("{:?}", pair.take());
    let once = OnceCell::new();
    println!("{} {} {:?}", once.get_or_init(|| 1), once.get_or_init(|| 2), once.set(3));
}
