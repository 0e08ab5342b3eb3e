### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Bowling
kinds-daily = Lane harian
kinds-rps = Batu-gunting-kertas
kinds-skunk = Skunk

## names

names-computer = Bot
names-computerTag = BOT
names-anyone = Siapa saja
names-deleted = Pemain terhapus
names-others = { $others } lainnya
names-hidden = Pemain anonim

## buttons

buttons-join = Gabung
buttons-leave = Keluar
buttons-start = Mulai
buttons-addComputer = Tambah bot
buttons-removeComputer = Hapus bot
buttons-decline = Tolak
buttons-accept = Terima
buttons-rematch = Main lagi
buttons-hint = Petunjuk
buttons-bottom = Ke bawah
buttons-bringBack = Munculkan
buttons-giveUp = Menyerah
buttons-friends = Bareng teman
buttons-computer = Vs bot
buttons-challenge = Atau tantang teman…
buttons-previous = Sebelumnya
buttons-next = Berikutnya
buttons-cancel = Tak jadi
buttons-details = Detail
buttons-review = Ulasan
buttons-apart = Duluan
buttons-together = Bareng
buttons-kick = Keluarkan…

## lobby

lobby-seated = Pemain: { $seated } dari { $most }
lobby-host = { $name } (host)
lobby-alone = Sepi? Ketuk Mulai, lawan bot.
lobby-rematchCall = { $mentions } Main lagi? Ketuk Gabung.

## board

challenge-call = { $mention }, { $name } menantangmu!
challenge-apart = **Duluan**: sekarang, di lane-mu sendiri. Skor diadu setelah kalian berdua selesai.
challenge-together = **Bareng**: satu papan bersama, jika kalian berdua mengetuknya dalam { $minutes } menit.
challenge-ready = ✋ { $name } siap main bareng sampai { $time }.
board-challenge = { $mention }, { $name } menantangmu! Main untuk menerima.
board-openChallenge = { $name } cari lawan. Siapa main duluan, dia masuk!
board-waitingFor = ⏳ Menunggu { $names }
board-late = ⏰ Waktu habis: { $names }
board-deadline = -# Habis { $time }
board-closes = -# Tutup { $time }
board-moved = -# Game pindah ke bawah. Cari dengan `/game board`.
board-gone = 🚪 Keluar: { $names }
board-summons = { $mentions } Ayo main!
board-cardMoved = -# Kartu pindah ke bawah.
board-thinking = -# Sebentar…

## final

final-winners =
    { $winners ->
        [1] 🏆 { $names } menang!
       *[other] 🏆 { $names } menang bersama!
    }
final-finished = 🏁 { $name } selesai!
final-noWinner = 🏁 Tanpa juara
final-left = Keluar: { $names }
final-timedOut = Telat: { $names }
final-personalBest = ⭐ Rekor pribadi: { $bests }
final-bests-score = { $name } ({ $score })
final-bests-milestone = { $name } ({ $score }), 200 pertama
final-bests-streak = { $name }, menang { $wins }x beruntun
final-series = Setelah { $games } game: { $scores }
final-stoppedBy = { $name } menyetop game.
final-countsFor = Tetap dihitung bagi { $names }.
final-countsAs = Dihitung sebagai skor **{ $score }**.
final-countsForNobody = Tidak dihitung.
final-uncontested = Tak dihitung: kedua pihak harus main.
final-tooOften = Tak dihitung: maks. tiga menang sehari atas lawan yang sama.

## endings

endings-abandoned = Orang terakhir sudah keluar, jadi game selesai.
endings-stopped = Game dihentikan.
endings-expired = Terlalu lama ditinggal, jadi kedaluwarsa.
endings-declined = Tantangan ditolak.
endings-cancelled = Dibatalkan sebelum mulai.
endings-replaced = Diganti game yang lebih baru.
endings-hidden = Di sini Discord hanya menampilkan pesanku kepadamu, jadi yang lain tak bisa ikut. Minta moderator menambahkanku ke server atau mengizinkan Gunakan Aplikasi Eksternal, atau main di DM.
endings-undelivered = Papan tak bisa kutampilkan selama sepuluh menit, jadi game dibatalkan.
endings-erased = Ditutup karena pemainnya menghapus data.

## prompts

prompts-reallyLeave = Keluar dari game ini?
prompts-alreadyPlaying = Kamu sudah ikut game sejenis di sini.
prompts-left = Kamu sudah keluar dari game.
prompts-alreadyOut = Kamu tidak lagi ikut game itu.
prompts-joinedRematch = Kamu ikut. Game barunya ada di bawah.
prompts-costs-loss = Keluar dihitung kalah.
prompts-costs-try = Tak ada kesempatan kedua di lane ini.
prompts-costs-place = Kamu akan gugur dari turnamen.
prompts-finished = Kamu sudah selesai dan skormu sah. Tak perlu menunggu yang lain.
prompts-cancelled = Tak ada yang berubah.

## refusal

refusal-spectator = Kamu tidak ikut game ini. Lihat `/help` untuk memulai sendiri.
refusal-notYourTurn = Belum giliranmu.
refusal-alreadyChosen = Kamu sudah memilih { $choice }, dan tak bisa diganti. Menunggu yang lain.
refusal-illegalMove = Langkah itu tak bisa dilakukan sekarang.
refusal-withdrawn = Kamu sudah keluar dari game ini.
refusal-over = Game ini sudah selesai.
refusal-started = Game itu sudah dimulai.
refusal-gone = Game ini tak lagi tersimpan. Lihat `/help` untuk memulai yang baru.
refusal-unknownButton = Tombol itu bukan milik game di sini.
refusal-unknownCommand = Perintah itu sudah tak ada. Daftar perintahku ada di `/help`.
refusal-noHint = Petunjuk hanya untuk game berisi satu orang.
refusal-full = Meja ini penuh: hanya muat { $most }.
refusal-tooManyForMode = Mode itu hanya muat { $most }.
refusal-joinFirst = Ketuk Gabung dulu.
refusal-hostFirst = Untuk sekarang itu hak host. Semua pemain bisa melakukannya { $time }.
refusal-hostOnly = Hanya host yang bisa mengganti mode.
refusal-ownChallenge = Ini tantanganmu sendiri. Ketuk Keluar untuk membatalkannya.
refusal-yourself = Kamu tak bisa menantang diri sendiri. Pilih teman, atau pilih aku untuk melawan bot.
refusal-otherBot = Bot lain tak bisa menekan tombol. Pilih teman, atau pilih aku untuk melawan bot.
refusal-rematchForPlayers = Hanya pemain game ini yang bisa mengajak main lagi.
refusal-mayNotEnd = Mengakhiri game yang dimainkan orang lain butuh izin Kelola Pesan. Pakai `/game leave` untuk keluar.
refusal-stake = Kamu masih ikut turnamen ini, jadi tak bisa mengeluarkan pemain, menghentikan game, atau membatalkannya. Kamu bisa keluar, atau minta moderator yang tidak ikut main.
refusal-justMoved = Kartu itu baru saja pindah. Bisa dipindah lagi { $time }.
refusal-channelLimit = Channel ini sudah mencapai batas { $most } game aktif. Selesaikan satu, atau pakai channel lain.
refusal-playerLimit = Kamu sudah mencapai batas { $most } game aktif. Selesaikan atau tinggalkan satu dulu.
refusal-startLimit = Game barumu banyak sekali. Kamu bisa mulai lagi { $time }.
refusal-removed = Kamu dikeluarkan dari meja ini.
refusal-mayNotRemove = Hanya host atau pemilik izin Kelola Pesan yang bisa mengeluarkan pemain.
refusal-reviewForPlayers = Ulasan hanya untuk pemain game ini.
refusal-reviewLater = Yang lain masih bisa main di lane ini. Ulasan dibuka setelah lane tutup.

## trouble

trouble-busy = Databaseku dikunci program lain, jadi yang tadi tak dihitung. Game-mu aman: coba lagi sebentar lagi.
trouble-full = Diskku penuh, jadi yang tadi tak dihitung. Game-mu aman: beri tahu pengelolaku, lalu coba lagi.
trouble-readOnly = Databaseku hanya bisa dibaca, jadi yang tadi tak dihitung. Game-mu aman: beri tahu pengelolaku, lalu coba lagi.
trouble-broken = Aku tak bisa menulis ke disk, mungkin penuh, jadi yang tadi tak dihitung. Beri tahu pengelolaku, lalu coba lagi.
trouble-damaged = Databaseku rusak, jadi yang tadi tak dihitung. Minta pengelolaku memulihkan cadangan.
trouble-unexpected = Ada masalah di pihakku, jadi yang tadi tak dihitung. Coba lagi, ya.
trouble-notShown = Itu tak bisa kutampilkan di sini: mungkin thread dikunci, atau terhalang filter. Game tetap tersimpan.
trouble-messageGone = Pesan itu sudah dihapus. Kalau itu game, munculkan lagi dengan `/game board`.

## news

news-late = { $mentions } Waktu habis. { $story }
news-forfeited = { $mentions } Waktu habis, jadi kamu gugur dari game ini.
news-boardGone = `/game board` memunculkan papannya lagi.
news-safeMove = Aku main untukmu.
news-oneMoreMiss = Lewat sekali lagi, kamu gugur.
news-notAwaited = Aku akan main untukmu sampai kamu mengetuk lagi.
news-ready = { $mentions } { $name } siap main! Ketuk Bareng dalam beberapa menit ini, atau Duluan kapan saja.
news-accepted = { $mentions } { $name } menerima tantanganmu!
news-awaited = { $mentions } Giliranmu! Waktu habis { $time }.
news-over = { $mentions } Game-mu sudah selesai.

## options

options-invalid = `{ $option }` itu tak bisa kupakai. Pilihannya: { $allowed }
options-range = { $least } sampai { $most }
options-clash = `{ $first }` dan `{ $second }` bertentangan. Hapus salah satu.
options-tooManyComputers = Mode ini muat { $most } bot. `mode:party` muat lebih banyak.
options-rollsOrSkill = Isi `rolls` untuk menghitung skor, misalnya `X 7/ 9- X`, atau `skill` untuk membuat game rekaan.
options-level = Tingkat kemahiran bot (bawaan: normal)

## manage

manage-none = Kamu tak punya game aktif di channel ini.
manage-noneToEnd = Tak ada game yang bisa kamu akhiri di sini. Mengakhiri game orang lain butuh izin Kelola Pesan.
manage-noMatch = Tak ada game aktifmu di channel ini yang cocok. Pilih salah satu saran.
manage-nothingLive = Tak ada game untuk diakhiri di channel ini. Turnamen dibatalkan lewat Kelola di kartunya.
manage-noMatchToEnd = Tak ada game yang cocok di channel ini. Pilih salah satu saran.
manage-several = Ada beberapa game di sini. Pilih satu dengan opsi `game`:
manage-ended = Game sudah diakhiri.
manage-command-description = Cari, tinggalkan, atau akhiri game di channel ini
manage-command-board = Kirim ulang papan game-mu di paling bawah
manage-command-leave = Keluar dari game-mu
manage-command-end = Hentikan game (game solomu, atau game apa pun dengan izin Kelola Pesan)
manage-command-game = Game yang mana, jika ada beberapa

## levels

levels-easy = Mudah
levels-normal = Normal
levels-expert = Ahli

## stepUp

stepUp-normal = Naik level: normal
stepUp-expert = Tantang si ahli

## bowling

bowling-title = Bowling
bowling-turn = Frame { $frame }, bola { $ball }
bowling-lobby =
    Sepuluh frame, satu ketukan per bola, semua main serentak.
    Lane-nya sama, jadi belajarlah dari lemparan teman.
bowling-help =
    Sepuluh frame, satu ketukan per bola. Power paling sering strike, Hook lebih toleran. Oli tersembunyi menggeser keduanya, dan makin lama makin kering.
    - `/bowl` langsung mulai
    - `opponent` menantang teman
    - `mode:group` membuka lobi
    - `mode:daily` sekali sehari
bowling-dailyRules = Sekali main, di lane server hari ini.
bowling-styles-power = Power
bowling-styles-straight = Lurus
bowling-styles-hook = Hook
bowling-opening-alone = **{ $name }**, ketuk ⚡ atau 🪝 di bawah. Tombol samping membidik kiri/kanan.
bowling-opening-company = Semua ketuk ⚡ atau 🪝 di bawah. Tombol samping membidik.
bowling-balls-power = { $ball }: jago strike jika tepat
bowling-balls-straight = { $ball }: kebal oli, untuk spare
bowling-balls-hook = { $ball }: belok, lebih toleran
bowling-aims-left = { $style } { $steps } kiri
bowling-aims-centre = { $style } tengah
bowling-aims-right = { $style } { $steps } kanan
bowling-patterns-house-name = Oli standar
bowling-patterns-house-note = Ramah, lama kering.
bowling-patterns-long-name = Oli panjang
bowling-patterns-long-note = Licin ke kanan sampai dikeringkan Power.
bowling-patterns-short-name = Oli pendek
bowling-patterns-short-note = Cepat kering, bola lekas ke kiri.
bowling-patterns-patchy-name = Oli tak rata
bowling-patterns-patchy-note = Sedikit berubah tiap frame.
bowling-practice = Latihan, tak dihitung
bowling-computerSkill = Skill bot { $skill }
bowling-hints-oil = Oli rahasia menggeser bola.
bowling-hints-drift = Tiap bola Power makin ke kiri.
bowling-hints-left = Bidik lebih ke kiri dari tadi.
bowling-hints-right = Bidik lebih ke kanan dari tadi.
bowling-hints-again = Bidikanmu ke pocket sudah pas.
bowling-hints-pin = { $button } lurus ke pin { $pin }.
bowling-hints-corner = Di pin { $pin } bola melebar, coba { $button }.
bowling-tips-mixed = Saat 10 pin, baris atas itu Power.
bowling-atPocket-on = Tepat di pocket.
bowling-atPocket-left = { $cm } cm di kiri pocket.
bowling-atPocket-right = { $cm } cm di kanan pocket.
bowling-atPin-on = Pas di pin { $pin }.
bowling-atPin-left = { $cm } cm di kiri pin { $pin }.
bowling-atPin-right = { $cm } cm di kanan pin { $pin }.
bowling-stand =
    { $howMany ->
        [1] Sisa pin no. { $pins }.
       *[other] Sisa pin { $pins }.
    }
bowling-missed = Pin { $pins } luput.
bowling-facing = pin { $pins }
bowling-allStand = Sisa 10 pin.
bowling-pins = { $pins } pin
bowling-crowd-strikes = { $strikes } strike
bowling-crowd-spares = { $spares } spare
bowling-crowd-nothing = Semua menyisakan pin.
bowling-offset-left = { $cm } cm kiri
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm kanan
bowling-firstBalls-heading = Bola pertama terbaru:
bowling-splitKey = s = split
bowling-withdrawn = Mundur
bowling-calls-strike = Strike!
bowling-calls-double = Double!
bowling-calls-turkey = Turkey!
bowling-calls-run = { $strikes } beruntun!
bowling-calls-perfect = 300 sempurna!
bowling-calls-spare = Spare!
bowling-calls-split = Split!
bowling-calls-splitMade = Split beres!
bowling-calls-gutter = Masuk got!
bowling-leaves-bedposts = Split gawang!
bowling-leaves-bigFour = Split big four!
bowling-leaves-greekChurch = Greek church!
bowling-leaves-babySplit = Baby split!
bowling-leaves-sourApple = Sour apple!
bowling-leaves-bucket = Bucket!
bowling-leaves-washout = Washout!
bowling-oil-revealed = Dorongan oli pada hook: { $first } di awal, { $last } di akhir.
bowling-oil-secret = Olinya tetap rahasia.
bowling-rollOff-title = Roll-off
bowling-rollOff-ball = Bola { $ball }
bowling-rollOff-rules = Satu bola per orang untuk { $places } tempat. Seri diulang.
bowling-rollOff-standing = { $bowlers } orang berebut { $places } tempat.
bowling-rollOff-through = Lolos
bowling-rollOff-out = Gugur
bowling-timeout-strike = Aku melempar untukmu dengan tombol tengah, dan dapat strike.
bowling-timeout-spare = Aku melempar untukmu dengan tombol tengah, dan dapat spare.
bowling-timeout-felled = Aku melempar untukmu dengan tombol tengah, dan menjatuhkan { $pins } dari { $standing }.
bowling-timeout-waiting = Aku memilihkan tombol tengah untukmu.
bowling-notDue-sitsOut = Strike-mu menutup frame ini. Kamu melempar lagi di frame berikutnya.
bowling-notDue-finished = Sepuluh frame-mu sudah selesai. Yang lain masih main.
bowling-notDue-through = Kamu lolos. Yang seri sedang melempar lagi.
bowling-notDue-out = Kamu gugur di roll-off. Yang seri sedang melempar lagi.
bowling-details-history = Bola demi bola, dengan selisihnya dari sasaran:
bowling-details-aiming = Tombol tengah membidik pocket, tepat di kanan pin 1, atau pin sisa terdepan. Tiap langkah { $rackCm } cm, atau { $leaveCm } cm untuk pin sisa.
bowling-details-drying = Makin kering lane, bola makin ke kiri.
bowling-details-marks = Di gambar, garis hijau adalah pocket dan titik-titiknya adalah bola pertama terbaru.
bowling-details-nothing = Tak ada bola yang dilempar.
bowling-review-title = Ulasan
bowling-lessons-power = Mulai dengan { $power } yang paling sering strike, geser ke kanan saat lane mengering, lalu ganti ke { $hook } saat tombolnya habis.
bowling-lessons-drift = Tiap bola { $power } mengeringkan lane, jadi bola berikutnya sekitar { $cm } cm lebih kiri: geser ke kanan sebelum meleset.
bowling-lessons-hook = Ganti ke { $hook } yang lebih toleran saat tak ada tombol { $power } yang pas ke pocket.
bowling-lessons-aim = Efek oli tiap bola mirip, jadi kalau tadi meleset, bidik ke arah sebaliknya.
bowling-lessons-spare = Untuk spare, pakai { $straight } tengah, yang tak bisa digeser oli.
bowling-lessons-corner = Untuk pin 7 atau 10, lempar { $straight } selangkah ke tengah, karena lane miring ke got.
bowling-review-atRack = Frame { $frame }: peluang strike { $better } { PERCENT($chance) }, sedangkan { $chosen } pilihanmu { PERCENT($chosenChance) }.
bowling-review-atPins = Frame { $frame }, pin no. { $pins }: peluang { $better } { PERCENT($chance) }, sedangkan { $chosen } pilihanmu { PERCENT($chosenChance) }.
bowling-review-noLesson = Tak ada koreksi: tak ada tombol lain yang jelas lebih baik.
bowling-review-goodLuck = Hoki menambah skormu sekitar **{ $points }**.
bowling-review-badLuck = Nasib sial mengurangi skormu sekitar **{ $points }**.
bowling-review-labels-oil = Efek oli
bowling-review-labels-left = Kiri
bowling-review-labels-target = Sasaran
bowling-review-labels-right = Kanan
bowling-review-labels-example = Bola contoh
bowling-review-alt = Grafik dorongan oli sepanjang game, dan tempat tiap bola tiba.
bowling-verdicts-alone = Sepuluh frame selesai, dengan skor { $score }.
bowling-verdicts-won = Menang { $score } lawan { $second } setelah sepuluh frame.
bowling-verdicts-tied = Seri { $score } setelah sepuluh frame, jadi menang bersama.
bowling-verdicts-rollOff = Roll-off selesai, { $through } orang lolos.
bowling-verdicts-nobodyLeft = Tak ada yang bertahan sampai akhir.
bowling-alt-lane = Pin dan lembar skor.
bowling-alt-opening = Sepuluh pin berdiri lengkap.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, sisa { $pins }.
bowling-costOfLeaving = Dihitung { $score } dalam rata-ratamu, dengan { $pins } pin untuk tiap frame yang tak dimainkan.
bowling-stats-average = Rata-rata **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** dari { $games } game
bowling-stats-scope = Termasuk harian dan turnamen
bowling-stats-high = Tertinggi **{ $score }**
bowling-stats-strikes = Strike { PERCENT($share) }
bowling-stats-spares = Spare { PERCENT($share) }
bowling-stats-latest = Terbaru: { $scores }
bowling-stats-recent = { $games } game terakhir, semua jenis
bowling-stats-chartAverage = Rata-rata { $average }
bowling-stats-oldest = Terlama
bowling-stats-newest = Terbaru
bowling-stats-abandoned = { $games } game ditinggalkan
bowling-command-description = Main bowling sepuluh frame, sendiri atau bareng teman
bowling-command-opponent = Tantang teman
bowling-command-mode = solo, group (lobi hingga 8 orang), computer, atau daily (sekali sehari)
bowling-command-skill = Tambah bot, dari 0 (selalu meleset) sampai 1 (selalu strike)
bowling-command-pattern = Latihan di satu pola oli, tanpa peringkat: house, long, short, atau patchy

## daily

daily-needsServer = Lane harian itu lomba dalam server, jadi tak bisa dimainkan di sini.
daily-closed = Lane hari itu tutup. Berikutnya buka { $time }.
daily-alreadyPlayed = Kamu sudah main hari ini. Berikutnya buka { $time }.
daily-result = 🎳 { $name } meraih **{ $score }** di lane harian.
daily-standing = Sementara ke-{ $place } dari { $field } · { $days } hari beruntun
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Bagikan
daily-alreadyShared = Hasil ini sudah kamu bagikan.
daily-nothingToShare = Tak ada hasilmu hari itu untuk dibagikan.
daily-overAverage = 📈 { $pins } di atas rata-rata { $average }
daily-underAverage = 📉 { $pins } di bawah rata-rata { $average }
daily-onAverage = Pas di rata-rata { $average }
daily-nextToCatch = Di atasmu di liga: { $name } (+{ $pins })
daily-leadsLeague = 👑 Kamu pimpin liga bulan ini.
daily-splitMade = ✨ Split { $pins } beres!
daily-crossedMidnight = -# 🌙 Usai lewat tengah malam, dihitung di hari mulai, { $day }.
daily-nothingToReview = Tak ada game-mu yang selesai hari itu, jadi tak ada ulasan.
daily-bowl = Main
daily-yesterday = 👑 Kemarin: { $names }, skor **{ $score }**
daily-run = 📅 Server ini: { $days } hari beruntun
daily-nobodyYet = Belum ada skor. Ayo duluan!
daily-nobody = Tak ada skor hari itu.
daily-more = dan { $players } lagi
daily-closes = -# Sekali main. Lane tutup { $time }.
daily-lastGames = -# Tutup. Game yang mulai sebelum 00.00 tetap sah.
daily-finalTable = -# Hasil akhir
daily-moved = -# Kartu harian pindah ke { $channel }.

## duel

duel-title = 🎳 Duel bowling
duel-call = { $mentions } Ketuk Duluan kapan pun kamu siap.
duel-rules = Masing-masing main satu game penuh secara privat, di lane yang sama. Skor dirahasiakan sampai keduanya selesai, dan yang tak selesai kalah.
duel-solo = Dihitung sebagai game solo.
duel-status-waiting = ⏳ { $name } belum main
duel-status-bowling = 🎳 { $name } sedang main
duel-status-done = ✅ { $name } sudah main
duel-status-unfinished = 🚪 { $name } tidak selesai
duel-status-declined = 🚪 { $name } menolak
duel-status-absent = 🚪 { $name } tidak main
duel-isApart = Tantangan ini dimainkan terpisah, jadi ketukan tadi tak dihitung. Ketuk Duluan untuk membuka game-mu.
duel-alreadyBowled = Kamu sudah main. Hasilnya muncul di kartu setelah keduanya selesai.
duel-alreadyStarted = Kamu sudah mulai. Ketuk Duluan untuk memunculkan papanmu, dan Keluar di papan itu untuk menyerah.
duel-rematchIsOpen = Tanding ulangnya sudah dibuka. { $where }
duel-rivalGone = Lawanmu sudah menghapus datanya. Mulai game baru dengan `/bowl`.

## help

help-title = Skunk Alley
help-more =
    { "" }**Lainnya**
    - `/tournament` mencari juara
    - `/scorecard` hitung skor game asli
    - `/stats` lihat statistikmu
    - `/leaderboard` peringkat server
    - `/game` cari atau akhiri game
    - `/settings` atur server
    - `/privacy` lihat datamu
help-command = Cara memainkan tiap game
help-rules = Aturan
help-back = Kembali

## handicap

handicap-given = Handicap: { $bowlers }
handicap-included = Skor termasuk handicap
handicap-level = Handicap sama: tanpa bonus
handicap-levelNewcomer = Tanpa bonus: handicap butuh 3 game
handicap-lobby = Pakai handicap
handicap-option = Beri pin tambahan bagi pemain yang lebih lemah, dalam tantangan atau grup
handicap-needsPeople = `handicap` menyeimbangkan game antarorang. Pilih `opponent`, atau pakai `mode:group`. Lane harian juga selalu punya juara handicap.
handicap-name = Plus handicap
handicap-own = Handicap **+{ $pins }**
handicap-none = Handicap ada setelah { $games } game.
handicap-method = { PERCENT($share) } selisih antara seperempat terbaik dari { $games } game terakhir dan { $base }, maks. { $most }. Langsung turun, naik perlahan.
handicap-leader = 🎯 Plus handicap: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Scratch: { $names } · **{ $total }**
handicap-standing = Plus handicap { $total }: ke-{ $place } dari { $field }

## rivalry

rivalry-leads = ⚔️ Total: { $name } unggul { $score }
rivalry-level = ⚔️ Total: imbang { $score }
rivalry-closest = ⚔️ Rival utama: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Papan peringkat hanya ada di server. Di sini bisa pakai `/stats`.
leaderboard-allTime = Sepanjang masa
leaderboard-periods-today = Hari ini
leaderboard-periods-month = Bulan ini
leaderboard-periods-last_month = Bulan lalu
leaderboard-empty = Belum ada yang masuk peringkat.
leaderboard-page = Hal. { $page } dari { $pages }
leaderboard-figures-average = { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } dari { $games } game
leaderboard-figures-total = { $pins } pin dalam { $days } hari
leaderboard-figures-wins = menang { $wins } dari { $games } game
leaderboard-figures-score = { $score } pin
leaderboard-figures-league = **{ $pins }** dari { $games } game, terbaik { $best }
leaderboard-figures-titles = { $titles } gelar
leaderboard-figures-season = { $points } poin
leaderboard-rules-average = Menurut rata-rata, minimal { $games } game.
leaderboard-rules-total = Menurut total pin, jadi tiap hari berarti.
leaderboard-rules-wins = Menurut kemenangan melawan orang.
leaderboard-rules-score = Masing-masing sekali di lane yang sama.
leaderboard-rules-league = Menurut { $games } skor harian terbaik tiap pemain. Jika seri, game tertinggi menentukan.
leaderboard-rules-titles = Menurut jumlah gelar liga bulanan.
leaderboard-rules-handicapDay = Menurut skor lane harian plus handicap. Handicap ada setelah tiga game.
leaderboard-rules-handicapMonth = Menurut { $games } skor harian terbaik tiap pemain plus handicap.
leaderboard-rules-season = Satu poin untuk ikut turnamen berisi { $players } orang atau lebih, dan tambahan hingga { $first }, { $second }, atau { $third } untuk podium. Hanya hasil terbaikmu tiap hari yang dihitung.
leaderboard-champions = 🏆 Juara terbaru: { $names }
leaderboard-tournaments = Turnamen
leaderboard-own = 👉 { $name }: ke-{ $place }, { $figures }
leaderboard-needsGames = 👉 { $name }: { $games } game lagi untuk masuk peringkat
leaderboard-unranked = 👉 { $name }: belum masuk peringkat
leaderboard-command-description = Tampilkan pemain terbaik server ini
leaderboard-command-game = Pilih game, liga bulanan, klasemen handicapnya, atau musim turnamen
leaderboard-command-period = today (hari ini), month (bulan ini, bawaan), last_month (bulan lalu), atau all (semua)

## league

league-name = Liga
league-champions =
    { $champions ->
        [1] 👑 **{ $names } jadi juara!**
       *[other] 👑 **{ $names } juara bersama!**
    }
league-games = -# { $games } game · terbaik { $best }
league-again = Liga baru dimulai. Yang dihitung { $games } skor harian terbaikmu.

## privacy

privacy-title = Datamu
privacy-stored =
    { "" }**Yang kusimpan**
    ID dan nama Discord-mu, game-mu beserta server dan channel-nya, hasil, gelar, handicap, dan skormu melawan rival, keikutsertaanmu dalam duel dan turnamen, serta 200 ronde terakhirmu melawan si ahli batu-gunting-kertas. Aku tak bisa membaca pesanmu.
privacy-kept =
    { "" }**Berapa lama**
    Game yang didiamkan berakhir setelah { $idleDays } hari, dan langkah game yang sudah berakhir dihapus setelah { $finishedDays } hari. Sisanya tersimpan sampai kamu menghapusnya.
privacy-remains =
    { "" }**Yang tersisa setelah dihapus**
    Pesan yang sudah kukirim tetap ada di Discord. Cadangan untuk pembaruan atau pemulihan dihapus setelah { $backupDays } hari.
privacy-contact =
    { "" }**Pertanyaan, koreksi, dan masalah**
    Pengelola bot ini: { $contact }
privacy-contactUnknown =
    { "" }**Pertanyaan, koreksi, dan masalah**
    Tanyakan kepada yang menambahkan bot ini.
privacy-export = Ekspor dataku
privacy-delete = Hapus dataku
privacy-confirm = Hapus semua
privacy-exported = Ini data yang kusimpan tentangmu.
privacy-gathering = Datanya banyak, jadi sedang kukumpulkan. File-nya menyusul di sini sebentar lagi.
privacy-exportLimit = Kamu bisa mengekspor data { $most } kali per jam. Coba lagi { $time }.
privacy-deleteLimit = Tak ada yang dihapus: kamu bisa menghapus data { $most } kali per jam. Coba lagi { $time }.
privacy-reallyDelete = Hapus hasil, nama, game aktifmu, dan ingatan si ahli, di semua server? Ini tak bisa dibatalkan.
privacy-deleted = Datamu sudah dihapus.
privacy-command = Lihat, ekspor, atau hapus data yang tersimpan tentangmu
privacy-traces = Jika pencadangan baru gagal, cadangan baik yang terakhir disimpan lebih lama. Agar menghapus tak memberi kesempatan kedua, aku menyimpan sedikit fakta dengan hash berkunci dari ID-mu, tanpa namamu.
privacy-ownBackups = Cadangan milik pengelola tetap ada.
privacy-dailyBackups = Cadangan harianku menyimpan data terhapus hingga { $days } hari, dan cadangan milik pengelola tetap ada.

## rps

rps-help =
    Pilih diam-diam. Yang duluan menang dua ronde jadi juara.
    - `/rps` melawan bot
    - `opponent` menantang teman
    - `weapons:5` plus kadal dan Spock
    - `level:expert` membaca polamu
rps-title = Batu, gunting, kertas
rps-rules =
    Keduanya memilih diam-diam, dan ronde seri diulang.
    Yang duluan menang { $wins } ronde jadi juara.
rps-weapons-rock = Batu
rps-weapons-paper = Kertas
rps-weapons-scissors = Gunting
rps-weapons-lizard = Kadal
rps-weapons-spock = Spock
rps-weapons-fire = Api
rps-weapons-water = Air
rps-weapons-air = Angin
rps-weapons-sponge = Spons
rps-beats-rock = Batu libas
rps-beats-paper = Kertas libas
rps-beats-scissors = Gunting libas
rps-beats-lizard = Kadal libas
rps-beats-spock = Spock libas
rps-beats-fire = Api libas
rps-beats-water = Air libas
rps-beats-air = Angin libas
rps-beats-sponge = Spons libas
rps-victories-rock-scissors = Batu tumpulkan gunting
rps-victories-rock-lizard = Batu gilas kadal
rps-victories-rock-fire = Batu padamkan api
rps-victories-rock-sponge = Batu gencet spons
rps-victories-paper-rock = Kertas bungkus batu
rps-victories-paper-spock = Kertas bantah Spock
rps-victories-paper-air = Kertas kibas angin
rps-victories-paper-water = Kertas terapung di air
rps-victories-scissors-paper = Gunting potong kertas
rps-victories-scissors-lizard = Gunting penggal kadal
rps-victories-scissors-sponge = Gunting cacah spons
rps-victories-scissors-air = Gunting belah angin
rps-victories-lizard-paper = Kadal makan kertas
rps-victories-lizard-spock = Kadal racuni Spock
rps-victories-spock-rock = Spock uapkan batu
rps-victories-spock-scissors = Spock remukkan gunting
rps-victories-fire-paper = Api bakar kertas
rps-victories-fire-scissors = Api lebur gunting
rps-victories-fire-sponge = Api hanguskan spons
rps-victories-water-rock = Air kikis batu
rps-victories-water-scissors = Air bikin gunting karatan
rps-victories-water-fire = Air padamkan api
rps-victories-air-rock = Angin gerus batu
rps-victories-air-fire = Angin tiup api
rps-victories-air-water = Angin uapkan air
rps-victories-sponge-paper = Spons basahi kertas
rps-victories-sponge-water = Spons serap air
rps-victories-sponge-air = Spons jebak angin
rps-progress = Ronde { $round } · target { $wins }
rps-levels-easy = 🤖 Level bot: mudah
rps-levels-normal = 🤖 Level bot: normal
rps-levels-expert = 🤖 Level bot: ahli
rps-prompt = Ketuk senjata. Pilihan rahasia.
rps-picture-round = Ronde
rps-picture-score = Skor
rps-picture-key = Siapa menang
rps-alt-opening = { $one } dan { $other } mengangkat kepalan. Skor 0–0.
rps-alt-round = Ronde { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Skor { $score }.
rps-versus = **{ $one }** vs **{ $other }**
rps-draw = Seri: pilih lagi.
rps-bothPicked = Sama-sama { $weapon }
rps-point = Poin buat **{ $name }**!
rps-roundsKey = Tiap ronde, dengan pilihan dan skor { $name } di depan:
rps-tryExpert = 🔍 Level ahli membaca polamu.
rps-greeting-easy = Bot mudah punya pola. Bisa kamu tebak?
rps-greeting-expert = Si ahli membaca polamu, tanpa pernah mengintip.
rps-greeting-remembers = Si ahli ingat { $rounds } ronde terakhirmu.
rps-verdict-wins = Duluan menang { $rounds } ronde.
rps-verdict-limit = Unggul di batas { $rounds } ronde.
rps-verdict-level = Skor imbang di batas { $rounds } ronde.
rps-verdict-forfeit = **{ $name }** kalah WO.
rps-verdict-abandoned = Keduanya tak menuntaskan laga.
rps-habit = 🧠 { $sentence } Si ahli melihatnya { $times } dari { $chances } kali.
rps-hunch = 🔍 Firasat si ahli: { $sentence } Itu { $times } dari { $chances }, mungkin kebetulan. Main lagi biar tahu.
rps-noHabit = 🔍 Si ahli tak menemukan pola dalam { $rounds } ronde. Main lagi: ia terus mengamati.
rps-favourite = **{ $name }** punya favorit: { $weapon }.
rps-reflexes-repeats = **{ $name }** suka mengulang senjata yang sama.
rps-reflexes-switches = **{ $name }** suka ganti senjata tiap ronde.
rps-reflexes-staysAfterWin = **{ $name }** sering mengulang senjata yang menang.
rps-reflexes-switchesAfterLoss = **{ $name }** sering ganti senjata setelah kalah.
rps-reflexes-climbs = **{ $name }** sering pilih penakluk pilihannya tadi.
rps-reflexes-descends = **{ $name }** sering pilih yang kalah dari pilihannya tadi.
rps-reflexes-copies = **{ $name }** sering meniru pilihan bot tadi.
rps-reflexes-counters = **{ $name }** sering pilih penakluk pilihan bot tadi.
rps-command-description = Main batu-gunting-kertas melawan teman atau bot
rps-command-opponent = Tantang teman
rps-command-mode = computer, open (yang duluan memilih jadi lawanmu), atau watch (dua bot)
rps-command-wins = Jumlah ronde yang harus dimenangi (bawaan: 2)
rps-command-weapons = 3, 5 (dengan kadal dan Spock), atau 7

## scorecard

scorecard-title = Kartu skor
scorecard-final = Skor akhir: **{ $score }**
scorecard-unfinished =
    Skor sementara: **{ $score }**
    Masih bisa sampai: **{ $best }**
scorecard-totalDiffers = Baris itu menyebut total { $stated }, tapi jumlah bolanya { $total }.
scorecard-soFarLabel = Skor sementara
scorecard-finalLabel = Skor akhir
scorecard-bestLabel = Maksimal { $best }
scorecard-alt = Lembar skor bertuliskan { $line }, dengan skor { $score }.
scorecard-errors-notRolls = Lemparan harus berupa daftar jumlah pin.
scorecard-errors-notText = Baris skor harus berupa teks.
scorecard-errors-notSkill = Skill harus berupa angka dari 0 sampai 1.
scorecard-errors-notRandom = Sumber acak harus memberi angka dari 0 hingga di bawah 1.
scorecard-errors-empty = Tak ada bola di baris itu. Coba seperti `X 7/ 9- 81`.
scorecard-errors-tooLong = Baris skor maksimal { $most } karakter.
scorecard-errors-unfinished = Game belum selesai: berhenti di frame { $frame }.
scorecard-errors-gameOver = Game berakhir di frame { $frame }, tapi masih ada bola lagi. Tulis total sebagai `= 167`, dan akhiri nama dengan titik dua.
scorecard-errors-earlySpare = Frame { $frame }: spare harus didahului bola pertama, seperti `7/`.
scorecard-errors-lateStrike = Frame { $frame }: bola kedua tak bisa strike. Tulis `7/` untuk spare, atau `7-` jika bola kedua meleset.
scorecard-errors-notPins = Frame { $frame }: { $found } bukan jumlah pin dari 0 sampai 10. Tulis frame sebagai `7 2` dan total sebagai `= 167`, tanpa kolom lain.
scorecard-errors-unknownMark = Frame { $frame }: “{ $found }” bukan tanda bowling. Pakai jumlah pin, `X`, `/`, `-`, `F`, atau `G`.
scorecard-errors-acrossFrames = Frame { $frame }: “{ $found }” masuk ke frame berikutnya. Cari bola yang kurang atau lebih, dan pisahkan tiap frame: `72` untuk tujuh dan dua, `7-` untuk tujuh dan meleset.
scorecard-errors-missingBall = Frame { $frame } kurang satu bola. Tambahkan yang kedua: `{ $first }-` jika meleset, `{ $first }/` untuk spare, atau jumlah pinnya.
scorecard-errors-otherColumns = Ada { $stated } sebelum bola di baris itu, tapi tak ada game utuh di dalamnya dengan skor itu. Sisakan nama dan bolanya saja, seperti `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } tampak seperti total, padahal kartu skor butuh bolanya, seperti `X 7/ 9- 81`. Untuk satu frame, pisahkan bolanya: `7 2`.
scorecard-errors-runningTotal = Frame { $frame }: total berjalan ditulis { $stated }, tapi jumlah bolanya { $total }. Perbaiki, atau hapus total berjalannya.
scorecard-errors-tooManyPins = Frame { $frame }: { $pins } pin tak mungkin jatuh jika hanya { $standing } yang berdiri. Spare ditulis `{ $first }/`.
scorecard-errors-ambiguous =
    Frame { $frame }: `10` bisa dibaca dua cara.
    Sebagai strike: `{ $asStrike }`
    Sebagai satu dan meleset: `{ $asOneAndMiss }`
    Ganti dengan `X` atau `1-`, atau salin baris yang kamu maksud.
scorecard-errors-doubts-dash = Frame { $frame }: tanda hubung bisa berarti meleset, atau pemisah dua bola.
scorecard-errors-doubts-longDash = Frame { $frame }: garis panjang bisa berarti meleset sekali atau dua kali.
scorecard-errors-doubts-padding = Frame { $frame }: tanda setelah strike bisa berarti meleset, atau sekadar pengisi kotak kosong.
scorecard-errors-doubts-name = Frame { $frame }: tak jelas di mana namanya berakhir. Beri titik dua setelahnya.
scorecard-errors-doubts-columns = Frame { $frame }: tak jelas sel mana yang berisi bola.
scorecard-errors-eitherLine =
    Bisa: `{ $one }`
    Atau: `{ $other }`
    Salin baris yang kamu maksud.
scorecard-command-description = Hitung skor game bowling sungguhan, atau buat game rekaan
scorecard-command-rolls = Tanda atau jumlah pin, misalnya X 7/ 9- X atau 10 7 3 9 0
scorecard-command-skill = Buat game rekaan, dari 0 (selalu meleset) sampai 1 (selalu strike)

## settings

settings-title = Pengaturan server
settings-language = **Bahasa:** { $language }
settings-automatic = otomatis
settings-timezone =
    { "" }**Zona waktu:** { $zone }
    -# Hari berganti { $time }.
settings-turnSeconds = **Waktu per langkah:** { $seconds } detik
settings-boards = **Papan:** { $style }
settings-styles-animated = animasi
settings-styles-still = gambar diam
settings-styles-text = teks saja
settings-dailyChannel = **Kartu harian:** { $channel }
settings-noChannel = nonaktif
settings-hiddenPlayers = **Pemain tersembunyi:** { $players }
settings-howTo = -# Ubah lewat opsinya, seperti `/settings timezone:Berlin`, atau kembalikan dengan `default`.
settings-saved = ✅ Tersimpan. Game yang sedang berjalan tetap memakai pengaturan lama.
settings-hidden = ✅ { $name } disembunyikan dari peringkat, kartu, dan gambar. Batalkan dengan `show_player`.
settings-shown = ✅ { $name } ditampilkan lagi.
settings-needsServer = Pengaturan hanya ada di server.
settings-needsManageServer = Pengaturan hanya untuk pemilik izin Kelola Server.
posting-notMember = Aku bukan anggota server ini, jadi tak bisa mengirim pesan sendiri. Minta moderator menambahkanku sebagai bot.
posting-lacks = Aku tak bisa mengirim pesan di { $channel } karena tak punya izin { $permissions }.
posting-either = Aku tak bisa mengirim pesan di { $channel }. Jika hanya perintahku yang terpasang di sini, minta moderator menambahkanku sebagai bot. Jika aku sudah anggota, aku butuh izin { $permissions } di sana.
settings-permissions-viewChannel = Lihat Channel
settings-permissions-sendMessages = Kirim Pesan
settings-permissions-sendMessagesInThreads = Kirim Pesan di Thread
settings-permissions-embedLinks = Sematkan Tautan
settings-permissions-attachFiles = Lampirkan File
settings-unknownLanguage = “{ $typed }” bukan bahasa yang kukuasai. Ketik namanya, lalu pilih dari saran.
settings-unknownZone = Aku tak kenal zona waktu “{ $typed }”. Ketik kota besar di dekatmu lalu pilih dari saran, misalnya `Europe/Berlin`.
settings-whichZone = “{ $typed }” tidak menunjuk satu zona waktu. Maksudmu salah satu dari ini? { $zones }
settings-unknownPlayer = Aku tak kenal “{ $typed }” di sini. Pilih dari saran, atau tempel ID penggunanya.
settings-severalPlayers = Ada beberapa orang bernama “{ $typed }”. Pilih dari saran, atau tempel ID penggunanya.
settings-notHidden = { $name } tidak disembunyikan.
settings-command-description = Lihat atau ubah pengaturan server ini
settings-command-language = Bahasa papan dan kartu bersama
settings-command-timezone = Kapan hari dan bulan berganti: ketik nama kota
settings-command-turnSeconds = Detik per langkah dalam game bersama orang lain
settings-command-boards = animated (animasi, bawaan), still (gambar diam), atau text (teks saja)
settings-command-dailyChannel = Tempat kartu harian dikirim: channel, thread, atau postingan forum
settings-command-hidePlayer = Sembunyikan seseorang dari peringkat, kartu, dan gambar: nama atau ID pengguna
settings-command-showPlayer = Tampilkan lagi pemain yang disembunyikan
settings-command-default = Kembalikan pengaturan ke bawaannya

## skunk

skunk-help =
    Lempar dua dadu seberanimu, lalu simpan poinnya. Satu angka 1 menghanguskan poin giliran itu, dua angka 1 seluruh skormu.
    - `/skunk` membuka meja lima ronde
    - `opponent:` menantang teman
    - `computers:1` langsung mulai
    - `mode:race` balapan ke 100
    - `mode:party` hingga 50 orang
skunk-title-classic = Skunk
skunk-title-race = Skunk ke 100
skunk-title-party = Pesta Skunk
skunk-round = { $title } · ronde { $round }/{ $rounds }
skunk-raceRound = { $title } · ronde { $round }
skunk-rules =
    Lempar dua dadu seberanimu, lalu simpan poinnya.
    Angka 1 (skunk): poin giliran hangus. Dobel 1 (mata ular): semuanya.
skunk-modes-classic-label = Klasik
skunk-modes-classic-rule = **Klasik:** lima giliran. Skor tertinggi atau duluan 100 menang.
skunk-modes-race-label = Balap
skunk-modes-race-rule = **Balap:** tanpa batas ronde. Duluan 100 menang.
skunk-modes-party-label = Pesta
skunk-modes-party-rule = **Pesta:** lima ronde, dadu bersama. Skor tertinggi menang.
skunk-suggestParty = 💡 **Pesta** jauh lebih cepat.
skunk-levels-easy = 🤖 Level bot: mudah
skunk-levels-normal = 🤖 Level bot: normal
skunk-levels-expert = 🤖 Level bot: ahli
skunk-roll = Lempar
skunk-hold = Simpan
skunk-more = … dan { $players } lagi, di Detail
skunk-players = { $players } pemain
skunk-news-rolling =
    { $players ->
        [1] **{ $name }**: **{ $points }** belum aman
       *[other] { $players } pemain: **{ $points }** belum aman
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** simpan **{ $points }**
       *[other] { $players } pemain simpan **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] **{ $name }** telat, simpan **{ $points }**
       *[other] { $players } pemain telat, simpan **{ $points }**
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! **{ $name }** tanpa poin
               *[other] Skunk! **{ $name }** rugi **{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunk! { $players } pemain kena
               *[other] Skunk! { $players } pemain rugi **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] **{ $name }** kena mata ular
               *[other] Mata ular! **{ $name }** rugi **{ $points }**
            }
       *[other]
            { $points ->
                [0] { $players } pemain kena mata ular
               *[other] Mata ular! { $players } pemain rugi **{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** terhenti di **{ $points }**
       *[other] { $players } pemain terhenti di **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] **{ $name }** simpan otomatis
       *[other] { $players } pemain simpan otomatis
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Giliran top: { $points } (**{ $name }**)
       *[other] ⭐ Giliran top: { $points } ({ $players } orang)
    }
skunk-seatsDrawn = Pelempar pertama diundi saat mulai.
skunk-opening = **Lempar** seberanimu, lalu **Simpan** agar poinmu aman.
skunk-advice-first =
    { $players ->
        [1] Giliran **{ $name }**.
       *[other] Giliran { $players } pemain.
    }
skunk-advice-choose = **Simpan** amankan { $points }. **Lempar** menambah, asal bukan 1.
skunk-advice-own = **Simpan** amankan poinmu. **Lempar** menambah, asal bukan 1.
skunk-key-rounds = `+` belum aman · `x` skunk · `XX` mata ular · `()` hangus
skunk-key-race = `=` aman · `+` belum aman · `x` skunk · `XX` mata ular
skunk-legend-safe = Aman: poin bertambah
skunk-legend-skunk = Angka 1: poin giliran hangus
skunk-legend-snakeEyes = Dobel 1: semua poin hangus
skunk-felt-rolling = belum aman
skunk-felt-held = disimpan
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = Mata ular!
skunk-felt-cutShort = tak disimpan
skunk-felt-winner = { $score } poin
skunk-total = Total
skunk-alt-dice = Dadu menunjukkan { $roll }.
skunk-alt-card = Kartu skor. { $scores }.
skunk-sharedDice = Dadu bersama: pilih serentak
skunk-odds = Skunk { PERCENT($skunk) }, mata ular { PERCENT($snakeEyes) }
skunk-playoff-title = { $title } · play-off
skunk-playoff-tied = Seri di { $score }! Lempar lagi.
skunk-playoff-tiedAgain = Seri lagi! Satu giliran lagi.
skunk-playoff-rule = Dadu sendiri: tertinggi menang
skunk-verdict-target = Duluan tembus 100, skor { $score }.
skunk-verdict-highest = Skor tertinggi setelah lima ronde: { $score }.
skunk-verdict-bestWhoStayed = Terbaik dari yang bertahan, skor { $score }.
skunk-verdict-tie = Seri di { $score }, dan jika seri, yang main duluan kalah.
skunk-verdict-shared = Seri di { $score } setelah lima ronde.
skunk-verdict-playoff = Menang play-off setelah seri di { $score }.
skunk-verdict-forfeit = Tak ada pemain lain di meja.
skunk-verdict-abandoned = Tak ada yang tersisa di meja.
skunk-luck = 💨 { $skunks } skunk dari { $rolls } lemparan, termasuk mata ular. Perkiraan untuk dadu adil: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
skunk-details-score = { $name }: { $score } poin
skunk-details-place = Posisi { $place } dari { $players }
skunk-details-left = keluar
skunk-details-won = menang
skunk-details-hasDice = gilirannya
skunk-details-round = Ronde { $round }:
skunk-details-playoffRound = Play-off { $round }:
skunk-details-turn-rolling = { $points } belum aman
skunk-details-turn-held = simpan { $points }
skunk-details-turn-clock = waktu habis, simpan { $points }
skunk-details-turn-skunk = skunk, rugi { $lost }
skunk-details-turn-snakeEyes = mata ular, rugi { $lost }
skunk-details-turn-cutShort = tak selesai, { $points } belum aman
skunk-details-earlier = { $turns } giliran sebelumnya tak ditampilkan.
skunk-details-latest = Dadu terakhir.
skunk-details-roundsKey = Dalam kurung, simpanan giliran-giliran terakhir.
skunk-timeout-held = Aku menyimpan { $points } untukmu.
skunk-timeout-rolled = Giliran diawali lemparan, jadi aku melempar { $roll } untukmu dan menyimpan { $points }.
skunk-timeout-bust = Giliran diawali lemparan, jadi aku melempar untukmu: { $roll }, dan angka 1 berarti tanpa poin.
skunk-timeout-wiped = Giliran diawali lemparan, jadi aku melempar untukmu: mata ular, dan { $points } poinmu hangus.
skunk-timeout-nothing = Giliranmu tak menghasilkan poin.
skunk-notDue-held = Kamu sudah menyimpan { $points }.
skunk-notDue-clock = Waktu habis, jadi { $points } poinmu disimpan otomatis.
skunk-notDue-bust = Kamu dapat angka 1, jadi giliranmu berakhir.
skunk-notDue-nextRound = Kamu main lagi di ronde berikutnya.
skunk-notDue-othersFinish = Yang lain masih melempar.
skunk-notDue-notInPlayoff = Play-off hanya untuk yang seri di puncak.
skunk-review-title = Skunk · ulasan
skunk-review-chance = Peluangmu menang
skunk-review-rounds = Ronde
skunk-review-alt = Grafik peluangmu menang di tiap lemparan. Angkanya ada di teks.
skunk-review-start = Di awal: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Setelah ronde { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = Di akhir: { PERCENT($chance, digits: 1) }
skunk-review-range = Selama main, puncaknya { PERCENT($high, digits: 1) } di ronde { $highRound }, dan terendah { PERCENT($low, digits: 1) } di ronde { $lowRound }.
skunk-review-costliest = Pilihan paling merugikan
skunk-review-choice-roll = Di ronde { $round }, saat { $score }–{ $rival }, kamu **melempar** dengan { $atRisk } poin belum aman.
skunk-review-choice-hold = Di ronde { $round }, saat { $score }–{ $rival }, kamu **menyimpan** dengan { $atRisk } poin belum aman.
skunk-review-choice-clock = Di ronde { $round }, saat { $score }–{ $rival }, waktu habis dan { $atRisk } poin **disimpan otomatis**.
skunk-review-instead = Dari situ, peluang menang Lempar { PERCENT($roll, digits: 1) } dan Simpan { PERCENT($hold, digits: 1) }.
skunk-review-tally = Pilihan yang setara langkah terbaik: { $good } dari { $choices }.
skunk-review-flawless = ✨ Semua pilihan Lempar dan Simpan-mu setara langkah terbaik. Sisanya urusan dadu.
skunk-review-noChoice = Kamu tak pernah memilih antara Lempar dan Simpan.
skunk-review-method = Peluang ini eksak, jika kedua pihak main optimal.
skunk-hint-roll = 🎲 Si ahli akan **melempar**.
skunk-hint-hold = ✋ Si ahli akan **menyimpan**.
skunk-hint-chances = Jika kedua pihak main optimal, peluangmu menang { PERCENT($roll, digits: 1) } bila melempar dan { PERCENT($hold, digits: 1) } bila menyimpan.
skunk-hint-firstRoll = Giliran diawali lemparan. Jika kedua pihak main optimal, peluangmu menang dari sini { PERCENT($roll, digits: 1) }.
skunk-command-description = Adu hoki dengan dua dadu
skunk-command-opponent = Tantang teman
skunk-command-mode = classic (lima ronde), race (duluan 100), atau party (dadu bersama, hingga 50 orang)
skunk-command-computers = Langsung mulai melawan bot sebanyak ini

## stats

stats-title = Statistik di server ini
stats-titleElsewhere = Statistik di luar server
stats-none = Belum ada game yang selesai.
stats-bot = Bot tak punya statistik.
stats-onlyOwn = Di luar server, kamu hanya bisa melihat statistikmu sendiri.
stats-record = { $wins } menang, { $losses } kalah
stats-people = Lawan orang: { $record }
stats-computers = Lawan bot: { $record }
stats-streak = Menang beruntun { $now }, terbaik { $best }
stats-leagues = 👑 { $titles } gelar liga: { $months }
stats-handicaps = 🎯 { $titles } gelar handicap: { $months }
stats-tournaments = 🏆 { $titles } gelar turnamen: { $games }
stats-dailyStreak = 🔥 Harian: { $days } hari beruntun
stats-command-description = Tampilkan statistik pemain di server ini
stats-command-player = Statistik siapa (bawaan: milikmu)

## tournament

tournament-titles-bowling = Turnamen bowling
tournament-titles-rps = Turnamen batu-gunting-kertas
tournament-titles-skunk = Turnamen Skunk
tournament-formats-bowling = Semua punya { $minutes } menit untuk main satu game di lane yang sama. { $finalists } teratas main bareng di final.
tournament-formats-rps = Batu-gunting-kertas sistem gugur: duluan menang { $wins }, dan { $finalWins } di final.
tournament-formats-skunk = Satu pesta Skunk untuk semua. Seri di puncak ditentukan lewat play-off.
tournament-field = { $players } pemain
tournament-buttons-bowl = Main
tournament-buttons-manage = Kelola
tournament-buttons-callOff = Batalkan
tournament-buttons-again = Adakan lagi
tournament-buttons-setStart = Atur jadwal
tournament-buttons-stopRepeating = Setop mingguan
tournament-buttons-claim = Klaim gelar
tournament-rounds-qualifier = Kualifikasi
tournament-rounds-of = { $players } besar
tournament-rounds-quarter = Perempat final
tournament-rounds-semi = Semifinal
tournament-rounds-final = Final
tournament-rounds-forPlaces = Roll-off tiket final
tournament-rounds-forTitle = Roll-off penentu juara
tournament-card-empty = Masih kosong. Ketuk Gabung!
tournament-card-startedBy = Dimulai saat { $name } mengetuk Mulai.
tournament-card-startsAt = ⏰ Mulai { $date } ({ $time })
tournament-card-weekly = 🔁 Tiap minggu di jam ini
tournament-card-weeklyMixed = 🔁 Tiap minggu, game bergantian
tournament-card-organiser = -# Diadakan oleh { $name }
tournament-card-bowling = 🎳 Sedang main: { $names }
tournament-card-yetToBowl = ⏳ Belum main: { $names }
tournament-card-stillIn = { $players } bertahan
tournament-card-underWay = 🎲 Berlangsung, dengan { $players } pemain.
tournament-card-more = dan { $others } lagi
tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }** kalahkan { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** menang WO atas { $loser }
tournament-bracket-lead = **{ $winner }** unggul atas { $loser } saat laga terhenti
tournament-bracket-seed = **{ $winner }** menang undian atas { $loser }
tournament-bracket-bye = { $name } dapat bye
tournament-bracket-free = bye
tournament-bracket-playing = Sedang main
tournament-bracket-alt = Bagan turnamen. Versi teksnya ada di Detail.
tournament-details-podium = Podium
tournament-details-entrants = Peserta
tournament-details-bowling = Sedang main
tournament-details-yetToBowl = Belum main
tournament-news-started = 🏆 **{ $title }** dimulai!
tournament-news-firstStep-bowling = Ketuk Main untuk kualifikasimu.
tournament-news-firstStep-rps = Kamu akan ku-mention saat lagamu tiba.
tournament-news-firstStep-skunk = Dadunya ada tepat di bawah.
tournament-news-lastCall = ⏰ Semua menunggumu. Kualifikasi ditutup { $time } kalau kamu tidak main.
tournament-news-forPlaces = 🎳 Seri di batas lolos! Roll-off menentukan siapa yang ke final.
tournament-news-final = 🎳 Kualifikasi selesai. Saatnya final!
tournament-news-forTitle = 🎳 Finalnya seri! Roll-off menentukan juara.
tournament-news-through = Lolos: { $names }
tournament-news-missed = Belum beruntung, tapi makasih sudah main: { $mentions }
tournament-news-lead = { $mention } Tak ada yang menuntaskan lagamu. Kamu unggul, jadi kamu lanjut di turnamen.
tournament-news-seed = { $mention } Tak ada yang menuntaskan lagamu. Skor imbang dan urutan undianmu lebih tinggi, jadi kamu lanjut di turnamen.
tournament-news-claim = { $mention } Yang lain sudah pergi! Gelarnya milikmu kalau kamu klaim. Waktu habis { $time }.
tournament-news-champion = 🎉 { $mention } jadi juara!
tournament-news-peteredOut = Setelah { $weeks } minggu sepi, mabar mingguan dihentikan.
tournament-calledOff-cancelled = Dibatalkan penyelenggara atau moderator.
tournament-calledOff-tooFew = Batal: pesertanya kurang dari dua.
tournament-calledOff-neverStarted = Batal: tak ada yang memulainya dalam sehari.
tournament-calledOff-nobodyPlayed = Batal tanpa juara: tak satu pun peserta tersisa yang sudah main.
tournament-calledOff-unreachable = Batal: aku tak bisa lagi mengirim pesan di channel ini.
tournament-calledOff-stopped = Batal: game penentunya dihentikan.
tournament-prompts-quit = Keluar dari turnamen? Kamu menyerah di game yang sedang kamu ikuti, dan tak bisa kembali.
tournament-prompts-stop = Batalkan turnamen untuk semua? Game yang berjalan berhenti, dan tak ada juara.
tournament-prompts-manage = Mau mengubah apa? Peserta yang kamu keluarkan tak bisa kembali.
tournament-prompts-start = Pilih hari dan jamnya. Semua yang sudah gabung tetap ikut.
tournament-prompts-thisWeekOnly = Minggu-minggu berikutnya tetap di jadwal biasa.
tournament-prompts-stopsWeekly = Mabar mingguan juga berakhir.
tournament-prompts-lastWeek = Turnamen ini tetap jalan, dan jadi yang terakhir.
tournament-prompts-removed = { $name } sudah dikeluarkan dari turnamen.
tournament-prompts-claimed = Gelar sudah diklaim.
tournament-refusal-needsServer = Turnamen butuh channel server, karena aku harus mengirim papannya sendiri.
tournament-refusal-oneAtATime = Channel ini sudah punya turnamen, dan hanya bisa satu dalam satu waktu.
tournament-refusal-weeklyForModerators = Mabar mingguan diatur oleh pemilik izin Kelola Pesan. Hapus `repeat` untuk turnamen sekali jalan.
tournament-refusal-weeklyNeedsStart = Mabar mingguan butuh hari dan jam, seperti `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` berganti game tiap minggu, jadi butuh `repeat:weekly`.
tournament-refusal-tooMany = Kamu sudah mengadakan { $most } turnamen di server ini, dan itu batasnya. Batalkan satu lewat Kelola, atau tunggu sampai selesai.
tournament-refusal-referee = Kamu mengeluarkan pemain dari turnamen ini, jadi tak bisa ikut main.
tournament-refusal-longName = `name` itu terlalu panjang: maksimal { $most } karakter.
tournament-refusal-full = Turnamen ini penuh: maksimal { $most } pemain.
tournament-refusal-closed = Turnamen ini sudah dimulai, dan pendaftaran ditutup.
tournament-refusal-over = Turnamen ini sudah selesai.
tournament-refusal-removed = Kamu dikeluarkan dari turnamen ini.
tournament-refusal-out = Kamu sudah gugur dari turnamen ini.
tournament-refusal-notIn = Kamu tak punya game lagi di turnamen ini, jadi tak perlu keluar.
tournament-refusal-notEntered = { $name } tidak ikut turnamen ini.
tournament-refusal-notOrganiser = Itu hak penyelenggara, atau pemilik izin Kelola Pesan.
tournament-refusal-tooFew = Butuh minimal dua pemain. Kalau mau ikut main, ketuk Gabung.
tournament-refusal-qualifierOver = Kualifikasi sudah selesai.
tournament-refusal-bowled = Kamu sudah main di kualifikasi. Nanti kukabari apakah kamu masuk final.
tournament-doubts-unreadable = Aku tak menemukan jam di situ. Coba `20:00`, `Fri 8pm`, atau `in 30 min`.
tournament-doubts-past = Waktu itu sudah lewat.
tournament-doubts-tooFar = Terlalu jauh: turnamen harus mulai dalam { $days } hari.
tournament-doubts-which = Kapan mulainya? Ketuk salah satu waktu, atau ketik ulang perintahnya.
tournament-readIn = -# Waktu dibaca dalam zona waktu server, { $zone }, yang bisa diubah lewat `/settings`.
tournament-command-description = Adakan turnamen untuk mencari satu juara dari banyak pemain
tournament-command-game = Game yang dimainkan (bawaan: bowling). Untuk mabar mingguan, mixed menggilir game-nya
tournament-command-name = Nama turnamen, misalnya Piala Jumat
tournament-command-starts = Kapan: 20:00, Fri 8pm, in 30 min (bawaan: saat kamu mengetuk Mulai)
tournament-command-repeat = Adakan tiap minggu di jam ini (untuk moderator)
