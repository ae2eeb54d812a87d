//! Combined Arms: the chair, votes, beacons, and soldiers among armies.

mod beacons;
mod bots;
mod chairs;
mod clashes;
mod ground;
mod returns;

pub use super::command::field::*;

/// Ann and Ben command the west and the east. Cat and Eve are Ann's soldiers, in seats 2 and 4, and
/// Dan and Fay are Ben's. The floor is open, with the beacons down its middle, but for a plateau in
/// the north-west, whose ramp is on its east side, and a row of firs in the south-west.
pub fn ranks_setup(seed: u32) -> Setup {
    let draw = |tile: fn(usize, usize) -> char| -> String {
        (0..48).flat_map(|y| (0..80).map(move |x| tile(x, y)).chain(['\n'])).collect()
    };
    let tiles = draw(|x, y| match (x.min(79 - x), y) {
        (2, 21..=26) => 'h',
        (10..=16, 40) if x < 40 => 'F',
        _ => '.',
    });
    let levels = draw(|x, y| match (x, y) {
        (0..=15, 0..=7) => '1',
        (16..=18, 2..=5) => '<',
        _ => '0',
    });
    let custom_map = Some(format!(
        "name = 'Lawn'\nmodes = ['combined']\nteams = [2]\nspawns = []\nbases = [[9, 24], [71, 24]]\n\
         beacons = [[40, 4], [40, 24], [40, 44]]\ntiles = '''\n{tiles}'''\nlevels = '''\n{levels}'''"
    ));
    let player =
        |(seat, name): (u8, _)| Player { commands: seat < 2, ..person(name, Some(seat % 2)) };
    let players = (0..).zip(["Ann", "Ben", "Cat", "Dan", "Eve", "Fay"]).map(player).collect();
    Setup {
        custom_map,
        players,
        bots: Vec::new(),
        map: "drawn".into(),
        ..bot_match("combined", 2, seed)
    }
}

impl Table {
    /// That match, with no workers and no tin.
    pub fn ranks() -> Self {
        Self::bare(ranks_setup(1))
    }

    /// Why a seat's last order was refused. It is then forgotten.
    pub fn refusal_to(&mut self, seat: u8) -> String {
        let line = self.lines(seat, EventKind::Refused).pop().unwrap_or_default();
        self.events.clear();
        line
    }
}
