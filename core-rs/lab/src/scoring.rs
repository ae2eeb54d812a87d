//! `lab scoring`: how bots score in one mode: their goals and own goals, or their laps and finishes.

use crate::{
    options::MatchOptions,
    report::Report,
    series::{Series, in_turn, median_minutes, median_seconds, play_through, share},
    tuning::ContentOption,
};
use anyhow::Result;
use serde_json::json;
use sim::{EndedBy, EventKind, Game, TICK_RATE, frame::RacerRow};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    game: MatchOptions,
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    content: ContentOption,
}

/// What happened in one match.
#[derive(Default)]
struct Tally {
    ticks: u32,
    goals: usize,
    own_goals: usize,
    ended_by_goal: bool,
    /// The racers as they stood on the grid, and as they ended.
    grid: Vec<RacerRow>,
    racers: Vec<RacerRow>,
}

impl Tally {
    fn was_won_from_the_front_half(&self) -> bool {
        let is_the_winner = |seat| self.racers.iter().any(|it| it.seat == seat && it.place == 1);
        self.grid
            .iter()
            .any(|it| usize::from(it.place) * 2 <= self.grid.len() && is_the_winner(it.seat))
    }
}

fn play(game: &Game) -> Tally {
    let start = game.start();
    let mut tally =
        Tally { grid: game.frame(&start, &start, None, &[]).racers, ..Tally::default() };
    let outcome = play_through(game, |world, events| {
        for goal in events.iter().filter(|it| it.kind == EventKind::Scored && it.place().is_some())
        {
            tally.goals += 1;
            tally.own_goals += usize::from(goal.target.is_some());
        }
        if world.outcome().is_some() {
            (tally.ticks, tally.racers) =
                (world.tick(), game.frame(world, world, None, &[]).racers);
        }
    });
    Tally { ended_by_goal: outcome.ended_by == EndedBy::Goal, ..tally }
}

pub fn run(options: &Options) -> Result<Report> {
    let (setups, content) = (options.game.on_each_arena()?, options.content.read()?);
    let played = options.series.each(|number| {
        Ok(play(&Game::with_content(in_turn(&setups, options.game.seed, number), content.clone())?))
    })?;
    let sum = |count: fn(&Tally) -> usize| played.iter().map(count).sum::<usize>();
    let mut figures = json!({
        "median_minutes": median_minutes(played.iter().map(|it| it.ticks)),
        "ended_by_goal": share(sum(|it| it.ended_by_goal.into()), played.len()),
    });
    let (goals, racers) = (sum(|it| it.goals), || played.iter().flat_map(|it| &it.racers));
    if racers().next().is_some() {
        figures["finished"] =
            json!(share(racers().filter(|it| it.finished).count(), racers().count()));
        figures["won_from_the_front_half"] =
            json!(share(sum(|it| it.was_won_from_the_front_half().into()), played.len()));
        figures["median_best_lap_seconds"] =
            json!(median_seconds(racers().filter_map(|it| Some(it.best_lap?.0))));
    } else if goals > 0 {
        figures["goals_a_minute"] =
            json!(share(goals * 60 * TICK_RATE as usize, sum(|it| it.ticks as usize)));
        figures["own_goals"] = json!(share(sum(|it| it.own_goals), goals));
    }
    Ok(Report::new(figures))
}
