//! Times how long a commander's own orders take to show on their own screen.

use netplay::Session;
use netplay::virtual_room::{Player, next_order};
use replay::CommanderModel;
use std::{cell::Cell, rc::Rc};

/// The commander model, which raises `slowest` to the most ticks shown before one of its orders had
/// been taken. An order that a rollback undid counts as not yet taken.
pub fn timed_commander(seed: u32, slowest: Rc<Cell<u32>>) -> Player {
    let (mut model, mut given, mut last_tick, mut waited) = (CommanderModel::new(seed), 0, 0, 0);
    Box::new(move |session: &mut Session, now| {
        let Some(frame) = session.frame(None).filter(|it| it.status.tick > last_tick) else {
            return;
        };
        // An army that is out counts no more orders.
        let is_in = |seat| frame.seats.iter().any(|it| it.seat == seat && !it.out);
        let Some(army) = frame.armies.first().filter(|it| is_in(it.seat)) else { return };
        last_tick = frame.status.tick;
        waited = if army.orders < given { waited + 1 } else { 0 };
        slowest.set(slowest.get().max(waited + u32::from(given > 0)));
        if let Some(order) = next_order(&mut model, session) {
            given += u32::from(session.command(order, now).is_ok());
        }
    })
}
