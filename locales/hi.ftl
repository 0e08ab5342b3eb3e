### Model-written. en-US.ftl has the context and the length limit of each message.

## kinds

kinds-bowling = बॉलिंग
kinds-daily = डेली लेन
kinds-rps = पत्थर-कागज़-कैंची
kinds-skunk = Skunk

## names

names-computer = कंप्यूटर
names-computerTag = CPU
names-anyone = कोई भी
names-deleted = डिलीटेड खिलाड़ी
names-others = { $others } अन्य
names-hidden = छिपा खिलाड़ी

## buttons

buttons-join = जुड़ो
buttons-leave = छोड़ो
buttons-start = शुरू
buttons-addComputer = कंप्यूटर जोड़ो
buttons-removeComputer = कंप्यूटर हटाओ
buttons-decline = मना करो
buttons-accept = मंज़ूर
buttons-rematch = रीमैच
buttons-hint = हिंट
buttons-bottom = नीचे लाओ
buttons-bringBack = वापस लाओ
buttons-giveUp = छोड़ दो
buttons-friends = दोस्तों से
buttons-computer = कंप्यूटर से
buttons-challenge = या दोस्त को चुनौती दो…
buttons-previous = पिछला
buttons-next = अगला
buttons-cancel = रहने दो
buttons-details = डिटेल
buttons-review = रिव्यू
buttons-apart = अभी खेलो
buttons-together = साथ में
buttons-kick = हटाओ…

## lobby

lobby-seated = खिलाड़ी: { $seated }/{ $most }
lobby-host = { $name } (होस्ट)
lobby-alone = कोई नहीं? “शुरू” दबाकर कंप्यूटर से खेलो।
lobby-rematchCall = { $mentions } रीमैच? “जुड़ो” दबाओ।

## board

challenge-call = { $mention }, { $name } ने चुनौती दी है!
challenge-apart = **अभी खेलो**: अपनी लेन पर, तुरंत। दोनों के खेल लेने पर स्कोर मिलाए जाएँगे।
challenge-together = **साथ में**: एक लाइव बोर्ड, अगर दोनों { $minutes } मिनट के अंदर इसे दबाएँ।
challenge-ready = ✋ { $name } { $time } तक साथ खेलने को तैयार है।

board-challenge = { $mention }, { $name } ने चुनौती दी है! मंज़ूर हो तो चाल चलो।
board-openChallenge = { $name } की खुली चुनौती। जो पहले चले, मुकाबला उसी से!
board-waitingFor = ⏳ इंतज़ार: { $names }
board-late = ⏰ समय निकल गया: { $names }
board-deadline = -# { $time } समय खत्म
board-closes = -# { $time } बंद
board-moved = -# यह गेम नीचे चला गया है। `/game board` से ढूँढो।
board-gone = 🚪 बाहर: { $names }
board-summons = { $mentions } तुम्हारी बारी!
board-cardMoved = -# यह कार्ड नीचे चला गया है।
board-thinking = -# एक पल…

## final

final-winners =
    { $winners ->
        [one] 🏆 { $names } की जीत!
       *[other] 🏆 { $names } की साझा जीत!
    }
final-finished = 🏁 { $name } का गेम पूरा!
final-noWinner = 🏁 कोई नहीं जीता
final-left = गेम छोड़ा: { $names }
final-timedOut = समय खत्म: { $names }
final-personalBest = ⭐ निजी रिकॉर्ड: { $bests }

final-bests-score = { $name } के { $score }
final-bests-milestone = { $name } के { $score }, पहली बार 200
final-bests-streak = { $name } की लगातार { $wins } जीत

final-series = { $games } गेम के बाद सीरीज़: { $scores }
final-stoppedBy = { $name } ने गेम रोक दिया।
final-countsFor = { $names } के लिए फिर भी गिना जाएगा।
final-countsAs = इसका स्कोर **{ $score }** गिना जाएगा।
final-countsForNobody = किसी के लिए नहीं गिना जाएगा।
final-uncontested = रैंकिंग नहीं: दोनों की चाल ज़रूरी है।
final-tooOften = रैंकिंग नहीं: उन्हीं लोगों पर दिन में तीन जीत ही गिनी जाती हैं।

## endings

endings-abandoned = आखिरी इंसान भी बाहर, तो गेम खत्म।
endings-stopped = गेम रोक दिया गया।
endings-expired = बहुत देर रुका रहा, इसलिए बंद हो गया।
endings-declined = चुनौती ठुकरा दी गई।
endings-cancelled = शुरू होने से पहले ही रद्द।
endings-replaced = इसकी जगह नया गेम आ गया।
endings-hidden = यहाँ Discord मेरे मैसेज सिर्फ़ तुम्हें दिखाता है, तो कोई और खेल नहीं पाता। मॉडरेटर से कहो कि मुझे सर्वर में जोड़ें या “बाहरी ऐप्स इस्तेमाल करें” की अनुमति दें, या DM में खेलो।
endings-undelivered = मुझसे दस मिनट तक बोर्ड नहीं दिखाया जा सका, इसलिए गेम रद्द हुआ।
endings-erased = बंद, क्योंकि खिलाड़ी ने अपना डेटा मिटा दिया।

## prompts

prompts-reallyLeave = यह गेम छोड़ना है?
prompts-alreadyPlaying = तुम यहाँ पहले से ऐसे एक गेम में हो।
prompts-left = तुमने गेम छोड़ दिया।
prompts-alreadyOut = तुम अब उस गेम में नहीं हो।
prompts-joinedRematch = तुम शामिल हो। रीमैच नीचे है।

prompts-costs-loss = छोड़ने पर हार गिनी जाएगी।
prompts-costs-try = इस लेन पर दूसरा मौका नहीं है।
prompts-costs-place = टूर्नामेंट से बाहर होना पड़ेगा।

prompts-finished = तुम्हारा गेम पूरा हुआ और स्कोर पक्का है। बाकियों के लिए रुकना ज़रूरी नहीं।
prompts-cancelled = कुछ नहीं बदला।

## refusal

refusal-spectator = तुम इस गेम में नहीं हो। अपना गेम शुरू करने के लिए `/help` देखो।
refusal-notYourTurn = तुम्हारी बारी नहीं है।
refusal-alreadyChosen = तुम्हारी चाल पक्की है: { $choice }। बाकियों का इंतज़ार है।
refusal-illegalMove = यह चाल अभी मुमकिन नहीं है।
refusal-withdrawn = तुम इस गेम से बाहर हो।
refusal-over = यह गेम खत्म हो गया।
refusal-started = वह गेम शुरू हो चुका है।
refusal-gone = यह गेम अब सेव नहीं है। नया शुरू करने के लिए `/help` देखो।
refusal-unknownButton = यह बटन यहाँ के किसी गेम का नहीं है।
refusal-unknownCommand = वह कमांड अब मेरे पास नहीं है। जो हैं, वे `/help` में देखो।
refusal-noHint = हिंट तभी मिलते हैं जब गेम में एक ही इंसान हो।
refusal-full = टेबल भर गई है: इसमें { $most } सीटें हैं।
refusal-tooManyForMode = उस मोड में बस { $most } सीटें हैं।
refusal-joinFirst = पहले “जुड़ो” दबाओ।
refusal-hostFirst = अभी यह होस्ट के हाथ में है। { $time } टेबल पर कोई भी कर सकेगा।
refusal-hostOnly = मोड बदलना होस्ट के हाथ में है।
refusal-ownChallenge = यह तुम्हारी ही चुनौती है। रद्द करने को “छोड़ो” दबाओ।
refusal-yourself = खुद को चुनौती नहीं चलेगी। दोस्त चुनो, या कंप्यूटर से खेलने को मुझे।
refusal-otherBot = दूसरे बॉट बटन नहीं दबा सकते। दोस्त चुनो, या कंप्यूटर से खेलने को मुझे।
refusal-rematchForPlayers = रीमैच इस गेम के खिलाड़ी ही माँग सकते हैं।
refusal-mayNotEnd = दूसरों का गेम खत्म करने को “मैसेज मैनेज करें” अनुमति चाहिए। खुद निकलना हो तो `/game leave` लिखो।
refusal-stake = तुम अभी इस टूर्नामेंट में हो, इसलिए खिलाड़ी हटाना, गेम रोकना या इसे रद्द करना मना है। इसे छोड़ दो, या ऐसे मॉडरेटर से कहो जो खेल में न हो।
refusal-justMoved = वह कार्ड अभी-अभी नीचे आया है। { $time } फिर खिसक सकेगा।
refusal-channelLimit = इस चैनल में { $most } गेम चल रहे हैं, और यही सीमा है। एक पूरा करो या दूसरे चैनल में खेलो।
refusal-playerLimit = तुम्हारे { $most } गेम चल रहे हैं, और यही सीमा है। पहले एक पूरा करो या छोड़ो।
refusal-startLimit = बहुत सारे नए गेम हो गए। अगला { $time } शुरू करना।
refusal-removed = तुम्हें इस टेबल से हटा दिया गया।
refusal-mayNotRemove = होस्ट या “मैसेज मैनेज करें” अनुमति वाले ही किसी को हटा सकते हैं।
refusal-reviewForPlayers = रिव्यू इस गेम के खिलाड़ियों के लिए है।
refusal-reviewLater = बाकी लोग अभी इस लेन पर खेल सकते हैं। रिव्यू इसके बंद होने पर खुलेगा।

## trouble

trouble-busy = मेरा डेटाबेस किसी और प्रोग्राम ने लॉक किया है, तो यह गिना नहीं गया। गेम सुरक्षित है: ज़रा रुककर फिर आज़माओ।
trouble-full = मेरी डिस्क भर गई है, तो यह गिना नहीं गया। गेम सुरक्षित है: मेरे ऑपरेटर को बताओ, फिर आज़माओ।
trouble-readOnly = मेरा डेटाबेस रीड-ओनली है, तो यह गिना नहीं गया। गेम सुरक्षित है: मेरे ऑपरेटर को बताओ, फिर आज़माओ।
trouble-broken = मेरी डिस्क पर लिखा नहीं जा रहा, शायद भर गई है, तो यह गिना नहीं गया। मेरे ऑपरेटर को बताओ, फिर आज़माओ।
trouble-damaged = मेरा डेटाबेस खराब है, तो यह गिना नहीं गया। मेरे ऑपरेटर से बैकअप रीस्टोर करने को कहो।
trouble-unexpected = मेरी तरफ़ कुछ गड़बड़ हुई, तो यह गिना नहीं गया। फिर से आज़माओ।
trouble-notShown = यह यहाँ दिख नहीं पाया: शायद थ्रेड लॉक है या किसी फ़िल्टर ने रोका। गेम था तो सेव है।
trouble-messageGone = वह मैसेज मिट चुका है। गेम था तो `/game board` से वापस आ जाएगा।

## news

news-late = { $mentions } समय खत्म। { $story }
news-forfeited = { $mentions } समय खत्म, तो तुम इस गेम से बाहर हो।
news-boardGone = `/game board` से बोर्ड वापस आएगा।
news-safeMove = तुम्हारी चाल मैंने चली।
news-oneMoreMiss = अगली भी छूटी तो तुम बाहर।
news-notAwaited = तुम्हारे फिर टैप करने तक चालें मेरे ज़िम्मे।
news-ready = { $mentions } { $name } तैयार है! कुछ मिनट में “साथ में” दबाओ, या कभी भी “अभी खेलो”।
news-accepted = { $mentions } { $name } को तुम्हारी चुनौती मंज़ूर है!
news-awaited = { $mentions } तुम्हारी चाल! { $time } समय खत्म।
news-over = { $mentions } तुम्हारा गेम खत्म।

## options

options-invalid = यह `{ $option }` नहीं चलेगा। ये चलेंगे: { $allowed }
options-range = { $least } से { $most }
options-clash = `{ $first }` और `{ $second }` साथ नहीं चल सकते। एक हटा दो।
options-tooManyComputers = इस मोड में { $most } कंप्यूटर की जगह है। `mode:party` में ज़्यादा है।
options-rollsOrSkill = स्कोर निकालने को `rolls` दो, जैसे `X 7/ 9- X`, या गेम बनवाने को `skill` दो।
options-level = कंप्यूटर कितना अच्छा खेलें (डिफ़ॉल्ट: normal)

## manage

manage-none = इस चैनल में तुम्हारा कोई गेम चालू नहीं है।
manage-noneToEnd = यहाँ तुम्हारे खत्म करने लायक कोई गेम नहीं है। दूसरों के गेम के लिए “मैसेज मैनेज करें” अनुमति चाहिए।
manage-noMatch = इस चैनल में तुम्हारा कोई चालू गेम इससे नहीं मिलता। कोई सुझाव चुनो।
manage-nothingLive = इस चैनल में खत्म करने को कोई गेम नहीं है। टूर्नामेंट उसके कार्ड पर “मैनेज” से रद्द होता है।
manage-noMatchToEnd = इस चैनल का कोई गेम इससे नहीं मिलता। कोई सुझाव चुनो।
manage-several = यहाँ कई गेम हैं। `game` ऑप्शन से एक चुनो:
manage-ended = गेम खत्म कर दिया गया।

manage-command-description = इस चैनल में गेम ढूँढो, छोड़ो या खत्म करो
manage-command-board = अपने गेम का बोर्ड फिर से सबसे नीचे लाओ
manage-command-leave = अपना गेम छोड़ो
manage-command-end = गेम रोको (अपना सोलो गेम, या “मैसेज मैनेज करें” अनुमति से कोई भी)
manage-command-game = कई गेम हों तो कौन-सा

## levels

levels-easy = आसान
levels-normal = नॉर्मल
levels-expert = एक्सपर्ट

## stepUp

stepUp-normal = अगला लेवल: नॉर्मल
stepUp-expert = एक्सपर्ट से भिड़ो

## bowling

bowling-title = बॉलिंग
bowling-turn = फ़्रेम { $frame }, बॉल { $ball }
bowling-lobby =
    दस फ़्रेम, हर बॉल एक टैप, और सब एक साथ खेलते हैं।
    लेन एक ही है, तो एक-दूसरे की चूक से सीखो।
bowling-help =
    दस फ़्रेम, हर बॉल एक टैप। पावर से ज़्यादा स्ट्राइक, हुक में चूक माफ़। छिपा ऑयल दोनों को खिसकाता है और सूखता जाता है।
    - `/bowl` से तुरंत शुरू
    - `opponent` से दोस्त को चुनौती
    - `mode:group` से लॉबी खोलो
    - `mode:daily` में रोज़ एक मौका
bowling-dailyRules = सर्वर की आज की लेन पर, एक मौका।

bowling-styles-power = पावर
bowling-styles-straight = स्ट्रेट
bowling-styles-hook = हुक

bowling-opening-alone = **{ $name }**, नीचे कोई बॉल दबाओ, ⚡ या 🪝। बगल के बटनों से निशाना बाएँ-दाएँ।
bowling-opening-company = सब नीचे कोई बॉल दबाओ, ⚡ या 🪝। बगल के बटनों से निशाना।

bowling-balls-power = { $ball }: सटीक हो तो ज़्यादा स्ट्राइक
bowling-balls-straight = { $ball }: ऑयल बेअसर, स्पेयर के लिए
bowling-balls-hook = { $ball }: घूमती है, चूक माफ़

bowling-aims-left = { $style } { $steps } बाएँ
bowling-aims-centre = { $style } बीच में
bowling-aims-right = { $style } { $steps } दाएँ

bowling-patterns-house-name = हाउस ऑयल
bowling-patterns-house-note = हल्का, धीरे सूखता है।

bowling-patterns-long-name = लॉन्ग ऑयल
bowling-patterns-long-note = पावर से सूखने तक बॉल दाएँ फिसलेगी।

bowling-patterns-short-name = शॉर्ट ऑयल
bowling-patterns-short-note = जल्दी सूखेगा, बॉल बाएँ जाएगी।

bowling-patterns-patchy-name = पैची ऑयल
bowling-patterns-patchy-note = हर फ़्रेम में थोड़ा बदलता है।

bowling-practice = अभ्यास, बिना रैंक
bowling-computerSkill = कंप्यूटर स्किल { $skill }

bowling-hints-oil = छिपा ऑयल बॉल खिसकाता है।
bowling-hints-drift = हर पावर बॉल और बाएँ जाती है।
bowling-hints-left = निशाना पिछली बार से बाएँ लो।
bowling-hints-right = निशाना पिछली बार से दाएँ लो।
bowling-hints-again = पॉकेट पर निशाना सही था।
bowling-hints-pin = { $button } सीधे पिन { $pin } पर जाएगी।
bowling-hints-corner = पिन { $pin } पर बॉल बाहर जाती है, { $button } आज़माओ।
bowling-tips-mixed = दस पिन पर ऊपर की लाइन पावर है।

bowling-atPocket-on = ठीक पॉकेट में।
bowling-atPocket-left = पॉकेट से { $cm } सेमी बाएँ।
bowling-atPocket-right = पॉकेट से { $cm } सेमी दाएँ।

bowling-atPin-on = ठीक पिन { $pin } पर।
bowling-atPin-left = पिन { $pin } से { $cm } सेमी बाएँ।
bowling-atPin-right = पिन { $pin } से { $cm } सेमी दाएँ।

bowling-stand =
    { $howMany ->
        [one] पिन { $pins } खड़ा है।
       *[other] पिन { $pins } खड़े हैं।
    }
bowling-missed =
    { $howMany ->
        [one] पिन { $pins } छूटा।
       *[other] पिन { $pins } छूटे।
    }
bowling-facing = पिन { $pins }
bowling-allStand = दसों खड़े हैं।
bowling-pins = { $pins } पिन

bowling-crowd-strikes = { $strikes } स्ट्राइक
bowling-crowd-spares = { $spares } स्पेयर
bowling-crowd-nothing = सबके पिन खड़े रह गए।

bowling-offset-left = { $cm } सेमी बाएँ
bowling-offset-none = 0 सेमी
bowling-offset-right = { $cm } सेमी दाएँ

bowling-firstBalls-heading = हाल की पहली बॉलें:

bowling-splitKey = s = स्प्लिट
bowling-withdrawn = गेम छोड़ा

bowling-calls-strike = स्ट्राइक!
bowling-calls-double = डबल!
bowling-calls-turkey = टर्की!
bowling-calls-run = लगातार { $strikes }!
bowling-calls-perfect = परफ़ेक्ट 300!
bowling-calls-spare = स्पेयर!
bowling-calls-split = स्प्लिट!
bowling-calls-splitMade = स्प्लिट साफ़!
bowling-calls-gutter = गटर बॉल!

bowling-leaves-bedposts = बेडपोस्ट स्प्लिट!
bowling-leaves-bigFour = बिग फ़ोर स्प्लिट!
bowling-leaves-greekChurch = ग्रीक चर्च!
bowling-leaves-babySplit = बेबी स्प्लिट!
bowling-leaves-sourApple = सावर ऐपल!
bowling-leaves-bucket = बकेट!
bowling-leaves-washout = वॉशआउट!

bowling-oil-revealed = हुक पर ऑयल का असर: शुरू में { $first }, अंत में { $last }।
bowling-oil-secret = ऑयल राज़ ही रहेगा।

bowling-rollOff-title = रोल-ऑफ़
bowling-rollOff-ball = बॉल { $ball }
bowling-rollOff-rules =
    { $places ->
        [one] { $places } जगह के लिए एक-एक बॉल। टाई पर दोबारा।
       *[other] { $places } जगहों के लिए एक-एक बॉल। टाई पर दोबारा।
    }
bowling-rollOff-standing =
    { $places ->
        [one] { $bowlers } बॉलर, { $places } जगह की होड़।
       *[other] { $bowlers } बॉलर, { $places } जगहों की होड़।
    }
bowling-rollOff-through = आगे
bowling-rollOff-out = बाहर

bowling-timeout-strike = मैंने बीच के बटन से तुम्हारी बॉल डाली, और स्ट्राइक!
bowling-timeout-spare = मैंने बीच के बटन से तुम्हारी बॉल डाली, और स्पेयर बना।
bowling-timeout-felled = मैंने बीच के बटन से तुम्हारी बॉल डाली। गिरे पिन: { $standing } में से { $pins }।
bowling-timeout-waiting = मैंने तुम्हारे लिए बीच का बटन चुना।

bowling-notDue-sitsOut = स्ट्राइक से तुम्हारा फ़्रेम पूरा हुआ। अब बारी अगले में आएगी।
bowling-notDue-finished = तुम्हारे दसों फ़्रेम हो गए। बाकी लोग अपने पूरे कर रहे हैं।
bowling-notDue-through = तुम अगले दौर में हो। टाई वाले फिर खेल रहे हैं।
bowling-notDue-out = तुम रोल-ऑफ़ से बाहर हो। टाई वाले फिर खेल रहे हैं।

bowling-details-history = हर बॉल, और निशाने से उसकी चूक:
bowling-details-aiming = बीच के बटनों का निशाना पॉकेट (हेड पिन के ठीक दाएँ) या बचे पिनों में सबसे आगे वाला है। हर कदम { $rackCm } सेमी है, बचे पिनों पर { $leaveCm } सेमी।
bowling-details-drying = लेन सूखने पर बॉल और बाएँ जाती है।
bowling-details-marks = तस्वीर में हरी पट्टी पॉकेट है और बिंदु हाल की पहली बॉलें।
bowling-details-nothing = कोई बॉल नहीं डली।

bowling-review-title = रिव्यू
bowling-lessons-power = सबसे ज़्यादा स्ट्राइक वाली { $power } से शुरू करो, लेन सूखने के साथ दाएँ खिसको, और बटन खत्म हों तो { $hook } लो।
bowling-lessons-drift = हर { $power } बॉल लेन सुखाती है, तो अगली करीब { $cm } सेमी और बाएँ जाती है: चूकने से पहले दाएँ खिसको।
bowling-lessons-hook = { $power } का कोई बटन पॉकेट की सीध में न हो तो { $hook } लो, उसमें चूक ज़्यादा चल जाती है।
bowling-lessons-aim = ऑयल का असर हर बॉल पर लगभग वही रहता है, तो निशाना पिछली चूक से उलटी तरफ़ लो।
bowling-lessons-spare = स्पेयर पर बीच वाली { $straight } डालो, उस पर ऑयल बेअसर है।
bowling-lessons-corner = पिन 7 या 10 पर { $straight } एक कदम बीच की तरफ़ डालो, क्योंकि लेन की ढलान गटर की ओर है।
bowling-review-atRack = फ़्रेम { $frame }: { $better } से स्ट्राइक का चांस { PERCENT($chance) } था, और तुम्हारी { $chosen } से { PERCENT($chosenChance) }।
bowling-review-atPins = फ़्रेम { $frame }, पिन { $pins } बाकी: { $better } से चांस { PERCENT($chance) } था, और तुम्हारी { $chosen } से { PERCENT($chosenChance) }।
bowling-review-noLesson = सुधारने को कुछ नहीं: कोई और बटन साफ़ बेहतर नहीं था।
bowling-review-goodLuck = किस्मत ने स्कोर करीब **{ $points }** बढ़ाया।
bowling-review-badLuck = किस्मत ने स्कोर करीब **{ $points }** घटाया।

bowling-review-labels-oil = ऑयल का असर
bowling-review-labels-left = बाएँ
bowling-review-labels-target = निशाना
bowling-review-labels-right = दाएँ
bowling-review-labels-example = टिप वाली बॉल

bowling-review-alt = चार्ट: पूरे गेम में ऑयल का असर, और हर बॉल कहाँ पहुँची।

bowling-verdicts-alone = दस फ़्रेम पूरे, स्कोर { $score }।
bowling-verdicts-won = दस फ़्रेम के बाद { $score }–{ $second } से जीत।
bowling-verdicts-tied = दस फ़्रेम के बाद { $score } पर बराबरी, तो जीत साझा।
bowling-verdicts-rollOff = रोल-ऑफ़ पूरा, { $through } खिलाड़ी अगले दौर में।
bowling-verdicts-nobodyLeft = गेम पूरा करने कोई नहीं रुका।

bowling-alt-lane = पिन और स्कोर शीट।
bowling-alt-opening = पूरे दस पिन खड़े हैं।
bowling-alt-bowler = { $name }: { $score }।
bowling-alt-facing = { $name }: { $score }, सामने { $pins }।

bowling-costOfLeaving = तुम्हारे औसत में { $score } गिना जाएगा, हर बिना खेले फ़्रेम के { $pins } पिन मानकर।

bowling-stats-average = { $games } गेम में औसत **{ NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }**
bowling-stats-scope = डेली और टूर्नामेंट गेम समेत
bowling-stats-high = हाई गेम **{ $score }**
bowling-stats-strikes = स्ट्राइक { PERCENT($share) }
bowling-stats-spares = स्पेयर { PERCENT($share) }
bowling-stats-latest = हाल के: { $scores }
bowling-stats-recent =
    { $games ->
        [one] पिछला गेम, किसी भी तरह का
       *[other] पिछले { $games } गेम, हर तरह के
    }
bowling-stats-chartAverage = औसत { $average }
bowling-stats-oldest = पुराना
bowling-stats-newest = ताज़ा
bowling-stats-abandoned =
    { $games ->
        [one] { $games } गेम अधूरा छोड़ा
       *[other] { $games } गेम अधूरे छोड़े
    }

bowling-command-description = दस फ़्रेम की बॉलिंग, अकेले या दोस्तों के साथ
bowling-command-opponent = दोस्त को चुनौती दो
bowling-command-mode = solo, group (8 तक की लॉबी), computer, या daily (रोज़ एक मौका)
bowling-command-skill = कंप्यूटर जोड़ो, 0 (हमेशा चूक) से 1 (हमेशा स्ट्राइक) तक
bowling-command-pattern = एक ऑयल पैटर्न पर अभ्यास, बिना रैंक: house, long, short या patchy

## daily

daily-needsServer = डेली लेन सर्वर के अंदर का मुकाबला है, इसलिए यहाँ नहीं खेली जा सकती।
daily-closed = इस दिन की लेन बंद हो गई। अगली { $time } खुलेगी।
daily-alreadyPlayed = तुम्हारा आज का मौका हो गया। अगली लेन { $time } खुलेगी।
daily-result = 🎳 { $name } ने डेली लेन पर **{ $score }** बनाए।
daily-standing = अभी रैंक { $place }/{ $field } · लगातार { $days } दिन
daily-share = Skunk Alley { $day } { $frames } { $score }
daily-shareButton = शेयर
daily-alreadyShared = यह नतीजा पहले ही शेयर हो चुका है।
daily-nothingToShare = इस दिन की टेबल में तुम्हारा कोई नतीजा नहीं है।
daily-overAverage = 📈 { $average } के औसत से { $pins } ऊपर
daily-underAverage = 📉 { $average } के औसत से { $pins } नीचे
daily-onAverage = ठीक { $average } के औसत पर
daily-nextToCatch = लीग में तुमसे ठीक आगे: { $name } (+{ $pins })
daily-leadsLeague = 👑 इस महीने की लीग में तुम टॉप पर हो।
daily-splitMade = ✨ { $pins } स्प्लिट साफ़ किया!
daily-crossedMidnight = -# 🌙 आधी रात के बाद पूरा हुआ, रैंक शुरू वाले दिन ({ $day }) में।
daily-nothingToReview = इस दिन की लेन पर तुमने कोई गेम पूरा नहीं किया, तो रिव्यू भी नहीं है।
daily-bowl = खेलो
daily-yesterday = 👑 कल: { $names } के **{ $score }**
daily-run = 📅 सर्वर का सिलसिला: { $days } दिन
daily-nobodyYet = अभी कोई स्कोर नहीं। टारगेट तुम दो!
daily-nobody = इस दिन कोई स्कोर नहीं।
daily-more = और { $players } अन्य
daily-closes = -# सबको एक मौका। लेन { $time } बंद होगी।
daily-lastGames = -# बंद। आधी रात से पहले शुरू हुए गेम गिने जाएँगे।
daily-finalTable = -# फ़ाइनल टेबल
daily-moved = -# डेली कार्ड अब { $channel } में है।

## duel

duel-title = 🎳 बॉलिंग मुकाबला
duel-call = { $mentions } जब तैयार हो, “अभी खेलो” दबाओ।
duel-rules = दोनों एक ही लेन पर अकेले में पूरा गेम खेलेंगे। दोनों के खेल लेने तक स्कोर छिपे रहेंगे, और अधूरा गेम यानी हार।
duel-solo = यह सोलो गेम गिना जाएगा।

duel-status-waiting = ⏳ { $name } का खेलना बाकी
duel-status-bowling = 🎳 { $name } का गेम जारी
duel-status-done = ✅ { $name } ने खेल लिया
duel-status-unfinished = 🚪 { $name } का गेम अधूरा
duel-status-declined = 🚪 { $name } ने मना किया
duel-status-absent = 🚪 { $name } ने नहीं खेला

duel-isApart = यह चुनौती अलग-अलग खेली जा रही है, तो वह टैप गिना नहीं गया। “अभी खेलो” से अपना गेम खोलो।
duel-alreadyBowled = तुम्हारा गेम हो गया। दोनों के खेल लेने पर कार्ड में नतीजा दिखेगा।
duel-alreadyStarted = तुम्हारा गेम चालू है। “अभी खेलो” से बोर्ड वापस लाओ; हार माननी हो तो उस पर “छोड़ो” दबाओ।
duel-rematchIsOpen = रीमैच पहले से खुला है। { $where }
duel-rivalGone = तुम्हारे विरोधी ने अपना डेटा मिटा दिया। `/bowl` से नया गेम खेलो।

## help

help-title = Skunk Alley
help-more =
    { "" }**और भी**
    - `/tournament` से चैंपियन चुनो
    - `/scorecard` असली गेम का स्कोर
    - `/stats` तुम्हारा रिकॉर्ड
    - `/leaderboard` सर्वर की रैंकिंग
    - `/game` गेम ढूँढो या रोको
    - `/settings` सर्वर की सेटिंग
    - `/privacy` तुम्हारा डेटा
help-command = गेम कैसे खेलें
help-rules = नियम
help-back = वापस

## handicap

handicap-given = हैंडीकैप: { $bowlers }
handicap-included = स्कोर में हैंडीकैप शामिल
handicap-level = हैंडीकैप बराबर: कोई बोनस नहीं
handicap-levelNewcomer = कोई बोनस नहीं: हैंडीकैप 3 गेम के बाद
handicap-lobby = हैंडीकैप के साथ
handicap-option = चुनौती या ग्रुप में कमज़ोर बॉलरों को एक्स्ट्रा पिन दो
handicap-needsPeople = `handicap` लोगों का मुकाबला बराबरी का बनाता है। `opponent` चुनो या `mode:group` लो। डेली लेन में भी हमेशा एक हैंडीकैप विजेता होता है।
handicap-name = हैंडीकैप समेत
handicap-own = हैंडीकैप **+{ $pins }**
handicap-none = हैंडीकैप { $games } गेम के बाद मिलेगा।
handicap-method = पिछले { $games } गेम के बेस्ट चौथाई और { $base } के अंतर का { PERCENT($share) }, अधिकतम { $most }। घटता तुरंत है, बढ़ता धीरे।
handicap-leader = 🎯 हैंडीकैप समेत: { $names } · **{ $total }**
handicap-scratchLeader = 🎳 स्क्रैच: { $names } · **{ $total }**
handicap-standing = हैंडीकैप समेत { $total }: रैंक { $place }/{ $field }

## rivalry

rivalry-leads = ⚔️ अब तक: { $name } { $score } से आगे
rivalry-level = ⚔️ अब तक: { $score } की बराबरी
rivalry-closest = ⚔️ सबसे कड़ी टक्कर: { $name } ({ $score })

## leaderboard

leaderboard-needsServer = लीडरबोर्ड सर्वर में होते हैं। यहाँ `/stats` चलेगा।
leaderboard-allTime = अब तक

leaderboard-periods-today = आज
leaderboard-periods-month = इस महीने
leaderboard-periods-last_month = पिछले महीने

leaderboard-empty = अभी किसी की रैंक नहीं।
leaderboard-page = पेज { $page }/{ $pages }

leaderboard-figures-average = { $games } गेम में { NUMBER($average, minimumFractionDigits: 1, maximumFractionDigits: 1) }
leaderboard-figures-total = { $days } दिन में { $pins } पिन
leaderboard-figures-wins = { $games } गेम में { $wins } जीत
leaderboard-figures-score = { $score } पिन
leaderboard-figures-league = { $games } गेम में **{ $pins }**, बेस्ट { $best }
leaderboard-figures-titles = { $titles } खिताब
leaderboard-figures-season = { $points } अंक

leaderboard-rules-average = औसत के हिसाब से, कम से कम { $games } गेम।
leaderboard-rules-total = कुल पिन गिने जाते हैं, तो हर दिन अहम है।
leaderboard-rules-wins = लोगों के खिलाफ़ जीत के हिसाब से।
leaderboard-rules-score = एक ही लेन पर सबको एक मौका।
leaderboard-rules-league = हर खिलाड़ी के { $games } बेस्ट डेली स्कोर से। टाई में सबसे बड़ा गेम जीतता है।
leaderboard-rules-titles = जीती हुई मासिक लीग के हिसाब से।
leaderboard-rules-handicapDay = डेली लेन का स्कोर और हैंडीकैप जोड़कर। हैंडीकैप तीन गेम के बाद मिलता है।
leaderboard-rules-handicapMonth = हर खिलाड़ी के { $games } बेस्ट डेली स्कोर और हैंडीकैप जोड़कर।
leaderboard-rules-season = { $players } या ज़्यादा लोगों के टूर्नामेंट में खेलने का एक अंक, और पोडियम पर { $first }, { $second } या { $third } तक और। हर दिन का बेस्ट ही गिना जाता है।
leaderboard-champions = 🏆 हाल के चैंपियन: { $names }
leaderboard-tournaments = टूर्नामेंट

leaderboard-own = 👉 { $name }: रैंक { $place }, { $figures }
leaderboard-needsGames = 👉 { $name }: रैंक के लिए { $games } गेम और
leaderboard-unranked = 👉 { $name }: अभी रैंक नहीं

leaderboard-command-description = इस सर्वर के टॉप खिलाड़ी देखो
leaderboard-command-game = कोई गेम, मासिक लीग, उसकी हैंडीकैप टेबल, या टूर्नामेंट सीज़न
leaderboard-command-period = today (आज), month (इस महीने, डिफ़ॉल्ट), last_month (पिछले महीने) या all (अब तक)

## league

league-name = लीग
league-champions =
    { $champions ->
        [one] 👑 **{ $names } चैंपियन है!**
       *[other] 👑 **{ $names } साझा चैंपियन हैं!**
    }
league-games = -# { $games } गेम · बेस्ट { $best }
league-again = नई लीग शुरू। तुम्हारे { $games } बेस्ट डेली स्कोर गिने जाएँगे।

## privacy

privacy-title = तुम्हारा डेटा
privacy-stored =
    { "" }**मेरे पास क्या रहता है**
    तुम्हारी Discord आईडी और नाम, तुम्हारे गेम और उनके सर्वर व चैनल, तुम्हारे नतीजे, खिताब, हैंडीकैप और विरोधियों के खिलाफ़ स्कोर, मुकाबलों और टूर्नामेंट में तुम्हारी भागीदारी, और पत्थर-कागज़-कैंची के एक्सपर्ट से तुम्हारे पिछले 200 राउंड। तुम्हारे मैसेज मुझे नहीं दिखते।
privacy-kept =
    { "" }**कब तक**
    रुका हुआ गेम { $idleDays } दिन बाद खत्म हो जाता है, और खत्म हुए गेम की चालें { $finishedDays } दिन बाद मिट जाती हैं। बाकी सब तुम्हारे मिटाने तक रहता है।
privacy-remains =
    { "" }**मिटाने पर क्या बचता है**
    मेरे भेजे मैसेज Discord पर रहते हैं। अपग्रेड या रीस्टोर के लिए बने बैकअप { $backupDays } दिन बाद मिट जाते हैं।
privacy-contact =
    { "" }**सवाल, सुधार और दिक्कतें**
    इस बॉट के ऑपरेटर: { $contact }
privacy-contactUnknown =
    { "" }**सवाल, सुधार और दिक्कतें**
    जिसने यह बॉट जोड़ा, उससे पूछो।
privacy-export = डेटा एक्सपोर्ट
privacy-delete = मेरा डेटा मिटाओ
privacy-confirm = सब कुछ मिटाओ
privacy-exported = मेरे पास तुम्हारा यह डेटा है।
privacy-gathering = डेटा काफ़ी है, इकट्ठा हो रहा है। फ़ाइल थोड़ी देर में यहीं आएगी।
privacy-exportLimit = डेटा घंटे में { $most } बार ही एक्सपोर्ट होता है। { $time } फिर आज़माओ।
privacy-deleteLimit = कुछ नहीं मिटा: डेटा घंटे में { $most } बार ही मिटाया जा सकता है। { $time } फिर आज़माओ।
privacy-reallyDelete = हर सर्वर से तुम्हारे नतीजे, नाम, चालू गेम और एक्सपर्ट को जो याद है, सब मिटा दूँ? यह वापस नहीं आएगा।
privacy-deleted = तुम्हारा डेटा मिटा दिया गया।
privacy-command = अपना सेव हुआ डेटा देखो, एक्सपोर्ट करो या मिटाओ
privacy-traces = नए बैकअप न बनें तो पिछला सही बैकअप ज़्यादा दिन रहता है। मिटाने से दूसरा मौका न मिले, इसलिए कुछ बातें तुम्हारी आईडी के कुंजी वाले हैश के साथ, बिना नाम के रखी जाती हैं।
privacy-ownBackups = ऑपरेटर के अपने बैकअप बने रहते हैं।
privacy-dailyBackups = मेरे डेली बैकअप में मिटाया डेटा { $days } दिन तक रहता है, और ऑपरेटर के अपने बैकअप बने रहते हैं।

## rps

rps-help =
    दोनों छिपाकर चुनते हैं। जो दो अंक पहले बना ले, मैच उसका।
    - `/rps` से कंप्यूटर से खेलो
    - `opponent` से दोस्त को चुनौती
    - `weapons:5` में छिपकली, स्पॉक भी
    - `level:expert` आदतें पकड़ता है
rps-title = पत्थर, कागज़, कैंची
rps-rules =
    दोनों छिपाकर चुनते हैं, और ड्रॉ राउंड दोबारा होता है।
    जो { $wins } अंक पहले बना ले, मैच उसका।

rps-weapons-rock = पत्थर
rps-weapons-paper = कागज़
rps-weapons-scissors = कैंची
rps-weapons-lizard = छिपकली
rps-weapons-spock = स्पॉक
rps-weapons-fire = आग
rps-weapons-water = पानी
rps-weapons-air = हवा
rps-weapons-sponge = स्पंज

rps-beats-rock = पत्थर हराता है
rps-beats-paper = कागज़ हराता है
rps-beats-scissors = कैंची हराती है
rps-beats-lizard = छिपकली हराती है
rps-beats-spock = स्पॉक हराता है
rps-beats-fire = आग हराती है
rps-beats-water = पानी हराता है
rps-beats-air = हवा हराती है
rps-beats-sponge = स्पंज हराता है

rps-victories-rock-scissors = पत्थर ने कैंची कुंद की
rps-victories-rock-lizard = पत्थर ने छिपकली कुचली
rps-victories-rock-fire = पत्थर ने आग दबाई
rps-victories-rock-sponge = पत्थर ने स्पंज पिचकाया

rps-victories-paper-rock = कागज़ ने पत्थर ढका
rps-victories-paper-spock = कागज़ ने स्पॉक को झुठलाया
rps-victories-paper-air = कागज़ ने हवा झली
rps-victories-paper-water = कागज़ पानी पर तैरा

rps-victories-scissors-paper = कैंची ने कागज़ काटा
rps-victories-scissors-lizard = कैंची ने छिपकली काटी
rps-victories-scissors-sponge = कैंची ने स्पंज कतरा
rps-victories-scissors-air = कैंची ने हवा चीरी

rps-victories-lizard-paper = छिपकली ने कागज़ खाया
rps-victories-lizard-spock = छिपकली ने स्पॉक को डसा

rps-victories-spock-rock = स्पॉक ने पत्थर उड़ाया
rps-victories-spock-scissors = स्पॉक ने कैंची तोड़ी

rps-victories-fire-paper = आग ने कागज़ जलाया
rps-victories-fire-scissors = आग ने कैंची पिघलाई
rps-victories-fire-sponge = आग ने स्पंज झुलसाया

rps-victories-water-rock = पानी ने पत्थर घिसा
rps-victories-water-scissors = पानी से कैंची में ज़ंग
rps-victories-water-fire = पानी ने आग बुझाई

rps-victories-air-rock = हवा ने पत्थर घिसा
rps-victories-air-fire = हवा ने आग बुझाई
rps-victories-air-water = हवा ने पानी सुखाया

rps-victories-sponge-paper = स्पंज ने कागज़ भिगोया
rps-victories-sponge-water = स्पंज ने पानी सोखा
rps-victories-sponge-air = स्पंज ने हवा रोकी

rps-progress = राउंड { $round } · टारगेट { $wins }

rps-levels-easy = 🤖 कंप्यूटर लेवल: आसान
rps-levels-normal = 🤖 कंप्यूटर लेवल: नॉर्मल
rps-levels-expert = 🤖 कंप्यूटर लेवल: एक्सपर्ट

rps-prompt = हथियार चुनो। चाल छिपी रहेगी।

rps-picture-round = राउंड
rps-picture-score = स्कोर
rps-picture-key = कौन किस पर भारी
rps-alt-opening = { $one } और { $other } ने मुट्ठी तानी है। स्कोर 0–0 है।
rps-alt-round = राउंड { $round }। { $one }: { $onePick }। { $other }: { $otherPick }। स्कोर { $score } है।

rps-versus = **{ $one }** बनाम **{ $other }**
rps-draw = ड्रॉ: फिर चुनो।
rps-bothPicked = दोनों तरफ़ { $weapon }
rps-point = **{ $name }** को अंक!
rps-roundsKey = सारे राउंड, पहले { $name } की चाल और स्कोर:
rps-tryExpert = 🔍 एक्सपर्ट तुम्हारी आदतें पकड़ता है।

rps-greeting-easy = आसान कंप्यूटर की एक आदत है। पकड़कर दिखाओ!
rps-greeting-expert = एक्सपर्ट तुम्हारी आदतें पकड़ता है, पर चाल कभी नहीं देखता।
rps-greeting-remembers =
    { $rounds ->
        [one] एक्सपर्ट को तुम्हारा पिछला राउंड याद है।
       *[other] एक्सपर्ट को तुम्हारे पिछले { $rounds } राउंड याद हैं।
    }

rps-verdict-wins = सबसे पहले { $rounds } अंक।
rps-verdict-limit = { $rounds } राउंड की सीमा पर आगे।
rps-verdict-level = { $rounds } राउंड की सीमा पर स्कोर बराबर रहा।
rps-verdict-forfeit = **{ $name }** ने मैच छोड़ दिया।
rps-verdict-abandoned = किसी ने मैच पूरा नहीं किया।

rps-habit = 🧠 { $sentence } एक्सपर्ट ने यह { $chances } में से { $times } बार देखा।
rps-hunch = 🔍 एक्सपर्ट को शक है: { $sentence } ऐसा { $chances } में से { $times } बार हुआ, शायद संयोग हो। फिर खेलकर देखो।
rps-noHabit = 🔍 एक्सपर्ट को { $rounds } राउंड में कोई आदत नहीं मिली। फिर खेलो: उसकी नज़र तुम पर है।
rps-favourite = **{ $name }** की खास पसंद: { $weapon }।

rps-reflexes-repeats = **{ $name }** को वही हथियार दोहराना पसंद है।
rps-reflexes-switches = **{ $name }** को हर राउंड हथियार बदलना पसंद है।
rps-reflexes-staysAfterWin = **{ $name }** की आदत है जीता हुआ हथियार दोहराना।
rps-reflexes-switchesAfterLoss = **{ $name }** की आदत है हारा हुआ हथियार बदलना।
rps-reflexes-climbs = **{ $name }** की आदत है अपनी पिछली चाल की काट चुनना।
rps-reflexes-descends = **{ $name }** की आदत है वह चुनना जो अपनी पिछली चाल से हारे।
rps-reflexes-copies = **{ $name }** की आदत है कंप्यूटर की पिछली चाल दोहराना।
rps-reflexes-counters = **{ $name }** की आदत है कंप्यूटर की पिछली चाल की काट चुनना।

rps-command-description = दोस्त या कंप्यूटर से पत्थर-कागज़-कैंची खेलो
rps-command-opponent = दोस्त को चुनौती दो
rps-command-mode = computer, open (जो पहले चुने, उससे मुकाबला), या watch (दो कंप्यूटर)
rps-command-wins = कितने राउंड जीतने हैं (डिफ़ॉल्ट: 2)
rps-command-weapons = 3, 5 (छिपकली और स्पॉक समेत) या 7

## scorecard

scorecard-title = स्कोरकार्ड
scorecard-final = फ़ाइनल स्कोर: **{ $score }**
scorecard-unfinished =
    अब तक का स्कोर: **{ $score }**
    अधिकतम संभव: **{ $best }**
scorecard-totalDiffers = लाइन में टोटल { $stated } लिखा है, पर बॉलों का जोड़ { $total } है।
scorecard-soFarLabel = अब तक का स्कोर
scorecard-finalLabel = फ़ाइनल स्कोर
scorecard-bestLabel = अधिकतम संभव { $best }
scorecard-alt = स्कोर शीट पर { $line } लिखा है, स्कोर { $score }।

scorecard-errors-notRolls = बॉलें पिन की गिनती की सूची में दो।
scorecard-errors-notText = स्कोर लाइन टेक्स्ट में दो।
scorecard-errors-notSkill = स्किल 0 से 1 तक की संख्या हो।
scorecard-errors-notRandom = रैंडम स्रोत से 0 से 1 के बीच की संख्याएँ मिलनी चाहिए।
scorecard-errors-empty = इस लाइन में कोई बॉल नहीं है। कुछ ऐसा लिखो: `X 7/ 9- 81`।
scorecard-errors-tooLong =
    { $most ->
        [one] स्कोर लाइन में { $most } ही अक्षर हो सकता है।
       *[other] स्कोर लाइन में { $most } अक्षर तक हो सकते हैं।
    }
scorecard-errors-unfinished = गेम अधूरा है: फ़्रेम { $frame } पर रुक जाता है।
scorecard-errors-gameOver = गेम फ़्रेम { $frame } पर खत्म है, पर आगे और बॉलें हैं। टोटल `= 167` की तरह लिखो, और नाम के बाद कोलन लगाओ।
scorecard-errors-earlySpare = फ़्रेम { $frame }: स्पेयर से पहले एक बॉल चाहिए, जैसे `7/`।
scorecard-errors-lateStrike = फ़्रेम { $frame }: दूसरी बॉल स्ट्राइक नहीं हो सकती। स्पेयर हो तो `7/` लिखो, दूसरी बॉल चूकी हो तो `7-`।
scorecard-errors-notPins = फ़्रेम { $frame }: { $found } पिन की 0 से 10 तक की गिनती नहीं है। फ़्रेम `7 2` और टोटल `= 167` की तरह लिखो, बाकी कॉलम हटा दो।
scorecard-errors-unknownMark = फ़्रेम { $frame }: “{ $found }” बॉलिंग का निशान नहीं है। पिन की गिनती, `X`, `/`, `-`, `F` या `G` लिखो।
scorecard-errors-acrossFrames = फ़्रेम { $frame }: “{ $found }” अगले फ़्रेम में जा रहा है। देखो कोई बॉल कम या ज़्यादा तो नहीं, और हर फ़्रेम अलग लिखो: सात और दो के लिए `72`, सात और चूक के लिए `7-`।
scorecard-errors-missingBall = फ़्रेम { $frame } में एक बॉल कम है। दूसरी जोड़ो: चूक के लिए `{ $first }-`, स्पेयर के लिए `{ $first }/`, या पिन की गिनती।
scorecard-errors-otherColumns = लाइन में बॉलों से पहले { $stated } है, पर उसमें किसी पूरे गेम का यह स्कोर नहीं बनता। बस नाम और बॉलें रखो, जैसे `Kim X 7/ 9-`।
scorecard-errors-totalOnly = { $stated } टोटल लगता है, पर स्कोरकार्ड को बॉलें चाहिए, जैसे `X 7/ 9- 81`। एक ही फ़्रेम हो तो बॉलें अलग लिखो: `7 2`।
scorecard-errors-runningTotal = फ़्रेम { $frame }: यहाँ तक का टोटल { $stated } लिखा है, पर बॉलों का जोड़ { $total } है। इसे सुधारो, या बीच के टोटल हटा दो।
scorecard-errors-tooManyPins =
    { $pins ->
        [one] फ़्रेम { $frame }: सिर्फ़ { $standing } में से { $pins } पिन नहीं गिर सकता। स्पेयर ऐसे लिखो: `{ $first }/`।
       *[other] फ़्रेम { $frame }: सिर्फ़ { $standing } में से { $pins } पिन नहीं गिर सकते। स्पेयर ऐसे लिखो: `{ $first }/`।
    }
scorecard-errors-ambiguous =
    फ़्रेम { $frame }: `10` के दो मतलब हो सकते हैं।
    स्ट्राइक: `{ $asStrike }`
    एक पिन और चूक: `{ $asOneAndMiss }`
    उसकी जगह `X` या `1-` लिखो, या सही लाइन कॉपी करो।

scorecard-errors-doubts-dash = फ़्रेम { $frame }: डैश चूक भी हो सकता है, दो बॉलों के बीच का निशान भी।
scorecard-errors-doubts-longDash = फ़्रेम { $frame }: लंबा डैश एक चूक भी हो सकता है, दो भी।
scorecard-errors-doubts-padding = फ़्रेम { $frame }: स्ट्राइक के बाद का निशान चूक हो सकता है, या बस खाली खाना भरने के लिए।
scorecard-errors-doubts-name = फ़्रेम { $frame }: साफ़ नहीं कि नाम कहाँ तक है। उसके बाद कोलन लगाओ।
scorecard-errors-doubts-columns = फ़्रेम { $frame }: साफ़ नहीं कि किन खानों में बॉलें हैं।

scorecard-errors-eitherLine =
    या तो: `{ $one }`
    या: `{ $other }`
    जो लाइन सही हो, कॉपी करो।

scorecard-command-description = असली बॉलिंग गेम का स्कोर निकालो, या नकली गेम बनवाओ
scorecard-command-rolls = निशान या पिन की गिनती, जैसे X 7/ 9- X या 10 7 3 9 0
scorecard-command-skill = नकली गेम बनवाओ, 0 (हमेशा चूक) से 1 (हमेशा स्ट्राइक) तक

## settings

settings-title = सर्वर सेटिंग
settings-language = **भाषा:** { $language }
settings-automatic = अपने-आप
settings-timezone =
    { "" }**टाइम ज़ोन:** { $zone }
    -# अगला दिन { $time } शुरू होगा।
settings-turnSeconds = **चाल का समय:** { $seconds } सेकंड
settings-boards = **बोर्ड:** { $style }

settings-styles-animated = एनिमेटेड
settings-styles-still = स्थिर तस्वीरें
settings-styles-text = सिर्फ़ टेक्स्ट

settings-dailyChannel = **डेली कार्ड:** { $channel }
settings-noChannel = बंद
settings-hiddenPlayers = **छिपे खिलाड़ी:** { $players }
settings-howTo = -# सेटिंग उसके ऑप्शन से बदलो, जैसे `/settings timezone:Berlin`, या `default` से रीसेट करो।
settings-saved = ✅ सेव हो गया। चालू गेम की सेटिंग वही रहेगी।
settings-hidden = ✅ { $name } को लीडरबोर्ड, कार्ड और तस्वीरों से छिपा दिया। वापस लाने को `show_player`।
settings-shown = ✅ { $name } को फिर दिखाया जाएगा।
settings-needsServer = सेटिंग सर्वर में होती हैं।
settings-needsManageServer = सेटिंग के लिए “सर्वर मैनेज करें” अनुमति चाहिए।

posting-notMember = मैं इस सर्वर में नहीं हूँ, तो खुद पोस्ट करना मुमकिन नहीं। मॉडरेटर से कहो कि मुझे बॉट के तौर पर जोड़ें।
posting-lacks = { $channel } में पोस्ट करने को मुझे चाहिए: { $permissions }।
posting-either = { $channel } में मुझसे पोस्ट नहीं हो रहा। यहाँ सिर्फ़ मेरे कमांड इंस्टॉल हैं तो मॉडरेटर से कहो कि मुझे बॉट के तौर पर जोड़ें। मैं पहले से सदस्य हूँ तो वहाँ मुझे चाहिए: { $permissions }।
settings-permissions-viewChannel = चैनल देखें
settings-permissions-sendMessages = मैसेज भेजें
settings-permissions-sendMessagesInThreads = थ्रेड्स में मैसेज भेजें
settings-permissions-embedLinks = लिंक एम्बेड करें
settings-permissions-attachFiles = फ़ाइलें अटैच करें

settings-unknownLanguage = “{ $typed }” मेरी भाषाओं में नहीं है। नाम लिखना शुरू करो और कोई सुझाव चुनो।
settings-unknownZone = “{ $typed }” नाम का टाइम ज़ोन नहीं मिला। पास का बड़ा शहर लिखो और कोई सुझाव चुनो, जैसे `Europe/Berlin`।
settings-whichZone = “{ $typed }” से एक टाइम ज़ोन तय नहीं होता। इनमें से कोई है? { $zones }
settings-unknownPlayer = यहाँ “{ $typed }” नाम का कोई नहीं मिला। सुझाव चुनो, या यूज़र आईडी पेस्ट करो।
settings-severalPlayers = “{ $typed }” नाम के कई लोग हैं। सुझाव चुनो, या यूज़र आईडी पेस्ट करो।
settings-notHidden = { $name } को छिपाया नहीं है।

settings-command-description = इस सर्वर की सेटिंग देखो या बदलो
settings-command-language = साझा बोर्ड और कार्ड की भाषा
settings-command-timezone = दिन और महीने कब शुरू हों: शहर लिखो
settings-command-turnSeconds = दूसरों के साथ गेम में हर चाल के लिए सेकंड
settings-command-boards = animated (एनिमेटेड, डिफ़ॉल्ट), still (स्थिर तस्वीरें) या text (सिर्फ़ टेक्स्ट)
settings-command-dailyChannel = डेली कार्ड कहाँ आए: चैनल, थ्रेड या फ़ोरम पोस्ट
settings-command-hidePlayer = किसी को लीडरबोर्ड, कार्ड और तस्वीरों से हटाओ: नाम या यूज़र आईडी
settings-command-showPlayer = छिपे खिलाड़ी को फिर दिखाओ
settings-command-default = किसी सेटिंग को डिफ़ॉल्ट पर लौटाओ

## skunk

skunk-help =
    जब तक दम हो दो पासे रोल करो, फिर होल्ड से अंक जमा करो। एक 1 पर बारी के अंक गए, दो 1 पर पूरा स्कोर।
    - `/skunk` से पाँच राउंड की टेबल
    - `opponent:` से दोस्त को चुनौती
    - `computers:1` से तुरंत शुरू
    - `mode:race` में 100 तक रेस
    - `mode:party` में 50 तक लोग

skunk-title-classic = Skunk
skunk-title-race = Skunk 100 तक
skunk-title-party = Skunk पार्टी

skunk-round = { $title } · राउंड { $round }/{ $rounds }
skunk-raceRound = { $title } · राउंड { $round }
skunk-rules =
    जब तक दम हो दो पासे रोल करो, फिर होल्ड से अंक जमा करो।
    एक 1 (स्कंक): बारी के अंक गए। दो 1 (स्नेक आइज़): सब गए।

skunk-modes-classic-label = क्लासिक
skunk-modes-classic-rule = **क्लासिक:** पाँच-पाँच बारी। टॉप स्कोर या पहले 100 पर जीत।

skunk-modes-race-label = रेस
skunk-modes-race-rule = **रेस:** राउंड की सीमा नहीं। पहले 100 पर जीत।

skunk-modes-party-label = पार्टी
skunk-modes-party-rule = **पार्टी:** साझा पासों के पाँच राउंड। टॉप स्कोर की जीत।

skunk-suggestParty = 💡 **पार्टी** कहीं तेज़ है।

skunk-levels-easy = 🤖 कंप्यूटर लेवल: आसान
skunk-levels-normal = 🤖 कंप्यूटर लेवल: नॉर्मल
skunk-levels-expert = 🤖 कंप्यूटर लेवल: एक्सपर्ट

skunk-roll = रोल
skunk-hold = होल्ड
skunk-more = … और { $players } अन्य, “डिटेल” में
skunk-players = { $players } खिलाड़ी

skunk-news-rolling =
    { $players ->
        [1] **{ $name }** के **{ $points }** दाँव पर
       *[other] { $players } लोगों के **{ $points }** दाँव पर
    }
skunk-news-held =
    { $players ->
        [1] **{ $name }** के **{ $points }** जमा
       *[other] { $players } लोगों के **{ $points }** जमा
    }
skunk-news-clock =
    { $players ->
        [1] समय खत्म: **{ $name }** के **{ $points }** जमा
       *[other] समय खत्म: { $players } लोगों के **{ $points }** जमा
    }
skunk-news-skunk =
    { $players ->
        [1]
            { $points ->
                [0] स्कंक! **{ $name }** को कोई अंक नहीं
               *[other] स्कंक! **{ $name }** के **{ $points }** गए
            }
       *[other]
            { $points ->
                [0] स्कंक! { $players } लोग फँसे
               *[other] स्कंक! { $players } लोगों के **{ $points }** गए
            }
    }
skunk-news-snakeEyes =
    { $players ->
        [1]
            { $points ->
                [0] **{ $name }** को स्नेक आइज़
               *[other] स्नेक आइज़! **{ $name }** के **{ $points }** गए
            }
       *[other]
            { $points ->
                [0] { $players } लोगों को स्नेक आइज़
               *[other] स्नेक आइज़! { $players } लोगों के **{ $points }** गए
            }
    }
skunk-news-cutShort =
    { $players ->
        [1] **{ $name }** के **{ $points }** दाँव पर थे
       *[other] { $players } लोगों के **{ $points }** दाँव पर थे
    }
skunk-news-heldByClock =
    { $players ->
        [1] समय खत्म: **{ $name }** का होल्ड
       *[other] समय खत्म: { $players } लोगों का होल्ड
    }
skunk-news-bestTurn =
    { $players ->
        [1] ⭐ बेस्ट बारी: **{ $name }** के { $points }
       *[other] ⭐ बेस्ट बारी: { $players } लोगों के { $points }
    }

skunk-seatsDrawn = पहली बारी टॉस से तय होगी।
skunk-opening = जब तक दम हो **रोल** करो, फिर **होल्ड** से अंक जमा करो।
skunk-advice-first =
    { $players ->
        [1] अब **{ $name }** की बारी।
       *[other] अब { $players } लोगों की बारी।
    }
skunk-advice-choose = **होल्ड** से { $points } जमा। **रोल** से और मिलेंगे, अगर 1 न आए।
skunk-advice-own = **होल्ड** से तुम्हारे अंक जमा। **रोल** से और मिलेंगे, अगर 1 न आए।
skunk-key-rounds = `+` दाँव पर · `x` स्कंक · `XX` स्नेक आइज़ · `()` गए
skunk-key-race = `=` जमा · `+` दाँव पर · `x` स्कंक · `XX` स्नेक आइज़

skunk-legend-safe = सेफ़: अंक जुड़े
skunk-legend-skunk = एक 1: इस बारी के अंक गए
skunk-legend-snakeEyes = दो 1: सारे अंक गए
skunk-felt-rolling = दाँव पर
skunk-felt-held = जमा
skunk-felt-skunk = स्कंक!
skunk-felt-snakeEyes = स्नेक आइज़!
skunk-felt-cutShort = जमा नहीं
skunk-felt-winner = { $score } अंक
skunk-total = कुल
skunk-alt-dice = पासों पर { $roll } है।
skunk-alt-card = स्कोरकार्ड। { $scores }।

skunk-sharedDice = साझा पासे: सब एक साथ चुनें
skunk-odds = स्कंक { PERCENT($skunk) }, स्नेक आइज़ { PERCENT($snakeEyes) }

skunk-playoff-title = { $title } · प्ले-ऑफ़
skunk-playoff-tied = { $score } पर टाई! रोल से फ़ैसला करो।
skunk-playoff-tiedAgain = फिर टाई! एक बारी और।
skunk-playoff-rule = अपने पासे: बेस्ट बारी जीतेगी

skunk-verdict-target = सबसे पहले 100, स्कोर { $score }।
skunk-verdict-highest = पाँच राउंड के बाद टॉप स्कोर: { $score }।
skunk-verdict-bestWhoStayed = टिके रहने वालों में बेस्ट: { $score }।
skunk-verdict-tie = { $score } पर टाई, और टाई में पहले वाली सीट हारती है।
skunk-verdict-shared = पाँच राउंड के बाद { $score } पर टाई।
skunk-verdict-playoff = { $score } पर टाई के बाद प्ले-ऑफ़ जीता।
skunk-verdict-forfeit = टेबल पर और कोई नहीं बचा।
skunk-verdict-abandoned = टेबल पर कोई नहीं बचा।

skunk-luck = 💨 { $rolls } रोल में { $skunks } स्कंक, स्नेक आइज़ समेत। सही पासों से उम्मीद: { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }।

skunk-details-score = { $name }: { $score } अंक
skunk-details-place = रैंक { $place }/{ $players }
skunk-details-left = बाहर
skunk-details-won = जीत
skunk-details-hasDice = बारी है
skunk-details-round = राउंड { $round }:
skunk-details-playoffRound = प्ले-ऑफ़ { $round }:

skunk-details-turn-rolling = { $points } दाँव पर
skunk-details-turn-held = { $points } जमा
skunk-details-turn-clock = समय खत्म होने पर होल्ड, { $points } जमा
skunk-details-turn-skunk = स्कंक, { $lost } गए
skunk-details-turn-snakeEyes = स्नेक आइज़, { $lost } गए
skunk-details-turn-cutShort = अधूरी, { $points } दाँव पर

skunk-details-earlier =
    { $turns ->
        [one] पहले की { $turns } बारी यहाँ नहीं है।
       *[other] पहले की { $turns } बारियाँ यहाँ नहीं हैं।
    }
skunk-details-latest = ताज़ा रोल।
skunk-details-roundsKey = ब्रैकेट में हाल की बारियों के जमा अंक।

skunk-timeout-held = मैंने होल्ड किया, तुम्हारे { $points } जमा।
skunk-timeout-rolled = बारी रोल से शुरू होती है, तो मैंने तुम्हारे लिए { $roll } रोल करके { $points } पर होल्ड किया।
skunk-timeout-bust = बारी रोल से शुरू होती है, तो मैंने तुम्हारा रोल किया: { $roll }, और 1 पर कुछ नहीं मिलता।
skunk-timeout-wiped = बारी रोल से शुरू होती है, तो मैंने तुम्हारा रोल किया: स्नेक आइज़, तुम्हारे { $points } अंक गए।
skunk-timeout-nothing = इस बारी में कुछ नहीं मिला।

skunk-notDue-held = तुमने होल्ड किया, { $points } जमा।
skunk-notDue-clock = समय खत्म, तो अपने-आप होल्ड हुआ और तुम्हारे { $points } जमा हुए।
skunk-notDue-bust = 1 आया, तो तुम्हारी बारी खत्म।
skunk-notDue-nextRound = अगले राउंड में तुम्हारी वापसी होगी।
skunk-notDue-othersFinish = बाकी अभी रोल कर रहे हैं।
skunk-notDue-notInPlayoff = प्ले-ऑफ़ में सिर्फ़ टॉप पर टाई वाले हैं।

skunk-review-title = Skunk · रिव्यू
skunk-review-chance = तुम्हारी जीत का चांस
skunk-review-rounds = राउंड
skunk-review-alt = हर रोल पर तुम्हारी जीत के चांस का चार्ट। आँकड़े टेक्स्ट में हैं।
skunk-review-start = शुरू में: { PERCENT($chance, digits: 1) }
skunk-review-afterRound = राउंड { $round } के बाद: { PERCENT($chance, digits: 1) }
skunk-review-end = अंत में: { PERCENT($chance, digits: 1) }
skunk-review-range = खेल में सबसे ज़्यादा राउंड { $highRound } में { PERCENT($high, digits: 1) }, और सबसे कम राउंड { $lowRound } में { PERCENT($low, digits: 1) }।
skunk-review-costliest = सबसे महँगा फ़ैसला

skunk-review-choice-roll = राउंड { $round } में { $score }–{ $rival } पर { $atRisk } दाँव पर थे और तुमने **रोल किया**।
skunk-review-choice-hold = राउंड { $round } में { $score }–{ $rival } पर { $atRisk } दाँव पर थे और तुमने **होल्ड किया**।
skunk-review-choice-clock = राउंड { $round } में { $score }–{ $rival } पर { $atRisk } दाँव पर थे और **समय खत्म होने से होल्ड हुआ**।

skunk-review-instead = वहाँ से रोल पर { PERCENT($roll, digits: 1) } गेम में जीत है, होल्ड पर { PERCENT($hold, digits: 1) } में।
skunk-review-tally = सबसे सही फ़ैसले: { $choices } में से { $good }।
skunk-review-flawless = ✨ तुम्हारा हर रोल और होल्ड एकदम सही था। बाकी पासों की मर्ज़ी।
skunk-review-noChoice = रोल और होल्ड में से चुनने की नौबत नहीं आई।
skunk-review-method = दोनों तरफ़ बेस्ट खेल हो तो ये चांस सटीक हैं।

skunk-hint-roll = 🎲 एक्सपर्ट होता तो **रोल** करता।
skunk-hint-hold = ✋ एक्सपर्ट होता तो **होल्ड** करता।
skunk-hint-chances = दोनों तरफ़ बेस्ट खेल हो तो तुम्हारी जीत का चांस रोल पर { PERCENT($roll, digits: 1) } और होल्ड पर { PERCENT($hold, digits: 1) } है।
skunk-hint-firstRoll = बारी रोल से शुरू होती है। दोनों तरफ़ बेस्ट खेल हो तो यहाँ से तुम्हारी जीत का चांस { PERCENT($roll, digits: 1) } है।

skunk-command-description = दो पासों से किस्मत आज़माओ
skunk-command-opponent = दोस्त को चुनौती दो
skunk-command-mode = classic (पाँच राउंड), race (पहले 100), या party (साझा पासे, 50 तक लोग)
skunk-command-computers = इतने कंप्यूटरों के खिलाफ़ तुरंत शुरू करो

## stats

stats-title = इस सर्वर में रिकॉर्ड
stats-titleElsewhere = सर्वर से बाहर रिकॉर्ड
stats-none = अभी कोई गेम पूरा नहीं।
stats-bot = बॉट का रिकॉर्ड नहीं होता।
stats-onlyOwn = सर्वर के बाहर सिर्फ़ अपना रिकॉर्ड दिखता है।
stats-record = { $wins } जीत, { $losses } हार
stats-people = लोगों से: { $record }
stats-computers = कंप्यूटर से: { $record }
stats-streak = लगातार जीत { $now }, बेस्ट { $best }
stats-leagues = 👑 { $titles } लीग खिताब: { $months }
stats-handicaps = 🎯 { $titles } हैंडीकैप खिताब: { $months }
stats-tournaments =
    { $titles ->
        [one] 🏆 { $titles } टूर्नामेंट जीता: { $games }
       *[other] 🏆 { $titles } टूर्नामेंट जीते: { $games }
    }
stats-dailyStreak = 🔥 डेली स्ट्रीक: { $days } दिन

stats-command-description = इस सर्वर में किसी खिलाड़ी का रिकॉर्ड देखो
stats-command-player = किसका रिकॉर्ड (डिफ़ॉल्ट: तुम्हारा)

## tournament

tournament-titles-bowling = बॉलिंग टूर्नामेंट
tournament-titles-rps = पत्थर-कागज़-कैंची टूर्नामेंट
tournament-titles-skunk = Skunk टूर्नामेंट

tournament-formats-bowling = एक ही लेन पर एक गेम के लिए सबके पास { $minutes } मिनट। टॉप { $finalists } लाइव फ़ाइनल खेलेंगे।
tournament-formats-rps = पत्थर-कागज़-कैंची नॉकआउट: { $wins } अंक पर जीत, फ़ाइनल में { $finalWins } पर।
tournament-formats-skunk = सबके लिए एक Skunk पार्टी। टॉप पर टाई हो तो प्ले-ऑफ़।

tournament-field = { $players } खिलाड़ी

tournament-buttons-bowl = खेलो
tournament-buttons-manage = मैनेज
tournament-buttons-callOff = रद्द कर दो
tournament-buttons-again = फिर कराओ
tournament-buttons-setStart = समय तय करो
tournament-buttons-stopRepeating = दोहराना रोको
tournament-buttons-claim = खिताब लो

tournament-rounds-qualifier = क्वालिफ़ायर
tournament-rounds-of = राउंड ऑफ़ { $players }
tournament-rounds-quarter = क्वार्टर फ़ाइनल
tournament-rounds-semi = सेमीफ़ाइनल
tournament-rounds-final = फ़ाइनल
tournament-rounds-forPlaces = फ़ाइनल के लिए रोल-ऑफ़
tournament-rounds-forTitle = खिताब के लिए रोल-ऑफ़

tournament-card-empty = अभी कोई नहीं। “जुड़ो” दबाओ!
tournament-card-startedBy = { $name } के “शुरू” दबाते ही चालू होगा।
tournament-card-startsAt = ⏰ शुरुआत: { $date } ({ $time })
tournament-card-weekly = 🔁 हर हफ़्ते इसी समय
tournament-card-weeklyMixed = 🔁 हर हफ़्ते, गेम बारी-बारी से
tournament-card-organiser = -# आयोजक: { $name }
tournament-card-bowling = 🎳 गेम जारी: { $names }
tournament-card-yetToBowl = ⏳ खेलना बाकी: { $names }
tournament-card-stillIn = { $players } अभी होड़ में
tournament-card-underWay =
    { $players ->
        [one] 🎲 जारी है, { $players } खिलाड़ी के साथ।
       *[other] 🎲 जारी है, { $players } खिलाड़ियों के साथ।
    }
tournament-card-more = और { $others } अन्य

tournament-bracket-versus = { $one } बनाम { $other }
tournament-bracket-beat = **{ $winner }** ने { $loser } को { $score } से हराया
tournament-bracket-walkover = **{ $winner }** को { $loser } से वॉकओवर
tournament-bracket-lead = खेल रुकने पर **{ $winner }** को { $loser } पर बढ़त थी
tournament-bracket-seed = ड्रॉ के क्रम से **{ $winner }** आगे, { $loser } बाहर
tournament-bracket-bye = { $name } को बाई
tournament-bracket-free = बाई
tournament-bracket-playing = मैच जारी
tournament-bracket-alt = ब्रैकेट। टेक्स्ट “डिटेल” में है।

tournament-details-podium = पोडियम
tournament-details-entrants = खिलाड़ी
tournament-details-bowling = गेम जारी
tournament-details-yetToBowl = खेलना बाकी

tournament-news-started = 🏆 **{ $title }** शुरू!

tournament-news-firstStep-bowling = क्वालिफ़ायर के लिए “खेलो” दबाओ।
tournament-news-firstStep-rps = मैच आने पर तुम्हें मेंशन किया जाएगा।
tournament-news-firstStep-skunk = पासे ठीक नीचे हैं।

tournament-news-lastCall = ⏰ सबको तुम्हारा इंतज़ार है। तुमने नहीं खेला तो क्वालिफ़ायर { $time } बंद।
tournament-news-forPlaces = 🎳 कट-ऑफ़ पर टाई! फ़ाइनल में कौन जाएगा, रोल-ऑफ़ तय करेगा।
tournament-news-final = 🎳 क्वालिफ़ायर खत्म। यह रहा फ़ाइनल!
tournament-news-forTitle = 🎳 फ़ाइनल टाई! खिताब का फ़ैसला रोल-ऑफ़ से।
tournament-news-through = आगे: { $names }
tournament-news-missed = इस बार नहीं, पर खेलने का शुक्रिया: { $mentions }
tournament-news-lead = { $mention } तुम्हारा मैच किसी ने पूरा नहीं किया। बढ़त तुम्हारी थी, तो तुम अगले दौर में हो।
tournament-news-seed = { $mention } तुम्हारा मैच किसी ने पूरा नहीं किया। स्कोर बराबर था और ड्रॉ में तुम्हारा नाम ऊपर था, तो तुम अगले दौर में हो।
tournament-news-claim = { $mention } बाकी सब चले गए! दावा करो तो खिताब तुम्हारा। { $time } समय खत्म।
tournament-news-champion = 🎉 { $mention } चैंपियन है!
tournament-news-peteredOut = { $weeks } खाली हफ़्तों के बाद वीकली गेम नाइट बंद हो गई।

tournament-calledOff-cancelled = आयोजक या मॉडरेटर ने रद्द किया।
tournament-calledOff-tooFew = रद्द: दो से कम लोग जुड़े थे।
tournament-calledOff-neverStarted = रद्द: एक दिन तक किसी ने शुरू नहीं किया।
tournament-calledOff-nobodyPlayed = बिना चैंपियन के रद्द: बचे लोगों में किसी ने चाल नहीं चली थी।
tournament-calledOff-unreachable = रद्द: इस चैनल में मुझसे पोस्ट नहीं हो रहा था।
tournament-calledOff-stopped = रद्द: निर्णायक गेम रोक दिया गया।

tournament-prompts-quit = टूर्नामेंट छोड़ना है? तुम्हारा चालू गेम भी छूटेगा, और वापसी नहीं होगी।
tournament-prompts-stop = टूर्नामेंट सबके लिए रद्द करना है? चालू गेम रुकेंगे और कोई चैंपियन नहीं होगा।
tournament-prompts-manage = क्या बदलना है? हटाए गए खिलाड़ी की वापसी नहीं होगी।
tournament-prompts-start = दिन और समय चुनो। जो जुड़ चुके हैं, वे बने रहेंगे।
tournament-prompts-thisWeekOnly = आगे के हफ़्तों का समय वही रहेगा।
tournament-prompts-stopsWeekly = वीकली गेम नाइट भी बंद होगी।
tournament-prompts-lastWeek = यह टूर्नामेंट होगा, और यही आखिरी है।
tournament-prompts-removed = { $name } को टूर्नामेंट से हटा दिया गया।
tournament-prompts-claimed = खिताब ले लिया गया है।

tournament-refusal-needsServer = टूर्नामेंट को सर्वर चैनल चाहिए, क्योंकि बोर्ड मुझे खुद पोस्ट करने होते हैं।
tournament-refusal-oneAtATime = इस चैनल में पहले से टूर्नामेंट है, और एक बार में एक ही होता है।
tournament-refusal-weeklyForModerators = वीकली गेम नाइट के लिए “मैसेज मैनेज करें” अनुमति चाहिए। एक ही टूर्नामेंट के लिए `repeat` हटा दो।
tournament-refusal-weeklyNeedsStart = वीकली गेम नाइट को दिन और समय चाहिए, जैसे `starts:Fri 8pm`।
tournament-refusal-mixedNeedsWeekly = `game:mixed` में हर हफ़्ते अलग गेम होता है, तो `repeat:weekly` चाहिए।
tournament-refusal-tooMany = इस सर्वर में तुम्हारे { $most } टूर्नामेंट पहले से हैं, और यही सीमा है। “मैनेज” से एक रद्द करो, या उसके खत्म होने तक रुको।
tournament-refusal-referee = तुमने इस टूर्नामेंट से खिलाड़ी हटाया है, तो तुम्हारा इसमें खेलना मना है।
tournament-refusal-longName = यह `name` बहुत लंबा है: { $most } अक्षर तक चलेंगे।
tournament-refusal-full = टूर्नामेंट भर गया: इसमें { $most } लोगों की जगह है।
tournament-refusal-closed = टूर्नामेंट शुरू हो चुका है, अब एंट्री बंद है।
tournament-refusal-over = यह टूर्नामेंट खत्म हो गया।
tournament-refusal-removed = तुम्हें इस टूर्नामेंट से हटा दिया गया।
tournament-refusal-out = तुम इस टूर्नामेंट से बाहर हो।
tournament-refusal-notIn = इस टूर्नामेंट में तुम्हारा कोई गेम नहीं बचा, तो छोड़ने को कुछ नहीं है।
tournament-refusal-notEntered = { $name } इस टूर्नामेंट में नहीं है।
tournament-refusal-notOrganiser = यह आयोजक या “मैसेज मैनेज करें” अनुमति वालों के हाथ में है।
tournament-refusal-tooFew = कम से कम दो खिलाड़ी चाहिए। खुद खेलना हो तो “जुड़ो” दबाओ।
tournament-refusal-qualifierOver = क्वालिफ़ायर खत्म हो गया।
tournament-refusal-bowled = तुम्हारा क्वालिफ़ायर हो गया। फ़ाइनल में जगह मिली या नहीं, बता दिया जाएगा।

tournament-doubts-unreadable = इसमें मुझे कोई समय नहीं मिला। `20:00`, `Fri 8pm` या `in 30 min` आज़माओ।
tournament-doubts-past = वह समय निकल चुका है।
tournament-doubts-tooFar = यह बहुत दूर है: टूर्नामेंट { $days } दिन के अंदर शुरू होना चाहिए।
tournament-doubts-which = कब शुरू करना है? कोई समय दबाओ, या कमांड फिर लिखो।

tournament-readIn = -# समय सर्वर के टाइम ज़ोन ({ $zone }) में है, जिसे `/settings` से बदला जा सकता है।

tournament-command-description = टूर्नामेंट कराओ और भीड़ में से एक चैंपियन निकालो
tournament-command-game = क्या खेलना है (डिफ़ॉल्ट: बॉलिंग)। वीकली नाइट में mixed से गेम बारी-बारी आते हैं
tournament-command-name = इसका नाम, जैसे फ़्राइडे कप
tournament-command-starts = कब: 20:00, Fri 8pm, in 30 min (डिफ़ॉल्ट: तुम्हारे “शुरू” दबाने पर)
tournament-command-repeat = हर हफ़्ते इसी समय कराओ (मॉडरेटर के लिए)
