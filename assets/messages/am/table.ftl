first-learn = መጫወት ተማር
first-friend = ከጓደኛ ጋር ተጫወት
first-computer = ከኮምፒውተር ጋር ተጫወት
screen-play = ተጫወት
screen-learn = ተማር
screen-games = ጨዋታዎች
screen-rules = ሕጎች
screen-new-game = አዲስ ጨዋታ
screen-settings = ቅንብሮች
menu = ምናሌ
verb-leave = ተመለስ
verb-cancel = ተወው
verb-start-game = ጨዋታውን ጀምር

board-began = መነሻ
board-ended = ማረፊያ
board-last-seeds = የመጨረሻዎቹ { $seeds }
seat-spoken = { $name }፦ { $seeds } በልተዋል
bar-owns = { $holes } ጉድጓድ አላቸው
status-your-turn = ተራዎ ነው
status-to-move = ባለተራ
status-sowing = በመዝራት ላይ
status-thinking = በማሰብ ላይ…
status-passes = ተራ ያልፋል
status-winner = አሸናፊ
status-draw = አቻ

story-begin = { $name } ይጀምራሉ። ጠርዙ የደመቀ ጉድጓድ ይምረጡ።
story-begin-you = እርስዎ ይጀምራሉ። ጠርዙ የደመቀ ጉድጓድ ይምረጡ።
story-computer-begins = { $name } ይጀምራሉ።
story-to-move = ተራው የ{ $name } ነው
story-to-move-you = ተራዎ ነው
table-playing = { $name } ከጉድጓድ { $hole } ይጫወታሉ።
table-playing-you = እርስዎ ከጉድጓድ { $hole } ይጫወታሉ።
table-counting = በጎተራዎቹ ያሉት ዘሮች በአራት በአራት ይቆጠራሉ።
table-trying = ይህ ሙከራ ብቻ ነው።
table-dragging = ለ{ $moves } እርምጃዎች ማንም አልበላም።
table-asking = ኮምፒውተሩን በመጠየቅ ላይ…
table-stopped-why = ተጫዋቾቹ ቢያቆሙም የመጨረሻዎቹን { $seeds } ዘሮች ከፋቹ ያገኛሉ።
preview-relay = ከጉድጓድ { $hole } ሲዘራ የመጨረሻው ዘር ጉድጓድ { $end } ውስጥ ያርፋል። ከዚያ እዚያ ያሉትም ይዘራሉ።
preview-ends = ከጉድጓድ { $hole } ሲዘራ የተራው የመጨረሻ ዘር ጉድጓድ { $end } ውስጥ ያርፋል።
preview-captures = { $name } { $seeds } ይበላሉ።
preview-captures-you = እርስዎ { $seeds } ይበላሉ።
strip-skip = ዝለል
verb-undo = ቀልብስ
verb-play-on = መጫወት ቀጥል
verb-hint = ፍንጭ
verb-show-how = እንዴት? አሳየኝ
verb-moves = እርምጃዎች
verb-finish = ጨርስ
verb-end-game = ጨዋታውን አቁም…
ending-question = ጨዋታው እዚህ ያብቃ?
ending-choices = «ጨርስ» እስካሁን የተበሉትን ዘሮች ይቆጥራል። እጅ የሰጡት ተጫዋች ይሸነፋሉ።
story-hint-coming = ጥሩ እርምጃ በመፈለግ ላይ…
refuse-not-yours = ጉድጓድ { $hole } የ{ $owner } ነው፤ ተራው ግን የ{ $mover } ነው።
refuse-not-yours-you = ጉድጓድ { $hole } የ{ $owner } ነው፤ ተራው ግን የእርስዎ ነው።
refuse-computers-turn = ተራው የኮምፒውተሩ ነው።
refuse-wait = መጀመሪያ እርምጃው እስኪያልቅ ይጠብቁ።
continue-try-again = እንደገና ሞክር
continue-game = ወደ ጨዋታው ተመለስ

verb-pause = ቆም አድርግ
verb-resume = ቀጥል
verb-forward = ቀጣይ ደረጃ
verb-back = ቀዳሚ ደረጃ
verb-next-lap = ቀጣይ ጉዞ
verb-step-by-step = ደረጃ በደረጃ
verb-quiz = ጥያቄና መልስ
story-about-to-play = { $mover } ከጉድጓድ { $hole } ሊጫወቱ ነው።
story-about-to-play-you = እርስዎ ከጉድጓድ { $hole } ሊጫወቱ ነው።
story-step-forward = የሚሆነውን ለማየት ወደ ቀጣዩ ደረጃ ይሂዱ።
story-lap = ጉዞ { $lap }
story-lap-of = ጉዞ { $lap } ከ{ $laps }
story-rule = ሕግ፦ { $rule }

hand-click-hole = የደመቀውን ጉድጓድ ጠቅ ያድርጉ።
hand-click-store = የደመቀውን ጎተራ ጠቅ ያድርጉ።
hand-missed-lift = ዘሮቹ የሚነሱት ከጉድጓድ { $hole } ነው። ለማንሳት ጠቅ ያድርጉት።
hand-missed-drop = ይህ ዘር ጉድጓድ { $hole } ውስጥ ይገባል። ዘሮች ቀስቶቹን ተከትለው በየጉድጓዱ አንድ አንድ ይገባሉ።
hand-missed-relay = የመጨረሻው ዘር ሌሎች ዘሮች ላይ ስላረፈ ሁሉንም ከጉድጓድ { $hole } ያንሱ።
hand-missed-four = { $store ->
        [yours] ጉድጓድ { $hole } አሁን አራት ይዟል፤ ዘሮቹ የእርስዎ ናቸው። ጎተራዎን ጠቅ ያድርጉ።
       *[theirs] ጉድጓድ { $hole } አሁን አራት ይዟል፤ ዘሮቹ የ{ $name } ናቸው። ያንን ጎተራ ጠቅ ያድርጉ።
    }
hand-missed-last = { $store ->
        [yours] የመጨረሻዎቹ ዘሮች የእርስዎ ናቸው። ጎተራዎን ጠቅ ያድርጉ።
       *[theirs] የመጨረሻዎቹ ዘሮች የ{ $name } ናቸው። ያንን ጎተራ ጠቅ ያድርጉ።
    }

result-wins-you = እርስዎ አሸነፉ።
result-score-you = እርስዎ { $high }–{ $low } አሸነፉ።
result-match-you = እርስዎ { $holes } ጉድጓዶች ይዘው ግጥሚያውን አሸነፉ።
result-round-you = እርስዎ በዙር { $round }፣ { $high }–{ $low } አሸነፉ።
result-resigned-you = እርስዎ እጅ ሰጡ።
result-starter-sum-you = እርስዎ { $captured } በሉ፤ ስለጀመሩም የመጨረሻዎቹን { $last } ያገኛሉ። { $other } { $others } በሉ።
result-starter-sum-theirs = { $starter } { $captured } በሉ፤ ስለጀመሩም የመጨረሻዎቹን { $last } ያገኛሉ። እርስዎ { $others } በሉ።
result-holes-you = አራት ዘሮች አንድ ጉድጓድ ያስገኛሉ፤ ስለዚህ እርስዎ { $holes } ጉድጓድ፣ { $other } ደግሞ { $others } ያገኛሉ።
match-won-you = እርስዎ ግጥሚያውን { $high }–{ $low } አሸነፉ።
match-conceded-you = እርስዎ ግጥሚያውን አሸነፉ።
match-second-you = ጨዋታ 2 ከ2። እርስዎ የመጀመሪያውን { $high }–{ $low } አሸንፈዋል።
result-this-game = ይህ ጨዋታ፦ { $result }
verb-review = ግምገማ
verb-play-again = ሌላ ጨዋታ፦ { $name } ይጀምራሉ
verb-play-again-you = ሌላ ጨዋታ፦ እርስዎ ይጀምራሉ
verb-second-game = 2ኛ ጨዋታ፦ { $name } ይጀምራሉ
verb-second-game-you = 2ኛ ጨዋታ፦ እርስዎ ይጀምራሉ
verb-try-level = «{ $level }» ሞክር
