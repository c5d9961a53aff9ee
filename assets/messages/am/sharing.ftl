pasted-game = { $moves ->
        [0] ገና እርምጃ የሌለው ጨዋታ ተለጥፏል።
        [1] አንድ እርምጃ ያለው ጨዋታ ተለጥፏል።
       *[other] { $moves } እርምጃዎች ያሉት ጨዋታ ተለጥፏል።
    }
pasted-moves = { $moves ->
        [0] ጽሑፉ አዲስ እርምጃ የለውም።
        [1] እርምጃ { $first } ወደዚህ ጨዋታ ተጨምሯል።
       *[other] ከ{ $first } እስከ { $last } ያሉት እርምጃዎች ወደዚህ ጨዋታ ተጨምረዋል።
    }
pasted-rules-assumed = ጽሑፉ ሕጎቹን ስለማይጠቅስ ጨዋታው እንደ { $game } ተወስዷል።
pasted-case-changed = ትልልቅና ትንንሽ ፊደሎች ከባለተራው ጋር እንዲስማሙ ተቀይረዋል።
pasted-left-out = «{ $words }» አልተካተተም።
pasted-left-out-two = «{ $before }» እና «{ $after }» አልተካተቱም።

paste-refused = ምንም አልተለጠፈም።
paste-too-long = ጽሑፉ ከ{ $megabytes } MB ይበልጣል።
paste-no-moves = ጽሑፉ እርምጃም አቀማመጥም የለውም።
paste-name-cut = በጽሑፉ ውስጥ አንድ ስም መዝጊያ የጥቅስ ምልክቱ ጎድሎታል።
paste-word = «{ $word }» በእርምጃዎቹ መካከል አለ፤ ግን ጉድጓድ አይደለም።
paste-aside = በቅንፍ ውስጥ ያሉት አንዳንድ እርምጃዎች ብቻ ስለሆኑ እርምጃ { $hole } መደረጉ ግልጽ አይደለም።
paste-either-hole = እርምጃ { $number } ጉድጓድ { $hole } ወይም { $other } ሊሆን ይችላል። ለደቡብ ረድፍ ትልልቅ፣ ለሰሜን ረድፍ ትንንሽ ፊደሎችን ይጠቀሙ።
paste-numbering = በጽሑፉ ውስጥ ቁጥር { $expected } መሆን በነበረበት ቦታ ቁጥር { $found } አለ። የጎደለ እርምጃ ይኖር ይሆን?
paste-gap = ጽሑፉ ከእርምጃ { $first } ይጀምራል፤ ይህ ጨዋታ ግን ቀጥሎ የሚያስፈልገው እርምጃ { $next } ነው።
