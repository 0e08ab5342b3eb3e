### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = 볼링
kinds-daily = 일일 레인
kinds-rps = 가위바위보
kinds-skunk = Skunk

## names

names-computer = 컴퓨터
names-computerTag = CPU
names-anyone = 누구나
names-deleted = 삭제된 플레이어
names-others = 그 외 { $others }명
names-hidden = 숨긴 플레이어

## buttons

buttons-join = 참가
buttons-leave = 나가기
buttons-start = 시작
buttons-addComputer = 컴퓨터 추가
buttons-removeComputer = 컴퓨터 빼기
buttons-decline = 거절
buttons-accept = 수락
buttons-rematch = 재대결
buttons-hint = 힌트
buttons-bottom = 아래로
buttons-bringBack = 불러오기
buttons-giveUp = 포기
buttons-friends = 친구와
buttons-computer = 컴퓨터와
buttons-challenge = 또는 친구에게 도전…
buttons-previous = 이전
buttons-next = 다음
buttons-cancel = 돌아가기
buttons-details = 상세
buttons-review = 복기
buttons-apart = 바로 치기
buttons-together = 같이 치기
buttons-kick = 내보내기…

## lobby

lobby-seated = 참가자: { $seated }/{ $most }명
lobby-host = { $name } (방장)
lobby-alone = 혼자라면 '시작'으로 컴퓨터와 한 판!
lobby-rematchCall = { $mentions } 한 판 더? '참가'를 누르세요.

## board

challenge-call = { $mention }, { $name } 님의 도전이에요!
challenge-apart = **바로 치기**: 내 레인에서 바로 시작해요. 둘 다 끝나면 점수를 비교해요.
challenge-together = **같이 치기**: { $minutes }분 안에 둘 다 누르면 한 보드에서 실시간으로 쳐요.
challenge-ready = ✋ { $name } 님은 { $time }까지 같이 칠 수 있어요.
board-challenge = { $mention }, { $name } 님의 도전! 플레이하면 수락돼요.
board-openChallenge = { $name } 님이 상대를 찾아요. 선착순 한 명!
board-waitingFor = ⏳ { $names } 차례
board-late = ⏰ 시간 초과: { $names }
board-deadline = -# { $time } 마감
board-closes = -# { $time } 만료
board-moved = -# 아래로 옮겼어요. `/game board`로 찾으세요.
board-gone = 🚪 퇴장: { $names }
board-summons = { $mentions } 차례예요!
board-cardMoved = -# 카드를 아래로 옮겼어요.
board-thinking = -# 잠시만요…

## final

final-winners =
    { $winners ->
        [1] 🏆 { $names } 승리!
       *[other] 🏆 { $names } 공동 1위!
    }
final-finished = 🏁 { $name } 게임 완료!
final-noWinner = 🏁 승자 없음
final-left = 중도 퇴장: { $names }
final-timedOut = 시간 초과: { $names }
final-personalBest = ⭐ 개인 최고: { $bests }
final-bests-score = { $name } { $score }점
final-bests-milestone = { $name } { $score }점, 첫 200점대
final-bests-streak = { $name } { $wins }연승
final-series = { $games }게임 전적: { $scores }
final-stoppedBy = { $name } 님이 중단했어요.
final-countsFor = { $names } 기록에는 남아요.
final-countsAs = **{ $score }**점으로 기록돼요.
final-countsForNobody = 기록에 남지 않아요.
final-uncontested = 순위 제외: 양쪽 다 플레이해야 해요.
final-tooOften = 순위 제외: 같은 상대에게는 하루 3승까지예요.

## endings

endings-abandoned = 마지막 사람이 나가서 게임이 끝났어요.
endings-stopped = 게임이 중단됐어요.
endings-expired = 너무 오래 방치돼서 만료됐어요.
endings-declined = 도전이 거절됐어요.
endings-cancelled = 시작 전에 취소됐어요.
endings-replaced = 새 게임으로 대체됐어요.
endings-hidden = 여기서는 제 메시지가 본인에게만 보여서 다른 사람이 참가할 수 없어요. 관리자에게 봇 추가나 '외부 앱 사용' 허용을 부탁하거나, DM에서 플레이하세요.
endings-undelivered = 10분 동안 보드를 표시하지 못해 게임이 취소됐어요.
endings-erased = 플레이어가 데이터를 삭제해서 종료됐어요.

## prompts

prompts-reallyLeave = 이 게임에서 나갈까요?
prompts-alreadyPlaying = 여기서 이미 같은 종류의 게임을 하고 있어요.
prompts-left = 게임에서 나왔어요.
prompts-alreadyOut = 이미 그 게임에서 나왔어요.
prompts-joinedRematch = 참가했어요. 재대결은 아래쪽에 있어요.
prompts-costs-loss = 나가면 패배로 기록돼요.
prompts-costs-try = 이 레인은 다시 도전할 수 없어요.
prompts-costs-place = 대회에서 탈락하게 돼요.
prompts-finished = 게임을 마쳤고 점수도 확정됐어요. 다른 사람을 기다리지 않아도 돼요.
prompts-cancelled = 바뀐 건 없어요.

## refusal

refusal-spectator = 이 게임의 참가자가 아니에요. 직접 시작하려면 `/help`를 보세요.
refusal-notYourTurn = 아직 차례가 아니에요.
refusal-alreadyChosen = 이미 골라서({ $choice }) 바꿀 수 없어요. 다른 사람을 기다리는 중이에요.
refusal-illegalMove = 지금은 그렇게 할 수 없어요.
refusal-withdrawn = 이미 이 게임에서 빠졌어요.
refusal-over = 끝난 게임이에요.
refusal-started = 이미 시작된 게임이에요.
refusal-gone = 더 이상 저장돼 있지 않은 게임이에요. 새로 시작하려면 `/help`를 보세요.
refusal-unknownButton = 이곳 게임의 버튼이 아니에요.
refusal-unknownCommand = 없어진 명령어예요. 쓸 수 있는 명령어는 `/help`에 있어요.
refusal-noHint = 힌트는 사람이 한 명뿐인 게임에서만 쓸 수 있어요.
refusal-full = 자리가 다 찼어요. 정원은 { $most }명이에요.
refusal-tooManyForMode = 그 모드는 { $most }명까지예요.
refusal-joinFirst = 먼저 '참가'를 누르세요.
refusal-hostFirst = 지금은 방장만 할 수 있어요. { $time }에는 참가자 누구나 할 수 있어요.
refusal-hostOnly = 모드는 방장만 바꿀 수 있어요.
refusal-ownChallenge = 본인이 건 도전이에요. 취소하려면 '나가기'를 누르세요.
refusal-yourself = 자신에게는 도전할 수 없어요. 친구를 고르거나, 컴퓨터와 하려면 저를 고르세요.
refusal-otherBot = 다른 봇은 버튼을 못 눌러요. 친구를 고르거나, 컴퓨터와 하려면 저를 고르세요.
refusal-rematchForPlayers = 재대결은 이 게임의 참가자만 신청할 수 있어요.
refusal-mayNotEnd = 다른 사람이 하는 게임을 끝내려면 '메시지 관리' 권한이 필요해요. 빠지려면 `/game leave`를 쓰세요.
refusal-stake = 아직 대회에 참가 중이라 플레이어를 내보내거나, 게임을 중단하거나, 대회를 취소할 수 없어요. 대회에서 나가거나 참가하지 않은 관리자에게 부탁하세요.
refusal-justMoved = 방금 옮긴 카드예요. { $time }에 다시 옮길 수 있어요.
refusal-channelLimit = 이 채널에서 진행 중인 게임이 한도인 { $most }개예요. 하나를 끝내거나 다른 채널을 쓰세요.
refusal-playerLimit = 참가 중인 게임이 한도인 { $most }개예요. 먼저 하나를 끝내거나 나가세요.
refusal-startLimit = 새 게임을 너무 많이 열었어요. { $time }에 다시 시작할 수 있어요.
refusal-removed = 이 방에서 강퇴됐어요.
refusal-mayNotRemove = 방장이나 '메시지 관리' 권한이 있는 사람만 내보낼 수 있어요.
refusal-reviewForPlayers = 복기는 이 게임을 한 사람만 볼 수 있어요.
refusal-reviewLater = 아직 다른 사람이 칠 수 있는 레인이에요. 복기는 마감 후에 열려요.

## trouble

trouble-busy = 다른 프로그램이 데이터베이스를 잠가서 반영되지 않았어요. 게임은 무사하니 잠시 후 다시 해 보세요.
trouble-full = 디스크가 가득 차서 반영되지 않았어요. 게임은 무사하니 봇 운영자에게 알린 뒤 다시 해 보세요.
trouble-readOnly = 데이터베이스가 읽기 전용이라 반영되지 않았어요. 게임은 무사하니 봇 운영자에게 알린 뒤 다시 해 보세요.
trouble-broken = 디스크에 쓸 수 없어 반영되지 않았어요. 용량 부족일 수 있어요. 봇 운영자에게 알린 뒤 다시 해 보세요.
trouble-damaged = 데이터베이스가 손상돼 반영되지 않았어요. 봇 운영자에게 백업 복원을 부탁하세요.
trouble-unexpected = 제 쪽에 문제가 생겨 반영되지 않았어요. 다시 해 보세요.
trouble-notShown = 여기에 표시하지 못했어요. 스레드가 잠겼거나 필터에 막혔을 수 있어요. 게임은 저장돼 있어요.
trouble-messageGone = 삭제된 메시지예요. 게임이었다면 `/game board`로 불러올 수 있어요.

## news

news-late = { $mentions } 시간이 다 됐어요. { $story }
news-forfeited = { $mentions } 시간이 다 돼서 이 게임에서 탈락했어요.
news-boardGone = `/game board`로 보드를 불러올 수 있어요.
news-safeMove = 제가 대신 했어요.
news-oneMoreMiss = 다음에도 놓치면 탈락이에요.
news-notAwaited = 다시 누를 때까지 제가 대신 할게요.
news-ready = { $mentions } { $name } 님이 준비됐어요! 몇 분 안에 '같이 치기'를 누르거나, 아무 때나 '바로 치기'를 누르세요.
news-accepted = { $mentions } { $name } 님이 도전을 수락했어요!
news-awaited = { $mentions } 차례예요! { $time }에 마감돼요.
news-over = { $mentions } 게임이 끝났어요.

## options

options-invalid = 그 `{ $option }` 값은 쓸 수 없어요. 가능한 값: { $allowed }
options-range = { $least }~{ $most }
options-clash = `{ $first }`, `{ $second }` 옵션은 같이 쓸 수 없어요. 하나를 빼세요.
options-tooManyComputers = 이 모드는 컴퓨터 { $most }명까지예요. `mode:party`는 더 많이 돼요.
options-rollsOrSkill = 점수를 계산하려면 `rolls`에 `X 7/ 9- X`처럼 입력하고, 가상 게임을 만들려면 `skill`을 입력하세요.
options-level = 컴퓨터 난이도 (기본값 normal)

## manage

manage-none = 이 채널에 참가 중인 게임이 없어요.
manage-noneToEnd = 여기에는 끝낼 수 있는 게임이 없어요. 다른 사람의 게임을 끝내려면 '메시지 관리' 권한이 필요해요.
manage-noMatch = 이 채널에서 참가 중인 게임 중에 일치하는 게 없어요. 추천 목록에서 고르세요.
manage-nothingLive = 이 채널에는 끝낼 게임이 없어요. 대회는 카드의 '관리'에서 취소해요.
manage-noMatchToEnd = 이 채널에 일치하는 게임이 없어요. 추천 목록에서 고르세요.
manage-several = 게임이 여러 개예요. `game` 옵션으로 고르세요:
manage-ended = 게임을 끝냈어요.
manage-command-description = 이 채널의 게임 찾기, 나가기, 끝내기
manage-command-board = 내 게임 보드를 맨 아래에 다시 올리기
manage-command-leave = 게임에서 나가기
manage-command-end = 게임 중단 (내 솔로 게임만, '메시지 관리' 권한이 있으면 모든 게임)
manage-command-game = 대상 게임 (여러 개일 때)

## levels

levels-easy = 쉬움
levels-normal = 보통
levels-expert = 고수

## stepUp

stepUp-normal = 다음 단계: 보통
stepUp-expert = 고수에게 도전

## bowling

bowling-title = 볼링
bowling-turn = { $frame }프레임 { $ball }구
bowling-lobby =
    10프레임, 한 번 누르면 한 번 투구. 모두 동시에 쳐요.
    같은 레인이니 서로의 실수를 참고하세요.
bowling-help =
    10프레임, 한 번 누르면 한 번 투구. 파워는 스트라이크가 잘 나고 훅은 실수에 강해요. 둘 다 숨은 오일에 밀리고, 오일은 칠수록 말라요.
    - `/bowl` 바로 시작
    - `opponent` 친구에게 도전
    - `mode:group` 대기실 열기
    - `mode:daily` 하루 한 번 도전
bowling-dailyRules = 서버의 오늘 레인, 기회는 한 번.
bowling-styles-power = 파워
bowling-styles-straight = 직구
bowling-styles-hook = 훅
bowling-opening-alone = **{ $name }** 님, 아래 ⚡나 🪝를 누르세요. 양옆 버튼은 좌우 조준.
bowling-opening-company = 모두 아래 ⚡나 🪝를 누르세요. 양옆 버튼은 조준.
bowling-balls-power = { $ball }: 조준만 맞으면 최강
bowling-balls-straight = { $ball }: 오일 무시, 스페어용
bowling-balls-hook = { $ball }: 휘고 실수에 강함
bowling-aims-left = { $style } 왼쪽 { $steps }
bowling-aims-centre = { $style } 가운데
bowling-aims-right = { $style } 오른쪽 { $steps }
bowling-patterns-house-name = 하우스 패턴
bowling-patterns-house-note = 무난하고 천천히 말라요.
bowling-patterns-long-name = 롱 패턴
bowling-patterns-long-note = 파워로 말리기 전엔 우측으로 밀려요.
bowling-patterns-short-name = 숏 패턴
bowling-patterns-short-note = 빨리 말라 금방 왼쪽으로 가요.
bowling-patterns-patchy-name = 얼룩 패턴
bowling-patterns-patchy-note = 프레임마다 조금씩 달라져요.
bowling-practice = 연습, 순위 제외
bowling-computerSkill = 컴퓨터 실력 { $skill }
bowling-hints-oil = 숨은 오일이 공을 밀어요.
bowling-hints-drift = 파워는 칠수록 왼쪽으로 가요.
bowling-hints-left = 전보다 왼쪽을 노리세요.
bowling-hints-right = 전보다 오른쪽을 노리세요.
bowling-hints-again = 포켓 조준이 좋았어요.
bowling-hints-pin = { $button }: { $pin }번 핀으로 직진.
bowling-hints-corner = { $pin }번 핀은 밖으로 새니 { $button } 추천.
bowling-tips-mixed = 10핀일 땐 윗줄이 파워예요.
bowling-atPocket-on = 포켓에 명중.
bowling-atPocket-left = 포켓 왼쪽 { $cm }cm.
bowling-atPocket-right = 포켓 오른쪽 { $cm }cm.
bowling-atPin-on = { $pin }번 핀 명중.
bowling-atPin-left = { $pin }번 핀 왼쪽 { $cm }cm.
bowling-atPin-right = { $pin }번 핀 오른쪽 { $cm }cm.
bowling-stand = { $pins }번 남음.
bowling-missed = { $pins }번 놓침.
bowling-facing = { $pins }번
bowling-allStand = 10핀 그대로.
bowling-pins = { $pins }핀
bowling-crowd-strikes = 스트라이크 { $strikes }
bowling-crowd-spares = 스페어 { $spares }
bowling-crowd-nothing = 모두 핀을 남겼어요.
bowling-offset-left = 좌 { $cm }cm
bowling-offset-none = 0cm
bowling-offset-right = 우 { $cm }cm
bowling-firstBalls-heading = 최근 초구:
bowling-splitKey = s = 스플릿
bowling-withdrawn = 기권
bowling-calls-strike = 스트라이크!
bowling-calls-double = 더블!
bowling-calls-turkey = 터키!
bowling-calls-run = { $strikes }연속!
bowling-calls-perfect = 퍼펙트 300!
bowling-calls-spare = 스페어!
bowling-calls-split = 스플릿!
bowling-calls-splitMade = 스플릿 처리!
bowling-calls-gutter = 거터!
bowling-leaves-bedposts = 7-10 스플릿!
bowling-leaves-bigFour = 빅포 스플릿!
bowling-leaves-greekChurch = 그릭 처치!
bowling-leaves-babySplit = 베이비 스플릿!
bowling-leaves-sourApple = 사워 애플!
bowling-leaves-bucket = 버킷!
bowling-leaves-washout = 워시아웃!
bowling-oil-revealed = 오일이 훅을 민 거리: 처음 { $first }, 마지막 { $last }.
bowling-oil-secret = 오일은 비밀이에요.
bowling-rollOff-title = 롤오프
bowling-rollOff-ball = { $ball }구
bowling-rollOff-rules = { $places }자리를 두고 한 번씩 투구. 동점이면 다시.
bowling-rollOff-standing = { $bowlers }명이 { $places }자리 경쟁.
bowling-rollOff-through = 통과
bowling-rollOff-out = 탈락
bowling-timeout-strike = 가운데 버튼으로 대신 쳤는데 스트라이크였어요.
bowling-timeout-spare = 가운데 버튼으로 대신 쳐서 스페어를 처리했어요.
bowling-timeout-felled = 가운데 버튼으로 대신 쳐서 { $standing }핀 중 { $pins }핀을 쓰러뜨렸어요.
bowling-timeout-waiting = 가운데 버튼을 대신 골랐어요.
bowling-notDue-sitsOut = 스트라이크로 이번 프레임은 끝났어요. 다음 프레임에 다시 쳐요.
bowling-notDue-finished = 10프레임을 다 쳤어요. 다른 사람들이 마무리 중이에요.
bowling-notDue-through = 통과했어요. 동점자들이 다시 치는 중이에요.
bowling-notDue-out = 롤오프에서 탈락했어요. 동점자들이 다시 치는 중이에요.
bowling-details-history = 투구별 결과와 목표에서 빗나간 거리:
bowling-details-aiming = 가운데 버튼은 1번 핀 바로 오른쪽의 포켓이나, 남은 핀 중 맨 앞 핀을 노려요. 한 칸은 { $rackCm }cm, 남은 핀을 칠 때는 { $leaveCm }cm예요.
bowling-details-drying = 레인이 마를수록 공이 왼쪽으로 가요.
bowling-details-marks = 그림의 초록 띠는 포켓, 점은 최근 초구예요.
bowling-details-nothing = 투구 기록이 없어요.
bowling-review-title = 복기
bowling-lessons-power = 스트라이크가 잘 나는 { $power }로 시작해 레인이 마르면 오른쪽으로 옮기고, 버튼이 모자라면 { $hook }으로 바꾸세요.
bowling-lessons-drift = { $power }는 레인을 말려 다음 공이 약 { $cm }cm 왼쪽으로 가니, 빗나가기 전에 오른쪽으로 옮기세요.
bowling-lessons-hook = 포켓에 맞는 { $power } 버튼이 없으면 실수에 강한 { $hook }으로 바꾸세요.
bowling-lessons-aim = 오일 영향은 직전과 비슷하니, 빗나간 반대쪽을 노리세요.
bowling-lessons-spare = 스페어는 오일에 밀리지 않는 가운데 { $straight }로 치세요.
bowling-lessons-corner = 레인이 거터 쪽으로 기울어 있으니, 7번과 10번 핀은 { $straight }를 한 칸 안쪽으로 치세요.
bowling-review-atRack = { $frame }프레임 스트라이크 확률: { $better } { PERCENT($chance) }, 내가 고른 { $chosen } { PERCENT($chosenChance) }.
bowling-review-atPins = { $frame }프레임 { $pins }번 핀 처리 확률: { $better } { PERCENT($chance) }, 내가 고른 { $chosen } { PERCENT($chosenChance) }.
bowling-review-noLesson = 고칠 게 없어요. 확실히 더 나은 버튼은 없었어요.
bowling-review-goodLuck = 운으로 약 **{ $points }**점을 얻었어요.
bowling-review-badLuck = 운이 나빠 약 **{ $points }**점을 잃었어요.
bowling-review-labels-oil = 오일 영향
bowling-review-labels-left = 좌
bowling-review-labels-target = 목표
bowling-review-labels-right = 우
bowling-review-labels-example = 예로 든 공
bowling-review-alt = 게임 중 오일의 영향과 각 공이 도착한 위치를 나타낸 그래프.
bowling-verdicts-alone = 10프레임을 쳐서 { $score }점.
bowling-verdicts-won = 10프레임 결과 { $score } 대 { $second } 승리.
bowling-verdicts-tied = 10프레임 결과 { $score }점 동점으로 공동 1위.
bowling-verdicts-rollOff = 롤오프 종료. { $through }명 통과.
bowling-verdicts-nobodyLeft = 끝까지 남은 사람이 없어요.
bowling-alt-lane = 핀과 점수표.
bowling-alt-opening = 핀 10개가 모두 서 있어요.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, 남은 핀 { $pins }번.
bowling-costOfLeaving = 치지 않은 프레임은 { $pins }핀씩 계산해 { $score }점이 에버리지에 반영돼요.
bowling-stats-average = 에버리지 **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** ({ $games }게임)
bowling-stats-scope = 일일 레인과 대회 포함
bowling-stats-high = 하이 게임 **{ $score }**
bowling-stats-strikes = 스트라이크 { PERCENT($share) }
bowling-stats-spares = 스페어 { PERCENT($share) }
bowling-stats-latest = 최근: { $scores }
bowling-stats-recent = 최근 { $games }게임 (모든 종류)
bowling-stats-chartAverage = 평균 { $average }
bowling-stats-oldest = 과거
bowling-stats-newest = 최근
bowling-stats-abandoned = 중도 포기 { $games }게임
bowling-command-description = 혼자 또는 친구와 볼링 10프레임 치기
bowling-command-opponent = 친구에게 도전하기
bowling-command-mode = solo(혼자), group(최대 8명 대기실), computer(컴퓨터와), daily(하루 한 번)
bowling-command-skill = 컴퓨터 추가. 실력은 0(항상 미스)부터 1(항상 스트라이크)까지
bowling-command-pattern = 오일 패턴을 골라 연습 (순위 제외): house, long, short, patchy

## daily

daily-needsServer = 일일 레인은 서버 안에서 겨루는 거라 여기서는 못 해요.
daily-closed = 이날 레인은 닫혔어요. 다음 레인은 { $time }.
daily-alreadyPlayed = 오늘은 이미 쳤어요. 다음 레인은 { $time }.
daily-result = 🎳 { $name }, 일일 레인 **{ $score }**점.
daily-standing = 현재 { $field }명 중 { $place }위 · { $days }일 연속
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = 공유
daily-alreadyShared = 이미 공유한 결과예요.
daily-nothingToShare = 이날은 공유할 결과가 없어요.
daily-overAverage = 📈 평균 { $average }보다 { $pins } 높음
daily-underAverage = 📉 평균 { $average }보다 { $pins } 낮음
daily-onAverage = 딱 평균인 { $average }점
daily-nextToCatch = 리그 다음 목표: { $name } (+{ $pins })
daily-leadsLeague = 👑 이달 리그 선두예요.
daily-splitMade = ✨ { $pins } 스플릿 처리!
daily-crossedMidnight = -# 🌙 자정을 넘겨서 시작일({ $day }) 순위에 넣었어요.
daily-nothingToReview = 이날 끝낸 게임이 없어 복기할 게 없어요.
daily-bowl = 치기
daily-yesterday = 👑 어제: { $names } **{ $score }**점
daily-run = 📅 서버 연속 기록: { $days }일
daily-nobodyYet = 아직 기록이 없어요. 먼저 치세요!
daily-nobody = 이날은 기록이 없어요.
daily-more = 외 { $players }명
daily-closes = -# 기회는 한 번. { $time } 마감.
daily-lastGames = -# 마감. 자정 전에 시작한 게임은 인정.
daily-finalTable = -# 최종 순위
daily-moved = -# 일일 카드 새 위치: { $channel }

## duel

duel-title = 🎳 볼링 대결
duel-call = { $mentions } 준비되면 '바로 치기'를 누르세요.
duel-rules = 같은 레인에서 각자 비공개로 한 게임씩 쳐요. 점수는 둘 다 끝나야 공개되고, 끝까지 안 치면 패배예요.
duel-solo = 솔로 게임으로 기록돼요.
duel-status-waiting = ⏳ { $name }: 시작 전
duel-status-bowling = 🎳 { $name }: 치는 중
duel-status-done = ✅ { $name }: 완료
duel-status-unfinished = 🚪 { $name }: 중도 포기
duel-status-declined = 🚪 { $name }: 거절
duel-status-absent = 🚪 { $name }: 불참
duel-isApart = 각자 따로 치는 대결이라 방금 누른 건 무효예요. '바로 치기'로 내 게임을 여세요.
duel-alreadyBowled = 이미 다 쳤어요. 둘 다 끝나면 카드에 결과가 나와요.
duel-alreadyStarted = 이미 시작했어요. '바로 치기'로 보드를 불러오고, 보드의 '나가기'로 포기할 수 있어요.
duel-rematchIsOpen = 재대결이 이미 열려 있어요. { $where }
duel-rivalGone = 상대가 데이터를 삭제했어요. `/bowl`로 새 게임을 시작하세요.

## help

help-title = Skunk Alley
help-more =
    { "" }**더 보기**
    - `/tournament` 챔피언 가리기
    - `/scorecard` 실제 게임 점수 계산
    - `/stats` 내 전적
    - `/leaderboard` 서버 순위
    - `/game` 게임 찾기, 끝내기
    - `/settings` 서버 설정
    - `/privacy` 내 데이터
help-command = 게임 방법 보기
help-rules = 규칙
help-back = 뒤로

## handicap

handicap-given = 핸디캡: { $bowlers }
handicap-included = 핸디캡 포함 점수
handicap-level = 핸디캡 동일: 가산점 없음
handicap-levelNewcomer = 가산점 없음: 핸디캡은 3게임 후
handicap-lobby = 핸디캡 적용
handicap-option = 대결이나 그룹 게임에서 약한 볼러에게 가산점 주기
handicap-needsPeople = `handicap`은 사람끼리 할 때 써요. `opponent`를 고르거나 `mode:group`을 쓰세요. 일일 레인에는 늘 핸디캡 부문도 있어요.
handicap-name = 핸디캡 포함
handicap-own = 핸디캡 **+{ $pins }**
handicap-none = 핸디캡은 { $games }게임 후에 생겨요.
handicap-method = 최근 { $games }게임 중 상위 4분의 1과 { $base }점 차이의 { PERCENT($share) }, 최대 { $most }. 바로 줄고 천천히 늘어요.
handicap-leader = 🎯 핸디캡 포함: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 스크래치: { $names } · **{ $total }**
handicap-standing = 핸디캡 포함 { $total }: { $field }명 중 { $place }위

## rivalry

rivalry-leads = ⚔️ 통산: { $name } { $score } 우세
rivalry-level = ⚔️ 통산: { $score } 동률
rivalry-closest = ⚔️ 맞수: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = 순위표는 서버에서만 볼 수 있어요. 여기서는 `/stats`를 쓰세요.
leaderboard-allTime = 전체 기간
leaderboard-periods-today = 오늘
leaderboard-periods-month = 이번 달
leaderboard-periods-last_month = 지난달
leaderboard-empty = 아직 순위에 오른 사람이 없어요.
leaderboard-page = { $page }/{ $pages }쪽
leaderboard-figures-average = { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } ({ $games }게임)
leaderboard-figures-total = { $days }일간 { $pins }핀
leaderboard-figures-wins = { $games }전 { $wins }승
leaderboard-figures-score = { $score }핀
leaderboard-figures-league = { $games }게임 **{ $pins }**, 최고 { $best }
leaderboard-figures-titles = 우승 { $titles }회
leaderboard-figures-season = { $points }점
leaderboard-rules-average = 에버리지순, { $games }게임 이상.
leaderboard-rules-total = 총 핀 수 기준. 하루하루가 쌓여요.
leaderboard-rules-wins = 사람 상대 승수 기준.
leaderboard-rules-score = 같은 레인에서 한 번씩.
leaderboard-rules-league = 각자의 일일 점수 상위 { $games }개 기준. 동점이면 하이 게임이 높은 쪽이 앞서요.
leaderboard-rules-titles = 월간 리그 우승 횟수 기준.
leaderboard-rules-handicapDay = 일일 레인 점수와 핸디캡의 합 기준. 핸디캡은 3게임 후에 생겨요.
leaderboard-rules-handicapMonth = 각자의 일일 점수 상위 { $games }개와 핸디캡의 합 기준.
leaderboard-rules-season = { $players }명 이상 대회에 참가하면 1점, 1~3위는 최대 { $first }, { $second }, { $third }점 추가. 하루 중 최고 성적만 반영돼요.
leaderboard-champions = 🏆 최근 챔피언: { $names }
leaderboard-tournaments = 대회
leaderboard-own = 👉 { $name }: { $place }위, { $figures }
leaderboard-needsGames = 👉 { $name }: 순위 진입까지 { $games }게임
leaderboard-unranked = 👉 { $name }: 아직 순위 없음
leaderboard-command-description = 이 서버의 순위 보기
leaderboard-command-game = 게임, 월간 리그, 리그 핸디캡 부문, 대회 시즌 중 선택
leaderboard-command-period = today(오늘), month(이번 달, 기본값), last_month(지난달), all(전체 기간)

## league

league-name = 리그
league-champions =
    { $champions ->
        [1] 👑 **{ $names } 우승!**
       *[other] 👑 **{ $names } 공동 우승!**
    }
league-games = -# { $games }게임 · 최고 { $best }
league-again = 새 리그가 시작됐어요. 일일 점수 상위 { $games }개가 반영돼요.

## privacy

privacy-title = 내 데이터
privacy-stored =
    { "" }**저장하는 정보**
    Discord ID와 이름, 게임과 해당 서버·채널, 성적, 우승 기록, 핸디캡, 상대 전적, 대결과 대회 참가 기록, 가위바위보 고수와의 최근 200라운드예요. 메시지는 읽을 수 없어요.
privacy-kept =
    { "" }**보관 기간**
    방치된 게임은 { $idleDays }일 뒤에 끝나고, 끝난 게임의 진행 기록은 { $finishedDays }일 뒤에 삭제돼요. 나머지는 직접 삭제할 때까지 남아요.
privacy-remains =
    { "" }**삭제해도 남는 것**
    제가 올린 메시지는 Discord에 남아요. 업그레이드나 복원을 위해 만든 백업은 { $backupDays }일 뒤에 삭제돼요.
privacy-contact =
    { "" }**문의, 정정, 문제 신고**
    이 봇의 운영자: { $contact }
privacy-contactUnknown =
    { "" }**문의, 정정, 문제 신고**
    이 봇을 추가한 사람에게 물어보세요.
privacy-export = 데이터 내보내기
privacy-delete = 데이터 삭제
privacy-confirm = 모두 삭제
privacy-exported = 제가 보관 중인 데이터예요.
privacy-gathering = 양이 많아 모으는 중이에요. 곧 여기로 파일을 보낼게요.
privacy-exportLimit = 데이터는 한 시간에 { $most }번 내보낼 수 있어요. { $time }에 다시 해 보세요.
privacy-deleteLimit = 아무것도 삭제되지 않았어요. 데이터는 한 시간에 { $most }번 삭제할 수 있어요. { $time }에 다시 해 보세요.
privacy-reallyDelete = 모든 서버의 성적, 이름, 진행 중인 게임, 고수가 기억하는 내용을 삭제할까요? 되돌릴 수 없어요.
privacy-deleted = 데이터를 삭제했어요.
privacy-command = 저장된 내 데이터 보기, 내보내기, 삭제
privacy-traces = 새 백업이 실패하면 마지막 정상 백업이 더 오래 남아요. 삭제로 재도전할 수 없도록, 몇 가지 정보는 이름 없이 ID의 키 기반 해시로 보관해요.
privacy-ownBackups = 운영자가 따로 만든 백업은 남아요.
privacy-dailyBackups = 일일 백업에는 삭제된 데이터가 최대 { $days }일 남고, 운영자가 따로 만든 백업도 남아요.

## rps

rps-help =
    서로 몰래 골라요. 먼저 두 번 이기면 승리.
    - `/rps` 컴퓨터와 대결
    - `opponent` 친구에게 도전
    - `weapons:5` 도마뱀과 스팍 추가
    - `level:expert` 내 버릇을 학습
rps-title = 가위바위보
rps-rules =
    서로 몰래 고르고, 비기면 다시 해요.
    먼저 { $wins }번 이기면 승리.
rps-weapons-rock = 바위
rps-weapons-paper = 보
rps-weapons-scissors = 가위
rps-weapons-lizard = 도마뱀
rps-weapons-spock = 스팍
rps-weapons-fire = 불
rps-weapons-water = 물
rps-weapons-air = 바람
rps-weapons-sponge = 스펀지
rps-beats-rock = 바위 >
rps-beats-paper = 보 >
rps-beats-scissors = 가위 >
rps-beats-lizard = 도마뱀 >
rps-beats-spock = 스팍 >
rps-beats-fire = 불 >
rps-beats-water = 물 >
rps-beats-air = 바람 >
rps-beats-sponge = 스펀지 >
rps-victories-rock-scissors = 바위가 가위를 부순다
rps-victories-rock-lizard = 바위가 도마뱀을 뭉갠다
rps-victories-rock-fire = 바위가 불을 끈다
rps-victories-rock-sponge = 바위가 스펀지를 누른다
rps-victories-paper-rock = 보가 바위를 감싼다
rps-victories-paper-spock = 보가 스팍을 덮는다
rps-victories-paper-air = 보가 바람을 막는다
rps-victories-paper-water = 보가 물에 뜬다
rps-victories-scissors-paper = 가위가 보를 자른다
rps-victories-scissors-lizard = 가위가 도마뱀을 벤다
rps-victories-scissors-sponge = 가위가 스펀지를 자른다
rps-victories-scissors-air = 가위가 바람을 가른다
rps-victories-lizard-paper = 도마뱀이 보를 먹는다
rps-victories-lizard-spock = 도마뱀이 스팍을 문다
rps-victories-spock-rock = 스팍이 바위를 없앤다
rps-victories-spock-scissors = 스팍이 가위를 부순다
rps-victories-fire-paper = 불이 보를 태운다
rps-victories-fire-scissors = 불이 가위를 녹인다
rps-victories-fire-sponge = 불이 스펀지를 태운다
rps-victories-water-rock = 물이 바위를 깎는다
rps-victories-water-scissors = 물에 가위가 녹슨다
rps-victories-water-fire = 물이 불을 끈다
rps-victories-air-rock = 바람이 바위를 깎는다
rps-victories-air-fire = 바람이 불을 끈다
rps-victories-air-water = 바람이 물을 말린다
rps-victories-sponge-paper = 스펀지가 보를 적신다
rps-victories-sponge-water = 스펀지가 물을 머금는다
rps-victories-sponge-air = 스펀지가 바람을 가둔다
rps-progress = { $round }라운드 · { $wins }선승
rps-levels-easy = 🤖 컴퓨터 난이도: 쉬움
rps-levels-normal = 🤖 컴퓨터 난이도: 보통
rps-levels-expert = 🤖 컴퓨터 난이도: 고수
rps-prompt = 하나 고르세요. 선택은 비밀!
rps-picture-round = 라운드
rps-picture-score = 점수
rps-picture-key = 상성표
rps-alt-opening = { $one }, { $other } 둘이 주먹을 들고 있어요. 점수는 0–0.
rps-alt-round = { $round }라운드. { $one }: { $onePick }. { $other }: { $otherPick }. 점수는 { $score }.
rps-versus = **{ $one }** vs **{ $other }**
rps-draw = 비겼어요. 다시!
rps-bothPicked = 둘 다 { $weapon }
rps-point = **{ $name }** 득점!
rps-roundsKey = 라운드별 선택과 점수 (앞쪽이 { $name }):
rps-tryExpert = 🔍 고수는 버릇을 학습해요.
rps-greeting-easy = 쉬운 컴퓨터에겐 버릇이 있어요. 찾아볼래요?
rps-greeting-expert = 고수는 버릇을 배우지만 훔쳐보진 않아요.
rps-greeting-remembers = 고수는 최근 { $rounds }라운드를 기억해요.
rps-verdict-wins = { $rounds }승 선취.
rps-verdict-limit = { $rounds }라운드 제한, 우세승.
rps-verdict-level = { $rounds }라운드 제한, 무승부.
rps-verdict-forfeit = **{ $name }** 기권.
rps-verdict-abandoned = 둘 다 끝까지 하지 않았어요.
rps-habit = 🧠 { $sentence } 고수가 { $chances }번 중 { $times }번 봤어요.
rps-hunch = 🔍 고수의 직감: { $sentence } { $chances }번 중 { $times }번이라 우연일지도 몰라요. 한 판 더 해 보세요.
rps-noHabit = 🔍 고수가 { $rounds }라운드 동안 버릇을 못 찾았어요. 계속 지켜볼 테니 한 판 더!
rps-favourite = **{ $name }** 님의 최애: { $weapon }.
rps-reflexes-repeats = **{ $name }** 님은 같은 걸 또 내곤 해요.
rps-reflexes-switches = **{ $name }** 님은 매번 바꿔 내곤 해요.
rps-reflexes-staysAfterWin = **{ $name }** 님은 이기면 그대로 내곤 해요.
rps-reflexes-switchesAfterLoss = **{ $name }** 님은 지면 바꿔 내곤 해요.
rps-reflexes-climbs = **{ $name }** 님은 자기 직전 수를 이기게 내요.
rps-reflexes-descends = **{ $name }** 님은 자기 직전 수에 지게 내요.
rps-reflexes-copies = **{ $name }** 님은 컴퓨터를 따라 내곤 해요.
rps-reflexes-counters = **{ $name }** 님은 컴퓨터 직전 수를 이기게 내요.
rps-command-description = 친구나 컴퓨터와 가위바위보 하기
rps-command-opponent = 친구에게 도전하기
rps-command-mode = computer(컴퓨터와), open(먼저 고른 사람과), watch(컴퓨터끼리 관전)
rps-command-wins = 이기는 데 필요한 승수 (기본값 2)
rps-command-weapons = 손 모양 수: 3, 5(도마뱀과 스팍 포함), 7

## scorecard

scorecard-title = 점수표
scorecard-final = 최종 점수: **{ $score }**
scorecard-unfinished =
    현재 점수: **{ $score }**
    가능한 최고 점수: **{ $best }**
scorecard-totalDiffers = 입력한 총점은 { $stated }점인데, 투구를 합하면 { $total }점이에요.
scorecard-soFarLabel = 현재 점수
scorecard-finalLabel = 최종 점수
scorecard-bestLabel = 최대 { $best }점
scorecard-alt = 점수표: { $line }. 점수는 { $score }점.
scorecard-errors-notRolls = 투구는 핀 수의 목록이어야 해요.
scorecard-errors-notText = 점수는 텍스트로 입력해야 해요.
scorecard-errors-notSkill = 실력은 0부터 1까지의 숫자여야 해요.
scorecard-errors-notRandom = 난수는 0 이상 1 미만이어야 해요.
scorecard-errors-empty = 투구가 하나도 없어요. `X 7/ 9- 81`처럼 입력해 보세요.
scorecard-errors-tooLong = 점수는 { $most }자까지 입력할 수 있어요.
scorecard-errors-unfinished = 게임이 끝나지 않았어요. { $frame }프레임에서 멈춰 있어요.
scorecard-errors-gameOver = 게임은 { $frame }프레임에서 끝나는데 투구가 더 있어요. 총점은 `= 167`처럼 쓰고, 이름 뒤에는 콜론을 붙이세요.
scorecard-errors-earlySpare = { $frame }프레임: 스페어 앞에는 `7/`처럼 초구가 있어야 해요.
scorecard-errors-lateStrike = { $frame }프레임: 2구는 스트라이크가 될 수 없어요. 스페어는 `7/`, 2구 미스는 `7-`처럼 쓰세요.
scorecard-errors-notPins = { $frame }프레임: { $found } 값은 0~10의 핀 수가 아니에요. 프레임은 `7 2`, 총점은 `= 167`처럼 쓰고 다른 열은 빼세요.
scorecard-errors-unknownMark = { $frame }프레임: “{ $found }” 표시는 볼링 기호가 아니에요. 핀 수나 `X`, `/`, `-`, `F`, `G`를 쓰세요.
scorecard-errors-acrossFrames = { $frame }프레임: “{ $found }” 부분이 다음 프레임에 걸쳐 있어요. 빠지거나 남는 투구가 없는지 보고 프레임마다 띄어 쓰세요. 7핀과 2핀은 `72`, 7핀과 미스는 `7-`예요.
scorecard-errors-missingBall = { $frame }프레임에 2구가 빠졌어요. 미스는 `{ $first }-`, 스페어는 `{ $first }/`처럼 쓰거나 핀 수를 적으세요.
scorecard-errors-otherColumns = 투구 앞에 { $stated } 값이 있는데, 그 점수가 나오는 게임이 이 줄에 없어요. `Kim X 7/ 9-`처럼 이름과 투구만 남기세요.
scorecard-errors-totalOnly = { $stated }점은 총점 같은데, 점수표에는 `X 7/ 9- 81` 같은 투구가 필요해요. 한 프레임이라면 `7 2`처럼 띄어 쓰세요.
scorecard-errors-runningTotal = { $frame }프레임: 누적 점수가 { $stated }점으로 적혀 있는데, 합하면 { $total }점이에요. 고치거나 누적 점수를 빼세요.
scorecard-errors-tooManyPins = { $frame }프레임: { $standing }핀만 남았는데 { $pins }핀이 쓰러질 수는 없어요. 스페어는 `{ $first }/`처럼 써요.
scorecard-errors-ambiguous =
    { $frame }프레임: `10`은 두 가지로 읽혀요.
    스트라이크: `{ $asStrike }`
    1핀과 미스: `{ $asOneAndMiss }`
    대신 `X` 또는 `1-`로 쓰거나, 맞는 줄을 복사하세요.
scorecard-errors-doubts-dash = { $frame }프레임: 대시가 미스일 수도, 투구 사이의 구분일 수도 있어요.
scorecard-errors-doubts-longDash = { $frame }프레임: 긴 대시가 미스 한 번일 수도, 두 번일 수도 있어요.
scorecard-errors-doubts-padding = { $frame }프레임: 스트라이크 뒤의 표시가 미스일 수도, 빈칸 채우기일 수도 있어요.
scorecard-errors-doubts-name = { $frame }프레임: 어디까지가 이름인지 모르겠어요. 이름 뒤에 콜론을 붙이세요.
scorecard-errors-doubts-columns = { $frame }프레임: 어느 칸이 투구인지 모르겠어요.
scorecard-errors-eitherLine =
    후보 1: `{ $one }`
    후보 2: `{ $other }`
    맞는 줄을 복사하세요.
scorecard-command-description = 실제 볼링 점수를 계산하거나 가상 게임 만들기
scorecard-command-rolls = 기호나 핀 수 (예: X 7/ 9- X 또는 10 7 3 9 0)
scorecard-command-skill = 가상 게임 만들기. 실력은 0(항상 미스)부터 1(항상 스트라이크)까지

## settings

settings-title = 서버 설정
settings-language = **언어:** { $language }
settings-automatic = 자동
settings-timezone =
    { "" }**시간대:** { $zone }
    -# { $time }에 날짜가 바뀌어요.
settings-turnSeconds = **차례당 제한 시간:** { $seconds }초
settings-boards = **보드:** { $style }
settings-styles-animated = 애니메이션
settings-styles-still = 정지 이미지
settings-styles-text = 텍스트만
settings-dailyChannel = **일일 카드:** { $channel }
settings-noChannel = 꺼짐
settings-hiddenPlayers = **숨긴 플레이어:** { $players }
settings-howTo = -# `/settings timezone:Berlin`처럼 옵션으로 바꾸고, `default`로 되돌려요.
settings-saved = ✅ 저장했어요. 진행 중인 게임은 기존 설정을 유지해요.
settings-hidden = ✅ { $name } 님을 순위표, 카드, 그림에서 숨겼어요. `show_player`로 되돌릴 수 있어요.
settings-shown = ✅ { $name } 님이 다시 표시돼요.
settings-needsServer = 설정은 서버에서만 쓸 수 있어요.
settings-needsManageServer = 설정에는 '서버 관리하기' 권한이 필요해요.
posting-notMember = 제가 이 서버의 멤버가 아니라서 직접 글을 올릴 수 없어요. 관리자에게 봇으로 추가해 달라고 하세요.
posting-lacks = { $channel }에 글을 올릴 수 없어요. 부족한 권한: { $permissions }
posting-either = { $channel }에 글을 올릴 수 없어요. 명령어만 설치돼 있다면 관리자에게 봇으로 추가해 달라고 하세요. 이미 멤버라면 그곳에서 { $permissions } 권한이 필요해요.
settings-permissions-viewChannel = 채널 보기
settings-permissions-sendMessages = 메시지 보내기
settings-permissions-sendMessagesInThreads = 스레드에서 메시지 보내기
settings-permissions-embedLinks = 링크 첨부
settings-permissions-attachFiles = 파일 첨부
settings-unknownLanguage = “{ $typed }” 언어는 지원하지 않아요. 언어 이름을 입력하고 추천 목록에서 고르세요.
settings-unknownZone = “{ $typed }” 시간대를 찾을 수 없어요. 가까운 대도시를 입력하고 `Europe/Berlin` 같은 추천 항목을 고르세요.
settings-whichZone = “{ $typed }”만으로는 시간대를 정할 수 없어요. 이 중 하나인가요? { $zones }
settings-unknownPlayer = 여기서 “{ $typed }” 님을 찾을 수 없어요. 추천 목록에서 고르거나 사용자 ID를 붙여 넣으세요.
settings-severalPlayers = “{ $typed }” 님이 여러 명이에요. 추천 목록에서 고르거나 사용자 ID를 붙여 넣으세요.
settings-notHidden = { $name } 님은 숨겨져 있지 않아요.
settings-command-description = 이 서버의 설정 보기, 바꾸기
settings-command-language = 함께 보는 보드와 카드의 언어
settings-command-timezone = 날짜와 달이 바뀌는 기준: 도시 이름 입력
settings-command-turnSeconds = 다른 사람과 하는 게임의 차례당 제한 시간(초)
settings-command-boards = animated(애니메이션, 기본값), still(정지 이미지), text(텍스트만)
settings-command-dailyChannel = 일일 카드를 올릴 곳: 채널, 스레드, 포럼 포스트
settings-command-hidePlayer = 순위표, 카드, 그림에서 숨길 사람: 이름이나 사용자 ID
settings-command-showPlayer = 숨긴 플레이어 다시 표시하기
settings-command-default = 설정을 기본값으로 되돌리기

## skunk

skunk-help =
    주사위 두 개를 배짱껏 굴리다 스톱하면 점수 확보. 1이 하나면 이번 턴 점수를, 둘이면 모든 점수를 잃어요.
    - `/skunk` 5라운드 방 열기
    - `opponent:` 친구에게 도전
    - `computers:1` 바로 시작
    - `mode:race` 100점 먼저 내기
    - `mode:party` 최대 50명
skunk-title-classic = Skunk
skunk-title-race = Skunk 100점
skunk-title-party = Skunk 파티
skunk-round = { $title } · { $round }/{ $rounds }라운드
skunk-raceRound = { $title } · { $round }라운드
skunk-rules =
    주사위 두 개를 배짱껏 굴리다 스톱하면 점수 확보.
    1이 하나(Skunk)면 이번 턴 점수를, 둘(뱀눈)이면 전부 잃어요.
skunk-modes-classic-label = 클래식
skunk-modes-classic-rule = **클래식:** 각자 5턴. 최고점이거나 먼저 100점이면 승리.
skunk-modes-race-label = 레이스
skunk-modes-race-rule = **레이스:** 라운드 무제한. 먼저 100점이면 승리.
skunk-modes-party-label = 파티
skunk-modes-party-rule = **파티:** 공용 주사위로 5라운드. 최고점이 승리.
skunk-suggestParty = 💡 **파티**가 훨씬 빨라요.
skunk-levels-easy = 🤖 컴퓨터 난이도: 쉬움
skunk-levels-normal = 🤖 컴퓨터 난이도: 보통
skunk-levels-expert = 🤖 컴퓨터 난이도: 고수
skunk-roll = 굴리기
skunk-hold = 스톱
skunk-more = … 외 { $players }명은 '상세'에
skunk-players = { $players }명
skunk-news-rolling =
    { $players ->
        [1] **{ $name }** 임시 **{ $points }**점
       *[other] { $players }명 임시 **{ $points }**점
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** **{ $points }**점 확보
       *[other] { $players }명 **{ $points }**점 확보
    }
skunk-news-clock =
    { $players ->
        [1] 시간 초과, **{ $name }** **{ $points }**점 확보
       *[other] 시간 초과, { $players }명 **{ $points }**점 확보
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! **{ $name }** 무득점
               *[other] Skunk! **{ $name }** **{ $points }**점 날림
            }
       *[other]
            { $points ->
                [0] Skunk! { $players }명 당함
               *[other] Skunk! { $players }명 **{ $points }**점 날림
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] 뱀눈! **{ $name }** 당함
               *[other] 뱀눈! **{ $name }** **{ $points }**점 날림
            }
       *[other]
            { $points ->
                [0] 뱀눈! { $players }명 당함
               *[other] 뱀눈! { $players }명 **{ $points }**점 날림
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** **{ $points }**점에서 중단
       *[other] { $players }명 **{ $points }**점에서 중단
    }
skunk-news-heldByClock =
    { $players ->
        [1] **{ $name }** 시간 초과로 스톱
       *[other] { $players }명 시간 초과로 스톱
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ 최고의 턴: **{ $name }** { $points }점
       *[other] ⭐ 최고의 턴: { $points }점 ({ $players }명)
    }
skunk-seatsDrawn = 순서는 시작할 때 추첨.
skunk-opening = 배짱껏 **굴리기**, **스톱**하면 점수 확보.
skunk-advice-first =
    { $players ->
        [1] 다음은 **{ $name }** 차례.
       *[other] 다음은 { $players }명 차례.
    }
skunk-advice-choose = **스톱**은 { $points }점 확보. **굴리기**는 1만 안 나오면 추가 득점.
skunk-advice-own = **스톱**은 점수 확보. **굴리기**는 1만 안 나오면 추가 득점.
skunk-key-rounds = `+` 임시 · `x` Skunk · `XX` 뱀눈 · `()` 날림
skunk-key-race = `=` 확보 · `+` 임시 · `x` Skunk · `XX` 뱀눈
skunk-legend-safe = 안전: 점수 추가
skunk-legend-skunk = 1 하나: 이번 턴 꽝
skunk-legend-snakeEyes = 1 둘: 전부 날림
skunk-felt-rolling = 임시
skunk-felt-held = 확보
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = 뱀눈!
skunk-felt-cutShort = 미확보
skunk-felt-winner = { $score }점
skunk-total = 합계
skunk-alt-dice = 주사위 눈은 { $roll }.
skunk-alt-card = 점수표. { $scores }.
skunk-sharedDice = 공용 주사위: 모두 동시에 선택
skunk-odds = Skunk { PERCENT($skunk) }, 뱀눈 { PERCENT($snakeEyes) }
skunk-playoff-title = { $title } · 연장전
skunk-playoff-tied = { $score }점 동점! 굴려서 결판내요.
skunk-playoff-tiedAgain = 또 동점! 한 턴 더.
skunk-playoff-rule = 각자 굴려 높은 점수가 승리
skunk-verdict-target = { $score }점으로 먼저 골인.
skunk-verdict-highest = 5라운드 합계 1위: { $score }점.
skunk-verdict-bestWhoStayed = 남은 사람 중 최고인 { $score }점.
skunk-verdict-tie = { $score }점 동점. 동점이면 앞 순서가 져요.
skunk-verdict-shared = 5라운드 결과 { $score }점 동점.
skunk-verdict-playoff = { $score }점 동점 후 연장전 승리.
skunk-verdict-forfeit = 다른 사람이 모두 나갔어요.
skunk-verdict-abandoned = 아무도 남지 않았어요.
skunk-luck = 💨 { $rolls }번 굴려 Skunk { $skunks }번(뱀눈 포함). 공정한 주사위의 기댓값: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }번.
skunk-details-score = { $name }: { $score }점
skunk-details-place = { $players }명 중 { $place }위
skunk-details-left = 퇴장
skunk-details-won = 승리
skunk-details-hasDice = 차례
skunk-details-round = { $round }라운드:
skunk-details-playoffRound = 연장 { $round }:
skunk-details-turn-rolling = 임시 { $points }점
skunk-details-turn-held = { $points }점 확보
skunk-details-turn-clock = 시간 초과로 { $points }점 확보
skunk-details-turn-skunk = Skunk, { $lost }점 날림
skunk-details-turn-snakeEyes = 뱀눈, { $lost }점 날림
skunk-details-turn-cutShort = 임시 { $points }점에서 중단
skunk-details-earlier = 이전 { $turns }턴은 생략했어요.
skunk-details-latest = 최근 주사위.
skunk-details-roundsKey = 괄호 안은 최근 턴에 확보한 점수예요.
skunk-timeout-held = 대신 스톱해서 { $points }점을 확보했어요.
skunk-timeout-rolled = 처음엔 꼭 굴려야 해서 대신 굴렸고({ $roll }), { $points }점에서 스톱했어요.
skunk-timeout-bust = 처음엔 꼭 굴려야 해서 대신 굴렸는데({ $roll }), 1이 나와 점수가 없어요.
skunk-timeout-wiped = 처음엔 꼭 굴려야 해서 대신 굴렸는데, 뱀눈이 나와 { $points }점이 날아갔어요.
skunk-timeout-nothing = 이번 턴은 점수가 없어요.
skunk-notDue-held = 스톱해서 { $points }점을 확보했어요.
skunk-notDue-clock = 시간이 다 돼 자동으로 스톱하고 { $points }점을 확보했어요.
skunk-notDue-bust = 1이 나와서 턴이 끝났어요.
skunk-notDue-nextRound = 다음 라운드에 다시 참여해요.
skunk-notDue-othersFinish = 다른 사람들이 아직 굴리는 중이에요.
skunk-notDue-notInPlayoff = 연장전은 공동 선두끼리만 해요.
skunk-review-title = Skunk · 복기
skunk-review-chance = 내 승률
skunk-review-rounds = 라운드
skunk-review-alt = 굴릴 때마다의 승률 그래프. 수치는 본문에 있어요.
skunk-review-start = 시작할 때: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = { $round }라운드 후: { PERCENT($chance, digits: 1) }
skunk-review-end = 끝났을 때: { PERCENT($chance, digits: 1) }
skunk-review-range = 최고는 { $highRound }라운드의 { PERCENT($high, digits: 1) }, 최저는 { $lowRound }라운드의 { PERCENT($low, digits: 1) }였어요.
skunk-review-costliest = 가장 아쉬운 선택
skunk-review-choice-roll = { $round }라운드 { $score }–{ $rival } 상황에서 { $atRisk }점을 걸고 **굴렸어요**.
skunk-review-choice-hold = { $round }라운드 { $score }–{ $rival } 상황에서 { $atRisk }점에 **스톱했어요**.
skunk-review-choice-clock = { $round }라운드 { $score }–{ $rival } 상황에서 { $atRisk }점에 **시간 초과로 스톱됐어요**.
skunk-review-instead = 그때 승률은 굴리기 { PERCENT($roll, digits: 1) }, 스톱 { PERCENT($hold, digits: 1) }였어요.
skunk-review-tally = 최선과 다름없는 선택: { $choices }번 중 { $good }번.
skunk-review-flawless = ✨ 굴리기도 스톱도 모두 최선과 다름없었어요. 나머지는 주사위 운이었죠.
skunk-review-noChoice = 굴리기와 스톱 중에 고른 적이 없어요.
skunk-review-method = 양쪽이 최선의 선택을 할 때의 정확한 확률이에요.
skunk-hint-roll = 🎲 고수라면 **굴려요**.
skunk-hint-hold = ✋ 고수라면 **스톱해요**.
skunk-hint-chances = 양쪽이 최선의 선택을 할 때 승률은 굴리면 { PERCENT($roll, digits: 1) }, 스톱하면 { PERCENT($hold, digits: 1) }예요.
skunk-hint-firstRoll = 처음엔 꼭 굴려야 해요. 양쪽이 최선의 선택을 할 때 지금 승률은 { PERCENT($roll, digits: 1) }예요.
skunk-command-description = 주사위 두 개로 운과 배짱 겨루기
skunk-command-opponent = 친구에게 도전하기
skunk-command-mode = classic(5라운드), race(100점 먼저), party(공용 주사위, 최대 50명)
skunk-command-computers = 이 수만큼의 컴퓨터와 바로 시작

## stats

stats-title = 이 서버의 전적
stats-titleElsewhere = 서버 밖 전적
stats-none = 아직 끝낸 게임이 없어요.
stats-bot = 봇은 전적이 없어요.
stats-onlyOwn = 서버 밖에서는 자기 전적만 볼 수 있어요.
stats-record = { $wins }승 { $losses }패
stats-people = 사람 상대: { $record }
stats-computers = 컴퓨터 상대: { $record }
stats-streak = 현재 { $now }연승, 최고 { $best }연승
stats-leagues = 👑 리그 우승 { $titles }회: { $months }
stats-handicaps = 🎯 핸디캡 우승 { $titles }회: { $months }
stats-tournaments = 🏆 대회 우승 { $titles }회: { $games }
stats-dailyStreak = 🔥 일일 레인 { $days }일 연속
stats-command-description = 이 서버에서의 플레이어 전적 보기
stats-command-player = 전적을 볼 사람 (기본값은 나)

## tournament

tournament-titles-bowling = 볼링 대회
tournament-titles-rps = 가위바위보 대회
tournament-titles-skunk = Skunk 대회
tournament-formats-bowling = 모두 { $minutes }분 안에 같은 레인에서 한 게임씩 쳐요. 상위 { $finalists }명이 실시간 결승을 치러요.
tournament-formats-rps = 가위바위보 토너먼트: { $wins }선승, 결승은 { $finalWins }선승.
tournament-formats-skunk = 모두 함께 Skunk 파티 한 판. 공동 선두면 연장전을 해요.
tournament-field = { $players }명
tournament-buttons-bowl = 치기
tournament-buttons-manage = 관리
tournament-buttons-callOff = 대회 취소
tournament-buttons-again = 다시 열기
tournament-buttons-setStart = 시작 시간 설정
tournament-buttons-stopRepeating = 반복 중지
tournament-buttons-claim = 우승 확정
tournament-rounds-qualifier = 예선
tournament-rounds-of = { $players }강
tournament-rounds-quarter = 8강
tournament-rounds-semi = 준결승
tournament-rounds-final = 결승
tournament-rounds-forPlaces = 결승 진출 롤오프
tournament-rounds-forTitle = 우승 결정 롤오프
tournament-card-empty = 아직 아무도 없어요. '참가'를 누르세요!
tournament-card-startedBy = { $name } 님이 '시작'을 누르면 시작해요.
tournament-card-startsAt = ⏰ { $date } 시작 ({ $time })
tournament-card-weekly = 🔁 매주 이 시간
tournament-card-weeklyMixed = 🔁 매주, 게임은 돌아가며
tournament-card-organiser = -# 주최: { $name }
tournament-card-bowling = 🎳 치는 중: { $names }
tournament-card-yetToBowl = ⏳ 시작 전: { $names }
tournament-card-stillIn = { $players }명 생존
tournament-card-underWay = 🎲 { $players }명이 진행 중.
tournament-card-more = 외 { $others }명
tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }**, { $loser }에게 { $score } 승
tournament-bracket-walkover = **{ $winner }**, { $loser }에게 기권승
tournament-bracket-lead = **{ $winner }**, 중단 시점에 { $loser }에게 우세
tournament-bracket-seed = **{ $winner }**, { $loser }에게 추첨승
tournament-bracket-bye = { $name } 부전승
tournament-bracket-free = 부전승
tournament-bracket-playing = 경기 중
tournament-bracket-alt = 대진표. '상세'에서 텍스트로 볼 수 있어요.
tournament-details-podium = 시상대
tournament-details-entrants = 참가자
tournament-details-bowling = 치는 중
tournament-details-yetToBowl = 시작 전
tournament-news-started = 🏆 **{ $title }** 개막!
tournament-news-firstStep-bowling = '치기'를 눌러 예선을 치르세요.
tournament-news-firstStep-rps = 경기 차례가 되면 멘션할게요.
tournament-news-firstStep-skunk = 주사위는 바로 아래에 있어요.
tournament-news-lastCall = ⏰ 모두 기다리고 있어요. 치지 않으면 예선이 { $time }에 마감돼요.
tournament-news-forPlaces = 🎳 커트라인에서 동점! 롤오프로 결승 진출자를 가려요.
tournament-news-final = 🎳 예선 종료. 이제 결승이에요!
tournament-news-forTitle = 🎳 결승이 동점이에요! 롤오프로 우승을 가려요.
tournament-news-through = 진출: { $names }
tournament-news-missed = 이번엔 아쉽지만 함께해 줘서 고마워요: { $mentions }
tournament-news-lead = { $mention } 아무도 경기를 끝내지 않았어요. 앞서고 있었으니 다음 라운드에 진출해요.
tournament-news-seed = { $mention } 아무도 경기를 끝내지 않았어요. 동점이지만 추첨 순서가 앞서 다음 라운드에 진출해요.
tournament-news-claim = { $mention } 다른 사람이 모두 나갔어요! '우승 확정'을 누르면 우승이에요. { $time }에 마감돼요.
tournament-news-champion = 🎉 { $mention } 우승!
tournament-news-peteredOut = { $weeks }주 동안 참가자가 없어 주간 대회를 종료했어요.
tournament-calledOff-cancelled = 주최자나 관리자가 취소했어요.
tournament-calledOff-tooFew = 취소: 참가자가 두 명이 안 됐어요.
tournament-calledOff-neverStarted = 취소: 하루 안에 아무도 시작하지 않았어요.
tournament-calledOff-nobodyPlayed = 우승자 없이 취소: 남은 사람 중 아무도 플레이하지 않았어요.
tournament-calledOff-unreachable = 취소: 이 채널에 더 이상 글을 올릴 수 없었어요.
tournament-calledOff-stopped = 취소: 승부를 가를 게임이 중단됐어요.
tournament-prompts-quit = 대회에서 나갈까요? 진행 중인 게임은 기권 처리되고 돌아올 수 없어요.
tournament-prompts-stop = 대회 전체를 취소할까요? 진행 중인 게임은 중단되고 우승자는 없어요.
tournament-prompts-manage = 무엇을 바꿀까요? 내보낸 참가자는 돌아올 수 없어요.
tournament-prompts-start = 날짜와 시간을 고르세요. 참가한 사람은 그대로 유지돼요.
tournament-prompts-thisWeekOnly = 그다음 주부터는 원래 시간 그대로예요.
tournament-prompts-stopsWeekly = 주간 대회도 함께 끝나요.
tournament-prompts-lastWeek = 이번 대회는 예정대로 열리고, 이번이 마지막이에요.
tournament-prompts-removed = { $name } 님을 대회에서 내보냈어요.
tournament-prompts-claimed = 우승이 확정됐어요.
tournament-refusal-needsServer = 제가 보드를 직접 올려야 해서 대회에는 서버 채널이 필요해요.
tournament-refusal-oneAtATime = 이 채널에는 이미 대회가 있어요. 한 번에 하나만 열 수 있어요.
tournament-refusal-weeklyForModerators = 주간 대회는 '메시지 관리' 권한이 있어야 만들 수 있어요. 한 번만 열려면 `repeat` 옵션을 빼세요.
tournament-refusal-weeklyNeedsStart = 주간 대회에는 `starts:Fri 8pm`처럼 요일과 시간이 필요해요.
tournament-refusal-mixedNeedsWeekly = `game:mixed`는 매주 게임을 바꾸므로 `repeat:weekly`가 필요해요.
tournament-refusal-tooMany = 이 서버에서 주최 중인 대회가 한도인 { $most }개예요. '관리'에서 하나를 취소하거나 끝날 때까지 기다리세요.
tournament-refusal-referee = 이 대회에서 플레이어를 내보냈기 때문에 참가할 수 없어요.
tournament-refusal-longName = `name`이 너무 길어요. { $most }자까지 가능해요.
tournament-refusal-full = 대회 정원 { $most }명이 다 찼어요.
tournament-refusal-closed = 대회가 이미 시작돼서 더 참가할 수 없어요.
tournament-refusal-over = 끝난 대회예요.
tournament-refusal-removed = 이 대회에서 강퇴됐어요.
tournament-refusal-out = 이 대회에서 탈락했어요.
tournament-refusal-notIn = 이 대회에 남은 경기가 없어 나갈 필요가 없어요.
tournament-refusal-notEntered = { $name } 님은 이 대회 참가자가 아니에요.
tournament-refusal-notOrganiser = 주최자나 '메시지 관리' 권한이 있는 사람만 할 수 있어요.
tournament-refusal-tooFew = 두 명 이상 필요해요. 직접 하려면 '참가'를 누르세요.
tournament-refusal-qualifierOver = 예선이 끝났어요.
tournament-refusal-bowled = 예선을 이미 쳤어요. 결승 진출 여부는 알려 드릴게요.
tournament-doubts-unreadable = 시간을 읽을 수 없어요. `20:00`, `Fri 8pm`, `in 30 min`처럼 입력해 보세요.
tournament-doubts-past = 이미 지난 시간이에요.
tournament-doubts-tooFar = 너무 멀어요. 대회는 { $days }일 안에 시작해야 해요.
tournament-doubts-which = 언제 시작할까요? 시간을 누르거나 명령어를 다시 입력하세요.
tournament-readIn = -# 시간은 서버 시간대({ $zone }) 기준이고, `/settings`에서 바꿀 수 있어요.
tournament-command-description = 대회를 열어 챔피언 한 명 가리기
tournament-command-game = 할 게임 (기본값 bowling). 주간 대회에서 mixed는 게임을 돌아가며 진행
tournament-command-name = 대회 이름 (예: 불금컵)
tournament-command-starts = 시작 시간: 20:00, Fri 8pm, in 30 min (생략하면 '시작'을 누를 때)
tournament-command-repeat = 매주 이 시간에 열기 (관리자용)
