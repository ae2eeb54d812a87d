//! The one validator of all content. Each problem names its file, its line and its cause.

use super::{
    Action, AttackKind, Horde, Mission, MissionId, Odds, Piece, Prop, Ruleset, Soldier, Species,
    Stat, Weapon, arena_ids,
    perk::{Perk, StatRule},
    reader::{Problem, convert, document, line_at, line_of, parse, parse_entries},
    tables::{Bots, Look},
    text,
};
use crate::{
    arena::Arena,
    math::{Fixed, Ticks},
    modes::MODE_FILES,
};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

/// Everything that is wrong in `game-data/`.
pub fn check_content() -> Vec<String> {
    check_files(&|path| text(path).unwrap_or_default().into())
}

type Check<'a> = &'a dyn Fn(&str) -> Vec<Problem>;

/// Checks the files that `read` gives. Each stage leans on those before it, so it runs only when
/// they are sound.
pub(crate) fn check_files(read: &dyn Fn(&str) -> String) -> Vec<String> {
    let check = |path: &str, check: Check| -> Vec<String> {
        check(&read(path)).iter().map(|problem| format!("game-data/{path}, {problem}")).collect()
    };
    let files =
        |files: &[(&str, Check)]| files.iter().flat_map(|(path, it)| check(path, it)).collect();
    let arena = |folder, id| {
        check(&format!("{folder}/{id}.toml"), &|text| {
            Arena::read(id, text).err().unwrap_or_default()
        })
    };
    let stages: [&dyn Fn() -> Vec<String>; 7] = [
        &|| files(&[("weapons.toml", &|text| each(text, weapon)), ("stats.toml", &stats)]),
        &|| {
            files(&[
                ("soldier.toml", &whole::<Soldier>),
                ("props.toml", &props),
                ("perks.toml", &whole::<BTreeMap<String, Perk>>),
                ("figures.toml", &whole::<BTreeMap<String, Look>>),
                ("trims.toml", &whole::<BTreeMap<String, Look>>),
                ("rulesets.toml", &|text| each(text, ruleset)),
                ("bots.toml", &bots),
                ("horde.toml", &whole::<Horde>),
                ("creatures.toml", &|text| each(text, creature)),
                ("difficulties.toml", &|text| each(text, odds)),
                ("twists.toml", &|text| each(text, odds)),
                ("missions.toml", &|text| each(text, mission)),
            ])
        },
        &|| files(&[("perks.toml", &|text| each(text, perk))]),
        &|| {
            let mode = |&(id, load): &(_, crate::modes::Loader)| {
                check(&format!("modes/{id}.toml"), &|text| {
                    load(id, text).err().into_iter().collect()
                })
            };
            MODE_FILES.iter().flat_map(mode).collect()
        },
        &|| arena_ids().flat_map(|id| arena("maps", id)).collect(),
        &|| MissionId::all().flat_map(|mission| arena("missions", mission.id())).collect(),
        &|| files(&[("missions.toml", &stages_fit)]),
    ];
    stages.iter().map(|stage| stage()).find(|problems| !problems.is_empty()).unwrap_or_default()
}

fn whole<T: DeserializeOwned>(text: &str) -> Vec<Problem> {
    parse::<T>(text).err().into_iter().collect()
}

/// Checks each entry of a table of ids. `lack` says what an entry needs and has not got.
fn each<T: DeserializeOwned>(
    text: &str,
    mut lack: impl FnMut(&T) -> Option<&'static str>,
) -> Vec<Problem> {
    let entries = match parse_entries::<T>(text) {
        Ok(entries) => entries,
        Err(problem) => return vec![problem],
    };
    let problem = |(id, entry): &(String, T)| {
        let cause = format!("{id} needs {}", lack(entry)?);
        Some(Problem { line: line_of(text, id), cause })
    };
    entries.iter().filter_map(problem).collect()
}

/// The first need that is not met.
fn unmet<const N: usize>(needs: [(bool, &'static str); N]) -> Option<&'static str> {
    needs.into_iter().find(|(met, _)| !met).map(|(_, need)| need)
}

fn is_up_to(value: Fixed, most: i32) -> bool {
    value > Fixed::ZERO && value <= Fixed::whole(most)
}

fn weapon(weapon: &Weapon) -> Option<&'static str> {
    let carried = weapon.slot > 0;
    let in_slot_4 = !matches!(weapon.action, Action::Swing { .. } | Action::Gun(_));
    let times = [weapon.interval, weapon.reload, weapon.charge];
    let timed = match &weapon.action {
        Action::Plane { warning, speed } => {
            warning.is_running() && is_up_to(*speed * warning.as_seconds(), 60)
        }
        Action::Machine(machine) => machine.every.is_running() && machine.most > 0,
        _ => true,
    };
    unmet([
        (weapon.slot <= 5, "a slot from 1 to 5, or 0 if it is never carried"),
        (
            !carried || in_slot_4 == weapon.is_thrown(),
            "slot 4 if it is thrown or laid, and another if not",
        ),
        (weapon.gun().is_none_or(|gun| gun.pellets > 0), "at least one pellet"),
        (weapon.gun().is_none_or(|gun| is_up_to(gun.speed, 59)), "a speed above 0 and under 60"),
        (weapon.gun().is_none() || is_up_to(weapon.range, 60), "a range above 0 and up to 60"),
        (
            weapon.throw().is_none_or(|(range, _)| !carried || is_up_to(range, 20)),
            "a throw above 0 and up to 20",
        ),
        (
            weapon.magazine == 0 || weapon.reserve == Some(0) || weapon.reload.is_running(),
            "a time to reload",
        ),
        (
            !weapon.is_thrown() || (1..=weapon.magazine).contains(&weapon.pack),
            "a pack from 1 to its magazine",
        ),
        (times.iter().all(|time| *time <= Ticks::seconds(60)), "times of at most 60 seconds"),
        (
            weapon.blast.as_ref().is_none_or(|blast| is_up_to(blast.radius, 20)),
            "a blast radius above 0 and up to 20",
        ),
        (timed, "times and counts above 0 in its action"),
    ])
}

fn props(text: &str) -> Vec<Problem> {
    let mut glyphs = Vec::new();
    each(text, |prop: &Prop| {
        let fresh = !glyphs.contains(&prop.glyph) && !prop.glyph.is_whitespace();
        glyphs.push(prop.glyph);
        unmet([
            (fresh, "a visible glyph that no other prop has"),
            (
                (prop.piece == Piece::Breakable) == (prop.health > 0),
                "health if it is breakable, and none if not",
            ),
            (!prop.piece.stops_feet() || prop.height > Fixed::ZERO, "a height"),
        ])
    })
}

fn stats(text: &str) -> Vec<Problem> {
    let whole = parse::<BTreeMap<Stat, StatRule>>(text).and_then(|stats| {
        let cause = format!("there must be {} stats, not {}", Stat::COUNT, stats.len());
        if stats.len() == Stat::COUNT { Ok(()) } else { Err(Problem { line: 1, cause }) }
    });
    let ordered = |rule: &StatRule| (rule.least..=rule.most).contains(&rule.base);
    match whole {
        Ok(()) => each(text, |rule| unmet([(ordered(rule), "a base from its least to its most")])),
        Err(problem) => vec![problem],
    }
}

fn perk(perk: &Perk) -> Option<&'static str> {
    let has = |wanted| perk.changes().any(|(_, better)| better == wanted);
    unmet([(has(true), "a gain"), (has(false), "a cost")])
}

fn creature(creature: &Species) -> Option<&'static str> {
    let attack = &creature.attack;
    let travels = matches!(attack.kind, AttackKind::Rush | AttackKind::Leap);
    let spits = attack.shot.is_some_and(|shot| shot.gun().is_some());
    unmet([
        ((1..=1000).contains(&creature.health), "health from 1 to 1000"),
        (is_up_to(creature.speed, 8), "a speed above 0 and up to 8"),
        (is_up_to(creature.radius, 1), "a radius above 0 and up to 1"),
        (attack.warns.is_running(), "an attack that warns"),
        (is_up_to(attack.reach, 20), "a reach above 0 and up to 20"),
        (!travels || is_up_to(attack.speed, 15), "a speed above 0 and up to 15 in its attack"),
        (
            (attack.kind == AttackKind::Spit) == spits,
            "a gun as its shot if it spits, and none if not",
        ),
    ])
}

fn odds(odds: &Odds) -> Option<&'static str> {
    let factors = [odds.health, odds.speed, odds.damage, odds.numbers];
    unmet([(factors.iter().all(|&factor| is_up_to(factor, 2)), "factors above 0 and up to 2")])
}

fn mission(mission: &Mission) -> Option<&'static str> {
    unmet([(!mission.stages.is_empty(), "a stage")])
}

/// Whether each stage of each mission fits the mission's arena.
fn stages_fit(text: &str) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (id, mission) in &document(text).unwrap_or_default() {
        let stages = mission.get_ref().get("stages").and_then(|it| it.get_ref().as_array());
        let Some((arena, stages)) = Arena::built_in(id.get_ref()).zip(stages) else { continue };
        problems.extend(stages.iter().filter_map(|stage| {
            let cause = convert::<super::Stage>(text, stage.clone()).ok()?.wire(&arena).err()?;
            Some(Problem { line: line_at(text, stage.span().start), cause })
        }));
    }
    problems
}

fn ruleset(ruleset: &Ruleset) -> Option<&'static str> {
    let armed = ruleset.loadout.iter().any(|weapon| !weapon.is_thrown() && weapon.hurl().is_none());
    unmet([(armed, "a weapon in its loadout that cannot be thrown away")])
}

fn bots(text: &str) -> Vec<Problem> {
    let bots = match parse::<Bots>(text) {
        Ok(bots) => bots,
        Err(problem) => return vec![problem],
    };
    let needs = [
        (bots.level(&bots.stand_in).is_some(), "stand_in", "the id of a level"),
        (!bots.names.is_empty(), "names", "at least one name"),
    ];
    let problem =
        |(_, key, need)| Problem { line: line_of(text, key), cause: format!("{key} needs {need}") };
    needs.into_iter().filter(|(met, ..)| !met).map(problem).collect()
}
