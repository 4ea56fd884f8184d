use std::hash::Hasher;

/// SipHash-1-3 with a key of zero, which gives the numbers that Rust's does. The hash tables use a faster function.
#[derive(Debug, Clone)]
pub struct DefaultHasher {
    a: u64,
    b: u64,
    c: u64,
    d: u64,
    // The last `length % 8` bytes, which do not fill a word yet.
    partial: u64,
    length: u64,
}

impl DefaultHasher {
    /// A hasher that has taken in nothing.
    pub fn new() -> DefaultHasher {
        DefaultHasher {
            a: 0x736f_6d65_7073_6575,
            b: 0x646f_7261_6e64_6f6d,
            c: 0x6c79_6765_6e65_7261,
            d: 0x7465_6462_7974_6573,
            partial: 0,
            length: 0,
        }
    }

    // Takes in a number that is `size` bytes long.
    fn absorb(&mut self, n: u64, size: u64) {
        let held = self.length % 8;
        self.length += size;
        self.partial |= n << (8 * held);
        if held + size < 8 { return; }
        self.compress(self.partial);
        self.partial = if held == 0 { 0 } else { n >> (64 - 8 * held) };
    }

    fn compress(&mut self, word: u64) {
        self.d ^= word;
        self.round();
        self.a ^= word;
    }

    fn round(&mut self) {
        self.a += self.b;
        self.b = self.b.rotate_left(13) ^ self.a;
        self.c += self.d;
        self.d = self.d.rotate_left(16) ^ self.c;
        self.a = self.a.rotate_left(32) + self.d;
        self.d = self.d.rotate_left(21) ^ self.a;
        self.c += self.b;
        self.b = self.b.rotate_left(17) ^ self.c;
        self.c = self.c.rotate_left(32);
    }
}

impl Default for DefaultHasher {
    fn default() -> DefaultHasher { DefaultHasher::new() }
}

impl Hasher for DefaultHasher {
    fn finish(&self) -> u64 {
        let mut last = self.clone();
        last.compress(self.length << 56 | self.partial);
        last.c ^= 0xff;
        for _ in 0..3 {
            last.round();
        }
        last.a ^ last.b ^ last.c ^ last.d
    }

    fn write(&mut self, bytes: &[u8]) {
        for piece in bytes.chunks(8) {
            self.absorb(piece.iter().rfold(0u64, |word, byte| word << 8 | *byte as u64), piece.len() as u64);
        }
    }

    fn write_u8(&mut self, n: u8) { self.absorb(n as u64, 1) }
    fn write_u16(&mut self, n: u16) { self.absorb(n as u64, 2) }
    fn write_u32(&mut self, n: u32) { self.absorb(n as u64, 4) }
    fn write_u64(&mut self, n: u64) { self.absorb(n, 8) }
    fn write_usize(&mut self, n: usize) { self.absorb(n as u64, 8) }
}
