name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Python that is promised, and the one that the installers hold.
          - { os: ubuntu-24.04, python: "3.11" }
          - { os: ubuntu-24.04-arm, python: "3.11" }
          - { os: windows-2025, python: "3.15" }
          - { os: macos-15, python: "3.15" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: matrix.os == 'ubuntu-24.04'
        uses: mamba-org/setup-micromamba@v3 # .ci/run fetches actionlint with it.
        with:
          init-shell: none
      - name: Lint, test, and try the wheel and the standalone program
        if: matrix.os == 'ubuntu-24.04'
        run: sudo env "PATH=$PATH" .ci/run # As root, it installs the libraries that Qt needs.
      - name: Test the kernel and its callers on ARM
        if: matrix.os == 'ubuntu-24.04-arm'
        run: sudo env "PATH=$PATH" python run.py test -q tests/kernel tests/analysis
      - name: Test
        if: runner.os != 'Linux'
        run: |
          python run.py test -q
          python run.py --self-test

  package:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs a system as new as the one that made it.
          - { os: ubuntu-24.04, container: "debian:12" }
          - { os: windows-2025, container: "" }
          - { os: macos-15, container: "" }
          - { os: macos-15-intel, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y ca-certificates
      # Debian's own Python comes with a SQLite that is too old for a release.
      - if: runner.os == 'Linux'
        id: conda
        uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: build
          create-args: python=3.15
          init-shell: none
      - if: runner.os == 'Linux'
        env:
          PREFIX: ${{ steps.conda.outputs.environment-path }}
        run: echo "$PREFIX/bin" >>"$GITHUB_PATH"
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.15"
          check-latest: true
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: The tag is the program's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import holdem_desktop as h; print(h.__version__, end="")')"
      - name: Take in the signing certificate, if there is one
        if: runner.os == 'macOS'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain="$RUNNER_TEMP/signing.keychain-db"
          password=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -lut 7200 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$RUNNER_TEMP/signing.p12" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign -k "$keychain"
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain"
          security list-keychains -d user -s "$keychain"
      - name: Build and self-test the installers
        env:
          DEBEMAIL: ${{ vars.DEBEMAIL }}
          MACOS_SIGNING_IDENTITY: ${{ runner.os == 'macOS' && secrets.MACOS_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_PASSWORD || '' }}
        run: python run.py package release
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/holdem-desktop-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the installers to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum holdem-desktop-* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload --clobber "$GITHUB_REF_NAME" holdem-desktop-* SHA256SUMS
