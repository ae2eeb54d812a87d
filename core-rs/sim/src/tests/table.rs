//! A match laid out from a drawing.
//!
//! In a drawing, `0` to `7` are where those seats stand, `<` and `>` the two bases, `X`, `Y` and
//! `Z` zones, `@` the centre, `A` where waves arrive, and `+`, `=` and `S` pads of health, ammunition and a shotgun.
//! In teams, even seats play odd ones.

use crate::{
    arena::Cell,
    content::KindId,
    frame::{EventRow, SeatRow},
    step::Step,
    systems::{
        damage::Hit,
        horde::{self, Arrival},
    },
    world::{Attacker, Body, Fixture, Inventory},
    *,
};

/// The weapons that a soldier starts with or finds.
pub const ARSENAL: [&str; 12] = [
    "knife",
    "axe",
    "pistol",
    "shotgun",
    "chaingun",
    "rifle",
    "grenade",
    "mine",
    "sentry",
    "drone",
    "flamethrower",
    "launcher",
];

pub struct Table {
    pub game: Game,
    pub world: World,
    pub inputs: Inputs,
    pub events: Vec<Event>,
}

pub fn at(x: i32, y: i32) -> Vec2 {
    Cell { x, y }.middle()
}

fn find(drawing: &str, wanted: &str) -> Vec<Vec2> {
    let places = |wanted| {
        let rows = (0..).zip(drawing.split_whitespace());
        rows.flat_map(move |(y, row)| {
            (0..).zip(row.chars()).filter(move |it| it.1 == wanted).map(move |(x, _)| at(x, y))
        })
    };
    wanted.chars().flat_map(places).collect()
}

pub fn arena_file(drawing: &str, mode: &str, teams: u8) -> String {
    let point = |at: &Vec2| format!("[{}.5, {}.5]", at.x.floor(), at.y.floor());
    let list = |places: &[Vec2]| places.iter().map(point).collect::<Vec<_>>().join(", ");
    let spawns = find(drawing, "01234567<>");
    let bases = Some(find(drawing, "<>")).filter(|it| !it.is_empty()).unwrap_or(spawns[..2].into());
    let pad = |(glyph, gives)| {
        find(drawing, glyph)
            .into_iter()
            .map(move |at| format!("{{ at = {}, gives = '{gives}' }},", point(&at)))
    };
    let pads: String =
        [("+", "health"), ("=", "ammo"), ("S", "shotgun")].into_iter().flat_map(pad).collect();
    let centre: String =
        find(drawing, "@").iter().map(|at| format!("centre = {}", point(at))).collect();
    let rows: String = drawing.split_whitespace().map(|row| format!("{row}\n")).collect();
    let tiles = rows.replace(|glyph| "01234567<>XYZA@+=S".contains(glyph), ".");
    let (spawns, bases, zones) = (list(&spawns), list(&bases), list(&find(drawing, "XYZ")));
    let arrivals: String =
        find(drawing, "A").iter().map(|at| format!("arrivals = [{}]\n", point(at))).collect();
    format!(
        "name = 'Test'\nmodes = ['{mode}']\nteams = [{teams}]\ntiles = '''\n{tiles}'''\n\
         spawns = [{spawns}]\nbases = [{bases}]\nzones = [{zones}]\npads = [{pads}]\n{centre}\n{arrivals}"
    )
}

pub fn person(name: &str, team: Option<u8>) -> Player {
    Player { name: name.to_owned().try_into().unwrap(), team, ..Player::default() }
}

pub fn bots(count: usize, level: &str) -> Vec<Bot> {
    vec![
        Bot {
            vehicle: None,
            commands: false,
            chair_level: None,
            level: level.into(),
            team: None,
            perks: None,
            kit: None,
            faction: None
        };
        count
    ]
}

/// The modes that are played on ordinary arenas.
pub fn listed_modes() -> Vec<catalog::ModeInfo> {
    catalog().modes.into_iter().filter(|mode| !mode.scripted && mode.listed).collect()
}

/// The built-in content.
pub fn shipped() -> &'static Content {
    static SHIPPED: std::sync::LazyLock<std::sync::Arc<Content>> =
        std::sync::LazyLock::new(Content::built_in);
    &SHIPPED
}

/// The name of an entry of the built-in content.
pub fn name_of<I: Id>(id: I) -> &'static str {
    I::table(shipped()).name(id)
}

/// Normal bots in up to eight seats, or in a duel of armies, on a built-in arena.
pub fn bot_match(mode: &str, teams: u8, seed: u32) -> Setup {
    let file = &shipped().mode(mode).unwrap().file;
    let seats = if file.commands { file.seats.0 } else { file.seats.1.min(8) };
    let (map, rules) = match mode {
        "frontline" => ("attic", "mixed"),
        "tank-ball" => ("baize", "armour"),
        "race" => ("carpet", "armour"),
        "combined" => ("bookends", "mixed"),
        _ => ("meadow", "arsenal"),
    };
    let seats = if mode == "battle" { file.seats.1 } else { seats };
    Setup {
        seed,
        mode: mode.into(),
        map: map.into(),
        id: None,
        custom_map: None,
        rules: rules.into(),
        teams,
        players: Vec::new(),
        bots: bots(seats.into(), "normal"),
        limit: None,
        seconds: None,
        options: Options::default(),
    }
}

pub fn one_shot(setup: &mut Setup) {
    setup.rules = "one-shot".into();
}

/// Adds lines, such as links and rules, to a drawn arena's file.
pub fn adding(lines: &str) -> impl FnOnce(&mut Setup) {
    move |setup| setup.custom_map.as_mut().unwrap().push_str(lines)
}

/// Gives the drawing's last seat to a bot with the first kit and no perks.
pub fn last_is_a_bot(level: &str) -> impl FnOnce(&mut Setup) {
    move |setup| {
        let team = setup.players.pop().unwrap().team;
        setup.bots = vec![Bot {
            vehicle: None,
            commands: false,
            chair_level: None,
            level: level.into(),
            team,
            perks: Some(Perks::default()),
            kit: shipped().first_kit(),
            faction: None,
        }];
    }
}

impl Table {
    /// A free-for-all Deathmatch on an arena with links or rules.
    pub fn wired(drawing: &str, lines: &str) -> Self {
        Self::with("deathmatch", 0, drawing, adding(lines))
    }

    /// A free-for-all Deathmatch, just after the countdown.
    pub fn new(drawing: &str) -> Self {
        Self::with("deathmatch", 0, drawing, |_| ())
    }

    /// A match of two teams.
    pub fn teams(mode: &str, drawing: &str) -> Self {
        Self::with(mode, 2, drawing, |_| ())
    }

    pub fn with(mode: &str, teams: u8, drawing: &str, change: impl FnOnce(&mut Setup)) -> Self {
        let places = find(drawing, "01234567");
        // They run only when a test tells them to.
        let players = (0..places.len() as u8).map(|seat| Player {
            loadout: Loadout { run_by_key: true, ..Loadout::default() },
            ..person(&format!("P{seat}"), (teams > 0).then(|| seat % teams.min(2)))
        });
        let mut setup = Setup {
            custom_map: Some(arena_file(drawing, mode, teams)),
            players: players.collect(),
            bots: Vec::new(),
            ..bot_match(mode, teams, 1)
        };
        change(&mut setup);
        let mut table = Self::of(setup);
        table.world.seats.iter_mut().for_each(|seat| seat.mind.temperament = None);
        (0..).zip(places).for_each(|(seat, place)| table.put(seat, place));
        table
    }

    pub fn of(setup: Setup) -> Self {
        Self::playing(Game::new(setup).unwrap())
    }

    pub fn playing(game: Game) -> Self {
        let mut table =
            Self { world: game.start(), game, inputs: Inputs::default(), events: Vec::new() };
        table.until(|table| table.world.phase == Phase::Playing);
        table
    }

    pub fn tick(&mut self) {
        self.game.step(&mut self.world, &self.inputs, &mut self.events);
        self.game.check(&self.world).unwrap();
        self.inputs.iter_mut().for_each(|input| *input = input.held());
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds * TICK_RATE as f32).round() as u32).for_each(|_| self.tick());
    }

    /// Plays until something is so, and gives the seconds that it took.
    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) -> f32 {
        for ticks in 0..200 * TICK_RATE {
            if is_so(self) {
                return ticks as f32 / TICK_RATE as f32;
            }
            self.tick();
        }
        panic!("it never happened");
    }

    /// Stands a seat's body somewhere, unprotected.
    pub fn put(&mut self, seat: u8, place: Vec2) {
        let body = self.body_mut(seat);
        (body.at, body.velocity, body.shield) = (place, Vec2::ZERO, Ticks::ZERO);
    }

    pub fn input(&mut self, seat: u8) -> &mut Input {
        &mut self.inputs[usize::from(seat)]
    }

    pub fn command(&mut self, seat: u8, command: Command) {
        self.input(seat).command = Some(command);
        self.tick();
    }

    pub fn order(&mut self, seat: u8, bodies: &[BodyId], verb: Verb, queued: bool) {
        let mut bodies = bodies.to_vec();
        bodies.sort();
        self.command(seat, Command::Order(Order { bodies: bodies.into(), verb, queued }));
    }

    pub fn reseat(&mut self, seat: u8, seating: Seating) {
        self.input(seat).seating = Some(seating);
        self.tick();
    }

    pub fn walk(&mut self, seat: u8, x: i8, y: i8) {
        let input = self.input(seat);
        (input.move_x, input.move_y) = (x * Input::FULL_MOVE, y * Input::FULL_MOVE);
    }

    pub fn aim(&mut self, seat: u8, target: u8) {
        let yaw = Angle::of(self.body(target).at - self.body(seat).at);
        self.input(seat).set_aim(yaw, Angle::ZERO);
    }

    /// Holds a button down for some ticks, then lets it go.
    pub fn press(&mut self, seat: u8, button: Buttons, ticks: u32) {
        self.input(seat).buttons = button;
        (0..ticks).for_each(|_| self.tick());
        self.input(seat).buttons = Buttons::default();
        self.tick();
    }

    /// Fires once at a seat, and waits for the shot to land.
    pub fn shoot(&mut self, seat: u8, target: u8) {
        self.aim(seat, target);
        self.press(seat, Buttons::FIRE, 1);
        self.wait(0.8);
    }

    /// Gives a seat a weapon, drawn and ready.
    pub fn arm(&mut self, seat: u8, weapon: &str) {
        self.give(seat, weapon);
        let weapon = self.game.content.weapons.named(weapon).unwrap();
        let inventory = self.inventory_mut(seat);
        inventory.held = inventory.place_of(weapon).unwrap() as u8;
    }

    pub fn give(&mut self, seat: u8, weapon: &str) {
        let (content, perks) = (self.game.content.clone(), self.body(seat).perks);
        self.inventory_mut(seat).give(&content, perks, content.weapons.named(weapon).unwrap());
    }

    /// Runs part of a system between ticks.
    pub fn act<R>(&mut self, work: impl FnOnce(&mut Step) -> R) -> R {
        self.game.with_step(&mut self.world, &mut self.events, work)
    }

    /// Puts a creature down exactly there.
    pub fn loose(&mut self, kind: &str, place: Vec2) -> &mut Body {
        let (cause, kind) =
            (self.world.creatures().len() as u32, self.game.content.kinds.named(kind).unwrap());
        let id = self.act(|step| horde::add(step, Arrival::new(cause, kind, place)).unwrap().id);
        let slot = self.world.slot_of(id).unwrap();
        let creature = &mut self.world.bodies[slot];
        creature.at = place;
        creature
    }

    /// The kind of a body that an event names.
    pub fn kind_of(&self, named: Option<(BodyId, KindId)>) -> &str {
        named.map_or("", |(_, kind)| self.game.content.kinds.name(kind))
    }

    /// Has seats topple others in the next tick, from wherever they stand, as if with the pistol.
    pub fn topple(&mut self, pairs: &[(u8, u8)]) {
        let content = self.game.content.clone();
        for &(killer, victim) in pairs {
            let seat = self.world.seat(killer);
            let body = BodyId::of_soldier(killer, seat.lives);
            let by =
                Attacker { body, kind: content.soldier.kind, team: seat.team, seat: Some(killer) };
            let pistol = content.weapons.named("pistol").unwrap();
            let hit = Hit::new(self.world.tick, Some(by), pistol, Angle::ZERO, 1000);
            self.body_mut(victim).shield = Ticks::ZERO;
            let slot = self.world.soldier_slot(victim).unwrap();
            self.act(|step| step.hurt(slot, hit));
        }
        self.tick();
    }

    /// Topples a seat as soon as it is standing.
    pub fn topple_next(&mut self, killer: u8, victim: u8) {
        self.until(|table| table.stands(victim) && table.world.phase == Phase::Playing);
        self.topple(&[(killer, victim)]);
    }

    pub fn body(&self, seat: u8) -> &Body {
        self.world.body_of(seat).unwrap()
    }

    pub fn body_mut(&mut self, seat: u8) -> &mut Body {
        self.world.body_of_mut(seat).unwrap()
    }

    pub fn inventory(&self, seat: u8) -> &Inventory {
        self.world.inventory_of(seat).unwrap()
    }

    pub fn inventory_mut(&mut self, seat: u8) -> &mut Inventory {
        let slot = self.world.soldier_slot(seat).unwrap();
        &mut self.world.inventories[slot]
    }

    pub fn stands(&self, seat: u8) -> bool {
        self.world.body_of(seat).is_some()
    }

    pub fn health(&self, seat: u8) -> i32 {
        self.world.body_of(seat).map_or(0, |body| body.health)
    }

    pub fn holds(&self, seat: u8) -> &str {
        self.game.content.weapons.name(self.inventory(seat).in_hand().weapon)
    }

    pub fn frame(&self, seat: u8) -> Frame {
        self.game.frame(&self.world, &self.world, Some(seat), &self.events)
    }

    pub fn sees(&self, seat: u8, other: u8) -> bool {
        self.frame(seat).bodies.iter().any(|body| body.seat == Some(other))
    }

    pub fn row(&self, seat: u8) -> SeatRow {
        self.frame(seat).seats.into_iter().find(|row| row.seat == seat).unwrap()
    }

    /// The scores as shown, in team order.
    pub fn scores(&self) -> Vec<i32> {
        let mut teams = self.frame(0).teams;
        teams.sort_by_key(|team| team.team);
        teams.iter().map(|team| team.score).collect()
    }

    pub fn banner(&self, seat: u8) -> String {
        self.frame(seat).banners.remove(0).text
    }

    pub fn heard(&self, seat: u8, kind: EventKind) -> Vec<EventRow> {
        self.frame(seat).events.into_iter().filter(|event| event.kind == kind).collect()
    }

    /// How often something has happened, whoever heard it.
    pub fn count(&self, kind: EventKind) -> usize {
        self.events.iter().filter(|event| event.kind == kind).count()
    }

    /// All the damage that a seat has taken.
    pub fn harm_to(&self, seat: u8) -> i32 {
        let hits = self.events.iter().filter(|it| it.kind == EventKind::Hit);
        hits.filter(|hit| hit.target == Some(seat)).map(|hit| hit.amount.round()).sum()
    }

    /// The state of the door, switch or breakable thing on a tile.
    pub fn fixture(&self, x: i32, y: i32) -> Fixture {
        let place = self.game.arena.grid.tile(Cell { x, y }).fixture.unwrap();
        self.world.fixtures[usize::from(place)]
    }

    pub fn is_over(&self) -> bool {
        self.world.outcome().is_some()
    }
}

pub fn won_by(team: u8) -> Option<Outcome> {
    Some(Outcome { winner: Some(team), ended_by: EndedBy::Goal })
}

pub fn drawn_by(ended_by: EndedBy) -> Option<Outcome> {
    Some(Outcome { winner: None, ended_by })
}

pub fn decimal(value: Fixed) -> f32 {
    value.raw() as f32 / 65536.0
}

#[track_caller]
pub fn assert_about(value: f32, expected: f32, within: f32) {
    assert!((value - expected).abs() <= within, "{value} is not within {within} of {expected}");
}
