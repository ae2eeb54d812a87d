//! Where a creature heads, and how it gets along.

use super::crowd::Crowd;
use crate::{
    arena::{Cell, Ground, Tile},
    content::{AttackKind, CONTENT, Piece},
    frame::Act,
    game::Game,
    math::chance::{Purpose, Roll},
    math::{Angle, Fixed, Vec2},
    step::Step,
    systems::portals,
    world::{Creature, World},
};

/// The radius that walls keep off. Even a boss is this slim to them, so that every route will do.
const GIRTH: Fixed = Fixed::ratio(7, 20);
/// Within this it looks for a straight line before it follows a route.
const STRAIGHT: Fixed = Fixed::whole(6);
/// The part of the way to its wished velocity that it goes in a tick.
const EASE: Fixed = Fixed::ratio(1, 6);
const USUAL_TURN: Angle = Angle::degrees(9);
/// The speed that a tile of overlap pushes with, and how many neighbours count.
const ELBOW: Fixed = Fixed::whole(7);
const NEIGHBOURS: usize = 8;
/// Under a third of a tile a tick, so that it cannot be knocked through a wall.
const FASTEST: Fixed = Fixed::whole(16);

fn blocks(creature: &Creature, tile: Tile) -> bool {
    if creature.kind.floats { tile.piece.stops_shots() } else { tile.piece.stops_feet() }
}

pub fn has_a_straight_way(ground: Ground, creature: &Creature, to: Vec2) -> bool {
    ground.can_pass(creature.at, to, GIRTH * 3 / 4, |tile| blocks(creature, tile))
}

pub fn choose_way(
    game: &Game,
    world: &World,
    crowd: &Crowd,
    creature: &mut Creature,
    prey: Option<Vec2>,
) {
    creature.wish = elbow_room(world, crowd, creature);
    let Some(prey) = prey.filter(|_| creature.act == Act::Moving) else { return };
    let way = next_stop(game, world, creature, prey) - creature.at;
    let speed = creature.kind.speed * creature.kind.tier.rule().speed * game.odds.speed;
    creature.facing = Angle::of(way);
    creature.wish += creature.facing.direction() * speed;
}

fn next_stop(game: &Game, world: &World, creature: &Creature, prey: Vec2) -> Vec2 {
    let (at, grid) = (creature.at, &game.arena.grid);
    if (creature.kind.floats || at.is_near(prey, STRAIGHT))
        && has_a_straight_way(game.ground(world), creature, prey)
    {
        return prey;
    }
    let habit = Roll::new(game.setup.seed, 0, creature.id, Purpose::Tie);
    let mut routes = [Some(&game.paths), game.gated_paths.as_ref()].into_iter().flatten();
    let stop = routes.find_map(|paths| {
        let mut stop = None;
        paths.follow(grid, at, prey, habit, |cell| {
            stop = Some(cell.middle());
            false
        });
        stop
    });
    stop.unwrap_or(prey)
}

/// A push away from the creatures and soldiers that it overlaps.
fn elbow_room(world: &World, crowd: &Crowd, creature: &Creature) -> Vec2 {
    let others = crowd.around(creature.at).map(|place| &world.creatures[place]);
    let others = others.filter(|other| other.id != creature.id).take(NEIGHBOURS);
    let others = others.map(|other| (other.at, other.kind.radius));
    let soldiers = world.bodies.iter().map(|body| (body.at, CONTENT.soldier.radius));
    let (mut push, own) = (Vec2::ZERO, creature.kind.radius);
    for (at, radius) in others.chain(soldiers) {
        if at.is_near(creature.at, own + radius) {
            let gap = creature.at - at;
            let length = gap.length().max(Fixed::ratio(1, 20));
            push += gap * ((own + radius - length) / length * ELBOW);
        }
    }
    push
}

pub fn walk(step: &Step, creature: &mut Creature) {
    if !creature.is_awake() {
        return;
    }
    let kind = creature.kind.data();
    creature.yaw = creature.yaw.turned_toward(creature.facing, kind.turn.unwrap_or(USUAL_TURN));
    if creature.act == Act::Striking && kind.attack.kind == AttackKind::Leap {
        let part = Fixed::ratio(1, creature.left.0.max(1) as i32);
        creature.at += (creature.aim - creature.at) * part;
        return;
    }
    let Vec2 { x, y } = creature.velocity + (creature.wish - creature.velocity) * EASE;
    creature.velocity = Vec2::new(x.clamp(-FASTEST, FASTEST), y.clamp(-FASTEST, FASTEST));
    let ground = step.game.ground(step.world);
    let under = ground.tile(Cell::at(creature.at));
    let belt = if under.piece == Piece::Belt { under.prop.carries } else { Vec2::ZERO };
    let travel = (creature.velocity + belt).per_tick();
    let is_free = |to: &Vec2| {
        Cell::at(*to) == Cell::at(creature.at) || !blocks(creature, ground.tile(Cell::at(*to)))
    };
    let ways = if kind.floats {
        let along = [Vec2::new(travel.x, Fixed::ZERO), Vec2::new(Fixed::ZERO, travel.y)];
        [travel, along[0], along[1]].map(|way| creature.at + way)
    } else {
        [ground.push_out(creature.at + travel, GIRTH); 3]
    };
    creature.at = ways.into_iter().find(is_free).unwrap_or(creature.at);
    if under.piece == Piece::Portal || creature.arrived {
        portals::carry(step.game, &mut creature.at, &mut creature.arrived);
    }
}
