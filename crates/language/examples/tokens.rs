//! Splits texts into tokens for the trainer. Each line of input is a JSON string, and each line of output its tokens.

use std::io::{self, BufRead, Write};

fn main() -> io::Result<()> {
    let mut output = io::BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().lines() {
        let text: String = serde_json::from_str(&line?)?;
        serde_json::to_writer(&mut output, &language::token_features(&text))?;
        writeln!(output)?;
    }
    output.flush()
}
