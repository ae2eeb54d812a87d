//! The fights at equal cost, and the table that the game's guide takes from them.

use std::process::Command;

#[test]
fn every_unit_beats_something_and_loses_to_something_as_the_guide_says() {
    let output = Command::new(env!("CARGO_BIN_EXE_lab")).arg("fights").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
