//! How an engine describes its content and a match's fixed scenery to the interface.

use crate::math::{Fixed, Ticks};
use serde::Serialize;

macro_rules! described {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, Serialize)]
        #[cfg_attr(feature = "ts", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}
pub(crate) use described;

mod arenas;
mod armies;
mod supplies;
mod vehicles;

pub use arenas::*;
pub use armies::*;
pub use supplies::*;
pub use vehicles::*;

described! {
    /// Everything a player can choose or meet.
    pub struct Catalog {
        /// The modes, in menu order.
        pub modes: Vec<ModeInfo>,
        /// The rulesets, the default first.
        pub rulesets: Vec<RulesetInfo>,
        /// The vehicles, the default first.
        pub vehicles: Vec<VehicleInfo>,
        /// The bot levels, mildest first.
        pub levels: Vec<LevelInfo>,
        /// The ways in which a bot may like to fight.
        pub temperaments: Vec<Choice>,
        /// How far a screen must show every way. Only the hardest bots fire from further.
        pub fire_within: Fixed,
        /// The weapons.
        pub weapons: Vec<WeaponInfo>,
        /// The perks.
        pub perks: Vec<PerkInfo>,
        /// The kits, the default first.
        pub kits: Vec<KitInfo>,
        /// How many perks a soldier has room for.
        pub perk_slots: u8,
        /// The figures that a soldier can be cast as. Their blurbs are empty.
        pub figures: Vec<Choice>,
        /// The trims that a soldier can be painted with. Their blurbs are empty.
        pub trims: Vec<Choice>,
        /// The built-in arenas.
        pub arenas: Vec<ArenaInfo>,
        /// A soldier's measurements.
        pub soldier: SoldierInfo,
        /// The kinds of body.
        pub kinds: Vec<KindInfo>,
        /// What armies can research.
        pub research: Vec<ResearchInfo>,
        /// The armies of Command, the default first.
        pub factions: Vec<FactionInfo>,
        /// What commanders can drop for soldiers, in menu order.
        pub aids: Vec<AidInfo>,
        /// What soldiers can buy, the cheapest first.
        pub wares: Vec<WareInfo>,
        /// The difficulties of co-op, mildest first.
        pub difficulties: Vec<Choice>,
        /// The twists that a run can have.
        pub twists: Vec<Choice>,
        /// The tutorial, then the campaign in order.
        pub missions: Vec<MissionInfo>,
    }

    /// A kind of body.
    pub struct KindInfo {
        /// The id used in content.
        pub id: String,
        /// The name shown.
        pub name: String,
        /// One line about it.
        pub blurb: String,
        /// The look that draws it.
        pub look: String,
        /// The sounds that it makes.
        pub sound: String,
        /// How wide it is to a shot.
        pub radius: Fixed,
        /// How tall it is to a shot.
        pub height: Fixed,
        /// How far above its base to aim.
        pub middle: Fixed,
        /// How far above its base it looks and shoots from.
        pub muzzle: Fixed,
        /// How it gets about.
        pub gait: crate::content::Gait,
        /// Whether it is a breakable prop, and so nobody's enemy.
        pub scenery: bool,
        /// How dangerous a creature is.
        pub tier: Option<crate::content::Tier>,
        /// How a creature attacks.
        pub attack: Option<crate::content::AttackKind>,
        /// How far to each side its shots spread, in radians, if it spits several at once.
        pub fan: Option<Fixed>,
        /// What an army needs to know of it, if it is a unit, a building, a deposit or a barrier.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub army: Option<ArmyKindInfo>,
    }

    /// A mission. It is played in the scripted mode, with its id as the setup's map.
    pub struct MissionInfo {
        /// The id used in setups.
        pub id: String,
        /// Its place in the campaign. 0 is the tutorial.
        pub number: u8,
        /// The name shown.
        pub name: String,
        /// What it is about.
        pub blurb: String,
        /// What is told when it is won.
        pub ending: String,
        /// The most seconds for a gold medal.
        pub gold: u16,
        /// The most seconds for a silver medal. Any win earns bronze.
        pub silver: u16,
        /// Where it is played.
        pub arena: ArenaInfo,
    }

    /// An entry in a picker.
    pub struct Choice {
        /// The id used in setups and addresses.
        pub id: String,
        /// The name shown.
        pub name: String,
        /// One line about it.
        pub blurb: String,
    }

    /// How well a bot plays.
    pub struct LevelInfo {
        /// The id used in setups and addresses.
        pub id: String,
        /// The name shown.
        pub name: String,
        /// One line about it.
        pub blurb: String,
        /// Whether it ever fires.
        pub fights: bool,
        /// Whether Command offers it. There, any other plays as the nearest that is offered.
        pub commands: bool,
    }

    /// A mode.
    pub struct ModeInfo {
        /// The id used in setups and addresses.
        pub id: String,
        /// The name shown.
        pub name: String,
        /// One line on how to play it.
        pub blurb: String,
        /// What the limit counts, in the plural: "kills", "rounds".
        pub unit: String,
        /// The numbers of teams it takes, the usual one first. 0 is free-for-all, and 1 co-op.
        pub teams: Vec<u8>,
        /// The rulesets it takes, each with the usual limits.
        pub rulesets: Vec<ModeRules>,
        /// The limits a host can choose from. Empty if the limit is fixed.
        pub limits: Vec<u16>,
        /// The usual clock, in seconds, or 0 if it has none.
        pub seconds: u16,
        /// Whether it is played in rounds, each with its own clock.
        pub rounds: bool,
        /// Whether scores start at the limit and fall.
        pub counts_down: bool,
        /// The fewest and the most players and bots.
        pub seats: (u8, u8),
        /// Whether everyone is on one side, against creatures.
        pub coop: bool,
        /// Whether it plays missions, and so has no place in a picker of modes.
        pub scripted: bool,
        /// Whether commanders build up armies.
        pub commands: bool,
        /// Whether each team has just one of those, and its other seats are soldiers.
        pub soldiers: bool,
        /// How many seats the picker starts with, if not its usual number.
        pub usual_seats: Option<u8>,
        /// Whether its results are times. If it takes one seat, that is a time trial.
        pub timed: bool,
        /// The id of the vehicle that everyone is given, if there is no choice.
        pub vehicle: Option<String>,
        /// Whether a player may choose it. Replays of any mode play.
        pub listed: bool,
    }

    /// A mode under one ruleset.
    pub struct ModeRules {
        /// The ruleset's id.
        pub id: String,
        /// The usual limit in free-for-all.
        pub limit: u16,
        /// The usual limit in teams.
        pub team_limit: u16,
        /// Whether killstreaks can be turned on.
        pub killstreaks: bool,
        /// The names of what they give, in order.
        pub rewards: Vec<String>,
        /// Whether perks apply.
        pub perks: bool,
        /// Whether soldiers have kits.
        pub kits: bool,
        /// Whether any weapon's hit topples a soldier.
        pub one_hit: bool,
    }

    /// A weapon.
    pub struct WeaponInfo {
        /// The id used in content and commands.
        pub id: String,
        /// The name shown.
        pub name: String,
        /// The look that draws it.
        pub look: String,
        /// The sounds that it makes.
        pub sound: String,
        /// The slot, from 1 to 5. Slot 4 is what the throw button uses. 0 if it is never carried.
        pub slot: u8,
        /// The most rounds loaded, or grenades carried. 0 for a knife.
        pub magazine: u16,
        /// How far it reaches.
        pub range: Fixed,
        /// How fast its shots fly, or 0.
        pub speed: Fixed,
        /// How long a throw takes to wind up fully, or 0.
        pub charge: Ticks,
        /// Where a full throw first lands, or 0 if it is not thrown any distance. Outside slot 4,
        /// the throw button throws it while it is held.
        pub throw_range: Fixed,
        /// How fast a level throw rises from the muzzle, or 0 if it flies on no arc.
        pub loft: Fixed,
        /// How long it tumbles before it goes off, if it is a grenade.
        pub fuse: Option<Ticks>,
        /// How much its scope magnifies.
        pub scope: Option<Fixed>,
        /// The radius of its blast.
        pub blast: Option<Fixed>,
    }

    /// A kit.
    pub struct KitInfo {
        /// The id used in loadouts.
        pub id: String,
        /// The name shown.
        pub name: String,
        /// One line on how it plays.
        pub blurb: String,
        /// The place in the catalog's weapons of the gun that it starts with.
        pub gun: u8,
        /// What its ability button does.
        pub ability: KitAbilityInfo,
    }

    /// A kit's ability.
    pub struct KitAbilityInfo {
        /// The id of its weapon.
        pub id: String,
        /// The name shown.
        pub name: String,
        /// One line on what it does.
        pub blurb: String,
        /// How an enemy can tell that it is in use.
        pub tell: String,
        /// What an enemy can do against it.
        pub answer: String,
        /// Its place in the catalog's weapons, which has its look and its sounds.
        pub weapon: u8,
        /// The time in which it charges, for one who hurts nobody.
        pub recharge: Ticks,
        /// How far off it lands, or 0.
        pub range: Fixed,
        /// How far round that spot it mends or hurts.
        pub radius: Option<Fixed>,
        /// How long the body that it puts out lasts.
        pub lasts: Option<Ticks>,
        /// That body's place in the catalog's kinds.
        pub kind: Option<u8>,
    }

    /// A perk.
    pub struct PerkInfo {
        /// The id used in loadouts.
        pub id: String,
        /// The name shown.
        pub name: String,
        /// What it does by itself, gains first.
        pub effects: Vec<Effect>,
    }

    /// A change to one stat.
    pub struct Effect {
        /// The stat's name.
        pub stat: String,
        /// The change in words, such as "+12%".
        pub change: String,
        /// Whether it is for the better.
        pub better: bool,
    }

    /// A soldier's measurements.
    pub struct SoldierInfo {
        /// The radius of the base.
        pub radius: Fixed,
        /// The height that can be hit.
        pub height: Fixed,
        /// The height that shots leave from.
        pub muzzle: Fixed,
        /// The height of the middle of the body, where top-down aim pitches to.
        pub middle: Fixed,
        /// Top speed.
        pub speed: Fixed,
        /// Its speed at a run.
        pub run_speed: Fixed,
    }
}
