//! No content that the validator accepts can overflow, panic or break the world's invariants.
//! The shipped files are pushed to their bounds by the engine's own description of them.

use super::properties::{cases, full_match};
use crate::{
    content::schema::{Bounds, Field, Unit},
    *,
};
use proptest::{prelude::*, test_runner::TestRng};
use std::{collections::BTreeMap, sync::Arc};
use toml::Value;

/// Other files lean on these so much that a change would only ever be refused.
const KEPT: [&str; 3] = ["slot", "less_is_better", "piece"];

/// Changes values at random, each with a chance of `rate`.
struct Mutator<'a> {
    rng: &'a mut TestRng,
    rate: f64,
}

impl Mutator<'_> {
    fn pick<T>(&mut self, mut options: Vec<T>) -> T {
        options.swap_remove(self.rng.random_range(0..options.len()))
    }

    /// An end of a number's bounds, or any flag, word or name. None for what has parts.
    fn extreme(&mut self, shape: &Shape, bounds: &[Bounds]) -> Option<Value> {
        let content = Content::built_in();
        let ends = bounds.iter().find(|it| it.unit != Unit::Entries).map(|it| [it.least, it.most]);
        let options: Vec<Value> = match shape {
            Shape::Whole => ends?.map(|end| (end as i64).into()).into(),
            Shape::Decimal => ends?.map(Value::from).into(),
            Shape::Flag => vec![true.into(), false.into()],
            Shape::Name { of: "weapon" } => names(&content.weapons),
            Shape::Name { of: "kind" } => names(&content.kinds),
            Shape::Choice { options } => {
                let words = options.iter().filter(|option| option.shape.is_none());
                words.map(|word| word.name.as_str().into()).collect()
            }
            _ => Vec::new(),
        };
        (!options.is_empty()).then(|| self.pick(options))
    }

    fn change(&mut self, value: &mut Value, shape: &Shape, bounds: &[Bounds]) {
        match (value, shape) {
            (Value::Array(items), Shape::List { of, length }) => {
                let most = bounds.iter().find(|it| it.unit == Unit::Entries && length.is_none());
                if let Some((most, item)) = most.zip(items.first().cloned())
                    && self.rng.random_bool(self.rate)
                {
                    items.resize(most.most as usize, item);
                }
                items.iter_mut().for_each(|item| self.change(item, of, bounds));
            }
            (Value::Table(table), Shape::Map { values, .. }) => {
                table.iter_mut().for_each(|(_, value)| self.change(value, values, bounds));
            }
            (Value::Table(table), Shape::Record { fields } | Shape::Choice { options: fields }) => {
                fields.iter().for_each(|field| self.change_field(table, field));
            }
            (value, _) if self.rng.random_bool(self.rate) => {
                *value = self.extreme(shape, bounds).unwrap_or(value.clone());
            }
            _ => {}
        }
    }

    fn change_field(&mut self, table: &mut toml::Table, field: &Field) {
        let Some(shape) = field.shape.as_ref().filter(|_| !KEPT.contains(&&*field.name)) else {
            return;
        };
        if let Some(value) = table.get_mut(&field.name) {
            self.change(value, shape, field.bounds);
        } else if field.optional && self.rng.random_bool(self.rate / 4.0) {
            table.extend(self.extreme(shape, field.bounds).map(|it| (field.name.clone(), it)));
        }
    }
}

fn names<I: Id>(table: &content::Table<I>) -> Vec<Value> {
    table.ids().map(|id| table.name(id).into()).collect()
}

/// A shipped file, and how much each of its top-level keys is changed.
struct Draft<'a> {
    path: String,
    shape: &'a Shape,
    shipped: toml::Table,
    changed: toml::Table,
    rates: BTreeMap<String, f64>,
}

impl<'a> Draft<'a> {
    fn of(path: &str, shape: &'a Shape, rate: f64) -> Self {
        let shipped: toml::Table = Files::built_in().text(path).unwrap().parse().unwrap();
        let rates = shipped.keys().map(|key| (key.clone(), rate * 2.0)).collect();
        Self { path: path.into(), shape, changed: shipped.clone(), shipped, rates }
    }

    /// Changes some keys afresh, and half as much as before.
    fn ease(&mut self, rng: &mut TestRng, is_due: impl Fn(&str) -> bool) {
        for (key, rate) in self.rates.iter_mut().filter(|(key, _)| is_due(key)) {
            *rate /= 2.0;
            let mut part =
                Value::Table([(key.clone(), self.shipped[key].clone())].into_iter().collect());
            Mutator { rng, rate: *rate }.change(&mut part, self.shape, &[]);
            self.changed.insert(key.clone(), part[key].clone());
        }
    }
}

/// Content with many values at their bounds. What the validator refuses is eased until it passes.
fn extreme_content(rng: &mut TestRng, rate: f64) -> Arc<Content> {
    // Each round validates every arena, so only those that are played are kept.
    let is_played = |file: &str| matches!(file, "meadow.toml" | "bookends.toml");
    let files = Files::built_in().keeping(|path| path.strip_prefix("maps/").is_none_or(is_played));
    let shapes = Content::shapes();
    let parts =
        shapes.iter().flat_map(|(name, it)| files.parts_of(name).map(move |path| (path, it)));
    let mut drafts: Vec<_> = parts.map(|(path, shape)| Draft::of(path, shape, rate)).collect();
    drafts.iter_mut().for_each(|draft| draft.ease(rng, |_| true));
    for round in 1.. {
        let add = |files: Files, draft: &Draft| files.with(&draft.path, draft.changed.to_string());
        let problems = match Content::read(&drafts.iter().fold(files.clone(), add)) {
            Ok(content) => return content,
            Err(problems) => problems.join("\n"),
        };
        let words: Vec<_> = problems.split([' ', '/', '.', ':']).collect();
        let in_arenas = words.contains(&"maps") || problems.contains("missions/");
        for draft in &mut drafts {
            let shapes_arenas = draft.path.starts_with("modes/") || draft.path == "props.toml";
            // The cause may lie in an entry that the problem does not name.
            let is_suspect = in_arenas && shapes_arenas || round % 16 == 0;
            draft.ease(rng, |key| is_suspect || words.contains(&key));
        }
        assert!(round < 200, "{problems}");
    }
    unreachable!("the rounds have no end")
}

fn play(content: &Arc<Content>, setup: Setup) -> Result<(), TestCaseError> {
    let Ok(game) = Game::with_content(setup, content.clone()) else { return Ok(()) };
    let (mut world, mut events) = (game.start(), Vec::new());
    while world.tick() < 25 * TICK_RATE && world.outcome().is_none() {
        events.clear();
        game.step(&mut world, &Inputs::default(), &mut events);
        prop_assert_eq!(game.check(&world), Ok(()), "in {}", game.setup().mode);
        if world.tick() % 30 == 0 {
            game.frame(&world, &world, Some(0), &events).pack();
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(12) })]

    #[test]
    fn content_at_its_bounds_plays_in_every_mode(
        mut rng in Just(()).prop_perturb(|(), rng| rng), rate in 0.05..1.0, seed: u32,
    ) {
        let content = extreme_content(&mut rng, rate);
        content.catalog();
        for mode in &content.modes {
            let mut setup = full_match(mode, seed);
            setup.options = Options { friendly_fire: true, killstreaks: true, ..Options::default() };
            let factions = content.factions.ids().cycle().skip(seed as usize % 3);
            setup.bots.iter_mut().zip(factions).for_each(|(bot, it)| bot.faction = Some(it));
            setup.options.coop.difficulty = content.difficulties.ids().nth(seed as usize % 4);
            setup.options.coop.twist = content.twists.ids().nth(seed as usize % 9);
            play(&content, setup)?;
        }
    }
}

/// The fields under a shape that hold a number, a text or a list with no bounds on it.
fn unbounded(path: &str, shape: &Shape, bounds: &[Bounds]) -> Vec<String> {
    let has = |wanted: fn(Unit) -> bool| bounds.iter().any(|it| wanted(it.unit));
    let unless = |is_bounded: bool| Vec::from_iter((!is_bounded).then(|| path.to_owned()));
    match shape {
        Shape::Flag | Shape::Name { .. } => Vec::new(),
        Shape::Whole | Shape::Decimal => {
            unless(has(|unit| !matches!(unit, Unit::Entries | Unit::Characters)))
        }
        Shape::Text => unless(has(|unit| unit == Unit::Characters)),
        Shape::List { of, length } => {
            let is_counted = length.is_some() || has(|unit| unit == Unit::Entries);
            [unless(is_counted), unbounded(path, of, bounds)].concat()
        }
        Shape::Map { values, .. } => unbounded(path, values, bounds),
        Shape::Record { fields } | Shape::Choice { options: fields } => {
            let held = fields.iter().filter_map(|it| Some((it, it.shape.as_ref()?)));
            held.flat_map(|(it, shape)| unbounded(&format!("{path}.{}", it.name), shape, it.bounds))
                .collect()
        }
    }
}

#[test]
fn every_number_text_and_list_has_bounds() {
    let shapes = Content::shapes();
    let loose: Vec<_> = shapes.iter().flat_map(|(path, it)| unbounded(path, it, &[])).collect();
    assert_eq!(loose, [""; 0]);
}
