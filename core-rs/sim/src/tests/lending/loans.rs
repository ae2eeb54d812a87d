//! Who may take a unit's controls, and every way in which they come back.

use super::*;
use crate::frame::TaskKind;

#[test]
fn a_driven_unit_obeys_the_stick_while_the_army_keeps_its_orders_and_resumes_its_own() {
    let mut field = plain();
    let pair = field.many(0, "rifleman", &[at(2, 3), at(2, 6)]);
    field.tell(&pair, Verb::Move(at(20, 5)));
    field.queue(&pair, Verb::Move(at(20, 10)));
    field.tell(&pair[..1], Verb::Drive);
    field.wait(12.0);
    assert!(field.gap(pair[0], at(2, 3)) < 0.3 && field.gap(pair[1], at(20, 10)) < 3.0);
    let frame = field.frame(0);
    assert_eq!((frame.status.eyes, frame.lent[0].resumes), (Some(pair[0]), Some(TaskKind::Move)));
    assert_eq!(field.shown(0, pair[0]).unwrap().seat, Some(0));

    field.walk(0, 0, 1);
    field.wait(2.0);
    assert_about(field.gap(pair[0], at(2, 3)), 2.0 * decimal(data("rifleman").moves.speed), 0.3);
    field.declare(0, Verb::Release);
    assert_eq!((field.frame(0).status.eyes, field.drives(0)), (None, None));
    field.until(|field| field.gap(pair[0], at(20, 5)) < 3.0);
    field.finish(&pair);
    assert!(field.gap(pair[0], at(20, 10)) < 3.0);
}

#[test]
fn a_driver_still_gives_orders_and_one_to_the_driven_unit_waits_for_its_release() {
    let mut field = plain();
    let other = field.add(0, "hussar", at(2, 9));
    let own = field.driving("rifleman", at(2, 3));
    field.tell(&[own, other], Verb::Move(at(20, 6)));
    field.finish(&[other]);
    assert_eq!((field.drives(0), field.get(own).at), (Some(own), at(2, 3)));
    field.tell(&[other], Verb::Drive);
    field.finish(&[own]);
    assert!(field.drives(0) == Some(other) && field.gap(own, at(20, 6)) < 5.0);
}

#[test]
fn only_a_commanders_own_units_can_be_driven() {
    let mut table = Table::ranks();
    let [own, foreign] =
        [0, 1].map(|army| table.dummy(army, "rifleman", at(30, 30 + 3 * army as i32)));
    for id in [table.home(0), foreign] {
        table.order(0, &[id], Verb::Drive, false);
        assert_eq!(table.refusal_to(0), "Only one of your own units can be driven");
    }
    table.order(2, &[own], Verb::Drive, false);
    assert_eq!(table.refusal_to(2), "Only the commander can do that");
    assert!(table.world.bodies.iter().all(|it| it.loan().is_none()));
}

#[test]
fn an_aim_that_is_left_over_does_not_turn_a_unit_as_it_is_taken() {
    let mut field = plain();
    let unit = field.add(0, "rifleman", at(2, 3));
    let yaw = field.get(unit).yaw;
    field.input(0).set_aim(Angle::degrees(180), Angle::ZERO);
    field.tell(&[unit], Verb::Drive);
    field.wait(0.5);
    assert_eq!(field.get(unit).yaw, yaw);
    field.walk(0, 1, 0);
    field.wait(0.2);
    assert_eq!(field.get(unit).yaw, Angle::degrees(180));
}

#[test]
fn a_driven_unit_that_dies_puts_its_driver_back_in_command_once_that_is_confirmed() {
    let mut field = plain();
    let unit = field.driving("rifleman", at(10, 5));
    field.add(1, "colonel", at(15, 5));
    field.until(|field| field.lost(unit) > 0);
    assert!(field.harm_to(0) > 0 && field.verb(unit).is_none(), "it feels it, and answers nothing");
    let confirmed = field.world.clone();
    field.until(|field| !field.has(unit));

    let doubtful = field.game.frame(&field.world, &confirmed, Some(0), &[]);
    assert_eq!(doubtful.status.eyes, Some(unit));
    assert_eq!(doubtful.bodies.iter().find(|row| row.id == unit).unwrap().health, 0);
    assert_eq!((field.frame(0).status.eyes, field.row(0).fallen), (None, false));
    assert_eq!(field.lines(0, EventKind::News), ["Rifleman fell, so you command again"]);
    assert!(field.lines(1, EventKind::News).is_empty() && !field.events.iter().any(Event::is_fall));
}

#[test]
fn a_unit_goes_back_to_its_orders_when_its_driver_leaves_or_loses_the_chair() {
    let ways: [fn(&mut Table); 5] = [
        |table| table.reseat(0, Seating::Leave),
        |table| table.reseat(0, Seating::Away),
        |table| table.declare(0, Verb::LeaveChair),
        |table| [2, 4].into_iter().for_each(|seat| table.declare(seat, Verb::Oust)),
        |table| table.world.hand_over(Some(2), None),
    ];
    for (way, leave) in ways.into_iter().enumerate() {
        let mut table = Table::ranks();
        let unit = table.driving("rifleman", at(25, 34));
        table.walk(0, 1, 0);
        table.tick();
        leave(&mut table);
        table.tick();
        assert!(table.get(unit).loan().is_none() && table.drives(0).is_none(), "way {way}");
    }
}

#[test]
fn a_driven_unit_takes_no_job_of_its_own_accord() {
    let mut field = plain().rich();
    let spare = field.add(0, "sapper", at(30, 5));
    let driven = field.driving("sapper", at(6, 5));
    let tent = field.build(&[field.home(0)], "tent", corner(9, 5));
    assert_eq!([driven, spare].map(|it| field.verb(it)), [None, Some(Verb::Repair(tent))]);
}

#[test]
fn a_soldier_whom_a_driven_unit_topples_is_shown_its_eyes_and_none_of_its_secrets() {
    let mut table = Table::ranks();
    let hero = table.driving("colonel", at(30, 34));
    table.put(3, at(34, 34));
    table.wait(0.3);
    table.input(0).buttons = Buttons::FIRE;
    table.until(|table| !table.stands(3));
    assert_eq!((table.row(3).killer, table.row(0).kills), (Some(0), 1));
    let frame = table.game.frame_through(&table.world, 0, &[]).unwrap();
    assert_eq!(frame.status.eyes, Some(hero));
    assert!(frame.lent.is_empty() && frame.armies.is_empty() && frame.tasks.is_empty());
    let own = frame.bodies.iter().find(|row| row.id == hero).unwrap();
    assert_eq!((own.energy, own.aim_radius), (None, Fixed::ZERO));
    assert!(frame.bodies.iter().all(|row| row.id != table.home(0)));
}
