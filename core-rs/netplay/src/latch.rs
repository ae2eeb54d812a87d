//! Holds a player's controls between ticks, so that no press or command falls between two.

use sim::{Buttons, Command, Input};
use std::collections::VecDeque;

#[derive(Default)]
pub(crate) struct Latch {
    held: Input,
    pressed: Buttons,
    commands: VecDeque<Command>,
}

impl Latch {
    /// Takes what is held now, and queues its command.
    pub fn set(&mut self, input: Input) {
        self.pressed.0 |= input.buttons.0 & !self.held.buttons.0;
        self.held = input.held();
        input.command.into_iter().for_each(|command| self.command(command));
    }

    pub fn command(&mut self, command: Command) {
        self.commands.push_back(command);
    }

    /// How many commands are waiting. Each tick takes one.
    pub fn backlog(&self) -> usize {
        self.commands.len()
    }

    /// Lets go of the controls.
    pub fn let_go(&mut self) {
        self.held = self.held.neutral();
    }

    /// The controls alone, leaving presses and commands for a later tick.
    pub fn held(&self) -> Input {
        self.held.held()
    }

    /// The input for one tick.
    pub fn take(&mut self) -> Input {
        let buttons = self.held.buttons | std::mem::take(&mut self.pressed);
        Input { buttons, command: self.commands.pop_front(), ..self.held.held() }
    }
}
