//! What the zone modes share: who stands in a zone, and zones that are flipped and then pay.

use super::{Counts, State, View};
use crate::{
    arena::Arena,
    content::fields,
    drivers::bots::{Briefing, Goal, Role},
    event::Event,
    frame::{EventKind, Frame, Marker, MarkerKind, Meter},
    math::{Fixed, Ticks, Vec2},
    step::Step,
    systems::phases::only,
    world::{Crew, World, is_close, is_part},
};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// Who is in a zone.
#[derive(Default)]
pub struct Presence {
    /// The team that has it to itself.
    pub alone: Option<u8>,
    pub crew: Crew,
    /// Whether an army's units are in it.
    has_units: bool,
}

impl Presence {
    pub fn at(world: &World, centre: Vec2, radius: Fixed) -> Self {
        let inside = || world.soldiers().iter().filter(|body| body.at.is_near(centre, radius));
        Self {
            alone: only(inside().map(|body| body.team)),
            crew: inside().map(|body| body.seat()).collect(),
            has_units: false,
        }
    }

    /// The same, with the teams of the units that are in it too.
    pub fn with_units(self, teams: impl Iterator<Item = u8>) -> Self {
        let mut teams = teams.peekable();
        if teams.peek().is_none() || self.is_contested() {
            return self;
        }
        Self { alone: only(teams.chain(self.alone)), has_units: true, ..self }
    }

    pub fn is_contested(&self) -> bool {
        self.alone.is_none() && (self.crew.size() > 0 || self.has_units)
    }
}

/// A zone's name.
pub fn letter(zone: usize) -> String {
    ('A'..='Z').nth(zone).into_iter().collect()
}

/// How many zones an arena has.
const ZONES: usize = 3;
/// The most that a mode sets out.
pub const MOST_ZONES: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    id: u32,
    pub at: Vec2,
    /// Half the side of a plinth at its middle, by which it is that much wider.
    pub plinth: Fixed,
    pub owner: Option<u8>,
    /// The seats that took it, and so earn from it.
    pub crew: Crew,
    /// Time until it pays.
    pays_in: Ticks,
    /// The team that is taking it, and how far they have come.
    pub claimant: Option<u8>,
    progress: Fixed,
    pub contested: bool,
}

impl Zone {
    /// The place in it to make for from somewhere: its middle, or the floor beside its plinth.
    pub fn post(&self, from: Vec2) -> Vec2 {
        if self.plinth == Fixed::ZERO {
            return self.at;
        }
        let way = (from - self.at).unit();
        self.at + way * ((self.plinth + Fixed::ONE) / way.x.abs().max(way.y.abs()).max(Fixed::HALF))
    }
}

/// Who holds each zone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Holdings {
    pub zones: ArrayVec<Zone, MOST_ZONES>,
    taken: Counts,
}

impl Holdings {
    /// Puts a zone at each place, and gives none of them an owner.
    pub fn set_out(&mut self, places: &[Vec2]) {
        let zones = (0..).zip(places).map(|(id, &at)| Zone { id, at, ..Zone::default() });
        self.zones = zones.take(MOST_ZONES).collect();
    }

    /// The team that holds every zone.
    pub fn conqueror(&self) -> Option<u8> {
        let owners = || self.zones.iter().map(|zone| zone.owner);
        only(owners().flatten()).filter(|_| owners().all(|owner| owner.is_some()))
    }
}

impl State for Holdings {
    fn is_sound(&self, world: &World) -> bool {
        self.zones.iter().all(|zone| {
            is_close(zone.at)
                && is_close(Vec2::new(zone.plinth, Fixed::ZERO))
                && is_part(zone.progress)
                && world.has_team(zone.owner)
                && world.has_team(zone.claimant)
        })
    }

    fn clear_record(&mut self, seat: u8, _: bool) {
        self.taken.set(seat, 0);
    }
}

fields! {
    /// The arena's zones, which change hands when stood in, and pay those who took them.
    pub struct Zones {
        /// A zone's radius.
        pub radius: Fixed [1..=10 Tiles],
        /// How long one soldier takes to flip a zone.
        flip: Ticks [0.5..=60 Seconds],
        /// How much speed each friend adds.
        help: Fixed [0..=2 Factor],
        /// The time between a zone's points.
        pub pays: Ticks [0.1..=60 Seconds],
    }
}

impl Zones {
    pub fn needs(arena: &Arena) -> Option<&'static str> {
        (arena.zones.len() != ZONES).then_some("three zones")
    }

    pub fn start(held: &mut Holdings, step: &Step) {
        held.set_out(&step.game.arena.zones);
    }

    pub fn tick(&self, held: &mut Holdings, step: &mut Step) {
        for place in 0..held.zones.len() {
            let zone = &mut held.zones[place];
            if let Some(owner) = zone.owner
                && zone.pays_in.run_down()
            {
                zone.pays_in = self.pays;
                step.award(owner, zone.crew, 1);
            }
            self.contest(held, step, place, true);
        }
    }

    /// Lets those in a zone work at taking it for a tick. Nobody counts in one that is not open.
    pub fn contest(&self, held: &mut Holdings, step: &mut Step, place: usize, is_open: bool) {
        let zone = &held.zones[place];
        let presence = if is_open {
            Presence::at(step.world, zone.at, self.radius)
        } else {
            Presence::default()
        };
        self.contest_with(held, step, place, &presence, "{team} took zone {letter}");
    }

    /// The same for whoever is present. The line tells of its taking.
    pub fn contest_with(
        &self,
        held: &mut Holdings,
        step: &mut Step,
        place: usize,
        presence: &Presence,
        line: &'static str,
    ) {
        let zone = &mut held.zones[place];
        if self.push(zone, presence) {
            *zone = Zone {
                owner: presence.alone,
                crew: presence.crew,
                pays_in: self.pays,
                claimant: None,
                progress: Fixed::ZERO,
                ..*zone
            };
            presence.crew.seats().for_each(|seat| held.taken.add(seat));
            let taken = Event::line(EventKind::Taken, line).about(zone.owner);
            step.announce(Event { amount: Fixed::whole(place as i32), ..taken });
        }
    }

    /// Moves a zone's capture on or back, and says whether it is complete.
    fn push(&self, zone: &mut Zone, presence: &Presence) -> bool {
        zone.contested = presence.is_contested();
        if zone.contested {
            return false;
        }
        let friends =
            (presence.crew.size() + u32::from(presence.has_units)).saturating_sub(1) as i32;
        let pace = (Fixed::ONE + self.help * friends) / self.flip.0 as i32 + Fixed::from_raw(1);
        let attacker = presence.alone.filter(|&team| zone.owner != Some(team));
        if zone.progress == Fixed::ZERO {
            zone.claimant = attacker;
        }
        let advancing = attacker.is_some() && attacker == zone.claimant;
        zone.progress = (zone.progress + if advancing { pace } else { -pace }).max(Fixed::ZERO);
        zone.progress >= Fixed::ONE
    }

    /// Bots take the nearest zone that is not safely theirs. Every other one looks further afield.
    pub fn bot_goal(&self, held: &Holdings, bot: &Briefing) -> Option<Goal> {
        let team = Some(bot.body.team);
        let zones = || held.zones.iter();
        let place = |zone: &Zone| (zone.id, zone.at);
        let wanted = || {
            zones().filter(|zone| zone.owner != team || zone.claimant.is_some() || zone.contested)
        };
        let Some(nearest) = bot.nearest(wanted(), place) else {
            let post = zones().nth(bot.rank % zones().len().max(1))?;
            return Some(Goal { role: Role::Defend, at: post.at, radius: self.radius });
        };
        let friend_is_nearer = |zone: &Zone| {
            let mine = (zone.at - bot.body.at).squared();
            bot.teammates().any(|friend| (zone.at - friend.at).squared() < mine)
        };
        let spreads_out = bot.rank % 2 == 1 && !nearest.at.is_near(bot.body.at, self.radius);
        let other = bot
            .nearest(wanted().filter(|zone| !friend_is_nearer(zone)), place)
            .filter(|_| spreads_out);
        let zone = other.unwrap_or(nearest);
        let role = if zone.owner == team { Role::Recover } else { Role::Take };
        Some(Goal { role, at: zone.at, radius: self.radius })
    }

    pub fn show(&self, held: &Holdings, view: &View, frame: &mut Frame) {
        self.show_as((MarkerKind::Zone, "Zones"), held, view, frame);
    }

    /// The same with another kind of marker, and another title on the scoreboard.
    pub fn show_as(
        &self,
        (kind, title): (MarkerKind, &str),
        held: &Holdings,
        view: &View,
        frame: &mut Frame,
    ) {
        for (place, zone) in held.zones.iter().enumerate() {
            let radius = self.radius + zone.plinth;
            frame.markers.push(Marker {
                label: letter(place),
                radius,
                colour: view.colour(zone.owner),
                progress: zone.claimant.map(|_| zone.progress),
                progress_colour: view.colour(zone.claimant),
                contested: zone.contested,
                arrow: true,
                ..Marker::new(kind, zone.id, zone.at)
            });
            let inside = view.body().is_some_and(|body| body.at.is_near(zone.at, radius));
            if inside && zone.claimant.is_some() {
                let verb = match (zone.contested, zone.claimant == view.team) {
                    (true, _) => "Contesting",
                    (false, true) => "Taking",
                    (false, false) => "Clearing",
                };
                frame.meters.push(Meter {
                    label: format!("{verb} {}", letter(place)),
                    value: zone.progress,
                    colour: view.colour(zone.claimant),
                    ..Meter::default()
                });
            }
        }
        held.taken.show(view, frame, title);
    }

    /// Tells the viewer which zone needs them.
    pub fn advise(held: &Holdings, view: &View, frame: &mut Frame) {
        let zones = &held.zones;
        match zones.iter().position(|zone| zone.owner == view.team && zone.claimant.is_some()) {
            Some(place) => view.warn(frame, format!("You are losing zone {}", letter(place))),
            None if zones.iter().all(|zone| zone.owner == view.team) => {
                view.advise(frame, "Defend your zones")
            }
            None => view.advise(frame, "Stand in a zone to take it"),
        }
    }
}
