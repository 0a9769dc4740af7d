# Builds each system's packages on that system. A tag such as v1.2.3 also makes a draft release of them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag names the version
        if: github.ref_type == 'tag'
        run: packaging/check-tag "$GITHUB_REF_NAME"

  package:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs a C library as new as the one that it was built with, so the container
          # is the oldest Ubuntu that we support.
          - { runner: ubuntu-24.04, container: "ubuntu:22.04", kind: deb, program: vivarium }
          - { runner: ubuntu-24.04-arm, container: "ubuntu:22.04", kind: deb, program: vivarium }
          - { runner: windows-2022, kind: windows, program: vivarium.exe }
          # Each disk image holds Vivarium.app.
          - { runner: macos-15, kind: dmg, program: vivarium }
          - { runner: macos-15-intel, kind: dmg, program: vivarium }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      KIND: ${{ matrix.kind }}
      PROGRAM: target/release/${{ matrix.program }}
      RUSTUP_TOOLCHAIN: "1.95"
      MACOSX_DEPLOYMENT_TARGET: "11.0"
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - name: Install a linker and rustup in the container
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends build-essential ca-certificates curl git pkg-config
          curl --proto =https --silent --show-error --fail https://sh.rustup.rs |
            sh -s -- -y --default-toolchain none --no-modify-path
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo build --locked --release
      - name: Run the judge's sample
        run: |
          "$PROGRAM" run assets/judge/P34911.in | cmp - assets/judge/P34911.out
      - run: packaging/build packages "$KIND=$PROGRAM"
      - name: Install and remove the Debian package
        if: matrix.kind == 'deb'
        run: |
          # The image replaces man with a notice, unless this diversion is undone.
          rm -f /usr/bin/man
          dpkg-divert --quiet --remove --rename /usr/bin/man
          DEBIAN_FRONTEND=noninteractive apt-get install --yes man-db desktop-file-utils shared-mime-info libglib2.0-bin
          tests/systems/debian-package.sh packages/*.deb
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: |
            packages/*.deb
            packages/*.zip
            packages/*.msi
            packages/*.dmg
          if-no-files-found: error

  site:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: sudo apt-get update && sudo apt-get install --yes binaryen python3-fonttools
      - run: packaging/build-site target/web/site
      - run: packaging/build packages site=target/web/site
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: packages/*.zip
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [package, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
