// Each sentence of the handout on Hand.

CONTRACT(Hand_Hand, "starts empty", Card_Card) {
    EXPECT(count_in(make<Hand>()) == 0,
           "A new Hand's length is not set to 0; the handout says it is");
}

CONTRACT(Hand_take, "appends a card", Hand_Hand, Card_Card) {
    Hand& hand = make<Hand>(0);
    const char* cards = "Y7 B0 R9 G2 B4";
    for (int i = 0; i < 5; i++) {
        EXPECT(hand.Hand_take(card(cards + 3 * i)),
               "Hand::take returned false for card %d; the handout says true", i + 1);
#ifdef Hand_length
        EXPECT(count_in(hand) == i + 1, "Hand::take left length at %d after card %d",
               count_in(hand), i + 1);
#endif
#ifdef Hand_cards
        EXPECT(is_card(element(hand.Hand_cards, i, 0), cards + 3 * i),
               "Hand::take did not put card %d at the end of cards; the handout says it appends",
               i + 1);
#endif
    }
}

CONTRACT(Hand_take, "refuses a sixth card", Hand_Hand, Card_Card) {
    Hand& hand = hand_of("B0 R1 G2 B4 Y7");
    EXPECT(!hand.Hand_take(card("R9")),
           "Hand::take returned true for a sixth card; the handout says false");
    EXPECT(count_in(hand) == 5,
           "Hand::take changed length for a sixth card; the handout says it takes none");
#ifdef Hand_cards
    for (int i = 0; i < 5; i++)
        EXPECT(!is_card(element(hand.Hand_cards, i, 0), "R9"),
               "Hand::take stored a sixth card; the handout says it takes none");
#endif
}

CONTRACT(Hand_discard, "empties the hand", Hand_Hand, Card_Card) {
    for (int count = 5; count >= 0; count--) {
        Hand& hand = hand_of(first(count, "B0 R1 G2 B4 Y7"));
        hand.Hand_discard();
        EXPECT(!keeps_its_rank(hand),
               "Hand::discard left the hand with its rank; the handout says it is empty");
        int left = count_in(hand);
        EXPECT(left == 0, "Hand::discard left a hand of %d cards with %d; the handout says 0",
               count, left);
    }
}

#define EXPECT_ON_SAMPLES(method, name, wanted)                                                   \
    for (const Sample& sample : samples()) {                                                      \
        int right = wanted;                                                                       \
        bool got = hand_of(sample.cards).method();                                                \
        EXPECT(right == EITHER || got == bool(right),                                             \
               "Hand::" name " returned %s for %s; the handout says %s", said(got), sample.cards, \
               said(!got));                                                                       \
    }

#define EXPECT_FALSE_WHEN_SHORT(method, name, full)                  \
    for_short_hands(full, [](Hand& hand, const char* cards) {        \
        EXPECT(!hand.method(),                                       \
               "Hand::" name                                         \
               " returned true for %d cards [%s]; the handout says " \
               "false",                                              \
               size_of(cards), cards);                               \
    })

CONTRACT(Hand_isRainbow, "tells whether it could be a Rainbow", Hand_Hand, Card_Card) {
    EXPECT_ON_SAMPLES(Hand_isRainbow, "isRainbow", sample.rainbow);
}

CONTRACT(Hand_isRainbow, "is false for a short hand", Hand_Hand, Card_Card) {
    EXPECT_FALSE_WHEN_SHORT(Hand_isRainbow, "isRainbow", "Y3 B7 G8 P9 R1");
}

CONTRACT(Hand_isFlush, "tells whether it could be a Flush", Hand_Hand, Card_Card) {
    EXPECT_ON_SAMPLES(Hand_isFlush, "isFlush", sample.flush);
}

CONTRACT(Hand_isFlush, "is false for a short hand", Hand_Hand, Card_Card) {
    EXPECT_FALSE_WHEN_SHORT(Hand_isFlush, "isFlush", "R1 R3 R4 R7 R9");
}

CONTRACT(Hand_isStraight, "tells whether it could be a Straight", Hand_Hand, Card_Card) {
    EXPECT_ON_SAMPLES(Hand_isStraight, "isStraight", sample.straight);
}

CONTRACT(Hand_isStraight, "is false for a short hand", Hand_Hand, Card_Card) {
    EXPECT_FALSE_WHEN_SHORT(Hand_isStraight, "isStraight", "R1 Y2 Y3 G4 G5");
    EXPECT_FALSE_WHEN_SHORT(Hand_isStraight, "isStraight", "B6 G7 Y8 Y9 R0");
    EXPECT_FALSE_WHEN_SHORT(Hand_isStraight, "isStraight", "G3 B7 R5 Y4 Y6");  // both ends first
}

CONTRACT(Hand_isTwoPair, "tells whether it could be Two Pair", Hand_Hand, Card_Card) {
    EXPECT_ON_SAMPLES(Hand_isTwoPair, "isTwoPair", sample.two_pair);
}

CONTRACT(Hand_isTwoPair, "is false for a short hand", Hand_Hand, Card_Card) {
    EXPECT_FALSE_WHEN_SHORT(Hand_isTwoPair, "isTwoPair", "R1 Y1 B3 G3 B7");
}

// With no repeat at all, 0 is as good an answer as 1.
#define EXPECT_MOST(hand, cards, most)                                                       \
    do {                                                                                     \
        int got = hand.Hand_getMaxDup();                                                     \
        EXPECT(got == most || (got == 0 && most == 1),                                       \
               "Hand::getMaxDup returned %d for %s; the handout says %d", got, cards, most); \
    } while (0)

CONTRACT(Hand_getMaxDup, "counts the most equal digits", Hand_Hand, Card_Card) {
    for (const Sample& sample : samples())
        EXPECT_MOST(hand_of(sample.cards), sample.cards, sample.most);
}

CONTRACT(Hand_getMaxDup, "counts only the cards of a short hand", Hand_Hand, Card_Card) {
    for_short_hands("R4 Y4 B4 G4 P4", [](Hand& hand, const char* cards) {
        if (*cards) EXPECT_MOST(hand, cards, size_of(cards));
    });
}

CONTRACT(Hand_getRankName, "names each rank", Hand_Hand, Card_Card) {
    for (const Sample& sample : samples()) {
        const char* name = hand_of(sample.cards).Hand_getRankName();
        EXPECT(name && !__builtin_strcmp(name, RANKS[sample.rank]),
               "Hand::getRankName returned \"%.30s\" for %s; the handout says \"%s\"",
               name ? name : "NULL", sample.cards, RANKS[sample.rank]);
    }
}

CONTRACT(Hand_getRankName, "gives NULL for a short hand", Hand_Hand, Card_Card) {
    for_short_hands("R4 Y4 B4 G4 P4", [](Hand& hand, const char* cards) {
        const char* name = hand.Hand_getRankName();
        EXPECT(!name, "Hand::getRankName returned \"%.30s\" for %d cards; the handout says NULL",
               name, size_of(cards));
    });
}

#if defined(Hand_greater) && defined(Hand_Hand) && defined(Card_Card)
void expect_order(const Sample& a, const Sample& b) {
    if (share_a_card(a, b)) return;
    bool got = hand_of(a.cards).Hand_greater(hand_of(b.cards));
    EXPECT(got == (a.rank == b.rank ? a.power > b.power : a.rank > b.rank),
           "Hand::greater returned %s for %s against %s; the handout says %s", said(got), a.cards,
           b.cards, said(!got));
}
#endif

CONTRACT(Hand_greater, "compares ranks and then highest cards", Hand_Hand, Card_Card) {
    const Sample* hands = samples().hands;
    for (int a = 0; a < EXAMPLE_COUNT; a++)
        for (int b = 0; b < EXAMPLE_COUNT; b++) expect_order(hands[a], hands[b]);
    // The first few of each rank meet the one before them, and the last of the rank below.
    const Sample* last[10] = {};
    int met[10] = {};
    for (const Sample& hand : samples()) {
        const Sample* rivals[] = {last[hand.rank], last[(hand.rank + 9) % 10]};
        last[hand.rank] = &hand;
        if (met[hand.rank]++ >= 25) continue;
        for (const Sample* rival : rivals)
            if (rival) expect_order(hand, *rival), expect_order(*rival, hand);
    }
}

CONTRACT(Hand_greater, "is false for an equal hand", Hand_Hand, Card_Card) {
#ifdef Card_greater
    if (works([] { return bool(card("R1").Card_greater(card("R1"))); })) conclude("moot", "");
#endif
    for (const char* cards : EXAMPLES)
        EXPECT(!hand_of(cards).Hand_greater(hand_of(cards)),
               "Hand::greater returned true for %s against the same cards; the handout says false",
               cards);
}

CONTRACT(Hand_greater, "is false if either hand is short", Hand_Hand, Card_Card) {
    for_short_hands("R9 Y9 B9 G9 P9", [](Hand& hand, const char* cards) {
        EXPECT(!hand.Hand_greater(hand_of("B0 R1 G2 B4 Y7")),
               "Hand::greater returned true for a hand of %d cards; the handout says false",
               size_of(cards));
    });
    for_short_hands("B0 R1 G2 B4 Y7", [](Hand& hand, const char* cards) {
        EXPECT(!hand_of("R9 Y9 B9 G9 P9").Hand_greater(hand),
               "Hand::greater returned true against a hand of %d cards; the handout says false",
               size_of(cards));
    });
}

CONTRACT(Hand_getHighCard, "finds the highest card", Hand_Hand, Card_Card) {
    for (const Sample& sample : samples()) {
        const char* top = sample.cards + 3 * sample.highest;
        EXPECT(is_card(hand_of(sample.cards).Hand_getHighCard(), top),
               "Hand::getHighCard did not return %.2s for %s", top, sample.cards);
    }
}

CONTRACT(Hand_getHighCard, "looks only at the cards of a short hand", Hand_Hand, Card_Card) {
    for_short_hands("P0 Y3 B5 G7 R9", [](Hand& hand, const char* cards) {
        const char* top = cards + 3 * (size_of(cards) - 1);
        if (*cards)
            EXPECT(is_card(hand.Hand_getHighCard(), top),
                   "Hand::getHighCard did not return %s for the short hand %s", top, cards);
    });
}

CONTRACT(Hand_getHighCard, "does not remove the card", Hand_Hand, Card_Card) {
    Hand& hand = hand_of("B0 R1 Y7 G2 B4");
    bool right = is_card(hand.Hand_getHighCard(), "Y7");
    bool kept = right == is_card(hand.Hand_getHighCard(), "Y7") && count_in(hand) == 5;
    EXPECT(kept, "Hand::getHighCard removed the card; the handout says it must not");
}
