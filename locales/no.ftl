### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Bowling
kinds-daily = Dagens bane
kinds-rps = Stein, saks, papir
kinds-skunk = Skunk

## names

names-computer = Maskin
names-computerTag = CPU
names-anyone = Hvem som helst
names-deleted = Slettet spiller
names-others =
    { $others ->
        [one] { $others } annen
       *[other] { $others } andre
    }
names-hidden = Skjult spiller

## buttons

buttons-join = Bli med
buttons-leave = Forlat
buttons-start = Start
buttons-addComputer = Legg til maskin
buttons-removeComputer = Fjern maskin
buttons-decline = Avslå
buttons-accept = Godta
buttons-rematch = Omkamp
buttons-hint = Hint
buttons-bottom = Flytt ned
buttons-bringBack = Hent det fram
buttons-giveUp = Gi opp
buttons-friends = Med venner
buttons-computer = Mot maskinen
buttons-challenge = Eller utfordre en venn…
buttons-previous = Forrige
buttons-next = Neste
buttons-cancel = Tilbake
buttons-details = Detaljer
buttons-review = Analyse
buttons-apart = Bowl nå
buttons-together = Sammen
buttons-kick = Fjern…

## lobby

lobby-seated = Spillere: { $seated } av { $most }
lobby-host = { $name } (vert)
lobby-alone = Alene? Start, så møter du maskinen.
lobby-rematchCall = { $mentions } Omkamp? Trykk på Bli med.

## board

challenge-call = { $mention }, { $name } utfordrer deg!
challenge-apart = **Bowl nå**: din egen bane, med en gang. Poengene sammenlignes når begge har bowlet.
challenge-together =
    { $minutes ->
        [one] **Sammen**: ett felles brett, hvis begge trykker innen { $minutes } minutt.
       *[other] **Sammen**: ett felles brett, hvis begge trykker innen { $minutes } minutter.
    }
challenge-ready = ✋ { $name } er klar til å bowle sammen fram til { $time }.
board-challenge = { $mention }, { $name } utfordrer deg! Godta med et trekk.
board-openChallenge = { $name } utfordrer alle. Første trekk får plassen!
board-waitingFor = ⏳ Venter på { $names }
board-late = ⏰ Tiden gikk ut: { $names }
board-deadline = -# Tiden går ut { $time }
board-closes = -# Utløper { $time }
board-moved = -# Spillet er flyttet ned. `/game board` finner det.
board-gone = 🚪 Ute: { $names }
board-summons = { $mentions } Nå gjelder det!
board-cardMoved = -# Kortet er flyttet ned.
board-thinking = -# Vent litt…

## final

final-winners =
    { $winners ->
        [one] 🏆 { $names } vant!
       *[other] 🏆 { $names } deler seieren!
    }
final-finished = 🏁 { $name } er ferdig!
final-noWinner = 🏁 Ingen vant
final-left = Forlot spillet: { $names }
final-timedOut = Tiden ute: { $names }
final-personalBest = ⭐ Ny pers: { $bests }
final-bests-score = { $name } med { $score }
final-bests-milestone = { $name } med { $score }, første 200
final-bests-streak =
    { $wins ->
        [one] { $name } med { $wins } seier på rad
       *[other] { $name } med { $wins } seire på rad
    }
final-series = Stilling etter { $games } spill: { $scores }
final-stoppedBy = { $name } stoppet spillet.
final-countsFor = Teller likevel for { $names }.
final-countsAs = Det teller som **{ $score }** poeng.
final-countsForNobody = Teller ikke for noen.
final-uncontested = Urangert: begge må gjøre et trekk.
final-tooOften = Urangert: maks tre seire om dagen mot samme spillere.

## endings

endings-abandoned = Siste person er ute, så spillet er over.
endings-stopped = Spillet ble stoppet.
endings-expired = Dette ble stående for lenge, så det har utløpt.
endings-declined = Utfordringen ble avslått.
endings-cancelled = Avlyst før start.
endings-replaced = Erstattet av et nyere spill.
endings-hidden = Discord viser meldingene mine her bare til deg, så ingen andre kunne spille. Be en moderator legge meg til på serveren eller tillate Bruk eksterne apper, eller spill i en DM.
endings-undelivered = Jeg fikk ikke vist brettet på ti minutter, så spillet ble avlyst.
endings-erased = Lukket fordi spilleren slettet dataene sine.

## prompts

prompts-reallyLeave = Vil du forlate spillet?
prompts-alreadyPlaying = Du er allerede med i et slikt spill her.
prompts-left = Du har forlatt spillet.
prompts-alreadyOut = Du er ikke med i det spillet lenger.
prompts-joinedRematch = Du er med. Omkampen ligger lenger ned.
prompts-costs-loss = Går du, teller det som tap.
prompts-costs-try = Du får ikke noe nytt forsøk på denne banen.
prompts-costs-place = Da er du ute av turneringen.
prompts-finished = Du er ferdig, og resultatet står. Du trenger ikke vente på de andre.
prompts-cancelled = Ingenting er endret.

## refusal

refusal-spectator = Du er ikke med i dette spillet. `/help` viser hvordan du starter ditt eget.
refusal-notYourTurn = Det er ikke din tur.
refusal-alreadyChosen = Du valgte { $choice }, og det står. Vi venter på de andre.
refusal-illegalMove = Det trekket går ikke akkurat nå.
refusal-withdrawn = Du er ute av dette spillet.
refusal-over = Dette spillet er over.
refusal-started = Det spillet har allerede startet.
refusal-gone = Dette spillet er ikke lagret lenger. `/help` viser hvordan du starter et nytt.
refusal-unknownButton = Den knappen hører ikke til noe spill her.
refusal-unknownCommand = Den kommandoen har jeg ikke lenger. `/help` viser dem jeg har.
refusal-noHint = Hint er bare for spill med én person.
refusal-full = Bordet er fullt: det er plass til { $most }.
refusal-tooManyForMode = Den modusen har bare plass til { $most }.
refusal-joinFirst = Trykk på Bli med først.
refusal-hostFirst = Foreløpig er det opp til verten. Alle ved bordet kan gjøre det { $time }.
refusal-hostOnly = Bare verten kan bytte modus.
refusal-ownChallenge = Dette er din egen utfordring. Trykk på Forlat for å avlyse den.
refusal-yourself = Du kan ikke utfordre deg selv. Velg en venn, eller meg for å spille mot maskinen.
refusal-otherBot = Andre boter kan ikke trykke på knapper. Velg en venn, eller meg for å spille mot maskinen.
refusal-rematchForPlayers = Bare de som var med, kan be om omkamp.
refusal-mayNotEnd = Du trenger tillatelsen Administrer meldinger for å avslutte et spill andre holder på med. Med `/game leave` går du ut av det.
refusal-stake = Du er fortsatt med i turneringen, så du kan ikke fjerne en spiller, stoppe et spill eller avlyse den. Du kan forlate den eller spørre en moderator som ikke spiller.
refusal-justMoved = Kortet ble nettopp flyttet ned. Det kan flyttes igjen { $time }.
refusal-channelLimit = Kanalen har { $most } spill i gang, og det er grensen. Spill ferdig ett, eller bruk en annen kanal.
refusal-playerLimit = Du har { $most } spill i gang, og det er grensen. Fullfør eller forlat ett først.
refusal-startLimit = Det var mange nye spill. Du kan starte et til { $time }.
refusal-removed = Du ble fjernet fra dette bordet.
refusal-mayNotRemove = Bare verten eller noen med tillatelsen Administrer meldinger kan fjerne en spiller.
refusal-reviewForPlayers = Analysen er for dem som var med i spillet.
refusal-reviewLater = Andre kan fortsatt bowle på banen. Analysen åpner når den stenger.

## trouble

trouble-busy = Databasen min er låst av et annet program, så det telte ikke. Spillet ditt er trygt: prøv igjen om litt.
trouble-full = Disken min er full, så det telte ikke. Spillet ditt er trygt: si fra til den som drifter meg, og prøv igjen.
trouble-readOnly = Databasen min er skrivebeskyttet, så det telte ikke. Spillet ditt er trygt: si fra til den som drifter meg, og prøv igjen.
trouble-broken = Jeg får ikke skrevet til disken, som kan være full, så det telte ikke. Si fra til den som drifter meg, og prøv igjen.
trouble-damaged = Databasen min er skadet, så det telte ikke. Be den som drifter meg om å gjenopprette en sikkerhetskopi.
trouble-unexpected = Noe gikk galt hos meg, så det telte ikke. Prøv igjen.
trouble-notShown = Jeg fikk ikke vist det her: tråden kan være låst, eller et filter stoppet det. Et eventuelt spill er lagret.
trouble-messageGone = Meldingen er slettet. Var det et spill, henter `/game board` det fram igjen.

## news

news-late = { $mentions } Tiden gikk ut. { $story }
news-forfeited = { $mentions } Tiden gikk ut, så du er ute av spillet.
news-boardGone = `/game board` henter fram brettet igjen.
news-safeMove = Jeg gjorde trekket for deg.
news-oneMoreMiss = Rekker du ikke neste heller, er du ute.
news-notAwaited = Jeg spiller for deg til du trykker igjen.
news-ready = { $mentions } { $name } er klar til å bowle! Trykk på Sammen i løpet av noen minutter, eller på Bowl nå når du vil.
news-accepted = { $mentions } { $name } har godtatt utfordringen din!
news-awaited = { $mentions } Din tur! Tiden går ut { $time }.
news-over = { $mentions } Spillet ditt er over.

## options

options-invalid = Den verdien kan jeg ikke bruke i `{ $option }`. Dette går: { $allowed }
options-range = { $least } til { $most }
options-clash = `{ $first }` og `{ $second }` motsier hverandre. Dropp en av dem.
options-tooManyComputers = Denne modusen har plass til { $most } maskiner. `mode:party` tar flere.
options-rollsOrSkill = Oppgi `rolls` for å regne ut en serie, f.eks. `X 7/ 9- X`, eller `skill` for å få en oppdiktet.
options-level = Hvor godt maskinene spiller (normal er standard)

## manage

manage-none = Du har ingen spill i gang i denne kanalen.
manage-noneToEnd = Det er ingen spill her du kan avslutte. Du trenger tillatelsen Administrer meldinger for å avslutte andres spill.
manage-noMatch = Ingen av de aktive spillene dine i kanalen passer. Velg et av forslagene.
manage-nothingLive = Det er ingen spill å avslutte i denne kanalen. En turnering avlyses under Administrer på turneringskortet.
manage-noMatchToEnd = Ingen spill i kanalen passer. Velg et av forslagene.
manage-several = Det er flere spill her. Velg ett med alternativet `game`:
manage-ended = Spillet er avsluttet.
manage-command-description = Finn, forlat eller avslutt et spill i denne kanalen
manage-command-board = Legg ut brettet ditt på nytt nederst
manage-command-leave = Forlat spillet ditt
manage-command-end = Stopp ditt eget solospill, eller andres hvis du har tillatelsen Administrer meldinger
manage-command-game = Hvilket spill, hvis det er flere

## levels

levels-easy = Lett
levels-normal = Normal
levels-expert = Ekspert

## stepUp

stepUp-normal = Neste nivå: normal
stepUp-expert = Utfordre eksperten

## bowling

bowling-title = Bowling
bowling-turn = Rute { $frame }, kast { $ball }
bowling-lobby =
    Ti ruter, ett trykk per kast, og alle bowler samtidig.
    Dere deler én bane, så lær av hverandres bom.
bowling-help =
    Ti ruter, ett trykk per kast. Kraft gir flest striker, og Skru tilgir. Skjult olje flytter begge og tørker underveis.
    - `/bowl` starter straks
    - `opponent` utfordrer en venn
    - `mode:group` åpner en lobby
    - `mode:daily` er dagens forsøk
bowling-dailyRules = Ett forsøk på dagens bane.
bowling-styles-power = Kraft
bowling-styles-straight = Rett
bowling-styles-hook = Skru
bowling-opening-alone = **{ $name }**, trykk på en kule, ⚡ eller 🪝. Du sikter med sideknappene.
bowling-opening-company = Alle velger kule, ⚡ eller 🪝. Sideknappene sikter.
bowling-balls-power = { $ball }: flest striker, sikt godt
bowling-balls-straight = { $ball }: trosser oljen, til spare
bowling-balls-hook = { $ball }: svinger og tilgir mer
bowling-aims-left = { $style } { $steps } til venstre
bowling-aims-centre = { $style } midt
bowling-aims-right = { $style } { $steps } til høyre
bowling-patterns-house-name = Husolje
bowling-patterns-house-note = Snill, og tørker sakte.
bowling-patterns-long-name = Lang olje
bowling-patterns-long-note = Drar mot høyre til Kraft tørker den.
bowling-patterns-short-name = Kort olje
bowling-patterns-short-note = Tørker fort, så kula drar mot venstre.
bowling-patterns-patchy-name = Ujevn olje
bowling-patterns-patchy-note = Endrer seg litt fra rute til rute.
bowling-practice = Trening, urangert
bowling-computerSkill = Maskinstyrke { $skill }
bowling-hints-oil = Skjult olje flytter kula.
bowling-hints-drift = Kraft går stadig mer mot venstre.
bowling-hints-left = Sikt mer til venstre enn sist.
bowling-hints-right = Sikt mer til høyre enn sist.
bowling-hints-again = Du siktet godt mot lomma.
bowling-hints-pin = { $button } går rett på kjegle { $pin }.
bowling-hints-corner = Ved kjegle { $pin } drar kula ut. Prøv { $button }.
bowling-tips-mixed = Ved ti kjegler er Kraft øverst.
bowling-atPocket-on = Rett i lomma.
bowling-atPocket-left = { $cm } cm til venstre for lomma.
bowling-atPocket-right = { $cm } cm til høyre for lomma.
bowling-atPin-on = Midt på kjegle { $pin }.
bowling-atPin-left = { $cm } cm venstre for nr. { $pin }.
bowling-atPin-right = { $cm } cm høyre for nr. { $pin }.
bowling-stand = Nr. { $pins } står.
bowling-missed = Bom på nr. { $pins }.
bowling-facing =
    { $howMany ->
        [one] nr. { $pins } står
       *[other] nr. { $pins }
    }
bowling-allStand = Alle ti står.
bowling-pins =
    { $pins ->
        [one] { $pins } kjegle
       *[other] { $pins } kjegler
    }
bowling-crowd-strikes =
    { $strikes ->
        [one] { $strikes } strike
       *[other] { $strikes } striker
    }
bowling-crowd-spares =
    { $spares ->
        [one] { $spares } spare
       *[other] { $spares } sparer
    }
bowling-crowd-nothing = Ingen fikk ned alle.
bowling-offset-left = { $cm } cm venstre
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm høyre
bowling-firstBalls-heading = Siste førstekast:
bowling-splitKey = s = splitt
bowling-withdrawn = Trakk seg
bowling-calls-strike = Strike!
bowling-calls-double = Dobbel!
bowling-calls-turkey = Turkey!
bowling-calls-run = { $strikes } på rad!
bowling-calls-perfect = Perfekte 300!
bowling-calls-spare = Spare!
bowling-calls-split = Splitt!
bowling-calls-splitMade = Splitt tatt!
bowling-calls-gutter = I renna!
bowling-leaves-bedposts = Målstolper!
bowling-leaves-bigFour = Big four!
bowling-leaves-greekChurch = Greek church!
bowling-leaves-babySplit = Babysplitt!
bowling-leaves-sourApple = Sour apple!
bowling-leaves-bucket = Bucket!
bowling-leaves-washout = Washout!
bowling-oil-revealed = Oljens dytt på en skrukule: { $first } i starten, { $last } til slutt.
bowling-oil-secret = Oljen forblir hemmelig.
bowling-rollOff-title = Omspill
bowling-rollOff-ball = Kast { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] Ett kast hver om { $places } plass. Likt gir nytt kast.
       *[other] Ett kast hver om { $places } plasser. Likt gir nytt kast.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } bowler om { $places } plass.
       *[other] { $bowlers } bowler om { $places } plasser.
    }
bowling-rollOff-through = Videre
bowling-rollOff-out = Ute
bowling-timeout-strike = Jeg bowlet for deg med en midtknapp og fikk strike.
bowling-timeout-spare = Jeg bowlet for deg med en midtknapp og fikk spare.
bowling-timeout-felled = Jeg bowlet for deg med en midtknapp og veltet { $pins } av { $standing }.
bowling-timeout-waiting = Jeg valgte en midtknapp for deg.
bowling-notDue-sitsOut = Striken din avsluttet ruta. Du bowler igjen i neste.
bowling-notDue-finished = Du har bowlet alle ti rutene. De andre gjør ferdig sine.
bowling-notDue-through = Du er videre. De som sto likt, bowler igjen.
bowling-notDue-out = Du er ute av omspillet. De som sto likt, bowler igjen.
bowling-details-history = Kast for kast, med avviket fra målet:
bowling-details-aiming = Midtknappene sikter mot lomma, like til høyre for fremste kjegle, eller mot den fremste av kjeglene som står igjen. Hvert hakk er { $rackCm } cm, eller { $leaveCm } cm på restkjegler.
bowling-details-drying = Når banen tørker, havner kulene lenger til venstre.
bowling-details-marks = På bildet er den grønne stripen lomma, og prikkene er de siste førstekastene.
bowling-details-nothing = Ingen kule ble kastet.
bowling-review-title = Analyse
bowling-lessons-power = Start med { $power }, som gir flest striker, flytt mot høyre når banen tørker, og bytt til { $hook } når du går tom for knapper.
bowling-lessons-drift = Hvert kast med { $power } tørker banen, så neste havner ca. { $cm } cm mer til venstre: flytt mot høyre i tide.
bowling-lessons-hook = Bytt til { $hook }, som tilgir mer, når ingen knapp med { $power } treffer lomma.
bowling-lessons-aim = Oljen flytter hver kule omtrent som den forrige, så sikt motsatt av siste bom.
bowling-lessons-spare = Skal du ta en spare, velg { $straight } i midten, som oljen ikke flytter.
bowling-lessons-corner = På kjegle 7 eller 10 kaster du { $straight } ett hakk mot midten, for banen heller mot rennene.
bowling-review-atRack = Rute { $frame }: { $better } hadde { PERCENT($chance) } sjanse for strike, og din { $chosen } hadde { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [one] Rute { $frame }, med kjegle { $pins } igjen: { $better } hadde { PERCENT($chance) } sjanse, og din { $chosen } hadde { PERCENT($chosenChance) }.
       *[other] Rute { $frame }, med kjeglene { $pins } igjen: { $better } hadde { PERCENT($chance) } sjanse, og din { $chosen } hadde { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Ingenting å pirke på: ingen annen knapp var klart bedre.
bowling-review-goodLuck = Flaks ga deg rundt **{ $points }** poeng.
bowling-review-badLuck = Uflaks kostet deg rundt **{ $points }** poeng.
bowling-review-labels-oil = Oljens dytt
bowling-review-labels-left = Venstre
bowling-review-labels-target = Mål
bowling-review-labels-right = Høyre
bowling-review-labels-example = Kast i et tips
bowling-review-alt = En graf over oljens dytt gjennom serien, og over hvor hver kule traff.
bowling-verdicts-alone = Ti ruter bowlet, med { $score } poeng.
bowling-verdicts-won = Vant { $score } mot { $second } etter ti ruter.
bowling-verdicts-tied = Likt på { $score } etter ti ruter, så seieren deles.
bowling-verdicts-rollOff = Omspillet er avgjort: { $through } går videre.
bowling-verdicts-nobodyLeft = Ingen ble igjen og spilte ferdig.
bowling-alt-lane = Kjeglene og poengskjemaet.
bowling-alt-opening = Alle ti kjeglene står klare.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, mangler kjegle { $pins }.
bowling-costOfLeaving = Det teller som { $score } i snittet ditt, med { $pins } kjegler for hver rute du ikke har bowlet.
bowling-stats-average =
    { $games ->
        [one] Snitt **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** på { $games } serie
       *[other] Snitt **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** på { $games } serier
    }
bowling-stats-scope = Med dagens bane og turneringer
bowling-stats-high = Beste serie **{ $score }**
bowling-stats-strikes = Strike { PERCENT($share) }
bowling-stats-spares = Spare { PERCENT($share) }
bowling-stats-latest = Siste: { $scores }
bowling-stats-recent =
    { $games ->
        [one] Siste serie, uansett type
       *[other] Siste { $games } serier, alle typer
    }
bowling-stats-chartAverage = Snitt { $average }
bowling-stats-oldest = Eldst
bowling-stats-newest = Nyest
bowling-stats-abandoned =
    { $games ->
        [one] { $games } serie avbrutt
       *[other] { $games } serier avbrutt
    }
bowling-command-description = Bowl ti ruter, alene eller med venner
bowling-command-opponent = Utfordre en venn
bowling-command-mode = solo, group (en lobby for opptil 8), computer eller daily (ett forsøk om dagen)
bowling-command-skill = Legger til en maskin, fra 0 (bommer alltid) til 1 (alltid strike)
bowling-command-pattern = Tren på én oljeprofil, urangert: house, long, short eller patchy

## daily

daily-needsServer = Dagens bane er en konkurranse på en server, så den kan ikke spilles her.
daily-closed = Den dagens bane er stengt. Neste åpner { $time }.
daily-alreadyPlayed = Du har brukt dagens forsøk. Neste bane åpner { $time }.
daily-result = 🎳 { $name } fikk **{ $score }** på dagens bane.
daily-standing =
    { $days ->
        [one] Hittil nr. { $place } av { $field } · { $days } dag på rad
       *[other] Hittil nr. { $place } av { $field } · { $days } dager på rad
    }
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Del
daily-alreadyShared = Du har alt delt dette resultatet.
daily-nothingToShare = Du har ikke noe resultat å dele fra denne dagen.
daily-overAverage = 📈 { $pins } over et snitt på { $average }
daily-underAverage = 📉 { $pins } under et snitt på { $average }
daily-onAverage = Akkurat på snittet, { $average }
daily-nextToCatch = Rett foran deg i ligaen: { $name } (+{ $pins })
daily-leadsLeague = 👑 Du leder månedens liga.
daily-splitMade = ✨ Tok splitten { $pins }!
daily-crossedMidnight = -# 🌙 Ferdig etter midnatt, og teller for startdagen, { $day }.
daily-nothingToReview = Du fullførte ikke denne dagens bane, så det er ingenting å analysere.
daily-bowl = Bowl
daily-yesterday = 👑 I går: { $names } med **{ $score }**
daily-run =
    { $days ->
        [one] 📅 Serveren: { $days } dag på rad
       *[other] 📅 Serveren: { $days } dager på rad
    }
daily-nobodyYet = Ingen resultater ennå. Legg lista!
daily-nobody = Ingen spilte den dagen.
daily-more = og { $players } til
daily-closes = -# Ett forsøk hver. Stenger { $time }.
daily-lastGames = -# Stengt. Spill startet før midnatt teller.
daily-finalTable = -# Sluttabell
daily-moved = -# Dagens kort er flyttet til { $channel }.

## duel

duel-title = 🎳 Bowlingduell
duel-call = { $mentions } Trykk på Bowl nå når du er klar.
duel-rules = Dere bowler en hel serie hver for dere, på samme bane. Poengene er skjult til begge er ferdige, og en ufullført serie taper.
duel-solo = Det teller som et solospill.
duel-status-waiting = ⏳ { $name } har ikke bowlet ennå
duel-status-bowling = 🎳 { $name } bowler
duel-status-done = ✅ { $name } har bowlet
duel-status-unfinished = 🚪 { $name } fullførte ikke
duel-status-declined = 🚪 { $name } takket nei
duel-status-absent = 🚪 { $name } bowlet ikke
duel-isApart = Denne utfordringen spilles hver for seg, så det trykket telte ikke. Bowl nå åpner ditt eget spill.
duel-alreadyBowled = Du har spilt serien din. Kortet viser resultatet når begge er ferdige.
duel-alreadyStarted = Du har allerede begynt. Bowl nå henter fram brettet ditt, og med Forlat der gir du opp.
duel-rematchIsOpen = Omkampen er allerede åpen. { $where }
duel-rivalGone = Motstanderen din har slettet dataene sine. `/bowl` starter et nytt spill.

## help

help-title = Skunk Alley
help-more =
    { "" }**Mer**
    - `/tournament` kårer en mester
    - `/scorecard` regner ut en serie
    - `/stats` viser tallene dine
    - `/leaderboard` viser topplista
    - `/game` finner eller stopper spill
    - `/settings` setter opp serveren
    - `/privacy` viser dataene dine
help-command = Slik fungerer spillene
help-rules = Regler
help-back = Tilbake

## handicap

handicap-given = Handikap: { $bowlers }
handicap-included = Poeng inkl. handikap
handicap-level = Likt handikap: ingen tillegg
handicap-levelNewcomer = Ingen tillegg: handikap krever 3 serier
handicap-lobby = Med handikap
handicap-option = Gi svakere bowlere ekstra kjegler i en utfordring eller gruppe
handicap-needsPeople = Et `handicap` jevner ut et spill mellom folk. Velg en `opponent`, eller bruk `mode:group`. Dagens bane har også alltid en handikapvinner.
handicap-name = Med handikap
handicap-own = Handikap **+{ $pins }**
handicap-none = Du får handikap etter { $games } serier.
handicap-method = { PERCENT($share) } av gapet fra beste fjerdedel av de siste { $games } seriene til { $base }, maks { $most }. Det faller straks og stiger sakte.
handicap-leader = 🎯 Med handikap: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Scratch: { $names } · **{ $total }**
handicap-standing = Med handikap { $total }: nr. { $place } av { $field }

## rivalry

rivalry-leads = ⚔️ Totalt: { $name } leder { $score }
rivalry-level = ⚔️ Totalt: likt, { $score }
rivalry-closest = ⚔️ Erkerival: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Topplister hører til servere. `/stats` virker her.
leaderboard-allTime = Alle tider
leaderboard-periods-today = I dag
leaderboard-periods-month = Denne måneden
leaderboard-periods-last_month = Forrige måned
leaderboard-empty = Ingen er rangert ennå.
leaderboard-page = Side { $page } av { $pages }
leaderboard-figures-average =
    { $games ->
        [one] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } på { $games } serie
       *[other] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } på { $games } serier
    }
leaderboard-figures-total =
    { $pins ->
        [one] { $pins } kjegle
       *[other] { $pins } kjegler
    } på { $days ->
        [one] { $days } dag
       *[other] { $days } dager
    }
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } seier
       *[other] { $wins } seire
    } på { $games } spill
leaderboard-figures-score = { $score } poeng
leaderboard-figures-league = **{ $pins }** på { $games } spill, best { $best }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } tittel
       *[other] { $titles } titler
    }
leaderboard-figures-season = { $points } poeng
leaderboard-rules-average =
    { $games ->
        [one] Etter snitt, med minst { $games } serie.
       *[other] Etter snitt, med minst { $games } serier.
    }
leaderboard-rules-total = Etter kjegler totalt, så hver dag teller.
leaderboard-rules-wins = Etter seire mot folk.
leaderboard-rules-score = Ett forsøk hver på samme bane.
leaderboard-rules-league = Etter hver spillers { $games } beste dagsresultater. Står det likt, vinner høyeste enkeltserie.
leaderboard-rules-titles = Etter vunne månedsligaer.
leaderboard-rules-handicapDay = Etter poeng på dagens bane pluss handikap. Du får handikap etter tre serier.
leaderboard-rules-handicapMonth = Etter hver spillers { $games } beste dagsresultater pluss handikap.
leaderboard-rules-season = Ett poeng for å delta i en turnering med minst { $players }, og opptil { $first }, { $second } eller { $third } til for pallplass. Bare ditt beste hver dag teller.
leaderboard-champions = 🏆 Siste mestere: { $names }
leaderboard-tournaments = Turneringer
leaderboard-own = 👉 { $name }: nr. { $place }, { $figures }
leaderboard-needsGames = 👉 { $name }: { $games } spill til for å bli rangert
leaderboard-unranked = 👉 { $name }: ikke rangert ennå
leaderboard-command-description = Vis serverens beste spillere
leaderboard-command-game = Hvilket spill, månedsligaen, handikaptabellen eller turneringssesongen
leaderboard-command-period = today (i dag), month (standard), last_month (forrige måned) eller all (alle tider)

## league

league-name = Liga
league-champions =
    { $champions ->
        [one] 👑 **{ $names } er mester!**
       *[other] 👑 **{ $names } deler tittelen!**
    }
league-games = -# { $games } spill · best { $best }
league-again = En ny liga er i gang. Dine { $games } beste dagsresultater teller.

## privacy

privacy-title = Dataene dine
privacy-stored =
    { "" }**Dette lagrer jeg**
    Discord-ID-en og navnene dine, spillene dine med server og kanal, resultater, titler, handikap og stillingen mot rivaler, deltakelsen din i dueller og turneringer, og de siste 200 rundene dine mot eksperten i stein, saks, papir. Jeg kan ikke lese meldingene dine.
privacy-kept =
    { "" }**Hvor lenge**
    Et inaktivt spill avsluttes etter { $idleDays ->
        [one] { $idleDays } dag
       *[other] { $idleDays } dager
    }, og trekkene i et avsluttet spill slettes etter { $finishedDays ->
        [one] { $finishedDays } dag
       *[other] { $finishedDays } dager
    }. Resten blir liggende til du sletter det.
privacy-remains =
    { "" }**Dette blir igjen etter sletting**
    Meldinger jeg har sendt, blir værende på Discord. Sikkerhetskopier fra en oppgradering eller gjenoppretting slettes etter { $backupDays ->
        [one] { $backupDays } dag
       *[other] { $backupDays } dager
    }.
privacy-contact =
    { "" }**Spørsmål, rettelser og problemer**
    Botens operatør: { $contact }
privacy-contactUnknown =
    { "" }**Spørsmål, rettelser og problemer**
    Spør den som la til boten.
privacy-export = Eksporter mine data
privacy-delete = Slett mine data
privacy-confirm = Slett alt
privacy-exported = Dette er det jeg har om deg.
privacy-gathering = Det er mye, så jeg samler det sammen. Filen kommer her om litt.
privacy-exportLimit =
    { $most ->
        [one] Du kan eksportere dataene dine én gang i timen. Prøv igjen { $time }.
       *[other] Du kan eksportere dataene dine { $most } ganger i timen. Prøv igjen { $time }.
    }
privacy-deleteLimit =
    { $most ->
        [one] Ingenting ble slettet: du kan slette dataene dine én gang i timen. Prøv igjen { $time }.
       *[other] Ingenting ble slettet: du kan slette dataene dine { $most } ganger i timen. Prøv igjen { $time }.
    }
privacy-reallyDelete = Vil du slette resultatene, navnene og de aktive spillene dine, og det eksperten husker, på alle servere? Dette kan ikke angres.
privacy-deleted = Dataene dine er slettet.
privacy-command = Se, eksporter eller slett det som er lagret om deg
privacy-traces = Hvis nye sikkerhetskopier feiler, beholdes den siste gode lenger. For at sletting ikke skal gi et nytt forsøk, beholder jeg noen få opplysninger under en nøkkelbasert hash av ID-en din, uten navnet ditt.
privacy-ownBackups = Operatørens egne sikkerhetskopier blir liggende.
privacy-dailyBackups =
    { $days ->
        [one] De daglige sikkerhetskopiene mine beholder slettede data i opptil { $days } dag, og operatørens egne blir liggende.
       *[other] De daglige sikkerhetskopiene mine beholder slettede data i opptil { $days } dager, og operatørens egne blir liggende.
    }

## rps

rps-help =
    Begge velger i skjul. Førstemann til to runder vinner kampen.
    - `/rps` er mot maskinen
    - `opponent` utfordrer en venn
    - `weapons:5` gir øgle og Spock
    - `level:expert` lærer vanene dine
rps-title = Stein, saks, papir
rps-rules =
    Begge velger i skjul, og uavgjorte runder tas om igjen.
    Førstemann til { $wins ->
        [one] { $wins } runde
       *[other] { $wins } runder
    } vinner kampen.
rps-weapons-rock = Stein
rps-weapons-paper = Papir
rps-weapons-scissors = Saks
rps-weapons-lizard = Øgle
rps-weapons-spock = Spock
rps-weapons-fire = Ild
rps-weapons-water = Vann
rps-weapons-air = Luft
rps-weapons-sponge = Svamp
rps-beats-rock = Stein slår
rps-beats-paper = Papir slår
rps-beats-scissors = Saks slår
rps-beats-lizard = Øgle slår
rps-beats-spock = Spock slår
rps-beats-fire = Ild slår
rps-beats-water = Vann slår
rps-beats-air = Luft slår
rps-beats-sponge = Svamp slår
rps-victories-rock-scissors = Stein sløver saks
rps-victories-rock-lizard = Stein knuser øgle
rps-victories-rock-fire = Stein kveler ild
rps-victories-rock-sponge = Stein moser svamp
rps-victories-paper-rock = Papir dekker stein
rps-victories-paper-spock = Papir motbeviser Spock
rps-victories-paper-air = Papir vifter bort luft
rps-victories-paper-water = Papir flyter på vann
rps-victories-scissors-paper = Saks klipper papir
rps-victories-scissors-lizard = Saks halshugger øgle
rps-victories-scissors-sponge = Saks klipper svamp
rps-victories-scissors-air = Saks kløyver luft
rps-victories-lizard-paper = Øgle spiser papir
rps-victories-lizard-spock = Øgle forgifter Spock
rps-victories-spock-rock = Spock fordamper stein
rps-victories-spock-scissors = Spock knuser saks
rps-victories-fire-paper = Ild brenner papir
rps-victories-fire-scissors = Ild smelter saks
rps-victories-fire-sponge = Ild svir svamp
rps-victories-water-rock = Vann uthuler stein
rps-victories-water-scissors = Vann tærer på saks
rps-victories-water-fire = Vann slukker ild
rps-victories-air-rock = Luft sliper stein
rps-victories-air-fire = Luft blåser ut ild
rps-victories-air-water = Luft tørker ut vann
rps-victories-sponge-paper = Svamp væter papir
rps-victories-sponge-water = Svamp suger opp vann
rps-victories-sponge-air = Svamp fanger luft
rps-progress = Runde { $round } · først til { $wins }
rps-levels-easy = 🤖 Maskinnivå: lett
rps-levels-normal = 🤖 Maskinnivå: normal
rps-levels-expert = 🤖 Maskinnivå: ekspert
rps-prompt = Velg våpen. Valget er skjult.
rps-picture-round = Runde
rps-picture-score = Stilling
rps-picture-key = Hva slår hva
rps-alt-opening = { $one } og { $other } hever nevene. Det står 0–0.
rps-alt-round = Runde { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Det står { $score }.
rps-versus = **{ $one }** mot **{ $other }**
rps-draw = Likt: velg igjen.
rps-bothPicked = Begge valgte { $weapon }
rps-point = Poeng til **{ $name }**!
rps-roundsKey = Rundene, med valget og poengene til { $name } først:
rps-tryExpert = 🔍 Eksperten lærer vanene dine.
rps-greeting-easy = Den lette maskinen har en vane. Ser du den?
rps-greeting-expert = Eksperten lærer vanene dine, men ser aldri valget.
rps-greeting-remembers =
    { $rounds ->
        [one] Eksperten husker din siste runde.
       *[other] Eksperten husker dine siste { $rounds } runder.
    }
rps-verdict-wins =
    { $rounds ->
        [one] Vant en runde først.
       *[other] Vant { $rounds } runder først.
    }
rps-verdict-limit = Ledet ved grensen på { $rounds } runder.
rps-verdict-level = Det sto likt ved grensen på { $rounds } runder.
rps-verdict-forfeit = **{ $name }** ga opp kampen.
rps-verdict-abandoned = Ingen fullførte kampen.
rps-habit = 🧠 { $sentence } Eksperten så det { $times } av { $chances } ganger.
rps-hunch = 🔍 Eksperten aner noe: { $sentence } Det er { $times } av { $chances }, og kan være tilfeldig. Spill igjen, så ser vi.
rps-noHabit =
    { $rounds ->
        [one] 🔍 Eksperten fant ingen vane på { $rounds } runde. Spill igjen: den følger med.
       *[other] 🔍 Eksperten fant ingen vane på { $rounds } runder. Spill igjen: den følger med.
    }
rps-favourite = **{ $name }** har en favoritt: { $weapon }.
rps-reflexes-repeats = **{ $name }** velger gjerne samme våpen igjen.
rps-reflexes-switches = **{ $name }** bytter gjerne våpen hver runde.
rps-reflexes-staysAfterWin = **{ $name }** beholder ofte våpenet som nettopp vant.
rps-reflexes-switchesAfterLoss = **{ $name }** dropper ofte våpenet som nettopp tapte.
rps-reflexes-climbs = **{ $name }** velger ofte det som slår eget siste valg.
rps-reflexes-descends = **{ $name }** velger ofte det som taper mot eget siste valg.
rps-reflexes-copies = **{ $name }** kopierer ofte maskinens siste valg.
rps-reflexes-counters = **{ $name }** velger ofte det som slår maskinens siste valg.
rps-command-description = Spill stein, saks, papir mot en venn eller maskinen
rps-command-opponent = Utfordre en venn
rps-command-mode = computer, open (den første som velger, møter deg) eller watch (to maskiner)
rps-command-wins = Hvor mange runder som må vinnes (2 er standard)
rps-command-weapons = 3, 5 (med øgle og Spock) eller 7

## scorecard

scorecard-title = Poengskjema
scorecard-final = Sluttsum: **{ $score }**
scorecard-unfinished =
    Poeng så langt: **{ $score }**
    Høyest mulig: **{ $best }**
scorecard-totalDiffers = Linjen oppgir { $stated } totalt, men kastene gir { $total }.
scorecard-soFarLabel = Så langt
scorecard-finalLabel = Sluttsum
scorecard-bestLabel = Høyest mulig { $best }
scorecard-alt = Et poengskjema som viser { $line }, til sammen { $score } poeng.
scorecard-errors-notRolls = Kastene må være en liste med antall kjegler.
scorecard-errors-notText = Poenglinjen må være tekst.
scorecard-errors-notSkill = Styrken må være et tall fra 0 til 1.
scorecard-errors-notRandom = Tilfeldighetskilden må gi tall fra 0 opp til 1.
scorecard-errors-empty = Det er ingen kast i den linjen. Prøv noe som `X 7/ 9- 81`.
scorecard-errors-tooLong = En poenglinje kan ha høyst { $most } tegn.
scorecard-errors-unfinished = Serien er ikke ferdig: den stopper i rute { $frame }.
scorecard-errors-gameOver = Serien slutter med rute { $frame }, men det følger flere kast. Skriv en totalsum som `= 167`, og avslutt et navn med kolon.
scorecard-errors-earlySpare = Rute { $frame }: en spare må ha et førstekast foran seg, som i `7/`.
scorecard-errors-lateStrike = Rute { $frame }: andre kast kan ikke være strike. Skriv `7/` for spare, eller `7-` hvis andre kast var bom.
scorecard-errors-notPins = Rute { $frame }: { $found } er ikke et antall kjegler fra 0 til 10. Skriv en rute som `7 2` og en totalsum som `= 167`, og dropp andre kolonner.
scorecard-errors-unknownMark = Rute { $frame }: «{ $found }» er ikke et bowlingtegn. Bruk antall kjegler, `X`, `/`, `-`, `F` eller `G`.
scorecard-errors-acrossFrames = Rute { $frame }: «{ $found }» går inn i neste rute. Se etter et kast for lite eller for mye, og skriv hver rute for seg: `72` for sju og to, `7-` for sju og bom.
scorecard-errors-missingBall = Rute { $frame } mangler et kast. Legg til det andre: `{ $first }-` for bom, `{ $first }/` for spare, eller antall kjegler.
scorecard-errors-otherColumns = Raden har { $stated } foran kastene, men ingen hel serie i den gir det. Dropp alt utenom navnet og kastene, som i `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } ser ut som en totalsum, men et poengskjema trenger kastene, som i `X 7/ 9- 81`. For én enkelt rute skriver du kastene hver for seg: `7 2`.
scorecard-errors-runningTotal = Rute { $frame }: delsummen står som { $stated }, men kastene gir { $total }. Rett den, eller dropp delsummene.
scorecard-errors-tooManyPins =
    { $pins ->
        [one] Rute { $frame }: { $pins } kjegle kan ikke falle når bare { $standing } står. En spare skrives `{ $first }/`.
       *[other] Rute { $frame }: { $pins } kjegler kan ikke falle når bare { $standing } står. En spare skrives `{ $first }/`.
    }
scorecard-errors-ambiguous =
    Rute { $frame }: `10` kan leses på to måter.
    Som strike: `{ $asStrike }`
    Som én kjegle og bom: `{ $asOneAndMiss }`
    Skriv `X` eller `1-` i stedet, eller kopier linjen du mente.
scorecard-errors-doubts-dash = Rute { $frame }: en strek kan være bom, eller stå mellom to kast.
scorecard-errors-doubts-longDash = Rute { $frame }: en lang strek kan være én bom eller to.
scorecard-errors-doubts-padding = Rute { $frame }: det som kommer etter striken, kan være bom eller bare fyll i det tomme feltet.
scorecard-errors-doubts-name = Rute { $frame }: det er uklart hvor navnet slutter. Sett kolon etter det.
scorecard-errors-doubts-columns = Rute { $frame }: det er uklart hvilke celler som er kast.
scorecard-errors-eitherLine =
    Enten: `{ $one }`
    Eller: `{ $other }`
    Kopier linjen du mente.
scorecard-command-description = Regn ut en serie fra en ekte bowlinghall, eller dikt opp en
scorecard-command-rolls = Tegn eller antall kjegler, f.eks. X 7/ 9- X eller 10 7 3 9 0
scorecard-command-skill = Dikt opp en serie, fra 0 (bommer alltid) til 1 (alltid strike)

## settings

settings-title = Serverinnstillinger
settings-language = **Språk:** { $language }
settings-automatic = automatisk
settings-timezone =
    { "" }**Tidssone:** { $zone }
    -# Neste dag begynner { $time }.
settings-turnSeconds =
    { $seconds ->
        [one] **Tid per trekk:** { $seconds } sekund
       *[other] **Tid per trekk:** { $seconds } sekunder
    }
settings-boards = **Brett:** { $style }
settings-styles-animated = animerte
settings-styles-still = stillbilder
settings-styles-text = bare tekst
settings-dailyChannel = **Dagens kort:** { $channel }
settings-noChannel = av
settings-hiddenPlayers = **Skjulte spillere:** { $players }
settings-howTo = -# Endre en innstilling slik: `/settings timezone:Berlin`. Tilbakestill den med `default`.
settings-saved = ✅ Lagret. Spill som er i gang, beholder innstillingene sine.
settings-hidden = ✅ { $name } er skjult på topplister, kort og bilder. `show_player` angrer det.
settings-shown = ✅ { $name } vises igjen.
settings-needsServer = Innstillinger hører til servere.
settings-needsManageServer = Innstillingene er for dem som har tillatelsen Administrer server.
posting-notMember = Jeg er ikke medlem av serveren, så jeg kan ikke skrive på egen hånd. Be en moderator legge meg til som bot.
posting-lacks = Jeg kan ikke skrive i { $channel }, der jeg mangler { $permissions }.
posting-either = Jeg kan ikke skrive i { $channel }. Hvis bare kommandoene mine er installert her, be en moderator legge meg til som bot. Er jeg allerede medlem, trenger jeg { $permissions } der.
settings-permissions-viewChannel = Vis kanal
settings-permissions-sendMessages = Send meldinger
settings-permissions-sendMessagesInThreads = Send meldinger i tråder
settings-permissions-embedLinks = Bygg inn lenker
settings-permissions-attachFiles = Legg ved filer
settings-unknownLanguage = «{ $typed }» er ikke et av språkene mine. Begynn å skrive navnet, og velg et forslag.
settings-unknownZone = Jeg kjenner ingen tidssone som heter «{ $typed }». Skriv en storby nær deg og velg et forslag, f.eks. `Europe/Berlin`.
settings-whichZone = «{ $typed }» er ikke én bestemt tidssone. Mente du en av disse? { $zones }
settings-unknownPlayer = Jeg kjenner ingen her som heter «{ $typed }». Velg et forslag, eller lim inn bruker-ID-en.
settings-severalPlayers = Flere heter «{ $typed }». Velg et forslag, eller lim inn bruker-ID-en.
settings-notHidden = { $name } er ikke skjult.
settings-command-description = Vis eller endre serverens innstillinger
settings-command-language = Språket på felles brett og kort
settings-command-timezone = Når dager og måneder begynner: skriv en by
settings-command-turnSeconds = Sekunder per trekk i spill med andre
settings-command-boards = animated (animert, standard), still (stillbilder) eller text (bare tekst)
settings-command-dailyChannel = Hvor dagens kort legges ut: en kanal, en tråd eller et foruminnlegg
settings-command-hidePlayer = Fjern noen fra topplister, kort og bilder: et navn eller en bruker-ID
settings-command-showPlayer = Vis en skjult spiller igjen
settings-command-default = Sett en innstilling tilbake til standard

## skunk

skunk-help =
    Kast to terninger så ofte du tør. Stopp for å sikre. En ener koster turens poeng, og to enere alt du har.
    - `/skunk` åpner et bord, fem runder
    - `opponent:` utfordrer en venn
    - `computers:1` starter straks
    - `mode:race` går til 100
    - `mode:party` tar opptil 50
skunk-title-classic = Skunk
skunk-title-race = Skunk til 100
skunk-title-party = Skunk-fest
skunk-round = { $title } · runde { $round } av { $rounds }
skunk-raceRound = { $title } · runde { $round }
skunk-rules =
    Kast to terninger så ofte du tør. Stopp for å sikre poengene.
    Én ener (skunk) koster turens poeng, to (slangeøyne) alle.
skunk-modes-classic-label = Klassisk
skunk-modes-classic-rule = **Klassisk:** fem turer hver. Flest poeng eller først til 100 vinner.
skunk-modes-race-label = Kappløp
skunk-modes-race-rule = **Kappløp:** ingen rundegrense. Først til 100 vinner.
skunk-modes-party-label = Fest
skunk-modes-party-rule = **Fest:** fem runder, felles terninger. Flest poeng vinner.
skunk-suggestParty = 💡 **Fest** går mye fortere.
skunk-levels-easy = 🤖 Maskinnivå: lett
skunk-levels-normal = 🤖 Maskinnivå: normal
skunk-levels-expert = 🤖 Maskinnivå: ekspert
skunk-roll = Kast
skunk-hold = Stopp
skunk-more = … og { $players } til, se Detaljer
skunk-players = { $players } spillere
skunk-news-rolling =
    { $players ->
        [1] **{ $name }** risikerer **{ $points }**
       *[other] { $players } spillere risikerer **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** sikret **{ $points }**
       *[other] { $players } spillere sikret **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Jeg sikret **{ $points }** for **{ $name }**
       *[other] Jeg sikret **{ $points }** for { $players } spillere
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! Null til **{ $name }**
               *[other] Skunk! **{ $name }** tapte **{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunk for { $players } spillere!
               *[other] Skunk! { $players } spillere tapte **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Slangeøyne for **{ $name }**
               *[other] Slangeøyne! **{ $name }** tapte **{ $points }**
            }
       *[other]
            { $points ->
                [0] Slangeøyne for { $players } spillere
               *[other] Slangeøyne! { $players } tapte **{ $points }** hver
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** risikerte **{ $points }**
       *[other] { $players } spillere risikerte **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] Tiden ute for **{ $name }**
       *[other] Tiden ute for { $players } spillere
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Beste tur: { $points }, av **{ $name }**
       *[other] ⭐ Beste tur: { $points }, { $players } spillere
    }
skunk-seatsDrawn = Hvem som begynner, trekkes ved start.
skunk-opening = **Kast** så ofte du tør. **Stopp** for å sikre poengene.
skunk-advice-first =
    { $players ->
        [1] **{ $name }** kaster nå.
       *[other] { $players } spillere kaster nå.
    }
skunk-advice-choose = **Stopp** sikrer { $points }. **Kast** gir mer hvis du unngår enere.
skunk-advice-own = **Stopp** sikrer poengene. **Kast** gir mer hvis du unngår enere.
skunk-key-rounds = `+` på spill · `x` skunk · `XX` slangeøyne · `()` tapt
skunk-key-race = `=` sikret · `+` på spill · `x` skunk · `XX` slangeøyne
skunk-legend-safe = Trygt: legg til poengene
skunk-legend-skunk = Én ener: 0 for turen
skunk-legend-snakeEyes = To enere: alt er tapt
skunk-felt-rolling = på spill
skunk-felt-held = sikret
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = Slangeøyne!
skunk-felt-cutShort = ikke sikret
skunk-felt-winner = { $score } poeng
skunk-total = Sum
skunk-alt-dice = Terningene viser { $roll }.
skunk-alt-card = Poengskjemaet. { $scores }.
skunk-sharedDice = Felles kast: alle velger samtidig
skunk-odds = Skunk { PERCENT($skunk) }, slangeøyne { PERCENT($snakeEyes) }
skunk-playoff-title = { $title } · omspill
skunk-playoff-tied = Likt på { $score }! Kast om seieren.
skunk-playoff-tiedAgain = Likt igjen! Én tur til.
skunk-playoff-rule = Egne kast: beste tur vinner
skunk-verdict-target = Nådde 100 først, med { $score }.
skunk-verdict-highest = Flest poeng etter fem runder: { $score }.
skunk-verdict-bestWhoStayed = Best av dem som ble, med { $score }.
skunk-verdict-tie = Likt på { $score }, og da taper den som kastet først.
skunk-verdict-shared = Likt på { $score } etter fem runder.
skunk-verdict-playoff = Vant omspillet etter { $score } hver.
skunk-verdict-forfeit = Alle andre har forlatt bordet.
skunk-verdict-abandoned = Ingen er igjen ved bordet.
skunk-luck =
    💨 { $skunks ->
        [one] { $skunks } skunk
       *[other] { $skunks } skunker
    } på { $rolls } kast, medregnet slangeøyne. Forventet med ærlige terninger: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
skunk-details-score = { $name }: { $score } poeng
skunk-details-place = Nr. { $place } av { $players }
skunk-details-left = gikk
skunk-details-won = vant
skunk-details-hasDice = har tur
skunk-details-round = Runde { $round }:
skunk-details-playoffRound = Omspill { $round }:
skunk-details-turn-rolling = { $points } på spill
skunk-details-turn-held = sikret { $points }
skunk-details-turn-clock = tiden gikk ut, sikret { $points }
skunk-details-turn-skunk = skunk, tapte { $lost }
skunk-details-turn-snakeEyes = slangeøyne, tapte { $lost }
skunk-details-turn-cutShort = avbrutt med { $points } på spill
skunk-details-earlier =
    { $turns ->
        [one] { $turns } tidligere tur vises ikke.
       *[other] { $turns } tidligere turer vises ikke.
    }
skunk-details-latest = De siste kastene.
skunk-details-roundsKey = I parentes står det de siste turene sikret.
skunk-timeout-held = Jeg stoppet for deg og sikret { $points }.
skunk-timeout-rolled = En tur starter med et kast, så jeg kastet { $roll } for deg og stoppet på { $points }.
skunk-timeout-bust = En tur starter med et kast, så jeg kastet for deg: { $roll }, og en ener gir ingenting.
skunk-timeout-wiped = En tur starter med et kast, så jeg kastet for deg: slangeøyne, som kostet deg alle { $points } poengene.
skunk-timeout-nothing = Turen din ga ingen poeng.
skunk-notDue-held = Du stoppet og sikret { $points }.
skunk-notDue-clock = Tiden gikk ut, så jeg stoppet for deg og sikret { $points }.
skunk-notDue-bust = Du fikk en ener, og da var turen over.
skunk-notDue-nextRound = Du er med igjen når neste runde starter.
skunk-notDue-othersFinish = De andre kaster fortsatt.
skunk-notDue-notInPlayoff = Bare de som står likt på topp, er med i omspillet.
skunk-review-title = Skunk · analyse
skunk-review-chance = Vinnersjansen din
skunk-review-rounds = Runde
skunk-review-alt = En graf over vinnersjansen din, kast for kast. Tallene står i teksten.
skunk-review-start = Ved start: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Etter runde { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = Til slutt: { PERCENT($chance, digits: 1) }
skunk-review-range = Underveis var den høyest med { PERCENT($high, digits: 1) } i runde { $highRound }, og lavest med { PERCENT($low, digits: 1) } i runde { $lowRound }.
skunk-review-costliest = Dyreste valg
skunk-review-choice-roll = I runde { $round }, på { $score }–{ $rival }, **kastet** du med { $atRisk } på spill.
skunk-review-choice-hold = I runde { $round }, på { $score }–{ $rival }, **stoppet** du med { $atRisk } på spill.
skunk-review-choice-clock = I runde { $round }, på { $score }–{ $rival }, **valgte klokka Stopp** for deg med { $atRisk } på spill.
skunk-review-instead = Derfra vinner Kast { PERCENT($roll, digits: 1) } av spillene og Stopp { PERCENT($hold, digits: 1) }.
skunk-review-tally = Valg like gode som det beste: { $good } av { $choices }.
skunk-review-flawless = ✨ Hvert eneste Kast og Stopp var best mulig. Resten var opp til terningene.
skunk-review-noChoice = Du valgte aldri mellom Kast og Stopp.
skunk-review-method = Sjansene er eksakte når begge spiller optimalt.
skunk-hint-roll = 🎲 Eksperten ville **kastet**.
skunk-hint-hold = ✋ Eksperten ville **stoppet**.
skunk-hint-chances = Når begge spiller optimalt, vinner du { PERCENT($roll, digits: 1) } av gangene hvis du kaster, og { PERCENT($hold, digits: 1) } hvis du stopper.
skunk-hint-firstRoll = En tur starter med et kast. Når begge spiller optimalt, vinner du { PERCENT($roll, digits: 1) } av gangene herfra.
skunk-command-description = Prøv lykken med to terninger
skunk-command-opponent = Utfordre en venn
skunk-command-mode = classic (fem runder), race (først til 100) eller party (felles terninger, opptil 50)
skunk-command-computers = Start straks mot så mange maskiner

## stats

stats-title = Statistikk på denne serveren
stats-titleElsewhere = Statistikk utenfor servere
stats-none = Ingen fullførte spill ennå.
stats-bot = Boter har ingen statistikk.
stats-onlyOwn = Utenfor en server kan du bare se din egen statistikk.
stats-record =
    { $wins ->
        [one] { $wins } seier
       *[other] { $wins } seire
    }, { $losses } tap
stats-people = Mot folk: { $record }
stats-computers = Mot maskiner: { $record }
stats-streak = Seire på rad { $now }, best { $best }
stats-leagues =
    { $titles ->
        [one] 👑 { $titles } ligatittel: { $months }
       *[other] 👑 { $titles } ligatitler: { $months }
    }
stats-handicaps =
    { $titles ->
        [one] 🎯 { $titles } handikaptittel: { $months }
       *[other] 🎯 { $titles } handikaptitler: { $months }
    }
stats-tournaments =
    { $titles ->
        [one] 🏆 { $titles } turnering vunnet: { $games }
       *[other] 🏆 { $titles } turneringer vunnet: { $games }
    }
stats-dailyStreak = 🔥 Dager på rad: { $days }
stats-command-description = Vis en spillers statistikk på denne serveren
stats-command-player = Hvem sin statistikk (din egen er standard)

## tournament

tournament-titles-bowling = Bowlingturnering
tournament-titles-rps = Turnering i stein, saks, papir
tournament-titles-skunk = Skunk-turnering
tournament-formats-bowling = Alle har { $minutes } minutter på å bowle en serie på samme bane. De { $finalists } beste møtes i en felles finale.
tournament-formats-rps = Cup i stein, saks, papir: først til { $wins }, og først til { $finalWins } i finalen.
tournament-formats-skunk = Én Skunk-fest for alle. Står det likt på topp, blir det omspill.
tournament-field =
    { $players ->
        [one] { $players } spiller
       *[other] { $players } spillere
    }
tournament-buttons-bowl = Bowl
tournament-buttons-manage = Administrer
tournament-buttons-callOff = Avlys
tournament-buttons-again = En gang til
tournament-buttons-setStart = Velg starttid
tournament-buttons-stopRepeating = Slutt å gjenta
tournament-buttons-claim = Ta tittelen
tournament-rounds-qualifier = Kvalifisering
tournament-rounds-of = Siste { $players }
tournament-rounds-quarter = Kvartfinaler
tournament-rounds-semi = Semifinaler
tournament-rounds-final = Finale
tournament-rounds-forPlaces = Omspill om finalen
tournament-rounds-forTitle = Omspill om tittelen
tournament-card-empty = Ingen ennå. Trykk på Bli med!
tournament-card-startedBy = Den begynner når { $name } trykker på Start.
tournament-card-startsAt = ⏰ Starter { $date } ({ $time })
tournament-card-weekly = 🔁 Hver uke til samme tid
tournament-card-weeklyMixed = 🔁 Hver uke, med spillene etter tur
tournament-card-organiser = -# Arrangert av { $name }
tournament-card-bowling = 🎳 Bowler: { $names }
tournament-card-yetToBowl = ⏳ Ikke bowlet ennå: { $names }
tournament-card-stillIn = { $players } fortsatt med
tournament-card-underWay =
    { $players ->
        [one] 🎲 I gang, med { $players } spiller.
       *[other] 🎲 I gang, med { $players } spillere.
    }
tournament-card-more = og { $others } til
tournament-bracket-versus = { $one } mot { $other }
tournament-bracket-beat = **{ $winner }** slo { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** på walkover mot { $loser }
tournament-bracket-lead = **{ $winner }** ledet over { $loser } da spillet stoppet
tournament-bracket-seed = **{ $winner }** gikk videre på trekning mot { $loser }
tournament-bracket-bye = { $name } står over
tournament-bracket-free = fri
tournament-bracket-playing = Spiller nå
tournament-bracket-alt = Turneringstreet. Det står som tekst under Detaljer.
tournament-details-podium = Pallen
tournament-details-entrants = Deltakere
tournament-details-bowling = Bowler nå
tournament-details-yetToBowl = Ikke bowlet ennå
tournament-news-started = 🏆 **{ $title }** er i gang!
tournament-news-firstStep-bowling = Trykk på Bowl for å spille kvalifiseringen.
tournament-news-firstStep-rps = Jeg nevner deg når kampen din er klar.
tournament-news-firstStep-skunk = Terningene er rett nedenfor.
tournament-news-lastCall = ⏰ Alle venter på deg. Kvalifiseringen stenger { $time } hvis du ikke bowler.
tournament-news-forPlaces = 🎳 Likt ved streken! Et omspill avgjør hvem som går til finalen.
tournament-news-final = 🎳 Kvalifiseringen er over. Her er finalen!
tournament-news-forTitle = 🎳 Finalen endte likt! Et omspill avgjør tittelen.
tournament-news-through = Videre: { $names }
tournament-news-missed = Ikke denne gangen, men takk for kampen: { $mentions }
tournament-news-lead = { $mention } Ingen fullførte kampen din. Du ledet, så du går videre i turneringen.
tournament-news-seed = { $mention } Ingen fullførte kampen din. Det sto likt og du lå høyest i trekningen, så du går videre i turneringen.
tournament-news-claim = { $mention } Alle andre har gått! Tittelen er din hvis du tar den. Tiden går ut { $time }.
tournament-news-champion = 🎉 { $mention } er mester!
tournament-news-peteredOut = Etter { $weeks } tomme uker er den ukentlige spillkvelden stoppet.
tournament-calledOff-cancelled = Avlyst av arrangøren eller en moderator.
tournament-calledOff-tooFew = Avlyst: færre enn to hadde meldt seg på.
tournament-calledOff-neverStarted = Avlyst: ingen startet den innen et døgn.
tournament-calledOff-nobodyPlayed = Avlyst uten mester: ingen av dem som var igjen, hadde gjort et trekk.
tournament-calledOff-unreachable = Avlyst: jeg kunne ikke lenger skrive i denne kanalen.
tournament-calledOff-stopped = Avlyst: det avgjørende spillet ble stoppet.
tournament-prompts-quit = Vil du forlate turneringen? Du gir opp spillet du måtte være i, og kan ikke komme tilbake.
tournament-prompts-stop = Vil du avlyse turneringen for alle? Pågående spill stopper, og ingen blir mester.
tournament-prompts-manage = Hva vil du endre? En deltaker du fjerner, kan ikke komme tilbake.
tournament-prompts-start = Velg dag og klokkeslett. Alle påmeldte er fortsatt med.
tournament-prompts-thisWeekOnly = Senere uker beholder vanlig tid.
tournament-prompts-stopsWeekly = Den ukentlige spillkvelden avsluttes også.
tournament-prompts-lastWeek = Denne turneringen går som planlagt, og blir den siste.
tournament-prompts-removed = { $name } er fjernet fra turneringen.
tournament-prompts-claimed = Tittelen er tatt.
tournament-refusal-needsServer = En turnering trenger en serverkanal, for jeg må legge ut brettene selv.
tournament-refusal-oneAtATime = Kanalen har allerede en turnering, og det kan bare være én om gangen.
tournament-refusal-weeklyForModerators = En ukentlig spillkveld settes opp av noen med tillatelsen Administrer meldinger. Dropp `repeat` for én enkelt turnering.
tournament-refusal-weeklyNeedsStart = En ukentlig spillkveld trenger dag og klokkeslett, som i `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` tar et nytt spill hver uke, så det trenger `repeat:weekly`.
tournament-refusal-tooMany = Du arrangerer allerede { $most } turneringer på serveren, og det er grensen. Avlys en under Administrer, eller vent til den er over.
tournament-refusal-referee = Du har fjernet en spiller fra turneringen, så du kan ikke spille i den selv.
tournament-refusal-longName = `name` er for langt: det kan ha opptil { $most } tegn.
tournament-refusal-full = Turneringen er full: det er plass til { $most } spillere.
tournament-refusal-closed = Turneringen har startet, og påmeldingen er stengt.
tournament-refusal-over = Turneringen er over.
tournament-refusal-removed = Du ble fjernet fra turneringen.
tournament-refusal-out = Du er ute av turneringen.
tournament-refusal-notIn = Du har ingen spill igjen i turneringen, så det er ingenting å forlate.
tournament-refusal-notEntered = { $name } er ikke med i turneringen.
tournament-refusal-notOrganiser = Det er opp til arrangøren eller noen med tillatelsen Administrer meldinger.
tournament-refusal-tooFew = Det trengs minst to spillere. Trykk på Bli med for å spille selv.
tournament-refusal-qualifierOver = Kvalifiseringen er over.
tournament-refusal-bowled = Du har bowlet kvalifiseringen. Jeg sier fra om du når finalen.
tournament-doubts-unreadable = Jeg finner ikke noe klokkeslett der. Prøv `20:00`, `Fri 8pm` eller `in 30 min`.
tournament-doubts-past = Det tidspunktet er allerede passert.
tournament-doubts-tooFar = Det er for langt fram: en turnering må starte innen { $days } dager.
tournament-doubts-which = Når skal den starte? Trykk på et tidspunkt, eller skriv kommandoen på nytt.
tournament-readIn = -# Tider leses i serverens tidssone, { $zone }, som kan endres med `/settings`.
tournament-command-description = Hold en turnering som kårer én mester i gjengen
tournament-command-game = Hva som spilles (bowling er standard). På ukentlige kvelder tar mixed spillene etter tur
tournament-command-name = Et navn på den, f.eks. Fredagscupen
tournament-command-starts = Når: 20:00, Fri 8pm, in 30 min (ellers når du trykker på Start)
tournament-command-repeat = Hold den hver uke til samme tid (for moderatorer)
