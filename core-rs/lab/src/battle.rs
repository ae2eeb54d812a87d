//! `lab battle`: times two equal armies of riflemen, which are ordered at each other.

use crate::files;
use crate::options::{PLATEAUS, PLATEAUS_FILE};
use crate::report::{Report, hex};
use anyhow::{Result, ensure};
use replay::Recorder;
use serde_json::json;
use sim::{
    BodyId, Bot, Command, Fixed, Game, Inputs, Name, Order, Player, Setup, TICK_RATE, Vec2, Verb,
    World,
};
use std::path::PathBuf;
use std::time::{Duration, Instant};

const SIDE: i32 = 88;
const COUNTDOWN: u32 = 3 * TICK_RATE;
const CHARGE_EVERY: u32 = 15 * TICK_RATE;
/// How many bodies each of the extra move orders is for.
const SQUAD: usize = 4;

#[derive(clap::Args)]
pub struct Options {
    /// The riflemen in both armies together.
    #[arg(long, default_value_t = 212, value_parser = clap::value_parser!(u16).range(2..=1400))]
    units: u16,
    /// How long to play, unless an army is wiped out first.
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u16).range(1..=3600))]
    seconds: u16,
    /// Decides every random value.
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Also give this many move orders a second, each to a new place.
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=30))]
    moves: u32,
    /// Hard bots that fight as soldiers beside the armies.
    #[arg(long, default_value_t = 0)]
    bots: usize,
    /// Write the replay to this file.
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

fn setup(options: &Options) -> Result<Setup> {
    ensure!(options.units.is_multiple_of(2), "two equal armies need an even number of units");
    let commander = |team| -> Result<Player> {
        let name = Name::try_from(format!("Commander {}", team + 1))?;
        Ok(Player { name, team: Some(team), ..Player::default() })
    };
    Ok(Setup {
        id: None,
        seed: options.seed,
        mode: "battle".into(),
        map: PLATEAUS.into(),
        custom_map: Some(PLATEAUS_FILE.into()),
        rules: "arsenal".into(),
        teams: 2,
        players: vec![commander(0)?, commander(1)?],
        bots: vec![
            Bot {
                vehicle: None,
                commands: false,
                chair_level: None,
                level: "hard".into(),
                team: None,
                perks: None,
                kit: None,
                faction: None
            };
            options.bots.min(sim::SEATS)
        ],
        limit: Some(options.units / 2),
        seconds: Some(options.seconds),
        options: sim::Options::default(),
    })
}

/// What an army's commander orders after so many ticks of play.
fn order(game: &Game, world: &World, army: u8, played: u32, moves: u32) -> Option<Order> {
    let ids = || world.army_ids(army);
    let nth = played * moves / TICK_RATE;
    let is_move_due = (played + 1) * moves / TICK_RATE > nth && nth % 2 == u32::from(army);
    let (bodies, verb): (Vec<BodyId>, _) = if played.is_multiple_of(CHARGE_EVERY) {
        (ids().collect(), Verb::AttackMove(game.base(world, 1 - army)?))
    } else if is_move_due {
        // A prime stride, so that no tile comes twice.
        let tile = nth as i32 * 1201 % (SIDE * SIDE);
        let middle = |tile| Fixed::whole(tile) + Fixed::HALF;
        let first = (nth as usize * SQUAD).checked_rem(ids().len())?;
        let spot = Vec2::new(middle(tile % SIDE), middle(tile / SIDE));
        (ids().skip(first).take(SQUAD).collect(), Verb::Move(spot))
    } else {
        return None;
    };
    (!bodies.is_empty()).then(|| Order { bodies: bodies.into(), verb, queued: false })
}

pub fn run(options: &Options) -> Result<Report> {
    let game = Game::new(setup(options)?)?;
    let (mut world, mut events) = (game.start(), Vec::new());
    let left = |world: &World| [0, 1].map(|army| world.army_ids(army).len());
    let mustered: usize = left(&world).iter().sum();
    ensure!(mustered == usize::from(options.units), "the arena has room for {mustered} units");

    let mut recorder = options.out.as_ref().map(|_| Recorder::new(&game));
    let (mut total, mut worst, cold) = (Duration::ZERO, Duration::ZERO, game.with_cold_caches());
    while world.outcome().is_none() {
        let (mut inputs, played) = (Inputs::default(), world.tick().checked_sub(COUNTDOWN));
        for (army, input) in (0..2).zip(&mut inputs) {
            let order = played.and_then(|played| order(&game, &world, army, played, options.moves));
            input.command = order.map(Command::Order);
        }
        events.clear();
        let start = Instant::now();
        played.map_or(&game, |_| &cold).step(&mut world, &inputs, &mut events);
        let took = played.map_or(Duration::ZERO, |_| start.elapsed());
        (total, worst) = (total + took, worst.max(took));
        recorder.iter_mut().for_each(|recorder| recorder.push(&inputs, &world));
    }
    if let Some((path, recorder)) = options.out.as_ref().zip(recorder) {
        files::write(path, &recorder.to_bytes(&world))?;
    }

    let ticks = f64::from(world.tick() - COUNTDOWN);
    let tick_ms = total.as_secs_f64() * 1000.0 / ticks;
    let second_ms = tick_ms * f64::from(TICK_RATE);
    Ok(Report::new(json!({
        "realtime": 1000.0 / second_ms,
        "worst_tick_ms": worst.as_secs_f64() * 1000.0,
        "tick_ms": tick_ms,
        "second_ms": second_ms,
        "seconds": ticks / f64::from(TICK_RATE),
        "left": left(&world).iter().sum::<usize>(),
        "left_by_army": left(&world),
        "checksum": hex(world.checksum()),
    })))
}
