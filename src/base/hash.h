/* FNV-1a in 64 bits. It tells maps and worlds apart and notices damage; it is no defence against
 * forgery. Stored files hold these values, so the function can never change. */
#ifndef FOOTPAD_BASE_HASH_H
#define FOOTPAD_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* The same on machines of either byte order. */
uint64_t hash_number(uint64_t hash, int64_t number);

#endif
