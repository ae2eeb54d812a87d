//! The Wind-ups' rules: pairs, cleaving, mending at home, the ambush, hail and the Matron.

use super::field::*;

fn plain() -> Table {
    Table::field(&open(40, 12)).with_faction("windups").rich()
}

/// The damage of a kind's own blow, and the part of it that those beside its target take.
fn blow_of(name: &str) -> (i32, i32) {
    let attack = data(name).attack.as_ref().unwrap();
    (attack.damage.into(), (attack.cleaves * i32::from(attack.damage)).round())
}

/// A springer that has gone into its box.
fn boxed(field: &mut Table, place: Vec2) -> BodyId {
    let id = field.add(0, "springer", place);
    field.tell(&[id], Verb::Deploy);
    field.until(|field| field.get(id).is_hidden(shipped()));
    id
}

#[test]
fn nippers_hatch_in_pairs_for_one_price_and_each_takes_half_the_supply() {
    let mut field = plain();
    let (hatchery, cost) =
        (field.add(0, "egg-box", at(5, 5)), data("nipper").cost.as_ref().unwrap());
    field.tell(&[hatchery], Verb::Rally(at(20, 5)));
    field.tell(&[hatchery], train("nipper"));
    let supply = |field: &Table| field.frame(0).armies[0].supply;
    assert_eq!((field.purse().0, supply(&field)), (5000 - u32::from(cost.tin), cost.supply.into()));
    field.until(|field| !field.all(0, "nipper").is_empty());
    let pair = field.all(0, "nipper");
    field.finish(&pair);
    assert!(pair.len() == 2 && pair.iter().all(|&id| field.gap(id, at(20, 5)) < 3.0));
    assert!(field.gap(pair[0], field.get(pair[1]).at) > 0.55);
    assert_eq!(
        (supply(&field), field.frame(0).armies[0].worth),
        (cost.supply.into(), cost.worth())
    );
    field.wreck(pair[0]);
    assert_eq!(supply(&field), u32::from(cost.supply / 2));
}

#[test]
fn a_clanger_cleaves_the_enemies_beside_its_target_but_no_friend_or_flyer() {
    let mut field = plain();
    let around = [(1, "hussar", 10, 5), (1, "hussar", 10, 6), (1, "hussar", 13, 5)];
    let around = around.into_iter().chain([(0, "hussar", 10, 4), (1, "biplane", 11, 5)]);
    let around: Vec<_> =
        around.map(|(army, name, x, y)| field.dummy(army, name, at(x, y))).collect();
    let clanger = field.many(0, "clanger", &[at(9, 5)]);
    field.tell(&clanger, Verb::Attack(around[0]));
    field.until(|field| field.lost(around[0]) > 0);
    let (whole, part) = blow_of("clanger");
    assert_eq!(around.iter().map(|&id| field.lost(id)).collect::<Vec<_>>(), [whole, part, 0, 0, 0]);
    assert!(part > 0 && field.heard(0, EventKind::Strike)[0].amount > Fixed::ONE);
}

#[test]
fn wind_ups_mend_near_their_own_finished_buildings_and_nowhere_else() {
    let mended = |faction, army, is_finished: bool, x| {
        let mut field = plain().with_faction(faction);
        let unit = field.dummy(0, "clanger", at(x, 5));
        if is_finished {
            field.many(army, "key-rack", &[corner(3, 5), corner(3, 7)]);
        } else {
            let worker = field.add(0, "forager", at(5, 5));
            field.build(&[worker], "key-rack", corner(3, 5));
        }
        field.get_mut(unit).health = 10;
        field.wait(5.0);
        field.get(unit).health - 10
    };
    let mends = shipped()[faction("windups")].mends.as_ref().unwrap();
    let edge = 3 + mends.within.floor();
    assert_eq!(mended("windups", 0, true, edge), 5 * i32::from(mends.health));
    let others =
        [("windups", 0, true, edge + 2), ("windups", 0, false, 8), ("windups", 1, true, 8)];
    for (faction, army, is_finished, x) in others.into_iter().chain([("magnets", 0, true, 8)]) {
        assert_eq!(mended(faction, army, is_finished, x), 0);
    }
}

#[test]
fn tight_springs_mend_units_anywhere() {
    let mut field = plain();
    let unit = field.dummy(0, "clanger", at(30, 5));
    field.world.armies[0].researched = 1 << shipped().research.named("springs-1").unwrap().place();
    field.get_mut(unit).health = 10;
    field.wait(5.0);
    assert!(field.get(unit).health >= 15);
}

#[test]
fn a_boxed_springer_is_unseen_and_unshot_but_still_sees() {
    let mut field = plain();
    let springer = boxed(&mut field, at(10, 5));
    let enemies = [field.add(1, "rifleman", at(14, 5)), field.add(1, "biplane", at(10, 5))];
    field.tell(&enemies[..1], Verb::Attack(springer));
    field.wait(3.0);
    assert!(field.shown(1, springer).is_none() && field.shown(0, springer).unwrap().concealed);
    assert!(enemies.iter().all(|&id| field.get(id).attacks == 0 && field.shown(0, id).is_some()));
    assert!(field.get(springer).is_hidden(shipped()));
}

#[test]
fn a_springer_can_be_shot_until_its_box_is_shut_and_then_only_blasts_hurt_it() {
    let mut field = plain();
    let (springer, enemy) =
        (field.many(0, "springer", &[at(10, 5)])[0], field.add(1, "rifleman", at(15, 5)));
    field.tell(&[springer], Verb::Deploy);
    field.tell(&[enemy], Verb::Hold);
    field.until(|field| field.get(springer).is_hidden(shipped()));
    let lost = field.lost(springer);
    let bait = field.dummy(0, "clanger", at(10, 6));
    field.dummy(1, "lodestone", at(13, 5));
    field.wait(2.5);
    assert!(field.lost(bait) > 0);
    assert!(lost > 0 && field.lost(springer) == lost);
    field.add(1, "deployed-howitzer", at(18, 6));
    field.until(|field| field.lost(springer) > lost);
    assert!(field.get(springer).is_hidden(shipped()));
}

#[test]
fn a_boxed_springer_springs_on_whoever_comes_by_and_fights_on_in_the_open() {
    let mut field = plain();
    let springer = boxed(&mut field, at(20, 5));
    let enemy = field.add(1, "howitzer", at(12, 6));
    field.tell(&[enemy], Verb::Move(at(22, 6)));
    field.until(|field| field.lost(enemy) > 0);
    assert_eq!(field.lost(enemy), blow_of("boxed-springer").0);
    assert!(field.all(0, "springer") == [springer] && field.shown(1, springer).is_some());
    field.until(|field| field.lost(enemy) == blow_of("boxed-springer").0 + blow_of("springer").0);
}

#[test]
fn hail_pounds_enemies_on_the_ground_and_in_the_air_and_spares_friends() {
    let mut field = plain();
    let caster = field.charged("croaker", at(2, 5));
    let caught = [(1, "hussar", 10), (1, "biplane", 12), (0, "hussar", 9), (1, "hussar", 14)];
    let caught = caught.map(|(army, name, x)| field.dummy(army, name, at(x, 5)));
    field.tell(&[caster], Verb::Cast(at(10, 5)));
    field.wait(6.0);
    let whole = cast_damage("croaker");
    assert_eq!(caught.map(|id| field.lost(id)), [whole, whole, 0, 0]);
}

#[test]
fn the_matron_leaves_an_acid_cloud_on_the_ground() {
    let mut field = plain();
    let hero = field.charged("matron", at(2, 5));
    field.tell(&[hero], Verb::Hold);
    let caught = [(1, "hussar", 9), (1, "biplane", 10), (0, "hussar", 10)];
    let caught = caught.map(|(army, name, x)| field.dummy(army, name, at(x, 5)));
    field.tell(&[hero], Verb::Cast(at(9, 5)));
    field.wait(0.1);
    field.world.remove_all(|it| it.id == hero || it.kind == kind("small-doll"));
    field.wait(10.0);
    assert_eq!(caught.map(|id| field.lost(id)), [cast_damage("matron"), 0, 0]);
}

#[test]
fn the_matron_lets_out_four_small_dolls_who_take_orders_and_no_supply_for_15_seconds() {
    let mut field = plain();
    let hero = field.charged("matron", at(2, 5));
    let supply = field.frame(0).armies[0].supply;
    field.tell(&[hero], Verb::Cast(at(9, 5)));
    let dolls = field.all(0, "small-doll");
    assert_eq!((dolls.len(), field.frame(0).armies[0].supply), (4, supply));
    field.wait(3.0);
    assert!(dolls.iter().all(|&id| field.gap(id, at(9, 5)) < 2.5));
    field.tell(&dolls, Verb::Move(at(20, 5)));
    field.wait(4.5);
    assert!(field.gap(dolls[0], at(20, 5)) < 2.5);
    assert_about(decimal(field.shown(0, dolls[0]).unwrap().life.unwrap()), 0.5, 0.02);
    assert_about(field.until(|field| field.all(0, "small-doll").is_empty()), 7.6, 0.2);
    assert_eq!(field.row(0).deaths, 0);
}
