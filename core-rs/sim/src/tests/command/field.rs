//! What a [`Table`] has for armies: matches of Command, and bodies named by their ids.
//!
//! A field is a drawn arena with no units and empty purses. `<` is the first side's headquarters.
//! Any side that the drawing leaves out has its own in a yard that is out of sight, down a lane from
//! the drawing's south-west corner.

pub use crate::{frame::Act, tests::table::*, world::Body, *};
use crate::{
    frame::BodyRow,
    systems::{armies, construction},
    world::Army,
};

const LANE: usize = 14;

/// Open floor.
pub fn open(width: usize, height: usize) -> String {
    format!("{} ", ".".repeat(width)).repeat(height)
}

pub fn two_people(map: &str, seed: u32) -> Setup {
    let players = vec![person("West", Some(0)), person("East", Some(1))];
    Setup { map: map.into(), players, bots: Vec::new(), ..bot_match("command", 2, seed) }
}

/// Four people on open floor with a start near each corner, in these teams or else in a free-for-all.
/// The first team's starts are in the west.
pub fn four_people(teams: Option<[u8; 4]>, seed: u32) -> Setup {
    let tile = |x: usize, y: usize| match (x.min(63 - x), y.min(63 - y)) {
        (7, 11..=16) => 'h',
        (10, 21) => 'u',
        (28, 20..=22) => 'F',
        _ => '.',
    };
    let tiles: String =
        (0..64).flat_map(|y| (0..64).map(move |x| tile(x, y)).chain(['\n'])).collect();
    let custom_map = Some(format!(
        "name = 'Corners'\nmodes = ['command']\nteams = [0, 2]\nspawns = []\n\
         bases = [[14, 14], [50, 50], [14, 50], [50, 14]]\ntiles = '''\n{tiles}'''"
    ));
    let seat = |(seat, name): (usize, _)| person(name, teams.map(|teams| teams[seat]));
    let players = ["Ann", "Ben", "Cat", "Dan"].into_iter().enumerate().map(seat).collect();
    Setup { custom_map, players, teams: teams.map_or(0, |_| 2), ..two_people("drawn", seed) }
}

pub fn kind(name: &str) -> KindId {
    shipped().kinds.named(name).unwrap()
}

/// A kind's entry, for tests that hold whatever its numbers are.
pub fn data(name: &str) -> &'static content::Kind {
    &shipped()[kind(name)]
}

/// What one who stays in a caster's storm loses.
pub fn cast_damage(name: &str) -> i32 {
    let weapon = &shipped()[data(name).ability.as_ref().unwrap().weapon];
    weapon.blast.as_ref().unwrap().damage * i32::from(weapon.barrage().unwrap().pulses)
}

pub fn faction(name: &str) -> FactionId {
    shipped().factions.named(name).unwrap()
}

pub fn research(name: &str) -> Verb {
    Verb::Research(shipped().research.named(name).unwrap())
}

pub fn train(name: &str) -> Verb {
    Verb::Train(kind(name))
}

/// The north-west corner of a tile, which is the middle of a building with an even side.
pub fn corner(x: i32, y: i32) -> Vec2 {
    Vec2::new(Fixed::whole(x), Fixed::whole(y))
}

impl Table {
    pub fn field(drawing: &str) -> Self {
        Self::hilly(drawing, "")
    }

    pub fn hilly(drawing: &str, levels: &str) -> Self {
        let bases = format!(
            "...{}.....h{}h.....>...",
            if drawing.contains('<') { '.' } else { '<' },
            ".".repeat(20)
        );
        let (lane, yard) = (open(1, LANE), open(bases.len(), 3));
        let tiles = format!("{drawing} {lane} {yard} {bases} {yard}");
        let width = tiles.split_whitespace().map(str::len).max().unwrap();
        let height = tiles.split_whitespace().count();
        let padded = |rows: &str, with: &str| {
            let rows = rows.split_whitespace().chain(std::iter::repeat("")).take(height);
            rows.map(|row| format!("{row}{}\n", with.repeat(width - row.len()))).collect::<String>()
        };
        let file = arena_file(&padded(&tiles, "-"), "command", 2);
        let custom_map = Some(format!("{file}\nlevels = '''\n{}'''", padded(levels, "0")));
        Self::bare(Setup { custom_map, ..two_people("drawn", 1) })
    }

    /// Ann and Ben against Cat and Dan, with only their headquarters.
    pub fn two_a_side() -> Self {
        Self::bare(four_people(Some([0, 0, 1, 1]), 1))
    }

    /// A match with its workers and tin taken away.
    pub fn bare(setup: Setup) -> Self {
        let mut table = Table::of(setup);
        table.world.remove_all(|body| body.kind == kind("sapper"));
        table.world.armies.iter_mut().for_each(|army| army.tin = 0);
        table.events.clear();
        table
    }

    /// One of the game's own arenas, as a match starts.
    pub fn duel_on(map: &str) -> Self {
        Self::of(two_people(map, 1))
    }

    /// The same, with plenty in the first side's purse.
    pub fn rich(mut self) -> Self {
        (self.world.armies[0].tin, self.world.armies[0].oil) = (5000, 5000);
        self
    }

    /// The same, with the first side playing another faction from its old headquarters.
    pub fn with_faction(mut self, name: &str) -> Self {
        self.world.armies[0].faction = faction(name);
        self
    }

    /// A caster of the first side's, with all its energy.
    pub fn charged(&mut self, name: &str, place: Vec2) -> BodyId {
        let id = self.add(0, name, place);
        self.get_mut(id).orders_mut().unwrap().charge = Ticks::seconds(120);
        id
    }

    pub fn purse(&self) -> (u32, u32) {
        let Army { tin, oil, .. } = self.world.armies[0];
        (tin, oil)
    }

    /// Gives an army a unit or a finished building, and lets everyone have a look.
    pub fn add(&mut self, army: u8, name: &str, place: Vec2) -> BodyId {
        let id = self.many(army, name, &[place])[0];
        self.wait(0.2);
        id
    }

    /// The same for several, with no time passing.
    pub fn many(&mut self, army: u8, name: &str, places: &[Vec2]) -> Vec<BodyId> {
        let is_a_building = shipped()[kind(name)].building.is_some();
        let add = if is_a_building { construction::grant } else { armies::enlist };
        places.iter().map(|&at| self.act(|step| add(step, army, kind(name), at)).unwrap()).collect()
    }

    /// A body that neither moves nor fights.
    pub fn dummy(&mut self, army: u8, name: &str, place: Vec2) -> BodyId {
        let id = self.many(army, name, &[place])[0];
        self.get_mut(id).begin(Act::Unwound, Ticks::ZERO);
        self.wait(0.2);
        id
    }

    pub fn crowd(&mut self, army: u8, name: &str, count: u16, around: Vec2) -> Vec<BodyId> {
        self.game.muster(&mut self.world, army, &[kind(name)], count, around)
    }

    /// Has the commander of some bodies give them an order.
    pub fn tell(&mut self, ids: &[BodyId], verb: Verb) {
        self.order(ids[0].army().unwrap(), ids, verb, false);
    }

    pub fn queue(&mut self, ids: &[BodyId], verb: Verb) {
        self.order(ids[0].army().unwrap(), ids, verb, true);
    }

    /// Has a commander give an order that is for no body.
    pub fn declare(&mut self, seat: u8, verb: Verb) {
        self.order(seat, &[], verb, false);
    }

    /// Orders a building, and names it unless it is refused.
    pub fn build(&mut self, ids: &[BodyId], name: &str, place: Vec2) -> BodyId {
        let army = ids[0].army().unwrap();
        let id = BodyId::of_army(army, self.world.armies[usize::from(army)].births);
        self.tell(ids, Verb::Build(kind(name), place));
        id
    }

    /// Plays until some bodies have done all that they were told.
    #[track_caller]
    pub fn finish(&mut self, ids: &[BodyId]) -> f32 {
        self.until(|field| ids.iter().all(|&id| field.verb(id).is_none()))
    }

    #[track_caller]
    pub fn get(&self, id: BodyId) -> &Body {
        self.world.body(id).unwrap()
    }

    pub fn get_mut(&mut self, id: BodyId) -> &mut Body {
        let slot = self.world.slot_of(id).unwrap();
        &mut self.world.bodies[slot]
    }

    pub fn has(&self, id: BodyId) -> bool {
        self.world.body(id).is_some()
    }

    pub fn wreck(&mut self, id: BodyId) {
        self.get_mut(id).run_down();
        self.tick();
    }

    #[track_caller]
    pub fn lost(&self, id: BodyId) -> i32 {
        self.get(id).full_health - self.get(id).health
    }

    #[track_caller]
    pub fn verb(&self, id: BodyId) -> Option<Verb> {
        self.get(id).orders().unwrap().verb()
    }

    #[track_caller]
    pub fn gap(&self, id: BodyId, place: Vec2) -> f32 {
        decimal(self.get(id).at.distance(place))
    }

    pub fn is_built(&self, id: BodyId) -> bool {
        self.world.building(id).is_some_and(|it| it.is_finished())
    }

    pub fn all(&self, army: u8, name: &str) -> Vec<BodyId> {
        let bodies = self.world.bodies_of_army(army).iter();
        bodies.filter(|body| body.kind == kind(name)).map(|body| body.id).collect()
    }

    pub fn home(&self, army: u8) -> BodyId {
        self.all(army, "headquarters")[0]
    }

    /// The heap, can, tree or rock on a tile.
    pub fn prop(&self, x: i32, y: i32) -> BodyId {
        self.world.props().iter().find(|prop| prop.at == at(x, y)).unwrap().id
    }

    /// A body as a seat is shown it.
    pub fn shown(&self, seat: u8, id: BodyId) -> Option<BodyRow> {
        self.frame(seat).bodies.into_iter().find(|row| row.id == id)
    }

    pub fn lines(&self, seat: u8, kind: EventKind) -> Vec<String> {
        self.heard(seat, kind).into_iter().map(|event| event.text).collect()
    }

    /// Why the first side's last order was refused. It is then forgotten.
    pub fn refusal(&mut self) -> String {
        let line = self.lines(0, EventKind::Refused).pop().unwrap_or_default();
        self.events.clear();
        line
    }

    /// How many workers each deposit of the first side's has, in the order of the drawing.
    pub fn crews(&self) -> Vec<u8> {
        self.frame(0).crews.iter().map(|row| row.workers).collect()
    }
}
