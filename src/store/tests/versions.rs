//! Records that pass between releases. A made-up later release stands in for one with upgrades.

use super::*;
use crate::dice::rules::{Opponent, SoloGame, Target};
use crate::punch::rules::physics::Region;
use std::cell::Cell;

thread_local! {
    static IS_LATER_RELEASE: Cell<bool> = const { Cell::new(false) };
}

/// Its bowls are of version 5, and each step leaves its mark on the name.
pub(in crate::store) fn upgrades_of_a_later_release(kind: Kind) -> Option<&'static [Upgrade]> {
    fn mark(record: &mut Record, mark: &str) -> Option<()> {
        let (_, name) = record.fields.iter_mut().find(|(name, _)| name == "name")?;
        name.push_str(mark);
        Some(())
    }
    const STEPS: [Upgrade; 4] = [
        |old| mark(old, ", to 2"),
        |old| mark(old, ", to 3"),
        |old| mark(old, ", to 4"),
        |old| mark(old, ", to 5"),
    ];
    (IS_LATER_RELEASE.get() && kind == Bowl::KIND).then_some(&STEPS)
}

fn store_holding(key: &str, body: &str) -> Store {
    let mut storage = MemoryStorage::default();
    storage.set(
        key,
        &format!("{body}|{}", record::checksum(body.as_bytes())),
    );
    Store::new(Box::new(storage))
}

fn names_by_store_link_and_backup(body: &str) -> [Option<String>; 3] {
    let stored = store_holding("parlour:bowl:a", body).load::<Bowl>("a");
    let linked = match link::decode(&link::encode_body(body)) {
        Ok(record) => record.read_as::<Bowl>(),
        Err(_) => None,
    };
    let mut store = store_with(&file_of(&[]));
    let _ = import(&mut store, &file_of(&[body]));
    [stored, linked, store.load("a")].map(|bowl| bowl.map(|bowl| bowl.name))
}

#[test]
fn the_store_links_and_backups_take_an_old_record_through_the_steps_that_it_lacks() {
    IS_LATER_RELEASE.set(true);
    for (body, name) in [
        ("1|bowl|a|name=Booli", Some("Booli, to 2, to 3, to 4, to 5")),
        ("2|bowl|a|name=Booli", Some("Booli, to 3, to 4, to 5")),
        ("5|bowl|a|name=Booli", Some("Booli")),
        ("6|bowl|a|name=Booli", None),
        ("0|bowl|a|name=Booli", None),
        // A step refuses it.
        ("1|bowl|a|guests=t:9", None),
    ] {
        for opened in names_by_store_link_and_backup(body) {
            assert_eq!(opened.as_deref(), name, "{body}");
        }
    }
}

#[test]
fn each_kind_has_a_version_of_its_own() {
    for record in backup::read(BACKUP_1).unwrap() {
        let version = match record.kind {
            Bowl::KIND => 4,
            SettingText::KIND | Match::KIND | Totals::KIND | SoloGame::KIND => 2,
            _ => 1,
        };
        assert_eq!(record.version, version);
    }
    assert_eq!(format::read_body("3|dice|a"), Err(Unreadable::Newer));
}

#[test]
fn what_a_later_release_wrote_is_newer_and_is_left_untouched() {
    IS_LATER_RELEASE.set(true);
    let (line, code) = (
        Bowl::sample().to_record("a"),
        link::encode(&Bowl::sample().to_record("")),
    );
    IS_LATER_RELEASE.set(false);

    let mut store = store_holding("parlour:bowl:a", &line.body());
    assert_eq!(store.load::<Bowl>("a"), None);
    store.save("a", &Bowl::empty());
    store.remove(Bowl::KIND, "a");
    assert_eq!(store.take_warnings(), [StoreWarning::Newer]);
    assert_eq!(store.lines(), [line.line()]);

    assert_eq!(link::decode(&code), Err(Unreadable::Newer));
    let file = file_of(&[&line.body()]);
    assert_eq!(import(&mut store, &file), Err(Refusal::Newer));
}

#[test]
fn a_link_to_a_kind_that_this_release_cannot_share_is_newer() {
    for body in ["1|table||seats=8", "1|rps||tally=1,0,0|last=RS|ended=1"] {
        assert_eq!(
            link::decode(&link::encode_body(body)),
            Err(Unreadable::Newer)
        );
    }
}

#[test]
fn unknown_settings_and_values_survive_use_and_export() {
    let long = format!("1|setting|names|is={}|more=1", "Aino,".repeat(50));
    let file = file_of(&[&long, "1|setting|opponent|is=genius"]);
    let mut store = store_with(&file);
    assert_eq!(settings::OPPONENT.get(&mut store), None);
    assert_eq!(backup::export(&mut store), file);
    assert_eq!(store.take_warnings(), []);
}

#[test]
fn a_value_of_over_100_bytes_is_not_used() {
    for (length, is_used) in [(100, true), (101, false)] {
        let body = format!("1|setting|first-name|is={}", "a".repeat(length));
        let mut store = store_with(&file_of(&[&body]));
        assert_eq!(settings::FIRST_NAME.get(&mut store).is_some(), is_used);
    }
}

#[test]
fn settings_keep_the_values_that_version_1_gave_them() {
    let mut store = store_with(&file_of(&[]));
    settings::COACH.toggle(&mut store);
    settings::OPPONENT.set(&mut store, &Opponent::Perfect);
    settings::REGION.set(&mut store, &Region::Britain);
    settings::COMPUTER.set(&mut store, &Computer::Reader);
    settings::SOUND.set(&mut store, &false);
    settings::TARGET.set(&mut store, &Target::new(100).unwrap());
    let expected = file_of(&[
        "2|setting|coach|is=on",
        "2|setting|opponent|is=perfect",
        "2|setting|region|is=gb",
        "2|setting|rps-opponent|is=reader",
        "2|setting|sound|is=",
        "2|setting|target|is=100",
    ]);
    assert_eq!(backup::export(&mut store), expected);
}
