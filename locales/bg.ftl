### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Боулинг
kinds-daily = Писта на деня
kinds-rps = Камък-ножица-хартия
kinds-skunk = Skunk

## names

names-computer = Бот
names-computerTag = БОТ
names-anyone = Който и да е
names-deleted = Изтрит играч
names-others = още { $others }
names-hidden = Скрит играч

## buttons

buttons-join = Влез
buttons-leave = Излез
buttons-start = Старт
buttons-addComputer = Добави бот
buttons-removeComputer = Махни бот
buttons-decline = Откажи
buttons-accept = Приеми
buttons-rematch = Реванш
buttons-hint = Съвет
buttons-bottom = Надолу
buttons-bringBack = Върни играта
buttons-giveUp = Предай се
buttons-friends = С приятели
buttons-computer = Срещу бот
buttons-challenge = Или предизвикай приятел…
buttons-previous = Назад
buttons-next = Напред
buttons-cancel = Назад
buttons-details = Детайли
buttons-review = Анализ
buttons-apart = Играй сега
buttons-together = Заедно
buttons-kick = Махни…

## lobby

lobby-seated = Играчи: { $seated } от { $most }
lobby-host = { $name } (домакин)
lobby-alone = Няма никого? „Старт“ пуска бот.
lobby-rematchCall = { $mentions } Реванш? Натисни „Влез“.

## board

challenge-call = { $mention }, { $name } те предизвиква!
challenge-apart = **Играй сега**: своя писта, веднага. Сравняваме точките, щом и двамата завършите.
challenge-together =
    { $minutes ->
        [one] **Заедно**: общо табло на живо, ако и двамата натиснете до { $minutes } минута.
       *[other] **Заедно**: общо табло на живо, ако и двамата натиснете до { $minutes } минути.
    }
challenge-ready = ✋ { $name } чака за игра заедно до { $time }.

board-challenge = { $mention }, { $name } те предизвиква! Играй, за да приемеш.
board-openChallenge = { $name } търси съперник. Който играе пръв, влиза!
board-waitingFor = ⏳ Чакаме { $names }
board-late = ⏰ Времето изтече: { $names }
board-deadline = -# Срок: { $time }
board-closes = -# Изтича { $time }
board-moved = -# Играта е по-долу. `/game board` я намира.
board-gone = 🚪 Вън: { $names }
board-summons = { $mentions } Ваш ред е!
board-cardMoved = -# Картата е по-долу.
board-thinking = -# Момент…

## final

final-winners =
    { $winners ->
        [one] 🏆 { $names } печели!
       *[other] 🏆 { $names } делят победата!
    }
final-finished = 🏁 { $name } завърши!
final-noWinner = 🏁 Без победител
final-left = Напуснали: { $names }
final-timedOut = Изтекло време: { $names }
final-personalBest = ⭐ Личен рекорд: { $bests }

final-bests-score = { $name } с { $score }
final-bests-milestone = { $name } с { $score }, първи 200
final-bests-streak =
    { $wins ->
        [one] { $name } с { $wins } победа поред
       *[other] { $name } с { $wins } победи поред
    }

final-series =
    { $games ->
        [one] Серия след { $games } игра: { $scores }
       *[other] Серия след { $games } игри: { $scores }
    }
final-stoppedBy = { $name } спря играта.
final-countsFor = Пак се брои за { $names }.
final-countsAs = Брои се като резултат **{ $score }**.
final-countsForNobody = Не се брои за никого.
final-uncontested = Без класиране: трябва ход от двете страни.
final-tooOften = Без класиране: до 3 победи на ден срещу същите хора.

## endings

endings-abandoned = Не останаха хора, така че играта свърши.
endings-stopped = Играта беше спряна.
endings-expired = Чакането продължи твърде дълго и срокът изтече.
endings-declined = Предизвикателството е отказано.
endings-cancelled = Отменено преди началото.
endings-replaced = Заменена с по-нова игра.
endings-hidden = Тук Discord показва съобщенията ми само на теб и никой друг не би могъл да играе. Помоли модератор да ме добави в сървъра или да разреши „Използване на външни приложения“, или играй на лично съобщение.
endings-undelivered = Десет минути не успях да покажа таблото, затова играта е отменена.
endings-erased = Затворено, защото играчът изтри данните си.

## prompts

prompts-reallyLeave = Напускаш ли играта?
prompts-alreadyPlaying = Вече си в такава игра тук.
prompts-left = Вече не си в играта.
prompts-alreadyOut = Вече не си в тази игра.
prompts-joinedRematch = Вътре си. Реваншът е по-долу.

prompts-costs-loss = Напускането се брои за загуба.
prompts-costs-try = На тази писта няма втори опит.
prompts-costs-place = Ще отпаднеш от турнира.

prompts-finished = Ти завърши и резултатът ти остава. Няма нужда да чакаш другите.
prompts-cancelled = Нищо не е променено.

## refusal

refusal-spectator = Не си в тази игра. `/help` показва как да започнеш своя.
refusal-notYourTurn = Не е твой ред.
refusal-alreadyChosen = Ти избра { $choice } и изборът остава. Чакаме другите.
refusal-illegalMove = Този ход не е възможен сега.
refusal-withdrawn = Вече си вън от тази игра.
refusal-over = Тази игра свърши.
refusal-started = Тази игра вече започна.
refusal-gone = Тази игра вече не се пази. `/help` показва как да започнеш нова.
refusal-unknownButton = Този бутон не е от игра тук.
refusal-unknownCommand = Вече нямам такава команда. `/help` изброява наличните.
refusal-noHint = Съвети има само в игри с един човек.
refusal-full = Масата е пълна: местата са { $most }.
refusal-tooManyForMode = В този режим местата са само { $most }.
refusal-joinFirst = Първо натисни „Влез“.
refusal-hostFirst = Засега решава домакинът. Всеки на масата ще може { $time }.
refusal-hostOnly = Само домакинът може да сменя режима.
refusal-ownChallenge = Това е твоето предизвикателство. Натисни „Излез“, за да го отмениш.
refusal-yourself = Не можеш да предизвикаш себе си. Избери приятел, а за игра с бот – мен.
refusal-otherBot = Другите ботове не могат да натискат бутони. Избери приятел, а за игра с бот – мен.
refusal-rematchForPlayers = Само играчите от тази игра могат да искат реванш.
refusal-mayNotEnd = За да спреш игра, която други играят, трябва правото „Управление на съобщения“. С `/game leave` излизаш от нея.
refusal-stake = Още участваш, затова не можеш да махаш играч, да спираш игра или да отменяш турнира. Напусни го или помоли модератор, който не играе.
refusal-justMoved = Картата току-що слезе надолу. Може да се мести пак { $time }.
refusal-channelLimit = В канала вървят { $most } игри, а това е лимитът. Довършете някоя или ползвайте друг канал.
refusal-playerLimit = Участваш в { $most } игри, а това е лимитът. Първо довърши или напусни някоя.
refusal-startLimit = Много нови игри станаха. Можеш да започнеш следваща { $time }.
refusal-removed = Махнаха те от тази маса.
refusal-mayNotRemove = Само домакинът или някой с правото „Управление на съобщения“ може да маха играчи.
refusal-reviewForPlayers = Анализът е за участниците в тази игра.
refusal-reviewLater = Други още могат да играят на тази писта. Анализът се отваря, щом тя затвори.

## trouble

trouble-busy = Базата ми е заключена от друга програма, затова това не се зачете. Играта ти е запазена: опитай пак след малко.
trouble-full = Дискът ми е пълен, затова това не се зачете. Играта ти е запазена: кажи на този, който ме хоства, и опитай пак.
trouble-readOnly = Базата ми е само за четене, затова това не се зачете. Играта ти е запазена: кажи на този, който ме хоства, и опитай пак.
trouble-broken = Не мога да пиша на диска си (може да е пълен), затова това не се зачете. Кажи на този, който ме хоства, и опитай пак.
trouble-damaged = Базата ми е повредена, затова това не се зачете. Кажи на този, който ме хоства, да възстанови резервно копие.
trouble-unexpected = Нещо се обърка при мен, затова това не се зачете. Опитай пак.
trouble-notShown = Не успях да го покажа тук: нишката може да е заключена или филтър да го е спрял. Игрите са запазени.
trouble-messageGone = Това съобщение е изтрито. Ако е било игра, `/game board` я връща.

## news

news-late = { $mentions } Времето изтече. { $story }
news-forfeited = { $mentions } Времето изтече и отпадаш от играта.
news-boardGone = `/game board` връща таблото.
news-safeMove = Играх вместо теб.
news-oneMoreMiss = Пропуснеш ли и следващия, отпадаш.
news-notAwaited = Ще играя вместо теб, докато не натиснеш пак.
news-ready = { $mentions } { $name } чака на пистата! Натисни „Заедно“ до няколко минути или „Играй сега“ по всяко време.
news-accepted = { $mentions } { $name } прие предизвикателството ти!
news-awaited = { $mentions } Твой ред е! Времето изтича { $time }.
news-over = { $mentions } Играта ви свърши.

## options

options-invalid = Тази стойност на `{ $option }` не става. Може: { $allowed }
options-range = от { $least } до { $most }
options-clash = `{ $first }` и `{ $second }` си противоречат. Махни едното.
options-tooManyComputers = В този режим има място за { $most } бота. `mode:party` побира повече.
options-rollsOrSkill = Дай `rolls`, например `X 7/ 9- X`, за да сметна игра, или `skill`, за да измисля една.
options-level = Колко добре играят ботовете (по подразбиране normal)

## manage

manage-none = Нямаш текуща игра в този канал.
manage-noneToEnd = Тук няма игра, която можеш да спреш. За чужди игри трябва правото „Управление на съобщения“.
manage-noMatch = Никоя от текущите ти игри в канала не съвпада. Избери от предложенията.
manage-nothingLive = В канала няма игра за спиране. Турнир се отменя от „Управление“ на картата му.
manage-noMatchToEnd = Никоя игра в канала не съвпада. Избери от предложенията.
manage-several = Тук има няколко игри. Избери една с опцията `game`:
manage-ended = Играта е прекратена.

manage-command-description = Намери, напусни или прекрати игра в този канал
manage-command-board = Покажи таблото на играта си отново най-долу
manage-command-leave = Напусни играта си
manage-command-end = Спри игра (своя самостоятелна или всяка с „Управление на съобщения“)
manage-command-game = Коя игра, ако са няколко

## levels

levels-easy = Лесно
levels-normal = Средно
levels-expert = Експерт

## stepUp

stepUp-normal = Ново ниво: средно
stepUp-expert = Срещу експерта

## bowling

bowling-title = Боулинг
bowling-turn = Фрейм { $frame }.{ $ball }
bowling-lobby =
    Десет фрейма, хвърляш с едно докосване, всички наведнъж.
    Пистата е обща, учете се от чуждите грешки.
bowling-help =
    Десет фрейма, хвърляш с едно докосване. Сила прави най-много страйкове, а Хук прощава. Скритото масло отнася и двете и съхне с играта.
    - `/bowl` започва веднага
    - `opponent` кани приятел
    - `mode:group` отваря лоби
    - `mode:daily` е един опит на ден
bowling-dailyRules = Един опит на днешната писта на сървъра.

bowling-styles-power = Сила
bowling-styles-straight = Права
bowling-styles-hook = Хук

bowling-opening-alone = **{ $name }**, избери топка долу, ⚡ или 🪝. Със стрелките се целиш.
bowling-opening-company = Всеки избира топка, ⚡ или 🪝, и се цели със стрелките.

bowling-balls-power = { $ball }: за страйк, но се цели
bowling-balls-straight = { $ball }: не кривва, за спеър
bowling-balls-hook = { $ball }: завива и прощава повече

bowling-aims-left = { $style } { $steps } вляво
bowling-aims-centre = { $style } център
bowling-aims-right = { $style } { $steps } вдясно

bowling-patterns-house-name = Клубно масло
bowling-patterns-house-note = Меко и съхне бавно.

bowling-patterns-long-name = Дълго масло
bowling-patterns-long-note = Носи вдясно, докато Сила не го изсуши.

bowling-patterns-short-name = Късо масло
bowling-patterns-short-note = Съхне бързо и топките бягат вляво.

bowling-patterns-patchy-name = Неравно масло
bowling-patterns-patchy-note = Мени се леко от фрейм на фрейм.

bowling-practice = Тренировка, не се брои
bowling-computerSkill = Ниво на бота { $skill }

bowling-hints-oil = Скрито масло мести топката.
bowling-hints-drift = Всяка Сила отива по-вляво.
bowling-hints-left = Сега се цели по-вляво.
bowling-hints-right = Сега се цели по-вдясно.
bowling-hints-again = Добре се целиш в джоба.
bowling-hints-pin = { $button } отива право в кегла { $pin }.
bowling-hints-corner = При кегла { $pin } отнася, пробвай { $button }.
bowling-tips-mixed = При 10 кегли горният ред е Сила.

bowling-atPocket-on = Право в джоба.
bowling-atPocket-left = { $cm } см вляво от джоба.
bowling-atPocket-right = { $cm } см вдясно от джоба.

bowling-atPin-on = Право в кегла { $pin }.
bowling-atPin-left = { $cm } см вляво от кегла { $pin }.
bowling-atPin-right = { $cm } см вдясно от кегла { $pin }.

bowling-stand =
    { $howMany ->
        [one] Стои кегла { $pins }.
       *[other] Стоят { $pins }.
    }
bowling-missed =
    { $howMany ->
        [one] Остана кегла { $pins }.
       *[other] Останаха { $pins }.
    }
bowling-facing =
    { $howMany ->
        [one] кегла { $pins }
       *[other] стоят { $pins }
    }
bowling-allStand = Стоят и 10-те.
bowling-pins =
    { $pins ->
        [one] { $pins } кегла
       *[other] { $pins } кегли
    }

bowling-crowd-strikes =
    { $strikes ->
        [one] { $strikes } страйк
       *[other] { $strikes } страйка
    }
bowling-crowd-spares =
    { $spares ->
        [one] { $spares } спеър
       *[other] { $spares } спеъра
    }
bowling-crowd-nothing = На всички останаха кегли.

bowling-offset-left = { $cm } см вляво
bowling-offset-none = 0 см
bowling-offset-right = { $cm } см вдясно

bowling-firstBalls-heading = Първи топки:

bowling-splitKey = s = сплит
bowling-withdrawn = Напусна

bowling-calls-strike = Страйк!
bowling-calls-double = Дубъл!
bowling-calls-turkey = Пуйка!
bowling-calls-run = { $strikes } поред!
bowling-calls-perfect = Пълни 300!
bowling-calls-spare = Спеър!
bowling-calls-split = Сплит!
bowling-calls-splitMade = Свален сплит!
bowling-calls-gutter = В улея!

bowling-leaves-bedposts = Сплит „врата“!
bowling-leaves-bigFour = Голяма четворка!
bowling-leaves-greekChurch = Гръцка църква!
bowling-leaves-babySplit = Бейби сплит!
bowling-leaves-sourApple = Кисела ябълка!
bowling-leaves-bucket = Кофа!
bowling-leaves-washout = Уошаут!

bowling-oil-revealed = Маслото отнасяше хука: { $first } в началото, { $last } накрая.
bowling-oil-secret = Маслото остава тайна.

bowling-rollOff-title = Бараж
bowling-rollOff-ball = Топка { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] По една топка за { $places } място. При равенство – пак.
       *[other] По една топка за { $places } места. При равенство – пак.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } играят за { $places } място.
       *[other] { $bowlers } играят за { $places } места.
    }
bowling-rollOff-through = Напред
bowling-rollOff-out = Вън

bowling-timeout-strike = Хвърлих вместо теб със среден бутон и направих страйк.
bowling-timeout-spare = Хвърлих вместо теб със среден бутон и направих спеър.
bowling-timeout-felled = Хвърлих вместо теб със среден бутон и съборих { $pins } от { $standing }.
bowling-timeout-waiting = Избрах среден бутон вместо теб.

bowling-notDue-sitsOut = Страйкът ти затвори този фрейм. Хвърляш пак в следващия.
bowling-notDue-finished = Изигра всичките десет фрейма. Другите довършват своите.
bowling-notDue-through = Продължаваш напред. Тези с равен резултат хвърлят отново.
bowling-notDue-out = Отпадаш от баража. Тези с равен резултат хвърлят отново.

bowling-details-history = Топка по топка, с отклонението от целта:
bowling-details-aiming = Средните бутони целят джоба, малко вдясно от първата кегла, или предната от останалите кегли. Стъпката е { $rackCm } см, а при останали кегли – { $leaveCm } см.
bowling-details-drying = Пистата съхне и топките отиват по-вляво.
bowling-details-marks = На картинката зелената ивица е джобът, а точките са последните първи топки.
bowling-details-nothing = Няма хвърлени топки.

bowling-review-title = Анализ
bowling-lessons-power = Започни със { $power } за най-много страйкове, цели се по-вдясно, докато пистата съхне, и мини на { $hook }, щом бутоните свършат.
bowling-lessons-drift = Всяка топка { $power } суши пистата и следващата отива с около { $cm } см по-вляво: цели се по-вдясно навреме.
bowling-lessons-hook = Мини на { $hook }, когато никой бутон { $power } не води в джоба, защото прощава повече.
bowling-lessons-aim = Маслото отнася всяка топка почти като предната, затова коригирай според последния пропуск.
bowling-lessons-spare = За спеър хвърляй средната { $straight }: маслото не я отнася.
bowling-lessons-corner = По кегла 7 или 10 хвърляй { $straight } една стъпка към средата, защото пистата има наклон към улеите.
bowling-review-atRack = Фрейм { $frame }: { $better } имаше шанс за страйк { PERCENT($chance) }, а твоята { $chosen } – { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [one] Фрейм { $frame }, при кегла { $pins }: { $better } имаше шанс { PERCENT($chance) }, а твоята { $chosen } – { PERCENT($chosenChance) }.
       *[other] Фрейм { $frame }, при кегли { $pins }: { $better } имаше шанс { PERCENT($chance) }, а твоята { $chosen } – { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Няма какво да се поправя: нямаше явно по-добър бутон.
bowling-review-goodLuck = Късметът добави около **{ $points }** към резултата ти.
bowling-review-badLuck = Лошият късмет ти отне около **{ $points }**.

bowling-review-labels-oil = Отнасяне
bowling-review-labels-left = Вляво
bowling-review-labels-target = Цел
bowling-review-labels-right = Вдясно
bowling-review-labels-example = Топка от съвет

bowling-review-alt = Графика на отнасянето от маслото през играта и на мястото, където стигна всяка топка.

bowling-verdicts-alone = Десет фрейма с резултат { $score }.
bowling-verdicts-won = Победа { $score }:{ $second } след десет фрейма.
bowling-verdicts-tied = По { $score } след десет фрейма, победата е обща.
bowling-verdicts-rollOff = Баражът е решен. Продължават: { $through }.
bowling-verdicts-nobodyLeft = Никой не остана до края.

bowling-alt-lane = Кеглите и таблицата с точки.
bowling-alt-opening = Всичките десет кегли стоят.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, стоят { $pins }.

bowling-costOfLeaving = В средния ти резултат влиза { $score }, с по { $pins } кегли за всеки неизигран фрейм.

bowling-stats-average =
    { $games ->
        [one] Средно **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** от { $games } игра
       *[other] Средно **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** от { $games } игри
    }
bowling-stats-scope = С дневните и турнирните игри
bowling-stats-high = Най-добра игра **{ $score }**
bowling-stats-strikes = Страйкове { PERCENT($share) }
bowling-stats-spares = Спеъри { PERCENT($share) }
bowling-stats-latest = Последни: { $scores }
bowling-stats-recent =
    { $games ->
        [one] Последна игра, от всякакъв вид
       *[other] Последни { $games } игри, от всички видове
    }
bowling-stats-chartAverage = Средно { $average }
bowling-stats-oldest = Стари
bowling-stats-newest = Нови
bowling-stats-abandoned = Изоставени игри: { $games }

bowling-command-description = Изиграй десет фрейма самостоятелно или с приятели
bowling-command-opponent = Предизвикай приятел
bowling-command-mode = solo, group (лоби до 8 души), computer или daily (един опит на ден)
bowling-command-skill = Добавя бот: от 0 (винаги пропуска) до 1 (винаги страйк)
bowling-command-pattern = Тренирай на една схема на маслото, без класиране: house, long, short или patchy

## daily

daily-needsServer = Пистата на деня е състезание в сървър и тук не се играе.
daily-closed = Пистата за този ден затвори. Новата е { $time }.
daily-alreadyPlayed = Днешният ти опит мина. Новата писта отваря { $time }.
daily-result = 🎳 { $name }: **{ $score }** на пистата на деня.
daily-standing =
    { $days ->
        [one] Засега № { $place } от { $field } · серия: { $days } ден
       *[other] Засега № { $place } от { $field } · серия: { $days } дни
    }
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Сподели
daily-alreadyShared = Този резултат вече е споделен.
daily-nothingToShare = Нямаш резултат в таблицата за този ден.
daily-overAverage = 📈 { $pins } над средното ({ $average })
daily-underAverage = 📉 { $pins } под средното ({ $average })
daily-onAverage = Колкото средното ({ $average })
daily-nextToCatch = Пред теб в лигата: { $name } (+{ $pins })
daily-leadsLeague = 👑 Водиш в лигата за месеца.
daily-splitMade = ✨ Свален сплит { $pins }!
daily-crossedMidnight = -# 🌙 Завърши след полунощ и се брои за { $day }, когато започна.
daily-nothingToReview = Нямаш завършена игра за този ден, така че няма анализ.
daily-bowl = Играй
daily-yesterday = 👑 Вчера: { $names } с **{ $score }**
daily-run =
    { $days ->
        [one] 📅 Серия на сървъра: { $days } ден
       *[other] 📅 Серия на сървъра: { $days } дни
    }
daily-nobodyYet = Още е празно. Вдигни летвата!
daily-nobody = Няма игри за този ден.
daily-more = и още { $players }
daily-closes = -# По един опит. Затваря { $time }.
daily-lastGames = -# Край. Започнатите до полунощ се броят.
daily-finalTable = -# Класиране
daily-moved = -# Картата на деня вече е в { $channel }.

## duel

duel-title = 🎳 Боулинг дуел
duel-call = { $mentions } Натисни „Играй сега“, когато решиш.
duel-rules = Всеки играе цяла игра насаме, на една и съща писта. Точките са скрити, докато и двамата не приключат, а недовършена игра губи.
duel-solo = Брои се като самостоятелна игра.

duel-status-waiting = ⏳ { $name } тепърва ще играе
duel-status-bowling = 🎳 { $name } играе
duel-status-done = ✅ { $name } приключи
duel-status-unfinished = 🚪 { $name } не довърши
duel-status-declined = 🚪 { $name } отказа
duel-status-absent = 🚪 { $name } не игра

duel-isApart = Този дуел се играе поотделно и натискането не се зачете. „Играй сега“ отваря твоята игра.
duel-alreadyBowled = Вече изигра играта си. Картата ще покаже резултата, щом и двамата приключите.
duel-alreadyStarted = Играта ти вече върви. „Играй сега“ връща таблото ти, а с „Излез“ на него се предаваш.
duel-rematchIsOpen = Реваншът вече е отворен. { $where }
duel-rivalGone = Съперникът ти изтри данните си. `/bowl` започва нова игра.

## help

help-title = Skunk Alley
help-more =
    { "" }**Още**
    - `/tournament` излъчва шампион
    - `/scorecard` смята истинска игра
    - `/stats` – статистиката ти
    - `/leaderboard` – класацията
    - `/game` намира или спира игра
    - `/settings` настройва сървъра
    - `/privacy` показва данните ти
help-command = Как се играят игрите
help-rules = Правила
help-back = Назад

## handicap

handicap-given = Хендикап: { $bowlers }
handicap-included = Точките са с хендикап
handicap-level = Равен хендикап: без аванс
handicap-levelNewcomer = Без аванс: за хендикап трябват 3 игри
handicap-lobby = С хендикап
handicap-option = Дай аванс на по-слабите играчи в дуел или група
handicap-needsPeople = `handicap` изравнява игра между хора. Посочи `opponent` или ползвай `mode:group`. Пистата на деня винаги има и победител с хендикап.
handicap-name = С хендикап
handicap-own = Хендикап **+{ $pins }**
handicap-none = Хендикап има след { $games } игри.
handicap-method = { PERCENT($share) } от разликата между най-добрата четвърт от последните { $games } игри и { $base }, до { $most }. Пада веднага, расте бавно.
handicap-leader = 🎯 С хендикап: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Без аванс: { $names } · **{ $total }**
handicap-standing = С хендикап { $total }: място { $place } от { $field }

## rivalry

rivalry-leads = ⚔️ Общо: { $name } води с { $score }
rivalry-level = ⚔️ Общо: равенство { $score }
rivalry-closest = ⚔️ Съперник №1: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Класации има само в сървъри. Тук работи `/stats`.
leaderboard-allTime = За цялото време

leaderboard-periods-today = Днес
leaderboard-periods-month = Този месец
leaderboard-periods-last_month = Миналия месец

leaderboard-empty = Още няма класирани.
leaderboard-page = Стр. { $page } от { $pages }

leaderboard-figures-average =
    { $games ->
        [one] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } от { $games } игра
       *[other] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } от { $games } игри
    }
leaderboard-figures-total =
    { $pins } т. за { $days ->
        [one] { $days } ден
       *[other] { $days } дни
    }
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } победа
       *[other] { $wins } победи
    } от { $games ->
        [one] { $games } игра
       *[other] { $games } игри
    }
leaderboard-figures-score = { $score } т.
leaderboard-figures-league =
    { $games ->
        [one] **{ $pins }** от { $games } игра, макс. { $best }
       *[other] **{ $pins }** от { $games } игри, макс. { $best }
    }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } титла
       *[other] { $titles } титли
    }
leaderboard-figures-season =
    { $points ->
        [one] { $points } точка
       *[other] { $points } точки
    }

leaderboard-rules-average =
    { $games ->
        [one] По среден резултат, при поне { $games } игра.
       *[other] По среден резултат, при поне { $games } игри.
    }
leaderboard-rules-total = По общ сбор, така че всеки ден има значение.
leaderboard-rules-wins = По победи срещу хора.
leaderboard-rules-score = По един опит на една и съща писта.
leaderboard-rules-league = По най-добрите { $games } дневни резултата на всеки. При равенство решава най-силната игра.
leaderboard-rules-titles = По спечелени месечни лиги.
leaderboard-rules-handicapDay = По резултата от пистата на деня плюс хендикап. Хендикап има след три игри.
leaderboard-rules-handicapMonth = По най-добрите { $games } дневни резултата на всеки плюс хендикап.
leaderboard-rules-season = Точка за участие в турнир с поне { $players } души и до { $first }, { $second } или { $third } отгоре за подиума. Брои се само най-доброто ти за деня.
leaderboard-champions = 🏆 Последни шампиони: { $names }
leaderboard-tournaments = Турнири

leaderboard-own = 👉 { $name }: място { $place }, { $figures }
leaderboard-needsGames =
    { $games ->
        [one] 👉 { $name }: още { $games } игра до класиране
       *[other] 👉 { $name }: още { $games } игри до класиране
    }
leaderboard-unranked = 👉 { $name }: още без класиране

leaderboard-command-description = Покажи най-добрите играчи в сървъра
leaderboard-command-game = Коя игра, месечната лига, таблицата ѝ с хендикап или турнирният сезон
leaderboard-command-period = today (днес), month (по подразбиране), last_month или цялото време (all)

## league

league-name = Лига
league-champions =
    { $champions ->
        [one] 👑 **{ $names } печели титлата!**
       *[other] 👑 **{ $names } делят титлата!**
    }
league-games =
    { $games ->
        [one] -# { $games } игра · макс. { $best }
       *[other] -# { $games } игри · макс. { $best }
    }
league-again = Започна нова лига. Броят се най-добрите ти { $games } дневни резултата.

## privacy

privacy-title = Твоите данни
privacy-stored =
    { "" }**Какво пазя**
    Твоето ID и имената ти в Discord, игрите ти с техния сървър и канал, резултатите, титлите, хендикапа и баланса ти със съперници, участието ти в дуели и турнири и последните ти 200 рунда срещу експерта на камък-ножица-хартия. Не мога да чета съобщенията ти.
privacy-kept =
    { "" }**За колко време**
    Игра без ходове приключва след { $idleDays ->
        [one] { $idleDays } ден
       *[other] { $idleDays } дни
    }, а ходовете на приключила игра се изтриват след { $finishedDays ->
        [one] { $finishedDays } ден
       *[other] { $finishedDays } дни
    }. Останалото стои, докато не го изтриеш.
privacy-remains =
    { "" }**Какво остава след изтриване**
    Съобщенията, които съм публикувал, остават в Discord. Резервните копия за обновяване или възстановяване се изтриват след { $backupDays ->
        [one] { $backupDays } ден
       *[other] { $backupDays } дни
    }.
privacy-contact =
    { "" }**Въпроси, поправки и проблеми**
    Операторът на този бот: { $contact }
privacy-contactUnknown =
    { "" }**Въпроси, поправки и проблеми**
    Питай този, който е добавил бота.
privacy-export = Изтегли данните ми
privacy-delete = Изтрий данните ми
privacy-confirm = Изтрий всичко
privacy-exported = Ето какво пазя за теб.
privacy-gathering = Данните са много и ги събирам. Файлът ще е тук след малко.
privacy-exportLimit =
    { $most ->
        [one] Можеш да теглиш данните си веднъж на час. Опитай пак { $time }.
       *[other] Можеш да теглиш данните си { $most } пъти на час. Опитай пак { $time }.
    }
privacy-deleteLimit =
    { $most ->
        [one] Нищо не е изтрито: можеш да триеш данните си веднъж на час. Опитай пак { $time }.
       *[other] Нищо не е изтрито: можеш да триеш данните си { $most } пъти на час. Опитай пак { $time }.
    }
privacy-reallyDelete = Да изтрия ли резултатите, имената и текущите ти игри, както и запомненото от експерта, във всички сървъри? Връщане няма.
privacy-deleted = Данните ти са изтрити.
privacy-command = Виж, изтегли или изтрий данните, които пазя за теб
privacy-traces = Ако новите копия не успяват, последното изправно стои по-дълго. За да не дава изтриването втори опит, пазя няколко факта под хеш на твоето ID с таен ключ, без името ти.
privacy-ownBackups = Собствените копия на оператора остават.
privacy-dailyBackups =
    { $days ->
        [one] Ежедневните ми копия пазят изтритите данни до { $days } ден, а собствените на оператора остават.
       *[other] Ежедневните ми копия пазят изтритите данни до { $days } дни, а собствените на оператора остават.
    }

## rps

rps-help =
    И двамата избират тайно. Играе се до две победи.
    - `/rps` е игра срещу бота
    - `opponent` кани приятел
    - `weapons:5` добавя гущер и Спок
    - `level:expert` те изучава
rps-title = Камък, ножица, хартия
rps-rules =
    И двамата избират тайно, равните рундове се преиграват.
    Играе се до { $wins ->
        [one] { $wins } победа
       *[other] { $wins } победи
    }.

rps-weapons-rock = Камък
rps-weapons-paper = Хартия
rps-weapons-scissors = Ножица
rps-weapons-lizard = Гущер
rps-weapons-spock = Спок
rps-weapons-fire = Огън
rps-weapons-water = Вода
rps-weapons-air = Въздух
rps-weapons-sponge = Гъба

rps-beats-rock = Камък бие
rps-beats-paper = Хартия бие
rps-beats-scissors = Ножица бие
rps-beats-lizard = Гущер бие
rps-beats-spock = Спок бие
rps-beats-fire = Огън бие
rps-beats-water = Вода бие
rps-beats-air = Въздух бие
rps-beats-sponge = Гъба бие

rps-victories-rock-scissors = Камък чупи ножица
rps-victories-rock-lizard = Камък мачка гущер
rps-victories-rock-fire = Камък гаси огън
rps-victories-rock-sponge = Камък сплесква гъба

rps-victories-paper-rock = Хартия увива камък
rps-victories-paper-spock = Хартия оборва Спок
rps-victories-paper-air = Хартия вее въздух
rps-victories-paper-water = Хартия плава по вода

rps-victories-scissors-paper = Ножица реже хартия
rps-victories-scissors-lizard = Ножица посича гущер
rps-victories-scissors-sponge = Ножица кълца гъба
rps-victories-scissors-air = Ножица сече въздух

rps-victories-lizard-paper = Гущер яде хартия
rps-victories-lizard-spock = Гущер трови Спок

rps-victories-spock-rock = Спок изпарява камък
rps-victories-spock-scissors = Спок троши ножица

rps-victories-fire-paper = Огън гори хартия
rps-victories-fire-scissors = Огън топи ножица
rps-victories-fire-sponge = Огън пърли гъба

rps-victories-water-rock = Вода дълбае камък
rps-victories-water-scissors = Вода разяжда ножица
rps-victories-water-fire = Вода гаси огън

rps-victories-air-rock = Въздух рони камък
rps-victories-air-fire = Въздух гаси огън
rps-victories-air-water = Въздух суши вода

rps-victories-sponge-paper = Гъба мокри хартия
rps-victories-sponge-water = Гъба попива вода
rps-victories-sponge-air = Гъба лови въздух

rps-progress = Рунд { $round } · игра до { $wins }

rps-levels-easy = 🤖 Ниво на бота: лесно
rps-levels-normal = 🤖 Ниво на бота: средно
rps-levels-expert = 🤖 Ниво на бота: експерт

rps-prompt = Избери знак. Изборът е таен.

rps-picture-round = Рунд
rps-picture-score = Точки
rps-picture-key = Кое какво бие
rps-alt-opening = { $one } и { $other } вдигат юмруци. Резултатът е 0–0.
rps-alt-round = Рунд { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Резултатът е { $score }.

rps-versus = **{ $one }** – **{ $other }**
rps-draw = Равенство: пак!
rps-bothPicked = { $weapon } и за двамата
rps-point = Точка за **{ $name }**!
rps-roundsKey = Рундовете, първо със знака и точките на { $name }:
rps-tryExpert = 🔍 Експертът следи навиците ти.

rps-greeting-easy = Лесният бот има навик. Ще го хванеш ли?
rps-greeting-expert = Експертът следи навиците ти, но не вижда избора ти.
rps-greeting-remembers =
    { $rounds ->
        [one] Експертът помни последния ти рунд.
       *[other] Експертът помни последните ти { $rounds } рунда.
    }

rps-verdict-wins =
    { $rounds ->
        [one] Спечелен рунд.
       *[other] Спечелени { $rounds } рунда.
    }
rps-verdict-limit = Преднина при лимита от { $rounds } рунда.
rps-verdict-level = Равен резултат при лимита от { $rounds } рунда.
rps-verdict-forfeit = **{ $name }** се отказа от мача.
rps-verdict-abandoned = Никой не довърши мача.

rps-habit =
    { $times ->
        [one] 🧠 { $sentence } Експертът го видя { $times } път от { $chances }.
       *[other] 🧠 { $sentence } Експертът го видя { $times } пъти от { $chances }.
    }
rps-hunch = 🔍 Експертът подозира: { $sentence } Това е { $times } от { $chances } и може да е случайно. Играй пак, за да разбереш.
rps-noHabit =
    { $rounds ->
        [one] 🔍 Експертът не откри навик за { $rounds } рунд. Играй пак: той следи.
       *[other] 🔍 Експертът не откри навик за { $rounds } рунда. Играй пак: той следи.
    }
rps-favourite = **{ $name }** има любим знак: { $weapon }.

rps-reflexes-repeats = **{ $name }** обича да повтаря същия знак.
rps-reflexes-switches = **{ $name }** обича да сменя знака всеки рунд.
rps-reflexes-staysAfterWin = **{ $name }** често повтаря знака след победа.
rps-reflexes-switchesAfterLoss = **{ $name }** често сменя знака след загуба.
rps-reflexes-climbs = **{ $name }** често взема знак, по-силен от предния си.
rps-reflexes-descends = **{ $name }** често взема знак, по-слаб от предния си.
rps-reflexes-copies = **{ $name }** често копира предния знак на бота.
rps-reflexes-counters = **{ $name }** често взема каквото бие предния знак на бота.

rps-command-description = Играй камък-ножица-хартия с приятел или с бот
rps-command-opponent = Предизвикай приятел
rps-command-mode = computer, open (играеш с първия, който избере) или watch (два бота)
rps-command-wins = До колко победи се играе (по подразбиране 2)
rps-command-weapons = 3, 5 (с гущер и Спок) или 7

## scorecard

scorecard-title = Таблица с точки
scorecard-final = Краен резултат: **{ $score }**
scorecard-unfinished =
    Резултат дотук: **{ $score }**
    Възможен максимум: **{ $best }**
scorecard-totalDiffers = Редът дава сбор { $stated }, но от топките излиза { $total }.
scorecard-soFarLabel = Точки дотук
scorecard-finalLabel = Краен резултат
scorecard-bestLabel = Максимум { $best }
scorecard-alt = Таблица със запис { $line } и резултат { $score }.

scorecard-errors-notRolls = Хвърлянията трябва да са списък с брой кегли.
scorecard-errors-notText = Редът с точките трябва да е текст.
scorecard-errors-notSkill = Нивото трябва да е число от 0 до 1.
scorecard-errors-notRandom = Източникът на случайност трябва да дава числа от 0 до 1, без 1.
scorecard-errors-empty = В този ред няма топки. Пробвай нещо като `X 7/ 9- 81`.
scorecard-errors-tooLong = Най-много знаци в реда с точките: { $most }.
scorecard-errors-unfinished = Играта не е завършена: спира във фрейм { $frame }.
scorecard-errors-gameOver = Играта свършва с фрейм { $frame }, но следват още топки. Пиши сбора като `= 167` и слагай двоеточие след името.
scorecard-errors-earlySpare = Фрейм { $frame }: преди спеър трябва първа топка, както в `7/`.
scorecard-errors-lateStrike = Фрейм { $frame }: втора топка не може да е страйк. Пиши `7/` за спеър или `7-`, ако втората е пропуск.
scorecard-errors-notPins = Фрейм { $frame }: { $found } не е брой кегли от 0 до 10. Пиши фрейма като `7 2`, сбора като `= 167` и махни другите колони.
scorecard-errors-unknownMark = Фрейм { $frame }: „{ $found }“ не е знак от боулинга. Ползвай брой кегли, `X`, `/`, `-`, `F` или `G`.
scorecard-errors-acrossFrames = Фрейм { $frame }: „{ $found }“ навлиза в следващия фрейм. Потърси липсваща или излишна топка и пиши фреймовете отделно: `72` за седем и две, `7-` за седем и пропуск.
scorecard-errors-missingBall = Във фрейм { $frame } липсва топка. Добави втората: `{ $first }-` за пропуск, `{ $first }/` за спеър или броя кегли.
scorecard-errors-otherColumns = Преди топките в реда стои { $stated }, но никоя цяла игра в него не дава толкова. Остави само името и топките, както в `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } прилича на сбор, а за таблицата трябват топките, както в `X 7/ 9- 81`. За един фрейм пиши топките отделно: `7 2`.
scorecard-errors-runningTotal = Фрейм { $frame }: междинният сбор е даден като { $stated }, но от топките излиза { $total }. Поправи го или махни междинните сборове.
scorecard-errors-tooManyPins = Фрейм { $frame }: няма как да събориш { $pins } от само { $standing }. Спеър се пише `{ $first }/`.
scorecard-errors-ambiguous =
    Фрейм { $frame }: `10` може да се чете по два начина.
    Като страйк: `{ $asStrike }`
    Като едно и пропуск: `{ $asOneAndMiss }`
    Напиши вместо него `X` или `1-`, или копирай верния ред.

scorecard-errors-doubts-dash = Фрейм { $frame }: тирето може да е пропуск или да разделя две топки.
scorecard-errors-doubts-longDash = Фрейм { $frame }: дългото тире може да е един пропуск или два.
scorecard-errors-doubts-padding = Фрейм { $frame }: знакът след страйка може да е пропуск или просто да запълва празното поле.
scorecard-errors-doubts-name = Фрейм { $frame }: не е ясно къде свършва името. Сложи двоеточие след него.
scorecard-errors-doubts-columns = Фрейм { $frame }: не е ясно кои клетки са топки.

scorecard-errors-eitherLine =
    Или: `{ $one }`
    Или: `{ $other }`
    Копирай верния ред.

scorecard-command-description = Сметни игра от истинска боулинг зала или измисли една
scorecard-command-rolls = Знаци или брой кегли, например X 7/ 9- X или 10 7 3 9 0
scorecard-command-skill = Измисли игра: от 0 (винаги пропуска) до 1 (винаги страйк)

## settings

settings-title = Настройки на сървъра
settings-language = **Език:** { $language }
settings-automatic = автоматично
settings-timezone =
    { "" }**Часова зона:** { $zone }
    -# Новият ден започва { $time }.
settings-turnSeconds = **Време за ход:** { $seconds } сек.
settings-boards = **Табла:** { $style }

settings-styles-animated = анимирани
settings-styles-still = неподвижни картинки
settings-styles-text = само текст

settings-dailyChannel = **Карта на деня:** { $channel }
settings-noChannel = изключена
settings-hiddenPlayers = **Скрити играчи:** { $players }
settings-howTo = -# Промени настройка с опцията ѝ, например `/settings timezone:Berlin`, или я върни с `default`.
settings-saved = ✅ Запазено. Започнатите игри остават със старите настройки.
settings-hidden = ✅ { $name } вече не се вижда в класации, карти и картинки. Отменя се с `show_player`.
settings-shown = ✅ { $name } отново се вижда.
settings-needsServer = Настройки има само в сървъри.
settings-needsManageServer = Настройките са за хора с правото „Управление на сървъра“.

posting-notMember = Не съм член на този сървър и не мога да пиша сам. Помоли модератор да ме добави като бот.
posting-lacks = Не мога да пиша в { $channel }, където ми липсва: { $permissions }.
posting-either = Не мога да пиша в { $channel }. Ако тук са инсталирани само командите ми, помоли модератор да ме добави като бот. Ако вече съм член, там ми трябва: { $permissions }.
settings-permissions-viewChannel = Преглед на канала
settings-permissions-sendMessages = Изпращане на съобщения
settings-permissions-sendMessagesInThreads = Изпращане на съобщения в нишки
settings-permissions-embedLinks = Вграждане на връзки
settings-permissions-attachFiles = Прикачване на файлове

settings-unknownLanguage = „{ $typed }“ не е сред езиците ми. Започни да пишеш името му и избери от предложенията.
settings-unknownZone = Не знам часова зона „{ $typed }“. Напиши голям град наблизо и избери от предложенията, например `Europe/Berlin`.
settings-whichZone = „{ $typed }“ не посочва една часова зона. Да не би да е някоя от тези? { $zones }
settings-unknownPlayer = Не познавам тук никого на име „{ $typed }“. Избери от предложенията или постави потребителското ID.
settings-severalPlayers = Няколко души се казват „{ $typed }“. Избери от предложенията или постави потребителското ID.
settings-notHidden = { $name } не е сред скритите.

settings-command-description = Покажи или промени настройките на сървъра
settings-command-language = Езикът на общите табла и карти
settings-command-timezone = Кога започват дните и месеците: напиши град
settings-command-turnSeconds = Секунди за ход в игра с други хора
settings-command-boards = animated (анимирани, по подразбиране), still (картинки) или text (само текст)
settings-command-dailyChannel = Къде да излиза картата на деня: канал, нишка или публикация във форум
settings-command-hidePlayer = Скрий някого от класации, карти и картинки: име или потребителско ID
settings-command-showPlayer = Покажи отново скрит играч
settings-command-default = Върни настройка към стойността по подразбиране

## skunk

skunk-help =
    Хвърляй два зара, колкото ти стиска, после спри и прибери точките. Единица трие точките от хода, а две – целия ти резултат.
    - `/skunk` е маса за пет рунда
    - `opponent:` кани приятел
    - `computers:1` започва веднага
    - `mode:race` се играе до 100
    - `mode:party` побира до 50

skunk-title-classic = Skunk
skunk-title-race = Skunk до 100
skunk-title-party = Skunk парти

skunk-round = { $title } · рунд { $round } от { $rounds }
skunk-raceRound = { $title } · рунд { $round }
skunk-rules =
    Хвърляй два зара, колкото ти стиска, после спри и прибери точките.
    Единица (скункс) трие точките от хода, две (змийски очи) – всички.

skunk-modes-classic-label = Класика
skunk-modes-classic-rule = **Класика:** по пет хода. Печели водачът или първият до 100.

skunk-modes-race-label = Гонка
skunk-modes-race-rule = **Гонка:** без лимит на рундовете. Печели първият до 100.

skunk-modes-party-label = Парти
skunk-modes-party-rule = **Парти:** пет рунда с общи зарове. Печели водачът.

skunk-suggestParty = 💡 **Парти** е много по-бързо.

skunk-levels-easy = 🤖 Ниво на бота: лесно
skunk-levels-normal = 🤖 Ниво на бота: средно
skunk-levels-expert = 🤖 Ниво на бота: експерт

skunk-roll = Хвърли
skunk-hold = Спри
skunk-more = … и още { $players }, в „Детайли“
skunk-players = { $players } играчи

skunk-news-rolling =
    { $players ->
        [1] **{ $name }** рискува **{ $points }**
       *[other] { $players } играчи рискуват **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** прибра **{ $points }**
       *[other] { $players } души прибраха **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Време! **{ $name }** прибра **{ $points }**
       *[other] Време! { $players } души прибраха **{ $points }**
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Скункс! **{ $name }** без точки
               *[other] Скункс! **{ $name }** губи **{ $points }**
            }
       *[other]
            { $points ->
                [0] Скункс за { $players } играчи!
               *[other] Скункс! { $players } души губят **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Змийски очи за **{ $name }**
               *[other] Змийски очи! **{ $name }**: −**{ $points }**
            }
       *[other]
            { $points ->
                [0] Змийски очи за { $players } души
               *[other] Змийски очи! { $players } души губят **{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** не прибра **{ $points }**
       *[other] { $players } души не прибраха **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] Таймерът спря **{ $name }**
       *[other] Таймерът спря { $players } играчи
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Топ ход: { $points }, на **{ $name }**
       *[other] ⭐ Топ ход: { $points }, на { $players } играчи
    }

skunk-seatsDrawn = Жребий решава кой започва.
skunk-opening = Натискай **Хвърли**, докато смееш, а **Спри** прибира точките.
skunk-advice-first =
    { $players ->
        [1] Хвърля **{ $name }**.
       *[other] Хвърлят { $players } играчи.
    }
skunk-advice-choose = **Спри** прибира { $points }. **Хвърли** добавя, ако не падне 1.
skunk-advice-own = **Спри** прибира точките. **Хвърли** добавя, ако не падне 1.
skunk-key-rounds = `+` залог · `x` скункс · `XX` змийски очи · `()` загуба
skunk-key-race = `=` прибрани · `+` залог · `x` скункс · `XX` змийски очи

skunk-legend-safe = Без 1: трупаш точки
skunk-legend-skunk = Една 1: 0 точки за хода
skunk-legend-snakeEyes = Две 1: губиш всичко
skunk-felt-rolling = залог
skunk-felt-held = прибрани
skunk-felt-skunk = Скункс!
skunk-felt-snakeEyes = Змийски очи!
skunk-felt-cutShort = неприбрани
skunk-felt-winner =
    { $score ->
        [one] { $score } точка
       *[other] { $score } точки
    }
skunk-total = Общо
skunk-alt-dice = Заровете показват { $roll }.
skunk-alt-card = Таблицата с точки. { $scores }.

skunk-sharedDice = Общи зарове: избирате наведнъж
skunk-odds = Скункс { PERCENT($skunk) }, змийски очи { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · бараж
skunk-playoff-tied = Равни на { $score }! Заровете решават.
skunk-playoff-tiedAgain = Пак равни! Още един ход.
skunk-playoff-rule = Свои зарове: топ ходът печели

skunk-verdict-target = Стигна 100 преди всички, с { $score }.
skunk-verdict-highest = Най-много точки след пет рунда: { $score }.
skunk-verdict-bestWhoStayed = Най-много точки сред останалите: { $score }.
skunk-verdict-tie = Равенство на { $score }: губи този, който хвърля пръв.
skunk-verdict-shared = Равенство на { $score } след пет рунда.
skunk-verdict-playoff = Спечели баража след равенство на { $score }.
skunk-verdict-forfeit = Никой друг не остана на масата.
skunk-verdict-abandoned = На масата не остана никой.

skunk-luck =
    💨 { $skunks ->
        [one] { $skunks } скункс
       *[other] { $skunks } скункса
    } от { $rolls ->
        [one] { $rolls } хвърляне
       *[other] { $rolls } хвърляния
    }, заедно със змийските очи. Очаквано при честни зарове: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

skunk-details-score =
    { $score ->
        [one] { $name }: { $score } точка
       *[other] { $name }: { $score } точки
    }
skunk-details-place = Място { $place } от { $players }
skunk-details-left = напусна
skunk-details-won = спечели
skunk-details-hasDice = на ход
skunk-details-round = Рунд { $round }:
skunk-details-playoffRound = Бараж { $round }:

skunk-details-turn-rolling = залог { $points }
skunk-details-turn-held = прибра { $points }
skunk-details-turn-clock = таймерът спря хода и прибра { $points }
skunk-details-turn-skunk = скункс, загуби { $lost }
skunk-details-turn-snakeEyes = змийски очи, загуби { $lost }
skunk-details-turn-cutShort = недовършен, със залог { $points }

skunk-details-earlier =
    { $turns ->
        [one] { $turns } по-ранен ход не е показан.
       *[other] { $turns } по-ранни хода не са показани.
    }
skunk-details-latest = Последните зарове.
skunk-details-roundsKey = В скоби е прибраното от последните ходове.

skunk-timeout-held = Спрях вместо теб и ти прибрах { $points }.
skunk-timeout-rolled = Ходът започва с хвърляне, затова хвърлих { $roll } вместо теб и спрях на { $points }.
skunk-timeout-bust = Ходът започва с хвърляне, затова хвърлих вместо теб: { $roll }, а единицата не носи нищо.
skunk-timeout-wiped = Ходът започва с хвърляне, затова хвърлих вместо теб: змийски очи, които изтриха твоите { $points } точки.
skunk-timeout-nothing = Ходът ти не донесе точки.

skunk-notDue-held = Ти спря и прибра { $points }.
skunk-notDue-clock = Времето изтече, затова таймерът спря хода и ти прибра { $points }.
skunk-notDue-bust = Падна ти се 1 и ходът ти свърши.
skunk-notDue-nextRound = Връщаш се в следващия рунд.
skunk-notDue-othersFinish = Другите още хвърлят.
skunk-notDue-notInPlayoff = В баража са само лидерите с равни точки.

skunk-review-title = Skunk · анализ
skunk-review-chance = Шансът ти за победа
skunk-review-rounds = Рунд
skunk-review-alt = Графика на шанса ти за победа, хвърляне по хвърляне. Числата са в текста.
skunk-review-start = В началото: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = След рунд { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = Накрая: { PERCENT($chance, digits: 1) }
skunk-review-range = В хода на играта стигна { PERCENT($high, digits: 1) } в рунд { $highRound } и падна до { PERCENT($low, digits: 1) } в рунд { $lowRound }.
skunk-review-costliest = Най-скъпият избор

skunk-review-choice-roll = В рунд { $round } ({ $score }–{ $rival }) ти **хвърли** при залог { $atRisk }.
skunk-review-choice-hold = В рунд { $round } ({ $score }–{ $rival }) ти **спря** при залог { $atRisk }.
skunk-review-choice-clock = В рунд { $round } ({ $score }–{ $rival }) **таймерът те спря** при залог { $atRisk }.

skunk-review-instead = Оттам „Хвърли“ печели { PERCENT($roll, digits: 1) } от игрите, а „Спри“ – { PERCENT($hold, digits: 1) }.
skunk-review-tally = Оптимални решения: { $good } от { $choices }.
skunk-review-flawless = ✨ Всяко твое „Хвърли“ и „Спри“ беше оптимално. Останалото решиха заровете.
skunk-review-noChoice = Нито веднъж не се наложи да избираш между „Хвърли“ и „Спри“.
skunk-review-method = Шансовете са точни при най-добра игра от двете страни.

skunk-hint-roll = 🎲 Експертът би **хвърлил**.
skunk-hint-hold = ✋ Експертът би **спрял**.
skunk-hint-chances = При най-добра игра от двете страни печелиш в { PERCENT($roll, digits: 1) } от случаите, ако хвърлиш, и в { PERCENT($hold, digits: 1) }, ако спреш.
skunk-hint-firstRoll = Ходът започва с хвърляне. При най-добра игра от двете страни оттук печелиш в { PERCENT($roll, digits: 1) } от случаите.

skunk-command-description = Изпитай късмета си с два зара
skunk-command-opponent = Предизвикай приятел
skunk-command-mode = classic (пет рунда), race (до 100) или party (общи зарове, до 50 души)
skunk-command-computers = Започни веднага срещу толкова бота

## stats

stats-title = Статистика в този сървър
stats-titleElsewhere = Статистика извън сървъри
stats-none = Още няма завършени игри.
stats-bot = Ботовете нямат статистика.
stats-onlyOwn = Извън сървър виждаш само своята статистика.
stats-record =
    { $wins ->
        [one] { $wins } победа
       *[other] { $wins } победи
    }, { $losses ->
        [one] { $losses } загуба
       *[other] { $losses } загуби
    }
stats-people = Срещу хора: { $record }
stats-computers = Срещу ботове: { $record }
stats-streak = Победи поред: { $now }, рекорд: { $best }
stats-leagues = 👑 Титли в лигата ({ $titles }): { $months }
stats-handicaps = 🎯 Титли с хендикап ({ $titles }): { $months }
stats-tournaments = 🏆 Спечелени турнири ({ $titles }): { $games }
stats-dailyStreak = 🔥 Дни поред: { $days }

stats-command-description = Покажи статистиката на играч в този сървър
stats-command-player = Чия статистика (по подразбиране твоята)

## tournament

tournament-titles-bowling = Турнир по боулинг
tournament-titles-rps = Турнир по камък-ножица-хартия
tournament-titles-skunk = Турнир по Skunk

tournament-formats-bowling = Всеки има { $minutes } минути за игра на една и съща писта. Първите { $finalists } играят финал на живо.
tournament-formats-rps = Елиминации по камък-ножица-хартия: до { $wins }, а на финала до { $finalWins }.
tournament-formats-skunk = Едно Skunk парти за всички. При равенство на върха има бараж.

tournament-field =
    { $players ->
        [one] { $players } играч
       *[other] { $players } играчи
    }

tournament-buttons-bowl = Играй
tournament-buttons-manage = Управление
tournament-buttons-callOff = Отмени турнира
tournament-buttons-again = Още веднъж
tournament-buttons-setStart = Задай начало
tournament-buttons-stopRepeating = Не повтаряй
tournament-buttons-claim = Вземи титлата

tournament-rounds-qualifier = Квалификация
tournament-rounds-of = Топ { $players }
tournament-rounds-quarter = Четвъртфинали
tournament-rounds-semi = Полуфинали
tournament-rounds-final = Финал
tournament-rounds-forPlaces = Бараж за финала
tournament-rounds-forTitle = Бараж за титлата

tournament-card-empty = Още няма никого. Натисни „Влез“!
tournament-card-startedBy = Започва, когато { $name } натисне „Старт“.
tournament-card-startsAt = ⏰ Начало: { $date } ({ $time })
tournament-card-weekly = 🔁 Всяка седмица по това време
tournament-card-weeklyMixed = 🔁 Всяка седмица, игрите се редуват
tournament-card-organiser = -# Организира { $name }
tournament-card-bowling = 🎳 Играят: { $names }
tournament-card-yetToBowl = ⏳ Ще играят: { $names }
tournament-card-stillIn = още { $players } в играта
tournament-card-underWay =
    { $players ->
        [one] 🎲 В ход, с { $players } играч.
       *[other] 🎲 В ход, с { $players } играчи.
    }
tournament-card-more = и още { $others }

tournament-bracket-versus = { $one } – { $other }
tournament-bracket-beat = **{ $winner }** победи { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** служебно срещу { $loser }
tournament-bracket-lead = **{ $winner }** водеше срещу { $loser }, когато играта спря
tournament-bracket-seed = **{ $winner }** продължи по жребий срещу { $loser }
tournament-bracket-bye = { $name } почива
tournament-bracket-free = почива
tournament-bracket-playing = Играят сега
tournament-bracket-alt = Схемата на турнира. В „Детайли“ е като текст.

tournament-details-podium = Подиум
tournament-details-entrants = Участници
tournament-details-bowling = Играят сега
tournament-details-yetToBowl = Ще играят

tournament-news-started = 🏆 **{ $title }** започна!

tournament-news-firstStep-bowling = Натисни „Играй“ за квалификацията си.
tournament-news-firstStep-rps = Ще те спомена, когато дойде мачът ти.
tournament-news-firstStep-skunk = Заровете са точно отдолу.

tournament-news-lastCall = ⏰ Всички чакат теб. Ако не играеш, квалификацията затваря { $time }.
tournament-news-forPlaces = 🎳 Равенство на прага на финала! Бараж решава кой продължава.
tournament-news-final = 🎳 Квалификацията свърши. Ето го финала!
tournament-news-forTitle = 🎳 Финалът е равен! Бараж решава титлата.
tournament-news-through = Продължават: { $names }
tournament-news-missed = Не този път, но благодаря за играта: { $mentions }
tournament-news-lead = { $mention } Никой не довърши мача ти. Ти водеше, затова продължаваш в турнира.
tournament-news-seed = { $mention } Никой не довърши мача ти. Бяхте равни, а ти си по-напред по жребий, затова продължаваш в турнира.
tournament-news-claim = { $mention } Всички други напуснаха! Титлата е твоя, ако я вземеш. Времето изтича { $time }.
tournament-news-champion = 🎉 { $mention } печели титлата!
tournament-news-peteredOut = След { $weeks } празни седмици седмичната вечер на игрите е спряна.

tournament-calledOff-cancelled = Отменен от организатора или от модератор.
tournament-calledOff-tooFew = Отменен: записаха се по-малко от двама.
tournament-calledOff-neverStarted = Отменен: никой не го стартира за едно денонощие.
tournament-calledOff-nobodyPlayed = Отменен без шампион: никой от останалите не направи ход.
tournament-calledOff-unreachable = Отменен: вече не можех да пиша в този канал.
tournament-calledOff-stopped = Отменен: решаващата игра беше спряна.

tournament-prompts-quit = Напускаш ли турнира? Губиш текущата си игра и не можеш да се върнеш.
tournament-prompts-stop = Да отменя ли турнира за всички? Текущите игри спират и няма да има шампион.
tournament-prompts-manage = Какво искаш да промениш? Отстранен участник не може да се върне.
tournament-prompts-start = Избери ден и час. Всички записани остават.
tournament-prompts-thisWeekOnly = Следващите седмици запазват обичайния час.
tournament-prompts-stopsWeekly = Спира и седмичната вечер на игрите.
tournament-prompts-lastWeek = Този турнир ще се състои и ще е последният.
tournament-prompts-removed = { $name } вече не е в турнира.
tournament-prompts-claimed = Титлата е взета.

tournament-refusal-needsServer = За турнир трябва канал в сървър, защото сам публикувам таблата му.
tournament-refusal-oneAtATime = В този канал вече има турнир, а два наведнъж не може.
tournament-refusal-weeklyForModerators = За седмична вечер на игрите трябва правото „Управление на съобщения“. Махни `repeat` за еднократен турнир.
tournament-refusal-weeklyNeedsStart = За седмична вечер на игрите трябват ден и час, например `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` сменя играта всяка седмица, затова му трябва `repeat:weekly`.
tournament-refusal-tooMany = Вече организираш { $most } турнира в този сървър, а това е лимитът. Отмени някой от „Управление“ или изчакай да свърши.
tournament-refusal-referee = Ти махна играч от този турнир, затова не можеш да играеш в него.
tournament-refusal-longName = Това `name` е твърде дълго: може до { $most } знака.
tournament-refusal-full = Турнирът е пълен: побира { $most } играчи.
tournament-refusal-closed = Турнирът започна и записването е затворено.
tournament-refusal-over = Този турнир свърши.
tournament-refusal-removed = Махнаха те от този турнир.
tournament-refusal-out = Вече си вън от този турнир.
tournament-refusal-notIn = Нямаш повече игри в този турнир, така че няма какво да напускаш.
tournament-refusal-notEntered = { $name } не е в този турнир.
tournament-refusal-notOrganiser = Това решава организаторът или някой с правото „Управление на съобщения“.
tournament-refusal-tooFew = Трябват поне двама играчи. За да играеш и ти, натисни „Влез“.
tournament-refusal-qualifierOver = Квалификацията свърши.
tournament-refusal-bowled = Изигра квалификацията си. Ще ти кажа дали си на финал.

tournament-doubts-unreadable = Не намирам час в това. Пробвай `20:00`, `Fri 8pm` или `in 30 min`.
tournament-doubts-past = Този час вече мина.
tournament-doubts-tooFar = Твърде далеч е: турнирът трябва да започне до { $days } дни.
tournament-doubts-which = Кога да започне? Натисни час или въведи командата отново.

tournament-readIn = -# Часовете са по часовата зона на сървъра, { $zone }, която се сменя от `/settings`.

tournament-command-description = Направи турнир, който излъчва един шампион
tournament-command-game = Какво да се играе (по подразбиране bowling). В седмична вечер mixed редува игрите
tournament-command-name = Име на турнира, например „Петъчна купа“
tournament-command-starts = Кога: 20:00, Fri 8pm, in 30 min (по подразбиране, щом натиснеш „Старт“)
tournament-command-repeat = Провеждай го всяка седмица по това време (за модератори)
