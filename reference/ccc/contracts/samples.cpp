// The full hands on which Hand's members are tried, each with what the handout says of it.

const char* const RANKS[] = {
    "High Card", "One Pair", "Two Pair",       "Three Of A Kind", "Straight",
    "Flush",     "Rainbow",  "Four Of A Kind", "Five Of A Kind",  "Straight Flush",
};
// The handout does not say whether three and two, or four, "could form" Two Pair.
const int EITHER = -1;

struct Sample {
    char cards[15];
    int rainbow, flush, straight, two_pair;
    int most;     // cards of one digit
    int rank;     // its place in RANKS
    int highest;  // the place of its highest card in the hand
    int power;    // of that card
};

// Two or three of each rank. They come first, and each is compared with all the others.
const char* const EXAMPLES[] = {
    "B0 R1 G2 B4 Y7", "Y8 G9 G0 P7 Y1", "G3 R3 G4 P2 R5", "B6 B7 Y9 P0 G6", "Y2 P4 P1 Y4 B1",
    "R0 G5 Y0 R3 Y5", "R8 B8 P9 R6 B9", "R2 B3 Y2 Y3 B2", "G7 P6 G1 R7 P7", "Y3 R4 Y0 B2 R1",
    "G8 Y6 B0 G9 Y7", "B5 R9 R6 B8 P7", "P0 P5 P1 P3 P4", "G2 R4 B1 P3 Y5", "Y6 B4 P6 G4 R0",
    "R1 Y3 B7 G8 P9", "R2 Y2 P0 B2 G2", "G5 B5 B6 Y5 P5", "B0 Y0 P0 R0 G0", "Y5 Y3 Y1 Y2 Y4",
    "R8 R0 R6 R9 R7",
};
const int EXAMPLE_COUNT = sizeof EXAMPLES / sizeof *EXAMPLES;

int rank_of(const Sample& hand) {
    if (hand.flush && hand.straight) return 9;
    if (hand.most >= 4) return hand.most + 3;
    if (hand.rainbow) return 6;
    if (hand.flush) return 5;
    if (hand.straight) return 4;
    if (hand.most == 3) return 3;
    return hand.two_pair ? 2 : hand.most - 1;
}

struct Samples {
    Sample hands[1500];
    int count;

    const Sample* begin() const { return hands; }
    const Sample* end() const { return hands + count; }

    // Colours are places in COLORS.
    void append(const int* colors, const int* digits) {
        Sample& hand = hands[count++];
        int of_digit[10] = {}, color_bits = 0, digit_bits = 0, pairs = 0;
        for (int i = 0; i < 5; i++) {
            hand.cards[3 * i] = COLORS[colors[i]];
            hand.cards[3 * i + 1] = '0' + digits[i];
            hand.cards[3 * i + 2] = i < 4 ? ' ' : 0;
            color_bits |= 1 << colors[i];
            digit_bits |= 1 << digits[i];
            int alike = ++of_digit[digits[i]];
            if (alike == 2) pairs++;
            if (alike > hand.most) hand.most = alike;
            int power = 5 * digits[i] + 5 - colors[i];
            if (power > hand.power) hand.power = power, hand.highest = i;
        }
        if (of_digit[0]) digit_bits |= 1 << 10;
        for (int low = 0; low <= 6; low++) hand.straight |= (digit_bits >> low & 31) == 31;
        hand.rainbow = color_bits == 31;
        hand.flush = color_bits == 1 << colors[0];
        hand.two_pair = hand.most >= 4 || (hand.most == 3 && pairs == 2) ? EITHER : pairs == 2;
        hand.rank = rank_of(hand);
    }

    // With few colours, so that the digits decide the rank.
    void append_digits(const int* digits) {
        int colors[5], seen[10] = {};
        for (int i = 0; i < 5; i++) colors[i] = (count + digits[i] % 2 + seen[digits[i]]++) % 5;
        append(colors, digits);
    }

    void append_examples() {
        for (const char* cards : EXAMPLES) {
            int colors[5], digits[5];
            for (int i = 0; i < 5; i++) {
                colors[i] = __builtin_strchr(COLORS, cards[3 * i]) - COLORS;
                digits[i] = cards[3 * i + 1] - '0';
            }
            append(colors, digits);
        }
    }

    // Each of the 52 ways in which five cards can be alike, with every digit and every colour.
    // `groups` gives the group of each card so far, and `used` is how many groups there are.
    void append_patterns(int* groups, int place, int used) {
        for (int group = 0; place < 5 && group <= used; group++) {
            groups[place] = group;
            append_patterns(groups, place + 1, used + (group == used));
        }
        for (int start = 0; place == 5 && start < 10; start++) {
            int colors[5], digits[5], spread[5];
            for (int i = 0; i < 5; i++) {
                digits[i] = (start + groups[i] * (count % 3 ? 3 : 9)) % 10;
                colors[i] = (start + groups[i]) % 5;
                spread[i] = (start + count + 3 * i) % 10;
            }
            append_digits(digits);
            if (start < 5 || used == 1) append(colors, spread);
        }
    }

    // Each run: in many orders, in each colour, and with one of its digits twice.
    void append_runs() {
        for (int low = 0; low <= 6; low++)
            for (int start = 0; start < 5; start++)
                for (int step = 1; step < 5; step++) {
                    int colors[5], digits[5];
                    for (int i = 0; i < 5; i++) {
                        digits[i] = (low + (start + step * i) % 5) % 10;
                        colors[i] = start;
                    }
                    append_digits(digits);
                    if (step == 1 + low % 4) append(colors, digits);
                    digits[start] = digits[(start + step) % 5];
                    append_digits(digits);
                }
    }

    // Every choice of five different digits.
    void append_choices() {
        for (int chosen = 0; chosen < 1 << 10; chosen++) {
            if (__builtin_popcount(chosen) != 5) continue;
            int digits[5], place = count;
            for (int digit = 0; digit < 10; digit++)
                if (chosen >> digit & 1) digits[(place += 1 + chosen % 4) % 5] = digit;
            append_digits(digits);
        }
    }
};

const Samples& samples() {
    static Samples all;
    if (all.count) return all;
    int groups[5];
    all.append_examples();
    all.append_patterns(groups, 0, 0);
    all.append_runs();
    all.append_choices();
    return all;
}

bool share_a_card(const Sample& one, const Sample& other) {
    for (int i = 0; i < 15; i += 3)
        for (int j = 0; j < 15; j += 3)
            if (!__builtin_memcmp(one.cards + i, other.cards + j, 2)) return true;
    return false;
}
