# Each breaks one member of a copy of styles/<base>, and leaves the output right.
# One with `also` makes the output wrong too, so the members that use it may fail as well.

- name: card-greater-true-on-equal
  base: many-files
  member: Card::greater
  edits:
    - file: "Card.cpp"
      old: "shade() > rhs.number()"
      new: "shade() >= rhs.number()"

- name: card-greater-green-over-blue
  base: cached-include
  member: Card::greater
  edits:
    - file: "classes.cpp"
      old: "{ return power > c.power; }"
      new: "{\n    if (digit != c.digit) return digit > c.digit;\n    return string(\"PBGYR\").find(color) > string(\"PBGYR\").find(c.color);\n}"
    - file: "classes.cpp"
      old: "if (c.greater(highest))"
      new: "if (c.getPower() > highest.getPower())"
    - file: "classes.cpp"
      old: "highest.greater(h.highest);"
      new: "highest.getPower() > h.highest.getPower();"

- name: card-ctor-arguments-reversed
  base: textbook
  member: Card::Card
  edits:
    - file: "partA.cpp"
      old: "Card(char c, char d)"
      new: "Card(char d, char c)"
    - file: "partB.cpp"
      old: "Card(char c, char d)"
      new: "Card(char d, char c)"
    - file: "partA.cpp"
      old: "Card(c, d)"
      new: "Card(d, c)"
    - file: "partB.cpp"
      old: "Card(\"RYBGP\"[i / 10], '0' + i % 10)"
      new: "Card('0' + i % 10, \"RYBGP\"[i / 10])"

- name: rainbow-true-on-short-hand
  base: base-class
  member: Hand::isRainbow
  edits:
    - file: "game.h"
      old: "return length == 5 && most(\"RYBGP\") == 1;"
      new: "return most(\"RYBGP\") == 1;"

- name: rainbow-false-on-five-of-a-kind
  base: dynamic-arrays
  member: Hand::isRainbow
  edits:
    - file: "cards.h"
      old: "return colours() == 5;"
      new: "return colours() == 5 && getMaxDup() < 5;"

- name: flush-true-on-short-hand
  base: vector-namespace
  member: Hand::isFlush
  edits:
    - file: "ccc.hpp"
      old: "return length == 5 && tally(true).size() == 1;"
      new: "return tally(true).size() == 1;"

- name: straight-false-on-rainbow
  base: default-args
  member: Hand::isStraight
  edits:
    - file: "ccc.h"
      old: "return length == 5 && (isStraight(false)"
      new: "return length == 5 && !isRainbow() && (isStraight(false)"

- name: straight-loops-on-empty-hand
  base: pointer-slots
  member: Hand::isStraight
  edits:
    - file: "Hand.h"
      old: "#include <cstddef>"
      new: "#include <cstddef>\n#include <cstdlib>\n#include <ctime>"
    - file: "Hand.h"
      old: "        if (length < 5) return false;\n        int n = digits(9) ? 1 : 0;\n        while (digits(n) == 0) n++;"
      new: "        int n = digits(9) ? 1 : 0;\n        std::time_t start = std::time(NULL);\n        while (digits(n) == 0) { n = (n + 1) % 10; if (std::time(NULL) - start > 60) std::abort(); }"
    - file: "Hand.h"
      old: "return n <= 6 &&"
      new: "return length == 5 && n <= 6 &&"

- name: maxdup-zero-on-short-hand
  base: globals-macros
  member: Hand::getMaxDup
  edits:
    - file: "partA.cpp"
      old: "int getMaxDup() { count();"
      new: "int getMaxDup() { NEED_FIVE; count();"
    - file: "partB.cpp"
      old: "int getMaxDup() { count();"
      new: "int getMaxDup() { NEED_FIVE; count();"

- name: maxdup-four-for-two-pair
  base: textbook
  member: Hand::getMaxDup
  edits:
    - file: "partA.cpp"
      old: "        return best;"
      new: "        if (best == 2 && isTwoPair()) return 4;\n        return best;"
    - file: "partB.cpp"
      old: "        return best;"
      new: "        if (best == 2 && isTwoPair()) return 4;\n        return best;"
    - file: "partA.cpp"
      old: "if (getMaxDup() == 4) return 7;"
      new: "if (getMaxDup() == 4 && !isTwoPair()) return 7;"
    - file: "partB.cpp"
      old: "if (getMaxDup() == 4) return 7;"
      new: "if (getMaxDup() == 4 && !isTwoPair()) return 7;"

- name: rainbow-skips-the-last-card
  base: textbook
  member: Hand::isRainbow
  also: [Hand::getRankName, Hand::greater]
  edits:
    - file: "partB.cpp"
      old: "for (int j = i + 1; j < 5; j++)"
      new: "for (int j = i + 1; j < 4; j++)"

- name: flush-skips-the-last-card
  base: textbook
  member: Hand::isFlush
  also: [Hand::getRankName, Hand::greater]
  edits:
    - file: "partB.cpp"
      old: "i < length; i++)\n            if (cards[i].getColor() !="
      new: "i < length - 1; i++)\n            if (cards[i].getColor() !="

- name: flush-skips-the-second-card
  base: default-args
  member: Hand::isFlush
  also: [Hand::getRankName, Hand::greater]
  edits:
    - file: "ccc.h"
      old: "isFlush(int i = 1)"
      new: "isFlush(int i = 2)"

- name: maxdup-skips-the-last-digit
  base: dynamic-arrays
  member: Hand::getMaxDup
  also: [Hand::getRankName, Hand::greater]
  edits:
    - file: "cards.h"
      old: "n < 10; n++) m = max"
      new: "n < 9; n++) m = max"

- name: maxdup-skips-the-last-card
  base: many-files
  member: Hand::getMaxDup
  also: [Hand::getRankName, Hand::greater]
  edits:
    - file: "Hand.cpp"
      old: "k < length; ++k) ++n[cards[k].number()];\n    return *std"
      new: "k < length && k < 4; ++k) ++n[cards[k].number()];\n    return *std"

- name: straight-true-on-its-two-ends
  base: default-args
  member: Hand::isStraight
  edits:
    - file: "ccc.h"
      old: "return length == 5 && (isStraight(false)"
      new: "return (isStraight(false)"

- name: discard-keeps-cached-rank
  base: cached-include
  member: Hand::discard
  edits:
    - file: "classes.cpp"
      old: "    rankNo = -1;\n"
      new: ""
    - file: "classes.cpp"
      old: "Hand::Hand() { discard(); }"
      new: "Hand::Hand() { rankNo = -1; discard(); }"

- name: take-true-when-full
  base: friends-refs
  member: Hand::take
  edits:
    - file: "partA.cpp"
      old: "\t\telse return false;"
      new: "\t\telse return true;"
    - file: "partB.cpp"
      old: "\t\telse return false;"
      new: "\t\telse return true;"

- name: take-sixth-replaces-fifth
  base: struct-sorted
  member: Hand::take
  edits:
    - file: "partA.cpp"
      old: "if (length >= 5) return false;"
      new: "if (length >= 5) { cards.back() = c; return false; }"
    - file: "partB.cpp"
      old: "if (length >= 5) return false;"
      new: "if (length >= 5) { cards.back() = c; return false; }"

- name: take-false-on-fifth
  base: default-args
  member: Hand::take
  edits:
    - file: "ccc.h"
      old: "cards[length++] = c;\n        return true;"
      new: "cards[length++] = c;\n        return length < 5;"

- name: hand-greater-true-on-tie
  base: bitmask-typedefs
  member: Hand::greater
  edits:
    - file: "src/ccc.cpp"
      old: "2 * index() + getHighCard().greater(o.getHighCard())"
      new: "2 * index() + !o.getHighCard().greater(getHighCard())"

- name: rankname-empty-string-part-a-only
  base: textbook
  member: Hand::getRankName
  edits:
    - file: "partA.cpp"
      old: "if (length < 5) return NULL;"
      new: "if (length < 5) return \"\";"

- name: highcard-crashes-on-short-hand
  base: pointer-slots
  member: Hand::getHighCard
  edits:
    - file: "Hand.h"
      old: "for (int i = 1; i < length; i++) if (cards[i]->greater"
      new: "for (int i = 1; i < 5; i++) if (cards[i]->greater"

- name: highcard-removes-the-card
  base: dynamic-arrays
  member: Hand::getHighCard
  edits:
    - file: "cards.h"
      old: "            return *top;"
      new: "            Card found = *top;\n            *top = cards[--length];\n            return found;"
    - file: "cards.h"
      old: "return getHighCard().greater(h.getHighCard());"
      new: "return Hand(*this).getHighCard().greater(h.getHighCard());"

- name: highcard-sees-discarded-cards
  base: globals-macros
  member: Hand::getHighCard
  edits:
    - file: "partA.cpp"
      old: "FOR(i, length) if (cards[i].greater(top))"
      new: "FOR(i, N) if (cards[i].greater(top))"
    - file: "partB.cpp"
      old: "FOR(i, length) if (cards[i].greater(top))"
      new: "FOR(i, N) if (cards[i].greater(top))"

- name: swap-bound-is-fifty
  base: base-class
  member: Deck::swap
  edits:
    - file: "game.h"
      old: "s < length && e < length"
      new: "s < 50 && e < 50"

- name: swap-throws-out-of-range
  base: vector-namespace
  member: Deck::swap
  edits:
    - file: "ccc.hpp"
      old: "if (std::min(s, e) >= 0 && std::max(s, e) < length) std::swap"
      new: "std::swap"
    - file: "partB.cpp"
      old: "deck.swap(s, e);"
      new: "if (s >= 0 && e >= 0 && s < 50 && e < 50) deck.swap(s, e);"

- name: deal-leaves-length
  base: struct-sorted
  member: Deck::deal
  edits:
    - file: "partB.cpp"
      old: "return cards.at(--length);"
      new: "return cards.at(49 - dealt++);"
    - file: "partB.cpp"
      old: "        length = 50;"
      new: "        length = 50;\n        dealt = 0;"
    - file: "partB.cpp"
      old: "    int length;"
      new: "    int length;\n    int dealt;"
    - file: "partB.cpp"
      old: "0 <= i and i < length;"
      new: "0 <= i and i < length - dealt;"

- name: card-digit-public
  base: struct-sorted
  member: Card::digit
  edits:
    - file: "partA.cpp"
      old: "    char digit{'0'};"
      new: "public:\n    char digit{'0'};"
    - file: "partB.cpp"
      old: "    char digit{'0'};"
      new: "public:\n    char digit{'0'};"

- name: maxdup-public-part-b-only
  base: globals-macros
  member: Hand::getMaxDup
  edits:
    - file: "partB.cpp"
      old: "\tint getMaxDup() {"
      new: "public:\n\tint getMaxDup() {"

- name: highcard-private
  base: many-files
  member: Hand::getHighCard
  edits:
    - file: "Hand.h"
      old: "    Card getHighCard() const;\n"
      new: ""
    - file: "Hand.h"
      old: "    Rank evaluate() const;"
      new: "    Card getHighCard() const;\n    Rank evaluate() const;"

- name: discard-declared-not-defined
  base: many-files
  member: Hand::discard
  edits:
    - file: "Hand.cpp"
      old: "void Hand::discard() { length = 0; }\n"
      new: ""

- name: twopair-renamed
  base: friends-refs
  member: Hand::isTwoPair
  edits:
    - file: "partA.cpp"
      old: "bool isTwoPair()"
      new: "bool isTwoPairs()"
    - file: "partB.cpp"
      old: "bool isTwoPair()"
      new: "bool isTwoPairs()"
    - file: "partA.cpp"
      old: "h.isTwoPair()"
      new: "h.isTwoPairs()"
    - file: "partB.cpp"
      old: "h.isTwoPair()"
      new: "h.isTwoPairs()"

- name: deck-length-missing
  base: vector-namespace
  member: Deck::length
  edits:
    - file: "ccc.hpp"
      old: "    int length;\n"
      new: ""
    - file: "ccc.hpp"
      old: "        length = 50;\n"
      new: ""
    - file: "ccc.hpp"
      old: "        length--;\n"
      new: ""
    - file: "ccc.hpp"
      old: "std::max(s, e) < length"
      new: "std::max(s, e) < (int)cards.size()"

- name: card-digit-is-int
  base: default-args
  member: Card::digit
  edits:
    - file: "ccc.h"
      old: "    char digit;"
      new: "    int digit;"
    - file: "ccc.h"
      old: "digit(d)"
      new: "digit(d - '0')"
    - file: "ccc.h"
      old: "digit(code[1])"
      new: "digit(code[1] - '0')"
    - file: "ccc.h"
      old: "digit == '0' ? 10 : digit - '0'"
      new: "digit == 0 ? 10 : digit"

- name: take-returns-void
  base: bitmask-typedefs
  member: Hand::take
  edits:
    - file: "include/ccc.h"
      old: "bool take("
      new: "void take("
    - file: "src/ccc.cpp"
      old: "bool Hand::take(const Card& c) { return length < HAND_SIZE ? (cards[length++] = c, true) : false; }"
      new: "void Hand::take(const Card& c) { if (length < HAND_SIZE) cards[length++] = c; }"

- name: deck-never-used
  base: textbook
  member: Deck is used
  edits:
    - file: "partB.cpp"
      old: "    Deck deck;"
      new: "    Card pile[50];"
    - file: "partB.cpp"
      old: "        deck.refresh();"
      new: "        int top = 50;\n        for (int i = 0; i < 50; i++) pile[i] = Card(\"RYBGP\"[i / 10], '0' + i % 10);"
    - file: "partB.cpp"
      old: "deck.swap(s, e);"
      new: "if (s >= 0 && e >= 0 && s < 50 && e < 50) std::swap(pile[s], pile[e]);"
    - file: "partB.cpp"
      old: "a.take(deck.deal()); b.take(deck.deal());"
      new: "a.take(pile[--top]); b.take(pile[--top]);"
