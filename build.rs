//! Joins each language's templates into one file, so that a feature's texts need no entry in any list.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for language in ["ru", "en"] {
        let entries = fs::read_dir(Path::new("locales").join(language))?;
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "ftl"));
        paths.sort();
        let files = paths.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        // A checkout on Windows may have changed the line ends.
        fs::write(output.join(format!("{language}.ftl")), files.join("\n").replace('\r', ""))?;
    }
    Ok(())
}
