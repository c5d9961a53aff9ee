#!/bin/sh
# Makes Signs.ttf, the signs of school arithmetic that Noto Sans lacks, and the Arabic fonts.
# Needs Debian's fonts-noto-core, and fonttools.
set -eu
cd "$(dirname "$0")"
noto=/usr/share/fonts/truetype/noto
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cut() {
  pyftsubset "$noto/$1-Regular.ttf" --unicodes="$2" --output-file="$work/$1.ttf" \
    --no-hinting --layout-features= --drop-tables+=MATH,GSUB,GPOS,GDEF
}
# Arrows and operators; then shapes, stars, boxes, ticks and crosses; then numbers in circles.
cut NotoSansMath 2190-21FF,2200-22FF,25B3,25BD,27C2,2A7D-2A7E
cut NotoSansSymbols2 25A0-25A1,25B2,25B6,25BA,25BC,25C0,25C4,25C6-25C7,25CB,25CF,25EF,2605-2606,2610-2612,2713-2718,2794,279C,27A1
cut NotoSansSymbols 2460-2473
pyftmerge "$work/NotoSansMath.ttf" "$work/NotoSansSymbols2.ttf" "$work/NotoSansSymbols.ttf" --output-file=Signs.ttf
for weight in Regular Bold; do
  pyftsubset "$noto/NotoSansArabic-$weight.ttf" --unicodes='*' --layout-features='*' --name-IDs='*' \
    --no-hinting --output-file="NotoSansArabic-$weight.ttf"
done
# A line is then no taller for having a sign or an Arabic name in it.
python3 - <<'PYTHON'
from fontTools.ttLib import TTFont
sans = TTFont("NotoSans-Regular.ttf")
for name in ["Signs.ttf", "NotoSansArabic-Regular.ttf", "NotoSansArabic-Bold.ttf"]:
    font = TTFont(name, recalcTimestamp=False)
    for table, fields in [("hhea", "ascent descent lineGap"), ("OS/2", "sTypoAscender sTypoDescender sTypoLineGap usWinAscent usWinDescent")]:
        for field in fields.split():
            setattr(font[table], field, getattr(sans[table], field))
    font.save(name)
PYTHON
