### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Bowling
kinds-daily = Dagens bane
kinds-rps = Sten, saks, papir
kinds-skunk = Skunk

## names

names-computer = Computer
names-computerTag = CPU
names-anyone = Hvem som helst
names-deleted = Slettet spiller
names-others =
    { $others ->
        [one] { $others } anden
       *[other] { $others } andre
    }
names-hidden = Skjult spiller

## buttons

buttons-join = Deltag
buttons-leave = Forlad
buttons-start = Start
buttons-addComputer = Tilføj computer
buttons-removeComputer = Fjern computer
buttons-decline = Afvis
buttons-accept = Accepter
buttons-rematch = Revanche
buttons-hint = Tip
buttons-bottom = Flyt ned
buttons-bringBack = Hent det frem
buttons-giveUp = Giv op
buttons-friends = Med venner
buttons-computer = Mod computer
buttons-challenge = Eller udfordr en ven…
buttons-previous = Forrige
buttons-next = Næste
buttons-cancel = Tilbage
buttons-details = Detaljer
buttons-review = Analyse
buttons-apart = Bowl nu
buttons-together = Sammen
buttons-kick = Fjern…

## lobby

lobby-seated = Spillere: { $seated } af { $most }
lobby-host = { $name } (vært)
lobby-alone = Alene? Start, og mød en computer.
lobby-rematchCall = { $mentions } Revanche? Tryk på Deltag.

## board

challenge-call = { $mention }, { $name } udfordrer dig!
challenge-apart = **Bowl nu**: din egen bane, med det samme. Resultaterne sammenlignes, når I begge har bowlet.
challenge-together =
    { $minutes ->
        [one] **Sammen**: én fælles tavle, hvis I begge trykker inden for { $minutes } minut.
       *[other] **Sammen**: én fælles tavle, hvis I begge trykker inden for { $minutes } minutter.
    }
challenge-ready = ✋ { $name } er klar til at bowle sammen indtil { $time }.
board-challenge = { $mention }, { $name } udfordrer dig! Sig ja med et træk.
board-openChallenge = { $name } udfordrer alle. Første træk får pladsen!
board-waitingFor = ⏳ Venter på { $names }
board-late = ⏰ Tiden løb ud: { $names }
board-deadline = -# Frist { $time }
board-closes = -# Udløber { $time }
board-moved = -# Spillet er flyttet ned. `/game board` finder det.
board-gone = 🚪 Ude: { $names }
board-summons = { $mentions } Så er det nu!
board-cardMoved = -# Kortet er flyttet ned.
board-thinking = -# Et øjeblik…

## final

final-winners =
    { $winners ->
        [one] 🏆 { $names } vinder!
       *[other] 🏆 { $names } deler sejren!
    }
final-finished = 🏁 { $name } er færdig!
final-noWinner = 🏁 Ingen vandt
final-left = Forlod spillet: { $names }
final-timedOut = For sent: { $names }
final-personalBest = ⭐ Egen rekord: { $bests }
final-bests-score = { $name } med { $score }
final-bests-milestone = { $name } med { $score }, første 200
final-bests-streak =
    { $wins ->
        [one] { $name } med { $wins } sejr i træk
       *[other] { $name } med { $wins } sejre i træk
    }
final-series = Stilling efter { $games } spil: { $scores }
final-stoppedBy = { $name } stoppede spillet.
final-countsFor = Det tæller dog for { $names }.
final-countsAs = Det tæller som **{ $score }** point.
final-countsForNobody = Tæller ikke for nogen.
final-uncontested = Tæller ikke: begge skal gøre et træk.
final-tooOften = Tæller ikke: højst tre sejre om dagen mod de samme spillere.

## endings

endings-abandoned = Den sidste person er ude, så spillet er slut.
endings-stopped = Spillet blev stoppet.
endings-expired = Det stod og ventede for længe, så det er udløbet.
endings-declined = Udfordringen blev afvist.
endings-cancelled = Aflyst før start.
endings-replaced = Erstattet af et nyere spil.
endings-hidden = Discord viser kun mine beskeder her til dig, så ingen andre kunne spille med. Bed en moderator om at føje mig til serveren eller tillade Brug eksterne apps, eller spil i en DM.
endings-undelivered = Jeg kunne ikke vise tavlen i ti minutter, så spillet blev aflyst.
endings-erased = Lukket, fordi spilleren har slettet sine data.

## prompts

prompts-reallyLeave = Vil du forlade spillet?
prompts-alreadyPlaying = Du er allerede med i et spil af den slags her.
prompts-left = Du har forladt spillet.
prompts-alreadyOut = Du er ikke længere med i det spil.
prompts-joinedRematch = Du er med. Revanchen er længere nede.
prompts-costs-loss = Går du, tæller det som et nederlag.
prompts-costs-try = Du får ikke et nyt forsøg på denne bane.
prompts-costs-place = Så er du ude af turneringen.
prompts-finished = Du er færdig, og dit resultat står ved magt. Du behøver ikke vente på de andre.
prompts-cancelled = Intet er ændret.

## refusal

refusal-spectator = Du er ikke med i dette spil. `/help` viser, hvordan du starter dit eget.
refusal-notYourTurn = Det er ikke din tur.
refusal-alreadyChosen = Du valgte { $choice }, og bordet fanger. Vi venter på de andre.
refusal-illegalMove = Det træk er ikke muligt lige nu.
refusal-withdrawn = Du er ude af dette spil.
refusal-over = Dette spil er slut.
refusal-started = Det spil er allerede i gang.
refusal-gone = Dette spil er ikke længere gemt. `/help` viser, hvordan du starter et nyt.
refusal-unknownButton = Den knap hører ikke til et spil her.
refusal-unknownCommand = Den kommando har jeg ikke længere. `/help` viser dem, jeg har.
refusal-noHint = Tips er kun til spil med én person.
refusal-full = Bordet er fuldt: der er plads til { $most }.
refusal-tooManyForMode = Den spiltype har kun plads til { $most }.
refusal-joinFirst = Tryk først på Deltag.
refusal-hostFirst = Lige nu er det op til værten. Alle ved bordet kan gøre det { $time }.
refusal-hostOnly = Kun værten kan skifte spiltype.
refusal-ownChallenge = Det er din egen udfordring. Tryk på Forlad for at aflyse den.
refusal-yourself = Du kan ikke udfordre dig selv. Vælg en ven, eller vælg mig for at spille mod computeren.
refusal-otherBot = Andre bots kan ikke trykke på knapper. Vælg en ven, eller vælg mig for at spille mod computeren.
refusal-rematchForPlayers = Kun spillets deltagere kan bede om revanche.
refusal-mayNotEnd = Det kræver tilladelsen Administrer beskeder at afslutte et spil, som andre er i gang med. Du kan forlade det med `/game leave`.
refusal-stake = Du er stadig med i turneringen, så du kan ikke fjerne en spiller, stoppe et spil eller aflyse den. Du kan forlade den eller spørge en moderator, der ikke spiller med.
refusal-justMoved = Kortet er lige flyttet ned. Det kan flyttes igen { $time }.
refusal-channelLimit = Kanalen har { $most } spil i gang, og det er grænsen. Spil et færdigt, eller brug en anden kanal.
refusal-playerLimit = Du er i gang med { $most } spil, og det er grænsen. Afslut eller forlad et først.
refusal-startLimit = Det var mange nye spil. Du kan starte et igen { $time }.
refusal-removed = Du er blevet fjernet fra bordet.
refusal-mayNotRemove = Kun værten eller en med tilladelsen Administrer beskeder kan fjerne en spiller.
refusal-reviewForPlayers = Analysen er for dem, der var med i spillet.
refusal-reviewLater = Andre kan stadig bowle på banen. Analysen åbner, når banen lukker.

## trouble

trouble-busy = Min database er låst af et andet program, så det talte ikke. Dit spil er gemt: prøv igen om lidt.
trouble-full = Min disk er fuld, så det talte ikke. Dit spil er gemt: sig det til den, der driver mig, og prøv så igen.
trouble-readOnly = Min database er skrivebeskyttet, så det talte ikke. Dit spil er gemt: sig det til den, der driver mig, og prøv så igen.
trouble-broken = Jeg kan ikke skrive til min disk, som måske er fuld, så det talte ikke. Sig det til den, der driver mig, og prøv så igen.
trouble-damaged = Min database er beskadiget, så det talte ikke. Bed den, der driver mig, om at gendanne en sikkerhedskopi.
trouble-unexpected = Noget gik galt hos mig, så det talte ikke. Prøv igen.
trouble-notShown = Jeg kunne ikke vise det her: tråden er måske låst, eller et filter blokerede det. Et eventuelt spil er gemt.
trouble-messageGone = Beskeden er slettet. Hvis det var et spil, henter `/game board` det frem igen.

## news

news-late = { $mentions } Tiden løb ud. { $story }
news-forfeited = { $mentions } Tiden løb ud, så du er ude af spillet.
news-boardGone = `/game board` henter tavlen frem igen.
news-safeMove = Jeg tog trækket for dig.
news-oneMoreMiss = Misser du også det næste, er du ude.
news-notAwaited = Jeg spiller for dig, indtil du trykker igen.
news-ready = { $mentions } { $name } er klar til at bowle! Tryk på Sammen inden for et par minutter, eller på Bowl nu når som helst.
news-accepted = { $mentions } { $name } har taget imod din udfordring!
news-awaited = { $mentions } Din tur! Tiden udløber { $time }.
news-over = { $mentions } Dit spil er slut.

## options

options-invalid = Den værdi kan jeg ikke bruge til `{ $option }`. Mulige værdier: { $allowed }
options-range = { $least } til { $most }
options-clash = `{ $first }` og `{ $second }` modsiger hinanden. Udelad den ene.
options-tooManyComputers = Denne spiltype har plads til { $most } computere. `mode:party` har plads til flere.
options-rollsOrSkill = Angiv `rolls` for at regne et spil ud, fx `X 7/ 9- X`, eller `skill` for at få et opdigtet.
options-level = Hvor godt computerne spiller (normal som standard)

## manage

manage-none = Du har intet spil i gang i denne kanal.
manage-noneToEnd = Her er intet spil, du kan afslutte. Det kræver tilladelsen Administrer beskeder at afslutte andres spil.
manage-noMatch = Ingen af dine aktive spil i kanalen passer til det. Vælg et af forslagene.
manage-nothingLive = Der er intet spil at afslutte i denne kanal. En turnering aflyses under Administrer på dens kort.
manage-noMatchToEnd = Intet spil i kanalen passer til det. Vælg et af forslagene.
manage-several = Der er flere spil her. Vælg et med valgmuligheden `game`:
manage-ended = Spillet er afsluttet.
manage-command-description = Find, forlad eller afslut et spil i denne kanal
manage-command-board = Vis dit spils tavle igen nederst
manage-command-leave = Forlad dit spil
manage-command-end = Stop dit eget solospil, eller ethvert spil, hvis du har tilladelsen Administrer beskeder
manage-command-game = Hvilket spil, hvis der er flere

## levels

levels-easy = Let
levels-normal = Normal
levels-expert = Ekspert

## stepUp

stepUp-normal = Næste niveau: normal
stepUp-expert = Udfordr eksperten

## bowling

bowling-title = Bowling
bowling-turn = Rude { $frame }, slag { $ball }
bowling-lobby =
    Ti ruder, ét tryk pr. slag, og alle bowler samtidig.
    I deler én bane, så lær af hinandens fejl.
bowling-help =
    Ti ruder, ét tryk pr. slag. Power giver flest strikes, og Hook tilgiver. Skjult olie flytter begge og tørrer undervejs.
    - `/bowl` starter straks
    - `opponent` udfordrer en ven
    - `mode:group` åbner en lobby
    - `mode:daily` er dagens forsøg
bowling-dailyRules = Ét forsøg på dagens bane.
bowling-styles-power = Power
bowling-styles-straight = Lige
bowling-styles-hook = Hook
bowling-opening-alone = **{ $name }**, tryk på en kugle, ⚡ eller 🪝. Du sigter med sideknapperne.
bowling-opening-company = Alle vælger kugle, ⚡ eller 🪝. Sideknapperne sigter.
bowling-balls-power = { $ball }: flest strikes, sigt godt
bowling-balls-straight = { $ball }: trodser olien, til spares
bowling-balls-hook = { $ball }: skruer og tilgiver mere
bowling-aims-left = { $style } { $steps } til venstre
bowling-aims-centre = { $style } midt
bowling-aims-right = { $style } { $steps } til højre
bowling-patterns-house-name = Husolie
bowling-patterns-house-note = Mild og tørrer langsomt.
bowling-patterns-long-name = Lang olie
bowling-patterns-long-note = Trækker mod højre, til Power tørrer den.
bowling-patterns-short-name = Kort olie
bowling-patterns-short-note = Tørrer hurtigt og trækker mod venstre.
bowling-patterns-patchy-name = Ujævn olie
bowling-patterns-patchy-note = Skifter lidt fra rude til rude.
bowling-practice = Træning, tæller ikke
bowling-computerSkill = Computerstyrke { $skill }
bowling-hints-oil = Skjult olie flytter kuglen.
bowling-hints-drift = Power ender stadig mere til venstre.
bowling-hints-left = Sigt mere til venstre end sidst.
bowling-hints-right = Sigt mere til højre end sidst.
bowling-hints-again = Du sigtede godt mod lommen.
bowling-hints-pin = { $button } går lige på kegle { $pin }.
bowling-hints-corner = Ved nr. { $pin } søger kuglen ud. Prøv { $button }.
bowling-tips-mixed = Ved ti kegler er Power øverst.
bowling-atPocket-on = Lige i lommen.
bowling-atPocket-left = { $cm } cm venstre for lommen.
bowling-atPocket-right = { $cm } cm højre for lommen.
bowling-atPin-on = Midt på kegle { $pin }.
bowling-atPin-left = { $cm } cm venstre for kegle { $pin }.
bowling-atPin-right = { $cm } cm højre for kegle { $pin }.
bowling-stand = Kegle { $pins } står.
bowling-missed =
    { $howMany ->
        [one] Missede nr. { $pins }.
       *[other] Missede { $pins }.
    }
bowling-facing =
    { $howMany ->
        [one] nr. { $pins } står
       *[other] nr. { $pins }
    }
bowling-allStand = Alle ti står.
bowling-pins =
    { $pins ->
        [one] { $pins } kegle
       *[other] { $pins } kegler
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
bowling-crowd-nothing = Ingen væltede dem alle.
bowling-offset-left = { $cm } cm venstre
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm højre
bowling-firstBalls-heading = Seneste førsteslag:
bowling-splitKey = s = split
bowling-withdrawn = Udgået
bowling-calls-strike = Strike!
bowling-calls-double = Dobbelt!
bowling-calls-turkey = Turkey!
bowling-calls-run = { $strikes } i træk!
bowling-calls-perfect = Perfekte 300!
bowling-calls-spare = Spare!
bowling-calls-split = Split!
bowling-calls-splitMade = Split lukket!
bowling-calls-gutter = I renden!
bowling-leaves-bedposts = Målstolper!
bowling-leaves-bigFour = Big four-split!
bowling-leaves-greekChurch = Greek church!
bowling-leaves-babySplit = Babysplit!
bowling-leaves-sourApple = Sour apple!
bowling-leaves-bucket = Bucket!
bowling-leaves-washout = Washout!
bowling-oil-revealed = Oliens skub på en hook: { $first } i starten, { $last } til sidst.
bowling-oil-secret = Olien forbliver hemmelig.
bowling-rollOff-title = Omspil
bowling-rollOff-ball = Slag { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] Ét slag hver om { $places } plads. Står det lige, bowles der igen.
       *[other] Ét slag hver om { $places } pladser. Står det lige, bowles der igen.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } bowler om { $places } plads.
       *[other] { $bowlers } bowler om { $places } pladser.
    }
bowling-rollOff-through = Videre
bowling-rollOff-out = Ude
bowling-timeout-strike = Jeg bowlede for dig med en midterknap og fik strike.
bowling-timeout-spare = Jeg bowlede for dig med en midterknap og fik spare.
bowling-timeout-felled = Jeg bowlede for dig med en midterknap og væltede { $pins } af { $standing }.
bowling-timeout-waiting = Jeg valgte en midterknap for dig.
bowling-notDue-sitsOut = Din strike afsluttede ruden. Du bowler igen i den næste.
bowling-notDue-finished = Du har bowlet alle ti ruder. De andre er ved at gøre deres færdige.
bowling-notDue-through = Du er videre. De, der stod lige, bowler igen.
bowling-notDue-out = Du er ude af omspillet. De, der stod lige, bowler igen.
bowling-details-history = Slag for slag, med afstanden til målet:
bowling-details-aiming = Midterknapperne sigter mod lommen, lige til højre for forreste kegle, eller mod den forreste af restkeglerne. Hvert trin er { $rackCm } cm, eller { $leaveCm } cm ved restkegler.
bowling-details-drying = Når banen tørrer, ender kuglerne længere til venstre.
bowling-details-marks = På billedet er den grønne stribe lommen, og prikkerne er de seneste førsteslag.
bowling-details-nothing = Der blev ikke bowlet.
bowling-review-title = Analyse
bowling-lessons-power = Start med { $power }, der giver flest strikes, ryk til højre, når banen tørrer, og skift til { $hook }, når knapperne slipper op.
bowling-lessons-drift = Hvert slag med { $power } tørrer banen, så det næste ender ca. { $cm } cm mere til venstre: ryk til højre i tide.
bowling-lessons-hook = Skift til { $hook }, som tilgiver mere, når ingen knap med { $power } passer til lommen.
bowling-lessons-aim = Olien flytter hver kugle omtrent som den forrige, så sigt modsat din sidste fejl.
bowling-lessons-spare = Tag den midterste { $straight } til en spare, for den kan olien ikke flytte.
bowling-lessons-corner = Ved kegle 7 eller 10: tag { $straight } ét trin ind mod midten, for banen hælder mod renderne.
bowling-review-atRack = Rude { $frame }: { $better } havde { PERCENT($chance) } chance for strike, og din { $chosen } havde { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [one] Rude { $frame }, med kegle { $pins } tilbage: { $better } havde { PERCENT($chance) } chance, og din { $chosen } havde { PERCENT($chosenChance) }.
       *[other] Rude { $frame }, med keglerne { $pins } tilbage: { $better } havde { PERCENT($chance) } chance, og din { $chosen } havde { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Intet at rette: ingen anden knap var klart bedre.
bowling-review-goodLuck = Held gav dig cirka **{ $points }** point.
bowling-review-badLuck = Uheld kostede dig cirka **{ $points }** point.
bowling-review-labels-oil = Oliens skub
bowling-review-labels-left = Venstre
bowling-review-labels-target = Mål
bowling-review-labels-right = Højre
bowling-review-labels-example = Slag i et tip
bowling-review-alt = En graf over oliens skub gennem spillet, og over hvor hver kugle ramte.
bowling-verdicts-alone = Ti ruder bowlet, med { $score } point.
bowling-verdicts-won = Vandt { $score } mod { $second } efter ti ruder.
bowling-verdicts-tied = { $score } hver efter ti ruder, så sejren deles.
bowling-verdicts-rollOff = Omspillet er afgjort: { $through } går videre.
bowling-verdicts-nobodyLeft = Ingen blev og spillede færdigt.
bowling-alt-lane = Keglerne og pointtavlen.
bowling-alt-opening = Alle ti kegler står klar.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, mangler kegle { $pins }.
bowling-costOfLeaving = Det tæller som { $score } i dit snit, med { $pins } kegler for hver rude, du ikke har bowlet.
bowling-stats-average = Snit **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** over { $games } spil
bowling-stats-scope = Med dagens bane og turneringer
bowling-stats-high = Bedste spil **{ $score }**
bowling-stats-strikes = Strikes { PERCENT($share) }
bowling-stats-spares = Spares { PERCENT($share) }
bowling-stats-latest = Seneste: { $scores }
bowling-stats-recent =
    { $games ->
        [one] Seneste spil, uanset type
       *[other] Seneste { $games } spil, alle typer
    }
bowling-stats-chartAverage = Snit { $average }
bowling-stats-oldest = Ældste
bowling-stats-newest = Nyeste
bowling-stats-abandoned = { $games } spil opgivet
bowling-command-description = Bowl ti ruder, alene eller med venner
bowling-command-opponent = Udfordr en ven
bowling-command-mode = solo, group (en lobby til højst 8), computer eller daily (ét forsøg om dagen)
bowling-command-skill = Tilføjer en computer, fra 0 (rammer aldrig) til 1 (altid strike)
bowling-command-pattern = Træn på én olieprofil, uden at det tæller: house, long, short eller patchy

## daily

daily-needsServer = Dagens bane er en dyst på en server, så den kan ikke spilles her.
daily-closed = Den dags bane er lukket. Den næste åbner { $time }.
daily-alreadyPlayed = Du har brugt dagens forsøg. Næste bane åbner { $time }.
daily-result = 🎳 { $name } fik **{ $score }** på dagens bane.
daily-standing =
    { $days ->
        [one] Lige nu nr. { $place } af { $field } · { $days } dag i træk
       *[other] Lige nu nr. { $place } af { $field } · { $days } dage i træk
    }
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Del
daily-alreadyShared = Du har allerede delt resultatet.
daily-nothingToShare = Du har intet resultat at dele fra denne dag.
daily-overAverage = 📈 { $pins } over et snit på { $average }
daily-underAverage = 📉 { $pins } under et snit på { $average }
daily-onAverage = Præcis på snittet, { $average }
daily-nextToCatch = Lige foran dig i ligaen: { $name } (+{ $pins })
daily-leadsLeague = 👑 Du fører månedens liga.
daily-splitMade = ✨ Lukkede splittet { $pins }!
daily-crossedMidnight = -# 🌙 Sluttede efter midnat og tæller for startdagen, { $day }.
daily-nothingToReview = Du spillede ikke færdigt på denne dags bane, så der er ingen analyse.
daily-bowl = Bowl
daily-yesterday = 👑 I går: { $names } med **{ $score }**
daily-run =
    { $days ->
        [one] 📅 Serverens stime: { $days } dag
       *[other] 📅 Serverens stime: { $days } dage
    }
daily-nobodyYet = Ingen resultater endnu. Læg ud!
daily-nobody = Ingen spil denne dag.
daily-more = og { $players } til
daily-closes = -# Ét forsøg hver. Banen lukker { $time }.
daily-lastGames = -# Lukket. Spil begyndt før midnat tæller dog.
daily-finalTable = -# Slutstilling
daily-moved = -# Dagens kort er flyttet til { $channel }.

## duel

duel-title = 🎳 Bowlingduel
duel-call = { $mentions } Tryk på Bowl nu, når du er klar.
duel-rules = I bowler hver et helt spil for jer selv, på samme bane. Resultaterne er skjult, til begge er færdige, og et ufærdigt spil taber.
duel-solo = Det tæller som et solospil.
duel-status-waiting = ⏳ { $name } mangler at bowle
duel-status-bowling = 🎳 { $name } bowler
duel-status-done = ✅ { $name } har bowlet
duel-status-unfinished = 🚪 { $name } blev ikke færdig
duel-status-declined = 🚪 { $name } sagde nej
duel-status-absent = 🚪 { $name } bowlede ikke
duel-isApart = Denne udfordring bowles hver for sig, så det tryk talte ikke. Bowl nu åbner dit eget spil.
duel-alreadyBowled = Du har spillet dit spil. Kortet viser resultatet, når begge er færdige.
duel-alreadyStarted = Du er allerede begyndt. Bowl nu henter din tavle frem, og med Forlad på den giver du op.
duel-rematchIsOpen = Revanchen er allerede åben. { $where }
duel-rivalGone = Din modstander har slettet sine data. `/bowl` starter et nyt spil.

## help

help-title = Skunk Alley
help-more =
    { "" }**Mere**
    - `/tournament` kårer en mester
    - `/scorecard` regner point ud
    - `/stats` viser din statistik
    - `/leaderboard` viser ranglisten
    - `/game` finder eller stopper spil
    - `/settings` indstiller serveren
    - `/privacy` viser dine data
help-command = Sådan fungerer spillene
help-rules = Regler
help-back = Tilbage

## handicap

handicap-given = Handicap: { $bowlers }
handicap-included = Point inkl. handicap
handicap-level = Ens handicap: intet tillæg
handicap-levelNewcomer = Intet tillæg: handicap kræver 3 spil
handicap-lobby = Med handicap
handicap-option = Giv svagere bowlere ekstra kegler i en udfordring eller gruppe
handicap-needsPeople = Et `handicap` udjævner et spil mellem mennesker. Vælg en `opponent`, eller brug `mode:group`. Dagens bane har også altid en handicapvinder.
handicap-name = Med handicap
handicap-own = Handicap **+{ $pins }**
handicap-none = Du får handicap efter { $games } spil.
handicap-method = { PERCENT($share) } af forskellen fra bedste fjerdedel af de sidste { $games } spil til { $base }, højst { $most }. Det falder straks og stiger langsomt.
handicap-leader = 🎯 Med handicap: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Scratch: { $names } · **{ $total }**
handicap-standing = Med handicap { $total }: nr. { $place } af { $field }

## rivalry

rivalry-leads = ⚔️ I alt: { $name } fører { $score }
rivalry-level = ⚔️ I alt: lige, { $score }
rivalry-closest = ⚔️ Ærkerival: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Ranglister hører til servere. `/stats` virker her.
leaderboard-allTime = Alle tider
leaderboard-periods-today = I dag
leaderboard-periods-month = Denne måned
leaderboard-periods-last_month = Sidste måned
leaderboard-empty = Ingen er på listen endnu.
leaderboard-page = Side { $page } af { $pages }
leaderboard-figures-average = { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } i { $games } spil
leaderboard-figures-total =
    { $pins ->
        [one] { $pins } kegle
       *[other] { $pins } kegler
    } på { $days ->
        [one] { $days } dag
       *[other] { $days } dage
    }
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } sejr
       *[other] { $wins } sejre
    } i { $games } spil
leaderboard-figures-score =
    { $score ->
        [one] { $score } kegle
       *[other] { $score } kegler
    }
leaderboard-figures-league = **{ $pins }** i { $games } spil, bedst { $best }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } titel
       *[other] { $titles } titler
    }
leaderboard-figures-season = { $points } point
leaderboard-rules-average = Efter snit, med mindst { $games } spil.
leaderboard-rules-total = Efter kegler i alt, så hver dag tæller.
leaderboard-rules-wins = Efter sejre mod mennesker.
leaderboard-rules-score = Ét forsøg hver på samme bane.
leaderboard-rules-league = Efter hver spillers { $games } bedste dagsresultater. Står det lige, vinder det højeste enkeltspil.
leaderboard-rules-titles = Efter vundne månedsligaer.
leaderboard-rules-handicapDay = Efter resultatet på dagens bane plus handicap. Man får handicap efter tre spil.
leaderboard-rules-handicapMonth = Efter hver spillers { $games } bedste dagsresultater plus handicap.
leaderboard-rules-season = Ét point for at deltage i en turnering med mindst { $players }, og op til { $first }, { $second } eller { $third } mere for en podieplads. Kun dit bedste hver dag tæller.
leaderboard-champions = 🏆 Seneste mestre: { $names }
leaderboard-tournaments = Turneringer
leaderboard-own = 👉 { $name }: nr. { $place }, { $figures }
leaderboard-needsGames = 👉 { $name }: { $games } spil til for at komme med
leaderboard-unranked = 👉 { $name }: ikke på listen endnu
leaderboard-command-description = Vis serverens bedste spillere
leaderboard-command-game = Hvilket spil, månedsligaen, dens handicaptabel eller turneringssæsonen
leaderboard-command-period = today (i dag), month (standard), last_month (sidste måned) eller all (alle tider)

## league

league-name = Liga
league-champions =
    { $champions ->
        [one] 👑 **{ $names } er mester!**
       *[other] 👑 **{ $names } deler titlen!**
    }
league-games = -# { $games } spil · bedst { $best }
league-again = En ny liga er begyndt. Dine { $games } bedste dagsresultater tæller.

## privacy

privacy-title = Dine data
privacy-stored =
    { "" }**Det gemmer jeg**
    Dit Discord-id og dine navne, dine spil med server og kanal, dine resultater, titler, handicap og stillinger mod rivaler, din deltagelse i dueller og turneringer samt dine seneste 200 runder mod eksperten i sten, saks, papir. Jeg kan ikke læse dine beskeder.
privacy-kept =
    { "" }**Hvor længe**
    Et inaktivt spil slutter efter { $idleDays ->
        [one] { $idleDays } dag
       *[other] { $idleDays } dage
    }, og trækkene i et afsluttet spil slettes efter { $finishedDays ->
        [one] { $finishedDays } dag
       *[other] { $finishedDays } dage
    }. Resten bliver, til du sletter det.
privacy-remains =
    { "" }**Det bliver tilbage efter sletning**
    Beskeder, jeg har sendt, bliver på Discord. Sikkerhedskopier fra en opgradering eller gendannelse slettes efter { $backupDays ->
        [one] { $backupDays } dag
       *[other] { $backupDays } dage
    }.
privacy-contact =
    { "" }**Spørgsmål, rettelser og problemer**
    Bottens operatør: { $contact }
privacy-contactUnknown =
    { "" }**Spørgsmål, rettelser og problemer**
    Spørg den, der tilføjede botten.
privacy-export = Eksporter mine data
privacy-delete = Slet mine data
privacy-confirm = Slet alt
privacy-exported = Her er det, jeg har gemt om dig.
privacy-gathering = Der er meget, så jeg er ved at samle det. Filen kommer her om lidt.
privacy-exportLimit =
    { $most ->
        [one] Du kan eksportere dine data én gang i timen. Prøv igen { $time }.
       *[other] Du kan eksportere dine data { $most } gange i timen. Prøv igen { $time }.
    }
privacy-deleteLimit =
    { $most ->
        [one] Intet blev slettet: du kan slette dine data én gang i timen. Prøv igen { $time }.
       *[other] Intet blev slettet: du kan slette dine data { $most } gange i timen. Prøv igen { $time }.
    }
privacy-reallyDelete = Vil du slette dine resultater, navne, aktive spil og det, eksperten husker, på alle servere? Det kan ikke fortrydes.
privacy-deleted = Dine data er slettet.
privacy-command = Se, eksporter eller slet det, der er gemt om dig
privacy-traces = Hvis nye sikkerhedskopier mislykkes, gemmes den seneste gode længere. For at sletning ikke skal give et nyt forsøg, gemmer jeg nogle få oplysninger under et nøglebaseret hash af dit id, uden dit navn.
privacy-ownBackups = Operatørens egne sikkerhedskopier består.
privacy-dailyBackups =
    { $days ->
        [one] Mine daglige sikkerhedskopier gemmer slettede data i op til { $days } dag, og operatørens egne består.
       *[other] Mine daglige sikkerhedskopier gemmer slettede data i op til { $days } dage, og operatørens egne består.
    }

## rps

rps-help =
    Begge vælger i smug. Den første med to vundne runder vinder.
    - `/rps` er mod computeren
    - `opponent` udfordrer en ven
    - `weapons:5` giver øgle og Spock
    - `level:expert` lærer dine vaner
rps-title = Sten, saks, papir
rps-rules =
    Begge vælger i smug, og uafgjorte runder spilles om.
    Den første til { $wins ->
        [one] { $wins } runde
       *[other] { $wins } runder
    } vinder kampen.
rps-weapons-rock = Sten
rps-weapons-paper = Papir
rps-weapons-scissors = Saks
rps-weapons-lizard = Øgle
rps-weapons-spock = Spock
rps-weapons-fire = Ild
rps-weapons-water = Vand
rps-weapons-air = Luft
rps-weapons-sponge = Svamp
rps-beats-rock = Sten slår
rps-beats-paper = Papir slår
rps-beats-scissors = Saks slår
rps-beats-lizard = Øgle slår
rps-beats-spock = Spock slår
rps-beats-fire = Ild slår
rps-beats-water = Vand slår
rps-beats-air = Luft slår
rps-beats-sponge = Svamp slår
rps-victories-rock-scissors = Sten sløver saks
rps-victories-rock-lizard = Sten knuser øgle
rps-victories-rock-fire = Sten kvæler ild
rps-victories-rock-sponge = Sten maser svamp
rps-victories-paper-rock = Papir dækker sten
rps-victories-paper-spock = Papir modbeviser Spock
rps-victories-paper-air = Papir vifter luft væk
rps-victories-paper-water = Papir flyder på vand
rps-victories-scissors-paper = Saks klipper papir
rps-victories-scissors-lizard = Saks halshugger øgle
rps-victories-scissors-sponge = Saks klipper svamp
rps-victories-scissors-air = Saks kløver luft
rps-victories-lizard-paper = Øgle æder papir
rps-victories-lizard-spock = Øgle forgifter Spock
rps-victories-spock-rock = Spock fordamper sten
rps-victories-spock-scissors = Spock smadrer saks
rps-victories-fire-paper = Ild brænder papir
rps-victories-fire-scissors = Ild smelter saks
rps-victories-fire-sponge = Ild svider svamp
rps-victories-water-rock = Vand udhuler sten
rps-victories-water-scissors = Vand tærer saks
rps-victories-water-fire = Vand slukker ild
rps-victories-air-rock = Luft slider sten
rps-victories-air-fire = Luft puster ild ud
rps-victories-air-water = Luft udtørrer vand
rps-victories-sponge-paper = Svamp væder papir
rps-victories-sponge-water = Svamp opsuger vand
rps-victories-sponge-air = Svamp fanger luft
rps-progress = Runde { $round } · først til { $wins }
rps-levels-easy = 🤖 Computerniveau: let
rps-levels-normal = 🤖 Computerniveau: normal
rps-levels-expert = 🤖 Computerniveau: ekspert
rps-prompt = Vælg et våben. Valget er skjult.
rps-picture-round = Runde
rps-picture-score = Stilling
rps-picture-key = Hvad slår hvad
rps-alt-opening = { $one } og { $other } løfter næverne. Det står 0–0.
rps-alt-round = Runde { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Det står { $score }.
rps-versus = **{ $one }** mod **{ $other }**
rps-draw = Uafgjort. Igen!
rps-bothPicked = Begge valgte { $weapon }
rps-point = Point til **{ $name }**!
rps-roundsKey = Runderne, med valg og point for { $name } først:
rps-tryExpert = 🔍 Eksperten lærer dine vaner.
rps-greeting-easy = Den lette computer har en vane. Ser du den?
rps-greeting-expert = Eksperten lærer dine vaner og ser aldrig dit valg.
rps-greeting-remembers =
    { $rounds ->
        [one] Eksperten husker din sidste runde.
       *[other] Eksperten husker dine sidste { $rounds } runder.
    }
rps-verdict-wins =
    { $rounds ->
        [one] Vandt en runde først.
       *[other] Vandt { $rounds } runder først.
    }
rps-verdict-limit = Førte ved grænsen på { $rounds } runder.
rps-verdict-level = Det stod lige ved grænsen på { $rounds } runder.
rps-verdict-forfeit = **{ $name }** opgav kampen.
rps-verdict-abandoned = Ingen spillede kampen færdig.
rps-habit = 🧠 { $sentence } Eksperten så det { $times } ud af { $chances } gange.
rps-hunch = 🔍 Eksperten har en anelse: { $sentence } Det er { $times } ud af { $chances }, måske tilfældigt. Spil igen, og få svaret.
rps-noHabit =
    { $rounds ->
        [one] 🔍 Eksperten fandt ingen vane på { $rounds } runde. Spil igen: den holder øje.
       *[other] 🔍 Eksperten fandt ingen vane på { $rounds } runder. Spil igen: den holder øje.
    }
rps-favourite = **{ $name }** har en favorit: { $weapon }.
rps-reflexes-repeats = **{ $name }** vælger gerne samme våben igen.
rps-reflexes-switches = **{ $name }** skifter gerne våben hver runde.
rps-reflexes-staysAfterWin = **{ $name }** beholder tit et våben, der lige vandt.
rps-reflexes-switchesAfterLoss = **{ $name }** dropper tit et våben, der lige tabte.
rps-reflexes-climbs = **{ $name }** vælger tit det, der slår eget sidste valg.
rps-reflexes-descends = **{ $name }** vælger tit det, der taber til eget sidste valg.
rps-reflexes-copies = **{ $name }** kopierer tit computerens sidste valg.
rps-reflexes-counters = **{ $name }** vælger tit det, der slår computerens sidste valg.
rps-command-description = Spil sten, saks, papir mod en ven eller computeren
rps-command-opponent = Udfordr en ven
rps-command-mode = computer, open (den første, der vælger, møder dig) eller watch (to computere)
rps-command-wins = Antal runder, der skal vindes (2 som standard)
rps-command-weapons = 3, 5 (med øgle og Spock) eller 7

## scorecard

scorecard-title = Pointtavle
scorecard-final = Slutresultat: **{ $score }**
scorecard-unfinished =
    Point indtil nu: **{ $score }**
    Højst mulige: **{ $best }**
scorecard-totalDiffers = Linjen angiver { $stated } i alt, men slagene giver { $total }.
scorecard-soFarLabel = Indtil nu
scorecard-finalLabel = Slutresultat
scorecard-bestLabel = Højst mulige { $best }
scorecard-alt = En pointtavle, der viser { $line }, i alt { $score } point.
scorecard-errors-notRolls = Slagene skal være en liste med antal kegler.
scorecard-errors-notText = Pointlinjen skal være tekst.
scorecard-errors-notSkill = Styrken skal være et tal fra 0 til 1.
scorecard-errors-notRandom = Tilfældighedskilden skal give tal fra 0 op til 1.
scorecard-errors-empty = Der er ingen slag i den linje. Prøv fx `X 7/ 9- 81`.
scorecard-errors-tooLong = En pointlinje må højst have { $most } tegn.
scorecard-errors-unfinished = Spillet er ikke færdigt: det stopper i rude { $frame }.
scorecard-errors-gameOver = Spillet slutter med rude { $frame }, men der følger flere slag. Skriv en total som `= 167`, og afslut et navn med kolon.
scorecard-errors-earlySpare = Rude { $frame }: en spare skal have et første slag foran sig, som i `7/`.
scorecard-errors-lateStrike = Rude { $frame }: andet slag kan ikke være en strike. Skriv `7/` for en spare, eller `7-` hvis andet slag var en misser.
scorecard-errors-notPins = Rude { $frame }: { $found } er ikke et antal kegler fra 0 til 10. Skriv en rude som `7 2` og en total som `= 167`, og udelad andre kolonner.
scorecard-errors-unknownMark = Rude { $frame }: “{ $found }” er ikke et bowlingtegn. Brug antal kegler, `X`, `/`, `-`, `F` eller `G`.
scorecard-errors-acrossFrames = Rude { $frame }: “{ $found }” løber ind i næste rude. Se efter et slag for lidt eller for meget, og skriv hver rude for sig: `72` for syv og to, `7-` for syv og en misser.
scorecard-errors-missingBall = Rude { $frame } mangler et slag. Tilføj det andet: `{ $first }-` for en misser, `{ $first }/` for en spare, eller antallet af kegler.
scorecard-errors-otherColumns = Rækken har { $stated } foran slagene, men intet helt spil i den giver det. Udelad alt andet end navnet og slagene, som i `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } ligner en total, men en pointtavle skal bruge slagene, som i `X 7/ 9- 81`. Ved en enkelt rude skal slagene skrives hver for sig: `7 2`.
scorecard-errors-runningTotal = Rude { $frame }: mellemsummen står som { $stated }, men slagene giver { $total }. Ret den, eller udelad mellemsummerne.
scorecard-errors-tooManyPins =
    { $pins ->
        [one] Rude { $frame }: der kan ikke falde { $pins } kegle, når kun { $standing } står. En spare skrives `{ $first }/`.
       *[other] Rude { $frame }: der kan ikke falde { $pins } kegler, når kun { $standing } står. En spare skrives `{ $first }/`.
    }
scorecard-errors-ambiguous =
    Rude { $frame }: `10` kan læses på to måder.
    Som en strike: `{ $asStrike }`
    Som én kegle og en misser: `{ $asOneAndMiss }`
    Skriv `X` eller `1-` i stedet, eller kopier den linje, du mente.
scorecard-errors-doubts-dash = Rude { $frame }: en streg kan være en misser eller stå mellem to slag.
scorecard-errors-doubts-longDash = Rude { $frame }: en lang streg kan være én misser eller to.
scorecard-errors-doubts-padding = Rude { $frame }: det, der følger efter striken, kan være en misser eller bare fyld i det tomme felt.
scorecard-errors-doubts-name = Rude { $frame }: det er uklart, hvor navnet slutter. Sæt et kolon efter det.
scorecard-errors-doubts-columns = Rude { $frame }: det er uklart, hvilke felter der er slag.
scorecard-errors-eitherLine =
    Enten: `{ $one }`
    Eller: `{ $other }`
    Kopier den linje, du mente.
scorecard-command-description = Regn et spil fra en rigtig bowlinghal ud, eller få et opdigtet
scorecard-command-rolls = Tegn eller antal kegler, fx X 7/ 9- X eller 10 7 3 9 0
scorecard-command-skill = Opdigt et spil, fra 0 (rammer aldrig) til 1 (altid strike)

## settings

settings-title = Serverindstillinger
settings-language = **Sprog:** { $language }
settings-automatic = automatisk
settings-timezone =
    { "" }**Tidszone:** { $zone }
    -# Næste dag begynder { $time }.
settings-turnSeconds =
    { $seconds ->
        [one] **Tid pr. træk:** { $seconds } sekund
       *[other] **Tid pr. træk:** { $seconds } sekunder
    }
settings-boards = **Tavler:** { $style }
settings-styles-animated = animerede
settings-styles-still = stillbilleder
settings-styles-text = kun tekst
settings-dailyChannel = **Dagens kort:** { $channel }
settings-noChannel = slået fra
settings-hiddenPlayers = **Skjulte spillere:** { $players }
settings-howTo = -# Skift en indstilling sådan: `/settings timezone:Berlin`. Nulstil den med `default`.
settings-saved = ✅ Gemt. Spil, der er i gang, beholder deres indstillinger.
settings-hidden = ✅ { $name } er skjult på ranglister, kort og billeder. `show_player` fortryder det.
settings-shown = ✅ { $name } vises igen.
settings-needsServer = Indstillinger hører til servere.
settings-needsManageServer = Indstillingerne er for dem med tilladelsen Administrer server.
posting-notMember = Jeg er ikke medlem af serveren, så jeg kan ikke selv sende beskeder. Bed en moderator om at tilføje mig som bot.
posting-lacks = Jeg kan ikke skrive i { $channel }, hvor jeg mangler { $permissions }.
posting-either = Jeg kan ikke skrive i { $channel }. Hvis kun mine kommandoer er installeret her, så bed en moderator om at tilføje mig som bot. Er jeg allerede medlem, skal jeg have { $permissions } der.
settings-permissions-viewChannel = Vis kanal
settings-permissions-sendMessages = Send beskeder
settings-permissions-sendMessagesInThreads = Send beskeder i tråde
settings-permissions-embedLinks = Integrer links
settings-permissions-attachFiles = Vedhæft filer
settings-unknownLanguage = “{ $typed }” er ikke et af mine sprog. Begynd at skrive navnet, og vælg et forslag.
settings-unknownZone = Jeg kender ingen tidszone, der hedder “{ $typed }”. Skriv en storby nær dig, og vælg et forslag, fx `Europe/Berlin`.
settings-whichZone = “{ $typed }” er ikke én bestemt tidszone. Mente du en af disse? { $zones }
settings-unknownPlayer = Jeg kender ingen her, der hedder “{ $typed }”. Vælg et forslag, eller indsæt personens bruger-id.
settings-severalPlayers = Flere hedder “{ $typed }”. Vælg et forslag, eller indsæt bruger-id’et.
settings-notHidden = { $name } er ikke skjult.
settings-command-description = Vis eller skift serverens indstillinger
settings-command-language = Sproget på fælles tavler og kort
settings-command-timezone = Hvornår dage og måneder begynder: skriv en by
settings-command-turnSeconds = Sekunder pr. træk i et spil med andre
settings-command-boards = animated (animeret, standard), still (stillbilleder) eller text (kun tekst)
settings-command-dailyChannel = Hvor dagens kort skal slås op: en kanal, en tråd eller et forumopslag
settings-command-hidePlayer = Fjern nogen fra ranglister, kort og billeder: et navn eller bruger-id
settings-command-showPlayer = Vis en skjult spiller igen
settings-command-default = Sæt en indstilling tilbage til standard

## skunk

skunk-help =
    Slå med to terninger, så tit du tør, og stop for at sikre point. En 1’er koster turens point, to 1’ere alt.
    - `/skunk` åbner et bord, fem runder
    - `opponent:` udfordrer en ven
    - `computers:1` starter straks
    - `mode:race` går til 100
    - `mode:party` er for op til 50
skunk-title-classic = Skunk
skunk-title-race = Skunk til 100
skunk-title-party = Skunk-fest
skunk-round = { $title } · runde { $round } af { $rounds }
skunk-raceRound = { $title } · runde { $round }
skunk-rules =
    Slå med to terninger, så tit du tør, og stop for at sikre pointene.
    Én 1’er (skunk) koster turens point, to (slangeøjne) dem alle.
skunk-modes-classic-label = Klassisk
skunk-modes-classic-rule = **Klassisk:** fem ture hver. Flest point eller først til 100 vinder.
skunk-modes-race-label = Ræs
skunk-modes-race-rule = **Ræs:** ingen rundegrænse. Først til 100 vinder.
skunk-modes-party-label = Fest
skunk-modes-party-rule = **Fest:** fem runder, fælles terninger. Flest point vinder.
skunk-suggestParty = 💡 **Fest** går meget hurtigere.
skunk-levels-easy = 🤖 Computerniveau: let
skunk-levels-normal = 🤖 Computerniveau: normal
skunk-levels-expert = 🤖 Computerniveau: ekspert
skunk-roll = Slå
skunk-hold = Stop
skunk-more = … og { $players } til, se Detaljer
skunk-players = { $players } spillere
skunk-news-rolling =
    { $players ->
        [1] **{ $name }** har **{ $points }** på spil
       *[other] { $players } spillere har **{ $points }** på spil
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** sikrede **{ $points }**
       *[other] { $players } spillere sikrede **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Uret sikrede **{ $points }** for **{ $name }**
       *[other] Uret sikrede **{ $points }** for { $players } spillere
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! Intet til **{ $name }**
               *[other] Skunk! **{ $name }** tabte **{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunk! { $players } spillere ramt
               *[other] Skunk! { $players } spillere tabte **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Slangeøjne til **{ $name }**
               *[other] Slangeøjne! **{ $name }** tabte **{ $points }**
            }
       *[other]
            { $points ->
                [0] Slangeøjne til { $players } spillere
               *[other] Slangeøjne! { $players } tabte **{ $points }** hver
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** risikerede **{ $points }**
       *[other] { $players } spillere risikerede **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] Tiden løb ud for **{ $name }**
       *[other] Tiden løb ud for { $players } spillere
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Bedste tur: { $points }, **{ $name }**
       *[other] ⭐ Bedste tur: { $points }, { $players } spillere
    }
skunk-seatsDrawn = Der trækkes lod om, hvem der slår først.
skunk-opening = **Slå**, så tit du tør, og **Stop** for at sikre pointene.
skunk-advice-first =
    { $players ->
        [1] **{ $name }** skal slå.
       *[other] { $players } spillere skal slå.
    }
skunk-advice-choose = **Stop** sikrer { $points }. **Slå** giver mere, hvis du undgår 1’ere.
skunk-advice-own = **Stop** sikrer dine point. **Slå** giver mere, hvis du undgår 1’ere.
skunk-key-rounds = `+` på spil · `x` skunk · `XX` slangeøjne · `()` tabt
skunk-key-race = `=` sikret · `+` på spil · `x` skunk · `XX` slangeøjne
skunk-legend-safe = Ingen 1’er: flere point
skunk-legend-skunk = Én 1’er: 0 for turen
skunk-legend-snakeEyes = To 1’ere: alt er tabt
skunk-felt-rolling = på spil
skunk-felt-held = sikret
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = Slangeøjne!
skunk-felt-cutShort = ikke sikret
skunk-felt-winner = { $score } point
skunk-total = I alt
skunk-alt-dice = Terningerne viser { $roll }.
skunk-alt-card = Pointtavlen. { $scores }.
skunk-sharedDice = Fælles slag: alle vælger samtidig
skunk-odds = Skunk { PERCENT($skunk) }, slangeøjne { PERCENT($snakeEyes) }
skunk-playoff-title = { $title } · omspil
skunk-playoff-tied = { $score } hver! Slå om sejren.
skunk-playoff-tiedAgain = Lige igen! Én tur til.
skunk-playoff-rule = Egne slag: bedste tur vinder
skunk-verdict-target = Nåede 100 først, med { $score }.
skunk-verdict-highest = Flest point efter fem runder: { $score }.
skunk-verdict-bestWhoStayed = Bedst af dem, der blev, med { $score }.
skunk-verdict-tie = { $score } hver, og så taber den, der slog først.
skunk-verdict-shared = { $score } hver efter fem runder.
skunk-verdict-playoff = Vandt omspillet efter { $score } hver.
skunk-verdict-forfeit = Alle andre har forladt bordet.
skunk-verdict-abandoned = Alle har forladt bordet.
skunk-luck =
    💨 { $skunks ->
        [one] { $skunks } skunk
       *[other] { $skunks } skunke
    } på { $rolls } slag, inklusive slangeøjne. Forventet med ærlige terninger: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
skunk-details-score = { $name }: { $score } point
skunk-details-place = Nr. { $place } af { $players }
skunk-details-left = gik
skunk-details-won = vandt
skunk-details-hasDice = har turen
skunk-details-round = Runde { $round }:
skunk-details-playoffRound = Omspil { $round }:
skunk-details-turn-rolling = { $points } på spil
skunk-details-turn-held = sikrede { $points }
skunk-details-turn-clock = tiden løb ud, sikrede { $points }
skunk-details-turn-skunk = en skunk, tabte { $lost }
skunk-details-turn-snakeEyes = slangeøjne, tabte { $lost }
skunk-details-turn-cutShort = afbrudt med { $points } på spil
skunk-details-earlier =
    { $turns ->
        [one] { $turns } tidligere tur vises ikke.
       *[other] { $turns } tidligere ture vises ikke.
    }
skunk-details-latest = De seneste slag.
skunk-details-roundsKey = I parentes står det, de seneste ture sikrede.
skunk-timeout-held = Jeg stoppede for dig og sikrede { $points }.
skunk-timeout-rolled = En tur begynder med et slag, så jeg slog { $roll } for dig og stoppede på { $points }.
skunk-timeout-bust = En tur begynder med et slag, så jeg slog for dig: { $roll }, og en 1’er giver intet.
skunk-timeout-wiped = En tur begynder med et slag, så jeg slog for dig: slangeøjne, som kostede dine { $points } point.
skunk-timeout-nothing = Din tur gav ingen point.
skunk-notDue-held = Du stoppede og sikrede { $points }.
skunk-notDue-clock = Tiden løb ud, så jeg stoppede for dig og sikrede { $points }.
skunk-notDue-bust = Du slog en 1’er, og så var din tur slut.
skunk-notDue-nextRound = Du er med igen, når næste runde begynder.
skunk-notDue-othersFinish = De andre slår stadig.
skunk-notDue-notInPlayoff = Kun de, der står lige i toppen, er med i omspillet.
skunk-review-title = Skunk · analyse
skunk-review-chance = Din vinderchance
skunk-review-rounds = Runde
skunk-review-alt = En graf over din vinderchance, slag for slag. Tallene står i teksten.
skunk-review-start = Ved start: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Efter runde { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = Til sidst: { PERCENT($chance, digits: 1) }
skunk-review-range = Undervejs toppede den med { PERCENT($high, digits: 1) } i runde { $highRound } og var lavest med { PERCENT($low, digits: 1) } i runde { $lowRound }.
skunk-review-costliest = Dyreste valg
skunk-review-choice-roll = I runde { $round }, ved { $score }–{ $rival }, **slog** du med { $atRisk } på spil.
skunk-review-choice-hold = I runde { $round }, ved { $score }–{ $rival }, **stoppede** du med { $atRisk } på spil.
skunk-review-choice-clock = I runde { $round }, ved { $score }–{ $rival }, **valgte uret Stop** for dig med { $atRisk } på spil.
skunk-review-instead = Derfra vinder Slå { PERCENT($roll, digits: 1) } af spillene og Stop { PERCENT($hold, digits: 1) }.
skunk-review-tally = Valg så gode som det bedste: { $good } af { $choices }.
skunk-review-flawless = ✨ Hvert eneste Slå og Stop var det bedst mulige. Resten var op til terningerne.
skunk-review-noChoice = Du valgte aldrig mellem Slå og Stop.
skunk-review-method = Chancerne er præcise, når begge spiller optimalt.
skunk-hint-roll = 🎲 Eksperten ville **slå**.
skunk-hint-hold = ✋ Eksperten ville **stoppe**.
skunk-hint-chances = Når begge spiller optimalt, vinder du { PERCENT($roll, digits: 1) } af gangene, hvis du slår, og { PERCENT($hold, digits: 1) }, hvis du stopper.
skunk-hint-firstRoll = En tur begynder med et slag. Når begge spiller optimalt, vinder du { PERCENT($roll, digits: 1) } af gangene herfra.
skunk-command-description = Prøv lykken med to terninger
skunk-command-opponent = Udfordr en ven
skunk-command-mode = classic (fem runder), race (først til 100) eller party (fælles terninger, op til 50)
skunk-command-computers = Start straks mod så mange computere

## stats

stats-title = Statistik på denne server
stats-titleElsewhere = Statistik uden for servere
stats-none = Ingen færdige spil endnu.
stats-bot = Bots har ingen statistik.
stats-onlyOwn = Uden for en server kan du kun se din egen statistik.
stats-record =
    { $wins ->
        [one] { $wins } sejr
       *[other] { $wins } sejre
    }, { $losses } nederlag
stats-people = Mod mennesker: { $record }
stats-computers = Mod computere: { $record }
stats-streak = Sejre i træk { $now }, bedst { $best }
stats-leagues =
    { $titles ->
        [one] 👑 { $titles } ligatitel: { $months }
       *[other] 👑 { $titles } ligatitler: { $months }
    }
stats-handicaps =
    { $titles ->
        [one] 🎯 { $titles } handicaptitel: { $months }
       *[other] 🎯 { $titles } handicaptitler: { $months }
    }
stats-tournaments =
    { $titles ->
        [one] 🏆 { $titles } turnering vundet: { $games }
       *[other] 🏆 { $titles } turneringer vundet: { $games }
    }
stats-dailyStreak = 🔥 Dage i træk: { $days }
stats-command-description = Vis en spillers statistik på denne server
stats-command-player = Spilleren, du vil se (dig selv som standard)

## tournament

tournament-titles-bowling = Bowlingturnering
tournament-titles-rps = Turnering i sten, saks, papir
tournament-titles-skunk = Skunk-turnering
tournament-formats-bowling = Alle har { $minutes } minutter til at bowle et spil på samme bane. De { $finalists } bedste mødes i en livefinale.
tournament-formats-rps = Cup i sten, saks, papir: først til { $wins }, og først til { $finalWins } i finalen.
tournament-formats-skunk = Én Skunk-fest for alle. Står det lige i toppen, er der omspil.
tournament-field =
    { $players ->
        [one] { $players } spiller
       *[other] { $players } spillere
    }
tournament-buttons-bowl = Bowl
tournament-buttons-manage = Administrer
tournament-buttons-callOff = Aflys
tournament-buttons-again = En gang til
tournament-buttons-setStart = Vælg starttid
tournament-buttons-stopRepeating = Stop gentagelse
tournament-buttons-claim = Tag titlen
tournament-rounds-qualifier = Kvalifikation
tournament-rounds-of = Sidste { $players }
tournament-rounds-quarter = Kvartfinaler
tournament-rounds-semi = Semifinaler
tournament-rounds-final = Finale
tournament-rounds-forPlaces = Omspil om finalen
tournament-rounds-forTitle = Omspil om titlen
tournament-card-empty = Ingen endnu. Tryk på Deltag!
tournament-card-startedBy = Den begynder, når { $name } trykker på Start.
tournament-card-startsAt = ⏰ Starter { $date } ({ $time })
tournament-card-weekly = 🔁 Hver uge på samme tid
tournament-card-weeklyMixed = 🔁 Hver uge, med spillene på skift
tournament-card-organiser = -# Arrangeret af { $name }
tournament-card-bowling = 🎳 Bowler: { $names }
tournament-card-yetToBowl = ⏳ Mangler at bowle: { $names }
tournament-card-stillIn = { $players } stadig med
tournament-card-underWay =
    { $players ->
        [one] 🎲 I gang, med { $players } spiller.
       *[other] 🎲 I gang, med { $players } spillere.
    }
tournament-card-more = og { $others } til
tournament-bracket-versus = { $one } mod { $other }
tournament-bracket-beat = **{ $winner }** slog { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** vandt uden kamp over { $loser }
tournament-bracket-lead = **{ $winner }** førte over { $loser }, da spillet stoppede
tournament-bracket-seed = **{ $winner }** gik videre på lodtrækning mod { $loser }
tournament-bracket-bye = { $name } sidder over
tournament-bracket-free = fri
tournament-bracket-playing = Spiller nu
tournament-bracket-alt = Turneringsplanen. Den findes som tekst under Detaljer.
tournament-details-podium = Podie
tournament-details-entrants = Deltagere
tournament-details-bowling = Bowler nu
tournament-details-yetToBowl = Mangler at bowle
tournament-news-started = 🏆 **{ $title }** er i gang!
tournament-news-firstStep-bowling = Tryk på Bowl for at spille din kvalifikation.
tournament-news-firstStep-rps = Jeg nævner dig, når din kamp er klar.
tournament-news-firstStep-skunk = Terningerne er lige nedenfor.
tournament-news-lastCall = ⏰ Alle venter på dig. Kvalifikationen lukker { $time }, hvis du ikke bowler.
tournament-news-forPlaces = 🎳 Det står lige ved stregen! Et omspil afgør, hvem der går i finalen.
tournament-news-final = 🎳 Kvalifikationen er slut. Her er finalen!
tournament-news-forTitle = 🎳 Finalen endte lige! Et omspil afgør titlen.
tournament-news-through = Videre: { $names }
tournament-news-missed = Ikke denne gang, men tak for kampen: { $mentions }
tournament-news-lead = { $mention } Ingen spillede din kamp færdig. Du førte, så du går videre i turneringen.
tournament-news-seed = { $mention } Ingen spillede din kamp færdig. Det stod lige, og du lå højest i lodtrækningen, så du går videre i turneringen.
tournament-news-claim = { $mention } Alle andre er gået! Titlen er din, hvis du tager den. Tiden udløber { $time }.
tournament-news-champion = 🎉 { $mention } er mester!
tournament-news-peteredOut = Efter { $weeks } tomme uger er den ugentlige spilaften stoppet.
tournament-calledOff-cancelled = Aflyst af arrangøren eller en moderator.
tournament-calledOff-tooFew = Aflyst: færre end to havde meldt sig.
tournament-calledOff-neverStarted = Aflyst: ingen startede den inden for et døgn.
tournament-calledOff-nobodyPlayed = Aflyst uden mester: ingen af de tilbageværende havde gjort et træk.
tournament-calledOff-unreachable = Aflyst: jeg kunne ikke længere skrive i denne kanal.
tournament-calledOff-stopped = Aflyst: det afgørende spil blev stoppet.
tournament-prompts-quit = Vil du forlade turneringen? Du opgiver det spil, du måtte være i, og kan ikke komme tilbage.
tournament-prompts-stop = Vil du aflyse turneringen for alle? Igangværende spil stopper, og der kåres ingen mester.
tournament-prompts-manage = Hvad vil du ændre? En deltager, du fjerner, kan ikke komme tilbage.
tournament-prompts-start = Vælg dag og tidspunkt. Alle tilmeldte er stadig med.
tournament-prompts-thisWeekOnly = De følgende uger beholder den sædvanlige tid.
tournament-prompts-stopsWeekly = Den ugentlige spilaften stopper også.
tournament-prompts-lastWeek = Denne turnering gennemføres, og den er den sidste.
tournament-prompts-removed = { $name } er fjernet fra turneringen.
tournament-prompts-claimed = Titlen er taget.
tournament-refusal-needsServer = En turnering kræver en serverkanal, for jeg skal selv kunne slå tavlerne op.
tournament-refusal-oneAtATime = Kanalen har allerede en turnering, og der kan kun være én ad gangen.
tournament-refusal-weeklyForModerators = En ugentlig spilaften oprettes af en med tilladelsen Administrer beskeder. Udelad `repeat` for en enkelt turnering.
tournament-refusal-weeklyNeedsStart = En ugentlig spilaften skal have en dag og et tidspunkt, fx `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` tager et nyt spil hver uge, så det kræver `repeat:weekly`.
tournament-refusal-tooMany = Du arrangerer allerede { $most } turneringer på serveren, og det er grænsen. Aflys en under Administrer, eller vent, til den er slut.
tournament-refusal-referee = Du har fjernet en spiller fra turneringen, så du kan ikke selv spille med.
tournament-refusal-longName = Det `name` er for langt: det må højst have { $most } tegn.
tournament-refusal-full = Turneringen er fuld: der er plads til { $most } spillere.
tournament-refusal-closed = Turneringen er i gang, og tilmeldingen er lukket.
tournament-refusal-over = Turneringen er slut.
tournament-refusal-removed = Du er blevet fjernet fra turneringen.
tournament-refusal-out = Du er ude af turneringen.
tournament-refusal-notIn = Du har ikke flere spil i turneringen, så der er intet at forlade.
tournament-refusal-notEntered = { $name } er ikke med i turneringen.
tournament-refusal-notOrganiser = Det er op til arrangøren eller en med tilladelsen Administrer beskeder.
tournament-refusal-tooFew = Der skal være mindst to spillere. Tryk på Deltag for selv at være med.
tournament-refusal-qualifierOver = Kvalifikationen er slut.
tournament-refusal-bowled = Du har bowlet din kvalifikation. Jeg siger til, om du når finalen.
tournament-doubts-unreadable = Jeg kan ikke finde et klokkeslæt i det. Prøv `20:00`, `Fri 8pm` eller `in 30 min`.
tournament-doubts-past = Det tidspunkt er allerede passeret.
tournament-doubts-tooFar = Det er for langt ude i fremtiden: en turnering skal starte inden for { $days } dage.
tournament-doubts-which = Hvornår skal den starte? Tryk på et tidspunkt, eller skriv kommandoen igen.
tournament-readIn = -# Tider læses i serverens tidszone, { $zone }, som kan ændres med `/settings`.
tournament-command-description = Hold en turnering, og kår en mester
tournament-command-game = Hvad der spilles (bowling som standard). På ugentlige aftener tager mixed spillene på skift
tournament-command-name = Et navn til den, fx Fredagscup
tournament-command-starts = Hvornår: 20:00, Fri 8pm, in 30 min (ellers når du trykker på Start)
tournament-command-repeat = Hold den hver uge på samme tid (for moderatorer)
