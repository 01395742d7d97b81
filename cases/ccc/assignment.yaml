# CCC (CityU Card Combat). Paths are relative to this file.
name: ccc
reference: ../../reference/ccc/python

limits:
  cpu_seconds: 1
  wall_seconds: 4
  memory_mb: 256
  output_mb: 1
  disk_mb: 16
  processes: 32
  threads: 256

# A real bug may touch one case in thirty, so a share of each part waits until none is wrong.
marking: {all_right: 15%}

# The handout gives no marks. A part's points are shared equally among its cases. Its first case
# is its sample, which tells its program from the others.
parts:
  - name: A
    points: 35
    cases:
      - a/sample.yaml
      - a/ranks.yaml
      - a/ranks-all-cards.yaml
      - a/overlaps.yaml
      - a/runs.yaml
      - a/near-*.yaml
      - a/card-order.yaml
      - a/spacing.yaml
      - a/state.yaml
      - a/large.yaml
    solver: ../../reference/ccc/python/part_a.py:solve
    locator: ../../reference/ccc/locate.py:hand
    shrinker: ../../reference/ccc/shrink.py:hands
    misreadings: ../../reference/ccc/misreadings/suspects.py:part_a
    predictor: ../../reference/ccc/misreadings/predict.py:part_a
    thorough: ../../reference/ccc/thorough.py:every_hand
    generators:
      - ../../reference/ccc/generate_a.py:rank
      - ../../reference/ccc/generate_a.py:overlap
      - ../../reference/ccc/generate_a.py:near_miss
      - ../../reference/ccc/generate_a.py:spacing
      - ../../reference/ccc/generate_a.py:random

  - name: B
    points: 45
    cases:
      - b/sample.yaml
      - b/swaps.yaml
      - b/swaps-outside.yaml
      - b/runs.yaml
      - b/overlaps.yaml
      - b/near-misses.yaml
      - b/showdown-*.yaml
      - b/ties-*.yaml
      - b/scores.yaml
      - b/state.yaml
      - b/large.yaml
    solver: ../../reference/ccc/python/part_b.py:solve
    locator: ../../reference/ccc/locate.py:game
    shrinker: ../../reference/ccc/shrink.py:games
    misreadings: ../../reference/ccc/misreadings/suspects.py:part_b
    predictor: ../../reference/ccc/misreadings/predict.py:part_b
    thorough: ../../reference/ccc/thorough.py:many_games
    generators:
      - ../../reference/ccc/generate_b.py:rank
      - ../../reference/ccc/generate_b.py:overlap
      - ../../reference/ccc/generate_b.py:near_miss
      - ../../reference/ccc/generate_b.py:tie_break
      - ../../reference/ccc/generate_b.py:score_line
      - ../../reference/ccc/generate_b.py:swap_bounds
      - ../../reference/ccc/generate_b.py:random

  # Section 2 of the handout. The driver tests what each method does.
  - name: classes
    points: 20
    driver:
      - ../../reference/ccc/contracts/makers.cpp
      - ../../reference/ccc/contracts/samples.cpp
      - ../../reference/ccc/contracts/card.cpp
      - ../../reference/ccc/contracts/hand.cpp
      - ../../reference/ccc/contracts/deck.cpp
    classes:
      - name: Card
        members:
          - {name: color, access: private, type: [char], also_named: [colour]}
          - {name: digit, access: private, type: [char]}
          - {name: Card, takes: [char, char]}
          - {name: greater, takes: [Card], returns: [bool], part: B}
      - name: Hand
        members:
          - {name: cards, access: private, type: ["Card[]"]}
          - {name: length, access: private, type: [int]}
          - {name: Hand}
          - {name: isRainbow, access: private, returns: [bool]}
          - {name: isFlush, access: private, returns: [bool]}
          - {name: isStraight, access: private, returns: [bool]}
          - {name: isTwoPair, access: private, returns: [bool]}
          - {name: getMaxDup, access: private, returns: [int]}
          - {name: discard, returns: [void]}
          - {name: take, takes: [Card], returns: [bool]}
          - {name: greater, takes: [Hand], returns: [bool], part: B}
          - {name: getRankName, returns: [char*]}
          - {name: getHighCard, returns: [Card], part: B}
      - name: Deck
        part: B
        members:
          - {name: cards, access: private, type: ["Card[]"]}
          - {name: length, access: private, type: [int]}
          - {name: Deck}
          - {name: refresh, returns: [void]}
          - {name: deal, returns: [Card]}
          - {name: swap, takes: [int, int], returns: [void]}
