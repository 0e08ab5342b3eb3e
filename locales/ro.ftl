### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Bowling
kinds-daily = Pista zilei
kinds-rps = Piatră-hârtie-foarfecă
kinds-skunk = Skunk

## names

names-computer = Bot
names-computerTag = CPU
names-anyone = Oricine
names-deleted = Jucător șters
names-others = încă { $others }
names-hidden = Jucător ascuns

## buttons

buttons-join = Intră
buttons-leave = Ieși
buttons-start = Start
buttons-addComputer = Adaugă bot
buttons-removeComputer = Scoate bot
buttons-decline = Refuză
buttons-accept = Acceptă
buttons-rematch = Revanșă
buttons-hint = Indiciu
buttons-bottom = Mută jos
buttons-bringBack = Adu-l înapoi
buttons-giveUp = Renunță la el
buttons-friends = Cu prietenii
buttons-computer = Cu un bot
buttons-challenge = Sau provoacă un prieten…
buttons-previous = Înapoi
buttons-next = Înainte
buttons-cancel = Înapoi
buttons-details = Detalii
buttons-review = Analiză
buttons-apart = Joacă acum
buttons-together = Împreună
buttons-kick = Elimină…

## lobby

lobby-seated = Jucători: { $seated } din { $most }
lobby-host = { $name } (gazdă)
lobby-alone = Nu e nimeni? Cu Start joci cu un bot.
lobby-rematchCall = { $mentions } Revanșă? Apasă Intră.

## board

challenge-call = { $mention }, { $name } te provoacă!
challenge-apart = **Joacă acum**: pe pista ta, imediat. Scorurile se compară după ce ați jucat amândoi.
challenge-together = **Împreună**: o singură tablă, live, dacă apăsați amândoi în { $minutes } min.
challenge-ready = ✋ { $name } așteaptă să jucați împreună până la { $time }.

board-challenge = { $mention }, { $name } te provoacă! Alege ca să accepți.
board-openChallenge = { $name } provoacă pe oricine. Cine mută primul intră!
board-waitingFor = ⏳ Așteptăm: { $names }
board-late = ⏰ Timp expirat: { $names }
board-deadline = -# Termen: { $time }
board-closes = -# Expiră { $time }
board-moved = -# Jocul e acum mai jos. `/game board` îl găsește.
board-gone = 🚪 Afară: { $names }
board-summons = { $mentions } Începem!
board-cardMoved = -# Cardul e acum mai jos.
board-thinking = -# O clipă…

## final

final-winners =
    { $winners ->
        [1] 🏆 { $names } învinge!
       *[other] 🏆 { $names } împart victoria!
    }
final-finished = 🏁 { $name } a terminat!
final-noWinner = 🏁 Fără învingător
final-left = Abandon: { $names }
final-timedOut = Timp expirat: { $names }
final-personalBest = ⭐ Record propriu: { $bests }

final-bests-score = { $name } cu { $score }
final-bests-milestone = { $name } cu { $score }, primul 200
final-bests-streak = { $name } cu { $wins } la rând

final-series = Seria după jocul { $games }: { $scores }
final-stoppedBy = { $name } a oprit jocul.
final-countsFor = Tot contează pentru { $names }.
final-countsAs = Contează ca scor de **{ $score }**.
final-countsForNobody = Nu se ia în calcul.
final-uncontested = Nu contează: ambele părți trebuie să mute.
final-tooOften = Nu contează: cel mult trei victorii pe zi cu aceiași rivali.

## endings

endings-abandoned = A ieșit și ultima persoană, așa că jocul s-a încheiat.
endings-stopped = Jocul a fost oprit.
endings-expired = A așteptat prea mult, așa că a expirat.
endings-declined = Provocarea a fost refuzată.
endings-cancelled = Anulat înainte să înceapă.
endings-replaced = Înlocuit de un joc mai nou.
endings-hidden = Aici Discord îți arată mesajele mele doar ție, deci nimeni altcineva n-ar putea juca. Roagă un moderator să mă adauge pe server sau să dea permisiunea „Folosește aplicații externe”, ori joacă în mesaje directe.
endings-undelivered = N-am putut afișa tabla timp de zece minute, așa că jocul a fost anulat.
endings-erased = Închis, pentru că jucătorul și-a șters datele.

## prompts

prompts-reallyLeave = Ieși din acest joc?
prompts-alreadyPlaying = Ești deja într-un joc de acest fel aici.
prompts-left = Ai ieșit din joc.
prompts-alreadyOut = Nu mai ești în acel joc.
prompts-joinedRematch = Ai intrat. Revanșa e mai jos.

prompts-costs-loss = Ieșirea contează ca înfrângere.
prompts-costs-try = Pe pista asta nu există a doua încercare.
prompts-costs-place = Vei ieși din turneu.

prompts-finished = Ai terminat, iar scorul tău rămâne. Nu trebuie să-i aștepți pe ceilalți.
prompts-cancelled = Nu s-a schimbat nimic.

## refusal

refusal-spectator = Nu ești în acest joc. `/help` îți arată cum să începi unul al tău.
refusal-notYourTurn = Nu e rândul tău.
refusal-alreadyChosen = Ai ales { $choice } și așa rămâne. Îi așteptăm pe ceilalți.
refusal-illegalMove = Mutarea asta nu e posibilă acum.
refusal-withdrawn = Ai ieșit din acest joc.
refusal-over = Acest joc s-a încheiat.
refusal-started = Jocul acela a început deja.
refusal-gone = Acest joc nu mai e păstrat. `/help` îți arată cum să începi altul.
refusal-unknownButton = Butonul acela nu ține de niciun joc de aici.
refusal-unknownCommand = Nu mai am comanda asta. `/help` le arată pe cele pe care le am.
refusal-noHint = Indiciile sunt doar pentru jocurile cu o singură persoană.
refusal-full = Masa e plină. Locuri: { $most }.
refusal-tooManyForMode = În acel mod încap doar { $most }.
refusal-joinFirst = Apasă întâi Intră.
refusal-hostFirst = Deocamdată decide gazda. Oricine de la masă o va putea face { $time }.
refusal-hostOnly = Doar gazda poate schimba modul.
refusal-ownChallenge = E chiar provocarea ta. Apasă Ieși ca s-o anulezi.
refusal-yourself = Nu te poți provoca pe tine. Alege un prieten sau, ca să joci cu un bot, pe mine.
refusal-otherBot = Alți boți nu pot apăsa butoane. Alege un prieten sau joacă cu mine.
refusal-rematchForPlayers = Doar cei din acest joc pot cere revanșa.
refusal-mayNotEnd = Ca să oprești un joc în care joacă alții, îți trebuie permisiunea „Gestionează mesajele”. Cu `/game leave` ieși din el.
refusal-stake = Ești încă în acest turneu, deci nu poți elimina un jucător, opri un joc sau anula turneul. Poți să ieși sau să rogi un moderator care nu joacă.
refusal-justMoved = Cardul tocmai a fost mutat jos. Se poate muta iar { $time }.
refusal-channelLimit = Canalul a atins limita de jocuri în desfășurare ({ $most }). Termină unul sau folosește alt canal.
refusal-playerLimit = Ai atins limita de jocuri în desfășurare ({ $most }). Întâi termină sau părăsește unul.
refusal-startLimit = Cam multe jocuri noi. Poți începe altul { $time }.
refusal-removed = Cineva te-a scos de la această masă.
refusal-mayNotRemove = Doar gazda sau cineva cu permisiunea „Gestionează mesajele” poate elimina un jucător.
refusal-reviewForPlayers = Analiza e pentru cei care au jucat acest joc.
refusal-reviewLater = Alții încă pot juca pe pista asta. Analiza se deschide când se închide pista.

## trouble

trouble-busy = Baza mea de date e blocată de alt program, deci asta n-a contat. Jocul e în siguranță: încearcă iar într-o clipă.
trouble-full = Discul meu e plin, deci asta n-a contat. Jocul e în siguranță: anunță-l pe cel care mă găzduiește, apoi încearcă iar.
trouble-readOnly = Baza mea de date poate fi doar citită, deci asta n-a contat. Jocul e în siguranță: anunță-l pe cel care mă găzduiește, apoi încearcă iar.
trouble-broken = Nu pot scrie pe disc, poate e plin, deci asta n-a contat. Anunță-l pe cel care mă găzduiește, apoi încearcă iar.
trouble-damaged = Baza mea de date e deteriorată, deci asta n-a contat. Spune-i celui care mă găzduiește să restaureze o copie de rezervă.
trouble-unexpected = Ceva n-a mers bine la mine, deci asta n-a contat. Încearcă din nou.
trouble-notShown = N-am putut afișa asta aici: poate firul e încuiat sau un filtru a blocat mesajul. Orice joc e salvat.
trouble-messageGone = Mesajul acela a fost șters. Dacă era un joc, `/game board` îl aduce înapoi.

## news

news-late = { $mentions } Timpul a expirat. { $story }
news-forfeited = { $mentions } Timpul a expirat, așa că ieși din acest joc.
news-boardGone = `/game board` aduce tabla înapoi.
news-safeMove = Am mutat în locul tău.
news-oneMoreMiss = Dacă ratezi și mutarea următoare, ieși din joc.
news-notAwaited = Mut în locul tău până apeși din nou.
news-ready = { $mentions } { $name } e gata de joc! Apasă „Împreună” în următoarele minute sau „Joacă acum” oricând.
news-accepted = { $mentions } { $name } ți-a acceptat provocarea!
news-awaited = { $mentions } E rândul tău! Timpul expiră { $time }.
news-over = { $mentions } Jocul tău s-a încheiat.

## options

options-invalid = Nu pot folosi valoarea asta pentru `{ $option }`. Acceptă: { $allowed }
options-range = de la { $least } la { $most }
options-clash = `{ $first }` și `{ $second }` se contrazic. Renunță la una.
options-tooManyComputers = În acest mod încap { $most } boți. În `mode:party` încap mai mulți.
options-rollsOrSkill = Dă `rolls` ca să calculez un joc, de exemplu `X 7/ 9- X`, sau `skill` ca să inventez unul.
options-level = Cât de bine joacă boții (implicit normal)

## manage

manage-none = N-ai niciun joc în desfășurare pe acest canal.
manage-noneToEnd = Aici nu e niciun joc pe care să-l poți opri. Pentru jocurile altora îți trebuie permisiunea „Gestionează mesajele”.
manage-noMatch = Niciun joc al tău de pe acest canal nu se potrivește. Alege una dintre sugestii.
manage-nothingLive = Pe acest canal nu e niciun joc de oprit. Un turneu se anulează din „Gestionează”, pe cardul lui.
manage-noMatchToEnd = Niciun joc de pe acest canal nu se potrivește. Alege una dintre sugestii.
manage-several = Aici sunt mai multe jocuri. Alege unul cu opțiunea `game`:
manage-ended = Jocul a fost oprit.

manage-command-description = Găsește, părăsește sau oprește un joc de pe acest canal
manage-command-board = Postează din nou, jos, tabla jocului tău
manage-command-leave = Ieși din jocul tău
manage-command-end = Oprește un joc (jocul tău solo sau, cu permisiunea „Gestionează mesajele”, oricare)
manage-command-game = Care joc, dacă sunt mai multe

## levels

levels-easy = Ușor
levels-normal = Normal
levels-expert = Expert

## stepUp

stepUp-normal = Treci la normal
stepUp-expert = Înfruntă expertul

## bowling

bowling-title = Bowling
bowling-turn = Frame { $frame }, bila { $ball }
bowling-lobby =
    Zece frame-uri, o apăsare pe bilă, toți joacă deodată.
    Pista e comună, deci învățați din ratările celorlalți.
bowling-help =
    Zece frame-uri, o apăsare pe bilă. Forța dă cele mai multe strike-uri, iar Efectul iartă. Uleiul ascuns le deviază pe amândouă și se usucă pe parcurs.
    - `/bowl` începe imediat
    - `opponent` provoacă un prieten
    - `mode:group` deschide un lobby
    - `mode:daily`: o încercare pe zi
bowling-dailyRules = O încercare, pe pista zilei a serverului.

bowling-styles-power = Forță
bowling-styles-straight = Drept
bowling-styles-hook = Efect

bowling-opening-alone = **{ $name }**, apasă o bilă, ⚡ sau 🪝. Cu săgețile țintești în lateral.
bowling-opening-company = Toți apasă o bilă, ⚡ sau 🪝. Săgețile mută ținta.

bowling-balls-power = { $ball }: strike, dacă țintești bine
bowling-balls-straight = { $ball }: ignoră uleiul, la spare
bowling-balls-hook = { $ball }: curbă, iartă mai mult

bowling-aims-left = { $style } { $steps } stânga
bowling-aims-centre = { $style } mijloc
bowling-aims-right = { $style } { $steps } dreapta

bowling-patterns-house-name = Uleiul casei
bowling-patterns-house-note = Blând, se usucă încet.

bowling-patterns-long-name = Ulei lung
bowling-patterns-long-note = Trage la dreapta până îl usucă Forța.

bowling-patterns-short-name = Ulei scurt
bowling-patterns-short-note = Se usucă repede și trage la stânga.

bowling-patterns-patchy-name = Ulei inegal
bowling-patterns-patchy-note = Variază puțin la fiecare frame.

bowling-practice = Antrenament, fără miză
bowling-computerSkill = Nivel bot { $skill }

bowling-hints-oil = Uleiul ascuns abate bila.
bowling-hints-drift = Forța ajunge tot mai la stânga.
bowling-hints-left = Țintește acum mai la stânga.
bowling-hints-right = Țintește acum mai la dreapta.
bowling-hints-again = Ai țintit bine buzunarul.
bowling-hints-pin = { $button } merge drept la popicul { $pin }.
bowling-hints-corner = La { $pin } bila fuge afară: încearcă { $button }.
bowling-tips-mixed = La zece popice, sus e Forță.

bowling-atPocket-on = Fix în buzunar.
bowling-atPocket-left = { $cm } cm stânga de buzunar.
bowling-atPocket-right = { $cm } cm dreapta de buzunar.

bowling-atPin-on = Fix în { $pin }.
bowling-atPin-left = { $cm } cm stânga de { $pin }.
bowling-atPin-right = { $cm } cm dreapta de { $pin }.

bowling-stand =
    { $howMany ->
        [1] Rămâne nr. { $pins }.
       *[other] Rămân { $pins }.
    }
bowling-missed =
    { $howMany ->
        [1] A rămas nr. { $pins }.
       *[other] Au rămas { $pins }.
    }
bowling-facing =
    { $howMany ->
        [1] nr. { $pins }
       *[other] rămân { $pins }
    }
bowling-allStand = Rămân toate.
bowling-pins =
    { $pins ->
        [one] { $pins } popic
        [few] { $pins } popice
       *[other] { $pins } de popice
    }

bowling-crowd-strikes = { $strikes }× strike
bowling-crowd-spares = { $spares }× spare
bowling-crowd-nothing = Toți au lăsat popice.

bowling-offset-left = { $cm } cm stânga
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm dreapta

bowling-firstBalls-heading = Bila 1, recent:

bowling-splitKey = s = split
bowling-withdrawn = Abandon

bowling-calls-strike = Strike!
bowling-calls-double = Dublă!
bowling-calls-turkey = Turkey!
bowling-calls-run = { $strikes } la rând!
bowling-calls-perfect = 300 perfect!
bowling-calls-spare = Spare!
bowling-calls-split = Split!
bowling-calls-splitMade = Split reușit!
bowling-calls-gutter = În șanț!

bowling-leaves-bedposts = Split 7-10!
bowling-leaves-bigFour = Big four!
bowling-leaves-greekChurch = Greek church!
bowling-leaves-babySplit = Baby split!
bowling-leaves-sourApple = Măr acru!
bowling-leaves-bucket = Bucket!
bowling-leaves-washout = Washout!

bowling-oil-revealed = Abaterea la Efect: { $first } la început, { $last } la final.
bowling-oil-secret = Uleiul rămâne secret.

bowling-rollOff-title = Baraj
bowling-rollOff-ball = Bila { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] Câte o bilă pentru { $places } loc. La egalitate se repetă.
        [few] Câte o bilă pentru { $places } locuri. La egalitate se repetă.
       *[other] Câte o bilă pentru { $places } de locuri. La egalitate se repetă.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } joacă pentru { $places } loc.
        [few] { $bowlers } joacă pentru { $places } locuri.
       *[other] { $bowlers } joacă pentru { $places } de locuri.
    }
bowling-rollOff-through = Trece
bowling-rollOff-out = Iese

bowling-timeout-strike = Am aruncat în locul tău cu un buton din mijloc și am dat strike.
bowling-timeout-spare = Am aruncat în locul tău cu un buton din mijloc și am făcut spare.
bowling-timeout-felled = Am aruncat în locul tău cu un buton din mijloc și am doborât { $pins } din { $standing }.
bowling-timeout-waiting = Am ales un buton din mijloc în locul tău.

bowling-notDue-sitsOut = Strike-ul tău a încheiat acest frame. Arunci iar în următorul.
bowling-notDue-finished = Ai jucat toate cele zece frame-uri. Ceilalți și le termină pe ale lor.
bowling-notDue-through = Te-ai calificat. Cei la egalitate aruncă din nou.
bowling-notDue-out = Ai ieșit din baraj. Cei la egalitate aruncă din nou.

bowling-details-history = Bilă cu bilă, cu abaterea de la țintă:
bowling-details-aiming = Butoanele din mijloc țintesc buzunarul, imediat la dreapta primului popic, sau cel mai din față popic rămas. Un pas are { $rackCm } cm, iar la popicele rămase { $leaveCm } cm.
bowling-details-drying = Pe măsură ce pista se usucă, bilele ajung mai la stânga.
bowling-details-marks = În imagine, dunga verde e buzunarul, iar punctele sunt primele bile din ultimele frame-uri.
bowling-details-nothing = Nu s-a aruncat nicio bilă.

bowling-review-title = Analiză
bowling-lessons-power = Începe cu { $power }, cea mai bună la strike, mergi la dreapta cât usucă pista și treci la { $hook } când nu mai ai butoane.
bowling-lessons-drift = Fiecare bilă { $power } usucă pista, deci următoarea ajunge cu vreo { $cm } cm mai la stânga: mergi din timp la dreapta.
bowling-lessons-hook = Treci la { $hook } când niciun buton { $power } nu mai prinde buzunarul, fiindcă iartă mai mult.
bowling-lessons-aim = Uleiul abate fiecare bilă cam ca pe ultima, deci țintește opus ultimei ratări.
bowling-lessons-spare = La spare, alege butonul { $straight } din mijloc: uleiul nu-l abate.
bowling-lessons-corner = La popicul 7 sau 10, aruncă { $straight } cu un pas spre mijloc, fiindcă pista coboară spre șanțuri.
bowling-review-atRack = Frame { $frame }: { $better } avea { PERCENT($chance) } șanse de strike, iar alegerea ta, { $chosen }, { PERCENT($chosenChance) }.
bowling-review-atPins = Frame { $frame }, la nr. { $pins }: { $better } avea { PERCENT($chance) } șanse, iar alegerea ta, { $chosen }, { PERCENT($chosenChance) }.
bowling-review-noLesson = Nimic de corectat: niciun alt buton nu era clar mai bun.
bowling-review-goodLuck = Norocul ți-a adăugat cam **{ $points }** la scor.
bowling-review-badLuck = Ghinionul ți-a luat cam **{ $points }** din scor.

bowling-review-labels-oil = Abatere din ulei
bowling-review-labels-left = Stânga
bowling-review-labels-target = Țintă
bowling-review-labels-right = Dreapta
bowling-review-labels-example = Bila din sfat

bowling-review-alt = Un grafic cu abaterea dată de ulei de-a lungul jocului și cu locul unde a ajuns fiecare bilă.

bowling-verdicts-alone = Zece frame-uri jucate, scor { $score }.
bowling-verdicts-won = Victorie cu { $score } la { $second } după zece frame-uri.
bowling-verdicts-tied = Egal la { $score } după zece frame-uri: victoria se împarte.
bowling-verdicts-rollOff = Barajul s-a decis. Merg mai departe: { $through }.
bowling-verdicts-nobodyLeft = N-a rămas nimeni să termine jocul.

bowling-alt-lane = Popicele și foaia de scor.
bowling-alt-opening = Toate cele zece popice în picioare.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, rămân { $pins }.

bowling-costOfLeaving = Intră în media ta ca { $score }, cu { $pins } pentru fiecare frame nejucat.

bowling-stats-average =
    Medie **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** din { $games ->
        [one] { $games } joc
        [few] { $games } jocuri
       *[other] { $games } de jocuri
    }
bowling-stats-scope = Cu jocurile zilnice și de turneu
bowling-stats-high = Record **{ $score }**
bowling-stats-strikes = Strike-uri { PERCENT($share) }
bowling-stats-spares = Spare-uri { PERCENT($share) }
bowling-stats-latest = Ultimele: { $scores }
bowling-stats-recent =
    { $games ->
        [one] Ultimul joc, de orice fel
        [few] Ultimele { $games } jocuri, de orice fel
       *[other] Ultimele { $games } de jocuri, de orice fel
    }
bowling-stats-chartAverage = Medie { $average }
bowling-stats-oldest = Vechi
bowling-stats-newest = Recent
bowling-stats-abandoned = Jocuri abandonate: { $games }

bowling-command-description = Joacă zece frame-uri de bowling, solo sau cu prietenii
bowling-command-opponent = Provoacă un prieten
bowling-command-mode = solo, group (lobby pentru cel mult 8), computer sau daily (o încercare pe zi)
bowling-command-skill = Adaugă un bot, de la 0 (ratează mereu) la 1 (mereu strike)
bowling-command-pattern = Antrenament pe un model de ulei, fără clasament: house, long, short sau patchy

## daily

daily-needsServer = Pista zilei e un concurs de server, deci nu se poate juca aici.
daily-closed = Pista acestei zile s-a închis. Următoarea: { $time }.
daily-alreadyPlayed = Ai jucat deja azi. Pista nouă se deschide { $time }.
daily-result = 🎳 { $name } a făcut **{ $score }** pe pista zilei.
daily-standing = Acum locul { $place } din { $field } · zile la rând: { $days }
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Distribuie
daily-alreadyShared = Ai distribuit deja rezultatul.
daily-nothingToShare = N-ai niciun rezultat de distribuit în acea zi.
daily-overAverage = 📈 { $pins } peste media de { $average }
daily-underAverage = 📉 { $pins } sub media de { $average }
daily-onAverage = Exact media de { $average }
daily-nextToCatch = În fața ta în ligă: { $name } (+{ $pins })
daily-leadsLeague = 👑 Conduci în liga lunii.
daily-splitMade = ✨ Split { $pins } reușit!
daily-crossedMidnight = -# 🌙 Gata după miezul nopții, dar contează pe { $day }.
daily-nothingToReview = N-ai terminat niciun joc pe pista acelei zile, deci nu e analiză.
daily-bowl = Joacă
daily-yesterday = 👑 Ieri: { $names } cu **{ $score }**
daily-run = 📅 Zile la rând pe server: { $days }
daily-nobodyYet = Încă niciun scor. Dă tu tonul!
daily-nobody = Niciun scor în acea zi.
daily-more = și încă { $players }
daily-closes = -# Câte o încercare. Se închide { $time }.
daily-lastGames = -# Închis. Jocurile începute la timp contează.
daily-finalTable = -# Clasament final
daily-moved = -# Cardul zilei s-a mutat în { $channel }.

## duel

duel-title = 🎳 Duel de bowling
duel-call = { $mentions } Apasă „Joacă acum” când ești gata.
duel-rules = Fiecare joacă în privat un joc întreg, pe aceeași pistă. Scorurile rămân ascunse până sunt gata amândouă, iar un joc neterminat pierde.
duel-solo = Contează ca joc solo.

duel-status-waiting = ⏳ { $name } încă n-a jucat
duel-status-bowling = 🎳 { $name } joacă
duel-status-done = ✅ { $name } a jucat
duel-status-unfinished = 🚪 { $name } n-a terminat
duel-status-declined = 🚪 { $name } a refuzat
duel-status-absent = 🚪 { $name } n-a jucat

duel-isApart = Provocarea asta se joacă separat, deci apăsarea n-a contat. „Joacă acum” îți deschide propriul joc.
duel-alreadyBowled = Ți-ai jucat jocul. Cardul arată rezultatul când ați terminat amândoi.
duel-alreadyStarted = Ai început deja. „Joacă acum” îți aduce tabla înapoi, iar cu „Ieși” de pe ea abandonezi.
duel-rematchIsOpen = Revanșa e deja deschisă. { $where }
duel-rivalGone = Adversarul tău și-a șters datele. `/bowl` începe un joc nou.

## help

help-title = Skunk Alley
help-more =
    { "" }**Mai mult**
    - `/tournament` decide un campion
    - `/scorecard` punctează un joc real
    - `/stats` îți arată palmaresul
    - `/leaderboard` arată clasamentul
    - `/game` găsește sau oprește un joc
    - `/settings` configurează serverul
    - `/privacy` îți arată datele
help-command = Cum se joacă
help-rules = Reguli
help-back = Înapoi

## handicap

handicap-given = Handicap: { $bowlers }
handicap-included = Scoruri cu handicap
handicap-level = Handicap egal: fără bonus
handicap-levelNewcomer = Fără bonus: handicapul cere 3 jocuri
handicap-lobby = Cu handicap
handicap-option = Dă puncte în plus jucătorilor mai slabi, într-o provocare sau într-un grup
handicap-needsPeople = Un `handicap` echilibrează un joc între oameni. Alege un `opponent` sau folosește `mode:group`. Și pista zilei are mereu un câștigător cu handicap.
handicap-name = Cu handicap
handicap-own = Handicap **+{ $pins }**
handicap-none = Primești handicap după { $games } jocuri.
handicap-method = { PERCENT($share) } din diferența dintre cel mai bun sfert al ultimelor jocuri ({ $games }) și { $base }, maximum { $most }. Scade imediat și crește încet.
handicap-leader = 🎯 Cu handicap: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Scratch: { $names } · **{ $total }**
handicap-standing = Cu handicap { $total }: locul { $place } din { $field }

## rivalry

rivalry-leads = ⚔️ Total: { $name } conduce, { $score }
rivalry-level = ⚔️ Total: egal, { $score }
rivalry-closest = ⚔️ Marele rival: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Clasamentele țin de servere. Aici merge `/stats`.
leaderboard-allTime = General

leaderboard-periods-today = Azi
leaderboard-periods-month = Luna asta
leaderboard-periods-last_month = Luna trecută

leaderboard-empty = Încă nu e nimeni în clasament.
leaderboard-page = Pagina { $page } din { $pages }

leaderboard-figures-average =
    { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } din { $games ->
        [one] { $games } joc
        [few] { $games } jocuri
       *[other] { $games } de jocuri
    }
leaderboard-figures-total =
    { $pins } pct. în { $days ->
        [one] { $days } zi
        [few] { $days } zile
       *[other] { $days } de zile
    }
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } victorie
        [few] { $wins } victorii
       *[other] { $wins } de victorii
    } din { $games }
leaderboard-figures-score = { $score } pct.
leaderboard-figures-league =
    { $games ->
        [one] **{ $pins }** din { $games } joc, record { $best }
        [few] **{ $pins }** din { $games } jocuri, record { $best }
       *[other] **{ $pins }** din { $games } de jocuri, record { $best }
    }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } titlu
        [few] { $titles } titluri
       *[other] { $titles } de titluri
    }
leaderboard-figures-season = { $points } pct.

leaderboard-rules-average = După medie. Minimul de jocuri: { $games }.
leaderboard-rules-total = După totalul de puncte, deci fiecare zi contează.
leaderboard-rules-wins = După victoriile contra oamenilor.
leaderboard-rules-score = Câte o încercare pe aceeași pistă.
leaderboard-rules-league = După cele mai bune { $games } scoruri zilnice ale fiecăruia. La egalitate decide cel mai bun joc.
leaderboard-rules-titles = După ligile lunare câștigate.
leaderboard-rules-handicapDay = După scorul de pe pista zilei plus handicap. Primești handicap după trei jocuri.
leaderboard-rules-handicapMonth = După cele mai bune { $games } scoruri zilnice ale fiecăruia, plus handicap.
leaderboard-rules-season = Un punct pentru participarea la un turneu cu minimum { $players } jucători și încă până la { $first }, { $second } sau { $third } pentru podium. Contează doar cel mai bun rezultat al tău din fiecare zi.
leaderboard-champions = 🏆 Ultimii campioni: { $names }
leaderboard-tournaments = Turnee

leaderboard-own = 👉 { $name }: locul { $place }, { $figures }
leaderboard-needsGames =
    { $games ->
        [one] 👉 { $name }: încă { $games } joc până la clasare
        [few] 👉 { $name }: încă { $games } jocuri până la clasare
       *[other] 👉 { $name }: încă { $games } de jocuri până la clasare
    }
leaderboard-unranked = 👉 { $name }: încă nu e în clasament

leaderboard-command-description = Arată cei mai buni jucători de pe acest server
leaderboard-command-game = Care joc, liga lunară, clasamentul ei cu handicap sau sezonul de turnee
leaderboard-command-period = today (azi), month (luna asta, implicit), last_month (luna trecută) sau all (general)

## league

league-name = Ligă
league-champions =
    { $champions ->
        [1] 👑 **{ $names } câștigă titlul!**
       *[other] 👑 **{ $names } împart titlul!**
    }
league-games = -# Jocuri: { $games } · record { $best }
league-again = A început o ligă nouă. Contează cele mai bune { $games } scoruri zilnice ale tale.

## privacy

privacy-title = Datele tale
privacy-stored =
    { "" }**Ce păstrez**
    ID-ul și numele tale de Discord, jocurile tale cu serverul și canalul lor, rezultatele, titlurile, handicapul și scorurile cu rivalii, participarea ta la dueluri și turnee și ultimele tale 200 de runde cu expertul la piatră-hârtie-foarfecă. Nu îți pot citi mesajele.
privacy-kept =
    { "" }**Cât timp**
    Un joc inactiv se încheie după { $idleDays ->
        [one] { $idleDays } zi
        [few] { $idleDays } zile
       *[other] { $idleDays } de zile
    }, iar mutările unui joc încheiat se șterg după { $finishedDays ->
        [one] { $finishedDays } zi
        [few] { $finishedDays } zile
       *[other] { $finishedDays } de zile
    }. Restul rămâne până îl ștergi.
privacy-remains =
    { "" }**Ce rămâne după ștergere**
    Mesajele postate de mine rămân pe Discord. Copiile de rezervă făcute pentru o actualizare sau o restaurare se șterg după { $backupDays ->
        [one] { $backupDays } zi
        [few] { $backupDays } zile
       *[other] { $backupDays } de zile
    }.
privacy-contact =
    { "" }**Întrebări, corecturi și probleme**
    Operatorul acestui bot: { $contact }
privacy-contactUnknown =
    { "" }**Întrebări, corecturi și probleme**
    Întreabă persoana care a adăugat botul.
privacy-export = Exportă-mi datele
privacy-delete = Șterge-mi datele
privacy-confirm = Șterge tot
privacy-exported = Asta e tot ce am despre tine.
privacy-gathering = Sunt multe, așa că încă le adun. Fișierul vine aici într-o clipă.
privacy-exportLimit =
    { $most ->
        [one] Îți poți exporta datele o dată pe oră. Încearcă iar { $time }.
        [few] Îți poți exporta datele de { $most } ori pe oră. Încearcă iar { $time }.
       *[other] Îți poți exporta datele de { $most } de ori pe oră. Încearcă iar { $time }.
    }
privacy-deleteLimit =
    { $most ->
        [one] Nu s-a șters nimic: îți poți șterge datele o dată pe oră. Încearcă iar { $time }.
        [few] Nu s-a șters nimic: îți poți șterge datele de { $most } ori pe oră. Încearcă iar { $time }.
       *[other] Nu s-a șters nimic: îți poți șterge datele de { $most } de ori pe oră. Încearcă iar { $time }.
    }
privacy-reallyDelete = Îți ștergi rezultatele, numele, jocurile în desfășurare și ce ține minte expertul, de pe toate serverele? Nu se poate anula.
privacy-deleted = Datele tale au fost șterse.
privacy-command = Vezi, exportă sau șterge ce se păstrează despre tine
privacy-traces = Dacă noile copii eșuează, ultima copie bună rămâne mai mult. Ca ștergerea să nu ofere o a doua încercare, păstrez câteva informații sub un hash cu cheie al ID-ului tău, fără numele tău.
privacy-ownBackups = Copiile de rezervă proprii ale operatorului rămân.
privacy-dailyBackups =
    Copiile mele zilnice păstrează datele șterse cel mult { $days ->
        [one] { $days } zi
        [few] { $days } zile
       *[other] { $days } de zile
    }, iar cele proprii ale operatorului rămân.

## rps

rps-help =
    Amândoi alegeți în secret. Cine câștigă primul două runde ia meciul.
    - `/rps`: joci cu un bot
    - `opponent` provoacă un prieten
    - `weapons:5`: cu șopârlă și Spock
    - `level:expert` îți învață stilul
rps-title = Piatră, hârtie, foarfecă
rps-rules =
    Alegeți în secret, iar rundele egale se rejoacă.
    Meciul se joacă până la { $wins }.

rps-weapons-rock = Piatră
rps-weapons-paper = Hârtie
rps-weapons-scissors = Foarfecă
rps-weapons-lizard = Șopârlă
rps-weapons-spock = Spock
rps-weapons-fire = Foc
rps-weapons-water = Apă
rps-weapons-air = Aer
rps-weapons-sponge = Burete

rps-beats-rock = Piatra bate
rps-beats-paper = Hârtia bate
rps-beats-scissors = Foarfeca bate
rps-beats-lizard = Șopârla bate
rps-beats-spock = Spock bate
rps-beats-fire = Focul bate
rps-beats-water = Apa bate
rps-beats-air = Aerul bate
rps-beats-sponge = Buretele bate

rps-victories-rock-scissors = Piatra rupe foarfeca
rps-victories-rock-lizard = Piatra strivește șopârla
rps-victories-rock-fire = Piatra stinge focul
rps-victories-rock-sponge = Piatra turtește buretele

rps-victories-paper-rock = Hârtia acoperă piatra
rps-victories-paper-spock = Hârtia îl neagă pe Spock
rps-victories-paper-air = Hârtia mână aerul
rps-victories-paper-water = Hârtia plutește pe apă

rps-victories-scissors-paper = Foarfeca taie hârtia
rps-victories-scissors-lizard = Foarfeca taie șopârla
rps-victories-scissors-sponge = Foarfeca taie buretele
rps-victories-scissors-air = Foarfeca taie aerul

rps-victories-lizard-paper = Șopârla roade hârtia
rps-victories-lizard-spock = Șopârla îl mușcă pe Spock

rps-victories-spock-rock = Spock topește piatra
rps-victories-spock-scissors = Spock rupe foarfeca

rps-victories-fire-paper = Focul arde hârtia
rps-victories-fire-scissors = Focul topește foarfeca
rps-victories-fire-sponge = Focul arde buretele

rps-victories-water-rock = Apa roade piatra
rps-victories-water-scissors = Apa ruginește foarfeca
rps-victories-water-fire = Apa stinge focul

rps-victories-air-rock = Aerul macină piatra
rps-victories-air-fire = Aerul stinge focul
rps-victories-air-water = Aerul usucă apa

rps-victories-sponge-paper = Buretele udă hârtia
rps-victories-sponge-water = Buretele bea apa
rps-victories-sponge-air = Buretele ține aerul

rps-progress = Runda { $round } · până la { $wins }

rps-levels-easy = 🤖 Nivel bot: ușor
rps-levels-normal = 🤖 Nivel bot: normal
rps-levels-expert = 🤖 Nivel bot: expert

rps-prompt = Alege o armă. Rămâne secretă.

rps-picture-round = Runda
rps-picture-score = Scor
rps-picture-key = Ce bate ce
rps-alt-opening = { $one } și { $other } ridică pumnii. Scorul e 0–0.
rps-alt-round = Runda { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Scorul e { $score }.

rps-versus = **{ $one }** vs **{ $other }**
rps-draw = Egal: alegeți iar.
rps-bothPicked = { $weapon } la amândoi
rps-point = Punct: **{ $name }**!
rps-roundsKey = Rundele, cu { $name } în stânga (armă și scor):
rps-tryExpert = 🔍 Expertul îți învață obiceiurile.

rps-greeting-easy = Botul ușor are un obicei. Îl observi?
rps-greeting-expert = Expertul îți învață obiceiurile, dar nu vede ce alegi.
rps-greeting-remembers =
    { $rounds ->
        [one] Expertul îți știe ultima rundă.
        [few] Expertul îți știe ultimele { $rounds } runde.
       *[other] Expertul îți știe ultimele { $rounds } de runde.
    }

rps-verdict-wins = Meci jucat până la { $rounds }.
rps-verdict-limit = În avantaj după ultima rundă ({ $rounds }).
rps-verdict-level = Egal după ultima rundă ({ $rounds }).
rps-verdict-forfeit = **{ $name }** a abandonat meciul.
rps-verdict-abandoned = Nimeni n-a terminat meciul.

rps-habit = 🧠 { $sentence } Cazuri văzute de expert: { $times } din { $chances }.
rps-hunch = 🔍 Expertul bănuiește: { $sentence } Adică { $times } din { $chances }, poate din întâmplare. Joacă iar ca să afli.
rps-noHabit = 🔍 Niciun obicei găsit până la runda { $rounds }. Joacă iar: expertul e cu ochii pe tine.
rps-favourite = **{ $name }** preferă: { $weapon }.

rps-reflexes-repeats = **{ $name }** tinde să repete aceeași armă.
rps-reflexes-switches = **{ $name }** tinde să schimbe arma mereu.
rps-reflexes-staysAfterWin = **{ $name }** tinde să țină arma care a câștigat.
rps-reflexes-switchesAfterLoss = **{ $name }** tinde să lase arma care a pierdut.
rps-reflexes-climbs = **{ $name }** alege des ce îi bate ultima armă.
rps-reflexes-descends = **{ $name }** alege des ce e bătut de ultima sa armă.
rps-reflexes-copies = **{ $name }** copiază des ultima armă a botului.
rps-reflexes-counters = **{ $name }** alege des ce bate ultima armă a botului.

rps-command-description = Joacă piatră-hârtie-foarfecă cu un prieten sau cu un bot
rps-command-opponent = Provoacă un prieten
rps-command-mode = computer, open (joci cu primul care alege) sau watch (doi boți)
rps-command-wins = Câte runde trebuie câștigate (implicit 2)
rps-command-weapons = 3, 5 (cu șopârlă și Spock) sau 7

## scorecard

scorecard-title = Foaie de scor
scorecard-final = Scor final: **{ $score }**
scorecard-unfinished =
    Scor până acum: **{ $score }**
    Maximum încă posibil: **{ $best }**
scorecard-totalDiffers = Rândul dă un total de { $stated }, dar bilele însumează { $total }.
scorecard-soFarLabel = Scor parțial
scorecard-finalLabel = Scor final
scorecard-bestLabel = Maxim posibil { $best }
scorecard-alt = O foaie de scor pe care scrie { $line }, cu scorul { $score }.

scorecard-errors-notRolls = Aruncările trebuie să fie o listă cu numărul de popice doborâte.
scorecard-errors-notText = Rândul de scor trebuie să fie text.
scorecard-errors-notSkill = Nivelul trebuie să fie un număr de la 0 la 1.
scorecard-errors-notRandom = Sursa de hazard trebuie să dea numere de la 0 până la 1.
scorecard-errors-empty = În rândul ăsta nu e nicio bilă. Încearcă ceva de felul `X 7/ 9- 81`.
scorecard-errors-tooLong = Numărul maxim de caractere dintr-un rând de scor este { $most }.
scorecard-errors-unfinished = Jocul nu e terminat: se oprește în frame-ul { $frame }.
scorecard-errors-gameOver = Jocul se termină cu frame-ul { $frame }, dar mai urmează bile. Scrie totalul ca `= 167` și pune două puncte după nume.
scorecard-errors-earlySpare = Frame { $frame }: un spare are nevoie de o primă bilă înainte, ca în `7/`.
scorecard-errors-lateStrike = Frame { $frame }: a doua bilă nu poate fi strike. Scrie `7/` pentru spare sau `7-` dacă a doua bilă a ratat.
scorecard-errors-notPins = Frame { $frame }: { $found } nu e un număr de popice de la 0 la 10. Scrie un frame ca `7 2`, totalul ca `= 167` și omite alte coloane.
scorecard-errors-unknownMark = Frame { $frame }: „{ $found }” nu e un semn de bowling. Folosește numere de popice, `X`, `/`, `-`, `F` sau `G`.
scorecard-errors-acrossFrames = Frame { $frame }: „{ $found }” intră în frame-ul următor. Caută o bilă lipsă sau în plus și scrie fiecare frame separat: `72` pentru șapte și doi, `7-` pentru șapte și o ratare.
scorecard-errors-missingBall = Din frame-ul { $frame } lipsește o bilă. Adaug-o pe a doua: `{ $first }-` pentru ratare, `{ $first }/` pentru spare sau numărul de popice.
scorecard-errors-otherColumns = Rândul are { $stated } înaintea bilelor, dar niciun joc întreg din el nu dă scorul ăsta. Lasă doar numele și bilele, ca în `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } pare un total, dar foaia de scor are nevoie de bile, ca în `X 7/ 9- 81`. Pentru un singur frame, scrie bilele separat: `7 2`.
scorecard-errors-runningTotal = Frame { $frame }: totalul parțial e trecut ca { $stated }, dar bilele însumează { $total }. Corectează-l sau omite totalurile parțiale.
scorecard-errors-tooManyPins = Frame { $frame }: nu poți doborî { $pins } cu doar { $standing } în picioare. Un spare se scrie `{ $first }/`.
scorecard-errors-ambiguous =
    Frame { $frame }: `10` se poate citi în două feluri.
    Ca strike: `{ $asStrike }`
    Ca unu și o ratare: `{ $asOneAndMiss }`
    Scrie `X` sau `1-` în locul lui, ori copiază rândul dorit.

scorecard-errors-doubts-dash = Frame { $frame }: o liniuță poate fi o ratare sau poate despărți două bile.
scorecard-errors-doubts-longDash = Frame { $frame }: o linie lungă poate fi o ratare sau două.
scorecard-errors-doubts-padding = Frame { $frame }: ce urmează după strike poate fi o ratare sau doar umple căsuța goală.
scorecard-errors-doubts-name = Frame { $frame }: nu e clar unde se termină numele. Pune două puncte după el.
scorecard-errors-doubts-columns = Frame { $frame }: nu e clar care celule sunt bile.

scorecard-errors-eitherLine =
    Fie: `{ $one }`
    Fie: `{ $other }`
    Copiază rândul dorit.

scorecard-command-description = Calculează scorul unui joc de pe o pistă reală sau inventează unul
scorecard-command-rolls = Semne sau numere de popice, de exemplu X 7/ 9- X sau 10 7 3 9 0
scorecard-command-skill = Inventează un joc, de la 0 (ratează mereu) la 1 (mereu strike)

## settings

settings-title = Setările serverului
settings-language = **Limbă:** { $language }
settings-automatic = automat
settings-timezone =
    { "" }**Fus orar:** { $zone }
    -# Ziua următoare începe { $time }.
settings-turnSeconds = **Timp pentru o mutare:** { $seconds } sec.
settings-boards = **Table de joc:** { $style }

settings-styles-animated = animate
settings-styles-still = imagini statice
settings-styles-text = doar text

settings-dailyChannel = **Cardul zilei:** { $channel }
settings-noChannel = oprit
settings-hiddenPlayers = **Jucători ascunși:** { $players }
settings-howTo = -# Schimbă o setare cu opțiunea ei, ca în `/settings timezone:Berlin`, sau reseteaz-o cu `default`.
settings-saved = ✅ Salvat. Jocurile în desfășurare își păstrează setările.
settings-hidden = ✅ { $name } nu mai apare în clasamente, carduri și imagini. `show_player` anulează asta.
settings-shown = ✅ { $name } apare din nou.
settings-needsServer = Setările țin de servere.
settings-needsManageServer = Setările sunt pentru cei cu permisiunea „Gestionează serverul”.

posting-notMember = Nu sunt membru al acestui server, deci nu pot posta singur. Roagă un moderator să mă adauge ca bot.
posting-lacks = Nu pot posta în { $channel }, unde îmi lipsește: { $permissions }.
posting-either = Nu pot posta în { $channel }. Dacă aici au fost instalate doar comenzile mele, roagă un moderator să mă adauge ca bot. Dacă sunt deja membru, am nevoie acolo de { $permissions }.
settings-permissions-viewChannel = Vezi canalul
settings-permissions-sendMessages = Trimite mesaje
settings-permissions-sendMessagesInThreads = Trimite mesaje în fire
settings-permissions-embedLinks = Încorporează linkuri
settings-permissions-attachFiles = Atașează fișiere

settings-unknownLanguage = „{ $typed }” nu e printre limbile mele. Începe să-i scrii numele și alege o sugestie.
settings-unknownZone = Nu știu niciun fus orar numit „{ $typed }”. Scrie un oraș mare din apropiere și alege o sugestie, ca `Europe/Berlin`.
settings-whichZone = „{ $typed }” nu indică un singur fus orar. Te referi la unul dintre acestea? { $zones }
settings-unknownPlayer = Nu știu aici pe nimeni cu numele „{ $typed }”. Alege o sugestie sau lipește ID-ul de utilizator.
settings-severalPlayers = Mai multe persoane se numesc „{ $typed }”. Alege o sugestie sau lipește ID-ul de utilizator.
settings-notHidden = { $name } nu e printre cei ascunși.

settings-command-description = Vezi sau schimbă setările acestui server
settings-command-language = Limba tablelor și a cardurilor comune
settings-command-timezone = Când încep zilele și lunile: scrie un oraș
settings-command-turnSeconds = Secunde pentru fiecare mutare într-un joc cu alți oameni
settings-command-boards = animated (animate, implicit), still (imagini statice) sau text (doar text)
settings-command-dailyChannel = Unde se postează cardul zilei: un canal, un fir sau o postare de forum
settings-command-hidePlayer = Scoate pe cineva din clasamente, carduri și imagini: un nume sau un ID de utilizator
settings-command-showPlayer = Arată din nou un jucător ascuns
settings-command-default = Readu o setare la valoarea implicită

## skunk

skunk-help =
    Aruncă două zaruri cât te ține, apoi stai ca să păstrezi punctele. Un 1 îți ia punctele turei, iar doi de 1 tot scorul.
    - `/skunk`: o masă de cinci runde
    - `opponent:` provoacă un prieten
    - `computers:1` începe imediat
    - `mode:race` merge până la 100
    - `mode:party` are 50 de locuri

skunk-title-classic = Skunk
skunk-title-race = Skunk până la 100
skunk-title-party = Skunk party

skunk-round = { $title } · runda { $round } din { $rounds }
skunk-raceRound = { $title } · runda { $round }
skunk-rules =
    Aruncă două zaruri cât te ține, apoi stai ca să păstrezi punctele.
    Un 1 (skunk) îți ia punctele turei. Doi de 1 (ochi de șarpe), tot.

skunk-modes-classic-label = Clasic
skunk-modes-classic-rule = **Clasic:** câte cinci ture. Câștigă scorul maxim sau primul la 100.

skunk-modes-race-label = Cursă
skunk-modes-race-rule = **Cursă:** fără limită de runde. Câștigă primul la 100.

skunk-modes-party-label = Party
skunk-modes-party-rule = **Party:** cinci runde cu zaruri comune. Câștigă scorul maxim.

skunk-suggestParty = 💡 **Party** e mult mai rapid.

skunk-levels-easy = 🤖 Nivel bot: ușor
skunk-levels-normal = 🤖 Nivel bot: normal
skunk-levels-expert = 🤖 Nivel bot: expert

skunk-roll = Aruncă
skunk-hold = Stai
skunk-more = … și încă { $players }, în Detalii
skunk-players = Jucători: { $players }

skunk-news-rolling =
    { $players ->
        [one] **{ $name }** riscă **{ $points }**
        [few] { $players } jucători riscă **{ $points }**
       *[other] { $players } de jucători riscă **{ $points }**
    }
skunk-news-held =
    { $players ->
        [one] **{ $name }** ia **{ $points }**
        [few] { $players } jucători iau **{ $points }**
       *[other] { $players } de jucători iau **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [one] Timp! **{ $name }** ia **{ $points }**
        [few] Timp! { $players } jucători iau **{ $points }**
       *[other] Timp! { $players } de jucători iau **{ $points }**
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! Nimic pentru **{ $name }**
               *[other] Skunk! **{ $name }** pierde **{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunk! Jucători loviți: { $players }
               *[other] Skunk! { $players } pierd câte **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Ochi de șarpe: **{ $name }**
               *[other] Ochi de șarpe! **{ $name }** −**{ $points }**
            }
       *[other]
            { $points ->
                [0] Ochi de șarpe! { $players } pierd tot
               *[other] Ochi de șarpe! { $players } pierd câte **{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [one] **{ $name }** risca **{ $points }**
        [few] { $players } jucători riscau **{ $points }**
       *[other] { $players } de jucători riscau **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [one] Timp! **{ $name }** stă
        [few] Timp! { $players } jucători stau
       *[other] Timp! { $players } de jucători stau
    }
skunk-news-bestTurn =
    { $players ->
        [one] ⭐ Tura de top: { $points }, **{ $name }**
        [few] ⭐ Tura de top: { $points }, { $players } jucători
       *[other] ⭐ Tura de top: { $points }, { $players } de jucători
    }

skunk-seatsDrawn = Cine începe se trage la sorți.
skunk-opening = **Aruncă** cât te ține, apoi **Stai** ca să iei punctele.
skunk-advice-first =
    { $players ->
        [one] Aruncă **{ $name }**.
        [few] Aruncă { $players } jucători.
       *[other] Aruncă { $players } de jucători.
    }
skunk-advice-choose = **Stai**: iei { $points }. **Aruncă**: mai aduni, dacă nu pică 1.
skunk-advice-own = **Stai**: iei punctele. **Aruncă**: mai aduni, dacă nu pică 1.
skunk-key-rounds = `+` în joc · `x` skunk · `XX` ochi de șarpe · `()` pierdut
skunk-key-race = `=` păstrat · `+` în joc · `x` skunk · `XX` ochi de șarpe

skunk-legend-safe = Fără 1: aduni punctele
skunk-legend-skunk = Un 1: tură pe zero
skunk-legend-snakeEyes = Doi de 1: pierzi tot
skunk-felt-rolling = în joc
skunk-felt-held = păstrate
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = Ochi de șarpe!
skunk-felt-cutShort = nepăstrate
skunk-felt-winner =
    { $score ->
        [one] { $score } punct
        [few] { $score } puncte
       *[other] { $score } de puncte
    }
skunk-total = Total
skunk-alt-dice = Zarurile arată { $roll }.
skunk-alt-card = Foaia de scor. { $scores }.

skunk-sharedDice = Zaruri comune: alegeți deodată
skunk-odds = Skunk { PERCENT($skunk) }, ochi de șarpe { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · baraj
skunk-playoff-tied = Egal la { $score }! Decid zarurile.
skunk-playoff-tiedAgain = Iar egal! Încă o tură.
skunk-playoff-rule = Zaruri proprii: decide tura

skunk-verdict-target = A ajuns întâi la 100, cu { $score }.
skunk-verdict-highest = Scorul maxim după cinci runde: { $score }.
skunk-verdict-bestWhoStayed = Cel mai bun scor al celor rămași: { $score }.
skunk-verdict-tie = Egal la { $score }, iar la egal pierde cine aruncă mai devreme.
skunk-verdict-shared = Egal la { $score } după cinci runde.
skunk-verdict-playoff = A câștigat barajul după egal la { $score }.
skunk-verdict-forfeit = Nu mai e nimeni altcineva la masă.
skunk-verdict-abandoned = N-a mai rămas nimeni la masă.

skunk-luck = 💨 Aruncări: { $rolls }, skunk-uri cu tot cu ochi de șarpe: { $skunks }. De așteptat cu zaruri corecte: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

skunk-details-score = { $name }: { $score } pct.
skunk-details-place = Locul { $place } din { $players }
skunk-details-left = a ieșit
skunk-details-won = a câștigat
skunk-details-hasDice = la rând
skunk-details-round = Runda { $round }:
skunk-details-playoffRound = Baraj { $round }:

skunk-details-turn-rolling = { $points } în joc
skunk-details-turn-held = a păstrat { $points }
skunk-details-turn-clock = timp expirat, a păstrat { $points }
skunk-details-turn-skunk = skunk, a pierdut { $lost }
skunk-details-turn-snakeEyes = ochi de șarpe, a pierdut { $lost }
skunk-details-turn-cutShort = neterminată, cu { $points } în joc

skunk-details-earlier = Ture mai vechi neafișate: { $turns }.
skunk-details-latest = Ultimele zaruri.
skunk-details-roundsKey = În paranteze, cât s-a păstrat în ultimele ture.

skunk-timeout-held = Am apăsat Stai în locul tău și am păstrat { $points }.
skunk-timeout-rolled = Tura începe cu o aruncare, așa că am dat { $roll } în locul tău și m-am oprit la { $points }.
skunk-timeout-bust = Tura începe cu o aruncare, așa că am dat în locul tău: { $roll }, iar un 1 nu aduce nimic.
skunk-timeout-wiped = Tura începe cu o aruncare, așa că am dat în locul tău: ochi de șarpe, care ți-au șters tot scorul ({ $points }).
skunk-timeout-nothing = Tura ta n-a adus nimic.

skunk-notDue-held = Te-ai oprit și ai păstrat { $points }.
skunk-notDue-clock = Timpul a expirat, așa că am apăsat Stai în locul tău și ai păstrat { $points }.
skunk-notDue-bust = Ai dat un 1, care ți-a încheiat tura.
skunk-notDue-nextRound = Revii când începe runda următoare.
skunk-notDue-othersFinish = Ceilalți încă aruncă.
skunk-notDue-notInPlayoff = În baraj sunt doar cei la egalitate pe primul loc.

skunk-review-title = Skunk · analiză
skunk-review-chance = Șansa ta de câștig
skunk-review-rounds = Runda
skunk-review-alt = Un grafic cu șansa ta de câștig, aruncare cu aruncare. Cifrele sunt în text.
skunk-review-start = La început: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = După runda { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = La final: { PERCENT($chance, digits: 1) }
skunk-review-range = În joc a urcat până la { PERCENT($high, digits: 1) } în runda { $highRound } și a coborât până la { PERCENT($low, digits: 1) } în runda { $lowRound }.
skunk-review-costliest = Cea mai scumpă alegere

skunk-review-choice-roll = În runda { $round }, la { $score }–{ $rival }, **ai aruncat** cu { $atRisk } în joc.
skunk-review-choice-hold = În runda { $round }, la { $score }–{ $rival }, **te-ai oprit** cu { $atRisk } în joc.
skunk-review-choice-clock = În runda { $round }, la { $score }–{ $rival }, **ți-a expirat timpul** cu { $atRisk } în joc.

skunk-review-instead = De acolo, Aruncă aduce victoria în { PERCENT($roll, digits: 1) } din jocuri, iar Stai în { PERCENT($hold, digits: 1) }.
skunk-review-tally = Alegeri optime: { $good } din { $choices }.
skunk-review-flawless = ✨ Fiecare Aruncă și Stai al tău a fost optim. Restul a ținut de zaruri.
skunk-review-noChoice = N-ai ales niciodată între Aruncă și Stai.
skunk-review-method = Șansele sunt exacte, pentru joc optim de ambele părți.

skunk-hint-roll = 🎲 Expertul ar alege **Aruncă**.
skunk-hint-hold = ✋ Expertul ar alege **Stai**.
skunk-hint-chances = Cu joc optim de ambele părți, câștigi în { PERCENT($roll, digits: 1) } din cazuri dacă arunci și în { PERCENT($hold, digits: 1) } dacă stai.
skunk-hint-firstRoll = Tura începe cu o aruncare. Cu joc optim de ambele părți, de aici câștigi în { PERCENT($roll, digits: 1) } din cazuri.

skunk-command-description = Forțează-ți norocul cu două zaruri
skunk-command-opponent = Provoacă un prieten
skunk-command-mode = classic (cinci runde), race (primul la 100) sau party (zaruri comune, până la 50)
skunk-command-computers = Începe imediat cu atâția boți

## stats

stats-title = Palmares pe acest server
stats-titleElsewhere = Palmares în afara serverelor
stats-none = Încă niciun joc terminat.
stats-bot = Boții nu au palmares.
stats-onlyOwn = În afara unui server îți poți vedea doar propriul palmares.
stats-record =
    { $wins ->
        [one] { $wins } victorie
        [few] { $wins } victorii
       *[other] { $wins } de victorii
    }, { $losses ->
        [one] { $losses } înfrângere
        [few] { $losses } înfrângeri
       *[other] { $losses } de înfrângeri
    }
stats-people = Contra oamenilor: { $record }
stats-computers = Contra boților: { $record }
stats-streak = Victorii la rând: { $now }, record { $best }
stats-leagues = 👑 Titluri de ligă ({ $titles }): { $months }
stats-handicaps = 🎯 Titluri cu handicap ({ $titles }): { $months }
stats-tournaments = 🏆 Turnee câștigate ({ $titles }): { $games }
stats-dailyStreak = 🔥 Zile la rând: { $days }

stats-command-description = Arată palmaresul unui jucător pe acest server
stats-command-player = Al cui palmares (implicit al tău)

## tournament

tournament-titles-bowling = Turneu de bowling
tournament-titles-rps = Turneu de piatră-hârtie-foarfecă
tournament-titles-skunk = Turneu de Skunk

tournament-formats-bowling = Fiecare are { $minutes } min pentru un joc pe aceeași pistă. Primii { $finalists } joacă o finală live.
tournament-formats-rps = Piatră-hârtie-foarfecă, eliminatoriu: până la { $wins }, iar în finală până la { $finalWins }.
tournament-formats-skunk = Un singur Skunk party pentru toți. La egalitate în frunte se joacă baraj.

tournament-field =
    { $players ->
        [one] { $players } jucător
        [few] { $players } jucători
       *[other] { $players } de jucători
    }

tournament-buttons-bowl = Joacă
tournament-buttons-manage = Gestionează
tournament-buttons-callOff = Anulează turneul
tournament-buttons-again = Încă o dată
tournament-buttons-setStart = Alege startul
tournament-buttons-stopRepeating = Nu mai repeta
tournament-buttons-claim = Revendică titlul

tournament-rounds-qualifier = Calificări
tournament-rounds-of = Top { $players }
tournament-rounds-quarter = Sferturi
tournament-rounds-semi = Semifinale
tournament-rounds-final = Finală
tournament-rounds-forPlaces = Baraj pentru finală
tournament-rounds-forTitle = Baraj pentru titlu

tournament-card-empty = Încă nimeni. Apasă Intră!
tournament-card-startedBy = Începe când { $name } apasă Start.
tournament-card-startsAt = ⏰ Începe: { $date } ({ $time })
tournament-card-weekly = 🔁 Săptămânal, la ora asta
tournament-card-weeklyMixed = 🔁 Săptămânal, cu jocurile pe rând
tournament-card-organiser = -# Organizat de { $name }
tournament-card-bowling = 🎳 Joacă: { $names }
tournament-card-yetToBowl = ⏳ Mai au de jucat: { $names }
tournament-card-stillIn = { $players } încă în cursă
tournament-card-underWay = 🎲 În desfășurare. Jucători: { $players }.
tournament-card-more = și încă { $others }

tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }** a trecut de { $loser }, { $score }
tournament-bracket-walkover = **{ $winner }** a trecut de { $loser } la masa verde
tournament-bracket-lead = **{ $winner }** conducea în meciul cu { $loser } la oprirea jocului
tournament-bracket-seed = **{ $winner }** a trecut de { $loser } prin tragere la sorți
tournament-bracket-bye = { $name } trece direct
tournament-bracket-free = liber
tournament-bracket-playing = Se joacă acum
tournament-bracket-alt = Tabloul turneului. În Detalii e ca text.

tournament-details-podium = Podium
tournament-details-entrants = Înscriși
tournament-details-bowling = Joacă acum
tournament-details-yetToBowl = Mai au de jucat

tournament-news-started = 🏆 **{ $title }** a început!

tournament-news-firstStep-bowling = Apasă Joacă pentru jocul tău de calificare.
tournament-news-firstStep-rps = Te menționez când vine meciul tău.
tournament-news-firstStep-skunk = Zarurile sunt chiar mai jos.

tournament-news-lastCall = ⏰ Toți te așteaptă. Dacă nu joci, calificările se închid { $time }.
tournament-news-forPlaces = 🎳 Egal la calificare! Un baraj decide cine merge în finală.
tournament-news-final = 🎳 Calificările s-au încheiat. Iată finala!
tournament-news-forTitle = 🎳 Egalitate în finală! Un baraj decide titlul.
tournament-news-through = Merg mai departe: { $names }
tournament-news-missed = Nu de data asta, dar mersi pentru joc: { $mentions }
tournament-news-lead = { $mention } Nimeni nu ți-a terminat meciul. Conduceai, așa că mergi mai departe.
tournament-news-seed = { $mention } Nimeni nu ți-a terminat meciul. Era egal, iar tu erai mai sus pe tablou, așa că mergi mai departe.
tournament-news-claim = { $mention } Toți ceilalți au plecat! Titlul e al tău dacă îl revendici. Timpul expiră { $time }.
tournament-news-champion = 🎉 { $mention } câștigă titlul!
tournament-news-peteredOut = După { $weeks } săptămâni fără jucători, seara săptămânală de jocuri s-a oprit.

tournament-calledOff-cancelled = Anulat de organizator sau de un moderator.
tournament-calledOff-tooFew = Anulat: s-au înscris mai puțin de două persoane.
tournament-calledOff-neverStarted = Anulat: nimeni nu l-a pornit timp de o zi.
tournament-calledOff-nobodyPlayed = Anulat fără campion: niciunul dintre cei rămași nu făcuse vreo mutare.
tournament-calledOff-unreachable = Anulat: n-am mai putut posta pe acest canal.
tournament-calledOff-stopped = Anulat: jocul decisiv a fost oprit.

tournament-prompts-quit = Ieși din turneu? Abandonezi orice joc în care ești și nu mai poți reveni.
tournament-prompts-stop = Anulezi turneul pentru toți? Jocurile în desfășurare se opresc și nu va exista campion.
tournament-prompts-manage = Ce vrei să schimbi? Un participant pe care îl elimini nu mai poate reveni.
tournament-prompts-start = Alege ziua și ora. Toți cei înscriși rămân.
tournament-prompts-thisWeekOnly = Săptămânile următoare își păstrează ora obișnuită.
tournament-prompts-stopsWeekly = Se încheie și seara săptămânală de jocuri.
tournament-prompts-lastWeek = Acest turneu se joacă și e ultimul.
tournament-prompts-removed = { $name } nu mai e în turneu.
tournament-prompts-claimed = Titlul a fost revendicat.

tournament-refusal-needsServer = Un turneu are nevoie de un canal de server, fiindcă trebuie să-i postez eu tablele.
tournament-refusal-oneAtATime = Canalul are deja un turneu și nu poate avea două deodată.
tournament-refusal-weeklyForModerators = O seară săptămânală de jocuri o creează cineva cu permisiunea „Gestionează mesajele”. Omite `repeat` pentru un singur turneu.
tournament-refusal-weeklyNeedsStart = O seară săptămânală de jocuri are nevoie de zi și oră, ca în `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` ia alt joc în fiecare săptămână, deci are nevoie de `repeat:weekly`.
tournament-refusal-tooMany = Organizezi deja { $most } turnee pe acest server, adică limita. Anulează unul din „Gestionează” sau așteaptă să se termine.
tournament-refusal-referee = Ai eliminat un jucător din acest turneu, deci nu poți juca în el.
tournament-refusal-longName = Acel `name` e prea lung. Maximul de caractere: { $most }.
tournament-refusal-full = Turneul e plin. Locuri: { $most }.
tournament-refusal-closed = Turneul a început și nu mai primește înscrieri.
tournament-refusal-over = Acest turneu s-a încheiat.
tournament-refusal-removed = Cineva te-a scos din acest turneu.
tournament-refusal-out = Ai ieșit din acest turneu.
tournament-refusal-notIn = Nu mai ai niciun joc în acest turneu, deci n-ai de unde să ieși.
tournament-refusal-notEntered = { $name } nu e în acest turneu.
tournament-refusal-notOrganiser = Asta decide organizatorul sau cineva cu permisiunea „Gestionează mesajele”.
tournament-refusal-tooFew = E nevoie de cel puțin doi jucători. Ca să joci și tu, apasă Intră.
tournament-refusal-qualifierOver = Calificările s-au încheiat.
tournament-refusal-bowled = Ți-ai jucat calificarea. Îți spun eu dacă ajungi în finală.

tournament-doubts-unreadable = Nu găsesc nicio oră aici. Încearcă `20:00`, `Fri 8pm` sau `in 30 min`.
tournament-doubts-past = Ora aceea a trecut deja.
tournament-doubts-tooFar =
    E prea departe: turneul trebuie să înceapă în cel mult { $days ->
        [one] { $days } zi
        [few] { $days } zile
       *[other] { $days } de zile
    }.
tournament-doubts-which = Când să înceapă? Apasă o oră sau scrie din nou comanda.

tournament-readIn = -# Orele se citesc în fusul orar al serverului, { $zone }, care se schimbă din `/settings`.

tournament-command-description = Organizează un turneu și află cine e campionul
tournament-command-game = Ce se joacă (implicit bowling). Într-o seară săptămânală, mixed ia jocurile pe rând
tournament-command-name = Un nume, de exemplu Cupa de vineri
tournament-command-starts = Când: 20:00, Fri 8pm, in 30 min (implicit, când apeși Start)
tournament-command-repeat = Repetă-l săptămânal la ora asta (pentru moderatori)
