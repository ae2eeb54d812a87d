//! The rows for the clock and the scoreboard.

use super::{Phase, SeatRow, Status, TeamRow, viewer::Viewer};
use crate::{
    content::{Id, Stat},
    game::Game,
    input::SEATS,
    math::{Fixed, sort_few},
    systems::score::rounded_points,
    world::{Body, World},
};
use std::cmp::Reverse;

const COLOUR_NAMES: [&str; SEATS] = [
    "Blue", "Red", "Yellow", "White", "Sky", "Pink", "Violet", "Brown", "Orange", "Lime", "Teal",
    "Navy", "Maroon", "Mint", "Grey", "Black",
];

/// What a team is called: its colour, or in free-for-all its one player.
pub fn team_name<'a>(game: &Game, world: &'a World, team: u8) -> &'a str {
    if game.is_teamplay() {
        COLOUR_NAMES[usize::from(world.team(team).colour)]
    } else {
        world.seat(team).name.as_str()
    }
}

pub fn status(game: &Game, predicted: &World, confirmed: &World, viewer: &Viewer) -> Status {
    let ended = matches!(predicted.phase, Phase::RoundOver | Phase::Over);
    let settled = if ended { confirmed } else { predicted };
    Status {
        tick: predicted.tick,
        phase: settled.phase,
        wait: settled.wait,
        clock: predicted.clock,
        round: game.mode.file.rounds.then(|| u8::try_from(settled.round + 1).unwrap_or(u8::MAX)),
        limit: game.limit,
        teamplay: game.is_teamplay(),
        winner: settled.result.and_then(|result| result.winner),
        ended_by: settled.result.map(|result| result.ended_by),
        seat: viewer.seat,
        eyes: viewer.eyes.map(|body| body.id),
        sight: (!viewer.sees_all())
            .then(|| viewer.eyes.map_or(game.vision.range, |eyes| game.eye(eyes).range)),
        ability: viewer.seat.and_then(|seat| {
            let whole = game.content[game.kit_of(predicted, seat)?].ability.recharge;
            Some(Fixed::ONE - predicted.seat(seat).recharge.part_of(whole))
        }),
        dodge: viewer.seat.and_then(|seat| {
            let rest = predicted.inventory_of(seat)?.footwork.rest;
            Some(Fixed::ONE - rest.part_of(game.content.soldier.dodge.rest))
        }),
        tin: None,
        commands: viewer.army().is_some(),
        tank_steering: false,
        can_repair: false,
        boards: None,
        untimed: !game.clock.is_running(),
        prompt: super::scene::prompt(viewer).into(),
        throw: viewer
            .own_body()
            .map_or(Fixed::ONE, |body| game.content.stat(body.perks, Stat::Throw)),
    }
}

pub fn seats(game: &Game, predicted: &World, confirmed: &World, standing: &[Body]) -> Vec<SeatRow> {
    let row = |number: u8| {
        let (seat, soon) = (confirmed.seat(number), predicted.seat(number));
        let commands = predicted.chair_of(number).is_some();
        let fallen = !commands && standing.iter().all(|body| body.seat() != number);
        Some(SeatRow {
            seat: number,
            name: seat.name.as_str().into(),
            team: seat.team,
            colour: confirmed.team(seat.team).colour,
            occupant: seat.occupant?,
            points: rounded_points(confirmed, number),
            kills: seat.kills,
            deaths: seat.deaths,
            streak: seat.streak,
            fallen,
            respawn: soon.respawn.filter(|_| fallen),
            killer: seat.fall.and_then(|fall| fall.by).filter(|_| fallen),
            watchable: false,
            vehicle: None,
            kit: game.kit_of(predicted, number).map(|kit| game.content.menu_place(kit)),
            commands,
            out: confirmed.is_out(number),
            temperament: seat.mind.temperament.filter(|_| !seat.is_person()),
            faction: (confirmed.army_for(number).filter(|_| game.is_commanded()))
                .map(|army| confirmed.armies[usize::from(army)].faction.place()),
        })
    };
    let mut rows: Vec<_> = confirmed.taken_seats().filter_map(row).collect();
    sort_few(&mut rows, |row| (Reverse((row.points, row.kills)), row.deaths));
    rows
}

pub fn teams(game: &Game, world: &World) -> Vec<TeamRow> {
    let row = |team: u8| TeamRow {
        team,
        name: team_name(game, world, team).into(),
        colour: world.team(team).colour,
        score: game.mode.rules.shown_score(game, world, team),
        place: None,
    };
    let mut rows: Vec<_> = world.playing_teams().map(row).collect();
    let winner = world.outcome().and_then(|outcome| outcome.winner);
    sort_few(&mut rows, |row| Reverse((Some(row.team) == winner, row.score)));
    rows
}
