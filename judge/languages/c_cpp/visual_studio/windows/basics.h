/* Stands in for stdafx.h, tchar.h and other headers that a console program barely uses. */
#pragma once
#include <stdio.h>
#ifdef __cplusplus
#include <string>
#endif

typedef char TCHAR, _TCHAR;
#define _tmain main
#define _tprintf printf
#define _T(text) text
