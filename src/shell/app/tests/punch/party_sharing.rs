//! A party in a link, and links and storage from before there were parties.

use super::*;

#[test]
fn a_shared_party_opens_whole_with_the_friend_s_own_cupboard_and_is_kept_once() {
    let mut host = party_with(RUM_PUNCH, "9", "2");
    host.stock_up("2 bottles of rum €17.35\n1 l Zorblax 20%");
    host.press("Party");
    host.fill("Budget", "77");
    host.add_to_party("Yuzu soju");
    host.press("Share");
    let code = host.requests().copied.clone();
    for private in ["17.35", "Zorblax", "budget"] {
        assert_lacks(body_of_code(&code), private);
    }

    let mut friend = open(&format!("#/s/{code}"));
    assert_eq!(friend.batches(), host.batches());
    assert_contains(friend.purchase("rum").text(), "1 bottle");
    assert!(friend.device().stored().is_empty());
    friend.press("Keep");
    assert_eq!(friend.address(), "#/punch/party");
    let kept = friend.device().stored();
    friend.go(&format!("#/s/{code}"));
    friend.press("Keep");
    assert_eq!(friend.device().stored(), kept);
    friend.reload();
    assert_eq!(friend.batches(), host.batches());
}

#[test]
fn an_old_link_s_guests_and_prices_come_with_its_bowl() {
    let mut tab = open(&format!("#/s/{}", shared_bowl_code()));
    assert_contains(tab.text(".shared"), "its prices go in your cupboard");
    assert!(tab.device().stored().is_empty());
    tab.press("Party");
    assert_eq!(tab.field("Guests").value(), "30");
    // 13.5 l are three times the recipe and a little more, with its two bottles.
    assert_matches(
        tab.purchase("vodka").text(),
        r"^vodka 7 bottles .* \$104\.30$",
    );
}

#[test]
fn an_old_list_in_the_storage_is_there_as_a_party() {
    let device = Device::default();
    device.store_records(&[record(
        "2|bowl|a|name=Old|guests=t:10|liquid=gin|n=t:1|abv=a:40|bottle=a:700|price=t:20 €\
        |liquid=tonic|have=1|n=t:3.5|abv=p:0",
    )]);
    let tab = device.tab("#/punch/party");
    assert_eq!(tab.text("h1"), "Old");
    assert_contains(
        tab.text(".total"),
        "Total €40.00. That is €4.00 each for 10 guests.",
    );
    assert_eq!(tab.count(".purchases li"), 1);
}
