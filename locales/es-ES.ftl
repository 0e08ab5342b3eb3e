### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Bolos
kinds-daily = Pista del día
kinds-rps = Piedra, papel o tijera
kinds-skunk = Skunk

## names

names-computer = CPU
names-computerTag = CPU
names-anyone = Alguien
names-deleted = Jugador borrado
names-others = { $others } más
names-hidden = Jugador oculto

## buttons

buttons-join = Unirse
buttons-leave = Salir
buttons-start = Empezar
buttons-addComputer = Añadir CPU
buttons-removeComputer = Quitar CPU
buttons-decline = Rechazar
buttons-accept = Aceptar
buttons-rematch = Revancha
buttons-hint = Consejo
buttons-bottom = Bajar
buttons-bringBack = Recuperarla
buttons-giveUp = Abandonarla
buttons-friends = Con amigos
buttons-computer = Contra la CPU
buttons-challenge = O reta a alguien…
buttons-previous = Anterior
buttons-next = Siguiente
buttons-cancel = Volver
buttons-details = Detalles
buttons-review = Análisis
buttons-apart = Jugar ya
buttons-together = A la vez
buttons-kick = Quitar a…

## lobby

lobby-seated = Jugadores: { $seated } de { $most }
lobby-host = { $name } (organiza)
lobby-alone = ¿No hay nadie? Pulsa Empezar y juega contra la CPU.
lobby-rematchCall = { $mentions } ¿Revancha? Pulsa «Unirse».

## board

challenge-call = { $mention }, ¡{ $name } te reta!
challenge-apart = **Jugar ya**: tu propia pista, al instante. Los puntos se comparan cuando terminen las dos partidas.
challenge-together =
    { $minutes ->
        [one] **A la vez**: un tablero en vivo, si ambos lo pulsan antes de { $minutes } minuto.
       *[other] **A la vez**: un tablero en vivo, si ambos lo pulsan antes de { $minutes } minutos.
    }
challenge-ready = ✋ { $name } espera hasta las { $time } para jugar a la vez.

board-challenge = { $mention }, ¡{ $name } te reta! Haz una jugada para aceptar.
board-openChallenge = { $name } reta a quien se atreva. ¡Entra quien juegue primero!
board-waitingFor = ⏳ Esperando a { $names }
board-late = ⏰ Fuera de tiempo: { $names }
board-deadline = -# El tiempo se acaba { $time }
board-closes = -# Caduca { $time }
board-moved = -# Esta partida está más abajo. `/game board` la encuentra.
board-gone = 🚪 Fuera: { $names }
board-summons = { $mentions } ¡A jugar!
board-cardMoved = -# Esta tarjeta está más abajo.
board-thinking = -# Un momento…

## final

final-winners =
    { $winners ->
        [one] 🏆 ¡{ $names } gana!
       *[other] 🏆 ¡{ $names } comparten la victoria!
    }
final-finished = 🏁 ¡{ $name } terminó!
final-noWinner = 🏁 No gana nadie
final-left = Abandono: { $names }
final-timedOut = Tiempo agotado: { $names }
final-personalBest = ⭐ Récord personal: { $bests }

final-bests-score = { $name } con { $score }
final-bests-milestone = { $name } con { $score }, primer 200
final-bests-streak =
    { $wins ->
        [one] { $name } con { $wins } victoria
       *[other] { $name } con { $wins } victorias seguidas
    }

final-series =
    { $games ->
        [one] Serie tras { $games } partida: { $scores }
       *[other] Serie tras { $games } partidas: { $scores }
    }
final-stoppedBy = { $name } detuvo la partida.
final-countsFor = Aun así cuenta para { $names }.
final-countsAs = Cuenta como **{ $score }** puntos.
final-countsForNobody = No cuenta para nadie.
final-uncontested = No puntúa: ambas partes deben jugar.
final-tooOften = No puntúa: solo valen tres victorias al día contra la misma gente.

## endings

endings-abandoned = Ya no queda ninguna persona, así que la partida terminó.
endings-stopped = La partida se detuvo.
endings-expired = Pasó demasiado tiempo sin jugadas, así que caducó.
endings-declined = El reto fue rechazado.
endings-cancelled = Se canceló antes de empezar.
endings-replaced = Sustituida por una partida más reciente.
endings-hidden = Aquí Discord solo te muestra mis mensajes a ti, así que nadie más podría jugar. Pide a un moderador que me añada al servidor o que permita «Usar aplicaciones externas», o juega por mensaje directo.
endings-undelivered = No pude mostrar el tablero durante diez minutos, así que se canceló la partida.
endings-erased = Cerrada porque quien jugaba borró sus datos.

## prompts

prompts-reallyLeave = ¿Salir de esta partida?
prompts-alreadyPlaying = Ya tienes aquí una partida de este juego.
prompts-left = Saliste de la partida.
prompts-alreadyOut = Ya no estás en esa partida.
prompts-joinedRematch = Estás dentro. La revancha está más abajo.

prompts-costs-loss = Abandonarla cuenta como derrota.
prompts-costs-try = En esta pista no hay segundo intento.
prompts-costs-place = Quedarás fuera del torneo.

prompts-finished = Ya terminaste y tu puntuación se mantiene. No hace falta esperar a los demás.
prompts-cancelled = No cambió nada.

## refusal

refusal-spectator = No estás en esta partida. `/help` explica cómo empezar la tuya.
refusal-notYourTurn = No es tu turno.
refusal-alreadyChosen = Elegiste { $choice } y no se puede cambiar. Faltan los demás.
refusal-illegalMove = Ahora no puedes hacer esa jugada.
refusal-withdrawn = Estás fuera de esta partida.
refusal-over = Esta partida ya terminó.
refusal-started = Esa partida ya empezó.
refusal-gone = Esta partida ya no está guardada. `/help` explica cómo empezar otra.
refusal-unknownButton = Ese botón no es de ninguna partida de aquí.
refusal-unknownCommand = Ya no tengo ese comando. `/help` muestra los que hay.
refusal-noHint = Solo hay consejos en partidas con una sola persona.
refusal-full = La mesa está llena: caben { $most }.
refusal-tooManyForMode = En ese modo solo caben { $most }.
refusal-joinFirst = Primero pulsa «Unirse».
refusal-hostFirst = Por ahora lo decide quien organiza. Cualquiera de la mesa podrá hacerlo { $time }.
refusal-hostOnly = Solo quien organiza puede cambiar el modo.
refusal-ownChallenge = Este reto es tuyo. Pulsa «Salir» para cancelarlo.
refusal-yourself = No puedes retarte a ti. Elige a otra persona, o a mí para jugar contra la CPU.
refusal-otherBot = Los otros bots no pueden pulsar botones. Elige a una persona, o a mí para jugar contra la CPU.
refusal-rematchForPlayers = Solo quienes jugaron esta partida pueden pedir la revancha.
refusal-mayNotEnd = Para terminar una partida en la que juegan otros hace falta «Gestionar mensajes». Con `/game leave` sales de ella.
refusal-stake = Sigues en este torneo, así que no puedes quitar a nadie, detener una partida ni anular el torneo. Puedes salir, o pedírselo a un moderador que no juegue.
refusal-justMoved = Esa tarjeta acaba de bajar. Podrá moverse otra vez { $time }.
refusal-channelLimit = Este canal tiene { $most } partidas en curso, que es el límite. Termina una o usa otro canal.
refusal-playerLimit = Estás en { $most } partidas en curso, que es el límite. Termina o abandona una primero.
refusal-startLimit = Son muchas partidas nuevas. Podrás empezar otra { $time }.
refusal-removed = Te quitaron de esta mesa.
refusal-mayNotRemove = Solo quien organiza, o quien tenga «Gestionar mensajes», puede quitar a alguien.
refusal-reviewForPlayers = El análisis es para quienes jugaron esta partida.
refusal-reviewLater = Otros aún pueden jugar en esta pista. El análisis se abre cuando cierre.

## trouble

trouble-busy = Otro programa tiene bloqueada mi base de datos, así que eso no contó. Tu partida está a salvo: inténtalo de nuevo en un momento.
trouble-full = Mi disco está lleno, así que eso no contó. Tu partida está a salvo: avisa a quien me administra e inténtalo de nuevo.
trouble-readOnly = Mi base de datos es de solo lectura, así que eso no contó. Tu partida está a salvo: avisa a quien me administra e inténtalo de nuevo.
trouble-broken = No puedo escribir en mi disco, que quizá esté lleno, así que eso no contó. Avisa a quien me administra e inténtalo de nuevo.
trouble-damaged = Mi base de datos está dañada, así que eso no contó. Pide a quien me administra que restaure una copia de seguridad.
trouble-unexpected = Algo falló por mi parte, así que eso no contó. Inténtalo de nuevo.
trouble-notShown = No pude mostrarlo aquí: puede que el hilo esté bloqueado o que lo haya parado un filtro. Las partidas siguen guardadas.
trouble-messageGone = Ese mensaje se eliminó. Si era una partida, `/game board` la recupera.

## news

news-late = { $mentions } Se acabó el tiempo. { $story }
news-forfeited = { $mentions } Se acabó el tiempo: quedas fuera de la partida.
news-boardGone = `/game board` recupera el tablero.
news-safeMove = Jugué por ti.
news-oneMoreMiss = Si vuelve a pasar en la próxima, quedas fuera.
news-notAwaited = Jugaré yo hasta que vuelvas a pulsar.
news-ready = { $mentions } ¡{ $name } ya quiere jugar! Pulsa «A la vez» en los próximos minutos, o «Jugar ya» cuando quieras.
news-accepted = { $mentions } ¡{ $name } aceptó tu reto!
news-awaited = { $mentions } ¡Te toca! El tiempo se acaba { $time }.
news-over = { $mentions } Tu partida terminó.

## options

options-invalid = No puedo usar ese valor de `{ $option }`. Admite: { $allowed }
options-range = de { $least } a { $most }
options-clash = `{ $first }` y `{ $second }` se contradicen. Quita una de las dos opciones.
options-tooManyComputers = En este modo caben { $most } CPU. En `mode:party` caben más.
options-rollsOrSkill = Indica `rolls` para puntuar una partida, como `X 7/ 9- X`, o `skill` para inventar una.
options-level = Nivel de la CPU: easy (fácil), normal (por defecto) o expert (experto)

## manage

manage-none = No tienes ninguna partida en curso en este canal.
manage-noneToEnd = Aquí no hay ninguna partida que puedas terminar. Para las de otros hace falta «Gestionar mensajes».
manage-noMatch = Ninguna de tus partidas en este canal coincide con eso. Elige una de las sugerencias.
manage-nothingLive = En este canal no hay ninguna partida que terminar. Un torneo se anula desde «Gestionar», en su tarjeta.
manage-noMatchToEnd = Ninguna partida de este canal coincide con eso. Elige una de las sugerencias.
manage-several = Aquí hay varias partidas. Elige una con la opción `game`:
manage-ended = Partida terminada.

manage-command-description = Busca, abandona o termina una partida de este canal
manage-command-board = Vuelve a publicar tu tablero al final del canal
manage-command-leave = Sal de tu partida
manage-command-end = Detén una partida (la tuya en solitario, o cualquiera con «Gestionar mensajes»)
manage-command-game = Qué partida, si hay varias

## levels

levels-easy = Fácil
levels-normal = Normal
levels-expert = Experto

## stepUp

stepUp-normal = Siguiente nivel: normal
stepUp-expert = Reta al experto

## bowling

bowling-title = Bolos
bowling-turn = Cuadro { $frame }, tiro { $ball }
bowling-lobby =
    Diez cuadros, un toque por tiro, y todos lanzan a la vez.
    La pista es compartida: aprende de los fallos de los demás.
bowling-help =
    Diez cuadros, un toque por tiro. Potencia logra más strikes y Gancho perdona más. El aceite oculto desvía ambos y se seca al jugar.
    - `/bowl` empieza al instante
    - `opponent` reta a alguien
    - `mode:group` abre una sala
    - `mode:daily`: un intento al día
bowling-dailyRules = Un intento, la misma pista para todos.

bowling-styles-power = Potencia
bowling-styles-straight = Recto
bowling-styles-hook = Gancho

bowling-opening-alone = **{ $name }**, pulsa ⚡ o 🪝 abajo. Apunta con las flechas.
bowling-opening-company = Todos pulsan ⚡ o 🪝. Se apunta con las flechas.

bowling-balls-power = { $ball }: más strikes si atinas
bowling-balls-straight = { $ball }: sin desvío, para spares
bowling-balls-hook = { $ball }: curva y perdona más

bowling-aims-left = { $style } { $steps } izquierda
bowling-aims-centre = { $style } centro
bowling-aims-right = { $style } { $steps } derecha

bowling-patterns-house-name = Aceite base
bowling-patterns-house-note = Suave, tarda en secarse.

bowling-patterns-long-name = Aceite largo
bowling-patterns-long-note = Tira a la derecha; Potencia lo seca.

bowling-patterns-short-name = Aceite corto
bowling-patterns-short-note = Seca rápido y tira a la izquierda.

bowling-patterns-patchy-name = Aceite variable
bowling-patterns-patchy-note = Cambia un poco en cada cuadro.

bowling-practice = Práctica, no puntúa
bowling-computerSkill = Nivel de la CPU: { $skill }

bowling-hints-oil = El aceite desvía la bola.
bowling-hints-drift = Potencia deriva a la izquierda.
bowling-hints-left = Ahora apunta más a la izquierda.
bowling-hints-right = Ahora apunta más a la derecha.
bowling-hints-again = Apuntaste bien al bolsillo.
bowling-hints-pin = { $button } va directo al bolo { $pin }.
bowling-hints-corner = Al { $pin } la bola se abre: prueba { $button }.
bowling-tips-mixed = Con diez en pie, arriba es Potencia.

bowling-atPocket-on = Justo en el bolsillo.
bowling-atPocket-left = { $cm } cm a la izquierda del bolsillo.
bowling-atPocket-right = { $cm } cm a la derecha del bolsillo.

bowling-atPin-on = De lleno al bolo { $pin }.
bowling-atPin-left = { $cm } cm a la izquierda del bolo { $pin }.
bowling-atPin-right = { $cm } cm a la derecha del bolo { $pin }.

bowling-stand =
    { $howMany ->
        [one] Queda el { $pins }.
       *[other] Quedan { $pins }.
    }
bowling-missed =
    { $howMany ->
        [one] Quedó el { $pins }.
       *[other] Quedaron { $pins }.
    }
bowling-facing =
    { $howMany ->
        [one] bolo { $pins }
       *[other] en pie { $pins }
    }
bowling-allStand = Quedan los diez.
bowling-pins =
    { $pins ->
        [one] { $pins } bolo
       *[other] { $pins } bolos
    }

bowling-crowd-strikes =
    { $strikes ->
        [one] { $strikes } strike
       *[other] { $strikes } strikes
    }
bowling-crowd-spares =
    { $spares ->
        [one] { $spares } spare
       *[other] { $spares } spares
    }
bowling-crowd-nothing = Nadie los derribó todos.

bowling-offset-left = { $cm } cm izq.
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm der.

bowling-firstBalls-heading = Primeros tiros recientes:

bowling-splitKey = s = split
bowling-withdrawn = Se retiró

bowling-calls-strike = ¡Strike!
bowling-calls-double = ¡Doble!
bowling-calls-turkey = ¡Triple!
bowling-calls-run = ¡{ $strikes } seguidos!
bowling-calls-perfect = ¡300 perfecto!
bowling-calls-spare = ¡Spare!
bowling-calls-split = ¡Split!
bowling-calls-splitMade = ¡Split logrado!
bowling-calls-gutter = ¡Al canal!

bowling-leaves-bedposts = ¡Split 7-10!
bowling-leaves-bigFour = ¡Big four!
bowling-leaves-greekChurch = ¡Iglesia griega!
bowling-leaves-babySplit = ¡Baby split!
bowling-leaves-sourApple = ¡Manzana agria!
bowling-leaves-bucket = ¡Bucket!
bowling-leaves-washout = ¡Washout!

bowling-oil-revealed = Desvío del gancho por el aceite: { $first } al principio, { $last } al final.
bowling-oil-secret = El aceite sigue en secreto.

bowling-rollOff-title = Desempate
bowling-rollOff-ball = Tiro { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] Un tiro cada uno por { $places } plaza. Si hay empate, se repite.
       *[other] Un tiro cada uno por { $places } plazas. Si hay empate, se repite.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } se disputan { $places } plaza.
       *[other] { $bowlers } se disputan { $places } plazas.
    }
bowling-rollOff-through = Pasa
bowling-rollOff-out = Fuera

bowling-timeout-strike = Lancé por ti con un botón central y salió un strike.
bowling-timeout-spare = Lancé por ti con un botón central y salió un spare.
bowling-timeout-felled = Lancé por ti con un botón central y derribé { $pins } de { $standing }.
bowling-timeout-waiting = Elegí por ti un botón central.

bowling-notDue-sitsOut = Tu strike cerró este cuadro. Vuelves a lanzar en el siguiente.
bowling-notDue-finished = Ya jugaste tus diez cuadros. Los demás están terminando.
bowling-notDue-through = Ya pasaste. Quienes empataron lanzan otra vez.
bowling-notDue-out = Quedaste fuera del desempate. Quienes empataron lanzan otra vez.

bowling-details-history = Tiro a tiro, con la distancia al objetivo:
bowling-details-aiming = Los botones centrales apuntan al bolsillo, justo a la derecha del bolo 1, o al primer bolo que quede. Cada paso son { $rackCm } cm, o { $leaveCm } cm en un spare.
bowling-details-drying = Cuanto más seca la pista, más a la izquierda acaba la bola.
bowling-details-marks = En la imagen, la franja verde es el bolsillo y los puntos son los primeros tiros recientes.
bowling-details-nothing = No se lanzó ninguna bola.

bowling-review-title = Análisis
bowling-lessons-power = Empieza con { $power }, que logra más strikes, ve a la derecha según se seca la pista y pasa a { $hook } cuando no queden botones.
bowling-lessons-drift = Cada tiro de { $power } seca la pista y el siguiente llega unos { $cm } cm más a la izquierda: ve a la derecha antes de fallar.
bowling-lessons-hook = Cuando ningún botón de { $power } dé en el bolsillo, pasa a { $hook }, que perdona más.
bowling-lessons-aim = El aceite desvía cada bola casi como la anterior: compensa tu último fallo.
bowling-lessons-spare = Para un spare, usa { $straight } al centro: el aceite no lo desvía.
bowling-lessons-corner = Al bolo 7 o 10, usa { $straight } un paso hacia el centro, porque la pista cae hacia los canales.
bowling-review-atRack = Cuadro { $frame }: { $better } daba strike el { PERCENT($chance) } de las veces, y tu { $chosen }, el { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [one] Cuadro { $frame }, con el { $pins } en pie: { $better } acertaba el { PERCENT($chance) } de las veces, y tu { $chosen }, el { PERCENT($chosenChance) }.
       *[other] Cuadro { $frame }, con { $pins } en pie: { $better } acertaba el { PERCENT($chance) } de las veces, y tu { $chosen }, el { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Nada que corregir: ningún botón era claramente mejor.
bowling-review-goodLuck =
    { $points ->
        [one] La suerte te dio **{ $points }** punto.
       *[other] La suerte te dio unos **{ $points }** puntos.
    }
bowling-review-badLuck =
    { $points ->
        [one] La suerte te quitó **{ $points }** punto.
       *[other] La suerte te quitó unos **{ $points }** puntos.
    }

bowling-review-labels-oil = Aceite
bowling-review-labels-left = Izquierda
bowling-review-labels-target = Objetivo
bowling-review-labels-right = Derecha
bowling-review-labels-example = Tiro citado

bowling-review-alt = Un gráfico del desvío del aceite durante la partida y de dónde llegó cada bola.

bowling-verdicts-alone =
    { $score ->
        [one] { $score } punto en diez cuadros.
       *[other] { $score } puntos en diez cuadros.
    }
bowling-verdicts-won = { $score } a { $second } tras diez cuadros.
bowling-verdicts-tied = Empate a { $score } tras diez cuadros: victoria compartida.
bowling-verdicts-rollOff =
    { $through ->
        [one] Desempate resuelto: pasa { $through }.
       *[other] Desempate resuelto: pasan { $through }.
    }
bowling-verdicts-nobodyLeft = Nadie se quedó a terminar la partida.

bowling-alt-lane = Los bolos y la hoja de puntuación.
bowling-alt-opening = Los diez bolos en pie.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, en pie: { $pins }.

bowling-costOfLeaving = Cuenta como { $score } en tu promedio, con { $pins } puntos por cada cuadro sin jugar.

bowling-stats-average =
    { $games ->
        [one] Promedio de **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** en { $games } partida
       *[other] Promedio de **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** en { $games } partidas
    }
bowling-stats-scope = Con pista del día y torneos
bowling-stats-high = Mejor partida: **{ $score }**
bowling-stats-strikes = Strikes { PERCENT($share) }
bowling-stats-spares = Spares { PERCENT($share) }
bowling-stats-latest = Últimas: { $scores }
bowling-stats-recent =
    { $games ->
        [one] Última partida, de todo tipo
       *[other] Últimas { $games } partidas, de todo tipo
    }
bowling-stats-chartAverage = Promedio { $average }
bowling-stats-oldest = Más antigua
bowling-stats-newest = Última
bowling-stats-abandoned =
    { $games ->
        [one] { $games } partida abandonada
       *[other] { $games } partidas abandonadas
    }

bowling-command-description = Juega diez cuadros de bolos, a solas o con amigos
bowling-command-opponent = Reta a alguien
bowling-command-mode = solo, group (sala de hasta 8), computer (contra la CPU) o daily (un intento al día)
bowling-command-skill = Añade una CPU, de 0 (siempre falla) a 1 (siempre hace strike)
bowling-command-pattern = Practica un aceitado, sin puntuar: house (base), long (largo), short (corto), patchy (variable)

## daily

daily-needsServer = La pista del día es un concurso dentro de un servidor, así que aquí no se puede jugar.
daily-closed = Esta pista ya cerró. La próxima abre { $time }.
daily-alreadyPlayed = Ya usaste tu intento de hoy. La próxima pista abre { $time }.
daily-result = 🎳 { $name } hizo **{ $score }** en la pista del día.
daily-standing =
    { $days ->
        [one] Puesto { $place } de { $field } por ahora · racha: { $days } día
       *[other] Puesto { $place } de { $field } por ahora · racha: { $days } días
    }
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Compartir
daily-alreadyShared = Ya compartiste este resultado.
daily-nothingToShare = No tienes resultado de ese día para compartir.
daily-overAverage = 📈 { $pins } sobre un promedio de { $average }
daily-underAverage = 📉 { $pins } bajo un promedio de { $average }
daily-onAverage = Justo el promedio de { $average }
daily-nextToCatch = Te precede en la liga: { $name } (+{ $pins })
daily-leadsLeague = 👑 Lideras la liga de este mes.
daily-splitMade = ✨ ¡Split { $pins } logrado!
daily-crossedMidnight = -# 🌙 Terminó tras la medianoche y cuenta para el { $day }, cuando empezó.
daily-nothingToReview = No terminaste ninguna partida en la pista de ese día, así que no hay análisis.
daily-bowl = Jugar
daily-yesterday = 👑 Ayer: { $names } con **{ $score }**
daily-run =
    { $days ->
        [one] 📅 Racha del servidor: { $days } día
       *[other] 📅 Racha del servidor: { $days } días
    }
daily-nobodyYet = Aún no hay resultados. ¡Pon tú la marca!
daily-nobody = Ese día no hubo resultados.
daily-more = y { $players } más
daily-closes = -# Un intento por persona. La pista cierra { $time }.
daily-lastGames = -# Cerrada. Las partidas empezadas antes de medianoche aún cuentan.
daily-finalTable = -# Clasificación final
daily-moved = -# La tarjeta del día está ahora en { $channel }.

## duel

duel-title = 🎳 Duelo de bolos
duel-call = { $mentions } Pulsa «Jugar ya» cuando quieras.
duel-rules = Cada cual juega una partida entera en privado, en la misma pista. Los puntos quedan ocultos hasta que estén las dos, y quien no termina pierde.
duel-solo = Cuenta como partida en solitario.

duel-status-waiting = ⏳ { $name } aún no ha jugado
duel-status-bowling = 🎳 { $name } está jugando
duel-status-done = ✅ { $name } ya jugó
duel-status-unfinished = 🚪 { $name } no terminó
duel-status-declined = 🚪 { $name } rechazó el reto
duel-status-absent = 🚪 { $name } no jugó

duel-isApart = Este reto se juega por separado, así que eso no contó. «Jugar ya» abre tu propia partida.
duel-alreadyBowled = Ya jugaste tu partida. La tarjeta mostrará el resultado cuando estén las dos.
duel-alreadyStarted = Ya empezaste. «Jugar ya» recupera tu tablero, y allí puedes rendirte con «Salir».
duel-rematchIsOpen = La revancha ya está abierta. { $where }
duel-rivalGone = Tu rival borró sus datos. `/bowl` empieza una partida nueva.

## help

help-title = Skunk Alley
help-more =
    { "" }**Además**
    - `/tournament` corona a un campeón
    - `/scorecard` puntúa partidas reales
    - `/stats` muestra tu historial
    - `/leaderboard`: la clasificación
    - `/game` busca o termina partidas
    - `/settings` ajusta el servidor
    - `/privacy` muestra tus datos
help-command = Cómo funcionan los juegos
help-rules = Reglas
help-back = Volver

## handicap

handicap-given = Hándicap: { $bowlers }
handicap-included = Puntos con hándicap
handicap-level = Mismo hándicap: sin ventaja
handicap-levelNewcomer = Sin ventaja: hándicap tras 3 partidas
handicap-lobby = Con hándicap
handicap-option = Da puntos extra a quien tiene menos nivel, en un reto o en grupo
handicap-needsPeople = Un `handicap` nivela una partida entre personas. Indica un `opponent` o usa `mode:group`. La pista del día siempre tiene además un ganador con hándicap.
handicap-name = Con hándicap
handicap-own = Hándicap **+{ $pins }**
handicap-none = Hay hándicap tras { $games } partidas.
handicap-method = El { PERCENT($share) } de la diferencia entre el mejor 25 % de las últimas { $games } partidas y { $base }, hasta { $most }. Baja al instante y sube despacio.
handicap-leader = 🎯 Con hándicap: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Scratch: { $names } · **{ $total }**
handicap-standing = Con hándicap { $total }: puesto { $place } de { $field }

## rivalry

rivalry-leads = ⚔️ En total: { $name } gana { $score }
rivalry-level = ⚔️ En total: empate { $score }
rivalry-closest = ⚔️ Gran rival: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Las clasificaciones son de los servidores. Aquí funciona `/stats`.
leaderboard-allTime = Histórico

leaderboard-periods-today = Hoy
leaderboard-periods-month = Este mes
leaderboard-periods-last_month = El mes pasado

leaderboard-empty = Aún no hay nadie en la clasificación.
leaderboard-page = Página { $page } de { $pages }

leaderboard-figures-average =
    { $games ->
        [one] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } en { $games } partida
       *[other] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } en { $games } partidas
    }
leaderboard-figures-total =
    { $pins ->
        [one] { $pins } punto
       *[other] { $pins } puntos
    } en { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
leaderboard-figures-score =
    { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
leaderboard-figures-league =
    { $games ->
        [one] **{ $pins }** en { $games } partida, mejor { $best }
       *[other] **{ $pins }** en { $games } partidas, mejor { $best }
    }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } título
       *[other] { $titles } títulos
    }
leaderboard-figures-season =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }

leaderboard-rules-average =
    { $games ->
        [one] Por promedio, con al menos { $games } partida.
       *[other] Por promedio, con al menos { $games } partidas.
    }
leaderboard-rules-total = Por puntos totales: cada día cuenta.
leaderboard-rules-wins = Por victorias contra personas.
leaderboard-rules-score = Un intento por persona en la misma pista.
leaderboard-rules-league = Por los { $games } mejores resultados diarios. Desempata la mejor partida.
leaderboard-rules-titles = Por ligas mensuales ganadas.
leaderboard-rules-handicapDay = Por resultado del día más hándicap. Hay hándicap tras tres partidas.
leaderboard-rules-handicapMonth = Por los { $games } mejores resultados diarios más hándicap.
leaderboard-rules-season = Un punto por jugar un torneo de { $players } o más, y hasta { $first }, { $second } o { $third } más por el podio. Solo cuenta tu mejor torneo de cada día.
leaderboard-champions = 🏆 Últimos campeones: { $names }
leaderboard-tournaments = Torneos

leaderboard-own = 👉 { $name }: puesto { $place }, { $figures }
leaderboard-needsGames =
    { $games ->
        [one] 👉 { $name }: falta { $games } partida para entrar
       *[other] 👉 { $name }: faltan { $games } partidas para entrar
    }
leaderboard-unranked = 👉 { $name }: aún sin puesto

leaderboard-command-description = Muestra la clasificación de este servidor
leaderboard-command-game = Qué juego, la liga mensual, su tabla con hándicap o la temporada de torneos
leaderboard-command-period = today (hoy), month (este mes, por defecto), last_month (el mes pasado) o all (histórico)

## league

league-name = Liga
league-champions =
    { $champions ->
        [one] 👑 **¡{ $names } gana la liga!**
       *[other] 👑 **¡{ $names } comparten el título!**
    }
league-games =
    { $games ->
        [one] -# { $games } partida · mejor { $best }
       *[other] -# { $games } partidas · mejor { $best }
    }
league-again = Empieza una nueva liga. Cuentan tus { $games } mejores resultados diarios.

## privacy

privacy-title = Tus datos
privacy-stored =
    { "" }**Qué guardo**
    Tu ID y tus nombres de Discord, tus partidas con su servidor y canal, tus resultados, títulos, hándicap y marcadores contra rivales, tu participación en duelos y torneos, y tus últimas 200 rondas contra el experto de piedra, papel o tijera. No puedo leer tus mensajes.
privacy-kept =
    { "" }**Durante cuánto tiempo**
    Una partida inactiva termina tras { $idleDays ->
        [one] { $idleDays } día
       *[other] { $idleDays } días
    }, y las jugadas de una terminada se borran tras { $finishedDays ->
        [one] { $finishedDays } día
       *[other] { $finishedDays } días
    }. Lo demás se queda hasta que lo borres.
privacy-remains =
    { "" }**Qué queda al borrar**
    Los mensajes que publiqué siguen en Discord. Las copias hechas para una actualización o una restauración se borran tras { $backupDays ->
        [one] { $backupDays } día
       *[other] { $backupDays } días
    }.
privacy-contact =
    { "" }**Dudas, correcciones y problemas**
    Administra este bot: { $contact }
privacy-contactUnknown =
    { "" }**Dudas, correcciones y problemas**
    Pregunta a quien añadió este bot.
privacy-export = Exportar datos
privacy-delete = Borrar mis datos
privacy-confirm = Borrarlo todo
privacy-exported = Esto es lo que guardo sobre ti.
privacy-gathering = Hay mucho, así que lo estoy reuniendo. El archivo llegará aquí en un momento.
privacy-exportLimit =
    { $most ->
        [one] Puedes exportar tus datos una vez por hora. Vuelve a intentarlo { $time }.
       *[other] Puedes exportar tus datos { $most } veces por hora. Vuelve a intentarlo { $time }.
    }
privacy-deleteLimit =
    { $most ->
        [one] No se borró nada: puedes borrar tus datos una vez por hora. Vuelve a intentarlo { $time }.
       *[other] No se borró nada: puedes borrar tus datos { $most } veces por hora. Vuelve a intentarlo { $time }.
    }
privacy-reallyDelete = ¿Borrar tus resultados, nombres, partidas en curso y lo que recuerda el experto, en todos los servidores? No se puede deshacer.
privacy-deleted = Tus datos se borraron.
privacy-command = Consulta, exporta o borra lo que se guarda sobre ti
privacy-traces = Si fallan las copias nuevas, la última correcta se conserva más tiempo. Para que borrar no dé un segundo intento, guardo unos pocos datos bajo un hash con clave de tu ID, sin tu nombre.
privacy-ownBackups = Se conservan las copias de seguridad propias de quien me administra.
privacy-dailyBackups =
    { $days ->
        [one] Mis copias diarias conservan los datos borrados hasta { $days } día, y quien me administra conserva las suyas.
       *[other] Mis copias diarias conservan los datos borrados hasta { $days } días, y quien me administra conserva las suyas.
    }

## rps

rps-help =
    Los dos eligen en secreto. Gana quien se lleve primero dos rondas.
    - `/rps` juega contra la CPU
    - `opponent` reta a alguien
    - `weapons:5` añade lagarto y Spock
    - `level:expert` aprende tus manías
rps-title = Piedra, papel o tijera
rps-rules =
    Los dos eligen en secreto, y los empates se repiten.
    Gana quien se lleve primero { $wins ->
        [one] una ronda
       *[other] { $wins } rondas
    }.

rps-weapons-rock = Piedra
rps-weapons-paper = Papel
rps-weapons-scissors = Tijera
rps-weapons-lizard = Lagarto
rps-weapons-spock = Spock
rps-weapons-fire = Fuego
rps-weapons-water = Agua
rps-weapons-air = Aire
rps-weapons-sponge = Esponja

rps-beats-rock = Piedra gana a
rps-beats-paper = Papel gana a
rps-beats-scissors = Tijera gana a
rps-beats-lizard = Lagarto gana a
rps-beats-spock = Spock gana a
rps-beats-fire = Fuego gana a
rps-beats-water = Agua gana a
rps-beats-air = Aire gana a
rps-beats-sponge = Esponja gana a

rps-victories-rock-scissors = Piedra rompe tijera
rps-victories-rock-lizard = Piedra aplasta lagarto
rps-victories-rock-fire = Piedra sofoca fuego
rps-victories-rock-sponge = Piedra aplasta esponja

rps-victories-paper-rock = Papel envuelve piedra
rps-victories-paper-spock = Papel refuta a Spock
rps-victories-paper-air = Papel abanica aire
rps-victories-paper-water = Papel flota en agua

rps-victories-scissors-paper = Tijera corta papel
rps-victories-scissors-lizard = Tijera decapita lagarto
rps-victories-scissors-sponge = Tijera recorta esponja
rps-victories-scissors-air = Tijera corta aire

rps-victories-lizard-paper = Lagarto devora papel
rps-victories-lizard-spock = Lagarto envenena a Spock

rps-victories-spock-rock = Spock vaporiza piedra
rps-victories-spock-scissors = Spock rompe tijera

rps-victories-fire-paper = Fuego quema papel
rps-victories-fire-scissors = Fuego funde tijera
rps-victories-fire-sponge = Fuego quema esponja

rps-victories-water-rock = Agua erosiona piedra
rps-victories-water-scissors = Agua oxida tijera
rps-victories-water-fire = Agua apaga fuego

rps-victories-air-rock = Aire desgasta piedra
rps-victories-air-fire = Aire apaga fuego
rps-victories-air-water = Aire evapora agua

rps-victories-sponge-paper = Esponja empapa papel
rps-victories-sponge-water = Esponja absorbe agua
rps-victories-sponge-air = Esponja atrapa aire

rps-progress =
    { $wins ->
        [one] Ronda { $round } · a { $wins } punto
       *[other] Ronda { $round } · a { $wins } puntos
    }

rps-levels-easy = 🤖 Nivel de la CPU: fácil
rps-levels-normal = 🤖 Nivel de la CPU: normal
rps-levels-expert = 🤖 Nivel de la CPU: experto

rps-prompt = Elige tu jugada. Es secreta.

rps-picture-round = Ronda
rps-picture-score = Puntos
rps-picture-key = Qué gana a qué
rps-alt-opening = { $one } y { $other } levantan el puño. Van 0–0.
rps-alt-round = Ronda { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Van { $score }.

rps-versus = **{ $one }** vs. **{ $other }**
rps-draw = Empate: otra vez.
rps-bothPicked = { $weapon } en ambos lados
rps-point = ¡Punto para **{ $name }**!
rps-roundsKey = Las rondas, primero la jugada y los puntos de { $name }:
rps-tryExpert = 🔍 El experto aprende tus manías.

rps-greeting-easy = La CPU fácil tiene una manía. ¿La descubres?
rps-greeting-expert = El experto aprende tus manías, pero nunca ve lo que eliges.
rps-greeting-remembers =
    { $rounds ->
        [one] El experto recuerda tu última ronda.
       *[other] El experto recuerda tus últimas { $rounds } rondas.
    }

rps-verdict-wins =
    { $rounds ->
        [one] Ganó la ronda decisiva.
       *[other] Llegó primero a { $rounds } rondas ganadas.
    }
rps-verdict-limit = Iba por delante al llegar al límite de { $rounds } rondas.
rps-verdict-level = Empate al llegar al límite de { $rounds } rondas.
rps-verdict-forfeit = **{ $name }** perdió por abandono.
rps-verdict-abandoned = Nadie terminó la partida.

rps-habit =
    { $times ->
        [one] 🧠 { $sentence } El experto lo vio { $times } vez de { $chances }.
       *[other] 🧠 { $sentence } El experto lo vio { $times } veces de { $chances }.
    }
rps-hunch = 🔍 El experto sospecha algo: { $sentence } Son { $times } de { $chances }, y puede ser azar. Juega otra vez para saberlo.
rps-noHabit =
    { $rounds ->
        [one] 🔍 El experto no ha visto ninguna manía en { $rounds } ronda. Juega otra vez: sigue atento.
       *[other] 🔍 El experto no ha visto ninguna manía en { $rounds } rondas. Juega otra vez: sigue atento.
    }
rps-favourite = **{ $name }** tiene una jugada favorita: { $weapon }.

rps-reflexes-repeats = **{ $name }** suele repetir jugada.
rps-reflexes-switches = **{ $name }** suele cambiar de jugada en cada ronda.
rps-reflexes-staysAfterWin = **{ $name }** suele repetir después de ganar.
rps-reflexes-switchesAfterLoss = **{ $name }** suele cambiar después de perder.
rps-reflexes-climbs = **{ $name }** suele elegir lo que gana a su propia jugada anterior.
rps-reflexes-descends = **{ $name }** suele elegir lo que pierde contra su propia jugada anterior.
rps-reflexes-copies = **{ $name }** suele copiar la última jugada de la CPU.
rps-reflexes-counters = **{ $name }** suele elegir lo que gana a la última jugada de la CPU.

rps-command-description = Juega a piedra, papel o tijera contra alguien o contra la CPU
rps-command-opponent = Reta a alguien
rps-command-mode = computer (contra la CPU), open (contra quien elija primero) o watch (dos CPU)
rps-command-wins = Rondas necesarias para ganar (2 por defecto)
rps-command-weapons = 3, 5 (con lagarto y Spock) o 7

## scorecard

scorecard-title = Hoja de puntuación
scorecard-final = Puntuación final: **{ $score }**
scorecard-unfinished =
    Puntuación hasta ahora: **{ $score }**
    Máximo aún posible: **{ $best }**
scorecard-totalDiffers = La línea indica un total de { $stated }, pero sus tiros suman { $total }.
scorecard-soFarLabel = Hasta ahora
scorecard-finalLabel = Puntuación final
scorecard-bestLabel = Máximo posible { $best }
scorecard-alt = Una hoja de puntuación con { $line }, que suma { $score }.

scorecard-errors-notRolls = Los tiros deben ser una lista de bolos derribados.
scorecard-errors-notText = La línea de tiros debe ser texto.
scorecard-errors-notSkill = La habilidad debe ser un número de 0 a 1.
scorecard-errors-notRandom = La fuente de azar debe dar números desde 0 hasta menos de 1.
scorecard-errors-empty = En esa línea no hay tiros. Prueba algo como `X 7/ 9- 81`.
scorecard-errors-tooLong =
    { $most ->
        [one] Una línea de tiros puede tener como máximo { $most } carácter.
       *[other] Una línea de tiros puede tener como máximo { $most } caracteres.
    }
scorecard-errors-unfinished = La partida no está terminada: se corta en el cuadro { $frame }.
scorecard-errors-gameOver = La partida termina en el cuadro { $frame }, pero hay más tiros después. Escribe el total como `= 167` y pon dos puntos después del nombre.
scorecard-errors-earlySpare = Cuadro { $frame }: un spare necesita un primer tiro antes, como en `7/`.
scorecard-errors-lateStrike = Cuadro { $frame }: un segundo tiro no puede ser strike. Escribe `7/` para un spare o `7-` si el segundo tiro falló.
scorecard-errors-notPins = Cuadro { $frame }: { $found } no es un número de bolos de 0 a 10. Escribe un cuadro como `7 2` y el total como `= 167`, y quita las demás columnas.
scorecard-errors-unknownMark = Cuadro { $frame }: «{ $found }» no es una marca de bolos. Usa números, `X`, `/`, `-`, `F` o `G`.
scorecard-errors-acrossFrames = Cuadro { $frame }: «{ $found }» invade el cuadro siguiente. Mira si falta o sobra un tiro y escribe cada cuadro por separado: `72` para un siete y un dos, `7-` para un siete y un fallo.
scorecard-errors-missingBall = Al cuadro { $frame } le falta un tiro. Añade el segundo: `{ $first }-` para un fallo, `{ $first }/` para un spare, o los bolos derribados.
scorecard-errors-otherColumns = La fila tiene { $stated } antes de los tiros, pero ninguna partida completa en ella suma eso. Deja solo el nombre y los tiros, como en `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } parece un total, pero hacen falta los tiros, como en `X 7/ 9- 81`. Para un solo cuadro, separa sus tiros: `7 2`.
scorecard-errors-runningTotal = Cuadro { $frame }: el total acumulado figura como { $stated }, pero los tiros suman { $total }. Corrígelo o quita los totales acumulados.
scorecard-errors-tooManyPins =
    { $pins ->
        [one] Cuadro { $frame }: no puede caer { $pins } bolo con solo { $standing } en pie. Un spare se escribe `{ $first }/`.
       *[other] Cuadro { $frame }: no pueden caer { $pins } bolos con solo { $standing } en pie. Un spare se escribe `{ $first }/`.
    }
scorecard-errors-ambiguous =
    Cuadro { $frame }: `10` se puede leer de dos formas.
    Como strike: `{ $asStrike }`
    Como un uno y un fallo: `{ $asOneAndMiss }`
    Escribe `X` o `1-` en su lugar, o copia la línea que querías.

scorecard-errors-doubts-dash = Cuadro { $frame }: un guion puede ser un fallo o separar dos tiros.
scorecard-errors-doubts-longDash = Cuadro { $frame }: un guion largo puede ser un fallo o dos.
scorecard-errors-doubts-padding = Cuadro { $frame }: lo que sigue al strike puede ser un fallo o solo rellenar la casilla vacía.
scorecard-errors-doubts-name = Cuadro { $frame }: no está claro dónde termina el nombre. Pon dos puntos después.
scorecard-errors-doubts-columns = Cuadro { $frame }: no está claro qué celdas son tiros.

scorecard-errors-eitherLine =
    O bien: `{ $one }`
    O bien: `{ $other }`
    Copia la línea que querías.

scorecard-command-description = Puntúa una partida de bolos real o inventa una
scorecard-command-rolls = Marcas o bolos derribados, como X 7/ 9- X o 10 7 3 9 0
scorecard-command-skill = Inventa una partida, de 0 (siempre falla) a 1 (siempre hace strike)

## settings

settings-title = Ajustes del servidor
settings-language = **Idioma:** { $language }
settings-automatic = automático
settings-timezone =
    { "" }**Zona horaria:** { $zone }
    -# El próximo día empieza { $time }.
settings-turnSeconds =
    { $seconds ->
        [one] **Tiempo por jugada:** { $seconds } segundo
       *[other] **Tiempo por jugada:** { $seconds } segundos
    }
settings-boards = **Tableros:** { $style }

settings-styles-animated = animados
settings-styles-still = imágenes fijas
settings-styles-text = solo texto

settings-dailyChannel = **Tarjeta del día:** { $channel }
settings-noChannel = desactivada
settings-hiddenPlayers = **Jugadores ocultos:** { $players }
settings-howTo = -# Cambia un ajuste con su opción, como en `/settings timezone:Berlin`, o restablécelo con `default`.
settings-saved = ✅ Guardado. Las partidas en curso conservan sus ajustes.
settings-hidden = ✅ { $name } ya no aparece en clasificaciones, tarjetas ni imágenes. `show_player` lo deshace.
settings-shown = ✅ { $name } vuelve a aparecer.
settings-needsServer = Los ajustes son de los servidores.
settings-needsManageServer = Para los ajustes hace falta «Gestionar servidor».

posting-notMember = No soy miembro de este servidor, así que no puedo publicar por mi cuenta. Pide a un moderador que me añada como bot.
posting-lacks = No puedo publicar en { $channel }, donde no tengo { $permissions }.
posting-either = No puedo publicar en { $channel }. Si aquí solo se instalaron mis comandos, pide a un moderador que me añada como bot. Si ya soy miembro, allí necesito { $permissions }.
settings-permissions-viewChannel = «Ver canal»
settings-permissions-sendMessages = «Enviar mensajes»
settings-permissions-sendMessagesInThreads = «Enviar mensajes en hilos»
settings-permissions-embedLinks = «Insertar enlaces»
settings-permissions-attachFiles = «Adjuntar archivos»

settings-unknownLanguage = «{ $typed }» no es uno de mis idiomas. Empieza a escribir su nombre y elige una sugerencia.
settings-unknownZone = No conozco la zona horaria «{ $typed }». Escribe una ciudad grande cercana y elige una sugerencia, como `Europe/Berlin`.
settings-whichZone = «{ $typed }» no indica una sola zona horaria. ¿Es alguna de estas? { $zones }
settings-unknownPlayer = Aquí no conozco a nadie que se llame «{ $typed }». Elige una sugerencia o pega su ID de usuario.
settings-severalPlayers = Hay varias personas que se llaman «{ $typed }». Elige una sugerencia o pega el ID de usuario.
settings-notHidden = { $name } no está entre los jugadores ocultos.

settings-command-description = Muestra o cambia los ajustes de este servidor
settings-command-language = El idioma de los tableros y tarjetas compartidos
settings-command-timezone = Cuándo empiezan los días y los meses: escribe una ciudad
settings-command-turnSeconds = Segundos por jugada en las partidas con otras personas
settings-command-boards = animated (animados, por defecto), still (imágenes fijas) o text (solo texto)
settings-command-dailyChannel = Dónde publicar la tarjeta del día: un canal, un hilo o una publicación de foro
settings-command-hidePlayer = Quita a alguien de clasificaciones, tarjetas e imágenes: un nombre o un ID de usuario
settings-command-showPlayer = Vuelve a mostrar a un jugador oculto
settings-command-default = Restablece un ajuste

## skunk

skunk-help =
    Tira dos dados cuanto te atrevas y plántate para guardar. Un 1 te quita los puntos del turno, y un doble uno, todos.
    - `/skunk`: mesa de cinco rondas
    - `opponent:` reta a alguien
    - `computers:1` empieza al instante
    - `mode:race` llega hasta 100
    - `mode:party` admite hasta 50

skunk-title-classic = Skunk
skunk-title-race = Skunk a 100
skunk-title-party = Fiesta Skunk

skunk-round = { $title } · ronda { $round }/{ $rounds }
skunk-raceRound = { $title } · ronda { $round }
skunk-rules =
    Tira cuanto te atrevas y plántate para guardar los puntos.
    Un 1, la mofeta, te quita los del turno. Un doble uno, todos.

skunk-modes-classic-label = Clásico
skunk-modes-classic-rule = **Clásico:** cinco turnos. Gana quien sume más o llegue antes a 100.

skunk-modes-race-label = Carrera
skunk-modes-race-rule = **Carrera:** sin límite de rondas. Gana quien llegue antes a 100.

skunk-modes-party-label = Fiesta
skunk-modes-party-rule = **Fiesta:** cinco rondas con dados compartidos. Gana quien sume más.

skunk-suggestParty = 💡 **Fiesta** es mucho más rápido.

skunk-levels-easy = 🤖 Nivel de la CPU: fácil
skunk-levels-normal = 🤖 Nivel de la CPU: normal
skunk-levels-expert = 🤖 Nivel de la CPU: experto

skunk-roll = Tirar
skunk-hold = Plantarse
skunk-more = … y { $players } más, en Detalles
skunk-players = { $players } jugadores

skunk-news-rolling =
    { $players ->
        [1] **{ $name }** arriesga **{ $points }**
       *[other] { $players } personas arriesgan **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** guarda **{ $points }**
       *[other] { $players } personas guardan **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Tiempo: **{ $name }** guarda **{ $points }**
       *[other] Tiempo: { $players } personas guardan **{ $points }**
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] ¡Mofeta! Nada para **{ $name }**
               *[other] ¡Mofeta! **{ $name }** pierde **{ $points }**
            }
       *[other]
            { $points ->
                [0] ¡Mofeta para { $players } personas!
               *[other] ¡Mofeta! { $players } pierden **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Doble uno para **{ $name }**
               *[other] ¡Doble uno! **{ $name }** pierde **{ $points }**
            }
       *[other]
            { $points ->
                [0] Doble uno para { $players } personas
               *[other] ¡Doble uno! { $players } pierden **{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** arriesgaba **{ $points }**
       *[other] { $players } personas arriesgaban **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] Tiempo: **{ $name }** se planta
       *[other] Tiempo: { $players } se plantan
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Mejor turno: { $points }, **{ $name }**
       *[other] ⭐ Mejor turno: { $points } ({ $players } veces)
    }

skunk-seatsDrawn = Al empezar se sortea quién tira antes.
skunk-opening = Pulsa **Tirar** cuanto te atrevas y **Plantarse** para guardar.
skunk-advice-first =
    { $players ->
        [1] Ahora tira **{ $name }**.
       *[other] Ahora tiran { $players } personas.
    }
skunk-advice-choose = **Plantarse** guarda { $points }. **Tirar** suma más, salvo con un 1.
skunk-advice-own = **Plantarse** guarda tus puntos. **Tirar** suma más, salvo con un 1.
skunk-key-rounds = `+` en juego · `x` mofeta · `XX` doble uno · `()` perdido
skunk-key-race = `=` guardado · `+` en juego · `x` mofeta · `XX` doble uno

skunk-legend-safe = Sin 1: sumas los puntos
skunk-legend-skunk = Un 1: turno a cero
skunk-legend-snakeEyes = Dos 1: lo pierdes todo
skunk-felt-rolling = en juego
skunk-felt-held = guardados
skunk-felt-skunk = ¡Mofeta!
skunk-felt-snakeEyes = ¡Doble uno!
skunk-felt-cutShort = sin guardar
skunk-felt-winner =
    { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
skunk-total = Total
skunk-alt-dice = Los dados muestran { $roll }.
skunk-alt-card = La hoja de puntuación. { $scores }.

skunk-sharedDice = Todos eligen a la vez
skunk-odds = Mofeta { PERCENT($skunk) }, doble uno { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · desempate
skunk-playoff-tied = ¡Empate a { $score }! A tirar.
skunk-playoff-tiedAgain = ¡Otro empate! Un turno más.
skunk-playoff-rule = Dados propios: gana el mejor

skunk-verdict-target = Llegó primero a 100, con { $score }.
skunk-verdict-highest = La mayor puntuación en cinco rondas: { $score }.
skunk-verdict-bestWhoStayed = Con { $score }, lo mejor entre quienes se quedaron.
skunk-verdict-tie = Empate a { $score }: pierde quien juega antes.
skunk-verdict-shared = Empate a { $score } tras cinco rondas.
skunk-verdict-playoff = Ganó el desempate tras igualar a { $score }.
skunk-verdict-forfeit = No queda nadie más en la mesa.
skunk-verdict-abandoned = No queda nadie en la mesa.

skunk-luck =
    💨 { $skunks ->
        [one] { $skunks } mofeta
       *[other] { $skunks } mofetas
    } en { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }, contando los dobles unos. Lo esperable con dados sin trucar: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

skunk-details-score =
    { $score ->
        [one] { $name }: { $score } punto
       *[other] { $name }: { $score } puntos
    }
skunk-details-place = Puesto { $place } de { $players }
skunk-details-left = se fue
skunk-details-won = ganó
skunk-details-hasDice = le toca
skunk-details-round = Ronda { $round }:
skunk-details-playoffRound = Desempate { $round }:

skunk-details-turn-rolling = { $points } en juego
skunk-details-turn-held = guardó { $points }
skunk-details-turn-clock = el reloj guardó { $points }
skunk-details-turn-skunk = mofeta, perdió { $lost }
skunk-details-turn-snakeEyes = doble uno, perdió { $lost }
skunk-details-turn-cutShort = sin terminar, con { $points } en juego

skunk-details-earlier =
    { $turns ->
        [one] Se omite { $turns } turno anterior.
       *[other] Se omiten { $turns } turnos anteriores.
    }
skunk-details-latest = Los últimos dados.
skunk-details-roundsKey = Entre paréntesis, lo guardado en los últimos turnos.

skunk-timeout-held = Me planté por ti y guardaste { $points }.
skunk-timeout-rolled = Un turno empieza con una tirada, así que saqué { $roll } por ti y me planté con { $points }.
skunk-timeout-bust = Un turno empieza con una tirada, así que tiré por ti: { $roll }, y con un 1 no sumas nada.
skunk-timeout-wiped = Un turno empieza con una tirada, así que tiré por ti: doble uno, y perdiste tus { $points } puntos.
skunk-timeout-nothing = Tu turno no sumó nada.

skunk-notDue-held = Te plantaste y guardaste { $points }.
skunk-notDue-clock = Se acabó el tiempo, así que me planté por ti con { $points }.
skunk-notDue-bust = Sacaste un 1 y tu turno terminó.
skunk-notDue-nextRound = Vuelves a jugar en la próxima ronda.
skunk-notDue-othersFinish = Los demás siguen tirando.
skunk-notDue-notInPlayoff = El desempate es solo para quienes igualan en cabeza.

skunk-review-title = Skunk · análisis
skunk-review-chance = Tu probabilidad de ganar
skunk-review-rounds = Ronda
skunk-review-alt = Un gráfico de tu probabilidad de ganar, tirada a tirada. Las cifras están en el texto.
skunk-review-start = Al empezar: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Tras la ronda { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = Al final: { PERCENT($chance, digits: 1) }
skunk-review-range = Durante la partida, el máximo fue { PERCENT($high, digits: 1) } en la ronda { $highRound }, y el mínimo, { PERCENT($low, digits: 1) } en la ronda { $lowRound }.
skunk-review-costliest = La decisión más cara

skunk-review-choice-roll = En la ronda { $round }, con { $score }–{ $rival } y { $atRisk } en juego, **tiraste**.
skunk-review-choice-hold = En la ronda { $round }, con { $score }–{ $rival } y { $atRisk } en juego, **te plantaste**.
skunk-review-choice-clock = En la ronda { $round }, con { $score }–{ $rival } y { $atRisk } en juego, **te plantaste por tiempo**.

skunk-review-instead = Desde ahí, Tirar gana el { PERCENT($roll, digits: 1) } de las partidas y Plantarse, el { PERCENT($hold, digits: 1) }.
skunk-review-tally = Decisiones tan buenas como la mejor: { $good } de { $choices }.
skunk-review-flawless = ✨ Todas tus decisiones fueron tan buenas como la mejor. El resto fue cosa de los dados.
skunk-review-noChoice = No llegaste a elegir entre Tirar y Plantarse.
skunk-review-method = Las probabilidades son exactas, con juego perfecto de ambos lados.

skunk-hint-roll = 🎲 El experto **tiraría**.
skunk-hint-hold = ✋ El experto **se plantaría**.
skunk-hint-chances = Con juego perfecto de ambos lados, ganas el { PERCENT($roll, digits: 1) } de las veces si tiras y el { PERCENT($hold, digits: 1) } si te plantas.
skunk-hint-firstRoll = Un turno empieza con una tirada. Con juego perfecto de ambos lados, desde aquí ganas el { PERCENT($roll, digits: 1) } de las veces.

skunk-command-description = Tienta a la suerte con dos dados
skunk-command-opponent = Reta a alguien
skunk-command-mode = classic (cinco rondas), race (carrera a 100) o party (dados compartidos, hasta 50)
skunk-command-computers = Empieza ya contra este número de CPU

## stats

stats-title = Historial en este servidor
stats-titleElsewhere = Historial fuera de servidores
stats-none = Aún no hay partidas terminadas.
stats-bot = Los bots no tienen historial.
stats-onlyOwn = Fuera de un servidor solo puedes ver tu propio historial.
stats-record =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
stats-people = Contra personas: { $record }
stats-computers = Contra la CPU: { $record }
stats-streak = Racha de victorias: { $now }, récord: { $best }
stats-leagues =
    { $titles ->
        [one] 👑 { $titles } título de liga: { $months }
       *[other] 👑 { $titles } títulos de liga: { $months }
    }
stats-handicaps =
    { $titles ->
        [one] 🎯 { $titles } título con hándicap: { $months }
       *[other] 🎯 { $titles } títulos con hándicap: { $months }
    }
stats-tournaments =
    { $titles ->
        [one] 🏆 { $titles } torneo ganado: { $games }
       *[other] 🏆 { $titles } torneos ganados: { $games }
    }
stats-dailyStreak =
    { $days ->
        [one] 🔥 Racha diaria: { $days } día
       *[other] 🔥 Racha diaria: { $days } días
    }

stats-command-description = Muestra el historial de alguien en este servidor
stats-command-player = De quién (el tuyo por defecto)

## tournament

tournament-titles-bowling = Torneo de bolos
tournament-titles-rps = Torneo de piedra, papel o tijera
tournament-titles-skunk = Torneo de Skunk

tournament-formats-bowling = Cada cual tiene { $minutes } minutos para una partida en la misma pista. Los { $finalists } mejores juegan la final en vivo.
tournament-formats-rps = Eliminatoria de piedra, papel o tijera: a { $wins } victorias, y a { $finalWins } en la final.
tournament-formats-skunk = Una fiesta de Skunk para todos. Si hay empate en cabeza, se desempata.

tournament-field =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }

tournament-buttons-bowl = Jugar
tournament-buttons-manage = Gestionar
tournament-buttons-callOff = Anular torneo
tournament-buttons-again = Repetir torneo
tournament-buttons-setStart = Fijar el inicio
tournament-buttons-stopRepeating = No repetir más
tournament-buttons-claim = Reclamar título

tournament-rounds-qualifier = Clasificatoria
tournament-rounds-of = Ronda de { $players }
tournament-rounds-quarter = Cuartos
tournament-rounds-semi = Semifinales
tournament-rounds-final = Final
tournament-rounds-forPlaces = Desempate por la final
tournament-rounds-forTitle = Desempate por el título

tournament-card-empty = Aún nadie. ¡Pulsa «Unirse»!
tournament-card-startedBy = Comienza cuando { $name } pulse «Empezar».
tournament-card-startsAt = ⏰ Comienzo: { $date } ({ $time })
tournament-card-weekly = 🔁 Cada semana a esta hora
tournament-card-weeklyMixed = 🔁 Cada semana, rotando los juegos
tournament-card-organiser = -# Organiza { $name }
tournament-card-bowling = 🎳 Jugando: { $names }
tournament-card-yetToBowl = ⏳ Por jugar: { $names }
tournament-card-stillIn = quedan { $players }
tournament-card-underWay =
    { $players ->
        [one] 🎲 En marcha, con { $players } jugador.
       *[other] 🎲 En marcha, con { $players } jugadores.
    }
tournament-card-more = y { $others } más

tournament-bracket-versus = { $one } contra { $other }
tournament-bracket-beat = **{ $winner }** ganó a { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** pasa sin jugar ante { $loser }
tournament-bracket-lead = **{ $winner }** ganaba a { $loser } al detenerse el juego
tournament-bracket-seed = **{ $winner }** pasa por sorteo ante { $loser }
tournament-bracket-bye = { $name } pasa directamente
tournament-bracket-free = libre
tournament-bracket-playing = En juego
tournament-bracket-alt = El cuadro del torneo. En «Detalles» está como texto.

tournament-details-podium = Podio
tournament-details-entrants = Participantes
tournament-details-bowling = Jugando
tournament-details-yetToBowl = Por jugar

tournament-news-started = 🏆 ¡Comienza **{ $title }**!

tournament-news-firstStep-bowling = Pulsa «Jugar» para tu clasificatoria.
tournament-news-firstStep-rps = Te mencionaré cuando toque tu partida.
tournament-news-firstStep-skunk = Los dados están justo debajo.

tournament-news-lastCall = ⏰ Todos te esperan. Si no juegas, la clasificatoria cierra { $time }.
tournament-news-forPlaces = 🎳 ¡Empate en el corte! Un desempate decide quién va a la final.
tournament-news-final = 🎳 Terminó la clasificatoria. ¡Llega la final!
tournament-news-forTitle = 🎳 ¡Empate en la final! Un desempate decide el título.
tournament-news-through = En la siguiente fase: { $names }
tournament-news-missed = Esta vez no pudo ser, pero gracias por jugar: { $mentions }
tournament-news-lead = { $mention } Nadie terminó tu partida. Ibas ganando, así que sigues en el torneo.
tournament-news-seed = { $mention } Nadie terminó tu partida. Había empate y estabas más arriba en el sorteo, así que sigues en el torneo.
tournament-news-claim = { $mention } ¡Todos los demás se fueron! El título es tuyo si lo reclamas. El tiempo se acaba { $time }.
tournament-news-champion = 🎉 ¡{ $mention } gana el torneo!
tournament-news-peteredOut = Tras { $weeks } semanas sin nadie, se acabó la noche de juegos semanal.

tournament-calledOff-cancelled = Anulado por la organización o la moderación.
tournament-calledOff-tooFew = Anulado: había menos de dos participantes.
tournament-calledOff-neverStarted = Anulado: nadie lo empezó en un día.
tournament-calledOff-nobodyPlayed = Anulado sin campeón: nadie de los que quedaban había jugado.
tournament-calledOff-unreachable = Anulado: ya no podía publicar en este canal.
tournament-calledOff-stopped = Anulado: se detuvo la partida decisiva.

tournament-prompts-quit = ¿Salir del torneo? Abandonas la partida que estés jugando y no podrás volver.
tournament-prompts-stop = ¿Anular el torneo para todos? Las partidas en curso se detienen y no hay campeón.
tournament-prompts-manage = ¿Qué quieres cambiar? Si quitas a alguien, no podrá volver.
tournament-prompts-start = Elige el día y la hora. Quienes ya se unieron siguen dentro.
tournament-prompts-thisWeekOnly = Las próximas semanas mantienen su hora habitual.
tournament-prompts-stopsWeekly = También se acaba la noche de juegos semanal.
tournament-prompts-lastWeek = Este torneo sigue en pie, y es el último.
tournament-prompts-removed = { $name } ya no está en el torneo.
tournament-prompts-claimed = El título ya se reclamó.

tournament-refusal-needsServer = Un torneo necesita un canal de servidor, porque tengo que publicar yo las partidas.
tournament-refusal-oneAtATime = Este canal ya tiene un torneo, y solo cabe uno a la vez.
tournament-refusal-weeklyForModerators = Para crear una noche de juegos semanal hace falta «Gestionar mensajes». Quita `repeat` para un solo torneo.
tournament-refusal-weeklyNeedsStart = Una noche de juegos semanal necesita día y hora, como en `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` cambia de juego cada semana, así que necesita `repeat:weekly`.
tournament-refusal-tooMany = Ya organizas { $most } torneos en este servidor, que es el límite. Anula uno desde «Gestionar» o espera a que termine.
tournament-refusal-referee = Quitaste a alguien de este torneo, así que no puedes jugar en él.
tournament-refusal-longName = `name` es demasiado largo: admite hasta { $most } caracteres.
tournament-refusal-full = Este torneo está completo: tiene { $most } plazas.
tournament-refusal-closed = Este torneo ya empezó y no admite más participantes.
tournament-refusal-over = Este torneo ya terminó.
tournament-refusal-removed = Te quitaron de este torneo.
tournament-refusal-out = Estás fuera de este torneo.
tournament-refusal-notIn = No te queda ninguna partida en este torneo, así que no hay nada que dejar.
tournament-refusal-notEntered = { $name } no está en este torneo.
tournament-refusal-notOrganiser = Eso es cosa de quien organiza, o de alguien con «Gestionar mensajes».
tournament-refusal-tooFew = Hacen falta al menos dos. Para jugar tú también, pulsa «Unirse».
tournament-refusal-qualifierOver = La clasificatoria ya terminó.
tournament-refusal-bowled = Ya jugaste tu clasificatoria. Te diré si llegas a la final.

tournament-doubts-unreadable = Ahí no encuentro ninguna hora. Prueba `20:00`, `Fri 8pm` o `in 30 min`.
tournament-doubts-past = Esa hora ya pasó.
tournament-doubts-tooFar = Falta demasiado: un torneo empieza en { $days } días como mucho.
tournament-doubts-which = ¿Cuándo debe empezar? Pulsa una hora o escribe el comando de nuevo.

tournament-readIn = -# Las horas se leen en la zona del servidor, { $zone }, que se cambia con `/settings`.

tournament-command-description = Organiza un torneo del que sale un solo campeón
tournament-command-game = A qué jugar (bolos por defecto). En una noche semanal, mixed va rotando los juegos
tournament-command-name = Un nombre, como Copa del Viernes
tournament-command-starts = Cuándo: 20:00, viernes 20:00, en 30 min (por defecto, al pulsar «Empezar»)
tournament-command-repeat = Repítelo cada semana a esta hora (para moderadores)
