#include "directory/directory.h"

#include "base/digest.h"

#define CODE_LIFE FB_MINUTES(2)

enum {
    STREAM_TOKENS,
    STREAM_IDS
};

static uint32_t hash(const fb_directory *directory, const void *key, size_t length) {
    return (uint32_t)(fb_digest(directory->salt, key, length) >> 32);
}

static fb_entry **id_bucket(const fb_directory *directory, const void *id) {
    return &directory->by_id[hash(directory, id, FB_TABLE_ID_LENGTH) % directory->max_tables];
}

static fb_session **session_bucket(const fb_directory *directory, fb_session **buckets, const uint8_t *key) {
    return &buckets[hash(directory, key, FB_TOKEN_BYTES) % (2 * directory->max_tables)];
}

void fb_directory_init(fb_directory *directory, fb_memory memory, void **pointers, uint32_t max_tables,
                       const uint8_t seed[FB_SEED_BYTES]) {
    *directory = (fb_directory){
        .memory = memory,
        .max_tables = max_tables,
        .entries = (fb_entry **)pointers,
        .by_id = (fb_entry **)(pointers + max_tables),
        .by_token = (fb_session **)(pointers + 2 * (size_t)max_tables),
        .by_nonce = (fb_session **)(pointers + 4 * (size_t)max_tables),
    };
    fb_rng_seed(&directory->tokens, seed, STREAM_TOKENS);
    fb_rng_seed(&directory->ids, seed, STREAM_IDS);
    fb_rng_fill(&directory->ids, &directory->salt, sizeof directory->salt);
}

static const char id_alphabet[] = "abcdefghijklmnopqrstuvwxyz0123456789";

bool fb_is_table_id(const fb_text_8 *text) {
    size_t at = 0;
    while (at < text->length && memchr(id_alphabet, text->bytes[at], sizeof id_alphabet - 1) != NULL) {
        at++;
    }
    return at == FB_TABLE_ID_LENGTH;
}

/* What is read aloud or off a screen has nothing that looks like 0 or 1. Older ids do. */
static fb_text_8 draw_id(fb_directory *directory) {
    static const char alphabet[] = "abcdefghjkmnpqrstuvwxyz23456789";
    fb_text_8 id = {.length = FB_TABLE_ID_LENGTH};
    do {
        for (size_t at = 0; at < id.length; at++) {
            id.bytes[at] = alphabet[fb_rng_below(&directory->ids, sizeof alphabet - 1)];
        }
    } while (fb_directory_find(directory, FB_TEXT_SPAN(id)) != NULL);
    return id;
}

fb_entry *fb_directory_add(fb_directory *directory, const fb_text_8 *id, unsigned game, fb_time now) {
    if (directory->count == directory->max_tables) {
        return NULL;
    }
    fb_entry *entry = directory->memory.allocate(directory->memory.context, FB_BLOCK_ENTRY, sizeof *entry);
    if (entry == NULL) {
        return NULL;
    }
    while (directory->entries[directory->first_free] != NULL) {
        directory->first_free++;
    }
    memset(entry, 0, sizeof *entry);
    entry->index = directory->first_free;
    entry->serial = ++directory->last_serial;
    entry->wake_at = FB_NEVER;
    entry->changed_at = entry->deserted_at = now;
    entry->listing.table = id != NULL ? *id : draw_id(directory);
    entry->listing.game = (uint8_t)game;
    fb_entry **bucket = id_bucket(directory, entry->listing.table.bytes);
    entry->next_by_id = *bucket;
    *bucket = entry;
    directory->entries[entry->index] = entry;
    directory->end = FB_MAX(directory->end, entry->index + 1);
    directory->count++;
    return entry;
}

void fb_directory_remove(fb_directory *directory, fb_entry *entry) {
    fb_directory_sweep(directory, entry);
    FB_UNCHAIN(fb_entry, id_bucket(directory, entry->listing.table.bytes), entry, next_by_id);
    directory->entries[entry->index] = NULL;
    directory->first_free = FB_MIN(directory->first_free, entry->index);
    directory->count--;
    directory->memory.release(directory->memory.context, FB_BLOCK_ENTRY, entry);
}

fb_entry *fb_directory_find(const fb_directory *directory, fb_span id) {
    fb_entry *entry = id.length == FB_TABLE_ID_LENGTH ? *id_bucket(directory, id.data) : NULL;
    while (entry != NULL && memcmp(entry->listing.table.bytes, id.data, id.length) != 0) {
        entry = entry->next_by_id;
    }
    return entry;
}

fb_session *fb_entry_session(const fb_entry *entry, unsigned member) {
    fb_session *session = entry->sessions;
    while (session != NULL && session->member != member) {
        session = session->next_of_entry;
    }
    return session;
}

fb_session *fb_directory_reserve(fb_directory *directory, fb_entry *entry, unsigned member) {
    fb_session **place = &entry->sessions;
    while (*place != NULL && (*place)->member < member) {
        place = &(*place)->next_of_entry;
    }
    if (*place != NULL && (*place)->member == member) {
        return *place;
    }
    fb_session *session =
        directory->memory.allocate(directory->memory.context, FB_BLOCK_SESSION, sizeof *session);
    if (session != NULL) {
        *session = (fb_session){.entry = entry, .member = (uint8_t)member, .next_of_entry = *place};
        *place = session;
    }
    return session;
}

void fb_directory_sweep(fb_directory *directory, fb_entry *entry) {
    for (fb_session **place = &entry->sessions; *place != NULL;) {
        fb_session *session = *place;
        if (session->state == FB_SESSION_FREE) {
            *place = session->next_of_entry;
            directory->memory.release(directory->memory.context, FB_BLOCK_SESSION, session);
        } else {
            place = &session->next_of_entry;
        }
    }
}

static void drop_nonce(fb_directory *directory, fb_session *session) {
    if (session->nonce_expires_at != 0) {
        FB_UNCHAIN(fb_session, session_bucket(directory, directory->by_nonce, session->nonce), session,
                   next_by_nonce);
    }
    session->nonce_expires_at = 0;
}

static void set_nonce(fb_directory *directory, fb_session *session, const uint8_t *nonce, bool is_code,
                      fb_time now) {
    drop_nonce(directory, session);
    if (nonce != NULL) {
        memcpy(session->nonce, nonce, FB_TOKEN_BYTES);
        session->nonce_is_code = is_code;
        session->nonce_expires_at = now + (is_code ? CODE_LIFE : FB_NONCE_LIFE);
        fb_session **bucket = session_bucket(directory, directory->by_nonce, nonce);
        session->next_by_nonce = *bucket;
        *bucket = session;
    }
}

static void drop_token(fb_directory *directory, fb_session *session) {
    FB_UNCHAIN(fb_session, session_bucket(directory, directory->by_token, session->token), session,
               next_by_token);
}

static void set_token(fb_directory *directory, fb_session *session, const uint8_t *token) {
    if (token != NULL) {
        memcpy(session->token, token, FB_TOKEN_BYTES);
    } else {
        fb_rng_fill(&directory->tokens, session->token, FB_TOKEN_BYTES);
    }
    fb_session **bucket = session_bucket(directory, directory->by_token, session->token);
    session->next_by_token = *bucket;
    *bucket = session;
}

void fb_directory_issue(fb_directory *directory, fb_session *session, const uint8_t *token,
                        const uint8_t *nonce, fb_time now) {
    session->state = FB_SESSION_JOINING;
    set_token(directory, session, token);
    set_nonce(directory, session, nonce, false, now);
}

void fb_directory_reissue(fb_directory *directory, fb_session *session, const uint8_t *token,
                          const uint8_t *nonce, fb_time now) {
    drop_token(directory, session);
    set_token(directory, session, token);
    set_nonce(directory, session, nonce, false, now);
}

void fb_directory_revoke(fb_directory *directory, fb_session *session) {
    drop_token(directory, session);
    drop_nonce(directory, session);
    *session = (fb_session){
        .entry = session->entry, .member = session->member, .next_of_entry = session->next_of_entry};
}

fb_session *fb_directory_by_token(const fb_directory *directory, const uint8_t token[FB_TOKEN_BYTES]) {
    fb_session *session = *session_bucket(directory, directory->by_token, token);
    while (session != NULL && !fb_same_secret(session->token, token, FB_TOKEN_BYTES)) {
        session = session->next_by_token;
    }
    return session;
}

/* A code must never match as a nonce, or `join` could guess codes without their limit. */
static fb_session *find_nonce(const fb_directory *directory, const uint8_t *nonce, bool is_code,
                              fb_time now) {
    fb_session *session = *session_bucket(directory, directory->by_nonce, nonce);
    while (session != NULL && !(fb_same_secret(session->nonce, nonce, FB_TOKEN_BYTES) &&
                                session->nonce_is_code == is_code && now <= session->nonce_expires_at)) {
        session = session->next_by_nonce;
    }
    return session;
}

fb_session *fb_directory_by_nonce(const fb_directory *directory, const uint8_t nonce[FB_TOKEN_BYTES],
                                  fb_time now) {
    return find_nonce(directory, nonce, false, now);
}

void fb_directory_offer_code(fb_directory *directory, fb_session *session, fb_time now) {
    if (!session->nonce_is_code || now >= session->nonce_expires_at) {
        uint8_t code[FB_TOKEN_BYTES] = {0};
        fb_code_draw(&directory->tokens, code);
        set_nonce(directory, session, code, true, now);
    }
}

fb_session *fb_directory_by_code(const fb_directory *directory, fb_span typed, fb_time now) {
    uint8_t code[FB_TOKEN_BYTES] = {0};
    return fb_code_read(typed, code) ? find_nonce(directory, code, true, now) : NULL;
}
