//! High ground, trees, explored ground and remembered buildings.

use super::field::*;
use crate::arena::Cell;

const HILL: &str = "00000000111111 00000000111111 00000000111111 00000>>>111111";

#[test]
fn nobody_sees_or_shoots_up_a_cliff_until_a_flyer_spots_for_them() {
    let mut field = Table::hilly(&open(14, 4), HILL);
    let (above, below) = (field.dummy(1, "howitzer", at(9, 1)), field.add(0, "rifleman", at(5, 1)));
    field.wait(2.0);
    assert!(field.shown(1, below).is_some() && field.shown(0, above).is_none());
    assert_eq!(field.lost(above), 0);
    field.dummy(0, "biplane", at(0, 1));
    field.wait(2.0);
    assert!(field.shown(0, above).is_some() && field.lost(above) > 0);
}

#[test]
fn a_blade_does_not_reach_up_a_cliff_so_its_bearer_takes_the_ramp() {
    let mut field = Table::hilly(&open(14, 4), HILL);
    let (above, below) = (field.dummy(1, "howitzer", at(8, 0)), field.add(0, "hussar", at(7, 0)));
    field.dummy(0, "biplane", at(0, 1));
    field.tell(&[below], Verb::Attack(above));
    field.until(|field| field.lost(above) > 0);
    assert!(field.get(below).height > Fixed::ONE);
}

#[test]
fn trees_block_sight_until_they_are_felled_but_not_a_flyers() {
    let mut field = Table::field("....###..... .....F...... ....###.....");
    let (hidden, unit) = (field.dummy(1, "sapper", at(9, 1)), field.add(0, "hussar", at(3, 1)));
    assert!(field.shown(0, hidden).is_none());
    let plane = field.dummy(0, "biplane", at(2, 1));
    assert!(field.shown(0, hidden).is_some());
    field.wreck(plane);
    field.wait(0.2);
    assert!(field.shown(0, hidden).is_none());
    let tree = field.prop(5, 1);
    field.tell(&[unit], Verb::Attack(tree));
    field.until(|field| field.shown(0, hidden).is_some());
    assert!(!field.has(tree));
}

#[test]
fn unexplored_ground_is_darker_than_ground_that_has_been_seen() {
    let mut field = Table::field(&open(40, 5));
    let scout = field.add(0, "hussar", at(20, 2));
    field.tell(&[scout], Verb::Move(at(2, 2)));
    field.finish(&[scout]);
    let known = |x| {
        let (sight, cell) = (&field.world.sight, Cell { x, y: 2 });
        (sight.sees_cell(0, cell), sight.has_explored_cell(0, cell))
    };
    assert_eq!([4, 22, 36].map(known), [(true, true), (false, true), (false, false)]);
    let (fog, grid) = (field.frame(0).fog, &field.game.arena.grid);
    let fine = (fog.len() / (grid.width() * grid.height()) as usize).isqrt();
    let shade = |x: usize| fog[(2 * fine * grid.width() as usize + x) * fine];
    assert!(shade(4) != shade(22) && shade(22) != shade(36) && shade(4) != shade(36));
}

#[test]
fn a_building_is_remembered_as_last_seen_until_its_place_is_seen_again() {
    let mut field = Table::field(&open(40, 5));
    let (tent, theirs) = (field.add(1, "tent", corner(30, 2)), field.dummy(1, "sapper", at(30, 4)));
    assert!(field.shown(0, tent).is_none());
    let scout = [field.add(0, "umbrella-cart", at(24, 2))];
    assert!(!field.shown(0, tent).unwrap().remembered);
    field.tell(&scout, Verb::Move(at(10, 2)));
    field.finish(&scout);
    field.get_mut(tent).health = 5;
    field.wait(1.0);
    field.wreck(tent);
    field.wait(1.0);
    let row = field.shown(0, tent).unwrap();
    assert!(row.remembered && row.health == 800 && field.shown(0, theirs).is_none());
    field.tell(&scout, Verb::Move(at(24, 2)));
    field.finish(&scout);
    assert!(field.shown(0, tent).is_none());
}

#[test]
fn a_remembered_building_can_be_attacked_from_afar() {
    let mut field = Table::field(&open(40, 5));
    let (tent, scout) =
        (field.add(1, "tent", corner(35, 2)), field.add(0, "umbrella-cart", at(30, 2)));
    field.wreck(scout);
    let hussar = field.add(0, "hussar", at(2, 2));
    field.tell(&[hussar], Verb::Attack(tent));
    field.until(|field| !field.has(tent));
}

#[test]
fn the_fog_hides_the_other_sides_purse_score_and_digging() {
    let mut field = Table::duel_on("hedgerows");
    field.wait(10.0);
    let (frame, heap) = (field.frame(0), field.prop(90, 40));
    assert_eq!((frame.armies.len(), field.scores(), frame.cells.len()), (1, vec![1, 0], 0));
    assert_eq!([0, 1].map(|seat| field.shown(seat, heap).unwrap().health), [1000, 992]);
    assert_eq!(field.game.frame(&field.world, &field.world, None, &[]).armies.len(), 2);
}

#[test]
fn felled_firs_broken_rocks_and_spent_heaps_stay_as_last_seen_until_they_are_seen_again() {
    let mut field =
        Table::field(&format!("{0} {1}F.R.h..... {0}", open(40, 3), ".".repeat(30))).rich();
    let props = [30, 32, 34].map(|x| field.prop(x, 3));
    let scout = field.add(0, "biplane", at(32, 1));
    props.iter().for_each(|&id| field.get_mut(id).health = 40);
    field.wreck(scout);
    field.wait(0.4);
    props.iter().for_each(|&id| field.wreck(id));
    field.dummy(1, "sapper", at(32, 4));
    let cleared =
        |field: &Table, seat| field.frame(seat).fixtures.iter().filter(|it| it.clear).count();
    for id in props {
        let row = field.shown(0, id).unwrap();
        assert!(row.remembered && row.health == 40 && field.shown(1, id).is_none());
    }
    assert_eq!([0, 1].map(|seat| cleared(&field, seat)), [0, 3]);
    let fit = |field: &Table| field.game.fit(&field.world, 0, kind("tent"), corner(30, 3)).unwrap();
    assert_eq!(fit(&field).refusal.unwrap(), "Something is in the way");

    // An order on one that is gone sends a unit to find that out.
    let unit = field.add(0, "biplane", at(2, 3));
    field.tell(&[unit], Verb::Attack(props[1]));
    field.until(|field| field.shown(0, props[1]).is_none());
    assert!(field.shown(0, props[0]).is_none() && fit(&field).refusal.is_none());
}
