// What differs between a window on a desktop and a page in a browser. Screens call these and never
// ask which they are in. desktop/ and page/ each implement them.
#pragma once

#include <stdbool.h>

// Runs frames until no screen is left. A page never returns from it: the browser asks for each
// frame.
struct App;
void host_run(struct App *app);

// Whether closing the last screen leads anywhere. A menu offers Quit only if so.
bool host_can_quit(void);

// Call it after saving a file at the user's request. A page hands the file over as a download.
void host_offer_file(const char *path);

// Whether there is a file picker, and opening it. The chosen file arrives as a dropped one does.
bool host_can_pick_file(void);
void host_pick_file(void);

// Puts text on the clipboard, or asks for what is there. That too arrives as a drop, whose path is
// the text.
void host_copy(const char *text);
void host_paste(void);

// What to give a friend so that they can play a share code: a link to this page, or on a desktop
// the code itself. For the caller to free.
char *host_share_text(const char *code);
