struct Counter(u32);

impl Counter {
    fn new() -> Self { Counter(0) }
    fn get(&self) -> u32 { self.0 }
}

fn plain() -> u32 { 7 }

const SEVEN: u32 = plain(); //~ ERROR not a `const fn`
static COUNTER: Counter = Counter::new(); //~ ERROR not a `const fn`
const READ: u32 = Counter(1).get(); //~ ERROR not a `const fn`

fn variables(n: u32) -> u32 {
    let local = 1;
    let a = const { local + 1 }; //~ ERROR cannot be used in a `const` block
    let b = const { || n }; //~ ERROR cannot be used in a `const` block
    let c = const { plain() }; //~ ERROR not a `const fn`
    const { return 1 } //~ ERROR outside of a function
}

fn main() {
    let texts = [{ String::new() }; 2]; //~ ERROR Copy
}
