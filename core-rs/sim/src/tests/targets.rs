//! Every weapon against every kind of target.

use super::table::*;
use crate::{world::Body, *};

const PROPS: [(char, &str); 5] =
    [('g', "glass"), ('o', "barrel"), ('i', "canister"), ('x', "supplies"), ('l', "lamp")];

/// Seat 0 stands a step west of the tile under test, with seat 1 far off.
fn facing(glyph: char) -> Table {
    let edge = ".".repeat(14);
    Table::new(&format!("{edge} ..0{glyph}.......... {edge} .............1"))
}

/// A grenade is thrown at the floor, so that it stays near and clears nothing.
fn aim_east(table: &mut Table, weapon: &str) {
    let pitch = if weapon == "grenade" { Angle::degrees(-70) } else { Angle::ZERO };
    table.input(0).set_aim(Angle::ZERO, pitch);
}

/// Seat 0 uses a weapon on whatever is a step to the east of it.
fn attack(table: &mut Table, weapon: &str) {
    table.arm(0, weapon);
    aim_east(table, weapon);
    match weapon {
        // These choose soldiers alone, so they are given one, with the target in the way.
        "sentry" | "drone" | "mine" => {
            table.put(0, at(if weapon == "mine" { 2 } else { 0 }, 1));
            table.press(0, Buttons::THROW, 1);
            table.put(0, at(1, 1));
            if table.body(1).at != at(3, 1) {
                let beside_the_mine = at(2, 1) - Vec2::new(Fixed::ratio(1, 10), Fixed::ZERO);
                table.put(1, if weapon == "mine" { beside_the_mine } else { at(4, 1) });
            }
        }
        _ => table.press(0, Buttons::FIRE, 1),
    }
    table.wait(4.0);
}

/// Whether a weapon has been heard to crack or break a prop or a machine.
fn has_harmed(table: &Table, weapon: &str, prop: &str) -> bool {
    table.events.iter().any(|event| {
        matches!(event.kind, EventKind::Hit | EventKind::Kill)
            && (table.kind_of(event.victim), event.seat) == (prop, Some(0))
            && event.with.is_some_and(|with| shipped().supply_name(with) == weapon)
    })
}

#[test]
fn every_weapon_hurts_a_soldier_and_credits_its_owner() {
    for weapon in ARSENAL {
        let mut table = facing('.');
        table.put(1, at(3, 1));
        attack(&mut table, weapon);
        let hit = table.events.iter().find(|it| it.kind == EventKind::Hit && it.target == Some(1));
        let credit = hit.map(|hit| (hit.seat, shipped().supply_name(hit.with.unwrap())));
        assert_eq!(credit, Some((Some(0), weapon)));
    }
}

#[test]
fn every_weapon_spares_a_protected_soldier() {
    for weapon in ARSENAL {
        let mut table = facing('.');
        table.put(1, at(3, 1));
        table.body_mut(1).shield = Ticks::seconds(5);
        attack(&mut table, weapon);
        assert_eq!((table.inventory(1).uses, table.harm_to(1)), (0, 0), "{weapon}");
    }
}

#[test]
fn every_weapon_hurts_every_breakable_prop() {
    for weapon in ARSENAL {
        for (glyph, prop) in PROPS {
            let mut table = facing(glyph);
            attack(&mut table, weapon);
            assert!(has_harmed(&table, weapon, prop), "{weapon} against {prop}");
        }
    }
}

#[test]
fn every_weapon_hurts_an_enemys_machines() {
    for weapon in ARSENAL {
        for machine in ["sentry", "drone"] {
            let mut table = facing('.');
            let kind = table.game.content.kinds.named(machine).unwrap();
            table.act(|step| {
                let body = step.new_body(BodyId::of_machine(7), kind, 1, at(3, 1), Angle::ZERO);
                step.add_body(Body { owner: Some(1), ..body.with_health(40) })
            });
            attack(&mut table, weapon);
            assert!(has_harmed(&table, weapon, machine), "{weapon} against {machine}");
        }
    }
}

#[test]
fn no_weapon_reaches_through_a_wall_or_a_locked_door() {
    let lock = "rules = [{ when = [0, 1], within = 30, do = 'lock', at = [[3, 1]] }]";
    for weapon in ARSENAL {
        for (glyph, rules) in [('H', ""), ('/', lock)] {
            let drawing = format!("...H... ..0{glyph}1.. ...H... ...H... ...H... .......");
            let mut table = Table::wired(&drawing, rules);
            table.wait(0.5);
            table.arm(0, weapon);
            aim_east(&mut table, weapon);
            table.press(0, Buttons::FIRE, 1);
            table.wait(4.0);
            assert_eq!(table.count(EventKind::Dry), 0);
            assert_eq!(table.harm_to(1), 0, "{weapon} through {glyph}");
        }
    }
}

#[test]
fn every_weapon_hurts_a_creature() {
    for weapon in ARSENAL {
        let mut table =
            Table::with("survival", 1, "............A ..0.......... ............1", |_| ());
        table.loose("robot", at(3, 1)).begin(frame::Act::Unwound, Ticks::ZERO);
        table.arm(0, weapon);
        aim_east(&mut table, weapon);
        table.press(0, Buttons::FIRE, 1);
        table.wait(4.0);
        let dent = table
            .events
            .iter()
            .find(|event| event.kind == EventKind::Hit && table.kind_of(event.victim) == "robot");
        assert_eq!(
            dent.map(|it| (it.seat, shipped().supply_name(it.with.unwrap()))),
            Some((Some(0), weapon))
        );
    }
}
