//! What the editor asks of the sim: the pieces that there are, and how a draft stands.

use super::{
    ArenaError, Deed, Draft, FOOTPRINT, LEVELS, MOST_FIXTURES, MOST_PIECES, MOST_TILES, Trigger,
    bases,
    check::{self, LENGTHS, TEAM_COUNTS},
    file::locate,
    has_model, is_for_armies,
    labels::MOST_TEXT,
    levels::LEVEL,
};
use crate::{
    catalog::{ArenaInfo, PropInfo, Relief, described},
    content::{Content, Prop, PropId, Resource},
    math::Fixed,
    modes::ModeEntry,
    space::deposits::BASE,
    systems::placement::DEPOT_GAP,
};
use serde::Serialize;

described! {
    /// What arenas are made of.
    pub struct Kit {
        /// Every prop.
        pub props: Vec<KitProp>,
        /// The ids of all that a pad or a crate can give.
        pub supplies: Vec<String>,
        /// The ids of the vehicles that can be parked.
        pub vehicles: Vec<String>,
        /// What crates hold where an arena does not say.
        pub crates: Vec<String>,
        /// The numbers of teams that an arena can suit. 0 is free-for-all.
        pub teams: Vec<u8>,
        /// The most entries of each list and characters of each text, by its key in the file. Also
        /// the most tiles along a `side`, and the most that are `pieces`, `fixtures` and
        /// `turrets`. `text` is for a board's text and a floor's name.
        pub most: Vec<(String, usize)>,
        /// The measures of an arena for armies.
        pub command: CommandKit,
    }

    /// The measures of an arena for armies, in tiles.
    pub struct CommandKit {
        /// The side of a start or a site.
        pub footprint: u8,
        /// How much must be left clear between a footprint and a deposit.
        pub gap: Fixed,
        /// How near to the middle of a base its deposits lie.
        pub reach: Fixed,
        /// How many levels there are.
        pub levels: usize,
        /// How far one level is above the next.
        pub step: Fixed,
        /// The ids of the modes that a player may choose and that are played with armies.
        pub modes: Vec<String>,
    }

    /// What a start or a site offers an army.
    pub struct BaseReport {
        /// Its middle.
        pub at: (Fixed, Fixed),
        /// Whether it is a start.
        pub start: bool,
        /// How many heaps are in reach.
        pub heaps: usize,
        /// How many oil cans are.
        pub cans: usize,
        /// The tiles on foot to the nearest other start, if there is a way without breaking one.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub walk: Option<u32>,
    }

    /// A prop, with what drawing an arena needs to know of it.
    pub struct KitProp {
        /// How it looks and behaves.
        pub info: PropInfo,
        /// Its character in `tiles`.
        pub glyph: String,
        /// Whether it can set rules off.
        pub triggers: bool,
        /// Whether it is a board, which an entry in `boards` can name.
        pub displays: bool,
        /// What a rule can do to it, the usual thing first.
        pub deeds: Vec<Deed>,
        /// Whether a spawn, a pad or another mark can stand on it.
        pub safe: bool,
        /// The keys in `most` that each tile of it counts toward.
        pub counts: Vec<String>,
        /// Whether only arenas for armies have a use for it.
        pub armies: bool,
        /// What workers gather from it.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub holds: Option<Resource>,
    }

    /// How a draft stands.
    pub struct Survey {
        /// Its TOML, which lists only those of its modes and teams that it has the means for.
        pub text: String,
        /// What the validator finds in that text.
        pub problems: Vec<Finding>,
        /// Every mode that a player may choose, whether the draft lists it or not.
        pub modes: Vec<ModeFit>,
        /// The numbers of teams that it has bases for.
        pub teams: Vec<u8>,
        /// The arena, if a match would accept it: no problem that it has stops a match from running.
        pub arena: Option<ArenaInfo>,
        /// How its floor rises, unless it is flat. A broken ramp lies flat.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub relief: Option<Relief>,
        /// Its starts and then its sites, if it is for armies.
        pub bases: Vec<BaseReport>,
    }

    /// A problem with a draft.
    pub struct Finding {
        /// Its line in the text.
        pub line: usize,
        /// What is wrong, in words.
        pub cause: String,
        /// The tiles on which it shows, as places in row order.
        pub tiles: Vec<u16>,
    }

    /// Whether a draft has what a mode needs.
    pub struct ModeFit {
        /// The mode's id.
        pub id: String,
        /// What it lacks, in words that follow "needs".
        pub lack: Option<String>,
    }
}

impl Kit {
    /// The kit of some content.
    pub fn of(content: &Content) -> Self {
        let prop = |(id, prop): (PropId, &Prop)| KitProp {
            info: PropInfo::of(content, id),
            glyph: prop.glyph.into(),
            triggers: Trigger::of(prop.piece).is_some(),
            displays: prop.displays,
            deeds: Deed::all_for(prop).into(),
            safe: prop.piece.is_safe_floor(),
            counts: [
                ("fixtures", prop.is_fixture()),
                ("pieces", has_model(prop)),
                ("turrets", prop.mounts.is_some()),
            ]
            .into_iter()
            .filter(|&(_, counts)| counts)
            .map(|(key, _)| key.into())
            .collect(),
            armies: prop.for_armies,
            holds: content.deposit_of(id).map(|it| it.holds),
        };
        let commanding = content.modes.iter().filter(|it| it.file.commands && !it.file.unlisted);
        let name = |supply| content.supply_name(supply).into();
        let tiles = [("side", MOST_TILES), ("pieces", MOST_PIECES), ("fixtures", MOST_FIXTURES)];
        let most = LENGTHS
            .into_iter()
            .map(|(key, _, most)| (key, most))
            .chain(tiles)
            .chain([("text", MOST_TEXT), ("turrets", check::MOST_MOUNTS)]);
        Self {
            props: content.props.iter().map(prop).collect(),
            supplies: content.supplies().map(name).collect(),
            vehicles: content
                .issued_vehicles()
                .map(|id| content.vehicles.name(id).into())
                .collect(),
            crates: content.soldier.pickups.crates.iter().copied().map(name).collect(),
            teams: TEAM_COUNTS.into(),
            most: most.map(|(key, most)| (key.into(), most)).collect(),
            command: CommandKit {
                footprint: FOOTPRINT,
                gap: DEPOT_GAP,
                reach: BASE,
                levels: LEVELS,
                step: LEVEL,
                modes: commanding.map(|mode| mode.id.into()).collect(),
            },
        }
    }
}

impl Draft {
    /// Takes its modes and teams as wishes, keeps those that it can grant, and validates the rest.
    pub fn survey(mut self, content: &Content) -> Result<Survey, ArenaError> {
        let built = self.build(content, "");
        let (mut arena, loose) = built.map_err(|fault| locate(&self.to_toml(content), &[fault]))?;
        let for_armies = is_for_armies(content, &self.modes);
        // Two armies make a duel, so a free-for-all of them takes three starts.
        let bases_for = |teams| if for_armies && teams == 0 { 3 } else { usize::from(teams) };
        let teams: Vec<_> =
            TEAM_COUNTS.into_iter().filter(|&it| bases_for(it) <= self.bases.len()).collect();
        self.teams.retain(|wished| teams.contains(wished));
        arena.teams.clone_from(&self.teams);

        let fit = |mode: &ModeEntry| {
            let fewest = mode.file.teams.iter().map(|&teams| bases_for(teams)).min();
            let lack = (fewest.filter(|&bases| bases > self.bases.len()))
                .map(|bases| if bases == 1 { "a base".into() } else { format!("{bases} bases") });
            let lack = lack.or_else(|| check::lack(content, &arena, mode).map(Into::into));
            ModeFit { id: mode.id.into(), lack }
        };
        let mut modes: Vec<_> =
            content.modes.iter().filter(|mode| !mode.file.scripted).map(|mode| fit(mode)).collect();
        // A draft for armies has no other mode to fall back on, so what it lacks is a problem.
        let fits = |id: &String| modes.iter().any(|fit| fit.id == *id && fit.lack.is_none());
        let is_extra =
            |id: &String| content.mode(id).is_some_and(|mode| mode.file.soldiers.is_some());
        self.modes.retain(|id| for_armies && !is_extra(id) || fits(id));
        modes.retain(|fit| content.mode(&fit.id).is_some_and(|mode| !mode.file.unlisted));
        arena.modes.clone_from(&self.modes);
        let played: Vec<_> = self.modes.iter().filter_map(|id| content.mode(id)).collect();
        self.teams.retain(|teams| played.iter().any(|mode| mode.file.teams.contains(teams)));

        let (text, mut faults) = (self.to_toml(content), check::faults(content, &arena, loose));
        let is_accepted = faults.is_empty();
        if is_accepted {
            faults = arena.flaws(content);
        }
        let problems = locate(&text, &faults).into_iter().zip(&faults).map(|(problem, fault)| {
            let tiles = fault.cells.iter().filter_map(|&cell| arena.grid.index(cell));
            let tiles = tiles.map(|tile| tile as u16).collect();
            Finding { line: problem.line, cause: problem.cause, tiles }
        });
        let problems = problems.collect();
        let bases = if for_armies { bases::reports(content, &arena) } else { Vec::new() };
        arena.teams = self.teams;
        let (relief, arena) = (Relief::of(&arena.grid), is_accepted.then(|| arena.info(content)));
        Ok(Survey { text, problems, modes, teams, arena, relief, bases })
    }
}
