/* What the tests in C share. */
#ifndef EXPECT_H
#define EXPECT_H

#include <light2d.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)
#define OK(call) EXPECT((call) == LIGHT2D_OK)
/* The call gives this status, and a message with these words. */
#define FAILS(call, status, words) EXPECT((call) == (status) && strstr(light2d_last_error(), words))
#define NEAR(actual, expected) EXPECT(fabs((double)(actual) - (expected)) < 2e-3)

static inline void expect(bool holds, const char *text, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: %s does not hold. The last message was: %s\n", file, line, text, light2d_last_error());
    exit(EXIT_FAILURE);
}

#endif
