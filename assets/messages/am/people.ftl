class-tap-a-mark = ሙከራዎቹንና ፍንጮቹን ለማየት ምልክቱን፣ ርዕሱን ሙሉ ለማንበብ ደግሞ ርዕሱን ይንኩ ወይም ጠቅ ያድርጉ።
print-which-set = የትኛው ስብስብ?
class-save-table = በተመን ሉህ አስቀምጥ
class-pupil = ተማሪ
class-solved-of = ከ{ $total } የተፈቱ

seat-retyped = { $name } እና { $was } አንድ ሰው ናቸው?
seat-correct = አዎ፣ ስሙን አስተካክል
seat-correct-means = { $was } በሁሉም ቦታ { $name } ይባላሉ፤ ኮከቦቻቸው፣ ያሸነፏቸው የችሎታ ደረጃዎችና ጨዋታዎቻቸው ሁሉ ይቆዩላቸዋል።
seat-join-means = የ{ $was } ኮከቦች፣ የችሎታ ደረጃዎችና ጨዋታዎች ሁሉ የ{ $name } ይሆናሉ።
seat-other = አይ፣ ሌላ ሰው
seat-other-means = ይህ ጨዋታ ብቻ የ{ $name } ይሆናል። ሌላው ሁሉ የ{ $was } ሆኖ ይቀራል።
refuse-who-is-it = መጀመሪያ ያው ሰው መሆን አለመሆናቸውን ይምረጡ።

seat-namesake = እኚህ በዚህ ኮምፒውተር የሚጫወቱት { $name } ናቸው?
seat-same = አዎ፣ ያው ሰው
seat-namesake-same = ጨዋታው ለ{ $name } ይቆጠራል።
seat-namesake-other = ጨዋታው { $name } ለሚባሉ ሌላ እንግዳ ይቆጠራል።
seat-will-add = { $name } በዚህ ኮምፒውተር ወዳሉት ስሞች ይጨመራሉ።
games-who-played = ማን ተጫወተ?
games-lesson = ትምህርት

learners-not-listed = ስምዎ እዚህ የለም? ይጻፉት።
newcomer-title = { $name }፣ ይህ የእርስዎ ነው?
newcomer-what = አንድ ሰው ስም ሳይሰጥ እዚህ ይህን ሠርቷል፦
newcomer-stars = { $stars ->
        [1] { $stars } ኮከብ
       *[other] { $stars } ኮከቦች
    }
newcomer-games = { $games ->
        [1] ከኮምፒውተሩ ጋር { $games } ጨዋታ
       *[other] ከኮምፒውተሩ ጋር { $games } ጨዋታዎች
    }
newcomer-levels = የተሸነፉ የችሎታ ደረጃዎች፦ { $levels }
newcomer-begun = የተጀመረ ትምህርት
newcomer-guest = ይህ ስም ያለው ሰው ከዚህ በፊት እዚህ ተጫውቷል፦
newcomer-guest-games = { $games ->
        [1] { $games } ጨዋታ
       *[other] { $games } ጨዋታዎች
    }
newcomer-guest-mine-means = እነዚያ ጨዋታዎች ለእርስዎ ይቆጠራሉ።
newcomer-guest-not-mine-means = ጨዋታዎቹ የሌላው ሰው ሆነው ይቆያሉ፤ እርስዎ እንደ አዲስ ይጀምራሉ።
newcomer-mine = አዎ፣ እኔ ነኝ
newcomer-mine-means = ኮከቦቹና ጨዋታዎቹ ወደ ስምዎ ይዛወራሉ።
newcomer-not-mine = አይ፣ ሌላ ሰው ነው
newcomer-not-mine-means = «ስም የለም» በሚለው ሥር ይቆያሉ፤ እርስዎ እንደ አዲስ ይጀምራሉ።

standings-level = ኮምፒውተር ({ $level })
standings-pair = { $first } { $high }–{ $low } { $second }
standings-games-won = { $draws ->
        [0] የጨዋታ ድሎች፦ { $score }
       *[other] የጨዋታ ድሎች፦ { $score }፣ አቻ { $draws }
    }
standings-matches-won = የግጥሚያ ድሎች፦ { $score }
standings-draws = { $draws } አቻ
standings-match-score = ግጥሚያዎች { $first }–{ $second }
standings-seed-score = ዘሮች { $first }–{ $second }
standings-say-who = ይህ ጨዋታ እንዲቆጠር «ምናሌ» ውስጥ «ተጫዋቾች» ገብተው ማን እንደተጫወተ ይግለጹ።
standings-unclaimed = { $games ->
        [1] { $games } ጨዋታ የተተየበ ወይም የተለጠፈ ነው። ማን እንደተጫወተው ሲገልጹ ይቆጠራል።
       *[other] { $games } ጨዋታዎች የተተየቡ ወይም የተለጠፉ ናቸው። ማን እንደተጫወታቸው ሲገልጹ ይቆጠራሉ።
    }

register-commas = በእያንዳንዱ መስመር ያለው
register-commas-part-pupils = ብዙ ተማሪዎች
register-commas-part-columns = አንድ ተማሪ
register-to-decide = { $rows ->
        [1] { $rows } ረድፍ ውሳኔዎን ይፈልጋል
       *[other] { $rows } ረድፎች ውሳኔዎን ይፈልጋሉ
    }
register-decided = ሁሉም ተወስኗል
register-unlike = ይህ ረድፍ ከሌሎቹ ይለያል።
register-namesake = { $here ->
        [true] በዚህ ስም ተማሪ ቀድሞ አለ።
       *[false] ይህ ስም በዝርዝሩ ሁለት ጊዜ አለ።
    }
register-a-pupil = ተማሪ ነው
register-no-pupil = ተማሪ አይደለም
register-another-pupil = ሌላ ተማሪ
register-same-pupil = ያው ተማሪ
register-untick = እንዲጨመር የማይፈልጉት ስም ካለ ምልክቱን ያንሱ።
refuse-undecided = መጀመሪያ በዝርዝሩ አናት ያሉትን ረድፎች ይወስኑ።
