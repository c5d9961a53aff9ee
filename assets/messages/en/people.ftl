## Who did what

class-tap-a-mark = Click or tap a mark to see the tries and hints, or a heading to read all of it.
# Heads a list of the teacher’s sets of exercises, on the Print screen.
print-which-set = Which set?
class-save-table = Save as a spreadsheet
# These two head columns of the spreadsheet.
class-pupil = Pupil
class-solved-of = Solved, of { $total }
