// A panic in a function with `#[track_caller]` names the first call from outside such functions.
//@ exit: 101
//@ stderr: track_caller.aw:22:5
trait Pick {
    #[track_caller]
    fn pick(&self, at: usize) -> u8;
}

impl Pick for [u8; 2] {
    fn pick(&self, at: usize) -> u8 {
        self[at]
    }
}

#[track_caller]
fn show(at: usize) {
    println!("{}", [4, 5].pick(at));
}

fn main() {
    show(1);
    show(2);
}
