//! The preview of a throw, made from what the page knows, against the throw itself.

use super::{properties::cases, table::*};
use crate::*;
use proptest::{prelude::*, sample::select};

const YARD: &str = "
    ............. .0..c.....O.. ....#..]..... .((.......H..
    ...O......... ......f...... ..d.........1";
const LEVELS_AND_LINKS: &str = "
levels = '''
0000000>>1111
0000000001111
0000000001111
0000000001111
0000000001111
0000000>>1111
0000000>>1111
'''
links = [[[10.5, 1.5], [3.5, 4.5]]]";

fn terrain(ArenaInfo { width, props, tiles, links, relief, .. }: ArenaInfo) -> Terrain {
    let props: Vec<_> = props.iter().map(|prop| (prop.piece, prop.height, prop.edge)).collect();
    let links: Vec<_> = links.into_iter().map(Into::into).collect();
    Terrain::new(width.into(), &props, &tiles, &links, &relief.unwrap()).unwrap()
}

/// The throw that seat 0 is winding up, as its frame and the catalog tell it.
fn wound_up(table: &Table) -> Throw {
    let (frame, catalog) = (table.frame(0), table.game.content().catalog());
    let own = frame.bodies.iter().find(|body| body.seat == Some(0)).unwrap();
    let ready = frame.weapons.iter().find(|weapon| weapon.ready_to_throw).unwrap();
    let weapon = &catalog.weapons[usize::from(ready.weapon)];
    Throw {
        at: Vec2::new(own.x, own.y),
        muzzle: catalog.soldier.muzzle,
        aim: (own.yaw, own.pitch),
        range: weapon.throw_range * frame.status.throw,
        wound: own.charge.unwrap(),
        loft: weapon.loft,
        fuse: weapon.fuse,
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_throw_flies_exactly_as_its_preview(
        weapon in select(&["grenade", "axe"][..]),
        (x, y) in select(&[(1, 1), (1, 4), (8, 0), (9, 1), (12, 2), (6, 3)][..]),
        (yaw, pitch, wind) in (any::<u16>(), -40..40, 1..50),
    ) {
        let mut table = Table::wired(YARD, LEVELS_AND_LINKS);
        table.put(0, at(x, y));
        table.arm(0, weapon);
        table.input(0).set_aim(Angle::from_raw(yaw.into()), Angle::degrees(pitch));
        table.input(0).buttons = Buttons::THROW;
        (0..wind).for_each(|_| table.tick());
        let path = terrain(table.game.arena_info()).throw_path(&wound_up(&table));

        table.input(0).buttons = Buttons::default();
        table.tick();
        let mut flown = Vec::new();
        while let Some(thrown) = table.world.projectiles.first() {
            flown.push((thrown.flight.at, thrown.flight.height));
            table.tick();
        }
        prop_assume!(weapon != "axe" || table.count(EventKind::Hit) == 0);
        let is_end = |kind| matches!(kind, EventKind::Blast | EventKind::Impact);
        let end = table.events.iter().find(|event| is_end(event.kind)).unwrap();
        flown.push((end.at.unwrap(), end.height));
        prop_assert_eq!(&flown, &path[1..]);
    }
}
