/* What Mrs Pell, the fence, says. Every string is static, and the same week gives the same line. */
#ifndef FOOTPAD_CAREER_PELL_H
#define FOOTPAD_CAREER_PELL_H

#include "career/fence.h"

extern const char pell_welcome[];

/* Of a ware that is looked at, and of one that has been asked for. */
const char *pell_on_ware(enum ware ware);
const char *pell_on_sale(enum ware ware, enum sale sale);

/* Of the night that has just ended, and of a week that is over. */
const char *pell_on_night(const struct week *week);
const char *pell_on_week(const struct week *week);

/* What she calls the thief of a week that is over: "a cracksman". */
const char *pell_rank(const struct week *week);

#endif
