//! Writing, to be awaited.

use std::io::{Error, ErrorKind, Result};
use tokio::io::AsyncWrite;
use tokio::io::write::{Flush, Shutdown, Write, WriteBuf};

/// The methods of every `AsyncWrite`.
pub trait AsyncWriteExt: AsyncWrite {
    /// Writes some of `bytes`, and gives how many. If it is cancelled, it has written none.
    #[fact(gives, stream)]
    fn write(&mut self, bytes: &[u8]) -> Write<Self> where Self: Unpin { Write { writer: self, bytes } }
    /// Writes all of `bytes`. Cancelling it loses the count of those that it has written.
    async fn write_all(&mut self, mut bytes: &[u8]) -> Result<()> where Self: Unpin {
        while !bytes.is_empty() {
            if self.write_buf(&mut bytes).await? == 0 { return Err(Error::from(ErrorKind::WriteZero)); }
        }
        Ok(())
    }
    /// Like `write_all`, but takes what it has written off the front of `bytes`, so that cancelling it loses nothing.
    async fn write_all_buf(&mut self, bytes: &mut &[u8]) -> Result<()> where Self: Unpin {
        while !bytes.is_empty() {
            if self.write_buf(bytes).await? == 0 { return Err(Error::from(ErrorKind::WriteZero)); }
        }
        Ok(())
    }
    /// Like `write`, but takes what it has written off the front of `bytes`.
    #[fact(gives, stream)]
    fn write_buf(&mut self, bytes: &mut &[u8]) -> WriteBuf<Self> where Self: Unpin { WriteBuf { writer: self, bytes } }
    /// Passes on all that was held back.
    fn flush(&mut self) -> Flush<Self> where Self: Unpin { Flush(self) }
    /// Flushes, and then ends the output. The other side reads the end, and can still answer.
    fn shutdown(&mut self) -> Shutdown<Self> where Self: Unpin { Shutdown(self) }

    /// Writes one byte.
    #[fact(gives, stream)]
    async fn write_u8(&mut self, number: u8) -> Result<()> where Self: Unpin { self.write_all(&[number]).await }
    /// Writes one byte, with a sign.
    #[fact(gives, stream)]
    async fn write_i8(&mut self, number: i8) -> Result<()> where Self: Unpin { self.write_all(&[number as u8]).await }
    /// Writes a `u16`, most significant byte first.
    async fn write_u16(&mut self, number: u16) -> Result<()> where Self: Unpin { self.write_all(&number.to_be_bytes()).await }
    /// Writes a `u16`, least significant byte first.
    async fn write_u16_le(&mut self, number: u16) -> Result<()> where Self: Unpin { self.write_all(&number.to_le_bytes()).await }
    /// Writes an `i16`, most significant byte first.
    async fn write_i16(&mut self, number: i16) -> Result<()> where Self: Unpin { self.write_all(&number.to_be_bytes()).await }
    /// Writes an `i16`, least significant byte first.
    async fn write_i16_le(&mut self, number: i16) -> Result<()> where Self: Unpin { self.write_all(&number.to_le_bytes()).await }
    /// Writes a `u32`, most significant byte first.
    async fn write_u32(&mut self, number: u32) -> Result<()> where Self: Unpin { self.write_all(&number.to_be_bytes()).await }
    /// Writes a `u32`, least significant byte first.
    async fn write_u32_le(&mut self, number: u32) -> Result<()> where Self: Unpin { self.write_all(&number.to_le_bytes()).await }
    /// Writes an `i32`, most significant byte first.
    async fn write_i32(&mut self, number: i32) -> Result<()> where Self: Unpin { self.write_all(&number.to_be_bytes()).await }
    /// Writes an `i32`, least significant byte first.
    async fn write_i32_le(&mut self, number: i32) -> Result<()> where Self: Unpin { self.write_all(&number.to_le_bytes()).await }
    /// Writes a `u64`, most significant byte first.
    async fn write_u64(&mut self, number: u64) -> Result<()> where Self: Unpin { self.write_all(&number.to_be_bytes()).await }
    /// Writes a `u64`, least significant byte first.
    async fn write_u64_le(&mut self, number: u64) -> Result<()> where Self: Unpin { self.write_all(&number.to_le_bytes()).await }
    /// Writes an `i64`, most significant byte first.
    async fn write_i64(&mut self, number: i64) -> Result<()> where Self: Unpin { self.write_all(&number.to_be_bytes()).await }
    /// Writes an `i64`, least significant byte first.
    async fn write_i64_le(&mut self, number: i64) -> Result<()> where Self: Unpin { self.write_all(&number.to_le_bytes()).await }
    /// Writes a `u128`, most significant byte first.
    async fn write_u128(&mut self, number: u128) -> Result<()> where Self: Unpin { self.write_all(&number.to_be_bytes()).await }
    /// Writes a `u128`, least significant byte first.
    async fn write_u128_le(&mut self, number: u128) -> Result<()> where Self: Unpin { self.write_all(&number.to_le_bytes()).await }
    /// Writes an `i128`, most significant byte first.
    async fn write_i128(&mut self, number: i128) -> Result<()> where Self: Unpin { self.write_all(&number.to_be_bytes()).await }
    /// Writes an `i128`, least significant byte first.
    async fn write_i128_le(&mut self, number: i128) -> Result<()> where Self: Unpin { self.write_all(&number.to_le_bytes()).await }
    /// Writes an `f32`, most significant byte first.
    async fn write_f32(&mut self, number: f32) -> Result<()> where Self: Unpin { self.write_u32(number.to_bits()).await }
    /// Writes an `f32`, least significant byte first.
    async fn write_f32_le(&mut self, number: f32) -> Result<()> where Self: Unpin { self.write_u32_le(number.to_bits()).await }
    /// Writes an `f64`, most significant byte first.
    async fn write_f64(&mut self, number: f64) -> Result<()> where Self: Unpin { self.write_u64(number.to_bits()).await }
    /// Writes an `f64`, least significant byte first.
    async fn write_f64_le(&mut self, number: f64) -> Result<()> where Self: Unpin { self.write_u64_le(number.to_bits()).await }
}

impl<W: AsyncWrite + ?Sized> AsyncWriteExt for W {}
