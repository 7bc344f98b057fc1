//! The form in which this feature's job waits in the database. See [`crate::stored`].

use super::See;
use crate::chat::core::Attachment;
use crate::stored::stored;

stored! {
    struct See {
        pictures: Vec<Attachment>,
        command: Option<String>,
        caption: String,
    }
}
