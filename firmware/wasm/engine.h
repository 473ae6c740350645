/*
 * The core behind one entry point: a batch of records in, a batch out. That keeps calls between
 * JavaScript and WebAssembly few, and makes what passes between threads plain bytes.
 * This side supplies what the core leaves to its host, so it has a heap and globals.
 */
#ifndef ENGINE_H
#define ENGINE_H

#include "base/bytes.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#else
#define EXPORT(name) name
#endif

/* A record is this header and `length` bytes of payload, with no padding. */
typedef struct record {
    uint16_t op;
    uint16_t value;
    uint32_t subject;
    uint32_t length;
} record;

/* records.ts has the same numbers. The subject is a link unless stated. */
enum op {
    OP_START_HOST = 1, /* in: host_settings, then the version */
    OP_START_HALL,     /* in: hall_settings */
    OP_CLOCK,          /* in: the subject is the time */
    OP_TICK,           /* in: ends a batch; out: the subject is the delay until the next */
    OP_OPEN_SOCKET,    /* in: the client's address */
    OP_OPEN_EXCHANGE,
    OP_TEXT, /* both: a message; out of an exchange, the value is its status */
    OP_BINARY,
    OP_CLOSE, /* both; out, exactly once for each link: the value is the reason */
    OP_PAUSE,
    OP_RESUME,
    OP_HEALTH,  /* in: the subject is a ticket; the join URL */
    OP_REQUEST, /* both: the subject is a table's index; an fb_request and its payload */
    OP_NOTICE,  /* both: an fb_notice and its payload */
    OP_ANSWER,  /* out: the subject is a ticket; the value is 1 for success */
    OP_REPORT,  /* in, up to OP_END_GAME: the calls of host/operator.h; the value is the role */
    OP_CLOSE_TABLE,
    OP_TABLE_LOST,
    OP_REMOVE_PLAYER,
    OP_SUGGEST,
    OP_SAVE,
    OP_LOAD,
    OP_ACT,      /* the table's id, then the command */
    OP_ANNOTATE, /* the table's id, then the information */
    OP_END_GAME, /* the value is the reason */
    OP_VET_BOT,  /* out: the subject is a link; in: the value is 0 for yes, else an fb_error plus one */
    OP_BOT_VIEW, /* out: the table's id, then the snapshot */
};

/* Returns room for the next batch. */
uint8_t *engine_input(uint32_t length);
/* Runs it, and returns the length of the output. */
uint32_t engine_run(void);
const uint8_t *engine_output(void);

#endif
