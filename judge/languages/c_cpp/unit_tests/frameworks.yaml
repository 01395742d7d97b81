# frameworks.py describes the keys.

- name: GoogleTest
  includes: 'g(test|mock)/.*\.h'
  header: gtest/gtest.h
  runner: gtest_runner.cpp
  install: apt install libgtest-dev libgmock-dev, or conda install -c conda-forge gtest gmock
  libraries: [gmock, gtest]
  link_flags: ["-Wl,--wrap=mkstemp"]

- name: doctest
  includes: '(.*/)?doctest\.h'
  header: doctest/doctest.h
  runner: doctest_runner.cpp
  install: apt install doctest-dev, or put doctest.h beside the tests

- name: Catch2 2
  includes: '(.*/)?catch\.hpp'
  header: catch2/catch.hpp
  runner: catch_runner.cpp
  install: apt install catch2 (Debian 12), or put catch.hpp beside the tests

- name: Catch2 3
  includes: 'catch2/.*catch_\w+\.hpp|(.*/)?catch_amalgamated\.hpp'
  header: catch2/catch_all.hpp
  runner: catch_runner.cpp
  install: apt install libcatch2-dev (Debian 13), or conda install -c conda-forge catch2
  libraries: [Catch2]
