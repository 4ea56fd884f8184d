// A jump out of a half-evaluated expression drops the operands that it has so far.

struct D(&'static str);

impl Drop for D {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

struct Both {
    a: D,
    b: D,
}

fn three(_a: D, _b: D, _c: D) {}

fn fail(flag: bool) -> Result<D, D> {
    if flag { Err(D("error")) } else { Ok(D("ok")) }
}

fn arguments(flag: bool) -> Result<(), D> {
    let moved = D("moved");
    let _stays = D("stays");
    three(moved, D("made"), fail(flag)?);
    let _both = Both { b: D("b"), a: fail(!flag)? };
    Ok(())
}

fn lists() -> Option<()> {
    let _list = vec![D("v0"), D("v1"), None?];
    Some(())
}

fn main() {
    arguments(true).ok();
    arguments(false).ok();
    lists();
    let kept = 'outer: loop {
        let _a = D("a");
        for i in 0..3 {
            let _b = D("b");
            let _tuple = (D("t0"), if i == 0 { continue } else { D("t1") });
            let _array = [D("a0"), if i == 2 { break 'outer D("result") } else { D("a1") }];
        }
    };
    let n = 'block: {
        let _inner = D("inner");
        for item in vec![D("i0"), D("i1"), D("i2")] {
            if item.0 == "i1" {
                break 'block 1;
            }
        }
        2
    };
    for _ in [D("w0"), D("w1"), D("w2")] {
        println!("body");
        break;
    }
    let mut i = 0;
    'again: while {
        let _test = D("test");
        i += 1;
        if i == 1 {
            continue 'again;
        }
        if i == 3 {
            break 'again;
        }
        true
    } {
        match i {
            2 => continue,
            _ => break,
        }
    }
    println!("{} {n} {i}", kept.0);
}
