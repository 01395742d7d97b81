// Makes the cards and hands that the contracts need, even where a member is missing or broken.
// docs/classes.md describes the form of a driver.

const char* const COLORS = "RYBGP";

const char* said(bool value) { return value ? "true" : "false"; }
const char* code_at(int place) {
    static char codes[50][3];
    codes[place][0] = COLORS[place / 10];
    codes[place][1] = '0' + place % 10;
    return codes[place];
}
int size_of(const char* cards) { return (__builtin_strlen(cards) + 1) / 3; }
const char* first(int count, const char* cards) {
    char* part = (char*)__builtin_calloc(16, 1);
    return (char*)__builtin_memcpy(part, cards, count ? 3 * count - 1 : 0);
}

#ifdef Card_Card
// A program that makes its cards in another way loses the constructor's check, and no other.
int digit_base = '0';
bool digit_first = false;

Card& card(const char* code) {
    char color = code[0], digit = code[1] - '0' + digit_base;
    return digit_first ? *new Card(digit, color) : *new Card(color, digit);
}

template <class C>
bool is_card(C one, const char* code) {
    Card& other = card(code);
#if defined(Card_color) && defined(Card_digit)
    return one.Card_color == other.Card_color && one.Card_digit == other.Card_digit;
#else
    return !one.Card_greater(other) && !other.Card_greater(one);
#endif
}

#ifdef Hand_Hand
template <class T>
auto put(T& cards, int, Card& c, int) -> decltype(void(cards.push_back(c))) {
    cards.push_back(c);
}
template <class T>
auto put(T& cards, int i, Card& c, long) -> decltype(void(cards[i] = c)) {
    cards[i] = c;
}
template <class T>
void put(T&, int, Card&, ...) {
    __builtin_trap();
}

#if defined(Hand_cards) && defined(Hand_length)
#define CAN_REACH_IN
#endif

// Through take, unless that is missing or broken.
Hand& add(Hand& hand, const char* cards) {
#if defined(Hand_take) && defined(CAN_REACH_IN)
    static const bool take_works = works([] {
        Hand& trial = make<Hand>(0);
        for (int i = 0; i < 5; i++) trial.Hand_take(card(code_at(11 * i)));
        return trial.Hand_length == 5;
    });
#elif defined(Hand_take)
    const bool take_works = true;
#endif
    for (int i = 0; i < size_of(cards); i++) {
#ifdef Hand_take
        if (take_works) {
            hand.Hand_take(card(cards + 3 * i));
            continue;
        }
#endif
#ifdef CAN_REACH_IN
        put(hand.Hand_cards, hand.Hand_length++, card(cards + 3 * i), 0);
#elif !defined(Hand_take)
        conclude("unclear", "");
#endif
    }
    return hand;
}

Hand& hand_of(const char* cards) { return add(make<Hand>(0), cards); }

// How many cards it holds, as well as can be seen.
int count_in(Hand& hand) {
#ifdef Hand_length
    return hand.Hand_length;
#elif defined(Hand_take)
    int room = 0;
    while (room < 6 && hand.Hand_take(card(code_at(20 + room)))) room++;
    return 5 - room;
#else
    conclude("unclear", "");
#endif
}

// Whether an emptied hand has a rank that a new one lacks.
bool keeps_its_rank(Hand& emptied) {
#ifdef Hand_getRankName
    return works([&] {
        const char* name = emptied.Hand_getRankName();
        return name && !make<Hand>(0).Hand_getRankName();
    });
#else
    return false;
#endif
}

// Each start of a full hand: in a new hand, and in one whose array still holds the other cards.
template <class Check>
void for_short_hands(const char* full, Check check) {
#ifdef Hand_discard
    static const bool discard_works = works([] {
        Hand& trial = hand_of("B0 R1 G2 B4 Y7");
        trial.Hand_discard();
        return !keeps_its_rank(trial) && count_in(trial) == 0;
    });
#endif
    for (int count = 4; count >= 0; count--) {
        check(hand_of(first(count, full)), first(count, full));
#ifdef Hand_discard
        if (!discard_works) continue;
        Hand& reused = hand_of(full);
        reused.Hand_discard();
        check(add(reused, first(count, full)), first(count, full));
#endif
    }
}
#endif

bool knows_its_cards() {
#if defined(Hand_Hand) && defined(Hand_getRankName)
    return works([] {
        Hand& run = hand_of("G8 Y6 B0 G9 Y7");
        Hand& flush = hand_of("P0 P5 P1 P3 P4");
        return run.Hand_getRankName()[0] == 'S' && flush.Hand_getRankName()[0] == 'F';
    });
#else
    return true;
#endif
}

void find_how_cards_are_made() {
    for (int way : {0, 1, 2, 0}) {
        digit_base = way == 1 ? 0 : '0';
        digit_first = way == 2;
        if (knows_its_cards()) return;
    }
}

// Standard output is closed, or a member's lines of debugging could add up to the output limit.
#define BEFORE_EACH \
    c_close(1);     \
    find_how_cards_are_made();
#endif
