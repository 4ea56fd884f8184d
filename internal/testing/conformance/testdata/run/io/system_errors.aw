// Every error number has its kind and message, files fail as the system calls do, and readers and writers lose nothing on an error.
use std::fmt::{self, Display, Formatter};
use std::fs;
use std::io::{self, BufRead, BufReader, BufWriter, Cursor, Error, ErrorKind, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

fn numbers() {
    for code in (-1..136).chain([4096, i32::MAX, i32::MIN]) {
        let error = Error::from_raw_os_error(code);
        assert_eq!(error.raw_os_error(), Some(code));
        println!("{error}: {:?}, {}", error.kind(), error.kind());
    }
}

fn files() {
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    fs::create_dir_all("tree/a//b/../c/").unwrap();
    fs::write("tree/file", [b'x', 0xff]).unwrap();
    for path in ["tree/a/b", "/", ".", "tree/file/x/y", "tree/file/", "tree/new/.", "tree/\0"] {
        println!("{path:?} {:?}", fs::create_dir_all(path));
    }
    println!("{:?}", fs::create_dir(""));
    println!("{:?}", fs::create_dir("tree/x/y"));
    println!("{:?}", fs::read("tree"));
    println!("{:?}", fs::read(""));
    println!("{:?}", fs::read_to_string("tree/file").map_err(|error| (error.get_ref().is_some(), error)));
    println!("{:?}", fs::write("tree/a", ""));
    println!("{:?}", fs::rename("tree/a", "tree/a/b/inside"));
    println!("{:?}", fs::rename("tree/a/b", "tree/file"));
    println!("{:?}", fs::rename("tree/a", "tree/a"));
    println!("{:?}", fs::remove_file("tree/a"));
    println!("{:?}", fs::remove_dir("tree/file"));
    println!("{:?}", fs::remove_dir("tree/a"));
    println!("{:?}", runtime.block_on(tokio::fs::rename("tree/a/b", "tree/a/c")));
    println!("{:?}", runtime.block_on(tokio::fs::create_dir_all("tree/file")));
    println!("{:?}", runtime.block_on(tokio::fs::read("\0")));
    fs::remove_file("tree/file").unwrap();
    for path in ["tree/a/c", "tree/a", "tree"] { fs::remove_dir(path).unwrap(); }
}

// Takes or gives as many bytes as each step says, or fails. It panics when it has no steps left.
struct Script(Vec<Result<usize, ErrorKind>>);

impl Write for Script {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.0.remove(0)?.min(bytes.len());
        println!("wrote {:?}", String::from_utf8_lossy(&bytes[..count]));
        Ok(count)
    }
    fn flush(&mut self) -> io::Result<()> { Ok(()) }
}

impl Read for Script {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.remove(0)?.min(buffer.len());
        buffer[..count].fill(b'r');
        Ok(count)
    }
}

struct Unprintable;

impl Display for Unprintable {
    fn fmt(&self, _: &mut Formatter) -> fmt::Result { Err(fmt::Error) }
}

fn streams() {
    let (again, blocked) = (Err(ErrorKind::Interrupted), Err(ErrorKind::WouldBlock));
    let mut writer = BufWriter::with_capacity(8, Script(vec![Ok(2), again, blocked, Ok(0), Ok(1), blocked, Ok(9)]));
    writer.write_all(b"abcdef").unwrap();
    println!("{:?} {:?}", writer.flush(), writer.flush());
    writer.write_all(b"gh").unwrap();
    let Err(failure) = writer.into_inner() else { panic!("written") };
    println!("{failure}");
    drop(failure);
    let mut doomed = BufWriter::new(Script(Vec::new()));
    println!("{}", catch_unwind(AssertUnwindSafe(move || write!(doomed, "x").and_then(|_| doomed.flush()))).is_err());
    let mut bytes = Vec::new();
    println!("{} {bytes:?}", catch_unwind(AssertUnwindSafe(|| write!(bytes, "a{Unprintable}b"))).is_err());
    println!("{:?}", Script(vec![Ok(0)]).write_all(b"a"));

    let script = || Script(vec![Ok(1), again, Ok(2), again, Ok(0)]);
    println!("{:?} {:?}", script().read_exact(&mut [0; 3]), script().read_exact(&mut [0; 4]));
    println!("{:?} {:?}", io::read_to_string(script()), BufReader::new(script()).read_line(&mut String::new()));
    println!("{:?}", BufReader::with_capacity(0, script()).read(&mut [0; 4]));
    let (mut cursor, mut buffer) = (Cursor::new([1, 2]), [0; 3]);
    println!("{} {buffer:?} {}", cursor.read_exact(&mut buffer).is_err(), cursor.position());
}

fn main() {
    numbers();
    files();
    streams();
}
