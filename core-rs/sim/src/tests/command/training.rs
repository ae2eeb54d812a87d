//! Queues, supply, rallies and research.

use super::field::*;

const BASE: &str = "
    ..............................
    .h............................
    ..............................
    .h.....<......................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................";

/// A rich base, with one of each of some buildings in a row.
fn base<const N: usize>(names: [&str; N]) -> (Table, [BodyId; N]) {
    let (mut field, mut x) = (Table::field(BASE).rich(), 8);
    let ids = names.map(|name| {
        x += 4;
        field.add(0, name, at(x, 2))
    });
    (field, ids)
}

fn supply(field: &Table) -> (u32, u32) {
    field.frame(0).armies.first().map(|army| (army.supply, army.most_supply)).unwrap()
}

#[test]
fn each_unit_has_its_price_supply_time_health_and_speed() {
    let units = [
        ("sapper", 50, 0, 1, 9.0, 90, 3.6),
        ("rifleman", 60, 0, 1, 11.0, 90, 3.2),
        ("hussar", 100, 50, 2, 16.0, 240, 4.2),
        ("howitzer", 150, 100, 3, 22.0, 320, 2.8),
        ("biplane", 125, 75, 2, 19.0, 240, 4.8),
        ("umbrella-cart", 100, 75, 2, 19.0, 280, 2.8),
        ("fireworker", 50, 100, 2, 22.0, 140, 3.3),
        ("colonel", 150, 100, 4, 34.0, 640, 3.3),
    ];
    for (name, tin, oil, takes, seconds, health, speed) in units {
        let (mut field, buildings) = base(["barracks", "foundry", "airfield", "library"]);
        field.tell(&buildings, train(name));
        assert_eq!((field.purse(), supply(&field).0), ((5000 - tin, 5000 - oil), takes), "{name}");
        assert_about(field.until(|field| !field.all(0, name).is_empty()), seconds, 0.05);
        let unit = field.all(0, name)[0];
        field.get_mut(unit).at = at(2, 8);
        field.tell(&[unit], Verb::Move(at(28, 8)));
        field.wait(2.0);
        assert_eq!((field.get(unit).health, supply(&field).0), (health, takes));
        assert_about(decimal(field.get(unit).velocity.length()), speed, 0.01);
    }
}

#[test]
fn the_caster_and_the_hero_need_a_library_and_one_hero_lives_at_a_time() {
    let (mut field, barracks) = base(["barracks"]);
    let order = |field: &mut Table, name| {
        field.tell(&barracks, train(name));
        field.refusal()
    };
    assert_eq!(order(&mut field, "howitzer"), "Needs: Foundry");
    assert_eq!(["fireworker", "colonel"].map(|it| order(&mut field, it)), ["Needs: Library"; 2]);
    field.add(0, "library", at(20, 2));
    assert_eq!(["colonel"; 2].map(|it| order(&mut field, it)), ["", "You can have only one"]);
    field.until(|field| !field.all(0, "colonel").is_empty());
    assert_eq!(order(&mut field, "colonel"), "You can have only one");
    field.wreck(field.all(0, "colonel")[0]);
    assert_eq!(order(&mut field, "colonel"), "");
}

#[test]
fn training_goes_to_the_least_busy_building_and_the_queue_shows_them_all() {
    let (mut field, both) = base(["barracks", "barracks"]);
    ["hussar", "rifleman", "rifleman", "rifleman"]
        .iter()
        .for_each(|it| field.tell(&both, train(it)));
    let rows = field.frame(0).queues;
    let shown: Vec<_> =
        rows.iter().map(|it| (it.building.unwrap(), it.progress.is_some())).collect();
    assert_eq!(shown, [(both[0], true), (both[0], false), (both[1], true), (both[1], false)]);
    assert_eq!(rows[0].kind, Some(kind("hussar").place().into()));
    assert!(field.frame(1).queues.is_empty());
}

#[test]
fn a_queue_holds_five_and_cancelling_or_losing_it_refunds_them() {
    let (mut field, barracks) = base(["barracks"]);
    field.tell(&barracks, train("hussar"));
    (0..5).for_each(|_| field.tell(&barracks, train("rifleman")));
    assert_eq!((&*field.refusal(), field.purse()), ("The queue is full", (4660, 4950)));
    field.wait(8.0);
    [4, 0, 9].iter().for_each(|&place| field.tell(&barracks, Verb::Cancel(place)));
    assert_eq!(field.purse(), (4820, 5000));
    assert_about(field.until(|field| field.all(0, "rifleman").len() == 1), 11.0, 0.1);
    field.wreck(barracks[0]);
    assert_eq!(field.purse(), (4940, 5000));
}

#[test]
fn a_unit_waits_for_supply_and_says_so() {
    let (mut field, barracks) = base(["barracks"]);
    field.crowd(0, "rifleman", 11, at(20, 7));
    field.tell(&barracks, train("hussar"));
    field.wait(20.0);
    assert_eq!((supply(&field), &*field.frame(0).queues[0].refusal), ((11, 12), "Needs supply"));
    assert!(field.lines(0, EventKind::Alert).contains(&"Out of supply".into()));
    field.add(0, "tent", at(20, 2));
    assert_about(field.until(|field| field.frame(0).queues.is_empty()), 16.0, 0.3);
    assert_eq!(supply(&field), (13, 22));
}

#[test]
fn supply_stops_at_200() {
    let mut field = Table::field(&open(40, 4));
    field.many(0, "tent", &(0..20).map(|x| corner(2 * x + 1, 1)).collect::<Vec<_>>());
    assert_eq!(supply(&field).1, 200);
}

#[test]
fn a_unit_comes_out_toward_its_rally_which_an_unfinished_building_takes() {
    let (mut field, []) = base([]);
    let worker = field.add(0, "sapper", at(13, 3));
    let barracks = field.build(&[worker], "barracks", at(16, 3));
    field.tell(&[barracks], Verb::Rally(at(27, 3)));
    field.until(|field| field.is_built(barracks));
    field.tell(&[barracks], train("rifleman"));
    field.until(|field| !field.all(0, "rifleman").is_empty());
    let unit = field.all(0, "rifleman")[0];
    assert_eq!(field.get(unit).at, at(18, 3));
    field.finish(&[unit]);
    assert!(field.gap(unit, at(27, 3)) < 1.0);
}

#[test]
fn a_new_worker_gathers_with_no_rally_or_with_one_on_a_heap() {
    for (rally, crews) in [(None, [0, 1]), (Some(at(1, 1)), [1, 0]), (Some(at(20, 5)), [0, 0])] {
        let (mut field, []) = base([]);
        let home = [field.home(0)];
        rally.into_iter().for_each(|spot| field.tell(&home, Verb::Rally(spot)));
        field.tell(&home, train("sapper"));
        field.wait(10.0);
        assert_eq!(field.crews(), crews);
    }
}

#[test]
fn a_unit_never_comes_out_into_a_pocket() {
    let mut field = Table::field("............ ............ ............").rich();
    let barracks = field.add(0, "barracks", at(8, 1));
    field.tell(&[barracks], Verb::Rally(at(11, 1)));
    field.tell(&[barracks], train("rifleman"));
    field.wait(12.0);
    assert!(field.get(field.all(0, "rifleman")[0]).at.x < Fixed::whole(7));
}

#[test]
fn research_comes_in_two_levels_each_once() {
    let (mut field, library) = base(["library"]);
    let order = |field: &mut Table, name| {
        field.tell(&library, research(name));
        field.refusal()
    };
    assert_eq!(order(&mut field, "weapons-2"), "Needs the level before");
    assert_eq!(["weapons-1"; 2].map(|it| order(&mut field, it)), ["", "Being researched"]);
    assert_eq!(field.purse(), (4900, 4900));
    field.wait(40.0);
    assert_eq!(field.lines(0, EventKind::Ready), ["Weapons I researched"]);
    assert_eq!(
        ["weapons-1", "weapons-2"].map(|it| order(&mut field, it)),
        ["Already researched", ""]
    );
}

#[test]
fn each_level_of_weapons_adds_damage_and_each_of_armour_takes_some_off() {
    let (mut field, library) = base(["library"]);
    let mut blows = Vec::new();
    for name in ["weapons-1", "weapons-2", "armour-1", "armour-2"] {
        field.tell(&library, research(name));
        field.until(|field| field.world.buildings.iter().all(|it| it.queue.is_empty()));
        let pair =
            [0, 1].map(|army| field.many(army, "colonel", &[at(24 + 3 * i32::from(army), 8)])[0]);
        field.until(|field| pair.iter().all(|&id| field.lost(id) > 0));
        let hits = |id| {
            field.events.iter().rfind(|it| it.kind == EventKind::Hit && it.victim.unwrap().0 == id)
        };
        blows.push(pair.map(|id| hits(id).unwrap().amount.round()));
        pair.into_iter().for_each(|id| field.wreck(id));
    }
    assert_eq!(blows, [[36, 41], [36, 48], [31, 48], [27, 48]]);
}
