// What has to be C: signal handlers, which may not run Swift, and ioctl.
#include <stdbool.h>
#include <termios.h>

/// Catches the signals that resize, stop, continue and end a program. Each arrives as one byte, its
/// number, on the descriptor that is returned.
int terminal_watch_signals(void);

/// From now on, a trap writes `reset` and restores `modes` before the program dies. Standard error
/// is held back meanwhile, so that a trap's message is printed where it can be read.
void terminal_arm_rescue(const struct termios *modes, const char *reset);

/// Undoes `terminal_arm_rescue`, and prints what was held back.
void terminal_disarm_rescue(void);

/// Stops the job as Ctrl+Z would, and returns when it is continued.
void terminal_stop_job(void);

bool terminal_size(int descriptor, int *columns, int *rows);
