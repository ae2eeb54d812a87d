//! Orders come back exactly whatever their bodies, and a repeated selection is small.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use replay::{OrderSamples, Past, RecentSets, pack, pack_commands, unpack, unpack_commands};
use sim::{BodyId, Command, Fixed, Inputs, Order, Vec2, Verb, VerbPart};
use std::collections::BTreeSet;

fn verb() -> impl Strategy<Value = Verb> {
    let reach = Fixed::whole(Order::REACH).raw();
    let side = move || prop_oneof![Just(0), Just(reach - 1), 0..reach].prop_map(Fixed::from_raw);
    let place = move || (side(), side()).prop_map(|(x, y)| Vec2::new(x, y));
    let blank = prop::sample::select(Verb::blanks().to_vec());
    (blank, [place(), place()], any::<u32>(), any::<u8>()).prop_map(filled)
}

fn filled((mut verb, places, id, entry): (Verb, [Vec2; 2], u32, u8)) -> Verb {
    for (part, place) in verb.parts().zip(places.into_iter().cycle()) {
        match part {
            VerbPart::Place(it) => *it = place,
            VerbPart::Body(it) => *it = BodyId(id),
            VerbPart::Entry(it) => *it = entry,
            VerbPart::Amount(it) => *it = id as u16,
        }
    }
    verb
}

fn order(ids: &BTreeSet<u32>, verb: Verb, queued: bool) -> Command {
    Command::Order(Order { bodies: ids.iter().copied().map(BodyId).collect(), verb, queued })
}

/// Each order's bodies are new, or those of the one before with a few changed.
fn orders() -> impl Strategy<Value = Vec<Command>> {
    let id = || {
        prop_oneof![Just(0), Just(u32::MAX), any::<u32>(), 0..100u32, 1 << 29..(1u32 << 29) + 3000]
    };
    let ids = prop_oneof![9 => prop::collection::vec(id(), 1..8), 1 => prop::collection::vec(id(), 1..1500)];
    prop::collection::vec((any::<bool>(), ids, verb(), any::<bool>()), 1..24).prop_map(|steps| {
        let mut set = BTreeSet::new();
        let step = |(afresh, ids, verb, queued): (bool, Vec<u32>, _, _)| {
            let ids = BTreeSet::from_iter(ids);
            let changed = &set ^ &ids;
            let is_valid = (1..=Order::MOST_BODIES).contains(&changed.len());
            set = if is_valid && !afresh { changed } else { ids };
            order(&set, verb, queued)
        };
        steps.into_iter().map(step).collect()
    })
}

fn sets_after(commands: &[Command]) -> RecentSets {
    let mut sets = RecentSets::default();
    commands.iter().for_each(|command| sets.note(command));
    sets
}

fn size(before: &[Command], command: &Command) -> usize {
    pack_commands(&sets_after(before), [command], 0).bytes.len()
}

fn largest(id: impl FnMut(u32) -> u32) -> Command {
    order(&(0..Order::MOST_BODIES as u32).map(id).collect(), Verb::Move(Vec2::ZERO), false)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn orders_come_back_whole_in_a_batch_that_keeps_to_its_bytes(
        orders in orders(), known in 0..12usize, most in 0..6000usize,
    ) {
        let (before, orders) = orders.split_at(known.min(orders.len() - 1));
        let sets = sets_after(before);
        let packed = pack_commands(&sets, orders, most);
        prop_assert!(packed.count == 1 || packed.count > 1 && packed.bytes.len() <= most);
        prop_assert_eq!(unpack_commands(&sets, &packed.bytes, packed.count).unwrap(), &orders[..packed.count]);
    }

    #[test]
    fn orders_come_back_whole_in_any_seat_of_a_stream(orders in orders(), seat in 0..sim::SEATS) {
        let mut ticks = vec![Inputs::default(); orders.len()];
        ticks.iter_mut().zip(orders).for_each(|(inputs, order)| inputs[seat].command = Some(order));
        let packed = pack(&Past::default(), &ticks, usize::MAX);
        prop_assert_eq!(unpack(&Past::default(), &packed.bytes, ticks.len()).unwrap(), ticks);
    }

    #[test]
    fn altered_orders_are_valid_or_refused(
        orders in orders(), edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 8),
    ) {
        let (sets, orders) = (sets_after(&orders[..1]), &orders[..orders.len().min(4)]);
        let packed = pack_commands(&sets, orders, usize::MAX);
        for (at, byte) in edits {
            let mut bytes = packed.bytes.clone();
            *at.get_mut(&mut bytes) = byte;
            let read = unpack_commands(&sets, &bytes, packed.count).unwrap_or_default();
            prop_assert!(read.iter().all(|command| command.check().is_ok()));
        }
    }
}

/// The codec writes a verb that is missing from the blanks as another, so none may be.
#[test]
fn every_verb_that_can_be_spelled_comes_back_whole() {
    let spelled = |number| postcard::from_bytes::<Verb>(&[number, 2, 4, 6, 8]).ok();
    let verbs: Vec<_> = (0..128).filter_map(spelled).collect();
    assert_eq!(verbs.len(), Verb::blanks().len());
    let orders: Vec<_> = verbs.into_iter().map(|verb| order(&[7].into(), verb, true)).collect();
    let packed = pack_commands(&RecentSets::default(), &orders, usize::MAX);
    assert_eq!(
        unpack_commands(&RecentSets::default(), &packed.bytes, orders.len()).unwrap(),
        orders
    );
}

#[test]
fn the_largest_order_is_small_for_an_army_and_bounded_for_any_ids() {
    let army = largest(|birth| BodyId::of_army(0, birth).0);
    let scattered = largest(|nth| nth.wrapping_mul(0x9E37_79B1));
    // Half are far closer than the rest, which suits the code for gaps worst.
    let lopsided = largest(|nth| if nth < 760 { nth * 2 } else { (nth - 759) * 5_000_000 });
    let sizes = [&army, &scattered, &lopsided].map(|order| size(&[], order));
    assert!(sizes[0] <= 40 && sizes[1] <= 4600 && sizes[2] <= 4600, "{sizes:?}");
}

#[test]
fn a_repeated_selection_is_small_even_after_losses_and_other_orders() {
    let id = |nth: u32| nth.wrapping_mul(0x9E37_79B1);
    let mut before = vec![largest(id)];
    before.extend((0..15).map(|nth| order(&[nth].into(), Verb::Attack(BodyId(1)), false)));
    let survivors = order(&(3..1500).map(id).collect(), Verb::Move(Vec2::ZERO), false);
    let sizes = [&before[0], &survivors].map(|order| size(&before, order));
    assert!(sizes[0] <= 8 && sizes[1] <= 16, "{sizes:?}");
}

#[test]
fn a_commanders_orders_take_a_few_bytes_each() {
    let mut commander = OrderSamples::new(1);
    let mut ticks = vec![Inputs::default(); 5 * 3600];
    ticks
        .iter_mut()
        .for_each(|inputs| inputs[0].command = commander.next_tick().map(Command::Order));
    let orders = ticks.iter().filter(|inputs| inputs[0].command.is_some()).count();
    let bytes = pack(&Past::default(), &ticks, usize::MAX).bytes.len();
    assert!(orders > 700 && bytes < 6 * orders + 100, "{orders} orders in {bytes} bytes");
}
