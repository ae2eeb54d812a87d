//! Taking the controls of a unit: the loan, how each sort handles, and what it must not break.

mod handling;
mod loans;
mod properties;

pub use super::combined::*;

fn plain() -> Table {
    Table::field(&open(40, 14))
}

impl Table {
    /// Gives the first side a unit, whose controls its commander takes, looking east.
    fn driving(&mut self, name: &str, place: Vec2) -> BodyId {
        let id = self.many(0, name, &[place])[0];
        self.get_mut(id).orders_mut().unwrap().charge = Ticks::seconds(120);
        self.tell(&[id], Verb::Drive);
        self.input(0).set_aim(Angle::ZERO, Angle::ZERO);
        self.wait(1.0);
        id
    }

    /// Has the first seat look at a spot on the floor, and waits for its unit to turn.
    fn look_at(&mut self, spot: Vec2) {
        let (way, eye) = (spot - self.world.lent_to(0).unwrap().at, self.frame(0).lent[0].eye);
        self.input(0).set_aim(Angle::of(way), Angle::of(Vec2::new(way.length(), -eye)));
        self.wait(0.7);
    }

    fn drives(&self, seat: u8) -> Option<BodyId> {
        self.frame(seat).lent.first().map(|row| row.body)
    }

    /// Where the first seat is shown that its shell or spell would land.
    fn ring(&self) -> Vec2 {
        let row = self.shown(0, self.drives(0).unwrap()).unwrap();
        assert!(row.aim_radius > Fixed::ZERO);
        Vec2::new(row.aim_x, row.aim_y)
    }
}
