name-south = ደቡብ
name-north = ሰሜን
name-computer = ኮምፒውተር
name-you = እርስዎ
level-beginner = ጀማሪ
level-easy = ቀላል
level-medium = መካከለኛ
level-hard = ከባድ
level-master = ሊቅ

step-lift = { $seeds ->
        [1] { $mover } በጉድጓድ { $hole } ያለውን አንድ ዘር አነሱ።
       *[other] { $mover } በጉድጓድ { $hole } ያሉትን { $seeds } ዘሮች አነሱ።
    }
step-lift-you = { $seeds ->
        [1] እርስዎ በጉድጓድ { $hole } ያለውን አንድ ዘር አነሱ።
       *[other] እርስዎ በጉድጓድ { $hole } ያሉትን { $seeds } ዘሮች አነሱ።
    }
step-lift-why = ተራ የሚጀምረው ከራስዎ ጉድጓዶች በአንዱ ያሉትን ዘሮች በሙሉ በማንሳት ነው።
step-drop = አንድ ዘር ጉድጓድ { $hole } ውስጥ ገባ፤ ጉድጓዱ አሁን { $holds } ይዟል።
step-drop-why = { $left ->
        [1] ዘሮች ከሰዓት አዟዟር በተቃራኒ፣ በየጉድጓዱ አንድ ይዘራሉ። በእጅ አንድ ቀርቷል።
       *[other] ዘሮች ከሰዓት አዟዟር በተቃራኒ፣ በየጉድጓዱ አንድ ይዘራሉ። በእጅ { $left } ቀርተዋል።
    }
step-full-circle-why = ጉዞው ገበታውን ሙሉ ስለዞረ የተነሳበት ጉድጓድም አንድ ዘር ያገኛል።
step-makes-four = { $left ->
        [0] የመጨረሻው ዘር ጉድጓድ { $hole } ውስጥ አርፎ አራት ሞላ።
       *[other] አንድ ዘር ጉድጓድ { $hole } ውስጥ ገብቶ አራት ሞላ።
    }
step-makes-four-why = አንድ ዘር ልክ አራት ሲሞላ እነዚያ አራቱ ይበላሉ።
step-empty-hole = የመጨረሻው ዘር ባዶ በነበረው ጉድጓድ { $hole } አረፈ።
step-empty-hole-why = የመጨረሻው ዘር ባዶ ጉድጓድ ውስጥ ሲያርፍ መዝራቱ ያበቃል፤ ስለዚህ የ{ $mover } ተራ አበቃ።
step-empty-hole-why-you = የመጨረሻው ዘር ባዶ ጉድጓድ ውስጥ ሲያርፍ መዝራቱ ያበቃል፤ ስለዚህ ተራዎ አበቃ።
step-last-seed = የመጨረሻው ዘር ጉድጓድ { $hole } ውስጥ አረፈ፤ ጉድጓዱ አሁን { $holds } ይዟል።
step-last-seed-why = ጉድጓዱ ባዶ አልነበረም፣ አሁን የያዘውም ልክ አራት አይደለም፤ ስለዚህ ቀጥሎ የሚነሱት የእሱ ዘሮች ናቸው።
step-capture = { $name } በጉድጓድ { $hole } ያሉትን አራት ዘሮች በሉ።
step-capture-you = እርስዎ በጉድጓድ { $hole } ያሉትን አራት ዘሮች በሉ።
step-in-passing-why = { $ends ->
        [true] የመጨረሻው ዘር ስላልነበረ አራቱ ለጉድጓዱ ባለቤት ይሆናሉ።
       *[false] የመጨረሻው ዘር ስላልነበረ አራቱ ለጉድጓዱ ባለቤት ይሆናሉ፤ { $mover } መዝራት ይቀጥላሉ።
    }
step-in-passing-why-you = { $ends ->
        [true] የመጨረሻው ዘር ስላልነበረ አራቱ ለጉድጓዱ ባለቤት ይሆናሉ።
       *[false] የመጨረሻው ዘር ስላልነበረ አራቱ ለጉድጓዱ ባለቤት ይሆናሉ፤ እርስዎ መዝራት ይቀጥላሉ።
    }
step-last-seed-four-why = { $ends ->
        [true] አራቱን የሞላው የመጨረሻው ዘር ስለሆነ፣ በየትኛውም ረድፍ ቢሆን { $mover } ይወስዷቸዋል። ተራው ያበቃል።
       *[false] አራቱን የሞላው የመጨረሻው ዘር ስለሆነ፣ በየትኛውም ረድፍ ቢሆን { $mover } ይወስዷቸዋል።
    }
step-last-seed-four-why-you = { $ends ->
        [true] አራቱን የሞላው የመጨረሻው ዘር ስለሆነ፣ በየትኛውም ረድፍ ቢሆን እርስዎ ይወስዷቸዋል። ተራው ያበቃል።
       *[false] አራቱን የሞላው የመጨረሻው ዘር ስለሆነ፣ በየትኛውም ረድፍ ቢሆን እርስዎ ይወስዷቸዋል።
    }
step-mover-four-why = { $then ->
        [sows-on] በዚህ ጨዋታ አራት ሁሉ ለዘሪው ይሆናል። { $mover } መዝራት ይቀጥላሉ።
        [turn-ends] በዚህ ጨዋታ አራት ሁሉ ለዘሪው ይሆናል። ያ የመጨረሻው ዘር ስለነበር ተራው ያበቃል።
       *[nothing] በዚህ ጨዋታ አራት ሁሉ ለዘሪው ይሆናል።
    }
step-mover-four-why-you = { $then ->
        [sows-on] በዚህ ጨዋታ አራት ሁሉ ለዘሪው ይሆናል። እርስዎ መዝራት ይቀጥላሉ።
        [turn-ends] በዚህ ጨዋታ አራት ሁሉ ለዘሪው ይሆናል። ያ የመጨረሻው ዘር ስለነበር ተራው ያበቃል።
       *[nothing] በዚህ ጨዋታ አራት ሁሉ ለዘሪው ይሆናል።
    }
step-owner-four-why = { $then ->
        [sows-on] በዚህ ጨዋታ አራት ሁሉ ለጉድጓዱ ባለቤት ይሆናል። { $mover } መዝራት ይቀጥላሉ።
        [turn-ends] በዚህ ጨዋታ አራት ሁሉ ለጉድጓዱ ባለቤት ይሆናል። ያ የመጨረሻው ዘር ስለነበር ተራው ያበቃል።
       *[nothing] በዚህ ጨዋታ አራት ሁሉ ለጉድጓዱ ባለቤት ይሆናል።
    }
step-owner-four-why-you = { $then ->
        [sows-on] በዚህ ጨዋታ አራት ሁሉ ለጉድጓዱ ባለቤት ይሆናል። እርስዎ መዝራት ይቀጥላሉ።
        [turn-ends] በዚህ ጨዋታ አራት ሁሉ ለጉድጓዱ ባለቤት ይሆናል። ያ የመጨረሻው ዘር ስለነበር ተራው ያበቃል።
       *[nothing] በዚህ ጨዋታ አራት ሁሉ ለጉድጓዱ ባለቤት ይሆናል።
    }
step-relay = { $mover } በጉድጓድ { $hole } ያሉትን { $seeds } ዘሮች አንስተው መዝራት ቀጠሉ።
step-relay-you = እርስዎ በጉድጓድ { $hole } ያሉትን { $seeds } ዘሮች አንስተው መዝራት ቀጠሉ።
step-relay-why = ይህ ቅብብል ነው፦ የመጨረሻው ዘር ሌሎች ባሉበት ሲያርፍ ከዚያ አዲስ ጉዞ ይጀመራል።
step-endless = ይህ መዝራት በጭራሽ ስለማያልቅ ጉድጓድ { $hole } ላይ ይቆማል።
step-endless-why = ከ{ $laps } ጉዞዎች በኋላ ዘሮቹ ሁሉ ወደነበሩበት ተመልሰዋል። እዚያው ይቀራሉ፤ የ{ $mover } ተራም ያበቃል።
step-endless-why-you = ከ{ $laps } ጉዞዎች በኋላ ዘሮቹ ሁሉ ወደነበሩበት ተመልሰዋል። እዚያው ይቀራሉ፤ ተራዎም ያበቃል።
step-move-again = { $name } ተጨማሪ ተራ አገኙ።
step-move-again-you = እርስዎ ተጨማሪ ተራ አገኙ።
step-move-again-why = በዚህ ጨዋታ በመጨረሻው ዘር አራት መሙላት ተጨማሪ ተራ ያስገኛል።
step-pass = { $name } ዘር ስለሌላቸው ተራቸውን አሳለፉ።
step-pass-you = ዘር ስለሌለዎት ተራዎን አሳለፉ።
step-pass-why = { $again ->
        [true] የሚዘሩት የሌላቸው ተጫዋች ተራቸው ያልፋል፤ ስለዚህ { $other } እንደገና ይጫወታሉ።
       *[false] የሚዘሩት የሌላቸው ተጫዋች ተራቸው ያልፋል፤ ስለዚህ { $other } ይጫወታሉ።
    }
step-pass-why-you = { $again ->
        [true] የሚዘሩት የሌላቸው ተጫዋች ተራቸው ያልፋል፤ ስለዚህ እርስዎ እንደገና ይጫወታሉ።
       *[false] የሚዘሩት የሌላቸው ተጫዋች ተራቸው ያልፋል፤ ስለዚህ እርስዎ ይጫወታሉ።
    }
step-last-seeds = { $name } የመጨረሻዎቹን { $seeds } ዘሮች ወሰዱ።
step-last-seeds-you = እርስዎ የመጨረሻዎቹን { $seeds } ዘሮች ወሰዱ።
step-last-seeds-starter-why = { $round ->
        [true] { $seeds } ዘሮች ብቻ ሲቀሩ መጀመሪያ ለተጫወቱት ተጫዋች ይሆናሉ፤ ዙሩም ያበቃል።
       *[false] { $seeds } ዘሮች ብቻ ሲቀሩ መጀመሪያ ለተጫወቱት ተጫዋች ይሆናሉ፤ ጨዋታውም ያበቃል።
    }
step-last-seeds-capturer-why = { $round ->
        [true] ዘር ተበልቶ { $seeds } ዘሮች ብቻ ሲቀሩ የበሉት ተጫዋች እነዚያንም ይወስዳሉ፤ ዙሩም ያበቃል።
       *[false] ዘር ተበልቶ { $seeds } ዘሮች ብቻ ሲቀሩ የበሉት ተጫዋች እነዚያንም ይወስዳሉ፤ ጨዋታውም ያበቃል።
    }
step-own-row = { $name } የቀሩትን { $seeds } ዘሮች ወሰዱ።
step-own-row-you = እርስዎ የቀሩትን { $seeds } ዘሮች ወሰዱ።
step-last-seeds-own-row-why = በዚህ ጨዋታ በራስዎ ረድፍ የቀሩትን ዘሮች ይወስዳሉ።
step-no-move = { $name } የሚዘሩት ዘር ስለሌላቸው ጨዋታው አበቃ።
step-no-move-you = የሚዘሩት ዘር ስለሌለዎት ጨዋታው አበቃ።
step-no-move-why = { $seeds ->
        [0] በዚህ ጨዋታ ተራ ማሳለፍ የለም።
       *[other] በዚህ ጨዋታ ተራ ማሳለፍ የለም፤ በገበታው ላይ የቀሩት { $seeds } ዘሮችም ለማንም አይቆጠሩም።
    }
step-hole-won = ጉድጓድ { $hole } አሁን የ{ $name } ነው።
step-hole-won-you = ጉድጓድ { $hole } አሁን የእርስዎ ነው።
step-hole-won-why = በየአራቱ ዘር አንድ ጉድጓድ ይገኛል። { $name } { $seeds } ዘሮች ስለወሰዱ { $holes } ጉድጓዶች አሏቸው።
step-hole-won-why-you = በየአራቱ ዘር አንድ ጉድጓድ ይገኛል። { $seeds } ዘሮች ስለወሰዱ { $holes } ጉድጓዶች አሉዎት።
step-new-round = ገበታው ተሞልቶ ዙር { $round } ይጀመራል፤ { $name } ይጀምራሉ።
step-new-round-you = ገበታው ተሞልቶ ዙር { $round } ይጀመራል፤ እርስዎ ይጀምራሉ።
step-new-round-why = ተጫዋቾቹ በየተራ ይጀምራሉ። ቀድመው { $holes } ጉድጓዶች የያዙት ግጥሚያውን ያሸንፋሉ።
move-summary = { $case ->
       *[none] { $mover } ከጉድጓድ { $hole } ተጫወቱ።
        [mover] { $mover } ከጉድጓድ { $hole } ተጫውተው { $own } በሉ።
        [other] { $mover } ከጉድጓድ { $hole } ተጫወቱ፤ { $other } { $fed } በሉ።
        [both] { $mover } ከጉድጓድ { $hole } ተጫውተው { $own } በሉ፤ { $other } ደግሞ { $fed } በሉ።
    }
move-summary-you = { $case ->
       *[none] እርስዎ ከጉድጓድ { $hole } ተጫወቱ።
        [mover] እርስዎ ከጉድጓድ { $hole } ተጫውተው { $own } በሉ።
        [other] እርስዎ ከጉድጓድ { $hole } ተጫወቱ፤ { $other } { $fed } በሉ።
        [both] እርስዎ ከጉድጓድ { $hole } ተጫውተው { $own } በሉ፤ { $other } ደግሞ { $fed } በሉ።
    }
move-summary-gift = { $own ->
        [0] { $mover } ከጉድጓድ { $hole } ተጫወቱ፤ እርስዎ { $fed } በሉ።
       *[other] { $mover } ከጉድጓድ { $hole } ተጫውተው { $own } በሉ፤ እርስዎ ደግሞ { $fed } በሉ።
    }

result-wins = { $name } አሸነፉ።
result-score = { $name } { $high }–{ $low } አሸነፉ።
result-draw = { $high }–{ $high } አቻ ነው።
result-match = { $name } { $holes } ጉድጓዶች ይዘው ግጥሚያውን አሸነፉ።
result-round = { $name } በዙር { $round }፣ { $high }–{ $low } አሸነፉ።
result-round-drawn = ዙር { $round } በአቻ ተጠናቀቀ፣ { $high }–{ $high }።
result-round-stopped = ዙር { $round } ቆሟል።
result-resigned = { $name } እጅ ሰጡ።
result-finished = ጨዋታው ያለጊዜው ተጠናቀቀ።
result-agreed = ተጫዋቾቹ ለማቆም ተስማሙ።
result-called = ለ{ $moves } እርምጃዎች ምንም ስላልተበላ ጨዋታው እንዲቆም ተደረገ።
result-starter-sum = { $starter } { $captured } በሉ፤ ስለጀመሩም የመጨረሻዎቹን { $last } ያገኛሉ። { $other } { $others } በሉ።
result-uncounted = { $seeds ->
        [0] በገበታው ላይ የቀረ ዘር የለም።
       *[other] በገበታው ላይ የቀሩት { $seeds } ዘሮች ለማንም አይቆጠሩም።
    }
result-no-move = ባለተራው ዘር አልነበራቸውም፤ ይህ ጨዋታ በዚህ ያበቃል።
result-last-capture = መጨረሻ ከተበላ በኋላ { $last } ዘሮች ብቻ ቀሩ፤ መጨረሻ የበሉት ተጫዋች እነሱንም ወሰዱ።
result-holes = አራት ዘሮች አንድ ጉድጓድ ያስገኛሉ፤ ስለዚህ { $name } { $holes } ጉድጓድ፣ { $other } ደግሞ { $others } ያገኛሉ።
result-own-row = ሌላኛው ተጫዋች በራሳቸው ረድፍ የቀረውን ዘር ሁሉ ወሰዱ።
result-set-up-over = ገበታው የተደረደረው ጨዋታው እንዳበቃ ሆኖ ነው። የሚቆጠሩት በጎተራዎቹ ያሉት ዘሮች ብቻ ናቸው።
result-holes-kept = ሁለቱም ያሏቸውን ጉድጓዶች እንደያዙ ይቆያሉ።
tally = { $draws ->
        [0] ድሎች፦ { $south } { $south_wins }፣ { $north } { $north_wins }
       *[other] ድሎች፦ { $south } { $south_wins }፣ { $north } { $north_wins }፣ አቻ { $draws }
    }
standing-in-play = በጨዋታ ላይ፦ ከ{ $moves } እርምጃ በኋላ { $south }–{ $north }፤ ተራው የ{ $name } ነው።
standing-in-round = በዙር { $round }፣ { $south } ጉድጓድ ለ{ $north }። ተራው የ{ $name } ነው።
versus = { $south } ከ{ $north } ጋር
date = { $day } { $month ->
       *[1] ጃንዋሪ
        [2] ፌብሩዋሪ
        [3] ማርች
        [4] ኤፕሪል
        [5] ሜይ
        [6] ጁን
        [7] ጁላይ
        [8] ኦገስት
        [9] ሴፕቴምበር
        [10] ኦክቶበር
        [11] ኖቬምበር
        [12] ዲሴምበር
    } { $year }፣ { $time }
