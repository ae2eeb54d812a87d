//! Deploying, sheltering, mending and casting.

use super::field::*;

fn plain() -> Table {
    Table::field(&open(40, 12))
}

fn energy(field: &Table, id: BodyId) -> u16 {
    field.shown(0, id).unwrap().energy.unwrap()
}

#[test]
fn a_deployed_howitzer_shells_from_3_to_11_tiles_every_two_and_a_half_seconds() {
    for (distance, shells) in [(2, 0), (4, 2), (11, 2), (12, 0)] {
        let mut field = plain();
        let gun = field.add(0, "howitzer", at(2, 5));
        field.dummy(0, "biplane", at(10, 1));
        field.tell(&[gun], Verb::Deploy);
        assert_about(field.until(|field| field.get(gun).act != Act::Rising), 2.0, 0.05);
        let enemy = field.dummy(1, "howitzer", at(2 + distance, 5));
        field.wait(4.7);
        // Its 72 fades a little, as it bursts off the target's middle.
        assert_about(field.lost(enemy) as f32, 70.0 * shells as f32, 5.0);
    }
}

#[test]
fn a_shell_hurts_friends_within_its_blast_but_not_flyers() {
    let mut field = plain();
    let others = [("hussar", 10, 6), ("hussar", 10, 3), ("biplane", 10, 5)];
    let others = others.map(|(name, x, y)| field.dummy(0, name, at(x, y)));
    let enemy = field.dummy(1, "hussar", at(10, 5));
    field.add(0, "deployed-howitzer", at(2, 5));
    field.until(|field| field.lost(enemy) > 0);
    assert_eq!(others.map(|id| field.lost(id) > 0), [true, false, false]);
}

#[test]
fn a_deployed_unit_packs_up_by_itself_to_move_and_a_deploy_can_be_queued() {
    let mut field = plain();
    let gun = [field.add(0, "howitzer", at(2, 5))];
    for spot in [at(10, 5), at(20, 5)] {
        field.tell(&gun, Verb::Move(spot));
        field.queue(&gun, Verb::Deploy);
        field.finish(&gun);
        assert!(field.gap(gun[0], spot) < 0.5 && field.all(0, "deployed-howitzer") == gun);
        assert_eq!(field.frame(0).armies[0].supply, 3);
    }
}

#[test]
fn deploy_deploys_the_rest_of_a_mixed_group_and_then_packs_them_all() {
    let mut field = plain();
    let guns = [field.add(0, "howitzer", at(2, 2)), field.add(0, "deployed-howitzer", at(2, 5))];
    for name in ["deployed-howitzer", "howitzer"] {
        field.tell(&guns, Verb::Deploy);
        field.wait(3.0);
        assert_eq!(field.all(0, name), guns);
    }
}

#[test]
fn friends_within_4_of_an_open_umbrella_take_35_percent_less_and_two_do_not_stack() {
    let blow = |army, name, places: &[Vec2]| {
        let mut field = plain();
        let carts = field.many(army, name, places);
        field.wait(1.2);
        let (friend, enemy) =
            (field.dummy(0, "hussar", at(20, 5)), field.add(1, "colonel", at(25, 5)));
        field.tell(&[enemy], Verb::Attack(friend));
        field.until(|field| field.lost(friend) > 0 && carts.iter().all(|&it| field.has(it)));
        field.lost(friend)
    };
    assert_eq!(blow(0, "open-umbrella", &[at(16, 5)]), 23);
    assert_eq!(blow(0, "open-umbrella", &[at(17, 4), at(17, 6)]), 23);
    assert_eq!(blow(0, "open-umbrella", &[at(15, 5)]), 36);
    assert_eq!(blow(0, "umbrella-cart", &[at(17, 5)]), 36);
    assert_eq!(blow(1, "open-umbrella", &[at(17, 5)]), 36);
}

#[test]
fn a_storm_does_96_over_8_pulses_to_friend_and_foe_and_two_do_not_stack() {
    for casts in [1, 2] {
        let mut field = plain();
        let casters = [at(2, 4), at(2, 6)].map(|place| field.charged("fireworker", place));
        let caught = [(1, "hussar", 10), (1, "biplane", 9), (0, "hussar", 12), (1, "hussar", 13)];
        let caught = caught.map(|(army, name, x)| field.dummy(army, name, at(x, 5)));
        (0..casts).for_each(|_| field.tell(&casters, Verb::Cast(at(10, 5))));
        field.wait(0.1);
        assert_eq!(
            field.frame(1).markers.iter().filter(|it| it.kind == frame::MarkerKind::Danger).count(),
            casts
        );
        field.wait(5.0);
        assert_eq!(caught.map(|id| field.lost(id)), [96, 96, 96, 0]);
        assert_eq!(field.count(EventKind::Blast), 8 * casts);
    }
}

#[test]
fn a_cast_takes_100_energy_of_200_which_comes_back() {
    let mut field = plain();
    let caster = field.add(0, "fireworker", at(2, 5));
    field.dummy(1, "sapper", at(5, 9));
    field.tell(&[caster], Verb::Cast(at(8, 1)));
    assert_eq!(
        (&*field.refusal(), field.shown(1, caster).unwrap().energy),
        ("Not enough energy", None)
    );
    field.wait(100.0);
    assert_eq!(energy(&field, caster), 200);
    field.tell(&[caster], Verb::Cast(at(8, 1)));
    assert_eq!(energy(&field, caster), 100);
}

#[test]
fn the_nearest_caster_walks_into_range_and_casts_alone() {
    let mut field = plain();
    let casters = [at(2, 5), at(6, 5)].map(|place| field.charged("fireworker", place));
    field.tell(&casters, Verb::Cast(at(30, 5)));
    field.until(|field| field.count(EventKind::Blast) > 0);
    assert_about(field.gap(casters[1], at(30, 5)), 8.6, 0.5);
    assert_eq!(field.get(casters[0]).at, at(2, 5));
}

#[test]
fn the_colonels_barrage_warns_then_pounds_enemies_round_the_spot_and_spares_friends() {
    let mut field = plain();
    let hero = field.charged("colonel", at(2, 5));
    let (enemy, friend) =
        (field.add(1, "barracks", at(12, 5)), field.dummy(0, "hussar", at(12, 7)));
    field.tell(&[hero], Verb::Cast(at(12, 5)));
    field.tell(&[hero], Verb::Hold);
    assert_about(field.until(|field| field.lost(enemy) > 0), 1.0, 0.1);
    field.wait(3.0);
    assert!((300..=360).contains(&field.lost(enemy)) && field.lost(friend) == 0);
}

#[test]
fn the_colonel_mends_the_units_near_him_but_not_buildings_or_enemies() {
    let mut field = plain();
    field.dummy(0, "colonel", at(10, 5));
    let around = [(0, "hussar", 14), (0, "hussar", 16), (0, "tent", 7), (1, "hussar", 12)];
    let around = around.map(|(army, name, x)| field.dummy(army, name, at(x, 5)));
    around.iter().for_each(|&id| field.get_mut(id).health = 100);
    field.wait(10.0);
    assert_eq!(around.map(|id| field.get(id).health), [120, 100, 100, 100]);
}

#[test]
fn an_unarmed_unit_does_not_lead_the_charge() {
    let mut field = plain();
    field.add(1, "tower", corner(30, 5));
    let caster = field.add(0, "fireworker", at(2, 5));
    field.tell(&[caster], Verb::AttackMove(at(35, 5)));
    field.wait(15.0);
    assert!(field.lost(caster) == 0 && field.gap(caster, corner(30, 5)) < 10.0);
}
