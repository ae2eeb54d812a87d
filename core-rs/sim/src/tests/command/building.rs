//! Placing, raising, cancelling and repairing buildings.

use super::field::*;

const BASE: &str = "
    ........................
    .h......................
    ........................
    .h.....<................
    ........................
    ...................#....
    ........................
    ........................
    .......u................
    ........................";

fn base() -> (Table, BodyId) {
    let mut field = Table::field(BASE).rich();
    let worker = field.add(0, "sapper", at(14, 3));
    (field, worker)
}

#[test]
fn each_building_has_its_price_time_health_and_size() {
    let buildings = [
        ("tent", 100, 0, 18.0, 800, 2),
        ("barracks", 150, 0, 30.0, 1800, 3),
        ("foundry", 180, 50, 34.0, 2000, 3),
        ("airfield", 150, 100, 30.0, 1800, 3),
        ("library", 120, 100, 26.0, 1400, 2),
        ("tower", 125, 0, 22.0, 700, 2),
        ("headquarters", 400, 0, 50.0, 3000, 4),
    ];
    let mut field = Table::field(&open(40, 8)).rich();
    let worker = field.add(0, "sapper", at(1, 1));
    for (place, (name, tin, oil, seconds, health, size)) in (0..).zip(buildings) {
        let (before, covered) = (field.purse(), field.world.covered.count());
        let id = field.build(&[worker], name, at(3 + 4 * place, 4));
        assert_eq!(field.purse(), (before.0 - tin, before.1 - oil), "{name}");
        field.until(|field| field.get(worker).act == Act::Working);
        assert_about(field.until(|field| field.is_built(id)), seconds, 0.1);
        assert_eq!(
            (field.get(id).health, field.world.covered.count() - covered),
            (health, size * size)
        );
    }
    assert_eq!(field.lines(0, EventKind::Ready)[..2], ["Tent built", "Barracks built"]);
    assert!(field.lines(1, EventKind::Ready).is_empty());
}

#[test]
fn a_building_that_does_not_fit_or_cannot_be_paid_for_is_refused_with_the_reason() {
    let (mut field, worker) = base();
    let cases = [
        ("tent", corner(19, 5), "Something is in the way"),
        ("tent", at(7, 3), "Something is in the way"),
        ("tent", at(20, 26), "Explore there first"),
        ("pump", at(16, 3), "It must stand on an oil can"),
        ("headquarters", corner(12, 8), "Too near a heap or a can"),
        ("foundry", at(16, 3), "Needs: Barracks"),
        ("airfield", at(16, 3), "Needs: Foundry"),
        ("rifleman", at(16, 3), "Needs: Barracks"),
    ];
    for (name, place, why) in cases {
        let ghost = field.game.fit(&field.world, 0, kind(name), place);
        assert!(ghost.is_none_or(|it| it.refusal.as_deref() == Some(why)), "{why}");
        field.build(&[worker], name, place);
        assert_eq!((&*field.refusal(), field.purse()), (why, (5000, 5000)));
    }
    for (purse, why) in [((119, 100), "Not enough tin"), ((120, 99), "Not enough oil")] {
        (field.world.armies[0].tin, field.world.armies[0].oil) = purse;
        field.build(&[worker], "library", at(16, 3));
        assert_eq!(field.refusal(), why);
    }
}

#[test]
fn nothing_is_built_on_a_ramp_or_across_a_cliff() {
    let mut field = Table::hilly(&open(12, 4), "000>>>111111 000>>>111111 000000111111").rich();
    let worker = field.add(0, "sapper", at(7, 1));
    for place in [corner(4, 1), corner(8, 3)] {
        field.build(&[worker], "tent", place);
        assert_eq!(field.refusal(), "The ground is not level");
    }
}

#[test]
fn a_pump_snaps_onto_its_can_and_its_builder_then_draws_oil() {
    let (mut field, worker) = base();
    let pump = field.build(&[worker], "pump", at(9, 8));
    assert!(field.gap(pump, at(7, 8)) < 0.75 && field.purse() == (4925, 5000));
    field.until(|field| field.purse().1 == 5008);
}

#[test]
fn a_headquarters_snaps_onto_a_marked_site_even_unexplored_and_its_builder_gathers_there() {
    let mut field = Table::duel_on("bookends").rich();
    let sites = |field: &Table| field.frame(0).markers.len();
    let (before, home) = (sites(&field), field.home(0));
    let id = field.build(&[home], "headquarters", at(11, 37));
    assert_eq!((field.get(id).at, sites(&field)), (corner(10, 36), before - 1));
    field.until(|field| field.is_built(id));
    field.wait(1.0);
    assert_eq!(field.crews()[8..].iter().sum::<u8>(), 1);
}

#[test]
fn with_no_worker_selected_the_nearest_goes_and_returns_to_work() {
    let (mut field, far) = base();
    let (near, home) = (field.add(0, "sapper", at(3, 2)), field.home(0));
    field.tell(&[near], Verb::Gather(field.prop(1, 1)));
    let tent = field.build(&[home], "tent", corner(3, 7));
    assert_eq!((field.verb(near), field.verb(far)), (Some(Verb::Repair(tent)), None));
    field.until(|field| field.is_built(tent));
    assert!(field.until(|field| field.purse().0 == 4908) < 14.0);
}

#[test]
fn several_buildings_are_shared_out_among_the_selected_workers() {
    let (mut field, first) = base();
    let workers = [first, field.add(0, "sapper", at(14, 5))];
    let places = [corner(12, 1), corner(14, 1), corner(16, 1), corner(18, 1)];
    let tents = places.map(|place| field.build(&workers, "tent", place));
    assert_about(field.until(|field| tents.iter().all(|&it| field.is_built(it))), 39.0, 3.0);
}

#[test]
fn a_second_worker_does_not_hurry_a_building() {
    let (mut field, worker) = base();
    let (helper, tent) =
        (field.add(0, "sapper", at(14, 4)), field.build(&[worker], "tent", corner(16, 4)));
    field.wait(0.1);
    field.tell(&[helper], Verb::Repair(tent));
    assert_about(field.until(|field| field.is_built(tent)), 18.0, 0.6);
}

#[test]
fn a_plan_outlives_another_order_to_its_worker_and_the_loss_of_that_worker() {
    let (mut field, worker) = base();
    let tent = field.build(&[worker], "tent", corner(20, 2));
    field.tell(&[worker], Verb::Move(at(12, 8)));
    field.until(|field| field.get(tent).act == Act::Unfinished);
    field.add(0, "sapper", at(12, 8));
    field.wreck(worker);
    field.until(|field| field.is_built(tent));
}

#[test]
fn cancelling_refunds_a_plan_or_an_unfinished_building_and_frees_its_ground() {
    for seconds in [0.0, 10.0] {
        let (mut field, worker) = base();
        let library = field.build(&[worker], "library", corner(18, 2));
        field.wait(seconds);
        field.tell(&[library], Verb::Cancel(0));
        field.tell(&[library], Verb::Cancel(0));
        assert_eq!((field.has(library), field.purse()), (false, (5000, 5000)));
        assert_eq!(field.world.covered.count(), 2 * 16);
        assert!(field.finish(&[worker]) < 1.0);
    }
}

#[test]
fn a_plan_that_no_worker_can_reach_is_refunded() {
    let mut field = Table::field("......R.... ......R.... ......R....").rich();
    let worker = field.add(0, "sapper", at(3, 1));
    let tent = field.build(&[worker], "tent", corner(10, 1));
    field.until(|field| !field.has(tent));
    assert_eq!(
        (&*field.refusal(), field.purse().0),
        ("No worker reached the site, so it is refunded", 5000)
    );
}

#[test]
fn a_plan_is_secret_and_is_refunded_if_the_enemy_builds_there_first() {
    let mut field = Table::field(&open(30, 6)).rich();
    let worker = field.add(0, "sapper", at(20, 3));
    field.tell(&[worker], Verb::Move(at(1, 3)));
    field.finish(&[worker]);
    let (tent, theirs) =
        (field.build(&[worker], "tent", corner(20, 3)), field.add(1, "tent", corner(21, 3)));
    assert!(field.shown(0, tent).is_some() && field.shown(1, tent).is_none());
    field.until(|field| !field.has(tent));
    assert!(field.purse().0 == 5000 && field.has(theirs));
}

#[test]
fn a_new_footprint_pushes_out_whoever_stands_on_it() {
    let (mut field, worker) = base();
    let mut bodies = field.many(0, "open-umbrella", &[at(15, 3)]);
    bodies.extend([worker, field.dummy(1, "umbrella-cart", at(14, 4))]);
    let barracks = field.build(&[worker], "barracks", at(14, 3));
    field.until(|field| field.get(barracks).act == Act::Unfinished);
    for id in bodies {
        assert!(!field.world.covered.touches(field.get(id).at, Fixed::ratio(1, 4)));
        assert!(field.gap(id, at(14, 3)) < 3.0);
    }
}

#[test]
fn a_worker_is_never_sealed_in_by_what_it_builds() {
    for start in [at(8, 1), at(9, 1)] {
        let mut field = Table::field(".......##### ..........## ..........## .......#####").rich();
        let worker = field.add(0, "sapper", start);
        let tent = field.build(&[worker], "tent", corner(8, 2));
        field.queue(&[worker], Verb::Move(at(1, 1)));
        field.finish(&[worker]);
        assert!(field.is_built(tent) && field.gap(worker, at(1, 1)) < 0.5);
    }
}

#[test]
fn nobody_is_pushed_over_a_cliff_and_no_worker_builds_up_one() {
    let levels = "0>>11111 00011111 00011111 00011111 00011111 00011111";
    let mut field = Table::hilly(&open(8, 6), levels).rich();
    let (cart, worker) =
        (field.add(0, "umbrella-cart", at(3, 4)), field.add(0, "sapper", at(2, 4)));
    let tent = field.build(&[worker], "tent", corner(4, 5));
    field.until(|field| field.get(tent).act == Act::Unfinished);
    assert!([cart, worker].iter().all(|&id| field.get(id).height > Fixed::ONE));
}

#[test]
fn a_worker_repairs_buildings_and_machines_but_not_riflemen() {
    for (name, is_repaired) in [("tower", true), ("howitzer", true), ("rifleman", false)] {
        let (mut field, worker) = base();
        let id = field.add(0, name, corner(17, 3));
        field.get_mut(id).health = 10;
        field.tell(&[worker], Verb::Repair(id));
        field.finish(&[worker]);
        assert_eq!(field.lost(id) == 0, is_repaired, "{name}");
    }
}

#[test]
fn an_army_that_walls_itself_in_can_break_out() {
    let mut field = Table::field(&open(12, 2));
    let (tent, hussar) = (field.add(0, "tent", corner(6, 1)), field.add(0, "hussar", at(10, 1)));
    field.tell(&[hussar], Verb::Attack(tent));
    field.queue(&[hussar], Verb::Move(at(1, 1)));
    field.finish(&[hussar]);
    assert!(field.gap(hussar, at(1, 1)) < 0.5 && field.lines(0, EventKind::Alert).is_empty());
}

#[test]
fn a_worker_drops_its_repairs_to_build() {
    let (mut field, worker) = base();
    let home = field.home(0);
    field.get_mut(home).health = 100;
    field.tell(&[worker], Verb::Repair(home));
    field.wait(3.0);
    let tent = field.build(&[worker], "tent", corner(14, 2));
    assert!(field.until(|field| field.get(tent).act == Act::Unfinished) < 3.0);
}

#[test]
fn a_tent_is_laid_by_the_first_worker_wherever_it_fits_in_a_base_that_fills_up() {
    use crate::math::chance::{Purpose, Roll};
    for map in ["bookends", "hedgerows"] {
        let mut field = Table::duel_on(map).rich();
        let (base, workers) = (field.world.armies[0].start, field.all(0, "sapper"));
        for roll in (0..40).map(|nth| Roll::new(1, nth, 0, Purpose::Tie)) {
            let spot = base + roll.angle().direction() * (roll.and(1).fraction().sqrt() * 10);
            let Fit { x, y, refusal: None } =
                field.game.fit(&field.world, 0, kind("tent"), spot).unwrap()
            else {
                continue;
            };
            let tent = field.build(&workers, "tent", Vec2::new(x, y));
            field.until(|field| field.get(tent).act == Act::Unfinished);
            assert_eq!(field.world.building(tent).unwrap().calls, 0);
        }
        assert!(field.all(0, "tent").len() > 12);
    }
}
