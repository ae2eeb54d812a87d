//! Aids: soldiers ask for them, a commander lets them go, and they land.

use super::dealing;
use crate::{
    arena::side_of,
    content::{Aid, AidId, Crate, Relief, SupplyRules, WeaponId},
    event::Event,
    frame::{EventKind, ProjectileKind},
    game::Game,
    math::{Angle, Fixed, Ticks, Vec2, chance::derive_id},
    space::Flight,
    step::Step,
    systems::{alerts::Refusal, armies},
    world::{ARMY_DROPS, Airdrop, Pickup, Projectile, Request, World},
};

/// A drop that is aimed at something solid tries so many tiles round it.
const PLACES_TRIED: usize = 49;
/// How far from anything solid a drop lands, and its packs lie.
const CLEAR: Fixed = Fixed::ratio(1, 4);

impl Game {
    /// The time until an army can drop an aid again.
    pub(crate) fn aid_wait(&self, world: &World, army: u8, aid: AidId) -> Ticks {
        let last = world.drops.iter().rfind(|it| (it.army, it.aid) == (army, aid));
        last.map_or(Ticks::ZERO, |it| Ticks(self.content[aid].rest.0.saturating_sub(it.age.0)))
    }

    /// Whether an army could drop an aid now, somewhere.
    pub(crate) fn check_aid(&self, world: &World, army: u8, aid: AidId) -> Result<(), Refusal> {
        let has_room = world.drops.iter().filter(|it| it.army == army).count() < ARMY_DROPS;
        if !self.content.aids.has(aid) {
            Err(Refusal::NotForSale)
        } else if self.aid_wait(world, army, aid).is_running() || !has_room || world.drops.is_full()
        {
            Err(Refusal::NotReady)
        } else if world.armies[usize::from(army)].tin < self.content[aid].tin.into() {
            Err(Refusal::Tin)
        } else {
            Ok(())
        }
    }

    /// The eyes that a team's scans give it: the place and range of each, and that it flies.
    pub(crate) fn scans<'a>(
        &'a self,
        drops: &'a [Airdrop],
        is_ours: impl Fn(u8) -> bool + 'a,
    ) -> impl Iterator<Item = (Vec2, Fixed, bool)> + 'a {
        drops.iter().filter(move |it| is_ours(it.army)).filter_map(|it| {
            let aid = &self.content[it.aid];
            let scan = aid.scan().filter(|_| (aid.falls..aid.shows_for()).contains(&it.age))?;
            Some((it.at, scan.radius, true))
        })
    }
}

pub fn ask(step: &mut Step, rules: &SupplyRules, seat: u8, aid: AidId) -> Result<(), Refusal> {
    let (content, tick) = (&*step.game.content, step.world.tick);
    content.aids.has(aid).then_some(()).ok_or(Refusal::NotForSale)?;
    step.world.body_of(seat).ok_or(Refusal::Fallen)?;
    let account = step.world.account_mut(seat);
    if account.request.is_some_and(|last| tick - last.tick < rules.requests.every.0) {
        return Err(Refusal::AskTooSoon);
    }
    account.request = Some(Request { aid, tick });
    let (event, amount) = (dealing(step, seat, EventKind::Asked), content.aid_place(aid));
    step.report(Event {
        amount: Fixed::whole(amount.into()),
        line: "{seat} asks for: {aid}",
        ..event
    });
    Ok(())
}

/// A request goes with its soldier, or once its time is up.
pub fn let_request_lapse(step: &mut Step, rules: &SupplyRules, seat: u8) {
    let Some(request) = step.world.account_mut(seat).request else { return };
    if step.world.tick - request.tick >= rules.requests.lasts.0 || !step.world.is_standing(seat) {
        step.world.account_mut(seat).request = None;
    }
}

/// Pays for an aid, and lets it go over a spot. That answers those near it who asked for one.
pub fn let_go(step: &mut Step, army: u8, aid: AidId, spot: Vec2) -> Result<(), Refusal> {
    let (game, world) = (step.game, &mut *step.world);
    let reach = game.supply_rules().ok_or(Refusal::NotHere)?.requests.reach;
    game.check_aid(world, army, aid)?;
    let (data, team) = (&game.content[aid], world.armies[usize::from(army)].team);
    if !data.unseen && !game.army_sees(world, team, spot) {
        return Err(Refusal::Unseen);
    }
    let at = if data.scan().is_some() { spot } else { landing(game, world, spot)? };
    let roster = &mut world.armies[usize::from(army)];
    roster.tin -= u32::from(data.tin);
    let drop =
        Airdrop { id: derive_id(army.into(), roster.orders), army, aid, at, age: Ticks::ZERO };
    world.drops.push(drop);
    for seat in 0..world.room() {
        if world.body_of(seat).is_some_and(|it| it.team == team && it.at.is_near(at, reach)) {
            world.account_mut(seat).request.take_if(|it| it.aid == aid);
        }
    }
    report(step, EventKind::Drop, &drop);
    Ok(())
}

/// The open floor at a spot, or nearest to it.
fn landing(game: &Game, world: &World, spot: Vec2) -> Result<Vec2, Refusal> {
    let spacing = Fixed::whole(side_of(game.arena.grid.size(), spot) | 1);
    let is_open = |&at: &Vec2| game.within(at) == at && game.ground(world).has_room(at, CLEAR);
    armies::ranks(game, spot, spacing).take(PLACES_TRIED).find(is_open).ok_or(Refusal::Blocked)
}

pub fn fall(step: &mut Step) {
    let content = &*step.game.content;
    for place in 0..step.world.drops.len() {
        step.world.drops[place].age.run_up();
        let drop = step.world.drops[place];
        if drop.age == content[drop.aid].falls {
            land(step, &drop, &content[drop.aid]);
        }
    }
    step.world.drops.retain(|it| it.age < content[it.aid].shows_for().max(content[it.aid].rest));
}

fn land(step: &mut Step, drop: &Airdrop, aid: &Aid) {
    report(step, EventKind::Landed, drop);
    match &aid.effect {
        Relief::Crate(packs) => spill(step, drop, packs, aid.extent(&step.game.content).0),
        &Relief::Weapon(weapon) => let_off(step, drop, weapon),
        Relief::Scan(_) => {}
    }
}

/// Lays a crate's packs in a ring. The oldest thing on the floor makes way for each.
fn spill(step: &mut Step, drop: &Airdrop, &Crate { gives, packs, lasts }: &Crate, radius: Fixed) {
    let (game, world) = (step.game, &mut *step.world);
    let inward = Angle::of(game.arena.grid.size() * Fixed::HALF - drop.at);
    for number in 0..packs {
        let turn = Angle::degrees(360 * i32::from(number) / i32::from(packs));
        let out = drop.at + (inward + turn).direction() * radius;
        let is_open = game.ground(world).has_room(out, CLEAR);
        let at = if is_open && game.are_level(drop.at, out) { out } else { drop.at };
        if world.pickups.is_full() {
            let Some(oldest) = world.pickups.iter().position(|it| !it.pad) else { return };
            world.pickups.remove(oldest);
        }
        let id = derive_id(drop.id, number.into());
        world.pickups.push(Pickup { id, at, gives, pad: false, timer: lasts });
    }
}

fn let_off(step: &mut Step, drop: &Airdrop, weapon: WeaponId) {
    // Any of the army's bodies will do to say whose it is.
    let sender = step.world.bodies_of_army(drop.army).first().filter(|_| step.has_room_to_fire());
    let Some(sender) = sender else { return };
    let flight = Flight::at_rest(drop.at, step.game.floor(drop.at));
    let tossed = Projectile::of(sender, drop.id, ProjectileKind::Grenade, weapon);
    step.world.projectiles.push(Projectile { flight, ..tossed });
}

fn report(step: &mut Step, kind: EventKind, drop: &Airdrop) {
    step.report(Event {
        seat: step.world.commander_of(drop.army),
        team: Some(step.world.armies[usize::from(drop.army)].team),
        at: Some(drop.at),
        height: step.game.floor(drop.at),
        amount: Fixed::whole(step.game.content.aid_place(drop.aid).into()),
        ..Event::new(kind, drop.id)
    });
}

/// Takes what lies in smoke out of a team's grid, but for the tiles close to its own bodies, and
/// those from which a shot has just been fired.
pub fn hide_in_smoke(game: &Game, world: &mut World, team: u8) {
    let (content, grid) = (&*game.content, &game.arena.grid);
    let close = content.soldier.senses.bush;
    let clouds = world.projectiles.iter().filter_map(|it| Some((it.at(), it.cloud(content)?)));
    for (middle, radius) in clouds {
        let (tile, out) = (grid.cell(middle).middle(), radius.floor() + 1);
        let square = (-out..=out).flat_map(|y| (-out..=out).map(move |x| (x, y)));
        let spots = square.map(|(x, y)| tile + Vec2::new(Fixed::whole(x), Fixed::whole(y)));
        for spot in spots.filter(|it| it.is_near(middle, radius)) {
            let is_given_away = || {
                world.bodies.iter().any(|it| match it.team == team {
                    true => it.at.is_near(spot, close),
                    false => it.revealed_for.is_running() && it.at.is_near(spot, Fixed::ONE),
                })
            };
            if world.sight.sees(team, spot) && !is_given_away() {
                world.sight.hide(team, grid.cell(spot));
            }
        }
    }
}
