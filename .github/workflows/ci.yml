name: CI
on: [push, pull_request]
permissions:
  contents: read

jobs:
  debian:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: linux, command: .ci/run, leaves: build/dist}
          - {system: windows, command: ./run cross windows, leaves: build/windows/packages}
    runs-on: ubuntu-24.04
    # The Windows build makes a Debian system of its own, and so needs namespaces.
    container: {image: "debian:12", options: --privileged}
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - name: Leave Clang 16's sanitizers the addresses that they need
        run: echo 28 >/proc/sys/vm/mmap_rnd_bits
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v4
        with: {name: "${{ matrix.system }}-packages", path: "${{ matrix.leaves }}"}
      - if: matrix.system == 'windows'
        run: cp -r ~/.cache/bitqueens/windows/libraries/bin ~/.cache/bitqueens/windows/libraries/plugins build/windows/tests
      - if: matrix.system == 'windows'
        uses: actions/upload-artifact@v4
        with:
          name: windows-tests
          path: |
            build/windows/bin/*.exe
            build/windows/tests/*.exe
            build/windows/tests/bin/*.dll
            build/windows/tests/plugins

  windows:
    needs: debian
    runs-on: windows-2022
    defaults:
      run: {shell: pwsh}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {pattern: windows-*, merge-multiple: true, path: build/windows}
      - run: Expand-Archive build/windows/*.zip unzipped
      # Without --unconfined, a program that cannot be confined fails these.
      - name: Check and follow a program, with the runner's MinGW
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          $env:PATH = "C:\mingw64\bin;$env:PATH"
          g++ --version
          gdb --version
          unzipped/bitqueens-cli check tests/docs/inputs/queens.cpp
          $steps = unzipped/bitqueens-cli trace 4 --program tests/docs/inputs/queens.cpp
          if ($steps -notcontains '2 4 1 3') { throw "No solution among: $steps" }
      - name: Run the tests
        if: ${{ !cancelled() }}
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          # They look for their files where they were built.
          New-Item -ItemType Junction -Path \checkout -Target $PWD
          $env:PATH = "$PWD\build\windows\tests\bin;$PWD\unzipped;$env:PATH"
          Get-Item build/windows/tests/*-tests.exe | ForEach-Object { & $_ --gtest_brief=1 }
