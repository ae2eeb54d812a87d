//! The part of the catalog that a commander reads: costs, figures, and what makes what.

use super::{Ability, Attack, Content, Cost, Effects, FactionId, Id, KindId, ResearchId, Salvage};
use crate::catalog::{
    AbilityInfo, ArmyKindInfo, AttackInfo, CostInfo, Effect, FactionInfo, MendingInfo,
    ResearchInfo, SalvageInfo,
};
use crate::math::{Fixed, Ticks};

fn places<I: Id>(ids: Option<&Vec<I>>) -> Vec<u8> {
    ids.into_iter().flatten().map(|id| id.place()).collect()
}

fn describe_cost(cost: &Cost) -> CostInfo {
    let Cost { tin, oil, supply, time, count, only_one, .. } = *cost;
    CostInfo { tin, oil, supply, time, count, needs: places(Some(&cost.needs)), only_one }
}

impl Content {
    pub(super) fn describe_faction(&self, id: FactionId) -> FactionInfo {
        let faction = &self[id];
        let mends = faction.mends.as_ref();
        FactionInfo {
            id: self.factions.name(id).into(),
            name: faction.name.clone(),
            blurb: faction.blurb.clone(),
            plays: faction.plays.clone(),
            units: self.units_of(id).map(Id::place).collect(),
            buildings: self.buildings_of(id).map(Id::place).collect(),
            research: self.research_of(id).map(Id::place).collect(),
            wares: self.wares_of(id).map(|(place, _)| place).collect(),
            headquarters: faction.headquarters.place(),
            worker: faction.worker.place(),
            mends: mends.map(|it| MendingInfo { within: it.within, health: it.health }),
        }
    }

    pub(super) fn describe_for_armies(&self, id: KindId) -> Option<ArmyKindInfo> {
        let (kind, cost) = (&self[id], self.paid_for(id));
        let (building, worker) = (kind.building.as_ref(), kind.worker.as_ref());
        let mut machines = self.weapons.iter().filter_map(|(_, weapon)| weapon.machine());
        let is_a_soldiers = machines.any(|machine| machine.kind == id);
        let is_an_armys = cost.is_some() || kind.lives.is_some() && !is_a_soldiers;
        (is_an_armys || kind.deposit.is_some() || kind.sturdy).then(|| ArmyKindInfo {
            cost: cost.map(describe_cost),
            bought_as: self.bought_as(id).place(),
            health: kind.health,
            speed: kind.moves.speed,
            attack: kind.attack.as_ref().map(|attack| self.describe_attack(attack)),
            size: building.map(|it| it.size),
            supplies: building.map_or(0, |it| it.supply),
            depot: building.is_some_and(|it| it.depot),
            pump: building.is_some_and(|it| it.pump),
            makes: places(building.map(|it| &it.trains).or(worker.map(|it| &it.builds))),
            researches: places(building.map(|it| &it.researches)),
            worker: worker.is_some(),
            repairs: worker.is_some_and(|it| it.repairs),
            repairable: self.is_repairable(id),
            holds: kind.deposit.as_ref().map(|it| it.holds),
            deploys: kind.deploys.map(Id::place),
            aura: kind.aura.as_ref().map(|it| (it.radius, self.describe_effects(&it.effects))),
            burns: kind.aura.as_ref().map_or(0, |it| it.burns),
            hides: kind.hides,
            lives: kind.lives,
            salvages: (kind.salvages.as_ref())
                .map(|&Salvage { share, reach }| SalvageInfo { share, reach }),
            ability: kind.ability.as_ref().and_then(|it| self.describe_ability(it)),
        })
    }

    /// Buildings are, and so are the units that take oil to make.
    pub(crate) fn is_repairable(&self, kind: KindId) -> bool {
        self[kind].building.is_some() || self.paid_for(kind).is_some_and(|cost| cost.oil > 0)
    }

    pub(super) fn describe_research(&self, id: ResearchId) -> ResearchInfo {
        ResearchInfo {
            id: self.research.name(id).into(),
            name: self[id].name.clone(),
            cost: describe_cost(&self[id].cost),
            after: self[id].after.map(Id::place),
            effects: self.describe_effects(&self[id].effects),
        }
    }

    fn describe_effects(&self, effects: &Effects) -> Vec<Effect> {
        self.changes(|stat| self.stats.under([effects].into_iter(), stat))
    }

    fn describe_attack(&self, attack: &Attack) -> AttackInfo {
        let shot = attack.shot.map(|shot| &self[shot]);
        let blast = shot.and_then(|shot| shot.blast.as_ref());
        let cleaves = if attack.cleaves > Fixed::ZERO { attack.radius } else { Fixed::ZERO };
        AttackInfo {
            damage: shot.map_or(attack.damage.into(), |shot| shot.damage)
                + blast.map_or(0, |it| it.damage),
            every: Ticks(attack.warns.0 + attack.rest.0),
            reach: attack.reach,
            least: attack.least,
            splash: blast.map_or(cleaves, |it| it.radius),
            hits_air: attack.hits_air,
        }
    }

    fn describe_ability(&self, ability: &Ability) -> Option<AbilityInfo> {
        let weapon = &self[ability.weapon];
        let (barrage, blast) = weapon.barrage().zip(weapon.blast.as_ref())?;
        Some(AbilityInfo {
            name: weapon.name.clone(),
            takes: ability.takes,
            holds: ability.holds,
            radius: blast.radius + barrage.scatter,
            damage: blast.damage * i32::from(barrage.pulses),
            weapon: ability.weapon.place(),
            range: weapon.range,
            drags: barrage.drags > Fixed::ZERO,
            lets_out: places(Some(&barrage.lets_out)),
            hurts_friends: blast.hurts_friends,
            hits_air: blast.hits_air,
        })
    }
}
