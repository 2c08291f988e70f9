#include <stdio.h>

#include "cli/commands.h"
#include "cli/help.h"
#include "delvekit/release.h"
#include "delvekit/text.h"
#include "log.h"
#include "routes/routes.h"

static const struct {
    const char *name, *help;
    int (*run)(int argc, char **argv);
} commands[] = {
    {"serve", "Run the server", dk_command_serve},
    {"check", "Find every problem in packs", dk_command_check},
    {"publish", "Put a pack live on a server", dk_command_publish},
    {"verify", "Check a ledger's history of rolls", dk_command_verify},
    {"fight", "Play rounds of loot at a prompt", dk_command_fight},
    {"play", "Play an adventure on a server's TCP port", dk_command_play},
    {"routes", "Print the route table as JSON", dk_command_routes},
};

/* How many of the arguments spell the route's path, or 0 if they do not. */
static int arguments_in_path(const char *path, int argc, char **argv) {
    int used = 0;
    for (; *path && used < argc; used++) {
        const size_t length = strcspn(path + 1, "/");
        if (strlen(argv[used]) != length || strncmp(path + 1, argv[used], length) != 0) return 0;
        path += length + 1;
    }
    return *path ? 0 : used;
}

static void print_overview(FILE *to) {
    fputs("delvekit serves loot, dungeons, terrain and text adventures.\n\n"
          "Usage: delvekit COMMAND [options]\n\n",
          to);
    for (size_t i = 0; i < DK_COUNT(commands); i++)
        fprintf(to, "  %-15s %s\n", commands[i].name, commands[i].help);
    fputs("\nThe server's routes, with no server:\n", to);
    for (const dk_route *const *route = dk_all_routes(); *route; route++) {
        if (!(*route)->command) continue;
        char name[DK_MAX_COMMAND_NAME];
        fprintf(to, "  %-15s %s\n", dk_command_name(*route, name), (*route)->help);
    }
    fputs("\n'delvekit COMMAND --help' lists a command's options.\n", to);
}

static int refuse(const char *word) {
    dk_nearest nearest = {.wanted = word};
    for (size_t i = 0; i < DK_COUNT(commands); i++) dk_nearest_offer(&nearest, commands[i].name);
    for (const dk_route *const *route = dk_all_routes(); *route; route++)
        if ((*route)->command && !strchr((*route)->path + 1, '/'))
            dk_nearest_offer(&nearest, (*route)->path + 1);
    /* What follows `=` may be a key. */
    dk_log("unknown command \"%.*s\"%s", (int)strcspn(word, "="), word,
           nearest.best ? dk_nearest_hint(&nearest) : "; 'delvekit --help' lists them");
    return DK_EXIT_USAGE;
}

static int run(int argc, char **argv) {
    for (size_t i = 0; i < DK_COUNT(commands); i++)
        if (strcmp(argv[0], commands[i].name) == 0) return commands[i].run(argc - 1, argv + 1);
    const dk_route *best = NULL;
    int best_used = 0;
    for (const dk_route *const *route = dk_all_routes(); *route; route++) {
        const int used = (*route)->command ? arguments_in_path((*route)->path, argc, argv) : 0;
        if (used <= best_used) continue;
        best = *route;
        best_used = used;
    }
    return best ? dk_command_route(best, argc - best_used, argv + best_used) : refuse(argv[0]);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_overview(stderr);
        return DK_EXIT_USAGE;
    }
    if (!strcmp(argv[1], "--help") || !strcmp(argv[1], "-h") || !strcmp(argv[1], "help"))
        print_overview(stdout);
    else if (strcmp(argv[1], "--version") == 0)
        puts("delvekit " DK_RELEASE);
    else
        return run(argc - 1, argv + 1);
    return 0;
}
