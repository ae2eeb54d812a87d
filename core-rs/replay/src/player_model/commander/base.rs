//! The model's economy: it keeps its workers busy, and spends on supply, bases and cheap troops.

use super::{Look, Rng, order, place_of};
use sim::{
    BodyId, Fixed, Id, KindId, Order, ResearchId, Vec2, Verb,
    catalog::ArmyKindInfo,
    frame::{ItemRow, MarkerKind},
};

/// It builds supply when it has less than this to spare.
const SPARE_SUPPLY: u32 = 6;
const MOST_SUPPLY: u32 = 200;
const WORKERS_A_BASE: usize = 18;
const MOST_BASES: usize = 3;
const MOST_QUEUED: usize = 2;
/// With this much tin that its buildings cannot spend, it builds another.
const BANK: u32 = 250;
/// How many spots it tries for a building, within so many tiles of a base.
const TRIES: usize = 12;
const YARD: i32 = 12;
/// It leaves the workers this many tiles round each deposit.
const LANE: Fixed = Fixed::whole(5);

/// The order that the base needs most, if it can be paid for.
pub fn see_to(look: &Look, rng: &mut Rng) -> Option<Order> {
    let (army, bases) = (look.army, look.own(|it| it.depot).count());
    let gives_supply = |it: &ArmyKindInfo| it.supplies > 0 && !it.depot;
    let makes_troops = |it: &ArmyKindInfo| it.size.is_some() && !it.makes.is_empty() && !it.depot;
    let is_short = army.supply + SPARE_SUPPLY > army.most_supply && army.most_supply < MOST_SUPPLY;
    if let Some(order) = put_to_work(look, rng) {
        Some(order)
    } else if is_short && look.own(gives_supply).count() == look.finished(gives_supply).count() {
        build(look, rng, gives_supply)
    } else if look.own(makes_troops).next().is_none() {
        build(look, rng, makes_troops)
    } else if usize::from(army.workers) < WORKERS_A_BASE * bases.min(MOST_BASES - 1) {
        train(look, rng, |it| it.worker).or_else(|| train(look, rng, |it| !it.worker))
    } else if bases < MOST_BASES && army.supply as usize > 2 * WORKERS_A_BASE * bases {
        build(look, rng, |it| it.depot)
    } else if look.own(|it| it.pump).next().is_none() {
        build(look, rng, |it| it.pump)
    } else {
        let is_new = |it: &ArmyKindInfo| makes_troops(it) || !it.researches.is_empty();
        research(look, rng)
            .or_else(|| train(look, rng, |it| !it.worker))
            .or_else(|| (army.tin > BANK).then(|| build(look, rng, is_new))?)
    }
}

fn put_to_work(look: &Look, rng: &mut Rng) -> Option<Order> {
    let is_idle = |id: &BodyId| look.frame.tasks.iter().all(|task| task.body != *id);
    let idle: Vec<_> = look.own(|it| it.worker).map(|it| it.id).filter(is_idle).collect();
    let deposit = rng.pick(look.frame.crews.iter().filter(|it| it.workers < it.takes))?;
    (!idle.is_empty()).then(|| order(idle, Verb::Gather(deposit.body)))
}

fn on_offer<'a>(look: &'a Look) -> impl Iterator<Item = &'a ItemRow> {
    look.frame.offers.iter().filter(|it| it.refusal.is_empty())
}

/// The buildings that make something, if one of them has room for it.
fn makers(look: &Look, makes: impl Fn(&ArmyKindInfo) -> bool + Clone) -> Option<Vec<BodyId>> {
    let ids: Vec<_> = look.finished(makes).map(|it| it.id).collect();
    let queued = |&id| look.frame.queues.iter().filter(|it| it.building == Some(id)).count();
    ids.iter().any(|id| queued(id) < MOST_QUEUED).then_some(ids)
}

fn train(look: &Look, rng: &mut Rng, is_wanted: impl Fn(&ArmyKindInfo) -> bool) -> Option<Order> {
    let is_a_unit = |it: &ArmyKindInfo| it.size.is_none() && is_wanted(it);
    let kinds = on_offer(look).filter_map(|it| it.kind);
    let kinds = kinds.filter(|&kind| look.kind(kind).is_some_and(is_a_unit)).map(|it| it as u8);
    rng.pick(kinds.filter_map(|kind| {
        Some(order(makers(look, |it| it.makes.contains(&kind))?, Verb::Train(KindId::at(kind))))
    }))
}

fn research(look: &Look, rng: &mut Rng) -> Option<Order> {
    let place = rng.pick(on_offer(look).filter_map(|it| it.research))? as u8;
    let verb = Verb::Research(ResearchId::at(place));
    Some(order(makers(look, |it| it.researches.contains(&place))?, verb))
}

fn build(look: &Look, rng: &mut Rng, is_wanted: impl Fn(&ArmyKindInfo) -> bool) -> Option<Order> {
    let kinds = on_offer(look).filter_map(|it| Some((it.kind? as u8, look.kind(it.kind?)?)));
    let (place, kind) = rng.pick(kinds.filter(|(_, it)| it.size.is_some() && is_wanted(it)))?;
    let worker = rng.pick(look.own(|it| it.worker))?.id;
    let fits = |&spot: &Vec2| {
        let fit = look.game.fit(look.world, look.army.seat, KindId::at(place), spot);
        fit.is_some_and(|it| it.refusal.is_none())
    };
    let spot = spots_for(look, rng, kind).into_iter().find(fits)?;
    Some(order([worker], Verb::Build(KindId::at(place), spot)))
}

/// Where a building might go, the best first.
fn spots_for(look: &Look, rng: &mut Rng, kind: &ArmyKindInfo) -> Vec<Vec2> {
    let is_a_deposit = |kind| look.kind(kind).is_some_and(|it| it.holds.is_some());
    let deposits = look.frame.bodies.iter().filter(|it| is_a_deposit(it.kind)).map(place_of);
    let mut spots: Vec<_> = if kind.depot {
        let sites = look.frame.markers.iter().filter(|it| it.kind == MarkerKind::Site);
        sites.map(|it| Vec2::new(it.x, it.y)).collect()
    } else if kind.pump {
        deposits.collect()
    } else {
        let bases = || look.finished(|it| it.depot).map(place_of);
        let tries = (0..TRIES).filter_map(|_| {
            let base = rng.pick(bases())?;
            Some(look.spot_near(rng, base, YARD))
        });
        return tries.filter(|&spot| deposits.clone().all(|it| !it.is_near(spot, LANE))).collect();
    };
    spots.sort_by_key(|&spot| (spot - look.start()).squared());
    spots
}
