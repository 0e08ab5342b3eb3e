### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = ボウリング
kinds-daily = デイリーレーン
kinds-rps = じゃんけん
kinds-skunk = Skunk

## names

names-computer = CPU
names-computerTag = CPU
names-anyone = 誰でも
names-deleted = 削除済みの人
names-others = 他{ $others }人
names-hidden = 非表示の人

## buttons

buttons-join = 参加
buttons-leave = 退出
buttons-start = 開始
buttons-addComputer = CPU追加
buttons-removeComputer = CPU削除
buttons-decline = 断る
buttons-accept = 受ける
buttons-rematch = 再戦
buttons-hint = ヒント
buttons-bottom = 下へ
buttons-bringBack = 再表示
buttons-giveUp = あきらめる
buttons-friends = 友達と
buttons-computer = CPU戦
buttons-challenge = または友達に挑戦…
buttons-previous = 前へ
buttons-next = 次へ
buttons-cancel = 戻る
buttons-details = 詳細
buttons-review = 分析
buttons-apart = 今すぐ
buttons-together = 一緒に
buttons-kick = 除外…

## lobby

lobby-seated = 参加者：{ $seated }/{ $most }人
lobby-host = { $name }（ホスト）
lobby-alone = 誰もいない？「開始」でCPU戦。
lobby-rematchCall = { $mentions } 再戦するなら「参加」をタップ。

## board

challenge-call = { $mention } { $name }からの挑戦だ！
challenge-apart = **今すぐ**：自分のレーンですぐ投げる。2人とも終わったらスコアを比べるよ。
challenge-together = **一緒に**：{ $minutes }分以内に2人ともタップすると、同じボードで同時に対戦。
challenge-ready = ✋ { $name }は{ $time }まで一緒に投げられるよ。
board-challenge = { $mention } { $name }からの挑戦！プレイすれば勝負開始。
board-openChallenge = { $name }が相手を募集中。早い者勝ち！
board-waitingFor = ⏳ { $names }待ち
board-late = ⏰ 時間切れ：{ $names }
board-deadline = -# 期限：{ $time }
board-closes = -# 締切：{ $time }
board-moved = -# 下に移動したよ。`/game board` で探せる。
board-gone = 🚪 退出:{ $names }
board-summons = { $mentions } 出番だよ！
board-cardMoved = -# カードは下に移動したよ。
board-thinking = -# 待ってね…

## final

final-winners =
    { $winners ->
        [1] 🏆 { $names }の勝ち！
       *[other] 🏆 { $names }が同点1位！
    }
final-finished = 🏁 { $name }が完走！
final-noWinner = 🏁 勝者なし
final-left = 途中退出：{ $names }
final-timedOut = 時間切れ：{ $names }
final-personalBest = ⭐ 自己ベスト：{ $bests }
final-bests-score = { $name } { $score }点
final-bests-milestone = { $name } { $score }点（初の200台）
final-bests-streak = { $name } { $wins }連勝
final-series = { $games }戦の通算：{ $scores }
final-stoppedBy = { $name }が中止したよ。
final-countsFor = { $names }の記録には残るよ。
final-countsAs = **{ $score }**点として記録。
final-countsForNobody = 記録には残らない。
final-uncontested = ランク外：双方のプレイが必要。
final-tooOften = ランク外：同じ相手からは1日3勝まで。

## endings

endings-abandoned = 最後の1人が抜けたので、ゲーム終了。
endings-stopped = ゲームは中止されたよ。
endings-expired = しばらく動きがなく、期限切れになったよ。
endings-declined = 挑戦は断られたよ。
endings-cancelled = 開始前に中止されたよ。
endings-replaced = 新しいゲームに置き換わったよ。
endings-hidden = ここではボットのメッセージがあなたにしか見えず、他の人は遊べないんだ。モデレーターにボットの追加か「外部のアプリを使用」の許可を頼むか、DMで遊んでね。
endings-undelivered = ボードを10分間表示できなかったので、ゲームを中止したよ。
endings-erased = プレイヤーがデータを削除したので終了したよ。

## prompts

prompts-reallyLeave = このゲームから退出する？
prompts-alreadyPlaying = ここではもう同じ種類のゲームに参加中だよ。
prompts-left = ゲームから退出したよ。
prompts-alreadyOut = そのゲームからはもう抜けているよ。
prompts-joinedRematch = 参加したよ。再戦は下のほうにあるよ。
prompts-costs-loss = 退出すると負けになるよ。
prompts-costs-try = このレーンはやり直しできないよ。
prompts-costs-place = 大会は敗退扱いになるよ。
prompts-finished = 投げ終わってスコアは確定したよ。他の人を待たなくても大丈夫。
prompts-cancelled = 何も変更していないよ。

## refusal

refusal-spectator = このゲームには参加していないよ。始め方は `/help` を見てね。
refusal-notYourTurn = 今はあなたの番じゃないよ。
refusal-alreadyChosen = { $choice }で確定済み。他の人を待っているよ。
refusal-illegalMove = 今はその操作はできないよ。
refusal-withdrawn = このゲームからはもう抜けているよ。
refusal-over = このゲームは終わったよ。
refusal-started = そのゲームはもう始まっているよ。
refusal-gone = このゲームはもう保存されていないよ。新しく始めるには `/help` を見てね。
refusal-unknownButton = そのボタンはここのゲームのものじゃないよ。
refusal-unknownCommand = そのコマンドはもうないよ。使えるものは `/help` で確認してね。
refusal-noHint = ヒントは人間が1人だけのゲームで使えるよ。
refusal-full = 満席だよ（定員{ $most }人）。
refusal-tooManyForMode = そのモードは{ $most }人までだよ。
refusal-joinFirst = まず「参加」をタップしてね。
refusal-hostFirst = 今はホストだけが操作できるよ。{ $time }には参加者なら誰でもOK。
refusal-hostOnly = モードを変えられるのはホストだけだよ。
refusal-ownChallenge = これは自分の挑戦だよ。取り消すなら「退出」をタップ。
refusal-yourself = 自分には挑戦できないよ。友達を選ぶか、CPU戦ならこのボットを選んでね。
refusal-otherBot = 他のボットはボタンを押せないよ。友達を選ぶか、CPU戦ならこのボットを選んでね。
refusal-rematchForPlayers = 再戦を申し込めるのは、このゲームの参加者だけだよ。
refusal-mayNotEnd = 他の人が遊んでいるゲームの終了には「メッセージの管理」権限が必要だよ。抜けるなら `/game leave` を使ってね。
refusal-stake = まだこの大会に出場中なので、プレイヤーの除外、ゲームの停止、大会の中止はできないよ。退出するか、出場していないモデレーターに頼んでね。
refusal-justMoved = そのカードは移動したばかりだよ。{ $time }にまた動かせるよ。
refusal-channelLimit = このチャンネルは進行中のゲームが上限の{ $most }件だよ。どれかを終えるか、別のチャンネルを使ってね。
refusal-playerLimit = 参加中のゲームが上限の{ $most }件だよ。先にどれかを終えるか退出してね。
refusal-startLimit = ちょっとペースが速すぎるよ。{ $time }にまた始められるよ。
refusal-removed = このテーブルから除外されているよ。
refusal-mayNotRemove = プレイヤーを除外できるのは、ホストか「メッセージの管理」権限のある人だけだよ。
refusal-reviewForPlayers = 分析を見られるのは、このゲームの参加者だけだよ。
refusal-reviewLater = このレーンはまだ他の人が投げられるよ。分析は締切後に見てね。

## trouble

trouble-busy = データベースが別のプログラムにロックされていて、反映できなかったよ。ゲームは無事なので、少し待ってもう一度試してね。
trouble-full = ディスクがいっぱいで、反映できなかったよ。ゲームは無事なので、ボットの運営者に伝えてからもう一度試してね。
trouble-readOnly = データベースが読み取り専用で、反映できなかったよ。ゲームは無事なので、ボットの運営者に伝えてからもう一度試してね。
trouble-broken = ディスクに書き込めず、反映できなかったよ（容量不足かも）。ボットの運営者に伝えてからもう一度試してね。
trouble-damaged = データベースが壊れていて、反映できなかったよ。ボットの運営者にバックアップの復元を頼んでね。
trouble-unexpected = こちらで問題が起きて、反映できなかったよ。もう一度試してね。
trouble-notShown = ここには表示できなかったよ。スレッドのロックかフィルターが原因かも。ゲームは保存されているよ。
trouble-messageGone = そのメッセージは削除されたよ。ゲームなら `/game board` で再表示できるよ。

## news

news-late = { $mentions } 時間切れ。{ $story }
news-forfeited = { $mentions } 時間切れで、このゲームは失格になったよ。
news-boardGone = `/game board` でボードを再表示できるよ。
news-safeMove = 代わりにプレイしたよ。
news-oneMoreMiss = 次も時間切れだと失格だよ。
news-notAwaited = またタップするまで、代わりにプレイするね。
news-ready = { $mentions } { $name }は準備OK！数分以内に「一緒に」をタップするか、好きなときに「今すぐ」をタップしてね。
news-accepted = { $mentions } { $name }が挑戦を受けたよ！
news-awaited = { $mentions } あなたの番！{ $time }に時間切れだよ。
news-over = { $mentions } ゲームが終わったよ。

## options

options-invalid = その `{ $option }` は使えないよ。使える値：{ $allowed }
options-range = { $least }～{ $most }
options-clash = `{ $first }` と `{ $second }` は同時に使えないよ。どちらかを外してね。
options-tooManyComputers = このモードのCPUは{ $most }人まで。`mode:party` ならもっと入れるよ。
options-rollsOrSkill = スコアを計算するなら `rolls` に `X 7/ 9- X` のように入力、ゲームを自動生成するなら `skill` を指定してね。
options-level = CPUの強さ（初期値は normal）

## manage

manage-none = このチャンネルに参加中のゲームはないよ。
manage-noneToEnd = ここに終了できるゲームはないよ。他の人のゲームの終了には「メッセージの管理」権限が必要だよ。
manage-noMatch = このチャンネルで参加中のゲームに該当するものはないよ。候補から選んでね。
manage-nothingLive = このチャンネルに終了できるゲームはないよ。大会はカードの「管理」から中止できるよ。
manage-noMatchToEnd = このチャンネルに該当するゲームはないよ。候補から選んでね。
manage-several = ゲームが複数あるよ。`game` オプションで選んでね：
manage-ended = ゲームを終了したよ。
manage-command-description = このチャンネルのゲームを探す・退出する・終了する
manage-command-board = 自分のゲームのボードを一番下に再表示する
manage-command-leave = ゲームから退出する
manage-command-end = ゲームを止める（自分のソロゲーム。「メッセージの管理」権限があればどれでも）
manage-command-game = 対象のゲーム（複数ある場合）

## levels

levels-easy = よわい
levels-normal = ふつう
levels-expert = 達人

## stepUp

stepUp-normal = 次は「ふつう」
stepUp-expert = 達人に挑む

## bowling

bowling-title = ボウリング
bowling-turn = { $frame }フレ・{ $ball }投目
bowling-lobby =
    全10フレーム、1タップで1投。全員同時に投げるよ。
    レーンは共通。お互いのミスを参考にしよう。
bowling-help =
    全10フレーム、1タップで1投。パワーはストライクが出やすく、フックはズレに強い。どちらも見えないオイルに流され、オイルは投げるほど乾くよ。
    - `/bowl` ですぐ開始
    - `opponent` で友達に挑戦
    - `mode:group` でロビーを開く
    - `mode:daily` は1日1回勝負
bowling-dailyRules = サーバーの今日のレーンで1回勝負。
bowling-styles-power = パワー
bowling-styles-straight = 直球
bowling-styles-hook = フック
bowling-opening-alone = **{ $name }**、下の⚡か🪝をタップ。両脇のボタンで左右を狙えるよ。
bowling-opening-company = 全員、下の⚡か🪝をタップ。両脇のボタンで狙いを調整。
bowling-balls-power = { $ball }：狙いが合えば最強
bowling-balls-straight = { $ball }：オイル無視、スペア用
bowling-balls-hook = { $ball }：曲がる、ズレに強い
bowling-aims-left = { $style } 左{ $steps }
bowling-aims-centre = { $style } 中央
bowling-aims-right = { $style } 右{ $steps }
bowling-patterns-house-name = ハウスオイル
bowling-patterns-house-note = クセがなく、乾きにくい。
bowling-patterns-long-name = ロングオイル
bowling-patterns-long-note = パワーで乾くまで右に滑る。
bowling-patterns-short-name = ショートオイル
bowling-patterns-short-note = 乾きが早く、すぐ左に流れる。
bowling-patterns-patchy-name = まだらオイル
bowling-patterns-patchy-note = フレームごとに少し変わる。
bowling-practice = 練習・ランク外
bowling-computerSkill = CPUの腕前 { $skill }
bowling-hints-oil = 見えないオイルで球が動く。
bowling-hints-drift = パワーは1投ごとに左へずれる。
bowling-hints-left = 前のフレームより左を狙おう。
bowling-hints-right = 前のフレームより右を狙おう。
bowling-hints-again = ポケットへの狙いは良かった。
bowling-hints-pin = { $button }で{ $pin }番ピンへ一直線。
bowling-hints-corner = { $pin }番は外に流れる。{ $button }で狙おう。
bowling-tips-mixed = 10本のときは上段がパワー。
bowling-atPocket-on = ジャストポケット。
bowling-atPocket-left = ポケットの{ $cm }cm左。
bowling-atPocket-right = ポケットの{ $cm }cm右。
bowling-atPin-on = { $pin }番ピンに直撃。
bowling-atPin-left = { $pin }番ピンの{ $cm }cm左。
bowling-atPin-right = { $pin }番ピンの{ $cm }cm右。
bowling-stand = 残り{ $pins }番。
bowling-missed = { $pins }番をミス。
bowling-facing =
    { $howMany ->
        [1] 残{ $pins }番
       *[other] 残{ $pins }
    }
bowling-allStand = 10本残り。
bowling-pins = { $pins }本
bowling-crowd-strikes = ストライク{ $strikes }
bowling-crowd-spares = スペア{ $spares }
bowling-crowd-nothing = 全員ピンが残った。
bowling-offset-left = 左{ $cm }cm
bowling-offset-none = 0cm
bowling-offset-right = 右{ $cm }cm
bowling-firstBalls-heading = 最近の1投目：
bowling-splitKey = s = スプリット
bowling-withdrawn = 棄権
bowling-calls-strike = ストライク！
bowling-calls-double = ダブル！
bowling-calls-turkey = ターキー！
bowling-calls-run = { $strikes }連続！
bowling-calls-perfect = パーフェクト！
bowling-calls-spare = スペア！
bowling-calls-split = スプリット！
bowling-calls-splitMade = ナイスメイク！
bowling-calls-gutter = ガター！
bowling-leaves-bedposts = スネークアイ！
bowling-leaves-bigFour = ビッグフォー！
bowling-leaves-greekChurch = ビッグファイブ！
bowling-leaves-babySplit = ベビースプリット!
bowling-leaves-sourApple = サワーアップル！
bowling-leaves-bucket = バケット！
bowling-leaves-washout = ワッシャー！
bowling-oil-revealed = オイルによるフックのズレ：最初は{ $first }、最後は{ $last }。
bowling-oil-secret = オイルは秘密のまま。
bowling-rollOff-title = ロールオフ
bowling-rollOff-ball = { $ball }投目
bowling-rollOff-rules = { $places }枠をかけて1投ずつ。同点ならもう1投。
bowling-rollOff-standing = { $bowlers }人で{ $places }枠を争う。
bowling-rollOff-through = 通過
bowling-rollOff-out = 敗退
bowling-timeout-strike = 代わりに中央のボタンで投げて、ストライクだったよ。
bowling-timeout-spare = 代わりに中央のボタンで投げて、スペアを取ったよ。
bowling-timeout-felled = 代わりに中央のボタンで投げて、{ $standing }本中{ $pins }本倒したよ。
bowling-timeout-waiting = 代わりに中央のボタンを選んだよ。
bowling-notDue-sitsOut = ストライクでこのフレームは終わり。次のフレームでまた投げてね。
bowling-notDue-finished = 10フレーム投げ終わったよ。他の人はまだ投げているよ。
bowling-notDue-through = 通過決定。同点の人がもう一度投げているよ。
bowling-notDue-out = ロールオフで敗退したよ。同点の人がもう一度投げているよ。
bowling-details-history = 1投ごとの結果と、狙いからのズレ：
bowling-details-aiming = 中央のボタンは、ポケット（1番ピンのすぐ右）か、残りピンの一番手前を狙うよ。1段階は{ $rackCm }cm、残りピンのときは{ $leaveCm }cm。
bowling-details-drying = レーンが乾くほど、ボールは左へ行くよ。
bowling-details-marks = 画像の緑の帯はポケット、点は最近の1投目だよ。
bowling-details-nothing = 投球はなかったよ。
bowling-review-title = 分析
bowling-lessons-power = ストライクが出やすい{ $power }で始め、レーンが乾いたら右へずらし、ボタンが足りなくなったら{ $hook }に替えよう。
bowling-lessons-drift = { $power }はレーンを乾かし、次の球が約{ $cm }cm左へ行くので、外す前に右へずらそう。
bowling-lessons-hook = { $power }のどのボタンもポケットに合わないときは、ズレに強い{ $hook }に替えよう。
bowling-lessons-aim = オイルの影響は前の球とほぼ同じなので、前回のズレと逆を狙おう。
bowling-lessons-spare = スペアは、オイルに流されない中央の{ $straight }で狙おう。
bowling-lessons-corner = レーンはガターへ傾いているので、7番・10番ピンは{ $straight }を1段階内側へ投げよう。
bowling-review-atRack = { $frame }フレ：ストライク率は{ $better }なら{ PERCENT($chance) }、選んだ{ $chosen }は{ PERCENT($chosenChance) }。
bowling-review-atPins = { $frame }フレ（残り{ $pins }番）：成功率は{ $better }なら{ PERCENT($chance) }、選んだ{ $chosen }は{ PERCENT($chosenChance) }。
bowling-review-noLesson = 直すところなし。明らかに良いボタンは他になかったよ。
bowling-review-goodLuck = 運で約**{ $points }**点得したよ。
bowling-review-badLuck = 運で約**{ $points }**点損したよ。
bowling-review-labels-oil = オイルの影響
bowling-review-labels-left = 左
bowling-review-labels-target = 狙い
bowling-review-labels-right = 右
bowling-review-labels-example = 解説の1投
bowling-review-alt = ゲーム中のオイルの影響と、各投球の到達位置のグラフ。
bowling-verdicts-alone = 10フレームを投げて{ $score }点。
bowling-verdicts-won = 10フレームを終え、{ $score }対{ $second }で勝利。
bowling-verdicts-tied = 10フレームを終えて{ $score }点で並び、同点1位。
bowling-verdicts-rollOff = ロールオフ決着。{ $through }人通過。
bowling-verdicts-nobodyLeft = 最後まで残った人はいなかったよ。
bowling-alt-lane = ピンとスコアシート。
bowling-alt-opening = 10本そろったピン。
bowling-alt-bowler = { $name }：{ $score }。
bowling-alt-facing = { $name }：{ $score }、残り{ $pins }番。
bowling-costOfLeaving = 投げていないフレームを各{ $pins }ピンとして、{ $score }点でアベレージに入るよ。
bowling-stats-average = アベレージ **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }**（{ $games }ゲーム）
bowling-stats-scope = デイリーと大会を含む
bowling-stats-high = ハイゲーム **{ $score }**
bowling-stats-strikes = ストライク率 { PERCENT($share) }
bowling-stats-spares = スペア率 { PERCENT($share) }
bowling-stats-latest = 最近：{ $scores }
bowling-stats-recent = 直近{ $games }ゲーム（全種類）
bowling-stats-chartAverage = 平均 { $average }
bowling-stats-oldest = 過去
bowling-stats-newest = 最新
bowling-stats-abandoned = 途中棄権 { $games }ゲーム
bowling-command-description = 1人でも友達とでも、ボウリングを10フレーム
bowling-command-opponent = 友達に挑戦する
bowling-command-mode = solo（1人）、group（8人までのロビー）、computer（CPU戦）、daily（1日1回）
bowling-command-skill = CPUを追加。腕前は0（必ずミス）～1（必ずストライク）
bowling-command-pattern = オイルパターンを選んで練習（ランク外）：house、long、short、patchy

## daily

daily-needsServer = デイリーレーンはサーバー内の勝負なので、ここでは遊べないよ。
daily-closed = この日のレーンは終了。次は{ $time }。
daily-alreadyPlayed = 今日はもう投げたよ。次のレーンは{ $time }。
daily-result = 🎳 { $name }、デイリーで**{ $score }**点。
daily-standing = 現在{ $field }人中{ $place }位 · { $days }日連続
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = 共有
daily-alreadyShared = この結果は共有済みだよ。
daily-nothingToShare = この日は共有できる結果がないよ。
daily-overAverage = 📈 平均{ $average }より{ $pins }上
daily-underAverage = 📉 平均{ $average }より{ $pins }下
daily-onAverage = 平均{ $average }ぴったり
daily-nextToCatch = リーグの次の目標：{ $name } (+{ $pins })
daily-leadsLeague = 👑 今月のリーグ首位！
daily-splitMade = ✨ { $pins }スプリット成功！
daily-crossedMidnight = -# 🌙 0時を過ぎたので、開始日の{ $day }で集計。
daily-nothingToReview = この日は完走していないので、分析はないよ。
daily-bowl = 投げる
daily-yesterday = 👑 昨日：{ $names } **{ $score }**点
daily-run = 📅 サーバーで{ $days }日連続
daily-nobodyYet = まだ記録なし。一番乗りしよう！
daily-nobody = この日は記録なし。
daily-more = 他{ $players }人
daily-closes = -# 1人1回。締切は{ $time }。
daily-lastGames = -# 受付終了。0時前に始めた分は有効。
daily-finalTable = -# 最終結果
daily-moved = -# カードは{ $channel }に移動したよ。

## duel

duel-title = 🎳 ボウリング対決
duel-call = { $mentions } 準備ができたら「今すぐ」をタップしてね。
duel-rules = 同じレーンで、それぞれ非公開で1ゲーム投げるよ。2人とも終わるまでスコアは秘密。最後まで投げないと負け。
duel-solo = ソロゲームとして記録されるよ。
duel-status-waiting = ⏳ { $name }：未投球
duel-status-bowling = 🎳 { $name }：投球中
duel-status-done = ✅ { $name }：投球済み
duel-status-unfinished = 🚪 { $name }：途中棄権
duel-status-declined = 🚪 { $name }：辞退
duel-status-absent = 🚪 { $name }：不参加
duel-isApart = この対決は別々に投げる形式なので、今のタップは無効だよ。「今すぐ」で自分のゲームを開いてね。
duel-alreadyBowled = もう投げ終わっているよ。2人とも終わるとカードに結果が出るよ。
duel-alreadyStarted = もう始めているよ。「今すぐ」でボードを再表示、ボードの「退出」で棄権できるよ。
duel-rematchIsOpen = 再戦はもう用意されているよ。{ $where }
duel-rivalGone = 相手がデータを削除したよ。`/bowl` で新しく始めてね。

## help

help-title = Skunk Alley
help-more =
    { "" }**その他**
    - `/tournament` 大会で王者を決める
    - `/scorecard` 実際のスコアを計算
    - `/stats` 自分の戦績
    - `/leaderboard` サーバーの順位
    - `/game` ゲームを探す・終了
    - `/settings` サーバーの設定
    - `/privacy` 自分のデータ
help-command = ゲームの遊び方
help-rules = ルール
help-back = 戻る

## handicap

handicap-given = ハンデ：{ $bowlers }
handicap-included = スコアはハンデ込み
handicap-level = 同ハンデ：加点なし
handicap-levelNewcomer = 加点なし：ハンデは3ゲーム後から
handicap-lobby = ハンデあり
handicap-option = 対決やグループで、平均の低い人にハンデを付ける
handicap-needsPeople = `handicap` は対人戦用。`opponent` を指定するか `mode:group` を使ってね。デイリーには常にハンデ部門もあるよ。
handicap-name = ハンデ込み
handicap-own = ハンデ **+{ $pins }**
handicap-none = ハンデは{ $games }ゲーム後から。
handicap-method = 直近{ $games }ゲームの上位4分の1と{ $base }との差の{ PERCENT($share) }（最大{ $most }）。すぐ減り、ゆっくり増える。
handicap-leader = 🎯 ハンデ込み：{ $names } · **{ $total }**
handicap-scratchLeader = 🎳 ハンデなし：{ $names } · **{ $total }**
handicap-standing = ハンデ込み{ $total }：{ $field }人中{ $place }位

## rivalry

rivalry-leads = ⚔️ 通算：{ $name }が{ $score }で優勢
rivalry-level = ⚔️ 通算：{ $score }で互角
rivalry-closest = ⚔️ ライバル：{ $name } ({ $score })

## leaderboard

leaderboard-needsServer = ランキングはサーバー専用だよ。ここでは `/stats` が使えるよ。
leaderboard-allTime = 全期間
leaderboard-periods-today = 今日
leaderboard-periods-month = 今月
leaderboard-periods-last_month = 先月
leaderboard-empty = まだ誰もランクインしていないよ。
leaderboard-page = { $page }/{ $pages }ページ
leaderboard-figures-average = { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }（{ $games }ゲーム）
leaderboard-figures-total = { $days }日で{ $pins }ピン
leaderboard-figures-wins = { $games }戦{ $wins }勝
leaderboard-figures-score = { $score }ピン
leaderboard-figures-league = { $games }ゲームで**{ $pins }**、最高{ $best }
leaderboard-figures-titles = 優勝{ $titles }回
leaderboard-figures-season = { $points }ポイント
leaderboard-rules-average = アベレージ順（{ $games }ゲーム以上）。
leaderboard-rules-total = 合計ピン数順。毎日の積み重ねが大事。
leaderboard-rules-wins = 対人戦の勝利数順。
leaderboard-rules-score = 同じレーンで1人1回。
leaderboard-rules-league = 各自のデイリー上位{ $games }ゲームの合計順。同点ならハイゲームが高い人が上。
leaderboard-rules-titles = 月間リーグの優勝回数順。
leaderboard-rules-handicapDay = デイリーレーンのハンデ込みスコア順。ハンデは3ゲーム後から。
leaderboard-rules-handicapMonth = 各自のデイリー上位{ $games }ゲームのハンデ込み合計順。
leaderboard-rules-season = { $players }人以上の大会への出場で1ポイント。1～3位にはさらに最大{ $first }、{ $second }、{ $third }ポイント。各日の最高成績だけを集計。
leaderboard-champions = 🏆 最近の優勝者：{ $names }
leaderboard-tournaments = 大会
leaderboard-own = 👉 { $name }：{ $place }位、{ $figures }
leaderboard-needsGames = 👉 { $name }：あと{ $games }ゲームでランクイン
leaderboard-unranked = 👉 { $name }：まだ順位なし
leaderboard-command-description = このサーバーのランキングを表示する
leaderboard-command-game = 各ゲーム、月間リーグ、そのハンデ部門、大会シーズンから選ぶ
leaderboard-command-period = today（今日）、month（今月・初期値）、last_month（先月）、all（全期間）

## league

league-name = リーグ
league-champions =
    { $champions ->
        [1] 👑 **{ $names }が優勝！**
       *[other] 👑 **{ $names }が同時優勝！**
    }
league-games = -# { $games }ゲーム · 最高{ $best }
league-again = 新しいリーグが開幕。デイリーの上位{ $games }ゲームが集計されるよ。

## privacy

privacy-title = あなたのデータ
privacy-stored =
    { "" }**保存しているもの**
    DiscordのIDと名前、ゲームとそのサーバー・チャンネル、成績、タイトル、ハンデ、ライバルとの対戦成績、対決と大会の参加記録、じゃんけんの達人との直近200回分の手。あなたのメッセージは読めないよ。
privacy-kept =
    { "" }**保存期間**
    動きのないゲームは{ $idleDays }日で終了し、終了したゲームの操作履歴は{ $finishedDays }日後に削除されるよ。それ以外は、あなたが削除するまで残るよ。
privacy-remains =
    { "" }**削除後も残るもの**
    ボットが投稿したメッセージはDiscordに残るよ。アップグレードや復元のためのバックアップは{ $backupDays }日後に削除されるよ。
privacy-contact =
    { "" }**質問・訂正・不具合**
    このボットの運営者：{ $contact }
privacy-contactUnknown =
    { "" }**質問・訂正・不具合**
    このボットを追加した人に聞いてね。
privacy-export = データを出力
privacy-delete = データを削除
privacy-confirm = すべて削除
privacy-exported = あなたについて保存しているデータだよ。
privacy-gathering = 量が多いのでまとめているよ。ファイルはまもなくここに届くよ。
privacy-exportLimit = データの出力は1時間に{ $most }回まで。{ $time }にもう一度試してね。
privacy-deleteLimit = 何も削除していないよ。データの削除は1時間に{ $most }回まで。{ $time }にもう一度試してね。
privacy-reallyDelete = すべてのサーバーの成績、名前、進行中のゲーム、達人の記憶を削除する？元には戻せないよ。
privacy-deleted = データを削除したよ。
privacy-command = 自分について保存されたデータを確認・出力・削除する
privacy-traces = 新しいバックアップに失敗すると、最後の正常なものが長めに残るよ。削除をやり直しに使えないよう、ごく一部の情報だけは名前を付けず、IDの鍵付きハッシュにひも付けて残すよ。
privacy-ownBackups = 運営者が独自に取ったバックアップは残るよ。
privacy-dailyBackups = 毎日のバックアップには削除済みデータが最長{ $days }日残り、運営者独自のバックアップも残るよ。

## rps

rps-help =
    お互いこっそり手を選び、2勝先取で勝ち。
    - `/rps` でCPU戦
    - `opponent` で友達に挑戦
    - `weapons:5` でトカゲとスポック追加
    - `level:expert` はクセを学習する
rps-title = じゃんけん
rps-rules =
    お互いこっそり手を選ぶ。あいこはやり直し。
    { $wins }勝先取で勝ち。
rps-weapons-rock = グー
rps-weapons-paper = パー
rps-weapons-scissors = チョキ
rps-weapons-lizard = トカゲ
rps-weapons-spock = スポック
rps-weapons-fire = 火
rps-weapons-water = 水
rps-weapons-air = 風
rps-weapons-sponge = スポンジ
rps-beats-rock = グー ＞
rps-beats-paper = パー ＞
rps-beats-scissors = チョキ ＞
rps-beats-lizard = トカゲ ＞
rps-beats-spock = スポック ＞
rps-beats-fire = 火 ＞
rps-beats-water = 水 ＞
rps-beats-air = 風 ＞
rps-beats-sponge = スポンジ ＞
rps-victories-rock-scissors = グーがチョキを砕く
rps-victories-rock-lizard = グーがトカゲを潰す
rps-victories-rock-fire = グーが火を消す
rps-victories-rock-sponge = グーがスポンジを潰す
rps-victories-paper-rock = パーがグーを包む
rps-victories-paper-spock = パーがスポックを論破
rps-victories-paper-air = パーが風をあおぐ
rps-victories-paper-water = パーが水に浮く
rps-victories-scissors-paper = チョキがパーを切る
rps-victories-scissors-lizard = チョキがトカゲを斬る
rps-victories-scissors-sponge = チョキがスポンジを刻む
rps-victories-scissors-air = チョキが風を切る
rps-victories-lizard-paper = トカゲがパーを食う
rps-victories-lizard-spock = トカゲがスポックに毒
rps-victories-spock-rock = スポックがグーを消す
rps-victories-spock-scissors = スポックがチョキを壊す
rps-victories-fire-paper = 火がパーを燃やす
rps-victories-fire-scissors = 火がチョキを溶かす
rps-victories-fire-sponge = 火がスポンジを焦がす
rps-victories-water-rock = 水がグーを削る
rps-victories-water-scissors = 水でチョキが錆びる
rps-victories-water-fire = 水が火を消す
rps-victories-air-rock = 風でグーが風化
rps-victories-air-fire = 風が火を吹き消す
rps-victories-air-water = 風が水を乾かす
rps-victories-sponge-paper = スポンジがパーを濡らす
rps-victories-sponge-water = スポンジが水を吸う
rps-victories-sponge-air = スポンジが風を封じる
rps-progress = { $round }回目 · { $wins }勝先取
rps-levels-easy = 🤖 CPU：よわい
rps-levels-normal = 🤖 CPU：ふつう
rps-levels-expert = 🤖 CPU：達人
rps-prompt = 手をタップ。相手には秘密。
rps-picture-round = 回
rps-picture-score = 得点
rps-picture-key = 相性表
rps-alt-opening = { $one }と{ $other }が拳を構えている。スコアは0–0。
rps-alt-round = { $round }回目。{ $one }：{ $onePick }。{ $other }：{ $otherPick }。スコアは{ $score }。
rps-versus = **{ $one }** vs **{ $other }**
rps-draw = あいこでしょ！
rps-bothPicked = 2人とも{ $weapon }
rps-point = **{ $name }**に1点！
rps-roundsKey = 各回の手とスコア（左が{ $name }）：
rps-tryExpert = 🔍 達人はクセを学習するよ。
rps-greeting-easy = よわいCPUにはクセがある。見抜ける？
rps-greeting-expert = 達人はクセを学ぶ。後出しはしないよ。
rps-greeting-remembers = 達人は直近{ $rounds }回を覚えている。
rps-verdict-wins = { $rounds }勝を先取。
rps-verdict-limit = 上限の{ $rounds }回でリード。
rps-verdict-level = 上限の{ $rounds }回で同点。
rps-verdict-forfeit = **{ $name }**が棄権。
rps-verdict-abandoned = 2人とも途中でやめたよ。
rps-habit = 🧠 { $sentence }達人調べで{ $chances }回中{ $times }回。
rps-hunch = 🔍 達人の勘：{ $sentence }{ $chances }回中{ $times }回なので偶然かも。もう一戦で確かめよう。
rps-noHabit = 🔍 達人は{ $rounds }回でクセを見抜けず。もう一戦どう？観察は続くよ。
rps-favourite = **{ $name }**は{ $weapon }がお気に入り。
rps-reflexes-repeats = **{ $name }**は同じ手を続けがち。
rps-reflexes-switches = **{ $name }**は毎回手を変えがち。
rps-reflexes-staysAfterWin = **{ $name }**は勝った手を続けがち。
rps-reflexes-switchesAfterLoss = **{ $name }**は負けると手を変えがち。
rps-reflexes-climbs = **{ $name }**は自分の前の手に勝つ手を出しがち。
rps-reflexes-descends = **{ $name }**は自分の前の手に負ける手を出しがち。
rps-reflexes-copies = **{ $name }**はCPUの前の手をまねしがち。
rps-reflexes-counters = **{ $name }**はCPUの前の手に勝つ手を出しがち。
rps-command-description = 友達やCPUとじゃんけんする
rps-command-opponent = 友達に挑戦する
rps-command-mode = computer（CPU戦）、open（最初に手を出した人と対戦）、watch（CPU同士を観戦）
rps-command-wins = 何勝先取にするか（初期値は2）
rps-command-weapons = 手の種類：3、5（トカゲとスポック入り）、7

## scorecard

scorecard-title = スコアカード
scorecard-final = 最終スコア：**{ $score }**
scorecard-unfinished =
    現在のスコア：**{ $score }**
    到達できる最高点：**{ $best }**
scorecard-totalDiffers = 入力された合計は{ $stated }だけど、投球から計算すると{ $total }だよ。
scorecard-soFarLabel = 現在のスコア
scorecard-finalLabel = 最終スコア
scorecard-bestLabel = 最高で{ $best }
scorecard-alt = { $line }と書かれたスコアシート。スコアは{ $score }。
scorecard-errors-notRolls = 投球は倒した本数のリストにしてね。
scorecard-errors-notText = スコアはテキストで入力してね。
scorecard-errors-notSkill = 腕前は0～1の数にしてね。
scorecard-errors-notRandom = 乱数は0以上1未満の数にしてね。
scorecard-errors-empty = 投球が入っていないよ。`X 7/ 9- 81` のように書いてね。
scorecard-errors-tooLong = スコアの入力は{ $most }文字までだよ。
scorecard-errors-unfinished = ゲームが第{ $frame }フレームで止まっていて、終わっていないよ。
scorecard-errors-gameOver = ゲームは第{ $frame }フレームで終わりなのに、投球が続いているよ。合計は `= 167` と書き、名前の後にはコロンを付けてね。
scorecard-errors-earlySpare = 第{ $frame }フレーム：スペアの前には `7/` のように1投目が必要だよ。
scorecard-errors-lateStrike = 第{ $frame }フレーム：2投目はストライクにならないよ。スペアなら `7/`、ミスなら `7-` と書いてね。
scorecard-errors-notPins = 第{ $frame }フレーム：{ $found }は0～10の本数じゃないよ。フレームは `7 2`、合計は `= 167` と書き、他の列は省いてね。
scorecard-errors-unknownMark = 第{ $frame }フレーム：「{ $found }」はボウリングの記号じゃないよ。本数か `X`、`/`、`-`、`F`、`G` を使ってね。
scorecard-errors-acrossFrames = 第{ $frame }フレーム：「{ $found }」が次のフレームにまたがっているよ。投球の過不足を確かめて、フレームごとに区切ってね。7本と2本なら `72`、7本とミスなら `7-`。
scorecard-errors-missingBall = 第{ $frame }フレームの2投目が足りないよ。ミスなら `{ $first }-`、スペアなら `{ $first }/`、または本数を書いてね。
scorecard-errors-otherColumns = 投球の前に{ $stated }とあるけど、そのスコアになるゲームがこの行にないよ。`Kim X 7/ 9-` のように名前と投球だけにしてね。
scorecard-errors-totalOnly = { $stated }は合計のようだけど、`X 7/ 9- 81` のような投球が必要だよ。1フレームだけなら `7 2` と区切ってね。
scorecard-errors-runningTotal = 第{ $frame }フレーム：累計は{ $stated }とあるけど、計算すると{ $total }だよ。直すか、累計を省いてね。
scorecard-errors-tooManyPins = 第{ $frame }フレーム：残り{ $standing }本で{ $pins }本は倒せないよ。スペアは `{ $first }/` と書いてね。
scorecard-errors-ambiguous =
    第{ $frame }フレーム：`10` は2通りに読めるよ。
    ストライク：`{ $asStrike }`
    1本とミス：`{ $asOneAndMiss }`
    代わりに `X` か `1-` と書くか、正しいほうの行をコピーしてね。
scorecard-errors-doubts-dash = 第{ $frame }フレーム：ハイフンがミスなのか、投球の区切りなのか分からないよ。
scorecard-errors-doubts-longDash = 第{ $frame }フレーム：長いダッシュがミス1回なのか2回なのか分からないよ。
scorecard-errors-doubts-padding = 第{ $frame }フレーム：ストライクの後がミスなのか、空欄を埋めただけなのか分からないよ。
scorecard-errors-doubts-name = 第{ $frame }フレーム：どこまでが名前か分からないよ。名前の後にコロンを付けてね。
scorecard-errors-doubts-columns = 第{ $frame }フレーム：どのマスが投球なのか分からないよ。
scorecard-errors-eitherLine =
    候補1：`{ $one }`
    候補2：`{ $other }`
    正しいほうの行をコピーしてね。
scorecard-command-description = 実際のボウリングのスコアを計算する、または架空のゲームを作る
scorecard-command-rolls = 記号か本数（例：X 7/ 9- X、10 7 3 9 0）
scorecard-command-skill = 架空のゲームを作る。腕前は0（必ずミス）～1（必ずストライク）

## settings

settings-title = サーバー設定
settings-language = **言語：** { $language }
settings-automatic = 自動
settings-timezone =
    { "" }**タイムゾーン：** { $zone }
    -# 日付が変わるのは{ $time }。
settings-turnSeconds = **1手の制限時間：** { $seconds }秒
settings-boards = **ボード：** { $style }
settings-styles-animated = アニメーション
settings-styles-still = 静止画
settings-styles-text = テキストのみ
settings-dailyChannel = **デイリーカード：** { $channel }
settings-noChannel = オフ
settings-hiddenPlayers = **非表示のプレイヤー：** { $players }
settings-howTo = -# `/settings timezone:Berlin` のようにオプションで変更、`default` で初期値に戻せるよ。
settings-saved = ✅ 保存したよ。進行中のゲームの設定はそのまま。
settings-hidden = ✅ { $name }をランキング、カード、画像で非表示にしたよ。`show_player` で戻せるよ。
settings-shown = ✅ { $name }を再表示したよ。
settings-needsServer = 設定はサーバー専用だよ。
settings-needsManageServer = 設定には「サーバー管理」権限が必要だよ。
posting-notMember = このサーバーのメンバーではないので、自分からは投稿できないよ。モデレーターにボットとして追加してもらってね。
posting-lacks = { $channel }には投稿できないよ。足りない権限：{ $permissions }
posting-either = { $channel }には投稿できないよ。コマンドだけが導入されているなら、モデレーターにボットとして追加してもらってね。追加済みなら、そこで{ $permissions }の権限が必要だよ。
settings-permissions-viewChannel = チャンネルを見る
settings-permissions-sendMessages = メッセージを送信
settings-permissions-sendMessagesInThreads = スレッドでメッセージを送信
settings-permissions-embedLinks = 埋め込みリンク
settings-permissions-attachFiles = ファイルを添付
settings-unknownLanguage = 「{ $typed }」には対応していないよ。言語名を入力して候補から選んでね。
settings-unknownZone = 「{ $typed }」というタイムゾーンは見つからないよ。近くの大都市を入力して、`Europe/Berlin` のような候補から選んでね。
settings-whichZone = 「{ $typed }」ではタイムゾーンを1つに絞れないよ。このどれかかな？ { $zones }
settings-unknownPlayer = ここに「{ $typed }」という人は見つからないよ。候補から選ぶか、ユーザーIDを貼り付けてね。
settings-severalPlayers = 「{ $typed }」という人が複数いるよ。候補から選ぶか、ユーザーIDを貼り付けてね。
settings-notHidden = { $name }は非表示になっていないよ。
settings-command-description = このサーバーの設定を表示・変更する
settings-command-language = みんなに見えるボードとカードの言語
settings-command-timezone = 日と月が切り替わる基準：都市名を入力
settings-command-turnSeconds = 対人戦での1手の制限時間（秒）
settings-command-boards = animated（アニメーション・初期値）、still（静止画）、text（テキストのみ）
settings-command-dailyChannel = デイリーカードの投稿先：チャンネル、スレッド、フォーラムの投稿
settings-command-hidePlayer = ランキング、カード、画像で非表示にする人：名前かユーザーID
settings-command-showPlayer = 非表示のプレイヤーを再表示する
settings-command-default = 設定を初期値に戻す

## skunk

skunk-help =
    サイコロ2個を好きなだけ振り、止めれば得点確定。1が出るとそのターンの点を、1のゾロ目（ピンゾロ）だと全得点を失うよ。
    - `/skunk` で5巡勝負を開く
    - `opponent:` で友達に挑戦
    - `computers:1` ですぐ開始
    - `mode:race` は100点先取
    - `mode:party` は最大50人
skunk-title-classic = Skunk
skunk-title-race = Skunk 100点先取
skunk-title-party = Skunkパーティー
skunk-round = { $title } · { $round }/{ $rounds }巡目
skunk-raceRound = { $title } · { $round }巡目
skunk-rules =
    サイコロ2個を好きなだけ振り、止めれば得点確定。
    1が1個（Skunk）でそのターンは0点。2個（ピンゾロ）で全得点を失う。
skunk-modes-classic-label = 通常
skunk-modes-classic-rule = **通常：** 5ターンずつ。最高点か100点先取で勝ち。
skunk-modes-race-label = レース
skunk-modes-race-rule = **レース：** ターン無制限。100点先取で勝ち。
skunk-modes-party-label = パーティー
skunk-modes-party-rule = **パーティー：** 共通の出目で5巡。最高点が勝ち。
skunk-suggestParty = 💡 **パーティー**なら早いよ。
skunk-levels-easy = 🤖 CPU：よわい
skunk-levels-normal = 🤖 CPU：ふつう
skunk-levels-expert = 🤖 CPU：達人
skunk-roll = 振る
skunk-hold = 止める
skunk-more = …他{ $players }人は「詳細」へ
skunk-players = { $players }人
skunk-news-rolling =
    { $players ->
        [1] **{ $name }**は暫定**{ $points }**点
       *[other] { $players }人が暫定**{ $points }**点
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }**が**{ $points }**点確定
       *[other] { $players }人が**{ $points }**点確定
    }
skunk-news-clock =
    { $players ->
        [1] 時間切れ **{ $name }** **{ $points }**点確定
       *[other] 時間切れで{ $players }人が**{ $points }**点確定
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! **{ $name }**は得点なし
               *[other] Skunk! **{ $name }** **{ $points }**点没収
            }
       *[other]
            { $points ->
                [0] Skunk! { $players }人に直撃
               *[other] Skunk! { $players }人、**{ $points }**点没収
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] **{ $name }**がピンゾロ
               *[other] ピンゾロ！**{ $name }** **{ $points }**点没収
            }
       *[other]
            { $points ->
                [0] { $players }人がピンゾロ
               *[other] ピンゾロ！{ $players }人、**{ $points }**点没収
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }**は暫定**{ $points }**点で中断
       *[other] { $players }人が暫定**{ $points }**点で中断
    }
skunk-news-heldByClock =
    { $players ->
        [1] **{ $name }**は時間切れで確定
       *[other] { $players }人が時間切れで確定
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ 最高ターン：**{ $name }** { $points }点
       *[other] ⭐ 最高ターン：{ $points }点（{ $players }人）
    }
skunk-seatsDrawn = 先攻は開始時に抽選。
skunk-opening = 好きなだけ**振る**、**止める**で得点確定。
skunk-advice-first =
    { $players ->
        [1] 次は**{ $name }**の番。
       *[other] 次は{ $players }人が振る。
    }
skunk-advice-choose = **止める**で{ $points }点確定。**振る**で1が出なければ加点。
skunk-advice-own = **止める**で得点確定。**振る**で1が出なければ加点。
skunk-key-rounds = `+` 暫定 · `x` Skunk · `XX` ピンゾロ · `()` 没収
skunk-key-race = `=` 確定 · `+` 暫定 · `x` Skunk · `XX` ピンゾロ
skunk-legend-safe = セーフ：出目を加算
skunk-legend-skunk = 1が1個：今回は0点
skunk-legend-snakeEyes = 1が2個：全得点没収
skunk-felt-rolling = 暫定
skunk-felt-held = 確定
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = ピンゾロ！
skunk-felt-cutShort = 未確定
skunk-felt-winner = { $score }点
skunk-total = 合計
skunk-alt-dice = 出目は{ $roll }。
skunk-alt-card = スコアカード。{ $scores }。
skunk-sharedDice = 出目は共通：全員同時に選ぶ
skunk-odds = Skunk { PERCENT($skunk) }、ピンゾロ { PERCENT($snakeEyes) }
skunk-playoff-title = { $title } · 延長戦
skunk-playoff-tied = { $score }点で同点！振って決着だ。
skunk-playoff-tiedAgain = また同点！もう1ターン。
skunk-playoff-rule = 各自で振り、最高点が勝ち
skunk-verdict-target = { $score }点で先にゴール。
skunk-verdict-highest = 5巡して最高の{ $score }点。
skunk-verdict-bestWhoStayed = 残った人の中で最高の{ $score }点。
skunk-verdict-tie = { $score }点で同点。同点は先攻の負け。
skunk-verdict-shared = 5巡して{ $score }点で同点。
skunk-verdict-playoff = { $score }点で並び、延長戦で勝利。
skunk-verdict-forfeit = 他の人は全員席を離れたよ。
skunk-verdict-abandoned = テーブルに誰もいなくなったよ。
skunk-luck = 💨 { $rolls }回振ってSkunkは{ $skunks }回（ピンゾロ込み）。公平なサイコロでの期待値：{ NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }回。
skunk-details-score = { $name }：{ $score }点
skunk-details-place = { $players }人中{ $place }位
skunk-details-left = 退出
skunk-details-won = 勝利
skunk-details-hasDice = 手番
skunk-details-round = { $round }巡目：
skunk-details-playoffRound = 延長{ $round }巡目：
skunk-details-turn-rolling = 暫定{ $points }点
skunk-details-turn-held = { $points }点確定
skunk-details-turn-clock = 時間切れで{ $points }点確定
skunk-details-turn-skunk = Skunkで{ $lost }点没収
skunk-details-turn-snakeEyes = ピンゾロで{ $lost }点没収
skunk-details-turn-cutShort = 暫定{ $points }点で中断
skunk-details-earlier = これより前の{ $turns }ターンは省略。
skunk-details-latest = 直近の出目。
skunk-details-roundsKey = かっこ内は直近のターンで確定した点。
skunk-timeout-held = 代わりに止めて、{ $points }点を確定したよ。
skunk-timeout-rolled = ターンの最初は必ず振るので、代わりに{ $roll }を出して{ $points }点で止めたよ。
skunk-timeout-bust = ターンの最初は必ず振るので、代わりに振ったら{ $roll }。1が出たので得点なし。
skunk-timeout-wiped = ターンの最初は必ず振るので、代わりに振ったらピンゾロ。{ $points }点が消えちゃった。
skunk-timeout-nothing = このターンは得点なし。
skunk-notDue-held = もう止めて、{ $points }点を確定したよ。
skunk-notDue-clock = 時間切れで自動的に止まり、{ $points }点が確定したよ。
skunk-notDue-bust = 1が出たので、ターンは終わったよ。
skunk-notDue-nextRound = 次の巡目からまた参加できるよ。
skunk-notDue-othersFinish = 他の人がまだ振っているよ。
skunk-notDue-notInPlayoff = 延長戦に出るのは同点トップの人だけだよ。
skunk-review-title = Skunk · 分析
skunk-review-chance = あなたの勝率
skunk-review-rounds = 巡目
skunk-review-alt = 1振りごとの勝率のグラフ。数値は本文に記載。
skunk-review-start = 開始時：{ PERCENT($chance, digits: 1) }
skunk-review-afterRound = { $round }巡目の後：{ PERCENT($chance, digits: 1) }
skunk-review-end = 終了時：{ PERCENT($chance, digits: 1) }
skunk-review-range = 最高は{ $highRound }巡目の{ PERCENT($high, digits: 1) }、最低は{ $lowRound }巡目の{ PERCENT($low, digits: 1) }。
skunk-review-costliest = 一番損した選択
skunk-review-choice-roll = { $round }巡目、{ $score }–{ $rival }の場面で、暫定{ $atRisk }点から**振った**。
skunk-review-choice-hold = { $round }巡目、{ $score }–{ $rival }の場面で、暫定{ $atRisk }点で**止めた**。
skunk-review-choice-clock = { $round }巡目、{ $score }–{ $rival }の場面で、暫定{ $atRisk }点で**時間切れ**になり止まった。
skunk-review-instead = そこからの勝率は、振ると{ PERCENT($roll, digits: 1) }、止めると{ PERCENT($hold, digits: 1) }。
skunk-review-tally = 最善と同等の選択：{ $choices }回中{ $good }回。
skunk-review-flawless = ✨ 「振る」も「止める」もすべて最善と同等。あとはサイコロ次第だったね。
skunk-review-noChoice = 振るか止めるかを選ぶ場面はなかったよ。
skunk-review-method = 勝率は、双方が最善を尽くした場合の正確な値。
skunk-hint-roll = 🎲 達人なら**振る**。
skunk-hint-hold = ✋ 達人なら**止める**。
skunk-hint-chances = 双方が最善を尽くすと、勝率は振れば{ PERCENT($roll, digits: 1) }、止めれば{ PERCENT($hold, digits: 1) }。
skunk-hint-firstRoll = ターンの最初は必ず振るよ。双方が最善を尽くすと、ここからの勝率は{ PERCENT($roll, digits: 1) }。
skunk-command-description = サイコロ2個で運試しのチキンレース
skunk-command-opponent = 友達に挑戦する
skunk-command-mode = classic（5巡）、race（100点先取）、party（出目共通・最大50人）
skunk-command-computers = この人数のCPUとすぐに対戦する

## stats

stats-title = このサーバーでの戦績
stats-titleElsewhere = サーバー外での戦績
stats-none = 終了したゲームはまだないよ。
stats-bot = ボットに戦績はないよ。
stats-onlyOwn = サーバー外では自分の戦績しか見られないよ。
stats-record = { $wins }勝{ $losses }敗
stats-people = 対人戦：{ $record }
stats-computers = CPU戦：{ $record }
stats-streak = 現在{ $now }連勝、最高{ $best }連勝
stats-leagues = 👑 リーグ優勝{ $titles }回：{ $months }
stats-handicaps = 🎯 ハンデ部門優勝{ $titles }回：{ $months }
stats-tournaments = 🏆 大会優勝{ $titles }回：{ $games }
stats-dailyStreak = 🔥 デイリー{ $days }日連続
stats-command-description = このサーバーでのプレイヤーの戦績を表示する
stats-command-player = 誰の戦績を見るか（初期値は自分）

## tournament

tournament-titles-bowling = ボウリング大会
tournament-titles-rps = じゃんけん大会
tournament-titles-skunk = Skunk大会
tournament-formats-bowling = 全員が{ $minutes }分以内に同じレーンで1ゲーム。上位{ $finalists }人が決勝で直接対決。
tournament-formats-rps = 負けたら敗退のじゃんけん。{ $wins }勝先取、決勝は{ $finalWins }勝先取。
tournament-formats-skunk = 全員でSkunkパーティーを1回。トップが同点なら延長戦。
tournament-field = { $players }人
tournament-buttons-bowl = 投げる
tournament-buttons-manage = 管理
tournament-buttons-callOff = 中止する
tournament-buttons-again = もう一度開催
tournament-buttons-setStart = 開始日時を設定
tournament-buttons-stopRepeating = 毎週開催をやめる
tournament-buttons-claim = 優勝を確定
tournament-rounds-qualifier = 予選
tournament-rounds-of = ベスト{ $players }
tournament-rounds-quarter = 準々決勝
tournament-rounds-semi = 準決勝
tournament-rounds-final = 決勝
tournament-rounds-forPlaces = 決勝進出ロールオフ
tournament-rounds-forTitle = 優勝決定ロールオフ
tournament-card-empty = まだ誰もいないよ。「参加」をタップ！
tournament-card-startedBy = { $name }が「開始」をタップすると始まるよ。
tournament-card-startsAt = ⏰ { $date }開始（{ $time }）
tournament-card-weekly = 🔁 毎週この時間
tournament-card-weeklyMixed = 🔁 毎週開催、ゲームは週替わり
tournament-card-organiser = -# 主催：{ $name }
tournament-card-bowling = 🎳 投球中：{ $names }
tournament-card-yetToBowl = ⏳ 未投球：{ $names }
tournament-card-stillIn = 残り{ $players }人
tournament-card-underWay = 🎲 { $players }人で対戦中。
tournament-card-more = 他{ $others }人
tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }**が{ $loser }に{ $score }で勝利
tournament-bracket-walkover = **{ $winner }**が{ $loser }に不戦勝
tournament-bracket-lead = **{ $winner }**が中断時に{ $loser }をリード
tournament-bracket-seed = **{ $winner }**が抽選順で{ $loser }に勝利
tournament-bracket-bye = { $name }はシード
tournament-bracket-free = シード
tournament-bracket-playing = 対戦中
tournament-bracket-alt = トーナメント表。「詳細」にテキスト版があるよ。
tournament-details-podium = 表彰台
tournament-details-entrants = 出場者
tournament-details-bowling = 投球中
tournament-details-yetToBowl = 未投球
tournament-news-started = 🏆 **{ $title }**、開幕！
tournament-news-firstStep-bowling = 「投げる」をタップして予選に挑もう。
tournament-news-firstStep-rps = 試合の番が来たらメンションするね。
tournament-news-firstStep-skunk = サイコロはすぐ下にあるよ。
tournament-news-lastCall = ⏰ みんな待っているよ。投げないと予選は{ $time }に締め切られるよ。
tournament-news-forPlaces = 🎳 通過ラインで同点！決勝進出はロールオフで決めるよ。
tournament-news-final = 🎳 予選終了。いよいよ決勝！
tournament-news-forTitle = 🎳 決勝は同点！優勝はロールオフで決めるよ。
tournament-news-through = 通過：{ $names }
tournament-news-missed = 今回は残念。参加ありがとう：{ $mentions }
tournament-news-lead = { $mention } 試合は途中で終わったけど、リードしていたので勝ち上がりだよ。
tournament-news-seed = { $mention } 試合は同点のまま途中で終わったけど、抽選順が上なので勝ち上がりだよ。
tournament-news-claim = { $mention } 他の人は全員抜けたよ！「優勝を確定」をタップすれば優勝。期限は{ $time }。
tournament-news-champion = 🎉 { $mention }が優勝！
tournament-news-peteredOut = { $weeks }週続けて参加者がいなかったので、毎週の大会を終了したよ。
tournament-calledOff-cancelled = 主催者かモデレーターが中止したよ。
tournament-calledOff-tooFew = 中止：参加者が2人未満だったよ。
tournament-calledOff-neverStarted = 中止：1日以内に開始されなかったよ。
tournament-calledOff-nobodyPlayed = 優勝者なしで中止：残っている人が誰もプレイしなかったよ。
tournament-calledOff-unreachable = 中止：このチャンネルに投稿できなくなったよ。
tournament-calledOff-stopped = 中止：勝負を決めるゲームが止められたよ。
tournament-prompts-quit = 大会から退出する？参加中のゲームは棄権になり、戻れないよ。
tournament-prompts-stop = 大会全体を中止する？進行中のゲームは止まり、優勝者なしになるよ。
tournament-prompts-manage = 何を変更する？除外した出場者は戻れないよ。
tournament-prompts-start = 日付と時刻を選んでね。参加済みの人はそのままだよ。
tournament-prompts-thisWeekOnly = 次週以降はいつもの時間のままだよ。
tournament-prompts-stopsWeekly = 毎週の開催も終了するよ。
tournament-prompts-lastWeek = 今回は予定どおり開催して、これで最後になるよ。
tournament-prompts-removed = { $name }を大会から除外したよ。
tournament-prompts-claimed = 優勝が確定したよ。
tournament-refusal-needsServer = ボットが自分でボードを投稿するので、大会にはサーバーのチャンネルが必要だよ。
tournament-refusal-oneAtATime = このチャンネルにはもう大会があるよ。同時に開けるのは1つだけ。
tournament-refusal-weeklyForModerators = 毎週の大会の設定には「メッセージの管理」権限が必要だよ。1回だけなら `repeat` を外してね。
tournament-refusal-weeklyNeedsStart = 毎週の大会には `starts:Fri 8pm` のように曜日と時刻が必要だよ。
tournament-refusal-mixedNeedsWeekly = `game:mixed` は週替わりなので、`repeat:weekly` が必要だよ。
tournament-refusal-tooMany = このサーバーで主催中の大会が上限の{ $most }件だよ。「管理」からどれかを中止するか、終わるのを待ってね。
tournament-refusal-referee = この大会でプレイヤーを除外したので、出場はできないよ。
tournament-refusal-longName = `name` が長すぎるよ。{ $most }文字までにしてね。
tournament-refusal-full = この大会は満員だよ（定員{ $most }人）。
tournament-refusal-closed = この大会はもう始まっていて、受付は終了したよ。
tournament-refusal-over = この大会は終わったよ。
tournament-refusal-removed = この大会から除外されているよ。
tournament-refusal-out = この大会ではもう敗退しているよ。
tournament-refusal-notIn = この大会に残りの試合はないので、退出は不要だよ。
tournament-refusal-notEntered = { $name }はこの大会に出場していないよ。
tournament-refusal-notOrganiser = それができるのは、主催者か「メッセージの管理」権限のある人だけだよ。
tournament-refusal-tooFew = 2人以上必要だよ。自分も出るなら「参加」をタップしてね。
tournament-refusal-qualifierOver = 予選は終わったよ。
tournament-refusal-bowled = 予選はもう投げたよ。決勝に進めるかは後で知らせるね。
tournament-doubts-unreadable = 時刻を読み取れないよ。`20:00`、`Fri 8pm`、`in 30 min` のように書いてね。
tournament-doubts-past = その時刻はもう過ぎているよ。
tournament-doubts-tooFar = 日付が先すぎるよ。大会の開始は{ $days }日以内にしてね。
tournament-doubts-which = いつ始める？時刻をタップするか、コマンドを入力し直してね。
tournament-readIn = -# 時刻はサーバーのタイムゾーン（{ $zone }）で解釈されるよ。`/settings` で変更できるよ。
tournament-command-description = 大会を開いて、みんなの中から王者を決める
tournament-command-game = 遊ぶゲーム（初期値は bowling）。毎週開催なら mixed で週替わり
tournament-command-name = 大会の名前（例：金曜カップ）
tournament-command-starts = 開始日時：20:00、Fri 8pm、in 30 min（省略すると「開始」をタップしたとき）
tournament-command-repeat = 毎週この時間に開催する（モデレーター用）
