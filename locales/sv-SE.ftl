### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Bowling
kinds-daily = Dagens bana
kinds-rps = Sten, sax, påse
kinds-skunk = Skunk

## names

names-computer = Dator
names-computerTag = CPU
names-anyone = Vem som helst
names-deleted = Raderad spelare
names-others =
    { $others ->
        [one] { $others } annan
       *[other] { $others } andra
    }
names-hidden = Dold spelare

## buttons

buttons-join = Gå med
buttons-leave = Lämna
buttons-start = Starta
buttons-addComputer = Lägg till dator
buttons-removeComputer = Ta bort dator
buttons-decline = Avböj
buttons-accept = Anta
buttons-rematch = Returmatch
buttons-hint = Tips
buttons-bottom = Flytta ner
buttons-bringBack = Ta fram det
buttons-giveUp = Ge upp
buttons-friends = Med vänner
buttons-computer = Mot datorn
buttons-challenge = Eller utmana en vän…
buttons-previous = Föregående
buttons-next = Nästa
buttons-cancel = Avbryt
buttons-details = Detaljer
buttons-review = Analys
buttons-apart = Bowla nu
buttons-together = Tillsammans
buttons-kick = Ta bort…

## lobby

lobby-seated = Spelare: { $seated } av { $most }
lobby-host = { $name } (värd)
lobby-alone = Ensam? Starta, så möter du en dator.
lobby-rematchCall = { $mentions } Returmatch? Tryck på Gå med.

## board

challenge-call = { $mention }, { $name } utmanar dig!
challenge-apart = **Bowla nu**: din egen bana, direkt. Poängen jämförs när båda har bowlat.
challenge-together =
    { $minutes ->
        [one] **Tillsammans**: samma tavla, om båda trycker inom { $minutes } minut.
       *[other] **Tillsammans**: samma tavla, om båda trycker inom { $minutes } minuter.
    }
challenge-ready = ✋ { $name } kan bowla tillsammans fram till { $time }.
board-challenge = { $mention }, { $name } utmanar dig! Gör ett drag för att anta.
board-openChallenge = { $name } utmanar alla. Första draget tar platsen!
board-waitingFor = ⏳ Väntar på { $names }
board-late = ⏰ Tiden tog slut: { $names }
board-deadline = -# Tiden går ut { $time }
board-closes = -# Går ut { $time }
board-moved = -# Spelet har flyttat ner. `/game board` hittar det.
board-gone = 🚪 Ute: { $names }
board-summons = { $mentions } Nu kör vi!
board-cardMoved = -# Kortet har flyttat ner.
board-thinking = -# Vänta lite…

## final

final-winners =
    { $winners ->
        [one] 🏆 { $names } vann!
       *[other] 🏆 { $names } delar segern!
    }
final-finished = 🏁 { $name } är klar!
final-noWinner = 🏁 Ingen vann
final-left = Lämnade spelet: { $names }
final-timedOut = Tiden ute: { $names }
final-personalBest = ⭐ Personbästa: { $bests }
final-bests-score = { $name } med { $score }
final-bests-milestone = { $name } med { $score }, första 200
final-bests-streak =
    { $wins ->
        [one] { $name } med { $wins } vinst i rad
       *[other] { $name } med { $wins } vinster i rad
    }
final-series = Läget efter { $games } spel: { $scores }
final-stoppedBy = { $name } stoppade spelet.
final-countsFor = Det räknas ändå för { $names }.
final-countsAs = Det räknas som **{ $score }** poäng.
final-countsForNobody = Räknas inte för någon.
final-uncontested = Orankat: båda måste göra ett drag.
final-tooOften = Orankat: bara tre vinster om dagen mot samma spelare räknas.

## endings

endings-abandoned = Sista personen är ute, så spelet är slut.
endings-stopped = Spelet stoppades.
endings-expired = Det här fick vänta för länge och har gått ut.
endings-declined = Utmaningen avböjdes.
endings-cancelled = Inställt före start.
endings-replaced = Ersatt av ett nyare spel.
endings-hidden = Discord visar mina meddelanden här bara för dig, så ingen annan kunde spela. Be en moderator lägga till mig på servern eller tillåta Använd externa appar, eller spela i ett DM.
endings-undelivered = Jag kunde inte visa tavlan på tio minuter, så spelet avbröts.
endings-erased = Stängt, eftersom spelaren raderade sina data.

## prompts

prompts-reallyLeave = Vill du lämna spelet?
prompts-alreadyPlaying = Du är redan med i ett sådant spel här.
prompts-left = Du har lämnat spelet.
prompts-alreadyOut = Du är inte längre med i det spelet.
prompts-joinedRematch = Du är med. Returmatchen finns längre ner.
prompts-costs-loss = Lämnar du räknas det som en förlust.
prompts-costs-try = Du får inget nytt försök på den här banan.
prompts-costs-place = Då åker du ur turneringen.
prompts-finished = Du är klar och ditt resultat står sig. Du behöver inte vänta på de andra.
prompts-cancelled = Inget har ändrats.

## refusal

refusal-spectator = Du är inte med i det här spelet. `/help` visar hur du startar ett eget.
refusal-notYourTurn = Det är inte din tur.
refusal-alreadyChosen = Du valde { $choice }, och lagt kort ligger. Vi väntar på de andra.
refusal-illegalMove = Det draget går inte just nu.
refusal-withdrawn = Du är ute ur det här spelet.
refusal-over = Det här spelet är slut.
refusal-started = Det spelet har redan börjat.
refusal-gone = Spelet finns inte sparat längre. `/help` visar hur du startar ett nytt.
refusal-unknownButton = Den knappen hör inte till något spel här.
refusal-unknownCommand = Det kommandot har jag inte längre. `/help` listar dem jag har.
refusal-noHint = Tips finns bara i spel med en enda person.
refusal-full = Bordet är fullt: det har plats för { $most }.
refusal-tooManyForMode = Det läget har bara plats för { $most }.
refusal-joinFirst = Tryck på Gå med först.
refusal-hostFirst = Än så länge bestämmer värden. Alla vid bordet kan göra det { $time }.
refusal-hostOnly = Bara värden kan byta läge.
refusal-ownChallenge = Det här är din egen utmaning. Tryck på Lämna för att dra tillbaka den.
refusal-yourself = Du kan inte utmana dig själv. Välj en vän, eller mig för att möta datorn.
refusal-otherBot = Andra bottar kan inte trycka på knappar. Välj en vän, eller mig för att möta datorn.
refusal-rematchForPlayers = Bara de som var med kan be om returmatch.
refusal-mayNotEnd = Du behöver behörigheten Hantera meddelanden för att avsluta ett spel som andra spelar. Med `/game leave` lämnar du det.
refusal-stake = Du är kvar i turneringen, så du kan inte ta bort en spelare, stoppa ett spel eller blåsa av den. Du kan lämna den eller fråga en moderator som inte spelar.
refusal-justMoved = Kortet flyttades nyss ner. Det kan flyttas igen { $time }.
refusal-channelLimit = Kanalen har { $most } spel igång, vilket är max. Spela klart ett eller använd en annan kanal.
refusal-playerLimit = Du har { $most } spel igång, vilket är max. Spela klart eller lämna ett först.
refusal-startLimit = Det var många nya spel. Du kan starta ett till { $time }.
refusal-removed = Du har tagits bort från bordet.
refusal-mayNotRemove = Bara värden eller någon med behörigheten Hantera meddelanden kan ta bort en spelare.
refusal-reviewForPlayers = Analysen är till för dem som spelade.
refusal-reviewLater = Andra kan fortfarande bowla på banan. Analysen öppnar när den stänger.

## trouble

trouble-busy = Min databas är låst av ett annat program, så det där räknades inte. Ditt spel finns kvar: försök igen om en stund.
trouble-full = Min disk är full, så det där räknades inte. Ditt spel finns kvar: säg till den som driver mig och försök sedan igen.
trouble-readOnly = Min databas är skrivskyddad, så det där räknades inte. Ditt spel finns kvar: säg till den som driver mig och försök sedan igen.
trouble-broken = Jag kan inte skriva till min disk, som kanske är full, så det där räknades inte. Säg till den som driver mig och försök sedan igen.
trouble-damaged = Min databas är skadad, så det där räknades inte. Be den som driver mig att återställa en säkerhetskopia.
trouble-unexpected = Något gick fel hos mig, så det där räknades inte. Försök igen.
trouble-notShown = Jag kunde inte visa det här: tråden kan vara låst, eller så stoppade ett filter det. Ett eventuellt spel är sparat.
trouble-messageGone = Meddelandet har raderats. Om det var ett spel tar `/game board` fram det igen.

## news

news-late = { $mentions } Tiden tog slut. { $story }
news-forfeited = { $mentions } Tiden tog slut, så du är ute ur spelet.
news-boardGone = `/game board` tar fram tavlan igen.
news-safeMove = Jag gjorde draget åt dig.
news-oneMoreMiss = Missar du nästa också åker du ut.
news-notAwaited = Jag spelar åt dig tills du trycker igen.
news-ready = { $mentions } { $name } är redo att bowla! Tryck på Tillsammans inom några minuter, eller på Bowla nu när du vill.
news-accepted = { $mentions } { $name } har antagit din utmaning!
news-awaited = { $mentions } Din tur! Tiden går ut { $time }.
news-over = { $mentions } Ditt spel är slut.

## options

options-invalid = Det värdet funkar inte för `{ $option }`. Det här går: { $allowed }
options-range = { $least } till { $most }
options-clash = `{ $first }` och `{ $second }` säger emot varandra. Ta bort det ena.
options-tooManyComputers = Det här läget har plats för { $most } datorer. `mode:party` tar fler.
options-rollsOrSkill = Ange `rolls` för att räkna ut en serie, t.ex. `X 7/ 9- X`, eller `skill` för att få en påhittad.
options-level = Hur bra datorerna spelar (normal som standard)

## manage

manage-none = Du har inget spel igång i den här kanalen.
manage-noneToEnd = Här finns inget spel du kan avsluta. Du behöver behörigheten Hantera meddelanden för att avsluta andras spel.
manage-noMatch = Inget av dina pågående spel i kanalen matchar det. Välj ett av förslagen.
manage-nothingLive = Det finns inget spel att avsluta i kanalen. En turnering blåser du av under Hantera på turneringskortet.
manage-noMatchToEnd = Inget spel i kanalen matchar det. Välj ett av förslagen.
manage-several = Det finns flera spel här. Välj ett med alternativet `game`:
manage-ended = Spelet har avslutats.
manage-command-description = Hitta, lämna eller avsluta ett spel i den här kanalen
manage-command-board = Visa ditt spels tavla igen längst ner
manage-command-leave = Lämna ditt spel
manage-command-end = Stoppa ditt eget solospel, eller andras om du har behörigheten Hantera meddelanden
manage-command-game = Vilket spel, om det finns flera

## levels

levels-easy = Lätt
levels-normal = Normal
levels-expert = Expert

## stepUp

stepUp-normal = Nästa nivå: normal
stepUp-expert = Utmana experten

## bowling

bowling-title = Bowling
bowling-turn = Ruta { $frame }, slag { $ball }
bowling-lobby =
    Tio rutor, ett tryck per slag, och alla bowlar samtidigt.
    Ni delar bana, så lär av varandras missar.
bowling-help =
    Tio rutor, ett tryck per slag. Kraft ger flest strikar och Skruv förlåter. Dold olja flyttar båda och torkar efter hand.
    - `/bowl` startar direkt
    - `opponent` utmanar en vän
    - `mode:group` öppnar en lobby
    - `mode:daily` är dagens försök
bowling-dailyRules = Ett enda försök på dagens bana.
bowling-styles-power = Kraft
bowling-styles-straight = Rakt
bowling-styles-hook = Skruv
bowling-opening-alone = **{ $name }**, tryck på ett klot, ⚡ eller 🪝. Du siktar med sidoknapparna.
bowling-opening-company = Alla väljer klot, ⚡ eller 🪝. Sidoknapparna siktar.
bowling-balls-power = { $ball }: flest strikar, sikta väl
bowling-balls-straight = { $ball }: trotsar oljan, för spärr
bowling-balls-hook = { $ball }: svänger, förlåter mer
bowling-aims-left = { $style } { $steps } vänster
bowling-aims-centre = { $style } mitten
bowling-aims-right = { $style } { $steps } höger
bowling-patterns-house-name = Husprofil
bowling-patterns-house-note = Snäll, torkar långsamt.
bowling-patterns-long-name = Lång olja
bowling-patterns-long-note = Drar åt höger tills Kraft torkar den.
bowling-patterns-short-name = Kort olja
bowling-patterns-short-note = Torkar fort, så kloten drar åt vänster.
bowling-patterns-patchy-name = Ojämn olja
bowling-patterns-patchy-note = Ändras lite från ruta till ruta.
bowling-practice = Träning, orankat
bowling-computerSkill = Datorstyrka { $skill }
bowling-hints-oil = Dold olja flyttar klotet.
bowling-hints-drift = Kraft drar allt mer åt vänster.
bowling-hints-left = Sikta mer åt vänster än sist.
bowling-hints-right = Sikta mer åt höger än sist.
bowling-hints-again = Du siktade bra mot fickan.
bowling-hints-pin = { $button } går rakt på kägla { $pin }.
bowling-hints-corner = Vid nr { $pin } drar klotet utåt. Testa { $button }.
bowling-tips-mixed = Vid tio käglor är Kraft överst.
bowling-atPocket-on = Mitt i fickan.
bowling-atPocket-left = { $cm } cm vänster om fickan.
bowling-atPocket-right = { $cm } cm höger om fickan.
bowling-atPin-on = Mitt på nr { $pin }.
bowling-atPin-left = { $cm } cm vänster om nr { $pin }.
bowling-atPin-right = { $cm } cm höger om nr { $pin }.
bowling-stand = Kägla { $pins } står.
bowling-missed = Missade nr { $pins }.
bowling-facing =
    { $howMany ->
        [one] nr { $pins } kvar
       *[other] nr { $pins }
    }
bowling-allStand = Alla tio står.
bowling-pins =
    { $pins ->
        [one] { $pins } kägla
       *[other] { $pins } käglor
    }
bowling-crowd-strikes =
    { $strikes ->
        [one] { $strikes } strike
       *[other] { $strikes } strikar
    }
bowling-crowd-spares =
    { $spares ->
        [one] { $spares } spärr
       *[other] { $spares } spärrar
    }
bowling-crowd-nothing = Ingen fällde alla.
bowling-offset-left = { $cm } cm vänster
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm höger
bowling-firstBalls-heading = Senaste förstaslag:
bowling-splitKey = s = split
bowling-withdrawn = Bröt
bowling-calls-strike = Strike!
bowling-calls-double = Dubbel!
bowling-calls-turkey = Turkey!
bowling-calls-run = { $strikes } i rad!
bowling-calls-perfect = Perfekta 300!
bowling-calls-spare = Spärr!
bowling-calls-split = Split!
bowling-calls-splitMade = Spärrad split!
bowling-calls-gutter = I rännan!
bowling-leaves-bedposts = Målstolpar!
bowling-leaves-bigFour = Big four-split!
bowling-leaves-greekChurch = Greek church!
bowling-leaves-babySplit = Babysplit!
bowling-leaves-sourApple = Sour apple!
bowling-leaves-bucket = Bucket!
bowling-leaves-washout = Washout!
bowling-oil-revealed = Oljans knuff på en skruv: { $first } i början, { $last } på slutet.
bowling-oil-secret = Oljan förblir hemlig.
bowling-rollOff-title = Särspel
bowling-rollOff-ball = Slag { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] Ett slag var om { $places } plats. Lika ger nytt slag.
       *[other] Ett slag var om { $places } platser. Lika ger nytt slag.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } bowlar om { $places } plats.
       *[other] { $bowlers } bowlar om { $places } platser.
    }
bowling-rollOff-through = Vidare
bowling-rollOff-out = Ute
bowling-timeout-strike = Jag bowlade åt dig med en mittknapp och fick strike.
bowling-timeout-spare = Jag bowlade åt dig med en mittknapp och tog spärren.
bowling-timeout-felled = Jag bowlade åt dig med en mittknapp och fällde { $pins } av { $standing }.
bowling-timeout-waiting = Jag valde en mittknapp åt dig.
bowling-notDue-sitsOut = Din strike avslutade rutan. Du bowlar igen i nästa.
bowling-notDue-finished = Du har bowlat alla tio rutor. De andra spelar klart sina.
bowling-notDue-through = Du är vidare. De som hamnade lika bowlar igen.
bowling-notDue-out = Du är ute ur särspelet. De som hamnade lika bowlar igen.
bowling-details-history = Slag för slag, med avståndet till målet:
bowling-details-aiming = Mittknapparna siktar på fickan, strax till höger om ettan, eller på den främsta käglan som står kvar. Varje steg är { $rackCm } cm, eller { $leaveCm } cm vid spärrslag.
bowling-details-drying = När banan torkar hamnar kloten längre åt vänster.
bowling-details-marks = På bilden är den gröna randen fickan, och prickarna är de senaste förstaslagen.
bowling-details-nothing = Inget klot rullades.
bowling-review-title = Analys
bowling-lessons-power = Börja med { $power }, som ger flest strikar, flytta åt höger när banan torkar och byt till { $hook } när knapparna tar slut.
bowling-lessons-drift = Varje slag med { $power } torkar banan, så nästa hamnar ca { $cm } cm mer åt vänster: flytta åt höger i tid.
bowling-lessons-hook = Byt till { $hook }, som förlåter mer, när ingen knapp med { $power } träffar fickan.
bowling-lessons-aim = Oljan flyttar varje klot ungefär som det förra, så sikta åt andra hållet än du missade.
bowling-lessons-spare = Ta spärren med { $straight } i mitten, som oljan inte kan flytta.
bowling-lessons-corner = På kägla 7 eller 10 slår du { $straight } ett steg mot mitten, för banan lutar mot rännorna.
bowling-review-atRack = Ruta { $frame }: { $better } hade { PERCENT($chance) } chans till strike, och din { $chosen } hade { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [one] Ruta { $frame }, med kägla { $pins } kvar: { $better } hade { PERCENT($chance) } chans, och din { $chosen } hade { PERCENT($chosenChance) }.
       *[other] Ruta { $frame }, med käglorna { $pins } kvar: { $better } hade { PERCENT($chance) } chans, och din { $chosen } hade { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Inget att anmärka på: ingen annan knapp var klart bättre.
bowling-review-goodLuck = Turen gav dig ungefär **{ $points }** poäng.
bowling-review-badLuck = Oturen kostade dig ungefär **{ $points }** poäng.
bowling-review-labels-oil = Oljans knuff
bowling-review-labels-left = Vänster
bowling-review-labels-target = Mål
bowling-review-labels-right = Höger
bowling-review-labels-example = Slag i ett tips
bowling-review-alt = Ett diagram över oljans knuff genom serien, och över var varje klot träffade.
bowling-verdicts-alone = Tio rutor spelade, med { $score } poäng.
bowling-verdicts-won = Vann med { $score } mot { $second } efter tio rutor.
bowling-verdicts-tied = Lika på { $score } efter tio rutor, så segern delas.
bowling-verdicts-rollOff = Särspelet är avgjort: { $through } går vidare.
bowling-verdicts-nobodyLeft = Ingen stannade och spelade klart.
bowling-alt-lane = Käglorna och protokollet.
bowling-alt-opening = Alla tio käglor står uppställda.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, kägla { $pins } kvar.
bowling-costOfLeaving = Det räknas som { $score } i ditt snitt, med { $pins } käglor för varje ospelad ruta.
bowling-stats-average =
    { $games ->
        [one] Snitt **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** på { $games } serie
       *[other] Snitt **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** på { $games } serier
    }
bowling-stats-scope = Med dagens bana och turneringar
bowling-stats-high = Bästa serie **{ $score }**
bowling-stats-strikes = Strikar { PERCENT($share) }
bowling-stats-spares = Spärrar { PERCENT($share) }
bowling-stats-latest = Senaste: { $scores }
bowling-stats-recent =
    { $games ->
        [one] Senaste serien, oavsett typ
       *[other] Senaste { $games } serierna, alla typer
    }
bowling-stats-chartAverage = Snitt { $average }
bowling-stats-oldest = Äldst
bowling-stats-newest = Senast
bowling-stats-abandoned =
    { $games ->
        [one] { $games } bruten serie
       *[other] { $games } brutna serier
    }
bowling-command-description = Bowla tio rutor, själv eller med vänner
bowling-command-opponent = Utmana en vän
bowling-command-mode = solo, group (en lobby för upp till 8), computer eller daily (ett försök om dagen)
bowling-command-skill = Lägger till en dator, från 0 (missar alltid) till 1 (alltid strike)
bowling-command-pattern = Träna på en oljeprofil, orankat: house, long, short eller patchy

## daily

daily-needsServer = Dagens bana är en tävling inom en server, så den går inte att spela här.
daily-closed = Den dagens bana har stängt. Nästa öppnar { $time }.
daily-alreadyPlayed = Du har gjort dagens försök. Nästa bana öppnar { $time }.
daily-result = 🎳 { $name } slog **{ $score }** på dagens bana.
daily-standing =
    { $days ->
        [one] Just nu plats { $place } av { $field } · { $days } dag i rad
       *[other] Just nu plats { $place } av { $field } · { $days } dagar i rad
    }
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Dela
daily-alreadyShared = Du har redan delat resultatet.
daily-nothingToShare = Du har inget resultat att dela från den dagen.
daily-overAverage = 📈 { $pins } över snittet på { $average }
daily-underAverage = 📉 { $pins } under snittet på { $average }
daily-onAverage = Precis på snittet, { $average }
daily-nextToCatch = Närmast före i ligan: { $name } (+{ $pins })
daily-leadsLeague = 👑 Du leder månadens liga.
daily-splitMade = ✨ Spärrade splitten { $pins }!
daily-crossedMidnight = -# 🌙 Klar efter midnatt, och räknas till startdagen, { $day }.
daily-nothingToReview = Du spelade inte klart den dagens bana, så det finns inget att analysera.
daily-bowl = Bowla
daily-yesterday = 👑 I går: { $names } med **{ $score }**
daily-run =
    { $days ->
        [one] 📅 Serverns svit: { $days } dag
       *[other] 📅 Serverns svit: { $days } dagar
    }
daily-nobodyYet = Inga resultat än. Sätt ribban!
daily-nobody = Inga resultat den dagen.
daily-more = och { $players } till
daily-closes = -# Ett försök var. Stänger { $time }.
daily-lastGames = -# Stängt. Spel som började före midnatt räknas.
daily-finalTable = -# Sluttabell
daily-moved = -# Dagens kort har flyttat till { $channel }.

## duel

duel-title = 🎳 Bowlingduell
duel-call = { $mentions } Tryck på Bowla nu när du är redo.
duel-rules = Ni bowlar var sin serie privat, på samma bana. Poängen visas när båda är klara, och den som bryter förlorar.
duel-solo = Det räknas som ett solospel.
duel-status-waiting = ⏳ { $name } har inte bowlat än
duel-status-bowling = 🎳 { $name } bowlar
duel-status-done = ✅ { $name } har bowlat
duel-status-unfinished = 🚪 { $name } spelade inte klart
duel-status-declined = 🚪 { $name } tackade nej
duel-status-absent = 🚪 { $name } bowlade inte
duel-isApart = Den här utmaningen spelas var för sig, så det trycket räknades inte. Bowla nu öppnar ditt eget spel.
duel-alreadyBowled = Du har spelat din serie. Kortet visar resultatet när båda är klara.
duel-alreadyStarted = Du har redan börjat. Bowla nu tar fram din tavla, och med Lämna där ger du upp.
duel-rematchIsOpen = Returmatchen är redan öppen. { $where }
duel-rivalGone = Din motståndare har raderat sina data. `/bowl` startar ett nytt spel.

## help

help-title = Skunk Alley
help-more =
    { "" }**Mer**
    - `/tournament` korar en mästare
    - `/scorecard` räknar ut en serie
    - `/stats` visar din statistik
    - `/leaderboard` visar topplistan
    - `/game` hittar eller stoppar spel
    - `/settings` ställer in servern
    - `/privacy` visar dina data
help-command = Så funkar spelen
help-rules = Regler
help-back = Tillbaka

## handicap

handicap-given = Handikapp: { $bowlers }
handicap-included = Poäng inkl. handikapp
handicap-level = Lika handikapp: inget tillägg
handicap-levelNewcomer = Handikapp ges först efter 3 serier
handicap-lobby = Med handikapp
handicap-option = Ge svagare bowlare extra käglor i en utmaning eller grupp
handicap-needsPeople = Ett `handicap` jämnar ut ett spel mellan personer. Välj en `opponent` eller använd `mode:group`. Dagens bana har alltid en handikappvinnare också.
handicap-name = Med handikapp
handicap-own = Handikapp **+{ $pins }**
handicap-none = Du får handikapp efter { $games } serier.
handicap-method = { PERCENT($share) } av gapet från bästa fjärdedelen av de senaste { $games } serierna till { $base }, högst { $most }. Det sjunker direkt och stiger sakta.
handicap-leader = 🎯 Med handikapp: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Scratch: { $names } · **{ $total }**
handicap-standing = Med handikapp { $total }: nr { $place } av { $field }

## rivalry

rivalry-leads = ⚔️ Totalt: { $name } leder { $score }
rivalry-level = ⚔️ Totalt: lika, { $score }
rivalry-closest = ⚔️ Ärkerival: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Topplistor hör till servrar. `/stats` funkar här.
leaderboard-allTime = Alla tider
leaderboard-periods-today = I dag
leaderboard-periods-month = Denna månad
leaderboard-periods-last_month = Förra månaden
leaderboard-empty = Ingen är rankad än.
leaderboard-page = Sida { $page } av { $pages }
leaderboard-figures-average =
    { $games ->
        [one] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } på { $games } serie
       *[other] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } på { $games } serier
    }
leaderboard-figures-total =
    { $pins ->
        [one] { $pins } kägla
       *[other] { $pins } käglor
    } på { $days ->
        [one] { $days } dag
       *[other] { $days } dagar
    }
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } vinst
       *[other] { $wins } vinster
    } på { $games } spel
leaderboard-figures-score = { $score } poäng
leaderboard-figures-league = **{ $pins }** på { $games } spel, bäst { $best }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } titel
       *[other] { $titles } titlar
    }
leaderboard-figures-season = { $points } poäng
leaderboard-rules-average =
    { $games ->
        [one] Efter snitt, med minst { $games } serie.
       *[other] Efter snitt, med minst { $games } serier.
    }
leaderboard-rules-total = Efter käglor totalt, så varje dag räknas.
leaderboard-rules-wins = Efter vinster mot människor.
leaderboard-rules-score = Ett försök var på samma bana.
leaderboard-rules-league = Efter varje spelares { $games } bästa dagsresultat. Vid lika vinner högsta enskilda serie.
leaderboard-rules-titles = Efter vunna månadsligor.
leaderboard-rules-handicapDay = Efter poäng på dagens bana plus handikapp. Du får handikapp efter tre serier.
leaderboard-rules-handicapMonth = Efter varje spelares { $games } bästa dagsresultat plus handikapp.
leaderboard-rules-season = En poäng för att delta i en turnering med minst { $players }, och upp till { $first }, { $second } eller { $third } till för en pallplats. Bara ditt bästa varje dag räknas.
leaderboard-champions = 🏆 Senaste mästare: { $names }
leaderboard-tournaments = Turneringar
leaderboard-own = 👉 { $name }: plats { $place }, { $figures }
leaderboard-needsGames = 👉 { $name }: { $games } spel till för att rankas
leaderboard-unranked = 👉 { $name }: inte rankad än
leaderboard-command-description = Visa serverns bästa spelare
leaderboard-command-game = Vilket spel, månadsligan, dess handikapptabell eller turneringssäsongen
leaderboard-command-period = today (i dag), month (standard), last_month (förra månaden) eller all (alla tider)

## league

league-name = Liga
league-champions =
    { $champions ->
        [one] 👑 **{ $names } är mästare!**
       *[other] 👑 **{ $names } delar titeln!**
    }
league-games = -# { $games } spel · bäst { $best }
league-again = En ny liga har börjat. Dina { $games } bästa dagsresultat räknas.

## privacy

privacy-title = Dina data
privacy-stored =
    { "" }**Det här sparar jag**
    Ditt Discord-id och dina namn, dina spel med server och kanal, dina resultat, titlar, handikapp och ställningar mot rivaler, ditt deltagande i dueller och turneringar samt dina senaste 200 rundor mot experten i sten, sax, påse. Jag kan inte läsa dina meddelanden.
privacy-kept =
    { "" }**Hur länge**
    Ett inaktivt spel avslutas efter { $idleDays ->
        [one] { $idleDays } dag
       *[other] { $idleDays } dagar
    }, och dragen i ett avslutat spel raderas efter { $finishedDays ->
        [one] { $finishedDays } dag
       *[other] { $finishedDays } dagar
    }. Resten ligger kvar tills du raderar det.
privacy-remains =
    { "" }**Det här blir kvar efter radering**
    Meddelanden som jag har skickat ligger kvar på Discord. Säkerhetskopior från en uppgradering eller återställning raderas efter { $backupDays ->
        [one] { $backupDays } dag
       *[other] { $backupDays } dagar
    }.
privacy-contact =
    { "" }**Frågor, rättelser och problem**
    Bottens operatör: { $contact }
privacy-contactUnknown =
    { "" }**Frågor, rättelser och problem**
    Fråga den som lade till botten.
privacy-export = Exportera mina data
privacy-delete = Radera mina data
privacy-confirm = Radera allt
privacy-exported = Det här är vad jag har om dig.
privacy-gathering = Det är mycket, så jag samlar ihop det. Filen kommer här om en stund.
privacy-exportLimit =
    { $most ->
        [one] Du kan exportera dina data en gång i timmen. Försök igen { $time }.
       *[other] Du kan exportera dina data { $most } gånger i timmen. Försök igen { $time }.
    }
privacy-deleteLimit =
    { $most ->
        [one] Inget raderades: du kan radera dina data en gång i timmen. Försök igen { $time }.
       *[other] Inget raderades: du kan radera dina data { $most } gånger i timmen. Försök igen { $time }.
    }
privacy-reallyDelete = Vill du radera dina resultat, namn, pågående spel och det experten minns, på alla servrar? Det går inte att ångra.
privacy-deleted = Dina data har raderats.
privacy-command = Se, exportera eller radera det som är sparat om dig
privacy-traces = Om nya säkerhetskopior misslyckas sparas den senaste fungerande längre. För att radering inte ska ge ett nytt försök behåller jag några få uppgifter under en nyckelbaserad hash av ditt id, utan ditt namn.
privacy-ownBackups = Operatörens egna säkerhetskopior finns kvar.
privacy-dailyBackups =
    { $days ->
        [one] Mina dagliga säkerhetskopior behåller raderade data i upp till { $days } dag, och operatörens egna finns kvar.
       *[other] Mina dagliga säkerhetskopior behåller raderade data i upp till { $days } dagar, och operatörens egna finns kvar.
    }

## rps

rps-help =
    Båda väljer i smyg. Först till två vunna rundor tar matchen.
    - `/rps` är mot datorn
    - `opponent` utmanar en vän
    - `weapons:5` ger ödla och Spock
    - `level:expert` lär sig dina vanor
rps-title = Sten, sax, påse
rps-rules =
    Båda väljer i smyg, och oavgjorda rundor spelas om.
    Först till { $wins ->
        [one] { $wins } vunnen runda
       *[other] { $wins } vunna rundor
    } tar matchen.
rps-weapons-rock = Sten
rps-weapons-paper = Påse
rps-weapons-scissors = Sax
rps-weapons-lizard = Ödla
rps-weapons-spock = Spock
rps-weapons-fire = Eld
rps-weapons-water = Vatten
rps-weapons-air = Luft
rps-weapons-sponge = Svamp
rps-beats-rock = Sten slår
rps-beats-paper = Påse slår
rps-beats-scissors = Sax slår
rps-beats-lizard = Ödla slår
rps-beats-spock = Spock slår
rps-beats-fire = Eld slår
rps-beats-water = Vatten slår
rps-beats-air = Luft slår
rps-beats-sponge = Svamp slår
rps-victories-rock-scissors = Sten krossar sax
rps-victories-rock-lizard = Sten mosar ödla
rps-victories-rock-fire = Sten kväver eld
rps-victories-rock-sponge = Sten klämmer svamp
rps-victories-paper-rock = Påse fångar sten
rps-victories-paper-spock = Påse motbevisar Spock
rps-victories-paper-air = Påse fångar luft
rps-victories-paper-water = Påse flyter på vatten
rps-victories-scissors-paper = Sax klipper påse
rps-victories-scissors-lizard = Sax halshugger ödla
rps-victories-scissors-sponge = Sax klipper svamp
rps-victories-scissors-air = Sax klyver luft
rps-victories-lizard-paper = Ödla äter påse
rps-victories-lizard-spock = Ödla förgiftar Spock
rps-victories-spock-rock = Spock förångar sten
rps-victories-spock-scissors = Spock knäcker sax
rps-victories-fire-paper = Eld bränner påse
rps-victories-fire-scissors = Eld smälter sax
rps-victories-fire-sponge = Eld sveder svamp
rps-victories-water-rock = Vatten nöter sten
rps-victories-water-scissors = Vatten gör sax rostig
rps-victories-water-fire = Vatten släcker eld
rps-victories-air-rock = Luft slipar sten
rps-victories-air-fire = Luft blåser ut eld
rps-victories-air-water = Luft torkar vatten
rps-victories-sponge-paper = Svamp blöter påse
rps-victories-sponge-water = Svamp suger upp vatten
rps-victories-sponge-air = Svamp fångar luft
rps-progress = Runda { $round } · först till { $wins }
rps-levels-easy = 🤖 Datornivå: lätt
rps-levels-normal = 🤖 Datornivå: normal
rps-levels-expert = 🤖 Datornivå: expert
rps-prompt = Välj vapen. Valet är hemligt.
rps-picture-round = Runda
rps-picture-score = Poäng
rps-picture-key = Vad slår vad
rps-alt-opening = { $one } och { $other } höjer nävarna. Det står 0–0.
rps-alt-round = Runda { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Det står { $score }.
rps-versus = **{ $one }** mot **{ $other }**
rps-draw = Lika: välj igen.
rps-bothPicked = Båda valde { $weapon }
rps-point = Poäng till **{ $name }**!
rps-roundsKey = Rundorna, med val och poäng för { $name } först:
rps-tryExpert = 🔍 Experten lär sig dina vanor.
rps-greeting-easy = Den lätta datorn har en vana. Ser du den?
rps-greeting-expert = Experten lär sig dina vanor men ser aldrig ditt val.
rps-greeting-remembers =
    { $rounds ->
        [one] Experten minns din senaste runda.
       *[other] Experten minns dina { $rounds } senaste rundor.
    }
rps-verdict-wins =
    { $rounds ->
        [one] Vann en runda först.
       *[other] Vann { $rounds } rundor först.
    }
rps-verdict-limit = Ledde vid gränsen på { $rounds } rundor.
rps-verdict-level = Det stod lika vid gränsen på { $rounds } rundor.
rps-verdict-forfeit = **{ $name }** gav upp matchen.
rps-verdict-abandoned = Ingen spelade klart matchen.
rps-habit = 🧠 { $sentence } Experten såg det { $times } av { $chances } gånger.
rps-hunch = 🔍 Experten anar något: { $sentence } Det är { $times } av { $chances } och kan vara slump. Spela igen så får du se.
rps-noHabit =
    { $rounds ->
        [one] 🔍 Experten fann ingen vana på { $rounds } runda. Spela igen: den spanar vidare.
       *[other] 🔍 Experten fann ingen vana på { $rounds } rundor. Spela igen: den spanar vidare.
    }
rps-favourite = **{ $name }** har en favorit: { $weapon }.
rps-reflexes-repeats = **{ $name }** väljer gärna samma vapen igen.
rps-reflexes-switches = **{ $name }** byter gärna vapen varje runda.
rps-reflexes-staysAfterWin = **{ $name }** behåller ofta ett vapen som just vann.
rps-reflexes-switchesAfterLoss = **{ $name }** byter ofta ett vapen som just förlorat.
rps-reflexes-climbs = **{ $name }** tar ofta det som slår det egna förra valet.
rps-reflexes-descends = **{ $name }** tar ofta det som det egna förra valet slår.
rps-reflexes-copies = **{ $name }** härmar ofta datorns förra val.
rps-reflexes-counters = **{ $name }** tar ofta det som slår datorns förra val.
rps-command-description = Spela sten, sax, påse mot en vän eller datorn
rps-command-opponent = Utmana en vän
rps-command-mode = computer, open (den som väljer först möter dig) eller watch (två datorer)
rps-command-wins = Hur många rundor som måste vinnas (2 som standard)
rps-command-weapons = 3, 5 (med ödla och Spock) eller 7

## scorecard

scorecard-title = Protokoll
scorecard-final = Slutpoäng: **{ $score }**
scorecard-unfinished =
    Poäng hittills: **{ $score }**
    Högsta möjliga: **{ $best }**
scorecard-totalDiffers = Raden anger summan { $stated }, men slagen ger { $total }.
scorecard-soFarLabel = Hittills
scorecard-finalLabel = Slutpoäng
scorecard-bestLabel = Högsta möjliga { $best }
scorecard-alt = Ett protokoll som visar { $line }, totalt { $score } poäng.
scorecard-errors-notRolls = Slagen måste vara en lista med antal käglor.
scorecard-errors-notText = Poängraden måste vara text.
scorecard-errors-notSkill = Styrkan måste vara ett tal från 0 till 1.
scorecard-errors-notRandom = Slumpkällan måste ge tal från 0 upp till 1.
scorecard-errors-empty = Det finns inga slag på den raden. Testa något i stil med `X 7/ 9- 81`.
scorecard-errors-tooLong = En poängrad får ha högst { $most } tecken.
scorecard-errors-unfinished = Serien är inte klar: den slutar i ruta { $frame }.
scorecard-errors-gameOver = Serien slutar med ruta { $frame }, men fler slag följer. Skriv en summa som `= 167`, och avsluta ett namn med kolon.
scorecard-errors-earlySpare = Ruta { $frame }: en spärr måste ha ett förstaslag före sig, som i `7/`.
scorecard-errors-lateStrike = Ruta { $frame }: ett andraslag kan inte vara strike. Skriv `7/` för spärr, eller `7-` om andraslaget missade.
scorecard-errors-notPins = Ruta { $frame }: { $found } är inte ett antal käglor från 0 till 10. Skriv en ruta som `7 2` och en summa som `= 167`, och utelämna andra kolumner.
scorecard-errors-unknownMark = Ruta { $frame }: ”{ $found }” är inget bowlingtecken. Använd antal käglor, `X`, `/`, `-`, `F` eller `G`.
scorecard-errors-acrossFrames = Ruta { $frame }: ”{ $found }” går in i nästa ruta. Leta efter ett slag för lite eller för mycket, och skriv varje ruta för sig: `72` för sju och två, `7-` för sju och en miss.
scorecard-errors-missingBall = Ruta { $frame } saknar ett slag. Lägg till det andra: `{ $first }-` för miss, `{ $first }/` för spärr, eller antalet käglor.
scorecard-errors-otherColumns = Raden har { $stated } före slagen, men ingen hel serie i den ger det. Utelämna allt utom namnet och slagen, som i `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } ser ut som en summa, men ett protokoll behöver slagen, som i `X 7/ 9- 81`. För en enda ruta skriver du isär slagen: `7 2`.
scorecard-errors-runningTotal = Ruta { $frame }: delsumman anges som { $stated }, men slagen ger { $total }. Rätta den eller utelämna delsummorna.
scorecard-errors-tooManyPins =
    { $pins ->
        [one] Ruta { $frame }: { $pins } kägla kan inte falla när bara { $standing } står. En spärr skrivs `{ $first }/`.
       *[other] Ruta { $frame }: { $pins } käglor kan inte falla när bara { $standing } står. En spärr skrivs `{ $first }/`.
    }
scorecard-errors-ambiguous =
    Ruta { $frame }: `10` kan läsas på två sätt.
    Som strike: `{ $asStrike }`
    Som en kägla och en miss: `{ $asOneAndMiss }`
    Skriv `X` eller `1-` i stället, eller kopiera raden du menade.
scorecard-errors-doubts-dash = Ruta { $frame }: ett streck kan vara en miss eller stå mellan två slag.
scorecard-errors-doubts-longDash = Ruta { $frame }: ett långt streck kan vara en miss eller två.
scorecard-errors-doubts-padding = Ruta { $frame }: det som följer efter striken kan vara en miss eller bara fylla ut det tomma fältet.
scorecard-errors-doubts-name = Ruta { $frame }: det är oklart var namnet slutar. Sätt ett kolon efter det.
scorecard-errors-doubts-columns = Ruta { $frame }: det är oklart vilka celler som är slag.
scorecard-errors-eitherLine =
    Antingen: `{ $one }`
    Eller: `{ $other }`
    Kopiera raden du menade.
scorecard-command-description = Räkna ut en serie från en riktig bowlinghall, eller hitta på en
scorecard-command-rolls = Tecken eller antal käglor, t.ex. X 7/ 9- X eller 10 7 3 9 0
scorecard-command-skill = Hitta på en serie, från 0 (missar alltid) till 1 (alltid strike)

## settings

settings-title = Serverinställningar
settings-language = **Språk:** { $language }
settings-automatic = automatiskt
settings-timezone =
    { "" }**Tidszon:** { $zone }
    -# Nästa dag börjar { $time }.
settings-turnSeconds =
    { $seconds ->
        [one] **Tid per drag:** { $seconds } sekund
       *[other] **Tid per drag:** { $seconds } sekunder
    }
settings-boards = **Tavlor:** { $style }
settings-styles-animated = animerade
settings-styles-still = stillbilder
settings-styles-text = bara text
settings-dailyChannel = **Dagens kort:** { $channel }
settings-noChannel = av
settings-hiddenPlayers = **Dolda spelare:** { $players }
settings-howTo = -# Ändra en inställning så här: `/settings timezone:Berlin`. Återställ den med `default`.
settings-saved = ✅ Sparat. Pågående spel behåller sina inställningar.
settings-hidden = ✅ { $name } döljs på topplistor, kort och bilder. `show_player` ångrar det.
settings-shown = ✅ { $name } visas igen.
settings-needsServer = Inställningar hör till servrar.
settings-needsManageServer = Inställningarna är för dem som har behörigheten Hantera server.
posting-notMember = Jag är inte medlem på servern, så jag kan inte skriva på egen hand. Be en moderator lägga till mig som bot.
posting-lacks = Jag kan inte skriva i { $channel }, där jag saknar { $permissions }.
posting-either = Jag kan inte skriva i { $channel }. Om bara mina kommandon är installerade här, be en moderator lägga till mig som bot. Är jag redan medlem behöver jag { $permissions } där.
settings-permissions-viewChannel = Visa kanal
settings-permissions-sendMessages = Skicka meddelanden
settings-permissions-sendMessagesInThreads = Skicka meddelanden i trådar
settings-permissions-embedLinks = Bädda in länkar
settings-permissions-attachFiles = Bifoga filer
settings-unknownLanguage = ”{ $typed }” är inte ett av mina språk. Börja skriva namnet och välj ett förslag.
settings-unknownZone = Jag känner inte till någon tidszon som heter ”{ $typed }”. Skriv en storstad nära dig och välj ett förslag, t.ex. `Europe/Berlin`.
settings-whichZone = ”{ $typed }” är inte en bestämd tidszon. Menade du någon av dessa? { $zones }
settings-unknownPlayer = Jag känner ingen här som heter ”{ $typed }”. Välj ett förslag eller klistra in personens användar-id.
settings-severalPlayers = Flera heter ”{ $typed }”. Välj ett förslag eller klistra in användar-id:t.
settings-notHidden = { $name } är inte dold.
settings-command-description = Visa eller ändra serverns inställningar
settings-command-language = Språket på gemensamma tavlor och kort
settings-command-timezone = När dagar och månader börjar: skriv en stad
settings-command-turnSeconds = Sekunder per drag i spel med andra
settings-command-boards = animated (animerat, standard), still (stillbilder) eller text (bara text)
settings-command-dailyChannel = Var dagens kort läggs upp: en kanal, en tråd eller ett foruminlägg
settings-command-hidePlayer = Dölj någon på topplistor, kort och bilder: ett namn eller ett användar-id
settings-command-showPlayer = Visa en dold spelare igen
settings-command-default = Återställ en inställning till standard

## skunk

skunk-help =
    Slå två tärningar så ofta du vågar, och stanna för att säkra. En etta tar turens poäng, två ettor allt du har.
    - `/skunk` öppnar ett bord, fem rundor
    - `opponent:` utmanar en vän
    - `computers:1` startar direkt
    - `mode:race` går till 100
    - `mode:party` tar upp till 50
skunk-title-classic = Skunk
skunk-title-race = Skunk till 100
skunk-title-party = Skunkparty
skunk-round = { $title } · runda { $round } av { $rounds }
skunk-raceRound = { $title } · runda { $round }
skunk-rules =
    Slå två tärningar så ofta du vågar, och stanna för att säkra poängen.
    En etta (skunk) kostar turens poäng, två (ormögon) alla.
skunk-modes-classic-label = Klassisk
skunk-modes-classic-rule = **Klassisk:** fem turer var. Flest poäng eller först till 100 vinner.
skunk-modes-race-label = Race
skunk-modes-race-rule = **Race:** ingen rundgräns. Först till 100 vinner.
skunk-modes-party-label = Party
skunk-modes-party-rule = **Party:** fem rundor, samma tärningar. Flest poäng vinner.
skunk-suggestParty = 💡 **Party** går mycket fortare.
skunk-levels-easy = 🤖 Datornivå: lätt
skunk-levels-normal = 🤖 Datornivå: normal
skunk-levels-expert = 🤖 Datornivå: expert
skunk-roll = Slå
skunk-hold = Stanna
skunk-more = … och { $players } till, se Detaljer
skunk-players = { $players } spelare
skunk-news-rolling =
    { $players ->
        [1] **{ $name }** riskerar **{ $points }**
       *[other] { $players } spelare riskerar **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** säkrade **{ $points }**
       *[other] { $players } spelare säkrade **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Jag säkrade **{ $points }** åt **{ $name }**
       *[other] Jag säkrade **{ $points }** åt { $players } spelare
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! Noll till **{ $name }**
               *[other] Skunk! **{ $name }** tappade **{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunk för { $players } spelare!
               *[other] Skunk! { $players } spelare tappade **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Ormögon för **{ $name }**
               *[other] Ormögon! **{ $name }** tappade **{ $points }**
            }
       *[other]
            { $points ->
                [0] Ormögon för { $players } spelare
               *[other] Ormögon! { $players } spelare tappade **{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** riskerade **{ $points }**
       *[other] { $players } spelare riskerade **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] Tiden ute för **{ $name }**
       *[other] Tiden ute för { $players } spelare
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Bästa tur: { $points }, av **{ $name }**
       *[other] ⭐ Bästa tur: { $points }, av { $players } spelare
    }
skunk-seatsDrawn = Vem som börjar lottas vid start.
skunk-opening = **Slå** så ofta du vågar, och **Stanna** för att säkra poängen.
skunk-advice-first =
    { $players ->
        [1] **{ $name }** ska slå.
       *[other] { $players } spelare ska slå.
    }
skunk-advice-choose = **Stanna** säkrar { $points }. **Slå** ger mer, om du slipper ettor.
skunk-advice-own = **Stanna** säkrar poängen. **Slå** ger mer, om du slipper ettor.
skunk-key-rounds = `+` på spel · `x` skunk · `XX` ormögon · `()` förlorat
skunk-key-race = `=` säkrat · `+` på spel · `x` skunk · `XX` ormögon
skunk-legend-safe = Lugnt: lägg till poängen
skunk-legend-skunk = En etta: 0 för turen
skunk-legend-snakeEyes = Två ettor: allt ryker
skunk-felt-rolling = på spel
skunk-felt-held = säkrat
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = Ormögon!
skunk-felt-cutShort = inte säkrat
skunk-felt-winner = { $score } poäng
skunk-total = Summa
skunk-alt-dice = Tärningarna visar { $roll }.
skunk-alt-card = Protokollet. { $scores }.
skunk-sharedDice = Samma slag: alla väljer samtidigt
skunk-odds = Skunk { PERCENT($skunk) }, ormögon { PERCENT($snakeEyes) }
skunk-playoff-title = { $title } · särspel
skunk-playoff-tied = Lika på { $score }! Slå om segern.
skunk-playoff-tiedAgain = Lika igen! En tur till.
skunk-playoff-rule = Egna slag: bästa tur vinner
skunk-verdict-target = Nådde 100 först, med { $score }.
skunk-verdict-highest = Flest poäng efter fem rundor: { $score }.
skunk-verdict-bestWhoStayed = Bäst av dem som var kvar, med { $score }.
skunk-verdict-tie = Lika på { $score }, och då förlorar den som slog först.
skunk-verdict-shared = Lika på { $score } efter fem rundor.
skunk-verdict-playoff = Vann särspelet efter { $score } lika.
skunk-verdict-forfeit = Ingen annan är kvar vid bordet.
skunk-verdict-abandoned = Ingen är kvar vid bordet.
skunk-luck =
    💨 { $skunks ->
        [one] { $skunks } skunk
       *[other] { $skunks } skunkar
    } på { $rolls } slag, ormögon inräknade. Väntat med rättvisa tärningar: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
skunk-details-score = { $name }: { $score } poäng
skunk-details-place = Plats { $place } av { $players }
skunk-details-left = lämnade
skunk-details-won = vann
skunk-details-hasDice = på tur
skunk-details-round = Runda { $round }:
skunk-details-playoffRound = Särspel { $round }:
skunk-details-turn-rolling = { $points } på spel
skunk-details-turn-held = säkrade { $points }
skunk-details-turn-clock = tiden gick ut, säkrade { $points }
skunk-details-turn-skunk = skunk, tappade { $lost }
skunk-details-turn-snakeEyes = ormögon, tappade { $lost }
skunk-details-turn-cutShort = avbruten med { $points } på spel
skunk-details-earlier =
    { $turns ->
        [one] { $turns } tidigare tur visas inte.
       *[other] { $turns } tidigare turer visas inte.
    }
skunk-details-latest = De senaste slagen.
skunk-details-roundsKey = Inom parentes står vad de senaste turerna säkrade.
skunk-timeout-held = Jag stannade åt dig och säkrade { $points }.
skunk-timeout-rolled = En tur börjar med ett slag, så jag slog { $roll } åt dig och stannade på { $points }.
skunk-timeout-bust = En tur börjar med ett slag, så jag slog åt dig: { $roll }, och en etta ger inget.
skunk-timeout-wiped = En tur börjar med ett slag, så jag slog åt dig: ormögon, som tog dina { $points } poäng.
skunk-timeout-nothing = Din tur gav inga poäng.
skunk-notDue-held = Du stannade och säkrade { $points }.
skunk-notDue-clock = Tiden tog slut, så jag stannade åt dig och säkrade { $points }.
skunk-notDue-bust = Du slog en etta, så din tur är över.
skunk-notDue-nextRound = Du är med igen när nästa runda börjar.
skunk-notDue-othersFinish = De andra slår fortfarande.
skunk-notDue-notInPlayoff = Bara de som delar ledningen är med i särspelet.
skunk-review-title = Skunk · analys
skunk-review-chance = Din vinstchans
skunk-review-rounds = Runda
skunk-review-alt = Ett diagram över din vinstchans, slag för slag. Siffrorna står i texten.
skunk-review-start = Vid start: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Efter runda { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = Till sist: { PERCENT($chance, digits: 1) }
skunk-review-range = Under spelet var den som högst { PERCENT($high, digits: 1) } i runda { $highRound }, och som lägst { PERCENT($low, digits: 1) } i runda { $lowRound }.
skunk-review-costliest = Dyraste valet
skunk-review-choice-roll = I runda { $round }, vid { $score }–{ $rival }, **slog** du med { $atRisk } på spel.
skunk-review-choice-hold = I runda { $round }, vid { $score }–{ $rival }, **stannade** du med { $atRisk } på spel.
skunk-review-choice-clock = I runda { $round }, vid { $score }–{ $rival }, **valde klockan Stanna** åt dig med { $atRisk } på spel.
skunk-review-instead = Därifrån vinner Slå { PERCENT($roll, digits: 1) } av spelen och Stanna { PERCENT($hold, digits: 1) }.
skunk-review-tally = Val lika bra som det bästa: { $good } av { $choices }.
skunk-review-flawless = ✨ Vartenda Slå och Stanna var bästa möjliga. Resten avgjorde tärningarna.
skunk-review-noChoice = Du valde aldrig mellan Slå och Stanna.
skunk-review-method = Chanserna är exakta när båda spelar optimalt.
skunk-hint-roll = 🎲 Experten skulle **slå**.
skunk-hint-hold = ✋ Experten skulle **stanna**.
skunk-hint-chances = När båda spelar optimalt vinner du { PERCENT($roll, digits: 1) } av gångerna om du slår och { PERCENT($hold, digits: 1) } om du stannar.
skunk-hint-firstRoll = En tur börjar med ett slag. När båda spelar optimalt vinner du { PERCENT($roll, digits: 1) } av gångerna härifrån.
skunk-command-description = Utmana ödet med två tärningar
skunk-command-opponent = Utmana en vän
skunk-command-mode = classic (fem rundor), race (först till 100) eller party (samma tärningar, upp till 50)
skunk-command-computers = Starta direkt mot så här många datorer

## stats

stats-title = Statistik på den här servern
stats-titleElsewhere = Statistik utanför servrar
stats-none = Inga färdiga spel än.
stats-bot = Bottar har ingen statistik.
stats-onlyOwn = Utanför en server kan du bara se din egen statistik.
stats-record =
    { $wins ->
        [one] { $wins } vinst
       *[other] { $wins } vinster
    }, { $losses ->
        [one] { $losses } förlust
       *[other] { $losses } förluster
    }
stats-people = Mot människor: { $record }
stats-computers = Mot datorer: { $record }
stats-streak = Vinstsvit { $now }, bäst { $best }
stats-leagues =
    { $titles ->
        [one] 👑 { $titles } ligatitel: { $months }
       *[other] 👑 { $titles } ligatitlar: { $months }
    }
stats-handicaps =
    { $titles ->
        [one] 🎯 { $titles } handikapptitel: { $months }
       *[other] 🎯 { $titles } handikapptitlar: { $months }
    }
stats-tournaments =
    { $titles ->
        [one] 🏆 { $titles } vunnen turnering: { $games }
       *[other] 🏆 { $titles } vunna turneringar: { $games }
    }
stats-dailyStreak = 🔥 Dagar i rad: { $days }
stats-command-description = Visa en spelares statistik på den här servern
stats-command-player = Vems statistik (din egen som standard)

## tournament

tournament-titles-bowling = Bowlingturnering
tournament-titles-rps = Turnering i sten, sax, påse
tournament-titles-skunk = Skunkturnering
tournament-formats-bowling = Alla har { $minutes } minuter på sig att bowla en serie på samma bana. De { $finalists } bästa möts i en livefinal.
tournament-formats-rps = Cup i sten, sax, påse: först till { $wins }, och först till { $finalWins } i finalen.
tournament-formats-skunk = Ett enda Skunkparty för alla. Lika i toppen ger särspel.
tournament-field = { $players } spelare
tournament-buttons-bowl = Bowla
tournament-buttons-manage = Hantera
tournament-buttons-callOff = Blås av
tournament-buttons-again = Kör igen
tournament-buttons-setStart = Välj starttid
tournament-buttons-stopRepeating = Sluta upprepa
tournament-buttons-claim = Ta titeln
tournament-rounds-qualifier = Kval
tournament-rounds-of = Topp { $players }
tournament-rounds-quarter = Kvartsfinaler
tournament-rounds-semi = Semifinaler
tournament-rounds-final = Final
tournament-rounds-forPlaces = Särspel om finalen
tournament-rounds-forTitle = Särspel om titeln
tournament-card-empty = Ingen än. Tryck på Gå med!
tournament-card-startedBy = Den börjar när { $name } trycker på Starta.
tournament-card-startsAt = ⏰ Börjar { $date } ({ $time })
tournament-card-weekly = 🔁 Varje vecka vid samma tid
tournament-card-weeklyMixed = 🔁 Varje vecka, spelen turas om
tournament-card-organiser = -# Arrangeras av { $name }
tournament-card-bowling = 🎳 Bowlar: { $names }
tournament-card-yetToBowl = ⏳ Ska bowla: { $names }
tournament-card-stillIn = { $players } kvar
tournament-card-underWay = 🎲 Pågår, med { $players } spelare.
tournament-card-more = och { $others } till
tournament-bracket-versus = { $one } mot { $other }
tournament-bracket-beat = **{ $winner }** slog { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** på walkover mot { $loser }
tournament-bracket-lead = **{ $winner }** ledde mot { $loser } när spelet bröts
tournament-bracket-seed = **{ $winner }** gick vidare på lottning mot { $loser }
tournament-bracket-bye = { $name } står över
tournament-bracket-free = frilott
tournament-bracket-playing = Spelar nu
tournament-bracket-alt = Slutspelsträdet. Det finns som text under Detaljer.
tournament-details-podium = Prispall
tournament-details-entrants = Deltagare
tournament-details-bowling = Bowlar nu
tournament-details-yetToBowl = Ska bowla
tournament-news-started = 🏆 **{ $title }** har börjat!
tournament-news-firstStep-bowling = Tryck på Bowla för att spela ditt kval.
tournament-news-firstStep-rps = Jag pingar dig när det är dags för din match.
tournament-news-firstStep-skunk = Tärningarna finns här nedanför.
tournament-news-lastCall = ⏰ Alla väntar på dig. Kvalet stänger { $time } om du inte bowlar.
tournament-news-forPlaces = 🎳 Lika vid strecket! Ett särspel avgör vem som går till final.
tournament-news-final = 🎳 Kvalet är över. Här är finalen!
tournament-news-forTitle = 🎳 Finalen slutade lika! Ett särspel avgör titeln.
tournament-news-through = Vidare: { $names }
tournament-news-missed = Inte den här gången, men tack för god match: { $mentions }
tournament-news-lead = { $mention } Ingen spelade klart din match. Du ledde, så du går vidare i turneringen.
tournament-news-seed = { $mention } Ingen spelade klart din match. Det stod lika och du låg högre i lottningen, så du går vidare i turneringen.
tournament-news-claim = { $mention } Alla andra har gått! Titeln är din om du tar den. Tiden går ut { $time }.
tournament-news-champion = 🎉 { $mention } är mästare!
tournament-news-peteredOut = Efter { $weeks } tomma veckor har den återkommande spelkvällen lagts ner.
tournament-calledOff-cancelled = Inställd av arrangören eller en moderator.
tournament-calledOff-tooFew = Inställd: färre än två hade gått med.
tournament-calledOff-neverStarted = Inställd: ingen startade den inom ett dygn.
tournament-calledOff-nobodyPlayed = Inställd utan mästare: ingen som var kvar hade gjort ett drag.
tournament-calledOff-unreachable = Inställd: jag kunde inte längre skriva i kanalen.
tournament-calledOff-stopped = Inställd: det avgörande spelet stoppades.
tournament-prompts-quit = Vill du lämna turneringen? Du ger upp ett eventuellt pågående spel och kan inte komma tillbaka.
tournament-prompts-stop = Vill du blåsa av turneringen för alla? Pågående spel stoppas, och ingen blir mästare.
tournament-prompts-manage = Vad vill du ändra? En deltagare som du tar bort kan inte komma tillbaka.
tournament-prompts-start = Välj dag och tid. Alla som har gått med är kvar.
tournament-prompts-thisWeekOnly = Senare veckor behåller sin vanliga tid.
tournament-prompts-stopsWeekly = Den återkommande spelkvällen upphör också.
tournament-prompts-lastWeek = Den här turneringen blir av, och den är den sista.
tournament-prompts-removed = { $name } har tagits bort från turneringen.
tournament-prompts-claimed = Titeln är tagen.
tournament-refusal-needsServer = En turnering kräver en serverkanal, eftersom jag själv måste lägga upp tavlorna.
tournament-refusal-oneAtATime = Kanalen har redan en turnering, och det går bara med en i taget.
tournament-refusal-weeklyForModerators = En spelkväll varje vecka skapas av någon med behörigheten Hantera meddelanden. Utelämna `repeat` för en enstaka turnering.
tournament-refusal-weeklyNeedsStart = En spelkväll varje vecka behöver en dag och en tid, som i `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` tar ett nytt spel varje vecka, så det kräver `repeat:weekly`.
tournament-refusal-tooMany = Du arrangerar redan { $most } turneringar på servern, vilket är max. Blås av en under Hantera eller vänta tills den är slut.
tournament-refusal-referee = Du har tagit bort en spelare från turneringen, så du kan inte själv spela i den.
tournament-refusal-longName = `name` är för långt: det får ha högst { $most } tecken.
tournament-refusal-full = Turneringen är full: den tar { $most } spelare.
tournament-refusal-closed = Turneringen har börjat, och anmälan är stängd.
tournament-refusal-over = Turneringen är slut.
tournament-refusal-removed = Du har tagits bort från turneringen.
tournament-refusal-out = Du är ute ur turneringen.
tournament-refusal-notIn = Du har inga spel kvar i turneringen, så det finns inget att lämna.
tournament-refusal-notEntered = { $name } är inte med i turneringen.
tournament-refusal-notOrganiser = Det bestämmer arrangören, eller någon med behörigheten Hantera meddelanden.
tournament-refusal-tooFew = Det behövs minst två spelare. Tryck på Gå med för att spela själv.
tournament-refusal-qualifierOver = Kvalet är över.
tournament-refusal-bowled = Du har bowlat ditt kval. Jag meddelar om du når finalen.
tournament-doubts-unreadable = Jag hittar inget klockslag där. Testa `20:00`, `Fri 8pm` eller `in 30 min`.
tournament-doubts-past = Den tiden har redan passerat.
tournament-doubts-tooFar = Det är för långt fram: en turnering måste börja inom { $days } dagar.
tournament-doubts-which = När ska den börja? Tryck på en tid eller skriv kommandot igen.
tournament-readIn = -# Tider tolkas i serverns tidszon, { $zone }, som går att ändra med `/settings`.
tournament-command-description = Håll en turnering som korar en mästare i gänget
tournament-command-game = Vad ni spelar (bowling som standard). På veckokvällar tar mixed spelen i tur och ordning
tournament-command-name = Ett namn på den, t.ex. Fredagscupen
tournament-command-starts = När: 20:00, Fri 8pm, in 30 min (annars när du trycker på Starta)
tournament-command-repeat = Kör den varje vecka vid samma tid (för moderatorer)
