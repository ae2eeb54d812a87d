//! How wind-up toys move, attack and come apart. All of it happens before the first wave.

use super::table::*;
use crate::{content::Tier, frame::Act, world::Driver, *};

/// Seat 0 stands in the open, with seat 1 walled off.
fn yard() -> Table {
    let row = ".".repeat(20);
    let open = [row.as_str(); 5].join(" ");
    let drawing = format!("{open} ....0............... {open} {}. 1A{}", "#".repeat(19), &row[2..]);
    Table::with("survival", 1, &drawing, |_| ())
}

fn creatures() -> Vec<String> {
    let content = Content::built_in();
    content.creatures().map(|(kind, _)| content.kinds.name(kind).into()).collect()
}

fn kinds(table: &Table) -> Vec<&str> {
    table
        .world
        .creatures()
        .iter()
        .map(|creature| table.game.content.kinds.name(creature.kind))
        .collect()
}

fn first(table: &Table, kind: EventKind) -> u32 {
    table.events.iter().find(|event| event.kind == kind).unwrap().tick
}

#[test]
fn there_are_twenty_creatures_and_four_are_bosses() {
    let content = Content::built_in();
    let bosses = content.creatures().filter(|&(_, tier)| tier == Tier::Boss);
    assert_eq!((creatures().len(), bosses.count()), (20, 4));
}

#[test]
fn every_creature_comes_and_hurts_one_who_stands_still_and_warns_first() {
    for kind in creatures() {
        let mut table = yard();
        table.loose(&kind, at(10, 5));
        assert!(table.until(|table| table.harm_to(0) > 0) < 6.0, "{kind}");
        let notice = first(&table, EventKind::Hit) - first(&table, EventKind::Warn);
        assert!(notice >= TICK_RATE / 4, "{kind} gave {notice} ticks");
    }
}

#[test]
fn every_attack_misses_one_who_heeds_the_warning() {
    for kind in creatures() {
        let mut table = yard();
        table.put(0, at(8, 5));
        table.loose(&kind, at(14, 5));
        table.until(|table| table.count(EventKind::Warn) == 1);
        table.walk(0, -1, -1);
        table.until(|table| table.count(EventKind::Strike) + table.count(EventKind::Shot) == 1);
        assert_eq!(table.harm_to(0), 0, "{kind}");
    }
}

#[test]
fn a_walker_goes_round_low_cover_and_a_floater_over_it() {
    let arrival = |kind| {
        let drawing = "0.c... ..c... ..c... ..c... ...... #####. 1A....";
        let mut table = Table::with("survival", 1, drawing, |_| ());
        table.loose(kind, at(4, 0));
        table.until(|table| table.count(EventKind::Warn) == 1)
    };
    assert!(arrival("moth") + 1.0 < arrival("mouse"));
}

#[test]
fn a_shield_turns_shots_from_the_front_only() {
    let damage = |degrees| {
        let mut table = yard();
        let crab = table.loose("crab", at(8, 5));
        (crab.act, crab.yaw) = (Act::Unwound, Angle::degrees(degrees));
        table.press(0, Buttons::FIRE, 1);
        table.wait(0.3);
        let crab = table.world.creatures()[0];
        (crab.full_health - crab.health, table.count(EventKind::Clang))
    };
    assert_eq!((damage(180), damage(0)), ((5, 1), (20, 0)));
}

#[test]
fn a_doll_splits_into_eggs_and_its_cost_is_scored() {
    let mut table = yard();
    let doll = table.loose("doll", at(12, 5));
    (doll.act, doll.health) = (Act::Unwound, 1);
    table.press(0, Buttons::FIRE, 1);
    table.until(|table| table.count(EventKind::Kill) == 1);
    assert_eq!((kinds(&table), table.row(0).points, table.row(0).kills), (vec!["egg"; 2], 3, 1));
}

#[test]
fn a_boss_has_twelve_times_the_health_and_calls_fodder_up_to_a_cap() {
    let mut table = yard();
    let bear = table.loose("bear", at(18, 0));
    assert_eq!(bear.health, 12 * 120);
    let Driver::Instinct(urges) = bear.driver else { unreachable!() };
    let bear = bear.id;
    assert!((Ticks::seconds(5)..=Ticks::seconds(12)).contains(&urges.call));
    let mut counts = Vec::new();
    for _ in 0..5 {
        let slot = table.world.slot_of(bear).unwrap();
        table.world.bodies[slot].driver =
            Driver::Instinct(world::Urges { call: Ticks(1), ..urges });
        table.tick();
        counts.push(table.world.creatures().len());
    }
    assert!((6..=11).contains(&counts[0]) && counts[4] == 16, "{counts:?}");
    assert!(
        table
            .world
            .creatures()
            .iter()
            .all(|it| it.id == bear || table.game.content[it.kind].tier == Some(Tier::Fodder))
    );
}

#[test]
fn a_sleeper_wakes_at_a_shot_or_a_near_soldier_and_is_hidden_by_walls() {
    let wakes = |x, weapon| {
        let mut table = yard();
        table.loose("robot", at(x, 5)).begin(Act::Asleep, Ticks::ZERO);
        table.arm(0, weapon);
        table.input(0).set_aim(Angle::degrees(180), Angle::ZERO);
        table.press(0, Buttons::FIRE, 1);
        table.wait(0.5);
        table.count(EventKind::Wake) == 1
    };
    assert!(wakes(7, "knife") && wakes(11, "pistol"));
    assert!(!wakes(11, "knife") && !wakes(14, "pistol"));
}

#[test]
fn a_creature_behind_a_wall_is_absent_from_the_frame() {
    let mut table = Table::with("survival", 1, "01#... ..#... .....A", |_| ());
    table.loose("mouse", at(3, 0));
    table.loose("frog", at(0, 2));
    let (kinds, bodies) = (catalog().kinds, table.frame(0).bodies);
    let creatures = bodies.iter().filter(|row| row.seat.is_none());
    let seen: Vec<_> = creatures.map(|row| &kinds[usize::from(row.kind)].id).collect();
    assert_eq!(seen, ["frog"]);
}
