//! One soldier's staged stand against some units, on open floor. The lab plays these to find what a
//! soldier is worth. The page calls none of it, so it is not in the shipped engine.

use crate::{
    content::{Goods, KindId, WareId},
    frame::Phase,
    game::Game,
    input::{Buttons, Input, Inputs},
    math::{Angle, Fixed, TICK_RATE, Ticks, Vec2},
    order::Verb,
    setup::{Bot, Options, Player, Setup},
    systems::{orders, supplies::wares},
    world::World,
};

/// The soldier's seat. Those before it are in the chairs.
const SOLDIER: u8 = 2;
/// Where the soldier and the units start, out of each other's sight.
const WEST: Vec2 = Vec2::new(Fixed::whole(80), Fixed::whole(20));
const EAST: Vec2 = Vec2::new(Fixed::whole(96), Fixed::whole(20));
const LONGEST: Ticks = Ticks::seconds(60);

/// Who stands against whom.
#[derive(Clone, Copy)]
pub struct Stand {
    /// The units' kind.
    pub against: KindId,
    /// How many of them there are.
    pub count: u16,
    /// The gun or vehicle that the soldier has bought.
    pub ware: Option<WareId>,
    /// With this, a hand that never misses takes over from the bot, and stays so far from the units.
    pub keeps_off: Option<Fixed>,
}

impl Game {
    /// The setup that [`Self::stand`] needs, for a mode in which soldiers share an army.
    pub fn setup_for_stands(usual: &Setup, level: &str, seed: u32) -> Setup {
        let row = |y| {
            if (2..8).contains(&y) {
                format!("h{}h\n", ".".repeat(118))
            } else {
                ".".repeat(120) + "\n"
            }
        };
        let chair = |team| Player { team: Some(team), commands: true, ..Player::default() };
        Setup {
            seed,
            map: "floor".into(),
            custom_map: Some(format!(
                "name = 'Floor'\nmodes = ['{}']\nteams = [2]\ntiles = '''\n{}'''\nspawns = []\n\
                 bases = [[7, 5], [113, 5]]\nbeacons = [[50, 4], [60, 4], [70, 4]]",
                usual.mode,
                (0..40).map(row).collect::<String>(),
            )),
            players: vec![chair(0), chair(1)],
            bots: vec![Bot { level: level.into(), team: Some(0), ..Bot::default() }],
            options: Options { no_perks: true, ..Options::default() },
            ..usual.clone()
        }
    }

    /// Whether the soldier topples all the units before it falls. Each side is sent at the other.
    pub fn stand(&self, stand: Stand) -> bool {
        let (mut world, mut inputs, mut events) =
            (self.set_stand(stand), Inputs::default(), Vec::new());
        let units = self.muster(&mut world, 1, &[stand.against], stand.count, EAST);
        for tick in 0..LONGEST.0 {
            let Some(&soldier) = world.body_of(SOLDIER) else { return false };
            let left = units.iter().filter_map(|&id| world.body(id)).map(|it| it.at);
            let Some(nearest) = left.min_by_key(|&at| self.nearness(soldier.at, at)) else {
                return true;
            };
            if let Some(distance) = stand.keeps_off {
                inputs[usize::from(SOLDIER)] = kite(soldier.at, nearest, distance);
            }
            if tick.is_multiple_of(TICK_RATE) {
                self.with_step(&mut world, &mut events, |step| {
                    _ = orders::give(step, 0, &[], Verb::Mark(nearest), false);
                    _ = orders::give(step, 1, &units, Verb::AttackMove(soldier.at), false);
                });
            }
            events.clear();
            self.step(&mut world, &inputs, &mut events);
        }
        false
    }

    fn set_stand(&self, stand: Stand) -> World {
        let mut world = self.start();
        while world.phase == Phase::Countdown {
            self.step(&mut world, &Inputs::default(), &mut Vec::new());
        }
        world.remove_all(|body| self.content[body.kind].worker.is_some());
        if stand.keeps_off.is_some() {
            world.hand_over(Some(SOLDIER), None);
        }
        let account = world.account_mut(SOLDIER);
        match stand.ware.map(|it| self.content[it].goods) {
            Some(Goods::Weapon(gun)) => account.gun = Some(gun),
            _ => account.ordered = stand.ware,
        }
        let slot = world.soldier_slot(SOLDIER).expect("a match starts with its soldiers standing");
        (world.bodies[slot].at, world.bodies[slot].shield) = (WEST, Ticks::ZERO);
        self.with_step(&mut world, &mut Vec::new(), |step| wares::equip(step, slot));
        world
    }
}

/// Fires at a place, and walks to some distance from it.
fn kite(at: Vec2, target: Vec2, distance: Fixed) -> Input {
    let (mut input, gap) = (Input::default(), target - at);
    input.set_aim(Angle::of(gap), Angle::ZERO);
    input.set_movement(gap.unit() * ((gap.length() - distance) * 4).clamp(-Fixed::ONE, Fixed::ONE));
    if gap.length() < distance + Fixed::HALF {
        input.buttons = Buttons::FIRE;
    }
    input
}
