learn-start = ጀምር
learn-all-done = እዚህ ያሉትን ትምህርቶች ሁሉ ጨርሰዋል።
learn-all-done-blurb = ሦስቱንም ኮከቦች ለማግኘት አንዱን ይድገሙ፣ ወይም ጨዋታ ይጫወቱ።
learn-count = { $done } ከ{ $total }
learn-tile = { $stars ->
        [0] { $title }
        [1] { $title }፣ አንድ ኮከብ
       *[other] { $title }፣ { $stars } ኮከቦች
    }
learn-tile-solved = { $title }፣ ተፈቷል
learn-levels = ኮምፒውተሩን ያሸንፉ
learn-level-beaten = { $level }፣ አሸንፈውታል
learn-level-blurb = በትልቁ ገበታ አንድ ጨዋታ ያሸንፉ።
learn-more = ተጨማሪ ትምህርት
learn-puzzles = እንቆቅልሾች
learn-mistakes = ስህተቶቼ
learn-mistakes-due = ስህተቶቼ ({ $mistakes })
learn-teacher = ከመምህሬ
learn-set-blurb = ከመምህርዎ። ከ{ $total } ውስጥ { $done } ሠርተዋል።
learn-teacher-none = መምህርዎ የመልመጃ ፋይል ሊሰጡዎት ይችላሉ። ሲከፍቱት እዚህ ይታያል።
learn-drill = የት ያልቃል?
learn-drill-blurb = እርምጃን በሐሳብዎ ይከተሉ። እየከበደ ይሄዳል።
learn-drill-best = ምርጥዎ፦ በተከታታይ { $streak }

finished-basics = አኒዎሊ መጫወት ችለዋል!
finished-ending = ጨዋታ መጨረስ ችለዋል!
finished-tactics = ጥሩ አድርጎ መጫወት አውቀዋል!
finished-family = መላውን ቤተሰብ ተዋውቀዋል!
finished-stars = ከ{ $total } ኮከቦች { $stars } አግኝተዋል።

mistakes-about = ከጨዋታ በኋላ «ግምገማ» የሚለውን ይጫኑ። ስህተቶችዎ ያለ እገዛ እስኪፈቷቸው ድረስ እንቆቅልሽ ሆነው እዚህ ይቆያሉ።
mistakes-comes-back = ይህ የተሻለ እርምጃ ነው! ያለ እገዛ በመጀመሪያ ሙከራ እስኪፈቱት ድረስ እንቆቅልሹ ተመልሶ ይመጣል።

exercise-leave = ውጣ
exercise-puzzle = እንቆቅልሽ { $number } ከ{ $total }
exercise-streak = በተከታታይ { $streak }
exercise-of-set = { $title }፦ ተግባር { $number } ከ{ $total }
exercise-point = ጉድጓዱን ጠቅ ያድርጉ።
exercise-play = እርስዎ { $name } ነዎት። ይጫወቱ።
exercise-watch-again = እንደገና አሳይ
exercise-show-answer = መልሱን አሳይ
exercise-answer = መልሱ ጉድጓድ { $hole } ነው። ጠቅ ያድርጉት።
exercise-shown = በሚቀጥለው ጊዜ ራስዎ ይሞክሩት።
exercise-right = ጎበዝ!
continue-task = ቀጥል
continue-lesson = ቀጣይ፦ { $title }
continue-puzzle = ቀጣይ እንቆቅልሽ
continue-drill = ቀጣይ ገበታ

drill-ask = ከጉድጓድ { $hole } ይጫወታሉ። ተራዎ የት ያልቃል?
drill-how = የተራው የመጨረሻ ዘር የሚያርፍበትን ጉድጓድ ጠቅ ያድርጉ።
drill-hint-count = { $seeds } ዘሮች አሉ። ከጉድጓድ { $next } ጀምረው ለእያንዳንዱ ዘር አንድ ጉድጓድ ይቁጠሩ።
drill-hint-laps = { $laps } ጉዞዎች አሉ። የመጨረሻው ጉዞ በጉድጓድ { $hole } ያሉትን ዘሮች ያነሳል።
drill-wrong = ተራው ያለቀው ቁጥሮቹ በቆሙበት ጉድጓድ { $answer } ላይ ነው። እርስዎ የመረጡት ጉድጓድ { $guess } ነው።
drill-right = { $streak ->
        [1] ልክ እዚያ ነው የሚያልቀው! ይቀጥሉ፤ ገበታዎቹ እየከበዱ ይሄዳሉ።
       *[other] በተከታታይ { $streak } ሆነ!
    }

first-game-your-turn = ተራዎ ነው። ከጉድጓዶችዎ አንዱን ጠቅ ያድርጉ።
first-game-idea = እውነተኛ ጨዋታ! አዲስ ነገር ሲኖር ቆም ብሎ ያብራራል።
first-game-waiting = ጨዋታው እየጠበቀዎት ነው። እጁ የሚያመለክተውን ጠቅ ያድርጉ።
first-game-hint = ጉድጓድ { $hole } ይሞክሩ። ይህ እርምጃ { $seeds } ዘሮች ይበላል።
first-game-hint-safe = ጉድጓድ { $hole } ይሞክሩ። ይህ እርምጃ ለኮምፒውተሩ የሚበላ ምንም ዘር አያስቀርለትም።
first-game-hint-least = ጉድጓድ { $hole } ይሞክሩ። ከዚህ ያነሰ ዘር አሳልፎ የሚሰጥ ሌላ እርምጃ የለም።
