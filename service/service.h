/* What the parts of a running server share. */
#ifndef SERVICE_SERVICE_H
#define SERVICE_SERVICE_H

#include <stdbool.h>
#include <stddef.h>

/* The structure of which `pointer` is that member. */
#define DK_OWNER_OF(pointer, type, member) ((type *)((char *)(pointer)-offsetof(type, member)))

enum { DK_MAX_DATA_FOLDERS = 32, DK_MAX_TTL = 10 * 365 * 24 * 60 * 60 };

typedef struct dk_settings {
    const char *host;
    int port; /* 0 lets the system choose, here and for `stag_port`. */
    int threads;
    const char *data[DK_MAX_DATA_FOLDERS + 1]; /* Ends with NULL. */
    const char *store;              /* "memory", a file or a URL; NULL for the default file. */
    const char *entities, *actions; /* The files of the game `default`, or NULL. */
    int stag_port;                  /* -1 when off. */
    const char *api_key;            /* NULL when there is none. */
    const char *cors_origin;
    int rate_limit; /* 0 when off. */
    const char *trusted_proxy;
    bool access_log;
    bool is_private; /* The generators need the key too. */
    bool watch;      /* Reloads the data folders when they change. */
    int max_games, max_ledgers, max_connections;
    int game_idle;   /* Seconds after which an unused game leaves memory. */
    int game_ttl;    /* The ttl of a game that is started without one, or 0. */
    bool strict;     /* Commands are read strictly unless a request says otherwise. */
    int timeout;     /* Seconds that a client may take to send a request. */
    int max_headers; /* Bytes. */
    int queue;       /* Short tasks that may wait for a worker, and as many long ones. */
    double max_work; /* Seconds of processor time for one request. */
} dk_settings;

typedef struct dk_service {
    dk_settings settings;
    struct dk_current_packs *current_packs;
    struct dk_workers *workers;
    struct dk_pacing *pacing;
    struct dk_commit_thread *commit_thread; /* Runs every job on a stored record. */
    struct dk_games *games;
    struct dk_published *published;
    struct dk_collection *ledgers;
    struct dk_limiter *limiter;        /* NULL when off. */
    const struct dk_networks *proxies; /* Those of --trusted-proxy. */
    struct dk_metrics *metrics;
} dk_service;

#endif
