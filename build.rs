//! Joins each language's templates into one file, so that a feature's texts need no entry in any list.
//! Also lists the keys that every language has, by which `t!` checks a key at compile time, and the files of the
//! web app, which the binary embeds.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    list_app_files(&output)?;
    let mut keys = Vec::new();
    for language in ["ru", "en"] {
        let entries = fs::read_dir(Path::new("locales").join(language))?;
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "ftl"));
        paths.sort();
        let files = paths.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        // A checkout on Windows may have changed the line ends.
        let templates = files.join("\n").replace('\r', "");
        keys.push(templates.lines().filter_map(key).collect::<BTreeSet<_>>());
        fs::write(output.join(format!("{language}.ftl")), templates)?;
    }
    let common = keys.into_iter().reduce(|common, own| &common & &own).unwrap_or_default();
    fs::write(output.join("keys.rs"), format!("{:?}", Vec::from_iter(common)))
}

/// Writes the list of what a browser loads from `assets/app`, which leaves out the declarations of types.
fn list_app_files(output: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/app");
    let mut names = Vec::new();
    for entry in fs::read_dir("assets/app")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if [".html", ".js", ".css", ".svg"].iter().any(|ending| name.ends_with(ending)) {
            names.push(name);
        }
    }
    names.sort();
    let entry = |name: &String| {
        format!("({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/app/\", {name:?})))")
    };
    fs::write(output.join("app_files.rs"), format!("[{}]", names.iter().map(entry).collect::<Vec<_>>().join(", ")))
}

/// In Fluent, only a line that begins a message starts with a letter.
fn key(line: &str) -> Option<String> {
    let (key, _) = line.split_once('=')?;
    key.starts_with(|c: char| c.is_ascii_alphabetic()).then(|| key.trim_end().to_owned())
}
