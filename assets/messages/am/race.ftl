race-aim = አራት እየሞሉ ይብሉ። በጎተራዎ ያለውን መስመር ካለፉ አሸንፈዋል።
race-aim-every-seed = አራት እየሞሉ ይብሉ። በጎተራዎ ካለው መስመር በኋላም እያንዳንዱ ዘር ይቆጠራል።
race-outlines = ባዶዎቹ ቅርጾች የመጨረሻዎቹ { $seeds } ዘሮች ናቸው። { $name } ስለጀመሩ ያገኟቸዋል።
race-outlines-you = ባዶዎቹ ቅርጾች የመጨረሻዎቹ { $seeds } ዘሮች ናቸው። እርስዎ ስለጀመሩ ያገኟቸዋል።
first-waiting = ተራው የ{ $name } ነው። አብሮዎት የሚጫወት የለም? እንግዲያው «መጫወት ተማር» ወይም «ከኮምፒውተር ጋር ተጫወት» ይምረጡ።
seat-gets-last = የመጨረሻዎቹን { $seeds } ያገኛሉ
seat-to-pass = መስመሩን ለማለፍ { $seeds } ይቀራል

four-why = { $why ->
       *[passing] በጉድጓድ { $hole } ያለውን አራት የሞላው የመጨረሻው ዘር ስላልሆነ የጉድጓዱ ባለቤት { $name } በልተውታል።
        [last] በጉድጓድ { $hole } ያለውን አራት የሞላው የመጨረሻው ዘር ስለሆነ { $name } በልተውታል። በመጨረሻው ዘር በየትኛውም ረድፍ መብላት ይቻላል።
        [mover] በጉድጓድ { $hole } ያለውን አራት { $name } በልተውታል። በዚህ ጨዋታ እያንዳንዱ አራት የዘሪው ነው።
        [owner] በጉድጓድ { $hole } ያለውን አራት { $name } በልተውታል። በዚህ ጨዋታ እያንዳንዱ አራት ለጉድጓዱ ባለቤት ይሆናል።
    }
four-why-you = { $why ->
       *[passing] በጉድጓድ { $hole } ያለውን አራት የሞላው የመጨረሻው ዘር ስላልሆነ የጉድጓዱ ባለቤት እርስዎ በልተውታል።
        [last] በጉድጓድ { $hole } ያለውን አራት የሞላው የመጨረሻው ዘርዎ ስለሆነ እርስዎ በልተውታል። በመጨረሻው ዘር በየትኛውም ረድፍ መብላት ይቻላል።
        [mover] በጉድጓድ { $hole } ያለውን አራት እርስዎ በልተውታል። በዚህ ጨዋታ እያንዳንዱ አራት የዘሪው ነው።
        [owner] በጉድጓድ { $hole } ያለውን አራት እርስዎ በልተውታል። በዚህ ጨዋታ እያንዳንዱ አራት ለጉድጓዱ ባለቤት ይሆናል።
    }

race-passed = { $name } መስመሩን አልፈው አሸነፉ!
race-passed-you = እርስዎ መስመሩን አልፈው አሸነፉ!
race-sum = { $last ->
        [0] { $total } ከ{ $all } ዘሮች ከግማሽ በላይ ነው።
       *[other] { $captured } እና የመጨረሻዎቹ { $last } ሲደመሩ { $total } ይሆናሉ፤ ይህም ከግማሽ በላይ ነው።
    }
race-finish-or-play-on = አሁን ይጨርሱ፣ ወይም ከፈለጉ መጫወት ይቀጥሉ።
race-won = { $name } አሸንፈዋል።
race-won-you = እርስዎ አሸንፈዋል።
race-past-half = { $in_rounds ->
        [true] { $name } መስመሩን አልፈዋል፤ ጨዋታው ግን ይቀጥላል፦ እያንዳንዱ አራት አንድ ጉድጓድ ያስገኛል።
       *[false] { $name } መስመሩን አልፈዋል፤ ጨዋታው ግን ይቀጥላል፦ እያንዳንዱ ዘር ለግጥሚያው ይቆጠራል።
    }
race-past-half-you = { $in_rounds ->
        [true] እርስዎ መስመሩን አልፈዋል፤ ጨዋታው ግን ይቀጥላል፦ እያንዳንዱ አራት አንድ ጉድጓድ ያስገኛል።
       *[false] እርስዎ መስመሩን አልፈዋል፤ ጨዋታው ግን ይቀጥላል፦ እያንዳንዱ ዘር ለግጥሚያው ይቆጠራል።
    }

race-last-four = ቀጣዩ አራት ጨዋታውን ይጨርሳል።
race-four-wins = { $in_match ->
        [true] { $name } ከበሉት የግጥሚያው አሸናፊ እሳቸው ይሆናሉ።
       *[false] { $name } ከበሉት አሸናፊው እሳቸው ይሆናሉ።
    }
race-four-wins-you = { $in_match ->
        [true] እርስዎ ከበሉት ግጥሚያውን ያሸንፋሉ።
       *[false] እርስዎ ከበሉት ያሸንፋሉ።
    }
race-four-draws = { $in_match ->
        [true] { $name } ከበሉት ግጥሚያው አቻ ይሆናል።
       *[false] { $name } ከበሉት አቻ ይሆናል።
    }
race-four-draws-you = { $in_match ->
        [true] እርስዎ ከበሉት ግጥሚያው አቻ ይሆናል።
       *[false] እርስዎ ከበሉት አቻ ይሆናል።
    }
race-last-four-of-many = { $in_rounds ->
        [true] ቀጣዩ አራት ዙሩን ይጨርሳል። እያንዳንዱ አራት አንድ ጉድጓድ ያስገኛል።
       *[false] ቀጣዩ አራት ይህን ጨዋታ ይጨርሳል። ዘሮቹ ለግጥሚያው ይቆጠራሉ።
    }
race-habit = ቀጣዩን አራት ለመብላት፣ ሌላኛው ረድፍ ባዶ እስኪሆን ድረስ ዘሮችዎን በራስዎ ረድፍ አቆይተው ይከምሩ።
race-lesson = ትምህርት፦ { $lesson }
ask-last-seeds = { $seeds } ዘሮች ብቻ ቀርተዋል። ማን ይወስዳቸዋል?

stop-wins = { $in_match ->
        [true] አሁን ይቁም? ከቆመ { $name } ግጥሚያውን { $high }–{ $low } ያሸንፋሉ።
       *[false] አሁን ይቁም? ከቆመ { $name } { $high }–{ $low } ያሸንፋሉ።
    }
stop-wins-you = { $in_match ->
        [true] አሁን ይቁም? ከቆመ እርስዎ ግጥሚያውን { $high }–{ $low } ያሸንፋሉ።
       *[false] አሁን ይቁም? ከቆመ እርስዎ { $high }–{ $low } ያሸንፋሉ።
    }
stop-draws = { $in_match ->
        [true] አሁን ይቁም? ከቆመ ግጥሚያው { $high }–{ $high } አቻ ይሆናል።
       *[false] አሁን ይቁም? ከቆመ { $high }–{ $high } አቻ ይሆናል።
    }
stop-round = ይህ ዙር ይቁም? ከቆመ ማንም ጉድጓድ አያገኝም።
stop-still-to-win = ገና የሚበሉ { $seeds } ዘሮች አሉ።
stop-on-holes = ግጥሚያው ተጫዋቾቹ ባሏቸው ጉድጓዶች ብዛት ይወሰናል።
stop-ask = { $name }፣ ለማቆም ይስማማሉ?
stop-ask-you = አቁመው ዕድልዎን መተው ይፈልጋሉ?
stop-ask-both = ሁለታችሁም ለማቆም ትስማማላችሁ?
stop-computer-must-agree = መጀመሪያ ኮምፒውተሩ መስማማት አለበት።
stop-may-call = ለ{ $moves } እርምጃዎች ምንም ስላልተበላ ማንኛውም ተጫዋች ጨዋታውን ማስቆም ይችላል።
verb-agree-to-stop = አዎ፣ ይቁም
verb-ask-computer = ኮምፒውተሩን ጠይቅ

result-beaten = «{ $level }» የተባለውን የችሎታ ደረጃ አሸንፈዋል! ለ«{ $next }» ዝግጁ ነዎት?
result-beaten-strongest = «{ $level }» የተባለውን ከፍተኛውን የችሎታ ደረጃ አሸንፈዋል!
match-after-first = ከሁለቱ ጨዋታዎች የመጀመሪያው አልቋል፤ { $name } ግጥሚያውን በ{ $lead } ዘሮች እየመሩ ነው።
match-after-first-you = ከሁለቱ ጨዋታዎች የመጀመሪያው አልቋል፤ እርስዎ ግጥሚያውን በ{ $lead } ዘሮች እየመሩ ነው።
match-after-first-level = ከሁለቱ ጨዋታዎች የመጀመሪያው አልቋል፤ ግጥሚያው እኩል ለእኩል ነው።
