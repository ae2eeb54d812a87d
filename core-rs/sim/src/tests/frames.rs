//! Frames of armies, and how a frame is packed.

use super::{
    armies::{PLATEAUS, battle},
    table::*,
};
use crate::{frame::Shape, *};
use proptest::{collection::vec, prelude::*};

#[test]
fn a_commander_has_no_body_and_is_not_fallen() {
    let frame = Table::of(battle(PLATEAUS.into(), 3)).frame(0);
    assert!(frame.seats.iter().all(|seat| !seat.fallen));
    assert_eq!((frame.status.eyes, frame.weapons.len(), frame.bodies.len()), (None, 0, 3));
    assert!(frame.bodies.iter().all(|body| body.friendly && body.seat.is_none()));
}

#[test]
fn building_and_packing_allocate_as_often_for_400_bodies_as_for_4() {
    let allocations = |units: u16| {
        let Table { game, world, .. } = Table::of(battle(PLATEAUS.into(), units));
        let pack = || {
            let frame = game.frame(&world, &world, None, &[]);
            assert_eq!(frame.bodies.len(), 2 * usize::from(units));
            assert!(frame.pack().len() > frame.bodies.len());
        };
        allocation_counter::measure(pack).count_total
    };
    assert_eq!(allocations(200), allocations(2));
}

proptest! {
    #![proptest_config(super::properties::cases(40))]

    #[test]
    fn bytes_are_packed_four_to_a_word_after_the_tables(fog in vec(any::<u8>(), 0..20)) {
        let words = Frame { fog: fog.clone(), ..Frame::default() }.pack();
        let tables = Frame::layout().into_iter().filter(|it| !matches!(it.shape, Shape::Bytes));
        let at = tables.fold(0, |at, table| at + 1 + words[at] as usize * table.fields.len());
        let bytes: Vec<_> = words[at + 1..].iter().flat_map(|word| word.to_le_bytes()).collect();
        prop_assert_eq!((words[at] as usize, bytes.len()), (fog.len(), fog.len().div_ceil(4) * 4));
        prop_assert_eq!(&bytes[..fog.len()], &fog[..]);
    }
}
