//! What each kind is for. The commander tells by a kind's parts, and never by its name or faction.

use crate::content::{Content, Kind, Mix, Structure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Hero,
    Caster,
    /// It is unarmed, and helps those around it.
    Support,
    Flyer,
    Ambusher,
    /// Its shots burst, as it stands or once it has deployed.
    Artillery,
    /// It shoots at ground and air.
    Gunner,
    /// Each blow strikes several.
    Cleaver,
    /// It fights hand to hand, and takes no oil to make.
    Brawler,
    /// It fights hand to hand, and takes oil.
    Charger,
}

impl Role {
    /// Workers and buildings have none.
    pub fn of(content: &Content, kind: &Kind) -> Option<Self> {
        let forms = || [Some(kind), kind.deploys.map(|it| &content[it])].into_iter().flatten();
        let bursts = |form: &Kind| {
            form.attack
                .as_ref()
                .and_then(|it| it.shot)
                .is_some_and(|it| content[it].blast.is_some())
        };
        let cost = kind.cost.as_ref();
        Some(match &kind.attack {
            _ if !is_fighter(kind) => return None,
            _ if cost.is_some_and(|it| it.only_one) => Self::Hero,
            None if kind.ability.is_some() => Self::Caster,
            None => Self::Support,
            Some(_) if kind.flies() => Self::Flyer,
            Some(_) if forms().any(|it| it.hides) => Self::Ambusher,
            Some(_) if forms().any(bursts) => Self::Artillery,
            Some(attack) if attack.hits_air => Self::Gunner,
            Some(attack) if attack.radius.raw() > 0 => Self::Cleaver,
            Some(_) if cost.is_none_or(|it| it.oil == 0) => Self::Brawler,
            Some(_) => Self::Charger,
        })
    }

    pub fn parts_in(self, mix: &Mix) -> i32 {
        i32::from(match self {
            Self::Hero => mix.hero,
            Self::Caster => mix.caster,
            Self::Support => mix.support,
            Self::Flyer => mix.flyer,
            Self::Ambusher => mix.ambusher,
            Self::Artillery => mix.artillery,
            Self::Gunner => mix.gunner,
            Self::Cleaver => mix.cleaver,
            Self::Brawler => mix.brawler,
            Self::Charger => mix.charger,
        })
    }
}

pub fn is_fighter(kind: &Kind) -> bool {
    kind.worker.is_none() && kind.building.is_none()
}

pub fn is_factory(content: &Content, building: &Structure) -> bool {
    building.trains.iter().any(|&kind| is_fighter(&content[kind]))
}

pub fn hits_air(kind: &Kind) -> bool {
    kind.attack.as_ref().is_some_and(|it| it.hits_air)
}

/// Whether it is an ambusher, in hiding or out of it.
pub fn lurks(content: &Content, kind: &Kind) -> bool {
    kind.hides || kind.deploys.is_some_and(|it| content[it].hides)
}
