// What reaches the writer behind a `LineWriter`, and when; and `copy`, `sink` and `empty`.
use std::io::{self, BufRead, ErrorKind, LineWriter, Read, Write};

// Takes at most so many bytes at a time, and fails if that is none.
#[derive(Debug)]
struct Narrow(usize);

impl Write for Narrow {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0 == 0 { return Err(ErrorKind::BrokenPipe.into()); }
        let taken = &bytes[..bytes.len().min(self.0)];
        print!("{:?} ", String::from_utf8_lossy(taken));
        Ok(taken.len())
    }
    fn flush(&mut self) -> io::Result<()> { Ok(print!("flush ")) }
}

// Is interrupted before each byte.
struct Halting(u8);

impl Read for Halting {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0 -= 1;
        if self.0 % 2 == 1 { return Err(ErrorKind::Interrupted.into()); }
        buffer[0] = b'0' + self.0;
        Ok(usize::from(self.0 > 0))
    }
}

fn main() -> io::Result<()> {
    let pieces = ["ab", "c\nd", "e\nf\n", "g", "a line beyond the room\nand a long rest", "1\n2\n3\n4\n5\n6\n7\n", "", "end"];
    for width in [100, 3] {
        let mut lines = LineWriter::with_capacity(8, Narrow(width));
        for piece in pieces {
            print!("={} ", lines.write(piece.as_bytes())?);
        }
        println!("{lines:?}");
        lines.flush()?;
        for piece in pieces {
            lines.write_all(piece.as_bytes())?;
            print!("| ");
        }
        drop(lines);
        println!();
    }
    let mut broken = LineWriter::new(Narrow(0));
    write!(broken, "kept")?;
    let failure = broken.into_inner().unwrap_err();
    print!("{:?} ", failure.error().kind());
    let mut mended = failure.into_inner();
    mended.get_mut().0 = 9;
    println!("{:?}", mended.into_inner()?);

    let mut copied = Vec::new();
    println!("{} {copied:?}", io::copy(&mut Halting(6), &mut copied)?);
    println!("{}", io::copy(&mut vec![7u8; 20000].as_slice(), &mut io::sink())?);
    println!("{:?}", io::copy(&mut "a".as_bytes(), &mut Narrow(0)).map_err(|error| error.kind()));
    println!("{} {} {:?} {:?}", io::copy(&mut io::empty(), &mut io::empty())?, io::empty().lines().count(), io::empty(), io::sink());
    writeln!(io::sink(), "{}", 1)
}
