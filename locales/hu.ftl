### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Bowling
kinds-daily = Napi pálya
kinds-rps = Kő-papír-olló
kinds-skunk = Skunk

## names

names-computer = Gép
names-computerTag = CPU
names-anyone = Bárki
names-deleted = Törölt játékos
names-others = még { $others } fő
names-hidden = Rejtett játékos

## buttons

buttons-join = Beszállok
buttons-leave = Kilépés
buttons-start = Indítás
buttons-addComputer = Gép hozzáadása
buttons-removeComputer = Gép elvétele
buttons-decline = Elutasítom
buttons-accept = Elfogadom
buttons-rematch = Visszavágó
buttons-hint = Tipp
buttons-bottom = Alulra
buttons-bringBack = Hozd vissza
buttons-giveUp = Feladom
buttons-friends = Barátokkal
buttons-computer = Gép ellen
buttons-challenge = Vagy hívd ki egy barátod…
buttons-previous = Előző
buttons-next = Következő
buttons-cancel = Mégse
buttons-details = Részletek
buttons-review = Elemzés
buttons-apart = Gurítok most
buttons-together = Együtt
buttons-kick = Kizárás…

## lobby

lobby-seated = Játékosok: { $seated }/{ $most }
lobby-host = { $name } (házigazda)
lobby-alone = Nincs itt senki? Indítás: gép ellen.
lobby-rematchCall = { $mentions } Visszavágó? Nyomd meg: Beszállok.

## board

challenge-call = { $mention }, { $name } kihívott!
challenge-apart = **Gurítok most**: saját pályán, azonnal. Ha mindketten végeztetek, összevetem a pontokat.
challenge-together = **Együtt**: egy élő táblán, ha { $minutes } percen belül mindketten megnyomjátok.
challenge-ready = ✋ { $name } eddig vár a közös játékra: { $time }.

board-challenge = { $mention }, { $name } kihívott! Lépj, ha elfogadod.
board-openChallenge = { $name } bárkivel kiáll. Aki először lép, játszik!
board-waitingFor = ⏳ Soron: { $names }
board-late = ⏰ Lejárt az idő: { $names }
board-deadline = -# Határidő: { $time }
board-closes = -# Lejár: { $time }
board-moved = -# A játék lejjebb került. Keresés: `/game board`
board-gone = 🚪 Kiesett: { $names }
board-summons = { $mentions } Kezdünk!
board-cardMoved = -# A kártya lejjebb került.
board-thinking = -# Pillanat…

## final

final-winners =
    { $winners ->
        [one] 🏆 { $names } nyert!
       *[other] 🏆 Győztesek: { $names }!
    }
final-finished = 🏁 { $name } végzett!
final-noWinner = 🏁 Nincs győztes
final-left = Kilépett: { $names }
final-timedOut = Késett: { $names }
final-personalBest = ⭐ Egyéni csúcs: { $bests }

final-bests-score = { $name } ({ $score })
final-bests-milestone = { $name } ({ $score }, az első 200)
final-bests-streak = { $name } (sorban { $wins } győzelem)

final-series = Állás { $games } játék után: { $scores }
final-stoppedBy = { $name } leállította.
final-countsFor = Így is beszámít: { $names }.
final-countsAs = **{ $score }** pontnak számít.
final-countsForNobody = Senkinek sem számít.
final-uncontested = Nem számít: mindkét félnek lépnie kell.
final-tooOften = Nem számít: ugyanazok ellen napi három győzelem a határ.

## endings

endings-abandoned = Az utolsó ember is kiesett, így a játék véget ért.
endings-stopped = A játékot leállították.
endings-expired = Túl sokáig várt, ezért lejárt.
endings-declined = A kihívást elutasították.
endings-cancelled = Még kezdés előtt lefújták.
endings-replaced = Újabb játék lépett a helyére.
endings-hidden = A Discord itt csak neked mutatja az üzeneteimet, így más nem tudna játszani. Kérj meg egy moderátort, hogy adjon hozzá a szerverhez, vagy adja meg a Külső alkalmazások használata jogot, vagy játssz privát üzenetben.
endings-undelivered = Tíz percig nem tudtam megjeleníteni a táblát, ezért lefújtam a játékot.
endings-erased = Lezárva, mert a játékosa törölte az adatait.

## prompts

prompts-reallyLeave = Kilépsz ebből a játékból?
prompts-alreadyPlaying = Itt már benne vagy egy ilyen játékban.
prompts-left = Kiléptél a játékból.
prompts-alreadyOut = Már nem vagy benne abban a játékban.
prompts-joinedRematch = Benne vagy. A visszavágó lejjebb van.

prompts-costs-loss = A kilépés vereségnek számít.
prompts-costs-try = Ezen a pályán nincs második próba.
prompts-costs-place = Kiesel a versenyből.

prompts-finished = Végeztél, az eredményed érvényes. Nem kell megvárnod a többieket.
prompts-cancelled = Semmi sem változott.

## refusal

refusal-spectator = Nem vagy benne ebben a játékban. A `/help` megmutatja, hogyan indíts sajátot.
refusal-notYourTurn = Nem te jössz.
refusal-alreadyChosen = Ezt választottad: { $choice }, és ez marad. Várjuk a többieket.
refusal-illegalMove = Ez a lépés most nem lehetséges.
refusal-withdrawn = Kiestél ebből a játékból.
refusal-over = Ez a játék véget ért.
refusal-started = Az a játék már elkezdődött.
refusal-gone = Ezt a játékot már nem tárolom. A `/help` megmutatja, hogyan indíts újat.
refusal-unknownButton = Ez a gomb egyik itteni játékhoz sem tartozik.
refusal-unknownCommand = Ez a parancsom már nincs meg. A `/help` felsorolja a meglévőket.
refusal-noHint = Tipp csak olyan játékban jár, ahol egy ember játszik.
refusal-full = Ez az asztal megtelt: { $most } hely van.
refusal-tooManyForMode = Abban a módban csak { $most } hely van.
refusal-joinFirst = Előbb nyomd meg a Beszállok gombot.
refusal-hostFirst = Erről egyelőre a házigazda dönt. Az asztalnál { $time } bárki megteheti.
refusal-hostOnly = Csak a házigazda válthat módot.
refusal-ownChallenge = Ez a saját kihívásod. A Kilépés gombbal vonhatod vissza.
refusal-yourself = Magadat nem hívhatod ki. Válassz egy barátot, vagy engem, ha gép ellen játszanál.
refusal-otherBot = Más botok nem tudnak gombot nyomni. Válassz egy barátot, vagy engem, ha gép ellen játszanál.
refusal-rematchForPlayers = Visszavágót csak az kérhet, aki ebben a játékban játszott.
refusal-mayNotEnd = Mások játékának leállításához Üzenetek kezelése jog kell. Kilépni így tudsz: `/game leave`.
refusal-stake = Még versenyben vagy, ezért nem zárhatsz ki játékost, nem állíthatsz le játékot, és le sem fújhatod a versenyt. Kiléphetsz, vagy szólhatsz egy moderátornak, aki nem játszik.
refusal-justMoved = Ez a kártya épp most került alulra. Legközelebb { $time } mozgatható.
refusal-channelLimit = Ebben a csatornában { $most } játék fut, ez a felső határ. Fejezz be egyet, vagy menj másik csatornába.
refusal-playerLimit = { $most } futó játékban vagy benne, ez a felső határ. Előbb fejezz be vagy hagyj ott egyet.
refusal-startLimit = Ez jó sok új játék. A következőt { $time } indíthatod.
refusal-removed = Kizártak ebből a játékból.
refusal-mayNotRemove = Játékost csak a házigazda zárhat ki, vagy akinek van Üzenetek kezelése joga.
refusal-reviewForPlayers = Az elemzés azoknak szól, akik játszottak ebben a játékban.
refusal-reviewLater = Mások még guríthatnak ezen a pályán. Az elemzés a zárás után nyílik meg.

## trouble

trouble-busy = Az adatbázisomat zárolta egy másik program, így ez nem számított. A játékod megvan: próbáld újra kicsit később.
trouble-full = Megtelt a lemezem, így ez nem számított. A játékod megvan: szólj az üzemeltetőmnek, aztán próbáld újra.
trouble-readOnly = Az adatbázisom csak olvasható, így ez nem számított. A játékod megvan: szólj az üzemeltetőmnek, aztán próbáld újra.
trouble-broken = Nem tudok írni a lemezemre, talán megtelt, így ez nem számított. Szólj az üzemeltetőmnek, aztán próbáld újra.
trouble-damaged = Megsérült az adatbázisom, így ez nem számított. Szólj az üzemeltetőmnek, hogy állítson vissza egy mentést.
trouble-unexpected = Valami elromlott nálam, így ez nem számított. Próbáld újra.
trouble-notShown = Ezt nem tudtam itt megjeleníteni: lehet, hogy a gondolatmenet zárolva van, vagy egy szűrő megfogta. Minden játék el van mentve.
trouble-messageGone = Azt az üzenetet törölték. Ha játék volt, a `/game board` visszahozza.

## news

news-late = { $mentions } Lejárt az idő. { $story }
news-forfeited = { $mentions } Lejárt az idő, így kiestél ebből a játékból.
news-boardGone = A `/game board` visszahozza a táblát.
news-safeMove = Léptem helyetted.
news-oneMoreMiss = Ha a következőt is kihagyod, kiesel.
news-notAwaited = Lépek helyetted, amíg újra meg nem nyomsz valamit.
news-ready = { $mentions } { $name } készen áll! Nyomd meg pár percen belül az Együtt gombot, vagy bármikor a Gurítok most gombot.
news-accepted = { $mentions } { $name } elfogadta a kihívásodat!
news-awaited = { $mentions } Te jössz! Az idő { $time } lejár.
news-over = { $mentions } A játékod véget ért.

## options

options-invalid = Ez a `{ $option }` érték nem jó. Ezek lehetnek: { $allowed }
options-range = { $least }–{ $most }
options-clash = `{ $first }` és `{ $second }` ellentmond egymásnak. Hagyd el az egyiket.
options-tooManyComputers = Ebben a módban { $most } gépnek van hely. A `mode:party` többet is fogad.
options-rollsOrSkill = Pontozáshoz add meg a `rolls` értékét, például `X 7/ 9- X`, kitalált játékhoz pedig a `skill` értékét.
options-level = Milyen jól játszanak a gépek (alapból normal)

## manage

manage-none = Nincs futó játékod ebben a csatornában.
manage-noneToEnd = Itt nincs olyan játék, amelyet leállíthatnál. Mások játékához Üzenetek kezelése jog kell.
manage-noMatch = Erre egyik itteni futó játékod sem illik. Válassz a javaslatok közül.
manage-nothingLive = Ebben a csatornában nincs leállítható játék. Versenyt a kártyáján, a Kezelés alatt lehet lefújni.
manage-noMatchToEnd = Erre a csatorna egyik játéka sem illik. Válassz a javaslatok közül.
manage-several = Itt több játék is fut. Válassz egyet a `game` opcióval:
manage-ended = A játék leállt.

manage-command-description = Játék megkeresése, elhagyása vagy leállítása ebben a csatornában
manage-command-board = A játékod táblájának újraküldése alulra
manage-command-leave = Kilépés a játékodból
manage-command-end = Játék leállítása (a saját szólójátékod, vagy Üzenetek kezelése joggal bármelyik)
manage-command-game = Melyik játék, ha több is van

## levels

levels-easy = Könnyű
levels-normal = Normál
levels-expert = Profi

## stepUp

stepUp-normal = Tovább: normál szint
stepUp-expert = Állj ki a profival

## bowling

bowling-title = Bowling
bowling-turn = { $frame }. frame, { $ball }. golyó
bowling-lobby =
    Tíz frame, egy gomb egy gurítás, mindenki egyszerre.
    A pálya közös, tanuljatok egymás hibáiból.
bowling-help =
    Tíz frame, egy gomb egy gurítás. Az Erős hozza a legtöbb strike-ot, a Csavart elnézőbb. A rejtett olaj mindkettőt eltéríti, és játék közben szárad.
    - `/bowl`: azonnal indul
    - `opponent`: barát kihívása
    - `mode:group`: lobbi nyitása
    - `mode:daily`: napi egy próba
bowling-dailyRules = Egy próba a szerver napi pályáján.

bowling-styles-power = Erős
bowling-styles-straight = Egyenes
bowling-styles-hook = Csavart

bowling-opening-alone = **{ $name }**, válassz golyót: ⚡ vagy 🪝. A nyilakkal oldalra célzol.
bowling-opening-company = Válasszatok golyót: ⚡ vagy 🪝. A nyilakkal céloztok.

bowling-balls-power = { $ball }: jól célozva sok strike
bowling-balls-straight = { $ball }: nem tér el, spare-re
bowling-balls-hook = { $ball }: kanyarodik, elnézőbb

bowling-aims-left = { $style } { $steps } balra
bowling-aims-centre = { $style } középre
bowling-aims-right = { $style } { $steps } jobbra

bowling-patterns-house-name = Házi olaj
bowling-patterns-house-note = Enyhe, lassan szárad.

bowling-patterns-long-name = Hosszú olaj
bowling-patterns-long-note = Jobbra visz, de az Erős felszárítja.

bowling-patterns-short-name = Rövid olaj
bowling-patterns-short-note = Gyorsan szárad, hamar balra visz.

bowling-patterns-patchy-name = Foltos olaj
bowling-patterns-patchy-note = Frame-enként kicsit változik.

bowling-practice = Edzés, tét nélkül
bowling-computerSkill = A gép szintje: { $skill }

bowling-hints-oil = A rejtett olaj eltérít.
bowling-hints-drift = Az Erős egyre inkább balra megy.
bowling-hints-left = Célozz most inkább balra.
bowling-hints-right = Célozz most inkább jobbra.
bowling-hints-again = Jól céloztál a zsebre.
bowling-hints-pin = { $button } célpontja: { $pin }. bábu.
bowling-hints-corner = { $pin }. bábu: kifelé húz, próbáld: { $button }
bowling-tips-mixed = Tíz bábunál a felső sor az Erős.

bowling-atPocket-on = Pont a zsebbe.
bowling-atPocket-left = A zsebtől { $cm } cm-re balra.
bowling-atPocket-right = A zsebtől { $cm } cm-re jobbra.

bowling-atPin-on = { $pin }. bábu: telibe.
bowling-atPin-left = { $pin }. bábu: { $cm } cm balra.
bowling-atPin-right = { $pin }. bábu: { $cm } cm jobbra.

bowling-stand =
    { $howMany ->
        [one] Áll még: { $pins }. bábu.
       *[other] Még áll: { $pins }.
    }
bowling-missed = Megmaradt: { $pins }.
bowling-facing =
    { $howMany ->
        [one] { $pins }. bábu
       *[other] áll: { $pins }
    }
bowling-allStand = Mind áll.
bowling-pins = { $pins } fa

bowling-crowd-strikes = { $strikes } strike
bowling-crowd-spares = { $spares } spare
bowling-crowd-nothing = Mindenkinél maradt bábu.

bowling-offset-left = { $cm } cm balra
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm jobbra

bowling-firstBalls-heading = Előző első golyók:

bowling-splitKey = s = split
bowling-withdrawn = Feladta

bowling-calls-strike = Strike!
bowling-calls-double = Dupla!
bowling-calls-turkey = Turkey!
bowling-calls-run = Sorban { $strikes }!
bowling-calls-perfect = Tökéletes 300!
bowling-calls-spare = Spare!
bowling-calls-split = Split!
bowling-calls-splitMade = Split leütve!
bowling-calls-gutter = Csatorna!

bowling-leaves-bedposts = Kapufák!
bowling-leaves-bigFour = Nagy négyes!
bowling-leaves-greekChurch = Görög templom!
bowling-leaves-babySplit = Baby split!
bowling-leaves-sourApple = Savanyú alma!
bowling-leaves-bucket = Vödör!
bowling-leaves-washout = Washout!

bowling-oil-revealed = Az olaj sodrása (Csavart): eleinte { $first }, végül { $last }.
bowling-oil-secret = Az olaj titok marad.

bowling-rollOff-title = Szétdobás
bowling-rollOff-ball = { $ball }. golyó
bowling-rollOff-rules = Egy-egy golyó { $places } helyért. Döntetlennél újra.
bowling-rollOff-standing = { $bowlers } gurít { $places } helyért.
bowling-rollOff-through = Bejutott
bowling-rollOff-out = Kiesett

bowling-timeout-strike = Gurítottam helyetted egy középső gombbal, és strike lett.
bowling-timeout-spare = Gurítottam helyetted egy középső gombbal, és meglett a spare.
bowling-timeout-felled = Gurítottam helyetted egy középső gombbal: { $standing } bábuból { $pins } dőlt el.
bowling-timeout-waiting = Egy középső gombot választottam helyetted.

bowling-notDue-sitsOut = A strike-oddal kész ez a frame. A következőben gurítasz újra.
bowling-notDue-finished = Mind a tíz frame-ed megvan. A többiek még befejezik a sajátjukat.
bowling-notDue-through = Továbbjutottál. A holtversenyben állók újra gurítanak.
bowling-notDue-out = Kiestél a szétdobásból. A holtversenyben állók újra gurítanak.

bowling-details-history = Golyóról golyóra, a céltól való eltéréssel:
bowling-details-aiming = A középső gombok a zsebre céloznak, az első bábutól kicsit jobbra, vagy az elülső állva maradt bábura. Egy lépés { $rackCm } cm, állva maradt bábuknál { $leaveCm } cm.
bowling-details-drying = Ahogy szárad a pálya, a golyók egyre inkább balra érkeznek.
bowling-details-marks = A képen a zöld sáv a zseb, a pontok az előző frame-ek első golyói.
bowling-details-nothing = Egy golyó sem gurult.

bowling-review-title = Elemzés
bowling-lessons-power = Kezdj { $power } golyóval, ez hozza a legtöbb strike-ot, lépj jobbra, ahogy szárít, s ha elfogy a gomb, jöhet a { $hook }.
bowling-lessons-drift = Minden { $power } golyó szárítja a pályát, így a következő kb. { $cm } cm-rel balra érkezik: lépj jobbra időben.
bowling-lessons-hook = Ha egyik { $power } gomb sem talál a zsebbe, válts { $hook } golyóra, mert az elnézőbb.
bowling-lessons-aim = Az olaj hasonlóan viszi a golyókat, ezért az előző hibáddal ellentétesen célozz.
bowling-lessons-spare = Spare-hez a középső { $straight } kell, azt nem téríti el az olaj.
bowling-lessons-corner = A 7-es vagy 10-es bábura egy lépéssel beljebb guríts { $straight } golyót, mert a pálya kifelé lejt.
bowling-review-atRack = { $frame }. frame: { $better } strike-esélye { PERCENT($chance) } volt, a tiéd ({ $chosen }) { PERCENT($chosenChance) }.
bowling-review-atPins = { $frame }. frame, állt: { $pins }. { $better } esélye { PERCENT($chance) } volt, a tiéd ({ $chosen }) { PERCENT($chosenChance) }.
bowling-review-noLesson = Nincs mit javítani: egyik gomb sem volt egyértelműen jobb.
bowling-review-goodLuck = A szerencse kb. **{ $points }** pontot hozott neked.
bowling-review-badLuck = A balszerencse kb. **{ $points }** pontodba került.

bowling-review-labels-oil = Olaj hatása
bowling-review-labels-left = Bal
bowling-review-labels-target = Cél
bowling-review-labels-right = Jobb
bowling-review-labels-example = Golyó a tippből

bowling-review-alt = Grafikon az olaj hatásáról a játék során, és arról, hová érkeztek a golyók.

bowling-verdicts-alone = Tíz frame, { $score } pont.
bowling-verdicts-won = Tíz frame után { $score }–{ $second } a vége.
bowling-verdicts-tied = Tíz frame után egyaránt { $score } pont, a győzelem közös.
bowling-verdicts-rollOff = A szétdobás eldőlt, { $through } fő jut tovább.
bowling-verdicts-nobodyLeft = Senki sem maradt a játék végéig.

bowling-alt-lane = A bábuk és az eredménylap.
bowling-alt-opening = Mind a tíz bábu áll.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, áll: { $pins }.

bowling-costOfLeaving = { $score } pontként számít az átlagodba, minden kihagyott frame { $pins } fát ér.

bowling-stats-average = Átlag: **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }**, { $games } játékból
bowling-stats-scope = Napi és versenyjátékokkal együtt
bowling-stats-high = Csúcs: **{ $score }**
bowling-stats-strikes = Strike: { PERCENT($share) }
bowling-stats-spares = Spare: { PERCENT($share) }
bowling-stats-latest = Legutóbb: { $scores }
bowling-stats-recent = Utolsó { $games } játék, bármilyen fajta
bowling-stats-chartAverage = Átlag: { $average }
bowling-stats-oldest = Legrégebbi
bowling-stats-newest = Legújabb
bowling-stats-abandoned = { $games } félbehagyott játék

bowling-command-description = Tíz frame bowling, egyedül vagy barátokkal
bowling-command-opponent = Hívd ki egy barátodat
bowling-command-mode = solo, group (lobbi legfeljebb 8 főnek), computer vagy daily (napi egy próba)
bowling-command-skill = Gépi ellenfél, 0 (mindig mellé) és 1 (mindig strike) között
bowling-command-pattern = Edzés egy olajmintán, tét nélkül: house, long, short vagy patchy

## daily

daily-needsServer = A napi pálya szerveren belüli verseny, itt nem játszható.
daily-closed = Ez a napi pálya bezárt. A következő { $time } nyit.
daily-alreadyPlayed = Ma már próbálkoztál. Az új pálya { $time } nyit.
daily-result = 🎳 { $name }: **{ $score }** fa a napi pályán.
daily-standing = Eddigi helyezés: { $place }/{ $field } · széria: { $days } nap
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Megosztás
daily-alreadyShared = Ezt már megosztottad.
daily-nothingToShare = Erről a napról nincs megosztható eredményed.
daily-overAverage = 📈 { $pins } az átlag ({ $average }) fölött
daily-underAverage = 📉 { $pins } az átlag ({ $average }) alatt
daily-onAverage = Épp az átlag: { $average }
daily-nextToCatch = Előtted a ligában: { $name } (+{ $pins })
daily-leadsLeague = 👑 Vezeted a havi ligát.
daily-splitMade = ✨ Megvan a split: { $pins }!
daily-crossedMidnight = -# 🌙 Éjfél után ért véget, a kezdőnaphoz számít: { $day }
daily-nothingToReview = Ezen a napi pályán nincs kész játékod, így nincs mit elemezni.
daily-bowl = Gurítok
daily-yesterday = 👑 Tegnap: { $names } · **{ $score }**
daily-run = 📅 A szerver szériája: { $days } nap
daily-nobodyYet = Még nincs eredmény. Légy az első!
daily-nobody = Nem lett eredmény.
daily-more = és még { $players }
daily-closes = -# Egy-egy próba. A pálya { $time } zár.
daily-lastGames = -# Zárva. Az éjfélig kezdett játék még számít.
daily-finalTable = -# Végeredmény
daily-moved = -# A napi kártya új helye: { $channel }.

## duel

duel-title = 🎳 Bowlingpárbaj
duel-call = { $mentions } Ha készen állsz, nyomd meg a Gurítok most gombot.
duel-rules = Mindketten külön játszotok egy teljes játékot, ugyanazon a pályán. A pontok rejtve maradnak, amíg mindkettő meg nem lesz, és aki nem fejezi be, veszít.
duel-solo = Szólójátéknak számít.

duel-status-waiting = ⏳ { $name } még nem gurított
duel-status-bowling = 🎳 { $name } épp gurít
duel-status-done = ✅ { $name } végzett
duel-status-unfinished = 🚪 { $name } nem fejezte be
duel-status-declined = 🚪 { $name } elutasította
duel-status-absent = 🚪 { $name } nem gurított

duel-isApart = Ezt a kihívást külön játsszátok, így ez a gombnyomás nem számított. A Gurítok most megnyitja a saját játékodat.
duel-alreadyBowled = Te már játszottál. A kártya akkor mutatja az eredményt, ha mindketten végeztetek.
duel-alreadyStarted = Már elkezdted. A Gurítok most visszahozza a tábládat, azon a Kilépés gombbal adhatod fel.
duel-rematchIsOpen = A visszavágó már nyitva van. { $where }
duel-rivalGone = Az ellenfeled törölte az adatait. A `/bowl` új játékot indít.

## help

help-title = Skunk Alley
help-more =
    { "" }**Továbbiak**
    - `/tournament`: bajnokot avat
    - `/scorecard`: igazi játék pontozása
    - `/stats`: az eredményeid
    - `/leaderboard`: a szerver rangsora
    - `/game`: keresés, leállítás
    - `/settings`: szerverbeállítások
    - `/privacy`: az adataid
help-command = Így működnek a játékok
help-rules = Szabályok
help-back = Vissza

## handicap

handicap-given = Hendikep: { $bowlers }
handicap-included = Pontok hendikeppel
handicap-level = Azonos hendikep: nincs előny
handicap-levelNewcomer = Nincs előny: a hendikephez 3 játék kell
handicap-lobby = Hendikeppel
handicap-option = Pluszpontok a gyengébb játékosoknak, kihívásban vagy csoportban
handicap-needsPeople = A `handicap` emberek közti játékot egyenlít ki. Adj meg ellenfelet (`opponent`), vagy válaszd ezt: `mode:group`. A napi pályának mindig van hendikepes győztese is.
handicap-name = Hendikeppel
handicap-own = Hendikep **+{ $pins }**
handicap-none = Hendikep { $games } játék után jár.
handicap-method = Az utolsó { $games } játék legjobb negyede és { $base } közti különbség { PERCENT($share) }-a, legfeljebb { $most }. Azonnal csökken, lassan nő.
handicap-leader = 🎯 Hendikeppel: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Scratch: { $names } · **{ $total }**
handicap-standing = Hendikeppel { $total }, helyezés: { $place }/{ $field }

## rivalry

rivalry-leads = ⚔️ Összesen: { $name } vezet, { $score }
rivalry-level = ⚔️ Összesen: egál, { $score }
rivalry-closest = ⚔️ Fő rivális: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Ranglista csak szervereken van. Itt a `/stats` működik.
leaderboard-allTime = Örökranglista

leaderboard-periods-today = Ma
leaderboard-periods-month = Ez a hónap
leaderboard-periods-last_month = Előző hónap

leaderboard-empty = Még senki sincs a ranglistán.
leaderboard-page = Oldal: { $page }/{ $pages }

leaderboard-figures-average = { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } ({ $games } játék)
leaderboard-figures-total = { $pins } fa { $days } nap alatt
leaderboard-figures-wins = { $wins } győzelem, { $games } játék
leaderboard-figures-score = { $score } fa
leaderboard-figures-league = **{ $pins }** ({ $games } játék), csúcs: { $best }
leaderboard-figures-titles = { $titles } cím
leaderboard-figures-season = { $points } pont

leaderboard-rules-average = Átlag szerint, legalább { $games } játékkal.
leaderboard-rules-total = Összes fa szerint, így minden nap számít.
leaderboard-rules-wins = Emberek elleni győzelmek szerint.
leaderboard-rules-score = Egy-egy próba ugyanazon a pályán.
leaderboard-rules-league = Játékosonként a legjobb { $games } napi eredmény szerint. Egyenlőségnél a legjobb játék dönt.
leaderboard-rules-titles = Megnyert havi ligák szerint.
leaderboard-rules-handicapDay = A napi pálya hendikeppel növelt eredménye szerint. Hendikep három játék után jár.
leaderboard-rules-handicapMonth = Játékosonként a legjobb { $games } napi eredmény szerint, hendikeppel.
leaderboard-rules-season = Egy pont jár a legalább { $players } fős versenyen való részvételért, a dobogóért pedig még legfeljebb { $first }, { $second } vagy { $third }. Naponta csak a legjobb eredményed számít.
leaderboard-champions = 🏆 Legutóbbi bajnokok: { $names }
leaderboard-tournaments = Versenyek

leaderboard-own = 👉 { $name }: { $place }. hely, { $figures }
leaderboard-needsGames = 👉 { $name }: még { $games } játék kell a ranglistához
leaderboard-unranked = 👉 { $name }: még nincs a ranglistán

leaderboard-command-description = A szerver legjobb játékosai
leaderboard-command-game = Melyik játék, a havi liga, annak hendikepes tabellája vagy a versenyszezon
leaderboard-command-period = today (ma), month (ez a hónap, alapból), last_month (előző hónap) vagy all (összes)

## league

league-name = Liga
league-champions =
    { $champions ->
        [one] 👑 **{ $names } a bajnok!**
       *[other] 👑 **{ $names } osztozik a címen!**
    }
league-games = -# { $games } játék · csúcs: { $best }
league-again = Új liga indult. A legjobb { $games } napi eredményed számít.

## privacy

privacy-title = Az adataid
privacy-stored =
    { "" }**Mit tárolok**
    A Discord-azonosítódat és a neveidet, a játékaidat a szerverükkel és csatornájukkal, az eredményeidet, címeidet, hendikepedet és a riválisaid elleni mérlegedet, a részvételedet párbajokban és versenyeken, valamint az utolsó 200 körödet a kő-papír-olló profija ellen. Az üzeneteidet nem tudom elolvasni.
privacy-kept =
    { "" }**Meddig**
    A magára hagyott játék { $idleDays } nap után véget ér, a befejezett játék lépéseit { $finishedDays } nap után törlöm. A többi megmarad, amíg nem törlöd.
privacy-remains =
    { "" }**Mi marad a törlés után**
    Az elküldött üzeneteim a Discordon maradnak. A frissítéshez vagy visszaállításhoz készült mentések { $backupDays } nap után törlődnek.
privacy-contact =
    { "" }**Kérdések, helyesbítés, problémák**
    A bot üzemeltetője: { $contact }
privacy-contactUnknown =
    { "" }**Kérdések, helyesbítés, problémák**
    Kérdezd azt, aki hozzáadta a botot.
privacy-export = Adataim letöltése
privacy-delete = Adataim törlése
privacy-confirm = Minden törlése
privacy-exported = Ezt tárolom rólad.
privacy-gathering = Sok van, még gyűjtöm. A fájl mindjárt ide érkezik.
privacy-exportLimit = Az adataidat óránként { $most } alkalommal töltheted le. Próbáld újra { $time }.
privacy-deleteLimit = Semmi sem törlődött: az adataidat óránként { $most } alkalommal törölheted. Próbáld újra { $time }.
privacy-reallyDelete = Törlöd az eredményeidet, neveidet, futó játékaidat és amit a profi megjegyzett, minden szerveren? Ez nem vonható vissza.
privacy-deleted = Az adataidat töröltem.
privacy-command = A rólad tárolt adatok megtekintése, letöltése vagy törlése
privacy-traces = Ha az új mentések nem sikerülnek, az utolsó jó tovább megmarad. Hogy a törlés ne adjon második próbát, néhány adatot megőrzök az azonosítód kulcsolt hash-e alatt, a neved nélkül.
privacy-ownBackups = Az üzemeltető saját mentései megmaradnak.
privacy-dailyBackups = A napi mentéseim legfeljebb { $days } napig őrzik a törölt adatokat, az üzemeltető saját mentései pedig megmaradnak.

## rps

rps-help =
    Titokban választotok. Aki előbb nyer két kört, azé a meccs.
    - `/rps`: a gép ellen
    - `opponent`: barát kihívása
    - `weapons:5`: gyíkkal és Spockkal
    - `level:expert`: kiismer téged
rps-title = Kő, papír, olló
rps-rules =
    Titokban választotok, a döntetlen kört újrajátsszátok.
    Aki előbb nyer { $wins } kört, azé a meccs.

rps-weapons-rock = Kő
rps-weapons-paper = Papír
rps-weapons-scissors = Olló
rps-weapons-lizard = Gyík
rps-weapons-spock = Spock
rps-weapons-fire = Tűz
rps-weapons-water = Víz
rps-weapons-air = Levegő
rps-weapons-sponge = Szivacs

rps-beats-rock = Kő üti:
rps-beats-paper = Papír üti:
rps-beats-scissors = Olló üti:
rps-beats-lizard = Gyík üti:
rps-beats-spock = Spock üti:
rps-beats-fire = Tűz üti:
rps-beats-water = Víz üti:
rps-beats-air = Levegő üti:
rps-beats-sponge = Szivacs üti:

rps-victories-rock-scissors = A kő ollót csorbít
rps-victories-rock-lizard = A kő gyíkot lapít
rps-victories-rock-fire = A kő tüzet fojt
rps-victories-rock-sponge = A kő szivacsot lapít

rps-victories-paper-rock = A papír fedi a követ
rps-victories-paper-spock = A papír cáfolja Spockot
rps-victories-paper-air = A papír legyez
rps-victories-paper-water = A papír úszik a vízen

rps-victories-scissors-paper = Az olló papírt vág
rps-victories-scissors-lizard = Az olló gyíkot nyakaz
rps-victories-scissors-sponge = Az olló szivacsot nyír
rps-victories-scissors-air = Az olló levegőt szel

rps-victories-lizard-paper = A gyík papírt eszik
rps-victories-lizard-spock = A gyík mérgezi Spockot

rps-victories-spock-rock = Spock követ porlaszt
rps-victories-spock-scissors = Spock ollót tör

rps-victories-fire-paper = A tűz papírt éget
rps-victories-fire-scissors = A tűz ollót olvaszt
rps-victories-fire-sponge = A tűz szivacsot éget

rps-victories-water-rock = A víz követ váj
rps-victories-water-scissors = A víz ollót mar
rps-victories-water-fire = A víz tüzet olt

rps-victories-air-rock = A levegő követ mar
rps-victories-air-fire = A levegő tüzet olt
rps-victories-air-water = A levegő vizet szárít

rps-victories-sponge-paper = A szivacs papírt áztat
rps-victories-sponge-water = A szivacs vizet szív
rps-victories-sponge-air = A szivacs levegőt fog

rps-progress = { $round }. kör · { $wins } pontig

rps-levels-easy = 🤖 A gép szintje: könnyű
rps-levels-normal = 🤖 A gép szintje: normál
rps-levels-expert = 🤖 A gép szintje: profi

rps-prompt = Válassz fegyvert, titokban.

rps-picture-round = Kör
rps-picture-score = Állás
rps-picture-key = Mi mit üt
rps-alt-opening = { $one } és { $other } felemeli az öklét. Az állás 0–0.
rps-alt-round = { $round }. kör. { $one }: { $onePick }. { $other }: { $otherPick }. Az állás { $score }.

rps-versus = **{ $one }** vs **{ $other }**
rps-draw = Döntetlen: újra!
rps-bothPicked = { $weapon } mindkét félnél
rps-point = **{ $name }** pontja!
rps-roundsKey = A körök, elöl { $name } fegyvere és pontjai:
rps-tryExpert = 🔍 A profi kiismeri a szokásaid.

rps-greeting-easy = Ennek a gépnek van egy szokása. Észreveszed?
rps-greeting-expert = A profi kiismer, de sosem látja, mit választasz.
rps-greeting-remembers = A profi emlékszik az utolsó { $rounds } körödre.

rps-verdict-wins = Elsőként nyert { $rounds } kört.
rps-verdict-limit = Vezetett, mikor letelt { $rounds } kör.
rps-verdict-level = Döntetlen volt, mikor letelt { $rounds } kör.
rps-verdict-forfeit = **{ $name }** feladta a meccset.
rps-verdict-abandoned = Senki sem fejezte be a meccset.

rps-habit = 🧠 { $sentence } A profi { $chances } esetből { $times } alkalommal látta.
rps-hunch = 🔍 A profi gyanítja: { $sentence } Ez { $chances } esetből { $times }, lehet véletlen is. Játssz még, és kiderül.
rps-noHabit = 🔍 A profi { $rounds } kör alatt nem talált szokást. Játssz még: tovább figyel.
rps-favourite = **{ $name }** kedvence: { $weapon }.

rps-reflexes-repeats = **{ $name }** szereti ismételni a fegyverét.
rps-reflexes-switches = **{ $name }** szeret körönként fegyvert váltani.
rps-reflexes-staysAfterWin = **{ $name }** gyakran megtartja a nyerő fegyvert.
rps-reflexes-switchesAfterLoss = **{ $name }** gyakran lecseréli a vesztes fegyvert.
rps-reflexes-climbs = **{ $name }** gyakran arra vált, ami üti az előzőjét.
rps-reflexes-descends = **{ $name }** gyakran arra vált, amit az előzője üt.
rps-reflexes-copies = **{ $name }** gyakran másolja a gép előző lépését.
rps-reflexes-counters = **{ $name }** gyakran azt választja, ami üti a gép előzőjét.

rps-command-description = Kő-papír-olló egy barát vagy a gép ellen
rps-command-opponent = Hívd ki egy barátodat
rps-command-mode = computer, open (aki először választ, az játszik veled) vagy watch (két gép)
rps-command-wins = Hány kört kell nyerni (alapból 2)
rps-command-weapons = 3, 5 (gyíkkal és Spockkal) vagy 7

## scorecard

scorecard-title = Eredménylap
scorecard-final = Végeredmény: **{ $score }**
scorecard-unfinished =
    Eddigi pontszám: **{ $score }**
    Még elérhető: **{ $best }**
scorecard-totalDiffers = A sor szerint az összeg { $stated }, de a gurításokból { $total } jön ki.
scorecard-soFarLabel = Eddig
scorecard-finalLabel = Végeredmény
scorecard-bestLabel = Elérhető: { $best }
scorecard-alt = Eredménylap, rajta: { $line }, összesen { $score } pont.

scorecard-errors-notRolls = A gurításokat a ledöntött bábuk számának listájaként add meg.
scorecard-errors-notText = Az eredménysornak szövegnek kell lennie.
scorecard-errors-notSkill = A szintnek 0 és 1 közötti számnak kell lennie.
scorecard-errors-notRandom = A véletlenforrásnak 0 és 1 közötti számokat kell adnia.
scorecard-errors-empty = Ebben a sorban nincs gurítás. Próbáld például így: `X 7/ 9- 81`.
scorecard-errors-tooLong = Az eredménysor legfeljebb { $most } karakter lehet.
scorecard-errors-unfinished = A játék nincs befejezve, itt szakad meg: { $frame }. frame.
scorecard-errors-gameOver = A játék véget ér ({ $frame }. frame), de még jönnek gurítások. Az összeget így írd: `= 167`, a név után pedig tegyél kettőspontot.
scorecard-errors-earlySpare = { $frame }. frame: a spare elé kell egy első gurítás, például `7/`.
scorecard-errors-lateStrike = { $frame }. frame: a második gurítás nem lehet strike. A spare így írandó: `7/`, ha pedig a második mellément: `7-`.
scorecard-errors-notPins = { $frame }. frame: { $found } nem 0 és 10 közötti bábuszám. A frame-et így írd: `7 2`, az összeget így: `= 167`, a többi oszlopot hagyd el.
scorecard-errors-unknownMark = { $frame }. frame: „{ $found }” nem bowlingjel. Használj bábuszámot, vagy ezeket: `X`, `/`, `-`, `F`, `G`.
scorecard-errors-acrossFrames = { $frame }. frame: „{ $found }” átlóg a következő frame-be. Keress hiányzó vagy fölös gurítást, és írd külön a frame-eket: `72` a hét és kettő, `7-` a hét és mellé.
scorecard-errors-missingBall = { $frame }. frame: hiányzik egy gurítás. Írd be a másodikat: `{ $first }-`, ha mellément, `{ $first }/`, ha spare, vagy a bábuk számát.
scorecard-errors-otherColumns = A sorban a gurítások előtt { $stated } áll, de egyik teljes játék sem ad ennyit. Csak a nevet és a gurításokat hagyd meg, például `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } összegnek tűnik, de az eredménylaphoz a gurítások kellenek, például `X 7/ 9- 81`. Egyetlen frame gurításait külön írd: `7 2`.
scorecard-errors-runningTotal = { $frame }. frame: a megadott részösszeg { $stated }, de a gurításokból { $total } jön ki. Javítsd ki, vagy hagyd el a részösszegeket.
scorecard-errors-tooManyPins = { $frame }. frame: nem dőlhet el { $pins } bábu, ha csak { $standing } áll. A spare így írandó: `{ $first }/`.
scorecard-errors-ambiguous =
    { $frame }. frame: a `10` kétféleképp érthető.
    Strike-ként: `{ $asStrike }`
    Egy és mellé: `{ $asOneAndMiss }`
    Írd helyette ezt: `X` vagy `1-`, vagy másold ki a megfelelő sort.

scorecard-errors-doubts-dash = { $frame }. frame: a kötőjel lehet mellégurítás, de el is választhat két gurítást.
scorecard-errors-doubts-longDash = { $frame }. frame: a hosszú kötőjel lehet egy vagy két mellégurítás.
scorecard-errors-doubts-padding = { $frame }. frame: ami a strike után áll, lehet mellégurítás, vagy csak az üres mező kitöltése.
scorecard-errors-doubts-name = { $frame }. frame: nem világos, hol ér véget a név. Tegyél utána kettőspontot.
scorecard-errors-doubts-columns = { $frame }. frame: nem világos, mely cellák a gurítások.

scorecard-errors-eitherLine =
    Vagy: `{ $one }`
    Vagy: `{ $other }`
    Másold ki azt a sort, amelyikre gondoltál.

scorecard-command-description = Igazi pályán játszott bowlingjáték pontozása, vagy egy kitalált játék
scorecard-command-rolls = Jelek vagy bábuszámok, például X 7/ 9- X vagy 10 7 3 9 0
scorecard-command-skill = Kitalált játék, 0 (mindig mellé) és 1 (mindig strike) között

## settings

settings-title = Szerverbeállítások
settings-language = **Nyelv:** { $language }
settings-automatic = automatikus
settings-timezone =
    { "" }**Időzóna:** { $zone }
    -# A következő nap { $time } kezdődik.
settings-turnSeconds = **Lépésidő:** { $seconds } másodperc
settings-boards = **Táblák:** { $style }

settings-styles-animated = animált
settings-styles-still = állóképek
settings-styles-text = csak szöveg

settings-dailyChannel = **Napi kártya:** { $channel }
settings-noChannel = kikapcsolva
settings-hiddenPlayers = **Rejtett játékosok:** { $players }
settings-howTo = -# Módosítás a saját opciójával, például `/settings timezone:Berlin`, visszaállítás a `default` opcióval.
settings-saved = ✅ Mentve. A futó játékok beállításai nem változnak.
settings-hidden = ✅ { $name } nem látszik a ranglistákon, kártyákon és képeken. A `show_player` visszavonja.
settings-shown = ✅ { $name } újra látszik.
settings-needsServer = Beállítások csak szervereken vannak.
settings-needsManageServer = A beállításokhoz Szerver kezelése jog kell.

posting-notMember = Nem vagyok tagja ennek a szervernek, így magamtól nem írhatok. Kérj meg egy moderátort, hogy adjon hozzá botként.
posting-lacks = Nem írhatok ide: { $channel }. Hiányzó jogok: { $permissions }.
posting-either = Nem írhatok ide: { $channel }. Ha itt csak a parancsaim vannak telepítve, kérj meg egy moderátort, hogy adjon hozzá botként. Ha már tag vagyok, ezek a jogok kellenek ott: { $permissions }.
settings-permissions-viewChannel = Csatorna megtekintése
settings-permissions-sendMessages = Üzenetek küldése
settings-permissions-sendMessagesInThreads = Üzenetek küldése gondolatmenetekben
settings-permissions-embedLinks = Hivatkozások beágyazása
settings-permissions-attachFiles = Fájlok csatolása

settings-unknownLanguage = „{ $typed }” nincs a nyelveim között. Kezdd el beírni a nevét, és válassz egy javaslatot.
settings-unknownZone = Nem ismerek „{ $typed }” nevű időzónát. Írj be egy közeli nagyvárost, és válassz egy javaslatot, például `Europe/Berlin`.
settings-whichZone = „{ $typed }” nem egyetlen időzónát jelöl. Ezek egyikére gondoltál? { $zones }
settings-unknownPlayer = Nem ismerek itt „{ $typed }” nevű embert. Válassz egy javaslatot, vagy illeszd be a felhasználói azonosítóját.
settings-severalPlayers = Több embert is így hívnak: „{ $typed }”. Válassz egy javaslatot, vagy illeszd be a felhasználói azonosítót.
settings-notHidden = { $name } nincs elrejtve.

settings-command-description = A szerver beállításainak megtekintése vagy módosítása
settings-command-language = A közös táblák és kártyák nyelve
settings-command-timezone = Mikor kezdődnek a napok és a hónapok: írj be egy várost
settings-command-turnSeconds = Hány másodperc jut egy lépésre, ha több ember játszik
settings-command-boards = animated (animált, alapból), still (állóképek) vagy text (csak szöveg)
settings-command-dailyChannel = Hová kerüljön a napi kártya: csatorna, gondolatmenet vagy fórumbejegyzés
settings-command-hidePlayer = Valaki elrejtése a ranglistákról, kártyákról és képekről: név vagy azonosító
settings-command-showPlayer = Rejtett játékos újbóli megjelenítése
settings-command-default = Egy beállítás visszaállítása az alapértékre

## skunk

skunk-help =
    Dobj két kockával, ahányszor mersz, aztán állj meg, és tedd el a pontokat. Egy 1-es a kör pontjait viszi, két 1-es mindet.
    - `/skunk`: ötkörös asztal
    - `opponent:` barát kihívása
    - `computers:1`: azonnal indul
    - `mode:race`: 100-ig megy
    - `mode:party`: akár 50 fő

skunk-title-classic = Skunk
skunk-title-race = Skunk 100-ig
skunk-title-party = Skunk buli

skunk-round = { $title } · kör: { $round }/{ $rounds }
skunk-raceRound = { $title } · { $round }. kör
skunk-rules =
    Dobj két kockával, ahányszor mersz, aztán állj meg, és tedd el a pontokat.
    Egy 1-es (skunk) viszi a kör pontjait, kettő (kígyószem) mindet.

skunk-modes-classic-label = Klasszikus
skunk-modes-classic-rule = **Klasszikus:** öt kör. A legtöbb pont nyer, vagy aki előbb ér 100-ig.

skunk-modes-race-label = Futam
skunk-modes-race-rule = **Futam:** nincs körlimit. Az nyer, aki előbb ér 100-ig.

skunk-modes-party-label = Buli
skunk-modes-party-rule = **Buli:** öt kör közös kockákkal. A legtöbb pont nyer.

skunk-suggestParty = 💡 A **Buli** sokkal gyorsabb.

skunk-levels-easy = 🤖 A gép szintje: könnyű
skunk-levels-normal = 🤖 A gép szintje: normál
skunk-levels-expert = 🤖 A gép szintje: profi

skunk-roll = Dobok
skunk-hold = Megállok
skunk-more = … és még { $players }, lásd: Részletek
skunk-players = { $players } játékos

skunk-news-rolling =
    { $players ->
        [1] **{ $name }** tétje: **{ $points }**
       *[other] { $players } játékos tétje: **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** eltesz: **{ $points }**
       *[other] { $players } játékos eltesz: **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Idő! **{ $name }** eltesz: **{ $points }**
       *[other] Idő! { $players } játékos eltesz: **{ $points }**
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! **{ $name }**: nincs pont
               *[other] Skunk! **{ $name }**: −**{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunk! { $players } játékos bukott
               *[other] Skunk! { $players } játékos: −**{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Kígyószem: **{ $name }**
               *[other] Kígyószem! **{ $name }**: −**{ $points }**
            }
       *[other]
            { $points ->
                [0] Kígyószem { $players } játékosnak
               *[other] Kígyószem! { $players } játékos: −**{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** tétje **{ $points }** volt
       *[other] { $players } játékos tétje **{ $points }** volt
    }
skunk-news-heldByClock =
    { $players ->
        [1] Idő! **{ $name }** megállt
       *[other] Idő! { $players } játékos megállt
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Legjobb kör: { $points }, **{ $name }**
       *[other] ⭐ Legjobb kör: { $points }, { $players } játékos
    }

skunk-seatsDrawn = A kezdőt induláskor sorsolom.
skunk-opening = **Dobok**: ahányszor mered. **Megállok**: elteszed a pontokat.
skunk-advice-first =
    { $players ->
        [1] **{ $name }** dob.
       *[other] { $players } játékos dob.
    }
skunk-advice-choose = **Megállok**: { $points } pont a tiéd. **Dobok**: több, ha nincs 1-es.
skunk-advice-own = **Megállok**: tiéd a tét. **Dobok**: több, ha nincs 1-es.
skunk-key-rounds = `+` tét · `x` skunk · `XX` kígyószem · `()` elveszett
skunk-key-race = `=` eltéve · `+` tét · `x` skunk · `XX` kígyószem

skunk-legend-safe = Nincs 1-es: jár a pont
skunk-legend-skunk = Egy 1-es: 0 pont a körre
skunk-legend-snakeEyes = Két 1-es: oda minden
skunk-felt-rolling = a tét
skunk-felt-held = eltéve
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = Kígyószem!
skunk-felt-cutShort = nincs eltéve
skunk-felt-winner = { $score } pont
skunk-total = Össz.
skunk-alt-dice = A kockákon: { $roll }.
skunk-alt-card = Az eredménylap. { $scores }.

skunk-sharedDice = Közös kocka: egyszerre döntötök
skunk-odds = Skunk { PERCENT($skunk) }, kígyószem { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · ráadás
skunk-playoff-tied = Egál { $score } pontnál! Döntsön a kocka.
skunk-playoff-tiedAgain = Megint egál! Még egy kör.
skunk-playoff-rule = Saját kocka: a legjobb kör nyer

skunk-verdict-target = Elsőként ért 100-ig, { $score } ponttal.
skunk-verdict-highest = A legtöbb pont öt kör után: { $score }.
skunk-verdict-bestWhoStayed = A bent maradók legjobbja, { $score } ponttal.
skunk-verdict-tie = Döntetlen { $score } pontnál, ilyenkor az előbb dobó veszít.
skunk-verdict-shared = Öt kör után döntetlen, { $score } ponttal.
skunk-verdict-playoff = { $score } pontos döntetlen után megnyerte a ráadást.
skunk-verdict-forfeit = Más nem maradt az asztalnál.
skunk-verdict-abandoned = Senki sem maradt az asztalnál.

skunk-luck = 💨 { $rolls } dobásból { $skunks } skunk, a kígyószemekkel együtt. Szabályos kockákkal várható: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

skunk-details-score = { $name }: { $score } pont
skunk-details-place = Helyezés: { $place }/{ $players }
skunk-details-left = kilépett
skunk-details-won = nyert
skunk-details-hasDice = soron van
skunk-details-round = { $round }. kör:
skunk-details-playoffRound = { $round }. ráadás:

skunk-details-turn-rolling = { $points } a tét
skunk-details-turn-held = eltett { $points } pontot
skunk-details-turn-clock = lejárt az idő, { $points } pont eltéve
skunk-details-turn-skunk = skunk, { $lost } pont oda
skunk-details-turn-snakeEyes = kígyószem, { $lost } pont oda
skunk-details-turn-cutShort = félbemaradt, { $points } volt a tét

skunk-details-earlier = { $turns } korábbi kör nincs a listán.
skunk-details-latest = A legutóbbi dobások.
skunk-details-roundsKey = Zárójelben a legutóbbi körökben eltett pontok.

skunk-timeout-held = Megálltam helyetted, és eltettem { $points } pontot.
skunk-timeout-rolled = A kör dobással indul, így dobtam helyetted ({ $roll }), és megálltam { $points } pontnál.
skunk-timeout-bust = A kör dobással indul, így dobtam helyetted: { $roll }, az 1-es pedig nem ér pontot.
skunk-timeout-wiped = A kör dobással indul, így dobtam helyetted: kígyószem, ami elvitte { $points } pontodat.
skunk-timeout-nothing = A köröd nem hozott pontot.

skunk-notDue-held = Megálltál, és eltettél { $points } pontot.
skunk-notDue-clock = Lejárt az idő, így megálltam helyetted, és eltettem { $points } pontot.
skunk-notDue-bust = 1-est dobtál, ezzel véget ért a köröd.
skunk-notDue-nextRound = A következő körben újra játszol.
skunk-notDue-othersFinish = A többiek még dobnak.
skunk-notDue-notInPlayoff = A ráadásban csak az élen holtversenyben állók játszanak.

skunk-review-title = Skunk · elemzés
skunk-review-chance = A nyerési esélyed
skunk-review-rounds = Kör
skunk-review-alt = Grafikon a nyerési esélyedről, dobásról dobásra. A számok a szövegben vannak.
skunk-review-start = Az elején: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = { $round }. kör után: { PERCENT($chance, digits: 1) }
skunk-review-end = A végén: { PERCENT($chance, digits: 1) }
skunk-review-range = Játék közben a csúcs { PERCENT($high, digits: 1) } volt ({ $highRound }. kör), a mélypont { PERCENT($low, digits: 1) } ({ $lowRound }. kör).
skunk-review-costliest = A legdrágább döntés

skunk-review-choice-roll = { $round }. kör, { $score }–{ $rival } állásnál: **dobtál**, amikor { $atRisk } volt a tét.
skunk-review-choice-hold = { $round }. kör, { $score }–{ $rival } állásnál: **megálltál**, amikor { $atRisk } volt a tét.
skunk-review-choice-clock = { $round }. kör, { $score }–{ $rival } állásnál: **lejárt az időd**, amikor { $atRisk } volt a tét.

skunk-review-instead = Innen a Dobok a játékok { PERCENT($roll, digits: 1) }-át nyeri, a Megállok { PERCENT($hold, digits: 1) }-át.
skunk-review-tally = Optimális döntések: { $good }/{ $choices }.
skunk-review-flawless = ✨ Minden dobásod és megállásod optimális volt. A többi a kockákon múlt.
skunk-review-noChoice = Egyszer sem választottál a Dobok és a Megállok között.
skunk-review-method = Az esélyek pontosak, ha mindkét fél a legjobban játszik.

skunk-hint-roll = 🎲 A profi **dobna**.
skunk-hint-hold = ✋ A profi **megállna**.
skunk-hint-chances = Ha mindkét fél a legjobban játszik, dobással { PERCENT($roll, digits: 1) }, megállással { PERCENT($hold, digits: 1) } a nyerési esélyed.
skunk-hint-firstRoll = A kör dobással indul. Ha mindkét fél a legjobban játszik, innen { PERCENT($roll, digits: 1) } a nyerési esélyed.

skunk-command-description = Kísértsd a szerencsét két kockával
skunk-command-opponent = Hívd ki egy barátodat
skunk-command-mode = classic (öt kör), race (100-ig) vagy party (közös kockák, akár 50 fő)
skunk-command-computers = Azonnali kezdés ennyi gép ellen

## stats

stats-title = Eredmények ezen a szerveren
stats-titleElsewhere = Eredmények szervereken kívül
stats-none = Még nincs befejezett játék.
stats-bot = A botoknak nincsenek eredményeik.
stats-onlyOwn = Szerveren kívül csak a saját eredményeidet láthatod.
stats-record = { $wins } győzelem, { $losses } vereség
stats-people = Emberek ellen: { $record }
stats-computers = Gépek ellen: { $record }
stats-streak = Nyerő széria: { $now }, csúcs: { $best }
stats-leagues = 👑 { $titles } ligacím: { $months }
stats-handicaps = 🎯 { $titles } hendikepes cím: { $months }
stats-tournaments = 🏆 { $titles } megnyert verseny: { $games }
stats-dailyStreak = 🔥 Napi széria: { $days } nap

stats-command-description = Egy játékos eredményei ezen a szerveren
stats-command-player = Kinek az eredményei (alapból a tieid)

## tournament

tournament-titles-bowling = Bowlingverseny
tournament-titles-rps = Kő-papír-olló verseny
tournament-titles-skunk = Skunk-verseny

tournament-formats-bowling = Mindenkinek { $minutes } perce van egy játékra ugyanazon a pályán. A legjobb { $finalists } élő döntőt játszik.
tournament-formats-rps = Kieséses kő-papír-olló: { $wins } nyert körig, a döntőben { $finalWins } nyert körig.
tournament-formats-skunk = Egy közös Skunk buli mindenkinek. Ha az élen holtverseny van, ráadás jön.

tournament-field = { $players } játékos

tournament-buttons-bowl = Gurítok
tournament-buttons-manage = Kezelés
tournament-buttons-callOff = Lefújom
tournament-buttons-again = Még egyszer
tournament-buttons-setStart = Időzítés
tournament-buttons-stopRepeating = Ne ismétlődjön
tournament-buttons-claim = Kérem a címet

tournament-rounds-qualifier = Selejtező
tournament-rounds-of = Legjobb { $players }
tournament-rounds-quarter = Negyeddöntők
tournament-rounds-semi = Elődöntők
tournament-rounds-final = Döntő
tournament-rounds-forPlaces = Szétdobás a döntőért
tournament-rounds-forTitle = Szétdobás a címért

tournament-card-empty = Még senki. Nyomd meg: Beszállok!
tournament-card-startedBy = Akkor kezdődik, ha { $name } megnyomja az Indítást.
tournament-card-startsAt = ⏰ Kezdés: { $date } ({ $time })
tournament-card-weekly = 🔁 Minden héten ilyenkor
tournament-card-weeklyMixed = 🔁 Hetente, mindig más játékkal
tournament-card-organiser = -# Szervező: { $name }
tournament-card-bowling = 🎳 Gurít: { $names }
tournament-card-yetToBowl = ⏳ Még hátravan: { $names }
tournament-card-stillIn = Még versenyben: { $players }
tournament-card-underWay = 🎲 Folyamatban, { $players } játékossal.
tournament-card-more = és még { $others }

tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }** nyert { $loser } ellen, { $score }
tournament-bracket-walkover = **{ $winner }** játék nélkül nyert { $loser } ellen
tournament-bracket-lead = **{ $winner }** vezetett { $loser } ellen, amikor a játék leállt
tournament-bracket-seed = **{ $winner }** sorsolással jutott tovább { $loser } ellen
tournament-bracket-bye = { $name } erőnyerő
tournament-bracket-free = erőnyerő
tournament-bracket-playing = Most játszanak
tournament-bracket-alt = Az ágrajz. Szövegként a Részletek alatt van.

tournament-details-podium = Dobogó
tournament-details-entrants = Nevezők
tournament-details-bowling = Most gurít
tournament-details-yetToBowl = Még hátravan

tournament-news-started = 🏆 Elindult: **{ $title }**!

tournament-news-firstStep-bowling = A selejtezőhöz nyomd meg a Gurítok gombot.
tournament-news-firstStep-rps = Szólok, amikor a te meccsed jön.
tournament-news-firstStep-skunk = A kockák itt vannak lent.

tournament-news-lastCall = ⏰ Mindenki rád vár. Ha nem gurítasz, a selejtező { $time } lezárul.
tournament-news-forPlaces = 🎳 Holtverseny a vonalnál! Szétdobás dönti el, ki jut a döntőbe.
tournament-news-final = 🎳 A selejtező véget ért. Jön a döntő!
tournament-news-forTitle = 🎳 Holtverseny a döntőben! A címről szétdobás dönt.
tournament-news-through = Továbbjutott: { $names }
tournament-news-missed = Most nem jött össze, de köszi a játékot: { $mentions }
tournament-news-lead = { $mention } A meccsedet senki sem fejezte be. Te vezettél, így továbbjutsz.
tournament-news-seed = { $mention } A meccsedet senki sem fejezte be. Döntetlen volt, és te álltál előrébb a sorsolásban, így továbbjutsz.
tournament-news-claim = { $mention } Mindenki más kilépett! Tiéd a cím, ha kéred. Az idő { $time } lejár.
tournament-news-champion = 🎉 { $mention } a bajnok!
tournament-news-peteredOut = { $weeks } üres hét után a heti játékest megszűnt.

tournament-calledOff-cancelled = A szervező vagy egy moderátor lefújta.
tournament-calledOff-tooFew = Lefújva: kettőnél kevesebben neveztek.
tournament-calledOff-neverStarted = Lefújva: egy napon belül senki sem indította el.
tournament-calledOff-nobodyPlayed = Lefújva, bajnok nélkül: a bent lévők közül senki sem lépett.
tournament-calledOff-unreachable = Lefújva: már nem tudtam írni ebbe a csatornába.
tournament-calledOff-stopped = Lefújva: a mindent eldöntő játékot leállították.

tournament-prompts-quit = Kilépsz a versenyből? Feladod a futó játékodat, és nem jöhetsz vissza.
tournament-prompts-stop = Lefújod a versenyt mindenkinek? A futó játékok leállnak, és nem lesz bajnok.
tournament-prompts-manage = Mit módosítanál? Akit kizársz, nem jöhet vissza.
tournament-prompts-start = Válassz napot és időpontot. Aki nevezett, bent marad.
tournament-prompts-thisWeekOnly = A további heteken marad a szokásos időpont.
tournament-prompts-stopsWeekly = A heti játékest is megszűnik.
tournament-prompts-lastWeek = Ez a verseny még lemegy, és ez lesz az utolsó.
tournament-prompts-removed = { $name } kikerült a versenyből.
tournament-prompts-claimed = A cím gazdára talált.

tournament-refusal-needsServer = A versenyhez szervercsatorna kell, mert a tábláit magamnak kell elküldenem.
tournament-refusal-oneAtATime = Ebben a csatornában már van verseny, és egyszerre csak egy lehet.
tournament-refusal-weeklyForModerators = Heti játékesthez Üzenetek kezelése jog kell. Egyszeri versenyhez hagyd el a `repeat` opciót.
tournament-refusal-weeklyNeedsStart = A heti játékesthez nap és időpont kell, például `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = A `game:mixed` hetente más játékot hoz, ezért kell hozzá a `repeat:weekly`.
tournament-refusal-tooMany = Már { $most } versenyt szervezel ezen a szerveren, ez a felső határ. Fújj le egyet a Kezelés alatt, vagy várd meg a végét.
tournament-refusal-referee = Kizártál valakit ebből a versenyből, ezért nem játszhatsz benne.
tournament-refusal-longName = Ez a `name` túl hosszú: legfeljebb { $most } karakter lehet.
tournament-refusal-full = Ez a verseny megtelt: { $most } játékos fér bele.
tournament-refusal-closed = Ez a verseny elkezdődött, már nem lehet nevezni.
tournament-refusal-over = Ez a verseny véget ért.
tournament-refusal-removed = Kizártak ebből a versenyből.
tournament-refusal-out = Kiestél ebből a versenyből.
tournament-refusal-notIn = Nincs több játékod ezen a versenyen, így nincs miből kilépned.
tournament-refusal-notEntered = { $name } nem indul ezen a versenyen.
tournament-refusal-notOrganiser = Erről a szervező dönt, vagy akinek van Üzenetek kezelése joga.
tournament-refusal-tooFew = Legalább két játékos kell. Ha te is játszanál, nyomd meg a Beszállok gombot.
tournament-refusal-qualifierOver = A selejtező véget ért.
tournament-refusal-bowled = A selejteződ megvan. Majd szólok, hogy bejutsz-e a döntőbe.

tournament-doubts-unreadable = Ebben nem találok időpontot. Próbáld így: `20:00`, `Fri 8pm` vagy `in 30 min`.
tournament-doubts-past = Ez az időpont már elmúlt.
tournament-doubts-tooFar = Ez túl messze van: a versenynek { $days } napon belül kell kezdődnie.
tournament-doubts-which = Mikor kezdődjön? Válassz időpontot, vagy írd be újra a parancsot.

tournament-readIn = -# Az időpontok a szerver időzónájában értendők ({ $zone }), ezt a `/settings` módosítja.

tournament-command-description = Rendezz versenyt, és derüljön ki, ki a bajnok
tournament-command-game = Mi legyen a játék (alapból bowling). Heti játékesten a mixed sorra veszi a játékokat
tournament-command-name = A verseny neve, például Pénteki Kupa
tournament-command-starts = Mikor: 20:00, Fri 8pm, in 30 min (alapból amikor megnyomod az Indítást)
tournament-command-repeat = Ismétlés minden héten ilyenkor (moderátoroknak)
