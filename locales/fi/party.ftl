## The party and its bowls

party-title = Juhlat
party-back-to-bowl = Booli
party-name = Juhlien nimi
party-unnamed = Nimettömät juhlat
party-who = Vieraat
party-fields =
    .guests = Vieraita
    .without-alcohol = Ilman alkoholia
    .glasses-each = Lasillisia kullekin
    .glass = Lasi
    .max-percent = Vahvuus enintään
    .budget = Budjetti
party-no-guests = Kirjoita vieraiden määrä. Siihen asti kukin booli on reseptinsä kokoinen.
party-not-whole = Vieraiden määrän on oltava kokonaisluku.
party-too-many-guests = Juhlissa voi olla enintään { $limit } vierasta.
party-more-than-all = Se on enemmän kuin vieraita on yhteensä.
party-summary = Vieraita: { $guests }. Lasillisia kullekin: { $glasses } ({ $glass }).
party-summary-without-alcohol = Ilman alkoholia: { $guests }.
party-bowls = Mitä tarjotaan
party-add-bowl = Lisää booli
party-no-bowls = Lisää booli, niin saat määrät ja ostoslistan.
party-too-many-bowls = Juhlissa voi olla enintään { $limit } boolia.
party-open-bowl = { $bowl }: avaa resepti
party-remove-bowl = { $bowl }: poista juhlista
party-bowl-is-gone = Poistettu booli
party-share = Osuus
party-alternative = Ilman alkoholia: { $bowl }
party-alternative-title = Niille, jotka eivät juo alkoholia
party-twin = Sama booli ilman alkoholia
party-twin-about = Se muuttuu aina reseptin mukana.
party-change-twin = Muokkaa sen reseptiä
party-change-twin-about = Siitä tulee erillinen booli.
party-changed = Juhlia on muutettu.
party-to-mix = Mitä sekoitetaan
party-with-ice = { $drink }; jäiden kanssa { $volume }
party-check-fields = Tarkista merkityt kentät.
party-bowl-needs-answer = { $bowl }: avaa booli ja vastaa ensin sen kysymyksiin.
party-bowl-is-empty = { $bowl }: boolissa ei ole mitään juotavaa.
party-bowl-too-large = { $bowl }: määrät olisivat liian suuria.
party-bowl-too-strong = { $bowl }: tätä boolia ei saa niin miedoksi.
party-citrus-question = Puristetaanko vai viipaloidaanko: { $names }?
party-squeezed = Puristetaan
party-sliced = Viipaloidaan
party-copy = Kopioi
party-shared = Jaetut juhlat. Muokkaa tai ota talteen, niin ne ovat sinun.
party-kept = Juhlat ovat nyt kohdassa ”Omat juhlat”.
party-mine = Omat juhlat
party-new = Aloita uudet juhlat
party-delete = { $name }: poista
party-no-room = Juhlia mahtuu { $limit }. Jos haluat aloittaa uudet, poista jotkin kohdasta ”Omat juhlat”.
party-import-added = Uusia juhlia: { $count }.
party-import-left-out = Juhlia jää pois: { $count }. Niitä mahtuu { $limit }.
party-add-this = Lisää { $bowl }

## The shopping list

list-title = Ostoslista
list-about = Rastita ostokset kaupassa. Lisää kaappiin se, mitä sinulla jo on.
list-nothing-to-buy = Mitään ei tarvitse ostaa.
list-package-size = à { $size }
list-needed = tarvitaan { $amount }
list-at-home = kotona { $amount }
list-unknown-at-home = kotona on, mutta määrää ei ole merkitty kaappiin
list-using = omasi: { $names }
list-no-price = ei hintaa
list-enough-at-home = Valmiina kotona ({ $count })
list-prices = Koot ja hinnat
list-prices-about = Nämä tallentuvat kaappiisi.
list-total = Yhteensä { $sum }.
list-per-guest =
    { $guests ->
        [one] Se tekee { $sum } yhdelle vieraalle.
       *[other] Se tekee { $sum } vierasta kohden, kun vieraita on { $guests }.
    }
list-not-counted = Summasta puuttuvat, koska hintaa ei tiedetä: { $names }.
list-priced-as = hinta tuotteelle { $name }
list-ticked-before = rastitettu jo { $count }
list-use-own = Käytä omaa: { $name }
list-buy-after-all = Osta sittenkin: { $name }

## The budget

budget-any-strength = vapaa
budget-no-prices = Listalla ei ole vielä yhtään hintaa. Lisää ne kohdassa ”Koot ja hinnat”.
budget-fits = Rahat riittävät, ja yli jää { $sum }.
budget-fits-so-far = Ostoksiin, joilta puuttuu hinta, jää { $sum }.
budget-over = Budjetti ylittyy { $sum }. Näihin rahat riittäisivät:
budget-over-for-good = Budjetti ylittyy { $sum }. Rahat eivät riitä, vaikka vähentäisit lasillisia, miedontaisit boolia tai valitsisit valmiin reseptin, jonka hinnat tiedetään.
budget-fewer-glasses =
    { $glasses ->
        [one] { $glasses } lasillinen kullekin
       *[other] { $glasses } lasillista kullekin
    }
budget-weaker = Miedompi: enintään { $strength }
budget-other-bowl = Tarjoa sen sijaan vain tätä: { $bowl }
budget-without-bowl = Jätä pois: { $bowl }

## What to do when

steps-title = Mitä tehdään milloin
steps-times =
    .day-before = Edellisenä päivänä
    .hour-before = Tuntia ennen
    .serving = Tarjoiltaessa
steps-tasks =
    .make-syrup = Keitä siirappi, ellet osta valmista: { $names }.
    .brew = Hauduta ja jäähdytä: { $names }.
    .chill = Laita kylmään, ellei boolia tarjota kuumana: { $names }.
    .stir = Mittaa maljaan ja sekoita: { $names }.
    .pour-last = Kaada joukkoon: { $names }.
    .add-ice = Lisää: { $names }.
    .garnish = Viimeistele: { $names }.
steps-get-ice = Pakasta tai osta jäitä { $amount }.
steps-buy-extra-ice = Jos reseptissä ei ole jäitä ja booli tarjotaan kylmänä, osta niitä laseihin noin { $amount }.
steps-dissolve-sugar = Liuota sokeri siirapiksi pieneen määrään reseptin vettä tai mehua.
steps-squeeze = Purista: { $fruit } ({ $count }).
steps-for-bowl = { $bowl } – { $step }
steps-follow-method = Jos reseptin oma ohje neuvoo toisin, noudata sitä.

## The printouts

print-title = Tulosta
print-cooks-sheet = Valmistusohje
print-guests-cards = Kortit vieraille
print-this = Tulosta tämä
print-has-alcohol = Sisältää alkoholia
print-no-alcohol = Alkoholiton
print-may-have-alcohol = Voi sisältää alkoholia
print-unsure = { $bowl }: Parlour ei tiedä, onko tässä alkoholia. Avaa booli ja kerro se.
print-standard-drinks = Lasillisessa ({ $glass }) on { $drinks } alkoholiannosta. Yksi annos on { $grams } g alkoholia.
print-contains = Sisältö: { $names }.
print-scan = Skannaa, niin saat ainekset ja määrät.
