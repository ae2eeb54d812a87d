//! Draws arenas' plans side by side as SVG, in one ink and to one scale.

use sim::{ArenaInfo, Piece};
use std::fmt::Write;

const INK: &str = "#22304a";
const HEAT: &str = "#e8321e";
const COLUMNS: usize = 4;
/// The room round each plan, in tiles. Its name is written there.
const MARGIN: usize = 5;
const PIXELS_TO_A_TILE: usize = 4;
/// How many strengths of heat are told apart.
const SHADES: u32 = 8;

/// What a plan shows of a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Outside,
    Floor,
    HighGround,
    Obstacle,
    Wall,
}

/// How much ink each mark takes.
const TONES: [(Mark, f32); 4] =
    [(Mark::Floor, 0.1), (Mark::HighGround, 0.28), (Mark::Obstacle, 0.55), (Mark::Wall, 1.0)];

impl Mark {
    pub fn of(arena: &ArenaInfo, tile: usize) -> Self {
        match arena.props[usize::from(arena.tiles[tile])].piece {
            Piece::Void => Self::Outside,
            Piece::Wall => Self::Wall,
            piece if piece.stops_feet() => Self::Obstacle,
            _ if arena.relief.as_ref().is_some_and(|it| it.levels[tile] > 0) => Self::HighGround,
            _ => Self::Floor,
        }
    }
}

/// Each arena comes with how many fell on each of its tiles, or with no counts for a bare plan.
pub fn draw(plans: &[(&ArenaInfo, &[u32])]) -> String {
    let widest = plans.iter().map(|it| usize::from(it.0.width)).max().unwrap_or(0) + MARGIN;
    let (mut drawn, mut top) = (String::new(), 0);
    for row in plans.chunks(COLUMNS) {
        for (column, &(arena, falls)) in row.iter().enumerate() {
            let left = column * widest + (widest - usize::from(arena.width)) / 2;
            drawn += &format!(
                "<g transform=\"translate({left} {})\">\n{}</g>\n",
                top + MARGIN,
                plan(arena, falls)
            );
        }
        top += row.iter().map(|it| usize::from(it.0.height)).max().unwrap_or(0) + MARGIN;
    }
    let (width, height) = (widest * plans.len().min(COLUMNS), top + MARGIN / 2);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{}\" \
         fill=\"{INK}\" font-family=\"sans-serif\" font-size=\"3\" text-anchor=\"middle\" \
         shape-rendering=\"crispEdges\">\n<title>Plans of arenas</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{drawn}</svg>\n",
        width * PIXELS_TO_A_TILE
    )
}

fn plan(arena: &ArenaInfo, falls: &[u32]) -> String {
    let name = arena.name.replace('&', "&amp;").replace('<', "&lt;");
    let mut drawn = format!("<text x=\"{}\" y=\"-1\">{name}</text>\n", arena.width / 2);
    for (mark, tone) in TONES {
        drawn += &layer(arena, INK, tone, |tile| Mark::of(arena, tile) == mark);
    }
    let most = falls.iter().copied().max().unwrap_or(0);
    for shade in (1..=SHADES).filter(|_| most > 0) {
        let has_shade = |tile: usize| (falls[tile] * SHADES + most / 2) / most == shade;
        drawn += &layer(arena, HEAT, (shade as f32 / SHADES as f32).sqrt(), has_shade);
    }
    drawn
}

/// One path over some tiles, with a rectangle for each run of them along a row.
fn layer(arena: &ArenaInfo, paint: &str, tone: f32, covers: impl Fn(usize) -> bool) -> String {
    let covered: Vec<_> = (0..arena.tiles.len()).map(covers).collect();
    let mut path = String::new();
    for (y, row) in covered.chunks(arena.width.into()).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|one, next| one == next) {
            if run[0] {
                write!(path, "M{x} {y}h{0}v1h-{0}z", run.len()).expect("a string takes any text");
            }
            x += run.len();
        }
    }
    format!("<path fill=\"{paint}\" opacity=\"{tone:.2}\" d=\"{path}\"/>\n")
}
