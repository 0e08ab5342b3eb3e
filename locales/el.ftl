### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Μπόουλινγκ
kinds-daily = Πίστα ημέρας
kinds-rps = Πέτρα-ψαλίδι-χαρτί
kinds-skunk = Skunk

## names

names-computer = Bot
names-computerTag = CPU
names-anyone = Όποιος θέλει
names-deleted = Διαγραμμένος παίκτης
names-others = { $others } ακόμα
names-hidden = Κρυφός παίκτης

## buttons

buttons-join = Μπες
buttons-leave = Έξοδος
buttons-start = Έναρξη
buttons-addComputer = Βάλε bot
buttons-removeComputer = Βγάλε bot
buttons-decline = Άρνηση
buttons-accept = Αποδοχή
buttons-rematch = Ρεβάνς
buttons-hint = Βοήθεια
buttons-bottom = Κάτω
buttons-bringBack = Επαναφορά
buttons-giveUp = Παράτα το
buttons-friends = Με φίλους
buttons-computer = Με bot
buttons-challenge = Ή προκάλεσε έναν φίλο…
buttons-previous = Προηγούμενη
buttons-next = Επόμενη
buttons-cancel = Πίσω
buttons-details = Στοιχεία
buttons-review = Ανάλυση
buttons-apart = Παίξε τώρα
buttons-together = Μαζί
buttons-kick = Αφαίρεση…

## lobby

lobby-seated = Παίκτες: { $seated } από { $most }
lobby-host = { $name } (αρχηγός)
lobby-alone = Κανείς εδώ; Με «Έναρξη» παίζεις με bot.
lobby-rematchCall = { $mentions } Ρεβάνς; Πάτα «Μπες».

## board

challenge-call = { $mention }, σε προκαλεί: { $name }!
challenge-apart = **Παίξε τώρα**: αμέσως, σε δική σου πίστα. Τα σκορ συγκρίνονται όταν παίξετε και οι δύο.
challenge-together =
    { $minutes ->
        [one] **Μαζί**: ένα ζωντανό ταμπλό, αν το πατήσετε και οι δύο μέσα σε { $minutes } λεπτό.
       *[other] **Μαζί**: ένα ζωντανό ταμπλό, αν το πατήσετε και οι δύο μέσα σε { $minutes } λεπτά.
    }
challenge-ready = ✋ { $name }: μπορεί να παίξει μαζί σου ως τις { $time }.
board-challenge = { $mention }, σε προκαλεί: { $name }! Παίξε αν δέχεσαι.
board-openChallenge = { $name }: ψάχνει αντίπαλο. Όποιος παίξει πρώτος, μπαίνει!
board-waitingFor = ⏳ Αναμονή: { $names }
board-late = ⏰ Εκτός χρόνου: { $names }
board-deadline = -# Λήξη { $time }
board-closes = -# Λήγει { $time }
board-moved = -# Το παιχνίδι πήγε πιο κάτω: `/game board`.
board-gone = 🚪 Εκτός: { $names }
board-summons = { $mentions } Πάμε!
board-cardMoved = -# Η κάρτα πήγε πιο κάτω.
board-thinking = -# Μια στιγμή…

## final

final-winners =
    { $winners ->
        [one] 🏆 Νίκη: { $names }!
       *[other] 🏆 Κοινή νίκη: { $names }!
    }
final-finished = 🏁 { $name }: τελείωσε!
final-noWinner = 🏁 Χωρίς νικητή
final-left = Αποχώρηση: { $names }
final-timedOut = Εκτός χρόνου: { $names }
final-personalBest = ⭐ Ατομικό ρεκόρ: { $bests }
final-bests-score = { $name } με { $score }
final-bests-milestone = { $name } με { $score }, πρώτο 200άρι
final-bests-streak =
    { $wins ->
        [one] { $name } με { $wins } νίκη σερί
       *[other] { $name } με { $wins } νίκες σερί
    }
final-series = Σκορ σε { $games } ματς: { $scores }
final-stoppedBy = Διακοπή από: { $name }.
final-countsFor = Μετράει για: { $names }.
final-countsAs = Μετράει ως σκορ **{ $score }**.
final-countsForNobody = Δεν μετράει για κανέναν.
final-uncontested = Δεν μετράει: πρέπει να παίξουν και οι δύο.
final-tooOften = Δεν μετράει: έως τρεις νίκες τη μέρα με ίδιους αντιπάλους.

## endings

endings-abandoned = Έφυγε και ο τελευταίος, οπότε το παιχνίδι τελείωσε.
endings-stopped = Το παιχνίδι διακόπηκε.
endings-expired = Περίμενε πάρα πολύ, οπότε έληξε.
endings-declined = Η πρόκληση απορρίφθηκε.
endings-cancelled = Ακυρώθηκε πριν ξεκινήσει.
endings-replaced = Αντικαταστάθηκε από νεότερο παιχνίδι.
endings-hidden = Εδώ το Discord δείχνει τα μηνύματά μου μόνο σε σένα, οπότε δεν θα μπορούσε να παίξει άλλος. Ζήτα από έναν συντονιστή να με προσθέσει στον διακομιστή ή να επιτρέψει τη «Χρήση εξωτερικών εφαρμογών», ή παίξε σε προσωπικό μήνυμα.
endings-undelivered = Δεν μπορούσα να δείξω το ταμπλό για δέκα λεπτά, οπότε το παιχνίδι ακυρώθηκε.
endings-erased = Έκλεισε, επειδή ο παίκτης του διέγραψε τα δεδομένα του.

## prompts

prompts-reallyLeave = Θες να φύγεις από το παιχνίδι;
prompts-alreadyPlaying = Παίζεις ήδη ένα τέτοιο παιχνίδι εδώ.
prompts-left = Έφυγες από το παιχνίδι.
prompts-alreadyOut = Δεν είσαι πια σε αυτό το παιχνίδι.
prompts-joinedRematch = Μπήκες. Η ρεβάνς είναι πιο κάτω.
prompts-costs-loss = Αν φύγεις, μετράει ως ήττα.
prompts-costs-try = Δεν υπάρχει δεύτερη προσπάθεια σε αυτή την πίστα.
prompts-costs-place = Θα βγεις από το τουρνουά.
prompts-finished = Τελείωσες και το σκορ σου μετράει. Δεν χρειάζεται να περιμένεις τους άλλους.
prompts-cancelled = Δεν άλλαξε τίποτα.

## refusal

refusal-spectator = Δεν είσαι σε αυτό το παιχνίδι. Το `/help` δείχνει πώς να ξεκινήσεις δικό σου.
refusal-notYourTurn = Δεν είναι η σειρά σου.
refusal-alreadyChosen = Διάλεξες «{ $choice }» και δεν αλλάζει. Περιμένουμε τους άλλους.
refusal-illegalMove = Αυτή η κίνηση δεν γίνεται τώρα.
refusal-withdrawn = Είσαι εκτός παιχνιδιού.
refusal-over = Αυτό το παιχνίδι τελείωσε.
refusal-started = Αυτό το παιχνίδι έχει ήδη ξεκινήσει.
refusal-gone = Αυτό το παιχνίδι δεν είναι πια αποθηκευμένο. Το `/help` δείχνει πώς να ξεκινήσεις νέο.
refusal-unknownButton = Αυτό το κουμπί δεν ανήκει σε παιχνίδι εδώ.
refusal-unknownCommand = Δεν έχω πια αυτή την εντολή. Το `/help` δείχνει όσες έχω.
refusal-noHint = Βοήθεια υπάρχει μόνο σε παιχνίδια με ένα άτομο.
refusal-full = Το τραπέζι γέμισε: χωράει { $most }.
refusal-tooManyForMode = Αυτός ο τύπος παιχνιδιού χωράει μόνο { $most }.
refusal-joinFirst = Πάτα πρώτα «Μπες».
refusal-hostFirst = Προς το παρόν αποφασίζει ο αρχηγός. Όλοι στο τραπέζι θα μπορούν { $time }.
refusal-hostOnly = Μόνο ο αρχηγός αλλάζει τον τύπο παιχνιδιού.
refusal-ownChallenge = Η πρόκληση είναι δική σου. Πάτα «Έξοδος» για να την ακυρώσεις.
refusal-yourself = Δεν μπορείς να προκαλέσεις τον εαυτό σου. Διάλεξε έναν φίλο, ή εμένα για να παίξεις με bot.
refusal-otherBot = Τα άλλα bot δεν πατάνε κουμπιά. Διάλεξε έναν φίλο ή παίξε μαζί μου.
refusal-rematchForPlayers = Ρεβάνς ζητούν μόνο οι παίκτες αυτού του παιχνιδιού.
refusal-mayNotEnd = Για να τερματίσεις παιχνίδι που παίζουν άλλοι, χρειάζεσαι τη «Διαχείριση μηνυμάτων». Με το `/game leave` φεύγεις από αυτό.
refusal-stake = Είσαι ακόμα στο τουρνουά, οπότε δεν μπορείς να αφαιρέσεις παίκτη, να διακόψεις παιχνίδι ή να ματαιώσεις το τουρνουά. Μπορείς να φύγεις ή να το ζητήσεις από συντονιστή που δεν παίζει.
refusal-justMoved = Αυτή η κάρτα μόλις πήγε κάτω. Μπορεί να μετακινηθεί ξανά { $time }.
refusal-channelLimit = Το κανάλι έχει { $most } ενεργά παιχνίδια, που είναι το όριο. Τελείωσε ένα ή πήγαινε σε άλλο κανάλι.
refusal-playerLimit = Είσαι σε { $most } ενεργά παιχνίδια, που είναι το όριο. Τελείωσε ή άφησε πρώτα ένα.
refusal-startLimit = Πολλά νέα παιχνίδια μαζεύτηκαν. Μπορείς να ξεκινήσεις άλλο { $time }.
refusal-removed = Σε αφαίρεσαν από αυτό το τραπέζι.
refusal-mayNotRemove = Παίκτη αφαιρεί μόνο ο αρχηγός ή όποιος έχει τη «Διαχείριση μηνυμάτων».
refusal-reviewForPlayers = Η ανάλυση είναι για όσους έπαιξαν αυτό το παιχνίδι.
refusal-reviewLater = Μπορούν ακόμα να παίξουν κι άλλοι σε αυτή την πίστα. Η ανάλυση ανοίγει όταν κλείσει.

## trouble

trouble-busy = Άλλο πρόγραμμα έχει κλειδώσει τη βάση δεδομένων μου, οπότε αυτό δεν μέτρησε. Το παιχνίδι σου είναι ασφαλές: δοκίμασε ξανά σε λίγο.
trouble-full = Ο δίσκος μου γέμισε, οπότε αυτό δεν μέτρησε. Το παιχνίδι σου είναι ασφαλές: πες το σε όποιον με φιλοξενεί και δοκίμασε ξανά.
trouble-readOnly = Η βάση δεδομένων μου είναι μόνο για ανάγνωση, οπότε αυτό δεν μέτρησε. Το παιχνίδι σου είναι ασφαλές: πες το σε όποιον με φιλοξενεί και δοκίμασε ξανά.
trouble-broken = Δεν μπορώ να γράψω στον δίσκο μου, που ίσως γέμισε, οπότε αυτό δεν μέτρησε. Πες το σε όποιον με φιλοξενεί και δοκίμασε ξανά.
trouble-damaged = Η βάση δεδομένων μου έχει βλάβη, οπότε αυτό δεν μέτρησε. Πες σε όποιον με φιλοξενεί να επαναφέρει ένα αντίγραφο ασφαλείας.
trouble-unexpected = Κάτι πήγε στραβά σε μένα, οπότε αυτό δεν μέτρησε. Δοκίμασε ξανά.
trouble-notShown = Δεν μπόρεσα να το δείξω εδώ: ίσως το νήμα είναι κλειδωμένο ή το έκοψε κάποιο φίλτρο. Αν υπάρχει παιχνίδι, έχει αποθηκευτεί.
trouble-messageGone = Αυτό το μήνυμα διαγράφηκε. Αν ήταν παιχνίδι, το `/game board` το επαναφέρει.

## news

news-late = { $mentions } Ο χρόνος τελείωσε. { $story }
news-forfeited = { $mentions } Ο χρόνος τελείωσε, οπότε βγήκες από το παιχνίδι.
news-boardGone = Το `/game board` επαναφέρει το ταμπλό.
news-safeMove = Έπαιξα για σένα.
news-oneMoreMiss = Αν χάσεις και την επόμενη κίνηση, βγαίνεις.
news-notAwaited = Θα παίζω για σένα μέχρι να ξαναπατήσεις.
news-ready = { $mentions } { $name }: σε περιμένει για μπόουλινγκ! Πάτα «Μαζί» στα επόμενα λεπτά, ή «Παίξε τώρα» όποτε θες.
news-accepted = { $mentions } { $name }: δέχτηκε την πρόκλησή σου!
news-awaited = { $mentions } Σειρά σου! Ο χρόνος λήγει { $time }.
news-over = { $mentions } Το παιχνίδι τελείωσε.

## options

options-invalid = Δεν μπορώ να χρησιμοποιήσω αυτό το `{ $option }`. Δέχεται: { $allowed }
options-range = { $least } έως { $most }
options-clash = Τα `{ $first }` και `{ $second }` δεν πάνε μαζί. Βγάλε το ένα.
options-tooManyComputers = Αυτός ο τύπος παιχνιδιού χωράει { $most } bot. Το `mode:party` χωράει περισσότερα.
options-rollsOrSkill = Δώσε `rolls` για να μετρήσω ένα παιχνίδι, όπως `X 7/ 9- X`, ή `skill` για να φτιάξω ένα τυχαίο.
options-level = Πόσο καλά παίζουν τα bot (προεπιλογή: normal)

## manage

manage-none = Δεν έχεις ενεργό παιχνίδι σε αυτό το κανάλι.
manage-noneToEnd = Δεν υπάρχει εδώ παιχνίδι που να μπορείς να τερματίσεις. Για παιχνίδια άλλων χρειάζεσαι τη «Διαχείριση μηνυμάτων».
manage-noMatch = Κανένα ενεργό παιχνίδι σου σε αυτό το κανάλι δεν ταιριάζει. Διάλεξε μία από τις προτάσεις.
manage-nothingLive = Δεν υπάρχει παιχνίδι για τερματισμό σε αυτό το κανάλι. Ένα τουρνουά ματαιώνεται από τη «Διαχείριση», στην κάρτα του.
manage-noMatchToEnd = Κανένα παιχνίδι σε αυτό το κανάλι δεν ταιριάζει. Διάλεξε μία από τις προτάσεις.
manage-several = Υπάρχουν πολλά παιχνίδια εδώ. Διάλεξε ένα με την επιλογή `game`:
manage-ended = Το παιχνίδι τερματίστηκε.
manage-command-description = Βρες, άφησε ή τερμάτισε ένα παιχνίδι σε αυτό το κανάλι
manage-command-board = Στείλε ξανά το ταμπλό του παιχνιδιού σου στο τέλος του καναλιού
manage-command-leave = Φύγε από το παιχνίδι σου
manage-command-end = Σταμάτα ένα παιχνίδι (το δικό σου σόλο, ή οποιοδήποτε με τη Διαχείριση μηνυμάτων)
manage-command-game = Ποιο παιχνίδι, αν υπάρχουν πολλά

## levels

levels-easy = Εύκολο
levels-normal = Κανονικό
levels-expert = Εξπέρ

## stepUp

stepUp-normal = Επόμενο: κανονικό
stepUp-expert = Παίξε με τον εξπέρ

## bowling

bowling-title = Μπόουλινγκ
bowling-turn = Φρ. { $frame }, βολή { $ball }
bowling-lobby =
    Δέκα φρέιμ, ένα πάτημα ανά βολή, και όλοι παίζουν μαζί.
    Η πίστα είναι κοινή: μάθετε από τα λάθη των άλλων.
bowling-help =
    Δέκα φρέιμ, ένα πάτημα ανά βολή. Η Δύναμη φέρνει πιο πολλά στράικ, το Φάλτσο συγχωρεί. Κρυφό λάδι τα σπρώχνει και στεγνώνει όσο παίζεις.
    - `/bowl` ξεκινά αμέσως
    - `opponent` προκαλεί φίλο
    - `mode:group` ανοίγει λόμπι
    - `mode:daily` μία φορά τη μέρα
bowling-dailyRules = Μία προσπάθεια, στη σημερινή πίστα του διακομιστή.
bowling-styles-power = Δύναμη
bowling-styles-straight = Ευθεία
bowling-styles-hook = Φάλτσο
bowling-opening-alone = **{ $name }**, πάτα μια μπάλα, ⚡ ή 🪝. Τα βέλη σημαδεύουν αριστερά ή δεξιά.
bowling-opening-company = Πατήστε όλοι μια μπάλα, ⚡ ή 🪝. Τα βέλη σημαδεύουν.
bowling-balls-power = { $ball }: στράικ με καλό σημάδι
bowling-balls-straight = { $ball }: αγνοεί το λάδι, για σπέαρ
bowling-balls-hook = { $ball }: στρίβει και συγχωρεί
bowling-aims-left = { $style } { $steps } αριστερά
bowling-aims-centre = { $style } κέντρο
bowling-aims-right = { $style } { $steps } δεξιά
bowling-patterns-house-name = Απλό λάδι
bowling-patterns-house-note = Ήπιο, στεγνώνει αργά.
bowling-patterns-long-name = Μακρύ λάδι
bowling-patterns-long-note = Πάει δεξιά, μα η Δύναμη το στεγνώνει.
bowling-patterns-short-name = Κοντό λάδι
bowling-patterns-short-note = Στεγνώνει γρήγορα και πάει αριστερά.
bowling-patterns-patchy-name = Άνισο λάδι
bowling-patterns-patchy-note = Αλλάζει λίγο σε κάθε φρέιμ.
bowling-practice = Προπόνηση, δεν μετρά
bowling-computerSkill = Επίπεδο bot { $skill }
bowling-hints-oil = Κρυφό λάδι κινεί τη μπάλα.
bowling-hints-drift = Κάθε Δύναμη πάει πιο αριστερά.
bowling-hints-left = Σημάδεψε πιο αριστερά από πριν.
bowling-hints-right = Σημάδεψε πιο δεξιά από πριν.
bowling-hints-again = Σημάδεψες καλά την τσέπη.
bowling-hints-pin = { $button } πάει ίσια στην κορίνα { $pin }.
bowling-hints-corner = Στην { $pin } φεύγει έξω: δοκίμασε { $button }.
bowling-tips-mixed = Με δέκα κορίνες, πάνω η Δύναμη.
bowling-atPocket-on = Ακριβώς στην τσέπη.
bowling-atPocket-left = { $cm } cm αριστερά της τσέπης.
bowling-atPocket-right = { $cm } cm δεξιά της τσέπης.
bowling-atPin-on = Διάνα στην { $pin }.
bowling-atPin-left = { $cm } cm αριστερά της { $pin }.
bowling-atPin-right = { $cm } cm δεξιά της { $pin }.
bowling-stand =
    { $howMany ->
        [one] Μένει η { $pins }.
       *[other] Μένουν οι { $pins }.
    }
bowling-missed =
    { $howMany ->
        [one] Έμεινε η { $pins }.
       *[other] Έμειναν οι { $pins }.
    }
bowling-facing =
    { $howMany ->
        [one] μένει η { $pins }
       *[other] μένουν { $pins }
    }
bowling-allStand = Όλες όρθιες.
bowling-pins =
    { $pins ->
        [one] { $pins } κορίνα
       *[other] { $pins } κορίνες
    }
bowling-crowd-strikes = { $strikes } στράικ
bowling-crowd-spares = { $spares } σπέαρ
bowling-crowd-nothing = Όλοι άφησαν κορίνες.
bowling-offset-left = { $cm } cm αρ.
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm δεξ.
bowling-firstBalls-heading = Πρόσφατες 1ες βολές:
bowling-splitKey = s = σπλιτ
bowling-withdrawn = Αποχώρησε
bowling-calls-strike = Στράικ!
bowling-calls-double = Διπλό!
bowling-calls-turkey = Τριπλό!
bowling-calls-run = { $strikes } σερί!
bowling-calls-perfect = Τέλειο 300!
bowling-calls-spare = Σπέαρ!
bowling-calls-split = Σπλιτ!
bowling-calls-splitMade = Σπλιτ κάτω!
bowling-calls-gutter = Στο λούκι!
bowling-leaves-bedposts = Δοκάρια!
bowling-leaves-bigFour = Μεγάλη τετράδα!
bowling-leaves-greekChurch = Εκκλησία!
bowling-leaves-babySplit = Μίνι σπλιτ!
bowling-leaves-sourApple = Ξινόμηλο!
bowling-leaves-bucket = Κουβάς!
bowling-leaves-washout = Washout!
bowling-oil-revealed = Ώθηση λαδιού στο φάλτσο: { $first } στην αρχή, { $last } στο τέλος.
bowling-oil-secret = Το λάδι μένει μυστικό.
bowling-rollOff-title = Μπαράζ
bowling-rollOff-ball = Βολή { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] Από μία βολή για { $places } θέση. Οι ισόπαλοι ξαναρίχνουν.
       *[other] Από μία βολή για { $places } θέσεις. Οι ισόπαλοι ξαναρίχνουν.
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } ρίχνουν για { $places } θέση.
       *[other] { $bowlers } ρίχνουν για { $places } θέσεις.
    }
bowling-rollOff-through = Περνά
bowling-rollOff-out = Εκτός
bowling-timeout-strike = Έριξα για σένα με μεσαίο κουμπί και έκανα στράικ.
bowling-timeout-spare = Έριξα για σένα με μεσαίο κουμπί και έκανα σπέαρ.
bowling-timeout-felled = Έπαιξα για σένα με μεσαίο κουμπί και έριξα { $pins } από { $standing }.
bowling-timeout-waiting = Διάλεξα για σένα ένα μεσαίο κουμπί.
bowling-notDue-sitsOut = Το στράικ σου έκλεισε αυτό το φρέιμ. Ξαναρίχνεις στο επόμενο.
bowling-notDue-finished = Έπαιξες και τα δέκα φρέιμ. Οι άλλοι τελειώνουν τα δικά τους.
bowling-notDue-through = Πέρασες. Οι ισόπαλοι ξαναρίχνουν.
bowling-notDue-out = Αποκλείστηκες στο μπαράζ. Οι ισόπαλοι ξαναρίχνουν.
bowling-details-history = Βολή προς βολή, με την απόκλιση από τον στόχο:
bowling-details-aiming = Τα μεσαία κουμπιά σημαδεύουν την τσέπη, λίγο δεξιά από την πρώτη κορίνα, ή την πιο μπροστινή από όσες έμειναν. Κάθε βήμα είναι { $rackCm } cm, ή { $leaveCm } cm σε όσες έμειναν.
bowling-details-drying = Όσο στεγνώνει η πίστα, οι μπάλες πάνε πιο αριστερά.
bowling-details-marks = Στην εικόνα, η πράσινη λωρίδα είναι η τσέπη και οι κουκκίδες οι πρόσφατες πρώτες βολές.
bowling-details-nothing = Δεν έγινε καμία βολή.
bowling-review-title = Ανάλυση
bowling-lessons-power = Ξεκίνα με { $power } για πιο πολλά στράικ, πήγαινε δεξιά όσο στεγνώνει η πίστα, και γύρνα σε { $hook } όταν τελειώσουν τα κουμπιά.
bowling-lessons-drift = Κάθε { $power } στεγνώνει την πίστα και η επόμενη πάει κάπου { $cm } cm πιο αριστερά: πήγαινε δεξιά πριν αστοχήσεις.
bowling-lessons-hook = Γύρνα σε { $hook } όταν καμία { $power } δεν βρίσκει την τσέπη, γιατί συγχωρεί περισσότερο.
bowling-lessons-aim = Το λάδι κινεί κάθε μπάλα σχεδόν όπως πριν, άρα σημάδεψε αντίθετα από την αστοχία σου.
bowling-lessons-spare = Για σπέαρ, ρίξε τη μεσαία { $straight }, που δεν την κινεί το λάδι.
bowling-lessons-corner = Στην κορίνα 7 ή 10, ρίξε { $straight } ένα βήμα προς το κέντρο, γιατί η πίστα γέρνει προς τα λούκια.
bowling-review-atRack = Φρέιμ { $frame }: το { $better } είχε { PERCENT($chance) } για στράικ, και το δικό σου { $chosen } είχε { PERCENT($chosenChance) }.
bowling-review-atPins =
    { $howMany ->
        [one] Φρέιμ { $frame }, με όρθια την { $pins }: το { $better } είχε { PERCENT($chance) }, και το δικό σου { $chosen } είχε { PERCENT($chosenChance) }.
       *[other] Φρέιμ { $frame }, με όρθιες τις { $pins }: το { $better } είχε { PERCENT($chance) }, και το δικό σου { $chosen } είχε { PERCENT($chosenChance) }.
    }
bowling-review-noLesson = Τίποτα για διόρθωση: κανένα άλλο κουμπί δεν ήταν σαφώς καλύτερο.
bowling-review-goodLuck = Η τύχη πρόσθεσε περίπου **{ $points }** στο σκορ σου.
bowling-review-badLuck = Η ατυχία έκοψε περίπου **{ $points }** από το σκορ σου.
bowling-review-labels-oil = Ώθηση λαδιού
bowling-review-labels-left = Αριστερά
bowling-review-labels-target = Στόχος
bowling-review-labels-right = Δεξιά
bowling-review-labels-example = Παράδειγμα
bowling-review-alt = Γράφημα με την ώθηση του λαδιού στη διάρκεια του παιχνιδιού και το πού έφτασε κάθε μπάλα.
bowling-verdicts-alone = Δέκα φρέιμ, με σκορ { $score }.
bowling-verdicts-won = Σκορ { $score }–{ $second } μετά από δέκα φρέιμ.
bowling-verdicts-tied = Ισοπαλία με { $score } μετά από δέκα φρέιμ, άρα η νίκη μοιράζεται.
bowling-verdicts-rollOff = Το μπαράζ κρίθηκε. Προκρίσεις: { $through }.
bowling-verdicts-nobodyLeft = Δεν έμεινε κανείς να τελειώσει το παιχνίδι.
bowling-alt-lane = Οι κορίνες και το φύλλο σκορ.
bowling-alt-opening = Και οι δέκα κορίνες στημένες.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, όρθιες: { $pins }.
bowling-costOfLeaving = Μετράει ως { $score } στον μέσο όρο σου, με { $pins } κορίνες για κάθε φρέιμ που δεν έπαιξες.
bowling-stats-average =
    { $games ->
        [one] Μέσος όρος **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** σε { $games } παιχνίδι
       *[other] Μέσος όρος **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** σε { $games } παιχνίδια
    }
bowling-stats-scope = Μαζί με πίστα ημέρας και τουρνουά
bowling-stats-high = Ρεκόρ **{ $score }**
bowling-stats-strikes = Στράικ { PERCENT($share) }
bowling-stats-spares = Σπέαρ { PERCENT($share) }
bowling-stats-latest = Πρόσφατα: { $scores }
bowling-stats-recent =
    { $games ->
        [one] Τελευταίο ματς, κάθε είδους
       *[other] Τελευταία { $games } ματς, κάθε είδους
    }
bowling-stats-chartAverage = Μ.ό. { $average }
bowling-stats-oldest = Παλιότερο
bowling-stats-newest = Νεότερο
bowling-stats-abandoned = Εγκαταλείψεις: { $games }
bowling-command-description = Παίξε δέκα φρέιμ μπόουλινγκ, σόλο ή με φίλους
bowling-command-opponent = Προκάλεσε έναν φίλο
bowling-command-mode = solo, group (λόμπι έως 8 ατόμων), computer ή daily (μία προσπάθεια τη μέρα)
bowling-command-skill = Προσθέτει bot, από 0 (πάντα αστοχεί) έως 1 (πάντα στράικ)
bowling-command-pattern = Προπόνηση σε ένα μοτίβο λαδιού, εκτός κατάταξης: house, long, short ή patchy

## daily

daily-needsServer = Η πίστα ημέρας είναι αγώνας διακομιστή, οπότε δεν παίζεται εδώ.
daily-closed = Αυτή η πίστα έκλεισε. Η επόμενη ανοίγει { $time }.
daily-alreadyPlayed = Έπαιξες για σήμερα. Η επόμενη πίστα ανοίγει { $time }.
daily-result = 🎳 { $name }: **{ $score }** στην πίστα ημέρας.
daily-standing =
    { $days ->
        [one] Θέση { $place }/{ $field } ως τώρα · σερί: { $days } μέρα
       *[other] Θέση { $place }/{ $field } ως τώρα · σερί: { $days } μέρες
    }
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Μοιράσου
daily-alreadyShared = Το έχεις ήδη μοιραστεί.
daily-nothingToShare = Δεν έχεις σκορ αυτής της μέρας να μοιραστείς.
daily-overAverage = 📈 { $pins } πάνω από μ.ό. { $average }
daily-underAverage = 📉 { $pins } κάτω από μ.ό. { $average }
daily-onAverage = Ακριβώς στον μ.ό. { $average }
daily-nextToCatch = Μπροστά σου στη λίγκα: { $name } (+{ $pins })
daily-leadsLeague = 👑 Προηγείσαι στη λίγκα του μήνα.
daily-splitMade = ✨ Έπεσε το σπλιτ { $pins }!
daily-crossedMidnight = -# 🌙 Έληξε μετά τα μεσάνυχτα, αλλά μετρά στις { $day }.
daily-nothingToReview = Δεν τελείωσες παιχνίδι σε αυτή την πίστα, άρα δεν υπάρχει ανάλυση.
daily-bowl = Παίξε
daily-yesterday = 👑 Χθες: { $names } με **{ $score }**
daily-run =
    { $days ->
        [one] 📅 Σερί διακομιστή: { $days } μέρα
       *[other] 📅 Σερί διακομιστή: { $days } μέρες
    }
daily-nobodyYet = Κανένα σκορ ακόμα. Κάνε την αρχή!
daily-nobody = Μέρα χωρίς σκορ.
daily-more = και { $players } ακόμα
daily-closes = -# Μία προσπάθεια. Κλείνει { $time }.
daily-lastGames = -# Έκλεισε. Μετρούν όσα άρχισαν ως τα μεσάνυχτα.
daily-finalTable = -# Τελικά σκορ
daily-moved = -# Η κάρτα ημέρας πήγε στο { $channel }.

## duel

duel-title = 🎳 Μονομαχία μπόουλινγκ
duel-call = { $mentions } Πάτα «Παίξε τώρα» όποτε θες.
duel-rules = Ο καθένας παίζει ιδιωτικά ένα ολόκληρο παιχνίδι, στην ίδια πίστα. Τα σκορ μένουν κρυφά ώσπου να τελειώσετε και οι δύο, και όποιος το αφήσει στη μέση χάνει.
duel-solo = Μετράει ως σόλο παιχνίδι.
duel-status-waiting = ⏳ { $name }: δεν έπαιξε ακόμα
duel-status-bowling = 🎳 { $name }: παίζει
duel-status-done = ✅ { $name }: έπαιξε
duel-status-unfinished = 🚪 { $name }: δεν τελείωσε
duel-status-declined = 🚪 { $name }: αρνήθηκε
duel-status-absent = 🚪 { $name }: δεν έπαιξε
duel-isApart = Αυτή η πρόκληση παίζεται χωριστά, οπότε το πάτημα δεν μέτρησε. Το «Παίξε τώρα» ανοίγει το δικό σου παιχνίδι.
duel-alreadyBowled = Έπαιξες το παιχνίδι σου. Η κάρτα θα δείξει το αποτέλεσμα όταν τελειώσετε και οι δύο.
duel-alreadyStarted = Έχεις ήδη ξεκινήσει. Το «Παίξε τώρα» επαναφέρει το ταμπλό σου, και με το «Έξοδος» εκεί τα παρατάς.
duel-rematchIsOpen = Η ρεβάνς είναι ήδη ανοιχτή. { $where }
duel-rivalGone = Ο αντίπαλός σου διέγραψε τα δεδομένα του. Το `/bowl` ξεκινά νέο παιχνίδι.

## help

help-title = Skunk Alley
help-more =
    { "" }**Κι άλλα**
    - `/tournament` βγάζει πρωταθλητή
    - `/scorecard` μετρά αληθινό ματς
    - `/stats` οι επιδόσεις σου
    - `/leaderboard` η κατάταξη
    - `/game` εύρεση ή λήξη ματς
    - `/settings` οι ρυθμίσεις
    - `/privacy` τα δεδομένα σου
help-command = Πώς παίζονται τα παιχνίδια
help-rules = Κανόνες
help-back = Πίσω

## handicap

handicap-given = Χάντικαπ: { $bowlers }
handicap-included = Σκορ μαζί με χάντικαπ
handicap-level = Ίσα χάντικαπ: χωρίς μπόνους
handicap-levelNewcomer = Το χάντικαπ θέλει 3 παιχνίδια
handicap-lobby = Με χάντικαπ
handicap-option = Δώσε έξτρα κορίνες στους πιο αδύναμους, σε πρόκληση ή σε παρέα
handicap-needsPeople = Το `handicap` ισορροπεί παιχνίδι μεταξύ ανθρώπων. Όρισε `opponent` ή βάλε `mode:group`. Η πίστα ημέρας έχει πάντα και νικητή με χάντικαπ.
handicap-name = Με χάντικαπ
handicap-own = Χάντικαπ **+{ $pins }**
handicap-none = Χάντικαπ μετά από { $games } ματς.
handicap-method = { PERCENT($share) } της διαφοράς του καλύτερου τετάρτου των τελευταίων { $games } ματς από το { $base }, έως { $most }. Πέφτει αμέσως, ανεβαίνει αργά.
handicap-leader = 🎯 Με χάντικαπ: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Καθαρό: { $names } · **{ $total }**
handicap-standing = Με χάντικαπ { $total }: θέση { $place } από { $field }

## rivalry

rivalry-leads = ⚔️ Σύνολο: { $name } μπροστά { $score }
rivalry-level = ⚔️ Σύνολο: ισοπαλία { $score }
rivalry-closest = ⚔️ Μεγάλη κόντρα: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Κατατάξεις υπάρχουν μόνο σε διακομιστές. Εδώ δουλεύει το `/stats`.
leaderboard-allTime = Όλων των εποχών
leaderboard-periods-today = Σήμερα
leaderboard-periods-month = Αυτός ο μήνας
leaderboard-periods-last_month = Περασμένος μήνας
leaderboard-empty = Κανείς στην κατάταξη ακόμα.
leaderboard-page = Σελίδα { $page } από { $pages }
leaderboard-figures-average = { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } σε { $games } ματς
leaderboard-figures-total =
    { $pins ->
        [one] { $pins } κορίνα
       *[other] { $pins } κορίνες
    } σε { $days ->
        [one] { $days } μέρα
       *[other] { $days } μέρες
    }
leaderboard-figures-wins =
    { $wins ->
        [one] { $wins } νίκη
       *[other] { $wins } νίκες
    } σε { $games } ματς
leaderboard-figures-score =
    { $score ->
        [one] { $score } κορίνα
       *[other] { $score } κορίνες
    }
leaderboard-figures-league = **{ $pins }** σε { $games } ματς, ρεκόρ { $best }
leaderboard-figures-titles =
    { $titles ->
        [one] { $titles } τίτλος
       *[other] { $titles } τίτλοι
    }
leaderboard-figures-season =
    { $points ->
        [one] { $points } βαθμός
       *[other] { $points } βαθμοί
    }
leaderboard-rules-average = Με βάση τον μέσο όρο, με τουλάχιστον { $games } ματς.
leaderboard-rules-total = Με βάση το σύνολο κορινών, άρα κάθε μέρα μετράει.
leaderboard-rules-wins = Με βάση τις νίκες απέναντι σε ανθρώπους.
leaderboard-rules-score = Από μία προσπάθεια στην ίδια πίστα.
leaderboard-rules-league = Με βάση τα { $games } καλύτερα ημερήσια σκορ κάθε παίκτη. Στην ισοβαθμία κερδίζει το υψηλότερο παιχνίδι.
leaderboard-rules-titles = Με βάση τις κερδισμένες μηνιαίες λίγκες.
leaderboard-rules-handicapDay = Με βάση το σκορ στην πίστα ημέρας συν το χάντικαπ. Το χάντικαπ βγαίνει μετά από τρία παιχνίδια.
leaderboard-rules-handicapMonth = Με βάση τα { $games } καλύτερα ημερήσια σκορ κάθε παίκτη συν το χάντικαπ.
leaderboard-rules-season = Ένας βαθμός για συμμετοχή σε τουρνουά { $players } ατόμων και πάνω, και έως { $first }, { $second } ή { $third } ακόμα για το βάθρο. Μετράει μόνο το καλύτερό σου κάθε μέρας.
leaderboard-champions = 🏆 Τελευταίοι πρωταθλητές: { $names }
leaderboard-tournaments = Τουρνουά
leaderboard-own = 👉 { $name }: θέση { $place }, { $figures }
leaderboard-needsGames = 👉 { $name }: { $games } ματς ακόμα για την κατάταξη
leaderboard-unranked = 👉 { $name }: εκτός κατάταξης ακόμα
leaderboard-command-description = Δες τους καλύτερους παίκτες του διακομιστή
leaderboard-command-game = Ποιο παιχνίδι, η μηνιαία λίγκα, ο πίνακας χάντικαπ της ή η σεζόν των τουρνουά
leaderboard-command-period = today (σήμερα), month (μήνας, προεπιλογή), last_month (περασμένος μήνας) ή all (όλα)

## league

league-name = Λίγκα
league-champions =
    { $champions ->
        [one] 👑 **Τον τίτλο παίρνει: { $names }!**
       *[other] 👑 **Κοινός τίτλος: { $names }!**
    }
league-games = -# { $games } ματς · ρεκόρ { $best }
league-again = Ξεκίνησε νέα λίγκα. Μετρούν τα { $games } καλύτερα ημερήσια σκορ σου.

## privacy

privacy-title = Τα δεδομένα σου
privacy-stored =
    { "" }**Τι αποθηκεύω**
    Το ID και τα ονόματά σου στο Discord, τα παιχνίδια σου με τον διακομιστή και το κανάλι τους, τα αποτελέσματα, τους τίτλους, το χάντικαπ και τα σκορ σου με αντιπάλους, τη συμμετοχή σου σε μονομαχίες και τουρνουά, και τους τελευταίους 200 γύρους σου με τον εξπέρ στο πέτρα-ψαλίδι-χαρτί. Δεν μπορώ να διαβάσω τα μηνύματά σου.
privacy-kept =
    { "" }**Για πόσο**
    Ένα αδρανές παιχνίδι λήγει μετά από { $idleDays ->
        [one] { $idleDays } μέρα
       *[other] { $idleDays } μέρες
    }, και οι κινήσεις ενός τελειωμένου διαγράφονται μετά από { $finishedDays ->
        [one] { $finishedDays } μέρα
       *[other] { $finishedDays } μέρες
    }. Τα υπόλοιπα μένουν μέχρι να τα διαγράψεις.
privacy-remains =
    { "" }**Τι μένει μετά τη διαγραφή**
    Τα μηνύματα που έχω στείλει μένουν στο Discord. Τα αντίγραφα ασφαλείας για αναβάθμιση ή επαναφορά διαγράφονται μετά από { $backupDays ->
        [one] { $backupDays } μέρα
       *[other] { $backupDays } μέρες
    }.
privacy-contact =
    { "" }**Ερωτήσεις, διορθώσεις και προβλήματα**
    Ο διαχειριστής αυτού του bot: { $contact }
privacy-contactUnknown =
    { "" }**Ερωτήσεις, διορθώσεις και προβλήματα**
    Ρώτα όποιον πρόσθεσε αυτό το bot.
privacy-export = Εξαγωγή δεδομένων
privacy-delete = Διαγραφή δεδομένων
privacy-confirm = Διαγραφή όλων
privacy-exported = Αυτά έχω για σένα.
privacy-gathering = Είναι πολλά, οπότε τα μαζεύω. Το αρχείο έρχεται εδώ σε λίγο.
privacy-exportLimit =
    { $most ->
        [one] Μπορείς να εξάγεις τα δεδομένα σου μία φορά την ώρα. Δοκίμασε ξανά { $time }.
       *[other] Μπορείς να εξάγεις τα δεδομένα σου { $most } φορές την ώρα. Δοκίμασε ξανά { $time }.
    }
privacy-deleteLimit =
    { $most ->
        [one] Δεν διαγράφηκε τίποτα: μπορείς να διαγράφεις τα δεδομένα σου μία φορά την ώρα. Δοκίμασε ξανά { $time }.
       *[other] Δεν διαγράφηκε τίποτα: μπορείς να διαγράφεις τα δεδομένα σου { $most } φορές την ώρα. Δοκίμασε ξανά { $time }.
    }
privacy-reallyDelete = Να διαγραφούν τα αποτελέσματα, τα ονόματα, τα ενεργά παιχνίδια σου και όσα θυμάται ο εξπέρ, σε όλους τους διακομιστές; Αυτό δεν αναιρείται.
privacy-deleted = Τα δεδομένα σου διαγράφηκαν.
privacy-command = Δες, κατέβασε ή διάγραψε ό,τι είναι αποθηκευμένο για σένα
privacy-traces = Αν αποτύχουν τα νέα αντίγραφα, το τελευταίο καλό μένει περισσότερο. Για να μη δίνει η διαγραφή δεύτερη προσπάθεια, κρατάω λίγα στοιχεία κάτω από ένα hash με κλειδί του ID σου, χωρίς το όνομά σου.
privacy-ownBackups = Τα αντίγραφα του ίδιου του διαχειριστή παραμένουν.
privacy-dailyBackups =
    { $days ->
        [one] Τα ημερήσια αντίγραφά μου κρατούν τα διαγραμμένα δεδομένα έως { $days } μέρα, και εκείνα του διαχειριστή παραμένουν.
       *[other] Τα ημερήσια αντίγραφά μου κρατούν τα διαγραμμένα δεδομένα έως { $days } μέρες, και εκείνα του διαχειριστή παραμένουν.
    }

## rps

rps-help =
    Διαλέγετε κρυφά. Το ματς κρίνεται στις δύο νίκες.
    - `/rps` παίζεις με bot
    - `opponent` προκαλεί φίλο
    - `weapons:5` με σαύρα και Σποκ
    - `level:expert` σε μαθαίνει
rps-title = Πέτρα, ψαλίδι, χαρτί
rps-rules =
    Διαλέγετε κρυφά, και οι ισοπαλίες ξαναπαίζονται.
    Νικά όποιος πάρει πρώτος { $wins ->
        [one] { $wins } γύρο
       *[other] { $wins } γύρους
    }.
rps-weapons-rock = Πέτρα
rps-weapons-paper = Χαρτί
rps-weapons-scissors = Ψαλίδι
rps-weapons-lizard = Σαύρα
rps-weapons-spock = Σποκ
rps-weapons-fire = Φωτιά
rps-weapons-water = Νερό
rps-weapons-air = Αέρας
rps-weapons-sponge = Σφουγγάρι
rps-beats-rock = Πέτρα νικά
rps-beats-paper = Χαρτί νικά
rps-beats-scissors = Ψαλίδι νικά
rps-beats-lizard = Σαύρα νικά
rps-beats-spock = Σποκ νικά
rps-beats-fire = Φωτιά νικά
rps-beats-water = Νερό νικά
rps-beats-air = Αέρας νικά
rps-beats-sponge = Σφουγγάρι νικά
rps-victories-rock-scissors = Πέτρα σπάει ψαλίδι
rps-victories-rock-lizard = Πέτρα λιώνει σαύρα
rps-victories-rock-fire = Πέτρα πνίγει φωτιά
rps-victories-rock-sponge = Πέτρα πατά σφουγγάρι
rps-victories-paper-rock = Χαρτί τυλίγει πέτρα
rps-victories-paper-spock = Χαρτί διαψεύδει Σποκ
rps-victories-paper-air = Χαρτί διώχνει αέρα
rps-victories-paper-water = Χαρτί πλέει στο νερό
rps-victories-scissors-paper = Ψαλίδι κόβει χαρτί
rps-victories-scissors-lizard = Ψαλίδι κόβει σαύρα
rps-victories-scissors-sponge = Ψαλίδι κόβει σφουγγάρι
rps-victories-scissors-air = Ψαλίδι σκίζει αέρα
rps-victories-lizard-paper = Σαύρα τρώει χαρτί
rps-victories-lizard-spock = Σαύρα φαρμακώνει Σποκ
rps-victories-spock-rock = Σποκ εξαϋλώνει πέτρα
rps-victories-spock-scissors = Σποκ σπάει ψαλίδι
rps-victories-fire-paper = Φωτιά καίει χαρτί
rps-victories-fire-scissors = Φωτιά λιώνει ψαλίδι
rps-victories-fire-sponge = Φωτιά καίει σφουγγάρι
rps-victories-water-rock = Νερό τρώει πέτρα
rps-victories-water-scissors = Νερό σκουριάζει ψαλίδι
rps-victories-water-fire = Νερό σβήνει φωτιά
rps-victories-air-rock = Αέρας φθείρει πέτρα
rps-victories-air-fire = Αέρας σβήνει φωτιά
rps-victories-air-water = Αέρας στεγνώνει νερό
rps-victories-sponge-paper = Σφουγγάρι βρέχει χαρτί
rps-victories-sponge-water = Σφουγγάρι ρουφά νερό
rps-victories-sponge-air = Σφουγγάρι κρατά αέρα
rps-progress = Γύρος { $round } · ως το { $wins }
rps-levels-easy = 🤖 Επίπεδο bot: εύκολο
rps-levels-normal = 🤖 Επίπεδο bot: κανονικό
rps-levels-expert = 🤖 Επίπεδο bot: εξπέρ
rps-prompt = Πάτα ένα όπλο. Μένει κρυφό.
rps-picture-round = Γύρος
rps-picture-score = Σκορ
rps-picture-key = Τι νικά τι
rps-alt-opening = { $one } και { $other } σηκώνουν τις γροθιές. Το σκορ είναι 0–0.
rps-alt-round = Γύρος { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Το σκορ είναι { $score }.
rps-versus = **{ $one }** vs **{ $other }**
rps-draw = Ισοπαλία: ξανά.
rps-bothPicked = { $weapon } και οι δύο
rps-point = Πόντος: **{ $name }**!
rps-roundsKey = Οι γύροι (αριστερά: { $name }):
rps-tryExpert = 🔍 Ο εξπέρ μαθαίνει τα χούγια σου.
rps-greeting-easy = Το bot έχει ένα χούι. Θα το βρεις;
rps-greeting-expert = Ο εξπέρ μαθαίνει τα χούγια σου και δεν κρυφοκοιτά.
rps-greeting-remembers =
    { $rounds ->
        [one] Ο εξπέρ θυμάται τον τελευταίο γύρο.
       *[other] Ο εξπέρ θυμάται { $rounds } πρόσφατους γύρους σου.
    }
rps-verdict-wins =
    { $rounds ->
        [one] Ματς της μίας νίκης.
       *[other] Ματς στις { $rounds } νίκες.
    }
rps-verdict-limit = Μπροστά στο όριο των { $rounds } γύρων.
rps-verdict-level = Ισοπαλία στο όριο των { $rounds } γύρων.
rps-verdict-forfeit = **{ $name }**: εγκατέλειψε το ματς.
rps-verdict-abandoned = Κανείς δεν τελείωσε το ματς.
rps-habit =
    { $times ->
        [one] 🧠 { $sentence } Ο εξπέρ το είδε { $times } φορά στις { $chances }.
       *[other] 🧠 { $sentence } Ο εξπέρ το είδε { $times } φορές στις { $chances }.
    }
rps-hunch = 🔍 Ο εξπέρ υποψιάζεται: { $sentence } Είναι { $times } στις { $chances }, ίσως τυχαία. Ξαναπαίξε για να φανεί.
rps-noHabit =
    { $rounds ->
        [one] 🔍 Ο εξπέρ δεν βρήκε χούι σε { $rounds } γύρο. Ξαναπαίξε: σε παρακολουθεί.
       *[other] 🔍 Ο εξπέρ δεν βρήκε χούι σε { $rounds } γύρους. Ξαναπαίξε: σε παρακολουθεί.
    }
rps-favourite = **{ $name }**: αγαπημένο όπλο, { $weapon }.
rps-reflexes-repeats = **{ $name }**: συχνά ξαναπαίζει το ίδιο όπλο.
rps-reflexes-switches = **{ $name }**: συχνά αλλάζει όπλο κάθε γύρο.
rps-reflexes-staysAfterWin = **{ $name }**: συχνά κρατά το όπλο που νίκησε.
rps-reflexes-switchesAfterLoss = **{ $name }**: συχνά αφήνει το όπλο που έχασε.
rps-reflexes-climbs = **{ $name }**: συχνά παίζει ό,τι νικά αυτό που έπαιξε πριν.
rps-reflexes-descends = **{ $name }**: συχνά παίζει ό,τι χάνει από αυτό που έπαιξε πριν.
rps-reflexes-copies = **{ $name }**: συχνά αντιγράφει το τελευταίο όπλο του bot.
rps-reflexes-counters = **{ $name }**: συχνά παίζει ό,τι νικά το τελευταίο όπλο του bot.
rps-command-description = Παίξε πέτρα-ψαλίδι-χαρτί με φίλο ή με bot
rps-command-opponent = Προκάλεσε έναν φίλο
rps-command-mode = computer, open (παίζεις με όποιον διαλέξει πρώτος) ή watch (δύο bot)
rps-command-wins = Πόσοι γύροι χρειάζονται για τη νίκη (προεπιλογή: 2)
rps-command-weapons = 3, 5 (με σαύρα και Σποκ) ή 7

## scorecard

scorecard-title = Φύλλο σκορ
scorecard-final = Τελικό σκορ: **{ $score }**
scorecard-unfinished =
    Σκορ ως τώρα: **{ $score }**
    Μέγιστο δυνατό: **{ $best }**
scorecard-totalDiffers = Η γραμμή δίνει σύνολο { $stated }, αλλά οι βολές της βγάζουν { $total }.
scorecard-soFarLabel = Σκορ ως τώρα
scorecard-finalLabel = Τελικό σκορ
scorecard-bestLabel = Μέγιστο { $best }
scorecard-alt = Φύλλο σκορ που γράφει { $line }, με σκορ { $score }.
scorecard-errors-notRolls = Οι βολές πρέπει να είναι λίστα με αριθμούς κορινών.
scorecard-errors-notText = Η γραμμή του σκορ πρέπει να είναι κείμενο.
scorecard-errors-notSkill = Η ικανότητα πρέπει να είναι αριθμός από 0 έως 1.
scorecard-errors-notRandom = Η πηγή τυχαιότητας πρέπει να δίνει αριθμούς από το 0 ως το 1.
scorecard-errors-empty = Δεν υπάρχουν βολές σε αυτή τη γραμμή. Δοκίμασε κάτι σαν `X 7/ 9- 81`.
scorecard-errors-tooLong =
    { $most ->
        [one] Η γραμμή του σκορ χωράει έως { $most } χαρακτήρα.
       *[other] Η γραμμή του σκορ χωράει έως { $most } χαρακτήρες.
    }
scorecard-errors-unfinished = Το παιχνίδι δεν έχει τελειώσει: σταματά στο φρέιμ { $frame }.
scorecard-errors-gameOver = Το παιχνίδι τελειώνει στο φρέιμ { $frame }, αλλά ακολουθούν κι άλλες βολές. Γράψε το σύνολο ως `= 167` και βάλε άνω-κάτω τελεία μετά το όνομα.
scorecard-errors-earlySpare = Φρέιμ { $frame }: το σπέαρ θέλει μια πρώτη βολή πριν, όπως `7/`.
scorecard-errors-lateStrike = Φρέιμ { $frame }: η δεύτερη βολή δεν μπορεί να είναι στράικ. Γράψε `7/` για σπέαρ, ή `7-` αν η δεύτερη βολή αστόχησε.
scorecard-errors-notPins = Φρέιμ { $frame }: το { $found } δεν είναι αριθμός κορινών από 0 έως 10. Γράψε το φρέιμ ως `7 2` και το σύνολο ως `= 167`, χωρίς άλλες στήλες.
scorecard-errors-unknownMark = Φρέιμ { $frame }: το «{ $found }» δεν είναι σύμβολο του μπόουλινγκ. Βάλε αριθμούς κορινών, `X`, `/`, `-`, `F` ή `G`.
scorecard-errors-acrossFrames = Φρέιμ { $frame }: το «{ $found }» περνά στο επόμενο φρέιμ. Δες αν λείπει ή περισσεύει βολή, και γράψε κάθε φρέιμ χωριστά: `72` για εφτά και δύο, `7-` για εφτά και αστοχία.
scorecard-errors-missingBall = Από το φρέιμ { $frame } λείπει μια βολή. Πρόσθεσε τη δεύτερη: `{ $first }-` για αστοχία, `{ $first }/` για σπέαρ, ή τον αριθμό κορινών.
scorecard-errors-otherColumns = Η σειρά έχει { $stated } πριν από τις βολές, αλλά κανένα ολόκληρο παιχνίδι της δεν βγάζει τόσο. Άφησε μόνο το όνομα και τις βολές, όπως `Kim X 7/ 9-`.
scorecard-errors-totalOnly = Το { $stated } μοιάζει με σύνολο, αλλά το φύλλο σκορ θέλει τις βολές, όπως `X 7/ 9- 81`. Για ένα μόνο φρέιμ, γράψε τις βολές χωριστά: `7 2`.
scorecard-errors-runningTotal = Φρέιμ { $frame }: το μερικό σύνολο γράφει { $stated }, αλλά οι βολές βγάζουν { $total }. Διόρθωσέ το ή βγάλε τα μερικά σύνολα.
scorecard-errors-tooManyPins =
    { $pins ->
        [one] Φρέιμ { $frame }: δεν μπορεί να πέσει { $pins } κορίνα όταν οι όρθιες είναι { $standing }. Το σπέαρ γράφεται `{ $first }/`.
       *[other] Φρέιμ { $frame }: δεν μπορούν να πέσουν { $pins } κορίνες όταν οι όρθιες είναι { $standing }. Το σπέαρ γράφεται `{ $first }/`.
    }
scorecard-errors-ambiguous =
    Φρέιμ { $frame }: το `10` διαβάζεται με δύο τρόπους.
    Ως στράικ: `{ $asStrike }`
    Ως ένα και αστοχία: `{ $asOneAndMiss }`
    Γράψε `X` ή `1-` στη θέση του, ή αντίγραψε τη γραμμή που εννοούσες.
scorecard-errors-doubts-dash = Φρέιμ { $frame }: η παύλα μπορεί να είναι αστοχία ή να χωρίζει δύο βολές.
scorecard-errors-doubts-longDash = Φρέιμ { $frame }: η μεγάλη παύλα μπορεί να είναι μία αστοχία ή δύο.
scorecard-errors-doubts-padding = Φρέιμ { $frame }: ό,τι ακολουθεί το στράικ μπορεί να είναι αστοχία ή απλώς να γεμίζει το άδειο κουτί.
scorecard-errors-doubts-name = Φρέιμ { $frame }: δεν φαίνεται πού τελειώνει το όνομα. Βάλε μετά άνω-κάτω τελεία.
scorecard-errors-doubts-columns = Φρέιμ { $frame }: δεν φαίνεται ποια κελιά είναι βολές.
scorecard-errors-eitherLine =
    Είτε: `{ $one }`
    Είτε: `{ $other }`
    Αντίγραψε τη γραμμή που εννοούσες.
scorecard-command-description = Μέτρα το σκορ ενός αληθινού παιχνιδιού μπόουλινγκ, ή φτιάξε ένα τυχαίο
scorecard-command-rolls = Σύμβολα ή αριθμοί κορινών, όπως X 7/ 9- X ή 10 7 3 9 0
scorecard-command-skill = Φτιάξε τυχαίο παιχνίδι, από 0 (πάντα αστοχεί) έως 1 (πάντα στράικ)

## settings

settings-title = Ρυθμίσεις διακομιστή
settings-language = **Γλώσσα:** { $language }
settings-automatic = αυτόματα
settings-timezone =
    { "" }**Ζώνη ώρας:** { $zone }
    -# Η επόμενη μέρα αρχίζει { $time }.
settings-turnSeconds =
    { $seconds ->
        [one] **Χρόνος ανά κίνηση:** { $seconds } δευτερόλεπτο
       *[other] **Χρόνος ανά κίνηση:** { $seconds } δευτερόλεπτα
    }
settings-boards = **Ταμπλό:** { $style }
settings-styles-animated = με κίνηση
settings-styles-still = στατικές εικόνες
settings-styles-text = μόνο κείμενο
settings-dailyChannel = **Κάρτα ημέρας:** { $channel }
settings-noChannel = ανενεργή
settings-hiddenPlayers = **Κρυφοί παίκτες:** { $players }
settings-howTo = -# Άλλαξε μια ρύθμιση με την επιλογή της, όπως `/settings timezone:Berlin`, ή επανάφερέ τη με το `default`.
settings-saved = ✅ Αποθηκεύτηκε. Τα παιχνίδια σε εξέλιξη κρατούν τις ρυθμίσεις τους.
settings-hidden = ✅ { $name }: δεν εμφανίζεται πια σε κατατάξεις, κάρτες και εικόνες. Το `show_player` το αναιρεί.
settings-shown = ✅ { $name }: εμφανίζεται ξανά.
settings-needsServer = Ρυθμίσεις υπάρχουν μόνο σε διακομιστές.
settings-needsManageServer = Οι ρυθμίσεις είναι για όσους έχουν τη «Διαχείριση διακομιστή».
posting-notMember = Δεν είμαι μέλος αυτού του διακομιστή, οπότε δεν μπορώ να στέλνω μηνύματα από μόνο μου. Ζήτα από έναν συντονιστή να με προσθέσει ως bot.
posting-lacks = Δεν μπορώ να γράψω στο { $channel }. Μου λείπει: { $permissions }.
posting-either = Δεν μπορώ να γράψω στο { $channel }. Αν εγκαταστάθηκαν μόνο οι εντολές μου, ζήτα από έναν συντονιστή να με προσθέσει ως bot. Αν είμαι ήδη μέλος, χρειάζομαι εκεί: { $permissions }.
settings-permissions-viewChannel = Προβολή καναλιού
settings-permissions-sendMessages = Αποστολή μηνυμάτων
settings-permissions-sendMessagesInThreads = Αποστολή μηνυμάτων σε νήματα
settings-permissions-embedLinks = Ενσωμάτωση συνδέσμων
settings-permissions-attachFiles = Επισύναψη αρχείων
settings-unknownLanguage = Το «{ $typed }» δεν είναι από τις γλώσσες μου. Άρχισε να γράφεις το όνομά της και διάλεξε μια πρόταση.
settings-unknownZone = Δεν ξέρω ζώνη ώρας «{ $typed }». Γράψε μια μεγάλη πόλη κοντά σου και διάλεξε μια πρόταση, όπως `Europe/Berlin`.
settings-whichZone = Το «{ $typed }» δεν ορίζει μία μόνο ζώνη ώρας. Μήπως εννοούσες κάποια από αυτές; { $zones }
settings-unknownPlayer = Δεν ξέρω κανέναν «{ $typed }» εδώ. Διάλεξε μια πρόταση ή επικόλλησε το ID χρήστη.
settings-severalPlayers = Πολλά άτομα λέγονται «{ $typed }». Διάλεξε μια πρόταση ή επικόλλησε το ID χρήστη.
settings-notHidden = { $name }: δεν είναι σε απόκρυψη.
settings-command-description = Δες ή άλλαξε τις ρυθμίσεις του διακομιστή
settings-command-language = Η γλώσσα στα κοινά ταμπλό και τις κάρτες
settings-command-timezone = Πότε αρχίζουν οι μέρες και οι μήνες: γράψε μια πόλη
settings-command-turnSeconds = Δευτερόλεπτα για κάθε κίνηση σε παιχνίδι με άλλους
settings-command-boards = animated (με κίνηση, προεπιλογή), still (στατικές εικόνες) ή text (μόνο κείμενο)
settings-command-dailyChannel = Πού θα μπαίνει η κάρτα ημέρας: κανάλι, νήμα ή ανάρτηση φόρουμ
settings-command-hidePlayer = Κρύψε κάποιον από κατατάξεις, κάρτες και εικόνες: όνομα ή ID χρήστη
settings-command-showPlayer = Εμφάνισε ξανά έναν κρυφό παίκτη
settings-command-default = Επανάφερε μια ρύθμιση στην προεπιλογή της

## skunk

skunk-help =
    Ρίξε δύο ζάρια όσες φορές τολμάς και κράτα τους πόντους. Με έναν άσο χάνεις όσους δεν κράτησες, με δύο όλο το σκορ.
    - `/skunk` τραπέζι πέντε γύρων
    - `opponent:` προκαλεί φίλο
    - `computers:1` ξεκινά αμέσως
    - `mode:race` ως τους 100
    - `mode:party` έως 50 άτομα
skunk-title-classic = Skunk
skunk-title-race = Skunk ως το 100
skunk-title-party = Skunk πάρτι
skunk-round = { $title } · γύρος { $round }/{ $rounds }
skunk-raceRound = { $title } · γύρος { $round }
skunk-rules =
    Ρίξε δύο ζάρια όσες φορές τολμάς και μετά κράτα τους πόντους.
    Ένας άσος (skunk) καίει όσους δεν κράτησες. Δύο άσοι, όλους.
skunk-modes-classic-label = Κλασικό
skunk-modes-classic-rule = **Κλασικό:** πέντε γύροι. Νικά το μεγαλύτερο σκορ ή ο πρώτος στους 100.
skunk-modes-race-label = Κούρσα
skunk-modes-race-rule = **Κούρσα:** χωρίς όριο γύρων. Νικά ο πρώτος στους 100.
skunk-modes-party-label = Πάρτι
skunk-modes-party-rule = **Πάρτι:** πέντε γύροι με κοινά ζάρια. Νικά το μεγαλύτερο σκορ.
skunk-suggestParty = 💡 Το **Πάρτι** είναι πιο γρήγορο.
skunk-levels-easy = 🤖 Επίπεδο bot: εύκολο
skunk-levels-normal = 🤖 Επίπεδο bot: κανονικό
skunk-levels-expert = 🤖 Επίπεδο bot: εξπέρ
skunk-roll = Ρίξε
skunk-hold = Κράτα
skunk-more = … και { $players } ακόμα, στα Στοιχεία
skunk-players = { $players } παίκτες
skunk-news-rolling =
    { $players ->
        [1] **{ $name }**: ρισκάρει **{ $points }**
       *[other] { $players } παίκτες ρισκάρουν **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }**: κράτησε **{ $points }**
       *[other] { $players } παίκτες κράτησαν **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Λήξη! **{ $name }**: κράτησε **{ $points }**
       *[other] Λήξη! { $players } παίκτες κράτησαν **{ $points }**
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! **{ $name }**: 0 πόντοι
               *[other] Skunk! **{ $name }** χάνει **{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunk! Κάηκαν { $players } παίκτες
               *[other] Skunk! { $players } παίκτες χάνουν **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] **{ $name }**: έφερε άσους
               *[other] Άσοι! **{ $name }** χάνει **{ $points }**
            }
       *[other]
            { $points ->
                [0] Άσοι για { $players } παίκτες
               *[other] Άσοι! { $players } παίκτες χάνουν **{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }**: ρίσκαρε **{ $points }**
       *[other] { $players } παίκτες ρίσκαραν **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] Λήξη! **{ $name }**: σταματά
       *[other] Λήξη! { $players } παίκτες σταματούν
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Τοπ γύρος: { $points }, **{ $name }**
       *[other] ⭐ Τοπ γύρος: { $points }, { $players } παίκτες
    }
skunk-seatsDrawn = Ποιος ρίχνει πρώτος βγαίνει με κλήρωση.
skunk-opening = **Ρίξε** όσες φορές τολμάς και μετά **Κράτα** τους πόντους.
skunk-advice-first =
    { $players ->
        [1] Ρίχνει: **{ $name }**.
       *[other] Ρίχνουν { $players } παίκτες.
    }
skunk-advice-choose = **Κράτα** { $points } ή **Ρίξε** κι άλλο, μα ο άσος τους καίει.
skunk-advice-own = **Κράτα** τους πόντους ή **Ρίξε** κι άλλο, μα ο άσος τους καίει.
skunk-key-rounds = `+` ρίσκο · `x` skunk · `XX` άσοι · `()` χάθηκαν
skunk-key-race = `=` σίγουροι · `+` ρίσκο · `x` skunk · `XX` άσοι
skunk-legend-safe = Χωρίς άσο: μαζεύεις
skunk-legend-skunk = Ένας άσος: 0 στον γύρο
skunk-legend-snakeEyes = Δύο άσοι: τα χάνεις όλα
skunk-felt-rolling = σε ρίσκο
skunk-felt-held = σίγουροι
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = Άσοι!
skunk-felt-cutShort = δεν μέτρησαν
skunk-felt-winner =
    { $score ->
        [one] { $score } πόντος
       *[other] { $score } πόντοι
    }
skunk-total = Σύνολο
skunk-alt-dice = Τα ζάρια δείχνουν { $roll }.
skunk-alt-card = Το φύλλο σκορ. { $scores }.
skunk-sharedDice = Κοινά ζάρια: διαλέγετε μαζί
skunk-odds = Skunk { PERCENT($skunk) }, άσοι { PERCENT($snakeEyes) }
skunk-playoff-title = { $title } · μπαράζ
skunk-playoff-tied = Ισοπαλία με { $score }! Ρίξτε να κριθεί.
skunk-playoff-tiedAgain = Πάλι ισοπαλία! Άλλη μία.
skunk-playoff-rule = Χωριστά ζάρια: νικά η καλύτερη σειρά
skunk-verdict-target = Έφτασε τους 100 πριν από όλους, με { $score }.
skunk-verdict-highest = Το μεγαλύτερο σκορ σε πέντε γύρους: { $score }.
skunk-verdict-bestWhoStayed = Το καλύτερο σκορ όσων έμειναν: { $score }.
skunk-verdict-tie = Ισοπαλία με { $score }, και στην ισοπαλία χάνει όποιος παίζει νωρίτερα.
skunk-verdict-shared = Ισοπαλία με { $score } μετά από πέντε γύρους.
skunk-verdict-playoff = Νίκη στο μπαράζ μετά από ισοπαλία με { $score }.
skunk-verdict-forfeit = Δεν έμεινε άλλος στο τραπέζι.
skunk-verdict-abandoned = Δεν έμεινε κανείς στο τραπέζι.
skunk-luck =
    💨 { $skunks } skunk σε { $rolls ->
        [one] { $rolls } ζαριά
       *[other] { $rolls } ζαριές
    }, μαζί με τους άσους. Αναμενόμενα με τίμια ζάρια: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
skunk-details-score =
    { $score ->
        [one] { $name }: { $score } πόντος
       *[other] { $name }: { $score } πόντοι
    }
skunk-details-place = Θέση { $place } από { $players }
skunk-details-left = έφυγε
skunk-details-won = νίκησε
skunk-details-hasDice = παίζει
skunk-details-round = Γύρος { $round }:
skunk-details-playoffRound = Μπαράζ { $round }:
skunk-details-turn-rolling = { $points } σε ρίσκο
skunk-details-turn-held = κράτησε { $points }
skunk-details-turn-clock = λήξη χρόνου, κράτησε { $points }
skunk-details-turn-skunk = skunk, έχασε { $lost }
skunk-details-turn-snakeEyes = άσοι, έχασε { $lost }
skunk-details-turn-cutShort = έμεινε στη μέση, με { $points } σε ρίσκο
skunk-details-earlier =
    { $turns ->
        [one] { $turns } παλιότερη σειρά δεν εμφανίζεται.
       *[other] { $turns } παλιότερες σειρές δεν εμφανίζονται.
    }
skunk-details-latest = Οι τελευταίες ζαριές.
skunk-details-roundsKey = Σε παρένθεση, όσα κρατήθηκαν στις τελευταίες σειρές.
skunk-timeout-held = Κράτησα για σένα, και σιγούρεψες { $points }.
skunk-timeout-rolled = Η σειρά αρχίζει με ζαριά, οπότε έφερα { $roll } για σένα και κράτησα { $points }.
skunk-timeout-bust = Η σειρά αρχίζει με ζαριά, οπότε έριξα για σένα: { $roll }, και ο άσος δεν δίνει πόντους.
skunk-timeout-wiped = Η σειρά αρχίζει με ζαριά, οπότε έριξα για σένα: άσοι, που έσβησαν τους { $points } πόντους σου.
skunk-timeout-nothing = Η σειρά σου δεν έδωσε πόντους.
skunk-notDue-held = Κράτησες και σιγούρεψες { $points }.
skunk-notDue-clock = Ο χρόνος τελείωσε, οπότε κράτησα { $points } για σένα.
skunk-notDue-bust = Έφερες άσο και η σειρά σου τελείωσε.
skunk-notDue-nextRound = Ξαναμπαίνεις όταν αρχίσει ο επόμενος γύρος.
skunk-notDue-othersFinish = Οι άλλοι ρίχνουν ακόμα.
skunk-notDue-notInPlayoff = Στο μπαράζ παίζουν μόνο οι ισόπαλοι της κορυφής.
skunk-review-title = Skunk · ανάλυση
skunk-review-chance = Η πιθανότητα να νικήσεις
skunk-review-rounds = Γύρος
skunk-review-alt = Γράφημα με την πιθανότητα να νικήσεις, ζαριά προς ζαριά. Οι αριθμοί είναι στο κείμενο.
skunk-review-start = Στην αρχή: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Μετά τον γύρο { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = Στο τέλος: { PERCENT($chance, digits: 1) }
skunk-review-range = Στο παιχνίδι έφτασε ως { PERCENT($high, digits: 1) } στον γύρο { $highRound } και έπεσε ως { PERCENT($low, digits: 1) } στον γύρο { $lowRound }.
skunk-review-costliest = Η πιο ακριβή επιλογή
skunk-review-choice-roll = Στον γύρο { $round }, στο { $score }–{ $rival }, **έριξες** με { $atRisk } σε ρίσκο.
skunk-review-choice-hold = Στον γύρο { $round }, στο { $score }–{ $rival }, **κράτησες** με { $atRisk } σε ρίσκο.
skunk-review-choice-clock = Στον γύρο { $round }, στο { $score }–{ $rival }, **έληξε ο χρόνος σου** με { $atRisk } σε ρίσκο.
skunk-review-instead = Από εκεί, το «Ρίξε» νικά στο { PERCENT($roll, digits: 1) } των παιχνιδιών και το «Κράτα» στο { PERCENT($hold, digits: 1) }.
skunk-review-tally = Ιδανικές επιλογές: { $good } από { $choices }.
skunk-review-flawless = ✨ Κάθε «Ρίξε» και «Κράτα» σου ήταν ιδανικό. Τα υπόλοιπα τα έκριναν τα ζάρια.
skunk-review-noChoice = Δεν διάλεξες ποτέ ανάμεσα σε «Ρίξε» και «Κράτα».
skunk-review-method = Οι πιθανότητες είναι ακριβείς, για τέλειο παιχνίδι και από τους δύο.
skunk-hint-roll = 🎲 Ο εξπέρ θα **έριχνε**.
skunk-hint-hold = ✋ Ο εξπέρ θα **κρατούσε**.
skunk-hint-chances = Με τέλειο παιχνίδι και από τους δύο, νικάς στο { PERCENT($roll, digits: 1) } αν ρίξεις και στο { PERCENT($hold, digits: 1) } αν κρατήσεις.
skunk-hint-firstRoll = Η σειρά αρχίζει με ζαριά. Με τέλειο παιχνίδι και από τους δύο, από εδώ νικάς στο { PERCENT($roll, digits: 1) }.
skunk-command-description = Δοκίμασε την τύχη σου με δύο ζάρια
skunk-command-opponent = Προκάλεσε έναν φίλο
skunk-command-mode = classic (πέντε γύροι), race (πρώτος στους 100) ή party (κοινά ζάρια, έως 50 άτομα)
skunk-command-computers = Ξεκίνα αμέσως με τόσα bot

## stats

stats-title = Επιδόσεις σε αυτόν τον διακομιστή
stats-titleElsewhere = Επιδόσεις εκτός διακομιστών
stats-none = Κανένα τελειωμένο παιχνίδι ακόμα.
stats-bot = Τα bot δεν έχουν επιδόσεις.
stats-onlyOwn = Εκτός διακομιστή βλέπεις μόνο τις δικές σου επιδόσεις.
stats-record =
    { $wins ->
        [one] { $wins } νίκη
       *[other] { $wins } νίκες
    }, { $losses ->
        [one] { $losses } ήττα
       *[other] { $losses } ήττες
    }
stats-people = Με ανθρώπους: { $record }
stats-computers = Με bot: { $record }
stats-streak = Σερί νικών { $now }, ρεκόρ { $best }
stats-leagues =
    { $titles ->
        [one] 👑 { $titles } τίτλος λίγκας: { $months }
       *[other] 👑 { $titles } τίτλοι λίγκας: { $months }
    }
stats-handicaps =
    { $titles ->
        [one] 🎯 { $titles } τίτλος με χάντικαπ: { $months }
       *[other] 🎯 { $titles } τίτλοι με χάντικαπ: { $months }
    }
stats-tournaments =
    { $titles ->
        [one] 🏆 { $titles } νίκη σε τουρνουά: { $games }
       *[other] 🏆 { $titles } νίκες σε τουρνουά: { $games }
    }
stats-dailyStreak =
    { $days ->
        [one] 🔥 Ημερήσιο σερί: { $days } μέρα
       *[other] 🔥 Ημερήσιο σερί: { $days } μέρες
    }
stats-command-description = Δες τις επιδόσεις ενός παίκτη σε αυτόν τον διακομιστή
stats-command-player = Ποιου τις επιδόσεις (προεπιλογή: τις δικές σου)

## tournament

tournament-titles-bowling = Τουρνουά μπόουλινγκ
tournament-titles-rps = Τουρνουά πέτρα-ψαλίδι-χαρτί
tournament-titles-skunk = Τουρνουά Skunk
tournament-formats-bowling = Όλοι έχουν { $minutes } λεπτά για ένα παιχνίδι στην ίδια πίστα. Οι { $finalists } πρώτοι παίζουν ζωντανό τελικό.
tournament-formats-rps = Νοκ άουτ στο πέτρα-ψαλίδι-χαρτί: στις { $wins } νίκες, και στις { $finalWins } στον τελικό.
tournament-formats-skunk = Ένα Skunk πάρτι για όλους. Η ισοπαλία στην κορυφή λύνεται με μπαράζ.
tournament-field =
    { $players ->
        [one] { $players } παίκτης
       *[other] { $players } παίκτες
    }
tournament-buttons-bowl = Παίξε
tournament-buttons-manage = Διαχείριση
tournament-buttons-callOff = Ματαίωση
tournament-buttons-again = Πάμε ξανά
tournament-buttons-setStart = Όρισε έναρξη
tournament-buttons-stopRepeating = Τέλος επανάληψης
tournament-buttons-claim = Πάρε τον τίτλο
tournament-rounds-qualifier = Προκριματικός
tournament-rounds-of = Φάση των { $players }
tournament-rounds-quarter = Προημιτελικοί
tournament-rounds-semi = Ημιτελικοί
tournament-rounds-final = Τελικός
tournament-rounds-forPlaces = Μπαράζ για τον τελικό
tournament-rounds-forTitle = Μπαράζ για τον τίτλο
tournament-card-empty = Κανείς ακόμα. Πάτα «Μπες»!
tournament-card-startedBy = Ξεκινά με «Έναρξη» από: { $name }.
tournament-card-startsAt = ⏰ Ξεκινά { $date } ({ $time })
tournament-card-weekly = 🔁 Κάθε εβδομάδα τέτοια ώρα
tournament-card-weeklyMixed = 🔁 Κάθε εβδομάδα, με τα παιχνίδια εναλλάξ
tournament-card-organiser = -# Διοργάνωση: { $name }
tournament-card-bowling = 🎳 Στην πίστα: { $names }
tournament-card-yetToBowl = ⏳ Απομένουν: { $names }
tournament-card-stillIn = { $players } ακόμα μέσα
tournament-card-underWay =
    { $players ->
        [one] 🎲 Σε εξέλιξη, με { $players } παίκτη.
       *[other] 🎲 Σε εξέλιξη, με { $players } παίκτες.
    }
tournament-card-more = και { $others } ακόμα
tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }** – { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** – { $loser }: άνευ αγώνα
tournament-bracket-lead = **{ $winner }** – { $loser }: με το προβάδισμα στη διακοπή
tournament-bracket-seed = **{ $winner }** – { $loser }: με βάση την κλήρωση
tournament-bracket-bye = { $name }: περνά χωρίς αντίπαλο
tournament-bracket-free = ρεπό
tournament-bracket-playing = Παίζουν τώρα
tournament-bracket-alt = Τα ζευγάρια του τουρνουά. Στα Στοιχεία υπάρχουν ως κείμενο.
tournament-details-podium = Βάθρο
tournament-details-entrants = Συμμετοχές
tournament-details-bowling = Παίζουν τώρα
tournament-details-yetToBowl = Δεν έπαιξαν ακόμα
tournament-news-started = 🏆 **{ $title }**: ξεκινάμε!
tournament-news-firstStep-bowling = Πάτα «Παίξε» για τον προκριματικό σου.
tournament-news-firstStep-rps = Θα σε ειδοποιήσω όταν έρθει το ματς σου.
tournament-news-firstStep-skunk = Τα ζάρια είναι ακριβώς από κάτω.
tournament-news-lastCall = ⏰ Όλοι σε περιμένουν. Αν δεν παίξεις, ο προκριματικός κλείνει { $time }.
tournament-news-forPlaces = 🎳 Ισοπαλία στο όριο! Ένα μπαράζ θα κρίνει ποιος πάει στον τελικό.
tournament-news-final = 🎳 Ο προκριματικός τελείωσε. Ώρα για τον τελικό!
tournament-news-forTitle = 🎳 Ισόπαλος ο τελικός! Ένα μπαράζ θα κρίνει τον τίτλο.
tournament-news-through = Πρόκριση: { $names }
tournament-news-missed = Όχι αυτή τη φορά, αλλά ευχαριστώ για τη συμμετοχή: { $mentions }
tournament-news-lead = { $mention } Κανείς δεν τελείωσε το ματς σου. Ήσουν μπροστά, οπότε συνεχίζεις στο τουρνουά.
tournament-news-seed = { $mention } Κανείς δεν τελείωσε το ματς σου. Ήταν ισόπαλο και ήσουν πιο ψηλά στην κλήρωση, οπότε συνεχίζεις στο τουρνουά.
tournament-news-claim = { $mention } Όλοι οι άλλοι έφυγαν! Ο τίτλος είναι δικός σου, αν τον πάρεις. Ο χρόνος λήγει { $time }.
tournament-news-champion = 🎉 { $mention }, ο τίτλος είναι δικός σου!
tournament-news-peteredOut = Μετά από { $weeks } άδειες εβδομάδες, η εβδομαδιαία βραδιά παιχνιδιού σταμάτησε.
tournament-calledOff-cancelled = Ματαιώθηκε από τον διοργανωτή ή από συντονιστή.
tournament-calledOff-tooFew = Ματαιώθηκε: μπήκαν λιγότερα από δύο άτομα.
tournament-calledOff-neverStarted = Ματαιώθηκε: κανείς δεν το ξεκίνησε μέσα σε μία μέρα.
tournament-calledOff-nobodyPlayed = Ματαιώθηκε χωρίς πρωταθλητή: κανείς από όσους έμειναν δεν είχε κάνει κίνηση.
tournament-calledOff-unreachable = Ματαιώθηκε: δεν μπορούσα πια να γράψω σε αυτό το κανάλι.
tournament-calledOff-stopped = Ματαιώθηκε: το καθοριστικό παιχνίδι διακόπηκε.
tournament-prompts-quit = Θες να φύγεις από το τουρνουά; Εγκαταλείπεις όποιο παιχνίδι παίζεις και δεν μπορείς να γυρίσεις.
tournament-prompts-stop = Να ματαιωθεί το τουρνουά για όλους; Τα παιχνίδια σταματούν και δεν βγαίνει πρωταθλητής.
tournament-prompts-manage = Τι θες να αλλάξεις; Όποιος αφαιρεθεί δεν μπορεί να ξαναμπεί.
tournament-prompts-start = Διάλεξε μέρα και ώρα. Όσοι έχουν μπει παραμένουν.
tournament-prompts-thisWeekOnly = Οι επόμενες εβδομάδες κρατούν τη συνηθισμένη ώρα.
tournament-prompts-stopsWeekly = Σταματά και η εβδομαδιαία βραδιά παιχνιδιού.
tournament-prompts-lastWeek = Αυτό το τουρνουά θα γίνει, και θα είναι το τελευταίο.
tournament-prompts-removed = { $name }: αφαιρέθηκε από το τουρνουά.
tournament-prompts-claimed = Ο τίτλος κατοχυρώθηκε.
tournament-refusal-needsServer = Το τουρνουά θέλει κανάλι διακομιστή, γιατί πρέπει να στέλνω εγώ τα ταμπλό του.
tournament-refusal-oneAtATime = Αυτό το κανάλι έχει ήδη τουρνουά, και χωράει ένα τη φορά.
tournament-refusal-weeklyForModerators = Εβδομαδιαία βραδιά ορίζει όποιος έχει τη «Διαχείριση μηνυμάτων». Βγάλε το `repeat` για ένα μόνο τουρνουά.
tournament-refusal-weeklyNeedsStart = Η εβδομαδιαία βραδιά θέλει μέρα και ώρα, όπως `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = Το `game:mixed` αλλάζει παιχνίδι κάθε εβδομάδα, οπότε θέλει `repeat:weekly`.
tournament-refusal-tooMany = Διοργανώνεις ήδη { $most } τουρνουά σε αυτόν τον διακομιστή, που είναι το όριο. Ματαίωσε ένα από τη «Διαχείριση» ή περίμενε να τελειώσει.
tournament-refusal-referee = Αφαίρεσες παίκτη από αυτό το τουρνουά, οπότε δεν μπορείς να παίξεις σε αυτό.
tournament-refusal-longName = Αυτό το `name` είναι πολύ μεγάλο: χωράει έως { $most } χαρακτήρες.
tournament-refusal-full = Το τουρνουά γέμισε: χωράει { $most } παίκτες.
tournament-refusal-closed = Το τουρνουά ξεκίνησε και δεν δέχεται άλλες συμμετοχές.
tournament-refusal-over = Αυτό το τουρνουά τελείωσε.
tournament-refusal-removed = Σε αφαίρεσαν από αυτό το τουρνουά.
tournament-refusal-out = Είσαι εκτός τουρνουά.
tournament-refusal-notIn = Δεν σου μένει παιχνίδι σε αυτό το τουρνουά, οπότε δεν έχεις από τι να φύγεις.
tournament-refusal-notEntered = { $name }: δεν είναι σε αυτό το τουρνουά.
tournament-refusal-notOrganiser = Αυτό το αποφασίζει ο διοργανωτής ή όποιος έχει τη «Διαχείριση μηνυμάτων».
tournament-refusal-tooFew = Χρειάζονται τουλάχιστον δύο παίκτες. Για να παίξεις κι εσύ, πάτα «Μπες».
tournament-refusal-qualifierOver = Ο προκριματικός τελείωσε.
tournament-refusal-bowled = Έπαιξες τον προκριματικό σου. Θα σου πω αν περνάς στον τελικό.
tournament-doubts-unreadable = Δεν βρίσκω ώρα σε αυτό. Δοκίμασε `20:00`, `Fri 8pm` ή `in 30 min`.
tournament-doubts-past = Αυτή η ώρα έχει ήδη περάσει.
tournament-doubts-tooFar = Είναι πολύ μακριά: ένα τουρνουά ξεκινά μέσα σε { $days } μέρες.
tournament-doubts-which = Πότε να ξεκινήσει; Πάτα μια ώρα ή ξαναγράψε την εντολή.
tournament-readIn = -# Οι ώρες διαβάζονται στη ζώνη ώρας του διακομιστή, { $zone }, που αλλάζει με το `/settings`.
tournament-command-description = Οργάνωσε ένα τουρνουά που βγάζει έναν πρωταθλητή από όλη την παρέα
tournament-command-game = Τι θα παιχτεί (προεπιλογή: bowling). Σε εβδομαδιαία βραδιά, το mixed τα παίρνει με τη σειρά
tournament-command-name = Ένα όνομα, όπως Κύπελλο Παρασκευής
tournament-command-starts = Πότε: 20:00, Fri 8pm, in 30 min (προεπιλογή: όταν πατήσεις Έναρξη)
tournament-command-repeat = Να γίνεται κάθε εβδομάδα τέτοια ώρα (για συντονιστές)
