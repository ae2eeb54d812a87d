//! Gathering tin and oil.

use super::field::*;

const BASE: &str = "
    ..................................
    .h..............................h.
    ..................................
    .h.....<........................h.
    ..................................
    .h................................
    ..................................
    ..................................
    .......u..........................
    ..................................";

/// The base, with so many workers sent to its first heap.
fn gathering(count: u16) -> (Table, Vec<BodyId>) {
    let mut field = Table::field(BASE);
    let (workers, heap) = (field.crowd(0, "sapper", count, at(3, 3)), field.prop(1, 1));
    field.tell(&workers, Verb::Gather(heap));
    (field, workers)
}

#[test]
fn a_side_starts_with_a_headquarters_100_tin_and_8_workers_already_gathering() {
    for map in ["bookends", "hedgerows"] {
        let mut field = Table::duel_on(map);
        let (workers, army) = (field.all(0, "sapper"), field.frame(0).armies.remove(0));
        assert_eq!((workers.len(), army.tin, army.oil), (8, 100, 0));
        assert_eq!((army.supply, army.most_supply), (8, 12));
        assert!(workers[1..].iter().all(|&it| field.gap(it, field.get(workers[0]).at) > 0.7));
        field.wait(11.0);
        assert_eq!((field.purse(), field.crews()), ((164, 0), vec![1; 8]));
    }
}

#[test]
fn a_worker_carries_8_tin_a_trip_from_a_heap_of_1000() {
    let (mut field, workers) = gathering(1);
    field.until(|field| field.shown(0, workers[0]).unwrap().load == Some(frame::Load::Tin));
    assert_eq!((field.purse(), field.get(field.prop(1, 1)).health), ((0, 0), 992));
    field.until(|field| field.purse() == (8, 0));
    assert_about(field.until(|field| field.purse() == (16, 0)), 10.0, 0.8);
}

#[test]
fn workers_spread_over_the_heaps_two_to_each_and_the_rest_report_idle() {
    assert_eq!(gathering(3).0.crews(), [1, 1, 1]);
    let (mut field, workers) = gathering(7);
    assert_eq!((field.crews(), field.verb(workers[6])), (vec![2, 2, 2], None));
    assert_eq!(field.lines(0, EventKind::Alert), ["A worker is idle"]);
    field.wait(16.0);
    for (number, &worker) in workers[..6].iter().enumerate() {
        let gaps = workers[..number].iter().map(|&other| field.gap(other, field.get(worker).at));
        assert!(gaps.fold(9.0, f32::min) > 0.4, "worker {number} cannot be seen");
    }
}

#[test]
fn a_worker_finds_another_heap_when_its_own_is_gone() {
    let (mut field, _) = gathering(1);
    let heap = field.prop(1, 1);
    field.get_mut(heap).health = 11;
    field.until(|field| field.purse().0 == 11);
    assert!(!field.has(heap) && field.fixture(1, 1).clear);
    field.until(|field| field.purse().0 == 19);
}

#[test]
fn a_worker_goes_to_another_base_when_its_own_is_dry() {
    let (mut field, workers) = gathering(1);
    field.add(0, "headquarters", corner(26, 3));
    [1, 3, 5].map(|y| field.prop(1, y)).into_iter().for_each(|heap| field.wreck(heap));
    field.until(|field| field.purse().0 == 8);
    assert!(field.get(workers[0]).at.x > Fixed::whole(27));
}

#[test]
fn a_worker_finds_another_depot_when_its_own_falls() {
    let (mut field, workers) = gathering(1);
    field.add(0, "headquarters", corner(26, 3));
    field.wreck(field.home(0));
    field.until(|field| field.purse().0 == 8);
    assert!(field.get(workers[0]).at.x > Fixed::whole(22));
}

#[test]
fn workers_with_no_depot_at_all_go_back_to_work_when_one_is_built() {
    let (mut field, _) = gathering(4);
    field.add(0, "tent", corner(16, 3));
    field.wreck(field.home(0));
    field.wait(20.0);
    field.add(0, "headquarters", corner(8, 4));
    assert!(field.until(|field| field.purse().0 == 64) < 14.0);
}

#[test]
fn workers_do_not_jam_at_a_depot_even_behind_a_crowd() {
    let income = |bystanders| {
        let (mut field, _) = gathering(6);
        let crowd = field.crowd(0, "rifleman", bystanders, at(3, 3));
        field.tell(&crowd, Verb::Hold);
        field.wait(60.0);
        field.purse().0
    };
    assert_eq!(income(20), income(1));
    assert!(income(1) >= 6 * 5 * 8);
}

#[test]
fn a_worker_gives_up_a_heap_that_is_walled_off_for_one_that_is_not() {
    let mut field = Table::field(BASE);
    let (worker, heap) = (field.add(0, "sapper", at(12, 3)), field.prop(1, 1));
    field.tell(&[worker], Verb::Gather(heap));
    field.many(0, "tent", &[corner(1, 3), corner(3, 3), corner(4, 1)]);
    field.until(|field| field.purse().0 == 8);
    assert_eq!(field.lost(heap), 0);
}

#[test]
fn oil_needs_a_pump_which_takes_three_workers_from_a_can_of_2500() {
    let mut field = Table::field(BASE);
    let (workers, can) = (field.crowd(0, "sapper", 4, at(12, 7)), field.prop(7, 8));
    field.tell(&workers, Verb::Gather(can));
    field.wait(15.0);
    assert_eq!((field.purse().1, field.get(can).health), (0, 2500));
    let pump = field.add(0, "pump", corner(8, 9));
    field.tell(&workers, Verb::Gather(pump));
    assert_eq!(field.crews(), [0, 0, 1, 3]);
    field.until(|field| field.purse().1 == 24);
    assert_eq!(field.lost(can), 24);
}

#[test]
fn workers_go_back_to_tin_when_their_pump_falls() {
    let mut field = Table::field(BASE);
    let (worker, pump) = (field.add(0, "sapper", at(12, 7)), field.add(0, "pump", corner(8, 9)));
    field.tell(&[worker], Verb::Gather(pump));
    field.wreck(pump);
    field.until(|field| field.purse() == (8, 0));
}

#[test]
fn a_full_base_runs_dry_in_about_twelve_minutes_with_a_warning_in_good_time() {
    let mut field = Table::duel_on("bookends");
    let (home, mut warned) = (field.home(0), None);
    while !field.crews().is_empty() {
        if field.all(0, "sapper").len() < 16 && field.frame(0).queues.is_empty() {
            field.tell(&[home], train("sapper"));
        } else if field.all(0, "tent").is_empty() {
            field.build(&[home], "tent", corner(17, 11));
        }
        let Table { game, world, inputs, events } = &mut field;
        events.clear();
        (0..2 * TICK_RATE).for_each(|_| game.step(world, inputs, events));
        let warns = field.lines(0, EventKind::Alert).contains(&"The heaps are running out".into());
        warned = warned.or(warns.then_some(field.world.tick));
    }
    assert_about(field.world.tick as f32 / 3600.0, 12.0, 1.5);
    assert!(field.world.tick - warned.unwrap() > 45 * TICK_RATE);
}

#[test]
fn a_gatherer_who_is_shot_runs_and_then_goes_back_to_its_place() {
    let (mut field, workers) = gathering(2);
    field.until(|field| workers.iter().all(|&id| field.get(id).act == Act::Working));
    let (victim, other) = (workers[0], workers[1]);
    let (place, crews) = (field.get(victim).at, field.crews());
    let enemy = field.add(1, "rifleman", at(0, 0));
    field.tell(&[enemy], Verb::Attack(victim));
    field.until(|field| field.lost(victim) > 0);
    field.wreck(enemy);
    field.wait(2.0);
    assert!(field.gap(victim, place) > 3.0 && field.get(victim).act != Act::Working);
    assert!(field.get(other).act == Act::Working && field.crews() == crews);
    assert!(field.until(|field| field.get(victim).act == Act::Working) < 6.0);
}
