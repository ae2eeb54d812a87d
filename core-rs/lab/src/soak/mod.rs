//! `lab soak`: plays every mode, arena, ruleset and format, and looks for anything amiss.

mod cases;
mod watch;

use crate::{
    report::Report,
    series::{Seeded, share},
};
use anyhow::Result;
use serde_json::{Map, Value, json};
use sim::EndedBy;
use watch::Findings;

/// How many findings are described in words.
const EXAMPLES: usize = 10;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    matches: Seeded,
    /// Only this mode.
    #[arg(long)]
    mode: Option<String>,
    /// Only this arena: an id, or its .toml file.
    #[arg(long)]
    map: Option<String>,
}

pub fn run(options: &Options) -> Result<Report> {
    let cases = cases::Cases::new(options.mode.as_deref(), options.map.as_deref())?;
    let Seeded { series, seed } = &options.matches;
    let played = series.each(|number| {
        let case = cases.case(number, *seed);
        Ok((watch::play(&case)?, case))
    })?;
    let count = |what: fn(&Findings) -> &Vec<String>| {
        played.iter().map(|(it, _)| what(it).len()).sum::<usize>()
    };
    let (violations, desyncs, stuck) =
        (count(|it| &it.violations), count(|it| &it.desyncs), count(|it| &it.stuck));

    let mut by_goal = Map::new();
    for mode in cases.modes() {
        let plain = || played.iter().filter(|(_, case)| case.setup.mode == mode && !case.chaotic);
        let reached = plain().filter(|(it, _)| it.ended_by == Some(EndedBy::Goal));
        by_goal.insert(mode.into(), json!(share(reached.count(), plain().count())));
    }
    let findings = played.iter().flat_map(|(it, case)| {
        let all = it.violations.iter().chain(&it.desyncs).chain(&it.stuck);
        all.map(move |finding| format!("{case}: {finding}"))
    });
    let report = Report::new(json!({
        "matches": played.len(),
        "violations": violations,
        "desyncs": desyncs,
        "stuck_bots": stuck,
        "ended_by_goal": by_goal,
        "findings": findings.take(EXAMPLES).collect::<Value>(),
    }));
    Ok(report.failing_if(violations + desyncs + stuck > 0, "the soak found something amiss"))
}
