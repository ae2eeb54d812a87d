//! The ways that ordered bodies take.

use super::*;
use crate::{
    arena::{Gates, Routes},
    content::Gait,
    space::{
        Footprint, Ground, Way,
        flows::{FlowCache, Flows},
    },
};
use std::sync::Mutex;

pub struct Navigator<'a> {
    arena: &'a Arena,
    routes: Routes,
    cache: Mutex<FlowCache>,
    pub fixtures: Vec<Fixture>,
    pub footprints: Vec<Footprint>,
}

impl<'a> Navigator<'a> {
    pub fn new(arena: &'a Arena) -> Self {
        let routes = Routes::new(arena, Gates::Shut);
        let cache = Mutex::new(FlowCache::new(arena, &routes, |it| it.is_gate || it.stays_broken));
        Self { arena, routes, cache, fixtures: Vec::new(), footprints: Vec::new() }
    }

    pub fn way(&self, at: Vec2, goal: Vec2, radius: Fixed) -> Way {
        let footprints = self.footprints.iter().copied();
        Flows::new(self.arena, &self.routes, &self.cache, &self.fixtures, footprints)
            .way(at, goal, radius)
    }

    /// Walks a body until it arrives, thinking twice a tile. Gives where, and how far it went.
    pub fn walk(&self, mut at: Vec2, goal: Vec2, radius: Fixed) -> (Vec2, Fixed) {
        let (ground, pace) = (Ground::new(&self.arena.grid, &self.fixtures), number(0.125));
        let mut way = self.way(at, goal, radius);
        for stride in 0..4000 {
            if stride % 4 == 0 {
                way = self.way(at, goal, radius);
            }
            if at.is_near(way.end, number(0.01)) {
                return (way.end, pace * stride);
            }
            at = ground.slide(at, at + (way.toward - at).at_most(pace), radius, Gait::Legs);
        }
        panic!("stuck at {at:?} on {way:?}");
    }
}

#[test]
fn the_way_between_the_plateaus_is_nearly_taut_for_every_size() {
    let arena = plateaus();
    let (from, to) = (arena.bases[0], arena.bases[1]);
    let corners = [from, point(34.0, 25.0), point(54.0, 63.0), to];
    let taut = corners.windows(2).fold(Fixed::ZERO, |sum, leg| sum + leg[0].distance(leg[1]));
    for radius in [0.35, 0.9, 1.4] {
        let (end, length) = Navigator::new(&arena).walk(from, to, number(radius));
        assert_eq!(end, to);
        assert!(length > taut && length < taut * number(1.08), "{radius}: {length:?} of {taut:?}");
    }
}

#[test]
fn a_wide_body_goes_round_by_the_gap_that_it_fits() {
    let arena = arena("....#.... ......... ....#.... ....#.... ....#.... ......... .........", "");
    let walk =
        |radius| Navigator::new(&arena).walk(point(2.0, 1.5), point(7.0, 1.5), number(radius));
    assert_eq!(walk(0.5), (point(7.0, 1.5), number(5.0)));
    assert!(walk(1.0).0 == point(7.0, 1.5) && walk(1.0).1 > number(10.0));
    assert_eq!(walk(1.5).0, point(2.5, 1.5));
}

#[test]
fn a_goal_out_of_reach_gives_the_nearest_place_that_is_not() {
    let arena = arena("....... ..#.... .......", "0000011 0000011 0000011");
    let end = |goal| Navigator::new(&arena).walk(point(0.5, 0.5), goal, number(0.25)).0;
    assert_eq!(end(point(6.5, 1.5)), point(4.75, 1.5));
    assert_eq!(end(point(2.9, 1.5)), point(3.25, 1.5));
    assert_eq!(end(point(-9000.0, 9000.0)), point(0.25, 2.75));
}

#[test]
fn ways_follow_gates_glass_and_buildings_but_not_crates() {
    let (from, to) = (point(0.5, 0.5), point(4.5, 0.5));
    for (tiles, opens) in [("..G..", true), ("..g..", true), ("..x..", false)] {
        let arena = arena(tiles, "");
        let mut navigator = Navigator::new(&arena);
        assert_ne!(navigator.way(from, to, RADIUS).end, to);
        navigator.fixtures = clearing(&arena, |_| true);
        assert_eq!(navigator.way(from, to, RADIUS).end == to, opens);
        navigator.footprints = vec![Footprint { corner: Cell { x: 1, y: 0 }, width: 1, height: 1 }];
        assert_eq!(navigator.way(from, to, RADIUS).end.x, Fixed::ONE - RADIUS);
    }
}

#[test]
fn a_body_under_a_new_building_leaves_by_the_nearest_side() {
    let arena = bare("00000 00000 00000");
    let mut navigator = Navigator::new(&arena);
    navigator.footprints = vec![Footprint { corner: Cell { x: 1, y: 0 }, width: 3, height: 2 }];
    assert_eq!(navigator.way(point(1.2, 0.5), point(4.5, 0.5), RADIUS).toward, point(0.5, 0.5));
}

#[test]
fn a_way_leads_into_a_portal_and_on_from_its_twin() {
    let links = vec![[2, 4].map(|x| [Fixed::whole(x), Fixed::ZERO])];
    let arena = Draft { links, ..draft("..O#O..", "") }.unchecked();
    let toward = |x| Navigator::new(&arena).way(point(x, 0.5), point(6.5, 0.5), RADIUS).toward;
    assert_eq!([0.5, 4.5].map(toward), [point(2.5, 0.5), point(6.5, 0.5)]);
}

#[test]
fn a_cache_that_has_overflowed_answers_as_a_cold_one_and_allocates_nothing() {
    let arena = plateaus();
    let (mut used, from) = (Navigator::new(&arena), point(3.5, 3.5));
    let building =
        |number| Footprint { corner: Cell { x: 20 + number % 8, y: 20 }, width: 4, height: 4 };
    let ask = |navigator: &mut Navigator, number: i32| {
        navigator.footprints.clear();
        navigator.footprints.push(building(number));
        let goal = Cell { x: 40 + number % 40, y: 10 + number / 4 }.middle();
        navigator.way(from, goal, RADIUS * (1 + number % 3))
    };
    ask(&mut used, 0);
    let counted = allocation_counter::measure(|| (0..200).for_each(|it| _ = ask(&mut used, it)));
    assert_eq!(counted.count_total, 0);
    for number in [0, 7, 100, 198, 199] {
        assert_eq!(ask(&mut used, number), ask(&mut Navigator::new(&arena), number));
    }
}
