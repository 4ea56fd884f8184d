use std::sync::Arc;

async fn greet(name: &'static str, greeting: Arc<String>) -> String {
    format!("{greeting}, {name}")
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    // The closure borrows `greeting`, but the tasks do not.
    let greeting = Arc::new(String::from("hello"));
    let tasks: Vec<_> = ["ann", "bob"].into_iter().map(|name| tokio::spawn(greet(name, greeting.clone()))).collect();
    for task in tasks {
        println!("{}", task.await.unwrap());
    }
}
