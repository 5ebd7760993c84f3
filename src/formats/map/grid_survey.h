// Looks ahead in a number grid that has a row on each line, to learn how it was written.
#pragma once

#include "formats/map/grid_tokens.h"

// Moves past the next line if it is a title, and says whether it was.
bool survey_skip_title(Tokens *tokens);

// Whether semicolons or tabs separate the first row's cells, so that a comma is a decimal mark.
bool survey_decimal_comma(Tokens tokens);

// Whether the rows are runs of digits such as 0110, as opposed to one column of numbers.
bool survey_runs(Tokens tokens);
