//! What only a commander is told: why an order was refused, and what needs seeing to.

use crate::{
    content::KindId,
    event::Event,
    frame::EventKind,
    math::{Fixed, Ticks, Vec2, chance::derive_id},
    step::Step,
    world::BodyId,
};

/// Why an order cannot be carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Tin,
    Oil,
    Needs(KindId),
    NeedsResearch,
    Researched,
    Underway,
    OnlyOne,
    NotForSale,
    QueueFull,
    TooManyBuildings,
    NoWorker,
    NotReached,
    NoEnergy,
    NotAUnit,
    Unexplored,
    Blocked,
    Uneven,
    NearDeposit,
    NoCan,
    NotHeld,
    TooFar,
    NoRoom,
    AllBuilt,
    TooManyForOne,
    TooManyWaiting,
    NoAlly,
    PingTooSoon,
    NotHere,
    NotInChair,
    InChair,
    ChairHeld,
    Ousted,
    NoStandIn,
    BotInChair,
    NoMuster,
    NoSoldiers,
    Unseen,
    NotReady,
    AskTooSoon,
    Fallen,
    NobodyNear,
    TakenBack,
    NotSold,
    Carried,
    Ordered,
    Aboard,
    AwayFromBase,
    NoBerth,
    Out,
}

impl Refusal {
    /// Its words. `{kind}` stands for [`Self::kind`].
    pub fn line(self) -> &'static str {
        match self {
            Self::Tin => "Not enough tin",
            Self::Oil => "Not enough oil",
            Self::Needs(_) => "Needs: {kind}",
            Self::NeedsResearch => "Needs the level before",
            Self::Researched => "Already researched",
            Self::Underway => "Being researched",
            Self::OnlyOne => "You can have only one",
            Self::NotForSale => "That cannot be made",
            Self::QueueFull => "The queue is full",
            Self::TooManyBuildings => "You can have at most 100 buildings",
            Self::NoWorker => "No worker can build that",
            Self::NotReached => "No worker reached the site, so it is refunded",
            Self::NoEnergy => "Not enough energy",
            Self::NotAUnit => "Only one of your own units can be driven",
            Self::Unexplored => "Explore there first",
            Self::Blocked => "Something is in the way",
            Self::Uneven => "The ground is not level",
            Self::NearDeposit => "Too near a heap or a can",
            Self::NoCan => "It must stand on an oil can",
            Self::NotHeld => "Build near a zone that you hold",
            Self::TooFar => "That is too far away",
            Self::NoRoom => "Leave room to get past",
            Self::AllBuilt => "Your team has built all it can here",
            Self::TooManyForOne => "A unit can queue at most 32 orders",
            Self::TooManyWaiting => "Wait for some queued orders to be done",
            Self::NoAlly => "You have no ally",
            Self::PingTooSoon => "Wait a moment to ping again",
            Self::NotHere => "That cannot be done in this match",
            Self::NotInChair => "Only the commander can do that",
            Self::InChair => "Only a soldier can do that",
            Self::ChairHeld => "A teammate is in the chair",
            Self::Ousted => "You were voted out a moment ago",
            Self::NoStandIn => "Your team has no room for a bot to take the chair",
            Self::BotInChair => "A bot commands, so just take the chair",
            Self::NoMuster => "You cannot come back there",
            Self::NoSoldiers => "You have no soldier to send",
            Self::Unseen => "Your team cannot see there",
            Self::NotReady => "That is not ready yet",
            Self::AskTooSoon => "Wait a moment to ask again",
            Self::Fallen => "Wait until you are back",
            Self::NobodyNear => "No units are near enough to call",
            Self::TakenBack => "Your commander has just taken units back",
            Self::NotSold => "Your army does not sell that",
            Self::Carried => "You have that already",
            Self::Ordered => "A vehicle already waits for you",
            Self::Aboard => "Climb out of this vehicle first",
            Self::AwayFromBase => "Go to one of your buildings to buy a vehicle",
            Self::NoBerth => "There is no room for a vehicle here",
            Self::Out => "Your army is out of the match",
        }
    }

    pub fn kind(self) -> Option<KindId> {
        if let Self::Needs(kind) = self { Some(kind) } else { None }
    }
}

/// Something that needs seeing to. Each is given again only after a while.
#[derive(Clone, Copy)]
pub enum Alert {
    UnderAttack,
    OutOfSupply,
    IdleWorker,
    RunningOut,
    AllyUnderAttack,
}

impl Step<'_> {
    pub fn refuse(&mut self, army: u8, why: Refusal) {
        let actor = why.kind().map(|kind| (BodyId::default(), kind));
        self.tell(army, Event { actor, ..Event::line(EventKind::Refused, why.line()) });
    }

    /// The same for a seat, in a chair or not.
    pub fn refuse_seat(&mut self, seat: u8, why: Refusal) {
        if let Some(army) = self.world.chair_of(seat) {
            return self.refuse(army, why);
        }
        let actor = why.kind().map(|kind| (BodyId::default(), kind));
        self.announce(Event { actor, ..Event::line(EventKind::Refused, why.line()) }.only_to(seat));
    }

    pub fn alert(&mut self, army: u8, alert: Alert, at: Vec2) {
        self.alert_about(army, army, alert, at);
    }

    /// Tells an army's commander, and its allies, that it is being hurt.
    pub fn raise_alarm(&mut self, army: u8, at: Vec2) {
        self.alert(army, Alert::UnderAttack, at);
        for other in 0..self.world.armies.len() as u8 {
            if self.world.allies_of(army).any(|ally| ally == other) {
                self.alert_about(other, army, Alert::AllyUnderAttack, at);
            }
        }
    }

    fn alert_about(&mut self, army: u8, subject: u8, alert: Alert, at: Vec2) {
        let (line, quiet) = match alert {
            Alert::UnderAttack => ("Under attack", 15),
            Alert::OutOfSupply => ("Out of supply", 20),
            Alert::IdleWorker => ("A worker is idle", 30),
            Alert::RunningOut => ("The heaps are running out", 120),
            Alert::AllyUnderAttack => ("{seat} is under attack", 30),
        };
        let tick = self.world.tick;
        let until = &mut self.world.armies[usize::from(army)].quiet_until[alert as usize];
        if tick >= *until {
            *until = tick + Ticks::seconds(quiet).0;
            let seat = self.world.commander_of(subject).filter(|_| subject != army);
            let (at, amount) = (Some(at), Fixed::whole(alert as i32));
            self.tell(army, Event { seat, at, amount, ..Event::line(EventKind::Alert, line) });
        }
    }

    /// Reports a line that only an army's own commander gets.
    pub fn tell(&mut self, army: u8, event: Event) {
        let team = self.world.armies[usize::from(army)].team;
        let actor = event.actor.map_or(0, |(id, _)| id.cause());
        let parts = [event.kind as u32, army.into(), actor, event.line.len() as u32];
        let id = parts.into_iter().fold(self.world.tick, derive_id);
        self.report(Event { id, only_for: Some(army), ..event.about(Some(team)) });
    }
}
