//! Buying, and how the factions' own wares play.

use super::*;
use crate::content::Goods;

fn price(name: &str) -> u32 {
    shipped()[ware(name)].tin.into()
}

fn buy(name: &str) -> Verb {
    Verb::Buy(ware(name))
}

/// Seat 2 has plenty, and stands by the buildings that unlock some wares for a faction.
fn shop(side: &str, wares: &[&str]) -> Table {
    let mut table = Table::ranks().with_faction(side);
    for (name, y) in wares.iter().zip([18, 30]) {
        table.add(0, name_of(shipped().unlocker(faction(side), ware(name)).unwrap()), at(18, y));
    }
    table.world.account_mut(2).tin = 2000;
    table.put(2, at(22, 18));
    table.input(2).set_aim(Angle::ZERO, Angle::ZERO);
    table
}

/// The same, having bought one, out in the open and facing east.
fn armed(side: &str, name: &str) -> Table {
    let mut table = shop(side, &[name]);
    table.tick();
    assert_eq!(table.attempt(2, buy(name)), "");
    table.wait(0.5);
    table
}

#[test]
fn a_ware_needs_its_building_and_its_price_and_the_menu_says_why_not() {
    let mut table = Table::ranks();
    let row = |table: &Table| {
        let (frame, catalog) = (table.frame(2), shipped().listed_wares().collect::<Vec<_>>());
        let is_it = |it: &frame::WareRow| catalog[usize::from(it.ware)] == ware("chaingun");
        let row = frame.wares.into_iter().find(is_it).unwrap();
        (row.refusal, row.locked, row.carried)
    };
    table.world.account_mut(2).tin = price("chaingun") - 1;
    assert_eq!(row(&table), ("Needs: Barracks".into(), true, false));
    assert_eq!(table.attempt(2, buy("chaingun")), "Needs: Barracks");
    table.add(0, "barracks", at(18, 18));
    assert_eq!(row(&table), ("Not enough tin".into(), false, false));
    table.world.account_mut(2).tin = 2 * price("chaingun");
    assert_eq!(table.attempt(2, buy("chaingun")), "");
    assert_eq!((table.holds(2), table.ranker(2).tin), ("chaingun", price("chaingun")));
    assert_eq!([4, 3].map(|seat| table.heard(seat, EventKind::Bought).len()), [1, 0]);
    assert_eq!(row(&table), ("You have that already".into(), false, true));
    assert_eq!(table.attempt(2, buy("arc-rifle")), "Your army does not sell that");
    assert_eq!(table.attempt(2, Verb::Buy(Id::at(200))), "Your army does not sell that");
    assert_eq!(table.attempt(0, buy("chaingun")), "Only a soldier can do that");
    assert!(table.frame(0).wares.is_empty());
}

#[test]
fn the_purse_and_the_last_gun_survive_a_fall_and_grenades_do_not() {
    let mut table = shop("guard", &["shotgun"]);
    for name in ["shotgun", "chaingun", "grenade"] {
        assert_eq!(table.attempt(2, buy(name)), "");
    }
    let tin = table.ranker(2).tin;
    table.topple(&[(3, 2)]);
    assert_eq!(table.attempt(2, buy("grenade")), "Wait until you are back");
    table.until(|table| table.stands(2));
    let carried: Vec<_> = table.inventory(2).weapons.iter().map(|it| name_of(it.weapon)).collect();
    assert_eq!(carried, ["knife", "pistol", "chaingun"]);
    assert_eq!((table.holds(2), table.ranker(2).tin), ("chaingun", tin));
}

#[test]
fn a_vehicle_is_bought_at_base_or_while_fallen_and_is_cleared_away_if_abandoned() {
    let mut table = shop("guard", &["scout"]);
    let drives = |table: &Table| table.body(2).drives.map(name_of);
    table.put(2, at(40, 12));
    assert_eq!(table.attempt(2, buy("scout")), "Go to one of your buildings to buy a vehicle");
    table.put(2, at(20, 18));
    assert_eq!(table.attempt(2, buy("cruiser")), "");
    assert_eq!((drives(&table), table.ranker(2).tin), (Some("cruiser"), 2000 - price("cruiser")));
    let tank = table.ranker(2).body.unwrap();
    assert!(table.gap(tank, at(18, 18)) > 2.2, "it stands clear of the wall");
    assert_eq!(table.attempt(2, buy("scout")), "Climb out of this vehicle first");
    table.press(2, Buttons::USE, 1);
    table.topple(&[(3, 2)]);
    assert_eq!(table.attempt(2, buy("scout")), "");
    assert_eq!(table.attempt(2, buy("cruiser")), "A vehicle already waits for you");
    let waited = table.until(|table| table.stands(2));
    assert_eq!(drives(&table), Some("scout"));
    assert_about(waited + table.until(|table| !table.has(tank)), seconds(rules().abandoned), 0.5);
    assert_eq!(drives(&table), Some("scout"));
}

#[test]
fn each_faction_alone_sells_one_weapon_and_one_vehicle_which_no_ruleset_issues() {
    let content = shipped();
    for side in content.factions.ids() {
        let is_own = |&id: &WareId| {
            content.factions.ids().filter(|&it| content.unlocker(it, id).is_some()).eq([side])
        };
        let own: Vec<_> =
            content.listed_wares().filter(is_own).map(|it| content[it].goods).collect();
        let [Goods::Weapon(_), Goods::Vehicle(vehicle)] = own[..] else { panic!("{own:?}") };
        assert!(content.issued_vehicles().all(|it| it != vehicle));
    }
}

#[test]
fn a_flare_hurts_a_crowd_evenly_and_burns_the_one_that_it_strikes() {
    let mut table = armed("guard", "flare-gun");
    let crowd = [(29, 18), (29, 17), (30, 19)].map(|(x, y)| table.dummy(1, "rifleman", at(x, y)));
    table.press(2, Buttons::FIRE, 1);
    table.wait(0.6);
    assert_eq!(crowd.map(|id| table.get(id).burn.is_some()), [true, false, false]);
    assert!(table.lost(crowd[1]) > 0 && table.lost(crowd[1]) == table.lost(crowd[2]));
}

#[test]
fn chattering_teeth_bounce_off_a_wall_and_never_run_out() {
    let mut table = armed("windups", "chatter-gun");
    table.put(2, at(20, 46));
    let hidden = table.dummy(1, "hussar", at(23, 46));
    table.input(2).set_aim(Angle::degrees(45), Angle::ZERO);
    table.press(2, Buttons::FIRE, 30);
    table.wait(0.5);
    assert!(table.lost(hidden) > 0);
    assert_eq!(table.inventory(2).in_hand().reserve, None);
}

#[test]
fn an_arc_bends_onto_a_target_that_is_off_its_aim() {
    let mut table = armed("magnets", "arc-rifle");
    let target = table.dummy(1, "hussar", at(30, 20));
    table.wait(0.3);
    table.press(2, Buttons::FIRE, 1);
    table.wait(0.6);
    assert!(table.lost(target) > 0);
}

#[test]
fn the_carriage_lobs_the_beetle_sprays_close_by_and_the_sled_glides() {
    let harm = |side, name, x| {
        let mut table = armed(side, name);
        let target = table.dummy(1, "hussar", at(x, 18));
        table.press(2, Buttons::FIRE, 1);
        table.wait(1.6);
        table.lost(target)
    };
    assert!(harm("guard", "gun-carriage", 31) > 0);
    assert!(harm("magnets", "magnet-sled", 31) > 0);
    assert!(harm("windups", "clockwork-beetle", 25) > 0);
    assert_eq!(harm("windups", "clockwork-beetle", 31), 0);
    let coast = |side, name| {
        let mut table = armed(side, name);
        table.walk(2, 1, 0);
        table.wait(2.0);
        let from = table.body(2).at;
        table.walk(2, 0, 1);
        table.wait(1.5);
        decimal(table.body(2).at.x - from.x)
    };
    let (sled, beetle) = (coast("magnets", "magnet-sled"), coast("windups", "clockwork-beetle"));
    assert!(sled > 1.5 * beetle, "{sled} against {beetle}");
}

#[test]
fn a_ware_or_an_aid_that_cannot_work_is_refused_with_its_line() {
    let files = Files::built_in()
        .replacing("wares.toml", "weapon = \"shotgun\"", "weapon = \"musket\"")
        .replacing("aids.toml", "\"smoke-pot\"", "\"pistol\"");
    let problems = Content::read(&files).err().unwrap();
    assert!(problems[0].ends_with("smoke needs a weapon that is tossed"), "{problems:?}");
    assert!(problems[1].starts_with("game-data/wares.toml, line "), "{problems:?}");
    assert!(problems[1].ends_with("shotgun needs a weapon that can be carried"), "{problems:?}");
}
