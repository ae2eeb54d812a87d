//! An arena's rules, which turn switches, plates and zones into opening, locking and lighting.

use super::{Cell, Grid, MOST_FIXTURES, Spot, draft::RuleEntry};
use crate::{
    content::{Content, Piece, Prop},
    math::{Fixed, Ticks, Vec2},
};
use serde::{Deserialize, Serialize};

/// The radius of the widest zone that sets off a rule.
const WIDEST: i32 = 32;

/// A rule, with tiles named by their place among the fixtures.
pub struct Rule {
    pub when: Trigger,
    pub deed: Deed,
    pub at: Vec<usize>,
    /// How long until it is undone, counted from when its plate or zone is left.
    pub lasts: Option<Ticks>,
}

#[derive(Clone, Copy)]
pub enum Trigger {
    Switch(usize),
    Plate(usize),
    Zone { at: Vec2, radius: Fixed },
}

/// What a rule does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Deed {
    Open,
    Shut,
    Lock,
    Unlock,
    Light,
    Darken,
    /// Opens or shuts a gate, or lights or darkens a lamp.
    Toggle,
}

impl Deed {
    /// What can be done to a prop, the usual thing first.
    pub(super) fn all_for(prop: &Prop) -> &'static [Self] {
        match prop.piece {
            Piece::Door | Piece::GlassDoor if prop.starts_open => {
                &[Self::Shut, Self::Open, Self::Toggle, Self::Lock, Self::Unlock]
            }
            Piece::Door | Piece::GlassDoor if prop.by_rule => {
                &[Self::Open, Self::Shut, Self::Toggle, Self::Lock, Self::Unlock]
            }
            Piece::Door | Piece::GlassDoor => &[Self::Lock, Self::Unlock],
            _ if prop.light.is_some() => &[Self::Toggle, Self::Light, Self::Darken],
            _ => &[],
        }
    }

    /// What it is done to, in words.
    fn object(self) -> &'static str {
        match self {
            Self::Open | Self::Shut => "gate",
            Self::Lock | Self::Unlock => "door",
            Self::Light | Self::Darken => "lamp",
            Self::Toggle => "gate or lamp",
        }
    }
}

impl Trigger {
    /// How a piece sets rules off, given its place among the fixtures, if it can.
    pub(super) fn of(piece: Piece) -> Option<fn(usize) -> Self> {
        match piece {
            Piece::Switch | Piece::Button => Some(Self::Switch),
            Piece::Plate => Some(Self::Plate),
            _ => None,
        }
    }
}

impl RuleEntry {
    pub fn wire(&self, content: &Content, grid: &Grid) -> Result<Rule, String> {
        let named = |[x, y]: Spot| format!("[{}, {}]", x.floor(), y.floor());
        let at = Vec2::from(self.when);
        let source = grid.tile(Cell::at(at));
        let when = match (self.within, Trigger::of(source.piece), source.fixture) {
            (Some(radius), ..) if radius <= Fixed::ZERO || radius > Fixed::whole(WIDEST) => {
                return Err(format!("within must be above 0 and up to {WIDEST}"));
            }
            (Some(radius), ..) if grid.index(Cell::at(at)).is_some() => {
                Trigger::Zone { at, radius }
            }
            (None, Some(trigger), Some(site)) => trigger(site.into()),
            _ => return Err(format!("there is no switch or plate at {}", named(self.when))),
        };
        if self.at.len() > MOST_FIXTURES {
            return Err(format!("a rule can work at most {MOST_FIXTURES} tiles"));
        }
        let target = |&point: &Spot| {
            let tile = grid.tile(Cell::at(point.into()));
            let suits = Deed::all_for(&content[tile.prop]).contains(&self.deed);
            let site = tile.fixture.filter(|_| suits).map(usize::from);
            site.ok_or_else(|| format!("there is no {} at {}", self.deed.object(), named(point)))
        };
        let at = self.at.iter().map(target).collect::<Result<_, _>>()?;
        Ok(Rule { when, deed: self.deed, at, lasts: self.lasts })
    }
}

impl super::Arena {
    /// Where to go to open a gate.
    pub(crate) fn openers(&self, gate: usize) -> impl Iterator<Item = Vec2> {
        self.triggers(gate, &[Deed::Open, Deed::Toggle])
    }

    /// Where to go to have one of some deeds done to a fixture.
    pub(super) fn triggers(&self, site: usize, deeds: &[Deed]) -> impl Iterator<Item = Vec2> {
        let does = move |rule: &&Rule| deeds.contains(&rule.deed) && rule.at.contains(&site);
        self.rules.iter().filter(does).map(|rule| match rule.when {
            Trigger::Switch(site) | Trigger::Plate(site) => self.sites[site].cell.middle(),
            Trigger::Zone { at, .. } => at,
        })
    }
}
