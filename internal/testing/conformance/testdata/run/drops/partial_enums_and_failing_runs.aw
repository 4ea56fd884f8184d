// Enums moved in part, and boxed recursion that times out or panics, drop each value once.
//@ exit: 101
use std::time::Duration;
use tokio::task::yield_now;
use tokio::time::{sleep, timeout};
struct N(&'static str);
impl Drop for N {
    fn drop(&mut self) {
        println!("drop {}", self.0)
    }
}
enum E {
    A(N, N),
    B(Box<N>),
    C,
}
async fn pick(e: E, k: u8) -> u8 {
    let r = match e {
        E::A(a, _) if k == 0 => {
            yield_now().await;
            drop(a);
            1
        }
        E::A(_, b) => {
            yield_now().await;
            let _x = b;
            2
        }
        E::B(bx) if k == 0 => {
            let n = *bx;
            yield_now().await;
            n.0.len() as u8
        }
        _ => {
            yield_now().await;
            0
        }
    };
    println!("picked");
    yield_now().await;
    r
}
async fn refill(mut o: Option<N>) {
    if let Some(n) = o {
        drop(n);
        o = None;
    }
    yield_now().await;
    if o.is_none() {
        o.get_or_insert(N("late"));
    }
    yield_now().await;
    println!("refilled");
}
async fn deep(n: u32, log: &mut Vec<u32>) -> Result<u32, u32> {
    let _g = N("level");
    let mut local = vec![n];
    if n == 0 {
        sleep(Duration::from_millis(50)).await;
        return Ok(0);
    }
    let r = timeout(Duration::from_millis(100 - n as u64 * 20), Box::pin(deep(n - 1, &mut local)))
        .await
        .map_err(|_| n)??;
    log.extend(local);
    Ok(r + 1)
}
async fn tail(text: String) -> usize {
    let buf = [b'x'; 40];
    let s = std::str::from_utf8(&buf[..3]).unwrap();
    yield_now().await;
    let other = [u64::MAX; 5];
    yield_now().await;
    println!("{s} {}", other[4]);
    text.len()
}
async fn boom(n: u32) -> u32 {
    let _g = N("boom");
    yield_now().await;
    if n == 0 {
        None::<u8>.unwrap();
    }
    Box::pin(boom(n - 1)).await
}
#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    for k in 0..2 {
        println!(
            "{}",
            pick(E::A(N("a"), N("b")), k).await + pick(E::B(Box::new(N("box"))), k).await + pick(E::C, k).await
        );
    }
    refill(Some(N("first"))).await;
    refill(None).await;
    let mut log = vec![];
    println!("{:?} {:?}", deep(2, &mut log).await, deep(3, &mut log).await);
    println!("{log:?}");
    println!("{}", tail("abc".into()).await);
    println!("{}", tokio::spawn(boom(2)).await.is_err());
    let r = tokio::try_join!(
        async {
            let _a = N("ja");
            yield_now().await;
            Ok::<_, N>(N("ok"))
        },
        async {
            yield_now().await;
            yield_now().await;
            Err::<N, _>(N("err"))
        },
        async {
            let _c = N("jc");
            sleep(Duration::from_secs(1)).await;
            Ok(())
        }
    );
    println!("{}", r.is_err());
    let (_a, _b) = tokio::join!(async { N("out") }, boom(1));
}
