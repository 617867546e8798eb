name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      # Debian has Chromium and Firefox as packages. The tests of full disks mount small file systems.
      image: rust:1.95-bookworm
      options: --privileged --init
    env:
      # The real data may not be shipped, so the tests that need it are skipped.
      MANILHA_TEST_DATA: ""
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup component add clippy rustfmt
      - run: .ci/run
