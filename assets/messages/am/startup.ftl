start-no-display =
    አኒዎሊ መስኮቱን የሚከፍትበት ስክሪን ስላላገኘ ሊጀምር አልቻለም።

    { $system ->
        [linux] ከዴስክቶፑ ያስጀምሩት። በSSH ከሆነ በ«ssh -X» ይገናኙ። ስክሪን ጨርሶ ከሌለ anywoli-cli ይጠቀሙ።
       *[other] በኮምፒውተሩ በራሱ ስክሪን ላይ ገብተው እዚያ ያስጀምሩት።
    }

    { $report }
start-no-graphics =
    አኒዎሊ በዚህ ኮምፒውተር ግራፊክስ መሳል ስላልቻለ ሊጀምር አልቻለም።

    { $system ->
        [linux] OpenGL 2 ወይም ከዚያ በላይ ያስፈልገዋል። የኮምፒውተሩን ኃላፊ Mesa እንዲጭኑ ይጠይቁ። በDebian ወይም በUbuntu፦ sudo apt install libgl1 libegl1 libgl1-mesa-dri
        [windows] OpenGL 2 ወይም Direct3D 12 ያስፈልገዋል። የኮምፒውተሩን ኃላፊ የግራፊክስ ድራይቨሩን ከWindows Update ወይም ከአምራቹ እንዲጭኑ ይጠይቁ።
       *[other] OpenGL 2 ወይም ከዚያ በላይ ያስፈልገዋል። የኮምፒውተሩን ኃላፊ ሲስተሙን እንዲያዘምኑ ይጠይቁ።
    }

    { $report }
start-no-library =
    ይህ ኮምፒውተር { $name } የሚባል የሶፍትዌር ላይብረሪ ስለሌለው አኒዎሊ ሊጀምር አልቻለም።

    የኮምፒውተሩን ኃላፊ እንዲጭኑት ይጠይቁ። በDebian ወይም በUbuntu፦ sudo apt install { $package }
start-details = ዝርዝር፦ { $details }

crash =
    ይቅርታ፣ አኒዎሊ በራሱ ችግር ምክንያት ቆሟል።

    እያንዳንዱ እርምጃ እንደተደረገ ይቀመጣል። ጨዋታዎን ለመቀጠል አኒዎሊን እንደገና ያስጀምሩ።

    { $report }
crash-cut-off =
    አኒዎሊ በስክሪኑ ላይ መሳል ስላቃተው ቆሟል።

    እያንዳንዱ እርምጃ እንደተደረገ ይቀመጣል። ጨዋታዎን ለመቀጠል አኒዎሊን እንደገና ያስጀምሩ።

    { $report }
crash-part = ይቅርታ፣ የአኒዎሊ አንድ ክፍል ቆሟል። አኒዎሊን ዘግተው እንደገና ያስጀምሩት። { $report }
crash-log = የተፈጠረው ችግር እዚህ ተጽፏል፦ { $path }
