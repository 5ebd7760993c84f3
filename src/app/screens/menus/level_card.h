// A level as the list shows it: small among others, or large with all that there is to earn.
#pragma once

#include "app/screens/menus/shelf.h"

void draw_level_card(Canvas *canvas, Box box, const ShelfLevel *entry, const Progress *progress);
void draw_level_details(Canvas *canvas, Box box, const ShelfLevel *entry, const Progress *progress);
