name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # The tests install from the checkout as a git URL.
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run

  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: sudo apt-get update && sudo apt-get install --yes g++-mingw-w64-x86-64-posix
      - run: .ci/release
        env:
          TAG: ${{ github.ref_type == 'tag' && github.ref_name || '' }}
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist
      - run: cargo run --locked -p deskovky-digest >digest.txt
      - uses: actions/upload-artifact@v7
        with:
          name: digest
          path: digest.txt

  native:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          path: build/artifacts
      - name: Rust
        run: cargo test --locked
      - name: The digest is that of Linux
        run: cargo run --locked -p deskovky-digest | diff - build/artifacts/digest/digest.txt
      - name: C and C++
        run: |
          cmake -S tests/platforms -B build/tests
          cmake --build build/tests --config Debug --parallel
          ctest --test-dir build/tests --build-config Debug --no-tests=error --output-on-failure
      - name: The release's wheel
        run: |
          pip install --constraint tests/python/requirements.txt pytest numpy tqdm
          pip install --no-index --only-binary :all: --find-links build/artifacts/dist deskovky
          pytest tests/python/test_{batch,game,pictures,records,vectors}.py tests/python/test_command*.py
      - name: An archive for Visual Studio
        if: runner.os == 'Windows'
        run: |
          name=deskovky-$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)-x86_64-pc-windows-msvc
          cmake -S ffi-c -B build/library -DDESKOVKY_CARGO_TARGET_DIR=build/tests/deskovky/cargo
          cmake --build build/library --config Release
          cmake --install build/library --config Release --prefix "$name"
          cmake -E tar cf "$name.zip" --format=zip "$name"
      - uses: actions/upload-artifact@v7
        if: runner.os == 'Windows'
        with:
          name: dist-msvc
          path: deskovky-*.zip

  attach:
    if: github.ref_type == 'tag'
    needs: [linux, native]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
