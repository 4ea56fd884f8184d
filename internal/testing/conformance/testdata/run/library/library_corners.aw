// Corners of text, iterators, shared pointers and scoped threads.
use std::collections::{BinaryHeap, HashMap, VecDeque};
use std::iter::{repeat, repeat_n};
use std::rc::{self, Rc};
use std::sync::{self, Arc, Mutex, mpsc};
use std::thread;

fn text() {
    for word in ["ﬃ ŉ ǰ ẖ ﬓ", "ᾀᾇᾈᾘᾧᾯ ᾲ ᾷ ῼ", "ΐ ὒ ῤ ǅ ß", "Σ ΑΣ ΑΣΑ Α.Σ. ΑΣ'Α ǅΣ ªΣ 1Σ ΑΣʰ", "İı"] {
        println!("{} / {}", word.to_uppercase(), word.to_lowercase());
    }
    println!("{} {:?}", 'ΐ'.to_uppercase().len(), 'ﬃ'.to_uppercase().rev().collect::<String>());
    for marks in ["\u{301}a\u{301}", "a\u{200d}\u{200c}\u{ad}'\"", "\u{e0100}\u{e0100}"] {
        println!("{} {marks:?}", marks.escape_debug());
    }
    for (whole, pattern) in [("ab", ""), ("", ""), ("aaa", "aa"), ("a,b,", ","), ("", ",")] {
        println!("{:?} {:?}", Vec::from_iter(whole.split_inclusive(pattern)), Vec::from_iter(whole.split_terminator(pattern)));
    }
    for whole in ["a\nb\n", "\n\n", "a\r\n\rb\r", "é\né", ""] {
        println!("{:?} {:?}", Vec::from_iter(whole.split_inclusive('\n').rev()), Vec::from_iter(whole.lines().rev()));
    }
    let mut owned = String::from("héllo");
    let mut drain = owned.drain(..4);
    println!("{:?} {drain:?}", { drain.next() });
}

fn iterators() {
    let far = 1 << 40;
    println!("{:?} {:?}", (0u64..).take(far + 1).nth(far), (0u64..).skip(far).nth(far));
    println!("{:?} {:?}", (0u64..).step_by(3).nth(far), (0..far).skip(2).count());
    println!("{:?} {:?} {:?}", (0..far).skip(2).last(), repeat('a').nth(far), repeat_n('b', far).nth(far - 1));
    for n in 0..5 {
        let (mut taken, mut stepped) = (0..9, (0..9).step_by(3));
        println!("{:?} {taken:?} {:?} {:?}", taken.by_ref().take(3).nth(n), stepped.nth(n), stepped.next());
    }
    let mut items = vec![1, 2, 3, 4];
    println!("{:?} {items:?}", items.splice(1..3, [7, 8, 9]).rev().collect::<Vec<_>>());
    let mut deque = VecDeque::with_capacity(6);
    deque.extend([2, 2, 3]);
    deque.push_front(2);
    println!("{:?} {:?}", deque.binary_search(&2), deque.binary_search(&9));
    let mut heap = BinaryHeap::<u8>::with_capacity(50);
    heap.drain();
    println!("{} {:?}", heap.capacity(), HashMap::from([(1, 2)]).into_iter());
}

fn pointers() {
    let gone = Rc::downgrade(&Rc::new(1));
    println!("{} {}", rc::Weak::<u8>::new().ptr_eq(&rc::Weak::new()), gone.ptr_eq(&rc::Weak::new()));
    let (never, gone) = (sync::Weak::new(), Arc::downgrade(&Arc::new(1)));
    println!("{} {} {:?}", never.clone().ptr_eq(&sync::Weak::new()), gone.ptr_eq(&never), (never.upgrade(), never.strong_count()));
    let mut shared = Arc::new(1);
    let weak = Arc::downgrade(&shared);
    *Arc::make_mut(&mut shared) += 1;
    println!("{shared} {:?} {}", weak.upgrade(), Arc::weak_count(&shared));
    let lock = Mutex::new(1);
    let _held = lock.lock();
    println!("{lock:?}");
}

fn scopes() {
    // The result of a thread without a handle is dropped when it ends, not with the scope.
    let (sender, receiver) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || sender);
        println!("{:?}", receiver.recv());
    });
    // One thread may join another while the scope waits for both.
    thread::scope(|scope| {
        let first = scope.spawn(|| 7);
        scope.spawn(move || {
            thread::sleep(std::time::Duration::from_millis(10));
            println!("{:?}", first.join().ok());
        });
    });
}

fn thread_names() {
    let name_of = |builder: std::thread::Builder| builder.spawn(|| std::thread::current().name().map(String::from)).unwrap().join().unwrap();
    let named = |name: &str| name_of(std::thread::Builder::new().name(name.into()));
    println!("{:?} {:?} {:?}", name_of(std::thread::Builder::new()), named(""), std::panic::catch_unwind(|| named("a\0b")).ok());
}

fn comparisons_across_types() {
    let (mut array, bytes): (_, Vec<u8>) = ([97u8, 98], "ab".into());
    let (slice, deque) = (&mut array[..], std::collections::VecDeque::from([97u8, 98]));
    println!("{:?}", [[97u8, 98] == slice, bytes == slice, slice == bytes, deque == slice, deque == &slice[..1], deque == &[97u8, 99]]);
}

fn inclusive_ranges_of_text() {
    for (from, last) in [(0, 2), (0, 3), (3, 3), (0, 7), (2, 3), (4, 3), (0, usize::MAX)] {
        let outcome = std::panic::catch_unwind(|| &"aé"[from..=last]);
        println!("{:?}", outcome.map_err(|payload| payload.downcast::<String>().unwrap()));
    }
    let mut spent = 0..=0;
    spent.next();
    println!("{:?} {:?} {:?}", &"ab"[spent], &"ab"[..=0], "ab".chars());
}

fn what_needs_a_drop() {
    use std::mem::{ManuallyDrop, discriminant, needs_drop};
    struct Record(u8, Option<Box<Record>>);
    println!("{:?}", [needs_drop::<String>(), needs_drop::<Record>(), needs_drop::<(u8, [Vec<u8>; 1])>(), needs_drop::<[Box<str>]>()]);
    println!("{:?}", [needs_drop::<&String>(), needs_drop::<[String; 0]>(), needs_drop::<ManuallyDrop<String>>(), needs_drop::<Option<u8>>()]);
    println!("{:?}", discriminant(&Some(1)));
}

fn main() {
    inclusive_ranges_of_text();
    what_needs_a_drop();
    thread_names();
    comparisons_across_types();
    text();
    iterators();
    pointers();
    scopes();
}
