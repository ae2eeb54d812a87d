//! The rows that only a commander's side gets: its purse, its orders, and what it can make.

use super::{Act, Frame, Marker, MarkerKind, TaskKind, forces, pack::rows, viewer::Viewer};
use crate::{
    content::{Id, Item, Resource},
    math::{Fixed, Ticks, Vec2},
    order::Verb,
    space::deposits::Crews,
    systems::{orders::next_task, purse::MOST_SUPPLY},
    world::{Body, BodyId, Building, Ping, Task},
};

/// A frame lists at most so many of one body's tasks.
const TASKS_SHOWN: usize = 8;
const PING_SHOWN: Ticks = Ticks::seconds(5);
/// Keeps the ids of pings apart from those of a mode's markers.
const FIRST_PING: u32 = 1 << 30;

rows! {
    /// An army's purse and figures.
    pub struct ArmyRow {
        /// Its number, which it keeps whoever commands it.
        pub army: u8,
        /// The seat that is in its chair now.
        pub seat: u8,
        /// Its faction's place in the catalog.
        pub faction: u8,
        /// Its team.
        pub team: u8,
        /// The team's colour.
        pub colour: u8,
        /// Tin in hand.
        pub tin: u32,
        /// Oil in hand.
        pub oil: u32,
        /// The supply that its units take up.
        pub supply: u32,
        /// The supply that its buildings give.
        pub most_supply: u32,
        /// All the tin and oil that it has gathered.
        pub gathered: u32,
        /// The tin that it gathered in the last minute.
        pub tin_income: u32,
        /// The same for oil.
        pub oil_income: u32,
        /// How many workers it has.
        pub workers: u16,
        /// The tin and oil that its fighting units cost.
        pub worth: i32,
        /// The orders that it has been given.
        pub orders: u32,
    }

    /// Something that a body has been told to do.
    pub struct TaskRow {
        /// The body.
        pub body: BodyId,
        /// What it is to do.
        pub kind: TaskKind,
        /// Where, east.
        pub x: Fixed,
        /// Where, south.
        pub y: Fixed,
    }

    /// A unit, a building or research, which is on offer or waits in a queue.
    pub struct ItemRow {
        /// Its place in the catalog's kinds, unless it is research.
        pub kind: Option<u16>,
        /// Its place in the catalog's research.
        pub research: Option<u16>,
        /// The building whose queue it is in.
        pub building: Option<BodyId>,
        /// How far it has come, from 0 to 1, once it is begun.
        pub progress: Option<Fixed>,
        /// Why it cannot be ordered, or why it waits. Empty if there is no reason.
        pub refusal: String,
        /// Whether it lacks more than its price.
        pub locked: bool,
        /// Whether it is research that has been done.
        pub done: bool,
    }

    /// The workers at a deposit.
    pub struct CrewRow {
        /// The deposit.
        pub body: BodyId,
        /// How many have a place there.
        pub workers: u8,
        /// How many it takes.
        pub takes: u8,
    }
}

impl ItemRow {
    pub(super) fn of(item: Item) -> Self {
        match item {
            Item::Kind(id) => Self { kind: Some(id.place().into()), ..Self::default() },
            Item::Research(id) => Self { research: Some(id.place().into()), ..Self::default() },
        }
    }
}

pub fn fill(viewer: &Viewer, frame: &mut Frame) {
    let (world, own) = (viewer.world, viewer.army());
    if let Some(army) = own {
        frame.tasks = tasks(viewer, army);
    }
    if !viewer.game.is_commanded() {
        return;
    }
    let first = viewer.seat.and_then(|seat| world.army_for(seat));
    for army in
        first.into_iter().chain((0..world.armies.len() as u8).filter(|&it| Some(it) != first))
    {
        let is_friendly = viewer.knows_of(world.armies[usize::from(army)].team);
        if is_friendly || viewer.is_observer {
            frame.armies.push(army_row(viewer, army));
            frame.forces.extend(forces::rows(viewer, army));
        }
        frame.markers.extend(ping(viewer, army).filter(|_| is_friendly));
        if viewer.seat.is_none() && viewer.is_observer || own == Some(army) {
            let queues = world.buildings_of(army).iter().flat_map(|it| queue(viewer, army, it));
            frame.queues.extend(queues);
        }
    }
    if let Some(army) = own.filter(|&army| !world.armies[usize::from(army)].is_out()) {
        (frame.offers, frame.crews) = (offers(viewer, army), crews(viewer, army));
    }
}

fn ping(viewer: &Viewer, number: u8) -> Option<Marker> {
    let (world, army) = (viewer.world, &viewer.world.armies[usize::from(number)]);
    let Ping { at, tick } = army.ping.filter(|it| world.tick - it.tick < PING_SHOWN.0)?;
    Some(Marker {
        label: world.seat(viewer.commander_of(Some(number))?).name.as_str().into(),
        colour: world.colour_of(Some(army.team)),
        progress: Some(Ticks(world.tick - tick).part_of(PING_SHOWN)),
        arrow: true,
        ..Marker::new(MarkerKind::Ping, FIRST_PING + u32::from(number), at)
    })
}

fn army_row(viewer: &Viewer, number: u8) -> ArmyRow {
    let (game, world) = (viewer.game, viewer.world);
    let (army, supplies) = (&world.armies[usize::from(number)], game.supplies(world, number));
    let bodies = world.bodies_of_army(number).iter();
    ArmyRow {
        army: number,
        seat: viewer.commander_of(Some(number)).unwrap_or(number),
        faction: army.faction.place(),
        team: army.team,
        colour: world.team(army.team).colour,
        tin: army.tin,
        oil: army.oil,
        supply: supplies.used,
        most_supply: supplies.given,
        gathered: army.gathered,
        tin_income: army.income.a_minute(Resource::Tin),
        oil_income: army.income.a_minute(Resource::Oil),
        workers: bodies.filter(|it| game.content[it.kind].worker.is_some()).count() as u16,
        worth: world.bodies_of_army(number).iter().map(|it| game.content.might(it.kind)).sum(),
        orders: army.orders,
    }
}

fn tasks(viewer: &Viewer, army: u8) -> Vec<TaskRow> {
    let world = viewer.world;
    let row = |body: &Body, task: Task| {
        let place_of = |id| {
            let seen = world.body(id).filter(|it| viewer.sees_body(it)).map(|it| it.at);
            let remembered = || viewer.game.remembered_at(world, body.team, id);
            seen.or_else(remembered).unwrap_or(body.at)
        };
        let Vec2 { x, y } = match task.verb {
            Verb::Move(goal) | Verb::AttackMove(goal) => goal + task.offset,
            Verb::Patrol(spot) | Verb::Cast(spot) => spot,
            Verb::Attack(id) | Verb::Follow(id) | Verb::Gather(id) | Verb::Repair(id) => {
                place_of(id)
            }
            _ => body.at,
        };
        Some(TaskRow { body: body.id, kind: task_kind(task.verb)?, x, y })
    };
    let of_units = world.bodies_of_army(army).iter().flat_map(|body| {
        let mut orders = body.orders().copied().unwrap_or_default();
        let first = orders.task;
        let later = std::iter::from_fn(move || next_task(&world.orders, body.id, &mut orders));
        first.into_iter().chain(later).take(TASKS_SHOWN).filter_map(move |task| row(body, task))
    });
    let rallies = world.buildings_of(army).iter().filter_map(|it| {
        it.rally.map(|Vec2 { x, y }| TaskRow { body: it.id, kind: TaskKind::Rally, x, y })
    });
    of_units.chain(rallies).collect()
}

pub(super) fn task_kind(verb: Verb) -> Option<TaskKind> {
    Some(match verb {
        Verb::Move(_) => TaskKind::Move,
        Verb::AttackMove(_) | Verb::Attack(_) => TaskKind::Attack,
        Verb::Patrol(_) => TaskKind::Patrol,
        Verb::Follow(_) => TaskKind::Follow,
        Verb::Gather(_) => TaskKind::Gather,
        Verb::Repair(_) => TaskKind::Build,
        Verb::Cast(_) => TaskKind::Cast,
        Verb::Hold => TaskKind::Hold,
        _ => return None,
    })
}

fn queue(viewer: &Viewer, army: u8, building: &Building) -> Vec<ItemRow> {
    let row = |&item| ItemRow { building: Some(building.id), ..ItemRow::of(item) };
    let mut rows: Vec<_> = building.queue.iter().map(row).collect();
    if let Some((first, body)) = rows.first_mut().zip(viewer.world.body(building.id)) {
        first.progress = (body.act == Act::Working).then(|| body.progress());
        first.refusal = match first.progress {
            Some(Fixed::ONE) => "No room for more bodies",
            Some(_) => "",
            None if viewer.game.supplies(viewer.world, army).given < MOST_SUPPLY => "Needs supply",
            None => "Supply is at its limit",
        }
        .into();
    }
    rows
}

fn offers(viewer: &Viewer, army: u8) -> Vec<ItemRow> {
    let (game, world, content) = (viewer.game, viewer.world, &*viewer.game.content);
    let items =
        content.kinds.ids().map(Item::Kind).chain(content.research.ids().map(Item::Research));
    let row = |item| ItemRow {
        refusal: game
            .check_purchase(world, army, item)
            .map_or_else(|why| game.explain(why), |()| String::new()),
        locked: game.check_needs(world, army, item).is_err(),
        done: matches!(item, Item::Research(id) if world.armies[usize::from(army)].has_researched(id)),
        ..ItemRow::of(item)
    };
    items
        .filter(|&item| content.sells(world.armies[usize::from(army)].faction, item))
        .map(row)
        .collect()
}

fn crews(viewer: &Viewer, army: u8) -> Vec<CrewRow> {
    let (game, world) = (viewer.game, viewer.world);
    let crews = Crews::among(world.bodies_of_army(army));
    let worked = game.sources(world).filter(|it| {
        crews.at(it) > 0
            || game.is_served(world, army, it.at) && game.face_of(world, army, it).is_some()
    });
    worked
        .map(|it| CrewRow { body: it.id(), workers: crews.at(&it), takes: it.deposit.takes })
        .collect()
}
