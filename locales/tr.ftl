### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Bowling
kinds-daily = Günün pisti
kinds-rps = Taş-kâğıt-makas
kinds-skunk = Skunk

## names

names-computer = Bot
names-computerTag = BOT
names-anyone = İsteyen
names-deleted = Silinmiş oyuncu
names-others = { $others } kişi daha
names-hidden = Gizli oyuncu

## buttons

buttons-join = Katıl
buttons-leave = Ayrıl
buttons-start = Başlat
buttons-addComputer = Bot ekle
buttons-removeComputer = Bot çıkar
buttons-decline = Reddet
buttons-accept = Kabul et
buttons-rematch = Rövanş
buttons-hint = İpucu
buttons-bottom = Alta al
buttons-bringBack = Geri getir
buttons-giveUp = Pes et
buttons-friends = Arkadaşlarla
buttons-computer = Bota karşı
buttons-challenge = Ya da birine meydan oku…
buttons-previous = Önceki
buttons-next = Sonraki
buttons-cancel = Vazgeç
buttons-details = Detay
buttons-review = Analiz
buttons-apart = Şimdi oyna
buttons-together = Birlikte
buttons-kick = Çıkar…

## lobby

lobby-seated = Oyuncular: { $seated }/{ $most }
lobby-host = { $name } (kurucu)
lobby-alone = Kimse yok mu? Başlat, botla oyna.
lobby-rematchCall = { $mentions } Rövanş mı? Katıl’a bas.

## board

challenge-call = { $mention }, { $name } sana meydan okuyor!
challenge-apart = **Şimdi oyna**: hemen, kendi pistinde. İkiniz de bitirince skorlar karşılaştırılır.
challenge-together = **Birlikte**: ikiniz de { $minutes } dakika içinde basarsanız tek bir canlı panoda.
challenge-ready = ✋ { $name } birlikte oynamaya hazır (en geç { $time }).
board-challenge = { $mention }, { $name } meydan okuyor! Kabul için hamle yap.
board-openChallenge = { $name } rakip arıyor. İlk hamleyi yapan oyunda!
board-waitingFor = ⏳ Beklenen: { $names }
board-late = ⏰ Süresi dolan: { $names }
board-deadline = -# Süre { $time } dolar
board-closes = -# { $time } kapanır
board-moved = -# Oyun aşağı taşındı. `/game board` ile bul.
board-gone = 🚪 Çıkan: { $names }
board-summons = { $mentions } Hadi oyuna!
board-cardMoved = -# Bu kart aşağı taşındı.
board-thinking = -# Bir saniye…

## final

final-winners =
    { $winners ->
        [one] 🏆 { $names } kazandı!
       *[other] 🏆 { $names } ortak birinci!
    }
final-finished = 🏁 { $name } bitirdi!
final-noWinner = 🏁 Galip yok
final-left = Ayrılan: { $names }
final-timedOut = Süre aşımı: { $names }
final-personalBest = ⭐ Kişisel rekor: { $bests }
final-bests-score = { $name } ({ $score })
final-bests-milestone = { $name } ({ $score }, ilk 200’ü)
final-bests-streak = { $name } (üst üste { $wins } galibiyet)
final-series = { $games } oyun sonunda seri: { $scores }
final-stoppedBy = { $name } oyunu durdurdu.
final-countsFor = { $names } için yine de sayılır.
final-countsAs = Skor **{ $score }** sayılır.
final-countsForNobody = Kimse için sayılmaz.
final-uncontested = Sayılmadı: iki taraf da hamle yapmalı.
final-tooOften = Sayılmadı: aynı kişilere karşı günde üç galibiyet sayılır.

## endings

endings-abandoned = Son kişi de çıktı, oyun bitti.
endings-stopped = Oyun durduruldu.
endings-expired = Çok beklediği için süresi doldu.
endings-declined = Meydan okuma reddedildi.
endings-cancelled = Başlamadan iptal edildi.
endings-replaced = Yerini yeni bir oyun aldı.
endings-hidden = Discord buradaki mesajlarımı yalnızca sana gösteriyor, bu yüzden başkası oynayamaz. Bir moderatörden beni sunucuya eklemesini veya Harici Uygulamaları Kullan iznini vermesini iste ya da DM’de oyna.
endings-undelivered = Panoyu on dakika boyunca gösteremedim, oyun iptal edildi.
endings-erased = Oyuncusu verilerini sildiği için kapatıldı.

## prompts

prompts-reallyLeave = Oyundan ayrılıyor musun?
prompts-alreadyPlaying = Burada zaten bu türden bir oyundasın.
prompts-left = Oyundan ayrıldın.
prompts-alreadyOut = Artık o oyunda değilsin.
prompts-joinedRematch = Katıldın. Rövanş aşağıda.
prompts-costs-loss = Ayrılırsan yenilmiş sayılırsın.
prompts-costs-try = Bu pistte ikinci bir hakkın yok.
prompts-costs-place = Turnuvadan elenirsin.
prompts-finished = Bitirdin, skorun geçerli. Diğerlerini beklemene gerek yok.
prompts-cancelled = Hiçbir şey değişmedi.

## refusal

refusal-spectator = Bu oyunda değilsin. Kendi oyununu açmak için `/help` yaz.
refusal-notYourTurn = Sıra sende değil.
refusal-alreadyChosen = { $choice } seçtin, artık değişmez. Diğerleri bekleniyor.
refusal-illegalMove = Bu hamle şu an yapılamaz.
refusal-withdrawn = Bu oyunun dışındasın.
refusal-over = Bu oyun bitti.
refusal-started = O oyun zaten başladı.
refusal-gone = Bu oyun artık kayıtlı değil. Yenisini açmak için `/help` yaz.
refusal-unknownButton = O düğme buradaki bir oyuna ait değil.
refusal-unknownCommand = Artık öyle bir komutum yok. Komutlarımı `/help` listeler.
refusal-noHint = İpuçları yalnızca tek kişinin olduğu oyunlar içindir.
refusal-full = Masa dolu: { $most } kişilik.
refusal-tooManyForMode = O mod en fazla { $most } kişilik.
refusal-joinFirst = Önce Katıl’a bas.
refusal-hostFirst = Şimdilik karar kurucunun. Masadaki herkes { $time } yapabilecek.
refusal-hostOnly = Modu yalnızca kurucu değiştirebilir.
refusal-ownChallenge = Meydan okuyan sensin. İptal etmek için Ayrıl’a bas.
refusal-yourself = Kendine meydan okuyamazsın. Bir arkadaşını ya da botla oynamak için beni seç.
refusal-otherBot = Diğer botlar düğmelere basamaz. Bir arkadaşını ya da botla oynamak için beni seç.
refusal-rematchForPlayers = Yalnızca bu oyunun oyuncuları rövanş isteyebilir.
refusal-mayNotEnd = Başkalarının oynadığı bir oyunu bitirmek için Mesajları Yönet izni gerekir. `/game leave` ile oyundan çıkabilirsin.
refusal-stake = Hâlâ bu turnuvadasın, bu yüzden oyuncu çıkaramaz, oyun durduramaz veya turnuvayı iptal edemezsin. Ayrılabilir ya da oynamayan bir moderatörden isteyebilirsin.
refusal-justMoved = O kart az önce aşağı taşındı. { $time } yeniden taşınabilir.
refusal-channelLimit = Bu kanalda { $most } oyun sürüyor, sınır da bu. Birini bitir ya da başka bir kanal kullan.
refusal-playerLimit = Aynı anda { $most } oyundasın, sınır da bu. Önce birini bitir ya da birinden ayrıl.
refusal-startLimit = Epey oyun açtın. Yenisini { $time } başlatabilirsin.
refusal-removed = Bu masadan çıkarıldın.
refusal-mayNotRemove = Yalnızca kurucu ya da Mesajları Yönet izni olan biri oyuncu çıkarabilir.
refusal-reviewForPlayers = Analiz, bu oyunu oynayanlar içindir.
refusal-reviewLater = Başkaları bu pistte hâlâ oynayabilir. Analiz, pist kapanınca açılır.

## trouble

trouble-busy = Veritabanımı başka bir program kilitledi, o yüzden işlemin sayılmadı. Oyunun güvende: birazdan tekrar dene.
trouble-full = Diskim dolu, o yüzden işlemin sayılmadı. Oyunun güvende: beni barındıran kişiye haber ver, sonra tekrar dene.
trouble-readOnly = Veritabanım salt okunur, o yüzden işlemin sayılmadı. Oyunun güvende: beni barındıran kişiye haber ver, sonra tekrar dene.
trouble-broken = Diskime yazamıyorum, dolmuş olabilir; o yüzden işlemin sayılmadı. Beni barındıran kişiye haber ver, sonra tekrar dene.
trouble-damaged = Veritabanım bozulmuş, o yüzden işlemin sayılmadı. Beni barındıran kişiye bir yedeği geri yüklemesini söyle.
trouble-unexpected = Bende bir şeyler ters gitti, o yüzden işlemin sayılmadı. Lütfen tekrar dene.
trouble-notShown = Bunu burada gösteremedim: alt başlık kilitli olabilir ya da bir filtre engellemiştir. Oyun varsa kaydedildi.
trouble-messageGone = O mesaj silinmiş. Bir oyunsa `/game board` geri getirir.

## news

news-late = { $mentions } Süre doldu. { $story }
news-forfeited = { $mentions } Süre doldu, bu oyundan elendin.
news-boardGone = `/game board` panoyu geri getirir.
news-safeMove = Senin yerine oynadım.
news-oneMoreMiss = Sonrakini de kaçırırsan elenirsin.
news-notAwaited = Sen yeniden basana kadar yerine ben oynayacağım.
news-ready = { $mentions } { $name } bowlinge hazır! Birkaç dakika içinde Birlikte’ye ya da istediğin zaman Şimdi oyna’ya bas.
news-accepted = { $mentions } { $name } meydan okumanı kabul etti!
news-awaited = { $mentions } Sıra sende! Süre { $time } doluyor.
news-over = { $mentions } Oyun bitti.

## options

options-invalid = Bu `{ $option }` değerini kullanamam. Geçerli olanlar: { $allowed }
options-range = { $least } ile { $most } arası
options-clash = `{ $first }` ile `{ $second }` çelişiyor. Birini kaldır.
options-tooManyComputers = Bu modda { $most } bota yer var. `mode:party` daha fazlasını alır.
options-rollsOrSkill = Bir oyunu hesaplatmak için `X 7/ 9- X` gibi bir `rolls`, oyun uydurmam için de `skill` ver.
options-level = Botlar ne kadar iyi oynasın (varsayılan: normal)

## manage

manage-none = Bu kanalda süren bir oyunun yok.
manage-noneToEnd = Burada bitirebileceğin bir oyun yok. Başkalarının oyunlarını bitirmek için Mesajları Yönet izni gerekir.
manage-noMatch = Bu kanalda süren oyunlarından hiçbiri buna uymuyor. Önerilerden birini seç.
manage-nothingLive = Bu kanalda bitirilecek oyun yok. Turnuva, kartındaki Yönet düğmesinden iptal edilir.
manage-noMatchToEnd = Bu kanalda buna uyan oyun yok. Önerilerden birini seç.
manage-several = Burada birkaç oyun var. `game` seçeneğiyle birini seç:
manage-ended = Oyun bitirildi.
manage-command-description = Bu kanaldaki bir oyunu bul, bitir ya da oyundan ayrıl
manage-command-board = Oyununun panosunu en alta yeniden gönder
manage-command-leave = Oyunundan ayrıl
manage-command-end = Bir oyunu durdur (kendi solo oyununu ya da Mesajları Yönet izniyle herhangi birini)
manage-command-game = Birden fazla oyun varsa hangisi

## levels

levels-easy = Kolay
levels-normal = Normal
levels-expert = Uzman

## stepUp

stepUp-normal = Sıradaki: normal
stepUp-expert = Uzmanla kapış

## bowling

bowling-title = Bowling
bowling-turn = Kare { $frame }, atış { $ball }
bowling-lobby =
    On kare, her atış tek dokunuş, herkes aynı anda oynar.
    Pist ortak: birbirinizin ıskalarından ders alın.
bowling-help =
    On kare, her atış tek dokunuş. Güç en çok strike yapar, Falso hata affeder. Gizli yağ ikisini de saptırır ve oynadıkça kurur.
    - `/bowl` hemen başlar
    - `opponent` meydan okur
    - `mode:group` lobi açar
    - `mode:daily` günde tek hak
bowling-dailyRules = Sunucuda günün pisti: tek hakkın var.
bowling-styles-power = Güç
bowling-styles-straight = Düz
bowling-styles-hook = Falso
bowling-opening-alone = **{ $name }**, bir top seç: ⚡ ya da 🪝. Oklarla sola, sağa nişan al.
bowling-opening-company = Herkes top seçsin: ⚡ ya da 🪝. Oklarla nişan alın.
bowling-balls-power = { $ball }: iyi nişanla bol strike
bowling-balls-straight = { $ball }: yağda sapmaz, spare için
bowling-balls-hook = { $ball }: kıvrılır, hata affeder
bowling-aims-left = { $style } { $steps } sol
bowling-aims-centre = { $style } orta
bowling-aims-right = { $style } { $steps } sağ
bowling-patterns-house-name = Salon yağı
bowling-patterns-house-note = Hafiftir, geç kurur.
bowling-patterns-long-name = Uzun yağ
bowling-patterns-long-note = Güç kurutana dek toplar sağa kayar.
bowling-patterns-short-name = Kısa yağ
bowling-patterns-short-note = Çabuk kurur, toplar sola kaçar.
bowling-patterns-patchy-name = Düzensiz yağ
bowling-patterns-patchy-note = Kareden kareye biraz değişir.
bowling-practice = Antrenman, sayılmaz
bowling-computerSkill = Bot becerisi { $skill }
bowling-hints-oil = Gizli yağ topu saptırır.
bowling-hints-drift = Her Güç atışı daha sola gider.
bowling-hints-left = Öncekinden daha sola nişan al.
bowling-hints-right = Öncekinden daha sağa nişan al.
bowling-hints-again = Cebe iyi nişan aldın.
bowling-hints-pin = { $button } doğruca { $pin }. lobuta gider.
bowling-hints-corner = { $pin }. lobutta top dışa kaçar, { $button } dene.
bowling-tips-mixed = On lobutta üst sıra Güç’tür.
bowling-atPocket-on = Tam cebe.
bowling-atPocket-left = Cebin { $cm } cm solu.
bowling-atPocket-right = Cebin { $cm } cm sağı.
bowling-atPin-on = Tam { $pin }. lobuta.
bowling-atPin-left = { $pin }. lobutun { $cm } cm solu.
bowling-atPin-right = { $pin }. lobutun { $cm } cm sağı.
bowling-stand =
    { $howMany ->
        [one] { $pins }. lobut ayakta.
       *[other] Ayakta: { $pins }.
    }
bowling-missed =
    { $howMany ->
        [one] { $pins }. lobut kaldı.
       *[other] Kalan: { $pins }.
    }
bowling-facing =
    { $howMany ->
        [one] { $pins }. lobut
       *[other] kalan { $pins }
    }
bowling-allStand = Hepsi ayakta.
bowling-pins = { $pins } lobut
bowling-crowd-strikes = { $strikes } strike
bowling-crowd-spares = { $spares } spare
bowling-crowd-nothing = Herkes lobut bıraktı.
bowling-offset-left = { $cm } cm sol
bowling-offset-none = 0 cm
bowling-offset-right = { $cm } cm sağ
bowling-firstBalls-heading = Önceki ilk atışlar:
bowling-splitKey = s = split
bowling-withdrawn = Çekildi
bowling-calls-strike = Strike!
bowling-calls-double = Duble!
bowling-calls-turkey = Turkey!
bowling-calls-run = Üst üste { $strikes }!
bowling-calls-perfect = Kusursuz 300!
bowling-calls-spare = Spare!
bowling-calls-split = Split!
bowling-calls-splitMade = Split tamam!
bowling-calls-gutter = Top olukta!
bowling-leaves-bedposts = Kale direkleri!
bowling-leaves-bigFour = Büyük dörtlü!
bowling-leaves-greekChurch = Yunan kilisesi!
bowling-leaves-babySplit = Mini split!
bowling-leaves-sourApple = Ekşi elma!
bowling-leaves-bucket = Kova!
bowling-leaves-washout = Washout!
bowling-oil-revealed = Yağın Falso’ya etkisi: başta { $first }, sonda { $last }.
bowling-oil-secret = Yağ gizli kalıyor.
bowling-rollOff-title = Uzatma
bowling-rollOff-ball = Atış { $ball }
bowling-rollOff-rules = { $places } yer için birer atış. Eşitler yine atar.
bowling-rollOff-standing = { $bowlers } kişi { $places } yer için atıyor.
bowling-rollOff-through = Geçti
bowling-rollOff-out = Elendi
bowling-timeout-strike = Senin yerine orta düğmeyle attım, strike oldu.
bowling-timeout-spare = Senin yerine orta düğmeyle attım, spare oldu.
bowling-timeout-felled = Senin yerine orta düğmeyle attım, { $standing } lobuttan { $pins } tanesi devrildi.
bowling-timeout-waiting = Senin yerine orta düğmeyi seçtim.
bowling-notDue-sitsOut = Strike yapıp bu kareyi bitirdin. Sonraki karede yine atacaksın.
bowling-notDue-finished = On kareyi de oynadın. Diğerleri bitirmek üzere.
bowling-notDue-through = Turu geçtin. Eşit kalanlar yeniden atıyor.
bowling-notDue-out = Uzatmada elendin. Eşit kalanlar yeniden atıyor.
bowling-details-history = Atış atış, hedeften sapmalarla:
bowling-details-aiming = Orta düğmeler baş lobutun hemen sağındaki cebe ya da kalan lobutların en öndekine nişan alır. Her adım { $rackCm } cm, kalan lobutlarda { $leaveCm } cm.
bowling-details-drying = Pist kurudukça toplar daha sola gider.
bowling-details-marks = Resimdeki yeşil şerit cebi, noktalar önceki ilk atışları gösterir.
bowling-details-nothing = Hiç atış yapılmadı.
bowling-review-title = Analiz
bowling-lessons-power = En çok strike yapan { $power } ile başla, pist kurudukça sağa kay, düğmeler bitince { $hook } atmaya geç.
bowling-lessons-drift = Her { $power } atışı pisti kurutur, sonraki yaklaşık { $cm } cm daha sola gider: ıskalamadan sağa kay.
bowling-lessons-hook = Hiçbir { $power } düğmesi cebi tutmuyorsa { $hook } at, çünkü daha çok hata affeder.
bowling-lessons-aim = Yağ her topu öncekine benzer saptırır, son ıskanın tersine nişan al.
bowling-lessons-spare = Spare için ortadan { $straight } at, yağ onu saptıramaz.
bowling-lessons-corner = 7. ya da 10. lobutta bir adım içeriden { $straight } at, çünkü pist oluklara doğru eğimli.
bowling-review-atRack = Kare { $frame }: strike şansı { $better } ile { PERCENT($chance) }, seçtiğin { $chosen } ile { PERCENT($chosenChance) } idi.
bowling-review-atPins =
    { $howMany ->
        [one] Kare { $frame }, { $pins }. lobut: şansın { $better } ile { PERCENT($chance) }, seçtiğin { $chosen } ile { PERCENT($chosenChance) } idi.
       *[other] Kare { $frame }, { $pins } ayaktayken: şansın { $better } ile { PERCENT($chance) }, seçtiğin { $chosen } ile { PERCENT($chosenChance) } idi.
    }
bowling-review-noLesson = Düzeltecek bir şey yok: açıkça daha iyi bir düğme yoktu.
bowling-review-goodLuck = Şans, skoruna yaklaşık **{ $points }** ekledi.
bowling-review-badLuck = Şans, skorundan yaklaşık **{ $points }** götürdü.
bowling-review-labels-oil = Yağ etkisi
bowling-review-labels-left = Sol
bowling-review-labels-target = Hedef
bowling-review-labels-right = Sağ
bowling-review-labels-example = Örnek atış
bowling-review-alt = Oyun boyunca yağın etkisini ve her topun vardığı yeri gösteren grafik.
bowling-verdicts-alone = On kare oynandı, skor { $score }.
bowling-verdicts-won = On kare sonunda { $score }–{ $second } kazandı.
bowling-verdicts-tied = On kare sonunda { $score } sayıda eşitlik, galibiyet ortak.
bowling-verdicts-rollOff = Uzatma bitti, { $through } kişi turu geçti.
bowling-verdicts-nobodyLeft = Oyunu bitirecek kimse kalmadı.
bowling-alt-lane = Lobutlar ve skor tablosu.
bowling-alt-opening = On lobutun hepsi dizili.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, kalan { $pins }.
bowling-costOfLeaving = Oynanmayan her kare { $pins } lobut sayılır ve ortalamana { $score } olarak girer.
bowling-stats-average = { $games } oyunda ortalama **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }**
bowling-stats-scope = Günlük oyunlar ve turnuvalar dahil
bowling-stats-high = En yüksek skor **{ $score }**
bowling-stats-strikes = Strike { PERCENT($share) }
bowling-stats-spares = Spare { PERCENT($share) }
bowling-stats-latest = Son skorlar: { $scores }
bowling-stats-recent = Her türden son { $games } oyun
bowling-stats-chartAverage = Ortalama { $average }
bowling-stats-oldest = En eski
bowling-stats-newest = En yeni
bowling-stats-abandoned = { $games } oyun yarım bırakıldı
bowling-command-description = Tek başına ya da arkadaşlarınla on kare bowling oyna
bowling-command-opponent = Bir arkadaşına meydan oku
bowling-command-mode = solo, group (en çok 8 kişilik lobi), computer ya da daily (günde tek hak)
bowling-command-skill = Bir bot ekler: 0 (hep ıskalar) ile 1 (hep strike yapar) arası
bowling-command-pattern = Tek bir yağ deseninde sıralama dışı antrenman: house, long, short ya da patchy

## daily

daily-needsServer = Günün pisti sunucu içi bir yarışmadır, burada oynanamaz.
daily-closed = O günün pisti kapandı. Yenisi { $time } açılır.
daily-alreadyPlayed = Bugünkü hakkını kullandın. Yeni pist { $time } açılır.
daily-result = 🎳 { $name } günün pistinde **{ $score }** yaptı.
daily-standing = Şimdilik sıra { $place }/{ $field } · seri: { $days } gün
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Paylaş
daily-alreadyShared = Bu sonucu zaten paylaştın.
daily-nothingToShare = O günün tablosunda paylaşacak sonucun yok.
daily-overAverage = 📈 Ortalamadan ({ $average }) { $pins } fazla
daily-underAverage = 📉 Ortalamadan ({ $average }) { $pins } az
daily-onAverage = Tam ortalamada ({ $average })
daily-nextToCatch = Ligde hemen önünde: { $name } (+{ $pins })
daily-leadsLeague = 👑 Bu ayın lig lideri sensin.
daily-splitMade = ✨ { $pins } spliti temizlendi!
daily-crossedMidnight = -# 🌙 Gece yarısını geçti, başladığı güne ({ $day }) yazıldı.
daily-nothingToReview = O günün pistinde oyun bitirmedin, analiz edecek bir şey yok.
daily-bowl = Oyna
daily-yesterday = 👑 Dün: { $names } · **{ $score }**
daily-run = 📅 Sunucunun serisi: { $days } gün
daily-nobodyYet = Henüz skor yok. Çıtayı sen koy!
daily-nobody = O gün skor yok.
daily-more = ve { $players } kişi daha
daily-closes = -# Herkese tek hak. Pist { $time } kapanır.
daily-lastGames = -# Kapandı. Gün bitmeden başlayan oyunlar sayılır.
daily-finalTable = -# Kesin sonuç
daily-moved = -# Günün kartının yeni yeri: { $channel }.

## duel

duel-title = 🎳 Bowling düellosu
duel-call = { $mentions } Hazır olunca Şimdi oyna’ya bas.
duel-rules = İkiniz de aynı pistte, gizlice tam bir oyun oynarsınız. Skorlar ikiniz de bitirene kadar gizli kalır, yarım bırakan kaybeder.
duel-solo = Solo oyun sayılır.
duel-status-waiting = ⏳ { $name } henüz oynamadı
duel-status-bowling = 🎳 { $name } oynuyor
duel-status-done = ✅ { $name } oynadı
duel-status-unfinished = 🚪 { $name } bitirmedi
duel-status-declined = 🚪 { $name } reddetti
duel-status-absent = 🚪 { $name } oynamadı
duel-isApart = Bu düello ayrı ayrı oynanıyor, o yüzden dokunuşun sayılmadı. Kendi oyunun için Şimdi oyna’ya bas.
duel-alreadyBowled = Oyununu oynadın. İkiniz de bitirince sonuç kartta görünür.
duel-alreadyStarted = Zaten başladın. Panon için Şimdi oyna’ya, pes etmek için panodaki Ayrıl’a bas.
duel-rematchIsOpen = Rövanş zaten açık. { $where }
duel-rivalGone = Rakibin verilerini silmiş. `/bowl` yeni bir oyun başlatır.

## help

help-title = Skunk Alley
help-more =
    { "" }**Dahası**
    - `/tournament` şampiyonu belirler
    - `/scorecard` gerçek oyunu hesaplar
    - `/stats` karneni gösterir
    - `/leaderboard` sunucuyu sıralar
    - `/game` oyunu bulur, bitirir
    - `/settings` sunucuyu ayarlar
    - `/privacy` verilerini gösterir
help-command = Oyunlar nasıl oynanır
help-rules = Kurallar
help-back = Geri

## handicap

handicap-given = Handikap: { $bowlers }
handicap-included = Skorlara handikap dahil
handicap-level = Handikaplar eşit: ek sayı yok
handicap-levelNewcomer = Ek sayı yok: handikap 3 oyun ister
handicap-lobby = Handikaplı
handicap-option = Meydan okumada ya da grupta zayıf oyunculara ek sayı ver
handicap-needsPeople = `handicap` insanlar arası oyunu dengeler. Bir `opponent` seç ya da `mode:group` kullan. Günün pistinde hep bir handikap galibi de olur.
handicap-name = Handikaplı
handicap-own = Handikap **+{ $pins }**
handicap-none = Handikap { $games } oyun sonra gelir.
handicap-method = Son { $games } oyunun en iyi çeyreğiyle { $base } arasındaki farkın { PERCENT($share) } kadarı, en çok { $most }. Hemen düşer, yavaş yükselir.
handicap-leader = 🎯 Handikaplı: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Ham skor: { $names } · **{ $total }**
handicap-standing = Handikapla { $total }: sıra { $place }/{ $field }

## rivalry

rivalry-leads = ⚔️ Toplam: { $name } { $score } önde
rivalry-level = ⚔️ Toplam: { $score } berabere
rivalry-closest = ⚔️ Ezeli rakip: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Sıralamalar sunuculara özeldir. Burada `/stats` çalışır.
leaderboard-allTime = Tüm zamanlar
leaderboard-periods-today = Bugün
leaderboard-periods-month = Bu ay
leaderboard-periods-last_month = Geçen ay
leaderboard-empty = Sıralamada henüz kimse yok.
leaderboard-page = Sayfa { $page }/{ $pages }
leaderboard-figures-average = { $games } oyunda { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }
leaderboard-figures-total = { $days } günde { $pins } sayı
leaderboard-figures-wins = { $games } oyunda { $wins } galibiyet
leaderboard-figures-score = { $score } sayı
leaderboard-figures-league = { $games } oyunda **{ $pins }**, en iyi { $best }
leaderboard-figures-titles = { $titles } şampiyonluk
leaderboard-figures-season = { $points } puan
leaderboard-rules-average = Ortalamaya göre, en az { $games } oyunla.
leaderboard-rules-total = Toplam sayıya göre, yani her gün önemli.
leaderboard-rules-wins = İnsanlara karşı galibiyetlere göre.
leaderboard-rules-score = Aynı pistte herkese tek hak.
leaderboard-rules-league = Her oyuncunun günün pistindeki en iyi { $games } skoruna göre. Eşitlikte tek oyun skoru yüksek olan önde.
leaderboard-rules-titles = Kazanılan aylık liglere göre.
leaderboard-rules-handicapDay = Günün pistindeki skor artı handikaba göre. Handikap üç oyun sonra gelir.
leaderboard-rules-handicapMonth = Günün pistindeki en iyi { $games } handikaplı skora göre.
leaderboard-rules-season = En az { $players } kişilik bir turnuvada oynamak bir puan, podyum ise en çok { $first }, { $second } ya da { $third } puan daha getirir. Her günün yalnızca en iyi sonucu sayılır.
leaderboard-champions = 🏆 Son şampiyonlar: { $names }
leaderboard-tournaments = Turnuvalar
leaderboard-own = 👉 { $name }: { $place }. sıra, { $figures }
leaderboard-needsGames = 👉 { $name }: sıralamaya { $games } oyun kaldı
leaderboard-unranked = 👉 { $name }: henüz sıralamada değil
leaderboard-command-description = Bu sunucunun en iyi oyuncularını göster
leaderboard-command-game = Bir oyun, aylık lig, ligin handikap tablosu ya da turnuva sezonu
leaderboard-command-period = today (bugün), month (bu ay, varsayılan), last_month (geçen ay) ya da all (tüm zamanlar)

## league

league-name = Lig
league-champions =
    { $champions ->
        [one] 👑 **Şampiyon { $names }!**
       *[other] 👑 **{ $names } şampiyonluğu paylaştı!**
    }
league-games = -# { $games } oyun · en iyi { $best }
league-again = Yeni lig başladı. En iyi { $games } günün skoru sayılır.

## privacy

privacy-title = Verilerin
privacy-stored =
    { "" }**Neleri saklıyorum**
    Discord kimliğin ve adların, sunucusu ve kanalıyla oyunların, sonuçların, şampiyonlukların, handikabın ve rakiplerine karşı skorların, düello ve turnuvalara katılımın, bir de taş-kâğıt-makas uzmanına karşı son 200 turun. Mesajlarını okuyamam.
privacy-kept =
    { "" }**Ne kadar süreyle**
    Oynanmayan oyun { $idleDays } gün sonra biter, biten oyunun hamleleri { $finishedDays } gün sonra silinir. Gerisi sen silene kadar kalır.
privacy-remains =
    { "" }**Silince geriye ne kalır**
    Gönderdiğim mesajlar Discord’da kalır. Güncelleme ya da geri yükleme için alınan yedekler { $backupDays } gün sonra silinir.
privacy-contact =
    { "" }**Sorular, düzeltmeler ve sorunlar**
    Bu botun işletmecisi: { $contact }
privacy-contactUnknown =
    { "" }**Sorular, düzeltmeler ve sorunlar**
    Bu botu ekleyen kişiye sor.
privacy-export = Verilerimi indir
privacy-delete = Verilerimi sil
privacy-confirm = Her şeyi sil
privacy-exported = Hakkında sakladıklarım bunlar.
privacy-gathering = Epey veri var, topluyorum. Dosya birazdan burada.
privacy-exportLimit = Verilerini saatte { $most } kez indirebilirsin. { $time } tekrar dene.
privacy-deleteLimit = Hiçbir şey silinmedi: verilerini saatte { $most } kez silebilirsin. { $time } tekrar dene.
privacy-reallyDelete = Sonuçların, adların, süren oyunların ve uzmanın hatırladıkları tüm sunucularda silinsin mi? Bu geri alınamaz.
privacy-deleted = Verilerin silindi.
privacy-command = Hakkında saklananları gör, indir ya da sil
privacy-traces = Yeni yedekler alınamazsa son sağlam yedek daha uzun kalır. Silmek ikinci bir hak vermesin diye birkaç bilgiyi, adın olmadan, kimliğinin anahtarlı özeti (hash) altında tutarım.
privacy-ownBackups = İşletmecinin kendi yedekleri kalır.
privacy-dailyBackups = Günlük yedeklerim silinen verileri en çok { $days } gün tutar, işletmecinin kendi yedekleri de kalır.

## rps

rps-help =
    İki taraf da gizlice seçer. Önce iki tur alan maçı kazanır.
    - `/rps` botla oynatır
    - `opponent` meydan okur
    - `weapons:5` kertenkele ve Spock
    - `level:expert` huyunu öğrenir
rps-title = Taş, kâğıt, makas
rps-rules =
    İki oyuncu da gizlice seçer, berabere turlar tekrarlanır.
    Önce { $wins } tur alan maçı kazanır.
rps-weapons-rock = Taş
rps-weapons-paper = Kâğıt
rps-weapons-scissors = Makas
rps-weapons-lizard = Kertenkele
rps-weapons-spock = Spock
rps-weapons-fire = Ateş
rps-weapons-water = Su
rps-weapons-air = Hava
rps-weapons-sponge = Sünger
rps-beats-rock = Taş yener:
rps-beats-paper = Kâğıt yener:
rps-beats-scissors = Makas yener:
rps-beats-lizard = Kertenkele yener:
rps-beats-spock = Spock yener:
rps-beats-fire = Ateş yener:
rps-beats-water = Su yener:
rps-beats-air = Hava yener:
rps-beats-sponge = Sünger yener:
rps-victories-rock-scissors = Taş makası kırar
rps-victories-rock-lizard = Taş kertenkeleyi ezer
rps-victories-rock-fire = Taş ateşi boğar
rps-victories-rock-sponge = Taş süngeri ezer
rps-victories-paper-rock = Kâğıt taşı sarar
rps-victories-paper-spock = Kâğıt Spock’ı çürütür
rps-victories-paper-air = Kâğıt havayı yeller
rps-victories-paper-water = Kâğıt suda yüzer
rps-victories-scissors-paper = Makas kâğıdı keser
rps-victories-scissors-lizard = Makas kertenkeleyi keser
rps-victories-scissors-sponge = Makas süngeri kırpar
rps-victories-scissors-air = Makas havayı yarar
rps-victories-lizard-paper = Kertenkele kâğıdı yer
rps-victories-lizard-spock = Kertenkele Spock’ı zehirler
rps-victories-spock-rock = Spock taşı buhar eder
rps-victories-spock-scissors = Spock makası parçalar
rps-victories-fire-paper = Ateş kâğıdı yakar
rps-victories-fire-scissors = Ateş makası eritir
rps-victories-fire-sponge = Ateş süngeri kavurur
rps-victories-water-rock = Su taşı oyar
rps-victories-water-scissors = Su makası paslandırır
rps-victories-water-fire = Su ateşi söndürür
rps-victories-air-rock = Hava taşı aşındırır
rps-victories-air-fire = Hava ateşi söndürür
rps-victories-air-water = Hava suyu kurutur
rps-victories-sponge-paper = Sünger kâğıdı ıslatır
rps-victories-sponge-water = Sünger suyu emer
rps-victories-sponge-air = Sünger havayı tutar
rps-progress = Tur { $round } · hedef { $wins }
rps-levels-easy = 🤖 Bot seviyesi: kolay
rps-levels-normal = 🤖 Bot seviyesi: normal
rps-levels-expert = 🤖 Bot seviyesi: uzman
rps-prompt = Silahını seç. Seçimler gizli.
rps-picture-round = Tur
rps-picture-score = Skor
rps-picture-key = Ne neyi yener
rps-alt-opening = { $one } ve { $other } yumruklarını kaldırıyor. Skor 0–0.
rps-alt-round = Tur { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Skor { $score }.
rps-versus = **{ $one }** – **{ $other }**
rps-draw = Berabere: yine seç.
rps-bothPicked = İki taraf da { $weapon }
rps-point = **{ $name }** aldı!
rps-roundsKey = Turlar (seçimde ve skorda önce { $name }):
rps-tryExpert = 🔍 Uzman bot, huyunu öğrenir.
rps-greeting-easy = Kolay botun bir huyu var. Bulabilir misin?
rps-greeting-expert = Uzman, huyunu öğrenir ama seçimini asla görmez.
rps-greeting-remembers = Uzman son { $rounds } turunu hatırlıyor.
rps-verdict-wins = { $rounds } tur alıp kazandı.
rps-verdict-limit = { $rounds } tur sınırında öndeydi.
rps-verdict-level = { $rounds } tur sınırında skor eşitti.
rps-verdict-forfeit = **{ $name }** hükmen yenildi.
rps-verdict-abandoned = İki oyuncu da maçı bitirmedi.
rps-habit = 🧠 { $sentence } Uzman bunu { $chances } fırsatta { $times } kez gördü.
rps-hunch = 🔍 Uzmanın bir tahmini var: { $sentence } { $chances } fırsatta { $times } kez oldu, şans olabilir. Yine oyna, görelim.
rps-noHabit = 🔍 Uzman { $rounds } turda bir huy bulamadı. Yine oyna: gözü üstünde.
rps-favourite = **{ $name }** en çok { $weapon } seçiyor.
rps-reflexes-repeats = **{ $name }** aynı silahı yine seçmeyi seviyor.
rps-reflexes-switches = **{ $name }** her tur silah değiştiriyor.
rps-reflexes-staysAfterWin = **{ $name }** genelde kazanan silahta kalıyor.
rps-reflexes-switchesAfterLoss = **{ $name }** genelde kaybeden silahı bırakıyor.
rps-reflexes-climbs = **{ $name }** genelde kendi son seçimini yeneni seçiyor.
rps-reflexes-descends = **{ $name }** genelde kendi son seçimine yenileni seçiyor.
rps-reflexes-copies = **{ $name }** genelde botun son seçimini kopyalıyor.
rps-reflexes-counters = **{ $name }** genelde botun son seçimini yeneni seçiyor.
rps-command-description = Bir arkadaşınla ya da botla taş-kâğıt-makas oyna
rps-command-opponent = Bir arkadaşına meydan oku
rps-command-mode = computer, open (ilk seçen rakibin olur) ya da watch (iki bot)
rps-command-wins = Kaç tur alan kazanır (varsayılan: 2)
rps-command-weapons = 3, 5 (kertenkele ve Spock ile) ya da 7

## scorecard

scorecard-title = Skor kartı
scorecard-final = Toplam skor: **{ $score }**
scorecard-unfinished =
    Şu anki skor: **{ $score }**
    Ulaşılabilecek en iyi: **{ $best }**
scorecard-totalDiffers = Satırda toplam { $stated } yazıyor ama atışlar { $total } ediyor.
scorecard-soFarLabel = Şu anki skor
scorecard-finalLabel = Toplam skor
scorecard-bestLabel = En fazla { $best }
scorecard-alt = { $line } yazan bir skor tablosu, skor { $score }.
scorecard-errors-notRolls = Atışlar, lobut sayılarından oluşan bir liste olmalı.
scorecard-errors-notText = Skor satırı metin olmalı.
scorecard-errors-notSkill = Beceri 0 ile 1 arasında bir sayı olmalı.
scorecard-errors-notRandom = Rastgelelik kaynağı 0 ile 1 arasında sayılar vermeli.
scorecard-errors-empty = O satırda hiç atış yok. `X 7/ 9- 81` gibi bir şey dene.
scorecard-errors-tooLong = Skor satırı en fazla { $most } karakter olabilir.
scorecard-errors-unfinished = Oyun bitmemiş: { $frame }. karede kalıyor.
scorecard-errors-gameOver = Oyun { $frame }. karede bitiyor ama ardından başka atışlar var. Toplamı `= 167` diye yaz, adın sonuna da iki nokta koy.
scorecard-errors-earlySpare = Kare { $frame }: spare için önce bir ilk atış gerekir, `7/` gibi.
scorecard-errors-lateStrike = Kare { $frame }: ikinci atış strike olamaz. Spare için `7/`, ikinci atış ıskaysa `7-` yaz.
scorecard-errors-notPins = Kare { $frame }: { $found }, 0 ile 10 arası bir lobut sayısı değil. Kareyi `7 2`, toplamı `= 167` diye yaz ve diğer sütunları çıkar.
scorecard-errors-unknownMark = Kare { $frame }: “{ $found }” bir bowling işareti değil. Lobut sayısı, `X`, `/`, `-`, `F` ya da `G` kullan.
scorecard-errors-acrossFrames = Kare { $frame }: “{ $found }” sonraki kareye taşıyor. Eksik ya da fazla atış var mı bak ve her kareyi ayrı yaz: yedi ve iki için `72`, yedi ve ıska için `7-`.
scorecard-errors-missingBall = { $frame }. karede bir atış eksik. İkinciyi ekle: ıska için `{ $first }-`, spare için `{ $first }/` ya da lobut sayısı.
scorecard-errors-otherColumns = Satırda atışlardan önce { $stated } yazıyor ama içindeki hiçbir tam oyun bu skoru vermiyor. Yalnızca adı ve atışları bırak, `Kim X 7/ 9-` gibi.
scorecard-errors-totalOnly = { $stated } bir toplama benziyor ama skor kartı için atışlar gerekir, `X 7/ 9- 81` gibi. Tek bir kare için atışları ayrı yaz: `7 2`.
scorecard-errors-runningTotal = Kare { $frame }: ara toplam { $stated } yazılmış ama atışlar { $total } ediyor. Düzelt ya da ara toplamları çıkar.
scorecard-errors-tooManyPins = Kare { $frame }: ayakta yalnızca { $standing } lobut varken { $pins } lobut devrilemez. Spare `{ $first }/` diye yazılır.
scorecard-errors-ambiguous =
    Kare { $frame }: `10` iki türlü okunabilir.
    Strike olarak: `{ $asStrike }`
    Bir lobut ve ıska olarak: `{ $asOneAndMiss }`
    Yerine `X` ya da `1-` yaz veya kastettiğin satırı kopyala.
scorecard-errors-doubts-dash = Kare { $frame }: tire bir ıska da olabilir, iki atışı ayırıyor da olabilir.
scorecard-errors-doubts-longDash = Kare { $frame }: uzun tire bir ya da iki ıska olabilir.
scorecard-errors-doubts-padding = Kare { $frame }: strike sonrasındaki işaret ıska da olabilir, boş kutuyu dolduruyor da olabilir.
scorecard-errors-doubts-name = Kare { $frame }: adın nerede bittiği belli değil. Sonuna iki nokta koy.
scorecard-errors-doubts-columns = Kare { $frame }: hangi hücrelerin atış olduğu belli değil.
scorecard-errors-eitherLine =
    Ya: `{ $one }`
    Ya da: `{ $other }`
    Kastettiğin satırı kopyala.
scorecard-command-description = Gerçek bir salonda oynanan bowling oyununu hesapla ya da bir oyun uydur
scorecard-command-rolls = İşaretler ya da lobut sayıları, örneğin X 7/ 9- X ya da 10 7 3 9 0
scorecard-command-skill = Bir oyun uydur: 0 (hep ıskalar) ile 1 (hep strike yapar) arası

## settings

settings-title = Sunucu ayarları
settings-language = **Dil:** { $language }
settings-automatic = otomatik
settings-timezone =
    { "" }**Saat dilimi:** { $zone }
    -# Yeni gün { $time } başlar.
settings-turnSeconds = **Hamle süresi:** { $seconds } saniye
settings-boards = **Panolar:** { $style }
settings-styles-animated = hareketli
settings-styles-still = sabit resim
settings-styles-text = yalnızca metin
settings-dailyChannel = **Günün kartı:** { $channel }
settings-noChannel = kapalı
settings-hiddenPlayers = **Gizli oyuncular:** { $players }
settings-howTo = -# Bir ayarı `/settings timezone:Berlin` gibi kendi seçeneğiyle değiştir ya da `default` ile sıfırla.
settings-saved = ✅ Kaydedildi. Süren oyunlar eski ayarlarıyla devam eder.
settings-hidden = ✅ { $name } sıralamalarda, kartlarda ve resimlerde gizlendi. `show_player` bunu geri alır.
settings-shown = ✅ { $name } yeniden görünüyor.
settings-needsServer = Ayarlar sunuculara özeldir.
settings-needsManageServer = Ayarlar, Sunucuyu Yönet izni olanlar içindir.
posting-notMember = Bu sunucunun üyesi değilim, kendi başıma mesaj gönderemem. Bir moderatörden beni bot olarak eklemesini iste.
posting-lacks = { $channel } kanalına yazamıyorum. Eksik izinler: { $permissions }.
posting-either = { $channel } kanalına yazamıyorum. Buraya yalnızca komutlarım yüklendiyse bir moderatörden beni bot olarak eklemesini iste. Zaten üyeysem orada şu izinler gerekli: { $permissions }.
settings-permissions-viewChannel = Kanalı Görüntüle
settings-permissions-sendMessages = Mesaj Gönder
settings-permissions-sendMessagesInThreads = Alt Başlıklarda Mesaj Gönder
settings-permissions-embedLinks = Bağlantı Yerleştir
settings-permissions-attachFiles = Dosya Ekle
settings-unknownLanguage = “{ $typed }” bildiğim dillerden değil. Adını yazmaya başla ve bir öneri seç.
settings-unknownZone = “{ $typed }” diye bir saat dilimi bilmiyorum. Yakınındaki büyük bir şehri yaz ve `Europe/Berlin` gibi bir öneri seç.
settings-whichZone = “{ $typed }” tek bir saat dilimini belirtmiyor. Bunlardan biri mi? { $zones }
settings-unknownPlayer = Burada “{ $typed }” adında birini tanımıyorum. Bir öneri seç ya da kullanıcı ID’sini yapıştır.
settings-severalPlayers = “{ $typed }” adında birkaç kişi var. Bir öneri seç ya da kullanıcı ID’sini yapıştır.
settings-notHidden = { $name } gizli değil.
settings-command-description = Bu sunucunun ayarlarını göster ya da değiştir
settings-command-language = Ortak panoların ve kartların dili
settings-command-timezone = Günler ve aylar ne zaman başlasın: bir şehir yaz
settings-command-turnSeconds = Başkalarıyla oynanan oyunlarda hamle başına saniye
settings-command-boards = animated (hareketli, varsayılan), still (sabit resim) ya da text (yalnızca metin)
settings-command-dailyChannel = Günün kartı nereye gönderilsin: kanal, alt başlık ya da forum gönderisi
settings-command-hidePlayer = Birini sıralamalardan, kartlardan ve resimlerden kaldır: ad ya da kullanıcı ID’si
settings-command-showPlayer = Gizli bir oyuncuyu yeniden göster
settings-command-default = Bir ayarı varsayılana döndür

## skunk

skunk-help =
    İki zarı cesaretin yettiği kadar at, sonra durup puanı kasaya koy. Tek 1 elin puanını, çift 1 tüm skorunu siler.
    - `/skunk` beş turluk masa açar
    - `opponent:` meydan okur
    - `computers:1` hemen başlar
    - `mode:race` 100’de biter
    - `mode:party` 50 kişiye kadar
skunk-title-classic = Skunk
skunk-title-race = Skunk 100
skunk-title-party = Skunk partisi
skunk-round = { $title } · tur { $round }/{ $rounds }
skunk-raceRound = { $title } · tur { $round }
skunk-rules =
    İki zarı cesaretin yettiği kadar at, sonra durup puanı kasaya koy.
    Tek 1 (skunk) el puanını, çift 1 (hep yek) tüm puanı siler.
skunk-modes-classic-label = Klasik
skunk-modes-classic-rule = **Klasik:** beşer el. En yüksek skor ya da ilk 100 yapan kazanır.
skunk-modes-race-label = Yarış
skunk-modes-race-rule = **Yarış:** tur sınırı yok. İlk 100 yapan kazanır.
skunk-modes-party-label = Parti
skunk-modes-party-rule = **Parti:** ortak zarla beş tur. En yüksek skor kazanır.
skunk-suggestParty = 💡 **Parti** çok daha hızlı.
skunk-levels-easy = 🤖 Bot seviyesi: kolay
skunk-levels-normal = 🤖 Bot seviyesi: normal
skunk-levels-expert = 🤖 Bot seviyesi: uzman
skunk-roll = At
skunk-hold = Dur
skunk-more = … { $players } kişi daha Detay’da
skunk-players = { $players } oyuncu
skunk-news-rolling =
    { $players ->
        [1] **{ $name }**: **{ $points }** riskte
       *[other] { $players } oyuncu: **{ $points }** riskte
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }**: **{ $points }** kasada
       *[other] { $players } oyuncu: **{ $points }** kasada
    }
skunk-news-clock =
    { $players ->
        [1] Süre doldu, **{ $name }** **{ $points }** aldı
       *[other] Süre doldu, { $players } oyuncu **{ $points }** aldı
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! **{ $name }** puan alamadı
               *[other] Skunk! **{ $name }**: **{ $points }** yandı
            }
       *[other]
            { $points ->
                [0] Skunk! { $players } oyuncu yandı
               *[other] Skunk! { $players } oyuncu: **{ $points }** yandı
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] **{ $name }** hep yek attı
               *[other] Hep yek! **{ $name }**: **{ $points }** yandı
            }
       *[other]
            { $points ->
                [0] { $players } oyuncuya hep yek geldi
               *[other] Hep yek! { $players } oyuncu: **{ $points }** yandı
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }**: **{ $points }** riskteydi
       *[other] { $players } oyuncu: **{ $points }** riskteydi
    }
skunk-news-heldByClock =
    { $players ->
        [1] Süre doldu, **{ $name }** durdu
       *[other] Süre doldu, { $players } oyuncu durdu
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ En iyi el: { $points } (**{ $name }**)
       *[other] ⭐ En iyi el: { $points } ({ $players } kişi)
    }
skunk-seatsDrawn = İlk kimin atacağı kurayla belirlenir.
skunk-opening = Cesaretin yettikçe **At**, sonra **Dur** ve puanı kasaya koy.
skunk-advice-first =
    { $players ->
        [1] Sıradaki: **{ $name }**.
       *[other] Sırada { $players } oyuncu var.
    }
skunk-advice-choose = **Dur**: { $points } kasaya. **At**: 1 gelmezse puan artar.
skunk-advice-own = **Dur**: puanın kasaya. **At**: 1 gelmezse puan artar.
skunk-key-rounds = `+` riskte · `x` skunk · `XX` hep yek · `()` yandı
skunk-key-race = `=` kasada · `+` riskte · `x` skunk · `XX` hep yek
skunk-legend-safe = Güvenli: puanı ekle
skunk-legend-skunk = Tek 1: el puanı yanar
skunk-legend-snakeEyes = Çift 1: tüm puan yanar
skunk-felt-rolling = riskte
skunk-felt-held = kasada
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = Hep yek!
skunk-felt-cutShort = alınmadı
skunk-felt-winner = { $score } puan
skunk-total = Toplam
skunk-alt-dice = Zarlar { $roll } geldi.
skunk-alt-card = Skor kartı. { $scores }.
skunk-sharedDice = Ortak zar: herkes aynı anda seçer
skunk-odds = Skunk { PERCENT($skunk) }, hep yek { PERCENT($snakeEyes) }
skunk-playoff-title = { $title } · uzatma
skunk-playoff-tied = { $score } puanda eşitlik! Zar belirlesin.
skunk-playoff-tiedAgain = Yine eşit! Bir el daha.
skunk-playoff-rule = Ayrı zar: en iyi el kazanır
skunk-verdict-target = { $score } puanla 100’e ilk ulaşan oldu.
skunk-verdict-highest = Beş tur sonunda en yüksek skor: { $score }.
skunk-verdict-bestWhoStayed = { $score } puanla kalanların en iyisi.
skunk-verdict-tie = { $score } puanda eşitlik. Eşitlikte sırası önce olan kaybeder.
skunk-verdict-shared = Beş tur sonunda { $score } puanda eşitlik.
skunk-verdict-playoff = { $score } puandaki eşitliğin ardından uzatmayı kazandı.
skunk-verdict-forfeit = Masada başka kimse kalmadı.
skunk-verdict-abandoned = Masada kimse kalmadı.
skunk-luck = 💨 { $rolls } atışta { $skunks } skunk, hep yek dahil. Hilesiz zarda beklenen: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
skunk-details-score = { $name }: { $score } puan
skunk-details-place = Sıra { $place }/{ $players }
skunk-details-left = ayrıldı
skunk-details-won = kazandı
skunk-details-hasDice = sıra onda
skunk-details-round = Tur { $round }:
skunk-details-playoffRound = Uzatma { $round }:
skunk-details-turn-rolling = { $points } riskte
skunk-details-turn-held = { $points } kasada
skunk-details-turn-clock = süre doldu, { $points } kasada
skunk-details-turn-skunk = skunk, { $lost } yandı
skunk-details-turn-snakeEyes = hep yek, { $lost } yandı
skunk-details-turn-cutShort = yarım kaldı, { $points } riskteydi
skunk-details-earlier = Önceki { $turns } el listede yok.
skunk-details-latest = Son zarlar.
skunk-details-roundsKey = Parantez içinde, son ellerde kasaya girenler.
skunk-timeout-held = Senin yerine durdum, { $points } puan kasaya girdi.
skunk-timeout-rolled = El zarla başlar, ben de senin yerine { $roll } attım ve { $points } puanda durdum.
skunk-timeout-bust = El zarla başlar, ben de senin yerine attım: { $roll }. 1 gelince puan yok.
skunk-timeout-wiped = El zarla başlar, ben de senin yerine attım: hep yek geldi, { $points } puanın silindi.
skunk-timeout-nothing = Bu el puan alamadın.
skunk-notDue-held = Durdun, { $points } puan kasaya girdi.
skunk-notDue-clock = Süre dolunca durmuş sayıldın, { $points } puan kasaya girdi.
skunk-notDue-bust = 1 attın, elin bitti.
skunk-notDue-nextRound = Sonraki tur başlayınca yine oyundasın.
skunk-notDue-othersFinish = Diğerleri hâlâ zar atıyor.
skunk-notDue-notInPlayoff = Uzatmada yalnızca zirvede eşit olanlar oynar.
skunk-review-title = Skunk · analiz
skunk-review-chance = Kazanma şansın
skunk-review-rounds = Tur
skunk-review-alt = Atış atış kazanma şansını gösteren grafik. Rakamlar metinde.
skunk-review-start = Başta: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = { $round }. turdan sonra: { PERCENT($chance, digits: 1) }
skunk-review-end = Sonda: { PERCENT($chance, digits: 1) }
skunk-review-range = Oyun içinde en yüksek { $highRound }. turda { PERCENT($high, digits: 1) }, en düşük { $lowRound }. turda { PERCENT($low, digits: 1) } oldu.
skunk-review-costliest = En pahalı karar
skunk-review-choice-roll = { $round }. turda, skor { $score }–{ $rival } ve { $atRisk } puan riskteyken **attın**.
skunk-review-choice-hold = { $round }. turda, skor { $score }–{ $rival } ve { $atRisk } puan riskteyken **durdun**.
skunk-review-choice-clock = { $round }. turda, skor { $score }–{ $rival } ve { $atRisk } puan riskteyken **süre dolduğu için durdun**.
skunk-review-instead = O noktada kazanma şansı At ile { PERCENT($roll, digits: 1) }, Dur ile { PERCENT($hold, digits: 1) }.
skunk-review-tally = En doğru kararlar: { $good }/{ $choices }.
skunk-review-flawless = ✨ Her At ve Dur kararın en doğrusuydu. Gerisi zara kalmıştı.
skunk-review-noChoice = At ile Dur arasında hiç seçim yapmadın.
skunk-review-method = Olasılıklar tam hesaptır, iki tarafın da en iyi oynadığı varsayılır.
skunk-hint-roll = 🎲 Uzman olsa **atardı**.
skunk-hint-hold = ✋ Uzman olsa **dururdu**.
skunk-hint-chances = İki taraf da en iyi oynarsa kazanma şansın, atarsan { PERCENT($roll, digits: 1) }, durursan { PERCENT($hold, digits: 1) }.
skunk-hint-firstRoll = El zarla başlar. İki taraf da en iyi oynarsa buradan kazanma şansın { PERCENT($roll, digits: 1) }.
skunk-command-description = İki zarla şansını zorla
skunk-command-opponent = Bir arkadaşına meydan oku
skunk-command-mode = classic (beş tur), race (ilk 100 yapan) ya da party (ortak zar, en çok 50 kişi)
skunk-command-computers = Bu kadar bota karşı hemen başla

## stats

stats-title = Bu sunucudaki karne
stats-titleElsewhere = Sunucu dışındaki karne
stats-none = Henüz biten oyun yok.
stats-bot = Botların karnesi olmaz.
stats-onlyOwn = Sunucu dışında yalnızca kendi karneni görebilirsin.
stats-record = { $wins } galibiyet, { $losses } yenilgi
stats-people = İnsanlara karşı: { $record }
stats-computers = Botlara karşı: { $record }
stats-streak = Galibiyet serisi { $now }, en iyi { $best }
stats-leagues = 👑 { $titles } lig şampiyonluğu: { $months }
stats-handicaps = 🎯 { $titles } handikap şampiyonluğu: { $months }
stats-tournaments = 🏆 { $titles } turnuva şampiyonluğu: { $games }
stats-dailyStreak = 🔥 Günlük seri: { $days } gün
stats-command-description = Bir oyuncunun bu sunucudaki karnesini göster
stats-command-player = Kimin karnesi (varsayılan: seninki)

## tournament

tournament-titles-bowling = Bowling turnuvası
tournament-titles-rps = Taş-kâğıt-makas turnuvası
tournament-titles-skunk = Skunk turnuvası
tournament-formats-bowling = Aynı pistte bir oyun için herkesin { $minutes } dakikası var. İlk { $finalists } kişi canlı final oynar.
tournament-formats-rps = Eleme usulü taş-kâğıt-makas: { $wins } tur, finalde { $finalWins } tur alan kazanır.
tournament-formats-skunk = Herkes tek bir Skunk partisinde. Zirvedeki eşitlik uzatmaya gider.
tournament-field = { $players } oyuncu
tournament-buttons-bowl = Oyna
tournament-buttons-manage = Yönet
tournament-buttons-callOff = İptal et
tournament-buttons-again = Yine düzenle
tournament-buttons-setStart = Saati ayarla
tournament-buttons-stopRepeating = Tekrarı durdur
tournament-buttons-claim = Kupayı al
tournament-rounds-qualifier = Eleme
tournament-rounds-of = Son { $players }
tournament-rounds-quarter = Çeyrek final
tournament-rounds-semi = Yarı final
tournament-rounds-final = Final
tournament-rounds-forPlaces = Final için uzatma
tournament-rounds-forTitle = Kupa için uzatma
tournament-card-empty = Henüz kimse yok. Katıl’a bas!
tournament-card-startedBy = { $name } Başlat’a basınca başlar.
tournament-card-startsAt = ⏰ Başlangıç: { $date } ({ $time })
tournament-card-weekly = 🔁 Her hafta bu saatte
tournament-card-weeklyMixed = 🔁 Her hafta, oyunlar sırayla
tournament-card-organiser = -# Düzenleyen: { $name }
tournament-card-bowling = 🎳 Oynayan: { $names }
tournament-card-yetToBowl = ⏳ Henüz oynamayan: { $names }
tournament-card-stillIn = { $players } kişi kaldı
tournament-card-underWay = 🎲 { $players } oyuncuyla sürüyor.
tournament-card-more = ve { $others } kişi daha
tournament-bracket-versus = { $one } – { $other }
tournament-bracket-beat = **{ $winner }** { $score } { $loser }
tournament-bracket-walkover = **{ $winner }**, { $loser } karşısında hükmen galip
tournament-bracket-lead = Oyun durduğunda **{ $winner }**, { $loser } karşısında öndeydi
tournament-bracket-seed = **{ $winner }**, { $loser } karşısında kurayla geçti
tournament-bracket-bye = { $name } bay geçti
tournament-bracket-free = bay
tournament-bracket-playing = Oynanıyor
tournament-bracket-alt = Eşleşme tablosu. Metin hâli Detay’da.
tournament-details-podium = Podyum
tournament-details-entrants = Katılımcılar
tournament-details-bowling = Şu an oynayanlar
tournament-details-yetToBowl = Henüz oynamayanlar
tournament-news-started = 🏆 **{ $title }** başladı!
tournament-news-firstStep-bowling = Eleme oyunun için Oyna’ya bas.
tournament-news-firstStep-rps = Maç sıran gelince seni etiketlerim.
tournament-news-firstStep-skunk = Zarlar hemen aşağıda.
tournament-news-lastCall = ⏰ Herkes seni bekliyor. Oynamazsan eleme { $time } kapanır.
tournament-news-forPlaces = 🎳 Barajda eşitlik! Finale kimin çıkacağını uzatma belirleyecek.
tournament-news-final = 🎳 Eleme bitti. İşte final!
tournament-news-forTitle = 🎳 Final berabere! Şampiyonu uzatma belirleyecek.
tournament-news-through = Turu geçenler: { $names }
tournament-news-missed = Bu sefer olmadı ama oyun için teşekkürler: { $mentions }
tournament-news-lead = { $mention } Maçını kimse bitirmedi. Önde olduğun için turnuvaya devam ediyorsun.
tournament-news-seed = { $mention } Maçını kimse bitirmedi. Skor eşitti ve kurada üstteydin, bu yüzden turnuvaya devam ediyorsun.
tournament-news-claim = { $mention } Diğer herkes ayrıldı! Alırsan kupa senin. Süre { $time } doluyor.
tournament-news-champion = 🎉 Şampiyon { $mention }!
tournament-news-peteredOut = { $weeks } hafta boş geçince haftalık oyun gecesi sona erdi.
tournament-calledOff-cancelled = Düzenleyen ya da bir moderatör iptal etti.
tournament-calledOff-tooFew = İptal edildi: ikiden az kişi katıldı.
tournament-calledOff-neverStarted = İptal edildi: bir gün içinde kimse başlatmadı.
tournament-calledOff-nobodyPlayed = Şampiyon çıkmadan iptal edildi: kalanlardan hiçbiri hamle yapmamıştı.
tournament-calledOff-unreachable = İptal edildi: artık bu kanala yazamıyordum.
tournament-calledOff-stopped = İptal edildi: sonucu belirleyecek oyun durduruldu.
tournament-prompts-quit = Turnuvadan ayrılıyor musun? İçinde olduğun oyundan çekilirsin ve geri dönemezsin.
tournament-prompts-stop = Turnuva herkes için iptal edilsin mi? Süren oyunlar durur ve şampiyon çıkmaz.
tournament-prompts-manage = Neyi değiştirmek istersin? Çıkardığın katılımcı geri dönemez.
tournament-prompts-start = Günü ve saati seç. Katılan herkes turnuvada kalır.
tournament-prompts-thisWeekOnly = Sonraki haftaların saati değişmez.
tournament-prompts-stopsWeekly = Haftalık oyun gecesi de sona erer.
tournament-prompts-lastWeek = Bu turnuva yapılacak ve sonuncusu olacak.
tournament-prompts-removed = { $name } turnuvadan çıkarıldı.
tournament-prompts-claimed = Kupa sahibini buldu.
tournament-refusal-needsServer = Turnuva için bir sunucu kanalı gerekir, çünkü panolarını kendim göndermeliyim.
tournament-refusal-oneAtATime = Bu kanalda zaten bir turnuva var, aynı anda yalnızca bir tane olabilir.
tournament-refusal-weeklyForModerators = Haftalık oyun gecesini Mesajları Yönet izni olan biri kurar. Tek bir turnuva için `repeat` seçeneğini kaldır.
tournament-refusal-weeklyNeedsStart = Haftalık oyun gecesi için gün ve saat gerekir, `starts:Fri 8pm` gibi.
tournament-refusal-mixedNeedsWeekly = `game:mixed` her hafta farklı bir oyun seçer, bu yüzden `repeat:weekly` gerekir.
tournament-refusal-tooMany = Bu sunucuda zaten { $most } turnuva düzenliyorsun, sınır da bu. Birini Yönet’ten iptal et ya da bitmesini bekle.
tournament-refusal-referee = Bu turnuvadan bir oyuncu çıkardın, bu yüzden turnuvada oynayamazsın.
tournament-refusal-longName = Bu `name` çok uzun: en fazla { $most } karakter olabilir.
tournament-refusal-full = Bu turnuva dolu: { $most } oyuncu alıyor.
tournament-refusal-closed = Bu turnuva başladı, yeni katılım alınmıyor.
tournament-refusal-over = Bu turnuva bitti.
tournament-refusal-removed = Bu turnuvadan çıkarıldın.
tournament-refusal-out = Bu turnuvadan elendin.
tournament-refusal-notIn = Bu turnuvada oyunun kalmadı, ayrılacak bir şey yok.
tournament-refusal-notEntered = { $name } bu turnuvada değil.
tournament-refusal-notOrganiser = Buna düzenleyen ya da Mesajları Yönet izni olan biri karar verir.
tournament-refusal-tooFew = En az iki oyuncu gerekir. Sen de oynayacaksan Katıl’a bas.
tournament-refusal-qualifierOver = Eleme bitti.
tournament-refusal-bowled = Eleme oyununu oynadın. Finale çıkıp çıkmadığını haber vereceğim.
tournament-doubts-unreadable = Bunun içinde bir saat bulamadım. `20:00`, `Fri 8pm` ya da `in 30 min` dene.
tournament-doubts-past = O saat geçti bile.
tournament-doubts-tooFar = Bu çok ileri bir tarih: turnuva { $days } gün içinde başlamalı.
tournament-doubts-which = Ne zaman başlasın? Bir saate bas ya da komutu yeniden yaz.
tournament-readIn = -# Saatler sunucunun saat dilimine ({ $zone }) göre okunur, bunu `/settings` değiştirir.
tournament-command-description = Kalabalıktan tek bir şampiyon çıkaran bir turnuva düzenle
tournament-command-game = Ne oynanacak (varsayılan: bowling). Haftalık gecede mixed, oyunları sırayla seçer
tournament-command-name = Turnuvanın adı, örneğin Cuma Kupası
tournament-command-starts = Ne zaman: 20:00, Fri 8pm, in 30 min (varsayılan: Başlat’a bastığında)
tournament-command-repeat = Her hafta bu saatte tekrarla (moderatörler için)
