teach-title = ለመምህራን
teach-sets = መልመጃዎችዎ
teach-sets-about = ስለ ማንኛውም አቀማመጥ የራስዎን ጥያቄዎች ይጠይቁ። የተግባሮች ስብስብ አንድ ፋይል ስለሆነ በፍላሽ ወደ ሌሎቹ ኮምፒውተሮች መውሰድ ይቻላል።
teach-new-set = አዲስ ስብስብ
teach-new-set-title = የእኔ መልመጃዎች
teach-tasks = { $tasks ->
        [one] { $tasks } ተግባር
       *[other] { $tasks } ተግባሮች
    }
teach-class-about = { $pupils ->
        [0] ተማሪዎችዎን ይጨምሩና ማን እንደተቸገረ፣ የትኛው ተግባር እንደከበደ ይመልከቱ።
        [one] በዚህ ኮምፒውተር ላይ { $pupils } ተማሪ አለ።
       *[other] በዚህ ኮምፒውተር ላይ { $pupils } ተማሪዎች አሉ።
    }
teach-tour = የሕጎቹ ጉብኝት
teach-tour-about = ለፕሮጀክተር። በPage Down ወይም በርቀት መቆጣጠሪያ ደረጃ በደረጃ ይሄዳል።
teach-print-what = ሕጎቹ፣ በባቄላ የሚጫወቱበት ገበታ፣ ወይም እንቆቅልሾች።

teach-set-title = የስብስቡ ርዕስ
teach-title-missing = ስብስቡ ርዕስ ያስፈልገዋል።
teach-title-taken = ሌላ ስብስብ ይህን ርዕስ ይዟል።
teach-add-task = ተግባር ጨምር
teach-from-puzzles = ከእንቆቅልሾቻችን ውሰድ
teach-remove-set = ይህን ስብስብ አስወግድ
teach-set-empty = ይህ ስብስብ ገና ተግባር የለውም። እዚህ ይጨምሩ፣ ወይም በማንኛውም ጨዋታ ውስጥ «መልመጃ አዘጋጅ» የሚለውን ይምረጡ።
teach-answers = መልስ፦ { $holes }
teach-task-number = ተግባር { $number }
teach-edit = አስተካክል
teach-task-up = ተግባር { $number } ወደ ላይ ውሰድ
teach-task-down = ተግባር { $number } ወደ ታች ውሰድ
teach-task-remove = ተግባር { $number } አስወግድ
teach-puzzle-take = እንቆቅልሽ { $number } ጨምር
teach-puzzle-taken = ተጨምሯል
teach-first-move = የመጀመሪያውን እርምጃ ይጫወቱ።

teach-copy-title = «{ $title }» ቀድሞውኑ እዚህ አለ

teach-make-exercise = መልመጃ አዘጋጅ
teach-question = ጥያቄ
teach-explanation = ማብራሪያ
teach-explanation-hint = ለምን ትክክል ሆነ? ተማሪዎች ከመለሱ በኋላ ያነቡታል።
teach-how = ጥያቄ ይጻፉ፤ ከዚያ ትክክል የሆነውን ጉድጓድ ሁሉ ጠቅ ያድርጉ።
teach-task-ready = ተግባሩ ዝግጁ ነው።
teach-board-after = ተማሪዎች ማብራሪያውን ሲያነቡ ይህን ገበታ ያያሉ።
teach-ends-game = ከ{ $hole } መጫወት ጨዋታውን ስለሚጨርስ ተማሪዎች ማብራሪያዎን የሚያነቡት ከባዶ ገበታ አጠገብ ነው።
teach-change-board = ገበታውን ቀይር
teach-use-board = ይህን ገበታ ተጠቀም
teach-new-board = ተግባሩ አዲስ ገበታ ስላለው ውጤቶቹ እንደ አዲስ ይጀምራሉ።
teach-answer-by = ተማሪዎች የሚመልሱት
teach-by-move = በእርምጃ
teach-by-point = በማንኛውም ጉድጓድ
teach-right = ትክክል
teach-in-set = ስብስብ፦ { $title }
teach-ideas = ሐሳቦች
teach-try = ሞክር
teach-idea-most = ከሁሉ የበለጠ ዘር የሚበላው የትኛው እርምጃ ነው?
teach-idea-most-why = { $moves ->
        [1] የጉድጓድ { $holes } እርምጃ { $seeds } ዘሮች ይበላል። ይህን ያህል የሚበላ ሌላ እርምጃ የለም።
       *[other] ከእርምጃዎች { $holes } እያንዳንዱ { $seeds } ዘሮች ይበላል። ከዚህ የበለጠ የሚበላ እርምጃ የለም።
    }
teach-idea-ends = ከጉድጓድ { $hole } የሚጀምረው መዝራት የት ያበቃል?
teach-idea-ends-why = { $laps ->
        [1] የመጨረሻው ዘር ጉድጓድ { $hole } ውስጥ ያርፋል።
       *[other] መዝራቱ { $laps } ጉዞዎች ይወስዳል፤ የመጨረሻው ዘርም ጉድጓድ { $hole } ውስጥ ያርፋል።
    }

teach-rule-of = ሕግ { $number } ከ{ $total }
teach-note-page = ማስታወሻ፣ ገጽ { $number } ከ{ $total }

teach-set-open = «{ $title }» ተከፍቷል።
teach-task-added = አሁን የ«{ $title }» ተግባር { $number } ሆኗል።
teach-task-unfinished = ተግባሩ ስላልተጠናቀቀ የመጨረሻ ለውጦችዎ በስብስቡ ውስጥ አልገቡም።
teach-set-full = አንድ ስብስብ ቢበዛ { $most } ተግባሮች ይይዛል።
teach-no-tasks = መጀመሪያ ተግባር ይጨምሩ።

teach-kind-file = የአኒዎሊ ፋይል
teach-file-results = ውጤቶች
