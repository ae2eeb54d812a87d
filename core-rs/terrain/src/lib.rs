//! Binds [`sim::Terrain`] as a module of its own, for answers that cannot wait for the worker. It
//! is part of the first download, so lists cross as flat arrays and the linker keeps little else.
//!
//! Distances are in tiles and angles in radians.

use serde::{
    Deserialize,
    de::value::{Error, StrDeserializer},
};
use sim::{Angle, Edge, Fixed, Piece, TICK_RATE, Throw, Ticks, Vec2, catalog::Relief};
use std::f64::consts::TAU;
use wasm_bindgen::prelude::*;

const ONE: f64 = Fixed::ONE.raw() as f64;
/// Far beyond any arena, and far short of what the sim's numbers can hold.
const FURTHEST: f64 = 1000.0;
const EDGES: [Option<Edge>; 5] =
    [None, Some(Edge::North), Some(Edge::East), Some(Edge::South), Some(Edge::West)];

/// An arena's tiles.
#[wasm_bindgen]
pub struct Terrain(sim::Terrain);

#[wasm_bindgen]
impl Terrain {
    /// From an `ArenaInfo`, unless its parts do not fit together. `pieces` has a word for each
    /// prop and `edges` a number, from 1 for north round to 4 for west, or 0. `ramps` has five
    /// numbers for each tile of one. A flat arena has no `levels`.
    #[expect(clippy::too_many_arguments, reason = "an object would bring in a deserialiser")]
    pub fn of(
        width: usize,
        pieces: &str,
        heights: &[f64],
        edges: &[u8],
        tiles: &[u8],
        links: &[u16],
        step: f64,
        levels: Vec<u8>,
        ramps: &[f64],
    ) -> Option<Terrain> {
        let prop = |((piece, &height), &edge)| {
            let piece = Piece::deserialize(StrDeserializer::<Error>::new(piece)).ok()?;
            Some((piece, fixed(height), *EDGES.get(usize::from(edge))?))
        };
        let props = pieces.split_ascii_whitespace().zip(heights).zip(edges).map(prop);
        let ramp = |&[tile, corners @ ..]: &[f64; 5]| (tile as u16, corners.map(fixed).into());
        let ramps = ramps.as_chunks().0.iter().map(ramp).collect();
        let relief = Relief { step: fixed(step), levels, ramps };
        sim::Terrain::new(
            width,
            &props.collect::<Option<Vec<_>>>()?,
            tiles,
            links.as_chunks().0,
            &relief,
        )
        .map(Self)
    }

    /// See [`sim::Terrain::clear_only`].
    #[wasm_bindgen(js_name = clearOnly)]
    pub fn clear_only(&mut self, tiles: &[u16]) {
        self.0.clear_only(tiles);
    }

    /// See [`sim::Terrain::is_walled_off`].
    #[wasm_bindgen(js_name = isWalledOff)]
    pub fn is_walled_off(&self, x: f64, y: f64, to_x: f64, to_y: f64) -> bool {
        self.0.is_walled_off(point(x, y), point(to_x, to_y))
    }

    /// See [`sim::Terrain::hides`].
    pub fn hides(&self, x: f64, y: f64, z: f64, to_x: f64, to_y: f64, to_z: f64) -> bool {
        self.0.hides(point(x, y), fixed(z), point(to_x, to_y), fixed(to_z))
    }

    /// See [`sim::Terrain::throw_path`], which this gives as x, y and z. `fuse` is in seconds.
    #[wasm_bindgen(js_name = throwPath)]
    #[expect(clippy::too_many_arguments, reason = "an object would bring in a deserialiser")]
    pub fn throw_path(
        &self,
        x: f64,
        y: f64,
        muzzle: f64,
        yaw: f64,
        pitch: f64,
        range: f64,
        wound: f64,
        loft: f64,
        fuse: Option<f64>,
    ) -> Vec<f64> {
        let path = self.0.throw_path(&Throw {
            at: point(x, y),
            muzzle: fixed(muzzle),
            aim: (angle(yaw), angle(pitch)),
            range: fixed(range),
            wound: fixed(wound),
            loft: fixed(loft),
            fuse: fuse.map(|seconds| Ticks((seconds * f64::from(TICK_RATE) + 0.5) as u32)),
        });
        path.into_iter().flat_map(|(at, height)| [at.x, at.y, height].map(decimal)).collect()
    }

    /// See [`sim::Terrain::shot_length`].
    #[wasm_bindgen(js_name = shotLength)]
    pub fn shot_length(&self, x: f64, y: f64, z: f64, yaw: f64, range: f64) -> f64 {
        decimal(self.0.shot_length(point(x, y), fixed(z), angle(yaw), fixed(range)))
    }

    /// See [`sim::Terrain::fog`]. Eyes and clouds are each x, y and a radius.
    pub fn fog(&self, eyes: &[f64], clouds: &[f64], into_smoke: f64, walls_hide: bool) -> Vec<u8> {
        self.0.fog(&circles(eyes), &circles(clouds), fixed(into_smoke), walls_hide)
    }
}

fn fixed(decimal: f64) -> Fixed {
    Fixed::from_raw((decimal.clamp(-FURTHEST, FURTHEST) * ONE).round_ties_even() as i32)
}

fn decimal(fixed: Fixed) -> f64 {
    f64::from(fixed.raw()) / ONE
}

fn point(x: f64, y: f64) -> Vec2 {
    Vec2::new(fixed(x), fixed(y))
}

fn angle(radians: f64) -> Angle {
    Angle::from_raw(fixed(radians / TAU).raw())
}

fn circles(numbers: &[f64]) -> Vec<(Vec2, Fixed)> {
    numbers.as_chunks().0.iter().map(|&[x, y, radius]| (point(x, y), fixed(radius))).collect()
}
