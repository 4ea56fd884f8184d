//! The script of an agent. It reads as a plan from top to bottom, and is stored as a few words between ticks.

extern "go" {
    #[go = "*Body"] type Body;
    #[go = ".Move"] fn step(body: Body, dx: i32, dy: i32);
    #[go = ".Rest"] fn rest(body: Body);
    #[go = ".Roll"] fn roll(body: Body, sides: u32) -> u32;
}

async fn walk(body: Body, dx: i32, dy: i32, steps: u32) {
    for _ in 0..steps {
        step(body, dx, dy);
        yield_now().await; // until the next tick
    }
}

/// Walks out and back in a random direction, rests, and starts again.
pub async fn patrol(body: Body) {
    loop {
        let (dx, dy) = (roll(body, 3) as i32 - 1, roll(body, 3) as i32 - 1);
        let steps = 1 + roll(body, 8);
        walk(body, dx, dy, steps).await;
        walk(body, -dx, -dy, steps / 2).await;
        for _ in 0..=roll(body, 3) {
            rest(body);
            yield_now().await;
        }
    }
}
