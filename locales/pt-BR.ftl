### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Boliche
kinds-daily = Pista do dia
kinds-rps = Pedra, papel e tesoura
kinds-skunk = Skunk

## names

names-computer = CPU
names-computerTag = CPU
names-anyone = Alguém
names-deleted = Jogador excluído
names-others = mais { $others }
names-hidden = Jogador oculto

## buttons

buttons-join = Entrar
buttons-leave = Sair
buttons-start = Começar
buttons-addComputer = Adicionar CPU
buttons-removeComputer = Remover CPU
buttons-decline = Recusar
buttons-accept = Aceitar
buttons-rematch = Revanche
buttons-hint = Dica
buttons-bottom = Para baixo
buttons-bringBack = Trazer de volta
buttons-giveUp = Desistir
buttons-friends = Com amigos
buttons-computer = Contra a CPU
buttons-challenge = Ou desafie alguém…
buttons-previous = Anterior
buttons-next = Próxima
buttons-cancel = Voltar
buttons-details = Detalhes
buttons-review = Análise
buttons-apart = Jogar agora
buttons-together = Juntos
buttons-kick = Remover…

## lobby

lobby-seated = Jogadores: { $seated } de { $most }
lobby-host = { $name } (líder)
lobby-alone = Ninguém por aí? Toque em Começar e jogue contra a CPU.
lobby-rematchCall = { $mentions } Revanche? Toque em “Entrar”.

## board

challenge-call = { $mention }, { $name } desafiou você!
challenge-apart = **Jogar agora**: sua própria pista, na hora. Os pontos são comparados quando os dois terminarem.
challenge-together =
    { $minutes ->
        [one] **Juntos**: uma partida ao vivo, se os dois tocarem em até { $minutes } minuto.
       *[other] **Juntos**: uma partida ao vivo, se os dois tocarem em até { $minutes } minutos.
    }
challenge-ready = ✋ { $name } espera até { $time } para jogar junto.

board-challenge = { $mention }, { $name } desafiou você! Faça uma jogada para aceitar.
board-openChallenge = { $name } encara qualquer um. Quem jogar primeiro entra!
board-waitingFor = ⏳ Esperando { $names }
board-late = ⏰ Fora do tempo: { $names }
board-deadline = -# O tempo acaba { $time }
board-closes = -# Expira { $time }
board-moved = -# Esta partida foi mais para baixo. Use `/game board` para achá-la.
board-gone = 🚪 Fora: { $names }
board-summons = { $mentions } Hora de jogar!
board-cardMoved = -# Este cartão foi mais para baixo.
board-thinking = -# Um momento…

## final

final-winners =
    { $winners ->
        [one] 🏆 { $names } venceu!
       *[other] 🏆 { $names } dividem a vitória!
    }
final-finished = 🏁 { $name } terminou!
final-noWinner = 🏁 Ninguém venceu
final-left = Desistência: { $names }
final-timedOut = Tempo esgotado: { $names }
final-personalBest = ⭐ Recorde pessoal: { $bests }

final-bests-score = { $name } com { $score }
final-bests-milestone = { $name } com { $score }, primeiro 200
final-bests-streak =
    { $wins ->
        [one] { $name } com { $wins } vitória
       *[other] { $name } com { $wins } vitórias seguidas
    }

final-series =
    { $games ->
        [one] Série após { $games } partida: { $scores }
       *[other] Série após { $games } partidas: { $scores }
    }
final-stoppedBy = { $name } interrompeu a partida.
final-countsFor = Ainda assim conta para { $names }.
final-countsAs = Conta como **{ $score }** pontos.
final-countsForNobody = Não conta para ninguém.
final-uncontested = Fora do ranking: os dois lados precisam jogar.
final-tooOften = Fora do ranking: só valem três vitórias por dia contra as mesmas pessoas.

## endings

endings-abandoned = A última pessoa saiu, então a partida acabou.
endings-stopped = A partida foi interrompida.
endings-expired = Ficou tempo demais sem jogadas, então a partida expirou.
endings-declined = O desafio foi recusado.
endings-cancelled = Partida cancelada antes de começar.
endings-replaced = Partida substituída por uma mais nova.
endings-hidden = Aqui o Discord só mostra minhas mensagens para você, então ninguém mais conseguiria jogar. Peça a um moderador para me adicionar ao servidor ou permitir “Usar aplicativos externos”, ou jogue por DM.
endings-undelivered = Não consegui mostrar a partida por dez minutos, então ela foi cancelada.
endings-erased = Encerrada porque quem jogava excluiu seus dados.

## prompts

prompts-reallyLeave = Sair desta partida?
prompts-alreadyPlaying = Você já está em uma partida deste jogo aqui.
prompts-left = Você saiu da partida.
prompts-alreadyOut = Você não está mais nessa partida.
prompts-joinedRematch = Você está dentro. A revanche está mais abaixo.

prompts-costs-loss = Sair conta como derrota.
prompts-costs-try = Nesta pista não tem segunda tentativa.
prompts-costs-place = Você ficará fora do torneio.

prompts-finished = Você já terminou, e sua pontuação está valendo. Não precisa esperar os outros.
prompts-cancelled = Nada mudou.

## refusal

refusal-spectator = Você não está nesta partida. `/help` mostra como começar a sua.
refusal-notYourTurn = Não é a sua vez.
refusal-alreadyChosen = Você escolheu { $choice }, e não dá para trocar. Esperando os outros.
refusal-illegalMove = Não dá para fazer essa jogada agora.
refusal-withdrawn = Você está fora desta partida.
refusal-over = Esta partida já acabou.
refusal-started = Essa partida já começou.
refusal-gone = Esta partida não está mais salva. `/help` mostra como começar outra.
refusal-unknownButton = Esse botão não é de nenhuma partida daqui.
refusal-unknownCommand = Não tenho mais esse comando. `/help` lista os que existem.
refusal-noHint = Só há dicas em partidas com uma única pessoa.
refusal-full = A mesa está cheia: são { $most } lugares.
refusal-tooManyForMode = Esse modo só tem { $most } lugares.
refusal-joinFirst = Toque em “Entrar” primeiro.
refusal-hostFirst = Por enquanto, só quem lidera a sala decide. Qualquer um da mesa poderá fazer isso { $time }.
refusal-hostOnly = Só quem lidera a sala pode mudar o modo.
refusal-ownChallenge = Este desafio é seu. Toque em “Sair” para cancelar.
refusal-yourself = Você não pode se desafiar. Escolha outra pessoa, ou me escolha para jogar contra a CPU.
refusal-otherBot = Outros bots não conseguem apertar botões. Escolha uma pessoa, ou me escolha para jogar contra a CPU.
refusal-rematchForPlayers = Só quem jogou esta partida pode pedir revanche.
refusal-mayNotEnd = Para encerrar uma partida com outras pessoas é preciso ter “Gerenciar mensagens”. Com `/game leave` você sai dela.
refusal-stake = Você ainda está neste torneio, então não pode remover ninguém, interromper uma partida nem anular o torneio. Você pode sair, ou pedir a um moderador que não esteja jogando.
refusal-justMoved = Esse cartão acabou de descer. Ele poderá descer de novo { $time }.
refusal-channelLimit = Este canal tem { $most } partidas em andamento, que é o limite. Termine uma ou use outro canal.
refusal-playerLimit = Você está em { $most } partidas em andamento, que é o limite. Termine uma ou saia dela primeiro.
refusal-startLimit = São muitas partidas novas. Você poderá começar outra { $time }.
refusal-removed = Tiraram você desta mesa.
refusal-mayNotRemove = Só quem lidera, ou quem tem “Gerenciar mensagens”, pode remover alguém.
refusal-reviewForPlayers = A análise é para quem jogou esta partida.
refusal-reviewLater = Outras pessoas ainda podem jogar nesta pista. A análise abre quando ela fechar.

## trouble

trouble-busy = Outro programa travou meu banco de dados, então isso não valeu. Sua partida está salva: tente de novo daqui a pouco.
trouble-full = Meu disco está cheio, então isso não valeu. Sua partida está salva: avise quem me hospeda e tente de novo.
trouble-readOnly = Meu banco de dados está somente leitura, então isso não valeu. Sua partida está salva: avise quem me hospeda e tente de novo.
trouble-broken = Não consigo gravar no meu disco, que pode estar cheio, então isso não valeu. Avise quem me hospeda e tente de novo.
trouble-damaged = Meu banco de dados está corrompido, então isso não valeu. Peça a quem me hospeda para restaurar um backup.
trouble-unexpected = Algo deu errado do meu lado, então isso não valeu. Tente de novo.
trouble-notShown = Não consegui mostrar isso aqui: o tópico pode estar trancado, ou um filtro bloqueou. As partidas continuam salvas.
trouble-messageGone = Essa mensagem foi excluída. Se era uma partida, `/game board` a traz de volta.

## news

news-late = { $mentions } O tempo acabou. { $story }
news-forfeited = { $mentions } O tempo acabou: você está fora da partida.
news-boardGone = `/game board` traz a partida de volta.
news-safeMove = Joguei por você.
news-oneMoreMiss = Se acontecer de novo na próxima, você está fora.
news-notAwaited = Vou jogar por você até seu próximo toque.
news-ready = { $mentions } { $name } já quer jogar! Toque em “Juntos” nos próximos minutos, ou em “Jogar agora” quando quiser.
news-accepted = { $mentions } { $name } aceitou seu desafio!
news-awaited = { $mentions } Sua vez! O tempo acaba { $time }.
news-over = { $mentions } Sua partida acabou.

## options

options-invalid = Não consigo usar esse valor de `{ $option }`. Valores aceitos: { $allowed }
options-range = de { $least } a { $most }
options-clash = `{ $first }` e `{ $second }` se contradizem. Tire uma das opções.
options-tooManyComputers =
    { $most ->
        [one] Este modo tem lugar para { $most } CPU. Em `mode:party` cabem mais.
       *[other] Este modo tem lugar para { $most } CPUs. Em `mode:party` cabem mais.
    }
options-rollsOrSkill = Informe `rolls` para pontuar uma partida, como `X 7/ 9- X`, ou `skill` para inventar uma.
options-level = Nível da CPU: easy (fácil), normal (padrão) ou expert

## manage

manage-none = Você não tem nenhuma partida em andamento neste canal.
manage-noneToEnd = Não há partida aqui que você possa encerrar. Para as dos outros é preciso ter “Gerenciar mensagens”.
manage-noMatch = Nenhuma das suas partidas neste canal corresponde a isso. Escolha uma das sugestões.
manage-nothingLive = Não há partida para encerrar neste canal. Um torneio é anulado em “Gerenciar”, no cartão dele.
manage-noMatchToEnd = Nenhuma partida neste canal corresponde a isso. Escolha uma das sugestões.
manage-several = Há várias partidas aqui. Escolha uma com a opção `game`:
manage-ended = A partida foi encerrada.

manage-command-description = Ache, abandone ou encerre uma partida neste canal
manage-command-board = Mostre sua partida de novo no fim do canal
manage-command-leave = Saia da sua partida
manage-command-end = Encerre uma partida (a sua, se for solo, ou qualquer uma com “Gerenciar mensagens”)
manage-command-game = Qual partida, se houver várias

## levels

levels-easy = Fácil
levels-normal = Normal
levels-expert = Expert

## stepUp

stepUp-normal = Próximo nível: normal
stepUp-expert = Encarar o expert

## bowling

bowling-title = Boliche
bowling-turn = Frame { $frame }, bola { $ball }
bowling-lobby =
    Dez frames, um toque por bola, e todo mundo joga ao mesmo tempo.
    A pista é a mesma, então aprenda com os erros dos outros.
bowling-help =
    Dez frames, um toque por bola. Força faz mais strikes e Curva perdoa mais. O óleo invisível desvia as duas e seca durante o jogo.
    - `/bowl` começa na hora
    - `opponent` desafia alguém
    - `mode:group` abre uma sala
    - `mode:daily`: uma tentativa por dia
bowling-dailyRules = Uma tentativa, mesma pista para todos.

bowling-styles-power = Força
bowling-styles-straight = Reta
bowling-styles-hook = Curva

bowling-opening-alone = **{ $name }**, toque em ⚡ ou 🪝 abaixo. Use as setas para mirar.
bowling-opening-company = Toquem em ⚡ ou 🪝. Usem as setas para mirar.

bowling-balls-power = { $ball }: mais strikes, se mirar bem
bowling-balls-straight = { $ball }: ignora o óleo, para spares
bowling-balls-hook = { $ball }: faz arco e perdoa mais

bowling-aims-left = { $style } { $steps } à esquerda
bowling-aims-centre = { $style } no meio
bowling-aims-right = { $style } { $steps } à direita

bowling-patterns-house-name = Óleo da casa
bowling-patterns-house-note = Suave, demora a secar.

bowling-patterns-long-name = Óleo longo
bowling-patterns-long-note = Puxa à direita até a Força secá-lo.

bowling-patterns-short-name = Óleo curto
bowling-patterns-short-note = Seca rápido e logo puxa à esquerda.

bowling-patterns-patchy-name = Óleo irregular
bowling-patterns-patchy-note = Muda um pouco a cada frame.

bowling-practice = Treino, fora do ranking
bowling-computerSkill = Nível da CPU: { $skill }

bowling-hints-oil = Óleo oculto desvia a bola.
bowling-hints-drift = Força vai puxando à esquerda.
bowling-hints-left = Mire mais à esquerda que antes.
bowling-hints-right = Mire mais à direita que antes.
bowling-hints-again = Você mirou bem no pocket.
bowling-hints-pin = { $button } vai reto no pino { $pin }.
bowling-hints-corner = No pino { $pin } a bola abre: tente { $button }.
bowling-tips-mixed = Com dez de pé, em cima é Força.

bowling-atPocket-on = Em cheio no pocket.
bowling-atPocket-left = { $cm } cm à esquerda do pocket.
bowling-atPocket-right = { $cm } cm à direita do pocket.

bowling-atPin-on = Em cheio no pino { $pin }.
bowling-atPin-left = { $cm } cm à esquerda do pino { $pin }.
bowling-atPin-right = { $cm } cm à direita do pino { $pin }.

bowling-stand =
    { $howMany ->
        [one] Sobrou o { $pins }.
       *[other] Sobraram { $pins }.
    }
bowling-missed =
    { $howMany ->
        [one] Errou o { $pins }.
       *[other] Errou { $pins }.
    }
bowling-facing =
    { $howMany ->
        [one] pino { $pins }
       *[other] de pé { $pins }
    }
bowling-allStand = Os dez ficaram de pé.
bowling-pins =
    { $pins ->
        [0] { $pins } pinos
        [one] { $pins } pino
       *[other] { $pins } pinos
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
bowling-crowd-nothing = Ninguém derrubou todos.

bowling-offset-left = { $cm } cm à esq.
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm à dir.

bowling-firstBalls-heading = Primeiras bolas recentes:

bowling-splitKey = s = split
bowling-withdrawn = Desistiu

bowling-calls-strike = Strike!
bowling-calls-double = Double!
bowling-calls-turkey = Turkey!
bowling-calls-run = { $strikes } seguidos!
bowling-calls-perfect = 300 perfeito!
bowling-calls-spare = Spare!
bowling-calls-split = Split!
bowling-calls-splitMade = Split fechado!
bowling-calls-gutter = Canaleta!

bowling-leaves-bedposts = Split 7-10!
bowling-leaves-bigFour = Big four!
bowling-leaves-greekChurch = Igreja grega!
bowling-leaves-babySplit = Baby split!
bowling-leaves-sourApple = Maçã azeda!
bowling-leaves-bucket = Bucket!
bowling-leaves-washout = Washout!

bowling-oil-revealed = Desvio da curva pelo óleo: { $first } no começo, { $last } no fim.
bowling-oil-secret = O óleo fica em segredo.

bowling-rollOff-title = Desempate
bowling-rollOff-ball = Bola { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] Uma bola cada, valendo { $places } vaga. Empatou, joga de novo.
       *[other] Uma bola cada, valendo { $places } vagas. Empatou, joga de novo.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } disputam { $places } vaga.
       *[other] { $bowlers } disputam { $places } vagas.
    }
bowling-rollOff-through = Passou
bowling-rollOff-out = Fora

bowling-timeout-strike = Joguei por você com um botão do meio e fiz um strike.
bowling-timeout-spare = Joguei por você com um botão do meio e fiz o spare.
bowling-timeout-felled = Joguei por você com um botão do meio e derrubei { $pins } de { $standing }.
bowling-timeout-waiting = Escolhi por você um botão do meio.

bowling-notDue-sitsOut = Seu strike fechou este frame. Você joga de novo no próximo.
bowling-notDue-finished = Você já jogou os dez frames. Os outros estão terminando.
bowling-notDue-through = Você passou. Quem empatou joga de novo.
bowling-notDue-out = Você está fora do desempate. Quem empatou joga de novo.

bowling-details-history = Bola a bola, com a distância até o alvo:
bowling-details-aiming = Os botões do meio miram no pocket, logo à direita do pino 1, ou no pino da frente que sobrou. Cada passo vale { $rackCm } cm, ou { $leaveCm } cm num spare.
bowling-details-drying = Quanto mais seca a pista, mais à esquerda a bola chega.
bowling-details-marks = Na imagem, a faixa verde é o pocket e os pontos são as primeiras bolas recentes.
bowling-details-nothing = Nenhuma bola foi jogada.

bowling-review-title = Análise
bowling-lessons-power = Comece com { $power }, que faz mais strikes, vá para a direita conforme a pista seca e mude para { $hook } quando os botões acabarem.
bowling-lessons-drift = Cada bola de { $power } seca a pista, e a próxima chega uns { $cm } cm mais à esquerda: vá para a direita antes de errar.
bowling-lessons-hook = Quando nenhum botão de { $power } acertar o pocket, mude para { $hook }, que perdoa mais.
bowling-lessons-aim = O óleo desvia cada bola quase como a anterior: compense seu último erro.
bowling-lessons-spare = Num spare, jogue a { $straight } do meio, que o óleo não desvia.
bowling-lessons-corner = No pino 7 ou 10, jogue { $straight } um passo para o meio, porque a pista cai para as canaletas.
bowling-review-atRack = Frame { $frame }: { $better } tinha { PERCENT($chance) } de chance de strike, e sua { $chosen } tinha { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [one] Frame { $frame }, com o pino { $pins } de pé: { $better } tinha { PERCENT($chance) } de chance, e sua { $chosen } tinha { PERCENT($chosenChance) }.
       *[other] Frame { $frame }, com os pinos { $pins } de pé: { $better } tinha { PERCENT($chance) } de chance, e sua { $chosen } tinha { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Nada a corrigir: nenhum botão era claramente melhor.
bowling-review-goodLuck = A sorte somou cerca de **{ $points }** ao placar.
bowling-review-badLuck = O azar tirou cerca de **{ $points }** do placar.

bowling-review-labels-oil = Óleo
bowling-review-labels-left = Esquerda
bowling-review-labels-target = Alvo
bowling-review-labels-right = Direita
bowling-review-labels-example = Bola da dica

bowling-review-alt = Um gráfico do desvio do óleo ao longo da partida e de onde cada bola chegou.

bowling-verdicts-alone =
    { $score ->
        [0] { $score } pontos em dez frames.
        [one] { $score } ponto em dez frames.
       *[other] { $score } pontos em dez frames.
    }
bowling-verdicts-won = { $score } a { $second } após dez frames.
bowling-verdicts-tied = Empate em { $score } após dez frames: vitória dividida.
bowling-verdicts-rollOff =
    { $through ->
        [one] Desempate decidido: { $through } passa.
       *[other] Desempate decidido: { $through } passam.
    }
bowling-verdicts-nobodyLeft = Ninguém ficou para terminar a partida.

bowling-alt-lane = Os pinos e o placar.
bowling-alt-opening = Os dez pinos de pé.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, de pé: { $pins }.

bowling-costOfLeaving = Ela conta como { $score } na sua média, com { $pins } pinos por frame não jogado.

bowling-stats-average =
    { $games ->
        [one] Média de **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** em { $games } partida
       *[other] Média de **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** em { $games } partidas
    }
bowling-stats-scope = Com pista do dia e torneios
bowling-stats-high = Melhor partida: **{ $score }**
bowling-stats-strikes = Strikes { PERCENT($share) }
bowling-stats-spares = Spares { PERCENT($share) }
bowling-stats-latest = Últimas: { $scores }
bowling-stats-recent =
    { $games ->
        [one] Última partida, de todo tipo
       *[other] Últimas { $games } partidas, de todo tipo
    }
bowling-stats-chartAverage = Média { $average }
bowling-stats-oldest = Mais antiga
bowling-stats-newest = Última
bowling-stats-abandoned =
    { $games ->
        [one] { $games } partida abandonada
       *[other] { $games } partidas abandonadas
    }

bowling-command-description = Jogue dez frames de boliche, solo ou com amigos
bowling-command-opponent = Desafie alguém
bowling-command-mode = solo, group (sala para até 8), computer (contra a CPU) ou daily (uma tentativa por dia)
bowling-command-skill = Adiciona uma CPU, de 0 (sempre erra) a 1 (só faz strike)
bowling-command-pattern = Treine um óleo, fora do ranking: house (da casa), long (longo), short (curto) ou patchy (irregular)

## daily

daily-needsServer = A pista do dia é uma disputa dentro de um servidor, então não dá para jogar aqui.
daily-closed = Esta pista já fechou. A próxima abre { $time }.
daily-alreadyPlayed = Você já usou a tentativa de hoje. A próxima pista abre { $time }.
daily-result = 🎳 { $name } fez **{ $score }** na pista do dia.
daily-standing =
    { $days ->
        [one] { $place }º lugar de { $field } até agora · sequência: { $days } dia
       *[other] { $place }º lugar de { $field } até agora · sequência: { $days } dias
    }
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Compartilhar
daily-alreadyShared = Você já compartilhou esse resultado.
daily-nothingToShare = Você não tem resultado desse dia para compartilhar.
daily-overAverage = 📈 { $pins } acima da média de { $average }
daily-underAverage = 📉 { $pins } abaixo da média de { $average }
daily-onAverage = Bem na média de { $average }
daily-nextToCatch = Logo à sua frente na liga: { $name } (+{ $pins })
daily-leadsLeague = 👑 Você lidera a liga do mês.
daily-splitMade = ✨ Fechou o split { $pins }!
daily-crossedMidnight = -# 🌙 Terminou depois da meia-noite e vale para { $day }, quando começou.
daily-nothingToReview = Você não terminou nenhuma partida na pista desse dia, então não há análise.
daily-bowl = Jogar
daily-yesterday = 👑 Ontem: { $names } com **{ $score }**
daily-run =
    { $days ->
        [one] 📅 Sequência do servidor: { $days } dia
       *[other] 📅 Sequência do servidor: { $days } dias
    }
daily-nobodyYet = Nenhum resultado ainda. Abra o placar!
daily-nobody = Nenhum resultado nesse dia.
daily-more = e mais { $players }
daily-closes = -# Uma tentativa por pessoa. A pista fecha { $time }.
daily-lastGames = -# Fechada. Partidas iniciadas antes da meia-noite ainda valem.
daily-finalTable = -# Classificação final
daily-moved = -# O cartão do dia foi para { $channel }.

## duel

duel-title = 🎳 Duelo de boliche
duel-call = { $mentions } Toque em “Jogar agora” quando quiser.
duel-rules = Cada um joga uma partida inteira em particular, na mesma pista. Os pontos ficam ocultos até as duas acabarem, e quem não termina perde.
duel-solo = Conta como partida solo.

duel-status-waiting = ⏳ { $name } ainda vai jogar
duel-status-bowling = 🎳 { $name } está jogando
duel-status-done = ✅ { $name } já jogou
duel-status-unfinished = 🚪 { $name } não terminou
duel-status-declined = 🚪 { $name } recusou
duel-status-absent = 🚪 { $name } não jogou

duel-isApart = Este desafio está sendo jogado em separado, então isso não contou. “Jogar agora” abre a sua partida.
duel-alreadyBowled = Você já jogou a sua partida. O cartão mostra o resultado quando as duas acabarem.
duel-alreadyStarted = Você já começou. “Jogar agora” traz a sua partida de volta, e nela você desiste com “Sair”.
duel-rematchIsOpen = A revanche já está aberta. { $where }
duel-rivalGone = Seu oponente excluiu os próprios dados. `/bowl` começa uma nova partida.

## help

help-title = Skunk Alley
help-more =
    { "" }**E mais**
    - `/tournament` coroa um campeão
    - `/scorecard` pontua partidas reais
    - `/stats` mostra seu histórico
    - `/leaderboard` mostra o ranking
    - `/game` acha ou encerra partidas
    - `/settings` ajusta o servidor
    - `/privacy` mostra seus dados
help-command = Como os jogos funcionam
help-rules = Regras
help-back = Voltar

## handicap

handicap-given = Handicap: { $bowlers }
handicap-included = Pontos com handicap
handicap-level = Handicaps iguais: sem bônus
handicap-levelNewcomer = Sem bônus: handicap só após 3 partidas
handicap-lobby = Com handicap
handicap-option = Dê pinos extras a quem é mais fraco, em um desafio ou em grupo
handicap-needsPeople = Um `handicap` equilibra uma partida entre pessoas. Indique um `opponent` ou use `mode:group`. A pista do dia sempre tem também um vencedor com handicap.
handicap-name = Com handicap
handicap-own = Handicap **+{ $pins }**
handicap-none = O handicap vem após { $games } partidas.
handicap-method = { PERCENT($share) } da diferença entre as 25% melhores das últimas { $games } partidas e { $base }, no máximo { $most }. Cai na hora e sobe devagar.
handicap-leader = 🎯 Com handicap: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Scratch: { $names } · **{ $total }**
handicap-standing = Com handicap { $total }: { $place }º de { $field }

## rivalry

rivalry-leads = ⚔️ No geral: { $name } lidera, { $score }
rivalry-level = ⚔️ No geral: empate, { $score }
rivalry-closest = ⚔️ Maior rival: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Os rankings são dos servidores. Aqui funciona o `/stats`.
leaderboard-allTime = Geral

leaderboard-periods-today = Hoje
leaderboard-periods-month = Este mês
leaderboard-periods-last_month = Mês passado

leaderboard-empty = Ainda não há ninguém no ranking.
leaderboard-page = Página { $page } de { $pages }

leaderboard-figures-average =
    { $games ->
        [one] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } em { $games } partida
       *[other] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } em { $games } partidas
    }
leaderboard-figures-total =
    { $pins ->
        [one] { $pins } pino
       *[other] { $pins } pinos
    } em { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
leaderboard-figures-wins =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    } em { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
leaderboard-figures-score =
    { $score ->
        [one] { $score } pino
       *[other] { $score } pinos
    }
leaderboard-figures-league =
    { $games ->
        [one] **{ $pins }** em { $games } partida, melhor { $best }
       *[other] **{ $pins }** em { $games } partidas, melhor { $best }
    }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } título
       *[other] { $titles } títulos
    }
leaderboard-figures-season =
    { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }

leaderboard-rules-average =
    { $games ->
        [one] Por média, com pelo menos { $games } partida.
       *[other] Por média, com pelo menos { $games } partidas.
    }
leaderboard-rules-total = Por total de pinos: todo dia conta.
leaderboard-rules-wins = Por vitórias contra pessoas.
leaderboard-rules-score = Uma tentativa por pessoa na mesma pista.
leaderboard-rules-league = Pelos { $games } melhores resultados diários. A melhor partida desempata.
leaderboard-rules-titles = Por ligas mensais vencidas.
leaderboard-rules-handicapDay = Pelo resultado do dia mais handicap. O handicap vem após três partidas.
leaderboard-rules-handicapMonth = Pelos { $games } melhores resultados diários mais handicap.
leaderboard-rules-season = Um ponto por jogar um torneio de { $players } ou mais, e até { $first }, { $second } ou { $third } a mais pelo pódio. Só vale o seu melhor de cada dia.
leaderboard-champions = 🏆 Últimos campeões: { $names }
leaderboard-tournaments = Torneios

leaderboard-own = 👉 { $name }: { $place }º lugar, { $figures }
leaderboard-needsGames =
    { $games ->
        [one] 👉 { $name }: falta { $games } partida para entrar no ranking
       *[other] 👉 { $name }: faltam { $games } partidas para entrar no ranking
    }
leaderboard-unranked = 👉 { $name }: ainda fora do ranking

leaderboard-command-description = Mostre o ranking deste servidor
leaderboard-command-game = Qual jogo, a liga mensal, a tabela dela com handicap ou a temporada de torneios
leaderboard-command-period = today (hoje), month (este mês, o padrão), last_month (mês passado) ou all (geral)

## league

league-name = Liga
league-champions =
    { $champions ->
        [one] 👑 **{ $names } leva o título!**
       *[other] 👑 **{ $names } dividem o título!**
    }
league-games =
    { $games ->
        [one] -# { $games } partida · melhor { $best }
       *[other] -# { $games } partidas · melhor { $best }
    }
league-again = Começou uma nova liga. Valem os seus { $games } melhores resultados diários.

## privacy

privacy-title = Seus dados
privacy-stored =
    { "" }**O que eu guardo**
    Seu ID e seus nomes do Discord, suas partidas com servidor e canal, seus resultados, títulos, handicap e placares contra rivais, sua participação em duelos e torneios, e suas últimas 200 rodadas contra o expert de pedra, papel e tesoura. Não consigo ler suas mensagens.
privacy-kept =
    { "" }**Por quanto tempo**
    Uma partida parada termina após { $idleDays ->
        [one] { $idleDays } dia
       *[other] { $idleDays } dias
    }, e as jogadas de uma partida encerrada são excluídas após { $finishedDays ->
        [one] { $finishedDays } dia
       *[other] { $finishedDays } dias
    }. O resto fica até você excluir.
privacy-remains =
    { "" }**O que sobra após excluir**
    As mensagens que publiquei continuam no Discord. Os backups feitos para uma atualização ou restauração são excluídos após { $backupDays ->
        [one] { $backupDays } dia
       *[other] { $backupDays } dias
    }.
privacy-contact =
    { "" }**Dúvidas, correções e problemas**
    Responsável por este bot: { $contact }
privacy-contactUnknown =
    { "" }**Dúvidas, correções e problemas**
    Pergunte a quem adicionou este bot.
privacy-export = Exportar dados
privacy-delete = Excluir dados
privacy-confirm = Excluir tudo
privacy-exported = Isto é o que eu guardo sobre você.
privacy-gathering = É bastante coisa, então estou reunindo tudo. O arquivo chega aqui em instantes.
privacy-exportLimit =
    { $most ->
        [one] Você pode exportar seus dados uma vez por hora. Tente de novo { $time }.
       *[other] Você pode exportar seus dados { $most } vezes por hora. Tente de novo { $time }.
    }
privacy-deleteLimit =
    { $most ->
        [one] Nada foi excluído: você pode excluir seus dados uma vez por hora. Tente de novo { $time }.
       *[other] Nada foi excluído: você pode excluir seus dados { $most } vezes por hora. Tente de novo { $time }.
    }
privacy-reallyDelete = Excluir seus resultados, nomes, partidas em andamento e o que o expert lembra, em todos os servidores? Não dá para desfazer.
privacy-deleted = Seus dados foram excluídos.
privacy-command = Veja, exporte ou exclua o que está guardado sobre você
privacy-traces = Se os novos backups falharem, o último que deu certo fica por mais tempo. Para que excluir não dê uma segunda tentativa, guardo alguns dados sob um hash com chave do seu ID, sem o seu nome.
privacy-ownBackups = Quem me hospeda mantém os próprios backups.
privacy-dailyBackups =
    { $days ->
        [one] Meus backups diários guardam dados excluídos por até { $days } dia, e quem me hospeda mantém os próprios.
       *[other] Meus backups diários guardam dados excluídos por até { $days } dias, e quem me hospeda mantém os próprios.
    }

## rps

rps-help =
    Os dois escolhem em segredo. Vence quem ganhar duas rodadas primeiro.
    - `/rps` joga contra a CPU
    - `opponent` desafia alguém
    - `weapons:5` inclui lagarto e Spock
    - `level:expert` aprende suas manias
rps-title = Pedra, papel e tesoura
rps-rules =
    Os dois escolhem em segredo, e rodadas empatadas são repetidas.
    Vence quem ganhar { $wins ->
        [one] uma rodada
       *[other] { $wins } rodadas
    } primeiro.

rps-weapons-rock = Pedra
rps-weapons-paper = Papel
rps-weapons-scissors = Tesoura
rps-weapons-lizard = Lagarto
rps-weapons-spock = Spock
rps-weapons-fire = Fogo
rps-weapons-water = Água
rps-weapons-air = Ar
rps-weapons-sponge = Esponja

rps-beats-rock = Pedra ganha de
rps-beats-paper = Papel ganha de
rps-beats-scissors = Tesoura ganha de
rps-beats-lizard = Lagarto ganha de
rps-beats-spock = Spock ganha de
rps-beats-fire = Fogo ganha de
rps-beats-water = Água ganha de
rps-beats-air = Ar ganha de
rps-beats-sponge = Esponja ganha de

rps-victories-rock-scissors = Pedra quebra tesoura
rps-victories-rock-lizard = Pedra esmaga lagarto
rps-victories-rock-fire = Pedra abafa fogo
rps-victories-rock-sponge = Pedra amassa esponja

rps-victories-paper-rock = Papel embrulha pedra
rps-victories-paper-spock = Papel refuta Spock
rps-victories-paper-air = Papel abana o ar
rps-victories-paper-water = Papel boia na água

rps-victories-scissors-paper = Tesoura corta papel
rps-victories-scissors-lizard = Tesoura decapita lagarto
rps-victories-scissors-sponge = Tesoura picota esponja
rps-victories-scissors-air = Tesoura corta o ar

rps-victories-lizard-paper = Lagarto come papel
rps-victories-lizard-spock = Lagarto envenena Spock

rps-victories-spock-rock = Spock vaporiza pedra
rps-victories-spock-scissors = Spock quebra tesoura

rps-victories-fire-paper = Fogo queima papel
rps-victories-fire-scissors = Fogo derrete tesoura
rps-victories-fire-sponge = Fogo queima esponja

rps-victories-water-rock = Água fura pedra
rps-victories-water-scissors = Água enferruja tesoura
rps-victories-water-fire = Água apaga fogo

rps-victories-air-rock = Ar desgasta pedra
rps-victories-air-fire = Ar apaga fogo
rps-victories-air-water = Ar evapora água

rps-victories-sponge-paper = Esponja encharca papel
rps-victories-sponge-water = Esponja absorve água
rps-victories-sponge-air = Esponja prende o ar

rps-progress =
    { $wins ->
        [one] Rodada { $round } · até { $wins } ponto
       *[other] Rodada { $round } · até { $wins } pontos
    }

rps-levels-easy = 🤖 Nível da CPU: fácil
rps-levels-normal = 🤖 Nível da CPU: normal
rps-levels-expert = 🤖 Nível da CPU: expert

rps-prompt = Escolha a jogada. É segredo.

rps-picture-round = Rodada
rps-picture-score = Placar
rps-picture-key = Quem vence quem
rps-alt-opening = { $one } e { $other } erguem os punhos. O placar é 0–0.
rps-alt-round = Rodada { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. O placar é { $score }.

rps-versus = **{ $one }** x **{ $other }**
rps-draw = Empate: de novo.
rps-bothPicked = { $weapon } dos dois lados
rps-point = Ponto para **{ $name }**!
rps-roundsKey = As rodadas, primeiro a jogada e os pontos de { $name }:
rps-tryExpert = 🔍 O expert aprende suas manias.

rps-greeting-easy = A CPU fácil tem uma mania. Consegue descobrir qual?
rps-greeting-expert = O expert aprende suas manias, mas nunca vê sua escolha.
rps-greeting-remembers =
    { $rounds ->
        [one] O expert lembra da sua última rodada.
       *[other] O expert lembra das suas últimas { $rounds } rodadas.
    }

rps-verdict-wins =
    { $rounds ->
        [one] Ganhou uma rodada primeiro.
       *[other] Ganhou { $rounds } rodadas primeiro.
    }
rps-verdict-limit = Estava na frente no limite de { $rounds } rodadas.
rps-verdict-level = Empate no limite de { $rounds } rodadas.
rps-verdict-forfeit = **{ $name }** perdeu por W.O.
rps-verdict-abandoned = Ninguém terminou a partida.

rps-habit =
    { $times ->
        [one] 🧠 { $sentence } O expert viu isso { $times } vez em { $chances }.
       *[other] 🧠 { $sentence } O expert viu isso { $times } vezes em { $chances }.
    }
rps-hunch = 🔍 O expert tem um palpite: { $sentence } São { $times } em { $chances }, e pode ser acaso. Jogue de novo para saber.
rps-noHabit =
    { $rounds ->
        [one] 🔍 O expert não achou mania em { $rounds } rodada. Jogue de novo: ele segue de olho.
       *[other] 🔍 O expert não achou mania em { $rounds } rodadas. Jogue de novo: ele segue de olho.
    }
rps-favourite = **{ $name }** tem uma jogada favorita: { $weapon }.

rps-reflexes-repeats = **{ $name }** gosta de repetir a jogada.
rps-reflexes-switches = **{ $name }** gosta de trocar de jogada a cada rodada.
rps-reflexes-staysAfterWin = **{ $name }** costuma manter a jogada que acabou de ganhar.
rps-reflexes-switchesAfterLoss = **{ $name }** costuma largar a jogada que acabou de perder.
rps-reflexes-climbs = **{ $name }** costuma escolher o que ganha da própria jogada anterior.
rps-reflexes-descends = **{ $name }** costuma escolher o que perde para a própria jogada anterior.
rps-reflexes-copies = **{ $name }** costuma copiar a última jogada da CPU.
rps-reflexes-counters = **{ $name }** costuma escolher o que ganha da última jogada da CPU.

rps-command-description = Jogue pedra, papel e tesoura contra alguém ou contra a CPU
rps-command-opponent = Desafie alguém
rps-command-mode = computer (contra a CPU), open (contra quem escolher primeiro) ou watch (duas CPUs)
rps-command-wins = Rodadas necessárias para vencer (padrão: 2)
rps-command-weapons = 3, 5 (com lagarto e Spock) ou 7

## scorecard

scorecard-title = Placar
scorecard-final = Pontuação final: **{ $score }**
scorecard-unfinished =
    Pontuação até agora: **{ $score }**
    Máximo ainda possível: **{ $best }**
scorecard-totalDiffers = A linha informa um total de { $stated }, mas as bolas somam { $total }.
scorecard-soFarLabel = Até agora
scorecard-finalLabel = Pontuação final
scorecard-bestLabel = Máximo possível { $best }
scorecard-alt = Um placar com { $line }, somando { $score }.

scorecard-errors-notRolls = As jogadas devem ser uma lista de pinos derrubados.
scorecard-errors-notText = A linha de jogadas deve ser um texto.
scorecard-errors-notSkill = A habilidade deve ser um número de 0 a 1.
scorecard-errors-notRandom = A fonte de sorteio deve dar números de 0 até menos de 1.
scorecard-errors-empty = Não há nenhuma bola nessa linha. Tente algo como `X 7/ 9- 81`.
scorecard-errors-tooLong =
    { $most ->
        [one] Uma linha de jogadas pode ter no máximo { $most } caractere.
       *[other] Uma linha de jogadas pode ter no máximo { $most } caracteres.
    }
scorecard-errors-unfinished = A partida não terminou: ela para no frame { $frame }.
scorecard-errors-gameOver = A partida termina no frame { $frame }, mas há mais bolas depois. Escreva o total como `= 167` e ponha dois-pontos depois do nome.
scorecard-errors-earlySpare = Frame { $frame }: um spare precisa de uma primeira bola antes, como em `7/`.
scorecard-errors-lateStrike = Frame { $frame }: a segunda bola não pode ser strike. Escreva `7/` para um spare ou `7-` se a segunda bola errou.
scorecard-errors-notPins = Frame { $frame }: { $found } não é um número de pinos de 0 a 10. Escreva um frame como `7 2` e o total como `= 167`, e tire as outras colunas.
scorecard-errors-unknownMark = Frame { $frame }: “{ $found }” não é um símbolo de boliche. Use números, `X`, `/`, `-`, `F` ou `G`.
scorecard-errors-acrossFrames = Frame { $frame }: “{ $found }” invade o frame seguinte. Veja se falta ou sobra uma bola e escreva cada frame separado: `72` para um 7 e um 2, `7-` para um 7 e um erro.
scorecard-errors-missingBall = Falta uma bola no frame { $frame }. Acrescente a segunda: `{ $first }-` para um erro, `{ $first }/` para um spare, ou o número de pinos.
scorecard-errors-otherColumns = A linha traz { $stated } antes das bolas, mas nenhuma partida completa nela soma isso. Deixe só o nome e as bolas, como em `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } parece um total, mas o placar precisa das bolas, como em `X 7/ 9- 81`. Para um único frame, separe as bolas: `7 2`.
scorecard-errors-runningTotal = Frame { $frame }: o total acumulado aparece como { $stated }, mas as bolas somam { $total }. Corrija ou tire os totais acumulados.
scorecard-errors-tooManyPins =
    { $pins ->
        [one] Frame { $frame }: não dá para derrubar { $pins } pino com só { $standing } de pé. Um spare se escreve `{ $first }/`.
       *[other] Frame { $frame }: não dá para derrubar { $pins } pinos com só { $standing } de pé. Um spare se escreve `{ $first }/`.
    }
scorecard-errors-ambiguous =
    Frame { $frame }: `10` pode ser lido de dois jeitos.
    Como strike: `{ $asStrike }`
    Como um 1 e um erro: `{ $asOneAndMiss }`
    Escreva `X` ou `1-` no lugar, ou copie a linha certa.

scorecard-errors-doubts-dash = Frame { $frame }: um traço pode ser um erro ou separar duas bolas.
scorecard-errors-doubts-longDash = Frame { $frame }: um traço longo pode ser um erro ou dois.
scorecard-errors-doubts-padding = Frame { $frame }: o que vem depois do strike pode ser um erro ou só preencher a casa vazia.
scorecard-errors-doubts-name = Frame { $frame }: não está claro onde o nome termina. Ponha dois-pontos depois dele.
scorecard-errors-doubts-columns = Frame { $frame }: não está claro quais células são bolas.

scorecard-errors-eitherLine =
    Ou: `{ $one }`
    Ou: `{ $other }`
    Copie a linha certa.

scorecard-command-description = Pontue uma partida de boliche de verdade ou invente uma
scorecard-command-rolls = Símbolos ou pinos derrubados, como X 7/ 9- X ou 10 7 3 9 0
scorecard-command-skill = Invente uma partida, de 0 (sempre erra) a 1 (só faz strike)

## settings

settings-title = Configurações do servidor
settings-language = **Idioma:** { $language }
settings-automatic = automático
settings-timezone =
    { "" }**Fuso horário:** { $zone }
    -# O próximo dia começa { $time }.
settings-turnSeconds =
    { $seconds ->
        [one] **Tempo por jogada:** { $seconds } segundo
       *[other] **Tempo por jogada:** { $seconds } segundos
    }
settings-boards = **Exibição:** { $style }

settings-styles-animated = animada
settings-styles-still = imagens paradas
settings-styles-text = só texto

settings-dailyChannel = **Cartão do dia:** { $channel }
settings-noChannel = desligado
settings-hiddenPlayers = **Jogadores ocultos:** { $players }
settings-howTo = -# Mude uma configuração com a opção dela, como em `/settings timezone:Berlin`, ou restaure com `default`.
settings-saved = ✅ Salvo. As partidas em andamento mantêm as configurações delas.
settings-hidden = ✅ { $name } não aparece mais em rankings, cartões e imagens. `show_player` desfaz isso.
settings-shown = ✅ { $name } voltou a aparecer.
settings-needsServer = As configurações são dos servidores.
settings-needsManageServer = Para as configurações é preciso ter “Gerenciar servidor”.

posting-notMember = Não sou membro deste servidor, então não posso publicar por conta própria. Peça a um moderador para me adicionar como bot.
posting-lacks = Não consigo publicar em { $channel }, onde não tenho { $permissions }.
posting-either = Não consigo publicar em { $channel }. Se só os meus comandos foram instalados aqui, peça a um moderador para me adicionar como bot. Se já sou membro, preciso de { $permissions } lá.
settings-permissions-viewChannel = “Ver canal”
settings-permissions-sendMessages = “Enviar mensagens”
settings-permissions-sendMessagesInThreads = “Enviar mensagens em tópicos”
settings-permissions-embedLinks = “Inserir links”
settings-permissions-attachFiles = “Anexar arquivos”

settings-unknownLanguage = “{ $typed }” não é um dos meus idiomas. Comece a digitar o nome e escolha uma sugestão.
settings-unknownZone = Não conheço o fuso horário “{ $typed }”. Digite uma cidade grande perto de você e escolha uma sugestão, como `Europe/Berlin`.
settings-whichZone = “{ $typed }” não indica um único fuso horário. É um destes? { $zones }
settings-unknownPlayer = Não conheço ninguém com o nome “{ $typed }” aqui. Escolha uma sugestão ou cole o ID de usuário.
settings-severalPlayers = Várias pessoas se chamam “{ $typed }”. Escolha uma sugestão ou cole o ID de usuário.
settings-notHidden = { $name } não está entre os jogadores ocultos.

settings-command-description = Mostre ou altere as configurações deste servidor
settings-command-language = O idioma das partidas e dos cartões compartilhados
settings-command-timezone = Quando começam os dias e os meses: digite uma cidade
settings-command-turnSeconds = Segundos por jogada em partidas com outras pessoas
settings-command-boards = animated (animada, o padrão), still (imagens paradas) ou text (só texto)
settings-command-dailyChannel = Onde publicar o cartão do dia: um canal, um tópico ou uma postagem de fórum
settings-command-hidePlayer = Tire alguém de rankings, cartões e imagens: um nome ou um ID de usuário
settings-command-showPlayer = Volte a mostrar um jogador oculto
settings-command-default = Restaure o padrão de uma configuração

## skunk

skunk-help =
    Role dois dados enquanto tiver coragem e pare para guardar. Um 1 zera os pontos do turno, e dois 1 zeram tudo.
    - `/skunk`: mesa de cinco rodadas
    - `opponent:` desafia alguém
    - `computers:1` começa na hora
    - `mode:race` vai até 100
    - `mode:party` aceita até 50

skunk-title-classic = Skunk
skunk-title-race = Skunk até 100
skunk-title-party = Festa Skunk

skunk-round = { $title } · rodada { $round }/{ $rounds }
skunk-raceRound = { $title } · rodada { $round }
skunk-rules =
    Role enquanto tiver coragem e pare para guardar os pontos.
    Um 1, o gambá, zera o turno. Dois 1, olhos de cobra, zeram tudo.

skunk-modes-classic-label = Clássico
skunk-modes-classic-rule = **Clássico:** cinco rodadas. Vence quem somar mais ou chegar a 100.

skunk-modes-race-label = Corrida
skunk-modes-race-rule = **Corrida:** sem limite de rodadas. Vence quem chegar primeiro a 100.

skunk-modes-party-label = Festa
skunk-modes-party-rule = **Festa:** cinco rodadas com os mesmos dados. Vence quem somar mais.

skunk-suggestParty = 💡 **Festa** é bem mais rápido.

skunk-levels-easy = 🤖 Nível da CPU: fácil
skunk-levels-normal = 🤖 Nível da CPU: normal
skunk-levels-expert = 🤖 Nível da CPU: expert

skunk-roll = Rolar
skunk-hold = Parar
skunk-more = … e mais { $players }, em Detalhes
skunk-players = { $players } jogadores

skunk-news-rolling =
    { $players ->
        [1] **{ $name }** tem **{ $points }** em jogo
       *[other] { $players } pessoas têm **{ $points }** em jogo
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** guarda **{ $points }**
       *[other] { $players } pessoas guardam **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Tempo: **{ $name }** guarda **{ $points }**
       *[other] Tempo: { $players } pessoas guardam **{ $points }**
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Gambá! Nada para **{ $name }**
               *[other] Gambá! **{ $name }** perde **{ $points }**
            }
       *[other]
            { $points ->
                [0] Gambá! Pegou { $players } pessoas
               *[other] Gambá! { $players } pessoas perdem **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Olhos de cobra: **{ $name }**
               *[other] Olhos de cobra! **{ $name }** −**{ $points }**
            }
       *[other]
            { $points ->
                [0] Olhos de cobra: { $players } pessoas
               *[other] Olhos de cobra! { $players } perdem **{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** arriscava **{ $points }**
       *[other] { $players } pessoas arriscavam **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] Tempo: **{ $name }** parou
       *[other] Tempo: { $players } pessoas pararam
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Melhor turno: { $points }, **{ $name }**
       *[other] ⭐ Melhor turno: { $points } ({ $players } vezes)
    }

skunk-seatsDrawn = Um sorteio decide quem começa.
skunk-opening = Use **Rolar** enquanto tiver coragem e **Parar** para guardar.
skunk-advice-first =
    { $players ->
        [1] **{ $name }** rola agora.
       *[other] { $players } pessoas rolam agora.
    }
skunk-advice-choose = **Parar** guarda { $points }. **Rolar** soma mais, se não sair um 1.
skunk-advice-own = **Parar** guarda seus pontos. **Rolar** soma mais, se não sair um 1.
skunk-key-rounds = `+` em jogo · `x` gambá · `XX` dois 1 · `()` perdido
skunk-key-race = `=` guardado · `+` em jogo · `x` gambá · `XX` dois 1

skunk-legend-safe = Sem 1: soma os pontos
skunk-legend-skunk = Um 1: zera o turno
skunk-legend-snakeEyes = Dois 1: zera tudo
skunk-felt-rolling = em jogo
skunk-felt-held = guardados
skunk-felt-skunk = Gambá!
skunk-felt-snakeEyes = Olhos de cobra
skunk-felt-cutShort = sem guardar
skunk-felt-winner =
    { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }
skunk-total = Total
skunk-alt-dice = Os dados mostram { $roll }.
skunk-alt-card = O placar. { $scores }.

skunk-sharedDice = Todos escolhem de uma vez
skunk-odds = Gambá { PERCENT($skunk) }, olhos de cobra { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · desempate
skunk-playoff-tied = Empate em { $score }! Rolem.
skunk-playoff-tiedAgain = Novo empate! Mais um turno.
skunk-playoff-rule = Dados próprios: vence o melhor

skunk-verdict-target = Chegou primeiro a 100, com { $score }.
skunk-verdict-highest = A maior pontuação em cinco rodadas: { $score }.
skunk-verdict-bestWhoStayed = Com { $score }, à frente de quem ficou.
skunk-verdict-tie = Empate em { $score }: perde quem joga antes.
skunk-verdict-shared = Empate em { $score } após cinco rodadas.
skunk-verdict-playoff = Venceu o desempate após igualar em { $score }.
skunk-verdict-forfeit = Não sobrou mais ninguém na mesa.
skunk-verdict-abandoned = Não sobrou ninguém na mesa.

skunk-luck =
    💨 { $skunks ->
        [0] { $skunks } gambás
        [one] { $skunks } gambá
       *[other] { $skunks } gambás
    } em { $rolls ->
        [one] { $rolls } rolagem
       *[other] { $rolls } rolagens
    }, contando olhos de cobra. O esperado com dados honestos: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

skunk-details-score =
    { $score ->
        [0] { $name }: { $score } pontos
        [one] { $name }: { $score } ponto
       *[other] { $name }: { $score } pontos
    }
skunk-details-place = Posição { $place } de { $players }
skunk-details-left = saiu
skunk-details-won = venceu
skunk-details-hasDice = na vez
skunk-details-round = Rodada { $round }:
skunk-details-playoffRound = Desempate { $round }:

skunk-details-turn-rolling = { $points } em jogo
skunk-details-turn-held = guardou { $points }
skunk-details-turn-clock = o relógio guardou { $points }
skunk-details-turn-skunk = gambá, perdeu { $lost }
skunk-details-turn-snakeEyes = olhos de cobra, perdeu { $lost }
skunk-details-turn-cutShort = inacabado, com { $points } em jogo

skunk-details-earlier =
    { $turns ->
        [one] { $turns } turno anterior omitido.
       *[other] { $turns } turnos anteriores omitidos.
    }
skunk-details-latest = Os últimos dados.
skunk-details-roundsKey = Entre parênteses, o que foi guardado nos últimos turnos.

skunk-timeout-held = Parei por você, e você guardou { $points }.
skunk-timeout-rolled = O turno começa com uma rolagem, então tirei { $roll } por você e parei com { $points }.
skunk-timeout-bust = O turno começa com uma rolagem, então rolei por você: { $roll }, e com um 1 não se marca nada.
skunk-timeout-wiped = O turno começa com uma rolagem, então rolei por você: olhos de cobra, e você perdeu seus { $points } pontos.
skunk-timeout-nothing = Você não pontuou neste turno.

skunk-notDue-held = Você parou e guardou { $points }.
skunk-notDue-clock = O tempo acabou, então parei por você e guardei { $points }.
skunk-notDue-bust = Você tirou um 1, e seu turno acabou.
skunk-notDue-nextRound = Você volta na próxima rodada.
skunk-notDue-othersFinish = Os outros ainda estão rolando.
skunk-notDue-notInPlayoff = O desempate é só para quem empatou na liderança.

skunk-review-title = Skunk · análise
skunk-review-chance = Sua chance de vencer
skunk-review-rounds = Rodada
skunk-review-alt = Um gráfico da sua chance de vencer, rolagem a rolagem. Os números estão no texto.
skunk-review-start = No início: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Após a rodada { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = No fim: { PERCENT($chance, digits: 1) }
skunk-review-range = Durante a partida, o máximo foi { PERCENT($high, digits: 1) } na rodada { $highRound }, e o mínimo, { PERCENT($low, digits: 1) } na rodada { $lowRound }.
skunk-review-costliest = A escolha mais cara

skunk-review-choice-roll = Na rodada { $round }, com { $score }–{ $rival } e { $atRisk } em jogo, você **rolou**.
skunk-review-choice-hold = Na rodada { $round }, com { $score }–{ $rival } e { $atRisk } em jogo, você **parou**.
skunk-review-choice-clock = Na rodada { $round }, com { $score }–{ $rival } e { $atRisk } em jogo, você **parou por falta de tempo**.

skunk-review-instead = Dali, Rolar vence { PERCENT($roll, digits: 1) } das partidas e Parar, { PERCENT($hold, digits: 1) }.
skunk-review-tally = Escolhas tão boas quanto a melhor: { $good } de { $choices }.
skunk-review-flawless = ✨ Todas as suas escolhas foram tão boas quanto a melhor. O resto ficou com os dados.
skunk-review-noChoice = Você não chegou a escolher entre Rolar e Parar.
skunk-review-method = As chances são exatas, com jogo perfeito dos dois lados.

skunk-hint-roll = 🎲 O expert iria **rolar**.
skunk-hint-hold = ✋ O expert iria **parar**.
skunk-hint-chances = Com jogo perfeito dos dois lados, você vence { PERCENT($roll, digits: 1) } das vezes se rolar e { PERCENT($hold, digits: 1) } se parar.
skunk-hint-firstRoll = O turno começa com uma rolagem. Com jogo perfeito dos dois lados, você vence { PERCENT($roll, digits: 1) } das vezes a partir daqui.

skunk-command-description = Tente a sorte com dois dados
skunk-command-opponent = Desafie alguém
skunk-command-mode = classic (cinco rodadas), race (corrida até 100) ou party (dados compartilhados, até 50)
skunk-command-computers = Comece na hora contra esta quantidade de CPUs

## stats

stats-title = Histórico neste servidor
stats-titleElsewhere = Histórico fora de servidores
stats-none = Nenhuma partida terminada ainda.
stats-bot = Bots não têm histórico.
stats-onlyOwn = Fora de um servidor, você só pode ver o seu próprio histórico.
stats-record =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }, { $losses ->
        [0] { $losses } derrotas
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
stats-people = Contra pessoas: { $record }
stats-computers = Contra a CPU: { $record }
stats-streak = Vitórias seguidas: { $now }, recorde: { $best }
stats-leagues =
    { $titles ->
        [one] 👑 { $titles } título da liga: { $months }
       *[other] 👑 { $titles } títulos da liga: { $months }
    }
stats-handicaps =
    { $titles ->
        [one] 🎯 { $titles } título com handicap: { $months }
       *[other] 🎯 { $titles } títulos com handicap: { $months }
    }
stats-tournaments =
    { $titles ->
        [one] 🏆 { $titles } torneio vencido: { $games }
       *[other] 🏆 { $titles } torneios vencidos: { $games }
    }
stats-dailyStreak =
    { $days ->
        [one] 🔥 Sequência diária: { $days } dia
       *[other] 🔥 Sequência diária: { $days } dias
    }

stats-command-description = Mostre o histórico de alguém neste servidor
stats-command-player = De quem (padrão: o seu)

## tournament

tournament-titles-bowling = Torneio de boliche
tournament-titles-rps = Torneio de pedra, papel e tesoura
tournament-titles-skunk = Torneio de Skunk

tournament-formats-bowling = Todos têm { $minutes } minutos para uma partida na mesma pista. Os { $finalists } melhores jogam a final ao vivo.
tournament-formats-rps = Mata-mata de pedra, papel e tesoura: até { $wins } vitórias, e até { $finalWins } na final.
tournament-formats-skunk = Uma festa de Skunk para todos. Empate na liderança vai para o desempate.

tournament-field =
    { $players ->
        [one] { $players } jogador
       *[other] { $players } jogadores
    }

tournament-buttons-bowl = Jogar
tournament-buttons-manage = Gerenciar
tournament-buttons-callOff = Anular torneio
tournament-buttons-again = Jogar de novo
tournament-buttons-setStart = Definir início
tournament-buttons-stopRepeating = Não repetir mais
tournament-buttons-claim = Pegar o título

tournament-rounds-qualifier = Classificatória
tournament-rounds-of = Fase de { $players }
tournament-rounds-quarter = Quartas
tournament-rounds-semi = Semifinais
tournament-rounds-final = Final
tournament-rounds-forPlaces = Desempate pela vaga
tournament-rounds-forTitle = Desempate pelo título

tournament-card-empty = Ninguém ainda. Toque em “Entrar”!
tournament-card-startedBy = Começa quando { $name } tocar em “Começar”.
tournament-card-startsAt = ⏰ Início: { $date } ({ $time })
tournament-card-weekly = 🔁 Toda semana neste horário
tournament-card-weeklyMixed = 🔁 Toda semana, revezando os jogos
tournament-card-organiser = -# Organizado por { $name }
tournament-card-bowling = 🎳 Jogando: { $names }
tournament-card-yetToBowl = ⏳ Faltam: { $names }
tournament-card-stillIn = { $players } na disputa
tournament-card-underWay =
    { $players ->
        [one] 🎲 Em andamento, com { $players } jogador.
       *[other] 🎲 Em andamento, com { $players } jogadores.
    }
tournament-card-more = e mais { $others }

tournament-bracket-versus = { $one } x { $other }
tournament-bracket-beat = **{ $winner }** venceu { $loser } por { $score }
tournament-bracket-walkover = **{ $winner }** por W.O. contra { $loser }
tournament-bracket-lead = **{ $winner }** vencia { $loser } quando o jogo parou
tournament-bracket-seed = **{ $winner }** avançou pelo sorteio contra { $loser }
tournament-bracket-bye = { $name } avança direto
tournament-bracket-free = folga
tournament-bracket-playing = Em jogo
tournament-bracket-alt = A chave. Em “Detalhes” ela aparece como texto.

tournament-details-podium = Pódio
tournament-details-entrants = Participantes
tournament-details-bowling = Jogando
tournament-details-yetToBowl = Ainda não jogaram

tournament-news-started = 🏆 **{ $title }** começou!

tournament-news-firstStep-bowling = Toque em “Jogar” para a sua classificatória.
tournament-news-firstStep-rps = Vou mencionar você quando for a sua partida.
tournament-news-firstStep-skunk = Os dados estão logo abaixo.

tournament-news-lastCall = ⏰ Todo mundo está esperando você. Se não jogar, a classificatória fecha { $time }.
tournament-news-forPlaces = 🎳 Empate no corte! Um desempate decide quem vai à final.
tournament-news-final = 🎳 A classificatória acabou. Chegou a final!
tournament-news-forTitle = 🎳 Empate na final! Um desempate decide o título.
tournament-news-through = Na próxima fase: { $names }
tournament-news-missed = Não foi desta vez, mas valeu por jogar: { $mentions }
tournament-news-lead = { $mention } Ninguém terminou a sua partida. Você estava na frente, então segue no torneio.
tournament-news-seed = { $mention } Ninguém terminou a sua partida. Ela estava empatada e você ficou acima no sorteio, então segue no torneio.
tournament-news-claim = { $mention } Todos os outros saíram! O título é seu, é só pegar. O tempo acaba { $time }.
tournament-news-champion = 🎉 { $mention } venceu o torneio!
tournament-news-peteredOut = Após { $weeks } semanas sem ninguém, a noite de jogos semanal acabou.

tournament-calledOff-cancelled = Anulado pela organização ou pela moderação.
tournament-calledOff-tooFew = Anulado: havia menos de dois participantes.
tournament-calledOff-neverStarted = Anulado: ninguém o iniciou em um dia.
tournament-calledOff-nobodyPlayed = Anulado sem campeão: ninguém que restava tinha jogado.
tournament-calledOff-unreachable = Anulado: eu não conseguia mais publicar neste canal.
tournament-calledOff-stopped = Anulado: a partida decisiva foi interrompida.

tournament-prompts-quit = Sair do torneio? Você desiste da partida em andamento e não poderá voltar.
tournament-prompts-stop = Anular o torneio para todos? As partidas em andamento param e não há campeão.
tournament-prompts-manage = O que você quer mudar? Quem você remover não poderá voltar.
tournament-prompts-start = Escolha o dia e o horário. Quem já entrou continua dentro.
tournament-prompts-thisWeekOnly = As próximas semanas mantêm o horário de sempre.
tournament-prompts-stopsWeekly = A noite de jogos semanal também acaba.
tournament-prompts-lastWeek = Este torneio está mantido, e é o último.
tournament-prompts-removed = { $name } não está mais no torneio.
tournament-prompts-claimed = O título já foi entregue.

tournament-refusal-needsServer = Um torneio precisa de um canal de servidor, porque eu mesmo publico as partidas.
tournament-refusal-oneAtATime = Este canal já tem um torneio, e só cabe um por vez.
tournament-refusal-weeklyForModerators = Para criar uma noite de jogos semanal é preciso ter “Gerenciar mensagens”. Tire `repeat` para um torneio único.
tournament-refusal-weeklyNeedsStart = Uma noite de jogos semanal precisa de dia e horário, como em `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` troca de jogo a cada semana, então precisa de `repeat:weekly`.
tournament-refusal-tooMany = Você já organiza { $most } torneios neste servidor, que é o limite. Anule um em “Gerenciar” ou espere ele acabar.
tournament-refusal-referee = Você removeu alguém deste torneio, então não pode jogar nele.
tournament-refusal-longName = `name` é longo demais: aceita até { $most } caracteres.
tournament-refusal-full = Este torneio está lotado: são { $most } vagas.
tournament-refusal-closed = Este torneio já começou e não aceita mais inscrições.
tournament-refusal-over = Este torneio já acabou.
tournament-refusal-removed = Removeram você deste torneio.
tournament-refusal-out = Você está fora deste torneio.
tournament-refusal-notIn = Você não tem mais partidas neste torneio, então não há do que sair.
tournament-refusal-notEntered = { $name } não está neste torneio.
tournament-refusal-notOrganiser = Isso cabe a quem organiza, ou a alguém com “Gerenciar mensagens”.
tournament-refusal-tooFew = São necessários pelo menos dois. Para jogar também, toque em “Entrar”.
tournament-refusal-qualifierOver = A classificatória já acabou.
tournament-refusal-bowled = Você já jogou a sua classificatória. Eu aviso se você vai ou não à final.

tournament-doubts-unreadable = Não achei um horário aí. Tente `20:00`, `Fri 8pm` ou `in 30 min`.
tournament-doubts-past = Esse horário já passou.
tournament-doubts-tooFar = Está longe demais: um torneio começa em até { $days } dias.
tournament-doubts-which = Quando deve começar? Toque em um horário ou digite o comando de novo.

tournament-readIn = -# Os horários valem no fuso do servidor, { $zone }, que `/settings` pode mudar.

tournament-command-description = Organize um torneio que termina com um só campeão
tournament-command-game = O que jogar (padrão: boliche). Em uma noite semanal, mixed reveza os jogos
tournament-command-name = Um nome, como Copa de Sexta
tournament-command-starts = Quando: 20h, sexta 20h30, em 30 min (por padrão, ao tocar em “Começar”)
tournament-command-repeat = Repita toda semana neste horário (para moderadores)
