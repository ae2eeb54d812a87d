//! Marks, and the pay for following them.

use super::*;

/// What a seat is paid in so many of the spells between payments.
fn earned(table: &mut Table, seat: u8, spells: u32) -> u32 {
    let before = table.ranker(seat).tin;
    (0..spells * rules().marks.every.0).for_each(|_| table.tick());
    table.ranker(seat).tin - before
}

#[test]
fn a_soldier_is_paid_on_the_way_to_a_mark_and_at_it_but_not_for_idling_or_leaving() {
    let (mut table, pay) = (Table::ranks(), u32::from(rules().marks.pay));
    table.put(2, at(20, 14));
    table.declare(0, Verb::Mark(at(60, 14)));
    assert_eq!(earned(&mut table, 2, 1), 0);
    table.walk(2, 1, 0);
    table.wait(0.5);
    assert_eq!(earned(&mut table, 2, 1), pay);
    assert_eq!([2, 4].map(|seat| table.ranker(seat).following), [true, false]);
    table.walk(2, -1, 0);
    earned(&mut table, 2, 1);
    table.walk(2, 1, 0);
    table.wait(0.5);
    assert!(!table.ranker(2).following, "old ground pays nothing");
    table.walk(2, 0, 0);
    table.put(2, at(58, 14));
    table.events.clear();
    assert_eq!(earned(&mut table, 2, 2), 2 * pay);
    assert_eq!([2, 4].map(|seat| table.heard(seat, EventKind::Paid).len()), [2, 0]);
    table.until(|table| table.world.account(2).unwrap().mark.is_none());
    assert_eq!(earned(&mut table, 2, 1), 0);
}

#[test]
fn a_mark_is_for_those_named_or_else_for_all_and_the_enemy_never_learns_of_it() {
    let mut table = Table::ranks();
    let spots = |table: &Table, seat| -> Vec<_> {
        table.markers_of(seat, MarkerKind::Mark).iter().map(|it| it.x.floor()).collect()
    };
    table.declare(0, Verb::Mark(at(70, 20)));
    assert_eq!([0, 2, 4].map(|seat| spots(&table, seat)), [[70]; 3]);
    table.order(0, &[table.body(4).id, table.body(3).id], Verb::Mark(at(30, 8)), false);
    assert_eq!([0, 2, 4].map(|seat| spots(&table, seat)), [vec![70, 30], vec![70], vec![30]]);
    assert_eq!([0, 1, 3].map(|seat| table.heard(seat, EventKind::Marked).len()), [3, 0, 0]);
    assert!(spots(&table, 1).is_empty() && spots(&table, 3).is_empty());
    assert_eq!(table.attempt(2, Verb::Mark(at(1, 1))), "Only the commander can do that");
}

#[test]
fn a_target_is_tracked_only_in_sight_and_its_mark_ends_when_it_is_seen_to_be_gone() {
    let mut table = Table::ranks();
    let foe = table.dummy(1, "hussar", at(34, 12));
    assert_eq!(table.attempt(0, Verb::MarkTarget(foe)), "Your team cannot see there");
    let scout = table.dummy(0, "rifleman", at(28, 12));
    assert_eq!(table.attempt(0, Verb::MarkTarget(foe)), "");
    let shown = |table: &Table| {
        table.markers_of(2, MarkerKind::Target).pop().map(|it| (it.label, it.x.floor(), it.carrier))
    };
    table.get_mut(foe).at = at(33, 12);
    table.tick();
    assert_eq!(shown(&table), Some(("Hussar".into(), 33, Some(foe))));
    table.wreck(scout);
    table.wait(0.3);
    table.get_mut(foe).at = at(35, 12);
    table.tick();
    table.wreck(foe);
    table.wait(0.3);
    assert_eq!(shown(&table), Some(("Hussar".into(), 33, None)));
    table.dummy(0, "rifleman", at(28, 12));
    assert_eq!(shown(&table), None);
}

#[test]
fn a_mark_on_a_teammate_sends_the_others_to_it() {
    let mut table = Table::ranks();
    table.put(2, at(30, 12));
    table.declare(0, Verb::MarkTarget(table.body(2).id));
    assert!(table.ranker(2).mark.is_none());
    assert_eq!(table.markers_of(4, MarkerKind::Mark)[0].carrier, Some(table.body(2).id));
}
