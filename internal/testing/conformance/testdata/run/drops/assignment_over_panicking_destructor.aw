// If the old value's destructor panics, an assignment still stores the new value, and each is dropped once.
use std::panic::catch_unwind;

struct Fragile(u32);

impl Drop for Fragile {
    fn drop(&mut self) {
        println!("drop {}", self.0);
        assert!(self.0 % 10 != 0);
    }
}

fn overwrite(place: &mut Fragile) { *place = Fragile(11); }

fn main() {
    let through_reference = catch_unwind(|| overwrite(&mut Fragile(10)));
    let field = catch_unwind(|| {
        let mut pair = (Fragile(20), Fragile(22));
        pair.0 = Fragile(21);
    });
    let element = catch_unwind(|| {
        let mut list = vec![Fragile(31), Fragile(30)];
        list[1] = Fragile(32);
    });
    println!("{} {} {}", through_reference.is_err(), field.is_err(), element.is_err());
}
