### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Bowling
kinds-daily = Dráha dne
kinds-rps = Kámen, nůžky, papír
kinds-skunk = Skunk

## names

names-computer = Počítač
names-computerTag = PC
names-anyone = Kdokoli
names-deleted = Smazaný hráč
names-others =
    { $others ->
        [one] { $others } další
        [few] { $others } další
       *[other] { $others } dalších
    }
names-hidden = Skrytý hráč

## buttons

buttons-join = Přidat se
buttons-leave = Odejít
buttons-start = Start
buttons-addComputer = Přidat počítač
buttons-removeComputer = Odebrat počítač
buttons-decline = Odmítnout
buttons-accept = Přijmout
buttons-rematch = Odveta
buttons-hint = Rada
buttons-bottom = Dolů
buttons-bringBack = Vrátit hru
buttons-giveUp = Vzdát hru
buttons-friends = S přáteli
buttons-computer = Proti počítači
buttons-challenge = Nebo vyzvi kamaráda…
buttons-previous = Předchozí
buttons-next = Další
buttons-cancel = Zpět
buttons-details = Detaily
buttons-review = Rozbor
buttons-apart = Hrát hned
buttons-together = Spolu
buttons-kick = Odebrat…

## lobby

lobby-seated = Hráči: { $seated } z { $most }
lobby-host = { $name } (hostitel)
lobby-alone = Nikdo tu není? Start přidá počítač.
lobby-rematchCall = { $mentions } Odveta? Klepni na Přidat se.

## board

challenge-call = { $mention }, { $name } tě vyzývá!
challenge-apart = **Hrát hned**: na vlastní dráze. Skóre se porovná, až dohrajete oba.
challenge-together = **Spolu**: jedna tabule naživo, když na to oba klepnete do { $minutes } min.
challenge-ready = ✋ { $name } čeká na společnou hru do { $time }.

board-challenge = { $mention }, { $name } tě vyzývá! Tahem výzvu přijmeš.
board-openChallenge = { $name } vyzývá kohokoli. Kdo táhne první, hraje!
board-waitingFor = ⏳ Na tahu: { $names }
board-late = ⏰ Čas vypršel: { $names }
board-deadline = -# Čas vyprší { $time }
board-closes = -# Vyprší { $time }
board-moved = -# Hra je teď níž. Najde ji `/game board`.
board-gone = 🚪 Mimo: { $names }
board-summons = { $mentions } Jde se hrát!
board-cardMoved = -# Karta je teď níž.
board-thinking = -# Moment…

## final

final-winners =
    { $winners ->
        [1] 🏆 { $names } vítězí!
       *[other] 🏆 { $names } vítězí spolu!
    }
final-finished = 🏁 { $name } má dohráno!
final-noWinner = 🏁 Bez vítěze
final-left = Odchod ze hry: { $names }
final-timedOut = Čas vypršel: { $names }
final-personalBest = ⭐ Osobní rekord: { $bests }

final-bests-score = { $name } ({ $score })
final-bests-milestone = { $name } ({ $score }, poprvé 200)
final-bests-streak = { $name } (výher v řadě: { $wins })

final-series = Série po { $games }. hře: { $scores }
final-stoppedBy = { $name } ukončuje hru.
final-countsFor = Výsledek si nechává: { $names }.
final-countsAs = Počítá se jako **{ $score }**.
final-countsForNobody = Nepočítá se nikomu.
final-uncontested = Nepočítá se: táhnout musí obě strany.
final-tooOften = Nepočítá se: se stejnými lidmi jen tři výhry denně.

## endings

endings-abandoned = Vypadl i poslední člověk, takže hra končí.
endings-stopped = Hra byla ukončena.
endings-expired = Čekalo se moc dlouho, a tak hra vypršela.
endings-declined = Výzva byla odmítnuta.
endings-cancelled = Zrušeno před začátkem.
endings-replaced = Nahrazeno novější hrou.
endings-hidden = Discord tu moje zprávy ukazuje jen tobě, takže by nikdo jiný nemohl hrát. Požádej moderátora, ať mě přidá na server nebo povolí Používat externí aplikace, anebo hraj v přímých zprávách.
endings-undelivered = Deset minut jsem nemohl zobrazit tabuli, a tak byla hra zrušena.
endings-erased = Uzavřeno, protože hráč smazal svá data.

## prompts

prompts-reallyLeave = Odejít z této hry?
prompts-alreadyPlaying = Jednu takovou hru už tu hraješ.
prompts-left = Už nejsi ve hře.
prompts-alreadyOut = V té hře už nejsi.
prompts-joinedRematch = Jsi ve hře. Odveta je níž.

prompts-costs-loss = Odchod se počítá jako prohra.
prompts-costs-try = Na této dráze druhý pokus není.
prompts-costs-place = Vypadneš z turnaje.

prompts-finished = Máš dohráno a tvoje skóre platí. Na ostatní čekat nemusíš.
prompts-cancelled = Nic se nezměnilo.

## refusal

refusal-spectator = V této hře nejsi. `/help` ukáže, jak začít vlastní.
refusal-notYourTurn = Nejsi na řadě.
refusal-alreadyChosen = Tvoje volba je { $choice } a ta platí. Čekáme na ostatní.
refusal-illegalMove = Tenhle tah teď nejde.
refusal-withdrawn = V této hře už nejsi.
refusal-over = Tato hra skončila.
refusal-started = Ta hra už začala.
refusal-gone = Tato hra už není uložená. `/help` ukáže, jak začít novou.
refusal-unknownButton = To tlačítko nepatří k žádné zdejší hře.
refusal-unknownCommand = Ten příkaz už nemám. `/help` vypíše ty, které mám.
refusal-noHint = Rady jsou jen pro hry s jedním člověkem.
refusal-full = Stůl je plný. Počet míst: { $most }.
refusal-tooManyForMode = Ten režim má místo jen pro { $most }.
refusal-joinFirst = Nejdřív klepni na Přidat se.
refusal-hostFirst = To je zatím na hostiteli. Kdokoli u stolu to bude moct udělat { $time }.
refusal-hostOnly = Režim může měnit jen hostitel.
refusal-ownChallenge = Tohle je tvoje vlastní výzva. Zrušíš ji tlačítkem Odejít.
refusal-yourself = Sebe vyzvat nemůžeš. Vyber kamaráda, nebo mě, pokud chceš hrát s počítačem.
refusal-otherBot = Jiní boti neumějí mačkat tlačítka. Vyber kamaráda, nebo mě, pokud chceš hrát s počítačem.
refusal-rematchForPlayers = O odvetu mohou žádat jen hráči této hry.
refusal-mayNotEnd = K ukončení hry, kterou hrají jiní, je třeba oprávnění Spravovat zprávy. Odejít z ní můžeš přes `/game leave`.
refusal-stake = Pořád jsi v turnaji, takže nemůžeš odebrat hráče, ukončit hru ani turnaj zrušit. Můžeš odejít, nebo požádat moderátora, který nehraje.
refusal-justMoved = Ta karta se právě přesunula dolů. Znovu to půjde { $time }.
refusal-channelLimit = Tento kanál dosáhl limitu rozehraných her ({ $most }). Jednu dohraj, nebo použij jiný kanál.
refusal-playerLimit = Máš nejvyšší možný počet rozehraných her ({ $most }). Nejdřív jednu dohraj nebo opusť.
refusal-startLimit = To je hodně nových her. Další můžeš začít { $time }.
refusal-removed = Od tohoto stolu tě odebrali.
refusal-mayNotRemove = Hráče může odebrat jen hostitel nebo někdo s oprávněním Spravovat zprávy.
refusal-reviewForPlayers = Rozbor je pro ty, kdo tuto hru hráli.
refusal-reviewLater = Ostatní na této dráze ještě mohou hrát. Rozbor se otevře, až se dráha zavře.

## trouble

trouble-busy = Databázi mi zamkl jiný program, takže se to nepočítá. Hra je v bezpečí: zkus to za chvilku znovu.
trouble-full = Mám plný disk, takže se to nepočítá. Hra je v bezpečí: dej vědět mému provozovateli a pak to zkus znovu.
trouble-readOnly = Moje databáze je jen pro čtení, takže se to nepočítá. Hra je v bezpečí: dej vědět mému provozovateli a pak to zkus znovu.
trouble-broken = Nemůžu zapisovat na disk, možná je plný, takže se to nepočítá. Dej vědět mému provozovateli a pak to zkus znovu.
trouble-damaged = Moje databáze je poškozená, takže se to nepočítá. Řekni mému provozovateli, ať obnoví zálohu.
trouble-unexpected = Něco se u mě pokazilo, takže se to nepočítá. Zkus to prosím znovu.
trouble-notShown = Tady jsem to nemohl zobrazit: vlákno je možná zamčené, nebo to zablokoval filtr. Všechny hry jsou uložené.
trouble-messageGone = Ta zpráva byla smazána. Pokud to byla hra, `/game board` ji vrátí.

## news

news-late = { $mentions } Čas vypršel. { $story }
news-forfeited = { $mentions } Čas vypršel, takže z této hry vypadáváš.
news-boardGone = `/game board` tabuli vrátí.
news-safeMove = Táhl jsem za tebe.
news-oneMoreMiss = Když zmeškáš i další tah, vypadneš.
news-notAwaited = Budu hrát za tebe, dokud zase neklepneš.
news-ready = { $mentions } { $name } už čeká u dráhy! Klepni během pár minut na Spolu, nebo kdykoli na Hrát hned.
news-accepted = { $mentions } { $name } přijímá tvou výzvu!
news-awaited = { $mentions } Jsi na tahu! Čas vyprší { $time }.
news-over = { $mentions } Tvoje hra skončila.

## options

options-invalid = Takovou hodnotu `{ $option }` použít nemůžu. Možnosti: { $allowed }
options-range = { $least } až { $most }
options-clash = `{ $first }` a `{ $second }` si odporují. Jedno vynech.
options-tooManyComputers = Nejvyšší počet počítačů v tomto režimu je { $most }. `mode:party` jich pojme víc.
options-rollsOrSkill = Zadej `rolls` a hru spočítám, třeba `X 7/ 9- X`, nebo `skill` a nějakou vymyslím.
options-level = Jak dobře počítače hrají (výchozí je normal)

## manage

manage-none = V tomto kanálu nemáš rozehranou hru.
manage-noneToEnd = Není tu hra, kterou můžeš ukončit. Na cizí hry je třeba oprávnění Spravovat zprávy.
manage-noMatch = Tomu neodpovídá žádná tvoje rozehraná hra v tomto kanálu. Vyber jeden z návrhů.
manage-nothingLive = V tomto kanálu není co ukončit. Turnaj se ruší přes Spravovat na jeho kartě.
manage-noMatchToEnd = Tomu neodpovídá žádná hra v tomto kanálu. Vyber jeden z návrhů.
manage-several = Je tu víc her. Vyber jednu volbou `game`:
manage-ended = Hra byla ukončena.

manage-command-description = Najdi, opusť nebo ukonči hru v tomto kanálu
manage-command-board = Pošli tabuli své hry znovu dolů
manage-command-leave = Odejdi ze své hry
manage-command-end = Ukonči hru (svou sólovou, nebo s oprávněním Spravovat zprávy kteroukoli)
manage-command-game = Která hra, pokud je jich víc

## levels

levels-easy = Lehká
levels-normal = Střední
levels-expert = Expert

## stepUp

stepUp-normal = Teď zkus střední
stepUp-expert = Vyzvi experta

## bowling

bowling-title = Bowling
bowling-turn = Frame { $frame }, hod { $ball }
bowling-lobby =
    Deset framů, hod na klepnutí, všichni hrají naráz.
    Dráha je společná, tak se učte z chyb ostatních.
bowling-help =
    Deset framů, hod na klepnutí. Síla dává nejvíc striků a Faleš odpouští chyby. Skrytý olej stáčí obě a během hry vysychá.
    - `/bowl` začne hned
    - `opponent` vyzve kamaráda
    - `mode:group` otevře lobby
    - `mode:daily` je dráha dne
bowling-dailyRules = Jeden pokus na dnešní dráze serveru.

bowling-styles-power = Síla
bowling-styles-straight = Rovně
bowling-styles-hook = Faleš

bowling-opening-alone = **{ $name }**, klepni na kouli, ⚡ nebo 🪝. Šipkami míříš do stran.
bowling-opening-company = Každý klepne na kouli, ⚡ nebo 🪝. Míří se šipkami.

bowling-balls-power = { $ball }: na strike, chce mušku
bowling-balls-straight = { $ball }: olej nevadí, na dohozy
bowling-balls-hook = { $ball }: zatáčí a víc odpouští

bowling-aims-left = { $style } { $steps } vlevo
bowling-aims-centre = { $style } střed
bowling-aims-right = { $style } { $steps } vpravo

bowling-patterns-house-name = Běžný olej
bowling-patterns-house-note = Mírný, schne pomalu.

bowling-patterns-long-name = Dlouhý olej
bowling-patterns-long-note = Klouže doprava, než ho Síla vysuší.

bowling-patterns-short-name = Krátký olej
bowling-patterns-short-note = Rychle schne, brzy táhne doleva.

bowling-patterns-patchy-name = Flekatý olej
bowling-patterns-patchy-note = Mění se frame od framu.

bowling-practice = Trénink, nepočítá se
bowling-computerSkill = Úroveň počítače { $skill }

bowling-hints-oil = Skrytý olej stáčí kouli.
bowling-hints-drift = Síla jde pokaždé víc doleva.
bowling-hints-left = Miř víc doleva než minule.
bowling-hints-right = Miř víc doprava než minule.
bowling-hints-again = Do kapsy míříš dobře.
bowling-hints-pin = { $button } jde rovně na kuželku { $pin }.
bowling-hints-corner = U kuželky { $pin } to ujíždí ven, zkus { $button }.
bowling-tips-mixed = Do plných je horní řada Síla.

bowling-atPocket-on = Přesně do kapsy.
bowling-atPocket-left = { $cm } cm vlevo od kapsy.
bowling-atPocket-right = { $cm } cm vpravo od kapsy.

bowling-atPin-on = Přesně na č. { $pin }.
bowling-atPin-left = { $cm } cm vlevo od č. { $pin }.
bowling-atPin-right = { $cm } cm vpravo od č. { $pin }.

bowling-stand =
    { $howMany ->
        [1] Stojí kuželka { $pins }.
       *[other] Stojí { $pins }.
    }
bowling-missed =
    { $howMany ->
        [1] Zůstala č. { $pins }.
       *[other] Zůstaly { $pins }.
    }
bowling-facing =
    { $howMany ->
        [1] stojí č. { $pins }
       *[other] stojí { $pins }
    }
bowling-allStand = Stojí všechny.
bowling-pins =
    { $pins ->
        [one] { $pins } kuželka
        [few] { $pins } kuželky
       *[other] { $pins } kuželek
    }

bowling-crowd-strikes = { $strikes }× strike
bowling-crowd-spares = { $spares }× spare
bowling-crowd-nothing = Všem něco zůstalo stát.

bowling-offset-left = { $cm } cm vlevo
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm vpravo

bowling-firstBalls-heading = Nedávné první hody:

bowling-splitKey = s = split
bowling-withdrawn = Vzdáno

bowling-calls-strike = Strike!
bowling-calls-double = Double!
bowling-calls-turkey = Turkey!
bowling-calls-run = { $strikes } v řadě!
bowling-calls-perfect = Čistých 300!
bowling-calls-spare = Spare!
bowling-calls-split = Split!
bowling-calls-splitMade = Split padl!
bowling-calls-gutter = Žlábek!

bowling-leaves-bedposts = Branka!
bowling-leaves-bigFour = Velká čtyřka!
bowling-leaves-greekChurch = Řecký kostel!
bowling-leaves-babySplit = Baby split!
bowling-leaves-sourApple = Kyselé jablko!
bowling-leaves-bucket = Kbelík!
bowling-leaves-washout = Washout!

bowling-oil-revealed = Vliv oleje na faleš: zpočátku { $first }, na konci { $last }.
bowling-oil-secret = Olej zůstává tajný.

bowling-rollOff-title = Rozhoz
bowling-rollOff-ball = Hod { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] Každý jeden hod o { $places } místo. Při shodě se hází znovu.
        [few] Každý jeden hod o { $places } místa. Při shodě se hází znovu.
       *[other] Každý jeden hod o { $places } míst. Při shodě se hází znovu.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } hází o { $places } místo.
        [few] { $bowlers } hází o { $places } místa.
       *[other] { $bowlers } hází o { $places } míst.
    }
bowling-rollOff-through = Postup
bowling-rollOff-out = Končí

bowling-timeout-strike = Hodil jsem za tebe prostředním tlačítkem a byl to strike.
bowling-timeout-spare = Hodil jsem za tebe prostředním tlačítkem a byl to spare.
bowling-timeout-felled = Hodil jsem za tebe prostředním tlačítkem a shodil { $pins } z { $standing }.
bowling-timeout-waiting = Vybral jsem za tebe prostřední tlačítko.

bowling-notDue-sitsOut = Tvůj strike tento frame ukončil. Znovu házíš v dalším.
bowling-notDue-finished = Máš odehráno všech deset framů. Ostatní dohrávají.
bowling-notDue-through = Postupuješ. Kdo má remízu, hází znovu.
bowling-notDue-out = V rozhozu končíš. Kdo má remízu, hází znovu.

bowling-details-history = Hod po hodu, s odchylkou od cíle:
bowling-details-aiming = Prostřední tlačítka míří do kapsy, těsně vpravo od první kuželky, nebo na přední ze zbylých kuželek. Jeden krok je { $rackCm } cm, při dohozu { $leaveCm } cm.
bowling-details-drying = Jak dráha vysychá, koule končí víc vlevo.
bowling-details-marks = Zelený pruh na obrázku je kapsa a tečky jsou nedávné první hody.
bowling-details-nothing = Nepadl žádný hod.

bowling-review-title = Rozbor
bowling-lessons-power = Začni hodem { $power }, který dává nejvíc striků, s vysycháním se posouvej doprava, a až dojdou tlačítka, zvol { $hook }.
bowling-lessons-drift = Každý hod { $power } suší dráhu, takže další jde asi o { $cm } cm víc doleva: posuň se doprava dřív, než mineš.
bowling-lessons-hook = Když už žádné tlačítko { $power } nemíří do kapsy, přejdi na { $hook }, protože víc odpouští.
bowling-lessons-aim = Olej stáčí každou kouli podobně jako minulou, tak miř proti poslední odchylce.
bowling-lessons-spare = Na dohoz zvol prostřední { $straight }, na které olej nepůsobí.
bowling-lessons-corner = Na kuželku 7 nebo 10 házej { $straight } o krok ke středu, protože se dráha svažuje ke žlábkům.
bowling-review-atRack = Frame { $frame }: šance na strike s { $better } byla { PERCENT($chance) }, s tvým { $chosen } { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [1] Frame { $frame }, kuželka { $pins }: šance s { $better } byla { PERCENT($chance) }, s tvým { $chosen } { PERCENT($chosenChance) }.
       *[other] Frame { $frame }, kuželky { $pins }: šance s { $better } byla { PERCENT($chance) }, s tvým { $chosen } { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Není co opravovat: žádné jiné tlačítko nebylo jasně lepší.
bowling-review-goodLuck = Štěstí ti ke skóre přidalo asi **{ $points }**.
bowling-review-badLuck = Smůla ti ze skóre ubrala asi **{ $points }**.

bowling-review-labels-oil = Vliv oleje
bowling-review-labels-left = Vlevo
bowling-review-labels-target = Cíl
bowling-review-labels-right = Vpravo
bowling-review-labels-example = Hod z tipu

bowling-review-alt = Graf vlivu oleje během hry a toho, kam která koule dojela.

bowling-verdicts-alone = Deset framů odehráno, skóre { $score }.
bowling-verdicts-won = Výhra { $score }:{ $second } po deseti framech.
bowling-verdicts-tied = Po deseti framech shodně { $score }, výhra je společná.
bowling-verdicts-rollOff = Rozhoz skončil. Postupujících: { $through }.
bowling-verdicts-nobodyLeft = Hru nikdo nedohrál.

bowling-alt-lane = Kuželky a zápis hry.
bowling-alt-opening = Všech deset kuželek stojí.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, stojí { $pins }.

bowling-costOfLeaving = Do průměru se ti započítá { $score }, po { $pins } b. za každý neodehraný frame.

bowling-stats-average =
    Průměr **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** za { $games ->
        [one] { $games } hru
        [few] { $games } hry
       *[other] { $games } her
    }
bowling-stats-scope = Včetně denních a turnajových her
bowling-stats-high = Nejlepší hra **{ $score }**
bowling-stats-strikes = Striky { PERCENT($share) }
bowling-stats-spares = Spary { PERCENT($share) }
bowling-stats-latest = Poslední: { $scores }
bowling-stats-recent = Poslední hry všech druhů ({ $games })
bowling-stats-chartAverage = Průměr { $average }
bowling-stats-oldest = Nejstarší
bowling-stats-newest = Nejnovější
bowling-stats-abandoned = Opuštěných her: { $games }

bowling-command-description = Zahraj si deset framů bowlingu, sólo nebo s přáteli
bowling-command-opponent = Vyzvi kamaráda
bowling-command-mode = solo, group (lobby až pro 8), computer nebo daily (jeden pokus denně)
bowling-command-skill = Přidá počítač, od 0 (vždy mine) do 1 (vždy strike)
bowling-command-pattern = Trénink na jednom mazání, mimo žebříček: house, long, short nebo patchy

## daily

daily-needsServer = Dráha dne je soutěž v rámci serveru, takže se tu hrát nedá.
daily-closed = Dráha tohoto dne je zavřená. Další bude { $time }.
daily-alreadyPlayed = Dnešní pokus máš za sebou. Další dráha bude { $time }.
daily-result = 🎳 { $name } má na dráze dne **{ $score }**.
daily-standing = Zatím { $place }. z { $field } · dní v řadě: { $days }
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Sdílet
daily-alreadyShared = Tento výsledek už je nasdílený.
daily-nothingToShare = Z tohoto dne nemáš výsledek ke sdílení.
daily-overAverage = 📈 { $pins } nad průměrem { $average }
daily-underAverage = 📉 { $pins } pod průměrem { $average }
daily-onAverage = Přesně na průměru { $average }
daily-nextToCatch = V lize před tebou: { $name } (+{ $pins })
daily-leadsLeague = 👑 Vedeš ligu tohoto měsíce.
daily-splitMade = ✨ Split { $pins } dohozen!
daily-crossedMidnight = -# 🌙 Dohráno po půlnoci, platí pro den začátku: { $day }
daily-nothingToReview = Na dráze tohoto dne nemáš dohranou hru, takže není co rozebírat.
daily-bowl = Hrát
daily-yesterday = 👑 Včera: { $names } · **{ $score }**
daily-run = 📅 Dní v řadě na serveru: { $days }
daily-nobodyYet = Zatím bez skóre. Nasaď laťku!
daily-nobody = Ten den nikdo nehrál.
daily-more = a ještě { $players }
daily-closes = -# Jeden pokus. Dráha se zavře { $time }.
daily-lastGames = -# Zavřeno. Hry začaté před půlnocí platí.
daily-finalTable = -# Konečné pořadí
daily-moved = -# Karta dne se přesunula do { $channel }.

## duel

duel-title = 🎳 Bowlingový duel
duel-call = { $mentions } Až budeš chtít, klepni na Hrát hned.
duel-rules = Každý odehraje celou hru v soukromí na stejné dráze. Skóre zůstane skryté, dokud nedohrajete oba, a kdo nedohraje, prohrává.
duel-solo = Počítá se jako sólová hra.

duel-status-waiting = ⏳ { $name } má hru před sebou
duel-status-bowling = 🎳 { $name } hraje
duel-status-done = ✅ { $name } má dohráno
duel-status-unfinished = 🚪 { $name }: nedohráno
duel-status-declined = 🚪 { $name } odmítá
duel-status-absent = 🚪 { $name }: neodehráno

duel-isApart = Tato výzva se hraje odděleně, takže se klepnutí nepočítá. Hrát hned otevře tvou vlastní hru.
duel-alreadyBowled = Svou hru máš za sebou. Karta ukáže výsledek, až dohrajete oba.
duel-alreadyStarted = Už máš rozehráno. Hrát hned ti vrátí tabuli a tlačítkem Odejít na ní hru vzdáš.
duel-rematchIsOpen = Odveta už je otevřená. { $where }
duel-rivalGone = Soupeř smazal svá data. `/bowl` začne novou hru.

## help

help-title = Skunk Alley
help-more =
    { "" }**Další**
    - `/tournament` určí šampiona
    - `/scorecard` spočítá skutečnou hru
    - `/stats` ukáže tvou bilanci
    - `/leaderboard` ukáže žebříček
    - `/game` najde nebo ukončí hru
    - `/settings` nastaví server
    - `/privacy` ukáže tvá data
help-command = Jak hry fungují
help-rules = Pravidla
help-back = Zpět

## handicap

handicap-given = Hendikep: { $bowlers }
handicap-included = Skóre včetně hendikepů
handicap-level = Stejný hendikep: nic navíc
handicap-levelNewcomer = Nic navíc: hendikep až po 3 hrách
handicap-lobby = S hendikepy
handicap-option = Přidej slabším hráčům body, ve výzvě nebo ve skupině
handicap-needsPeople = `handicap` vyrovnává hru mezi lidmi. Zadej `opponent`, nebo použij `mode:group`. I dráha dne má vždy vítěze s hendikepem.
handicap-name = S hendikepem
handicap-own = Hendikep **+{ $pins }**
handicap-none = Hendikep dostaneš po { $games } hrách.
handicap-method = { PERCENT($share) } rozdílu mezi nejlepší čtvrtinou posledních { $games } her a { $base }, nejvýš { $most }. Klesá hned a roste pomalu.
handicap-leader = 🎯 S hendikepem: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Bez hendikepu: { $names } · **{ $total }**
handicap-standing = S hendikepem { $total }: { $place }. z { $field }

## rivalry

rivalry-leads = ⚔️ Celkově: { $name } vede { $score }
rivalry-level = ⚔️ Celkově: remíza { $score }
rivalry-closest = ⚔️ Hlavní rival: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Žebříčky patří k serverům. Tady funguje `/stats`.
leaderboard-allTime = Celkově

leaderboard-periods-today = Dnes
leaderboard-periods-month = Tento měsíc
leaderboard-periods-last_month = Minulý měsíc

leaderboard-empty = V žebříčku zatím nikdo není.
leaderboard-page = Strana { $page } z { $pages }

leaderboard-figures-average =
    { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } za { $games ->
        [one] { $games } hru
        [few] { $games } hry
       *[other] { $games } her
    }
leaderboard-figures-total =
    { $pins } b. za { $days ->
        [one] { $days } den
        [few] { $days } dny
       *[other] { $days } dní
    }
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } výhra
        [few] { $wins } výhry
       *[other] { $wins } výher
    } z { $games }
leaderboard-figures-score = { $score } b.
leaderboard-figures-league =
    { $games ->
        [one] **{ $pins }** za { $games } hru, nejlepší { $best }
        [few] **{ $pins }** za { $games } hry, nejlepší { $best }
       *[other] **{ $pins }** za { $games } her, nejlepší { $best }
    }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } titul
        [few] { $titles } tituly
       *[other] { $titles } titulů
    }
leaderboard-figures-season =
    { $points ->
        [one] { $points } bod
        [few] { $points } body
       *[other] { $points } bodů
    }

leaderboard-rules-average = Podle průměru, minimum her: { $games }.
leaderboard-rules-total = Podle součtu bodů, takže se počítá každý den.
leaderboard-rules-wins = Podle výher nad lidmi.
leaderboard-rules-score = Každý má jeden pokus na stejné dráze.
leaderboard-rules-league = Podle { $games } nejlepších denních výsledků každého hráče. Při shodě rozhoduje nejlepší hra.
leaderboard-rules-titles = Podle vyhraných měsíčních lig.
leaderboard-rules-handicapDay = Podle skóre na dráze dne s hendikepem. Hendikep dostaneš po třech hrách.
leaderboard-rules-handicapMonth = Podle { $games } nejlepších denních výsledků každého hráče s hendikepem.
leaderboard-rules-season = Bod za účast v turnaji aspoň { $players } hráčů a až { $first }, { $second } nebo { $third } navíc za stupně vítězů. Z každého dne se počítá jen tvůj nejlepší výsledek.
leaderboard-champions = 🏆 Poslední šampioni: { $names }
leaderboard-tournaments = Turnaje

leaderboard-own = 👉 { $name }: { $place }. místo, { $figures }
leaderboard-needsGames =
    { $games ->
        [one] 👉 { $name }: do žebříčku chybí { $games } hra
        [few] 👉 { $name }: do žebříčku chybí { $games } hry
       *[other] 👉 { $name }: do žebříčku chybí { $games } her
    }
leaderboard-unranked = 👉 { $name }: zatím mimo žebříček

leaderboard-command-description = Ukaž nejlepší hráče tohoto serveru
leaderboard-command-game = Která hra, měsíční liga, její tabulka s hendikepem nebo turnajová sezóna
leaderboard-command-period = today (dnes), month (tento měsíc, výchozí), last_month (minulý měsíc) nebo all (celkově)

## league

league-name = Liga
league-champions =
    { $champions ->
        [1] 👑 **{ $names } získává titul!**
       *[other] 👑 **{ $names } se dělí o titul!**
    }
league-games = -# Her: { $games } · nejlepší { $best }
league-again = Začala nová liga. Počítá se tvých { $games } nejlepších denních výsledků.

## privacy

privacy-title = Tvoje data
privacy-stored =
    { "" }**Co ukládám**
    Tvoje ID a jména na Discordu, tvoje hry s jejich serverem a kanálem, tvoje výsledky, tituly, hendikep a skóre proti rivalům, tvou účast v duelech a turnajích a tvých posledních 200 kol proti expertovi na kámen, nůžky, papír. Tvoje zprávy číst nemůžu.
privacy-kept =
    { "" }**Jak dlouho**
    Nečinná hra skončí za { $idleDays ->
        [one] { $idleDays } den
        [few] { $idleDays } dny
       *[other] { $idleDays } dní
    } a tahy skončené hry se smažou za { $finishedDays ->
        [one] { $finishedDays } den
        [few] { $finishedDays } dny
       *[other] { $finishedDays } dní
    }. Zbytek zůstává, dokud ho nesmažeš.
privacy-remains =
    { "" }**Co po smazání zůstane**
    Zprávy, které jsem poslal, zůstávají na Discordu. Zálohy pořízené kvůli aktualizaci nebo obnově se smažou za { $backupDays ->
        [one] { $backupDays } den
        [few] { $backupDays } dny
       *[other] { $backupDays } dní
    }.
privacy-contact =
    { "" }**Dotazy, opravy a problémy**
    Provozovatel tohoto bota: { $contact }
privacy-contactUnknown =
    { "" }**Dotazy, opravy a problémy**
    Zeptej se toho, kdo bota přidal.
privacy-export = Exportovat má data
privacy-delete = Smazat má data
privacy-confirm = Smazat vše
privacy-exported = Tohle o tobě uchovávám.
privacy-gathering = Je toho hodně, tak to dávám dohromady. Soubor tu bude za chvilku.
privacy-exportLimit = Data můžeš exportovat { $most }× za hodinu. Zkus to znovu { $time }.
privacy-deleteLimit = Nic se nesmazalo: data můžeš mazat { $most }× za hodinu. Zkus to znovu { $time }.
privacy-reallyDelete = Smazat tvoje výsledky, jména, rozehrané hry a to, co si pamatuje expert, na všech serverech? Nejde to vrátit.
privacy-deleted = Tvoje data byla smazána.
privacy-command = Zobraz, exportuj nebo smaž, co je o tobě uloženo
privacy-traces = Když nové zálohy selžou, poslední dobrá zůstane déle. Aby smazání nedalo druhý pokus, nechávám si pár údajů pod klíčovaným hashem tvého ID, bez tvého jména.
privacy-ownBackups = Vlastní zálohy provozovatele zůstávají.
privacy-dailyBackups =
    Moje denní zálohy drží smazaná data až { $days ->
        [one] { $days } den
        [few] { $days } dny
       *[other] { $days } dní
    } a vlastní zálohy provozovatele zůstávají.

## rps

rps-help =
    Oba volíte tajně. Kdo první vyhraje dvě kola, bere zápas.
    - `/rps` hraje proti počítači
    - `opponent` vyzve kamaráda
    - `weapons:5` přidá ještěra a Spocka
    - `level:expert` se učí tvé zvyky
rps-title = Kámen, nůžky, papír
rps-rules =
    Oba volí tajně a nerozhodná kola se opakují.
    Zápas bere, kdo první vyhraje { $wins ->
        [one] { $wins } kolo
        [few] { $wins } kola
       *[other] { $wins } kol
    }.

rps-weapons-rock = Kámen
rps-weapons-paper = Papír
rps-weapons-scissors = Nůžky
rps-weapons-lizard = Ještěr
rps-weapons-spock = Spock
rps-weapons-fire = Oheň
rps-weapons-water = Voda
rps-weapons-air = Vzduch
rps-weapons-sponge = Houba

rps-beats-rock = Kámen bije
rps-beats-paper = Papír bije
rps-beats-scissors = Nůžky bijí
rps-beats-lizard = Ještěr bije
rps-beats-spock = Spock bije
rps-beats-fire = Oheň bije
rps-beats-water = Voda bije
rps-beats-air = Vzduch bije
rps-beats-sponge = Houba bije

rps-victories-rock-scissors = Kámen tupí nůžky
rps-victories-rock-lizard = Kámen drtí ještěra
rps-victories-rock-fire = Kámen dusí oheň
rps-victories-rock-sponge = Kámen mačká houbu

rps-victories-paper-rock = Papír balí kámen
rps-victories-paper-spock = Papír vyvrací Spocka
rps-victories-paper-air = Papír víří vzduch
rps-victories-paper-water = Papír pluje po vodě

rps-victories-scissors-paper = Nůžky stříhají papír
rps-victories-scissors-lizard = Nůžky stínají ještěra
rps-victories-scissors-sponge = Nůžky stříhají houbu
rps-victories-scissors-air = Nůžky řežou vzduch

rps-victories-lizard-paper = Ještěr žere papír
rps-victories-lizard-spock = Ještěr otráví Spocka

rps-victories-spock-rock = Spock vypaří kámen
rps-victories-spock-scissors = Spock láme nůžky

rps-victories-fire-paper = Oheň pálí papír
rps-victories-fire-scissors = Oheň taví nůžky
rps-victories-fire-sponge = Oheň škvaří houbu

rps-victories-water-rock = Voda omílá kámen
rps-victories-water-scissors = Voda rozežírá nůžky
rps-victories-water-fire = Voda hasí oheň

rps-victories-air-rock = Vzduch drolí kámen
rps-victories-air-fire = Vzduch sfoukne oheň
rps-victories-air-water = Vzduch suší vodu

rps-victories-sponge-paper = Houba máčí papír
rps-victories-sponge-water = Houba saje vodu
rps-victories-sponge-air = Houba drží vzduch

rps-progress = Kolo { $round } · hraje se do { $wins }

rps-levels-easy = 🤖 Obtížnost: lehká
rps-levels-normal = 🤖 Obtížnost: střední
rps-levels-expert = 🤖 Obtížnost: expert

rps-prompt = Vyber zbraň. Volba je tajná.

rps-picture-round = Kolo
rps-picture-score = Skóre
rps-picture-key = Co bije co
rps-alt-opening = { $one } a { $other } zvedají pěsti. Skóre je 0–0.
rps-alt-round = Kolo { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Skóre je { $score }.

rps-versus = **{ $one }** vs **{ $other }**
rps-draw = Remíza: znovu!
rps-bothPicked = { $weapon } u obou
rps-point = Boduje **{ $name }**!
rps-roundsKey = Volby a skóre po kolech, vlevo { $name }:
rps-tryExpert = 🔍 Expert se učí tvé zvyky.

rps-greeting-easy = Lehký počítač má jeden zvyk. Odhalíš ho?
rps-greeting-expert = Expert se učí tvé zvyky, ale tvou volbu nevidí.
rps-greeting-remembers =
    { $rounds ->
        [one] Expert zná tvé poslední kolo.
        [few] Expert zná tvá poslední { $rounds } kola.
       *[other] Expert zná tvých posledních { $rounds } kol.
    }

rps-verdict-wins =
    { $rounds ->
        [one] Jedno vyhrané kolo.
        [few] { $rounds } vyhraná kola.
       *[other] { $rounds } vyhraných kol.
    }
rps-verdict-limit = Vedení při limitu { $rounds } kol.
rps-verdict-level = Při limitu { $rounds } kol bylo skóre vyrovnané.
rps-verdict-forfeit = **{ $name }** vzdává zápas.
rps-verdict-abandoned = Zápas nikdo nedohrál.

rps-habit = 🧠 { $sentence } Expert to viděl { $times }× z { $chances }.
rps-hunch = 🔍 Expert tuší: { $sentence } To je { $times } z { $chances }, možná náhoda. Zahraj si znovu a uvidíš.
rps-noHabit = 🔍 Expert ani po { $rounds }. kole nenašel žádný zvyk. Hraj znovu: sleduje tě dál.
rps-favourite = **{ $name }** má oblíbenou zbraň: { $weapon }.

rps-reflexes-repeats = **{ $name }** často opakuje stejnou zbraň.
rps-reflexes-switches = **{ $name }** často mění zbraň každé kolo.
rps-reflexes-staysAfterWin = **{ $name }** si po výhře často nechává zbraň.
rps-reflexes-switchesAfterLoss = **{ $name }** po prohře často mění zbraň.
rps-reflexes-climbs = **{ $name }** často volí, co bije vlastní minulou volbu.
rps-reflexes-descends = **{ $name }** často volí, co podlehne vlastní minulé volbě.
rps-reflexes-copies = **{ $name }** často kopíruje minulou volbu počítače.
rps-reflexes-counters = **{ $name }** často volí, co bije minulou volbu počítače.

rps-command-description = Zahraj si kámen, nůžky, papír s kamarádem nebo počítačem
rps-command-opponent = Vyzvi kamaráda
rps-command-mode = computer, open (hraje s tebou, kdo zvolí první) nebo watch (dva počítače)
rps-command-wins = Kolik kol je třeba vyhrát (výchozí 2)
rps-command-weapons = 3, 5 (s ještěrem a Spockem) nebo 7

## scorecard

scorecard-title = Zápis hry
scorecard-final = Konečné skóre: **{ $score }**
scorecard-unfinished =
    Dosavadní skóre: **{ $score }**
    Ještě lze dosáhnout: **{ $best }**
scorecard-totalDiffers = Řádek uvádí součet { $stated }, ale hody dávají { $total }.
scorecard-soFarLabel = Zatím
scorecard-finalLabel = Konečné skóre
scorecard-bestLabel = Maximum { $best }
scorecard-alt = Zápis hry, ve kterém stojí { $line }, se skóre { $score }.

scorecard-errors-notRolls = Hody musí být seznam počtů kuželek.
scorecard-errors-notText = Řádek zápisu musí být text.
scorecard-errors-notSkill = Úroveň musí být číslo od 0 do 1.
scorecard-errors-notRandom = Zdroj náhody musí dávat čísla od 0 do 1.
scorecard-errors-empty = V tom řádku nejsou žádné hody. Zkus třeba `X 7/ 9- 81`.
scorecard-errors-tooLong = Nejvyšší počet znaků v řádku zápisu je { $most }.
scorecard-errors-unfinished = Hra není dohraná: končí ve framu { $frame }.
scorecard-errors-gameOver = Hra končí framem { $frame }, ale následují další hody. Součet piš jako `= 167` a za jméno dej dvojtečku.
scorecard-errors-earlySpare = Frame { $frame }: před sparem musí být první hod, třeba `7/`.
scorecard-errors-lateStrike = Frame { $frame }: druhý hod nemůže být strike. Spare piš `7/`, a když druhý hod minul, `7-`.
scorecard-errors-notPins = Frame { $frame }: { $found } není počet kuželek od 0 do 10. Frame piš jako `7 2`, součet jako `= 167` a ostatní sloupce vynech.
scorecard-errors-unknownMark = Frame { $frame }: „{ $found }“ není bowlingová značka. Použij počty kuželek, `X`, `/`, `-`, `F` nebo `G`.
scorecard-errors-acrossFrames = Frame { $frame }: „{ $found }“ přesahuje do dalšího framu. Hledej chybějící nebo přebývající hod a každý frame piš zvlášť: `72` je sedm a dvě, `7-` je sedm a vedle.
scorecard-errors-missingBall = Ve framu { $frame } chybí hod. Přidej druhý: `{ $first }-` pro hod vedle, `{ $first }/` pro spare, nebo počet kuželek.
scorecard-errors-otherColumns = Řádek má před hody { $stated }, ale žádná celá hra v něm tolik nedává. Nech jen jméno a hody, třeba `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } vypadá jako součet, ale zápis potřebuje hody, třeba `X 7/ 9- 81`. U jediného framu piš hody zvlášť: `7 2`.
scorecard-errors-runningTotal = Frame { $frame }: mezisoučet je uveden jako { $stated }, ale hody dávají { $total }. Oprav ho, nebo mezisoučty vynech.
scorecard-errors-tooManyPins = Frame { $frame }: nejde shodit { $pins }, když stojí jen { $standing }. Spare se píše `{ $first }/`.
scorecard-errors-ambiguous =
    Frame { $frame }: `10` se dá číst dvěma způsoby.
    Jako strike: `{ $asStrike }`
    Jako jedna a vedle: `{ $asOneAndMiss }`
    Napiš místo toho `X` nebo `1-`, případně zkopíruj správný řádek.

scorecard-errors-doubts-dash = Frame { $frame }: pomlčka může značit hod vedle, nebo oddělovat dva hody.
scorecard-errors-doubts-longDash = Frame { $frame }: dlouhá pomlčka může značit jeden hod vedle, nebo dva.
scorecard-errors-doubts-padding = Frame { $frame }: znak za strikem může být hod vedle, nebo jen výplň prázdného políčka.
scorecard-errors-doubts-name = Frame { $frame }: není jasné, kde končí jméno. Dej za něj dvojtečku.
scorecard-errors-doubts-columns = Frame { $frame }: není jasné, které buňky jsou hody.

scorecard-errors-eitherLine =
    Buď: `{ $one }`
    Nebo: `{ $other }`
    Zkopíruj správný řádek.

scorecard-command-description = Spočítej hru ze skutečné bowlingové herny, nebo nějakou vymysli
scorecard-command-rolls = Značky nebo počty kuželek, třeba X 7/ 9- X nebo 10 7 3 9 0
scorecard-command-skill = Vymysli hru, od 0 (vždy mine) do 1 (vždy strike)

## settings

settings-title = Nastavení serveru
settings-language = **Jazyk:** { $language }
settings-automatic = automaticky
settings-timezone =
    { "" }**Časové pásmo:** { $zone }
    -# Další den začne { $time }.
settings-turnSeconds = **Čas na tah:** { $seconds } s
settings-boards = **Tabule:** { $style }

settings-styles-animated = animované
settings-styles-still = statické obrázky
settings-styles-text = jen text

settings-dailyChannel = **Karta dne:** { $channel }
settings-noChannel = vypnuto
settings-hiddenPlayers = **Skrytí hráči:** { $players }
settings-howTo = -# Nastavení změníš jeho volbou, třeba `/settings timezone:Berlin`, a vrátíš přes `default`.
settings-saved = ✅ Uloženo. Rozehrané hry si své nastavení nechávají.
settings-hidden = ✅ { $name } se nezobrazuje v žebříčcích, na kartách ani v obrázcích. `show_player` to vrátí.
settings-shown = ✅ { $name } se zase zobrazuje.
settings-needsServer = Nastavení patří k serverům.
settings-needsManageServer = Nastavení je pro lidi s oprávněním Spravovat server.

posting-notMember = Nejsem členem tohoto serveru, takže nemůžu psát sám od sebe. Požádej moderátora, ať mě přidá jako bota.
posting-lacks = Nemůžu psát do { $channel }, chybí mi tam oprávnění { $permissions }.
posting-either = Nemůžu psát do { $channel }. Pokud tu jsou nainstalované jen moje příkazy, požádej moderátora, ať mě přidá jako bota. Pokud už členem jsem, potřebuju tam oprávnění { $permissions }.
settings-permissions-viewChannel = Zobrazit kanál
settings-permissions-sendMessages = Posílat zprávy
settings-permissions-sendMessagesInThreads = Posílat zprávy ve vláknech
settings-permissions-embedLinks = Vkládat odkazy
settings-permissions-attachFiles = Přikládat soubory

settings-unknownLanguage = „{ $typed }“ mezi mé jazyky nepatří. Začni psát název a vyber návrh.
settings-unknownZone = Časové pásmo „{ $typed }“ neznám. Napiš velké město poblíž a vyber návrh, třeba `Europe/Berlin`.
settings-whichZone = „{ $typed }“ neurčuje jedno časové pásmo. Myslíš některé z těchto? { $zones }
settings-unknownPlayer = Nikoho jménem „{ $typed }“ tu neznám. Vyber návrh, nebo vlož ID uživatele.
settings-severalPlayers = Jméno „{ $typed }“ má víc lidí. Vyber návrh, nebo vlož ID uživatele.
settings-notHidden = { $name } není mezi skrytými.

settings-command-description = Zobraz nebo změň nastavení tohoto serveru
settings-command-language = Jazyk společných tabulí a karet
settings-command-timezone = Kdy začínají dny a měsíce: napiš město
settings-command-turnSeconds = Sekundy na každý tah ve hře s dalšími lidmi
settings-command-boards = animated (animované, výchozí), still (statické obrázky) nebo text (jen text)
settings-command-dailyChannel = Kam posílat kartu dne: kanál, vlákno nebo příspěvek ve fóru
settings-command-hidePlayer = Skryj někoho z žebříčků, karet a obrázků: jméno nebo ID uživatele
settings-command-showPlayer = Znovu zobraz skrytého hráče
settings-command-default = Vrať nastavení na výchozí hodnotu

## skunk

skunk-help =
    Házej dvěma kostkami, dokud si troufáš, pak dej Stop a body si zapiš. Jednička bere body z tahu, dvě jedničky celé skóre.
    - `/skunk` otevře stůl na pět kol
    - `opponent:` vyzve kamaráda
    - `computers:1` začne hned
    - `mode:race` se hraje do 100
    - `mode:party` pojme až 50 lidí

skunk-title-classic = Skunk
skunk-title-race = Skunk do 100
skunk-title-party = Skunk párty

skunk-round = { $title } · kolo { $round } z { $rounds }
skunk-raceRound = { $title } · kolo { $round }
skunk-rules =
    Házej dvěma kostkami, dokud si troufáš. Stop ti body zapíše.
    Jednička (skunk) bere body z tahu, dvě (hadí oči) všechny.

skunk-modes-classic-label = Klasika
skunk-modes-classic-rule = **Klasika:** pět tahů. Vítězí nejvyšší skóre, nebo první na 100.

skunk-modes-race-label = Závod
skunk-modes-race-rule = **Závod:** bez limitu kol. Vítězí první na 100.

skunk-modes-party-label = Párty
skunk-modes-party-rule = **Párty:** pět kol, společné kostky. Vítězí nejvyšší skóre.

skunk-suggestParty = 💡 **Párty** je o dost rychlejší.

skunk-levels-easy = 🤖 Obtížnost: lehká
skunk-levels-normal = 🤖 Obtížnost: střední
skunk-levels-expert = 🤖 Obtížnost: expert

skunk-roll = Hodit
skunk-hold = Stop
skunk-more = … a ještě { $players }, viz Detaily
skunk-players = Hráčů: { $players }

skunk-news-rolling =
    { $players ->
        [one] **{ $name }** riskuje **{ $points }**
        [few] { $players } hráči riskují **{ $points }**
       *[other] { $players } hráčů riskuje **{ $points }**
    }
skunk-news-held =
    { $players ->
        [one] **{ $name }** bere **{ $points }**
        [few] { $players } hráči berou **{ $points }**
       *[other] { $players } hráčů bere **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [one] Čas! **{ $name }** bere **{ $points }**
        [few] Čas! { $players } hráči berou **{ $points }**
       *[other] Čas! { $players } hráčů bere **{ $points }**
    }
skunk-news-skunk =
    { $players ->
        [one]
            { $points ->
                [0] Skunk! **{ $name }** bez bodů
               *[other] Skunk! **{ $name }** ztrácí **{ $points }**
            }
        [few]
            { $points ->
                [0] Skunk! Zasáhl { $players } hráče
               *[other] Skunk! { $players } hráči ztrácí **{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunk! Zasáhl { $players } hráčů
               *[other] Skunk! { $players } hráčů ztrácí **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [one]
            { $points ->
                [0] Hadí oči: **{ $name }**
               *[other] Hadí oči! **{ $name }** ztrácí **{ $points }**
            }
        [few]
            { $points ->
                [0] Hadí oči pro { $players } hráče
               *[other] Hadí oči! { $players } hráči ztrácí **{ $points }**
            }
       *[other]
            { $points ->
                [0] Hadí oči pro { $players } hráčů
               *[other] Hadí oči! { $players } hráčů ztrácí **{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [one] **{ $name }**: v sázce bylo **{ $points }**
        [few] { $players } hráči riskovali **{ $points }**
       *[other] { $players } hráčů riskovalo **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [one] Čas! **{ $name }** má stop
        [few] Čas! { $players } hráči mají stop
       *[other] Čas! { $players } hráčů má stop
    }
skunk-news-bestTurn =
    { $players ->
        [one] ⭐ Nejlepší tah: { $points }, **{ $name }**
        [few] ⭐ Nejlepší tah: { $points }, { $players } hráči
       *[other] ⭐ Nejlepší tah: { $points }, { $players } hráčů
    }

skunk-seatsDrawn = Kdo začne, určí na startu los.
skunk-opening = Mačkej **Hodit**, dokud si troufáš, a **Stop** body zapíše.
skunk-advice-first =
    { $players ->
        [one] Hází **{ $name }**.
        [few] Házejí { $players } hráči.
       *[other] Hází { $players } hráčů.
    }
skunk-advice-choose = **Stop** zapíše { $points }. **Hodit** přidá, pokud nepadne 1.
skunk-advice-own = **Stop** zapíše tvé body. **Hodit** přidá, pokud nepadne 1.
skunk-key-rounds = `+` v sázce · `x` skunk · `XX` hadí oči · `()` ztráta
skunk-key-race = `=` zapsáno · `+` v sázce · `x` skunk · `XX` hadí oči

skunk-legend-safe = Bez 1: přičti body
skunk-legend-skunk = Jedna 1: 0 bodů za tah
skunk-legend-snakeEyes = Dvě 1: ztrácíš vše
skunk-felt-rolling = v sázce
skunk-felt-held = zapsáno
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = Hadí oči!
skunk-felt-cutShort = nezapsáno
skunk-felt-winner =
    { $score ->
        [one] { $score } bod
        [few] { $score } body
       *[other] { $score } bodů
    }
skunk-total = Celkem
skunk-alt-dice = Na kostkách je { $roll }.
skunk-alt-card = Zápis hry. { $scores }.

skunk-sharedDice = Společné kostky: volí se naráz
skunk-odds = Skunk { PERCENT($skunk) }, hadí oči { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · rozhoz
skunk-playoff-tied = Shoda na { $score }! Rozhodnou kostky.
skunk-playoff-tiedAgain = Zase shoda! Ještě jeden tah.
skunk-playoff-rule = Vlastní kostky: lepší tah vítězí

skunk-verdict-target = První na stovce, se skóre { $score }.
skunk-verdict-highest = Nejvyšší skóre po pěti kolech: { $score }.
skunk-verdict-bestWhoStayed = Nejlepší z těch, kdo zůstali, se skóre { $score }.
skunk-verdict-tie = Shoda na { $score }, a při shodě prohrává, kdo hází dřív.
skunk-verdict-shared = Po pěti kolech shoda na { $score }.
skunk-verdict-playoff = Výhra v rozhozu po shodě na { $score }.
skunk-verdict-forfeit = U stolu už nikdo další není.
skunk-verdict-abandoned = U stolu nikdo nezůstal.

skunk-luck = 💨 Hodů: { $rolls }, skunků včetně hadích očí: { $skunks }. Očekáváno u poctivých kostek: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

skunk-details-score =
    { $score ->
        [one] { $name }: { $score } bod
        [few] { $name }: { $score } body
       *[other] { $name }: { $score } bodů
    }
skunk-details-place = { $place }. místo z { $players }
skunk-details-left = mimo hru
skunk-details-won = výhra
skunk-details-hasDice = na tahu
skunk-details-round = Kolo { $round }:
skunk-details-playoffRound = Rozhoz { $round }:

skunk-details-turn-rolling = v sázce { $points }
skunk-details-turn-held = zapsáno { $points }
skunk-details-turn-clock = čas vypršel, zapsáno { $points }
skunk-details-turn-skunk = skunk, ztráta { $lost }
skunk-details-turn-snakeEyes = hadí oči, ztráta { $lost }
skunk-details-turn-cutShort = nedohráno, v sázce { $points }

skunk-details-earlier = Neuvedených starších tahů: { $turns }.
skunk-details-latest = Poslední hody.
skunk-details-roundsKey = V závorkách je, co zapsaly poslední tahy.

skunk-timeout-held = Dal jsem za tebe Stop a zapsal { $points }.
skunk-timeout-rolled = Tah začíná hodem, tak jsem za tebe hodil { $roll } a dal Stop na { $points }.
skunk-timeout-bust = Tah začíná hodem, tak jsem hodil za tebe: { $roll }, a za jedničku není nic.
skunk-timeout-wiped = Tah začíná hodem, tak jsem hodil za tebe: hadí oči ti smazaly všechny body ({ $points }).
skunk-timeout-nothing = Tvůj tah nic nepřinesl.

skunk-notDue-held = Tvůj Stop zapsal { $points }.
skunk-notDue-clock = Čas vypršel, tak jsem dal Stop a zapsal ti { $points }.
skunk-notDue-bust = Padla ti jednička, a tím tvůj tah skončil.
skunk-notDue-nextRound = Do hry se vrátíš v dalším kole.
skunk-notDue-othersFinish = Ostatní ještě házejí.
skunk-notDue-notInPlayoff = V rozhozu jsou jen ti, kdo se dělí o první místo.

skunk-review-title = Skunk · rozbor
skunk-review-chance = Tvoje šance na výhru
skunk-review-rounds = Kolo
skunk-review-alt = Graf tvé šance na výhru, hod po hodu. Čísla jsou v textu.
skunk-review-start = Na začátku: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Po { $round }. kole: { PERCENT($chance, digits: 1) }
skunk-review-end = Na konci: { PERCENT($chance, digits: 1) }
skunk-review-range = Během hry byla nejvýš na { PERCENT($high, digits: 1) } v kole { $highRound } a nejníž na { PERCENT($low, digits: 1) } v kole { $lowRound }.
skunk-review-costliest = Nejdražší volba

skunk-review-choice-roll = V kole { $round }, za stavu { $score }–{ $rival }, **házíš** s { $atRisk } v sázce.
skunk-review-choice-hold = V kole { $round }, za stavu { $score }–{ $rival }, dáváš **Stop** s { $atRisk } v sázce.
skunk-review-choice-clock = V kole { $round }, za stavu { $score }–{ $rival }, tě **zastavil čas** s { $atRisk } v sázce.

skunk-review-instead = Odtud Hodit vyhrává { PERCENT($roll, digits: 1) } her a Stop { PERCENT($hold, digits: 1) }.
skunk-review-tally = Optimální volby: { $good } z { $choices }.
skunk-review-flawless = ✨ Každé tvé Hodit i Stop bylo nejlepší možné. Zbytek byl na kostkách.
skunk-review-noChoice = Na volbu mezi Hodit a Stop u tebe ani jednou nedošlo.
skunk-review-method = Šance jsou přesné, při nejlepší hře obou stran.

skunk-hint-roll = 🎲 Expert by **házel**.
skunk-hint-hold = ✋ Expert by dal **Stop**.
skunk-hint-chances = Při nejlepší hře obou stran vyhraješ v { PERCENT($roll, digits: 1) } případů, když hodíš, a v { PERCENT($hold, digits: 1) }, když dáš Stop.
skunk-hint-firstRoll = Tah začíná hodem. Při nejlepší hře obou stran odtud vyhraješ v { PERCENT($roll, digits: 1) } případů.

skunk-command-description = Pokoušej štěstí se dvěma kostkami
skunk-command-opponent = Vyzvi kamaráda
skunk-command-mode = classic (pět kol), race (do 100) nebo party (společné kostky, až 50 hráčů)
skunk-command-computers = Začni hned proti tolika počítačům

## stats

stats-title = Bilance na tomto serveru
stats-titleElsewhere = Bilance mimo servery
stats-none = Zatím žádné dohrané hry.
stats-bot = Boti žádnou bilanci nemají.
stats-onlyOwn = Mimo server vidíš jen svou vlastní bilanci.
stats-record =
    { $wins ->
        [one] { $wins } výhra
        [few] { $wins } výhry
       *[other] { $wins } výher
    }, { $losses ->
        [one] { $losses } prohra
        [few] { $losses } prohry
       *[other] { $losses } proher
    }
stats-people = Proti lidem: { $record }
stats-computers = Proti počítačům: { $record }
stats-streak = Výher v řadě { $now }, rekord { $best }
stats-leagues = 👑 Ligové tituly ({ $titles }): { $months }
stats-handicaps = 🎯 Tituly s hendikepem ({ $titles }): { $months }
stats-tournaments = 🏆 Vyhrané turnaje ({ $titles }): { $games }
stats-dailyStreak = 🔥 Dní v řadě: { $days }

stats-command-description = Ukaž bilanci hráče na tomto serveru
stats-command-player = Čí bilance (výchozí je tvoje)

## tournament

tournament-titles-bowling = Turnaj v bowlingu
tournament-titles-rps = Turnaj kámen, nůžky, papír
tournament-titles-skunk = Turnaj ve Skunku

tournament-formats-bowling = Každý má { $minutes } min na jednu hru na stejné dráze. Top { $finalists } hraje finále naživo.
tournament-formats-rps = Kámen, nůžky, papír na vyřazení: hraje se do { $wins }, ve finále do { $finalWins }.
tournament-formats-skunk = Jedna Skunk párty pro všechny. Shodu na prvním místě rozhodne rozhoz.

tournament-field =
    { $players ->
        [one] { $players } hráč
        [few] { $players } hráči
       *[other] { $players } hráčů
    }

tournament-buttons-bowl = Hrát
tournament-buttons-manage = Spravovat
tournament-buttons-callOff = Zrušit turnaj
tournament-buttons-again = Zopakovat
tournament-buttons-setStart = Nastavit začátek
tournament-buttons-stopRepeating = Neopakovat
tournament-buttons-claim = Převzít titul

tournament-rounds-qualifier = Kvalifikace
tournament-rounds-of = Nejlepších { $players }
tournament-rounds-quarter = Čtvrtfinále
tournament-rounds-semi = Semifinále
tournament-rounds-final = Finále
tournament-rounds-forPlaces = Rozhoz o finále
tournament-rounds-forTitle = Rozhoz o titul

tournament-card-empty = Zatím nikdo. Klepni na Přidat se!
tournament-card-startedBy = Začne, až { $name } klepne na Start.
tournament-card-startsAt = ⏰ Začátek: { $date } ({ $time })
tournament-card-weekly = 🔁 Každý týden v tento čas
tournament-card-weeklyMixed = 🔁 Každý týden, hry se střídají
tournament-card-organiser = -# Pořádá { $name }
tournament-card-bowling = 🎳 Hrají: { $names }
tournament-card-yetToBowl = ⏳ Ještě nehráli: { $names }
tournament-card-stillIn = ve hře: { $players }
tournament-card-underWay = 🎲 Hraje se. Hráčů: { $players }.
tournament-card-more = a ještě { $others }

tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }** – { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** vítězí kontumačně, { $loser } končí
tournament-bracket-lead = **{ $winner }** při přerušení vede, { $loser } končí
tournament-bracket-seed = **{ $winner }** postupuje losem, { $loser } končí
tournament-bracket-bye = { $name } má volný los
tournament-bracket-free = volný los
tournament-bracket-playing = Právě se hraje
tournament-bracket-alt = Pavouk turnaje. Jako text ho ukážou Detaily.

tournament-details-podium = Stupně vítězů
tournament-details-entrants = Účastníci
tournament-details-bowling = Právě hrají
tournament-details-yetToBowl = Ještě nehráli

tournament-news-started = 🏆 **{ $title }** začíná!

tournament-news-firstStep-bowling = Klepni na Hrát a odehraj kvalifikaci.
tournament-news-firstStep-rps = Zmíním tě, až přijde na řadu tvůj zápas.
tournament-news-firstStep-skunk = Kostky jsou hned níž.

tournament-news-lastCall = ⏰ Všichni čekají na tebe. Pokud nezačneš hrát, kvalifikace skončí { $time }.
tournament-news-forPlaces = 🎳 Shoda na hraně postupu! O finále rozhodne rozhoz.
tournament-news-final = 🎳 Kvalifikace skončila. Je tu finále!
tournament-news-forTitle = 🎳 Finále skončilo shodou! O titulu rozhodne rozhoz.
tournament-news-through = Postupují: { $names }
tournament-news-missed = Tentokrát to nevyšlo, ale díky za hru: { $mentions }
tournament-news-lead = { $mention } Tvůj zápas nikdo nedohrál. Vedení bylo tvoje, takže postupuješ.
tournament-news-seed = { $mention } Tvůj zápas nikdo nedohrál. Bylo vyrovnáno a v losu jsi výš, takže postupuješ.
tournament-news-claim = { $mention } Všichni ostatní odešli! Titul je tvůj, pokud ho převezmeš. Čas vyprší { $time }.
tournament-news-champion = 🎉 { $mention } získává titul!
tournament-news-peteredOut = Po { $weeks } týdnech bez hráčů pravidelný herní večer skončil.

tournament-calledOff-cancelled = Zrušeno pořadatelem nebo moderátorem.
tournament-calledOff-tooFew = Zrušeno: nepřihlásili se ani dva lidé.
tournament-calledOff-neverStarted = Zrušeno: nikdo ho do 24 hodin nespustil.
tournament-calledOff-nobodyPlayed = Zrušeno bez šampiona: nikdo ze zbývajících neudělal tah.
tournament-calledOff-unreachable = Zrušeno: do tohoto kanálu už jsem nemohl psát.
tournament-calledOff-stopped = Zrušeno: rozhodující hra byla ukončena.

tournament-prompts-quit = Odejít z turnaje? Vzdáš rozehranou hru a nebudeš se moct vrátit.
tournament-prompts-stop = Zrušit turnaj všem? Rozehrané hry skončí a šampion nebude.
tournament-prompts-manage = Co chceš změnit? Účastník, kterého odebereš, se nemůže vrátit.
tournament-prompts-start = Vyber den a čas. Všichni přihlášení zůstávají.
tournament-prompts-thisWeekOnly = V dalších týdnech platí obvyklý čas.
tournament-prompts-stopsWeekly = Skončí i týdenní herní večer.
tournament-prompts-lastWeek = Tento turnaj proběhne a bude poslední.
tournament-prompts-removed = { $name } už v turnaji není.
tournament-prompts-claimed = Titul byl převzat.

tournament-refusal-needsServer = Turnaj potřebuje kanál na serveru, protože jeho tabule musím posílat sám.
tournament-refusal-oneAtATime = V tomto kanálu už turnaj je a může tu být jen jeden najednou.
tournament-refusal-weeklyForModerators = Týdenní herní večer zakládá někdo s oprávněním Spravovat zprávy. Pro jeden turnaj vynech `repeat`.
tournament-refusal-weeklyNeedsStart = Týdenní herní večer potřebuje den a čas, třeba `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` bere každý týden jinou hru, takže potřebuje `repeat:weekly`.
tournament-refusal-tooMany = Na tomto serveru už pořádáš nejvyšší možný počet turnajů ({ $most }). Jeden zruš přes Spravovat, nebo počkej, až skončí.
tournament-refusal-referee = Kdo z turnaje odebral hráče, nemůže v něm hrát.
tournament-refusal-longName = Hodnota `name` je moc dlouhá: nejvýš { $most } znaků.
tournament-refusal-full = Turnaj je plný: pojme { $most } hráčů.
tournament-refusal-closed = Turnaj už začal a další přihlášky nebere.
tournament-refusal-over = Tento turnaj skončil.
tournament-refusal-removed = Z tohoto turnaje tě odebrali.
tournament-refusal-out = V tomto turnaji už nejsi.
tournament-refusal-notIn = V tomto turnaji už žádnou hru nemáš, takže není odkud odejít.
tournament-refusal-notEntered = { $name } v tomto turnaji není.
tournament-refusal-notOrganiser = To je na pořadateli nebo někom s oprávněním Spravovat zprávy.
tournament-refusal-tooFew = Jsou potřeba aspoň dva hráči. Jestli chceš hrát taky, klepni na Přidat se.
tournament-refusal-qualifierOver = Kvalifikace skončila.
tournament-refusal-bowled = Kvalifikaci máš odehranou. Dám ti vědět, jestli jdeš do finále.

tournament-doubts-unreadable = Žádný čas v tom nevidím. Zkus `20:00`, `Fri 8pm` nebo `in 30 min`.
tournament-doubts-past = Ten čas už uplynul.
tournament-doubts-tooFar = To je moc daleko: turnaj musí začít do { $days } dní.
tournament-doubts-which = Kdy má začít? Klepni na čas, nebo napiš příkaz znovu.

tournament-readIn = -# Časy platí v pásmu serveru ({ $zone }), které změníš přes `/settings`.

tournament-command-description = Uspořádej turnaj, ze kterého vzejde jediný šampion
tournament-command-game = Co se hraje (výchozí je bowling). Při týdenním večeru mixed hry střídá
tournament-command-name = Název turnaje, třeba Páteční pohár
tournament-command-starts = Kdy: 20:00, Fri 8pm, in 30 min (výchozí: až klepneš na Start)
tournament-command-repeat = Opakuj ho každý týden v tento čas (pro moderátory)
