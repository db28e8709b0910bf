#include "mapfile/cells.h"

#include "base/fixed.h"
#include "base/unicode.h"

/* The length of a cell in quotes at the start of `rest`, or 0. A lone quote is foliage. */
static size_t read_quoted(struct span rest, char separator, uint32_t *character)
{
    struct span after = span_after(rest, 1);

    if (!span_starts(rest, "\"") || after.length == 0)
        return 0;
    if (span_starts(after, "\"\"\"")) {
        *character = '"';
        after = span_after(after, 2);
    } else {
        *character = span_starts(after, "\"") ? ' ' : unicode_take(&after);
    }
    if (!span_starts(after, "\"") || (after.length > 1 && after.at[1] != separator))
        return 0;
    return (size_t)(after.at + 1 - rest.at);
}

static struct row_cell read_separated(struct span rest, char separator)
{
    struct row_cell cell = {.text.at = rest.at};

    cell.text.length = read_quoted(rest, separator, &cell.character);
    if (cell.text.length > 0)
        return cell;
    cell.text = span_cut(&rest, (const char[]){separator, '\0'});

    struct span content = span_trim(cell.text);
    cell.character = content.length > 0 ? unicode_take(&content) : ' ';
    cell.is_overfull = content.length > 0;
    return cell;
}

bool cells_next(struct cell_reader *reader, struct row_cell *cell)
{
    const char *start = reader->rest.at;

    if (reader->ended)
        return false;
    if (reader->separator) {
        *cell = read_separated(reader->rest, reader->separator);
        reader->ended = cell->text.length == reader->rest.length;
        reader->rest = span_after(reader->rest, cell->text.length + !reader->ended);
    } else {
        uint32_t character = unicode_take(&reader->rest);
        *cell = (struct row_cell){{start, (size_t)(reader->rest.at - start)}, character, false};
        reader->ended = reader->rest.length == 0;
    }
    return true;
}

struct row_shape cells_measure(struct span row, char separator)
{
    struct cell_reader reader = cells_of(row, separator);
    struct row_shape shape = {0};
    struct row_cell cell;

    for (int32_t run = 0; cells_next(&reader, &cell); shape.cells++) {
        run = cell.character == ' ' ? 0 : run + 1;
        shape.longest_run = int_max(shape.longest_run, run);
        shape.empty += run == 0;
        shape.overfull += cell.is_overfull;
    }
    return shape;
}
