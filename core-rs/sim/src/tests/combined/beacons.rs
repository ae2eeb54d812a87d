//! Beacons, tickets and the ends of a match.

use super::*;
use crate::{frame::MarkerKind, modes::combined::beacons};

fn owners(table: &Table) -> Vec<Option<u8>> {
    beacons(&table.world).iter().map(|it| it.owner).collect()
}

#[test]
fn soldiers_and_fighters_on_the_ground_take_and_contest_beacons() {
    let mut table = Table::ranks();
    table.put(2, at(40, 4));
    table.dummy(1, "rifleman", at(40, 24));
    table.dummy(1, "biplane", at(40, 44));
    table.dummy(1, "sapper", at(39, 44));
    table.wait(20.0);
    assert_eq!(owners(&table), [Some(0), Some(1), None]);
    assert!(table.lines(3, EventKind::Taken).iter().any(|it| it.ends_with(" took beacon A")));
    table.put(2, at(42, 24));
    table.wait(20.0);
    let markers = table.frame(0).markers;
    let contested =
        markers.iter().filter(|it| it.kind == MarkerKind::Beacon).map(|it| it.contested);
    assert_eq!(contested.collect::<Vec<_>>(), [false, true, false]);
    assert_eq!(owners(&table), [Some(0), Some(1), None]);
}

#[test]
fn only_holding_most_of_them_drains_tickets_and_the_last_ends_the_match() {
    let mut table = Table::bare(Setup { limit: Some(20), ..ranks_setup(1) });
    table.put(2, at(40, 4));
    table.until(|it| it.world.tick % 60 == 0 && it.frame(0).meters.is_empty());
    table.wait(10.0);
    assert_eq!(table.scores(), [20, 20]);
    let pace = |table: &mut Table| {
        let from = table.world.team(0).score;
        table.until(|it| it.world.team(0).score > from);
        let from = table.world.team(0).score;
        table.until(|it| it.world.team(0).score >= from + 4)
    };
    table.put(4, at(40, 24));
    let with_two = pace(&mut table);
    assert!(table.frame(1).meters[0].urgent && !table.frame(0).meters[0].urgent);
    table.put(4, at(40, 44));
    table.until(|it| owners(it) == [Some(0); 3]);
    assert!(pace(&mut table) < with_two);
    table.until(Table::is_over);
    assert_eq!((table.world.outcome(), table.scores()), (won_by(0), vec![20, 0]));
}

#[test]
fn an_even_split_of_four_drains_both_teams() {
    let mut table = Table::of(Setup { map: "duckpond".into(), custom_map: None, ..ranks_setup(1) });
    for (seat, beacon) in (2..).zip(beacons(&table.world).to_vec()) {
        table.put(seat, beacon.at);
    }
    table.until(|it| it.world.team(0).score > 0);
    assert_eq!(table.world.team(1).score, 1);
    assert!(table.frame(0).meters[0].urgent && table.frame(1).meters[0].urgent);
}

#[test]
fn a_team_is_out_with_its_last_building_whatever_its_soldiers_do() {
    let mut table = Table::ranks();
    table.wreck(table.home(0));
    assert_eq!(table.world.outcome(), won_by(1));
    assert!(table.row(2).out && table.stands(2) && !table.row(3).out);
}

#[test]
fn the_clock_goes_by_tickets_and_then_by_buildings() {
    for (drained, winner) in [(0, 1), (1, 0)] {
        let mut table = Table::bare(Setup { seconds: Some(2), ..ranks_setup(1) });
        table.add(1, "tent", corner(60, 10));
        table.act(|step| step.award_seat(2, drained));
        table.until(Table::is_over);
        assert_eq!(
            table.world.outcome(),
            Some(Outcome { winner: Some(winner), ended_by: EndedBy::Clock })
        );
    }
}

#[test]
fn every_arena_for_armies_has_beacons_to_stand_at_that_a_half_turn_leaves_in_place() {
    let arenas = shipped().arena_ids().filter_map(|id| Arena::built_in(shipped(), id));
    for arena in arenas.filter(|it| it.modes.iter().any(|mode| mode == "command")) {
        let has_twin = |&at: &Vec2| arena.beacons.contains(&(arena.grid.size() - at));
        assert!(arena.beacons.iter().all(has_twin), "{}", arena.id);
        let mut table =
            Table::of(Setup { map: arena.id.clone(), custom_map: None, ..ranks_setup(1) });
        let home = table.world.building(table.home(0)).unwrap().square;
        assert!(home.holds(table.body(2).at, Fixed::ONE), "{}", arena.id);
        for place in 0..arena.beacons.len() {
            let post = beacons(&table.world)[place].post(arena.bases[0]);
            assert!(table.game.ground(&table.world).has_room(post, Fixed::HALF), "{}", arena.id);
            table.put(2, post);
            table.tick();
            assert_eq!(beacons(&table.world)[place].claimant, Some(0), "{}", arena.id);
        }
    }
}
