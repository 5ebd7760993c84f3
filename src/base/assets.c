#include "base/assets.h"

#include <string.h>

const Asset *asset_find(const char *path) {
    for (const Asset *asset = data_assets; asset->path; asset++) {
        if (strcmp(asset->path, path) == 0) {
            return asset;
        }
    }
    return NULL;
}
