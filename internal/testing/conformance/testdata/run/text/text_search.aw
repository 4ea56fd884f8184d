// Searching, splitting and trimming, with each kind of pattern.

fn show<'a>(parts: impl Iterator<Item = &'a str>) {
    print!("{:?} ", parts.collect::<Vec<_>>());
}

fn main() {
    for text in ["", ",", "a,b", ",é,,c,"] {
        show(text.split(','));
        show(text.rsplit(","));
        show(text.split(""));
        show(text.rsplit(""));
        show(text.split_terminator(','));
        show(text.split_terminator(',').rev());
        show(text.split_inclusive(','));
        show(text.splitn(2, ','));
        show(text.rsplitn(2, ','));
        println!("{:?} {:?}", text.split_once(','), text.rsplit_once(','));
    }
    let line = "  key = välue; other=2 \t";
    let needle = String::from("=");
    show(line.split([';', '=']).map(str::trim));
    show(line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
    show(line.split_whitespace().rev());
    show("one\r\ntwo\n\nlast\r".lines());
    show("one\n\ntwo\n".lines().rev());
    show("aaaaa".matches("aa"));
    println!();
    println!("{:?} {:?} {:?} {:?}", line.find(&needle), line.rfind('='), line.find(char::is_numeric), line.find("no"));
    println!("{:?} {:?} {:?}", line.trim_start(), line.trim_end(), "xxaxx".trim_matches('x'));
    println!("{:?} {:?} {:?}", "ababc".trim_start_matches("ab"), "a.aw".strip_suffix(".aw"), "a".strip_prefix('b'));
    println!("{} {} {}", line.contains("lue"), line.starts_with(char::is_whitespace), line.ends_with(&['a', 'b'][..]));
    println!("{} {} {}", "a-b-c".replace('-', "+"), "a-b-c".replacen("-", "", 1), "ab".replace("", "."));
    println!("{:?}", "abcabc".match_indices('b').collect::<Vec<_>>());
}
