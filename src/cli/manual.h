// The manual page, made from the same table as the help.
#pragma once

// Prints it as roff, for man(1).
void manual_print(void);
