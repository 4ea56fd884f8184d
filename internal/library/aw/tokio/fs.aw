//! Whole files. Each call runs its `std::fs` namesake on a blocking thread.

use std::fs;
use std::io::{Error, ErrorKind, Result};

async fn offload<T: Send + 'static, F: FnOnce() -> Result<T> + Send + 'static>(job: F) -> Result<T> {
    match spawn_blocking(job).await { Ok(result) => result, Err(_) => Err(Error::new(ErrorKind::Other, "background task failed")) }
}

fn owned<P: AsRef<str>>(path: P) -> String { String::from(path.as_ref()) }

/// The bytes of a file.
pub async fn read<P: AsRef<str>>(path: P) -> Result<Vec<u8>> {
    let path = owned(path);
    offload(move || fs::read(path)).await
}

/// The text of a file, which must be UTF-8.
pub async fn read_to_string<P: AsRef<str>>(path: P) -> Result<String> {
    let path = owned(path);
    offload(move || fs::read_to_string(path)).await
}

/// Creates or replaces a file.
pub async fn write<P: AsRef<str>, C: AsRef<[u8]>>(path: P, contents: C) -> Result<()> {
    let (path, contents) = (owned(path), contents.as_ref().to_vec());
    offload(move || fs::write(path, contents)).await
}

/// Removes a file.
pub async fn remove_file<P: AsRef<str>>(path: P) -> Result<()> {
    let path = owned(path);
    offload(move || fs::remove_file(path)).await
}

/// Moves a file or a directory.
pub async fn rename<P: AsRef<str>, Q: AsRef<str>>(from: P, to: Q) -> Result<()> {
    let (from, to) = (owned(from), owned(to));
    offload(move || fs::rename(from, to)).await
}

/// Creates a directory.
pub async fn create_dir<P: AsRef<str>>(path: P) -> Result<()> {
    let path = owned(path);
    offload(move || fs::create_dir(path)).await
}

/// Creates a directory and its missing parents.
pub async fn create_dir_all<P: AsRef<str>>(path: P) -> Result<()> {
    let path = owned(path);
    offload(move || fs::create_dir_all(path)).await
}

/// Removes an empty directory.
pub async fn remove_dir<P: AsRef<str>>(path: P) -> Result<()> {
    let path = owned(path);
    offload(move || fs::remove_dir(path)).await
}
