// Each argument is one way of using the standard streams.
use std::io::Write;

fn main() {
    match std::env::args().nth(1).unwrap().as_str() {
        "compute" => {
            print!("step ");
            println!("1 done");
            loop {
                std::hint::black_box(0);
            }
        }
        "println" => {
            let _guard = Guard;
            loop {
                println!("line");
            }
        }
        "writeln" => {
            let mut out = std::io::stdout().lock();
            let error = loop {
                if let Err(error) = writeln!(out, "line") {
                    break error;
                }
            };
            eprintln!("stopped: {:?}", error.kind());
        }
        "flush" => {
            print!("unfinished");
            eprintln!("{:?}", std::io::stdout().flush().map_err(|error| error.kind()));
        }
        "exit" => {
            print!("unfinished");
            eprintln!("error");
            std::process::exit(3);
        }
        _ => {
            let threads: Vec<_> = (0..4).map(|id| std::thread::spawn(move || print_locked(id))).collect();
            threads.into_iter().for_each(|thread| thread.join().unwrap());
        }
    }
}

fn print_locked(id: u32) {
    for _ in 0..200 {
        let mut out = std::io::stdout().lock();
        write!(out, "{id}").unwrap();
        std::thread::yield_now();
        println!("{id}");
    }
}

struct Guard;

impl Drop for Guard {
    fn drop(&mut self) {
        eprintln!("unwound");
    }
}
