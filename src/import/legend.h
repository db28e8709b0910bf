/* What a grid's cells mean, as --legend gives it: "wall=1 floor=0,2 start=P". */
#ifndef FOOTPAD_IMPORT_LEGEND_H
#define FOOTPAD_IMPORT_LEGEND_H

#include "import/cells.h"

/* A glyph for each symbol, or 0 where its meaning is not known. */
struct legend {
    char glyphs[SYMBOL_COUNT];
};

/* NULL if the words are a legend; otherwise what is wrong, as a new string. */
char *legend_fault(const char *words);

/* Gives meanings to the symbols that sound words name, and with "rest" to all the others. */
struct legend legend_parse(const char *words, const struct cells *cells);

/* Whether any symbol stands for this glyph. */
bool legend_has(const struct legend *legend, char glyph);

/* Adds the words for a legend, quoted for the shell. */
void legend_write(const struct legend *legend, const struct cells *cells, struct text *out);

#endif
