#include "import/fields.h"

#include <string.h>

#include "base/unicode.h"
#include "import/line.h"

enum { LEAST_FIELDS = 3 };

static struct span without_zero_fraction(struct span field)
{
    size_t sign = span_starts(field, "-");
    size_t whole = sign + line_run(span_after(field, sign), DIGITS);
    struct span fraction = span_after(field, whole);

    if (whole > sign && span_has(fraction, ".+0") && line_uses_only(fraction, ".0eE+"))
        field.length = whole;
    return field;
}

/* A flat list has its brackets on its first and last cells. */
static struct span without_brackets(struct span field)
{
    while (field.length > 1 && strchr("[{(", field.at[0]) && span_has(field, DIGITS))
        field = span_trim(span_after(field, 1));
    while (field.length > 1 && strchr("]});", field.at[field.length - 1]) &&
           span_has(field, DIGITS))
        field = span_trim((struct span){field.at, field.length - 1});
    return field;
}

struct span fields_take(struct span *row, char separator)
{
    const char separators[] = {separator, '\0'};

    *row = span_after(*row, line_run(*row, " "));
    if (row->length > 2 && strchr("\"'", row->at[0]) && row->at[1] == separator &&
        row->at[2] == row->at[0] && separator != ' ' &&
        (row->length == 3 || row->at[3] == separator)) {
        struct span quoted_separator = {row->at + 1, 1};
        *row = span_after(*row, row->length == 3 ? 3 : 4);
        return quoted_separator;
    }

    struct span field = span_trim(span_cut(row, separators));
    if (field.length >= 2 && strchr("\"'", field.at[0]) &&
        field.at[field.length - 1] == field.at[0])
        field = span_trim((struct span){field.at + 1, field.length - 2});
    return span_is(field, "\"\"") ? span_after(field, 1)
                                  : without_zero_fraction(without_brackets(field));
}

/* A character, a number or a word. */
static bool is_cell(struct span field)
{
    if (unicode_length(field) <= 1)
        return true;
    for (size_t i = span_starts(field, "-"); i < field.length; i++)
        if (!char_is_letter(field.at[i]) && !char_is_digit(field.at[i]) &&
            !(i > 0 && field.at[i] == '_' && char_is_letter(field.at[i - 1])))
            return false;
    return field.length <= LONGEST_FIELD;
}

static size_t count_bytes(struct span row, char byte)
{
    size_t count = 0;

    for (size_t i = 0; i < row.length; i++)
        count += row.at[i] == byte;
    return count;
}

/* How many cells the row has, or 0 if it does not split into cells. */
static size_t count_cells(struct span row, char separator)
{
    size_t count = 0;

    if (separator == ' ')
        row = span_trim(row);
    for (struct span rest = row; rest.length > 0; count++)
        if (!is_cell(fields_take(&rest, separator)))
            return 0;
    return separator == ' ' ? count : count_bytes(row, separator) + 1;
}

/* Most rows must have as many cells as the first, so that grass is not taken for commas. */
static bool separates(struct span rows, char separator)
{
    size_t height = count_bytes(rows, '\n');
    size_t usual = count_cells(line_before(rows, "\n"), separator);
    size_t alike = 0;

    while (usual >= LEAST_FIELDS && rows.length > 0) {
        size_t count = count_cells(span_cut(&rows, "\n"), separator);
        if (count < 2)
            return false;
        alike += count == usual;
    }
    return 2 * alike > height;
}

char fields_separator(struct span rows)
{
    for (const char *separator = "\t;, "; *separator; separator++)
        if (separates(rows, *separator))
            return *separator;
    return 0;
}
