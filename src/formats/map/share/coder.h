// Compresses a level into letters and digits, with no library, so that every build reads codes.
//
// It is an arithmetic coder that writes in base 62. Each bit is predicted from the bytes before it
// and the letters in the line above, and the better the prediction, the less room the bit takes.
// Codes are kept and passed on, so nothing here may change without a new version of the code.
#pragma once

#include "base/buffer.h"

// Appends the digits for at most 2^24 - 1 bytes.
void coder_pack(Span bytes, Buffer *digits);

// Appends the bytes. Fails if they would pass `limit` or the digits are not what coder_pack()
// wrote.
bool coder_unpack(Span digits, size_t limit, Buffer *bytes);

bool coder_is_digit(char character);
