use super::table::*;
use crate::{content::Tier, *};

const HALL: &str = "0..1.................A";

fn run(change: impl FnOnce(&mut Setup)) -> Table {
    Table::with("survival", 1, HALL, change)
}

fn from_wave(wave: u16) -> impl FnOnce(&mut Setup) {
    move |setup| {
        setup.options.coop.from = Some(Checkpoint { stage: wave - 1, ..Default::default() })
    }
}

fn beaten(table: &Table) -> u16 {
    let modes::ModeState::Survival(run) = &table.world.mode else { unreachable!() };
    run.squad.stage
}

/// Plays a wave, taking each toy away as it comes. Gives each one's tier, with the tick that it came on.
fn wave(table: &mut Table) -> Vec<(Tier, u32)> {
    let (stage, mut came) = (beaten(table), Vec::new());
    while beaten(table) == stage {
        table.tick();
        let tick = table.world.tick;
        let tier = |creature: &world::Body| table.game.content[creature.kind].tier.unwrap();
        came.extend(table.world.creatures().iter().map(|creature| (tier(creature), tick)));
        table.world.remove_all(|body| body.id.is_creature());
    }
    came
}

#[test]
fn waves_spend_a_growing_budget_unlock_tiers_and_tighten() {
    let mut table = run(|_| ());
    let waves: Vec<_> = (0..10).map(|_| wave(&mut table)).collect();
    let cost = |wave: usize| {
        waves[wave].iter().map(|it| table.game.content.horde.tier(it.0).cost).sum::<u16>()
    };
    let top = |wave: usize| waves[wave].iter().map(|it| it.0).max().unwrap();
    let gap = |wave: usize| waves[wave].iter().map(|it| it.1 - waves[wave][0].1).find(|&it| it > 0);
    assert_eq!([cost(0), cost(1), cost(8)], [14, 23, 84]);
    assert_eq!(
        [0, 3, 4, 8, 9].map(top),
        [Tier::Fodder, Tier::Mid, Tier::Boss, Tier::Heavy, Tier::Boss]
    );
    assert!(gap(8) < gap(3) && gap(3) < gap(0));
    assert_eq!(table.world.outcome(), won_by(0));
}

#[test]
fn an_endless_run_goes_past_the_limit_and_hands_over_before_the_replay_is_full() {
    let mut table = run(|setup| {
        from_wave(10)(setup);
        setup.options.coop.endless = true;
    });
    wave(&mut table);
    assert!(!table.is_over());
    table.world.tick = Ticks::seconds(100 * 60).0;
    wave(&mut table);
    assert_eq!(table.world.outcome(), drawn_by(EndedBy::Clock));
    assert_eq!((table.frame(0).quest[0].stage, table.frame(0).quest[0].stages), (11, None));
}

#[test]
fn a_friend_winds_up_one_who_is_down_with_their_weapons() {
    let mut table = run(|_| ());
    table.arm(1, "rifle");
    table.topple(&[(1, 1)]);
    table.wait(1.0);
    assert_eq!(table.banner(0), "Stand by P1 to wind them up");
    table.put(0, at(2, 0));
    assert_about(table.until(|table| table.stands(1)), 2.5, 0.05);
    assert_eq!((table.health(1), table.holds(1)), (60, "rifle"));
    assert!(table.body(1).at.is_near(at(3, 0), Fixed::whole(2)));
}

#[test]
fn one_who_runs_out_is_back_for_the_next_wave() {
    let mut table = run(|_| ());
    table.topple(&[(1, 1)]);
    let modes::ModeState::Survival(state) = &mut table.world.mode else { unreachable!() };
    state.squad.downs[1].as_mut().unwrap().left = Ticks(2);
    table.wait(0.1);
    table.put(0, at(3, 0));
    table.wait(3.0);
    assert!(!table.stands(1));
    wave(&mut table);
    assert_eq!(table.health(1), 100);
}

#[test]
fn the_run_is_lost_when_all_are_down() {
    let mut table = run(|_| ());
    table.until(Table::is_over);
    assert_eq!(table.world.outcome(), drawn_by(EndedBy::Goal));
    assert!(table.events.iter().any(|it| it.is_fall() && it.actor.is_some()));
}

#[test]
fn a_squad_bot_comes_to_help() {
    let mut table = run(last_is_a_bot("normal"));
    table.put(1, at(14, 0));
    table.topple(&[(0, 0)]);
    assert!(table.until(|table| table.stands(0)) < 6.0);
}

#[test]
fn squad_bots_give_room_to_each_other_and_to_one_who_stands_still() {
    let (players, bots) = (vec![person("P0", None)], bots(3, "normal"));
    let mut table = Table::of(Setup { players, bots, ..bot_match("survival", 1, 1) });
    table.wait(3.0);
    let crowded = (0..1800).filter(|_| {
        table.tick();
        table.world.remove_all(|body| body.id.is_creature());
        let near = |one, other| table.body(one).at.is_near(table.body(other).at, Fixed::ONE);
        (0..4).any(|one| (0..one).any(|other| near(one, other)))
    });
    assert!(crowded.count() < 180);
    assert!((1..4).all(|bot| table.body(bot).at.is_near(table.body(0).at, Fixed::whole(8))));
}

#[test]
fn a_checkpoint_brings_back_the_wave_score_time_and_weapons() {
    let weapons = vec![shipped().weapons.named("launcher").unwrap()];
    let from = Checkpoint { stage: 3, score: 70, seconds: 100, weapons, seats: vec![] };
    let quest = run(|setup| setup.options.coop.from = Some(from)).frame(0).quest.remove(0);
    assert_eq!((quest.stage, quest.score, quest.played), (3, 70, Ticks::seconds(103)));
    assert_eq!(quest.weapons, "knife launcher pistol");
}

/// Each seat's points and kills as a squad of four takes up a checkpoint with these shares.
fn scoreboard_from(score: u32, shares: &[u16]) -> Vec<(i32, u16)> {
    let line = |&it: &u16| SeatScore { points: it.into(), kills: it / 2, deaths: 1, tally: 2 };
    let seats = shares.iter().map(line).collect();
    let mut setup = Setup { bots: bots(4, "easy"), ..bot_match("survival", 1, 1) };
    setup.options.coop.from = Some(Checkpoint { stage: 2, score, seats, ..Default::default() });
    let game = Game::new(setup).unwrap();
    let world = game.start();
    let Frame { seats: mut rows, cells, .. } = game.frame(&world, &world, None, &[]);
    rows.sort_by_key(|row| row.seat);
    assert_eq!((rows[0].deaths, cells[0].value.as_str()), (1, "2"));
    rows.iter().map(|row| (row.points, row.kills)).collect()
}

#[test]
fn a_checkpoint_brings_back_each_share_and_no_more_than_the_score() {
    assert_eq!(scoreboard_from(46, &[19, 13, 10, 4]), [(19, 9), (13, 6), (10, 5), (4, 2)]);
    assert_eq!(scoreboard_from(46, &[18]), [(25, 9), (7, 0), (7, 0), (7, 0)]);
    assert_eq!(scoreboard_from(10, &[8; 9]), [(8, 4), (2, 4), (0, 4), (0, 4)]);
}

#[test]
fn a_difficulty_and_a_twist_multiply() {
    let mut table = run(|setup| {
        setup.options.coop.difficulty = shipped().difficulties.named("hard");
        setup.options.coop.twist = shipped().twists.named("sharp-teeth");
    });
    assert_eq!(table.holds(0), "rifle");
    assert_eq!(table.loose("teeth", at(5, 0)).health, 41);
    table.until(|table| table.harm_to(1) > 0);
    assert_eq!(table.harm_to(1), 39);
}

#[test]
fn a_squad_has_room_for_four_and_a_newcomer_joins_beside_it() {
    let mut table = run(|_| ());
    for seat in 2..4 {
        assert_eq!(table.world.seat_for_joiner(), Some(seat));
        table.reseat(seat, Seating::Join(Name::default()));
    }
    assert_eq!(table.world.seat_for_joiner(), None);
    table.put(0, at(10, 0));
    table.put(1, at(11, 0));
    table.until(|table| table.stands(3));
    assert!(table.body(3).at.is_near(at(10, 0), Fixed::whole(3)));
    let five = Setup { bots: bots(5, "easy"), ..bot_match("survival", 1, 1) };
    assert!(Game::new(five).err().unwrap().to_string().contains("from 1 to 4, not 5"));
}
