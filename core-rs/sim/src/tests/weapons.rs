use super::table::*;
use crate::{frame::ProjectileKind, *};

const RANGE: &str = "0.....1....";

fn loaded(table: &Table, seat: u8) -> u16 {
    table.inventory(seat).in_hand().loaded
}

#[test]
fn five_pistol_hits_topple_and_credit_the_shooter() {
    let mut table = Table::new(RANGE);
    (0..5).for_each(|_| table.shoot(0, 1));
    assert!(!table.stands(1));
    assert_eq!((table.row(0).kills, table.row(0).points, table.row(1).deaths), (1, 1, 1));
    assert_eq!(table.row(1).killer, Some(0));
}

#[test]
fn pitch_decides_between_head_body_and_a_miss() {
    for (degrees, health) in [(0, 80), (3, 50), (12, 100), (-20, 100)] {
        let mut table = Table::new(RANGE);
        table.input(0).set_aim(Angle::ZERO, Angle::degrees(degrees));
        table.press(0, Buttons::FIRE, 1);
        table.wait(0.5);
        assert_eq!(table.health(1), health, "at {degrees}°");
    }
}

#[test]
fn walls_stop_shots_and_low_cover_does_not() {
    for (drawing, health) in [("0.#.1 .....", 100), ("0.c.1 .....", 80)] {
        let mut table = Table::new(drawing);
        table.shoot(0, 1);
        assert_eq!(table.health(1), health, "{drawing}");
    }
}

#[test]
fn a_shot_stops_at_the_first_soldier_at_any_distance() {
    for gap in 0..20 {
        let mut table = Table::with("deathmatch", 0, "0.1..2", one_shot);
        table.put(1, at(2, 0) + Vec2::new(Fixed::ratio(gap, 20), Fixed::ZERO));
        table.shoot(0, 1);
        assert_eq!((table.stands(1), table.stands(2)), (false, true));
    }
}

#[test]
fn a_new_soldier_is_protected_for_two_seconds_or_until_firing() {
    let mut table = Table::new(RANGE);
    table.topple(&[(0, 1)]);
    table.until(|table| table.stands(1));
    table.body_mut(1).at = at(6, 0);
    table.shoot(0, 1);
    assert_eq!(table.health(1), 100);
    let mut waiting = Table {
        game: table.game.clone(),
        world: table.world.clone(),
        inputs: Inputs::default(),
        events: vec![],
    };
    assert_about(waiting.until(|table| !table.body(1).shield.is_running()), 1.17, 0.05);
    table.press(1, Buttons::FIRE, 1);
    table.shoot(0, 1);
    assert_eq!(table.health(1), 80);
}

#[test]
fn a_dry_gun_reloads_itself_and_switching_cancels_a_reload() {
    let mut table = Table::new("0.#.1 .....");
    table.input(0).buttons = Buttons::FIRE;
    table.until(|table| loaded(table, 0) == 0);
    table.input(0).buttons = Buttons::default();
    assert_about(table.until(|table| loaded(table, 0) == 12), 1.1, 0.05);

    table.wait(0.3);
    table.press(0, Buttons::FIRE, 1);
    table.press(0, Buttons::RELOAD, 1);
    table.command(0, Command::Slot(1));
    table.command(0, Command::Slot(2));
    table.wait(2.0);
    assert_eq!(loaded(&table, 0), 11);
}

#[test]
fn the_shotgun_loads_a_shell_at_a_time_and_firing_interrupts() {
    let mut table = Table::new("0.#.1 .....");
    table.arm(0, "shotgun");
    (0..3).for_each(|_| table.shoot(0, 1));
    table.press(0, Buttons::RELOAD, 1);
    table.until(|table| loaded(table, 0) == 6);
    table.shoot(0, 1);
    assert_eq!(loaded(&table, 0), 5);
}

#[test]
fn pellets_weaken_with_range() {
    let pellet = |drawing| {
        let mut table = Table::new(drawing);
        table.arm(0, "shotgun");
        table.shoot(0, 1);
        table.heard(0, EventKind::Hit)[0].amount
    };
    assert!(pellet("0.1") > pellet("0.......1") * 3 / 2);
}

#[test]
fn the_chaingun_cone_widens_in_a_burst() {
    let mut table = Table::new("0........ 1........");
    table.arm(0, "chaingun");
    table.input(0).buttons = Buttons::FIRE;
    let mut widest = |ticks| {
        let strays = (0..ticks).flat_map(|_| {
            table.tick();
            table
                .world
                .projectiles
                .iter()
                .map(|shot| Angle::of(shot.flight.velocity).signed().abs())
                .collect::<Vec<_>>()
        });
        strays.max().unwrap()
    };
    assert!(widest(10) * 2 < widest(200));
}

#[test]
fn a_frame_shows_the_cone_of_the_next_shot() {
    let mut table = Table::new("0........ 1........");
    let own =
        |table: &Table| table.frame(0).bodies.into_iter().find(|row| row.seat == Some(0)).unwrap();
    table.arm(0, "chaingun");
    let cold = own(&table).spread.signed();
    table.press(0, Buttons::FIRE, 90);
    assert!(own(&table).spread.signed() > 3 * cold);

    table.arm(0, "rifle");
    let at_the_hip = own(&table).spread.signed();
    table.input(0).buttons = Buttons::SIGHTS;
    table.tick();
    assert!(own(&table).sighting && own(&table).spread.signed() * 7 < at_the_hip);
}

#[test]
fn the_knife_cuts_only_what_is_close_and_in_front() {
    let mut table = Table::new("201.3");
    table.command(0, Command::Slot(1));
    table.wait(0.3);
    table.shoot(0, 1);
    assert_eq!([1, 2, 3].map(|seat| table.health(seat)), [45, 100, 100]);
}

#[test]
fn a_slot_key_steps_through_its_weapons_and_skips_empty_ones() {
    let mut table = Table::new(RANGE);
    table.arm(0, "shotgun");
    table.arm(0, "chaingun");
    table.command(0, Command::Slot(3));
    assert_eq!(table.holds(0), "shotgun");
    let chaingun = table.inventory_mut(0).weapons.last_mut().unwrap();
    (chaingun.loaded, chaingun.reserve) = (0, Some(0));
    table.command(0, Command::Slot(3));
    assert_eq!(table.holds(0), "shotgun");
    table.command(0, Command::NextWeapon);
    assert_eq!(table.holds(0), "knife");
}

/// How far east a grenade goes off after the button is held for so many ticks.
fn throw(drawing: &str, ticks: u32) -> (Table, f32) {
    let mut table = Table::new(drawing);
    table.arm(0, "grenade");
    table.press(0, Buttons::THROW, ticks);
    assert_about(table.until(|table| table.world.projectiles.is_empty()), 2.0, 0.05);
    let x = decimal(table.heard(0, EventKind::Blast)[0].x);
    (table, x)
}

#[test]
fn a_grenade_goes_further_the_longer_it_is_held_and_hurts_the_thrower() {
    let drawing = "0..................1";
    let ((tapped, near), (held, far)) = (throw(drawing, 1), throw(drawing, 60));
    assert!(near < 4.0 && far > 9.5, "{near} and {far}");
    assert!(tapped.health(0) < 100 && held.health(0) == 100);
}

#[test]
fn a_tap_of_fire_just_after_a_throw_fires_once_the_hands_are_back() {
    let shots = |taps, next: Option<Command>| {
        let mut table = Table::new("0.........1");
        table.give(0, "grenade");
        table.press(0, Buttons::THROW, 1);
        (0..taps).for_each(|_| table.press(0, Buttons::FIRE, 1));
        table.input(0).command = next;
        assert_eq!(table.count(EventKind::Shot), 0);
        table.wait(1.0);
        table.count(EventKind::Shot) + table.count(EventKind::Swing)
    };
    assert_eq!([0, 1, 3].map(|taps| shots(taps, None)), [0, 1, 1]);
    assert_eq!(shots(1, Some(Command::Slot(1))), 0, "the tap was not meant for another weapon");
}

#[test]
fn a_grenade_clears_low_cover_and_bounces_off_a_hut() {
    assert!(throw("0..c........... ..............1", 60).1 > 9.0);
    assert!(throw("0..H........... ..............1", 60).1 < 3.0);
}

#[test]
fn blast_stops_at_a_wall() {
    let (table, _) = throw("0...#1 ...2#. ......", 1);
    assert!(table.health(2) < 30);
    assert_eq!(table.health(1), 100);
}

#[test]
fn in_one_shot_any_hit_topples_and_the_rifle_takes_three_seconds() {
    let mut table = Table::with("deathmatch", 0, RANGE, one_shot);
    table.press(0, Buttons::FIRE, 1);
    assert_about(table.until(|table| loaded(table, 0) == 1), 3.0, 0.05);
    assert_eq!(table.row(0).kills, 1);
}

#[test]
fn everyone_sees_a_mine_but_only_its_team_sees_the_ring() {
    let mut table = Table::with("deathmatch", 2, "0.2...1.3", one_shot);
    table.press(0, Buttons::THROW, 1);
    table.press(0, Buttons::THROW, 1);
    let rings = |seat| {
        table
            .frame(seat)
            .projectiles
            .iter()
            .map(|it| (it.kind, it.radius > Fixed::ZERO))
            .collect::<Vec<_>>()
    };
    assert_eq!(rings(2), [(ProjectileKind::Mine, true)]);
    assert_eq!(rings(1), [(ProjectileKind::Mine, false)]);
}

#[test]
fn a_mine_waits_for_an_enemy_and_sets_off_its_neighbours() {
    let mut table = Table::with("deathmatch", 2, "0.2.......1....3", one_shot);
    table.press(0, Buttons::THROW, 1);
    table.press(2, Buttons::THROW, 1);
    table.wait(2.0);
    assert_eq!(table.world.projectiles.len(), 2);
    table.put(0, at(12, 0));
    table.put(2, at(13, 0));
    table.put(1, at(3, 0));
    table.wait(0.1);
    assert_eq!((table.heard(0, EventKind::Blast).len(), table.row(2).kills), (2, 1));
}

#[test]
fn streaks_give_smoke_a_grenade_and_a_plane_that_warns_before_it_lands() {
    let mut table =
        Table::with("deathmatch", 0, "0..........1", |setup| setup.options.killstreaks = true);
    let mut rewards = Vec::new();
    for kills in 1..=7 {
        let before = table.inventory(0).weapons.len();
        table.topple_next(0, 1);
        rewards
            .extend(table.inventory(0).weapons.get(before).map(|it| (kills, name_of(it.weapon))));
    }
    assert_eq!(rewards, [(3, "smoke"), (5, "grenade"), (7, "airstrike")]);
    table.until(|table| table.stands(1));
    table.put(1, at(11, 0));
    table.press(0, Buttons::THROW, 60);
    let warning = table.frame(1).markers.remove(0);
    assert_about(decimal(warning.x), 11.5, 0.1);
    assert_about(table.until(|table| !table.stands(1)), 1.6, 0.05);
}

#[test]
fn streaks_are_off_unless_chosen_and_always_in_one_shot_and_gun_game() {
    for (mode, rules, chosen) in [
        ("deathmatch", "arsenal", false),
        ("deathmatch", "one-shot", true),
        ("gun-game", "arsenal", true),
    ] {
        let mut table = Table::with(mode, 0, RANGE, |setup| {
            (setup.rules, setup.options.killstreaks) = (rules.into(), chosen)
        });
        (0..3).for_each(|_| table.topple_next(0, 1));
        assert_eq!(table.row(0).streak, 3);
        assert!(table.heard(0, EventKind::Streak).is_empty(), "{mode} {rules}");
    }
}
