#include "common/system.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool path_beside_program(const char *name, char *path, size_t capacity)
{
    char program[PATH_MAX] = "";
    if (readlink("/proc/self/exe", program, sizeof program - 1) <= 0)
        return false;
    int folder_size = (int)(strrchr(program, '/') - program);
    return (size_t)snprintf(path, capacity, "%.*s/%s", folder_size, program, name) < capacity;
}
