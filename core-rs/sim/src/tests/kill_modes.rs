//! Deathmatch, Recon and Gun Game.

use super::table::*;
use crate::*;

const FOUR: &str = "0...2.......1...3";

#[test]
fn deathmatch_ends_at_22_kills_or_55_in_teams_under_either_ruleset() {
    let limit = |teams, change: fn(&mut Setup)| {
        Table::with("deathmatch", teams, FOUR, change).frame(0).status.limit
    };
    assert_eq!([limit(0, |_| ()), limit(2, |_| ()), limit(0, one_shot)], [22, 55, 22]);
    let mut table = Table::new(FOUR);
    (0..22).for_each(|_| table.topple_next(2, 1));
    assert_eq!(table.world.outcome(), won_by(2));
}

#[test]
fn two_kills_in_one_tick_do_not_pass_the_limit() {
    let mut table = Table::with("deathmatch", 2, FOUR, |setup| setup.limit = Some(1));
    table.topple(&[(0, 1), (2, 3)]);
    assert_eq!((table.scores(), table.world.outcome()), (vec![1, 0], won_by(0)));
}

#[test]
fn both_sides_reaching_the_goal_in_one_tick_is_a_draw() {
    let mut table =
        Table::with("deathmatch", 0, "0.....1", |setup| (one_shot(setup), setup.limit = Some(1)).0);
    table.aim(1, 0);
    table.input(1).buttons = Buttons::FIRE;
    table.shoot(0, 1);
    assert_eq!((table.scores(), table.world.outcome()), (vec![1, 1], drawn_by(EndedBy::Goal)));
}

#[test]
fn at_the_clock_the_leader_wins_and_a_tie_is_a_draw() {
    for (kills, winner) in [(&[(1, 0)][..], Some(1)), (&[(1, 0), (2, 3)], None)] {
        let mut table = Table::with("deathmatch", 0, FOUR, |setup| setup.seconds = Some(5));
        table.topple(kills);
        assert_about(table.until(Table::is_over), 5.0, 0.05);
        assert_eq!(table.world.outcome(), Some(Outcome { winner, ended_by: EndedBy::Clock }));
    }
}

#[test]
fn in_recon_an_enemy_takes_a_tag_for_a_point_and_a_friend_denies_it() {
    for (collector, scores) in [(2, [2, 0]), (3, [1, 0])] {
        let mut table = Table::teams("recon", FOUR);
        table.topple(&[(0, 1)]);
        assert_eq!(table.frame(0).markers.len(), 1);
        table.put(collector, at(12, 0));
        table.tick();
        assert_eq!((table.scores(), table.frame(0).markers.len()), (scores.into(), 0));
    }
}

#[test]
fn a_tag_lasts_ten_seconds() {
    let mut table = Table::teams("recon", FOUR);
    table.put(1, at(8, 0));
    table.topple(&[(0, 1)]);
    assert_about(table.until(|table| table.frame(0).markers.is_empty()), 10.0, 0.05);
    assert_eq!(table.scores(), [1, 0]);
}

#[test]
fn gun_game_climbs_a_weapon_a_kill_and_always_carries_the_knife() {
    let mut table = Table::with("gun-game", 0, "0.S...1", |_| ());
    assert!(table.frame(0).pickups.is_empty());
    let mut ladder = Vec::new();
    while !table.is_over() {
        assert_eq!(catalog().weapons[usize::from(table.frame(0).weapons[0].weapon)].id, "knife");
        ladder.push(table.holds(0).to_owned());
        table.topple_next(0, 1);
    }
    assert_eq!(
        (ladder.len(), &*ladder[0], &*ladder[1], &*ladder[21]),
        (22, "chaingun", "shotgun", "knife")
    );
    assert_eq!(table.world.outcome(), won_by(0));
}

#[test]
fn a_knife_kill_moves_its_victim_down_the_ladder() {
    let mut table = Table::with("gun-game", 0, "01....2", |_| ());
    table.topple(&[(1, 2)]);
    table.command(0, Command::Slot(1));
    table.input(0).buttons = Buttons::FIRE;
    table.until(|table| !table.stands(1));
    assert_eq!(table.scores(), [1, 0, 0]);
    table.until(|table| table.stands(1));
    assert_eq!(table.holds(1), "chaingun");
}
