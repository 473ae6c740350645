/* Views of memory that someone else owns. */
#ifndef FB_BYTES_H
#define FB_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define FB_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define FB_MIN(a, b) ((a) < (b) ? (a) : (b))
#define FB_MAX(a, b) ((a) > (b) ? (a) : (b))
#define FB_OWNER_OF(pointer, type, member) ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

/* Takes `item` out of the singly linked list that holds it. */
#define FB_UNCHAIN(type, head, item, next)                                                                   \
    do {                                                                                                     \
        struct type **place = (head);                                                                        \
        while (*place != (item)) {                                                                           \
            place = &(*place)->next;                                                                         \
        }                                                                                                    \
        *place = (item)->next;                                                                               \
    } while (0)

/* The bytes of a schema text. */
#define FB_TEXT_SPAN(text) ((fb_span){(const uint8_t *)(text).bytes, (text).length})

typedef struct fb_span {
    const uint8_t *data;
    size_t length;
} fb_span;

/* `length` counts what did not fit too, so one check at the end finds an overflow. */
typedef struct fb_writer {
    uint8_t *data;
    size_t capacity;
    size_t length;
} fb_writer;

static inline void fb_write_byte(fb_writer *out, uint8_t byte) {
    if (out->length < out->capacity) {
        out->data[out->length] = byte;
    }
    out->length++;
}

static inline void fb_write(fb_writer *out, const void *data, size_t length) {
    if (length > 0 && out->length + length <= out->capacity) {
        memcpy(out->data + out->length, data, length);
    }
    out->length += length;
}

static inline bool fb_writer_fits(const fb_writer *out) {
    return out->length <= out->capacity;
}

static inline fb_span fb_written(const fb_writer *out) {
    return (fb_span){out->data, fb_writer_fits(out) ? out->length : 0};
}

/* Takes `length` bytes off the front of `in`. Returns NULL, and takes nothing, if it has fewer. */
static inline const uint8_t *fb_take(fb_span *in, size_t length) {
    if (length > in->length) {
        return NULL;
    }
    const uint8_t *taken = in->data;
    if (length > 0) {
        in->data += length;
        in->length -= length;
    }
    return taken;
}

/* Takes the same time wherever the two differ. */
static inline bool fb_same_secret(const uint8_t *one, const uint8_t *other, size_t length) {
    unsigned difference = 0;
    for (size_t at = 0; at < length; at++) {
        difference |= one[at] ^ other[at];
    }
    return difference == 0;
}

#endif
