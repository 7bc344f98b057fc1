//! Makes the program that includes this file play with the networks in `tests/data/weights`. The integration tests and
//! the library's unit tests include it. It is no part of `support`, because the benchmarks need the shipped networks.

use engine::quantized::frozen::FrozenFiles;

inventory::submit! {
    FrozenFiles {
        short: include_bytes!("../data/weights/short.net"),
        long: include_bytes!("../data/weights/long.net"),
    }
}
