### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Bowling
kinds-daily = Staza dana
kinds-rps = Kamen-škare-papir
kinds-skunk = Skunk

## names

names-computer = Računalo
names-computerTag = CPU
names-anyone = Bilo tko
names-deleted = Izbrisani igrač
names-others = još { $others }
names-hidden = Skriveni igrač

## buttons

buttons-join = Uđi
buttons-leave = Izađi
buttons-start = Kreni
buttons-addComputer = Dodaj računalo
buttons-removeComputer = Makni računalo
buttons-decline = Odbij
buttons-accept = Prihvati
buttons-rematch = Revanš
buttons-hint = Savjet
buttons-bottom = Na dno
buttons-bringBack = Vrati je
buttons-giveUp = Odustani od nje
buttons-friends = S ekipom
buttons-computer = Protiv računala
buttons-challenge = Ili izazovi prijatelja…
buttons-previous = Prethodna
buttons-next = Sljedeća
buttons-cancel = Natrag
buttons-details = Detalji
buttons-review = Analiza
buttons-apart = Igraj sad
buttons-together = Zajedno
buttons-kick = Ukloni…

## lobby

lobby-seated = Igrači: { $seated } od { $most }
lobby-host = { $name } (domaćin)
lobby-alone = Nema nikoga? Kreni protiv računala.
lobby-rematchCall = { $mentions } Revanš? Stisni Uđi.

## board

challenge-call = { $mention }, { $name } te izaziva!
challenge-apart = **Igraj sad**: odmah, na svojoj stazi. Rezultati se uspoređuju kad oboje odigrate.
challenge-together = **Zajedno**: jedna ploča uživo, ako to oboje stisnete unutar { $minutes } min.
challenge-ready = ✋ { $name } čeka zajedničku igru do { $time }.

board-challenge = { $mention }, { $name } te izaziva! Prihvati potezom.
board-openChallenge = { $name } izaziva sve. Tko prvi odigra, upada!
board-waitingFor = ⏳ Čekamo: { $names }
board-late = ⏰ Isteklo vrijeme: { $names }
board-deadline = -# Rok istječe { $time }
board-closes = -# Istječe { $time }
board-moved = -# Igra je sada niže. Nađi je s `/game board`.
board-gone = 🚪 Vani: { $names }
board-summons = { $mentions } Počinjemo!
board-cardMoved = -# Kartica je sada niže.
board-thinking = -# Trenutak…

## final

final-winners =
    { $winners ->
        [1] 🏆 Pobjeda: { $names }!
       *[other] 🏆 { $names } dijele pobjedu!
    }
final-finished = 🏁 { $name }: gotovo!
final-noWinner = 🏁 Bez pobjednika
final-left = Napuštaju igru: { $names }
final-timedOut = Istek roka: { $names }
final-personalBest = ⭐ Osobni rekord: { $bests }

final-bests-score = { $name } ({ $score })
final-bests-milestone = { $name } ({ $score }, prvi put 200)
final-bests-streak = { $name } (niz pobjeda: { $wins })

final-series = Serija nakon { $games }. igre: { $scores }
final-stoppedBy = { $name } prekida igru.
final-countsFor = Ipak se računa za: { $names }.
final-countsAs = Računa se kao **{ $score }**.
final-countsForNobody = Nikome se ne računa.
final-uncontested = Ne boduje se: obje strane moraju igrati.
final-tooOften = Ne boduje se: najviše tri pobjede dnevno protiv istih ljudi.

## endings

endings-abandoned = Ispala je i zadnja osoba, pa je igra gotova.
endings-stopped = Igra je prekinuta.
endings-expired = Predugo se čekalo, pa je igra istekla.
endings-declined = Izazov je odbijen.
endings-cancelled = Otkazano prije početka.
endings-replaced = Zamijenjeno novijom igrom.
endings-hidden = Discord ovdje moje poruke prikazuje samo tebi, pa nitko drugi ne bi mogao igrati. Zamoli moderatora da me doda na server ili dopusti Korištenje vanjskih aplikacija, ili igraj u privatnim porukama.
endings-undelivered = Ploču deset minuta nije bilo moguće prikazati, pa je igra otkazana.
endings-erased = Zatvoreno jer je igrač izbrisao svoje podatke.

## prompts

prompts-reallyLeave = Izlaziš iz ove igre?
prompts-alreadyPlaying = Ovdje već igraš jednu takvu igru.
prompts-left = Više nisi u igri.
prompts-alreadyOut = Više nisi u toj igri.
prompts-joinedRematch = U igri si. Revanš je malo niže.

prompts-costs-loss = Izlazak se računa kao poraz.
prompts-costs-try = Na ovoj stazi nema drugog pokušaja.
prompts-costs-place = Ispast ćeš s turnira.

prompts-finished = Tvoja je igra gotova i rezultat vrijedi. Ne moraš čekati ostale.
prompts-cancelled = Ništa se nije promijenilo.

## refusal

refusal-spectator = Nisi u ovoj igri. `/help` pokazuje kako pokrenuti svoju.
refusal-notYourTurn = Nisi na redu.
refusal-alreadyChosen = Tvoj je izbor { $choice } i to ostaje. Čekamo ostale.
refusal-illegalMove = Taj potez sada nije moguć.
refusal-withdrawn = Više nisi u ovoj igri.
refusal-over = Ova je igra gotova.
refusal-started = Ta je igra već počela.
refusal-gone = Ova igra više nije spremljena. `/help` pokazuje kako pokrenuti novu.
refusal-unknownButton = Taj gumb ne pripada nijednoj igri ovdje.
refusal-unknownCommand = Više nemam tu naredbu. `/help` navodi one koje imam.
refusal-noHint = Savjeti su samo za igre s jednom osobom.
refusal-full = Stol je pun. Broj mjesta: { $most }.
refusal-tooManyForMode = U tom načinu ima mjesta samo za { $most }.
refusal-joinFirst = Prvo stisni Uđi.
refusal-hostFirst = O tome zasad odlučuje domaćin. Svi za stolom moći će { $time }.
refusal-hostOnly = Samo domaćin može promijeniti način igre.
refusal-ownChallenge = Ovo je tvoj izazov. Stisni Izađi da ga otkažeš.
refusal-yourself = Ne možeš izazvati sebe. Odaberi prijatelja, ili mene za igru protiv računala.
refusal-otherBot = Drugi botovi ne mogu stiskati gumbe. Odaberi prijatelja, ili mene za igru protiv računala.
refusal-rematchForPlayers = Revanš mogu tražiti samo igrači iz ove igre.
refusal-mayNotEnd = Za prekid igre koju igraju drugi treba dopuštenje Upravljanje porukama. Iz nje izlaziš s `/game leave`.
refusal-stake = Još si na ovom turniru, pa ne možeš ukloniti igrača, prekinuti igru ni otkazati turnir. Možeš izaći ili zamoliti moderatora koji ne igra.
refusal-justMoved = Ta je kartica upravo spuštena. Opet se može spustiti { $time }.
refusal-channelLimit = Ovaj je kanal dosegao najveći broj aktivnih igara ({ $most }). Završi jednu ili prijeđi u drugi kanal.
refusal-playerLimit = Imaš najveći dopušteni broj aktivnih igara ({ $most }). Prvo jednu završi ili napusti.
refusal-startLimit = To je baš puno novih igara. Sljedeću možeš pokrenuti { $time }.
refusal-removed = Uklonili su te s ovog stola.
refusal-mayNotRemove = Igrača može ukloniti samo domaćin ili netko s dopuštenjem Upravljanje porukama.
refusal-reviewForPlayers = Analiza je za one koji su igrali ovu igru.
refusal-reviewLater = Drugi još mogu igrati na ovoj stazi. Analiza se otvara kad se staza zatvori.

## trouble

trouble-busy = Bazu mi je zaključao drugi program, pa se to ne računa. Igra je na sigurnom: pokušaj opet za trenutak.
trouble-full = Disk mi je pun, pa se to ne računa. Igra je na sigurnom: javi onome tko me hosta, pa pokušaj opet.
trouble-readOnly = Baza mi je samo za čitanje, pa se to ne računa. Igra je na sigurnom: javi onome tko me hosta, pa pokušaj opet.
trouble-broken = Ne mogu pisati na disk, možda je pun, pa se to ne računa. Javi onome tko me hosta, pa pokušaj opet.
trouble-damaged = Baza mi je oštećena, pa se to ne računa. Javi onome tko me hosta da vrati sigurnosnu kopiju.
trouble-unexpected = Nešto je kod mene pošlo po zlu, pa se to ne računa. Pokušaj opet.
trouble-notShown = Ne mogu to ovdje prikazati: nit je možda zaključana ili je poruku blokirao filtar. Sve su igre spremljene.
trouble-messageGone = Ta je poruka izbrisana. Ako je bila igra, `/game board` je vraća.

## news

news-late = { $mentions } Vrijeme je isteklo. { $story }
news-forfeited = { $mentions } Vrijeme je isteklo, pa ispadaš iz ove igre.
news-boardGone = `/game board` vraća ploču.
news-safeMove = Odigrao sam umjesto tebe.
news-oneMoreMiss = Propustiš li i sljedeći potez, ispadaš.
news-notAwaited = Igrat ću umjesto tebe dok opet nešto ne stisneš.
news-ready = { $mentions } { $name } čeka na stazi! Stisni Zajedno u sljedećih nekoliko minuta ili Igraj sad bilo kada.
news-accepted = { $mentions } { $name } prihvaća tvoj izazov!
news-awaited = { $mentions } Na potezu si! Vrijeme istječe { $time }.
news-over = { $mentions } Tvoja je igra gotova.

## options

options-invalid = Ta vrijednost za `{ $option }` ne valja. Može biti: { $allowed }
options-range = od { $least } do { $most }
options-clash = `{ $first }` i `{ $second }` ne idu zajedno. Izostavi jedno.
options-tooManyComputers = U ovom načinu ima mjesta za najviše { $most } računala. `mode:party` ih prima više.
options-rollsOrSkill = Upiši `rolls` za bodovanje igre, npr. `X 7/ 9- X`, ili `skill` da je izmislim.
options-level = Koliko dobro računala igraju (zadano je normal)

## manage

manage-none = U ovom kanalu nemaš aktivnu igru.
manage-noneToEnd = Ovdje nema igre koju možeš prekinuti. Za prekid tuđih igara treba dopuštenje Upravljanje porukama.
manage-noMatch = Tome ne odgovara nijedna tvoja aktivna igra u ovom kanalu. Odaberi jedan od prijedloga.
manage-nothingLive = U ovom kanalu nema igre za prekid. Turnir se otkazuje gumbom Upravljaj na njegovoj kartici.
manage-noMatchToEnd = Tome ne odgovara nijedna igra u ovom kanalu. Odaberi jedan od prijedloga.
manage-several = Ovdje ima više igara. Odaberi jednu opcijom `game`:
manage-ended = Igra je prekinuta.

manage-command-description = Nađi, napusti ili prekini igru u ovom kanalu
manage-command-board = Ponovno objavi ploču svoje igre na dnu
manage-command-leave = Izađi iz svoje igre
manage-command-end = Prekini igru (svoju solo igru, ili bilo koju uz Upravljanje porukama)
manage-command-game = Koja igra, ako ih ima više

## levels

levels-easy = Lako
levels-normal = Srednje
levels-expert = Majstor

## stepUp

stepUp-normal = Viša razina: srednje
stepUp-expert = Izazovi majstora

## bowling

bowling-title = Bowling
bowling-turn = Frame { $frame }, hitac { $ball }
bowling-lobby =
    Deset frameova, jedan dodir po hicu, svi bacaju odjednom.
    Staza je zajednička, pa učite iz tuđih promašaja.
bowling-help =
    Deset frameova, jedan dodir po hicu. Snaga daje najviše strikeova, a Felš oprašta. Skriveno ulje skreće oboje i suši se dok igraš.
    - `/bowl` odmah počinje
    - `opponent` izaziva prijatelja
    - `mode:group` otvara predvorje
    - `mode:daily` jednom dnevno
bowling-dailyRules = Jedan pokušaj na današnjoj stazi servera.

bowling-styles-power = Snaga
bowling-styles-straight = Ravno
bowling-styles-hook = Felš

bowling-opening-alone = **{ $name }**, stisni kuglu dolje, ⚡ ili 🪝. Bočni gumbi ciljaju ustranu.
bowling-opening-company = Svi biraju kuglu dolje, ⚡ ili 🪝. Bočnima se cilja.

bowling-balls-power = { $ball }: najbolja za strike
bowling-balls-straight = { $ball }: ne mari za ulje, za spare
bowling-balls-hook = { $ball }: zavija i više oprašta

bowling-aims-left = { $style } { $steps } lijevo
bowling-aims-centre = { $style } sredina
bowling-aims-right = { $style } { $steps } desno

bowling-patterns-house-name = Kućno ulje
bowling-patterns-house-note = Blago, sporo se suši.

bowling-patterns-long-name = Dugo ulje
bowling-patterns-long-note = Klizi udesno dok ga Snaga ne osuši.

bowling-patterns-short-name = Kratko ulje
bowling-patterns-short-note = Brzo se suši, pa kugle bježe ulijevo.

bowling-patterns-patchy-name = Nejednako ulje
bowling-patterns-patchy-note = Malo se mijenja svaki frame.

bowling-practice = Trening, ne boduje se
bowling-computerSkill = Vještina računala { $skill }

bowling-hints-oil = Skriveno ulje nosi kuglu.
bowling-hints-drift = Snaga svaki put ide više ulijevo.
bowling-hints-left = Ciljaj više ulijevo nego prije.
bowling-hints-right = Ciljaj više udesno nego prije.
bowling-hints-again = Džep je dobro naciljan.
bowling-hints-pin = { $button } ide ravno na čunj { $pin }.
bowling-hints-corner = Uz čunj { $pin } kugla bježi: probaj { $button }.
bowling-tips-mixed = Za svih deset gornji red je Snaga.

bowling-atPocket-on = Točno u džep.
bowling-atPocket-left = { $cm } cm lijevo od džepa.
bowling-atPocket-right = { $cm } cm desno od džepa.

bowling-atPin-on = Točno u čunj { $pin }.
bowling-atPin-left = { $cm } cm lijevo od čunja { $pin }.
bowling-atPin-right = { $cm } cm desno od čunja { $pin }.

bowling-stand =
    { $howMany ->
        [1] Stoji čunj { $pins }.
       *[other] Stoje { $pins }.
    }
bowling-missed =
    { $howMany ->
        [1] Ostao čunj { $pins }.
       *[other] Ostali su { $pins }.
    }
bowling-facing =
    { $howMany ->
        [1] čunj { $pins }
       *[other] stoje { $pins }
    }
bowling-allStand = Svi stoje.
bowling-pins =
    { $pins ->
        [one] { $pins } čunj
        [few] { $pins } čunja
       *[other] { $pins } čunjeva
    }

bowling-crowd-strikes = { $strikes }× strike
bowling-crowd-spares = { $spares }× spare
bowling-crowd-nothing = Svima je ostalo čunjeva.

bowling-offset-left = { $cm } cm lijevo
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm desno

bowling-firstBalls-heading = Nedavni prvi hici:

bowling-splitKey = s = split
bowling-withdrawn = Predaja

bowling-calls-strike = Strike!
bowling-calls-double = Dupli!
bowling-calls-turkey = Turkey!
bowling-calls-run = { $strikes } u nizu!
bowling-calls-perfect = Savršenih 300!
bowling-calls-spare = Spare!
bowling-calls-split = Split!
bowling-calls-splitMade = Split srušen!
bowling-calls-gutter = U kanal!

bowling-leaves-bedposts = Vratnice!
bowling-leaves-bigFour = Velika četvorka!
bowling-leaves-greekChurch = Grčka crkva!
bowling-leaves-babySplit = Baby split!
bowling-leaves-sourApple = Kisela jabuka!
bowling-leaves-bucket = Bucket!
bowling-leaves-washout = Washout!

bowling-oil-revealed = Ulje nosi felš: { $first } na početku, { $last } na kraju.
bowling-oil-secret = Ulje ostaje tajna.

bowling-rollOff-title = Pripetavanje
bowling-rollOff-ball = Hitac { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] Po jedan hitac za { $places } mjesto. Izjednačeni bacaju opet.
        [few] Po jedan hitac za { $places } mjesta. Izjednačeni bacaju opet.
       *[other] Po jedan hitac za { $places } mjesta. Izjednačeni bacaju opet.
    }
bowling-rollOff-standing = Igrača: { $bowlers }, mjesta: { $places }.
bowling-rollOff-through = Prolazi
bowling-rollOff-out = Ispada

bowling-timeout-strike = Bacio sam umjesto tebe srednjim gumbom i pogodio strike.
bowling-timeout-spare = Bacio sam umjesto tebe srednjim gumbom i pogodio spare.
bowling-timeout-felled = Bacio sam umjesto tebe srednjim gumbom i srušio { $pins } od { $standing }.
bowling-timeout-waiting = Odabrao sam srednji gumb umjesto tebe.

bowling-notDue-sitsOut = Tvoj je strike završio ovaj frame. Opet bacaš u sljedećem.
bowling-notDue-finished = Svih deset tvojih frameova je gotovo. Ostali dovršavaju svoje.
bowling-notDue-through = Prolaziš dalje. Izjednačeni bacaju opet.
bowling-notDue-out = Ispadaš iz pripetavanja. Izjednačeni bacaju opet.

bowling-details-history = Hitac po hitac, s odstupanjem od cilja:
bowling-details-aiming = Srednji gumbi ciljaju džep, odmah desno od prvog čunja, ili prednji od preostalih čunjeva. Svaki je korak { $rackCm } cm, a kod preostalih { $leaveCm } cm.
bowling-details-drying = Kako se staza suši, kugle završavaju više ulijevo.
bowling-details-marks = Na slici je zelena pruga džep, a točke su nedavni prvi hici.
bowling-details-nothing = Nije bačena nijedna kugla.

bowling-review-title = Analiza
bowling-lessons-power = Prvo { $power }, za najviše strikeova: idi udesno dok suši stazu, a kad ponestane gumba, prijeđi na { $hook }.
bowling-lessons-drift = Svaki hitac { $power } suši stazu, pa sljedeći ide oko { $cm } cm više ulijevo: pomakni se udesno prije promašaja.
bowling-lessons-hook = Kad nijedan gumb { $power } ne pogađa džep, prijeđi na { $hook } jer više oprašta.
bowling-lessons-aim = Ulje svaku kuglu nosi slično kao prošlu, pa ciljaj suprotno od zadnjeg promašaja.
bowling-lessons-spare = Za spare uzmi srednji gumb { $straight }, na koji ulje ne utječe.
bowling-lessons-corner = Na čunj 7 ili 10 baci { $straight } korak prema sredini jer staza pada prema kanalima.
bowling-review-atRack = Frame { $frame }: šansa za strike uz { $better } bila je { PERCENT($chance) }, a uz tvoj { $chosen } { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [1] Frame { $frame }, stoji čunj { $pins }: šansa uz { $better } bila je { PERCENT($chance) }, a uz tvoj { $chosen } { PERCENT($chosenChance) }.
       *[other] Frame { $frame }, stoje čunjevi { $pins }: šansa uz { $better } bila je { PERCENT($chance) }, a uz tvoj { $chosen } { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Nema se što ispraviti: nijedan drugi gumb nije bio očito bolji.
bowling-review-goodLuck = Sreća ti je rezultatu dodala oko **{ $points }**.
bowling-review-badLuck = Peh ti je od rezultata oduzeo oko **{ $points }**.

bowling-review-labels-oil = Utjecaj ulja
bowling-review-labels-left = Lijevo
bowling-review-labels-target = Cilj
bowling-review-labels-right = Desno
bowling-review-labels-example = Hitac iz savjeta

bowling-review-alt = Grafikon utjecaja ulja tijekom igre i mjesta na koje je stigla svaka kugla.

bowling-verdicts-alone = Deset frameova, rezultat { $score }.
bowling-verdicts-won = { $score } prema { $second } nakon deset frameova.
bowling-verdicts-tied = Po { $score } nakon deset frameova, pa se pobjeda dijeli.
bowling-verdicts-rollOff = Pripetavanje je gotovo. Prolazi: { $through }.
bowling-verdicts-nobodyLeft = Nitko nije ostao do kraja igre.

bowling-alt-lane = Čunjevi i zapisnik.
bowling-alt-opening = Svih deset čunjeva stoji.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, stoje { $pins }.

bowling-costOfLeaving = U prosjek ti ulazi kao { $score }, uz { $pins } za svaki neodigrani frame.

bowling-stats-average =
    { $games ->
        [one] Prosjek **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** u { $games } igri
        [few] Prosjek **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** u { $games } igre
       *[other] Prosjek **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** u { $games } igara
    }
bowling-stats-scope = S dnevnim i turnirskim igrama
bowling-stats-high = Najbolja igra **{ $score }**
bowling-stats-strikes = Strikeovi { PERCENT($share) }
bowling-stats-spares = Spareovi { PERCENT($share) }
bowling-stats-latest = Zadnje: { $scores }
bowling-stats-recent = Zadnje igre svih vrsta ({ $games })
bowling-stats-chartAverage = Prosjek { $average }
bowling-stats-oldest = Najstarija
bowling-stats-newest = Najnovija
bowling-stats-abandoned = Napuštenih igara: { $games }

bowling-command-description = Odigraj deset frameova bowlinga, solo ili s prijateljima
bowling-command-opponent = Izazovi prijatelja
bowling-command-mode = solo, group (predvorje za najviše 8), computer ili daily (jedan pokušaj dnevno)
bowling-command-skill = Dodaje računalo, od 0 (uvijek promaši) do 1 (uvijek strike)
bowling-command-pattern = Trening na jednom uzorku ulja, bez bodovanja: house, long, short ili patchy

## daily

daily-needsServer = Staza dana je natjecanje unutar servera, pa se ovdje ne igra.
daily-closed = Ova je staza zatvorena. Nova stiže { $time }.
daily-alreadyPlayed = Današnji pokušaj je potrošen. Nova staza stiže { $time }.
daily-result = 🎳 { $name } ruši **{ $score }** na stazi dana.
daily-standing = Zasad { $place }. od { $field } · dana u nizu: { $days }
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Podijeli
daily-alreadyShared = Ovaj je rezultat već podijeljen.
daily-nothingToShare = Za taj dan nemaš rezultat za dijeljenje.
daily-overAverage = 📈 { $pins } iznad prosjeka od { $average }
daily-underAverage = 📉 { $pins } ispod prosjeka od { $average }
daily-onAverage = Točno na prosjeku od { $average }
daily-nextToCatch = Ispred tebe u ligi: { $name } (+{ $pins })
daily-leadsLeague = 👑 Vodiš u mjesečnoj ligi.
daily-splitMade = ✨ Srušen split { $pins }!
daily-crossedMidnight = -# 🌙 Završeno iza ponoći, računa se za dan početka: { $day }
daily-nothingToReview = Na toj stazi nemaš dovršenu igru, pa nema ni analize.
daily-bowl = Igraj
daily-yesterday = 👑 Jučer: { $names } · **{ $score }**
daily-run = 📅 Dana u nizu na serveru: { $days }
daily-nobodyYet = Još nema rezultata. Zadaj tempo!
daily-nobody = Nema rezultata tog dana.
daily-more = i još { $players }
daily-closes = -# Jedan pokušaj. Zatvara se { $time }.
daily-lastGames = -# Zatvoreno. Igre započete do ponoći vrijede.
daily-finalTable = -# Konačni poredak
daily-moved = -# Kartica dana sada je u { $channel }.

## duel

duel-title = 🎳 Dvoboj u bowlingu
duel-call = { $mentions } Stisni Igraj sad kad god želiš.
duel-rules = Svatko nasamo igra cijelu igru na istoj stazi. Rezultati su skriveni dok ne stignu oba, a nedovršena igra gubi.
duel-solo = Računa se kao solo igra.

duel-status-waiting = ⏳ { $name } tek treba igrati
duel-status-bowling = 🎳 { $name } igra
duel-status-done = ✅ { $name }: odigrano
duel-status-unfinished = 🚪 { $name }: nedovršeno
duel-status-declined = 🚪 { $name } odbija
duel-status-absent = 🚪 { $name }: neodigrano

duel-isApart = Ovaj se izazov igra odvojeno, pa se taj dodir ne računa. Igraj sad otvara tvoju igru.
duel-alreadyBowled = Tvoja je igra odigrana. Kartica pokazuje ishod kad stignu oba rezultata.
duel-alreadyStarted = Tvoja je igra već počela. Igraj sad vraća ploču, a Izađi na njoj znači predaju.
duel-rematchIsOpen = Revanš je već otvoren. { $where }
duel-rivalGone = Protivnik je izbrisao svoje podatke. `/bowl` pokreće novu igru.

## help

help-title = Skunk Alley
help-more =
    { "" }**Još**
    - `/tournament` traži prvaka
    - `/scorecard` boduje pravu igru
    - `/stats` pokazuje tvoj učinak
    - `/leaderboard` rangira server
    - `/game` nalazi ili prekida igru
    - `/settings` podešava server
    - `/privacy` pokazuje tvoje podatke
help-command = Kako se igra
help-rules = Pravila
help-back = Natrag

## handicap

handicap-given = Hendikep: { $bowlers }
handicap-included = Hendikep je uračunat
handicap-level = Isti hendikep: bez dodatka
handicap-levelNewcomer = Bez dodatka: hendikep traži 3 igre
handicap-lobby = S hendikepom
handicap-option = Daj slabijim igračima dodatne čunjeve, u izazovu ili grupi
handicap-needsPeople = `handicap` izjednačava igru među ljudima. Navedi `opponent` ili uzmi `mode:group`. I staza dana uvijek ima pobjednika s hendikepom.
handicap-name = S hendikepom
handicap-own = Hendikep **+{ $pins }**
handicap-none = Hendikep stiže nakon { $games }. igre.
handicap-method = { PERCENT($share) } razlike od najbolje četvrtine zadnjih { $games } igara do { $base }, najviše { $most }. Pada odmah, a raste polako.
handicap-leader = 🎯 S hendikepom: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Scratch: { $names } · **{ $total }**
handicap-standing = S hendikepom { $total }: { $place }. od { $field }

## rivalry

rivalry-leads = ⚔️ Ukupno: { $name } vodi { $score }
rivalry-level = ⚔️ Ukupno: neriješeno { $score }
rivalry-closest = ⚔️ Glavni rival: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Ljestvice postoje samo na serverima. Ovdje radi `/stats`.
leaderboard-allTime = Ukupno

leaderboard-periods-today = Danas
leaderboard-periods-month = Ovaj mjesec
leaderboard-periods-last_month = Prošli mjesec

leaderboard-empty = Još nikoga nema na ljestvici.
leaderboard-page = Stranica { $page } od { $pages }

leaderboard-figures-average =
    { $games ->
        [one] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } u { $games } igri
        [few] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } u { $games } igre
       *[other] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } u { $games } igara
    }
leaderboard-figures-total =
    { $pins ->
        [one] { $pins } čunj
        [few] { $pins } čunja
       *[other] { $pins } čunjeva
    } u { $days ->
        [one] { $days } danu
        [few] { $days } dana
       *[other] { $days } dana
    }
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } pobjeda
        [few] { $wins } pobjede
       *[other] { $wins } pobjeda
    } u { $games ->
        [one] { $games } igri
        [few] { $games } igre
       *[other] { $games } igara
    }
leaderboard-figures-score =
    { $score ->
        [one] { $score } čunj
        [few] { $score } čunja
       *[other] { $score } čunjeva
    }
leaderboard-figures-league =
    { $games ->
        [one] **{ $pins }** u { $games } igri, najbolja { $best }
        [few] **{ $pins }** u { $games } igre, najbolja { $best }
       *[other] **{ $pins }** u { $games } igara, najbolja { $best }
    }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } naslov
        [few] { $titles } naslova
       *[other] { $titles } naslova
    }
leaderboard-figures-season =
    { $points ->
        [one] { $points } bod
        [few] { $points } boda
       *[other] { $points } bodova
    }

leaderboard-rules-average = Po prosjeku, od { $games }. igre nadalje.
leaderboard-rules-total = Po zbroju čunjeva, pa je svaki dan važan.
leaderboard-rules-wins = Po pobjedama protiv ljudi.
leaderboard-rules-score = Svatko ima jedan pokušaj na istoj stazi.
leaderboard-rules-league = Po { $games } najboljih dnevnih rezultata svakog igrača. Kod izjednačenja odlučuje najbolja igra.
leaderboard-rules-titles = Po osvojenim mjesečnim ligama.
leaderboard-rules-handicapDay = Po rezultatu na stazi dana s hendikepom. Hendikep stiže nakon tri igre.
leaderboard-rules-handicapMonth = Po { $games } najboljih dnevnih rezultata svakog igrača, s hendikepom.
leaderboard-rules-season = Bod za nastup na turniru s barem { $players } igrača i još do { $first }, { $second } ili { $third } za postolje. Računa se samo tvoj najbolji rezultat dana.
leaderboard-champions = 🏆 Zadnji prvaci: { $names }
leaderboard-tournaments = Turniri

leaderboard-own = 👉 { $name }: { $place }. mjesto, { $figures }
leaderboard-needsGames =
    { $games ->
        [one] 👉 { $name }: još { $games } igra do ljestvice
        [few] 👉 { $name }: još { $games } igre do ljestvice
       *[other] 👉 { $name }: još { $games } igara do ljestvice
    }
leaderboard-unranked = 👉 { $name }: još nije na ljestvici

leaderboard-command-description = Prikaži najbolje igrače ovog servera
leaderboard-command-game = Koja igra, mjesečna liga, njezina tablica s hendikepom ili turnirska sezona
leaderboard-command-period = today (danas), month (mjesec, zadano), last_month (prošli mjesec) ili all (ukupno)

## league

league-name = Liga
league-champions =
    { $champions ->
        [1] 👑 **{ $names } osvaja naslov!**
       *[other] 👑 **{ $names } dijele naslov!**
    }
league-games = -# Igara: { $games } · najbolja { $best }
league-again = Počela je nova liga. Računa se tvojih { $games } najboljih dnevnih rezultata.

## privacy

privacy-title = Tvoji podaci
privacy-stored =
    { "" }**Što spremam**
    Tvoj Discord ID i imena, tvoje igre s njihovim serverom i kanalom, tvoje rezultate, naslove, hendikep i omjere protiv rivala, tvoje sudjelovanje u dvobojima i turnirima te tvojih zadnjih 200 rundi protiv majstora za kamen-škare-papir. Tvoje poruke ne mogu čitati.
privacy-kept =
    { "" }**Koliko dugo**
    Neaktivna igra završava nakon { $idleDays } dana, a potezi završene igre brišu se nakon { $finishedDays } dana. Ostalo ostaje dok to ne izbrišeš.
privacy-remains =
    { "" }**Što ostaje nakon brisanja**
    Poruke koje sam objavio ostaju na Discordu. Sigurnosne kopije napravljene radi nadogradnje ili vraćanja brišu se nakon { $backupDays } dana.
privacy-contact =
    { "" }**Pitanja, ispravci i problemi**
    Botom upravlja: { $contact }
privacy-contactUnknown =
    { "" }**Pitanja, ispravci i problemi**
    Pitaj osobu koja je dodala ovog bota.
privacy-export = Izvezi moje podatke
privacy-delete = Izbriši moje podatke
privacy-confirm = Izbriši sve
privacy-exported = Ovo je sve što imam o tebi.
privacy-gathering = Ima toga dosta, pa još skupljam. Datoteka stiže ovamo za trenutak.
privacy-exportLimit = Podatke možeš izvesti { $most }× na sat. Pokušaj opet { $time }.
privacy-deleteLimit = Ništa nije izbrisano: podatke možeš izbrisati { $most }× na sat. Pokušaj opet { $time }.
privacy-reallyDelete = Izbrisati tvoje rezultate, imena, aktivne igre i ono što majstor pamti, na svim serverima? To se ne može poništiti.
privacy-deleted = Tvoji su podaci izbrisani.
privacy-command = Pogledaj, izvezi ili izbriši ono što je spremljeno o tebi
privacy-traces = Ako nove kopije ne uspiju, zadnja ispravna ostaje dulje. Da brisanje ne bi donijelo drugi pokušaj, čuvam nekoliko podataka pod hashom tvog ID-a s tajnim ključem, bez tvog imena.
privacy-ownBackups = Ostaju i vlastite sigurnosne kopije onoga tko upravlja botom.
privacy-dailyBackups = Moje dnevne sigurnosne kopije čuvaju izbrisane podatke do { $days } dana, a ostaju i vlastite kopije onoga tko upravlja botom.

## rps

rps-help =
    Oboje birate tajno. Tko prvi osvoji dvije runde, dobiva meč.
    - `/rps` igra protiv računala
    - `opponent` izaziva prijatelja
    - `weapons:5` dodaje guštera i Spocka
    - `level:expert` uči tvoje navike
rps-title = Kamen, škare, papir
rps-rules =
    Bira se tajno, a neriješene runde se ponavljaju.
    Meč se igra do { $wins }. dobivene runde.

rps-weapons-rock = Kamen
rps-weapons-paper = Papir
rps-weapons-scissors = Škare
rps-weapons-lizard = Gušter
rps-weapons-spock = Spock
rps-weapons-fire = Vatra
rps-weapons-water = Voda
rps-weapons-air = Zrak
rps-weapons-sponge = Spužva

rps-beats-rock = Kamen tuče
rps-beats-paper = Papir tuče
rps-beats-scissors = Škare tuku
rps-beats-lizard = Gušter tuče
rps-beats-spock = Spock tuče
rps-beats-fire = Vatra tuče
rps-beats-water = Voda tuče
rps-beats-air = Zrak tuče
rps-beats-sponge = Spužva tuče

rps-victories-rock-scissors = Kamen tupi škare
rps-victories-rock-lizard = Kamen gnječi guštera
rps-victories-rock-fire = Kamen guši vatru
rps-victories-rock-sponge = Kamen gnječi spužvu

rps-victories-paper-rock = Papir omata kamen
rps-victories-paper-spock = Papir pobija Spocka
rps-victories-paper-air = Papir tjera zrak
rps-victories-paper-water = Papir pluta na vodi

rps-victories-scissors-paper = Škare režu papir
rps-victories-scissors-lizard = Škare sijeku guštera
rps-victories-scissors-sponge = Škare režu spužvu
rps-victories-scissors-air = Škare paraju zrak

rps-victories-lizard-paper = Gušter jede papir
rps-victories-lizard-spock = Gušter truje Spocka

rps-victories-spock-rock = Spock raznosi kamen
rps-victories-spock-scissors = Spock lomi škare

rps-victories-fire-paper = Vatra pali papir
rps-victories-fire-scissors = Vatra tali škare
rps-victories-fire-sponge = Vatra prži spužvu

rps-victories-water-rock = Voda dubi kamen
rps-victories-water-scissors = Voda nagriza škare
rps-victories-water-fire = Voda gasi vatru

rps-victories-air-rock = Zrak troši kamen
rps-victories-air-fire = Zrak gasi vatru
rps-victories-air-water = Zrak isušuje vodu

rps-victories-sponge-paper = Spužva moči papir
rps-victories-sponge-water = Spužva upija vodu
rps-victories-sponge-air = Spužva hvata zrak

rps-progress = Runda { $round } · igra se do { $wins }

rps-levels-easy = 🤖 Računalo: lako
rps-levels-normal = 🤖 Računalo: srednje
rps-levels-expert = 🤖 Računalo: majstor

rps-prompt = Biraj oružje. Izbor je tajan.

rps-picture-round = Runda
rps-picture-score = Rezultat
rps-picture-key = Što tuče što
rps-alt-opening = { $one } i { $other } dižu šake. Rezultat je 0–0.
rps-alt-round = Runda { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Rezultat je { $score }.

rps-versus = **{ $one }** vs **{ $other }**
rps-draw = Neriješeno: opet!
rps-bothPicked = { $weapon } s obje strane
rps-point = Bod: **{ $name }**!
rps-roundsKey = Runde ({ $name } slijeva, izbor i bodovi):
rps-tryExpert = 🔍 Majstor uči tvoje navike.

rps-greeting-easy = Računalo ima jednu naviku. Vidiš li koju?
rps-greeting-expert = Majstor uči tvoje navike, ali ne vidi tvoj izbor.
rps-greeting-remembers =
    { $rounds ->
        [one] Majstor pamti { $rounds } tvoju rundu.
        [few] Majstor pamti { $rounds } tvoje runde.
       *[other] Majstor pamti { $rounds } tvojih rundi.
    }

rps-verdict-wins = Igralo se do { $rounds }.
rps-verdict-limit = Vodstvo nakon zadnje, { $rounds }. runde.
rps-verdict-level = Neriješeno nakon zadnje, { $rounds }. runde.
rps-verdict-forfeit = **{ $name }** predaje meč.
rps-verdict-abandoned = Nitko nije dovršio meč.

rps-habit = 🧠 { $sentence } Majstor je to vidio { $times } od { $chances } puta.
rps-hunch = 🔍 Majstor sluti: { $sentence } To je { $times } od { $chances }, možda slučajno. Igraj opet i saznaj.
rps-noHabit = 🔍 Majstor ni nakon { $rounds }. runde ne vidi naviku. Igraj opet: i dalje prati.
rps-favourite = **{ $name }** ima favorita: { $weapon }.

rps-reflexes-repeats = **{ $name }** voli ponoviti isto oružje.
rps-reflexes-switches = **{ $name }** voli mijenjati oružje svaku rundu.
rps-reflexes-staysAfterWin = **{ $name }** obično zadrži oružje nakon pobjede.
rps-reflexes-switchesAfterLoss = **{ $name }** obično mijenja oružje nakon poraza.
rps-reflexes-climbs = **{ $name }** obično bira jače od svog zadnjeg izbora.
rps-reflexes-descends = **{ $name }** obično bira slabije od svog zadnjeg izbora.
rps-reflexes-copies = **{ $name }** obično kopira zadnji izbor računala.
rps-reflexes-counters = **{ $name }** obično bira ono što tuče zadnji izbor računala.

rps-command-description = Igraj kamen-škare-papir protiv prijatelja ili računala
rps-command-opponent = Izazovi prijatelja
rps-command-mode = computer, open (s tobom igra tko prvi odabere) ili watch (dva računala)
rps-command-wins = Koliko rundi treba osvojiti (zadano 2)
rps-command-weapons = 3, 5 (s gušterom i Spockom) ili 7

## scorecard

scorecard-title = Zapisnik
scorecard-final = Konačni rezultat: **{ $score }**
scorecard-unfinished =
    Rezultat zasad: **{ $score }**
    Najviše još moguće: **{ $best }**
scorecard-totalDiffers = U retku piše ukupno { $stated }, ali zbroj hitaca je { $total }.
scorecard-soFarLabel = Rezultat zasad
scorecard-finalLabel = Konačni rezultat
scorecard-bestLabel = Najviše moguće { $best }
scorecard-alt = Zapisnik na kojem piše { $line }, s rezultatom { $score }.

scorecard-errors-notRolls = Hici moraju biti popis brojeva srušenih čunjeva.
scorecard-errors-notText = Redak s rezultatom mora biti tekst.
scorecard-errors-notSkill = Vještina mora biti broj od 0 do 1.
scorecard-errors-notRandom = Izvor slučajnosti mora davati brojeve od 0 do 1.
scorecard-errors-empty = U tom retku nema hitaca. Probaj nešto poput `X 7/ 9- 81`.
scorecard-errors-tooLong = Najveći dopušteni broj znakova u retku je { $most }.
scorecard-errors-unfinished = Igra nije dovršena: staje u { $frame }. frameu.
scorecard-errors-gameOver = Igra završava { $frame }. frameom, ali slijedi još hitaca. Zbroj piši kao `= 167`, a ime završi dvotočkom.
scorecard-errors-earlySpare = Frame { $frame }: prije sparea mora biti prvi hitac, kao u `7/`.
scorecard-errors-lateStrike = Frame { $frame }: drugi hitac ne može biti strike. Piši `7/` za spare ili `7-` ako je drugi hitac promašen.
scorecard-errors-notPins = Frame { $frame }: { $found } nije broj čunjeva od 0 do 10. Frame piši kao `7 2`, zbroj kao `= 167`, a ostale stupce izostavi.
scorecard-errors-unknownMark = Frame { $frame }: „{ $found }” nije oznaka u bowlingu. Koristi broj čunjeva, `X`, `/`, `-`, `F` ili `G`.
scorecard-errors-acrossFrames = Frame { $frame }: „{ $found }” prelazi u sljedeći frame. Provjeri ima li hitac manjka ili viška i svaki frame piši zasebno: `72` za sedam i dva, `7-` za sedam i promašaj.
scorecard-errors-missingBall = U { $frame }. frameu nedostaje hitac. Dodaj drugi: `{ $first }-` za promašaj, `{ $first }/` za spare ili broj čunjeva.
scorecard-errors-otherColumns = U retku prije hitaca piše { $stated }, ali nijedna cijela igra u njemu nema taj rezultat. Ostavi samo ime i hice, kao u `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } izgleda kao zbroj, a za zapisnik trebaju hici, kao u `X 7/ 9- 81`. Za jedan frame piši hice odvojeno: `7 2`.
scorecard-errors-runningTotal = Frame { $frame }: kao međuzbroj piše { $stated }, ali zbroj hitaca je { $total }. Ispravi ga ili izostavi međuzbrojeve.
scorecard-errors-tooManyPins = Frame { $frame }: ne može pasti { $pins } kad ih stoji samo { $standing }. Spare se piše `{ $first }/`.
scorecard-errors-ambiguous =
    Frame { $frame }: `10` se može čitati na dva načina.
    Kao strike: `{ $asStrike }`
    Kao jedan i promašaj: `{ $asOneAndMiss }`
    Umjesto toga napiši `X` ili `1-`, ili kopiraj pravi redak.

scorecard-errors-doubts-dash = Frame { $frame }: crtica može biti promašaj ili razdvajati dva hica.
scorecard-errors-doubts-longDash = Frame { $frame }: duga crta može biti jedan promašaj ili dva.
scorecard-errors-doubts-padding = Frame { $frame }: ono iza strikea može biti promašaj ili samo popuna praznog polja.
scorecard-errors-doubts-name = Frame { $frame }: nije jasno gdje ime završava. Stavi dvotočku iza njega.
scorecard-errors-doubts-columns = Frame { $frame }: nije jasno koja su polja hici.

scorecard-errors-eitherLine =
    Ili: `{ $one }`
    Ili: `{ $other }`
    Kopiraj pravi redak.

scorecard-command-description = Izračunaj rezultat igre iz prave kuglane ili je izmisli
scorecard-command-rolls = Oznake ili brojevi čunjeva, npr. X 7/ 9- X ili 10 7 3 9 0
scorecard-command-skill = Izmisli igru, od 0 (uvijek promaši) do 1 (uvijek strike)

## settings

settings-title = Postavke servera
settings-language = **Jezik:** { $language }
settings-automatic = automatski
settings-timezone =
    { "" }**Vremenska zona:** { $zone }
    -# Novi dan počinje { $time }.
settings-turnSeconds = **Vrijeme za potez:** { $seconds } s
settings-boards = **Ploče:** { $style }

settings-styles-animated = animirane
settings-styles-still = nepomične slike
settings-styles-text = samo tekst

settings-dailyChannel = **Kartica dana:** { $channel }
settings-noChannel = isključeno
settings-hiddenPlayers = **Skriveni igrači:** { $players }
settings-howTo = -# Postavku mijenjaš njezinom opcijom, npr. `/settings timezone:Berlin`, a vraćaš s `default`.
settings-saved = ✅ Spremljeno. Igre u tijeku zadržavaju svoje postavke.
settings-hidden = ✅ { $name } se više ne vidi na ljestvicama, karticama i slikama. `show_player` to poništava.
settings-shown = ✅ { $name } se opet vidi.
settings-needsServer = Postavke postoje samo na serverima.
settings-needsManageServer = Za postavke treba dopuštenje Upravljanje serverom.

posting-notMember = Nisam član ovog servera, pa ne mogu sam objavljivati. Zamoli moderatora da me doda kao bota.
posting-lacks = Ne mogu objavljivati u { $channel }, gdje mi nedostaje: { $permissions }.
posting-either = Ne mogu objavljivati u { $channel }. Ako su ovdje instalirane samo moje naredbe, zamoli moderatora da me doda kao bota. Ako sam već član, ondje mi treba: { $permissions }.
settings-permissions-viewChannel = Prikaz kanala
settings-permissions-sendMessages = Slanje poruka
settings-permissions-sendMessagesInThreads = Slanje poruka u nitima
settings-permissions-embedLinks = Ugrađivanje poveznica
settings-permissions-attachFiles = Prilaganje datoteka

settings-unknownLanguage = „{ $typed }” nije među mojim jezicima. Počni tipkati naziv i odaberi prijedlog.
settings-unknownZone = Ne znam za vremensku zonu „{ $typed }”. Upiši veći grad u blizini i odaberi prijedlog, npr. `Europe/Berlin`.
settings-whichZone = „{ $typed }” ne označava samo jednu vremensku zonu. Misliš li na neku od ovih? { $zones }
settings-unknownPlayer = Ovdje ne znam nikoga po imenu „{ $typed }”. Odaberi prijedlog ili zalijepi korisnički ID.
settings-severalPlayers = Više se ljudi zove „{ $typed }”. Odaberi prijedlog ili zalijepi korisnički ID.
settings-notHidden = { $name } nije među skrivenima.

settings-command-description = Prikaži ili promijeni postavke ovog servera
settings-command-language = Jezik zajedničkih ploča i kartica
settings-command-timezone = Kada počinju dani i mjeseci: upiši grad
settings-command-turnSeconds = Sekunde za svaki potez u igri s drugim ljudima
settings-command-boards = animated (animirane, zadano), still (nepomične slike) ili text (samo tekst)
settings-command-dailyChannel = Gdje objaviti karticu dana: kanal, nit ili objava na forumu
settings-command-hidePlayer = Makni nekoga s ljestvica, kartica i slika: ime ili korisnički ID
settings-command-showPlayer = Ponovno prikaži skrivenog igrača
settings-command-default = Vrati postavku na zadanu vrijednost

## skunk

skunk-help =
    Bacaj dvije kocke dok se usuđuješ, pa stani i spremi bodove. Jedinica odnosi bodove poteza, a dvije jedinice sve.
    - `/skunk` otvara stol na pet rundi
    - `opponent:` izaziva prijatelja
    - `computers:1` odmah počinje
    - `mode:race` ide do 100
    - `mode:party` prima do 50 igrača

skunk-title-classic = Skunk
skunk-title-race = Skunk do 100
skunk-title-party = Skunk party

skunk-round = { $title } · runda { $round } od { $rounds }
skunk-raceRound = { $title } · runda { $round }
skunk-rules =
    Bacaj dvije kocke dok se usuđuješ, pa stani i spremi bodove.
    Jedinica (skunk) briše bodove poteza, a dvije (zmijske oči) sve.

skunk-modes-classic-label = Klasika
skunk-modes-classic-rule = **Klasika:** po pet poteza. Dobiva najveći zbroj ili prvi do 100.

skunk-modes-race-label = Utrka
skunk-modes-race-rule = **Utrka:** bez limita rundi. Dobiva prvi do 100.

skunk-modes-party-label = Party
skunk-modes-party-rule = **Party:** pet rundi, iste kocke. Dobiva najveći zbroj.

skunk-suggestParty = 💡 **Party** je puno brži.

skunk-levels-easy = 🤖 Računalo: lako
skunk-levels-normal = 🤖 Računalo: srednje
skunk-levels-expert = 🤖 Računalo: majstor

skunk-roll = Baci
skunk-hold = Stani
skunk-more = … i još { $players }, pod Detalji
skunk-players = Igrača: { $players }

skunk-news-rolling =
    { $players ->
        [1] **{ $name }** riskira **{ $points }**
       *[other] Njih { $players } riskira **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** sprema **{ $points }**
       *[other] Njih { $players } sprema **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Rok! **{ $name }** sprema **{ $points }**
       *[other] Rok! Njih { $players } sprema **{ $points }**
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! **{ $name }** bez bodova
               *[other] Skunk! **{ $name }** gubi **{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunk za njih { $players }!
               *[other] Skunk! Njih { $players } gubi **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Zmijske oči: **{ $name }**
               *[other] Zmijske oči! **{ $name }** −**{ $points }**
            }
       *[other]
            { $points ->
                [0] Zmijske oči za njih { $players }
               *[other] Zmijske oči! Njih { $players } gubi **{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** ne sprema **{ $points }**
       *[other] Njih { $players } ne sprema **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] Rok! **{ $name }** staje
       *[other] Rok! Njih { $players } staje
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Top potez: { $points }, **{ $name }**
       *[other] ⭐ Top potez: { $points }, njih { $players }
    }

skunk-seatsDrawn = Ždrijeb određuje tko prvi baca.
skunk-opening = **Baci** koliko se usuđuješ, pa **Stani** i spremi bodove.
skunk-advice-first =
    { $players ->
        [1] Baca **{ $name }**.
       *[other] Baca njih { $players }.
    }
skunk-advice-choose = **Stani** sprema { $points }. **Baci** dodaje još, ako ne padne 1.
skunk-advice-own = **Stani** sprema bodove. **Baci** dodaje još, ako ne padne 1.
skunk-key-rounds = `+` u igri · `x` skunk · `XX` zmijske oči · `()` propalo
skunk-key-race = `=` sigurno · `+` u igri · `x` skunk · `XX` zmijske oči

skunk-legend-safe = Sigurno: dodaj bodove
skunk-legend-skunk = Jedna 1: potez propada
skunk-legend-snakeEyes = Dvije 1: sve propada
skunk-felt-rolling = u igri
skunk-felt-held = spremljeno
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = Zmijske oči!
skunk-felt-cutShort = nespremljeno
skunk-felt-winner =
    { $score ->
        [one] { $score } bod
        [few] { $score } boda
       *[other] { $score } bodova
    }
skunk-total = Zbroj
skunk-alt-dice = Kocke pokazuju { $roll }.
skunk-alt-card = Zapisnik. { $scores }.

skunk-sharedDice = Iste kocke: svi biraju odjednom
skunk-odds = Skunk { PERCENT($skunk) }, zmijske oči { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · doigravanje
skunk-playoff-tied = Izjednačeno na { $score }! Kocke odlučuju.
skunk-playoff-tiedAgain = Opet isto! Još jedan potez.
skunk-playoff-rule = Svoje kocke: bolji potez dobiva

skunk-verdict-target = Prvo mjesto u utrci do 100, sa zbrojem { $score }.
skunk-verdict-highest = Najbolji rezultat nakon pet rundi: { $score }.
skunk-verdict-bestWhoStayed = Najbolji rezultat među preostalima: { $score }.
skunk-verdict-tie = Izjednačeno na { $score }, a tada gubi tko je prije na redu.
skunk-verdict-shared = Izjednačeno na { $score } nakon pet rundi.
skunk-verdict-playoff = Pobjeda u doigravanju nakon izjednačenja na { $score }.
skunk-verdict-forfeit = Za stolom nema više nikog drugog.
skunk-verdict-abandoned = Za stolom nije ostao nitko.

skunk-luck = 💨 Bacanja: { $rolls }, skunkova (računajući i zmijske oči): { $skunks }. Očekivano uz poštene kocke: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

skunk-details-score =
    { $score ->
        [one] { $name }: { $score } bod
        [few] { $name }: { $score } boda
       *[other] { $name }: { $score } bodova
    }
skunk-details-place = { $place }. mjesto od { $players }
skunk-details-left = izvan igre
skunk-details-won = pobjeda
skunk-details-hasDice = na redu
skunk-details-round = Runda { $round }:
skunk-details-playoffRound = Doigravanje { $round }:

skunk-details-turn-rolling = { $points } u igri
skunk-details-turn-held = spremljeno { $points }
skunk-details-turn-clock = istek vremena, spremljeno { $points }
skunk-details-turn-skunk = skunk, izgubljeno { $lost }
skunk-details-turn-snakeEyes = zmijske oči, izgubljeno { $lost }
skunk-details-turn-cutShort = nedovršeno, { $points } u igri

skunk-details-earlier = Ranijih poteza koji nisu navedeni: { $turns }.
skunk-details-latest = Zadnje kocke.
skunk-details-roundsKey = U zagradama je ono što je spremljeno u zadnjim potezima.

skunk-timeout-held = Stao sam umjesto tebe i spremio { $points }.
skunk-timeout-rolled = Potez počinje bacanjem, pa sam umjesto tebe bacio { $roll } i stao na { $points }.
skunk-timeout-bust = Potez počinje bacanjem, pa sam bacio umjesto tebe: { $roll }, a jedinica ne nosi ništa.
skunk-timeout-wiped = Potez počinje bacanjem, pa sam bacio umjesto tebe: zmijske oči, i odoše svi tvoji bodovi ({ $points }).
skunk-timeout-nothing = Tvoj potez nije donio ništa.

skunk-notDue-held = Tvoj je potez gotov, spremljeno je { $points }.
skunk-notDue-clock = Vrijeme je isteklo, pa sam stao umjesto tebe i spremio { $points }.
skunk-notDue-bust = Pala ti je jedinica, pa je potez gotov.
skunk-notDue-nextRound = Vraćaš se kad počne sljedeća runda.
skunk-notDue-othersFinish = Ostali još bacaju.
skunk-notDue-notInPlayoff = U doigravanju su samo izjednačeni na vrhu.

skunk-review-title = Skunk · analiza
skunk-review-chance = Tvoja šansa za pobjedu
skunk-review-rounds = Runda
skunk-review-alt = Grafikon tvoje šanse za pobjedu, bacanje po bacanje. Brojke su u tekstu.
skunk-review-start = Na početku: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Nakon { $round }. runde: { PERCENT($chance, digits: 1) }
skunk-review-end = Na kraju: { PERCENT($chance, digits: 1) }
skunk-review-range = Tijekom igre najviša je bila { PERCENT($high, digits: 1) } u { $highRound }. rundi, a najniža { PERCENT($low, digits: 1) } u { $lowRound }. rundi.
skunk-review-costliest = Najskuplja odluka

skunk-review-choice-roll = U { $round }. rundi, kod { $score }–{ $rival }, **bacaš** uz { $atRisk } u igri.
skunk-review-choice-hold = U { $round }. rundi, kod { $score }–{ $rival }, **staješ** uz { $atRisk } u igri.
skunk-review-choice-clock = U { $round }. rundi, kod { $score }–{ $rival }, **istječe ti vrijeme** uz { $atRisk } u igri.

skunk-review-instead = Odatle Baci dobiva { PERCENT($roll, digits: 1) } igara, a Stani { PERCENT($hold, digits: 1) }.
skunk-review-tally = Optimalne odluke: { $good } od { $choices }.
skunk-review-flawless = ✨ Svako tvoje Baci i Stani bilo je optimalno. Ostalo su odlučile kocke.
skunk-review-noChoice = Nijednom nije bilo izbora između Baci i Stani.
skunk-review-method = Šanse su točne, uz najbolju igru obiju strana.

skunk-hint-roll = 🎲 Majstor bi **bacio**.
skunk-hint-hold = ✋ Majstor bi **stao**.
skunk-hint-chances = Uz najbolju igru obiju strana pobjeđuješ u { PERCENT($roll, digits: 1) } slučajeva ako baciš, a u { PERCENT($hold, digits: 1) } ako staneš.
skunk-hint-firstRoll = Potez počinje bacanjem. Uz najbolju igru obiju strana odavde pobjeđuješ u { PERCENT($roll, digits: 1) } slučajeva.

skunk-command-description = Iskušaj sreću s dvije kocke
skunk-command-opponent = Izazovi prijatelja
skunk-command-mode = classic (pet rundi), race (prvi do 100) ili party (iste kocke, do 50 igrača)
skunk-command-computers = Kreni odmah protiv ovoliko računala

## stats

stats-title = Učinak na ovom serveru
stats-titleElsewhere = Učinak izvan servera
stats-none = Još nema završenih igara.
stats-bot = Botovi nemaju statistiku.
stats-onlyOwn = Izvan servera možeš vidjeti samo svoj učinak.
stats-record =
    { $wins ->
        [one] { $wins } pobjeda
        [few] { $wins } pobjede
       *[other] { $wins } pobjeda
    }, { $losses ->
        [one] { $losses } poraz
        [few] { $losses } poraza
       *[other] { $losses } poraza
    }
stats-people = Protiv ljudi: { $record }
stats-computers = Protiv računala: { $record }
stats-streak = Niz pobjeda { $now }, najdulji { $best }
stats-leagues = 👑 Ligaški naslovi ({ $titles }): { $months }
stats-handicaps = 🎯 Naslovi s hendikepom ({ $titles }): { $months }
stats-tournaments = 🏆 Osvojeni turniri ({ $titles }): { $games }
stats-dailyStreak = 🔥 Dana u nizu: { $days }

stats-command-description = Prikaži učinak igrača na ovom serveru
stats-command-player = Čiji učinak (zadano tvoj)

## tournament

tournament-titles-bowling = Turnir u bowlingu
tournament-titles-rps = Turnir kamen-škare-papir
tournament-titles-skunk = Turnir u Skunku

tournament-formats-bowling = Svi imaju { $minutes } min za jednu igru na istoj stazi. Top { $finalists } igra finale uživo.
tournament-formats-rps = Kamen-škare-papir na ispadanje: igra se do { $wins }, a u finalu do { $finalWins }.
tournament-formats-skunk = Jedan Skunk party za sve. Izjednačeni na vrhu idu u doigravanje.

tournament-field =
    { $players ->
        [one] { $players } igrač
        [few] { $players } igrača
       *[other] { $players } igrača
    }

tournament-buttons-bowl = Igraj
tournament-buttons-manage = Upravljaj
tournament-buttons-callOff = Otkaži turnir
tournament-buttons-again = Ponovi
tournament-buttons-setStart = Odredi početak
tournament-buttons-stopRepeating = Ne ponavljaj
tournament-buttons-claim = Preuzmi naslov

tournament-rounds-qualifier = Kvalifikacije
tournament-rounds-of = Top { $players }
tournament-rounds-quarter = Četvrtfinale
tournament-rounds-semi = Polufinale
tournament-rounds-final = Finale
tournament-rounds-forPlaces = Pripetavanje za finale
tournament-rounds-forTitle = Pripetavanje za naslov

tournament-card-empty = Još nikoga. Stisni Uđi!
tournament-card-startedBy = Počinje kad { $name } stisne Kreni.
tournament-card-startsAt = ⏰ Početak: { $date } ({ $time })
tournament-card-weekly = 🔁 Svaki tjedan u ovo vrijeme
tournament-card-weeklyMixed = 🔁 Svaki tjedan, igre se izmjenjuju
tournament-card-organiser = -# Organizira { $name }
tournament-card-bowling = 🎳 Igraju: { $names }
tournament-card-yetToBowl = ⏳ Tek će igrati: { $names }
tournament-card-stillIn = Još u igri: { $players }
tournament-card-underWay = 🎲 U tijeku. Igrača: { $players }.
tournament-card-more = i još { $others }

tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }** – { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** prolazi bez borbe, { $loser } ispada
tournament-bracket-lead = **{ $winner }** vodi pri prekidu, { $loser } ispada
tournament-bracket-seed = **{ $winner }** prolazi ždrijebom, { $loser } ispada
tournament-bracket-bye = { $name } prolazi izravno
tournament-bracket-free = prolaz
tournament-bracket-playing = Upravo igraju
tournament-bracket-alt = Ždrijeb turnira. Kao tekst je pod Detalji.

tournament-details-podium = Postolje
tournament-details-entrants = Sudionici
tournament-details-bowling = Upravo igraju
tournament-details-yetToBowl = Tek će igrati

tournament-news-started = 🏆 **{ $title }** počinje!

tournament-news-firstStep-bowling = Stisni Igraj za svoje kvalifikacije.
tournament-news-firstStep-rps = Spomenut ću te kad tvoj meč dođe na red.
tournament-news-firstStep-skunk = Kocke su odmah ispod.

tournament-news-lastCall = ⏰ Svi čekaju tebe. Ako ne zaigraš, kvalifikacije se zatvaraju { $time }.
tournament-news-forPlaces = 🎳 Izjednačeno na crti! Pripetavanje odlučuje tko ide u finale.
tournament-news-final = 🎳 Kvalifikacije su gotove. Evo finala!
tournament-news-forTitle = 🎳 Finale je izjednačeno! O naslovu odlučuje pripetavanje.
tournament-news-through = Prolaze: { $names }
tournament-news-missed = Ovaj put ništa, ali hvala na igri: { $mentions }
tournament-news-lead = { $mention } Nitko nije dovršio tvoj meč. Vodstvo je bilo tvoje, pa ideš dalje.
tournament-news-seed = { $mention } Nitko nije dovršio tvoj meč. Bilo je izjednačeno, a ti si više u ždrijebu, pa ideš dalje.
tournament-news-claim = { $mention } Svi ostali su otišli! Naslov je tvoj ako ga preuzmeš. Vrijeme istječe { $time }.
tournament-news-champion = 🎉 { $mention } osvaja naslov!
tournament-news-peteredOut = Tjedna večer igara ukinuta je nakon { $weeks }. tjedna bez igrača.

tournament-calledOff-cancelled = Otkazao organizator ili moderator.
tournament-calledOff-tooFew = Otkazano: prijavilo se manje od dvoje ljudi.
tournament-calledOff-neverStarted = Otkazano: nitko ga nije pokrenuo u roku od jednog dana.
tournament-calledOff-nobodyPlayed = Otkazano bez prvaka: nitko od preostalih nije odigrao potez.
tournament-calledOff-unreachable = Otkazano: više nisam mogao objavljivati u ovom kanalu.
tournament-calledOff-stopped = Otkazano: odlučujuća igra je prekinuta.

tournament-prompts-quit = Izlaziš s turnira? Predaješ igru u kojoj jesi i ne možeš se vratiti.
tournament-prompts-stop = Otkazati turnir za sve? Igre u tijeku se prekidaju i nema prvaka.
tournament-prompts-manage = Što želiš promijeniti? Sudionik kojeg ukloniš ne može se vratiti.
tournament-prompts-start = Odaberi dan i vrijeme. Svi prijavljeni ostaju.
tournament-prompts-thisWeekOnly = Idući tjedni zadržavaju uobičajeno vrijeme.
tournament-prompts-stopsWeekly = Prestaje i tjedna večer igara.
tournament-prompts-lastWeek = Ovaj se turnir igra i bit će zadnji.
tournament-prompts-removed = { $name } više nije na turniru.
tournament-prompts-claimed = Naslov je preuzet.

tournament-refusal-needsServer = Za turnir treba kanal na serveru jer njegove ploče moram sam objavljivati.
tournament-refusal-oneAtATime = Ovaj kanal već ima turnir, a može imati samo jedan odjednom.
tournament-refusal-weeklyForModerators = Tjednu večer igara postavlja netko s dopuštenjem Upravljanje porukama. Za jedan turnir izostavi `repeat`.
tournament-refusal-weeklyNeedsStart = Tjedna večer igara treba dan i vrijeme, npr. `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` svaki tjedan uzima drugu igru, pa treba `repeat:weekly`.
tournament-refusal-tooMany = Na ovom serveru već organiziraš { $most } turnira, a više ne može. Otkaži jedan pod Upravljaj ili pričekaj da završi.
tournament-refusal-referee = Tko ukloni igrača s turnira, ne može na njemu igrati.
tournament-refusal-longName = Taj `name` je predug. Najveći broj znakova: { $most }.
tournament-refusal-full = Turnir je pun: prima { $most } igrača.
tournament-refusal-closed = Turnir je počeo i više ne prima prijave.
tournament-refusal-over = Ovaj je turnir gotov.
tournament-refusal-removed = Uklonili su te s ovog turnira.
tournament-refusal-out = Više nisi na ovom turniru.
tournament-refusal-notIn = Na ovom turniru više nemaš igara, pa nemaš odakle izaći.
tournament-refusal-notEntered = { $name } nije na ovom turniru.
tournament-refusal-notOrganiser = O tome odlučuje organizator ili netko s dopuštenjem Upravljanje porukama.
tournament-refusal-tooFew = Trebaju barem dva igrača. Ako i ti želiš igrati, stisni Uđi.
tournament-refusal-qualifierOver = Kvalifikacije su gotove.
tournament-refusal-bowled = Tvoje su kvalifikacije odigrane. Javit ću ti ideš li u finale.

tournament-doubts-unreadable = U tome ne nalazim vrijeme. Probaj `20:00`, `Fri 8pm` ili `in 30 min`.
tournament-doubts-past = To je vrijeme već prošlo.
tournament-doubts-tooFar = To je predaleko: turnir mora početi u roku od { $days } dana.
tournament-doubts-which = Kada da počne? Stisni vrijeme ili ponovno upiši naredbu.

tournament-readIn = -# Vrijeme se čita u zoni servera, { $zone }, koju mijenja `/settings`.

tournament-command-description = Organiziraj turnir i saznaj tko je prvak ekipe
tournament-command-game = Što se igra (zadano bowling). Na tjednoj večeri mixed izmjenjuje igre
tournament-command-name = Naziv turnira, npr. Kup petkom
tournament-command-starts = Kada: 20:00, Fri 8pm, in 30 min (zadano: kad stisneš Kreni)
tournament-command-repeat = Ponavljaj ga svaki tjedan u ovo vrijeme (za moderatore)
