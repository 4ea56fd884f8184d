// Characters, strings and their conversions.
use std::borrow::Cow;

fn tidy(text: &str) -> Cow<'_, str> {
    if text.contains(' ') { Cow::Owned(text.replace(' ', "_")) } else { text.into() }
}

fn main() {
    let word = "Añ€😀";
    println!("{} {} {:?}", word.len(), word.chars().count(), word.char_indices().rev().collect::<Vec<_>>());
    println!("{:?} {:?} {} {:?}", word.get(1..3), word.get(..2), &word[3..=5], word.split_at(1));
    println!("{} {} {}", word.chars().rev().collect::<String>(), "Straße".to_uppercase(), "ΟΔΟΣ É".to_lowercase());
    println!("{} {} {}", word.to_ascii_lowercase(), "Go".eq_ignore_ascii_case("gO"), "=-".repeat(3));
    for c in ['a', 'É', '7', '٣', ' ', '!'] {
        print!("{} {} {} {} ", c.is_alphabetic(), c.is_numeric(), c.is_uppercase(), c.is_ascii_punctuation());
        println!("{:?} {} {} {}", c.to_digit(16), c.to_uppercase(), c.to_ascii_uppercase(), c.len_utf8());
    }
    println!("{:?} {:?} {:?} {}", char::from_digit(11, 16), char::from_u32(0xd800), u8::try_from('é'), char::from(97));
    let mut text = String::from("héllo");
    text.push('!');
    text.insert(0, '¡');
    text.insert_str(3, "--");
    text += " there";
    println!("{:?} {:?} {}", text.pop(), text.remove(0), text);
    text.retain(|c| c != '-');
    text.replace_range(..1, "J");
    let head: String = text.drain(..3).collect();
    let tail = text.split_off(4);
    text.truncate(2);
    text.extend(["<", ">"]);
    println!("{}", head + "|" + &text + "|" + &tail);
    println!("{} {} {:?}", text == "ll<>", "a" < "ab", "b".to_string().cmp(&"a".to_owned()));
    let bytes = vec![b'o', b'k', 0xe2, 0x82, b'!', 0xff];
    println!("{:?} {}", String::from_utf8_lossy(&bytes), std::str::from_utf8(&bytes[..4]).unwrap_err());
    println!("{:?} {:?}", String::from_utf8(bytes), word.bytes().take(3).collect::<Vec<u8>>());
    println!("{} {:?} {}", tidy("a b"), tidy("ab").into_owned(), tidy("ab") == "ab");
    println!("{:?} {:?} {:?}", "true".parse::<bool>(), "é".parse::<char>(), "ab".parse::<char>());
    let boxed: Box<str> = "boxed".into();
    println!("{} {}", boxed.clone().into_string(), boxed.len());
}
