// Writing a text, counting its words and ranking them: the cost of String, HashMap and format!.
use std::collections::HashMap;

const SYLLABLES: [&str; 8] = ["ka", "lo", "mi", "ren", "tu", "sha", "e", "vor"];

struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }
}

fn write_text(random: &mut Random, lines: usize) -> String {
    let mut text = String::new();
    for _ in 0..lines {
        for _ in 0..10 {
            for _ in 0..=random.below(5) {
                text.push_str(SYLLABLES[random.below(SYLLABLES.len())]);
            }
            text.push(' ');
        }
        text.push('\n');
    }
    text
}

fn report(text: &str) -> String {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for line in text.lines() {
        for word in line.split_whitespace() {
            *counts.entry(word.to_string()).or_insert(0) += 1;
        }
    }
    let mut ranking: Vec<(String, usize)> = counts.into_iter().collect();
    ranking.sort_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
    let mut rows = Vec::new();
    for (rank, (word, count)) in ranking.iter().enumerate() {
        rows.push(format!("{:>5}. {} x{count}", rank + 1, word.to_uppercase()));
    }
    rows.join("\n")
}

fn main() {
    let mut random = Random(1);
    let mut checksum: u64 = 0;
    for _ in 0..15 {
        let text = write_text(&mut random, 20_000);
        for c in report(&text).chars() {
            checksum = checksum.wrapping_mul(31).wrapping_add(c as u64);
        }
    }
    println!("{checksum}");
}
