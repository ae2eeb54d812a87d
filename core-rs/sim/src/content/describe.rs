//! Builds the [`Catalog`] from the content.

use super::{
    CONTENT, Content, DifficultyId, FigureId, KindId, MissionId, PerkId, Perks, Stat, TrimId,
    TwistId, WeaponId, arena_ids,
};
use crate::{
    arena::Arena,
    catalog::{
        Catalog, Choice, Effect, KindInfo, MissionInfo, ModeInfo, ModeRules, PerkInfo, SoldierInfo,
        WeaponInfo,
    },
    math::Fixed,
    modes::{MODES, ModeEntry},
    space::flight::{GRAVITY, WEAKEST_THROW},
};

/// Everything a player can choose or meet.
pub fn catalog() -> Catalog {
    Content::built_in().catalog()
}

impl Content {
    /// The same, for this content.
    pub fn catalog(&self) -> Catalog {
        let choice = |id: &str, name: &str, blurb: &str| Choice {
            id: id.into(),
            name: name.into(),
            blurb: blurb.into(),
        };
        let soldier = &self[self.soldier.kind];
        let mut difficulties: Vec<_> = DifficultyId::all().collect();
        difficulties.sort_by_key(|difficulty| difficulty.damage);
        let mut missions: Vec<_> = MissionId::all().filter_map(describe_mission).collect();
        missions.sort_by_key(|mission| mission.number);
        Catalog {
            kinds: self.kinds.ids().map(|kind| describe_kind(self, kind)).collect(),
            difficulties: difficulties
                .iter()
                .map(|it| choice(it.id(), &it.name, &it.blurb))
                .collect(),
            twists: TwistId::all().map(|it| choice(it.id(), &it.name, &it.blurb)).collect(),
            missions,
            modes: MODES.iter().map(describe_mode).collect(),
            rulesets: CONTENT
                .rulesets
                .iter()
                .map(|(id, it)| choice(id, &it.name, &it.blurb))
                .collect(),
            levels: CONTENT
                .bots
                .levels
                .iter()
                .map(|it| choice(&it.id, &it.name, &it.blurb))
                .collect(),
            weapons: WeaponId::all().map(describe_weapon).collect(),
            perks: PerkId::all().map(describe_perk).collect(),
            perk_slots: Perks::SLOTS as u8,
            figures: FigureId::all().map(|it| choice(it.id(), &it.name, "")).collect(),
            trims: TrimId::all().map(|it| choice(it.id(), &it.name, "")).collect(),
            gravity: GRAVITY,
            arenas: arena_ids()
                .filter_map(|id| Some(Arena::built_in(self, id)?.info(self)))
                .collect(),
            soldier: SoldierInfo {
                radius: soldier.radius,
                height: soldier.height,
                muzzle: soldier.muzzle,
                middle: soldier.middle,
                speed: soldier.moves.speed,
            },
        }
    }
}

fn describe_weapon(weapon: WeaponId) -> WeaponInfo {
    let (throw_range, loft) = weapon.throw().unwrap_or_default();
    WeaponInfo {
        id: weapon.id().into(),
        name: weapon.name.clone(),
        look: weapon.id().into(),
        sound: weapon.id().into(),
        slot: weapon.slot,
        magazine: weapon.magazine,
        range: weapon.range,
        least_range: throw_range * WEAKEST_THROW,
        speed: weapon.gun().map_or(Fixed::ZERO, |gun| gun.speed),
        charge: weapon.charge,
        throw_range,
        loft,
        scope: weapon.scope,
        blast: weapon.blast.as_ref().map(|blast| blast.radius),
    }
}

fn describe_perk(perk: PerkId) -> PerkInfo {
    PerkInfo {
        id: perk.id().into(),
        name: perk.name.clone(),
        effects: net_effect(Perks::of([perk])),
    }
}

fn describe_kind(content: &Content, id: KindId) -> KindInfo {
    let (kind, name) = (&content[id], content.kinds.name(id));
    let gun = kind.attack.as_ref().and_then(|attack| content[attack.shot?].gun());
    KindInfo {
        id: name.into(),
        name: kind.name.clone(),
        blurb: kind.blurb.clone(),
        look: kind.look.as_deref().unwrap_or(name).into(),
        sound: kind.sound.as_deref().unwrap_or(name).into(),
        radius: kind.radius,
        height: kind.height,
        middle: kind.middle,
        gait: kind.moves.gait,
        scenery: content.props.iter().any(|(_, prop)| prop.kind == Some(id)),
        tier: kind.tier,
        attack: kind.attack.as_ref().map(|attack| attack.kind),
        fan: gun.filter(|gun| gun.pellets > 1).map(|gun| gun.spread.radians()),
    }
}

fn describe_mission(mission: MissionId) -> Option<MissionInfo> {
    Some(MissionInfo {
        id: mission.id().into(),
        number: mission.number,
        name: mission.name.clone(),
        blurb: mission.blurb.clone(),
        ending: mission.ending.clone(),
        gold: mission.medals[0],
        silver: mission.medals[1],
        arena: Arena::built_in(&CONTENT, mission.id())?.info(&CONTENT),
    })
}

fn describe_mode(mode: &ModeEntry) -> ModeInfo {
    let file = &mode.file;
    let rulesets = file.rulesets.iter().map(|(id, limits)| ModeRules {
        id: id.clone(),
        limit: limits.usual(false),
        team_limit: limits.usual(true),
        killstreaks: !file.issues_weapons && CONTENT.rulesets[id].killstreaks,
        perks: CONTENT.rulesets[id].perks,
        one_hit: CONTENT.rulesets[id].hit >= Some(Stat::Health.rule().base.round()),
    });
    ModeInfo {
        id: mode.id.into(),
        name: file.name.clone(),
        blurb: file.blurb.clone(),
        unit: file.unit.clone(),
        teams: file.teams.clone(),
        rulesets: rulesets.collect(),
        limits: file.limits.clone(),
        seconds: file.seconds,
        rounds: file.rounds,
        counts_down: file.counts_down,
        seats: file.seats,
        scripted: file.scripted,
        listed: !file.unlisted,
    }
}

/// What some perks do together, gains first. A stat that they leave as it was is not listed.
pub fn net_effect(perks: Perks) -> Vec<Effect> {
    let mut stats: Vec<_> = perks
        .iter()
        .flat_map(|perk| perk.data().changes(&CONTENT.stats))
        .map(|(stat, _)| stat)
        .collect();
    stats.sort();
    stats.dedup();
    let effect = |stat: Stat| {
        let rule = stat.rule();
        let gain = perks.stat(stat) - rule.base;
        let (size, unit) =
            rule.unit.as_ref().map_or(((gain * 100).round(), "%"), |unit| (gain.round(), unit));
        let change = format!("{}{}{unit}", if size < 0 { '−' } else { '+' }, size.abs());
        (size != 0).then(|| Effect {
            stat: rule.name.clone(),
            change,
            better: (size < 0) == rule.less_is_better,
        })
    };
    let mut effects: Vec<_> = stats.into_iter().filter_map(effect).collect();
    effects.sort_by_key(|effect| !effect.better);
    effects
}
