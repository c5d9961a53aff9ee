match-first = ጨዋታ 1 ከ2።
match-second = ጨዋታ 2 ከ2። { $name } የመጀመሪያውን { $high }–{ $low } አሸንፈዋል።
match-second-level = ጨዋታ 2 ከ2። የመጀመሪያው አቻ ነበር።
match-won = { $name } ግጥሚያውን { $high }–{ $low } አሸነፉ።
match-drawn = ግጥሚያው { $high }–{ $high } አቻ ነው።
match-conceded = { $name } ግጥሚያውን አሸነፉ።

verb-open-second-game = 2ኛውን ጨዋታ አሳይ
verb-stop-on-holes = አቁምና ጉድጓድ ቁጠር
result-holes-drawn = እያንዳንዳቸው { $holes } ጉድጓዶች ይዘው ግጥሚያው አቻ ሆነ።
result-on-holes = ተጫዋቾቹ ለማቆም ተስማምተው ጉድጓዶቻቸውን ቆጠሩ።

screen-players = ተጫዋቾች
new-person = ሰው
new-computer = ኮምፒውተር
new-name = የ{ $side } ስም
new-level = የ{ $side } የችሎታ ደረጃ
new-pick-name = የ{ $side } ስም ምረጥ
new-name-hint = ከፈለጉ ስም ይጻፉ
new-pick = ምረጥ
new-own-rules-detail = በቤትዎ እንደሚጫወቱት ይጫወቱ
new-more = ግጥሚያ፣ ወይም ማን እንደሚጀምር ይምረጡ
new-more-match = ግጥሚያ፤ { $name } ይጀምራሉ
new-more-starter = አንድ ጨዋታ፤ { $name } ይጀምራሉ
new-fewer = እነዚህን ምርጫዎች ደብቅ
new-length = ስንት ጨዋታ
new-one-game = አንድ ጨዋታ
new-two-games = የሁለት ጨዋታ ግጥሚያ
new-rounds = ይህ ጨዋታ ራሱ በዙሮች የሚካሄድ ግጥሚያ ነው።
new-starter = ማን ይጀምር
new-starts = { $name } ይጀምራሉ
refuse-same-name = የሁለቱም ተጫዋቾች ስም አንድ ነው። አንዱን ይቀይሩ።
players-will-not-count = ከዚህ ለውጥ በኋላ ጨዋታው በደረጃ ሰንጠረዡ አይቆጠርም።

games-saved = የተቀመጡ ጨዋታዎች
games-count = { $games ->
        [one] { $games } ጨዋታ
       *[other] { $games } ጨዋታዎች
    }
games-search = በስም፣ በማስታወሻ፣ በሕግ ወይም በቀን ይፈልጉ
games-loading = ጨዋታዎችዎን በማንበብ ላይ…
games-none = ገና ጨዋታ የለም። ጨዋታ ሁሉ ከመጀመሪያ እርምጃው ጀምሮ በራሱ እዚህ ይቀመጣል።
games-no-match = በዚህ ፍለጋ የተገኘ ጨዋታ የለም።
games-open = ክፈት
games-resume = ቀጥል
games-replay = እንደገና አሳይ
games-rename = ስም ቀይር
games-duplicate = ቅጂ ፍጠር
games-show-in-folder = በአቃፊ አሳይ
games-delete = ሰርዝ
games-title = ርዕስ
games-copy-of = የ{ $title } ቅጂ

games-standings = የደረጃ ሰንጠረዥ
standings-none = ጨዋታ ሲጨርሱ ማን ብዙ እንዳሸነፈ እዚህ ያያሉ።
