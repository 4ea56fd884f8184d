// An operand keeps the value that it had when it was evaluated.

fn say<T>(label: &str, value: T) -> T {
    println!("{label}");
    value
}

#[derive(Debug, Clone, Copy)]
struct Point {
    x: i32,
    y: i32,
}

impl std::ops::AddAssign for Point {
    fn add_assign(&mut self, other: Point) {
        self.x += other.x;
    }
}

impl Point {
    fn plus(self, n: i32) -> i32 {
        self.x + n
    }
}

fn bump(n: &mut i32) -> i32 {
    *n += 1;
    *n
}

fn double(n: i32) -> i32 {
    n * 2
}

fn negate(n: i32) -> i32 {
    -n
}

fn main() {
    let mut n = 1;
    println!("{}", n + bump(&mut n) * n);
    println!("{:?}", (n, bump(&mut n), n, { n = 10; n }, n));
    println!("{:?}", [n, bump(&mut n), n]);
    n += { n = 100; 1 };
    println!("{n}");
    n = n - bump(&mut n);
    println!("{n} {}", 0);
    let mut p = Point { y: bump(&mut n), x: bump(&mut n) };
    println!("{}", p.plus({ p.x = 50; 1 }));
    println!("{:?}", (p, { p.y = 7; p }));
    println!("{:?}", Point { x: { p.y = 8; 0 }, ..p });

    let mut grid = [[0; 3]; 3];
    grid[say("row", 1)][say("column", 2)] = say("value", 5);
    grid[say("row", 1)][say("column", 2)] += say("value", 5);
    let mut points = [p; 2];
    points[say("target", 0)] += say("operand", p);
    let mut i = 0;
    grid[i][{ i = 2; i }] = 9;
    grid[0][i] = { i = 1; 4 };
    println!("{grid:?} {points:?}");
    println!("{:?}", (grid, { grid[0][0] = 3; grid[0] }));

    let mut v = vec![1, 2, 3];
    v[say("index", 0)] = say("value", 7);
    v.push(v.len());
    let last = v.pop().unwrap() + v.len() * v[v.len() - 1];
    println!("{v:?} {last}");

    let mut f: fn(i32) -> i32 = double;
    println!("{}", f({ f = negate; 4 }) + f(1));
    let mut flag = true;
    println!("{}", flag == { flag = false; flag });
    println!("{}", say("a", false) & say("b", true) | (say("c", false) && say("d", true)));
    println!("{:?}", say("from", 1)..say("to", 2));
    let mut k = 0;
    let mut next = || { k += 1; k };
    println!("{1} {0} {x} {1}", next(), next(), x = next());
    let mut limit = 3;
    for mut step in 0..limit {
        limit += 1;
        step += 10;
        print!("{step} ");
    }
    let mut array = [1, 2, 3];
    for item in array {
        array[2] = 30;
        print!("{item} ");
    }
    match (n, bump(&mut n)) {
        (a, b) => println!("{a} {b} {limit} {array:?}"),
    }
    let seen = &n;
    println!("{}", *seen + bump(&mut n));
    let copy = n;
    n += 1;
    let _none = [say("evaluated once", 0); 0];
    println!("{copy} {n} {:?}", [bump(&mut n); 3]);
}
