//! Requests, and the four aids.

use super::*;

fn drop(name: &str, spot: Vec2) -> Verb {
    Verb::Drop(aid(name), spot)
}

impl Table {
    /// Has the west drop an aid, and waits until it has landed and been seen.
    fn supply(&mut self, name: &str, spot: Vec2) {
        assert_eq!(self.attempt(0, drop(name, spot)), "");
        self.wait(seconds(shipped()[aid(name)].falls) + 0.4);
    }
}

#[test]
fn a_request_reaches_the_commander_and_a_drop_nearby_answers_it() {
    let mut table = Table::ranks().rich();
    table.put(2, at(14, 24));
    table.body_mut(2).health = 20;
    assert_eq!(table.attempt(2, Verb::Ask(aid("health"))), "");
    assert_eq!(table.lines(0, EventKind::Asked), ["Cat asks for: Health"]);
    assert!(table.lines(1, EventKind::Asked).is_empty());
    assert_eq!(table.markers_of(0, MarkerKind::Request)[0].label, "Health");
    assert_eq!(table.attempt(2, Verb::Ask(aid("ammo"))), "Wait a moment to ask again");
    table.supply("ammo", at(14, 24));
    assert_eq!((table.ranker(2).request, table.ranker(2).health), (Some(0), 20));
    let tin = table.purse().0;
    table.declare(0, drop("health", at(14, 24)));
    assert_eq!((table.ranker(2).request, table.health(2)), (None, 20));
    assert_eq!(tin - table.purse().0, u32::from(shipped()[aid("health")].tin));
    assert_eq!([2, 3].map(|seat| table.frame(seat).drops.len()), [1, 0]);
    let fell = table.until(|table| table.health(2) > 20);
    assert_about(fell, seconds(shipped()[aid("health")].falls), 0.1);
    assert!(table.health(2) >= 100 && table.frame(2).drops.is_empty());
}

#[test]
fn a_request_lapses_with_time_or_with_its_soldier() {
    let mut table = Table::ranks();
    table.declare(2, Verb::Ask(aid("smoke")));
    table.declare(4, Verb::Ask(aid("scan")));
    table.topple(&[(3, 4)]);
    assert_eq!([2, 4].map(|seat| table.ranker(seat).request), [Some(2), None]);
    assert_eq!(table.attempt(4, Verb::Ask(aid("scan"))), "Wait until you are back");
    let stood = table.until(|table| table.world.account(2).unwrap().request.is_none());
    assert_about(stood, seconds(rules().requests.lasts), 0.2);
}

#[test]
fn a_drop_needs_tin_sight_and_its_rest_and_lands_beside_what_is_solid() {
    let mut table = Table::ranks();
    assert_eq!(table.attempt(0, drop("ammo", at(14, 24))), "Not enough tin");
    table = table.rich();
    assert_eq!(table.attempt(0, drop("ammo", at(50, 12))), "Your team cannot see there");
    assert_eq!(table.attempt(0, Verb::Drop(Id::at(99), at(14, 24))), "That cannot be made");
    assert_eq!(table.purse().0, 5000);
    let home = table.get(table.home(0)).at;
    assert_eq!(table.attempt(0, drop("ammo", home)), "");
    assert!(decimal(table.world.drops[0].at.distance(home)) >= 2.0);
    assert_eq!(table.attempt(0, drop("ammo", home)), "That is not ready yet");
    let row = &table.frame(0).aids[1];
    assert_about(seconds(row.wait), seconds(shipped()[aid("ammo")].rest), 0.1);
    table.wait(seconds(row.wait));
    assert_eq!(table.attempt(0, drop("ammo", home)), "");
}

#[test]
fn a_crate_of_ammunition_fills_the_guns_of_whoever_is_there() {
    let mut table = Table::ranks().rich();
    table.put(3, at(15, 24));
    table.arm(3, "chaingun");
    let before = table.inventory(3).in_hand().reserve;
    table.supply("ammo", at(15, 24));
    assert!(table.inventory(3).in_hand().reserve > before);
}

#[test]
fn a_scan_shows_the_enemys_base_for_a_while() {
    let mut table = Table::ranks().rich();
    let foe = table.dummy(1, "hussar", at(66, 20));
    assert!(table.shown(0, foe).is_none());
    table.supply("scan", at(68, 24));
    assert!(table.shown(0, foe).is_some() && table.shown(2, foe).is_some());
    assert!(!table.frame(1).drops[0].friendly, "those who are scanned see it");
    let lasted = table.until(|table| !table.world.sight.sees(0, at(66, 20)));
    assert_about(lasted, seconds(shipped()[aid("scan")].scan().unwrap().lasts), 0.6);
    assert!(table.shown(0, table.home(1)).unwrap().remembered);
}

#[test]
fn smoke_hides_a_soldier_from_an_army_until_it_fires() {
    let mut table = Table::ranks().rich();
    table.put(2, at(30, 12));
    table.dummy(0, "sapper", at(22, 12));
    table.supply("smoke", at(30, 12));
    let rifleman = table.add(1, "rifleman", at(35, 12));
    table.tell(&[rifleman], Verb::Hold);
    table.wait(2.0);
    assert_eq!(table.health(2), 100);
    assert!(table.shown(1, table.body(2).id).is_none());
    table.input(2).set_aim(Angle::degrees(90), Angle::ZERO);
    table.press(2, Buttons::FIRE, 1);
    table.wait(1.2);
    assert!(table.health(2) < 100);
}
