//! How a commander and soldiers serve each other. Seat 0 commands the west, whose soldiers are in
//! seats 2 and 4, and seat 1 the east, with 3 and 5.

mod drops;
mod marks;
mod properties;
mod squads;
mod wares;

use super::combined::*;
use crate::{
    content::SupplyRules,
    frame::{Marker, MarkerKind, SoldierRow},
};

fn rules() -> &'static SupplyRules {
    shipped().mode("combined").unwrap().file.supplies.as_ref().unwrap()
}

fn aid(name: &str) -> AidId {
    shipped().aids.named(name).unwrap()
}

fn ware(name: &str) -> WareId {
    shipped().wares.named(name).unwrap()
}

fn seconds(time: Ticks) -> f32 {
    decimal(time.as_seconds())
}

impl Table {
    /// A soldier as its commander sees it.
    fn ranker(&self, seat: u8) -> SoldierRow {
        let commander = self.world.commander_of(self.world.seat(seat).team).unwrap();
        self.frame(commander).soldiers.into_iter().find(|it| it.seat == seat).unwrap()
    }

    fn markers_of(&self, seat: u8, kind: MarkerKind) -> Vec<Marker> {
        self.frame(seat).markers.into_iter().filter(|it| it.kind == kind).collect()
    }

    /// Gives an order for no body, and says why it was refused.
    fn attempt(&mut self, seat: u8, verb: Verb) -> String {
        self.events.clear();
        self.declare(seat, verb);
        self.lines(seat, EventKind::Refused).pop().unwrap_or_default()
    }
}

#[test]
fn each_soldier_gets_a_trickle_of_the_income_and_nothing_for_a_kill() {
    let mut table = Table::of(ranks_setup(1));
    let (start, banked) = (u32::from(rules().tin), table.world.armies[0].tin);
    assert_eq!(table.ranker(2).tin, start);
    table.topple(&[(2, 3)]);
    assert_eq!(table.ranker(2).tin, start);
    table.wait(30.0);
    let gathered = table.world.armies[0].gathered;
    let part = (rules().trickle * gathered as i32).floor() as u32;
    assert!(part > 5, "{gathered}");
    assert_eq!([2, 4].map(|seat| table.ranker(seat).tin), [start + part; 2]);
    assert_eq!(table.world.armies[0].tin, banked + gathered, "the commander has it all");
    assert_eq!(table.world.account(0).unwrap().tin, start, "a chair is paid nothing");
    let seats = |frame: Frame| frame.soldiers.iter().map(|it| it.seat).collect::<Vec<_>>();
    assert_eq!([0, 2, 3].map(|seat| seats(table.frame(seat))), [[2, 4], [2, 4], [3, 5]]);
    assert_eq!(seats(table.game.frame(&table.world, &table.world, None, &[])), [2, 4, 3, 5]);
}

#[test]
fn soldiers_beside_a_rising_building_speed_it_up_and_enemies_do_not() {
    let rise = |helpers: &[u8]| {
        let mut table = Table::ranks().rich();
        let sapper = table.add(0, "sapper", at(22, 26));
        table.put(2, at(5, 35));
        table.put(4, at(6, 35));
        let tent = table.build(&[sapper], "tent", corner(22, 24));
        table.until(|table| table.get(tent).act == Act::Unfinished);
        for (&seat, y) in helpers.iter().zip(23..) {
            table.put(seat, at(23, y));
            table.body_mut(seat).shield = Ticks::seconds(60);
            assert_eq!(table.ranker(seat).helps, (seat != 3).then_some(tent));
        }
        table.until(|table| table.is_built(tent))
    };
    let (alone, speed) = (rise(&[]), decimal(rules().helping.speed));
    assert_about(rise(&[2]), alone / (1.0 + speed), 0.8);
    assert_about(rise(&[2, 4]), alone / (1.0 + speed * rules().helping.most.min(2) as f32), 0.8);
    assert_eq!(rise(&[3]), alone);
}
