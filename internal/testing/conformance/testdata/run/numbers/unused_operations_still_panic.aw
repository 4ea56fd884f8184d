// A check stays even when nothing uses its result.

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

fn say<T>(label: &str, value: T) -> T {
    println!("{label}");
    value
}

fn case(n: usize) {
    let _live = D("live");
    let zero = n - n;
    let array = [1, 2];
    let text = "é";
    match n {
        0 => { let _unused = 1 / zero; }
        1 => { 1 % zero; }
        2 => { let _ = array[n]; }
        3 => { &array[n..]; }
        4 => { let _unused = &text[zero + 1..]; }
        5 => { [(); 2][n]; }
        6 => { let _unused = i32::MIN / (zero as i32 - 1); }
        7 => { let mut copy = array; copy[n] = say("value first", 0); }
        8 => { (say("before", 0), array[n], say("after", 0)); }
        9 => { let _sum = 1 / zero + say("after", 0); }
        10 => { None::<()>.unwrap(); }
        11 => { let _ = vec![D("element")][n]; }
        12 => println!("{} {}", say("before", 0), array[n]),
        _ => { let mut slots = [D("slot")]; slots[n] = D("new"); }
    }
    println!("not reached");
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    for n in 0..14 {
        println!("{n}: {}", tokio::spawn(async move { case(n) }).await.is_err());
    }
}
