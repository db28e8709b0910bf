#include "net/greeting.h"

#include "base/rules.h"
#include "base/unicode.h"
#include "config.h"
#include "format/stored.h"

/* Raise it when any message changes. */
enum { PROTOCOL = 1 };

static void write_version(struct text *out)
{
    text_printf(out, "%s/%d.%d.%d", PACKAGE_VERSION, PROTOCOL, RULES_NEWEST, STORED_NEWEST);
}

void greeting_send(struct channel *channel, const char *purpose)
{
    struct text body = {0};

    text_add(&body, "footpad ");
    write_version(&body);
    text_printf(&body, " %s", purpose);
    channel_send(channel, "hello", text_span(&body));
    text_free(&body);
}

bool greeting_check(struct message message, const char *purpose, struct text *why)
{
    bool is_greeting = message_is(message, "hello") && span_is(span_word(&message.body), "footpad");
    struct span theirs = span_word(&message.body);
    struct text ours = {0};
    size_t before = why->length;

    write_version(&ours);
    if (is_greeting && !span_is(theirs, text_string(&ours))) {
        text_printf(why, "The two games are different versions of footpad: %s and ",
                    text_string(&ours));
        unicode_add_harmless(why,
                             (struct span){theirs.at, theirs.length < 40 ? theirs.length : 40});
        text_add(why, ". The older must be started again.");
    } else if (!is_greeting || !span_is(span_word(&message.body), purpose)) {
        text_add(why, "The other end did not greet us as footpad would.");
    }
    text_free(&ours);
    return why->length == before;
}

void greeting_part(struct channel *channel, const char *why)
{
    channel_send(channel, "bye", span_of(why));
    channel_close(channel);
}
