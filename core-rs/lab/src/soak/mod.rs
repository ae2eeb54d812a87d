//! `lab soak`: plays every mode, arena, ruleset and format, and looks for anything amiss.

mod cases;
mod economy;
mod watch;

use crate::{
    options::Scope,
    report::Report,
    series::{Seeded, median_minutes, share},
    tuning::ContentOption,
};
use anyhow::Result;
use serde_json::{Map, json};
use sim::EndedBy;
use watch::Findings;

/// How many findings are described in words.
const EXAMPLES: usize = 10;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    matches: Seeded,
    #[command(flatten)]
    scope: Scope,
    #[command(flatten)]
    content: ContentOption,
}

pub fn run(options: &Options) -> Result<Report> {
    let cases = cases::Cases::new(&options.scope)?;
    let Seeded { series, seed } = &options.matches;
    let content = options.content.read()?;
    let played = series.each(|number| {
        let case = cases.case(number, *seed);
        Ok((watch::play(&case, &content)?, case))
    })?;
    let count = |what: fn(&Findings) -> &Vec<String>| {
        played.iter().map(|(it, _)| what(it).len()).sum::<usize>()
    };
    let (mut by_goal, mut minutes) = (Map::new(), Map::new());
    for mode in cases.modes() {
        let calm = || played.iter().filter(|(_, case)| case.setup.mode == mode && !case.chaotic);
        let all_are_sparse = calm().all(|(it, _)| it.is_sparse);
        let plain = || calm().filter(|(it, _)| !it.is_sparse || all_are_sparse);
        let reached = plain().filter(|(it, _)| it.ended_by.is_some_and(|by| by != EndedBy::Clock));
        by_goal.insert(mode.into(), json!(share(reached.count(), plain().count())));
        minutes.insert(mode.into(), json!(median_minutes(plain().map(|(it, _)| it.ticks))));
    }
    let findings = played
        .iter()
        .flat_map(|(it, case)| it.all().map(move |finding| format!("{case}: {finding}")));
    let findings: Vec<_> = findings.take(EXAMPLES).collect();
    let report = Report::new(json!({
        "matches": played.len(),
        "violations": count(|it| &it.violations),
        "desyncs": count(|it| &it.desyncs),
        "stuck_bots": count(|it| &it.stuck),
        "stuck_vehicles": count(|it| &it.stuck_vehicles),
        "stuck_workers": count(|it| &it.stuck_workers),
        "stalled_economies": count(|it| &it.stalled),
        "ended_by_goal": by_goal,
        "median_minutes": minutes,
        "findings": findings,
    }));
    Ok(report.failing_if(!findings.is_empty(), "the soak found something amiss"))
}
