//! Times how long a commander's own orders take to show on their own screen.

use netplay::Session;
use netplay::virtual_room::Player;
use replay::CommanderModel;
use sim::Command;
use std::{cell::Cell, rc::Rc};

/// The commander model, which raises `slowest` to the most ticks shown before one of its orders had
/// been taken. An order that a rollback undid counts as not yet taken.
pub fn timed_commander(seed: u32, slowest: Rc<Cell<u32>>) -> Player {
    let (mut model, mut given, mut last_tick, mut waited) = (CommanderModel::new(seed), 0, 0, 0);
    Box::new(move |session: &mut Session, now| {
        let Some(frame) = session.frame(None).filter(|it| it.status.tick > last_tick) else {
            return;
        };
        let Some(army) = frame.armies.first() else { return };
        last_tick = frame.status.tick;
        waited = if army.orders < given { waited + 1 } else { 0 };
        slowest.set(slowest.get().max(waited + u32::from(given > 0)));
        if let Some(order) = model.next_for(army.team) {
            given += u32::from(session.command(Command::Order(order), now).is_ok());
        }
    })
}
