//! Reads an arena's TOML, and finds the line of each thing that is wrong with it.

use super::{
    Area, Arena, Cell, Checkpoint, Draft, Grid, MOST_FIXTURES, MOST_PIECES, MOST_TILES, Parked,
    Site, Spot, Tile, USUAL_SEATS,
    check::{self, Fault, Place},
    has_model, is_for_armies,
    levels::lay_floors,
};
use crate::{
    content::{self, Content, Piece, Problem, Prop, line_at},
    math::{Fixed, Vec2},
};
use std::collections::BTreeMap;
use toml::{Spanned, de::DeValue};

/// The largest arena file.
pub const MOST_BYTES: usize = 256 * 1024;

/// Why an arena was refused.
#[derive(Debug, thiserror::Error)]
#[error("{}", problems.join("; "))]
pub struct ArenaError {
    /// Each thing that is wrong, in words, with its line.
    pub problems: Vec<String>,
}

impl From<Vec<Problem>> for ArenaError {
    fn from(problems: Vec<Problem>) -> Self {
        Self { problems: problems.iter().map(Problem::to_string).collect() }
    }
}

impl Arena {
    /// The arena in `game-data/maps/` or `game-data/missions/` with this id. It was validated with
    /// the rest of the content, so no start-up has to walk its routes.
    pub fn built_in(content: &Content, id: &str) -> Option<Self> {
        let draft = fields(content, content.arena_text(id)?).ok()?;
        Some(draft.build(content, id).ok()?.0)
    }

    /// Reads and validates the TOML of an arena.
    pub fn parse(content: &Content, id: &str, text: &str) -> Result<Self, ArenaError> {
        Ok(Self::read(content, id, text)?)
    }

    /// The same for an arena's author, who is also told of what would spoil a match.
    pub fn review(content: &Content, id: &str, text: &str) -> Result<Self, ArenaError> {
        let arena = Self::read(content, id, text)?;
        let flaws = arena.flaws(content);
        if flaws.is_empty() { Ok(arena) } else { Err(locate(text, &flaws).into()) }
    }

    pub(crate) fn read(content: &Content, id: &str, text: &str) -> Result<Self, Vec<Problem>> {
        let (arena, loose) =
            fields(content, text)?.build(content, id).map_err(|fault| locate(text, &[fault]))?;
        let faults = check::faults(content, &arena, loose);
        if faults.is_empty() { Ok(arena) } else { Err(locate(text, &faults)) }
    }
}

impl Draft {
    /// Reads the TOML of an arena that can be drawn, whether or not it can be played.
    pub fn parse(content: &Content, text: &str) -> Result<Self, ArenaError> {
        let draft = fields(content, text)?;
        lay_tiles(content, &draft, &mut Vec::new()).map_err(|fault| locate(text, &[fault]))?;
        Ok(Self { tiles: tidy(&draft.tiles), levels: draft.levels.as_deref().map(tidy), ..draft })
    }

    /// The arena in `game-data/maps/` with this id.
    pub fn built_in(content: &Content, id: &str) -> Option<Self> {
        Self::parse(content, content.files.text(&format!("maps/{id}.toml"))?).ok()
    }

    /// The arena as written, which need not pass the validator.
    #[cfg(test)]
    pub(crate) fn unchecked(&self) -> Arena {
        self.build(&Content::built_in(), "").unwrap_or_else(|fault| panic!("{}", fault.cause)).0
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &str> {
        rows_of(&self.tiles)
    }

    /// The arena as written, and what is wrong with the ramps and rules that had to be left out of it.
    pub(super) fn build(&self, content: &Content, id: &str) -> Result<(Arena, Vec<Fault>), Fault> {
        let (mut rules, mut loose) = (Vec::new(), Vec::new());
        let (grid, sites) = lay_tiles(content, self, &mut loose)?;
        for (number, rule) in self.rules.iter().enumerate() {
            match rule.wire(content, &grid) {
                Ok(rule) => rules.push(rule),
                Err(cause) => loose.push(
                    Fault::new(Place::Entry("rules", number), cause).on(Cell::at(rule.when.into())),
                ),
            }
        }
        let point = |&spot: &Spot| off_the_line(content, &grid, spot.into());
        let points = |spots: &[Spot]| spots.iter().map(point).collect();
        let is_on_a_plinth = |at: Vec2| grid.tile(Cell::at(at)).piece == Piece::Wall;
        let beacon =
            |it: &Spot| if is_on_a_plinth((*it).into()) { (*it).into() } else { point(it) };
        let stand_ins = if is_for_armies(content, &self.modes) { &self.bases } else { &self.grid };
        let mount = |cell: Cell| Some((cell.middle(), content[grid.tile(cell).prop].mounts?));
        let arena = Arena {
            id: id.into(),
            rules,
            name: self.name.clone(),
            blurb: self.blurb.clone(),
            theme: self.theme,
            light: self.light,
            weather: self.weather,
            modes: self.modes.clone(),
            teams: self.teams.clone(),
            vision: self.vision,
            boards: self.boards.clone(),
            floors: self.floors.clone(),
            halves: self.halves,
            seats: self.seats.unwrap_or(USUAL_SEATS),
            vehicles: self.vehicles,
            parked: self.parked.iter().map(Parked::of).collect(),
            mounts: grid.cells().filter_map(mount).collect(),
            protected: self.protected.iter().map(Area::of).collect(),
            goals: self.goals.iter().map(Area::of).collect(),
            kickoffs: self.kickoffs.iter().map(Area::of).collect(),
            chain: points(&self.chain),
            checkpoints: Checkpoint::lap(&self.checkpoints, grid.size()),
            starting_grid: points(&self.grid),
            centre: self.centre.map_or(grid.size() * Fixed::HALF, Vec2::from),
            spawns: points(if self.spawns.is_empty() { stand_ins } else { &self.spawns }),
            bases: points(&self.bases),
            zones: points(&self.zones),
            beacons: self.beacons.iter().map(beacon).collect(),
            arrivals: points(&self.arrivals),
            pads: self.pads.iter().map(|pad| (point(&pad.at), pad.gives)).collect(),
            crates: self.crates.as_ref().unwrap_or(&content.soldier.pickups.crates).clone(),
            lamps: (0..sites.len())
                .filter(|&site| content[sites[site].prop].light.is_some())
                .collect(),
            deposits: (0..sites.len()).filter(|&site| sites[site].holds.is_some()).collect(),
            grid,
            sites,
            links: self.links.iter().map(|pair| pair.map(|end| Cell::at(end.into()))).collect(),
        };
        Ok((arena, loose))
    }
}

/// A mark on the very edge of its tile, against a wall or a cliff, stands in the tile's middle.
fn off_the_line(content: &Content, grid: &Grid, at: Vec2) -> Vec2 {
    let cell = Cell::at(at);
    let is_on_a_line = at.x == Fixed::whole(cell.x) || at.y == Fixed::whole(cell.y);
    if is_on_a_line && !check::has_room(content, grid, at) { cell.middle() } else { at }
}

fn rows_of(layer: &str) -> impl Iterator<Item = &str> {
    layer.lines().map(str::trim).filter(|row| !row.is_empty())
}

/// A layer with no indents or blank lines, and a break after each row.
pub(super) fn tidy(layer: &str) -> String {
    rows_of(layer).flat_map(|row| [row, "\n"]).collect()
}

fn fields(content: &Content, text: &str) -> Result<Draft, Vec<Problem>> {
    if text.len() > MOST_BYTES {
        let cause = format!("an arena can be at most {} KB", MOST_BYTES / 1024);
        return Err(vec![Problem { line: line_at(text, MOST_BYTES), cause }]);
    }
    let draft = content.with_names(|| content::parse(text)).map_err(|problem| vec![problem])?;
    let table = content::document(text).unwrap_or_default();
    let mut places = table.iter().filter(|(key, _)| key.get_ref() != "teams");
    match places.find_map(|(key, value)| overlong_pair(value, key.get_ref() == "links")) {
        Some((offset, cause)) => {
            Err(vec![Problem { line: line_at(text, offset), cause: cause.into() }])
        }
        None => Ok(draft),
    }
}

/// Finds a point or a link with more than two parts, of which `toml` would keep the first two.
fn overlong_pair(value: &Spanned<DeValue>, in_links: bool) -> Option<(usize, &'static str)> {
    let items = match value.get_ref() {
        DeValue::Array(items) => items,
        DeValue::Table(table) => return table.values().find_map(|it| overlong_pair(it, false)),
        _ => return None,
    };
    let is_overlong = |it: &Spanned<DeValue>| it.get_ref().get(2).is_some();
    let first = items.first()?.get_ref();
    if (first.is_integer() || first.is_float()) && is_overlong(value) {
        Some((value.span().start, "a point has two numbers, as [4.5, 12]"))
    } else if let Some(link) = items.iter().find(|it| in_links && is_overlong(it)) {
        Some((link.span().start, "a link has two ends"))
    } else {
        items.iter().find_map(|it| overlong_pair(it, false))
    }
}

fn lay_tiles(
    content: &Content,
    draft: &Draft,
    broken_ramps: &mut Vec<Fault>,
) -> Result<(Grid, Vec<Site>), Fault> {
    let width = draft.rows().next().map_or(0, |top| top.chars().count());
    let height = draft.rows().count();
    if !(1..=MOST_TILES).contains(&width) || height > MOST_TILES {
        let most = format!("{MOST_TILES} × {MOST_TILES}");
        let cause = format!("an arena can be from 1 × 1 to {most} tiles, not {width} × {height}");
        return Err(Fault::new(Place::Row("tiles", 0), cause));
    }
    let glyphs: BTreeMap<_, _> = content.props.iter().map(|it| (it.1.glyph, it)).collect();
    let (mut tiles, mut sites, mut pieces) = (Vec::with_capacity(width * height), Vec::new(), 0);
    for (y, row) in (0..).zip(draft.rows()) {
        let refuse = |cause| Err(Fault::new(Place::Row("tiles", y as usize), cause));
        let length = row.chars().count();
        if length != width {
            return refuse(format!("this row has {length} tiles, and the first {width}"));
        }
        for (x, glyph) in (0..).zip(row.chars()) {
            let Some(&(id, prop)) = glyphs.get(&glyph) else {
                return refuse(format!("no prop is drawn as {glyph:?}"));
            };
            let fixture = prop.is_fixture().then_some(sites.len() as u8);
            sites.extend(fixture.map(|_| Site {
                cell: Cell { x, y },
                prop: id,
                is_gate: prop.piece.is_door() && prop.by_rule && !prop.starts_open,
                starts_open: prop.starts_open,
                stays_broken: prop.piece == Piece::Breakable && prop.returns.is_none(),
                is_opaque: prop.piece.is_solid() || prop.opaque,
                holds: content.deposit_of(id).map(|it| it.holds),
            }));
            pieces += usize::from(has_model(prop));
            let Prop { piece, height, edge, .. } = *prop;
            tiles.push(Tile { prop: id, piece, height, fixture, edge });
        }
        if sites.len() > MOST_FIXTURES {
            return refuse(format!(
                "an arena can have at most {MOST_FIXTURES} tiles that open, switch, scatter or break"
            ));
        }
        if pieces > MOST_PIECES {
            return refuse(format!("an arena can have at most {MOST_PIECES} tiles with a piece"));
        }
    }
    let levels = draft.levels.as_deref().map(|layer| rows_of(layer).collect::<Vec<_>>());
    let floors = levels.map(|rows| lay_floors(&rows, (width, height), broken_ramps)).transpose()?;
    Ok((Grid::with_floors(width, tiles, floors.unwrap_or_default()), sites))
}

/// Puts each fault on its line of the text that it was found in.
pub(super) fn locate(text: &str, faults: &[Fault]) -> Vec<Problem> {
    let table = content::document(text).unwrap_or_default();
    let start = |value: &Spanned<DeValue>| line_at(text, value.span().start);
    let line = |place| match place {
        Place::Key(key) => table.get(key).map(start),
        Place::Entry(key, number) => table.get(key)?.get_ref().as_array()?.get(number).map(start),
        Place::Row(layer, row) => {
            let tiles = table.get(layer)?;
            let drawing = tiles.get_ref().as_str()?;
            // The rows end on the string's last line, and TOML drops a line break that opens it.
            let breaks = drawing.matches('\n').count();
            let first = line_at(text, tiles.span().end).saturating_sub(breaks);
            let mut rows = drawing.lines().zip(first..).filter(|(row, _)| !row.trim().is_empty());
            let line = rows.nth(row).map_or(first, |(_, line)| line);
            // Breaks that are written as `\n` take up no lines.
            Some(if first < start(tiles) { start(tiles) } else { line })
        }
    };
    let problem = |fault: &Fault| Problem {
        line: line(fault.place).unwrap_or(1),
        cause: fault.cause.clone(),
    };
    faults.iter().map(problem).collect()
}
