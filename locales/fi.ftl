### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Keilaus
kinds-daily = Päivän rata
kinds-rps = Kivi-paperi-sakset
kinds-skunk = Skunk

## names

names-computer = Kone
names-computerTag = CPU
names-anyone = Kuka vain
names-deleted = Poistettu pelaaja
names-others =
    { $others ->
        [one] { $others } muu
       *[other] { $others } muuta
    }
names-hidden = Piilotettu pelaaja

## buttons

buttons-join = Liity
buttons-leave = Poistu
buttons-start = Aloita
buttons-addComputer = Lisää kone
buttons-removeComputer = Poista kone
buttons-decline = Kieltäydy
buttons-accept = Hyväksy
buttons-rematch = Uusinta
buttons-hint = Vihje
buttons-bottom = Alas
buttons-bringBack = Tuo takaisin
buttons-giveUp = Luovuta
buttons-friends = Kaveripeli
buttons-computer = Konetta vastaan
buttons-challenge = Tai haasta kaveri…
buttons-previous = Edellinen
buttons-next = Seuraava
buttons-cancel = Takaisin
buttons-details = Tiedot
buttons-review = Analyysi
buttons-apart = Keilaa nyt
buttons-together = Yhdessä
buttons-kick = Poista…

## lobby

lobby-seated = Pelaajia: { $seated }/{ $most }
lobby-host = { $name } (vetäjä)
lobby-alone = Eikö ketään? Aloita konetta vastaan.
lobby-rematchCall = { $mentions } Uusinta? Paina Liity.

## board

challenge-call = { $mention }, { $name } haastaa sinut!
challenge-apart = **Keilaa nyt**: heti, omalla radalla. Tuloksia verrataan, kun molemmat ovat keilanneet.
challenge-together = **Yhdessä**: yksi yhteinen taulu, jos molemmat painavat sitä { $minutes } minuutin sisällä.
challenge-ready = ✋ { $name } odottaa yhteispeliä klo { $time } asti.

board-challenge = { $mention }, { $name } haastaa sinut! Hyväksy siirrolla.
board-openChallenge = { $name } haastaa kaikki. Nopein siirtäjä pääsee peliin!
board-waitingFor = ⏳ Odotetaan: { $names }
board-late = ⏰ Aika loppui: { $names }
board-deadline = -# Aika loppuu { $time }
board-closes = -# Raukeaa { $time }
board-moved = -# Peli siirtyi alas. `/game board` löytää sen.
board-gone = 🚪 Ulkona: { $names }
board-summons = { $mentions } Peli alkaa!
board-cardMoved = -# Kortti siirtyi alas.
board-thinking = -# Hetkinen…

## final

final-winners =
    { $winners ->
        [one] 🏆 { $names } voitti!
       *[other] 🏆 { $names } jakavat voiton!
    }
final-finished = 🏁 { $name } on maalissa!
final-noWinner = 🏁 Ei voittajaa
final-left = Poistui: { $names }
final-timedOut = Myöhästyi: { $names }
final-personalBest = ⭐ Oma ennätys: { $bests }

final-bests-score = { $name } ({ $score })
final-bests-milestone = { $name } ({ $score }, eka 200)
final-bests-streak = { $name } ({ $wins } voiton putki)

final-series = Tilanne { $games } pelin jälkeen: { $scores }
final-stoppedBy = { $name } lopetti pelin.
final-countsFor = Lasketaan silti: { $names }.
final-countsAs = Tulokseksi kirjataan **{ $score }**.
final-countsForNobody = Ei lasketa kenellekään.
final-uncontested = Ei lasketa: molempien pitää siirtää.
final-tooOften = Ei lasketa: samoja vastaan enintään kolme voittoa päivässä.

## endings

endings-abandoned = Viimeinenkin ihminen on ulkona, joten peli päättyi.
endings-stopped = Peli lopetettiin.
endings-expired = Tämä odotti liian kauan ja raukesi.
endings-declined = Haasteesta kieltäydyttiin.
endings-cancelled = Peruttiin ennen alkua.
endings-replaced = Uudempi peli korvasi tämän.
endings-hidden = Discord näyttää viestini täällä vain sinulle, joten kukaan muu ei voisi pelata. Pyydä moderaattoria lisäämään minut palvelimelle tai antamaan oikeus Käytä ulkoisia sovelluksia, tai pelaa yksityisviesteissä.
endings-undelivered = En saanut taulua näkyviin kymmeneen minuuttiin, joten peli peruttiin.
endings-erased = Suljettu, koska pelaaja poisti tietonsa.

## prompts

prompts-reallyLeave = Poistutko tästä pelistä?
prompts-alreadyPlaying = Olet jo täällä mukana tällaisessa pelissä.
prompts-left = Poistuit pelistä.
prompts-alreadyOut = Et ole enää siinä pelissä.
prompts-joinedRematch = Olet mukana. Uusinta on alempana.

prompts-costs-loss = Poistuminen lasketaan tappioksi.
prompts-costs-try = Tällä radalla ei saa toista yritystä.
prompts-costs-place = Putoat turnauksesta.

prompts-finished = Olet valmis, ja tuloksesi jää voimaan. Muita ei tarvitse odottaa.
prompts-cancelled = Mikään ei muuttunut.

## refusal

refusal-spectator = Et ole tässä pelissä. `/help` kertoo, miten aloitat oman.
refusal-notYourTurn = Ei ole sinun vuorosi.
refusal-alreadyChosen = Valintasi on { $choice }, ja se pysyy. Odotetaan muita.
refusal-illegalMove = Se siirto ei ole nyt mahdollinen.
refusal-withdrawn = Olet ulkona tästä pelistä.
refusal-over = Tämä peli on ohi.
refusal-started = Se peli on jo alkanut.
refusal-gone = Tämä peli ei ole enää tallessa. `/help` kertoo, miten aloitat uuden.
refusal-unknownButton = Se nappi ei kuulu mihinkään peliin täällä.
refusal-unknownCommand = Minulla ei ole enää sitä komentoa. `/help` luettelee nykyiset.
refusal-noHint = Vihjeitä saa vain peleissä, joissa on yksi ihminen.
refusal-full = Pöytä on täynnä: paikkoja on { $most }.
refusal-tooManyForMode = Siinä pelimuodossa paikkoja on vain { $most }.
refusal-joinFirst = Paina ensin Liity.
refusal-hostFirst = Siitä päättää toistaiseksi vetäjä. Kuka tahansa pöydässä voi tehdä sen { $time }.
refusal-hostOnly = Vain vetäjä voi vaihtaa pelimuotoa.
refusal-ownChallenge = Tämä on oma haasteesi. Peru se painamalla Poistu.
refusal-yourself = Et voi haastaa itseäsi. Valitse kaveri, tai minut, niin pelaat konetta vastaan.
refusal-otherBot = Muut botit eivät osaa painaa nappeja. Valitse kaveri, tai minut, niin pelaat konetta vastaan.
refusal-rematchForPlayers = Vain tämän pelin pelaajat voivat pyytää uusintaa.
refusal-mayNotEnd = Muiden pelaaman pelin lopettaminen vaatii oikeuden Hallinnoi viestejä. `/game leave` vie sinut pois pelistä.
refusal-stake = Olet yhä mukana turnauksessa, joten et voi poistaa pelaajaa, lopettaa peliä etkä perua turnausta. Voit poistua tai pyytää apua moderaattorilta, joka ei pelaa.
refusal-justMoved = Kortti siirtyi juuri alas. Sen voi siirtää taas { $time }.
refusal-channelLimit = Kanavalla on käynnissä { $most } peliä, mikä on yläraja. Pelaa yksi loppuun tai käytä toista kanavaa.
refusal-playerLimit = Olet mukana { $most } pelissä, mikä on yläraja. Pelaa ensin yksi loppuun tai poistu siitä.
refusal-startLimit = Jopas on paljon uusia pelejä. Voit aloittaa seuraavan { $time }.
refusal-removed = Sinut poistettiin tästä pöydästä.
refusal-mayNotRemove = Pelaajan voi poistaa vain vetäjä tai se, jolla on oikeus Hallinnoi viestejä.
refusal-reviewForPlayers = Analyysi on tämän pelin pelanneille.
refusal-reviewLater = Muut voivat vielä keilata tällä radalla. Analyysi aukeaa, kun rata sulkeutuu.

## trouble

trouble-busy = Toinen ohjelma on lukinnut tietokantani, joten tuota ei laskettu. Pelisi on tallessa: yritä kohta uudelleen.
trouble-full = Levyni on täynnä, joten tuota ei laskettu. Pelisi on tallessa: kerro ylläpitäjälleni ja yritä sitten uudelleen.
trouble-readOnly = Tietokantaani voi vain lukea, joten tuota ei laskettu. Pelisi on tallessa: kerro ylläpitäjälleni ja yritä sitten uudelleen.
trouble-broken = En voi kirjoittaa levylleni, joka on ehkä täynnä, joten tuota ei laskettu. Kerro ylläpitäjälleni ja yritä sitten uudelleen.
trouble-damaged = Tietokantani on vioittunut, joten tuota ei laskettu. Pyydä ylläpitäjääni palauttamaan varmuuskopio.
trouble-unexpected = Jokin meni minulla pieleen, joten tuota ei laskettu. Yritä uudelleen.
trouble-notShown = En voinut näyttää sitä täällä: ketju voi olla lukittu, tai suodatin esti sen. Pelit ovat tallessa.
trouble-messageGone = Se viesti on poistettu. Jos se oli peli, `/game board` tuo sen takaisin.

## news

news-late = { $mentions } Aika loppui. { $story }
news-forfeited = { $mentions } Aika loppui, joten putosit tästä pelistä.
news-boardGone = `/game board` tuo taulun takaisin.
news-safeMove = Siirsin puolestasi.
news-oneMoreMiss = Jos seuraavakin jää väliin, putoat.
news-notAwaited = Siirrän puolestasi, kunnes painat taas jotain.
news-ready = { $mentions } { $name } on valmis keilaamaan! Paina Yhdessä lähiminuutteina tai Keilaa nyt milloin vain.
news-accepted = { $mentions } { $name } hyväksyi haasteesi!
news-awaited = { $mentions } Sinun vuorosi! Aika loppuu { $time }.
news-over = { $mentions } Pelisi on päättynyt.

## options

options-invalid = Tuo `{ $option }` ei kelpaa. Sallitut arvot: { $allowed }
options-range = { $least }–{ $most }
options-clash = `{ $first }` ja `{ $second }` ovat ristiriidassa. Jätä toinen pois.
options-tooManyComputers = Tähän pelimuotoon mahtuu { $most } konetta. `mode:party` vetää enemmän.
options-rollsOrSkill = Anna `rolls`, niin lasken sarjan pisteet, esim. `X 7/ 9- X`, tai `skill`, niin keksin sarjan.
options-level = Kuinka hyvin koneet pelaavat (oletus normal)

## manage

manage-none = Sinulla ei ole peliä käynnissä tällä kanavalla.
manage-noneToEnd = Täällä ei ole peliä, jonka voisit lopettaa. Muiden pelien lopettaminen vaatii oikeuden Hallinnoi viestejä.
manage-noMatch = Mikään pelisi tällä kanavalla ei vastaa tuota. Valitse jokin ehdotuksista.
manage-nothingLive = Tällä kanavalla ei ole lopetettavaa peliä. Turnaus perutaan sen kortin kohdasta Hallitse.
manage-noMatchToEnd = Mikään tämän kanavan peli ei vastaa tuota. Valitse jokin ehdotuksista.
manage-several = Täällä on useita pelejä. Valitse yksi valinnalla `game`:
manage-ended = Peli on lopetettu.

manage-command-description = Etsi, jätä tai lopeta peli tällä kanavalla
manage-command-board = Lähetä pelisi taulu uudelleen alimmaksi
manage-command-leave = Poistu pelistäsi
manage-command-end = Lopeta peli (oma yksinpelisi, tai mikä vain oikeudella Hallinnoi viestejä)
manage-command-game = Mikä peli, jos niitä on useita

## levels

levels-easy = Helppo
levels-normal = Normaali
levels-expert = Ekspertti

## stepUp

stepUp-normal = Seuraavaksi: normaali
stepUp-expert = Haasta ekspertti

## bowling

bowling-title = Keilaus
bowling-turn = Ruutu { $frame }, heitto { $ball }
bowling-lobby =
    Kymmenen ruutua, painallus per heitto, kaikki yhtä aikaa.
    Rata on yhteinen, joten oppikaa toistenne hudeista.
bowling-help =
    Kymmenen ruutua, painallus per heitto. Voima tuo eniten kaatoja, Kierre antaa anteeksi. Piilevä öljy vie molempia ja kuivuu pelin aikana.
    - `/bowl` alkaa heti
    - `opponent` haastaa kaverin
    - `mode:group` avaa aulan
    - `mode:daily` kerran päivässä
bowling-dailyRules = Yksi yritys palvelimen päivän radalla.

bowling-styles-power = Voima
bowling-styles-straight = Suora
bowling-styles-hook = Kierre

bowling-opening-alone = **{ $name }**, paina palloa, ⚡ tai 🪝. Tähtää sivunapeilla.
bowling-opening-company = Kaikki painavat palloa, ⚡ tai 🪝. Sivunapit tähtäävät.

bowling-balls-power = { $ball }: eniten kaatoja, jos osut
bowling-balls-straight = { $ball }: paikkopallo, öljy ei vie
bowling-balls-hook = { $ball }: kaartaa, antaa anteeksi

bowling-aims-left = { $style } { $steps } vasemmalle
bowling-aims-centre = { $style } keskelle
bowling-aims-right = { $style } { $steps } oikealle

bowling-patterns-house-name = Talon öljy
bowling-patterns-house-note = Mieto, kuivuu hitaasti.

bowling-patterns-long-name = Pitkä öljy
bowling-patterns-long-note = Vie oikealle, kunnes Voima kuivaa sen.

bowling-patterns-short-name = Lyhyt öljy
bowling-patterns-short-note = Kuivuu äkkiä ja vie pian vasemmalle.

bowling-patterns-patchy-name = Laikukas öljy
bowling-patterns-patchy-note = Elää hieman ruudusta toiseen.

bowling-practice = Harjoitus, ei lasketa
bowling-computerSkill = Koneen taito { $skill }

bowling-hints-oil = Piilevä öljy vie palloa.
bowling-hints-drift = Voima osuu yhä vasemmemmalle.
bowling-hints-left = Tähtää nyt enemmän vasemmalle.
bowling-hints-right = Tähtää nyt enemmän oikealle.
bowling-hints-again = Tähtäsit hyvin taskuun.
bowling-hints-pin = { $button } vie suoraan keilaan { $pin }.
bowling-hints-corner = Keila { $pin }: pallo karkaa, kokeile { $button }.
bowling-tips-mixed = Avausheitossa ylärivi on Voima.

bowling-atPocket-on = Suoraan taskuun.
bowling-atPocket-left = { $cm } cm taskusta vasempaan.
bowling-atPocket-right = { $cm } cm taskusta oikeaan.

bowling-atPin-on = Osui keilaan { $pin }.
bowling-atPin-left = Keila { $pin }: { $cm } cm vasempaan.
bowling-atPin-right = Keila { $pin }: { $cm } cm oikeaan.

bowling-stand =
    { $howMany ->
        [one] Keila { $pins } jäi.
       *[other] Pystyssä { $pins }.
    }
bowling-missed =
    { $howMany ->
        [one] Ohi keilasta { $pins }.
       *[other] Jäi pystyyn { $pins }.
    }
bowling-facing =
    { $howMany ->
        [one] keila { $pins }
       *[other] jäi { $pins }
    }
bowling-allStand = Kaikki jäivät.
bowling-pins =
    { $pins ->
        [one] { $pins } keila
       *[other] { $pins } keilaa
    }

bowling-crowd-strikes =
    { $strikes ->
        [one] { $strikes } kaato
       *[other] { $strikes } kaatoa
    }
bowling-crowd-spares =
    { $spares ->
        [one] { $spares } paikko
       *[other] { $spares } paikkoa
    }
bowling-crowd-nothing = Kaikilta jäi keiloja.

bowling-offset-left = { $cm } cm vas.
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm oik.

bowling-firstBalls-heading = Viime avausheitot:

bowling-splitKey = s = reikä
bowling-withdrawn = Luovutti

bowling-calls-strike = Kaato!
bowling-calls-double = Tupla!
bowling-calls-turkey = Kalkkuna!
bowling-calls-run = { $strikes } putkeen!
bowling-calls-perfect = Täydet 300!
bowling-calls-spare = Paikko!
bowling-calls-split = Reikä!
bowling-calls-splitMade = Reikä paikattu!
bowling-calls-gutter = Ränniin!

bowling-leaves-bedposts = Maalitolpat!
bowling-leaves-bigFour = Iso nelonen!
bowling-leaves-greekChurch = Greek church!
bowling-leaves-babySplit = Pikkureikä!
bowling-leaves-sourApple = Hapan omena!
bowling-leaves-bucket = Ämpäri!
bowling-leaves-washout = Washout!

bowling-oil-revealed = Öljy vei kierrettä { $first } alussa, { $last } lopussa.
bowling-oil-secret = Öljy pysyy salassa.

bowling-rollOff-title = Ratkaisuheitot
bowling-rollOff-ball = Heitto { $ball }
bowling-rollOff-rules = Yksi heitto kullekin, jatkoon { $places }. Tasatulos uusitaan.
bowling-rollOff-standing = Mukana { $bowlers }, jatkoon { $places }.
bowling-rollOff-through = Jatkoon
bowling-rollOff-out = Putosi

bowling-timeout-strike = Heitin puolestasi keskinapilla ja sain kaadon.
bowling-timeout-spare = Heitin puolestasi keskinapilla ja sain paikon.
bowling-timeout-felled = Heitin puolestasi keskinapilla ja kaadoin { $pins }/{ $standing }.
bowling-timeout-waiting = Valitsin puolestasi keskinapin.

bowling-notDue-sitsOut = Kaatosi päätti tämän ruudun. Heität taas seuraavassa.
bowling-notDue-finished = Olet keilannut kaikki kymmenen ruutua. Muilla on vielä kesken.
bowling-notDue-through = Olet jatkossa. Tasoihin päätyneet heittävät uudelleen.
bowling-notDue-out = Putosit ratkaisuheitoissa. Tasoihin päätyneet heittävät uudelleen.

bowling-details-history = Heitto heitolta, ja poikkeama kohteesta:
bowling-details-aiming = Keskinapit tähtäävät taskuun heti ykköskeilan oikealle puolelle tai etummaiseen pystyyn jääneeseen keilaan. Askel on { $rackCm } cm, paikossa { $leaveCm } cm.
bowling-details-drying = Radan kuivuessa pallot päätyvät enemmän vasemmalle.
bowling-details-marks = Kuvan vihreä raita on tasku, ja pisteet ovat viime avausheitot.
bowling-details-nothing = Yhtään palloa ei heitetty.

bowling-review-title = Analyysi
bowling-lessons-power = Ota ensin { $power }, joka tuo eniten kaatoja. Siirry oikealle radan kuivuessa ja ota { $hook }, kun napit loppuvat.
bowling-lessons-drift = Jokainen { $power } kuivaa rataa, joten seuraava osuu noin { $cm } cm vasemmemmalle: siirry oikealle ajoissa.
bowling-lessons-hook = Ota { $hook }, kun mikään { $power } ei enää osu taskuun, sillä se antaa enemmän anteeksi.
bowling-lessons-aim = Öljy vie seuraavaa palloa samoin, joten tähtää viime hudista vastasuuntaan.
bowling-lessons-spare = Paikkaa keskinapilla { $straight }: öljy ei vie sitä.
bowling-lessons-corner = Heitä keilaan 7 tai 10 { $straight } askelen verran keskemmälle, sillä rata viettää ränneihin.
bowling-review-atRack = Ruutu { $frame }, kaadon mahdollisuus: { $better } { PERCENT($chance) }, valitsemasi { $chosen } { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [one] Ruutu { $frame }, keila { $pins }, paikon mahdollisuus: { $better } { PERCENT($chance) }, valitsemasi { $chosen } { PERCENT($chosenChance) }.
       *[other] Ruutu { $frame }, keilat { $pins }, paikon mahdollisuus: { $better } { PERCENT($chance) }, valitsemasi { $chosen } { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Ei korjattavaa: mikään muu nappi ei ollut selvästi parempi.
bowling-review-goodLuck = Tuuri lisäsi tulokseesi noin **{ $points }**.
bowling-review-badLuck = Huono tuuri vei tuloksestasi noin **{ $points }**.

bowling-review-labels-oil = Öljyn veto
bowling-review-labels-left = Vasen
bowling-review-labels-target = Kohde
bowling-review-labels-right = Oikea
bowling-review-labels-example = Vinkin heitto

bowling-review-alt = Kaavio öljyn vaikutuksesta sarjan aikana ja siitä, mihin kukin pallo osui.

bowling-verdicts-alone = Kymmenen ruutua keilattu, tulos { $score }.
bowling-verdicts-won = Voitto { $score }–{ $second } kymmenen ruudun jälkeen.
bowling-verdicts-tied = Tasan { $score } kymmenen ruudun jälkeen, joten voitto jaetaan.
bowling-verdicts-rollOff = Ratkaisuheitot on heitetty. Jatkoon: { $through }.
bowling-verdicts-nobodyLeft = Kukaan ei jäänyt pelaamaan loppuun.

bowling-alt-lane = Keilat ja pöytäkirja.
bowling-alt-opening = Kaikki kymmenen keilaa pystyssä.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, pystyssä nro { $pins }.

bowling-costOfLeaving = Keskiarvoosi lasketaan { $score }, ja jokaisesta keilaamattomasta ruudusta saat { $pins } pistettä.

bowling-stats-average = Keskiarvo **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** ({ $games } sarjasta)
bowling-stats-scope = Päivän radat ja turnaukset mukana
bowling-stats-high = Ennätys **{ $score }**
bowling-stats-strikes = Kaadot { PERCENT($share) }
bowling-stats-spares = Paikot { PERCENT($share) }
bowling-stats-latest = Uusimmat: { $scores }
bowling-stats-recent =
    { $games ->
        [one] Viime sarja, kaikki muodot
       *[other] { $games } viime sarjaa, kaikki muodot
    }
bowling-stats-chartAverage = Keskiarvo { $average }
bowling-stats-oldest = Vanhin
bowling-stats-newest = Uusin
bowling-stats-abandoned = Keskeytettyjä sarjoja: { $games }

bowling-command-description = Keilaa kymmenen ruutua yksin tai kavereiden kanssa
bowling-command-opponent = Haasta kaveri
bowling-command-mode = solo, group (aula enintään 8:lle), computer tai daily (yksi yritys päivässä)
bowling-command-skill = Lisää koneen. Taito 0–1: 0 heittää aina ohi, 1 aina kaadon
bowling-command-pattern = Harjoittele yhdellä öljyprofiililla ilman tilastointia: house, long, short tai patchy

## daily

daily-needsServer = Päivän rata on palvelimen oma kisa, eikä sitä voi pelata täällä.
daily-closed = Sen päivän rata on kiinni. Uusi aukeaa { $time }.
daily-alreadyPlayed = Yritit jo tänään. Uusi rata aukeaa { $time }.
daily-result = 🎳 { $name } keilasi päivän radalla **{ $score }**.
daily-standing = Sija nyt { $place }/{ $field } · putki: { $days } pv
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Jaa
daily-alreadyShared = Olet jo jakanut tämän tuloksen.
daily-nothingToShare = Sinulla ei ole siltä päivältä jaettavaa tulosta.
daily-overAverage = 📈 { $pins } yli keskiarvon { $average }
daily-underAverage = 📉 { $pins } alle keskiarvon { $average }
daily-onAverage = Tasan keskiarvo { $average }
daily-nextToCatch = Liigassa edelläsi: { $name } (+{ $pins })
daily-leadsLeague = 👑 Johdat tämän kuun liigaa.
daily-splitMade = ✨ Reikä { $pins } paikattu!
daily-crossedMidnight = -# 🌙 Venyi yli keskiyön, lasketaan alkupäivälle { $day }
daily-nothingToReview = Et pelannut sen päivän rataa loppuun, joten analyysia ei ole.
daily-bowl = Keilaa
daily-yesterday = 👑 Eilen: { $names } · **{ $score }**
daily-run = 📅 Palvelimen putki: { $days } pv
daily-nobodyYet = Ei vielä tuloksia. Aseta rima!
daily-nobody = Päivältä ei tuloksia.
daily-more = ja { $players } lisää
daily-closes = -# Yksi yritys. Rata sulkeutuu { $time }.
daily-lastGames = -# Kiinni. Ennen keskiyötä alkaneet lasketaan.
daily-finalTable = -# Lopputulos
daily-moved = -# Päivän kortti siirtyi: { $channel }.

## duel

duel-title = 🎳 Keilaottelu
duel-call = { $mentions } Paina Keilaa nyt, kun olet valmis.
duel-rules = Kumpikin keilaa koko sarjan yksityisesti samalla radalla. Tulokset pysyvät piilossa, kunnes molemmat ovat valmiita, ja kesken jäänyt sarja häviää.
duel-solo = Se lasketaan yksinpeliksi.

duel-status-waiting = ⏳ { $name } ei ole vielä keilannut
duel-status-bowling = 🎳 { $name } keilaa
duel-status-done = ✅ { $name } on keilannut
duel-status-unfinished = 🚪 { $name } jätti kesken
duel-status-declined = 🚪 { $name } kieltäytyi
duel-status-absent = 🚪 { $name } ei keilannut

duel-isApart = Tämä haaste keilataan erikseen, joten painallusta ei laskettu. Avaa oma pelisi painamalla Keilaa nyt.
duel-alreadyBowled = Olet jo pelannut. Kortti näyttää tuloksen, kun molemmat ovat valmiita.
duel-alreadyStarted = Olet jo aloittanut. Saat taulusi takaisin painamalla Keilaa nyt. Taulun Poistu-napilla luovutat.
duel-rematchIsOpen = Uusinta on jo auki. { $where }
duel-rivalGone = Vastustajasi on poistanut tietonsa. `/bowl` aloittaa uuden pelin.

## help

help-title = Skunk Alley
help-more =
    { "" }**Lisää**
    - `/tournament` kruunaa mestarin
    - `/scorecard` laskee keilasarjan
    - `/stats` näyttää tilastosi
    - `/leaderboard` listaa parhaat
    - `/game` etsii tai lopettaa pelin
    - `/settings` säätää palvelinta
    - `/privacy` näyttää tietosi
help-command = Näin pelit toimivat
help-rules = Säännöt
help-back = Takaisin

## handicap

handicap-given = Tasoitus: { $bowlers }
handicap-included = Tasoitukset mukana
handicap-level = Sama tasoitus: ei hyvitystä
handicap-levelNewcomer = Tasoituksen saa vasta 3 sarjasta
handicap-lobby = Tasoituksin
handicap-option = Anna heikommille keilaajille lisäpisteitä haasteessa tai ryhmässä
handicap-needsPeople = `handicap` tasoittaa ihmisten välistä peliä. Nimeä `opponent` tai valitse `mode:group`. Päivän radalla on aina myös tasoitusvoittaja.
handicap-name = Tasoituksin
handicap-own = Tasoitus **+{ $pins }**
handicap-none = Tasoituksen saa { $games } sarjan jälkeen.
handicap-method = { PERCENT($share) } erosta { $games } viime sarjan parhaan neljänneksen ja tuloksen { $base } välillä, enintään { $most }. Laskee heti, nousee hitaasti.
handicap-leader = 🎯 Tasoituksin: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Scratch: { $names } · **{ $total }**
handicap-standing = Tasoituksin { $total }: sija { $place }/{ $field }

## rivalry

rivalry-leads = ⚔️ Kaikkiaan: { $name } johtaa { $score }
rivalry-level = ⚔️ Kaikkiaan: tasan { $score }
rivalry-closest = ⚔️ Päävastustaja: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Tulostaulut kuuluvat palvelimille. Täällä toimii `/stats`.
leaderboard-allTime = Kaikki ajat

leaderboard-periods-today = Tänään
leaderboard-periods-month = Tämä kuu
leaderboard-periods-last_month = Viime kuu

leaderboard-empty = Listalla ei ole vielä ketään.
leaderboard-page = Sivu { $page }/{ $pages }

leaderboard-figures-average = { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } ({ $games } sarjasta)
leaderboard-figures-total = { $pins } p. { $days } päivässä
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } voitto
       *[other] { $wins } voittoa
    } { $games } pelistä
leaderboard-figures-score = { $score } p.
leaderboard-figures-league = **{ $pins }** ({ $games } sarjasta), paras { $best }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } mestaruus
       *[other] { $titles } mestaruutta
    }
leaderboard-figures-season =
    { $points ->
        [one] { $points } piste
       *[other] { $points } pistettä
    }

leaderboard-rules-average = Keskiarvon mukaan, vähintään { $games } sarjasta.
leaderboard-rules-total = Yhteispisteiden mukaan: jokainen päivä lasketaan.
leaderboard-rules-wins = Voitot ihmisiä vastaan.
leaderboard-rules-score = Kullakin yksi yritys samalla radalla.
leaderboard-rules-league = Kunkin { $games } parhaan päivätuloksen mukaan. Tasatilanteessa ratkaisee paras yksittäinen sarja.
leaderboard-rules-titles = Voitettujen kuukausiliigojen mukaan.
leaderboard-rules-handicapDay = Päivän radan tuloksen ja tasoituksen mukaan. Tasoituksen saa kolmen sarjan jälkeen.
leaderboard-rules-handicapMonth = Kunkin { $games } parhaan päivätuloksen ja tasoituksen mukaan.
leaderboard-rules-season = Piste osallistumisesta vähintään { $players } pelaajan turnaukseen ja palkintosijoista enintään { $first }, { $second } tai { $third } lisää. Vain päivän paras tuloksesi lasketaan.
leaderboard-champions = 🏆 Tuoreimmat mestarit: { $names }
leaderboard-tournaments = Turnaukset

leaderboard-own = 👉 { $name }: sija { $place }, { $figures }
leaderboard-needsGames = 👉 { $name }: listalle { $games } pelin päästä
leaderboard-unranked = 👉 { $name }: ei vielä listalla

leaderboard-command-description = Näytä tämän palvelimen parhaat pelaajat
leaderboard-command-game = Mikä peli, kuukausiliiga, sen tasoitustaulukko tai turnauskausi
leaderboard-command-period = today (tänään), month (tämä kuu, oletus), last_month (viime kuu) tai all (kaikki ajat)

## league

league-name = Liiga
league-champions =
    { $champions ->
        [one] 👑 **{ $names } on mestari!**
       *[other] 👑 **{ $names } jakavat mestaruuden!**
    }
league-games =
    { $games ->
        [one] -# { $games } sarja · paras { $best }
       *[other] -# { $games } sarjaa · paras { $best }
    }
league-again = Uusi liiga on alkanut. { $games } parasta päivätulostasi lasketaan.

## privacy

privacy-title = Tietosi
privacy-stored =
    { "" }**Mitä tallennan**
    Discord-tunnuksesi (ID) ja nimesi, pelisi palvelimineen ja kanavineen, tuloksesi, mestaruutesi, tasoituksesi ja keskinäiset tuloksesi, osallistumisesi keilaotteluihin ja turnauksiin sekä 200 viime erääsi kivi-paperi-sakset-eksperttiä vastaan. En voi lukea viestejäsi.
privacy-kept =
    { "" }**Kuinka kauan**
    Kesken jäänyt peli päättyy { $idleDays } päivän kuluttua, ja päättyneen pelin siirrot poistetaan { $finishedDays } päivän kuluttua. Muu säilyy, kunnes poistat sen.
privacy-remains =
    { "" }**Mitä poiston jälkeen jää**
    Lähettämäni viestit jäävät Discordiin. Päivitystä tai palautusta varten tehdyt varmuuskopiot poistetaan { $backupDays } päivän kuluttua.
privacy-contact =
    { "" }**Kysymykset, oikaisut ja ongelmat**
    Tämän botin ylläpitäjä: { $contact }
privacy-contactUnknown =
    { "" }**Kysymykset, oikaisut ja ongelmat**
    Kysy siltä, joka lisäsi tämän botin.
privacy-export = Vie tietoni
privacy-delete = Poista tietoni
privacy-confirm = Poista kaikki
privacy-exported = Nämä tiedot minulla on sinusta.
privacy-gathering = Tietoja on paljon, joten kerään niitä. Tiedosto tulee tähän kohta.
privacy-exportLimit =
    { $most ->
        [one] Voit viedä tietosi kerran tunnissa. Yritä uudelleen { $time }.
       *[other] Voit viedä tietosi { $most } kertaa tunnissa. Yritä uudelleen { $time }.
    }
privacy-deleteLimit =
    { $most ->
        [one] Mitään ei poistettu: voit poistaa tietosi kerran tunnissa. Yritä uudelleen { $time }.
       *[other] Mitään ei poistettu: voit poistaa tietosi { $most } kertaa tunnissa. Yritä uudelleen { $time }.
    }
privacy-reallyDelete = Poistetaanko tuloksesi, nimesi, käynnissä olevat pelisi ja se, mitä ekspertti muistaa, kaikilta palvelimilta? Tätä ei voi perua.
privacy-deleted = Tietosi on poistettu.
privacy-command = Katso, vie tai poista sinusta tallennetut tiedot
privacy-traces = Jos uudet varmuuskopiot epäonnistuvat, viimeinen ehjä säilyy pidempään. Jotta poisto ei antaisi toista yritystä, säilytän muutaman tiedon tunnuksesi avaimellisen tiivisteen alla ilman nimeäsi.
privacy-ownBackups = Ylläpitäjän omat varmuuskopiot säilyvät.
privacy-dailyBackups = Päivittäiset varmuuskopioni säilyttävät poistetut tiedot enintään { $days } päivän ajan, ja ylläpitäjän omat säilyvät.

## rps

rps-help =
    Kumpikin valitsee salaa. Ottelun vie se, joka voittaa ensin kaksi erää.
    - `/rps` pelaa konetta vastaan
    - `opponent` haastaa kaverin
    - `weapons:5` lisää liskon ja Spockin
    - `level:expert` oppii tapasi
rps-title = Kivi, paperi, sakset
rps-rules =
    Kumpikin valitsee salaa, ja tasaerät uusitaan.
    Ottelu pelataan { $wins } erävoittoon.

rps-weapons-rock = Kivi
rps-weapons-paper = Paperi
rps-weapons-scissors = Sakset
rps-weapons-lizard = Lisko
rps-weapons-spock = Spock
rps-weapons-fire = Tuli
rps-weapons-water = Vesi
rps-weapons-air = Ilma
rps-weapons-sponge = Sieni

rps-beats-rock = Kivi lyö
rps-beats-paper = Paperi lyö
rps-beats-scissors = Sakset lyö
rps-beats-lizard = Lisko lyö
rps-beats-spock = Spock lyö
rps-beats-fire = Tuli lyö
rps-beats-water = Vesi lyö
rps-beats-air = Ilma lyö
rps-beats-sponge = Sieni lyö

rps-victories-rock-scissors = Kivi tylsyttää sakset
rps-victories-rock-lizard = Kivi murskaa liskon
rps-victories-rock-fire = Kivi tukahduttaa tulen
rps-victories-rock-sponge = Kivi litistää sienen

rps-victories-paper-rock = Paperi peittää kiven
rps-victories-paper-spock = Paperi kumoaa Spockin
rps-victories-paper-air = Paperi huiskii ilmaa
rps-victories-paper-water = Paperi kelluu vedessä

rps-victories-scissors-paper = Sakset leikkaa paperin
rps-victories-scissors-lizard = Sakset mestaa liskon
rps-victories-scissors-sponge = Sakset silppuaa sienen
rps-victories-scissors-air = Sakset halkoo ilmaa

rps-victories-lizard-paper = Lisko syö paperin
rps-victories-lizard-spock = Lisko myrkyttää Spockin

rps-victories-spock-rock = Spock höyrystää kiven
rps-victories-spock-scissors = Spock rikkoo sakset

rps-victories-fire-paper = Tuli polttaa paperin
rps-victories-fire-scissors = Tuli sulattaa sakset
rps-victories-fire-sponge = Tuli kärventää sienen

rps-victories-water-rock = Vesi kovertaa kiven
rps-victories-water-scissors = Vesi syövyttää sakset
rps-victories-water-fire = Vesi sammuttaa tulen

rps-victories-air-rock = Ilma rapauttaa kiven
rps-victories-air-fire = Ilma sammuttaa tulen
rps-victories-air-water = Ilma kuivaa veden

rps-victories-sponge-paper = Sieni kastelee paperin
rps-victories-sponge-water = Sieni imee veden
rps-victories-sponge-air = Sieni sitoo ilman

rps-progress = Erä { $round } · { $wins } voittoon

rps-levels-easy = 🤖 Koneen taso: helppo
rps-levels-normal = 🤖 Koneen taso: normaali
rps-levels-expert = 🤖 Koneen taso: ekspertti

rps-prompt = Valitse ase. Se pysyy salassa.

rps-picture-round = Erä
rps-picture-score = Tilanne
rps-picture-key = Mikä lyö minkä
rps-alt-opening = { $one } ja { $other } nostavat nyrkkinsä. Tilanne on 0–0.
rps-alt-round = Erä { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Tilanne on { $score }.

rps-versus = **{ $one }** vs **{ $other }**
rps-draw = Tasan: uudestaan!
rps-bothPicked = { $weapon } molemmilla
rps-point = Piste: **{ $name }**!
rps-roundsKey = Erien valinnat ja tilanne, { $name } ensin:
rps-tryExpert = 🔍 Ekspertti oppii tapasi.

rps-greeting-easy = Helpolla koneella on tapa. Huomaatko sen?
rps-greeting-expert = Ekspertti oppii tapasi mutta ei näe valintaasi.
rps-greeting-remembers =
    { $rounds ->
        [one] Ekspertti muistaa viime eräsi.
       *[other] Ekspertti muistaa { $rounds } viime erääsi.
    }

rps-verdict-wins = Ensin { $rounds } erävoittoon.
rps-verdict-limit = Johdossa { $rounds } erän rajalla.
rps-verdict-level = Tilanne oli tasan { $rounds } erän rajalla.
rps-verdict-forfeit = **{ $name }** luovutti ottelun.
rps-verdict-abandoned = Kumpikaan ei pelannut loppuun.

rps-habit = 🧠 { $sentence } Ekspertti näki tämän { $times }/{ $chances } kertaa.
rps-hunch = 🔍 Ekspertti aavistaa: { $sentence } Näin kävi { $times }/{ $chances } kertaa, ehkä sattumalta. Pelaa lisää, niin selviää.
rps-noHabit = 🔍 Ekspertti ei löytänyt tapaa { $rounds } erässä. Pelaa lisää: se tarkkailee yhä.
rps-favourite = **{ $name }** suosii asetta { $weapon }.

rps-reflexes-repeats = **{ $name }** valitsee usein saman aseen uudelleen.
rps-reflexes-switches = **{ $name }** vaihtaa usein asetta joka erässä.
rps-reflexes-staysAfterWin = **{ $name }** pitää usein juuri voittaneen aseen.
rps-reflexes-switchesAfterLoss = **{ $name }** hylkää usein juuri hävinneen aseen.
rps-reflexes-climbs = **{ $name }** ottaa usein edellistään vahvemman aseen.
rps-reflexes-descends = **{ $name }** ottaa usein edellistään heikomman aseen.
rps-reflexes-copies = **{ $name }** kopioi usein koneen viime valinnan.
rps-reflexes-counters = **{ $name }** ottaa usein sen, mikä lyö koneen viime aseen.

rps-command-description = Pelaa kivi-paperi-saksia kaveria tai konetta vastaan
rps-command-opponent = Haasta kaveri
rps-command-mode = computer, open (ensin valitseva pelaa kanssasi) tai watch (kaksi konetta)
rps-command-wins = Tarvittavat erävoitot (oletus 2)
rps-command-weapons = 3, 5 (mukana lisko ja Spock) tai 7

## scorecard

scorecard-title = Pöytäkirja
scorecard-final = Lopputulos: **{ $score }**
scorecard-unfinished =
    Tulos tähän asti: **{ $score }**
    Paras vielä mahdollinen: **{ $best }**
scorecard-totalDiffers = Rivin mukaan tulos on { $stated }, mutta heitoista tulee { $total }.
scorecard-soFarLabel = Tähän asti
scorecard-finalLabel = Lopputulos
scorecard-bestLabel = Enintään { $best }
scorecard-alt = Pöytäkirja, jossa lukee { $line }, tulos { $score }.

scorecard-errors-notRolls = Heittojen pitää olla luettelo keilamääriä.
scorecard-errors-notText = Tulosrivin pitää olla tekstiä.
scorecard-errors-notSkill = Taidon pitää olla luku väliltä 0–1.
scorecard-errors-notRandom = Satunnaislähteen pitää antaa lukuja väliltä 0–1.
scorecard-errors-empty = Rivillä ei ole heittoja. Kokeile vaikka `X 7/ 9- 81`.
scorecard-errors-tooLong = Tulosrivi voi olla enintään { $most } merkin pituinen.
scorecard-errors-unfinished = Sarja on kesken: se katkeaa ruudussa { $frame }.
scorecard-errors-gameOver = Sarja päättyy ruutuun { $frame }, mutta heittoja on lisää. Kirjoita tulos muodossa `= 167` ja päätä nimi kaksoispisteeseen.
scorecard-errors-earlySpare = Ruutu { $frame }: paikkoa ennen tarvitaan avausheitto, kuten `7/`.
scorecard-errors-lateStrike = Ruutu { $frame }: toinen heitto ei voi olla kaato. Kirjoita paikko `7/`, tai `7-`, jos toinen heitto meni ohi.
scorecard-errors-notPins = Ruutu { $frame }: { $found } ei ole keilamäärä väliltä 0–10. Kirjoita ruutu muodossa `7 2` ja tulos muodossa `= 167`, ja jätä muut sarakkeet pois.
scorecard-errors-unknownMark = Ruutu { $frame }: ”{ $found }” ei ole keilausmerkki. Käytä keilamääriä tai merkkejä `X`, `/`, `-`, `F` ja `G`.
scorecard-errors-acrossFrames = Ruutu { $frame }: ”{ $found }” jatkuu seuraavaan ruutuun. Etsi puuttuva tai ylimääräinen heitto ja kirjoita ruudut erikseen: `72` on seitsemän ja kaksi, `7-` seitsemän ja ohi.
scorecard-errors-missingBall = Ruudusta { $frame } puuttuu heitto. Lisää toinen: `{ $first }-` on ohi, `{ $first }/` paikko, tai anna keilamäärä.
scorecard-errors-otherColumns = Rivillä on ennen heittoja { $stated }, mutta mikään sen kokonainen sarja ei anna sitä tulosta. Jätä vain nimi ja heitot, kuten `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } näyttää tulokselta, mutta pöytäkirjaan tarvitaan heitot, kuten `X 7/ 9- 81`. Kirjoita yksittäisen ruudun heitot erikseen: `7 2`.
scorecard-errors-runningTotal = Ruutu { $frame }: välitulokseksi on merkitty { $stated }, mutta heitoista tulee { $total }. Korjaa se tai jätä välitulokset pois.
scorecard-errors-tooManyPins = Ruutu { $frame }: keiloja ei voi kaatua { $pins }, kun pystyssä on vain { $standing }. Paikko kirjoitetaan `{ $first }/`.
scorecard-errors-ambiguous =
    Ruutu { $frame }: `10` voidaan lukea kahdella tavalla.
    Kaatona: `{ $asStrike }`
    Ykkösenä ja ohiheittona: `{ $asOneAndMiss }`
    Kirjoita tilalle `X` tai `1-`, tai kopioi tarkoittamasi rivi.

scorecard-errors-doubts-dash = Ruutu { $frame }: viiva voi olla ohiheitto tai kahden heiton erotin.
scorecard-errors-doubts-longDash = Ruutu { $frame }: pitkä viiva voi olla yksi tai kaksi ohiheittoa.
scorecard-errors-doubts-padding = Ruutu { $frame }: kaadon jälkeinen merkki voi olla ohiheitto tai vain tyhjän kohdan täyte.
scorecard-errors-doubts-name = Ruutu { $frame }: ei ole selvää, mihin nimi päättyy. Laita sen perään kaksoispiste.
scorecard-errors-doubts-columns = Ruutu { $frame }: ei ole selvää, mitkä solut ovat heittoja.

scorecard-errors-eitherLine =
    Joko: `{ $one }`
    Tai: `{ $other }`
    Kopioi tarkoittamasi rivi.

scorecard-command-description = Laske keilahallissa heitetyn sarjan pisteet tai keksi sarja
scorecard-command-rolls = Merkit tai keilamäärät, esim. X 7/ 9- X tai 10 7 3 9 0
scorecard-command-skill = Keksi sarja. Taito 0–1: 0 heittää aina ohi, 1 aina kaadon

## settings

settings-title = Palvelimen asetukset
settings-language = **Kieli:** { $language }
settings-automatic = automaattinen
settings-timezone =
    { "" }**Aikavyöhyke:** { $zone }
    -# Seuraava päivä alkaa { $time }.
settings-turnSeconds = **Siirtoaika:** { $seconds } s
settings-boards = **Taulut:** { $style }

settings-styles-animated = animoidut
settings-styles-still = liikkumattomat kuvat
settings-styles-text = vain teksti

settings-dailyChannel = **Päivän kortti:** { $channel }
settings-noChannel = pois
settings-hiddenPlayers = **Piilotetut pelaajat:** { $players }
settings-howTo = -# Muuta asetusta sen valinnalla, kuten `/settings timezone:Berlin`, tai palauta se valinnalla `default`.
settings-saved = ✅ Tallennettu. Käynnissä olevat pelit säilyttävät asetuksensa.
settings-hidden = ✅ { $name } on piilotettu tulostauluista, korteista ja kuvista. `show_player` peruu sen.
settings-shown = ✅ { $name } näkyy taas.
settings-needsServer = Asetukset kuuluvat palvelimille.
settings-needsManageServer = Asetukset vaativat oikeuden Hallinnoi palvelinta.

posting-notMember = En ole tämän palvelimen jäsen, joten en voi lähettää viestejä itse. Pyydä moderaattoria lisäämään minut bottina.
posting-lacks = En voi kirjoittaa kanavalle { $channel }, koska minulta puuttuu siellä { $permissions }.
posting-either = En voi kirjoittaa kanavalle { $channel }. Jos tänne on asennettu vain komentoni, pyydä moderaattoria lisäämään minut bottina. Jos olen jo jäsen, tarvitsen siellä oikeudet { $permissions }.
settings-permissions-viewChannel = Näytä kanava
settings-permissions-sendMessages = Lähetä viestejä
settings-permissions-sendMessagesInThreads = Lähetä viestejä ketjuissa
settings-permissions-embedLinks = Upota linkkejä
settings-permissions-attachFiles = Liitä tiedostoja

settings-unknownLanguage = ”{ $typed }” ei kuulu kieliini. Ala kirjoittaa kielen nimeä ja valitse ehdotus.
settings-unknownZone = En tunne aikavyöhykettä ”{ $typed }”. Kirjoita läheinen suurkaupunki ja valitse ehdotus, kuten `Europe/Berlin`.
settings-whichZone = ”{ $typed }” ei ole yksiselitteinen aikavyöhyke. Tarkoititko jotain näistä? { $zones }
settings-unknownPlayer = En tunne täältä ketään nimeltä ”{ $typed }”. Valitse ehdotus tai liitä käyttäjätunnus (ID).
settings-severalPlayers = Usealla on nimi ”{ $typed }”. Valitse ehdotus tai liitä käyttäjätunnus (ID).
settings-notHidden = { $name } ei ole piilotettu.

settings-command-description = Näytä tai muuta tämän palvelimen asetuksia
settings-command-language = Yhteisten taulujen ja korttien kieli
settings-command-timezone = Milloin päivät ja kuukaudet alkavat: kirjoita kaupunki
settings-command-turnSeconds = Sekunnit siirtoa kohti, kun pelissä on muita ihmisiä
settings-command-boards = animated (animoidut, oletus), still (liikkumattomat kuvat) tai text (vain teksti)
settings-command-dailyChannel = Minne päivän kortti lähetetään: kanava, ketju tai foorumijulkaisu
settings-command-hidePlayer = Piilota joku tulostauluista, korteista ja kuvista: nimi tai käyttäjätunnus (ID)
settings-command-showPlayer = Näytä piilotettu pelaaja taas
settings-command-default = Palauta asetus oletukseensa

## skunk

skunk-help =
    Heitä kahta noppaa niin usein kuin uskallat ja pidä sitten pisteet. Ykkönen vie vuoron pisteet, kaksi ykköstä kaikki.
    - `/skunk`: viiden erän pöytä
    - `opponent:` haastaa kaverin
    - `computers:1` alkaa heti
    - `mode:race` pelataan sataan
    - `mode:party` vetää jopa 50

skunk-title-classic = Skunk
skunk-title-race = Skunk sataan
skunk-title-party = Skunk-bileet

skunk-round = { $title } · erä { $round }/{ $rounds }
skunk-raceRound = { $title } · erä { $round }
skunk-rules =
    Heitä kahta noppaa niin usein kuin uskallat ja pidä sitten pisteet.
    Ykkönen (skunk) vie vuoron pisteet, kaksi (käärmeensilmät) kaikki.

skunk-modes-classic-label = Klassinen
skunk-modes-classic-rule = **Klassinen:** viisi vuoroa. Paras tulos tai ensin sataan voittaa.

skunk-modes-race-label = Kisa
skunk-modes-race-rule = **Kisa:** ei erärajaa. Ensin sataan ehtivä voittaa.

skunk-modes-party-label = Bileet
skunk-modes-party-rule = **Bileet:** viisi erää yhteisillä nopilla. Paras tulos voittaa.

skunk-suggestParty = 💡 **Bileet** on paljon nopeampi.

skunk-levels-easy = 🤖 Koneen taso: helppo
skunk-levels-normal = 🤖 Koneen taso: normaali
skunk-levels-expert = 🤖 Koneen taso: ekspertti

skunk-roll = Heitä
skunk-hold = Pidä
skunk-more = … ja { $players } lisää, ks. Tiedot
skunk-players = { $players } pelaajaa

skunk-news-rolling =
    { $players ->
        [1] **{ $name }**: pelissä **{ $points }**
       *[other] { $players } pelaajalla pelissä **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** piti **{ $points }**
       *[other] { $players } pelaajaa piti **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Aika! **{ $name }** sai **{ $points }**
       *[other] Aika! { $players } pelaajaa sai **{ $points }**
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! **{ $name }** jäi ilman
               *[other] Skunk! **{ $name }** menetti **{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunk! Osui { $players } pelaajaan
               *[other] Skunk! { $players } pelaajalta meni **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Käärmeensilmät: **{ $name }**
               *[other] Käärmeensilmät! **{ $name }** −**{ $points }**
            }
       *[other]
            { $points ->
                [0] Käärmeensilmät { $players } pelaajalle
               *[other] Käärmeensilmät! { $players } menetti **{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }**: pelissä oli **{ $points }**
       *[other] { $players } pelaajalla oli pelissä **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] Aika loppui: **{ $name }**
       *[other] Aika loppui { $players } pelaajalta
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Paras vuoro: { $points }, **{ $name }**
       *[other] ⭐ Paras vuoro: { $points }, { $players } pelaajaa
    }

skunk-seatsDrawn = Aloittaja arvotaan alussa.
skunk-opening = **Heitä** niin usein kuin uskallat ja **Pidä** sitten pisteet.
skunk-advice-first =
    { $players ->
        [1] **{ $name }** heittää.
       *[other] { $players } pelaajaa heittää.
    }
skunk-advice-choose = **Pidä**: { $points } turvaan. **Heitä**: lisää, ellei tule 1.
skunk-advice-own = **Pidä**: pisteet turvaan. **Heitä**: lisää, ellei tule 1.
skunk-key-rounds = `+` pelissä · `x` skunk · `XX` käärmeensilmät · `()` meni
skunk-key-race = `=` turvassa · `+` pelissä · `x` skunk · `XX` käärmeensilmät

skunk-legend-safe = Ei ykköstä: lisää pisteitä
skunk-legend-skunk = Yksi ykkönen: vuorosta 0
skunk-legend-snakeEyes = Kaksi ykköstä: kaikki menee
skunk-felt-rolling = pelissä
skunk-felt-held = turvassa
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = Käärmeensilmät
skunk-felt-cutShort = jäi kesken
skunk-felt-winner =
    { $score ->
        [one] { $score } piste
       *[other] { $score } pistettä
    }
skunk-total = Yht.
skunk-alt-dice = Nopat näyttävät { $roll }.
skunk-alt-card = Pöytäkirja. { $scores }.

skunk-sharedDice = Yhteiset nopat: kaikki kerralla
skunk-odds = Skunk { PERCENT($skunk) }, käärmeensilmät { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · jatkoerä
skunk-playoff-tied = Tasan { $score }! Nopat ratkaisevat.
skunk-playoff-tiedAgain = Taas tasan! Vielä yksi vuoro.
skunk-playoff-rule = Omat nopat: paras vuoro voittaa

skunk-verdict-target = Ehti ensin sataan, tulos { $score }.
skunk-verdict-highest = Paras tulos viiden erän jälkeen: { $score }.
skunk-verdict-bestWhoStayed = Pöytään jääneistä paras, tulos { $score }.
skunk-verdict-tie = Tasan { $score }, ja tasatilanteessa aiemmin heittävä häviää.
skunk-verdict-shared = Tasan { $score } viiden erän jälkeen.
skunk-verdict-playoff = Voitti jatkoerän tasatuloksen { $score } jälkeen.
skunk-verdict-forfeit = Pöydässä ei ole enää muita.
skunk-verdict-abandoned = Pöydässä ei ole enää ketään.

skunk-luck =
    💨 { $skunks ->
        [one] { $skunks } skunk
       *[other] { $skunks } skunkia
    } { $rolls } heitolla, käärmeensilmät mukaan lukien. Odotusarvo reiluilla nopilla: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

skunk-details-score =
    { $score ->
        [one] { $name }: { $score } piste
       *[other] { $name }: { $score } pistettä
    }
skunk-details-place = Sija { $place }/{ $players }
skunk-details-left = poistui
skunk-details-won = voitti
skunk-details-hasDice = vuorossa
skunk-details-round = Erä { $round }:
skunk-details-playoffRound = Jatkoerä { $round }:

skunk-details-turn-rolling = pelissä { $points }
skunk-details-turn-held = piti { $points }
skunk-details-turn-clock = aika loppui, turvaan { $points }
skunk-details-turn-skunk = skunk, menetti { $lost }
skunk-details-turn-snakeEyes = käärmeensilmät, menetti { $lost }
skunk-details-turn-cutShort = jäi kesken, pelissä { $points }

skunk-details-earlier = { $turns } aiempaa vuoroa ei näytetä.
skunk-details-latest = Viimeisimmät heitot.
skunk-details-roundsKey = Suluissa viime vuoroilla pidetyt pisteet.

skunk-timeout-held = Pidin puolestasi, ja turvaan jäi { $points }.
skunk-timeout-rolled = Vuoro alkaa heitolla, joten heitin puolestasi { $roll } ja pidin { $points }.
skunk-timeout-bust = Vuoro alkaa heitolla, joten heitin puolestasi: { $roll }, eikä ykkösellä saa pisteitä.
skunk-timeout-wiped = Vuoro alkaa heitolla, joten heitin puolestasi: käärmeensilmät, jotka veivät { $points } pistettäsi.
skunk-timeout-nothing = Vuorosi ei tuonut pisteitä.

skunk-notDue-held = Pidit, ja turvaan jäi { $points }.
skunk-notDue-clock = Aika loppui, joten pidin puolestasi ja turvaan jäi { $points }.
skunk-notDue-bust = Heitit ykkösen, mikä päätti vuorosi.
skunk-notDue-nextRound = Olet taas mukana seuraavassa erässä.
skunk-notDue-othersFinish = Muut heittävät vielä.
skunk-notDue-notInPlayoff = Jatkoerässä ovat vain kärjessä tasoissa olevat.

skunk-review-title = Skunk · analyysi
skunk-review-chance = Voittomahdollisuutesi
skunk-review-rounds = Erä
skunk-review-alt = Kaavio voittomahdollisuudestasi heitto heitolta. Luvut ovat tekstissä.
skunk-review-start = Alussa: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Erän { $round } jälkeen: { PERCENT($chance, digits: 1) }
skunk-review-end = Lopussa: { PERCENT($chance, digits: 1) }
skunk-review-range = Pelin aikana se oli ylimmillään { PERCENT($high, digits: 1) } erässä { $highRound } ja alimmillaan { PERCENT($low, digits: 1) } erässä { $lowRound }.
skunk-review-costliest = Kallein valinta

skunk-review-choice-roll = Erässä { $round }, tilanteessa { $score }–{ $rival }, **heitit**, kun pelissä oli { $atRisk }.
skunk-review-choice-hold = Erässä { $round }, tilanteessa { $score }–{ $rival }, **pidit**, kun pelissä oli { $atRisk }.
skunk-review-choice-clock = Erässä { $round }, tilanteessa { $score }–{ $rival }, **pidin puolestasi** ajan loputtua, kun pelissä oli { $atRisk }.

skunk-review-instead = Siitä tilanteesta voittaa heittämällä { PERCENT($roll, digits: 1) } peleistä ja pitämällä { PERCENT($hold, digits: 1) }.
skunk-review-tally = Parhaan veroisia valintoja: { $good }/{ $choices }.
skunk-review-flawless = ✨ Jokainen Heitä ja Pidä oli parhaan veroinen. Loppu oli nopista kiinni.
skunk-review-noChoice = Et kertaakaan valinnut, heitätkö vai pidätkö.
skunk-review-method = Todennäköisyydet ovat tarkkoja, kun molemmat pelaavat parhaalla tavalla.

skunk-hint-roll = 🎲 Ekspertti **heittäisi**.
skunk-hint-hold = ✋ Ekspertti **pitäisi** pisteet.
skunk-hint-chances = Kun molemmat pelaavat parhaalla tavalla, voitat heittämällä { PERCENT($roll, digits: 1) } peleistä ja pitämällä { PERCENT($hold, digits: 1) }.
skunk-hint-firstRoll = Vuoro alkaa heitolla. Kun molemmat pelaavat parhaalla tavalla, voitat tästä { PERCENT($roll, digits: 1) } peleistä.

skunk-command-description = Koettele onneasi kahdella nopalla
skunk-command-opponent = Haasta kaveri
skunk-command-mode = classic (viisi erää), race (ensin sataan) tai party (yhteiset nopat, enintään 50)
skunk-command-computers = Aloita heti näin montaa konetta vastaan

## stats

stats-title = Tilastot tällä palvelimella
stats-titleElsewhere = Tilastot palvelinten ulkopuolella
stats-none = Ei vielä pelattuja pelejä.
stats-bot = Boteilla ei ole tilastoja.
stats-onlyOwn = Palvelimen ulkopuolella näet vain omat tilastosi.
stats-record =
    { $wins ->
        [one] { $wins } voitto
       *[other] { $wins } voittoa
    }, { $losses ->
        [one] { $losses } tappio
       *[other] { $losses } tappiota
    }
stats-people = Ihmisiä vastaan: { $record }
stats-computers = Koneita vastaan: { $record }
stats-streak = Voittoputki { $now }, paras { $best }
stats-leagues = 👑 Liigamestaruudet ({ $titles }): { $months }
stats-handicaps = 🎯 Tasoitusmestaruudet ({ $titles }): { $months }
stats-tournaments = 🏆 Turnausvoitot ({ $titles }): { $games }
stats-dailyStreak = 🔥 Päiväputki: { $days } pv

stats-command-description = Näytä pelaajan tilastot tällä palvelimella
stats-command-player = Kenen tilastot (oletuksena omasi)

## tournament

tournament-titles-bowling = Keilaturnaus
tournament-titles-rps = Kivi-paperi-sakset-turnaus
tournament-titles-skunk = Skunk-turnaus

tournament-formats-bowling = Kaikilla on { $minutes } minuuttia aikaa keilata sarja samalla radalla. { $finalists } parasta keilaa finaalin yhdessä.
tournament-formats-rps = Kivi-paperi-sakset pudotuspelinä: { $wins } erävoittoon, finaalissa { $finalWins } erävoittoon.
tournament-formats-skunk = Yhdet Skunk-bileet kaikille. Kärjen tasatulos ratkaistaan jatkoerässä.

tournament-field =
    { $players ->
        [one] { $players } pelaaja
       *[other] { $players } pelaajaa
    }

tournament-buttons-bowl = Keilaa
tournament-buttons-manage = Hallitse
tournament-buttons-callOff = Peru turnaus
tournament-buttons-again = Järjestä uudelleen
tournament-buttons-setStart = Aseta aika
tournament-buttons-stopRepeating = Lopeta toisto
tournament-buttons-claim = Lunasta mestaruus

tournament-rounds-qualifier = Karsinta
tournament-rounds-of = { $players } parasta
tournament-rounds-quarter = Puolivälierät
tournament-rounds-semi = Välierät
tournament-rounds-final = Finaali
tournament-rounds-forPlaces = Ratkaisuheitot finaaliin
tournament-rounds-forTitle = Ratkaisuheitot voitosta

tournament-card-empty = Ei vielä ketään. Paina Liity!
tournament-card-startedBy = Alkaa, kun { $name } painaa Aloita.
tournament-card-startsAt = ⏰ Alkaa { $date } ({ $time })
tournament-card-weekly = 🔁 Joka viikko tähän aikaan
tournament-card-weeklyMixed = 🔁 Joka viikko, pelit vuorotellen
tournament-card-organiser = -# Järjestäjä: { $name }
tournament-card-bowling = 🎳 Keilaamassa: { $names }
tournament-card-yetToBowl = ⏳ Keilaamatta: { $names }
tournament-card-stillIn = { $players } yhä mukana
tournament-card-underWay = 🎲 Käynnissä, pelaajia { $players }.
tournament-card-more = ja { $others } lisää

tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }** – { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** sai luovutusvoiton, { $loser } putosi
tournament-bracket-lead = **{ $winner }** johti pelin keskeytyessä, { $loser } putosi
tournament-bracket-seed = **{ $winner }** jatkoon arvalla, { $loser } putosi
tournament-bracket-bye = { $name } suoraan jatkoon
tournament-bracket-free = vapaa
tournament-bracket-playing = Käynnissä
tournament-bracket-alt = Ottelukaavio. Tiedot näyttää sen tekstinä.

tournament-details-podium = Kärkikolmikko
tournament-details-entrants = Osallistujat
tournament-details-bowling = Keilaamassa
tournament-details-yetToBowl = Keilaamatta

tournament-news-started = 🏆 **{ $title }** on alkanut!

tournament-news-firstStep-bowling = Aloita karsintasi painamalla Keilaa.
tournament-news-firstStep-rps = Mainitsen sinut, kun ottelusi alkaa.
tournament-news-firstStep-skunk = Nopat ovat heti alla.

tournament-news-lastCall = ⏰ Kaikki odottavat sinua. Karsinta sulkeutuu { $time }, ellet keilaa.
tournament-news-forPlaces = 🎳 Tasatulos rajalla! Finaalipaikat jaetaan ratkaisuheitoilla.
tournament-news-final = 🎳 Karsinta on ohi. Nyt finaaliin!
tournament-news-forTitle = 🎳 Finaali päättyi tasan! Mestaruudesta heitetään ratkaisuheitot.
tournament-news-through = Jatkoon: { $names }
tournament-news-missed = Ei tällä kertaa, mutta kiitos pelistä: { $mentions }
tournament-news-lead = { $mention } Kukaan ei pelannut otteluasi loppuun. Olit johdossa, joten pääset jatkoon.
tournament-news-seed = { $mention } Kukaan ei pelannut otteluasi loppuun. Tilanne oli tasan ja olit arvonnassa ylempänä, joten pääset jatkoon.
tournament-news-claim = { $mention } Kaikki muut ovat lähteneet! Mestaruus on sinun, jos lunastat sen. Aika loppuu { $time }.
tournament-news-champion = 🎉 { $mention } on mestari!
tournament-news-peteredOut = Viikoittainen peli-ilta loppui { $weeks } tyhjän viikon jälkeen.

tournament-calledOff-cancelled = Järjestäjä tai moderaattori perui turnauksen.
tournament-calledOff-tooFew = Peruttu: osallistujia oli alle kaksi.
tournament-calledOff-neverStarted = Peruttu: kukaan ei aloittanut sitä vuorokaudessa.
tournament-calledOff-nobodyPlayed = Peruttu ilman mestaria: kukaan mukana olleista ei ollut tehnyt siirtoa.
tournament-calledOff-unreachable = Peruttu: en voinut enää kirjoittaa tälle kanavalle.
tournament-calledOff-stopped = Peruttu: ratkaiseva peli lopetettiin.

tournament-prompts-quit = Poistutko turnauksesta? Luovutat kesken olevan pelisi etkä voi palata.
tournament-prompts-stop = Perutaanko turnaus kaikilta? Käynnissä olevat pelit loppuvat, eikä mestaria tule.
tournament-prompts-manage = Mitä haluat muuttaa? Poistamasi osallistuja ei voi palata.
tournament-prompts-start = Valitse päivä ja kellonaika. Kaikki liittyneet pysyvät mukana.
tournament-prompts-thisWeekOnly = Myöhempien viikkojen aika pysyy ennallaan.
tournament-prompts-stopsWeekly = Myös viikoittainen peli-ilta loppuu.
tournament-prompts-lastWeek = Tämä turnaus pelataan, ja se on viimeinen.
tournament-prompts-removed = { $name } on poistettu turnauksesta.
tournament-prompts-claimed = Mestaruus on lunastettu.

tournament-refusal-needsServer = Turnaus tarvitsee palvelimen kanavan, koska minun pitää lähettää sen taulut itse.
tournament-refusal-oneAtATime = Tällä kanavalla on jo turnaus, ja niitä voi olla vain yksi kerrallaan.
tournament-refusal-weeklyForModerators = Viikoittainen peli-ilta vaatii oikeuden Hallinnoi viestejä. Jätä `repeat` pois, niin saat yksittäisen turnauksen.
tournament-refusal-weeklyNeedsStart = Viikoittainen peli-ilta tarvitsee päivän ja kellonajan, kuten `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` vaihtaa peliä joka viikko, joten se tarvitsee valinnan `repeat:weekly`.
tournament-refusal-tooMany = Järjestät tällä palvelimella jo { $most } turnausta, mikä on yläraja. Peru yksi kohdasta Hallitse tai odota sen päättymistä.
tournament-refusal-referee = Poistit pelaajan tästä turnauksesta, joten et voi pelata siinä.
tournament-refusal-longName = Tuo `name` on liian pitkä: enintään { $most } merkkiä.
tournament-refusal-full = Turnaus on täynnä: siihen mahtuu { $most } pelaajaa.
tournament-refusal-closed = Turnaus on alkanut, eikä siihen voi enää liittyä.
tournament-refusal-over = Tämä turnaus on ohi.
tournament-refusal-removed = Sinut poistettiin tästä turnauksesta.
tournament-refusal-out = Olet pudonnut tästä turnauksesta.
tournament-refusal-notIn = Sinulla ei ole enää pelejä tässä turnauksessa, joten poistua ei tarvitse.
tournament-refusal-notEntered = { $name } ei ole tässä turnauksessa.
tournament-refusal-notOrganiser = Siitä päättää järjestäjä tai se, jolla on oikeus Hallinnoi viestejä.
tournament-refusal-tooFew = Pelaajia tarvitaan ainakin kaksi. Jos haluat pelata itse, paina Liity.
tournament-refusal-qualifierOver = Karsinta on ohi.
tournament-refusal-bowled = Olet keilannut karsintasi. Kerron, pääsetkö finaaliin.

tournament-doubts-unreadable = En löydä tuosta kellonaikaa. Kokeile `20:00`, `Fri 8pm` tai `in 30 min`.
tournament-doubts-past = Se aika on jo mennyt.
tournament-doubts-tooFar = Se on liian kaukana: turnauksen pitää alkaa { $days } päivän sisällä.
tournament-doubts-which = Milloin aloitetaan? Paina aikaa tai kirjoita komento uudelleen.

tournament-readIn = -# Ajat luetaan palvelimen aikavyöhykkeellä ({ $zone }), jonka `/settings` voi vaihtaa.

tournament-command-description = Järjestä turnaus, jossa porukasta jää yksi mestari
tournament-command-game = Mitä pelataan (oletus bowling). Viikoittaisessa illassa mixed vuorottelee pelejä
tournament-command-name = Turnauksen nimi, kuten Perjantai-cup
tournament-command-starts = Milloin: 20:00, Fri 8pm, in 30 min (oletuksena kun painat Aloita)
tournament-command-repeat = Toista joka viikko tähän aikaan (moderaattoreille)
