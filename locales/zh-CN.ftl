### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = 保龄球
kinds-daily = 每日球道
kinds-rps = 石头剪刀布
kinds-skunk = Skunk

## names

names-computer = 电脑
names-computerTag = CPU
names-anyone = 任何人
names-deleted = 已删除的玩家
names-others = 另外{ $others }人
names-hidden = 隐藏的玩家

## buttons

buttons-join = 加入
buttons-leave = 退出
buttons-start = 开始
buttons-addComputer = 添加电脑
buttons-removeComputer = 移除电脑
buttons-decline = 拒绝
buttons-accept = 应战
buttons-rematch = 再来一局
buttons-hint = 提示
buttons-bottom = 置底
buttons-bringBack = 找回面板
buttons-giveUp = 放弃
buttons-friends = 和朋友玩
buttons-computer = 人机对战
buttons-challenge = 或者挑战朋友…
buttons-previous = 上一页
buttons-next = 下一页
buttons-cancel = 返回
buttons-details = 详情
buttons-review = 复盘
buttons-apart = 现在打
buttons-together = 一起打
buttons-kick = 移出…

## lobby

lobby-seated = 玩家：{ $seated }/{ $most }
lobby-host = { $name }（房主）
lobby-alone = 没人？点“开始”和电脑玩。
lobby-rematchCall = { $mentions } 再来一局？点“加入”。

## board

challenge-call = { $mention }，{ $name }向你发起挑战！
challenge-apart = **现在打**：马上在自己的球道开打，两人都打完后比分数。
challenge-together = **一起打**：两人都在{ $minutes }分钟内点击，就同场实时对战。
challenge-ready = ✋ { $name }在{ $time }前都可以一起打。
board-challenge = { $mention }，{ $name }向你挑战！出手即应战。
board-openChallenge = { $name }摆下擂台，谁先出手谁上！
board-waitingFor = ⏳ 等待{ $names }
board-late = ⏰ 已超时：{ $names }
board-deadline = -# { $time }截止
board-closes = -# { $time }过期
board-moved = -# 游戏已下移，用 `/game board` 查找。
board-gone = 🚪 出局:{ $names }
board-summons = { $mentions } 该上场了！
board-cardMoved = -# 卡片已移到下方。
board-thinking = -# 稍等…

## final

final-winners =
    { $winners ->
        [1] 🏆 { $names }获胜！
       *[other] 🏆 { $names }并列第一！
    }
final-finished = 🏁 { $name }打完了！
final-noWinner = 🏁 无人获胜
final-left = 中途退出：{ $names }
final-timedOut = 超时：{ $names }
final-personalBest = ⭐ 个人最佳：{ $bests }
final-bests-score = { $name } { $score }分
final-bests-milestone = { $name } { $score }分，首次上200
final-bests-streak = { $name } { $wins }连胜
final-series = { $games }局总比分：{ $scores }
final-stoppedBy = { $name }中止了游戏。
final-countsFor = 仍计入{ $names }的战绩。
final-countsAs = 按**{ $score }**分计入。
final-countsForNobody = 不计入战绩。
final-uncontested = 不计排名：双方都得出过手。
final-tooOften = 不计排名：对相同对手每天只计三胜。

## endings

endings-abandoned = 最后一人也走了，游戏结束。
endings-stopped = 游戏已中止。
endings-expired = 等得太久，已过期。
endings-declined = 挑战被拒绝了。
endings-cancelled = 开始前已取消。
endings-replaced = 已被新游戏取代。
endings-hidden = 在这里 Discord 只让你一人看到我的消息，别人没法玩。请管理员把我加入服务器或允许“使用外部 APP”，也可以在私信里玩。
endings-undelivered = 我连续十分钟无法显示面板，游戏已取消。
endings-erased = 玩家删除了自己的数据，游戏已关闭。

## prompts

prompts-reallyLeave = 退出这局游戏？
prompts-alreadyPlaying = 你在这里已经有一局同类游戏了。
prompts-left = 你已退出游戏。
prompts-alreadyOut = 你已经不在那局游戏里了。
prompts-joinedRematch = 已加入，新的一局在下面。
prompts-costs-loss = 退出算输。
prompts-costs-try = 这条球道没有第二次机会。
prompts-costs-place = 你会失去锦标赛资格。
prompts-finished = 你已打完，成绩有效，不用等其他人。
prompts-cancelled = 没有任何改动。

## refusal

refusal-spectator = 你不在这局游戏里。想自己开一局，请看 `/help`。
refusal-notYourTurn = 还没轮到你。
refusal-alreadyChosen = 你已选了{ $choice }，不能改了。正在等其他人。
refusal-illegalMove = 现在不能这样操作。
refusal-withdrawn = 你已出局。
refusal-over = 这局游戏已结束。
refusal-started = 那局游戏已经开始了。
refusal-gone = 这局游戏已不再保存。想开新的一局，请看 `/help`。
refusal-unknownButton = 这个按钮不属于这里的游戏。
refusal-unknownCommand = 这个命令已经没有了。现有命令见 `/help`。
refusal-noHint = 只有一位真人的游戏才能用提示。
refusal-full = 这桌满了，最多{ $most }人。
refusal-tooManyForMode = 该模式最多{ $most }人。
refusal-joinFirst = 请先点“加入”。
refusal-hostFirst = 目前由房主决定。{ $time }在座的人就都能操作。
refusal-hostOnly = 只有房主能改模式。
refusal-ownChallenge = 这是你自己发起的挑战。要取消请点“退出”。
refusal-yourself = 不能挑战自己。选个朋友，或者选我来人机对战。
refusal-otherBot = 其他机器人不会按按钮。选个朋友，或者选我来人机对战。
refusal-rematchForPlayers = 只有本局玩家才能要求再来一局。
refusal-mayNotEnd = 结束别人正在玩的游戏需要“管理消息”权限。用 `/game leave` 可以自己退出。
refusal-stake = 你还在参赛，不能移出玩家、中止对局或取消比赛。你可以退赛，或找一位没参赛的管理员。
refusal-justMoved = 这张卡片刚移动过，{ $time }可以再移。
refusal-channelLimit = 本频道已有{ $most }局游戏在进行，达到上限。请先打完一局，或换个频道。
refusal-playerLimit = 你已在{ $most }局游戏中，达到上限。请先打完或退出一局。
refusal-startLimit = 新开的游戏太多啦，{ $time }可以再开。
refusal-removed = 你已被移出这一桌。
refusal-mayNotRemove = 只有房主或有“管理消息”权限的人能移出玩家。
refusal-reviewForPlayers = 只有本局玩家能看复盘。
refusal-reviewLater = 其他人还能打这条球道，关闭后才能复盘。

## trouble

trouble-busy = 我的数据库被其他程序锁住了，刚才的操作没生效。游戏没丢，请稍后再试。
trouble-full = 我的磁盘满了，刚才的操作没生效。游戏没丢，请告诉我的运营者后再试。
trouble-readOnly = 我的数据库是只读的，刚才的操作没生效。游戏没丢，请告诉我的运营者后再试。
trouble-broken = 我无法写入磁盘，可能是满了，刚才的操作没生效。请告诉我的运营者后再试。
trouble-damaged = 我的数据库损坏了，刚才的操作没生效。请让我的运营者恢复备份。
trouble-unexpected = 我这边出了点问题，刚才的操作没生效。请再试一次。
trouble-notShown = 没能在这里显示：可能是子区已锁定，或被过滤器拦截了。游戏都已保存。
trouble-messageGone = 那条消息已被删除。如果是游戏，可以用 `/game board` 找回。

## news

news-late = { $mentions } 时间到了。{ $story }
news-forfeited = { $mentions } 时间到了，你已出局。
news-boardGone = 用 `/game board` 可以找回面板。
news-safeMove = 我替你操作了。
news-oneMoreMiss = 下次再超时就出局了。
news-notAwaited = 在你再次点击前，由我替你操作。
news-ready = { $mentions } { $name }准备好了！几分钟内点“一起打”，或随时点“现在打”。
news-accepted = { $mentions } { $name }接受了你的挑战！
news-awaited = { $mentions } 轮到你了！{ $time }截止。
news-over = { $mentions } 你的游戏结束了。

## options

options-invalid = 这个 `{ $option }` 用不了。可选值：{ $allowed }
options-range = { $least }到{ $most }
options-clash = `{ $first }` 和 `{ $second }` 有冲突，请去掉一个。
options-tooManyComputers = 该模式最多{ $most }个电脑，`mode:party` 可以更多。
options-rollsOrSkill = 填 `rolls` 来算分，比如 `X 7/ 9- X`；或填 `skill` 来模拟一局。
options-level = 电脑难度（默认 normal）

## manage

manage-none = 你在本频道没有进行中的游戏。
manage-noneToEnd = 这里没有你能结束的游戏。结束别人的游戏需要“管理消息”权限。
manage-noMatch = 你在本频道的游戏都不匹配，请从建议中选一个。
manage-nothingLive = 本频道没有可结束的游戏。锦标赛要在其卡片的“管理”里取消。
manage-noMatchToEnd = 本频道没有匹配的游戏，请从建议中选一个。
manage-several = 这里有多局游戏，请用 `game` 选项选一局：
manage-ended = 游戏已结束。
manage-command-description = 查找、退出或结束本频道的游戏
manage-command-board = 把你的游戏面板重新发到底部
manage-command-leave = 退出你的游戏
manage-command-end = 中止游戏（自己的单人局；有“管理消息”权限则不限）
manage-command-game = 有多局时，选哪一局

## levels

levels-easy = 简单
levels-normal = 普通
levels-expert = 高手

## stepUp

stepUp-normal = 下一级：普通
stepUp-expert = 挑战高手

## bowling

bowling-title = 保龄球
bowling-turn = 第{ $frame }格，第{ $ball }球
bowling-lobby =
    共十格，点一下投一球，大家同时打。
    所有人共用一条球道，可以参考别人的失误。
bowling-help =
    共十格，点一下投一球。强力球最易全中，弧线球容错高。看不见的道油会带偏这两种球，而且越打越干。
    - `/bowl` 马上开打
    - `opponent` 挑战朋友
    - `mode:group` 开个房间
    - `mode:daily` 每天一次机会
bowling-dailyRules = 本服务器的今日球道，仅一次机会。
bowling-styles-power = 强力
bowling-styles-straight = 直线
bowling-styles-hook = 弧线
bowling-opening-alone = **{ $name }**，点下面的⚡或🪝投球。两侧按钮可左右瞄准。
bowling-opening-company = 大家点下面的⚡或🪝投球。两侧按钮用来瞄准。
bowling-balls-power = { $ball }：瞄得准最易全中
bowling-balls-straight = { $ball }：不受油影响，补中用
bowling-balls-hook = { $ball }：会拐弯，容错高
bowling-aims-left = { $style } 左{ $steps }
bowling-aims-centre = { $style } 居中
bowling-aims-right = { $style } 右{ $steps }
bowling-patterns-house-name = 常规油
bowling-patterns-house-note = 温和，干得慢。
bowling-patterns-long-name = 长油
bowling-patterns-long-note = 被强力球打干前，球会右滑。
bowling-patterns-short-name = 短油
bowling-patterns-short-note = 干得快，球很快就偏左。
bowling-patterns-patchy-name = 不均匀油
bowling-patterns-patchy-note = 每格都有点变化。
bowling-practice = 练习，不计排名
bowling-computerSkill = 电脑水平 { $skill }
bowling-hints-oil = 看不见的油会带偏球。
bowling-hints-drift = 强力球会一球比一球偏左。
bowling-hints-left = 比上一格再往左瞄。
bowling-hints-right = 比上一格再往右瞄。
bowling-hints-again = 刚才瞄瓶袋瞄得很准。
bowling-hints-pin = { $button }直取{ $pin }号瓶。
bowling-hints-corner = 打{ $pin }号瓶会外偏，试试{ $button }。
bowling-tips-mixed = 满瓶时，上排是强力球。
bowling-atPocket-on = 正中瓶袋。
bowling-atPocket-left = 瓶袋左侧{ $cm }厘米。
bowling-atPocket-right = 瓶袋右侧{ $cm }厘米。
bowling-atPin-on = 正中{ $pin }号瓶。
bowling-atPin-left = { $pin }号瓶左侧{ $cm }厘米。
bowling-atPin-right = { $pin }号瓶右侧{ $cm }厘米。
bowling-stand = 剩{ $pins }号瓶。
bowling-missed = 漏了{ $pins }号瓶。
bowling-facing =
    { $howMany ->
        [1] 剩{ $pins }号
       *[other] 剩{ $pins }
    }
bowling-allStand = 十瓶都没倒。
bowling-pins = { $pins }瓶
bowling-crowd-strikes = { $strikes }个全中
bowling-crowd-spares = { $spares }个补中
bowling-crowd-nothing = 大家都有残瓶。
bowling-offset-left = 左{ $cm }cm
bowling-offset-none = 0cm
bowling-offset-right = 右{ $cm }cm
bowling-firstBalls-heading = 最近的第一球：
bowling-splitKey = s = 分瓶
bowling-withdrawn = 弃权
bowling-calls-strike = 全中！
bowling-calls-double = 两连中！
bowling-calls-turkey = 火鸡！
bowling-calls-run = { $strikes }连中！
bowling-calls-perfect = 满分300！
bowling-calls-spare = 补中！
bowling-calls-split = 分瓶！
bowling-calls-splitMade = 分瓶补中！
bowling-calls-gutter = 洗沟！
bowling-leaves-bedposts = 门柱分瓶！
bowling-leaves-bigFour = 大四分瓶！
bowling-leaves-greekChurch = 希腊教堂！
bowling-leaves-babySplit = 小分瓶！
bowling-leaves-sourApple = 酸苹果！
bowling-leaves-bucket = 菱形残瓶！
bowling-leaves-washout = 头瓶分瓶！
bowling-oil-revealed = 道油对弧线球的影响：开局{ $first }，最后{ $last }。
bowling-oil-secret = 油况保密。
bowling-rollOff-title = 加赛
bowling-rollOff-ball = 第{ $ball }球
bowling-rollOff-rules = 每人一球，争{ $places }个名额。打平再投。
bowling-rollOff-standing = { $bowlers }人争{ $places }个名额。
bowling-rollOff-through = 晋级
bowling-rollOff-out = 淘汰
bowling-timeout-strike = 我用中间的按钮替你投了，全中。
bowling-timeout-spare = 我用中间的按钮替你投了，补中。
bowling-timeout-felled = 我用中间的按钮替你投了，{ $standing }瓶打倒{ $pins }瓶。
bowling-timeout-waiting = 我替你选了中间的按钮。
bowling-notDue-sitsOut = 你全中了，这一格已打完，下一格再投。
bowling-notDue-finished = 你已打完十格，其他人还在收尾。
bowling-notDue-through = 你已晋级，打平的人正在再投。
bowling-notDue-out = 你在加赛中被淘汰了，打平的人正在再投。
bowling-details-history = 每一球及其与目标的偏差：
bowling-details-aiming = 中间的按钮瞄准瓶袋（1号瓶稍右），或最前面的残瓶。每档{ $rackCm }厘米，打残瓶时每档{ $leaveCm }厘米。
bowling-details-drying = 球道越干，球越偏左。
bowling-details-marks = 图中绿条是瓶袋，圆点是最近几次的第一球。
bowling-details-nothing = 没有投过球。
bowling-review-title = 复盘
bowling-lessons-power = 先用最易全中的{ $power }球，球道变干就往右调，调到头再换{ $hook }球。
bowling-lessons-drift = 每个{ $power }球都会让球道变干，下一球约左偏{ $cm }厘米，要提前往右调。
bowling-lessons-hook = { $power }的按钮都对不上瓶袋时，换容错更高的{ $hook }。
bowling-lessons-aim = 道油对每球的影响和上一球差不多，所以要朝上次偏差的反方向瞄。
bowling-lessons-spare = 补瓶时用中间的{ $straight }球，不受道油影响。
bowling-lessons-corner = 球道向边沟倾斜，所以打7号或10号瓶时，{ $straight }要往中间调一档。
bowling-review-atRack = 第{ $frame }格：{ $better }的全中率是{ PERCENT($chance) }，你选的{ $chosen }是{ PERCENT($chosenChance) }。
bowling-review-atPins = 第{ $frame }格，剩{ $pins }号瓶：{ $better }的成功率是{ PERCENT($chance) }，你选的{ $chosen }是{ PERCENT($chosenChance) }。
bowling-review-noLesson = 没什么要改的：没有明显更好的按钮。
bowling-review-goodLuck = 运气让你多得了约**{ $points }**分。
bowling-review-badLuck = 运气让你少得了约**{ $points }**分。
bowling-review-labels-oil = 道油影响
bowling-review-labels-left = 左
bowling-review-labels-target = 目标
bowling-review-labels-right = 右
bowling-review-labels-example = 举例的球
bowling-review-alt = 图表：整局道油的影响，以及每一球到达的位置。
bowling-verdicts-alone = 十格打完，得{ $score }分。
bowling-verdicts-won = 十格打完，以{ $score }比{ $second }获胜。
bowling-verdicts-tied = 十格打完同为{ $score }分，并列第一。
bowling-verdicts-rollOff = 加赛结束，{ $through }人晋级。
bowling-verdicts-nobodyLeft = 没有人留下打完。
bowling-alt-lane = 球瓶和记分表。
bowling-alt-opening = 摆好的十个球瓶。
bowling-alt-bowler = { $name }：{ $score }。
bowling-alt-facing = { $name }：{ $score }，剩{ $pins }号瓶。
bowling-costOfLeaving = 没打的每格按{ $pins }瓶算，以{ $score }分计入你的平均分。
bowling-stats-average = { $games }局平均 **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }**
bowling-stats-scope = 含每日球道和锦标赛
bowling-stats-high = 单局最高 **{ $score }**
bowling-stats-strikes = 全中率 { PERCENT($share) }
bowling-stats-spares = 补中率 { PERCENT($share) }
bowling-stats-latest = 最近：{ $scores }
bowling-stats-recent = 最近{ $games }局（所有类型）
bowling-stats-chartAverage = 平均 { $average }
bowling-stats-oldest = 最早
bowling-stats-newest = 最新
bowling-stats-abandoned = 中途放弃{ $games }局
bowling-command-description = 自己或和朋友打一局十格保龄球
bowling-command-opponent = 挑战朋友
bowling-command-mode = solo（单人）、group（最多8人的房间）、computer（人机）或 daily（每天一次）
bowling-command-skill = 加一个电脑，水平从0（每球落空）到1（每球全中）
bowling-command-pattern = 选一种油型练习，不计排名：house、long、short 或 patchy

## daily

daily-needsServer = 每日球道是服务器内的比赛，这里不能玩。
daily-closed = 当天的球道已关闭，下一条{ $time }开放。
daily-alreadyPlayed = 今天的机会已用完，下一条球道{ $time }开放。
daily-result = 🎳 { $name }在每日球道打出**{ $score }**分。
daily-standing = 暂列第{ $place }/{ $field }名 · 连续{ $days }天
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = 分享
daily-alreadyShared = 这个成绩已经分享过了。
daily-nothingToShare = 你当天没有可分享的成绩。
daily-overAverage = 📈 比平均分{ $average }高{ $pins }
daily-underAverage = 📉 比平均分{ $average }低{ $pins }
daily-onAverage = 正好是平均分{ $average }
daily-nextToCatch = 联赛追赶目标：{ $name } (+{ $pins })
daily-leadsLeague = 👑 你领跑本月联赛。
daily-splitMade = ✨ 补中了{ $pins }分瓶！
daily-crossedMidnight = -# 🌙 过了零点才打完，计入开局当天（{ $day }）。
daily-nothingToReview = 你当天没有打完的球局，无法复盘。
daily-bowl = 开打
daily-yesterday = 👑 昨天：{ $names } **{ $score }**分
daily-run = 📅 本服已连续开打{ $days }天
daily-nobodyYet = 还没有成绩，来打个头阵！
daily-nobody = 当天没有成绩。
daily-more = 还有{ $players }人
daily-closes = -# 每人一次，球道{ $time }关闭。
daily-lastGames = -# 已关闭。零点前开局的仍有效。
daily-finalTable = -# 最终排名
daily-moved = -# 每日卡片已移到{ $channel }。

## duel

duel-title = 🎳 保龄球对决
duel-call = { $mentions } 准备好了就点“现在打”。
duel-rules = 两人在同一条球道上各自私下打一整局。都打完才公布分数，没打完算输。
duel-solo = 按单人局计入。
duel-status-waiting = ⏳ { $name }还没打
duel-status-bowling = 🎳 { $name }正在打
duel-status-done = ✅ { $name }已打完
duel-status-unfinished = 🚪 { $name }没打完
duel-status-declined = 🚪 { $name }拒绝了
duel-status-absent = 🚪 { $name }没来打
duel-isApart = 这场挑战是各打各的，刚才的点击无效。点“现在打”开始你自己的一局。
duel-alreadyBowled = 你已经打过了。两人都打完后，卡片会显示结果。
duel-alreadyStarted = 你已经开打了。点“现在打”找回面板，点面板上的“退出”则认输。
duel-rematchIsOpen = 新的一局已经开好了。{ $where }
duel-rivalGone = 对手已删除自己的数据。用 `/bowl` 开新的一局。

## help

help-title = Skunk Alley
help-more =
    { "" }**更多**
    - `/tournament` 决出冠军
    - `/scorecard` 给真实球局算分
    - `/stats` 查看战绩
    - `/leaderboard` 服务器排行榜
    - `/game` 查找或结束游戏
    - `/settings` 服务器设置
    - `/privacy` 查看你的数据
help-command = 游戏玩法说明
help-rules = 规则
help-back = 返回

## handicap

handicap-given = 让分：{ $bowlers }
handicap-included = 分数已含让分
handicap-level = 让分相同：不加分
handicap-levelNewcomer = 不加分：满3局才有让分
handicap-lobby = 让分赛
handicap-option = 在挑战或多人局中给较弱的球手加分
handicap-needsPeople = `handicap` 用于平衡真人对局。请指定 `opponent`，或用 `mode:group`。每日球道也总会评出让分冠军。
handicap-name = 含让分
handicap-own = 让分 **+{ $pins }**
handicap-none = 打满{ $games }局才有让分。
handicap-method = 取最近{ $games }局中最好的四分之一，按其与{ $base }分差距的{ PERCENT($share) }计，最多{ $most }。降得快，升得慢。
handicap-leader = 🎯 含让分：{ $names } · **{ $total }**
handicap-scratchLeader = 🎳 实得分：{ $names } · **{ $total }**
handicap-standing = 含让分{ $total }：第{ $place }/{ $field }名

## rivalry

rivalry-leads = ⚔️ 交手：{ $name }以{ $score }领先
rivalry-level = ⚔️ 交手：{ $score }战平
rivalry-closest = ⚔️ 头号劲敌：{ $name } ({ $score })

## leaderboard

leaderboard-needsServer = 排行榜只在服务器里有。这里可以用 `/stats`。
leaderboard-allTime = 总榜
leaderboard-periods-today = 今天
leaderboard-periods-month = 本月
leaderboard-periods-last_month = 上月
leaderboard-empty = 还没有人上榜。
leaderboard-page = 第{ $page }/{ $pages }页
leaderboard-figures-average = { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }（{ $games }局）
leaderboard-figures-total = { $days }天{ $pins }分
leaderboard-figures-wins = { $games }局{ $wins }胜
leaderboard-figures-score = { $score }分
leaderboard-figures-league = { $games }局**{ $pins }**分，最高{ $best }
leaderboard-figures-titles = { $titles }次夺冠
leaderboard-figures-season = { $points }积分
leaderboard-rules-average = 按平均分排名，至少{ $games }局。
leaderboard-rules-total = 按总分排名，每天都算数。
leaderboard-rules-wins = 按对真人的胜场排名。
leaderboard-rules-score = 同一条球道，每人一次。
leaderboard-rules-league = 按各人最好的{ $games }次每日成绩排名，同分时单局高者在前。
leaderboard-rules-titles = 按月度联赛夺冠次数排名。
leaderboard-rules-handicapDay = 按每日球道成绩加让分排名。打满三局才有让分。
leaderboard-rules-handicapMonth = 按各人最好的{ $games }次每日成绩加让分排名。
leaderboard-rules-season = 参加至少{ $players }人的锦标赛得1分，前三名最多再得{ $first }、{ $second }、{ $third }分。每天只计最好的一次。
leaderboard-champions = 🏆 最近的冠军：{ $names }
leaderboard-tournaments = 锦标赛
leaderboard-own = 👉 { $name }：第{ $place }名，{ $figures }
leaderboard-needsGames = 👉 { $name }：再打{ $games }局即可上榜
leaderboard-unranked = 👉 { $name }：尚未上榜
leaderboard-command-description = 查看本服务器的排行榜
leaderboard-command-game = 选择游戏、月度联赛、联赛让分榜或锦标赛赛季
leaderboard-command-period = today（今天）、month（本月，默认）、last_month（上月）或 all（总榜）

## league

league-name = 联赛
league-champions =
    { $champions ->
        [1] 👑 **{ $names }夺冠！**
       *[other] 👑 **{ $names }并列冠军！**
    }
league-games = -# { $games }局 · 最高{ $best }
league-again = 新一轮联赛开始了，取你最好的{ $games }次每日成绩。

## privacy

privacy-title = 你的数据
privacy-stored =
    { "" }**我保存什么**
    你的 Discord ID 和名字，你的游戏及其所在的服务器和频道，你的成绩、冠军头衔、让分和交手记录，参加对决和锦标赛的记录，以及你与石头剪刀布高手的最近200回合。我无法读取你的消息。
privacy-kept =
    { "" }**保存多久**
    闲置的游戏{ $idleDays }天后结束，已结束游戏的操作记录{ $finishedDays }天后删除。其余内容会保留到你删除为止。
privacy-remains =
    { "" }**删除后还剩什么**
    我发过的消息会留在 Discord 上。为升级或恢复而做的备份{ $backupDays }天后删除。
privacy-contact =
    { "" }**咨询、更正和问题反馈**
    本机器人的运营者：{ $contact }
privacy-contactUnknown =
    { "" }**咨询、更正和问题反馈**
    请联系添加本机器人的人。
privacy-export = 导出我的数据
privacy-delete = 删除我的数据
privacy-confirm = 全部删除
privacy-exported = 这是我保存的关于你的数据。
privacy-gathering = 数据比较多，我正在整理，文件马上发到这里。
privacy-exportLimit = 每小时只能导出{ $most }次数据，请{ $time }再试。
privacy-deleteLimit = 没有删除任何内容：每小时只能删除{ $most }次数据，请{ $time }再试。
privacy-reallyDelete = 删除你在所有服务器的成绩、名字、进行中的游戏，以及高手记住的内容？此操作无法撤销。
privacy-deleted = 你的数据已删除。
privacy-command = 查看、导出或删除关于你的数据
privacy-traces = 如果新备份失败，上一份完好的备份会保留更久。为防止靠删除数据重打，我会以你 ID 的带密钥哈希值保留少量信息，不含名字。
privacy-ownBackups = 运营者自己的备份仍会保留。
privacy-dailyBackups = 已删除的数据在我的每日备份中最多保留{ $days }天，运营者自己的备份也仍会保留。

## rps

rps-help =
    双方暗中出拳，先赢两回合者胜。
    - `/rps` 和电脑玩
    - `opponent` 挑战朋友
    - `weapons:5` 加入蜥蜴和史波克
    - `level:expert` 会学你的习惯
rps-title = 石头剪刀布
rps-rules =
    双方暗中出拳，平局重来。
    先赢{ $wins }回合者胜。
rps-weapons-rock = 石头
rps-weapons-paper = 布
rps-weapons-scissors = 剪刀
rps-weapons-lizard = 蜥蜴
rps-weapons-spock = 史波克
rps-weapons-fire = 火
rps-weapons-water = 水
rps-weapons-air = 风
rps-weapons-sponge = 海绵
rps-beats-rock = 石头胜
rps-beats-paper = 布胜
rps-beats-scissors = 剪刀胜
rps-beats-lizard = 蜥蜴胜
rps-beats-spock = 史波克胜
rps-beats-fire = 火胜
rps-beats-water = 水胜
rps-beats-air = 风胜
rps-beats-sponge = 海绵胜
rps-victories-rock-scissors = 石头砸钝剪刀
rps-victories-rock-lizard = 石头砸扁蜥蜴
rps-victories-rock-fire = 石头压灭火
rps-victories-rock-sponge = 石头压扁海绵
rps-victories-paper-rock = 布包住石头
rps-victories-paper-spock = 布蒙住史波克
rps-victories-paper-air = 布扇走风
rps-victories-paper-water = 布浮在水上
rps-victories-scissors-paper = 剪刀剪开布
rps-victories-scissors-lizard = 剪刀斩首蜥蜴
rps-victories-scissors-sponge = 剪刀剪碎海绵
rps-victories-scissors-air = 剪刀划破风
rps-victories-lizard-paper = 蜥蜴吃掉布
rps-victories-lizard-spock = 蜥蜴毒倒史波克
rps-victories-spock-rock = 史波克汽化石头
rps-victories-spock-scissors = 史波克砸烂剪刀
rps-victories-fire-paper = 火烧掉布
rps-victories-fire-scissors = 火熔化剪刀
rps-victories-fire-sponge = 火烤焦海绵
rps-victories-water-rock = 水滴穿石头
rps-victories-water-scissors = 水让剪刀生锈
rps-victories-water-fire = 水浇灭火
rps-victories-air-rock = 风侵蚀石头
rps-victories-air-fire = 风吹灭火
rps-victories-air-water = 风吹干水
rps-victories-sponge-paper = 海绵浸湿布
rps-victories-sponge-water = 海绵吸干水
rps-victories-sponge-air = 海绵困住风
rps-progress = 第{ $round }回合 · 先得{ $wins }分胜
rps-levels-easy = 🤖 电脑难度：简单
rps-levels-normal = 🤖 电脑难度：普通
rps-levels-expert = 🤖 电脑难度：高手
rps-prompt = 点按钮出拳，对方看不到。
rps-picture-round = 回合
rps-picture-score = 比分
rps-picture-key = 克制关系
rps-alt-opening = { $one }和{ $other }举起了拳头。比分0–0。
rps-alt-round = 第{ $round }回合。{ $one }：{ $onePick }。{ $other }：{ $otherPick }。比分{ $score }。
rps-versus = **{ $one }** vs **{ $other }**
rps-draw = 平局，再出一次。
rps-bothPicked = 双方都出{ $weapon }
rps-point = **{ $name }**得分！
rps-roundsKey = 各回合的出拳和比分，{ $name }在前：
rps-tryExpert = 🔍 高手难度会学你的习惯。
rps-greeting-easy = 简单电脑有个习惯，你能发现吗？
rps-greeting-expert = 高手会学你的习惯，但绝不偷看。
rps-greeting-remembers = 高手记得你最近的{ $rounds }回合。
rps-verdict-wins = 率先赢下{ $rounds }回合。
rps-verdict-limit = 打满{ $rounds }回合时领先。
rps-verdict-level = 打满{ $rounds }回合仍是平局。
rps-verdict-forfeit = **{ $name }**弃权了。
rps-verdict-abandoned = 双方都没有比完。
rps-habit = 🧠 { $sentence }高手在{ $chances }次里看到了{ $times }次。
rps-hunch = 🔍 高手有种直觉：{ $sentence }{ $chances }次里有{ $times }次，也许是巧合。再来一局就知道了。
rps-noHabit = 🔍 高手在{ $rounds }回合里没发现习惯。再来一局吧，它还在观察。
rps-favourite = **{ $name }**最爱出{ $weapon }。
rps-reflexes-repeats = **{ $name }**喜欢连出同一招。
rps-reflexes-switches = **{ $name }**喜欢每回合都换招。
rps-reflexes-staysAfterWin = **{ $name }**赢了往往不换招。
rps-reflexes-switchesAfterLoss = **{ $name }**输了往往就换招。
rps-reflexes-climbs = **{ $name }**常出能赢自己上一招的招。
rps-reflexes-descends = **{ $name }**常出会输给自己上一招的招。
rps-reflexes-copies = **{ $name }**常照搬电脑的上一招。
rps-reflexes-counters = **{ $name }**常出能赢电脑上一招的招。
rps-command-description = 和朋友或电脑玩石头剪刀布
rps-command-opponent = 挑战朋友
rps-command-mode = computer（人机）、open（谁先出拳谁应战）或 watch（看两个电脑对战）
rps-command-wins = 需要赢几回合（默认2）
rps-command-weapons = 手势数量：3、5（含蜥蜴和史波克）或7

## scorecard

scorecard-title = 记分卡
scorecard-final = 最终得分：**{ $score }**
scorecard-unfinished =
    当前得分：**{ $score }**
    最高还能到：**{ $best }**
scorecard-totalDiffers = 写的总分是{ $stated }，但各球算下来是{ $total }。
scorecard-soFarLabel = 当前得分
scorecard-finalLabel = 最终得分
scorecard-bestLabel = 最高可达{ $best }
scorecard-alt = 记分表，内容为{ $line }，得分{ $score }。
scorecard-errors-notRolls = 投球记录必须是一串击倒瓶数。
scorecard-errors-notText = 记分内容必须是文本。
scorecard-errors-notSkill = 水平必须是0到1之间的数。
scorecard-errors-notRandom = 随机源给出的数必须不小于0且小于1。
scorecard-errors-empty = 这行里没有投球记录。试试 `X 7/ 9- 81` 这样写。
scorecard-errors-tooLong = 记分内容最多{ $most }个字符。
scorecard-errors-unfinished = 这局没打完，停在了第{ $frame }格。
scorecard-errors-gameOver = 这局到第{ $frame }格就结束了，但后面还有球。总分请写成 `= 167`，名字后面加冒号。
scorecard-errors-earlySpare = 第{ $frame }格：补中前面得有第一球，比如 `7/`。
scorecard-errors-lateStrike = 第{ $frame }格：第二球不能是全中。补中写 `7/`，第二球落空写 `7-`。
scorecard-errors-notPins = 第{ $frame }格：{ $found }不是0到10的瓶数。一格写成 `7 2`，总分写成 `= 167`，其他列请去掉。
scorecard-errors-unknownMark = 第{ $frame }格：“{ $found }”不是保龄球记号。请用瓶数、`X`、`/`、`-`、`F` 或 `G`。
scorecard-errors-acrossFrames = 第{ $frame }格：“{ $found }”跨到了下一格。看看是否多了或少了一球，并把每格分开写：7瓶加2瓶写 `72`，7瓶加落空写 `7-`。
scorecard-errors-missingBall = 第{ $frame }格少了一球。请补上第二球：落空写 `{ $first }-`，补中写 `{ $first }/`，或写瓶数。
scorecard-errors-otherColumns = 这行在投球前写着{ $stated }，但其中没有哪一整局是这个分数。请只留名字和投球，比如 `Kim X 7/ 9-`。
scorecard-errors-totalOnly = { $stated }像是总分，但记分卡需要每一球，比如 `X 7/ 9- 81`。如果只有一格，请分开写：`7 2`。
scorecard-errors-runningTotal = 第{ $frame }格：写的累计分是{ $stated }，但算下来是{ $total }。请改正，或去掉累计分。
scorecard-errors-tooManyPins = 第{ $frame }格：只剩{ $standing }瓶，不可能打倒{ $pins }瓶。补中写作 `{ $first }/`。
scorecard-errors-ambiguous =
    第{ $frame }格：`10` 有两种读法。
    全中：`{ $asStrike }`
    1瓶加落空：`{ $asOneAndMiss }`
    请改写成 `X` 或 `1-`，或复制你想要的那一行。
scorecard-errors-doubts-dash = 第{ $frame }格：短横线可能是落空，也可能是两球的分隔。
scorecard-errors-doubts-longDash = 第{ $frame }格：长横线可能是一次落空，也可能是两次。
scorecard-errors-doubts-padding = 第{ $frame }格：全中后面的记号可能是落空，也可能只是占位。
scorecard-errors-doubts-name = 第{ $frame }格：看不出名字到哪里结束，请在名字后加冒号。
scorecard-errors-doubts-columns = 第{ $frame }格：看不出哪些单元格是投球。
scorecard-errors-eitherLine =
    可能是：`{ $one }`
    或者是：`{ $other }`
    请复制你想要的那一行。
scorecard-command-description = 给真实球馆的一局算分，或模拟一局
scorecard-command-rolls = 记号或瓶数，比如 X 7/ 9- X 或 10 7 3 9 0
scorecard-command-skill = 模拟一局，水平从0（每球落空）到1（每球全中）

## settings

settings-title = 服务器设置
settings-language = **语言：** { $language }
settings-automatic = 自动
settings-timezone =
    { "" }**时区：** { $zone }
    -# 新的一天{ $time }开始。
settings-turnSeconds = **每步限时：** { $seconds }秒
settings-boards = **面板：** { $style }
settings-styles-animated = 动画
settings-styles-still = 静态图片
settings-styles-text = 纯文字
settings-dailyChannel = **每日卡片：** { $channel }
settings-noChannel = 关闭
settings-hiddenPlayers = **隐藏的玩家：** { $players }
settings-howTo = -# 用对应选项修改，比如 `/settings timezone:Berlin`，或用 `default` 恢复默认。
settings-saved = ✅ 已保存。进行中的游戏沿用原设置。
settings-hidden = ✅ 已在排行榜、卡片和图片中隐藏{ $name }。用 `show_player` 可以撤销。
settings-shown = ✅ 已恢复显示{ $name }。
settings-needsServer = 设置只能在服务器里用。
settings-needsManageServer = 需要“管理服务器”权限才能使用设置。
posting-notMember = 我不是本服务器的成员，无法主动发消息。请管理员把我添加为机器人。
posting-lacks = 我无法在{ $channel }发消息，缺少权限：{ $permissions }。
posting-either = 我无法在{ $channel }发消息。如果这里只安装了我的命令，请管理员把我添加为机器人。如果我已是成员，则需要那里的{ $permissions }权限。
settings-permissions-viewChannel = 查看频道
settings-permissions-sendMessages = 发送消息
settings-permissions-sendMessagesInThreads = 在子区内发送消息
settings-permissions-embedLinks = 嵌入链接
settings-permissions-attachFiles = 添加附件
settings-unknownLanguage = 我不支持“{ $typed }”这种语言。请输入语言名称，再从建议中选择。
settings-unknownZone = 找不到叫“{ $typed }”的时区。请输入附近的大城市，再从建议中选择，比如 `Europe/Berlin`。
settings-whichZone = “{ $typed }”不能确定唯一的时区。你是指其中之一吗？{ $zones }
settings-unknownPlayer = 这里找不到叫“{ $typed }”的人。请从建议中选择，或粘贴用户 ID。
settings-severalPlayers = 有好几个人叫“{ $typed }”。请从建议中选择，或粘贴用户 ID。
settings-notHidden = { $name }没有被隐藏。
settings-command-description = 查看或修改本服务器的设置
settings-command-language = 公共面板和卡片的语言
settings-command-timezone = 每天和每月从何时算起：输入城市名
settings-command-turnSeconds = 与其他人对局时每步的秒数
settings-command-boards = animated（动画，默认）、still（静态图片）或 text（纯文字）
settings-command-dailyChannel = 每日卡片发到哪里：频道、子区或论坛帖子
settings-command-hidePlayer = 在排行榜、卡片和图片中隐藏某人：名字或用户 ID
settings-command-showPlayer = 恢复显示隐藏的玩家
settings-command-default = 把一项设置恢复默认

## skunk

skunk-help =
    两颗骰子敢掷几次就掷几次，收手即可存分。掷出一个1丢掉本回合的分，两个1总分清零。
    - `/skunk` 开一桌五轮局
    - `opponent:` 挑战朋友
    - `computers:1` 马上开始
    - `mode:race` 先到100分
    - `mode:party` 最多50人
skunk-title-classic = Skunk
skunk-title-race = Skunk 百分赛
skunk-title-party = Skunk 派对
skunk-round = { $title } · 第{ $round }/{ $rounds }轮
skunk-raceRound = { $title } · 第{ $round }轮
skunk-rules =
    两颗骰子敢掷几次就掷几次，收手即可存分。
    一个1叫 Skunk，本回合白掷。两个1叫蛇眼，总分清零。
skunk-modes-classic-label = 经典
skunk-modes-classic-rule = **经典：** 每人五回合，最高分或先到100分者胜。
skunk-modes-race-label = 竞速
skunk-modes-race-rule = **竞速：** 不限轮数，先到100分者胜。
skunk-modes-party-label = 派对
skunk-modes-party-rule = **派对：** 共用骰子玩五轮，最高分者胜。
skunk-suggestParty = 💡 **派对**模式快得多。
skunk-levels-easy = 🤖 电脑难度：简单
skunk-levels-normal = 🤖 电脑难度：普通
skunk-levels-expert = 🤖 电脑难度：高手
skunk-roll = 掷骰
skunk-hold = 收手
skunk-more = …还有{ $players }人，见“详情”
skunk-players = { $players }人
skunk-news-rolling =
    { $players ->
        [1] **{ $name }**有**{ $points }**分待存
       *[other] { $players }人有**{ $points }**分待存
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }**存下**{ $points }**分
       *[other] { $players }人存下**{ $points }**分
    }
skunk-news-clock =
    { $players ->
        [1] **{ $name }**超时，存下**{ $points }**分
       *[other] { $players }人超时，存下**{ $points }**分
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk！**{ $name }**没得分
               *[other] Skunk！**{ $name }**丢**{ $points }**分
            }
       *[other]
            { $points ->
                [0] Skunk！{ $players }人中招
               *[other] Skunk！{ $players }人丢**{ $points }**分
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] **{ $name }**掷出蛇眼
               *[other] 蛇眼！**{ $name }**丢**{ $points }**分
            }
       *[other]
            { $points ->
                [0] { $players }人遇上蛇眼
               *[other] 蛇眼！{ $players }人丢**{ $points }**分
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }**有**{ $points }**分没存
       *[other] { $players }人有**{ $points }**分没存
    }
skunk-news-heldByClock =
    { $players ->
        [1] **{ $name }**超时，自动收手
       *[other] { $players }人超时，自动收手
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ 最佳回合：**{ $name }** { $points }分
       *[other] ⭐ 最佳回合：{ $points }分，共{ $players }人
    }
skunk-seatsDrawn = 开局时抽签决定谁先掷。
skunk-opening = 大胆**掷骰**，见好就**收手**存分。
skunk-advice-first =
    { $players ->
        [1] 轮到**{ $name }**掷。
       *[other] 轮到{ $players }人掷。
    }
skunk-advice-choose = **收手**存下{ $points }分。**掷骰**不出1就继续加分。
skunk-advice-own = **收手**存下分数。**掷骰**不出1就继续加分。
skunk-key-rounds = `+` 待存 · `x` Skunk · `XX` 蛇眼 · `()` 已丢
skunk-key-race = `=` 已存 · `+` 待存 · `x` Skunk · `XX` 蛇眼
skunk-legend-safe = 安全：加上点数
skunk-legend-skunk = 一个1：本回合白掷
skunk-legend-snakeEyes = 两个1：总分清零
skunk-felt-rolling = 待存
skunk-felt-held = 已存
skunk-felt-skunk = Skunk！
skunk-felt-snakeEyes = 蛇眼！
skunk-felt-cutShort = 未存
skunk-felt-winner = { $score }分
skunk-total = 总分
skunk-alt-dice = 骰子点数为{ $roll }。
skunk-alt-card = 记分卡。{ $scores }。
skunk-sharedDice = 共用骰子：大家同时选
skunk-odds = Skunk { PERCENT($skunk) }，蛇眼 { PERCENT($snakeEyes) }
skunk-playoff-title = { $title } · 加赛
skunk-playoff-tied = { $score }分打平！掷骰定胜负。
skunk-playoff-tiedAgain = 又平了！再来一回合。
skunk-playoff-rule = 各掷各的：回合分高者胜
skunk-verdict-target = 以{ $score }分率先撞线。
skunk-verdict-highest = 五轮后的最高分：{ $score }。
skunk-verdict-bestWhoStayed = 在留下的人中最高，得{ $score }分。
skunk-verdict-tie = 同为{ $score }分，平局时先手输。
skunk-verdict-shared = 五轮后同为{ $score }分。
skunk-verdict-playoff = { $score }分打平后，加赛获胜。
skunk-verdict-forfeit = 其他人都已离桌。
skunk-verdict-abandoned = 桌上没人了。
skunk-luck = 💨 掷了{ $rolls }次，出现{ $skunks }次 Skunk（含蛇眼）。公平骰子的期望值：{ NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }次。
skunk-details-score = { $name }：{ $score }分
skunk-details-place = 第{ $place }名，共{ $players }人
skunk-details-left = 已退出
skunk-details-won = 获胜
skunk-details-hasDice = 待掷
skunk-details-round = 第{ $round }轮：
skunk-details-playoffRound = 加赛第{ $round }轮：
skunk-details-turn-rolling = { $points }分待存
skunk-details-turn-held = 存下{ $points }分
skunk-details-turn-clock = 超时收手，存下{ $points }分
skunk-details-turn-skunk = Skunk，丢{ $lost }分
skunk-details-turn-snakeEyes = 蛇眼，丢{ $lost }分
skunk-details-turn-cutShort = 未完成，{ $points }分没存
skunk-details-earlier = 更早的{ $turns }个回合未列出。
skunk-details-latest = 最近的点数。
skunk-details-roundsKey = 括号里是最近几回合存下的分。
skunk-timeout-held = 我替你收手，存下了{ $points }分。
skunk-timeout-rolled = 回合开始必须先掷，我替你掷出{ $roll }，在{ $points }分时收手。
skunk-timeout-bust = 回合开始必须先掷，我替你掷出{ $roll }，有1所以不得分。
skunk-timeout-wiped = 回合开始必须先掷，我替你掷出了蛇眼，你的{ $points }分清零了。
skunk-timeout-nothing = 你这回合没得分。
skunk-notDue-held = 你已收手，存下了{ $points }分。
skunk-notDue-clock = 时间到了，已自动替你收手，存下{ $points }分。
skunk-notDue-bust = 你掷出了1，回合结束。
skunk-notDue-nextRound = 下一轮开始时你就能继续。
skunk-notDue-othersFinish = 其他人还在掷。
skunk-notDue-notInPlayoff = 只有并列第一的人参加加赛。
skunk-review-title = Skunk · 复盘
skunk-review-chance = 你的胜率
skunk-review-rounds = 轮次
skunk-review-alt = 每次掷骰后你的胜率图表，数据见正文。
skunk-review-start = 开局：{ PERCENT($chance, digits: 1) }
skunk-review-afterRound = 第{ $round }轮后：{ PERCENT($chance, digits: 1) }
skunk-review-end = 结束：{ PERCENT($chance, digits: 1) }
skunk-review-range = 局中最高是第{ $highRound }轮的{ PERCENT($high, digits: 1) }，最低是第{ $lowRound }轮的{ PERCENT($low, digits: 1) }。
skunk-review-costliest = 最亏的选择
skunk-review-choice-roll = 第{ $round }轮，比分{ $score }–{ $rival }，你有{ $atRisk }分待存时选了**掷骰**。
skunk-review-choice-hold = 第{ $round }轮，比分{ $score }–{ $rival }，你有{ $atRisk }分待存时选了**收手**。
skunk-review-choice-clock = 第{ $round }轮，比分{ $score }–{ $rival }，你有{ $atRisk }分待存时**超时收手**。
skunk-review-instead = 当时掷骰的胜率是{ PERCENT($roll, digits: 1) }，收手是{ PERCENT($hold, digits: 1) }。
skunk-review-tally = 达到最优的选择：{ $choices }次中有{ $good }次。
skunk-review-flawless = ✨ 你每次掷骰和收手都是最优选择，剩下的全看骰子。
skunk-review-noChoice = 你没有在掷骰和收手之间做过选择。
skunk-review-method = 胜率是双方都按最优策略时的精确值。
skunk-hint-roll = 🎲 高手会**掷骰**。
skunk-hint-hold = ✋ 高手会**收手**。
skunk-hint-chances = 双方都按最优策略时，你掷骰的胜率是{ PERCENT($roll, digits: 1) }，收手是{ PERCENT($hold, digits: 1) }。
skunk-hint-firstRoll = 回合开始必须先掷。双方都按最优策略时，你现在的胜率是{ PERCENT($roll, digits: 1) }。
skunk-command-description = 用两颗骰子拼运气
skunk-command-opponent = 挑战朋友
skunk-command-mode = classic（五轮）、race（先到100分）或 party（共用骰子，最多50人）
skunk-command-computers = 电脑对手的数量，选好马上开局

## stats

stats-title = 本服务器战绩
stats-titleElsewhere = 服务器外战绩
stats-none = 还没有打完的游戏。
stats-bot = 机器人没有战绩。
stats-onlyOwn = 在服务器外只能看自己的战绩。
stats-record = { $wins }胜{ $losses }负
stats-people = 对真人：{ $record }
stats-computers = 对电脑：{ $record }
stats-streak = 当前{ $now }连胜，最高{ $best }连胜
stats-leagues = 👑 { $titles }次联赛冠军：{ $months }
stats-handicaps = 🎯 { $titles }次让分冠军：{ $months }
stats-tournaments = 🏆 { $titles }次锦标赛冠军：{ $games }
stats-dailyStreak = 🔥 每日球道连续{ $days }天
stats-command-description = 查看玩家在本服务器的战绩
stats-command-player = 看谁的战绩（默认是你自己）

## tournament

tournament-titles-bowling = 保龄球锦标赛
tournament-titles-rps = 石头剪刀布锦标赛
tournament-titles-skunk = Skunk 锦标赛
tournament-formats-bowling = 每人有{ $minutes }分钟，在同一条球道打一局，前{ $finalists }名进入实时决赛。
tournament-formats-rps = 石头剪刀布淘汰赛：先赢{ $wins }回合者胜，决赛要赢{ $finalWins }回合。
tournament-formats-skunk = 所有人玩一局 Skunk 派对，并列第一则加赛。
tournament-field = { $players }人
tournament-buttons-bowl = 开打
tournament-buttons-manage = 管理
tournament-buttons-callOff = 取消比赛
tournament-buttons-again = 再办一场
tournament-buttons-setStart = 设置开始时间
tournament-buttons-stopRepeating = 停止重复
tournament-buttons-claim = 领取冠军
tournament-rounds-qualifier = 资格赛
tournament-rounds-of = { $players }强赛
tournament-rounds-quarter = 八强赛
tournament-rounds-semi = 半决赛
tournament-rounds-final = 决赛
tournament-rounds-forPlaces = 决赛名额加赛
tournament-rounds-forTitle = 冠军加赛
tournament-card-empty = 还没有人，点“加入”吧！
tournament-card-startedBy = { $name }点“开始”后开赛。
tournament-card-startsAt = ⏰ { $date }开赛（{ $time }）
tournament-card-weekly = 🔁 每周这个时间
tournament-card-weeklyMixed = 🔁 每周举办，游戏轮换
tournament-card-organiser = -# 组织者：{ $name }
tournament-card-bowling = 🎳 正在打：{ $names }
tournament-card-yetToBowl = ⏳ 还没打：{ $names }
tournament-card-stillIn = 还剩{ $players }人
tournament-card-underWay = 🎲 进行中，共{ $players }人。
tournament-card-more = 还有{ $others }人
tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }**以{ $score }战胜{ $loser }
tournament-bracket-walkover = **{ $winner }**因{ $loser }弃权获胜
tournament-bracket-lead = 比赛中断时**{ $winner }**领先{ $loser }
tournament-bracket-seed = **{ $winner }**凭签位淘汰{ $loser }
tournament-bracket-bye = { $name }轮空
tournament-bracket-free = 轮空
tournament-bracket-playing = 比赛中
tournament-bracket-alt = 对阵表。文字版见“详情”。
tournament-details-podium = 领奖台
tournament-details-entrants = 参赛者
tournament-details-bowling = 正在打
tournament-details-yetToBowl = 还没打
tournament-news-started = 🏆 **{ $title }**开赛了！
tournament-news-firstStep-bowling = 点“开打”参加资格赛。
tournament-news-firstStep-rps = 轮到你比赛时我会叫你。
tournament-news-firstStep-skunk = 骰子就在下面。
tournament-news-lastCall = ⏰ 大家都在等你。再不打，资格赛将在{ $time }截止。
tournament-news-forPlaces = 🎳 晋级线上出现同分！加赛决定谁进决赛。
tournament-news-final = 🎳 资格赛结束，决赛来了！
tournament-news-forTitle = 🎳 决赛打平！加赛决定冠军。
tournament-news-through = 晋级：{ $names }
tournament-news-missed = 这次没能晋级，感谢参赛：{ $mentions }
tournament-news-lead = { $mention } 你们的比赛没人比完。你当时领先，所以晋级。
tournament-news-seed = { $mention } 你们的比赛没人比完。比分持平而你签位靠前，所以晋级。
tournament-news-claim = { $mention } 其他人都走了！只要领取，冠军就是你的。{ $time }截止。
tournament-news-champion = 🎉 { $mention } 夺得冠军！
tournament-news-peteredOut = 连续{ $weeks }周无人参加，每周游戏之夜已停办。
tournament-calledOff-cancelled = 已被组织者或管理员取消。
tournament-calledOff-tooFew = 已取消：报名不足两人。
tournament-calledOff-neverStarted = 已取消：一天内没人点开始。
tournament-calledOff-nobodyPlayed = 已取消，没有冠军：剩下的选手都没出过手。
tournament-calledOff-unreachable = 已取消：我无法再在本频道发消息。
tournament-calledOff-stopped = 已取消：决胜局被中止了。
tournament-prompts-quit = 退出锦标赛？你正在进行的对局算弃权，而且不能再回来。
tournament-prompts-stop = 取消整场锦标赛？进行中的对局会中止，也不会有冠军。
tournament-prompts-manage = 想改什么？被你移出的选手不能再回来。
tournament-prompts-start = 请选择日期和时间。已报名的人不受影响。
tournament-prompts-thisWeekOnly = 之后各周仍按原时间。
tournament-prompts-stopsWeekly = 每周游戏之夜也会结束。
tournament-prompts-lastWeek = 本场锦标赛照常进行，这是最后一场。
tournament-prompts-removed = 已将{ $name }移出锦标赛。
tournament-prompts-claimed = 冠军已领取。
tournament-refusal-needsServer = 锦标赛需要服务器频道，因为我得自己发面板。
tournament-refusal-oneAtATime = 本频道已有一场锦标赛，同时只能办一场。
tournament-refusal-weeklyForModerators = 设置每周游戏之夜需要“管理消息”权限。只办一场的话，请去掉 `repeat`。
tournament-refusal-weeklyNeedsStart = 每周游戏之夜需要指定星期和时间，比如 `starts:Fri 8pm`。
tournament-refusal-mixedNeedsWeekly = `game:mixed` 每周换一种游戏，所以需要 `repeat:weekly`。
tournament-refusal-tooMany = 你在本服务器已组织{ $most }场锦标赛，达到上限。请在“管理”里取消一场，或等它结束。
tournament-refusal-referee = 你从这场锦标赛移出过玩家，所以不能参赛。
tournament-refusal-longName = `name` 太长了，最多{ $most }个字符。
tournament-refusal-full = 锦标赛已满员，最多{ $most }人。
tournament-refusal-closed = 锦标赛已开始，不再接受报名。
tournament-refusal-over = 锦标赛已结束。
tournament-refusal-removed = 你已被移出这场锦标赛。
tournament-refusal-out = 你已在这场锦标赛中出局。
tournament-refusal-notIn = 你在这场锦标赛里已没有比赛，无需退出。
tournament-refusal-notEntered = { $name }没有参加这场锦标赛。
tournament-refusal-notOrganiser = 这得由组织者或有“管理消息”权限的人决定。
tournament-refusal-tooFew = 至少需要两名玩家。自己也想玩就点“加入”。
tournament-refusal-qualifierOver = 资格赛已结束。
tournament-refusal-bowled = 你已打完资格赛，进没进决赛我会告诉你。
tournament-doubts-unreadable = 我没看出具体时间。试试 `20:00`、`Fri 8pm` 或 `in 30 min`。
tournament-doubts-past = 那个时间已经过了。
tournament-doubts-tooFar = 太远了：锦标赛须在{ $days }天内开始。
tournament-doubts-which = 什么时候开始？点一个时间，或重新输入命令。
tournament-readIn = -# 时间按服务器时区（{ $zone }）理解，可用 `/settings` 修改。
tournament-command-description = 办一场锦标赛，从众人中决出冠军
tournament-command-game = 玩什么（默认 bowling）。每周举办时，mixed 会轮换游戏
tournament-command-name = 比赛名称，比如“周五杯”
tournament-command-starts = 开始时间：20:00、Fri 8pm、in 30 min（默认在你点“开始”时）
tournament-command-repeat = 每周这个时间举办（管理员专用）
