// Meshwright's C API, for C99 and C++20. Written by `cargo xtask generate`: do not edit. The manual is docs/c.md.
//
// Call the inline functions mw_NAME. Each gives a status and, if that is not MW_STATUS_OK, a message through
// mw_last_error. They wrap the library's symbols, meshwright_NAME, which take each array or parameter as an MwSpan.
//
// A pointer must be valid unless it is null, and an output must overlap no other argument. Separate objects work from
// separate threads, and so does one object that every thread takes as const.
#ifndef MESHWRIGHT_H
#define MESHWRIGHT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/// Yes or no, as wide as the other parameters.
typedef uint32_t MwBool;
typedef struct MwFloat2 { float x, y; } MwFloat2;
typedef struct MwFloat3 { float x, y, z; } MwFloat3;
typedef struct MwFloat4 { float x, y, z, w; } MwFloat4;

/// So many items, or so many 32-bit words of a parameter.
typedef struct MwSpan { const void *items; size_t count; } MwSpan;

static inline MwSpan mw_span(const void *items, size_t count) {
    MwSpan span = {items, count};
    return span;
}

/// Gathers the words of a parameter that holds lists. Only long ones reach the heap.
typedef struct MwWriter {
    uint32_t *words;
    size_t count, capacity, open_lists;
    bool failed;
    uint32_t local[256];
} MwWriter;

static inline void mw_begin(MwWriter *out) {
    out->words = out->local;
    out->count = out->open_lists = 0;
    out->capacity = sizeof out->local / sizeof *out->local;
    out->failed = false;
}

static inline void mw_end(MwWriter *out) {
    if (out->words != out->local) free(out->words);
}

/// After a null pointer, a cycle or a lack of memory this is null, which the library refuses.
static inline MwSpan mw_written(const MwWriter *out) {
    return out->failed ? mw_span(NULL, 1) : mw_span(out->words, out->count);
}

static inline bool mw_can_read(MwWriter *out, const void *pointer) {
    out->failed = out->failed || !pointer;
    return !out->failed;
}

static inline void mw_put(MwWriter *out, const void *words, size_t count) {
    if (out->count + count > out->capacity) {
        size_t capacity = 2 * (out->count + count);
        uint32_t *larger = (uint32_t *)malloc(capacity * sizeof *larger);
        out->failed = out->failed || !larger;
        if (!larger) return;
        memcpy(larger, out->words, out->count * sizeof *larger);
        mw_end(out);
        out->words = larger;
        out->capacity = capacity;
    }
    memcpy(out->words + out->count, words, count * sizeof *out->words);
    out->count += count;
}

/// Writes a list's length, and gives how many of its items to write.
static inline size_t mw_begin_list(MwWriter *out, const void *items, size_t count) {
    uint32_t length = (uint32_t)count;
    out->failed = ++out->open_lists > 64 || out->failed || length != count || (count && !items);
    mw_put(out, &length, 1);
    return out->failed ? 0 : count;
}

static inline void mw_end_list(MwWriter *out) {
    out->open_lists--;
}
