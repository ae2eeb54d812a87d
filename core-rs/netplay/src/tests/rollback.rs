//! What a rollback costs.

use super::*;
use crate::MAX_PREDICTION;
use crate::commands::Outbox;
use crate::event_filter::EventFilter;
use crate::prediction::Prediction;
use crate::roster::Roster;
use crate::timeline::{Timeline, Turn};
use replay::{OrderSamples, PlayerModel, Recorder};
use sim::{Command, Game};

/// Ann predicts as far as she can and gives orders, and Ben proves her wrong on every tick.
#[track_caller]
pub fn assert_rolls_back_without_allocating(setup: Setup, warm_up: u32) {
    let game = Game::new(setup).unwrap();
    let (world, recorder) = (game.start(), Recorder::new(&game));
    let mut prediction = Prediction::new(&world);
    let mut timeline = Timeline::new(game, world, Roster::of(&[ANN, BEN]).unwrap(), recorder);
    let (mut outbox, mut filter) = (Outbox::default(), EventFilter::default());
    let (mut ann, mut ben) = (PlayerModel::new(1), PlayerModel::new(2));
    let (mut commander, mut allocations, mut rollbacks) = (OrderSamples::new(1), 0, 0);
    for tick in 0..warm_up + 60 {
        outbox.follow(Some((0, timeline.log(0).count)));
        if let Some(order) = commander.next_tick() {
            outbox
                .give(Command::Order(order), prediction.tick, f64::from(tick) * crate::TICK)
                .unwrap();
        }
        while prediction.tick <= tick + MAX_PREDICTION {
            prediction.push(ann.next().held());
        }
        let mut turn = Turn::default();
        (turn.inputs[0], turn.inputs[1]) = (prediction.own_at(tick), ben.next());
        turn.inputs[0].command = outbox.queue.due(timeline.log(0), tick).cloned();
        timeline.confirm(turn);
        prediction.depth = 0;
        let update = || prediction.update(&timeline, (Some(0), &outbox.queue), &[], &mut filter);
        let counted = allocation_counter::measure(update).count_total;
        if tick >= warm_up {
            allocations += counted;
            rollbacks += u32::from(prediction.depth > 0);
        }
        filter.settle(tick);
        filter.take();
    }
    assert!(rollbacks > 30, "{rollbacks} rollbacks");
    assert_eq!(allocations, 0);
}

#[test]
fn a_rollback_allocates_nothing_once_warm() {
    assert_rolls_back_without_allocating(setup(2, 60), 600);
}
