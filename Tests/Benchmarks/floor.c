// The least that an ncursesw program can do for a screen like Usher's: tabs, a title, a box and a
// list. It draws everything again after each key, and leaves ncurses to find what changed.
#include <locale.h>
#include <ncurses.h>
#include <string.h>

enum { TAB_COUNT = 4, ITEM_COUNT = 5, DEEPEST = 64, ESCAPE = 27 };

static const char *const tabs[TAB_COUNT] = {" Main ", " Search ", " Library ", " Settings "};
static const char *const home_items[ITEM_COUNT] = {"Alpha", "Bravo", "Charlie", "Delta", "Echo"};
static const char *const detail_items[ITEM_COUNT] = {"Red", "Green", "Blue", "Yellow", "Purple"};

static void draw_box(int top, int bottom) {
  int right = COLS - 1;
  mvhline(top, 1, ACS_HLINE, right - 1);
  mvhline(bottom, 1, ACS_HLINE, right - 1);
  mvvline(top + 1, 0, ACS_VLINE, bottom - top - 1);
  mvvline(top + 1, right, ACS_VLINE, bottom - top - 1);
  mvaddch(top, 0, ACS_ULCORNER);
  mvaddch(top, right, ACS_URCORNER);
  mvaddch(bottom, 0, ACS_LLCORNER);
  mvaddch(bottom, right, ACS_LRCORNER);
}

static void draw(const char *title, const char *const items[], int focus) {
  erase();
  for (int tab = 0; tab < TAB_COUNT; tab++) {
    attrset(tab == 0 ? A_REVERSE : A_NORMAL);
    addstr(tabs[tab]);
  }
  attrset(A_BOLD);
  mvaddstr(1, (COLS - (int)strlen(title)) / 2, title);
  attrset(A_NORMAL);
  draw_box(2, LINES - 2);
  mvaddstr(LINES - 1, 0, "Up/Down move  Enter open  Esc back  q quit");
  for (int item = 0; item < ITEM_COUNT; item++) {
    attrset(item == focus ? A_REVERSE : A_NORMAL);
    mvprintw(3 + item, 1, "%-*s", COLS - 2, items[item]);
  }
  refresh();
}

int main(void) {
  setlocale(LC_ALL, "");
  initscr();
  cbreak();
  noecho();
  keypad(stdscr, TRUE);
  curs_set(0);
  set_escdelay(25);

  int focus[DEEPEST] = {0};
  int depth = 0;
  for (int key = 0; key != 'q' && key != ERR; key = getch()) {
    if (key == KEY_DOWN && focus[depth] < ITEM_COUNT - 1) focus[depth]++;
    if (key == KEY_UP && focus[depth] > 0) focus[depth]--;
    if (key == '\n' && depth < DEEPEST - 1) focus[++depth] = 0;
    if (key == ESCAPE && depth > 0) depth--;
    draw(depth ? "Detail" : "Home", depth ? detail_items : home_items, focus[depth]);
  }
  endwin();
  return 0;
}
