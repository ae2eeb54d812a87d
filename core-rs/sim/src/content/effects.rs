//! The one table of what can be changed, and the effects that change it. Perks, difficulties,
//! twists, research and auras are made of effects. Factors multiply, amounts add, and the result is clamped.

use super::schema::{Keyed, Mistake, Node, Shape, Value, choices, fields};
use crate::math::Fixed;
use std::ops::Index;

choices! {
    /// Something that an effect can change. Its bounds are those of its entry in `stats.toml`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Stat {
        /// A soldier's full health.
        Health [1..=400 Health],
        /// How fast a soldier runs.
        Speed [0.1..=1.5 Factor],
        /// All damage dealt.
        Damage [0..=2 Factor],
        /// Damage dealt with blades.
        Melee [0..=4 Factor],
        /// Damage dealt with blasts.
        Blast [0..=4 Factor],
        /// All damage taken.
        Taken [0..=2 Factor],
        /// Damage taken from blasts.
        BlastTaken [0..=4 Factor],
        /// Damage taken from fire.
        BurnTaken [0..=4 Factor],
        /// The rounds that a gun holds.
        Magazine [0.5..=4 Factor],
        /// The rounds that a pickup gives.
        Ammo [0..=4 Factor],
        /// The time to reload.
        Reload [0.1..=4 Factor],
        /// The time between shots.
        Interval [0.1..=4 Factor],
        /// The width of a gun's cone.
        Spread [0..=4 Factor],
        /// The time to change weapon.
        Draw [0..=4 Factor],
        /// How far a throw goes.
        Throw [0.1..=2 Factor],
        /// The health and rounds of the machines that a soldier puts out.
        Machines [0.5..=4 Factor],
        /// How far a soldier sees.
        Sight [0.1..=2 Factor],
        /// How far a soldier hears.
        Hearing [0..=2 Factor],
        /// How far a soldier is heard.
        Noise [0..=2 Factor],
        /// How near a hidden enemy shows on the minimap.
        Radar [0..=60 Tiles],
        /// The health that comes back at rest.
        Mending [0..=100 HealthASecond],
        /// The health gained for a kill.
        Salvage [0..=400 Health],
        /// The health that a pad gives.
        Healing [0..=4 Factor],
        /// The time to respawn.
        Respawn [0.1..=4 Factor],
        /// The time of protection after spawning.
        Shield [0..=4 Factor],
        /// The time to wind up a friend.
        Revive [0.1..=4 Factor],
        /// The health of every creature.
        CreatureHealth [0.1..=4 Factor],
        /// The speed of every creature.
        CreatureSpeed [0.1..=2 Factor],
        /// The damage that every creature does.
        CreatureDamage [0..=4 Factor],
        /// How many creatures come.
        CreatureNumbers [0.1..=4 Factor],
        /// The damage that an army's bodies do.
        ArmyDamage [0..=4 Factor],
        /// The damage that an army's bodies take.
        ArmyTaken [0..=4 Factor],
        /// The health that comes back to an army's units.
        ArmyMending [0..=100 HealthASecond],
    }
}

impl Stat {
    const COUNT: usize = Self::ArmyMending as usize + 1;

    /// Whether each soldier has its own. The others hold for a whole match.
    pub fn is_personal(self) -> bool {
        self < Self::CreatureHealth
    }

    pub fn is_an_armys(self) -> bool {
        self >= Self::ArmyDamage
    }
}

fields! {
    /// An entry in `stats.toml`.
    pub struct StatRule {
        /// The name shown.
        pub name: String [1..=40 Characters],
        /// What is shown after an amount. A stat with none is a factor, shown as a percentage.
        pub unit: Option<String> [0..=24 Characters],
        /// What it is with no effect on it.
        pub base: Fixed [0..=400 Number],
        /// The least that effects can make it.
        pub least: Fixed [0..=400 Number],
        /// The most that effects can make it.
        pub most: Fixed [0..=400 Number],
        /// Whether a perk that lowers it is a gain.
        pub less_is_better: bool = false,
    }

    /// Changes to some stats.
    pub struct Effects {
        /// Factors on stats.
        times: ByStat<1> [0..=4 Factor] = ByStat::UNCHANGED,
        /// Amounts that are added to stats, after all factors.
        plus: ByStat<0> [-400..=400 Number] = ByStat::UNCHANGED,
    }
}

/// A number for every stat, which is `USUAL` unless a file says otherwise. Stats are asked for many
/// times a tick, so none is searched for.
struct ByStat<const USUAL: i32>([Fixed; Stat::COUNT]);

impl<const USUAL: i32> ByStat<USUAL> {
    const UNCHANGED: Self = Self([Fixed::whole(USUAL); Stat::COUNT]);
}

impl<const USUAL: i32> Value for ByStat<USUAL> {
    fn shape() -> Shape {
        Keyed::<Stat, Fixed>::shape()
    }

    fn read(node: Node) -> Result<Self, Mistake> {
        let mut all = Self::UNCHANGED;
        for (stat, number) in Keyed::<Stat, Fixed>::read(node)?.0 {
            all.0[stat as usize] = number;
        }
        Ok(all)
    }
}

/// `stats.toml`: a rule for every stat, in the order of [`Stat`].
#[derive(Default)]
pub struct Stats(Vec<(Stat, StatRule)>);

impl Stats {
    /// What a stat comes to under at most three sets of effects. More could overflow.
    #[inline]
    pub fn under<'a>(&self, effects: impl Iterator<Item = &'a Effects>, stat: Stat) -> Fixed {
        let rule = &self[stat];
        let (mut scaled, mut added) = (rule.base, Fixed::ZERO);
        for Effects { times, plus } in effects {
            scaled = scaled * times.0[stat as usize];
            added += plus.0[stat as usize];
        }
        (scaled + added).max(rule.least).min(rule.most)
    }

    /// The same under any number of them, as it is clamped after each.
    pub fn under_all<'a>(&self, effects: impl Iterator<Item = &'a Effects>, stat: Stat) -> Fixed {
        let rule = &self[stat];
        effects.fold(rule.base, |value, Effects { times, plus }| {
            (value * times.0[stat as usize] + plus.0[stat as usize]).max(rule.least).min(rule.most)
        })
    }

    /// The stats that some effects change, each with whether that is for the better.
    pub fn changed_by(&self, effects: &Effects) -> impl Iterator<Item = (Stat, bool)> {
        self.iter().flat_map(|(stat, rule)| {
            let changes =
                [effects.times.0[stat as usize] - Fixed::ONE, effects.plus.0[stat as usize]];
            let changes = changes.into_iter().filter(|&change| change != Fixed::ZERO);
            changes.map(move |change| (stat, (change > Fixed::ZERO) != rule.less_is_better))
        })
    }

    /// Every stat with its rule, in order.
    pub fn iter(&self) -> impl Iterator<Item = (Stat, &StatRule)> {
        self.0.iter().map(|(stat, rule)| (*stat, rule))
    }
}

impl Value for Stats {
    fn shape() -> Shape {
        Keyed::<Stat, StatRule>::shape()
    }

    fn read(node: Node) -> Result<Self, Mistake> {
        let mut rules = Vec::new();
        for (stat, rule) in Keyed::<Stat, StatRule>::read(node)?.0 {
            rules.insert(rules.partition_point(|&(other, _)| other < stat), (stat, rule));
        }
        match rules.len() {
            Stat::COUNT => Ok(Self(rules)),
            count => Err(node.mistake(format!("there must be {} stats, not {count}", Stat::COUNT))),
        }
    }
}

impl Index<Stat> for Stats {
    type Output = StatRule;

    fn index(&self, stat: Stat) -> &StatRule {
        &self.0[stat as usize].1
    }
}
