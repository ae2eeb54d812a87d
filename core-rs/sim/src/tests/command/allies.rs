//! What allies share, what they keep to themselves, and how starts are dealt.

use super::field::*;
use crate::frame::MarkerKind;

const ANN: u8 = 0;
const BEN: u8 = 1;
const CAT: u8 = 2;

fn starts(setup: Setup) -> Vec<usize> {
    let game = Game::new(setup).unwrap();
    let world = game.start();
    (0..world.room()).map(|seat| game.start_number(&world, seat).unwrap()).collect()
}

fn first(seats: usize, mut setup: Setup) -> Setup {
    setup.players.truncate(seats);
    setup
}

#[test]
fn allies_start_side_by_side_a_duel_opposite_and_a_free_for_all_by_chance() {
    assert_eq!(starts(four_people(Some([0, 0, 1, 1]), 1)), [0, 2, 1, 3]);
    assert_eq!(starts(first(3, four_people(Some([1, 0, 1, 0]), 1))), [1, 0, 3]);
    assert_eq!(starts(first(2, four_people(Some([1, 0, 1, 0]), 1))), [1, 0]);
    let mut deals: Vec<_> = (0..12).map(|seed| starts(first(3, four_people(None, seed)))).collect();
    assert!((0..3).all(|start| deals.iter().any(|deal| deal[0] == start)));
    deals.iter_mut().for_each(|deal| deal.sort());
    assert!(deals.iter().all(|deal| *deal == [0, 1, 2]));
}

#[test]
fn a_match_needs_a_start_for_each_army() {
    let why = |setup| Game::new(setup).err().unwrap().to_string();
    let crowded =
        Setup { map: "bookends".into(), custom_map: None, ..four_people(Some([0, 1, 0, 1]), 1) };
    assert!(why(crowded).ends_with("cannot be played by 4, as it has 2 starts"));
    let lopsided = four_people(Some([0, 0, 0, 1]), 1);
    assert_eq!(why(lopsided), "Corners cannot be played with 3 on one team, as it has 4 starts");
}

#[test]
fn allies_share_sight_and_colour_and_each_body_says_whose_it_is() {
    let mut field = Table::two_a_side();
    let (enemy, scout) = (field.home(CAT), field.dummy(BEN, "biplane", at(46, 46)));
    let row = |seat, id| field.shown(seat, id).map(|it| (it.owner, it.friendly, it.colour));
    let [ours, theirs] = [ANN, CAT].map(|seat| Some(field.row(seat).colour));
    assert_eq!(row(ANN, scout), Some((Some(BEN), true, ours)));
    assert_eq!(row(ANN, enemy), Some((Some(CAT), false, theirs)));
    assert_eq!(row(ANN, field.home(3)), None);
    field.wreck(scout);
    field.wait(0.4);
    let memory = field.shown(ANN, enemy).unwrap();
    assert!(memory.remembered && memory.owner == Some(CAT));
    assert_eq!(field.scores(), [2, 1]);
}

#[test]
fn allies_share_auras_and_do_not_fight() {
    let mut field = Table::two_a_side();
    let (hurt, gun) =
        (field.add(ANN, "hussar", at(20, 30)), field.add(BEN, "rifleman", at(22, 30)));
    field.add(BEN, "colonel", at(20, 32));
    field.get_mut(hurt).health = 10;
    field.tell(&[gun], Verb::Attack(hurt));
    field.queue(&[gun], Verb::Attack(field.home(ANN)));
    field.wait(10.0);
    assert!(field.get(hurt).health > 20 && field.count(EventKind::Hit) == 0);
}

#[test]
fn an_allys_bodies_take_no_orders() {
    let mut field = Table::two_a_side().rich();
    let (unit, home) = (field.add(BEN, "sapper", at(20, 30)), field.home(BEN));
    for (body, verb) in [(unit, Verb::Move(at(30, 30))), (home, train("sapper"))] {
        field.order(ANN, &[body], verb, false);
    }
    assert!(field.verb(unit).is_none() && field.frame(BEN).queues.is_empty());
    assert_eq!(field.frame(ANN).queues[0].building, Some(field.home(ANN)));
}

#[test]
fn allies_keep_their_own_purse_supply_buildings_research_and_hero() {
    let mut field = Table::two_a_side().rich();
    for (x, name) in [(20, "barracks"), (25, "library"), (30, "tent"), (35, "colonel")] {
        field.add(ANN, name, at(x, 8));
    }
    let verb = Verb::Research(shipped().research_of(faction("guard")).next().unwrap());
    field.tell(&[field.home(ANN)], verb);
    field.until(|field| field.world.armies[0].researched != 0);
    let refusal = |field: &mut Table, verb| {
        field.events.clear();
        field.tell(&[field.home(BEN)], verb);
        assert!(field.lines(ANN, EventKind::Refused).is_empty());
        field.lines(BEN, EventKind::Refused).concat()
    };
    assert_eq!(refusal(&mut field, train("sapper")), "Not enough tin");
    assert_eq!(refusal(&mut field, train("rifleman")), "Needs: Barracks");
    field.add(BEN, "barracks", at(20, 44));
    field.add(BEN, "library", at(25, 44));
    (field.world.armies[1].tin, field.world.armies[1].oil) = (2000, 2000);
    assert_eq!([train("colonel"), verb].map(|verb| refusal(&mut field, verb)), ["", ""]);
    let armies = field.frame(BEN).armies;
    assert_eq!(armies.iter().map(|it| it.seat).collect::<Vec<_>>(), [BEN, ANN]);
    assert!(armies[0].most_supply < armies[1].most_supply);
}

#[test]
fn a_worker_carries_past_an_allys_headquarters_to_its_own() {
    let mut field = Table::two_a_side();
    let worker = field.add(BEN, "sapper", at(9, 14));
    field.tell(&[worker], Verb::Gather(field.prop(7, 14)));
    field.until(|field| field.world.armies[1].tin > 0);
    assert!(field.gap(worker, corner(14, 50)) < 4.0 && field.purse() == (0, 0));
}

#[test]
fn a_ping_reaches_allies_only_and_not_twice_in_two_seconds() {
    let mut field = Table::two_a_side();
    let markers = |field: &Table, seat| {
        let pings = field.frame(seat).markers.into_iter().filter(|it| it.kind == MarkerKind::Ping);
        pings.map(|it| (it.label, Vec2::new(it.x, it.y))).collect::<Vec<_>>()
    };
    field.declare(ANN, Verb::Ping(at(50, 50)));
    let heard = [0, 1, 2, 3].map(|seat| field.heard(seat, EventKind::Ping));
    assert_eq!(heard.each_ref().map(Vec::len), [1, 1, 0, 0]);
    assert_eq!((heard[1][0].seat, heard[1][0].x), (Some(ANN), at(50, 50).x));
    field.wait(1.9);
    field.declare(ANN, Verb::Ping(at(5, 5)));
    assert_eq!(field.refusal(), "Wait a moment to ping again");
    assert_eq!(markers(&field, BEN), [("Ann".into(), at(50, 50))]);
    assert!(markers(&field, CAT).is_empty());
    field.wait(0.1);
    field.declare(ANN, Verb::Ping(at(5, 5)));
    field.wait(5.0);
    let kept = [ANN, BEN, CAT].map(|army| field.world.last_ping_for(army).map(|it| it.at));
    assert!(kept == [None, Some(at(5, 5)), None] && markers(&field, BEN).is_empty());

    let mut duel = Table::field(&open(5, 5));
    duel.declare(0, Verb::Ping(at(1, 1)));
    assert_eq!(duel.refusal(), "You have no ally");
}

#[test]
fn tin_and_oil_can_be_sent_to_an_ally_as_far_as_the_purse_goes() {
    let mut field = Table::two_a_side();
    (field.world.armies[0].tin, field.world.armies[0].oil) = (150, 40);
    for to in [ANN, CAT, 200] {
        field.declare(ANN, Verb::Send { to, tin: 100, oil: 0 });
        assert_eq!(field.refusal(), "You have no ally");
    }
    field.declare(ANN, Verb::Send { to: BEN, tin: 100, oil: u16::MAX });
    assert_eq!(field.lines(BEN, EventKind::Sent), ["Ann sent Ben 100 tin", "Ann sent Ben 40 oil"]);
    assert!(field.lines(CAT, EventKind::Sent).is_empty());
    let theirs = &field.frame(BEN).armies[0];
    assert_eq!((field.purse(), theirs.tin, theirs.oil, theirs.gathered), ((50, 0), 100, 40, 0));
    field.declare(ANN, Verb::Send { to: BEN, tin: 0, oil: 10 });
    assert_eq!(field.refusal(), "Not enough oil");
}

#[test]
fn an_ally_is_told_who_is_under_attack_and_only_the_killers_army_is_credited() {
    let mut field = Table::two_a_side();
    let victim = field.dummy(ANN, "sapper", at(32, 32));
    field.add(3, "hussar", at(33, 32));
    field.until(|field| !field.has(victim));
    let alerts = [0, 1, 2, 3].map(|seat| field.lines(seat, EventKind::Alert).concat());
    assert_eq!(alerts, ["Under attack", "Ann is under attack", "", ""]);
    let kill = &field.heard(CAT, EventKind::Kill)[0];
    assert_eq!((kill.actor_owner, kill.victim_owner), (Some(3), Some(ANN)));
    let records = [0, 1, 2, 3].map(|seat| field.row(seat)).map(|it| (it.kills, it.deaths));
    assert_eq!(records, [(0, 1), (0, 0), (0, 0), (1, 0)]);
}

#[test]
fn an_observer_is_told_every_armys_income_and_forces_whoever_it_follows() {
    let mut field = Table::of(four_people(Some([0, 0, 1, 1]), 1));
    field.wait(20.0);
    let before = field.world.armies[0].gathered;
    field.wait(60.0);
    let home = [field.home(ANN)];
    (0..2).for_each(|_| field.tell(&home, train("sapper")));
    let seats = |frame: &Frame| frame.armies.iter().map(|it| it.seat).collect::<Vec<_>>();
    let frame = field.game.frame_following(&field.world, &field.world, Some(CAT), &[]);
    assert_eq!((seats(&frame), seats(&field.frame(CAT))), (vec![2, 0, 1, 3], vec![2, 3]));
    assert!(frame.bodies.iter().all(|it| it.owner != Some(ANN)));
    let ann = &frame.armies[1];
    assert_about(ann.tin_income as f32, (ann.gathered - before) as f32, 64.0);
    assert!(ann.tin_income > 200 && ann.oil_income == 0 && ann.workers == 8);
    let forces = frame.forces.iter().filter(|it| it.seat == ANN);
    let forces = forces.map(|it| {
        (name_of(KindId::at(it.kind.unwrap() as u8)), it.standing, it.making, it.progress.is_some())
    });
    assert_eq!(forces.collect::<Vec<_>>(), [("headquarters", 1, 0, false), ("sapper", 8, 2, true)]);
}
