name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  apple:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask package unity macos ios
      - uses: actions/upload-artifact@v4
        with:
          name: apple
          path: target/*.tgz
          if-no-files-found: error

  unity:
    needs: apple
    # The library needs the glibc that it is linked against, so this is the oldest runner. It has the Android NDK.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-win32
      - uses: actions/download-artifact@v5
        with:
          name: apple
          path: apple
      - run: cargo xtask package unity linux windows android apple/*.tgz
      - uses: actions/upload-artifact@v4
        with:
          name: unity
          path: target/*.tgz
          if-no-files-found: error

  draft:
    needs: unity
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: unity
      - run: gh release create "$GITHUB_REF_NAME" ./*.tgz --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
