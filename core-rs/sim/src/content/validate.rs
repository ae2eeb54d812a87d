//! The one validator of all content. Each problem names its file, its line and its cause.

use super::{
    Action, AttackKind, Content, Files, Gait, Id, Kind, KindId, MissionId, Piece, Prop, Ruleset,
    Shape, Stat, Table, Weapon, mode_path,
    odds::Challenge,
    perk::Perk,
    reader::{Problem, document, line_at, line_of},
    schema::Value,
    validate_armies,
};
use crate::{arena::Arena, math::Fixed, modes::ModeEntry};
use std::sync::Arc;

/// A soldier who is down keeps a bit for each weapon.
const MOST_WEAPONS: usize = 128;
/// The most bodies that one can turn into, over all its splits.
const MOST_OFFSPRING: usize = 32;
const LONGEST_THROW: Fixed = Fixed::whole(20);

/// Everything that is wrong in `game-data/`.
pub fn check_content() -> Vec<String> {
    Content::read(&Files::built_in()).err().unwrap_or_default()
}

/// What is wrong with content that has been read. Each stage leans on those before it, so it runs
/// only when they are sound.
pub(super) fn problems(content: &Content) -> Vec<String> {
    let stages = [tables, validate_armies::factions, modes, arenas, stages_fit];
    stages.iter().map(|stage| stage(content)).find(|found| !found.is_empty()).unwrap_or_default()
}

fn tables(content: &Content) -> Vec<String> {
    [
        each(content, &content.weapons, |it| {
            weapon(it).or_else(|| validate_armies::barrage(content, it))
        }),
        props(content),
        each(content, &content.perks, |it| perk(content, it)),
        each(content, &content.kits, |it| super::kit::lack(content, it)),
        kinds(content),
        each(content, &content.vehicles, |it| super::vehicle::lack(content, it)),
        each(content, &content.aids, |it| super::aid::lack(content, it)),
        each(content, &content.wares, |it| super::ware::lack(content, it)),
        validate_armies::research(content),
        each(content, &content.difficulties, |it| challenge(content, it)),
        each(content, &content.twists, |it| challenge(content, it)),
        each(content, &content.rulesets, |it| ruleset(content, it)),
        names(content),
        soldier(content),
        horde(content),
        stats(content),
        bots(content),
    ]
    .concat()
}

fn modes(content: &Content) -> Vec<String> {
    let problems = |mode: &Arc<ModeEntry>| {
        let file = &mode.file;
        let is_one_side = file.teams.iter().all(|&teams| (teams == 1) == file.coop);
        let keys = [
            ("teams", unmet([(is_one_side, "to be [1] if coop is true, and to have no 1 if not")])),
            ("seats", unmet([(file.seats.0 <= file.seats.1, "the fewest first, then the most")])),
        ];
        lacks(content, &mode_path(mode.id), keys)
    };
    content.modes.iter().flat_map(problems).collect()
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
pub(super) fn each<I: Id>(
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
    let text = |part| content.files.text(part).unwrap_or_default();
    let problem = |(key, lack): (&str, Option<&str>)| {
        let cause = format!("{key} needs {}", lack?);
        let has_key = |&part: &_| document(text(part)).is_ok_and(|it| it.contains_key(key));
        let part = content.files.parts_of(path).find(has_key).unwrap_or(path);
        Some(Problem { line: line_of(text(part), key), cause }.in_file(part))
    };
    keys.into_iter().filter_map(problem).collect()
}

/// The first need that is not met.
pub(super) fn unmet<const N: usize>(needs: [(bool, &'static str); N]) -> Option<&'static str> {
    needs.into_iter().find(|(met, _)| !met).map(|(_, need)| need)
}

fn weapon(weapon: &Weapon) -> Option<&'static str> {
    let carried = weapon.slot > 0;
    let in_slot_4 = !matches!(weapon.action, Action::Swing(_) | Action::Gun(_));
    let is_a_rocket = weapon.lock().is_some() && weapon.reserve == Some(0);
    let is_thrown_far = weapon.throw().is_some_and(|(range, _)| range > LONGEST_THROW);
    let is_a_hook = matches!(weapon.action, Action::Hook(_));
    let reaches =
        weapon.gun().is_some() || is_a_hook || carried && !matches!(weapon.action, Action::Mine(_));
    unmet([
        (
            !carried || is_a_rocket || in_slot_4 == weapon.is_thrown(),
            "slot 4 if it is thrown or laid, and another if not",
        ),
        (!carried || !is_a_hook, "slot 0 if it is a hook"),
        (!reaches || weapon.range > Fixed::ZERO, "a range"),
        (!is_thrown_far, "a throw of at most 20 tiles"),
        (!carried || weapon.interval.is_running(), "an interval"),
        (
            weapon.magazine == 0 || weapon.reserve == Some(0) || weapon.reload.is_running(),
            "a time to reload",
        ),
        (
            !weapon.is_thrown() || (1..=weapon.magazine).contains(&weapon.pack),
            "a pack from 1 to its magazine",
        ),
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
                prop.piece.breaks() == prop.kind.is_some(),
                "a kind if it is breakable, and none if not",
            ),
            (!prop.piece.stops_feet() || prop.height > Fixed::ZERO, "a height"),
            (
                (prop.piece == Piece::Pane) == prop.edge.is_some(),
                "an edge if it is a pane, and none if not",
            ),
            (
                !prop.starts_open || prop.piece.is_door() && prop.by_rule,
                "to be a door that rules work, if it starts open",
            ),
            (
                !prop.hold.is_running() || prop.piece == Piece::Switch,
                "to be a switch, if it is held",
            ),
            (
                prop.crush.is_none()
                    || matches!(prop.piece, Piece::Low | Piece::Bush) && prop.returns.is_none(),
                "to be low cover or a bush that never returns, if it can be crushed",
            ),
            (
                prop.mounts.is_none_or(|kind| {
                    prop.piece == Piece::Low && content[kind].moves.gait == Gait::Fixed
                }),
                "to be low cover under a kind that is fixed, if it mounts one",
            ),
        ])
    })
}

fn stats(content: &Content) -> Vec<String> {
    let Shape::Choice { options } = Stat::shape() else { unreachable!("a stat is a choice") };
    let text = content.files.text("stats.toml").unwrap_or_default();
    let mut problems = Vec::new();
    for (stat, (_, rule)) in options.iter().zip(content.stats.iter()) {
        let (name, bounds) = (&stat.name, stat.bounds[0]);
        let cause = if !(rule.least..=rule.most).contains(&rule.base) {
            format!("{name} needs a base from its least to its most")
        } else if !bounds.hold_fixed(rule.least) || !bounds.hold_fixed(rule.most) {
            format!("{name} needs a least and a most {bounds}")
        } else {
            continue;
        };
        problems.push(Problem { line: line_of(text, name), cause }.in_file("stats.toml"));
    }
    problems
}

fn perk(content: &Content, perk: &Perk) -> Option<&'static str> {
    let changes = || content.stats.changed_by(&perk.effects);
    unmet([
        (changes().all(|(stat, _)| stat.is_personal()), "to change only a soldier's stats"),
        (changes().any(|(_, better)| better), "a gain"),
        (changes().any(|(_, better)| !better), "a cost"),
    ])
}

fn challenge(content: &Content, challenge: &Challenge) -> Option<&'static str> {
    let mut changes = content.stats.changed_by(&challenge.effects);
    unmet([(
        changes.all(|(stat, _)| !stat.is_personal() && !stat.is_an_armys()),
        "to change only the creatures' stats",
    )])
}

/// Weapons that cannot be told from another pickup, or that there is no room for.
fn names(content: &Content) -> Vec<String> {
    let lack = |(place, id)| {
        let name = content.weapons.name(id);
        let needs = [
            (!matches!(name, "health" | "ammo"), "another name, as a pickup has this one"),
            (place != MOST_WEAPONS, "room: there can be at most 128 weapons"),
        ];
        (name, unmet(needs))
    };
    lacks(content, "weapons.toml", content.weapons.ids().enumerate().map(lack))
}

fn soldier(content: &Content) -> Vec<String> {
    let kind = &content[content.soldier.kind];
    let is_plain = kind.instinct.is_none() && kind.attack.is_none() && kind.splits.is_empty();
    let needs = [
        (kind.moves.gait == Gait::Legs, "to be one that has legs"),
        (is_plain, "to be one with no instinct, attack or splits"),
    ];
    lacks(content, "soldier.toml", [("kind", unmet(needs))])
}

fn horde(content: &Content) -> Vec<String> {
    let calls = &content.horde.calls;
    let needs = [
        (calls.least <= calls.most, "a least that is not above its most"),
        (calls.soonest <= calls.latest, "a soonest that is not after its latest"),
    ];
    lacks(content, "horde.toml", [("calls", unmet(needs))])
}

fn kinds(content: &Content) -> Vec<String> {
    each(content, &content.kinds, |it| {
        unmet([(splits_end(content, &it.splits), "splits that end, in at most 32 bodies")])
            .or_else(|| kind(content, it))
            .or_else(|| validate_armies::parts(content, it))
    })
}

fn splits_end(content: &Content, first: &[KindId]) -> bool {
    let mut waiting = first.to_vec();
    for _ in 0..MOST_OFFSPRING {
        let Some(kind) = waiting.pop() else { break };
        waiting.extend(&content[kind].splits);
    }
    waiting.is_empty()
}

fn kind(content: &Content, kind: &Kind) -> Option<&'static str> {
    let body =
        unmet([(kind.tier.is_none() || kind.instinct.is_some(), "an instinct if it has a tier")]);
    body.or_else(|| {
        let attack = kind.attack.as_ref()?;
        let travels = matches!(attack.kind, AttackKind::Rush | AttackKind::Leap);
        let has_a_gun = attack.shot.is_some_and(|shot| content[shot].gun().is_some());
        unmet([
            (kind.tier.is_none() || attack.warns.is_running(), "an attack that warns"),
            (attack.kind == AttackKind::Burst || attack.rest.is_running(), "a rest in its attack"),
            (
                attack.cleaves == Fixed::ZERO
                    || attack.kind == AttackKind::Cut && attack.radius > Fixed::ZERO,
                "a cut with a radius if it cleaves",
            ),
            (!travels || attack.speed > Fixed::ZERO, "a speed in its attack"),
            (
                (attack.kind == AttackKind::Shoot) == has_a_gun,
                "a gun as its shot if it shoots, and none if not",
            ),
        ])
    })
}

/// Whether each stage of each mission fits the mission's arena.
fn stages_fit(content: &Content) -> Vec<String> {
    let text = content.files.text(MissionId::FILE).unwrap_or_default();
    let written = document(text).unwrap_or_default();
    let mut problems = Vec::new();
    for (id, mission) in content.missions.iter() {
        let name = content.missions.name(id);
        let arena = Arena::read(content, name, content.arena_text(name).unwrap_or_default());
        let places =
            written.get(name).and_then(|it| it.get_ref().get("stages")?.get_ref().as_array());
        let (Ok(arena), Some(places)) = (arena, places) else { continue };
        for (stage, place) in mission.stages.iter().zip(places) {
            let line = line_at(text, place.span().start);
            let problem = stage.wire(content, &arena).err().map(|cause| Problem { line, cause });
            problems.extend(problem.map(|problem| problem.in_file(MissionId::FILE)));
        }
    }
    problems
}

fn ruleset(content: &Content, ruleset: &Ruleset) -> Option<&'static str> {
    let armed = ruleset
        .loadout
        .iter()
        .map(|&weapon| &content[weapon])
        .any(|weapon| !weapon.is_thrown() && weapon.hurl().is_none());
    unmet([
        (armed, "a weapon in its loadout that cannot be thrown away"),
        (ruleset.vehicles.is_none() || content.first_vehicle().is_some(), "a vehicle to exist"),
    ])
}

fn bots(content: &Content) -> Vec<String> {
    let bots = &content.bots;
    let lack = unmet([(bots.level(&bots.stand_in).is_some(), "the id of a level")]);
    lacks(content, "bots.toml", [("stand_in", lack)])
}
