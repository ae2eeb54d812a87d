//! The fog mask, held against the sight that decides what a frame shows.

use super::{properties::cases, table::*};
use crate::{
    arena::Cell,
    space::{
        fog::{Known, Outlook},
        sight::Eye,
    },
    *,
};
use proptest::{collection::vec, prelude::*, sample::select};

const UNSEEN: u8 = Known::Unseen as u8;

fn outlook(table: &Table, at: Vec2, range: i32) -> Outlook<'_> {
    table.game.outlook(&table.world, vec![Eye { at, range: Fixed::whole(range) }])
}

/// The shade at the middle of each tile in the top row.
fn shades(outlook: &Outlook, known: impl Fn(Cell) -> Known, width: usize) -> Vec<u8> {
    let mask = outlook.mask(known);
    let shade = |x| mask.shades().find(|it| it.0.is_near(at(x, 0), Fixed::ratio(1, 10))).unwrap().1;
    (0..width as i32).map(shade).collect()
}

/// The top row of a drawing, with each tile that seat 0 does not see blanked.
fn view(table: &Table, drawing: &str, range: i32) -> String {
    let row = drawing.split_whitespace().next().unwrap();
    let shades = shades(&outlook(table, table.body(0).at, range), |_| Known::Unseen, row.len());
    row.chars().zip(shades).map(|(glyph, shade)| if shade > UNSEEN { glyph } else { ' ' }).collect()
}

fn throw_smoke(table: &mut Table, seat: u8, yaw: Angle, wind: u32) {
    table.arm(seat, "smoke");
    table.input(seat).set_aim(yaw, Angle::ZERO);
    table.press(seat, Buttons::THROW, wind);
    table.wait(2.0);
}

#[test]
fn a_wall_is_lit_and_hides_what_is_behind_it() {
    let drawing = "0.c.*.#... .........1";
    assert_eq!(view(&Table::new(drawing), drawing, 20), "0.c.*.#   ");
}

#[test]
fn walls_cast_no_fog_when_the_room_says_so_but_range_does() {
    let drawing = "0.#....... .........1";
    let table = Table::with("deathmatch", 0, drawing, |it| it.options.vision.walls = Some(false));
    assert_eq!(view(&table, drawing, 6).get(..6), Some("0.#..."));
    assert!(view(&table, drawing, 6).ends_with("   "));
}

#[test]
fn a_door_casts_fog_until_it_opens() {
    let drawing = "0...../.......1";
    let mut table = Table::new(drawing);
    assert_eq!(view(&table, drawing, 20), "0...../        ");
    table.put(1, at(7, 0));
    table.wait(1.0);
    assert_eq!(view(&table, drawing, 20), drawing);
}

#[test]
fn the_floor_under_a_roof_is_lit_only_from_under_the_same_one() {
    let drawing = "0.^^..^^.1";
    let mut table = Table::new(drawing);
    assert_eq!(view(&table, drawing, 20), "0.  ..  .1");
    table.put(0, at(2, 0));
    assert_eq!(view(&table, drawing, 20), "0.^^..  .1");
}

#[test]
fn smoke_is_lit_two_tiles_deep_and_hides_the_rest() {
    let drawing = "0..................1";
    let mut table = Table::new(drawing);
    throw_smoke(&mut table, 0, Angle::ZERO, 30);
    let cloud = outlook(&table, at(0, 0), 20).clouds[0];
    let lit = (cloud.at.x - cloud.radius + Fixed::whole(2)).round() as usize;
    assert!(lit > 3);
    assert_eq!(view(&table, drawing, 20).trim_end(), &drawing[..lit]);
}

#[test]
fn sight_dims_at_the_end_of_its_range_and_unexplored_ground_is_darkest() {
    let table = Table::new("0.........1");
    let known = |cell: Cell| match cell.x {
        8 => Known::Seen,
        9.. => Known::Unexplored,
        _ => Known::Unseen,
    };
    let shades = shades(&outlook(&table, at(0, 0), 6), known, 11);
    assert_eq!((&shades[..4], &shades[7..]), (&[255; 4][..], &[UNSEEN, 255, 0, 0][..]));
    assert!(shades[3..7].is_sorted_by(|near, far| near > far), "{shades:?}");
}

#[test]
fn only_a_frame_that_hides_something_has_a_mask() {
    let drawing = "0.#.1 .....";
    let fog = |table: Table, seat| table.game.frame(&table.world, &table.world, seat, &[]).fog;
    assert!(!fog(Table::new(drawing), Some(0)).is_empty());
    assert!(fog(Table::new(drawing), None).is_empty());
    let clear = Table::with("deathmatch", 0, drawing, |it| it.options.vision.fog = Some(false));
    assert!(fog(clear, Some(0)).is_empty());
}

#[test]
fn a_commander_has_the_sight_and_the_memory_of_their_army() {
    let open = ".".repeat(70);
    let drawing = format!("{open} {open} ..<{}>.. {open} {open}", ".".repeat(64));
    let mut table = Table::of(Setup {
        custom_map: Some(arena_file(&drawing, "battle", 2)),
        players: vec![person("West", Some(0)), person("East", Some(1))],
        bots: Vec::new(),
        limit: Some(2),
        ..bot_match("battle", 2, 1)
    });
    let army: Vec<_> = table.world.army_ids(0).collect();
    let order = Order { bodies: army[..].into(), verb: Verb::Move(at(28, 2)), queued: false };
    table.command(0, Command::Order(order));
    table.until(|it| army.iter().all(|&id| it.world.body(id).unwrap().at.x > Fixed::whole(26)));
    let cells = unpacked(&table.frame(0).fog);
    let shade = |x: usize| cells[(4 * 3 + 1) * 74 * 3 + (x + 2) * 3 + 1];
    assert_eq!([2, 28, 55].map(shade), [UNSEEN, Known::Seen as u8, Known::Unexplored as u8]);
}

fn unpacked(packed: &[u8]) -> Vec<u8> {
    let (mut cells, mut bytes) = (Vec::new(), packed.iter().copied());
    while let Some(header) = bytes.next().map(usize::from) {
        match header {
            ..128 => cells.extend(bytes.by_ref().take(header + 1)),
            _ => cells.extend(std::iter::repeat_n(bytes.next().unwrap(), 257 - header)),
        }
    }
    cells
}

const SIDE: usize = 19;

/// Blocks of two by two pieces, with lanes between them that keep every tile in reach.
fn any_town() -> impl Strategy<Value = String> {
    let lanes = select(&['.', '.', '^'][..]);
    let tiles =
        vec((select(&['.', '.', '#', '#', '-', '/', '^', 'c', 'g'][..]), lanes), SIDE * SIDE);
    tiles.prop_map(|tiles| {
        let glyph =
            |(place, &(piece, lane)): (usize, &(char, char))| match (place % SIDE, place / SIDE) {
                (6, 6) => "0".into(),
                (12, 12) => "1".into(),
                (0, _) => format!(" {lane}"),
                (x, y) => if x % 3 == 0 || y % 3 == 0 { lane } else { piece }.to_string(),
            };
        tiles.iter().enumerate().map(glyph).collect()
    })
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_mask_lights_what_the_sim_sees_and_only_the_near_side_of_what_blocks_it(
        town in any_town(),
        eyes in vec((0..SIDE as i32 * 12, 0..SIDE as i32 * 12, 1..25), 1..4),
        smoke in prop::option::of((any::<u16>(), 1..40_u32)),
        open in any::<u64>(),
        walls in prop::bool::weighted(0.85),
    ) {
        let mut table = Table::with("deathmatch", 0, &town, |it| it.options.vision.walls = Some(walls));
        if let Some((yaw, wind)) = smoke {
            throw_smoke(&mut table, 0, Angle::from_raw(yaw.into()), wind);
        }
        for (place, fixture) in table.world.fixtures.iter_mut().enumerate() {
            fixture.clear = open >> (place % 64) & 1 == 1;
        }
        let (game, world) = (&table.game, &table.world);
        let ground = game.ground(world);
        // Twelfths put eyes on grid lines, and in line with corners and the middles of cells. From
        // a corner itself, the sim's line starts by squeezing between the tiles behind it.
        let eyes = eyes.iter().filter(|(x, y, _)| x % 12 != 0 || y % 12 != 0);
        let eye = |&(x, y, range)| Eye {
            at: Vec2::new(Fixed::ratio(x, 12), Fixed::ratio(y, 12)),
            range: Fixed::whole(range),
        };
        let within = |point: Vec2, reach: Fixed| {
            (0..16).map(move |turn| point + Angle::from_raw(turn << 12).direction() * reach)
        };
        let has_room =
            |eye: &Eye| within(eye.at, Fixed::ratio(1, 20)).all(|it| !ground.piece_at(it).is_solid());
        let eyes: Vec<_> = eyes.map(eye).filter(has_room).collect();
        let outlook = game.outlook(world, eyes.clone());
        let is_seen = |point| eyes.iter().any(|&eye| game.sees_point(world, eye, point));
        for (point, shade) in outlook.mask(|_| Known::Unseen).shades() {
            let (is_lit, piece) = (shade > UNSEEN, ground.piece_at(point));
            let is_smoke = outlook.clouds.iter().any(|it| it.at.is_near(point, it.radius));
            let is_faced = is_lit && (piece.is_solid() || is_smoke);
            if piece == Piece::Void || is_faced || is_lit == is_seen(point) {
                continue;
            }
            // The edge of a shadow may pass through the very middle of a cell.
            let is_edge = within(point, Fixed::ratio(1, 10)).any(|it| is_lit == is_seen(it));
            prop_assert!(is_edge, "{point:?} has shade {shade}, in {:?}", outlook.clouds);
        }
    }
}
