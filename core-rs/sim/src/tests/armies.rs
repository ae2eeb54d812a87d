//! Armies and their orders, on the arena of `lab battle` and on drawn ones.

use super::table::*;
use crate::{
    content::Files,
    frame::Act,
    systems::armies,
    world::{Body, Driver},
    *,
};

pub const PLATEAUS: &str = include_str!("../../../lab/arenas/plateaus.toml");

pub fn battle(arena: String, units: u16) -> Setup {
    Setup {
        custom_map: Some(arena),
        players: vec![person("West", Some(0)), person("East", Some(1))],
        bots: Vec::new(),
        limit: Some(units),
        ..bot_match("battle", 2, 1)
    }
}

/// Seats 0 and 1 command so many riflemen each, which stand round `<` and `>`.
fn drawn(drawing: &str, units: u16) -> Table {
    Table::of(battle(arena_file(drawing, "battle", 2), units))
}

/// The armies start out of each other's sight, with a wall to the south of the western one.
fn field(units: u16) -> Table {
    let (open, wall) = (".".repeat(30), format!("{}{}", "#".repeat(8), ".".repeat(22)));
    let bases = format!("..<{}>..", ".".repeat(24));
    drawn(&format!("{open} {open} {bases} {open} {open} {wall} {open} {open}"), units)
}

impl Table {
    fn army(&self, army: u8) -> Vec<BodyId> {
        self.world.army_ids(army).collect()
    }

    fn unit(&self, army: u8, birth: u32) -> &Body {
        self.get(BodyId::of_army(army, birth))
    }

    fn is_idle(&self, army: u8) -> bool {
        let has_no_task =
            |body: &Body| matches!(body.driver, Driver::Orders(it) if it.task.is_none());
        self.world.bodies_of_army(army).iter().all(has_no_task)
    }

    fn enlist(&mut self, army: u8, place: Vec2) -> BodyId {
        self.many(army, "rifleman", &[place])[0]
    }
}

fn is_at(body: &Body, place: Vec2) -> bool {
    body.at.is_near(place, Fixed::HALF)
}

#[test]
fn a_commander_has_no_body_and_a_second_person_on_the_team_is_a_soldier() {
    let mut table = field(1);
    table.reseat(2, Seating::Join(Name::default()));
    table.until(|table| table.stands(2));
    assert!(!table.stands(0) && !table.stands(1));
    let team = table.body(2).team;
    table.order(2, &table.army(team), Verb::Move(at(15, 0)), false);
    assert!(table.is_idle(team));
    table.order(team, &table.army(team), Verb::Move(at(15, 0)), false);
    assert!(!table.is_idle(team));
}

#[test]
fn a_move_goes_round_a_wall_and_stops() {
    let mut table = field(1);
    table.order(0, &table.army(0), Verb::Move(at(1, 7)), false);
    assert_about(table.until(|table| table.is_idle(0)), 5.2, 0.8);
    table.wait(1.0);
    assert!(is_at(table.unit(0, 0), at(1, 7)) && table.unit(0, 0).velocity == Vec2::ZERO);
}

#[test]
fn an_order_to_somewhere_out_of_reach_ends_as_near_as_can_be() {
    let mut table = drawn(
        "<..............................> ..HHH........................... ..HHH...........................",
        1,
    );
    table.order(0, &table.army(0), Verb::Move(at(2, 2)), false);
    assert!(table.until(|table| table.is_idle(0)) < 2.0);
    assert!(is_at(table.unit(0, 0), at(1, 2)));
}

#[test]
fn a_crowd_arrives_without_piling_up() {
    let mut table = Table::of(battle(PLATEAUS.into(), 60));
    let goal = at(44, 44);
    table.order(0, &table.army(0), Verb::Move(goal), false);
    assert!(table.until(|table| table.is_idle(0)) < 30.0);
    table.wait(2.0);
    let army = table.world.bodies_of_army(0);
    assert!(army.iter().all(|body| body.at.is_near(goal, Fixed::whole(7))));
    let pairs =
        army.iter().flat_map(|a| army.iter().filter(|b| a.id < b.id).map(|b| a.at.distance(b.at)));
    assert!(decimal(pairs.min().unwrap()) > 0.6);
}

#[test]
fn a_move_passes_enemies_by_and_an_attack_move_fights_them() {
    let shots_on_the_way = |verb: fn(Vec2) -> Verb| {
        let mut table = field(1);
        table.order(0, &table.army(0), verb(at(29, 6)), false);
        table.until(|table| {
            table.unit(0, 0).at.x > Fixed::whole(25) || table.unit(0, 0).attacks > 1
        });
        table.unit(0, 0).attacks
    };
    assert_eq!((shots_on_the_way(Verb::Move), shots_on_the_way(Verb::AttackMove)), (0, 2));
}

#[test]
fn an_attack_goes_for_its_target_past_a_nearer_one() {
    let mut table = field(2);
    let (near, far) = (table.enlist(1, at(6, 1)), table.enlist(1, at(10, 3)));
    for id in [near, far] {
        let slot = table.world.slot_of(id).unwrap();
        table.world.bodies[slot].begin(Act::Unwound, Ticks::ZERO);
    }
    table.order(0, &table.army(0), Verb::Move(at(3, 2)), false);
    table.order(0, &table.army(0), Verb::Attack(far), true);
    table.until(|table| table.world.body(far).is_none());
    assert_eq!(table.world.body(near).unwrap().health, 90);
}

#[test]
fn an_order_skips_bodies_that_are_dead_or_foreign() {
    let mut table = field(2);
    let both = [table.army(0), table.army(1)].concat();
    table.world.bodies[0].run_down();
    table.tick();
    let theirs = table.unit(1, 0).at;
    table.order(0, &both, Verb::Move(at(8, 0)), false);
    table.until(|table| table.is_idle(0));
    assert!(table.unit(0, 1).at.is_near(at(8, 0), Fixed::ONE) && table.unit(1, 0).at == theirs);
}

#[test]
fn queued_orders_are_done_in_turn_and_a_plain_one_replaces_them() {
    let mut table = field(1);
    let (army, stops) = (table.army(0), [at(6, 0), at(6, 4), at(0, 4)]);
    stops.iter().for_each(|&stop| table.order(0, &army, Verb::Move(stop), true));
    for stop in stops {
        assert!(table.until(|table| is_at(table.unit(0, 0), stop)) < 2.5);
    }
    stops.iter().for_each(|&stop| table.order(0, &army, Verb::Move(stop), true));
    table.order(0, &army, Verb::Move(at(0, 0)), false);
    table.wait(5.0);
    assert!(is_at(table.unit(0, 0), at(0, 0)) && table.world.orders.is_empty());
}

#[test]
fn the_thirty_third_queued_order_is_refused_in_words() {
    let mut table = field(1);
    let refusals = |table: &Table| {
        table.heard(0, EventKind::Refused).into_iter().map(|it| it.text).collect::<Vec<_>>()
    };
    (0..33).for_each(|_| table.order(0, &table.army(0), Verb::Move(at(1, 7)), true));
    assert!(refusals(&table).is_empty());
    table.order(0, &table.army(0), Verb::Move(at(1, 7)), true);
    assert_eq!(refusals(&table), ["A unit can queue at most 32 orders"]);
}

#[test]
fn an_order_reaches_a_unit_whose_birth_a_rollback_moves() {
    // The order comes on tick 10. Its giver saw the unit born on tick 5, but that was a guess.
    for born in [2, 5, 9, 11, 40] {
        let mut table = field(1);
        let unit = BodyId::of_army(0, 1);
        for tick in 0..=40 {
            if tick == born {
                assert_eq!(table.enlist(0, at(1, 1)), unit);
            }
            match tick {
                10 => table.order(0, &[unit], Verb::Move(at(8, 0)), false),
                11 => table.order(0, &[unit], Verb::Move(at(8, 4)), true),
                _ => table.tick(),
            }
        }
        table.until(|table| is_at(table.unit(0, 1), at(8, 0)));
        table.until(|table| is_at(table.unit(0, 1), at(8, 4)));
    }
}

#[test]
fn taking_the_chair_and_giving_an_order_fit_in_one_tick() {
    let mut table = field(1);
    table.reseat(0, Seating::Away);
    table.input(0).seating = Some(Seating::Back);
    table.order(0, &table.army(0), Verb::Move(at(0, 0)), false);
    assert!(table.until(|table| is_at(table.unit(0, 0), at(0, 0))) < 2.0);
}

#[test]
fn a_commander_sees_what_its_army_sees_and_no_more() {
    let mut table = field(1);
    let seen = |table: &Table| table.frame(0).bodies.iter().map(|row| row.id).collect::<Vec<_>>();
    assert_eq!(seen(&table), table.army(0));
    let (near, _behind_the_wall) = (table.enlist(1, at(10, 1)), table.enlist(1, at(2, 7)));
    table.wait(0.3);
    assert_eq!(seen(&table), [BodyId::of_army(0, 0), near]);
}

#[test]
fn a_battle_that_is_mirrored_by_a_half_turn_stays_exactly_mirrored() {
    for (seed, units) in [(1, 106), (2, 30), (3, 250)] {
        let mut table = Table::of(Setup { seed, ..battle(PLATEAUS.into(), units) });
        let far_corner = table.game.arena.grid.size();
        for tick in 0..60 * TICK_RATE {
            for army in (0..2)
                .filter(|_| tick.is_multiple_of(15 * TICK_RATE) && !table.is_over())
                .collect::<Vec<u8>>()
            {
                let verb = Verb::AttackMove(table.game.base(&table.world, 1 - army).unwrap());
                let order = Order { bodies: table.army(army).into(), verb, queued: false };
                table.input(army).command = Some(Command::Order(order));
            }
            table.tick();
            table.events.clear();
            let turned = |it: &Body| {
                (it.id.number(), far_corner - it.at, it.yaw + Angle::degrees(180), it.health)
            };
            let east = table
                .world
                .bodies_of_army(1)
                .iter()
                .map(|it| (it.id.number(), it.at, it.yaw, it.health));
            assert!(
                table.world.bodies_of_army(0).iter().map(turned).eq(east),
                "seed {seed}, tick {tick}"
            );
        }
        assert!(table.army(0).len() <= usize::from(units) / 2, "at least half must fall");
    }
}

#[test]
fn cold_caches_change_nothing_and_a_warm_tick_allocates_nothing() {
    let setup =
        Setup { players: Vec::new(), bots: bots(16, "hard"), ..battle(PLATEAUS.into(), 100) };
    let mut table = Table::of(setup);
    table.wait(14.0);
    let start = table.world.clone();
    let mut play = |game: &Game, world: &mut World| {
        world.clone_from(&start);
        for _ in 0..5 * TICK_RATE {
            table.events.clear();
            game.step(world, &table.inputs, &mut table.events);
        }
    };
    let (mut warm, mut cold) = (start.clone(), table.game.restore(&start.to_bytes()).unwrap());
    play(&table.game, &mut warm);
    assert_eq!(allocation_counter::measure(|| play(&table.game, &mut warm)).count_total, 0);
    play(&table.game.with_cold_caches(), &mut cold);
    assert_eq!(warm.checksum(), cold.checksum());
    assert!(warm.troops().len() < start.troops().len());
}

const LANCER: &str = r#"
[lancer]
name = "Lancer"
look = "crab"
sound = "robot"
health = 220
radius = 0.45
sight = 9
moves = { speed = 4.2 }
attack = { kind = "bite", reach = 0.8, warns = 0.2, damage = 28, radius = 0.5, rest = 1 }
"#;

#[test]
fn a_kind_added_in_toml_alone_moves_fights_and_is_targeted() {
    let files = Files::built_in().appending("kinds.toml", LANCER);
    let content = Content::read(&files).unwrap();
    let lancer = content.kinds.named("lancer").unwrap();
    let mut table =
        Table::playing(Game::with_content(field(1).game.setup().clone(), content).unwrap());
    let id = table.act(|step| armies::enlist(step, 0, lancer, at(5, 2))).unwrap();
    table.order(0, &[id], Verb::AttackMove(at(27, 2)), false);
    table.until(Table::is_over);

    let frame = table.frame(0);
    let row = frame.bodies.iter().find(|row| row.id == id).unwrap();
    let kind = &table.game.content.catalog().kinds[usize::from(row.kind)];
    assert_eq!((&*kind.look, &*kind.sound, table.world.outcome()), ("crab", "robot", won_by(0)));
    assert!(row.x > Fixed::whole(20) && row.health < 220);
    let kill = frame.events.iter().find(|event| event.kind == EventKind::Kill).unwrap();
    assert_eq!((kill.actor, kill.actor_kind), (Some(id), Some(row.kind)));
}
