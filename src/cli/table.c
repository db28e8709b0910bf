#include "cli/commands.h"
#include "cli/common.h"
#include "cli/screen.h"
#include "os/file.h"
#include "store/input.h"
#include "store/table_maps.h"
#include "table/directory.h"

static const struct flag flag_mode = {.name = "mode",
                                      .help = "rob a house together, or play hide and seek",
                                      .choices = &mode_names[MODE_CREW]};

static enum mode mode_of(const struct call *call, enum mode usual)
{
    return (enum mode)(MODE_CREW + call_number(call, &flag_mode, usual - MODE_CREW));
}

/* A file comes before a table's own map of the same name. */
static void open_table_map(const struct call *call, struct app_options *options)
{
    const char *name =
        call->operand_count > 1 ? call->operands[1] : mode_names[mode_of(call, MODE_CREW)];
    int32_t own = call->operand_count > 1 && file_facts(name).is_plain ? -1 : table_map_find(name);
    struct call for_map = *call;

    for_map.operands++;
    options->level = own >= 0 ? table_map_open(own) : open_map(&for_map, MAP_TO_PLAY);
    if (!options->level)
        return;
    options->attempt = attempt_new(ORIGIN_FILE, "table", options->level->name);
    options->mode = mode_of(call, own >= 0 ? table_map_mode(options->level) : MODE_CREW);
}

static enum exit_status run(const struct call *call)
{
    struct app_options options = {.opening = OPENING_TABLE, .table = call->operands[0]};

    if (!table_name_is_valid(options.table))
        return call_misused(call, "a table's NAME is up to %d letters, digits, - and _",
                            TABLE_LONGEST_NAME);
    if (call->operand_count > 1 && span_is(span_of(call->operands[1]), "-"))
        return call_misused(call,
                            "table needs standard input for the keyboard, so MAP cannot be '-'");
    open_table_map(call, &options);
    return options.level ? screen_run(call, options) : EXIT_FAULT;
}

const struct subcommand table_command = {
    .name = "table",
    .operands = "NAME [MAP]",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Play with others, or with bots: a crew, or hide and seek",
    .details = "Other terminals of this account join by the same NAME. The first to sit chooses\n"
               "the MAP and the mode. Any map will do. These were drawn for it:\n"
               "  crew    customs  mint  observatory\n"
               "  hide    fair  garden  wharf",
    .example = "footpad table den garden --mode hide",
    .flags = {&flag_mode, &flag_difficulty, &flag_seed, &flag_colors},
    .run = run,
};
