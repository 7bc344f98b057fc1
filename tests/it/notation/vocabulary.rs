//! All that the reader knows of Russian words is in its data files.

use std::path::{Path, PathBuf};

use regex::Regex;

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn no_russian_word_stands_in_the_readers_code() {
    let word = Regex::new(r"\p{Cyrillic}{2}").unwrap();
    let mut found = Vec::new();
    for path in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/language/src")) {
        if path.ends_with("tests.rs") {
            continue;
        }
        let source = std::fs::read_to_string(&path).unwrap();
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines().map(str::trim);
        // The rows of a keyboard and the letters that look like Latin ones are no words.
        let code = code.filter(|line| !line.starts_with("//") && !line.starts_with("const RUSSIAN_"));
        found.extend(code.filter(|line| word.is_match(line)).map(|line| format!("{}: {line}", path.display())));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}
