// Fifty lines of everyday code. BenchmarkOrdinary repeats them, each time in a module of their own.
use std::collections::HashMap;

#[derive(Clone, Debug, PartialEq)]
enum Order {
    Buy { item: String, count: u32 },
    Return(String),
}

#[derive(Default)]
struct Stock {
    shelves: HashMap<String, u32>,
    refused: Vec<Order>,
}

impl Stock {
    fn apply(&mut self, order: &Order) -> Result<u32, String> {
        match order {
            Order::Buy { item, count } => {
                let left = self.shelves.get_mut(item).ok_or_else(|| format!("no {item}"))?;
                if *left < *count {
                    return Err(format!("only {left} of {item}"));
                }
                *left -= count;
                Ok(*left)
            }
            Order::Return(item) => {
                *self.shelves.entry(item.clone()).or_insert(0) += 1;
                Ok(0)
            }
        }
    }
}

async fn fetch(id: u32) -> Order {
    sleep(Duration::from_millis(1)).await;
    if id % 2 == 0 { Order::Return("pen".to_string()) } else { Order::Buy { item: "pen".into(), count: id } }
}

pub async fn serve(orders: u32) -> u32 {
    let mut stock = Stock::default();
    for id in 0..orders {
        let order = fetch(id).await;
        if let Err(why) = stock.apply(&order) {
            println!("{id}: {why}");
            stock.refused.push(order);
        }
    }
    stock.shelves.values().filter(|left| **left > 0).sum()
}
