//! Base turrets and protected areas.

use super::table::*;
use crate::{content::Files, *};

/// Each team's area is the four columns at its end.
const FIELD: &str = "
    ....................
    ....................
    .0...<........>...1.
    ....................
    ....................";
const AREAS: &str = "vehicles = true\n\
    protected = [{ from = [0, 0], to = [3, 4] }, { from = [16, 0], to = [19, 4] }]";
const GUARDED: &str = "
    .t..........................t.
    0............................1";

fn field(teams: u8, rules: &str) -> Table {
    let mut table = Table::with("deathmatch", teams, FIELD, |setup| {
        setup.rules = rules.into();
        adding(AREAS)(setup);
    });
    table.until(|table| !table.body(0).shield.is_running());
    table
}

fn turrets(table: &Table) -> Vec<(u8, Vec2)> {
    let mut all: Vec<_> = table.world.machines().iter().map(|it| (it.team, it.at)).collect();
    all.sort_by_key(|it| it.0);
    all
}

#[test]
fn an_enemy_stops_at_the_edge_of_a_protected_area_on_foot_or_driving() {
    for rules in ["arsenal", "armour"] {
        let mut table = field(2, rules);
        table.walk(1, -1, 0);
        table.wait(7.0);
        let body = table.world.mount(table.body(1));
        let edge = Fixed::whole(4) + table.game.content[body.kind].radius;
        assert_about(decimal(body.at.x), decimal(edge), 0.05);

        table.walk(1, 1, 0);
        table.until(|table| table.body(1).at.x > Fixed::whole(17));
    }
}

#[test]
fn no_shot_or_blast_reaches_into_a_protected_area_but_shots_leave_it() {
    let mut table = field(2, "arsenal");
    table.put(0, at(3, 2));
    table.put(1, at(9, 2));
    table.shoot(1, 0);
    let stopped = table.heard(1, EventKind::Impact);
    assert!(stopped.len() == 1 && stopped[0].x > Fixed::whole(3), "{stopped:?}");
    table.arm(1, "launcher");
    table.shoot(1, 0);
    table.act(|step| step.hurt(0, systems::damage::Hit { damage: 50, ..Default::default() }));
    assert_eq!(table.harm_to(0), 0);

    table.shoot(0, 1);
    assert!(table.harm_to(1) > 0);
    table.put(0, at(5, 2));
    table.arm(1, "pistol");
    table.shoot(1, 0);
    assert!(table.harm_to(0) > 0, "a step outside, there is no shelter");
}

#[test]
fn a_frame_says_whose_each_protected_area_is_and_a_free_for_all_has_none() {
    let mut table = field(2, "arsenal");
    let holders = |table: &Table| -> Vec<_> {
        table.frame(0).protected.iter().map(|row| (row.area, row.colour)).collect()
    };
    let [first, second] = [0, 1].map(|seat| table.row(seat).colour);
    assert_eq!(holders(&table), [(0, first), (1, second)]);
    table.world.round = 1;
    assert_eq!(holders(&table), [(0, second), (1, first)], "they change ends with the teams");

    let mut table = field(0, "arsenal");
    table.put(1, at(6, 2));
    table.shoot(1, 0);
    assert!(table.harm_to(0) > 0 && holders(&table).is_empty());
}

#[test]
fn nobody_is_born_in_an_enemys_protected_area() {
    let mut table = field(2, "arsenal");
    for _ in 0..4 {
        // Both of the open spawns are in the killer's sights, so the far corner would be safest.
        table.put(0, at(14, 2));
        table.put(1, at(10, 2));
        table.topple(&[(0, 1)]);
        table.put(0, at(15, 2));
        table.until(|table| table.stands(1));
        assert!(table.body(1).at.x > Fixed::whole(4));
    }
}

#[test]
fn a_base_turret_fires_on_enemies_for_the_nearest_base_and_stays_down_once_it_falls() {
    let mut table = Table::teams("deathmatch", GUARDED);
    assert_eq!(turrets(&table), [(0, at(1, 0)), (1, at(28, 0))]);
    table.wait(4.0);
    assert_eq!(table.count(EventKind::Shot), 0);

    table.put(1, at(8, 1));
    table.until(|table| table.harm_to(1) > 0);
    let slot = table.world.bodies.iter().position(|it| it.at == at(1, 0)).unwrap();
    table.world.bodies[slot].health = 1;
    table.put(1, at(5, 0));
    table.input(1).set_aim(Angle::degrees(180), Angle::ZERO);
    table.press(1, Buttons::FIRE, 1);
    table.wait(10.0);
    assert_eq!(turrets(&table), [(1, at(28, 0))]);
}

#[test]
fn a_mode_can_strip_turrets_and_protected_areas() {
    assert!(turrets(&Table::new(GUARDED)).is_empty(), "a free-for-all has no bases");
    let text = shipped().files.text("modes/deathmatch.toml").unwrap();
    let stripped = format!("base_turrets = false\nprotected_areas = false\n{text}");
    let files = Files::built_in().keeping(|path| !path.starts_with("maps/"));
    let content = Content::read(&files.with("modes/deathmatch.toml", stripped)).unwrap();
    let area = "protected = [{ from = [2, 0], to = [3, 1] }]";
    let setup = Table::with("deathmatch", 2, GUARDED, adding(area)).game.setup().clone();
    let defences = |table: Table| (turrets(&table).len(), table.frame(0).protected.len());
    assert_eq!(defences(Table::of(setup.clone())), (2, 1));
    assert_eq!(defences(Table::playing(Game::with_content(setup, content).unwrap())), (0, 0));
}
