#!/bin/sh
# Builds target/anywoli-linux-ARCH.tar.gz, which runs from wherever it is unpacked.
set -eu
cd "$(dirname "$0")/../../.."
cargo build --release --locked
target=${CARGO_TARGET_DIR:-target}
tar --create --gzip --file "$target/anywoli-linux-$(uname -m).tar.gz" \
  --owner=0 --group=0 --transform 's,.*/,,;s,^,anywoli/,' \
  "$target/release/anywoli" "$target/release/anywoli-cli" \
  LICENSE assets/fonts/OFL.txt assets/packaging/libraries.txt assets/packaging/notices.txt docs/installing.md
