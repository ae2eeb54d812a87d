//! Plays a script from a person's seat, by what that seat's frames show. It shares no code with the bot.

use super::scripts::{Part, Script};
use sim::catalog::{ArmyKindInfo, FactionInfo, KindInfo};
use sim::frame::{Act, BodyRow};
use sim::{
    BodyId, Command, Fixed, Frame, Game, Id, KindId, Order, Resource, TICK_RATE, Vec2, Verb, World,
};

/// It looks, and gives at most one order, this often: 180 times a minute.
const LOOK_EVERY: u32 = 20;
/// The army gets one look in so many.
const ARMY_EVERY: u32 = 4;
/// The worth of the fighters that follow an attack together.
const LATER_WAVE: i32 = 600;
/// It defends what is this near to its start.
const GROUNDS: Fixed = Fixed::whole(18);
/// Its buildings stand on a lattice of this step, and this far from its start and from deposits.
const LATTICE: i32 = 4;
const CLEARANCE: Fixed = Fixed::ratio(9, 2);

/// A script in a seat.
pub struct Scripted {
    script: &'static Script,
    seat: u8,
    kinds: Vec<KindInfo>,
    faction: FactionInfo,
    is_attacking: bool,
}

/// One look at the match.
struct Look<'a> {
    player: &'a Scripted,
    game: &'a Game,
    world: &'a World,
    frame: Frame,
    home: Vec2,
    enemy_start: Vec2,
}

fn place(body: &BodyRow) -> Vec2 {
    Vec2::new(body.x, body.y)
}

fn nearest<'a>(bodies: impl Iterator<Item = &'a BodyRow>, to: Vec2) -> Option<&'a BodyRow> {
    bodies.min_by_key(|it| (place(it) - to).squared())
}

fn order<'a>(bodies: impl IntoIterator<Item = &'a BodyRow>, verb: Verb) -> Option<Order> {
    let bodies: Vec<BodyId> = bodies.into_iter().map(|it| it.id).collect();
    (!bodies.is_empty()).then(|| Order { bodies: bodies.into(), verb, queued: false })
}

impl Scripted {
    pub fn new(script: &'static Script, game: &Game, seat: u8) -> Self {
        let mut catalog = sim::catalog();
        let faction = catalog.factions.swap_remove(game.setup().faction_of(seat).place().into());
        Self { script, seat, kinds: catalog.kinds, faction, is_attacking: false }
    }

    /// Its command for the next tick.
    pub fn next(&mut self, game: &Game, world: &World) -> Option<Command> {
        let team = world.team_of(self.seat).filter(|_| world.tick().is_multiple_of(LOOK_EVERY))?;
        let enemy = (0..world.room()).find(|&seat| world.team_of(seat) != Some(team))?;
        let (home, enemy_start) = (game.start_of(world, self.seat), game.start_of(world, enemy));
        let frame = game.frame(world, world, Some(self.seat), &[]);
        let look = Look { player: self, game, world, frame, home, enemy_start };
        let (worth, fighters) = (look.worth(look.fighters()), look.fighters().count());
        let order = match world.tick() / LOOK_EVERY % ARMY_EVERY {
            0 => look.raid().or_else(|| look.work()),
            1 => look.fight().or_else(|| look.work()),
            _ => look.work(),
        };
        let is_broke = look.frame.crews.is_empty();
        self.is_attacking =
            is_broke || worth >= self.script.wave || self.is_attacking && fighters > 2;
        order.map(Command::Order)
    }
}

impl Look<'_> {
    fn kind(&self, body: &BodyRow) -> &KindInfo {
        &self.player.kinds[usize::from(body.kind)]
    }

    fn is(&self, body: &BodyRow, test: fn(&ArmyKindInfo) -> bool) -> bool {
        self.kind(body).army.as_ref().is_some_and(test)
    }

    fn own(&self) -> impl Iterator<Item = &BodyRow> + Clone {
        self.frame.bodies.iter().filter(|it| it.owner == Some(self.player.seat))
    }

    fn enemies(&self) -> impl Iterator<Item = &BodyRow> + Clone {
        self.frame.bodies.iter().filter(|it| !it.friendly && it.team.is_some())
    }

    fn workers(&self) -> impl Iterator<Item = &BodyRow> + Clone {
        self.own().filter(|it| self.is(it, |kind| kind.worker))
    }

    fn fighters(&self) -> impl Iterator<Item = &BodyRow> + Clone {
        self.own().filter(|it| self.is(it, |kind| !kind.worker && kind.size.is_none()))
    }

    fn flyers(&self) -> impl Iterator<Item = &BodyRow> + Clone {
        self.fighters().filter(|it| self.plays(it, Part::Flyer))
    }

    fn kind_for(&self, part: Part) -> Option<u8> {
        part.kind(&self.player.faction, &self.player.kinds)
    }

    fn plays(&self, body: &BodyRow, part: Part) -> bool {
        self.kind_for(part).is_some_and(|kind| body.kind == u16::from(kind))
    }

    fn count(&self, part: Part) -> usize {
        self.kind_for(part)
            .map_or(0, |kind| self.own().filter(|it| it.kind == u16::from(kind)).count())
    }

    fn worth<'a>(&self, bodies: impl Iterator<Item = &'a BodyRow>) -> i32 {
        let costs = bodies.filter_map(|it| self.kind(it).army.as_ref()?.cost.as_ref());
        costs.map(|it| i32::from(it.tin + it.oil) / i32::from(it.count)).sum()
    }

    fn is_idle(&self, body: &BodyRow) -> bool {
        self.frame.tasks.iter().all(|it| it.body != body.id)
    }

    /// The kind that plays a part, if it can be ordered now.
    fn on_offer(&self, part: Part) -> Option<KindId> {
        let place = self.kind_for(part)?;
        let offer = self.frame.offers.iter().find(|it| it.kind == Some(place.into()))?;
        self.game.content().kinds.ids().nth(place.into()).filter(|_| offer.refusal.is_empty())
    }

    /// Flyers go for the enemy's workers for as long as there are any at its start.
    fn raid(&self) -> Option<Order> {
        let lead = self.flyers().next().filter(|_| self.is_raiding())?;
        let workers = self.enemies().filter(|it| self.is(it, |kind| kind.worker));
        let verb = match nearest(workers, place(lead)) {
            Some(worker) => Verb::Attack(worker.id),
            None if place(lead).is_near(self.enemy_start, CLEARANCE) => Verb::Hold,
            None => Verb::Move(self.enemy_start),
        };
        order(self.flyers(), verb)
    }

    fn is_raiding(&self) -> bool {
        self.flyers().count() >= self.player.script.raiders && !self.player.is_attacking
    }

    fn fight(&self) -> Option<Order> {
        let goal = if self.player.is_attacking {
            let buildings = self.enemies().filter(|it| self.is(it, |kind| kind.size.is_some()));
            nearest(buildings, place(self.fighters().next()?)).map_or(self.enemy_start, place)
        } else {
            let raider = nearest(self.enemies(), self.home).map(place);
            raider.filter(|at| at.is_near(self.home, GROUNDS))?
        };
        let is_away = |body: &BodyRow| self.is_raiding() && self.plays(body, Part::Flyer);
        let free = self.fighters().filter(|it| self.is_idle(it) && !is_away(it));
        // Those who come later wait at home until they are a wave of their own.
        let is_home = |body: &BodyRow| place(body).is_near(self.home, GROUNDS);
        let is_few = self.worth(free.clone().filter(|it| is_home(it))) < LATER_WAVE;
        let waits = is_few && !goal.is_near(self.home, GROUNDS) && !self.frame.crews.is_empty();
        order(free.filter(|it| !(waits && is_home(it))), Verb::AttackMove(goal))
    }

    fn work(&self) -> Option<Order> {
        let (script, army) = (self.player.script, self.frame.armies.first()?);
        let is_rising = |it: &BodyRow| matches!(it.act, Act::Planned | Act::Unfinished);
        let has_supply_coming = self.own().any(|it| is_rising(it) && self.plays(it, Part::Supply));
        let room = 3 + self.frame.queues.len() as u32;
        if army.supply + room > army.most_supply && !has_supply_coming {
            return self.build(Part::Supply);
        }
        let seconds = self.world.tick() / TICK_RATE;
        let lacks = |&(nth, &(part, _)): &(usize, &(Part, u32))| {
            script.builds[..=nth].iter().filter(|it| it.0 == part).count() > self.count(part)
        };
        let next = script.builds.iter().enumerate().find(lacks).map(|(_, it)| it);
        let worker = self.gather().or_else(|| self.train((Part::Worker, script.workers)));
        worker.or_else(|| match next.filter(|(_, from)| seconds >= *from) {
            Some(&(part, _)) if army.tin < 250 => self.build(part),
            due => due
                .and_then(|&(part, _)| self.build(part))
                .or_else(|| script.trains.iter().find_map(|&wanted| self.train(wanted))),
        })
    }

    /// Keeps each pump manned, and sends the idle to a heap.
    fn gather(&self) -> Option<Order> {
        let open = self.frame.crews.iter().filter(|it| it.workers < it.takes);
        let mut open =
            open.filter_map(|crew| self.frame.bodies.iter().find(|it| it.id == crew.body));
        if let Some(can) =
            open.clone().find(|it| self.is(it, |kind| kind.holds == Some(Resource::Oil)))
        {
            let hauling = self.workers().filter(|it| it.load == Some(sim::frame::Load::Tin));
            return order(nearest(hauling, place(can)), Verb::Gather(can.id));
        }
        order(self.workers().filter(|it| self.is_idle(it)), Verb::Gather(open.next()?.id))
    }

    fn train(&self, (part, most): (Part, usize)) -> Option<Order> {
        let kind = self.on_offer(part).filter(|_| self.count(part) < most)?;
        let makes = |it: &&BodyRow| {
            let mut made = self.kind(it).army.iter().flat_map(|it| &it.makes);
            it.act == Act::Moving
                && self.is(it, |kind| kind.size.is_some())
                && self.frame.queues.iter().all(|item| item.building != Some(it.id))
                && made.any(|&place| place == kind.place())
        };
        order(self.own().find(makes), Verb::Train(kind))
    }

    fn build(&self, part: Part) -> Option<Order> {
        let kind = self.on_offer(part)?;
        let deposits =
            self.frame.bodies.iter().filter(|it| self.is(it, |kind| kind.holds.is_some()));
        let step = |steps: i32| Fixed::whole(steps * LATTICE);
        let lattice = (-4..=4).flat_map(|y| (-4..=4).map(move |x| Vec2::new(step(x), step(y))));
        let is_clear = |at: &Vec2| {
            deposits.clone().map(place).chain([self.home]).all(|it| !it.is_near(*at, CLEARANCE))
        };
        let mut spots: Vec<_> = match part {
            Part::Pump => deposits.clone().map(place).collect(),
            _ => lattice.map(|it| self.home + it).filter(is_clear).collect(),
        };
        // Towers face the enemy.
        let out = if part == Part::Tower { Fixed::whole(9) } else { Fixed::ZERO };
        let near = self.home + (self.enemy_start - self.home).unit() * out;
        spots.sort_by_key(|&at| (at - near).squared());
        let fits = |&at: &Vec2| {
            let fit = self.game.fit(self.world, self.player.seat, kind, at);
            fit.is_some_and(|it| it.refusal.is_none())
        };
        order(self.workers(), Verb::Build(kind, spots.into_iter().find(fits)?))
    }
}
