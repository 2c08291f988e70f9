#include "delvekit/version.h"

const dk_version *dk_version_find(const dk_versions *versions, int number, dk_error *err) {
    if (dk_check_range("version", number, 1, versions->latest, err) != DK_OK) return NULL;
    return (const void *)((const char *)versions->rows + (size_t)(number - 1) * versions->row_size);
}
