// A spawned future may not borrow a variable, however the borrow reaches it.
async fn fetch(url: &str) -> usize { url.len() }
async fn sum(items: &[u32]) -> u32 { items.iter().sum() }
fn launch(url: &'static str) { spawn(fetch(url)); }

async fn main() {
    let count = 3;
    spawn(async { println!("{count}") }); //~ ERROR `count` is borrowed
    let url = String::from("a");
    spawn(fetch(&url)); //~ ERROR `url` is borrowed
    launch(&url); //~ ERROR `url` is borrowed
    let items = vec![1, 2];
    let work = sum(&items[1..]);
    spawn(work); //~ ERROR `items` is borrowed
    let urls = vec![String::from("b")];
    for each in &urls {
        spawn(fetch(each)); //~ ERROR `urls` is borrowed
    }
    let shared = Arc::new(String::from("c"));
    let view = shared.as_str();
    spawn(async move { view.len() }); //~ ERROR `shared` is borrowed

    let names = vec!["d", "e"];
    for name in names.iter().copied() {
        spawn(fetch(name));
    }
    for (i, &name) in names.iter().enumerate() {
        spawn(async move { name.len() + i });
    }
    spawn(fetch(names[0]));
    spawn(sum(&[1, 2, 3]));
    launch(names[1]);
    let (own, other, label) = (url.clone(), Arc::clone(&shared), "f");
    spawn(async move { fetch(&own).await + other.len() + label.len() });
    let (length, copy) = join!(fetch(&url), async { url.to_uppercase() });
    spawn(async move { length + copy.len() + label.len() });
    let leaked: &'static str = Box::leak(Box::new(url.clone()));
    spawn(fetch(leaked));
}
