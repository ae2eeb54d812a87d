//! Gives the crate its engine id.

mod engine_id;

const ROOT: &str = "../..";

fn main() -> engine_id::Result<()> {
    for input in engine_id::inputs(ROOT.as_ref())? {
        println!("cargo::rerun-if-changed={ROOT}/{input}");
    }
    let id = engine_id::engine_id(&engine_id::read_sources(ROOT.as_ref())?)?;
    println!("cargo::rustc-env=ENGINE_ID={id:016x}");
    Ok(())
}
