//! A staged fight on open floor between two kinds of unit, at equal cost. The lab plays these to
//! find what beats what. The page calls none of it, so it is not in the shipped engine.

use crate::{
    content::{Content, KindId},
    frame::Phase,
    game::Game,
    input::Inputs,
    math::{Fixed, TICK_RATE, Ticks, Vec2},
    order::Verb,
    setup::{Options, Player, Setup, VisionChoices},
    step::Step,
    systems::{abilities, orders},
    world::{Body, World},
};
use std::ops::RangeInclusive;

/// Each side costs about this much tin and oil.
const BUDGET: RangeInclusive<i32> = 800..=1300;
/// The ticks between each side's orders.
const DECIDES: u32 = TICK_RATE / 4;
/// With nobody hurt for so long, those who have deployed come out. At twice that, the fight ends.
const LULL: Ticks = Ticks::seconds(10);
const LONGEST: Ticks = Ticks::seconds(90);
/// A caster aims where its target will be in so many seconds.
const LEAD: Fixed = Fixed::ratio(3, 4);

impl Content {
    /// Every faction's units that can hurt an enemy, but for its worker.
    pub fn fighters(&self) -> Vec<KindId> {
        let fights = |&id: &KindId| {
            self[id].worker.is_none() && (self[id].attack.is_some() || self[id].ability.is_some())
        };
        self.factions.ids().flat_map(|faction| self.units_of(faction)).filter(fights).collect()
    }

    fn is_a_hero(&self, kind: KindId) -> bool {
        self.paid_for(kind).is_some_and(|it| it.only_one)
    }

    /// How many of each of two kinds come nearest to the same cost. A hero fights alone.
    fn even_counts(&self, kinds: [KindId; 2]) -> [u16; 2] {
        let [first, second] = kinds.map(|kind| self.might(kind).max(1));
        let rounded = |budget: i32, each: i32| ((budget + each / 2) / each).max(1);
        let hero =
            kinds.into_iter().find(|&kind| self.is_a_hero(kind)).map(|kind| self.might(kind));
        let budgets = hero.map_or(BUDGET, |price| price..=price);
        let counts = budgets.map(|budget| [rounded(budget, first), rounded(budget, second)]);
        let best = counts.min_by_key(|[a, b]| (a * first - b * second).abs() * 1000 / (a * first));
        best.unwrap_or([1; 2]).map(|count| count as u16)
    }
}

impl Game {
    /// The setup that [`Self::fight`] needs: bare floor, and no fog, as if each side had scouts.
    pub fn setup_for_fights() -> Setup {
        let tiles = format!("{}\n", ".".repeat(56)).repeat(32);
        let places = "[[18, 16], [38, 16]]";
        let side = |team| Player { team: Some(team), ..Player::default() };
        let vision = VisionChoices { fog: Some(false), ..VisionChoices::default() };
        Setup {
            id: None,
            seed: 1,
            mode: "battle".into(),
            map: "floor".into(),
            custom_map: Some(format!(
                "name = 'Floor'\nmodes = ['battle']\nteams = [2]\ntiles = '''\n{tiles}'''\n\
                 spawns = {places}\nbases = {places}"
            )),
            rules: "arsenal".into(),
            teams: 2,
            players: vec![side(0), side(1)],
            bots: Vec::new(),
            limit: Some(1),
            seconds: None,
            options: Options { vision, ..Options::default() },
        }
    }

    /// Plays a fight out, and gives the percentage of each side's health that is left. Casters
    /// start with all their energy, heroes with one cast, and whatever deploys starts deployed.
    pub fn fight(&self, kinds: [KindId; 2]) -> [i32; 2] {
        let (mut world, mut events) = (self.line_up(kinds), Vec::new());
        let health = |world: &World| {
            let bought = |it: &&Body| self.content.paid_for(it.kind).is_some();
            [0, 1]
                .map(|army| world.bodies_of_army(army).iter().filter(bought))
                .map(|bodies| bodies.map(|it| it.health).sum::<i32>())
        };
        let (full, end) = (health(&world), world.tick + LONGEST.0);
        let (mut left, mut lull) = (full, 0);
        while !left.contains(&0) && lull < 2 * LULL.0 && world.tick < end {
            self.with_step(&mut world, &mut events, |step| {
                (0..2).for_each(|army| lead(step, army, lull >= LULL.0));
            });
            (0..DECIDES).for_each(|_| self.step(&mut world, &Inputs::default(), &mut events));
            let before = std::mem::replace(&mut left, health(&world));
            lull = if left[0] < before[0] || left[1] < before[1] { 0 } else { lull + DECIDES };
            events.clear();
        }
        [0, 1].map(|side| 100 * left[side] / full[side].max(1))
    }

    fn line_up(&self, kinds: [KindId; 2]) -> World {
        let (content, mut world) = (&*self.content, self.start());
        while world.phase == Phase::Countdown {
            self.step(&mut world, &Inputs::default(), &mut Vec::new());
        }
        world.remove_all(|_| true);
        for (army, (kind, count)) in (0..).zip(kinds.into_iter().zip(content.even_counts(kinds))) {
            let (form, base) = (content[kind].deploys.unwrap_or(kind), self.arena.bases[army]);
            self.muster(&mut world, army as u8, &[form], count, base);
        }
        for body in world.bodies.iter_mut() {
            let Some(ability) = &content[body.kind].ability else { continue };
            let energy = if content.is_a_hero(body.kind) { ability.takes } else { ability.holds };
            body.orders_mut().into_iter().for_each(|it| it.charge = ability.time_for(energy));
        }
        world
    }
}

/// Gives each of an army's units the order that it needs now, if any.
fn lead(step: &mut Step, army: u8, is_quiet: bool) {
    let mut has_cast = false;
    for slot in step.world.army_slots(army) {
        let body = step.world.bodies[slot];
        let cast = spot_to_cast(step, &body).filter(|_| !has_cast).map(Verb::Cast);
        has_cast |= cast.is_some();
        if let Some(verb) = cast.or_else(|| advance(step, &body, is_quiet)) {
            // The only refusals are of queues that are full.
            orders::assign(step, army, &[body.id], verb, false).expect("nothing is queued");
        }
    }
}

fn enemies<'a>(step: &'a Step, of: &Body) -> impl Iterator<Item = &'a Body> + Clone {
    let team = of.team;
    step.world.bodies.iter().filter(move |it| it.is_enemy_of(team))
}

/// A gun deploys as the enemy comes in range. Whoever else is idle goes for the nearest.
fn advance(step: &Step, body: &Body, is_quiet: bool) -> Option<Verb> {
    let content = &*step.game.content;
    let nearest = enemies(step, body).min_by_key(|it| step.game.nearness(body.at, it.at))?;
    let kind = &content[body.kind];
    let is_deployed = kind.moves.speed == Fixed::ZERO;
    let gun = kind.deploys.map(|it| &content[it]).filter(|it| !is_deployed && !it.hides);
    let is_in_range = gun.filter(|it| it.can_target(&content[nearest.kind])).is_some_and(|gun| {
        gun.attack.as_ref().is_some_and(|it| body.at.is_near(nearest.at, it.reach))
    });
    if is_in_range && !nearest.is_hidden(content) && body.is_free() {
        return Some(Verb::Deploy);
    }
    let sets_off = body.orders()?.task.is_none() && (!is_deployed || is_quiet);
    sets_off.then_some(Verb::AttackMove(nearest.at))
}

/// The spot in range that has the most enemies under it, and is under no cast of its side yet.
fn spot_to_cast(step: &Step, body: &Body) -> Option<Vec2> {
    let content = &*step.game.content;
    let is_ready = |_: &_| body.is_free() && abilities::can_cast(content, body);
    let weapon = &content[content[body.kind].ability.as_ref().filter(is_ready)?.weapon];
    let blast = weapon.blast.as_ref()?;
    let is_open =
        |it: &&Body| !it.is_hidden(content) && (blast.hits_air || !content[it.kind].flies());
    let is_covered = |spot: &Vec2| {
        let own = step.world.projectiles.iter().filter(|it| it.team() == Some(body.team));
        own.filter(|it| content[it.weapon].barrage().is_some())
            .any(|it| it.at().is_near(*spot, blast.radius))
    };
    let spots = enemies(step, body).filter(is_open).map(|it| it.at + it.velocity * LEAD);
    let spots = spots.filter(|spot| !is_covered(spot));
    let caught = |spot: Vec2| spots.clone().filter(|it| it.is_near(spot, blast.radius)).count();
    let is_safe = |spot: Vec2| !blast.hurts_friends || !spot.is_near(body.at, blast.radius);
    let in_range = spots.clone().filter(|&it| it.is_near(body.at, weapon.range) && is_safe(it));
    in_range.min_by_key(|&it| (std::cmp::Reverse(caught(it)), step.game.nearness(body.at, it)))
}
