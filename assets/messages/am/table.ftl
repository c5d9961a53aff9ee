app-name = አኒዎሊ
first-learn = መጫወት ተማር
first-friend = ከጓደኛ ጋር ተጫወት
first-computer = ከኮምፒውተር ጋር ተጫወት
screen-play = ተጫወት
screen-learn = ተማር
screen-games = ጨዋታዎች
screen-rules = ሕጎች
screen-new-game = አዲስ ጨዋታ
screen-settings = ቅንብሮች
menu-game = ይህ ጨዋታ
menu-board = ገበታ
menu-share = አጋራ
verb-leave = ተመለስ
verb-cancel = ተወው
verb-start-game = ጨዋታውን ጀምር
verb-first-game = ጨዋታ ተጫወት

board-store = የተበሉ ዘሮች ጎተራ
board-in-hand = በእጅ { $seeds }
bar-computer = ኮምፒውተር፣ { $level }
bar-owns = { $holes } ጉድጓድ አላቸው
status-your-turn = ተራዎ ነው
status-to-move = ባለተራ
status-sowing = በመዝራት ላይ
status-waiting = በመጠበቅ ላይ
status-thinking = በማሰብ ላይ…
status-passes = ዘር የለም፤ ተራ ያልፋል
status-round-over = ዙሩ አበቃ
status-game-over = ጨዋታው አበቃ
status-winner = አሸናፊ
status-draw = አቻ

story-begin = { $name } ይጀምራሉ። ጠርዙ የደመቀ ጉድጓድ ይምረጡ።
story-computer-begins = { $name } ይጀምራሉ።
story-aim = አራት እየሞሉ ይብሉ። የበለጠ ዘር ያላቸው ያሸንፋሉ።
story-to-move = ተራው የ{ $name } ነው
table-playing = { $name } ከጉድጓድ { $hole } ይጫወታሉ።
table-to-win = { $last ->
        [0] ገና የሚበሉ { $seeds } ዘሮች አሉ።
       *[other] ገና የሚበሉ { $seeds } ዘሮች አሉ። ከፋቹ { $starter } ሌላ { $last } ያገኛሉ።
    }
table-decided = { $name } ከእንግዲህ አይደረስባቸውም።
table-trying = ይህ ሙከራ ብቻ ነው።
table-dragging = ለ{ $moves } እርምጃዎች ማንም አልበላም።
table-asking = ኮምፒውተሩን በመጠየቅ ላይ…
table-stopped-why = ተጫዋቾቹ ቢያቆሙም የመጨረሻዎቹን { $seeds } ዘሮች ከፋቹ ያገኛሉ።
preview-relay = ከጉድጓድ { $hole } ሲዘራ የመጨረሻው ዘር ጉድጓድ { $end } ውስጥ ያርፋል። ከዚያ እዚያ ያሉትም ይዘራሉ።
preview-ends = ከጉድጓድ { $hole } ሲዘራ የተራው የመጨረሻ ዘር ጉድጓድ { $end } ውስጥ ያርፋል።
preview-captures = { $name } { $seeds } ይበላሉ።
verb-undo = ቀልብስ
verb-play-on = መጫወት ቀጥል
verb-hint = ፍንጭ
verb-show-how = እንዴት? አሳየኝ
verb-moves = እርምጃዎች
verb-finish = ጨርስ
story-hint-coming = ጥሩ እርምጃ በመፈለግ ላይ…
refuse-not-yours = ጉድጓድ { $hole } የ{ $owner } ነው፤ ተራው ግን የ{ $mover } ነው።
refuse-computers-turn = ተራው የኮምፒውተሩ ነው።
refuse-wait = መጀመሪያ እርምጃው እስኪያልቅ ይጠብቁ።
continue-try-again = እንደገና ሞክር
continue-game = ወደ ጨዋታው ተመለስ

verb-pause = ቆም አድርግ
verb-resume = ቀጥል
verb-forward = ቀጣይ ደረጃ
verb-back = ቀዳሚ ደረጃ
verb-next-lap = ቀጣይ ጉዞ
verb-skip = ወደ መጨረሻ
verb-step-by-step = ደረጃ በደረጃ
verb-quiz = ጥያቄና መልስ
story-about-to-play = { $mover } ከጉድጓድ { $hole } ሊጫወቱ ነው።
story-step-forward = የሚሆነውን ለማየት ወደ ቀጣዩ ደረጃ ይሂዱ።
story-lap = ጉዞ { $lap }
story-lap-of = ጉዞ { $lap } ከ{ $laps }
story-rule = ሕግ፦ { $rule }

result-this-game = ይህ ጨዋታ፦ { $result }
result-so-far = { $south } እና { $north } እስካሁን
result-draws-and-seeds = { $draws ->
        [0] ዘሮች፦ { $south }–{ $north }
       *[other] { $draws } አቻ። ዘሮች፦ { $south }–{ $north }
    }
result-biggest = ትልቁ እርምጃ፦ ለ{ $name } { $seeds } ዘሮች
verb-review = ግምገማ
verb-play-again = ሌላ ጨዋታ፦ { $name } ይጀምራሉ
verb-second-game = 2ኛ ጨዋታ፦ { $name } ይጀምራሉ
verb-try-level = «{ $level }» ሞክር
verb-final-board = ገበታውን አሳይ
verb-result = ውጤቱን አሳይ
