//! Bots in the chair and in the ranks, each beside a person in the other role.

use super::*;
use crate::{
    modes::combined::beacons,
    world::{Mark, Supply},
};

const CHAIR: u8 = 0;
const SOLDIER: u8 = 2;
const MATE: u8 = 4;

/// The usual table, in which a normal bot has just taken over some seats.
fn with_bots(seats: &[u8]) -> Table {
    let mut table = Table::ranks();
    for &seat in seats {
        table.world.seat_mut(seat).occupant = Some(Occupant::Bot);
    }
    table
}

fn mark_of(table: &Table, seat: u8) -> Option<Mark> {
    table.world.account(seat)?.mark
}

fn is_near(table: &Table, seat: u8, place: Vec2, tiles: i32) -> bool {
    table.world.body_of(seat).is_some_and(|it| it.at.is_near(place, Fixed::whole(tiles)))
}

fn has_dropped(table: &Table, aid: &str) -> bool {
    table.world.drops.iter().any(|it| name_of(it.aid) == aid)
}

/// Marks a place for the first soldier alone.
fn send(table: &mut Table, verb: Verb) {
    let soldier = table.body(SOLDIER).id;
    table.order(CHAIR, &[soldier], verb, false);
}

#[test]
fn a_bot_in_the_chair_sends_people_to_a_beacon_and_on_to_the_next() {
    let mut table = with_bots(&[CHAIR]);
    assert!(table.until(|it| mark_of(it, SOLDIER).and(mark_of(it, MATE)).is_some()) < 2.0);
    let first = mark_of(&table, SOLDIER).unwrap().at;
    assert!(beacons(&table.world).iter().any(|it| it.at == first));
    table.put(SOLDIER, first);
    table.put(MATE, first + at(1, 0));
    table.until(|it| mark_of(it, MATE).is_some_and(|mark| mark.at != first));
    assert!(beacons(&table.world).iter().any(|it| it.at == first && it.owner == Some(0)));
}

#[test]
fn it_marks_a_gun_that_a_soldier_has_in_range_and_a_raid_on_its_base() {
    let mut table = with_bots(&[CHAIR]);
    table.put(SOLDIER, at(40, 14));
    let gun = table.dummy(1, "howitzer", at(47, 14));
    table.until(|it| mark_of(it, SOLDIER).is_some_and(|mark| mark.target == Some(gun)));
    table.put(3, at(13, 20));
    table.until(|it| mark_of(it, MATE).is_some_and(|mark| mark.at == at(13, 20)));
}

#[test]
fn it_answers_a_request_and_heals_a_hurt_person_unasked_and_never_gives_up_on_one() {
    let mut table = with_bots(&[CHAIR]);
    table.wait(2.0);
    table.declare(SOLDIER, Verb::Ask(shipped().aids.named("smoke").unwrap()));
    table.world.armies[0].tin = 45;
    assert!(table.until(|it| has_dropped(it, "smoke")) < 1.0);
    table.put(MATE, at(30, 30));
    (table.body_mut(MATE).health, table.world.armies[0].tin) = (20, 45);
    table.until(|it| it.health(MATE) > 20);
    assert!(!table.is_over(), "with no workers and no tin, it would have surrendered in Command");
}

#[test]
fn it_takes_beacons_with_its_army_and_leaves_a_called_squad_alone() {
    let mut table = with_bots(&[CHAIR]);
    table.put(SOLDIER, at(20, 34));
    let squad = table.crowd(0, "rifleman", 3, at(22, 34));
    table.declare(SOLDIER, Verb::CallSquad);
    table.crowd(0, "rifleman", 14, at(30, 24));
    table.many(0, "sapper", &[at(5, 22)]);
    table.until(|it| beacons(&it.world).iter().any(|it| it.owner == Some(0)));
    assert!(squad.iter().all(|&id| table.world.leader_of(id) == Some(SOLDIER)));
}

#[test]
fn a_bot_soldier_takes_a_beacon_by_itself_and_leaves_it_for_a_persons_mark() {
    let mut table = with_bots(&[SOLDIER]);
    table.until(|it| beacons(&it.world).iter().any(|it| it.owner == Some(0)));
    send(&mut table, Verb::Mark(at(25, 34)));
    table.until(|it| is_near(it, SOLDIER, at(25, 34), 4));
    table.wait(8.0);
    assert!(is_near(&table, SOLDIER, at(25, 34), 6));
}

#[test]
fn it_shoots_the_marked_unit_first_then_a_flyer_and_then_a_building_at_its_mark() {
    let mut table = with_bots(&[SOLDIER]);
    table.put(SOLDIER, at(28, 14));
    let [flyer, marked] =
        [("biplane", 32), ("rifleman", 35)].map(|(name, x)| table.many(1, name, &[at(x, 14)])[0]);
    [flyer, marked].into_iter().for_each(|id| table.get_mut(id).begin(Act::Unwound, Ticks::ZERO));
    let tent = table.add(1, "tent", corner(36, 18));
    send(&mut table, Verb::MarkTarget(marked));
    table.until(|it| !it.has(marked));
    assert!(table.lost(flyer) < data("rifleman").health.into());
    send(&mut table, Verb::Mark(at(33, 14)));
    table.until(|it| !it.has(flyer));
    assert_eq!(table.lost(tent), 0);
    table.until(|it| it.lost(tent) > 0);
}

#[test]
fn it_keeps_away_from_an_army_unless_a_person_sends_it_in() {
    let mut table = with_bots(&[SOLDIER]);
    table.world.seat_mut(SOLDIER).mind = drivers::bots::Mind::at_level(shipped(), "expert");
    let army = table.crowd(1, "rifleman", 12, at(40, 24));
    table.tell(&army, Verb::Hold);
    let life = table.body(SOLDIER).id;
    table.put(SOLDIER, at(26, 24));
    table.wait(8.0);
    assert!(table.has(life) && army.iter().all(|&id| table.lost(id) == 0));
    send(&mut table, Verb::Mark(at(40, 24)));
    table.until(|it| !it.has(life));
}

#[test]
fn it_buys_a_gun_and_a_vehicle_and_drives_to_its_mark_but_spends_nobody_elses_tin() {
    let mut table = with_bots(&[SOLDIER]);
    table.reseat(MATE, Seating::Away);
    table.many(0, "barracks", &[at(16, 18)]);
    table.many(0, "foundry", &[at(16, 30)]);
    [SOLDIER, MATE].into_iter().for_each(|seat| table.world.account_mut(seat).tin = 900);
    table.until(|it| it.body(SOLDIER).drives.is_some());
    assert!(table.world.account(SOLDIER).unwrap().gun.is_some());
    send(&mut table, Verb::Mark(at(50, 12)));
    table.until(|it| is_near(it, SOLDIER, at(50, 12), 5));
    assert!(table.body(SOLDIER).drives.is_some());
    assert_eq!(table.world.account(MATE).unwrap().tin, 900);
}

#[test]
fn it_asks_for_health_and_fetches_it_unless_a_person_needs_it() {
    let mut table = with_bots(&[SOLDIER]).rich();
    let health = shipped().aids.named("health").unwrap();
    table.put(SOLDIER, at(28, 32));
    send(&mut table, Verb::Mark(at(28, 32)));
    table.body_mut(SOLDIER).health = 20;
    table.until(|it| it.world.account(SOLDIER).unwrap().request.is_some_and(|it| it.aid == health));
    table.put(MATE, at(31, 37));
    table.declare(CHAIR, Verb::Drop(health, at(28, 37)));
    table.wait(1.0);
    table.put(SOLDIER, at(28, 28));
    table.wait(4.0);
    assert!(
        table.health(SOLDIER) == 20
            && table.world.pickups.iter().any(|it| it.gives == Supply::Health)
    );
    table.put(MATE, at(14, 24));
    table.until(|it| it.health(SOLDIER) > 20);
}

#[test]
fn it_takes_idle_units_along_to_its_mark_and_helps_with_a_building_that_is_marked() {
    let mut table = with_bots(&[SOLDIER]).rich();
    let squad = table.crowd(0, "rifleman", 4, at(18, 24));
    let worker = [table.add(0, "sapper", at(42, 36))];
    let barracks = table.build(&worker, "barracks", at(44, 36));
    send(&mut table, Verb::Mark(at(44, 36)));
    table.until(|it| it.game.helped_by(&it.world, SOLDIER) == Some(barracks));
    assert!(squad.iter().all(|&id| table.gap(id, table.body(SOLDIER).at) < 10.0));
}
