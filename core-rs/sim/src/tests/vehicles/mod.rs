//! Tests of vehicles, most of them in an open yard whose middle is at (30, 15).

mod armour;
mod bots;
mod crews;
mod driving;
mod guns;
mod properties;

use super::table::*;
use crate::{
    systems::vehicles,
    world::{Body, Hull},
    *,
};

const EAST: Angle = Angle::ZERO;
const SOUTH: Angle = Angle::degrees(90);
const WEST: Angle = Angle::degrees(180);

/// A walled yard of 60 by 30 with so many seats along its top, and some props as column, row, glyph.
fn yard(seats: usize, props: &[(usize, usize, char)]) -> String {
    let mut rows = vec![vec!['#'; 60]; 30];
    rows[1..29].iter_mut().for_each(|row| row[1..59].fill('.'));
    (0..seats).zip('0'..).for_each(|(seat, glyph)| rows[2][2 + 4 * seat] = glyph);
    props.iter().for_each(|&(x, y, glyph)| rows[y][x] = glyph);
    rows.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect()
}

/// A column of one prop across the yard's middle rows.
fn column(x: usize, glyph: char) -> Vec<(usize, usize, char)> {
    (8..23).map(|y| (x, y, glyph)).collect()
}

/// Turns a yard's mud into a prop whose glyph means something else in a drawing.
fn mud_as(glyph: &str) -> impl FnOnce(&mut Setup) {
    move |setup| setup.custom_map = setup.custom_map.take().map(|file| file.replace(';', glyph))
}

/// An Armour free-for-all, with seat 0 in the middle of the yard and facing east.
fn armour(chosen: &[&str], props: &[(usize, usize, char)]) -> Table {
    armour_with(0, chosen, props, |_| ())
}

fn armour_with(
    teams: u8,
    chosen: &[&str],
    props: &[(usize, usize, char)],
    change: impl FnOnce(&mut Setup),
) -> Table {
    let mut table = Table::with("deathmatch", teams, &yard(chosen.len().max(2), props), |setup| {
        setup.rules = "armour".into();
        adding("vehicles = true\n")(setup);
        for (player, name) in setup.players.iter_mut().zip(chosen) {
            player.loadout.vehicle = Some(shipped().vehicles.named(name).unwrap());
        }
        change(setup);
    });
    table.park(0, at(30, 15), EAST);
    table
}

/// A Mixed match of two teams, with one vehicle on a pad in the middle of the yard, facing east.
fn mixed(seats: usize, vehicle: &str) -> Table {
    Table::with("deathmatch", 2, &yard(seats, &[]), |setup| {
        setup.rules = "mixed".into();
        let pad =
            format!("vehicles = true\nparked = [{{ at = [30.5, 15.5], vehicle = '{vehicle}' }}]\n");
        adding(&pad)(setup);
    })
}

impl Table {
    /// Stands a seat's vehicle somewhere, unprotected and aiming straight ahead.
    fn park(&mut self, seat: u8, place: Vec2, heading: Angle) {
        self.body_mut(seat).shield = Ticks::ZERO;
        self.input(seat).set_aim(heading, Angle::ZERO);
        let slot = self.world.soldier_slot(seat).unwrap();
        self.act(|step| vehicles::place(step, slot, place, heading));
    }

    fn tank(&self, seat: u8) -> &Body {
        self.world.driven_by(seat).unwrap().0
    }

    fn tank_mut(&mut self, seat: u8) -> &mut Body {
        let slot = self.world.vehicle_slot(seat).unwrap();
        &mut self.world.bodies[slot]
    }

    fn hull(&self, seat: u8) -> &Hull {
        self.world.driven_by(seat).unwrap().1
    }

    /// How fast a seat's vehicle goes ahead, and to its right.
    fn speeds(&self, seat: u8) -> (f32, f32) {
        let (velocity, forward) = (self.tank(seat).velocity, self.hull(seat).heading.direction());
        (decimal(velocity.along(forward)), decimal(velocity.along(forward.right())))
    }

    /// The first hull that nobody drives.
    fn empty_hull(&self) -> Option<&Body> {
        self.world.hulls().map(|(body, _)| body).find(|body| body.owner.is_none())
    }

    fn add_ball(&mut self, place: Vec2) -> BodyId {
        let kind = self.game.content.kinds.named("big-ball").unwrap();
        let slot = self.act(|step| vehicles::add_loose(step, kind, 1, place)).unwrap();
        self.world.bodies[slot].id
    }
}

fn degrees(angle: Angle) -> f32 {
    angle.signed() as f32 * 360.0 / 65536.0
}

fn vehicle(name: &str) -> catalog::VehicleInfo {
    catalog_of_vehicles().into_iter().find(|it| it.id == name).unwrap()
}

/// Those that a seat can choose, which come first in the catalog.
fn catalog_of_vehicles() -> Vec<catalog::VehicleInfo> {
    shipped().describe_vehicles().into_iter().filter(|it| it.issued).collect()
}
