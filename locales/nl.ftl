### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Bowlen
kinds-daily = Dagbaan
kinds-rps = Steen, papier, schaar
kinds-skunk = Skunk

## names

names-computer = Computer
names-computerTag = CPU
names-anyone = Wie wil
names-deleted = Gewiste speler
names-others =
    { $others ->
        [one] { $others } ander
       *[other] { $others } anderen
    }
names-hidden = Verborgen speler

## buttons

buttons-join = Meedoen
buttons-leave = Verlaten
buttons-start = Start
buttons-addComputer = Computer erbij
buttons-removeComputer = Computer eraf
buttons-decline = Weigeren
buttons-accept = Aannemen
buttons-rematch = Revanche
buttons-hint = Hint
buttons-bottom = Omlaag
buttons-bringBack = Terughalen
buttons-giveUp = Opgeven
buttons-friends = Met vrienden
buttons-computer = Tegen computer
buttons-challenge = Of daag een vriend uit…
buttons-previous = Vorige
buttons-next = Volgende
buttons-cancel = Terug
buttons-details = Details
buttons-review = Analyse
buttons-apart = Nu bowlen
buttons-together = Samen
buttons-kick = Verwijder…

## lobby

lobby-seated = Spelers: { $seated } van { $most }
lobby-host = { $name } (host)
lobby-alone = Alleen? Start tegen een computer.
lobby-rematchCall = { $mentions } Revanche? Tik op Meedoen.

## board

challenge-call = { $mention }, { $name } daagt je uit!
challenge-apart = **Nu bowlen**: meteen, op je eigen baan. De scores worden vergeleken als jullie allebei klaar zijn.
challenge-together =
    { $minutes ->
        [one] **Samen**: één live bord, als jullie er allebei binnen { $minutes } minuut op tikken.
       *[other] **Samen**: één live bord, als jullie er allebei binnen { $minutes } minuten op tikken.
    }
challenge-ready = ✋ { $name } staat tot { $time } klaar om samen te bowlen.
board-challenge = { $mention }, { $name } daagt je uit! Met een zet doe je mee.
board-openChallenge = { $name } daagt iedereen uit. Wie het eerst zet, speelt!
board-waitingFor = ⏳ Wachten op { $names }
board-late = ⏰ Te laat: { $names }
board-deadline = -# Deadline { $time }
board-closes = -# Verloopt { $time }
board-moved = -# Dit spel staat nu lager. `/game board` vindt het.
board-gone = 🚪 Af: { $names }
board-summons = { $mentions } Aan de slag!
board-cardMoved = -# Deze kaart staat nu lager.
board-thinking = -# Momentje…

## final

final-winners =
    { $winners ->
        [one] 🏆 { $names } wint!
       *[other] 🏆 { $names } winnen samen!
    }
final-finished = 🏁 { $name } is klaar!
final-noWinner = 🏁 Geen winnaar
final-left = Opgestapt: { $names }
final-timedOut = Te laat: { $names }
final-personalBest = ⭐ Eigen record: { $bests }
final-bests-score = { $name } met { $score }
final-bests-milestone = { $name } met { $score }, eerste 200
final-bests-streak =
    { $wins ->
        [one] { $name } met { $wins } zege op rij
       *[other] { $name } met { $wins } zeges op rij
    }
final-series =
    { $games ->
        [one] Stand na { $games } potje: { $scores }
       *[other] Stand na { $games } potjes: { $scores }
    }
final-stoppedBy = { $name } stopte het spel.
final-countsFor = Het telt wel voor { $names }.
final-countsAs = Het telt als **{ $score }** punten.
final-countsForNobody = Het telt voor niemand.
final-uncontested = Telt niet: beiden moeten een zet doen.
final-tooOften = Telt niet: hooguit drie zeges per dag op dezelfde mensen.

## endings

endings-abandoned = De laatste persoon is af, dus het spel is voorbij.
endings-stopped = Het spel is gestopt.
endings-expired = Dit bleef te lang liggen en is verlopen.
endings-declined = De uitdaging is geweigerd.
endings-cancelled = Afgeblazen voor de start.
endings-replaced = Vervangen door een nieuwer spel.
endings-hidden = Discord laat mijn berichten hier alleen aan jou zien, dus niemand anders kon meespelen. Vraag een moderator om mij aan de server toe te voegen of Externe apps gebruiken toe te staan, of speel in een DM.
endings-undelivered = Ik kon het bord tien minuten niet tonen, dus het spel is afgeblazen.
endings-erased = Gesloten, omdat de gegevens van de speler zijn gewist.

## prompts

prompts-reallyLeave = Dit spel verlaten?
prompts-alreadyPlaying = Je speelt hier al zo’n spel.
prompts-left = Je hebt het spel verlaten.
prompts-alreadyOut = Je doet niet meer mee aan dat spel.
prompts-joinedRematch = Je doet mee. De revanche staat verder naar beneden.
prompts-costs-loss = Verlaten telt als verlies.
prompts-costs-try = Je krijgt geen tweede poging op deze baan.
prompts-costs-place = Je ligt dan uit het toernooi.
prompts-finished = Je bent klaar en je score blijft staan. Je hoeft niet op de anderen te wachten.
prompts-cancelled = Er is niets veranderd.

## refusal

refusal-spectator = Je doet niet mee aan dit spel. Met `/help` zie je hoe je er zelf een start.
refusal-notYourTurn = Je bent niet aan de beurt.
refusal-alreadyChosen = Je koos { $choice }, en dat blijft staan. We wachten op de anderen.
refusal-illegalMove = Die zet kan nu niet.
refusal-withdrawn = Je ligt uit dit spel.
refusal-over = Dit spel is voorbij.
refusal-started = Dat spel is al begonnen.
refusal-gone = Dit spel is niet meer opgeslagen. Met `/help` zie je hoe je een nieuw start.
refusal-unknownButton = Die knop hoort niet bij een spel hier.
refusal-unknownCommand = Dat commando heb ik niet meer. Met `/help` zie je welke ik wel heb.
refusal-noHint = Hints zijn alleen voor spellen met één persoon.
refusal-full = Deze tafel is vol: er is plek voor { $most }.
refusal-tooManyForMode = In die modus is maar plek voor { $most }.
refusal-joinFirst = Tik eerst op Meedoen.
refusal-hostFirst = Dat is nu nog aan de host. Iedereen aan tafel mag het { $time } ook.
refusal-hostOnly = Alleen de host kan de modus wijzigen.
refusal-ownChallenge = Dit is je eigen uitdaging. Tik op Verlaten om die in te trekken.
refusal-yourself = Je kunt jezelf niet uitdagen. Kies een vriend, of mij om tegen de computer te spelen.
refusal-otherBot = Andere bots kunnen niet op knoppen drukken. Kies een vriend, of mij om tegen de computer te spelen.
refusal-rematchForPlayers = Alleen de spelers van dit spel kunnen om revanche vragen.
refusal-mayNotEnd = Om een spel van anderen te beëindigen heb je het recht Berichten beheren nodig. Met `/game leave` stap je eruit.
refusal-stake = Je zit nog in dit toernooi, dus je kunt geen speler verwijderen, geen spel stoppen en het niet afblazen. Je kunt het verlaten, of een moderator vragen die niet meespeelt.
refusal-justMoved = Die kaart is net omlaag verplaatst. Dat kan { $time } weer.
refusal-channelLimit = In dit kanaal lopen { $most } spellen, en dat is het maximum. Maak er een af of kies een ander kanaal.
refusal-playerLimit = Je zit in { $most } lopende spellen, en dat is het maximum. Maak er eerst een af of verlaat er een.
refusal-startLimit = Dat zijn veel nieuwe spellen. Je kunt er { $time } weer een starten.
refusal-removed = Je bent van deze tafel verwijderd.
refusal-mayNotRemove = Alleen de host of iemand met het recht Berichten beheren kan een speler verwijderen.
refusal-reviewForPlayers = De analyse is voor wie dit spel heeft gespeeld.
refusal-reviewLater = Anderen kunnen nog op deze baan bowlen. De analyse komt vrij als de baan sluit.

## trouble

trouble-busy = Mijn database is vergrendeld door een ander programma, dus dat telde niet. Je spel is veilig: probeer het zo opnieuw.
trouble-full = Mijn schijf is vol, dus dat telde niet. Je spel is veilig: meld het aan wie mij host en probeer het dan opnieuw.
trouble-readOnly = Mijn database is alleen-lezen, dus dat telde niet. Je spel is veilig: meld het aan wie mij host en probeer het dan opnieuw.
trouble-broken = Ik kan niet naar mijn schijf schrijven, die misschien vol is, dus dat telde niet. Meld het aan wie mij host en probeer het dan opnieuw.
trouble-damaged = Mijn database is beschadigd, dus dat telde niet. Vraag wie mij host om een back-up terug te zetten.
trouble-unexpected = Er ging bij mij iets mis, dus dat telde niet. Probeer het opnieuw.
trouble-notShown = Ik kon dat hier niet tonen: misschien is de thread vergrendeld of hield een filter het tegen. Een eventueel spel is opgeslagen.
trouble-messageGone = Dat bericht is verwijderd. Was het een spel, dan haalt `/game board` het terug.

## news

news-late = { $mentions } De tijd is om. { $story }
news-forfeited = { $mentions } De tijd is om, dus je ligt uit dit spel.
news-boardGone = `/game board` haalt het bord terug.
news-safeMove = Ik heb een zet voor je gedaan.
news-oneMoreMiss = Mis je de volgende ook, dan lig je eruit.
news-notAwaited = Ik speel voor je tot je weer tikt.
news-ready = { $mentions } { $name } staat klaar om te bowlen! Tik binnen een paar minuten op Samen, of op Nu bowlen wanneer je wilt.
news-accepted = { $mentions } { $name } heeft je uitdaging aangenomen!
news-awaited = { $mentions } Jouw beurt! Je tijd verloopt { $time }.
news-over = { $mentions } Je spel is voorbij.

## options

options-invalid = Met die waarde voor `{ $option }` kan ik niets. Dit kan wel: { $allowed }
options-range = { $least } t/m { $most }
options-clash = `{ $first }` en `{ $second }` spreken elkaar tegen. Laat er een weg.
options-tooManyComputers = In deze modus is plek voor { $most } computers. In `mode:party` passen er meer.
options-rollsOrSkill = Geef `rolls` om een game uit te rekenen, zoals `X 7/ 9- X`, of `skill` om er een te laten verzinnen.
options-level = Hoe goed computers spelen (standaard normal)

## manage

manage-none = Je hebt geen lopend spel in dit kanaal.
manage-noneToEnd = Er is hier geen spel dat jij kunt beëindigen. Voor spellen van anderen heb je het recht Berichten beheren nodig.
manage-noMatch = Geen van je lopende spellen in dit kanaal past daarbij. Kies een van de suggesties.
manage-nothingLive = Er is in dit kanaal geen spel om te beëindigen. Een toernooi blaas je af via Beheren, op de kaart ervan.
manage-noMatchToEnd = Geen spel in dit kanaal past daarbij. Kies een van de suggesties.
manage-several = Er zijn hier meerdere spellen. Kies er een met de optie `game`:
manage-ended = Het spel is beëindigd.
manage-command-description = Vind, verlaat of beëindig een spel in dit kanaal
manage-command-board = Zet het bord van je spel opnieuw onderaan
manage-command-leave = Verlaat je spel
manage-command-end = Stop je eigen solospel, of elk spel als je het recht Berichten beheren hebt
manage-command-game = Welk spel, als er meerdere zijn

## levels

levels-easy = Makkelijk
levels-normal = Normaal
levels-expert = Expert

## stepUp

stepUp-normal = Niveau hoger: normaal
stepUp-expert = Daag de expert uit

## bowling

bowling-title = Bowlen
bowling-turn = Frame { $frame }, bal { $ball }
bowling-lobby =
    Tien frames, één tik per bal, en iedereen bowlt tegelijk.
    Jullie delen één baan, dus leer van elkaars missers.
bowling-help =
    Tien frames, één tik per bal. Power geeft de meeste strikes, Hook vergeeft meer. Verborgen olie stuurt beide en droogt op.
    - `/bowl` begint meteen
    - `opponent` daagt een vriend uit
    - `mode:group` opent een lobby
    - `mode:daily` kan eens per dag
bowling-dailyRules = Eén poging, op de dagbaan van de server.
bowling-styles-power = Power
bowling-styles-straight = Recht
bowling-styles-hook = Hook
bowling-opening-alone = **{ $name }**, tik op een bal, ⚡ of 🪝. Met de zijknoppen mik je opzij.
bowling-opening-company = Iedereen kiest een bal, ⚡ of 🪝. Mik met de zijknoppen.
bowling-balls-power = { $ball }: meeste strikes, mik goed
bowling-balls-straight = { $ball }: negeert olie, voor spares
bowling-balls-hook = { $ball }: buigt af, vergeeft meer
bowling-aims-left = { $style } { $steps } links
bowling-aims-centre = { $style } midden
bowling-aims-right = { $style } { $steps } rechts
bowling-patterns-house-name = Huisolie
bowling-patterns-house-note = Mild, en droogt traag.
bowling-patterns-long-name = Lange olie
bowling-patterns-long-note = Ballen glijden naar rechts tot Power de baan droogt.
bowling-patterns-short-name = Korte olie
bowling-patterns-short-note = Droogt snel: ballen trekken naar links.
bowling-patterns-patchy-name = Grillige olie
bowling-patterns-patchy-note = Verandert elk frame een beetje.
bowling-practice = Oefenen, telt niet
bowling-computerSkill = Computerniveau { $skill }
bowling-hints-oil = Verborgen olie stuurt mee.
bowling-hints-drift = Power gaat steeds meer naar links.
bowling-hints-left = Mik meer naar links dan net.
bowling-hints-right = Mik meer naar rechts dan net.
bowling-hints-again = Je mikte goed op de pocket.
bowling-hints-pin = { $button } rolt recht op pin { $pin } af.
bowling-hints-corner = Bij pin { $pin } wijkt de bal uit: neem { $button }.
bowling-tips-mixed = Bij tien pins staat Power boven.
bowling-atPocket-on = Vol in de pocket.
bowling-atPocket-left = { $cm } cm links van de pocket.
bowling-atPocket-right = { $cm } cm rechts van de pocket.
bowling-atPin-on = Vol op pin { $pin }.
bowling-atPin-left = { $cm } cm links van pin { $pin }.
bowling-atPin-right = { $cm } cm rechts van pin { $pin }.
bowling-stand =
    { $howMany ->
        [one] Pin { $pins } staat.
       *[other] Pins { $pins } staan.
    }
bowling-missed =
    { $howMany ->
        [one] Pin { $pins } gemist.
       *[other] Pins { $pins } gemist.
    }
bowling-facing =
    { $howMany ->
        [one] pin { $pins }
       *[other] nog { $pins }
    }
bowling-allStand = Alles staat nog.
bowling-pins =
    { $pins ->
        [one] { $pins } pin
       *[other] { $pins } pins
    }
bowling-crowd-strikes =
    { $strikes ->
        [one] { $strikes } strike
       *[other] { $strikes } strikes
    }
bowling-crowd-spares =
    { $spares ->
        [one] { $spares } spare
       *[other] { $spares } spares
    }
bowling-crowd-nothing = Iedereen liet pins staan.
bowling-offset-left = { $cm } cm links
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm rechts
bowling-firstBalls-heading = Recente 1e ballen:
bowling-splitKey = s = split
bowling-withdrawn = Gestopt
bowling-calls-strike = Strike!
bowling-calls-double = Dubbel!
bowling-calls-turkey = Turkey!
bowling-calls-run = { $strikes } op rij!
bowling-calls-perfect = Perfecte 300!
bowling-calls-spare = Spare!
bowling-calls-split = Split!
bowling-calls-splitMade = Split raak!
bowling-calls-gutter = In de goot!
bowling-leaves-bedposts = Doelpalen!
bowling-leaves-bigFour = Big four-split!
bowling-leaves-greekChurch = Greek church!
bowling-leaves-babySplit = Babysplit!
bowling-leaves-sourApple = Sour apple!
bowling-leaves-bucket = Bucket!
bowling-leaves-washout = Washout!
bowling-oil-revealed = Olie-effect op een hook: eerst { $first }, op het eind { $last }.
bowling-oil-secret = De olie blijft geheim.
bowling-rollOff-title = Roll-off
bowling-rollOff-ball = Bal { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] Ieder één bal, om { $places } plek. Gelijk? Dan nog een.
       *[other] Ieder één bal, om { $places } plekken. Gelijk? Dan nog een.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } bowlen om { $places } plek.
       *[other] { $bowlers } bowlen om { $places } plekken.
    }
bowling-rollOff-through = Door
bowling-rollOff-out = Af
bowling-timeout-strike = Ik gooide voor je met een middenknop, en het werd een strike.
bowling-timeout-spare = Ik gooide voor je met een middenknop, en het werd een spare.
bowling-timeout-felled = Ik gooide voor je met een middenknop: { $pins } van de { $standing } om.
bowling-timeout-waiting = Ik heb een middenknop voor je gekozen.
bowling-notDue-sitsOut = Met je strike is dit frame klaar. In het volgende bowl je weer.
bowling-notDue-finished = Je hebt alle tien frames gegooid. De anderen zijn nog bezig.
bowling-notDue-through = Je bent door. Wie gelijk eindigde, gooit nog eens.
bowling-notDue-out = Je ligt uit de roll-off. Wie gelijk eindigde, gooit nog eens.
bowling-details-history = Bal voor bal, met de afstand tot het doel:
bowling-details-aiming = De middenknoppen mikken op de pocket, net rechts van de voorste pin, of op de voorste pin die nog staat. Elke stap is { $rackCm } cm, of { $leaveCm } cm bij restpins.
bowling-details-drying = Als de baan opdroogt, eindigen ballen verder naar links.
bowling-details-marks = Op het plaatje is de groene streep de pocket, en de stippen zijn de recente eerste ballen.
bowling-details-nothing = Er is geen bal gegooid.
bowling-review-title = Analyse
bowling-lessons-power = Begin met { $power } voor de meeste strikes, schuif naar rechts als de baan opdroogt en neem { $hook } als de knoppen op zijn.
bowling-lessons-drift = Elke bal met { $power } droogt de baan, dus de volgende komt zo’n { $cm } cm meer links uit: schuif op tijd naar rechts.
bowling-lessons-hook = Neem { $hook }, die meer vergeeft, als geen knop met { $power } op de pocket uitkomt.
bowling-lessons-aim = De olie stuurt elke bal ongeveer als de vorige, dus mik tegen je laatste misser in.
bowling-lessons-spare = Gooi voor een spare de middelste { $straight }: daar heeft olie geen vat op.
bowling-lessons-corner = Gooi bij pin 7 of 10 { $straight } één stap naar het midden, want de baan loopt af naar de goten.
bowling-review-atRack = Frame { $frame }: { $better } had { PERCENT($chance) } kans op een strike, en jouw { $chosen } had { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [one] Frame { $frame }, met pin { $pins } over: { $better } had { PERCENT($chance) } kans, en jouw { $chosen } had { PERCENT($chosenChance) }.
       *[other] Frame { $frame }, met pins { $pins } over: { $better } had { PERCENT($chance) } kans, en jouw { $chosen } had { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Niets op aan te merken: geen andere knop was duidelijk beter.
bowling-review-goodLuck = Geluk leverde je ongeveer **{ $points }** op.
bowling-review-badLuck = Pech kostte je ongeveer **{ $points }**.
bowling-review-labels-oil = Olie-effect
bowling-review-labels-left = Links
bowling-review-labels-target = Doel
bowling-review-labels-right = Rechts
bowling-review-labels-example = Bal uit een tip
bowling-review-alt = Een grafiek van het olie-effect tijdens de game, en van waar elke bal uitkwam.
bowling-verdicts-alone = Tien frames gegooid, met een score van { $score }.
bowling-verdicts-won = Na tien frames gewonnen met { $score } tegen { $second }.
bowling-verdicts-tied = Gelijk op { $score } na tien frames, dus de winst is gedeeld.
bowling-verdicts-rollOff = De roll-off is beslist. Door: { $through }.
bowling-verdicts-nobodyLeft = Niemand heeft de game uitgespeeld.
bowling-alt-lane = De pins en de scorekaart.
bowling-alt-opening = Alle tien pins staan klaar.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, nog pin { $pins }.
bowling-costOfLeaving = Het telt als { $score } in je gemiddelde, met { $pins } pins voor elk frame dat je niet gooit.
bowling-stats-average =
    { $games ->
        [one] Gemiddeld **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** in { $games } game
       *[other] Gemiddeld **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** in { $games } games
    }
bowling-stats-scope = Met dagbaan en toernooien
bowling-stats-high = Hoogste game **{ $score }**
bowling-stats-strikes = Strikes { PERCENT($share) }
bowling-stats-spares = Spares { PERCENT($share) }
bowling-stats-latest = Laatste: { $scores }
bowling-stats-recent =
    { $games ->
        [one] Laatste game, elke soort
       *[other] Laatste { $games } games, alle soorten
    }
bowling-stats-chartAverage = Gemiddeld { $average }
bowling-stats-oldest = Oudste
bowling-stats-newest = Laatste
bowling-stats-abandoned =
    { $games ->
        [one] { $games } game opgegeven
       *[other] { $games } games opgegeven
    }
bowling-command-description = Bowl tien frames, alleen of met vrienden
bowling-command-opponent = Daag een vriend uit
bowling-command-mode = solo, group (een lobby voor maximaal 8), computer of daily (één poging per dag)
bowling-command-skill = Voegt een computer toe, van 0 (mist altijd) tot 1 (altijd strike)
bowling-command-pattern = Oefen op één oliepatroon, zonder dat het telt: house, long, short of patchy

## daily

daily-needsServer = De dagbaan is een wedstrijd binnen een server, dus die kan hier niet.
daily-closed = De baan van die dag is dicht. De volgende opent { $time }.
daily-alreadyPlayed = Je bent vandaag al geweest. De volgende baan opent { $time }.
daily-result = 🎳 { $name } gooide **{ $score }** op de dagbaan.
daily-standing =
    { $days ->
        [one] Nu plek { $place } van { $field } · reeks: { $days } dag
       *[other] Nu plek { $place } van { $field } · reeks: { $days } dagen
    }
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Delen
daily-alreadyShared = Je hebt deze score al gedeeld.
daily-nothingToShare = Je hebt van die dag geen score om te delen.
daily-overAverage = 📈 { $pins } boven gemiddeld ({ $average })
daily-underAverage = 📉 { $pins } onder gemiddeld ({ $average })
daily-onAverage = Precies gemiddeld ({ $average })
daily-nextToCatch = Net boven je in de league: { $name } (+{ $pins })
daily-leadsLeague = 👑 Jij leidt de maandleague.
daily-splitMade = ✨ De split { $pins } gemaakt!
daily-crossedMidnight = -# 🌙 Klaar na middernacht; telt voor de begindag, { $day }.
daily-nothingToReview = Je hebt die dag geen game uitgespeeld, dus er is geen analyse.
daily-bowl = Bowlen
daily-yesterday = 👑 Gisteren: { $names } met **{ $score }**
daily-run =
    { $days ->
        [one] 📅 Serverreeks: { $days } dag
       *[other] 📅 Serverreeks: { $days } dagen
    }
daily-nobodyYet = Nog geen scores. Zet de toon!
daily-nobody = Geen scores op die dag.
daily-more = en nog { $players }
daily-closes = -# Ieder één poging. Sluit { $time }.
daily-lastGames = -# Dicht. Wie voor middernacht begon, telt mee.
daily-finalTable = -# Eindstand
daily-moved = -# De dagkaart staat nu in { $channel }.

## duel

duel-title = 🎳 Bowlingduel
duel-call = { $mentions } Tik op Nu bowlen als je zover bent.
duel-rules = Jullie bowlen elk apart een hele game, op dezelfde baan. De scores blijven geheim tot beide binnen zijn, en wie niet uitspeelt, verliest.
duel-solo = Het telt als een sologame.
duel-status-waiting = ⏳ { $name } moet nog bowlen
duel-status-bowling = 🎳 { $name } is aan het bowlen
duel-status-done = ✅ { $name } heeft gebowld
duel-status-unfinished = 🚪 { $name } speelde niet uit
duel-status-declined = 🚪 { $name } weigerde
duel-status-absent = 🚪 { $name } bowlde niet
duel-isApart = Deze uitdaging wordt apart gespeeld, dus die tik telde niet. Nu bowlen opent je eigen game.
duel-alreadyBowled = Je hebt je game gespeeld. De kaart toont de uitslag zodra beide binnen zijn.
duel-alreadyStarted = Je bent al begonnen. Nu bowlen haalt je bord terug, en met Verlaten daarop geef je op.
duel-rematchIsOpen = De revanche staat al open. { $where }
duel-rivalGone = De gegevens van je tegenstander zijn gewist. `/bowl` start een nieuwe game.

## help

help-title = Skunk Alley
help-more =
    { "" }**Meer**
    - `/tournament` kroont een kampioen
    - `/scorecard` telt een echte game
    - `/stats` toont je resultaten
    - `/leaderboard` toont de ranglijst
    - `/game` vindt of stopt een spel
    - `/settings` stelt de server in
    - `/privacy` toont je gegevens
help-command = Zo werken de spellen
help-rules = Regels
help-back = Terug

## handicap

handicap-given = Handicap: { $bowlers }
handicap-included = Scores incl. handicap
handicap-level = Gelijke handicap: niets erbij
handicap-levelNewcomer = Niets erbij: handicap pas na 3 games
handicap-lobby = Met handicap
handicap-option = Geef zwakkere bowlers extra pins, in een uitdaging of een groep
handicap-needsPeople = Een `handicap` trekt een spel tussen mensen gelijk. Kies een `opponent` of gebruik `mode:group`. De dagbaan heeft ook altijd een handicapwinnaar.
handicap-name = Met handicap
handicap-own = Handicap **+{ $pins }**
handicap-none = Je krijgt een handicap na { $games } games.
handicap-method = { PERCENT($share) } van het gat tussen het beste kwart van de laatste { $games } games en { $base }, hooguit { $most }. Daalt meteen en stijgt langzaam.
handicap-leader = 🎯 Met handicap: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Scratch: { $names } · **{ $total }**
handicap-standing = Met handicap { $total }: plek { $place } van { $field }

## rivalry

rivalry-leads = ⚔️ Totaal: { $name } leidt, { $score }
rivalry-level = ⚔️ Totaal: gelijk, { $score }
rivalry-closest = ⚔️ Aartsrivaal: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Ranglijsten horen bij servers. `/stats` werkt hier wel.
leaderboard-allTime = Aller tijden
leaderboard-periods-today = Vandaag
leaderboard-periods-month = Deze maand
leaderboard-periods-last_month = Vorige maand
leaderboard-empty = Er staat nog niemand op.
leaderboard-page = Pagina { $page } van { $pages }
leaderboard-figures-average =
    { $games ->
        [one] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } in { $games } game
       *[other] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } in { $games } games
    }
leaderboard-figures-total =
    { $pins ->
        [one] { $pins } pin
       *[other] { $pins } pins
    } in { $days ->
        [one] { $days } dag
       *[other] { $days } dagen
    }
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } zege
       *[other] { $wins } zeges
    } in { $games ->
        [one] { $games } potje
       *[other] { $games } potjes
    }
leaderboard-figures-score =
    { $score ->
        [one] { $score } pin
       *[other] { $score } pins
    }
leaderboard-figures-league =
    { $games ->
        [one] **{ $pins }** in { $games } game, max. { $best }
       *[other] **{ $pins }** in { $games } games, max. { $best }
    }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } titel
       *[other] { $titles } titels
    }
leaderboard-figures-season =
    { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }
leaderboard-rules-average =
    { $games ->
        [one] Op gemiddelde, met minstens { $games } game.
       *[other] Op gemiddelde, met minstens { $games } games.
    }
leaderboard-rules-total = Op totaal aantal pins, dus elke dag telt.
leaderboard-rules-wins = Op zeges tegen mensen.
leaderboard-rules-score = Ieder één poging op dezelfde baan.
leaderboard-rules-league = Op ieders { $games } beste dagscores. Bij gelijke stand wint de hoogste losse game.
leaderboard-rules-titles = Op gewonnen maandleagues.
leaderboard-rules-handicapDay = Op de score op de dagbaan plus handicap. Een handicap krijg je na drie games.
leaderboard-rules-handicapMonth = Op ieders { $games } beste dagscores plus handicap.
leaderboard-rules-season = Een punt voor meedoen aan een toernooi met { $players } of meer, en tot { $first }, { $second } of { $third } extra voor het podium. Alleen je beste van elke dag telt.
leaderboard-champions = 🏆 Laatste kampioenen: { $names }
leaderboard-tournaments = Toernooien
leaderboard-own = 👉 { $name }: plek { $place }, { $figures }
leaderboard-needsGames =
    { $games ->
        [one] 👉 { $name }: nog { $games } game voor een plek
       *[other] 👉 { $name }: nog { $games } games voor een plek
    }
leaderboard-unranked = 👉 { $name }: nog geen plek
leaderboard-command-description = Toon de beste spelers van deze server
leaderboard-command-game = Welk spel, de maandleague, de handicapstand daarvan of het toernooiseizoen
leaderboard-command-period = today (vandaag), month (standaard), last_month (vorige maand) of all (aller tijden)

## league

league-name = League
league-champions =
    { $champions ->
        [one] 👑 **{ $names } is kampioen!**
       *[other] 👑 **{ $names } delen de titel!**
    }
league-games =
    { $games ->
        [one] -# { $games } game · max. { $best }
       *[other] -# { $games } games · max. { $best }
    }
league-again = Er is een nieuwe league begonnen. Je { $games } beste dagscores tellen.

## privacy

privacy-title = Je gegevens
privacy-stored =
    { "" }**Wat ik bewaar**
    Je Discord-ID en namen, je spellen met hun server en kanaal, je resultaten, titels, handicap en standen tegen rivalen, je deelname aan duels en toernooien, en je laatste 200 rondes tegen de expert in steen, papier, schaar. Ik kan je berichten niet lezen.
privacy-kept =
    { "" }**Hoe lang**
    Een stilliggend spel eindigt na { $idleDays ->
        [one] { $idleDays } dag
       *[other] { $idleDays } dagen
    }, en de zetten van een afgelopen spel worden gewist na { $finishedDays ->
        [one] { $finishedDays } dag
       *[other] { $finishedDays } dagen
    }. De rest blijft tot je die zelf wist.
privacy-remains =
    { "" }**Wat er na het wissen blijft**
    Berichten die ik heb geplaatst, blijven op Discord staan. Back-ups voor een upgrade of herstel worden gewist na { $backupDays ->
        [one] { $backupDays } dag
       *[other] { $backupDays } dagen
    }.
privacy-contact =
    { "" }**Vragen, correcties en problemen**
    De beheerder van deze bot: { $contact }
privacy-contactUnknown =
    { "" }**Vragen, correcties en problemen**
    Vraag het aan wie deze bot heeft toegevoegd.
privacy-export = Gegevens exporteren
privacy-delete = Gegevens wissen
privacy-confirm = Alles wissen
privacy-exported = Dit is wat ik over je heb.
privacy-gathering = Het is veel, dus ik ben het aan het verzamelen. Het bestand komt hier zo.
privacy-exportLimit =
    { $most ->
        [one] Je kunt je gegevens één keer per uur exporteren. Probeer het { $time } opnieuw.
       *[other] Je kunt je gegevens { $most } keer per uur exporteren. Probeer het { $time } opnieuw.
    }
privacy-deleteLimit =
    { $most ->
        [one] Er is niets gewist: je kunt je gegevens één keer per uur wissen. Probeer het { $time } opnieuw.
       *[other] Er is niets gewist: je kunt je gegevens { $most } keer per uur wissen. Probeer het { $time } opnieuw.
    }
privacy-reallyDelete = Je resultaten, namen, lopende spellen en wat de expert onthoudt wissen, op alle servers? Dit kun je niet ongedaan maken.
privacy-deleted = Je gegevens zijn gewist.
privacy-command = Bekijk, exporteer of wis wat er over je is opgeslagen
privacy-traces = Als nieuwe back-ups mislukken, blijft de laatste goede langer bewaard. Om te voorkomen dat wissen een tweede poging oplevert, bewaar ik een paar feiten onder een geheime hash van je ID, zonder je naam.
privacy-ownBackups = De eigen back-ups van de beheerder blijven bestaan.
privacy-dailyBackups =
    { $days ->
        [one] Mijn dagelijkse back-ups bewaren gewiste gegevens maximaal { $days } dag, en die van de beheerder blijven bestaan.
       *[other] Mijn dagelijkse back-ups bewaren gewiste gegevens maximaal { $days } dagen, en die van de beheerder blijven bestaan.
    }

## rps

rps-help =
    Jullie kiezen blind. Wie het eerst twee rondes pakt, wint.
    - `/rps` is tegen de computer
    - `opponent` daagt een vriend uit
    - `weapons:5` met hagedis en Spock
    - `level:expert` leert je gewoontes
rps-title = Steen, papier, schaar
rps-rules =
    Jullie kiezen blind, en bij gelijkspel moet het opnieuw.
    Wie het eerst { $wins ->
        [one] { $wins } ronde
       *[other] { $wins } rondes
    } pakt, wint.
rps-weapons-rock = Steen
rps-weapons-paper = Papier
rps-weapons-scissors = Schaar
rps-weapons-lizard = Hagedis
rps-weapons-spock = Spock
rps-weapons-fire = Vuur
rps-weapons-water = Water
rps-weapons-air = Lucht
rps-weapons-sponge = Spons
rps-beats-rock = Steen klopt
rps-beats-paper = Papier klopt
rps-beats-scissors = Schaar klopt
rps-beats-lizard = Hagedis klopt
rps-beats-spock = Spock klopt
rps-beats-fire = Vuur klopt
rps-beats-water = Water klopt
rps-beats-air = Lucht klopt
rps-beats-sponge = Spons klopt
rps-victories-rock-scissors = Steen breekt schaar
rps-victories-rock-lizard = Steen plet hagedis
rps-victories-rock-fire = Steen smoort vuur
rps-victories-rock-sponge = Steen plet spons
rps-victories-paper-rock = Papier bedekt steen
rps-victories-paper-spock = Papier weerlegt Spock
rps-victories-paper-air = Papier wuift lucht weg
rps-victories-paper-water = Papier drijft op water
rps-victories-scissors-paper = Schaar knipt papier
rps-victories-scissors-lizard = Schaar onthoofdt hagedis
rps-victories-scissors-sponge = Schaar knipt spons
rps-victories-scissors-air = Schaar klieft lucht
rps-victories-lizard-paper = Hagedis eet papier
rps-victories-lizard-spock = Hagedis vergiftigt Spock
rps-victories-spock-rock = Spock verdampt steen
rps-victories-spock-scissors = Spock sloopt schaar
rps-victories-fire-paper = Vuur verbrandt papier
rps-victories-fire-scissors = Vuur smelt schaar
rps-victories-fire-sponge = Vuur schroeit spons
rps-victories-water-rock = Water slijt steen
rps-victories-water-scissors = Water tast schaar aan
rps-victories-water-fire = Water blust vuur
rps-victories-air-rock = Lucht schuurt steen
rps-victories-air-fire = Lucht dooft vuur
rps-victories-air-water = Lucht droogt water
rps-victories-sponge-paper = Spons weekt papier
rps-victories-sponge-water = Spons slurpt water
rps-victories-sponge-air = Spons vangt lucht
rps-progress = Ronde { $round } · tot de { $wins }
rps-levels-easy = 🤖 Computer: makkelijk
rps-levels-normal = 🤖 Computer: normaal
rps-levels-expert = 🤖 Computer: expert
rps-prompt = Kies een wapen. Niemand ziet het.
rps-picture-round = Ronde
rps-picture-score = Stand
rps-picture-key = Wat wint van wat
rps-alt-opening = { $one } en { $other } heffen hun vuist. Het staat 0–0.
rps-alt-round = Ronde { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Het staat { $score }.
rps-versus = **{ $one }** vs **{ $other }**
rps-draw = Gelijk: kies weer.
rps-bothPicked = Allebei { $weapon }
rps-point = Punt voor **{ $name }**!
rps-roundsKey = De rondes, met keuze en score van { $name } eerst:
rps-tryExpert = 🔍 De expert leert je gewoontes.
rps-greeting-easy = Deze computer heeft een gewoonte. Zie jij die?
rps-greeting-expert = De expert leert je gewoontes, maar ziet je keuze nooit.
rps-greeting-remembers =
    { $rounds ->
        [one] De expert kent je laatste ronde nog.
       *[other] De expert kent je laatste { $rounds } rondes nog.
    }
rps-verdict-wins =
    { $rounds ->
        [one] Won als eerste een ronde.
       *[other] Won als eerste { $rounds } rondes.
    }
rps-verdict-limit = Stond voor na alle { $rounds } rondes.
rps-verdict-level = Het stond gelijk na alle { $rounds } rondes.
rps-verdict-forfeit = **{ $name }** gaf op.
rps-verdict-abandoned = Geen van beiden speelde uit.
rps-habit = 🧠 { $sentence } De expert zag dit { $times } van de { $chances } keer.
rps-hunch = 🔍 De expert vermoedt iets: { $sentence } Dat is { $times } van de { $chances }, misschien toeval. Speel nog eens.
rps-noHabit =
    { $rounds ->
        [one] 🔍 De expert vond in { $rounds } ronde geen gewoonte. Speel nog eens: hij let op.
       *[other] 🔍 De expert vond in { $rounds } rondes geen gewoonte. Speel nog eens: hij let op.
    }
rps-favourite = **{ $name }** heeft een favoriet: { $weapon }.
rps-reflexes-repeats = **{ $name }** kiest graag weer hetzelfde wapen.
rps-reflexes-switches = **{ $name }** wisselt graag elke ronde van wapen.
rps-reflexes-staysAfterWin = **{ $name }** houdt vaak een wapen dat net won.
rps-reflexes-switchesAfterLoss = **{ $name }** ruilt vaak een wapen dat net verloor.
rps-reflexes-climbs = **{ $name }** kiest vaak wat wint van de eigen vorige zet.
rps-reflexes-descends = **{ $name }** kiest vaak wat verliest van de eigen vorige zet.
rps-reflexes-copies = **{ $name }** aapt vaak de vorige computerzet na.
rps-reflexes-counters = **{ $name }** kiest vaak wat wint van de vorige computerzet.
rps-command-description = Speel steen, papier, schaar tegen een vriend of de computer
rps-command-opponent = Daag een vriend uit
rps-command-mode = computer, open (wie het eerst kiest, speelt tegen jou) of watch (twee computers)
rps-command-wins = Aantal te winnen rondes (standaard 2)
rps-command-weapons = 3, 5 (met hagedis en Spock) of 7

## scorecard

scorecard-title = Scorekaart
scorecard-final = Eindscore: **{ $score }**
scorecard-unfinished =
    Score tot nu toe: **{ $score }**
    Maximaal: **{ $best }**
scorecard-totalDiffers = De regel noemt een totaal van { $stated }, maar de ballen komen op { $total }.
scorecard-soFarLabel = Tussenstand
scorecard-finalLabel = Eindscore
scorecard-bestLabel = Maximaal { $best }
scorecard-alt = Een scorekaart met { $line }, goed voor een score van { $score }.
scorecard-errors-notRolls = De worpen moeten een lijst met aantallen pins zijn.
scorecard-errors-notText = De scoreregel moet tekst zijn.
scorecard-errors-notSkill = Het niveau moet een getal van 0 tot 1 zijn.
scorecard-errors-notRandom = De toevalsbron moet getallen van 0 tot 1 geven.
scorecard-errors-empty = Er staan geen ballen in die regel. Probeer iets als `X 7/ 9- 81`.
scorecard-errors-tooLong =
    { $most ->
        [one] Een scoreregel mag hooguit { $most } teken hebben.
       *[other] Een scoreregel mag hooguit { $most } tekens hebben.
    }
scorecard-errors-unfinished = De game is niet af: hij stopt in frame { $frame }.
scorecard-errors-gameOver = De game eindigt met frame { $frame }, maar er volgen nog ballen. Schrijf een totaal als `= 167`, en zet een dubbele punt achter een naam.
scorecard-errors-earlySpare = Frame { $frame }: vóór een spare moet een eerste bal staan, zoals in `7/`.
scorecard-errors-lateStrike = Frame { $frame }: een tweede bal kan geen strike zijn. Schrijf `7/` voor een spare, of `7-` als de tweede bal mis was.
scorecard-errors-notPins = Frame { $frame }: { $found } is geen aantal pins van 0 tot 10. Schrijf een frame als `7 2` en een totaal als `= 167`, en laat andere kolommen weg.
scorecard-errors-unknownMark = Frame { $frame }: “{ $found }” is geen bowlingteken. Gebruik aantallen pins, `X`, `/`, `-`, `F` of `G`.
scorecard-errors-acrossFrames = Frame { $frame }: “{ $found }” loopt door in het volgende frame. Zoek een bal te weinig of te veel, en schrijf elk frame apart: `72` voor een zeven en een twee, `7-` voor een zeven en een misser.
scorecard-errors-missingBall = In frame { $frame } ontbreekt een bal. Voeg de tweede toe: `{ $first }-` voor een misser, `{ $first }/` voor een spare, of het aantal pins.
scorecard-errors-otherColumns = In de rij staat { $stated } vóór de ballen, maar geen hele game erin komt daarop uit. Laat alles weg behalve de naam en de ballen, zoals in `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } lijkt een totaal, maar een scorekaart heeft de ballen nodig, zoals in `X 7/ 9- 81`. Schrijf bij één frame de ballen los: `7 2`.
scorecard-errors-runningTotal = Frame { $frame }: als tussenstand staat er { $stated }, maar de ballen komen op { $total }. Verbeter dat, of laat de tussenstanden weg.
scorecard-errors-tooManyPins =
    { $pins ->
        [one] Frame { $frame }: er kan niet { $pins } pin vallen met maar { $standing } over. Een spare schrijf je als `{ $first }/`.
       *[other] Frame { $frame }: er kunnen geen { $pins } pins vallen met maar { $standing } over. Een spare schrijf je als `{ $first }/`.
    }
scorecard-errors-ambiguous =
    Frame { $frame }: `10` is op twee manieren te lezen.
    Als strike: `{ $asStrike }`
    Als een één en een misser: `{ $asOneAndMiss }`
    Schrijf er `X` of `1-`, of kopieer de regel die je bedoelde.
scorecard-errors-doubts-dash = Frame { $frame }: een streepje kan een misser zijn, of tussen twee ballen staan.
scorecard-errors-doubts-longDash = Frame { $frame }: een lange streep kan één misser zijn, of twee.
scorecard-errors-doubts-padding = Frame { $frame }: wat na de strike komt, kan een misser zijn of alleen het lege vakje vullen.
scorecard-errors-doubts-name = Frame { $frame }: het is niet duidelijk waar de naam eindigt. Zet er een dubbele punt achter.
scorecard-errors-doubts-columns = Frame { $frame }: het is niet duidelijk welke cellen ballen zijn.
scorecard-errors-eitherLine =
    Ofwel: `{ $one }`
    Of: `{ $other }`
    Kopieer de regel die je bedoelde.
scorecard-command-description = Reken een game van een echte bowlingbaan uit, of verzin er een
scorecard-command-rolls = Tekens of aantallen pins, zoals X 7/ 9- X of 10 7 3 9 0
scorecard-command-skill = Verzin een game, van 0 (mist altijd) tot 1 (altijd strike)

## settings

settings-title = Serverinstellingen
settings-language = **Taal:** { $language }
settings-automatic = automatisch
settings-timezone =
    { "" }**Tijdzone:** { $zone }
    -# De volgende dag begint { $time }.
settings-turnSeconds =
    { $seconds ->
        [one] **Tijd per zet:** { $seconds } seconde
       *[other] **Tijd per zet:** { $seconds } seconden
    }
settings-boards = **Borden:** { $style }
settings-styles-animated = geanimeerd
settings-styles-still = stilstaand beeld
settings-styles-text = alleen tekst
settings-dailyChannel = **Dagkaart:** { $channel }
settings-noChannel = uit
settings-hiddenPlayers = **Verborgen spelers:** { $players }
settings-howTo = -# Wijzig een instelling zo: `/settings timezone:Berlin`. Met `default` zet je die terug.
settings-saved = ✅ Opgeslagen. Lopende spellen houden hun instellingen.
settings-hidden = ✅ { $name } is verborgen op ranglijsten, kaarten en plaatjes. `show_player` draait dat terug.
settings-shown = ✅ { $name } is weer zichtbaar.
settings-needsServer = Instellingen horen bij servers.
settings-needsManageServer = De instellingen zijn voor mensen met het recht Server beheren.
posting-notMember = Ik ben geen lid van deze server, dus ik kan zelf niets plaatsen. Vraag een moderator om mij als bot toe te voegen.
posting-lacks = Ik kan niets plaatsen in { $channel }, want daar mis ik { $permissions }.
posting-either = Ik kan niets plaatsen in { $channel }. Als hier alleen mijn commando’s zijn geïnstalleerd, vraag dan een moderator om mij als bot toe te voegen. Ben ik al lid, dan heb ik daar { $permissions } nodig.
settings-permissions-viewChannel = Kanaal bekijken
settings-permissions-sendMessages = Berichten verzenden
settings-permissions-sendMessagesInThreads = Berichten verzenden in threads
settings-permissions-embedLinks = Ingesloten links
settings-permissions-attachFiles = Bestanden bijvoegen
settings-unknownLanguage = “{ $typed }” is niet een van mijn talen. Begin de naam te typen en kies een suggestie.
settings-unknownZone = Ik ken geen tijdzone die “{ $typed }” heet. Typ een grote stad in de buurt en kies een suggestie, zoals `Europe/Berlin`.
settings-whichZone = “{ $typed }” is niet één bepaalde tijdzone. Bedoel je een van deze? { $zones }
settings-unknownPlayer = Ik ken hier niemand die “{ $typed }” heet. Kies een suggestie of plak de gebruikers-ID.
settings-severalPlayers = Meerdere mensen heten “{ $typed }”. Kies een suggestie of plak de gebruikers-ID.
settings-notHidden = { $name } is niet verborgen.
settings-command-description = Bekijk of wijzig de instellingen van deze server
settings-command-language = De taal van gedeelde borden en kaarten
settings-command-timezone = Wanneer dagen en maanden beginnen: typ een stad
settings-command-turnSeconds = Seconden per zet in een spel met anderen
settings-command-boards = animated (geanimeerd, standaard), still (stilstaand beeld) of text (alleen tekst)
settings-command-dailyChannel = Waar de dagkaart komt: een kanaal, een thread of een forumpost
settings-command-hidePlayer = Haal iemand van ranglijsten, kaarten en plaatjes: een naam of gebruikers-ID
settings-command-showPlayer = Maak een verborgen speler weer zichtbaar
settings-command-default = Zet een instelling terug op standaard

## skunk

skunk-help =
    Gooi twee dobbelstenen zo vaak je durft. Pas om je punten te pakken. Een 1 kost je beurtpunten, twee enen je hele score.
    - `/skunk` opent een tafel, vijf rondes
    - `opponent:` daagt een vriend uit
    - `computers:1` begint meteen
    - `mode:race` gaat tot 100
    - `mode:party` is voor max. 50
skunk-title-classic = Skunk
skunk-title-race = Skunk tot 100
skunk-title-party = Skunkparty
skunk-round = { $title } · ronde { $round } van { $rounds }
skunk-raceRound = { $title } · ronde { $round }
skunk-rules =
    Gooi twee dobbelstenen zo vaak je durft. Pas om je punten te pakken.
    Eén 1 (skunk) kost je beurtpunten, twee enen (snake eyes) alles.
skunk-modes-classic-label = Klassiek
skunk-modes-classic-rule = **Klassiek:** ieder 5 beurten. De hoogste of de eerste op 100 wint.
skunk-modes-race-label = Race
skunk-modes-race-rule = **Race:** geen rondelimiet. De eerste op 100 wint.
skunk-modes-party-label = Party
skunk-modes-party-rule = **Party:** vijf rondes met gedeelde worpen. De hoogste wint.
skunk-suggestParty = 💡 **Party** gaat veel sneller.
skunk-levels-easy = 🤖 Computer: makkelijk
skunk-levels-normal = 🤖 Computer: normaal
skunk-levels-expert = 🤖 Computer: expert
skunk-roll = Gooi
skunk-hold = Pas
skunk-more = … en nog { $players }, zie Details
skunk-players = { $players } spelers
skunk-news-rolling =
    { $players ->
        [1] **{ $name }** riskeert **{ $points }**
       *[other] { $players } spelers riskeren **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** pakte **{ $points }**
       *[other] { $players } spelers pakten **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Klok pakte **{ $points }** voor **{ $name }**
       *[other] Klok pakte **{ $points }** voor { $players } spelers
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! Niets voor **{ $name }**
               *[other] Skunk! **{ $name }** verloor **{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunk voor { $players } spelers!
               *[other] Skunk! { $players } spelers **{ $points }** kwijt
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Snake eyes voor **{ $name }**
               *[other] Snake eyes! **{ $name }**: **{ $points }** weg
            }
       *[other]
            { $points ->
                [0] Snake eyes voor { $players } spelers
               *[other] Snake eyes! { $players } spelers: −**{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** riskeerde **{ $points }**
       *[other] { $players } spelers riskeerden **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] De klok paste voor **{ $name }**
       *[other] De klok paste voor { $players } spelers
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Beste beurt: { $points }, **{ $name }**
       *[other] ⭐ Beste beurt: { $points }, { $players } spelers
    }
skunk-seatsDrawn = Wie begint, wordt bij de start geloot.
skunk-opening = **Gooi** zo vaak je durft, en **Pas** om de punten te pakken.
skunk-advice-first =
    { $players ->
        [1] **{ $name }** gooit nu.
       *[other] { $players } spelers gooien nu.
    }
skunk-advice-choose = **Pas** pakt { $points }. **Gooi** geeft meer, tenzij er een 1 valt.
skunk-advice-own = **Pas** pakt je punten. **Gooi** geeft meer, tenzij er een 1 valt.
skunk-key-rounds = `+` inzet · `x` skunk · `XX` snake eyes · `()` kwijt
skunk-key-race = `=` binnen · `+` inzet · `x` skunk · `XX` snake eyes
skunk-legend-safe = Veilig: punten erbij
skunk-legend-skunk = Eén 1: 0 voor deze beurt
skunk-legend-snakeEyes = Twee enen: alles kwijt
skunk-felt-rolling = op het spel
skunk-felt-held = binnen
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = Snake eyes!
skunk-felt-cutShort = niet binnen
skunk-felt-winner =
    { $score ->
        [one] { $score } punt
       *[other] { $score } punten
    }
skunk-total = Totaal
skunk-alt-dice = De dobbelstenen tonen { $roll }.
skunk-alt-card = De scorekaart. { $scores }.
skunk-sharedDice = Eén worp: ieder kiest tegelijk
skunk-odds = Skunk { PERCENT($skunk) }, snake eyes { PERCENT($snakeEyes) }
skunk-playoff-title = { $title } · play-off
skunk-playoff-tied = Gelijk op { $score }! Gooi om de winst.
skunk-playoff-tiedAgain = Weer gelijk! Nog een beurt.
skunk-playoff-rule = Eigen worp: beste beurt wint
skunk-verdict-target = Haalde als eerste 100, met { $score }.
skunk-verdict-highest = De hoogste score na vijf rondes: { $score }.
skunk-verdict-bestWhoStayed = De beste van wie bleef, met { $score }.
skunk-verdict-tie = Gelijk op { $score }, en dan verliest wie eerder gooide.
skunk-verdict-shared = Gelijk op { $score } na vijf rondes.
skunk-verdict-playoff = Won de play-off na gelijke stand op { $score }.
skunk-verdict-forfeit = Verder zit niemand meer aan tafel.
skunk-verdict-abandoned = Er zit niemand meer aan tafel.
skunk-luck =
    💨 { $skunks ->
        [one] { $skunks } skunk
       *[other] { $skunks } skunks
    } in { $rolls ->
        [one] { $rolls } worp
       *[other] { $rolls } worpen
    }, snake eyes meegeteld. Verwacht bij eerlijke dobbelstenen: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
skunk-details-score =
    { $score ->
        [one] { $name }: { $score } punt
       *[other] { $name }: { $score } punten
    }
skunk-details-place = Plek { $place } van { $players }
skunk-details-left = weg
skunk-details-won = won
skunk-details-hasDice = aan de beurt
skunk-details-round = Ronde { $round }:
skunk-details-playoffRound = Play-off { $round }:
skunk-details-turn-rolling = { $points } op het spel
skunk-details-turn-held = { $points } gepakt
skunk-details-turn-clock = de klok paste, { $points } gepakt
skunk-details-turn-skunk = een skunk, { $lost } kwijt
skunk-details-turn-snakeEyes = snake eyes, { $lost } kwijt
skunk-details-turn-cutShort = niet af, met { $points } op het spel
skunk-details-earlier =
    { $turns ->
        [one] { $turns } eerdere beurt staat er niet bij.
       *[other] { $turns } eerdere beurten staan er niet bij.
    }
skunk-details-latest = De laatste worpen.
skunk-details-roundsKey = Tussen haakjes wat de laatste beurten opleverden.
skunk-timeout-held = Ik heb voor je gepast en { $points } gepakt.
skunk-timeout-rolled = Een beurt begint met een worp, dus ik gooide { $roll } voor je en paste op { $points }.
skunk-timeout-bust = Een beurt begint met een worp, dus ik gooide voor je: { $roll }, en een 1 levert niets op.
skunk-timeout-wiped = Een beurt begint met een worp, dus ik gooide voor je: snake eyes, en weg zijn je { $points } punten.
skunk-timeout-nothing = Je beurt leverde niets op.
skunk-notDue-held = Je hebt gepast en { $points } gepakt.
skunk-notDue-clock = De tijd was om, dus de klok paste voor je en pakte { $points }.
skunk-notDue-bust = Je gooide een 1, dus je beurt is voorbij.
skunk-notDue-nextRound = Je doet weer mee als de volgende ronde begint.
skunk-notDue-othersFinish = De anderen gooien nog.
skunk-notDue-notInPlayoff = Alleen de gedeelde koplopers spelen de play-off.
skunk-review-title = Skunk · analyse
skunk-review-chance = Je winkans
skunk-review-rounds = Ronde
skunk-review-alt = Een grafiek van je winkans, worp voor worp. De cijfers staan in de tekst.
skunk-review-start = Bij de start: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Na ronde { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = Op het eind: { PERCENT($chance, digits: 1) }
skunk-review-range = Tijdens het spel piekte die op { PERCENT($high, digits: 1) } in ronde { $highRound }, met als dieptepunt { PERCENT($low, digits: 1) } in ronde { $lowRound }.
skunk-review-costliest = Duurste keuze
skunk-review-choice-roll = In ronde { $round }, bij { $score }–{ $rival }, **gooide** je met { $atRisk } op het spel.
skunk-review-choice-hold = In ronde { $round }, bij { $score }–{ $rival }, **paste** je met { $atRisk } op het spel.
skunk-review-choice-clock = In ronde { $round }, bij { $score }–{ $rival }, **paste de klok** voor je met { $atRisk } op het spel.
skunk-review-instead = Vanaf daar wint Gooi { PERCENT($roll, digits: 1) } van de potjes en Pas { PERCENT($hold, digits: 1) }.
skunk-review-tally = Keuzes zo goed als de beste: { $good } van { $choices }.
skunk-review-flawless = ✨ Elke Gooi en Pas van jou was de best mogelijke. De rest lag aan de dobbelstenen.
skunk-review-noChoice = Je hebt nooit tussen Gooi en Pas gekozen.
skunk-review-method = De kansen zijn exact, bij perfect spel van beide kanten.
skunk-hint-roll = 🎲 De expert zou **gooien**.
skunk-hint-hold = ✋ De expert zou **passen**.
skunk-hint-chances = Bij perfect spel van beide kanten win je { PERCENT($roll, digits: 1) } van de keren als je gooit en { PERCENT($hold, digits: 1) } als je past.
skunk-hint-firstRoll = Een beurt begint met een worp. Bij perfect spel van beide kanten win je vanaf hier { PERCENT($roll, digits: 1) } van de keren.
skunk-command-description = Beproef je geluk met twee dobbelstenen
skunk-command-opponent = Daag een vriend uit
skunk-command-mode = classic (vijf rondes), race (de eerste op 100) of party (gedeelde worpen, tot 50 spelers)
skunk-command-computers = Begin meteen tegen zoveel computers

## stats

stats-title = Resultaten op deze server
stats-titleElsewhere = Resultaten buiten servers
stats-none = Nog geen uitgespeelde spellen.
stats-bot = Bots hebben geen resultaten.
stats-onlyOwn = Buiten een server zie je alleen je eigen resultaten.
stats-record = { $wins } gewonnen, { $losses } verloren
stats-people = Tegen mensen: { $record }
stats-computers = Tegen computers: { $record }
stats-streak = Zegereeks { $now }, record { $best }
stats-leagues =
    { $titles ->
        [one] 👑 { $titles } leaguetitel: { $months }
       *[other] 👑 { $titles } leaguetitels: { $months }
    }
stats-handicaps =
    { $titles ->
        [one] 🎯 { $titles } handicaptitel: { $months }
       *[other] 🎯 { $titles } handicaptitels: { $months }
    }
stats-tournaments =
    { $titles ->
        [one] 🏆 { $titles } toernooi gewonnen: { $games }
       *[other] 🏆 { $titles } toernooien gewonnen: { $games }
    }
stats-dailyStreak = 🔥 Dagen op rij: { $days }
stats-command-description = Toon de resultaten van een speler op deze server
stats-command-player = Van wie (standaard van jou)

## tournament

tournament-titles-bowling = Bowlingtoernooi
tournament-titles-rps = Toernooi steen, papier, schaar
tournament-titles-skunk = Skunktoernooi
tournament-formats-bowling = Iedereen heeft { $minutes } minuten voor een game op dezelfde baan. De beste { $finalists } bowlen een live finale.
tournament-formats-rps = Een knock-out in steen, papier, schaar: tot de { $wins }, en in de finale tot de { $finalWins }.
tournament-formats-skunk = Eén Skunkparty voor iedereen. Bij een gedeelde eerste plek volgt een play-off.
tournament-field =
    { $players ->
        [one] { $players } speler
       *[other] { $players } spelers
    }
tournament-buttons-bowl = Bowlen
tournament-buttons-manage = Beheren
tournament-buttons-callOff = Afblazen
tournament-buttons-again = Nog een keer
tournament-buttons-setStart = Starttijd kiezen
tournament-buttons-stopRepeating = Niet herhalen
tournament-buttons-claim = Titel opeisen
tournament-rounds-qualifier = Voorronde
tournament-rounds-of = Laatste { $players }
tournament-rounds-quarter = Kwartfinales
tournament-rounds-semi = Halve finales
tournament-rounds-final = Finale
tournament-rounds-forPlaces = Roll-off om de finale
tournament-rounds-forTitle = Roll-off om de titel
tournament-card-empty = Nog niemand. Tik op Meedoen!
tournament-card-startedBy = Het begint als { $name } op Start tikt.
tournament-card-startsAt = ⏰ Begint { $date } ({ $time })
tournament-card-weekly = 🔁 Elke week om deze tijd
tournament-card-weeklyMixed = 🔁 Elke week, steeds een ander spel
tournament-card-organiser = -# Georganiseerd door { $name }
tournament-card-bowling = 🎳 Bezig: { $names }
tournament-card-yetToBowl = ⏳ Moet nog: { $names }
tournament-card-stillIn = nog { $players } over
tournament-card-underWay =
    { $players ->
        [one] 🎲 Bezig, met { $players } speler.
       *[other] 🎲 Bezig, met { $players } spelers.
    }
tournament-card-more = en nog { $others }
tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }** versloeg { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** door walk-over tegen { $loser }
tournament-bracket-lead = **{ $winner }** stond voor op { $loser } toen het spel stopte
tournament-bracket-seed = **{ $winner }** ging door op loting tegen { $loser }
tournament-bracket-bye = { $name } is vrijgeloot
tournament-bracket-free = vrij
tournament-bracket-playing = Nu bezig
tournament-bracket-alt = Het speelschema. Onder Details staat het als tekst.
tournament-details-podium = Podium
tournament-details-entrants = Deelnemers
tournament-details-bowling = Nu aan het bowlen
tournament-details-yetToBowl = Moet nog bowlen
tournament-news-started = 🏆 **{ $title }** is begonnen!
tournament-news-firstStep-bowling = Tik op Bowlen voor je voorronde.
tournament-news-firstStep-rps = Ik tag je als je wedstrijd klaarstaat.
tournament-news-firstStep-skunk = De dobbelstenen liggen hieronder.
tournament-news-lastCall = ⏰ Iedereen wacht op jou. De voorronde sluit { $time } als je niet bowlt.
tournament-news-forPlaces = 🎳 Gelijk op de streep! Een roll-off bepaalt wie naar de finale gaat.
tournament-news-final = 🎳 De voorronde zit erop. Hier is de finale!
tournament-news-forTitle = 🎳 De finale eindigt gelijk! Een roll-off beslist over de titel.
tournament-news-through = Door: { $names }
tournament-news-missed = Deze keer niet, maar bedankt voor het bowlen: { $mentions }
tournament-news-lead = { $mention } Niemand heeft je wedstrijd uitgespeeld. Je stond voor, dus je gaat door in het toernooi.
tournament-news-seed = { $mention } Niemand heeft je wedstrijd uitgespeeld. Het stond gelijk en jij was hoger geloot, dus je gaat door in het toernooi.
tournament-news-claim = { $mention } Alle anderen zijn weg! De titel is van jou als je hem opeist. Je tijd verloopt { $time }.
tournament-news-champion = 🎉 { $mention } is kampioen!
tournament-news-peteredOut = Na { $weeks } lege weken is de wekelijkse spelavond gestopt.
tournament-calledOff-cancelled = Afgeblazen door de organisator of een moderator.
tournament-calledOff-tooFew = Afgeblazen: er deden minder dan twee mensen mee.
tournament-calledOff-neverStarted = Afgeblazen: niemand heeft het binnen een dag gestart.
tournament-calledOff-nobodyPlayed = Afgeblazen zonder kampioen: van wie er nog in zat, had niemand een zet gedaan.
tournament-calledOff-unreachable = Afgeblazen: ik kon in dit kanaal niets meer plaatsen.
tournament-calledOff-stopped = Afgeblazen: het beslissende spel is gestopt.
tournament-prompts-quit = Het toernooi verlaten? Je geeft een eventueel lopend spel op en kunt niet terugkomen.
tournament-prompts-stop = Het toernooi voor iedereen afblazen? Lopende spellen stoppen en er is geen kampioen.
tournament-prompts-manage = Wat wil je veranderen? Een deelnemer die je verwijdert, kan niet terugkomen.
tournament-prompts-start = Kies de dag en de tijd. Wie al meedoet, blijft erin.
tournament-prompts-thisWeekOnly = Latere weken houden hun vaste tijd.
tournament-prompts-stopsWeekly = De wekelijkse spelavond stopt ook.
tournament-prompts-lastWeek = Dit toernooi gaat door, en het is het laatste.
tournament-prompts-removed = { $name } is uit het toernooi verwijderd.
tournament-prompts-claimed = De titel is opgeëist.
tournament-refusal-needsServer = Een toernooi heeft een serverkanaal nodig, want ik moet de borden zelf plaatsen.
tournament-refusal-oneAtATime = Dit kanaal heeft al een toernooi, en er kan er maar één tegelijk.
tournament-refusal-weeklyForModerators = Voor een wekelijkse spelavond heb je het recht Berichten beheren nodig. Laat `repeat` weg voor een los toernooi.
tournament-refusal-weeklyNeedsStart = Een wekelijkse spelavond heeft een dag en een tijd nodig, zoals `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` neemt elke week een ander spel, dus daar hoort `repeat:weekly` bij.
tournament-refusal-tooMany = Je organiseert al { $most } toernooien op deze server, en dat is het maximum. Blaas er een af via Beheren, of wacht tot het voorbij is.
tournament-refusal-referee = Je hebt een speler uit dit toernooi verwijderd, dus je kunt zelf niet meespelen.
tournament-refusal-longName = Die `name` is te lang: hooguit { $most } tekens.
tournament-refusal-full = Dit toernooi is vol: er is plek voor { $most } spelers.
tournament-refusal-closed = Dit toernooi is begonnen, en inschrijven kan niet meer.
tournament-refusal-over = Dit toernooi is voorbij.
tournament-refusal-removed = Je bent uit dit toernooi verwijderd.
tournament-refusal-out = Je ligt uit dit toernooi.
tournament-refusal-notIn = Je hebt geen spel meer in dit toernooi, dus er valt niets te verlaten.
tournament-refusal-notEntered = { $name } doet niet mee aan dit toernooi.
tournament-refusal-notOrganiser = Dat is aan de organisator, of aan iemand met het recht Berichten beheren.
tournament-refusal-tooFew = Er zijn minstens twee spelers nodig. Tik op Meedoen om zelf te spelen.
tournament-refusal-qualifierOver = De voorronde is voorbij.
tournament-refusal-bowled = Je hebt je voorronde gebowld. Ik laat je weten of je de finale haalt.
tournament-doubts-unreadable = Ik vind daar geen tijdstip in. Probeer `20:00`, `Fri 8pm` of `in 30 min`.
tournament-doubts-past = Dat tijdstip is al voorbij.
tournament-doubts-tooFar = Dat is te ver weg: een toernooi begint binnen { $days } dagen.
tournament-doubts-which = Wanneer moet het beginnen? Tik op een tijd, of typ het commando opnieuw.
tournament-readIn = -# Tijden gelden in de tijdzone van de server, { $zone }, te wijzigen met `/settings`.
tournament-command-description = Houd een toernooi waar één kampioen uit komt
tournament-command-game = Wat je speelt (standaard bowling). Op een wekelijkse avond wisselt mixed de spellen af
tournament-command-name = Een naam ervoor, zoals Vrijdagcup
tournament-command-starts = Wanneer: 20:00, Fri 8pm, in 30 min (standaard als je op Start tikt)
tournament-command-repeat = Houd het elke week om deze tijd (voor moderators)
