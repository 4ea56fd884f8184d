//! Reading, to be awaited. All but `read` are loops over it, and what they lose when cancelled is what their frames hold.

use std::intrinsics::zeroed;
use std::io::{Error, ErrorKind, Result};
use std::mem::take;
use tokio::io::read::{Read, read_spare, read_uninitialized};
use tokio::io::{AsyncRead, Chain, Take};

/// The least that `read_to_end` asks for.
const SMALL_READ: usize = 32;

/// The methods of every `AsyncRead`.
pub trait AsyncReadExt: AsyncRead {
    /// Fills some of `bytes`, and gives how much; 0 means the end. Cancelling it loses nothing.
    #[fact(takes, stream)]
    fn read(&mut self, bytes: &mut [u8]) -> Read<Self> where Self: Unpin { Read { reader: self, bytes } }
    /// Like `read`, but adds to a vector, as far as its capacity goes. A full one grows first.
    async fn read_buf(&mut self, bytes: &mut Vec<u8>) -> Result<usize> where Self: Unpin {
        if bytes.len() == bytes.capacity() { bytes.reserve(64); }
        read_spare(self, bytes, &mut 0).await
    }
    /// Fills all of `bytes`. Cancelling it loses the count of those that it has filled.
    async fn read_exact(&mut self, bytes: &mut [u8]) -> Result<usize> where Self: Unpin {
        let mut filled = 0;
        while filled < bytes.len() {
            match self.read(&mut bytes[filled..]).await? {
                0 => return Err(Error::new(ErrorKind::UnexpectedEof, "early eof")),
                count => filled += count,
            }
        }
        Ok(filled)
    }
    /// Adds all that is left to `bytes`, and gives how much that was. If it is cancelled, `bytes` has what was read.
    async fn read_to_end(&mut self, bytes: &mut Vec<u8>) -> Result<usize> where Self: Unpin {
        let (before, reserved, mut initialized) = (bytes.len(), bytes.capacity(), 0);
        loop {
            let room = bytes.capacity() - bytes.len();
            // The caller may have reserved just enough, so the vector does not grow until a read shows that it must.
            let count = if room < SMALL_READ && bytes.capacity() == reserved && reserved >= SMALL_READ {
                let mut probe = [0; SMALL_READ];
                let count = read_uninitialized(self, &mut probe, &mut 0).await?;
                if count > room { bytes.reserve(SMALL_READ); }
                bytes.extend_from_slice(&probe[..count]);
                initialized = 0;
                count
            } else {
                if room < SMALL_READ {
                    bytes.reserve(SMALL_READ);
                    initialized = 0;
                }
                read_spare(self, bytes, &mut initialized).await?
            };
            if count == 0 { return Ok(bytes.len() - before); }
        }
    }
    /// Adds all that is left to `text`, and gives how many bytes that was. Cancelling it leaves `text` empty.
    fn read_to_string(&mut self, text: &mut String) -> impl Future<Output = Result<usize>> where Self: Unpin {
        read_text(self, take(&mut text.0), text)
    }
    /// A reader that ends after `limit` bytes.
    fn take(self, limit: u64) -> Take<Self> where Self: Sized { Take { inner: self, limit } }
    /// A reader that goes on with `next` when this one ends.
    fn chain<R: AsyncRead>(self, next: R) -> Chain<Self, R> where Self: Sized { Chain { first: self, second: next, first_ended: false } }

    /// Reads one byte.
    #[fact(takes, stream)]
    async fn read_u8(&mut self) -> Result<u8> where Self: Unpin { read_array(self).await.map(u8::from_be_bytes) }
    /// Reads one byte, with a sign.
    #[fact(takes, stream)]
    async fn read_i8(&mut self) -> Result<i8> where Self: Unpin { read_array(self).await.map(i8::from_be_bytes) }
    /// Reads a `u16`, most significant byte first.
    async fn read_u16(&mut self) -> Result<u16> where Self: Unpin { read_array(self).await.map(u16::from_be_bytes) }
    /// Reads a `u16`, least significant byte first.
    async fn read_u16_le(&mut self) -> Result<u16> where Self: Unpin { read_array(self).await.map(u16::from_le_bytes) }
    /// Reads an `i16`, most significant byte first.
    async fn read_i16(&mut self) -> Result<i16> where Self: Unpin { read_array(self).await.map(i16::from_be_bytes) }
    /// Reads an `i16`, least significant byte first.
    async fn read_i16_le(&mut self) -> Result<i16> where Self: Unpin { read_array(self).await.map(i16::from_le_bytes) }
    /// Reads a `u32`, most significant byte first.
    async fn read_u32(&mut self) -> Result<u32> where Self: Unpin { read_array(self).await.map(u32::from_be_bytes) }
    /// Reads a `u32`, least significant byte first.
    async fn read_u32_le(&mut self) -> Result<u32> where Self: Unpin { read_array(self).await.map(u32::from_le_bytes) }
    /// Reads an `i32`, most significant byte first.
    async fn read_i32(&mut self) -> Result<i32> where Self: Unpin { read_array(self).await.map(i32::from_be_bytes) }
    /// Reads an `i32`, least significant byte first.
    async fn read_i32_le(&mut self) -> Result<i32> where Self: Unpin { read_array(self).await.map(i32::from_le_bytes) }
    /// Reads a `u64`, most significant byte first.
    async fn read_u64(&mut self) -> Result<u64> where Self: Unpin { read_array(self).await.map(u64::from_be_bytes) }
    /// Reads a `u64`, least significant byte first.
    async fn read_u64_le(&mut self) -> Result<u64> where Self: Unpin { read_array(self).await.map(u64::from_le_bytes) }
    /// Reads an `i64`, most significant byte first.
    async fn read_i64(&mut self) -> Result<i64> where Self: Unpin { read_array(self).await.map(i64::from_be_bytes) }
    /// Reads an `i64`, least significant byte first.
    async fn read_i64_le(&mut self) -> Result<i64> where Self: Unpin { read_array(self).await.map(i64::from_le_bytes) }
    /// Reads a `u128`, most significant byte first.
    async fn read_u128(&mut self) -> Result<u128> where Self: Unpin { read_array(self).await.map(u128::from_be_bytes) }
    /// Reads a `u128`, least significant byte first.
    async fn read_u128_le(&mut self) -> Result<u128> where Self: Unpin { read_array(self).await.map(u128::from_le_bytes) }
    /// Reads an `i128`, most significant byte first.
    async fn read_i128(&mut self) -> Result<i128> where Self: Unpin { read_array(self).await.map(i128::from_be_bytes) }
    /// Reads an `i128`, least significant byte first.
    async fn read_i128_le(&mut self) -> Result<i128> where Self: Unpin { read_array(self).await.map(i128::from_le_bytes) }
    /// Reads an `f32`, most significant byte first.
    async fn read_f32(&mut self) -> Result<f32> where Self: Unpin { self.read_u32().await.map(f32::from_bits) }
    /// Reads an `f32`, least significant byte first.
    async fn read_f32_le(&mut self) -> Result<f32> where Self: Unpin { self.read_u32_le().await.map(f32::from_bits) }
    /// Reads an `f64`, most significant byte first.
    async fn read_f64(&mut self) -> Result<f64> where Self: Unpin { self.read_u64().await.map(f64::from_bits) }
    /// Reads an `f64`, least significant byte first.
    async fn read_f64_le(&mut self) -> Result<f64> where Self: Unpin { self.read_u64_le().await.map(f64::from_bits) }
}

impl<R: AsyncRead + ?Sized> AsyncReadExt for R {}

/// `bytes` were taken from `text` at the call, so that they are gone even if this is never polled, as in Tokio.
async fn read_text<R: AsyncRead + Unpin + ?Sized>(reader: &mut R, mut bytes: Vec<u8>, text: &mut String) -> Result<usize> {
    let before = bytes.len();
    let result = reader.read_to_end(&mut bytes).await;
    if result.is_err() { bytes.truncate(before); }
    text.0 = bytes;
    keep_if_text(text, before, result)
}

/// Takes back what was added to `text` from `before` on, unless it is UTF-8. Tokio's error differs from std's in `Debug`.
pub(crate) fn keep_if_text(text: &mut String, before: usize, result: Result<usize>) -> Result<usize> {
    match std::io::keep_if_text(text, before, Ok(0)) {
        Ok(_) => result,
        Err(invalid) => result.and(Err(Error::new(invalid.kind(), invalid.to_string()))),
    }
}

async fn read_array<R: AsyncRead + Unpin + ?Sized, const N: usize>(reader: &mut R) -> Result<[u8; N]> {
    let mut bytes: [u8; N] = zeroed();
    let mut filled = 0;
    while filled < bytes.len() {
        match reader.read(&mut bytes[filled..]).await? {
            0 => return Err(Error::from(ErrorKind::UnexpectedEof)),
            count => filled += count,
        }
    }
    Ok(bytes)
}
