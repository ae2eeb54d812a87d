//! A match's fixed half: its setup, checked and joined to the content that it names.

use crate::{
    arena::{Arena, ArenaError, Gates, Rule, side_of},
    catalog::ArenaInfo,
    content::{Content, Mission, MissionId, Motoring, Odds, Ranks, Ruleset, RulesetId},
    math::{Fixed, Ticks, Vec2},
    modes::{ModeEntry, homes},
    setup::Setup,
    space::{Caches, Ground, Paths, sight::Vision},
    step::Scratch,
    world::{Body, World},
};
use std::{
    ops::RangeInclusive,
    sync::{Arc, Mutex},
};

const OUT_OF_THE_WAY: Fixed = Fixed::whole(1000);
/// The score limits that a setup may have.
pub const LIMITS: RangeInclusive<u16> = 1..=999;
pub(crate) const MOST_POINTS: i32 = 99_999;
/// The clocks that a setup may have.
pub const SECONDS: RangeInclusive<u16> = 1..=3600;

/// Everything about a match that never changes. Clones share it.
#[derive(Clone)]
pub struct Game {
    pub(crate) setup: Arc<Setup>,
    pub(crate) content: Arc<Content>,
    pub(crate) arena: Arc<Arena>,
    /// The routes that need no gate to be opened.
    pub(crate) paths: Arc<Paths>,
    /// The routes through gates too, if the arena has any.
    pub(crate) gated_paths: Option<Arc<Paths>>,
    /// The routes through rocks and trees too, for a commander who may break them.
    pub(crate) cleared_paths: Option<Arc<Paths>>,
    pub(crate) caches: Arc<Caches>,
    pub(crate) scratch: Arc<Mutex<Scratch>>,
    pub(crate) mode: Arc<ModeEntry>,
    pub(crate) ruleset: Arc<Ruleset>,
    pub(crate) ruleset_id: RulesetId,
    pub(crate) vision: Vision,
    pub(crate) limit: u16,
    /// For each round or half. Zero for a match with no clock.
    pub(crate) clock: Ticks,
    pub(crate) odds: Arc<Odds>,
    pub(crate) mission: Option<MissionId>,
    /// The rule of each of the mission's stages.
    pub(crate) stages: Arc<[Rule]>,
    /// Each seat's base, in a free-for-all for a prize.
    pub(crate) homes: Arc<[Vec2]>,
}

/// Why a setup cannot be played.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum SetupError {
    #[error("there is no {what} \"{id}\"")]
    Unknown { what: &'static str, id: String },
    #[error("the arena cannot be used: {0}")]
    Arena(#[from] ArenaError),
    #[error("{subject} cannot be played {how}")]
    Unsuited { subject: String, how: String },
    #[error("{what} must be from {} to {}, not {given}", range.start(), range.end())]
    OutOfRange { what: &'static str, range: RangeInclusive<u16>, given: usize },
    #[error("every team needs at least one player or bot")]
    EmptyTeam,
    #[error(
        "the setup names a kit, vehicle, perk, figure, trim, faction, difficulty, twist or weapon that does not exist"
    )]
    ForeignId,
}

impl Game {
    /// A match with the built-in content.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        Self::with_content(setup, Content::built_in())
    }

    /// Checks a setup, and readies what it names in some content.
    pub fn with_content(setup: Setup, content: Arc<Content>) -> Result<Self, SetupError> {
        let unknown =
            |what, id: &str| SetupError::Unknown { what, id: id.chars().take(40).collect() };
        let mode = content.mode(&setup.mode).ok_or_else(|| unknown("mode", &setup.mode))?;
        let ruleset = content.rulesets.named(&setup.rules);
        let ruleset = ruleset.ok_or_else(|| unknown("ruleset", &setup.rules))?;
        let levels = || setup.bots.iter().flat_map(|it| it.chair_level.iter().chain([&it.level]));
        if let Some(level) = levels().find(|level| content.bots.level(level).is_none()) {
            return Err(unknown("bot level", level));
        }
        if !setup.is_of(&content) {
            return Err(SetupError::ForeignId);
        }
        let arena = match &setup.custom_map {
            Some(text) => crate::deferred(|| Arena::parse(&content, &setup.map, text))?,
            None => {
                Arena::built_in(&content, &setup.map).ok_or_else(|| unknown("arena", &setup.map))?
            }
        };
        let limits = mode.file.limits_under(ruleset).ok_or_else(|| SetupError::Unsuited {
            subject: mode.file.name.clone(),
            how: format!("under {} rules", content[ruleset].name),
        })?;
        check_fit(&setup, mode, &arena)?;
        let mission_id = content.missions.named(&setup.map).filter(|_| setup.custom_map.is_none());
        let mission_id = mission_id.filter(|_| mode.file.scripted);
        let mission = mission_id.map(|id| &content[id]);
        if mode.file.scripted && mission.is_none() {
            return Err(unknown("mission", &setup.map));
        }
        check_numbers(&setup, mode, mission)?;
        if mode.file.soldiers.is_some() {
            check_sides(&setup, mode)?;
        } else {
            check_room(&setup, &content[ruleset], &arena)?;
        }
        if mode.file.commands && mode.file.soldiers.is_none() {
            check_starts(&setup, &arena)?;
        }
        let stages = mission.iter().flat_map(|mission| &mission.stages);
        let stages =
            stages.map(|stage| stage.wire(&content, &arena).expect("the content is validated"));
        let (coop, seconds) = (&setup.options.coop, mission.map(|mission| mission.seconds));
        let clock = Ticks::seconds(setup.seconds.or(seconds).unwrap_or(mode.file.seconds).into());
        let paths = Paths::new(&arena, Gates::Shut);
        Ok(Self {
            homes: homes::deal(&setup, mode, &arena, &paths).into(),
            mode: mode.clone(),
            ruleset: Arc::new(content[ruleset].clone()),
            ruleset_id: ruleset,
            vision: Vision::layered(
                &content,
                [arena.vision, mode.file.vision, setup.options.vision],
            ),
            limit: setup.limit.unwrap_or(limits.usual(setup.teams > 0)),
            clock: if has_halves(&setup, mode, &arena) { Ticks(clock.0 / 2) } else { clock },
            odds: Arc::new(content.odds(coop.difficulty, coop.twist)),
            mission: mission_id,
            stages: stages.collect(),
            paths: Arc::new(paths),
            gated_paths: arena
                .sites
                .iter()
                .any(|site| site.is_gate)
                .then(|| Arc::new(Paths::new(&arena, Gates::Open))),
            cleared_paths: Paths::cleared(&arena, &content).map(Arc::new),
            caches: Arc::default(),
            scratch: Arc::default(),
            arena: Arc::new(arena),
            setup: Arc::new(setup),
            content,
        })
    }

    /// What this match was made from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// What this match is played with.
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// All that is needed to draw the arena.
    pub fn arena_info(&self) -> ArenaInfo {
        self.arena.info(&self.content)
    }

    pub(crate) fn is_teamplay(&self) -> bool {
        self.setup.teams > 0
    }

    /// Whether the teams change ends at half time.
    pub fn has_halves(&self) -> bool {
        has_halves(&self.setup, &self.mode, &self.arena)
    }

    /// Whether everyone is on one side, against creatures.
    pub(crate) fn is_coop(&self) -> bool {
        self.mode.file.coop
    }

    /// The score that cannot be passed. In co-op the limit counts waves, and not points.
    pub(crate) fn most_score(&self) -> i32 {
        if self.is_coop() { MOST_POINTS } else { i32::from(self.limit) }
    }

    /// Whether commanders build up armies.
    pub fn is_commanded(&self) -> bool {
        self.mode.file.commands
    }

    /// Whether each team has just one of those armies, and its other seats are soldiers.
    pub fn has_ranks(&self) -> bool {
        self.ranks().is_some()
    }

    /// The rules for those soldiers.
    pub(crate) fn ranks(&self) -> Option<&Ranks> {
        self.mode.file.soldiers.as_ref()
    }

    /// The most seats of one team, where soldiers share an army.
    pub(crate) fn side_room(&self) -> usize {
        usize::from(self.room()) / self.team_count()
    }

    /// How many seats the match has room for. No army can be added once it has begun.
    pub fn room(&self) -> u8 {
        if self.has_ranks() {
            self.mode.file.seats.1
        } else if self.is_commanded() {
            self.setup.chosen_teams().count() as u8
        } else {
            self.mode.file.seats.1.min(self.arena.seats)
        }
    }

    /// Where an army's first headquarters stood.
    pub fn start_of(&self, world: &World, army: u8) -> Vec2 {
        world.armies[usize::from(army)].start
    }

    /// Which of the arena's starts an army was dealt.
    pub fn start_number(&self, world: &World, army: u8) -> Option<usize> {
        let start = world.armies.get(usize::from(army))?.start;
        self.arena.bases.iter().position(|&base| base == start)
    }

    pub(crate) fn team_count(&self) -> usize {
        usize::from(if self.is_teamplay() { self.setup.teams } else { self.room() })
    }

    pub(crate) fn colour_count(&self) -> u8 {
        if self.is_teamplay() { 4 } else { self.room() }
    }

    pub(crate) fn has_killstreaks(&self) -> bool {
        self.setup.options.killstreaks && self.ruleset.killstreaks && !self.mode.file.issues_weapons
    }

    /// A team's base this round. In free-for-all there are none, unless the mode has a prize.
    pub fn base(&self, world: &World, team: u8) -> Option<Vec2> {
        if !self.is_teamplay() {
            return self.homes.get(usize::from(team)).copied();
        }
        Some(self.arena.bases[self.base_number(world, team)?])
    }

    /// Its place among the arena's bases, and so among the goals and other areas that go with them.
    pub(crate) fn base_number(&self, world: &World, team: u8) -> Option<usize> {
        let swaps =
            if self.setup.options.keep_sides && !self.has_halves() { 0 } else { world.round };
        (usize::from(team) + usize::from(swaps)).checked_rem(self.setup.teams.into())
    }

    /// How far it is to walk. Behind a gate or off the floor, it is further than anywhere else.
    pub(crate) fn walk(&self, from: Vec2, to: Vec2) -> Fixed {
        self.paths
            .distance(&self.arena.grid, from, to)
            .unwrap_or_else(|| from.distance(to) + OUT_OF_THE_WAY)
    }

    pub(crate) fn ground<'a>(&'a self, world: &'a World) -> Ground<'a> {
        Ground::new(&self.arena.grid, &world.fixtures).under(&world.covered)
    }

    /// The height of the floor.
    pub(crate) fn floor(&self, at: Vec2) -> Fixed {
        Ground::at_rest(&self.arena.grid).floor(at)
    }

    /// How many tiles wide a building or a prop is.
    pub(crate) fn side_of(&self, body: &Body) -> Option<u8> {
        let building = self.content[body.kind].building.as_ref();
        building.map(|it| it.size).or(body.id.site().map(|_| 1))
    }

    /// The point of a body that is nearest to another. Only what fills tiles has more than one.
    pub(crate) fn edge_of(&self, body: &Body, from: Vec2) -> Vec2 {
        let Some(size) = self.side_of(body) else { return body.at };
        let (half, gap) = (Fixed::ratio(size.into(), 2), from - body.at);
        body.at + Vec2::new(gap.x.clamp(-half, half), gap.y.clamp(-half, half))
    }

    /// Ranks places by their distance from a point. Ties fall so that a half turn changes nothing.
    pub(crate) fn nearness(&self, from: Vec2, to: Vec2) -> (i64, Fixed, Fixed) {
        let (gap, side) = (to - from, side_of(self.arena.grid.size(), from) | 1);
        (gap.squared(), gap.y * side, gap.x * side)
    }

    pub(crate) fn has_weapon_pickups(&self) -> bool {
        self.ruleset.pickups && !self.mode.file.issues_weapons
    }

    /// Whether its ruleset has vehicles.
    pub fn has_vehicles(&self) -> bool {
        self.ruleset.vehicles.is_some()
    }

    /// Whether soldiers climb into and out of vehicles.
    pub(crate) fn has_parked_vehicles(&self) -> bool {
        self.ruleset.vehicles == Some(Motoring::Parked)
    }

    /// The places in the table of bodies that are kept for soldiers, props and hulls.
    pub(crate) fn kept_bodies(&self) -> usize {
        let hulls = if self.has_vehicles() { crate::world::MOST_HULLS } else { 0 };
        usize::from(self.room()) + self.arena.sites.len() + hulls
    }

    pub(crate) fn has_kits(&self) -> bool {
        self.mode.has_kits_under(&self.ruleset) && !self.setup.options.no_kits
    }

    pub(crate) fn has_perks(&self) -> bool {
        self.ruleset.perks && !self.setup.options.no_perks
    }
}

/// A mode of rounds changes ends after each, and so needs no half time.
fn has_halves(setup: &Setup, mode: &ModeEntry, arena: &Arena) -> bool {
    arena.halves && setup.teams == 2 && !mode.file.rounds && !mode.file.commands
}

/// Whether the mode, arena and number of teams go together.
fn check_fit(setup: &Setup, mode: &ModeEntry, arena: &Arena) -> Result<(), SetupError> {
    let format = || match setup.teams {
        0 => "as a free-for-all".into(),
        1 => "as one squad".into(),
        teams => format!("in {teams} teams"),
    };
    let (subject, how) = if !arena.modes.contains(&setup.mode) {
        (&mode.file.name, format!("on {}", arena.name))
    } else if !mode.file.teams.contains(&setup.teams) {
        (&mode.file.name, format())
    } else if !arena.teams.contains(&setup.teams) {
        (&arena.name, format())
    } else {
        return Ok(());
    };
    Err(SetupError::Unsuited { subject: subject.clone(), how })
}

/// Whether the arena has room for everyone, and for the ruleset's vehicles.
fn check_room(setup: &Setup, ruleset: &Ruleset, arena: &Arena) -> Result<(), SetupError> {
    let seats = setup.chosen_teams().count();
    let how = if seats > arena.seats.into() {
        format!("by {seats}, as it seats {}", arena.seats)
    } else if !arena.suits(ruleset) {
        let lack = if arena.vehicles { "parked vehicles" } else { "room for vehicles" };
        format!("under {} rules, as it has no {lack}", ruleset.name)
    } else {
        return Ok(());
    };
    Err(SetupError::Unsuited { subject: arena.name.clone(), how })
}

/// Whether no team has more than its part of the mode's seats.
fn check_sides(setup: &Setup, mode: &ModeEntry) -> Result<(), SetupError> {
    let room = usize::from(mode.file.seats.1 / setup.teams.max(1));
    let chose = |team| setup.chosen_teams().filter(|&it| it == Some(team)).count();
    let Some(size) = (0..setup.teams).map(chose).find(|&size| size > room) else { return Ok(()) };
    let how = format!("with {size} on one team, as a team seats {room}");
    Err(SetupError::Unsuited { subject: mode.file.name.clone(), how })
}

/// Whether each army has a start, with half of them for each of two teams.
fn check_starts(setup: &Setup, arena: &Arena) -> Result<(), SetupError> {
    let (seats, starts) = (setup.chosen_teams().count(), arena.bases.len());
    let chose = |team| setup.chosen_teams().filter(|&it| it == Some(team)).count();
    let teams = usize::from(setup.teams);
    let largest = (0..setup.teams).map(chose).max().map(|most| most.max(seats.div_ceil(teams)));
    let how = match largest {
        _ if seats > starts => format!("by {seats}, as it has {starts} starts"),
        Some(largest) if largest > starts / teams => {
            format!("with {largest} on one team, as it has {starts} starts")
        }
        _ => return Ok(()),
    };
    Err(SetupError::Unsuited { subject: arena.name.clone(), how })
}

fn check_numbers(
    setup: &Setup,
    mode: &ModeEntry,
    mission: Option<&Mission>,
) -> Result<(), SetupError> {
    let within = |what, range: RangeInclusive<u16>, given: Option<usize>| match given {
        Some(given) if !u16::try_from(given).is_ok_and(|given| range.contains(&given)) => {
            Err(SetupError::OutOfRange { what, range, given })
        }
        _ => Ok(()),
    };
    let seats = setup.players.len() + setup.bots.len();
    let (fewest, most) = mode.file.seats;
    within("the number of players and bots", fewest.into()..=most.into(), Some(seats))?;
    let last_stage = mission.map_or(*LIMITS.end(), |mission| mission.stages.len() as u16 - 1);
    let from = setup.options.coop.from.as_ref();
    within("a checkpoint's stage", 0..=last_stage, from.map(|from| from.stage.into()))?;
    within("the score limit", LIMITS, setup.limit.map(Into::into))?;
    within("the clock, in seconds,", SECONDS, setup.seconds.map(Into::into))?;
    let Some(last_team) = setup.teams.checked_sub(1) else { return Ok(()) };
    let chosen = || setup.chosen_teams().flatten();
    within("a team's number", 0..=last_team.into(), chosen().max().map(Into::into))?;
    let unchosen = (0..setup.teams).filter(|&team| chosen().all(|chosen| chosen != team)).count();
    if unchosen > seats - chosen().count() { Err(SetupError::EmptyTeam) } else { Ok(()) }
}
