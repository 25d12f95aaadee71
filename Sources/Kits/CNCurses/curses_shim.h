// ncursesw, with functions for the macros and globals that Swift cannot use.
#define NCURSES_WIDECHAR 1
#include <locale.h>
#include <ncurses.h>

static inline SCREEN *curses_open(const char *term) { return newterm(term, stdout, stdin); }
static inline WINDOW *curses_window(void) { return stdscr; }
static inline int curses_color_count(void) { return COLORS; }
static inline void curses_repaint_all(void) { clearok(curscr, TRUE); }

static inline cchar_t curses_blank(bool bold, bool reversed, bool underlined, short pair) {
  attr_t traits = (bold ? A_BOLD : 0) | (reversed ? A_REVERSE : 0) | (underlined ? A_UNDERLINE : 0);
  cchar_t blank;
  setcchar(&blank, L" ", traits, pair, NULL);
  return blank;
}
