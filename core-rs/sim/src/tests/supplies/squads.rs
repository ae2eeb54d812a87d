//! The units that a soldier calls.

use super::*;

/// Seat 2 stands among more riflemen than it can lead, and has called them.
fn led() -> (Table, Vec<BodyId>) {
    let mut table = Table::ranks();
    table.put(2, at(24, 14));
    table.crowd(0, "rifleman", rules().squads.most as u16 + 2, at(24, 16));
    table.many(0, "sapper", &[at(24, 13)]);
    table.many(0, "deployed-howitzer", &[at(23, 13)]);
    assert_eq!(usize::from(table.frame(2).soldiers[0].callable), rules().squads.most);
    assert_eq!(table.attempt(2, Verb::CallSquad), "");
    let squad = table.frame(0).called.iter().map(|it| it.body).collect();
    (table, squad)
}

#[test]
fn the_nearest_fighters_follow_their_caller_fight_on_the_way_and_stay_when_dismissed() {
    let (mut table, squad) = led();
    assert_eq!(squad.len(), rules().squads.most);
    assert!(squad.iter().all(|&id| table.get(id).kind == kind("rifleman")));
    assert!(table.frame(1).called.is_empty());
    table.put(4, at(24, 15));
    table.declare(4, Verb::CallSquad);
    assert_eq!(table.ranker(4).squad, 2, "nobody is called twice");
    let foe = table.dummy(1, "rifleman", at(48, 12));
    table.put(2, at(42, 14));
    table.until(|table| !table.has(foe));
    table.until(|table| squad.iter().all(|&id| table.gap(id, at(42, 14)) < 5.0));
    table.declare(2, Verb::CallSquad);
    assert_eq!(table.lines(2, EventKind::Called).pop().unwrap(), "Squad dismissed");
    table.put(2, at(24, 34));
    table.wait(2.0);
    assert!(squad.iter().all(|&id| table.gap(id, at(42, 14)) < 6.0));
    assert_eq!(table.attempt(2, Verb::CallSquad), "No units are near enough to call");
}

#[test]
fn a_squad_leaves_a_fight_to_keep_up_with_its_leader() {
    let (mut table, squad) = led();
    let wall = table.add(1, "barracks", at(29, 16));
    table.until(|table| table.lost(wall) > 0);
    table.put(2, at(20, 36));
    table.until(|table| squad.iter().all(|&id| table.gap(id, at(20, 36)) < 6.0));
    assert!(table.has(wall));
}

#[test]
fn any_order_takes_a_unit_back_and_it_cannot_be_called_again_at_once() {
    let (mut table, squad) = led();
    table.tell(&squad[..1], Verb::Hold);
    table.queue(&squad[1..2], Verb::Move(at(20, 16)));
    table.order(0, &squad[2..3], Verb::Drive, false);
    assert_eq!(usize::from(table.ranker(2).squad), squad.len() - 3);
    assert_eq!(table.lines(2, EventKind::Called).pop().unwrap(), "Your commander took units back");
    table.until(|table| table.gap(squad[1], at(20, 16)) < 1.0);
    table.declare(2, Verb::CallSquad);
    assert_eq!(table.verb(squad[0]), Some(Verb::Hold));
    assert_eq!(table.attempt(2, Verb::CallSquad), "Your commander has just taken units back");
    table.wait(seconds(rules().squads.rest));
    assert_eq!(table.attempt(2, Verb::CallSquad), "");
}

#[test]
fn a_squad_shrinks_as_units_fall_and_breaks_up_when_its_leader_does() {
    let (mut table, squad) = led();
    table.wreck(squad[0]);
    assert_eq!(usize::from(table.ranker(2).squad), squad.len() - 1);
    table.topple(&[(3, 2)]);
    assert_eq!(table.ranker(2).squad, 0);
    assert!(squad[1..].iter().all(|&id| table.verb(id).is_none()));
}
