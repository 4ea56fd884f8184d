// When the type is known, the future of a trait's async method lies inline in its caller like any other.
// Through `dyn` its size is not known, so it is boxed. rustc refuses the second form; asyncc adds the box for you.
//
//     asyncc inspect examples/async_trait.aw
//
//@ reference: no

trait Sensor {
    async fn read(&self) -> i32;
}

struct Fixed(i32);

struct Slow;

impl Sensor for Fixed {
    async fn read(&self) -> i32 {
        self.0
    }
}

impl Sensor for Slow {
    async fn read(&self) -> i32 {
        sleep(Duration::from_millis(5)).await;
        7
    }
}

async fn read_known(sensor: &impl Sensor) -> i32 {
    sensor.read().await
}

async fn read_any(sensor: &dyn Sensor) -> i32 {
    sensor.read().await
}

async fn main() {
    println!("known: {}", read_known(&Slow).await);
    let sensors: Vec<Box<dyn Sensor>> = vec![Box::new(Fixed(20)), Box::new(Slow)];
    for sensor in &sensors {
        println!("any: {}", read_any(sensor.as_ref()).await);
    }
}
