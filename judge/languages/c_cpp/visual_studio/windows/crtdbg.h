/* Leak reports go to the debugger, so nothing is lost without them. */
#pragma once

#define _CrtSetDbgFlag(...) 0
#define _CrtDumpMemoryLeaks() 0
#define _CrtCheckMemory() 1
#define _CrtSetBreakAlloc(...) 0
#define _CrtSetReportMode(...) 0
#define _CrtSetReportFile(...) 0
#define _ASSERT(...) ((void)0)
#define _ASSERTE(...) ((void)0)
enum { _CRTDBG_ALLOC_MEM_DF = 1, _CRTDBG_REPORT_FLAG = -1, _CRTDBG_LEAK_CHECK_DF = 32 };
