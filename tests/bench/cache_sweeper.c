/* A noisy neighbour: writes to every line of a buffer larger than any cache, until it is ended or
 * that many seconds have passed. */
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv) {
    enum { BYTES = 256 << 20, LINE = 64 };
    static volatile char buffer[BYTES];
    if (argc != 2) return 2;
    alarm((unsigned)strtoul(argv[1], NULL, 10));
    for (size_t at = 0;; at = (at + LINE) % BYTES) buffer[at]++;
}
