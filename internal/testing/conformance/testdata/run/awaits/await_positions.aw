// An await in each kind of expression.

fn say<T>(label: &str, value: T) -> T {
    println!("{label}");
    value
}

async fn later<T>(label: &str, value: T) -> T {
    println!("start {label}");
    tokio::task::yield_now().await;
    println!("end {label}");
    value
}

#[derive(Debug)]
struct Point {
    x: u32,
    y: u32,
}

async fn operands() {
    let mut n = 1;
    let sum = n + later("a", 2).await * { n = 5; later("b", n).await } + n;
    n += later("c", 1).await;
    let mut grid = [[0; 2]; 2];
    grid[later("row", 1).await][say("column", 0)] = later("value", 3).await;
    grid[later("row", 1).await][0] *= later("value", 3).await;
    let base = Point { y: later("y", 1).await, x: later("x", 2).await };
    let point = Point { x: say("x", 9), ..later("base", base).await };
    let list = vec![say("0", 0), later("1", 1).await, -later("2", 2).await];
    println!("{sum} {n} {grid:?} {point:?} {:?}", &list[later("from", 1).await..later("to", 3).await]);
    let mut text = String::new();
    text.push_str(later("text", "abc").await);
    text += &later("more", 5).await.to_string();
    println!("{text} {}", later("f", |a: u8| a + 1).await(later("argument", 1).await) as char as u32);
    let (a, b);
    (a, b) = (later("a", 1).await, later("outer", later("inner", 2)).await.await);
    assert_eq!(later("left", a + 1).await, later("right", b).await);
}

async fn control() -> Option<u32> {
    if later("a", false).await && later("skipped", true).await || !later("b", false).await {
        println!("then");
    } else if later("skipped", true).await {
        println!("else");
    }
    let mut i = 0;
    while later("test", i < 2).await {
        i += 1;
    }
    for k in later("source", 0..3).await {
        match later("scrutinee", Some(k)).await {
            Some(n) if later("guard", n == 0).await => continue,
            Some(n @ 1) | Some(n @ 2) if later("second guard", n == 2).await => break,
            other => println!("{other:?}"),
        }
    }
    if let Some(a) = later("chain", Some(1)).await
        && later("middle", a == 1).await
        && let Ok(b) = later("chain", Ok::<u32, ()>(2)).await
    {
        println!("{}", later("body", a + b).await);
    }
    let found = 'search: loop {
        loop {
            i += later("step", Some(1)).await?;
            if i > 3 {
                break 'search later("break", i).await;
            }
        }
    };
    let Some(n) = later("let", None::<u32>).await else {
        return later("return", Some(found)).await;
    };
    Some(n)
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    operands().await;
    println!("{:?}", control().await);
}
