//! Levels, and how bodies, shots and blasts meet the ground.

use super::*;
use crate::{content::Gait, math::Angle, space::Ground, tests::properties::cases};
use proptest::prelude::*;

const HILL: &str = "00000111 00000111 0>>>>111 00000111";

fn file(levels: &str) -> String {
    let head =
        "name = 'Hill'\nmodes = ['deathmatch']\nteams = [0]\nspawns = [[0.5, 0.5], [3.5, 1.5]]";
    format!(
        "{head}\ntiles = '''\n....\n....\n'''\nlevels = '''\n{}\n'''\n",
        levels.replace(' ', "\n")
    )
}

#[test]
fn a_fault_in_the_levels_is_named_with_its_line() {
    for (levels, problem) in [
        ("0011", "line 9: the levels have 1 rows, and the tiles 2"),
        ("0011 001", "line 11: this row has 3 levels, and there are 4 tiles"),
        ("0013 0011", "line 10: a level is 0, 1 or 2, or a ramp <, >, ^ or v, not '3'"),
        ("0011 0<11", "line 11: the ramp at [1, 1] must point from one level to the next one up"),
        ("0>22 0022", "line 10: the ramp at [1, 0] must point from one level to the next one up"),
        ("^011 0011", "line 10: the ramp at [0, 0] must point from one level to the next one up"),
        ("0011 0011", "line 6: the floor at [2, 0] has no safe way to the first spawn"),
    ] {
        assert_eq!(
            Arena::parse(&Content::built_in(), "hill", &file(levels)).err().unwrap().problems,
            [problem]
        );
    }
}

#[test]
fn levels_are_kept_by_a_draft_and_given_to_the_page() {
    let draft = Draft::parse(&Content::built_in(), &file("0>>1 0001")).unwrap();
    assert_eq!(
        Draft::parse(&Content::built_in(), &draft.to_toml(&Content::built_in())).unwrap(),
        draft
    );
    let relief = Arena::parse(&Content::built_in(), "hill", &draft.to_toml(&Content::built_in()))
        .unwrap()
        .info(&Content::built_in())
        .relief
        .unwrap();
    let (low, half, high) = (Fixed::ZERO, relief.step / 2, relief.step);
    assert_eq!(relief.levels, [0, 0, 0, 1, 0, 0, 0, 1]);
    assert_eq!(relief.ramps, [(1, (low, half, low, half)), (2, (half, high, half, high))]);
    assert!(
        Arena::parse(&Content::built_in(), "hill", &file("0000 0000"))
            .unwrap()
            .info(&Content::built_in())
            .relief
            .is_none()
    );
}

#[test]
fn a_spawn_on_the_face_of_a_wall_stands_in_its_tile() {
    let file = file("0000 0000").replace("....\n....", "....\n..#.").replace("3.5, 1.5", "3, 1.2");
    let arena = Arena::parse(&Content::built_in(), "hill", &file).unwrap();
    assert_eq!(arena.spawns[1], point(3.5, 1.5));
}

#[test]
fn a_ramp_slopes_evenly_from_one_level_to_the_next() {
    let arena = bare(HILL);
    let floor = |x| Ground::at_rest(&arena.grid).floor(point(x, 2.5));
    assert_eq!(
        [0.5, 1.0, 2.0, 3.5, 5.0, 6.0].map(floor),
        [0.0, 0.0, 0.3125, 0.78125, 1.25, 1.25].map(number)
    );
}

#[test]
fn a_cliff_stops_legs_from_either_side_and_a_ramp_does_not() {
    let arena = bare(HILL);
    let ground = Ground::at_rest(&arena.grid);
    let slide = |from, to, gait| ground.slide(from, to, RADIUS, gait);
    let (below, above) = (point(2.5, 0.5), point(6.5, 0.5));
    assert_eq!(slide(below, above, Gait::Legs).x, number(5.0) - RADIUS);
    assert_eq!(slide(above, below, Gait::Legs).x, number(5.0) + RADIUS);
    assert_eq!(slide(below, point(2.5, 2.5), Gait::Legs).y, number(2.0) - RADIUS);
    assert_eq!(slide(below, above, Gait::Hover), above);
    let (foot, top) = (point(0.5, 2.5), point(6.5, 2.5));
    assert_eq!(slide(foot, top, Gait::Legs), top);
    assert!(ground.can_walk(foot, top, RADIUS, Gait::Legs));
    assert!(!ground.can_walk(below, above, RADIUS, Gait::Legs));
    assert!(!ground.can_walk(point(0.5, 2.0), point(3.5, 2.0), RADIUS, Gait::Legs));
    assert!(ground.is_clear(below, above));
}

#[test]
fn each_gait_is_stopped_by_its_own_things() {
    let arena = arena("..c.#..", "");
    let ground = Ground::at_rest(&arena.grid);
    let (from, to) = (point(0.5, 0.5), point(9.0, 0.5));
    let gaits = [Gait::Legs, Gait::Hover, Gait::Air, Gait::Fixed];
    let ends = gaits.map(|gait| ground.slide(from, to, number(0.25), gait).x);
    assert_eq!(ends, [1.75, 3.75, 6.75, 0.5].map(number));
    let reach = |x| gaits.map(|gait| ground.can_walk(from, point(x, 0.5), RADIUS, gait));
    assert_eq!([reach(3.5), reach(5.5)], [[false, true, true, false], [false, false, true, false]]);
}

#[test]
fn shots_meet_cliffs_ramps_and_the_floor() {
    let arena = bare(HILL);
    let cast = |y, height, rise| {
        let ground = Ground::at_rest(&arena.grid);
        ground.cast(point(1.0, y), number(height), point(5.0, 0.0), number(rise), false)
    };
    assert_eq!(cast(0.5, 1.0, 0.0), Some((Fixed::ratio(4, 5), None)));
    assert_eq!(cast(2.5, 0.78125, 0.0), Some((Fixed::HALF, None)));
    assert_eq!(cast(0.5, 1.0, -4.0), Some((number(0.25), None)));
    assert_eq!(cast(0.5, 3.0, -2.0), Some((number(0.875), None)));
    assert_eq!(cast(0.5, 1.0, 0.5), None);
}

#[test]
fn props_stand_on_their_floor() {
    let arena = arena(".c.g", "1111");
    let cast = |fixtures: &[Fixture], height, low_cover_stops| {
        let ground = Ground::new(&arena.grid, fixtures);
        ground.cast(point(0.5, 0.5), number(height), point(3.0, 0.0), Fixed::ZERO, low_cover_stops)
    };
    assert_eq!(cast(&[], 2.0, true), Some((Fixed::ratio(1, 6), None)));
    assert_eq!(cast(&[], 2.0, false), Some((Fixed::ratio(5, 6), Some(0))));
    assert_eq!(cast(&[], 3.0, true), None);
    assert_eq!(cast(&clearing(&arena, |_| true), 2.0, false), None);
    let tops = [0.5, 1.5].map(|x| Ground::at_rest(&arena.grid).top(point(x, 0.5)));
    assert_eq!(tops, [1.25, 2.09].map(number));
}

#[test]
fn a_shot_that_rests_on_a_walls_face_does_not_pass_it() {
    let arena = arena("..#..", "");
    for (from, way) in [(2.0, 1.5), (3.0, -1.5)] {
        let ground = Ground::at_rest(&arena.grid);
        let hit = ground.cast(point(from, 0.5), Fixed::ONE, point(way, 0.0), Fixed::ZERO, false);
        assert_eq!(hit, Some((Fixed::ZERO, None)));
    }
}

#[test]
fn a_cliff_shelters_from_a_blast_at_its_foot() {
    let arena = bare(HILL);
    let ground = Ground::at_rest(&arena.grid);
    let reaches = |from, to| {
        ground.blast_reaches(from, ground.floor(from), to, ground.floor(to) + number(0.75))
    };
    assert!(!reaches(point(4.5, 0.5), point(6.5, 0.5)));
    assert!(reaches(point(4.5, 0.5), point(2.5, 0.5)));
    assert!(reaches(point(3.5, 2.5), point(6.0, 2.5)));
}

#[test]
fn sines_are_true_and_turn_with_their_angle() {
    for raw in 0..1 << 16 {
        let (angle, turned) = (Angle::from_raw(raw), Angle::from_raw(raw + (1 << 15)));
        let truth = number((f64::from(raw) / 65536.0 * std::f64::consts::TAU).sin());
        assert!((angle.sin() - truth).abs().raw() <= 3 && angle.sin().abs() <= Fixed::ONE, "{raw}");
        assert_eq!(turned.direction(), -angle.direction());
        assert_eq!(Angle::of(turned.direction()) - Angle::of(angle.direction()), turned - angle);
    }
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn roots_are_those_of_integers(x: i32, y in -2..2_i32, shift in 1..31) {
        let vector = Vec2::new(Fixed::from_raw(x >> shift), Fixed::from_raw(y));
        prop_assert_eq!(i64::from(vector.length().raw()), vector.squared().isqrt());
        let leg = vector.x.other_leg(vector.y);
        prop_assert_eq!(i64::from(leg.raw()), (vector.squared() - 2 * i64::from(y * y)).max(0).isqrt());
    }
}
