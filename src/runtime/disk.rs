//! Attachments that lie on this machine's disk.

use std::io::Read;
use std::path::PathBuf;

use super::platform::Fault;

/// Reads a file of up to `limit` bytes, off the async threads.
pub async fn read_file(path: PathBuf, limit: u64) -> Result<Vec<u8>, Fault> {
    let read = tokio::task::spawn_blocking(move || {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(limit + 1).read_to_end(&mut bytes).map(|_| bytes)
    });
    // Only the kind of an error is told, since a path may hold a token.
    let bytes =
        read.await.unwrap_or_else(|error| Err(error.into())).map_err(|e| Fault::Refused(e.kind().to_string()))?;
    if bytes.len() as u64 > limit { Err(Fault::TooLarge) } else { Ok(bytes) }
}
