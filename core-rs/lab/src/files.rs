//! Reads and writes the files that a command line names.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// `npm run` moves to the project's root, but a path is meant from where it was typed.
fn as_typed(path: &Path) -> PathBuf {
    let through_npm = std::env::var_os("npm_lifecycle_event").is_some_and(|script| script == "lab");
    let typed_in = std::env::var_os("INIT_CWD").filter(|_| through_npm).unwrap_or_default();
    Path::new(&typed_in).join(path)
}

/// Reads at most one byte past `limit`, which is enough for a parser to refuse the file.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(as_typed(path))
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(as_typed(path), bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// The text of each TOML file under a folder, by its path from there.
pub fn read_tomls(root: &Path) -> Result<Vec<(String, String)>> {
    let (mut texts, mut folders) = (Vec::new(), vec![String::new()]);
    while let Some(folder) = folders.pop() {
        let cannot_read = |path: &str| format!("cannot read {}", root.join(path).display());
        for entry in
            fs::read_dir(as_typed(root).join(&folder)).with_context(|| cannot_read(&folder))?
        {
            let entry = entry?;
            let path = format!("{folder}{}", entry.file_name().display());
            if entry.file_type()?.is_dir() {
                folders.push(format!("{path}/"));
            } else if path.ends_with(".toml") {
                let text = fs::read_to_string(entry.path()).with_context(|| cannot_read(&path))?;
                texts.push((path, text));
            }
        }
    }
    anyhow::ensure!(!texts.is_empty(), "{} has no .toml file", root.display());
    Ok(texts)
}

/// An arena file's id, which is its name, and its text.
pub fn read_arena(path: &Path) -> Result<(String, String)> {
    const LIMIT: usize = 256 * 1024;
    let bytes = read(path, LIMIT)?;
    anyhow::ensure!(bytes.len() <= LIMIT, "an arena can be at most {} KB", LIMIT / 1024);
    let text = String::from_utf8(bytes)
        .map_err(|_| anyhow::anyhow!("{} is not UTF-8 text", path.display()))?;
    Ok((path.file_stem().unwrap_or_default().to_string_lossy().into(), text))
}
