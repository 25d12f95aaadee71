// Swift's Glibc module is built without _XOPEN_SOURCE, which hides this function of libc's.
#include <stddef.h>

int wcwidth(wchar_t character);
