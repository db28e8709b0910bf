/* Forging stored files, so that tests and fuzzers reach what lies behind the checksum. */
#ifndef FOOTPAD_TESTS_SUPPORT_CHECKSUM_H
#define FOOTPAD_TESTS_SUPPORT_CHECKSUM_H

#include "base/text.h"

/* Adds the bytes with every checksum made right, and with one at the end if they have none. */
void seal(struct span bytes, struct text *out);

#endif
