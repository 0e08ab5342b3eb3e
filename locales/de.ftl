### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Bowling
kinds-daily = Tagesbahn
kinds-rps = Schere, Stein, Papier
kinds-skunk = Skunk

## names

names-computer = Computer
names-computerTag = CPU
names-anyone = Gegner
names-deleted = Gelöschte Person
names-others =
    { $others ->
        [one] { $others } weitere Person
       *[other] { $others } weitere
    }
names-hidden = Verborgene Person

## buttons

buttons-join = Mitspielen
buttons-leave = Verlassen
buttons-start = Start
buttons-addComputer = Computer dazu
buttons-removeComputer = Computer raus
buttons-decline = Ablehnen
buttons-accept = Annehmen
buttons-rematch = Revanche
buttons-hint = Tipp
buttons-bottom = Runter
buttons-bringBack = Zurückholen
buttons-giveUp = Aufgeben
buttons-friends = Mit Freunden
buttons-computer = Gegen Computer
buttons-challenge = Oder herausfordern…
buttons-previous = Zurück
buttons-next = Weiter
buttons-cancel = Zurück
buttons-details = Details
buttons-review = Analyse
buttons-apart = Jetzt bowlen
buttons-together = Zusammen
buttons-kick = Entfernen…

## lobby

lobby-seated = Dabei: { $seated } von { $most }
lobby-host = { $name } (Host)
lobby-alone = Niemand da? Mit Start spielst du gegen den Computer.
lobby-rematchCall = { $mentions } Revanche? Tippe auf „Mitspielen“.

## board

challenge-call = { $mention }, { $name } fordert dich heraus!
challenge-apart = **Jetzt bowlen**: sofort, auf eigener Bahn. Verglichen wird, wenn ihr beide fertig seid.
challenge-together =
    { $minutes ->
        [one] **Zusammen**: ein Live-Spiel, wenn ihr beide binnen { $minutes } Minute darauf tippt.
       *[other] **Zusammen**: ein Live-Spiel, wenn ihr beide binnen { $minutes } Minuten darauf tippt.
    }
challenge-ready = ✋ { $name } ist bis { $time } bereit, zusammen zu bowlen.

board-challenge = { $mention }, { $name } fordert dich heraus! Mach einen Zug, um anzunehmen.
board-openChallenge = { $name } nimmt es mit allen auf. Wer zuerst zieht, ist dabei!
board-waitingFor = ⏳ Warten auf { $names }
board-late = ⏰ Zu langsam: { $names }
board-deadline = -# Zeit läuft { $time } ab
board-closes = -# Verfällt { $time }
board-moved = -# Dieses Spiel steht jetzt weiter unten. `/game board` findet es.
board-gone = 🚪 Raus: { $names }
board-summons = { $mentions } Es geht los!
board-cardMoved = -# Diese Karte steht jetzt weiter unten.
board-thinking = -# Einen Moment…

## final

final-winners =
    { $winners ->
        [one] 🏆 { $names } gewinnt!
       *[other] 🏆 { $names } teilen sich den Sieg!
    }
final-finished = 🏁 { $name } ist fertig!
final-noWinner = 🏁 Niemand gewinnt
final-left = Ausgestiegen: { $names }
final-timedOut = Zeit überschritten: { $names }
final-personalBest = ⭐ Persönlicher Rekord: { $bests }

final-bests-score = { $name } mit { $score }
final-bests-milestone = { $name } mit { $score }, erste 200
final-bests-streak =
    { $wins ->
        [one] { $name } mit { $wins } Sieg in Folge
       *[other] { $name } mit { $wins } Siegen in Folge
    }

final-series =
    { $games ->
        [one] Stand nach { $games } Spiel: { $scores }
       *[other] Stand nach { $games } Spielen: { $scores }
    }
final-stoppedBy = { $name } hat das Spiel abgebrochen.
final-countsFor = Es zählt trotzdem für { $names }.
final-countsAs = Es zählt mit **{ $score }** Punkten.
final-countsForNobody = Es zählt für niemanden.
final-uncontested = Nicht gewertet: Beide Seiten müssen ziehen.
final-tooOften = Nicht gewertet: pro Tag nur drei Siege gegen dieselben Leute.

## endings

endings-abandoned = Die letzte Person ist raus, das Spiel ist also vorbei.
endings-stopped = Das Spiel wurde abgebrochen.
endings-expired = Zu lange kam kein Zug, daher ist das Spiel verfallen.
endings-declined = Die Herausforderung wurde abgelehnt.
endings-cancelled = Vor dem Start abgesagt.
endings-replaced = Durch ein neueres Spiel ersetzt.
endings-hidden = Discord zeigt meine Nachrichten hier nur dir, also könnte niemand mitspielen. Bitte die Mods, mich zum Server hinzuzufügen oder „Externe Apps verwenden“ zu erlauben, oder spiel in einer DM.
endings-undelivered = Ich konnte das Spiel zehn Minuten lang nicht anzeigen, daher fällt es aus.
endings-erased = Geschlossen, weil die Person ihre Daten gelöscht hat.

## prompts

prompts-reallyLeave = Dieses Spiel verlassen?
prompts-alreadyPlaying = Du bist hier schon in so einem Spiel.
prompts-left = Du hast das Spiel verlassen.
prompts-alreadyOut = Du bist nicht mehr in diesem Spiel.
prompts-joinedRematch = Du bist dabei. Die Revanche steht weiter unten.

prompts-costs-loss = Aussteigen zählt als Niederlage.
prompts-costs-try = Auf dieser Bahn gibt es keinen zweiten Versuch.
prompts-costs-place = Du scheidest damit aus dem Turnier aus.

prompts-finished = Du bist fertig, und dein Ergebnis zählt. Auf die anderen musst du nicht warten.
prompts-cancelled = Alles bleibt, wie es ist.

## refusal

refusal-spectator = Du spielst hier nicht mit. `/help` zeigt, wie du selbst ein Spiel startest.
refusal-notYourTurn = Du bist nicht dran.
refusal-alreadyChosen = Du hast { $choice } gewählt, und dabei bleibt es. Die anderen fehlen noch.
refusal-illegalMove = Dieser Zug geht gerade nicht.
refusal-withdrawn = Du bist aus diesem Spiel ausgeschieden.
refusal-over = Dieses Spiel ist vorbei.
refusal-started = Das Spiel läuft schon.
refusal-gone = Dieses Spiel ist nicht mehr gespeichert. `/help` zeigt, wie du ein neues startest.
refusal-unknownButton = Dieser Button gehört hier zu keinem Spiel.
refusal-unknownCommand = Diesen Befehl habe ich nicht mehr. `/help` zeigt die aktuellen.
refusal-noHint = Tipps gibt es nur, wenn du allein gegen Computer spielst.
refusal-full = Dieser Tisch ist voll: Er hat { $most } Plätze.
refusal-tooManyForMode = Dieser Modus hat nur { $most } Plätze.
refusal-joinFirst = Tippe zuerst auf „Mitspielen“.
refusal-hostFirst = Das entscheidet vorerst der Host. Alle am Tisch dürfen es { $time }.
refusal-hostOnly = Nur der Host kann den Modus ändern.
refusal-ownChallenge = Das ist deine eigene Herausforderung. Mit „Verlassen“ ziehst du sie zurück.
refusal-yourself = Du kannst dich nicht selbst herausfordern. Wähle jemand anderen, oder mich für ein Spiel gegen den Computer.
refusal-otherBot = Andere Bots können keine Buttons drücken. Wähle einen Menschen, oder mich für ein Spiel gegen den Computer.
refusal-rematchForPlayers = Nur wer mitgespielt hat, kann eine Revanche fordern.
refusal-mayNotEnd = Um ein Spiel mit anderen zu beenden, brauchst du „Nachrichten verwalten“. Mit `/game leave` steigst du aus.
refusal-stake = Du bist noch im Turnier, also kannst du niemanden entfernen, kein Spiel abbrechen und es nicht absagen. Du kannst es verlassen oder einen Mod fragen, der nicht mitspielt.
refusal-justMoved = Diese Karte ist gerade erst nach unten gerückt. Das geht { $time } wieder.
refusal-channelLimit = In diesem Kanal laufen { $most } Spiele, mehr geht nicht. Beende eins oder nimm einen anderen Kanal.
refusal-playerLimit = Du bist in { $most } laufenden Spielen, mehr geht nicht. Beende oder verlasse erst eins.
refusal-startLimit = Das sind viele neue Spiele. Das nächste kannst du { $time } starten.
refusal-removed = Du wurdest von diesem Tisch entfernt.
refusal-mayNotRemove = Entfernen darf nur der Host, oder wer „Nachrichten verwalten“ hat.
refusal-reviewForPlayers = Die Analyse gibt es nur, wenn du mitgespielt hast.
refusal-reviewLater = Andere können diese Bahn noch spielen. Die Analyse gibt es, sobald sie schließt.

## trouble

trouble-busy = Ein anderes Programm sperrt meine Datenbank, daher hat das nicht gezählt. Dein Spiel ist sicher: Versuch es gleich noch mal.
trouble-full = Meine Festplatte ist voll, daher hat das nicht gezählt. Dein Spiel ist sicher: Sag der Person Bescheid, die mich betreibt, und versuch es dann noch mal.
trouble-readOnly = Meine Datenbank ist schreibgeschützt, daher hat das nicht gezählt. Dein Spiel ist sicher: Sag der Person Bescheid, die mich betreibt, und versuch es dann noch mal.
trouble-broken = Ich kann nicht auf meine Festplatte schreiben, vielleicht ist sie voll. Daher hat das nicht gezählt. Sag der Person Bescheid, die mich betreibt, und versuch es dann noch mal.
trouble-damaged = Meine Datenbank ist beschädigt, daher hat das nicht gezählt. Bitte die Person, die mich betreibt, ein Backup einzuspielen.
trouble-unexpected = Bei mir ist etwas schiefgegangen, daher hat das nicht gezählt. Bitte versuch es noch mal.
trouble-notShown = Ich konnte das hier nicht anzeigen: Vielleicht ist der Thread gesperrt, oder ein Filter hat es blockiert. Spiele bleiben gespeichert.
trouble-messageGone = Diese Nachricht wurde gelöscht. Falls es ein Spiel war, holt `/game board` es zurück.

## news

news-late = { $mentions } Die Zeit ist um. { $story }
news-forfeited = { $mentions } Die Zeit ist um, du bist raus aus diesem Spiel.
news-boardGone = `/game board` holt das Spiel zurück.
news-safeMove = Ich habe den Zug übernommen.
news-oneMoreMiss = Wer auch den nächsten Zug verpasst, ist raus.
news-notAwaited = Ich spiele für dich, bis du wieder tippst.
news-ready = { $mentions } { $name } ist bereit! Tippe in den nächsten Minuten auf „Zusammen“ oder jederzeit auf „Jetzt bowlen“.
news-accepted = { $mentions } { $name } hat deine Herausforderung angenommen!
news-awaited = { $mentions } Du bist dran! Die Zeit läuft { $time } ab.
news-over = { $mentions } Dein Spiel ist vorbei.

## options

options-invalid = Mit diesem Wert für `{ $option }` kann ich nichts anfangen. Möglich ist: { $allowed }
options-range = { $least } bis { $most }
options-clash = `{ $first }` und `{ $second }` widersprechen sich. Lass eins davon weg.
options-tooManyComputers = Dieser Modus hat Platz für { $most } Computer. In `mode:party` passen mehr.
options-rollsOrSkill = Gib `rolls` an, um ein Spiel zu werten, etwa `X 7/ 9- X`, oder `skill` für ein erfundenes.
options-level = Wie gut Computer spielen: easy (leicht), normal (Standard) oder expert (Profi)

## manage

manage-none = Du hast in diesem Kanal kein laufendes Spiel.
manage-noneToEnd = Hier gibt es kein Spiel, das du beenden kannst. Für die Spiele anderer brauchst du „Nachrichten verwalten“.
manage-noMatch = Dazu passt keins deiner laufenden Spiele in diesem Kanal. Wähle einen der Vorschläge.
manage-nothingLive = In diesem Kanal gibt es kein Spiel zu beenden. Ein Turnier sagst du auf seiner Karte unter „Verwalten“ ab.
manage-noMatchToEnd = Dazu passt kein Spiel in diesem Kanal. Wähle einen der Vorschläge.
manage-several = Hier laufen mehrere Spiele. Wähle eins mit der Option `game`:
manage-ended = Das Spiel wurde beendet.

manage-command-description = Ein Spiel in diesem Kanal finden, verlassen oder beenden
manage-command-board = Dein Spiel noch einmal ganz unten anzeigen
manage-command-leave = Dein Spiel verlassen
manage-command-end = Ein Spiel abbrechen (dein Solospiel, oder jedes mit „Nachrichten verwalten“)
manage-command-game = Welches Spiel, falls es mehrere gibt

## levels

levels-easy = Leicht
levels-normal = Normal
levels-expert = Profi

## stepUp

stepUp-normal = Nächste Stufe: normal
stepUp-expert = Gegen den Profi

## bowling

bowling-title = Bowling
bowling-turn = Frame { $frame }, Wurf { $ball }
bowling-lobby =
    Zehn Frames, einmal tippen pro Wurf, und alle bowlen gleichzeitig.
    Ihr teilt euch die Bahn, also lernt aus den Fehlwürfen der anderen.
bowling-help =
    Zehn Frames, einmal tippen pro Wurf. Power bringt die meisten Strikes, Hook verzeiht mehr. Unsichtbares Öl lenkt beide ab und trocknet beim Spielen.
    - `/bowl` startet sofort
    - `opponent` fordert jemanden heraus
    - `mode:group` öffnet eine Lobby
    - `mode:daily`: ein Versuch pro Tag
bowling-dailyRules = Ein Versuch, dieselbe Bahn für alle.

bowling-styles-power = Power
bowling-styles-straight = Gerade
bowling-styles-hook = Hook

bowling-opening-alone = **{ $name }**, tippe unten auf ⚡ oder 🪝. Mit den Pfeilen zielst du.
bowling-opening-company = Tippt auf ⚡ oder 🪝. Mit den Pfeilen zielt ihr.

bowling-balls-power = { $ball }: gut gezielt meist Strike
bowling-balls-straight = { $ball }: ignoriert Öl, für Spares
bowling-balls-hook = { $ball }: Bogen, verzeiht mehr

bowling-aims-left = { $style } { $steps } links
bowling-aims-centre = { $style } Mitte
bowling-aims-right = { $style } { $steps } rechts

bowling-patterns-house-name = Hausöl
bowling-patterns-house-note = Mild, trocknet langsam.

bowling-patterns-long-name = Langes Öl
bowling-patterns-long-note = Zieht rechts, bis Power es trocknet.

bowling-patterns-short-name = Kurzes Öl
bowling-patterns-short-note = Trocknet schnell, zieht bald links.

bowling-patterns-patchy-name = Fleckiges Öl
bowling-patterns-patchy-note = Ändert sich mit jedem Frame etwas.

bowling-practice = Training, ohne Wertung
bowling-computerSkill = Computerstärke { $skill }

bowling-hints-oil = Öl lenkt den Ball ab.
bowling-hints-drift = Power landet jedes Mal weiter links.
bowling-hints-left = Ziel weiter links als zuletzt.
bowling-hints-right = Ziel weiter rechts als zuletzt.
bowling-hints-again = Gut in die Gasse gezielt.
bowling-hints-pin = { $button } rollt gerade auf Pin { $pin }.
bowling-hints-corner = Pin { $pin }: Ball zieht raus, nimm { $button }.
bowling-tips-mixed = Bei zehn Pins ist oben Power.

bowling-atPocket-on = Genau in die Gasse.
bowling-atPocket-left = { $cm } cm links der Gasse.
bowling-atPocket-right = { $cm } cm rechts der Gasse.

bowling-atPin-on = Genau auf Pin { $pin }.
bowling-atPin-left = { $cm } cm links von Pin { $pin }.
bowling-atPin-right = { $cm } cm rechts von Pin { $pin }.

bowling-stand =
    { $howMany ->
        [one] Pin { $pins } steht.
       *[other] Pins { $pins } stehen.
    }
bowling-missed =
    { $howMany ->
        [one] Pin { $pins } verfehlt.
       *[other] { $pins } verfehlt.
    }
bowling-facing =
    { $howMany ->
        [one] Pin { $pins }
       *[other] noch { $pins }
    }
bowling-allStand = Alle zehn stehen.
bowling-pins =
    { $pins ->
        [one] { $pins } Pin
       *[other] { $pins } Pins
    }

bowling-crowd-strikes =
    { $strikes ->
        [one] { $strikes } Strike
       *[other] { $strikes } Strikes
    }
bowling-crowd-spares =
    { $spares ->
        [one] { $spares } Spare
       *[other] { $spares } Spares
    }
bowling-crowd-nothing = Niemand hat abgeräumt.

bowling-offset-left = { $cm } cm links
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm rechts

bowling-firstBalls-heading = Letzte Anwürfe:

bowling-splitKey = s = Split
bowling-withdrawn = Ausgestiegen

bowling-calls-strike = Strike!
bowling-calls-double = Double!
bowling-calls-turkey = Turkey!
bowling-calls-run = { $strikes } in Folge!
bowling-calls-perfect = Perfekte 300!
bowling-calls-spare = Spare!
bowling-calls-split = Split!
bowling-calls-splitMade = Split geräumt!
bowling-calls-gutter = In die Rinne!

bowling-leaves-bedposts = Bettpfosten!
bowling-leaves-bigFour = Big Four!
bowling-leaves-greekChurch = Greek Church!
bowling-leaves-babySplit = Baby-Split!
bowling-leaves-sourApple = Saurer Apfel!
bowling-leaves-bucket = Bucket!
bowling-leaves-washout = Washout!

bowling-oil-revealed = Ablenkung des Hooks durch das Öl: anfangs { $first }, am Ende { $last }.
bowling-oil-secret = Das Öl bleibt geheim.

bowling-rollOff-title = Stechen
bowling-rollOff-ball = Wurf { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] Je ein Wurf um { $places } Platz. Bei Gleichstand noch einer.
       *[other] Je ein Wurf um { $places } Plätze. Bei Gleichstand noch einer.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } spielen um { $places } Platz.
       *[other] { $bowlers } spielen um { $places } Plätze.
    }
bowling-rollOff-through = Weiter
bowling-rollOff-out = Raus

bowling-timeout-strike = Ich habe für dich den mittleren Button genommen: ein Strike.
bowling-timeout-spare = Ich habe für dich den mittleren Button genommen: ein Spare.
bowling-timeout-felled = Ich habe für dich den mittleren Button genommen und { $pins } von { $standing } getroffen.
bowling-timeout-waiting = Ich habe für dich den mittleren Button gewählt.

bowling-notDue-sitsOut = Dein Strike hat diesen Frame beendet. Im nächsten bist du wieder dran.
bowling-notDue-finished = Du hast alle zehn Frames gespielt. Die anderen spielen noch zu Ende.
bowling-notDue-through = Du bist weiter. Wer gleichauf liegt, wirft noch einmal.
bowling-notDue-out = Du bist im Stechen ausgeschieden. Wer gleichauf liegt, wirft noch einmal.

bowling-details-history = Wurf für Wurf, mit dem Abstand zum Ziel:
bowling-details-aiming = Die mittleren Buttons zielen in die Gasse, knapp rechts von Pin 1, oder auf den vordersten Rest-Pin. Ein Schritt macht { $rackCm } cm aus, beim Räumen { $leaveCm } cm.
bowling-details-drying = Je trockener die Bahn, desto weiter links landet der Ball.
bowling-details-marks = Im Bild ist der grüne Streifen die Gasse, und die Punkte sind die letzten Anwürfe.
bowling-details-nothing = Es wurde kein Ball geworfen.

bowling-review-title = Analyse
bowling-lessons-power = Beginne mit { $power } für die meisten Strikes, rück nach rechts, wenn die Bahn trocknet, und nimm { $hook }, wenn die Buttons ausgehen.
bowling-lessons-drift = Jeder Wurf mit { $power } trocknet die Bahn, der nächste landet etwa { $cm } cm weiter links: Rück rechtzeitig nach rechts.
bowling-lessons-hook = Trifft kein Button mit { $power } mehr die Gasse, nimm { $hook }, denn der verzeiht mehr.
bowling-lessons-aim = Das Öl lenkt jeden Ball ähnlich ab, also ziel gegen deine letzte Abweichung.
bowling-lessons-spare = Nimm für einen Spare { $straight } in der Mitte: Da wirkt das Öl nicht.
bowling-lessons-corner = Wirf bei Pin 7 oder 10 { $straight } einen Schritt zur Mitte, denn die Bahn fällt zu den Rinnen ab.
bowling-review-atRack = Frame { $frame }: { $better } hatte { PERCENT($chance) } Strike-Chance, dein { $chosen } hatte { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [one] Frame { $frame }, auf Pin { $pins }: { $better } hatte { PERCENT($chance) } Chance, dein { $chosen } hatte { PERCENT($chosenChance) }.
       *[other] Frame { $frame }, auf die Pins { $pins }: { $better } hatte { PERCENT($chance) } Chance, dein { $chosen } hatte { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Nichts zu verbessern: Kein Button war klar besser.
bowling-review-goodLuck =
    { $points ->
        [one] Glück brachte etwa **{ $points }** Punkt.
       *[other] Glück brachte etwa **{ $points }** Punkte.
    }
bowling-review-badLuck =
    { $points ->
        [one] Pech kostete etwa **{ $points }** Punkt.
       *[other] Pech kostete etwa **{ $points }** Punkte.
    }

bowling-review-labels-oil = Ölwirkung
bowling-review-labels-left = Links
bowling-review-labels-target = Ziel
bowling-review-labels-right = Rechts
bowling-review-labels-example = Beispielwurf

bowling-review-alt = Ein Diagramm der Ölwirkung im Lauf des Spiels, mit der Stelle, an der jeder Ball ankam.

bowling-verdicts-alone =
    { $score ->
        [one] { $score } Punkt nach zehn Frames.
       *[other] { $score } Punkte nach zehn Frames.
    }
bowling-verdicts-won = { $score } zu { $second } nach zehn Frames.
bowling-verdicts-tied = Gleichstand mit { $score } nach zehn Frames: geteilter Sieg.
bowling-verdicts-rollOff =
    { $through ->
        [one] Das Stechen ist entschieden: { $through } Person ist weiter.
       *[other] Das Stechen ist entschieden: { $through } Personen sind weiter.
    }
bowling-verdicts-nobodyLeft = Niemand hat zu Ende gespielt.

bowling-alt-lane = Die Pins und der Spielbogen.
bowling-alt-opening = Alle zehn Pins stehen.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, übrig: { $pins }.

bowling-costOfLeaving = Es zählt mit { $score } für deinen Schnitt: { $pins } Pins für jeden nicht gespielten Frame.

bowling-stats-average =
    { $games ->
        [one] Schnitt **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** aus { $games } Spiel
       *[other] Schnitt **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** aus { $games } Spielen
    }
bowling-stats-scope = Mit Tagesbahn und Turnieren
bowling-stats-high = Bestes Spiel **{ $score }**
bowling-stats-strikes = Strikes { PERCENT($share) }
bowling-stats-spares = Spares { PERCENT($share) }
bowling-stats-latest = Zuletzt: { $scores }
bowling-stats-recent =
    { $games ->
        [one] Letztes Spiel, alle Arten
       *[other] Letzte { $games } Spiele, alle Arten
    }
bowling-stats-chartAverage = Schnitt { $average }
bowling-stats-oldest = Ältestes
bowling-stats-newest = Neuestes
bowling-stats-abandoned =
    { $games ->
        [one] { $games } Spiel abgebrochen
       *[other] { $games } Spiele abgebrochen
    }

bowling-command-description = Zehn Frames bowlen, allein oder mit Freunden
bowling-command-opponent = Jemanden herausfordern
bowling-command-mode = solo, group (Lobby für bis zu 8), computer oder daily (ein Versuch pro Tag)
bowling-command-skill = Holt einen Computer dazu, von 0 (trifft nie) bis 1 (nur Strikes)
bowling-command-pattern = Ohne Wertung ein Ölbild üben: house (Haus), long (lang), short (kurz) oder patchy (fleckig)

## daily

daily-needsServer = Die Tagesbahn ist ein Wettbewerb innerhalb eines Servers, hier geht sie also nicht.
daily-closed = Diese Tagesbahn ist zu. Die nächste öffnet { $time }.
daily-alreadyPlayed = Deinen heutigen Versuch hattest du schon. Die nächste Bahn öffnet { $time }.
daily-result = 🎳 { $name } hat auf der Tagesbahn **{ $score }** gespielt.
daily-standing =
    { $days ->
        [one] Bisher Platz { $place } von { $field } · Serie: { $days } Tag
       *[other] Bisher Platz { $place } von { $field } · Serie: { $days } Tage
    }
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Teilen
daily-alreadyShared = Das hast du schon geteilt.
daily-nothingToShare = Für diesen Tag hast du kein Ergebnis zum Teilen.
daily-overAverage = 📈 { $pins } über dem Schnitt von { $average }
daily-underAverage = 📉 { $pins } unter dem Schnitt von { $average }
daily-onAverage = Genau im Schnitt von { $average }
daily-nextToCatch = In der Liga direkt vor dir: { $name } (+{ $pins })
daily-leadsLeague = 👑 Du führst die Monatsliga an.
daily-splitMade = ✨ Split { $pins } geräumt!
daily-crossedMidnight = -# 🌙 Nach Mitternacht beendet. Zählt für den { $day }, an dem es begann.
daily-nothingToReview = Du hast auf der Bahn dieses Tages kein Spiel beendet, also gibt es keine Analyse.
daily-bowl = Bowlen
daily-yesterday = 👑 Gestern: { $names } mit **{ $score }**
daily-run =
    { $days ->
        [one] 📅 Serie dieses Servers: { $days } Tag
       *[other] 📅 Serie dieses Servers: { $days } Tage
    }
daily-nobodyYet = Noch kein Ergebnis. Leg vor!
daily-nobody = An diesem Tag gab es kein Ergebnis.
daily-more = und { $players } weitere
daily-closes = -# Ein Versuch pro Person. Die Bahn schließt { $time }.
daily-lastGames = -# Geschlossen. Vor Mitternacht begonnene Spiele zählen noch.
daily-finalTable = -# Endstand
daily-moved = -# Die Tageskarte steht jetzt in { $channel }.

## duel

duel-title = 🎳 Bowling-Duell
duel-call = { $mentions } Tippe auf „Jetzt bowlen“, wann immer es dir passt.
duel-rules = Ihr spielt getrennt je ein ganzes Spiel auf derselben Bahn. Die Punkte bleiben geheim, bis beide fertig sind, und wer nicht zu Ende spielt, verliert.
duel-solo = Es zählt als Solospiel.

duel-status-waiting = ⏳ { $name } muss noch bowlen
duel-status-bowling = 🎳 { $name } bowlt gerade
duel-status-done = ✅ { $name } hat gebowlt
duel-status-unfinished = 🚪 { $name } hat abgebrochen
duel-status-declined = 🚪 { $name } hat abgelehnt
duel-status-absent = 🚪 { $name } hat nicht gebowlt

duel-isApart = Diese Herausforderung wird getrennt gespielt, daher zählt das nicht. „Jetzt bowlen“ öffnet dein eigenes Spiel.
duel-alreadyBowled = Du hast schon gespielt. Die Karte zeigt das Ergebnis, sobald beide fertig sind.
duel-alreadyStarted = Du hast schon angefangen. „Jetzt bowlen“ holt dein Spiel zurück, und mit „Verlassen“ gibst du dort auf.
duel-rematchIsOpen = Die Revanche läuft schon. { $where }
duel-rivalGone = Dein Gegenüber hat die eigenen Daten gelöscht. `/bowl` startet ein neues Spiel.

## help

help-title = Skunk Alley
help-more =
    { "" }**Außerdem**
    - `/tournament` kürt einen Champion
    - `/scorecard` wertet echte Spiele
    - `/stats` zeigt deine Bilanz
    - `/leaderboard` zeigt die Besten
    - `/game` findet oder beendet Spiele
    - `/settings` stellt den Server ein
    - `/privacy` zeigt deine Daten
help-command = So funktionieren die Spiele
help-rules = Regeln
help-back = Zurück

## handicap

handicap-given = Handicap: { $bowlers }
handicap-included = Punkte mit Handicap
handicap-level = Gleiche Handicaps: kein Bonus
handicap-levelNewcomer = Kein Bonus: Handicap erst ab 3 Spielen
handicap-lobby = Mit Handicap
handicap-option = Schwächere bekommen Extra-Pins, bei einer Herausforderung oder in der Gruppe
handicap-needsPeople = Ein `handicap` gleicht ein Spiel unter Menschen aus. Nenne einen `opponent` oder nimm `mode:group`. Die Tagesbahn wird immer auch mit Handicap gewertet.
handicap-name = Mit Handicap
handicap-own = Handicap **+{ $pins }**
handicap-none = Handicap gibt es ab { $games } Spielen.
handicap-method = { PERCENT($share) } des Abstands vom besten Viertel der letzten { $games } Spiele zu { $base }, höchstens { $most }. Es sinkt sofort und steigt langsam.
handicap-leader = 🎯 Mit Handicap: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Scratch: { $names } · **{ $total }**
handicap-standing = Mit Handicap { $total }: Platz { $place } von { $field }

## rivalry

rivalry-leads = ⚔️ Gesamt: { $name } führt { $score }
rivalry-level = ⚔️ Gesamt: Es steht { $score }
rivalry-closest = ⚔️ Rivalität: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Bestenlisten gibt es nur auf Servern. `/stats` geht auch hier.
leaderboard-allTime = Gesamt

leaderboard-periods-today = Heute
leaderboard-periods-month = Dieser Monat
leaderboard-periods-last_month = Letzter Monat

leaderboard-empty = Noch ist niemand platziert.
leaderboard-page = Seite { $page } von { $pages }

leaderboard-figures-average =
    { $games ->
        [one] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } aus { $games } Spiel
       *[other] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } aus { $games } Spielen
    }
leaderboard-figures-total =
    { $pins ->
        [one] { $pins } Pin
       *[other] { $pins } Pins
    } an { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    } in { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    }
leaderboard-figures-score =
    { $score ->
        [one] { $score } Pin
       *[other] { $score } Pins
    }
leaderboard-figures-league =
    { $games ->
        [one] **{ $pins }** aus { $games } Spiel, bestes { $best }
       *[other] **{ $pins }** aus { $games } Spielen, bestes { $best }
    }
leaderboard-figures-titles = { $titles } Titel
leaderboard-figures-season =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }

leaderboard-rules-average =
    { $games ->
        [one] Nach Schnitt, ab { $games } Spiel.
       *[other] Nach Schnitt, ab { $games } Spielen.
    }
leaderboard-rules-total = Nach Pins insgesamt: Jeder Tag zählt.
leaderboard-rules-wins = Nach Siegen gegen Menschen.
leaderboard-rules-score = Ein Versuch pro Person auf derselben Bahn.
leaderboard-rules-league = Nach den { $games } besten Tagesergebnissen. Bei Gleichstand zählt das höhere Einzelspiel.
leaderboard-rules-titles = Nach gewonnenen Monatsligen.
leaderboard-rules-handicapDay = Nach Tagesergebnis plus Handicap. Ein Handicap gibt es ab drei Spielen.
leaderboard-rules-handicapMonth = Nach den { $games } besten Tagesergebnissen plus Handicap.
leaderboard-rules-season = Ein Punkt fürs Mitspielen in einem Turnier ab { $players } Personen, fürs Podest bis zu { $first }, { $second } oder { $third } mehr. Pro Tag zählt nur dein bestes.
leaderboard-champions = 🏆 Letzte Champions: { $names }
leaderboard-tournaments = Turniere

leaderboard-own = 👉 { $name }: Platz { $place }, { $figures }
leaderboard-needsGames =
    { $games ->
        [one] 👉 { $name }: noch { $games } Spiel bis zur Platzierung
       *[other] 👉 { $name }: noch { $games } Spiele bis zur Platzierung
    }
leaderboard-unranked = 👉 { $name }: noch nicht platziert

leaderboard-command-description = Die Bestenliste dieses Servers zeigen
leaderboard-command-game = Welches Spiel, die Monatsliga, ihre Handicap-Tabelle oder die Turniersaison
leaderboard-command-period = today (heute), month (dieser Monat, Standard), last_month (letzter Monat) oder all (gesamt)

## league

league-name = Liga
league-champions =
    { $champions ->
        [one] 👑 **{ $names } holt den Titel!**
       *[other] 👑 **{ $names } teilen sich den Titel!**
    }
league-games =
    { $games ->
        [one] -# { $games } Spiel · bestes { $best }
       *[other] -# { $games } Spiele · bestes { $best }
    }
league-again = Eine neue Liga hat begonnen. Deine { $games } besten Tagesergebnisse zählen.

## privacy

privacy-title = Deine Daten
privacy-stored =
    { "" }**Was ich speichere**
    Deine Discord-ID und Namen, deine Spiele samt Server und Kanal, deine Ergebnisse, Titel, dein Handicap und deine Bilanz gegen Rivalen, deine Teilnahme an Duellen und Turnieren und deine letzten 200 Runden gegen den Profi in Schere, Stein, Papier. Deine Nachrichten kann ich nicht lesen.
privacy-kept =
    { "" }**Wie lange**
    Ein ruhendes Spiel endet nach { $idleDays ->
        [one] { $idleDays } Tag
       *[other] { $idleDays } Tagen
    }, und die Züge eines beendeten Spiels werden nach { $finishedDays ->
        [one] { $finishedDays } Tag
       *[other] { $finishedDays } Tagen
    } gelöscht. Der Rest bleibt, bis du ihn löschst.
privacy-remains =
    { "" }**Was nach dem Löschen bleibt**
    Meine Nachrichten bleiben auf Discord. Backups für ein Upgrade oder eine Wiederherstellung werden nach { $backupDays ->
        [one] { $backupDays } Tag
       *[other] { $backupDays } Tagen
    } gelöscht.
privacy-contact =
    { "" }**Fragen, Korrekturen und Probleme**
    Diesen Bot betreibt: { $contact }
privacy-contactUnknown =
    { "" }**Fragen, Korrekturen und Probleme**
    Frag die Person, die diesen Bot hinzugefügt hat.
privacy-export = Daten exportieren
privacy-delete = Daten löschen
privacy-confirm = Alles löschen
privacy-exported = Das habe ich über dich gespeichert.
privacy-gathering = Das ist eine Menge, ich trage es zusammen. Die Datei kommt gleich hierher.
privacy-exportLimit =
    { $most ->
        [one] Du kannst deine Daten einmal pro Stunde exportieren. Versuch es { $time } wieder.
       *[other] Du kannst deine Daten { $most }-mal pro Stunde exportieren. Versuch es { $time } wieder.
    }
privacy-deleteLimit =
    { $most ->
        [one] Nichts wurde gelöscht: Du kannst deine Daten einmal pro Stunde löschen. Versuch es { $time } wieder.
       *[other] Nichts wurde gelöscht: Du kannst deine Daten { $most }-mal pro Stunde löschen. Versuch es { $time } wieder.
    }
privacy-reallyDelete = Deine Ergebnisse, Namen, laufenden Spiele und alles, was sich der Profi gemerkt hat, auf allen Servern löschen? Das lässt sich nicht rückgängig machen.
privacy-deleted = Deine Daten wurden gelöscht.
privacy-command = Deine gespeicherten Daten ansehen, exportieren oder löschen
privacy-traces = Schlagen neue Backups fehl, bleibt das letzte gute länger. Damit Löschen keinen zweiten Versuch bringt, behalte ich ein paar Angaben unter einem Hash deiner ID mit geheimem Schlüssel, ohne deinen Namen.
privacy-ownBackups = Die eigenen Backups des Betreibers bleiben bestehen.
privacy-dailyBackups =
    { $days ->
        [one] Meine täglichen Backups enthalten gelöschte Daten noch bis zu { $days } Tag lang, und die eigenen des Betreibers bleiben bestehen.
       *[other] Meine täglichen Backups enthalten gelöschte Daten noch bis zu { $days } Tage lang, und die eigenen des Betreibers bleiben bestehen.
    }

## rps

rps-help =
    Beide wählen geheim. Wer zuerst zwei Runden holt, gewinnt.
    - `/rps` startet gegen den Computer
    - `opponent` fordert jemanden heraus
    - `weapons:5`: mit Echse und Spock
    - `level:expert` lernt deine Muster
rps-title = Schere, Stein, Papier
rps-rules =
    Beide wählen geheim, und ein Unentschieden wird wiederholt.
    Wer zuerst { $wins ->
        [one] eine Runde
       *[other] { $wins } Runden
    } holt, gewinnt.

rps-weapons-rock = Stein
rps-weapons-paper = Papier
rps-weapons-scissors = Schere
rps-weapons-lizard = Echse
rps-weapons-spock = Spock
rps-weapons-fire = Feuer
rps-weapons-water = Wasser
rps-weapons-air = Luft
rps-weapons-sponge = Schwamm

rps-beats-rock = Stein schlägt
rps-beats-paper = Papier schlägt
rps-beats-scissors = Schere schlägt
rps-beats-lizard = Echse schlägt
rps-beats-spock = Spock schlägt
rps-beats-fire = Feuer schlägt
rps-beats-water = Wasser schlägt
rps-beats-air = Luft schlägt
rps-beats-sponge = Schwamm schlägt

rps-victories-rock-scissors = Stein schleift Schere
rps-victories-rock-lizard = Stein zerquetscht Echse
rps-victories-rock-fire = Stein erstickt Feuer
rps-victories-rock-sponge = Stein plättet Schwamm

rps-victories-paper-rock = Papier bedeckt Stein
rps-victories-paper-spock = Papier widerlegt Spock
rps-victories-paper-air = Papier fächelt Luft
rps-victories-paper-water = Papier treibt auf Wasser

rps-victories-scissors-paper = Schere schneidet Papier
rps-victories-scissors-lizard = Schere köpft Echse
rps-victories-scissors-sponge = Schere teilt Schwamm
rps-victories-scissors-air = Schere schneidet Luft

rps-victories-lizard-paper = Echse frisst Papier
rps-victories-lizard-spock = Echse vergiftet Spock

rps-victories-spock-rock = Spock verdampft Stein
rps-victories-spock-scissors = Spock zerbricht Schere

rps-victories-fire-paper = Feuer verbrennt Papier
rps-victories-fire-scissors = Feuer schmilzt Schere
rps-victories-fire-sponge = Feuer versengt Schwamm

rps-victories-water-rock = Wasser höhlt Stein
rps-victories-water-scissors = Wasser zerfrisst Schere
rps-victories-water-fire = Wasser löscht Feuer

rps-victories-air-rock = Luft trägt Stein ab
rps-victories-air-fire = Luft bläst Feuer aus
rps-victories-air-water = Luft trocknet Wasser

rps-victories-sponge-paper = Schwamm nässt Papier
rps-victories-sponge-water = Schwamm saugt Wasser
rps-victories-sponge-air = Schwamm fängt Luft

rps-progress = Runde { $round } · bis { $wins }

rps-levels-easy = 🤖 Computer-Stufe: leicht
rps-levels-normal = 🤖 Computer-Stufe: normal
rps-levels-expert = 🤖 Computer-Stufe: Profi

rps-prompt = Wähle eine Waffe, ganz geheim.

rps-picture-round = Runde
rps-picture-score = Stand
rps-picture-key = Was schlägt was
rps-alt-opening = { $one } und { $other } heben die Fäuste. Es steht 0–0.
rps-alt-round = Runde { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Es steht { $score }.

rps-versus = **{ $one }** vs. **{ $other }**
rps-draw = Unentschieden: noch mal!
rps-bothPicked = Zweimal { $weapon }
rps-point = Punkt für **{ $name }**!
rps-roundsKey = Die Runden, Wahl und Punkte von { $name } zuerst:
rps-tryExpert = 🔍 Der Profi lernt deine Muster.

rps-greeting-easy = Der leichte Computer hat eine Marotte. Findest du sie?
rps-greeting-expert = Der Profi lernt deine Muster, sieht deine Wahl aber nie.
rps-greeting-remembers =
    { $rounds ->
        [one] Der Profi kennt deine letzte Runde.
       *[other] Der Profi kennt deine letzten { $rounds } Runden.
    }

rps-verdict-wins =
    { $rounds ->
        [one] Zuerst eine Runde geholt.
       *[other] Zuerst { $rounds } Runden geholt.
    }
rps-verdict-limit = In Führung beim Limit von { $rounds } Runden.
rps-verdict-level = Gleichstand beim Limit von { $rounds } Runden.
rps-verdict-forfeit = **{ $name }** ist ausgeschieden.
rps-verdict-abandoned = Niemand hat zu Ende gespielt.

rps-habit = 🧠 { $sentence } Der Profi hat das in { $times } von { $chances } Fällen gesehen.
rps-hunch = 🔍 Der Profi hat einen Verdacht: { $sentence } { $times } von { $chances } kann aber Zufall sein. Spiel weiter und finde es heraus.
rps-noHabit =
    { $rounds ->
        [one] 🔍 Der Profi hat in { $rounds } Runde kein Muster gefunden. Spiel weiter: Er bleibt dran.
       *[other] 🔍 Der Profi hat in { $rounds } Runden kein Muster gefunden. Spiel weiter: Er bleibt dran.
    }
rps-favourite = **{ $name }** hat einen Favoriten: { $weapon }.

rps-reflexes-repeats = **{ $name }** nimmt gern noch mal dasselbe.
rps-reflexes-switches = **{ $name }** wechselt gern jede Runde.
rps-reflexes-staysAfterWin = **{ $name }** bleibt oft bei dem, was gerade gewonnen hat.
rps-reflexes-switchesAfterLoss = **{ $name }** wechselt oft nach einer verlorenen Runde.
rps-reflexes-climbs = **{ $name }** nimmt oft, was die eigene letzte Wahl schlägt.
rps-reflexes-descends = **{ $name }** nimmt oft, was gegen die eigene letzte Wahl verliert.
rps-reflexes-copies = **{ $name }** kopiert oft die letzte Wahl des Computers.
rps-reflexes-counters = **{ $name }** nimmt oft, was die letzte Wahl des Computers schlägt.

rps-command-description = Schere, Stein, Papier gegen Freunde oder den Computer spielen
rps-command-opponent = Jemanden herausfordern
rps-command-mode = computer, open (wer zuerst wählt, spielt gegen dich) oder watch (zwei Computer)
rps-command-wins = Nötige Rundensiege (Standard: 2)
rps-command-weapons = 3, 5 (mit Echse und Spock) oder 7

## scorecard

scorecard-title = Spielbogen
scorecard-final = Endstand: **{ $score }**
scorecard-unfinished =
    Zwischenstand: **{ $score }**
    Noch möglich: **{ $best }**
scorecard-totalDiffers = Die Zeile nennt { $stated } als Summe, aber ihre Würfe ergeben { $total }.
scorecard-soFarLabel = Zwischenstand
scorecard-finalLabel = Endstand
scorecard-bestLabel = Noch möglich: { $best }
scorecard-alt = Ein Spielbogen mit { $line }, Punktzahl { $score }.

scorecard-errors-notRolls = Die Würfe müssen eine Liste von Pinzahlen sein.
scorecard-errors-notText = Die Wurfzeile muss Text sein.
scorecard-errors-notSkill = Die Spielstärke muss eine Zahl von 0 bis 1 sein.
scorecard-errors-notRandom = Die Zufallsquelle muss Zahlen von 0 bis unter 1 liefern.
scorecard-errors-empty = In dieser Zeile stehen keine Würfe. Probier etwas wie `X 7/ 9- 81`.
scorecard-errors-tooLong = Eine Wurfzeile darf höchstens { $most } Zeichen haben.
scorecard-errors-unfinished = Das Spiel ist nicht fertig: Es hört in Frame { $frame } auf.
scorecard-errors-gameOver = Das Spiel endet mit Frame { $frame }, aber es folgen weitere Würfe. Schreib eine Summe als `= 167` und setz hinter einen Namen einen Doppelpunkt.
scorecard-errors-earlySpare = Frame { $frame }: Vor einem Spare muss ein erster Wurf stehen, wie in `7/`.
scorecard-errors-lateStrike = Frame { $frame }: Ein zweiter Wurf kann kein Strike sein. Schreib `7/` für einen Spare oder `7-`, wenn der zweite Wurf danebenging.
scorecard-errors-notPins = Frame { $frame }: { $found } ist keine Pinzahl von 0 bis 10. Schreib einen Frame als `7 2` und eine Summe als `= 167`, und lass andere Spalten weg.
scorecard-errors-unknownMark = Frame { $frame }: „{ $found }“ ist kein Bowlingzeichen. Nimm Pinzahlen, `X`, `/`, `-`, `F` oder `G`.
scorecard-errors-acrossFrames = Frame { $frame }: „{ $found }“ reicht in den nächsten Frame. Fehlt ein Wurf, oder ist einer zu viel? Schreib jeden Frame für sich: `72` für Sieben und Zwei, `7-` für Sieben und Fehlwurf.
scorecard-errors-missingBall = In Frame { $frame } fehlt ein Wurf. Ergänze den zweiten: `{ $first }-` für einen Fehlwurf, `{ $first }/` für einen Spare oder seine Pinzahl.
scorecard-errors-otherColumns = Vor den Würfen steht { $stated }, aber kein ganzes Spiel in der Zeile ergibt das. Lass alles außer dem Namen und den Würfen weg, wie in `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } sieht nach einer Summe aus, aber ein Spielbogen braucht die Würfe, wie in `X 7/ 9- 81`. Schreib die Würfe eines einzelnen Frames getrennt: `7 2`.
scorecard-errors-runningTotal = Frame { $frame }: Als Zwischensumme steht da { $stated }, aber die Würfe ergeben { $total }. Korrigiere sie oder lass die Zwischensummen weg.
scorecard-errors-tooManyPins =
    Frame { $frame }: { $pins ->
        [one] { $pins } Pin kann
       *[other] { $pins } Pins können
    } nicht fallen, wenn nur { $standing ->
        [one] { $standing } steht
       *[other] { $standing } stehen
    }. Einen Spare schreibst du `{ $first }/`.
scorecard-errors-ambiguous =
    Frame { $frame }: `10` lässt sich auf zwei Arten lesen.
    Als Strike: `{ $asStrike }`
    Als Eins und Fehlwurf: `{ $asOneAndMiss }`
    Schreib stattdessen `X` oder `1-`, oder kopiere die Zeile, die du meinst.

scorecard-errors-doubts-dash = Frame { $frame }: Ein Strich kann ein Fehlwurf sein oder zwei Würfe trennen.
scorecard-errors-doubts-longDash = Frame { $frame }: Ein langer Strich kann für einen oder zwei Fehlwürfe stehen.
scorecard-errors-doubts-padding = Frame { $frame }: Was auf den Strike folgt, kann ein Fehlwurf sein oder nur das leere Kästchen füllen.
scorecard-errors-doubts-name = Frame { $frame }: Es ist unklar, wo der Name endet. Setz einen Doppelpunkt dahinter.
scorecard-errors-doubts-columns = Frame { $frame }: Es ist unklar, welche Zellen Würfe sind.

scorecard-errors-eitherLine =
    Entweder: `{ $one }`
    Oder: `{ $other }`
    Kopiere die Zeile, die du meinst.

scorecard-command-description = Ein Spiel von einer echten Bowlingbahn werten oder eins erfinden
scorecard-command-rolls = Zeichen oder Pinzahlen, etwa X 7/ 9- X oder 10 7 3 9 0
scorecard-command-skill = Ein Spiel erfinden, von 0 (trifft nie) bis 1 (nur Strikes)

## settings

settings-title = Servereinstellungen
settings-language = **Sprache:** { $language }
settings-automatic = automatisch
settings-timezone =
    { "" }**Zeitzone:** { $zone }
    -# Der nächste Tag beginnt { $time }.
settings-turnSeconds =
    { $seconds ->
        [one] **Zeit pro Zug:** { $seconds } Sekunde
       *[other] **Zeit pro Zug:** { $seconds } Sekunden
    }
settings-boards = **Darstellung:** { $style }

settings-styles-animated = animiert
settings-styles-still = Standbilder
settings-styles-text = nur Text

settings-dailyChannel = **Tageskarte:** { $channel }
settings-noChannel = aus
settings-hiddenPlayers = **Verborgene Personen:** { $players }
settings-howTo = -# Ändere einen Wert mit seiner Option, etwa `/settings timezone:Berlin`, oder setze ihn mit `default` zurück.
settings-saved = ✅ Gespeichert. Laufende Spiele behalten ihre Einstellungen.
settings-hidden = ✅ { $name } ist auf Bestenlisten, Karten und Bildern verborgen. `show_player` macht das rückgängig.
settings-shown = ✅ { $name } wird wieder angezeigt.
settings-needsServer = Einstellungen gibt es nur auf Servern.
settings-needsManageServer = Für die Einstellungen brauchst du „Server verwalten“.

posting-notMember = Ich bin kein Mitglied dieses Servers und kann daher nicht selbst posten. Bitte die Mods, mich als Bot hinzuzufügen.
posting-lacks = Ich kann in { $channel } nicht posten. Dort fehlt mir: { $permissions }.
posting-either = Ich kann in { $channel } nicht posten. Falls hier nur meine Befehle installiert sind, bitte die Mods, mich als Bot hinzuzufügen. Falls ich schon Mitglied bin, brauche ich dort { $permissions }.
settings-permissions-viewChannel = „Kanal anzeigen“
settings-permissions-sendMessages = „Nachrichten senden“
settings-permissions-sendMessagesInThreads = „Nachrichten in Threads senden“
settings-permissions-embedLinks = „Links einbetten“
settings-permissions-attachFiles = „Dateien anhängen“

settings-unknownLanguage = „{ $typed }“ ist keine meiner Sprachen. Tippe den Anfang ihres Namens und wähle einen Vorschlag.
settings-unknownZone = Eine Zeitzone „{ $typed }“ kenne ich nicht. Tippe eine Großstadt in deiner Nähe und wähle einen Vorschlag, etwa `Europe/Berlin`.
settings-whichZone = „{ $typed }“ ist keine eindeutige Zeitzone. Meinst du eine von diesen? { $zones }
settings-unknownPlayer = Ich kenne hier niemanden namens „{ $typed }“. Wähle einen Vorschlag oder füge die Nutzer-ID ein.
settings-severalPlayers = Mehrere Personen heißen „{ $typed }“. Wähle einen Vorschlag oder füge die Nutzer-ID ein.
settings-notHidden = { $name } ist nicht verborgen.

settings-command-description = Die Einstellungen dieses Servers zeigen oder ändern
settings-command-language = Die Sprache gemeinsamer Spiele und Karten
settings-command-timezone = Wann Tage und Monate beginnen: Tippe eine Stadt
settings-command-turnSeconds = Sekunden pro Zug in Spielen mit anderen
settings-command-boards = animated (animiert, Standard), still (Standbilder) oder text
settings-command-dailyChannel = Wohin die Tageskarte kommt: ein Kanal, ein Thread oder ein Forumsbeitrag
settings-command-hidePlayer = Jemanden auf Bestenlisten, Karten und Bildern verbergen: Name oder Nutzer-ID
settings-command-showPlayer = Eine verborgene Person wieder anzeigen
settings-command-default = Eine Einstellung auf den Standard zurücksetzen

## skunk

skunk-help =
    Wirf zwei Würfel, so oft du dich traust, und sichere dann. Eine 1 kostet die Punkte des Zugs, ein Einserpasch alle.
    - `/skunk`: Tisch für fünf Runden
    - `opponent:` fordert jemanden heraus
    - `computers:1` startet sofort
    - `mode:race` geht bis 100
    - `mode:party`: bis zu 50 Leute

skunk-title-classic = Skunk
skunk-title-race = Skunk bis 100
skunk-title-party = Skunk-Party

skunk-round = { $title } · Runde { $round }/{ $rounds }
skunk-raceRound = { $title } · Runde { $round }
skunk-rules =
    Würfle, so oft du dich traust, und sichere dann die Punkte.
    Eine 1 (Stinktier) kostet die Punkte des Zugs, ein Einserpasch alle.

skunk-modes-classic-label = Klassisch
skunk-modes-classic-rule = **Klassisch:** je fünf Züge. Wer führt oder zuerst 100 hat, gewinnt.

skunk-modes-race-label = Rennen
skunk-modes-race-rule = **Rennen:** kein Rundenlimit. Wer zuerst 100 hat, gewinnt.

skunk-modes-party-label = Party
skunk-modes-party-rule = **Party:** fünf Runden, gemeinsame Würfel. Wer dann führt, gewinnt.

skunk-suggestParty = 💡 **Party** geht viel schneller.

skunk-levels-easy = 🤖 Computer-Stufe: leicht
skunk-levels-normal = 🤖 Computer-Stufe: normal
skunk-levels-expert = 🤖 Computer-Stufe: Profi

skunk-roll = Würfeln
skunk-hold = Sichern
skunk-more = … und { $players } weitere, unter Details
skunk-players = { $players } Leute

skunk-news-rolling =
    { $players ->
        [1] **{ $name }** riskiert **{ $points }**
       *[other] { $players } Leute riskieren **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** sichert **{ $points }**
       *[other] { $players } Leute sichern **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Uhr sichert **{ $points }** für **{ $name }**
       *[other] Uhr sichert **{ $points }** für { $players } Leute
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Stinktier! Nichts für **{ $name }**
               *[other] Stinktier! **{ $name }** −**{ $points }**
            }
       *[other]
            { $points ->
                [0] Stinktier für { $players } Leute!
               *[other] Stinktier! { $players } Leute −**{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Einserpasch für **{ $name }**
               *[other] Einserpasch! **{ $name }** −**{ $points }**
            }
       *[other]
            { $points ->
                [0] Einserpasch für { $players } Leute
               *[other] Einserpasch! { $players } Leute −**{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** riskierte **{ $points }**
       *[other] { $players } Leute riskierten **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] Uhr sichert für **{ $name }**
       *[other] Uhr sichert für { $players } Leute
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Bester Zug: { $points }, **{ $name }**
       *[other] ⭐ Bester Zug: { $points } ({ $players }×)
    }

skunk-seatsDrawn = Wer anfängt, wird beim Start gelost.
skunk-opening = **Würfeln**, so oft du dich traust, dann die Punkte **Sichern**.
skunk-advice-first =
    { $players ->
        [1] **{ $name }** ist dran.
       *[other] { $players } Leute sind dran.
    }
skunk-advice-choose = **Sichern** bringt { $points }, **Würfeln** mehr, außer bei einer 1.
skunk-advice-own = **Sichern** bringt deine Punkte, **Würfeln** mehr, außer bei einer 1.
skunk-key-rounds = `+` im Spiel · `x` Stinktier · `XX` Einserpasch · `()` weg
skunk-key-race = `=` sicher · `+` im Spiel · `x` Stinktier · `XX` Einserpasch

skunk-legend-safe = Keine 1: Punkte dazu
skunk-legend-skunk = Eine 1: Zugpunkte weg
skunk-legend-snakeEyes = Zwei Einsen: alles weg
skunk-felt-rolling = im Spiel
skunk-felt-held = gesichert
skunk-felt-skunk = Stinktier!
skunk-felt-snakeEyes = Einserpasch!
skunk-felt-cutShort = ungesichert
skunk-felt-winner =
    { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
skunk-total = Summe
skunk-alt-dice = Die Würfel zeigen { $roll }.
skunk-alt-card = Der Spielbogen. { $scores }.

skunk-sharedDice = Alle wählen gleichzeitig
skunk-odds = Stinktier { PERCENT($skunk) }, Einserpasch { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · Stechen
skunk-playoff-tied = Gleichstand bei { $score }! Würfelt.
skunk-playoff-tiedAgain = Wieder gleich! Noch ein Zug.
skunk-playoff-rule = Eigene Würfel, bester Zug siegt

skunk-verdict-target = Zuerst die 100 geknackt, mit { $score }.
skunk-verdict-highest = Die meisten Punkte nach fünf Runden: { $score }.
skunk-verdict-bestWhoStayed = Mit { $score } vorn unter allen, die geblieben sind.
skunk-verdict-tie = Gleichstand bei { $score }: Es verliert, wer früher dran war.
skunk-verdict-shared = Gleichstand bei { $score } nach fünf Runden.
skunk-verdict-playoff = Sieg im Stechen nach Gleichstand bei { $score }.
skunk-verdict-forfeit = Sonst sitzt niemand mehr am Tisch.
skunk-verdict-abandoned = Niemand sitzt mehr am Tisch.

skunk-luck =
    💨 { $skunks ->
        [one] { $skunks } Stinktier
       *[other] { $skunks } Stinktiere
    } in { $rolls ->
        [one] { $rolls } Wurf
       *[other] { $rolls } Würfen
    }, Einserpasch mitgezählt. Bei fairen Würfeln zu erwarten: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

skunk-details-score =
    { $score ->
        [one] { $name }: { $score } Punkt
       *[other] { $name }: { $score } Punkte
    }
skunk-details-place = Platz { $place } von { $players }
skunk-details-left = ausgestiegen
skunk-details-won = gewonnen
skunk-details-hasDice = am Zug
skunk-details-round = Runde { $round }:
skunk-details-playoffRound = Stechen { $round }:

skunk-details-turn-rolling = { $points } im Spiel
skunk-details-turn-held = { $points } gesichert
skunk-details-turn-clock = Zeit um, { $points } gesichert
skunk-details-turn-skunk = Stinktier, { $lost } verloren
skunk-details-turn-snakeEyes = Einserpasch, { $lost } verloren
skunk-details-turn-cutShort = abgebrochen, { $points } im Spiel

skunk-details-earlier =
    { $turns ->
        [one] { $turns } früherer Zug fehlt hier.
       *[other] { $turns } frühere Züge fehlen hier.
    }
skunk-details-latest = Die letzten Würfe.
skunk-details-roundsKey = In Klammern: was die letzten Züge gesichert haben.

skunk-timeout-held = Ich habe für dich { $points } gesichert.
skunk-timeout-rolled = Ein Zug beginnt mit einem Wurf, also habe ich für dich { $roll } gewürfelt und { $points } gesichert.
skunk-timeout-bust = Ein Zug beginnt mit einem Wurf, also habe ich für dich gewürfelt: { $roll }, und eine 1 bringt nichts.
skunk-timeout-wiped = Ein Zug beginnt mit einem Wurf, also habe ich für dich gewürfelt: Einserpasch, deine { $points } Punkte sind weg.
skunk-timeout-nothing = Dein Zug hat nichts gebracht.

skunk-notDue-held = Du hast { $points } gesichert.
skunk-notDue-clock = Die Zeit war um, also hat die Uhr für dich { $points } gesichert.
skunk-notDue-bust = Du hast eine 1 gewürfelt, dein Zug ist vorbei.
skunk-notDue-nextRound = In der nächsten Runde bist du wieder dabei.
skunk-notDue-othersFinish = Die anderen würfeln noch.
skunk-notDue-notInPlayoff = Im Stechen ist nur, wer gleichauf vorn liegt.

skunk-review-title = Skunk · Analyse
skunk-review-chance = Deine Siegchance
skunk-review-rounds = Runde
skunk-review-alt = Ein Diagramm deiner Siegchance, Wurf für Wurf. Die Zahlen stehen im Text.
skunk-review-start = Am Anfang: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Nach Runde { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = Am Ende: { PERCENT($chance, digits: 1) }
skunk-review-range = Im Spiel war sie mit { PERCENT($high, digits: 1) } in Runde { $highRound } am höchsten und mit { PERCENT($low, digits: 1) } in Runde { $lowRound } am niedrigsten.
skunk-review-costliest = Teuerste Entscheidung

skunk-review-choice-roll = In Runde { $round }, bei { $score }:{ $rival } und { $atRisk } im Spiel, hast du **gewürfelt**.
skunk-review-choice-hold = In Runde { $round }, bei { $score }:{ $rival } und { $atRisk } im Spiel, hast du **gesichert**.
skunk-review-choice-clock = In Runde { $round }, bei { $score }:{ $rival } und { $atRisk } im Spiel, **hat die Uhr gesichert**.

skunk-review-instead = Von dort gewinnt Würfeln { PERCENT($roll, digits: 1) } der Spiele und Sichern { PERCENT($hold, digits: 1) }.
skunk-review-tally = So gut wie die beste Wahl: { $good } von { $choices }.
skunk-review-flawless = ✨ Jede deiner Entscheidungen war so gut wie die beste. Der Rest lag an den Würfeln.
skunk-review-noChoice = Du hast nie zwischen Würfeln und Sichern gewählt.
skunk-review-method = Die Chancen sind exakt, bei perfektem Spiel beider Seiten.

skunk-hint-roll = 🎲 Der Profi würde **würfeln**.
skunk-hint-hold = ✋ Der Profi würde **sichern**.
skunk-hint-chances = Spielen beide Seiten perfekt, gewinnst du zu { PERCENT($roll, digits: 1) }, wenn du würfelst, und zu { PERCENT($hold, digits: 1) }, wenn du sicherst.
skunk-hint-firstRoll = Ein Zug beginnt mit einem Wurf. Spielen beide Seiten perfekt, gewinnst du von hier aus zu { PERCENT($roll, digits: 1) }.

skunk-command-description = Fordere dein Glück mit zwei Würfeln heraus
skunk-command-opponent = Jemanden herausfordern
skunk-command-mode = classic (fünf Runden), race (bis 100) oder party (gemeinsame Würfel, bis zu 50 Leute)
skunk-command-computers = Sofort gegen so viele Computer starten

## stats

stats-title = Bilanz auf diesem Server
stats-titleElsewhere = Bilanz außerhalb von Servern
stats-none = Noch keine beendeten Spiele.
stats-bot = Bots haben keine Bilanz.
stats-onlyOwn = Außerhalb eines Servers siehst du nur deine eigene Bilanz.
stats-record =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }, { $losses ->
        [one] { $losses } Niederlage
       *[other] { $losses } Niederlagen
    }
stats-people = Gegen Menschen: { $record }
stats-computers = Gegen Computer: { $record }
stats-streak = Siegesserie { $now }, Rekord { $best }
stats-leagues = 👑 { $titles } Ligatitel: { $months }
stats-handicaps = 🎯 { $titles } Handicap-Titel: { $months }
stats-tournaments =
    { $titles ->
        [one] 🏆 { $titles } Turniersieg: { $games }
       *[other] 🏆 { $titles } Turniersiege: { $games }
    }
stats-dailyStreak =
    { $days ->
        [one] 🔥 Serie auf der Tagesbahn: { $days } Tag
       *[other] 🔥 Serie auf der Tagesbahn: { $days } Tage
    }

stats-command-description = Die Bilanz einer Person auf diesem Server zeigen
stats-command-player = Wessen Bilanz (Standard: deine)

## tournament

tournament-titles-bowling = Bowling-Turnier
tournament-titles-rps = Schere-Stein-Papier-Turnier
tournament-titles-skunk = Skunk-Turnier

tournament-formats-bowling = Alle haben { $minutes } Minuten für ein Spiel auf derselben Bahn. Die besten { $finalists } bowlen live das Finale.
tournament-formats-rps = Schere, Stein, Papier im K.-o.-System: bis { $wins } Siege, im Finale bis { $finalWins }.
tournament-formats-skunk = Eine Skunk-Party für alle. Bei Gleichstand an der Spitze gibt es ein Stechen.

tournament-field =
    { $players ->
        [one] { $players } Person
       *[other] { $players } Personen
    }

tournament-buttons-bowl = Bowlen
tournament-buttons-manage = Verwalten
tournament-buttons-callOff = Absagen
tournament-buttons-again = Noch einmal
tournament-buttons-setStart = Beginn festlegen
tournament-buttons-stopRepeating = Serie beenden
tournament-buttons-claim = Titel holen

tournament-rounds-qualifier = Qualifikation
tournament-rounds-of = Runde der { $players }
tournament-rounds-quarter = Viertelfinale
tournament-rounds-semi = Halbfinale
tournament-rounds-final = Finale
tournament-rounds-forPlaces = Stechen ums Finale
tournament-rounds-forTitle = Stechen um den Titel

tournament-card-empty = Noch niemand. Tippe auf „Mitspielen“!
tournament-card-startedBy = Es geht los, wenn { $name } auf „Start“ tippt.
tournament-card-startsAt = ⏰ Beginn: { $date } ({ $time })
tournament-card-weekly = 🔁 Jede Woche um diese Zeit
tournament-card-weeklyMixed = 🔁 Jede Woche, Spiele im Wechsel
tournament-card-organiser = -# Veranstaltet von { $name }
tournament-card-bowling = 🎳 Auf der Bahn: { $names }
tournament-card-yetToBowl = ⏳ Noch offen: { $names }
tournament-card-stillIn = noch { $players } dabei
tournament-card-underWay =
    { $players ->
        [one] 🎲 Läuft, mit { $players } Person.
       *[other] 🎲 Läuft, mit { $players } Personen.
    }
tournament-card-more = und { $others } weitere

tournament-bracket-versus = { $one } gegen { $other }
tournament-bracket-beat = **{ $winner }** schlägt { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** kampflos gegen { $loser }
tournament-bracket-lead = **{ $winner }** lag beim Abbruch vor { $loser }
tournament-bracket-seed = **{ $winner }** per Los weiter gegen { $loser }
tournament-bracket-bye = { $name } hat ein Freilos
tournament-bracket-free = Freilos
tournament-bracket-playing = Laufende Spiele
tournament-bracket-alt = Der Turnierbaum. Unter „Details“ steht er als Text.

tournament-details-podium = Podest
tournament-details-entrants = Teilnehmende
tournament-details-bowling = Auf der Bahn
tournament-details-yetToBowl = Noch nicht gebowlt

tournament-news-started = 🏆 **{ $title }** hat begonnen!

tournament-news-firstStep-bowling = Tippe für deine Qualifikation auf „Bowlen“.
tournament-news-firstStep-rps = Ich erwähne dich, sobald dein Spiel dran ist.
tournament-news-firstStep-skunk = Die Würfel liegen gleich hier unten.

tournament-news-lastCall = ⏰ Alle warten auf dich. Wenn du nicht bowlst, endet die Qualifikation { $time }.
tournament-news-forPlaces = 🎳 Gleichstand! Ein Stechen entscheidet, wer ins Finale kommt.
tournament-news-final = 🎳 Die Qualifikation ist vorbei. Hier kommt das Finale!
tournament-news-forTitle = 🎳 Gleichstand im Finale! Ein Stechen entscheidet über den Titel.
tournament-news-through = Weiter: { $names }
tournament-news-missed = Diesmal nicht, aber danke fürs Mitbowlen: { $mentions }
tournament-news-lead = { $mention } Euer Spiel wurde nicht zu Ende gespielt. Du lagst vorn und bist im Turnier weiter.
tournament-news-seed = { $mention } Euer Spiel wurde nicht zu Ende gespielt. Es stand unentschieden, und das Los war auf deiner Seite, also bist du im Turnier weiter.
tournament-news-claim = { $mention } Alle anderen sind weg! Der Titel gehört dir, wenn du ihn dir holst. Die Zeit läuft { $time } ab.
tournament-news-champion = 🎉 { $mention } gewinnt das Turnier!
tournament-news-peteredOut = Nach { $weeks } Wochen ohne Beteiligung ist der wöchentliche Spieleabend beendet.

tournament-calledOff-cancelled = Von der Turnierleitung oder der Moderation abgesagt.
tournament-calledOff-tooFew = Abgesagt: Weniger als zwei waren angemeldet.
tournament-calledOff-neverStarted = Abgesagt: Einen Tag lang hat es niemand gestartet.
tournament-calledOff-nobodyPlayed = Abgesagt: Wer noch dabei war, hatte keinen Zug gemacht.
tournament-calledOff-unreachable = Abgesagt: Ich konnte in diesem Kanal nicht mehr schreiben.
tournament-calledOff-stopped = Abgesagt: Das Entscheidungsspiel wurde gestoppt.

tournament-prompts-quit = Das Turnier verlassen? Du gibst ein laufendes Spiel auf und kannst nicht zurück.
tournament-prompts-stop = Das Turnier für alle absagen? Laufende Spiele enden, und niemand gewinnt.
tournament-prompts-manage = Was möchtest du ändern? Wen du entfernst, kann nicht zurück.
tournament-prompts-start = Wähle Tag und Uhrzeit. Wer angemeldet ist, bleibt dabei.
tournament-prompts-thisWeekOnly = Spätere Wochen behalten ihre übliche Zeit.
tournament-prompts-stopsWeekly = Damit endet auch der wöchentliche Spieleabend.
tournament-prompts-lastWeek = Dieses Turnier findet statt, und es ist das letzte.
tournament-prompts-removed = { $name } wurde aus dem Turnier entfernt.
tournament-prompts-claimed = Der Titel ist vergeben.

tournament-refusal-needsServer = Ein Turnier braucht einen Serverkanal, weil ich die Spiele selbst posten muss.
tournament-refusal-oneAtATime = In diesem Kanal gibt es schon ein Turnier, und es geht nur eins auf einmal.
tournament-refusal-weeklyForModerators = Für einen wöchentlichen Spieleabend brauchst du „Nachrichten verwalten“. Lass `repeat` weg für ein einzelnes Turnier.
tournament-refusal-weeklyNeedsStart = Ein wöchentlicher Spieleabend braucht Tag und Uhrzeit, etwa `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` nimmt jede Woche ein anderes Spiel und braucht daher `repeat:weekly`.
tournament-refusal-tooMany = Du veranstaltest auf diesem Server schon { $most } Turniere, mehr geht nicht. Sag eins unter „Verwalten“ ab oder warte, bis es endet.
tournament-refusal-referee = Du hast jemanden aus diesem Turnier entfernt und kannst daher nicht mitspielen.
tournament-refusal-longName = `name` ist zu lang: Erlaubt sind { $most } Zeichen.
tournament-refusal-full = Dieses Turnier ist voll: Es hat { $most } Plätze.
tournament-refusal-closed = Dieses Turnier hat begonnen, die Anmeldung ist geschlossen.
tournament-refusal-over = Dieses Turnier ist vorbei.
tournament-refusal-removed = Du wurdest aus diesem Turnier entfernt.
tournament-refusal-out = Du bist aus diesem Turnier ausgeschieden.
tournament-refusal-notIn = Du hast in diesem Turnier kein Spiel mehr, also gibt es nichts zu verlassen.
tournament-refusal-notEntered = { $name } ist nicht in diesem Turnier.
tournament-refusal-notOrganiser = Das darf nur die Turnierleitung oder jemand mit „Nachrichten verwalten“.
tournament-refusal-tooFew = Es braucht mindestens zwei. Wenn du selbst spielen willst, tippe auf „Mitspielen“.
tournament-refusal-qualifierOver = Die Qualifikation ist vorbei.
tournament-refusal-bowled = Du hast deine Qualifikation gespielt. Ich sage dir, ob du ins Finale kommst.

tournament-doubts-unreadable = Darin finde ich keine Uhrzeit. Probier `20:00`, `Fri 8pm` oder `in 30 min`.
tournament-doubts-past = Dieser Zeitpunkt ist schon vorbei.
tournament-doubts-tooFar = Das ist zu lange hin: Ein Turnier beginnt in höchstens { $days } Tagen.
tournament-doubts-which = Wann soll es losgehen? Tippe auf eine Zeit oder gib den Befehl neu ein.

tournament-readIn = -# Zeiten gelten in der Zeitzone des Servers, { $zone }. `/settings` ändert sie.

tournament-command-description = Ein Turnier veranstalten und einen Champion küren
tournament-command-game = Was gespielt wird (Standard: Bowling). Beim wöchentlichen Abend wechselt mixed die Spiele ab
tournament-command-name = Ein Name dafür, etwa Freitagspokal
tournament-command-starts = Wann: 20:00, Freitag 20 Uhr, in 30 min (Standard: wenn du startest)
tournament-command-repeat = Jede Woche um diese Zeit veranstalten (für Mods)
