//! Factions, and what their kinds cost and do.

use super::Effect;
use crate::math::{Fixed, Ticks};
use serde::Serialize;

described! {
    /// An army of Command. Kinds and research are named by their places in the catalog.
    pub struct FactionInfo {
        /// The id used in setups and addresses.
        pub id: String,
        /// The name shown.
        pub name: String,
        /// One line about it.
        pub blurb: String,
        /// How it plays, in a few short lines.
        pub plays: Vec<String>,
        /// The units that it trains, its worker first.
        pub units: Vec<u8>,
        /// Its buildings, in the order of the build grid.
        pub buildings: Vec<u8>,
        /// What it can research.
        pub research: Vec<u8>,
        /// What its soldiers can buy.
        pub wares: Vec<u8>,
        /// The building that it starts with.
        pub headquarters: u8,
        /// Its worker.
        pub worker: u8,
        /// How it mends near its own buildings.
        pub mends: Option<MendingInfo>,
    }

    /// How an army mends near its own buildings.
    pub struct MendingInfo {
        /// How near to one a body must be.
        pub within: Fixed,
        /// The health that comes back in a second.
        pub health: u8,
    }

    /// What a salvager wins from wrecks.
    pub struct SalvageInfo {
        /// The part of a wreck's tin and oil.
        pub share: Fixed,
        /// How far off it can take one.
        pub reach: Fixed,
    }

    /// A kind, as a commander knows it. Kinds and research are named by their places in the catalog.
    pub struct ArmyKindInfo {
        /// What is paid for it.
        pub cost: Option<CostInfo>,
        /// The kind that it was bought as, which is another once it has deployed.
        pub bought_as: u8,
        /// Its full health.
        pub health: u16,
        /// Its top speed.
        pub speed: Fixed,
        /// Its attack.
        pub attack: Option<AttackInfo>,
        /// The side of the square that it covers, if it is a building.
        pub size: Option<u8>,
        /// The supply that it gives.
        pub supplies: u8,
        /// Whether workers bring their loads to it.
        pub depot: bool,
        /// Whether it stands on a deposit.
        pub pump: bool,
        /// What it trains, or builds if it is a worker.
        pub makes: Vec<u8>,
        /// What can be researched in it.
        pub researches: Vec<u8>,
        /// Whether it gathers and builds.
        pub worker: bool,
        /// Whether it is a worker that repairs.
        pub repairs: bool,
        /// Whether a worker can repair it.
        pub repairable: bool,
        /// What workers gather from it.
        pub holds: Option<crate::content::Resource>,
        /// The kind that it deploys or packs up into.
        pub deploys: Option<u8>,
        /// How far its aura reaches, and what it does.
        pub aura: Option<(Fixed, Vec<Effect>)>,
        /// The harm in a second to each enemy unit on the ground within its aura.
        pub burns: u8,
        /// Whether no enemy sees it, and only blasts hurt it, until it attacks.
        pub hides: bool,
        /// How long it lasts, if it runs down.
        pub lives: Option<Ticks>,
        /// What it wins from wrecks.
        pub salvages: Option<SalvageInfo>,
        /// What it can cast.
        pub ability: Option<AbilityInfo>,
    }

    /// What an army pays for something.
    pub struct CostInfo {
        /// Tin.
        pub tin: u16,
        /// Oil.
        pub oil: u16,
        /// Supply.
        pub supply: u8,
        /// The time to make it.
        pub time: Ticks,
        /// How many units come of one order. The other figures are for them all.
        pub count: u8,
        /// The buildings that must stand first, beyond the one that makes it.
        pub needs: Vec<u8>,
        /// Whether an army can have only one at a time.
        pub only_one: bool,
    }

    /// A unit's or a building's attack.
    pub struct AttackInfo {
        /// The damage of one.
        pub damage: i32,
        /// The time from one to the next.
        pub every: Ticks,
        /// How far it reaches.
        pub reach: Fixed,
        /// A target that is nearer than this is safe from it.
        pub least: Fixed,
        /// How far round its target it cleaves or blasts, or 0.
        pub splash: Fixed,
        /// Whether it can be aimed at what flies.
        pub hits_air: bool,
    }

    /// What a unit can cast.
    pub struct AbilityInfo {
        /// The name shown.
        pub name: String,
        /// The energy that it takes.
        pub takes: u16,
        /// The most energy that the unit holds.
        pub holds: u16,
        /// How far around the spot it hurts.
        pub radius: Fixed,
        /// The damage of all its blasts together.
        pub damage: i32,
        /// Its place in the catalog's weapons.
        pub weapon: u8,
        /// How far off it can be cast.
        pub range: Fixed,
        /// Whether it draws enemies toward the spot.
        pub drags: bool,
        /// The kinds that the caster lets out.
        pub lets_out: Vec<u8>,
        /// Whether it hurts the caster's side too.
        pub hurts_friends: bool,
        /// Whether it reaches what flies.
        pub hits_air: bool,
    }

    /// Something that an army can research.
    pub struct ResearchInfo {
        /// The id used in orders.
        pub id: String,
        /// The name shown.
        pub name: String,
        /// What is paid for it.
        pub cost: CostInfo,
        /// The place of the research that must be done first.
        pub after: Option<u8>,
        /// What it does.
        pub effects: Vec<Effect>,
    }
}
