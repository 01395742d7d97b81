/* The real functions read the keyboard, not standard input, so these take none of it. */
#pragma once

static inline int _getch(void) { return '\r'; }
static inline int _getche(void) { return '\r'; }
static inline int _kbhit(void) { return 1; }
static inline int getch(void) { return _getch(); }
static inline int getche(void) { return _getche(); }
static inline int kbhit(void) { return _kbhit(); }
