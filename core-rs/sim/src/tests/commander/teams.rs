//! How the commander plays beside an ally, and among several enemies.

use super::*;

const ALLY: u8 = 2;

/// A bot of some level and a person, against two who give no orders.
fn with_an_ally(level: &str) -> Table {
    let sides = [level, IDLE, IDLE, IDLE].map(|level| (level, "guard"));
    let mut table = Table::of(setup("quilt", 2, &sides, seed_with("expand")));
    sit_down(&mut table, ALLY);
    table
}

fn enlist_at_home(table: &mut Table, army: u8, home: u8, count: i32) {
    let place = out_from(table, home, 6);
    enlist(table, army, "rifleman", count, place);
}

fn is_bound_for(table: &Table, place: Vec2) -> bool {
    let goes = |it| matches!(it, Verb::AttackMove(to) if to.is_near(place, Fixed::whole(14)));
    own(table, "rifleman").filter_map(verb_of).filter(|&it| goes(it)).count() > 4
}

#[test]
fn it_goes_where_an_ally_pings_and_comes_home_afterwards() {
    let mut table = with_an_ally("easy");
    enlist_at_home(&mut table, 0, 0, 8);
    let (spot, home) =
        (table.game.arena.grid.size() * Fixed::HALF, table.game.start_of(&table.world, 0));
    table.command(
        ALLY,
        Command::Order(Order { bodies: [].into(), verb: Verb::Ping(spot), queued: false }),
    );
    assert!(table.until(|it| is_bound_for(it, spot)) < 2.0);
    play(&mut table, 46 * TICK_RATE);
    assert_eq!(table.world.armies[0].ping.map(|it| it.at), Some(spot), "it pings back");
    assert!(is_bound_for(&table, home));
}

#[test]
fn it_comes_to_an_ally_who_is_under_attack() {
    let mut table = with_an_ally("normal");
    enlist_at_home(&mut table, 0, 0, 12);
    enlist_at_home(&mut table, 1, ALLY, 8);
    let base = table.game.start_of(&table.world, ALLY);
    assert!(table.until(|it| is_bound_for(it, base)) < 2.0);
}

#[test]
fn it_leaves_an_allys_sites_alone() {
    let mut table = with_an_ally("hard");
    let [own_start, allys] = [0, ALLY].map(|army| table.game.start_of(&table.world, army));
    let is_allys = |site: Vec2| table.game.walk(site, allys) < table.game.walk(site, own_start);
    let (theirs, others): (Vec<_>, Vec<_>) =
        table.game.arena.zones.iter().partition(|&&it| is_allys(it));
    // With every other site taken, only the ally's are left to it.
    for site in others {
        table.act(|step| construction::grant(step, ALLY, kind("tent"), site));
    }
    table.world.armies[0].tin = 3000;
    play(&mut table, 3 * MINUTE);
    assert!(!theirs.is_empty() && own(&table, "headquarters").count() == 1);
}

#[test]
fn it_sends_a_bank_to_an_ally_and_never_surrenders_beside_one() {
    let mut table = with_an_ally("hard");
    table.world.armies[0].oil = 2000;
    ruin(&mut table, 0);
    assert_eq!(table.world.armies[usize::from(ALLY)].oil, 1000);
    assert!(!table.world.armies[0].is_out());
    table.world.armies[usize::from(ALLY)].tin = 0;
    fell(&mut table, ALLY, |_| true);
    play(&mut table, 2 * TICK_RATE);
    assert!(table.world.armies[0].is_out());
}

#[test]
fn in_a_free_for_all_it_beats_one_foe_and_then_the_next() {
    let sides = ["hard", IDLE, IDLE].map(|level| (level, "guard"));
    let mut table = Table::of(setup("quilt", 0, &sides, 1));
    enlist_at_home(&mut table, 0, 0, 40);
    enlist_at_home(&mut table, 0, 0, 20);
    play(&mut table, 5 * MINUTE);
    assert_eq!(table.world.outcome(), won_by(0));
}
