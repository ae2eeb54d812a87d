//! The commander bot. It plays the first army, on a built-in arena.

mod duels;
mod factions;
mod teams;

use super::table::*;
use crate::{
    drivers::commander::{self, Opening},
    systems::{armies, construction},
    world::{Body, World},
    *,
};

const MINUTE: u32 = 60 * TICK_RATE;
/// The level that gives no orders.
const IDLE: &str = "bystander";

/// Bots of some levels and factions, in teams by turns or in a free-for-all.
fn setup(map: &str, teams: u8, sides: &[(&str, &str)], seed: u32) -> Setup {
    let bot = |(seat, &(level, faction)): (u8, &(&str, &str))| Bot {
        vehicle: None,
        commands: false,
        chair_level: None,
        level: level.into(),
        team: seat.checked_rem(teams),
        faction: shipped().factions.named(faction),
        perks: None,
        kit: None,
    };
    Setup {
        map: map.into(),
        bots: (0..).zip(sides).map(bot).collect(),
        ..bot_match("command", teams, seed)
    }
}

/// A Guard of some level against another, or with None against one who gives no orders.
fn duel(level: &str, against: Option<&str>, seed: u32) -> Table {
    Table::of(setup("bookends", 2, &[(level, "guard"), (against.unwrap_or(IDLE), "guard")], seed))
}

fn opening(seed: u32, army: u8) -> Opening {
    Opening::of(shipped(), seed, army)
}

fn seed_with(id: &str) -> u32 {
    (1..).find(|&seed| shipped().bots.openings[opening(seed, 0).timetable].id == id).unwrap()
}

fn sit_down(table: &mut Table, seat: u8) {
    table.reseat(seat, Seating::Join(Name::default()));
}

/// The tile that is some way from an army's start toward the middle of the arena.
fn out_from(table: &Table, army: u8, tiles: i32) -> (i32, i32) {
    let start = table.game.start_of(&table.world, army);
    let place =
        start + (table.game.arena.grid.size() * Fixed::HALF - start).unit() * Fixed::whole(tiles);
    (place.x.floor(), place.y.floor())
}

/// Plays on without checking each tick, which would take most of the time.
fn play(table: &mut Table, ticks: u32) {
    (0..ticks).for_each(|_| table.game.step(&mut table.world, &table.inputs, &mut Vec::new()));
}

fn kind(name: &str) -> KindId {
    shipped().kinds.named(name).unwrap()
}

fn own<'a>(table: &'a Table, name: &str) -> impl Iterator<Item = &'a Body> + use<'a> {
    let wanted = kind(name);
    table.world.bodies_of_army(0).iter().filter(move |it| it.kind == wanted)
}

fn enlist(table: &mut Table, army: u8, name: &str, count: i32, (x, y): (i32, i32)) {
    for nth in 0..count {
        table.act(|step| armies::enlist(step, army, kind(name), at(x + nth % 4, y + nth / 4)));
    }
}

fn grant(table: &mut Table, army: u8, name: &str, (x, y): (i32, i32)) {
    table.act(|step| construction::grant(step, army, kind(name), at(x, y))).unwrap();
}

fn fell(table: &mut Table, army: u8, goes: impl Fn(&Body) -> bool) {
    let slots = table.world.army_slots(army);
    table.world.bodies[slots].iter_mut().filter(|it| goes(it)).for_each(Body::run_down);
    table.tick();
}

fn verb_of(body: &Body) -> Option<Verb> {
    body.orders()?.verb()
}

/// Leaves an army with no workers, no tin and nothing queued, and lets it think.
fn ruin(table: &mut Table, army: u8) {
    table.world.armies[usize::from(army)].tin = 0;
    table.world.buildings.iter_mut().for_each(|it| it.queue.clear());
    fell(table, army, |it| shipped()[it.kind].worker.is_some());
    play(table, 2 * TICK_RATE);
}
