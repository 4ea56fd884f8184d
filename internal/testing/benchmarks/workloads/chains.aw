// Queries over a table of orders: the cost of iterator chains and closures.
struct Order {
    customer: u32,
    quantity: u32,
    price: u64,
    shipped: bool,
}

fn order(n: u64) -> Order {
    let bits = n.wrapping_mul(0x9E3779B97F4A7C15) >> 20;
    Order { customer: (bits % 1000) as u32, quantity: (bits % 7) as u32 + 1, price: bits % 9973, shipped: n % 8 != 0 }
}

fn query(orders: &[Order], customer: u32) -> u64 {
    let revenue: u64 = orders.iter().filter(|o| o.shipped).map(|o| o.price * o.quantity as u64).sum();
    let prices: Vec<u64> = orders.iter().map(|o| o.price).collect();
    let rises = prices.windows(2).filter(|pair| pair[0] < pair[1]).count();
    let weighted = prices.iter().zip(orders.iter().rev()).fold(0, |sum, (price, o)| sum + price * o.quantity as u64);
    let own: Vec<usize> = orders.iter().enumerate().filter(|(_, o)| o.customer == customer).map(|(i, _)| i).collect();
    let dearest = own.iter().map(|&i| prices[i]).max().unwrap_or(0);
    let sampled: u64 = prices.iter().skip(1).step_by(3).take_while(|&&price| price < 10_000).sum();
    let bulk = orders.iter().any(|o| o.quantity > 7);
    revenue + rises as u64 + weighted + dearest + sampled + bulk as u64
}

fn main() {
    let orders: Vec<Order> = (0..20_000).map(order).collect();
    let total: u64 = (0..3000).map(|n| query(&orders, n % 1000)).sum();
    println!("{total}");
}
