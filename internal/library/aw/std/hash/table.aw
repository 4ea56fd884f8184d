// The hash function of HashMap and HashSet: one multiplication for each word.

use std::hash::{Hash, Hasher};

extern "go" {
    #[go = "rt/std.HashWord"] #[quiet] fn mix_word(state: u64, word: u64) -> u64;
    #[go = "rt/std.HashBytes"] #[quiet] fn mix_bytes(state: u64, bytes: &[u8]) -> u64;
    #[go = "rt/std.HashString"] #[quiet] fn mix_str(state: u64, text: &str) -> u64;
}

pub(crate) fn table_hash<K: Hash + ?Sized>(key: &K) -> u32 {
    let mut hasher = TableHasher(0x243f_6a88_85a3_08d3);
    K::hash(key, &mut hasher);
    hasher.finish() as u32
}

#[repr(transparent)]
struct TableHasher(u64);

impl Hasher for TableHasher {
    // One more round spreads keys that differ only in their high bits, or by a large stride.
    fn finish(&self) -> u64 { mix_word(self.0, 0) }
    fn write(&mut self, bytes: &[u8]) { self.0 = mix_bytes(self.0, bytes) }
    fn write_str(&mut self, text: &str) { self.0 = mix_str(self.0, text) }
    fn write_u8(&mut self, n: u8) { self.write_u64(n as u64) }
    fn write_u16(&mut self, n: u16) { self.write_u64(n as u64) }
    fn write_u32(&mut self, n: u32) { self.write_u64(n as u64) }
    fn write_usize(&mut self, n: usize) { self.write_u64(n as u64) }
    fn write_u64(&mut self, n: u64) { self.0 = mix_word(self.0, n) }
}
