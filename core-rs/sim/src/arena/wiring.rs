//! An arena's rules, which turn switches, plates and zones into opening, locking and lighting.

use super::{Cell, Grid, MOST_FIXTURES, Spot, draft::RuleEntry};
use crate::{
    content::Piece,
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

impl RuleEntry {
    pub fn wire(&self, grid: &Grid) -> Result<Rule, String> {
        let named = |[x, y]: Spot| format!("[{}, {}]", x.floor(), y.floor());
        let at = Vec2::from(self.when);
        let source = grid.tile(Cell::at(at));
        let when = match (self.within, source.piece, source.fixture) {
            (Some(radius), ..) if radius <= Fixed::ZERO || radius > Fixed::whole(WIDEST) => {
                return Err(format!("within must be above 0 and up to {WIDEST}"));
            }
            (Some(radius), ..) if grid.index(Cell::at(at)).is_some() => {
                Trigger::Zone { at, radius }
            }
            (None, Piece::Switch, Some(site)) => Trigger::Switch(site.into()),
            (None, Piece::Plate, Some(site)) => Trigger::Plate(site.into()),
            _ => return Err(format!("there is no switch or plate at {}", named(self.when))),
        };
        if self.at.len() > MOST_FIXTURES {
            return Err(format!("a rule can work at most {MOST_FIXTURES} tiles"));
        }
        let target = |&point: &Spot| {
            let tile = grid.tile(Cell::at(point.into()));
            let door = tile.piece == Piece::Door;
            let (gate, lamp) = (door && tile.prop.by_rule, tile.prop.light.is_some());
            let (suits, what) = match self.deed {
                Deed::Open | Deed::Shut => (gate, "gate"),
                Deed::Lock | Deed::Unlock => (door, "door"),
                Deed::Light | Deed::Darken => (lamp, "lamp"),
                Deed::Toggle => (gate || lamp, "gate or lamp"),
            };
            let site = tile.fixture.filter(|_| suits).map(usize::from);
            site.ok_or_else(|| format!("there is no {what} at {}", named(point)))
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
