//! Patrol, hold, stop, follow, lines and queues. `armies.rs` has move, attack and attack-move.

use super::field::*;

fn plain() -> Table {
    Table::field(&open(36, 12))
}

#[test]
fn an_order_is_acted_on_in_the_tick_that_it_comes_even_by_a_worker_who_digs() {
    let mut field = Table::duel_on("bookends");
    field.wait(3.0);
    let worker = field.all(0, "sapper")[0];
    let before = *field.get(worker);
    field.tell(&[worker], Verb::Move(at(20, 20)));
    assert!(before.act == Act::Working && field.get(worker).intent.velocity != Vec2::ZERO);
    field.tick();
    assert_ne!(field.get(worker).at, before.at);
}

#[test]
fn a_patrol_goes_to_and_fro_and_goes_on_after_a_fight() {
    let mut field = plain();
    let unit = field.add(0, "hussar", at(2, 2));
    field.tell(&[unit], Verb::Patrol(at(14, 2)));
    field.until(|field| field.gap(unit, at(14, 2)) < 0.5);
    let enemy = field.dummy(1, "rifleman", at(8, 7));
    for end in [at(2, 2), at(14, 2), at(2, 2)] {
        field.until(|field| field.gap(unit, end) < 0.5);
    }
    assert!(!field.has(enemy));
}

#[test]
fn a_unit_that_holds_fights_what_is_in_reach_and_is_neither_lured_nor_shoved() {
    let mut field = plain();
    let unit = field.add(0, "rifleman", at(10, 5));
    field.tell(&[unit], Verb::Hold);
    let (near, far) =
        (field.dummy(1, "rifleman", at(15, 5)), field.dummy(1, "rifleman", at(17, 5)));
    let cart = field.add(0, "sapper", at(10, 1));
    field.tell(&[cart], Verb::Move(at(10, 10)));
    field.wait(12.0);
    assert!(!field.has(near) && field.lost(far) == 0 && field.gap(cart, at(10, 10)) < 0.5);
    assert_eq!(field.get(unit).at, at(10, 5));
}

#[test]
fn stop_forgets_every_order() {
    let mut field = plain();
    let unit = [field.add(0, "rifleman", at(2, 2))];
    [at(30, 2), at(30, 9)].iter().for_each(|&spot| field.queue(&unit, Verb::Move(spot)));
    field.wait(1.0);
    field.tell(&unit, Verb::Stop);
    field.wait(3.0);
    assert!(field.gap(unit[0], at(2, 2)) < 3.5 && field.frame(0).tasks.is_empty());
}

#[test]
fn a_follower_keeps_near_its_friend_until_that_falls() {
    let mut field = plain();
    let (leader, follower) = (field.add(0, "rifleman", at(4, 2)), field.add(0, "hussar", at(2, 9)));
    field.tell(&[follower], Verb::Follow(leader));
    for spot in [at(30, 2), at(15, 10)] {
        field.tell(&[leader], Verb::Move(spot));
        field.finish(&[leader]);
        assert!(field.gap(follower, spot) < 3.5);
    }
    field.wreck(leader);
    assert!(field.finish(&[follower]) < 0.3);
}

#[test]
fn a_dragged_order_spreads_a_group_along_the_line_with_no_paths_crossing() {
    for queued in [false, true] {
        let mut field = plain();
        let rows = [6, 4, 7, 3, 5];
        let units = field.many(0, "rifleman", &rows.map(|y| at(2, y)));
        field.tell(&units, Verb::Move(at(10, 5)));
        let give = if queued { Table::queue } else { Table::tell };
        give(&mut field, &units, Verb::Line(at(20, 1), at(20, 9)));
        field.finish(&units);
        for (unit, y) in units.into_iter().zip(rows) {
            assert!(field.gap(unit, at(20, 2 * y - 5)) < 0.4);
        }
    }
}

#[test]
fn any_order_that_takes_time_can_be_queued_and_each_shows_as_a_line() {
    use frame::TaskKind::*;
    let mut field =
        Table::field(&format!("{} .h.....<................ {}", open(24, 3), open(24, 8))).rich();
    let (worker, tower) =
        ([field.add(0, "sapper", at(12, 8))], field.add(0, "tent", corner(20, 2)));
    let enemy = field.dummy(1, "sapper", at(16, 9));
    field.get_mut(tower).health = 780;
    field.tell(&worker, Verb::Move(at(14, 8)));
    let verbs = [
        Verb::Attack(enemy),
        Verb::Build(kind("tent"), corner(14, 6)),
        Verb::Repair(tower),
        Verb::Gather(field.prop(1, 3)),
        Verb::AttackMove(at(12, 10)),
        Verb::Hold,
    ];
    verbs.into_iter().for_each(|verb| field.queue(&worker, verb));
    let lines: Vec<_> = field.frame(0).tasks.iter().map(|row| row.kind).collect();
    assert_eq!(lines, [Move, Attack, Build, Build, Gather, Attack, Hold]);
    assert!(field.frame(1).tasks.is_empty());
    field.until(|field| field.verb(worker[0]) == Some(Verb::Hold));
    assert!(!field.has(enemy) && field.gap(worker[0], at(12, 10)) < 0.5);
    assert_eq!(
        (field.lost(tower), field.purse().0, field.frame(0).armies[0].most_supply),
        (0, 4908, 32)
    );
}

#[test]
fn those_that_an_order_means_nothing_to_keep_the_orders_they_have() {
    let mut field = plain();
    let units = [field.add(0, "rifleman", at(2, 2)), field.add(0, "howitzer", at(2, 5))];
    field.tell(&units, Verb::Move(at(30, 4)));
    field.tell(&units, Verb::Deploy);
    field.finish(&units);
    assert!(field.gap(units[0], at(30, 4)) < 2.0 && field.gap(units[1], at(2, 5)) < 0.5);
}

#[test]
fn a_commander_cannot_order_or_spend_for_the_other_side() {
    let mut field = plain().rich();
    let (worker, home) = (field.add(0, "sapper", at(2, 2)), field.home(0));
    field.tell(&[home], train("sapper"));
    let before = (field.world.armies[0], field.world.buildings.clone());
    let spot = at(5, 5);
    for verb in [
        Verb::Move(spot),
        Verb::Rally(spot),
        Verb::Cancel(0),
        train("sapper"),
        Verb::Build(kind("tent"), spot),
    ] {
        field.command(
            1,
            Command::Order(Order { bodies: [home, worker].into(), verb, queued: false }),
        );
    }
    assert!((field.world.armies[0], field.world.buildings.clone()) == before);
    assert_eq!(field.verb(worker), None);
}
