/* Takes the place of the C library's system(). Weak, as several sources may each get it. */
#ifdef __cplusplus
extern "C"
#endif
__attribute__((weak)) int system(const char *command) { return 0; }
