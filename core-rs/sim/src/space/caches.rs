//! What a match remembers so as to answer sooner. None of it can change an answer.

use super::{
    Footprint, Paths,
    flows::{FlowCache, Flows},
    roads::Roads,
    stamps::Stamps,
};
use crate::{
    arena::Gates,
    game::Game,
    math::{Fixed, Vec2},
    world::{Fixture, SightGrid},
};
use std::sync::{Arc, Mutex, OnceLock};

/// The caches that only modes with ordered bodies or vehicles need. Each is made when it is first used.
#[derive(Default)]
pub struct Caches {
    flows: OnceLock<Mutex<FlowCache>>,
    roads: OnceLock<Roads>,
    stamps: OnceLock<Mutex<Stamps>>,
}

impl Game {
    /// The same match, sharing no cache with this one.
    pub fn with_cold_caches(&self) -> Self {
        let paths = |gates| Arc::new(Paths::new(&self.arena, gates));
        Self {
            paths: paths(Gates::Shut),
            gated_paths: self.gated_paths.as_ref().map(|_| paths(Gates::Open)),
            cleared_paths: Paths::cleared(&self.arena, &self.content).map(Arc::new),
            caches: Arc::default(),
            scratch: Arc::default(),
            ..self.clone()
        }
    }

    /// The ways for ordered bodies among these obstacles. Drop it before asking for another.
    pub(crate) fn flows(
        &self,
        fixtures: &[Fixture],
        footprints: impl Iterator<Item = Footprint>,
    ) -> Flows<'_> {
        let (arena, scenery) = (&*self.arena, self.paths.routes());
        let new = || Mutex::new(FlowCache::new(arena, scenery, |it| it.is_gate || it.stays_broken));
        let cache = self.caches.flows.get_or_init(new);
        Flows::new(arena, scenery, cache, fixtures, footprints)
    }

    pub(super) fn roads(&self) -> &Roads {
        self.caches.roads.get_or_init(|| Roads::new(&self.arena, &self.content))
    }

    /// Sets what a team sees, from the place and range of each of its eyes, and whether it flies.
    pub(crate) fn refresh_sight(
        &self,
        sight: &mut SightGrid,
        fixtures: &[Fixture],
        team: u8,
        eyes: impl Iterator<Item = (Vec2, Fixed, bool)>,
    ) {
        let stamps = self.caches.stamps.get_or_init(|| Mutex::new(Stamps::new(&self.arena)));
        let mut stamps = stamps.lock().expect("a sight search does not panic");
        stamps.refresh(&self.arena.grid, sight, fixtures, team, eyes);
    }
}
