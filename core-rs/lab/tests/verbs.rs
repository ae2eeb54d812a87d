//! The lab as a script sees it: fields on stdout, a plain message on stderr, and the exit code.

use serde_json::Value;
use std::process::{Command, Output};

fn run(line: &str) -> Output {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_lab"));
    lab.current_dir(env!("CARGO_TARGET_TMPDIR")).args(line.split(' ')).arg("--json");
    lab.output().unwrap()
}

fn fields(line: &str) -> Value {
    let output = run(line);
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn refusal(line: &str) -> String {
    let output = run(line);
    assert_eq!(output.status.code(), Some(1), "{line}");
    String::from_utf8(output.stderr).unwrap()
}

fn scratch(name: &str) -> String {
    format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"))
}

#[test]
fn a_mixed_army_marches_across_each_arena_in_good_time_and_without_overlapping() {
    for map in ["bookends", "hedgerows", "drawbridge", "pinewood", "duckpond", "quilt"] {
        let march = fields(&format!("march --map {map} --units 100"));
        let [arrived, seconds, lone, overlap] =
            ["arrived", "seconds", "lone_seconds", "overlap"].map(|it| march[it].as_f64().unwrap());
        assert!(arrived == 1.0 && overlap < 0.25 && lone < seconds && seconds < 1.6 * lone);
    }
    assert!(refusal("march --map meadow").contains("Command cannot be played on Felt Meadow"));
}

#[test]
fn no_two_plans_are_alike_and_the_sheet_names_them_all() {
    let plans = fields("plans --out plans.svg");
    assert!(plans["likeness"].as_f64().unwrap() < 0.6, "{plans}");
    let sheet = std::fs::read_to_string(scratch("plans.svg")).unwrap();
    assert_eq!(plans["arenas"], sheet.matches("<text").count());
    assert!(sheet.contains(">Felt Meadow<") && !sheet.contains(">Bookends<"));
}

#[test]
fn soldiers_fall_in_several_places_on_an_arena() {
    let heat = fields("heat --map meadow --matches 2 --out heat.svg");
    let shares = heat["meadow"]["shares"].as_array().unwrap();
    assert!(shares.len() >= 4 && shares[0].as_f64().unwrap() < 0.5, "{heat}");
    assert!(std::fs::read_to_string(scratch("heat.svg")).unwrap().contains("#e8321e"));
    assert!(refusal("heat --map bookends").contains("of soldiers, not armies"));
}

#[test]
fn a_match_writes_a_replay_that_verifies_until_it_is_cut() {
    let played = fields("match --players 1 --bots 3 --seconds 10 --seed 7 --out short.tinfront");
    assert_eq!(played["ended_by"], "clock");
    assert_eq!(played["scores"].as_array().unwrap().len(), 4);

    let verified = fields("verify short.tinfront");
    assert_eq!(verified["checksum"], played["checksum"]);
    assert_eq!(verified["ticks"], played["ticks"]);

    let bytes = std::fs::read(scratch("short.tinfront")).unwrap();
    std::fs::write(scratch("cut.tinfront"), &bytes[..bytes.len() / 2]).unwrap();
    assert!(refusal("verify cut.tinfront").contains("cut short"));
}

#[test]
fn every_listed_mode_plays_with_no_other_choice_made() {
    for mode in fields("list")["modes"].as_array().unwrap() {
        let played = fields(&format!("match --mode {} --seconds 1", mode.as_str().unwrap()));
        assert_eq!(&played["mode"], mode);
    }
}

#[test]
fn an_arena_file_is_checked_and_played() {
    let map = &fields("list")["maps"][0];
    let id = map["id"].as_str().unwrap();
    let source = format!("{}/../../game-data/maps/{id}.toml", env!("CARGO_MANIFEST_DIR"));
    let as_notepad_saves = std::fs::read_to_string(source).unwrap().replace('\n', "\r\n");
    std::fs::write(scratch("mine.toml"), format!("\u{feff}{as_notepad_saves}")).unwrap();

    assert_eq!(fields("check-map mine.toml")["modes"], map["modes"]);
    let played = fields("match --map mine.toml --seconds 2 --out mine.tinfront");
    assert_eq!(fields("verify mine.tinfront")["checksum"], played["checksum"]);
}

#[test]
fn a_broken_arena_lists_its_problems_and_fails() {
    std::fs::write(scratch("broken.toml"), "name = \"Broken\"\ntiles = 3\n").unwrap();
    let output = run("check-map broken.toml");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(report["problems"][0].as_str().unwrap().contains("line 2"));
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn bad_input_is_named() {
    for (line, cause) in [
        ("match --mode chess", "no mode \"chess\"; choose from deathmatch"),
        ("match --level godlike", "no level \"godlike\""),
        ("match --bots 99999999999", "at most 16 seats"),
        ("match --bots 1", "from 2 to 16"),
        ("match --rules armour --vehicle pram", "no vehicle \"pram\"; choose from cruiser"),
        ("match --rules armour --map meadow", "no room for vehicles"),
        ("match --seed x", "invalid value 'x'"),
        ("verify absent.tinfront", "cannot read absent.tinfront"),
        ("dance", "unrecognized subcommand"),
    ] {
        assert!(refusal(line).contains(cause), "{line} gave: {}", refusal(line));
    }
}

#[test]
fn netsim_seats_a_latecomer_among_commanders_soldiers_and_armies() {
    let room = fields("netsim --mode combined --players 6 --troops 20 --late 4 --seconds 6");
    assert_eq!(room["desyncs"], 0);
    assert!((200..=3000).contains(&room["late_join_ms"].as_u64().unwrap()), "{room}");
    assert!(refusal("netsim --troops 20").contains("a mode with bases"));
}

#[test]
fn netsim_holds_a_full_room_within_its_budgets() {
    let calm = fields("netsim --players 8 --rtt 100 --jitter 20 --loss 5 --seconds 5");
    assert_eq!(calm["desyncs"], 0);
    assert!((1000..=3000).contains(&calm["guest_down_bytes_per_s"].as_u64().unwrap()), "{calm}");
    assert!(calm["longest_freeze_ms"].as_u64().unwrap() <= 100, "{calm}");

    let restless = fields("netsim --players 4 --loss 0.05 --seconds 20 --churn");
    assert_eq!(restless["desyncs"], 0);
    assert!((1000..=2000).contains(&restless["handover_ms"].as_u64().unwrap()), "{restless}");

    assert!(refusal("netsim --loss 100").contains("under 100%"));
    assert!(refusal("netsim --players 17").contains("from 2 to 16"));
}

#[test]
fn a_short_soak_of_every_mode_finds_nothing_amiss() {
    let soak = fields("soak --matches 100 --seed 1");
    let counts = ["matches", "violations", "desyncs", "stuck_bots", "stuck_vehicles"];
    assert_eq!(counts.map(|field| soak[field].clone()), [100, 0, 0, 0, 0]);
    assert!(soak["ended_by_goal"]["battle"].is_number(), "{soak}");
    for mode in fields("list")["modes"].as_array().unwrap() {
        let by_goal = soak["ended_by_goal"][mode.as_str().unwrap()].as_f64().unwrap();
        // These two are played to the clock, unless one side runs away with it.
        let is_timed = mode == "tank-ball" || mode == "frontline";
        assert!(by_goal >= 0.85 || is_timed, "{mode}: {by_goal}");
    }
}

#[test]
fn a_battle_fells_half_its_riflemen_and_its_replay_verifies() {
    let battle = fields("battle --units 60");
    assert!(battle["left"].as_u64().unwrap() <= 30, "{battle}");
    assert!(battle["realtime"].as_f64().unwrap() > 0.0, "{battle}");
    let scattered = fields("battle --units 60 --moves 5 --out battle.tinfront");
    assert_ne!(scattered["checksum"], battle["checksum"]);
    assert_eq!(fields("verify battle.tinfront")["checksum"], scattered["checksum"]);
    assert!(refusal("battle --units 3").contains("even number"));
}

#[test]
fn fairness_passes_a_symmetric_arena_and_fails_a_lopsided_one() {
    let arena = |name, pads| {
        let row = format!("{}\n", ".".repeat(21));
        let text = format!(
            "name = 'Strip'\nmodes = ['deathmatch']\nteams = [2]\ntiles = '''\n{}'''\n\
             spawns = [[0.5, 0.5], [0.5, 4.5], [20.5, 0.5], [20.5, 4.5]]\n\
             bases = [[1.5, 2.5], [19.5, 2.5]]\npads = [{pads}]",
            row.repeat(5)
        );
        std::fs::write(scratch(name), text).unwrap();
        fields(&format!("fairness --map {name} --bots 2 --limit 1 --matches 1000 --seed 1"))
    };
    assert_eq!(arena("even.toml", "")["fair"], true);
    let lopsided = arena("lopsided.toml", "{ at = [1.5, 2.5], gives = 'chaingun' }");
    assert_eq!(lopsided["fair"], false);
    assert!(lopsided["shares"][0].as_f64().unwrap() > 0.55);
}

#[test]
fn a_hard_bot_wins_most_of_each_mission_and_an_idle_player_none() {
    for id in fields("list")["missions"].as_array().unwrap() {
        let id = id.as_str().unwrap();
        let share = |who| fields(&format!("mission {id} {who} --matches 10"))["win_share"].clone();
        assert!(share("--level hard").as_f64().unwrap() > 0.5, "{id}");
        assert_eq!(share("--idle"), 0.0, "{id}");
    }
    assert!(refusal("mission picnic").contains("no mission \"picnic\""));
}

#[test]
fn balance_reports_every_perk_kit_and_vehicle_and_each_weapons_kills() {
    let balance = fields("balance --matches 12");
    assert_eq!(balance["perks"].as_object().unwrap().len(), 25);
    for field in ["kits", "kits_in_a_crowd"] {
        assert_eq!(balance[field].as_object().unwrap().len(), 6);
    }
    let vehicles = balance["vehicles"].as_object().unwrap();
    assert_eq!(vehicles.len() + 1, fields("list")["vehicles"].as_array().unwrap().len());
    let beats = |one: &str, other: &str| balance["match_ups"][one][other].as_f64().unwrap();
    assert!(beats("scout", "mortar") > 0.5 && beats("mortar", "scout") < 0.5, "{balance}");
    let shares = balance["weapons"].as_object().unwrap().values().map(|it| it.as_f64().unwrap());
    assert!((shares.sum::<f64>() - 1.0).abs() < 0.02, "{balance}");
    let kills = |weapon: &str, band: &str| balance["kills_by_range"][weapon][band].as_u64();
    assert!(kills("shotgun", "3-6") > kills("shotgun", "9+"), "{balance}");
}

#[test]
fn a_higher_limit_makes_a_longer_match_with_no_build() {
    let minutes = |line: &str| {
        let lengths = fields(&format!("lengths --mode recon --rules arsenal --matches 2{line}"));
        lengths["median_minutes"]["recon/arsenal/teams"].as_f64().unwrap()
    };
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("short-recon/modes");
    let file = include_str!("../../../game-data/modes/recon.toml");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("recon.toml"), file.replace("limit = 90", "limit = 10")).unwrap();
    assert!(minutes(" --content short-recon") * 3.0 < minutes(""));
    assert!(refusal("lengths --mode command").contains("no mode of soldiers"));
}

#[test]
fn bots_score_goals_and_finish_races() {
    let ball = fields("scoring --mode tank-ball --bots 6 --matches 4");
    assert!(ball["goals_a_minute"].as_f64().unwrap() >= 1.0, "{ball:?}");
    assert!(ball["own_goals"].as_f64().unwrap() < 0.2, "{ball:?}");
    assert_eq!(fields("scoring --mode race --bots 8 --matches 2")["finished"], 1.0);
}

#[test]
fn a_newcomer_lives_longer_among_gentler_bots() {
    let life = |level: &str| {
        let line = format!("newcomer --matches 2 --against {}", [level; 5].join(","));
        fields(&line)["median_life_seconds"].as_f64().unwrap()
    };
    assert!(life("easy") > life("normal"));
    assert!(refusal("newcomer --against wizard").contains("no bot level \"wizard\""));
}

#[test]
fn each_bot_level_beats_the_one_below() {
    let ladder = fields("ladder --matches 32 --seed 1");
    for rung in ["expert_vs_hard", "hard_vs_normal", "normal_vs_easy", "easy_vs_gentle"] {
        assert!(ladder[rung].as_f64().unwrap() >= 0.7, "{ladder}");
    }
}

#[test]
fn command_is_played_with_any_factions_in_any_format() {
    for faction in fields("list")["factions"].as_array().unwrap() {
        assert_eq!(["units", "buildings"].map(|it| faction[it].as_array().unwrap().len()), [8, 8]);
    }
    for verb in ["match", "soak", "fairness", "ladder", "netsim"] {
        let refused = refusal(&format!("{verb} --mode command --factions guard,pirates"));
        assert!(refused.contains("no faction \"pirates\"; choose from guard, "), "{refused}");
    }
    assert!(
        refusal("match --mode deathmatch --factions guard").contains("only a mode of commanders")
    );

    assert!(refusal("match --format 2v2 --map bookends").contains("it has 2 starts"));
    let checksum = |sides| fields(&format!("match --seconds 5 {sides}"))["checksum"].clone();
    assert_ne!(checksum("--format 2v2"), checksum("--format 2v2 --factions magnets"));
    assert_eq!(fields("match --seconds 5 --format ffa3")["scores"].as_array().unwrap().len(), 3);

    let line = "match --mode command --factions guard,windups --players 1 --out command.tinfront";
    let played = fields(line);
    assert!(matches!(played["ended_by"].as_str(), Some("goal" | "surrender")), "{played}");
    assert_eq!(fields("verify command.tinfront")["checksum"], played["checksum"]);
}

#[test]
fn factions_meet_from_each_start_with_the_numbers_in_a_folder() {
    let weapons = "factions/magnets/weapons.toml";
    let source = format!("{}/../../game-data/{weapons}", env!("CARGO_MANIFEST_DIR"));
    let lines = std::fs::read_to_string(source).unwrap();
    let lines =
        lines.lines().map(|it| if it.starts_with("damage =") { "damage = 500" } else { it });
    std::fs::create_dir_all(scratch("tuned/factions/magnets")).unwrap();
    std::fs::write(scratch(&format!("tuned/{weapons}")), lines.collect::<Vec<_>>().join("\n"))
        .unwrap();

    let duels =
        fields("factions --factions guard,magnets --map bookends --matches 2 --content tuned");
    assert_eq!(duels["shares"]["guard_vs_magnets"], 0.0, "{duels}");
    assert_eq!(duels["shares_by_arena"]["bookends"], duels["shares"]);
    assert_eq!([&duels["ended_by_goal"], &duels["built"]["magnets"]["arc-walker"]], [1.0, 1.0]);
    assert!(refusal("factions --content absent").contains("cannot read absent"));
}

#[test]
fn each_commander_beats_the_one_below_and_hard_each_script() {
    let ladder = fields("ladder --mode command --matches 1");
    let rungs = ladder["median_minutes"].as_object().unwrap();
    assert_eq!(rungs.len(), 8);
    // The stronger side need win only three in four, so one upset in eight is no fault.
    assert!(rungs.keys().filter(|&rung| ladder[rung] == 1.0).count() >= 7, "{ladder}");
}

#[test]
fn a_soldier_is_worth_a_few_riflemen_and_no_more_from_afar() {
    let roles = fields("roles --parts worth");
    let worth = roles["soldier_worth"].as_f64().unwrap();
    assert!(
        (3.0..=5.0).contains(&worth) && roles["most_outranged"].as_u64().unwrap() <= 6,
        "{roles}"
    );
    assert!(roles["worth_with"]["cruiser"].as_f64().unwrap() > worth + 2.0, "{roles}");
    assert!(refusal("roles --parts worth --against tent").contains("no fighting unit \"tent\""));
}

#[test]
fn combined_arms_is_played_with_a_level_for_each_role() {
    let line = "match --mode combined --factions windups,magnets --seconds 40";
    let checksum = |levels| fields(&format!("{line} {levels}"))["checksum"].clone();
    assert_ne!(checksum("--level hard"), checksum("--level hard --chair-level easy"));
    let played = fields(&format!("{line} --players 3 --out combined.tinfront"));
    assert_eq!(fields("verify combined.tinfront")["checksum"], played["checksum"]);

    let rung = "normal/hard_vs_normal/bystander";
    assert_eq!(fields(&format!("ladder --mode combined --rungs {rung} --matches 1"))[rung], 1.0);
    assert!(refusal("match --mode combined --format 2v2").contains("no formats"));
}

#[test]
fn a_commander_keeps_within_the_budgets_for_bytes_and_delay() {
    let size = fields("replay-size --mode command --players 2 --matches 1 --seconds 300");
    assert!(size["orders_per_player_minute"].as_u64().unwrap() >= 140, "{size}");
    assert!(size["orders_refused"].as_f64().unwrap() <= 0.02, "{size}");
    assert!(size["largest_group"].as_u64().unwrap() >= 10, "{size}");
    assert!(size["replay_bytes_per_player_minute"].as_u64().unwrap() <= 1000, "{size}");

    let distant = fields("netsim --mode command --rtt 250 --seconds 20");
    for field in ["guest_down_bytes_per_s", "guest_up_bytes_per_s"] {
        assert!(distant[field].as_u64().unwrap() <= 1000, "{distant}");
    }
    assert_eq!(distant["order_shows_after_ticks"], 1);
    let restless = fields("netsim --mode command --map quilt --format 2v2 --seconds 12 --churn");
    assert!(restless["desyncs"] == 0 && restless["handovers"] != 0, "{restless}");
}
