//! The validator passes what is shipped, and names the file, line and cause of what is not.

use crate::{Content, Files, Fixed, check_content, content::parse};
use std::collections::BTreeMap;

/// The problems when one file is altered, and the line of `marker` in it.
fn altered(path: &str, from: &str, to: &str, marker: &str) -> (Vec<String>, usize) {
    let files = Files::built_in().replacing(path, from, to);
    let line = files.text(path).unwrap().lines().position(|line| line.contains(marker)).unwrap();
    (Content::read(&files).err().unwrap_or_default(), line + 1)
}

#[test]
fn the_shipped_content_is_sound() {
    assert_eq!(check_content(), [""; 0]);
}

#[test]
fn a_problem_names_its_file_line_and_cause() {
    let cases = [
        (
            "weapons.toml",
            "damage = 55",
            "damgae = 55",
            "damgae",
            "knife.damgae: expected one of name, ",
        ),
        (
            "weapons.toml",
            "pellets = 8",
            "pellets = 0",
            "pellets = 0",
            "shotgun.action.gun.pellets: must be from 1 to 16, not 0",
        ),
        (
            "weapons.toml",
            "\"chaingun\"",
            "\"ray\"",
            "ray",
            "rifle.shares: there is no weapon \"ray\"",
        ),
        ("perks.toml", "health = -10", "health = 10", "[fleet-foot]", "fleet-foot needs a cost"),
        (
            "perks.toml",
            "{ speed",
            "{ luck",
            "luck",
            "fleet-foot.times.luck: expected one of health, speed",
        ),
        ("props.toml", "\"B\"", "\"#\"", "[books]", "books needs a visible glyph"),
        (
            "weapons.toml",
            "range = 1.6",
            "range = nan",
            "nan",
            "knife.range: must be from 0.5 to 60 tiles",
        ),
        ("weapons.toml", "slot = 1\n", "", "[knife]", "knife: slot is missing"),
        ("weapons.toml", "\"Knife\"", "7", "name = 7", "knife.name: invalid type: integer"),
        (
            "weapons.toml",
            "[knife]",
            "[Knife]",
            "[Knife]",
            "Knife: a name is from 1 to 32 small letters",
        ),
        ("kinds.toml", "[\"egg\", ", "[\"doll\", ", "[doll]", "doll needs splits that end"),
        (
            "soldier.toml",
            "= \"soldier\"",
            "= \"drone\"",
            "kind =",
            "kind needs to be one that has legs",
        ),
        (
            "stats.toml",
            "most = 1.25",
            "most = 9",
            "[speed]",
            "speed needs a least and a most from 0.1 to 1.5",
        ),
        (
            "twists.toml",
            "creature_damage",
            "damage",
            "[swarm]",
            "swarm needs to change only the creatures'",
        ),
        (
            "missions.toml",
            "[60, 120]",
            "[60, 90, 120]",
            "90, 120",
            "tutorial.medals: must be a list of two",
        ),
        (
            "missions.toml",
            "= \"go\"",
            "= \"hold\"",
            "task = \"hold",
            "tutorial.stages.task: hold is missing",
        ),
        (
            "modes/vip.toml",
            "takes = 0.4",
            "takes = 40",
            "takes",
            "settings.takes: must be from 0.05 to 2, not 40",
        ),
        ("bots.toml", "= \"normal\"", "= \"able\"", "able", "stand_in needs the id of a level"),
        (
            "modes/gun-game.toml",
            "\"axe\"",
            "\"fork\"",
            "fork",
            "settings.ladder: there is no weapon \"fork\"",
        ),
        ("kinds.toml", "warns = 0.35", "warns = 0", "[mouse]", "mouse needs an attack that warns"),
        ("missions.toml", "[9.5, 4.5]", "[90, 4]", "[[tutorial", "there is no switch or plate at"),
        ("maps/desk.toml", "\"recon\"", "\"golf\"", "modes =", "there is no mode \"golf\""),
    ];
    for (path, from, to, marker, cause) in cases {
        let (problems, line) = altered(path, from, to, marker);
        let expected = format!("game-data/{path}, line {line}: {cause}");
        assert!(
            problems.len() == 1 && problems[0].starts_with(&expected),
            "{problems:?}: {expected}"
        );
    }
}

#[test]
fn numbers_read_as_written_or_are_refused_in_words() {
    let read = |number: &str| {
        let read = parse::<BTreeMap<String, Fixed>>(&format!("\n\nsize = {number}"));
        read.map(|table| table["size"]).map_err(|problem| problem.to_string())
    };
    let written = ["-0.25", "+1_000.5", "7", "0.25000000000000004", "0x10", "1e3"];
    let quarters = [-1, 4002, 28, 1, 64, 4000];
    assert_eq!(written.map(read), quarters.map(|count| Ok(Fixed::ratio(count, 4))));
    for odd in ["1e9", "inf", "nan", "99999999999999999999.5"] {
        assert_eq!(read(odd), Err("line 3: a number must be between -10000 and 10000".into()));
    }
    assert_eq!(read("[1]"), Err("line 3: invalid type: sequence, expected f64".into()));
}

#[test]
fn the_catalog_tells_of_fans_of_shots_and_of_rules_where_one_hit_topples() {
    let crate::Catalog { kinds, modes, .. } = crate::catalog();
    let fans: Vec<_> = kinds.iter().filter_map(|it| Some((&*it.id, it.fan?))).collect();
    assert!(matches!(fans[..], [("dragon", fan)] if (fan * 100).round() == 56), "{fans:?}");
    assert!(modes[0].rulesets.iter().all(|rules| rules.one_hit == (rules.id == "one-shot")));
}
