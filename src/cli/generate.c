#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/common.h"
#include "forge/generate.h"
#include "os/clock.h"

static const struct flag flag_size = {
    .name = "size", .value = "WxH", .help = "in tiles (default: from 34x18 to 62x30, by tier)"};

static const struct flag flag_kind = {.name = "kind",
                                      .help = "of building; grounds are for hide and seek",
                                      .choices = house_kind_names};
static const struct flag flag_twist = {
    .name = "twist", .help = "what is unusual tonight", .choices = twist_names};
static const struct flag flag_great = {.name = "great", .help = "a great house, of 80x38"};

static enum exit_status read_size(const struct call *call, struct house_order *order)
{
    struct span size = span_of(call_text(call, &flag_size));
    struct span rest = size;
    int64_t width = 0;
    int64_t height = 0;

    if (!span_integer(span_cut(&rest, "xX"), 0, INT64_MAX, &width) ||
        !span_integer(rest, 0, INT64_MAX, &height))
        return call_misused(call, "--size takes a width and a height, as in 60x30, not '%.*s'",
                            SPAN_ARGS(size));
    if (width < HOUSE_LEAST_WIDTH || height < HOUSE_LEAST_HEIGHT)
        return call_misused(call, "--size %.*s is too small for a house; the least is %dx%d",
                            SPAN_ARGS(size), HOUSE_LEAST_WIDTH, HOUSE_LEAST_HEIGHT);
    if (width > GRID_MOST_SIDE || height > GRID_MOST_SIDE)
        return call_misused(call, "--size %.*s is past the limit of %dx%d", SPAN_ARGS(size),
                            GRID_MOST_SIDE, GRID_MOST_SIDE);
    order->width = (int32_t)width;
    order->height = (int32_t)height;
    return EXIT_DONE;
}

static enum exit_status run(const struct call *call)
{
    struct house_order order = {
        .seed = (uint32_t)call_number(call, &flag_seed, clock_fresh_seed()),
        .tier = (int32_t)call_number(call, &flag_tier, HOUSE_USUAL_TIER),
        .kind = (enum house_kind)call_number(call, &flag_kind, HOUSE_ANY),
        .twist = (enum twist)call_number(call, &flag_twist, TWIST_NONE),
        .is_great = call_has(call, &flag_great),
        .rules = call_rules(call),
    };

    if (!order.rules->reads_heist_maps &&
        (order.kind > HOUSE_MANOR || order.twist != TWIST_NONE || order.is_great))
        return call_misused(
            call, "rules %d have only plain manors, so --kind, --twist and --great need later ones",
            order.rules->version);
    if (order.kind == HOUSE_GROUNDS && order.twist != TWIST_NONE)
        return call_misused(call, "hide and seek has no --twist");
    if (call_has(call, &flag_size) && read_size(call, &order) != EXIT_DONE)
        return EXIT_USAGE;

    char *map = generate_house(&order);
    fputs(map, stdout);
    free(map);
    return EXIT_DONE;
}

const struct subcommand generate_command = {
    .name = "generate",
    .operands = "",
    .summary = "Print the map of a new house",
    .details = "A bot has won each house before it is printed. With no --seed, each is\n"
               "different; its first line gives the command that makes it again.",
    .example = "footpad generate --tier 3 --kind bank --twist power-cut > bank.map",
    .flags = {&flag_seed, &flag_tier, &flag_kind, &flag_twist, &flag_great, &flag_size,
              &flag_rules},
    .run = run,
};
