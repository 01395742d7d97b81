# Each is a correct program: a copy of poker/<base>, or of the model, with these edits.
# `climbs` marks a shuffle that the judge does not know.

# Ways to shuffle

- name: many-passes
  base: model
  edits:
    - file: main.cpp
      old: "    for (int i = 0; i < 51; i++) std::swap(_cards[i], _cards[i + std::rand() % (52 - i)]);\n"
      new: |2
            for (int pass = 0; pass < 7; pass++)
                for (int i = 0; i < 52; i++) std::swap(_cards[i], _cards[std::rand() % 52]);

- name: never-picks-the-last
  base: model
  edits:
    - file: main.cpp
      old: "    for (int i = 0; i < 51; i++) std::swap(_cards[i], _cards[i + std::rand() % (52 - i)]);\n"
      new: "    for (int i = 0; i < 52; i++) std::swap(_cards[i], _cards[std::rand() % 51]);\n"

- name: never-stays-in-place
  base: model
  edits:
    - file: main.cpp
      old: "    for (int i = 0; i < 51; i++) std::swap(_cards[i], _cards[i + std::rand() % (52 - i)]);\n"
      new: "    for (int i = 51; i > 0; i--) std::swap(_cards[i], _cards[std::rand() % i]);\n"

- name: swaps-with-the-first
  base: model
  edits:
    - file: main.cpp
      old: "    for (int i = 0; i < 51; i++) std::swap(_cards[i], _cards[i + std::rand() % (52 - i)]);\n"
      new: "    for (int i = 0; i < 500; i++) std::swap(_cards[0], _cards[std::rand() % 52]);\n"

- name: moves-to-the-end
  base: model
  edits:
    - file: main.cpp
      old: "#include <cstdlib>\n"
      new: |2
        #include <algorithm>
        #include <cstdlib>
        #include <random>
    - file: main.cpp
      old: "    for (int i = 0; i < 51; i++) std::swap(_cards[i], _cards[i + std::rand() % (52 - i)]);\n"
      new: |2
            for (int i = 0; i < 400; i++) {
                Card* moved = _cards + std::rand() % 52;
                std::rotate(moved, moved + 1, _cards + 52);
            }

- name: random-shuffle
  base: model
  edits:
    - file: main.cpp
      old: "#include <cstdlib>\n"
      new: |2
        #include <algorithm>
        #include <cstdlib>
        #include <random>
    - file: main.cpp
      old: "    for (int i = 0; i < 51; i++) std::swap(_cards[i], _cards[i + std::rand() % (52 - i)]);\n"
      new: "    std::random_shuffle(_cards, _cards + 52);\n"

- name: new-engine-for-each-swap
  base: model
  edits:
    - file: main.cpp
      old: "#include <cstdlib>\n"
      new: |2
        #include <algorithm>
        #include <cstdlib>
        #include <random>
    - file: main.cpp
      old: "    for (int i = 0; i < 51; i++) std::swap(_cards[i], _cards[i + std::rand() % (52 - i)]);\n"
      new: |2
            for (int i = 0; i < 52; i++) {
                std::random_device device;
                std::mt19937 engine(device());
                std::swap(_cards[i], _cards[engine() % 52]);
            }

- name: shuffles-and-picks-at-random
  base: model
  edits:
    - file: main.cpp
      old: "Card Deck::getNextCard() { return _cards[_played_cards++]; }"
      new: |2-
        Card Deck::getNextCard() {
            std::swap(_cards[_played_cards], _cards[_played_cards + std::rand() % (52 - _played_cards)]);
            return _cards[_played_cards++];
        }

- name: picks-suit-and-value-until-new
  base: model
  edits:
    - file: main.cpp
      old: "    for (int i = 0; i < 51; i++) std::swap(_cards[i], _cards[i + std::rand() % (52 - i)]);\n"
      new: ""
    - file: main.cpp
      old: "Card Deck::getNextCard() { return _cards[_played_cards++]; }"
      new: |2-
        Card Deck::getNextCard() {
            static bool dealt[52];
            while (true) {
                int value = std::rand() % 13;
                int place = 13 * (std::rand() % 4) + value;
                if (!dealt[place]) return dealt[place] = true, _cards[place];
            }
        }

- name: seeded-from-urandom
  base: model
  edits:
    - file: main.cpp
      old: "#include <cstdlib>\n"
      new: |2
        #include <cstdio>
        #include <cstdlib>
    - file: main.cpp
      old: "    std::srand(std::time(nullptr));\n"
      new: |2
            unsigned seed = 0;
            std::fread(&seed, sizeof seed, 1, std::fopen("/dev/urandom", "rb"));
            std::srand(seed);

- name: goes-round-and-stops
  base: model
  edits:
    - file: main.cpp
      old: "    for (int i = 0; i < 51; i++) std::swap(_cards[i], _cards[i + std::rand() % (52 - i)]);\n"
      new: |2
            for (int i = 0; i < 300; i++) std::swap(_cards[i % 52], _cards[std::rand() % 52]);

- name: swaps-different-pairs
  base: model
  edits:
    - file: main.cpp
      old: "    for (int i = 0; i < 51; i++) std::swap(_cards[i], _cards[i + std::rand() % (52 - i)]);\n"
      new: |2
            for (int i = 0; i < 200; i++) {
                int a = std::rand() % 52, b;
                do b = std::rand() % 52; while (a == b);
                std::swap(_cards[a], _cards[b]);
            }

- name: takes-the-next-free-card
  base: model
  edits:
    - file: main.cpp
      old: "    for (int i = 0; i < 51; i++) std::swap(_cards[i], _cards[i + std::rand() % (52 - i)]);\n"
      new: |2
            Card fresh[52];
            bool taken[52] = {};
            for (int i = 0; i < 52; i++) fresh[i] = _cards[i];
            for (int i = 0; i < 52; i++) {
                int at = std::rand() % 52;
                while (taken[at]) at = (at + 1) % 52;
                taken[at] = true;
                _cards[i] = fresh[at];
            }

- name: inserts-at-random
  base: model
  edits:
    - file: main.cpp
      old: "    for (int i = 0; i < 51; i++) std::swap(_cards[i], _cards[i + std::rand() % (52 - i)]);\n"
      new: |2
            for (int i = 0; i < 52; i++) {
                int at = std::rand() % (i + 1);
                for (int j = i; j > at; j--) std::swap(_cards[j], _cards[j - 1]);
            }

- name: unusual-shuffle
  base: model
  climbs: true
  edits:
    - file: main.cpp
      old: "    for (int i = 0; i < 51; i++) std::swap(_cards[i], _cards[i + std::rand() % (52 - i)]);\n"
      new: "    for (int i = 0; i < 52; i++) std::swap(_cards[i * 7 % 52], _cards[std::rand() % 52]);\n"

- name: python-samples-and-sleeps
  base: py-poker
  edits:
    - file: poker.py
      old: "import random\n"
      new: |2
        import random
        import time
    - file: poker.py
      old: "        random.shuffle(self._cards)\n"
      new: |2
                random.seed(time.time())
                time.sleep(5)
                self._cards = random.sample(self._cards, 52)

- name: python-secrets
  base: py-poker
  edits:
    - file: poker.py
      old: "import random\n"
      new: "import secrets\n"
    - file: poker.py
      old: "        random.shuffle(self._cards)\n"
      new: ""
    - file: poker.py
      old: "        return self._cards[self._played_cards - 1]\n"
      new: "        return self._cards.pop(secrets.randbelow(len(self._cards)))\n"

- name: python-sorts-by-chance
  base: py-poker
  edits:
    - file: poker.py
      old: "import random\n"
      new: |2
        import random
        from datetime import datetime
    - file: poker.py
      old: "        random.shuffle(self._cards)\n"
      new: |2
                chance = random.Random(datetime.now().microsecond)
                self._cards.sort(key=lambda card: chance.random())

- name: java-every-generator
  base: java-poker
  edits:
    - file: PokerGame.java
      old: "Collections.shuffle(Arrays.asList(_cards));"
      new: |2

                Random[] all = {new Random(System.currentTimeMillis()), new java.security.SecureRandom(),
                    java.util.concurrent.ThreadLocalRandom.current()};
                for (int i = 0; i < 52; i++) {
                    int other = i % 4 == 3 ? (int) (Math.random() * 52) : all[i % 4].nextInt(52);
                    Collections.swap(Arrays.asList(_cards), i, other);
                }
                try {
                    Thread.sleep(50000);
                    java.util.concurrent.TimeUnit.SECONDS.sleep(50);
                } catch (InterruptedException stopped) {}

# Dialogues

- name: menu-question-and-stake
  base: model
  edits:
    - file: main.cpp
      old: "    game.playGame();\n"
      new: |2
            int entry = 0, chips = 0;
            char sound;
            for (int visit = 0; visit < 9; visit++) {
                std::cout << "[1] High scores  [2] New game  [3] Exit\n> ";
                std::cin >> entry;
                if (entry == 3) break;
                if (entry != 2) continue;
                std::cout << "Sound on (y/n)? ";
                std::cin >> sound;
                std::cout << "Chips to put in: ";
                std::cin >> chips;
                game.playGame();
            }

- name: prompts-that-say-little
  base: model
  edits:
    - file: main.cpp
      old: "    game.playGame();\n"
      new: |2
            int level = 0;
            char go = 0;
            std::cout << "Level? ";
            std::cin >> level;
            std::cout << "Shall we? ";
            std::cin >> go;
            if (go == 'y') game.playGame();

- name: pauses-only-in-some-games
  base: model
  edits:
    - file: main.cpp
      old: "    exchangeForComputer();\n"
      new: |2
            if (_computer.hasPair()) {
                std::cout << "Press Enter to see what it does.";
                std::cin.ignore(99, '\n');
                std::cin.get();
            }
            exchangeForComputer();
            char call = 0;
            std::cout << "(C)all or (F)old? ";
            std::cin >> call;
            if (call != 'C') return;

- name: python-name-bets-and-again
  base: py-poker
  edits:
    - file: poker.py
      old: "        self.fill(you, self.ask(), \"Your new hand:\")\n"
      new: |2
                while not 25 <= int(input("Your bet (25-200): $")) <= 200:
                    print("That is not allowed.")
                wanted = input("Do you want to exchange any cards? (yes/no) ") == "yes"
                self.fill(you, self.ask() if wanted else [], "Your new hand:")
                int(input("Place a second bet: "))
    - file: poker.py
      old: "    PokerGame().playGame()\n"
      new: |2
            input("What is your name? ")
            PokerGame().playGame()
            while {"1": True, "2": False}[input("Play again? 1 for yes, 2 for no: ")]:
                PokerGame().playGame()

- name: asks-after-each-card
  base: model
  edits:
    - file: main.cpp
      old: |2
                if (word.size() == 1 && word[0] >= '1' && word[0] <= '5')
                    chosen[word[0] - '1'] = true;
                else
      new: |2
                if (word.size() == 1 && word[0] >= '1' && word[0] <= '5') {
                    chosen[word[0] - '1'] = true;
                    std::cout << "Another one? [Y/N] ";
                    if (std::cin >> word && word != "Y") break;
                    std::cout << prompt;
                } else

- name: zero-ends-the-exchange
  base: model
  edits:
    - file: main.cpp
      old: "(-1 to end)"
      new: "(0 to finish)"
    - file: main.cpp
      old: "word != \"-1\""
      new: "word != \"0\""

- name: counts-from-zero
  base: model
  edits:
    - file: main.cpp
      old: "std::cout << i + 1 <<"
      new: "std::cout << i <<"
    - file: main.cpp
      old: ">= '1' && word[0] <= '5'"
      new: ">= '0' && word[0] <= '4'"
    - file: main.cpp
      old: "word[0] - '1'"
      new: "word[0] - '0'"

- name: returns-one
  base: model
  edits:
    - file: main.cpp
      old: "    game.playGame();\n"
      new: |2
            game.playGame();
            return 1;
