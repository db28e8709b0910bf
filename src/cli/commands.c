#include "cli/commands.h"

/* clang-format off */
const struct subcommand *const commands[] = {
    &sim_command,
    &inspect_command,
    NULL,
};
/* clang-format on */
