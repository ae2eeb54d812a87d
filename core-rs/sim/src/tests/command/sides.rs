//! Winning, losing, and who sits in the chair.

use super::field::*;

#[test]
fn a_match_goes_from_the_first_heap_to_the_last_building_by_orders_alone() {
    let mut field = Table::duel_on("bookends");
    let home = [field.home(0)];
    for (name, place) in [("tent", corner(18, 9)), ("barracks", at(18, 13))] {
        field.until(|field| field.purse().0 >= 150);
        let id = field.build(&home, name, place);
        field.until(|field| field.is_built(id));
    }
    for trained in 1..=10 {
        field.until(|field| field.purse().0 >= 60);
        field.tell(&home, train("rifleman"));
        field.until(|field| field.all(0, "rifleman").len() == trained);
    }
    field.tell(&field.all(0, "rifleman"), Verb::AttackMove(corner(73, 73)));
    field.until(|field| field.is_over());
    assert_eq!(field.world.outcome(), won_by(0));
    assert!(field.row(0).kills > 0 && field.row(1).deaths == field.row(0).kills);
}

#[test]
fn a_side_loses_with_its_last_building_whatever_units_and_plans_it_has() {
    let mut field = Table::field(&open(20, 5)).rich();
    let (tent, worker) = (field.add(0, "tent", corner(5, 2)), field.add(0, "sapper", at(9, 2)));
    field.wreck(field.home(0));
    field.build(&[worker], "tent", corner(15, 2));
    assert!(!field.is_over());
    field.wreck(tent);
    assert_eq!(field.world.outcome(), won_by(1));
}

#[test]
fn sides_that_lose_their_last_buildings_together_draw() {
    let mut field = Table::field(&open(5, 5));
    let (ours, theirs) = (field.home(0), field.home(1));
    field.get_mut(ours).run_down();
    field.wreck(theirs);
    assert_eq!(field.world.outcome(), drawn_by(EndedBy::Goal));
}

#[test]
fn a_side_loses_by_surrender() {
    let mut field = Table::field(&open(5, 5));
    field.tell(&[field.home(1)], Verb::Surrender);
    let ending = field.world.outcome().map(|it| (it.winner, it.ended_by));
    assert_eq!(ending, Some((Some(0), EndedBy::Surrender)));
}

#[test]
fn a_side_with_no_headquarters_has_its_buildings_revealed_and_is_told() {
    let mut field = Table::field(&open(40, 5));
    let (tent, worker) = (field.add(1, "tent", corner(35, 2)), field.add(1, "sapper", at(32, 2)));
    assert!(field.shown(0, tent).is_none() && field.frame(1).banners.is_empty());
    field.wreck(field.home(1));
    field.wait(0.2);
    assert!(field.shown(0, tent).is_some() && field.shown(0, worker).is_none());
    assert_eq!(field.banner(1), "With no headquarters, your buildings are revealed");
}

#[test]
fn a_latecomer_takes_over_a_bots_army_as_it_stands_and_cannot_change_sides() {
    let mut field = Table::of(Setup { map: "hedgerows".into(), ..bot_match("command", 2, 1) });
    field.wait(40.0);
    let seat = field.world.seat_for_joiner().unwrap();
    let (army, team) = (seat, field.world.team_of(seat).unwrap());
    let workers = field.all(army, "sapper");
    field.reseat(seat, Seating::Join(Name::default()));
    field.command(seat, Command::Team(1 - team));
    assert_eq!(field.world.team_of(seat), Some(team));
    let orders = field.world.armies[usize::from(army)].orders;
    field.tell(&workers, Verb::Hold);
    field.wait(10.0);
    assert!(workers.len() > 8 && workers.iter().all(|&id| field.verb(id) == Some(Verb::Hold)));
    assert_eq!(field.world.armies[usize::from(army)].orders, orders + 1, "the bot has stopped");
    assert!(!field.stands(seat) && !field.row(seat).fallen);
}

#[test]
fn a_bot_takes_the_chair_of_one_who_leaves_or_is_away() {
    for seating in [Seating::Leave, Seating::Away] {
        let mut field = Table::duel_on("bookends");
        field.reseat(1, seating);
        field.wait(60.0);
        assert_eq!(field.all(0, "sapper").len(), 8);
        assert!(field.all(1, "sapper").len() > 8 && field.world.buildings_of(1).len() > 1);
        assert!(!field.stands(1) && !field.is_over());
    }
}
