//! What a soldier has of its own beside an army, and the aids that commanders have dropped.

use super::{
    BodyId, MOST_WEALTH, World,
    check::{Violation, is_close, require},
};
use crate::{
    content::{AidId, Goods, KindId, LARGEST_SQUAD, WareId, WeaponId},
    game::Game,
    math::{Fixed, Ticks, Vec2},
};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// The most drops that one army has coming down, scanning or resting.
pub const ARMY_DROPS: usize = 16;

pub type Drops = ArrayVec<Airdrop, { ARMY_DROPS * super::MOST_ARMIES }>;

/// A seat's purse, and its dealings with its commander. It outlives the seat's bodies.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    /// The army that it was opened with. None while the seat is empty.
    pub army: Option<u8>,
    pub tin: u32,
    /// How much of all that its army has gathered it has had its part of.
    pub counted: u32,
    /// The last gun that it bought, which each new body is given.
    pub gun: Option<WeaponId>,
    /// The vehicle that it paid for while fallen, and comes back in.
    pub ordered: Option<WareId>,
    /// Its purchases, requests and calls. What comes of them takes its id from this.
    pub dealings: u32,
    pub mark: Option<Mark>,
    pub request: Option<Request>,
    pub squad: ArrayVec<BodyId, LARGEST_SQUAD>,
    /// Time until it can call a squad again.
    pub call_rest: Ticks,
}

/// Where a commander wants a soldier.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// The same for all who were given it together.
    pub id: u32,
    /// The spot, or where the target was last seen.
    pub at: Vec2,
    pub target: Option<BodyId>,
    /// The target's kind, if it is an enemy.
    pub foe: Option<KindId>,
    /// The tick on which it was given.
    pub given: u32,
    /// The nearest that the soldier has come to it in this life.
    pub nearest: Option<Fixed>,
    /// Time for which the soldier still counts as following it.
    pub followed: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub aid: AidId,
    pub tick: u32,
}

/// An aid that has been let go. It is kept until its army can drop another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Airdrop {
    pub id: u32,
    pub army: u8,
    pub aid: AidId,
    pub at: Vec2,
    pub age: Ticks,
}

impl Account {
    pub fn receive(&mut self, tin: u32) {
        self.tin = (self.tin + tin).min(MOST_WEALTH);
    }
}

impl World {
    /// A taken seat's account, in a mode that has supplies.
    pub(crate) fn account(&self, seat: u8) -> Option<&Account> {
        self.accounts.get(usize::from(seat)).filter(|it| it.army.is_some())
    }

    pub(crate) fn account_mut(&mut self, seat: u8) -> &mut Account {
        &mut self.accounts[usize::from(seat)]
    }

    /// The seats that fight beside an army, and are not in its chair.
    pub(crate) fn ranks_of(&self, army: u8) -> impl Iterator<Item = u8> + Clone {
        let own = (0..).zip(&self.accounts).filter(move |(_, it)| it.army == Some(army));
        own.map(|(seat, _)| seat).filter(|&seat| self.chair_of(seat).is_none())
    }

    /// The seat in whose squad a unit is.
    pub(crate) fn leader_of(&self, unit: BodyId) -> Option<u8> {
        self.accounts.iter().position(|it| it.squad.contains(&unit)).map(|seat| seat as u8)
    }
}

impl Game {
    pub(super) fn check_supplies(&self, world: &World) -> Result<(), Violation> {
        let accounts = if self.supply_rules().is_some() { world.seats.len() } else { 0 };
        require!(world.accounts.len() == accounts, "the accounts are not the seats'");
        require!(accounts > 0 || world.drops.is_empty(), "there are drops in a match with none");
        world.accounts.iter().try_for_each(|account| self.check_account(world, account))?;
        for it in &world.drops {
            let is_known = self.content.aids.has(it.aid) && has_army(world, it.army);
            require!(is_known && self.within(it.at) == it.at, "a drop is out of range");
        }
        Ok(())
    }

    fn check_account(&self, world: &World, account: &Account) -> Result<(), Violation> {
        let content = &*self.content;
        require!(account.army.is_none_or(|it| has_army(world, it)), "an account has no such army");
        require!(account.tin.max(account.counted) <= MOST_WEALTH, "a soldier has too much");
        let is_a_gun = |gun| content.weapons.has(gun) && content[gun].slot > 0;
        require!(account.gun.is_none_or(is_a_gun), "a soldier keeps no such gun");
        let drives = |it| content.wares.has(it) && matches!(content[it].goods, Goods::Vehicle(_));
        require!(account.ordered.is_none_or(drives), "a soldier waits for no such vehicle");
        let is_sound = |it: Mark| {
            let nearest = Vec2::new(it.nearest.unwrap_or_default() / 2, Fixed::ZERO);
            is_close(it.at)
                && is_close(nearest)
                && it.given <= world.tick
                && content.has_all(it.foe)
        };
        require!(account.mark.is_none_or(is_sound), "a mark is out of range");
        let is_sound = |it: Request| content.aids.has(it.aid) && it.tick <= world.tick;
        require!(account.request.is_none_or(is_sound), "a request is out of range");
        let is_own = |id: &BodyId| id.army().is_some() && id.army() == account.army;
        require!(account.squad.iter().all(is_own), "a squad is another army's");
        Ok(())
    }
}

fn has_army(world: &World, army: u8) -> bool {
    usize::from(army) < world.armies.len()
}
