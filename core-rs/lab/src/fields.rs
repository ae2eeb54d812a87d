//! `lab fields`: every field of the files in `game-data/`, with its bounds and its help.

use crate::report::Report;
use anyhow::{Result, bail};
use serde_json::{Map, json};
use sim::{Content, Shape};

#[derive(clap::Args)]
pub struct Options {
    /// One file, such as weapons or modes/recon. Without it, all of them.
    file: Option<String>,
}

pub fn run(options: &Options) -> Result<Report> {
    let mut files = Content::shapes();
    if let Some(wanted) = &options.file {
        let names: Vec<_> = files.iter().map(|(path, _)| path.replace(".toml", "")).collect();
        files.retain(|(path, _)| path == wanted || *path == format!("{wanted}.toml"));
        if files.is_empty() {
            bail!("there is no file \"{wanted}\"; choose from {}", names.join(", "));
        }
    }
    let described = files.into_iter().map(|(path, shape)| (path, json!(lines("", &shape))));
    Ok(Report::new(described.collect::<Map<_, _>>().into()))
}

/// A line for each field and option in a shape, at any depth.
fn lines(path: &str, shape: &Shape) -> Vec<String> {
    let (fields, is_choice) = match shape {
        Shape::List { of, .. } => return lines(path, of),
        Shape::Map { keys, values } => return [lines(path, keys), lines(path, values)].concat(),
        Shape::Record { fields } => (fields, false),
        Shape::Choice { options } => (options, true),
        _ => return Vec::new(),
    };
    let mut all = Vec::new();
    for field in fields {
        let path = match (path, is_choice && field.shape.is_none()) {
            ("", _) => field.name.clone(),
            (_, true) => format!("{path} \"{}\"", field.name),
            (_, false) => format!("{path}.{}", field.name),
        };
        let optional = field.optional.then(|| "optional".to_owned());
        let notes: Vec<_> = field.bounds.iter().map(ToString::to_string).chain(optional).collect();
        let notes =
            if notes.is_empty() { String::new() } else { format!(" ({})", notes.join("; ")) };
        all.push(format!("{path}{notes}: {}", field.help));
        all.extend(field.shape.iter().flat_map(|shape| lines(&path, shape)));
    }
    all
}
