pub mod game; pub mod analysis; #[cfg(feature="train")] pub mod train;
pub mod notation;
pub mod quiz; pub mod store; pub mod render; pub mod report;
