#include "view/time_label.h"

#include "agent/coords.h"

Label label_time(int32_t ticks) {
    const int32_t tenths = ticks / (TICKS_PER_SECOND / 10);
    return label_of("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
}
