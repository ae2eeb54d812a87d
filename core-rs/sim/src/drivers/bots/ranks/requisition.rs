//! What a bot in the ranks buys, asks for and calls, by the orders that a person would give.

use crate::{
    content::{AidId, Content, Goods, Relief, WareId},
    frame::Occupant,
    game::Game,
    math::{
        Fixed, TICK_RATE, Ticks, Vec2,
        chance::{Purpose, Roll},
    },
    order::Verb,
    step::Step,
    systems::orders,
    world::{Account, Body, Inventory, Supply, World},
};

/// The ticks between its thoughts of these things.
const EVERY: u32 = TICK_RATE / 2;
/// It buys a vehicle no nearer to a building than this.
const CLEARANCE: Fixed = Fixed::whole(2);
/// A road that ends this near to a mark leads there.
const LAST_STEPS: Fixed = Fixed::whole(8);
/// It asks for nothing until it has gone unhurt for this long, as it could not stop for a crate.
const LULL: Ticks = Ticks::seconds(2);
/// Fewer units are not worth slowing down for.
const FEWEST_CALLED: usize = 3;
/// It calls a squad only as it sets out, so that it takes none from where they have been posted.
const SETTING_OUT: Ticks = Ticks::seconds(15);

/// One bot's seat, whether its soldier stands or not.
struct Soldier<'a> {
    game: &'a Game,
    world: &'a World,
    content: &'a Content,
    seat: u8,
    account: &'a Account,
}

/// Has each bot that is not in a chair give one order, if it wants anything. One that minds a seat
/// for someone who is away leaves their purse alone.
pub fn requisition(step: &mut Step) {
    if !step.world.tick.is_multiple_of(EVERY) {
        return;
    }
    for seat in 0..step.world.room() {
        let (game, world, content) = (step.game, &*step.world, &*step.game.content);
        let is_a_bots =
            world.occupant(seat) == Some(Occupant::Bot) && world.chair_of(seat).is_none();
        let account = world
            .account(seat)
            .filter(|_| is_a_bots && world.seat(seat).mind.level(content).fights);
        let Some(account) = account else { continue };
        let soldier = Soldier { game, world, content, seat, account };
        let verb = soldier.purchase().or_else(|| soldier.request()).or_else(|| soldier.call());
        // One that is refused thinks again in a moment.
        verb.into_iter().for_each(|verb| _ = orders::give_as(step, seat, &[], verb, false));
    }
}

/// Whether a soldier is short enough of something to ask for it, and to go and fetch it.
pub fn needs(content: &Content, body: &Body, inventory: &Inventory, supply: Supply) -> bool {
    match supply {
        Supply::Health => body.health < (content.bots.teamwork.hurt * body.full_health).round(),
        Supply::Ammo => inventory.weapons.iter().any(|it| {
            let weapon = &content[it.weapon];
            !weapon.is_thrown() && it.reserve.is_some_and(|spare| spare < weapon.magazine)
        }),
        Supply::Weapon(_) => false,
    }
}

/// Whether a road leads from where a body is to a seat's mark, if it has one.
pub fn can_drive_to_mark(game: &Game, world: &World, account: &Account, from: &Body) -> bool {
    account.mark.is_none_or(|it| game.road(world, from, it.at).end.is_near(it.at, LAST_STEPS))
}

impl Soldier<'_> {
    /// It saves for a gun, and then for a vehicle. What is left over goes on a dearer gun, and then
    /// on what is thrown.
    fn purchase(&self) -> Option<Verb> {
        let content = self.content;
        let is_a_gun = |goods| matches!(goods, Goods::Weapon(it) if !content[it].is_thrown());
        let is_a_vehicle = |goods| matches!(goods, Goods::Vehicle(_));
        let can_buy = |&ware: &WareId| self.game.check_ware(self.world, self.seat, ware).is_ok();
        let Some(gun) = self.account.gun else {
            return self.fancy(0, is_a_gun).filter(can_buy).map(Verb::Buy);
        };
        let vehicle = self.fancy(self.world.seat(self.seat).lives / 4, is_a_vehicle);
        let spare = self.account.tin.saturating_sub(vehicle.map_or(0, |it| content[it].tin.into()));
        let paid =
            self.on_sale(|it| it == Goods::Weapon(gun)).next().map_or(0, |it| content[it].tin);
        let dearer = self.fancy(1, is_a_gun).filter(|&it| content[it].tin > paid);
        let thrown = self.fancy(0, |it| !is_a_gun(it) && !is_a_vehicle(it));
        let extras =
            dearer.into_iter().chain(thrown).filter(|&it| spare >= 2 * u32::from(content[it].tin));
        let vehicle = vehicle.filter(|it| can_buy(it) && self.is_on_an_open_road());
        vehicle.into_iter().chain(extras).find(can_buy).map(Verb::Buy)
    }

    /// Whether it has walked clear of its base's lanes, which are too narrow for a vehicle.
    fn is_on_an_open_road(&self) -> bool {
        self.on_foot().is_some_and(|(body, _)| {
            self.world.buildings.iter().all(|it| !it.square.holds(body.at, CLEARANCE))
                && can_drive_to_mark(self.game, self.world, self.account, body)
        })
    }

    fn on_sale(
        &self,
        sort: impl Fn(Goods) -> bool + Clone,
    ) -> impl Iterator<Item = WareId> + Clone {
        let wares = self.content.wares.ids().filter(move |&it| sort(self.content[it].goods));
        wares.filter(|&it| self.game.check_unlocked(self.world, self.seat, it).is_ok())
    }

    /// Its favourite of the wares of some sort that are unlocked, for as long as `spell` is the same.
    fn fancy(&self, spell: u32, sort: impl Fn(Goods) -> bool + Clone) -> Option<WareId> {
        let taste = Roll::new(self.game.setup.seed, spell, self.seat.into(), Purpose::BotLoadout);
        taste.pick(self.on_sale(sort))
    }

    fn on_foot(&self) -> Option<(&Body, &Inventory)> {
        let body = self.world.body_of(self.seat).filter(|it| !it.is_aboard());
        body.zip(self.world.inventory_of(self.seat))
    }

    /// It asks for a crate of what it is short of, unless some is at hand.
    fn request(&self) -> Option<Verb> {
        let (body, inventory) = self.on_foot().filter(|it| it.0.calm >= LULL)?;
        let reach =
            self.game.supply_rules().filter(|_| self.account.request.is_none())?.requests.reach;
        let mut aids = self.content.aids.iter();
        let (aid, _) = aids.find(|&(aid, data)| {
            let Relief::Crate(packs) = &data.effect else { return false };
            needs(self.content, body, inventory, packs.gives)
                && !self.world.has_crate(self.content, aid, body.at, reach)
        })?;
        Some(Verb::Ask(aid))
    }

    /// It takes idle units along to its mark. One squad is as many as a team's bots lead.
    fn call(&self) -> Option<Verb> {
        let (world, (body, _)) = (self.world, self.on_foot()?);
        let leads = |seat| {
            !world.seat(seat).is_person()
                && world.account(seat).is_some_and(|it| !it.squad.is_empty())
        };
        let reach = self.game.supply_rules()?.squads.reach;
        let sets_out = world.tick - body.born < SETTING_OUT.0
            && self.account.mark.is_some_and(|it| !it.at.is_near(body.at, reach * 2))
            && !world.ranks_of(self.account.army?).any(leads);
        let mut called = sets_out.then(|| self.game.callable(world, self.seat))?;
        let is_idle =
            |id| world.body(id).and_then(Body::orders).is_some_and(|it| it.task.is_none());
        let count = called.try_fold(0, |count, id| is_idle(id).then_some(count + 1))?;
        (count >= FEWEST_CALLED).then_some(Verb::CallSquad)
    }
}

impl World {
    /// Whether an aid is coming down near a place, or its packs lie there.
    pub(crate) fn has_crate(&self, content: &Content, aid: AidId, at: Vec2, reach: Fixed) -> bool {
        let Relief::Crate(packs) = &content[aid].effect else { return false };
        let falling = self.drops.iter().filter(|it| it.aid == aid && it.age < content[aid].falls);
        let lying = self.pickups.iter().filter(|it| it.gives == packs.gives && it.is_ready());
        falling.map(|it| it.at).chain(lying.map(|it| it.at)).any(|it| it.is_near(at, reach))
    }
}
