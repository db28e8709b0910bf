#include "cli/call.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 26 };

static void add_value(const struct flag *flag, struct text *out)
{
    for (size_t i = 0; flag->choices && flag->choices[i]; i++)
        text_printf(out, "%s%s", i ? "|" : "", flag->choices[i]);
    text_add(out, flag->value ? flag->value : "");
}

static void print_flag(const struct flag *flag)
{
    struct text form = {0};

    text_printf(&form, "  --%s ", flag->name);
    add_value(flag, &form);
    if (form.length >= HELP_COLUMN)
        printf("%s\n%*s%s\n", text_string(&form), HELP_COLUMN, "", flag->help);
    else
        printf("%-*s%s\n", HELP_COLUMN, text_string(&form), flag->help);
    text_free(&form);
}

enum exit_status call_print_help(const struct subcommand *command)
{
    printf("usage: footpad %s%s%s%s\n\n%s.\n", command->name, command->flags[0] ? " [OPTIONS]" : "",
           *command->operands ? " " : "", command->operands, command->summary);
    if (command->details)
        printf("\n%s\n", command->details);
    if (command->flags[0])
        printf("\nOptions:\n");
    for (size_t i = 0; command->flags[i]; i++)
        print_flag(command->flags[i]);
    printf("\nExample:\n  %s\n", command->example);
    return EXIT_DONE;
}

enum exit_status call_misused(const struct call *call, const char *format, ...)
{
    struct text message = {0};
    va_list arguments;

    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    complain("%s", text_string(&message));
    fprintf(stderr, "Try 'footpad %s --help'.\n", call->command->name);
    text_free(&message);
    return EXIT_USAGE;
}

static bool parse_value(const struct flag *flag, const char *value, int64_t *number)
{
    struct span text = span_of(value);

    if (flag->choices) {
        *number = span_lookup(text, flag->choices);
        return *number >= 0;
    }
    if (!flag->value || flag->most == 0)
        return !flag->value || (text.length > 0 && !(flag->is_output && span_is(text, "-")));
    if (text.length > 0 && value[text.length - 1] == '%' && strcmp(flag->value, "PERCENT") == 0)
        text.length--;
    return span_integer(text, flag->least, flag->most, number);
}

static void refuse_value(const struct call *call, const struct flag *flag, const char *value)
{
    struct text wanted = {0};

    if (flag->most != 0)
        text_printf(&wanted, "a number from %" PRId64 " to %" PRId64, flag->least, flag->most);
    else
        add_value(flag, &wanted);
    if (value)
        call_misused(call, "--%s takes %s, not '%s'", flag->name,
                     wanted.length ? text_string(&wanted) : "no value", value);
    else
        call_misused(call, "--%s needs a value: %s", flag->name, text_string(&wanted));
    text_free(&wanted);
}

/* The index of the flag that the argument names, or -1 after saying that there is none. */
static int32_t find_flag(const struct call *call, const char *argument)
{
    const char *names[MOST_FLAGS + 1] = {NULL};
    struct span name = {argument, strcspn(argument, "=")};
    bool is_long = span_starts(name, "--");

    for (size_t i = 0; call->command->flags[i]; i++)
        names[i] = call->command->flags[i]->name;
    name = span_after(name, is_long ? 2 : 1);

    int32_t found = is_long ? span_lookup(name, names) : -1;
    if (found < 0 && span_nearest(name, names))
        call_misused(call, "unknown option '%s'; did you mean --%s?", argument,
                     span_nearest(name, names));
    else if (found < 0)
        call_misused(call, "unknown option '%s'", argument);
    return found;
}

/* Returns how many arguments the option took, or 0 if it is wrong. */
static int read_option(struct call *call, char **arguments)
{
    int32_t index = find_flag(call, arguments[0]);

    if (index < 0)
        return 0;

    const struct flag *flag = call->command->flags[index];
    const char *equals = strchr(arguments[0], '=');
    bool takes_value = flag->value || flag->choices;
    const char *value = takes_value ? arguments[1] : "";
    int64_t number = 0;
    if (equals)
        value = equals + 1;
    if (!value || (equals && !takes_value) || !parse_value(flag, value, &number)) {
        refuse_value(call, flag, value);
        return 0;
    }
    call->values[index] = value;
    return takes_value && !equals ? 2 : 1;
}

enum exit_status call_run(const struct subcommand *command, int count, char **arguments)
{
    struct call call = {.command = command, .operands = arguments};
    bool options_ended = false;

    for (int i = 0, taken = 1; i < count; i += taken) {
        char *argument = arguments[i];
        taken = 1;
        if (argument[0] == '\0')
            return call_misused(&call, "an operand is empty");
        if (options_ended || argument[0] != '-' || argument[1] == '\0')
            call.operands[call.operand_count++] = argument;
        else if (strcmp(argument, "--") == 0)
            options_ended = true;
        else if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0)
            return call_print_help(command);
        else
            taken = read_option(&call, &arguments[i]);
        if (taken == 0)
            return EXIT_USAGE;
    }
    if (call.operand_count < command->least_operands)
        return call_misused(&call, "%s needs %s", command->name, command->operands);
    if (call.operand_count > command->most_operands)
        return call_misused(&call, "'%s' is one operand too many",
                            call.operands[command->most_operands]);
    return command->run(&call);
}

static bool takes_next_argument(const struct subcommand *command, const char *option)
{
    for (const struct flag *const *flag = command->flags; *flag; flag++)
        if (span_is(span_after(span_of(option), 2), (*flag)->name))
            return (*flag)->value || (*flag)->choices;
    return false;
}

int call_first_operand(const struct subcommand *command, int count, char *const *arguments)
{
    int i = 0;

    while (i < count && arguments[i][0] == '-' && strcmp(arguments[i], "--") != 0)
        i += 1 + takes_next_argument(command, arguments[i]);
    return i < count ? i : count;
}

const char *call_text(const struct call *call, const struct flag *flag)
{
    for (size_t i = 0; call->command->flags[i]; i++)
        if (call->command->flags[i] == flag)
            return call->values[i];
    return NULL;
}

int64_t call_number(const struct call *call, const struct flag *flag, int64_t otherwise)
{
    if (call_has(call, flag))
        parse_value(flag, call_text(call, flag), &otherwise);
    return otherwise;
}
