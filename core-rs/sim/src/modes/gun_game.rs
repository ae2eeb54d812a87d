//! Gun Game: each kill moves you up a ladder of weapons, and a knife kill moves its victim down.

use super::{Mode, Stateless, View};
use crate::{
    content::{Content, WeaponId, fields},
    event::Event,
    frame::{EventKind, Frame, Meter},
    game::Game,
    math::Fixed,
    step::Step,
    systems::{kills::Kill, weapons},
    world::{Body, Carried, Inventory},
};

fields! {
    pub struct GunGame {
        /// The blade that everyone also carries.
        knife: WeaponId,
        /// The weapon of each rung.
        ladder: Vec<WeaponId> [1..=32 Entries],
    }
}

impl GunGame {
    /// The weapon for a score. The ladder stretches or shrinks to fit the limit.
    fn weapon(&self, game: &Game, score: i32) -> WeaponId {
        let rung = score.max(0) as usize * self.ladder.len() / usize::from(game.limit);
        self.ladder[rung.min(self.ladder.len() - 1)]
    }

    /// Leaves a body with the knife and its rung's weapon, which never runs out.
    fn issue(&self, content: &Content, body: &Body, inventory: &mut Inventory, weapon: WeaponId) {
        inventory.weapons.clear();
        inventory.give(content, body.perks, self.knife);
        inventory.give(content, body.perks, weapon);
        inventory
            .weapons
            .iter_mut()
            .for_each(|carried| *carried = Carried { reserve: None, ..*carried });
        inventory.held = inventory.weapons.len() as u8 - 1;
    }
}

impl Mode for GunGame {
    type State = Stateless;

    fn spawn(&self, _: &mut Stateless, step: &Step, body: &mut Body, inventory: &mut Inventory) {
        self.issue(
            &step.game.content,
            body,
            inventory,
            self.weapon(step.game, step.world.team(body.team).score),
        );
    }

    fn kill(&self, _: &mut Stateless, step: &mut Step, kill: &Kill) {
        let Some(killer) = kill.killer else { return };
        if kill.weapon == Some(self.knife) && step.world.team(kill.body.team).score > 0 {
            step.award_seat(kill.body.seat(), -1);
            let event = Event::line(EventKind::Dropped, "{seat} knifed {target} down a rung");
            step.announce(Event { target: Some(kill.body.seat()), ..event.by(killer) });
        }
        step.award_seat(killer, 1);
        if step.world.team(step.world.seat(killer).team).score + 1 == step.game.limit.into() {
            step.announce(Event::line(EventKind::Alarm, "{seat} is on the last rung").by(killer));
        }
    }

    fn tick(&self, _: &mut Stateless, step: &mut Step) {
        for index in 0..step.world.soldiers().len() {
            let weapon =
                self.weapon(step.game, step.world.team(step.world.bodies[index].team).score);
            let (body, inventory) = step.world.armed(index);
            if inventory.weapons.last().is_none_or(|carried| carried.weapon != weapon) {
                self.issue(&step.game.content, body, inventory, weapon);
                let place = inventory.held.into();
                weapons::draw(step, index, place);
            }
        }
    }

    fn show(&self, _: &Stateless, view: &View, frame: &mut Frame) {
        let name = |score| view.game.content[self.weapon(view.game, score)].name.clone();
        view.column(frame, "Weapon", |seat| {
            name(view.world.team(view.world.seat(seat).team).score)
        });
        let Some(team) = view.team else { return };
        let (score, limit) = (view.world.team(team).score, i32::from(view.game.limit));
        frame.meters.push(Meter {
            label: if score + 1 < limit {
                format!("Next: {}", name(score + 1))
            } else {
                "One more to win".into()
            },
            value: Fixed::ratio(score, limit),
            colour: view.colour(Some(team)),
            ..Meter::default()
        });
    }
}
