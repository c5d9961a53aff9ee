learn-next = ቀጣይ
learn-start = ጀምር
learn-go-on = ቀጥል
learn-all-done = እዚህ ያሉትን ትምህርቶች ሁሉ ጨርሰዋል።
learn-all-done-blurb = ሦስቱንም ኮከቦች ለማግኘት አንዱን ይድገሙ፣ ወይም ጨዋታ ይጫወቱ።
learn-count = { $done } ከ{ $total }
learn-tile = { $stars ->
        [0] { $title }
        [1] { $title }፣ አንድ ኮከብ
       *[other] { $title }፣ { $stars } ኮከቦች
    }
learn-tile-solved = { $title }፣ ተፈቷል
learn-back = ወደ «ተማር» ተመለስ
learn-puzzles = እንቆቅልሾች
learn-mistakes = ስህተቶቼ
learn-mistakes-due = ስህተቶቼ ({ $mistakes })
learn-teacher = ከመምህሬ
learn-teacher-none = መምህርዎ የመልመጃ ፋይል ሊሰጡዎት ይችላሉ። ሲከፍቱት እዚህ ይታያል።
learn-drill = የት ያልቃል?
learn-drill-blurb = እርምጃን በሐሳብዎ ይከተሉ። እየከበደ ይሄዳል።
learn-drill-best = ምርጥዎ፦ በተከታታይ { $streak }

finished-basics = አኒዎሊ መጫወት ችለዋል!
finished-tactics = ጥሩ አድርጎ መጫወት አውቀዋል!
finished-family = መላውን ቤተሰብ ተዋውቀዋል!
finished-stars = ከ{ $total } ኮከቦች { $stars } አግኝተዋል።

mistakes-about = ከጨዋታ በኋላ «ግምገማ» የሚለውን ይጫኑ። ስህተቶችዎ ያለ እገዛ እስኪፈቷቸው ድረስ እንቆቅልሽ ሆነው እዚህ ይቆያሉ።
mistakes-tile = ከጉድጓድ { $hole } ተጫውተዋል
mistakes-played = በጨዋታዎ ከጉድጓድ { $hole } ተጫውተው ነበር።
mistakes-same = ይህ በጨዋታዎ ያደረጉት እርምጃ ነው። የተሻለ አለ።
mistakes-better = የተሻለ እርምጃ አለ።
mistakes-comes-back = ይህ የተሻለ እርምጃ ነው! ያለ እገዛ በመጀመሪያ ሙከራ እስኪፈቱት ድረስ እንቆቅልሹ ተመልሶ ይመጣል።

learners-title = ማን እየተማረ ነው?
learners-nameless = ስም የለም
learners-change = ስም ጨምር ወይም ቀይር
learners-type = ስምዎን ይጻፉ፣ ወይም በየመስመሩ አንድ ስም ያለው የክፍል ዝርዝር ይለጥፉ።
learners-names = ስሞች
learners-add = ጨምር
learners-give-name = ስም ስጥ
learners-rename-who = የ{ $name } ስም ቀይር
learners-new-name = አዲስ ስም
learners-save = አስቀምጥ
learners-remove = አስወግድ
learners-remove-who = አስወግድ፦ { $name }
learners-remove-all = የክፍሉን ተማሪዎች በሙሉ አስወግድ
learners-removed = { $players } ተጫዋቾች ተወግደዋል።
notice-removed = «{ $name }» ተወግዷል።
refuse-no-name = መጀመሪያ ስም ይጻፉ።
refuse-name-taken = ይህ ስም በሌላ ተጫዋች ተይዟል።
refuse-too-many-players = አንድ ኮምፒውተር ለ{ $most } ተጫዋቾች ቦታ አለው።

exercise-leave = ውጣ
exercise-puzzle = እንቆቅልሽ { $number } ከ{ $total }
exercise-streak = በተከታታይ { $streak }
exercise-of-set = { $title }፦ ተግባር { $number } ከ{ $total }
exercise-point = ጉድጓዱን ጠቅ ያድርጉ።
exercise-play = እርስዎ { $name } ነዎት። ይጫወቱ።
exercise-watch-again = እንደገና አሳይ
exercise-show-answer = መልሱን አሳይ
exercise-answer = መልሱ ጉድጓድ { $hole } ነው። ጠቅ ያድርጉት።
exercise-shown = እንዲህ ነው የሚሠራው። ራስዎ ሲሠሩት ይቆጠርልዎታል።
exercise-right = ጎበዝ!
continue-task = ቀጥል
continue-puzzle = ቀጣይ እንቆቅልሽ
continue-drill = ቀጣይ ገበታ
badge-you = ምርጫዎ
badge-start = መነሻ
badge-end = ማረፊያ

puzzle-your-move = እርስዎ ደቡብ ነዎት። ከመጫወትዎ በፊት እያንዳንዱን እርምጃ በሐሳብዎ ይከተሉ።

drill-question = ደቡብ ከጉድጓድ { $hole } ይጫወታል። ተራው የት ያልቃል?
drill-how = ዘሮቹን በሐሳብዎ ይዝሩ። ከዚያ የተራው የመጨረሻ ዘር የሚያርፍበትን ጉድጓድ ጠቅ ያድርጉ።
drill-hint-count = { $seeds } ዘሮች አሉ። ከጉድጓድ { $next } ጀምረው ለእያንዳንዱ ዘር አንድ ጉድጓድ ይቁጠሩ።
drill-hint-laps = { $laps } ጉዞዎች አሉ። የመጨረሻው ጉዞ በጉድጓድ { $hole } ያሉትን ዘሮች ያነሳል።
drill-wrong = ተራው ያለቀው ጉድጓድ { $answer } ላይ ነው። እርስዎ የመረጡት ጉድጓድ { $guess } ነው።
drill-right = { $streak ->
        [1] ልክ እዚያ ነው የሚያልቀው! ይቀጥሉ፤ ገበታዎቹ እየከበዱ ይሄዳሉ።
       *[other] በተከታታይ { $streak } ሆነ!
    }

first-game-your-turn = ተራዎ ነው። ከጉድጓዶችዎ አንዱን ጠቅ ያድርጉ።
first-game-idea = ይህ እውነተኛ ጨዋታ ነው፤ እርስዎ ይጀምራሉ። አዲስ ነገር በተከሰተ ቁጥር ቆም ብሎ ያብራራል።
first-game-you-sow = እየዘሩ ነው።
first-game-computer-sows = ኮምፒውተሩ እየዘራ ነው።
first-game-hint = ጉድጓድ { $hole } ይሞክሩ። ይህ እርምጃ { $seeds } ዘሮች ይበላል።
first-game-hint-safe = ጉድጓድ { $hole } ይሞክሩ። ይህ እርምጃ ለኮምፒውተሩ የሚበላ ምንም ዘር አያስቀርለትም።
first-game-hint-least = ጉድጓድ { $hole } ይሞክሩ። ከዚህ ያነሰ ዘር አሳልፎ የሚሰጥ ሌላ እርምጃ የለም።
first-game-won = እርስዎ { $high } ለ { $low } አሸንፈዋል!
first-game-finish = ጨዋታውን ጨርስ
