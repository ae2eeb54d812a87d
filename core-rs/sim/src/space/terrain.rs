//! An arena as the page knows it, which answers the page's questions by the sim's own rules. It
//! needs no content and no world, so it serves the frames of any engine.

use super::{
    Flight, Ground,
    crossings::Crossings,
    flight,
    fog::{Cloud, Known, Outlook},
    sight::Eye,
};
use crate::{
    arena::{Cell, Floor, Grid, Mask, Tile},
    catalog::Relief,
    content::{Edge, Piece},
    math::{Angle, Fixed, Ticks, Vec2},
    world::Fixture,
};

/// How near a tile a line must stop to have stopped at it.
const TOUCHING: Fixed = Fixed::ratio(1, 100);

/// A throw is followed for no longer than this.
const LONGEST_FLIGHT: Ticks = Ticks(600);

/// A throw as it would leave the hand.
pub struct Throw {
    /// Where the thrower stands.
    pub at: Vec2,
    /// How far above the floor it leaves from.
    pub muzzle: Fixed,
    /// The thrower's yaw and pitch.
    pub aim: (Angle, Angle),
    /// Where a full throw first lands, with perks applied.
    pub range: Fixed,
    /// How far it is wound up, from 0 to 1.
    pub wound: Fixed,
    /// How fast it rises. With none and no fuse, it comes down from the sky.
    pub loft: Fixed,
    /// How long it tumbles. Without one, it sticks in what it first meets.
    pub fuse: Option<Ticks>,
}

/// An arena's tiles, and which of its doors and breakable things are out of the way.
pub struct Terrain {
    grid: Grid,
    links: Vec<[Cell; 2]>,
    fixtures: Vec<Fixture>,
}

impl Terrain {
    /// From the fields of an [`ArenaInfo`](crate::ArenaInfo), with each prop as its piece, height
    /// and edge, and a flat arena's relief as empty. Nothing, if they do not fit together.
    pub fn new(
        width: usize,
        props: &[(Piece, Fixed, Option<Edge>)],
        tiles: &[u8],
        links: &[[u16; 2]],
        relief: &Relief,
    ) -> Option<Self> {
        let mut fixtures = Vec::new();
        let tile = |&prop: &u8| {
            let &(piece, height, edge) = props.get(usize::from(prop))?;
            let fixture = piece.is_fixture().then_some(fixtures.len() as u8);
            fixtures.extend(fixture.map(|_| Fixture::default()));
            Some(Tile { prop: Default::default(), piece, height, fixture, edge })
        };
        let tiles: Vec<_> = tiles.iter().map(tile).collect::<Option<_>>()?;
        let floors = floors(relief)?;
        let fits = !tiles.is_empty()
            && tiles.len().is_multiple_of(width)
            && (floors.is_empty() || floors.len() == tiles.len());
        let grid = fits.then(|| Grid::with_floors(width, tiles, floors))?;
        let links = links.iter().map(|ends| ends.map(|tile| cell(&grid, tile))).collect();
        Some(Self { grid, links, fixtures })
    }

    /// Makes floor of the fixtures on these tiles, and puts all others back.
    pub fn clear_only(&mut self, tiles: &[u16]) {
        self.fixtures.fill(Fixture::default());
        for &tile in tiles {
            if let Some(site) = self.grid.tile(cell(&self.grid, tile)).fixture {
                self.fixtures[usize::from(site)].clear = true;
            }
        }
    }

    /// Whether a wall or a shut door stands between two places. One at either end does not count,
    /// so a door does not hide itself.
    pub fn is_walled_off(&self, from: Vec2, to: Vec2) -> bool {
        let (ground, travel) = (self.ground(), to - from);
        ground.trace(from, travel, |tile, _| tile.piece.is_solid()).is_some_and(|part| {
            let stop = from + travel * part;
            let is_at_end = self.grid.cell(to).nearest_point(stop).is_near(stop, TOUCHING);
            !(is_at_end && ground.piece_at(to).is_solid())
        })
    }

    /// Whether a wall, a shut door, a roof or the floor stands between two points in the air.
    pub fn hides(&self, from: Vec2, height: Fixed, to: Vec2, to_height: Fixed) -> bool {
        let ground = self.ground();
        let is_in_the_way = |cell, parts: [Fixed; 2]| {
            let is_under = |top| parts.map(|part| height.toward(to_height, part) < top);
            let is_buried = |&part: &Fixed| {
                height.toward(to_height, part) < ground.plane(cell, from + (to - from) * part)
            };
            let [enters_under, leaves_under] = is_under(ground.top_of(cell));
            parts.iter().any(is_buried)
                || match ground.tile(cell).piece {
                    Piece::Wall | Piece::Door => enters_under || leaves_under,
                    Piece::Roof => enters_under != leaves_under,
                    _ => false,
                }
        };
        let mut crossings = Crossings::new(&self.grid, from, to - from, Mask::ANY);
        let mut entered = Fixed::ZERO;
        crossings.any(|step| {
            let left = step.part(from, to - from);
            is_in_the_way(step.from(), [std::mem::replace(&mut entered, left), left])
        }) || is_in_the_way(crossings.cell, [entered, Fixed::ONE])
    }

    /// Where a throw is and how high, as it leaves and after each tick, if no body is in its way.
    /// For one that comes down from the sky, only where it lands.
    pub fn throw_path(&self, throw: &Throw) -> Vec<(Vec2, Fixed)> {
        let (ground, &Throw { at, muzzle, aim, loft, fuse, .. }) = (self.ground(), throw);
        let reach = flight::reach(throw.range, throw.wound);
        if fuse.is_none() && loft == Fixed::ZERO {
            let mark = at + aim.0.direction() * reach;
            return vec![(mark, ground.floor(mark))];
        }
        let mut flight = Flight::lob(ground, (at, muzzle), aim, reach, loft);
        let mut arrived = ground.portal_exit(&self.links, at).is_some();
        let mut path = vec![(flight.at, flight.height)];
        for age in 1..=LONGEST_FLIGHT.0 {
            let lasts = if let Some(fuse) = fuse {
                flight.bounce(ground);
                age < fuse.0
            } else {
                flight.fall();
                let strike = flight.meets_scenery(ground, true).map(|(part, _)| part);
                flight.advance(strike);
                strike.is_none()
            };
            if lasts {
                flight.pass_portal(ground, &self.links, &mut arrived);
            }
            path.push((flight.at, flight.height));
            if !lasts {
                break;
            }
        }
        path
    }

    /// How far a level shot goes, up to `range`, before it strikes scenery. `height` is absolute.
    pub fn shot_length(&self, from: Vec2, height: Fixed, yaw: Angle, range: Fixed) -> Fixed {
        let strike = self.ground().cast(from, height, yaw.direction() * range, Fixed::ZERO, false);
        strike.map_or(range, |(part, _)| range * part)
    }

    /// A frame's fog mask, for an engine that gives none. Each eye has its range, and each cloud
    /// its radius.
    pub fn fog(
        &self,
        eyes: &[(Vec2, Fixed)],
        clouds: &[(Vec2, Fixed)],
        into_smoke: Fixed,
        walls_hide: bool,
    ) -> Vec<u8> {
        let eyes = eyes.iter().map(|&(at, range)| Eye { at, range }).collect();
        let clouds = clouds.iter().map(|&(at, radius)| Cloud { at, radius }).collect();
        let ground = self.ground();
        Outlook { ground, eyes, clouds, into_smoke, walls_hide, screens: None }
            .fog(|_| Known::Unseen)
    }

    fn ground(&self) -> Ground<'_> {
        Ground::new(&self.grid, &self.fixtures)
    }
}

fn cell(grid: &Grid, tile: u16) -> Cell {
    Cell { x: i32::from(tile) % grid.width(), y: i32::from(tile) / grid.width() }
}

fn floors(relief: &Relief) -> Option<Vec<Floor>> {
    let level = |&level: &u8| Floor([relief.step * i32::from(level); 4]);
    let mut floors: Vec<_> = relief.levels.iter().map(level).collect();
    for &(tile, corners) in &relief.ramps {
        *floors.get_mut(usize::from(tile))? = Floor(corners.into());
    }
    Some(floors)
}
