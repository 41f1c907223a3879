### Rock-paper-scissors.
### The notes for translators are in locales/en/rps.ftl.

## Playing

rps-title = Kivi, paperi, sakset
rps-blurb = Haasta kaveri tai kokeile, arvaako kone valintasi.

rps-hands =
    .rock = Kivi
    .paper = Paperi
    .scissors = Sakset

rps-hand-places =
    .rock = 1
    .paper = 2
    .scissors = 3

rps-how-it-wins =
    .rock = Kivi tylsyttää sakset.
    .paper = Paperi peittää kiven.
    .scissors = Sakset leikkaavat paperin.

rps-same-hands = Sama valinta.
rps-pick = Tee valintasi.
rps-throw = Sinä: { $yours }. Tietokone: { $computers }.
rps-last-throws = Viimeisimmät kierrokset

rps-computers =
    .random = Satunnainen
    .reader = Ajatustenlukija

rps-about-computers =
    .random = Tietokoneen valinta on jo sinetöity.
    .reader = Ajatustenlukija oppii tapasi. Sen valinta on jo sinetöity.

rps-wins-needed = Moneenko voittoon pelataan?
rps-endless = Ei rajaa
rps-first-to = { $wins } voittoon asti
rps-end = Lopeta peli

rps-endings =
    .won = Voitit pelin!
    .drawn = Peli päättyi tasan.
    .lost = Hävisit pelin.

rps-rules =
    .hands = Kivi tylsyttää sakset, sakset leikkaavat paperin ja paperi peittää kiven.
    .computers = Satunnainen arpoo valintansa kuten alkuperäinen ohjelma. Ajatustenlukija oppii kaikista aiemmista kierroksistasi.
    .seal = Kumpikin sinetöi valintansa ennen kuin sinä valitset. Todisteen näet napauttamalla kirjekuorta.
    .length = Pelaa niin kauan kuin haluat tai rajaa pelin pituus asetuksista.
    .keys = Näppäimet: R (kivi), P (paperi) ja S (sakset) tai 1, 2 ja 3.

rps-ended = Peli on päättynyt.
rps-all-time = Kaikki kierrokset tällä laitteella

## The envelope that holds the computer’s hand

seal-title = Sinetöity valinta
seal-promise = Tietokone on jo tehnyt seuraavan valintansa. Jos se vaihtaisi sitä, tämä SHA-256-sormenjälki muuttuisi:
seal-proof-to-come = Pelaa kierros ja katso sitten todiste täältä.
seal-opened = Edellisessä kuoressa: { $hand }
seal-how-to-check = Valinta sinetöitiin satunnaisluvun kanssa. Tarkista komennolla:
seal-check-prints = Se tulostaa ennen kierrosta näytetyn sormenjäljen:
seal-copy = Kopioi komento

## Why the Reader played as it did

why-ask = Miksi?
why-title = Miksi se pelasi noin?

why-expected =
    .rock = Se odotti kiveä (todennäköisyys { $chance }).
    .paper = Se odotti paperia (todennäköisyys { $chance }).
    .scissors = Se odotti saksia (todennäköisyys { $chance }).

why-played =
    .rock = Se valitsi kiven.
    .paper = Se valitsi paperin.
    .scissors = Se valitsi sakset.

why-beats-the-likeliest = Niin se voittaisi, jos arvaus osuisi.
why-best-balance = Se oli paras veto: voiton mahdollisuus oli { $winning }, tappion vain { $losing }.
why-strayed = Joskus se poikkeaa parhaasta vedosta, jottet voisi ennakoida sitä.

why-cues =
    .people = Arvaus perustui siihen, mitä useimmat tekevät siinä tilanteessa.
    .favourite = Arvaus perustui siihen, kuinka usein teet kunkin valinnan.
    .after-result = Arvaus perustui siihen, mitä teet voiton, tappion tai tasapelin jälkeen.
    .own-sequence = Arvaus perustui valintojesi järjestykseen.
    .reaction = Arvaus perustui siihen, miten vastaat sen edellisiin valintoihin.
    .repeat = Arvaus perustui sarjaan, jonka olet pelannut ennenkin.
    .outguessing = Se huomasi sinun ennakoivan sitä ja meni askelta pidemmälle.

why-probed = Se ei pelannut voittaakseen vaan halusi nähdä, mitä teet seuraavaksi.
why-about-probes = Valinnoillesi oli kaksi mahdollista selitystä, ja tällä kierroksella testi selvitti, kumpi pätee.
why-guessing = Se vain arvasi.
why-no-pattern = Se ei ollut löytänyt luotettavaa kaavaa.

## The lead, and luck

lead-title = Tämä peli

lead-ahead =
    .player = Johdat { $wins } voitolla.
    .computer = Tietokone johtaa { $wins } voitolla.

lead-level = Tilanne on tasan.
lead-within-luck = Se voi olla pelkkää tuuria.
lead-beyond-luck = Se on harvoin pelkkää tuuria.
lead-chart = Johtosi kierros kierrokselta ja tuurin vaihteluväli
lead-band = Viiva näyttää johtosi. Pelkällä tuurilla 19 peliä 20:stä osuu varjostetulle alueelle (nyt ±{ $wins }).

## The player’s habits

habits-title = Pelitapasi

habits-throws-to-go =
    { $throws ->
        [one] Pelaa lisää, niin näet tapasi. { $throws } kierros jäljellä.
       *[other] Pelaa lisää, niin näet tapasi. Kierroksia jäljellä: { $throws }.
    }

habits-count = Näin kävi { $times }/{ $chances } kertaa. Sattumalta kertoja olisi noin { $expected }.

habits-step-names =
    .same = Sama
    .up = Ylös
    .down = Alas

habits-forget = Unohda minut
habits-forgotten = Unohdettu. Seuraava vieras voi aloittaa.

habits-favours =
    .rock = Kivi on suosikkisi.
    .paper = Paperi on suosikkisi.
    .scissors = Sakset ovat suosikkisi.

habits-avoids =
    .rock = Vältät kiveä.
    .paper = Vältät paperia.
    .scissors = Vältät saksia.

habits-steps =
    .same = Toistat saman valinnan.
    .up = Kierrät järjestyksessä kivi, paperi, sakset.
    .down = Kierrät järjestyksessä kivi, sakset, paperi.

habits-answers =
    .same = Matkit tietokoneen edellistä valintaa.
    .up = Valitset sen, mikä voittaa tietokoneen edellisen valinnan.
    .down = Valitset sen, mikä häviää tietokoneen edelliselle valinnalle.

habits-after-win =
    .same = Voiton jälkeen toistat valintasi.
    .up = Voiton jälkeen valitset sen, mikä voittaa edellisen valintasi.
    .down = Voiton jälkeen valitset sen, minkä juuri voitit.

habits-after-draw =
    .same = Tasapelin jälkeen toistat valintasi.
    .up = Tasapelin jälkeen valitset sen, mikä olisi voittanut.
    .down = Tasapelin jälkeen valitset sen, mikä olisi hävinnyt.

habits-after-loss =
    .same = Tappion jälkeen toistat valintasi.
    .up = Tappion jälkeen valitset sen, mille hävisit.
    .down = Tappion jälkeen valitset sen, mikä olisi voittanut.

habits-switches-after =
    .won = Voiton jälkeen vaihdat valintaa.
    .drawn = Tasapelin jälkeen vaihdat valintaa.
    .lost = Tappion jälkeen vaihdat valintaa.

habits-after-outcomes =
    .won = Voiton jälkeen
    .drawn = Tasapelin jälkeen
    .lost = Tappion jälkeen

habits-switches = Teet harvoin saman valinnan kahdesti peräkkäin.
habits-stays-and-shifts = Voiton jälkeen toistat valintasi, tappion jälkeen vaihdat.
habits-stays-and-shifts-up = Voiton jälkeen toistat valintasi, ja tappion jälkeen valitset sen, mille hävisit.
habits-stays-and-shifts-down = Voiton jälkeen toistat valintasi, ja tappion jälkeen valitset sen, mikä olisi voittanut.
habits-goes-back = Palaat toissa kierroksen valintaasi.
habits-switch-tip = Vinkki: toistokin kuuluu sattumaan. Toista noin joka kolmas kerta.
habits-order-tip = Vinkki: arvo valintasi vaikkapa kellon sekunneista.
habits-result-tip = Vinkki: tee seuraava valinta ennen kuin katsot tuloksen.
habits-uncertain = Mikään yksittäinen tapa ei ole varma. Vahvin taipumus:
habits-rivals = Näiden kierrosten perusteella muukin selitys on mahdollinen:
habits-legend = Ylös on kivi → paperi → sakset → kivi, alas päinvastoin. Viivat ovat kolmanneksen kohdalla.
habits-hands = Valinnat
habits-your-throws = Viimeisimmät kierroksesi
habits-loops = Toistat samaa { $length } valinnan sarjaa yhä uudelleen.
habits-hand-tip = Vinkki: valitse kukin kolmesta suunnilleen yhtä usein.

## The Reader’s test

reader_test-title = Ajatustenlukijan testi
reader_test-invitation = Lukeeko se sinua?
reader_test-length = { $throws } kierrosta, sitten tulos.
reader_test-progress = { $done }/{ $total }
reader_test-stop = Lopeta testi
reader_test-next-player = Seuraava pelaaja
reader_test-last-throw = Viimeinen kierros. Sinä: { $yours }. Tietokone: { $computers }.
reader_test-readable = Se osaa lukea sinua.
reader_test-unreadable = Se ei osannut lukea sinua.
reader_test-basis = Tulos perustuu siihen, miten hyvin valintasi voi ennakoida. Pisteisiin vaikuttaa myös tuuri.
reader_test-my-readable = Se osasi lukea minua.
reader_test-my-unreadable = Se ei osannut lukea minua.
reader_test-my-score = Minä { $mine }, Ajatustenlukija { $readers }.
reader_test-my-habit = Ajatustenlukija sanoi minulle:
reader_test-from-a-friend = Kaverisi teki testin ja kertoo:
reader_test-take = Tee testi

rps-import-totals = Kivi, paperi, sakset -kierroksia tilastoihin: { $count }.
rps-import-throws = Kierroksia Ajatustenlukijan muistiin: { $count }.
rps-import-throws-left-out =
    { $count ->
        [one] { $count } muistettu kierros jää pois. Kierroksia mahtuu { $limit }.
       *[other] Muistettuja kierroksia jää pois: { $count }. Niitä mahtuu { $limit }.
    }
