#include "host/owner.h"

#include "host/hand_over.h"
#include "host/outbox.h"
#include "host/replies.h"
#include "host/tables.h"
#include "keeping/keep.h"
#include "keeping/recall.h"
#include "wire/message.h"
#include "wire/refusal.h"

#define CODE_LIFE FB_MINUTES(10)
#define PRESS_LIFE FB_MINUTES(1)

fb_span fb_owner_offer_code(fb_host *host) {
    fb_host_read_clock(host);
    fb_code_draw(&host->directory.tokens, host->owner.code);
    host->owner.code_until = host->now + CODE_LIFE;
    return (fb_span){host->owner.code, sizeof host->owner.code};
}

void fb_owner_button_pressed(fb_host *host) {
    fb_host_read_clock(host);
    host->owner.press_until = host->now + PRESS_LIFE;
}

static bool is_owner(const fb_host *host, const uint8_t *key) {
    return host->owner.claimed && fb_same_secret(host->owner.key, key, FB_TOKEN_BYTES);
}

void fb_owner_claim(fb_host *host, fb_channel *channel, const fb_claim_command *command) {
    fb_ownership *owner = &host->owner;
    if (!fb_may_guess(host, channel)) {
        return;
    }
    uint8_t code[FB_CODE_LENGTH];
    const bool has_code = host->now < owner->code_until && fb_code_read(FB_TEXT_SPAN(command->code), code) &&
                          fb_same_secret(owner->code, code, sizeof code);
    if (!has_code && host->now >= owner->press_until) {
        fb_refuse_guess(host, channel);
        return;
    }
    owner->code_until = owner->press_until = 0;
    owner->claimed = true;
    fb_rng_fill(&host->directory.tokens, owner->key, sizeof owner->key);
    fb_claim_reply reply;
    memcpy(reply.owner_key, owner->key, sizeof owner->key);
    fb_reply(host, channel, &reply, false);
}

bool fb_owner_lets_make(const fb_host *host, const fb_parsed *parsed, fb_refusal *refusal) {
    return (!host->owner.locked && !host->config.invite_only) ||
           (parsed->code == FB_COMMAND_CREATE && is_owner(host, parsed->command.create_command.owner_key)) ||
           fb_refuse(refusal, FB_ERROR_FORBIDDEN, host->owner.locked ? "locked" : "invite_only");
}

bool fb_owner_lets_join(const fb_host *host, const fb_entry *entry, bool to_watch, fb_refusal *refusal) {
    /* An evening's guests and its big screen join anew at each table that they look on at. */
    if (host->owner.locked && !entry->listing.has_evening &&
        !(to_watch && entry->listing.game == FB_TABLE_KIND_EVENING)) {
        return fb_refuse(refusal, FB_ERROR_FORBIDDEN, "locked");
    }
    return !host->config.invite_only || entry != host->directory.main ||
           fb_refuse(refusal, FB_ERROR_FORBIDDEN, "invite_only");
}

fb_stored fb_owner_start_afresh(fb_host *host) {
    const fb_store *store = host->config.store;
    const fb_stored cleared = store != NULL ? store->clear(store->context) : FB_STORED_OK;
    fb_host_read_clock(host);
    for (uint32_t index = 0; cleared == FB_STORED_OK && index < host->directory.end; index++) {
        fb_entry *entry = host->directory.entries[index];
        if (entry != NULL) {
            entry->stored = entry->writing = host->owner.locked = false;
            fb_entry_close(host, entry, FB_ENDED_REASON_TABLE_CLOSED);
        }
    }
    return cleared;
}

static bool has_room(const fb_manage_reply *reply) {
    return reply->tables.count < FB_COUNT_OF(reply->tables.items);
}

static void list_open(const fb_directory *directory, uint32_t index, fb_manage_reply *reply) {
    for (; index < directory->end && has_room(reply); index++) {
        const fb_entry *entry = directory->entries[index];
        if (entry != NULL && !entry->failed) {
            const fb_listing *listing = &entry->listing;
            reply->tables.items[reply->tables.count++] =
                (fb_owned_table){.table = listing->table,
                                 .game = listing->game,
                                 .phase = listing->phase,
                                 .private = entry->unlisted,
                                 .evening = listing->evening,
                                 .has_evening = listing->has_evening};
        }
    }
    reply->next = index;
    reply->has_next = index < directory->end;
}

static void list_put_away(fb_host *host, fb_text_8 id, fb_manage_reply *reply) {
    const fb_store *store = host->config.store;
    id.length = FB_TABLE_ID_LENGTH;
    while (store != NULL && has_room(reply) && store->next(store->context, id.bytes) == FB_STORED_OK) {
        fb_record record;
        fb_refusal ignored;
        uint8_t *block = fb_directory_find(&host->directory, FB_TEXT_SPAN(id)) == NULL
                             ? fb_recall_record(host, id.bytes, &record, &ignored)
                             : NULL;
        if (block != NULL) {
            const fb_kept_entry *kept = &record.entry;
            reply->tables.items[reply->tables.count++] = (fb_owned_table){.table = id,
                                                                          .game = kept->game,
                                                                          .phase = kept->phase,
                                                                          .private = kept->private,
                                                                          .evening = kept->evening,
                                                                          .has_evening = kept->has_evening};
            fb_recall_release(host, block);
        }
    }
}

/* These two stay apart, so that their buffers are not on the stack while a table opens. */
__attribute__((noinline)) static void accept(fb_host *host, fb_channel *channel,
                                             const fb_manage_command *command) {
    fb_manage_reply reply = {0};
    if (command->action == FB_OWNER_ACTION_TABLES) {
        list_open(&host->directory, command->after, &reply);
    } else if (command->action == FB_OWNER_ACTION_PUT_AWAY) {
        list_put_away(host, command->table, &reply);
    }
    uint8_t bytes[FB_SHORT_MESSAGE_BYTES + sizeof reply.tables];
    fb_writer out = {bytes, sizeof bytes, 0};
    fb_message_begin(&out, FB_TAG_ACCEPTED + FB_COMMAND_MANAGE, channel->asked_id);
    fb_pack(&out, &fb_manage_reply_type, &reply);
    fb_outbox_reply(host, channel, fb_written(&out), 0, false);
}

__attribute__((noinline)) static void ask_table(fb_host *host, fb_channel *channel, fb_entry *entry,
                                                const fb_manage_command *command) {
    fb_owners_request request = {.id = channel->asked_id, .command = *command};
    channel->wants_view = false;
    fb_entry_ask(host, entry, channel, (fb_request){.kind = FB_REQUEST_MANAGE},
                 (fb_span){(const uint8_t *)&request, sizeof request});
}

/* Returns false with a refusal, or else has seen to the reply. */
static bool manage(fb_host *host, fb_channel *channel, const fb_manage_command *command,
                   fb_refusal *refusal) {
    const unsigned action = command->action;
    if (action >= FB_OWNER_ACTION_PEOPLE && action <= FB_OWNER_ACTION_REMOVE) {
        fb_entry *entry = fb_recall(host, FB_TEXT_SPAN(command->table), channel->address, refusal);
        if (entry == NULL || entry->failed) {
            return false;
        }
        if (action != FB_OWNER_ACTION_CLOSE) {
            ask_table(host, channel, entry, command);
            return true;
        }
        if (!fb_keep_forget(host, entry, refusal)) {
            return false;
        }
        fb_entry_close(host, entry, FB_ENDED_REASON_TABLE_CLOSED);
    } else if (action == FB_OWNER_ACTION_AFRESH) {
        const fb_stored cleared = fb_owner_start_afresh(host);
        if (cleared != FB_STORED_OK) {
            return fb_refuse_stored(refusal, cleared);
        }
    } else if (action == FB_OWNER_ACTION_LOCK || action == FB_OWNER_ACTION_UNLOCK) {
        host->owner.locked = action == FB_OWNER_ACTION_LOCK;
    }
    accept(host, channel, command);
    return true;
}

void fb_owner_manage(fb_host *host, fb_channel *channel, const fb_manage_command *command) {
    fb_refusal refusal;
    fb_refuse(&refusal, FB_ERROR_FORBIDDEN, "not_the_owner");
    if (!is_owner(host, command->owner_key) || !manage(host, channel, command, &refusal)) {
        fb_outbox_refuse(host, channel, channel->asked_id, &refusal);
    }
}
