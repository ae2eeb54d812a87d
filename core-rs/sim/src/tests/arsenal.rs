//! What sets the axe, the rifle, the machines, the flamethrower and the launcher apart.

use super::table::*;
use crate::*;

fn machines(table: &Table) -> usize {
    table.world.machines().len()
}

fn deploy(table: &mut Table, weapon: &str) {
    let landed = table.count(EventKind::Unfold);
    table.arm(0, weapon);
    table.press(0, Buttons::THROW, 1);
    table.until(|table| table.count(EventKind::Unfold) > landed);
}

#[test]
fn a_machine_is_thrown_as_far_as_it_is_wound_up_and_lands_on_open_floor() {
    let landing = |drawing: &str, ticks| {
        let mut table = Table::new(&format!("{drawing} ............1"));
        table.arm(0, "sentry");
        table.press(0, Buttons::THROW, ticks);
        assert_eq!(table.frame(0).projectiles[0].kind, frame::ProjectileKind::Machine);
        table.until(|table| machines(table) == 1);
        decimal(table.world.machines()[0].at.x)
    };
    assert_about(landing("0............", 1), 2.4, 0.2);
    assert_about(landing("0.c..........", 40), 7.4, 0.2);
    assert_about(landing("0...H........", 40), 3.65, 0.1);
    assert!(landing("0.ccccccc....", 40) < 2.0);
}

#[test]
fn a_thrown_axe_topples_sticks_and_can_be_picked_up() {
    let mut table = Table::new("0.....1.......");
    table.arm(0, "axe");
    table.press(0, Buttons::THROW, 30);
    assert_eq!(table.holds(0), "pistol");
    table.until(|table| !table.stands(1));
    table.walk(0, 1, 0);
    table.until(|table| table.inventory(0).weapons.iter().any(|it| name_of(it.weapon) == "axe"));
    assert_about(decimal(table.body(0).at.x), 5.2, 0.6);
}

#[test]
fn the_scope_sees_further_and_slows_its_user() {
    let mut table = Table::new(&format!("0{}1", ".".repeat(25)));
    table.arm(0, "rifle");
    table.tick();
    assert!(!table.sees(0, 1));
    table.input(0).buttons = Buttons::SIGHTS;
    table.tick();
    assert!(table.sees(0, 1));
    table.walk(0, 1, 0);
    table.wait(0.5);
    assert_about(decimal(table.body(0).velocity.x), 3.2, 0.01);
}

#[test]
fn the_rifle_shares_the_chainguns_reserve() {
    let mut table = Table::new("0...1");
    table.arm(0, "chaingun");
    table.arm(0, "rifle");
    let reserves = |table: &Table| -> Vec<_> {
        table.frame(0).weapons.iter().filter_map(|row| row.reserve).collect()
    };
    assert_eq!(reserves(&table), [65, 65]);
    table.shoot(0, 1);
    table.press(0, Buttons::RELOAD, 1);
    table.wait(2.1);
    assert_eq!(reserves(&table), [64, 64]);
}

#[test]
fn a_sentry_arms_fires_within_nine_tiles_and_outlives_its_owner() {
    let mut table = Table::new("0...........1");
    deploy(&mut table, "sentry");
    table.wait(3.0);
    assert_eq!(table.count(EventKind::Shot), 0);

    let mut table = Table::new("0.......1");
    deploy(&mut table, "sentry");
    table.topple(&[(1, 0)]);
    assert_about(table.until(|table| table.count(EventKind::Shot) > 0), 1.55, 0.1);
    table.until(|table| table.row(0).kills == 1);
}

#[test]
fn a_sentry_stops_after_forty_rounds_and_explodes_when_wrecked() {
    let mut table = Table::new("0......1 ........");
    deploy(&mut table, "sentry");
    while machines(&table) > 0 {
        table.body_mut(1).health = 100;
        table.tick();
    }
    assert_eq!((table.count(EventKind::Shot), table.count(EventKind::Blast)), (40, 0));

    let mut table = Table::new("0............1");
    deploy(&mut table, "sentry");
    table.aim(1, 0);
    table.input(1).buttons = Buttons::FIRE;
    table.until(|table| table.count(EventKind::Blast) == 1);
    assert_eq!(machines(&table), 0);
}

#[test]
fn at_most_two_drones_follow_their_owner_and_fall_with_it() {
    let row = ".".repeat(24);
    let mut table = Table::new(&format!("{row} 0{}1 {row}", &row[2..]));
    (0..3).for_each(|_| deploy(&mut table, "drone"));
    table.walk(0, 1, 0);
    table.wait(2.0);
    assert_eq!(machines(&table), 2);
    let owner = table.body(0).at;
    assert!(table.world.machines().iter().all(|drone| drone.at.is_near(owner, Fixed::whole(2))));
    table.topple(&[(1, 0)]);
    table.tick();
    assert_eq!(machines(&table), 0);
}

#[test]
fn flames_reach_five_tiles_and_burn_for_two_seconds_after() {
    let singe = |drawing| {
        let mut table = Table::new(drawing);
        table.arm(0, "flamethrower");
        table.press(0, Buttons::FIRE, 1);
        table.wait(4.0);
        table.harm_to(1)
    };
    assert!((22..=27).contains(&singe("0.1")));
    assert_eq!(singe("0......1"), 0);
}

#[test]
fn the_launcher_locks_in_under_a_second_and_its_rocket_gives_chase() {
    let row = ".".repeat(16);
    let drawing = format!("0{}1 {row} {row} {row} {row} {row} {row}", &row[2..]);
    let harm_after = |wait| {
        let mut table = Table::new(&drawing);
        table.arm(0, "launcher");
        table.wait(wait);
        let locks = table.count(EventKind::Lock);
        table.press(0, Buttons::FIRE, 1);
        table.walk(1, 0, 1);
        table.wait(1.5);
        (locks, table.harm_to(1) > 0)
    };
    assert_eq!(harm_after(0.8), (0, false));
    assert_eq!(harm_after(1.0), (1, true));
}

#[test]
fn the_launcher_never_locks_onto_a_friend_or_past_its_range() {
    let mut table = Table::teams("deathmatch", &format!("0...2{}1", ".".repeat(20)));
    table.arm(0, "launcher");
    table.wait(2.0);
    assert_eq!(table.count(EventKind::Lock), 0);
    table.put(1, at(23, 0));
    table.wait(1.0);
    assert_eq!(table.heard(0, EventKind::Lock)[0].target, Some(1));
}

#[test]
fn a_player_can_choose_to_keep_the_weapon_in_hand_on_a_pickup() {
    for (keep_weapon, holds) in [(false, "shotgun"), (true, "pistol")] {
        let mut table = Table::with("deathmatch", 0, "0.S...1", |setup| {
            setup.players[0].loadout.keep_weapon = keep_weapon;
        });
        table.put(0, at(2, 0));
        table.tick();
        assert_eq!((table.holds(0), table.inventory(0).weapons.len()), (holds, 3));
    }
}
