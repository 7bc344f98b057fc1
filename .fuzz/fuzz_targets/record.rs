//! What holds of any match file: its steps are legal, and neither writing it nor reading that back panics.

use pipbot::internals::records::{self, Contents};

pub fn check(bytes: &[u8]) {
    for found in records::read(bytes) {
        let Ok(Contents::Match(record)) = found.contents else { continue };
        assert!(record.log.steps().all(|step| step.state.apply(step.action).is_ok()));
        records::read(records::write_mat(&record.log).as_bytes());
    }
}
