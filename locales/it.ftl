### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Bowling
kinds-daily = Giornaliera
kinds-rps = Sasso, carta, forbici
kinds-skunk = Skunk

## names

names-computer = CPU
names-computerTag = CPU
names-anyone = Chiunque
names-deleted = Utente eliminato
names-others =
    { $others ->
        [one] { $others } altro
       *[other] altri { $others }
    }
names-hidden = Utente nascosto

## buttons

buttons-join = Entra
buttons-leave = Esci
buttons-start = Inizia
buttons-addComputer = Aggiungi CPU
buttons-removeComputer = Togli CPU
buttons-decline = Rifiuta
buttons-accept = Accetta
buttons-rematch = Rivincita
buttons-hint = Aiuto
buttons-bottom = In fondo
buttons-bringBack = Riprendila
buttons-giveUp = Abbandonala
buttons-friends = Con amici
buttons-computer = Contro la CPU
buttons-challenge = Oppure sfida un amico…
buttons-previous = Indietro
buttons-next = Avanti
buttons-cancel = Indietro
buttons-details = Dettagli
buttons-review = Analisi
buttons-apart = Gioca ora
buttons-together = Insieme
buttons-kick = Rimuovi…

## lobby

lobby-seated = Giocatori: { $seated } su { $most }
lobby-host = { $name } (host)
lobby-alone = Nessuno? Con Inizia sfidi la CPU.
lobby-rematchCall = { $mentions } Rivincita? Tocca «Entra».

## board

challenge-call = { $mention }, { $name } ti sfida!
challenge-apart = **Gioca ora**: subito, su una pista tua. I punteggi si confrontano quando avete finito entrambi.
challenge-together =
    { $minutes ->
        [one] **Insieme**: un solo tabellone dal vivo, se lo toccate entrambi entro { $minutes } minuto.
       *[other] **Insieme**: un solo tabellone dal vivo, se lo toccate entrambi entro { $minutes } minuti.
    }
challenge-ready = ✋ { $name } ti aspetta per giocare insieme fino alle { $time }.
board-challenge = { $mention }, { $name } ti sfida! Fai una mossa per accettare.
board-openChallenge = { $name } sfida chiunque. Gioca chi muove per primo!
board-waitingFor = ⏳ Aspettiamo { $names }
board-late = ⏰ Tempo scaduto: { $names }
board-deadline = -# Il tempo scade { $time }
board-closes = -# Scade { $time }
board-moved = -# La partita è più in basso. `/game board` la trova.
board-gone = 🚪 Fuori: { $names }
board-summons = { $mentions } Si gioca!
board-cardMoved = -# La scheda è più in basso.
board-thinking = -# Un attimo…

## final

final-winners =
    { $winners ->
        [one] 🏆 Vince { $names }!
       *[other] 🏆 Vincono { $names }!
    }
final-finished = 🏁 { $name } ha finito!
final-noWinner = 🏁 Nessuno vince
final-left = Abbandoni: { $names }
final-timedOut = Fuori tempo: { $names }
final-personalBest = ⭐ Nuovo record: { $bests }
final-bests-score = { $name } con { $score }
final-bests-milestone = { $name } con { $score }, primo 200
final-bests-streak =
    { $wins ->
        [one] { $name } con { $wins } vinta di fila
       *[other] { $name } con { $wins } vinte di fila
    }
final-series =
    { $games ->
        [one] Serie dopo { $games } partita: { $scores }
       *[other] Serie dopo { $games } partite: { $scores }
    }
final-stoppedBy = Partita fermata da { $name }.
final-countsFor = Vale comunque per { $names }.
final-countsAs = Vale come punteggio di **{ $score }**.
final-countsForNobody = Non vale per nessuno.
final-uncontested = Non vale: serve una mossa per parte.
final-tooOften = Non vale: contano tre vittorie al giorno sugli stessi rivali.

## endings

endings-abandoned = L’ultima persona è fuori, quindi la partita è finita.
endings-stopped = La partita è stata fermata.
endings-expired = È rimasta in attesa troppo a lungo ed è scaduta.
endings-declined = La sfida è stata rifiutata.
endings-cancelled = Annullata prima dell’inizio.
endings-replaced = Sostituita da una partita più recente.
endings-hidden = Qui Discord mostra i miei messaggi solo a te, quindi nessun altro poteva giocare. Chiedi a un moderatore di aggiungermi al server o di consentire «Usare app esterne», oppure gioca in un MD.
endings-undelivered = Per dieci minuti non ho potuto mostrare il tabellone, quindi la partita è annullata.
endings-erased = Chiusa, perché chi giocava ha eliminato i propri dati.

## prompts

prompts-reallyLeave = Vuoi uscire dalla partita?
prompts-alreadyPlaying = Qui hai già una partita di questo tipo.
prompts-left = Hai lasciato la partita.
prompts-alreadyOut = Non sei più in quella partita.
prompts-joinedRematch = Ci sei. La rivincita è più in basso.
prompts-costs-loss = Uscire vale come una sconfitta.
prompts-costs-try = Su questa pista non c’è un secondo tentativo.
prompts-costs-place = Sarai fuori dal torneo.
prompts-finished = Hai finito e il tuo punteggio resta valido. Non serve aspettare gli altri.
prompts-cancelled = Non è cambiato nulla.

## refusal

refusal-spectator = Non sei in questa partita. `/help` spiega come iniziarne una tua.
refusal-notYourTurn = Non tocca a te.
refusal-alreadyChosen = Hai scelto { $choice } e non si cambia. Aspettiamo gli altri.
refusal-illegalMove = Ora questa mossa non è possibile.
refusal-withdrawn = Sei fuori da questa partita.
refusal-over = Questa partita è finita.
refusal-started = Quella partita è già iniziata.
refusal-gone = Questa partita non è più salvata. `/help` spiega come iniziarne una nuova.
refusal-unknownButton = Quel pulsante non appartiene a nessuna partita qui.
refusal-unknownCommand = Non ho più quel comando. `/help` elenca quelli che ho.
refusal-noHint = Gli aiuti sono solo per le partite con una sola persona.
refusal-full = Il tavolo è pieno: ha { $most } posti.
refusal-tooManyForMode = Quella modalità ha solo { $most } posti.
refusal-joinFirst = Prima tocca «Entra».
refusal-hostFirst = Per ora decide l’host. Chiunque sia al tavolo potrà farlo { $time }.
refusal-hostOnly = Solo l’host può cambiare modalità.
refusal-ownChallenge = Questa sfida è tua. Tocca «Esci» per annullarla.
refusal-yourself = Non puoi autosfidarti. Scegli un amico, oppure me per giocare contro la CPU.
refusal-otherBot = Gli altri bot non sanno premere i pulsanti. Scegli un amico, oppure me per giocare contro la CPU.
refusal-rematchForPlayers = Solo chi ha giocato questa partita può chiedere la rivincita.
refusal-mayNotEnd = Per chiudere una partita a cui giocano altri serve «Gestire i messaggi». Con `/game leave` ne esci.
refusal-stake = Sei ancora in gara, quindi non puoi rimuovere un giocatore, fermare una partita o annullare il torneo. Puoi uscirne, o chiedere a un moderatore che non gioca.
refusal-justMoved = La scheda è appena stata spostata in basso. Potrà spostarsi di nuovo { $time }.
refusal-channelLimit = Questo canale ha { $most } partite in corso, il massimo. Finiscine una o usa un altro canale.
refusal-playerLimit = Hai { $most } partite in corso, il massimo. Prima finiscine o lasciane una.
refusal-startLimit = Quante partite nuove! Potrai iniziarne un’altra { $time }.
refusal-removed = Ti hanno rimosso da questo tavolo.
refusal-mayNotRemove = Solo l’host, o chi ha «Gestire i messaggi», può rimuovere un giocatore.
refusal-reviewForPlayers = L’analisi è per chi ha giocato questa partita.
refusal-reviewLater = Altri possono ancora giocare su questa pista. L’analisi si apre alla chiusura.

## trouble

trouble-busy = Il mio database è bloccato da un altro programma, quindi non ho registrato nulla. La partita è al sicuro: riprova tra un attimo.
trouble-full = Il mio disco è pieno, quindi non ho registrato nulla. La partita è al sicuro: avvisa chi mi gestisce, poi riprova.
trouble-readOnly = Il mio database è in sola lettura, quindi non ho registrato nulla. La partita è al sicuro: avvisa chi mi gestisce, poi riprova.
trouble-broken = Non riesco a scrivere sul disco, che forse è pieno, quindi non ho registrato nulla. Avvisa chi mi gestisce, poi riprova.
trouble-damaged = Il mio database è danneggiato, quindi non ho registrato nulla. Di’ a chi mi gestisce di ripristinare un backup.
trouble-unexpected = Qualcosa è andato storto da parte mia, quindi non ho registrato nulla. Riprova.
trouble-notShown = Non ho potuto mostrarlo qui: forse il thread è bloccato, o l’ha fermato un filtro. L’eventuale partita è salvata.
trouble-messageGone = Quel messaggio è stato eliminato. Se era una partita, `/game board` la riporta qui.

## news

news-late = { $mentions } Tempo scaduto. { $story }
news-forfeited = { $mentions } Tempo scaduto: sei fuori da questa partita.
news-boardGone = `/game board` riporta qui il tabellone.
news-safeMove = Ho mosso io per te.
news-oneMoreMiss = Se salti anche la prossima, sei fuori.
news-notAwaited = Giocherò io per te finché non tocchi un pulsante.
news-ready = { $mentions } { $name } ti aspetta in pista! Tocca «Insieme» nei prossimi minuti, o «Gioca ora» quando vuoi.
news-accepted = { $mentions } { $name } ha accettato la tua sfida!
news-awaited = { $mentions } Tocca a te! Il tempo scade { $time }.
news-over = { $mentions } La tua partita è finita.

## options

options-invalid = Non posso usare quel valore per `{ $option }`. Accetta: { $allowed }
options-range = da { $least } a { $most }
options-clash = `{ $first }` e `{ $second }` si contraddicono. Togline uno.
options-tooManyComputers = Questa modalità ha posto per { $most } CPU. `mode:party` ne accetta di più.
options-rollsOrSkill = Indica `rolls` per calcolare una partita, come `X 7/ 9- X`, oppure `skill` per farne inventare una.
options-level = Livello CPU: easy (facile), normal (predefinito) o expert (esperto)

## manage

manage-none = Non hai partite in corso in questo canale.
manage-noneToEnd = Qui non c’è una partita che tu possa chiudere. Per quelle degli altri serve «Gestire i messaggi».
manage-noMatch = Nessuna delle tue partite in corso in questo canale corrisponde. Scegli uno dei suggerimenti.
manage-nothingLive = In questo canale non ci sono partite da chiudere. Un torneo si annulla da «Gestisci», sulla sua scheda.
manage-noMatchToEnd = Nessuna partita di questo canale corrisponde. Scegli uno dei suggerimenti.
manage-several = Qui ci sono più partite. Scegline una con l’opzione `game`:
manage-ended = La partita è stata chiusa.
manage-command-description = Trova, lascia o chiudi una partita in questo canale
manage-command-board = Ripubblica in fondo il tabellone della tua partita
manage-command-leave = Lascia la tua partita
manage-command-end = Ferma una partita (la tua in solitaria, o una qualsiasi con «Gestire i messaggi»)
manage-command-game = Quale partita, se ce n’è più di una

## levels

levels-easy = Facile
levels-normal = Normale
levels-expert = Esperto

## stepUp

stepUp-normal = Passa a normale
stepUp-expert = Sfida l’esperto

## bowling

bowling-title = Bowling
bowling-turn = Frame { $frame }, tiro { $ball }
bowling-lobby =
    Dieci frame, un tocco a tiro, e tirate tutti insieme.
    La pista è una sola: impara dagli errori altrui.
bowling-help =
    Dieci frame, un tocco a tiro. Forza fa più strike, Gancio perdona. L’olio nascosto li devia, e si asciuga giocando.
    - `/bowl` inizia subito
    - `opponent` sfida un amico
    - `mode:group` apre una lobby
    - `mode:daily`: una al giorno
bowling-dailyRules = Un tentativo, stessa pista per tutti.
bowling-styles-power = Forza
bowling-styles-straight = Dritto
bowling-styles-hook = Gancio
bowling-opening-alone = **{ $name }**, tocca un tiro qui sotto, ⚡ o 🪝. Mira con le frecce.
bowling-opening-company = Scegliete un tiro, ⚡ o 🪝. Mirate con le frecce.
bowling-balls-power = { $ball }: più strike, se miri bene
bowling-balls-straight = { $ball }: ignora l’olio, da spare
bowling-balls-hook = { $ball }: curva e perdona di più
bowling-aims-left = { $style } { $steps } a sinistra
bowling-aims-centre = { $style } al centro
bowling-aims-right = { $style } { $steps } a destra
bowling-patterns-house-name = Olio base
bowling-patterns-house-note = Docile, si asciuga piano.
bowling-patterns-long-name = Olio lungo
bowling-patterns-long-note = Si slitta a destra finché Forza non lo asciuga.
bowling-patterns-short-name = Olio corto
bowling-patterns-short-note = Si asciuga presto e porta a sinistra.
bowling-patterns-patchy-name = Olio a chiazze
bowling-patterns-patchy-note = Cambia un po’ a ogni frame.
bowling-practice = Prova, non conta
bowling-computerSkill = Abilità CPU { $skill }
bowling-hints-oil = L’olio nascosto devia i tiri.
bowling-hints-drift = Forza va sempre più a sinistra.
bowling-hints-left = Mira più a sinistra di prima.
bowling-hints-right = Mira più a destra di prima.
bowling-hints-again = La mira al pocket era buona.
bowling-hints-pin = { $button } va dritto sul birillo { $pin }.
bowling-hints-corner = Sul birillo { $pin } si va larghi: prova { $button }.
bowling-tips-mixed = Con dieci birilli, Forza è in alto.
bowling-atPocket-on = In pieno pocket.
bowling-atPocket-left = { $cm } cm a sinistra del pocket.
bowling-atPocket-right = { $cm } cm a destra del pocket.
bowling-atPin-on = Centrato il n. { $pin }.
bowling-atPin-left = { $cm } cm a sx del n. { $pin }.
bowling-atPin-right = { $cm } cm a dx del n. { $pin }.
bowling-stand =
    { $howMany ->
        [one] Resta il n. { $pins }.
       *[other] Restano { $pins }.
    }
bowling-missed =
    { $howMany ->
        [one] Mancato n. { $pins }.
       *[other] Mancati { $pins }.
    }
bowling-facing =
    { $howMany ->
        [one] resta n. { $pins }
       *[other] restano { $pins }
    }
bowling-allStand = Tutti in piedi.
bowling-pins =
    { $pins ->
        [one] { $pins } birillo
       *[other] { $pins } birilli
    }
bowling-crowd-strikes = { $strikes } strike
bowling-crowd-spares = { $spares } spare
bowling-crowd-nothing = Nessuno li ha stesi tutti.
bowling-offset-left = { $cm } cm a sx
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm a dx
bowling-firstBalls-heading = Primi tiri recenti:
bowling-splitKey = s = split
bowling-withdrawn = Ritiro
bowling-calls-strike = Strike!
bowling-calls-double = Doppio!
bowling-calls-turkey = Turkey!
bowling-calls-run = { $strikes } di fila!
bowling-calls-perfect = 300 perfetto!
bowling-calls-spare = Spare!
bowling-calls-split = Split!
bowling-calls-splitMade = Split chiuso!
bowling-calls-gutter = Nel canale!
bowling-leaves-bedposts = Split 7-10!
bowling-leaves-bigFour = Split big four!
bowling-leaves-greekChurch = Chiesa greca!
bowling-leaves-babySplit = Baby split!
bowling-leaves-sourApple = Mela acerba!
bowling-leaves-bucket = Bucket!
bowling-leaves-washout = Washout!
bowling-oil-revealed = Spinta dell’olio su un gancio: { $first } all’inizio, { $last } alla fine.
bowling-oil-secret = L’olio resta segreto.
bowling-rollOff-title = Spareggio
bowling-rollOff-ball = Tiro { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] Un tiro a testa per { $places } posto. Chi pareggia tira ancora.
       *[other] Un tiro a testa per { $places } posti. Chi pareggia tira ancora.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } in gara per { $places } posto.
       *[other] { $bowlers } in gara per { $places } posti.
    }
bowling-rollOff-through = Passa
bowling-rollOff-out = Fuori
bowling-timeout-strike = Ho tirato per te con un tasto centrale e ho fatto strike.
bowling-timeout-spare = Ho tirato per te con un tasto centrale e ho chiuso lo spare.
bowling-timeout-felled = Ho tirato per te con un tasto centrale: giù { $pins } su { $standing }.
bowling-timeout-waiting = Ho scelto per te un tasto centrale.
bowling-notDue-sitsOut = Con lo strike hai chiuso questo frame. Torni a tirare nel prossimo.
bowling-notDue-finished = Hai giocato tutti e dieci i frame. Gli altri stanno finendo.
bowling-notDue-through = Passi il turno. Chi ha pareggiato tira ancora.
bowling-notDue-out = Sei fuori dallo spareggio. Chi ha pareggiato tira ancora.
bowling-details-history = Tiro per tiro, con lo scarto dal bersaglio:
bowling-details-aiming = I tasti centrali mirano al pocket, appena a destra del birillo di testa, o al primo dei birilli rimasti. Ogni passo vale { $rackCm } cm, o { $leaveCm } cm sui birilli rimasti.
bowling-details-drying = Man mano che la pista si asciuga, le bocce finiscono più a sinistra.
bowling-details-marks = Nell’immagine la striscia verde è il pocket e i puntini sono i primi tiri più recenti.
bowling-details-nothing = Non è stato fatto nessun tiro.
bowling-review-title = Analisi
bowling-lessons-power = Parti con { $power }, che fa più strike, spostati a destra mentre asciuga la pista e passa a { $hook } quando finisci i tasti.
bowling-lessons-drift = Ogni tiro di { $power } asciuga la pista e il successivo va circa { $cm } cm più a sinistra: spostati a destra in tempo.
bowling-lessons-hook = Passa a { $hook }, che perdona di più, quando nessun tasto di { $power } centra il pocket.
bowling-lessons-aim = L’olio devia ogni tiro quasi come il precedente: mira dal lato opposto all’errore.
bowling-lessons-spare = Per uno spare usa il { $straight } centrale, che l’olio non devia.
bowling-lessons-corner = Sul birillo 7 o 10 tira { $straight } un passo verso il centro, perché la pista pende verso i canali.
bowling-review-atRack = Frame { $frame }: probabilità di strike { PERCENT($chance) } con { $better }, { PERCENT($chosenChance) } con il tuo { $chosen }.
bowling-review-atPins =
    { $howMany ->
        [one] Frame { $frame }, in piedi il birillo { $pins }: probabilità { PERCENT($chance) } con { $better }, { PERCENT($chosenChance) } con il tuo { $chosen }.
       *[other] Frame { $frame }, in piedi i birilli { $pins }: probabilità { PERCENT($chance) } con { $better }, { PERCENT($chosenChance) } con il tuo { $chosen }.
    }
bowling-review-noLesson = Niente da correggere: nessun altro tasto era nettamente migliore.
bowling-review-goodLuck = La fortuna ha aggiunto circa **{ $points }** al tuo punteggio.
bowling-review-badLuck = La sfortuna ha tolto circa **{ $points }** al tuo punteggio.
bowling-review-labels-oil = Spinta olio
bowling-review-labels-left = Sinistra
bowling-review-labels-target = Bersaglio
bowling-review-labels-right = Destra
bowling-review-labels-example = Tiro citato
bowling-review-alt = Un grafico della spinta dell’olio durante la partita e di dove è arrivata ogni boccia.
bowling-verdicts-alone = Dieci frame giocati, con un totale di { $score }.
bowling-verdicts-won = Vittoria per { $score } a { $second } dopo dieci frame.
bowling-verdicts-tied = Pari a { $score } dopo dieci frame: vittoria condivisa.
bowling-verdicts-rollOff =
    { $through ->
        [one] Spareggio deciso: ne passa { $through }.
       *[other] Spareggio deciso: passano in { $through }.
    }
bowling-verdicts-nobodyLeft = Nessuno è rimasto fino alla fine.
bowling-alt-lane = I birilli e il segnapunti.
bowling-alt-opening = Dieci birilli in piedi.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, in piedi { $pins }.
bowling-costOfLeaving = Vale { $score } nella tua media, con { $pins } birilli per ogni frame non giocato.
bowling-stats-average =
    { $games ->
        [one] Media **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** su { $games } partita
       *[other] Media **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** su { $games } partite
    }
bowling-stats-scope = Con giornaliere e tornei
bowling-stats-high = Record **{ $score }**
bowling-stats-strikes = Strike { PERCENT($share) }
bowling-stats-spares = Spare { PERCENT($share) }
bowling-stats-latest = Ultime: { $scores }
bowling-stats-recent =
    { $games ->
        [one] Ultima partita, di ogni tipo
       *[other] Ultime { $games } partite, di ogni tipo
    }
bowling-stats-chartAverage = Media { $average }
bowling-stats-oldest = Prima
bowling-stats-newest = Ultima
bowling-stats-abandoned =
    { $games ->
        [one] { $games } partita abbandonata
       *[other] { $games } partite abbandonate
    }
bowling-command-description = Gioca dieci frame a bowling, in solitaria o con gli amici
bowling-command-opponent = Sfida un amico
bowling-command-mode = solo, group (una lobby fino a 8), computer o daily (un tentativo al giorno)
bowling-command-skill = Aggiunge una CPU, da 0 (sbaglia sempre) a 1 (sempre strike)
bowling-command-pattern = Allenati su un olio, fuori classifica: house (base), long (lungo), short (corto), patchy (a chiazze)

## daily

daily-needsServer = La pista giornaliera è una gara interna a un server: qui non si gioca.
daily-closed = Questa pista ha chiuso. La prossima apre { $time }.
daily-alreadyPlayed = Oggi hai già giocato. La prossima pista apre { $time }.
daily-result = 🎳 { $name } fa **{ $score }** nella giornaliera.
daily-standing =
    { $days ->
        [one] Per ora { $place }º su { $field } · serie: { $days } giorno
       *[other] Per ora { $place }º su { $field } · serie: { $days } giorni
    }
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Condividi
daily-alreadyShared = Hai già condiviso questo risultato.
daily-nothingToShare = Non hai risultati da condividere per quel giorno.
daily-overAverage = 📈 { $pins } sopra la media di { $average }
daily-underAverage = 📉 { $pins } sotto la media di { $average }
daily-onAverage = In linea con la media di { $average }
daily-nextToCatch = Ti precede in campionato: { $name } (+{ $pins })
daily-leadsLeague = 👑 Guidi il campionato del mese.
daily-splitMade = ✨ Chiuso lo split { $pins }!
daily-crossedMidnight = -# 🌙 Finita dopo mezzanotte: vale per il giorno d’inizio, { $day }.
daily-nothingToReview = Non hai finito la partita di quel giorno, quindi non c’è analisi.
daily-bowl = Gioca
daily-yesterday = 👑 Ieri: { $names } con **{ $score }**
daily-run =
    { $days ->
        [one] 📅 Serie del server: { $days } giorno
       *[other] 📅 Serie del server: { $days } giorni
    }
daily-nobodyYet = Ancora nessuno. Rompi il ghiaccio!
daily-nobody = Nessun punteggio.
daily-more =
    { $players ->
        [one] e un altro
       *[other] e altri { $players }
    }
daily-closes = -# Un tentativo a testa. Chiude { $time }.
daily-lastGames = -# Chiusa. Vale chi ha iniziato entro mezzanotte.
daily-finalTable = -# Esito finale
daily-moved = -# La scheda del giorno ora è in { $channel }.

## duel

duel-title = 🎳 Duello a bowling
duel-call = { $mentions } Tocca «Gioca ora» quando vuoi.
duel-rules = Ognuno gioca una partita intera in privato, sulla stessa pista. I punteggi restano nascosti finché non ci sono entrambi, e chi non finisce perde.
duel-solo = Vale come partita in solitaria.
duel-status-waiting = ⏳ { $name } deve giocare
duel-status-bowling = 🎳 { $name } sta giocando
duel-status-done = ✅ { $name } ha giocato
duel-status-unfinished = 🚪 { $name } non ha finito
duel-status-declined = 🚪 { $name } ha rifiutato
duel-status-absent = 🚪 { $name } non ha giocato
duel-isApart = Questa sfida si gioca separatamente, quindi quel tocco non conta. «Gioca ora» apre la tua partita.
duel-alreadyBowled = Hai già fatto la tua partita. La scheda mostrerà il risultato quando avrete finito entrambi.
duel-alreadyStarted = Hai già iniziato. «Gioca ora» riporta qui il tuo tabellone, dove con «Esci» ti arrendi.
duel-rematchIsOpen = La rivincita è già aperta. { $where }
duel-rivalGone = Chi giocava contro di te ha eliminato i propri dati. `/bowl` inizia una nuova partita.

## help

help-title = Skunk Alley
help-more =
    { "" }**Altro**
    - `/tournament` avvia un torneo
    - `/scorecard` conta una partita vera
    - `/stats` mostra i tuoi risultati
    - `/leaderboard` è la classifica
    - `/game` trova o chiude partite
    - `/settings` configura il server
    - `/privacy` mostra i tuoi dati
help-command = Come funzionano i giochi
help-rules = Regole
help-back = Indietro

## handicap

handicap-given = Handicap: { $bowlers }
handicap-included = Punteggi con handicap
handicap-level = Handicap pari: nessun bonus
handicap-levelNewcomer = Niente handicap: servono 3 partite
handicap-lobby = Con handicap
handicap-option = Dai birilli in più ai meno forti, in una sfida o in gruppo
handicap-needsPeople = Un `handicap` equilibra una partita tra persone. Indica un `opponent` o usa `mode:group`. La pista giornaliera ha sempre anche un vincitore con handicap.
handicap-name = Con handicap
handicap-own = Handicap **+{ $pins }**
handicap-none = L’handicap arriva dopo { $games } partite.
handicap-method = { PERCENT($share) } del divario tra il miglior quarto delle ultime { $games } partite e { $base }, al massimo { $most }. Scende subito e sale piano.
handicap-leader = 🎯 Con handicap: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Scratch: { $names } · **{ $total }**
handicap-standing = Con handicap { $total }: { $place }º su { $field }

## rivalry

rivalry-leads = ⚔️ Totale: { $name } avanti { $score }
rivalry-level = ⚔️ Totale: pari, { $score }
rivalry-closest = ⚔️ Rivale n. 1: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Le classifiche sono dei server. Qui funziona `/stats`.
leaderboard-allTime = Di sempre
leaderboard-periods-today = Oggi
leaderboard-periods-month = Questo mese
leaderboard-periods-last_month = Mese scorso
leaderboard-empty = Ancora nessuno in classifica.
leaderboard-page = Pagina { $page } di { $pages }
leaderboard-figures-average =
    { $games ->
        [one] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } in { $games } partita
       *[other] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } in { $games } partite
    }
leaderboard-figures-total =
    { $pins ->
        [one] { $pins } birillo
       *[other] { $pins } birilli
    } in { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } vinta
       *[other] { $wins } vinte
    } su { $games }
leaderboard-figures-score =
    { $score ->
        [one] { $score } birillo
       *[other] { $score } birilli
    }
leaderboard-figures-league =
    { $games ->
        [one] **{ $pins }** in { $games } partita, max { $best }
       *[other] **{ $pins }** in { $games } partite, max { $best }
    }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } titolo
       *[other] { $titles } titoli
    }
leaderboard-figures-season =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
leaderboard-rules-average =
    { $games ->
        [one] Per media, con almeno { $games } partita.
       *[other] Per media, con almeno { $games } partite.
    }
leaderboard-rules-total = Per birilli totali: ogni giorno conta.
leaderboard-rules-wins = Per vittorie contro persone.
leaderboard-rules-score = Un tentativo a testa sulla stessa pista.
leaderboard-rules-league = Per i { $games } migliori punteggi giornalieri di ognuno. A parità vince la partita singola più alta.
leaderboard-rules-titles = Per campionati mensili vinti.
leaderboard-rules-handicapDay = Per punteggio sulla pista giornaliera più handicap. L’handicap arriva dopo tre partite.
leaderboard-rules-handicapMonth = Per i { $games } migliori punteggi giornalieri di ognuno più handicap.
leaderboard-rules-season = Un punto per chi gioca un torneo da { $players } o più, e fino a { $first }, { $second } o { $third } in più per il podio. Conta solo il tuo migliore di ogni giorno.
leaderboard-champions = 🏆 Ultimi campioni: { $names }
leaderboard-tournaments = Tornei
leaderboard-own = 👉 { $name }: { $place }º posto, { $figures }
leaderboard-needsGames =
    { $games ->
        [one] 👉 { $name }: ancora { $games } partita per entrare
       *[other] 👉 { $name }: ancora { $games } partite per entrare
    }
leaderboard-unranked = 👉 { $name }: non ancora in classifica
leaderboard-command-description = Mostra i migliori giocatori di questo server
leaderboard-command-game = Quale gioco, il campionato mensile, la sua classifica con handicap o la stagione dei tornei
leaderboard-command-period = today (oggi), month (predefinito), last_month (mese scorso) o all (di sempre)

## league

league-name = Campionato
league-champions =
    { $champions ->
        [one] 👑 **{ $names } vince il titolo!**
       *[other] 👑 **{ $names } si dividono il titolo!**
    }
league-games =
    { $games ->
        [one] -# { $games } partita · max { $best }
       *[other] -# { $games } partite · max { $best }
    }
league-again = È iniziato un nuovo campionato. Contano i tuoi { $games } migliori punteggi giornalieri.

## privacy

privacy-title = I tuoi dati
privacy-stored =
    { "" }**Cosa conservo**
    Il tuo ID e i tuoi nomi Discord, le tue partite con server e canale, risultati, titoli, handicap e bilanci contro i rivali, la tua partecipazione a duelli e tornei, e i tuoi ultimi 200 round contro l’esperto di sasso, carta, forbici. Non posso leggere i tuoi messaggi.
privacy-kept =
    { "" }**Per quanto tempo**
    Una partita inattiva termina dopo { $idleDays ->
        [one] { $idleDays } giorno
       *[other] { $idleDays } giorni
    }, e le mosse di una partita finita vengono eliminate dopo { $finishedDays ->
        [one] { $finishedDays } giorno
       *[other] { $finishedDays } giorni
    }. Il resto rimane finché non lo elimini.
privacy-remains =
    { "" }**Cosa resta dopo l’eliminazione**
    I messaggi che ho pubblicato restano su Discord. I backup fatti per un aggiornamento o un ripristino vengono eliminati dopo { $backupDays ->
        [one] { $backupDays } giorno
       *[other] { $backupDays } giorni
    }.
privacy-contact =
    { "" }**Domande, correzioni e problemi**
    Il gestore di questo bot: { $contact }
privacy-contactUnknown =
    { "" }**Domande, correzioni e problemi**
    Chiedi a chi ha aggiunto questo bot.
privacy-export = Esporta i miei dati
privacy-delete = Elimina i miei dati
privacy-confirm = Elimina tutto
privacy-exported = Ecco i dati che conservo su di te.
privacy-gathering = C’è parecchio, lo sto raccogliendo. Il file arriva qui tra un attimo.
privacy-exportLimit =
    { $most ->
        [one] Puoi esportare i tuoi dati una volta all’ora. Riprova { $time }.
       *[other] Puoi esportare i tuoi dati { $most } volte all’ora. Riprova { $time }.
    }
privacy-deleteLimit =
    { $most ->
        [one] Non ho eliminato nulla: puoi eliminare i tuoi dati una volta all’ora. Riprova { $time }.
       *[other] Non ho eliminato nulla: puoi eliminare i tuoi dati { $most } volte all’ora. Riprova { $time }.
    }
privacy-reallyDelete = Eliminare i tuoi risultati, i nomi, le partite in corso e ciò che l’esperto ricorda, in tutti i server? Non si può annullare.
privacy-deleted = I tuoi dati sono stati eliminati.
privacy-command = Vedi, esporta o elimina ciò che è salvato su di te
privacy-traces = Se i nuovi backup falliscono, l’ultimo valido resta più a lungo. Perché l’eliminazione non dia un secondo tentativo, conservo pochi dati sotto un hash con chiave del tuo ID, senza il tuo nome.
privacy-ownBackups = I backup propri del gestore restano.
privacy-dailyBackups =
    { $days ->
        [one] I miei backup giornalieri conservano i dati eliminati fino a { $days } giorno, e quelli del gestore restano.
       *[other] I miei backup giornalieri conservano i dati eliminati fino a { $days } giorni, e quelli del gestore restano.
    }

## rps

rps-help =
    Si sceglie in segreto. Vince chi arriva prima a due round.
    - `/rps` sfida la CPU
    - `opponent` sfida un amico
    - `weapons:5` con lucertola e Spock
    - `level:expert` studia come giochi
rps-title = Sasso, carta, forbici
rps-rules =
    Si sceglie in segreto, e i round pari si rigiocano.
    Vince chi arriva prima a { $wins } round.
rps-weapons-rock = Sasso
rps-weapons-paper = Carta
rps-weapons-scissors = Forbici
rps-weapons-lizard = Lucertola
rps-weapons-spock = Spock
rps-weapons-fire = Fuoco
rps-weapons-water = Acqua
rps-weapons-air = Aria
rps-weapons-sponge = Spugna
rps-beats-rock = Sasso batte
rps-beats-paper = Carta batte
rps-beats-scissors = Forbici battono
rps-beats-lizard = Lucertola batte
rps-beats-spock = Spock batte
rps-beats-fire = Fuoco batte
rps-beats-water = Acqua batte
rps-beats-air = Aria batte
rps-beats-sponge = Spugna batte
rps-victories-rock-scissors = Sasso rompe forbici
rps-victories-rock-lizard = Sasso pesta lucertola
rps-victories-rock-fire = Sasso soffoca fuoco
rps-victories-rock-sponge = Sasso pressa spugna
rps-victories-paper-rock = Carta copre sasso
rps-victories-paper-spock = Carta smentisce Spock
rps-victories-paper-air = Carta agita aria
rps-victories-paper-water = Carta naviga su acqua
rps-victories-scissors-paper = Forbici tagliano carta
rps-victories-scissors-lizard = Forbici mozzano lucertola
rps-victories-scissors-sponge = Forbici tagliano spugna
rps-victories-scissors-air = Forbici fendono aria
rps-victories-lizard-paper = Lucertola mangia carta
rps-victories-lizard-spock = Lucertola avvelena Spock
rps-victories-spock-rock = Spock vaporizza sasso
rps-victories-spock-scissors = Spock spacca forbici
rps-victories-fire-paper = Fuoco brucia carta
rps-victories-fire-scissors = Fuoco fonde forbici
rps-victories-fire-sponge = Fuoco brucia spugna
rps-victories-water-rock = Acqua erode sasso
rps-victories-water-scissors = Acqua ossida forbici
rps-victories-water-fire = Acqua spegne fuoco
rps-victories-air-rock = Aria logora sasso
rps-victories-air-fire = Aria spegne fuoco
rps-victories-air-water = Aria asciuga acqua
rps-victories-sponge-paper = Spugna bagna carta
rps-victories-sponge-water = Spugna assorbe acqua
rps-victories-sponge-air = Spugna cattura aria
rps-progress = Round { $round } · si vince a { $wins }
rps-levels-easy = 🤖 Livello CPU: facile
rps-levels-normal = 🤖 Livello CPU: normale
rps-levels-expert = 🤖 Livello CPU: esperto
rps-prompt = Scegli un’arma. Resta segreta.
rps-picture-round = Round
rps-picture-score = Punti
rps-picture-key = Chi batte chi
rps-alt-opening = { $one } e { $other } alzano il pugno. Siamo 0–0.
rps-alt-round = Round { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Siamo { $score }.
rps-versus = **{ $one }** vs **{ $other }**
rps-draw = Pari: si rigioca.
rps-bothPicked = { $weapon } per entrambi
rps-point = Punto a **{ $name }**!
rps-roundsKey = I round, con a sinistra arma e punti di { $name }:
rps-tryExpert = 🔍 L’esperto studia come giochi.
rps-greeting-easy = La CPU facile ha un’abitudine. La scopri?
rps-greeting-expert = L’esperto studia come giochi, ma non vede la tua scelta.
rps-greeting-remembers =
    { $rounds ->
        [one] L’esperto ricorda il tuo ultimo round.
       *[other] L’esperto ricorda i tuoi ultimi { $rounds } round.
    }
rps-verdict-wins =
    { $rounds ->
        [one] Ha vinto un round.
       *[other] Ha vinto { $rounds } round.
    }
rps-verdict-limit = In testa al limite di { $rounds } round.
rps-verdict-level = Punteggio pari al limite di { $rounds } round.
rps-verdict-forfeit = **{ $name }** ha dato forfait.
rps-verdict-abandoned = Nessuno ha finito l’incontro.
rps-habit =
    { $times ->
        [one] 🧠 { $sentence } L’esperto l’ha visto { $times } volta su { $chances }.
       *[other] 🧠 { $sentence } L’esperto l’ha visto { $times } volte su { $chances }.
    }
rps-hunch = 🔍 L’esperto ha un sospetto: { $sentence } Siamo a { $times } su { $chances }, forse per caso. Rigioca per scoprirlo.
rps-noHabit = 🔍 L’esperto non ha notato abitudini in { $rounds } round. Rigioca: ti tiene d’occhio.
rps-favourite = **{ $name }** ha un debole: { $weapon }.
rps-reflexes-repeats = **{ $name }** ama ripetere la stessa arma.
rps-reflexes-switches = **{ $name }** ama cambiare arma a ogni round.
rps-reflexes-staysAfterWin = **{ $name }** tende a tenere l’arma che ha vinto.
rps-reflexes-switchesAfterLoss = **{ $name }** tende a mollare l’arma che ha perso.
rps-reflexes-climbs = **{ $name }** spesso gioca ciò che batte la sua ultima arma.
rps-reflexes-descends = **{ $name }** sceglie spesso l’arma battuta dalla sua ultima.
rps-reflexes-copies = **{ $name }** tende a copiare l’ultima arma della CPU.
rps-reflexes-counters = **{ $name }** spesso gioca ciò che batte l’ultima arma della CPU.
rps-command-description = Gioca a sasso, carta, forbici contro un amico o la CPU
rps-command-opponent = Sfida un amico
rps-command-mode = computer, open (gioca con te chi sceglie per primo) o watch (due CPU)
rps-command-wins = Round da vincere (predefinito: 2)
rps-command-weapons = 3, 5 (con lucertola e Spock) o 7

## scorecard

scorecard-title = Segnapunti
scorecard-final = Punteggio finale: **{ $score }**
scorecard-unfinished =
    Punteggio finora: **{ $score }**
    Massimo possibile: **{ $best }**
scorecard-totalDiffers = La riga indica un totale di { $stated }, ma i tiri danno { $total }.
scorecard-soFarLabel = Parziale
scorecard-finalLabel = Totale finale
scorecard-bestLabel = Max possibile { $best }
scorecard-alt = Un segnapunti che riporta { $line }, per un punteggio di { $score }.
scorecard-errors-notRolls = I tiri devono essere un elenco di birilli abbattuti.
scorecard-errors-notText = La riga dei punti deve essere un testo.
scorecard-errors-notSkill = L’abilità deve essere un numero da 0 a 1.
scorecard-errors-notRandom = La fonte di casualità deve dare numeri da 0 fino a 1.
scorecard-errors-empty = In quella riga non ci sono tiri. Prova qualcosa come `X 7/ 9- 81`.
scorecard-errors-tooLong =
    { $most ->
        [one] Una riga di punti può avere al massimo { $most } carattere.
       *[other] Una riga di punti può avere al massimo { $most } caratteri.
    }
scorecard-errors-unfinished = La partita non è finita: si ferma al frame { $frame }.
scorecard-errors-gameOver = La partita finisce con il frame { $frame }, ma seguono altri tiri. Scrivi un totale come `= 167` e chiudi un nome con i due punti.
scorecard-errors-earlySpare = Frame { $frame }: uno spare deve seguire un primo tiro, come in `7/`.
scorecard-errors-lateStrike = Frame { $frame }: un secondo tiro non può essere uno strike. Scrivi `7/` per uno spare, o `7-` se il secondo tiro è andato a vuoto.
scorecard-errors-notPins = Frame { $frame }: { $found } non è un numero di birilli da 0 a 10. Scrivi un frame come `7 2` e un totale come `= 167`, e togli le altre colonne.
scorecard-errors-unknownMark = Frame { $frame }: «{ $found }» non è un simbolo del bowling. Usa il numero di birilli, `X`, `/`, `-`, `F` o `G`.
scorecard-errors-acrossFrames = Frame { $frame }: «{ $found }» sconfina nel frame successivo. Cerca un tiro in meno o in più e separa i frame: `72` per un sette e un due, `7-` per un sette e un tiro a vuoto.
scorecard-errors-missingBall = Al frame { $frame } manca un tiro. Aggiungi il secondo: `{ $first }-` per un tiro a vuoto, `{ $first }/` per uno spare, o il numero di birilli.
scorecard-errors-otherColumns = La riga ha { $stated } prima dei tiri, ma nessuna sua partita intera dà quel punteggio. Lascia solo il nome e i tiri, come in `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } sembra un totale, ma al segnapunti servono i tiri, come in `X 7/ 9- 81`. Per un solo frame, separa i tiri: `7 2`.
scorecard-errors-runningTotal = Frame { $frame }: il parziale indicato è { $stated }, ma i tiri danno { $total }. Correggilo, o togli i parziali.
scorecard-errors-tooManyPins =
    { $pins ->
        [one] Frame { $frame }: non può cadere { $pins } birillo con solo { $standing } in piedi. Uno spare si scrive `{ $first }/`.
       *[other] Frame { $frame }: non possono cadere { $pins } birilli con solo { $standing } in piedi. Uno spare si scrive `{ $first }/`.
    }
scorecard-errors-ambiguous =
    Frame { $frame }: `10` si può leggere in due modi.
    Come strike: `{ $asStrike }`
    Come un uno e un tiro a vuoto: `{ $asOneAndMiss }`
    Scrivi `X` o `1-` al suo posto, o copia la riga che intendevi.
scorecard-errors-doubts-dash = Frame { $frame }: un trattino può essere un tiro a vuoto o separare due tiri.
scorecard-errors-doubts-longDash = Frame { $frame }: un trattino lungo può valere uno o due tiri a vuoto.
scorecard-errors-doubts-padding = Frame { $frame }: ciò che segue lo strike può essere un tiro a vuoto o solo riempire la casella.
scorecard-errors-doubts-name = Frame { $frame }: non è chiaro dove finisce il nome. Fallo seguire dai due punti.
scorecard-errors-doubts-columns = Frame { $frame }: non è chiaro quali celle siano tiri.
scorecard-errors-eitherLine =
    O così: `{ $one }`
    O così: `{ $other }`
    Copia la riga che intendevi.
scorecard-command-description = Calcola i punti di una vera partita a bowling, o inventane una
scorecard-command-rolls = Simboli o numeri di birilli, come X 7/ 9- X o 10 7 3 9 0
scorecard-command-skill = Inventa una partita, da 0 (sbaglia sempre) a 1 (sempre strike)

## settings

settings-title = Impostazioni del server
settings-language = **Lingua:** { $language }
settings-automatic = automatica
settings-timezone =
    { "" }**Fuso orario:** { $zone }
    -# Il prossimo giorno inizia { $time }.
settings-turnSeconds =
    { $seconds ->
        [one] **Tempo per mossa:** { $seconds } secondo
       *[other] **Tempo per mossa:** { $seconds } secondi
    }
settings-boards = **Tabelloni:** { $style }
settings-styles-animated = animati
settings-styles-still = immagini fisse
settings-styles-text = solo testo
settings-dailyChannel = **Scheda del giorno:** { $channel }
settings-noChannel = disattivata
settings-hiddenPlayers = **Giocatori nascosti:** { $players }
settings-howTo = -# Cambiane una con la sua opzione, come in `/settings timezone:Berlin`, o ripristinala con `default`.
settings-saved = ✅ Salvato. Le partite in corso mantengono le loro impostazioni.
settings-hidden = ✅ { $name } non compare più in classifiche, schede e immagini. Per annullare usa `show_player`.
settings-shown = ✅ { $name } è di nuovo visibile.
settings-needsServer = Le impostazioni sono dei server.
settings-needsManageServer = Le impostazioni sono per chi ha «Gestire il server».
posting-notMember = Non sono membro di questo server, quindi non posso scrivere di mia iniziativa. Chiedi a un moderatore di aggiungermi come bot.
posting-lacks = Non posso scrivere in { $channel }. Lì mi manca: { $permissions }.
posting-either = Non posso scrivere in { $channel }. Se qui sono installati solo i miei comandi, chiedi a un moderatore di aggiungermi come bot. Se sono già membro, lì ho bisogno di { $permissions }.
settings-permissions-viewChannel = «Visualizzare il canale»
settings-permissions-sendMessages = «Inviare messaggi»
settings-permissions-sendMessagesInThreads = «Inviare messaggi nei thread»
settings-permissions-embedLinks = «Incorporare i link»
settings-permissions-attachFiles = «Allegare file»
settings-unknownLanguage = «{ $typed }» non è tra le mie lingue. Inizia a scriverne il nome e scegli un suggerimento.
settings-unknownZone = Non conosco un fuso orario chiamato «{ $typed }». Scrivi una grande città vicina e scegli un suggerimento, come `Europe/Berlin`.
settings-whichZone = «{ $typed }» non indica un solo fuso orario. Intendevi uno di questi? { $zones }
settings-unknownPlayer = Qui non conosco nessuno di nome «{ $typed }». Scegli un suggerimento o incolla il suo ID utente.
settings-severalPlayers = Più persone si chiamano «{ $typed }». Scegli un suggerimento o incolla l’ID utente.
settings-notHidden = { $name } è già visibile.
settings-command-description = Mostra o cambia le impostazioni di questo server
settings-command-language = La lingua di tabelloni e schede condivisi
settings-command-timezone = Quando iniziano giorni e mesi: scrivi una città
settings-command-turnSeconds = Secondi per ogni mossa in una partita con altre persone
settings-command-boards = animated (animati, predefinito), still (immagini fisse) o text (solo testo)
settings-command-dailyChannel = Dove pubblicare la scheda del giorno: un canale, un thread o un post di un forum
settings-command-hidePlayer = Togli qualcuno da classifiche, schede e immagini: un nome o un ID utente
settings-command-showPlayer = Mostra di nuovo un giocatore nascosto
settings-command-default = Riporta un’impostazione al valore predefinito

## skunk

skunk-help =
    Tira due dadi finché osi, poi fermati e incassa. Un 1 ti toglie i punti del turno, due 1 tutto il punteggio.
    - `/skunk` apre un tavolo da 5 round
    - `opponent:` sfida un amico
    - `computers:1` inizia subito
    - `mode:race` arriva a 100
    - `mode:party` ha 50 posti
skunk-title-classic = Skunk
skunk-title-race = Skunk a 100
skunk-title-party = Skunk party
skunk-round = { $title } · round { $round } di { $rounds }
skunk-raceRound = { $title } · round { $round }
skunk-rules =
    Tira due dadi finché osi, poi fermati per incassare i punti.
    Un 1, lo skunk, azzera il turno. Un doppio 1 azzera tutto.
skunk-modes-classic-label = Classica
skunk-modes-classic-rule = **Classica:** cinque turni a testa. Vince chi fa di più o arriva a 100.
skunk-modes-race-label = Corsa
skunk-modes-race-rule = **Corsa:** round illimitati. Vince chi arriva a 100.
skunk-modes-party-label = Party
skunk-modes-party-rule = **Party:** cinque round a dadi comuni. Vince chi fa di più.
skunk-suggestParty = 💡 **Party** è molto più rapida.
skunk-levels-easy = 🤖 Livello CPU: facile
skunk-levels-normal = 🤖 Livello CPU: normale
skunk-levels-expert = 🤖 Livello CPU: esperto
skunk-roll = Tira
skunk-hold = Stop
skunk-more =
    { $players ->
        [one] … e un altro, in Dettagli
       *[other] … e altri { $players }, in Dettagli
    }
skunk-players = { $players } giocatori
skunk-news-rolling =
    { $players ->
        [1] **{ $name }** rischia **{ $points }**
       *[other] In { $players } rischiano **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** incassa **{ $points }**
       *[other] In { $players } incassano **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Tempo! **{ $name }** incassa **{ $points }**
       *[other] Tempo! In { $players } incassano **{ $points }**
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! Niente per **{ $name }**
               *[other] Skunk! **{ $name }** perde **{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunk per { $players } giocatori!
               *[other] Skunk! In { $players } perdono **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Doppio 1 per **{ $name }**
               *[other] Doppio 1! **{ $name }** perde **{ $points }**
            }
       *[other]
            { $points ->
                [0] Doppio 1 per { $players } giocatori
               *[other] Doppio 1! In { $players } perdono **{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** rischiava **{ $points }**
       *[other] In { $players } rischiavano **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] Tempo! Stop per **{ $name }**
       *[other] Tempo! Stop per { $players } giocatori
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Turno top: { $points }, di **{ $name }**
       *[other] ⭐ Turno top: { $points } ({ $players } volte)
    }
skunk-seatsDrawn = Si sorteggia chi inizia.
skunk-opening = **Tira** finché osi, poi **Stop** per incassare i punti.
skunk-advice-first =
    { $players ->
        [1] Tocca a **{ $name }**.
       *[other] Tocca a { $players } giocatori.
    }
skunk-advice-choose = **Stop** incassa { $points }. **Tira** ne aggiunge, se non esce un 1.
skunk-advice-own = **Stop** incassa i punti. **Tira** ne aggiunge, se non esce un 1.
skunk-key-rounds = `+` in gioco · `x` skunk · `XX` doppio 1 · `()` persi
skunk-key-race = `=` sicuri · `+` in gioco · `x` skunk · `XX` doppio 1
skunk-legend-safe = Tutto ok: somma i punti
skunk-legend-skunk = Un 1: turno a zero
skunk-legend-snakeEyes = Due 1: perdi tutto
skunk-felt-rolling = in gioco
skunk-felt-held = incassati
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = Doppio 1!
skunk-felt-cutShort = non incassati
skunk-felt-winner =
    { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }
skunk-total = Totale
skunk-alt-dice = I dadi mostrano { $roll }.
skunk-alt-card = Il segnapunti. { $scores }.
skunk-sharedDice = Dadi comuni: si sceglie insieme
skunk-odds = Skunk { PERCENT($skunk) }, doppio 1 { PERCENT($snakeEyes) }
skunk-playoff-title = { $title } · spareggio
skunk-playoff-tied = Pari a { $score }! Decidono i dadi.
skunk-playoff-tiedAgain = Ancora pari! Un altro turno.
skunk-playoff-rule = Dadi propri: vince chi fa di più
skunk-verdict-target = Ha raggiunto prima i 100, con { $score }.
skunk-verdict-highest = Il punteggio più alto in cinque round: { $score }.
skunk-verdict-bestWhoStayed = Il miglior punteggio tra i rimasti: { $score }.
skunk-verdict-tie = Pari a { $score }, e a parità perde chi tira prima.
skunk-verdict-shared = Pari a { $score } dopo cinque round.
skunk-verdict-playoff = Ha vinto lo spareggio dopo il pari a { $score }.
skunk-verdict-forfeit = Al tavolo non c’è nessun altro.
skunk-verdict-abandoned = Al tavolo non resta nessuno.
skunk-luck =
    💨 { $skunks } skunk in { $rolls ->
        [one] { $rolls } tiro
       *[other] { $rolls } tiri
    }, doppi 1 compresi. Attesi con dadi onesti: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
skunk-details-score =
    { $score ->
        [one] { $name }: { $score } punto
       *[other] { $name }: { $score } punti
    }
skunk-details-place = { $place }º posto su { $players }
skunk-details-left = fuori
skunk-details-won = vince
skunk-details-hasDice = di turno
skunk-details-round = Round { $round }:
skunk-details-playoffRound = Spareggio { $round }:
skunk-details-turn-rolling = { $points } in gioco
skunk-details-turn-held = incassa { $points }
skunk-details-turn-clock = tempo scaduto, incassa { $points }
skunk-details-turn-skunk = skunk, perde { $lost }
skunk-details-turn-snakeEyes = doppio 1, perde { $lost }
skunk-details-turn-cutShort = interrotto, con { $points } in gioco
skunk-details-earlier =
    { $turns ->
        [one] { $turns } turno precedente non è elencato.
       *[other] { $turns } turni precedenti non sono elencati.
    }
skunk-details-latest = Gli ultimi tiri.
skunk-details-roundsKey = Tra parentesi, l’incasso degli ultimi turni.
skunk-timeout-held = Ho scelto Stop per te, incassando { $points }.
skunk-timeout-rolled = Un turno inizia con un tiro: ho fatto { $roll } per te e mi sono fermato a { $points }.
skunk-timeout-bust = Un turno inizia con un tiro, quindi ho tirato per te: { $roll }, e con un 1 non si fanno punti.
skunk-timeout-wiped = Un turno inizia con un tiro, quindi ho tirato per te: doppio 1, e addio ai tuoi { $points } punti.
skunk-timeout-nothing = Il tuo turno non ha dato punti.
skunk-notDue-held = Hai scelto Stop e incassato { $points }.
skunk-notDue-clock = Tempo scaduto: è scattato lo Stop e hai incassato { $points }.
skunk-notDue-bust = Hai fatto un 1, e il tuo turno è finito.
skunk-notDue-nextRound = Rientri all’inizio del prossimo round.
skunk-notDue-othersFinish = Gli altri stanno ancora tirando.
skunk-notDue-notInPlayoff = Allo spareggio va solo chi è in testa a pari punti.
skunk-review-title = Skunk · analisi
skunk-review-chance = Probabilità di vittoria
skunk-review-rounds = Round
skunk-review-alt = Un grafico della tua probabilità di vittoria, tiro per tiro. Le cifre sono nel testo.
skunk-review-start = All’inizio: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Dopo il round { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = Alla fine: { PERCENT($chance, digits: 1) }
skunk-review-range = In partita il massimo è stato { PERCENT($high, digits: 1) } nel round { $highRound }, il minimo { PERCENT($low, digits: 1) } nel round { $lowRound }.
skunk-review-costliest = La scelta più costosa
skunk-review-choice-roll = Nel round { $round }, a { $score }–{ $rival }, **hai tirato** con { $atRisk } in gioco.
skunk-review-choice-hold = Nel round { $round }, a { $score }–{ $rival }, **hai scelto Stop** con { $atRisk } in gioco.
skunk-review-choice-clock = Nel round { $round }, a { $score }–{ $rival }, **il tempo ti ha imposto lo Stop** con { $atRisk } in gioco.
skunk-review-instead = Da lì, le partite vinte sono { PERCENT($roll, digits: 1) } con Tira e { PERCENT($hold, digits: 1) } con Stop.
skunk-review-tally = Scelte pari alla migliore: { $good } su { $choices }.
skunk-review-flawless = ✨ Ogni tuo Tira e Stop era la scelta migliore. Il resto l’hanno fatto i dadi.
skunk-review-noChoice = Non hai mai scelto tra Tira e Stop.
skunk-review-method = Le probabilità sono esatte, se entrambi giocano al meglio.
skunk-hint-roll = 🎲 L’esperto **tirerebbe**.
skunk-hint-hold = ✋ L’esperto **si fermerebbe**.
skunk-hint-chances = Se entrambi giocate al meglio, la tua probabilità di vincere è { PERCENT($roll, digits: 1) } se tiri e { PERCENT($hold, digits: 1) } se ti fermi.
skunk-hint-firstRoll = Un turno inizia con un tiro. Se entrambi giocate al meglio, da qui la tua probabilità di vincere è { PERCENT($roll, digits: 1) }.
skunk-command-description = Sfida la sorte con due dadi
skunk-command-opponent = Sfida un amico
skunk-command-mode = classic (cinque round), race (si arriva a 100) o party (dadi comuni, fino a 50)
skunk-command-computers = Inizia subito contro questo numero di CPU

## stats

stats-title = Risultati in questo server
stats-titleElsewhere = Risultati fuori dai server
stats-none = Ancora nessuna partita finita.
stats-bot = I bot non hanno statistiche.
stats-onlyOwn = Fuori da un server puoi vedere solo i tuoi risultati.
stats-record =
    { $wins ->
        [one] { $wins } vinta
       *[other] { $wins } vinte
    }, { $losses ->
        [one] { $losses } persa
       *[other] { $losses } perse
    }
stats-people = Contro persone: { $record }
stats-computers = Contro la CPU: { $record }
stats-streak = Vittorie di fila { $now }, record { $best }
stats-leagues =
    { $titles ->
        [one] 👑 { $titles } campionato vinto: { $months }
       *[other] 👑 { $titles } campionati vinti: { $months }
    }
stats-handicaps =
    { $titles ->
        [one] 🎯 { $titles } titolo con handicap: { $months }
       *[other] 🎯 { $titles } titoli con handicap: { $months }
    }
stats-tournaments =
    { $titles ->
        [one] 🏆 { $titles } torneo vinto: { $games }
       *[other] 🏆 { $titles } tornei vinti: { $games }
    }
stats-dailyStreak = 🔥 Giorni di fila: { $days }
stats-command-description = Mostra i risultati di un giocatore in questo server
stats-command-player = Di chi (se non lo indichi, i tuoi)

## tournament

tournament-titles-bowling = Torneo di bowling
tournament-titles-rps = Torneo di sasso, carta, forbici
tournament-titles-skunk = Torneo di Skunk
tournament-formats-bowling = Tutti hanno { $minutes } minuti per una partita sulla stessa pista. I primi { $finalists } giocano la finale dal vivo.
tournament-formats-rps = Sasso, carta, forbici a eliminazione diretta: si vince a { $wins }, in finale a { $finalWins }.
tournament-formats-skunk = Un unico Skunk party per tutti. In caso di parità in testa, spareggio.
tournament-field =
    { $players ->
        [one] { $players } giocatore
       *[other] { $players } giocatori
    }
tournament-buttons-bowl = Gioca
tournament-buttons-manage = Gestisci
tournament-buttons-callOff = Annulla torneo
tournament-buttons-again = Rigioca
tournament-buttons-setStart = Fissa l’inizio
tournament-buttons-stopRepeating = Non ripetere
tournament-buttons-claim = Prendi il titolo
tournament-rounds-qualifier = Qualificazioni
tournament-rounds-of = Top { $players }
tournament-rounds-quarter = Quarti
tournament-rounds-semi = Semifinali
tournament-rounds-final = Finale
tournament-rounds-forPlaces = Spareggio per la finale
tournament-rounds-forTitle = Spareggio per il titolo
tournament-card-empty = Ancora nessuno. Tocca Entra!
tournament-card-startedBy = Si parte quando { $name } tocca Inizia.
tournament-card-startsAt = ⏰ Inizio: { $date } ({ $time })
tournament-card-weekly = 🔁 Ogni settimana a quest’ora
tournament-card-weeklyMixed = 🔁 Ogni settimana, giochi a rotazione
tournament-card-organiser = -# Organizzato da { $name }
tournament-card-bowling = 🎳 In pista: { $names }
tournament-card-yetToBowl = ⏳ Aspettiamo { $names }
tournament-card-stillIn = { $players } in gara
tournament-card-underWay =
    { $players ->
        [one] 🎲 In corso, con { $players } giocatore.
       *[other] 🎲 In corso, con { $players } giocatori.
    }
tournament-card-more =
    { $others ->
        [one] e un altro
       *[other] e altri { $others }
    }
tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }** batte { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** a tavolino contro { $loser }
tournament-bracket-lead = **{ $winner }** era in vantaggio su { $loser } all’interruzione
tournament-bracket-seed = **{ $winner }** passa per sorteggio contro { $loser }
tournament-bracket-bye = { $name } passa senza giocare
tournament-bracket-free = bye
tournament-bracket-playing = In corso
tournament-bracket-alt = Il tabellone del torneo. In Dettagli c’è come testo.
tournament-details-podium = Podio
tournament-details-entrants = Iscritti
tournament-details-bowling = Ora in pista
tournament-details-yetToBowl = Devono giocare
tournament-news-started = 🏆 **{ $title }**: si comincia!
tournament-news-firstStep-bowling = Tocca «Gioca» per la tua qualificazione.
tournament-news-firstStep-rps = Ti menziono quando tocca al tuo incontro.
tournament-news-firstStep-skunk = I dadi sono qui sotto.
tournament-news-lastCall = ⏰ Aspettano tutti te. Se non giochi, le qualificazioni chiudono { $time }.
tournament-news-forPlaces = 🎳 Parità sull’ultimo posto utile! Uno spareggio decide chi va in finale.
tournament-news-final = 🎳 Le qualificazioni sono finite. Ecco la finale!
tournament-news-forTitle = 🎳 Finale in parità! Uno spareggio assegna il titolo.
tournament-news-through = Avanti: { $names }
tournament-news-missed = Sarà per la prossima, grazie di aver giocato: { $mentions }
tournament-news-lead = { $mention } Nessuno ha finito il tuo incontro. Eri in vantaggio, quindi vai avanti nel torneo.
tournament-news-seed = { $mention } Nessuno ha finito il tuo incontro. Eravate pari e tu eri più in alto nel sorteggio, quindi vai avanti nel torneo.
tournament-news-claim = { $mention } Se ne sono andati tutti! Il titolo è tuo, se lo prendi. Il tempo scade { $time }.
tournament-news-champion = 🎉 { $mention } vince il torneo!
tournament-news-peteredOut = Dopo { $weeks } settimane deserte, la serata settimanale è stata interrotta.
tournament-calledOff-cancelled = Annullato dall’organizzatore o da un moderatore.
tournament-calledOff-tooFew = Annullato: c’erano meno di due iscritti.
tournament-calledOff-neverStarted = Annullato: nessuno l’ha avviato entro un giorno.
tournament-calledOff-nobodyPlayed = Annullato senza campione: nessuno dei rimasti in gara aveva fatto una mossa.
tournament-calledOff-unreachable = Annullato: non potevo più scrivere in questo canale.
tournament-calledOff-stopped = Annullato: la partita decisiva è stata fermata.
tournament-prompts-quit = Vuoi uscire dal torneo? Abbandoni l’eventuale partita in corso e non potrai rientrare.
tournament-prompts-stop = Annullare il torneo per tutti? Le partite in corso si fermano e non c’è nessun campione.
tournament-prompts-manage = Cosa vuoi cambiare? Chi rimuovi non potrà rientrare.
tournament-prompts-start = Scegli giorno e ora. Tutti gli iscritti restano.
tournament-prompts-thisWeekOnly = Le settimane successive mantengono il solito orario.
tournament-prompts-stopsWeekly = Finisce anche la serata settimanale.
tournament-prompts-lastWeek = Questo torneo si fa, ed è l’ultimo.
tournament-prompts-removed = Ho rimosso { $name } dal torneo.
tournament-prompts-claimed = Il titolo è stato assegnato.
tournament-refusal-needsServer = Per un torneo serve il canale di un server, perché devo pubblicare io i tabelloni.
tournament-refusal-oneAtATime = Questo canale ha già un torneo, e se ne fa uno alla volta.
tournament-refusal-weeklyForModerators = Una serata settimanale la crea chi ha «Gestire i messaggi». Togli `repeat` per un torneo singolo.
tournament-refusal-weeklyNeedsStart = Per una serata settimanale servono giorno e ora, come in `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` cambia gioco ogni settimana, quindi richiede `repeat:weekly`.
tournament-refusal-tooMany = Stai già organizzando { $most } tornei in questo server, il massimo. Annullane uno da «Gestisci», o aspetta che finisca.
tournament-refusal-referee = Hai rimosso un giocatore da questo torneo, quindi non puoi giocarci.
tournament-refusal-longName = Quel `name` è troppo lungo: al massimo { $most } caratteri.
tournament-refusal-full = Il torneo è pieno: accetta { $most } giocatori.
tournament-refusal-closed = Il torneo è iniziato e le iscrizioni sono chiuse.
tournament-refusal-over = Questo torneo è finito.
tournament-refusal-removed = Ti hanno rimosso da questo torneo.
tournament-refusal-out = Sei fuori da questo torneo.
tournament-refusal-notIn = Non hai più partite in questo torneo, quindi non c’è nulla da lasciare.
tournament-refusal-notEntered = { $name } non è in questo torneo.
tournament-refusal-notOrganiser = Lo decide l’organizzatore, o chi ha «Gestire i messaggi».
tournament-refusal-tooFew = Servono almeno due giocatori. Per giocare anche tu, tocca «Entra».
tournament-refusal-qualifierOver = Le qualificazioni sono finite.
tournament-refusal-bowled = Hai giocato la tua qualificazione. Ti dirò se vai in finale.
tournament-doubts-unreadable = Non ci trovo un orario. Prova `20:00`, `Fri 8pm` o `in 30 min`.
tournament-doubts-past = Quell’orario è già passato.
tournament-doubts-tooFar = È troppo in là: un torneo deve iniziare entro { $days } giorni.
tournament-doubts-which = Quando deve iniziare? Tocca un orario, o riscrivi il comando.
tournament-readIn = -# Gli orari sono nel fuso del server, { $zone }, che si cambia con `/settings`.
tournament-command-description = Organizza un torneo: tanti in gara, un solo campione
tournament-command-game = A cosa si gioca (predefinito: bowling). Nelle serate settimanali, mixed alterna i giochi
tournament-command-name = Un nome, come Coppa del venerdì
tournament-command-starts = Quando: 20:00, venerdì 20:00, tra 30 minuti (altrimenti, quando tocchi «Inizia»)
tournament-command-repeat = Ripetilo ogni settimana a quest’ora (per i moderatori)
