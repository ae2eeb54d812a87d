//! Plays one match beside a shadow of it, and notes what goes wrong.

use super::{cases::Case, economy::Economy};
use anyhow::Result;
use replay::PlayerModel;
use sim::{
    Command, Content, EndedBy, Fixed, Frame, Game, Inputs, Name, Occupant, Order, Phase, SEATS,
    Seating, TICK_RATE, Vec2, Verb, VerbPart, World, catalog::KindInfo, frame::Act,
};
use std::sync::Arc;

/// How often the shadow is rolled back, and how far it first runs on wrong inputs.
const ROLLBACK_EVERY: u32 = 97;
const MISPREDICTED: u32 = 5;
/// How often the shadow's caches are emptied, as those of someone who joins late are.
const COLD_EVERY: u32 = 5 * ROLLBACK_EVERY;
/// How often a commander gives an order in a chaotic match.
const ORDER_EVERY: u32 = 37;
/// How often someone comes, goes or changes team in a chaotic match.
const CHURN_EVERY: u32 = 211;
/// A bot is stuck when it stays within a tile of one spot for this many seconds of play.
const STUCK_AFTER: u32 = 10;
/// How often a frame is looked at. A bot that runs laps must not seem to stand still.
const LOOK_EVERY: u32 = TICK_RATE / 3;

#[derive(Default)]
pub struct Findings {
    pub ended_by: Option<EndedBy>,
    pub violations: Vec<String>,
    pub desyncs: Vec<String>,
    pub stuck: Vec<String>,
    pub stuck_vehicles: Vec<String>,
    pub stuck_workers: Vec<String>,
    pub stalled: Vec<String>,
    pub ticks: u32,
    /// Whether under half of a large arena was filled, so that its few seldom met.
    pub is_sparse: bool,
}

impl Findings {
    pub fn all(&self) -> impl Iterator<Item = &String> {
        let Self { violations, desyncs, stuck, stuck_vehicles, stuck_workers, stalled, .. } = self;
        [violations, desyncs, stuck, stuck_vehicles, stuck_workers, stalled].into_iter().flatten()
    }
}

/// The economies of a match's commanders. A person may leave theirs idle, so only bots' are watched.
struct Economies {
    sides: Vec<Economy>,
    kinds: Vec<KindInfo>,
}

impl Economies {
    fn of(case: &Case, game: &Game) -> Option<Self> {
        let armies = if game.has_ranks() { case.setup.teams } else { game.room() };
        let sides = (0..armies).map(|_| Economy::default()).collect();
        (game.is_commanded() && !case.chaotic).then(|| Self { sides, kinds: sim::catalog().kinds })
    }

    fn watch(&mut self, game: &Game, world: &World, findings: &mut Findings) {
        for (army, side) in (0..).zip(&mut self.sides) {
            let Some(seat) = world.commander_of(army) else { continue };
            let frame = game.frame(world, world, Some(seat), &[]);
            if frame.seats.iter().any(|it| it.seat == seat && it.out) {
                continue;
            }
            side.is_paced = game.is_paced(world, army);
            findings.stuck_workers.extend(side.newly_stuck(&frame, &self.kinds));
            findings.stalled.extend(side.newly_stalled(&frame, &self.kinds));
        }
    }
}

pub fn play(case: &Case, content: &Arc<Content>) -> Result<Findings> {
    // The shadow has a game of its own, so that nothing kept beside the world can be shared.
    let game = Game::with_content(case.setup.clone(), content.clone())?;
    let mut shadow_game = Game::with_content(case.setup.clone(), content.clone())?;
    let (mut world, mut shadow) = (game.start(), shadow_game.start());
    let (mut findings, mut places, mut events) =
        (Findings::default(), LastPlaces::default(), Vec::new());
    let mut player = PlayerModel::new(case.setup.seed);
    let (mut economies, kinds) = (Economies::of(case, &game), sim::catalog().kinds);
    while world.outcome().is_none() {
        let inputs = if case.chaotic {
            chaotic_inputs(&game, &world, &mut player)
        } else {
            Inputs::default()
        };
        events.clear();
        game.step(&mut world, &inputs, &mut events);
        shadow_game.step(&mut shadow, &inputs, &mut events);
        let tick = world.tick();
        let mut amiss = game.check(&world).err().map(|violation| violation.to_string());
        if amiss.is_none() && tick.is_multiple_of(LOOK_EVERY) {
            let frame = game.frame(&world, &world, None, &events);
            amiss = check_frame(&game, &world, &frame, &kinds);
            places.watch(&world, &frame, &mut findings);
        }
        if let Some(economies) = economies.as_mut().filter(|_| tick.is_multiple_of(TICK_RATE)) {
            economies.watch(&game, &world, &mut findings);
        }
        if let Some(violation) = amiss {
            findings.violations.push(format!("tick {tick}: {violation}"));
            return Ok(findings);
        }
        if tick.is_multiple_of(ROLLBACK_EVERY) || world.outcome().is_some() {
            let Some(restored) = roll_back(&shadow_game, shadow).filter(|shadow| *shadow == world)
            else {
                findings.desyncs.push(format!("tick {tick}: the shadow differs"));
                return Ok(findings);
            };
            shadow = restored;
        }
        if tick.is_multiple_of(COLD_EVERY) {
            shadow_game = shadow_game.with_cold_caches();
        }
    }
    findings.ticks = world.tick();
    let seats = case.setup.players.len() + case.setup.bots.len();
    findings.is_sparse = usize::from(game.room()) == SEATS && seats < SEATS / 2;
    findings.ended_by = world.outcome().map(|outcome| outcome.ended_by);
    Ok(findings)
}

/// Saves a world, runs it on with inputs that never happened, and restores it.
fn roll_back(game: &Game, mut world: World) -> Option<World> {
    let saved = world.to_bytes();
    let mut wrong = Inputs::default();
    let seat = (world.tick() % u32::from(world.room())) as u8;
    wrong[usize::from(seat)].seating = Some(Seating::Join(Name::default()));
    wrong[usize::from(seat)].command = any_order(game, &world, seat);
    for _ in 0..MISPREDICTED {
        game.step(&mut world, &wrong, &mut Vec::new());
    }
    game.restore(&saved).ok()
}

/// Has a seat that has an army, or fights beside one, give any order but surrender.
fn any_order(game: &Game, world: &World, seat: u8) -> Option<Command> {
    let army = world.army_ids(world.army_for(seat)?);
    let army = Some(army).filter(|ids| ids.len() > 0)?;
    let dice = world.checksum().to_le_bytes();
    let arena = game.arena_info();
    let along = |die: u8, side| Fixed::ratio(i32::from(die) * i32::from(side), 256);
    let spot = Vec2::new(along(dice[0], arena.width), along(dice[1], arena.height));
    let verbs: Vec<_> = Verb::blanks().into_iter().filter(|&it| it != Verb::Surrender).collect();
    // Half are the first two, which keep an army on the move.
    let choices = if dice[2] < 128 { 2 } else { verbs.len() };
    let mut verb = verbs[usize::from(dice[2]) % choices];
    for part in verb.parts() {
        match part {
            VerbPart::Place(place) => *place = spot,
            VerbPart::Amount(amount) => *amount = dice[5].into(),
            VerbPart::Entry(entry) => *entry = dice[5] % if dice[6] < 128 { 4 } else { 24 },
            VerbPart::Body(id) => {
                let bodies = game.frame(world, world, None, &[]).bodies;
                *id = bodies[usize::from(u16::from_le_bytes([dice[6], dice[7]])) % bodies.len()].id;
            }
        }
    }
    let some = army.skip(usize::from(dice[3] / 32)).step_by(usize::from(dice[3] % 8) + 1);
    let bodies: Vec<_> = some.filter(|_| verb.needs_bodies()).collect();
    Some(Command::Order(Order { bodies: bodies.into(), verb, queued: dice[4].is_multiple_of(4) }))
}

fn chaotic_inputs(game: &Game, world: &World, player: &mut PlayerModel) -> Inputs {
    let input = player.next();
    let mut inputs: Inputs = std::array::from_fn(|_| input.clone());
    if world.tick().is_multiple_of(ORDER_EVERY) {
        (0..).zip(&mut inputs).for_each(|(seat, it)| it.command = any_order(game, world, seat));
    }
    if world.tick().is_multiple_of(CHURN_EVERY) {
        let dice = world.checksum().to_le_bytes();
        let seat = dice[0] % world.room();
        let input = &mut inputs[usize::from(seat)];
        (input.seating, input.command) = match (world.occupant(seat), dice[1] % 4) {
            (None | Some(Occupant::Bot), 0) => (Some(Seating::Join(Name::default())), None),
            (Some(Occupant::Away), 0) => (Some(Seating::Back), None),
            (_, 1) => (Some(Seating::Away), None),
            (_, 2) => (None, Some(Command::Team(dice[2] % 4))),
            _ => (Some(Seating::Leave), None),
        };
    }
    inputs
}

/// What is wrong with the scoreboard as players see it.
fn check_frame(game: &Game, world: &World, frame: &Frame, kinds: &[KindInfo]) -> Option<String> {
    let counted: i32 = frame.seats.iter().map(|seat| seat.points).sum();
    let shown: i32 = frame.teams.iter().map(|team| team.score).sum();
    if game.has_ranks() {
        // A team that is in debt for toppling friends has given the enemy no tickets.
        let left = |team| {
            let drained = frame.seats.iter().filter(|it| it.team != team).map(|it| it.points);
            i32::from(frame.status.limit) - drained.sum::<i32>().max(0)
        };
        let wrong = frame.teams.iter().find(|it| it.score != left(it.team))?;
        return Some(format!("{} tickets are left, and {} show", left(wrong.team), wrong.score));
    }
    if !frame.armies.is_empty() {
        let bodies: usize = frame.armies.iter().map(|it| world.army_ids(it.army).len()).sum();
        let is_wrong = shown < 1 && world.outcome().is_none() || shown > bodies as i32;
        return is_wrong.then(|| format!("{bodies} bodies stand, and {shown} buildings show"));
    }
    let units: usize = frame.teams.iter().map(|it| world.army_ids(it.team).len()).sum();
    let has_buildings = frame
        .bodies
        .iter()
        .any(|it| kinds[usize::from(it.kind)].army.as_ref().is_some_and(|it| it.size.is_some()));
    if units > 0 && !has_buildings {
        return (shown != units as i32).then(|| format!("{units} units stand, and {shown} show"));
    }
    // Scores that count down show what the points have left of the limit.
    let left = i32::from(frame.status.limit) * frame.teams.len() as i32 - counted;
    (shown != counted && shown != left)
        .then(|| format!("points sum to {counted}, and scores to {shown}"))
}

/// Where each seat's body has been lingering, and since which tick.
#[derive(Default)]
struct LastPlaces([Option<(sim::BodyId, Vec2, u32)>; SEATS]);

impl LastPlaces {
    fn watch(&mut self, world: &World, frame: &Frame, findings: &mut Findings) {
        let tick = frame.status.tick;
        for body in &frame.bodies {
            let Some(seat) = body.seat else { continue };
            let at = Vec2::new(body.x, body.y);
            let is_bot =
                frame.seats.iter().any(|it| it.seat == seat && it.occupant != Occupant::Human);
            // A repair is made at a standstill, and a rider goes where it is taken.
            let may_stand =
                matches!(body.act, Act::Working | Act::Riding) || world.is_told_to_wait(seat);
            let watched = is_bot && !may_stand && frame.status.phase == Phase::Playing;
            let post = &mut self.0[usize::from(seat)];
            match *post {
                Some((id, spot, since))
                    if watched && id == body.id && spot.is_near(at, Fixed::ONE) =>
                {
                    if tick - since == STUCK_AFTER * TICK_RATE {
                        let (x, y) = (at.x.floor(), at.y.floor());
                        let stuck = match body.vehicle {
                            Some(_) => &mut findings.stuck_vehicles,
                            None => &mut findings.stuck,
                        };
                        stuck.push(format!("tick {tick}: seat {seat} is stuck at {x}, {y}"));
                    }
                }
                _ => *post = Some((body.id, at, tick)),
            }
        }
    }
}
