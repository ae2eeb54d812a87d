//! `lab fights`: every fighting unit against every other, at equal cost. It also keeps the table
//! from which the game's guide tells what beats what.

use crate::{report::Report, tuning};
use anyhow::{Context, Result};
use rayon::prelude::*;
use serde_json::{Map, Value, json};
use sim::{Content, Game, KindId};
use std::{path::PathBuf, sync::Arc};

/// The guide's table, from the project's root.
const GUIDE: &str = "game-data/fights.json";
/// A unit beats another when it ends with this much more of its health, in percent.
const CLEAR: i32 = 20;
/// The guide is stale once one of its margins is out by more than this.
const DRIFT: i32 = 20;

#[derive(clap::Args)]
pub struct Options {
    /// Write the results to game-data/fights.json, for the game's guide.
    #[arg(long)]
    write: bool,
    /// A folder laid out like game-data/, whose files stand in for the built-in ones.
    #[arg(long, value_name = "FOLDER")]
    content: Option<PathBuf>,
}

/// How one unit did against each, in the order of all of them. Below zero, it lost.
struct Record {
    unit: String,
    margins: Vec<i32>,
}

fn play(content: &Arc<Content>) -> Result<Vec<Record>> {
    let kinds = content.fighters();
    // A fight is the same from either side, so each pair meets once.
    let against_earlier = |(place, &kind): (usize, &KindId)| {
        let game = Game::with_content(Game::setup_for_fights(), content.clone())?;
        let fights = kinds[..place].iter().map(|&other| game.fight([kind, other]));
        Ok(fights.map(|[own, other]| own - other).collect())
    };
    let earlier: Vec<Vec<i32>> =
        kinds.par_iter().enumerate().map(against_earlier).collect::<Result<_>>()?;
    let record = |(place, &kind): (usize, &KindId)| {
        let later = earlier[place + 1..].iter().map(|theirs| -theirs[place]);
        let margins = earlier[place].iter().copied().chain([0]).chain(later).collect();
        Record { unit: content.kinds.name(kind).into(), margins }
    };
    Ok(kinds.iter().enumerate().map(record).collect())
}

impl Record {
    /// Those that it beats, or with a `sign` of -1 loses to, from the widest margin.
    fn clear<'a>(&self, all: &'a [Self], sign: i32) -> Vec<(&'a str, i32)> {
        let each = all.iter().zip(&self.margins).map(|(it, margin)| (&*it.unit, sign * margin));
        let mut clear: Vec<_> = each.filter(|&(_, margin)| margin >= CLEAR).collect();
        clear.sort_by_key(|&(_, margin)| -margin);
        clear
    }

    fn wins(&self, all: &[Self]) -> Value {
        self.clear(all, 1).into_iter().collect()
    }

    /// Whether its entry in the guide still tells the truth.
    fn agrees_with(&self, all: &[Self], listed: &Map<String, Value>) -> bool {
        let holds =
            |(other, &margin): (&Self, &i32)| match listed.get(&other.unit).and_then(Value::as_i64)
            {
                Some(was) => margin > 0 && (was - i64::from(margin)).abs() <= i64::from(DRIFT),
                None => margin < CLEAR + DRIFT,
            };
        listed.keys().all(|name| all.iter().any(|it| it.unit == *name))
            && all.iter().zip(&self.margins).all(holds)
    }
}

fn is_current(records: &[Record], guide: &str) -> bool {
    let guide: Map<String, Value> = serde_json::from_str(guide).unwrap_or_default();
    let agrees = |it: &Record| {
        let listed = guide.get(&it.unit).and_then(Value::as_object);
        listed.is_some_and(|listed| it.agrees_with(records, listed))
    };
    guide.len() == records.len() && records.iter().all(agrees)
}

pub fn run(options: &Options) -> Result<Report> {
    let records = play(&tuning::content_with(options.content.as_deref())?)?;
    let path = format!("{}/../../{GUIDE}", env!("CARGO_MANIFEST_DIR"));
    if options.write {
        let guide: Value = records.iter().map(|it| (&it.unit, it.wins(&records))).collect();
        std::fs::write(&path, format!("{guide:#}\n")).context(format!("cannot write {GUIDE}"))?;
    }
    let is_current = is_current(&records, &std::fs::read_to_string(path).unwrap_or_default());
    let lacking = |sign| -> Vec<&str> {
        records
            .iter()
            .filter(|it| it.clear(&records, sign).is_empty())
            .map(|it| &*it.unit)
            .collect()
    };
    let (hopeless, unbeaten) = (lacking(1), lacking(-1));
    let row = |it: &Record| {
        let loses_to: Value = it.clear(&records, -1).into_iter().collect();
        json!({ "unit": it.unit, "beats": it.wins(&records), "loses_to": loses_to })
    };
    let fights = records.len() * records.len().saturating_sub(1) / 2;
    Ok(Report::new(
        json!({ "fights": fights, "units": records.iter().map(row).collect::<Value>() }),
    )
    .failing_if(!hopeless.is_empty(), format!("these beat nothing: {}", hopeless.join(", ")))
    .failing_if(!unbeaten.is_empty(), format!("nothing beats these: {}", unbeaten.join(", ")))
    .failing_if(!is_current, format!("{GUIDE} is stale: run `lab fights --write`")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guide_is_stale_once_a_result_has_turned_or_drifted_or_a_unit_has_come_or_gone() {
        let record =
            |unit: &str, margins: [i32; 2]| Record { unit: unit.into(), margins: margins.into() };
        let records = [record("cat", [0, 50]), record("mouse", [-50, 0])];
        assert!(is_current(&records, r#"{ "cat": { "mouse": 60 }, "mouse": {} }"#));
        for stale in [
            r#"{ "cat": { "mouse": 90 }, "mouse": {} }"#,
            r#"{ "cat": { "mouse": 50 }, "mouse": { "cat": 20 } }"#,
            r#"{ "cat": { "mouse": 50, "dog": 50 }, "mouse": {} }"#,
            r#"{ "cat": {}, "mouse": {} }"#,
            r#"{ "cat": { "mouse": 50 } }"#,
            "",
        ] {
            assert!(!is_current(&records, stale), "{stale}");
        }
    }
}
