//! Lists the files of `game-data/` that the sim embeds.

mod embedded;

use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new("../../game-data");
    // To watch `game-data/` itself would take in the page's folders. A new file at its top comes
    // with a new line in the list of tables, so that is watched instead.
    println!("cargo::rerun-if-changed=src/content/mod.rs");
    let mut list = String::new();
    for path in embedded::paths(root)? {
        println!("cargo::rerun-if-changed={}", root.join(&path).display());
        if path.ends_with(".toml") {
            writeln!(list, "({path:?}, {:?}),", fs::read_to_string(root.join(&path))?)?;
        }
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("files.rs"), format!("&[{list}]"))?;
    Ok(())
}
