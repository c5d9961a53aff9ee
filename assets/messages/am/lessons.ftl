chapter-basics = አጨዋወት
chapter-tactics = በብልሃት መጫወት
chapter-family = ሌሎች ጨዋታዎች

lesson-sowing-title = መዝራት
lesson-sowing-blurb = ዘሮችን አንስተው አንድ በአንድ ይጣሉ።
lesson-sowing-first-do = ዘሮቹን ከጉድጓድ B አንስተው ይዝሩ።
lesson-sowing-first-praise = መዝራት ማለት ይህ ነው፦ በየጉድጓዱ አንድ ዘር።
lesson-sowing-corner-do = ጥቂት ዘሮችን ወደ ሰሜን ረድፍ ይዝሩ።
lesson-sowing-corner-hint = የጉድጓድ A ዘሮች ሳይደርሱ ያልቃሉ። ወደ ጥጉ የሚቀርበውን ጉድጓድ ይሞክሩ።
lesson-sowing-corner-praise = ጥጉን ዞሩ!
lesson-sowing-count-do = የጉድጓድ D የመጨረሻ ዘር የሚያርፍበትን ጠቅ ያድርጉ።
lesson-sowing-count-hint = ጉድጓድ D አምስት ዘሮች አሉት። ጉድጓድ E አንድ፣ ጉድጓድ F ሁለት ብለው ከዚያ ጥጉን ይዙሩ።
lesson-sowing-count-praise = አምስት ዘሮች አምስት ጉድጓድ ይሄዳሉ።

lesson-board-title = ገበታው
lesson-board-blurb = ጨዋታው ስለ ምን እንደሆነ ይወቁ።
lesson-board-yours-do = በራስዎ ረድፍ የፈለጉትን ጉድጓድ ጠቅ ያድርጉ።
lesson-board-yours-idea = ከሰሜን የበለጠ ዘር ከበሉ ያሸንፋሉ።
lesson-board-norths-do = በሰሜን ረድፍ ባዶ ጉድጓድ ጠቅ ያድርጉ።
lesson-board-norths-praise = ይህ ጨዋታ የመጣው ከአኙዋክ ሕዝብ ነው። ጉድጓዱ oto ይባላል፤ «ቤት» ማለት ነው። ዘሮቹ nyibaré ይባላሉ፤ «የገበታ ጨዋታው ልጆች» ማለት ነው።

lesson-empty-hole-title = ተራዎን መጨረስ
lesson-empty-hole-blurb = ባዶ ጉድጓድ ላይ ካረፉ ተራው የሰሜን ነው።
lesson-empty-hole-land-do = የመጨረሻውን ዘርዎን ጉድጓድ b ላይ ያሳርፉ።
lesson-empty-hole-land-hint = ጉድጓድ b ከጥጉ በኋላ ሁለተኛው ነው። ልክ እዚያ የሚያደርስ ዘር ያለው የትኛው ጉድጓድዎ ነው?
lesson-empty-hole-land-praise = ተራዎ በዚህ አለቀ። ከዚያ ሰሜን ያንን ዘር ተጫወተ።

lesson-relay-title = ቅብብል
lesson-relay-blurb = ሌሎች ዘሮች ላይ አርፈው መዝራት ይቀጥሉ።
lesson-relay-first-do = የመጨረሻውን ዘርዎን ሌላ ዘር ላይ ያሳርፉ።
lesson-relay-first-praise = ያ ቅብብል ነበር። እያንዳንዱ እፍኝ አንድ ጉዞ ነው።
lesson-relay-far-do = በቅብብል ጉድጓድ d ላይ ይጨርሱ።
lesson-relay-far-hint = የመጨረሻውን ዘርዎን በጉድጓድ b ባለው ዘር ላይ ያሳርፉ። ያኔ የሚዘሩት ሌላ ሁለት ይኖርዎታል።
lesson-relay-far-praise = ቅብብል በየትኛውም ረድፍ ይሠራል።

lesson-four-title = አራት መብላት
lesson-four-blurb = ለመብላት በአንድ ጉድጓድ ልክ አራት ይሙሉ።
lesson-four-one-do = ጉድጓድ C ውስጥ አራተኛ ዘር ይጣሉ።
lesson-four-one-praise = ለመጀመሪያ ጊዜ ዘር በልተዋል!
lesson-four-two-do = በአንድ እርምጃ ሁለት አራቶች ይብሉ።
lesson-four-two-idea = ሦስት የያዙ ጉድጓዶችን ይፈልጉ።
lesson-four-two-hint = ጉድጓድ D እና E ሦስት ሦስት ይዘዋል። ሁለቱንም ዘርቶ ለማለፍ የሚበቃ ዘር ያለው የትኛው ጉድጓድ ነው?
lesson-four-opening-do = አዲስ አራት ይሙሉ።
lesson-four-opening-praise = መብላት የሚቻለው በሚጥሉት ዘር ብቻ ነው። ጨዋታው ሲጀመር ያሉት አራቶች ባሉበት ይቆያሉ።

lesson-feeding-title = ሰሜንን አያብሉ
lesson-feeding-blurb = በሰሜን ሦስት ላይ ዘርተው ካለፉ አራቱ የሰሜን ነው።
lesson-feeding-watch-do = ከጉድጓድ E ይጫወቱ። አራቱን ማን ያገኛል?
lesson-feeding-watch-praise = ይህ ሰሜንን ማብላት ይባላል።
lesson-feeding-avoid-hint = የሰሜን ጉድጓድ a ሦስት ይዟል። ዘሮቹ እዚያ ከማይደርሱ ጉድጓድ ይጫወቱ።

lesson-last-seed-title = የመጨረሻው ዘር
lesson-last-seed-blurb = በየትኛውም ረድፍ በመጨረሻው ዘርዎ አራት ይሙሉ።
lesson-last-seed-home-do = በመጨረሻው ዘርዎ ጉድጓድ C ውስጥ አራት ይሙሉ።
lesson-last-seed-home-praise = በመጨረሻው ዘር ሲበሉ ተራዎ ያበቃል።
lesson-last-seed-away-do = ከሰሜን ጉድጓድ a አራት ይብሉ።
lesson-last-seed-away-hint = ጉድጓድ E እና F ሁለት ሁለት ዘር አላቸው። ሁለተኛው ዘር ጉድጓድ a ላይ የሚያርፈው ከየትኛው ሲነሳ ነው?
lesson-last-seed-away-praise = ከሰሜን ረድፍ መብላት የሚችሉት በመጨረሻው ዘርዎ ብቻ ነው።
lesson-last-seed-relay-do = በቅብብል ከጉድጓድ a ይብሉ።

lesson-passing-title = ዘር የለም? ተራ ያልፋል
lesson-passing-blurb = ዘር የሌላቸው ተጫዋች ተራቸው ያልፋል።
lesson-passing-twice-2-do = እንደገና ተራዎ ነው። አራት ይብሉ!
lesson-passing-twice-2-hint = ጉድጓድ D ሦስት ይዟል። ከእሱ አንድ ጉድጓድ ብቻ የሚርቀው የትኛው ዘር ነው?

lesson-last-eight-title = የመጨረሻዎቹ ስምንት
lesson-last-eight-blurb = ጨዋታው እንዴት ያበቃል? ማንስ ያሸንፋል?
lesson-last-eight-starter-do = አራት በልተው ጨዋታውን ይጨርሱና ያሸንፉ።
lesson-last-eight-starter-praise = የበለጠ ዘር ስላለዎት 28–20 አሸነፉ!
lesson-last-eight-second-do = አሁን የጀመረው ሰሜን ነው። አሸናፊውን እርምጃ ያግኙ።
lesson-last-eight-second-hint = ጉድጓድ a ሦስት ይዟል። የመጨረሻውን ዘርዎን ልክ እዚያ ያሳርፉ።
lesson-last-eight-second-praise = ሰሜን የመጨረሻዎቹን ስምንት ቢያገኝም እርስዎ 28–20 አሸነፉ!

lesson-first-game-title = የመጀመሪያ ጨዋታዎ
lesson-first-game-blurb = ከማይከብድ ኮምፒውተር ጋር እውነተኛ ጨዋታ።

lesson-last-capture-title = የመጨረሻውን አራት መብላት
lesson-last-capture-blurb = ዘሮችዎን በረድፍዎ አቆይተው ያከማቹ።
lesson-last-capture-pile-idea = ዘሮችዎን በረድፍዎ አቆይተው ያከማቹ። የሰሜን ረድፍ ባዶ ይሆናል።
lesson-last-capture-alone-idea = አሁን ራስዎ ይሞክሩ። እርስዎ ከበሉት ያሸንፋሉ። ሰሜን ከበላው አቻ ነው።

lesson-threat-title = አደጋውን ይለዩ
lesson-threat-blurb = ሰሜን ሊበላ ሲል ቀድመው አይተው ይከላከሉ።
lesson-threat-see-do = ሰሜን ቀጥሎ ሊበላው የሚችለውን ባለ ሦስት ዘር ጉድጓድ ጠቅ ያድርጉ።
lesson-threat-see-idea = ሰሜን በመጨረሻ ዘሩ ከእርስዎ ረድፍም መብላት ይችላል።
lesson-threat-see-hint = ሁለት ጉድጓዶች ሦስት ሦስት ይዘዋል። በእያንዳንዱ የሰሜን ጉድጓድ ያሉትን ዘሮች ይቁጠሩ፦ የመጨረሻው የት ያርፋል?
lesson-threat-see-praise = በጉድጓድ f ያለው አንድ ዘር ጉድጓድ A ላይ አራት ሊሞላ ይችላል።
lesson-threat-escape-hint = ዘሮቹ ከጉድጓዱ ከተነሱ ሰሜን ሊበላቸው አይችልም። ራስዎ ይዝሯቸው!
lesson-threat-escape-praise = አመለጡ! ከእያንዳንዱ እርምጃ በፊት አደጋ መኖሩን ይመልከቱ።

lesson-three-title = ሦስት ያዘጋጁ
lesson-three-blurb = አሁን ሦስት ሠርተው በቀጣዩ ተራዎ ይብሉ።
lesson-three-build-idea = ሁለት በያዘ ጉድጓድ ላይ ዘርተው ይለፉ፤ የሰሜን የመጨረሻ ዘር እዚያ ማረፍ እንደማይችል ያረጋግጡ።
lesson-three-build-hint = በሰሜን ጉድጓድ c ያሉት አምስት ዘሮች የእርስዎ ጉድጓድ B ይደርሳሉ፤ ከዚያ አያልፉም። ስለዚህ ሦስትዎን ጉድጓድ C ውስጥ ይሥሩ።
lesson-three-build-2-do = አሁን ሦስትዎን አራት ያድርጉት።
lesson-three-build-2-hint = በጉድጓድ A ያሉት ሁለት ዘሮች ልክ ይበቃሉ።
lesson-three-build-praise = ሁለት እርምጃ ቀድመው አቀዱ!

lesson-reserve-title = ትንሽ እርምጃ ይቆጥቡ
lesson-reserve-blurb = ሰሜን እርስዎን ለማብላት እስኪገደድ በትንንሽ እርምጃ ይጠብቁ።
lesson-reserve-wait-idea = በቅርቡ ሰሜን በጉድጓድ A ባለው ሦስትዎ ላይ ዘርቶ በማለፍ ሊያበላዎት ይገደዳል። እስከዚያ የሚቆዩባቸው ሁለት እርምጃዎች ያስፈልጉዎታል።
lesson-reserve-wait-hint = መጀመሪያ በጉድጓድ E ያለውን ነጠላ ዘር ይጫወቱ። ይህም በጉድጓድ D ያለው ዘር ቀጥሎ እንዲሄድ ቦታ ይለቃል።
lesson-reserve-wait-2-hint = በጉድጓድ D ካለው ዘር ቀጥሎ ባዶ ጉድጓድ አለ።
lesson-reserve-wait-praise = ሰሜን መጫወት ነበረበት፤ እርምጃው ሁሉ ደግሞ እርስዎን የሚያበላ ነበር።

lesson-finish-title = እውነተኛ ጨዋታ ይጨርሱ
lesson-finish-blurb = በትልቁ ገበታ በሦስት ጥሩ እርምጃዎች ያሸንፋሉ።
lesson-finish-win-do = ልዩነቱን ያጥብቡ፦ ከሰሜን ጉድጓድ c አራት ይብሉ።
lesson-finish-win-idea = 36–44 እየተመሩ ነው። ግን የጀመሩት እርስዎ ስለሆኑ የመጨረሻዎቹ ስምንት የእርስዎ ይሆናሉ።
lesson-finish-win-hint = ቅብብል ያስፈልግዎታል። የመጨረሻ ዘር ጉድጓድ L ላይ ካረፈ ከዚያ የሚዘሩ ሦስት ይኖራሉ።
lesson-finish-win-2-idea = ቀጥሎ ማንም ቢበላ ጨዋታው ያበቃል። ሰሜን ከበላ አቻ ብቻ ይወጣሉ።
lesson-finish-win-2-hint = በሰሜን ረድፍ መጨረሻ በጉድጓድ l ያለው ዘር፣ በጉድጓድ A ካለው ሦስትዎ አንድ ጉድጓድ ብቻ ይርቃል።
lesson-finish-win-3-hint = ጉድጓድ C ሦስት ይዟል፤ ልክ ከኋላውም አንድ ዘር አለ።
lesson-finish-win-praise = 52–44 አሸነፉ! ቅብብል አገኙ፣ ከአደጋ አመለጡ፣ ሦስትም አዘጋጁ።

lesson-short-board-title = አጭሩ ገበታ
lesson-short-board-blurb = በረድፍ ስድስት ጉድጓዶች፦ ያው ሕግ፣ ፈጣን ጨዋታ።
lesson-short-board-round-do = ገበታውን ዞረው በመዝራት ከጉድጓድ B ይብሉ።
lesson-short-board-round-idea = ይህ ትንሽ ገበታም ራሱ ጨዋታ ነው፦ እኛ የሠራነው አጭር አኒዎሊ። ትልቅ እፍኝ ቶሎ ዞሮ ወደ ረድፍዎ ይመለሳል።
lesson-short-board-round-hint = ጉድጓድ F ስምንት ዘሮች አሉት፦ ስድስቱ ለሰሜን ረድፍ፣ ሁለቱ ለእርስዎ ረድፍ።
lesson-short-board-round-praise = በአጭር ገበታ ከሩቅ ኋላ ተነስቶ መብላት እንደሚቻል ልብ ይበሉ።

lesson-move-again-title = ተጨማሪ ተራ
lesson-move-again-blurb = በዚህ አጨዋወት መብላት ተጨማሪ ተራ ሊያስገኝ ይችላል።
lesson-move-again-twice-idea = Mancala World የተባለው ድረ ገጽ የአኒዎሊን ሕጎች በሌላ መንገድ ይገልጻል። እዚያ በመጨረሻው ዘርዎ መብላት ተጨማሪ ተራ ያስገኝልዎታል።
lesson-move-again-twice-hint = ጉድጓድ E እና ጉድጓድ a ሦስት ሦስት ይዘዋል። ከሁለቱ ከአንዱ ሁለት ጉድጓድ ወደ ኋላ ይመልከቱ።
lesson-move-again-twice-2-do = አሁንም ተራዎ ነው። ሌላ አራት ይብሉ!
lesson-move-again-twice-2-hint = ሦስት የያዘ አንድ ጉድጓድ ቀርቷል። ከእሱ ሁለት ጉድጓድ ወደ ኋላ ይመልከቱ።
lesson-move-again-twice-praise = ሰሜን ሳይጫወት ሁለት ጊዜ በልተዋል!

lesson-last-four-title = የመጨረሻዎቹ አራት
lesson-last-four-blurb = በ«ተጨማሪ ተራ»፣ መጨረሻ የበሉት ተጫዋች እጥፍ ያገኛሉ።
lesson-last-four-take-idea = «አኒዎሊ፣ ተጨማሪ ተራ» አራት ዘሮች እስኪቀሩ ይቀጥላል። እነዚያን መጨረሻ የበሉት ተጫዋች ይወስዳሉ።
lesson-last-four-take-hint = በራስዎ ጉድጓድ L አራት ይሙሉ። በጉድጓድ a ላይ ዘርተው ካለፉ ሰሜንን ያበላሉ።
lesson-last-four-take-praise = የጀመረው ሰሜን ቢሆንም አራት በልተው የመጨረሻዎቹን አራትም ወሰዱ። 52–44 አሸነፉ!

lesson-ba-awa-title = ባ-አዋ፦ ጉድጓድ ማግኘት
lesson-ba-awa-blurb = ዘሮች ጉድጓድ የሚያስገኙበት የጋና ጨዋታ።
lesson-ba-awa-round-do = አራት በልተው ዙሩን ይጨርሱ፤ ከዚያ ይመልከቱ።
lesson-ba-awa-round-idea = ባ-አዋ በዙሮች ይካሄዳል። በሚወስዱት በየአራቱ ዘር ለቀጣዩ ዙር አንድ ጉድጓድ ያገኛሉ።
lesson-ba-awa-round-hint = ጉድጓድ E ሦስት ይዟል። ከእሱ ሁለት ጉድጓድ ወደ ኋላ ይመልከቱ።
lesson-ba-awa-round-praise = 32 ዘሮችዎ ስምንት ጉድጓዶች ይሞላሉ፤ ስለዚህ ጉድጓድ a እና b ጭምር አሁን የእርስዎ ናቸው። አሥር ጉድጓዶች ከያዙ ግጥሚያውን ያሸንፋሉ።
lesson-ba-awa-owner-do = በጉድጓድ a ላይ ዘርተው በማለፍ እዚያ አራት ይብሉ።
lesson-ba-awa-owner-idea = ጉድጓድ a እና b አሁን የእርስዎ ናቸው፤ ስለዚህ ሲያልፉ እዚያ የሞላ አራት የእርስዎ ነው።
lesson-ba-awa-owner-hint = ጉድጓድ F ሁለት ዘሮች አሉት። የመጀመሪያው ጉድጓድ a ውስጥ ይገባል።
lesson-ba-awa-owner-praise = በአኒዎሊ ቢሆን ይህ እርምጃ ሰሜንን ያበላ ነበር።

lesson-obridjie-title = ኦብሪጂ፦ ተራ ማሳለፍ የለም
lesson-obridjie-blurb = የራሱ አጨራረስ ያለው የናይጄሪያ ጨዋታ።
lesson-obridjie-end-idea = በኦብሪጂ ተራ ማሳለፍም የመጨረሻዎቹ ስምንትም የሉም። ባለተራው ዘር ከሌላቸው ጨዋታው ያበቃል።
lesson-obridjie-end-hint = የሰሜን ረድፍ ባዶ ነው። ባዶ እንደሆነ ያቆዩት።
lesson-obridjie-end-praise = ሰሜን የሚዘራው ዘር ስላልነበረው 24–16 አሸነፉ። በገበታው ላይ የቀሩት ስምንት ዘሮች ለማንም አይቆጠሩም።

due-empty-hole = { $yours ->
        [true] ባዶ ጉድጓድ ላይ ሲያርፉ ተራዎ ያበቃል።
       *[false] የመጨረሻው ዘር ባዶ ጉድጓድ ውስጥ ይገባል፤ ተራውም ያበቃል።
    }
due-relay = { $yours ->
        [true] ዘሮች ላይ አርፈዋል። ያንሷቸው!
       *[false] { $name } ዘሮች ላይ ስላረፉ አንስተው መዝራት ይቀጥላሉ።
    }
due-own-four = { $yours ->
        [true] በጉድጓድዎ አራት ሞላ! ጎተራዎን ጠቅ ያድርጉ።
       *[false] አራቱ የሞላው በ{ $name } ጉድጓድ ስለሆነ { $name } ያገኙታል።
    }
due-feeding = { $yours ->
        [true] በ{ $name } ጉድጓድ አራት ሞላ! { $name } ያገኟቸዋል። ያንን ጎተራ ጠቅ ያድርጉ።
       *[false] { $name } በእርስዎ ጉድጓድ አራት ስለሞሉ ዘሮቹ የእርስዎ ናቸው!
    }
due-last-seed-four = { $yours ->
        [true] የመጨረሻው ዘርዎ አራት ሞላ! ጎተራዎን ጠቅ ያድርጉ።
       *[false] የ{ $name } የመጨረሻ ዘር አራት ሞላ፤ በየትኛውም ረድፍ ቢሆን እሳቸው ይበሏቸዋል።
    }
due-pass = { $yours ->
        [true] ዘር ስለሌለዎት ተራዎ ያልፋል።
       *[false] { $name } ዘር ስለሌላቸው ተራቸው ያልፋል።
    }
due-last-eight = { $yours ->
        [true] ስምንት ዘሮች ስለቀሩ ጨዋታው ያበቃል። የጀመሩት እርስዎ ስለሆኑ ይውሰዷቸው!
       *[false] ስምንት ዘሮች ስለቀሩ ጨዋታው ያበቃል። { $name } ስለጀመሩ ያገኟቸዋል።
    }
due-endless = ይህ መዝራት በጭራሽ ስለማያልቅ እዚህ ይቆማል።

goal-ends-in = ተራዎን ጉድጓድ { $hole } ላይ ይጨርሱ።
goal-captures = በአንድ እርምጃ { $seeds } ዘሮች ይብሉ።
goal-last-seed = በመጨረሻው ዘርዎ አራት ይብሉ።
goal-feeds-nothing = ለሰሜን ምንም የማይሰጠውን እርምጃ ያግኙ።
goal-stays-home = ዘሮችዎን ሁሉ በራስዎ ረድፍ ያቆዩ።
goal-spare-move = በረድፍዎ ይቆዩ፤ ለበኋላ ትንሽ እርምጃ ይቆጥቡ።
goal-safe = ለሰሜን የሚበላው ነገር የማይተው እርምጃ ይጫወቱ።
goal-three = ሰሜን ሊበላው የማይችል ሦስት ይሥሩ።
goal-wins = ጨዋታውን የሚያሸንፉበትን እርምጃ ያግኙ።
goal-ends-game = ጨዋታውን አሁን ጨርሰው ያሸንፉ።
goal-last-capture = አሥራ ሁለት ዘሮች ቀርተዋል። የመጨረሻውን አራት ይብሉ።
goal-again = አንዴ ይድገሙ። { $goal }
praise-certain = ሰሜን ከእንግዲህ ሊደርስብዎት አይችልም!

hint-count-back = { $seeds ->
        [1] ከጉድጓድ { $hole } ወደ ኋላ ይቁጠሩ፦ እዚያ ለመድረስ አንድ ዘር ያስፈልጋል።
       *[other] ከጉድጓድ { $hole } ወደ ኋላ ይቁጠሩ፦ እዚያ ለመድረስ { $seeds } ዘሮች ያስፈልጋሉ።
    }
hint-relay = በጉድጓድ { $hole } ባሉት ዘሮች ላይ አርፎ መዝራት የሚቀጥል እርምጃ ይፈልጉ።
hint-either = መልሱ ጉድጓድ { $first } ወይም ጉድጓድ { $second } ነው።

miss-fed = { $fours ->
        [1] በሰሜን ጉድጓድ { $hole } ውስጥ ያሉትን ዘሮች አራት አደረሱ። አራተኛው ዘር የመጨረሻው ዘርዎ ስላልነበረ ሰሜን ወሰዳቸው።
       *[other] የመጨረሻውን ዘርዎን ከመጣልዎ በፊት በሰሜን ጉድጓዶች ውስጥ ዘሮቹን { $fours } ጊዜ አራት አደረሱ። ስለዚህ ሰሜን ወሰዳቸው።
    }
miss-captured = { $fours ->
        [1] በጉድጓድ { $hole } የነበሩትን አራት ዘሮች በልተዋል።
       *[other] { $fours } ጊዜ አራት በሉ።
    }
miss-landed = የመጨረሻው ዘርዎ ባዶ በነበረው ጉድጓድ { $hole } አረፈ።
miss-relayed = በጉድጓድ { $relay } ባሉ ዘሮች ላይ አርፈው መዝራት ቀጠሉ። ተራዎ ጉድጓድ { $hole } ላይ አበቃ።
miss-crosses = አንድም ዘር ሰሜን ረድፍ አልደረሰም።
miss-stays-home = ከዘሮችዎ አንዳንዶቹ ወደ ሰሜን ረድፍ ገቡ።
miss-ends-in = ተራዎ ጉድጓድ { $hole } ላይ ማብቃት አለበት።
miss-relays = ይህ ተራዎን ይጨርሳል። ለቅብብል የመጨረሻውን ዘርዎን ሌላ ዘር ላይ ያሳርፉ።
miss-no-four = ከዘሮችዎ አንዱም አራት አልሞላም። ሦስት በያዘ ጉድጓድ ላይ ያነጣጥሩ።
miss-in-passing = እየዘሩ ሲያልፉ ከራስዎ ጉድጓዶች በአንዱ አራት ይሙሉ።
miss-last-seed = ራስዎ ለመብላት አራቱን በመጨረሻው ዘርዎ ይሙሉ።
miss-not-last-seed = ግን አራት የሞላው የመጨረሻው ዘርዎ አልነበረም።
miss-captures = { $got ->
        [0] እርስዎ ዘር የሚበሉበትን እርምጃ ያግኙ።
       *[other] በዚህ እርምጃ { $got } ዘሮች ይበላሉ፤ በሌላ እርምጃ ግን { $seeds } መብላት ይቻላል።
    }
miss-feeds = ሰሜን አራት አላገኘም።
miss-feeds-nothing = ከሰሜን ሦስት በፊት የሚቆም እርምጃ ይሞክሩ።
miss-makes-three = በዚህ እርምጃ አዲስ ሦስት አልሠሩም።
miss-spare-move = አሁን የቀሩዎት እርምጃዎች ሁሉ ወደ ሰሜን ረድፍ ይገባሉ።
miss-last-capture = የመጨረሻውን አራት ሰሜን በላ። ተመልሰው ዘሮችዎን በረድፍዎ ያቆዩ።
miss-not-won = ሰሜን አሁንም ሊደርስብዎት ይችላል።
miss-drawn = ጨዋታው { $seeds }–{ $seeds } በአቻ አበቃ። ከዚህ የተሻለ መሥራት ይችላሉ!
miss-lost = ሰሜን ጨዋታውን { $norths }–{ $yours } አሸነፈ። ከዚህ የተሻለ መሥራት ይችላሉ!
miss-punished = { $fours ->
        [1] ሰሜን ከጉድጓድ { $reply } ተጫውቶ ከጉድጓድ { $hole } አራት በላ። ይህን የሚከላከል እርምጃ ይሞክሩ።
       *[other] ሰሜን ከጉድጓድ { $reply } ተጫውቶ { $fours } ጊዜ አራት በላ። ይህን የሚከላከል እርምጃ ይሞክሩ።
    }
miss-puzzle-gave = ያ እርምጃ ለሰሜን { $seeds } ዘሮች ይሰጣል።
miss-puzzle-exposed = ያኔ ሰሜን ከጉድጓድ { $hole } ተጫውቶ { $seeds } ዘሮች መብላት ይችላል።

miss-point-your-row = ጉድጓድ { $hole } በራስዎ ረድፍ ነው። የሰሜን ጉድጓዶች ትንንሽ ፊደሎች አሏቸው።
miss-point-norths-row = ጉድጓድ { $hole } በሰሜን ረድፍ ነው። የእርስዎ ጉድጓዶች ትልልቅ ፊደሎች አሏቸው።
miss-point-empty = ጉድጓድ { $hole } ባዶ አይደለም። ዘር የሌለውን ጉድጓድ ይፈልጉ።
miss-point-start = ዘሮቹ የሚነሱት ከጉድጓድ { $hole } ነው። ከቀጣዩ ከጉድጓድ { $next } መቁጠር ይጀምሩ።
miss-point-short = ዘር ቁጥር { $number } ጉድጓድ { $hole } ውስጥ ይገባል፤ የሚዘሩት ግን { $seeds } ዘሮች ናቸው። መቁጠርዎን ይቀጥሉ!
miss-point-beyond = እነዚህ { $seeds } ዘሮች ጉድጓድ { $hole } ሳይደርሱ ያልቃሉ። ከጉድጓድ { $next } ጀምረው ለእያንዳንዱ ዘር አንድ ጉድጓድ ይቁጠሩ።
miss-point-no-three = ጉድጓድ { $hole } ለጊዜው አደጋ የለበትም። ሦስት የያዘ ጉድጓድ ይፈልጉ።
miss-other-hole = መልሱ ጉድጓድ { $hole } አይደለም። ሌላ ይሞክሩ።
miss-point-out-of-reach = ጉድጓድ { $hole } በእርግጥ ሦስት ይዟል፤ ግን እዚያ የሚያበቃ የሰሜን እርምጃ የለም። ሌላ ሦስት አለ?

ask-landing = { $seeds ->
        [1] { $mover } ከጉድጓድ { $hole } አንድ ዘር አነሱ። የት ያርፋል?
       *[other] { $mover } በጉድጓድ { $hole } ያሉትን { $seeds } ዘሮች አነሱ። የመጨረሻው የት ያርፋል?
    }
ask-landing-you = { $seeds ->
        [1] እርስዎ ከጉድጓድ { $hole } አንድ ዘር አነሱ። የት ያርፋል?
       *[other] እርስዎ ከጉድጓድ { $hole } { $seeds } ዘሮች አነሱ። የመጨረሻው የት ያርፋል?
    }
ask-landing-how = በገበታው ላይ ቆጥረው ጉድጓዱን ጠቅ ያድርጉ።
ask-four = { $mover } በጉድጓድ { $hole } አራት ሞሉ። ማን ይወስዳቸዋል?
ask-four-you = እርስዎ በጉድጓድ { $hole } አራት ሞሉ። ማን ይወስዳቸዋል?
ask-four-how = ተጫዋች ይምረጡ፣ ወይም ከጉድጓዶቻቸው አንዱን ጠቅ ያድርጉ።
answer-right = ትክክል!
answer-wrong = ልክ አይደለም።
answer-landing = { $seeds ->
        [1] አንድ ዘር ወደ ቀጣዩ ጉድጓድ ይሄዳል፤ እሱም ጉድጓድ { $to } ነው።
       *[other] ከጉድጓድ { $next } ጀምረው { $seeds } ጉድጓዶች ይቁጠሩ፦ የመጨረሻው ዘር ጉድጓድ { $to } ላይ ያርፋል።
    }

flaw-no-question = ጥያቄ የለውም።
flaw-no-answer = ትክክለኛ መልስ የለውም።
flaw-not-on-board = በዚህ ገበታ ጉድጓድ { $hole } የለም።
flaw-not-movers = ጉድጓድ { $hole } የሌላኛው ተጫዋች ስለሆነ ከእሱ መጫወት አይቻልም። የደቡብ ጉድጓዶች ትልልቅ ፊደሎች፣ የሰሜን ደግሞ ትንንሽ ፊደሎች አሏቸው።
