//! `lab march`: sends a mixed army from one start to the other, and times it against a lone unit.

use crate::options::MatchOptions;
use crate::report::Report;
use anyhow::{Context, Result, ensure};
use serde_json::json;
use sim::{Command, Fixed, Footing, Game, Id, Inputs, KindId, Order, TICK_RATE, Vec2, Verb};

const COUNTDOWN: u32 = 3 * TICK_RATE;
const LONGEST: u32 = 300 * TICK_RATE;
/// The goal is this far in front of the other start, so that it is not under the headquarters.
const FORECOURT: Fixed = Fixed::whole(4);
/// The most that the army may take, in a lone unit's times.
const MOST_DELAY: f64 = 1.6;
/// The most that two units may overlap, in the smaller one's radii.
const MOST_OVERLAP: f64 = 0.25;

#[derive(clap::Args)]
pub struct Options {
    /// An arena's id, or its .toml file [default: the first that suits Command]
    #[arg(long)]
    map: Option<String>,
    /// How many units march. They are of each faction's fighting kinds in turn, heroes too.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=400))]
    units: u16,
    /// Decides the start, and who stands where.
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

struct March {
    arrived: usize,
    seconds: f64,
    /// The worst at any tick.
    overlap: Overlap,
}

/// How far two units overlap, in the smaller one's radii, and where.
#[derive(Clone, Copy, Default)]
struct Overlap {
    radii: f64,
    at: Vec2,
}

impl Overlap {
    fn worse(self, other: Self) -> Self {
        if other.radii > self.radii { other } else { self }
    }
}

fn decimal(value: Fixed) -> f64 {
    f64::from(value.raw()) / f64::from(Fixed::ONE.raw())
}

fn worst_overlap(units: &[Footing]) -> Overlap {
    let overlap = |a: &Footing, b: &Footing| {
        let apart = a.radius + b.radius;
        let is_level = a.flies || (a.floor - b.floor).abs() < Fixed::ONE;
        let touch = a.flies == b.flies && is_level && a.at.is_near(b.at, apart);
        let radii = || decimal((apart - a.at.distance(b.at)) / a.radius.min(b.radius));
        touch.then(|| Overlap { radii: radii(), at: a.at })
    };
    let pairs = units.iter().enumerate().flat_map(|(n, a)| units[..n].iter().map(move |b| (a, b)));
    pairs.filter_map(|(a, b)| overlap(a, b)).fold(Overlap::default(), Overlap::worse)
}

/// The units belong to the side that they march to, so that nobody fights when they arrive.
fn march(game: &Game, seat: u8, kinds: &[KindId], count: u16) -> Result<March> {
    let (mut world, mut inputs, mut events) = (game.start(), Inputs::default(), Vec::new());
    (0..COUNTDOWN).for_each(|_| game.step(&mut world, &inputs, &mut events));
    let (from, to) = (game.start_of(&world, 1 - seat), game.start_of(&world, seat));
    let goal = to + (from - to).at_most(FORECOURT);
    // A lone unit starts beside the headquarters, as far from the goal as the army's middle.
    let aside = if count == 1 { (to - from).right().at_most(FORECOURT) } else { Vec2::ZERO };
    let ids = game.muster(&mut world, seat, kinds, count, from + aside);
    ensure!(ids.len() == usize::from(count), "the start has room for {} units", ids.len());
    let order = Order { bodies: ids[..].into(), verb: Verb::Move(goal), queued: false };
    inputs[usize::from(seat)].command = Some(Command::Order(order));

    // A group keeps its shape, so its outermost stop as far from the goal as they were from its middle.
    let start: Vec<_> = ids.iter().filter_map(|&id| game.footing(&world, id)).collect();
    let share = Fixed::ratio(1, count.into());
    let middle = start.iter().fold(from, |sum, it| sum + (it.at - from) * share);
    let spread = start.iter().map(|it| it.at.distance(middle)).max().unwrap_or_default();
    let mut march = March { arrived: 0, seconds: 0.0, overlap: Overlap::default() };
    for tick in 1..=LONGEST {
        events.clear();
        game.step(&mut world, &std::mem::take(&mut inputs), &mut events);
        let units: Vec<_> = ids.iter().filter_map(|&id| game.footing(&world, id)).collect();
        let is_there = |it: &&Footing| it.is_idle && it.at.is_near(goal, spread + Fixed::whole(2));
        march.arrived = units.iter().filter(is_there).count();
        march.seconds = f64::from(tick) / f64::from(TICK_RATE);
        march.overlap = march.overlap.worse(worst_overlap(&units));
        if units.iter().all(|it| it.is_idle) {
            break;
        }
    }
    Ok(march)
}

/// Every kind of fighting unit in an order that the seed decides, and the slowest of them.
fn fighters(seed: u32) -> Result<(Vec<KindId>, KindId)> {
    let catalog = sim::catalog();
    let units = catalog.factions.iter().flat_map(|faction| &faction.units);
    let mut fighters: Vec<_> = units
        .filter_map(|&it| Some((KindId::at(it), catalog.kinds[usize::from(it)].army.as_ref()?)))
        .filter(|(_, it)| !it.worker)
        .map(|(id, it)| (id, it.speed))
        .collect();
    let slowest = fighters.iter().min_by_key(|it| it.1).context("there are no units")?.0;
    let turns = seed as usize / 2 % fighters.len();
    fighters.rotate_left(turns);
    Ok((fighters.into_iter().map(|it| it.0).collect(), slowest))
}

pub fn run(options: &Options) -> Result<Report> {
    let (mode, map, seed) = (Some("command".into()), options.map.clone(), options.seed);
    let game = Game::new(MatchOptions { mode, map, seed, ..MatchOptions::default() }.setup(2)?)?;
    let ((kinds, slowest), seat) = (fighters(seed)?, (seed % 2) as u8);
    let army = march(&game, seat, &kinds, options.units)?;
    let lone = march(&game, seat, &[slowest], 1)?;
    let (x, y) = (army.overlap.at.x.floor(), army.overlap.at.y.floor());
    let report = Report::new(json!({
        "arrived": army.arrived as f64 / f64::from(options.units),
        "seconds": army.seconds,
        "lone_seconds": lone.seconds,
        "overlap": army.overlap.radii,
    }));
    Ok(report
        .failing_if(army.arrived < options.units.into(), "some units did not arrive")
        .failing_if(
            army.seconds > MOST_DELAY * lone.seconds,
            format!("the army took over {MOST_DELAY} times a lone unit's time"),
        )
        .failing_if(
            army.overlap.radii >= MOST_OVERLAP,
            format!("two units overlapped by {MOST_OVERLAP} of a radius or more, at [{x}, {y}]"),
        ))
}
