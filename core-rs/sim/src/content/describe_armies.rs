//! The part of the catalog that a commander reads: costs, figures, and what makes what.

use super::{Ability, Action, Attack, Content, Cost, Effects, Id, KindId, ResearchId};
use crate::catalog::{AbilityInfo, ArmyKindInfo, AttackInfo, CostInfo, Effect, ResearchInfo};
use crate::math::Ticks;

fn places<I: Id>(ids: Option<&Vec<I>>) -> Vec<u8> {
    ids.into_iter().flatten().map(|id| id.place()).collect()
}

fn describe_cost(&Cost { tin, oil, supply, time, .. }: &Cost) -> CostInfo {
    CostInfo { tin, oil, supply, time }
}

impl Content {
    pub(super) fn describe_for_armies(&self, id: KindId) -> Option<ArmyKindInfo> {
        let (kind, cost) = (&self[id], self.paid_for(id));
        let (building, worker) = (kind.building.as_ref(), kind.worker.as_ref());
        (cost.is_some() || kind.deposit.is_some() || kind.sturdy).then(|| ArmyKindInfo {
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
            repairable: self.is_repairable(id),
            holds: kind.deposit.as_ref().map(|it| it.holds),
            deploys: kind.deploys.map(Id::place),
            aura: kind.aura.as_ref().map(|it| (it.radius, self.describe_effects(&it.effects))),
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
        let blast = shot.and_then(|shot| shot.blast.as_ref()).map_or(0, |blast| blast.damage);
        AttackInfo {
            damage: shot.map_or(attack.damage.into(), |shot| shot.damage) + blast,
            every: Ticks(attack.warns.0 + attack.rest.0),
            reach: attack.reach,
            hits_air: attack.hits_air,
        }
    }

    fn describe_ability(&self, ability: &Ability) -> Option<AbilityInfo> {
        let weapon = &self[ability.weapon];
        let (Action::Barrage(barrage), Some(blast)) = (&weapon.action, &weapon.blast) else {
            return None;
        };
        Some(AbilityInfo {
            name: weapon.name.clone(),
            takes: ability.takes,
            holds: ability.holds,
            radius: blast.radius + barrage.scatter,
            damage: blast.damage * i32::from(barrage.pulses),
        })
    }
}
