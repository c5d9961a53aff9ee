hint = ጉድጓድ { $hole } ይሞክሩ።
hint-alike = { $count ->
        [1] ጉድጓድ { $hole } ከሞላ ጎደል እኩል ጥሩ ነው።
       *[other] ሌሎች { $count } ጉድጓዶችም ከሞላ ጎደል እኩል ጥሩ ናቸው።
    }
hint-gain = { $moves ->
        [1] { $name } በዚህ እርምጃ { $seeds } ዘሮች ያተርፋሉ።
       *[other] { $name } በ{ $moves } እርምጃዎች { $seeds } ዘሮች ያተርፋሉ።
    }
hint-gain-you = { $moves ->
        [1] እርስዎ በዚህ እርምጃ { $seeds } ዘሮች ያተርፋሉ።
       *[other] እርስዎ በ{ $moves } እርምጃዎች { $seeds } ዘሮች ያተርፋሉ።
    }
last-capture-forced = { $name } የመጨረሻውን አራት በእርግጠኝነት መብላት ይችላሉ።
last-capture-forced-you = እርስዎ የመጨረሻውን አራት በእርግጠኝነት መብላት ይችላሉ።
last-capture-within = ሌላኛው ተጫዋች ምንም ቢጫወቱ፣ በትክክለኛ አጨዋወት አራቱ በ{ $moves } እርምጃዎች ውስጥ ይበላል።
last-capture-held-off = { $moves ->
        [1] የትኛውንም ጉድጓድ ቢጫወቱ አራቱ ይበላል።
       *[other] ከሁሉም በላይ የሚያዘገየው ይህ ጉድጓድ ነው (ለ{ $moves } እርምጃዎች)፤ ሌላኛው ተጫዋችም ሊሳሳቱ ይችላሉ።
    }
hint-expected = { $seeds ->
        [0] በጥሩ አጨዋወት ሁለቱም ተቀራርበው እንደሚጨርሱ ይጠበቃል።
        [1] በጥሩ አጨዋወት { $name } በአንድ ዘር ገደማ በልጠው እንደሚጨርሱ ይጠበቃል።
       *[other] በጥሩ አጨዋወት { $name } በ{ $seeds } ዘሮች ገደማ በልጠው እንደሚጨርሱ ይጠበቃል።
    }
hint-expected-you = { $seeds ->
        [0] በጥሩ አጨዋወት ሁለታችሁም ተቀራርባችሁ እንደምትጨርሱ ይጠበቃል።
        [1] በጥሩ አጨዋወት እርስዎ በአንድ ዘር ገደማ በልጠው እንደሚጨርሱ ይጠበቃል።
       *[other] በጥሩ አጨዋወት እርስዎ በ{ $seeds } ዘሮች ገደማ በልጠው እንደሚጨርሱ ይጠበቃል።
    }

line-played = { $name } ከ{ $hole } ተጫወቱ።
line-played-you = እርስዎ ከ{ $hole } ተጫወቱ።
four-by-last-seed = { $later ->
        [0] የ{ $name } የመጨረሻ ዘር ጉድጓድ { $hole } ውስጥ አራት ይሞላል።
        [1] ከዚያ የ{ $name } የመጨረሻ ዘር ጉድጓድ { $hole } ውስጥ አራት ይሞላል።
       *[other] ከ{ $later } እርምጃዎች በኋላ የ{ $name } የመጨረሻ ዘር ጉድጓድ { $hole } ውስጥ አራት ይሞላል።
    }
four-by-last-seed-you = { $later ->
        [0] የመጨረሻው ዘርዎ ጉድጓድ { $hole } ውስጥ አራት ይሞላል።
        [1] ከዚያ የመጨረሻው ዘርዎ ጉድጓድ { $hole } ውስጥ አራት ይሞላል።
       *[other] ከ{ $later } እርምጃዎች በኋላ የመጨረሻው ዘርዎ ጉድጓድ { $hole } ውስጥ አራት ይሞላል።
    }
four-by-any-seed = { $later ->
        [0] አንድ ዘር ጉድጓድ { $hole } ውስጥ አራት ይሞላል፤ { $name } ይበሏቸዋል።
        [1] በቀጣዩ እርምጃ { $name } ጉድጓድ { $hole } ውስጥ አራት ይበላሉ።
       *[other] ከ{ $later } እርምጃዎች በኋላ { $name } ጉድጓድ { $hole } ውስጥ አራት ይበላሉ።
    }
four-by-any-seed-you = { $later ->
        [0] አንድ ዘር ጉድጓድ { $hole } ውስጥ አራት ይሞላል፤ እርስዎ ይበሏቸዋል።
        [1] በቀጣዩ እርምጃ እርስዎ ጉድጓድ { $hole } ውስጥ አራት ይበላሉ።
       *[other] ከ{ $later } እርምጃዎች በኋላ እርስዎ ጉድጓድ { $hole } ውስጥ አራት ይበላሉ።
    }
reason-leaves-three = { $last_seed ->
        [true] ይህ እርምጃ በጉድጓድ { $hole } ሦስት ያስቀራል፤ የ{ $name } የመጨረሻ ዘር ይበላቸዋል።
       *[false] ይህ እርምጃ በጉድጓድ { $hole } ሦስት ያስቀራል፤ { $name } በመንገድ ላይ ይበሏቸዋል።
    }
reason-leaves-three-you = { $last_seed ->
        [true] ይህ እርምጃ በጉድጓድ { $hole } ሦስት ያስቀራል፤ የመጨረሻው ዘርዎ ይበላቸዋል።
       *[false] ይህ እርምጃ በጉድጓድ { $hole } ሦስት ያስቀራል፤ እርስዎ በመንገድ ላይ ይበሏቸዋል።
    }
reason-misses-last-seed = የ{ $name } የመጨረሻ ዘር ጉድጓድ { $hole } ውስጥ አራት ሊሞላ ይችል ነበር።
reason-misses-last-seed-you = የመጨረሻው ዘርዎ ጉድጓድ { $hole } ውስጥ አራት ሊሞላ ይችል ነበር።
reason-misses = { $later ->
        [0] ይህ እርምጃ በጉድጓድ { $hole } አራት የመብላት ዕድል ያሳጣል።
        [1] ይህ ከአንድ እርምጃ በኋላ በጉድጓድ { $hole } አራት የመብላት ዕድል ያሳጣል።
       *[other] ይህ ከ{ $later } እርምጃዎች በኋላ በጉድጓድ { $hole } አራት የመብላት ዕድል ያሳጣል።
    }
reason-last-capture = ይህ { $name } የመጨረሻውን አራት በእርግጠኝነት እንዲበሉ ያስችላል።
reason-last-capture-you = ይህ እርስዎ የመጨረሻውን አራት በእርግጠኝነት እንዲበሉ ያስችላል።
reason-saves = { $name } ጉድጓድ { $hole } ውስጥ አራት እንዳይበሉ ያደርጋል።
reason-saves-you = እርስዎ ጉድጓድ { $hole } ውስጥ አራት እንዳይበሉ ያደርጋል።
difference-unnamed = ሌላ እርምጃ በ{ $seeds } ዘሮች ይሻላል።
difference-named = ጉድጓድ { $hole } በ{ $seeds } ዘሮች ይሻላል።
difference-to-game = ያ ከጉድጓድ { $played } በ{ $seeds } ዘሮች ይሻላል።

line-progress = ከ{ $moves } እርምጃዎች { $number }ኛው። እስካሁን { $counts }።
line-totals = { $moves ->
        [1] በዚያ እርምጃ { $counts }።
       *[other] በ{ $moves } እርምጃዎች { $counts }።
    }
line-counts = { $first }፤ { $second }
line-count = { $name } { $seeds } ያገኛሉ
line-count-you = እርስዎ { $seeds } ያገኛሉ
line-watch-it = አሳይ
line-watch = { $hole } አሳይ

study-better-exists = ሌላ እርምጃ ይሻል ነበር።
study-question = ከ{ $hole } የተሻለ እርምጃ ማግኘት ይችላሉ?
study-how = በገበታው ላይ ይጫወቱት። ዋናው ጨዋታ እንዳለ ይቆያል።
study-show-better = የተሻለውን እርምጃ አሳይ
retry-best = አዎ፣ { $hole } ጠንካራ እርምጃ ነው!
retry-better = ጥሩ፣ { $hole } ይሻላል!
retry-better-for-now = { $hole } መጀመሪያ ላይ ያተርፋል፤ ትርፉ ግን ላይቆይ ይችላል።
retry-still-loses = { $hole }ም ቢሆን ምርጡ እርምጃ አይደለም።
retry-weighing = ጉድጓድ { $hole } በመመርመር ላይ…
retry-no-better = { $hole } አይሻልም።
retry-same = { $hole } በጨዋታው የተደረገው እርምጃ ነው።

moves-close = እርምጃዎቹን ዝጋ
moves-mistake = ስህተት
moves-took = { $seeds } በሉ
moves-gave = { $seeds } አስበሉ
review-seeds-ahead = በዘሮች ብዛት የሚመሩት፦ { $name }
review-seeds-ahead-you = በዘሮች ብዛት የሚመሩት፦ እርስዎ
review-no-mistakes = አሰልጣኙ የሚያሳየው ስህተት አላገኘም።

tag-played = የተደረገው
tag-better = የተሻለው

grade-capture-now = አሁኑኑ ይብሉ
grade-relay = ቅብብሉን ይከተሉ
grade-defend = ይከላከሉ
grade-two-moves = ሁለት እርምጃ ወደፊት
grade-three-moves = ሦስት እርምጃ ወደፊት
puzzle-capture = { $moves ->
        [1] በአንድ እርምጃ { $seeds } ዘሮች ይብሉ።
       *[other] { $other } ምንም ቢጫወቱ፣ በ{ $moves } እርምጃዎች ውስጥ { $seeds } ዘሮች ይብሉ።
    }
puzzle-defend = { $other } አሁንም ሆነ በቀጣዩ ተራ ምንም እንዳይበሉ አድርገው ይጫወቱ።
puzzle-clue-four = { $laps ->
        [1] ጉድጓድ { $hole } ውስጥ አራት የሚሞሉበትን መንገድ ይፈልጉ።
       *[other] ጉድጓድ { $hole } ውስጥ አራት የሚሞሉበትን መንገድ ይፈልጉ። ሙሉው እርምጃ { $laps } ጉዞዎች አሉት።
    }
puzzle-clue-prepare = አሁን የሚጫወቱት እርምጃ ምንም አይበላም። ዘሮችን በኋላ ሊበሏቸው በሚችሉበት ቦታ ያስቀምጣል።
puzzle-clue-defend = እያንዳንዱን እርምጃ በሐሳብዎ ይሞክሩ። ከዚያ { $other } ሊደርሱበት የሚችሉ ሦስት ዘር ያለው ጉድጓድ ይፈልጉ።
puzzle-too-few = { $seeds ->
        [0] ያ ለእርስዎ ምንም አያስገኝም።
       *[other] ያ ለእርስዎ { $seeds } ዘሮች ብቻ ያስገኛል።
    }
puzzle-refuted = { $other } በጉድጓድ { $hole } ይመልሱ ነበር።
puzzle-refuted-by-pass = { $other } ተራቸውን ያሳልፉ ነበር።
puzzle-at-most = { $seeds ->
        [0] ያኔ እርስዎ በተሰጡት እርምጃዎች ውስጥ ለመብላት እርግጠኛ መሆን አይችሉም።
       *[other] ያኔ እርስዎ በተሰጡት እርምጃዎች ውስጥ በእርግጠኝነት መብላት የሚችሉት { $seeds } ዘሮች ብቻ ነው።
    }
