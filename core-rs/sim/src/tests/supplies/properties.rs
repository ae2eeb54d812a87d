//! No mix of dealings, falls and changes of seat breaks a world, and a snapshot carries them all.

use super::*;
use crate::tests::properties::cases;
use proptest::prelude::*;

/// Does one thing, which may make no sense for that seat.
fn deal(table: &mut Table, (seat, sort, entry, x, y): (u8, u8, u8, i32, i32)) {
    let body = table.world.bodies[x.unsigned_abs() as usize % table.world.bodies.len()].id;
    let (spot, own) = (at(x, y), seat % 2);
    match sort {
        0 => table.order(own, &[body], Verb::Mark(spot), false),
        1 => table.declare(own, Verb::MarkTarget(body)),
        2 | 3 => table.declare(own, Verb::Drop(Id::at(entry % 5), spot)),
        4 => table.declare(seat, Verb::Ask(Id::at(entry % 5))),
        5..=7 => table.declare(seat, Verb::Buy(Id::at(entry))),
        8 => table.declare(seat, Verb::CallSquad),
        9 => table.declare(seat, Verb::LeaveChair),
        10 => table.declare(seat, Verb::TakeChair),
        11 => table.press(seat, Buttons::USE, 1),
        12 if table.stands(seat) => table.topple(&[(1 - own, seat)]),
        13 if entry == 0 => table.reseat(seat, Seating::Leave),
        _ => table.walk(seat, x.signum() as i8, (y % 2) as i8),
    }
}

proptest! {
    #![proptest_config(cases(6))]

    #[test]
    fn any_dealings_leave_a_world_sound_and_its_snapshot_plays_on_alike(
        deals in prop::collection::vec((0..6_u8, 0..15_u8, 0..15_u8, -5..90, -5..55), 100),
    ) {
        let mut table = Table::ranks().rich();
        table.many(0, "barracks", &[at(18, 18)]);
        table.many(0, "foundry", &[at(18, 30)]);
        table.crowd(0, "rifleman", 8, at(15, 24));
        table.world.accounts.iter_mut().for_each(|it| it.tin = 3000);
        for each in deals {
            deal(&mut table, each);
            table.wait(0.15);
            table.frame(each.0).pack();
            table.events.clear();
        }
        let mut copy = table.game.restore(&table.world.to_bytes()).unwrap();
        for _ in 0..TICK_RATE {
            table.game.step(&mut copy, &table.inputs, &mut Vec::new());
            table.tick();
        }
        prop_assert_eq!(copy.checksum(), table.world.checksum());
    }
}

#[test]
fn a_snapshot_whose_dealings_are_out_of_range_is_refused() {
    let mut table = Table::ranks().rich();
    table.declare(0, Verb::Mark(at(30, 12)));
    table.declare(0, Verb::Drop(aid("scan"), at(30, 12)));
    let changes: [fn(&mut World); 7] = [
        |world| _ = world.accounts.pop(),
        |world| world.accounts[2].tin = u32::MAX,
        |world| world.accounts[2].army = Some(3),
        |world| world.accounts[2].ordered = Some(ware("shotgun")),
        |world| world.accounts[2].mark.as_mut().unwrap().given = u32::MAX,
        |world| world.accounts[2].squad.push(BodyId::of_army(1, 0)),
        |world| world.drops[0].army = 2,
    ];
    for change in changes {
        let mut world = table.world.clone();
        change(&mut world);
        assert!(table.game.restore(&world.to_bytes()).is_err());
    }
}
