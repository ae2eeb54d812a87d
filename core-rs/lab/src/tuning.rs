//! For those who tune: matches with other numbers than the lab was built with, and among armies a line
//! on each side for each minute.

use crate::files;
use anyhow::{Result, anyhow};
use sim::{
    Content, Files, Frame, Game, Setup, TICK_RATE, World, catalog::KindInfo, frame::MarkerKind,
};
use std::{path::PathBuf, sync::Arc};

const MINUTE: u32 = 60 * TICK_RATE;

/// The content that a verb plays with.
#[derive(clap::Args)]
pub struct ContentOption {
    /// A folder laid out like game-data/, whose files stand in for the built-in ones.
    #[arg(long, value_name = "FOLDER")]
    content: Option<PathBuf>,
}

impl ContentOption {
    pub fn read(&self) -> Result<Arc<Content>> {
        content_with(self.content.as_deref())
    }
}

#[derive(clap::Args)]
pub struct Tuning {
    #[command(flatten)]
    content: ContentOption,
    /// Among armies, also give what each side had at each minute of each match.
    #[arg(long)]
    pub timelines: bool,
}

impl Tuning {
    pub fn content(&self) -> Result<Arc<Content>> {
        self.content.read()
    }
}

/// The built-in content, with a folder's files in place of its own.
pub fn content_with(folder: Option<&std::path::Path>) -> Result<Arc<Content>> {
    let Some(folder) = folder else { return Ok(Content::built_in()) };
    let texts = files::read_tomls(folder)?.into_iter();
    let files = texts.fold(Files::built_in(), |files, (path, text)| files.with(&path, text));
    Content::read(&files).map_err(|problems| anyhow!(problems.join("\n")))
}

/// How a match of armies went.
pub struct Timeline {
    kinds: Vec<KindInfo>,
    pub lines: Vec<String>,
}

impl Timeline {
    pub fn new(Setup { map, seed, .. }: &Setup) -> Self {
        Self { kinds: sim::catalog().kinds, lines: vec![format!("{map}, seed {seed}")] }
    }

    /// Takes each tick.
    pub fn watch(&mut self, game: &Game, world: &World) {
        let (tick, outcome) = (world.tick(), world.outcome());
        if !tick.is_multiple_of(MINUTE) && outcome.is_none() {
            return;
        }
        let frame = game.frame(world, world, None, &[]);
        for army in &frame.armies {
            self.lines.push(format!(
                "{:2}:{:02} seat {} worth {:4}, income {:4}/{:3}, bank {:4}/{:3}, supply {}/{}: {}",
                tick / MINUTE,
                tick % MINUTE / TICK_RATE,
                army.seat,
                army.worth,
                army.tin_income,
                army.oil_income,
                army.tin,
                army.oil,
                army.supply,
                army.most_supply,
                self.forces(&frame, army.seat),
            ));
            self.lines.extend(game.has_ranks().then(|| self.ranks(&frame, army.team)));
        }
        self.lines.extend(outcome.map(|it| match it.winner {
            Some(team) => format!("team {team} wins"),
            None => "nobody wins".into(),
        }));
    }

    /// A team's tickets and beacons, and each soldier's kills, falls, purse and body.
    fn ranks(&self, frame: &Frame, team: u8) -> String {
        let Some(own) = frame.teams.iter().find(|it| it.team == team) else { return String::new() };
        let held = frame
            .markers
            .iter()
            .filter(|it| it.kind == MarkerKind::Beacon && it.colour == Some(own.colour));
        let soldiers = frame.soldiers.iter().filter(|it| it.team == team).filter_map(|soldier| {
            let seat = frame.seats.iter().find(|it| it.seat == soldier.seat)?;
            let body = frame.bodies.iter().find(|it| Some(it.id) == soldier.body);
            let body = body.map_or("fallen", |it| &self.kinds[usize::from(it.kind)].id);
            Some(format!("{}-{} {} tin {body}", seat.kills, seat.deaths, soldier.tin))
        });
        let soldiers = soldiers.collect::<Vec<_>>().join(", ");
        format!("      tickets {}, beacons {}: {soldiers}", own.score, held.count())
    }

    fn forces(&self, frame: &Frame, seat: u8) -> String {
        let own = frame.forces.iter().filter(|it| it.seat == seat && it.standing > 0);
        let named = own.filter_map(|it| {
            Some(format!("{} {}", it.standing, self.kinds[usize::from(it.kind?)].id))
        });
        named.collect::<Vec<_>>().join(", ")
    }
}
