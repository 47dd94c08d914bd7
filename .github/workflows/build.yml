name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install the programs that some tests drive
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
            xvfb xauth xdotool x11-utils x11-xkb-utils xclip openbox \
            hunspell hunspell-pl hunspell-en-gb

      - name: Test
        run: python tools/run.py test
        env:
          # With CI set, a test fails when its program is missing, and only Linux has them all.
          CI: ${{ runner.os == 'Linux' && 'true' || '' }}

      - name: Lint
        if: runner.os == 'Linux'
        run: python tools/run.py lint

      - name: Build, and play the build
        run: python tools/run.py build --check

      - uses: actions/upload-artifact@v5
        with:
          name: czolko-${{ runner.os }}
          path: dist/czolko-*
          if-no-files-found: error
