### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Боулинг
kinds-daily = Игра дня
kinds-rps = Камень-ножницы-бумага
kinds-skunk = Skunk

## names

names-computer = Бот
names-computerTag = БОТ
names-anyone = Кто угодно
names-deleted = Удалённый игрок
names-others = ещё { $others }
names-hidden = Скрытый игрок

## buttons

buttons-join = Играть
buttons-leave = Выйти
buttons-start = Старт
buttons-addComputer = Добавить бота
buttons-removeComputer = Убрать бота
buttons-decline = Отказаться
buttons-accept = Принять
buttons-rematch = Реванш
buttons-hint = Совет
buttons-bottom = Вниз
buttons-bringBack = Вернуть игру
buttons-giveUp = Сдаться
buttons-friends = С друзьями
buttons-computer = С ботом
buttons-challenge = Или вызови друга…
buttons-previous = Назад
buttons-next = Дальше
buttons-cancel = Назад
buttons-details = Детали
buttons-review = Разбор
buttons-apart = Сейчас
buttons-together = Вместе
buttons-kick = Убрать…

## lobby

lobby-seated = Игроки: { $seated } из { $most }
lobby-host = { $name } (хост)
lobby-alone = Никого? «Старт» — игра с ботом.
lobby-rematchCall = { $mentions } Реванш? Жми «Играть».

## board

challenge-call = { $mention }, { $name } бросает тебе вызов!
challenge-apart = **Сейчас**: своя дорожка, без ожидания. Очки сравним, когда сыграете оба.
challenge-together = **Вместе**: одно табло на двоих, если оба нажмёте в течение { $minutes } мин.
challenge-ready = ✋ { $name } ждёт игры вместе до { $time }.

board-challenge = { $mention }, { $name } вызывает тебя! Ходи, чтобы принять.
board-openChallenge = { $name } ищет соперника. Сделай ход — и ты в игре!
board-waitingFor = ⏳ Ждём: { $names }
board-late = ⏰ Время вышло: { $names }
board-deadline = -# Срок: { $time }
board-closes = -# Истечёт { $time }
board-moved = -# Игра теперь ниже. `/game board` найдёт её.
board-gone = 🚪 Вышли: { $names }
board-summons = { $mentions } Пора играть!
board-cardMoved = -# Карточка теперь ниже.
board-thinking = -# Секунду…

## final

final-winners =
    { $winners ->
        [1] 🏆 Победа: { $names }!
       *[other] 🏆 { $names } делят победу!
    }
final-finished = 🏁 { $name } на финише!
final-noWinner = 🏁 Без победителя
final-left = Вышли из игры: { $names }
final-timedOut = Тайм-аут: { $names }
final-personalBest = ⭐ Личный рекорд: { $bests }

final-bests-score = { $name } — { $score }
final-bests-milestone = { $name } — { $score }, первые 200
final-bests-streak =
    { $wins ->
        [one] { $name } — { $wins } победа подряд
        [few] { $name } — { $wins } победы подряд
       *[many] { $name } — { $wins } побед подряд
    }

final-series = Серия после игры { $games }: { $scores }
final-stoppedBy = { $name } прерывает игру.
final-countsFor = Результат засчитан: { $names }.
final-countsAs = В зачёт идёт счёт **{ $score }**.
final-countsForNobody = Никому не в зачёт.
final-uncontested = Вне рейтинга: нужен ход обеих сторон.
final-tooOften = Вне рейтинга: не больше 3 побед в день над теми же людьми.

## endings

endings-abandoned = Людей не осталось, игра окончена.
endings-stopped = Игра остановлена.
endings-expired = Ждали слишком долго, срок истёк.
endings-declined = Вызов отклонён.
endings-cancelled = Отменено до начала.
endings-replaced = Заменена новой игрой.
endings-hidden = Здесь Discord показывает мои сообщения только тебе, и больше никто не смог бы играть. Попроси модератора добавить меня на сервер или дать право «Использовать внешние приложения» либо играй в ЛС.
endings-undelivered = Я десять минут не мог показать табло, поэтому игра отменена.
endings-erased = Закрыто: данные игрока удалены по его просьбе.

## prompts

prompts-reallyLeave = Выйти из игры?
prompts-alreadyPlaying = У тебя здесь уже идёт такая игра.
prompts-left = Ты больше не в игре.
prompts-alreadyOut = Тебя уже нет в той игре.
prompts-joinedRematch = Ты в игре. Реванш ниже.

prompts-costs-loss = Выход считается поражением.
prompts-costs-try = Второй попытки на этой дорожке не будет.
prompts-costs-place = Ты выбываешь из турнира.

prompts-finished = Твоя игра окончена, счёт записан. Остальных можно не ждать.
prompts-cancelled = Ничего не изменилось.

## refusal

refusal-spectator = Ты не в этой игре. `/help` подскажет, как начать свою.
refusal-notYourTurn = Сейчас не твой ход.
refusal-alreadyChosen = Твой выбор: { $choice }, его не изменить. Ждём остальных.
refusal-illegalMove = Сейчас такой ход невозможен.
refusal-withdrawn = Ты больше не в этой игре.
refusal-over = Эта игра окончена.
refusal-started = Эта игра уже началась.
refusal-gone = Эта игра больше не хранится. `/help` подскажет, как начать новую.
refusal-unknownButton = Эта кнопка не относится ни к одной здешней игре.
refusal-unknownCommand = Такой команды у меня больше нет. Список есть в `/help`.
refusal-noHint = Советы есть только в играх, где играет один человек.
refusal-full = Стол полон: мест всего { $most }.
refusal-tooManyForMode = В этом режиме мест всего { $most }.
refusal-joinFirst = Сначала нажми «Играть».
refusal-hostFirst = Пока это решает хост. Любой за столом сможет { $time }.
refusal-hostOnly = Режим меняет только хост.
refusal-ownChallenge = Это твой же вызов. Чтобы отменить его, нажми «Выйти».
refusal-yourself = Себя вызвать нельзя. Выбери друга, а для игры с ботом — меня.
refusal-otherBot = Другие боты не умеют жать кнопки. Выбери друга, а для игры с ботом — меня.
refusal-rematchForPlayers = Реванш могут предложить только участники этой игры.
refusal-mayNotEnd = Чтобы завершить игру, в которой играют другие, нужно право «Управлять сообщениями». Выйти из неё можно через `/game leave`.
refusal-stake = Ты ещё участвуешь, поэтому не можешь убрать игрока, остановить игру или отменить турнир. Выйди из него или попроси модератора, который не играет.
refusal-justMoved = Карточку только что перенесли вниз. Снова можно будет { $time }.
refusal-channelLimit = В канале уже предел активных игр: { $most }. Доиграйте одну или перейдите в другой канал.
refusal-playerLimit = У тебя уже предел активных игр: { $most }. Сначала доиграй одну или выйди из неё.
refusal-startLimit = Многовато новых игр. Следующую можно начать { $time }.
refusal-removed = Тебя убрали из этой игры.
refusal-mayNotRemove = Убрать игрока может только хост или тот, у кого есть право «Управлять сообщениями».
refusal-reviewForPlayers = Разбор доступен только участникам этой игры.
refusal-reviewLater = На этой дорожке ещё могут сыграть другие. Разбор откроется, когда она закроется.

## trouble

trouble-busy = Мою базу данных заняла другая программа, так что это не засчитано. Игра цела: повтори чуть позже.
trouble-full = Мой диск заполнен, так что это не засчитано. Игра цела: сообщи владельцу бота и повтори.
trouble-readOnly = Моя база данных открыта только для чтения, так что это не засчитано. Игра цела: сообщи владельцу бота и повтори.
trouble-broken = Не могу писать на диск (возможно, он заполнен), так что это не засчитано. Сообщи владельцу бота и повтори.
trouble-damaged = Моя база данных повреждена, так что это не засчитано. Попроси владельца бота восстановить резервную копию.
trouble-unexpected = У меня что-то сломалось, так что это не засчитано. Попробуй ещё раз.
trouble-notShown = Не получилось показать это здесь: возможно, ветка закрыта или сработал фильтр. Игры сохранены.
trouble-messageGone = Это сообщение удалено. Если там была игра, `/game board` вернёт её.

## news

news-late = { $mentions } Время вышло. { $story }
news-forfeited = { $mentions } Время вышло, и ты выбываешь из игры.
news-boardGone = `/game board` вернёт табло.
news-safeMove = Я сделал ход за тебя.
news-oneMoreMiss = Пропустишь и следующий — вылетишь.
news-notAwaited = Буду ходить за тебя, пока снова не нажмёшь кнопку.
news-ready = { $mentions } { $name } ждёт у дорожки! Жми «Вместе» в ближайшие минуты или «Сейчас» в любое время.
news-accepted = { $mentions } { $name } принимает твой вызов!
news-awaited = { $mentions } Твой ход! Время выйдет { $time }.
news-over = { $mentions } Ваша игра окончена.

## options

options-invalid = Такое значение `{ $option }` не подходит. Можно: { $allowed }
options-range = от { $least } до { $most }
options-clash = `{ $first }` и `{ $second }` противоречат друг другу. Оставь что-то одно.
options-tooManyComputers = Мест для ботов в этом режиме: { $most }. В `mode:party` их больше.
options-rollsOrSkill = Укажи `rolls`, например `X 7/ 9- X`, чтобы посчитать игру, или `skill`, чтобы я её придумал.
options-level = Насколько сильно играют боты (по умолчанию normal)

## manage

manage-none = У тебя нет активных игр в этом канале.
manage-noneToEnd = Здесь нет игр, которые ты можешь завершить. Для чужих нужно право «Управлять сообщениями».
manage-noMatch = Среди твоих активных игр в этом канале такой нет. Выбери из подсказок.
manage-nothingLive = В этом канале нечего завершать. Турнир отменяют кнопкой «Управление» на его карточке.
manage-noMatchToEnd = В этом канале такой игры нет. Выбери из подсказок.
manage-several = Здесь несколько игр. Выбери одну в параметре `game`:
manage-ended = Игра завершена.

manage-command-description = Найти, покинуть или завершить игру в этом канале
manage-command-board = Снова показать табло твоей игры внизу
manage-command-leave = Выйти из своей игры
manage-command-end = Остановить игру (свою одиночную или любую с правом «Управлять сообщениями»)
manage-command-game = Какая игра, если их несколько

## levels

levels-easy = Лёгкий
levels-normal = Средний
levels-expert = Эксперт

## stepUp

stepUp-normal = Дальше: средний
stepUp-expert = Вызвать эксперта

## bowling

bowling-title = Боулинг
bowling-turn = Фрейм { $frame }, шар { $ball }
bowling-lobby =
    Десять фреймов, бросок — одно нажатие, все играют разом.
    Дорожка общая, так что учись на чужих промахах.
bowling-help =
    Десять фреймов, бросок — одно нажатие. Сила даёт больше страйков, Хук прощает ошибки. Скрытое масло сносит оба шара и понемногу сохнет.
    - `/bowl` — начать сразу
    - `opponent` — вызвать друга
    - `mode:group` — открыть лобби
    - `mode:daily` — игра дня
bowling-dailyRules = Одна попытка на общей дорожке сервера.

bowling-styles-power = Сила
bowling-styles-straight = Прямой
bowling-styles-hook = Хук

bowling-opening-alone = **{ $name }**, выбери шар: ⚡ или 🪝. Стрелки сдвигают прицел.
bowling-opening-company = Каждый выбирает шар: ⚡ или 🪝. Стрелки — прицел.

bowling-balls-power = { $ball }: на страйк, но целься
bowling-balls-straight = { $ball }: без сноса, для спэров
bowling-balls-hook = { $ball }: дугой, прощает ошибки

bowling-aims-left = { $style } { $steps } влево
bowling-aims-centre = { $style } по центру
bowling-aims-right = { $style } { $steps } вправо

bowling-patterns-house-name = Клубное масло
bowling-patterns-house-note = Мягкое, сохнет медленно.

bowling-patterns-long-name = Длинное масло
bowling-patterns-long-note = Сносит вправо, пока Сила не высушит.

bowling-patterns-short-name = Короткое масло
bowling-patterns-short-note = Быстро сохнет, и шар уходит влево.

bowling-patterns-patchy-name = Неровное масло
bowling-patterns-patchy-note = Чуть меняется от фрейма к фрейму.

bowling-practice = Тренировка, вне рейтинга
bowling-computerSkill = Уровень бота: { $skill }

bowling-hints-oil = Скрытое масло сносит шар.
bowling-hints-drift = Сила всякий раз идёт левее.
bowling-hints-left = Целься левее, чем раньше.
bowling-hints-right = Целься правее, чем раньше.
bowling-hints-again = Прицел в карман был верным.
bowling-hints-pin = { $button } идёт прямо в кеглю { $pin }.
bowling-hints-corner = У кегли { $pin } сносит: пробуй { $button }.
bowling-tips-mixed = При 10 кеглях верхний ряд — Сила.

bowling-atPocket-on = Точно в карман.
bowling-atPocket-left = { $cm } см левее кармана.
bowling-atPocket-right = { $cm } см правее кармана.

bowling-atPin-on = Точно в кеглю { $pin }.
bowling-atPin-left = { $cm } см левее кегли { $pin }.
bowling-atPin-right = { $cm } см правее кегли { $pin }.

bowling-stand =
    { $howMany ->
        [1] Стоит кегля { $pins }.
       *[other] Стоят { $pins }.
    }
bowling-missed =
    { $howMany ->
        [1] Не сбита кегля { $pins }.
       *[other] Не сбиты { $pins }.
    }
bowling-facing =
    { $howMany ->
        [1] кегля { $pins }
       *[other] стоят { $pins }
    }
bowling-allStand = Стоят все 10.
bowling-pins =
    { $pins ->
        [one] { $pins } кегля
        [few] { $pins } кегли
       *[many] { $pins } кеглей
    }

bowling-crowd-strikes =
    { $strikes ->
        [one] { $strikes } страйк
        [few] { $strikes } страйка
       *[many] { $strikes } страйков
    }
bowling-crowd-spares =
    { $spares ->
        [one] { $spares } спэр
        [few] { $spares } спэра
       *[many] { $spares } спэров
    }
bowling-crowd-nothing = У всех остались кегли.

bowling-offset-left = { $cm } см влево
bowling-offset-none = 0 см
bowling-offset-right = { $cm } см вправо

bowling-firstBalls-heading = Первые броски:

bowling-splitKey = s = сплит
bowling-withdrawn = Вне игры

bowling-calls-strike = Страйк!
bowling-calls-double = Дабл!
bowling-calls-turkey = Индейка!
bowling-calls-run = { $strikes } подряд!
bowling-calls-perfect = Все 300!
bowling-calls-spare = Спэр!
bowling-calls-split = Сплит!
bowling-calls-splitMade = Сплит закрыт!
bowling-calls-gutter = В жёлоб!

bowling-leaves-bedposts = Сплит «ворота»!
bowling-leaves-bigFour = Большая четвёрка!
bowling-leaves-greekChurch = Греческий храм!
bowling-leaves-babySplit = Бэби-сплит!
bowling-leaves-sourApple = Кислое яблоко!
bowling-leaves-bucket = Ведро!
bowling-leaves-washout = Уошаут!

bowling-oil-revealed = Снос хука маслом: { $first } в начале, { $last } в конце.
bowling-oil-secret = Масло остаётся тайной.

bowling-rollOff-title = Ролл-офф
bowling-rollOff-ball = Шар { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] По броску за { $places } место. При ничьей — ещё раз.
        [few] По броску за { $places } места. При ничьей — ещё раз.
       *[many] По броску за { $places } мест. При ничьей — ещё раз.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } спорят за { $places } место.
        [few] { $bowlers } спорят за { $places } места.
       *[many] { $bowlers } спорят за { $places } мест.
    }
bowling-rollOff-through = Проходит
bowling-rollOff-out = Вылет

bowling-timeout-strike = Я бросил за тебя средней кнопкой и выбил страйк.
bowling-timeout-spare = Я бросил за тебя средней кнопкой и закрыл спэр.
bowling-timeout-felled = Я бросил за тебя средней кнопкой и сбил { $pins } из { $standing }.
bowling-timeout-waiting = Я выбрал за тебя среднюю кнопку.

bowling-notDue-sitsOut = Твой страйк закрыл этот фрейм. Бросаешь в следующем.
bowling-notDue-finished = Твои десять фреймов сыграны. Остальные доигрывают.
bowling-notDue-through = Ты проходишь дальше. Те, у кого ничья, перебрасывают.
bowling-notDue-out = Ты выбываешь из ролл-оффа. Те, у кого ничья, перебрасывают.

bowling-details-history = Все броски с отклонением от цели:
bowling-details-aiming = Средние кнопки целят в карман, чуть правее первой кегли, или в ближнюю из оставшихся. Шаг — { $rackCm } см, при добивании — { $leaveCm } см.
bowling-details-drying = Дорожка сохнет, и шары уходят левее.
bowling-details-marks = На картинке зелёная полоса — карман, а точки — недавние первые броски.
bowling-details-nothing = Бросков не было.

bowling-review-title = Разбор
bowling-lessons-power = Начни с шара { $power }: он даёт больше страйков; дорожка сохнет — бери правее, а кончатся кнопки — переходи на { $hook }.
bowling-lessons-drift = Каждый шар { $power } сушит дорожку, и следующий идёт левее примерно на { $cm } см: бери правее заранее.
bowling-lessons-hook = Если ни одна кнопка { $power } не ведёт в карман, бери { $hook }: он больше прощает.
bowling-lessons-aim = Масло сносит шар почти как в прошлый раз, так что делай поправку на промах.
bowling-lessons-spare = На спэр бросай средний { $straight }: масло его не сносит.
bowling-lessons-corner = По кегле 7 или 10 бросай { $straight } на шаг ближе к центру: у дорожки уклон к желобам.
bowling-review-atRack = Фрейм { $frame }: шанс страйка у { $better } — { PERCENT($chance) }, у твоего { $chosen } — { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [1] Фрейм { $frame }, стоит кегля { $pins }: шанс у { $better } — { PERCENT($chance) }, у твоего { $chosen } — { PERCENT($chosenChance) }.
       *[other] Фрейм { $frame }, стоят кегли { $pins }: шанс у { $better } — { PERCENT($chance) }, у твоего { $chosen } — { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Исправлять нечего: явно лучшей кнопки не было.
bowling-review-goodLuck = Везение добавило к счёту примерно **{ $points }**.
bowling-review-badLuck = Невезение отняло от счёта примерно **{ $points }**.

bowling-review-labels-oil = Снос маслом
bowling-review-labels-left = Влево
bowling-review-labels-target = Цель
bowling-review-labels-right = Вправо
bowling-review-labels-example = Шар из совета

bowling-review-alt = График: как масло сносило шар по ходу игры и куда пришёл каждый бросок.

bowling-verdicts-alone = Десять фреймов сыграны, счёт: { $score }.
bowling-verdicts-won = Счёт { $score }:{ $second } после десяти фреймов.
bowling-verdicts-tied = После десяти фреймов по { $score }, победа общая.
bowling-verdicts-rollOff = Ролл-офф окончен, проходят: { $through }.
bowling-verdicts-nobodyLeft = Никто не доиграл до конца.

bowling-alt-lane = Кегли и таблица счёта.
bowling-alt-opening = Стоят все десять кеглей.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, стоят { $pins }.

bowling-costOfLeaving = В твой средний счёт пойдёт { $score }: по { $pins } за каждый несыгранный фрейм.

bowling-stats-average =
    { $games ->
        [one] В среднем **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** за { $games } игру
        [few] В среднем **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** за { $games } игры
       *[many] В среднем **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** за { $games } игр
    }
bowling-stats-scope = С играми дня и турнирами
bowling-stats-high = Лучшая игра **{ $score }**
bowling-stats-strikes = Страйки { PERCENT($share) }
bowling-stats-spares = Спэры { PERCENT($share) }
bowling-stats-latest = Последние: { $scores }
bowling-stats-recent = Последние игры всех видов: { $games }
bowling-stats-chartAverage = Средний { $average }
bowling-stats-oldest = Старые
bowling-stats-newest = Новые
bowling-stats-abandoned = Брошено игр: { $games }

bowling-command-description = Сыграть десять фреймов в одиночку или с друзьями
bowling-command-opponent = Вызвать друга
bowling-command-mode = solo, group (лобби до 8 игроков), computer или daily (одна попытка в день)
bowling-command-skill = Добавляет бота: от 0 (всегда мимо) до 1 (всегда страйк)
bowling-command-pattern = Тренировка на одной программе масла, вне рейтинга: house, long, short или patchy

## daily

daily-needsServer = Игра дня — соревнование внутри сервера, здесь её нет.
daily-closed = Эта игра дня закрыта. Новая — { $time }.
daily-alreadyPlayed = Попытка на сегодня потрачена. Новая игра дня — { $time }.
daily-result = 🎳 { $name }: **{ $score }** в игре дня.
daily-standing = Пока место { $place } из { $field } · серия: { $days } дн.
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Поделиться
daily-alreadyShared = Этот результат уже опубликован.
daily-nothingToShare = В таблице этого дня нет твоего результата.
daily-overAverage = 📈 На { $pins } выше среднего ({ $average })
daily-underAverage = 📉 На { $pins } ниже среднего ({ $average })
daily-onAverage = На уровне среднего ({ $average })
daily-nextToCatch = Перед тобой в лиге: { $name } (+{ $pins })
daily-leadsLeague = 👑 Ты лидер лиги месяца.
daily-splitMade = ✨ Сплит { $pins } закрыт!
daily-crossedMidnight = -# 🌙 Финиш после полуночи, зачёт за день начала: { $day }.
daily-nothingToReview = У тебя нет законченной игры за этот день, разбирать нечего.
daily-bowl = Бросать
daily-yesterday = 👑 Вчера: { $names } — **{ $score }**
daily-run =
    { $days ->
        [one] 📅 Серия сервера: { $days } день
        [few] 📅 Серия сервера: { $days } дня
       *[many] 📅 Серия сервера: { $days } дней
    }
daily-nobodyYet = Пока пусто. Задай планку!
daily-nobody = В этот день не играли.
daily-more = и ещё { $players }
daily-closes = -# Одна попытка. Закрытие { $time }.
daily-lastGames = -# Закрыто. Начатое до полуночи — в зачёт.
daily-finalTable = -# Итоги
daily-moved = -# Карточка дня теперь в { $channel }.

## duel

duel-title = 🎳 Боулинг-дуэль
duel-call = { $mentions } Жми «Сейчас», когда захочешь начать.
duel-rules = Каждый играет целую партию отдельно, на одной и той же дорожке. Счёт скрыт, пока не сыграют оба, а недоигранная партия — поражение.
duel-solo = Идёт в зачёт как одиночная игра.

duel-status-waiting = ⏳ { $name }: игра впереди
duel-status-bowling = 🎳 { $name } играет
duel-status-done = ✅ { $name }: сыграно
duel-status-unfinished = 🚪 { $name }: не доиграно
duel-status-declined = 🚪 { $name }: отказ
duel-status-absent = 🚪 { $name }: неявка

duel-isApart = Эту дуэль играют по отдельности, так что нажатие не засчитано. Кнопка «Сейчас» откроет твою игру.
duel-alreadyBowled = Твоя партия сыграна. Итог появится на карточке, когда сыграют оба.
duel-alreadyStarted = Твоя партия уже идёт. «Сейчас» вернёт табло, а «Выйти» на нём — это сдаться.
duel-rematchIsOpen = Реванш уже открыт. { $where }
duel-rivalGone = Данные соперника удалены по его просьбе. `/bowl` начнёт новую игру.

## help

help-title = Skunk Alley
help-more =
    { "" }**Ещё**
    - `/tournament` — турнир
    - `/scorecard` — подсчёт очков
    - `/stats` — твоя статистика
    - `/leaderboard` — топ сервера
    - `/game` — найти, закрыть игру
    - `/settings` — настройки сервера
    - `/privacy` — твои данные
help-command = Как устроены игры
help-rules = Правила
help-back = Назад

## handicap

handicap-given = Фора: { $bowlers }
handicap-included = Счёт с учётом форы
handicap-level = Фора у всех равная
handicap-levelNewcomer = Без форы: для неё нужны 3 игры
handicap-lobby = С форой
handicap-option = Дать фору тем, кто слабее, в дуэли или группе
handicap-needsPeople = `handicap` уравнивает игру между людьми. Укажи `opponent` или `mode:group`. В игре дня всегда есть и победитель с форой.
handicap-name = С форой
handicap-own = Фора **+{ $pins }**
handicap-none = Фора будет после { $games } игр.
handicap-method = { PERCENT($share) } разницы между лучшей четвертью последних { $games } игр и { $base }, не больше { $most }. Падает сразу, растёт медленно.
handicap-leader = 🎯 С форой: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Без форы: { $names } · **{ $total }**
handicap-standing = С форой { $total }: место { $place } из { $field }

## rivalry

rivalry-leads = ⚔️ Всего: { $name } ведёт { $score }
rivalry-level = ⚔️ Всего: ничья { $score }
rivalry-closest = ⚔️ Соперник №1: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Рейтинги есть только на серверах. Здесь работает `/stats`.
leaderboard-allTime = За всё время

leaderboard-periods-today = Сегодня
leaderboard-periods-month = Этот месяц
leaderboard-periods-last_month = Прошлый месяц

leaderboard-empty = В рейтинге пока никого.
leaderboard-page = Стр. { $page } из { $pages }

leaderboard-figures-average =
    { $games ->
        [one] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } за { $games } игру
        [few] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } за { $games } игры
       *[many] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } за { $games } игр
    }
leaderboard-figures-total =
    { $pins ->
        [one] { $pins } очко
        [few] { $pins } очка
       *[many] { $pins } очков
    } за { $days } дн.
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    } из { $games }
leaderboard-figures-score =
    { $score ->
        [one] { $score } очко
        [few] { $score } очка
       *[many] { $score } очков
    }
leaderboard-figures-league =
    { $games ->
        [one] **{ $pins }** за { $games } игру, макс. { $best }
        [few] **{ $pins }** за { $games } игры, макс. { $best }
       *[many] **{ $pins }** за { $games } игр, макс. { $best }
    }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } титул
        [few] { $titles } титула
       *[many] { $titles } титулов
    }
leaderboard-figures-season =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }

leaderboard-rules-average = По среднему счёту, минимум игр: { $games }.
leaderboard-rules-total = По сумме очков, так что важен каждый день.
leaderboard-rules-wins = По победам над людьми.
leaderboard-rules-score = По одной попытке на одной дорожке.
leaderboard-rules-league = По { $games } лучшим играм дня у каждого. При равенстве решает самая удачная.
leaderboard-rules-titles = По победам в лигах месяца.
leaderboard-rules-handicapDay = По счёту в игре дня с форой. Фора появляется после трёх игр.
leaderboard-rules-handicapMonth = По { $games } лучшим играм дня у каждого, с форой.
leaderboard-rules-season = Очко за участие в турнире от { $players } игроков и ещё до { $first }, { $second } или { $third } за призовые места. В зачёт идёт только лучший результат дня.
leaderboard-champions = 🏆 Последние чемпионы: { $names }
leaderboard-tournaments = Турниры

leaderboard-own = 👉 { $name }: место { $place }, { $figures }
leaderboard-needsGames =
    { $games ->
        [one] 👉 { $name }: до рейтинга ещё { $games } игра
        [few] 👉 { $name }: до рейтинга ещё { $games } игры
       *[many] 👉 { $name }: до рейтинга ещё { $games } игр
    }
leaderboard-unranked = 👉 { $name }: пока вне рейтинга

leaderboard-command-description = Показать лучших игроков сервера
leaderboard-command-game = Какая игра, лига месяца, её таблица с форой или турнирный сезон
leaderboard-command-period = today (сегодня), month (по умолчанию), last_month или всё время (all)

## league

league-name = Лига
league-champions =
    { $champions ->
        [1] 👑 **{ $names } берёт титул!**
       *[other] 👑 **{ $names } делят титул!**
    }
league-games = -# Игр: { $games } · лучшая { $best }
league-again = Началась новая лига. В зачёт идут твои { $games } лучших игр дня.

## privacy

privacy-title = Твои данные
privacy-stored =
    { "" }**Что я храню**
    Твой ID и имена в Discord, твои игры с их сервером и каналом, результаты, титулы, фору и счёт с соперниками, участие в дуэлях и турнирах, а также последние 200 раундов против эксперта в «Камень-ножницы-бумага». Читать твои сообщения я не могу.
privacy-kept =
    { "" }**Как долго**
    Игра без ходов завершается через { $idleDays } дн., а ходы завершённой игры удаляются через { $finishedDays } дн. Остальное хранится, пока ты это не удалишь.
privacy-remains =
    { "" }**Что останется после удаления**
    Отправленные мной сообщения останутся в Discord. Резервные копии, сделанные для обновления или восстановления, удаляются через { $backupDays } дн.
privacy-contact =
    { "" }**Вопросы, исправления и проблемы**
    Оператор этого бота: { $contact }
privacy-contactUnknown =
    { "" }**Вопросы, исправления и проблемы**
    Спроси того, кто добавил этого бота.
privacy-export = Скачать мои данные
privacy-delete = Удалить мои данные
privacy-confirm = Удалить всё
privacy-exported = Вот всё, что я о тебе храню.
privacy-gathering = Данных много, собираю. Файл скоро появится здесь.
privacy-exportLimit = Лимит скачиваний данных в час: { $most }. Попробуй снова { $time }.
privacy-deleteLimit = Ничего не удалено. Лимит удалений данных в час: { $most }. Попробуй снова { $time }.
privacy-reallyDelete = Удалить твои результаты, имена, активные игры и всё, что помнит эксперт, на всех серверах? Отменить это нельзя.
privacy-deleted = Твои данные удалены.
privacy-command = Посмотреть, скачать или удалить данные о тебе
privacy-traces = Если новые копии не создаются, последняя исправная хранится дольше. Чтобы удаление не давало второй попытки, я храню несколько фактов под хешем твоего ID с секретным ключом, без имени.
privacy-ownBackups = Собственные резервные копии оператора остаются.
privacy-dailyBackups = В моих ежедневных копиях удалённые данные хранятся до { $days } дн., а собственные копии оператора остаются.

## rps

rps-help =
    Оба выбирают тайно. Матч идёт до двух побед.
    - `/rps` — игра с ботом
    - `opponent` — вызвать друга
    - `weapons:5` — ящерица и Спок
    - `level:expert` изучает тебя
rps-title = Камень, ножницы, бумага
rps-rules =
    Оба выбирают тайно, ничьи переигрываются.
    Матч идёт до { $wins ->
        [one] { $wins } победы
        [few] { $wins } побед
       *[many] { $wins } побед
    }.

rps-weapons-rock = Камень
rps-weapons-paper = Бумага
rps-weapons-scissors = Ножницы
rps-weapons-lizard = Ящерица
rps-weapons-spock = Спок
rps-weapons-fire = Огонь
rps-weapons-water = Вода
rps-weapons-air = Воздух
rps-weapons-sponge = Губка

rps-beats-rock = Камень бьёт
rps-beats-paper = Бумага бьёт
rps-beats-scissors = Ножницы бьют
rps-beats-lizard = Ящерица бьёт
rps-beats-spock = Спок бьёт
rps-beats-fire = Огонь бьёт
rps-beats-water = Вода бьёт
rps-beats-air = Воздух бьёт
rps-beats-sponge = Губка бьёт

rps-victories-rock-scissors = Камень тупит ножницы
rps-victories-rock-lizard = Камень давит ящерицу
rps-victories-rock-fire = Камень гасит огонь
rps-victories-rock-sponge = Камень плющит губку

rps-victories-paper-rock = Бумага кроет камень
rps-victories-paper-spock = Бумага уличает Спока
rps-victories-paper-air = Бумага гонит воздух
rps-victories-paper-water = Бумага плывёт по воде

rps-victories-scissors-paper = Ножницы режут бумагу
rps-victories-scissors-lizard = Ножницы казнят ящерицу
rps-victories-scissors-sponge = Ножницы режут губку
rps-victories-scissors-air = Ножницы секут воздух

rps-victories-lizard-paper = Ящерица ест бумагу
rps-victories-lizard-spock = Ящерица травит Спока

rps-victories-spock-rock = Спок испаряет камень
rps-victories-spock-scissors = Спок ломает ножницы

rps-victories-fire-paper = Огонь жжёт бумагу
rps-victories-fire-scissors = Огонь плавит ножницы
rps-victories-fire-sponge = Огонь палит губку

rps-victories-water-rock = Вода точит камень
rps-victories-water-scissors = Вода портит ножницы
rps-victories-water-fire = Вода тушит огонь

rps-victories-air-rock = Воздух крошит камень
rps-victories-air-fire = Воздух гасит огонь
rps-victories-air-water = Воздух сушит воду

rps-victories-sponge-paper = Губка мочит бумагу
rps-victories-sponge-water = Губка впитывает воду
rps-victories-sponge-air = Губка ловит воздух

rps-progress = Раунд { $round } · игра до { $wins }

rps-levels-easy = 🤖 Уровень бота: лёгкий
rps-levels-normal = 🤖 Уровень бота: средний
rps-levels-expert = 🤖 Уровень бота: эксперт

rps-prompt = Выбери жест. Это тайна.

rps-picture-round = Раунд
rps-picture-score = Счёт
rps-picture-key = Что бьёт что
rps-alt-opening = { $one } и { $other } поднимают кулаки. Счёт 0–0.
rps-alt-round = Раунд { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Счёт { $score }.

rps-versus = **{ $one }** — **{ $other }**
rps-draw = Ничья: ещё раз.
rps-bothPicked = { $weapon } у обоих
rps-point = **{ $name }**: +1 очко!
rps-roundsKey = Раунды (слева жест и счёт игрока { $name }):
rps-tryExpert = 🔍 Эксперт изучает твои привычки.

rps-greeting-easy = У лёгкого бота есть привычка. Заметишь?
rps-greeting-expert = Эксперт изучает привычки, но твой выбор не видит.
rps-greeting-remembers =
    { $rounds ->
        [one] Эксперт помнит { $rounds } твой раунд.
        [few] Эксперт помнит { $rounds } твоих раунда.
       *[many] Эксперт помнит { $rounds } твоих раундов.
    }

rps-verdict-wins =
    { $rounds ->
        [one] Выигран { $rounds } раунд.
        [few] Выиграно { $rounds } раунда.
       *[many] Выиграно { $rounds } раундов.
    }
rps-verdict-limit = Лимит раундов ({ $rounds }): решил счёт.
rps-verdict-level = Лимит раундов ({ $rounds }): счёт равный.
rps-verdict-forfeit = **{ $name }** сдаёт матч.
rps-verdict-abandoned = Никто не доиграл матч.

rps-habit = 🧠 { $sentence } Эксперт насчитал: { $times } из { $chances }.
rps-hunch = 🔍 Догадка эксперта: { $sentence } Это { $times } из { $chances }, может, и случайность. Сыграй ещё и узнаешь.
rps-noHabit =
    { $rounds ->
        [one] 🔍 За { $rounds } раунд эксперт не нашёл привычек. Сыграй ещё: он следит.
        [few] 🔍 За { $rounds } раунда эксперт не нашёл привычек. Сыграй ещё: он следит.
       *[many] 🔍 За { $rounds } раундов эксперт не нашёл привычек. Сыграй ещё: он следит.
    }
rps-favourite = **{ $name }** любит жест «{ $weapon }».

rps-reflexes-repeats = **{ $name }** любит повторять тот же жест.
rps-reflexes-switches = **{ $name }** любит менять жест каждый раунд.
rps-reflexes-staysAfterWin = **{ $name }** часто повторяет жест после победы.
rps-reflexes-switchesAfterLoss = **{ $name }** часто меняет жест после поражения.
rps-reflexes-climbs = **{ $name }** часто берёт жест сильнее своего прошлого.
rps-reflexes-descends = **{ $name }** часто берёт жест слабее своего прошлого.
rps-reflexes-copies = **{ $name }** часто копирует прошлый жест бота.
rps-reflexes-counters = **{ $name }** часто берёт то, что бьёт прошлый жест бота.

rps-command-description = Сыграть в «Камень-ножницы-бумага» с другом или ботом
rps-command-opponent = Вызвать друга
rps-command-mode = computer, open (играет первый, кто выберет жест) или watch (два бота)
rps-command-wins = До скольких побед играть (по умолчанию 2)
rps-command-weapons = 3, 5 (с ящерицей и Споком) или 7

## scorecard

scorecard-title = Таблица счёта
scorecard-final = Итоговый счёт: **{ $score }**
scorecard-unfinished =
    Текущий счёт: **{ $score }**
    Возможный максимум: **{ $best }**
scorecard-totalDiffers = В строке указан итог { $stated }, но по броскам выходит { $total }.
scorecard-soFarLabel = Текущий счёт
scorecard-finalLabel = Итоговый счёт
scorecard-bestLabel = Максимум { $best }
scorecard-alt = Таблица с записью { $line } и счётом { $score }.

scorecard-errors-notRolls = Броски должны быть списком чисел сбитых кеглей.
scorecard-errors-notText = Строка счёта должна быть текстом.
scorecard-errors-notSkill = Уровень должен быть числом от 0 до 1.
scorecard-errors-notRandom = Источник случайности должен давать числа от 0 до 1, не включая 1.
scorecard-errors-empty = В этой строке нет бросков. Попробуй, например, `X 7/ 9- 81`.
scorecard-errors-tooLong = Максимум символов в строке счёта: { $most }.
scorecard-errors-unfinished = Игра не закончена: она обрывается во фрейме { $frame }.
scorecard-errors-gameOver = Игра кончается фреймом { $frame }, но дальше идут ещё броски. Итог пиши как `= 167`, а после имени ставь двоеточие.
scorecard-errors-earlySpare = Фрейм { $frame }: перед спэром нужен первый бросок, как в `7/`.
scorecard-errors-lateStrike = Фрейм { $frame }: второй бросок не бывает страйком. Пиши `7/` для спэра или `7-` для промаха вторым броском.
scorecard-errors-notPins = Фрейм { $frame }: { $found } — не число кеглей от 0 до 10. Фрейм пиши как `7 2`, итог — как `= 167`, а другие столбцы убери.
scorecard-errors-unknownMark = Фрейм { $frame }: в боулинге нет отметки «{ $found }». Используй числа, `X`, `/`, `-`, `F` или `G`.
scorecard-errors-acrossFrames = Фрейм { $frame }: «{ $found }» заходит в следующий фрейм. Поищи пропущенный или лишний бросок и пиши фреймы раздельно: `72` — семь и два, `7-` — семь и промах.
scorecard-errors-missingBall = Во фрейме { $frame } не хватает броска. Добавь второй: `{ $first }-` для промаха, `{ $first }/` для спэра или число кеглей.
scorecard-errors-otherColumns = Перед бросками в строке стоит { $stated }, но ни одна полная игра в ней столько не даёт. Оставь только имя и броски, как в `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } похоже на итог, а для таблицы нужны броски, как в `X 7/ 9- 81`. Для одного фрейма пиши броски раздельно: `7 2`.
scorecard-errors-runningTotal = Фрейм { $frame }: указана промежуточная сумма { $stated }, но по броскам выходит { $total }. Исправь её или убери промежуточные суммы.
scorecard-errors-tooManyPins = Фрейм { $frame }: нельзя сбить { $pins }, когда осталось только { $standing }. Спэр пишется как `{ $first }/`.
scorecard-errors-ambiguous =
    Фрейм { $frame }: `10` можно понять двояко.
    Как страйк: `{ $asStrike }`
    Как единицу и промах: `{ $asOneAndMiss }`
    Напиши вместо этого `X` или `1-` либо скопируй нужную строку.

scorecard-errors-doubts-dash = Фрейм { $frame }: дефис может быть промахом или разделять два броска.
scorecard-errors-doubts-longDash = Фрейм { $frame }: тире может быть одним промахом или двумя.
scorecard-errors-doubts-padding = Фрейм { $frame }: знак после страйка может быть промахом или просто заполнять пустую клетку.
scorecard-errors-doubts-name = Фрейм { $frame }: непонятно, где кончается имя. Поставь после него двоеточие.
scorecard-errors-doubts-columns = Фрейм { $frame }: непонятно, в каких ячейках броски.

scorecard-errors-eitherLine =
    Либо: `{ $one }`
    Либо: `{ $other }`
    Скопируй нужную строку.

scorecard-command-description = Посчитать игру из настоящего боулинга или придумать её
scorecard-command-rolls = Отметки или числа кеглей, например X 7/ 9- X или 10 7 3 9 0
scorecard-command-skill = Придумать игру: от 0 (всегда мимо) до 1 (всегда страйк)

## settings

settings-title = Настройки сервера
settings-language = **Язык:** { $language }
settings-automatic = автоматически
settings-timezone =
    { "" }**Часовой пояс:** { $zone }
    -# Новый день начнётся { $time }.
settings-turnSeconds = **Время на ход:** { $seconds } сек.
settings-boards = **Табло:** { $style }

settings-styles-animated = с анимацией
settings-styles-still = картинки без анимации
settings-styles-text = только текст

settings-dailyChannel = **Карточка дня:** { $channel }
settings-noChannel = выкл.
settings-hiddenPlayers = **Скрытые игроки:** { $players }
settings-howTo = -# Меняй настройку её параметром, например `/settings timezone:Berlin`, или сбрось через `default`.
settings-saved = ✅ Сохранено. В уже идущих играх настройки прежние.
settings-hidden = ✅ { $name } больше не появится в рейтингах, на карточках и картинках. Отменить: `show_player`.
settings-shown = ✅ { $name } снова отображается.
settings-needsServer = Настройки есть только на серверах.
settings-needsManageServer = Для настроек нужно право «Управлять сервером».

posting-notMember = Я не участник этого сервера и не могу писать сам. Попроси модератора добавить меня как бота.
posting-lacks = Не могу писать в { $channel }, мне не хватает прав: { $permissions }.
posting-either = Не могу писать в { $channel }. Если здесь установлены только мои команды, попроси модератора добавить меня как бота. Если я уже участник, мне там нужны права: { $permissions }.
settings-permissions-viewChannel = Просмотр канала
settings-permissions-sendMessages = Отправлять сообщения
settings-permissions-sendMessagesInThreads = Отправлять сообщения в ветках
settings-permissions-embedLinks = Встраивать ссылки
settings-permissions-attachFiles = Прикреплять файлы

settings-unknownLanguage = Языка «{ $typed }» я не знаю. Начни вводить название и выбери из подсказок.
settings-unknownZone = Не знаю часового пояса «{ $typed }». Введи крупный город поблизости и выбери из подсказок, например `Europe/Berlin`.
settings-whichZone = «{ $typed }» не указывает на один часовой пояс. Может, один из этих? { $zones }
settings-unknownPlayer = Не знаю здесь никого по имени «{ $typed }». Выбери из подсказок или вставь ID пользователя.
settings-severalPlayers = Имя «{ $typed }» есть у нескольких людей. Выбери из подсказок или вставь ID пользователя.
settings-notHidden = { $name } не в списке скрытых.

settings-command-description = Показать или изменить настройки сервера
settings-command-language = Язык общих табло и карточек
settings-command-timezone = Когда начинаются дни и месяцы: введи город
settings-command-turnSeconds = Секунд на ход в игре с другими людьми
settings-command-boards = animated (анимация, по умолчанию), still (картинки) или text (только текст)
settings-command-dailyChannel = Куда отправлять карточку дня: канал, ветка или публикация форума
settings-command-hidePlayer = Убрать игрока из рейтингов, карточек и картинок: имя или ID пользователя
settings-command-showPlayer = Снова показывать скрытого игрока
settings-command-default = Вернуть настройке значение по умолчанию

## skunk

skunk-help =
    Бросай два кубика, пока хватает смелости, потом жми «Стоп» — и очки в банке. Единица сжигает очки хода, две — весь счёт.
    - `/skunk` — стол на пять раундов
    - `opponent:` — вызвать друга
    - `computers:1` — начать сразу
    - `mode:race` — гонка до 100
    - `mode:party` — до 50 игроков

skunk-title-classic = Skunk
skunk-title-race = Skunk до 100
skunk-title-party = Skunk-пати

skunk-round = { $title } · раунд { $round } из { $rounds }
skunk-raceRound = { $title } · раунд { $round }
skunk-rules =
    Бросай два кубика снова и снова. «Стоп» кладёт очки в банк.
    Единица (скунс) сжигает очки хода, две (глаза змеи) — все.

skunk-modes-classic-label = Классика
skunk-modes-classic-rule = **Классика:** по 5 ходов. Победит лидер или первый до 100.

skunk-modes-race-label = Гонка
skunk-modes-race-rule = **Гонка:** без лимита раундов. Победит первый до 100.

skunk-modes-party-label = Пати
skunk-modes-party-rule = **Пати:** пять раундов, кубики общие. Победит лидер.

skunk-suggestParty = 💡 **Пати** куда быстрее.

skunk-levels-easy = 🤖 Уровень бота: лёгкий
skunk-levels-normal = 🤖 Уровень бота: средний
skunk-levels-expert = 🤖 Уровень бота: эксперт

skunk-roll = Бросок
skunk-hold = Стоп
skunk-more = … и ещё { $players }, см. «Детали»
skunk-players = Игроков: { $players }

skunk-news-rolling =
    { $players ->
        [1] **{ $name }**: на кону **{ $points }**
       *[other] У { $players } чел. на кону **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }**: **{ $points }** в банк
       *[other] { $players } чел.: **{ $points }** в банк
    }
skunk-news-clock =
    { $players ->
        [1] Время! **{ $name }**: **{ $points }** в банк
       *[other] Время! { $players } чел.: **{ $points }** в банк
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Скунс! **{ $name }** без очков
               *[other] Скунс! **{ $name }**: −**{ $points }**
            }
       *[other]
            { $points ->
                [0] Скунс! Задело { $players } чел.
               *[other] Скунс! { $players } чел. теряют **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] **{ $name }**: глаза змеи
               *[other] Глаза змеи! **{ $name }**: −**{ $points }**
            }
       *[other]
            { $points ->
                [0] Глаза змеи у { $players } чел.
               *[other] Глаза змеи! { $players } чел.: −**{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }**: **{ $points }** не в банке
       *[other] У { $players } чел. **{ $points }** не в банке
    }
skunk-news-heldByClock =
    { $players ->
        [1] Стоп по таймеру: **{ $name }**
       *[other] Стоп по таймеру: { $players } чел.
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Лучший ход: { $points }, **{ $name }**
       *[other] ⭐ Лучший ход: { $points }, у { $players } чел.
    }

skunk-seatsDrawn = Кто начнёт, решит жребий.
skunk-opening = Жми **Бросок**, пока не страшно, а **Стоп** кладёт очки в банк.
skunk-advice-first =
    { $players ->
        [1] Бросает **{ $name }**.
       *[other] Бросают { $players } чел.
    }
skunk-advice-choose = **Стоп**: { $points } в банк. **Бросок**: ещё очки, если не выпадет 1.
skunk-advice-own = **Стоп**: очки в банк. **Бросок**: ещё очки, если не выпадет 1.
skunk-key-rounds = `+` на кону · `x` скунс · `XX` глаза змеи · `()` сгорело
skunk-key-race = `=` в банке · `+` на кону · `x` скунс · `XX` глаза змеи

skunk-legend-safe = Без 1: очки в плюс
skunk-legend-skunk = Одна 1: сгорают очки хода
skunk-legend-snakeEyes = Две 1: сгорает всё
skunk-felt-rolling = на кону
skunk-felt-held = в банке
skunk-felt-skunk = Скунс!
skunk-felt-snakeEyes = Глаза змеи!
skunk-felt-cutShort = не в банке
skunk-felt-winner =
    { $score ->
        [one] { $score } очко
        [few] { $score } очка
       *[many] { $score } очков
    }
skunk-total = Итого
skunk-alt-dice = На кубиках { $roll }.
skunk-alt-card = Таблица счёта. { $scores }.

skunk-sharedDice = Кубики общие: все решают разом
skunk-odds = Скунс { PERCENT($skunk) }, глаза змеи { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · тай-брейк
skunk-playoff-tied = Ничья, по { $score }! Решат кубики.
skunk-playoff-tiedAgain = Снова ничья! Ещё ход.
skunk-playoff-rule = Кубики свои: решает лучший ход

skunk-verdict-target = Сотня взята раньше всех, счёт: { $score }.
skunk-verdict-highest = Лучший счёт за пять раундов: { $score }.
skunk-verdict-bestWhoStayed = Лучший счёт среди оставшихся: { $score }.
skunk-verdict-tie = Ничья, по { $score }: проигрывает тот, кто ходит раньше.
skunk-verdict-shared = Ничья после пяти раундов, по { $score }.
skunk-verdict-playoff = Победа на тай-брейке после ничьей (по { $score }).
skunk-verdict-forfeit = Больше за столом никого нет.
skunk-verdict-abandoned = За столом никого не осталось.

skunk-luck = 💨 Бросков: { $rolls }, скунсов вместе с глазами змеи: { $skunks }. У честных кубиков в среднем: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

skunk-details-score =
    { $score ->
        [one] { $name }: { $score } очко
        [few] { $name }: { $score } очка
       *[many] { $name }: { $score } очков
    }
skunk-details-place = Место { $place } из { $players }
skunk-details-left = вне игры
skunk-details-won = победа
skunk-details-hasDice = ходит
skunk-details-round = Раунд { $round }:
skunk-details-playoffRound = Тай-брейк { $round }:

skunk-details-turn-rolling = { $points } на кону
skunk-details-turn-held = { $points } в банк
skunk-details-turn-clock = стоп по таймеру, { $points } в банк
skunk-details-turn-skunk = скунс, минус { $lost }
skunk-details-turn-snakeEyes = глаза змеи, минус { $lost }
skunk-details-turn-cutShort = не доиграно, на кону { $points }

skunk-details-earlier = Не показано ранних ходов: { $turns }.
skunk-details-latest = Последние броски.
skunk-details-roundsKey = В скобках — что принесли в банк последние ходы.

skunk-timeout-held = Я нажал за тебя «Стоп»: { $points } в банк.
skunk-timeout-rolled = Ход начинается с броска, так что я бросил за тебя { $roll } и остановился: { $points } в банк.
skunk-timeout-bust = Ход начинается с броска, так что я бросил за тебя: { $roll }, а с единицей очков нет.
skunk-timeout-wiped = Ход начинается с броска, так что я бросил за тебя: глаза змеи, и твои очки ({ $points }) сгорели.
skunk-timeout-nothing = Твой ход не принёс очков.

skunk-notDue-held = Твой ход окончен: { $points } в банк.
skunk-notDue-clock = Время вышло, сработал стоп по таймеру: { $points } в банк.
skunk-notDue-bust = У тебя выпала 1, и ход окончен.
skunk-notDue-nextRound = Ты вернёшься в игру в следующем раунде.
skunk-notDue-othersFinish = Остальные ещё бросают.
skunk-notDue-notInPlayoff = В тай-брейке играют только лидеры с равным счётом.

skunk-review-title = Skunk · разбор
skunk-review-chance = Твой шанс на победу
skunk-review-rounds = Раунд
skunk-review-alt = График твоего шанса на победу, бросок за броском. Цифры есть в тексте.
skunk-review-start = В начале: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = После раунда { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = В конце: { PERCENT($chance, digits: 1) }
skunk-review-range = Максимум по ходу игры — { PERCENT($high, digits: 1) } в раунде { $highRound }, минимум — { PERCENT($low, digits: 1) } в раунде { $lowRound }.
skunk-review-costliest = Самая дорогая ошибка

skunk-review-choice-roll = Раунд { $round }, счёт { $score }–{ $rival }, на кону { $atRisk }: твой выбор — **Бросок**.
skunk-review-choice-hold = Раунд { $round }, счёт { $score }–{ $rival }, на кону { $atRisk }: твой выбор — **Стоп**.
skunk-review-choice-clock = Раунд { $round }, счёт { $score }–{ $rival }, на кону { $atRisk }: сработал **стоп по таймеру**.

skunk-review-instead = Отсюда «Бросок» выигрывает { PERCENT($roll, digits: 1) } игр, а «Стоп» — { PERCENT($hold, digits: 1) }.
skunk-review-tally = Оптимальных решений: { $good } из { $choices }.
skunk-review-flawless = ✨ Каждый твой «Бросок» и «Стоп» был оптимальным. Остальное решили кубики.
skunk-review-noChoice = Тебе ни разу не пришлось выбирать: «Бросок» или «Стоп».
skunk-review-method = Шансы точные, при лучшей игре обеих сторон.

skunk-hint-roll = 🎲 Эксперт выбрал бы **Бросок**.
skunk-hint-hold = ✋ Эксперт выбрал бы **Стоп**.
skunk-hint-chances = При лучшей игре обеих сторон твой шанс на победу — { PERCENT($roll, digits: 1) }, если бросить, и { PERCENT($hold, digits: 1) }, если остановиться.
skunk-hint-firstRoll = Ход начинается с броска. При лучшей игре обеих сторон твой шанс на победу сейчас — { PERCENT($roll, digits: 1) }.

skunk-command-description = Испытай удачу с двумя кубиками
skunk-command-opponent = Вызвать друга
skunk-command-mode = classic (пять раундов), race (до 100) или party (общие кубики, до 50 игроков)
skunk-command-computers = Начать сразу против стольких ботов

## stats

stats-title = Статистика на этом сервере
stats-titleElsewhere = Статистика вне серверов
stats-none = Законченных игр пока нет.
stats-bot = У ботов нет статистики.
stats-onlyOwn = Вне сервера видна только своя статистика.
stats-record = побед: { $wins }, поражений: { $losses }
stats-people = С людьми — { $record }
stats-computers = С ботами — { $record }
stats-streak = Побед подряд: { $now }, рекорд: { $best }
stats-leagues = 👑 Титулы лиги ({ $titles }): { $months }
stats-handicaps = 🎯 Титулы с форой ({ $titles }): { $months }
stats-tournaments = 🏆 Победы в турнирах ({ $titles }): { $games }
stats-dailyStreak = 🔥 Дней подряд: { $days }

stats-command-description = Показать статистику игрока на этом сервере
stats-command-player = Чья статистика (по умолчанию твоя)

## tournament

tournament-titles-bowling = Турнир по боулингу
tournament-titles-rps = Турнир «Камень-ножницы-бумага»
tournament-titles-skunk = Турнир по Skunk

tournament-formats-bowling = У каждого { $minutes } мин. на партию на одной и той же дорожке. Топ-{ $finalists } играет общий финал.
tournament-formats-rps = «Камень-ножницы-бумага» на вылет: игра до { $wins }, в финале — до { $finalWins }.
tournament-formats-skunk = Одна Skunk-пати на всех. При ничьей у лидеров — тай-брейк.

tournament-field =
    { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[many] { $players } игроков
    }

tournament-buttons-bowl = Бросать
tournament-buttons-manage = Управление
tournament-buttons-callOff = Отменить турнир
tournament-buttons-again = Ещё раз
tournament-buttons-setStart = Задать время
tournament-buttons-stopRepeating = Не повторять
tournament-buttons-claim = Забрать титул

tournament-rounds-qualifier = Отбор
tournament-rounds-of = Топ-{ $players }
tournament-rounds-quarter = Четвертьфинал
tournament-rounds-semi = Полуфинал
tournament-rounds-final = Финал
tournament-rounds-forPlaces = Ролл-офф за финал
tournament-rounds-forTitle = Ролл-офф за титул

tournament-card-empty = Пока никого. Жми «Играть»!
tournament-card-startedBy = Начнём, когда { $name } нажмёт «Старт».
tournament-card-startsAt = ⏰ Начало: { $date } ({ $time })
tournament-card-weekly = 🔁 Каждую неделю в это время
tournament-card-weeklyMixed = 🔁 Каждую неделю, игры чередуются
tournament-card-organiser = -# Организатор: { $name }
tournament-card-bowling = 🎳 Играют: { $names }
tournament-card-yetToBowl = ⏳ Ещё не играли: { $names }
tournament-card-stillIn = ещё в игре: { $players }
tournament-card-underWay = 🎲 Идёт игра, участников: { $players }.
tournament-card-more = и ещё { $others }

tournament-bracket-versus = { $one } — { $other }
tournament-bracket-beat = **{ $winner }** — { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** — { $loser }: техническая победа
tournament-bracket-lead = **{ $winner }** — { $loser }: по счёту на момент остановки
tournament-bracket-seed = **{ $winner }** — { $loser }: по жеребьёвке
tournament-bracket-bye = { $name } проходит без игры
tournament-bracket-free = без игры
tournament-bracket-playing = Идёт игра
tournament-bracket-alt = Турнирная сетка. Текстом — по кнопке «Детали».

tournament-details-podium = Призёры
tournament-details-entrants = Участники
tournament-details-bowling = Сейчас играют
tournament-details-yetToBowl = Ещё не играли

tournament-news-started = 🏆 **{ $title }**: старт дан!

tournament-news-firstStep-bowling = Жми «Бросать», чтобы сыграть отбор.
tournament-news-firstStep-rps = Я позову тебя, когда начнётся твой матч.
tournament-news-firstStep-skunk = Кубики чуть ниже.

tournament-news-lastCall = ⏰ Все ждут тебя. Если не сыграешь, отбор закроется { $time }.
tournament-news-forPlaces = 🎳 Ничья на проходном месте! Кто выйдет в финал, решит ролл-офф.
tournament-news-final = 🎳 Отбор окончен. А вот и финал!
tournament-news-forTitle = 🎳 В финале ничья! Судьбу титула решит ролл-офф.
tournament-news-through = Проходят: { $names }
tournament-news-missed = Не в этот раз, но спасибо за игру: { $mentions }
tournament-news-lead = { $mention } Твой матч никто не доиграл. Счёт был в твою пользу, так что ты проходишь дальше.
tournament-news-seed = { $mention } Твой матч никто не доиграл. Счёт был равным, а ты выше по жеребьёвке, так что проходишь дальше.
tournament-news-claim = { $mention } Все остальные ушли! Титул твой, если заберёшь его. Время выйдет { $time }.
tournament-news-champion = 🎉 { $mention } берёт титул!
tournament-news-peteredOut = Еженедельный игровой вечер остановлен: { $weeks } нед. без игроков.

tournament-calledOff-cancelled = Отменён организатором или модератором.
tournament-calledOff-tooFew = Отменён: записалось меньше двух человек.
tournament-calledOff-neverStarted = Отменён: за сутки его никто не начал.
tournament-calledOff-nobodyPlayed = Отменён без чемпиона: никто из оставшихся не сделал хода.
tournament-calledOff-unreachable = Отменён: я больше не мог писать в этот канал.
tournament-calledOff-stopped = Отменён: решающую игру остановили.

tournament-prompts-quit = Выйти из турнира? Ты сдашь текущую игру и не сможешь вернуться.
tournament-prompts-stop = Отменить турнир для всех? Идущие игры остановятся, чемпиона не будет.
tournament-prompts-manage = Что изменить? Убранный участник не сможет вернуться.
tournament-prompts-start = Выбери день и время. Все, кто записался, остаются.
tournament-prompts-thisWeekOnly = В следующие недели время будет обычным.
tournament-prompts-stopsWeekly = Еженедельные игровые вечера тоже прекратятся.
tournament-prompts-lastWeek = Этот турнир состоится и станет последним.
tournament-prompts-removed = { $name } больше не участвует в турнире.
tournament-prompts-claimed = Титул получен.

tournament-refusal-needsServer = Турниру нужен канал на сервере: табло я должен отправлять сам.
tournament-refusal-oneAtATime = В этом канале уже есть турнир, а два сразу нельзя.
tournament-refusal-weeklyForModerators = Для еженедельного игрового вечера нужно право «Управлять сообщениями». Для разового турнира убери `repeat`.
tournament-refusal-weeklyNeedsStart = Еженедельному игровому вечеру нужны день и время, например `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` меняет игру каждую неделю, поэтому нужен `repeat:weekly`.
tournament-refusal-tooMany = У тебя уже предел турниров на этом сервере: { $most }. Отмени один через «Управление» или дождись его конца.
tournament-refusal-referee = Кто убирал игроков из турнира, не может в нём играть.
tournament-refusal-longName = Слишком длинное `name`. Максимум символов: { $most }.
tournament-refusal-full = Турнир заполнен: мест всего { $most }.
tournament-refusal-closed = Турнир уже начался, запись закрыта.
tournament-refusal-over = Этот турнир окончен.
tournament-refusal-removed = Тебя убрали из этого турнира.
tournament-refusal-out = Ты больше не в этом турнире.
tournament-refusal-notIn = У тебя не осталось игр в этом турнире, выходить не из чего.
tournament-refusal-notEntered = { $name } не участвует в этом турнире.
tournament-refusal-notOrganiser = Это решает организатор или тот, у кого есть право «Управлять сообщениями».
tournament-refusal-tooFew = Нужно хотя бы два игрока. Чтобы участвовать, нажми «Играть».
tournament-refusal-qualifierOver = Отбор окончен.
tournament-refusal-bowled = Твой отбор сыгран. Я сообщу, выходишь ли ты в финал.

tournament-doubts-unreadable = Не вижу здесь времени. Попробуй `20:00`, `Fri 8pm` или `in 30 min`.
tournament-doubts-past = Это время уже прошло.
tournament-doubts-tooFar = Слишком далеко: турнир должен начаться в пределах { $days } дн.
tournament-doubts-which = Когда начать? Нажми на время или введи команду заново.

tournament-readIn = -# Время считается по часовому поясу сервера ({ $zone }), его можно сменить в `/settings`.

tournament-command-description = Провести турнир и выявить чемпиона
tournament-command-game = Во что играть (по умолчанию bowling). В еженедельных вечерах mixed чередует игры
tournament-command-name = Название, например «Кубок пятницы»
tournament-command-starts = Когда: 20:00, Fri 8pm, in 30 min (по умолчанию — когда нажмёшь «Старт»)
tournament-command-repeat = Проводить каждую неделю в это время (для модераторов)
