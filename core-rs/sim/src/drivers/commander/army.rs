//! The commander's one army: where it musters, and when it defends, helps, holds a beacon,
//! attacks and retreats.

use super::{
    Commander, is_gathering, is_idle,
    roles::{hits_air, is_fighter, lurks},
    verb_of,
};
use crate::{
    content::Gait,
    math::{Fixed, TICK_RATE, Vec2},
    modes::combined::beacons,
    order::Verb,
    systems::purse::MOST_SUPPLY,
    world::{Body, BodyId},
};
use serde::{Deserialize, Serialize};

/// How many tiles in front of its foremost depot the army waits, and how loosely.
const MUSTER: usize = 7;
pub const CAMP: Fixed = Fixed::whole(5);
/// One who is this near to a beacon is surely standing in it.
const ON_THE_SPOT: Fixed = Fixed::ratio(5, 2);
/// A fighter this near to its home or its muster has yet to set out.
const HOME: Fixed = Fixed::whole(18);
/// Bodies within this of the army's middle are in its fight.
pub const FIGHT: Fixed = Fixed::whole(14);
/// The ticks before it repeats an order to the whole army, and for which it retreats.
const REMINDER: u32 = 3 * TICK_RATE;
const RETREAT: u32 = 10 * TICK_RATE;
/// A rush is a wave of this part of the usual strength.
const RUSH_PART: i32 = 5;
/// An army that is weaker than this would take too long to unseal a site.
const WRECKING_CREW: i32 = 240;
/// It gives up to raiders who are this far past four times its strength, or so far in its ruins.
const ROUT: i32 = 2200;
const RUIN: i32 = 600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    #[default]
    Mustering,
    Defending,
    /// On its way to an ally, or to where one has pinged.
    Helping,
    Attacking,
    Retreating,
    /// On its way to a beacon, or standing at one.
    Contesting,
}

impl Stance {
    pub fn is_away(self) -> bool {
        matches!(self, Self::Helping | Self::Attacking | Self::Contesting)
    }
}

impl Commander<'_, '_> {
    /// The place of the fighter that is nearest to the middle of them all. Flyers count only if
    /// there are no others.
    pub(super) fn heart(&self) -> Option<Vec2> {
        let flies = |it: &Body| self.content[it.kind].flies();
        let all_fly = self.fighters().all(flies);
        let places = self.fighters().filter(move |it| all_fly || !flies(it)).map(|it| it.at);
        let count = Some(places.clone().count() as i64).filter(|&count| count > 0)?;
        let mean = |part: fn(Vec2) -> Fixed| {
            let sum: i64 = places.clone().map(|at| i64::from(part(at - self.home).raw())).sum();
            Fixed::from_raw((sum / count) as i32)
        };
        let middle = self.home + Vec2::new(mean(|it| it.x), mean(|it| it.y));
        places.min_by_key(|&at| self.game.nearness(middle, at))
    }

    pub(super) fn muster(&self) -> Vec2 {
        self.ahead_of(self.front(), MUSTER)
    }

    pub(super) fn lead_army(&mut self) {
        let Some(heart) = self.heart() else {
            self.plans.stance = Stance::Mustering;
            return;
        };
        if !self.has_orders(1) {
            return;
        }
        let (tick, plans) = (self.world().tick, self.plans);
        let opposition = self.opposition(heart, FIGHT);
        let call = self.call_for_help(plans.stance == Stance::Attacking && opposition > 0);
        let beacon = self.beacon_to_contest(heart);
        let stance = match self.choose_stance(heart, opposition, call.is_some()) {
            Stance::Mustering if beacon.is_some() => Stance::Contesting,
            // Tickets would run out before a base fell.
            Stance::Attacking
                if beacon.is_some() && self.is_behind() && !self.is_at_the_gates(heart) =>
            {
                Stance::Contesting
            }
            stance => stance,
        };
        let goal = match stance {
            Stance::Mustering | Stance::Retreating => self.muster(),
            Stance::Defending => self.place_to_stand(),
            Stance::Helping => call.unwrap_or(heart),
            Stance::Attacking => self.objective(heart),
            Stance::Contesting => beacon.unwrap_or(heart),
        };
        let is_news = stance != plans.stance || !goal.is_near(plans.goal, Fixed::whole(5));
        if !is_news && (stance == Stance::Retreating || tick - plans.sent < REMINDER) {
            return;
        }
        if stance == Stance::Retreating {
            let wanted = self.might.max(opposition) * 4 / 3;
            (self.plans.wanted, self.plans.driven_off) = (wanted.min(u16::MAX.into()) as u16, tick);
            self.order(Verb::Move(goal), |_, kind| is_fighter(kind) && kind.lives.is_none());
        } else if opposition == 0
            && let Some(barrier) = self.barrier(stance, heart, goal)
        {
            let verb = Verb::Attack(barrier);
            self.order(verb, |body, kind| {
                is_fighter(kind) && !kind.hides && verb_of(body) != Some(verb)
            });
        } else {
            self.advance(stance, goal, heart);
        }
        if stance == Stance::Attacking && !plans.stance.is_away() && self.allies().next().is_some()
        {
            self.declare(Verb::Ping(goal));
        }
        (self.plans.stance, self.plans.goal, self.plans.sent) = (stance, goal, tick);
    }

    /// The rock or tree between the army and its goal, or between its workers and their next base.
    fn barrier(&self, stance: Stance, heart: Vec2, goal: Vec2) -> Option<BodyId> {
        match stance {
            Stance::Attacking => self.seal_of(goal).or_else(|| self.short_cut(heart, goal)),
            Stance::Mustering => self.barrier_to_a_base(),
            _ => None,
        }
    }

    pub(super) fn barrier_to_a_base(&self) -> Option<BodyId> {
        (self.might >= WRECKING_CREW && self.wants_a_base())
            .then(|| self.seal_of(self.next_base()?))?
    }

    fn is_at_the_gates(&self, heart: Vec2) -> bool {
        self.remembered().any(|it| it.at.is_near(heart, FIGHT))
    }

    /// Sends on those who are not fighting, not there yet, and not on their way.
    fn advance(&mut self, stance: Stance, goal: Vec2, heart: Vec2) {
        let (content, verb, is_nimble) = (self.content, Verb::AttackMove(goal), self.skill.nimble);
        let only_air = stance == Stance::Defending && self.enemy.raid.flies;
        let (guards, convalesces) = (self.guards(heart), self.convalescents());
        // Reinforcements that came one by one would fall one by one.
        let home = [self.home, self.muster()];
        let is_a_reserve = move |it: &Body| {
            let is_home = home.into_iter().any(|at| it.at.is_near(at, HOME));
            is_home && is_idle(it) && !it.at.is_near(heart, FIGHT)
        };
        let reserves = self.strength_of(self.fighters().filter(|it| is_a_reserve(it)));
        let are_few = reserves * 5 < self.might;
        let waits_to_deploy = is_nimble && self.seen_fighters().next().is_some();
        let is_held = beacons(self.world())
            .iter()
            .any(|it| self.post_at(it) == goal && self.is_safely_held(it));
        let flyers_are_led =
            self.plans.sortie.is_some() || stance.is_away() && self.escort(heart, goal);
        self.order(verb, |body, kind| {
            let is_busy = body.orders().is_some_and(|it| {
                it.target.is_some_and(|target| target.site().is_none())
                    || it.verb() == Some(verb)
                    || matches!(it.verb(), Some(Verb::Cast(_) | Verb::Deploy))
            });
            let stays = match stance {
                Stance::Mustering if is_nimble && lurks(content, kind) => true,
                Stance::Mustering if convalesces(body) => body.at.is_near(goal, HOME),
                Stance::Mustering => body.at.is_near(goal, CAMP),
                Stance::Contesting => {
                    guards(body) || body.at.is_near(goal, if is_held { CAMP } else { ON_THE_SPOT })
                }
                Stance::Attacking | Stance::Helping => {
                    guards(body) || are_few && is_a_reserve(body)
                }
                _ => only_air && !hits_air(kind) || kind.hides && body.at.is_near(goal, CAMP),
            };
            let is_dug_in = kind.moves.gait == Gait::Fixed && !kind.hides && waits_to_deploy;
            let is_led = kind.flies() && flyers_are_led;
            is_fighter(kind) && !(is_busy || stays || is_dug_in || is_led)
        });
    }

    fn choose_stance(&self, heart: Vec2, opposition: i32, is_called: bool) -> Stance {
        let is_near = |it: &&Body| it.at.is_near(heart, FIGHT);
        let present = self.strength_of(self.fighters().filter(is_near));
        let beside = self.backing(|it| is_near(&it));
        let (might, was, wave) = (self.might, self.plans.stance, self.wave());
        let is_last_chance = self.is_last_chance();
        let is_losing = opposition * 8 > (present + beside) * 9
            || was == Stance::Attacking && self.enemy.might > might;
        // An army that is on its way does not turn back for a few raiders.
        let is_worth_answering = !was.is_away() || self.enemy.raid.strength * 3 > might;
        let is_gathered = present * 4 >= might * 3;
        let expects_to_win =
            might >= wave.max(self.plans.wanted.into()) && might * 4 >= self.enemy.might * 5;
        // The wave that it has just beaten was most of what the enemy had.
        let strikes_back = was == Stance::Defending
            && self.skill.careful
            && self.enemy.peak * 2 > might
            && might > self.enemy.might
            && might * 2 > wave;
        match was {
            Stance::Retreating if self.world().tick - self.plans.sent < RETREAT => was,
            _ if self.enemy.raid.nearest.is_some() && is_worth_answering => Stance::Defending,
            _ if was.is_away() && self.skill.careful && is_losing && !is_last_chance => {
                Stance::Retreating
            }
            _ if is_called => Stance::Helping,
            _ if is_last_chance => Stance::Attacking,
            Stance::Attacking if might * 3 > wave => was,
            Stance::Helping if self.is_at_the_gates(heart) => Stance::Attacking,
            _ if !self.is_past(self.skill.peace) => Stance::Mustering,
            _ if is_gathered && (expects_to_win || strikes_back) => Stance::Attacking,
            _ => Stance::Mustering,
        }
    }

    /// The strength of the smallest army that it attacks with.
    fn wave(&self) -> i32 {
        let rushes = !self.is_past(self.timetable().rushes_until);
        i32::from(self.skill.wave) * self.opening.caution / 100 / if rushes { RUSH_PART } else { 1 }
    }

    /// Whether its army will grow no larger by waiting.
    fn is_last_chance(&self) -> bool {
        let is_maxed = self.game.supplies(self.world(), self.army).used + 8 >= MOST_SUPPLY;
        let least = if self.plans.stance == Stance::Attacking { 3 } else { 1 };
        let is_ready = self.might * least >= self.wave();
        is_maxed || self.is_all_in() && is_ready || self.is_spent()
    }

    /// Whether it has no income, no savings and nothing on the way.
    fn is_spent(&self) -> bool {
        let (world, army) = (self.world(), self.army);
        let is_making = world.buildings_of(army).iter().any(|it| !it.queue.is_empty());
        let can_recover = self.purse().tin >= self.price_of_recovery();
        !self.workers().any(is_gathering) && !is_making && !can_recover && !self.can_gather()
    }

    /// It gives up when it is overrun, or has no army and no way to another. It never leaves an ally
    /// or a person, or a match that its soldiers are winning.
    pub(super) fn concede_if_hopeless(&mut self) {
        let world = self.world();
        let fights_on = self.stands_in
            || self.is_ahead()
            || world.ranks_of(self.army).any(|seat| world.seat(seat).is_person())
            || self.allies().next().is_some()
            || self.skill.stubborn && self.faces_a_person();
        let is_ruined =
            self.bases().next().is_none() || self.workers().count() < 4 || self.is_all_in();
        let soldiers = world.ranks_of(self.army).count() as i32;
        let might = self.might + soldiers * i32::from(self.content.bots.teamwork.soldier) / 2;
        let is_overrun = self.enemy.raid.strength > 4 * might + if is_ruined { RUIN } else { ROUT };
        if !fights_on && (is_overrun || self.might == 0 && self.is_spent()) {
            self.declare(Verb::Surrender);
        }
    }
}
