//! Hints to the compiler.

extern "go" {
    #[go = "rt/std.BlackBox"] fn opaque<T>(value: *mut T);
}

/// Returns its argument in a way that the optimiser cannot see through.
pub fn black_box<T>(mut value: T) -> T {
    opaque(&mut value as *mut T);
    value
}

/// Marks the body of a loop that waits by spinning.
pub fn spin_loop() {}
