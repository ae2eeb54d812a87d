//! The one validator of all content. Each problem names its file, its line and its cause.

use super::{
    Action, AttackKind, Content, Files, Gait, Id, Kind, Mission, MissionId, Odds, Piece, Prop,
    Ruleset, Table, Weapon,
    perk::{Perk, StatRule},
    reader::{Problem, convert, document, line_at, line_of, parse},
};
use crate::{
    arena::Arena,
    math::{Fixed, Ticks},
    modes::MODE_FILES,
};
use std::collections::BTreeMap;

/// Everything that is wrong in `game-data/`.
pub fn check_content() -> Vec<String> {
    Content::read(&Files::built_in()).err().unwrap_or_default()
}

/// What is wrong with content that has been read. Each stage leans on those before it, so it runs
/// only when they are sound.
pub(super) fn problems(content: &Content) -> Vec<String> {
    let stages = [tables, modes, arenas, stages_fit];
    stages.iter().map(|stage| stage(content)).find(|found| !found.is_empty()).unwrap_or_default()
}

fn tables(content: &Content) -> Vec<String> {
    let rulesets = content.rulesets.iter().map(|(name, it)| (&**name, ruleset(content, it)));
    [
        each(content, &content.weapons, weapon),
        props(content),
        each(content, &content.perks, |it| perk(content, it)),
        each(content, &content.kinds, |it| kind(content, it)),
        each(content, &content.difficulties, odds),
        each(content, &content.twists, odds),
        each(content, &content.missions, mission),
        lacks(content, "rulesets.toml", rulesets),
        stats(content),
        bots(content),
    ]
    .concat()
}

fn modes(content: &Content) -> Vec<String> {
    let problem = |&(id, load): &(_, crate::modes::Loader)| {
        content.files.read(&format!("modes/{id}.toml"), |text| load(id, text)).err()
    };
    MODE_FILES.iter().filter_map(problem).collect()
}

fn arenas(content: &Content) -> Vec<String> {
    let missions = content.missions.ids().map(|mission| content.missions.name(mission));
    let problems = |id| {
        let problems = Arena::read(content, id, content.arena_text(id).unwrap_or_default()).err();
        problems.into_iter().flatten().map(move |problem| problem.in_file(&content.arena_path(id)))
    };
    content.arena_ids().chain(missions).flat_map(problems).collect()
}

/// Checks each entry of a table. `lack` says what an entry needs and has not got.
fn each<I: Id>(
    content: &Content,
    table: &Table<I>,
    mut lack: impl FnMut(&I::Entry) -> Option<&'static str>,
) -> Vec<String> {
    lacks(content, I::FILE, table.iter().map(|(id, entry)| (table.name(id), lack(entry))))
}

/// A problem for each key of a file that lacks something.
fn lacks<'a>(
    content: &Content,
    path: &str,
    keys: impl IntoIterator<Item = (&'a str, Option<&'static str>)>,
) -> Vec<String> {
    let text = content.files.text(path).unwrap_or_default();
    let problem = |(key, lack): (&str, Option<&str>)| {
        let cause = format!("{key} needs {}", lack?);
        Some(Problem { line: line_of(text, key), cause }.in_file(path))
    };
    keys.into_iter().filter_map(problem).collect()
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
        Action::Machine(machine) => machine.most > 0,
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

fn props(content: &Content) -> Vec<String> {
    let mut glyphs = Vec::new();
    each(content, &content.props, |prop: &Prop| {
        let fresh = !glyphs.contains(&prop.glyph) && !prop.glyph.is_whitespace();
        glyphs.push(prop.glyph);
        unmet([
            (fresh, "a visible glyph that no other prop has"),
            (
                (prop.piece == Piece::Breakable) == prop.kind.is_some(),
                "a kind if it is breakable, and none if not",
            ),
            (!prop.piece.stops_feet() || prop.height > Fixed::ZERO, "a height"),
        ])
    })
}

fn stats(content: &Content) -> Vec<String> {
    let rules: BTreeMap<String, StatRule> =
        content.files.read("stats.toml", parse).unwrap_or_default();
    let lack = |rule: &StatRule| {
        unmet([(
            (rule.least..=rule.most).contains(&rule.base),
            "a base from its least to its most",
        )])
    };
    lacks(content, "stats.toml", rules.iter().map(|(name, rule)| (&**name, lack(rule))))
}

fn perk(content: &Content, perk: &Perk) -> Option<&'static str> {
    let has = |wanted| perk.changes(&content.stats).any(|(_, better)| better == wanted);
    unmet([(has(true), "a gain"), (has(false), "a cost")])
}

fn kind(content: &Content, kind: &Kind) -> Option<&'static str> {
    let moves = kind.moves.gait != Gait::Fixed;
    let body = unmet([
        (!kind.name.is_empty(), "a name"),
        ((1..=5000).contains(&kind.health), "health from 1 to 5000"),
        (!moves || is_up_to(kind.moves.speed, 18), "a speed above 0 and up to 18"),
        (is_up_to(kind.radius, 1), "a radius above 0 and up to 1"),
        (kind.tier.is_none() || kind.instinct.is_some(), "an instinct if it has a tier"),
    ]);
    body.or_else(|| {
        let attack = kind.attack.as_ref()?;
        let travels = matches!(attack.kind, AttackKind::Rush | AttackKind::Leap);
        let has_a_gun = attack.shot.is_some_and(|shot| content[shot].gun().is_some());
        unmet([
            (kind.tier.is_none() || attack.warns.is_running(), "an attack that warns"),
            (is_up_to(attack.reach, 20), "a reach above 0 and up to 20"),
            (!travels || is_up_to(attack.speed, 15), "a speed above 0 and up to 15 in its attack"),
            (
                (attack.kind == AttackKind::Shoot) == has_a_gun,
                "a gun as its shot if it shoots, and none if not",
            ),
        ])
    })
}

fn odds(odds: &Odds) -> Option<&'static str> {
    let factors = [odds.health, odds.speed, odds.damage, odds.numbers];
    unmet([(factors.iter().all(|&factor| is_up_to(factor, 2)), "factors above 0 and up to 2")])
}

fn mission(mission: &Mission) -> Option<&'static str> {
    unmet([(!mission.stages.is_empty(), "a stage")])
}

/// Whether each stage of each mission fits the mission's arena.
fn stages_fit(content: &Content) -> Vec<String> {
    let text = content.files.text(MissionId::FILE).unwrap_or_default();
    let mut problems = Vec::new();
    for (id, mission) in &document(text).unwrap_or_default() {
        let stages = mission.get_ref().get("stages").and_then(|it| it.get_ref().as_array());
        let arena = content
            .arena_text(id.get_ref())
            .and_then(|it| Arena::read(content, id.get_ref(), it).ok());
        let Some((arena, stages)) = arena.zip(stages) else { continue };
        problems.extend(stages.iter().filter_map(|stage| {
            let cause =
                convert::<super::Stage>(text, stage.clone()).ok()?.wire(content, &arena).err()?;
            Some(
                Problem { line: line_at(text, stage.span().start), cause }.in_file(MissionId::FILE),
            )
        }));
    }
    problems
}

fn ruleset(content: &Content, ruleset: &Ruleset) -> Option<&'static str> {
    let armed = ruleset
        .loadout
        .iter()
        .map(|&weapon| &content[weapon])
        .any(|weapon| !weapon.is_thrown() && weapon.hurl().is_none());
    unmet([(armed, "a weapon in its loadout that cannot be thrown away")])
}

fn bots(content: &Content) -> Vec<String> {
    let bots = &content.bots;
    let keys = [
        ("stand_in", unmet([(bots.level(&bots.stand_in).is_some(), "the id of a level")])),
        ("names", unmet([(!bots.names.is_empty(), "at least one name")])),
    ];
    lacks(content, "bots.toml", keys)
}
