//! Whatever the speed or the squeeze, no hull gets through a wall, and mirrored play stays mirrored.

use super::*;
use crate::{
    math::chance::{Purpose, Roll},
    tests::properties::cases,
};
use proptest::prelude::*;

/// A pen of 8 by 6 in the middle of the yard, with walls one tile thick and two gaps for soldiers.
fn pen(glyph: char) -> Vec<(usize, usize, char)> {
    let tiles = (25..35).flat_map(|x| (11..19).map(move |y| (x, y, glyph)));
    let walls = tiles.filter(|&(x, y, _)| [25, 34].contains(&x) || [11, 18].contains(&y));
    walls.filter(|&(x, y, _)| ![(25, 14), (34, 15)].contains(&(x, y))).collect()
}

fn any_controls(input: &mut Input, roll: Roll) {
    input.set_movement(roll.angle().direction());
    input.set_aim(roll.and(1).angle(), Angle::ZERO);
    input.buttons = Buttons(roll.and(2).below(256) as u16);
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn no_crush_of_vehicles_gets_one_or_a_ball_out_of_a_pen(seed: u32, glyph in prop::sample::select(&['#', 'c', 'f'][..])) {
        let mut table = armour(&["heavy", "racer", "heavy", "scout", "cruiser", "racer"], &pen(glyph));
        (0..6).for_each(|seat| table.park(seat, at(27 + 2 * i32::from(seat % 3), 13 + 3 * i32::from(seat / 3)), EAST));
        let ball = table.add_ball(at(32, 14));
        for tick in 0..400 {
            let roll = Roll::new(seed, tick / 40, 0, Purpose::Tie);
            let target = table.world.body(ball).unwrap().at;
            for seat in 0..6 {
                let (roll, way) = (roll.and(seat.into()), target - table.tank(seat).at);
                any_controls(table.input(seat), roll);
                if roll.and(3).below(4) > 0 {
                    table.input(seat).set_movement(way.unit());
                }
                let tank = table.tank_mut(seat);
                (tank.health, tank.full_health) = (5000, 5000);
            }
            let flung = table.world.hull_slots().nth(roll.and(tick).below(60));
            flung.into_iter().for_each(|slot| table.world.bodies[slot].velocity = roll.and(tick).and(1).angle().direction() * Fixed::whole(200));
            table.tick();
            for (body, _) in table.world.hulls() {
                let (gap, radius) = (body.at - Vec2::new(Fixed::whole(30), Fixed::whole(15)), table.game.content[body.kind].radius);
                prop_assert!(gap.x.abs() < Fixed::whole(4) && gap.y.abs() < Fixed::whole(3));
                prop_assert!(table.game.ground(&table.world).has_room(body.at, radius));
            }
        }
    }

    #[test]
    fn mirrored_controls_keep_a_mirrored_match_mirrored(seed: u32) {
        let mut table = armour(&["cruiser", "cruiser", "racer", "racer"], &pen('#'));
        let size = table.game.arena.grid.size();
        for (seat, place) in [(0, at(27, 13)), (2, at(27, 16))] {
            table.park(seat, place, EAST);
            table.park(seat + 1, size - place, WEST);
        }
        for tick in 0..300 {
            for seat in [0, 2] {
                any_controls(table.input(seat), Roll::new(seed, tick / 25, seat.into(), Purpose::Tie));
                let Input { move_x, move_y, yaw, .. } = *table.input(seat);
                let yaw = (yaw + Input::TURN / 2) % Input::TURN;
                *table.input(seat + 1) = Input { move_x: -move_x, move_y: -move_y, yaw, ..table.input(seat).clone() };
            }
            table.tick();
            if (0..4).any(|seat| !table.stands(seat)) {
                prop_assert!(table.stands(0) == table.stands(1) && table.stands(2) == table.stands(3));
                break;
            }
            for [one, other] in [[0, 1], [2, 3]].map(|pair| pair.map(|seat| table.tank(seat))) {
                prop_assert_eq!((one.at, one.velocity, one.health), (size - other.at, -other.velocity, other.health));
            }
        }
    }
}

#[test]
fn a_snapshot_whose_hulls_do_not_fit_is_refused() {
    let table = armour(&["cruiser"], &[]);
    assert_eq!(table.game.restore(&table.world.to_bytes()).as_ref(), Ok(&table.world));
    let spoilers: [fn(&mut World); 6] = [
        |world| _ = world.hulls.pop(),
        |world| world.hulls[0].rider = Some(99),
        |world| world.hulls[0].pad = Some(0),
        |world| world.hulls[0].vehicle = shipped().vehicles.named("racer"),
        |world| world.bodies[0].drives = None,
        |world| world.bodies.last_mut().unwrap().at = at(0, 0),
    ];
    for spoil in spoilers {
        let mut world = table.world.clone();
        spoil(&mut world);
        assert!(table.game.restore(&world.to_bytes()).is_err());
    }
}
