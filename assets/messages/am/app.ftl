screen-set-up = አቀማመጥ ደርድር
screen-classroom = የክፍል እይታ
screen-keys = የቁልፍ አቋራጮች
screen-about = ስለ አኒዎሊ
screen-type-path = ፋይል ይምረጡ
menu-more = ተጨማሪ

verb-back-across = ቀዳሚ ደረጃ፣ ወደ ቀደሙ እርምጃዎችም
verb-timeline = የእርምጃው የጊዜ መስመር
verb-flip = ገበታውን አዙር
verb-zoom-in = አጉላ
verb-zoom-out = አሳንስ
verb-zoom-reset = መደበኛ መጠን
verb-redo = ድገም
verb-stop-replay = ማሳየቱን አቁም
verb-resign = { $name } እጅ ይሰጣሉ
verb-resign-you = እጅ ስጥ
verb-next-round = ቀጣይ ዙር
verb-play-from-here = ከዚህ ተጫወት
verb-step-from-here = ከዚህ ደረጃ በደረጃ
verb-note = የዚህ እርምጃ ማስታወሻ
verb-promote = ዋናው ጨዋታ አድርግ
verb-delete-variation = ይህን ሙከራ ሰርዝ
verb-let-computer-play = ኮምፒውተሩ ይጫወት
verb-values = { $shown ->
        [true] የየእርምጃውን ጥቅም ደብቅ
       *[false] የየእርምጃውን ጥቅም አሳይ
    }
verb-take-back = እርምጃውን ቀልብስ
verb-keep-move = እርምጃዬ ይቆይ
verb-copy-moves = እርምጃዎቹን ቅዳ
verb-copy-position = አቀማመጡን ቅዳ
verb-paste = ለጥፍ
verb-open = ፋይል ክፈት…
verb-save-copy = ቅጂ አስቀምጥ…
verb-use-path = { $open ->
        [true] ክፈት
       *[false] አስቀምጥ
    }
verb-defaults = ወደ ነባሪው መልስ
stepper-less = { $name }፦ ቀንስ
stepper-more = { $name }፦ ጨምር

refuse-not-now = አሁን ይህ የሚደረግበት ነገር የለም።
refuse-not-on-board = ይህ የሚሠራው እየተካሄደ ባለው ጨዋታ ላይ ነው። መጀመሪያ ወደ «ተጫወት» ይሂዱ።
refuse-round-over = ይህ ዙር አብቅቷል። ወደ ቀጣዩ ይለፉ።
refuse-answer-first = መጀመሪያ ጥያቄውን ይመልሱ፣ ወይም ወደ መጨረሻ ይዝለሉ።
refuse-undo = የሚቀለበስ ነገር የለም።
refuse-redo = የሚደገም ነገር የለም።
refuse-no-moves = ገና ምንም እርምጃ አልተደረገም።
refuse-hint = ፍንጭ የሚገኘው የመምረጥ ተራው የእርስዎ ሲሆን ነው።
refuse-zoom = መጠኑ ከዚህ አያልፍም።

remark-computer-plays-on = ኮምፒውተሩ መጫወት መቀጠል ይፈልጋል።
verb-face-to-face = ፊት ለፊት

verb-next-mistake = ቀጣይ ስህተት

board-name = ገበታው። ዘሮች ከሰዓት አዟዟር በተቃራኒ ይዘራሉ።
board-hole = { $seeds ->
        [0] ጉድጓድ { $hole }፣ የ{ $owner }፣ ባዶ
        [1] ጉድጓድ { $hole }፣ የ{ $owner }፣ { $seeds } ዘር
       *[other] ጉድጓድ { $hole }፣ የ{ $owner }፣ { $seeds } ዘሮች
    }

story-round-over = ዙሩ አብቅቷል።
story-last-answer = ያለፈው መልስ፦ { $said }
story-note = ማስታወሻ፦ { $note }
story-between-rounds = በዙሮች መካከል
card-round = { $game }፣ ዙር { $round }
moves-empty = እርምጃዎቹ እዚህ ይዘረዘራሉ። እንደገና ለማየት አንዱን ጠቅ ያድርጉ።
moves-spoken = እርምጃ { $number }፦ { $name } ከ{ $hole } ተጫወቱ
moves-round-spoken = ዙር { $round } ይጀመራል
moves-end-spoken = ጨዋታው እዚህ ይቆማል
moves-variation = ሌላ ሙከራ። { $what }
note-hint = { $number ->
        [0] ስለ ጨዋታው መጀመሪያ ማስታወሻ
       *[other] ስለ እርምጃ { $number } ማስታወሻ
    }
note-done = ተጠናቋል

review-running = ጨዋታውን በመገምገም ላይ…
review-graph = በየእርምጃው ማን ይመራ እንደነበር የሚያሳይ ግራፍ


file-kind-game = የአኒዎሊ ጨዋታ
path-name = የፋይሉ አድራሻ
path-why = { $open ->
        [true] ይህ ኮምፒውተር የፋይል መምረጫ ስለሌለው የሚከፈተውን ፋይል አድራሻ ይጻፉ። ፋይሉን ጎትተው እዚህ መስኮት ላይ መጣልም ይችላሉ።
       *[false] ይህ ኮምፒውተር የፋይል መምረጫ ስለሌለው ፋይሉ የሚቀመጥበትን አድራሻ ይጻፉ። እዚያ ያለ ምንም ፋይል አይተካም።
    }
notice-close-again = የመጨረሻ ለውጦችዎ አልተቀመጡም። ሌላ ቦታ ቅጂ ያስቀምጡ፣ ወይም ለውጦቹን ትተው ለመውጣት መስኮቱን እንደገና ይዝጉ።
notice-undo = ይህን ቀልብስ
notice-close = ይህን መልእክት ዝጋ
notice-deleted = «{ $title }» ተሰርዟል።
notice-variation-deleted = ሙከራው ተሰርዟል።
notice-defaults = ቅንብሮቹ ሁሉ ወደ ነባሪው ተመልሰዋል።
notice-exported = እዚህ ተቀምጧል፦ { $path }
notice-no-file-manager = የፋይል አስተዳዳሪ መክፈት አልተቻለም። ጨዋታው ያለው እዚህ ነው፦ { $path }
remark-opened-copy = ይህ አሁን የራስዎ ጨዋታ ነው። የመጣበት ፋይል እንዳለ ይቆያል።
remark-duplicated = ቅጂው «{ $title }» ይባላል።
remark-values = እያንዳንዱ ቁጥር ያንን እርምጃ ቢጫወቱ ጨዋታው ሲያልቅ በስንት ዘር እንደሚበልጡ (+) ወይም እንደሚያንሱ (–) ይገምታል።
remark-variation = ከዚህ የተደረገው ሌላኛው እርምጃም በ«እርምጃዎች» ሥር ተቀምጧል።
remark-copied-position = አቀማመጡ ተቀድቷል፤ መለጠፍ ይችላሉ።

settings-sowing = መዝራት
settings-speed = ፍጥነት
settings-help = ሲጫወቱ እገዛ
settings-preview = ቅድመ እይታ
settings-preview-about = ዘሮቹ የት እንደሚሄዱ ለማየት ጉድጓድ ላይ ይጠቁሙ። «ጥያቄና መልስ» ይህን ያጠፋዋል።
exercise-coach = አሰልጣኝ
settings-coach-about = ከጎጂ እርምጃ በኋላ ይነግርዎታል፤ እንዲቀለብሱትም ዕድል ይሰጣል።
settings-look = መልክ
settings-theme = ገጽታ
settings-zoom = መጠን
settings-zoom-about = ማጉላት የሚቻለው ገበታው መስኮቱ ውስጥ እስከገባ ድረስ ብቻ ነው።
settings-contrast = ጉልህ ቀለሞች
settings-contrast-about = ደማቅ ቀለሞች፣ በሁሉም ነገር ዙሪያም ጠርዝ።
settings-motion = እንቅስቃሴ ቀንስ
settings-motion-about = ዘሮች ሳይበርሩ በጉድጓዳቸው ውስጥ ይታያሉ።
settings-sound = ድምፅ
settings-volume = የድምፅ መጠን
settings-mute = ድምፅ አጥፋ
remark-sound-off = ድምፁ ጠፍቷል።
remark-sound-on = ድምፁ በርቷል።
speed-slow = ቀስ
speed-normal = መደበኛ
speed-fast = ፈጣን
speed-faster = እጅግ ፈጣን
speed-instant = ቅጽበት
preview-off = ጠፍቷል
preview-first-lap = የመጀመሪያ ጉዞ
preview-whole-move = ሙሉ እርምጃ
theme-system = እንደ ሲስተሙ
theme-light = ብሩህ
theme-dark = ጨለማ
percent = { $value }%

key-left = የግራ ቀስት
key-right = የቀኝ ቀስት
key-page-up = Page Up
key-page-down = Page Down
keys-holes = ከ a እስከ l
keys-holes-what = በራስዎ ረድፍ ያንን ጉድጓድ ይጫወቱ
keys-other-row = Shift እና ፊደል
keys-other-row-what = ባ-አዋ፦ በሌላኛው ረድፍ ያገኙት ጉድጓድ
keys-tab = Tab፣ ከዚያ Enter
keys-tab-what = ወደ ገበታው ወይም ወደ አዝራር ሄደው ይጫኑ
keys-pause-what = ቆም አድርግ ወይም ቀጥል
keys-continue-what = በትምህርት ወይም በእንቆቅልሽ ቀጥል

about-version = አኒዎሊ { $version }
about-what = የኢትዮጵያና የደቡብ ሱዳን አኙዋክ ሕዝብ የመዝራት ጨዋታ። ሁለት ሰዎች በአንድ ኮምፒውተር፣ ወይም አንድ ሰው ከኮምፒውተሩ ጋር ይጫወቱታል። ምንጮቹ በ«ሕጎች» ገጽ ተጠቅሰዋል።
about-licence = ፈቃድ
about-fonts = ቅርጸ ቁምፊዎች
about-libraries = ላይብረሪዎች
