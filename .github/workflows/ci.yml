name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # The image has Chrome, Firefox and geckodriver, and this installs WebKit.
      - run: .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, rust: stable }
          - { os: macos-latest, rust: stable }
          # The `rust-version` of crates/cli.
          - { os: ubuntu-latest, rust: "1.95" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.rust }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install ${{ matrix.rust }} --profile minimal --no-self-update
      - run: cargo install --locked --path crates/cli
      - run: sutja export "${{ runner.temp }}/site"

  libraries:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    env:
      # The `rust-version` of the workspace.
      RUSTUP_TOOLCHAIN: "1.89"
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo check --locked -p sutja-kit -p sutja-baseball -p sutja-twenty48
