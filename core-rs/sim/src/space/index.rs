//! Which bodies are near a place. It serves targeting, blasts, shots, doors and crowding.
//!
//! It is built afresh in each tick, so it is no part of the world. Bodies come out of it in no
//! useful order: an asker must sum them, or rank them with no ties left.

use crate::{
    content::{Content, Kind},
    input::SEATS,
    math::{Fixed, Vec2},
    world::{Body, Driver, MOST_BODIES},
};

/// A bucket is two tiles a side, so the widest arena has a row of them in one word.
const BUCKET_SHIFT: u32 = 17;
const SIDE: usize = 64;
const END: u16 = u16::MAX;

/// Room for the slots of all bodies, and one to spare.
pub type Found = [u16; MOST_BODIES + 1];

/// A body, as it stood when the index was built.
#[derive(Clone, Copy)]
pub struct Entry {
    pub at: Vec2,
    pub radius: Fixed,
    pub team: u8,
    pub firmness: u8,
    pub flies: bool,
    pub priority: u8,
    /// The slot of the next body in its bucket.
    next: u16,
}

#[derive(Clone, Copy, Default)]
struct Bucket {
    first: u16,
    /// A bit for each team that has a body here.
    teams: u32,
}

pub struct Index {
    /// In the order of the world's bodies.
    entries: Vec<Entry>,
    /// A bit for each bucket that is in use. The others hold leftovers.
    rows: [u64; SIDE],
    buckets: Box<[[Bucket; SIDE]]>,
    widest: Fixed,
    /// The largest radius of any that can be pushed against.
    widest_firm: Fixed,
    /// The slots of the bodies that have an aura.
    auras: Vec<usize>,
}

fn bucket_of(value: Fixed) -> usize {
    (value.raw() >> BUCKET_SHIFT).clamp(0, SIDE as i32 - 1) as usize
}

/// Those who gather pass through everyone, so that they never jam. A vehicle pushes for its crew.
fn firmness(kind: &Kind, body: &Body) -> u8 {
    if body.is_aboard() || matches!(&body.driver, Driver::Orders(it) if it.is_gathering()) {
        0
    } else {
        kind.firmness
    }
}

impl Default for Index {
    fn default() -> Self {
        let buckets = vec![[Bucket::default(); SIDE]; SIDE].into();
        let (widest, widest_firm) = Default::default();
        let (entries, auras) = (Vec::with_capacity(512), Vec::with_capacity(64));
        Self { entries, rows: [0; SIDE], buckets, widest, widest_firm, auras }
    }
}

impl Index {
    /// Every team, for [`Index::visit`].
    pub const ANY_TEAM: u32 = u32::MAX;

    /// The teams that seats play for.
    pub const SEATS_TEAMS: u32 = (1 << SEATS) - 1;

    /// Every team but one.
    pub const fn teams_but(team: u8) -> u32 {
        !(1 << team)
    }

    pub fn rebuild(&mut self, content: &Content, bodies: &[Body]) {
        let Self { entries, rows, buckets, widest, widest_firm, auras } = self;
        (*rows, *widest, *widest_firm) = ([0; SIDE], Fixed::ZERO, Fixed::ZERO);
        entries.clear();
        auras.clear();
        entries.extend(bodies.iter().enumerate().map(|(slot, body)| {
            let kind = &content[body.kind];
            let (x, y) = (bucket_of(body.at.x), bucket_of(body.at.y));
            let bucket = &mut buckets[y][x];
            let old = if rows[y] >> x & 1 == 1 { *bucket } else { Bucket { first: END, teams: 0 } };
            *bucket = Bucket { first: slot as u16, teams: old.teams | 1 << body.team };
            rows[y] |= 1 << x;
            *widest = (*widest).max(kind.radius + kind.margin);
            let (radius, priority, flies) = (kind.radius, kind.priority, kind.flies());
            let firmness = firmness(kind, body);
            *widest_firm = (*widest_firm).max(if firmness > 0 { radius } else { Fixed::ZERO });
            auras.extend(kind.aura.as_ref().map(|_| slot));
            let (at, team) = (body.at, body.team);
            Entry { at, radius, team, firmness, flies, priority, next: old.first }
        }));
    }

    /// The furthest that any body's edge is from its middle, to a shot.
    pub fn widest(&self) -> Fixed {
        self.widest
    }

    pub fn auras(&self) -> &[usize] {
        &self.auras
    }

    /// Shows `see` the slot of each body of some teams whose middle is within `reach` of a point.
    #[inline]
    pub fn visit(&self, at: Vec2, reach: Fixed, teams: u32, mut see: impl FnMut(usize, &Entry)) {
        self.scan(at, reach, teams, |slot, entry| {
            if (teams >> entry.team & 1 == 1) & entry.at.is_near(at, reach) {
                see(slot, entry);
            }
        });
    }

    /// The slots of the firm bodies that a circle overlaps and that pass a test, by way of a list to borrow. No
    /// branch hangs on the answers, as in a crowd they cannot be foreseen.
    #[inline]
    pub fn touching<'a>(
        &self,
        at: Vec2,
        radius: Fixed,
        found: &'a mut Found,
        test: impl Fn(usize, &Entry) -> bool,
    ) -> &'a [u16] {
        let mut count = 0;
        self.scan(at, radius + self.widest_firm, Self::ANY_TEAM, |slot, entry| {
            found[count] = slot as u16;
            count += usize::from(entry.at.is_near(at, radius + entry.radius) & test(slot, entry));
        });
        &found[..count]
    }

    pub fn entry(&self, slot: u16) -> &Entry {
        &self.entries[usize::from(slot)]
    }

    /// Shows `see` every body in the buckets that are in reach and hold any of some teams.
    #[inline]
    fn scan(&self, at: Vec2, reach: Fixed, teams: u32, mut see: impl FnMut(usize, &Entry)) {
        let columns =
            u64::MAX << bucket_of(at.x - reach) & u64::MAX >> (SIDE - 1 - bucket_of(at.x + reach));
        for y in bucket_of(at.y - reach)..bucket_of(at.y + reach) + 1 {
            let mut used = self.rows[y] & columns;
            while used != 0 {
                let bucket = self.buckets[y][used.trailing_zeros() as usize];
                used &= used - 1;
                let mut slot =
                    usize::from(if bucket.teams & teams == 0 { END } else { bucket.first });
                while let Some(entry) = self.entries.get(slot) {
                    see(slot, entry);
                    slot = entry.next.into();
                }
            }
        }
    }

    /// Whether any of those bodies passes a test.
    pub fn any(&self, at: Vec2, reach: Fixed, teams: u32, test: impl Fn(usize) -> bool) -> bool {
        let mut found = false;
        self.visit(at, reach, teams, |slot, _| found = found || test(slot));
        found
    }
}
