### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Kręgle
kinds-daily = Tor dnia
kinds-rps = Papier-kamień-nożyce
kinds-skunk = Skunk

## names

names-computer = Bot
names-computerTag = BOT
names-anyone = Ktokolwiek
names-deleted = Usunięty gracz
names-others = jeszcze { $others }
names-hidden = Ukryty gracz

## buttons

buttons-join = Dołącz
buttons-leave = Wyjdź
buttons-start = Start
buttons-addComputer = Dodaj bota
buttons-removeComputer = Usuń bota
buttons-decline = Odrzuć
buttons-accept = Przyjmij
buttons-rematch = Rewanż
buttons-hint = Porada
buttons-bottom = Na dół
buttons-bringBack = Przywróć grę
buttons-giveUp = Poddaj grę
buttons-friends = Ze znajomymi
buttons-computer = Z botem
buttons-challenge = Albo rzuć komuś wyzwanie…
buttons-previous = Wstecz
buttons-next = Dalej
buttons-cancel = Wróć
buttons-details = Szczegóły
buttons-review = Analiza
buttons-apart = Graj teraz
buttons-together = Razem
buttons-kick = Usuń…

## lobby

lobby-seated = Gracze: { $seated } z { $most }
lobby-host = { $name } (host)
lobby-alone = Nikogo nie ma? Start to gra z botem.
lobby-rematchCall = { $mentions } Rewanż? Kliknij Dołącz.

## board

challenge-call = { $mention }, { $name } rzuca ci wyzwanie!
challenge-apart = **Graj teraz**: własny tor, od razu. Wyniki porównamy po obu grach.
challenge-together = **Razem**: jedna plansza na żywo, jeśli obie strony klikną w ciągu { $minutes } min.
challenge-ready = ✋ { $name } czeka na wspólną grę do { $time }.

board-challenge = { $mention }, { $name } rzuca wyzwanie! Zagraj, by przyjąć.
board-openChallenge = { $name } szuka rywala. Kto pierwszy zagra, ten wchodzi!
board-waitingFor = ⏳ Na ruchu: { $names }
board-late = ⏰ Czas minął: { $names }
board-deadline = -# Czas mija { $time }
board-closes = -# Wygasa { $time }
board-moved = -# Gra jest niżej. `/game board` ją znajdzie.
board-gone = 🚪 Poza grą: { $names }
board-summons = { $mentions } Pora grać!
board-cardMoved = -# Karta jest niżej.
board-thinking = -# Chwileczkę…

## final

final-winners =
    { $winners ->
        [1] 🏆 { $names } wygrywa!
       *[other] 🏆 { $names } wygrywają!
    }
final-finished = 🏁 { $name } kończy grę!
final-noWinner = 🏁 Bez zwycięzcy
final-left = Poza grą: { $names }
final-timedOut = Po czasie: { $names }
final-personalBest = ⭐ Życiówka: { $bests }

final-bests-score = { $name } – { $score }
final-bests-milestone = { $name } – { $score }, pierwsze 200
final-bests-streak =
    { $wins ->
        [one] { $name } – { $wins } wygrana z rzędu
        [few] { $name } – { $wins } wygrane z rzędu
       *[many] { $name } – { $wins } wygranych z rzędu
    }

final-series = Seria po { $games }. grze: { $scores }
final-stoppedBy = { $name } przerywa grę.
final-countsFor = Wynik zachowują: { $names }.
final-countsAs = Liczy się jako wynik **{ $score }**.
final-countsForNobody = Nikomu się nie liczy.
final-uncontested = Bez rankingu: obie strony muszą zagrać.
final-tooOften = Bez rankingu: do 3 wygranych dziennie z tymi samymi osobami.

## endings

endings-abandoned = Nie został żaden człowiek, więc to koniec gry.
endings-stopped = Gra została przerwana.
endings-expired = Czekanie trwało za długo, czas minął.
endings-declined = Wyzwanie odrzucone.
endings-cancelled = Odwołano przed startem.
endings-replaced = Zastąpiona nowszą grą.
endings-hidden = Discord pokazuje tu moje wiadomości tylko tobie, więc nikt inny nie mógłby grać. Poproś moderatora o dodanie mnie do serwera lub o uprawnienie „Używanie aplikacji zewnętrznych” albo graj w wiadomości prywatnej.
endings-undelivered = Przez dziesięć minut nie mogłem pokazać planszy, więc gra została odwołana.
endings-erased = Zamknięto, bo dane gracza zostały usunięte na jego prośbę.

## prompts

prompts-reallyLeave = Wyjść z tej gry?
prompts-alreadyPlaying = Grasz tu już w taką grę.
prompts-left = Opuszczasz grę.
prompts-alreadyOut = Nie ma cię już w tej grze.
prompts-joinedRematch = Jesteś w grze. Rewanż jest niżej.

prompts-costs-loss = Wyjście liczy się jako porażka.
prompts-costs-try = Na tym torze nie ma drugiej próby.
prompts-costs-place = Odpadniesz z turnieju.

prompts-finished = Twoja gra skończona, wynik zostaje. Nie musisz czekać na resztę.
prompts-cancelled = Nic się nie zmieniło.

## refusal

refusal-spectator = Nie ma cię w tej grze. `/help` pokaże, jak zacząć własną.
refusal-notYourTurn = To nie twoja kolej.
refusal-alreadyChosen = Twój wybór to { $choice } i tak zostaje. Czekamy na resztę.
refusal-illegalMove = Ten ruch nie jest teraz możliwy.
refusal-withdrawn = Jesteś już poza tą grą.
refusal-over = Ta gra się skończyła.
refusal-started = Ta gra już się zaczęła.
refusal-gone = Nie przechowuję już tej gry. `/help` pokaże, jak zacząć nową.
refusal-unknownButton = Ten przycisk nie należy do żadnej gry tutaj.
refusal-unknownCommand = Nie mam już tej komendy. Listę znajdziesz w `/help`.
refusal-noHint = Porady są tylko w grach z jednym człowiekiem.
refusal-full = Stół jest pełny. Liczba miejsc: { $most }.
refusal-tooManyForMode = Liczba miejsc w tym trybie to tylko { $most }.
refusal-joinFirst = Najpierw kliknij Dołącz.
refusal-hostFirst = Na razie decyduje host. Każdy przy stole będzie mógł to zrobić { $time }.
refusal-hostOnly = Tylko host może zmienić tryb.
refusal-ownChallenge = To twoje własne wyzwanie. Kliknij Wyjdź, by je odwołać.
refusal-yourself = Nie możesz rzucić wyzwania sobie. Wybierz znajomego, a do gry z botem – mnie.
refusal-otherBot = Inne boty nie klikają przycisków. Wybierz znajomego, a do gry z botem – mnie.
refusal-rematchForPlayers = O rewanż mogą prosić tylko uczestnicy tej gry.
refusal-mayNotEnd = Zakończenie gry, w którą grają inni, wymaga uprawnienia „Zarządzanie wiadomościami”. Wyjdziesz z niej przez `/game leave`.
refusal-stake = Wciąż grasz, więc nie możesz usunąć gracza, przerwać gry ani odwołać turnieju. Wyjdź z niego albo poproś moderatora, który nie gra.
refusal-justMoved = Ta karta dopiero co trafiła na dół. Znów można ją przenieść { $time }.
refusal-channelLimit = Ten kanał osiągnął limit trwających gier ({ $most }). Dokończcie którąś albo użyjcie innego kanału.
refusal-playerLimit = Więcej gier naraz się nie da (limit: { $most }). Najpierw dokończ lub opuść którąś.
refusal-startLimit = Sporo tych nowych gier. Następną możesz zacząć { $time }.
refusal-removed = Usunięto cię z tego stołu.
refusal-mayNotRemove = Gracza może usunąć tylko host lub ktoś z uprawnieniem „Zarządzanie wiadomościami”.
refusal-reviewForPlayers = Analiza jest dla uczestników tej gry.
refusal-reviewLater = Inni mogą jeszcze grać na tym torze. Analiza otworzy się po jego zamknięciu.

## trouble

trouble-busy = Moją bazę danych blokuje inny program, więc to się nie liczy. Gra jest bezpieczna: spróbuj za chwilę.
trouble-full = Mój dysk jest pełny, więc to się nie liczy. Gra jest bezpieczna: daj znać temu, kto mnie hostuje, i spróbuj ponownie.
trouble-readOnly = Moja baza danych jest tylko do odczytu, więc to się nie liczy. Gra jest bezpieczna: daj znać temu, kto mnie hostuje, i spróbuj ponownie.
trouble-broken = Nie mogę pisać na dysku (może jest pełny), więc to się nie liczy. Daj znać temu, kto mnie hostuje, i spróbuj ponownie.
trouble-damaged = Moja baza danych jest uszkodzona, więc to się nie liczy. Poproś tego, kto mnie hostuje, o przywrócenie kopii zapasowej.
trouble-unexpected = Coś u mnie poszło nie tak, więc to się nie liczy. Spróbuj ponownie.
trouble-notShown = Nie mogłem tego tu pokazać: wątek może być zablokowany albo zadziałał filtr. Gry są zapisane.
trouble-messageGone = Ta wiadomość została usunięta. Jeśli to była gra, `/game board` ją przywróci.

## news

news-late = { $mentions } Czas minął. { $story }
news-forfeited = { $mentions } Czas minął, więc odpadasz z gry.
news-boardGone = `/game board` przywraca planszę.
news-safeMove = Zagrałem za ciebie.
news-oneMoreMiss = Przegapisz następny ruch i odpadasz.
news-notAwaited = Będę grać za ciebie, aż znów coś klikniesz.
news-ready = { $mentions } { $name } czeka przy torze! Kliknij Razem w ciągu kilku minut albo Graj teraz, kiedy chcesz.
news-accepted = { $mentions } { $name } przyjmuje twoje wyzwanie!
news-awaited = { $mentions } Twój ruch! Czas mija { $time }.
news-over = { $mentions } Gra się skończyła.

## options

options-invalid = Ta wartość `{ $option }` nie pasuje. Dozwolone: { $allowed }
options-range = od { $least } do { $most }
options-clash = `{ $first }` i `{ $second }` się wykluczają. Zostaw jedno.
options-tooManyComputers = Limit botów w tym trybie: { $most }. `mode:party` mieści więcej.
options-rollsOrSkill = Podaj `rolls`, np. `X 7/ 9- X`, by policzyć grę, albo `skill`, by ją wymyślić.
options-level = Jak dobrze grają boty (domyślnie normal)

## manage

manage-none = Nie masz trwającej gry na tym kanale.
manage-noneToEnd = Nie ma tu gry, którą możesz zakończyć. Cudze gry wymagają uprawnienia „Zarządzanie wiadomościami”.
manage-noMatch = Żadna z twoich gier na tym kanale nie pasuje. Wybierz jedną z podpowiedzi.
manage-nothingLive = Na tym kanale nie ma gry do zakończenia. Turniej odwołasz przyciskiem Zarządzaj na jego karcie.
manage-noMatchToEnd = Żadna gra na tym kanale nie pasuje. Wybierz jedną z podpowiedzi.
manage-several = Jest tu kilka gier. Wybierz jedną opcją `game`:
manage-ended = Gra została zakończona.

manage-command-description = Znajdź, opuść lub zakończ grę na tym kanale
manage-command-board = Pokaż planszę swojej gry ponownie na dole
manage-command-leave = Opuść swoją grę
manage-command-end = Przerwij grę (własną solo lub dowolną z uprawnieniem „Zarządzanie wiadomościami”)
manage-command-game = Która gra, jeśli jest ich kilka

## levels

levels-easy = Łatwy
levels-normal = Średni
levels-expert = Ekspert

## stepUp

stepUp-normal = Dalej: średni
stepUp-expert = Graj z ekspertem

## bowling

bowling-title = Kręgle
bowling-turn = Ramka { $frame }, rzut { $ball }
bowling-lobby =
    Dziesięć ramek, jedno kliknięcie na rzut, wszyscy grają naraz.
    Tor jest wspólny, więc uczcie się na cudzych błędach.
bowling-help =
    Dziesięć ramek, jedno kliknięcie na rzut. Moc daje najwięcej strike’ów, a Hook wybacza błędy. Ukryty olej znosi obie kule i z czasem wysycha.
    - `/bowl` zaczyna od razu
    - `opponent` rzuca wyzwanie
    - `mode:group` otwiera lobby
    - `mode:daily` to tor dnia
bowling-dailyRules = Jedna próba na torze dnia tego serwera.

bowling-styles-power = Moc
bowling-styles-straight = Prosto
bowling-styles-hook = Hook

bowling-opening-alone = **{ $name }**, kliknij kulę niżej, ⚡ lub 🪝. Strzałkami celujesz.
bowling-opening-company = Każdy klika kulę, ⚡ lub 🪝. Strzałkami się celuje.

bowling-balls-power = { $ball }: na strike, ale celuj
bowling-balls-straight = { $ball }: ignoruje olej, na spare
bowling-balls-hook = { $ball }: skręca, wybacza błędy

bowling-aims-left = { $style } { $steps } w lewo
bowling-aims-centre = { $style } środek
bowling-aims-right = { $style } { $steps } w prawo

bowling-patterns-house-name = Zwykły olej
bowling-patterns-house-note = Łagodny, schnie powoli.

bowling-patterns-long-name = Długi olej
bowling-patterns-long-note = Znosi w prawo, aż Moc go osuszy.

bowling-patterns-short-name = Krótki olej
bowling-patterns-short-note = Szybko schnie i znosi kule w lewo.

bowling-patterns-patchy-name = Nierówny olej
bowling-patterns-patchy-note = Co ramkę trochę się zmienia.

bowling-practice = Trening, bez rankingu
bowling-computerSkill = Poziom bota: { $skill }

bowling-hints-oil = Ukryty olej znosi kulę.
bowling-hints-drift = Każda Moc idzie bardziej w lewo.
bowling-hints-left = Celuj teraz bardziej w lewo.
bowling-hints-right = Celuj teraz bardziej w prawo.
bowling-hints-again = Dobrze celujesz w kieszeń.
bowling-hints-pin = { $button } idzie prosto w kręgiel { $pin }.
bowling-hints-corner = Przy kręglu { $pin } znosi, spróbuj { $button }.
bowling-tips-mixed = Przy 10 kręglach u góry jest Moc.

bowling-atPocket-on = Prosto w kieszeń.
bowling-atPocket-left = { $cm } cm w lewo od kieszeni.
bowling-atPocket-right = { $cm } cm w prawo od kieszeni.

bowling-atPin-on = Prosto w nr { $pin }.
bowling-atPin-left = { $cm } cm w lewo od nr { $pin }.
bowling-atPin-right = { $cm } cm w prawo od nr { $pin }.

bowling-stand =
    { $howMany ->
        [1] Stoi nr { $pins }.
       *[other] Stoją { $pins }.
    }
bowling-missed =
    { $howMany ->
        [1] Został nr { $pins }.
       *[other] Zostały { $pins }.
    }
bowling-facing =
    { $howMany ->
        [1] stoi nr { $pins }
       *[other] stoją { $pins }
    }
bowling-allStand = Stoi komplet.
bowling-pins =
    { $pins ->
        [one] { $pins } kręgiel
        [few] { $pins } kręgle
       *[many] { $pins } kręgli
    }

bowling-crowd-strikes = { $strikes }× strike
bowling-crowd-spares = { $spares }× spare
bowling-crowd-nothing = Każdemu zostały kręgle.

bowling-offset-left = { $cm } cm w lewo
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm w prawo

bowling-firstBalls-heading = Pierwsze rzuty:

bowling-splitKey = s = split
bowling-withdrawn = Poza grą

bowling-calls-strike = Strike!
bowling-calls-double = Dublet!
bowling-calls-turkey = Indyk!
bowling-calls-run = { $strikes } z rzędu!
bowling-calls-perfect = Idealne 300!
bowling-calls-spare = Spare!
bowling-calls-split = Split!
bowling-calls-splitMade = Split zbity!
bowling-calls-gutter = Rynna!

bowling-leaves-bedposts = Split „słupki”!
bowling-leaves-bigFour = Wielka czwórka!
bowling-leaves-greekChurch = Grecka cerkiew!
bowling-leaves-babySplit = Baby split!
bowling-leaves-sourApple = Kwaśne jabłko!
bowling-leaves-bucket = Wiadro!
bowling-leaves-washout = Washout!

bowling-oil-revealed = Olej znosił Hook: { $first } na początku, { $last } na końcu.
bowling-oil-secret = Olej zostaje tajemnicą.

bowling-rollOff-title = Dogrywka
bowling-rollOff-ball = Rzut { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] Jeden rzut o { $places } miejsce. Remis to powtórka.
        [few] Jeden rzut o { $places } miejsca. Remis to powtórka.
       *[many] Jeden rzut o { $places } miejsc. Remis to powtórka.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } w grze o { $places } miejsce.
        [few] { $bowlers } w grze o { $places } miejsca.
       *[many] { $bowlers } w grze o { $places } miejsc.
    }
bowling-rollOff-through = Awans
bowling-rollOff-out = Odpada

bowling-timeout-strike = Rzuciłem za ciebie środkowym przyciskiem i jest strike.
bowling-timeout-spare = Rzuciłem za ciebie środkowym przyciskiem i jest spare.
bowling-timeout-felled = Rzuciłem za ciebie środkowym przyciskiem i zbiłem { $pins } z { $standing }.
bowling-timeout-waiting = Wybrałem za ciebie środkowy przycisk.

bowling-notDue-sitsOut = Twój strike zamknął tę ramkę. Rzucasz w następnej.
bowling-notDue-finished = Masz za sobą dziesięć ramek. Reszta kończy swoje.
bowling-notDue-through = Masz awans. Remisujący rzucają ponownie.
bowling-notDue-out = Odpadasz z dogrywki. Remisujący rzucają ponownie.

bowling-details-history = Rzut po rzucie, z odchyleniem od celu:
bowling-details-aiming = Środkowe przyciski celują w kieszeń, tuż na prawo od pierwszego kręgla, lub w najbliższy z pozostałych. Krok to { $rackCm } cm, a przy dobitce { $leaveCm } cm.
bowling-details-drying = Gdy tor schnie, kule idą bardziej w lewo.
bowling-details-marks = Na obrazku zielony pas to kieszeń, a kropki to niedawne pierwsze rzuty.
bowling-details-nothing = Nie było żadnego rzutu.

bowling-review-title = Analiza
bowling-lessons-power = Zacznij kulą { $power }, bo daje najwięcej strike’ów, idź w prawo, gdy tor schnie, a gdy zabraknie przycisków, weź { $hook }.
bowling-lessons-drift = Każda kula { $power } osusza tor, więc następna idzie ok. { $cm } cm bardziej w lewo: zawczasu celuj w prawo.
bowling-lessons-hook = Gdy żaden przycisk { $power } nie trafia w kieszeń, weź { $hook }, bo więcej wybacza.
bowling-lessons-aim = Olej znosi każdą kulę podobnie jak poprzednią, więc bierz poprawkę na ostatnie pudło.
bowling-lessons-spare = Na spare wybierz środkowe { $straight }: tej kuli olej nie znosi.
bowling-lessons-corner = W kręgiel 7 lub 10 rzucaj { $straight } o krok bliżej środka, bo tor opada ku rynnom.
bowling-review-atRack = Ramka { $frame }: szansa na strike z { $better } to { PERCENT($chance) }, a z twoim { $chosen } – { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [1] Ramka { $frame }, stoi kręgiel { $pins }: szansa z { $better } to { PERCENT($chance) }, a z twoim { $chosen } – { PERCENT($chosenChance) }.
       *[other] Ramka { $frame }, stoją kręgle { $pins }: szansa z { $better } to { PERCENT($chance) }, a z twoim { $chosen } – { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Nie ma co poprawiać: żaden przycisk nie był wyraźnie lepszy.
bowling-review-goodLuck = Szczęście dodało ci około **{ $points }** pkt.
bowling-review-badLuck = Pech zabrał ci około **{ $points }** pkt.

bowling-review-labels-oil = Wpływ oleju
bowling-review-labels-left = Lewo
bowling-review-labels-target = Cel
bowling-review-labels-right = Prawo
bowling-review-labels-example = Rzut z porady

bowling-review-alt = Wykres wpływu oleju w trakcie gry i miejsc, w które trafiła każda kula.

bowling-verdicts-alone = Dziesięć ramek z wynikiem { $score }.
bowling-verdicts-won = Wygrana { $score } do { $second } po dziesięciu ramkach.
bowling-verdicts-tied = Remis { $score }:{ $score } po dziesięciu ramkach, wspólna wygrana.
bowling-verdicts-rollOff = Dogrywka rozstrzygnięta. Z awansem: { $through } os.
bowling-verdicts-nobodyLeft = Nikt nie został do końca gry.

bowling-alt-lane = Kręgle i tabela wyników.
bowling-alt-opening = Pełny zestaw dziesięciu kręgli.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, stoją { $pins }.

bowling-costOfLeaving = Do średniej wejdzie wynik { $score }, po { $pins } pkt za każdą nierozegraną ramkę.

bowling-stats-average =
    { $games ->
        [1] Średnia **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** z { $games } gry
       *[other] Średnia **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** z { $games } gier
    }
bowling-stats-scope = Z torem dnia i turniejami
bowling-stats-high = Najlepsza gra **{ $score }**
bowling-stats-strikes = Strike’i { PERCENT($share) }
bowling-stats-spares = Spare’y { PERCENT($share) }
bowling-stats-latest = Ostatnie: { $scores }
bowling-stats-recent = Ostatnie gry każdego typu: { $games }
bowling-stats-chartAverage = Średnia { $average }
bowling-stats-oldest = Starsze
bowling-stats-newest = Nowsze
bowling-stats-abandoned = Porzucone gry: { $games }

bowling-command-description = Zagraj dziesięć ramek w kręgle, solo lub ze znajomymi
bowling-command-opponent = Rzuć wyzwanie znajomemu
bowling-command-mode = solo, group (lobby do 8 osób), computer lub daily (jedna próba dziennie)
bowling-command-skill = Dodaje bota: od 0 (zawsze pudło) do 1 (zawsze strike)
bowling-command-pattern = Trenuj na jednym smarowaniu, bez rankingu: house, long, short lub patchy

## daily

daily-needsServer = Tor dnia to zawody w obrębie serwera, więc tu go nie ma.
daily-closed = Tor tego dnia zamknięty. Następny { $time }.
daily-alreadyPlayed = Dzisiejsza próba już za tobą. Następny tor { $time }.
daily-result = 🎳 { $name }: **{ $score }** na torze dnia.
daily-standing =
    { $days ->
        [1] Na razie { $place }. z { $field } · seria: { $days } dzień
       *[other] Na razie { $place }. z { $field } · seria: { $days } dni
    }
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Udostępnij
daily-alreadyShared = Ten wynik jest już udostępniony.
daily-nothingToShare = Nie masz wyniku w tabeli tego dnia.
daily-overAverage = 📈 { $pins } powyżej średniej { $average }
daily-underAverage = 📉 { $pins } poniżej średniej { $average }
daily-onAverage = Równo ze średnią { $average }
daily-nextToCatch = Przed tobą w lidze: { $name } (+{ $pins })
daily-leadsLeague = 👑 Prowadzisz w lidze miesiąca.
daily-splitMade = ✨ Split { $pins } zbity!
daily-crossedMidnight = -# 🌙 Koniec po północy, liczy się dzień startu: { $day }.
daily-nothingToReview = Nie masz ukończonej gry z tego dnia, więc nie ma analizy.
daily-bowl = Graj
daily-yesterday = 👑 Wczoraj: { $names } – **{ $score }**
daily-run =
    { $days ->
        [1] 📅 Seria serwera: { $days } dzień
       *[other] 📅 Seria serwera: { $days } dni
    }
daily-nobodyYet = Brak wyników. Zacznij ty!
daily-nobody = Tego dnia bez wyników.
daily-more = i jeszcze { $players }
daily-closes = -# Jedna próba. Zamknięcie { $time }.
daily-lastGames = -# Koniec. Gry zaczęte przed północą się liczą.
daily-finalTable = -# Wyniki dnia
daily-moved = -# Karta dnia jest teraz na { $channel }.

## duel

duel-title = 🎳 Pojedynek w kręgle
duel-call = { $mentions } Kliknij Graj teraz, kiedy zechcesz.
duel-rules = Każdy rozgrywa całą partię osobno, na tym samym torze. Wyniki są ukryte do końca obu gier, a kto nie dokończy, przegrywa.
duel-solo = Liczy się jako gra solo.

duel-status-waiting = ⏳ { $name }: jeszcze przed grą
duel-status-bowling = 🎳 { $name } gra
duel-status-done = ✅ { $name }: po grze
duel-status-unfinished = 🚪 { $name }: gra porzucona
duel-status-declined = 🚪 { $name } odmawia
duel-status-absent = 🚪 { $name }: bez gry

duel-isApart = Ten pojedynek toczy się osobno, więc to kliknięcie się nie liczy. Graj teraz otwiera twoją grę.
duel-alreadyBowled = Twoja gra już za tobą. Karta pokaże wynik po obu grach.
duel-alreadyStarted = Twoja gra już trwa. Graj teraz przywraca planszę, a Wyjdź na niej poddaje grę.
duel-rematchIsOpen = Rewanż jest już otwarty. { $where }
duel-rivalGone = Dane rywala zostały usunięte na jego prośbę. `/bowl` zaczyna nową grę.

## help

help-title = Skunk Alley
help-more =
    { "" }**Więcej**
    - `/tournament` wyłania mistrza
    - `/scorecard` liczy prawdziwą grę
    - `/stats` to twoje statystyki
    - `/leaderboard` to ranking
    - `/game` znajduje lub kończy grę
    - `/settings` to ustawienia
    - `/privacy` pokazuje twoje dane
help-command = Jak działają gry
help-rules = Zasady
help-back = Wróć

## handicap

handicap-given = Handicap: { $bowlers }
handicap-included = Wyniki z handicapem
handicap-level = Równe handicapy: bez forów
handicap-levelNewcomer = Bez forów: handicap wymaga 3 gier
handicap-lobby = Z handicapem
handicap-option = Daj słabszym graczom dodatkowe punkty w wyzwaniu lub grupie
handicap-needsPeople = `handicap` wyrównuje grę między ludźmi. Podaj `opponent` lub użyj `mode:group`. Tor dnia zawsze ma też zwycięzcę z handicapem.
handicap-name = Z handicapem
handicap-own = Handicap **+{ $pins }**
handicap-none = Handicap masz po { $games } grach.
handicap-method = { PERCENT($share) } różnicy między najlepszą ćwiartką ostatnich { $games } gier a { $base }, najwyżej { $most }. Spada od razu, rośnie powoli.
handicap-leader = 🎯 Z handicapem: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Bez forów: { $names } · **{ $total }**
handicap-standing = Z handicapem { $total }: { $place }. z { $field }

## rivalry

rivalry-leads = ⚔️ Bilans: { $name } prowadzi { $score }
rivalry-level = ⚔️ Bilans: remis { $score }
rivalry-closest = ⚔️ Główny rywal: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Rankingi są tylko na serwerach. Tutaj działa `/stats`.
leaderboard-allTime = Od początku

leaderboard-periods-today = Dzisiaj
leaderboard-periods-month = Ten miesiąc
leaderboard-periods-last_month = Zeszły miesiąc

leaderboard-empty = W rankingu nie ma jeszcze nikogo.
leaderboard-page = Strona { $page } z { $pages }

leaderboard-figures-average =
    { $games ->
        [1] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } z { $games } gry
       *[other] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } z { $games } gier
    }
leaderboard-figures-total =
    { $pins } pkt w { $days ->
        [1] { $days } dzień
       *[other] { $days } dni
    }
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    } z { $games }
leaderboard-figures-score = { $score } pkt
leaderboard-figures-league =
    { $games ->
        [1] **{ $pins }** z { $games } gry, maks. { $best }
       *[other] **{ $pins }** z { $games } gier, maks. { $best }
    }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } tytuł
        [few] { $titles } tytuły
       *[many] { $titles } tytułów
    }
leaderboard-figures-season = { $points } pkt

leaderboard-rules-average = Według średniej, minimum gier: { $games }.
leaderboard-rules-total = Według sumy punktów, więc liczy się każdy dzień.
leaderboard-rules-wins = Według wygranych z ludźmi.
leaderboard-rules-score = Po jednej próbie na tym samym torze.
leaderboard-rules-league = Według { $games } najlepszych wyników dnia każdego gracza. Remis rozstrzyga lepsza pojedyncza gra.
leaderboard-rules-titles = Według wygranych lig miesiąca.
leaderboard-rules-handicapDay = Według wyniku z toru dnia z handicapem. Handicap masz po trzech grach.
leaderboard-rules-handicapMonth = Według { $games } najlepszych wyników dnia każdego gracza, z handicapem.
leaderboard-rules-season = Punkt za udział w turnieju od { $players } graczy i dodatkowo do { $first }, { $second } lub { $third } za podium. Liczy się tylko twój najlepszy wynik dnia.
leaderboard-champions = 🏆 Ostatni mistrzowie: { $names }
leaderboard-tournaments = Turnieje

leaderboard-own = 👉 { $name }: miejsce { $place }, { $figures }
leaderboard-needsGames =
    { $games ->
        [one] 👉 { $name }: do rankingu jeszcze { $games } gra
        [few] 👉 { $name }: do rankingu jeszcze { $games } gry
       *[many] 👉 { $name }: do rankingu jeszcze { $games } gier
    }
leaderboard-unranked = 👉 { $name }: jeszcze poza rankingiem

leaderboard-command-description = Pokaż najlepszych graczy tego serwera
leaderboard-command-game = Która gra, liga miesiąca, jej tabela z handicapem lub sezon turniejowy
leaderboard-command-period = today (dziś), month (domyślnie), last_month lub od początku (all)

## league

league-name = Liga
league-champions =
    { $champions ->
        [1] 👑 **{ $names } zdobywa tytuł!**
       *[other] 👑 **{ $names } dzielą tytuł!**
    }
league-games = -# Gry: { $games } · najlepsza { $best }
league-again = Ruszyła nowa liga. Liczy się { $games } twoich najlepszych wyników dnia.

## privacy

privacy-title = Twoje dane
privacy-stored =
    { "" }**Co przechowuję**
    Twoje ID i nazwy z Discorda, twoje gry wraz z serwerem i kanałem, wyniki, tytuły, handicap i bilans z rywalami, udział w pojedynkach i turniejach oraz ostatnie 200 rund z ekspertem w papier-kamień-nożyce. Nie mogę czytać twoich wiadomości.
privacy-kept =
    { "" }**Jak długo**
    Bezczynna gra kończy się po { $idleDays ->
        [1] { $idleDays } dniu
       *[other] { $idleDays } dniach
    }, a ruchy zakończonej gry są usuwane po { $finishedDays ->
        [1] { $finishedDays } dniu
       *[other] { $finishedDays } dniach
    }. Reszta zostaje, dopóki jej nie usuniesz.
privacy-remains =
    { "" }**Co zostaje po usunięciu**
    Wysłane przeze mnie wiadomości zostają na Discordzie. Kopie zapasowe zrobione na potrzeby aktualizacji lub przywracania są usuwane po { $backupDays ->
        [1] { $backupDays } dniu
       *[other] { $backupDays } dniach
    }.
privacy-contact =
    { "" }**Pytania, poprawki i problemy**
    Operator tego bota: { $contact }
privacy-contactUnknown =
    { "" }**Pytania, poprawki i problemy**
    Zapytaj osobę, która dodała tego bota.
privacy-export = Pobierz moje dane
privacy-delete = Usuń moje dane
privacy-confirm = Usuń wszystko
privacy-exported = Oto, co o tobie przechowuję.
privacy-gathering = Sporo tego, więc zbieram. Plik pojawi się tu za chwilę.
privacy-exportLimit =
    { $most ->
        [1] Dane możesz pobrać raz na godzinę. Spróbuj ponownie { $time }.
       *[other] Dane możesz pobrać { $most } razy na godzinę. Spróbuj ponownie { $time }.
    }
privacy-deleteLimit =
    { $most ->
        [1] Nic nie usunięto: dane możesz usunąć raz na godzinę. Spróbuj ponownie { $time }.
       *[other] Nic nie usunięto: dane możesz usunąć { $most } razy na godzinę. Spróbuj ponownie { $time }.
    }
privacy-reallyDelete = Usunąć twoje wyniki, nazwy, trwające gry i to, co pamięta ekspert, na wszystkich serwerach? Tego nie da się cofnąć.
privacy-deleted = Twoje dane zostały usunięte.
privacy-command = Zobacz, pobierz lub usuń dane o sobie
privacy-traces = Jeśli nowe kopie się nie udają, ostatnia dobra zostaje dłużej. Żeby usunięcie nie dawało drugiej próby, trzymam kilka faktów pod skrótem twojego ID z tajnym kluczem, bez twojej nazwy.
privacy-ownBackups = Własne kopie operatora zostają.
privacy-dailyBackups =
    { $days ->
        [1] Moje codzienne kopie trzymają usunięte dane do { $days } dnia, a własne kopie operatora zostają.
       *[other] Moje codzienne kopie trzymają usunięte dane do { $days } dni, a własne kopie operatora zostają.
    }

## rps

rps-help =
    Wybieracie w tajemnicy. Mecz trwa do dwóch wygranych rund.
    - `/rps` to gra z botem
    - `opponent` rzuca wyzwanie
    - `weapons:5`: jaszczurka i Spock
    - `level:expert` bada twoje nawyki
rps-title = Papier, kamień, nożyce
rps-rules =
    Wybieracie w tajemnicy, a remisy się powtarza.
    Mecz trwa do { $wins ->
        [1] { $wins } wygranej rundy
       *[other] { $wins } wygranych rund
    }.

rps-weapons-rock = Kamień
rps-weapons-paper = Papier
rps-weapons-scissors = Nożyce
rps-weapons-lizard = Jaszczurka
rps-weapons-spock = Spock
rps-weapons-fire = Ogień
rps-weapons-water = Woda
rps-weapons-air = Wiatr
rps-weapons-sponge = Gąbka

rps-beats-rock = Kamień bije
rps-beats-paper = Papier bije
rps-beats-scissors = Nożyce biją
rps-beats-lizard = Jaszczurka bije
rps-beats-spock = Spock bije
rps-beats-fire = Ogień bije
rps-beats-water = Woda bije
rps-beats-air = Wiatr bije
rps-beats-sponge = Gąbka bije

rps-victories-rock-scissors = Kamień tępi nożyce
rps-victories-rock-lizard = Kamień bije jaszczurkę
rps-victories-rock-fire = Kamień dusi ogień
rps-victories-rock-sponge = Kamień zgniata gąbkę

rps-victories-paper-rock = Papier owija kamień
rps-victories-paper-spock = Papier obala Spocka
rps-victories-paper-air = Papier łapie wiatr
rps-victories-paper-water = Papier pływa po wodzie

rps-victories-scissors-paper = Nożyce tną papier
rps-victories-scissors-lizard = Nożyce tną jaszczurkę
rps-victories-scissors-sponge = Nożyce tną gąbkę
rps-victories-scissors-air = Nożyce tną wiatr

rps-victories-lizard-paper = Jaszczurka je papier
rps-victories-lizard-spock = Jaszczurka truje Spocka

rps-victories-spock-rock = Spock niszczy kamień
rps-victories-spock-scissors = Spock łamie nożyce

rps-victories-fire-paper = Ogień pali papier
rps-victories-fire-scissors = Ogień topi nożyce
rps-victories-fire-sponge = Ogień spala gąbkę

rps-victories-water-rock = Woda drąży kamień
rps-victories-water-scissors = Woda niszczy nożyce
rps-victories-water-fire = Woda gasi ogień

rps-victories-air-rock = Wiatr kruszy kamień
rps-victories-air-fire = Wiatr gasi ogień
rps-victories-air-water = Wiatr osusza wodę

rps-victories-sponge-paper = Gąbka moczy papier
rps-victories-sponge-water = Gąbka chłonie wodę
rps-victories-sponge-air = Gąbka więzi wiatr

rps-progress = Runda { $round } · gra do { $wins }

rps-levels-easy = 🤖 Poziom bota: łatwy
rps-levels-normal = 🤖 Poziom bota: średni
rps-levels-expert = 🤖 Poziom bota: ekspert

rps-prompt = Wybierz gest. Wybór jest tajny.

rps-picture-round = Runda
rps-picture-score = Wynik
rps-picture-key = Co bije co
rps-alt-opening = { $one } i { $other } unoszą pięści. Wynik: 0–0.
rps-alt-round = Runda { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Wynik: { $score }.

rps-versus = **{ $one }** vs **{ $other }**
rps-draw = Remis: jeszcze raz.
rps-bothPicked = { $weapon } z obu stron
rps-point = **{ $name }** ma punkt!
rps-roundsKey = Rundy (najpierw wybór i wynik gracza { $name }):
rps-tryExpert = 🔍 Ekspert uczy się twoich nawyków.

rps-greeting-easy = Łatwy bot ma pewien nawyk. Zauważysz go?
rps-greeting-expert = Ekspert bada twoje nawyki, ale nie widzi wyboru.
rps-greeting-remembers =
    { $rounds ->
        [one] Ekspert pamięta twoją ostatnią rundę.
        [few] Ekspert pamięta twoje ostatnie { $rounds } rundy.
       *[many] Ekspert pamięta twoje ostatnie { $rounds } rund.
    }

rps-verdict-wins =
    { $rounds ->
        [one] Wygrana runda.
        [few] { $rounds } wygrane rundy.
       *[many] { $rounds } wygranych rund.
    }
rps-verdict-limit = Przewaga przy limicie { $rounds } rund.
rps-verdict-level = Remis przy limicie { $rounds } rund.
rps-verdict-forfeit = **{ $name }** poddaje mecz.
rps-verdict-abandoned = Nikt nie dokończył meczu.

rps-habit =
    { $times ->
        [1] 🧠 { $sentence } Ekspert widział to { $times } raz na { $chances }.
       *[other] 🧠 { $sentence } Ekspert widział to { $times } razy na { $chances }.
    }
rps-hunch = 🔍 Ekspert ma przeczucie: { $sentence } To { $times } na { $chances }, więc może przypadek. Zagraj znów, by sprawdzić.
rps-noHabit =
    { $rounds ->
        [1] 🔍 Po { $rounds } rundzie ekspert nie widzi nawyku. Zagraj znów: wciąż patrzy.
       *[other] 🔍 Po { $rounds } rundach ekspert nie widzi nawyku. Zagraj znów: wciąż patrzy.
    }
rps-favourite = **{ $name }** ma ulubiony gest: { $weapon }.

rps-reflexes-repeats = **{ $name }** lubi powtarzać ten sam gest.
rps-reflexes-switches = **{ $name }** lubi zmieniać gest co rundę.
rps-reflexes-staysAfterWin = **{ $name }** zwykle powtarza gest po wygranej.
rps-reflexes-switchesAfterLoss = **{ $name }** zwykle zmienia gest po przegranej.
rps-reflexes-climbs = **{ $name }** zwykle bierze gest mocniejszy od swojego poprzedniego.
rps-reflexes-descends = **{ $name }** zwykle bierze gest słabszy od swojego poprzedniego.
rps-reflexes-copies = **{ $name }** zwykle kopiuje ostatni wybór bota.
rps-reflexes-counters = **{ $name }** zwykle bierze to, co bije ostatni wybór bota.

rps-command-description = Zagraj w papier-kamień-nożyce ze znajomym lub z botem
rps-command-opponent = Rzuć wyzwanie znajomemu
rps-command-mode = computer, open (gra z tobą pierwszy, kto wybierze) lub watch (dwa boty)
rps-command-wins = Do ilu wygranych rund (domyślnie 2)
rps-command-weapons = 3, 5 (z jaszczurką i Spockiem) lub 7

## scorecard

scorecard-title = Karta wyników
scorecard-final = Wynik końcowy: **{ $score }**
scorecard-unfinished =
    Wynik dotąd: **{ $score }**
    Możliwe maksimum: **{ $best }**
scorecard-totalDiffers = Zapis podaje sumę { $stated }, ale z rzutów wychodzi { $total }.
scorecard-soFarLabel = Wynik dotąd
scorecard-finalLabel = Wynik końcowy
scorecard-bestLabel = Maksimum { $best }
scorecard-alt = Karta wyników z zapisem { $line } i wynikiem { $score }.

scorecard-errors-notRolls = Rzuty muszą być listą liczb zbitych kręgli.
scorecard-errors-notText = Zapis gry musi być tekstem.
scorecard-errors-notSkill = Poziom musi być liczbą od 0 do 1.
scorecard-errors-notRandom = Źródło losowości musi dawać liczby od 0 do 1, bez 1.
scorecard-errors-empty = W tym zapisie nie ma rzutów. Spróbuj np. `X 7/ 9- 81`.
scorecard-errors-tooLong = Limit znaków w zapisie gry: { $most }.
scorecard-errors-unfinished = Gra nie jest skończona: urywa się w ramce { $frame }.
scorecard-errors-gameOver = Gra kończy się na ramce { $frame }, ale dalej są jeszcze rzuty. Sumę zapisz jako `= 167`, a po imieniu daj dwukropek.
scorecard-errors-earlySpare = Ramka { $frame }: spare wymaga wcześniej pierwszego rzutu, jak w `7/`.
scorecard-errors-lateStrike = Ramka { $frame }: drugi rzut to nigdy strike. Napisz `7/`, jeśli to spare, albo `7-`, jeśli pudło.
scorecard-errors-notPins = Ramka { $frame }: { $found } to nie liczba kręgli od 0 do 10. Ramkę zapisz jako `7 2`, sumę jako `= 167`, a inne kolumny pomiń.
scorecard-errors-unknownMark = Ramka { $frame }: „{ $found }” to nie jest oznaczenie rzutu. Użyj liczb, `X`, `/`, `-`, `F` lub `G`.
scorecard-errors-acrossFrames = Ramka { $frame }: „{ $found }” wchodzi w następną ramkę. Poszukaj brakującego lub zbędnego rzutu i pisz ramki osobno: `72` to siedem i dwa, `7-` to siedem i pudło.
scorecard-errors-missingBall = W ramce { $frame } brakuje rzutu. Dodaj drugi: `{ $first }-` to pudło, `{ $first }/` to spare, albo podaj liczbę kręgli.
scorecard-errors-otherColumns = Przed rzutami w wierszu jest { $stated }, ale żadna pełna gra w nim tyle nie daje. Zostaw tylko imię i rzuty, jak w `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } wygląda na sumę, a karta potrzebuje rzutów, jak w `X 7/ 9- 81`. Dla jednej ramki zapisz rzuty osobno: `7 2`.
scorecard-errors-runningTotal = Ramka { $frame }: suma częściowa to według zapisu { $stated }, ale z rzutów wychodzi { $total }. Popraw ją albo pomiń sumy częściowe.
scorecard-errors-tooManyPins = Ramka { $frame }: nie da się zbić { $pins }, gdy do zbicia jest tylko { $standing }. Spare zapisuje się `{ $first }/`.
scorecard-errors-ambiguous =
    Ramka { $frame }: `10` można odczytać na dwa sposoby.
    Jako strike: `{ $asStrike }`
    Jako jeden i pudło: `{ $asOneAndMiss }`
    Wpisz w to miejsce `X` lub `1-` albo skopiuj właściwy zapis.

scorecard-errors-doubts-dash = Ramka { $frame }: kreska może oznaczać pudło albo rozdzielać dwa rzuty.
scorecard-errors-doubts-longDash = Ramka { $frame }: długa kreska może oznaczać jedno pudło albo dwa.
scorecard-errors-doubts-padding = Ramka { $frame }: znak po strike’u może oznaczać pudło albo tylko wypełniać puste pole.
scorecard-errors-doubts-name = Ramka { $frame }: nie wiadomo, gdzie kończy się imię. Daj po nim dwukropek.
scorecard-errors-doubts-columns = Ramka { $frame }: nie wiadomo, które pola to rzuty.

scorecard-errors-eitherLine =
    Albo: `{ $one }`
    Albo: `{ $other }`
    Skopiuj właściwy zapis.

scorecard-command-description = Policz grę z prawdziwej kręgielni albo ją wymyśl
scorecard-command-rolls = Znaki lub liczby kręgli, np. X 7/ 9- X albo 10 7 3 9 0
scorecard-command-skill = Wymyśl grę: od 0 (zawsze pudło) do 1 (zawsze strike)

## settings

settings-title = Ustawienia serwera
settings-language = **Język:** { $language }
settings-automatic = automatycznie
settings-timezone =
    { "" }**Strefa czasowa:** { $zone }
    -# Nowy dzień zaczyna się { $time }.
settings-turnSeconds = **Czas na ruch:** { $seconds } s
settings-boards = **Plansze:** { $style }

settings-styles-animated = animowane
settings-styles-still = nieruchome obrazki
settings-styles-text = tylko tekst

settings-dailyChannel = **Karta dnia:** { $channel }
settings-noChannel = wyłączona
settings-hiddenPlayers = **Ukryci gracze:** { $players }
settings-howTo = -# Zmień ustawienie jego opcją, np. `/settings timezone:Berlin`, albo przywróć je przez `default`.
settings-saved = ✅ Zapisano. Trwające gry zachowują swoje ustawienia.
settings-hidden = ✅ { $name } znika z rankingów, kart i obrazków. Cofniesz to przez `show_player`.
settings-shown = ✅ { $name } znów się wyświetla.
settings-needsServer = Ustawienia są tylko na serwerach.
settings-needsManageServer = Ustawienia są dla osób z uprawnieniem „Zarządzanie serwerem”.

posting-notMember = Nie jestem członkiem tego serwera, więc nie mogę sam pisać. Poproś moderatora, by dodał mnie jako bota.
posting-lacks = Nie mogę pisać na { $channel }, brakuje mi uprawnień: { $permissions }.
posting-either = Nie mogę pisać na { $channel }. Jeśli zainstalowano tu tylko moje komendy, poproś moderatora, by dodał mnie jako bota. Jeśli jestem już członkiem, potrzebuję tam uprawnień: { $permissions }.
settings-permissions-viewChannel = Wyświetlanie kanału
settings-permissions-sendMessages = Wysyłanie wiadomości
settings-permissions-sendMessagesInThreads = Wysyłanie wiadomości w wątkach
settings-permissions-embedLinks = Zamieszczanie linków
settings-permissions-attachFiles = Załączanie plików

settings-unknownLanguage = Nie znam języka „{ $typed }”. Zacznij wpisywać nazwę i wybierz podpowiedź.
settings-unknownZone = Nie znam strefy czasowej „{ $typed }”. Wpisz duże miasto w pobliżu i wybierz podpowiedź, np. `Europe/Berlin`.
settings-whichZone = „{ $typed }” nie wskazuje jednej strefy czasowej. Chodzi o którąś z tych? { $zones }
settings-unknownPlayer = Nie znam tu nikogo o nazwie „{ $typed }”. Wybierz podpowiedź lub wklej ID użytkownika.
settings-severalPlayers = Kilka osób nazywa się „{ $typed }”. Wybierz podpowiedź lub wklej ID użytkownika.
settings-notHidden = { $name } nie jest na liście ukrytych.

settings-command-description = Pokaż lub zmień ustawienia tego serwera
settings-command-language = Język wspólnych plansz i kart
settings-command-timezone = Kiedy zaczynają się dni i miesiące: wpisz miasto
settings-command-turnSeconds = Sekundy na ruch w grze z innymi ludźmi
settings-command-boards = animated (animowane, domyślnie), still (obrazki) lub text (tylko tekst)
settings-command-dailyChannel = Gdzie wysyłać kartę dnia: kanał, wątek lub post na forum
settings-command-hidePlayer = Ukryj kogoś w rankingach, na kartach i obrazkach: nazwa lub ID użytkownika
settings-command-showPlayer = Pokaż ponownie ukrytego gracza
settings-command-default = Przywróć domyślną wartość ustawienia

## skunk

skunk-help =
    Rzucaj dwiema kośćmi, póki masz odwagę, potem spasuj i zapisz punkty. Jedynka kasuje punkty z tury, a dwie – cały wynik.
    - `/skunk` to stół na pięć rund
    - `opponent:` rzuca wyzwanie
    - `computers:1` zaczyna od razu
    - `mode:race` to wyścig do 100
    - `mode:party` mieści do 50 osób

skunk-title-classic = Skunk
skunk-title-race = Skunk do 100
skunk-title-party = Skunk party

skunk-round = { $title } · runda { $round } z { $rounds }
skunk-raceRound = { $title } · runda { $round }
skunk-rules =
    Rzucaj dwiema kośćmi, póki masz odwagę, potem spasuj i zapisz punkty.
    Jedynka (skunks) kasuje punkty z tury, dwie (oczy węża) – wszystkie.

skunk-modes-classic-label = Klasyk
skunk-modes-classic-rule = **Klasyk:** po pięć tur. Wygrywa lider lub pierwszy do 100.

skunk-modes-race-label = Wyścig
skunk-modes-race-rule = **Wyścig:** bez limitu rund. Kto pierwszy do 100.

skunk-modes-party-label = Party
skunk-modes-party-rule = **Party:** pięć rund, wspólne kości. Wygrywa najlepszy wynik.

skunk-suggestParty = 💡 **Party** jest dużo szybsze.

skunk-levels-easy = 🤖 Poziom bota: łatwy
skunk-levels-normal = 🤖 Poziom bota: średni
skunk-levels-expert = 🤖 Poziom bota: ekspert

skunk-roll = Rzut
skunk-hold = Pas
skunk-more = … i jeszcze { $players }, w Szczegółach
skunk-players = { $players } graczy

skunk-news-rolling =
    { $players ->
        [1] **{ $name }** ryzykuje **{ $points }**
       *[other] { $players } graczy ryzykuje **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** bierze **{ $points }**
       *[other] { $players } graczy bierze **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Czas! **{ $name }** bierze **{ $points }**
       *[other] Czas! { $players } graczy bierze **{ $points }**
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunks! **{ $name }** bez punktów
               *[other] Skunks! **{ $name }** traci **{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunks trafia { $players } graczy!
               *[other] Skunks! { $players } graczy traci **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] **{ $name }**: oczy węża
               *[other] Oczy węża! **{ $name }** traci **{ $points }**
            }
       *[other]
            { $points ->
                [0] Oczy węża u { $players } graczy
               *[other] Oczy węża! { $players } graczy traci **{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }**: **{ $points }** bez zapisu
       *[other] { $players } graczy: **{ $points }** bez zapisu
    }
skunk-news-heldByClock =
    { $players ->
        [1] Pas po czasie: **{ $name }**
       *[other] Pas po czasie: { $players } graczy
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Rekord tury: { $points }, **{ $name }**
       *[other] ⭐ Rekord tury: { $points }, u { $players } graczy
    }

skunk-seatsDrawn = Kto zaczyna, zdecyduje los.
skunk-opening = Klikaj **Rzut**, póki masz odwagę. **Pas** zapisuje punkty.
skunk-advice-first =
    { $players ->
        [1] Rzuca **{ $name }**.
       *[other] Rzuca { $players } graczy.
    }
skunk-advice-choose = **Pas** zapisuje { $points }. **Rzut** dodaje, o ile nie padnie 1.
skunk-advice-own = **Pas** zapisuje punkty. **Rzut** dodaje, o ile nie padnie 1.
skunk-key-rounds = `+` w puli · `x` skunks · `XX` oczy węża · `()` strata
skunk-key-race = `=` zapis · `+` w puli · `x` skunks · `XX` oczy węża

skunk-legend-safe = Bez 1: dodaj punkty
skunk-legend-skunk = Jedna 1: 0 pkt za turę
skunk-legend-snakeEyes = Dwie 1: tracisz wszystko
skunk-felt-rolling = w puli
skunk-felt-held = zapisane
skunk-felt-skunk = Skunks!
skunk-felt-snakeEyes = Oczy węża!
skunk-felt-cutShort = bez zapisu
skunk-felt-winner = { $score } pkt
skunk-total = Suma
skunk-alt-dice = Na kościach { $roll }.
skunk-alt-card = Karta wyników. { $scores }.

skunk-sharedDice = Wspólne kości: wybór naraz
skunk-odds = Skunks { PERCENT($skunk) }, oczy węża { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · dogrywka
skunk-playoff-tied = Remis po { $score }! Zdecydują kości.
skunk-playoff-tiedAgain = Znów remis! Jeszcze tura.
skunk-playoff-rule = Własne kości: lepsza tura wygrywa

skunk-verdict-target = Setka przed resztą, wynik: { $score }.
skunk-verdict-highest = Najlepszy wynik po pięciu rundach: { $score }.
skunk-verdict-bestWhoStayed = Najlepszy wynik wśród pozostałych: { $score }.
skunk-verdict-tie = Remis po { $score }, a w remisie przegrywa ten, kto gra wcześniej.
skunk-verdict-shared = Remis po pięciu rundach: po { $score }.
skunk-verdict-playoff = Wygrana w dogrywce po remisie (po { $score }).
skunk-verdict-forfeit = Nikogo innego nie ma już przy stole.
skunk-verdict-abandoned = Nikt nie został przy stole.

skunk-luck = 💨 Rzuty: { $rolls }, skunksy razem z oczami węża: { $skunks }. Uczciwe kości dają średnio: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

skunk-details-score = { $name }: { $score } pkt
skunk-details-place = Miejsce { $place } z { $players }
skunk-details-left = poza grą
skunk-details-won = wygrana
skunk-details-hasDice = ma ruch
skunk-details-round = Runda { $round }:
skunk-details-playoffRound = Dogrywka { $round }:

skunk-details-turn-rolling = { $points } w puli
skunk-details-turn-held = zapisano { $points }
skunk-details-turn-clock = pas po czasie, zapisano { $points }
skunk-details-turn-skunk = skunks, strata { $lost }
skunk-details-turn-snakeEyes = oczy węża, strata { $lost }
skunk-details-turn-cutShort = niedokończona, { $points } w puli

skunk-details-earlier = Pominięte wcześniejsze tury: { $turns }.
skunk-details-latest = Ostatnie rzuty.
skunk-details-roundsKey = W nawiasach punkty zapisane w ostatnich turach.

skunk-timeout-held = Spasowałem za ciebie i zapisałem { $points }.
skunk-timeout-rolled = Tura zaczyna się rzutem, więc wyrzuciłem za ciebie { $roll } i spasowałem przy { $points }.
skunk-timeout-bust = Tura zaczyna się rzutem, więc rzuciłem za ciebie: { $roll }, a jedynka nic nie daje.
skunk-timeout-wiped = Tura zaczyna się rzutem, więc rzuciłem za ciebie: oczy węża skasowały twoje { $points } pkt.
skunk-timeout-nothing = Twoja tura nic nie dała.

skunk-notDue-held = Pasujesz i zapisujesz { $points }.
skunk-notDue-clock = Czas minął, więc zegar spasował za ciebie i zapisał { $points }.
skunk-notDue-bust = Wypadła ci 1, co kończy turę.
skunk-notDue-nextRound = Wracasz do gry w następnej rundzie.
skunk-notDue-othersFinish = Reszta jeszcze rzuca.
skunk-notDue-notInPlayoff = W dogrywce grają tylko remisujący liderzy.

skunk-review-title = Skunk · analiza
skunk-review-chance = Twoja szansa na wygraną
skunk-review-rounds = Runda
skunk-review-alt = Wykres twojej szansy na wygraną, rzut po rzucie. Liczby są w tekście.
skunk-review-start = Na początku: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Po rundzie { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = Na końcu: { PERCENT($chance, digits: 1) }
skunk-review-range = W trakcie gry sięgnęła { PERCENT($high, digits: 1) } w rundzie { $highRound }, a spadła do { PERCENT($low, digits: 1) } w rundzie { $lowRound }.
skunk-review-costliest = Najdroższa decyzja

skunk-review-choice-roll = Runda { $round }, wynik { $score }–{ $rival }, w puli { $atRisk }: twój wybór to **Rzut**.
skunk-review-choice-hold = Runda { $round }, wynik { $score }–{ $rival }, w puli { $atRisk }: twój wybór to **Pas**.
skunk-review-choice-clock = Runda { $round }, wynik { $score }–{ $rival }, w puli { $atRisk }: **zegar spasował** za ciebie.

skunk-review-instead = W tej sytuacji Rzut wygrywa { PERCENT($roll, digits: 1) } gier, a Pas { PERCENT($hold, digits: 1) }.
skunk-review-tally = Optymalne decyzje: { $good } z { $choices }.
skunk-review-flawless = ✨ Każdy twój Rzut i Pas był optymalny. O reszcie zdecydowały kości.
skunk-review-noChoice = Ani razu nie było wyboru: Rzut czy Pas.
skunk-review-method = Szanse są dokładne, przy najlepszej grze obu stron.

skunk-hint-roll = 🎲 Ekspert by **rzucił**.
skunk-hint-hold = ✋ Ekspert by **spasował**.
skunk-hint-chances = Przy najlepszej grze obu stron wygrywasz w { PERCENT($roll, digits: 1) } przypadków, jeśli rzucisz, i w { PERCENT($hold, digits: 1) }, jeśli spasujesz.
skunk-hint-firstRoll = Tura zaczyna się rzutem. Przy najlepszej grze obu stron wygrywasz stąd w { PERCENT($roll, digits: 1) } przypadków.

skunk-command-description = Spróbuj szczęścia z dwiema kośćmi
skunk-command-opponent = Rzuć wyzwanie znajomemu
skunk-command-mode = classic (pięć rund), race (do 100) lub party (wspólne kości, do 50 osób)
skunk-command-computers = Zacznij od razu z tyloma botami

## stats

stats-title = Statystyki na tym serwerze
stats-titleElsewhere = Statystyki poza serwerami
stats-none = Brak ukończonych gier.
stats-bot = Boty nie mają statystyk.
stats-onlyOwn = Poza serwerem widzisz tylko własne statystyki.
stats-record = wygrane { $wins }, porażki { $losses }
stats-people = Z ludźmi: { $record }
stats-computers = Z botami: { $record }
stats-streak = Seria wygranych: { $now }, rekord: { $best }
stats-leagues = 👑 Tytuły ligowe ({ $titles }): { $months }
stats-handicaps = 🎯 Tytuły z handicapem ({ $titles }): { $months }
stats-tournaments = 🏆 Wygrane turnieje ({ $titles }): { $games }
stats-dailyStreak = 🔥 Dni z rzędu: { $days }

stats-command-description = Pokaż statystyki gracza na tym serwerze
stats-command-player = Czyje statystyki (domyślnie twoje)

## tournament

tournament-titles-bowling = Turniej w kręgle
tournament-titles-rps = Turniej papier-kamień-nożyce
tournament-titles-skunk = Turniej w Skunka

tournament-formats-bowling = Każdy ma { $minutes } min na grę na tym samym torze. Top { $finalists } gra finał na żywo.
tournament-formats-rps = Papier-kamień-nożyce systemem pucharowym: do { $wins }, a w finale do { $finalWins }.
tournament-formats-skunk = Jedno Skunk party dla wszystkich. Remis na szczycie rozstrzyga dogrywka.

tournament-field =
    { $players ->
        [1] { $players } gracz
       *[other] { $players } graczy
    }

tournament-buttons-bowl = Graj
tournament-buttons-manage = Zarządzaj
tournament-buttons-callOff = Odwołaj
tournament-buttons-again = Jeszcze raz
tournament-buttons-setStart = Ustaw start
tournament-buttons-stopRepeating = Nie powtarzaj
tournament-buttons-claim = Odbierz tytuł

tournament-rounds-qualifier = Eliminacje
tournament-rounds-of = Top { $players }
tournament-rounds-quarter = Ćwierćfinały
tournament-rounds-semi = Półfinały
tournament-rounds-final = Finał
tournament-rounds-forPlaces = Dogrywka o finał
tournament-rounds-forTitle = Dogrywka o tytuł

tournament-card-empty = Na razie pusto. Kliknij Dołącz!
tournament-card-startedBy = Zaczynamy, gdy { $name } kliknie Start.
tournament-card-startsAt = ⏰ Start: { $date } ({ $time })
tournament-card-weekly = 🔁 Co tydzień o tej porze
tournament-card-weeklyMixed = 🔁 Co tydzień, gry na zmianę
tournament-card-organiser = -# Organizuje { $name }
tournament-card-bowling = 🎳 Grają: { $names }
tournament-card-yetToBowl = ⏳ Przed grą: { $names }
tournament-card-stillIn = w grze: { $players }
tournament-card-underWay = 🎲 Gra trwa, graczy: { $players }.
tournament-card-more = i jeszcze { $others }

tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }** – { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** – { $loser }: walkower
tournament-bracket-lead = **{ $winner }** – { $loser }: prowadzenie w chwili przerwania
tournament-bracket-seed = **{ $winner }** – { $loser }: awans z losowania
tournament-bracket-bye = { $name } ma wolny los
tournament-bracket-free = wolny los
tournament-bracket-playing = Mecz trwa
tournament-bracket-alt = Drabinka. Wersja tekstowa jest w Szczegółach.

tournament-details-podium = Podium
tournament-details-entrants = Uczestnicy
tournament-details-bowling = Teraz grają
tournament-details-yetToBowl = Przed grą

tournament-news-started = 🏆 **{ $title }** rusza!

tournament-news-firstStep-bowling = Kliknij Graj, by rozegrać eliminacje.
tournament-news-firstStep-rps = Oznaczę cię, gdy przyjdzie pora na twój mecz.
tournament-news-firstStep-skunk = Kości są tuż poniżej.

tournament-news-lastCall = ⏰ Wszyscy czekają na ciebie. Jeśli nie zagrasz, eliminacje zamkną się { $time }.
tournament-news-forPlaces = 🎳 Remis na granicy awansu! O finale zdecyduje dogrywka.
tournament-news-final = 🎳 Eliminacje zakończone. Czas na finał!
tournament-news-forTitle = 🎳 Remis w finale! O tytule zdecyduje dogrywka.
tournament-news-through = Awans: { $names }
tournament-news-missed = Nie tym razem, ale dzięki za grę: { $mentions }
tournament-news-lead = { $mention } Nikt nie dokończył twojego meczu. Prowadzenie było po twojej stronie, więc grasz dalej.
tournament-news-seed = { $mention } Nikt nie dokończył twojego meczu. Był remis, a ty jesteś wyżej w losowaniu, więc grasz dalej.
tournament-news-claim = { $mention } Wszyscy inni wyszli! Tytuł jest twój, jeśli go odbierzesz. Czas mija { $time }.
tournament-news-champion = 🎉 { $mention } zdobywa tytuł!
tournament-news-peteredOut = Po { $weeks } pustych tygodniach cotygodniowy wieczór gier dobiegł końca.

tournament-calledOff-cancelled = Odwołany przez organizatora lub moderatora.
tournament-calledOff-tooFew = Odwołany: dołączyły mniej niż dwie osoby.
tournament-calledOff-neverStarted = Odwołany: nikt nie rozpoczął go w ciągu doby.
tournament-calledOff-nobodyPlayed = Odwołany bez mistrza: nikt z pozostałych nie wykonał ruchu.
tournament-calledOff-unreachable = Odwołany: nie mogłem już pisać na tym kanale.
tournament-calledOff-stopped = Odwołany: decydująca gra została przerwana.

tournament-prompts-quit = Opuścić turniej? Poddajesz trwającą grę i nie możesz wrócić.
tournament-prompts-stop = Odwołać turniej dla wszystkich? Trwające gry zostaną przerwane i nie będzie mistrza.
tournament-prompts-manage = Co chcesz zmienić? Usunięty uczestnik nie może wrócić.
tournament-prompts-start = Wybierz dzień i godzinę. Wszyscy zapisani zostają.
tournament-prompts-thisWeekOnly = W kolejnych tygodniach pora zostaje bez zmian.
tournament-prompts-stopsWeekly = Cotygodniowy wieczór gier też się skończy.
tournament-prompts-lastWeek = Ten turniej się odbędzie i będzie ostatni.
tournament-prompts-removed = { $name } nie bierze już udziału w turnieju.
tournament-prompts-claimed = Tytuł odebrany.

tournament-refusal-needsServer = Turniej wymaga kanału na serwerze, bo sam muszę wysyłać jego plansze.
tournament-refusal-oneAtATime = Na tym kanale jest już turniej, a może być tylko jeden naraz.
tournament-refusal-weeklyForModerators = Cotygodniowy wieczór gier ustawia ktoś z uprawnieniem „Zarządzanie wiadomościami”. Pomiń `repeat`, by zrobić jeden turniej.
tournament-refusal-weeklyNeedsStart = Cotygodniowy wieczór gier wymaga dnia i godziny, np. `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` co tydzień zmienia grę, więc wymaga `repeat:weekly`.
tournament-refusal-tooMany = Więcej turniejów na tym serwerze nie zorganizujesz (limit: { $most }). Odwołaj któryś przez Zarządzaj albo poczekaj, aż się skończy.
tournament-refusal-referee = Kto usunął gracza z tego turnieju, nie może w nim grać.
tournament-refusal-longName = To `name` jest za długie. Limit znaków: { $most }.
tournament-refusal-full = Turniej jest pełny: mieści { $most } graczy.
tournament-refusal-closed = Turniej już ruszył, zapisy są zamknięte.
tournament-refusal-over = Ten turniej się skończył.
tournament-refusal-removed = Usunięto cię z tego turnieju.
tournament-refusal-out = Jesteś już poza tym turniejem.
tournament-refusal-notIn = Nie masz już gier w tym turnieju, więc nie ma czego opuszczać.
tournament-refusal-notEntered = { $name } nie bierze udziału w tym turnieju.
tournament-refusal-notOrganiser = O tym decyduje organizator lub ktoś z uprawnieniem „Zarządzanie wiadomościami”.
tournament-refusal-tooFew = Potrzeba co najmniej dwóch graczy. Jeśli chcesz zagrać, kliknij Dołącz.
tournament-refusal-qualifierOver = Eliminacje się skończyły.
tournament-refusal-bowled = Eliminacje masz za sobą. Dam znać, czy wchodzisz do finału.

tournament-doubts-unreadable = Nie widzę w tym godziny. Spróbuj `20:00`, `Fri 8pm` lub `in 30 min`.
tournament-doubts-past = Ta pora już minęła.
tournament-doubts-tooFar = To za daleko: turniej musi ruszyć w ciągu { $days } dni.
tournament-doubts-which = Kiedy zacząć? Kliknij termin albo wpisz komendę ponownie.

tournament-readIn = -# Godziny liczę w strefie czasowej serwera, { $zone }, którą zmienisz w `/settings`.

tournament-command-description = Zorganizuj turniej, który wyłoni mistrza
tournament-command-game = W co grać (domyślnie bowling). W cotygodniowym wieczorze mixed zmienia gry po kolei
tournament-command-name = Nazwa, np. Piątkowy Puchar
tournament-command-starts = Kiedy: 20:00, Fri 8pm, in 30 min (domyślnie, gdy klikniesz Start)
tournament-command-repeat = Powtarzaj co tydzień o tej porze (dla moderatorów)
