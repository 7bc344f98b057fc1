//! The whole conversations once more, unchanged, with VK's capabilities and each reply sent to the stand-in for VK.

/// What those tests take for their table.
mod table {
    pub use crate::table::has;

    pub struct Table;

    impl Table {
        pub fn private() -> crate::table::Table {
            crate::table::Table::on_vk(false)
        }

        pub fn group() -> crate::table::Table {
            crate::table::Table::on_vk(true)
        }
    }
}

#[expect(clippy::duplicate_mod, reason = "the same tests, at another table")]
#[path = "conversation.rs"]
mod conversation;
