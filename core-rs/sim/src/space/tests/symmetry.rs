//! On an arena that a half turn leaves alike, mirrored questions get exactly mirrored answers.

use super::{flows::Navigator, sight::look, *};
use crate::{
    arena::Gates,
    content::Gait,
    math::chance::{Purpose, Roll},
    space::{Footprint, Ground, Paths, Way},
    tests::properties::cases,
};
use proptest::{collection::vec, prelude::*, sample::select};

/// Plateaus with ramps that run both ways, and floor round them.
const LEVELS: [&str; 6] = [
    "1111<<000000",
    "1221<<000000",
    "1^^100000110",
    "111100000110",
    "111100000^^0",
    "0^^000000000",
];

/// Any props on those levels, turned to fill the other half. Either side may be odd or even.
fn any_arena() -> impl Strategy<Value = Draft> {
    let glyphs = select("..........................##cg/Gx~".as_bytes());
    (vec(glyphs, 72), any::<[bool; 3]>()).prop_map(|(glyphs, [is_flat, wider, taller])| {
        let layer = |half: Vec<String>, filler: &str| {
            let mut rows: Vec<_> =
                half.into_iter().map(|row| row + &filler.repeat(wider.into())).collect();
            let turn = |glyph| "<>^v".find(glyph).map_or(glyph, |it| b"><v^"[it].into());
            let turned: String = rows.join(" ").chars().rev().map(turn).collect();
            rows.extend(taller.then(|| filler.repeat(rows[0].len())));
            format!("{} {turned}", rows.join(" "))
        };
        let tiles = glyphs.chunks(12).map(|row| String::from_utf8_lossy(row).into()).collect();
        let levels = layer(LEVELS.map(String::from).into(), "0");
        draft(&layer(tiles, "."), if is_flat { "" } else { &levels })
    })
}

/// Points of the smallest such arena, often on a grid line or at a tile's middle.
fn any_points() -> impl Strategy<Value = Vec<[Vec2; 2]>> {
    let part =
        || prop_oneof![(1..24).prop_map(|it| it << 15), 1..12 << 16].prop_map(Fixed::from_raw);
    let point = move || (part(), part()).prop_map(|(x, y)| Vec2::new(x, y));
    vec([point(), point()], 40)
}

struct Mirror {
    arena: Arena,
    fixtures: Vec<Fixture>,
}

impl Mirror {
    /// With every other pair of fixtures clear.
    fn new(draft: &Draft) -> Self {
        let arena = draft.unchecked();
        let last = arena.grid.height() - 1;
        Self { fixtures: clearing(&arena, |cell| cell.y.min(last - cell.y) % 2 == 0), arena }
    }

    fn turn(&self, point: Vec2) -> Vec2 {
        self.arena.grid.size() - point
    }

    fn turn_cell(&self, cell: Cell) -> Cell {
        Cell::at(self.turn(cell.middle()))
    }

    fn ground(&self) -> Ground<'_> {
        Ground::new(&self.arena.grid, &self.fixtures)
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn ground_is_symmetric(draft in any_arena(), points in any_points(), radius in 0..40_000) {
        let mirror = Mirror::new(&draft);
        let (ground, radius) = (mirror.ground(), Fixed::from_raw(radius));
        let ask = |from: Vec2, to: Vec2| {
            let (height, rise) = (ground.floor(from) + Fixed::ONE, -radius * 3);
            (
                (ground.floor(from), ground.top(from), ground.is_clear(from, to)),
                [Gait::Legs, Gait::Hover, Gait::Air].map(|it| ground.can_walk(from, to, radius, it)),
                ground.cast(from, height, to - from, rise, true).map(|it| (it.0, it.1.is_some())),
                ground.blast_reaches(from, height, to, ground.floor(to)),
            )
        };
        for [from, to] in points.into_iter().filter(|it| it.iter().all(|&at| at != mirror.turn(at))) {
            let (back, forth) = (mirror.turn(from), mirror.turn(to));
            prop_assert_eq!(ask(from, to), ask(back, forth), "{:?} to {:?}", from, to);
            for gait in [Gait::Legs, Gait::Hover, Gait::Air] {
                let end = ground.slide(from, to, radius, gait);
                prop_assert_eq!(mirror.turn(end), ground.slide(back, forth, radius, gait));
            }
        }
    }

    #[test]
    fn a_wide_body_rolls_symmetrically_and_never_through_anything(draft in any_arena(), points in any_points(), radius in 24_000..80_000) {
        let mirror = Mirror::new(&draft);
        let (ground, radius) = (mirror.ground(), Fixed::from_raw(radius));
        let starts = points.into_iter().filter(|&[at, _]| at != mirror.turn(at) && ground.has_room(at, radius));
        for [from, to] in starts {
            let end = ground.roll(from, to - from, radius);
            prop_assert_eq!(mirror.turn(end), ground.roll(mirror.turn(from), from - to, radius));
            prop_assert!(ground.has_room(end, radius));
            let mut at = from;
            for _ in 0..24 {
                let next = ground.roll(at, (to - at).at_most(Fixed::HALF), radius);
                prop_assert!(ground.can_walk(at, next, Fixed::ZERO, Gait::Legs), "{:?} to {:?}", at, next);
                at = next;
            }
        }
    }

    #[test]
    fn routes_are_symmetric(draft in any_arena(), points in any_points(), seed: u32) {
        let mirror = Mirror::new(&draft);
        let (grid, paths) = (&mirror.arena.grid, Paths::new(&mirror.arena, Gates::Shut));
        let route = |from, to| {
            let mut cells = Vec::new();
            paths.follow(grid, from, to, Roll::new(seed, 0, 0, Purpose::Tie), |cell| {
                cells.push(cell);
                true
            });
            (paths.distance(grid, from, to), cells)
        };
        for [from, to] in points.into_iter().filter(|it| it.iter().all(|&at| at != mirror.turn(at))) {
            let (distance, cells) = route(from, to);
            let cells = cells.into_iter().map(|cell| mirror.turn_cell(cell)).collect();
            prop_assert_eq!((distance, cells), route(mirror.turn(from), mirror.turn(to)));
        }
    }

    #[test]
    fn flows_are_symmetric(draft in any_arena(), points in any_points(), x in 0..10, y in 0..5) {
        let mirror = Mirror::new(&draft);
        let mut navigator = Navigator::new(&mirror.arena);
        let corners = [Cell { x, y }, mirror.turn_cell(Cell { x: x + 2, y: y + 1 })];
        navigator.footprints = corners.map(|corner| Footprint { corner, width: 3, height: 2 }).into();
        navigator.fixtures.clone_from(&mirror.fixtures);
        let centre = mirror.arena.grid.size() * Fixed::HALF;
        let trips = points.into_iter().flat_map(|[from, to]| [[from, to], [from, centre], [centre, to]]);
        for [from, to] in trips.filter(|&trip| trip != [centre; 2]) {
            for radius in [0.35, 0.8, 1.3].map(number) {
                let Way { toward, end } = navigator.way(from, to, radius);
                let turned = Way { toward: mirror.turn(toward), end: mirror.turn(end) };
                prop_assert_eq!(turned, navigator.way(mirror.turn(from), mirror.turn(to), radius));
            }
        }
    }

    #[test]
    fn sight_is_symmetric_and_never_passes_a_wall(draft in any_arena(), points in any_points()) {
        let mirror = Mirror::new(&draft);
        let (grid, ground) = (&mirror.arena.grid, mirror.ground());
        for [eye, range] in points.into_iter().take(8).filter(|it| it[0] != mirror.turn(it[0])) {
            let look = |at| look(&mirror.arena, &mirror.fixtures, &[(at, range.x, false)]);
            let (sight, turned) = (look(eye), look(mirror.turn(eye)));
            prop_assert!(sight.sees(1, eye));
            for cell in grid.cells() {
                prop_assert_eq!(sight.sees_cell(1, cell), turned.sees_cell(1, mirror.turn_cell(cell)));
                let is_clear = ground.is_clear(grid.cell(eye).middle(), cell.middle());
                prop_assert!(is_clear || !sight.sees_cell(1, cell) || ground.tile(cell).piece.is_solid());
            }
        }
    }

    #[test]
    fn a_body_that_follows_its_way_arrives(draft in any_arena(), points in any_points()) {
        // Nothing opens a door here.
        let arena = Draft { tiles: draft.tiles.replace('/', "."), ..draft }.unchecked();
        let (grid, navigator) = (&arena.grid, Navigator::new(&arena));
        let paths = Paths::new(&arena, Gates::Shut);
        for [from, to] in points.into_iter().map(|ends| ends.map(|at| grid.cell(at).middle())) {
            if arena.is_safe_floor(grid.cell(from)) && arena.is_safe_floor(grid.cell(to)) {
                let (end, _) = navigator.walk(from, to, RADIUS);
                prop_assert_eq!(end == to, paths.distance(grid, from, to).is_some());
            }
        }
    }
}

#[test]
fn the_plateaus_are_mirrored() {
    let mirror = Mirror { arena: plateaus(), fixtures: Vec::new() };
    let Arena { grid, spawns, bases, .. } = &mirror.arena;
    let at = |cell: Cell| (grid.tile(cell).prop, mirror.ground().floor(cell.middle()));
    assert!(grid.cells().all(|cell| at(cell) == at(mirror.turn_cell(cell))));
    assert!(spawns.chunks(2).chain([&bases[..]]).all(|pair| pair[0] == mirror.turn(pair[1])));
}
