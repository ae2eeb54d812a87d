//! Each sort of unit handles like itself, and does no more than it could under orders.

use super::*;

#[test]
fn every_armed_unit_does_the_same_harm_driven_as_ordered_and_reaches_no_further() {
    let content = shipped();
    let kinds = content.factions.ids().flat_map(|it| content.units_of(it));
    let kinds = kinds.flat_map(|it| [Some(it), content[it].deploys]).flatten();
    let blank = plain();
    for (kind, attack) in kinds.filter_map(|it| Some((it, content[it].attack.as_ref()?))) {
        let harm = |drives: bool, beyond: Fixed| {
            let game = blank.game.with_cold_caches();
            let (world, inputs) = (blank.world.clone(), Inputs::default());
            let mut field = Table { game, world, inputs, events: Vec::new() };
            let gap = content[kind].radius + attack.reach + beyond;
            field.dummy(0, "biplane", at(12, 12));
            let enemy = field.dummy(1, "howitzer", at(4, 5) + Vec2::new(gap, Fixed::ZERO));
            (field.get_mut(enemy).health, field.get_mut(enemy).full_health) = (5000, 5000);
            let unit = field.many(0, name_of(kind), &[at(4, 5)]);
            (field.get_mut(unit[0]).yaw, field.input(0).buttons) = (Angle::ZERO, Buttons::FIRE);
            field.tell(&unit, if drives { Verb::Drive } else { Verb::Hold });
            field.until(|field| beyond > Fixed::ZERO || field.get(unit[0]).attacks > 0);
            field.wait(5.0);
            let blows = field.events.iter().filter(|it| it.kind == EventKind::Hit);
            blows.map(|it| it.amount.round()).sum::<i32>()
        };
        let (name, within) = (name_of(kind), -Fixed::ratio(1, 4));
        let ordered = harm(false, within);
        assert!(ordered > 0 && harm(true, within) == ordered, "{name}");
        let blast = attack.shot.and_then(|it| content[it].danger()).unwrap_or_default();
        assert_eq!(harm(true, blast.max(Fixed::ratio(1, 5)) * 3 / 2), 0, "{name}");
    }
}

#[test]
fn a_shot_finds_the_enemy_nearest_its_line_and_none_outside_its_cone() {
    let mut field = plain();
    let enemies = [at(8, 5), at(10, 5), at(9, 7)].map(|place| field.dummy(1, "hussar", place));
    let unit = field.driving("rifleman", at(5, 5));
    for (degrees, hit) in [(0, Some(0)), (8, Some(0)), (27, Some(2)), (-30, None)] {
        let before = enemies.map(|it| field.lost(it));
        field.input(0).set_aim(Angle::degrees(degrees), Angle::ZERO);
        field.wait(1.0);
        assert_eq!(field.shown(0, unit).unwrap().lock_on, hit.map(|it: usize| enemies[it]));
        field.press(0, Buttons::FIRE, 1);
        field.wait(0.3);
        assert_eq!((0..3).find(|&it| field.lost(enemies[it]) > before[it]), hit, "{degrees}");
        assert!(field.shown(0, unit).unwrap().reload.is_some());
    }
}

#[test]
fn looking_up_picks_a_flyer_which_a_field_gun_still_cannot_hit() {
    for (name, hits) in [("rifleman", true), ("howitzer", false)] {
        let mut field = plain();
        let [below, above] =
            [("hussar", 8), ("biplane", 9)].map(|it| field.dummy(1, it.0, at(it.1, 5)));
        field.driving(name, at(5, 5));
        field.input(0).set_aim(Angle::ZERO, Angle::degrees(26));
        field.press(0, Buttons::FIRE, 1);
        field.wait(0.5);
        assert_eq!([below, above].map(|it| field.lost(it) > 0), [!hits, hits], "{name}");
    }
}

#[test]
fn a_rifleman_fires_on_the_move_but_backs_away_slowly_as_it_reloads() {
    let covers = |way: i8| {
        let mut field = plain();
        let unit = field.driving("rifleman", at(20, 5));
        field.walk(0, way, 0);
        field.press(0, Buttons::FIRE, 3 * TICK_RATE);
        assert_eq!(field.count(EventKind::Shot), 4);
        field.gap(unit, at(20, 5)) / 3.0 / decimal(data("rifleman").moves.speed)
    };
    assert_about(covers(1), 1.0, 0.03);
    assert_about(covers(-1), decimal(shipped().soldier.lent.backing), 0.03);
}

#[test]
fn changing_hands_does_not_cut_a_reload_short() {
    let mut field = plain();
    let enemy = field.dummy(1, "tent", corner(9, 5));
    let unit = field.driving("rifleman", at(5, 5));
    field.events.clear();
    field.input(0).buttons = Buttons::FIRE;
    for _ in 0..50 {
        field.tell(&[unit], Verb::Drive);
        field.tell(&[unit], Verb::Attack(enemy));
        field.declare(0, Verb::Release);
    }
    assert_eq!(field.count(EventKind::Shot), 3);
}

#[test]
fn a_blade_that_is_held_ready_swings_once_at_the_air_and_then_only_at_an_enemy() {
    let mut field = plain();
    let enemy = field.dummy(1, "howitzer", at(20, 5));
    let unit = field.driving("hussar", at(5, 5));
    field.walk(0, 1, 0);
    field.input(0).buttons = Buttons::FIRE;
    field.until(|field| field.lost(enemy) > 0);
    assert_eq!(field.count(EventKind::Strike), 2);
    assert!(field.gap(unit, at(20, 5)) > 1.0);
}

#[test]
fn a_driven_unit_parts_its_friends_and_cannot_walk_through_enemies() {
    for (army, passes) in [(0, true), (1, false)] {
        let mut field =
            Table::field("..################## .................... ..##################");
        field.many(army, "salvager", &[at(8, 1)]);
        let unit = field.driving("hussar", at(4, 1));
        for tick in 0..5 * TICK_RATE {
            // A stick is never quite still.
            (field.input(0).move_x, field.input(0).move_y) = (31, (tick % 3) as i8 - 1);
            field.tick();
        }
        assert_eq!(field.get(unit).at.x > Fixed::whole(9), passes, "{:?}", field.get(unit).at);
    }
}

#[test]
fn a_flyer_crosses_walls_and_glides_to_a_stop() {
    let coasts = |name| {
        let mut field = Table::field(&"..........F................... ".repeat(5));
        let unit = field.driving(name, at(12, 2));
        field.walk(0, 1, 0);
        field.wait(1.5);
        field.walk(0, 0, 0);
        let from = field.get(unit).at;
        field.wait(1.5);
        assert_eq!(field.get(unit).velocity, Vec2::ZERO);
        let coasted = field.gap(unit, from);
        field.walk(0, -1, 0);
        field.wait(4.0);
        (coasted > 0.5, field.get(unit).at.x < Fixed::whole(9))
    };
    assert_eq!([coasts("biplane"), coasts("hussar")], [(true, true), (false, false)]);
}

#[test]
fn artillery_deploys_and_lobs_at_the_aim_between_its_least_range_and_what_is_spotted() {
    let mut field = plain();
    let gun = field.driving("howitzer", at(4, 5));
    field.press(0, Buttons::ABILITY, 2 * TICK_RATE + 30);
    field.walk(0, 1, 0);
    field.wait(0.5);
    assert!(field.frame(0).lent[0].deployed && field.get(gun).at == at(4, 5));
    field.walk(0, 0, 0);
    let lands = |field: &mut Table, x| {
        field.look_at(at(x, 5));
        decimal(field.ring().x) - 4.5
    };
    assert_about(lands(&mut field, 5), 3.0, 0.1);
    assert_about(lands(&mut field, 11), 7.0, 0.1);
    assert_about(lands(&mut field, 30), decimal(data("howitzer").sight), 0.6);
    field.dummy(0, "biplane", at(14, 1));
    assert_about(lands(&mut field, 30), 11.6, 0.1);

    let nearer = field.dummy(1, "hussar", at(8, 5));
    field.look_at(at(12, 5));
    field.press(0, Buttons::FIRE, 1);
    field.until(|field| field.count(EventKind::Blast) > 0);
    let blast = field.events.iter().find(|it| it.kind == EventKind::Blast).unwrap();
    assert!(blast.place().unwrap().is_near(at(12, 5), Fixed::HALF) && field.lost(nearer) == 0);
    field.press(0, Buttons::ABILITY, 1);
    assert!(!field.frame(0).lent[0].deployed);
}

#[test]
fn a_caster_casts_where_it_looks_or_on_the_enemy_in_line_until_its_energy_is_gone() {
    let mut field = plain();
    let enemy = field.dummy(1, "howitzer", at(12, 5));
    field.driving("fireworker", at(5, 5));
    assert_eq!(field.ring(), at(12, 5));
    field.press(0, Buttons::ABILITY, TICK_RATE);
    field.look_at(at(5, 11));
    assert!(field.ring().is_near(at(5, 11), Fixed::ratio(1, 8)));
    field.press(0, Buttons::ABILITY, TICK_RATE);
    assert!(field.frame(0).status.ability < Some(Fixed::HALF));
    field.wait(3.0);
    assert_eq!((field.lost(enemy), field.count(EventKind::Throw)), (cast_damage("fireworker"), 2));
    field.press(0, Buttons::ABILITY, 1);
    assert_eq!(field.refusal(), "Not enough energy");
}

#[test]
fn a_hero_shoots_casts_and_mends_all_at_once() {
    let mut field = plain();
    let (enemy, friend) = (field.add(1, "tent", corner(11, 6)), field.dummy(0, "hussar", at(4, 7)));
    field.get_mut(friend).health = 100;
    field.driving("colonel", at(5, 5));
    field.press(0, Buttons::FIRE | Buttons::ABILITY, 3 * TICK_RATE);
    assert_eq!([EventKind::Throw, EventKind::Shot].map(|it| field.count(it)), [1, 3]);
    assert!(field.lost(enemy) > 200 && field.get(friend).health > 104);
}

#[test]
fn a_tree_is_felled_only_by_aiming_straight_at_it() {
    let mut field = Table::field(".......... .......F.. ..........");
    let tree = field.prop(7, 1);
    field.driving("rifleman", at(3, 1));
    for (degrees, hurts) in [(10, false), (0, true)] {
        field.input(0).set_aim(Angle::degrees(degrees), Angle::ZERO);
        field.press(0, Buttons::FIRE, TICK_RATE);
        assert_eq!(field.lost(tree) > 0, hurts);
    }
}

#[test]
fn a_worker_digs_at_one_press_unloads_by_itself_and_stops_if_steered_away() {
    let mut field = Table::field(&[&open(14, 3), ".h.......<....", &open(14, 3)].join(" "));
    let (heap, worker) = (field.prop(1, 3), field.driving("sapper", at(4, 3)));
    assert_eq!(field.frame(0).status.prompt, "");
    field.walk(0, -1, 0);
    field.until(|field| field.frame(0).status.prompt.starts_with("Gather"));
    field.press(0, Buttons::USE, 1);
    field.wait(1.0);
    field.walk(0, 1, 0);
    field.wait(0.1);
    assert_eq!((field.get(worker).act, field.lost(heap)), (Act::Moving, 0));

    field.walk(0, -1, 0);
    field.wait(0.3);
    field.press(0, Buttons::USE, 1);
    let digs = shipped()[field.get(heap).kind].deposit.as_ref().unwrap().digs.as_seconds();
    assert_about(field.until(|field| field.frame(0).lent[0].load == 8), decimal(digs), 0.05);
    field.press(0, Buttons::USE, 6 * TICK_RATE);
    assert_eq!((field.lost(heap), field.purse()), (8, (0, 0)));
    field.walk(0, 1, 0);
    field.until(|field| field.purse() == (8, 0));
}

#[test]
fn a_worker_builds_and_repairs_at_one_press_as_fast_as_when_ordered() {
    let takes = |drives: bool| {
        let mut field = plain().rich();
        let worker = field.add(0, "sapper", at(6, 5));
        let tent = field.build(&[worker], "tent", corner(8, 6));
        [false, true].map(|is_dented| {
            if is_dented {
                field.get_mut(tent).health = 700;
            }
            field.tell(&[worker], if drives { Verb::Drive } else { Verb::Repair(tent) });
            field.press(0, Buttons::USE, 1);
            field.until(|field| field.is_built(tent) && field.lost(tent) == 0)
        })
    };
    let (driven, ordered) = (takes(true), takes(false));
    (0..2).for_each(|job| assert_about(driven[job], ordered[job], 0.25));
}
