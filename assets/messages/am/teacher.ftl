teach-title = ለመምህራን
teach-sets = መልመጃዎችዎ
teach-sets-about = ስለ ማንኛውም አቀማመጥ የራስዎን ጥያቄዎች ይጠይቁ። የተግባሮች ስብስብ አንድ ፋይል ስለሆነ በፍላሽ ወደ ሌሎቹ ኮምፒውተሮች መውሰድ ይቻላል።
teach-new-set = አዲስ ስብስብ
teach-open-set = ስብስብ ክፈት
teach-new-set-title = የእኔ መልመጃዎች
teach-tasks = { $tasks ->
        [one] { $tasks } ተግባር
       *[other] { $tasks } ተግባሮች
    }
teach-class = ማን ምን ሠራ
teach-class-about = { $pupils ->
        [0] ተማሪዎችዎን ይጨምሩና ማን እንደተቸገረ፣ የትኛው ተግባር እንደከበደ ይመልከቱ።
        [one] በዚህ ኮምፒውተር ላይ { $pupils } ተማሪ አለ።
       *[other] በዚህ ኮምፒውተር ላይ { $pupils } ተማሪዎች አሉ።
    }
teach-tour = የሕጎቹ ጉብኝት
teach-tour-about = ለፕሮጀክተር። በPage Down ወይም በርቀት መቆጣጠሪያ ደረጃ በደረጃ ይሄዳል።
teach-print = አትም
teach-print-about = አሁን ላለው ጨዋታ፦ { $game }።
teach-print-rules = ሕጎቹ
teach-print-board = ገበታ

teach-set-title = የስብስቡ ርዕስ
teach-title-missing = ስብስቡ ርዕስ ያስፈልገዋል።
teach-title-taken = ሌላ ስብስብ ይህን ርዕስ ይዟል።
teach-add-task = ተግባር ጨምር
teach-from-board = ገበታ ደርድር
teach-from-puzzles = ከእንቆቅልሾቻችን ውሰድ
teach-save-copy = ቅጂ አስቀምጥ
teach-print-set = የመልመጃ ወረቀት አትም
teach-remove-set = ይህን ስብስብ አስወግድ
teach-set-empty = ይህ ስብስብ ገና ተግባር የለውም። እዚህ ይጨምሩ፣ ወይም በማንኛውም ጨዋታ ውስጥ «መልመጃ አዘጋጅ» የሚለውን ይምረጡ።
teach-numbered = { $number }. { $words }
teach-answers = መልስ፦ { $holes }
teach-task-number = ተግባር { $number }
teach-task-up = ተግባር { $number } ወደ ላይ ውሰድ
teach-task-down = ተግባር { $number } ወደ ታች ውሰድ
teach-task-remove = ተግባር { $number } አስወግድ
teach-puzzle-take = እንቆቅልሽ { $number } ጨምር
teach-puzzle-taken = ተጨምሯል
teach-first-move = የመጀመሪያውን እርምጃ ይጫወቱ።

teach-make-exercise = መልመጃ አዘጋጅ
teach-question = ጥያቄ
teach-explanation = ማብራሪያ
teach-explanation-hint = ለምን ትክክል ሆነ? ተማሪዎች ከመለሱ በኋላ ያነቡታል።
teach-how = ጥያቄ ይጻፉ፤ ከዚያ ትክክል የሆነውን ጉድጓድ ሁሉ ጠቅ ያድርጉ።
teach-saved = ይህ የስብስቡ ተግባር { $number } ነው፤ ተቀምጧል።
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

teach-add-pupils = ተማሪዎች ጨምር
teach-export = በCSV አስቀምጥ
teach-class-empty = ገና ተማሪ የለም። የክፍልዎን የስም ዝርዝር ይጨምሩ፤ ከዚያ ተማሪዎቹ «ተማር» ውስጥ የየራሳቸውን ስም መምረጥ ይችላሉ።
teach-lessons = ትምህርቶች
teach-hard = ከባድ
teach-not-begun = አልተጀመረም
teach-solved = በአንዴ ተፈቷል
teach-solved-with-slips = ከስህተት ወይም ፍንጭ በኋላ ተፈቷል
teach-begun = ተጀምሯል
teach-stuck = ተቸግረዋል
teach-cell = { $name }፦ { $outcome }። ሙከራዎች፦ { $tries }። ፍንጮች፦ { $hints }።
teach-row = { $task } የፈቱት፦ { $solved }። የተቸገሩት፦ { $stuck }።
teach-list-add = { $pupils } ተማሪዎች ጨምር
teach-list-heading = «{ $line }» ርዕስ ስለሚመስል አልተካተተም።
teach-list-repeated = { $name } በዝርዝሩ ውስጥ ከአንድ ጊዜ በላይ አሉ። የተለያዩ ተማሪዎች ከሆኑ የተለያየ ስም ይስጧቸው።

teach-rule-of = ሕግ { $number } ከ{ $total }
teach-note-page = ማስታወሻ፣ ገጽ { $number } ከ{ $total }
teach-next = ቀጣይ

teach-set-opened = «{ $title }» በዚህ ኮምፒውተር ላይ ዝግጁ ነው።
teach-set-replaced = ይህ የ«{ $title }» ቅጂ እዚህ የነበረውን ተክቷል። ውጤቶቹ እንዳሉ ናቸው።
teach-task-removed = ተግባሩ ተወግዷል።
teach-task-added = አሁን የ«{ $title }» ተግባር { $number } ሆኗል።
teach-words-replaced = ሐሳቡ እርስዎ የጻፉትን ተክቷል።
teach-task-unfinished = ተግባሩ ስላልተጠናቀቀ የመጨረሻ ለውጦችዎ በስብስቡ ውስጥ አልገቡም።
teach-set-full = አንድ ስብስብ ቢበዛ { $most } ተግባሮች ይይዛል።
teach-no-tasks = መጀመሪያ ተግባር ይጨምሩ።

teach-kind-file = የአኒዎሊ ፋይል
teach-file-results = ውጤቶች
