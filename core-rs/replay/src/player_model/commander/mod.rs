//! A seeded model of a commander's hands. It reads the frame that a person would, and gives about
//! 150 orders a minute that the match accepts. Its numbers are estimates, not fitted to players.

mod base;
mod soldiers;
mod troops;

use super::rng::Rng;
use sim::{
    BodyId, Fixed, Frame, Game, Order, Vec2, Verb, World,
    catalog::{ArmyKindInfo, KindInfo},
    frame::{Act, ArmyRow, BodyRow},
};
use troops::Selections;

const SECONDS_AN_ORDER: f64 = 0.4;
/// Of a hundred orders, so many see to the base if it needs anything, and so many are for an ally.
const TO_THE_BASE: usize = 30;
const TO_AN_ALLY: usize = 1;
const GIFT: u16 = 50;

/// One modelled commander. It builds up an army, and orders changing groups of 1 to 100 about.
pub struct CommanderModel {
    rng: Rng,
    selections: Selections,
    /// The kinds of the match, and the size of its arena, once it has looked.
    known: Option<(Vec<KindInfo>, Vec2)>,
}

/// What the model sees as it gives one order.
struct Look<'a> {
    game: &'a Game,
    world: &'a World,
    frame: &'a Frame,
    army: &'a ArmyRow,
    kinds: &'a [KindInfo],
    arena: Vec2,
}

impl CommanderModel {
    /// A commander whose every order follows from `seed` and what it sees.
    pub fn new(seed: u32) -> Self {
        Self { rng: Rng::new(seed), selections: Selections::default(), known: None }
    }

    /// A seat's order for the next tick, if any.
    pub fn next_tick(&mut self, game: &Game, world: &World, seat: u8) -> Option<Order> {
        let Self { rng, selections, known } = self;
        if !rng.about_every(SECONDS_AN_ORDER) || world.is_out(seat) {
            return None;
        }
        let (kinds, arena) = known.get_or_insert_with(|| {
            let arena = game.arena_info();
            let size = [arena.width, arena.height].map(|side| Fixed::whole(side.into()));
            (game.content().catalog().kinds, size.into())
        });
        let frame = &game.frame(world, world, Some(seat), &[]);
        let look = Look { game, world, frame, army: frame.armies.first()?, kinds, arena: *arena };
        let chore = match rng.below(100) {
            turn if turn < TO_AN_ALLY => look.help_an_ally(rng),
            turn if turn < TO_THE_BASE => base::see_to(&look, rng),
            _ => soldiers::see_to(&look, rng),
        };
        let order = chore.or_else(|| selections.order(&look, rng))?;
        Some(Order { verb: order.verb.on_grid(), ..order })
    }
}

fn order(bodies: impl IntoIterator<Item = BodyId>, verb: Verb) -> Order {
    Order { bodies: bodies.into_iter().collect(), verb, queued: false }
}

fn place_of(body: &BodyRow) -> Vec2 {
    Vec2::new(body.x, body.y)
}

impl Look<'_> {
    fn kind(&self, place: u16) -> Option<&ArmyKindInfo> {
        self.kinds[usize::from(place)].army.as_ref()
    }

    /// Its own bodies of some kinds, in the order of their births.
    fn own(
        &self,
        is_wanted: impl Fn(&ArmyKindInfo) -> bool + Clone,
    ) -> impl Iterator<Item = &BodyRow> + Clone {
        self.frame.bodies.iter().filter(move |body| {
            body.owner == Some(self.army.seat) && self.kind(body.kind).is_some_and(&is_wanted)
        })
    }

    fn finished(
        &self,
        is_wanted: impl Fn(&ArmyKindInfo) -> bool + Clone,
    ) -> impl Iterator<Item = &BodyRow> + Clone {
        self.own(is_wanted).filter(|body| !matches!(body.act, Act::Planned | Act::Unfinished))
    }

    fn start(&self) -> Vec2 {
        self.game.start_of(self.world, self.army.army)
    }

    /// Any spot of the arena within so many tiles of another, each way.
    fn spot_near(&self, rng: &mut Rng, middle: Vec2, tiles: i32) -> Vec2 {
        let mut along = |middle: Fixed, side: Fixed| {
            let reach = Fixed::whole(tiles);
            let (low, high) = ((middle - reach).max(Fixed::ZERO), (middle + reach).min(side));
            low + Fixed::from_raw(rng.below((high - low).raw() as usize) as i32)
        };
        Vec2::new(along(middle.x, self.arena.x), along(middle.y, self.arena.y))
    }

    fn anywhere(&self, rng: &mut Rng) -> Vec2 {
        self.spot_near(rng, Vec2::ZERO, Order::REACH)
    }

    fn help_an_ally(&self, rng: &mut Rng) -> Option<Order> {
        let ally = self.frame.armies[1..].iter().find(|it| !self.world.is_out(it.seat))?;
        let is_pinging =
            self.frame.markers.iter().any(|it| it.kind == sim::frame::MarkerKind::Ping);
        let gift = (self.army.tin >= GIFT.into() && rng.below(4) == 0).then_some(Verb::Send {
            to: ally.seat,
            tin: GIFT,
            oil: 0,
        });
        gift.or_else(|| (!is_pinging).then(|| Verb::Ping(self.anywhere(rng))))
            .map(|it| order([], it))
    }
}
