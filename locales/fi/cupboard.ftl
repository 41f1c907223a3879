## What the host has

cupboard-title = Kaappi
cupboard-have = Mitä minulla on
cupboard-lines = Yksi asia kullekin riville
cupboard-example =
    puoli pulloa giniä
    1,5 l sitruunalimua
    4 sitruunaa
cupboard-about = Rivillä voi olla myös hinta ja valuutan merkki. Kaapissa olevat eivät tule ostoslistalle.
cupboard-add = Lisää kaappiin
cupboard-added = Lisätty: { $names }.
cupboard-left-out = Kenttään jääneet rivit tulkittiin otsikoiksi. Jos haluat lisätä sellaisen, anna sille määrä.
cupboard-too-many = Kaappiin mahtuu enintään { $limit } asiaa.
cupboard-too-long = Teksti voi olla enintään { $limit } kt.
cupboard-none-left = lopussa
cupboard-some = on
cupboard-name = Nimi
cupboard-left = Jäljellä
cupboard-unit = Yksikkö
cupboard-how-much = Paljonko on jäljellä: { $ingredient }?
cupboard-how-large = Minkä kokoinen yksi pakkaus on: { $ingredient }?
cupboard-full = Täysi pullo
cupboard-half = Puoli pulloa
cupboard-none = Ei yhtään
cupboard-bottle-size = Pullon koko
cupboard-package-size = Pakkauskoko
cupboard-price-of = Hinta / { $size }
cupboard-price-each = Kappalehinta
cupboard-priced = { $price } / { $size }
cupboard-taste-and-kind = Laji, sokeri ja happo
cupboard-done = Valmis
cupboard-remove = Poista
cupboard-answers-about = Täällä säilyy myös se, mitä kerrot Parlourille juomista. Sen muuttaminen ei muuta tallennettuja boolejasi.
cupboard-link-has-prices = Samalla sen mukana tulleet hinnat tallentuvat kaappiisi.
cupboard-import-added = Kaappiin lisättävää: { $count }.

## Money

money-currency = Valuutta
money-other = Muu
money-sums =
    .other = { $sum }
    .euro = { $sum } €
    .dollar = { $sum } $
    .pound = { $sum } £
    .won = { $sum } ₩
    .yen = { $sum } ¥
    .krona = { $sum } kr

## What can I make?

ideas-title = Mitä voin tehdä?
ideas-empty = Lisää ensin kaappiin jotakin tai aloita valmiista reseptistä.
ideas-nothing = Kaapin sisältö ei sovi mihinkään booliin, eikä siitä yksin synny tasapainoista boolia.
ideas-unanswered = Saat tarkemman vastauksen, kun kerrot näiden määrän: { $names }.
ideas-composed-name = Kaapin antimista
ideas-composed-about = Mikään resepti ei sovi, joten tämä on koottu siitä, mitä sinulla on.
ideas-glasses = Riittää { $glasses } lasilliseen.
ideas-missing = Puuttuu: { $names }. Täydennettynä riittää { $glasses } lasilliseen.
ideas-missing-extras = Reseptissä on myös: { $names }.
ideas-swap = Reseptissä on { $wanted }, mutta { $used } käy tilalle.
ideas-best-buy = Eniten kannattaa ostaa: { $ingredient }.
ideas-completes = Sillä saat tehtyä: { $names }.
ideas-helps = Sitä tarvitaan näihin: { $names }.
ideas-open = Avaa tämä booli
ideas-show-more = Näytä lisää
ideas-unmeasured = Tarkista, että näitä on tarpeeksi: { $names }.
ideas-one-bowl = Yksi maljallinen: { $size }
