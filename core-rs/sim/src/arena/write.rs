//! Writes an arena's TOML, laid out as the files in `game-data/maps/` are.

use super::{
    Draft, Spot, Weather,
    draft::{BoardEntry, FloorEntry, ParkedEntry, RuleEntry, Span},
    file::tidy,
};
use crate::{
    content::Content,
    math::{Fixed, TICK_RATE},
};
use std::fmt::Debug;
use toml_writer::{ToTomlValue, TomlStringBuilder};

impl Draft {
    /// The text of its file.
    pub fn to_toml(&self, content: &Content) -> String {
        let vision = [
            ("fog", self.vision.fog.map(|it| it.to_string())),
            ("range", self.vision.range.map(|it| it.to_string())),
            ("walls", self.vision.walls.map(|it| it.to_string())),
            ("shared", self.vision.shared.map(|it| it.to_string())),
            ("teammates", self.vision.teammates.map(|it| it.to_string())),
        ];
        let heading = [
            ("name", Some(text(&self.name))),
            ("blurb", (!self.blurb.is_empty()).then(|| text(&self.blurb))),
            ("theme", Some(word(&self.theme))),
            ("light", self.light.map(|light| word(&light))),
            ("weather", (self.weather != Weather::Clear).then(|| word(&self.weather))),
            ("vision", vision.iter().any(|(_, it)| it.is_some()).then(|| table(&vision))),
            ("modes", Some(list(self.modes.iter().map(|id| text(id)).collect(), 5))),
            ("teams", Some(line(self.teams.iter().map(u8::to_string).collect()))),
            ("halves", self.halves.then(|| true.to_string())),
            ("seats", self.seats.map(|seats| seats.to_string())),
            ("vehicles", self.vehicles.then(|| true.to_string())),
        ];
        let pad = |at, gives| table(&[("at", Some(spot(at))), ("gives", Some(text(gives)))]);
        let some = |entries: Vec<_>, across| (!entries.is_empty()).then(|| list(entries, across));
        let crates = self
            .crates
            .as_ref()
            .map(|all| all.iter().map(|it| text(content.supply_name(*it))).collect());
        let places = [
            ("centre", self.centre.as_ref().map(spot)),
            ("bases", some(spots(&self.bases), 4)),
            ("zones", some(spots(&self.zones), 4)),
            ("beacons", some(spots(&self.beacons), 4)),
            ("arrivals", some(spots(&self.arrivals), 4)),
            ("spawns", Some(list(spots(&self.spawns), 4))),
            (
                "pads",
                some(
                    self.pads.iter().map(|it| pad(&it.at, content.supply_name(it.gives))).collect(),
                    1,
                ),
            ),
            ("crates", crates.map(|ids| list(ids, 7))),
            ("links", some(self.links.iter().map(|ends| line(spots(ends))).collect(), 1)),
            ("rules", some(self.rules.iter().map(rule).collect(), 1)),
            ("boards", some(self.boards.iter().map(board).collect(), 1)),
            ("floors", some(self.floors.iter().map(floor).collect(), 1)),
            ("parked", some(self.parked.iter().map(|it| parked(content, it)).collect(), 1)),
            ("protected", some(spans(&self.protected), 1)),
            ("goals", some(spans(&self.goals), 1)),
            ("kickoffs", some(spans(&self.kickoffs), 1)),
            ("chain", some(spots(&self.chain), 5)),
            ("checkpoints", some(spans(&self.checkpoints), 1)),
            ("grid", some(spots(&self.grid), 4)),
        ];
        let drawing = |layer: &str| format!("'''\n{}'''", tidy(layer));
        let layers = [
            ("tiles", Some(drawing(&self.tiles))),
            ("levels", self.levels.as_deref().map(drawing)),
        ];
        let layers = pairs(&layers).join("\n\n");
        let (heading, places) = (pairs(&heading).join("\n"), pairs(&places).join("\n"));
        format!("{heading}\n\n{layers}\n\n{places}\n")
    }
}

fn rule(rule: &RuleEntry) -> String {
    table(&[
        ("when", Some(spot(&rule.when))),
        ("within", rule.within.map(number)),
        ("do", Some(word(&rule.deed))),
        ("at", Some(line(spots(&rule.at)))),
        ("for", rule.lasts.map(|time| decimal(time.0.into(), TICK_RATE.into()))),
    ])
}

fn board(board: &BoardEntry) -> String {
    table(&[
        ("at", Some(spot(&board.at))),
        ("shows", Some(word(&board.shows))),
        ("text", (!board.text.is_empty()).then(|| text(&board.text))),
    ])
}

fn floor(FloorEntry { name, from, to }: &FloorEntry) -> String {
    table(&[("name", Some(text(name))), ("from", Some(spot(from))), ("to", Some(spot(to)))])
}

fn parked(content: &Content, &ParkedEntry { at, vehicle, facing }: &ParkedEntry) -> String {
    table(&[
        ("at", Some(spot(&at))),
        ("vehicle", Some(text(content.vehicles.name(vehicle)))),
        ("facing", (facing != 0).then(|| facing.to_string())),
    ])
}

fn spans(all: &[Span]) -> Vec<String> {
    let span = |it: &Span| table(&[("from", Some(spot(&it.from))), ("to", Some(spot(&it.to)))]);
    all.iter().map(span).collect()
}

fn pairs(fields: &[(&str, Option<String>)]) -> Vec<String> {
    fields.iter().filter_map(|(key, value)| Some(format!("{key} = {}", value.as_ref()?))).collect()
}

fn table(fields: &[(&str, Option<String>)]) -> String {
    format!("{{ {} }}", pairs(fields).join(", "))
}

fn line(entries: Vec<String>) -> String {
    format!("[{}]", entries.join(", "))
}

/// An array with up to `across` entries on a line.
fn list(entries: Vec<String>, across: usize) -> String {
    if entries.len() <= across {
        return line(entries);
    }
    let lines: String =
        entries.chunks(across).map(|it| format!("  {},\n", it.join(", "))).collect();
    format!("[\n{lines}]")
}

fn text(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}

/// A variant of an enum whose names are one word each.
fn word(variant: &dyn Debug) -> String {
    text(&format!("{variant:?}").to_ascii_lowercase())
}

fn spots(all: &[Spot]) -> Vec<String> {
    all.iter().map(spot).collect()
}

fn spot(spot: &Spot) -> String {
    line(spot.map(number).into())
}

fn number(value: Fixed) -> String {
    decimal(value.raw().into(), Fixed::ONE.raw().into())
}

/// The shortest decimal that is read back as `units`, of which there are `per` in 1.
fn decimal(units: i64, per: i64) -> String {
    let nearest = |above: i64, below: i64| (above + below / 2) / below;
    let digits = |scale| nearest(units.abs() * scale, per);
    let is_exact = |scale| nearest(digits(scale) * per, scale) == units.abs();
    let places = (0..5).find(|&places| is_exact(10_i64.pow(places))).unwrap_or(5);
    let (sign, scale) = (if units < 0 { "-" } else { "" }, 10_i64.pow(places));
    let (whole, part) = (digits(scale) / scale, digits(scale) % scale);
    match places as usize {
        0 => format!("{sign}{whole}"),
        places => format!("{sign}{whole}.{part:0places$}"),
    }
}
