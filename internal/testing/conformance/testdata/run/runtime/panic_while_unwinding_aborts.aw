//@ exit: 134
//@ stderr: panic in a destructor during cleanup
// A destructor that runs during a panic may catch a panic of its own. One that lets it out ends the process.
// rustc's program prints the same, but is then killed by SIGABRT, which only a shell reports as this status.
//@ reference: no
struct Careful;

impl Drop for Careful {
    fn drop(&mut self) {
        let caught = std::panic::catch_unwind(|| panic!("contained")).is_err();
        println!("caught: {caught}, still panicking: {}", std::thread::panicking());
    }
}

struct Careless(u32);

impl Drop for Careless {
    fn drop(&mut self) {
        println!("drop {}", self.0);
        panic!("second");
    }
}

fn main() {
    let _ = std::panic::catch_unwind(|| {
        let _never = Careless(1);
        let _fatal = Careless(2);
        let _careful = Careful;
        panic!("first");
    });
    println!("not reached");
}
