### Rock-paper-scissors.
### The notes for translators are in locales/en/rps.ftl.

## Playing

rps-title = Kivi, paperi, sakset
rps-blurb = Haasta kaveri tai kokeile, osaako kone lukea sinua.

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

rps-same-hands = Sama käsi.
rps-pick = Valitse käsi.
rps-throw = Sinä: { $yours }. Tietokone: { $computers }.
rps-last-throws = Viimeisimmät kierrokset

rps-computers =
    .random = Satunnainen
    .reader = Ajatustenlukija

rps-about-computers =
    .random = Tietokoneen käsi on jo sinetöity.
    .reader = Ajatustenlukija oppii tapasi. Sen käsi on jo sinetöity.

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
    .computers = Satunnainen arpoo kätensä kuten alkuperäisessä. Ajatustenlukija oppii kaikista aiemmista kierroksistasi.
    .seal = Kumpikin sinetöi kätensä ennen valintaasi. Todisteen näet napauttamalla kirjekuorta.
    .length = Pelaa niin kauan kuin haluat tai rajaa pelin pituus asetuksista.
    .keys = Näppäimet: R (kivi), P (paperi) ja S (sakset) tai 1, 2 ja 3.

rps-ended = Peli on päättynyt.
rps-all-time = Kaikki kierrokset tällä laitteella

## The envelope that holds the computer’s hand

seal-title = Sinetöity käsi
seal-promise = Tietokone on jo valinnut seuraavan kätensä. Se ei voi vaihtaa sitä muuttamatta tätä SHA-256-sormenjälkeä:
seal-proof-to-come = Pelaa kierros ja katso sitten todiste täältä.
seal-opened = Edellisessä kuoressa: { $hand }
seal-how-to-check = Käsi sinetöitiin satunnaisluvun kanssa. Tarkista komennolla:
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
    .rock = Se pelasi kiven.
    .paper = Se pelasi paperin.
    .scissors = Se pelasi sakset.

why-beats-the-likeliest = Sillä voittaa odotetun käden.
why-best-balance = Se oli paras veto: voiton mahdollisuus oli { $winning }, tappion vain { $losing }.
why-strayed = Joskus se poikkeaa parhaasta arvauksestaan, jottet voisi lukea sitä.

why-cues =
    .people = Arvaus perustui siihen, mitä useimmat tekevät siinä tilanteessa.
    .favourite = Arvaus perustui siihen, kuinka usein valitset kunkin käden.
    .after-result = Arvaus perustui siihen, mitä teet voiton, tappion tai tasapelin jälkeen.
    .own-sequence = Arvaus perustui järjestykseen, jossa valitset kätesi.
    .reaction = Arvaus perustui siihen, miten vastaat sen edellisiin käsiin.
    .repeat = Arvaus perustui sarjaan, jonka olet pelannut ennenkin.
    .outguessing = Se huomasi sinun ennakoivan sitä ja meni askelta pidemmälle.

why-probed = Se ei pelannut voittaakseen vaan halusi nähdä, mitä teet seuraavaksi.
why-about-probes = Peliisi sopi kaksi eri tapaa, joten testi käytti tämän kierroksen niiden erottamiseen.
why-guessing = Se vain arvasi.
why-no-pattern = Se ei ollut löytänyt pelistäsi kaavaa.

## The lead, and luck

lead-title = Tämä peli

lead-ahead =
    .player = Johdat { $wins } voitolla.
    .computer = Tietokone johtaa { $wins } voitolla.

lead-level = Tilanne on tasan.
lead-within-luck = Siihen riittää pelkkä tuuri.
lead-beyond-luck = Pelkkä tuuri riittää siihen harvoin.
lead-chart = Johtosi kierros kierrokselta ja tuurin vaihteluväli
lead-band = Viiva näyttää johtosi. Pelkällä tuurilla 19 peliä 20:stä osuu varjostetulle alueelle (nyt ±{ $wins }).

## The player’s habits

habits-title = Pelitapasi

habits-throws-to-go =
    { $throws ->
        [one] Pelaa lisää, niin näet tapasi. { $throws } kierros jäljellä.
       *[other] Pelaa lisää, niin näet tapasi. Kierroksia jäljellä: { $throws }.
    }

habits-count = Näin kävi { $times }/{ $chances } kertaa, sattumalta kävisi noin { $expected }.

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
    .same = Toistat saman käden.
    .up = Kierrät järjestyksessä kivi, paperi, sakset.
    .down = Kierrät järjestyksessä kivi, sakset, paperi.

habits-answers =
    .same = Matkit tietokoneen edellistä kättä.
    .up = Pelaat käden, joka voittaa tietokoneen edellisen.
    .down = Pelaat käden, joka häviää tietokoneen edelliselle.

habits-after-win =
    .same = Voiton jälkeen toistat voittaneen käden.
    .up = Voiton jälkeen pelaat käden, joka voittaa omasi.
    .down = Voiton jälkeen pelaat käden, jonka juuri voitit.

habits-after-draw =
    .same = Tasapelin jälkeen toistat kätesi.
    .up = Tasapelin jälkeen pelaat käden, joka olisi voittanut.
    .down = Tasapelin jälkeen pelaat käden, joka olisi hävinnyt.

habits-after-loss =
    .same = Tappion jälkeen toistat kätesi.
    .up = Tappion jälkeen pelaat käden, jolle hävisit.
    .down = Tappion jälkeen pelaat käden, joka olisi voittanut.

habits-switches-after =
    .won = Voiton jälkeen vaihdat kättä.
    .drawn = Tasapelin jälkeen vaihdat kättä.
    .lost = Tappion jälkeen vaihdat kättä.

habits-after-outcomes =
    .won = Voiton jälkeen
    .drawn = Tasapelin jälkeen
    .lost = Tappion jälkeen

habits-switches = Pelaat harvoin saman käden kahdesti peräkkäin.
habits-stays-and-shifts = Voiton jälkeen pidät kätesi, tappion jälkeen vaihdat.
habits-stays-and-shifts-up = Voiton jälkeen pidät kätesi, ja tappion jälkeen pelaat käden, jolle hävisit.
habits-stays-and-shifts-down = Voiton jälkeen pidät kätesi, ja tappion jälkeen pelaat käden, joka olisi voittanut.
habits-goes-back = Palaat toiseksi viimeiseen käteesi.
habits-switch-tip = Vinkki: toisto ei tunnu satunnaiselta, vaikka on. Toista joka kolmas kerta.
habits-order-tip = Vinkki: anna jonkin muun valita, vaikka kellon sekuntien.
habits-result-tip = Vinkki: valitse seuraava käsi ennen kuin katsot tuloksen.
habits-uncertain = Mikään yksittäinen tapa ei ole varma. Vahvin taipumus:
habits-rivals = Näiden kierrosten perusteella muukin selitys on mahdollinen:
habits-legend = Ylös on kivi → paperi → sakset → kivi, alas päinvastoin. Viivat näyttävät tasaisen kolmanneksen.
habits-hands = Kädet
habits-your-throws = Viimeisimmät kierroksesi
habits-loops = Toistat samaa { $length } käden sarjaa yhä uudelleen.
habits-hand-tip = Vinkki: pelaa kaikkia kolmea suunnilleen yhtä usein.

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
reader_test-basis = Tulos perustuu siihen, miten hyvin kätesi voi ennakoida. Pisteissä on myös tuuria.
reader_test-my-readable = Se osasi lukea minua.
reader_test-my-unreadable = Se ei osannut lukea minua.
reader_test-my-score = Minä { $mine }, Ajatustenlukija { $readers }.
reader_test-my-habit = Ajatustenlukija sanoi minulle:
reader_test-from-a-friend = Ystäväsi teki testin ja kertoo:
reader_test-take = Tee testi

rps-import-totals = Kivi, paperi, sakset -kierroksia yhteismääriin: { $count }.
rps-import-throws = Kierroksia Ajatustenlukijan muistiin: { $count }.
rps-import-throws-left-out =
    { $count ->
        [one] { $count } muistettu kierros jää pois. Kierroksia mahtuu { $limit }.
       *[other] Muistettuja kierroksia jää pois: { $count }. Niitä mahtuu { $limit }.
    }
