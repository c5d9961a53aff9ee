name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # What `anywoli-cli play A` prints.
  AFTER_A: 1,5,5,5,0,5,5,5,5,0,5,5/5,5,0,5,5,5,5,0,5,5,5,5 0-0 N S

jobs:
  test:
    uses: ./.github/workflows/test.yml

  linux:
    runs-on: ubuntu-latest
    # The programs need a C library as new as the one they are built with, whatever the runner has.
    container: ubuntu:20.04
    env:
      GLIBC: "2.31"
      DEBIAN_FRONTEND: noninteractive
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends build-essential ca-certificates curl git
      - uses: actions/checkout@v5
      - name: Install Rust
        run: |
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - name: Check that the tag is the version
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" <(sed '/^$/q' Cargo.toml)
      - name: Check that the list of libraries is up to date
        run: |
          git config --global --add safe.directory "$PWD"
          assets/packaging/libraries.sh
          git diff --exit-code
      - run: cargo install cargo-deb --locked --version 3.8.0
      - run: cargo deb --locked
      - run: assets/packaging/linux/archive.sh
      - name: Check that the programs ask for no newer C library
        run: |
          needed=$(objdump -T target/release/anywoli{,-cli} | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
          dpkg --compare-versions "$needed" le "$GLIBC"
      - run: mkdir dist && cp target/debian/*.deb target/anywoli-linux-*.tar.gz dist
      - name: Start the command line of each package
        run: |
          apt-get install --yes --no-install-recommends ./dist/*.deb
          test "$(/usr/bin/anywoli-cli play A)" = "$AFTER_A"
          mkdir unpacked && tar --extract --file dist/*.tar.gz --directory unpacked
          test "$(unpacked/anywoli/anywoli-cli play A)" = "$AFTER_A"
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: cargo build --release --locked
      - name: Check that the program has its version information
        shell: pwsh
        run: if ((Get-Item target/release/anywoli.exe).VersionInfo.ProductName -ne 'Anywoli') { exit 1 }
      - run: choco install nsis --yes --no-progress
      - name: Make the installer
        shell: pwsh
        run: '& "${env:ProgramFiles(x86)}\NSIS\makensis.exe" assets\packaging\windows\installer.nsi'
      - run: mkdir dist && cp target/anywoli-setup.exe target/release/anywoli{,-cli}.exe assets/packaging/notices.txt dist
      - name: Install
        shell: pwsh
        run: exit (Start-Process dist\anywoli-setup.exe -ArgumentList /S -Wait -PassThru).ExitCode
      - name: Start the command line of each package
        run: |
          test "$("$LOCALAPPDATA/Programs/Anywoli/anywoli-cli.exe" play A)" = "$AFTER_A"
          test "$(dist/anywoli-cli.exe play A)" = "$AFTER_A"
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist

  macos:
    runs-on: macos-latest
    env:
      APP: target/universal/release/bundle/osx/Anywoli.app
      MACOSX_DEPLOYMENT_TARGET: "11.0"
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: cargo install cargo-bundle --locked --version 0.12.0
      - run: cargo bundle --release --bin anywoli --format osx --target aarch64-apple-darwin --target x86_64-apple-darwin
      - name: Check that the app starts without the sound functions of macOS 14.2
        run: nm -m -u -arch all "$APP"/Contents/MacOS/* | awk '/ProcessTap/ && !/weak/ { print; bad = 1 } END { exit bad }'
      - name: Put the command line inside the app
        run: |
          cargo build --release --locked --bin anywoli-cli --target aarch64-apple-darwin --target x86_64-apple-darwin
          lipo -create -output "$APP/Contents/MacOS/anywoli-cli" target/{aarch64,x86_64}-apple-darwin/release/anywoli-cli
          codesign --force --sign - "$APP/Contents/MacOS/anywoli-cli"
      # Without even this nameless signature, Gatekeeper calls the app damaged and offers no way on.
      - run: codesign --force --sign - "$APP"
      - run: mkdir dist && ditto -c -k --keepParent "$APP" dist/anywoli-macos.zip
      - name: Start the command line of the package
        run: |
          ditto -x -k dist/anywoli-macos.zip unpacked
          test "$(unpacked/Anywoli.app/Contents/MacOS/anywoli-cli play A)" = "$AFTER_A"
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist

  publish:
    needs: [test, linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
