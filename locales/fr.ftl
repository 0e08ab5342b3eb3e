### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Bowling
kinds-daily = Piste du jour
kinds-rps = Pierre-feuille-ciseaux
kinds-skunk = Skunk

## names

names-computer = Ordi
names-computerTag = CPU
names-anyone = Quelqu’un
names-deleted = Joueur supprimé
names-others =
    { $others ->
        [one] { $others } autre
       *[other] { $others } autres
    }
names-hidden = Joueur masqué

## buttons

buttons-join = Rejoindre
buttons-leave = Quitter
buttons-start = Démarrer
buttons-addComputer = Ajouter un ordi
buttons-removeComputer = Retirer un ordi
buttons-decline = Refuser
buttons-accept = Accepter
buttons-rematch = Revanche
buttons-hint = Conseil
buttons-bottom = En bas
buttons-bringBack = La reprendre
buttons-giveUp = L’abandonner
buttons-friends = Entre amis
buttons-computer = Contre l’ordi
buttons-challenge = Ou défie quelqu’un…
buttons-previous = Précédent
buttons-next = Suivant
buttons-cancel = Retour
buttons-details = Détails
buttons-review = Analyse
buttons-apart = Je me lance
buttons-together = Ensemble
buttons-kick = Retirer…

## lobby

lobby-seated = Joueurs : { $seated } sur { $most }
lobby-host = { $name } (hôte)
lobby-alone = Personne ? Appuie sur Démarrer pour jouer contre l’ordi.
lobby-rematchCall = { $mentions } Une revanche ? Appuie sur « Rejoindre ».

## board

challenge-call = { $mention }, { $name } te défie !
challenge-apart = **Je me lance** : ta propre piste, sans attendre. On compare les scores après vos deux parties.
challenge-together =
    { $minutes ->
        [one] **Ensemble** : une partie en direct, si vous appuyez tous deux d’ici { $minutes } minute.
       *[other] **Ensemble** : une partie en direct, si vous appuyez tous deux d’ici { $minutes } minutes.
    }
challenge-ready = ✋ { $name } t’attend pour jouer ensemble jusqu’à { $time }.

board-challenge = { $mention }, { $name } te défie ! Joue un coup pour accepter.
board-openChallenge = { $name } défie tout le monde. La première personne à jouer relève le défi !
board-waitingFor = ⏳ On attend { $names }
board-late = ⏰ Trop tard : { $names }
board-deadline = -# Fin du chrono { $time }
board-closes = -# Expire { $time }
board-moved = -# Cette partie est plus bas. `/game board` la retrouve.
board-gone = 🚪 Hors jeu : { $names }
board-summons = { $mentions } À vous !
board-cardMoved = -# Cette fiche est plus bas.
board-thinking = -# Un instant…

## final

final-winners =
    { $winners ->
        [one] 🏆 { $names } gagne !
       *[other] 🏆 { $names } se partagent la victoire !
    }
final-finished = 🏁 { $name } a terminé !
final-noWinner = 🏁 Personne ne gagne
final-left = Abandon : { $names }
final-timedOut = Temps écoulé : { $names }
final-personalBest = ⭐ Record personnel : { $bests }

final-bests-score = { $name } avec { $score }
final-bests-milestone = { $name } avec { $score }, premier 200
final-bests-streak =
    { $wins ->
        [one] { $name } avec { $wins } victoire
       *[other] { $name } avec { $wins } victoires d’affilée
    }

final-series =
    { $games ->
        [one] Série après { $games } partie : { $scores }
       *[other] Série après { $games } parties : { $scores }
    }
final-stoppedBy = { $name } a arrêté la partie.
final-countsFor = Elle compte quand même pour { $names }.
final-countsAs = Score retenu : **{ $score }**.
final-countsForNobody = Elle ne compte pour personne.
final-uncontested = Non classée : chaque camp doit jouer un coup.
final-tooOften = Non classée : trois victoires par jour au plus contre les mêmes.

## endings

endings-abandoned = Il ne reste plus personne, la partie est donc finie.
endings-stopped = La partie a été arrêtée.
endings-expired = Trop longtemps sans coup joué : la partie a expiré.
endings-declined = Le défi a été refusé.
endings-cancelled = Partie annulée avant le début.
endings-replaced = Partie remplacée par une plus récente.
endings-hidden = Ici, Discord ne montre mes messages qu’à toi, donc personne d’autre ne pourrait jouer. Demande à un modo de m’ajouter au serveur ou d’autoriser « Utiliser des applications externes », ou joue en MP.
endings-undelivered = Je n’ai pas pu afficher la partie pendant dix minutes : elle est annulée.
endings-erased = Partie fermée : la personne a supprimé ses données.

## prompts

prompts-reallyLeave = Quitter cette partie ?
prompts-alreadyPlaying = Tu as déjà une partie de ce jeu ici.
prompts-left = Tu as quitté la partie.
prompts-alreadyOut = Tu n’es plus dans cette partie.
prompts-joinedRematch = Tu es de la partie. La revanche est plus bas.

prompts-costs-loss = La quitter compte comme une défaite.
prompts-costs-try = Pas de deuxième essai sur cette piste.
prompts-costs-place = Tu quitteras aussi le tournoi.

prompts-finished = Tu as terminé, et ton score compte. Inutile d’attendre les autres.
prompts-cancelled = Rien n’a changé.

## refusal

refusal-spectator = Tu n’es pas dans cette partie. `/help` explique comment lancer la tienne.
refusal-notYourTurn = Ce n’est pas ton tour.
refusal-alreadyChosen = Tu as choisi { $choice }, et c’est définitif. On attend les autres.
refusal-illegalMove = Ce coup n’est pas possible pour l’instant.
refusal-withdrawn = Tu ne joues plus dans cette partie.
refusal-over = Cette partie est terminée.
refusal-started = Cette partie a déjà commencé.
refusal-gone = Cette partie n’est plus enregistrée. `/help` explique comment en lancer une autre.
refusal-unknownButton = Ce bouton n’appartient à aucune partie ici.
refusal-unknownCommand = Je n’ai plus cette commande. `/help` liste celles qui existent.
refusal-noHint = Les conseils sont réservés aux parties avec une seule personne.
refusal-full = La table est complète : elle a { $most } places.
refusal-tooManyForMode = Ce mode n’a que { $most } places.
refusal-joinFirst = Appuie d’abord sur « Rejoindre ».
refusal-hostFirst = Pour l’instant, c’est l’hôte qui décide. Toute la table pourra le faire { $time }.
refusal-hostOnly = Il faut être l’hôte pour changer de mode.
refusal-ownChallenge = C’est ton propre défi. Appuie sur « Quitter » pour l’annuler.
refusal-yourself = Tu ne peux pas te défier toi-même. Choisis quelqu’un d’autre, ou moi pour jouer contre l’ordi.
refusal-otherBot = Les autres bots ne peuvent pas appuyer sur les boutons. Choisis une personne, ou moi pour jouer contre l’ordi.
refusal-rematchForPlayers = Il faut avoir joué cette partie pour demander une revanche.
refusal-mayNotEnd = Pour arrêter une partie où d’autres jouent, il faut « Gérer les messages ». `/game leave` te permet de la quitter.
refusal-stake = Tu es encore en lice : tu ne peux ni retirer quelqu’un, ni arrêter une partie, ni annuler le tournoi. Tu peux le quitter, ou demander à un modo qui ne joue pas.
refusal-justMoved = Cette fiche vient de descendre. Elle pourra de nouveau bouger { $time }.
refusal-channelLimit = Ce salon a { $most } parties en cours, c’est le maximum. Termines-en une ou change de salon.
refusal-playerLimit = Tu as { $most } parties en cours, c’est le maximum. Termines-en ou quittes-en une d’abord.
refusal-startLimit = Ça fait beaucoup de nouvelles parties. Tu pourras en lancer une autre { $time }.
refusal-removed = On t’a retiré ta place à cette table.
refusal-mayNotRemove = Il faut être l’hôte ou avoir « Gérer les messages » pour retirer quelqu’un.
refusal-reviewForPlayers = L’analyse est réservée à qui a joué cette partie.
refusal-reviewLater = D’autres peuvent encore jouer sur cette piste. L’analyse s’ouvrira à sa fermeture.

## trouble

trouble-busy = Un autre programme bloque ma base de données, donc ça n’a pas compté. Ta partie est intacte : réessaie dans un instant.
trouble-full = Mon disque est plein, donc ça n’a pas compté. Ta partie est intacte : préviens la personne qui m’héberge, puis réessaie.
trouble-readOnly = Ma base de données est en lecture seule, donc ça n’a pas compté. Ta partie est intacte : préviens la personne qui m’héberge, puis réessaie.
trouble-broken = Je n’arrive pas à écrire sur mon disque, peut-être plein, donc ça n’a pas compté. Préviens la personne qui m’héberge, puis réessaie.
trouble-damaged = Ma base de données est endommagée, donc ça n’a pas compté. Demande à la personne qui m’héberge de restaurer une sauvegarde.
trouble-unexpected = J’ai eu un problème de mon côté, donc ça n’a pas compté. Réessaie.
trouble-notShown = Je n’ai pas pu l’afficher ici : le fil est peut-être verrouillé, ou un filtre l’a bloqué. Les parties restent enregistrées.
trouble-messageGone = Ce message a été supprimé. Si c’était une partie, `/game board` la fait revenir.

## news

news-late = { $mentions } Temps écoulé. { $story }
news-forfeited = { $mentions } Temps écoulé : c’est l’élimination.
news-boardGone = `/game board` fait revenir la partie.
news-safeMove = J’ai joué à ta place.
news-oneMoreMiss = Si ça se reproduit au prochain coup, c’est l’élimination.
news-notAwaited = Je joue à ta place jusqu’à ton prochain coup.
news-ready = { $mentions } { $name } t’attend sur la piste ! Appuie sur « Ensemble » d’ici quelques minutes, ou sur « Je me lance » quand tu veux.
news-accepted = { $mentions } { $name } a accepté ton défi !
news-awaited = { $mentions } À toi de jouer ! Fin du chrono { $time }.
news-over = { $mentions } Ta partie est terminée.

## options

options-invalid = Je ne peux pas utiliser cette valeur pour `{ $option }`. Valeurs possibles : { $allowed }
options-range = de { $least } à { $most }
options-clash = `{ $first }` et `{ $second }` se contredisent. Retire l’une des deux options.
options-tooManyComputers =
    { $most ->
        [one] Ce mode a de la place pour { $most } ordi. `mode:party` en accepte plus.
       *[other] Ce mode a de la place pour { $most } ordis. `mode:party` en accepte plus.
    }
options-rollsOrSkill = Indique `rolls` pour compter une partie, par exemple `X 7/ 9- X`, ou `skill` pour en inventer une.
options-level = Niveau des ordis : easy (facile), normal (par défaut) ou expert

## manage

manage-none = Tu n’as aucune partie en cours dans ce salon.
manage-noneToEnd = Il n’y a ici aucune partie que tu puisses arrêter. Pour celles des autres, il faut « Gérer les messages ».
manage-noMatch = Aucune de tes parties dans ce salon ne correspond. Choisis une des suggestions.
manage-nothingLive = Il n’y a aucune partie à arrêter dans ce salon. Un tournoi s’annule avec « Gérer », sur sa fiche.
manage-noMatchToEnd = Aucune partie de ce salon ne correspond. Choisis une des suggestions.
manage-several = Il y a plusieurs parties ici. Choisis-en une avec l’option `game` :
manage-ended = La partie a été arrêtée.

manage-command-description = Retrouver, quitter ou arrêter une partie dans ce salon
manage-command-board = Réafficher ta partie en bas du salon
manage-command-leave = Quitter ta partie
manage-command-end = Arrêter une partie (la tienne en solo, ou n’importe laquelle avec « Gérer les messages »)
manage-command-game = Quelle partie, s’il y en a plusieurs

## levels

levels-easy = Facile
levels-normal = Normal
levels-expert = Expert

## stepUp

stepUp-normal = Niveau suivant : normal
stepUp-expert = Défier l’expert

## bowling

bowling-title = Bowling
bowling-turn = Frame { $frame }, tir { $ball }
bowling-lobby =
    Dix frames, un appui par boule, et tout le monde lance en même temps.
    La piste est commune : observe les ratés des autres.
bowling-help =
    Dix frames, un appui par boule. Force fait le plus de strikes, Crochet pardonne. L’huile invisible dévie les deux et sèche au fil du jeu.
    - `/bowl` démarre tout de suite
    - `opponent` défie quelqu’un
    - `mode:group` lance un groupe
    - `mode:daily` : un essai par jour
bowling-dailyRules = Un essai, la même piste pour tous.

bowling-styles-power = Force
bowling-styles-straight = Direct
bowling-styles-hook = Crochet

bowling-opening-alone = **{ $name }**, appuie sur ⚡ ou 🪝. Les flèches servent à viser.
bowling-opening-company = Appuyez sur ⚡ ou 🪝. Les flèches servent à viser.

bowling-balls-power = { $ball } : strike si bien visé
bowling-balls-straight = { $ball } : insensible à l’huile
bowling-balls-hook = { $ball } : tourne et pardonne

bowling-aims-left = { $style } { $steps } à gauche
bowling-aims-centre = { $style } au milieu
bowling-aims-right = { $style } { $steps } à droite

bowling-patterns-house-name = Huilage maison
bowling-patterns-house-note = Doux, lent à sécher.

bowling-patterns-long-name = Huilage long
bowling-patterns-long-note = Tire à droite, Force le sèche.

bowling-patterns-short-name = Huilage court
bowling-patterns-short-note = Sèche vite, puis tire à gauche.

bowling-patterns-patchy-name = Huilage inégal
bowling-patterns-patchy-note = Change un peu à chaque frame.

bowling-practice = Entraînement, non classé
bowling-computerSkill = Niveau de l’ordi : { $skill }

bowling-hints-oil = L’huile dévie la boule.
bowling-hints-drift = Force dérive vers la gauche.
bowling-hints-left = Vise plus à gauche qu’avant.
bowling-hints-right = Vise plus à droite qu’avant.
bowling-hints-again = Tu as bien visé la poche.
bowling-hints-pin = { $button } va droit sur la { $pin }.
bowling-hints-corner = Sur la { $pin }, ça dévie : essaie { $button }.
bowling-tips-mixed = Sur dix quilles, Force est en haut.

bowling-atPocket-on = En plein dans la poche.
bowling-atPocket-left = { $cm } cm à gauche de la poche.
bowling-atPocket-right = { $cm } cm à droite de la poche.

bowling-atPin-on = En plein sur la quille { $pin }.
bowling-atPin-left = { $cm } cm à gauche de la quille { $pin }.
bowling-atPin-right = { $cm } cm à droite de la quille { $pin }.

bowling-stand =
    { $howMany ->
        [one] Reste la { $pins }.
       *[other] Restent { $pins }.
    }
bowling-missed =
    { $howMany ->
        [one] Raté la { $pins }.
       *[other] Raté { $pins }.
    }
bowling-facing =
    { $howMany ->
        [one] quille { $pins }
       *[other] reste { $pins }
    }
bowling-allStand = Les dix restent debout.
bowling-pins =
    { $pins ->
        [one] { $pins } quille
       *[other] { $pins } quilles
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
bowling-crowd-nothing = Personne n’a tout renversé.

bowling-offset-left = { $cm } cm à gauche
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm à droite

bowling-firstBalls-heading = Premiers tirs récents :

bowling-splitKey = s = split
bowling-withdrawn = Abandon

bowling-calls-strike = Strike !
bowling-calls-double = Doublé !
bowling-calls-turkey = Triplé !
bowling-calls-run = { $strikes } d’affilée !
bowling-calls-perfect = 300 parfait !
bowling-calls-spare = Spare !
bowling-calls-split = Split !
bowling-calls-splitMade = Split réussi !
bowling-calls-gutter = Dans la rigole !

bowling-leaves-bedposts = Split 7-10 !
bowling-leaves-bigFour = Big four !
bowling-leaves-greekChurch = Église grecque !
bowling-leaves-babySplit = Baby split !
bowling-leaves-sourApple = Sour apple !
bowling-leaves-bucket = Bucket !
bowling-leaves-washout = Washout !

bowling-oil-revealed = Effet de l’huile sur un crochet : { $first } au début, { $last } à la fin.
bowling-oil-secret = Le huilage reste secret.

bowling-rollOff-title = Barrage
bowling-rollOff-ball = Tir { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] Une boule chacun pour { $places } place. À égalité, on relance.
       *[other] Une boule chacun pour { $places } places. À égalité, on relance.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } en lice pour { $places } place.
       *[other] { $bowlers } en lice pour { $places } places.
    }
bowling-rollOff-through = Passe
bowling-rollOff-out = Sort

bowling-timeout-strike = J’ai lancé pour toi avec un bouton du milieu, et c’est un strike.
bowling-timeout-spare = J’ai lancé pour toi avec un bouton du milieu, et c’est un spare.
bowling-timeout-felled = J’ai lancé pour toi avec un bouton du milieu, et j’en ai renversé { $pins } sur { $standing }.
bowling-timeout-waiting = J’ai choisi pour toi un bouton du milieu.

bowling-notDue-sitsOut = Ton strike a terminé cette frame. Tu rejoues à la suivante.
bowling-notDue-finished = Tu as joué tes dix frames. Les autres terminent.
bowling-notDue-through = Tu passes. Les ex æquo relancent.
bowling-notDue-out = Le barrage est fini pour toi. Les ex æquo relancent.

bowling-details-history = Boule par boule, avec l’écart à la cible :
bowling-details-aiming = Les boutons du milieu visent la poche, juste à droite de la quille de tête, ou la première quille restante. Un cran vaut { $rackCm } cm, ou { $leaveCm } cm pour un spare.
bowling-details-drying = Plus la piste sèche, plus la boule finit à gauche.
bowling-details-marks = Sur l’image, la bande verte est la poche et les points sont les premiers tirs récents.
bowling-details-nothing = Aucune boule n’a été lancée.

bowling-review-title = Analyse
bowling-lessons-power = Commence par { $power }, qui fait le plus de strikes, décale-toi à droite quand la piste sèche, puis passe à { $hook } au dernier bouton.
bowling-lessons-drift = Chaque boule { $power } sèche la piste, et la suivante finit environ { $cm } cm plus à gauche : décale-toi à droite avant de rater.
bowling-lessons-hook = Quand aucun bouton { $power } ne trouve la poche, passe à { $hook }, qui pardonne plus.
bowling-lessons-aim = L’huile dévie chaque boule comme la précédente : compense ton dernier écart.
bowling-lessons-spare = Pour un spare, joue { $straight } au milieu : l’huile n’y peut rien.
bowling-lessons-corner = Sur la 7 ou la 10, joue { $straight } un cran vers le milieu, car la piste penche vers les rigoles.
bowling-review-atRack = Frame { $frame } : { $better } avait { PERCENT($chance) } de chances de strike, et ton { $chosen } { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [one] Frame { $frame }, sur la quille { $pins } : { $better } avait { PERCENT($chance) } de chances, et ton { $chosen } { PERCENT($chosenChance) }.
       *[other] Frame { $frame }, sur les quilles { $pins } : { $better } avait { PERCENT($chance) } de chances, et ton { $chosen } { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Rien à corriger : aucun bouton n’était nettement meilleur.
bowling-review-goodLuck =
    { $points ->
        [one] Chance : environ **{ $points }** point de plus.
       *[other] Chance : environ **{ $points }** points de plus.
    }
bowling-review-badLuck =
    { $points ->
        [one] Malchance : environ **{ $points }** point perdu.
       *[other] Malchance : environ **{ $points }** points perdus.
    }

bowling-review-labels-oil = Huile
bowling-review-labels-left = Gauche
bowling-review-labels-target = Cible
bowling-review-labels-right = Droite
bowling-review-labels-example = Boule citée

bowling-review-alt = Un graphique de l’effet de l’huile au fil de la partie, et du point d’arrivée de chaque boule.

bowling-verdicts-alone =
    { $score ->
        [one] { $score } point en dix frames.
       *[other] { $score } points en dix frames.
    }
bowling-verdicts-won = { $score } à { $second } après dix frames.
bowling-verdicts-tied = Égalité à { $score } après dix frames : victoire partagée.
bowling-verdicts-rollOff =
    { $through ->
        [one] Le barrage est joué : { $through } personne passe.
       *[other] Le barrage est joué : { $through } personnes passent.
    }
bowling-verdicts-nobodyLeft = Personne n’est resté pour finir la partie.

bowling-alt-lane = Les quilles et la feuille de score.
bowling-alt-opening = Les dix quilles sont debout.
bowling-alt-bowler = { $name } : { $score }.
bowling-alt-facing = { $name } : { $score }, debout : { $pins }.

bowling-costOfLeaving = Elle compte pour { $score } dans ta moyenne, à { $pins } quilles par frame non jouée.

bowling-stats-average =
    { $games ->
        [one] Moyenne de **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** sur { $games } partie
       *[other] Moyenne de **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** sur { $games } parties
    }
bowling-stats-scope = Piste du jour et tournois inclus
bowling-stats-high = Meilleur score : **{ $score }**
bowling-stats-strikes = Strikes { PERCENT($share) }
bowling-stats-spares = Spares { PERCENT($share) }
bowling-stats-latest = Derniers scores : { $scores }
bowling-stats-recent =
    { $games ->
        [one] Dernière partie, tous modes
       *[other] { $games } dernières parties, tous modes
    }
bowling-stats-chartAverage = Moyenne { $average }
bowling-stats-oldest = Plus ancienne
bowling-stats-newest = Dernière
bowling-stats-abandoned =
    { $games ->
        [one] { $games } partie abandonnée
       *[other] { $games } parties abandonnées
    }

bowling-command-description = Jouer dix frames de bowling, en solo ou entre amis
bowling-command-opponent = Défier quelqu’un
bowling-command-mode = solo, group (jusqu’à 8), computer (contre l’ordi) ou daily (un essai par jour)
bowling-command-skill = Ajoute un ordi, de 0 (rate tout) à 1 (que des strikes)
bowling-command-pattern = S’entraîner sur un huilage, hors classement : house (maison), long, short (court), patchy (inégal)

## daily

daily-needsServer = La piste du jour est un concours propre à un serveur : impossible d’y jouer ici.
daily-closed = Cette piste est fermée. La prochaine ouvre { $time }.
daily-alreadyPlayed = Tu as déjà eu ton essai du jour. La prochaine piste ouvre { $time }.
daily-result = 🎳 { $name } a fait **{ $score }** sur la piste du jour.
daily-standing =
    { $days ->
        [one] Rang { $place } sur { $field } pour l’instant · série : { $days } jour
       *[other] Rang { $place } sur { $field } pour l’instant · série : { $days } jours
    }
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Partager
daily-alreadyShared = Tu as déjà partagé ce résultat.
daily-nothingToShare = Tu n’as aucun résultat à partager ce jour-là.
daily-overAverage = 📈 +{ $pins } sur une moyenne de { $average }
daily-underAverage = 📉 { $pins } sous une moyenne de { $average }
daily-onAverage = Pile la moyenne de { $average }
daily-nextToCatch = À rattraper dans la ligue : { $name } (+{ $pins })
daily-leadsLeague = 👑 Tu mènes la ligue du mois.
daily-splitMade = ✨ Split { $pins } réussi !
daily-crossedMidnight = -# 🌙 Partie finie après minuit, classée le { $day }, jour de son début.
daily-nothingToReview = Tu n’as terminé aucune partie sur la piste de ce jour-là : il n’y a rien à analyser.
daily-bowl = Jouer
daily-yesterday = 👑 Hier : { $names } avec **{ $score }**
daily-run =
    { $days ->
        [one] 📅 Série du serveur : { $days } jour
       *[other] 📅 Série du serveur : { $days } jours
    }
daily-nobodyYet = Pas encore de score. À toi d’ouvrir le bal !
daily-nobody = Aucun score ce jour-là.
daily-more =
    { $players ->
        [one] et { $players } autre
       *[other] et { $players } autres
    }
daily-closes = -# Un essai par personne. La piste ferme { $time }.
daily-lastGames = -# Fermée. Les parties commencées avant minuit comptent encore.
daily-finalTable = -# Classement final
daily-moved = -# La fiche du jour est maintenant dans { $channel }.

## duel

duel-title = 🎳 Duel de bowling
duel-call = { $mentions } Appuie sur « Je me lance » quand tu veux.
duel-rules = Vous jouez une partie entière en privé, sur la même piste. Les scores restent cachés jusqu’à la fin des deux parties, et qui ne finit pas perd.
duel-solo = Cela compte comme une partie en solo.

duel-status-waiting = ⏳ { $name } doit encore jouer
duel-status-bowling = 🎳 { $name } joue
duel-status-done = ✅ { $name } a joué
duel-status-unfinished = 🚪 { $name } n’a pas fini
duel-status-declined = 🚪 { $name } a refusé
duel-status-absent = 🚪 { $name } n’a pas joué

duel-isApart = Ce défi se joue séparément : cela n’a donc pas compté. « Je me lance » ouvre ta propre partie.
duel-alreadyBowled = Tu as déjà joué ta partie. La fiche donnera le résultat quand les deux seront finies.
duel-alreadyStarted = Tu as déjà commencé. « Je me lance » ramène ta partie, où « Quitter » permet d’abandonner.
duel-rematchIsOpen = La revanche est déjà ouverte. { $where }
duel-rivalGone = Ton adversaire a supprimé ses données. `/bowl` lance une nouvelle partie.

## help

help-title = Skunk Alley
help-more =
    { "" }**Et aussi**
    - `/tournament` sacre un champion
    - `/scorecard` note une vraie partie
    - `/stats` affiche ton bilan
    - `/leaderboard` classe le serveur
    - `/game` gère tes parties
    - `/settings` règle le serveur
    - `/privacy` affiche tes données
help-command = Comment fonctionnent les jeux
help-rules = Règles
help-back = Retour

## handicap

handicap-given = Handicap : { $bowlers }
handicap-included = Scores handicap compris
handicap-level = Handicaps égaux : aucun bonus
handicap-levelNewcomer = Aucun bonus : handicap après 3 parties
handicap-lobby = Avec handicap
handicap-option = Donner des quilles en plus aux moins forts, en défi ou en groupe
handicap-needsPeople = Un `handicap` équilibre une partie entre personnes. Indique un `opponent` ou utilise `mode:group`. La piste du jour a toujours son classement avec handicap.
handicap-name = Avec handicap
handicap-own = Handicap **+{ $pins }**
handicap-none = Handicap après { $games } parties.
handicap-method = { PERCENT($share) } de l’écart entre le meilleur quart des { $games } dernières parties et { $base }, { $most } au plus. Il baisse aussitôt et monte lentement.
handicap-leader = 🎯 Avec handicap : { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Scratch : { $names } · **{ $total }**
handicap-standing = Avec handicap { $total } : rang { $place }/{ $field }

## rivalry

rivalry-leads = ⚔️ Au total : { $name } mène { $score }
rivalry-level = ⚔️ Au total : égalité { $score }
rivalry-closest = ⚔️ Rivalité : { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Les classements sont propres aux serveurs. `/stats` fonctionne ici.
leaderboard-allTime = Depuis le début

leaderboard-periods-today = Aujourd’hui
leaderboard-periods-month = Ce mois-ci
leaderboard-periods-last_month = Le mois dernier

leaderboard-empty = Personne n’est encore classé.
leaderboard-page = Page { $page } sur { $pages }

leaderboard-figures-average =
    { $games ->
        [one] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } sur { $games } partie
       *[other] { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } sur { $games } parties
    }
leaderboard-figures-total =
    { $pins ->
        [one] { $pins } quille
       *[other] { $pins } quilles
    } en { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
leaderboard-figures-score =
    { $score ->
        [one] { $score } quille
       *[other] { $score } quilles
    }
leaderboard-figures-league =
    { $games ->
        [one] **{ $pins }** en { $games } partie, record { $best }
       *[other] **{ $pins }** en { $games } parties, record { $best }
    }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } titre
       *[other] { $titles } titres
    }
leaderboard-figures-season =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

leaderboard-rules-average =
    { $games ->
        [one] Selon la moyenne, dès { $games } partie.
       *[other] Selon la moyenne, dès { $games } parties.
    }
leaderboard-rules-total = Total des quilles : chaque jour compte.
leaderboard-rules-wins = Victoires entre joueurs.
leaderboard-rules-score = Un essai par personne sur la même piste.
leaderboard-rules-league = Les { $games } meilleurs scores quotidiens. Le plus haut départage.
leaderboard-rules-titles = Ligues mensuelles remportées.
leaderboard-rules-handicapDay = Score du jour plus handicap. Le handicap vient après trois parties.
leaderboard-rules-handicapMonth = Les { $games } meilleurs scores quotidiens + handicap.
leaderboard-rules-season = Un point par tournoi joué à { $players } ou plus, et jusqu’à { $first }, { $second } ou { $third } de plus pour le podium. Seul ton meilleur du jour compte.
leaderboard-champions = 🏆 Derniers champions : { $names }
leaderboard-tournaments = Tournois

leaderboard-own = 👉 { $name } : rang { $place }, { $figures }
leaderboard-needsGames =
    { $games ->
        [one] 👉 { $name } : encore { $games } partie pour entrer au classement
       *[other] 👉 { $name } : encore { $games } parties pour entrer au classement
    }
leaderboard-unranked = 👉 { $name } : pas encore au classement

leaderboard-command-description = Afficher le classement de ce serveur
leaderboard-command-game = Quel jeu, la ligue du mois, son classement avec handicap ou la saison des tournois
leaderboard-command-period = today (aujourd’hui), month (ce mois-ci, par défaut), last_month (le mois dernier) ou all (tout)

## league

league-name = Ligue
league-champions =
    { $champions ->
        [one] 👑 **{ $names } remporte le titre !**
       *[other] 👑 **{ $names } se partagent le titre !**
    }
league-games =
    { $games ->
        [one] -# { $games } partie · record { $best }
       *[other] -# { $games } parties · record { $best }
    }
league-again = Une nouvelle ligue commence. Tes { $games } meilleurs scores quotidiens comptent.

## privacy

privacy-title = Tes données
privacy-stored =
    { "" }**Ce que j’enregistre**
    Ton identifiant et tes noms Discord, tes parties avec leur serveur et leur salon, tes résultats, tes titres, ton handicap et tes scores contre tes rivaux, ta participation aux duels et aux tournois, et tes 200 dernières manches contre l’expert de pierre-feuille-ciseaux. Je ne peux pas lire tes messages.
privacy-kept =
    { "" }**Pendant combien de temps**
    Une partie inactive prend fin après { $idleDays ->
        [one] { $idleDays } jour
       *[other] { $idleDays } jours
    }, et les coups d’une partie finie sont supprimés après { $finishedDays ->
        [one] { $finishedDays } jour
       *[other] { $finishedDays } jours
    }. Le reste est conservé jusqu’à ce que tu le supprimes.
privacy-remains =
    { "" }**Ce qui reste après suppression**
    Les messages que j’ai publiés restent sur Discord. Les sauvegardes faites pour une mise à jour ou une restauration sont supprimées après { $backupDays ->
        [one] { $backupDays } jour
       *[other] { $backupDays } jours
    }.
privacy-contact =
    { "" }**Questions, corrections et problèmes**
    Responsable de ce bot : { $contact }
privacy-contactUnknown =
    { "" }**Questions, corrections et problèmes**
    Demande à la personne qui a ajouté ce bot.
privacy-export = Tout exporter
privacy-delete = Tout supprimer
privacy-confirm = Oui, tout supprimer
privacy-exported = Voici les données que je garde sur toi.
privacy-gathering = Il y en a beaucoup, je rassemble tout. Le fichier arrive ici dans un instant.
privacy-exportLimit =
    { $most ->
        [one] Tu peux exporter tes données une fois par heure. Réessaie { $time }.
       *[other] Tu peux exporter tes données { $most } fois par heure. Réessaie { $time }.
    }
privacy-deleteLimit =
    { $most ->
        [one] Rien n’a été supprimé : tu peux supprimer tes données une fois par heure. Réessaie { $time }.
       *[other] Rien n’a été supprimé : tu peux supprimer tes données { $most } fois par heure. Réessaie { $time }.
    }
privacy-reallyDelete = Supprimer tes résultats, tes noms, tes parties en cours et ce que l’expert a retenu, sur tous les serveurs ? C’est irréversible.
privacy-deleted = Tes données ont été supprimées.
privacy-command = Voir, exporter ou supprimer tes données enregistrées
privacy-traces = Si les nouvelles sauvegardes échouent, la dernière réussie reste plus longtemps. Pour qu’une suppression n’offre pas un deuxième essai, je garde quelques informations sous un hachage à clé de ton identifiant, sans ton nom.
privacy-ownBackups = La personne qui m’héberge garde ses propres sauvegardes.
privacy-dailyBackups =
    { $days ->
        [one] Mes sauvegardes quotidiennes gardent les données supprimées jusqu’à { $days } jour, et la personne qui m’héberge garde les siennes.
       *[other] Mes sauvegardes quotidiennes gardent les données supprimées jusqu’à { $days } jours, et la personne qui m’héberge garde les siennes.
    }

## rps

rps-help =
    Chacun choisit en secret. Le match se joue en deux manches gagnantes.
    - `/rps` joue contre l’ordi
    - `opponent` défie quelqu’un
    - `weapons:5` ajoute lézard et Spock
    - `level:expert` apprend tes manies
rps-title = Pierre-feuille-ciseaux
rps-rules =
    Chacun choisit en secret, et on rejoue en cas d’égalité.
    Le match se joue en { $wins ->
        [one] une manche gagnante
       *[other] { $wins } manches gagnantes
    }.

rps-weapons-rock = Pierre
rps-weapons-paper = Feuille
rps-weapons-scissors = Ciseaux
rps-weapons-lizard = Lézard
rps-weapons-spock = Spock
rps-weapons-fire = Feu
rps-weapons-water = Eau
rps-weapons-air = Air
rps-weapons-sponge = Éponge

rps-beats-rock = La pierre bat
rps-beats-paper = La feuille bat
rps-beats-scissors = Les ciseaux battent
rps-beats-lizard = Le lézard bat
rps-beats-spock = Spock bat
rps-beats-fire = Le feu bat
rps-beats-water = L’eau bat
rps-beats-air = L’air bat
rps-beats-sponge = L’éponge bat

rps-victories-rock-scissors = Pierre casse ciseaux
rps-victories-rock-lizard = Pierre écrase lézard
rps-victories-rock-fire = Pierre étouffe feu
rps-victories-rock-sponge = Pierre aplatit éponge

rps-victories-paper-rock = Feuille couvre pierre
rps-victories-paper-spock = Feuille réfute Spock
rps-victories-paper-air = Feuille brasse l’air
rps-victories-paper-water = Feuille flotte sur l’eau

rps-victories-scissors-paper = Ciseaux coupent feuille
rps-victories-scissors-lizard = Ciseaux décapitent lézard
rps-victories-scissors-sponge = Ciseaux taillent éponge
rps-victories-scissors-air = Ciseaux fendent l’air

rps-victories-lizard-paper = Lézard mange feuille
rps-victories-lizard-spock = Lézard empoisonne Spock

rps-victories-spock-rock = Spock vaporise pierre
rps-victories-spock-scissors = Spock casse ciseaux

rps-victories-fire-paper = Feu brûle feuille
rps-victories-fire-scissors = Feu fait fondre ciseaux
rps-victories-fire-sponge = Feu grille éponge

rps-victories-water-rock = Eau érode pierre
rps-victories-water-scissors = Eau rouille ciseaux
rps-victories-water-fire = Eau éteint feu

rps-victories-air-rock = Air use pierre
rps-victories-air-fire = Air souffle feu
rps-victories-air-water = Air évapore l’eau

rps-victories-sponge-paper = Éponge trempe feuille
rps-victories-sponge-water = Éponge absorbe l’eau
rps-victories-sponge-air = Éponge piège l’air

rps-progress =
    { $wins ->
        [one] Manche { $round } · en { $wins } point
       *[other] Manche { $round } · en { $wins } points
    }

rps-levels-easy = 🤖 Niveau de l’ordi : facile
rps-levels-normal = 🤖 Niveau de l’ordi : normal
rps-levels-expert = 🤖 Niveau de l’ordi : expert

rps-prompt = Choisis ton coup. C’est secret.

rps-picture-round = Manche
rps-picture-score = Score
rps-picture-key = Qui bat quoi
rps-alt-opening = { $one } et { $other } lèvent le poing. Le score est de 0–0.
rps-alt-round = Manche { $round }. { $one } : { $onePick }. { $other } : { $otherPick }. Score : { $score }.

rps-versus = **{ $one }** vs **{ $other }**
rps-draw = Égalité : on rejoue.
rps-bothPicked = { $weapon } des deux côtés
rps-point = Point pour **{ $name }** !
rps-roundsKey = Les manches, avec le coup et le score de { $name } en premier :
rps-tryExpert = 🔍 L’expert apprend tes manies.

rps-greeting-easy = L’ordi facile a une manie. Sauras-tu la repérer ?
rps-greeting-expert = L’expert apprend tes manies, mais ne voit jamais ton choix.
rps-greeting-remembers =
    { $rounds ->
        [one] L’expert se souvient de ta dernière manche.
       *[other] L’expert se souvient de tes { $rounds } dernières manches.
    }

rps-verdict-wins =
    { $rounds ->
        [one] Une manche remportée.
       *[other] { $rounds } manches remportées.
    }
rps-verdict-limit = En tête à la limite des { $rounds } manches.
rps-verdict-level = Égalité à la limite des { $rounds } manches.
rps-verdict-forfeit = **{ $name }** perd par forfait.
rps-verdict-abandoned = Personne n’a terminé le match.

rps-habit = 🧠 { $sentence } L’expert l’a constaté { $times } fois sur { $chances }.
rps-hunch = 🔍 L’expert a un soupçon : { $sentence } { $times } fois sur { $chances }, c’est peut-être le hasard. Rejoue pour le savoir.
rps-noHabit =
    { $rounds ->
        [one] 🔍 L’expert n’a trouvé aucune manie en { $rounds } manche. Rejoue : il t’observe toujours.
       *[other] 🔍 L’expert n’a trouvé aucune manie en { $rounds } manches. Rejoue : il t’observe toujours.
    }
rps-favourite = **{ $name }** a un coup préféré : { $weapon }.

rps-reflexes-repeats = **{ $name }** aime rejouer le même coup.
rps-reflexes-switches = **{ $name }** aime changer de coup à chaque manche.
rps-reflexes-staysAfterWin = **{ $name }** garde souvent un coup qui vient de gagner.
rps-reflexes-switchesAfterLoss = **{ $name }** lâche souvent un coup qui vient de perdre.
rps-reflexes-climbs = **{ $name }** joue souvent ce qui bat son propre coup précédent.
rps-reflexes-descends = **{ $name }** joue souvent ce qui perd contre son propre coup précédent.
rps-reflexes-copies = **{ $name }** copie souvent le dernier coup de l’ordi.
rps-reflexes-counters = **{ $name }** joue souvent ce qui bat le dernier coup de l’ordi.

rps-command-description = Jouer à pierre-feuille-ciseaux contre quelqu’un ou contre l’ordi
rps-command-opponent = Défier quelqu’un
rps-command-mode = computer (contre l’ordi), open (contre qui joue en premier) ou watch (deux ordis)
rps-command-wins = Manches à gagner (2 par défaut)
rps-command-weapons = 3, 5 (avec lézard et Spock) ou 7

## scorecard

scorecard-title = Feuille de score
scorecard-final = Score final : **{ $score }**
scorecard-unfinished =
    Score actuel : **{ $score }**
    Maximum encore possible : **{ $best }**
scorecard-totalDiffers = La ligne indique un total de { $stated }, mais ses lancers font { $total }.
scorecard-soFarLabel = Score actuel
scorecard-finalLabel = Score final
scorecard-bestLabel = Maximum possible { $best }
scorecard-alt = Une feuille de score indiquant { $line }, pour un total de { $score }.

scorecard-errors-notRolls = Les lancers doivent être une liste de nombres de quilles.
scorecard-errors-notText = La ligne de score doit être du texte.
scorecard-errors-notSkill = Le niveau doit être un nombre de 0 à 1.
scorecard-errors-notRandom = La source de hasard doit donner des nombres de 0 à 1 exclu.
scorecard-errors-empty = Il n’y a aucun lancer dans cette ligne. Essaie par exemple `X 7/ 9- 81`.
scorecard-errors-tooLong =
    { $most ->
        [one] Une ligne de score ne peut pas dépasser { $most } caractère.
       *[other] Une ligne de score ne peut pas dépasser { $most } caractères.
    }
scorecard-errors-unfinished = La partie n’est pas finie : elle s’arrête à la frame { $frame }.
scorecard-errors-gameOver = La partie se termine à la frame { $frame }, mais d’autres lancers suivent. Écris le total sous la forme `= 167`, et termine le nom par un deux-points.
scorecard-errors-earlySpare = Frame { $frame } : un spare doit suivre une première boule, comme dans `7/`.
scorecard-errors-lateStrike = Frame { $frame } : une deuxième boule ne peut pas être un strike. Écris `7/` pour un spare, ou `7-` si la deuxième boule est ratée.
scorecard-errors-notPins = Frame { $frame } : { $found } n’est pas un nombre de quilles de 0 à 10. Écris une frame sous la forme `7 2` et le total sous la forme `= 167`, sans les autres colonnes.
scorecard-errors-unknownMark = Frame { $frame } : « { $found } » n’est pas un symbole de bowling. Utilise des nombres, `X`, `/`, `-`, `F` ou `G`.
scorecard-errors-acrossFrames = Frame { $frame } : « { $found } » déborde sur la frame suivante. Cherche une boule en trop ou en moins, et sépare les frames : `72` pour un 7 et un 2, `7-` pour un 7 et un raté.
scorecard-errors-missingBall = Il manque une boule à la frame { $frame }. Ajoute la deuxième : `{ $first }-` pour un raté, `{ $first }/` pour un spare, ou son nombre de quilles.
scorecard-errors-otherColumns = La ligne porte { $stated } avant les lancers, mais aucune partie complète n’y fait ce score. Ne garde que le nom et les lancers, comme dans `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } ressemble à un total, mais il faut les lancers, comme dans `X 7/ 9- 81`. Pour une seule frame, sépare ses boules : `7 2`.
scorecard-errors-runningTotal = Frame { $frame } : le cumul indiqué est { $stated }, mais les lancers font { $total }. Corrige-le, ou retire les cumuls.
scorecard-errors-tooManyPins =
    { $pins ->
        [one] Frame { $frame } : impossible de faire tomber { $pins } quille avec seulement { $standing } debout. Un spare s’écrit `{ $first }/`.
       *[other] Frame { $frame } : impossible de faire tomber { $pins } quilles avec seulement { $standing } debout. Un spare s’écrit `{ $first }/`.
    }
scorecard-errors-ambiguous =
    Frame { $frame } : `10` peut se lire de deux façons.
    Comme un strike : `{ $asStrike }`
    Comme un 1 et un raté : `{ $asOneAndMiss }`
    Écris `X` ou `1-` à la place, ou copie la bonne ligne.

scorecard-errors-doubts-dash = Frame { $frame } : un tiret peut être un raté, ou séparer deux boules.
scorecard-errors-doubts-longDash = Frame { $frame } : un tiret long peut valoir un raté ou deux.
scorecard-errors-doubts-padding = Frame { $frame } : ce qui suit le strike peut être un raté, ou seulement remplir la case vide.
scorecard-errors-doubts-name = Frame { $frame } : on ne voit pas où finit le nom. Termine-le par un deux-points.
scorecard-errors-doubts-columns = Frame { $frame } : on ne voit pas quelles cellules sont des lancers.

scorecard-errors-eitherLine =
    Soit : `{ $one }`
    Soit : `{ $other }`
    Copie la bonne ligne.

scorecard-command-description = Compter les points d’une vraie partie de bowling, ou en inventer une
scorecard-command-rolls = Symboles ou nombres de quilles, comme X 7/ 9- X ou 10 7 3 9 0
scorecard-command-skill = Inventer une partie, de 0 (rate tout) à 1 (que des strikes)

## settings

settings-title = Paramètres du serveur
settings-language = **Langue :** { $language }
settings-automatic = automatique
settings-timezone =
    { "" }**Fuseau horaire :** { $zone }
    -# Le prochain jour commence { $time }.
settings-turnSeconds =
    { $seconds ->
        [one] **Temps par coup :** { $seconds } seconde
       *[other] **Temps par coup :** { $seconds } secondes
    }
settings-boards = **Affichage :** { $style }

settings-styles-animated = animé
settings-styles-still = images fixes
settings-styles-text = texte seul

settings-dailyChannel = **Fiche du jour :** { $channel }
settings-noChannel = désactivée
settings-hiddenPlayers = **Joueurs masqués :** { $players }
settings-howTo = -# Change un paramètre avec son option, comme `/settings timezone:Berlin`, ou rétablis-le avec `default`.
settings-saved = ✅ Enregistré. Les parties en cours gardent leurs paramètres.
settings-hidden = ✅ { $name } n’apparaît plus dans les classements, les fiches et les images. `show_player` annule ce choix.
settings-shown = ✅ { $name } apparaît de nouveau.
settings-needsServer = Les paramètres sont propres aux serveurs.
settings-needsManageServer = Pour les paramètres, il faut « Gérer le serveur ».

posting-notMember = Je ne suis pas membre de ce serveur, donc je ne peux pas publier moi-même. Demande à un modo de m’ajouter comme bot.
posting-lacks = Je ne peux pas publier dans { $channel }, où il me manque { $permissions }.
posting-either = Je ne peux pas publier dans { $channel }. Si seules mes commandes sont installées ici, demande à un modo de m’ajouter comme bot. Si je suis déjà membre, il m’y faut { $permissions }.
settings-permissions-viewChannel = « Voir le salon »
settings-permissions-sendMessages = « Envoyer des messages »
settings-permissions-sendMessagesInThreads = « Envoyer des messages dans les fils »
settings-permissions-embedLinks = « Intégrer des liens »
settings-permissions-attachFiles = « Joindre des fichiers »

settings-unknownLanguage = « { $typed } » n’est pas une de mes langues. Tape le début de son nom et choisis une suggestion.
settings-unknownZone = Je ne connais pas le fuseau « { $typed } ». Tape une grande ville proche et choisis une suggestion, comme `Europe/Berlin`.
settings-whichZone = « { $typed } » ne désigne pas un fuseau précis. Est-ce l’un de ceux-ci ? { $zones }
settings-unknownPlayer = Je ne connais personne du nom de « { $typed } » ici. Choisis une suggestion ou colle son identifiant.
settings-severalPlayers = Plusieurs personnes s’appellent « { $typed } ». Choisis une suggestion ou colle l’identifiant.
settings-notHidden = { $name } ne fait pas partie des joueurs masqués.

settings-command-description = Afficher ou changer les paramètres de ce serveur
settings-command-language = La langue des parties et des fiches partagées
settings-command-timezone = Quand commencent les jours et les mois : tape une ville
settings-command-turnSeconds = Secondes par coup dans les parties à plusieurs
settings-command-boards = animated (animé, par défaut), still (images fixes) ou text (texte seul)
settings-command-dailyChannel = Où publier la fiche du jour : un salon, un fil ou un post de forum
settings-command-hidePlayer = Retirer quelqu’un des classements, des fiches et des images : un nom ou un identifiant
settings-command-showPlayer = Afficher de nouveau un joueur masqué
settings-command-default = Rétablir la valeur par défaut d’un paramètre

## skunk

skunk-help =
    Lance deux dés tant que tu l’oses, puis garde tes points. Un 1 annule ceux du tour, un double as tout ton score.
    - `/skunk` : table en cinq manches
    - `opponent:` défie quelqu’un
    - `computers:1` démarre aussitôt
    - `mode:race` va jusqu’à 100
    - `mode:party` : jusqu’à 50 places

skunk-title-classic = Skunk
skunk-title-race = Skunk à 100
skunk-title-party = Skunk party

skunk-round = { $title } · manche { $round }/{ $rounds }
skunk-raceRound = { $title } · manche { $round }
skunk-rules =
    Lance les dés tant que tu l’oses, puis garde tes points.
    Un 1 (mouffette) ôte les points du tour, un double as ôte tout.

skunk-modes-classic-label = Classique
skunk-modes-classic-rule = **Classique :** cinq tours. Le meilleur score gagne, ou le premier à 100.

skunk-modes-race-label = Course
skunk-modes-race-rule = **Course :** sans limite de manches. Le premier à 100 gagne.

skunk-modes-party-label = Party
skunk-modes-party-rule = **Party :** cinq manches, dés communs. Le meilleur score gagne.

skunk-suggestParty = 💡 **Party** va bien plus vite.

skunk-levels-easy = 🤖 Niveau de l’ordi : facile
skunk-levels-normal = 🤖 Niveau de l’ordi : normal
skunk-levels-expert = 🤖 Niveau de l’ordi : expert

skunk-roll = Lancer
skunk-hold = Garder
skunk-more = … et { $players } autres, dans Détails
skunk-players = { $players } joueurs

skunk-news-rolling =
    { $players ->
        [1] **{ $name }** a **{ $points }** en jeu
       *[other] { $players } joueurs ont **{ $points }** en jeu
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** garde **{ $points }**
       *[other] { $players } joueurs gardent **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Chrono : **{ $name }** garde **{ $points }**
       *[other] Chrono : { $players } joueurs gardent **{ $points }**
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Mouffette ! Rien pour **{ $name }**
               *[other] Mouffette ! **{ $name }** perd **{ $points }**
            }
       *[other]
            { $points ->
                [0] Mouffette pour { $players } joueurs
               *[other] Mouffette ! { $players } perdent **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] Double as pour **{ $name }**
               *[other] Double as ! **{ $name }** perd **{ $points }**
            }
       *[other]
            { $points ->
                [0] Double as pour { $players } joueurs
               *[other] Double as ! { $players } perdent **{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** risquait **{ $points }**
       *[other] { $players } joueurs risquaient **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] Gardé d’office : **{ $name }**
       *[other] Gardé d’office : { $players } joueurs
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Meilleur tour : { $points }, **{ $name }**
       *[other] ⭐ Meilleur tour : { $points } ({ $players } fois)
    }

skunk-seatsDrawn = Le sort désigne qui commence.
skunk-opening = **Lancer** tant que tu l’oses, puis **Garder** tes points.
skunk-advice-first =
    { $players ->
        [1] **{ $name }** va lancer.
       *[other] { $players } joueurs vont lancer.
    }
skunk-advice-choose = **Garder** assure { $points }. **Lancer** en ajoute, sauf sur un 1.
skunk-advice-own = **Garder** assure tes points. **Lancer** en ajoute, sauf sur un 1.
skunk-key-rounds = `+` en jeu · `x` mouffette · `XX` double as · `()` perdu
skunk-key-race = `=` gardé · `+` en jeu · `x` mouffette · `XX` double as

skunk-legend-safe = Pas de 1 : tu marques
skunk-legend-skunk = Un 1 : 0 point ce tour
skunk-legend-snakeEyes = Deux 1 : tout est perdu
skunk-felt-rolling = en jeu
skunk-felt-held = gardés
skunk-felt-skunk = Mouffette !
skunk-felt-snakeEyes = Double as !
skunk-felt-cutShort = non gardés
skunk-felt-winner =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
skunk-total = Total
skunk-alt-dice = Les dés montrent { $roll }.
skunk-alt-card = La feuille de score. { $scores }.

skunk-sharedDice = Dés communs, chacun décide
skunk-odds = Mouffette { PERCENT($skunk) }, double as { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · barrage
skunk-playoff-tied = Égalité à { $score } ! Lancez.
skunk-playoff-tiedAgain = Encore égalité ! On rejoue.
skunk-playoff-rule = Chacun ses dés, le meilleur gagne

skunk-verdict-target = Cap des 100 atteint, avec { $score }.
skunk-verdict-highest = Le meilleur score après cinq manches : { $score }.
skunk-verdict-bestWhoStayed = En tête des joueurs restants, avec { $score }.
skunk-verdict-tie = Égalité à { $score } : qui joue plus tôt perd.
skunk-verdict-shared = Égalité à { $score } après cinq manches.
skunk-verdict-playoff = Victoire au barrage après une égalité à { $score }.
skunk-verdict-forfeit = Il ne reste personne d’autre à la table.
skunk-verdict-abandoned = Il ne reste personne à la table.

skunk-luck =
    💨 { $skunks ->
        [one] { $skunks } mouffette
       *[other] { $skunks } mouffettes
    } en { $rolls ->
        [one] { $rolls } lancer
       *[other] { $rolls } lancers
    }, doubles as compris. Attendu avec des dés non truqués : { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

skunk-details-score =
    { $score ->
        [one] { $name } : { $score } point
       *[other] { $name } : { $score } points
    }
skunk-details-place = Place { $place } sur { $players }
skunk-details-left = a quitté
skunk-details-won = a gagné
skunk-details-hasDice = doit jouer
skunk-details-round = Manche { $round } :
skunk-details-playoffRound = Barrage { $round } :

skunk-details-turn-rolling = { $points } en jeu
skunk-details-turn-held = { $points } gardés
skunk-details-turn-clock = temps écoulé, { $points } gardés
skunk-details-turn-skunk = mouffette, perd { $lost }
skunk-details-turn-snakeEyes = double as, perd { $lost }
skunk-details-turn-cutShort = inachevée, avec { $points } en jeu

skunk-details-earlier =
    { $turns ->
        [one] { $turns } tour précédent est omis.
       *[other] { $turns } tours précédents sont omis.
    }
skunk-details-latest = Les derniers dés.
skunk-details-roundsKey = Entre parenthèses, les points gardés aux derniers tours.

skunk-timeout-held = J’ai gardé tes { $points } points pour toi.
skunk-timeout-rolled = Un tour commence par un lancer : j’ai fait { $roll } pour toi et gardé { $points }.
skunk-timeout-bust = Un tour commence par un lancer : j’ai fait { $roll } pour toi, et un 1 ne rapporte rien.
skunk-timeout-wiped = Un tour commence par un lancer : j’ai fait un double as pour toi, qui efface tes { $points } points.
skunk-timeout-nothing = Ton tour n’a rien rapporté.

skunk-notDue-held = Tu as gardé { $points } points.
skunk-notDue-clock = Le temps était écoulé : tes { $points } points ont été gardés d’office.
skunk-notDue-bust = Tu as fait un 1, ton tour est fini.
skunk-notDue-nextRound = Tu rejoues à la prochaine manche.
skunk-notDue-othersFinish = Les autres lancent encore.
skunk-notDue-notInPlayoff = Seuls les ex æquo en tête jouent le barrage.

skunk-review-title = Skunk · analyse
skunk-review-chance = Tes chances de gagner
skunk-review-rounds = Manche
skunk-review-alt = Un graphique de tes chances de gagner, lancer par lancer. Les chiffres sont dans le texte.
skunk-review-start = Au départ : { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Après la manche { $round } : { PERCENT($chance, digits: 1) }
skunk-review-end = À la fin : { PERCENT($chance, digits: 1) }
skunk-review-range = En cours de partie, au plus haut { PERCENT($high, digits: 1) } à la manche { $highRound }, au plus bas { PERCENT($low, digits: 1) } à la manche { $lowRound }.
skunk-review-costliest = Le choix le plus coûteux

skunk-review-choice-roll = À la manche { $round }, à { $score }–{ $rival } et avec { $atRisk } en jeu, tu as **lancé**.
skunk-review-choice-hold = À la manche { $round }, à { $score }–{ $rival } et avec { $atRisk } en jeu, tu as **gardé**.
skunk-review-choice-clock = À la manche { $round }, à { $score }–{ $rival } et avec { $atRisk } en jeu, **le chrono a gardé** pour toi.

skunk-review-instead = De là, Lancer gagne { PERCENT($roll, digits: 1) } des parties et Garder { PERCENT($hold, digits: 1) }.
skunk-review-tally = Choix aussi bons que le meilleur : { $good } sur { $choices }.
skunk-review-flawless = ✨ Chacun de tes choix valait le meilleur. Le reste tenait aux dés.
skunk-review-noChoice = Tu n’as jamais choisi entre Lancer et Garder.
skunk-review-method = Les chances sont exactes, pour un jeu parfait des deux côtés.

skunk-hint-roll = 🎲 L’expert choisirait de **lancer**.
skunk-hint-hold = ✋ L’expert choisirait de **garder**.
skunk-hint-chances = Avec un jeu parfait des deux côtés, tu gagnes dans { PERCENT($roll, digits: 1) } des cas si tu lances, et { PERCENT($hold, digits: 1) } si tu gardes.
skunk-hint-firstRoll = Un tour commence par un lancer. Avec un jeu parfait des deux côtés, tu gagnes dans { PERCENT($roll, digits: 1) } des cas à partir d’ici.

skunk-command-description = Tenter sa chance avec deux dés
skunk-command-opponent = Défier quelqu’un
skunk-command-mode = classic (cinq manches), race (course à 100) ou party (dés communs, jusqu’à 50)
skunk-command-computers = Commencer tout de suite contre ce nombre d’ordis

## stats

stats-title = Bilan sur ce serveur
stats-titleElsewhere = Bilan hors serveurs
stats-none = Aucune partie terminée pour l’instant.
stats-bot = Les bots n’ont pas de bilan.
stats-onlyOwn = Hors d’un serveur, tu ne peux voir que ton propre bilan.
stats-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
stats-people = Entre joueurs : { $record }
stats-computers = Contre l’ordi : { $record }
stats-streak = Victoires d’affilée : { $now }, record : { $best }
stats-leagues =
    { $titles ->
        [one] 👑 { $titles } titre de ligue : { $months }
       *[other] 👑 { $titles } titres de ligue : { $months }
    }
stats-handicaps =
    { $titles ->
        [one] 🎯 { $titles } titre avec handicap : { $months }
       *[other] 🎯 { $titles } titres avec handicap : { $months }
    }
stats-tournaments =
    { $titles ->
        [one] 🏆 { $titles } tournoi gagné : { $games }
       *[other] 🏆 { $titles } tournois gagnés : { $games }
    }
stats-dailyStreak =
    { $days ->
        [one] 🔥 Série sur la piste du jour : { $days } jour
       *[other] 🔥 Série sur la piste du jour : { $days } jours
    }

stats-command-description = Afficher le bilan de quelqu’un sur ce serveur
stats-command-player = Le bilan de qui (le tien par défaut)

## tournament

tournament-titles-bowling = Tournoi de bowling
tournament-titles-rps = Tournoi de pierre-feuille-ciseaux
tournament-titles-skunk = Tournoi de Skunk

tournament-formats-bowling = Chacun a { $minutes } minutes pour une partie sur la même piste. Les { $finalists } meilleurs jouent la finale en direct.
tournament-formats-rps = Pierre-feuille-ciseaux à élimination directe : en { $wins } manches gagnantes, { $finalWins } en finale.
tournament-formats-skunk = Une seule Skunk party pour tous. Un barrage départage les ex æquo en tête.

tournament-field =
    { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }

tournament-buttons-bowl = Jouer
tournament-buttons-manage = Gérer
tournament-buttons-callOff = Annuler le tournoi
tournament-buttons-again = Rejouer
tournament-buttons-setStart = Fixer le début
tournament-buttons-stopRepeating = Ne plus répéter
tournament-buttons-claim = Prendre le titre

tournament-rounds-qualifier = Qualifications
tournament-rounds-of = Tableau de { $players }
tournament-rounds-quarter = Quarts
tournament-rounds-semi = Demi-finales
tournament-rounds-final = Finale
tournament-rounds-forPlaces = Barrage pour la finale
tournament-rounds-forTitle = Barrage pour le titre

tournament-card-empty = Aucun inscrit. Appuie sur « Rejoindre » !
tournament-card-startedBy = Il commence quand { $name } appuie sur « Démarrer ».
tournament-card-startsAt = ⏰ Début : { $date } ({ $time })
tournament-card-weekly = 🔁 Chaque semaine, même heure
tournament-card-weeklyMixed = 🔁 Chaque semaine, jeux en alternance
tournament-card-organiser = -# Organisé par { $name }
tournament-card-bowling = 🎳 En piste : { $names }
tournament-card-yetToBowl = ⏳ À venir : { $names }
tournament-card-stillIn = { $players } en lice
tournament-card-underWay =
    { $players ->
        [one] 🎲 En cours, avec { $players } joueur.
       *[other] 🎲 En cours, avec { $players } joueurs.
    }
tournament-card-more =
    { $others ->
        [one] et { $others } autre
       *[other] et { $others } autres
    }

tournament-bracket-versus = { $one } contre { $other }
tournament-bracket-beat = **{ $winner }** bat { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** par forfait contre { $loser }
tournament-bracket-lead = **{ $winner }** menait contre { $loser } à l’arrêt du jeu
tournament-bracket-seed = **{ $winner }** passe au tirage contre { $loser }
tournament-bracket-bye = { $name } passe directement
tournament-bracket-free = exempt
tournament-bracket-playing = Matchs en cours
tournament-bracket-alt = Le tableau. « Détails » le donne en texte.

tournament-details-podium = Podium
tournament-details-entrants = Participants
tournament-details-bowling = En piste
tournament-details-yetToBowl = Pas encore joué

tournament-news-started = 🏆 **{ $title }** commence !

tournament-news-firstStep-bowling = Appuie sur « Jouer » pour te qualifier.
tournament-news-firstStep-rps = Je te mentionnerai quand ce sera ton match.
tournament-news-firstStep-skunk = Les dés sont juste en dessous.

tournament-news-lastCall = ⏰ Tout le monde t’attend. Si tu ne joues pas, les qualifications ferment { $time }.
tournament-news-forPlaces = 🎳 Égalité ! Un barrage décide qui va en finale.
tournament-news-final = 🎳 Les qualifications sont finies. Place à la finale !
tournament-news-forTitle = 🎳 Égalité en finale ! Un barrage décide du titre.
tournament-news-through = En lice : { $names }
tournament-news-missed = Pas cette fois, mais merci d’avoir joué : { $mentions }
tournament-news-lead = { $mention } Personne n’a fini ton match. Tu menais, donc tu continues le tournoi.
tournament-news-seed = { $mention } Personne n’a fini ton match. Il y avait égalité et tu étais plus haut au tirage, donc tu continues le tournoi.
tournament-news-claim = { $mention } Tous les autres sont partis ! Le titre est à toi si tu le prends. Fin du chrono { $time }.
tournament-news-champion = 🎉 { $mention } remporte le tournoi !
tournament-news-peteredOut = Après { $weeks } semaines sans personne, la soirée jeux hebdomadaire s’arrête.

tournament-calledOff-cancelled = Annulé par l’organisation ou la modération.
tournament-calledOff-tooFew = Annulé : il y avait moins de deux inscrits.
tournament-calledOff-neverStarted = Annulé : personne ne l’a démarré en un jour.
tournament-calledOff-nobodyPlayed = Annulé sans vainqueur : aucun joueur encore en lice n’avait joué.
tournament-calledOff-unreachable = Annulé : je ne pouvais plus écrire dans ce salon.
tournament-calledOff-stopped = Annulé : la partie décisive a été arrêtée.

tournament-prompts-quit = Quitter le tournoi ? Tu abandonnes ta partie en cours et ne pourras pas revenir.
tournament-prompts-stop = Annuler le tournoi pour tous ? Les parties en cours s’arrêtent, sans vainqueur.
tournament-prompts-manage = Que veux-tu changer ? Une personne retirée ne peut pas revenir.
tournament-prompts-start = Choisis le jour et l’heure. Les inscriptions sont conservées.
tournament-prompts-thisWeekOnly = Les semaines suivantes gardent l’horaire habituel.
tournament-prompts-stopsWeekly = La soirée jeux hebdomadaire s’arrête aussi.
tournament-prompts-lastWeek = Ce tournoi est maintenu, et c’est le dernier.
tournament-prompts-removed = { $name } ne fait plus partie du tournoi.
tournament-prompts-claimed = Le titre est attribué.

tournament-refusal-needsServer = Un tournoi demande un salon de serveur, car je dois y publier les parties moi-même.
tournament-refusal-oneAtATime = Ce salon a déjà un tournoi, et il n’en accueille qu’un à la fois.
tournament-refusal-weeklyForModerators = Pour créer une soirée jeux hebdomadaire, il faut « Gérer les messages ». Retire `repeat` pour un seul tournoi.
tournament-refusal-weeklyNeedsStart = Une soirée jeux hebdomadaire demande un jour et une heure, comme `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` change de jeu chaque semaine, il faut donc `repeat:weekly`.
tournament-refusal-tooMany = Tu organises déjà { $most } tournois sur ce serveur, c’est le maximum. Annules-en un avec « Gérer », ou attends qu’il se termine.
tournament-refusal-referee = Tu as retiré quelqu’un de ce tournoi, tu ne peux donc pas y jouer.
tournament-refusal-longName = `name` est trop long : { $most } caractères au plus.
tournament-refusal-full = Ce tournoi est complet : il a { $most } places.
tournament-refusal-closed = Ce tournoi a commencé, les inscriptions sont closes.
tournament-refusal-over = Ce tournoi est terminé.
tournament-refusal-removed = On t’a retiré ta place dans ce tournoi.
tournament-refusal-out = Tu n’es plus dans ce tournoi.
tournament-refusal-notIn = Tu n’as plus de partie dans ce tournoi, il n’y a donc rien à quitter.
tournament-refusal-notEntered = { $name } n’est pas dans ce tournoi.
tournament-refusal-notOrganiser = C’est réservé à qui organise, ou à quelqu’un qui a « Gérer les messages ».
tournament-refusal-tooFew = Il faut au moins deux joueurs. Pour jouer toi aussi, appuie sur « Rejoindre ».
tournament-refusal-qualifierOver = Les qualifications sont terminées.
tournament-refusal-bowled = Tu as joué tes qualifications. Je te dirai si tu vas en finale.

tournament-doubts-unreadable = Je n’y trouve pas d’heure. Essaie `20:00`, `Fri 8pm` ou `in 30 min`.
tournament-doubts-past = Cette heure est déjà passée.
tournament-doubts-tooFar = C’est trop loin : un tournoi commence dans { $days } jours au plus.
tournament-doubts-which = Quand doit-il commencer ? Appuie sur un horaire, ou retape la commande.

tournament-readIn = -# Les heures sont lues dans le fuseau du serveur, { $zone }, que `/settings` peut changer.

tournament-command-description = Organiser un tournoi qui désigne un seul vainqueur
tournament-command-game = Le jeu (bowling par défaut). En soirée hebdomadaire, mixed alterne les jeux
tournament-command-name = Un nom, comme Coupe du vendredi
tournament-command-starts = Quand : 20h, vendredi 20h30, dans 30 min (par défaut, quand tu le démarres)
tournament-command-repeat = Le relancer chaque semaine à la même heure (pour les modos)
