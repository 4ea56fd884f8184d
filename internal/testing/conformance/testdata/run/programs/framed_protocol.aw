use std::io::{Error, ErrorKind, Result};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, duplex};

const CRC: [u32; 256] = {
    let mut table = [0; 256];
    let mut i = 0;
    while i < 256 {
        table[i] = crc_entry(i as u32);
        i += 1;
    }
    table
};
const fn crc_entry(mut c: u32) -> u32 {
    let mut k = 0;
    while k < 8 {
        c = if c & 1 != 0 { 0xEDB8_8320 ^ (c >> 1) } else { c >> 1 };
        k += 1;
    }
    c
}
fn crc(data: impl AsRef<[u8]>) -> u32 {
    !data.as_ref().iter().fold(!0, |c, &b| CRC[((c ^ u32::from(b)) & 0xff) as usize] ^ c >> 8)
}
trait Wire: Sized {
    fn put(&self, out: &mut Vec<u8>);
    fn take(buf: &mut &[u8]) -> Option<Self>;
}
impl Wire for u16 {
    fn put(&self, out: &mut Vec<u8>) {
        out.extend(self.to_le_bytes())
    }
    fn take(buf: &mut &[u8]) -> Option<Self> {
        let (head, rest) = buf.split_first_chunk::<2>()?;
        *buf = rest;
        Some(u16::from_le_bytes(*head))
    }
}
impl Wire for String {
    fn put(&self, out: &mut Vec<u8>) {
        (self.len() as u16).put(out);
        out.extend_from_slice(self.as_bytes())
    }
    fn take(buf: &mut &[u8]) -> Option<Self> {
        let n = <u16 as Wire>::take(buf)?;
        let (head, rest) = buf.split_at_checked(n.into())?;
        *buf = rest;
        std::str::from_utf8(head).ok().map(Into::into)
    }
}
impl<A: Wire, B: Wire> Wire for (A, B) {
    fn put(&self, out: &mut Vec<u8>) {
        self.0.put(out);
        self.1.put(out)
    }
    fn take(buf: &mut &[u8]) -> Option<Self> {
        A::take(buf).zip(B::take(buf))
    }
}
async fn send(w: &mut (impl AsyncWrite + Unpin), v: &impl Wire, noise: u32) -> Result<()> {
    let mut body = vec![];
    v.put(&mut body);
    w.write_u16(body.len().try_into().map_err(Error::other)?).await?;
    w.write_all(&body).await?;
    w.write_u32(crc(body) ^ noise).await
}
async fn recv<T: Wire>(r: &mut (dyn AsyncRead + Unpin + Send)) -> Result<T> {
    let mut body = vec![0; r.read_u16().await? as usize];
    r.read_exact(&mut body).await?;
    let sum = r.read_u32().await?;
    if sum != crc(&body) {
        return Err(Error::new(ErrorKind::InvalidData, format!("bad crc {sum:08X}")));
    }
    T::take(&mut body.as_slice()).ok_or(ErrorKind::InvalidInput.into())
}
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let (mut a, mut b) = duplex(5);
    let writer = tokio::spawn(async move {
        for (i, s) in (0u16..).zip(["one", "två", "three"]) {
            send(&mut a, &(i, s.to_string()), (i == 2).into()).await?;
        }
        Ok::<_, Error>(())
    });
    loop {
        match recv::<(u16, String)>(&mut b).await {
            Err(e) if e.kind() == ErrorKind::UnexpectedEof => break,
            other => println!("{other:?}"),
        }
    }
    writer.await?
}
