/* The console calls that decorate a program. None of them changes what it prints. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef int BOOL;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned int UINT, DWORD;
typedef struct { short X, Y; } COORD;

#define TRUE 1
#define FALSE 0
#define TEXT(text) text
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
enum {
    FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8,
    BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128
};

static inline void Sleep(DWORD milliseconds) {}
static inline BOOL Beep(DWORD pitch, DWORD milliseconds) { return TRUE; }
static inline DWORD GetTickCount(void) { static DWORD now; return now += 16; }
static inline HANDLE GetStdHandle(DWORD which) { return NULL; }
static inline BOOL SetConsoleCP(UINT page) { return TRUE; }
static inline BOOL SetConsoleOutputCP(UINT page) { return TRUE; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return TRUE; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colors) { return TRUE; }
static inline BOOL SetConsoleTitle(const void *title) { return TRUE; }
#define SetConsoleTitleA SetConsoleTitle
#define SetConsoleTitleW SetConsoleTitle
#define ZeroMemory(start, size) memset(start, 0, size)
