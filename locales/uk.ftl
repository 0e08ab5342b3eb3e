### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Боулінг
kinds-daily = Гра дня
kinds-rps = Камінь-ножиці-папір
kinds-skunk = Skunk

## names

names-computer = Бот
names-computerTag = БОТ
names-anyone = Будь-хто
names-deleted = Видалений гравець
names-others = ще { $others }
names-hidden = Прихований гравець

## buttons

buttons-join = Грати
buttons-leave = Вийти
buttons-start = Старт
buttons-addComputer = Додати бота
buttons-removeComputer = Прибрати бота
buttons-decline = Відхилити
buttons-accept = Прийняти
buttons-rematch = Реванш
buttons-hint = Порада
buttons-bottom = Вниз
buttons-bringBack = Повернути гру
buttons-giveUp = Здатися
buttons-friends = З друзями
buttons-computer = З ботом
buttons-challenge = Або кинь виклик другові…
buttons-previous = Назад
buttons-next = Далі
buttons-cancel = Назад
buttons-details = Деталі
buttons-review = Розбір
buttons-apart = Зараз
buttons-together = Разом
buttons-kick = Прибрати…

## lobby

lobby-seated = Гравці: { $seated } з { $most }
lobby-host = { $name } (хост)
lobby-alone = Нікого? «Старт» — гра з ботом.
lobby-rematchCall = { $mentions } Реванш? Тисни «Грати».

## board

challenge-call = { $mention }, { $name } кидає тобі виклик!
challenge-apart = **Зараз**: своя доріжка, без очікування. Очки порівняємо, коли зіграєте обоє.
challenge-together = **Разом**: одне табло на двох, якщо обоє натиснете протягом { $minutes } хв.
challenge-ready = ✋ { $name } чекає на гру разом до { $time }.

board-challenge = { $mention }, { $name } викликає тебе! Ходи, щоб прийняти.
board-openChallenge = { $name } шукає суперника. Зроби хід — і ти в грі!
board-waitingFor = ⏳ Чекаємо: { $names }
board-late = ⏰ Час вийшов: { $names }
board-deadline = -# Час вийде { $time }
board-closes = -# Спливає { $time }
board-moved = -# Гра тепер нижче. `/game board` знайде її.
board-gone = 🚪 Вийшли: { $names }
board-summons = { $mentions } Час грати!
board-cardMoved = -# Картка тепер нижче.
board-thinking = -# Хвилинку…

## final

final-winners =
    { $winners ->
        [1] 🏆 { $names } виграє!
       *[other] 🏆 { $names } виграють!
    }
final-finished = 🏁 { $name } на фініші!
final-noWinner = 🏁 Без переможця
final-left = Вийшли з гри: { $names }
final-timedOut = Тайм-аут: { $names }
final-personalBest = ⭐ Власний рекорд: { $bests }

final-bests-score = { $name } — { $score }
final-bests-milestone = { $name } — { $score }, перші 200
final-bests-streak =
    { $wins ->
        [one] { $name } — { $wins } перемога поспіль
        [few] { $name } — { $wins } перемоги поспіль
       *[many] { $name } — { $wins } перемог поспіль
    }

final-series = Серія після гри { $games }: { $scores }
final-stoppedBy = { $name } зупиняє гру.
final-countsFor = Результат зараховано: { $names }.
final-countsAs = У залік іде рахунок **{ $score }**.
final-countsForNobody = Нікому не в залік.
final-uncontested = Поза рейтингом: потрібен хід обох сторін.
final-tooOften = Поза рейтингом: до 3 перемог на день над тими самими людьми.

## endings

endings-abandoned = Людей не лишилося, тож гру закінчено.
endings-stopped = Гру зупинено.
endings-expired = Чекали надто довго, термін минув.
endings-declined = Виклик відхилено.
endings-cancelled = Скасовано до початку.
endings-replaced = Замінено новою грою.
endings-hidden = Тут Discord показує мої повідомлення лише тобі, тож більше ніхто не зміг би грати. Попроси модератора додати мене на сервер чи дозволити зовнішні застосунки або грай у приватних повідомленнях.
endings-undelivered = Я десять хвилин не міг показати табло, тому гру скасовано.
endings-erased = Закрито: дані гравця видалено на його прохання.

## prompts

prompts-reallyLeave = Вийти з гри?
prompts-alreadyPlaying = У тебе тут уже триває така гра.
prompts-left = Ти більше не в грі.
prompts-alreadyOut = Тебе вже немає в тій грі.
prompts-joinedRematch = Ти в грі. Реванш нижче.

prompts-costs-loss = Вихід зарахується як поразка.
prompts-costs-try = Другої спроби на цій доріжці не буде.
prompts-costs-place = Ти вибудеш із турніру.

prompts-finished = Твою гру закінчено, рахунок записано. На інших можна не чекати.
prompts-cancelled = Нічого не змінилося.

## refusal

refusal-spectator = Ти не в цій грі. `/help` підкаже, як почати свою.
refusal-notYourTurn = Зараз не твій хід.
refusal-alreadyChosen = Твій вибір: { $choice }, і його не змінити. Чекаємо на інших.
refusal-illegalMove = Зараз такий хід неможливий.
refusal-withdrawn = Ти більше не в цій грі.
refusal-over = Цю гру закінчено.
refusal-started = Ця гра вже почалася.
refusal-gone = Ця гра більше не зберігається. `/help` підкаже, як почати нову.
refusal-unknownButton = Ця кнопка не належить до жодної гри тут.
refusal-unknownCommand = Такої команди в мене вже немає. Список є в `/help`.
refusal-noHint = Поради є лише в іграх, де грає одна людина.
refusal-full = Стіл заповнений: місць лише { $most }.
refusal-tooManyForMode = У цьому режимі місць лише { $most }.
refusal-joinFirst = Спершу натисни «Грати».
refusal-hostFirst = Поки що це вирішує хост. Будь-хто за столом зможе { $time }.
refusal-hostOnly = Режим змінює лише хост.
refusal-ownChallenge = Це твій власний виклик. Щоб скасувати його, натисни «Вийти».
refusal-yourself = Собі виклик не кинеш. Обери друга, а для гри з ботом — мене.
refusal-otherBot = Інші боти не вміють тиснути кнопки. Обери друга, а для гри з ботом — мене.
refusal-rematchForPlayers = Реванш можуть запропонувати лише учасники цієї гри.
refusal-mayNotEnd = Щоб завершити гру, у яку грають інші, потрібен дозвіл «Керувати повідомленнями». Вийти з неї можна через `/game leave`.
refusal-stake = Ти ще граєш, тож не можеш прибрати гравця, зупинити гру чи скасувати турнір. Вийди з нього або попроси модератора, який не грає.
refusal-justMoved = Картку щойно перенесли вниз. Знову можна буде { $time }.
refusal-channelLimit = У каналі вже максимум активних ігор: { $most }. Дограйте одну або перейдіть в інший канал.
refusal-playerLimit = У тебе вже максимум активних ігор: { $most }. Спершу дограй одну або вийди з неї.
refusal-startLimit = Забагато нових ігор. Наступну можна почати { $time }.
refusal-removed = Тебе прибрали з цієї гри.
refusal-mayNotRemove = Прибрати гравця може лише хост або той, хто має дозвіл «Керувати повідомленнями».
refusal-reviewForPlayers = Розбір доступний лише учасникам цієї гри.
refusal-reviewLater = На цій доріжці ще можуть зіграти інші. Розбір відкриється, коли вона закриється.

## trouble

trouble-busy = Мою базу даних зайняла інша програма, тож це не зараховано. Гра ціла: спробуй за мить.
trouble-full = Мій диск заповнений, тож це не зараховано. Гра ціла: скажи власникові бота й спробуй ще раз.
trouble-readOnly = Моя база даних доступна лише для читання, тож це не зараховано. Гра ціла: скажи власникові бота й спробуй ще раз.
trouble-broken = Не можу писати на диск (можливо, він заповнений), тож це не зараховано. Скажи власникові бота й спробуй ще раз.
trouble-damaged = Мою базу даних пошкоджено, тож це не зараховано. Попроси власника бота відновити резервну копію.
trouble-unexpected = У мене щось пішло не так, тож це не зараховано. Спробуй ще раз.
trouble-notShown = Не вдалося показати це тут: можливо, гілку заблоковано або спрацював фільтр. Ігри збережено.
trouble-messageGone = Це повідомлення видалено. Якщо там була гра, `/game board` поверне її.

## news

news-late = { $mentions } Час вийшов. { $story }
news-forfeited = { $mentions } Час вийшов, тож ти вибуваєш із гри.
news-boardGone = `/game board` поверне табло.
news-safeMove = Я зробив хід за тебе.
news-oneMoreMiss = Пропустиш і наступний — вилетиш.
news-notAwaited = Ходитиму за тебе, доки знову не натиснеш кнопку.
news-ready = { $mentions } { $name } чекає біля доріжки! Тисни «Разом» у найближчі хвилини або «Зараз» будь-коли.
news-accepted = { $mentions } { $name } приймає твій виклик!
news-awaited = { $mentions } Твій хід! Час вийде { $time }.
news-over = { $mentions } Вашу гру закінчено.

## options

options-invalid = Таке значення `{ $option }` не підходить. Можна: { $allowed }
options-range = від { $least } до { $most }
options-clash = `{ $first }` і `{ $second }` суперечать одне одному. Залиш щось одне.
options-tooManyComputers = Місць для ботів у цьому режимі: { $most }. У `mode:party` їх більше.
options-rollsOrSkill = Вкажи `rolls`, наприклад `X 7/ 9- X`, щоб порахувати гру, або `skill`, щоб я її вигадав.
options-level = Наскільки добре грають боти (типово normal)

## manage

manage-none = У тебе немає активних ігор у цьому каналі.
manage-noneToEnd = Тут немає ігор, які ти можеш завершити. Для чужих потрібен дозвіл «Керувати повідомленнями».
manage-noMatch = Серед твоїх активних ігор у цьому каналі такої немає. Обери з підказок.
manage-nothingLive = У цьому каналі немає чого завершувати. Турнір скасовують кнопкою «Керувати» на його картці.
manage-noMatchToEnd = У цьому каналі такої гри немає. Обери з підказок.
manage-several = Тут кілька ігор. Обери одну в параметрі `game`:
manage-ended = Гру завершено.

manage-command-description = Знайти, покинути або завершити гру в цьому каналі
manage-command-board = Знову показати табло твоєї гри внизу
manage-command-leave = Вийти зі своєї гри
manage-command-end = Зупинити гру (свою одиночну або будь-яку з дозволом «Керувати повідомленнями»)
manage-command-game = Яка гра, якщо їх кілька

## levels

levels-easy = Легкий
levels-normal = Середній
levels-expert = Експерт

## stepUp

stepUp-normal = Далі: середній
stepUp-expert = Виклик експертові

## bowling

bowling-title = Боулінг
bowling-turn = Фрейм { $frame }, куля { $ball }
bowling-lobby =
    Десять фреймів, кидок — один дотик, усі грають водночас.
    Доріжка спільна, тож учися на чужих промахах.
bowling-help =
    Десять фреймів, кидок — один дотик. Сила дає найбільше страйків, Хук пробачає помилки. Невидиме масло зносить обидві кулі й потроху сохне.
    - `/bowl` — почати одразу
    - `opponent` — виклик другові
    - `mode:group` — відкрити лобі
    - `mode:daily` — гра дня
bowling-dailyRules = Одна спроба на спільній доріжці сервера.

bowling-styles-power = Сила
bowling-styles-straight = Прямо
bowling-styles-hook = Хук

bowling-opening-alone = **{ $name }**, обери кулю: ⚡ чи 🪝. Стрілки зсувають приціл.
bowling-opening-company = Кожен обирає кулю: ⚡ чи 🪝. Стрілки — приціл.

bowling-balls-power = { $ball }: на страйк, але цілься
bowling-balls-straight = { $ball }: без знесення, на спер
bowling-balls-hook = { $ball }: дугою, пробачає більше

bowling-aims-left = { $style } { $steps } вліво
bowling-aims-centre = { $style } по центру
bowling-aims-right = { $style } { $steps } вправо

bowling-patterns-house-name = Клубне масло
bowling-patterns-house-note = М’яке, сохне повільно.

bowling-patterns-long-name = Довге масло
bowling-patterns-long-note = Зносить вправо, доки Сила не висушить.

bowling-patterns-short-name = Коротке масло
bowling-patterns-short-note = Швидко сохне, і кулю тягне вліво.

bowling-patterns-patchy-name = Нерівне масло
bowling-patterns-patchy-note = Трохи змінюється щофрейму.

bowling-practice = Тренування, без рейтингу
bowling-computerSkill = Рівень бота: { $skill }

bowling-hints-oil = Масло потай зносить кулю.
bowling-hints-drift = Сила щоразу лягає лівіше.
bowling-hints-left = Цілься лівіше, ніж раніше.
bowling-hints-right = Цілься правіше, ніж раніше.
bowling-hints-again = Приціл у кишеню був добрий.
bowling-hints-pin = { $button } іде прямо в кеглю { $pin }.
bowling-hints-corner = Біля кеглі { $pin } зносить: бери { $button }.
bowling-tips-mixed = На 10 кеглях верхній ряд — Сила.

bowling-atPocket-on = Точно в кишеню.
bowling-atPocket-left = { $cm } см лівіше кишені.
bowling-atPocket-right = { $cm } см правіше кишені.

bowling-atPin-on = Точно в кеглю { $pin }.
bowling-atPin-left = { $cm } см лівіше кеглі { $pin }.
bowling-atPin-right = { $cm } см правіше кеглі { $pin }.

bowling-stand =
    { $howMany ->
        [1] Стоїть кегля { $pins }.
       *[other] Стоять { $pins }.
    }
bowling-missed =
    { $howMany ->
        [1] Не збито кеглю { $pins }.
       *[other] Не збито { $pins }.
    }
bowling-facing =
    { $howMany ->
        [1] кегля { $pins }
       *[other] стоять { $pins }
    }
bowling-allStand = Стоять усі 10.
bowling-pins =
    { $pins ->
        [one] { $pins } кегля
        [few] { $pins } кеглі
       *[many] { $pins } кеглів
    }

bowling-crowd-strikes =
    { $strikes ->
        [one] { $strikes } страйк
        [few] { $strikes } страйки
       *[many] { $strikes } страйків
    }
bowling-crowd-spares =
    { $spares ->
        [one] { $spares } спер
        [few] { $spares } спери
       *[many] { $spares } сперів
    }
bowling-crowd-nothing = У всіх лишилися кеглі.

bowling-offset-left = { $cm } см вліво
bowling-offset-none = 0 см
bowling-offset-right = { $cm } см вправо

bowling-firstBalls-heading = Перші кидки:

bowling-splitKey = s = спліт
bowling-withdrawn = Поза грою

bowling-calls-strike = Страйк!
bowling-calls-double = Дабл!
bowling-calls-turkey = Індичка!
bowling-calls-run = { $strikes } поспіль!
bowling-calls-perfect = Ідеальні 300!
bowling-calls-spare = Спер!
bowling-calls-split = Спліт!
bowling-calls-splitMade = Спліт закрито!
bowling-calls-gutter = У жолоб!

bowling-leaves-bedposts = Спліт «ворота»!
bowling-leaves-bigFour = Велика четвірка!
bowling-leaves-greekChurch = Грецька церква!
bowling-leaves-babySplit = Бебі-спліт!
bowling-leaves-sourApple = Кисле яблуко!
bowling-leaves-bucket = Відро!
bowling-leaves-washout = Вошаут!

bowling-oil-revealed = Масло зносило хук: { $first } спершу, { $last } наприкінці.
bowling-oil-secret = Масло лишається таємницею.

bowling-rollOff-title = Рол-оф
bowling-rollOff-ball = Куля { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] По кидку за { $places } місце. Нічия — ще раз.
        [few] По кидку за { $places } місця. Нічия — ще раз.
       *[many] По кидку за { $places } місць. Нічия — ще раз.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } грають за { $places } місце.
        [few] { $bowlers } грають за { $places } місця.
       *[many] { $bowlers } грають за { $places } місць.
    }
bowling-rollOff-through = Проходить
bowling-rollOff-out = Виліт

bowling-timeout-strike = Я кинув за тебе середньою кнопкою й вибив страйк.
bowling-timeout-spare = Я кинув за тебе середньою кнопкою й закрив спер.
bowling-timeout-felled = Я кинув за тебе середньою кнопкою й збив { $pins } з { $standing }.
bowling-timeout-waiting = Я обрав за тебе середню кнопку.

bowling-notDue-sitsOut = Твій страйк закрив цей фрейм. Кидаєш у наступному.
bowling-notDue-finished = Твої десять фреймів зіграно. Інші дограють свої.
bowling-notDue-through = Ти проходиш далі. Ті, у кого нічия, кидають знову.
bowling-notDue-out = Ти вибуваєш із рол-офу. Ті, у кого нічия, кидають знову.

bowling-details-history = Усі кидки з відхиленням від цілі:
bowling-details-aiming = Середні кнопки цілять у кишеню, трохи правіше першої кеглі, або в найближчу з тих, що лишилися. Крок — { $rackCm } см, на добиванні — { $leaveCm } см.
bowling-details-drying = Доріжка сохне, і кулі йдуть лівіше.
bowling-details-marks = На картинці зелена смуга — кишеня, а крапки — недавні перші кидки.
bowling-details-nothing = Кидків не було.

bowling-review-title = Розбір
bowling-lessons-power = Почни з кулі { $power }, що дає найбільше страйків, бери правіше, коли доріжка сохне, а скінчаться кнопки — переходь на { $hook }.
bowling-lessons-drift = Кожна куля { $power } сушить доріжку, і наступна йде лівіше десь на { $cm } см: бери правіше завчасно.
bowling-lessons-hook = Якщо жодна кнопка { $power } не веде в кишеню, бери { $hook }: він більше пробачає.
bowling-lessons-aim = Масло зносить кулю майже як минулого разу, тож роби поправку на промах.
bowling-lessons-spare = На спер тисни середню кнопку { $straight }: цю кулю масло не зносить.
bowling-lessons-corner = На кеглю 7 чи 10 кидай { $straight } на крок ближче до центру: доріжка має нахил до жолобів.
bowling-review-atRack = Фрейм { $frame }: шанс страйку в { $better } — { PERCENT($chance) }, у твоєї { $chosen } — { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [1] Фрейм { $frame }, стоїть кегля { $pins }: шанс у { $better } — { PERCENT($chance) }, у твоєї { $chosen } — { PERCENT($chosenChance) }.
       *[other] Фрейм { $frame }, стоять кеглі { $pins }: шанс у { $better } — { PERCENT($chance) }, у твоєї { $chosen } — { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Немає що виправляти: явно кращої кнопки не було.
bowling-review-goodLuck = Удача додала до рахунку приблизно **{ $points }**.
bowling-review-badLuck = Через невезіння втрачено приблизно **{ $points }**.

bowling-review-labels-oil = Вплив масла
bowling-review-labels-left = Вліво
bowling-review-labels-target = Ціль
bowling-review-labels-right = Вправо
bowling-review-labels-example = Куля з поради

bowling-review-alt = Графік: як масло зносило кулю протягом гри й куди прийшов кожен кидок.

bowling-verdicts-alone = Десять фреймів зіграно, рахунок: { $score }.
bowling-verdicts-won = Перемога { $score }:{ $second } після десяти фреймів.
bowling-verdicts-tied = Після десяти фреймів по { $score }, перемога спільна.
bowling-verdicts-rollOff = Рол-оф закінчено, проходять: { $through }.
bowling-verdicts-nobodyLeft = Ніхто не дограв до кінця.

bowling-alt-lane = Кеглі й таблиця рахунку.
bowling-alt-opening = Стоять усі десять кеглів.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, стоять { $pins }.

bowling-costOfLeaving = У твій середній рахунок піде { $score }: по { $pins } за кожен незіграний фрейм.

bowling-stats-average =
    { $games ->
        [one] У середньому **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** за { $games } гру
        [few] У середньому **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** за { $games } гри
       *[many] У середньому **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** за { $games } ігор
    }
bowling-stats-scope = З іграми дня й турнірами
bowling-stats-high = Найкраща гра **{ $score }**
bowling-stats-strikes = Страйки { PERCENT($share) }
bowling-stats-spares = Спери { PERCENT($share) }
bowling-stats-latest = Останні: { $scores }
bowling-stats-recent = Останні ігри всіх видів: { $games }
bowling-stats-chartAverage = Середній { $average }
bowling-stats-oldest = Давні
bowling-stats-newest = Нові
bowling-stats-abandoned = Покинуто ігор: { $games }

bowling-command-description = Зіграти десять фреймів наодинці або з друзями
bowling-command-opponent = Кинути виклик другові
bowling-command-mode = solo, group (лобі до 8 гравців), computer або daily (одна спроба на день)
bowling-command-skill = Додає бота: від 0 (завжди мимо) до 1 (завжди страйк)
bowling-command-pattern = Тренування на одній програмі масла, без рейтингу: house, long, short або patchy

## daily

daily-needsServer = Гра дня — змагання в межах сервера, тут її немає.
daily-closed = Цю гру дня закрито. Нова — { $time }.
daily-alreadyPlayed = Спробу на сьогодні використано. Нова гра дня — { $time }.
daily-result = 🎳 { $name }: **{ $score }** у грі дня.
daily-standing = Поки місце { $place } з { $field } · серія: { $days } дн.
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Поділитися
daily-alreadyShared = Цей результат уже опубліковано.
daily-nothingToShare = У таблиці цього дня немає твого результату.
daily-overAverage = 📈 На { $pins } вище середнього ({ $average })
daily-underAverage = 📉 На { $pins } нижче середнього ({ $average })
daily-onAverage = На рівні середнього ({ $average })
daily-nextToCatch = Перед тобою в лізі: { $name } (+{ $pins })
daily-leadsLeague = 👑 Ти очолюєш лігу місяця.
daily-splitMade = ✨ Спліт { $pins } закрито!
daily-crossedMidnight = -# 🌙 Фініш після півночі, залік за день початку: { $day }.
daily-nothingToReview = У тебе немає закінченої гри за цей день, тож розбору не буде.
daily-bowl = Кидати
daily-yesterday = 👑 Учора: { $names } — **{ $score }**
daily-run =
    { $days ->
        [one] 📅 Серія сервера: { $days } день
        [few] 📅 Серія сервера: { $days } дні
       *[many] 📅 Серія сервера: { $days } днів
    }
daily-nobodyYet = Поки порожньо. Задай планку!
daily-nobody = Цього дня не грали.
daily-more = і ще { $players }
daily-closes = -# Одна спроба. Закриття { $time }.
daily-lastGames = -# Закрито. Почате до півночі — у залік.
daily-finalTable = -# Підсумки
daily-moved = -# Картка дня тепер у { $channel }.

## duel

duel-title = 🎳 Боулінг-дуель
duel-call = { $mentions } Тисни «Зараз», коли захочеш почати.
duel-rules = Кожен грає цілу партію окремо, на тій самій доріжці. Рахунок приховано, доки не зіграють обоє, а недограна партія — поразка.
duel-solo = Зараховується як одиночна гра.

duel-status-waiting = ⏳ { $name }: гра попереду
duel-status-bowling = 🎳 { $name } грає
duel-status-done = ✅ { $name }: зіграно
duel-status-unfinished = 🚪 { $name }: не дограно
duel-status-declined = 🚪 { $name }: відмова
duel-status-absent = 🚪 { $name }: неявка

duel-isApart = Цю дуель грають окремо, тож натискання не зараховано. Кнопка «Зараз» відкриє твою гру.
duel-alreadyBowled = Твою партію зіграно. Підсумок з’явиться на картці, коли зіграють обоє.
duel-alreadyStarted = Твоя партія вже триває. «Зараз» поверне табло, а «Вийти» на ньому — це здатися.
duel-rematchIsOpen = Реванш уже відкрито. { $where }
duel-rivalGone = Дані суперника видалено на його прохання. `/bowl` почне нову гру.

## help

help-title = Skunk Alley
help-more =
    { "" }**Ще**
    - `/tournament` — турнір
    - `/scorecard` — підрахунок очок
    - `/stats` — твоя статистика
    - `/leaderboard` — топ сервера
    - `/game` — знайти, закрити гру
    - `/settings` — налаштування
    - `/privacy` — твої дані
help-command = Як влаштовані ігри
help-rules = Правила
help-back = Назад

## handicap

handicap-given = Фора: { $bowlers }
handicap-included = Рахунок уже з форою
handicap-level = Фора в усіх однакова
handicap-levelNewcomer = Без фори: для неї потрібні 3 гри
handicap-lobby = З форою
handicap-option = Дати фору слабшим гравцям у дуелі або групі
handicap-needsPeople = `handicap` вирівнює гру між людьми. Вкажи `opponent` або `mode:group`. У грі дня завжди є й переможець із форою.
handicap-name = З форою
handicap-own = Фора **+{ $pins }**
handicap-none = Фора буде після { $games } ігор.
handicap-method = { PERCENT($share) } різниці між найкращою чвертю останніх { $games } ігор і { $base }, не більше { $most }. Падає одразу, росте повільно.
handicap-leader = 🎯 З форою: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Без фори: { $names } · **{ $total }**
handicap-standing = З форою { $total }: місце { $place } з { $field }

## rivalry

rivalry-leads = ⚔️ Загалом: { $name } веде { $score }
rivalry-level = ⚔️ Загалом: нічия { $score }
rivalry-closest = ⚔️ Суперник №1: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Рейтинги є лише на серверах. Тут працює `/stats`.
leaderboard-allTime = За весь час

leaderboard-periods-today = Сьогодні
leaderboard-periods-month = Цей місяць
leaderboard-periods-last_month = Минулий місяць

leaderboard-empty = У рейтингу поки нікого.
leaderboard-page = Стор. { $page } з { $pages }

leaderboard-figures-average =
    { $games ->
        [one] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } за { $games } гру
        [few] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } за { $games } гри
       *[many] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } за { $games } ігор
    }
leaderboard-figures-total =
    { $pins ->
        [one] { $pins } очко
        [few] { $pins } очки
       *[many] { $pins } очок
    } за { $days } дн.
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } перемога
        [few] { $wins } перемоги
       *[many] { $wins } перемог
    } з { $games }
leaderboard-figures-score =
    { $score ->
        [one] { $score } очко
        [few] { $score } очки
       *[many] { $score } очок
    }
leaderboard-figures-league =
    { $games ->
        [one] **{ $pins }** за { $games } гру, макс. { $best }
        [few] **{ $pins }** за { $games } гри, макс. { $best }
       *[many] **{ $pins }** за { $games } ігор, макс. { $best }
    }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } титул
        [few] { $titles } титули
       *[many] { $titles } титулів
    }
leaderboard-figures-season =
    { $points ->
        [one] { $points } бал
        [few] { $points } бали
       *[many] { $points } балів
    }

leaderboard-rules-average = За середнім рахунком, мінімум ігор: { $games }.
leaderboard-rules-total = За сумою очок, тож важить кожен день.
leaderboard-rules-wins = За перемогами над людьми.
leaderboard-rules-score = По одній спробі на тій самій доріжці.
leaderboard-rules-league = За { $games } найкращими іграми дня в кожного. За рівності вирішує найвдаліша.
leaderboard-rules-titles = За перемогами в лігах місяця.
leaderboard-rules-handicapDay = За рахунком у грі дня з форою. Фора з’являється після трьох ігор.
leaderboard-rules-handicapMonth = За { $games } найкращими іграми дня в кожного, з форою.
leaderboard-rules-season = Бал за участь у турнірі від { $players } гравців і ще до { $first }, { $second } чи { $third } за призові місця. У залік іде лише найкращий результат дня.
leaderboard-champions = 🏆 Останні чемпіони: { $names }
leaderboard-tournaments = Турніри

leaderboard-own = 👉 { $name }: місце { $place }, { $figures }
leaderboard-needsGames =
    { $games ->
        [one] 👉 { $name }: до рейтингу ще { $games } гра
        [few] 👉 { $name }: до рейтингу ще { $games } гри
       *[many] 👉 { $name }: до рейтингу ще { $games } ігор
    }
leaderboard-unranked = 👉 { $name }: поки поза рейтингом

leaderboard-command-description = Показати найкращих гравців сервера
leaderboard-command-game = Яка гра, ліга місяця, її таблиця з форою чи турнірний сезон
leaderboard-command-period = today (сьогодні), month (типово), last_month або весь час (all)

## league

league-name = Ліга
league-champions =
    { $champions ->
        [1] 👑 **{ $names } бере титул!**
       *[other] 👑 **{ $names } ділять титул!**
    }
league-games = -# Ігор: { $games } · найкраща { $best }
league-again = Почалася нова ліга. У залік ідуть твої { $games } найкращих ігор дня.

## privacy

privacy-title = Твої дані
privacy-stored =
    { "" }**Що я зберігаю**
    Твій ID та імена в Discord, твої ігри з їхнім сервером і каналом, результати, титули, фору й рахунок із суперниками, участь у дуелях і турнірах, а також останні 200 раундів проти експерта в «Камінь-ножиці-папір». Читати твої повідомлення я не можу.
privacy-kept =
    { "" }**Як довго**
    Гра без ходів завершується через { $idleDays } дн., а ходи завершеної гри видаляються через { $finishedDays } дн. Решта зберігається, доки ти її не видалиш.
privacy-remains =
    { "" }**Що лишиться після видалення**
    Надіслані мною повідомлення лишаться в Discord. Резервні копії, зроблені для оновлення чи відновлення, видаляються через { $backupDays } дн.
privacy-contact =
    { "" }**Запитання, виправлення й проблеми**
    Оператор цього бота: { $contact }
privacy-contactUnknown =
    { "" }**Запитання, виправлення й проблеми**
    Запитай того, хто додав цього бота.
privacy-export = Експорт моїх даних
privacy-delete = Видалити мої дані
privacy-confirm = Видалити все
privacy-exported = Ось усе, що я про тебе зберігаю.
privacy-gathering = Даних багато, збираю. Файл невдовзі з’явиться тут.
privacy-exportLimit = Ліміт експортів даних на годину: { $most }. Спробуй знову { $time }.
privacy-deleteLimit = Нічого не видалено. Ліміт видалень даних на годину: { $most }. Спробуй знову { $time }.
privacy-reallyDelete = Видалити твої результати, імена, активні ігри й усе, що пам’ятає експерт, на всіх серверах? Скасувати це неможливо.
privacy-deleted = Твої дані видалено.
privacy-command = Переглянути, експортувати або видалити дані про тебе
privacy-traces = Якщо нові копії не створюються, остання справна зберігається довше. Щоб видалення не давало другої спроби, я зберігаю кілька фактів під хешем твого ID із таємним ключем, без імені.
privacy-ownBackups = Власні резервні копії оператора лишаються.
privacy-dailyBackups = У моїх щоденних копіях видалені дані зберігаються до { $days } дн., а власні копії оператора лишаються.

## rps

rps-help =
    Обоє обирають потай. Матч триває до двох перемог.
    - `/rps` — гра з ботом
    - `opponent` — виклик другові
    - `weapons:5` — ящірка і Спок
    - `level:expert` вивчає звички
rps-title = Камінь, ножиці, папір
rps-rules =
    Обоє обирають потай, нічиї переграються.
    Матч триває до { $wins ->
        [one] { $wins } перемоги
        [few] { $wins } перемог
       *[many] { $wins } перемог
    }.

rps-weapons-rock = Камінь
rps-weapons-paper = Папір
rps-weapons-scissors = Ножиці
rps-weapons-lizard = Ящірка
rps-weapons-spock = Спок
rps-weapons-fire = Вогонь
rps-weapons-water = Вода
rps-weapons-air = Повітря
rps-weapons-sponge = Губка

rps-beats-rock = Камінь б’є
rps-beats-paper = Папір б’є
rps-beats-scissors = Ножиці б’ють
rps-beats-lizard = Ящірка б’є
rps-beats-spock = Спок б’є
rps-beats-fire = Вогонь б’є
rps-beats-water = Вода б’є
rps-beats-air = Повітря б’є
rps-beats-sponge = Губка б’є

rps-victories-rock-scissors = Камінь тупить ножиці
rps-victories-rock-lizard = Камінь чавить ящірку
rps-victories-rock-fire = Камінь гасить вогонь
rps-victories-rock-sponge = Камінь плющить губку

rps-victories-paper-rock = Папір криє камінь
rps-victories-paper-spock = Папір спростовує Спока
rps-victories-paper-air = Папір жене повітря
rps-victories-paper-water = Папір пливе по воді

rps-victories-scissors-paper = Ножиці ріжуть папір
rps-victories-scissors-lizard = Ножиці стинають ящірку
rps-victories-scissors-sponge = Ножиці ріжуть губку
rps-victories-scissors-air = Ножиці тнуть повітря

rps-victories-lizard-paper = Ящірка їсть папір
rps-victories-lizard-spock = Ящірка труїть Спока

rps-victories-spock-rock = Спок випаровує камінь
rps-victories-spock-scissors = Спок ламає ножиці

rps-victories-fire-paper = Вогонь палить папір
rps-victories-fire-scissors = Вогонь плавить ножиці
rps-victories-fire-sponge = Вогонь смалить губку

rps-victories-water-rock = Вода точить камінь
rps-victories-water-scissors = Вода псує ножиці
rps-victories-water-fire = Вода гасить вогонь

rps-victories-air-rock = Повітря точить камінь
rps-victories-air-fire = Повітря гасить вогонь
rps-victories-air-water = Повітря сушить воду

rps-victories-sponge-paper = Губка мочить папір
rps-victories-sponge-water = Губка вбирає воду
rps-victories-sponge-air = Губка ловить повітря

rps-progress = Раунд { $round } · гра до { $wins }

rps-levels-easy = 🤖 Рівень бота: легкий
rps-levels-normal = 🤖 Рівень бота: середній
rps-levels-expert = 🤖 Рівень бота: експерт

rps-prompt = Обери жест. Вибір таємний.

rps-picture-round = Раунд
rps-picture-score = Рахунок
rps-picture-key = Що б’є що
rps-alt-opening = { $one } і { $other } здіймають кулаки. Рахунок 0–0.
rps-alt-round = Раунд { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Рахунок { $score }.

rps-versus = **{ $one }** — **{ $other }**
rps-draw = Нічия: ще раз.
rps-bothPicked = { $weapon } в обох
rps-point = **{ $name }**: +1 очко!
rps-roundsKey = Раунди (зліва жест і рахунок гравця { $name }):
rps-tryExpert = 🔍 Експерт вивчає твої звички.

rps-greeting-easy = Легкий бот має звичку. Помітиш?
rps-greeting-expert = Експерт вивчає звички, та твого вибору не бачить.
rps-greeting-remembers =
    { $rounds ->
        [one] Експерт пам’ятає { $rounds } твій раунд.
        [few] Експерт пам’ятає { $rounds } твої раунди.
       *[many] Експерт пам’ятає { $rounds } твоїх раундів.
    }

rps-verdict-wins =
    { $rounds ->
        [one] Виграно { $rounds } раунд.
        [few] Виграно { $rounds } раунди.
       *[many] Виграно { $rounds } раундів.
    }
rps-verdict-limit = Ліміт раундів ({ $rounds }): вирішив рахунок.
rps-verdict-level = Ліміт раундів ({ $rounds }): рахунок рівний.
rps-verdict-forfeit = **{ $name }** здає матч.
rps-verdict-abandoned = Ніхто не дограв матч.

rps-habit = 🧠 { $sentence } Експерт нарахував: { $times } з { $chances }.
rps-hunch = 🔍 Здогад експерта: { $sentence } Це { $times } з { $chances }, може, й випадковість. Зіграй ще, то й дізнаєшся.
rps-noHabit =
    { $rounds ->
        [one] 🔍 За { $rounds } раунд експерт не знайшов звичок. Зіграй ще: він стежить.
        [few] 🔍 За { $rounds } раунди експерт не знайшов звичок. Зіграй ще: він стежить.
       *[many] 🔍 За { $rounds } раундів експерт не знайшов звичок. Зіграй ще: він стежить.
    }
rps-favourite = **{ $name }** любить жест «{ $weapon }».

rps-reflexes-repeats = **{ $name }** любить повторювати той самий жест.
rps-reflexes-switches = **{ $name }** любить міняти жест щораунду.
rps-reflexes-staysAfterWin = **{ $name }** часто повторює жест після перемоги.
rps-reflexes-switchesAfterLoss = **{ $name }** часто міняє жест після поразки.
rps-reflexes-climbs = **{ $name }** часто бере жест, сильніший за свій минулий.
rps-reflexes-descends = **{ $name }** часто бере жест, слабший за свій минулий.
rps-reflexes-copies = **{ $name }** часто копіює минулий жест бота.
rps-reflexes-counters = **{ $name }** часто бере те, що б’є минулий жест бота.

rps-command-description = Зіграти в «Камінь-ножиці-папір» із другом або ботом
rps-command-opponent = Кинути виклик другові
rps-command-mode = computer, open (грає перший, хто обере жест) або watch (два боти)
rps-command-wins = До скількох перемог грати (типово 2)
rps-command-weapons = 3, 5 (з ящіркою та Споком) або 7

## scorecard

scorecard-title = Таблиця рахунку
scorecard-final = Підсумок: **{ $score }**
scorecard-unfinished =
    Поточний рахунок: **{ $score }**
    Можливий максимум: **{ $best }**
scorecard-totalDiffers = У рядку вказано підсумок { $stated }, але за кидками виходить { $total }.
scorecard-soFarLabel = Поки що
scorecard-finalLabel = Підсумок
scorecard-bestLabel = Максимум { $best }
scorecard-alt = Таблиця із записом { $line } і рахунком { $score }.

scorecard-errors-notRolls = Кидки мають бути списком чисел збитих кеглів.
scorecard-errors-notText = Рядок рахунку має бути текстом.
scorecard-errors-notSkill = Рівень має бути числом від 0 до 1.
scorecard-errors-notRandom = Джерело випадковості має давати числа від 0 до 1, не включно з 1.
scorecard-errors-empty = У цьому рядку немає кидків. Спробуй, наприклад, `X 7/ 9- 81`.
scorecard-errors-tooLong = Максимум символів у рядку рахунку: { $most }.
scorecard-errors-unfinished = Гру не закінчено: вона уривається у фреймі { $frame }.
scorecard-errors-gameOver = Гра закінчується фреймом { $frame }, але далі є ще кидки. Підсумок пиши як `= 167`, а після імені став двокрапку.
scorecard-errors-earlySpare = Фрейм { $frame }: перед спером потрібен перший кидок, як у `7/`.
scorecard-errors-lateStrike = Фрейм { $frame }: другий кидок не буває страйком. Пиши `7/` для спера або `7-` для промаху другим кидком.
scorecard-errors-notPins = Фрейм { $frame }: { $found } — не число кеглів від 0 до 10. Фрейм пиши як `7 2`, підсумок — як `= 167`, а інші стовпці прибери.
scorecard-errors-unknownMark = Фрейм { $frame }: у боулінгу немає позначки «{ $found }». Використовуй числа, `X`, `/`, `-`, `F` або `G`.
scorecard-errors-acrossFrames = Фрейм { $frame }: «{ $found }» заходить у наступний фрейм. Пошукай пропущений чи зайвий кидок і пиши фрейми окремо: `72` — сім і два, `7-` — сім і промах.
scorecard-errors-missingBall = У фреймі { $frame } бракує кидка. Додай другий: `{ $first }-` для промаху, `{ $first }/` для спера або число кеглів.
scorecard-errors-otherColumns = Перед кидками в рядку стоїть { $stated }, але жодна повна гра в ньому стільки не дає. Залиш тільки ім’я та кидки, як у `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } схоже на підсумок, а для таблиці потрібні кидки, як у `X 7/ 9- 81`. Для одного фрейму пиши кидки окремо: `7 2`.
scorecard-errors-runningTotal = Фрейм { $frame }: вказано проміжну суму { $stated }, але за кидками виходить { $total }. Виправ її або прибери проміжні суми.
scorecard-errors-tooManyPins = Фрейм { $frame }: не можна збити { $pins }, коли лишилося тільки { $standing }. Спер пишеться як `{ $first }/`.
scorecard-errors-ambiguous =
    Фрейм { $frame }: `10` можна зрозуміти по-різному.
    Як страйк: `{ $asStrike }`
    Як одиницю і промах: `{ $asOneAndMiss }`
    Напиши натомість `X` чи `1-` або скопіюй потрібний рядок.

scorecard-errors-doubts-dash = Фрейм { $frame }: дефіс може бути промахом або розділяти два кидки.
scorecard-errors-doubts-longDash = Фрейм { $frame }: тире може бути одним промахом або двома.
scorecard-errors-doubts-padding = Фрейм { $frame }: знак після страйку може бути промахом або просто заповнювати порожню клітинку.
scorecard-errors-doubts-name = Фрейм { $frame }: неясно, де закінчується ім’я. Постав після нього двокрапку.
scorecard-errors-doubts-columns = Фрейм { $frame }: неясно, у яких клітинках кидки.

scorecard-errors-eitherLine =
    Або: `{ $one }`
    Або: `{ $other }`
    Скопіюй потрібний рядок.

scorecard-command-description = Порахувати гру зі справжнього боулінгу або вигадати її
scorecard-command-rolls = Позначки або числа кеглів, наприклад X 7/ 9- X чи 10 7 3 9 0
scorecard-command-skill = Вигадати гру: від 0 (завжди мимо) до 1 (завжди страйк)

## settings

settings-title = Налаштування сервера
settings-language = **Мова:** { $language }
settings-automatic = автоматично
settings-timezone =
    { "" }**Часовий пояс:** { $zone }
    -# Новий день почнеться { $time }.
settings-turnSeconds = **Час на хід:** { $seconds } с
settings-boards = **Табло:** { $style }

settings-styles-animated = з анімацією
settings-styles-still = нерухомі картинки
settings-styles-text = лише текст

settings-dailyChannel = **Картка дня:** { $channel }
settings-noChannel = вимкнено
settings-hiddenPlayers = **Приховані гравці:** { $players }
settings-howTo = -# Змінюй налаштування його параметром, наприклад `/settings timezone:Berlin`, або скинь через `default`.
settings-saved = ✅ Збережено. В іграх, що вже тривають, налаштування старі.
settings-hidden = ✅ { $name } більше не з’явиться в рейтингах, на картках і картинках. Скасувати: `show_player`.
settings-shown = ✅ { $name } знову відображається.
settings-needsServer = Налаштування є лише на серверах.
settings-needsManageServer = Для налаштувань потрібен дозвіл «Керувати сервером».

posting-notMember = Я не учасник цього сервера й не можу писати сам. Попроси модератора додати мене як бота.
posting-lacks = Не можу писати в { $channel }, мені бракує дозволів: { $permissions }.
posting-either = Не можу писати в { $channel }. Якщо тут встановлено лише мої команди, попроси модератора додати мене як бота. Якщо я вже учасник, мені там потрібні дозволи: { $permissions }.
settings-permissions-viewChannel = Переглядати канал
settings-permissions-sendMessages = Надсилати повідомлення
settings-permissions-sendMessagesInThreads = Надсилати повідомлення в гілках
settings-permissions-embedLinks = Вбудовувати посилання
settings-permissions-attachFiles = Прикріплювати файли

settings-unknownLanguage = Мови «{ $typed }» я не знаю. Почни вводити назву й обери з підказок.
settings-unknownZone = Не знаю часового поясу «{ $typed }». Введи велике місто поблизу й обери з підказок, наприклад `Europe/Berlin`.
settings-whichZone = «{ $typed }» не вказує на один часовий пояс. Може, якийсь із цих? { $zones }
settings-unknownPlayer = Не знаю тут нікого на ім’я «{ $typed }». Обери з підказок або встав ID користувача.
settings-severalPlayers = Ім’я «{ $typed }» мають кілька людей. Обери з підказок або встав ID користувача.
settings-notHidden = { $name } не в списку прихованих.

settings-command-description = Показати або змінити налаштування сервера
settings-command-language = Мова спільних табло й карток
settings-command-timezone = Коли починаються дні й місяці: введи місто
settings-command-turnSeconds = Секунд на хід у грі з іншими людьми
settings-command-boards = animated (анімація, типово), still (картинки) або text (лише текст)
settings-command-dailyChannel = Куди надсилати картку дня: канал, гілка чи допис на форумі
settings-command-hidePlayer = Прибрати гравця з рейтингів, карток і картинок: ім’я або ID користувача
settings-command-showPlayer = Знову показувати прихованого гравця
settings-command-default = Повернути налаштуванню типове значення

## skunk

skunk-help =
    Кидай два кубики, доки стане сміливості, а тоді «Стоп» — і очки в банку. Одиниця спалює очки ходу, дві — весь рахунок.
    - `/skunk` — стіл на п’ять раундів
    - `opponent:` — виклик другові
    - `computers:1` — почати одразу
    - `mode:race` — гонка до 100
    - `mode:party` — до 50 гравців

skunk-title-classic = Skunk
skunk-title-race = Skunk до 100
skunk-title-party = Skunk-паті

skunk-round = { $title } · раунд { $round } з { $rounds }
skunk-raceRound = { $title } · раунд { $round }
skunk-rules =
    Кидай два кубики знову й знову. «Стоп» кладе очки в банк.
    Одиниця (скунс) спалює очки ходу, дві (очі змії) — усі.

skunk-modes-classic-label = Класика
skunk-modes-classic-rule = **Класика:** по 5 ходів. Виграє лідер або перший до 100.

skunk-modes-race-label = Гонка
skunk-modes-race-rule = **Гонка:** без ліміту раундів. Виграє перший до 100.

skunk-modes-party-label = Паті
skunk-modes-party-rule = **Паті:** п’ять раундів, кубики спільні. Виграє лідер.

skunk-suggestParty = 💡 **Паті** значно швидше.

skunk-levels-easy = 🤖 Рівень бота: легкий
skunk-levels-normal = 🤖 Рівень бота: середній
skunk-levels-expert = 🤖 Рівень бота: експерт

skunk-roll = Кидок
skunk-hold = Стоп
skunk-more = … і ще { $players }, див. «Деталі»
skunk-players = Гравців: { $players }

skunk-news-rolling =
    { $players ->
        [1] **{ $name }**: на кону **{ $points }**
       *[other] У { $players } гравців на кону **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }**: **{ $points }** у банк
       *[other] У { $players } гравців +**{ $points }** у банк
    }
skunk-news-clock =
    { $players ->
        [1] Час! **{ $name }**: **{ $points }** у банк
       *[other] Час! У { $players } гравців +**{ $points }** у банк
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Скунс! **{ $name }** без очок
               *[other] Скунс! **{ $name }**: −**{ $points }**
            }
       *[other]
            { $points ->
                [0] Скунс у { $players } гравців!
               *[other] Скунс! У { $players } гравців −**{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] **{ $name }**: очі змії
               *[other] Очі змії! **{ $name }**: −**{ $points }**
            }
       *[other]
            { $points ->
                [0] Очі змії у { $players } гравців
               *[other] Очі змії! У { $players } гравців −**{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }**: **{ $points }** не в банку
       *[other] У { $players } гравців **{ $points }** не в банку
    }
skunk-news-heldByClock =
    { $players ->
        [1] Стоп за часом: **{ $name }**
       *[other] Стоп за часом у { $players } гравців
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Топ-хід: { $points }, **{ $name }**
       *[other] ⭐ Топ-хід: { $points }, у { $players } гравців
    }

skunk-seatsDrawn = Хто почне, вирішить жереб.
skunk-opening = Тисни **Кидок**, доки не страшно, а **Стоп** кладе очки в банк.
skunk-advice-first =
    { $players ->
        [1] Кидає **{ $name }**.
       *[other] Хід у { $players } гравців.
    }
skunk-advice-choose = **Стоп**: { $points } у банк. **Кидок**: ще очки, якщо не випаде 1.
skunk-advice-own = **Стоп**: очки в банк. **Кидок**: ще очки, якщо не випаде 1.
skunk-key-rounds = `+` на кону · `x` скунс · `XX` очі змії · `()` згоріло
skunk-key-race = `=` у банку · `+` на кону · `x` скунс · `XX` очі змії

skunk-legend-safe = Без 1: очки в плюс
skunk-legend-skunk = Одна 1: згорають очки ходу
skunk-legend-snakeEyes = Дві 1: згорає все
skunk-felt-rolling = на кону
skunk-felt-held = у банку
skunk-felt-skunk = Скунс!
skunk-felt-snakeEyes = Очі змії!
skunk-felt-cutShort = не в банку
skunk-felt-winner =
    { $score ->
        [one] { $score } очко
        [few] { $score } очки
       *[many] { $score } очок
    }
skunk-total = Разом
skunk-alt-dice = На кубиках { $roll }.
skunk-alt-card = Таблиця рахунку. { $scores }.

skunk-sharedDice = Кубики спільні: усі ходять разом
skunk-odds = Скунс { PERCENT($skunk) }, очі змії { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · тай-брейк
skunk-playoff-tied = Нічия, по { $score }! Вирішать кубики.
skunk-playoff-tiedAgain = Знову нічия! Ще хід.
skunk-playoff-rule = Кубики свої: виграє кращий хід

skunk-verdict-target = Сотню взято раніше за всіх, рахунок: { $score }.
skunk-verdict-highest = Найкращий рахунок за п’ять раундів: { $score }.
skunk-verdict-bestWhoStayed = Найкращий рахунок серед тих, хто лишився: { $score }.
skunk-verdict-tie = Нічия, по { $score }: програє той, хто ходить раніше.
skunk-verdict-shared = Нічия після п’яти раундів, по { $score }.
skunk-verdict-playoff = Перемога на тай-брейку після нічиєї (по { $score }).
skunk-verdict-forfeit = Більше за столом нікого немає.
skunk-verdict-abandoned = За столом нікого не лишилося.

skunk-luck = 💨 Кидків: { $rolls }, скунсів разом з очима змії: { $skunks }. У чесних кубиків у середньому: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

skunk-details-score =
    { $score ->
        [one] { $name }: { $score } очко
        [few] { $name }: { $score } очки
       *[many] { $name }: { $score } очок
    }
skunk-details-place = Місце { $place } з { $players }
skunk-details-left = поза грою
skunk-details-won = перемога
skunk-details-hasDice = ходить
skunk-details-round = Раунд { $round }:
skunk-details-playoffRound = Тай-брейк { $round }:

skunk-details-turn-rolling = { $points } на кону
skunk-details-turn-held = { $points } у банк
skunk-details-turn-clock = стоп за часом, { $points } у банк
skunk-details-turn-skunk = скунс, мінус { $lost }
skunk-details-turn-snakeEyes = очі змії, мінус { $lost }
skunk-details-turn-cutShort = не дограно, на кону { $points }

skunk-details-earlier = Не показано попередніх ходів: { $turns }.
skunk-details-latest = Останні кидки.
skunk-details-roundsKey = У дужках — що принесли в банк останні ходи.

skunk-timeout-held = Я натиснув за тебе «Стоп»: { $points } у банк.
skunk-timeout-rolled = Хід починається з кидка, тож я кинув за тебе { $roll } і зупинився: { $points } у банк.
skunk-timeout-bust = Хід починається з кидка, тож я кинув за тебе: { $roll }, а з одиницею очок немає.
skunk-timeout-wiped = Хід починається з кидка, тож я кинув за тебе: очі змії, і твої очки ({ $points }) згоріли.
skunk-timeout-nothing = Твій хід не приніс очок.

skunk-notDue-held = Твій хід закінчено: { $points } у банк.
skunk-notDue-clock = Час вийшов, тож спрацював стоп: { $points } у банк.
skunk-notDue-bust = У тебе випала 1, і хід закінчено.
skunk-notDue-nextRound = Ти повернешся в гру в наступному раунді.
skunk-notDue-othersFinish = Інші ще кидають.
skunk-notDue-notInPlayoff = У тай-брейку грають лише лідери з рівним рахунком.

skunk-review-title = Skunk · розбір
skunk-review-chance = Твій шанс на перемогу
skunk-review-rounds = Раунд
skunk-review-alt = Графік твого шансу на перемогу, кидок за кидком. Цифри є в тексті.
skunk-review-start = На початку: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Після раунду { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = Наприкінці: { PERCENT($chance, digits: 1) }
skunk-review-range = Максимум під час гри — { PERCENT($high, digits: 1) } у раунді { $highRound }, мінімум — { PERCENT($low, digits: 1) } у раунді { $lowRound }.
skunk-review-costliest = Найдорожча помилка

skunk-review-choice-roll = Раунд { $round }, рахунок { $score }–{ $rival }, на кону { $atRisk }: твій вибір — **Кидок**.
skunk-review-choice-hold = Раунд { $round }, рахунок { $score }–{ $rival }, на кону { $atRisk }: твій вибір — **Стоп**.
skunk-review-choice-clock = Раунд { $round }, рахунок { $score }–{ $rival }, на кону { $atRisk }: спрацював **стоп за часом**.

skunk-review-instead = Звідси «Кидок» виграє { PERCENT($roll, digits: 1) } ігор, а «Стоп» — { PERCENT($hold, digits: 1) }.
skunk-review-tally = Оптимальних рішень: { $good } з { $choices }.
skunk-review-flawless = ✨ Кожен твій «Кидок» і «Стоп» був оптимальним. Решту вирішили кубики.
skunk-review-noChoice = Тобі жодного разу не довелося обирати: «Кидок» чи «Стоп».
skunk-review-method = Шанси точні, за найкращої гри обох сторін.

skunk-hint-roll = 🎲 Експерт обрав би **Кидок**.
skunk-hint-hold = ✋ Експерт обрав би **Стоп**.
skunk-hint-chances = За найкращої гри обох сторін твій шанс на перемогу — { PERCENT($roll, digits: 1) }, якщо кинути, і { PERCENT($hold, digits: 1) }, якщо зупинитися.
skunk-hint-firstRoll = Хід починається з кидка. За найкращої гри обох сторін твій шанс на перемогу зараз — { PERCENT($roll, digits: 1) }.

skunk-command-description = Випробуй удачу з двома кубиками
skunk-command-opponent = Кинути виклик другові
skunk-command-mode = classic (п’ять раундів), race (до 100) або party (спільні кубики, до 50 гравців)
skunk-command-computers = Почати одразу проти стількох ботів

## stats

stats-title = Статистика на цьому сервері
stats-titleElsewhere = Статистика поза серверами
stats-none = Закінчених ігор поки немає.
stats-bot = Боти не мають статистики.
stats-onlyOwn = Поза сервером видно лише власну статистику.
stats-record = перемог: { $wins }, поразок: { $losses }
stats-people = З людьми — { $record }
stats-computers = З ботами — { $record }
stats-streak = Перемог поспіль: { $now }, рекорд: { $best }
stats-leagues = 👑 Титули ліги ({ $titles }): { $months }
stats-handicaps = 🎯 Титули з форою ({ $titles }): { $months }
stats-tournaments = 🏆 Виграні турніри ({ $titles }): { $games }
stats-dailyStreak = 🔥 Днів поспіль: { $days }

stats-command-description = Показати статистику гравця на цьому сервері
stats-command-player = Чия статистика (типово твоя)

## tournament

tournament-titles-bowling = Турнір із боулінгу
tournament-titles-rps = Турнір «Камінь-ножиці-папір»
tournament-titles-skunk = Турнір зі Skunk

tournament-formats-bowling = Кожен має { $minutes } хв на партію на тій самій доріжці. Топ-{ $finalists } грає спільний фінал.
tournament-formats-rps = «Камінь-ножиці-папір» на виліт: гра до { $wins }, у фіналі — до { $finalWins }.
tournament-formats-skunk = Одна Skunk-паті на всіх. За нічиєї серед лідерів — тай-брейк.

tournament-field =
    { $players ->
        [one] { $players } гравець
        [few] { $players } гравці
       *[many] { $players } гравців
    }

tournament-buttons-bowl = Кидати
tournament-buttons-manage = Керувати
tournament-buttons-callOff = Скасувати турнір
tournament-buttons-again = Ще раз
tournament-buttons-setStart = Задати час
tournament-buttons-stopRepeating = Не повторювати
tournament-buttons-claim = Забрати титул

tournament-rounds-qualifier = Відбір
tournament-rounds-of = Топ-{ $players }
tournament-rounds-quarter = Чвертьфінал
tournament-rounds-semi = Півфінал
tournament-rounds-final = Фінал
tournament-rounds-forPlaces = Рол-оф за фінал
tournament-rounds-forTitle = Рол-оф за титул

tournament-card-empty = Поки нікого. Тисни «Грати»!
tournament-card-startedBy = Почнемо, коли { $name } натисне «Старт».
tournament-card-startsAt = ⏰ Початок: { $date } ({ $time })
tournament-card-weekly = 🔁 Щотижня в цей час
tournament-card-weeklyMixed = 🔁 Щотижня, ігри чергуються
tournament-card-organiser = -# Організовує { $name }
tournament-card-bowling = 🎳 Грають: { $names }
tournament-card-yetToBowl = ⏳ Ще не грали: { $names }
tournament-card-stillIn = ще в грі: { $players }
tournament-card-underWay = 🎲 Гра триває, учасників: { $players }.
tournament-card-more = і ще { $others }

tournament-bracket-versus = { $one } — { $other }
tournament-bracket-beat = **{ $winner }** — { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** — { $loser }: технічна перемога
tournament-bracket-lead = **{ $winner }** — { $loser }: за рахунком на момент зупинки
tournament-bracket-seed = **{ $winner }** — { $loser }: за жеребкуванням
tournament-bracket-bye = { $name } проходить без гри
tournament-bracket-free = без гри
tournament-bracket-playing = Гра триває
tournament-bracket-alt = Турнірна сітка. Текстом — за кнопкою «Деталі».

tournament-details-podium = Призери
tournament-details-entrants = Учасники
tournament-details-bowling = Зараз грають
tournament-details-yetToBowl = Ще не грали

tournament-news-started = 🏆 **{ $title }**: починаємо!

tournament-news-firstStep-bowling = Тисни «Кидати», щоб зіграти відбір.
tournament-news-firstStep-rps = Я покличу тебе, коли почнеться твій матч.
tournament-news-firstStep-skunk = Кубики трохи нижче.

tournament-news-lastCall = ⏰ Усі чекають на тебе. Якщо не зіграєш, відбір закриється { $time }.
tournament-news-forPlaces = 🎳 Нічия на прохідному місці! Хто вийде у фінал, вирішить рол-оф.
tournament-news-final = 🎳 Відбір закінчено. А ось і фінал!
tournament-news-forTitle = 🎳 У фіналі нічия! Долю титулу вирішить рол-оф.
tournament-news-through = Проходять: { $names }
tournament-news-missed = Не цього разу, але дякую за гру: { $mentions }
tournament-news-lead = { $mention } Твій матч ніхто не дограв. Рахунок був на твою користь, тож ти проходиш далі.
tournament-news-seed = { $mention } Твій матч ніхто не дограв. Рахунок був рівний, а ти вище за жеребкуванням, тож проходиш далі.
tournament-news-claim = { $mention } Усі інші пішли! Титул твій, якщо забереш його. Час вийде { $time }.
tournament-news-champion = 🎉 { $mention } бере титул!
tournament-news-peteredOut = Щотижневий ігровий вечір припинено: { $weeks } тиж. без гравців.

tournament-calledOff-cancelled = Скасовано організатором або модератором.
tournament-calledOff-tooFew = Скасовано: записалося менше двох людей.
tournament-calledOff-neverStarted = Скасовано: за добу його ніхто не почав.
tournament-calledOff-nobodyPlayed = Скасовано без чемпіона: ніхто з тих, хто лишився, не зробив ходу.
tournament-calledOff-unreachable = Скасовано: я більше не міг писати в цей канал.
tournament-calledOff-stopped = Скасовано: вирішальну гру зупинили.

tournament-prompts-quit = Вийти з турніру? Ти здаси поточну гру й не зможеш повернутися.
tournament-prompts-stop = Скасувати турнір для всіх? Поточні ігри зупиняться, чемпіона не буде.
tournament-prompts-manage = Що змінити? Учасник, якого ти прибереш, не зможе повернутися.
tournament-prompts-start = Обери день і час. Усі, хто записався, лишаються.
tournament-prompts-thisWeekOnly = У наступні тижні час буде звичайний.
tournament-prompts-stopsWeekly = Щотижневі ігрові вечори теж припиняться.
tournament-prompts-lastWeek = Цей турнір відбудеться й стане останнім.
tournament-prompts-removed = { $name } більше не бере участі в турнірі.
tournament-prompts-claimed = Титул отримано.

tournament-refusal-needsServer = Турніру потрібен канал на сервері, бо табло я маю надсилати сам.
tournament-refusal-oneAtATime = У цьому каналі вже є турнір, а два водночас не можна.
tournament-refusal-weeklyForModerators = Для щотижневого ігрового вечора потрібен дозвіл «Керувати повідомленнями». Для разового турніру прибери `repeat`.
tournament-refusal-weeklyNeedsStart = Щотижневому ігровому вечору потрібні день і час, наприклад `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` змінює гру щотижня, тому потрібен `repeat:weekly`.
tournament-refusal-tooMany = У тебе вже максимум турнірів на цьому сервері: { $most }. Скасуй один через «Керувати» або дочекайся його кінця.
tournament-refusal-referee = Хто прибирав гравців із турніру, не може в ньому грати.
tournament-refusal-longName = Задовге `name`. Максимум символів: { $most }.
tournament-refusal-full = Турнір заповнений: місць лише { $most }.
tournament-refusal-closed = Турнір уже почався, запис закрито.
tournament-refusal-over = Цей турнір закінчено.
tournament-refusal-removed = Тебе прибрали з цього турніру.
tournament-refusal-out = Ти більше не в цьому турнірі.
tournament-refusal-notIn = У тебе не лишилося ігор у цьому турнірі, тож немає звідки виходити.
tournament-refusal-notEntered = { $name } не бере участі в цьому турнірі.
tournament-refusal-notOrganiser = Це вирішує організатор або той, хто має дозвіл «Керувати повідомленнями».
tournament-refusal-tooFew = Потрібно щонайменше двоє гравців. Щоб узяти участь, натисни «Грати».
tournament-refusal-qualifierOver = Відбір закінчено.
tournament-refusal-bowled = Твій відбір зіграно. Я повідомлю, чи виходиш ти у фінал.

tournament-doubts-unreadable = Не бачу тут часу. Спробуй `20:00`, `Fri 8pm` або `in 30 min`.
tournament-doubts-past = Цей час уже минув.
tournament-doubts-tooFar = Надто далеко: турнір має початися в межах { $days } дн.
tournament-doubts-which = Коли почати? Натисни на час або введи команду знову.

tournament-readIn = -# Час рахується за часовим поясом сервера ({ $zone }), його можна змінити в `/settings`.

tournament-command-description = Провести турнір і визначити чемпіона
tournament-command-game = У що грати (типово bowling). У щотижневих вечорах mixed чергує ігри
tournament-command-name = Назва, наприклад «Кубок п’ятниці»
tournament-command-starts = Коли: 20:00, Fri 8pm, in 30 min (типово — коли натиснеш «Старт»)
tournament-command-repeat = Проводити щотижня в цей час (для модераторів)
