use clap::Parser;
#[derive(Parser)] struct A { #[command(subcommand)] c: pipbot::train::Command }
fn main(){A::parse().c.run().unwrap()}
