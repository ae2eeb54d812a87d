//! What changes the engine id, and what must not.

#[path = "../engine_id.rs"]
mod engine_id;

use engine_id::{Sources, engine_id, read_sources};

const STEP: &str = "core-rs/sim/src/step.rs";

fn checkout() -> Sources {
    read_sources("../..".as_ref()).unwrap()
}

/// The id once each text has been added to the end of its file, which may be a new one.
fn id_with(additions: &[(&str, &str)]) -> u64 {
    let mut sources = checkout();
    for &(path, text) in additions {
        sources.entry(path.into()).or_default().push_str(text);
    }
    engine_id(&sources).unwrap()
}

#[test]
fn the_checkout_gives_the_id_that_is_built_in() {
    assert_eq!(format!("{:016x}", id_with(&[])), replay::ENGINE_ID);
}

#[test]
fn tests_and_comments_leave_the_id_alone() {
    let additions = [
        ("core-rs/sim/src/tests/weapons.rs", "#[test] fn more() { assert!(helper()); }"),
        ("core-rs/sim/src/tests/brand_new.rs", "fn helper() -> bool { true }"),
        ("core-rs/sim/src/tests/mod.rs", "mod brand_new; not even Rust {"),
        (STEP, "/// Tests.\n#[cfg(test)] mod inline { #[test] fn it() { let _ = \"}\"; } }"),
        (STEP, "#[test] fn bare() {} #[cfg(test)] use crate::{units, world};"),
        (STEP, "// A remark.\n\n#[cfg(test)] mod fixtures;"),
        ("core-rs/sim/src/step/fixtures.rs", "const ARENA: &str = \"#\";"),
        ("core-rs/replay/src/codec/mod.rs", "#[cfg(test)] mod tests;"),
        ("core-rs/replay/src/codec/tests/mod.rs", "fn helper() {}"),
        ("core-rs/sim/Cargo.toml", "\n[dev-dependencies.clap]\nversion = \"4\"\n"),
    ];
    assert_eq!(id_with(&additions), id_with(&[]));
    assert_eq!(
        id_with(&[(STEP, "impl Game { #[cfg(test)] fn peek(&self) {} fn go(&self) {} }")]),
        id_with(&[(STEP, "impl Game {\n    /// Goes.\n    fn go(&self) {}\n}")]),
    );
}

#[test]
fn rules_content_and_the_codec_each_change_the_id() {
    let before = id_with(&[]);
    for addition in [
        (STEP, "const REACH: u8 = 1;"),
        (STEP, "#[cfg(test)] mod inline {} const AFTER_THE_TESTS: u8 = 1;"),
        (STEP, "#[cfg(not(test))] const SHIPPED: u8 = 1;"),
        ("core-rs/sim/src/tests_of_nerve.rs", "const NAMED_LIKE_TESTS: u8 = 1;"),
        ("core-rs/replay/src/codec/odds.rs", "const ODDS: u8 = 1;"),
        ("game-data/weapons.toml", "[air-gun]"),
        ("core-rs/sim/Cargo.toml", "\n[dependencies.clap]\nversion = \"4\"\n"),
    ] {
        assert_ne!(id_with(&[addition]), before, "{addition:?}");
    }
}
