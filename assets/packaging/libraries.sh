#!/bin/sh
# Writes libraries.txt, which names the crates built into the app on any platform, and notices.txt,
# which holds the licence files that they come with.
set -eu
cd "$(dirname "$0")"
export LC_ALL=C
cargo fetch --locked --quiet
crates=$(cargo tree --locked --all-features --edges normal,no-proc-macro --prefix none --format '{l}|{p}' \
  --target x86_64-unknown-linux-gnu --target x86_64-pc-windows-msvc --target aarch64-apple-darwin |
  sed -E '/^$/d; /\|anywoli /d; s/ \(\*\)$//' | sort -u)

# The sed spells each common choice of licences in one way.
echo "$crates" | sed -E '
  s/ v[0-9][^|]*$//; s, ?/ ?, OR ,g
  s/^Apache-2.0 OR MIT\|/MIT OR Apache-2.0|/
  s/^(Zlib OR Apache-2.0 OR MIT|MIT OR Zlib OR Apache-2.0)\|/MIT OR Apache-2.0 OR Zlib|/
' | sort -u | awk -F '|' '
  $1 == licence { printf ", %s", $2; next }
  { printf "%s%s: %s", (NR > 1 ? ".\n\n" : ""), $1, $2; licence = $1 }
  END { print "." }
' | fmt -w 100 > libraries.txt

# Each text once, under the names of all who use it. Of a choice, we take MIT, or else Apache.
texts=$(mktemp -d)
trap 'rm -r "$texts"' EXIT
echo "$crates" | while IFS='|' read -r licence crate; do
  for source in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$(echo "$crate" | sed 's/ v/-/')"; do break; done
  files=$(find "$source" -maxdepth 2 -type f ! -name '*.rs' | grep -iE '/(licen[cs]e|copying|copyright|notice)[^/]*(/[^/]*)?$' | sort)
  case $licence in
    *AND*) ;;
    *) files=$(echo "$files" | grep -iE '[-._/]mit(\.[a-z]+)?$' || echo "$files" | grep -i apache || echo "$files") ;;
  esac
  echo "$files" | grep . | while read -r file; do
    text=$texts/$(tr -d '[:space:]' <"$file" | cksum | tr ' ' -)
    [ -f "$text" ] || tr -d '\r' <"$file" >"$text"
    echo "${crate% v*}" >>"$text.users"
  done
done
{
  echo "The licence files of the libraries in Anywoli. Some come with none, and name a standard licence:"
  echo "libraries.txt lists them all."
  for users in "$texts"/*.users; do
    printf '\n%s\n' "--------------------------------------------------------------------------------"
    sort -u "$users" | paste -s -d ' ' | fmt -w 80
    echo
    cat "${users%.users}"
  done
} >notices.txt
