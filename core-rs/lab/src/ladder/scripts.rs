//! Three fixed plans that people try on a bot. Any faction can play them, as they name kinds by what
//! those are for.

use Part::{Barracks, Flyer, Gunner, Hangar, Heavy, Pump, Tower, Trooper, Works};
use sim::catalog::{ArmyKindInfo, FactionInfo, KindInfo};

pub struct Script {
    pub id: &'static str,
    pub workers: usize,
    /// What it builds, in order, and the second before which it does not.
    pub builds: &'static [(Part, u32)],
    /// What it trains, by preference, and the most that it wants of each.
    pub trains: &'static [(Part, usize)],
    /// The worth of the army that it attacks with.
    pub wave: i32,
    /// How many flyers it sends after the workers.
    pub raiders: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Supply,
    Pump,
    Tower,
    /// The buildings that make the trooper, the heavy and the flyer.
    Barracks,
    Works,
    Hangar,
    Worker,
    /// A fighter that takes no oil: the gunner, if that does not.
    Trooper,
    /// The first fighter that hits flyers.
    Gunner,
    /// The first fighter whose attack strikes several.
    Heavy,
    Flyer,
}

const ANY: usize = usize::MAX;

pub const SCRIPTS: [Script; 3] = [
    Script {
        id: "rush",
        workers: 15,
        builds: &[(Barracks, 0), (Barracks, 0), (Barracks, 90)],
        trains: &[(Trooper, ANY)],
        wave: 600,
        raiders: ANY,
    },
    Script {
        id: "turtle",
        workers: 20,
        builds: &[
            (Barracks, 30),
            (Tower, 70),
            (Pump, 90),
            (Tower, 120),
            (Works, 150),
            (Tower, 200),
            (Barracks, 220),
            (Tower, 260),
        ],
        trains: &[(Heavy, 6), (Gunner, ANY), (Trooper, ANY)],
        wave: 3800,
        raiders: ANY,
    },
    Script {
        id: "air_raid",
        workers: 20,
        builds: &[(Barracks, 0), (Pump, 30), (Works, 0), (Hangar, 0), (Barracks, 170)],
        trains: &[(Flyer, ANY), (Trooper, ANY)],
        wave: 3200,
        raiders: 3,
    },
];

impl Part {
    /// The place in the catalog of the faction's kind that plays this part.
    pub fn kind(self, faction: &FactionInfo, kinds: &[KindInfo]) -> Option<u8> {
        let makes = |kind: &ArmyKindInfo, part: Self| {
            kind.size.is_some()
                && part.kind(faction, kinds).is_some_and(|it| kind.makes.contains(&it))
        };
        let fits = |&place: &u8| {
            let info = &kinds[usize::from(place)];
            let Some(kind) = &info.army else { return false };
            let attack = kind.attack.as_ref().filter(|_| !kind.worker && kind.size.is_none());
            let deployed = kind.deploys.and_then(|it| kinds[usize::from(it)].army.as_ref());
            match self {
                Self::Supply => kind.supplies > 0 && !kind.depot,
                Self::Pump => kind.pump,
                Self::Tower => kind.size.is_some() && kind.attack.is_some(),
                Self::Barracks => makes(kind, Self::Trooper),
                Self::Works => makes(kind, Self::Heavy),
                Self::Hangar => makes(kind, Self::Flyer),
                Self::Worker => kind.worker,
                Self::Trooper => {
                    attack.is_some() && kind.cost.as_ref().is_some_and(|it| it.oil == 0)
                }
                Self::Gunner => attack.is_some_and(|it| it.hits_air),
                Self::Heavy => {
                    let attack = deployed.and_then(|it| it.attack.as_ref()).or(attack);
                    attack.is_some_and(|it| it.splash.raw() > 0)
                }
                Self::Flyer => info.gait == sim::Gait::Air,
            }
        };
        let is_a_gunner = |&place: &u8| Some(place) == Self::Gunner.kind(faction, kinds);
        let all = faction.units.iter().chain(&faction.buildings).copied().filter(fits);
        all.clone().find(|it| self == Self::Trooper && is_a_gunner(it)).or(all.clone().next())
    }
}
