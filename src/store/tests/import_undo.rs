//! Taking an import back.

use super::*;

#[test]
fn undo_leaves_the_store_as_it_was() {
    let nonce = "1".repeat(32);
    // The backups take this game, these totals and these throws further, and outdate the seal.
    let in_use = file_of(&[
        &format!("2|dice|{UNFINISHED}|seed=67|to=45|moves=114h"),
        "2|totals|1a0f0000000000000a5|dice=1,0,0|rps=0,0,0|house=0,0,0|house-expected=0|perfect=0,0,0|perfect-expected=0",
        "1|memory|player|throws=SS",
        &format!("2|seal|random-next|by=random|hand=rock|nonce={nonce}"),
    ]);
    for ours in [file_of(&[]), in_use] {
        for theirs in [BACKUP_1, BACKUP_2, READER_BACKUP_1] {
            let mut store = store_with(&ours);
            let plan = plan(theirs, Scope::Everything, &mut store);
            let undo = plan.apply(&mut store).unwrap();
            assert_ne!(sorted(&backup::export(&mut store)), sorted(&ours));
            assert_eq!(undo.undo(&mut store), 0);
            assert_eq!(sorted(&backup::export(&mut store)), sorted(&ours));
        }
    }
}

#[test]
fn undo_keeps_what_was_changed_or_made_since_and_counts_the_changed() {
    let mut store = empty_store();
    let file = file_of(&["1|bowl|a|name=A", "1|bowl|b|name=B", "1|bowl|c|name=C"]);
    let plan = plan(&file, Scope::NothingPersonal, &mut store);
    let undo = plan.apply(&mut store).unwrap();
    store.save("a", &named("Changed"));
    store.remove(Bowl::KIND, "b");
    store.save("d", &named("New"));
    assert_eq!(undo.undo(&mut store), 1);
    assert_eq!(bowl_names(&mut store), ["Changed", "New"]);
}
