#include "term/decoder.h"

#include <string.h>

#include "base/alloc.h"
#include "base/unicode.h"

enum {
    ESCAPE_WAIT_US = 120000,
    LONGEST_ESCAPE_WAIT_US = 400000,
    /* Nothing that was cut short may hold the keyboard for longer than these. */
    SEQUENCE_WAIT_US = 2000000,
    PASTE_WAIT_US = 3000000,
    LARGEST_NUMBER = 9999,
    PASTE_BEGINS = 200,
    PASTE_ENDS = 201,
    BELL = 7,
};

static keycode enter(struct decoder *decoder, enum decoder_state state)
{
    decoder->state = state;
    return KEYCODE_NONE;
}

static keycode skip(struct decoder *decoder, int32_t count)
{
    decoder->length = count;
    return enter(decoder, DECODER_SKIP);
}

static keycode begin_sequence(struct decoder *decoder, int64_t now_us)
{
    *decoder = (struct decoder){
        .began_us = now_us, .pasting = decoder->pasting, .pasted_us = decoder->pasted_us};
    return enter(decoder, DECODER_ESCAPE);
}

static keycode plain_key(unsigned char byte)
{
    switch (byte) {
    case '\n':
        return KEYCODE_ENTER;
    case '\b':
        return KEYCODE_BACKSPACE;
    default:
        return byte <= KEYCODE_CONTROL('Z') || (byte >= ' ' && byte <= KEYCODE_BACKSPACE)
                   ? byte
                   : KEYCODE_NONE;
    }
}

static keycode begin_character(struct decoder *decoder, unsigned char byte)
{
    memset(decoder->character, 0, sizeof decoder->character);
    decoder->character[0] = (char)byte;
    decoder->length = 1 + (byte >= 0xe0) + (byte >= 0xf0);
    return enter(decoder, DECODER_CHARACTER);
}

static keycode in_character(struct decoder *decoder, unsigned char byte)
{
    decoder->character[strlen(decoder->character)] = (char)byte;
    if (--decoder->length > 0)
        return KEYCODE_NONE;

    struct span rest = span_of(decoder->character);
    keycode key = (keycode)unicode_take(&rest);
    decoder->state = DECODER_GROUND;
    if (unicode_is_fixed_space((uint32_t)key))
        return ' ';
    return rest.length == 0 && key_is_character(key) ? key : KEYCODE_NONE;
}

static keycode on_ground(struct decoder *decoder, unsigned char byte, int64_t now_us)
{
    bool ends_line = decoder->state == DECODER_RETURN && byte == '\n';

    if (byte == KEYCODE_ESCAPE)
        return begin_sequence(decoder, now_us);
    decoder->state = byte == '\r' ? DECODER_RETURN : DECODER_GROUND;
    decoder->began_us = now_us;
    decoder->pasted_us = now_us;
    decoder->shift = false;
    if (decoder->pasting || ends_line)
        return KEYCODE_NONE;
    return byte >= 0xc2 && byte <= 0xf4 ? begin_character(decoder, byte) : plain_key(byte);
}

/* The keys that end in a letter, after either CSI or SS3. */
static keycode lettered_key(unsigned char final)
{
    switch (final) {
    case 'A':
        return KEYCODE_UP;
    case 'B':
        return KEYCODE_DOWN;
    case 'C':
        return KEYCODE_RIGHT;
    case 'D':
        return KEYCODE_LEFT;
    case 'H':
        return KEYCODE_HOME;
    case 'F':
        return KEYCODE_END;
    case 'E':
    case 'G': /* the middle of the number pad, on xterm and on the Linux console */
        return '5';
    default:
        return KEYCODE_NONE;
    }
}

static keycode numbered_key(int32_t number)
{
    static const keycode keys[] = {
        [1] = KEYCODE_HOME,      [3] = KEYCODE_DELETE, [4] = KEYCODE_END, [5] = KEYCODE_PAGE_UP,
        [6] = KEYCODE_PAGE_DOWN, [7] = KEYCODE_HOME,   [8] = KEYCODE_END,
    };

    return number <= 8 ? keys[number] : KEYCODE_NONE;
}

/* In application mode the number pad sends each of its characters 64 places up. */
static keycode ss3_key(unsigned char final)
{
    return final == 'M' || (final >= 'j' && final <= 'y') ? final - 64 : lettered_key(final);
}

static keycode csi_key(struct decoder *decoder, unsigned char final)
{
    /* The Linux console's F1 to F5, and a mouse that another program left on. */
    if (decoder->length == 0 && !decoder->pasting && (final == '[' || final == 'M'))
        return skip(decoder, final == '[' ? 1 : 3);
    if (decoder->is_mouse)
        return decoder->last == 2 && mouse_read(decoder->numbers, final, &decoder->mouse)
                   ? DECODED_MOUSE
                   : KEYCODE_NONE;
    decoder->shift = decoder->numbers[1] > 0 && decoder->numbers[1] % 2 == 0;
    if (final == 'n')
        return decoder->numbers[0] == 0 && decoder->last == 0 ? DECODED_ANSWER : KEYCODE_NONE;
    if (final != '~')
        return decoder->numbers[0] <= 1 ? lettered_key(final) : KEYCODE_NONE;
    if (decoder->numbers[0] == PASTE_BEGINS || decoder->numbers[0] == PASTE_ENDS) {
        decoder->pasting = decoder->numbers[0] == PASTE_BEGINS;
        decoder->pasted_us = decoder->began_us;
    }
    return numbered_key(decoder->numbers[0]);
}

static void add_parameter(struct decoder *decoder, unsigned char byte)
{
    int32_t *number = &decoder->numbers[decoder->last];

    if (byte == '<' && decoder->length == 0 && decoder->state == DECODER_CSI)
        decoder->is_mouse = true;
    else if (byte == ';' && decoder->last + 1 < (int32_t)COUNT_OF(decoder->numbers))
        decoder->last++;
    else if (!char_is_digit((char)byte) || *number > LARGEST_NUMBER)
        decoder->foreign = true;
    else
        *number = *number * 10 + (byte - '0');
    if (decoder->length < LARGEST_NUMBER)
        decoder->length++;
}

static keycode in_sequence(struct decoder *decoder, unsigned char byte)
{
    /* rxvt ends its shifted keys with a byte that for all others is not an end. */
    bool rxvt_end = byte == '$' && decoder->last == 0 && !decoder->foreign;
    bool csi = decoder->state == DECODER_CSI;

    if (byte < '@' && !rxvt_end) {
        add_parameter(decoder, byte);
        return KEYCODE_NONE;
    }
    decoder->state = DECODER_GROUND;
    if (decoder->foreign)
        return KEYCODE_NONE;

    keycode key = csi ? csi_key(decoder, byte) : ss3_key(byte);
    return key == DECODED_ANSWER || !(decoder->late || decoder->pasting) ? key : KEYCODE_NONE;
}

/* The state that this byte leads to after Esc, or DECODER_GROUND if it starts no sequence. */
static enum decoder_state introduced(const struct decoder *decoder, unsigned char byte)
{
    if (byte == '[')
        return DECODER_CSI;
    if (byte == 'O')
        return DECODER_SS3;
    if (decoder->pasting || (decoder->late && byte == 'P')) /* P is also a key that players use */
        return DECODER_GROUND;
    return byte == ']' || byte == 'P' || byte == '_' || byte == '^' ? DECODER_STRING
                                                                    : DECODER_GROUND;
}

/* Whether the byte belongs to the sequence that is under way. */
static bool continues(const struct decoder *decoder, unsigned char byte)
{
    switch (decoder->state) {
    case DECODER_ESCAPE:
    case DECODER_LATE_ESCAPE:
        return introduced(decoder, byte) != DECODER_GROUND;
    case DECODER_CSI:
    case DECODER_SS3:
        return byte >= ' ' && byte <= '~';
    case DECODER_STRING:
        return byte != DECODED_INTERRUPT;
    case DECODER_STRING_ESCAPE:
        return byte == '\\' || introduced(decoder, byte) != DECODER_GROUND;
    case DECODER_SKIP:
        return byte >= ' ';
    case DECODER_CHARACTER:
        return (byte & 0xc0) == 0x80;
    default:
        return false;
    }
}

static keycode advance(struct decoder *decoder, unsigned char byte)
{
    switch (decoder->state) {
    case DECODER_CSI:
    case DECODER_SS3:
        return in_sequence(decoder, byte);
    case DECODER_STRING:
        if (byte == KEYCODE_ESCAPE)
            return enter(decoder, DECODER_STRING_ESCAPE);
        return enter(decoder, byte == BELL ? DECODER_GROUND : DECODER_STRING);
    case DECODER_SKIP:
        return enter(decoder, --decoder->length > 0 ? DECODER_SKIP : DECODER_GROUND);
    case DECODER_CHARACTER:
        return in_character(decoder, byte);
    default:
        return enter(decoder, introduced(decoder, byte));
    }
}

static bool escape_is_waiting(const struct decoder *decoder)
{
    return decoder->state == DECODER_ESCAPE && !decoder->pasting;
}

static void forget_the_stale(struct decoder *decoder, int64_t now_us)
{
    if (!escape_is_waiting(decoder) && now_us - decoder->began_us > SEQUENCE_WAIT_US)
        decoder->state = DECODER_GROUND;
    if (now_us - decoder->pasted_us > PASTE_WAIT_US)
        decoder->pasting = false;
}

keycode decoder_take(struct decoder *decoder, struct span *bytes, int64_t now_us)
{
    keycode key = KEYCODE_NONE;

    while (key == KEYCODE_NONE && bytes->length > 0) {
        unsigned char byte = (unsigned char)bytes->at[0];

        forget_the_stale(decoder, now_us);
        if (continues(decoder, byte)) {
            key = advance(decoder, byte);
        } else if (escape_is_waiting(decoder)) {
            decoder->state = DECODER_GROUND;
            return KEYCODE_ESCAPE;
        } else {
            key = on_ground(decoder, byte, now_us);
        }
        *bytes = span_after(*bytes, 1);
    }
    return key;
}

int64_t decoder_escape_due(const struct decoder *decoder, int64_t round_trip_us)
{
    int64_t wait = ESCAPE_WAIT_US + round_trip_us;

    if (!escape_is_waiting(decoder))
        return INT64_MAX;
    return decoder->began_us + (wait < LONGEST_ESCAPE_WAIT_US ? wait : LONGEST_ESCAPE_WAIT_US);
}

keycode decoder_give_escape(struct decoder *decoder)
{
    decoder->state = DECODER_LATE_ESCAPE;
    decoder->late = true;
    return KEYCODE_ESCAPE;
}
