class-tap-a-mark = ሙከራዎቹንና ፍንጮቹን ለማየት ምልክቱን፣ ርዕሱን ሙሉ ለማንበብ ደግሞ ርዕሱን ይንኩ ወይም ጠቅ ያድርጉ።
print-which-set = የትኛው ስብስብ?
class-save-table = በተመን ሉህ አስቀምጥ
class-pupil = ተማሪ
class-solved-of = ከ{ $total } የተፈቱ
