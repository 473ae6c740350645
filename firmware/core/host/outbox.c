#include "host/outbox.h"

#include "table/game.h"
#include "wire/delta.h"
#include "wire/message.h"

/* The outbox is a run of these, each followed by its packed message. */
typedef struct letter {
    uint16_t length;
    uint8_t game;
    bool with_snapshot;
} letter;

#define VIEW_GRAIN 128

enum {
    SENDING_NOTHING,
    SENDING_LETTER,
    SENDING_LETTER_AND_VIEW,
    SENDING_UPDATE
};

static letter letter_at(const fb_link *link, size_t offset) {
    letter head;
    memcpy(&head, link->outbox + offset, sizeof head);
    return head;
}

static bool view_is_in_use(const fb_link *link) {
    return link->sending == SENDING_LETTER_AND_VIEW || link->sending == SENDING_UPDATE;
}

static void wake_sender(fb_host *host, fb_link *link) {
    host->config.platform.readable(host->config.platform.context, link);
}

void fb_link_doom(fb_host *host, fb_link *link, fb_close_reason reason) {
    link->doomed = true;
    link->close_reason = (uint8_t)reason;
    fb_timers_hasten(&host->link_timers, &link->timer, host->now);
}

static void append(fb_link *link, letter head, const uint8_t *message) {
    memcpy(link->outbox + link->outbox_length, &head, sizeof head);
    memcpy(link->outbox + link->outbox_length + sizeof head, message, head.length);
    link->outbox_length += (uint16_t)(sizeof head + head.length);
}

void fb_outbox_reply(fb_host *host, fb_link *link, fb_span reply, unsigned game, bool with_snapshot) {
    if (link->outbox_length + sizeof(letter) + reply.length > FB_OUTBOX_BYTES) {
        fb_link_doom(host, link, FB_CLOSE_STALLED);
        return;
    }
    append(link, (letter){(uint16_t)reply.length, (uint8_t)game, with_snapshot}, reply.data);
    link->awaits_view |= with_snapshot;
    link->muted = false;
    wake_sender(host, link);
}

void fb_outbox_refuse(fb_host *host, fb_link *link, uint64_t id, const fb_refusal *refusal) {
    fb_refusal complete = *refusal;
    complete.has_boot_id = refusal->error == FB_ERROR_BAD_TOKEN;
    memcpy(complete.boot_id, host->boot_id, sizeof host->boot_id);
    uint8_t bytes[FB_SHORT_MESSAGE_BYTES];
    fb_writer out = {bytes, sizeof bytes, 0};
    fb_message_refusal(&out, id, &complete);
    fb_outbox_reply(host, link, fb_written(&out), 0, false);
}

void fb_outbox_error(fb_host *host, fb_link *link, uint64_t id, fb_error error) {
    fb_outbox_refuse(host, link, id, &(fb_refusal){.error = (uint8_t)error});
}

static bool snapshot_is_queued(const fb_link *link) {
    for (size_t offset = 0; offset < link->outbox_length;
         offset += sizeof(letter) + letter_at(link, offset).length) {
        if (letter_at(link, offset).with_snapshot) {
            return true;
        }
    }
    return false;
}

static void write_delta(const fb_link *link, fb_broadcast *view) {
    fb_span before = {link->view, link->view_length};
    fb_span after = view->snapshot;
    uint64_t base = 0;
    uint64_t version = 0;
    fb_writer out = {view->delta, FB_MIN(sizeof view->delta, after.length), 0};
    if (fb_unpack_varint(&before, &base) && fb_unpack_varint(&after, &version) && version == base + 1) {
        fb_write_byte(&out, (uint8_t)(FB_TAG_DELTA | base));
        fb_delta_write(&out, before, after);
    }
    view->base_serial = link->view_serial;
    view->delta_length = (uint8_t)fb_written(&out).length;
}

/* A delta needs the client to hold the version just before, and nothing whole to be on its way. */
static bool queue_delta(fb_link *link, fb_broadcast *view) {
    if (!link->binary || !link->has_baseline || link->retold || link->update_due ||
        snapshot_is_queued(link)) {
        return false;
    }
    if (view->base_serial != link->view_serial) {
        write_delta(link, view);
    }
    const bool fits =
        view->delta_length > 0 && link->outbox_length + view->delta_length <= FB_DELTA_MAX_BYTES;
    if (fits) {
        append(link, (letter){.length = view->delta_length}, view->delta);
    }
    return fits;
}

/* A view can change while its version stays, as when it tells the time that is left. */
static bool is_same_version(fb_span before, fb_span after) {
    uint64_t base = 0;
    uint64_t version = 0;
    return fb_unpack_varint(&before, &base) && fb_unpack_varint(&after, &version) && version == base;
}

static bool store_view(fb_host *host, fb_link *link, fb_span snapshot) {
    const fb_memory *memory = &host->config.platform.memory;
    if (snapshot.length > link->view_capacity) {
        if (link->view != NULL) {
            memory->release(memory->context, FB_BLOCK_VIEW, link->view);
        }
        const size_t capacity = FB_MIN(snapshot.length + VIEW_GRAIN, FB_SNAPSHOT_MAX_BYTES);
        link->view = memory->allocate(memory->context, FB_BLOCK_VIEW, capacity);
        link->view_capacity = link->view != NULL ? (uint16_t)capacity : 0;
    }
    link->has_baseline = link->view != NULL;
    if (link->has_baseline) {
        memcpy(link->view, snapshot.data, snapshot.length);
        link->view_length = (uint16_t)snapshot.length;
    }
    return link->has_baseline;
}

void fb_outbox_view(fb_host *host, fb_link *link, fb_broadcast *view) {
    const fb_span snapshot = view->snapshot;
    link->stale = view_is_in_use(link);
    if (link->stale) {
        return;
    }
    if (!link->has_baseline || snapshot.length != link->view_length ||
        memcmp(link->view, snapshot.data, snapshot.length) != 0) {
        link->update_due = link->kind == FB_LINK_SOCKET && !queue_delta(link, view);
        link->retold = link->update_due && link->view != NULL &&
                       is_same_version((fb_span){link->view, link->view_length}, snapshot);
        link->view_game = view->game;
        link->view_serial = view->serial;
        if (!store_view(host, link, snapshot)) {
            fb_outbox_forget_view(link);
            fb_link_doom(host, link, FB_CLOSE_NO_MEMORY);
        }
    }
    link->awaits_view = false;
    wake_sender(host, link);
}

void fb_outbox_forget_view(fb_link *link) {
    link->has_baseline = link->update_due = link->stale = link->awaits_view = false;
}

bool fb_outbox_wants_refresh(const fb_link *link) {
    return link->stale && !view_is_in_use(link);
}

static void begin_next(fb_link *link) {
    link->sending_binary = link->binary;
    if (link->outbox_length == 0) {
        link->sending = link->update_due ? SENDING_UPDATE : SENDING_NOTHING;
    } else if (!letter_at(link, 0).with_snapshot) {
        link->sending = SENDING_LETTER;
    } else if (!link->awaits_view) {
        link->sending = link->has_baseline ? SENDING_LETTER_AND_VIEW : SENDING_LETTER;
    }
    /* A JSON client may render updates alone, so a snapshot in a reply does not stand in for one. */
    if (link->sending == SENDING_UPDATE || (link->sending == SENDING_LETTER_AND_VIEW && link->binary)) {
        link->update_due = false;
    }
}

bool fb_link_peek(fb_link *link, uint8_t *out, size_t capacity, fb_chunk *chunk) {
    static const uint8_t update_tag = FB_TAG_UPDATE;
    if (link->sending == SENDING_NOTHING) {
        begin_next(link);
    }
    if (link->sending == SENDING_NOTHING) {
        return false;
    }
    const bool update = link->sending == SENDING_UPDATE;
    const letter head = update ? (letter){.length = 1} : letter_at(link, 0);
    const fb_span message = {update ? &update_tag : link->outbox + sizeof head, head.length};
    const fb_span snapshot = {link->view, view_is_in_use(link) ? link->view_length : 0};

    fb_window window = {.data = out, .skip = link->sent, .capacity = capacity};
    if (link->sending_binary) {
        fb_window_write(&window, message);
        fb_window_write(&window, snapshot);
    } else {
        fb_message_to_json(&window, message, fb_games[head.game]->schema, snapshot,
                           fb_games[link->view_game]->schema->view);
    }
    link->sending_total = (uint32_t)window.length;
    *chunk = (fb_chunk){
        .total = window.length,
        .offset = link->sent,
        .length = FB_MIN(capacity, window.length - link->sent),
        .status = link->kind == FB_LINK_EXCHANGE ? fb_message_status(message) : 0,
        .binary = link->sending_binary,
    };
    return true;
}

bool fb_link_is_mid_message(const fb_link *link) {
    return link->sent > 0;
}

void fb_link_consume(fb_host *host, fb_link *link, size_t length) {
    link->sent += (uint32_t)length;
    if (link->sending == SENDING_NOTHING || link->sent < link->sending_total) {
        return;
    }
    if (link->sending != SENDING_UPDATE) {
        const size_t done = sizeof(letter) + letter_at(link, 0).length;
        link->outbox_length -= (uint16_t)done;
        memmove(link->outbox, link->outbox + done, link->outbox_length);
    }
    link->sending = SENDING_NOTHING;
    link->sent = 0;
    if (link->stale || link->doomed) {
        fb_timers_hasten(&host->link_timers, &link->timer, host->now);
    }
}
