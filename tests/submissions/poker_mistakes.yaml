# Each is one fault in a copy of poker/<base>, or of the model. `review` lists the components that
# it hides.

- name: two-pair-keeps-one
  base: play-again
  fails: [computer-exchange]
  edits:
    - file: "main.cpp"
      old: "keepOnly(pc, pc.valueHeld(2), pc.valueHeld(2, pc.valueHeld(2)));"
      new: "keepOnly(pc, pc.valueHeld(2), 0);"

- name: straight-with-pair
  base: sorted-short
  fails: [computer-exchange, winner]
  edits:
    - file: "poker.cpp"
      old: "return t.size() == 5 && t.rbegin()"
      new: "return t.rbegin()"

- name: sorts-between-draws
  base: sorted-short
  fails: [player-exchange, computer-exchange]
  edits:
    - file: "poker.cpp"
      old: "for (int p : places) h.setCard(p, deck_.getNextCard());"
      new: "for (int p : places) { h.setCard(p, deck_.getNextCard()); if (h.getCard(4).getValue() != 0) h.sort(); }"

- name: word-ends-exchange
  base: vs-habits
  fails: [invalid-input]
  edits:
    - file: "Poker/Source.cpp"
      old: "if (cin.eof()) break;"
      new: "break;"

- name: word-swaps-first-card
  base: typo-terse
  fails: [invalid-input]
  edits:
    - file: "Assignment 3.cpp"
      old: "in=99;"
      new: "in=1;"

- name: trips-stand-pat
  base: vs-habits
  fails: [computer-exchange]
  edits:
    - file: "Poker/Source.cpp"
      old: "points(before) <= 3"
      new: "points(before) < 3"

- name: ace-high-straight-missed
  base: typo-terse
  fails: [computer-exchange, winner]
  edits:
    - file: "Assignment 3.cpp"
      old: "for(int i=2;i<=10;i++)"
      new: "for(int i=2;i<10;i++)"

- name: shuffle-copies-cards
  base: vs-habits
  fails: [random-deal]
  review: [player-exchange, computer-exchange, winner]
  edits:
    - file: "Poker/Cards.h"
      old: "_cards[b] = hold;"
      new: "_cards[b] = _cards[a];"

- name: never-seeded
  base: sample-single
  fails: [random-deal]
  edits:
    - file: "main.cpp"
      old: "    srand(time(NULL));\n"
      new: ""

- name: exchanges-next-card
  base: typo-terse
  fails: [player-exchange]
  edits:
    - file: "Assignment 3.cpp"
      old: "ex[in-1]=1;"
      new: "ex[in%5]=1;"

- name: stoi-uncaught
  base: sorted-short
  fails: [invalid-input, runtime]
  edits:
    - file: "poker.cpp"
      old: "try { n = std::stoi(line); } catch (const std::exception&) { n = 0; }"
      new: "n = std::stoi(line);"

- name: flush-below-straight
  base: sample-single
  fails: [winner]
  edits:
    - file: "main.cpp"
      old: "if (hand.hasFlush()) return 5;\n        if (hand.hasStraight()) return 4;"
      new: "if (hand.hasStraight()) return 5;\n        if (hand.hasFlush()) return 4;"

- name: only-last-pick
  base: forever-table
  fails: [player-exchange]
  edits:
    - file: "main.cpp"
      old: "flags |= 1 << x;"
      new: "flags = 1 << x;"

- name: trips-below-two-pair
  base: forever-table
  fails: [winner]
  edits:
    - file: "main.cpp"
      old: "isThree() ? 30 : isTwoPair() ? 20"
      new: "isThree() ? 20 : isTwoPair() ? 30"

- name: discards-the-pair
  base: forever-table
  fails: [computer-exchange]
  edits:
    - file: "main.cpp"
      old: "getValue()) < 2) c.setCard"
      new: "getValue()) >= 2) c.setCard"

- name: breaks-flush
  base: play-again
  fails: [computer-exchange]
  edits:
    - file: "main.cpp"
      old: " || pc.hasFlush()"
      new: ""

- name: fifth-card-stuck
  base: sample-single
  fails: [player-exchange]
  edits:
    - file: "main.cpp"
      old: "for (int i = 0; i < 5; i++)\n            if (marked[i])"
      new: "for (int i = 0; i < 4; i++)\n            if (marked[i])"

- name: default-engine-seed
  base: sorted-short
  fails: [random-deal]
  edits:
    - file: "poker.cpp"
      old: "std::mt19937 engine(device());"
      new: "std::mt19937 engine;"

- name: straight-unsorted
  base: play-again
  fails: [computer-exchange, winner]
  edits:
    - file: "cards.hpp"
      old: "        std::sort(v.begin(), v.end());\n"
      new: ""

- name: wrong-exception-caught
  base: play-again
  fails: [invalid-input, runtime]
  edits:
    - file: "main.cpp"
      old: "catch (const logic_error &)"
      new: "catch (const out_of_range &)"

- name: breaks-straight
  base: sample-single
  fails: [computer-exchange]
  edits:
    - file: "main.cpp"
      old: "rankOf(_computer) < 4"
      new: "rankOf(_computer) <= 4"

- name: low-full-house-missed
  base: vs-habits
  fails: [winner]
  edits:
    - file: "Poker/Cards.h"
      old: "(v[0] == v[2] && v[3] == v[4]) || (v[0] == v[1] && v[2] == v[4])"
      new: "(v[0] == v[1] && v[2] == v[4])"

- name: word-repeats-the-last-choice
  base: model
  fails: [invalid-input]
  edits:
    - file: main.cpp
      old: |2
                if (word.size() == 1 && word[0] >= '1' && word[0] <= '5')
                    chosen[word[0] - '1'] = true;
                else
                    std::cout << "Invalid selection." << prompt;
      new: |2
                static int last = 0;
                if (word != "abc") last = std::stoi(word);
                if (last >= 1 && last <= 5) _player.setCard(last - 1, _deck.getNextCard());
                if (last < 1 || last > 5 || word == "abc") std::cout << "Invalid selection." << prompt;

- name: bad-input-uses-up-a-turn
  base: model
  fails: [invalid-input]
  edits:
    - file: main.cpp
      old: "while (std::cin >> word && word != \"-1\")"
      new: "for (int turn = 0; turn < 5 && std::cin >> word && word != \"-1\"; turn++)"

- name: crashes-after-the-game
  base: model
  fails: [runtime]
  edits:
    - file: main.cpp
      old: "    game.playGame();\n"
      new: |2
            game.playGame();
            std::abort();
    - file: main.cpp
      old: "\"It is a tie.\\n\""
      new: "\"It is a tie.\""

- name: crashes-on-leaving
  base: model
  fails: [runtime]
  edits:
    - file: main.cpp
      old: "    game.playGame();\n"
      new: |2
            game.playGame();
            char again = 0;
            std::cout << "Play again? (y/n) ";
            std::cin >> again;
            if (again == 'n') std::abort();

- name: never-asks
  base: model
  fails: [prompts]
  edits:
    - file: main.cpp
      old: "    exchangeForPlayer();\n"
      new: ""

- name: fixed-deck
  base: model
  fails: [random-deal]
  review: [computer-exchange, winner]
  edits:
    - file: main.cpp
      old: "i < 51; i++"
      new: "i < 0; i++"

- name: python-constant-seed
  base: py-poker
  fails: [random-deal]
  edits:
    - file: poker.py
      old: "import random\n"
      new: |2
        import random

        random.seed(7)

- name: python-misses-four-of-a-kind
  base: py-poker
  fails: [computer-exchange, winner]
  edits:
    - file: poker.py
      old: "return 4 in self.shape()"
      new: "return 5 in self.shape()"

- name: java-constant-seed
  base: java-poker
  fails: [random-deal]
  edits:
    - file: PokerGame.java
      old: "Arrays.asList(_cards));"
      new: "Arrays.asList(_cards), new Random(7));"

- name: java-flush-beats-full-house
  base: java-poker
  fails: [winner]
  edits:
    - file: PokerGame.java
      old: "h.hasFullHouse() ? 6 : h.hasFlush() ? 5"
      new: "h.hasFullHouse() ? 5 : h.hasFlush() ? 6"
