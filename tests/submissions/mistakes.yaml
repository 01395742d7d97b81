# One mistake each, made by applying the edits in order to a copy of correct/<base>.
# Model-written and model-labelled.

# Rank rules and their order

- name: rainbow-hides-five-of-a-kind
  base: standalone
  fails: [A]
  cause: ranks-tested-in-wrong-order
  edits:
    - file: partA.cpp
      old: 'if (getMaxDup() == 5) return 8;'
      new: "if (isRainbow()) return 6;\n        if (getMaxDup() == 5) return 8;"
    - file: partA.cpp
      old: "return 7;\n        if (isRainbow()) return 6;"
      new: 'return 7;'

- name: rainbow-hides-four-of-a-kind-in-b
  base: standalone
  fails: [B]
  cause: ranks-tested-in-wrong-order
  edits:
    - file: partB.cpp
      old: "if (getMaxDup() == 4) return 7;\n        if (isRainbow()) return 6;"
      new: "if (isRainbow()) return 6;\n        if (getMaxDup() == 4) return 7;"

- name: straight-hides-rainbow
  base: shared-header
  fails: [A, B]
  cause: ranks-tested-in-wrong-order
  edits:
    - file: Hand.cpp
      old: "if (isRainbow())\n        return RAINBOW;\n    if (isStraight())\n        return STRAIGHT;"
      new: "if (isStraight())\n        return STRAIGHT;\n    if (isRainbow())\n        return RAINBOW;"

- name: three-and-two-is-two-pair
  base: standalone
  fails: [A]
  cause: ranks-tested-in-wrong-order
  edits:
    - file: partA.cpp
      old: "if (getMaxDup() == 3) return 3;\n        if (isTwoPair()) return 2;"
      new: "if (isTwoPair()) return 2;\n        if (getMaxDup() == 3) return 3;"

- name: five-of-a-kind-is-four-in-b
  base: folder-a-part
  fails: [B]
  cause: rank-is-mistaken
  edits:
    - file: Part B/cards.hpp
      old: 'dup == 5, dup == 4'
      new: 'dup > 5, dup >= 4'

- name: two-pair-misses-odd-card-in-middle
  base: shared-header
  fails: [A, B]
  cause: two-pair-misses-a-pattern
  edits:
    - file: Hand.cpp
      old: 'return low || split || high;'
      new: 'return low || high;'

- name: flush-ignores-last-card
  base: standalone
  fails: [A]
  cause: flush-ignores-a-card
  edits:
    - file: partA.cpp
      old: 'for (int i = 1; i < 5; i++)'
      new: 'for (int i = 1; i < 4; i++)'

- name: rainbow-skips-last-two-cards-in-b
  base: standalone
  fails: [B]
  cause: rainbow-skips-a-comparison
  edits:
    - file: partB.cpp
      old: 'for (int i = 0; i < 4; i++)'
      new: 'for (int i = 0; i < 3; i++)'

- name: five-of-a-kind-beats-straight-flush
  base: shared-header
  fails: [B]
  cause: ranks-exchanged
  edits:
    - file: Hand.h
      old: 'FIVE_KIND, STRAIGHT_FLUSH'
      new: 'STRAIGHT_FLUSH, FIVE_KIND'

- name: four-of-a-kind-beats-five
  base: shared-header
  fails: [B]
  cause: ranks-exchanged
  edits:
    - file: Hand.h
      old: 'FOUR_KIND, FIVE_KIND'
      new: 'FIVE_KIND, FOUR_KIND'

- name: straight-beats-flush
  base: shared-header
  fails: [B]
  cause: ranks-exchanged
  edits:
    - file: Hand.h
      old: 'STRAIGHT, FLUSH,'
      new: 'FLUSH, STRAIGHT,'

- name: rainbow-beats-four-of-a-kind
  base: shared-header
  fails: [B]
  cause: ranks-exchanged
  edits:
    - file: Hand.h
      old: "RAINBOW,\n        FOUR_KIND,"
      new: "FOUR_KIND,\n        RAINBOW,"

# Runs

- name: zero-is-never-ten
  base: standalone
  fails: [A]
  cause: zero-is-never-ten
  edits:
    - file: partA.cpp
      old: 'start <= 6'
      new: 'start <= 5'

- name: zero-is-never-ten-in-b
  base: folder-a-part
  fails: [B]
  cause: zero-is-never-ten
  edits:
    - file: Part B/cards.hpp
      old: "        mask |= (mask & 1u) << 10;  // a 0 also stands above the 9\n"
      new: ''

- name: zero-is-always-ten
  base: folder-a-part
  fails: [A]
  cause: zero-is-always-ten
  edits:
    - file: Part A/hand.hpp
      old: 'mask |= (mask & 1u) << 10;  // a 0 also stands above the 9'
      new: 'if (mask & 1u) mask = (mask - 1) | 1u << 10;  // a 0 stands above the 9'

- name: one-is-eleven-in-b
  base: standalone
  fails: [B]
  cause: one-is-eleven
  edits:
    - file: partB.cpp
      old: 'start <= 6'
      new: 'start <= 7'

- name: straight-flush-forgets-ten
  base: shared-header
  fails: [A, B]
  cause: zero-is-not-ten-in-a-flush
  edits:
    - file: Hand.cpp
      old: 'isStraight() ? STRAIGHT_FLUSH'
      new: 'at(4) - at(0) == 4 ? STRAIGHT_FLUSH'

- name: run-may-hold-a-pair
  base: shared-header
  fails: [A, B]
  cause: run-may-hold-a-pair
  edits:
    - file: Hand.cpp
      old: 'length < 5 || getMaxDup() > 1'
      new: 'length < 5'

# Tie-breaks

- name: green-beats-blue
  base: shared-header
  fails: [B]
  cause: wrong-color-order
  edits:
    - file: Card.cpp
      old: '"PGBYR"'
      new: '"PBGYR"'

- name: colors-compared-as-letters
  base: standalone
  fails: [B]
  cause: colors-compared-as-letters
  edits:
    - file: partB.cpp
      old: 'colorValue() > other.colorValue()'
      new: 'color > other.color'

- name: zero-is-ten-in-a-tie-of-straights
  base: standalone
  fails: [B]
  cause: zero-is-ten-in-ties
  edits:
    - file: partB.cpp
      old: "        Card best = cards[0];\n"
      new: "        if (isStraight() && countDigit(9) == 1)\n            for (int i = 0; i < length; i++)\n                if (cards[i].getDigit() == '0') return cards[i];\n        Card best = cards[0];\n"
    - file: partB.cpp
      old: 'return getHighCard().greater(other.getHighCard());'
      new: "Card x = getHighCard(), y = other.getHighCard();\n        bool xTen = x.getDigit() == '0' && isStraight();\n        bool yTen = y.getDigit() == '0' && other.isStraight();\n        if (xTen != yTen) return xTen;\n        return x.greater(y);"

- name: four-of-a-kind-tie-goes-to-the-four
  base: shared-header
  fails: [B]
  cause: tie-goes-to-the-group
  edits:
    - file: Hand.cpp
      old: "    if (getRank() == other.getRank())\n"
      new: "    if (getRank() == FOUR_KIND && other.getRank() == FOUR_KIND)\n        return at(2) > other.at(2);\n    if (getRank() == other.getRank())\n"

- name: high-card-ignores-last-card
  base: standalone
  fails: [B]
  cause: high-card-ignores-a-card
  edits:
    - file: partB.cpp
      old: 'for (int i = 1; i < length; i++)'
      new: 'for (int i = 1; i < length - 1; i++)'

- name: high-card-is-first-with-top-digit
  base: folder-a-part
  fails: [B]
  cause: high-card-ignores-color
  edits:
    - file: Part B/cards.hpp
      old: 'return b.greater(a);'
      new: 'return a.number() < b.number();'

# Dealing

- name: five-cards-dealt-at-once
  base: shared-header
  fails: [B]
  cause: five-cards-at-once
  edits:
    - file: game.cpp
      old: 'hands[i % 2]'
      new: 'hands[i / 5]'

- name: deck-has-green-before-blue
  base: standalone
  fails: [B]
  cause: wrong-deck-colors
  edits:
    - file: partB.cpp
      old: '"RYBGP"'
      new: '"RYGBP"'

# Swaps

- name: swap-refuses-index-zero
  base: shared-header
  fails: [B]
  cause: swap-refuses-an-end
  edits:
    - file: Deck.cpp
      old: 's >= 0 && s < length && e >= 0'
      new: 's > 0 && s < length && e > 0'

- name: swap-accepts-index-fifty
  base: folder-a-part
  fails: [B]
  cause: bad-swap-is-not-ignored
  edits:
    - file: Part B/cards.hpp
      old: 'index < length'
      new: 'index <= length'

- name: swap-accepts-negative-index
  base: folder-a-part
  fails: [B]
  cause: bad-swap-is-not-ignored
  edits:
    - file: Part B/cards.hpp
      old: '0 <= index && index < length'
      new: 'index < length'

- name: swap-reads-range-as-two-separate-limits
  base: folder-a-part
  fails: [B]
  cause: bad-swap-is-not-ignored
  edits:
    - file: Part B/cards.hpp
      old: 'contains(s) && contains(e)'
      new: '0 <= s && e < length'

- name: bad-swap-is-asked-for-again
  base: standalone
  fails: [B]
  cause: bad-swap-is-not-ignored
  edits:
    - file: partB.cpp
      old: "            deck.swap(s, e);\n"
      new: "            if (cin && (s < 0 || s > 49 || e < 0 || e > 49)) i--;\n            else deck.swap(s, e);\n"

- name: game-with-no-swaps-is-skipped
  base: standalone
  fails: [B]
  cause: game-without-swaps
  edits:
    - file: partB.cpp
      old: "        cin >> h;\n"
      new: "        cin >> h;\n        if (h <= 0) continue;\n"

# Game end

- name: all-five-turns-are-played
  base: folder-a-part
  fails: [B]
  cause: all-five-turns
  edits:
    - file: Part B/main.cpp
      old: 'std::max(a.score, b.score) < 3'
      new: 'a.score + b.score < 5'

- name: at-most-four-turns
  base: standalone
  fails: [B]
  cause: too-few-turns
  edits:
    - file: partB.cpp
      old: 'scoreA < 3 && scoreB < 3'
      new: 'scoreA < 3 && scoreB < 3 && scoreA + scoreB < 4'

# State between hands, turns and games

- name: hand-is-never-discarded
  base: standalone
  fails: [A]
  cause: hand-is-never-discarded
  edits:
    - file: partA.cpp
      old: "        hand.discard();\n"
      new: ''

- name: second-hand-kept-between-turns
  base: standalone
  fails: [B]
  cause: hand-is-never-discarded
  edits:
    - file: partB.cpp
      old: 'b.discard();'
      new: 'a.discard();'

- name: refresh-keeps-the-shuffle
  base: standalone
  fails: [B]
  cause: shuffle-is-kept
  edits:
    - file: partB.cpp
      old: "Deck() { refresh(); }\n    void refresh() {"
      new: "void refresh() { length = 50; }\n    Deck() {"

- name: score-kept-between-games
  base: standalone
  fails: [B]
  cause: score-is-kept
  edits:
    - file: partB.cpp
      old: "        int scoreA = 0, scoreB = 0;\n"
      new: ''
    - file: partB.cpp
      old: "    Hand a, b;\n"
      new: "    Hand a, b;\n    int scoreA = 0, scoreB = 0;\n"

# Input

- name: cards-must-be-apart
  base: standalone
  fails: [A]
  cause: cards-must-be-apart
  edits:
    - file: partA.cpp
      old: "char c, d;\n            cin >> c >> d;\n            hand.take(Card(c, d));"
      new: "string word = \"??\";\n            cin >> word;\n            hand.take(Card(word[0], word[1]));"

- name: one-space-at-most-before-a-card
  base: shared-header
  fails: [A]
  cause: several-spaces
  edits:
    - file: classify.cpp
      old: "            continue;\n"
      new: "            i++;\n"

- name: only-first-digit-of-count-is-read
  base: shared-header
  fails: [A]
  cause: count-is-one-digit
  edits:
    - file: classify.cpp
      old: 'std::atoi(line.c_str())'
      new: 'line[0] - ''0'''

# Output

- name: small-letters-in-three-of-a-kind
  base: folder-a-part
  fails: [A]
  cause: wrong-letter-case
  edits:
    - file: Part A/hand.hpp
      old: '"Three Of A Kind"'
      new: '"Three of a Kind"'

- name: straight-flush-misspelt-in-b
  base: standalone
  fails: [B]
  cause: wrong-wording
  edits:
    - file: partB.cpp
      old: '"Straight Flush"'
      new: '"Stright Flush"'

- name: hand-is-shown-sorted
  base: shared-header
  fails: [B]
  cause: cards-are-sorted
  edits:
    - file: Hand.cpp
      old: 'cards[i].toString()'
      new: 'sorted[i].toString()'

- name: no-blank-line-between-games
  base: shared-header
  fails: [B]
  cause: wrong-empty-lines
  edits:
    - file: game.cpp
      old: 'winner!\n\n'
      new: 'winner!\n'

# Arrays that are too small

- name: line-buffer-of-twenty
  base: shared-header
  fails: [A]
  cause: line-is-too-long
  edits:
    - file: classify.cpp
      old: "        std::getline(std::cin, line);\n        const char* name = parse(line)"
      new: "        char buffer[20] = \"\";\n        std::cin.getline(buffer, 20);\n        const char* name = parse(buffer)"

- name: room-for-100-hands
  base: folder-a-part
  fails: [A]
  cause: too-many-hands
  edits:
    - file: Part A/main.cpp
      old: 'std::vector<ccc::Hand> hands(count);'
      new: 'std::array<ccc::Hand, 100> hands;'

- name: room-for-100-games
  base: folder-a-part
  fails: [B]
  cause: too-many-games
  edits:
    - file: Part B/main.cpp
      old: 'std::vector<Swaps> games(count);'
      new: 'std::array<Swaps, 100> games;'

- name: room-for-100-swaps
  base: folder-a-part
  fails: [B]
  cause: too-many-swaps
  edits:
    - file: Part B/main.cpp
      old: 'Swaps swaps(count);'
      new: 'Swaps swaps(100);'
