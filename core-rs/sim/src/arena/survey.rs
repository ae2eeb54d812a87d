//! What the editor asks of the sim: the pieces that there are, and how a draft stands.

use super::{
    ArenaError, Deed, Draft, MOST_FIXTURES, MOST_PIECES, MOST_TILES, Trigger,
    check::{self, LENGTHS, TEAM_COUNTS},
    file::locate,
    locks,
};
use crate::{
    catalog::{ArenaInfo, PropInfo, described},
    content::{Content, Prop, PropId},
    modes::ModeEntry,
};
use serde::Serialize;

described! {
    /// What arenas are made of.
    pub struct Kit {
        /// Every prop.
        pub props: Vec<KitProp>,
        /// The ids of all that a pad or a crate can give.
        pub supplies: Vec<String>,
        /// What crates hold where an arena does not say.
        pub crates: Vec<String>,
        /// The numbers of teams that an arena can suit. 0 is free-for-all.
        pub teams: Vec<u8>,
        /// The most entries of each list and characters of each text, by its key in the file. Also
        /// the most tiles along a `side`, and the most that are `pieces` and `fixtures`.
        pub most: Vec<(String, usize)>,
    }

    /// A prop, with what drawing an arena needs to know of it.
    pub struct KitProp {
        /// How it looks and behaves.
        pub info: PropInfo,
        /// Its character in `tiles`.
        pub glyph: String,
        /// Whether it can set rules off.
        pub triggers: bool,
        /// What a rule can do to it, the usual thing first.
        pub deeds: Vec<Deed>,
        /// Whether a spawn, a pad or another mark can stand on it.
        pub safe: bool,
        /// The keys in `most` that each tile of it counts toward.
        pub counts: Vec<String>,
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
        /// The arena, if a match would accept it: it has no problem, or only a lasting lock.
        pub arena: Option<ArenaInfo>,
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
            deeds: Deed::all_for(prop).into(),
            safe: prop.piece.is_safe_floor(),
            counts: [("fixtures", prop.piece.is_fixture()), ("pieces", prop.piece.is_drawn())]
                .into_iter()
                .filter(|&(_, counts)| counts)
                .map(|(key, _)| key.into())
                .collect(),
        };
        let name = |supply| content.supply_name(supply).into();
        let tiles = [("side", MOST_TILES), ("pieces", MOST_PIECES), ("fixtures", MOST_FIXTURES)];
        let most = LENGTHS.into_iter().map(|(key, _, most)| (key, most)).chain(tiles);
        Self {
            props: content.props.iter().map(prop).collect(),
            supplies: content.supplies().map(name).collect(),
            crates: content.soldier.pickups.crates.iter().copied().map(name).collect(),
            teams: TEAM_COUNTS.into(),
            most: most.map(|(key, most)| (key.into(), most)).collect(),
        }
    }
}

impl Draft {
    /// Takes its modes and teams as wishes, keeps those that it can grant, and validates the rest.
    pub fn survey(mut self, content: &Content) -> Result<Survey, ArenaError> {
        let built = self.build(content, "");
        let (mut arena, loose) = built.map_err(|fault| locate(&self.to_toml(content), &[fault]))?;
        let teams: Vec<_> =
            TEAM_COUNTS.into_iter().filter(|&it| usize::from(it) <= self.bases.len()).collect();
        self.teams.retain(|wished| teams.contains(wished));
        arena.teams.clone_from(&self.teams);

        let fit = |mode: &ModeEntry| {
            let fewest = mode.file.teams.iter().min().filter(|fewest| !teams.contains(fewest));
            let lack = fewest
                .map(|bases| if *bases == 1 { "a base".into() } else { format!("{bases} bases") });
            let lack = lack.or_else(|| check::lack(content, &arena, mode).map(Into::into));
            ModeFit { id: mode.id.into(), lack }
        };
        let mut modes: Vec<_> =
            content.modes.iter().filter(|mode| !mode.file.scripted).map(|mode| fit(mode)).collect();
        self.modes.retain(|id| modes.iter().any(|fit| fit.id == *id && fit.lack.is_none()));
        modes.retain(|fit| content.mode(&fit.id).is_some_and(|mode| !mode.file.unlisted));
        arena.modes.clone_from(&self.modes);
        let played: Vec<_> = self.modes.iter().filter_map(|id| content.mode(id)).collect();
        self.teams.retain(|teams| played.iter().any(|mode| mode.file.teams.contains(teams)));

        let (text, mut faults) = (self.to_toml(content), check::faults(content, &arena, loose));
        let is_accepted = faults.is_empty();
        if is_accepted {
            faults.extend(locks::fault(&arena));
        }
        let problems = locate(&text, &faults).into_iter().zip(&faults).map(|(problem, fault)| {
            let tiles = fault.cells.iter().filter_map(|&cell| arena.grid.index(cell));
            let tiles = tiles.map(|tile| tile as u16).collect();
            Finding { line: problem.line, cause: problem.cause, tiles }
        });
        let problems = problems.collect();
        arena.teams = self.teams;
        Ok(Survey { text, problems, modes, teams, arena: is_accepted.then(|| arena.info(content)) })
    }
}
