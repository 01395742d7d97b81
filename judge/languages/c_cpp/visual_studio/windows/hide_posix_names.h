/* Linux declares these names and Windows does not. Declare them under others, once and for all. */
#define index posix_index
#define rindex posix_rindex
#define random posix_random
#define j0 posix_j0
#define j1 posix_j1
#define jn posix_jn
#define y0 posix_y0
#define y1 posix_y1
#define yn posix_yn
#define gamma posix_gamma
#include <math.h>
#include <stdlib.h>
#include <strings.h>
#undef index
#undef rindex
#undef random
#undef j0
#undef j1
#undef jn
#undef y0
#undef y1
#undef yn
#undef gamma
