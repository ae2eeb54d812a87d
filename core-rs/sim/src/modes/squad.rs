//! What Survival and missions share: being downed and wound up again, checkpoints, and bots that
//! stay with their people.

use super::{Counts, State, View, by_goal};
use crate::{
    arena::Cell,
    content::{Content, Stat, Tier, WeaponId},
    drivers::bots::{Briefing, Goal, Role},
    event::Event,
    frame::{EventKind, Frame, Marker, MarkerKind, Meter, Occupant, QuestRow},
    input::SEATS,
    math::chance::Purpose,
    math::{Angle, Fixed, Ticks, Vec2},
    step::Step,
    systems::{horde::room_near, kills::Kill},
    world::{Body, Crew, Inventory, Outcome, World, is_close, is_part},
};
use serde::{Deserialize, Serialize};

/// The squad's team.
pub const SQUAD: u8 = 0;
/// How near its person a bot stays, where there is no room for a post.
const ESCORT: Fixed = Fixed::whole(5);
/// How far from its person a bot's post is, and how near the post it stays.
const POST: Fixed = Fixed::ratio(7, 2);
const BEAT: Fixed = Fixed::ratio(5, 2);

/// How far the squad has come, and what became of its fallen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Squad {
    /// The waves or stages that are done.
    pub stage: u16,
    /// Time since this one began.
    pub age: Ticks,
    /// Each seat whose last body lies waiting for a friend to wind it up.
    pub downs: [Option<Down>; SEATS],
    /// What each seat's last body carried, which the next gets back.
    kits: [WeaponSet; SEATS],
    revives: Counts,
}

impl State for Squad {
    fn is_sound(&self, world: &World) -> bool {
        let lies_well = |(seat, down): (u8, Down)| {
            world.has_seat(seat) && is_close(down.at) && is_part(down.wound)
        };
        self.stage < 10_000 && self.age.0 <= world.tick && self.fallen().all(lies_well)
    }

    fn clear_record(&mut self, seat: u8, emptied: bool) {
        self.revives.set(seat, 0);
        if emptied {
            self.downs[usize::from(seat)] = None;
            self.kits[usize::from(seat)] = WeaponSet::default();
        }
    }
}

impl Squad {
    fn fallen(&self) -> impl Iterator<Item = (u8, Down)> {
        (0..).zip(&self.downs).filter_map(|(seat, &down)| Some((seat, down?)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Down {
    pub at: Vec2,
    /// Time until it runs out.
    pub left: Ticks,
    /// How far it has been wound, from 0 to 1.
    pub wound: Fixed,
}

/// A set of weapons, in words, as a clip codes no number wider than 32 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct WeaponSet([u32; 4]);

impl WeaponSet {
    fn of(content: &Content, inventory: &Inventory) -> Self {
        let has =
            |weapon| inventory.place_of(weapon).is_some_and(|it| inventory.weapons[it].is_usable());
        let bits: u128 =
            (0..128).zip(content.weapons.ids()).map(|(n, it)| u128::from(has(it)) << n).sum();
        Self([0, 32, 64, 96].map(|from| (bits >> from) as u32))
    }

    fn weapons(self, content: &Content) -> impl Iterator<Item = WeaponId> {
        let bits = self.0.iter().rfold(0, |bits, &word| bits << 32 | u128::from(word));
        (0..128)
            .zip(content.weapons.ids())
            .filter(move |(bit, _)| bits >> bit & 1 == 1)
            .map(|it| it.1)
    }
}

/// Takes up the checkpoint's stage and scoreboard.
pub fn start(squad: &mut Squad, step: &mut Step) {
    let Some(from) = &step.game.setup.options.coop.from else { return };
    squad.stage = from.stage;
    let mut unshared = from.score.min(i32::MAX as u32);
    let seats: Crew = step.world.taken_seats().collect();
    for (number, saved) in seats.seats().zip(&from.seats) {
        let seat = step.world.seat_mut(number);
        (seat.kills, seat.deaths) = (saved.kills, saved.deaths);
        squad.revives.set(number, saved.tally);
        let points = saved.points.min(unshared);
        step.award_seat(number, points as i32);
        unshared -= points;
    }
    step.award(SQUAD, seats, unshared as i32);
}

/// Arms a new body, and stands it where it lay, or else by a friend or by `rally`.
pub fn spawn(
    squad: &mut Squad,
    step: &Step,
    (body, inventory): (&mut Body, &mut Inventory),
    rally: Option<Vec2>,
) {
    let (game, world, place) = (step.game, &*step.world, usize::from(body.seat()));
    let (seat, down) = (world.seat(body.seat()), squad.downs[place].take());
    let saved = game.setup.options.coop.from.iter().flat_map(|from| &from.weapons);
    let first = game.odds.gives.iter().chain(saved).copied().filter(|_| seat.lives == 1);
    let content = &*game.content;
    // A kit's gun stays with the kit.
    let passes_on = |&it: &WeaponId| content[it].slot > 0 && !content.is_a_kits_gun(it);
    let carried = first.chain(squad.kits[place].weapons(content)).filter(passes_on);
    carried.for_each(|weapon| inventory.give(content, body.perks, weapon));
    inventory.hold_main_weapon(content);
    if down.is_some_and(|down| down.wound == Fixed::ONE) {
        body.health = (content.horde.revive.health * body.health).round().max(1);
    }
    let friend = world.soldiers().first().map(|friend| friend.at).filter(|_| world.tick > 0);
    let roll = step.roll(body.id.luck(), Purpose::Spawn);
    let near = down.map(|down| down.at).or(friend).or(rally);
    body.at = near.and_then(|near| room_near(game, world, near, roll)).unwrap_or(body.at);
}

/// Leaves one who has fallen waiting for a friend, unless the mission forgives it.
pub fn put_down(squad: &mut Squad, step: &mut Step, Kill { body, inventory, .. }: &Kill) {
    let forgiven = step.game.mission.is_some_and(|mission| step.game.content[mission].forgiving);
    squad.kits[usize::from(body.seat())] = WeaponSet::of(&step.game.content, inventory);
    if !forgiven {
        let down =
            Down { at: body.at, left: step.game.content.horde.revive.runs_out, wound: Fixed::ZERO };
        squad.downs[usize::from(body.seat())] = Some(down);
        step.world.seat_mut(body.seat()).respawn = None;
    }
}

/// Winds up those who are down with a friend beside them, and runs the others down.
pub fn revive(squad: &mut Squad, step: &mut Step) {
    let rules = &step.game.content.horde.revive;
    for (seat, place) in (0..).zip(&mut squad.downs) {
        let Some(mut down) = *place else { continue };
        if let Some(index) = step.first_to_touch(down.at, rules.reach, |_| true) {
            let (helper, perks) = (step.world.bodies[index].seat(), step.world.bodies[index].perks);
            let takes = step.game.content.time(perks, Stat::Revive, rules.takes);
            down.wound = (down.wound + Ticks(1).part_of(takes)).min(Fixed::ONE);
            if down.wound == Fixed::ONE && bring_back(step, seat) {
                squad.revives.add(helper);
                let line = Event::line(EventKind::Returned, "{seat} wound {target} up again");
                step.announce(Event { target: Some(seat), ..line.by(helper) });
            }
        } else {
            down.left.run_down();
        }
        *place = down.left.is_running().then_some(down);
    }
}

/// Gives a seat a body in this tick, and says whether it needed one.
fn bring_back(step: &mut Step, seat: u8) -> bool {
    let needs_one = step.world.occupant(seat).is_some() && step.world.body_of(seat).is_none();
    if needs_one {
        step.world.seat_mut(seat).respawn = Some(Ticks(1));
    }
    needs_one
}

/// Ends a wave or a stage. Everyone is stood up and mended.
pub fn regroup(squad: &mut Squad, step: &mut Step) {
    (squad.stage, squad.age) = (squad.stage + 1, Ticks::ZERO);
    step.world
        .soldiers_mut()
        .iter_mut()
        .for_each(|body| body.heal(body.full_health, body.full_health));
    for seat in 0..step.world.seats.len() as u8 {
        bring_back(step, seat);
    }
}

/// A win once so many stages are done, or a defeat when all are down.
pub fn outcome(squad: &Squad, world: &World, stages: Option<u16>) -> Option<Outcome> {
    if stages.is_some_and(|stages| squad.stage >= stages) {
        return Some(by_goal(Some(SQUAD)));
    }
    let coming = world.seats.iter().any(|seat| seat.respawn.is_some());
    (world.soldiers().is_empty() && !coming).then_some(by_goal(None))
}

/// A friend to wind up, if this bot is the nearest, or else a person to stay with.
pub fn bot_goal(squad: &Squad, bot: &Briefing) -> Option<Goal> {
    let (world, at) = (bot.world, bot.body.at);
    let is_person = |body: &&Body| world.occupant(body.seat()) == Some(Occupant::Human);
    let is_nearest = |down: &Vec2| {
        let mut bots = bot.teammates().filter(|body| !is_person(body));
        bots.all(|other| (other.at - *down).squared() >= (at - *down).squared())
    };
    let downs = squad.fallen().map(|(_, down)| down.at).filter(is_nearest);
    let nearest =
        |places: &mut dyn Iterator<Item = Vec2>| places.min_by_key(|&it| (it - at).squared());
    let rescue = nearest(&mut { downs }).map(|at| Goal {
        role: Role::Recover,
        at,
        radius: bot.game.content.horde.revive.reach,
    });
    let person = nearest(&mut bot.teammates().filter(is_person).map(|body| body.at));
    rescue.or_else(|| Some(escort(bot, person?)))
}

/// Each bot has a post on its own side of a person, so that it is not underfoot.
fn escort(bot: &Briefing, person: Vec2) -> Goal {
    let side = 120 * bot.rank as i32;
    let posts = [0, 40, -40, 80, -80, 180]
        .map(|turn| person + Angle::degrees(side + turn).direction() * POST);
    let is_open = |&post: &Vec2| {
        bot.game.arena.is_safe_floor(Cell::at(post)) && bot.game.walk(post, person) < ESCORT
    };
    let (at, radius) = posts.into_iter().find(is_open).map_or((person, ESCORT), |at| (at, BEAT));
    Goal { role: Role::Escort, at, radius }
}

/// Shows those who are down, the bosses and the score, and completes the quest's row.
pub fn show(squad: &Squad, view: &View, frame: &mut Frame, row: QuestRow) {
    let (world, rules) = (view.world, &view.game.content.horde.revive);
    let content = &*view.game.content;
    for (seat, down) in squad.fallen() {
        let name = world.seat(seat).name.as_str();
        frame.markers.push(Marker {
            label: name.into(),
            radius: rules.reach,
            colour: view.colour(Some(SQUAD)),
            progress: Some(down.wound),
            progress_colour: view.colour(Some(SQUAD)),
            arrow: true,
            ..Marker::new(MarkerKind::Down, seat.into(), down.at)
        });
        let value = down.left.part_of(rules.runs_out);
        let label = format!("{name} is down");
        frame.meters.push(Meter {
            label,
            value,
            left: Some(down.left),
            urgent: true,
            colour: None,
        });
        if view.seat == Some(seat) {
            view.warn(frame, "You are down. A friend can wind you up.");
        } else if view.body().is_some() && frame.banners.is_empty() {
            view.warn(frame, format!("Stand by {name} to wind them up"));
        }
    }
    let bosses = world.creatures().iter().filter(|it| content[it.kind].tier == Some(Tier::Boss));
    frame.meters.extend(bosses.map(|boss| Meter {
        label: content[boss.kind].name.clone(),
        value: Fixed::ratio(boss.health, boss.full_health),
        ..Meter::default()
    }));
    view.advise(frame, row.goal.as_str());
    squad.revives.show(view, frame, "Wound up");

    let seat = view.seat.unwrap_or(0);
    let kit = world
        .inventory_of(seat)
        .map_or(squad.kits[usize::from(seat)], |it| WeaponSet::of(content, it));
    let before = view.game.setup.options.coop.from.as_ref().map_or(0, |from| from.seconds);
    frame.quest.push(QuestRow {
        stage: squad.stage,
        score: world.team(SQUAD).score,
        played: Ticks(world.tick + Ticks::seconds(before.min(1 << 24)).0),
        weapons: kit
            .weapons(content)
            .map(|weapon| content.weapons.name(weapon))
            .collect::<Vec<_>>()
            .join(" "),
        ..row
    });
}
