### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = Bowling
kinds-daily = Làn ngày
kinds-rps = Oẳn tù tì
kinds-skunk = Skunk

## names

names-computer = Máy
names-computerTag = CPU
names-anyone = Bất kỳ ai
names-deleted = Người chơi đã xóa
names-others = { $others } người khác
names-hidden = Người chơi ẩn

## buttons

buttons-join = Tham gia
buttons-leave = Rời
buttons-start = Bắt đầu
buttons-addComputer = Thêm máy
buttons-removeComputer = Bớt máy
buttons-decline = Từ chối
buttons-accept = Nhận lời
buttons-rematch = Tái đấu
buttons-hint = Gợi ý
buttons-bottom = Xuống cuối
buttons-bringBack = Hiện lại
buttons-giveUp = Bỏ ván
buttons-friends = Với bạn bè
buttons-computer = Đấu với máy
buttons-challenge = Hoặc thách đấu bạn bè…
buttons-previous = Trước
buttons-next = Sau
buttons-cancel = Thôi
buttons-details = Chi tiết
buttons-review = Phân tích
buttons-apart = Ném ngay
buttons-together = Cùng chơi
buttons-kick = Mời ra…

## lobby

lobby-seated = Người chơi: { $seated }/{ $most }
lobby-host = { $name } (chủ bàn)
lobby-alone = Vắng quá? Bắt đầu để đấu với máy.
lobby-rematchCall = { $mentions } Tái đấu không? Bấm Tham gia.

## board

challenge-call = { $mention }, { $name } thách đấu bạn!
challenge-apart = **Ném ngay**: chơi luôn trên làn riêng. Cả hai ném xong sẽ so điểm.
challenge-together = **Cùng chơi**: chung một bảng trực tiếp, nếu cả hai bấm trong vòng { $minutes } phút.
challenge-ready = ✋ { $name } sẵn sàng cùng chơi đến { $time }.
board-challenge = { $mention }, { $name } thách đấu bạn! Ra tay để nhận lời.
board-openChallenge = { $name } nhận mọi đối thủ. Ai đi trước thì vào!
board-waitingFor = ⏳ Đang chờ { $names }
board-late = ⏰ Hết giờ: { $names }
board-deadline = -# Hết giờ { $time }
board-closes = -# Hết hạn { $time }
board-moved = -# Ván đã dời xuống. Tìm bằng `/game board`.
board-gone = 🚪 Rời: { $names }
board-summons = { $mentions } Vào thôi!
board-cardMoved = -# Thẻ này đã dời xuống.
board-thinking = -# Chờ chút…

## final

final-winners =
    { $winners ->
        [1] 🏆 { $names } thắng!
       *[other] 🏆 { $names } cùng thắng!
    }
final-finished = 🏁 { $name } đã xong!
final-noWinner = 🏁 Không ai thắng
final-left = Đã rời ván: { $names }
final-timedOut = Hết giờ: { $names }
final-personalBest = ⭐ Kỷ lục riêng: { $bests }
final-bests-score = { $name } với { $score }
final-bests-milestone = { $name } với { $score }, lần đầu đạt 200
final-bests-streak = { $name } thắng { $wins } ván liền
final-series = Tỉ số sau { $games } ván: { $scores }
final-stoppedBy = { $name } đã dừng ván.
final-countsFor = Vẫn tính cho { $names }.
final-countsAs = Ván tính **{ $score }** điểm.
final-countsForNobody = Không tính cho ai.
final-uncontested = Không tính hạng: hai bên đều phải đi.
final-tooOften = Không tính hạng: mỗi ngày chỉ tính ba ván thắng cùng đối thủ.

## endings

endings-abandoned = Người cuối cùng đã rời nên ván kết thúc.
endings-stopped = Ván đã bị dừng.
endings-expired = Chờ quá lâu nên đã hết hạn.
endings-declined = Lời thách đấu bị từ chối.
endings-cancelled = Đã hủy trước khi bắt đầu.
endings-replaced = Đã thay bằng ván mới hơn.
endings-hidden = Ở đây Discord chỉ hiện tin nhắn của mình cho bạn, nên không ai khác chơi được. Hãy nhờ điều hành viên thêm mình vào máy chủ hoặc cấp quyền Dùng Ứng Dụng Mở Rộng, hoặc chơi qua tin nhắn riêng.
endings-undelivered = Suốt mười phút mình không hiện được bảng nên ván đã bị hủy.
endings-erased = Đã đóng vì người chơi xóa dữ liệu.

## prompts

prompts-reallyLeave = Rời ván này?
prompts-alreadyPlaying = Bạn đang chơi một ván loại này ở đây rồi.
prompts-left = Bạn đã rời ván.
prompts-alreadyOut = Bạn không còn trong ván đó.
prompts-joinedRematch = Bạn đã vào. Ván tái đấu ở bên dưới.
prompts-costs-loss = Rời ván sẽ bị tính thua.
prompts-costs-try = Làn này không có lượt chơi lại.
prompts-costs-place = Bạn sẽ bị loại khỏi giải.
prompts-finished = Bạn đã chơi xong và điểm đã được ghi. Không cần chờ người khác.
prompts-cancelled = Không có gì thay đổi.

## refusal

refusal-spectator = Bạn không ở trong ván này. Xem `/help` để tự mở ván.
refusal-notYourTurn = Chưa đến lượt bạn.
refusal-alreadyChosen = Bạn đã chọn { $choice }, không đổi được nữa. Đang chờ người khác.
refusal-illegalMove = Lúc này không đi nước đó được.
refusal-withdrawn = Bạn đã ra khỏi ván này.
refusal-over = Ván này đã kết thúc.
refusal-started = Ván đó bắt đầu rồi.
refusal-gone = Ván này không còn được lưu. Xem `/help` để mở ván mới.
refusal-unknownButton = Nút đó không thuộc ván nào ở đây.
refusal-unknownCommand = Mình không còn lệnh đó. `/help` liệt kê các lệnh hiện có.
refusal-noHint = Gợi ý chỉ dành cho ván có một người.
refusal-full = Bàn đã đầy: chỉ có { $most } chỗ.
refusal-tooManyForMode = Chế độ đó chỉ có { $most } chỗ.
refusal-joinFirst = Bấm Tham gia trước đã.
refusal-hostFirst = Hiện giờ việc đó do chủ bàn quyết. Ai trong bàn cũng làm được { $time }.
refusal-hostOnly = Chỉ chủ bàn mới đổi được chế độ.
refusal-ownChallenge = Đây là lời thách đấu của chính bạn. Bấm Rời để hủy.
refusal-yourself = Bạn không thể tự thách đấu. Chọn một người bạn, hoặc chọn mình để đấu với máy.
refusal-otherBot = Bot khác không bấm nút được. Chọn một người bạn, hoặc chọn mình để đấu với máy.
refusal-rematchForPlayers = Chỉ người chơi ván này mới được đòi tái đấu.
refusal-mayNotEnd = Muốn kết thúc ván người khác đang chơi, cần quyền Quản Lý Tin Nhắn. Dùng `/game leave` để rời ván.
refusal-stake = Bạn vẫn còn trong giải nên không thể mời người chơi ra, dừng ván hay hủy giải. Bạn có thể rời giải, hoặc nhờ một điều hành viên không thi đấu.
refusal-justMoved = Thẻ đó vừa mới dời xuống. Có thể dời tiếp { $time }.
refusal-channelLimit = Kênh này đang có { $most } ván, đã chạm giới hạn. Hãy chơi xong một ván hoặc dùng kênh khác.
refusal-playerLimit = Bạn đang chơi { $most } ván, đã chạm giới hạn. Hãy chơi xong hoặc rời một ván trước.
refusal-startLimit = Nhiều ván mới quá rồi. Bạn có thể mở ván khác { $time }.
refusal-removed = Bạn đã bị mời ra khỏi bàn này.
refusal-mayNotRemove = Chỉ chủ bàn hoặc người có quyền Quản Lý Tin Nhắn mới mời được người chơi ra.
refusal-reviewForPlayers = Phân tích chỉ dành cho người đã chơi ván này.
refusal-reviewLater = Người khác vẫn có thể ném làn này. Phân tích sẽ mở khi làn đóng.

## trouble

trouble-busy = Cơ sở dữ liệu của mình đang bị chương trình khác khóa nên thao tác đó không được tính. Ván của bạn vẫn còn: lát nữa thử lại nhé.
trouble-full = Ổ đĩa của mình đã đầy nên thao tác đó không được tính. Ván của bạn vẫn còn: hãy báo người vận hành bot rồi thử lại.
trouble-readOnly = Cơ sở dữ liệu của mình đang ở chế độ chỉ đọc nên thao tác đó không được tính. Ván của bạn vẫn còn: hãy báo người vận hành bot rồi thử lại.
trouble-broken = Mình không ghi được vào ổ đĩa, có thể do đầy, nên thao tác đó không được tính. Hãy báo người vận hành bot rồi thử lại.
trouble-damaged = Cơ sở dữ liệu của mình bị hỏng nên thao tác đó không được tính. Hãy báo người vận hành bot khôi phục bản sao lưu.
trouble-unexpected = Bên mình gặp trục trặc nên thao tác đó không được tính. Bạn thử lại nhé.
trouble-notShown = Mình không hiện được nội dung đó ở đây: có thể chủ đề bị khóa hoặc bộ lọc đã chặn. Ván chơi vẫn được lưu.
trouble-messageGone = Tin nhắn đó đã bị xóa. Nếu là một ván, `/game board` sẽ hiện lại.

## news

news-late = { $mentions } Hết giờ rồi. { $story }
news-forfeited = { $mentions } Hết giờ nên bạn bị loại khỏi ván này.
news-boardGone = `/game board` sẽ hiện lại bảng.
news-safeMove = Mình đã đi thay bạn.
news-oneMoreMiss = Lỡ thêm lượt tới là bạn bị loại.
news-notAwaited = Mình sẽ đi thay đến khi bạn bấm lại.
news-ready = { $mentions } { $name } đã sẵn sàng ném! Bấm Cùng chơi trong vài phút tới, hoặc Ném ngay lúc nào cũng được.
news-accepted = { $mentions } { $name } đã nhận lời thách đấu của bạn!
news-awaited = { $mentions } Đến lượt bạn! Hết giờ { $time }.
news-over = { $mentions } Ván của bạn đã kết thúc.

## options

options-invalid = Mình không dùng được `{ $option }` đó. Giá trị hợp lệ: { $allowed }
options-range = { $least } đến { $most }
options-clash = `{ $first }` và `{ $second }` mâu thuẫn nhau. Hãy bỏ một cái.
options-tooManyComputers = Chế độ này chỉ đủ chỗ cho { $most } máy. `mode:party` chứa được nhiều hơn.
options-rollsOrSkill = Nhập `rolls` để tính điểm một ván, như `X 7/ 9- X`, hoặc `skill` để tạo một ván giả lập.
options-level = Máy chơi giỏi cỡ nào (mặc định là normal)

## manage

manage-none = Bạn không có ván nào đang chơi trong kênh này.
manage-noneToEnd = Ở đây không có ván nào bạn kết thúc được. Muốn kết thúc ván của người khác, cần quyền Quản Lý Tin Nhắn.
manage-noMatch = Không có ván nào của bạn trong kênh này khớp. Hãy chọn một gợi ý.
manage-nothingLive = Kênh này không có ván nào để kết thúc. Muốn hủy giải, bấm Quản lý trên thẻ của giải.
manage-noMatchToEnd = Không có ván nào trong kênh này khớp. Hãy chọn một gợi ý.
manage-several = Ở đây có nhiều ván. Chọn một ván bằng tùy chọn `game`:
manage-ended = Đã kết thúc ván.
manage-command-description = Tìm, rời hoặc kết thúc một ván trong kênh này
manage-command-board = Đăng lại bảng chơi của bạn ở cuối kênh
manage-command-leave = Rời ván của bạn
manage-command-end = Dừng một ván (ván solo của bạn, hoặc ván bất kỳ nếu có quyền Quản Lý Tin Nhắn)
manage-command-game = Ván nào, nếu có nhiều ván

## levels

levels-easy = Dễ
levels-normal = Thường
levels-expert = Cao thủ

## stepUp

stepUp-normal = Lên cấp thường
stepUp-expert = Đấu với cao thủ

## bowling

bowling-title = Bowling
bowling-turn = Khung { $frame }, bóng { $ball }
bowling-lobby =
    Mười khung, mỗi bóng một lần bấm, tất cả ném cùng lúc.
    Chung một làn, nên hãy học từ cú trượt của nhau.
bowling-help =
    Mười khung, mỗi bóng một lần bấm. Mạnh dễ strike nhất, Xoáy dễ trúng hơn. Dầu ẩn làm lệch cả hai và khô dần khi bạn ném.
    - `/bowl` chơi ngay
    - `opponent` thách đấu bạn bè
    - `mode:group` mở phòng chờ
    - `mode:daily` mỗi ngày một lượt
bowling-dailyRules = Một lượt duy nhất trên làn hôm nay của máy chủ.
bowling-styles-power = Mạnh
bowling-styles-straight = Thẳng
bowling-styles-hook = Xoáy
bowling-opening-alone = **{ $name }**, bấm bóng ⚡ hoặc 🪝 bên dưới. Nút hai bên để ngắm trái, phải.
bowling-opening-company = Mọi người bấm bóng ⚡ hoặc 🪝. Nút hai bên để ngắm.
bowling-balls-power = { $ball }: ngắm chuẩn dễ strike nhất
bowling-balls-straight = { $ball }: không ngại dầu, để spare
bowling-balls-hook = { $ball }: đi cong, dễ trúng hơn
bowling-aims-left = { $style } trái { $steps }
bowling-aims-centre = { $style } giữa
bowling-aims-right = { $style } phải { $steps }
bowling-patterns-house-name = Dầu thường
bowling-patterns-house-note = Dễ chơi, lâu khô.
bowling-patterns-long-name = Dầu dài
bowling-patterns-long-note = Bóng dạt phải, ném Mạnh sẽ khô dần.
bowling-patterns-short-name = Dầu ngắn
bowling-patterns-short-note = Mau khô, bóng sớm lệch trái.
bowling-patterns-patchy-name = Dầu loang
bowling-patterns-patchy-note = Đổi chút ít qua từng khung.
bowling-practice = Tập, không tính hạng
bowling-computerSkill = Trình của máy { $skill }
bowling-hints-oil = Dầu ẩn làm lệch bóng.
bowling-hints-drift = Mỗi cú Mạnh lại lệch trái thêm.
bowling-hints-left = Ngắm sang trái hơn khung trước.
bowling-hints-right = Ngắm sang phải hơn khung trước.
bowling-hints-again = Bạn đã ngắm pocket chuẩn.
bowling-hints-pin = { $button } lăn thẳng vào ky { $pin }.
bowling-hints-corner = Ở ky { $pin } bóng dạt ra, hãy thử { $button }.
bowling-tips-mixed = Đủ mười ky thì hàng trên là Mạnh.
bowling-atPocket-on = Trúng ngay pocket.
bowling-atPocket-left = Lệch trái pocket { $cm } cm.
bowling-atPocket-right = Lệch phải pocket { $cm } cm.
bowling-atPin-on = Trúng ky { $pin }.
bowling-atPin-left = Lệch trái ky { $pin }: { $cm } cm.
bowling-atPin-right = Lệch phải ky { $pin }: { $cm } cm.
bowling-stand =
    { $howMany ->
        [1] Còn ky số { $pins }.
       *[other] Còn ky { $pins }.
    }
bowling-missed =
    { $howMany ->
        [1] Sót ky số { $pins }.
       *[other] Sót ky { $pins }.
    }
bowling-facing = ky { $pins }
bowling-allStand = Còn cả mười.
bowling-pins = { $pins } ky
bowling-crowd-strikes = { $strikes } strike
bowling-crowd-spares = { $spares } spare
bowling-crowd-nothing = Ai cũng còn sót ky.
bowling-offset-left = trái { $cm } cm
bowling-offset-none = 0 cm
bowling-offset-right = phải { $cm } cm
bowling-firstBalls-heading = Bóng đầu gần đây:
bowling-splitKey = s = split
bowling-withdrawn = Bỏ cuộc
bowling-calls-strike = Strike!
bowling-calls-double = Double!
bowling-calls-turkey = Turkey!
bowling-calls-run = { $strikes } cú liền!
bowling-calls-perfect = 300 tuyệt đối!
bowling-calls-spare = Spare!
bowling-calls-split = Split!
bowling-calls-splitMade = Phá split!
bowling-calls-gutter = Rơi rãnh!
bowling-leaves-bedposts = Split cột gôn!
bowling-leaves-bigFour = Split tứ trụ!
bowling-leaves-greekChurch = Nhà thờ Hy Lạp!
bowling-leaves-babySplit = Split nhỏ!
bowling-leaves-sourApple = Táo chua!
bowling-leaves-bucket = Bucket!
bowling-leaves-washout = Washout!
bowling-oil-revealed = Dầu đẩy Xoáy lệch { $first } lúc đầu, { $last } lúc cuối.
bowling-oil-secret = Lớp dầu vẫn là bí mật.
bowling-rollOff-title = Ném phụ
bowling-rollOff-ball = Bóng { $ball }
bowling-rollOff-rules = Mỗi người một bóng, tranh { $places } suất. Hòa thì ném lại.
bowling-rollOff-standing = { $bowlers } người tranh { $places } suất.
bowling-rollOff-through = Đi tiếp
bowling-rollOff-out = Bị loại
bowling-timeout-strike = Mình ném thay bạn bằng nút giữa và được strike.
bowling-timeout-spare = Mình ném thay bạn bằng nút giữa và được spare.
bowling-timeout-felled = Mình ném thay bạn bằng nút giữa, đổ { $pins } trên { $standing } ky.
bowling-timeout-waiting = Mình đã chọn nút giữa thay bạn.
bowling-notDue-sitsOut = Cú strike đã kết thúc khung này. Bạn ném tiếp ở khung sau.
bowling-notDue-finished = Bạn đã ném đủ mười khung. Những người khác đang ném nốt.
bowling-notDue-through = Bạn được đi tiếp. Những người hòa đang ném lại.
bowling-notDue-out = Bạn đã bị loại ở lượt ném phụ. Những người hòa đang ném lại.
bowling-details-history = Từng bóng, kèm độ lệch so với đích:
bowling-details-aiming = Các nút giữa ngắm vào pocket, ngay bên phải ky đầu, hoặc vào ky gần nhất còn đứng. Mỗi nấc là { $rackCm } cm, hoặc { $leaveCm } cm khi ném ky sót.
bowling-details-drying = Làn càng khô, bóng càng lệch trái.
bowling-details-marks = Trong hình, vạch xanh lá là pocket, các chấm là những bóng đầu gần đây.
bowling-details-nothing = Chưa ném bóng nào.
bowling-review-title = Phân tích
bowling-lessons-power = Mở đầu bằng { $power } vì dễ strike nhất, dịch sang phải khi làn khô dần, và đổi sang { $hook } khi hết nút.
bowling-lessons-drift = Mỗi cú { $power } làm khô làn, nên cú sau lệch trái thêm khoảng { $cm } cm: hãy dịch sang phải trước khi trượt.
bowling-lessons-hook = Đổi sang { $hook } khi không nút { $power } nào thẳng pocket, vì lệch chút vẫn ổn.
bowling-lessons-aim = Dầu đẩy mỗi bóng gần giống bóng trước, nên hãy ngắm ngược hướng vừa lệch.
bowling-lessons-spare = Khi ném spare, dùng nút { $straight } ở giữa vì dầu không đẩy được nó.
bowling-lessons-corner = Với ky 7 hoặc 10, ném { $straight } lệch một nấc vào giữa, vì làn dốc về phía rãnh.
bowling-review-atRack = Khung { $frame }: { $better } có { PERCENT($chance) } cơ hội strike, còn { $chosen } của bạn có { PERCENT($chosenChance) }.
bowling-review-atPins = Khung { $frame }, còn ky { $pins }: { $better } có { PERCENT($chance) } cơ hội, còn { $chosen } của bạn có { PERCENT($chosenChance) }.
bowling-review-noLesson = Không có gì phải sửa: không nút nào khác tốt hơn hẳn.
bowling-review-goodLuck = Vận may cộng cho bạn khoảng **{ $points }** điểm.
bowling-review-badLuck = Vận xui lấy của bạn khoảng **{ $points }** điểm.
bowling-review-labels-oil = Dầu đẩy
bowling-review-labels-left = Trái
bowling-review-labels-target = Đích
bowling-review-labels-right = Phải
bowling-review-labels-example = Bóng ví dụ
bowling-review-alt = Biểu đồ độ đẩy của dầu suốt ván và điểm đến của từng bóng.
bowling-verdicts-alone = Xong mười khung, được { $score } điểm.
bowling-verdicts-won = Thắng { $score }–{ $second } sau mười khung.
bowling-verdicts-tied = Cùng { $score } điểm sau mười khung nên cùng thắng.
bowling-verdicts-rollOff = Ném phụ đã xong, { $through } người đi tiếp.
bowling-verdicts-nobodyLeft = Không ai ở lại chơi hết ván.
bowling-alt-lane = Các ky và bảng điểm.
bowling-alt-opening = Dàn đủ mười ky.
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score }, còn { $pins }.
bowling-costOfLeaving = Ván này tính { $score } vào điểm trung bình, mỗi khung chưa ném tính { $pins } ky.
bowling-stats-average = Trung bình **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** qua { $games } ván
bowling-stats-scope = Gồm cả ván hằng ngày và giải đấu
bowling-stats-high = Cao nhất **{ $score }**
bowling-stats-strikes = Strike { PERCENT($share) }
bowling-stats-spares = Spare { PERCENT($share) }
bowling-stats-latest = Gần đây: { $scores }
bowling-stats-recent = { $games } ván gần nhất, mọi loại
bowling-stats-chartAverage = Trung bình { $average }
bowling-stats-oldest = Cũ nhất
bowling-stats-newest = Mới nhất
bowling-stats-abandoned = { $games } ván bỏ dở
bowling-command-description = Chơi mười khung bowling, một mình hoặc với bạn bè
bowling-command-opponent = Thách đấu một người bạn
bowling-command-mode = solo, group (phòng tối đa 8 người), computer, hoặc daily (mỗi ngày một lượt)
bowling-command-skill = Thêm một máy, từ 0 (luôn trượt) đến 1 (luôn strike)
bowling-command-pattern = Tập trên một kiểu dầu, không tính hạng: house, long, short hoặc patchy

## daily

daily-needsServer = Làn ngày là cuộc thi trong máy chủ nên không chơi ở đây được.
daily-closed = Làn ngày này đã đóng. Làn mới mở { $time }.
daily-alreadyPlayed = Bạn đã dùng lượt hôm nay. Làn mới mở { $time }.
daily-result = 🎳 { $name } đạt **{ $score }** ở làn ngày.
daily-standing = Tạm xếp hạng { $place }/{ $field } · chuỗi: { $days } ngày
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = Chia sẻ
daily-alreadyShared = Bạn chia sẻ kết quả này rồi.
daily-nothingToShare = Bạn không có kết quả ngày này để chia sẻ.
daily-overAverage = 📈 Hơn { $pins } so với trung bình { $average }
daily-underAverage = 📉 Kém { $pins } so với trung bình { $average }
daily-onAverage = Đúng mức trung bình { $average }
daily-nextToCatch = Ngay trên bạn ở giải tháng: { $name } (+{ $pins })
daily-leadsLeague = 👑 Bạn dẫn đầu giải tháng này.
daily-splitMade = ✨ Đã phá split { $pins }!
daily-crossedMidnight = -# 🌙 Xong sau nửa đêm, tính cho ngày bắt đầu là { $day }.
daily-nothingToReview = Bạn chưa xong ván nào ở làn ngày này nên không có gì để phân tích.
daily-bowl = Ném
daily-yesterday = 👑 Hôm qua: { $names } với **{ $score }**
daily-run = 📅 Cả máy chủ: { $days } ngày liền
daily-nobodyYet = Chưa có điểm. Mở hàng đi nào!
daily-nobody = Ngày này chưa có điểm.
daily-more = và { $players } người nữa
daily-closes = -# Mỗi người một lượt. Đóng { $time }.
daily-lastGames = -# Đã đóng. Ván mở trước nửa đêm vẫn tính.
daily-finalTable = -# Chung cuộc
daily-moved = -# Thẻ hằng ngày đã dời sang { $channel }.

## duel

duel-title = 🎳 Đấu tay đôi bowling
duel-call = { $mentions } Khi nào sẵn sàng thì bấm Ném ngay.
duel-rules = Mỗi người ném riêng trọn một ván trên cùng một làn. Điểm được giấu đến khi cả hai xong, ai bỏ dở thì thua.
duel-solo = Được tính là ván solo.
duel-status-waiting = ⏳ { $name } chưa ném
duel-status-bowling = 🎳 { $name } đang ném
duel-status-done = ✅ { $name } đã ném xong
duel-status-unfinished = 🚪 { $name } bỏ dở
duel-status-declined = 🚪 { $name } đã từ chối
duel-status-absent = 🚪 { $name } không ném
duel-isApart = Trận này mỗi người ném riêng nên lần bấm đó không được tính. Ném ngay sẽ mở ván của bạn.
duel-alreadyBowled = Bạn đã chơi ván của mình. Thẻ sẽ hiện kết quả khi cả hai xong.
duel-alreadyStarted = Bạn đã bắt đầu rồi. Ném ngay sẽ hiện lại bảng, còn nút Rời trên bảng là bỏ cuộc.
duel-rematchIsOpen = Trận tái đấu đã mở rồi. { $where }
duel-rivalGone = Đối thủ của bạn đã xóa dữ liệu. `/bowl` sẽ mở ván mới.

## help

help-title = Skunk Alley
help-more =
    { "" }**Lệnh khác**
    - `/tournament` tìm nhà vô địch
    - `/scorecard` tính điểm ván thật
    - `/stats` xem thành tích
    - `/leaderboard` xếp hạng máy chủ
    - `/game` tìm hoặc dừng ván
    - `/settings` cài đặt máy chủ
    - `/privacy` xem dữ liệu của bạn
help-command = Cách chơi các trò
help-rules = Luật chơi
help-back = Quay lại

## handicap

handicap-given = Được chấp: { $bowlers }
handicap-included = Đã cộng điểm chấp
handicap-level = Chấp ngang nhau: không cộng
handicap-levelNewcomer = Không chấp: cần 3 ván mới có điểm chấp
handicap-lobby = Có điểm chấp
handicap-option = Cộng điểm chấp cho người yếu hơn, khi thách đấu hoặc chơi nhóm
handicap-needsPeople = `handicap` dùng để cân bằng ván giữa người với người. Hãy chọn `opponent` hoặc dùng `mode:group`. Làn ngày cũng luôn có người thắng theo điểm chấp.
handicap-name = Có điểm chấp
handicap-own = Được chấp **+{ $pins }**
handicap-none = Có điểm chấp sau { $games } ván.
handicap-method = { PERCENT($share) } chênh lệch giữa { $base } và 1/4 số ván tốt nhất trong { $games } ván gần đây, tối đa { $most }. Giảm ngay, tăng chậm.
handicap-leader = 🎯 Có chấp: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 Điểm gốc: { $names } · **{ $total }**
handicap-standing = Cả điểm chấp { $total }: hạng { $place }/{ $field }

## rivalry

rivalry-leads = ⚔️ Đối đầu: { $name } dẫn { $score }
rivalry-level = ⚔️ Đối đầu: hòa { $score }
rivalry-closest = ⚔️ Kình địch: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = Bảng xếp hạng chỉ có trong máy chủ. Ở đây bạn dùng được `/stats`.
leaderboard-allTime = Từ trước đến nay
leaderboard-periods-today = Hôm nay
leaderboard-periods-month = Tháng này
leaderboard-periods-last_month = Tháng trước
leaderboard-empty = Chưa ai được xếp hạng.
leaderboard-page = Trang { $page }/{ $pages }
leaderboard-figures-average = { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } qua { $games } ván
leaderboard-figures-total = { $pins } điểm qua { $days } ngày
leaderboard-figures-wins = thắng { $wins }/{ $games } ván
leaderboard-figures-score = { $score } điểm
leaderboard-figures-league = **{ $pins }** qua { $games } ván, cao nhất { $best }
leaderboard-figures-titles = { $titles } lần vô địch
leaderboard-figures-season = { $points } điểm
leaderboard-rules-average = Theo điểm trung bình, với ít nhất { $games } ván.
leaderboard-rules-total = Theo tổng điểm, nên ngày nào cũng đáng giá.
leaderboard-rules-wins = Theo số ván thắng người thật.
leaderboard-rules-score = Mỗi người một lượt trên cùng một làn.
leaderboard-rules-league = Theo { $games } điểm hằng ngày cao nhất của mỗi người. Nếu bằng nhau, ai có ván cao hơn xếp trên.
leaderboard-rules-titles = Theo số lần vô địch giải tháng.
leaderboard-rules-handicapDay = Theo điểm làn ngày cộng điểm chấp. Điểm chấp có sau ba ván.
leaderboard-rules-handicapMonth = Theo { $games } điểm hằng ngày cao nhất của mỗi người cộng điểm chấp.
leaderboard-rules-season = Dự giải từ { $players } người trở lên được một điểm, top ba được thêm tối đa { $first }, { $second } hoặc { $third } điểm. Mỗi ngày chỉ tính kết quả tốt nhất.
leaderboard-champions = 🏆 Vô địch gần đây: { $names }
leaderboard-tournaments = Giải đấu
leaderboard-own = 👉 { $name }: hạng { $place }, { $figures }
leaderboard-needsGames = 👉 { $name }: cần thêm { $games } ván để có hạng
leaderboard-unranked = 👉 { $name }: chưa có hạng
leaderboard-command-description = Xem những người chơi giỏi nhất máy chủ này
leaderboard-command-game = Trò nào, giải tháng, bảng điểm chấp của giải tháng, hay mùa giải đấu
leaderboard-command-period = today (hôm nay), month (tháng này, mặc định), last_month (tháng trước) hoặc all (tất cả)

## league

league-name = Giải tháng
league-champions =
    { $champions ->
        [1] 👑 **{ $names } vô địch!**
       *[other] 👑 **{ $names } đồng vô địch!**
    }
league-games = -# { $games } ván · cao nhất { $best }
league-again = Giải tháng mới đã bắt đầu. Tính { $games } điểm hằng ngày cao nhất của bạn.

## privacy

privacy-title = Dữ liệu của bạn
privacy-stored =
    { "" }**Mình lưu những gì**
    ID và các tên Discord của bạn, các ván kèm máy chủ và kênh, kết quả, danh hiệu, điểm chấp và tỉ số đối đầu, việc tham gia đấu tay đôi và giải đấu, cùng 200 hiệp gần nhất với cao thủ oẳn tù tì. Mình không đọc được tin nhắn của bạn.
privacy-kept =
    { "" }**Lưu trong bao lâu**
    Ván bỏ không sẽ kết thúc sau { $idleDays } ngày, và nước đi của ván đã kết thúc bị xóa sau { $finishedDays } ngày. Phần còn lại được giữ đến khi bạn xóa.
privacy-remains =
    { "" }**Xóa rồi còn lại gì**
    Tin nhắn mình đã đăng vẫn ở trên Discord. Bản sao lưu tạo khi nâng cấp hoặc khôi phục bị xóa sau { $backupDays } ngày.
privacy-contact =
    { "" }**Thắc mắc, chỉnh sửa và sự cố**
    Người vận hành bot này: { $contact }
privacy-contactUnknown =
    { "" }**Thắc mắc, chỉnh sửa và sự cố**
    Hãy hỏi người đã thêm bot này.
privacy-export = Xuất dữ liệu
privacy-delete = Xóa dữ liệu
privacy-confirm = Xóa tất cả
privacy-exported = Đây là những gì mình lưu về bạn.
privacy-gathering = Khá nhiều nên mình đang gom lại. Tệp sẽ có ở đây ngay thôi.
privacy-exportLimit = Mỗi giờ bạn được xuất dữ liệu { $most } lần. Hãy thử lại { $time }.
privacy-deleteLimit = Chưa xóa gì cả: mỗi giờ bạn được xóa dữ liệu { $most } lần. Hãy thử lại { $time }.
privacy-reallyDelete = Xóa kết quả, tên, các ván đang chơi và những gì cao thủ nhớ về bạn, ở mọi máy chủ? Việc này không thể hoàn tác.
privacy-deleted = Dữ liệu của bạn đã được xóa.
privacy-command = Xem, xuất hoặc xóa những gì được lưu về bạn
privacy-traces = Nếu sao lưu mới bị lỗi, bản tốt gần nhất sẽ được giữ lâu hơn. Để việc xóa không đem lại lượt chơi thứ hai, mình giữ vài thông tin dưới mã băm có khóa của ID bạn, không kèm tên.
privacy-ownBackups = Bản sao lưu riêng của người vận hành vẫn còn.
privacy-dailyBackups = Bản sao lưu hằng ngày của mình giữ dữ liệu đã xóa tối đa { $days } ngày, và bản riêng của người vận hành vẫn còn.

## rps

rps-help =
    Hai bên chọn kín. Ai được hai điểm trước là thắng.
    - `/rps` đấu với máy
    - `opponent` thách đấu bạn bè
    - `weapons:5` thêm thằn lằn, Spock
    - `level:expert` bắt bài bạn
rps-title = Oẳn tù tì
rps-rules =
    Hai bên chọn kín, hiệp hòa thì chơi lại.
    Ai được { $wins } điểm trước là thắng.
rps-weapons-rock = Búa
rps-weapons-paper = Bao
rps-weapons-scissors = Kéo
rps-weapons-lizard = Thằn lằn
rps-weapons-spock = Spock
rps-weapons-fire = Lửa
rps-weapons-water = Nước
rps-weapons-air = Gió
rps-weapons-sponge = Bọt biển
rps-beats-rock = Búa thắng
rps-beats-paper = Bao thắng
rps-beats-scissors = Kéo thắng
rps-beats-lizard = Thằn lằn thắng
rps-beats-spock = Spock thắng
rps-beats-fire = Lửa thắng
rps-beats-water = Nước thắng
rps-beats-air = Gió thắng
rps-beats-sponge = Bọt biển thắng
rps-victories-rock-scissors = Búa đập kéo
rps-victories-rock-lizard = Búa đè thằn lằn
rps-victories-rock-fire = Búa dập lửa
rps-victories-rock-sponge = Búa đè bẹp bọt biển
rps-victories-paper-rock = Bao bọc búa
rps-victories-paper-spock = Bao bác bỏ Spock
rps-victories-paper-air = Bao quạt gió
rps-victories-paper-water = Bao nổi trên nước
rps-victories-scissors-paper = Kéo cắt bao
rps-victories-scissors-lizard = Kéo chém thằn lằn
rps-victories-scissors-sponge = Kéo cắt bọt biển
rps-victories-scissors-air = Kéo xé gió
rps-victories-lizard-paper = Thằn lằn ăn bao
rps-victories-lizard-spock = Thằn lằn hạ độc Spock
rps-victories-spock-rock = Spock bắn tan búa
rps-victories-spock-scissors = Spock bẻ gãy kéo
rps-victories-fire-paper = Lửa đốt bao
rps-victories-fire-scissors = Lửa nung chảy kéo
rps-victories-fire-sponge = Lửa thiêu bọt biển
rps-victories-water-rock = Nước làm mòn búa
rps-victories-water-scissors = Nước làm gỉ kéo
rps-victories-water-fire = Nước dập lửa
rps-victories-air-rock = Gió bào mòn búa
rps-victories-air-fire = Gió thổi tắt lửa
rps-victories-air-water = Gió hong khô nước
rps-victories-sponge-paper = Bọt biển làm ướt bao
rps-victories-sponge-water = Bọt biển hút nước
rps-victories-sponge-air = Bọt biển chặn gió
rps-progress = Hiệp { $round } · chạm { $wins }
rps-levels-easy = 🤖 Cấp của máy: dễ
rps-levels-normal = 🤖 Cấp của máy: thường
rps-levels-expert = 🤖 Cấp của máy: cao thủ
rps-prompt = Chọn vũ khí. Hai bên chọn kín.
rps-picture-round = Hiệp
rps-picture-score = Tỉ số
rps-picture-key = Bảng khắc chế
rps-alt-opening = { $one } và { $other } giơ nắm tay. Tỉ số là 0–0.
rps-alt-round = Hiệp { $round }. { $one }: { $onePick }. { $other }: { $otherPick }. Tỉ số là { $score }.
rps-versus = **{ $one }** vs **{ $other }**
rps-draw = Hòa: chọn lại.
rps-bothPicked = Cả hai ra { $weapon }
rps-point = **{ $name }** ăn điểm!
rps-roundsKey = Các hiệp, lựa chọn và điểm của { $name } ghi trước:
rps-tryExpert = 🔍 Cấp cao thủ biết bắt bài bạn.
rps-greeting-easy = Máy cấp dễ có một thói quen. Đố bạn biết!
rps-greeting-expert = Cao thủ học thói quen của bạn, không hề nhìn lén.
rps-greeting-remembers = Cao thủ nhớ { $rounds } hiệp gần nhất của bạn.
rps-verdict-wins = Thắng đủ { $rounds } hiệp.
rps-verdict-limit = Dẫn điểm khi hết { $rounds } hiệp.
rps-verdict-level = Tỉ số hòa khi hết { $rounds } hiệp.
rps-verdict-forfeit = **{ $name }** đã bỏ cuộc.
rps-verdict-abandoned = Không ai chơi hết trận.
rps-habit = 🧠 { $sentence } Cao thủ thấy vậy { $times }/{ $chances } lần.
rps-hunch = 🔍 Cao thủ đoán: { $sentence } Mới { $times }/{ $chances } lần, có thể là tình cờ. Chơi tiếp sẽ rõ.
rps-noHabit = 🔍 Cao thủ chưa thấy thói quen nào sau { $rounds } hiệp. Chơi tiếp đi: nó vẫn để ý.
rps-favourite = **{ $name }** có món tủ: { $weapon }.
rps-reflexes-repeats = **{ $name }** thích ra lại vũ khí cũ.
rps-reflexes-switches = **{ $name }** thích đổi vũ khí mỗi hiệp.
rps-reflexes-staysAfterWin = **{ $name }** hay giữ vũ khí vừa thắng.
rps-reflexes-switchesAfterLoss = **{ $name }** hay bỏ vũ khí vừa thua.
rps-reflexes-climbs = **{ $name }** hay ra món khắc chế món mình vừa ra.
rps-reflexes-descends = **{ $name }** hay ra món thua món mình vừa ra.
rps-reflexes-copies = **{ $name }** hay bắt chước món máy vừa ra.
rps-reflexes-counters = **{ $name }** hay ra món khắc chế món máy vừa ra.
rps-command-description = Chơi oẳn tù tì với bạn bè hoặc với máy
rps-command-opponent = Thách đấu một người bạn
rps-command-mode = computer, open (ai chọn trước sẽ đấu với bạn), hoặc watch (hai máy đấu nhau)
rps-command-wins = Số hiệp cần thắng (mặc định là 2)
rps-command-weapons = 3, 5 (có thằn lằn và Spock) hoặc 7

## scorecard

scorecard-title = Bảng điểm
scorecard-final = Điểm chung cuộc: **{ $score }**
scorecard-unfinished =
    Điểm hiện tại: **{ $score }**
    Tối đa có thể đạt: **{ $best }**
scorecard-totalDiffers = Dòng này ghi tổng là { $stated }, nhưng các bóng cộng lại được { $total }.
scorecard-soFarLabel = Điểm hiện tại
scorecard-finalLabel = Chung cuộc
scorecard-bestLabel = Tối đa { $best }
scorecard-alt = Bảng điểm ghi { $line }, được { $score } điểm.
scorecard-errors-notRolls = Các cú ném phải là danh sách số ky đổ.
scorecard-errors-notText = Dòng điểm phải là văn bản.
scorecard-errors-notSkill = Trình độ phải là số từ 0 đến 1.
scorecard-errors-notRandom = Nguồn ngẫu nhiên phải cho số từ 0 đến dưới 1.
scorecard-errors-empty = Dòng đó không có bóng nào. Hãy thử kiểu như `X 7/ 9- 81`.
scorecard-errors-tooLong = Dòng điểm chỉ được tối đa { $most } ký tự.
scorecard-errors-unfinished = Ván chưa xong: nó dừng ở khung { $frame }.
scorecard-errors-gameOver = Ván kết thúc ở khung { $frame } nhưng sau đó vẫn còn bóng. Hãy ghi tổng dạng `= 167` và thêm dấu hai chấm sau tên.
scorecard-errors-earlySpare = Khung { $frame }: trước spare phải có bóng đầu, như `7/`.
scorecard-errors-lateStrike = Khung { $frame }: bóng thứ hai không thể là strike. Ghi `7/` nếu là spare, hoặc `7-` nếu bóng thứ hai trượt.
scorecard-errors-notPins = Khung { $frame }: { $found } không phải số ky từ 0 đến 10. Ghi khung dạng `7 2`, tổng dạng `= 167` và bỏ các cột khác.
scorecard-errors-unknownMark = Khung { $frame }: “{ $found }” không phải ký hiệu bowling. Hãy dùng số ky, `X`, `/`, `-`, `F` hoặc `G`.
scorecard-errors-acrossFrames = Khung { $frame }: “{ $found }” lấn sang khung sau. Hãy xem có thiếu hay thừa bóng không và ghi tách từng khung: `72` là bảy và hai, `7-` là bảy và trượt.
scorecard-errors-missingBall = Khung { $frame } thiếu một bóng. Hãy thêm bóng thứ hai: `{ $first }-` nếu trượt, `{ $first }/` nếu spare, hoặc số ky đổ.
scorecard-errors-otherColumns = Hàng này có { $stated } đứng trước các bóng, nhưng không có ván trọn vẹn nào trong đó đạt điểm ấy. Chỉ giữ lại tên và các bóng, như `Kim X 7/ 9-`.
scorecard-errors-totalOnly = { $stated } trông như điểm tổng, nhưng bảng điểm cần từng bóng, như `X 7/ 9- 81`. Nếu chỉ có một khung, hãy ghi tách các bóng: `7 2`.
scorecard-errors-runningTotal = Khung { $frame }: điểm cộng dồn ghi là { $stated }, nhưng các bóng cộng lại được { $total }. Hãy sửa lại hoặc bỏ điểm cộng dồn.
scorecard-errors-tooManyPins = Khung { $frame }: không thể đổ { $pins } ky khi chỉ còn { $standing }. Spare được ghi là `{ $first }/`.
scorecard-errors-ambiguous =
    Khung { $frame }: `10` có thể hiểu theo hai cách.
    Là strike: `{ $asStrike }`
    Là một ky rồi trượt: `{ $asOneAndMiss }`
    Hãy thay bằng `X` hoặc `1-`, hoặc chép dòng đúng ý bạn.
scorecard-errors-doubts-dash = Khung { $frame }: dấu gạch có thể là cú trượt, hoặc chỉ ngăn cách hai bóng.
scorecard-errors-doubts-longDash = Khung { $frame }: dấu gạch dài có thể là một hoặc hai cú trượt.
scorecard-errors-doubts-padding = Khung { $frame }: ký hiệu sau strike có thể là cú trượt, hoặc chỉ để lấp ô trống.
scorecard-errors-doubts-name = Khung { $frame }: không rõ tên kết thúc ở đâu. Hãy thêm dấu hai chấm sau tên.
scorecard-errors-doubts-columns = Khung { $frame }: không rõ ô nào là bóng.
scorecard-errors-eitherLine =
    Hoặc: `{ $one }`
    Hoặc: `{ $other }`
    Hãy chép dòng đúng ý bạn.
scorecard-command-description = Tính điểm một ván bowling ngoài đời, hoặc tạo một ván giả lập
scorecard-command-rolls = Ký hiệu hoặc số ky, như X 7/ 9- X hoặc 10 7 3 9 0
scorecard-command-skill = Tạo ván giả lập, từ 0 (luôn trượt) đến 1 (luôn strike)

## settings

settings-title = Cài đặt máy chủ
settings-language = **Ngôn ngữ:** { $language }
settings-automatic = tự động
settings-timezone =
    { "" }**Múi giờ:** { $zone }
    -# Ngày mới bắt đầu { $time }.
settings-turnSeconds = **Thời gian mỗi nước:** { $seconds } giây
settings-boards = **Bảng chơi:** { $style }
settings-styles-animated = ảnh động
settings-styles-still = ảnh tĩnh
settings-styles-text = chỉ có chữ
settings-dailyChannel = **Thẻ hằng ngày:** { $channel }
settings-noChannel = tắt
settings-hiddenPlayers = **Người chơi ẩn:** { $players }
settings-howTo = -# Đổi một mục bằng tùy chọn của nó, như `/settings timezone:Berlin`, hoặc đặt lại bằng `default`.
settings-saved = ✅ Đã lưu. Các ván đang chơi vẫn giữ cài đặt cũ.
settings-hidden = ✅ Đã ẩn { $name } khỏi bảng xếp hạng, thẻ và hình. Dùng `show_player` để hoàn tác.
settings-shown = ✅ { $name } đã hiện lại.
settings-needsServer = Cài đặt chỉ có trong máy chủ.
settings-needsManageServer = Cài đặt dành cho người có quyền Quản Lý Máy Chủ.
posting-notMember = Mình không phải thành viên máy chủ này nên không tự đăng được. Hãy nhờ điều hành viên thêm mình làm bot.
posting-lacks = Mình không đăng được trong { $channel } vì thiếu quyền { $permissions }.
posting-either = Mình không đăng được trong { $channel }. Nếu ở đây chỉ cài lệnh của mình, hãy nhờ điều hành viên thêm mình làm bot. Nếu đã là thành viên, mình cần quyền { $permissions } ở đó.
settings-permissions-viewChannel = Xem Kênh
settings-permissions-sendMessages = Gửi Tin Nhắn
settings-permissions-sendMessagesInThreads = Gửi Tin Nhắn trong Chủ Đề
settings-permissions-embedLinks = Nhúng Liên Kết
settings-permissions-attachFiles = Đính Kèm Tập Tin
settings-unknownLanguage = Mình không có ngôn ngữ “{ $typed }”. Hãy gõ tên ngôn ngữ rồi chọn một gợi ý.
settings-unknownZone = Mình không biết múi giờ “{ $typed }”. Hãy gõ một thành phố lớn gần bạn rồi chọn một gợi ý, như `Europe/Berlin`.
settings-whichZone = “{ $typed }” không chỉ rõ một múi giờ. Ý bạn là một trong số này? { $zones }
settings-unknownPlayer = Mình không biết ai tên “{ $typed }” ở đây. Hãy chọn một gợi ý hoặc dán ID người dùng.
settings-severalPlayers = Có nhiều người tên “{ $typed }”. Hãy chọn một gợi ý hoặc dán ID người dùng.
settings-notHidden = { $name } không bị ẩn.
settings-command-description = Xem hoặc đổi cài đặt của máy chủ này
settings-command-language = Ngôn ngữ của các bảng và thẻ chung
settings-command-timezone = Ngày và tháng bắt đầu lúc nào: gõ tên một thành phố
settings-command-turnSeconds = Số giây cho mỗi nước đi khi chơi với người khác
settings-command-boards = animated (ảnh động, mặc định), still (ảnh tĩnh) hoặc text (chỉ có chữ)
settings-command-dailyChannel = Nơi đăng thẻ hằng ngày: kênh, chủ đề hoặc bài đăng diễn đàn
settings-command-hidePlayer = Ẩn một người khỏi bảng xếp hạng, thẻ và hình: tên hoặc ID người dùng
settings-command-showPlayer = Hiện lại một người chơi bị ẩn
settings-command-default = Đưa một cài đặt về mặc định

## skunk

skunk-help =
    Tung hai xúc xắc bao nhiêu lần tùy gan, rồi giữ để cất điểm. Ra một mặt 1 mất điểm lượt này, hai mặt 1 mất sạch điểm.
    - `/skunk` mở bàn năm vòng
    - `opponent:` thách đấu bạn bè
    - `computers:1` chơi ngay
    - `mode:race` đua đến 100
    - `mode:party` tối đa 50 người
skunk-title-classic = Skunk
skunk-title-race = Skunk đua 100
skunk-title-party = Tiệc Skunk
skunk-round = { $title } · vòng { $round }/{ $rounds }
skunk-raceRound = { $title } · vòng { $round }
skunk-rules =
    Tung hai xúc xắc bao nhiêu lần tùy gan, rồi giữ để cất điểm.
    Một mặt 1 là skunk, mất điểm lượt. Hai mặt 1 là mắt rắn, mất sạch.
skunk-modes-classic-label = Cổ điển
skunk-modes-classic-rule = **Cổ điển:** mỗi người năm lượt. Cao nhất hoặc đạt 100 trước thì thắng.
skunk-modes-race-label = Đua
skunk-modes-race-rule = **Đua:** không giới hạn vòng. Đạt 100 trước thì thắng.
skunk-modes-party-label = Tiệc
skunk-modes-party-rule = **Tiệc:** năm vòng chung xúc xắc. Cao nhất thì thắng.
skunk-suggestParty = 💡 **Tiệc** nhanh hơn nhiều.
skunk-levels-easy = 🤖 Cấp của máy: dễ
skunk-levels-normal = 🤖 Cấp của máy: thường
skunk-levels-expert = 🤖 Cấp của máy: cao thủ
skunk-roll = Tung
skunk-hold = Giữ
skunk-more = … và { $players } người nữa, ở Chi tiết
skunk-players = { $players } người chơi
skunk-news-rolling =
    { $players ->
        [1] **{ $name }** đang treo **{ $points }**
       *[other] { $players } người đang treo **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** đã cất **{ $points }**
       *[other] { $players } người đã cất **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] Hết giờ, cất **{ $points }** cho **{ $name }**
       *[other] Hết giờ, cất **{ $points }** cho { $players } người
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! **{ $name }** không có điểm
               *[other] Skunk! **{ $name }** mất **{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunk! { $players } người dính
               *[other] Skunk! { $players } người mất **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] **{ $name }** dính mắt rắn
               *[other] Mắt rắn! **{ $name }** mất **{ $points }**
            }
       *[other]
            { $points ->
                [0] { $players } người dính mắt rắn
               *[other] Mắt rắn! { $players } người mất **{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** còn treo **{ $points }**
       *[other] { $players } người còn treo **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] Hết giờ, giữ thay **{ $name }**
       *[other] Hết giờ, giữ thay { $players } người
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ Lượt đỉnh: { $points } (**{ $name }**)
       *[other] ⭐ Lượt đỉnh: { $points } ({ $players } người)
    }
skunk-seatsDrawn = Ai tung trước sẽ do bốc thăm.
skunk-opening = Còn dám thì cứ **Tung**, rồi **Giữ** để cất điểm.
skunk-advice-first =
    { $players ->
        [1] Đến lượt **{ $name }**.
       *[other] Đến lượt { $players } người.
    }
skunk-advice-choose = **Giữ** để cất { $points }. **Tung** để thêm, trừ khi ra 1.
skunk-advice-own = **Giữ** để cất điểm. **Tung** để thêm, trừ khi ra 1.
skunk-key-rounds = `+` treo · `x` skunk · `XX` mắt rắn · `()` mất
skunk-key-race = `=` đã cất · `+` treo · `x` skunk · `XX` mắt rắn
skunk-legend-safe = An toàn: cộng điểm
skunk-legend-skunk = Một mặt 1: mất điểm lượt
skunk-legend-snakeEyes = Hai mặt 1: mất sạch
skunk-felt-rolling = đang treo
skunk-felt-held = đã cất
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = Mắt rắn!
skunk-felt-cutShort = chưa cất
skunk-felt-winner = { $score } điểm
skunk-total = Tổng
skunk-alt-dice = Xúc xắc ra { $roll }.
skunk-alt-card = Bảng điểm. { $scores }.
skunk-sharedDice = Chung xúc xắc: chọn cùng lúc
skunk-odds = Skunk { PERCENT($skunk) }, mắt rắn { PERCENT($snakeEyes) }
skunk-playoff-title = { $title } · vòng phụ
skunk-playoff-tied = Hòa { $score } điểm! Tung phân định.
skunk-playoff-tiedAgain = Lại hòa! Thêm một lượt.
skunk-playoff-rule = Tung riêng: lượt cao nhất thắng
skunk-verdict-target = Đạt 100 trước, với { $score } điểm.
skunk-verdict-highest = Điểm cao nhất sau năm vòng: { $score }.
skunk-verdict-bestWhoStayed = Cao nhất trong số người ở lại, với { $score } điểm.
skunk-verdict-tie = Hòa { $score } điểm, mà khi hòa thì người đi trước thua.
skunk-verdict-shared = Hòa { $score } điểm sau năm vòng.
skunk-verdict-playoff = Thắng vòng phụ sau khi hòa { $score } điểm.
skunk-verdict-forfeit = Không còn ai khác trong bàn.
skunk-verdict-abandoned = Không còn ai trong bàn.
skunk-luck = 💨 { $skunks } skunk trong { $rolls } lần tung, tính cả mắt rắn. Kỳ vọng với xúc xắc chuẩn: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
skunk-details-score = { $name }: { $score } điểm
skunk-details-place = Hạng { $place }/{ $players }
skunk-details-left = đã rời
skunk-details-won = thắng
skunk-details-hasDice = đến lượt
skunk-details-round = Vòng { $round }:
skunk-details-playoffRound = Vòng phụ { $round }:
skunk-details-turn-rolling = đang treo { $points }
skunk-details-turn-held = đã cất { $points }
skunk-details-turn-clock = hết giờ, tự cất { $points }
skunk-details-turn-skunk = skunk, mất { $lost }
skunk-details-turn-snakeEyes = mắt rắn, mất { $lost }
skunk-details-turn-cutShort = dở dang, còn treo { $points }
skunk-details-earlier = Không liệt kê { $turns } lượt trước đó.
skunk-details-latest = Các lần tung gần nhất.
skunk-details-roundsKey = Trong ngoặc là điểm đã cất ở các lượt gần nhất.
skunk-timeout-held = Mình đã giữ thay bạn, cất được { $points }.
skunk-timeout-rolled = Đầu lượt phải tung, nên mình tung thay bạn ra { $roll } rồi giữ ở { $points }.
skunk-timeout-bust = Đầu lượt phải tung, nên mình tung thay bạn: { $roll }, mà ra 1 thì không có điểm.
skunk-timeout-wiped = Đầu lượt phải tung, nên mình tung thay bạn: mắt rắn, mất sạch { $points } điểm của bạn.
skunk-timeout-nothing = Lượt của bạn không có điểm.
skunk-notDue-held = Bạn đã giữ và cất { $points }.
skunk-notDue-clock = Hết giờ nên bạn được tự động giữ và cất { $points }.
skunk-notDue-bust = Bạn tung ra 1 nên hết lượt.
skunk-notDue-nextRound = Bạn sẽ chơi tiếp khi vòng sau bắt đầu.
skunk-notDue-othersFinish = Những người khác vẫn đang tung.
skunk-notDue-notInPlayoff = Chỉ những người đồng hạng nhất mới vào vòng phụ.
skunk-review-title = Skunk · phân tích
skunk-review-chance = Cơ hội thắng của bạn
skunk-review-rounds = Vòng
skunk-review-alt = Biểu đồ cơ hội thắng của bạn qua từng lần tung. Số liệu có trong phần chữ.
skunk-review-start = Lúc đầu: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = Sau vòng { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = Lúc cuối: { PERCENT($chance, digits: 1) }
skunk-review-range = Trong ván, cao nhất là { PERCENT($high, digits: 1) } ở vòng { $highRound }, thấp nhất là { PERCENT($low, digits: 1) } ở vòng { $lowRound }.
skunk-review-costliest = Lựa chọn thiệt nhất
skunk-review-choice-roll = Ở vòng { $round }, tỉ số { $score }–{ $rival }, bạn **tung** khi đang treo { $atRisk }.
skunk-review-choice-hold = Ở vòng { $round }, tỉ số { $score }–{ $rival }, bạn **giữ** khi đang treo { $atRisk }.
skunk-review-choice-clock = Ở vòng { $round }, tỉ số { $score }–{ $rival }, bạn **phải giữ vì hết giờ** khi đang treo { $atRisk }.
skunk-review-instead = Từ thế đó, Tung thắng { PERCENT($roll, digits: 1) } số ván, còn Giữ thắng { PERCENT($hold, digits: 1) }.
skunk-review-tally = Số lựa chọn tối ưu: { $good }/{ $choices }.
skunk-review-flawless = ✨ Mọi lần Tung và Giữ của bạn đều tối ưu. Phần còn lại là do xúc xắc.
skunk-review-noChoice = Bạn chưa lần nào chọn giữa Tung và Giữ.
skunk-review-method = Xác suất là chính xác, khi hai bên đều chơi tối ưu.
skunk-hint-roll = 🎲 Cao thủ sẽ **tung**.
skunk-hint-hold = ✋ Cao thủ sẽ **giữ**.
skunk-hint-chances = Khi hai bên chơi tối ưu, cơ hội thắng của bạn là { PERCENT($roll, digits: 1) } nếu tung và { PERCENT($hold, digits: 1) } nếu giữ.
skunk-hint-firstRoll = Đầu lượt phải tung. Khi hai bên chơi tối ưu, từ đây bạn có { PERCENT($roll, digits: 1) } cơ hội thắng.
skunk-command-description = Thử vận may với hai viên xúc xắc
skunk-command-opponent = Thách đấu một người bạn
skunk-command-mode = classic (năm vòng), race (đua đến 100), hoặc party (chung xúc xắc, tối đa 50 người)
skunk-command-computers = Chơi ngay với từng này máy

## stats

stats-title = Thành tích trong máy chủ này
stats-titleElsewhere = Thành tích ngoài máy chủ
stats-none = Chưa chơi xong ván nào.
stats-bot = Bot không có thành tích.
stats-onlyOwn = Ngoài máy chủ, bạn chỉ xem được thành tích của chính mình.
stats-record = { $wins } thắng, { $losses } thua
stats-people = Đấu với người: { $record }
stats-computers = Đấu với máy: { $record }
stats-streak = Chuỗi thắng { $now }, dài nhất { $best }
stats-leagues = 👑 { $titles } lần vô địch giải tháng: { $months }
stats-handicaps = 🎯 { $titles } lần vô địch có chấp: { $months }
stats-tournaments = 🏆 { $titles } lần vô địch giải đấu: { $games }
stats-dailyStreak = 🔥 Chuỗi hằng ngày: { $days } ngày
stats-command-description = Xem thành tích của một người chơi trong máy chủ này
stats-command-player = Thành tích của ai (mặc định là của bạn)

## tournament

tournament-titles-bowling = Giải bowling
tournament-titles-rps = Giải oẳn tù tì
tournament-titles-skunk = Giải Skunk
tournament-formats-bowling = Mỗi người có { $minutes } phút để ném một ván trên cùng một làn. Top { $finalists } đấu chung kết trực tiếp.
tournament-formats-rps = Oẳn tù tì loại trực tiếp: chạm { $wins }, chung kết chạm { $finalWins }.
tournament-formats-skunk = Một ván Tiệc Skunk cho tất cả. Đồng hạng nhất thì đấu vòng phụ.
tournament-field = { $players } người chơi
tournament-buttons-bowl = Ném
tournament-buttons-manage = Quản lý
tournament-buttons-callOff = Hủy giải
tournament-buttons-again = Tổ chức lại
tournament-buttons-setStart = Đặt giờ
tournament-buttons-stopRepeating = Ngừng lặp lại
tournament-buttons-claim = Nhận cúp
tournament-rounds-qualifier = Vòng loại
tournament-rounds-of = Vòng { $players } người
tournament-rounds-quarter = Tứ kết
tournament-rounds-semi = Bán kết
tournament-rounds-final = Chung kết
tournament-rounds-forPlaces = Ném phụ vào chung kết
tournament-rounds-forTitle = Ném phụ tranh cúp
tournament-card-empty = Chưa có ai. Bấm Tham gia nào!
tournament-card-startedBy = Giải mở màn khi { $name } bấm Bắt đầu.
tournament-card-startsAt = ⏰ Bắt đầu { $date } ({ $time })
tournament-card-weekly = 🔁 Hằng tuần vào giờ này
tournament-card-weeklyMixed = 🔁 Hằng tuần, luân phiên các trò
tournament-card-organiser = -# Do { $name } tổ chức
tournament-card-bowling = 🎳 Đang ném: { $names }
tournament-card-yetToBowl = ⏳ Chưa ném: { $names }
tournament-card-stillIn = còn { $players } người
tournament-card-underWay = 🎲 Đang diễn ra, với { $players } người chơi.
tournament-card-more = và { $others } người nữa
tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }** thắng { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** thắng do { $loser } bỏ cuộc
tournament-bracket-lead = **{ $winner }** đang dẫn { $loser } khi trận dừng
tournament-bracket-seed = **{ $winner }** vượt qua { $loser } nhờ bốc thăm
tournament-bracket-bye = { $name } được miễn đấu
tournament-bracket-free = miễn đấu
tournament-bracket-playing = Đang đấu
tournament-bracket-alt = Nhánh đấu. Bản chữ có trong Chi tiết.
tournament-details-podium = Top ba
tournament-details-entrants = Người dự giải
tournament-details-bowling = Đang ném
tournament-details-yetToBowl = Chưa ném
tournament-news-started = 🏆 **{ $title }** đã bắt đầu!
tournament-news-firstStep-bowling = Bấm Ném để chơi vòng loại.
tournament-news-firstStep-rps = Mình sẽ nhắc tên khi đến trận của bạn.
tournament-news-firstStep-skunk = Xúc xắc ở ngay bên dưới.
tournament-news-lastCall = ⏰ Mọi người đang chờ bạn. Nếu bạn không ném, vòng loại sẽ đóng { $time }.
tournament-news-forPlaces = 🎳 Hòa ở suất cuối! Ném phụ sẽ quyết định ai vào chung kết.
tournament-news-final = 🎳 Vòng loại đã xong. Chung kết đây!
tournament-news-forTitle = 🎳 Chung kết hòa! Ném phụ sẽ quyết định ngôi vô địch.
tournament-news-through = Đi tiếp: { $names }
tournament-news-missed = Hẹn lần sau nhé, cảm ơn đã góp mặt: { $mentions }
tournament-news-lead = { $mention } Không ai chơi hết trận của bạn. Bạn đang dẫn nên được đi tiếp.
tournament-news-seed = { $mention } Không ai chơi hết trận của bạn. Tỉ số hòa và bạn xếp trên khi bốc thăm nên được đi tiếp.
tournament-news-claim = { $mention } Mọi người khác đã rời hết! Chỉ cần nhận là cúp thuộc về bạn. Hết giờ { $time }.
tournament-news-champion = 🎉 { $mention } là nhà vô địch!
tournament-news-peteredOut = Sau { $weeks } tuần vắng người, đêm game hằng tuần đã dừng.
tournament-calledOff-cancelled = Người tổ chức hoặc điều hành viên đã hủy giải.
tournament-calledOff-tooFew = Đã hủy: chưa đủ hai người tham gia.
tournament-calledOff-neverStarted = Đã hủy: không ai bắt đầu trong vòng một ngày.
tournament-calledOff-nobodyPlayed = Đã hủy, không có nhà vô địch: những người còn lại đều chưa đi nước nào.
tournament-calledOff-unreachable = Đã hủy: mình không còn đăng được trong kênh này.
tournament-calledOff-stopped = Đã hủy: ván quyết định bị dừng.
tournament-prompts-quit = Rời giải? Bạn sẽ bỏ ván đang chơi và không thể quay lại.
tournament-prompts-stop = Hủy giải với tất cả mọi người? Các ván đang chơi sẽ dừng và không có nhà vô địch.
tournament-prompts-manage = Bạn muốn đổi gì? Người bị bạn mời ra sẽ không thể quay lại.
tournament-prompts-start = Chọn ngày và giờ. Ai đã tham gia vẫn được giữ chỗ.
tournament-prompts-thisWeekOnly = Các tuần sau vẫn giữ giờ cũ.
tournament-prompts-stopsWeekly = Đêm game hằng tuần cũng kết thúc.
tournament-prompts-lastWeek = Giải này vẫn diễn ra và là giải cuối cùng.
tournament-prompts-removed = { $name } đã bị mời ra khỏi giải.
tournament-prompts-claimed = Cúp đã được nhận.
tournament-refusal-needsServer = Giải đấu cần một kênh trong máy chủ, vì mình phải tự đăng các bảng.
tournament-refusal-oneAtATime = Kênh này đã có một giải, và mỗi lúc chỉ được một giải.
tournament-refusal-weeklyForModerators = Đêm game hằng tuần phải do người có quyền Quản Lý Tin Nhắn tạo. Bỏ `repeat` để mở giải một lần.
tournament-refusal-weeklyNeedsStart = Đêm game hằng tuần cần có ngày và giờ, như `starts:Fri 8pm`.
tournament-refusal-mixedNeedsWeekly = `game:mixed` mỗi tuần chọn một trò khác nên cần `repeat:weekly`.
tournament-refusal-tooMany = Bạn đang tổ chức { $most } giải trong máy chủ này, đã chạm giới hạn. Hãy hủy một giải trong Quản lý, hoặc chờ giải kết thúc.
tournament-refusal-referee = Bạn đã mời một người ra khỏi giải này nên không thể thi đấu.
tournament-refusal-longName = `name` đó dài quá: tối đa { $most } ký tự.
tournament-refusal-full = Giải đã đầy: chỉ nhận { $most } người.
tournament-refusal-closed = Giải đã bắt đầu và không nhận thêm người.
tournament-refusal-over = Giải này đã kết thúc.
tournament-refusal-removed = Bạn đã bị mời ra khỏi giải này.
tournament-refusal-out = Bạn đã bị loại khỏi giải này.
tournament-refusal-notIn = Bạn không còn ván nào trong giải này nên không có gì để rời.
tournament-refusal-notEntered = { $name } không ở trong giải này.
tournament-refusal-notOrganiser = Việc đó do người tổ chức hoặc người có quyền Quản Lý Tin Nhắn quyết định.
tournament-refusal-tooFew = Cần ít nhất hai người chơi. Nếu bạn cũng chơi, hãy bấm Tham gia.
tournament-refusal-qualifierOver = Vòng loại đã kết thúc.
tournament-refusal-bowled = Bạn đã ném xong vòng loại. Mình sẽ báo bạn có vào chung kết hay không.
tournament-doubts-unreadable = Mình không tìm thấy giờ trong đó. Hãy thử `20:00`, `Fri 8pm` hoặc `in 30 min`.
tournament-doubts-past = Giờ đó qua mất rồi.
tournament-doubts-tooFar = Xa quá: giải phải bắt đầu trong vòng { $days } ngày.
tournament-doubts-which = Khi nào bắt đầu? Bấm chọn giờ, hoặc gõ lại lệnh.
tournament-readIn = -# Giờ được tính theo múi giờ của máy chủ là { $zone }, có thể đổi bằng `/settings`.
tournament-command-description = Mở giải đấu để tìm ra một nhà vô địch
tournament-command-game = Chơi trò gì (mặc định là bowling). Với đêm game hằng tuần, mixed sẽ luân phiên các trò
tournament-command-name = Tên giải, ví dụ Cúp Thứ Sáu
tournament-command-starts = Khi nào: 20:00, Fri 8pm, in 30 min (mặc định là khi bạn bấm Bắt đầu)
tournament-command-repeat = Tổ chức hằng tuần vào giờ này (dành cho điều hành viên)
