//! What one viewer may see of a world, ready to draw. What is hidden from them is absent.

mod bodies;
mod commander;
mod coop;
mod events;
mod fog;
mod forces;
mod kinds;
mod lent;
mod objectives;
mod pack;
mod ranks;
mod rows;
mod scene;
mod standings;
mod supplies;
mod supply_rows;
mod vehicles;
mod viewer;

pub use commander::{ArmyRow, CrewRow, ItemRow, TaskRow};
pub use coop::QuestRow;
pub use forces::ForceRow;
pub use kinds::*;
pub use lent::LentRow;
pub use objectives::{BuildRow, RacerRow};
pub use pack::{Format, Shape, Table, TableLayout};
pub use ranks::{ChoiceRow, ReturnRow};
pub use rows::*;
pub(crate) use standings::team_name;
pub use supply_rows::*;

use crate::{
    deferred,
    event::Event,
    game::Game,
    modes::View,
    systems::halves,
    world::{Body, Inventory, World},
};
use viewer::Viewer;

impl Game {
    /// The frame for the player of a seat. With no seat, nothing is hidden.
    ///
    /// Movement comes from `predicted`, and kills, scores and results from `confirmed`.
    pub fn frame(
        &self,
        predicted: &World,
        confirmed: &World,
        seat: Option<u8>,
        events: &[Event],
    ) -> Frame {
        self.frame_as(false, (predicted, confirmed), (seat, None), events)
    }

    /// The same for a player who, while fallen, would watch another seat.
    pub fn frame_watching(
        &self,
        worlds: (&World, &World),
        seat: u8,
        watched: Option<u8>,
        events: &[Event],
    ) -> Frame {
        self.frame_as(false, worlds, (Some(seat), watched), events)
    }

    /// The same for an observer who follows a seat, and is also told how every army is doing.
    pub fn frame_following(
        &self,
        predicted: &World,
        confirmed: &World,
        seat: Option<u8>,
        events: &[Event],
    ) -> Frame {
        self.frame_as(true, (predicted, confirmed), (seat, None), events)
    }

    fn frame_as(
        &self,
        is_observer: bool,
        (predicted, confirmed): (&World, &World),
        (seat, watched): (Option<u8>, Option<u8>),
        events: &[Event],
    ) -> Frame {
        let seat = seat.filter(|&seat| predicted.occupant(seat).is_some());
        let (soldiers, inventories) = bodies::standing(predicted, confirmed);
        let mut viewer = Viewer::new(self, predicted, &soldiers, (seat, watched));
        viewer.is_observer |= is_observer;
        if !predicted.armies.is_empty() {
            deferred(|| lent::look_through(&mut viewer, confirmed));
        }
        // A defeat that is only predicted must not lift the fog.
        viewer.team.take_if(|team| confirmed.defeat_of(*team).is_some());
        self.frame_for(viewer, confirmed, (&soldiers, &inventories), events)
    }

    /// What a seat's body sees and hears for itself, if it is standing. Nothing that it knows from
    /// its team or its perks is in it, so it can be shown to an enemy.
    pub fn frame_through(&self, world: &World, seat: u8, events: &[Event]) -> Option<Frame> {
        let viewer = Viewer::stranger(self, world, world.steered_by(seat)?);
        let inventories: Vec<_> = world.inventories.iter().collect();
        let mut frame = self.frame_for(viewer, world, (world.soldiers(), &inventories), events);
        frame.status.seat = Some(seat);
        frame.banners.clear();
        Some(frame)
    }

    fn frame_for(
        &self,
        viewer: Viewer,
        confirmed: &World,
        (soldiers, inventories): (&[Body], &[&Inventory]),
        events: &[Event],
    ) -> Frame {
        let (predicted, seat) = (viewer.world, viewer.seat);
        let own = soldiers.iter().position(|body| body.owner == seat);
        let mut frame = Frame {
            status: standings::status(self, predicted, confirmed, &viewer),
            seats: standings::seats(self, predicted, confirmed, soldiers),
            teams: standings::teams(self, confirmed),
            bodies: bodies::rows(&viewer, soldiers, inventories),
            weapons: own
                .map_or_else(Vec::new, |slot| bodies::weapons(&self.content, inventories[slot])),
            projectiles: scene::projectiles(&viewer),
            pickups: scene::pickups(&viewer),
            wrecks: scene::wrecks(&viewer),
            markers: scene::warnings(&viewer),
            events: events.iter().filter_map(|event| events::row(&viewer, event)).collect(),
            fixtures: scene::fixtures(&viewer),
            protected: scene::protected(&viewer),
            blips: bodies::blips(&viewer),
            fog: fog::mask(&viewer),
            ..Frame::default()
        };
        for row in &mut frame.seats {
            row.watchable = viewer::watchable(self, predicted, soldiers, seat)
                .any(|body| body.seat() == row.seat);
        }
        if !predicted.armies.is_empty() {
            deferred(|| commander::fill(&viewer, &mut frame));
            deferred(|| lent::fill(&viewer, &mut frame));
            deferred(|| supplies::fill(&viewer, &mut frame));
        }
        if self.has_ranks() {
            deferred(|| ranks::fill(&viewer, &mut frame));
        }
        // A flag must not change hands or a banner flash for something that is then taken back.
        let team = viewer.team;
        let view = View { game: self, world: confirmed, predicted, seat, team };
        self.mode.rules.show(&view, &mut frame);
        frame
            .meters
            .extend(halves::meter(self, confirmed, team).into_iter().chain(scene::keypad(&viewer)));
        for marker in &mut frame.markers {
            if let Some(carrier) = soldiers.iter().find(|body| marker.carrier == Some(body.id)) {
                (marker.x, marker.y) = (carrier.at.x, carrier.at.y);
            }
        }
        if self.has_vehicles() {
            deferred(|| vehicles::fill(&viewer, confirmed, &mut frame));
        }
        frame
    }
}
