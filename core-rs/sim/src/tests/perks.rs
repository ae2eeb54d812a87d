//! Each perk is played, to see that it does what its entry says.

use super::table::*;
use crate::{content::Stat, *};

/// A long firing range. Below it are a pad of health, some acid, and a wall to hide behind.
fn range_with(perks: Perks, change: impl FnOnce(&mut Setup)) -> Table {
    let rest = ".".repeat(42);
    let drawing = format!("0....1..{rest} ........{rest} .+.~.###{rest} ........{rest}");
    Table::with("deathmatch", 0, &drawing, |setup| {
        setup.players[0].loadout.perks = perks;
        change(setup);
    })
}

/// The harm of one use of a weapon by one seat on the other.
fn harm(table: &mut Table, seat: u8, weapon: &str) -> f32 {
    table.arm(seat, weapon);
    table.shoot(seat, 1 - seat);
    table.harm_to(1 - seat) as f32
}

/// The furthest that seat 1 can stand along the range with something still so.
fn furthest(table: &mut Table, is_so: impl Fn(&mut Table) -> bool) -> f32 {
    let holds = |&x: &i32| {
        table.put(1, at(x, 0));
        table.events.clear();
        is_so(table)
    };
    (2..50).take_while(holds).count() as f32
}

fn hears(table: &mut Table, listener: u8) -> bool {
    let shooter = 1 - listener;
    table.input(shooter).set_aim(Angle::degrees(-90), Angle::ZERO);
    table.until(|table| table.inventory(shooter).in_hand().is_loaded());
    table.wait(0.3);
    table.press(shooter, Buttons::FIRE, 1);
    !table.heard(listener, EventKind::Shot).is_empty()
}

fn health_after(table: &mut Table, happens: impl FnOnce(&mut Table)) -> f32 {
    table.body_mut(0).health = 40;
    happens(table);
    table.health(0) as f32
}

/// Plays out something that a stat bears on, and gives a figure that should rise with it.
fn measure(stat: Stat, perks: Perks) -> f32 {
    let table = &mut range_with(perks, |_| ());
    let is_ready = |table: &Table| !table.inventory(0).cooldown.is_running();
    match stat {
        Stat::Health => table.health(0) as f32,
        Stat::Speed => {
            table.walk(0, 1, 0);
            table.wait(0.5);
            decimal(table.body(0).at.x)
        }
        Stat::Damage => harm(table, 0, "pistol"),
        Stat::Melee => {
            table.put(1, at(1, 0));
            harm(table, 0, "knife")
        }
        Stat::Blast => harm(table, 0, "launcher"),
        Stat::Taken => harm(table, 1, "pistol"),
        Stat::BlastTaken => harm(table, 1, "launcher"),
        Stat::BurnTaken => {
            table.put(0, at(3, 2));
            table.wait(2.0);
            table.harm_to(0) as f32
        }
        Stat::Magazine => f32::from(table.inventory(0).in_hand().loaded),
        Stat::Ammo => {
            table.arm(0, "chaingun");
            f32::from(table.inventory(0).in_hand().reserve.unwrap())
        }
        Stat::Reload => {
            table.shoot(0, 1);
            table.press(0, Buttons::RELOAD, 1);
            table.until(|table| table.count(EventKind::Reloaded) == 1)
        }
        Stat::Interval => {
            table.input(0).buttons = Buttons::FIRE;
            table.until(|table| table.count(EventKind::Shot) == 3)
        }
        Stat::Spread => {
            table.arm(0, "shotgun");
            table.press(0, Buttons::FIRE, 1);
            table
                .world
                .projectiles
                .iter()
                .map(|pellet| decimal(pellet.flight.velocity.y.abs()))
                .sum()
        }
        Stat::Draw => {
            table.command(0, Command::Slot(1));
            table.until(is_ready)
        }
        Stat::Throw => {
            table.arm(0, "grenade");
            table.press(0, Buttons::THROW, 60);
            table.until(|table| table.count(EventKind::Blast) == 1);
            decimal(table.heard(0, EventKind::Blast)[0].x)
        }
        Stat::Machines => {
            table.arm(0, "sentry");
            table.press(0, Buttons::THROW, 1);
            table.until(|table| table.count(EventKind::Unfold) == 1);
            table.world.machines()[0].full_health as f32
        }
        Stat::Sight => furthest(table, |table| table.sees(0, 1)),
        Stat::Hearing | Stat::Noise => {
            // What is seen is heard too, so the two are kept out of each other's sight.
            let table = &mut range_with(perks, |setup| setup.options.vision.range = Some(4));
            furthest(table, |table| hears(table, u8::from(stat == Stat::Noise)))
        }
        Stat::Radar => {
            table.put(0, at(6, 1));
            table.put(1, at(6, 3));
            table.frame(0).blips.len() as f32
        }
        Stat::Mending => health_after(table, |table| table.wait(6.0)),
        Stat::Salvage => health_after(table, |table| table.topple(&[(0, 1)])),
        Stat::Healing => health_after(table, |table| {
            table.put(0, at(1, 2));
            table.tick();
        }),
        Stat::Revive => {
            let mut table = Table::with("survival", 1, "01........A", |setup| {
                setup.players[0].loadout.perks = perks;
            });
            table.topple(&[(1, 1)]);
            table.until(|table| table.stands(1))
        }
        Stat::Respawn | Stat::Shield => {
            table.topple(&[(1, 0)]);
            let fallen = table.until(|table| table.stands(0));
            let protected = table.until(|table| !table.body(0).shield.is_running());
            if stat == Stat::Respawn { fallen } else { protected }
        }
        _ => panic!("no perk can change {stat:?}"),
    }
}

fn perks(ids: &[&str]) -> Perks {
    Perks::of(ids.iter().map(|id| shipped().perks.named(id).unwrap()))
}

#[test]
fn each_of_25_perks_has_a_gain_and_a_cost_that_show_in_play() {
    assert_eq!(shipped().perks.ids().count(), 25);
    for perk in shipped().perks.ids() {
        let mut gains = Vec::new();
        for (stat, better) in shipped().stats.changed_by(&shipped()[perk].effects) {
            let change = measure(stat, Perks::of([perk])) - measure(stat, Perks::default());
            let gain = if shipped().stats[stat].less_is_better { -change } else { change };
            assert!(
                gain != 0.0 && (gain > 0.0) == better,
                "{} moves {stat:?} by {change}",
                name_of(perk)
            );
            gains.push(gain > 0.0);
        }
        assert!(gains.contains(&true) && gains.contains(&false), "{}", name_of(perk));
    }
}

#[test]
fn factors_multiply_amounts_add_and_stats_are_clamped() {
    let stat = |ids, stat| decimal(shipped().stat(perks(ids), stat));
    assert_about(stat(&["fleet-foot", "sandbag"], Stat::Speed), 1.12 * 0.96, 0.001);
    assert_about(stat(&["fleet-foot", "self-winding"], Stat::Health), 82.0, 0.0);
    let reload = stat(&["deep-drum", "heavy-casting", "steady-hand"], Stat::Reload);
    assert_about(reload, decimal(shipped().stats[Stat::Reload].most), 0.0);
}

#[test]
fn perks_are_off_in_a_room_that_says_so_and_in_one_shot() {
    let health = |change: fn(&mut Setup)| range_with(perks(&["fleet-foot"]), change).health(0);
    assert_eq!(health(|_| ()), 90);
    assert_eq!(health(|setup| setup.options.no_perks = true), 100);
    assert_eq!(health(one_shot), 100);
}

#[test]
fn a_new_loadout_waits_for_the_next_life() {
    let mut table = range_with(Perks::default(), |_| ());
    let loadout = Loadout { perks: perks(&["heavy-casting"]), ..Loadout::default() };
    table.command(0, Command::Loadout(loadout));
    assert_eq!(table.body(0).full_health, 100);
    table.topple(&[(1, 0)]);
    table.until(|table| table.stands(0));
    assert_eq!(table.health(0), 110);
}
