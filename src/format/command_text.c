#include "format/command_text.h"

static const char *const verb_names[VERB_COUNT + 1] = {
    "move", "run",   "face",      "light_on",  "light_off", "paint",     "throw",
    "use",  "knock", "call_here", "call_wait", "call_go",   "call_help", NULL};

void command_text_write(struct command command, struct text *out)
{
    text_add(out, verb_names[command.verb]);
    if (verb_has_dir(command.verb))
        text_printf(out, " %s", dir_names[command.dir]);
}

bool command_text_read(struct span words, struct command *command)
{
    int32_t verb = span_lookup(span_word(&words), verb_names);
    int32_t dir =
        verb >= 0 && verb_has_dir((enum verb)verb) ? span_lookup(span_word(&words), dir_names) : 0;

    if (verb < 0 || dir < 0 || words.length > 0)
        return false;
    *command = (struct command){(enum verb)verb, (enum dir)dir};
    return true;
}
