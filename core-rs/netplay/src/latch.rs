//! Holds a player's controls between ticks, so that no press falls between two.

use sim::{Buttons, Input};

#[derive(Default)]
pub(crate) struct Latch {
    held: Input,
    pressed: Buttons,
}

impl Latch {
    /// Takes what is held now.
    pub fn set(&mut self, input: &Input) {
        self.pressed.0 |= input.buttons.0 & !self.held.buttons.0;
        self.held = input.held();
    }

    /// Lets go of the controls.
    pub fn let_go(&mut self) {
        self.held = self.held.neutral();
    }

    /// What is held, leaving presses for a later tick.
    pub fn held(&self) -> Input {
        self.held.held()
    }

    /// The controls for one tick.
    pub fn take(&mut self) -> Input {
        Input { buttons: self.held.buttons | std::mem::take(&mut self.pressed), ..self.held() }
    }
}
