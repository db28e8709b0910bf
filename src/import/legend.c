#include "import/legend.h"

#include <string.h>

#include "base/alloc.h"
#include "base/unicode.h"

/* clang-format off */
static const char *const meanings[] = {
    "wall", "floor", "start", "loot", "exit", "door", "doorway", "lock", "key", "window", "crate",
    "water", "grass", "wood", "carpet", "foliage", "lamp", "battery", "pebble", "seeker", "guard",
    "ghost", "prize", NULL,
};
/* clang-format on */
static const char meaning_glyphs[] = "#.@$>+'%k=&~,_:\"*boSGW!";

/* For the symbols that a legend or a shell could not take as they are. */
static const char *const spelled_names[] = {"space", "comma", "quote", "empty", NULL};
static const char spelled_symbols[] = " ,' ";

static char *entry_fault(struct span entry)
{
    struct span symbols = entry;
    struct span meaning = span_cut(&symbols, "=");
    const char *nearest = span_nearest(meaning, meanings);
    struct text fault = {0};

    if (span_lookup(meaning, meanings) >= 0) {
        if (symbols.length > 0 && symbols.at[0] != ',' && symbols.at[symbols.length - 1] != ',')
            return NULL;
        return string_printf("'%.*s' lacks a cell; write it as in wall=1,2, with the words space "
                             "and comma for those two",
                             SPAN_ARGS(entry));
    }
    text_printf(&fault, "'%.*s' is not a meaning; ", SPAN_ARGS(meaning));
    if (nearest)
        text_printf(&fault, "did you mean '%s'?", nearest);
    for (size_t i = 0; !nearest && meanings[i]; i++)
        text_printf(&fault, "%s%s", i == 0 ? "write MEANING=CELLS, with one of " : ", ",
                    meanings[i]);
    return text_release(&fault);
}

char *legend_fault(const char *words)
{
    struct span rest = span_trim(span_of(words));
    char *fault =
        rest.length > 0 ? NULL : alloc_string("it is empty; write it as in 'wall=1 floor=0'");

    while (!fault && rest.length > 0)
        fault = entry_fault(span_word(&rest));
    return fault;
}

static bool is_named(const struct symbol *symbol, struct span name)
{
    return strlen(symbol->name) == name.length && memcmp(symbol->name, name.at, name.length) == 0;
}

/* As in "2-9". */
static bool is_in_range(const struct symbol *symbol, struct span range, bool *is_range)
{
    int32_t low = 0;
    int32_t high = 0;
    int32_t number = 0;

    *is_range = span_int32(span_cut(&range, "-"), 0, INT32_MAX, &low) &&
                span_int32(range, low, INT32_MAX, &high);
    return *is_range && span_int32(span_of(symbol->name), low, high, &number);
}

/* Where each cell is one character, "-|+" names three. */
static bool names(struct span name, const struct cells *cells, const struct symbol *symbol)
{
    int32_t spelled = span_lookup(name, spelled_names);
    bool is_range = false;

    if (spelled >= 0)
        return symbol->character == (uint32_t)spelled_symbols[spelled];
    if (is_named(symbol, name) || is_in_range(symbol, name, &is_range))
        return true;
    while (!is_range && !cells->separator && name.length > 0)
        if (unicode_take(&name) == symbol->character)
            return true;
    return false;
}

struct legend legend_parse(const char *words, const struct cells *cells)
{
    struct legend legend = {0};
    char otherwise = 0;

    for (struct span rest = span_trim(span_of(words)); rest.length > 0;) {
        struct span symbols = span_word(&rest);
        char glyph = meaning_glyphs[span_lookup(span_cut(&symbols, "="), meanings)];
        while (symbols.length > 0) {
            struct span name = span_cut(&symbols, ",");
            if (span_is(name, "rest"))
                otherwise = glyph;
            for (int32_t id = ' '; id < SYMBOL_COUNT && !span_is(name, "rest"); id++)
                if (cells->symbols[id].count > 0 && names(name, cells, &cells->symbols[id]))
                    legend.glyphs[id] = glyph;
        }
    }
    for (int32_t id = ' '; id < SYMBOL_COUNT; id++)
        if (cells->symbols[id].count > 0 && !legend.glyphs[id])
            legend.glyphs[id] = otherwise;
    return legend;
}

bool legend_has(const struct legend *legend, char glyph)
{
    return memchr(legend->glyphs, glyph, sizeof legend->glyphs) != NULL;
}

static const char *symbol_word(const struct symbol *symbol)
{
    for (size_t i = 0; spelled_names[i]; i++)
        if (symbol->character == (uint32_t)spelled_symbols[i])
            return spelled_names[i];
    return symbol->name;
}

void legend_write(const struct legend *legend, const struct cells *cells, struct text *out)
{
    const char *before = "'";

    for (size_t i = 0; meanings[i]; i++) {
        int32_t written = 0;
        for (int32_t id = ' '; id < SYMBOL_COUNT; id++) {
            if (legend->glyphs[id] != meaning_glyphs[i] || cells->symbols[id].count == 0)
                continue;
            if (written++ == 0)
                text_printf(out, "%s%s=", before, meanings[i]);
            text_printf(out, "%s%s", written > 1 ? "," : "", symbol_word(&cells->symbols[id]));
            before = " ";
        }
    }
    text_add(out, "'");
}
