// An impl holds everywhere, even before the body that it is in. The other items of a block hide the variables outside it.
struct Plain;
struct Loud;

trait Number {
    fn number(&self) -> u8;
}

fn main() {
    println!("{} {} {}", Plain.number(), Plain.doubled(), 0u8.number());
    let first = Loud;
    let _second = first;

    let (limit, unit, pick) = (1, 2, 3);
    {
        println!("{limit} {unit:?} {}", pick(4, 5));
        const limit: i32 = 10;
        #[derive(Debug)]
        struct unit;
        use std::cmp::max as pick;
    }
    println!("{limit} {unit} {pick}");
}

const _: () = {
    const SEVEN: u8 = 7;
    impl Number for Plain {
        fn number(&self) -> u8 {
            impl Drop for Loud {
                fn drop(&mut self) {
                    println!("dropped {SEVEN}");
                }
            }
            SEVEN
        }
    }
};

mod later {
    fn never_called() {
        use crate::{Number, Plain};
        let _ = || {
            impl Plain {
                pub fn doubled(&self) -> u8 {
                    2 * self.number()
                }
            }
            mod inner {
                impl crate::Number for u8 {
                    fn number(&self) -> u8 {
                        8
                    }
                }
            }
        };
    }
}
