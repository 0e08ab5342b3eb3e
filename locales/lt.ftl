### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Boulingas
kinds-daily = Dienos takelis
kinds-rps = Akmuo, popierius, žirklės
kinds-skunk = Skunk

## names

names-computer = Botas
names-computerTag = CPU
names-anyone = Bet kas
names-deleted = Ištrintas žaidėjas
names-others = dar { $others }
names-hidden = Paslėptas žaidėjas

## buttons

buttons-join = Jungtis
buttons-leave = Išeiti
buttons-start = Pradėti
buttons-addComputer = Pridėti botą
buttons-removeComputer = Šalinti botą
buttons-decline = Atmesti
buttons-accept = Priimti
buttons-rematch = Revanšas
buttons-hint = Užuomina
buttons-bottom = Žemyn
buttons-bringBack = Grąžinti
buttons-giveUp = Pasiduoti
buttons-friends = Su draugais
buttons-computer = Prieš botą
buttons-challenge = Arba mesk iššūkį draugui…
buttons-previous = Ankstesnis
buttons-next = Kitas
buttons-cancel = Atgal
buttons-details = Detalės
buttons-review = Analizė
buttons-apart = Žaisti dabar
buttons-together = Kartu
buttons-kick = Šalinti…

## lobby

lobby-seated = Žaidėjai: { $seated } iš { $most }
lobby-host = { $name } (vedėjas)
lobby-alone = Nieko nėra? „Pradėti“ – žaisi su botu.
lobby-rematchCall = { $mentions } Revanšas? Spausk „Jungtis“.

## board

challenge-call = { $mention }, { $name } meta tau iššūkį!
challenge-apart = **Žaisti dabar**: iškart, savo takelyje. Rezultatai palyginami, kai sužaidžiate abu.
challenge-together = **Kartu**: viena lenta gyvai, jei abu paspausite per { $minutes } min.
challenge-ready = ✋ { $name } laukia bendro žaidimo iki { $time }.

board-challenge = { $mention }, { $name } meta iššūkį! Priimk jį ėjimu.
board-openChallenge = { $name } kviečia visus. Žais tas, kas eis pirmas!
board-waitingFor = ⏳ Laukiame: { $names }
board-late = ⏰ Nespėjo: { $names }
board-deadline = -# Laikas baigsis { $time }
board-closes = -# Baigsis { $time }
board-moved = -# Žaidimas dabar žemiau. Jį ras `/game board`.
board-gone = 🚪 Iškrito: { $names }
board-summons = { $mentions } Pradedam!
board-cardMoved = -# Kortelė dabar žemiau.
board-thinking = -# Minutėlę…

## final

final-winners =
    { $winners ->
        [1] 🏆 { $names } laimi!
       *[other] 🏆 { $names } laimi kartu!
    }
final-finished = 🏁 { $name } baigė!
final-noWinner = 🏁 Be laimėtojo
final-left = Išėjo: { $names }
final-timedOut = Nespėjo: { $names }
final-personalBest = ⭐ Asm. rekordas: { $bests }

final-bests-score = { $name } – { $score }
final-bests-milestone = { $name } – { $score }, pirmi 200
final-bests-streak = { $name } – { $wins } perg. iš eilės

final-series = Serija po { $games } žaid.: { $scores }
final-stoppedBy = { $name } nutraukė žaidimą.
final-countsFor = Vis tiek įskaitoma: { $names }.
final-countsAs = Įskaitoma kaip **{ $score }**.
final-countsForNobody = Niekam neįskaitoma.
final-uncontested = Neįskaitoma: žaisti turi abi pusės.
final-tooOften = Neįskaitoma: prieš tuos pačius – iki trijų pergalių per dieną.

## endings

endings-abandoned = Iškrito paskutinis žmogus, tad žaidimas baigtas.
endings-stopped = Žaidimas nutrauktas.
endings-expired = Laukta per ilgai, tad žaidimas nebegalioja.
endings-declined = Iššūkis atmestas.
endings-cancelled = Atšaukta dar neprasidėjus.
endings-replaced = Pakeista naujesniu žaidimu.
endings-hidden = Čia Discord mano žinutes rodo tik tau, tad niekas kitas negalėtų žaisti. Paprašyk moderatoriaus pridėti mane prie serverio ar suteikti leidimą „Naudoti išorines programėles“, arba žaisk asmeninėse žinutėse.
endings-undelivered = Dešimt minučių negalėjau parodyti lentos, tad žaidimas atšauktas.
endings-erased = Uždaryta, nes žaidėjas ištrynė savo duomenis.

## prompts

prompts-reallyLeave = Išeiti iš šio žaidimo?
prompts-alreadyPlaying = Čia jau žaidi tokį žaidimą.
prompts-left = Išėjai iš žaidimo.
prompts-alreadyOut = Tame žaidime tavęs nebėra.
prompts-joinedRematch = Prisijungei. Revanšas žemiau.

prompts-costs-loss = Išėjimas įskaitomas kaip pralaimėjimas.
prompts-costs-try = Antro bandymo šiame takelyje nebus.
prompts-costs-place = Iškrisi iš turnyro.

prompts-finished = Jau baigei, ir tavo rezultatas galioja. Kitų laukti nereikia.
prompts-cancelled = Niekas nepasikeitė.

## refusal

refusal-spectator = Šiame žaidime nedalyvauji. `/help` parodys, kaip pradėti savo.
refusal-notYourTurn = Dabar ne tavo eilė.
refusal-alreadyChosen = Tavo pasirinkimas – { $choice }, jo nebepakeisi. Laukiame kitų.
refusal-illegalMove = Toks ėjimas dabar negalimas.
refusal-withdrawn = Iš šio žaidimo iškritai.
refusal-over = Šis žaidimas baigtas.
refusal-started = Tas žaidimas jau prasidėjo.
refusal-gone = Šis žaidimas nebesaugomas. `/help` parodys, kaip pradėti naują.
refusal-unknownButton = Tas mygtukas nepriklauso jokiam čia vykstančiam žaidimui.
refusal-unknownCommand = Tos komandos nebeturiu. `/help` parodys, kokias turiu.
refusal-noHint = Užuominos duodamos tik žaidimuose, kuriuose yra vienas žmogus.
refusal-full = Stalas pilnas: vietų yra { $most }.
refusal-tooManyForMode = Tame režime vietų tik { $most }.
refusal-joinFirst = Pirma spausk „Jungtis“.
refusal-hostFirst = Kol kas tai sprendžia vedėjas. Visi prie stalo galės { $time }.
refusal-hostOnly = Režimą gali keisti tik vedėjas.
refusal-ownChallenge = Tai tavo iššūkis. Jei nori atšaukti, spausk „Išeiti“.
refusal-yourself = Sau iššūkio nemesi. Pasirink draugą arba mane, jei nori žaisti prieš botą.
refusal-otherBot = Kiti botai mygtukų spausti negali. Pasirink draugą arba mane, jei nori žaisti prieš botą.
refusal-rematchForPlayers = Revanšo gali prašyti tik šio žaidimo dalyviai.
refusal-mayNotEnd = Kitų žaidžiamam žaidimui nutraukti reikia leidimo „Tvarkyti žinutes“. Išeiti gali su `/game leave`.
refusal-stake = Dar dalyvauji šiame turnyre, tad negali šalinti žaidėjo, nutraukti žaidimo ar atšaukti turnyro. Gali išeiti arba paprašyti nežaidžiančio moderatoriaus.
refusal-justMoved = Ta kortelė ką tik perkelta žemyn. Vėl bus galima { $time }.
refusal-channelLimit = Šiame kanale pasiekta vykstančių žaidimų riba ({ $most }). Užbaik vieną arba eik į kitą kanalą.
refusal-playerLimit = Pasiekei vienu metu žaidžiamų žaidimų ribą ({ $most }). Pirma vieną užbaik arba palik.
refusal-startLimit = Daugoka naujų žaidimų. Kitą galėsi pradėti { $time }.
refusal-removed = Tave pašalino nuo šio stalo.
refusal-mayNotRemove = Žaidėją pašalinti gali tik vedėjas arba turintis leidimą „Tvarkyti žinutes“.
refusal-reviewForPlayers = Analizė skirta žaidusiems šį žaidimą.
refusal-reviewLater = Kiti dar gali žaisti šiame takelyje. Analizė atsivers jam užsidarius.

## trouble

trouble-busy = Mano duomenų bazę užrakino kita programa, tad tai neįskaityta. Žaidimas saugus: netrukus bandyk vėl.
trouble-full = Mano diskas pilnas, tad tai neįskaityta. Žaidimas saugus: pranešk mano prižiūrėtojui ir bandyk vėl.
trouble-readOnly = Mano duomenų bazę galima tik skaityti, tad tai neįskaityta. Žaidimas saugus: pranešk mano prižiūrėtojui ir bandyk vėl.
trouble-broken = Negaliu rašyti į diską, gal jis pilnas, tad tai neįskaityta. Pranešk mano prižiūrėtojui ir bandyk vėl.
trouble-damaged = Mano duomenų bazė sugadinta, tad tai neįskaityta. Paprašyk mano prižiūrėtojo atkurti atsarginę kopiją.
trouble-unexpected = Man kažkas nepavyko, tad tai neįskaityta. Bandyk dar kartą.
trouble-notShown = Negalėjau to čia parodyti: gal gija užrakinta arba užblokavo filtras. Visi žaidimai išsaugoti.
trouble-messageGone = Ta žinutė ištrinta. Jei tai buvo žaidimas, jį grąžins `/game board`.

## news

news-late = { $mentions } Laikas baigėsi. { $story }
news-forfeited = { $mentions } Laikas baigėsi, tad iškrenti iš šio žaidimo.
news-boardGone = Lentą grąžins `/game board`.
news-safeMove = Padariau ėjimą už tave.
news-oneMoreMiss = Praleisi ir kitą ėjimą – iškrisi.
news-notAwaited = Žaisiu už tave, kol vėl ką nors paspausi.
news-ready = { $mentions } { $name } jau prie takelio! Per kelias minutes spausk „Kartu“ arba bet kada – „Žaisti dabar“.
news-accepted = { $mentions } { $name } priėmė tavo iššūkį!
news-awaited = { $mentions } Tavo ėjimas! Laikas baigsis { $time }.
news-over = { $mentions } Tavo žaidimas baigtas.

## options

options-invalid = Tokia `{ $option }` reikšmė netinka. Galima: { $allowed }
options-range = nuo { $least } iki { $most }
options-clash = `{ $first }` ir `{ $second }` nesuderinami. Vieną praleisk.
options-tooManyComputers = Šiame režime vietų botams tik { $most }. `mode:party` telpa daugiau.
options-rollsOrSkill = Nurodyk `rolls`, kad suskaičiuočiau žaidimą, pvz., `X 7/ 9- X`, arba `skill`, kad jį sugalvočiau.
options-level = Kaip gerai žaidžia botai (numatyta normal)

## manage

manage-none = Šiame kanale neturi vykstančio žaidimo.
manage-noneToEnd = Čia nėra žaidimo, kurį galėtum nutraukti. Svetimiems žaidimams reikia leidimo „Tvarkyti žinutes“.
manage-noMatch = Nė vienas tavo žaidimas šiame kanale to neatitinka. Pasirink iš pasiūlymų.
manage-nothingLive = Šiame kanale nėra ko nutraukti. Turnyras atšaukiamas jo kortelėje paspaudus „Valdyti“.
manage-noMatchToEnd = Nė vienas žaidimas šiame kanale to neatitinka. Pasirink iš pasiūlymų.
manage-several = Čia vyksta keli žaidimai. Pasirink vieną parinktimi `game`:
manage-ended = Žaidimas nutrauktas.

manage-command-description = Rask, palik arba nutrauk žaidimą šiame kanale
manage-command-board = Vėl paskelbk savo žaidimo lentą apačioje
manage-command-leave = Išeik iš savo žaidimo
manage-command-end = Nutrauk žaidimą (savo solo arba bet kurį, jei gali tvarkyti žinutes)
manage-command-game = Kuris žaidimas, jei jų keli

## levels

levels-easy = Lengvas
levels-normal = Vidutinis
levels-expert = Ekspertas

## stepUp

stepUp-normal = Kitas lygis: vidutinis
stepUp-expert = Stok prieš ekspertą

## bowling

bowling-title = Boulingas
bowling-turn = { $frame } fr., { $ball } met.
bowling-lobby =
    Dešimt freimų, metama vienu spustelėjimu, visi iškart.
    Takelis bendras, tad mokykitės iš kitų klaidų.
bowling-help =
    Dešimt freimų, metama vienu spustelėjimu. Jėga duoda daugiausia straikų, o Suktas atleidžia klaidas. Nematoma alyva neša abu ir žaidžiant džiūsta.
    - `/bowl` pradeda iškart
    - `opponent` meta iššūkį draugui
    - `mode:group` renka grupę
    - `mode:daily` – kartą per dieną
bowling-dailyRules = Vienas bandymas serverio dienos takelyje.

bowling-styles-power = Jėga
bowling-styles-straight = Tiesus
bowling-styles-hook = Suktas

bowling-opening-alone = **{ $name }**, spausk kamuolį, ⚡ ar 🪝. Rodyklėmis taikyk į šonus.
bowling-opening-company = Visi spaudžia kamuolį, ⚡ ar 🪝. Taikykit rodyklėmis.

bowling-balls-power = { $ball }: daugiausia straikų
bowling-balls-straight = { $ball }: nepaiso alyvos, spėrams
bowling-balls-hook = { $ball }: suka, atleidžia klaidas

bowling-aims-left = { $style } { $steps } kairėn
bowling-aims-centre = { $style } per vidurį
bowling-aims-right = { $style } { $steps } dešinėn

bowling-patterns-house-name = Klubinė alyva
bowling-patterns-house-note = Švelni, džiūsta lėtai.

bowling-patterns-long-name = Ilga alyva
bowling-patterns-long-note = Slysta dešinėn, kol Jėga išdžiovina.

bowling-patterns-short-name = Trumpa alyva
bowling-patterns-short-note = Greit džiūsta, tad ima nešti kairėn.

bowling-patterns-patchy-name = Netolygi alyva
bowling-patterns-patchy-note = Kas freimą truputį kinta.

bowling-practice = Treniruotė, neįskaitoma
bowling-computerSkill = Boto lygis { $skill }

bowling-hints-oil = Slapta alyva neša kamuolį.
bowling-hints-drift = Jėga kaskart rieda kairiau.
bowling-hints-left = Dabar taikyk kairiau.
bowling-hints-right = Dabar taikyk dešiniau.
bowling-hints-again = Į kišenę taikei gerai.
bowling-hints-pin = { $button } rieda tiesiai į kėglį { $pin }.
bowling-hints-corner = Ties { $pin } neša į šoną, bandyk { $button }.
bowling-tips-mixed = Kai stovi visi, viršuje – Jėga.

bowling-atPocket-on = Tiesiai į kišenę.
bowling-atPocket-left = { $cm } cm kairiau kišenės.
bowling-atPocket-right = { $cm } cm dešiniau kišenės.

bowling-atPin-on = Tiesiai į { $pin }.
bowling-atPin-left = { $cm } cm kairiau kėglio { $pin }.
bowling-atPin-right = { $cm } cm dešiniau kėglio { $pin }.

bowling-stand =
    { $howMany ->
        [1] Stovi kėglis { $pins }.
       *[other] Stovi { $pins }.
    }
bowling-missed =
    { $howMany ->
        [1] Liko kėglis { $pins }.
       *[other] Liko kėgliai { $pins }.
    }
bowling-facing =
    { $howMany ->
        [1] kėglis { $pins }
       *[other] stovi { $pins }
    }
bowling-allStand = Stovi visi.
bowling-pins =
    { $pins ->
        [one] { $pins } kėglis
        [few] { $pins } kėgliai
       *[other] { $pins } kėglių
    }

bowling-crowd-strikes =
    { $strikes ->
        [one] { $strikes } straikas
        [few] { $strikes } straikai
       *[other] { $strikes } straikų
    }
bowling-crowd-spares =
    { $spares ->
        [one] { $spares } spėras
        [few] { $spares } spėrai
       *[other] { $spares } spėrų
    }
bowling-crowd-nothing = Visiems liko kėglių.

bowling-offset-left = { $cm } cm kairėn
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm dešinėn

bowling-firstBalls-heading = Naujausi pirmi metimai:

bowling-splitKey = s = splitas
bowling-withdrawn = Išėjo

bowling-calls-strike = Straikas!
bowling-calls-double = Dublis!
bowling-calls-turkey = Turkey!
bowling-calls-run = { $strikes } iš eilės!
bowling-calls-perfect = Tobuli 300!
bowling-calls-spare = Spėras!
bowling-calls-split = Splitas!
bowling-calls-splitMade = Splitas krito!
bowling-calls-gutter = Į lataką!

bowling-leaves-bedposts = Vartai!
bowling-leaves-bigFour = Didysis ketvertas!
bowling-leaves-greekChurch = Graikų bažnyčia!
bowling-leaves-babySplit = Mažasis splitas!
bowling-leaves-sourApple = Rūgštus obuolys!
bowling-leaves-bucket = Kibiras!
bowling-leaves-washout = Washout!

bowling-oil-revealed = Alyvos įtaka suktam: iš pradžių { $first }, gale { $last }.
bowling-oil-secret = Alyva neatskleidžiama.

bowling-rollOff-title = Permetimas
bowling-rollOff-ball = Metimas { $ball }
bowling-rollOff-rules = Po vieną metimą, vietų: { $places }. Esant lygybei metama vėl.
bowling-rollOff-standing = Meta: { $bowlers }, vietų: { $places }.
bowling-rollOff-through = Pateko
bowling-rollOff-out = Iškrito

bowling-timeout-strike = Mečiau už tave viduriniu mygtuku ir išmušiau straiką.
bowling-timeout-spare = Mečiau už tave viduriniu mygtuku ir išmušiau spėrą.
bowling-timeout-felled = Mečiau už tave viduriniu mygtuku ir numušiau { $pins } iš { $standing }.
bowling-timeout-waiting = Už tave pasirinkau vidurinį mygtuką.

bowling-notDue-sitsOut = Tavo straikas užbaigė šį freimą. Vėl mesi kitame.
bowling-notDue-finished = Sužaidei visus dešimt freimų. Kiti dar baigia savuosius.
bowling-notDue-through = Patekai toliau. Numušę po lygiai meta vėl.
bowling-notDue-out = Iškritai iš permetimo. Numušę po lygiai meta vėl.

bowling-details-history = Visi metimai ir nuokrypiai nuo taikinio:
bowling-details-aiming = Viduriniai mygtukai taiko į kišenę, vos dešiniau pirmojo kėglio, arba į priekinį likusį kėglį. Vienas žingsnis – { $rackCm } cm, o į likusius – { $leaveCm } cm.
bowling-details-drying = Takeliui džiūstant kamuoliai nurieda vis kairiau.
bowling-details-marks = Paveikslėlyje žalia juosta yra kišenė, o taškai – naujausi pirmi metimai.
bowling-details-nothing = Nemesta nė karto.

bowling-review-title = Analizė
bowling-lessons-power = Pradėk metimu { $power }, duodančiu daugiausia straikų, takeliui džiūstant slinkis dešinėn, o pritrūkus mygtukų rinkis { $hook }.
bowling-lessons-drift = Kiekvienas metimas { $power } džiovina takelį, tad kitas rieda apie { $cm } cm kairiau: iš anksto slinkis dešinėn.
bowling-lessons-hook = Kai joks mygtukas { $power } nebepataiko į kišenę, rinkis { $hook }: jis atleidžia daugiau.
bowling-lessons-aim = Alyva kamuolį neša panašiai kaip ankstesnį, tad taikyk priešingai, nei nukrypai.
bowling-lessons-spare = Spėrui rinkis vidurinį mygtuką { $straight }: alyva jo neneša.
bowling-lessons-corner = Į 7 ar 10 kėglį mesk { $straight } žingsniu arčiau vidurio, nes takelis žemėja link latakų.
bowling-review-atRack = Freimas { $frame }: straiko tikimybė su { $better } buvo { PERCENT($chance) }, o su tavo { $chosen } – { PERCENT($chosenChance) }.
bowling-review-atPins = Freimas { $frame }, stovi { $pins }: tikimybė su { $better } buvo { PERCENT($chance) }, o su tavo { $chosen } – { PERCENT($chosenChance) }.
bowling-review-noLesson = Nėra ko taisyti: joks kitas mygtukas nebuvo aiškiai geresnis.
bowling-review-goodLuck = Sėkmė prie tavo rezultato pridėjo apie **{ $points }**.
bowling-review-badLuck = Nesėkmė iš tavo rezultato atėmė apie **{ $points }**.

bowling-review-labels-oil = Alyvos įtaka
bowling-review-labels-left = Kairė
bowling-review-labels-target = Taikinys
bowling-review-labels-right = Dešinė
bowling-review-labels-example = Iš patarimo

bowling-review-alt = Grafikas: alyvos įtaka per žaidimą ir kur atriedėjo kiekvienas kamuolys.

bowling-verdicts-alone = Sužaista dešimt freimų, rezultatas – { $score }.
bowling-verdicts-won = Pergalė { $score }:{ $second } po dešimties freimų.
bowling-verdicts-tied = Po dešimties freimų – po { $score }, tad pergalė bendra.
bowling-verdicts-rollOff = Permetimas baigtas. Pateko: { $through }.
bowling-verdicts-nobodyLeft = Niekas neliko užbaigti žaidimo.

bowling-alt-lane = Kėgliai ir rezultatų lentelė.
bowling-alt-opening = Stovi visi dešimt kėglių.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, stovi { $pins }.

bowling-costOfLeaving = Į tavo vidurkį bus įskaityta { $score }, po { $pins } už kiekvieną nesužaistą freimą.

bowling-stats-average = Vidurkis **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** per { $games } žaid.
bowling-stats-scope = Su dienos ir turnyrų žaidimais
bowling-stats-high = Rekordas **{ $score }**
bowling-stats-strikes = Straikai { PERCENT($share) }
bowling-stats-spares = Spėrai { PERCENT($share) }
bowling-stats-latest = Naujausi: { $scores }
bowling-stats-recent = Naujausi visų rūšių žaidimai ({ $games })
bowling-stats-chartAverage = Vidurkis { $average }
bowling-stats-oldest = Seniausias
bowling-stats-newest = Naujausias
bowling-stats-abandoned = Palikta žaidimų: { $games }

bowling-command-description = Sužaisk dešimt boulingo freimų solo arba su draugais
bowling-command-opponent = Mesk iššūkį draugui
bowling-command-mode = solo, group (grupė iki 8), computer arba daily (vienas bandymas per dieną)
bowling-command-skill = Prideda botą, nuo 0 (visada pro šalį) iki 1 (visada straikas)
bowling-command-pattern = Treniruotė su viena alyvos schema, be įskaitos: house, long, short arba patchy

## daily

daily-needsServer = Dienos takelis – serverio varžybos, tad čia jo nesužaisi.
daily-closed = Šios dienos takelis uždarytas. Kitas – { $time }.
daily-alreadyPlayed = Šiandien jau bandei. Kitas takelis – { $time }.
daily-result = 🎳 { $name } dienos takelyje surinko **{ $score }**.
daily-standing = Kol kas { $place } vieta iš { $field } · serija: { $days } d.
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Dalytis
daily-alreadyShared = Šiuo rezultatu jau pasidalijai.
daily-nothingToShare = Šios dienos lentelėje tavo rezultato nėra.
daily-overAverage = 📈 { $pins } virš vidurkio ({ $average })
daily-underAverage = 📉 { $pins } žemiau vidurkio ({ $average })
daily-onAverage = Lygiai vidurkis ({ $average })
daily-nextToCatch = Lygoje prieš tave: { $name } (+{ $pins })
daily-leadsLeague = 👑 Pirmauji šio mėnesio lygoje.
daily-splitMade = ✨ Numuštas splitas { $pins }!
daily-crossedMidnight = -# 🌙 Baigta po vidurnakčio, įskaityta pradžios dienai: { $day }
daily-nothingToReview = Šios dienos takelyje žaidimo nebaigei, tad nėra ko analizuoti.
daily-bowl = Žaisti
daily-yesterday = 👑 Vakar: { $names } – **{ $score }**
daily-run = 📅 Serverio serija: { $days } d.
daily-nobodyYet = Rezultatų nėra. Užkelk kartelę!
daily-nobody = Tądien rezultatų nėra.
daily-more = ir dar { $players }
daily-closes = -# Po vieną bandymą. Užsidarys { $time }.
daily-lastGames = -# Uždaryta. Pradėti iki vidurnakčio įskaitomi.
daily-finalTable = -# Galutinė lentelė
daily-moved = -# Dienos kortelė perkelta į { $channel }.

## duel

duel-title = 🎳 Boulingo dvikova
duel-call = { $mentions } Kai pasiruoši, spausk „Žaisti dabar“.
duel-rules = Kiekvienas privačiai sužaidžiate visą žaidimą tame pačiame takelyje. Rezultatai slepiami, kol baigsite abu, o nebaigęs pralaimi.
duel-solo = Įskaitoma kaip solo žaidimas.

duel-status-waiting = ⏳ { $name } dar nežaidė
duel-status-bowling = 🎳 { $name } žaidžia
duel-status-done = ✅ { $name } sužaidė
duel-status-unfinished = 🚪 { $name } nebaigė
duel-status-declined = 🚪 { $name } atsisakė
duel-status-absent = 🚪 { $name } nežaidė

duel-isApart = Šis iššūkis žaidžiamas atskirai, tad paspaudimas neįskaitytas. „Žaisti dabar“ atvers tavo žaidimą.
duel-alreadyBowled = Savo žaidimą jau sužaidei. Kortelė parodys rezultatą, kai baigsite abu.
duel-alreadyStarted = Jau pradėjai. „Žaisti dabar“ grąžins tavo lentą, o joje paspaudus „Išeiti“ pasiduodama.
duel-rematchIsOpen = Revanšas jau paskelbtas. { $where }
duel-rivalGone = Varžovas ištrynė savo duomenis. Naują žaidimą pradės `/bowl`.

## help

help-title = Skunk Alley
help-more =
    { "" }**Daugiau**
    - `/tournament` atrenka čempioną
    - `/scorecard` skaičiuoja taškus
    - `/stats` rodo tavo statistiką
    - `/leaderboard` rodo lyderius
    - `/game` randa ar baigia žaidimą
    - `/settings` derina serverį
    - `/privacy` rodo tavo duomenis
help-command = Kaip žaisti šiuos žaidimus
help-rules = Taisyklės
help-back = Atgal

## handicap

handicap-given = Fora: { $bowlers }
handicap-included = Rezultatai su fora
handicap-level = Foros lygios: nepridedama
handicap-levelNewcomer = Be foros: jai reikia 3 žaidimų
handicap-lobby = Su fora
handicap-option = Pridėk silpnesniems žaidėjams taškų iššūkyje ar grupėje
handicap-needsPeople = `handicap` sulygina žmonių jėgas. Nurodyk `opponent` arba rinkis `mode:group`. Dienos takelis irgi visada turi laimėtoją su fora.
handicap-name = Su fora
handicap-own = Fora **+{ $pins }**
handicap-none = Fora skiriama po { $games } žaidimų.
handicap-method = { PERCENT($share) } skirtumo tarp paskutinių { $games } žaidimų geriausio ketvirčio ir { $base }, daugiausia { $most }. Krinta iškart, kyla lėtai.
handicap-leader = 🎯 Su fora: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Be foros: { $names } · **{ $total }**
handicap-standing = Su fora { $total }: { $place } vieta iš { $field }

## rivalry

rivalry-leads = ⚔️ Iš viso { $name } pirmauja { $score }
rivalry-level = ⚔️ Iš viso: lygu { $score }
rivalry-closest = ⚔️ Pagr. varžovas: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Lyderių lentelės būna tik serveriuose. Čia veikia `/stats`.
leaderboard-allTime = Visų laikų

leaderboard-periods-today = Šiandien
leaderboard-periods-month = Šis mėnuo
leaderboard-periods-last_month = Praėjęs mėnuo

leaderboard-empty = Lentelėje dar nieko nėra.
leaderboard-page = Puslapis { $page } iš { $pages }

leaderboard-figures-average = { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } per { $games } žaid.
leaderboard-figures-total = { $pins } tšk. per { $days } d.
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } pergalė
        [few] { $wins } pergalės
       *[other] { $wins } pergalių
    } per { $games } žaid.
leaderboard-figures-score = { $score } tšk.
leaderboard-figures-league = **{ $pins }** per { $games } žaid., rekordas { $best }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } titulas
        [few] { $titles } titulai
       *[other] { $titles } titulų
    }
leaderboard-figures-season = { $points } tšk.

leaderboard-rules-average = Pagal vidurkį, nuo { $games } žaidimų.
leaderboard-rules-total = Pagal taškų sumą, tad svarbi kiekviena diena.
leaderboard-rules-wins = Pagal pergales prieš žmones.
leaderboard-rules-score = Po vieną bandymą tame pačiame takelyje.
leaderboard-rules-league = Pagal kiekvieno žaidėjo { $games } geriausių dienų rezultatus. Esant lygybei lemia geriausias žaidimas.
leaderboard-rules-titles = Pagal laimėtas mėnesio lygas.
leaderboard-rules-handicapDay = Pagal dienos takelio rezultatą su fora. Fora skiriama po trijų žaidimų.
leaderboard-rules-handicapMonth = Pagal kiekvieno žaidėjo { $games } geriausių dienų rezultatus su fora.
leaderboard-rules-season = Taškas už dalyvavimą bent { $players } žaidėjų turnyre ir dar iki { $first }, { $second } ar { $third } už prizinę vietą. Įskaitomas tik geriausias dienos rezultatas.
leaderboard-champions = 🏆 Naujausi čempionai: { $names }
leaderboard-tournaments = Turnyrai

leaderboard-own = 👉 { $name }: { $place } vieta, { $figures }
leaderboard-needsGames = 👉 { $name }: iki lentelės trūksta { $games } žaid.
leaderboard-unranked = 👉 { $name }: lentelėje dar nėra

leaderboard-command-description = Parodyk geriausius šio serverio žaidėjus
leaderboard-command-game = Kuris žaidimas, mėnesio lyga, jos lentelė su fora arba turnyrų sezonas
leaderboard-command-period = today (šiandien), month (mėnuo, numatyta), last_month (praėjęs mėnuo) arba all (visų laikų)

## league

league-name = Lyga
league-champions =
    { $champions ->
        [1] 👑 **{ $names } laimi titulą!**
       *[other] 👑 **{ $names } dalijasi titulu!**
    }
league-games = -# { $games } žaid. · rekordas { $best }
league-again = Prasidėjo nauja lyga. Įskaitomi { $games } geriausių tavo dienų rezultatai.

## privacy

privacy-title = Tavo duomenys
privacy-stored =
    { "" }**Ką saugau**
    Tavo Discord ID ir vardus, tavo žaidimus su jų serveriu ir kanalu, rezultatus, titulus, forą ir rezultatus prieš varžovus, dalyvavimą dvikovose ir turnyruose bei paskutinius 200 raundų prieš žaidimo „Akmuo, popierius, žirklės“ ekspertą. Tavo žinučių skaityti negaliu.
privacy-kept =
    { "" }**Kiek laiko**
    Nežaidžiamas žaidimas baigiasi po { $idleDays } d., o baigto žaidimo ėjimai ištrinami po { $finishedDays } d. Visa kita lieka, kol ištrinsi.
privacy-remains =
    { "" }**Kas lieka ištrynus**
    Mano paskelbtos žinutės lieka Discord. Atnaujinant ar atkuriant padarytos atsarginės kopijos ištrinamos po { $backupDays } d.
privacy-contact =
    { "" }**Klausimai, taisymai ir problemos**
    Šio boto prižiūrėtojas: { $contact }
privacy-contactUnknown =
    { "" }**Klausimai, taisymai ir problemos**
    Klausk to, kas pridėjo šį botą.
privacy-export = Eksportuoti duomenis
privacy-delete = Ištrinti duomenis
privacy-confirm = Ištrinti viską
privacy-exported = Štai ką apie tave saugau.
privacy-gathering = Duomenų daug, tad dar renku. Failas netrukus bus čia.
privacy-exportLimit = Duomenis eksportuoti gali { $most } k. per valandą. Bandyk vėl { $time }.
privacy-deleteLimit = Niekas neištrinta: duomenis trinti gali { $most } k. per valandą. Bandyk vėl { $time }.
privacy-reallyDelete = Ištrinti tavo rezultatus, vardus, vykstančius žaidimus ir tai, ką atsimena ekspertas, visuose serveriuose? To nebus galima atšaukti.
privacy-deleted = Tavo duomenys ištrinti.
privacy-command = Peržiūrėk, eksportuok arba ištrink tai, kas apie tave saugoma
privacy-traces = Jei naujų kopijų padaryti nepavyksta, paskutinė gera laikoma ilgiau. Kad ištrynimas nesuteiktų antro bandymo, kelis faktus saugau pagal tavo ID maišą su slaptu raktu, be tavo vardo.
privacy-ownBackups = Paties prižiūrėtojo atsarginės kopijos lieka.
privacy-dailyBackups = Mano kasdienėse atsarginėse kopijose ištrinti duomenys lieka iki { $days } d., lieka ir paties prižiūrėtojo kopijos.

## rps

rps-help =
    Abu renkatės slapta. Mačą laimi pirmas laimėjęs du raundus.
    - `/rps` – prieš botą
    - `opponent` meta iššūkį draugui
    - `weapons:5` prideda driežą ir Spoką
    - `level:expert` perpranta įpročius
rps-title = Akmuo, popierius, žirklės
rps-rules =
    Abu renkasi slapta, o lygiosios peržaidžiamos.
    Mačas žaidžiamas iki { $wins } perg.

rps-weapons-rock = Akmuo
rps-weapons-paper = Popierius
rps-weapons-scissors = Žirklės
rps-weapons-lizard = Driežas
rps-weapons-spock = Spokas
rps-weapons-fire = Ugnis
rps-weapons-water = Vanduo
rps-weapons-air = Oras
rps-weapons-sponge = Kempinė

rps-beats-rock = Akmuo muša
rps-beats-paper = Popierius muša
rps-beats-scissors = Žirklės muša
rps-beats-lizard = Driežas muša
rps-beats-spock = Spokas muša
rps-beats-fire = Ugnis muša
rps-beats-water = Vanduo muša
rps-beats-air = Oras muša
rps-beats-sponge = Kempinė muša

rps-victories-rock-scissors = Akmuo bukina žirkles
rps-victories-rock-lizard = Akmuo traiško driežą
rps-victories-rock-fire = Akmuo slopina ugnį
rps-victories-rock-sponge = Akmuo slegia kempinę

rps-victories-paper-rock = Popierius dengia akmenį
rps-victories-paper-spock = Popierius neigia Spoką
rps-victories-paper-air = Popierius vaiko orą
rps-victories-paper-water = Popierius neskęsta

rps-victories-scissors-paper = Žirklės kerpa popierių
rps-victories-scissors-lizard = Žirklės kerta driežą
rps-victories-scissors-sponge = Žirklės karpo kempinę
rps-victories-scissors-air = Žirklės skrodžia orą

rps-victories-lizard-paper = Driežas ėda popierių
rps-victories-lizard-spock = Driežas nuodija Spoką

rps-victories-spock-rock = Spokas tirpdo akmenį
rps-victories-spock-scissors = Spokas laužo žirkles

rps-victories-fire-paper = Ugnis ryja popierių
rps-victories-fire-scissors = Ugnis lydo žirkles
rps-victories-fire-sponge = Ugnis svilina kempinę

rps-victories-water-rock = Vanduo ardo akmenį
rps-victories-water-scissors = Vanduo ėda žirkles
rps-victories-water-fire = Vanduo gesina ugnį

rps-victories-air-rock = Oras dildo akmenį
rps-victories-air-fire = Oras užpučia ugnį
rps-victories-air-water = Oras garina vandenį

rps-victories-sponge-paper = Kempinė merkia popierių
rps-victories-sponge-water = Kempinė geria vandenį
rps-victories-sponge-air = Kempinė gaudo orą

rps-progress = { $round } raundas · iki { $wins }

rps-levels-easy = 🤖 Boto lygis: lengvas
rps-levels-normal = 🤖 Boto lygis: vidutinis
rps-levels-expert = 🤖 Boto lygis: ekspertas

rps-prompt = Rinkis ginklą. Niekas nematys.

rps-picture-round = Raundas
rps-picture-score = Taškai
rps-picture-key = Kas ką muša
rps-alt-opening = { $one } ir { $other } kelia kumščius. Rezultatas 0–0.
rps-alt-round = { $round } raundas. { $one }: { $onePick }. { $other }: { $otherPick }. Rezultatas { $score }.

rps-versus = **{ $one }** vs **{ $other }**
rps-draw = Lygu: rinkitės vėl.
rps-bothPicked = Abiejų – { $weapon }
rps-point = Taškas: **{ $name }**!
rps-roundsKey = Raundai (kairėje – { $name }):
rps-tryExpert = 🔍 Ekspertas perpranta įpročius.

rps-greeting-easy = Lengvo lygio botas turi įprotį. Pastebėsi?
rps-greeting-expert = Ekspertas mokosi tavo įpročių, bet ginklo nemato.
rps-greeting-remembers =
    { $rounds ->
        [one] Ekspertas atsimena { $rounds } tavo raundą.
        [few] Ekspertas atsimena { $rounds } tavo raundus.
       *[other] Ekspertas atsimena { $rounds } tavo raundų.
    }

rps-verdict-wins = Žaista iki { $rounds } perg.
rps-verdict-limit = Pirmavo pasiekus { $rounds } raundų ribą.
rps-verdict-level = Pasiekus { $rounds } raundų ribą buvo lygu.
rps-verdict-forfeit = **{ $name }** pasidavė.
rps-verdict-abandoned = Nė vienas nebaigė mačo.

rps-habit = 🧠 { $sentence } Ekspertas tai matė { $times } k. iš { $chances }.
rps-hunch = 🔍 Ekspertas nujaučia: { $sentence } Tai { $times } iš { $chances }, gal atsitiktinai. Sužaisk dar ir sužinosi.
rps-noHabit =
    { $rounds ->
        [one] 🔍 Per { $rounds } raundą ekspertas įpročio nerado. Žaisk dar: jis stebi.
        [few] 🔍 Per { $rounds } raundus ekspertas įpročio nerado. Žaisk dar: jis stebi.
       *[other] 🔍 Per { $rounds } raundų ekspertas įpročio nerado. Žaisk dar: jis stebi.
    }
rps-favourite = **{ $name }** mėgsta ginklą „{ $weapon }“.

rps-reflexes-repeats = **{ $name }** mėgsta kartoti tą patį ginklą.
rps-reflexes-switches = **{ $name }** mėgsta kas raundą keisti ginklą.
rps-reflexes-staysAfterWin = **{ $name }** dažnai pasilieka laimėjusį ginklą.
rps-reflexes-switchesAfterLoss = **{ $name }** dažnai keičia pralaimėjusį ginklą.
rps-reflexes-climbs = **{ $name }** dažnai ima stipresnį už savo ankstesnį.
rps-reflexes-descends = **{ $name }** dažnai ima silpnesnį už savo ankstesnį.
rps-reflexes-copies = **{ $name }** dažnai kartoja ankstesnį boto ėjimą.
rps-reflexes-counters = **{ $name }** dažnai ima tai, kas muša ankstesnį boto ginklą.

rps-command-description = Žaisk „Akmuo, popierius, žirklės“ su draugu arba botu
rps-command-opponent = Mesk iššūkį draugui
rps-command-mode = computer, open (žais pirmas pasirinkęs) arba watch (du botai)
rps-command-wins = Kiek raundų reikia laimėti (numatyta 2)
rps-command-weapons = 3, 5 (su driežu ir Spoku) arba 7

## scorecard

scorecard-title = Rezultatų lentelė
scorecard-final = Galutinis rezultatas: **{ $score }**
scorecard-unfinished =
    Kol kas: **{ $score }**
    Dar įmanoma surinkti: **{ $best }**
scorecard-totalDiffers = Eilutėje nurodyta suma { $stated }, bet iš metimų išeina { $total }.
scorecard-soFarLabel = Kol kas
scorecard-finalLabel = Rezultatas
scorecard-bestLabel = Įmanoma { $best }
scorecard-alt = Rezultatų lentelė, kurioje parašyta { $line }, rezultatas { $score }.

scorecard-errors-notRolls = Metimai turi būti numuštų kėglių skaičių sąrašas.
scorecard-errors-notText = Rezultatų eilutė turi būti tekstas.
scorecard-errors-notSkill = Lygis turi būti skaičius nuo 0 iki 1.
scorecard-errors-notRandom = Atsitiktinumo šaltinis turi duoti skaičius nuo 0 iki 1.
scorecard-errors-empty = Toje eilutėje nėra metimų. Bandyk, pvz., `X 7/ 9- 81`.
scorecard-errors-tooLong = Eilutėje gali būti daugiausia { $most } simb.
scorecard-errors-unfinished = Žaidimas nebaigtas: jis nutrūksta { $frame } freime.
scorecard-errors-gameOver = Žaidimas baigiasi { $frame } freimu, bet toliau dar yra metimų. Sumą rašyk kaip `= 167`, o po vardo dėk dvitaškį.
scorecard-errors-earlySpare = Freimas { $frame }: prieš spėrą turi būti pirmas metimas, pvz., `7/`.
scorecard-errors-lateStrike = Freimas { $frame }: antras metimas negali būti straikas. Spėrą rašyk `7/`, o jei antras metimas pro šalį – `7-`.
scorecard-errors-notPins = Freimas { $frame }: { $found } nėra kėglių skaičius nuo 0 iki 10. Freimą rašyk kaip `7 2`, sumą kaip `= 167`, o kitus stulpelius praleisk.
scorecard-errors-unknownMark = Freimas { $frame }: „{ $found }“ nėra boulingo žymuo. Naudok kėglių skaičius, `X`, `/`, `-`, `F` arba `G`.
scorecard-errors-acrossFrames = Freimas { $frame }: „{ $found }“ pereina į kitą freimą. Patikrink, ar metimų ne per daug ir ne per mažai, ir freimus rašyk atskirai: `72` – septyni ir du, `7-` – septyni ir pro šalį.
scorecard-errors-missingBall = { $frame } freime trūksta metimo. Pridėk antrą: `{ $first }-`, jei pro šalį, `{ $first }/`, jei spėras, arba kėglių skaičių.
scorecard-errors-otherColumns = Eilutėje prieš metimus yra { $stated }, bet joks visas žaidimas joje tiek neduoda. Palik tik vardą ir metimus, pvz., `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } panašu į sumą, bet lentelei reikia metimų, pvz., `X 7/ 9- 81`. Vieno freimo metimus rašyk atskirai: `7 2`.
scorecard-errors-runningTotal = Freimas { $frame }: nurodyta tarpinė suma { $stated }, bet iš metimų išeina { $total }. Pataisyk ją arba praleisk tarpines sumas.
scorecard-errors-tooManyPins = Freimas { $frame }: negali nukristi { $pins }, kai stovi tik { $standing }. Spėras rašomas `{ $first }/`.
scorecard-errors-ambiguous =
    Freimas { $frame }: `10` galima suprasti dvejopai.
    Kaip straiką: `{ $asStrike }`
    Kaip vieną ir pro šalį: `{ $asOneAndMiss }`
    Vietoj to rašyk `X` ar `1-` arba nukopijuok tinkamą eilutę.

scorecard-errors-doubts-dash = Freimas { $frame }: brūkšnelis gali reikšti metimą pro šalį arba skirti du metimus.
scorecard-errors-doubts-longDash = Freimas { $frame }: ilgas brūkšnys gali reikšti vieną arba du metimus pro šalį.
scorecard-errors-doubts-padding = Freimas { $frame }: ženklas po straiko gali reikšti metimą pro šalį arba tik užpildyti tuščią langelį.
scorecard-errors-doubts-name = Freimas { $frame }: neaišku, kur baigiasi vardas. Po jo padėk dvitaškį.
scorecard-errors-doubts-columns = Freimas { $frame }: neaišku, kurie langeliai yra metimai.

scorecard-errors-eitherLine =
    Arba: `{ $one }`
    Arba: `{ $other }`
    Nukopijuok tinkamą eilutę.

scorecard-command-description = Suskaičiuok tikro boulingo žaidimo taškus arba sugalvok žaidimą
scorecard-command-rolls = Žymenys arba kėglių skaičiai, pvz., X 7/ 9- X arba 10 7 3 9 0
scorecard-command-skill = Sugalvok žaidimą, nuo 0 (visada pro šalį) iki 1 (visada straikas)

## settings

settings-title = Serverio nustatymai
settings-language = **Kalba:** { $language }
settings-automatic = automatinė
settings-timezone =
    { "" }**Laiko juosta:** { $zone }
    -# Kita diena prasidės { $time }.
settings-turnSeconds = **Laikas ėjimui:** { $seconds } sek.
settings-boards = **Lentos:** { $style }

settings-styles-animated = animuotos
settings-styles-still = nejudantys paveikslėliai
settings-styles-text = tik tekstas

settings-dailyChannel = **Dienos kortelė:** { $channel }
settings-noChannel = išjungta
settings-hiddenPlayers = **Paslėpti žaidėjai:** { $players }
settings-howTo = -# Nustatymą keisk jo parinktimi, pvz., `/settings timezone:Berlin`, o atkurk su `default`.
settings-saved = ✅ Išsaugota. Vykstančių žaidimų nustatymai nesikeičia.
settings-hidden = ✅ { $name }: neberodau lyderių lentelėse, kortelėse ir paveikslėliuose. Tai atšaukia `show_player`.
settings-shown = ✅ { $name }: vėl rodau.
settings-needsServer = Nustatymai būna tik serveriuose.
settings-needsManageServer = Nustatymams reikia leidimo „Tvarkyti serverį“.

posting-notMember = Nesu šio serverio narys, tad pats rašyti negaliu. Paprašyk moderatoriaus pridėti mane kaip botą.
posting-lacks = Negaliu rašyti kanale { $channel }, nes trūksta leidimų: { $permissions }.
posting-either = Negaliu rašyti kanale { $channel }. Jei čia įdiegtos tik mano komandos, paprašyk moderatoriaus pridėti mane kaip botą. Jei jau esu narys, ten man reikia leidimų: { $permissions }.
settings-permissions-viewChannel = Peržiūrėti kanalą
settings-permissions-sendMessages = Siųsti žinutes
settings-permissions-sendMessagesInThreads = Siųsti žinutes gijose
settings-permissions-embedLinks = Įterpti nuorodas
settings-permissions-attachFiles = Pridėti failus

settings-unknownLanguage = Kalbos „{ $typed }“ nemoku. Pradėk rašyti jos pavadinimą ir pasirink pasiūlymą.
settings-unknownZone = Nežinau laiko juostos „{ $typed }“. Įrašyk artimą didmiestį ir pasirink pasiūlymą, pvz., `Europe/Berlin`.
settings-whichZone = „{ $typed }“ nenurodo vienos laiko juostos. Gal turėjai omenyje vieną iš šių? { $zones }
settings-unknownPlayer = Čia nepažįstu nieko vardu „{ $typed }“. Pasirink pasiūlymą arba įklijuok naudotojo ID.
settings-severalPlayers = Vardu „{ $typed }“ yra keli žmonės. Pasirink pasiūlymą arba įklijuok naudotojo ID.
settings-notHidden = { $name } nėra tarp paslėptųjų.

settings-command-description = Peržiūrėk arba keisk šio serverio nustatymus
settings-command-language = Bendrų lentų ir kortelių kalba
settings-command-timezone = Kada prasideda dienos ir mėnesiai: įrašyk miestą
settings-command-turnSeconds = Kiek sekundžių skiriama ėjimui žaidžiant su kitais žmonėmis
settings-command-boards = animated (animuotos, numatyta), still (nejudantys paveikslėliai) arba text (tik tekstas)
settings-command-dailyChannel = Kur skelbti dienos kortelę: kanale, gijoje ar forumo įraše
settings-command-hidePlayer = Paslėpk žmogų lyderių lentelėse, kortelėse ir paveikslėliuose: vardas arba naudotojo ID
settings-command-showPlayer = Vėl rodyk paslėptą žaidėją
settings-command-default = Atkurk numatytąją nustatymo reikšmę

## skunk

skunk-help =
    Mesk du kauliukus, kiek drįsti, tada sustok ir įsirašyk taškus. Vienetas atima ėjimo taškus, o du vienetai – visus.
    - `/skunk` – penkių raundų stalas
    - `opponent:` meta iššūkį draugui
    - `computers:1` pradeda iškart
    - `mode:race` – iki 100
    - `mode:party` – iki 50 žaidėjų

skunk-title-classic = Skunk
skunk-title-race = Skunk iki 100
skunk-title-party = Skunk vakarėlis

skunk-round = { $title } · raundas { $round }/{ $rounds }
skunk-raceRound = { $title } · raundas { $round }
skunk-rules =
    Mesk du kauliukus, kiek drįsti, tada sustok ir įsirašyk taškus.
    Vienetas (skunkas) atima ėjimo taškus, du (gyvatės akys) – visus.

skunk-modes-classic-label = Klasika
skunk-modes-classic-rule = **Klasika:** po penkis ėjimus. Laimi, kas surenka daugiausia ar 100.

skunk-modes-race-label = Lenktynės
skunk-modes-race-rule = **Lenktynės:** be raundų ribos. Laimi pirmas surinkęs 100.

skunk-modes-party-label = Vakarėlis
skunk-modes-party-rule = **Vakarėlis:** penki raundai, bendri kauliukai. Laimi surinkęs daugiausia.

skunk-suggestParty = 💡 **Vakarėlis** daug greitesnis.

skunk-levels-easy = 🤖 Boto lygis: lengvas
skunk-levels-normal = 🤖 Boto lygis: vidutinis
skunk-levels-expert = 🤖 Boto lygis: ekspertas

skunk-roll = Mesti
skunk-hold = Sustoti
skunk-more = … ir dar { $players }, žr. „Detalės“
skunk-players = Žaidėjų: { $players }

skunk-news-rolling =
    { $players ->
        [1] **{ $name }** rizikuoja **{ $points }**
       *[other] { $players } žaid. rizikuoja **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** įsirašė **{ $points }**
       *[other] { $players } žaid. įsirašė **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] **{ $name }** delsė, įrašyta **{ $points }**
       *[other] { $players } žaid. delsė, įrašyta **{ $points }**
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunkas! **{ $name }** be taškų
               *[other] Skunkas! **{ $name }** −**{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunkas! Kliuvo { $players } žaid.
               *[other] Skunkas! { $players } žaid. neteko **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Gyvatės akys: **{ $name }**
               *[other] Gyvatės akys! **{ $name }** −**{ $points }**
            }
       *[other]
            { $points ->
                [0] Gyvatės akys: { $players } žaid.
               *[other] Gyvatės akys! { $players } žaid. −**{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** rizikavo **{ $points }**
       *[other] { $players } žaid. rizikavo **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] **{ $name }**: sustabdė laikas
       *[other] Laikas sustabdė { $players } žaid.
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Top ėjimas: { $points }, **{ $name }**
       *[other] ⭐ Top ėjimas: { $points }, { $players } žaid.
    }

skunk-seatsDrawn = Kas meta pirmas, lemia burtai.
skunk-opening = Spausk **Mesti**, kiek drįsti, o **Sustoti** įrašys taškus.
skunk-advice-first =
    { $players ->
        [1] Meta **{ $name }**.
       *[other] Meta { $players } žaid.
    }
skunk-advice-choose = **Sustoti** įrašo { $points }. **Mesti** prideda, jei neiškris 1.
skunk-advice-own = **Sustoti** įrašo taškus. **Mesti** prideda, jei neiškris 1.
skunk-key-rounds = `+` rizika · `x` skunkas · `XX` gyvatės akys · `()` dingo
skunk-key-race = `=` įrašyta · `+` rizika · `x` skunkas · `XX` gyvatės akys

skunk-legend-safe = Saugu: pridėk taškus
skunk-legend-skunk = Vienas 1: ėjimas tuščias
skunk-legend-snakeEyes = Du 1: prarandi viską
skunk-felt-rolling = rizikuojama
skunk-felt-held = įrašyta
skunk-felt-skunk = Skunkas!
skunk-felt-snakeEyes = Gyvatės akys!
skunk-felt-cutShort = neįrašyta
skunk-felt-winner =
    { $score ->
        [one] { $score } taškas
        [few] { $score } taškai
       *[other] { $score } taškų
    }
skunk-total = Suma
skunk-alt-dice = Iškrito { $roll }.
skunk-alt-card = Rezultatų lentelė. { $scores }.

skunk-sharedDice = Bendri kauliukai: renkasi visi
skunk-odds = Skunkas { PERCENT($skunk) }, gyvatės akys { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · pratęsimas
skunk-playoff-tied = Po { $score }! Nulems kauliukai.
skunk-playoff-tiedAgain = Vėl lygu! Dar vienas ėjimas.
skunk-playoff-rule = Savi kauliukai: lemia ėjimas

skunk-verdict-target = Pirmiausia pasiekė 100, surinko { $score }.
skunk-verdict-highest = Daugiausia po penkių raundų: { $score }.
skunk-verdict-bestWhoStayed = Daugiausia iš likusiųjų: { $score }.
skunk-verdict-tie = Po { $score }, o esant lygybei pralaimi metantis anksčiau.
skunk-verdict-shared = Po penkių raundų – po { $score }.
skunk-verdict-playoff = Surinkus po { $score }, laimėjo pratęsimą.
skunk-verdict-forfeit = Prie stalo daugiau nieko neliko.
skunk-verdict-abandoned = Prie stalo nieko neliko.

skunk-luck = 💨 Metimų: { $rolls }, skunkų (įskaitant gyvatės akis): { $skunks }. Tikėtina su sąžiningais kauliukais: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

skunk-details-score = { $name }: { $score } tšk.
skunk-details-place = { $place } vieta iš { $players }
skunk-details-left = išėjo
skunk-details-won = laimėjo
skunk-details-hasDice = meta
skunk-details-round = { $round } raundas:
skunk-details-playoffRound = { $round } pratęsimas:

skunk-details-turn-rolling = rizikuoja { $points }
skunk-details-turn-held = įsirašė { $points }
skunk-details-turn-clock = baigėsi laikas, įrašyta { $points }
skunk-details-turn-skunk = skunkas, neteko { $lost }
skunk-details-turn-snakeEyes = gyvatės akys, neteko { $lost }
skunk-details-turn-cutShort = nebaigta, rizikuota { $points }

skunk-details-earlier = Nerodoma ankstesnių ėjimų: { $turns }.
skunk-details-latest = Paskutiniai kauliukai.
skunk-details-roundsKey = Skliaustuose – kiek įrašyta per paskutinius ėjimus.

skunk-timeout-held = Sustojau už tave ir įrašiau { $points }.
skunk-timeout-rolled = Ėjimas pradedamas metimu, tad už tave išmečiau { $roll } ir sustojau ties { $points }.
skunk-timeout-bust = Ėjimas pradedamas metimu, tad mečiau už tave: { $roll }, o vienetas taškų neduoda.
skunk-timeout-wiped = Ėjimas pradedamas metimu, tad mečiau už tave: gyvatės akys nubraukė visus tavo taškus ({ $points }).
skunk-timeout-nothing = Tavo ėjimas taškų nedavė.

skunk-notDue-held = Sustojai ir įsirašei { $points }.
skunk-notDue-clock = Laikas baigėsi, tad sustojau už tave ir įrašiau { $points }.
skunk-notDue-bust = Išmetei vienetą, tad tavo ėjimas baigėsi.
skunk-notDue-nextRound = Grįši prasidėjus kitam raundui.
skunk-notDue-othersFinish = Kiti dar meta.
skunk-notDue-notInPlayoff = Pratęsimą žaidžia tik po lygiai surinkę lyderiai.

skunk-review-title = Skunk · analizė
skunk-review-chance = Tavo tikimybė laimėti
skunk-review-rounds = Raundas
skunk-review-alt = Tavo tikimybės laimėti po kiekvieno metimo grafikas. Skaičiai pateikti tekste.
skunk-review-start = Pradžioje: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Po { $round } raundo: { PERCENT($chance, digits: 1) }
skunk-review-end = Pabaigoje: { PERCENT($chance, digits: 1) }
skunk-review-range = Žaidžiant didžiausia buvo { $highRound } raunde ({ PERCENT($high, digits: 1) }), o mažiausia – { $lowRound } raunde ({ PERCENT($low, digits: 1) }).
skunk-review-costliest = Brangiausias sprendimas

skunk-review-choice-roll = { $round } raunde, esant { $score }–{ $rival }, **metei**, kai rizikavai { $atRisk } tšk.
skunk-review-choice-hold = { $round } raunde, esant { $score }–{ $rival }, **sustojai**, kai rizikavai { $atRisk } tšk.
skunk-review-choice-clock = { $round } raunde, esant { $score }–{ $rival }, tave **sustabdė laikas**, kai rizikavai { $atRisk } tšk.

skunk-review-instead = Tokioje padėtyje „Mesti“ laimi { PERCENT($roll, digits: 1) } žaidimų, o „Sustoti“ – { PERCENT($hold, digits: 1) }.
skunk-review-tally = Optimalūs sprendimai: { $good } iš { $choices }.
skunk-review-flawless = ✨ Kiekvienas tavo „Mesti“ ir „Sustoti“ buvo optimalus. Visa kita lėmė kauliukai.
skunk-review-noChoice = Nė karto nesirinkai tarp „Mesti“ ir „Sustoti“.
skunk-review-method = Tikimybės tikslios, jei abi pusės žaidžia geriausiai.

skunk-hint-roll = 🎲 Ekspertas **mestų**.
skunk-hint-hold = ✋ Ekspertas **sustotų**.
skunk-hint-chances = Abiem pusėms žaidžiant geriausiai, jei mesi, laimėsi { PERCENT($roll, digits: 1) } atvejų, o jei sustosi – { PERCENT($hold, digits: 1) }.
skunk-hint-firstRoll = Ėjimas pradedamas metimu. Abiem pusėms žaidžiant geriausiai, iš čia laimėsi { PERCENT($roll, digits: 1) } atvejų.

skunk-command-description = Išbandyk laimę su dviem kauliukais
skunk-command-opponent = Mesk iššūkį draugui
skunk-command-mode = classic (penki raundai), race (iki 100) arba party (bendri kauliukai, iki 50 žaidėjų)
skunk-command-computers = Pradėk iškart prieš tiek botų

## stats

stats-title = Statistika šiame serveryje
stats-titleElsewhere = Statistika už serverių ribų
stats-none = Baigtų žaidimų dar nėra.
stats-bot = Botai statistikos neturi.
stats-onlyOwn = Ne serveryje gali matyti tik savo statistiką.
stats-record =
    { $wins ->
        [one] { $wins } pergalė
        [few] { $wins } pergalės
       *[other] { $wins } pergalių
    }, { $losses ->
        [one] { $losses } pralaimėjimas
        [few] { $losses } pralaimėjimai
       *[other] { $losses } pralaimėjimų
    }
stats-people = Prieš žmones: { $record }
stats-computers = Prieš botus: { $record }
stats-streak = Pergalių serija { $now }, ilgiausia { $best }
stats-leagues = 👑 Lygos titulai ({ $titles }): { $months }
stats-handicaps = 🎯 Titulai su fora ({ $titles }): { $months }
stats-tournaments = 🏆 Laimėti turnyrai ({ $titles }): { $games }
stats-dailyStreak = 🔥 Dienų serija: { $days } d.

stats-command-description = Parodyk žaidėjo statistiką šiame serveryje
stats-command-player = Kieno statistika (numatyta tavo)

## tournament

tournament-titles-bowling = Boulingo turnyras
tournament-titles-rps = „Akmuo, popierius, žirklės“ turnyras
tournament-titles-skunk = Skunk turnyras

tournament-formats-bowling = Visi turi { $minutes } min. sužaisti tame pačiame takelyje. Top { $finalists } žaidžia finalą gyvai.
tournament-formats-rps = „Akmuo, popierius, žirklės“ atkrintamosios: iki { $wins } perg., finale – iki { $finalWins }.
tournament-formats-skunk = Vienas Skunk vakarėlis visiems. Lyderiams surinkus po lygiai – pratęsimas.

tournament-field =
    { $players ->
        [one] { $players } žaidėjas
        [few] { $players } žaidėjai
       *[other] { $players } žaidėjų
    }

tournament-buttons-bowl = Žaisti
tournament-buttons-manage = Valdyti
tournament-buttons-callOff = Atšaukti turnyrą
tournament-buttons-again = Surengti vėl
tournament-buttons-setStart = Nustatyti pradžią
tournament-buttons-stopRepeating = Nebekartoti
tournament-buttons-claim = Atsiimti titulą

tournament-rounds-qualifier = Atranka
tournament-rounds-of = Top { $players }
tournament-rounds-quarter = Ketvirtfinaliai
tournament-rounds-semi = Pusfinaliai
tournament-rounds-final = Finalas
tournament-rounds-forPlaces = Permetimas dėl finalo
tournament-rounds-forTitle = Permetimas dėl titulo

tournament-card-empty = Dar nieko nėra. Spausk „Jungtis“!
tournament-card-startedBy = Prasidės, kai { $name } paspaus „Pradėti“.
tournament-card-startsAt = ⏰ Pradžia: { $date } ({ $time })
tournament-card-weekly = 🔁 Kas savaitę šiuo laiku
tournament-card-weeklyMixed = 🔁 Kas savaitę, žaidimai paeiliui
tournament-card-organiser = -# Organizuoja { $name }
tournament-card-bowling = 🎳 Žaidžia: { $names }
tournament-card-yetToBowl = ⏳ Dar nežaidė: { $names }
tournament-card-stillIn = Dar kovoja: { $players }
tournament-card-underWay = 🎲 Vyksta. Žaidėjų: { $players }.
tournament-card-more = ir dar { $others }

tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }** – { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** laimi be kovos, { $loser } iškrenta
tournament-bracket-lead = **{ $winner }** pirmavo mačui nutrūkus, { $loser } iškrenta
tournament-bracket-seed = **{ $winner }** laimi burtais, { $loser } iškrenta
tournament-bracket-bye = { $name } – be varžovo
tournament-bracket-free = laisva
tournament-bracket-playing = Žaidžia dabar
tournament-bracket-alt = Turnyro tinklelis. Tekstu jį rodo „Detalės“.

tournament-details-podium = Prizininkai
tournament-details-entrants = Dalyviai
tournament-details-bowling = Žaidžia dabar
tournament-details-yetToBowl = Dar nežaidė

tournament-news-started = 🏆 Prasideda **{ $title }**!

tournament-news-firstStep-bowling = Spausk „Žaisti“ ir sužaisk atranką.
tournament-news-firstStep-rps = Paminėsiu tave, kai ateis tavo mačo eilė.
tournament-news-firstStep-skunk = Kauliukai čia pat, žemiau.

tournament-news-lastCall = ⏰ Visi laukia tavęs. Jei nežaisi, atranka baigsis { $time }.
tournament-news-forPlaces = 🎳 Ties riba lygu! Kas pateks į finalą, lems permetimas.
tournament-news-final = 🎳 Atranka baigta. Štai finalas!
tournament-news-forTitle = 🎳 Finale lygu! Titulą lems permetimas.
tournament-news-through = Pateko: { $names }
tournament-news-missed = Šįkart nepavyko, bet ačiū už žaidimą: { $mentions }
tournament-news-lead = { $mention } Tavo mačo niekas nebaigė. Pirmavai, tad žengi toliau.
tournament-news-seed = { $mention } Tavo mačo niekas nebaigė. Buvo lygu, o pagal burtus buvai aukščiau, tad žengi toliau.
tournament-news-claim = { $mention } Visi kiti išėjo! Titulas tavo, jei jį atsiimsi. Laikas baigsis { $time }.
tournament-news-champion = 🎉 { $mention } laimi turnyrą!
tournament-news-peteredOut = Po { $weeks } tuščių savaičių kassavaitinis žaidimų vakaras nutrauktas.

tournament-calledOff-cancelled = Atšaukė organizatorius arba moderatorius.
tournament-calledOff-tooFew = Atšaukta: prisijungė mažiau nei du žmonės.
tournament-calledOff-neverStarted = Atšaukta: per parą niekas nepradėjo.
tournament-calledOff-nobodyPlayed = Atšaukta be čempiono: niekas iš likusiųjų nepadarė ėjimo.
tournament-calledOff-unreachable = Atšaukta: nebegalėjau rašyti šiame kanale.
tournament-calledOff-stopped = Atšaukta: lemiamas žaidimas nutrauktas.

tournament-prompts-quit = Išeiti iš turnyro? Pralaimėsi pradėtą žaidimą ir nebegalėsi grįžti.
tournament-prompts-stop = Atšaukti turnyrą visiems? Vykstantys žaidimai nutrūks, o čempiono nebus.
tournament-prompts-manage = Ką nori pakeisti? Pašalintas dalyvis nebegalės grįžti.
tournament-prompts-start = Pasirink dieną ir laiką. Visi prisijungusieji lieka.
tournament-prompts-thisWeekOnly = Kitomis savaitėmis lieka įprastas laikas.
tournament-prompts-stopsWeekly = Baigsis ir kassavaitinis žaidimų vakaras.
tournament-prompts-lastWeek = Šis turnyras įvyks ir bus paskutinis.
tournament-prompts-removed = { $name } turnyre nebedalyvauja.
tournament-prompts-claimed = Titulas atsiimtas.

tournament-refusal-needsServer = Turnyrui reikia serverio kanalo, nes jo lentas turiu skelbti pats.
tournament-refusal-oneAtATime = Šiame kanale jau yra turnyras, o vienu metu gali būti tik vienas.
tournament-refusal-weeklyForModerators = Kassavaitiniam žaidimų vakarui reikia leidimo „Tvarkyti žinutes“. Vienkartiniam turnyrui praleisk `repeat`.
tournament-refusal-weeklyNeedsStart = Kassavaitiniam žaidimų vakarui reikia dienos ir laiko, pvz., `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` kas savaitę ima kitą žaidimą, tad reikia `repeat:weekly`.
tournament-refusal-tooMany = Šiame serveryje jau pasiekei organizuojamų turnyrų ribą ({ $most }). Vieną atšauk per „Valdyti“ arba palauk, kol baigsis.
tournament-refusal-referee = Iš šio turnyro pašalinai žaidėją, tad jame žaisti negali.
tournament-refusal-longName = Tas `name` per ilgas: daugiausia { $most } simb.
tournament-refusal-full = Turnyras pilnas: vietų yra { $most }.
tournament-refusal-closed = Turnyras prasidėjo, naujų dalyvių nebepriima.
tournament-refusal-over = Šis turnyras baigtas.
tournament-refusal-removed = Tave pašalino iš šio turnyro.
tournament-refusal-out = Iš šio turnyro iškritai.
tournament-refusal-notIn = Šiame turnyre žaidimų nebeturi, tad nėra iš kur išeiti.
tournament-refusal-notEntered = { $name } šiame turnyre nedalyvauja.
tournament-refusal-notOrganiser = Tai sprendžia organizatorius arba turintis leidimą „Tvarkyti žinutes“.
tournament-refusal-tooFew = Reikia bent dviejų žaidėjų. Jei nori žaisti ir tu, spausk „Jungtis“.
tournament-refusal-qualifierOver = Atranka baigta.
tournament-refusal-bowled = Atranką jau sužaidei. Pranešiu, ar patekai į finalą.

tournament-doubts-unreadable = Nerandu čia laiko. Bandyk `20:00`, `Fri 8pm` arba `in 30 min`.
tournament-doubts-past = Tas laikas jau praėjo.
tournament-doubts-tooFar = Per toli: turnyras turi prasidėti per { $days } d.
tournament-doubts-which = Kada pradėti? Spausk laiką arba įvesk komandą iš naujo.

tournament-readIn = -# Laikas suprantamas pagal serverio laiko juostą, { $zone }. Ją keičia `/settings`.

tournament-command-description = Surenk turnyrą, kuriame iš būrio liks vienas čempionas
tournament-command-game = Ką žaisti (numatyta bowling). Kassavaitiniame vakare mixed keičia žaidimus paeiliui
tournament-command-name = Pavadinimas, pvz., Penktadienio taurė
tournament-command-starts = Kada: 20:00, Fri 8pm, in 30 min (numatyta: kai paspausi „Pradėti“)
tournament-command-repeat = Kartok kas savaitę šiuo laiku (moderatoriams)
