//! Which part of `game-data/` is the sim's. The engine embeds it, and its id is made from it.

use std::{fs, io, path::Path};

/// The page loads these for itself. They decide nothing in a match.
const PAGE_FOLDERS: [&str; 2] = ["looks", "sounds"];

/// The sim's folders and TOML files under `root`, by their paths from there.
pub fn paths(root: &Path) -> io::Result<Vec<String>> {
    let (mut paths, mut folders) = (Vec::new(), vec![String::new()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(root.join(&folder))? {
            let name = entry?.file_name().display().to_string();
            let path = format!("{folder}{name}");
            if name.starts_with('.') || PAGE_FOLDERS.contains(&&*path) {
                continue;
            } else if root.join(&path).is_dir() {
                folders.push(format!("{path}/"));
                paths.push(path);
            } else if name.ends_with(".toml") {
                paths.push(path);
            }
        }
    }
    paths.sort();
    Ok(paths)
}
