### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = โบว์ลิ่ง
kinds-daily = เลนรายวัน
kinds-rps = เป่ายิ้งฉุบ
kinds-skunk = Skunk

## names

names-computer = คอม
names-computerTag = CPU
names-anyone = ใครก็ได้
names-deleted = ผู้เล่นที่ถูกลบ
names-others = อีก { $others } คน
names-hidden = ผู้เล่นนิรนาม

## buttons

buttons-join = เข้าร่วม
buttons-leave = ออก
buttons-start = เริ่ม
buttons-addComputer = เพิ่มคอม
buttons-removeComputer = เอาคอมออก
buttons-decline = ปฏิเสธ
buttons-accept = รับคำท้า
buttons-rematch = อีกเกม
buttons-hint = คำใบ้
buttons-bottom = ย้ายลงล่าง
buttons-bringBack = เรียกกลับมา
buttons-giveUp = ทิ้งเกมนั้น
buttons-friends = เล่นกับเพื่อน
buttons-computer = แข่งกับคอม
buttons-challenge = หรือท้าเพื่อน…
buttons-previous = ก่อนหน้า
buttons-next = ถัดไป
buttons-cancel = ไม่เอา
buttons-details = ดูเพิ่ม
buttons-review = รีวิว
buttons-apart = โยนเลย
buttons-together = พร้อมกัน
buttons-kick = เชิญออก…

## lobby

lobby-seated = ผู้เล่น: { $seated }/{ $most }
lobby-host = { $name } (โฮสต์)
lobby-alone = ไม่มีใครเหรอ? แตะ “เริ่ม” แข่งกับคอม
lobby-rematchCall = { $mentions } อีกเกมไหม? แตะ “เข้าร่วม”

## board

challenge-call = { $mention } { $name } ขอท้าคุณ!
challenge-apart = **โยนเลย**: เล่นเลนของตัวเองทันที โยนจบทั้งคู่แล้วค่อยเทียบคะแนน
challenge-together = **พร้อมกัน**: เล่นสดกระดานเดียว ถ้าแตะทั้งคู่ภายใน { $minutes } นาที
challenge-ready = ✋ { $name } รอโยนพร้อมกันจนถึง { $time }

board-challenge = { $mention } { $name } ขอท้าคุณ! เล่นเลยเพื่อรับคำท้า
board-openChallenge = { $name } ท้าทุกคน ใครกดก่อนได้เล่น!
board-waitingFor = ⏳ รอ { $names }
board-late = ⏰ หมดเวลา: { $names }
board-deadline = -# หมดเวลา { $time }
board-closes = -# หมดอายุ { $time }
board-moved = -# เกมนี้ย้ายลงล่างแล้ว หาได้ด้วย `/game board`
board-gone = 🚪 ออก: { $names }
board-summons = { $mentions } ถึงคิวแล้ว!
board-cardMoved = -# การ์ดนี้ย้ายลงล่างแล้ว
board-thinking = -# แป๊บนะ…

## final

final-winners =
    { $winners ->
        [1] 🏆 { $names } ชนะ!
       *[other] 🏆 { $names } ชนะร่วมกัน!
    }
final-finished = 🏁 { $name } เล่นจบแล้ว!
final-noWinner = 🏁 ไม่มีผู้ชนะ
final-left = ออกจากเกม: { $names }
final-timedOut = หมดเวลา: { $names }
final-personalBest = ⭐ สถิติใหม่: { $bests }

final-bests-score = { $name } ได้ { $score }
final-bests-milestone = { $name } ได้ { $score } แตะ 200 ครั้งแรก
final-bests-streak = { $name } ชนะ { $wins } เกมติด

final-series = ผลรวม { $games } เกม: { $scores }
final-stoppedBy = { $name } หยุดเกม
final-countsFor = ยังนับผลให้ { $names }
final-countsAs = นับเป็น **{ $score }** คะแนน
final-countsForNobody = ไม่นับผลให้ใคร
final-uncontested = ไม่นับอันดับ: ต้องได้เล่นทั้งสองฝ่าย
final-tooOften = ไม่นับอันดับ: ชนะคู่แข่งเดิมนับแค่วันละสามครั้ง

## endings

endings-abandoned = คนสุดท้ายออกไปแล้ว เกมเลยจบ
endings-stopped = เกมถูกหยุดแล้ว
endings-expired = ทิ้งไว้นานเกินไป เลยหมดอายุแล้ว
endings-declined = คำท้าถูกปฏิเสธ
endings-cancelled = ยกเลิกก่อนเริ่มเกม
endings-replaced = มีเกมใหม่มาแทนแล้ว
endings-hidden = ที่นี่ Discord แสดงข้อความของเราให้คุณเห็นคนเดียว คนอื่นเลยเล่นไม่ได้ ขอให้ผู้ดูแลเพิ่มเราเข้าเซิร์ฟเวอร์หรือเปิดสิทธิ์ “ใช้แอปภายนอก” หรือไปเล่นใน DM นะ
endings-undelivered = เราแสดงกระดานไม่ได้มาสิบนาที เกมเลยถูกยกเลิก
endings-erased = ปิดแล้ว เพราะผู้เล่นลบข้อมูลของตัวเอง

## prompts

prompts-reallyLeave = ออกจากเกมนี้ไหม?
prompts-alreadyPlaying = คุณมีเกมแบบนี้ค้างอยู่ที่นี่แล้ว
prompts-left = คุณออกจากเกมแล้ว
prompts-alreadyOut = คุณไม่ได้อยู่ในเกมนั้นแล้ว
prompts-joinedRematch = เข้าร่วมแล้ว เกมใหม่อยู่ข้างล่างนะ

prompts-costs-loss = ถ้าออกจะนับว่าแพ้
prompts-costs-try = เลนนี้ไม่มีโอกาสแก้ตัวนะ
prompts-costs-place = คุณจะหลุดจากทัวร์นาเมนต์

prompts-finished = คุณเล่นจบแล้ว คะแนนยังนับอยู่ ไม่ต้องรอคนอื่นก็ได้
prompts-cancelled = ไม่มีอะไรเปลี่ยน

## refusal

refusal-spectator = คุณไม่ได้อยู่ในเกมนี้ ดูวิธีเริ่มเกมเองที่ `/help`
refusal-notYourTurn = ยังไม่ถึงตาคุณนะ
refusal-alreadyChosen = คุณเลือก { $choice } แล้ว เปลี่ยนไม่ได้ รอคนอื่นก่อนนะ
refusal-illegalMove = ตอนนี้เล่นแบบนั้นไม่ได้
refusal-withdrawn = คุณออกจากเกมนี้แล้ว
refusal-over = เกมนี้จบแล้ว
refusal-started = เกมนั้นเริ่มไปแล้ว
refusal-gone = ไม่มีข้อมูลเกมนี้แล้ว ดูวิธีเริ่มเกมใหม่ที่ `/help`
refusal-unknownButton = ปุ่มนั้นไม่ใช่ของเกมที่นี่
refusal-unknownCommand = เราไม่มีคำสั่งนั้นแล้ว ดูคำสั่งที่มีได้ที่ `/help`
refusal-noHint = คำใบ้ใช้ได้แค่ในเกมที่มีคนเล่นคนเดียว
refusal-full = โต๊ะเต็มแล้ว นั่งได้ { $most } คน
refusal-tooManyForMode = โหมดนั้นเล่นได้แค่ { $most } คน
refusal-joinFirst = แตะ “เข้าร่วม” ก่อน
refusal-hostFirst = ตอนนี้ต้องให้โฮสต์กด คนอื่นในโต๊ะจะกดได้ { $time }
refusal-hostOnly = โฮสต์เท่านั้นที่เปลี่ยนโหมดได้
refusal-ownChallenge = นี่คำท้าของคุณเอง แตะ “ออก” เพื่อยกเลิก
refusal-yourself = ท้าตัวเองไม่ได้นะ เลือกเพื่อน หรือเลือกเราเพื่อแข่งกับคอม
refusal-otherBot = บอทตัวอื่นกดปุ่มไม่ได้ เลือกเพื่อน หรือเลือกเราเพื่อแข่งกับคอม
refusal-rematchForPlayers = เฉพาะผู้เล่นเกมนี้ที่ขอเล่นอีกเกมได้
refusal-mayNotEnd = จะจบเกมที่คนอื่นเล่นอยู่ต้องมีสิทธิ์ “จัดการข้อความ” ถ้าจะออกเองใช้ `/game leave`
refusal-stake = คุณยังแข่งทัวร์นาเมนต์นี้อยู่ เลยเชิญใครออก หยุดเกม หรือยกเลิกไม่ได้ จะออกเอง หรือขอให้ผู้ดูแลที่ไม่ได้แข่งช่วยก็ได้
refusal-justMoved = การ์ดนั้นเพิ่งย้ายลงมา ย้ายได้อีกที { $time }
refusal-channelLimit = ช่องนี้มีเกมค้างครบ { $most } เกมแล้ว เล่นให้จบสักเกม หรือใช้ช่องอื่นนะ
refusal-playerLimit = คุณมีเกมค้างครบ { $most } เกมแล้ว เล่นให้จบหรือออกสักเกมก่อนนะ
refusal-startLimit = เปิดเกมใหม่เยอะไปแล้ว เริ่มได้อีกที { $time }
refusal-removed = คุณถูกเชิญออกจากโต๊ะนี้
refusal-mayNotRemove = เฉพาะโฮสต์หรือคนที่มีสิทธิ์ “จัดการข้อความ” ที่เชิญผู้เล่นออกได้
refusal-reviewForPlayers = รีวิวดูได้เฉพาะคนที่เล่นเกมนี้
refusal-reviewLater = คนอื่นยังโยนเลนนี้ได้อยู่ ดูรีวิวได้เมื่อเลนปิด

## trouble

trouble-busy = ฐานข้อมูลของเราถูกโปรแกรมอื่นล็อก เมื่อกี้เลยไม่นับ เกมยังอยู่ดี อีกแป๊บลองใหม่นะ
trouble-full = ดิสก์ของเราเต็ม เมื่อกี้เลยไม่นับ เกมยังอยู่ดี บอกคนดูแลบอทแล้วลองใหม่นะ
trouble-readOnly = ฐานข้อมูลของเราอ่านได้อย่างเดียว เมื่อกี้เลยไม่นับ เกมยังอยู่ดี บอกคนดูแลบอทแล้วลองใหม่นะ
trouble-broken = เราเขียนลงดิสก์ไม่ได้ ดิสก์อาจเต็ม เมื่อกี้เลยไม่นับ บอกคนดูแลบอทแล้วลองใหม่นะ
trouble-damaged = ฐานข้อมูลของเราเสียหาย เมื่อกี้เลยไม่นับ บอกคนดูแลบอทให้กู้จากข้อมูลสำรองนะ
trouble-unexpected = ฝั่งเรามีอะไรผิดพลาด เมื่อกี้เลยไม่นับ ลองอีกทีนะ
trouble-notShown = เราแสดงที่นี่ไม่ได้ เธรดอาจถูกล็อกหรือติดตัวกรอง ถ้ามีเกมอยู่ก็บันทึกไว้แล้ว
trouble-messageGone = ข้อความนั้นถูกลบแล้ว ถ้าเป็นเกม เรียกกลับมาได้ด้วย `/game board`

## news

news-late = { $mentions } หมดเวลาแล้ว { $story }
news-forfeited = { $mentions } หมดเวลาแล้ว คุณเลยหลุดจากเกมนี้
news-boardGone = ใช้ `/game board` เรียกกระดานกลับมา
news-safeMove = เราเล่นแทนให้แล้ว
news-oneMoreMiss = ถ้าตาหน้าไม่ทันอีกจะหลุดจากเกมนะ
news-notAwaited = เราจะเล่นแทนจนกว่าคุณจะแตะอีกครั้ง
news-ready = { $mentions } { $name } พร้อมโยนแล้ว! แตะ “พร้อมกัน” ในไม่กี่นาทีนี้ หรือ “โยนเลย” เมื่อไรก็ได้
news-accepted = { $mentions } { $name } รับคำท้าของคุณแล้ว!
news-awaited = { $mentions } ตาคุณแล้ว! หมดเวลา { $time }
news-over = { $mentions } เกมของคุณจบแล้ว

## options

options-invalid = ค่า `{ $option }` นี้ใช้ไม่ได้ ที่ใช้ได้: { $allowed }
options-range = { $least } ถึง { $most }
options-clash = `{ $first }` กับ `{ $second }` ขัดกัน เอาออกอันหนึ่งนะ
options-tooManyComputers = โหมดนี้ใส่คอมได้ { $most } ตัว `mode:party` ใส่ได้มากกว่า
options-rollsOrSkill = ใส่ `rolls` เพื่อคิดคะแนน เช่น `X 7/ 9- X` หรือใส่ `skill` เพื่อสุ่มเกมขึ้นมา
options-level = ความเก่งของคอม (ค่าเริ่มต้นคือ normal)

## manage

manage-none = คุณไม่มีเกมค้างในช่องนี้
manage-noneToEnd = ที่นี่ไม่มีเกมที่คุณสั่งจบได้ จะจบเกมของคนอื่นต้องมีสิทธิ์ “จัดการข้อความ”
manage-noMatch = ไม่ตรงกับเกมที่คุณเล่นอยู่ในช่องนี้เลย เลือกจากรายการแนะนำนะ
manage-nothingLive = ช่องนี้ไม่มีเกมให้จบ ถ้าจะยกเลิกทัวร์นาเมนต์ แตะ “จัดการ” บนการ์ด
manage-noMatchToEnd = ไม่ตรงกับเกมไหนในช่องนี้ เลือกจากรายการแนะนำนะ
manage-several = ที่นี่มีหลายเกม ระบุด้วยตัวเลือก `game`:
manage-ended = จบเกมให้แล้ว

manage-command-description = หาเกม ออกจากเกม หรือจบเกมในช่องนี้
manage-command-board = โพสต์กระดานเกมของคุณใหม่ไว้ล่างสุด
manage-command-leave = ออกจากเกม
manage-command-end = หยุดเกม (เกมเดี่ยวของคุณ หรือเกมใดก็ได้ถ้ามีสิทธิ์จัดการข้อความ)
manage-command-game = เกมไหน ถ้ามีหลายเกม

## levels

levels-easy = ง่าย
levels-normal = ปกติ
levels-expert = เซียน

## stepUp

stepUp-normal = ระดับถัดไป: ปกติ
stepUp-expert = ลองสู้กับเซียน

## bowling

bowling-title = โบว์ลิ่ง
bowling-turn = เฟรม { $frame } ลูกที่ { $ball }
bowling-lobby =
    สิบเฟรม แตะทีละลูก ทุกคนโยนพร้อมกัน
    ใช้เลนเดียวกัน ดูลูกที่เพื่อนพลาดแล้วปรับได้เลย
bowling-help =
    สิบเฟรม แตะทีละลูก พาวเวอร์สไตรค์บ่อยสุด ฮุคเผื่อพลาดได้ น้ำมันที่มองไม่เห็นพาทั้งคู่เบี่ยง และยิ่งโยนยิ่งแห้ง
    - `/bowl` เริ่มทันที
    - `opponent` ท้าเพื่อน
    - `mode:group` เปิดห้อง
    - `mode:daily` วันละครั้ง
bowling-dailyRules = โยนได้เกมเดียว บนเลนวันนี้ของเซิร์ฟเวอร์

bowling-styles-power = พาวเวอร์
bowling-styles-straight = ลูกตรง
bowling-styles-hook = ฮุค

bowling-opening-alone = **{ $name }** แตะลูก ⚡ หรือ 🪝 ข้างล่าง ปุ่มด้านข้างใช้เล็งซ้ายขวา
bowling-opening-company = ทุกคนแตะลูก ⚡ หรือ 🪝 ข้างล่าง ปุ่มด้านข้างใช้เล็ง

bowling-balls-power = { $ball }: เล็งดี สไตรค์บ่อยสุด
bowling-balls-straight = { $ball }: ไม่สนน้ำมัน ไว้เก็บสแปร์
bowling-balls-hook = { $ball }: เลี้ยวโค้ง เผื่อพลาดได้

bowling-aims-left = { $style } ซ้าย { $steps }
bowling-aims-centre = { $style } กลาง
bowling-aims-right = { $style } ขวา { $steps }

bowling-patterns-house-name = น้ำมันเฮาส์
bowling-patterns-house-note = เล่นง่าย แห้งช้า

bowling-patterns-long-name = น้ำมันยาว
bowling-patterns-long-note = ลูกไถลขวาจนกว่าพาวเวอร์ทำเลนแห้ง

bowling-patterns-short-name = น้ำมันสั้น
bowling-patterns-short-note = แห้งเร็ว ไม่นานลูกจะเบี่ยงซ้าย

bowling-patterns-patchy-name = น้ำมันไม่ทั่ว
bowling-patterns-patchy-note = เปลี่ยนนิดหน่อยทุกเฟรม

bowling-practice = ซ้อม ไม่นับอันดับ
bowling-computerSkill = ฝีมือคอม { $skill }

bowling-hints-oil = น้ำมันที่ซ่อนอยู่พาลูกเบี่ยง
bowling-hints-drift = พาวเวอร์ยิ่งโยนยิ่งไปซ้าย
bowling-hints-left = เล็งซ้ายกว่าเฟรมที่แล้ว
bowling-hints-right = เล็งขวากว่าเฟรมที่แล้ว
bowling-hints-again = เล็งพ็อกเก็ตได้ดีแล้ว
bowling-hints-pin = { $button } วิ่งตรงเข้าพิน { $pin }
bowling-hints-corner = พิน { $pin } ลูกมักไหลออกข้าง ลอง { $button }
bowling-tips-mixed = ถ้าพินครบสิบ แถวบนคือพาวเวอร์

bowling-atPocket-on = เข้าพ็อกเก็ตเป๊ะ
bowling-atPocket-left = ห่างพ็อกเก็ตไปซ้าย { $cm } ซม.
bowling-atPocket-right = ห่างพ็อกเก็ตไปขวา { $cm } ซม.

bowling-atPin-on = โดนพิน { $pin } เป๊ะ
bowling-atPin-left = ห่างพิน { $pin } ไปซ้าย { $cm } ซม.
bowling-atPin-right = ห่างพิน { $pin } ไปขวา { $cm } ซม.

bowling-stand =
    { $howMany ->
        [1] เหลือพินเบอร์ { $pins }
       *[other] เหลือพิน { $pins }
    }
bowling-missed =
    { $howMany ->
        [1] พลาดพินเบอร์ { $pins }
       *[other] พลาดพิน { $pins }
    }
bowling-facing = พิน { $pins }
bowling-allStand = ยังอยู่ครบสิบพิน
bowling-pins = { $pins } พิน

bowling-crowd-strikes = { $strikes } สไตรค์
bowling-crowd-spares = { $spares } สแปร์
bowling-crowd-nothing = ไม่มีใครล้มพินได้หมด

bowling-offset-left = ซ้าย { $cm } ซม.
bowling-offset-none = 0 ซม.
bowling-offset-right = ขวา { $cm } ซม.

bowling-firstBalls-heading = ลูกแรกช่วงล่าสุด:

bowling-splitKey = s = สปลิต
bowling-withdrawn = ถอนตัว

bowling-calls-strike = สไตรค์!
bowling-calls-double = ดับเบิล!
bowling-calls-turkey = เทอร์กี้!
bowling-calls-run = { $strikes } สไตรค์ติด!
bowling-calls-perfect = เพอร์เฟกต์ 300!
bowling-calls-spare = สแปร์!
bowling-calls-split = สปลิต!
bowling-calls-splitMade = เก็บสปลิตได้!
bowling-calls-gutter = ล้างท่อ!

bowling-leaves-bedposts = สปลิตเสาโกล!
bowling-leaves-bigFour = สปลิตบิ๊กโฟร์!
bowling-leaves-greekChurch = กรีกเชิร์ช!
bowling-leaves-babySplit = เบบี้สปลิต!
bowling-leaves-sourApple = ซาวร์แอปเปิล!
bowling-leaves-bucket = บักเก็ต!
bowling-leaves-washout = วอชเอาต์!

bowling-oil-revealed = น้ำมันดันลูกฮุค: ตอนแรก { $first } ตอนจบ { $last }
bowling-oil-secret = น้ำมันยังเป็นความลับ

bowling-rollOff-title = โรลออฟ
bowling-rollOff-ball = ลูกที่ { $ball }
bowling-rollOff-rules = คนละลูก ชิง { $places } ที่ เสมอโยนใหม่
bowling-rollOff-standing = { $bowlers } คนโยนชิง { $places } ที่
bowling-rollOff-through = เข้ารอบ
bowling-rollOff-out = ตกรอบ

bowling-timeout-strike = เราโยนแทนด้วยปุ่มกลาง ได้สไตรค์ด้วย
bowling-timeout-spare = เราโยนแทนด้วยปุ่มกลาง เก็บสแปร์ได้ด้วย
bowling-timeout-felled = เราโยนแทนด้วยปุ่มกลาง ล้ม { $pins } จาก { $standing } พิน
bowling-timeout-waiting = เราเลือกปุ่มกลางให้แล้ว

bowling-notDue-sitsOut = คุณสไตรค์ปิดเฟรมนี้แล้ว รอโยนเฟรมหน้านะ
bowling-notDue-finished = คุณโยนครบสิบเฟรมแล้ว คนอื่นกำลังโยนให้จบ
bowling-notDue-through = คุณเข้ารอบแล้ว คนที่เสมอกำลังโยนใหม่
bowling-notDue-out = คุณตกรอบโรลออฟแล้ว คนที่เสมอกำลังโยนใหม่

bowling-details-history = ทีละลูก พร้อมระยะที่พลาดเป้า:
bowling-details-aiming = ปุ่มกลางเล็งที่พ็อกเก็ต ซึ่งเยื้องขวาจากพินหัวนิดเดียว หรือที่พินหน้าสุดที่เหลือ ขยับขั้นละ { $rackCm } ซม. หรือ { $leaveCm } ซม. ตอนเก็บสแปร์
bowling-details-drying = เลนยิ่งแห้ง ลูกยิ่งไปทางซ้าย
bowling-details-marks = ในภาพ แถบเขียวคือพ็อกเก็ต ส่วนจุดคือลูกแรกของเฟรมหลัง ๆ
bowling-details-nothing = ยังไม่ได้โยนสักลูก

bowling-review-title = รีวิว
bowling-lessons-power = เริ่มด้วย { $power } ที่สไตรค์บ่อยสุด ขยับขวาเมื่อเลนแห้ง พอสุดปุ่มแล้วค่อยเปลี่ยนเป็น { $hook }
bowling-lessons-drift = { $power } ทุกลูกทำให้เลนแห้ง ลูกต่อไปจะไปซ้ายอีกราว { $cm } ซม. ขยับขวาไว้ก่อนจะพลาด
bowling-lessons-hook = ถ้าไม่มีปุ่ม { $power } ที่ตรงพ็อกเก็ต ให้เปลี่ยนเป็น { $hook } เพราะเผื่อพลาดได้มากกว่า
bowling-lessons-aim = น้ำมันพาลูกเบี่ยงคล้ายลูกก่อน ให้เล็งสวนทางกับที่เพิ่งพลาด
bowling-lessons-spare = ตอนเก็บสแปร์ ใช้ { $straight } ปุ่มกลาง เพราะน้ำมันทำอะไรไม่ได้
bowling-lessons-corner = พิน 7 หรือ 10 ให้โยน { $straight } เยื้องเข้ากลางหนึ่งขั้น เพราะเลนลาดลงท่อ
bowling-review-atRack = เฟรม { $frame }: { $better } มีโอกาสสไตรค์ { PERCENT($chance) } ส่วน { $chosen } ที่คุณเลือกมี { PERCENT($chosenChance) }
bowling-review-atPins = เฟรม { $frame } เหลือพิน { $pins }: { $better } มีโอกาส { PERCENT($chance) } ส่วน { $chosen } ที่คุณเลือกมี { PERCENT($chosenChance) }
bowling-review-noLesson = ไม่มีอะไรต้องแก้ ไม่มีปุ่มไหนดีกว่าชัดเจน
bowling-review-goodLuck = ดวงช่วยเพิ่มให้ราว **{ $points }** คะแนน
bowling-review-badLuck = ดวงทำให้เสียไปราว **{ $points }** คะแนน

bowling-review-labels-oil = แรงน้ำมัน
bowling-review-labels-left = ซ้าย
bowling-review-labels-target = เป้า
bowling-review-labels-right = ขวา
bowling-review-labels-example = ลูกตัวอย่าง

bowling-review-alt = กราฟแรงดันจากน้ำมันตลอดเกม และจุดที่แต่ละลูกไปถึง

bowling-verdicts-alone = โยนครบสิบเฟรม ได้ { $score } คะแนน
bowling-verdicts-won = จบสิบเฟรม ชนะ { $score } ต่อ { $second }
bowling-verdicts-tied = จบสิบเฟรม เสมอที่ { $score } เลยชนะร่วมกัน
bowling-verdicts-rollOff = โรลออฟรู้ผลแล้ว เข้ารอบ { $through } คน
bowling-verdicts-nobodyLeft = ไม่มีใครอยู่เล่นจนจบ

bowling-alt-lane = พินและใบคะแนน
bowling-alt-opening = พินตั้งครบสิบพิน
bowling-alt-bowler = { $name }: { $score }.
bowling-alt-facing = { $name }: { $score } เหลือ { $pins }.

bowling-costOfLeaving = จะนับเป็น { $score } ในค่าเฉลี่ยของคุณ โดยเฟรมที่ไม่ได้โยนคิดเฟรมละ { $pins } พิน

bowling-stats-average = เฉลี่ย **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }** จาก { $games } เกม
bowling-stats-scope = รวมเกมรายวันและทัวร์นาเมนต์
bowling-stats-high = ไฮเกม **{ $score }**
bowling-stats-strikes = สไตรค์ { PERCENT($share) }
bowling-stats-spares = สแปร์ { PERCENT($share) }
bowling-stats-latest = ล่าสุด: { $scores }
bowling-stats-recent = { $games } เกมล่าสุด รวมทุกแบบ
bowling-stats-chartAverage = เฉลี่ย { $average }
bowling-stats-oldest = เก่าสุด
bowling-stats-newest = ล่าสุด
bowling-stats-abandoned = เล่นไม่จบ { $games } เกม

bowling-command-description = โยนโบว์ลิ่งสิบเฟรม คนเดียวหรือกับเพื่อน
bowling-command-opponent = ท้าเพื่อน
bowling-command-mode = solo (เดี่ยว), group (สูงสุด 8 คน), computer (คอม) หรือ daily (วันละครั้ง)
bowling-command-skill = เพิ่มคอม ฝีมือตั้งแต่ 0 (พลาดตลอด) ถึง 1 (สไตรค์ตลอด)
bowling-command-pattern = ซ้อมกับน้ำมันแบบเดียว ไม่นับอันดับ: house, long, short หรือ patchy

## daily

daily-needsServer = เลนรายวันเป็นการแข่งในเซิร์ฟเวอร์ เลยเล่นที่นี่ไม่ได้
daily-closed = เลนของวันนั้นปิดแล้ว เลนถัดไปเปิด { $time }
daily-alreadyPlayed = วันนี้คุณโยนไปแล้ว เลนถัดไปเปิด { $time }
daily-result = 🎳 { $name } โยนได้ **{ $score }** ในเลนรายวัน
daily-standing = ตอนนี้อันดับ { $place }/{ $field } · เล่นติดกัน { $days } วัน
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = แชร์
daily-alreadyShared = คุณแชร์ผลนี้ไปแล้ว
daily-nothingToShare = คุณไม่มีผลในตารางของวันนั้นให้แชร์
daily-overAverage = 📈 สูงกว่าค่าเฉลี่ย { $average } อยู่ { $pins }
daily-underAverage = 📉 ต่ำกว่าค่าเฉลี่ย { $average } อยู่ { $pins }
daily-onAverage = เท่าค่าเฉลี่ย { $average } พอดี
daily-nextToCatch = คนต่อไปที่ต้องแซงในลีก: { $name } (+{ $pins })
daily-leadsLeague = 👑 คุณนำลีกเดือนนี้อยู่
daily-splitMade = ✨ เก็บสปลิต { $pins } ได้!
daily-crossedMidnight = -# 🌙 จบหลังเที่ยงคืน จึงนับอันดับในวันที่เริ่ม คือ { $day }
daily-nothingToReview = คุณไม่มีเกมที่เล่นจบในเลนของวันนั้น เลยไม่มีอะไรให้รีวิว
daily-bowl = โยน
daily-yesterday = 👑 เมื่อวาน: { $names } ได้ **{ $score }**
daily-run = 📅 เซิร์ฟนี้เล่นติดกัน { $days } วัน
daily-nobodyYet = ยังไม่มีคะแนน มาประเดิมเลย!
daily-nobody = วันนั้นไม่มีคะแนน
daily-more = และอีก { $players } คน
daily-closes = -# คนละครั้ง เลนปิด { $time }
daily-lastGames = -# ปิดแล้ว เกมที่เริ่มก่อนเที่ยงคืนยังนับอยู่
daily-finalTable = -# ตารางสรุปผล
daily-moved = -# การ์ดรายวันย้ายไปที่ { $channel } แล้ว

## duel

duel-title = 🎳 ดวลโบว์ลิ่ง
duel-call = { $mentions } พร้อมเมื่อไรก็แตะ “โยนเลย”
duel-rules = ต่างคนต่างโยนเต็มเกมแบบส่วนตัวบนเลนเดียวกัน คะแนนจะซ่อนไว้จนจบทั้งคู่ ใครเล่นไม่จบถือว่าแพ้
duel-solo = นับเป็นเกมเดี่ยว

duel-status-waiting = ⏳ { $name } ยังไม่ได้โยน
duel-status-bowling = 🎳 { $name } กำลังโยน
duel-status-done = ✅ { $name } โยนแล้ว
duel-status-unfinished = 🚪 { $name } เล่นไม่จบ
duel-status-declined = 🚪 { $name } ปฏิเสธ
duel-status-absent = 🚪 { $name } ไม่ได้โยน

duel-isApart = คำท้านี้แยกกันโยน ที่แตะเมื่อกี้เลยไม่นับ แตะ “โยนเลย” เพื่อเปิดเกมของคุณ
duel-alreadyBowled = คุณโยนไปแล้ว การ์ดจะแสดงผลเมื่อจบทั้งคู่
duel-alreadyStarted = คุณเริ่มไปแล้ว แตะ “โยนเลย” เพื่อเรียกกระดาน ถ้าจะยอมแพ้แตะ “ออก” บนนั้น
duel-rematchIsOpen = เกมใหม่เปิดอยู่แล้ว { $where }
duel-rivalGone = คู่แข่งลบข้อมูลไปแล้ว เริ่มเกมใหม่ด้วย `/bowl`

## help

help-title = Skunk Alley
help-more =
    { "" }**อื่น ๆ**
    - `/tournament` แข่งชิงแชมป์
    - `/scorecard` คิดคะแนนเกมจริง
    - `/stats` ดูสถิติของคุณ
    - `/leaderboard` ดูอันดับ
    - `/game` หาหรือจบเกม
    - `/settings` ตั้งค่าเซิร์ฟเวอร์
    - `/privacy` ดูข้อมูลของคุณ
help-command = วิธีเล่นแต่ละเกม
help-rules = กติกา
help-back = กลับ

## handicap

handicap-given = แต้มต่อ: { $bowlers }
handicap-included = คะแนนรวมแต้มต่อแล้ว
handicap-level = แต้มต่อเท่ากัน ไม่มีใครต่อ
handicap-levelNewcomer = ไม่มีแต้มต่อ: ต้องเล่นครบ 3 เกม
handicap-lobby = มีแต้มต่อ
handicap-option = ให้แต้มต่อแก่คนที่อ่อนกว่า ในเกมท้าดวลหรือเกมกลุ่ม
handicap-needsPeople = `handicap` ช่วยให้เกมระหว่างคนสูสีขึ้น ระบุ `opponent` หรือใช้ `mode:group` ส่วนเลนรายวันมีผู้ชนะแบบรวมแต้มต่ออยู่แล้ว
handicap-name = รวมแต้มต่อ
handicap-own = แต้มต่อ **+{ $pins }**
handicap-none = ได้แต้มต่อเมื่อครบ { $games } เกม
handicap-method = { PERCENT($share) } ของส่วนต่างระหว่าง { $base } กับเกมที่ดีที่สุดหนึ่งในสี่ของ { $games } เกมล่าสุด สูงสุด { $most } ลดทันทีแต่เพิ่มช้า
handicap-leader = 🎯 รวมแต้มต่อ: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 สแครตช์: { $names } · **{ $total }**
handicap-standing = รวมแต้มต่อ { $total }: อันดับ { $place }/{ $field }

## rivalry

rivalry-leads = ⚔️ รวมทุกนัด: { $name } นำ { $score }
rivalry-level = ⚔️ รวมทุกนัด: เสมอ { $score }
rivalry-closest = ⚔️ คู่ปรับสูสีสุด: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = ตารางอันดับมีแค่ในเซิร์ฟเวอร์ ที่นี่ใช้ `/stats` ได้
leaderboard-allTime = ตลอดกาล

leaderboard-periods-today = วันนี้
leaderboard-periods-month = เดือนนี้
leaderboard-periods-last_month = เดือนที่แล้ว

leaderboard-empty = ยังไม่มีใครติดอันดับ
leaderboard-page = หน้า { $page }/{ $pages }

leaderboard-figures-average = { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) } จาก { $games } เกม
leaderboard-figures-total = { $pins } พินใน { $days } วัน
leaderboard-figures-wins = ชนะ { $wins } จาก { $games } เกม
leaderboard-figures-score = { $score } พิน
leaderboard-figures-league = **{ $pins }** จาก { $games } เกม สูงสุด { $best }
leaderboard-figures-titles = { $titles } สมัย
leaderboard-figures-season = { $points } แต้ม

leaderboard-rules-average = เรียงตามค่าเฉลี่ย ขั้นต่ำ { $games } เกม
leaderboard-rules-total = เรียงตามพินรวม ทุกวันจึงมีผล
leaderboard-rules-wins = เรียงตามเกมที่ชนะคนจริง
leaderboard-rules-score = คนละครั้ง บนเลนเดียวกัน
leaderboard-rules-league = เรียงตามคะแนนรายวันที่ดีที่สุด { $games } เกมของแต่ละคน ถ้าเท่ากันดูไฮเกม
leaderboard-rules-titles = เรียงตามแชมป์ลีกรายเดือน
leaderboard-rules-handicapDay = เรียงตามคะแนนเลนรายวันบวกแต้มต่อ ได้แต้มต่อเมื่อครบสามเกม
leaderboard-rules-handicapMonth = เรียงตามคะแนนรายวันบวกแต้มต่อที่ดีที่สุด { $games } เกมของแต่ละคน
leaderboard-rules-season = ลงทัวร์นาเมนต์ที่มี { $players } คนขึ้นไปได้หนึ่งแต้ม สามอันดับแรกได้เพิ่มสูงสุด { $first }, { $second } หรือ { $third } นับแค่ผลที่ดีที่สุดของแต่ละวัน
leaderboard-champions = 🏆 แชมป์ล่าสุด: { $names }
leaderboard-tournaments = ทัวร์นาเมนต์

leaderboard-own = 👉 { $name }: อันดับ { $place } · { $figures }
leaderboard-needsGames = 👉 { $name }: อีก { $games } เกมจะติดอันดับ
leaderboard-unranked = 👉 { $name }: ยังไม่ติดอันดับ

leaderboard-command-description = ดูคนเก่งสุดของเซิร์ฟเวอร์นี้
leaderboard-command-game = เลือกเกม ลีกรายเดือน ตารางลีกรวมแต้มต่อ หรือฤดูกาลทัวร์นาเมนต์
leaderboard-command-period = today (วันนี้), month (เดือนนี้ ค่าเริ่มต้น), last_month (เดือนที่แล้ว) หรือ all (ตลอดกาล)

## league

league-name = ลีก
league-champions =
    { $champions ->
        [1] 👑 **{ $names } คว้าแชมป์!**
       *[other] 👑 **{ $names } ครองแชมป์ร่วม!**
    }
league-games = -# { $games } เกม · สูงสุด { $best }
league-again = ลีกใหม่เริ่มแล้ว นับคะแนนรายวันที่ดีที่สุด { $games } เกม

## privacy

privacy-title = ข้อมูลของคุณ
privacy-stored =
    { "" }**สิ่งที่เราเก็บ**
    ไอดีและชื่อ Discord ของคุณ เกมของคุณพร้อมเซิร์ฟเวอร์และช่องที่เล่น ผลแข่ง แชมป์ แต้มต่อ สถิติกับคู่แข่ง การลงดวลและทัวร์นาเมนต์ และ 200 รอบล่าสุดที่เล่นกับเซียนเป่ายิ้งฉุบ เราอ่านข้อความของคุณไม่ได้
privacy-kept =
    { "" }**เก็บนานแค่ไหน**
    เกมที่ทิ้งไว้จะจบเองหลัง { $idleDays } วัน บันทึกการเล่นของเกมที่จบแล้วจะถูกลบหลัง { $finishedDays } วัน ที่เหลือเก็บไว้จนกว่าคุณจะลบ
privacy-remains =
    { "" }**ลบแล้วเหลืออะไร**
    ข้อความที่เราโพสต์ไปแล้วยังอยู่บน Discord ข้อมูลสำรองที่ทำไว้ตอนอัปเกรดหรือกู้คืนจะถูกลบหลัง { $backupDays } วัน
privacy-contact =
    { "" }**สอบถาม ขอแก้ไข หรือแจ้งปัญหา**
    คนดูแลบอทนี้: { $contact }
privacy-contactUnknown =
    { "" }**สอบถาม ขอแก้ไข หรือแจ้งปัญหา**
    ถามคนที่เพิ่มบอทนี้เข้ามา
privacy-export = ส่งออกข้อมูล
privacy-delete = ลบข้อมูลของฉัน
privacy-confirm = ลบทั้งหมด
privacy-exported = นี่คือข้อมูลของคุณที่เราเก็บไว้
privacy-gathering = ข้อมูลเยอะ เรากำลังรวบรวมอยู่ อีกแป๊บไฟล์จะตามมาที่นี่
privacy-exportLimit = ส่งออกข้อมูลได้ชั่วโมงละ { $most } ครั้ง ลองใหม่ { $time }
privacy-deleteLimit = ยังไม่ได้ลบอะไร: ลบข้อมูลได้ชั่วโมงละ { $most } ครั้ง ลองใหม่ { $time }
privacy-reallyDelete = ลบผลแข่ง ชื่อ เกมที่ค้างอยู่ และสิ่งที่เซียนจำไว้ ในทุกเซิร์ฟเวอร์เลยไหม? ลบแล้วกู้คืนไม่ได้นะ
privacy-deleted = ลบข้อมูลของคุณแล้ว
privacy-command = ดู ส่งออก หรือลบข้อมูลของคุณที่เก็บไว้
privacy-traces = ถ้าสำรองข้อมูลใหม่ไม่สำเร็จ ชุดล่าสุดที่ใช้ได้จะอยู่นานขึ้น นอกจากนี้เราเก็บข้อมูลเล็กน้อยไว้กับแฮชแบบมีคีย์ของไอดีคุณโดยไม่มีชื่อ เพื่อไม่ให้ลบแล้วได้เล่นซ้ำ
privacy-ownBackups = ข้อมูลที่คนดูแลบอทสำรองเองยังอยู่
privacy-dailyBackups = ชุดสำรองรายวันของเราเก็บข้อมูลที่ลบไว้ไม่เกิน { $days } วัน ส่วนที่คนดูแลบอทสำรองเองยังอยู่

## rps

rps-help =
    ต่างคนต่างเลือกลับ ๆ ใครได้สองแต้มก่อนก็ชนะ
    - `/rps` แข่งกับคอม
    - `opponent` ท้าเพื่อน
    - `weapons:5` เพิ่มกิ้งก่ากับสป็อค
    - `level:expert` จับทางคุณได้
rps-title = เป่ายิ้งฉุบ
rps-rules =
    ต่างคนต่างเลือกลับ ๆ รอบที่เสมอเป่าใหม่
    ใครได้ { $wins } แต้มก่อนก็ชนะ

rps-weapons-rock = หิน
rps-weapons-paper = กระดาษ
rps-weapons-scissors = กรรไกร
rps-weapons-lizard = กิ้งก่า
rps-weapons-spock = สป็อค
rps-weapons-fire = ไฟ
rps-weapons-water = น้ำ
rps-weapons-air = ลม
rps-weapons-sponge = ฟองน้ำ

rps-beats-rock = หินชนะ
rps-beats-paper = กระดาษชนะ
rps-beats-scissors = กรรไกรชนะ
rps-beats-lizard = กิ้งก่าชนะ
rps-beats-spock = สป็อคชนะ
rps-beats-fire = ไฟชนะ
rps-beats-water = น้ำชนะ
rps-beats-air = ลมชนะ
rps-beats-sponge = ฟองน้ำชนะ

rps-victories-rock-scissors = หินทุบกรรไกร
rps-victories-rock-lizard = หินทับกิ้งก่า
rps-victories-rock-fire = หินกลบไฟ
rps-victories-rock-sponge = หินทับฟองน้ำแบน

rps-victories-paper-rock = กระดาษห่อหิน
rps-victories-paper-spock = กระดาษหักล้างสป็อค
rps-victories-paper-air = กระดาษโบกไล่ลม
rps-victories-paper-water = กระดาษลอยบนน้ำ

rps-victories-scissors-paper = กรรไกรตัดกระดาษ
rps-victories-scissors-lizard = กรรไกรตัดหัวกิ้งก่า
rps-victories-scissors-sponge = กรรไกรเล็มฟองน้ำ
rps-victories-scissors-air = กรรไกรแหวกลม

rps-victories-lizard-paper = กิ้งก่ากินกระดาษ
rps-victories-lizard-spock = กิ้งก่าพ่นพิษใส่สป็อค

rps-victories-spock-rock = สป็อคยิงหินเป็นไอ
rps-victories-spock-scissors = สป็อคหักกรรไกร

rps-victories-fire-paper = ไฟเผากระดาษ
rps-victories-fire-scissors = ไฟหลอมกรรไกร
rps-victories-fire-sponge = ไฟไหม้ฟองน้ำ

rps-victories-water-rock = น้ำเซาะหิน
rps-victories-water-scissors = น้ำทำกรรไกรขึ้นสนิม
rps-victories-water-fire = น้ำดับไฟ

rps-victories-air-rock = ลมกร่อนหิน
rps-victories-air-fire = ลมเป่าไฟดับ
rps-victories-air-water = ลมพัดน้ำแห้ง

rps-victories-sponge-paper = ฟองน้ำทำกระดาษเปียก
rps-victories-sponge-water = ฟองน้ำซับน้ำ
rps-victories-sponge-air = ฟองน้ำกักลม

rps-progress = รอบ { $round } · ถึง { $wins } ก่อนชนะ

rps-levels-easy = 🤖 ระดับคอม: ง่าย
rps-levels-normal = 🤖 ระดับคอม: ปกติ
rps-levels-expert = 🤖 ระดับคอม: เซียน

rps-prompt = แตะเลือกอาวุธ อีกฝ่ายไม่เห็น

rps-picture-round = รอบ
rps-picture-score = แต้ม
rps-picture-key = อะไรชนะอะไร
rps-alt-opening = { $one } กับ { $other } ชูกำปั้น แต้ม 0–0
rps-alt-round = รอบ { $round } { $one }: { $onePick } { $other }: { $otherPick } แต้ม { $score }

rps-versus = **{ $one }** vs **{ $other }**
rps-draw = เสมอ เลือกใหม่
rps-bothPicked = ออก{ $weapon }ทั้งคู่
rps-point = **{ $name }** ได้แต้ม!
rps-roundsKey = ผลแต่ละรอบ โดยอาวุธและแต้มของ { $name } ขึ้นก่อน:
rps-tryExpert = 🔍 ระดับเซียนจะคอยจับทางคุณ

rps-greeting-easy = คอมระดับง่ายมีนิสัยติดตัว จับทางได้ไหม?
rps-greeting-expert = เซียนจะคอยจับทางคุณ แต่ไม่แอบดูที่คุณเลือก
rps-greeting-remembers = เซียนจำ { $rounds } รอบล่าสุดของคุณได้

rps-verdict-wins = ถึง { $rounds } แต้มก่อน
rps-verdict-limit = นำอยู่เมื่อครบกำหนด { $rounds } รอบ
rps-verdict-level = แต้มเท่ากันเมื่อครบกำหนด { $rounds } รอบ
rps-verdict-forfeit = **{ $name }** ถูกปรับแพ้
rps-verdict-abandoned = เล่นไม่จบทั้งสองฝ่าย

rps-habit = 🧠 { $sentence } เซียนเห็นแบบนี้ { $times } จาก { $chances } ครั้ง
rps-hunch = 🔍 เซียนสงสัยว่า { $sentence } เจอ { $times } จาก { $chances } ครั้ง ซึ่งอาจบังเอิญ เล่นอีกจะได้รู้กัน
rps-noHabit = 🔍 ผ่านไป { $rounds } รอบ เซียนยังจับทางไม่ได้ เล่นอีกสิ เซียนยังจ้องอยู่
rps-favourite = **{ $name }** มีอาวุธโปรดคือ{ $weapon }

rps-reflexes-repeats = **{ $name }** ชอบออกอาวุธเดิมซ้ำ
rps-reflexes-switches = **{ $name }** ชอบเปลี่ยนอาวุธทุกรอบ
rps-reflexes-staysAfterWin = **{ $name }** มักใช้อาวุธที่เพิ่งชนะต่อ
rps-reflexes-switchesAfterLoss = **{ $name }** มักทิ้งอาวุธที่เพิ่งแพ้
rps-reflexes-climbs = **{ $name }** มักออกสิ่งที่ชนะอาวุธล่าสุดของตัวเอง
rps-reflexes-descends = **{ $name }** มักออกสิ่งที่แพ้อาวุธล่าสุดของตัวเอง
rps-reflexes-copies = **{ $name }** มักออกตามอาวุธล่าสุดของคอม
rps-reflexes-counters = **{ $name }** มักออกสิ่งที่ชนะอาวุธล่าสุดของคอม

rps-command-description = เป่ายิ้งฉุบกับเพื่อนหรือกับคอม
rps-command-opponent = ท้าเพื่อน
rps-command-mode = computer (คอม), open (ใครเลือกก่อนได้แข่ง) หรือ watch (ดูคอมแข่งกัน)
rps-command-wins = ต้องชนะกี่รอบ (ค่าเริ่มต้น 2)
rps-command-weapons = 3, 5 (มีกิ้งก่ากับสป็อค) หรือ 7

## scorecard

scorecard-title = ใบคะแนน
scorecard-final = คะแนนรวม: **{ $score }**
scorecard-unfinished =
    คะแนนตอนนี้: **{ $score }**
    ยังทำได้สูงสุด: **{ $best }**
scorecard-totalDiffers = บรรทัดนี้ระบุยอดรวม { $stated } แต่คิดจากลูกได้ { $total }
scorecard-soFarLabel = คะแนนตอนนี้
scorecard-finalLabel = คะแนนรวม
scorecard-bestLabel = ทำได้สูงสุด { $best }
scorecard-alt = ใบคะแนนเขียนว่า { $line } รวม { $score } คะแนน

scorecard-errors-notRolls = ลูกที่โยนต้องเป็นรายการจำนวนพิน
scorecard-errors-notText = บรรทัดคะแนนต้องเป็นข้อความ
scorecard-errors-notSkill = ฝีมือต้องเป็นตัวเลข 0 ถึง 1
scorecard-errors-notRandom = ตัวสุ่มต้องให้ค่าตั้งแต่ 0 แต่ไม่ถึง 1
scorecard-errors-empty = บรรทัดนั้นไม่มีลูกเลย ลองแบบนี้ `X 7/ 9- 81`
scorecard-errors-tooLong = บรรทัดคะแนนยาวได้ไม่เกิน { $most } ตัวอักษร
scorecard-errors-unfinished = เกมยังไม่จบ หยุดอยู่ที่เฟรม { $frame }
scorecard-errors-gameOver = เกมจบที่เฟรม { $frame } แต่ยังมีลูกต่ออีก เขียนยอดรวมเป็น `= 167` และใส่โคลอนท้ายชื่อ
scorecard-errors-earlySpare = เฟรม { $frame }: สแปร์ต้องมีลูกแรกนำหน้า เช่น `7/`
scorecard-errors-lateStrike = เฟรม { $frame }: ลูกที่สองเป็นสไตรค์ไม่ได้ เขียน `7/` ถ้าเป็นสแปร์ หรือ `7-` ถ้าลูกที่สองพลาด
scorecard-errors-notPins = เฟรม { $frame }: { $found } ไม่ใช่จำนวนพิน 0 ถึง 10 เขียนเฟรมเป็น `7 2` ยอดรวมเป็น `= 167` และตัดคอลัมน์อื่นออก
scorecard-errors-unknownMark = เฟรม { $frame }: “{ $found }” ไม่ใช่เครื่องหมายโบว์ลิ่ง ใช้จำนวนพิน `X`, `/`, `-`, `F` หรือ `G`
scorecard-errors-acrossFrames = เฟรม { $frame }: “{ $found }” ล้ำไปเฟรมถัดไป ดูว่ามีลูกขาดหรือเกินไหม แล้วเขียนแยกเฟรม: `72` คือเจ็ดกับสอง `7-` คือเจ็ดแล้วพลาด
scorecard-errors-missingBall = เฟรม { $frame } ขาดไปหนึ่งลูก เติมลูกที่สอง: `{ $first }-` ถ้าพลาด `{ $first }/` ถ้าสแปร์ หรือใส่จำนวนพิน
scorecard-errors-otherColumns = แถวนี้มี { $stated } อยู่หน้าลูก แต่ไม่มีเกมเต็มในแถวที่ได้เท่านั้น ใส่แค่ชื่อกับลูก เช่น `Kim X 7/ 9-`
scorecard-errors-totalOnly = { $stated } ดูเหมือนยอดรวม แต่ใบคะแนนต้องมีผลแต่ละลูก เช่น `X 7/ 9- 81` ถ้ามีเฟรมเดียว ให้เขียนแยกลูก: `7 2`
scorecard-errors-runningTotal = เฟรม { $frame }: ยอดสะสมระบุ { $stated } แต่คิดจากลูกได้ { $total } แก้ให้ถูก หรือตัดยอดสะสมออก
scorecard-errors-tooManyPins = เฟรม { $frame }: ล้ม { $pins } พินไม่ได้ เพราะเหลือแค่ { $standing } พิน ถ้าเป็นสแปร์ให้เขียน `{ $first }/`
scorecard-errors-ambiguous =
    เฟรม { $frame }: `10` อ่านได้สองแบบ
    เป็นสไตรค์: `{ $asStrike }`
    เป็นหนึ่งแล้วพลาด: `{ $asOneAndMiss }`
    เขียน `X` หรือ `1-` แทน หรือคัดลอกบรรทัดที่ต้องการ

scorecard-errors-doubts-dash = เฟรม { $frame }: ขีดอาจเป็นลูกพลาด หรือแค่คั่นระหว่างสองลูก
scorecard-errors-doubts-longDash = เฟรม { $frame }: ขีดยาวอาจเป็นพลาดหนึ่งหรือสองลูก
scorecard-errors-doubts-padding = เฟรม { $frame }: ที่ตามหลังสไตรค์อาจเป็นลูกพลาด หรือแค่เติมช่องว่าง
scorecard-errors-doubts-name = เฟรม { $frame }: ไม่แน่ใจว่าชื่อจบตรงไหน ใส่โคลอนท้ายชื่อนะ
scorecard-errors-doubts-columns = เฟรม { $frame }: ไม่แน่ใจว่าช่องไหนคือลูก

scorecard-errors-eitherLine =
    แบบนี้: `{ $one }`
    หรือ: `{ $other }`
    คัดลอกบรรทัดที่ต้องการ

scorecard-command-description = คิดคะแนนโบว์ลิ่งจากลานจริง หรือสุ่มเกมขึ้นมา
scorecard-command-rolls = เครื่องหมายหรือจำนวนพิน เช่น X 7/ 9- X หรือ 10 7 3 9 0
scorecard-command-skill = สุ่มเกม ฝีมือตั้งแต่ 0 (พลาดตลอด) ถึง 1 (สไตรค์ตลอด)

## settings

settings-title = ตั้งค่าเซิร์ฟเวอร์
settings-language = **ภาษา:** { $language }
settings-automatic = อัตโนมัติ
settings-timezone =
    { "" }**เขตเวลา:** { $zone }
    -# วันใหม่เริ่ม { $time }
settings-turnSeconds = **เวลาต่อตา:** { $seconds } วินาที
settings-boards = **กระดาน:** { $style }

settings-styles-animated = เคลื่อนไหว
settings-styles-still = ภาพนิ่ง
settings-styles-text = ข้อความล้วน

settings-dailyChannel = **การ์ดรายวัน:** { $channel }
settings-noChannel = ปิด
settings-hiddenPlayers = **ผู้เล่นที่ซ่อน:** { $players }
settings-howTo = -# เปลี่ยนด้วยตัวเลือกของค่านั้น เช่น `/settings timezone:Berlin` หรือคืนค่าเดิมด้วย `default`
settings-saved = ✅ บันทึกแล้ว เกมที่เล่นอยู่ยังใช้ค่าเดิม
settings-hidden = ✅ ซ่อน { $name } จากตารางอันดับ การ์ด และภาพแล้ว เลิกซ่อนด้วย `show_player`
settings-shown = ✅ เลิกซ่อน { $name } แล้ว
settings-needsServer = ตั้งค่าได้แค่ในเซิร์ฟเวอร์
settings-needsManageServer = ต้องมีสิทธิ์ “จัดการเซิร์ฟเวอร์” ถึงจะตั้งค่าได้

posting-notMember = เราไม่ได้เป็นสมาชิกเซิร์ฟเวอร์นี้ เลยโพสต์เองไม่ได้ ขอให้ผู้ดูแลเพิ่มเราเป็นบอทนะ
posting-lacks = เราโพสต์ใน { $channel } ไม่ได้ เพราะขาดสิทธิ์ { $permissions }
posting-either = เราโพสต์ใน { $channel } ไม่ได้ ถ้าที่นี่ติดตั้งแค่คำสั่งของเรา ขอให้ผู้ดูแลเพิ่มเราเป็นบอท ถ้าเป็นสมาชิกอยู่แล้ว เราต้องมีสิทธิ์ { $permissions } ในช่องนั้น
settings-permissions-viewChannel = ดูช่อง
settings-permissions-sendMessages = ส่งข้อความ
settings-permissions-sendMessagesInThreads = ส่งข้อความในเธรด
settings-permissions-embedLinks = ฝังลิงก์
settings-permissions-attachFiles = แนบไฟล์

settings-unknownLanguage = เราไม่มีภาษา “{ $typed }” ลองพิมพ์ชื่อภาษา แล้วเลือกจากรายการแนะนำ
settings-unknownZone = เราไม่รู้จักเขตเวลา “{ $typed }” พิมพ์ชื่อเมืองใหญ่ใกล้คุณแล้วเลือกจากรายการ เช่น `Europe/Berlin`
settings-whichZone = “{ $typed }” ยังไม่ชัดว่าเขตเวลาไหน หมายถึงอันไหนในนี้? { $zones }
settings-unknownPlayer = เราไม่รู้จักใครชื่อ “{ $typed }” ที่นี่ เลือกจากรายการ หรือวางไอดีผู้ใช้
settings-severalPlayers = มีหลายคนชื่อ “{ $typed }” เลือกจากรายการ หรือวางไอดีผู้ใช้
settings-notHidden = { $name } ไม่ได้ถูกซ่อน

settings-command-description = ดูหรือเปลี่ยนการตั้งค่าของเซิร์ฟเวอร์นี้
settings-command-language = ภาษาของกระดานและการ์ดที่ใช้ร่วมกัน
settings-command-timezone = วันและเดือนเริ่มเมื่อไร: พิมพ์ชื่อเมือง
settings-command-turnSeconds = จำนวนวินาทีต่อตา ในเกมที่เล่นกับคนอื่น
settings-command-boards = animated (ภาพเคลื่อนไหว ค่าเริ่มต้น), still (ภาพนิ่ง) หรือ text (ข้อความล้วน)
settings-command-dailyChannel = ที่โพสต์การ์ดรายวัน: ช่อง เธรด หรือโพสต์ในฟอรัม
settings-command-hidePlayer = ซ่อนผู้เล่นจากตารางอันดับ การ์ด และภาพ: ใส่ชื่อหรือไอดีผู้ใช้
settings-command-showPlayer = เลิกซ่อนผู้เล่น
settings-command-default = คืนการตั้งค่าเป็นค่าเริ่มต้น

## skunk

skunk-help =
    ทอยเต๋าสองลูกเท่าที่ใจกล้า แล้วหยุดเพื่อเก็บแต้ม ออกเลข 1 เสียแต้มตานั้น ออก 1-1 เสียหมด
    - `/skunk` เปิดโต๊ะห้ารอบ
    - `opponent:` ท้าเพื่อน
    - `computers:1` เริ่มทันที
    - `mode:race` แข่งถึง 100
    - `mode:party` เล่นได้ 50 คน

skunk-title-classic = Skunk
skunk-title-race = Skunk ถึง 100
skunk-title-party = Skunk ปาร์ตี้

skunk-round = { $title } · รอบ { $round }/{ $rounds }
skunk-raceRound = { $title } · รอบ { $round }
skunk-rules =
    ทอยเต๋าสองลูกเท่าที่ใจกล้า แล้วหยุดเพื่อเก็บแต้ม
    ออกเลข 1 (Skunk) เสียแต้มตานั้น ออก 1-1 (ตางู) เสียแต้มทั้งหมด

skunk-modes-classic-label = คลาสสิก
skunk-modes-classic-rule = **คลาสสิก:** คนละห้าตา แต้มสูงสุดหรือถึง 100 ก่อนชนะ

skunk-modes-race-label = ชิง 100
skunk-modes-race-rule = **ชิง 100:** ไม่จำกัดรอบ ถึง 100 ก่อนชนะ

skunk-modes-party-label = ปาร์ตี้
skunk-modes-party-rule = **ปาร์ตี้:** ห้ารอบ ใช้เต๋าร่วมกัน แต้มสูงสุดชนะ

skunk-suggestParty = 💡 **ปาร์ตี้** จบไวกว่าเยอะ

skunk-levels-easy = 🤖 ระดับคอม: ง่าย
skunk-levels-normal = 🤖 ระดับคอม: ปกติ
skunk-levels-expert = 🤖 ระดับคอม: เซียน

skunk-roll = ทอย
skunk-hold = หยุด
skunk-more = … และอีก { $players } คนใน “ดูเพิ่ม”
skunk-players = { $players } คน

skunk-news-rolling =
    { $players ->
        [1] **{ $name }** เสี่ยงอยู่ **{ $points }**
       *[other] { $players } คนเสี่ยงอยู่ **{ $points }**
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** เก็บได้ **{ $points }**
       *[other] { $players } คนเก็บได้ **{ $points }**
    }
skunk-news-clock =
    { $players ->
        [1] หมดเวลา เก็บ **{ $points }** ให้ **{ $name }**
       *[other] หมดเวลา เก็บ **{ $points }** ให้ { $players } คน
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] Skunk! **{ $name }** ไม่ได้แต้ม
               *[other] Skunk! **{ $name }** เสีย **{ $points }**
            }
       *[other]
            { $points ->
                [0] Skunk! โดนไป { $players } คน
               *[other] Skunk! { $players } คนเสีย **{ $points }**
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] **{ $name }** เจอตางู
               *[other] ตางู! **{ $name }** เสีย **{ $points }**
            }
       *[other]
            { $points ->
                [0] { $players } คนเจอตางู
               *[other] ตางู! { $players } คนเสีย **{ $points }**
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** ค้างไว้ **{ $points }**
       *[other] { $players } คนค้างไว้ **{ $points }**
    }
skunk-news-heldByClock =
    { $players ->
        [1] หมดเวลา หยุดให้ **{ $name }**
       *[other] หมดเวลา หยุดให้ { $players } คน
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ เก็บมากสุด: { $points } โดย **{ $name }**
       *[other] ⭐ เก็บมากสุด: { $points } ทำได้ { $players } คน
    }

skunk-seatsDrawn = ตอนเริ่มจะสุ่มว่าใครทอยก่อน
skunk-opening = **ทอย** เท่าที่ใจกล้า แล้ว **หยุด** เพื่อเก็บแต้ม
skunk-advice-first =
    { $players ->
        [1] ตา **{ $name }** ทอย
       *[other] ต่อไป { $players } คนทอย
    }
skunk-advice-choose = **หยุด**: เก็บ { $points } · **ทอย**: ได้เพิ่มถ้าไม่ออก 1
skunk-advice-own = **หยุด**: เก็บแต้ม · **ทอย**: ได้เพิ่มถ้าไม่ออก 1
skunk-key-rounds = `+` เสี่ยงอยู่ · `x` Skunk · `XX` ตางู · `()` เสียไป
skunk-key-race = `=` เก็บแล้ว · `+` เสี่ยงอยู่ · `x` Skunk · `XX` ตางู

skunk-legend-safe = รอด: ได้แต้มเพิ่ม
skunk-legend-skunk = 1 ลูกเดียว: เสียแต้มตานี้
skunk-legend-snakeEyes = ออก 1-1: เสียแต้มทั้งหมด
skunk-felt-rolling = เสี่ยงอยู่
skunk-felt-held = เก็บแล้ว
skunk-felt-skunk = Skunk!
skunk-felt-snakeEyes = ตางู!
skunk-felt-cutShort = ไม่ได้เก็บ
skunk-felt-winner = { $score } แต้ม
skunk-total = รวม
skunk-alt-dice = เต๋าออก { $roll }
skunk-alt-card = ใบคะแนน { $scores }

skunk-sharedDice = เต๋าร่วม: ทุกคนเลือกพร้อมกัน
skunk-odds = Skunk { PERCENT($skunk) } ตางู { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · เพลย์ออฟ
skunk-playoff-tied = เสมอที่ { $score }! ทอยตัดสินกัน
skunk-playoff-tiedAgain = เสมออีก! ต่ออีกตา
skunk-playoff-rule = เต๋าใครเต๋ามัน: ได้มากสุดชนะ

skunk-verdict-target = ถึง 100 ก่อน ด้วย { $score } แต้ม
skunk-verdict-highest = แต้มสูงสุดหลังจบห้ารอบ: { $score }
skunk-verdict-bestWhoStayed = สูงสุดในคนที่ยังอยู่ ด้วย { $score } แต้ม
skunk-verdict-tie = เสมอที่ { $score } ซึ่งถ้าเสมอ คนที่เล่นก่อนแพ้
skunk-verdict-shared = จบห้ารอบ เสมอที่ { $score }
skunk-verdict-playoff = ชนะเพลย์ออฟหลังเสมอที่ { $score }
skunk-verdict-forfeit = ไม่เหลือคนอื่นที่โต๊ะแล้ว
skunk-verdict-abandoned = ไม่เหลือใครที่โต๊ะแล้ว

skunk-luck = 💨 ทอย { $rolls } ครั้ง เจอ Skunk { $skunks } ครั้ง (รวมตางู) เต๋าปกติจะเจอราว { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }

skunk-details-score = { $name }: { $score } แต้ม
skunk-details-place = อันดับ { $place }/{ $players }
skunk-details-left = ออก
skunk-details-won = ชนะ
skunk-details-hasDice = ถึงตา
skunk-details-round = รอบ { $round }:
skunk-details-playoffRound = เพลย์ออฟ { $round }:

skunk-details-turn-rolling = เสี่ยงอยู่ { $points }
skunk-details-turn-held = เก็บได้ { $points }
skunk-details-turn-clock = หมดเวลา เก็บได้ { $points }
skunk-details-turn-skunk = Skunk เสีย { $lost }
skunk-details-turn-snakeEyes = ตางู เสีย { $lost }
skunk-details-turn-cutShort = เล่นไม่จบ ค้างไว้ { $points }

skunk-details-earlier = ไม่ได้แสดง { $turns } ตาก่อนหน้า
skunk-details-latest = เต๋าล่าสุด
skunk-details-roundsKey = ในวงเล็บคือแต้มที่เก็บได้ในตาหลัง ๆ

skunk-timeout-held = เราหยุดให้แล้ว เก็บได้ { $points } แต้ม
skunk-timeout-rolled = เริ่มตาต้องทอยก่อน เราเลยทอยแทนได้ { $roll } แล้วหยุดที่ { $points } แต้ม
skunk-timeout-bust = เริ่มตาต้องทอยก่อน เราเลยทอยแทนได้ { $roll } มีเลข 1 จึงไม่ได้แต้ม
skunk-timeout-wiped = เริ่มตาต้องทอยก่อน เราเลยทอยแทน แต่ออกตางู คุณจึงเสียหมดทั้ง { $points } แต้ม
skunk-timeout-nothing = ตานี้คุณไม่ได้แต้ม

skunk-notDue-held = คุณหยุดแล้ว เก็บได้ { $points } แต้ม
skunk-notDue-clock = หมดเวลา เลยหยุดให้และเก็บได้ { $points } แต้ม
skunk-notDue-bust = คุณทอยได้ 1 ตานี้เลยจบ
skunk-notDue-nextRound = ขึ้นรอบใหม่แล้วคุณจะได้เล่นต่อ
skunk-notDue-othersFinish = คนอื่นยังทอยกันอยู่
skunk-notDue-notInPlayoff = เพลย์ออฟมีแค่คนที่แต้มสูงสุดเท่ากัน

skunk-review-title = Skunk · รีวิว
skunk-review-chance = โอกาสชนะของคุณ
skunk-review-rounds = รอบ
skunk-review-alt = กราฟโอกาสชนะของคุณในการทอยแต่ละครั้ง ตัวเลขอยู่ในข้อความ
skunk-review-start = ตอนเริ่ม: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = หลังรอบ { $round }: { PERCENT($chance, digits: 1) }
skunk-review-end = ตอนจบ: { PERCENT($chance, digits: 1) }
skunk-review-range = ระหว่างเกมสูงสุด { PERCENT($high, digits: 1) } ในรอบ { $highRound } และต่ำสุด { PERCENT($low, digits: 1) } ในรอบ { $lowRound }
skunk-review-costliest = จังหวะที่พลาดสุด

skunk-review-choice-roll = รอบ { $round } ตอน { $score }–{ $rival } คุณ **ทอย** ขณะเสี่ยงอยู่ { $atRisk }
skunk-review-choice-hold = รอบ { $round } ตอน { $score }–{ $rival } คุณ **หยุด** ขณะเสี่ยงอยู่ { $atRisk }
skunk-review-choice-clock = รอบ { $round } ตอน { $score }–{ $rival } **หมดเวลาเลยหยุดให้** ขณะเสี่ยงอยู่ { $atRisk }

skunk-review-instead = จากจุดนั้น “ทอย” ชนะ { PERCENT($roll, digits: 1) } ส่วน “หยุด” ชนะ { PERCENT($hold, digits: 1) }
skunk-review-tally = เลือกได้ดีที่สุด { $good } จาก { $choices } ครั้ง
skunk-review-flawless = ✨ คุณเลือกทอยและหยุดได้ดีที่สุดทุกครั้ง ที่เหลืออยู่ที่เต๋า
skunk-review-noChoice = คุณไม่ได้เลือกทอยหรือหยุดเลย
skunk-review-method = โอกาสคำนวณแบบแม่นยำ โดยถือว่าสองฝ่ายเล่นดีที่สุด

skunk-hint-roll = 🎲 เป็นเซียนจะ **ทอย**
skunk-hint-hold = ✋ เป็นเซียนจะ **หยุด**
skunk-hint-chances = ถ้าสองฝ่ายเล่นดีที่สุด คุณมีโอกาสชนะ { PERCENT($roll, digits: 1) } เมื่อทอย และ { PERCENT($hold, digits: 1) } เมื่อหยุด
skunk-hint-firstRoll = เริ่มตาต้องทอยก่อน ถ้าสองฝ่ายเล่นดีที่สุด จากตรงนี้คุณมีโอกาสชนะ { PERCENT($roll, digits: 1) }

skunk-command-description = วัดดวงกับเต๋าสองลูก
skunk-command-opponent = ท้าเพื่อน
skunk-command-mode = classic (ห้ารอบ), race (ถึง 100 ก่อนชนะ) หรือ party (เต๋าร่วม สูงสุด 50 คน)
skunk-command-computers = เริ่มทันที แข่งกับคอมตามจำนวนนี้

## stats

stats-title = สถิติในเซิร์ฟเวอร์นี้
stats-titleElsewhere = สถิตินอกเซิร์ฟเวอร์
stats-none = ยังไม่มีเกมที่เล่นจบ
stats-bot = บอทไม่มีสถิติ
stats-onlyOwn = นอกเซิร์ฟเวอร์ดูได้แค่สถิติของตัวเอง
stats-record = ชนะ { $wins } แพ้ { $losses }
stats-people = แข่งกับคน: { $record }
stats-computers = แข่งกับคอม: { $record }
stats-streak = ชนะติดกัน { $now } สูงสุด { $best }
stats-leagues = 👑 แชมป์ลีก { $titles } สมัย: { $months }
stats-handicaps = 🎯 แชมป์แต้มต่อ { $titles } สมัย: { $months }
stats-tournaments = 🏆 แชมป์ { $titles } ทัวร์นาเมนต์: { $games }
stats-dailyStreak = 🔥 เล่นติดกัน { $days } วัน

stats-command-description = ดูสถิติของผู้เล่นในเซิร์ฟเวอร์นี้
stats-command-player = สถิติของใคร (ไม่ใส่คือของคุณ)

## tournament

tournament-titles-bowling = ทัวร์นาเมนต์โบว์ลิ่ง
tournament-titles-rps = ทัวร์นาเมนต์เป่ายิ้งฉุบ
tournament-titles-skunk = ทัวร์นาเมนต์ Skunk

tournament-formats-bowling = ทุกคนมี { $minutes } นาที โยนหนึ่งเกมบนเลนเดียวกัน แล้ว { $finalists } อันดับแรกไปโยนสดรอบชิง
tournament-formats-rps = เป่ายิ้งฉุบแพ้คัดออก: ถึง { $wins } ก่อนชนะ รอบชิงต้องถึง { $finalWins }
tournament-formats-skunk = ทุกคนเล่น Skunk ปาร์ตี้เกมเดียวกัน ถ้าที่หนึ่งเสมอมีเพลย์ออฟ

tournament-field = { $players } คน

tournament-buttons-bowl = โยน
tournament-buttons-manage = จัดการ
tournament-buttons-callOff = ยกเลิกการแข่ง
tournament-buttons-again = จัดอีกครั้ง
tournament-buttons-setStart = ตั้งเวลาเริ่ม
tournament-buttons-stopRepeating = เลิกจัดซ้ำ
tournament-buttons-claim = รับแชมป์

tournament-rounds-qualifier = รอบคัดเลือก
tournament-rounds-of = รอบ { $players } คน
tournament-rounds-quarter = รอบก่อนรองฯ
tournament-rounds-semi = รอบรองฯ
tournament-rounds-final = รอบชิง
tournament-rounds-forPlaces = โรลออฟเข้ารอบชิง
tournament-rounds-forTitle = โรลออฟชิงแชมป์

tournament-card-empty = ยังไม่มีใคร แตะ “เข้าร่วม”!
tournament-card-startedBy = แข่งเมื่อ { $name } แตะ “เริ่ม”
tournament-card-startsAt = ⏰ เริ่ม { $date } ({ $time })
tournament-card-weekly = 🔁 ทุกสัปดาห์เวลานี้
tournament-card-weeklyMixed = 🔁 ทุกสัปดาห์ สลับเกมกันไป
tournament-card-organiser = -# จัดโดย { $name }
tournament-card-bowling = 🎳 กำลังโยน: { $names }
tournament-card-yetToBowl = ⏳ ยังไม่โยน: { $names }
tournament-card-stillIn = เหลือ { $players } คน
tournament-card-underWay = 🎲 กำลังแข่ง มี { $players } คน
tournament-card-more = และอีก { $others } คน

tournament-bracket-versus = { $one } vs { $other }
tournament-bracket-beat = **{ $winner }** ชนะ { $loser } { $score }
tournament-bracket-walkover = **{ $winner }** ชนะผ่าน { $loser }
tournament-bracket-lead = **{ $winner }** นำ { $loser } อยู่ตอนเกมหยุด
tournament-bracket-seed = **{ $winner }** ผ่าน { $loser } ด้วยลำดับจับสลาก
tournament-bracket-bye = { $name } ได้บาย
tournament-bracket-free = บาย
tournament-bracket-playing = กำลังแข่ง
tournament-bracket-alt = สายการแข่ง อ่านเป็นข้อความได้ใน “ดูเพิ่ม”

tournament-details-podium = โพเดียม
tournament-details-entrants = ผู้เข้าแข่ง
tournament-details-bowling = กำลังโยน
tournament-details-yetToBowl = ยังไม่โยน

tournament-news-started = 🏆 **{ $title }** เริ่มแล้ว!

tournament-news-firstStep-bowling = แตะ “โยน” เพื่อเล่นรอบคัดเลือก
tournament-news-firstStep-rps = ถึงคู่ของคุณเมื่อไร เราจะแท็กเรียก
tournament-news-firstStep-skunk = เต๋าอยู่ข้างล่างนี่เอง

tournament-news-lastCall = ⏰ ทุกคนรอคุณอยู่ ถ้าไม่โยน รอบคัดเลือกจะปิด { $time }
tournament-news-forPlaces = 🎳 เสมอกันตรงเส้นตัดตัว! โรลออฟหาคนเข้ารอบชิง
tournament-news-final = 🎳 จบรอบคัดเลือกแล้ว ถึงเวลารอบชิง!
tournament-news-forTitle = 🎳 รอบชิงเสมอกัน! โรลออฟตัดสินแชมป์
tournament-news-through = เข้ารอบ: { $names }
tournament-news-missed = ไว้คราวหน้านะ ขอบคุณที่มาโยน: { $mentions }
tournament-news-lead = { $mention } แมตช์ของคุณไม่มีใครเล่นจนจบ คุณนำอยู่ เลยได้ไปต่อ
tournament-news-seed = { $mention } แมตช์ของคุณไม่มีใครเล่นจนจบ แต้มเท่ากันแต่ลำดับจับสลากของคุณดีกว่า เลยได้ไปต่อ
tournament-news-claim = { $mention } คนอื่นออกหมดแล้ว! กดรับก็ได้แชมป์เลย หมดเวลา { $time }
tournament-news-champion = 🎉 { $mention } คว้าแชมป์!
tournament-news-peteredOut = ไม่มีคนมา { $weeks } สัปดาห์ นัดประจำสัปดาห์เลยหยุดจัดแล้ว

tournament-calledOff-cancelled = ยกเลิกโดยผู้จัดหรือผู้ดูแล
tournament-calledOff-tooFew = ยกเลิก: มีคนเข้าร่วมไม่ถึงสองคน
tournament-calledOff-neverStarted = ยกเลิก: ไม่มีใครกดเริ่มภายในหนึ่งวัน
tournament-calledOff-nobodyPlayed = ยกเลิกโดยไม่มีแชมป์: คนที่เหลืออยู่ไม่มีใครได้เล่นเลย
tournament-calledOff-unreachable = ยกเลิก: เราโพสต์ในช่องนี้ไม่ได้แล้ว
tournament-calledOff-stopped = ยกเลิก: เกมตัดสินถูกหยุด

tournament-prompts-quit = ออกจากทัวร์นาเมนต์ไหม? จะถือว่ายอมแพ้เกมที่เล่นอยู่ และกลับมาไม่ได้
tournament-prompts-stop = ยกเลิกทัวร์นาเมนต์ของทุกคนไหม? เกมที่เล่นอยู่จะหยุด และไม่มีแชมป์
tournament-prompts-manage = อยากเปลี่ยนอะไร? คนที่ถูกเชิญออกจะกลับมาไม่ได้นะ
tournament-prompts-start = เลือกวันและเวลา คนที่เข้าร่วมแล้วยังอยู่ครบ
tournament-prompts-thisWeekOnly = สัปดาห์ต่อ ๆ ไปใช้เวลาเดิม
tournament-prompts-stopsWeekly = นัดประจำสัปดาห์จะเลิกไปด้วย
tournament-prompts-lastWeek = ทัวร์นาเมนต์นี้ยังแข่งตามเดิม และเป็นครั้งสุดท้าย
tournament-prompts-removed = เชิญ { $name } ออกจากทัวร์นาเมนต์แล้ว
tournament-prompts-claimed = รับแชมป์เรียบร้อย

tournament-refusal-needsServer = ทัวร์นาเมนต์ต้องจัดในช่องของเซิร์ฟเวอร์ เพราะเราต้องโพสต์กระดานเอง
tournament-refusal-oneAtATime = ช่องนี้มีทัวร์นาเมนต์อยู่แล้ว จัดได้ทีละรายการ
tournament-refusal-weeklyForModerators = ตั้งนัดประจำสัปดาห์ต้องมีสิทธิ์ “จัดการข้อความ” ถ้าจัดครั้งเดียวไม่ต้องใส่ `repeat`
tournament-refusal-weeklyNeedsStart = นัดประจำสัปดาห์ต้องมีวันและเวลา เช่น `starts:Fri 8pm`
tournament-refusal-mixedNeedsWeekly = `game:mixed` เปลี่ยนเกมทุกสัปดาห์ เลยต้องใช้คู่กับ `repeat:weekly`
tournament-refusal-tooMany = คุณจัดทัวร์นาเมนต์ในเซิร์ฟเวอร์นี้ครบ { $most } รายการแล้ว ยกเลิกสักรายการที่ “จัดการ” หรือรอให้จบก่อน
tournament-refusal-referee = คุณเชิญผู้เล่นออกจากทัวร์นาเมนต์นี้ เลยลงแข่งเองไม่ได้
tournament-refusal-longName = `name` ยาวเกินไป ใส่ได้ไม่เกิน { $most } ตัวอักษร
tournament-refusal-full = ทัวร์นาเมนต์นี้เต็มแล้ว รับได้ { $most } คน
tournament-refusal-closed = ทัวร์นาเมนต์นี้เริ่มแล้ว ไม่รับคนเพิ่ม
tournament-refusal-over = ทัวร์นาเมนต์นี้จบแล้ว
tournament-refusal-removed = คุณถูกเชิญออกจากทัวร์นาเมนต์นี้
tournament-refusal-out = คุณหลุดจากทัวร์นาเมนต์นี้แล้ว
tournament-refusal-notIn = คุณไม่มีเกมเหลือในทัวร์นาเมนต์นี้ เลยไม่ต้องกดออก
tournament-refusal-notEntered = { $name } ไม่ได้อยู่ในทัวร์นาเมนต์นี้
tournament-refusal-notOrganiser = ต้องเป็นผู้จัด หรือคนที่มีสิทธิ์ “จัดการข้อความ”
tournament-refusal-tooFew = ต้องมีอย่างน้อยสองคน ถ้าจะลงแข่งเอง แตะ “เข้าร่วม”
tournament-refusal-qualifierOver = รอบคัดเลือกจบแล้ว
tournament-refusal-bowled = คุณโยนรอบคัดเลือกแล้ว เดี๋ยวเราบอกว่าได้เข้ารอบชิงไหม

tournament-doubts-unreadable = เราหาเวลาในนั้นไม่เจอ ลอง `20:00`, `Fri 8pm` หรือ `in 30 min`
tournament-doubts-past = เวลานั้นผ่านไปแล้ว
tournament-doubts-tooFar = ไกลเกินไป ทัวร์นาเมนต์ต้องเริ่มภายใน { $days } วัน
tournament-doubts-which = จะเริ่มตอนไหนดี? แตะเลือกเวลา หรือพิมพ์คำสั่งใหม่

tournament-readIn = -# ใช้เขตเวลาของเซิร์ฟเวอร์ คือ { $zone } เปลี่ยนได้ที่ `/settings`

tournament-command-description = จัดทัวร์นาเมนต์หาแชมป์หนึ่งเดียว
tournament-command-game = แข่งเกมอะไร (ค่าเริ่มต้นคือโบว์ลิ่ง) ถ้าจัดทุกสัปดาห์ mixed จะสลับเกมกันไป
tournament-command-name = ชื่อรายการ เช่น ศึกคืนวันศุกร์
tournament-command-starts = เริ่มเมื่อไร: 20:00, Fri 8pm, in 30 min (ไม่ใส่คือตอนแตะ “เริ่ม”)
tournament-command-repeat = จัดทุกสัปดาห์เวลานี้ (สำหรับผู้ดูแล)
