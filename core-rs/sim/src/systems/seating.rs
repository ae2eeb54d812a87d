//! Who sits where: the deal at the start, and joining, leaving and changing team.

use super::{kits, score, spawning, vehicles::crews, votes};
use crate::{
    content::{Content, Perks},
    drivers::bots::Mind,
    event::Event,
    frame::{EventKind, Occupant},
    game::Game,
    input::{Command, Inputs, Name, Seating},
    math::chance::{Purpose, Roll},
    math::{Ticks, sort_few},
    setup::Loadout,
    step::Step,
    world::{Seat, Team},
};

/// Fills the seats from the setup, and deals teams and colours.
pub fn deal(step: &mut Step) {
    let game = step.game;
    step.world.seats = (0..game.room()).map(|_| Seat::default()).collect();
    let mut colours: Vec<u8> = (0..game.colour_count()).collect();
    step.roll(0, Purpose::Colours).shuffle(&mut colours);
    let teams = colours.into_iter().take(game.team_count());
    step.world.teams = teams.map(|colour| Team { colour, ..Team::default() }).collect();

    let (players, bots) = (&game.setup.players, &game.setup.bots);
    let chosen: Vec<_> = game.setup.chosen_teams().collect();
    let mut seats: Vec<u8> = (0..step.world.room()).collect();
    // Those who chose a team go first, so that the rest can even the teams out.
    sort_few(&mut seats, |&seat| chosen.get(usize::from(seat)).is_none_or(Option::is_none));
    for seat in seats {
        let index = usize::from(seat);
        let choice = chosen.get(index).copied().flatten().filter(|_| game.is_teamplay());
        step.world.seat_mut(seat).team = choice.unwrap_or_else(|| team_in_need(step, seat));
        if let Some(player) = players.get(index) {
            seat_person(step, seat, &player.name, player.loadout);
        } else if let Some(bot) = bots.get(index - players.len()) {
            seat_bot(step, seat, &bot.level);
            let loadout = &mut step.world.seat_mut(seat).loadout;
            loadout.perks = bot.perks.unwrap_or(loadout.perks);
            loadout.kit = bot.kit.or(loadout.kit);
            loadout.vehicle = bot.vehicle.or(loadout.vehicle);
        }
    }
}

pub fn change_occupants(step: &mut Step, inputs: &Inputs) {
    for (seat, input) in (0..step.world.room()).zip(inputs) {
        let Some(seating) = &input.seating else { continue };
        match (seating, step.world.occupant(seat)) {
            (Seating::Join(name), _) => join(step, seat, name),
            (Seating::Leave, Some(Occupant::Human | Occupant::Away)) => leave(step, seat),
            (Seating::Away, Some(Occupant::Human)) => {
                let place = step.world.seat_mut(seat);
                (place.occupant, place.mind) = (Some(Occupant::Away), place.mind.fresh());
            }
            (Seating::Back, Some(Occupant::Away)) => {
                step.world.seat_mut(seat).occupant = Some(Occupant::Human);
            }
            _ => {}
        }
    }
}

pub fn follow_commands(step: &mut Step, inputs: &Inputs) {
    for (seat, input) in (0..step.world.room()).zip(inputs) {
        let Some(command) = &input.command else { continue };
        match (command, step.world.occupant(seat)) {
            (&Command::Team(team), Some(Occupant::Human)) => change_team(step, seat, team),
            (&Command::Loadout(loadout), Some(Occupant::Human))
                if loadout.is_of(&step.game.content) =>
            {
                step.world.seat_mut(seat).loadout = loadout;
                kits::reissue(step, seat);
                step.for_vehicles(|step| crews::reissue(step, seat));
            }
            _ => {}
        }
    }
}

fn join(step: &mut Step, seat: u8, name: &Name) {
    let was_empty = step.world.occupant(seat).is_none();
    if was_empty {
        step.world.seat_mut(seat).team = team_in_need(step, seat);
    }
    clear_record(step, seat);
    seat_person(step, seat, name, Loadout::default());
    if was_empty {
        spawning::wait_for_body(step, seat);
    }
    step.announce(Event::line(EventKind::News, "{seat} joined").by(seat));
}

/// Takes a player out of the match. A bot steps in, unless the match has grown past its setup and
/// the team can spare the seat.
pub fn leave(step: &mut Step, seat: u8) {
    let (game, world) = (step.game, &mut *step.world);
    world.remove_owned_by(seat);
    if game.is_commanded() && world.chair_of(seat).is_some() {
        hand_army_to_a_bot(step, seat);
    } else if is_spare(step, seat) {
        score::bequeath(step.world, seat);
        let Seat { team, lives, .. } = *step.world.seat(seat);
        *step.world.seat_mut(seat) = Seat { team, lives, ..Seat::default() };
    } else {
        seat_bot(step, seat, replacement_level(game));
        spawning::wait_for_body(step, seat);
    }
    clear_record(step, seat);
}

/// Whether the match has grown past its setup, and no team is larger than a seat's.
pub fn is_spare(step: &Step, seat: u8) -> bool {
    let world = &*step.world;
    let size = |team| world.members(team).count();
    world.taken_seats().count() > step.game.setup.chosen_teams().count()
        && world.playing_teams().all(|team| size(team) <= size(world.seat(seat).team))
}

/// Seats one more bot on a team, and gives its seat.
pub fn add_bot(step: &mut Step, team: u8) -> Option<u8> {
    let seat = (0..step.world.room()).find(|&seat| step.world.occupant(seat).is_none())?;
    step.world.seat_mut(seat).team = team;
    seat_bot(step, seat, replacement_level(step.game));
    Some(seat)
}

/// The level of a bot that steps in: that of the setup's first, a soldier's before a commander's.
pub fn replacement_level(game: &Game) -> &str {
    let first = game.setup.bots.iter().min_by_key(|bot| bot.commands);
    first.map_or(&game.content.bots.stand_in, |bot| &bot.level)
}

/// An army that is out keeps its commander's name, for the standings.
fn hand_army_to_a_bot(step: &mut Step, seat: u8) {
    let name = step.world.seat(seat).name.clone();
    seat_bot(step, seat, replacement_level(step.game));
    if step.world.is_out(seat) {
        step.world.seat_mut(seat).name = name.clone();
    } else {
        step.announce(Event::line(EventKind::News, "A player left, and {seat} took over").by(seat));
    }
    step.world.seat_mut(seat).kept_for = Some(name);
}

/// Moves a person to a smaller team, or swaps them with one of another team's bots.
fn change_team(step: &mut Step, seat: u8, team: u8) {
    let world = &*step.world;
    let old = world.seat(seat).team;
    // A commander who could change sides would take the winning army.
    if team >= step.game.setup.teams || team == old || step.game.is_commanded() {
        return;
    }
    if world.members(team).count() < world.members(old).count() {
        score::bequeath(step.world, seat);
    } else if let Some(bot) = { world.members(team).find(|&other| !world.seat(other).is_person()) }
    {
        let shares = [seat, bot].map(|seat| world.seat(seat).shares);
        (step.world.seat_mut(bot).shares, step.world.seat_mut(seat).shares) = shares.into();
        move_to(step, bot, old);
    } else {
        return;
    }
    move_to(step, seat, team);
    step.announce(
        Event::line(EventKind::News, "{seat} moved to {team}").by(seat).about(Some(team)),
    );
}

fn move_to(step: &mut Step, seat: u8, team: u8) {
    step.world.remove_owned_by(seat);
    step.world.seat_mut(seat).team = team;
    spawning::wait_for_body(step, seat);
}

/// Wipes what the last occupant did. Points that a team has earned stay with the seat, and so does an
/// army's record.
fn clear_record(step: &mut Step, seat: u8) {
    if step.game.is_commanded() && !step.game.has_ranks() {
        return;
    }
    if !step.game.is_teamplay() {
        score::bequeath(step.world, seat);
    }
    let place = step.world.seat_mut(seat);
    (place.kills, place.deaths, place.streak, place.team_kills) = (0, 0, 0, 0);
    (place.returns_at, place.barred) = (None, Ticks::ZERO);
    let emptied = place.occupant.is_none();
    step.world.mode.clear_record(seat, emptied);
    step.for_armies(|step| votes::forget(step.world, seat));
}

fn seat_person(step: &mut Step, seat: u8, name: &Name, loadout: Loadout) {
    let place = step.world.seat_mut(seat);
    (place.occupant, place.name, place.loadout) = (Some(Occupant::Human), name.clone(), loadout);
    place.kept_for = None;
    place.mind = Mind::at_level(&step.game.content, &step.game.content.bots.stand_in);
    // A person has the better right to a name, so a bot that had it takes another.
    for other in 0..step.world.room() {
        let is_bot = step.world.occupant(other) == Some(Occupant::Bot);
        if is_bot && alike(&step.world.seat(other).name, name) {
            step.world.seat_mut(other).name = bot_name(step, other);
        }
    }
}

fn alike(a: &Name, b: &Name) -> bool {
    a.as_str().eq_ignore_ascii_case(b.as_str())
}

/// A bot's name that no seat has.
fn bot_name(step: &Step, seat: u8) -> Name {
    let names = &step.game.content.bots.names;
    let first = step.roll(seat.into(), Purpose::BotName).below(names.len());
    let unused = |name: &&Name| !step.world.seats.iter().any(|seat| alike(&seat.name, name));
    names[first..].iter().chain(names).find(unused).unwrap_or(&names[first]).clone()
}

fn seat_bot(step: &mut Step, seat: u8, level: &str) {
    let name = bot_name(step, seat);
    let (content, roll) = (&*step.game.content, step.roll(seat.into(), Purpose::BotLoadout));
    let kit = kits::deal(content, step.world, seat, roll.and(10));
    let loadout = Loadout { kit, ..dealt_loadout(content, roll) };
    let place = step.world.seat_mut(seat);
    place.loadout = loadout;
    (place.occupant, place.name, place.mind) =
        (Some(Occupant::Bot), name, Mind::at_level(&step.game.content, level));
    step.for_vehicles(|step| {
        step.world.seat_mut(seat).loadout.vehicle =
            crews::deal(content, step.world, seat, roll.and(11));
    });
}

fn dealt_loadout(content: &Content, roll: Roll) -> Loadout {
    Loadout {
        perks: Perks::of(
            (0..Perks::SLOTS as u32).filter_map(|slot| roll.and(slot).pick(content.perks.ids())),
        ),
        figure: roll.and(8).pick(content.figures.ids()),
        trim: roll.and(9).pick(content.trims.ids()),
        ..Loadout::default()
    }
}

/// The smallest team, then the one with the fewest people. In free-for-all, the seat's own. Those
/// who ask for a chair are parted first.
fn team_in_need(step: &Step, seat: u8) -> u8 {
    let world = &*step.world;
    let asks = |&seat: &u8| step.game.has_ranks() && step.game.setup.asks_for_chair(seat);
    let need = |&team: &u8| {
        let size = world.members(team).count();
        let rivals =
            world.members(team).filter(|other| world.tick == 0 && asks(&seat) && asks(other));
        let people = world.members(team).filter(|&seat| world.seat(seat).is_person());
        let tie = step.roll(seat.into(), Purpose::Teams).and(team.into());
        (size >= step.game.side_room(), rivals.count(), size, people.count(), tie)
    };
    (0..step.game.setup.teams).min_by_key(need).unwrap_or(seat)
}
