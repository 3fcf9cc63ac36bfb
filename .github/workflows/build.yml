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

env:
  PYTHONUTF8: "1"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Run every check
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Run the tests
        if: runner.os != 'Linux'
        run: python run.py test

  installer:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      SIGN_WINDOWS: ${{ github.ref_type == 'tag' && vars.JSIGN_OPTIONS != '' }}
      SIGN_MACOS: ${{ github.ref_type == 'tag' && secrets.MACOS_CERTIFICATE != '' }}
      NOTARISE: ${{ secrets.APPLE_APP_PASSWORD != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Install the build's own libraries
        run: |
          python -m pip install --requirement build/spec/locks/libraries.txt
          python -m pip install --editable ".[build]" --requirement build/spec/requirements.txt

      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: |
          version=$(python -c "import thulla_desktop; print(thulla_desktop.__version__, end='')")
          test "$GITHUB_REF_NAME" = "v$version"

      - name: Install Linux's tools
        if: runner.os == 'Linux'
        run: |
          .ci/packages appstream binutils debian-archive-keyring debootstrap \
            desktop-file-utils lintian xvfb libxcursor1 libxi6 libxrandr2
      - name: Install Windows' tools
        if: runner.os == 'Windows'
        run: choco install nsis --version=3.12.0 --yes --no-progress

      - name: Set up signing on Windows
        if: runner.os == 'Windows' && env.SIGN_WINDOWS == 'true'
        run: |
          choco install jsign --yes --no-progress
          echo "THULLA_SIGNER=$(cygpath --absolute --windows build/spec/windows/sign.cmd)" \
            >>"$GITHUB_ENV"

      - name: Set up signing on macOS
        if: runner.os == 'macOS' && env.SIGN_MACOS == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          key=$(uuidgen)
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -lut 7200 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$PASSWORD" \
            -T /usr/bin/codesign
          rm "$RUNNER_TEMP/certificate.p12"
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain" login.keychain
          identity=$(security find-identity -v -p codesigning "$keychain" |
            awk '/Developer ID Application/ && !found++ { print $2 }')
          test -n "$identity"
          echo "THULLA_SIGNING_IDENTITY=$identity" >>"$GITHUB_ENV"
      - name: Set up notarising
        if: runner.os == 'macOS' && env.SIGN_MACOS == 'true' && env.NOTARISE == 'true'
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          TEAM: ${{ secrets.APPLE_TEAM_ID }}
          PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          xcrun notarytool store-credentials thulla \
            --apple-id "$APPLE_ID" --team-id "$TEAM" --password "$PASSWORD"
          echo "THULLA_NOTARY_PROFILE=thulla" >>"$GITHUB_ENV"

      - name: Build
        env:
          JSIGN_OPTIONS: ${{ vars.JSIGN_OPTIONS }}
          STORE_PASSWORD: ${{ env.THULLA_SIGNER && secrets.WINDOWS_STORE_PASSWORD }}
          KEY_PASSWORD: ${{ env.THULLA_SIGNER && secrets.WINDOWS_KEY_PASSWORD }}
        run: python build/spec/make.py
      - name: Gather the source of the libraries under the LGPL
        if: runner.os == 'Linux'
        run: python build/spec/make.py sources

      - name: Install and play, on Linux
        if: runner.os == 'Linux'
        run: sudo "$(command -v python)" build/spec/check.py
      - name: Install and play
        if: runner.os != 'Linux'
        run: python build/spec/check.py

      - uses: actions/upload-artifact@v6
        with:
          name: installers-${{ matrix.runner }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, installer]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          pattern: installers-*
          path: dist
          merge-multiple: true
      - name: Attach the installers to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          (cd dist && sha256sum --check ./*.sha256)
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag \
              --title "Thulla ${GITHUB_REF_NAME#v}" --notes-file docs/guide/installing.md
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
