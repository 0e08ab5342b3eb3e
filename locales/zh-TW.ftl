### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = 保齡球
kinds-daily = 每日球道
kinds-rps = 剪刀石頭布
kinds-skunk = Skunk

## names

names-computer = 電腦
names-computerTag = CPU
names-anyone = 任何人
names-deleted = 已刪除的玩家
names-others = 其他{ $others }人
names-hidden = 隱藏的玩家

## buttons

buttons-join = 加入
buttons-leave = 離開
buttons-start = 開始
buttons-addComputer = 新增電腦
buttons-removeComputer = 移除電腦
buttons-decline = 拒絕
buttons-accept = 接受
buttons-rematch = 再一場
buttons-hint = 提示
buttons-bottom = 置底
buttons-bringBack = 叫回面板
buttons-giveUp = 放棄
buttons-friends = 跟朋友玩
buttons-computer = 跟電腦玩
buttons-challenge = 或找朋友單挑…
buttons-previous = 上一頁
buttons-next = 下一頁
buttons-cancel = 返回
buttons-details = 詳情
buttons-review = 回顧
buttons-apart = 現在打
buttons-together = 一起打
buttons-kick = 移除…

## lobby

lobby-seated = 玩家：{ $seated }/{ $most }
lobby-host = { $name }（房主）
lobby-alone = 沒人嗎？按「開始」跟電腦玩。
lobby-rematchCall = { $mentions } 再一場？按「加入」。

## board

challenge-call = { $mention }，{ $name }向你下戰帖！
challenge-apart = **現在打**：馬上在自己的球道開打，兩人都打完再比分數。
challenge-together = **一起打**：兩人都在{ $minutes }分鐘內按下，就同場即時對戰。
challenge-ready = ✋ { $name }在{ $time }前都能一起打。
board-challenge = { $mention }，{ $name }向你下戰帖！出手就算接受。
board-openChallenge = { $name }徵求對手，先出手的先上！
board-waitingFor = ⏳ 等待{ $names }
board-late = ⏰ 已逾時：{ $names }
board-deadline = -# { $time }截止
board-closes = -# { $time }失效
board-moved = -# 遊戲已往下移，可用 `/game board` 找到。
board-gone = 🚪 出局:{ $names }
board-summons = { $mentions } 上場囉！
board-cardMoved = -# 卡片已移到下方。
board-thinking = -# 等一下…

## final

final-winners =
    { $winners ->
        [1] 🏆 { $names }贏了！
       *[other] 🏆 { $names }並列第一！
    }
final-finished = 🏁 { $name }打完了！
final-noWinner = 🏁 沒有贏家
final-left = 中途離開：{ $names }
final-timedOut = 逾時：{ $names }
final-personalBest = ⭐ 個人最佳：{ $bests }
final-bests-score = { $name } { $score }分
final-bests-milestone = { $name } { $score }分，首度達200
final-bests-streak = { $name } { $wins }連勝
final-series = { $games }場總戰績：{ $scores }
final-stoppedBy = { $name }中止了遊戲。
final-countsFor = 仍列入{ $names }的紀錄。
final-countsAs = 以**{ $score }**分計算。
final-countsForNobody = 不列入紀錄。
final-uncontested = 不計排名：雙方都要出過手。
final-tooOften = 不計排名：對相同對手一天只算三勝。

## endings

endings-abandoned = 最後一個人也離開了，遊戲結束。
endings-stopped = 遊戲已中止。
endings-expired = 擱置太久，已經失效。
endings-declined = 挑戰被拒絕了。
endings-cancelled = 開始前就取消了。
endings-replaced = 已由新的遊戲取代。
endings-hidden = 在這裡 Discord 只讓你看到我的訊息，其他人沒辦法玩。請管理員把我加進伺服器或允許「使用外部應用程式」，也可以在私訊裡玩。
endings-undelivered = 我有十分鐘無法顯示面板，所以遊戲取消了。
endings-erased = 玩家刪除了自己的資料，遊戲已關閉。

## prompts

prompts-reallyLeave = 要離開這場遊戲嗎？
prompts-alreadyPlaying = 你在這裡已經有一場同類型的遊戲了。
prompts-left = 你已離開遊戲。
prompts-alreadyOut = 你已經不在那場遊戲裡了。
prompts-joinedRematch = 加入了，新的一場在下面。
prompts-costs-loss = 離開就算輸。
prompts-costs-try = 這條球道不能重打。
prompts-costs-place = 你會失去錦標賽資格。
prompts-finished = 你已經打完，成績有效，不必等其他人。
prompts-cancelled = 沒有任何變更。

## refusal

refusal-spectator = 你不在這場遊戲裡。想自己開一場，請看 `/help`。
refusal-notYourTurn = 還沒輪到你。
refusal-alreadyChosen = 你選了{ $choice }，不能反悔喔。正在等其他人。
refusal-illegalMove = 現在不能這麼做。
refusal-withdrawn = 你已經出局了。
refusal-over = 這場遊戲結束了。
refusal-started = 那場遊戲已經開始了。
refusal-gone = 這場遊戲已不再保存。想開新的一場，請看 `/help`。
refusal-unknownButton = 這個按鈕不屬於這裡的遊戲。
refusal-unknownCommand = 這個指令已經沒有了。現有的指令請看 `/help`。
refusal-noHint = 只有一位真人的遊戲才能用提示。
refusal-full = 這桌滿了，最多{ $most }人。
refusal-tooManyForMode = 那個模式最多{ $most }人。
refusal-joinFirst = 請先按「加入」。
refusal-hostFirst = 目前由房主決定。{ $time }在座的人就都能操作。
refusal-hostOnly = 只有房主能換模式。
refusal-ownChallenge = 這是你自己下的戰帖。要取消請按「離開」。
refusal-yourself = 不能挑戰自己啦。選個朋友，或選我來跟電腦玩。
refusal-otherBot = 其他機器人不會按按鈕。選個朋友，或選我來跟電腦玩。
refusal-rematchForPlayers = 只有這場的玩家能要求再一場。
refusal-mayNotEnd = 結束別人正在玩的遊戲需要「管理訊息」權限。用 `/game leave` 可以自己離開。
refusal-stake = 你還在參賽，不能移除玩家、中止對戰或取消比賽。你可以退賽，或找沒參賽的管理員幫忙。
refusal-justMoved = 這張卡片才剛移動，{ $time }可以再移。
refusal-channelLimit = 這個頻道已有{ $most }場遊戲進行中，達到上限。請先玩完一場，或換個頻道。
refusal-playerLimit = 你已參加{ $most }場遊戲，達到上限。請先玩完或離開一場。
refusal-startLimit = 開太多場囉，{ $time }才能再開。
refusal-removed = 你已被請出這一桌。
refusal-mayNotRemove = 只有房主或有「管理訊息」權限的人能移除玩家。
refusal-reviewForPlayers = 只有這場的玩家能看回顧。
refusal-reviewLater = 其他人還能打這條球道，關閉後才能看回顧。

## trouble

trouble-busy = 我的資料庫被別的程式鎖住，剛才的操作沒生效。遊戲還在，請稍後再試。
trouble-full = 我的磁碟滿了，剛才的操作沒生效。遊戲還在，請通知營運者後再試。
trouble-readOnly = 我的資料庫是唯讀的，剛才的操作沒生效。遊戲還在，請通知營運者後再試。
trouble-broken = 我無法寫入磁碟，可能是滿了，剛才的操作沒生效。請通知營運者後再試。
trouble-damaged = 我的資料庫毀損了，剛才的操作沒生效。請營運者還原備份。
trouble-unexpected = 我這邊出了點狀況，剛才的操作沒生效。請再試一次。
trouble-notShown = 沒辦法在這裡顯示：可能是討論串已鎖定，或被過濾器擋下。遊戲都已儲存。
trouble-messageGone = 那則訊息已被刪除。如果是遊戲，可以用 `/game board` 叫回來。

## news

news-late = { $mentions } 時間到。{ $story }
news-forfeited = { $mentions } 時間到，你出局了。
news-boardGone = 用 `/game board` 可以叫回面板。
news-safeMove = 我幫你出手了。
news-oneMoreMiss = 下次再逾時就出局囉。
news-notAwaited = 在你回來操作之前，我會幫你出手。
news-ready = { $mentions } { $name }準備好了！幾分鐘內按「一起打」，或隨時按「現在打」。
news-accepted = { $mentions } { $name }接受了你的挑戰！
news-awaited = { $mentions } 換你了！{ $time }截止。
news-over = { $mentions } 你的遊戲結束了。

## options

options-invalid = 這個 `{ $option }` 不能用。可用的值：{ $allowed }
options-range = { $least }到{ $most }
options-clash = `{ $first }` 和 `{ $second }` 互相衝突，請拿掉一個。
options-tooManyComputers = 這個模式最多{ $most }個電腦，`mode:party` 可以更多。
options-rollsOrSkill = 輸入 `rolls` 來算分，例如 `X 7/ 9- X`；或輸入 `skill` 來模擬一局。
options-level = 電腦的難度（預設為 normal）

## manage

manage-none = 你在這個頻道沒有進行中的遊戲。
manage-noneToEnd = 這裡沒有你能結束的遊戲。結束別人的遊戲需要「管理訊息」權限。
manage-noMatch = 你在這個頻道的遊戲都不符合，請從建議中挑一個。
manage-nothingLive = 這個頻道沒有可結束的遊戲。錦標賽要從卡片上的「管理」取消。
manage-noMatchToEnd = 這個頻道沒有符合的遊戲，請從建議中挑一個。
manage-several = 這裡有好幾場遊戲，請用 `game` 選項挑一場：
manage-ended = 已結束這場遊戲。
manage-command-description = 尋找、離開或結束這個頻道的遊戲
manage-command-board = 把你的遊戲面板重新貼到最下面
manage-command-leave = 離開你的遊戲
manage-command-end = 中止遊戲（自己的單人遊戲；有「管理訊息」權限則不限）
manage-command-game = 有好幾場時，選哪一場

## levels

levels-easy = 簡單
levels-normal = 普通
levels-expert = 高手

## stepUp

stepUp-normal = 下一級：普通
stepUp-expert = 挑戰高手

## bowling

bowling-title = 保齡球
bowling-turn = 第{ $frame }格，第{ $ball }球
bowling-lobby =
    共十格，按一下丟一球，大家同時打。
    所有人共用一條球道，可以參考彼此的失誤。
bowling-help =
    共十格，按一下丟一球。強力球最容易全倒，曲球容錯高。看不見的油會讓這兩種球偏掉，而且越打越乾。
    - `/bowl` 馬上開打
    - `opponent` 找朋友單挑
    - `mode:group` 開房間
    - `mode:daily` 一天一次機會
bowling-dailyRules = 伺服器的今日球道，只有一次機會。
bowling-styles-power = 強力
bowling-styles-straight = 直球
bowling-styles-hook = 曲球
bowling-opening-alone = **{ $name }**，按下方的⚡或🪝出球。兩側按鈕可往左右瞄。
bowling-opening-company = 大家按下方的⚡或🪝出球。兩側按鈕用來瞄準。
bowling-balls-power = { $ball }：瞄得準最容易全倒
bowling-balls-straight = { $ball }：不怕油，補中用
bowling-balls-hook = { $ball }：會轉彎，容錯高
bowling-aims-left = { $style } 左{ $steps }
bowling-aims-centre = { $style } 中間
bowling-aims-right = { $style } 右{ $steps }
bowling-patterns-house-name = 球館油
bowling-patterns-house-note = 好打，乾得慢。
bowling-patterns-long-name = 長油
bowling-patterns-long-note = 被強力球打乾前，球會往右滑。
bowling-patterns-short-name = 短油
bowling-patterns-short-note = 乾得快，球很快就往左跑。
bowling-patterns-patchy-name = 不均勻油
bowling-patterns-patchy-note = 每一格都會變一點。
bowling-practice = 練習，不計排名
bowling-computerSkill = 電腦實力 { $skill }
bowling-hints-oil = 看不見的油會讓球偏掉。
bowling-hints-drift = 強力球會越打越偏左。
bowling-hints-left = 比上一格再往左瞄。
bowling-hints-right = 比上一格再往右瞄。
bowling-hints-again = 剛才進點瞄得很準。
bowling-hints-pin = { $button }直攻{ $pin }號瓶。
bowling-hints-corner = 打{ $pin }號瓶會往外偏，試試{ $button }。
bowling-tips-mixed = 滿瓶時，上排是強力球。
bowling-atPocket-on = 正中進點。
bowling-atPocket-left = 進點偏左{ $cm }公分。
bowling-atPocket-right = 進點偏右{ $cm }公分。
bowling-atPin-on = 正中{ $pin }號瓶。
bowling-atPin-left = { $pin }號瓶左側{ $cm }公分。
bowling-atPin-right = { $pin }號瓶右側{ $cm }公分。
bowling-stand = 剩{ $pins }號瓶。
bowling-missed = { $pins }號瓶沒倒。
bowling-facing =
    { $howMany ->
        [1] 剩{ $pins }號
       *[other] 剩{ $pins }
    }
bowling-allStand = 十瓶都沒倒。
bowling-pins = { $pins }瓶
bowling-crowd-strikes = { $strikes }個全倒
bowling-crowd-spares = { $spares }個補中
bowling-crowd-nothing = 大家都留下殘瓶。
bowling-offset-left = 左{ $cm }cm
bowling-offset-none = 0cm
bowling-offset-right = 右{ $cm }cm
bowling-firstBalls-heading = 最近的第一球：
bowling-splitKey = s = 開花
bowling-withdrawn = 棄權
bowling-calls-strike = 全倒！
bowling-calls-double = 連兩次全倒！
bowling-calls-turkey = 火雞！
bowling-calls-run = 連{ $strikes }次全倒！
bowling-calls-perfect = 滿分300！
bowling-calls-spare = 補中！
bowling-calls-split = 開花！
bowling-calls-splitMade = 解掉開花！
bowling-calls-gutter = 洗溝！
bowling-leaves-bedposts = 7-10大開花！
bowling-leaves-bigFour = 大四開花！
bowling-leaves-greekChurch = 希臘教堂！
bowling-leaves-babySplit = 小開花！
bowling-leaves-sourApple = 酸蘋果！
bowling-leaves-bucket = 菱形殘瓶！
bowling-leaves-washout = 帶頭開花！
bowling-oil-revealed = 油對曲球的影響：一開始{ $first }，最後{ $last }。
bowling-oil-secret = 油況不公開。
bowling-rollOff-title = 加賽
bowling-rollOff-ball = 第{ $ball }球
bowling-rollOff-rules = 一人一球，搶{ $places }個名額。平手就再打。
bowling-rollOff-standing = { $bowlers }人搶{ $places }個名額。
bowling-rollOff-through = 晉級
bowling-rollOff-out = 淘汰
bowling-timeout-strike = 我用中間的按鈕幫你打，結果全倒。
bowling-timeout-spare = 我用中間的按鈕幫你打，補中了。
bowling-timeout-felled = 我用中間的按鈕幫你打，{ $standing }瓶倒了{ $pins }瓶。
bowling-timeout-waiting = 我幫你選了中間的按鈕。
bowling-notDue-sitsOut = 你打出全倒，這格結束了，下一格再打。
bowling-notDue-finished = 你十格都打完了，其他人還在收尾。
bowling-notDue-through = 你晉級了，平手的人正在重打。
bowling-notDue-out = 你在加賽被淘汰了，平手的人正在重打。
bowling-details-history = 每一球的結果與偏離目標的距離：
bowling-details-aiming = 中間的按鈕瞄準進點（1號瓶右側），或最前面的殘瓶。每段{ $rackCm }公分，解殘瓶時每段{ $leaveCm }公分。
bowling-details-drying = 球道越乾，球越往左跑。
bowling-details-marks = 圖中的綠色條紋是進點，圓點是最近幾次的第一球。
bowling-details-nothing = 一球都沒打。
bowling-review-title = 回顧
bowling-lessons-power = 先用最容易全倒的{ $power }球，球道變乾就往右調，調到底再換{ $hook }。
bowling-lessons-drift = 每顆{ $power }球都會讓球道變乾，下一球約往左{ $cm }公分，要提早往右調。
bowling-lessons-hook = { $power }的按鈕都對不到進點時，就換容錯較高的{ $hook }。
bowling-lessons-aim = 油對每一球的影響跟前一球差不多，所以要往上次偏掉的反方向瞄。
bowling-lessons-spare = 解殘瓶就用中間的{ $straight }，它不受油影響。
bowling-lessons-corner = 球道往邊溝傾斜，所以打7號或10號瓶時，{ $straight }要往中間調一段。
bowling-review-atRack = 第{ $frame }格：{ $better }的全倒率是{ PERCENT($chance) }，你選的{ $chosen }是{ PERCENT($chosenChance) }。
bowling-review-atPins = 第{ $frame }格，剩{ $pins }號瓶：{ $better }的成功率是{ PERCENT($chance) }，你選的{ $chosen }是{ PERCENT($chosenChance) }。
bowling-review-noLesson = 沒什麼好挑剔的：沒有明顯更好的按鈕。
bowling-review-goodLuck = 運氣讓你多拿了約**{ $points }**分。
bowling-review-badLuck = 運氣害你少拿了約**{ $points }**分。
bowling-review-labels-oil = 油的影響
bowling-review-labels-left = 左
bowling-review-labels-target = 目標
bowling-review-labels-right = 右
bowling-review-labels-example = 舉例的球
bowling-review-alt = 圖表：整局油的影響，以及每一球抵達的位置。
bowling-verdicts-alone = 打完十格，拿下{ $score }分。
bowling-verdicts-won = 打完十格，以{ $score }比{ $second }獲勝。
bowling-verdicts-tied = 打完十格同為{ $score }分，並列第一。
bowling-verdicts-rollOff = 加賽結束，{ $through }人晉級。
bowling-verdicts-nobodyLeft = 沒有人留下來打完。
bowling-alt-lane = 球瓶和計分表。
bowling-alt-opening = 排好的十支球瓶。
bowling-alt-bowler = { $name }：{ $score }。
bowling-alt-facing = { $name }：{ $score }，剩{ $pins }號瓶。
bowling-costOfLeaving = 沒打的每格以{ $pins }瓶計，這局會以{ $score }分算進你的平均。
bowling-stats-average = { $games }局平均 **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }**
bowling-stats-scope = 含每日球道與錦標賽
bowling-stats-high = 單局最高 **{ $score }**
bowling-stats-strikes = 全倒率 { PERCENT($share) }
bowling-stats-spares = 補中率 { PERCENT($share) }
bowling-stats-latest = 最近：{ $scores }
bowling-stats-recent = 最近{ $games }局（不分類型）
bowling-stats-chartAverage = 平均 { $average }
bowling-stats-oldest = 最舊
bowling-stats-newest = 最新
bowling-stats-abandoned = 中途放棄{ $games }局
bowling-command-description = 自己或跟朋友打一局十格的保齡球
bowling-command-opponent = 找朋友單挑
bowling-command-mode = solo（單人）、group（最多8人的房間）、computer（對電腦）或 daily（一天一次）
bowling-command-skill = 加入電腦，實力從0（球球落空）到1（球球全倒）
bowling-command-pattern = 選一種油型練習，不計排名：house、long、short 或 patchy

## daily

daily-needsServer = 每日球道是伺服器內的比賽，這裡不能玩。
daily-closed = 這天的球道已關閉，下一條{ $time }開放。
daily-alreadyPlayed = 你今天打過了，下一條球道{ $time }開放。
daily-result = 🎳 { $name }在每日球道打出**{ $score }**分。
daily-standing = 暫居第{ $place }/{ $field }名 · 連續{ $days }天
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = 分享
daily-alreadyShared = 這個成績你分享過了。
daily-nothingToShare = 你這天沒有成績可以分享。
daily-overAverage = 📈 比平均{ $average }高{ $pins }分
daily-underAverage = 📉 比平均{ $average }低{ $pins }分
daily-onAverage = 剛好是平均{ $average }分
daily-nextToCatch = 聯賽下個目標：{ $name } (+{ $pins })
daily-leadsLeague = 👑 你在本月聯賽領先。
daily-splitMade = ✨ 解掉了{ $pins }開花！
daily-crossedMidnight = -# 🌙 過了午夜才打完，算在開打當天（{ $day }）。
daily-nothingToReview = 你這天沒有打完的球局，沒辦法回顧。
daily-bowl = 開打
daily-yesterday = 👑 昨天：{ $names } **{ $score }**分
daily-run = 📅 大家已連續打{ $days }天
daily-nobodyYet = 還沒有成績，來搶頭香！
daily-nobody = 這天沒有成績。
daily-more = 還有{ $players }人
daily-closes = -# 一人一次，球道{ $time }關閉。
daily-lastGames = -# 已關閉。午夜前開打的仍算數。
daily-finalTable = -# 最終排名
daily-moved = -# 每日卡片已搬到{ $channel }。

## duel

duel-title = 🎳 保齡球對決
duel-call = { $mentions } 準備好就按「現在打」。
duel-rules = 兩人在同一條球道上各自私下打一整局。都打完才公布分數，沒打完就算輸。
duel-solo = 這局算單人遊戲。
duel-status-waiting = ⏳ { $name }還沒打
duel-status-bowling = 🎳 { $name }正在打
duel-status-done = ✅ { $name }打完了
duel-status-unfinished = 🚪 { $name }沒打完
duel-status-declined = 🚪 { $name }拒絕了
duel-status-absent = 🚪 { $name }沒來打
duel-isApart = 這場挑戰是各打各的，剛才那下不算。按「現在打」開始你自己的球局。
duel-alreadyBowled = 你已經打過了。兩人都打完後，卡片會顯示結果。
duel-alreadyStarted = 你已經開打了。按「現在打」叫回面板，按面板上的「離開」就是認輸。
duel-rematchIsOpen = 新的一場已經開好了。{ $where }
duel-rivalGone = 對手已刪除自己的資料。用 `/bowl` 開新的一局。

## help

help-title = Skunk Alley
help-more =
    { "" }**更多**
    - `/tournament` 爭奪冠軍
    - `/scorecard` 幫真實球局算分
    - `/stats` 查看戰績
    - `/leaderboard` 伺服器排行榜
    - `/game` 尋找或結束遊戲
    - `/settings` 伺服器設定
    - `/privacy` 查看你的資料
help-command = 遊戲玩法說明
help-rules = 規則
help-back = 返回

## handicap

handicap-given = 讓分：{ $bowlers }
handicap-included = 分數已含讓分
handicap-level = 讓分相同：不加分
handicap-levelNewcomer = 不加分：打滿3局才有讓分
handicap-lobby = 讓分賽
handicap-option = 在單挑或多人遊戲中幫較弱的球友加分
handicap-needsPeople = `handicap` 是用來平衡真人對戰的。請指定 `opponent`，或用 `mode:group`。每日球道也都會有讓分冠軍。
handicap-name = 含讓分
handicap-own = 讓分 **+{ $pins }**
handicap-none = 打滿{ $games }局才有讓分。
handicap-method = 取最近{ $games }局中最好的四分之一，以它和{ $base }分差距的{ PERCENT($share) }計算，最多{ $most }。降得快，升得慢。
handicap-leader = 🎯 含讓分：{ $names } · **{ $total }**
handicap-scratchLeader = 🎳 原始分：{ $names } · **{ $total }**
handicap-standing = 含讓分{ $total }：第{ $place }/{ $field }名

## rivalry

rivalry-leads = ⚔️ 交手：{ $name }以{ $score }領先
rivalry-level = ⚔️ 交手：{ $score }平手
rivalry-closest = ⚔️ 頭號勁敵：{ $name } ({ $score })

## leaderboard

leaderboard-needsServer = 排行榜只有伺服器裡才有。這裡可以用 `/stats`。
leaderboard-allTime = 總榜
leaderboard-periods-today = 今天
leaderboard-periods-month = 本月
leaderboard-periods-last_month = 上個月
leaderboard-empty = 還沒有人上榜。
leaderboard-page = 第{ $page }/{ $pages }頁
leaderboard-figures-average = { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }（{ $games }局）
leaderboard-figures-total = { $days }天{ $pins }分
leaderboard-figures-wins = { $games }戰{ $wins }勝
leaderboard-figures-score = { $score }分
leaderboard-figures-league = { $games }局**{ $pins }**分，最高{ $best }
leaderboard-figures-titles = { $titles }座冠軍
leaderboard-figures-season = { $points }積分
leaderboard-rules-average = 依平均排名，至少要{ $games }局。
leaderboard-rules-total = 依總分排名，每天都算數。
leaderboard-rules-wins = 依對真人的勝場排名。
leaderboard-rules-score = 同一條球道，一人一次。
leaderboard-rules-league = 依每人最好的{ $games }次每日成績排名，同分時比單局最高分。
leaderboard-rules-titles = 依每月聯賽的奪冠次數排名。
leaderboard-rules-handicapDay = 依每日球道成績加讓分排名。打滿三局才有讓分。
leaderboard-rules-handicapMonth = 依每人最好的{ $games }次每日成績加讓分排名。
leaderboard-rules-season = 參加{ $players }人以上的錦標賽得1分，前三名最多再得{ $first }、{ $second }、{ $third }分。每天只取最好的一次。
leaderboard-champions = 🏆 最近的冠軍：{ $names }
leaderboard-tournaments = 錦標賽
leaderboard-own = 👉 { $name }：第{ $place }名，{ $figures }
leaderboard-needsGames = 👉 { $name }：再{ $games }局就能上榜
leaderboard-unranked = 👉 { $name }：還沒上榜
leaderboard-command-description = 查看這個伺服器的排行榜
leaderboard-command-game = 選擇遊戲、每月聯賽、聯賽讓分榜或錦標賽賽季
leaderboard-command-period = today（今天）、month（本月，預設）、last_month（上個月）或 all（總榜）

## league

league-name = 聯賽
league-champions =
    { $champions ->
        [1] 👑 **{ $names }奪冠！**
       *[other] 👑 **{ $names }並列冠軍！**
    }
league-games = -# { $games }局 · 最高{ $best }
league-again = 新的聯賽開打了，取你最好的{ $games }次每日成績。

## privacy

privacy-title = 你的資料
privacy-stored =
    { "" }**我會儲存什麼**
    你的 Discord ID 和名稱、你的遊戲及所在的伺服器和頻道、你的成績、冠軍頭銜、讓分和交手紀錄、參加對決和錦標賽的紀錄，以及你跟猜拳高手的最近200回合。我讀不到你的訊息。
privacy-kept =
    { "" }**保存多久**
    閒置的遊戲{ $idleDays }天後結束，已結束遊戲的操作紀錄{ $finishedDays }天後刪除。其餘的會留到你刪除為止。
privacy-remains =
    { "" }**刪除後會留下什麼**
    我發過的訊息會留在 Discord 上。為了升級或還原而做的備份{ $backupDays }天後刪除。
privacy-contact =
    { "" }**詢問、更正與問題回報**
    這個機器人的營運者：{ $contact }
privacy-contactUnknown =
    { "" }**詢問、更正與問題回報**
    請洽新增這個機器人的人。
privacy-export = 匯出我的資料
privacy-delete = 刪除我的資料
privacy-confirm = 全部刪除
privacy-exported = 關於你的資料都在這裡。
privacy-gathering = 資料有點多，我正在整理，檔案等一下會傳到這裡。
privacy-exportLimit = 每小時只能匯出{ $most }次資料，請{ $time }再試。
privacy-deleteLimit = 沒有刪除任何東西：每小時只能刪除{ $most }次資料，請{ $time }再試。
privacy-reallyDelete = 要刪除你在所有伺服器的成績、名稱、進行中的遊戲，以及高手記得的內容嗎？刪除後無法復原。
privacy-deleted = 你的資料已刪除。
privacy-command = 查看、匯出或刪除關於你的資料
privacy-traces = 如果新的備份失敗，上一份完好的備份會留得比較久。為了避免靠刪除資料重打，我會用你 ID 的金鑰雜湊值保留少量資訊，不含名稱。
privacy-ownBackups = 營運者自己的備份仍會保留。
privacy-dailyBackups = 已刪除的資料在我的每日備份裡最多留{ $days }天，營運者自己的備份也仍會保留。

## rps

rps-help =
    雙方暗中出拳，三戰兩勝。
    - `/rps` 跟電腦玩
    - `opponent` 找朋友單挑
    - `weapons:5` 加入蜥蜴和史巴克
    - `level:expert` 會學你的習慣
rps-title = 剪刀石頭布
rps-rules =
    雙方暗中出拳，平手就重猜。
    先贏{ $wins }回合的人獲勝。
rps-weapons-rock = 石頭
rps-weapons-paper = 布
rps-weapons-scissors = 剪刀
rps-weapons-lizard = 蜥蜴
rps-weapons-spock = 史巴克
rps-weapons-fire = 火
rps-weapons-water = 水
rps-weapons-air = 風
rps-weapons-sponge = 海綿
rps-beats-rock = 石頭贏
rps-beats-paper = 布贏
rps-beats-scissors = 剪刀贏
rps-beats-lizard = 蜥蜴贏
rps-beats-spock = 史巴克贏
rps-beats-fire = 火贏
rps-beats-water = 水贏
rps-beats-air = 風贏
rps-beats-sponge = 海綿贏
rps-victories-rock-scissors = 石頭敲鈍剪刀
rps-victories-rock-lizard = 石頭砸扁蜥蜴
rps-victories-rock-fire = 石頭壓熄火
rps-victories-rock-sponge = 石頭壓扁海綿
rps-victories-paper-rock = 布包住石頭
rps-victories-paper-spock = 布蓋住史巴克
rps-victories-paper-air = 布搧走風
rps-victories-paper-water = 布浮在水上
rps-victories-scissors-paper = 剪刀剪破布
rps-victories-scissors-lizard = 剪刀斬首蜥蜴
rps-victories-scissors-sponge = 剪刀剪碎海綿
rps-victories-scissors-air = 剪刀劃破風
rps-victories-lizard-paper = 蜥蜴吃掉布
rps-victories-lizard-spock = 蜥蜴毒倒史巴克
rps-victories-spock-rock = 史巴克蒸發石頭
rps-victories-spock-scissors = 史巴克砸爛剪刀
rps-victories-fire-paper = 火燒掉布
rps-victories-fire-scissors = 火熔掉剪刀
rps-victories-fire-sponge = 火燒焦海綿
rps-victories-water-rock = 水滴穿石頭
rps-victories-water-scissors = 水讓剪刀生鏽
rps-victories-water-fire = 水澆熄火
rps-victories-air-rock = 風侵蝕石頭
rps-victories-air-fire = 風吹熄火
rps-victories-air-water = 風吹乾水
rps-victories-sponge-paper = 海綿弄濕布
rps-victories-sponge-water = 海綿吸光水
rps-victories-sponge-air = 海綿困住風
rps-progress = 第{ $round }回合 · 搶{ $wins }勝
rps-levels-easy = 🤖 電腦難度：簡單
rps-levels-normal = 🤖 電腦難度：普通
rps-levels-expert = 🤖 電腦難度：高手
rps-prompt = 點一下出拳，對方看不到。
rps-picture-round = 回合
rps-picture-score = 比數
rps-picture-key = 相剋關係
rps-alt-opening = { $one }和{ $other }舉起拳頭。比數0–0。
rps-alt-round = 第{ $round }回合。{ $one }：{ $onePick }。{ $other }：{ $otherPick }。比數{ $score }。
rps-versus = **{ $one }** vs **{ $other }**
rps-draw = 平手，再猜一次。
rps-bothPicked = 兩邊都出{ $weapon }
rps-point = **{ $name }**得分！
rps-roundsKey = 各回合的出拳和比數，{ $name }在前：
rps-tryExpert = 🔍 高手難度會學你的習慣。
rps-greeting-easy = 簡單的電腦有個習慣，你看得出來嗎？
rps-greeting-expert = 高手會學你的習慣，但絕不偷看。
rps-greeting-remembers = 高手記得你最近的{ $rounds }回合。
rps-verdict-wins = 率先拿下{ $rounds }勝。
rps-verdict-limit = 猜滿{ $rounds }回合時領先。
rps-verdict-level = 猜滿{ $rounds }回合仍然平手。
rps-verdict-forfeit = **{ $name }**棄權了。
rps-verdict-abandoned = 雙方都沒有比完。
rps-habit = 🧠 { $sentence }高手在{ $chances }次裡看到{ $times }次。
rps-hunch = 🔍 高手有個直覺：{ $sentence }{ $chances }次裡有{ $times }次，也許只是剛好。再玩一場就知道。
rps-noHabit = 🔍 高手在{ $rounds }回合裡沒找到習慣。再玩一場吧，它還在觀察。
rps-favourite = **{ $name }**最愛出{ $weapon }。
rps-reflexes-repeats = **{ $name }**喜歡連出同一種拳。
rps-reflexes-switches = **{ $name }**喜歡每回合都換拳。
rps-reflexes-staysAfterWin = **{ $name }**贏了通常不換拳。
rps-reflexes-switchesAfterLoss = **{ $name }**輸了通常就換拳。
rps-reflexes-climbs = **{ $name }**常出能贏自己上一把的拳。
rps-reflexes-descends = **{ $name }**常出會輸自己上一把的拳。
rps-reflexes-copies = **{ $name }**常學電腦上一把的拳。
rps-reflexes-counters = **{ $name }**常出能贏電腦上一把的拳。
rps-command-description = 跟朋友或電腦猜拳
rps-command-opponent = 找朋友單挑
rps-command-mode = computer（對電腦）、open（先出拳的人跟你比）或 watch（看兩個電腦對戰）
rps-command-wins = 要贏幾回合（預設為2）
rps-command-weapons = 拳的種類：3、5（含蜥蜴和史巴克）或7

## scorecard

scorecard-title = 計分卡
scorecard-final = 最終分數：**{ $score }**
scorecard-unfinished =
    目前分數：**{ $score }**
    最高還能到：**{ $best }**
scorecard-totalDiffers = 你寫的總分是{ $stated }，但每一球算起來是{ $total }。
scorecard-soFarLabel = 目前分數
scorecard-finalLabel = 最終分數
scorecard-bestLabel = 最高可達{ $best }
scorecard-alt = 計分表，內容是{ $line }，共{ $score }分。
scorecard-errors-notRolls = 投球紀錄必須是一串擊倒瓶數。
scorecard-errors-notText = 計分內容必須是文字。
scorecard-errors-notSkill = 實力必須是0到1之間的數字。
scorecard-errors-notRandom = 亂數來源給的數字必須至少是0且小於1。
scorecard-errors-empty = 這行裡沒有任何一球。試試 `X 7/ 9- 81` 這種寫法。
scorecard-errors-tooLong = 計分內容最多{ $most }個字元。
scorecard-errors-unfinished = 這局還沒打完，停在第{ $frame }格。
scorecard-errors-gameOver = 這局到第{ $frame }格就結束了，後面卻還有球。總分請寫成 `= 167`，名字後面要加冒號。
scorecard-errors-earlySpare = 第{ $frame }格：補中前面要有第一球，例如 `7/`。
scorecard-errors-lateStrike = 第{ $frame }格：第二球不能記成全倒。補中寫 `7/`，第二球沒中寫 `7-`。
scorecard-errors-notPins = 第{ $frame }格：{ $found }不是0到10的瓶數。一格寫成 `7 2`，總分寫成 `= 167`，其他欄位請拿掉。
scorecard-errors-unknownMark = 第{ $frame }格：「{ $found }」不是保齡球的記號。請用瓶數、`X`、`/`、`-`、`F` 或 `G`。
scorecard-errors-acrossFrames = 第{ $frame }格：「{ $found }」跨到下一格了。看看有沒有多一球或少一球，並把每格分開寫：7瓶加2瓶寫 `72`，7瓶加沒中寫 `7-`。
scorecard-errors-missingBall = 第{ $frame }格少了一球。請補上第二球：沒中寫 `{ $first }-`，補中寫 `{ $first }/`，或直接寫瓶數。
scorecard-errors-otherColumns = 這列在投球前寫著{ $stated }，但裡面沒有哪一整局是這個分數。請只留名字和投球，例如 `Kim X 7/ 9-`。
scorecard-errors-totalOnly = { $stated }看起來是總分，但計分卡需要每一球，例如 `X 7/ 9- 81`。只有一格的話請分開寫：`7 2`。
scorecard-errors-runningTotal = 第{ $frame }格：累計分數寫的是{ $stated }，但算起來是{ $total }。請更正，或拿掉累計分數。
scorecard-errors-tooManyPins = 第{ $frame }格：只剩{ $standing }瓶，不可能倒{ $pins }瓶。補中要寫成 `{ $first }/`。
scorecard-errors-ambiguous =
    第{ $frame }格：`10` 有兩種解讀。
    全倒：`{ $asStrike }`
    1瓶加沒中：`{ $asOneAndMiss }`
    請改寫成 `X` 或 `1-`，或複製你要的那一行。
scorecard-errors-doubts-dash = 第{ $frame }格：短橫線可能是沒中，也可能是兩球的分隔。
scorecard-errors-doubts-longDash = 第{ $frame }格：長橫線可能是一次沒中，也可能是兩次。
scorecard-errors-doubts-padding = 第{ $frame }格：全倒後面的記號可能是沒中，也可能只是填空格。
scorecard-errors-doubts-name = 第{ $frame }格：看不出名字到哪裡結束，請在後面加冒號。
scorecard-errors-doubts-columns = 第{ $frame }格：看不出哪些欄位是投球。
scorecard-errors-eitherLine =
    可能是：`{ $one }`
    或者是：`{ $other }`
    請複製你要的那一行。
scorecard-command-description = 幫真實球館的一局算分，或模擬一局
scorecard-command-rolls = 記號或瓶數，例如 X 7/ 9- X 或 10 7 3 9 0
scorecard-command-skill = 模擬一局，實力從0（球球落空）到1（球球全倒）

## settings

settings-title = 伺服器設定
settings-language = **語言：** { $language }
settings-automatic = 自動
settings-timezone =
    { "" }**時區：** { $zone }
    -# { $time }換日。
settings-turnSeconds = **每步時限：** { $seconds }秒
settings-boards = **面板：** { $style }
settings-styles-animated = 動畫
settings-styles-still = 靜態圖片
settings-styles-text = 純文字
settings-dailyChannel = **每日卡片：** { $channel }
settings-noChannel = 關閉
settings-hiddenPlayers = **隱藏的玩家：** { $players }
settings-howTo = -# 用對應的選項變更，例如 `/settings timezone:Berlin`，或用 `default` 恢復預設。
settings-saved = ✅ 已儲存。進行中的遊戲維持原本的設定。
settings-hidden = ✅ 已在排行榜、卡片和圖片中隱藏{ $name }。用 `show_player` 可以復原。
settings-shown = ✅ 已重新顯示{ $name }。
settings-needsServer = 設定只能在伺服器裡使用。
settings-needsManageServer = 要有「管理伺服器」權限才能使用設定。
posting-notMember = 我不是這個伺服器的成員，沒辦法主動發訊息。請管理員把我新增為機器人。
posting-lacks = 我無法在{ $channel }發訊息，缺少的權限：{ $permissions }。
posting-either = 我無法在{ $channel }發訊息。如果這裡只安裝了我的指令，請管理員把我新增為機器人。如果我已經是成員，就需要那裡的{ $permissions }權限。
settings-permissions-viewChannel = 檢視頻道
settings-permissions-sendMessages = 傳送訊息
settings-permissions-sendMessagesInThreads = 在討論串中傳送訊息
settings-permissions-embedLinks = 嵌入連結
settings-permissions-attachFiles = 附加檔案
settings-unknownLanguage = 我不支援「{ $typed }」這個語言。請輸入語言名稱，再從建議中挑選。
settings-unknownZone = 找不到叫「{ $typed }」的時區。請輸入附近的大城市，再從建議中挑選，例如 `Europe/Berlin`。
settings-whichZone = 「{ $typed }」無法對應到單一時區。你是指其中一個嗎？{ $zones }
settings-unknownPlayer = 這裡找不到叫「{ $typed }」的人。請從建議中挑選，或貼上使用者 ID。
settings-severalPlayers = 有好幾個人叫「{ $typed }」。請從建議中挑選，或貼上使用者 ID。
settings-notHidden = { $name }沒有被隱藏。
settings-command-description = 查看或變更這個伺服器的設定
settings-command-language = 共用面板和卡片的語言
settings-command-timezone = 換日和換月的依據：輸入城市名稱
settings-command-turnSeconds = 跟其他人玩時每一步的秒數
settings-command-boards = animated（動畫，預設）、still（靜態圖片）或 text（純文字）
settings-command-dailyChannel = 每日卡片要貼在哪裡：頻道、討論串或論壇貼文
settings-command-hidePlayer = 在排行榜、卡片和圖片中隱藏某人：名稱或使用者 ID
settings-command-showPlayer = 重新顯示隱藏的玩家
settings-command-default = 把某項設定恢復預設

## skunk

skunk-help =
    兩顆骰子敢擲幾次就擲幾次，收手就能入袋。擲出一個1，這回合的分數就沒了；兩個1，總分歸零。
    - `/skunk` 開一桌玩五輪
    - `opponent:` 找朋友單挑
    - `computers:1` 馬上開始
    - `mode:race` 搶100分
    - `mode:party` 最多50人
skunk-title-classic = Skunk
skunk-title-race = Skunk 搶100
skunk-title-party = Skunk 派對
skunk-round = { $title } · 第{ $round }/{ $rounds }輪
skunk-raceRound = { $title } · 第{ $round }輪
skunk-rules =
    兩顆骰子敢擲幾次就擲幾次，收手就能把分數入袋。
    一個1是 Skunk，這回合槓龜。兩個1是蛇眼，總分歸零。
skunk-modes-classic-label = 經典
skunk-modes-classic-rule = **經典：** 每人五回合，最高分或先到100分就贏。
skunk-modes-race-label = 競速
skunk-modes-race-rule = **競速：** 不限輪數，先到100分就贏。
skunk-modes-party-label = 派對
skunk-modes-party-rule = **派對：** 共用骰子玩五輪，最高分獲勝。
skunk-suggestParty = 💡 **派對**模式快很多。
skunk-levels-easy = 🤖 電腦難度：簡單
skunk-levels-normal = 🤖 電腦難度：普通
skunk-levels-expert = 🤖 電腦難度：高手
skunk-roll = 擲骰
skunk-hold = 收手
skunk-more = …還有{ $players }人，見「詳情」
skunk-players = { $players }人
skunk-news-rolling =
    { $players ->
        [1] **{ $name }**暫得**{ $points }**分
       *[other] { $players }人暫得**{ $points }**分
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }**入袋**{ $points }**分
       *[other] { $players }人入袋**{ $points }**分
    }
skunk-news-clock =
    { $players ->
        [1] **{ $name }**逾時，入袋**{ $points }**分
       *[other] { $players }人逾時，入袋**{ $points }**分
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk！**{ $name }**沒得分
               *[other] Skunk！**{ $name }**賠**{ $points }**分
            }
       *[other]
            { $points ->
                [0] Skunk！{ $players }人中招
               *[other] Skunk！{ $players }人賠**{ $points }**分
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] **{ $name }**擲出蛇眼
               *[other] 蛇眼！**{ $name }**賠**{ $points }**分
            }
       *[other]
            { $points ->
                [0] { $players }人碰上蛇眼
               *[other] 蛇眼！{ $players }人賠**{ $points }**分
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }**有**{ $points }**分沒入袋
       *[other] { $players }人有**{ $points }**分沒入袋
    }
skunk-news-heldByClock =
    { $players ->
        [1] **{ $name }**逾時，自動收手
       *[other] { $players }人逾時，自動收手
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ 最佳回合：**{ $name }** { $points }分
       *[other] ⭐ 最佳回合：{ $points }分，共{ $players }人
    }
skunk-seatsDrawn = 開始時抽籤決定誰先擲。
skunk-opening = 放膽**擲骰**，見好就**收手**，把分數入袋。
skunk-advice-first =
    { $players ->
        [1] 換**{ $name }**擲。
       *[other] 換{ $players }人擲。
    }
skunk-advice-choose = **收手**入袋{ $points }分。**擲骰**沒出現1就繼續加分。
skunk-advice-own = **收手**把分數入袋。**擲骰**沒出現1就繼續加分。
skunk-key-rounds = `+` 暫得 · `x` Skunk · `XX` 蛇眼 · `()` 賠掉
skunk-key-race = `=` 入袋 · `+` 暫得 · `x` Skunk · `XX` 蛇眼
skunk-legend-safe = 安全：加上點數
skunk-legend-skunk = 一個1：這回合槓龜
skunk-legend-snakeEyes = 兩個1：總分歸零
skunk-felt-rolling = 暫得
skunk-felt-held = 入袋
skunk-felt-skunk = Skunk！
skunk-felt-snakeEyes = 蛇眼！
skunk-felt-cutShort = 未入袋
skunk-felt-winner = { $score }分
skunk-total = 總分
skunk-alt-dice = 骰子的點數是{ $roll }。
skunk-alt-card = 計分卡。{ $scores }。
skunk-sharedDice = 共用骰子：大家同時選
skunk-odds = Skunk { PERCENT($skunk) }，蛇眼 { PERCENT($snakeEyes) }
skunk-playoff-title = { $title } · 延長賽
skunk-playoff-tied = { $score }分平手！擲骰分勝負。
skunk-playoff-tiedAgain = 又平手！再一回合。
skunk-playoff-rule = 各擲各的：回合分數高的贏
skunk-verdict-target = 以{ $score }分率先達標。
skunk-verdict-highest = 五輪後的最高分：{ $score }。
skunk-verdict-bestWhoStayed = 留下的人當中最高，拿下{ $score }分。
skunk-verdict-tie = 同為{ $score }分，平手時先擲的人輸。
skunk-verdict-shared = 五輪後同為{ $score }分。
skunk-verdict-playoff = { $score }分平手後，在延長賽勝出。
skunk-verdict-forfeit = 其他人都離桌了。
skunk-verdict-abandoned = 這桌沒有人了。
skunk-luck = 💨 擲了{ $rolls }次，出現{ $skunks }次 Skunk（含蛇眼）。公正骰子的期望值：{ NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }次。
skunk-details-score = { $name }：{ $score }分
skunk-details-place = 第{ $place }名，共{ $players }人
skunk-details-left = 已離開
skunk-details-won = 獲勝
skunk-details-hasDice = 待擲
skunk-details-round = 第{ $round }輪：
skunk-details-playoffRound = 延長賽第{ $round }輪：
skunk-details-turn-rolling = 暫得{ $points }分
skunk-details-turn-held = 入袋{ $points }分
skunk-details-turn-clock = 逾時收手，入袋{ $points }分
skunk-details-turn-skunk = Skunk，賠掉{ $lost }分
skunk-details-turn-snakeEyes = 蛇眼，賠掉{ $lost }分
skunk-details-turn-cutShort = 未完成，{ $points }分沒入袋
skunk-details-earlier = 更早的{ $turns }個回合沒有列出。
skunk-details-latest = 最近的點數。
skunk-details-roundsKey = 括號裡是最近幾回合入袋的分數。
skunk-timeout-held = 我幫你收手，入袋{ $points }分。
skunk-timeout-rolled = 回合一開始一定要擲，我幫你擲出{ $roll }，在{ $points }分收手。
skunk-timeout-bust = 回合一開始一定要擲，我幫你擲出{ $roll }，有1所以沒得分。
skunk-timeout-wiped = 回合一開始一定要擲，我幫你擲出了蛇眼，你的{ $points }分歸零了。
skunk-timeout-nothing = 你這回合沒得分。
skunk-notDue-held = 你已經收手，入袋{ $points }分。
skunk-notDue-clock = 時間到，已自動幫你收手，入袋{ $points }分。
skunk-notDue-bust = 你擲出1，回合結束了。
skunk-notDue-nextRound = 下一輪開始就能繼續玩。
skunk-notDue-othersFinish = 其他人還在擲。
skunk-notDue-notInPlayoff = 只有並列第一的人能打延長賽。
skunk-review-title = Skunk · 回顧
skunk-review-chance = 你的勝率
skunk-review-rounds = 輪次
skunk-review-alt = 每次擲骰後你的勝率圖表，數字請見內文。
skunk-review-start = 開始時：{ PERCENT($chance, digits: 1) }
skunk-review-afterRound = 第{ $round }輪後：{ PERCENT($chance, digits: 1) }
skunk-review-end = 結束時：{ PERCENT($chance, digits: 1) }
skunk-review-range = 過程中最高是第{ $highRound }輪的{ PERCENT($high, digits: 1) }，最低是第{ $lowRound }輪的{ PERCENT($low, digits: 1) }。
skunk-review-costliest = 最吃虧的選擇
skunk-review-choice-roll = 第{ $round }輪，比數{ $score }–{ $rival }，你在暫得{ $atRisk }分時選擇**擲骰**。
skunk-review-choice-hold = 第{ $round }輪，比數{ $score }–{ $rival }，你在暫得{ $atRisk }分時選擇**收手**。
skunk-review-choice-clock = 第{ $round }輪，比數{ $score }–{ $rival }，你在暫得{ $atRisk }分時**逾時收手**。
skunk-review-instead = 當時擲骰的勝率是{ PERCENT($roll, digits: 1) }，收手是{ PERCENT($hold, digits: 1) }。
skunk-review-tally = 達到最佳的選擇：{ $choices }次中有{ $good }次。
skunk-review-flawless = ✨ 你每次擲骰和收手都是最佳選擇，剩下的就看骰子了。
skunk-review-noChoice = 你沒有在擲骰和收手之間做過選擇。
skunk-review-method = 勝率是雙方都採最佳策略時的精確值。
skunk-hint-roll = 🎲 高手會**擲骰**。
skunk-hint-hold = ✋ 高手會**收手**。
skunk-hint-chances = 雙方都採最佳策略時，你擲骰的勝率是{ PERCENT($roll, digits: 1) }，收手是{ PERCENT($hold, digits: 1) }。
skunk-hint-firstRoll = 回合一開始一定要擲。雙方都採最佳策略時，你現在的勝率是{ PERCENT($roll, digits: 1) }。
skunk-command-description = 用兩顆骰子拚手氣
skunk-command-opponent = 找朋友單挑
skunk-command-mode = classic（五輪）、race（搶100分）或 party（共用骰子，最多50人）
skunk-command-computers = 電腦對手的數量，選好馬上開始

## stats

stats-title = 這個伺服器的戰績
stats-titleElsewhere = 伺服器外的戰績
stats-none = 還沒有玩完的遊戲。
stats-bot = 機器人沒有戰績。
stats-onlyOwn = 在伺服器外只能看自己的戰績。
stats-record = { $wins }勝{ $losses }敗
stats-people = 對真人：{ $record }
stats-computers = 對電腦：{ $record }
stats-streak = 目前{ $now }連勝，最多{ $best }連勝
stats-leagues = 👑 { $titles }座聯賽冠軍：{ $months }
stats-handicaps = 🎯 { $titles }座讓分冠軍：{ $months }
stats-tournaments = 🏆 { $titles }座錦標賽冠軍：{ $games }
stats-dailyStreak = 🔥 每日球道連續{ $days }天
stats-command-description = 查看玩家在這個伺服器的戰績
stats-command-player = 要看誰的戰績（預設是你自己）

## tournament

tournament-titles-bowling = 保齡球錦標賽
tournament-titles-rps = 猜拳錦標賽
tournament-titles-skunk = Skunk 錦標賽
tournament-formats-bowling = 每人有{ $minutes }分鐘在同一條球道打一局，前{ $finalists }名進入即時決賽。
tournament-formats-rps = 猜拳淘汰賽：搶{ $wins }勝，決賽搶{ $finalWins }勝。
tournament-formats-skunk = 所有人一起玩一場 Skunk 派對，並列第一就打延長賽。
tournament-field = { $players }人
tournament-buttons-bowl = 開打
tournament-buttons-manage = 管理
tournament-buttons-callOff = 取消比賽
tournament-buttons-again = 再辦一次
tournament-buttons-setStart = 設定開始時間
tournament-buttons-stopRepeating = 停止重複
tournament-buttons-claim = 領取冠軍
tournament-rounds-qualifier = 資格賽
tournament-rounds-of = { $players }強賽
tournament-rounds-quarter = 八強賽
tournament-rounds-semi = 四強賽
tournament-rounds-final = 決賽
tournament-rounds-forPlaces = 決賽門票加賽
tournament-rounds-forTitle = 冠軍加賽
tournament-card-empty = 還沒有人，快按「加入」！
tournament-card-startedBy = { $name }按下「開始」就開賽。
tournament-card-startsAt = ⏰ { $date }開賽（{ $time }）
tournament-card-weekly = 🔁 每週這個時間
tournament-card-weeklyMixed = 🔁 每週舉辦，遊戲輪流換
tournament-card-organiser = -# 主辦人：{ $name }
tournament-card-bowling = 🎳 正在打：{ $names }
tournament-card-yetToBowl = ⏳ 還沒打：{ $names }
tournament-card-stillIn = 還剩{ $players }人
tournament-card-underWay = 🎲 進行中，共{ $players }人。
tournament-card-more = 還有{ $others }人
tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }**以{ $score }擊敗{ $loser }
tournament-bracket-walkover = **{ $winner }**對{ $loser }不戰而勝
tournament-bracket-lead = 比賽中斷時**{ $winner }**領先{ $loser }
tournament-bracket-seed = **{ $winner }**靠籤序淘汰{ $loser }
tournament-bracket-bye = { $name }輪空
tournament-bracket-free = 輪空
tournament-bracket-playing = 比賽中
tournament-bracket-alt = 賽程表。文字版請見「詳情」。
tournament-details-podium = 頒獎台
tournament-details-entrants = 參賽者
tournament-details-bowling = 正在打
tournament-details-yetToBowl = 還沒打
tournament-news-started = 🏆 **{ $title }**開賽了！
tournament-news-firstStep-bowling = 按「開打」進行資格賽。
tournament-news-firstStep-rps = 輪到你比賽時，我會標記你。
tournament-news-firstStep-skunk = 骰子就在下面。
tournament-news-lastCall = ⏰ 大家都在等你。再不打，資格賽會在{ $time }截止。
tournament-news-forPlaces = 🎳 晉級門檻出現同分！加賽決定誰進決賽。
tournament-news-final = 🎳 資格賽結束，決賽登場！
tournament-news-forTitle = 🎳 決賽平手！加賽決定冠軍。
tournament-news-through = 晉級：{ $names }
tournament-news-missed = 這次可惜了，謝謝參賽：{ $mentions }
tournament-news-lead = { $mention } 你們那場沒有人比完。你當時領先，所以由你晉級。
tournament-news-seed = { $mention } 你們那場沒有人比完。比數平手而你的籤序在前，所以由你晉級。
tournament-news-claim = { $mention } 其他人都離開了！只要領取，冠軍就是你的。{ $time }截止。
tournament-news-champion = 🎉 { $mention } 拿下冠軍！
tournament-news-peteredOut = 連續{ $weeks }週沒人參加，每週遊戲之夜已停辦。
tournament-calledOff-cancelled = 已由主辦人或管理員取消。
tournament-calledOff-tooFew = 已取消：報名不到兩人。
tournament-calledOff-neverStarted = 已取消：一天內都沒有人按開始。
tournament-calledOff-nobodyPlayed = 已取消，冠軍從缺：剩下的選手都沒出過手。
tournament-calledOff-unreachable = 已取消：我沒辦法再在這個頻道發訊息。
tournament-calledOff-stopped = 已取消：決勝的那場被中止了。
tournament-prompts-quit = 要離開錦標賽嗎？你正在進行的對戰會算棄權，而且不能再回來。
tournament-prompts-stop = 要取消整場錦標賽嗎？進行中的對戰會中止，冠軍從缺。
tournament-prompts-manage = 想變更什麼？被你移除的選手不能再回來。
tournament-prompts-start = 請選擇日期和時間。已報名的人不受影響。
tournament-prompts-thisWeekOnly = 之後每週維持原本的時間。
tournament-prompts-stopsWeekly = 每週遊戲之夜也會跟著結束。
tournament-prompts-lastWeek = 這場錦標賽照常舉行，這是最後一場。
tournament-prompts-removed = 已將{ $name }從錦標賽移除。
tournament-prompts-claimed = 冠軍已領取。
tournament-refusal-needsServer = 錦標賽需要伺服器頻道，因為我得自己貼出面板。
tournament-refusal-oneAtATime = 這個頻道已經有錦標賽了，一次只能辦一場。
tournament-refusal-weeklyForModerators = 設定每週遊戲之夜需要「管理訊息」權限。只辦一場的話，請拿掉 `repeat`。
tournament-refusal-weeklyNeedsStart = 每週遊戲之夜要指定星期幾和時間，例如 `starts:Fri 8pm`。
tournament-refusal-mixedNeedsWeekly = `game:mixed` 每週換一種遊戲，所以需要 `repeat:weekly`。
tournament-refusal-tooMany = 你在這個伺服器已主辦{ $most }場錦標賽，達到上限。請從「管理」取消一場，或等它結束。
tournament-refusal-referee = 你從這場錦標賽移除過玩家，所以不能參賽。
tournament-refusal-longName = `name` 太長了，最多{ $most }個字元。
tournament-refusal-full = 這場錦標賽額滿了，最多{ $most }人。
tournament-refusal-closed = 這場錦標賽已經開始，不再接受報名。
tournament-refusal-over = 這場錦標賽結束了。
tournament-refusal-removed = 你已被移出這場錦標賽。
tournament-refusal-out = 你在這場錦標賽已經出局了。
tournament-refusal-notIn = 你在這場錦標賽已經沒有比賽，不需要離開。
tournament-refusal-notEntered = { $name }沒有參加這場錦標賽。
tournament-refusal-notOrganiser = 這要由主辦人或有「管理訊息」權限的人決定。
tournament-refusal-tooFew = 至少要兩位玩家。自己也想玩就按「加入」。
tournament-refusal-qualifierOver = 資格賽結束了。
tournament-refusal-bowled = 你的資格賽打完了，有沒有進決賽我會告訴你。
tournament-doubts-unreadable = 我看不出是幾點。試試 `20:00`、`Fri 8pm` 或 `in 30 min`。
tournament-doubts-past = 那個時間已經過了。
tournament-doubts-tooFar = 太久以後了：錦標賽要在{ $days }天內開始。
tournament-doubts-which = 要什麼時候開始？按一個時間，或重新輸入指令。
tournament-readIn = -# 時間以伺服器的時區（{ $zone }）為準，可用 `/settings` 變更。
tournament-command-description = 舉辦錦標賽，從眾人中比出一位冠軍
tournament-command-game = 要玩什麼（預設為 bowling）。每週舉辦時，mixed 會輪流換遊戲
tournament-command-name = 比賽名稱，例如「週五盃」
tournament-command-starts = 開始時間：20:00、Fri 8pm、in 30 min（預設是你按「開始」時）
tournament-command-repeat = 每週這個時間舉辦（管理員專用）
