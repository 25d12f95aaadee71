#define _GNU_SOURCE
#include "width.h"

#include <locale.h>
#include <pthread.h>
#include <wchar.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", NULL};
static const char *const *name = names;
static locale_t utf8;

static void find_locale(void) {
  while (*name && !(utf8 = newlocale(LC_CTYPE_MASK, *name, NULL))) name++;
}

bool width_has_locale(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, find_locale);
  return utf8;
}

bool width_adopt_locale(void) { return width_has_locale() && setlocale(LC_CTYPE, *name); }

int width_of(uint32_t scalar) {
  locale_t previous = uselocale(utf8);
  int width = wcwidth((wchar_t)scalar);
  uselocale(previous);
  return width;
}
