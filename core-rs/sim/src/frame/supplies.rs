//! Fills in what a team knows of its soldiers' purses, marks, requests and squads, and of drops.

use super::{
    AidRow, CalledRow, DropRow, Frame, Marker, MarkerKind, SoldierRow, WareRow, viewer::Viewer,
};
use crate::{
    content::{Goods, SupplyRules},
    math::{Fixed, TICK_RATE, Ticks, Vec2},
    systems::alerts::Refusal,
    world::{Account, Airdrop, Mark},
};

/// Keeps the ids of requests apart from those of other markers.
const FIRST_REQUEST: u32 = 3 << 29;

pub fn fill(viewer: &Viewer, frame: &mut Frame) {
    let (Some(rules), world) = (viewer.game.supply_rules(), viewer.world) else { return };
    let own = viewer.seat.filter(|&seat| world.chair_of(seat).is_none());
    let armies = (0..).zip(&world.armies).filter(|(_, it)| viewer.knows_of(it.team));
    for seat in armies.flat_map(|(army, _)| world.ranks_of(army)) {
        let Some(account) = world.account(seat) else { continue };
        frame.soldiers.push(soldier(viewer, rules, seat, account));
        frame.called.extend(account.squad.iter().map(|&body| CalledRow { body, seat }));
        let is_new = |mark: &Mark| frame.markers.iter().all(|it| it.id != mark.id);
        let mark = account.mark.filter(|_| own.is_none_or(|own| own == seat)).filter(is_new);
        frame.markers.extend(mark.map(|it| marker(viewer, rules, seat, it)));
        frame.markers.extend(request(viewer, rules, seat, account).filter(|_| own.is_none()));
    }
    frame.drops = world.drops.iter().filter_map(|it| drop(viewer, it)).collect();
    if let Some((seat, account)) = viewer.seat.and_then(|it| Some((it, world.account(it)?))) {
        let army = account.army.unwrap_or_default();
        frame.aids = aids(viewer, army);
        if own.is_some() {
            frame.wares = wares(viewer, seat, army, account);
        }
    }
}

/// How much of a time is left, from 1 to 0, since some tick.
fn left(viewer: &Viewer, since: u32, lasts: Ticks) -> Fixed {
    Fixed::ONE - Ticks(viewer.world.tick - since).part_of(lasts)
}

fn words(viewer: &Viewer, check: Result<(), Refusal>) -> String {
    check.map_or_else(|why| viewer.game.explain(why), |()| String::new())
}

fn soldier(viewer: &Viewer, rules: &SupplyRules, seat: u8, account: &Account) -> SoldierRow {
    let (game, world) = (viewer.game, viewer.world);
    let (place, body) = (world.seat(seat), world.body_of(seat).map(|it| world.mount(it)));
    let Vec2 { x, y } = body.map(|it| it.at).or(place.fall.map(|it| it.at)).unwrap_or_default();
    // Only its own player can call, and finding out who would come is not free.
    let can_call = viewer.seat == Some(seat) && account.squad.is_empty();
    SoldierRow {
        seat,
        team: place.team,
        colour: world.team(place.team).colour,
        body: body.map(|it| it.id),
        x,
        y,
        health: body.map_or(0, |it| it.health),
        full_health: body.map_or(0, |it| it.full_health),
        tin: account.tin,
        request: account.request.map(|it| game.content.aid_place(it.aid)),
        request_left: account.request.map(|it| left(viewer, it.tick, rules.requests.lasts)),
        mark: account.mark.map(|it| it.id),
        following: account.mark.is_some_and(|it| it.followed.is_running()),
        pay: u32::from(rules.marks.pay) * 60 * TICK_RATE / rules.marks.every.0,
        squad: account.squad.len() as u8,
        most_squad: rules.squads.most as u8,
        callable: if can_call { game.callable(world, seat).count() as u8 } else { 0 },
        helps: game.helped_by(world, seat),
    }
}

fn marker(viewer: &Viewer, rules: &SupplyRules, seat: u8, mark: Mark) -> Marker {
    let (content, world) = (&*viewer.game.content, viewer.world);
    let target = mark.target.and_then(|id| world.body(id));
    let kind = if mark.foe.is_some() { MarkerKind::Target } else { MarkerKind::Mark };
    Marker {
        label: mark.foe.map_or("", |kind| &content[kind].name).into(),
        radius: mark.radius(rules),
        colour: world.colour_of(Some(world.seat(seat).team)),
        progress: Some(left(viewer, mark.given, rules.marks.lasts)),
        carrier: target.filter(|it| viewer.sees_body(it)).map(|it| it.id),
        arrow: true,
        ..Marker::new(kind, mark.id, mark.at)
    }
}

fn request(viewer: &Viewer, rules: &SupplyRules, seat: u8, account: &Account) -> Option<Marker> {
    let (request, world) = (account.request?, viewer.world);
    let body = world.mount(world.body_of(seat)?);
    Some(Marker {
        label: viewer.game.content[request.aid].name.clone(),
        colour: world.colour_of(Some(body.team)),
        progress: Some(left(viewer, request.tick, rules.requests.lasts)),
        carrier: Some(body.id),
        arrow: true,
        ..Marker::new(MarkerKind::Request, FIRST_REQUEST + u32::from(seat), body.at)
    })
}

fn drop(viewer: &Viewer, drop: &Airdrop) -> Option<DropRow> {
    let (content, world) = (&*viewer.game.content, viewer.world);
    let (aid, team) = (&content[drop.aid], world.armies[usize::from(drop.army)].team);
    let friendly = viewer.knows_of(team);
    let scanned = Ticks(drop.age.0.saturating_sub(aid.falls.0));
    (drop.age < aid.shows_for() && (friendly || viewer.sees_point(drop.at))).then(|| DropRow {
        id: drop.id,
        aid: content.aid_place(drop.aid),
        x: drop.at.x,
        y: drop.at.y,
        z: viewer.game.floor(drop.at),
        colour: world.team(team).colour,
        friendly,
        fall: drop.age.part_of(aid.falls),
        radius: aid.extent(content).0,
        left: Fixed::ONE - aid.scan().map_or(Fixed::ZERO, |it| scanned.part_of(it.lasts)),
    })
}

fn aids(viewer: &Viewer, army: u8) -> Vec<AidRow> {
    let (game, world) = (viewer.game, viewer.world);
    let row = |(aid, id)| AidRow {
        aid,
        refusal: words(viewer, game.check_aid(world, army, id)),
        wait: game.aid_wait(world, army, id),
    };
    (0..).zip(game.content.listed_aids()).map(row).collect()
}

fn wares(viewer: &Viewer, seat: u8, army: u8, account: &Account) -> Vec<WareRow> {
    let (game, world, content) = (viewer.game, viewer.world, &*viewer.game.content);
    let row = |(ware, id)| WareRow {
        ware,
        refusal: words(viewer, game.check_ware(world, seat, id)),
        locked: game.check_unlocked(world, seat, id).is_err(),
        carried: match (content[id].goods, world.inventory_of(seat)) {
            (Goods::Weapon(it), Some(inventory)) => {
                inventory.place_of(it).is_some_and(|place| inventory.weapons[place].is_usable())
            }
            (Goods::Weapon(it), None) => account.gun == Some(it),
            (Goods::Vehicle(it), _) => {
                let drives = world.body_of(seat).and_then(|body| body.drives);
                drives == Some(it) || account.ordered == Some(id)
            }
        },
    };
    content.wares_of(world.armies[usize::from(army)].faction).map(row).collect()
}
