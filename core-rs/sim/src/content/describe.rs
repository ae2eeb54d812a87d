//! Builds the [`Catalog`] from the content.

use super::{Action, Content, Id, KindId, Level, MissionId, PerkId, Perks, Stat, Table, WeaponId};
use crate::{
    arena::Arena,
    catalog::{
        Catalog, Choice, Effect, KindInfo, MissionInfo, ModeInfo, ModeRules, PerkInfo, RulesetInfo,
        SoldierInfo, WeaponInfo,
    },
    math::Fixed,
    modes::ModeEntry,
};

/// Everything a player can choose or meet in the built-in content.
pub fn catalog() -> Catalog {
    Content::built_in().catalog()
}

fn choice(id: &str, name: &str, blurb: &str) -> Choice {
    Choice { id: id.into(), name: name.into(), blurb: blurb.into() }
}

/// A table's entries, given the name and the blurb of each.
fn choices<I: Id>(table: &Table<I>, words: fn(&I::Entry) -> [&str; 2]) -> Vec<Choice> {
    let each = table.iter().map(|(id, entry)| (table.name(id), words(entry)));
    each.map(|(id, [name, blurb])| choice(id, name, blurb)).collect()
}

impl Content {
    /// Everything a player can choose or meet.
    pub fn catalog(&self) -> Catalog {
        let soldier = &self[self.soldier.kind];
        let difficulties = self.difficulties.ids_by(|id| self.odds(Some(id), None).damage.raw());
        let difficulty = |id| choice(self.difficulties.name(id), &self[id].name, &self[id].blurb);
        let missions = self.missions.ids_by(|id| self[id].number.into());
        let ruleset = |id| RulesetInfo {
            id: self.rulesets.name(id).into(),
            name: self[id].name.clone(),
            blurb: self[id].blurb.clone(),
            vehicles: self[id].vehicles,
        };
        Catalog {
            kinds: self.kinds.ids().map(|id| self.describe_kind(id)).collect(),
            research: self.research.ids().map(|id| self.describe_research(id)).collect(),
            factions: self.factions.ids().map(|id| self.describe_faction(id)).collect(),
            aids: self.listed_aids().map(|id| self.describe_aid(id)).collect(),
            wares: self.listed_wares().map(|id| self.describe_ware(id)).collect(),
            difficulties: difficulties.map(difficulty).collect(),
            twists: choices(&self.twists, |it| [&it.name, &it.blurb]),
            missions: missions.filter_map(|id| self.describe_mission(id)).collect(),
            modes: self.modes.iter().map(|mode| self.describe_mode(mode)).collect(),
            rulesets: self.rulesets.ids_by(|id| self[id].order()).map(ruleset).collect(),
            vehicles: self.describe_vehicles(),
            levels: self.bots.levels.iter().filter(|it| !it.model).map(Level::describe).collect(),
            temperaments: (self.bots.temperaments.iter())
                .map(|it| choice(&it.id, &it.name, &it.blurb))
                .collect(),
            fire_within: self.bots.fire_within,
            weapons: self.weapons.ids().map(|id| self.describe_weapon(id)).collect(),
            perks: self.perks.ids().map(|id| self.describe_perk(id)).collect(),
            kits: self
                .kits
                .ids_by(|id| self[id].order.into())
                .map(|id| self.describe_kit(id))
                .collect(),
            perk_slots: Perks::SLOTS as u8,
            figures: choices(&self.figures, |it| [&it.name, ""]),
            trims: choices(&self.trims, |it| [&it.name, ""]),
            arenas: self
                .arena_ids()
                .filter_map(|id| Some(Arena::built_in(self, id)?.info(self)))
                .collect(),
            soldier: SoldierInfo {
                radius: soldier.radius,
                height: soldier.height,
                muzzle: soldier.muzzle,
                middle: soldier.middle,
                speed: soldier.moves.speed,
                run_speed: soldier.moves.speed * self.soldier.run.pace,
            },
        }
    }

    fn describe_weapon(&self, id: WeaponId) -> WeaponInfo {
        let (weapon, name) = (&self[id], self.weapons.name(id));
        let (throw_range, loft) = weapon.throw().unwrap_or_default();
        WeaponInfo {
            id: name.into(),
            name: weapon.name.clone(),
            look: weapon.look.as_deref().unwrap_or(name).into(),
            sound: weapon.sound.as_deref().unwrap_or(name).into(),
            slot: weapon.slot,
            magazine: weapon.magazine,
            range: weapon.range,
            speed: weapon.gun().map_or(Fixed::ZERO, |gun| gun.speed),
            charge: weapon.charge,
            throw_range,
            loft,
            fuse: if let Action::Toss(toss) = &weapon.action { Some(toss.fuse) } else { None },
            scope: weapon.scope,
            blast: weapon.blast.as_ref().map(|blast| blast.radius),
        }
    }

    fn describe_perk(&self, id: PerkId) -> PerkInfo {
        PerkInfo {
            id: self.perks.name(id).into(),
            name: self[id].name.clone(),
            effects: self.net_effect(Perks::of([id])),
        }
    }

    fn describe_kind(&self, id: KindId) -> KindInfo {
        let (kind, name) = (&self[id], self.kinds.name(id));
        let gun = kind.attack.as_ref().and_then(|attack| self[attack.shot?].gun());
        KindInfo {
            id: name.into(),
            name: kind.name.clone(),
            blurb: kind.blurb.clone(),
            look: kind.look.as_deref().unwrap_or(name).into(),
            sound: kind.sound.as_deref().unwrap_or(name).into(),
            radius: kind.radius,
            height: kind.height,
            middle: kind.middle,
            muzzle: kind.muzzle,
            gait: kind.moves.gait,
            scenery: self.props.iter().any(|(_, prop)| prop.kind == Some(id)),
            tier: kind.tier,
            attack: kind.attack.as_ref().map(|attack| attack.kind),
            fan: gun.filter(|gun| gun.pellets > 1).map(|gun| gun.spread.radians()),
            army: self.describe_for_armies(id),
        }
    }

    fn describe_mission(&self, id: MissionId) -> Option<MissionInfo> {
        let (mission, name) = (&self[id], self.missions.name(id));
        Some(MissionInfo {
            id: name.into(),
            number: mission.number,
            name: mission.name.clone(),
            blurb: mission.blurb.clone(),
            ending: mission.ending.clone(),
            gold: mission.medals.0,
            silver: mission.medals.1,
            arena: Arena::built_in(self, name)?.info(self),
        })
    }

    fn describe_mode(&self, mode: &ModeEntry) -> ModeInfo {
        let file = &mode.file;
        let order = |id| if file.usual_rules == Some(id) { i32::MIN } else { self[id].order() };
        let ids = self.rulesets.ids_by(order);
        let taken = ids.filter_map(|id| Some((id, file.limits_under(id)?)));
        let rulesets = taken.map(|(id, limits)| ModeRules {
            id: self.rulesets.name(id).into(),
            limit: limits.usual(false),
            team_limit: limits.usual(true),
            killstreaks: !file.issues_weapons
                && self[id].killstreaks
                && !file.streaks_under(self, id).is_empty(),
            rewards: file
                .streaks_under(self, id)
                .iter()
                .map(|it| self[it.gives].name.clone())
                .collect(),
            perks: self[id].perks,
            kits: mode.has_kits_under(&self[id]),
            one_hit: self[id].hit >= Some(self.stats[Stat::Health].base.round()),
        });
        ModeInfo {
            id: mode.id.into(),
            name: file.name.clone(),
            blurb: file.blurb.clone(),
            unit: file.unit.clone(),
            usual_seats: file.usual_seats,
            timed: file.timed,
            teams: file.teams.clone(),
            rulesets: rulesets.collect(),
            limits: file.limits.clone(),
            seconds: file.seconds,
            rounds: file.rounds,
            counts_down: file.counts_down,
            seats: file.seats,
            coop: file.coop,
            scripted: file.scripted,
            commands: file.commands,
            soldiers: file.soldiers.is_some(),
            vehicle: file.vehicle.map(|id| self.vehicles.name(id).into()),
            listed: !file.unlisted,
        }
    }

    /// What some perks do together, gains first. A stat that they leave as it was is not listed.
    pub fn net_effect(&self, perks: Perks) -> Vec<Effect> {
        self.changes(|stat| self.stat(perks, stat))
    }

    /// How some values differ from the stats' bases, gains first.
    pub(super) fn changes(&self, value: impl Fn(Stat) -> Fixed) -> Vec<Effect> {
        let effects = self.stats.iter().filter_map(|(stat, rule)| {
            let gain = value(stat) - rule.base;
            let (size, unit) =
                rule.unit.as_ref().map_or(((gain * 100).round(), "%"), |unit| (gain.round(), unit));
            (size != 0).then(|| Effect {
                stat: rule.name.clone(),
                change: format!("{}{}{unit}", if size < 0 { '−' } else { '+' }, size.abs()),
                better: (size < 0) == rule.less_is_better,
            })
        });
        let (mut gains, costs): (Vec<_>, Vec<_>) = effects.partition(|effect| effect.better);
        gains.extend(costs);
        gains
    }
}
