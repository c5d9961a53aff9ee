name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    # The programs need a C library at least as new as the one they are built with.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - name: Check that the tag is the version
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" <(sed '/^$/q' Cargo.toml)
      - name: Check that the list of libraries is up to date
        run: assets/packaging/libraries.sh && git diff --exit-code
      - run: cargo install cargo-deb --locked --version 3.8.0
      - run: cargo deb --locked
      - run: assets/packaging/linux/archive.sh
      - run: mkdir dist && cp target/debian/*.deb target/anywoli-linux-*.tar.gz dist
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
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
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist

  macos:
    runs-on: macos-latest
    env:
      APP: target/universal/release/bundle/osx/Anywoli.app
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: cargo install cargo-bundle --locked --version 0.12.0
      - run: cargo bundle --release --bin anywoli --format osx --target aarch64-apple-darwin --target x86_64-apple-darwin
      # Without even this nameless signature, Gatekeeper calls the app damaged and offers no way on.
      - run: codesign --force --sign - "$APP"
      - run: mkdir dist && ditto -c -k --keepParent "$APP" dist/anywoli-macos.zip
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist

  publish:
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
