//@ stderr: stack overflow in `bounce` at
struct Callback(fn(&Callback) -> u64);

fn relay(callback: &Callback) -> u64 { callback.0(callback) }

fn bounce(callback: &Callback) -> u64 {
    let scratch = std::hint::black_box([1u64; 64]);
    callback.0(callback) + scratch[1]
}

fn main() {
    print!("started");
    std::thread::spawn(|| relay(&Callback(bounce))).join().unwrap();
}
