//! The engine id: a hash of everything that decides how a replay plays. Tests, comments and the
//! layout of code decide nothing, and are left out.

#[path = "../sim/embedded.rs"]
mod embedded;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Attribute, Item, Meta, Stmt, Token};
use xxhash_rust::xxh3::Xxh3;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Texts by their path from the project's root.
pub type Sources = BTreeMap<String, String>;

const MANIFESTS: [&str; 2] = ["core-rs/sim/Cargo.toml", "core-rs/replay/Cargo.toml"];
const LOCK: &str = "Cargo.lock";

/// The files and folders that the id is made from.
pub fn inputs(root: &Path) -> Result<Vec<String>> {
    let code = ["core-rs/sim/src", "core-rs/replay/src", MANIFESTS[0], MANIFESTS[1], LOCK];
    let content = embedded::paths(&root.join("game-data"))?;
    let content = content.iter().map(|path| format!("game-data/{path}"));
    Ok(content.chain(code.map(String::from)).collect())
}

/// Reads the inputs, passing over what editors and file browsers leave behind.
pub fn read_sources(root: &Path) -> Result<Sources> {
    let mut sources = Sources::new();
    let mut paths = inputs(root)?;
    while let Some(path) = paths.pop() {
        if path.contains("/.") {
            continue;
        } else if root.join(&path).is_dir() {
            for entry in fs::read_dir(root.join(&path))? {
                paths.push(format!("{path}/{}", entry?.file_name().display()));
            }
        } else if path.ends_with(".rs") || path.ends_with(".toml") || path == LOCK {
            let text = fs::read_to_string(root.join(&path))?;
            sources.insert(path, text.replace("\r\n", "\n"));
        }
    }
    Ok(sources)
}

pub fn engine_id(sources: &Sources) -> Result<u64> {
    let mut shipped = Sources::new();
    let mut test_modules = Vec::new();
    for (path, text) in sources {
        if path.ends_with(".rs") {
            // The compiler tells of a syntax error better than this could.
            let code = Code::read(text)
                .unwrap_or_else(|_| Code { tokens: text.clone(), ..Code::default() });
            test_modules.extend(code.test_modules.iter().map(|name| module_path(path, name)));
            shipped.insert(path.clone(), code.tokens);
        } else if path.starts_with("game-data/") {
            shipped.insert(path.clone(), text.clone());
        }
    }
    let mut hash = Xxh3::new();
    for (path, text) in shipped {
        let is_in = |module: &String| {
            path.strip_prefix(module).is_some_and(|rest| rest == ".rs" || rest.starts_with('/'))
        };
        if !test_modules.iter().any(is_in) {
            hash.update(format!("{path}\0{text}\0").as_bytes());
        }
    }
    for library in libraries(sources)? {
        hash.update(library.as_bytes());
    }
    Ok(hash.digest())
}

/// Where `mod name;` in the file at `parent` is found, less its `.rs` or `/mod.rs`.
fn module_path(parent: &str, name: &str) -> String {
    let endings = ["/lib.rs", "/mod.rs", ".rs"];
    let folder = endings.iter().find_map(|ending| parent.strip_suffix(ending)).unwrap_or(parent);
    format!("{folder}/{name}")
}

/// A Rust file as a build without tests sees it.
#[derive(Default)]
struct Code {
    tokens: String,
    /// The modules in other files that it declares for tests only.
    test_modules: Vec<String>,
}

impl Code {
    fn read(text: &str) -> syn::Result<Self> {
        let mut code = Self::default();
        code.add(text.parse()?)?;
        Ok(code)
    }

    fn add(&mut self, tokens: TokenStream) -> syn::Result<()> {
        let each = |input: ParseStream| {
            while !input.is_empty() {
                self.add_next(input)?;
            }
            Ok(())
        };
        each.parse2(tokens)
    }

    fn add_next(&mut self, input: ParseStream) -> syn::Result<()> {
        if starts_test_code(input) {
            if let Stmt::Item(Item::Mod(module)) = input.parse()? {
                self.test_modules.extend(module.semi.map(|_| module.ident.to_string()));
            }
            return Ok(());
        }
        if input.fork().call(doc_comment).is_ok() {
            return doc_comment(input);
        }
        match input.parse()? {
            TokenTree::Group(group) => {
                self.tokens += &format!("{:?}( ", group.delimiter());
                self.add(group.stream())?;
                self.tokens += ") ";
            }
            // `a & &b` is not `a && b`.
            TokenTree::Punct(mark) => self.tokens += &format!("{mark}{:?} ", mark.spacing()),
            word => self.tokens += &format!("{word} "),
        }
        Ok(())
    }
}

/// Whether the next item or statement is compiled for tests only.
fn starts_test_code(input: ParseStream) -> bool {
    let is_for_tests = |attribute: &Attribute| match &attribute.meta {
        Meta::Path(path) => path.is_ident("test"),
        Meta::List(list) => list.path.is_ident("cfg") && list.tokens.to_string() == "test",
        Meta::NameValue(_) => false,
    };
    input.peek(Token![#])
        && input.fork().call(Attribute::parse_outer).is_ok_and(|all| all.iter().any(is_for_tests))
        && input.fork().call(Stmt::parse).is_ok()
}

/// Takes a doc comment, which arrives as `#[doc = "…"]` or `#![doc = "…"]`.
fn doc_comment(input: ParseStream) -> syn::Result<()> {
    input.parse::<Token![#]>()?;
    input.parse::<Option<Token![!]>>()?;
    let group: proc_macro2::Group = input.parse()?;
    let is_doc = group.stream().into_iter().next().is_some_and(|word| word.to_string() == "doc");
    if is_doc && group.delimiter() == Delimiter::Bracket {
        Ok(())
    } else {
        Err(input.error("code"))
    }
}

/// The name and version in `Cargo.lock` of each library that is built in, at any depth.
fn libraries(sources: &Sources) -> Result<BTreeSet<String>> {
    let mut wanted = Vec::new();
    for path in MANIFESTS {
        let manifest: toml::Table = sources[path].parse()?;
        let dependencies = manifest["dependencies"].as_table().into_iter().flatten();
        // The optional ones only write TypeScript declarations.
        let required = dependencies.filter(|(_, how)| how.get("optional").is_none());
        wanted.extend(required.map(|(name, _)| name.clone()));
    }
    let lock: toml::Table = sources[LOCK].parse()?;
    let packages = lock["package"].as_array().ok_or("Cargo.lock lists no packages")?;
    let mut found = BTreeSet::new();
    while let Some(want) = wanted.pop() {
        for package in packages.iter().filter(|package| package.get("source").is_some()) {
            let [name, version] =
                ["name", "version"].map(|key| package[key].as_str().unwrap_or(""));
            let exact = format!("{name} {version}");
            if (want == name || want == exact) && found.insert(exact) {
                let more = package.get("dependencies").and_then(toml::Value::as_array);
                wanted
                    .extend(more.into_iter().flatten().flat_map(|d| d.as_str()).map(String::from));
            }
        }
    }
    Ok(found)
}
